# For when not even the act is known. They suppose nothing about the scene, so they are seldom wrong and seldom sharp.

- aim: any
  twists:
    - say: >
        and within the week, when you see what it has led to, you would give anything for it to have gone the other way
      idea: regret
      weight: 0.39
    - say: but it does not do for you what you were counting on, and now you have nothing left to pin your hopes to
      idea: hollow
      weight: 0.38
    - say: and you are so relieved that you let your guard down, and miss the worse trouble that is right behind it
      idea: careless
      weight: 0.39
      needs: not-grunt-opposes
    - say: and it makes you bold, and the next time you try the same thing it is once too often
      idea: bold
      weight: 0.38
      needs: you-act, not-negated
    - say: and since you managed it once, it is expected of you every time, including the time it cannot be done
      idea: job
      weight: 0.39
      needs: you-act, not-negated
      unless: i be, i have, i get, i feel
    - say: and you come to count on things going your way, and stake far more on the next one, which does not
      idea: careless
      weight: 0.3
    - say: and it costs a friend of yours more than it was ever worth to you, and he never says a word
      idea: friend
      weight: 0.3
    - say: but it comes just too late to do the good you wanted it for
      idea: late
      weight: 0.33
    - say: and you had pushed for it so hard that everything that comes of it is laid at your door
      idea: blame
      weight: 0.28
