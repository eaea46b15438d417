- aim: take-command
  broad: get-my-way
  label: Take command, or keep it
  winning: he turns command over to me
  cues: >
    command, in charge, take over, lead the squad, hands me the map, my squad, relieved, follow me instead, leader,
    run the, i call the, steps down, authority, i pick who, run my squad, salute me, do what i say, stays out of it
  words: >
    leadership, lead, control, boss, take charge, replace him, usurp, mutiny, defer to me, my orders, senior man,
    acting
  setting: lost, sergeant, lieutenant, dead, leaderless, senior
  twists:
    - and you are obeyed without question, straight into your first mistake
    - and the first decision that falls to you is which man to leave behind
    - say: but every order you give is checked with a glance at someone else before anyone moves
      says: command, take over, in charge, lead, relieve, acting, hands me, get the team, give me
      unless: they pick, men follow, squad takes, look, vote, keep, still, stay
    - say: just in time for the mistake that was already made to become yours
      says: take over, turns, hands me, steps, relieve, take command, gives me
      unless: keep, still, stay
    - say: and being chosen by the men means nothing to battalion, which calls it mutiny and wants the ringleader
      says: they pick, men follow, look to me, vote, instead of him
    - say: but only on paper, and the men now check every order of yours with a glance at someone else
      says: keep, still, stay & command, charge, leader, sergeant, my squad
      unless: stays out
    - say: and the first time you badly need an officer to step in, {other} remembers the bargain and does not
      says: stays out, lets me run, leaves me, out of my way
      needs: other-rank
    - say: and a sniper in the tree line sees it, and now knows which one of you to shoot
      says: salute
    - say: and the man you pick does not come back, and everyone remembers how hard you fought to be the one who picked
      says: pick, choose, decide & who
    - and {opponent} does exactly what you say from then on, and never again tells you what {opponent} knows

- aim: choose-plan
  broad: get-my-way
  label: Go my way, by my plan
  winning: we take my route
  cues: >
    ROUTE, my way, my plan, my route, we take the, we go around, we go through, instead of the, we set up, flank, stay
    off the, we push on, we keep moving, we attack, we go now, we move, we dig in, we wait for, we cross at, we split,
    like i said, we hit them
  words: >
    tactic, strategy, approach, detour, bypass, ridge line, valley, left, right, north, south, position, site,
    formation, advance, proposal
  setting: ROUTE, argue, fork, two ways, disagree
  twists:
    - and it works for you, but another squad was counting on your being where you were supposed to be
    - say: and it takes so much longer that night catches you in the open
      says: go around, go round, long way, swamp, off the trail, off the road, avoid, detour
    - say: and the place you avoided was empty all along, as everyone can see from where you are pinned down
      says: go around, go round, off the trail, off the road, avoid, not the
    - say: and the enemy meets the two halves one at a time
      says: split
    - say: and the men are so spent by morning that they walk past the wire you would all have seen rested
      says: push on, keep going, keep moving, all night, through the night
    - say: and up there you are outlined against the sky for every gun in the valley
      says: high ground, ridge, hill, top, crest, high trail, high road
    - say: and the enemy uses the time better than you do, and is dug in and ready when you come
      says: wait, hold off, delay
    - say: and the spot you have chosen is one that the enemy's mortars measured long ago
      says: dig in, camp, set up, stop here, stay here
    - say: and it is quicker because it is the way the enemy uses too
      says: shortcut, short cut, quick, fast
    - say: and it works so perfectly that nobody inside gets out, including the family that lived there
      says: attack, hit them, assault, flank
      when: VILLAGE, house, farm
      tags: harm-to-civilians
    - say: and it goes so well that battalion wants it done again tomorrow, the same way, at the same hour
      weight: 0.58
    - say: and you never learn who was down there, though for an hour afterward you can hear them
      says: blow, seal, frag, gas & TUNNEL, bunker, hole, shelter
      unless: instead
      tags: harm-to-children, confinement

