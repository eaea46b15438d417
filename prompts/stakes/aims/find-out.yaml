- aim: make-talk
  broad: find-out
  label: Make a prisoner or a local talk
  winning: the prisoner tells me what he knows
  against: gm
  cues: CAPTIVE, interrogate, gives up the, cracks, spills, tells me where, tells us where, shows us where, points out
  words: >
    informant, intel, information, confess, sings, question, location, whereabouts, base camp, supply route, cadre,
    hiding, reveals, directions, leads us, shows me, crack, break, talk
  setting: CAPTIVE, LOCAL, question, interpreter, interrogation, tied
  tags: torture
  twists:
    - say: but you are told just enough truth to be believed, and the one lie in it is the part the squad bets its life
        on
      unless: really said, actually said, really saying, translate, why, lying, real, true
      needs: other-acts, not-other-squad
    - say: but word gets out that {other} talked to you, and the other side takes it out on {other.his} family
      needs: not-other-squad, not-other-rank, not-other-home
      unless: interpreter, scout
      tags: harm-to-civilians
    - say: and what you learn is so good that battalion sends your squad out to act on it, tonight, alone
      unless: really said, actually said, really saying, translate, why, TRAP
    - say: but what you hear points straight at the one family here that has been kind to you
      unless: TRAP, how many, when
      tags: harm-to-civilians
      weight: 0.58
    - say: and it is all true, and all two days too old to save anyone
      unless: TRAP, safe, really said, actually said, why
    - say: and you are so good at getting answers that from now on the questioning is your job, by whatever means it
        takes
      tags: torture
    - say: and you would give a great deal not to have heard it, because it is about what your squad did
      says: really said, actually said, really saying, translate, translation, interpreter
      tags: harm-to-civilians
    - say: and it is true, and the only way that leaves open to you is the one where the ambush is
      says: TRAP, safe, which trail, which path
      unless: who
    - say: but everyone sees {other.him} point, and the men who laid the mines come for {other.him} that night
      says: TRAP
      tags: harm-to-civilians
    - say: and the name you are given belongs to the one villager you had counted as a friend
      says: name, who, contact
      needs: not-other-squad
      unless: his name, her name, real name, their name
      tags: harm-to-civilians
    - say: and the number is so large that battalion calls it a lie, and sends you in anyway
      says: how many
    - say: and those men have gone where you are headed next, and they know that you are coming
      says: men, soldiers, vc, they, nva & went, gone & where
    - say: and the place is right beside a village school, where battalion now wants the artillery
      says: where, location, position
      needs: not-other-squad
      unless: trail, mine, husband, men, son, brother, body, buried, marine, pilot
      tags: harm-to-civilians
    - say: and the answer is tonight, and it is far too late to do anything but know it
      says: when the, when they, what day, what time, day of
    - say: and the answer makes such good sense that you start to wonder what you are doing here
      says: why
    - say: and by morning the whole village knows which child talked to the Marines
      says: boy, kid, little girl, child & tell, say, show, point
      needs: other-acts
      unless: beat, stop, the baby, to the, about the
      tags: harm-to-children
    - say: and once there is nothing left to tell, nobody has a reason to keep {other.him} alive
      when: CAPTIVE
      needs: not-other-squad, not-other-rank
      tags: torture
    - say: but by then {other} would say anything, and battalion acts on every word
      when: beat, hit, torture, break, crack, knife, slap
      needs: not-other-squad, not-other-rank
      tags: torture

