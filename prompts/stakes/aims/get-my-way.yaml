- aim: take-command
  broad: get-my-way
  label: Take command, or keep it
  winning: he turns command over to me
  cues: >
    command, in charge, take over, lead the squad, hands me the map, my squad, relieved, follow me instead, leader,
    run the, i call the, steps down, authority
  words: >
    leadership, lead, control, boss, take charge, replace him, usurp, mutiny, defer to me, my orders, senior man,
    acting
  setting: lost, sergeant, lieutenant, dead, leaderless, senior
  twists:
    - and you are obeyed without question, straight into your first mistake
    - say: but every order you give is checked with a glance at someone else before anyone moves
      unless: they pick, men follow, squad takes, look to me, they look, vote, keep, still, stay
    - say: just in time for the mistake that was already made to become yours
      unless: keep, still, stay
    - and the first decision that falls to you is which man to leave behind
    - and {opponent} does exactly what you say from then on, and never again tells you what {opponent} knows
    - say: and being chosen by the men means nothing to battalion, which calls it mutiny and wants the ringleader
      says: they pick, men follow, squad takes, look to me, vote, instead of him
    - say: but only on paper, and the men now check every order of yours with a glance at someone else
      says: keep, still, stay

- aim: choose-plan
  broad: get-my-way
  label: Go my way, by my plan
  winning: we take my route
  cues: >
    ROUTE, my way, my plan, my route, we take the, we go around, we go through, instead of the, we set up, flank, stay
    off the, we push on, we keep moving, we attack, we go now, we move
  words: >
    tactic, strategy, approach, detour, bypass, ridge line, valley, left, right, north, south, position, site,
    formation, advance, proposal
  setting: ROUTE, argue, fork, two ways, disagree
  twists:
    - and because it was your idea, every man hurt along the way is charged to you
    - and it is such a sensible choice that the enemy thought of it first
    - and it works for you, but another squad was counting on your being where you were supposed to be
    - but nobody tells the artillery about the change
    - and it goes so well that battalion wants it done again tomorrow, the same way, at the same hour
    - say: and it takes so much longer that night catches you in the open
      says: around, long, swamp, off the, avoid
    - say: and the place you avoided was empty all along, as everyone can see from where you are pinned down
      says: around, round, instead, off the, avoid, not the
    - say: and they find the two halves one at a time
      says: split
    - say: and the men are so spent by morning that they walk past the wire you would all have seen rested
      says: push on, keep going, keep moving, all night, through the night
    - say: and up there you are outlined against the sky for every gun in the valley
      says: high ground, ridge, hill, top, crest

- aim: sway-officer
  broad: get-my-way
  label: Get an officer to say yes
  winning: the lieutenant changes the order
  against: gm
  cues: >
    OFFICER, changes the order, permission, approves, agrees, convince the, listens, authorizes, rescinds,
    reinforcements, signs off, lets us, talk the lieutenant, talk the new lieutenant, talk the captain
  words: >
    request, appeal, petition, grant, consent, overrule, countermand, reconsider, see reason, higher up, chain of
    command, go over his head
  setting: OFFICER, radio, command post, request
  twists:
    - say: and the way you send {other.him} instead is where the enemy is, and {other} never listens to an enlisted man again
      says: ROUTE
      needs: other-rank
    - but it goes in the log as your idea, so that when it goes wrong it has your name on it
    - say: but {other} does not forget being talked round by an enlisted man, and your squad gets every bad job after
      needs: other-rank
      unless: permission, lets, gives, send, approve, yes
    - say: and the new orders are worse, and you have used up your one objection
      says: change, rescind, bad idea, reason, countermand, back, cancel, reconsider, call off
    - but another squad pays for what you got, and they find out whom to thank
    - and now you are consulted about everything, and the men hold you to blame for every order
    - say: and the men who are sent are so green that they are more dangerous than being short-handed
      says: reinforcement, replacement, more men
    - say: and {other} comes along to see it done, and takes charge at the worst moment
      says: permission, lets, approve, yes, agree
      needs: other-rank