- aim: sway-officer
  broad: get-my-way
  label: Get an officer to say yes
  winning: the lieutenant changes the order
  against: gm
  cues: >
    OFFICER, changes the order, permission, approves, agrees, convince the, listens, authorizes, rescinds,
    reinforcements, signs off, lets us, talk the lieutenant, talk the new lieutenant, talk the captain, stays
    sergeant, captain agrees, lt agrees, captain keeps
  words: >
    request, appeal, petition, grant, consent, overrule, countermand, reconsider, see reason, higher up, chain of
    command, go over his head
  setting: OFFICER, radio, command post, request
  twists:
    - say: but it goes in the log as your idea, and when it goes wrong yours is the only name on it
      unless: papers, application, request, leave, transfer, my, takes off
      when: ROUTE, order, plan, patrol, attack, ambush, hill, permission, mission
      weight: 0.58
    - say: but {other} does not forget being talked round by a rifleman, and your squad gets every bad job after
      needs: other-rank
      leaves: grudge
    - but the price, named afterward, is that your squad volunteers for the job nobody else will take
    - and it uses up all the credit you had, so that next week, when lives depend on it, the answer is no
    - say: and the way you send {other.him} instead is where the enemy is, and {other} never listens to an enlisted man again
      says: trail, route, road, path
      needs: other-rank
    - say: and the new orders are worse, and you have used up your one objection
      says: change, rescind, countermand, cancel, call off
    - say: and the men who are sent are so green that they are more dangerous than being short-handed
      says: reinforcement, replacement, more men
    - say: and {other} comes along to see it done, and takes charge at the worst moment
      says: permission, lets, approve & try, go, patrol, raid, search
      needs: other-rank
    - but another squad pays for what you got, and they find out whom to thank
    - say: and the papers set off an inquiry, higher up, that will outlast your tour
      says: sign, approve, stamp, endorse & papers, form, request, application, paperwork
    - say: and the child is taken from the only people who ever cared for her, to a town that will never let her forget it
      says: adopt & girl, daughter, her
      tags: harm-to-children, racism

- aim: petty-argument
  broad: get-my-way
  label: Win a petty argument
  winning: he admits I am right about it
  against: grunt
  cues: >
    PETTY, concedes, agrees that, admits that, is better, the best, greatest, settle the, last word, win the argument,
    pronounced, real, end of discussion, takes back what
  words: >
    trivia, debate, dispute, bicker, quibble, team, player, band, singer, actress, car, recipe, state, pitcher,
    quarterback, hot dog, sandwich, word, spelled, rules, fact, counts as, ketchup, mustard, grits, eggs, coke, pepsi,
    dodgers, giants, celtics, batman, superman, marilyn, raquel, beatles, stones, gravy, cornbread, chevy, mustang,
    harley, tiger, called, pronounce
  setting: arguing, argument, bored, debate, lying on, killing time
  twists:
    - say: and {opponent} never argues with you again, not even the day you are wrong about something that matters
      needs: opponent-acts
    - but you had to be so cruel to win that the squad takes {opponent.his} side anyway
    - say: and that argument was the only thing the two of you had to talk about, and now the nights are very long
      when: argue, argument, debate, PETTY, admit, concede, agree
    - say: and the argument was keeping everyone's mind off tomorrow, and now there is nothing else to think about
      when: argue, argument, debate, PETTY, admit, concede, agree
    - say: and it was one of the last things from home that {opponent} was sure of, and everyone watches {opponent.him} go quiet
      when: >
        baseball, football, mets, yankees, cubs, ford, chevy, barbecue, chili, pizza, mays, mantle, elvis, wrestling,
        john wayne, packers, santa
    - but by then you are both shouting, and everyone within half a mile knows where the squad is
    - say: and {opponent} gives in so quickly, and so flatly, that you realize {opponent} has stopped caring about anything at all
      says: admit, agree, concede, give in