- aim: spot-danger
  broad: find-out
  label: Spot the trap, the ambush or the sniper
  winning: I spot the tripwire
  against: gm
  cues: TRAP, spot, notice, see it coming, ambush, in time, sense, smell
  words: >
    detect, glimpse, wire, pit, stakes, rigged, bait, feeling, instinct, freeze, halt, before it goes off, before
    anyone steps, movement, hear them, safe path, watch for
  setting: point, trail, leading, bamboo, quiet, tree line
  twists:
    - say: but the shout you give is heard a long way off, by the wrong people
      says: snake, scorpion, tiger, cobra, viper, centipede, hornets
    - and the squad trusts your instincts so much that you will walk point until the day they fail
    - and the moment you react, whoever is watching knows which Marine to shoot first
    - and from then on you see danger everywhere, until nobody listens when you call a halt
    - say: but the enemy was counting on that, and the cover everyone dives for is mined
      unless: snake, scorpion, tiger, cobra, viper, centipede, hornets
    - but your warning stops the whole squad, bunched up, exactly where the enemy wanted you
    - say: but only once the squad is already in the middle of it, with no safe way back
      says: minefield, ambush, mines, trap
      unless: body, gate, door, basket, through, path, booby, the mine
    - say: but that one is there to be seen, and while every rifle turns his way the others close in behind
      says: sniper, sapper, scout
    - say: and you open fire first, and the flash shows the rest of them exactly where your hole is
      says: hear, sapper, movement, cutting & they, sapper, movement, cutting
      when: NIGHT, post, wire, perimeter, hole, watch
    - say: and the safe way is safe because the enemy uses it, and they are using it now
      says: safe path, safe way, way through, path through, safe trail
    - say: but that trap was meant to be found, and stepping around it puts the next man on the real one
      says: TRAP, wire
      unless: minefield, way through, path, hear, sapper, through the wire
    - say: but you leave it where it lies, and a farmer's boy comes down the same path that evening
      says: TRAP
      unless: minefield
      tags: harm-to-children

- aim: learn-orders
  broad: find-out
  label: Learn what the brass know or plan
  winning: I find out what the lieutenant is not telling us
  against: gm
  cues: >
    briefing, real mission, really going, what the lieutenant, overhear, orders say, levels with, classified, rumor,
    how long we, lets slip, why we, why they won't
  words: >
    mission, operation, plan, objective, decoy, expendable, intelligence, dispatch, secret orders, real reason,
    purpose, headed, tomorrow, scuttlebutt, eavesdrop
  setting: OFFICER, briefing, command post, rumor, map, operation
  twists:
    - but knowing changes nothing, except that you are the one man in the squad who cannot sleep tonight
    - and what you learn is so bad that you cannot keep it off your face, and by dark the whole squad is asking you
    - and now you are the one who has to look the others in the eye and say that everything is fine
    - but when word leaks, the brass work out who knew, and you are the lowest rank on the list
    - say: and the answer is that nobody has set an end to it, and now the men have nothing to count down to
      says: how long, when we
    - say: and it says what your officers really think of you, and every word is fair
      says: my & record, file, evaluation, fitness report
    - say: and since you know so much already, you are picked to go in first
      when: mission, operation, op, objective, assault, where we, orders, briefing
      unless: why, last, rumor
    - say: and the rumor is true for every unit but yours
      says: rumor, scuttlebutt, pulling out, going home
      unless: who started
    - say: and the answer is that somebody did the arithmetic, and your squad came out cheapest
      says: why
      unless: last
    - say: and your squad is to be the bait, and knowing it changes nothing about the orders
      says: mission, operation, op, orders, plan, briefing, going, headed, not tell, hiding, map, overlay
      unless: why, who, rumor, going home
    - say: and your own name is at the top, and you have a week to know it in
      says: list, roster, manifest
    - say: and it is nothing worth one man's life, and you still have to guard it with yours
      when: guard, escort, carrying, hauling & crate, box, truck, convoy, briefcase, cargo

