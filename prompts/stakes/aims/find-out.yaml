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
    - say: and the place is right beside a village school, where battalion now wants the artillery
      says: where, location, position
      needs: not-other-squad
      unless: trail, mine, husband, men, son, brother, body, buried, marine, pilot
      tags: harm-to-civilians
    - say: and once there is nothing left to tell, nobody has a reason to keep {other.him} alive
      when: CAPTIVE
      needs: not-other-squad, not-other-rank
      tags: torture
    - say: and every word is true, and it is known by nightfall who gave it to you, and you find the body on the road
      tags: harm-to-civilians
      leaves: loss
    - say: >
        and the lieutenant is so pleased that he hands you someone who really knows nothing, and will not believe that
        you cannot do it twice
      tags: torture, captivity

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
    - and the squad trusts your instincts so much that you will walk point until the day they fail
    - and the moment you react, whoever is watching knows which Marine to shoot first
    - and from then on you see danger everywhere, until nobody listens when you call a halt
    - say: but that one is there to be seen, and while every rifle turns his way the others close in behind
      says: sniper, sapper, scout
    - say: and you open fire first, and the flash shows the rest of them exactly where your hole is
      says: hear, sapper, movement, cutting & they, sapper, movement, cutting
      when: NIGHT, post, wire, perimeter, hole, watch
    - say: but that trap was meant to be found, and stepping around it puts the next man on the real one
      says: TRAP, wire
      unless: minefield, way through, path, hear, sapper, through the wire
    - say: >
        and the men decide that nothing gets past you, and stop looking for themselves, so the one you miss is missed by
        all
      leaves: threat
    - say: >
        but it was pure chance that you noticed, and knowing that, you can hardly make yourself take a step or shut your
        eyes
      leaves: secret
    - say: and yours is the voice that gives the alarm, so yours is the spot that every rifle out there turns toward
      leaves: threat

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
    - say: and the answer is that nobody has set an end to it, and now the men have nothing to count down to
      says: how long, when we
    - say: and it says what your officers really think of you, and every word is fair
      says: my & record, file, evaluation, fitness report
    - say: and since you know so much already, you are picked to go in first
      when: mission, operation, op, objective, assault, where we, orders, briefing
      unless: why, last, rumor
    - say: and your squad is to be the bait, and knowing it changes nothing about the orders
      says: mission, operation, op, orders, plan, briefing, going, headed, not tell, hiding, map, overlay
      unless: why, who, rumor, going home
    - say: >
        and you learn along with it how many of you they expect to lose, and that the number was considered reasonable
      leaves: secret
    - say: >
        and there is nothing behind it but a colonel who needs a good month, and you liked it better when you thought
        there was a reason
      leaves: grudge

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
    - but when it gets around, through no fault of yours, you are the only one who could have told
    - say: and it is the kind of thing you are bound to report, about a man you need beside you tomorrow
      needs: other-squad
    - say: but you are seen there too, and now you are taken for {other.his} partner in it
      says: follow, tail, meets, sneaks, where he goes & i
    - say: and it is the kind of place you are bound to report, and now you are in it with {other.him} if you do not
      says: where he goes, where he sneaks, where he was, where he been
    - say: and that makes you the only one {other} can talk to about it, and {other} does, every night, until it is in
        your dreams too
      says: tells, says, say, talks & dream, happened, did, saw, nightmare
      needs: other-squad
    - say: and the first time you use it, the wrong person overhears
      says: real name
    - say: and {other} wants your secret in exchange, and will know if you lie
      says: tells, shows
      needs: other-acts
    - say: and {opponent} cannot forgive you for knowing, and from that day arranges never to be alone with you
      leaves: grudge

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
    - say: and it is not the one you have been making pay for it all week, and that one will not take your apology
      leaves: grudge
    - say: and you learn along with the name how many people knew it all along, and ate beside you, and said nothing
      leaves: grudge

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
    - say: but only once {other} has already led you where {other} wanted you
      when: guide, scout, kit carson & vc, enemy, leading, traitor, loyal
    - say: and the others see that you have, and what they do to {other.him} is on your word alone
      when: LOCAL, CHILD, barber, scout, interpreter, kid, girl, maid
      needs: other-named, not-other-squad, not-other-home
      tags: harm-to-civilians, torture
    - say: >
        and the first thing you are asked is why you did not see it sooner, and everything it has cost is laid at your
        door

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
    - say: >
        and it goes up the line as proof that this is enemy ground, and the bombers come before anyone has warned the
        farmers
      tags: harm-to-civilians
      leaves: loss
    - say: >
        and it shows that they have been within yards of where you sleep for months, and you never trust the ground
        under you again
      leaves: threat