- aim: my-pick
  broad: get-my-way
  label: Get my pick
  winning: we do it my way
  against: grunt
  cues: >
    we name, i drive, i pick, i choose, i get to pick, my choice, my way, we vote, moves to my, on my team, we call
    it, i decide, my call
  words: choose, choice, prefer, name, vote, decide, insist, rather, paint, mascot, menu, team
  setting: can't agree, sort it out, wants to, would rather, mascot, one jeep
  twists:
    - say: but you spend so much goodwill on so small a thing that you have none left the next day, when it matters
      unless: vote, FIELD, order
    - say: and when it turns out badly, nobody has to ask whose idea it was
      unless: name, call
    - say: and the name is bad luck from the first day, and everyone remembers who chose it
      says: name, call
      unless: ANIMAL
    - and since you care so much, everything to do with it is your job from now on
    - say: and so it is your hands on the wheel when a child runs into the road
      says: drive, wheel
      tags: harm-to-children
    - say: and so you are the one who picks the rut with the mine in it, and you are the one who walks away
      says: drive, wheel
    - say: and the name sticks, and makes it that much harder when the order comes to get rid of the animal
      says: name, call
      when: ANIMAL, mascot
      tags: harm-to-animals
    - say: and the vote goes against you, and now you are bound by it
      says: vote
    - say: and from now on the men expect a vote on every order, including the ones there is no time for
      says: vote
    - say: and so it is on your order, and nobody else's, that he walks into an ambush a week later
      says: my team, my fire team, my squad & move, join, transfer, new guy
    - say: and it is everything you said it would be, and neither of you can face coming back
      says: sydney, bangkok, hawaii, taipei, hong kong, tokyo, manila, singapore
    - say: and it comes out so much like home that nobody can stand it, and they blame you for the whole night
      says: christmas, thanksgiving, easter, birthday
    - but you push so hard for it that you spoil it for everyone, yourself included
    - but the others had their hearts set on something else, and they go through with it like a work detail
    - say: and the ride you won is the biggest target on the road, and the first thing hit
      says: ride & tank, truck, jeep, amtrac, convoy

- aim: equal-treatment
  broad: get-my-way
  label: Be treated the same as the white Marines
  winning: we are treated the same as everyone else
  tags: racism
  cues: >
    RACE, same as, served, equal, fair, fairly, passed over, like everybody else, white guys too, rotation,
    discrimination, prejudice, always us, white boys, white guy, black guys, petition, equal time, same punishment,
    same as us
  words: >
    racism, bias, bigotry, injustice, grievance, skin, colored, chicano, latino, indian, second class, same rules,
    same chance, double standard, equally
  setting: RACE, ignoring, promoted, always
  twists:
    - say: but it is said so slowly, and with such a smile, that it is a worse insult than the old word
      says: call, calls
    - and you go down in the record as an agitator, and the record follows you to every unit
    - but it is granted to shut you up, and taken out on the next man, who has nobody to speak for him
    - say: and it is held up as proof that there never was a problem, and the next man to complain is told so
      unless: admit, say, tell, why, read, hear
    - say: and the first white Marine to take his turn is killed doing it, and the company lays that at your door
      says: point, roster, rotate, dirty jobs
    - say: and the reason is exactly what you thought, and now you have to take orders from {other.him} knowing it
      says: admit, reason, why
      needs: other-acts, not-other-many
    - say: and now that it has been said out loud nothing changes, except that nobody has to pretend anymore
      says: admit, reason, why
    - say: and now the command has a list of every man who signed, and has split you all up within the month
      says: petition, sign, list, complaint, grievance
    - say: but it is made equal by doubling yours, and then he comes looking for you in the same brig
      says: punishment, sentence, charge, brig & white, same
    - say: and you sit safe at a desk, typing up the casualty reports on the brothers you left in the bush
      says: clerk, desk, rear & job, get
    - say: and the first time your song comes on there is a brawl, and only Black Marines are charged
      says: MUSIC, jukebox
    - say: and every bit of it is done so slowly and so correctly that the whole room understands the insult
      says: serve, pour, barber, drink
    - say: and the MPs are waiting outside afterward, and it is you they have been called about
      says: serve, pour, get in, get into, drink
      when: bar, club, bartender
    - say: and everyone says that you only got it by complaining, and the men under you act accordingly
      says: RANK & i, my
    - say: but only for as long as you stand there making it happen, and the men who come after you pay for it
      says: serve, pour, barber, club, shower, mess
      unless: admit, say, tell, why, promotion, stripe, roster, point
    - say: and the white Marines who liked things as they were know whom to thank, and some of them walk behind you on patrol
      when: RACE, navajo, puerto rican, chicano, indian, latino, motown

