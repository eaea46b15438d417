# Twists for when nothing is known of the aim. Each turns the success itself, and supposes nothing about the scene.
# Each entry is one idea, so that three drafts say three things. They are seldom wrong and seldom sharp, so a guess that
# is as likely as not comes before them.

# Relief.
- aim: any
  needs: not-grunt-opposes
  weight: 0.28
  twists:
    - but you are so relieved that you get careless, and the trouble you miss is worse than the one you were spared
    - and it buys you about a minute of relief, before you see the worse trouble it has led you into
    - say: but you are so relieved that you stop paying attention, and the man next to you pays for that
      when: PERIL, patrol
      weight: 0.25
    - say: but while every eye is on that, nobody is watching your backs, and that is where the trouble comes from
      weight: 0.25
    - say: and it puts the squad in such a good mood that it walks into the next hour with its guard down
      weight: 0.2

# Overreach.
- aim: any
  needs: not-grunt-opposes
  weight: 0.285
  twists:
    - say: and it makes you bold, and the next chance you take is one too many
      unless: KIN, LOVER, GRIEF, DEATH, ANIMAL, pa, ma
    - say: and you come to count on things going your way, just in time for the one that does not
      weight: 0.27
    - say: and now you believe that things can come out right here, and you stake a friend's life on that tomorrow
      needs: not-you-act
      weight: 0.25

# Luck spent.
- aim: any
  needs: not-grunt-opposes
  weight: 0.26
  twists:
    - but it is the last thing that goes your way for a long time, and you spent it on this
    - say: and the men decide that you have used up the squad's luck on it, and blame you for the next man hit
      leaves: grudge
      weight: 0.24

# A name to live up to.
- aim: any
  needs: you-act, not-negated, not-grunt-opposes
  unless: KIN, LOVER, GRIEF, SECRET, KEEPSAKE, SLEEP, FOOD, say, get my, get to, feel, find my, find his
  weight: 0.3
  twists:
    - say: and it gets talked about, until it reaches an officer who decides that you are just the man for something worse
      leaves: threat
    - and since it came off once, you are the one they all turn to next time, when it cannot be done
    - and the story grows in the telling, until you have a name to live up to that is going to get you killed
    - and word of it reaches the lieutenant, who has just the job for a man who can manage that

# It is his to answer for.
- aim: any
  needs: not-you-act
  unless: my, KIN, LOVER, SECRET
  weight: 0.27
  twists:
    - and you are held answerable for everything that follows from it, and plenty does
    - and whatever comes of it is on your head now, and what comes of it costs a man his life
    - and when an officer comes asking who is responsible for it, yours is the only name anyone gives

- aim: any
  weight: 0.2
  twists:
    - and it costs a friend of yours more than it was ever worth to you, and he never says a word
    - but it is nothing like what you had pictured, and you will be seeing how it really was for years
    - and you cannot resist telling the story, once too often, to someone who makes you sorry
    - but it comes just too late to do the good you wanted it for