- aim: learn-secret
  broad: find-out
  label: Learn someone's secret or story
  winning: I find out what he is hiding
  cues: >
    what he's hiding, where he goes, his secret, diary, his letter, his pack, his past, scars, real name, snoop, tells
    me why, tells me what, lets me see, shows me what
  words: >
    pry, peek, spy on, tail, follow, footlocker, notebook, writing, background, prison, really from, what he did, up
    to, carrying, sneaks off
  setting: hiding, sneaking, secret, slips away, locked
  twists:
    - say: and what you learn is so much worse than you guessed that you can never be easy around {other.him} again
      unless: name, age, how old
    - and {other} cannot stand your knowing, and never speaks freely in front of you again
    - say: and now that you know, keeping quiet makes you part of it
      leaves: secret
    - and it is nothing you can use, only something so sad that you wish you had left it alone
    - and the part you did not expect is the part about you
    - but when it gets around, through no fault of yours, you are the only one who could have told
    - say: and it is the kind of thing you are bound to report, about a man you need beside you tomorrow
      needs: other-squad
    - say: but in the morning {other} remembers telling you, and cannot forgive you for it
      says: drunk, high, stoned & say, tell, talk
      tags: drugs
      leaves: grudge
    - say: and the truth is so small and sad that you feel like a bully for having dug it out
      says: owns up, admits, fesses
      needs: other-squad, other-acts
    - say: and every word of it about you is unforgivable, and accurate
      says: diary, notebook, journal, writing, said about, says about, thinks of
    - say: but you are seen there too, and now you are taken for {other.his} partner in it
      says: follow, tail, meets, sneaks, where he goes & i
    - say: and it is the kind of place you are bound to report, and now you are in it with {other.him} if you do not
      says: where he goes, where he sneaks, where he was, where he been
    - say: and that makes you the only one {other} can talk to about it, and {other} does, every night, until it is in
        your dreams too
      says: tells, says, say, talks & dream, happened, did, saw, nightmare
      needs: other-squad
    - say: and the reason is so convincing that by morning it has hold of you too
      says: why & stopped, quit, gave up, changed sides, re upped, extended, drinks, not believe, deserted
    - say: and the first time you use it, the wrong person overhears
      says: real name
    - say: and {other} wants your secret in exchange, and will know if you lie
      says: tells, shows
      needs: other-acts
    - say: but you put it back wrong, and {other} knows exactly who has been looking
      says: read, look, peek, go through, open & LETTER, diary, notebook, journal, pack, footlocker, wallet, tin, box
      needs: you-act
    - say: and now you are bound to report it, and {other} begs you not to
      says: age, how old, underage
      tags: harm-to-children

- aim: find-culprit
  broad: find-out
  label: Find out who did it
  winning: I find out who did it
  cues: >
    find out who, who did, who stole, who took, who ratted, who told, thief, informer, culprit, which one, figure out
    who, learn who, want a name, names everyone, who killed, who called, who hit, who's been
  words: >
    guilty, responsible, traitor, snitch, rat, spy, mole, leak, unmask, identify, catch, red handed, suspect, who put,
    who left, who has been
  setting: missing, stolen, someone has, somebody, thief
  twists:
    - say: >
        and when you hear the guilty man's reason, you know that you would have done the same, and you have to act on it
        anyway
    - say: but the others find out too, and what they do to the guilty man goes much further than you ever meant
      tags: fragging
    - say: and the guilty one is your closest friend here, and everyone is waiting to see what you do about it
      unless: barber, sergeant, lieutenant, captain, guide, is vc
    - but you can never prove it, and whoever did it knows that you know
    - say: and it is a man the squad cannot get by without, so you have to go on beside him, knowing
      unless: everyone, catch, prove, spy, villager, informer
    - say: and he needed it far more than you did, and now the whole squad is waiting to see him punished
      says: stole, steal, thief, took, taking
    - say: and it is your only friend here, who did it because he was worried about you
      says: who been reading, who read, who ratted, going through, who told, who snitched, who reported, who turned me
    - say: and it is the one local you had counted as a friend, and you know what the police will do
      says: spy, informer, signal, tipped, vc, pacing & who, which, find the, identify
      tags: torture, harm-to-civilians
    - say: and it was an honest mistake by a boy of nineteen, and the squad wants his blood anyway
      when: short round, coordinates, friendly fire, friendly artillery, fell asleep & who, name
      tags: fragging
    - say: and there are so many names that you cannot act on it and still have a squad
      says: everyone who, names, all the & everyone, all, names who