- aim: fair-shake
  broad: get-my-way
  label: Get a fair shake
  winning: it gets shared out fairly
  cues: >
    fair share, fairly, take turns, draw straws, same as the officers, same as us, same rules, evenly, fair shake, my
    turn, same pay, same food, same chow, same watches, same as the rest of, as the rest of us, like the rest of us
  words: fair, unfair, even, equal, share, favorites, privilege, workers, draftees, enlisted, lottery
  setting: favorites, always gets, officers eat, made to, unfair
  twists:
    - but it is made fair by taking it away from everybody, and everybody knows whom to thank
    - say: and those who did well out of the old way get even, in small ways that you can never prove
      leaves: grudge
    - and from now on every grievance in the company is brought to you, and the brass have you down as the ringleader
    - say: and the first theft after that is laid at their door, and they are all let go
      says: workers, vietnamese, laundry, LOCAL
      tags: harm-to-civilians, racism
    - say: and the first time it is done fairly, it falls on the one man who cannot handle it
      says: turns, straws, rotate, lottery, roster, point
    - say: and the man who had been let off is hit on his first turn, with days to go
      says: short timer, short timers, short
    - and it turns out that the old way had been sparing you more than you knew

- aim: strike-symbol
  broad: get-my-way
  label: End the slurs, or bring that flag down
  winning: that flag comes down
  tags: racism
  cues: >
    flag, rebel, confederate, slur, that word, calling me boy, klan, takes down, comes down, graffiti, jew jokes,
    racist, never says, burning cross, call me boy, jokes about my, my people
  words: stars and bars, dixie, swastika, epithet, insult, offensive, hate, banner, symbol, slogan, tear down, take down
  setting: RACE, flag, hung, painted, word
  twists:
    - say: and the story that goes round makes {other.him} the injured party, and you the troublemaker
      needs: other-acts
    - but nobody's mind has changed, and now that it has gone quiet you cannot tell which men to watch
    - and you are met with perfect politeness from then on, and nobody calls out when you are about to step wrong
    - say: and now {other} leaves a small pause where the word used to go, and everyone hears it
      says: word, call me, calling, slur, boy
      unless: flag
    - say: and by the end of the week there are three more flying, from men who never cared before
      says: flag, stars and bars, banner
    - say: and the command, to be even-handed, bans the black wristbands and the dap as well
      says: flag, stars and bars, banner, ban
    - say: and the next one is worse, and it is left on your own bunk
      says: graffiti, cartoon, noose, drawing, wall, door, swastika, sign, card
    - and the command takes it as the end of the matter, and will not hear another word on the subject

