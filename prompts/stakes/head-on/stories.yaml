- over: keeping-it-quiet
  label: Keeping something quiet
  loser_wants: >
    keep-secret, cover-for, kind-lie, false-report, look-away, destroy-evidence, spare-pain, off-the-hook,
    hide-weakness, escape-punishment, stash, believe-lie, shelter, put-off
  winner_wants: on-record, turn-in, confess, know-truth, learn-secret, admit, write-family, humiliate, find-culprit, warn, get-answer
  needs: not-hushed
  twists:
    - and everything you did to keep it quiet comes out along with it, and looks worse than the thing itself
    - and in pleading with {opponent.him} to let it lie, you give {opponent.him} the one detail {opponent} did not have
    - and {opponent} was not even sure that it was true, until {opponent} saw how hard you tried to stop {opponent.him}
    - say: and what you offered {opponent.him} to keep quiet becomes part of the story
      leaves: threat
    - say: and the gentler version you had already given is now a lie with your name on it
      when: LETTER, widow, mother, wife, family, report, statement
    - and you fought so hard to bury it that people take it you had more to do with it than you did
    - say: and the men you had lined up to back your version are left exposed, and they know who asked them
      when: PAPER, LAW, story, version, lieutenant, captain
      leaves: grudge
    - and by holding it up as long as you did, you have made sure that it comes out on the worst possible day
    - and since you were so anxious about how it would be taken, you are the one who has to be there when it is

- over: getting-it-told
  label: Getting the truth out
  loser_wants: on-record, turn-in, confess, know-truth, learn-secret, admit, find-culprit, warn, get-answer, see-through, open-up
  winner_wants: >
    keep-secret, cover-for, kind-lie, false-report, look-away, destroy-evidence, spare-pain, off-the-hook,
    hide-weakness, escape-punishment, hold-out, believe-lie
  twists:
    - and your questions have shown {opponent.him} exactly which loose ends to tie up
    - say: and you have shown that you would talk, so you are the one who is watched from now on
      says: report, tell, turn in, truth, LAW, OFFICER, PRESS, testify, hear, find out
      leaves: threat
    - say: and to make your case you had to admit your own part in it, so now you need the silence as much as {opponent} does
      says: report, tell, turn in, truth, LAW, OFFICER, PRESS, testify, hear, find out
      leaves: secret
    - and you got one small detail wrong in your hurry, and that is all {opponent} needs to wave away the rest
    - say: and you spelled out so well what the truth would do to everyone that even you can no longer say it
      leaves: secret
    - and you pushed {opponent.him} on the one day {opponent} might have come out with it unasked
    - say: and the draft you wrote out is in {opponent.his} pocket, with your name at the bottom
      says: PAPER, LETTER
      leaves: threat
    - and having raised it once and dropped it, you can never raise it again and be believed

- over: whose-story
  label: Whose story is believed
  loser_wants: clear-name, shift-blame, be-believed, proved-right, believe-lie, false-report, take-blame, fake-it, recognition
  winner_wants: clear-name, shift-blame, be-believed, proved-right, believe-lie, false-report, take-blame, turn-in, on-record
  twists:
    - and you tell your side once too often, and it is the small change in the telling that sinks you
    - and it is a detail you put in yourself, to make it convincing, that bears {opponent.him} out
    - say: and the witness you insisted on remembers it {opponent.his} way
      needs: not-hushed
    - say: and you protest so much that people start to wonder what else you have told them that was not so
      needs: not-hushed
    - and you go over it so many times, trying to prove it, that you are no longer sure yourself
    - say: and nobody would have written any of it down, if you had not demanded that it be settled
      when: PAPER, LAW, OFFICER
      needs: not-winner-negated, not-hushed
    - say: and you called {opponent.him} a liar to {opponent.his} face, and that still has to be answered for
      leaves: grudge
    - say: and you lean on {witness} to back your version, and it is the leaning that gets remembered
      needs: not-hushed