- aim: find-thing
  broad: find-out
  label: Find what I lost
  winning: I find what I lost
  against: gm
  cues: find my, finds his, find his, turns up, i lost, i dropped, where i left, where i buried, where i hid
  words: KEEPSAKE, glasses, wallet, dropped, lost, misplaced, mud, look for
  setting: dropped, lost, crawling, looking for, cannot find, mud
  twists:
    - but the others are kept waiting while you look, and that is just long enough for the mortars to find them
    - say: >
        but a friend who came to help you look puts his hand on a mine, and you cannot touch what you found without
        thinking of it
      leaves: loss
    - and you are so afraid of losing it again that your hand is on it, checking, at the one moment you need that hand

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
    - and what you learn is that the rest of them are already behind you
    - say: and at the end of it is a dying boy your own age, and it is left to you to deal with him
      says: blood trail, blood, drag marks
      tags: harm-to-children, gore
    - say: but the trail was left for you to follow, and by the end of it you are a long way from any help
      says: track, follow, trail, footprints
    - say: and there are so many that battalion decides you are exaggerating, and sends you in anyway
      says: count, how many, regiment
    - say: >
        but one of them is as good at this as you are, and he follows your tracks all the way back to where the squad
        sleeps
      leaves: threat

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
    - but you get one small part of it wrong, and that is the part everyone acts on
    - say: and the last page is a letter to a mother, nearly word for word the one you wrote to yours
      says: diary, notebook, journal, letters
      tags: bereavement
    - say: and it shows your own position, to the yard, with tonight's date beside it
      says: map, overlay, sketch, plan, orders, document, papers
    - and you cannot stop understanding it, and the words go round in your head on every watch, in your own voice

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
    - say: but the body has been left where you would find it, with a wire underneath
      says: body, remains, corpse
      tags: gore
    - say: but {ward} does not want to be found, and tells you exactly why, and now you have to drag {ward.him} back
      when: walked, wander, awol, without his rifle, ran off, slipped
      needs: ward-squad
      unless: body
    - say: and {ward} has been left where you would find {ward.him}, with the guns already laid on the spot
      says: missing, alive, pilot, crew, patrol, before they, new guy
      needs: not-ward-animal
      unless: girl, dog, family
    - say: but the enemy only had to follow you, and you have led them straight to the spot
      when: jungle, grass, ridge, pilot, crew, patrol, valley, trail, ENEMY, head count, crash, listening post
    - say: >
        and you learn enough to work out that one day sooner would have made all the difference, and what you did with
        that day
      leaves: loss
    - say: and one lost man is brought in at the price of two who went looking, and he keeps asking you where they are
      tags: bereavement
      leaves: loss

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
    - but between the lines you can see how well they are all managing without you
    - and there is nothing you can do about any of it from here, except lie awake
    - say: and the child is perfect, and the date makes it plain to every man who can count
      says: baby, born, a boy, a girl & baby, born, it's
    - say: but it is in someone else's writing, because the hand you know can no longer hold a pen
      says: mother, mom, dad, father, mama, grandma & LETTER, hear from
      tags: bereavement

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
    - say: and now you are one of the men who know, and the others start keeping an eye on you
      says: really happened, happened to, what happened
      needs: other-squad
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
    - say: and now that you have a name for the face, you hear it every night
      says: name & dead, killed, shot, body
    - say: and your own part in it is bigger than you had let yourself think
      says: what happened, really happened, how he died, remember, why he
      unless: last, before we, KIN
      needs: not-other-home
    - say: and there is a part in it that leads back to you, which is the reason nobody wanted you to know
      leaves: secret
    - say: >
        and now you are one of the men who knew and did not report it, and that is how the investigators will write it
        down
      leaves: secret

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
    - say: and having started, {other} goes on to several things that you had not asked
      needs: other-acts
    - say: >
        and it is put so gently that you understand how long you have been pitied, and you cannot stand any kindness
        afterward
    - say: and it is the answer you were hoping for, but it comes after a pause, and the pause is what you keep
      leaves: question