- aim: on-record
  broad: get-my-way
  label: Get the truth on the record, or into print
  winning: my report goes up the line
  cues: >
    on the record, report the, testify, investigation, reporter, congressman, truth comes out, whistle, massacre, file
    a, publish, prints, official, inspector, tell the chaplain, true count, PRESS, stars and stripes, prints my,
    editor
  words: >
    expose, whistleblow, document, evidence, atrocity, war crime, inquiry, justice, accountable, statement, affidavit,
    story, headline, senator, ig
  setting: PRESS, LAW, massacre, civilians, cover, report
  twists:
    - and nothing comes of it, except that everyone above you now knows your name
    - say: and it is no secret who spoke up, and you still have to go on patrol with the men who wanted it kept quiet
      unless: count, number
    - say: and the only one who suffers for it is a private who was doing as he was told
      unless: count, number, think
    - say: >
        and your words are read back home, with your name and town under them, and it is your mother who gets the phone
        calls
      says: PRESS, print, publish, newspaper, quote, tv
      unless: out of, not
    - say: and the colonel hears of it over breakfast, and your whole squad is moved to the worst sector in the province
      says: PRESS, print, publish, newspaper, quote
    - say: and with a number that low, your squad is kept out in the bush until it produces a better one
      says: count, number
    - say: and the honest figure makes yours the worst squad in the battalion, so the rest days go to the liars
      says: count, number
    - say: and the family, who had been getting by on pride, now has nothing
      says: family, mother, parents & told, know, learn, truth, hear
      tags: bereavement
    - say: and the first thing they establish is where you were standing, and what you did not do to stop it
      when: massacre, civilian, murder, atrocity, ditch, VILLAGE, CAPTIVE, crime
      unless: count, number
      tags: harm-to-civilians
    - say: and the witnesses you named get a visit before the investigators ever reach them
      when: massacre, civilian, witness, murder, atrocity, VILLAGE, LAW
      unless: count, number, friendly fire, own shell
      tags: harm-to-civilians
    - say: and it is read at home, by the families of men who cannot answer for themselves anymore
      says: PRESS, print, publish, world, paper
      when: massacre, killed, dead, really happened, ditch
      tags: bereavement
    - say: and it is read, stamped and filed, and now nobody can say that it was not looked into
      says: report, statement, complaint, file, letter
      unless: count, number, PRESS, family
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
  label: Get a small comfort
  winning: I get the dry bunk
  cues: >
    bunk, shower, dry spot, cot, hammock, my music, my tape, my turn, my song, seat, shade, haircut, swim, bath, the
    fan, hot water, my station, window
  words: >
    luxury, comfort, pillow, mattress, dry, warm, wash, shave, soap, listen to, radio station, dibs, spot, privilege
  setting: one tape player, only one, bunker, base, MUSIC
  twists:
    - say: >
        and every other man there asks for the same, and there is no time, and they have to lie there looking at yours
      when: ward, hospital
    - say: but the others see you fight harder for that than you ever have for one of them, and they do not let it go
      unless: HOSPITAL
    - say: and it is the best ten minutes of your tour, and the siren goes in the ninth
      says: coffee, shower, bath, sitting, quiet, peace, swim, smoke
    - say: and it gives you a long, clear look at everything you will be coming back to
      says: window, view
    - and with that off your mind, there is nothing left to keep you from thinking about tomorrow
    - say: and that little bit of comfort makes the rest of it unbearable, and you had been bearing it fine
      says: >
        shower, bath, bunk, cot, hammock, shade, bed, mattress, pillow, dry, warm, hot, swim, fan, socks, clean, sleep
    - say: and that one small comfort is so much like home that you come apart, in front of everybody
      unless: rat, lice, mosquito, leech, mouse
      says: shower, bath, bed, mattress, pillow, warm, hot, socks, clean, sheets, MUSIC, movie, game, haircut
    - say: and everyone else goes without, and watches you, until you cannot enjoy a second of it
      unless: rat, lice, mosquito, leech, mouse, seat
      does: get, have, take, keep
    - say: and now there is nothing to drown out the sounds from the aid station
      says: no more, stop, quiet, turn off, silence & MUSIC, radio, snore, noise
    - say: and that is exactly where you are, with your boots off and your guard down, when the first round comes in
      says: bunk, shower, cot, hammock, bath, swim, spot, shade, bed, mattress, corner, toilet
      unless: socks, MUSIC, tape, station, movie
    - say: but the man who went without is sick by morning, and you carry his load as well as your own
      says: dry, warm, blanket, socks, poncho, powder, liner
      unless: we
    - say: and the song that comes on is a dead man's favorite, and nobody can get up to turn it off
      says: MUSIC, jukebox, my tape
      unless: guitar, harmonica, no more
    - say: and within the hour you are ordered across a river
      says: dry, socks, shower, bath, clean, wash
    - say: and your team loses, and it is the first thing in months that makes you cry
      says: ball game, series, hear the game
    - say: and for the first time in weeks you are clean enough to smell the rest of it
      says: shower, bath, wash, clean
    - say: and the men you turned out of it turn out to be the crew you need the next time you call for a ride
      says: table, seats, booth
      when: army, air force, navy, club
      needs: not-grunt-opposes
    - say: and you are so at ease for once that you sleep straight through your watch
      says: shower, bath, bunk, cot, hammock, shade, bed, mattress, pillow, dry, warm, quiet
    - say: and it is the one spot on the position that the enemy's mortars are aimed at
      says: get, take, have, keep & bunker, hooch, hut, tent, roof, dry spot, dry hole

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
    - say: and anyone who wants to say that you are not really one of the squad now has something to point at
      tags: racism
    - and every officer who passes now knows you on sight, and thinks of you for the next bad job
    - say: but the whole squad is made to pay for your exception, with inspections twice a day
      unless: spanish, language, navajo, speak
    - say: and the others decide that you must be talking about them, and stop talking to you
      says: spanish, language, navajo, italian
      tags: racism
    - say: and one night it comes out of you at the wire, and a jumpy sentry takes it for Vietnamese
      says: spanish, language, navajo
      tags: racism, fragging
    - say: and it makes you the one Marine that every sniper in the district can tell from the rest
      says: helmet, hat, bandana, jacket, sign, symbol, scarf
    - say: and the patrol goes out without you that day, one man short, and you hear it from where you pray
      says: sabbath, fast, holy day, sunday, yom kippur
      tags: racism
    - say: and the first sergeant, who cannot touch it now, writes you up for everything else, every day
      says: hair, afro, mustache, beard, shave, beads, wristband
      tags: racism
      needs: not-opponent-acts
    - say: and the new men copy you without knowing what it means, until it means nothing to you either
      unless: spanish, language, speak, talk, sabbath, pray

