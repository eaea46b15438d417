- aim: dodge-duty
  broad: get-out
  label: Get out of a duty
  winning: I do not have to walk point
  cues: >
    don't have to, get out of, someone else, somebody else, not me, off point, not my turn, instead of me, DUTY, skip,
    stay behind, excused, off the roster, light duty, the one who has to, anyone but me, anybody but me, not us, get
    stuck, off the manifest, off the list, gets me off, send somebody else
  words: >
    avoid, shirk, dodge, malinger, exempt, spared, assigned, chore, pass me over, picks him, not picked, not chosen,
    someone else's turn, weasel
  setting: DUTY, looking for, volunteer, roster, picking
  twists:
    - say: and {opponent} does it without a word, and is in no hurry on the day you need help
      needs: opponent-acts
      unless: pick, choose, send, let, take i
      leaves: grudge
    - say: and whoever gets it instead never lets you forget it, and is in no hurry on the day you need help
      leaves: grudge
      needs: not-opponent-acts
    - but it is noted that you are owed a turn, and the next job to come up is much worse
    - say: and the men who are sent instead are cut to pieces, and you are detailed to carry them down
      says: sent back, go back, sent up & not
      tags: gore
    - say: but the sickness is real, and it keeps coming back for the rest of your life
      says: catch, get, come down & malaria, sick, dysentery, fever
    - say: and it is done so clumsily that you would give anything to have done it yourself
      says: tell, write, break the news, explain, shoot the, kill the, put down
      tags: bereavement
    - say: and the first thing the family asks is why they did not hear it from you
      says: tell, explain, write & widow, family, mother, wife, parents
      tags: bereavement
    - say: and the man who goes in your place is carried back, and everyone can count whose turn it was
      when: point, patrol, listening post, lp, ambush, TUNNEL, go first, sweep, convoy, operation, op, manifest, assault
      unless: >
        latrine, shitter, burn, barrel, sandbag, kp, dishes, bodies, dead, bagging, tell, write, identify, explain,
        dig
      leaves: loss
    - say: and the first sniper to see the antenna kills the man who took it from you
      says: radio & carry, hump, off
    - say: but it falls to a man so bad at it that you are in more danger than if you had done it yourself
      says: point, watch, guard, post, map, radio
    - say: and so you are free when they come looking for one more man for the night ambush
      says: latrine, shitter, barrel, sandbag, kp, detail, bodies, dig, dishes, mess duty, chore
    - say: and the safe spot you get instead is exactly where they hit
      says: patrol, ambush, stay, sit, behind, op, operation, manifest, convoy, point
      unless: latrine, barrel, dishes, bodies, tell, write
    - say: and the men who go come back with something between them that you will never be part of
      says: patrol, ambush, sit, behind, op, operation
    - say: and the job goes to a boy who knew them, and you have to watch him do it
      says: body, bodies, bag, burial, grave, identify
      tags: gore
    - say: and so nobody teaches him anything, and his first mistake is made right next to you
      says: new guy, replacement, cherry, fng & babysit, stuck, train, look after, teach

- aim: skip-occasion
  broad: get-out
  label: Get out of a ceremony or an ordeal
  winning: I do not have to be there
  cues: >
    skip the, duck the, don't have to go to, ceremony, memorial service, parade, testify, sunday dinner, speech,
    interview, don't have to be there, don't have to see
  words: skip, duck, miss, attend, party, service, church, visit, reunion, neighbors, witness, hearing
  setting: ceremony, invited, decorated, service, lawyer, guests, fetch
  twists:
    - but your absence is what everyone talks about, and the reason they settle on is worse than the real one
    - and so someone else speaks for you, and what gets said in your name can never be taken back
    - but the one person who needed you there keeps looking for you, and never asks you for anything again
    - and you spend the hour alone with exactly what you were trying not to think about
    - say: but that was the only person in the room who might have understood, and nobody tries again
      says: conversation, talk about, talking to, questions
    - say: but {ward} had been asking for you, and there is no second chance to go
      says: visit, see, go to & hospital, ward, aid station
      needs: ward-squad
    - say: and without your word the wrong man is believed, and he comes back to the squad
      says: testify, witness, statement, the stand
    - say: and it turns out to have been your only chance to say goodbye
      says: memorial, funeral, burial, wake
      tags: bereavement
    - say: and so it is mailed to your mother instead, who frames it
      says: MEDAL

