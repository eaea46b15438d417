- aim: beat-him
  broad: hurt
  label: Beat him in a fight
  winning: I knock him down
  against: grunt
  cues: >
    FIST, knock him, beat him up, lay him out, kick his ass, win the fight, break his, deck him, put him on the
    ground, punch
  words: >
    thrash, pummel, clobber, whip, whup, bloody, black eye, knockout, cold, floor, tackle, headlock, kick, smash
  setting: squared, shoved, fists, circle, swing
  twists:
    - but the others all go to help {other.him} up, and nobody will look at you
    - say: and {other} is in no shape to go out tomorrow, so you get {other.his} place on point
      needs: other-squad
    - but you go on a good while after it is over, and it is you the squad is afraid of now
    - say: and tomorrow {other} is walking behind you with a loaded rifle
      needs: other-squad
    - and now every man with something to prove knows whom he has to beat
    - and it feels better than anything has in months, and you start looking for the next one
    - and your hand is broken on {other.him}, and it is the one you shoot with
    - say: and striking a superior means a court-martial, and there are a dozen witnesses, all cheering
      needs: other-rank

- aim: humiliate
  broad: hurt
  label: Make a fool of him
  winning: everyone laughs at him
  against: grunt
  cues: >
    humiliate, laughs at him, laugh at him, fool of, look like a fool, looks stupid, embarrass, show him up, prank,
    shame, expose, fraud, everyone sees he, loses face, make him cry, beg
  words: >
    mock, ridicule, disgrace, mortify, laughingstock, joke on, trick, wet himself, squirm, grovel, ashamed, belittle
  setting: bragging, prank, in front of, audience
  twists:
    - and to live it down {other} does something insanely brave on the next patrol, and you have to go in after {other.him}
    - and it goes so far that the fun goes out of it, and it is you they are all staring at
    - and nobody listens to {other.him} after that, including the day {other} shouts a real warning
    - and {other} takes it quietly, and starts paying very close attention to what you are hiding
    - and now that {other} has nothing left to lose, {other} is the most dangerous man you know

- aim: scare
  broad: hurt
  label: Frighten him
  winning: he is afraid of me
  cues: >
    afraid of me, scared of me, scare, frighten, intimidate, threaten, fears me, gets the message, terrify, fear of
    god, knows i mean, mess with me, send a message
  words: menace, warning, spook, rattle, cow, terrorize, dread, nervous, threat, back off or
  setting: threat, knife, alone with
  twists:
    - say: and from now on nobody dares tell you anything you do not want to hear, including when you are in danger
      unless: CHILD, kid
    - say: but a frightened man does not wait to be hit first
      unless: CHILD, kid
    - say: and you are believed so completely that when somebody else does it, they come for you
      unless: CHILD, kid
    - and {other} runs straight to someone bigger for protection, and pays for it with everything {other} knows about you
    - say: and it works so well that the next time you shout a real warning, the child runs from you, the wrong way
      says: CHILD, kid
      tags: harm-to-children
    - say: and that look of terror is the one you take home, and see again on your own children
      says: CHILD, kid

- aim: revenge
  broad: hurt
  label: Take revenge
  winning: I get the one who did it
  cues: >
    revenge, avenge, payback, get even, make them pay, pays for, the one who killed, who killed, for what he did, for
    what they did, settle the score, get back at
  words: vengeance, retribution, retaliate, reprisal, eye for an eye, even the score, hunt down, deserves
  setting: killed, DEATH, friend, yesterday
  twists:
    - and you feel no better, and now you have no one left to blame for it
    - say: and only afterward do you learn that you had the wrong one
      needs: not-grunt-opposes
    - and someone who loved the one you hurt gets a good look at your face, and starts a count of their own
    - and the squad pays for it the next day, when the answer comes
    - and the others saw how much you enjoyed it, and they do not look at you the same way
    - and {opponent} takes it as the start of something, not the end, and has more patience than you