- aim: see-through
  broad: find-out
  label: Catch someone in a lie
  winning: I can tell that he is lying
  cues: >
    see through, is lying, is bluffing, can tell if, can tell whether, a fake, catch him in, catch him at, red handed,
    in the act, prove the, is loyal
  words: liar, phony, expose, recognize, crooked, skimming, cheating, proof
  setting: doubts, swears, claims, says that, suspicious
  twists:
    - say: but you let it show that you know, and that makes you someone who has to be dealt with
      tags: fragging
    - but you cannot prove it to anyone else, and saying so only makes you look as if you are cracking up
    - and being right this once ruins you for trusting anyone, and the next one you doubt is telling the truth
    - and the reason behind it is one you would have lied for too, and now you have to act on it anyway
    - say: but only once {other} has already led you where {other} wanted you
      when: guide, scout, kit carson & vc, enemy, leading, traitor, loyal
    - say: but you give yourself away doing it, and {other} reads you just as easily on the hand that matters
      when: GAME, bluff, bluffing & bluff, bluffing, cheat, cheating, hand
      needs: other-squad
    - say: but the men above {other.him} are in on it, and they are the ones you report it to
      says: selling, skimming, stealing, black market, crooked, bribe
      needs: not-other-squad
    - say: and the others see that you have, and what they do to {other.him} is on your word alone
      when: LOCAL, CHILD, barber, scout, interpreter, kid, girl, maid
      needs: other-named, not-other-squad, not-other-home
      tags: harm-to-civilians, torture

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
    - say: but it was left there to be found, and the first thing you lift is wired
      unless: nothing, clean, empty, proof, evidence, water
    - say: but what you find points straight at the one family here that trusted you
      unless: nothing, clean, empty
      tags: harm-to-civilians
    - say: and battalion is so pleased that your squad is kept out another week to look for more
      unless: nothing, clean, empty
    - say: and it is such a good find that you are ordered to sit on it overnight, until the owners come back
      unless: nothing, clean, empty, proof, evidence
    - say: and now you have to either report it or be part of it
      says: DRINK, DRUG, MONEY, proof, evidence
      tags: drugs
    - say: but you leave signs of the search, and the owner knows exactly who has been looking
      when: tent, footlocker, office, desk, bunk, cot, locker
    - say: and so you report it clean, and that is where the shooting comes from as you leave
      says: nothing, clean, empty
    - say: and battalion will not take nothing for an answer, and sends in a squad that is far less gentle
      says: nothing, clean, empty
      tags: harm-to-civilians
    - say: and since you are the one who found it, you are the one sent down it
      says: TUNNEL, trapdoor, entrance
      unless: end of, in the tunnel
      tags: confinement
    - say: and that is all the proof battalion needs to burn every house within a mile
      when: VILLAGE, LOCAL, rice, haystack
      unless: nothing, clean, empty
      tags: harm-to-civilians
    - say: and the papers are so valuable that your squad is sent straight to the place they describe
      says: document, papers, map, intel, satchel
    - say: and there is a family living down there, and the engineers are already laying charges
      says: TUNNEL
      tags: harm-to-civilians, confinement, harm-to-children
    - say: and with it is a list of every man in your squad, by name and by habit
      says: cache, document, papers, map, radio, satchel

- aim: find-thing
  broad: find-out
  label: Find what I lost
  winning: I find what I lost
  against: gm
  cues: find my, finds his, find his, turns up, i lost, i dropped, where i left, where i buried, where i hid
  words: KEEPSAKE, glasses, wallet, dropped, lost, misplaced, mud, look for
  setting: dropped, lost, crawling, looking for, cannot find, mud
  twists:
    - but it is in a friend's pack, and now you have to decide what to do about him
    - but the others are kept waiting while you look, and that is just long enough for the mortars to find them
    - but it has been ruined, and you would rather have remembered it as it was
    - but someone else found it first, and left it there for you with a wire on it