- aim: other-team
  broad: get-out
  label: Send the other team
  winning: the other team goes instead of mine
  cues: >
    alpha, bravo, charlie, my team, other team, other squad, another squad, second platoon, stays put, in reserve, my
    men don't, my guys don't, their turn, let the army, let the arvn, take this one
  words: fire team, reserve, rotation, lead element, takes the lead, their job, snakes, condors, spartans
  setting: whose team, corporals, which team, teams
  twists:
    - and the men who get it instead know whose turn it was, and take their time coming when you are pinned down
    - and being the only ones still fresh, your men get the next job, which is far worse
    - say: and the enemy lets the others go by, and hits the ones who stayed behind
      unless: latrine, burn, sandbag, detail, dig
    - say: and you listen on the radio to what happens to the others, and then your men are sent to carry them back
      unless: latrine, burn, sandbag, detail, dig
      tags: gore
    - and your own men are ashamed of it, and volunteer for the next one over your head

- aim: refuse-order
  broad: get-out
  label: Refuse the order
  winning: I refuse and he backs off
  cues: >
    refuse, won't do it, not going, i am not, disobey, say no, not getting on, don't do it, can't make me, won't
    shoot, won't go, defy, ignore the order
  words: decline, balk, insubordination, unlawful, never, no way, not me, will not, conscientious, stand my ground
  setting: order, ordered, told to, demands
  twists:
    - say: and the captain wants to know why, and the only way to explain is to tell him what really happened that day
      says: MEDAL
    - say: and from then on you are given no orders at all, and no warnings either
      unless: MEDAL, RANK
    - say: and the order simply passes to the youngest man there, who does not know how to say no
      unless: get on, getting on, board, weapon anymore, go back, shave, salute, haircut, sign, cut my, MEDAL, RANK
    - and the whole squad is punished for your refusal, everyone but you
    - and others follow your example, and it is they who are charged
    - say: and the next man is not asked but told, and he looks at you the whole time he is doing it
      says: dig, search, carry, bury, cut, strip
    - say: "and nobody argues: they just leave you where you are, alone, with night coming"
      says: get on, getting on, cross, move, board, another step, any further
      unless: sign
    - say: and the only other way there is on foot, through the country you would have flown over
      says: CHOPPER & get, board, fly, ride
    - say: and it is done anyway, and done worse, by men you might have held back
      says: burn, shoot, kill, fire on, torch, light, part, cut the, search
      unless: latrine, shitter
    - say: and the hand you refused is the only one within reach when you go down tomorrow
      says: shake & hand

- aim: go-home
  broad: get-out
  label: Get sent home
  winning: I get sent home
  against: gm
  cues: >
    sent home, go home, ticket home, million dollar, discharge, freedom bird, stateside, back to the world, early out,
    rotate, section eight, out of the war, bad enough, signs me out, ships me out, ship out
  words: >
    home, homeward, deros, medical discharge, evacuated, japan, states, plane, unfit, tour ends, done with, for good
  setting: surgeon, WOUND, orders, days left, hospital
  twists:
    - say: and from the day they hear it nobody will take the smallest risk, and that is how the next man gets killed
      needs: we-act
    - say: >
        and the squad walks into an ambush the day after you leave, one man short, in the spot where you would have been
      needs: not-we-act
    - say: but nobody in the squad believes you came by it honestly, and not one of them says goodbye
      needs: not-we-act
    - say: and when you get home you cannot sleep, or talk to anyone, and all you want is to be back with the squad
      tags: bereavement
    - but the orders take ten days to come through, and you are too careful now to be any use on patrol
    - say: but the wound that ends it is one you would have fought ten more firefights to avoid
      says: last firefight, war is over, never fight, done fighting
    - say: and the word goes on your papers, and every employer in your town knows how to read it
      says: crazy, nuts, section 8, section eight, shrink, objector, unfit, psych
    - say: and what gets you there will be with you every day, long after the war is over
      says: wound, ILLNESS, foot, leg, million dollar, bad enough
      unless: farm, hardship, rotate, orders
    - say: and what is waiting for you at home is a harder sentence than the one you left, and it has no rotation date
      says: hardship, farm, take care of, look after
    - and you are on the ground at home two days after the firefight, with the mud still under your nails and nobody who
      wants to hear
    - and you spend the flight, and the next forty years, wondering who got your place on point