- aim: petty-argument
  broad: get-my-way
  label: Win a petty argument
  winning: he admits I am right about it
  against: grunt
  cues: >
    PETTY, concedes, agrees that, admits that, is better, the best, greatest, settle the, last word, win the argument,
    pronounced, real
  words: >
    trivia, debate, dispute, bicker, quibble, team, player, band, singer, actress, car, recipe, state, pitcher,
    quarterback, hot dog, sandwich, word, spelled, rules, fact, counts as
  setting: arguing, argument, bored, debate, lying on, killing time
  twists:
    - and {other} never argues with you again, not even the day you are wrong about something that matters
    - and that argument was the only thing the two of you had to talk about, and now the nights are very long
    - but you had to be so cruel to win that the squad takes {other.his} side anyway
    - and it was keeping everyone's mind off tomorrow, and now there is nothing else to think about
    - but by then you are both shouting, and everyone within half a mile knows where the squad is
    - and it was one of the last things from home that {other} was sure of, and everyone watches {other.him} go quiet
    - and {other} agrees so quickly, and so flatly, that you realize {other} has stopped caring about anything at all

- aim: equal-treatment
  broad: get-my-way
  label: Be treated the same as the white Marines
  winning: we are treated the same as everyone else
  tags: racism
  cues: >
    RACE, same as, served, equal, fair, fairly, passed over, like everybody else, white guys too, rotation,
    discrimination, prejudice, always us
  words: >
    racism, bias, bigotry, injustice, grievance, skin, colored, chicano, latino, indian, second class, same rules,
    same chance, double standard, equally
  setting: RACE, ignoring, promoted, always
  twists:
    - and you go down in the record as an agitator, and the record follows you to every unit
    - say: and the first white Marine to take his turn is killed doing it, and the company lays that at your door
      says: point, roster, rotate, detail, dirty jobs
    - say: and the reason is exactly what you thought, and now you have to take orders from {other.him} knowing it
      says: admit, say, tell, reason, why & admit, reason, why
      needs: other-acts
    - say: and it is held up as proof that there never was a problem, and the next man to complain is told so
      unless: admit, say, tell, why
    - say: but only for as long as you stand there making it happen, and the men who come after you pay for it
      unless: admit, say, tell, why, promotion, stripe, roster, point
    - say: and every bit of it is done so slowly and so correctly that the whole room understands the insult
      says: serve, pour, barber, club, bar, drink, mess
    - say: and the MPs are waiting outside afterward, and it is you they have been called about
      when: bar, club, served, bartender, mess
    - say: and now that it has been said out loud nothing changes, except that nobody has to pretend anymore
      says: admit, say, tell, reason, why & admit, reason, why
    - say: and everyone says that you only got it by complaining, and the men under you act accordingly
      says: RANK

- aim: strike-symbol
  broad: get-my-way
  label: End the slurs, or bring that flag down
  winning: that flag comes down
  tags: racism
  cues: >
    flag, rebel, confederate, slur, that word, calling me boy, klan, takes down, comes down, graffiti, jew jokes,
    racist, never says, burning cross, call me boy
  words: >
    stars and bars, dixie, swastika, epithet, insult, offensive, hate, banner, symbol, slogan, tear down, take down
  setting: RACE, flag, hung, painted, word
  twists:
    - but nobody's mind has changed, and now you cannot tell which men to watch
    - say: and now {other} leaves a small pause where the word used to go, and everyone hears it
      says: word, call, slur, say, name, boy
      unless: flag
    - say: and {other} stops speaking to you altogether, even to pass back word of a tripwire
      says: word, call, slur, say, name, boy, joke, crack
      unless: flag
      needs: other-squad
    - say: and by the end of the week there are three more flying, from men who never cared before
      says: flag, stars and bars, banner
    - say: and all it stood for is still there, only now you cannot see which men stand with it
      says: flag, stars and bars, banner, graffiti, klan, helmet, wall, swastika
    - say: and the command, to be even-handed, bans the black wristbands and the dap as well
      says: flag, stars and bars, banner, ban
    - and the story that goes round makes {other.him} the injured party, and you the troublemaker
    - and you are met with perfect politeness from then on, and nobody calls out when you are about to step wrong

