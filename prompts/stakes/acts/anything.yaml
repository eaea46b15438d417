# For when not even the act is known. They are seldom sharp, so even a doubtful guess comes first.

- aim: any
  twists:
    - say: and it buys you about a minute of relief, before you see the worse trouble it has led you into
      idea: worse
      needs: not-grunt-opposes
    - say: but you are so relieved that you get careless, and the trouble you miss is worse than the one you were spared
      idea: relief
      needs: not-grunt-opposes
      when: PERIL, FIELD, ENEMY, TRAP, WOUND, MP, LAW
    - say: >
        but it is so close a thing that you get the shakes afterward, and you still have them the next time the squad
        needs you
      idea: nerve
      needs: not-grunt-opposes
      when: PERIL, ENEMY, TRAP
    - say: but everyone has now seen how much it matters to you, and the first man you cross uses it against you
      idea: sore
    - say: and you come to count on things going your way, and stake far more on the next one, which does not
      idea: careless
    - say: and it costs a friend of yours more than it was ever worth to you, and he never says a word
      idea: friend
    - say: but it comes just too late to do the good you wanted it for
      idea: late
    - say: and you had pushed for it so hard that everything that comes of it is laid at your door
      idea: blame
