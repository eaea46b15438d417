- aim: make-talk
  broad: find-out
  label: Make a prisoner or a local talk
  winning: the prisoner tells me what he knows
  against: gm
  cues: >
    CAPTIVE, interrogate, gives up the, cracks, spills, tells me where, tells us where, shows us where, points out
  words: >
    informant, intel, information, confess, sings, question, location, whereabouts, base camp, supply route, cadre,
    hiding, reveals, directions, leads us, shows me, crack, break, talk
  setting: CAPTIVE, LOCAL, question, interpreter, interrogation, tied
  twists:
    - say: but what {other} gives you is just true enough to get you to go and look, and the enemy is waiting when you do
      unless: really said, translate, why, name
    - say: and it is true, and the way that leaves open to you is the one where the ambush is
      says: TRAP, safe, trail, path
    - say: but everyone sees {other.him} point, and the men who laid the mines come for {other.him} that night
      says: TRAP
      tags: harm-to-civilians
    - say: and every word is true, because the people who told {other.him} wanted you to come
      unless: mined, mine, trap, safe, translate, really said, why
    - say: but everyone saw who {other} talked to, and tonight the other side comes to ask what was said
      needs: not-other-many
    - say: and it is all true, and all two days too old to save anyone
      unless: mined, mine, trap, safe, really said
    - say: but what you hear points straight at the one family here that has been kind to you
      unless: mined, mine, trap
    - say: and the answer is so good that battalion sends your squad in to prove it, alone
      unless: mined, mine, trap, really said
    - say: but by then {other} would say anything, and battalion acts on every word
      when: CAPTIVE, beat, hit, torture, break, crack
    - say: and you did it so well that from now on every prisoner is brought to you
      when: CAPTIVE
    - say: and the name is the interpreter's, who has been translating every word
      says: name, who, contact & name, contact, who is, who the, who planted
    - say: and the place is right under the village school, where battalion now wants the artillery
      says: where, location, position
      unless: trail, mine, husband, men, son
      tags: harm-to-civilians
    - say: and by morning the whole village knows which child talked to the Marines
      says: CHILD, kid, girl
      tags: harm-to-children
      unless: beat, stop
    - say: and once there is nothing left to tell, nobody has a reason to keep {other.him} alive
      when: CAPTIVE
      tags: torture
    - say: and those men have gone where you are headed next, and they know that you are coming
      says: men, soldiers, vc, they, nva & went, gone & where
    - say: and the number is so large that battalion calls it a lie, and sends you in anyway
      says: how many
    - say: and it is tonight, and far too late to do anything but know it
      says: when, day, time
    - say: and you would give a great deal not to have heard it, because it is about what your squad did
      says: really said, really saying, translate, saying
    - say: and the answer makes such good sense that you start to wonder what you are doing here
      says: why

- aim: spot-danger
  broad: find-out
  label: Spot the trap or the ambush
  winning: I spot the tripwire
  against: gm
  cues: TRAP, spot, notice, see it coming, ambush, in time, sense, smell
  words: >
    detect, glimpse, wire, pit, stakes, rigged, bait, feeling, instinct, freeze, halt, before it goes off, before
    anyone steps, movement, hear them, safe path, watch for
  setting: point, trail, leading, bamboo, quiet, tree line
  twists:
    - and you are so good at this that you will walk point until the day you miss one
    - and your warning stops the whole squad, bunched up, exactly where the enemy wanted you
    - say: but you were meant to, and the cover everyone dives for is mined
      when: TRAP, ambush
    - but only once the squad is already in the middle of it, with no safe way back
    - and the moment you react, whoever is watching knows which Marine to shoot first
    - and from then on you see danger everywhere, until nobody listens when you call a halt
    - say: but it is the one you were meant to find, and stepping around it puts the next man on the real one
      says: TRAP
    - say: but you leave it where it lies, and a farmer's boy comes down the same path that evening
      says: TRAP
      tags: harm-to-children
    - say: but that one is there to be seen, and while every rifle turns his way the others close in behind
      says: sniper, sapper, flash, scout
    - say: and you shout, and every man dives off the trail into the stakes that were set for just that
      says: ambush, sniper, coming, quiet
    - say: and you open fire first, and the flash shows the rest of them exactly where your hole is
      says: sapper, hear, wire & hear, sapper, movement, cutting
    - say: and the safe path is safe because the enemy uses it, and they are using it now
      says: safe, path, through, way

