# For when not even the act is known. Each turns the success itself, and supposes little about the scene.

- aim: any
  when: PERIL, ENEMY, TRAP, WOUND, patrol, casualties, crater
  unless: AWAY, PETTY
  twists:
    - say: >
        but it is so close a thing that you get the shakes afterward, and you still have them the next time the squad
        needs you
      idea: nerve
      weight: 0.49
      needs: not-grunt-opposes
    - say: >
        and having got away with it once, you cut it just as fine the next time, and it is the man beside you who pays
      idea: careless
      weight: 0.45
      needs: not-grunt-opposes
    - say: and the squad decides that you are the man for a tight spot, and from now on you are put in every one
      idea: job
      weight: 0.47
      needs: not-other-acts
    - say: but you are so fixed on that one thing that you never see the man behind you go down
      idea: blind
      weight: 0.45

- aim: any
  when: DEATH, GRIEF, ashes, poncho
  twists:
    - say: but it brings none of the peace you were counting on, and you go back over it every time you shut your eyes
      idea: haunt
      weight: 0.47
      tags: bereavement
    - say: >
        and since you could bear to see it through, the squad leaves everything to do with the dead to you from now on
      idea: job
      weight: 0.46
      tags: bereavement
    - say: but the others see you glad, at a time like this, and they do not forget it
      idea: hard
      weight: 0.42
      tags: bereavement

- aim: any
  unless: PERIL, ENEMY, TRAP, WOUND, DEATH, GRIEF, SECRET, CAPTIVE, FRAG, KILL, FIELD, MEDIC, LAW, CHILD
  twists:
    - say: >
        but you make so much of it that the squad turns it into a running joke, and it follows you for the rest of your
        tour
      idea: mock
      weight: 0.46
      unless: HOME, KIN, LOVER, ILLNESS
    - say: >
        but the story gets back to the first sergeant, who starts asking just how it came about, and then what else you
        have been up to
      idea: known
      weight: 0.43
      unless: HOME, KIN, LOVER, ILLNESS
    - say: but everyone has now seen how much it matters to you, and the first man you cross uses it against you
      idea: sore
      weight: 0.45
    - say: >
        and it is the first good thing in months, and when you try to put it in a letter home you see how small your
        life has got
      idea: home
      weight: 0.41

- aim: any
  twists:
    - say: and you had pushed for it so hard that everything that comes of it is laid at your door
      idea: blame
      weight: 0.38
    - say: >
        but it is nothing like the relief you had been counting on, and now you have nothing left to pin your hopes to
      idea: hollow
      weight: 0.38
    - say: and you come to count on things going your way, and stake far more on the next one, which does not
      idea: careless
      weight: 0.36
    - say: and it costs a friend of yours more than it was ever worth to you, and he never says a word
      idea: friend
      weight: 0.3
    - say: but it comes just too late to do the good you wanted it for
      idea: late
      weight: 0.28
