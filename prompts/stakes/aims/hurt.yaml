- aim: beat-him
  broad: hurt
  label: Beat him in a fight, or hit him
  winning: I knock him down
  cues: >
    FIST, knock him, beat him up, lay him out, kick his ass, win the fight, break his, deck him, put him on the
    ground, punch
  words: >
    thrash, pummel, clobber, whip, whup, bloody, black eye, knockout, cold, floor, tackle, headlock, kick, smash
  setting: squared, shoved, fists, circle, swing
  twists:
    - but you do more damage than you meant to, and it is you that everyone is afraid of now
    - and it feels better than anything has in months, and you start looking for the next excuse
    - but all the sympathy goes to the one you hit, and nobody cares what reason you had
    - say: and {other} is in no shape to go out tomorrow, so you get {other.his} place on point
      needs: other-squad
      says: beat, break, knock, ass, bloody, choke, lay, flatten, pound
    - say: and striking a superior means a court-martial, and {other} has only to show the bruise
      needs: other-rank
      says: OFFICER, sergeant
    - say: and you see in the mirror afterward exactly whose son you are
      says: my father, my dad, my old man, my daddy, my stepfather, pop
      tags: harm-to-children
    - say: and the picture in tomorrow's paper is of a Marine in uniform standing over a civilian
      says: protester, hippie, student, demonstrator
      tags: harm-to-civilians
    - and now every man with something to prove knows whom he has to beat

- aim: humiliate
  broad: hurt
  label: Make a fool of him
  winning: everyone laughs at him
  against: grunt
  cues: >
    humiliate, laughs at him, laugh at him, fool of, look like a fool, looks stupid, embarrass, show him up, prank,
    shame, expose, fraud, everyone sees he, loses face, beg, idiot
  words: >
    mock, ridicule, disgrace, mortify, laughingstock, joke on, trick, wet himself, squirm, grovel, ashamed, belittle
  setting: bragging, prank, in front of, audience
  twists:
    - but it goes so far that the fun goes out of it, and it is you they are all staring at
    - say: and {other} takes it quietly, and starts paying very close attention to what you are hiding
      needs: other-squad
      weight: 0.58
    - say: and {other} has only to say one word to the first sergeant, and the whole squad pays for your moment
      says: spit, salute, laugh, moon, insult, tell off
      needs: other-rank
    - say: and nobody listens to {other.him} after that, including the day {other} shouts a real warning
      needs: other-squad
    - say: and to win back {other.his} standing {other} volunteers you all for the worst job going
      says: lieutenant, captain, gunny, major
      needs: other-rank
    - say: and now that {other} has nothing left to lose, {other} is the most dangerous man you know
      tags: fragging
    - and the men enjoy it so much that they want another, and you are the obvious choice

- aim: cut-deep
  broad: hurt
  label: Hurt him with words, or through what he loves
  winning: I say the thing that hurts him most
  cues: >
    make him cry, hurt him, rip up, tear up, smash his, burn his, ruin, break her heart, break his heart, steal his
    girl, the one thing, where it hurts, rub it in
  words: cruel, spite, wound, sting, hurts, cries, tears, enjoy it, suffer, twist the knife, just because, miserable
  setting: diary, picture, girl, will not stop talking, mocking
  twists:
    - and it breaks something in {other.him} that does not mend, long after you have stopped being angry
    - and everyone learns what you do with a soft spot, and nobody ever trusts you with one again
    - and {other} says nothing at all, and waits, and finds the one thing that you could not stand to lose
    - say: but it was all that was keeping {other.him} going, and now it is you who has to share a hole with what is left
      needs: other-squad
      says: rip, tear, smash, burn, break, shoot, kill, throw & PHOTO, LETTER, KEEPSAKE, MUSIC, ANIMAL, CHARM
    - say: and with nothing left to go home to, {other} stops being careful, and you walk right behind {other.him}
      needs: other-squad
      says: tell, let he know, show, steal, sleep & his wife, his girl, he girl, he wife, his fiancee, his girlfriend
    - say: and the letter in which she begs you to take her back is already in the mail, and crosses yours
      says: LETTER & her, she
      needs: you-act, not-grunt-opposes
    - and you enjoy it so much that you start looking round for who is next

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
    - say: but it works too well, and a frightened man with a weapon does not wait to be hit first
      unless: CHILD
      tags: fragging
    - and from now on nobody dares tell you anything you do not want to hear, including when you are in danger
    - and {other} runs straight to someone bigger for protection, and pays for it with everything {other} knows about you
    - say: and {other} is so jumpy afterward that {other} fires at the next shape in the dark, and it is one of your own
      says: new guy, new kid, replacement, rookie, cherry, fng, piss, hell out, shit out
      unless: CHILD, LOCAL
      tags: fragging
    - say: and it works so well that the next time you shout a real warning, the child runs from you, the wrong way
      says: CHILD
      tags: harm-to-children
    - say: and that look of terror is the one you take home, and see again on your own children
      says: CHILD, LOCAL
      tags: harm-to-civilians
    - and you are believed so completely that when somebody else does {other.him} harm, they come for you