- aim: learn-orders
  broad: find-out
  label: Learn what the brass are hiding
  winning: I find out what the lieutenant is not telling us
  against: gm
  cues: >
    briefing, real mission, really going, what the lieutenant, overhear, orders say, levels with, classified, rumor
  words: >
    mission, operation, plan, objective, decoy, expendable, intelligence, dispatch, secret orders, real reason,
    purpose, headed, tomorrow, scuttlebutt, eavesdrop
  setting: OFFICER, briefing, command post, rumor, map, operation
  twists:
    - and knowing changes nothing, except that you are the one man in the squad who cannot sleep tonight
    - say: and the truth is that your squad is the bait, and knowing it changes nothing about the orders
      unless: why nobody, who, what happened, rumor, crate
    - and now you are the one who has to look the others in the eye and say it is routine
    - and it is bad enough that you cannot keep it off your face, and by dark the whole squad is asking you
    - but you are now one of three men who know, and when it leaks they come for the lowest rank
    - and since you know so much already, you are picked to go in first
    - "and there is no plan behind it at all: nobody above you knows what it is for either"
    - say: and the answer is that somebody did the arithmetic, and your squad was cheaper to lose
      says: why
    - say: and the rumor is true for every unit but yours
      says: rumor, pulling out, going home
    - say: and it is your own name, and you have a week to know it in
      says: list, name, who is going & list, whose, who is going

- aim: learn-secret
  broad: find-out
  label: Learn another man's secret
  winning: I find out what he is hiding
  cues: >
    what he's hiding, where he goes, his secret, diary, his letter, his pack, his past, scars, real name, snoop, tells
    me why, tells me what
  words: >
    pry, peek, spy on, tail, follow, footlocker, notebook, writing, background, prison, really from, what he did, up
    to, carrying, sneaks off
  setting: hiding, sneaking, secret, slips away, locked
  twists:
    - say: and it is so much worse than you guessed that you cannot sleep beside {other.him} anymore, and cannot tell anyone why
      needs: other-squad
    - and the part you did not expect is the part about you
    - and now that you know, keeping quiet makes you part of it
    - and it is nothing you can use, only something so sad that you cannot look at {other.him} the same way
    - say: and {other} knows that you know, and takes care to learn something just as bad about you
      needs: other-squad
    - but when it gets around, through no fault of yours, you are the only one who could have told
    - and it is the kind of thing you are bound to report, about a man you need beside you tomorrow
    - say: and {other} has been writing about you, accurately
      says: diary, notebook, journal, writing, said about, thinks of
    - say: but you are seen there too, and now you are taken for {other.his} partner
      says: goes, follow, meets, sneaks, at night
    - say: and it makes you the only person {other} can talk to about it, and {other} does, every night
      says: tells, shows

- aim: find-culprit
  broad: find-out
  label: Find out who did it
  winning: I find out who did it
  cues: >
    find out who, who did, who stole, who took, who ratted, who told, thief, informer, culprit, which one, figure out
    who, learn who
  words: >
    guilty, responsible, traitor, snitch, rat, spy, mole, leak, unmask, identify, catch, red handed, suspect, who put,
    who left, who has been
  setting: missing, stolen, someone has, somebody, thief
  twists:
    - and it is your closest friend here, and everyone is waiting to see what you do about it
    - and the squad cannot get by without that man, so you have to go on beside him, knowing
    - but the others work it out from your face, and they go much further than you ever meant to
    - and the reason is so good that you would have done the same, and now you have to act on it anyway
    - but you have no proof, and the one who did it knows that you know
    - say: and it was done to cover for a mistake of yours
      unless: reading, diary, mail, wrote, pillow, photo
    - say: and it is your only friend here, who did it because he was worried about you
      says: reading, diary, mail, ratted & who
    - say: and he needed it far more than you did, and now the whole squad is waiting to see him punished
      says: stole, steal, thief, took, taking
    - say: and it is the boy who does your laundry, and you know what the police will do with him
      says: spy, informer, signal, tipped, vc, pacing
      tags: harm-to-children

