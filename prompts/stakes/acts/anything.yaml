# For when not even the act is known. They are seldom sharp, so even a doubtful guess comes first.

- aim: any
  twists:
    - say: >
        and you are so relieved that you stop paying attention, and walk the squad straight past a tripwire that the
        last man finds
      idea: careless
      weight: 0.29
      needs: not-grunt-opposes
      when: FIELD, PERIL
    - say: >
        but it is so close a thing that you get the shakes afterward, and you still have them the next time the squad
        needs you
      idea: nerve
      weight: 0.33
      needs: not-grunt-opposes
      when: PERIL, ENEMY, TRAP
    - say: and the squad decides that things go right when you are around, and that such a man belongs on point
      idea: luck
      weight: 0.29
      needs: not-grunt-opposes
      unless: HOME, AWAY, SECRET, DEATH
    - say: >
        but you cannot stop talking about it, in front of men who have had nothing go right for weeks, and they freeze
        you out
      idea: envy
      weight: 0.27
      unless: PERIL, ENEMY, SECRET, DEATH, WOUND
    - say: and the lieutenant hears how you managed it, and picks you for the next job like it, which is under fire
      idea: job
      weight: 0.28
      needs: you-act, not-negated
      unless: i be, i have, i feel, HOME, AWAY, SECRET
    - say: but everyone has now seen how much it matters to you, and the first man you cross uses it against you
      idea: sore
      weight: 0.22
    - say: and you come to count on things going your way, and stake far more on the next one, which does not
      idea: careless
      weight: 0.21
    - say: and it costs a friend of yours more than it was ever worth to you, and he never says a word
      idea: friend
      weight: 0.2
    - say: but it comes just too late to do the good you wanted it for
      idea: late
      weight: 0.2
    - say: and you had pushed for it so hard that everything that comes of it is laid at your door
      idea: blame
      weight: 0.2