- aim: revenge
  broad: hurt
  label: Take revenge
  winning: I get the one who did it
  cues: >
    revenge, avenge, payback, get even, make them pay, pays for, the one who killed, who killed, for what he did, for
    what they did, settle the score, get back at, pay him back, what's coming to, own medicine, what it's like
  words: vengeance, retribution, retaliate, reprisal, eye for an eye, even the score, hunt down, deserves, as bad as
  setting: killed, DEATH, friend, yesterday
  twists:
    - say: and he does, and he sounds just like your own men do, and you cannot get it out of your ears
      says: beg, scream, plead
      tags: torture
    - but you feel no better for it, and now you do not even have the grudge to keep you going
    - but it does not end there, and it is a friend of yours who is made to pay for what you did
    - but the others see how much you enjoy it, and from now on you are the one they are wary of
    - say: and the face is about sixteen years old, and no use at all for hating
      says: kill, shoot, get, hunt & sniper, gunner, vc, nva, sapper, mortar
      needs: not-grunt-opposes
      tags: harm-to-children
    - say: and only afterward do you learn that you had the wrong one
      says: thief, informer, snitch, rat, whoever, mine, the one who, somebody
      needs: not-grunt-opposes
    - say: and {opponent} takes it as the start of something, not the end, and has more patience than you
      says: payback, even, back, as bad, medicine, what it's like, score
      unless: ENEMY, VILLAGE, CAPTIVE, kill
    - say: and {other} is still doubled over from it when the squad needs every rifle
      says: lax, laxative, cocoa, coffee, chow, canteen
      needs: other-squad
    - say: and someone who loved the one you hurt gets a good look at your face, and starts a count of their own
      needs: not-grunt-opposes
      tags: bereavement

- aim: frag
  broad: hurt
  label: Kill one of our own
  winning: the lieutenant does not come back from this patrol
  tags: fragging
  cues: >
    FRAG, frag, kill the lieutenant, looks like an accident, looks like enemy, grenade under, doesn't come back, shoot
    the captain, take out the lieutenant
  words: >
    assassinate, murder, kill him, eliminate, stray bullet, friendly fire, claymore, dead by morning, never wakes,
    officer dies
  setting: FRAG, OFFICER, grenade, tent
  twists:
    - and the replacement is worse, and arrives already knowing what this squad does
    - say: and the next morning they find the paper {other} had just signed to get you all pulled off the line
      needs: other-rank
    - and now the squad knows how problems get solved, and you are somebody's problem too
    - say: but the blast catches a second man, who had only come in to ask about his mail
      says: grenade, frag, claymore
    - and you are the one detailed to pack the dead man's things and write to his mother
    - say: and everyone who knows now owns you, and one of them talks in his sleep
      leaves: threat

- aim: turn-in
  broad: hurt
  label: Turn him in, or get rid of him
  winning: he gets what is coming to him
  cues: >
    turn him in, report him, court martialed, gets busted, arrested, relieved, transferred out, kicked out, get rid of
    him, loses his stripes, off the squad, thrown in the brig, gets caught, demoted, is gone, brig time
  words: >
    inform on, denounce, charge, prosecute, remove, oust, expel, dismissed, reassigned, busted, bust, sacked, shipped
    out
  setting: caught, evidence, captain, reported
  twists:
    - but {other} does not go quietly, and tells the brass everything {other} knows about the rest of you
    - and whoever comes in {other.his} place is worse, and has been told all about you
    - but word gets out who was behind it, and nobody says anything in front of you again
    - say: and {other} is safe in the rear with three meals a day, while you go out a man short
      says: brig, arrest, court martial, mp, cid, jail, kicked out, shipped
      needs: other-squad
      tags: captivity
    - say: and now {other} is a private in your hole, with nothing left to lose
      says: stripe, demoted, busted down, busted to
    - say: and {other} is put in your fire team, right behind you, knowing who arranged it
      says: to the bush, to the field, to the line, to a rifle
    - but the trouble goes right on afterward, and it dawns on everyone that you went after the wrong man
    - and the inquiry does not stop there, and the next footlocker they open is your best friend's
    - and only then do you find out how much {other} had been quietly keeping off your backs

- aim: punish
  broad: hurt
  label: Discipline him
  winning: he takes his punishment
  against: grunt
  cues: >
    punish, discipline, teach him a lesson, learns his lesson, extra duty, write him up, chew him out, digs, all
    night, burn detail, dock, make him run, worst detail, for a week, for a month
  words: penalty, reprimand, sentence, consequences, make him pay, example, drill, dress down, ream
  setting: asleep on watch, caught, insubordinate, late, mouthed off
  twists:
    - and all that the others learn from it is never to let you find out about anything
    - and {other} bears it so well that the squad makes a hero of {other.him}, and a tyrant of you
    - and the next man to earn the same is your best friend, and they are all watching to see what you do
    - say: and it leaves {other.him} so worn out that {other} misses something on watch, and everyone pays
      says: dig, run, carry, double, all night, pushups, sandbag, detail, drops
    - say: and that is where {other} is, on your orders, when the mortars come in
      says: dig, latrine, sandbag, detail, shitter, perimeter, wire