- aim: scout
  broad: find-out
  label: Scout or track the enemy
  winning: I get a good look at their position
  against: gm
  cues: >
    recon, scout, count them, get a look, how many, track, trail of blood, translate, decode, observe, their position,
    their camp, peek over, peek around, how they keep
  words: >
    reconnoiter, spy, watch them, strength, numbers, footprints, tracks, signs, read the, intercept, binoculars,
    emplacement, bivouac
  setting: ENEMY, binoculars, ridge, tracks, movement
  twists:
    - say: and since you are now the one who knows the most, you are the one who has to lead the way in
      unless: inside the wire
    - but battalion does not believe a word of your report, and sends you in anyway, knowing what you know
    - but the enemy knows that you know, and changes everything to welcome you
    - and what you learn is that the rest of them are already behind you
    - say: and there are civilians in among them, and now you cannot say that you did not know
      says: peek, look, see & what's in, who's in, inside
      tags: harm-to-civilians
    - say: and the answer is that someone on the inside has been helping them, someone you like
      says: how they & getting in, inside, know, through the wire
    - say: and now they are people to you, with laundry and letters, and you still have to call it in
      says: look, watch, see, close, observe & camp, they, their, position
    - say: and at the end of it is a dying boy your own age, and it is left to you to deal with him
      says: blood trail, blood, drag marks
      tags: harm-to-children, gore
    - say: but the trail was left for you to follow, and by the end of it you are a long way from any help
      says: track, follow, trail, footprints
    - say: and it is firing from the middle of a village, and the artillery is waiting on your word
      says: mortar, tube, gun, rocket & locate, find, pinpoint, where, spot
      tags: harm-to-civilians
    - say: and there are so many that battalion decides you are exaggerating, and sends you in anyway
      says: count, how many, regiment

- aim: decipher
  broad: find-out
  label: Make sense of a paper, a sign or a stranger's words
  winning: I work out what it means
  against: gm
  cues: >
    translate, decode, make sense of, what it means, what it says, captured map, captured diary, understand what, work
    out what, figure out what, trying to tell
  words: read, code, markings, symbols, sign, meaning, understand, puzzle, clue, decipher, notebook
  setting: captured, courier, packet, markings, pointing, written in, scrawled
  twists:
    - say: >
        and from now on everything that nobody else understands is brought to you, and men's lives ride on your guesses
      needs: not-negated
    - and what you make out is a warning, about one minute too late
    - but nobody else can check it, so nobody believes you, and you have to go on with them, knowing
    - but you get one small part of it wrong, and that is the part everyone acts on
    - say: and it is so tender and so ordinary that you can never think of him as the enemy again
      when: dead soldier, dead nva, dead vc, corpse, body, he shot, he killed & PHOTO, LETTER, poem, diary
      tags: gore
    - say: and the last page is a letter to a mother, nearly word for word the one you wrote to yours
      says: diary, notebook, journal, letters
      tags: bereavement
    - say: and it shows your own position, to the yard, with tonight's date beside it
      says: map, overlay, sketch, plan, orders, document, papers