- aim: gather
  broad: get-my-way
  label: Hold a service or a gathering
  winning: we get to hold the service
  cues: >
    hold a service, hold a memorial, hold a meeting, lets us hold, lets me hold, vigil, gathering, service for,
    memorial for, seder, dr king, get a priest, get a rabbi, get a chaplain, we have mass, we hold
  words: assemble, meeting, permission, chapel, mess hall, ceremony, observance, march, rally
  setting: king, memphis, banned, gathering, chaplain
  twists:
    - and everyone is gathered in one place, with their backs to the wire, when the first round comes in
    - say: and you look around and see exactly who stayed away, and you go on patrol with them tomorrow
      unless: everyone, whole, all
    - say: and a man from intelligence stands at the back and writes down everyone who came
      says: king, meeting, brothers, vigil, protest, malcolm, rally
      unless: party, birthday, cake, christmas
      tags: racism
    - say: and the grief turns to anger halfway through, and what happens afterward is charged to you
      says: king, kennedy, memorial, mourn, vigil
      tags: racism
    - say: and the command takes it over, and turns it into a speech about duty and keeping calm
      unless: party, birthday, cake
    - say: and everyone who came is split up among other companies within the month
      unless: party, birthday, cake
    - say: and the guest of honor looks round at all of you and starts counting who is missing
      says: party, birthday, cake
    - say: and the candles can be seen from the tree line
      says: cake, vigil, candle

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
    - say: and {other} makes every mistake there is, and it is your men who have to go and get {other.him}
      needs: not-other-many
    - and the enemy has been waiting a long time for a target with bars on its collar, and you are standing next to it

- aim: right-name
  broad: get-my-way
  label: Be called by my right name
  winning: he says my name right
  cues: my name, name right, real name, pronounce, by my name, call me by, calls me, first name, spell my, my rank
  words: nickname, mispronounce, roll call, surname, called, address me, sir, corporal
  setting: roll call, nickname, called, name
  twists:
    - say: and now it is the one name {other} knows, so it is the one {other} calls whenever a man is needed
      unless: stop, quit, no more, anymore, spell, citation
      needs: other-acts
    - say: >
        but your real name is said so slowly and so carefully, every single time, that it becomes a worse joke than
        before
      tags: racism
      unless: spell, print, PRESS
    - say: and hearing your real name in this place spoils the last thing you had kept for home
      unless: spell, print, PRESS
    - say: and now nobody calls you anything at all, not even to warn you
      says: stop, quit, no more, anymore
    - say: and without the old name you are a stranger to the squad, who only nickname the men they mean to keep
      when: nickname
      unless: word