- aim: frag
  broad: hurt
  label: Kill one of our own
  winning: the lieutenant does not come back from this patrol
  tags: fragging
  cues: >
    FRAG, frag, kill the lieutenant, looks like an accident, looks like enemy, grenade under, doesn't come back, shoot
    the captain, take out the lieutenant, doesn't wake up
  words: >
    assassinate, murder, kill him, eliminate, stray bullet, friendly fire, claymore, dead by morning, never wakes,
    officer dies
  setting: FRAG, OFFICER, grenade, tent
  twists:
    - and the replacement is worse, and arrives already knowing what this squad does
    - say: and the next morning they find the paper {other} had just signed to get you all pulled off the line
      needs: other-rank
    - say: but the blast catches a second man, who had only come in to ask about his mail
      when: grenade, frag, cot, tent, bunk, claymore
    - and everyone who knows now owns you, and one of them talks in his sleep
    - and now the squad knows how problems get solved, and you are somebody's problem too

- aim: turn-in
  broad: hurt
  label: Turn him in, or get rid of him
  winning: he gets what is coming to him
  cues: >
    turn him in, report him, court martialed, gets busted, arrested, relieved, transferred out, kicked out, get rid of
    him, loses his stripes, off the squad, thrown in the brig, gets caught, demoted, is gone
  words: >
    inform on, denounce, charge, prosecute, remove, oust, expel, dismissed, reassigned, busted, bust, sacked, shipped
    out
  setting: caught, evidence, captain, reported
  twists:
    - and {other} does not go quietly, and tells them everything {other} knows about the rest of you
    - and the squad will not forgive you for bringing the brass down on one of its own
    - say: and {other} is safe in the rear with three meals a day, while you go out a man short
      unless: stripe, demoted, busted, team
    - and only then do you find out how much {other} had been quietly keeping off your backs
    - and whoever comes in {other.his} place is worse, and has been told all about you
    - say: and now {other} is a private in your hole, with nothing left to lose
      says: stripe, demoted, busted, bust

- aim: punish
  broad: hurt
  label: Discipline him
  winning: he takes his punishment
  against: grunt
  cues: >
    punish, discipline, teach him a lesson, learns his lesson, extra duty, write him up, chew him out, digs, all
    night, burn detail, dock, make him run
  words: penalty, reprimand, sentence, consequences, make him pay, example, drill, dress down, ream
  setting: asleep on watch, caught, insubordinate, late
  twists:
    - and what the others learn from it is never to let you find out about anything
    - and it leaves {other.him} so worn out that {other} misses something on watch, and everyone pays
    - and {other} bears it so well that the squad makes a hero of {other.him}, and a tyrant of you
    - and that is where {other} is, on your orders, when the mortars come in
    - and the next man to do the same thing is your best friend, and they are all watching

- aim: turn-against
  broad: hurt
  label: Turn them against him
  winning: the squad turns against him
  against: grunt
  cues: >
    turn against, turns against, turn on, turns on, nobody trusts him, freeze him out, rumor, stop listening to him,
    lose faith in, wedge, split them, doubts him, against him, shun
  words: isolate, ostracize, discredit, undermine, poison, gossip, slander, smear, distrust, alienate, divide
  setting: rumor, whisper, popular
  twists:
    - and it goes much further than you meant, and you cannot stop it without admitting that you started it
    - and with nobody else left, {other} turns to you as {other.his} only friend
    - and so nobody moves when {other} shouts a warning, and {other} is right
    - and the squad finds that it likes having someone to turn on, and starts looking for the next

- aim: lay-waste
  broad: hurt
  label: Burn it, or kill them
  winning: we burn the village
  tags: harm-to-civilians
  cues: >
    we burn, burn it, torch, level the, shoot the prisoner, kill the prisoner, no prisoners, execute, blow the,
    destroy the, waste, wipe out, shoot the buffalo, blow up
  words: >
    demolish, raze, incinerate, slaughter, massacre, flatten, dynamite, charges, c 4, set fire, put a bullet, get rid
    of the prisoner
  setting: VILLAGE, CAPTIVE, zippo, TUNNEL, rice
  twists:
    - and the youngest man in the squad watches how it is done, and does it himself next time, unasked
    - and everyone within five miles who had not yet chosen a side has chosen one by morning
    - say: and afterward you find out who was in there
      unless: CAPTIVE, ANIMAL, suspect, witness, guard, rice, bodies
      says: VILLAGE, TUNNEL, bunker, house, hooch, hootch
    - say: and with that goes the only one who knew where the mines are on your way home
      says: CAPTIVE, suspect, guard, LOCAL
    - and it draws every enemy soldier in the valley to the spot, while you are still standing there
    - and the officer who wanted it done remembers giving no such order