- aim: get-leave
  broad: get-out
  label: Get leave or a pass
  winning: I get my R&R
  against: gm
  cues: >
    r r, leave, pass, liberty, furlough, bangkok, hawaii, china beach, three days, day off, weekend, emergency leave,
    days in
  words: >
    vacation, holiday, time off, rest and recreation, trip, sydney, tokyo, taipei, vung tau, town, beach, in country
  setting: first sergeant, telegram, slot, desk, roster
  twists:
    - and it is just long enough to remember what living is like, and you come back too soft and too scared to be any
      use
    - but you spend every hour of it awake and listening, unable to stand the quiet
    - say: but the time was taken from a man who had waited longer, and he does not live to get another turn
      needs: not-we-act
    - say: but the flights take so long that you arrive a day after it is all over
      says: funeral, birth, wedding, dying, bury
      tags: bereavement
      unless: VILLAGE
    - say: but you bring the war with you, and the people you went to see are relieved when you go
      says: KIN, LOVER, home, funeral, birth, emergency
      tags: bereavement
    - say: and you find out why the brass were so generous when you see the orders for the day after
      says: stand down, squad, the men, all, beach, everyone

- aim: rear-job
  broad: get-out
  label: Get a safe job in the rear
  winning: I get the clerk's job
  against: gm
  cues: >
    transfer, rear job, desk job, clerk, in the rear, reassigned, driver, out of the bush, out of the field, supply
    job, cook, typist, off the line
  words: posting, position, assignment, office, typewriter, headquarters, motor pool, mailroom, cushy, safe, new unit
  setting: opening, typing, battalion, vacancy
  twists:
    - but you hear about your old squad's next bad day secondhand, and you know which of them was standing where you
      used to
    - say: and you owe it to a man who can send you back any day, and who reminds you of that daily
      leaves: debt
    - and the man you displace is sent to fill your spot in the squad, and he has never been in the field
    - but it takes effect in two weeks, and the squad treats you as gone already, on patrol too
    - say: and the safe place is rocketed every night, and you do not know a soul there who would dig you out
      unless: sniper, recon, another squad, fire team
    - say: and the first job you are given is stamping your own squad's letters for return to their families
      says: mail, mailroom, post office
      tags: bereavement
    - say: and the first thing you are given to type is your own squad's casualty list
      says: clerk, desk, typing, typist, office

- aim: escape-punishment
  broad: get-out
  label: Escape the blame or the punishment
  winning: the charges are dropped
  cues: >
    LAW, charges dropped, get away with, get off, not punished, no court martial, off with a warning, keep my stripes,
    not busted, no punishment, walk free, beat the rap, not worth the, lets me off, lets me go, the cop, blame the,
    not me, takes the heat, a warning, written off, out of the brig, punishing me
  words: >
    acquitted, lenient, pardon, dismissed, let off, scot free, slap on the wrist, consequences, trouble, sentence,
    office hours, busted
  setting: LAW, caught, hearing, captain's desk
  twists:
    - say: and it is an innocent man who is pointed out instead, and you have to stand there while he is led away
      when: lineup, ranks, identify, pick out, witness
    - say: and so the man you hurt decides to settle it himself
      when: broke, hit a, punched, decked, beat, beating, swung, jaw
      unless: detainee, CAPTIVE
      tags: fragging
    - say: and so nothing stops you from doing it again, and the next time somebody gets hurt
      when: drunk, drinking, stoned, asleep, speeding
      tags: drugs
    - say: and so the real cause is never put right, and the same thing happens again next week
      says: blame the, blames the, put down to, written off, accident
    - say: but the blame has to go somewhere, and it lands on a friend who cannot defend himself
      says: blame, pinning, fault
      unless: blame the
    - say: but somebody has to answer for it, and they pick a man who cannot defend himself
      unless: takes the, warning, blame, pinning, fault, mps, brig, HOME, judge, charge sheet
    - say: but it is done as a personal favor, and you will be paying for that favor for years
      leaves: debt
    - say: and the squad, seeing that nobody else will punish you, does it in its own way
      tags: fragging
      unless: HOME, judge
    - say: but everyone assumes that you bought your way out by naming somebody else
      unless: quits, stops, pinning, blaming
    - and you find that you needed to be punished, and now nobody ever will
    - say: and so you are free just in time for the operation that a cell would have kept you out of
      says: charges, brig, court martial, jail, stockade, free man, acquitted, cell
      tags: captivity
    - say: but you have used up your one chance, and the next time, when you have done nothing, nobody will listen
      says: warning, lets it go, lets me off, let off, slide, chewing out
    - say: and so you are still in charge of men who all know what you did
      says: stripes, rank, not busted, my team & keep, with, not
    - say: but they have your name now, and they turn up again when you have far more to hide
      says: let, drop, release, warning & mps, mp, shore patrol, cops, police, sheriff
    - say: but nobody ever tells you that it is over, and the waiting is worse than any punishment
      says: forgets, gets around, never punishes, blows over