- aim: search-find
  broad: find-out
  label: Find the cache, the tunnel or the papers
  winning: I find the weapons cache
  against: gm
  cues: >
    cache, search, find the tunnel, find the weapons, find the rice, hidden, documents, entrance, uncover, turn up,
    find proof, find evidence
  words: >
    stockpile, arms, rifles, explosives, trapdoor, false floor, haystack, buried, contraband, intel, maps, bunker,
    hiding place, discover, locate, probe
  setting: search, VILLAGE, TUNNEL, sweep, floor
  twists:
    - say: and it is such a good find that you are ordered to sit on it overnight, until the owners come back
      unless: nothing, clean, empty
    - say: and that is all the proof battalion needs to burn every house within a mile
      tags: harm-to-civilians
      when: VILLAGE, LOCAL, rice
    - say: but it was left there to be found, and it is wired to the first thing you lift
      unless: nothing, clean, empty
    - and battalion is so pleased that your squad is kept out another week to look for more
    - say: and with it is a list of every man in your squad, by name and by habit
      says: cache, document, papers, map, radio, satchel, tunnel
    - say: but it is in the home of the one family that trusted you, and everyone saw you find it
      when: VILLAGE, LOCAL
    - say: and there is a family living down there with it, and the engineers are already laying charges
      when: TUNNEL
      tags: harm-to-civilians, confinement
    - say: and the papers are so valuable that your squad is sent straight to the place they describe
      says: document, papers, map, intel, satchel
    - say: and so you report it clean, and that is the hut the shooting comes from as you leave
      says: nothing, clean, empty
    - say: and since you are the one who found it, you are the one sent down it
      says: TUNNEL
      tags: confinement

- aim: scout
  broad: find-out
  label: See what the enemy is doing
  winning: I get a good look at their position
  against: gm
  cues: >
    recon, scout, count them, get a look, how many, track, trail of blood, translate, decode, observe, their position,
    their camp
  words: >
    reconnoiter, spy, watch them, strength, numbers, footprints, tracks, signs, read the, intercept, binoculars,
    emplacement, bivouac
  setting: ENEMY, binoculars, ridge, tracks, movement
  twists:
    - and your report is so exact that you are picked to lead the attack there
    - say: and there are so many of them that battalion decides you are exaggerating, and sends you in anyway
      unless: diary, translate, decode, notebook, LETTER
    - but they know you have been looking, and they rearrange everything to welcome you
    - and what you learn is that they are already behind you
    - and now they are people to you, with laundry and letters, and you still have to call it in
    - say: and the last page is a letter to a mother, nearly word for word the one you wrote to yours
      says: diary, LETTER, notebook

- aim: find-missing
  broad: find-out
  label: Find a missing man
  winning: I find him
  against: gm
  cues: missing, find him, track him down, mia, wandered, where he is, locate him
  words: search for, look for, lost man, straggler, disappeared, separated, unaccounted, crew, survivors, alive
  setting: missing, vanished, wandered, did not come back, empty
  twists:
    - but you lead the enemy straight to the spot, since they only had to follow you
    - say: and {ward} does not want to be found, and tells you exactly why, and now you have to drag {ward.him} back to it
      when: walked, wander, awol, ville, without his rifle, left
    - say: and {ward} has been left where you would find {ward.him}, with the guns already laid on the spot
      needs: not-ward-animal
    - say: "but nobody was lost: it was a try at getting away from all this, and you have just ended it"
      needs: ward-squad
    - and by then you are so far out that now there is nobody who knows where you are either
    - but what you have to tell them afterward is worse than not knowing
    - say: and {ward} looks at you and asks why you did not come when you first heard the shouting
      needs: not-ward-animal