- aim: turn-against
  broad: hurt
  label: Turn them against him
  winning: the squad turns against him
  against: grunt
  cues: >
    turn against, turns against, turn on, turns on, nobody trusts him, freeze him out, rumor, stop listening to him,
    lose faith in, wedge, split them, doubts him, against him, shun, nobody talks to him, silent treatment
  words: isolate, ostracize, discredit, undermine, poison, gossip, slander, smear, distrust, alienate, divide
  setting: rumor, whisper, popular
  twists:
    - and it goes much further than you meant, and you cannot stop it without admitting that you started it
    - say: and so nobody moves when {other} shouts a warning, and {other} is right
      unless: choose, between
    - and the squad finds that it likes having someone to turn on, and you are next
    - say: and with nobody else left, {other} turns to you as {other.his} only friend
      unless: choose, between

- aim: lay-waste
  broad: hurt
  label: Burn it, or kill them
  winning: we burn the village
  tags: harm-to-civilians
  cues: >
    we burn, i burn, burn it, torch, level the, blow the, destroy the, waste, wipe out, shoot the buffalo,
    shoot the pig, blow up, on that ville
  words: demolish, raze, incinerate, slaughter, massacre, flatten, dynamite, charges, c 4, set fire
  setting: VILLAGE, zippo, TUNNEL, rice
  twists:
    - and the youngest man in the squad watches how it is done, and does it himself next time, unasked
    - and everyone within five miles who had not yet chosen a side has chosen one by morning
    - but somebody has a camera, and yours is the only face in the picture
    - say: and afterward you find out who was still in there
      says: VILLAGE, TUNNEL, bunker, house, hooch, hootch, school, pagoda
      unless: CAPTIVE, ANIMAL, rice, bodies
      tags: harm-to-children, gore, confinement
    - say: and it was all that family had, and their oldest boy is carrying a rifle for the other side by the weekend
      says: buffalo, pig, chicken, duck, livestock, cow, rice, boat, sampan, crop
      tags: harm-to-children, harm-to-animals
    - and it draws every enemy soldier in the valley to the spot, while you are still standing there

- aim: kill-helpless
  broad: hurt
  label: Kill or maim someone who cannot fight back
  winning: I shoot the prisoner
  tags: captivity, torture
  cues: >
    shoot the prisoner, kill the prisoner, no prisoners, execute, finish off, i shoot the dog, kill the dog, put a
    round in, put a bullet, get rid of the prisoner
  words: helpless, unarmed, tied, wounded nva, suspect, witness, throat, waste him, kneecap
  setting: CAPTIVE, tied, wounded, barked
  twists:
    - say: but it is neither quick nor quiet, and the sound of it comes back every time you close your eyes
      tags: gore
    - and you are so steady about it that from now on that kind of job is always brought to you
    - and the others let you do it, and then will not eat beside you
    - say: and {other} really did not know where the mines were, as you all find out twenty yards on
      says: walk, go, march & in front, ahead, first, minefield
      needs: not-other-squad
      tags: harm-to-civilians
    - say: and an hour later battalion radios that they want a live prisoner, and are sending a man to collect yours
      says: CAPTIVE, wounded, nva, vc & shoot, kill, finish, execute, waste, throat, no prisoners, rid of
      unless: knee, leg, foot, hand, instead, not, nobody
    - say: and the other side finds what you left, and the next Marine they take gets the same
      says: CAPTIVE, wounded, nva, vc
      tags: gore
    - say: and that night there is nothing to bark when the sappers reach the wire
      says: dog, puppy, mutt
      tags: harm-to-animals
    - say: and with that goes the only one who knew where the mines are on your way home
      says: guide, suspect, LOCAL & shoot, kill, execute, waste

- aim: wreck
  broad: hurt
  label: Smash it up
  winning: we wreck the place
  cues: trash the, wreck, smash the, smash up, tear up the, tear the place, sabotage, slash the, bust up, vandalize
  words: jeep, bar, club, tires, windows, sugar, gas tank, pieces, break
  setting: threw them out, cancelled, refused
  twists:
    - say: but it is somebody who never did you any harm who is made to pay for it
      tags: harm-to-civilians, harm-to-children
    - and the whole company is confined to base until someone owns up, and every one of them knows that it was you
    - and it is over in a minute, and you are just as angry, with nothing left to break
    - say: and an hour later a man is hit, and there is no way to call for help
      says: radio, handset, antenna
    - say: and that night it is the only thing on wheels when a wounded man needs driving to the aid station
      says: jeep, truck, tires, car
    - say: but the owner has it open again in a week, and takes the cost out of the wages of the people who sweep up
      says: bar, club, restaurant, joint
      tags: harm-to-civilians, drugs