- aim: on-record
  broad: get-my-way
  label: Get the truth on the record, or into print
  winning: my report goes up the line
  cues: >
    on the record, report the, testify, investigation, reporter, congressman, truth comes out, whistle, massacre, file
    a, publish, prints, official, inspector, tell the chaplain, true count, PRESS
  words: >
    expose, whistleblow, document, evidence, atrocity, war crime, inquiry, justice, accountable, statement, affidavit,
    story, headline, senator, ig
  setting: PRESS, LAW, massacre, civilians, cover, report
  twists:
    - say: and your words are read back home, with your name and town under them, and it is your mother who gets the phone calls
      says: PRESS, print, publish, newspaper, quote, air
    - say: and the colonel hears of it over breakfast, and your whole squad is moved to the worst sector in the province
      says: PRESS, print, publish, newspaper, quote
    - and nothing comes of it, except that everyone above you now knows your name
    - say: and with a number that low, your squad is kept out in the bush until it produces a better one
      says: count, number
    - say: and the honest figure makes yours the worst squad in the battalion, so the rest days go to the liars
      says: count, number
    - say: and the only man charged is the lowest-ranking one there, who was following the others
      unless: count, number, friendly fire, own shell
      when: massacre, civilian, killed, shot, murder, atrocity, LAW, ditch, VILLAGE, CAPTIVE, crime, really happened
    - say: and your name is on it, and you still have to go on patrol with every man it mentions
      unless: count, number, PRESS
    - say: and it is read, stamped and filed, and now nobody can say that it was not looked into
      unless: count, number, PRESS, family
    - say: and the first thing they establish is where you were standing, and what you did not do to stop it
      unless: count, number
      when: massacre, civilian, killed, shot, murder, atrocity, ditch, VILLAGE, CAPTIVE, crime, really happened
    - say: and the witnesses you named get a visit before the investigators ever reach them
      unless: count, number, friendly fire, own shell
      when: massacre, civilian, witness, murder, atrocity, VILLAGE, LAW
    - say: and it is read at home, by the families of men who cannot answer for themselves anymore
      says: PRESS, print, publish, world, paper
      when: massacre, killed, dead, really happened, ditch
    - say: and the family, who had been getting by on pride, now has nothing
      says: family, friendly fire, own shell, mother, parents
    - and you are thanked for your honesty, and it is remembered every time there is a dangerous job to hand out

- aim: in-writing
  broad: get-my-way
  label: Make him put his name to the order
  winning: I get that order in writing
  against: gm
  cues: >
    in writing, written order, signs the order, his name on, say it plainly, spell it out, repeat the order, on paper,
    direct order
  words: signature, signed, written, documented, explicit, explicitly, clearly
  setting: hinted, implied, off the record, suggested
  twists:
    - say: and now it is a direct order with your name in it, and you can no longer pretend to have misunderstood
      unless: promise, receipt, objection
    - but it is worded so carefully that whatever happens will have been your own decision
    - and now you are carrying the one paper that could ruin an officer, and he chooses where you patrol
    - and all that it proves is that you knew it was wrong beforehand

- aim: small-comfort
  broad: get-my-way
  label: Get a small comfort, or be rid of a pest
  winning: I get the dry bunk
  cues: >
    bunk, shower, dry spot, cot, hammock, my music, my tape, my turn, my song, seat, shade, haircut, swim, bath, the
    fan, hot water, my station, window
  words: >
    luxury, comfort, pillow, mattress, dry, warm, wash, shave, soap, listen to, radio station, dibs, spot, privilege
  setting: one tape player, only one, bunker, base, MUSIC
  twists:
    - say: and that one was all that kept the snakes fed, and now they come looking in the bunks
      says: rat, rats, mouse
    - say: but it crawls into the sandbags to die, and the bunker is unlivable for a month
      says: rat, rats, mouse, snake, lizard & die, kill, get, dead, poison
    - and everyone else goes without, and watches you, until you cannot enjoy a second of it
    - say: and that is exactly where you are, with your boots off and your guard down, when the first round comes in
      unless: socks, MUSIC, tape, station, movie
      says: bunk, shower, cot, hammock, bath, swim, spot, shade, bed, seat, mattress
    - and that one small comfort is so much like home that you come apart, in front of everybody
    - say: but the man who went without is sick by morning, and you carry his load as well as your own
      says: dry, bunk, cot, warm, blanket, socks, hammock, mattress, poncho, powder
    - say: and the song that comes on is a dead man's favorite, and nobody can get up to turn it off
      says: MUSIC, tape
    - say: and within the hour you are ordered across a river
      says: dry, socks, shower, bath, clean, wash
    - and ten minutes of comfort is just enough to make the rest of it unbearable
    - say: and your team loses, and it is the first thing in months that makes you cry
      says: ball game, series, game
    - say: and for the first time in weeks you are clean enough to smell the rest of it
      says: shower, bath, wash, clean

