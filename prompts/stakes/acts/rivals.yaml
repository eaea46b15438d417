# What it costs to have his way over another Grunt, whatever the act.

- aim: any
  needs: grunt-opposes, not-opponent-acts, not-other-acts
  unless: SECRET, without, before anyone
  twists:
    - say: but you fight {opponent.him} so hard for it that whatever there was between the two of you does not survive
      idea: last
      leaves: loss
    - say: >
        but to win you throw something in {opponent.his} face that {opponent} once told you in confidence, and
        {opponent} never tells you anything again
      idea: lean
      leaves: grudge
    - say: >
        and {opponent} turns out to have had a good reason for being against it, which you learn the hard way, with
        {opponent.him} watching
      idea: right
    - say: >
        and when it goes wrong it is {opponent.name} who has to get you out of it, and {opponent} never lets you forget
        that
      idea: rescue
      leaves: debt
    - say: >
        but {opponent} washes {opponent.his} hands of you over it, and is not there the first time you need someone to
        speak up for you
      idea: wash
      leaves: loss
    - say: but {opponent} gives way only so as to be owed one, and collects when it is something you cannot spare
      idea: price
      leaves: debt
    - say: >
        but {opponent} makes sure that the lieutenant knows it was your idea, and when it goes sour yours is the only
        name he has
      idea: blame
      needs: we-act

- aim: any
  needs: grunt-opposes
  unless: SECRET, without, before anyone
  twists:
    - say: but you have to threaten {opponent.him} to get it, and from now on {opponent} treats you as an enemy
      leaves: grudge
    - say: but you have to shame {opponent.him} in front of the others to get it, and {opponent} does not forgive that
      idea: shame
      leaves: grudge
    - say: but {opponent} takes it as a humiliation, and gets even on a day when you cannot afford it
      idea: shame
      leaves: grudge

- aim: any
  needs: grunt-opposes
  twists:
    - but {opponent} tells you to remember that you asked for this, and within the week you are lying awake remembering