- aim: escape
  broad: get-out
  label: Get away from danger or capture
  winning: I get away
  against: gm
  cues: >
    escape, get away, break out, get loose, ropes, cage, outrun, lose them, break contact, get free, slip the, pull
    back, retreat, withdraw, get out of the, get out before, make it out, out of the bunker, out the back, i run, get
    clear, swim clear, make it to the, last chopper, in one piece
  words: >
    flee, getaway, breakout, untie, knots, evade, pursuit, pursuers, encircled, disengage, fall back, run for it, make
    a break
  setting: captured, cage, guards, chasing, surrounded, cut off, captors
  twists:
    - say: and the men who had not caught up yet are left on the other side, and you can hear them calling
      when: stragglers, missing, behind, last
    - say: and you are so intent on what is behind you that you run straight into something worse
      unless: CHOPPER
    - say: but you leave something behind with your name on it, and the wrong person picks it up
      needs: not-we-act
      unless: CHOPPER
    - say: but the story that gets around is that you ran and thought of nobody else, and you cannot swear that it is
        wrong
      needs: not-we-act
    - say: but someone who was counting on you is still back there, and you can hear him calling your name
      unless: all, everyone, everybody, mine, mps, mp, bar, ropes, husband, conversation, window
      needs: not-we-act
    - say: but you are in such a hurry that nobody counts heads until it is too late to go back
      unless: all, everyone, everybody
      needs: we-act
    - say: but nobody is left to explain, and the next Marines through there pay for what you did
      when: VILLAGE, crowd, market & gone, away, leave, out of
      tags: harm-to-civilians
    - say: but she is left behind to answer for it alone
      says: husband, her father, her brother, her window
      tags: harm-to-civilians
    - say: but the cover you reach is already taken, and not by Marines
      says: treeline, tree line, trees, cover, ditch, dike & make it, reach, get to
    - say: and when you finally stop you are alone, on the wrong side of the enemy, without your rifle
      says: i run, run away, i bolt, run for it
      when: ENEMY, fire, firefight
    - say: but the man who steps in to help you does not get clear
      says: mine, TRAP
    - say: but the way out was left open on purpose, and you lead them straight back to the others
      when: captor, cage, ropes, trackers, followed, following, pursuit, prisoner, captured, his guards
      unless: mps, mp, brig, bridge
      tags: captivity
    - say: and the prisoners you leave behind are made to pay for it
      when: cage, camp, captor, captured, ropes, his guards
      tags: captivity, torture
      unless: not captured, mps, brig, bridge
    - say: but you come out deeper in their country, with no water and no idea which way is home
      when: ENEMY, jungle, trackers, surrounded, contact, ambush, cage, ropes
      unless: CHOPPER, mps, bar
    - say: but you reach your own lines in the dark, from the wrong side, without the password
      when: lines, ENEMY, trackers, contact, cage, ropes
      unless: CHOPPER, mps, bar
      tags: fragging
    - say: but you leave your cap behind, with your unit on it, and a friend is picked up in your place
      when: mp, mps, bar, raid, shore patrol, club
      tags: captivity, drugs
    - say: but the place you take is the last one, and you look down at the man who was next in line
      says: CHOPPER, boat, truck & last, seat
    - say: but you leave the radio behind, and another man is hit going back for it
      when: ENEMY, under fire, napalm, barrage, overrun
      unless: CHOPPER, ropes, cage