- aim: keep-custom
  broad: get-my-way
  label: Keep my own ways
  winning: I get to keep wearing it
  cues: >
    keep wearing, keep my hair, peace sign, mustache, afro, beads, on my helmet, sabbath, my ritual, regulation, don't
    shave, my own way, wristband, observe
  words: uniform, grooming, haircut, beard, bandana, necklace, button, tradition, custom, kosher, identity, wear
  setting: regulation, inspection, haircut, out of uniform
  twists:
    - and it makes you easy to remember, and every officer who passes remembers you for the next bad job
    - and anyone who wants to say that you do not belong here now has something to point at
    - say: and the others decide that you must be talking about them, and stop talking to you
      says: spanish, language, speak, talk, navajo, italian
    - say: and it makes you the one Marine that every sniper in the district can tell from the rest
      says: wear, helmet, hat, hair, afro, beads, flag, bandana, jacket, sign, symbol, mustache
    - say: and the whole squad is inspected twice a day because of it, and they know whom to thank
      unless: name, spanish, language
    - say: and the new men copy you without knowing what it means, until it means nothing to you either
      unless: spanish, language, speak, talk, sabbath, pray
    - say: and one night it comes out of you at the wire, and a jumpy sentry takes it for Vietnamese
      says: spanish, language, navajo
    - say: and the patrol goes out without you that day, one man short, and you hear it from where you pray
      says: sabbath, pray, fast, holy, candles, sunday

- aim: gather
  broad: get-my-way
  label: Hold a service or a gathering
  winning: we get to hold the service
  cues: >
    hold a service, hold a memorial, hold a meeting, lets us hold, lets me hold, vigil, gathering, service for,
    memorial for, seder, dr king
  words: assemble, meeting, permission, chapel, mess hall, ceremony, observance, march, rally
  setting: king, memphis, banned, gathering, chaplain
  twists:
    - and everyone is gathered in one place, with their backs to the wire, when the first round comes in
    - say: and you look around and see exactly who stayed away, and you go on patrol with them tomorrow
      unless: everyone, whole, all
    - say: and a man from intelligence stands at the back and writes down everyone who came
      unless: party, birthday, cake, christmas
    - say: and the command takes it over, and turns it into a speech about duty and keeping calm
      unless: party, birthday, cake
    - say: and everyone who came is split up among other companies within the month
      unless: party, birthday, cake
    - say: and the grief turns to anger halfway through, and what happens afterward is charged to you
      unless: party, birthday, cake, christmas, study
    - say: and the guest of honor looks round at all of you and starts counting who is missing
      says: party, birthday, cake
    - say: and the candles can be seen from the tree line
      says: party, birthday, cake, vigil, candle

- aim: share-risk
  broad: get-my-way
  label: Make an officer share the risk
  winning: the lieutenant comes out with us
  against: gm
  cues: >
    comes with us, comes out with, walks point, takes point, himself, goes first, sees for himself, digs his own, eats
    what we, in the field with
  words: officer, lieutenant, captain, major, colonel, along, front, mud, own, sleeps
  setting: OFFICER, bunker, never left, from the rear, ordered
  twists:
    - and having done it once {other.himself}, {other} feels free to order anything
    - and nothing at all happens, and {other} comes away sure that you have all been exaggerating
    - and {other} gets a taste for it, and comes along every time from now on, with ideas
    - say: and {other} makes every mistake there is, and it is your men who have to go and get {other.him}
      needs: not-other-many
    - and the enemy has been waiting a long time for a target with bars on its collar, and you are standing next to it

- aim: right-name
  broad: get-my-way
  label: Be called by my right name
  winning: he says my name right
  cues: >
    my name, name right, real name, pronounce, by my name, call me by, calls me, first name, spell my, my rank
  words: nickname, mispronounce, roll call, surname, called, address me, sir, corporal
  setting: roll call, nickname, called, name
  twists:
    - say: and now nobody calls you anything at all, not even to warn you
      says: stop, quit, no more, anymore
    - say: and now it is the one name {other} knows, so it is the one {other} calls whenever a man is needed
      needs: other-acts
      unless: stop, quit, no more, anymore
    - but your real name is said so slowly and so carefully, every single time, that it becomes a worse joke than before
    - and hearing your real name in this place spoils the last thing you had kept for home
    - and without the old name you are a stranger to the squad, who only nickname the men they mean to keep