- aim: find-missing
  broad: find-out
  label: Find someone who is missing
  winning: I find him
  against: gm
  cues: missing, find him, track him down, mia, wandered, where he is, locate him
  words: search for, look for, lost man, straggler, disappeared, separated, unaccounted, crew, survivors, alive
  setting: missing, vanished, wandered, did not come back, empty
  twists:
    - say: but {ward} did not want to be found, least of all by you
      unless: body, remains, corpse, pilot, crew, patrol, alive, survivors, took him
      needs: not-ward-animal, not-ward-many
    - say: but an hour too late, and you can count every place where you wasted that hour
      unless: alive, body, remains, before, in time, where
    - say: and what you find is so much worse than not knowing that you wish you had never looked
      unless: alive
      tags: gore
    - but another man goes out looking for you in the meantime, and he is the one who does not come back
    - say: and they are dead at their posts, and whoever did it has their radio
      says: lp, listening post, outpost
      unless: alive
      tags: gore
    - say: but she has sat with so many boys that she has no idea who you are
      says: nurse
    - say: but the body has been left where you would find it, with a wire underneath
      says: body, remains, corpse
      tags: gore
    - say: and it is plain from what you find that he lived for a long time after you left
      says: body, remains, corpse
      tags: torture, gore
    - say: but {ward} does not want to be found, and tells you exactly why, and now you have to drag {ward.him} back
      when: walked, wander, awol, without his rifle, ran off, slipped
      needs: ward-squad
      unless: body
    - say: but it has taken up with a child who needs it more than you do, and you have to pull it out of her arms
      says: ANIMAL
      tags: harm-to-children, harm-to-animals
    - say: but the barking when it sees you tells everyone in the valley where you are
      says: dog, puppy, pup, mutt
    - say: but a Marine asking after them by name has marked them, and the wrong people were listening
      says: family, girl, her, she, woman & find, where
      needs: not-ward-squad, not-ward-home
      tags: harm-to-civilians
    - say: and {ward} has been left where you would find {ward.him}, with the guns already laid on the spot
      says: missing, alive, pilot, crew, patrol, before they, new guy
      needs: not-ward-animal
      unless: girl, dog, family
    - say: but the enemy only had to follow you, and you have led them straight to the spot
      when: jungle, grass, ridge, pilot, crew, patrol, valley, trail, ENEMY, head count, crash, listening post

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
    - and home is suddenly so real to you that you can think of nothing else, and you are no use on patrol
    - but the news is seven weeks old, and a man from your town has heard something newer
    - but between the lines you can see how well they are all managing without you
    - and there is nothing you can do about any of it from here, except lie awake
    - say: but whatever there was to do has been done weeks ago, by others, and they have learned not to count on you
      says: surgery, operation, hospital, stroke, heart attack, sick, accident, riots
      tags: bereavement
    - say: and it is for the man next to you, who saw how glad you looked
      says: not for me, isn't for me, not mine, isn't mine, isn't about my
    - say: and the answer is yes, and everyone at home has known for months
      says: whether, if, truth & seeing, cheating, someone else, somebody, another man, another guy
    - say: and the child is perfect, and the date makes it plain to every man who can count
      says: baby, born, a boy, a girl & baby, born, it's
    - say: and it is a bill, and the whole squad watches you open it
      says: any mail, get mail, my name, letter for, something in
    - say: and everything in it was packed for the boy they remember, and none of it is any use to you
      says: package, parcel, box
    - say: but it is in someone else's writing, because the hand you know can no longer hold a pen
      says: mother, mom, dad, father, mama, grandma & LETTER, hear from
      tags: bereavement
    - say: but it is all so carefully cheerful that you can tell something is being kept from you
      says: letter says, good news, okay, fine, all right, healthy, safe
      unless: whether, if