- aim: desert
  broad: get-out
  label: Walk away from the war
  winning: I walk away and nobody stops me
  cues: >
    desert, awol, sweden, walk away from the war, never come back, don't come back, disappear, over the hill, run
    away, miss the flight, for good, walk into the, keep walking, walk off, stay in sydney, stay in bangkok, stay in
    tokyo, canada
  words: deserter, vanish, quit the war, cambodia, stow away, civilian clothes, never go back, border, abandon
  setting: awol, deserter, papers, ship, last night of
  twists:
    - and now you can never go home, which was the only place you wanted to go
    - say: and you are listed as missing, and that is the telegram your mother gets
      tags: bereavement
    - but the squad goes out one man short, and you learn from a newspaper what that cost
    - say: but the people who hide you own you, and they soon tell you what they want
      leaves: threat
    - say: and so you are safe, in a country where nobody knows you, and every newspaper has the casualty lists
      says: sweden, canada, sydney, australia, tokyo, bangkok
    - say: and the squad is sent out to search for you, through the worst ground in the province
      when: wire, village, ville, jungle, keep walking, cambodia, coast, hill
      unless: sweden, boat, plane, flight, canada, sydney, bangkok, tokyo

- aim: call-off
  broad: get-out
  label: Call it off, turn back or rest
  winning: we turn back
  cues: >
    turn back, call it off, scrubbed, cancel, we rest, we stop, wait until, wait for, head back, stay put, halt, take
    a break, go in the morning, postpone, don't go, make camp, hole up, far enough, no farther, rained out, called
    off, stand down
  words: >
    abort, delay, retreat, pause, breather, rest, bivouac, stand down, give up the, go back, tomorrow, no further,
    call it a day
  setting: exhausted, push on, dusk, wants to keep, pressing
  twists:
    - say: but another squad is sent in your place, and you hear over the radio how that goes
      unless: rest, minutes, break, sleep, camp
    - and the men take it as proof that orders can be argued with, and the next one they argue with is yours
    - and the trouble that was waiting up ahead gets tired of waiting, and comes to you
    - say: but the way back is the way you came, and it has been mined since
      says: turn back, head back, go back, return, turn around
      unless: not
    - say: and the spot where you stop is one their mortars measured long ago
      says: stop, rest, camp, halt, break, wait, stay, hole, sit
    - say: and next week you are sent to take the same ground again, and they have had time to dig in
      says: hill, ridge, back up, assault, attack
    - and the people who were counting on your arriving wait all night for nobody

- aim: dodge-command
  broad: get-out
  label: Leave the decision or the command to someone else
  winning: somebody else has to decide
  cues: >
    someone else decides, not in charge, don't have to decide, don't have to choose, not my call, not my decision,
    takes command instead, he decides, he makes the call, stay out of it, pick a side, neutral, isn't on me, not on
    me, don't get made, so i don't have, turn down, hand the squad, step down
  words: responsibility, burden of, decision, choose, leadership, pass the buck, defer, not up to me, abstain
  setting: senior, in charge, looking at, decide
  twists:
    - say: but it falls to the worst man for it, and everyone knows that it could have been you
      unless: side, neutral, stay out, vote
    - and the choice that gets made is one you knew was wrong, and you have to help carry it out
    - and afterward they blame you anyway, for knowing better and saying nothing
    - say: and when the new man in charge needs someone for the worst job, he picks you
      says: charge, command, lead, promotion, stripes, the squad, the team, takes over
    - say: and both sides count your silence against you
      says: side, neutral, stay out, vote

- aim: back-out
  broad: get-out
  label: Back out of a promise, a debt or a plot
  winning: I am let out of my promise
  cues: >
    back out, out of the plot, out of the deal, out of the engagement, the promise, off the bet, out of paying, don't
    have to pay, what i owe, count me out, call off the wedding, torn up, lets me out, break it off
  words: promise, swore, debt, owe, bet, deal, engagement, extension, released, renege, second thoughts, forgets
  setting: second thoughts, swore, promised, signed, payday, agreed, booked
  twists:
    - say: and {opponent} considers the two of you even now, for everything, and you had been counting on being owed
      says: iou, debt, loan, owe
    - but word gets around that your promises are worth nothing, and the next time you need to be believed, you are not
    - say: but it is made up at the expense of a friend of yours, who finds out why
      unless: engagement, wedding, marry, marriage, fiancee, break it off
    - say: and only when it is too late to change your mind do you see what you have thrown away
      unless: owe, debt, pay, paying, plot, bet, iou, loan, forgiven
    - but you are let go so easily that you know it will be collected some other way
    - say: but the word goes around that you are yellow, and now every bully in the company wants a turn
      says: fight, duel, dare, challenge, box
    - say: but from then on {opponent} owes you nothing either, and says so on the night you need {opponent.him}
      says: promise, word, swore, oath, deal
    - say: and so you go home on schedule, and the squad goes into its worst month without you
      says: extension, reenlistment, re up, extend
    - say: but you still know everything, and men with that much to lose cannot leave a witness walking around
      when: plot, frag, plan, scheme, racket, business, ring, in on
      tags: fragging
    - say: but {opponent} decides to take it out in favors instead, and there is no end to those
      says: owe, debt, pay, paying, bet, MONEY
      leaves: debt
      unless: anything
    - say: but she takes it so gracefully that you see, too late, what you had
      says: engagement, wedding, marry, marriage, fiancee, break it off

