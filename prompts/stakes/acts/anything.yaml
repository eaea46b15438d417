# For when not even the act is known. Each turns the success itself, and supposes little about the scene.

- aim: any
  twists:
    - say: but you are so relieved that you get careless, and on the next patrol it is the man behind you who pays
      idea: careless
      weight: 0.3
    - say: but you spend every favor you were owed to bring it about, and have none left for the day it is your life
      idea: price
      weight: 0.3
    - say: >
        but you are so openly pleased about it that the others, who have had nothing go right for weeks, turn sour on
        you
      idea: envy
      weight: 0.3
    - say: >
        and the story gets back to the lieutenant, who decides that you have too much time on your hands, and finds you
        a listening post
      idea: known
      weight: 0.28
    - say: and the men decide that you have used up the squad's luck on it, and blame you for the next man hit
      idea: spent
      weight: 0.26
      leaves: grudge
    - say: and it costs a friend of yours more than it was ever worth to you, and he never says a word
      idea: friend
      weight: 0.22
    - say: but it comes just too late to do the good you wanted it for
      idea: late
      weight: 0.2