- aim: know-truth
  broad: find-out
  label: Learn what really happened
  winning: I find out what really happened
  cues: >
    really happened, the truth, whether it was, my bullet, my round, for sure, know if, find out if, find out whether,
    remember what, how he died, was armed, was vc, find out what, find out how, find out why, learn what, learn if,
    want to know, get to the bottom, last words, tells me how, tells me the truth, tells me what happened
  words: >
    certain, really was, actually, turns out, whose bullet, whose round, autopsy, innocent, guilty, a combatant, piece
    together, recall
  setting: DEATH, firefight, afterward, body
  twists:
    - say: and the truth is the very thing you were afraid of, and now you do not even have the doubt to hide in
      unless: >
        not my, wasn't, didn't, armed, weapon, really was, turns out, name, face, last words, already, find out he, find
        out she, find out it, find out that, learn that, tell his, tell the, tell they
    - say: >
        but there is nothing you can do with the truth except carry it, and it keeps you awake in a way that wondering
        never did
      unless: really was, was vc, was armed, not my
    - say: and now you are the one who has to tell the others, or lie to their faces
      unless: >
        leg, eye, how bad, name, face, not my, wasn't, armed, weapon, really was, was vc, tell his, tell the, tell they
    - and your asking has started someone else asking too, who will not stop where you did
    - say: and it makes no difference at all to what you see when you close your eyes
      weight: 0.58
    - say: and the reason is something you did, so small that you do not even remember it
      says: why & she left, left me, really left, stopped writing, she won't, he left
    - say: but you did not know that at the time, and you know what you chose anyway
      says: already dead, nothing i could, would have died, couldn't have saved, made no difference
    - say: and the child is yours, and you rotate home in six weeks
      says: baby, kid, child, boy, girl & is yours, is my, the father
      unless: fault, bullet, round
    - say: and it is bad enough to kill you slowly, and not bad enough to get you sent home
      says: wrong with me, x ray, test results, diagnosis, what i have
    - say: and it is a face much like your brother's, and you will see it every night from now on
      says: face & see, look
      tags: gore
    - say: and now you are one of the men who know, and the others start keeping an eye on you
      says: really happened, happened to, what happened
      needs: other-squad
    - say: and the reason goes back to your leaving, so you do not even get to be angry
      says: wife, girlfriend, fiancee, my girl & truth, why, really, honest
      needs: other-home
    - say: and you wish at once that you had been left the story you grew up with
      says: KIN & how, why, truth & died, left, death
      needs: other-home
      tags: bereavement
    - say: and the answer is no, by about ten minutes, and you know where you lost those ten minutes
      says: if, whether & made it, lived, survived, pulled through
    - say: and it was yours, and you can never again tell yourself that it might not have been
      says: whose, whether, if & round, bullet, shot, grenade, fault
      unless: lived, made it, survived, vc, armed
      tags: fragging
    - say: but you did not know that when you pulled the trigger, and you know you did not
      says: was armed, was vc, had a weapon, had a grenade, had a rifle, had a gun, were weapons
      unless: whether, if, my grenade, whose
      tags: harm-to-civilians
    - say: and so it was the man next to you, and he has not worked that out yet
      says: not my, wasn't my, wasn't mine, not mine
      tags: fragging
    - say: and it took a long time, and he was asking for you
      says: suffer, how he died, right away, still alive
      tags: gore
    - say: and they were about you, and they were not kind
      says: last words
    - say: and now that you have a name for the face, you hear it every night
      says: name & dead, killed, shot, body
    - say: and now that you remember, you can no longer say that you do not, and someone is about to ask
      says: remember, recall
    - say: and your own part in it is bigger than you had let yourself think
      says: what happened, really happened, how he died, remember, why he
      unless: last, before we, KIN
      needs: not-other-home

- aim: get-answer
  broad: find-out
  label: Get a straight answer about myself
  winning: he gives me a straight answer
  cues: >
    straight answer, tells me why, tells me straight, tells me honestly, what he thinks of me, why he picked, why i,
    my odds, whether i, honest answer, tells me if, gives it to me straight, point blank, real answer
  words: honest, frank, reason, explain, opinion, level with me, truth about me
  setting: asks, avoiding, will not say, picked, passed
  twists:
    - and the answer is worse than anything you had guessed, and you can never go back to not knowing
    - and the answer is so plainly honest that you cannot even be angry, and anger was what kept you going
    - but it is said in front of the others, and from then on none of them treats you the same
    - say: and having started, {other} goes on to several things that you had not asked
      needs: other-acts
    - say: and it went to someone who needed it, and now you are the one who has to report it
      says: where & went, gone, did with
      needs: other-squad
    - say: and the answer is that he would, without a second thought, and you go out with him again tomorrow
      says: would, he'd & left, leave & i
      needs: other-squad
    - say: and the answer is yes, but what is left is nothing you will be thanked for saving
      says: if, whether & made it, lived, survived, pulled through, alive
      tags: gore
    - say: "and there is no reason at all: {other} had simply never given you a thought"
      says: why & i, my
      needs: other-acts, not-other-home
      unless: saved, left
    - say: and the answer is that it will never come right, and now you have to write home and say so
      when: MEDIC & LIMB, how bad, walk, wound, kids, see again
    - say: and you can never again do your job without hearing it
      says: any good, thinks of me, thinks i, call me, coward, trust
