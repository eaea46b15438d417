- over: face
  label: Face, or the last word
  loser_wants: >
    humiliate, stand-up, apologize, admit, petty-argument, lay-off, strike-symbol, back-down, keep-custom,
    equal-treatment, right-name, stop-habit, cut-deep, proved-right, my-pick, earn-respect, keep-face, scare
  winner_wants: >
    humiliate, stand-up, apologize, petty-argument, lay-off, strike-symbol, back-down, keep-custom, right-name,
    cut-deep, proved-right, my-pick, keep-face, refuse-order
  twists:
    - say: and by showing how much it gets to you, you have handed {opponent.him} something to use whenever {opponent} is bored
      leaves: threat
    - say: and you lose your temper first, so the story that goes round is about you, and not about what started it
      needs: not-hushed
      leaves: grudge
    - and {opponent} would have let it drop in a day or two, but you have made it a point of pride
    - say: and the ultimatum you gave runs out with everyone watching, and you do nothing
      needs: not-hushed
    - say: and you asked the others to say where they stood, and now you have to live beside them knowing
      needs: not-hushed
      leaves: grudge
    - and the speech you had been rehearsing for days comes out all wrong, and {opponent} kindly helps you finish it
    - say: and you go so far in the heat of it that you are the one who ends up owing an apology
      leaves: debt
    - say: and the name you called {opponent.him} is turned round on you, and sticks
      needs: not-hushed

- over: a-contest
  label: A fight, or a contest
  loser_wants: beat-him, contest, show-skill, gamble
  winner_wants: beat-him, contest, show-skill, gamble
  twists:
    - say: and it is your own best swing that carries you onto {opponent.his} fist
      winner_says: punch, deck, knock, flatten, jaw, nose, teeth, beat, lay out, floor, whip
      when: punch, deck, fist, brawl, swing, fight, jaw, nose
      unless: not, nobody, no one, GAME, race, shoot
    - say: and you were so sure of yourself that you bet more on it than you have
      leaves: debt
    - say: and your friends backed you because you swore it was a sure thing, and now they want their money
      needs: not-hushed
      leaves: debt
    - say: and everything you said beforehand about the loser is now said to you, word for word
      needs: not-hushed
    - and you are caught trying to cheat, and lose anyway