- aim: news-from-home
  broad: find-out
  label: Get news from home
  winning: the letter has the news I am hoping for
  against: gm
  cues: letter says, news, mail call, hear from, telegram, there's a letter, get a letter, mail comes, package
  words: >
    word from, postmark, born, delivery, results, tumor, lottery, hometown, good news, arrives, letter from, mailbag
  setting: LETTER, mail, KIN, LOVER, weeks
  twists:
    - say: and it is for the man next to you, who saw how glad you looked
      says: not for me, isn't for me, not mine, isn't mine
    - and it makes you want to get home so badly that you are no use on patrol
    - and everyone at home is doing so well without you that there seems to be no place left for you there
    - say: but the postmark is seven weeks old, and the man behind you has newer news from your town
      when: LETTER, package
    - but it is all so carefully cheerful that you can tell something is being kept from you
    - and you are still grinning when you see that the man beside you has had the other kind of letter
    - say: and it is cheerful all the way through, and written by someone else, because the hand you know can no longer hold a pen
      says: mother, mom, dad, father, mama, grandma
    - say: and the child is perfect, and the date makes it plain to every man who can count
      says: baby, born, boy, girl, son, daughter
    - say: and it is a bill, and the whole squad watches you open it
      says: any mail, get mail, my name, letter for, something in
    - say: and everything in it was packed for the boy they remember, and none of it is any use to you
      says: package, parcel, box

- aim: know-truth
  broad: find-out
  label: Learn what really happened
  winning: I find out what really happened
  cues: >
    really happened, the truth, whether it was, my bullet, my round, for sure, know if, find out if, find out whether,
    remember what, how he died, was armed, was vc
  words: >
    certain, really was, actually, turns out, whose bullet, whose round, autopsy, innocent, guilty, a combatant, piece
    together, recall
  setting: DEATH, firefight, afterward, body
  twists:
    - and being sure turns out to be much harder to live with than wondering
    - say: but you are the only one who knows, and the squad has already settled on another story
      unless: leg, how bad, loyal, lying
    - say: and the answer puts the blame on a friend, who has no idea and keeps asking what you found
      unless: leg, how bad, loyal, lying, name, suffer, armed, weapon
    - and your asking has started an officer asking too, and he will not stop where you did
    - and it makes no difference at all to what you see when you close your eyes
    - say: but you did not know that when you pulled the trigger, and you know you did not
      says: armed, WEAPON, vc & shot, shoot, kill, body, was
    - say: and so it was the man next to you, and he has not worked that out yet
      says: not my, wasn't my, wasn't mine, not mine
    - say: and it took a long time, and he was asking for you
      says: suffer, how he died, right away, last words, still alive
    - say: and the truth is that it was for nothing, and you are the one the others will ask
      when: DEATH
      unless: whose
    - say: and it was yours, and now you can never again tell yourself that it might not have been
      says: whose & round, bullet, shot, grenade, fault

- aim: get-answer
  broad: find-out
  label: Get a straight answer about myself
  winning: he gives me a straight answer
  cues: >
    straight answer, tells me why, tells me straight, tells me honestly, what he thinks of me, why he picked, why i,
    my odds, whether i, honest answer, tells me if
  words: honest, frank, reason, explain, opinion, level with me, truth about me
  setting: asks, avoiding, will not say, picked, passed
  twists:
    - and the answer is worse than anything you had guessed, and you can never go back to not knowing
    - say: "and there is no reason at all: {other} had simply never given you a thought"
      says: why
      needs: other-acts
    - and the answer is perfectly fair, so now you cannot even be angry
    - say: and having started, {other} goes on to several things that you had not asked
      needs: other-acts
    - and you can never again do your job without hearing it