- aim: forget
  broad: get-out
  label: Sleep, or forget for a while
  winning: I sleep through the night
  against: gm
  cues: >
    SLEEP, get drunk, get high, forget, no dreams, nightmares, stop thinking, stop seeing, numb, black out, feel
    nothing, some peace, wasted, so stoned, so drunk
  words: >
    oblivion, unconscious, pass out, insomnia, haunt, ghost, memory, memories, blot out, drown, escape it, quiet my
    head, stoned, buzz
  setting: nightmare, awake, nights, DRINK, DRUG
  twists:
    - say: and the relief is so sweet that you will do anything to have it again tomorrow
      tags: drugs
    - but it comes out sideways instead, in your temper, and the squad starts giving you room
    - say: and you are so far under that you miss the one thing you needed to be awake for
      says: SLEEP, DRINK, DRUG, black out, hours, fix
      tags: drugs
    - say: and in the morning you cannot remember the face at all, and it feels like doing it a second time
      says: face, her, boy, him & face, see, dream

- aim: finish-tour
  broad: get-out
  label: Get through my last days
  winning: I get through my last days alive
  cues: >
    last day, last week, last patrol, days left, short timer, finish my tour, my tour, rotation date, deros, until i
    rotate, make it to my, no more patrols
  words: short, calendar, countdown, final, remaining, wake up, freedom bird
  setting: days left, short, last patrol, calendar, rotates
  twists:
    - but the care you take of yourself is paid for by a man who had months left to go
    - but by the end you have hung back so often that nobody comes to see you off
    - and with nothing left to count, you have no idea what comes next, and you find yourself at the re-enlistment desk
    - say: and the man who goes out in your place does not come back, and you have all those days to sit and think about
        it
      says: bunker, inside the wire, rear, stay, no more, off the line
    - say: but you leave in the middle of a firefight, and never do find out who lived
      unless: bunker, stay, inside, sit, rear
      leaves: question

- aim: put-off
  broad: get-out
  label: Put off bad news, or not know
  winning: I do not open the letter yet
  cues: >
    don't open, not open, don't read, unopened, don't look, don't find out, don't want to know, never learn, doesn't
    tell me, don't ask, not yet, put off
  words: envelope, telegram, later, until, ignorance, wait, postpone, sealed
  setting: envelope, thin, telegram, chaplain, news
  twists:
    - and not knowing takes up so much of your mind that you miss what is right in front of you on the trail
    - and what you imagine instead is worse than the truth could ever be
    - but everyone else knows already, and they are all being very kind to you
    - say: but it needed an answer at once, and by the time you read it, your silence has given one
      says: LETTER, dear john, open, read
      tags: bereavement

- aim: get-moved
  broad: get-out
  label: Be moved to another team, hole or place in the file
  winning: I get moved to another team
  cues: moved to, move me, switch teams, another team, different team, away from, different hole, walk behind, not next to, swap places, put me with, puts me in, order of march
  words: bravo, alpha, charlie, reassign, partner, file, column, behind, in front of
  setting: in private, order of march, cannot stand, assigning, pairs
  twists:
    - and the man who gets your old place is hit there within the week, and everyone knows why he was in it
    - but it gets out that you asked, and why, and the man you wanted to be clear of takes it personally
    - and your new neighbors want no part of a man who asks to be moved, and give you every job that they do not like
    - and the new place turns out to be right where the trouble comes
