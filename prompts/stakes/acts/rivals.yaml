# What it costs to have his way over another Grunt, whatever the act.

- aim: any
  needs: grunt-opposes, not-opponent-acts, not-other-acts
  unless: SECRET, without, before anyone
  twists:
    - say: >
        but {opponent} washes {opponent.his} hands of you over it, and is not there the first time you need someone to
        speak up for you
      idea: wash
      weight: 0.56
      leaves: loss
    - say: >
        but you have shown {opponent.him} how much it matters to you, and from now on {opponent} knows exactly where to
        press
      idea: sore
      weight: 0.55
      leaves: threat
    - say: >
        but {opponent} does not forget being beaten on it, and takes {opponent.his} time the next day, when you are
        pinned down and calling for {opponent.him}
      idea: grudge
      weight: 0.5
      leaves: grudge
      when: OFFICER, PERIL, MONEY, KILL, FIST, RACE, DRUG, LAW, CAPTIVE, LOCAL
    - say: "but {opponent} stands aside only at a price: you take {opponent.his} next three turns on point"
      idea: price
      weight: 0.5
      leaves: debt
    - say: >
        but to get past {opponent.him} you say something unforgivable, and {opponent} moves {opponent.his} gear out of
        your hole that night
      idea: lean
      weight: 0.56
      leaves: loss
    - say: >
        but you ride over {opponent.him} so hard that the squad takes {opponent.his} side, and nobody saves you a place
        at chow
      idea: squad
      weight: 0.55
    - say: >
        but {opponent} makes sure that the lieutenant knows it was your idea, and when it goes sour yours is the only
        name he has
      idea: blame
      weight: 0.52
      unless: be, believe
