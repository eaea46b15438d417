- aim: dodge-duty
  broad: get-out
  label: Get out of a duty
  winning: I do not have to walk point
  cues: >
    don't have to, get out of, someone else, somebody else, not me, off point, not my turn, instead of me, DUTY, skip,
    stay behind, excused, off the roster, light duty, the one who has to
  words: >
    avoid, shirk, dodge, malinger, exempt, spared, assigned, chore, pass me over, picks him, not picked, not chosen,
    someone else's turn, weasel
  setting: DUTY, looking for, volunteer, roster, picking
  twists:
    - and whoever gets it instead never lets you forget it, and is in no hurry on the day you need help
    - say: and it is done so clumsily that you would give anything to have done it yourself
      says: tell, write, break the news, explain, identify, shoot the
    - say: and the first thing the family asks is your name, and they are given it
      says: tell, explain & widow, family, mother, wife, parents
    - say: and the man who goes in your place is carried back, and everyone can count whose turn it was
      unless: latrine, burn, barrel, sandbag, kp, dishes, bodies, dead, bagging, tell, write, identify, explain
      when: point, patrol, post, lp, ambush, TUNNEL, go, first, radio, mine, sweep, convoy, operation
    - say: and the safe spot you get instead is exactly where they hit
      unless: latrine, barrel, dishes, bodies, tell, write, identify, explain
    - and it is noted that you are owed a turn, and the next job to come up is much worse
    - say: and it falls to a man so bad at it that you are in more danger than if you had done it yourself
      when: point, watch, radio, guard, post, map
    - say: and the men who go come back with something between them that you will never be part of
      when: patrol, ambush, stay, sit, behind
    - say: and so you are free when they come looking for one more man for the night ambush
      when: latrine, burn, barrel, sandbag, kp, detail, bodies, dig
    - say: and it goes to the dead man's best friend instead, and you have to watch him do it
      says: DEATH

- aim: other-team
  broad: get-out
  label: Send the other team
  winning: the other team goes instead of mine
  cues: >
    alpha, bravo, charlie, my team, other team, other squad, another squad, second platoon, stays put, in reserve, my
    men don't, my guys don't, their turn
  words: fire team, reserve, rotation, lead element, takes the lead, their job, snakes, condors, spartans
  setting: whose team, corporals, which team, teams
  twists:
    - and the men who get it instead know whose turn it was, and take their time coming when you are pinned down
    - say: and the enemy lets the others go by, and hits the ones who stayed behind
      unless: latrine, burn, sandbag, detail, dig
    - say: and you listen to all of it on the radio, and then your men are sent to carry them down
      unless: latrine, burn, sandbag, detail, dig
    - and your own men are ashamed of it, and volunteer for the next one over your head
    - and being the only team still fresh, yours gets every job for the rest of the month

- aim: refuse-order
  broad: get-out
  label: Refuse the order
  winning: I refuse and he backs off
  cues: >
    refuse, won't do it, not going, i am not, disobey, say no, not getting on, don't do it, can't make me, won't
    shoot, won't go, defy, ignore the order
  words: >
    decline, balk, insubordination, unlawful, never, no way, not me, will not, conscientious, stand my ground
  setting: order, ordered, told to, demands
  twists:
    - and the whole squad is punished for your refusal, everyone but you
    - say: and the order simply passes to the youngest man there, who does not know how to say no
      unless: get on, getting on, board, weapon anymore, going, go back
    - say: "and nobody argues: they just leave you where you are, alone, with night coming"
      says: go, going, get on, getting on, cross, move, stay, board
    - say: and it is done anyway, and done worse, by men who now have a reason to leave you out
      unless: get on, getting on, going, go back
    - and others follow your example, and it is they who are charged
    - say: and the only other way there is on foot, through the country you would have flown over
      says: CHOPPER & get, board, fly, ride

- aim: go-home
  broad: get-out
  label: Get sent home
  winning: I get sent home
  against: gm
  cues: >
    sent home, go home, ticket home, million dollar, discharge, freedom bird, stateside, back to the world, early out,
    rotate, section eight, out of the war, bad enough
  words: >
    home, homeward, deros, medical discharge, evacuated, japan, states, plane, unfit, tour ends, done with, for good
  setting: surgeon, WOUND, orders, days left, hospital
  twists:
    - and when you get there you cannot sleep, or talk to anyone, and all you want is to be back with the squad
    - and the squad walks into it the next day, one man short, in the spot where you would have been
    - say: and what gets you there will be with you every day, long after the war is over
      when: WOUND, ILLNESS, surgeon, doctor, foot, crazy
      unless: farm, hardship, rotate, orders
    - but nobody in the squad believes you came by it honestly, and not one of them says goodbye
    - but the orders take ten days to come through, and you are too careful now to be any use on patrol
    - and you are on the ground at home two days after the firefight, with the mud still under your nails and nobody who wants to hear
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
    - and the squad is hit while you are gone, and the man who filled your place is the one who pays
    - and it is just long enough to remember what living is like, and then you have to come back
    - say: but you bring the war with you, and the people you went to see are relieved when you go
      says: KIN, LOVER, home, funeral, birth, emergency
    - but the slot was taken from a man who had waited longer, and he does not live to get another
    - say: but the flights take so long that you arrive a day after it is all over
      says: funeral, birth, wedding, emergency, dying, compassionate & leave
    - and you spend every hour of it awake and listening, unable to stand the quiet
    - say: and the man you beat out for it is on the patrol you miss, and you hear about it at the airport
      needs: grunt-opposes

- aim: rear-job
  broad: get-out
  label: Get a safe job in the rear
  winning: I get the clerk's job
  against: gm
  cues: >
    transfer, rear job, desk job, clerk, in the rear, reassigned, driver, out of the bush, out of the field, supply
    job, cook, typist, off the line
  words: >
    posting, position, assignment, office, typewriter, headquarters, motor pool, mailroom, cushy, safe, new unit
  setting: opening, typing, battalion, vacancy
  twists:
    - and the first thing to cross your path there is your own squad's casualty list
    - and the safe place is rocketed every night, and you do not know a soul there who would dig you out
    - but it takes effect in two weeks, and the squad treats you as gone already, on patrol too
    - and the man you displace is sent to fill your spot in the squad, and he has never been in the field
    - and you owe it to a man who can send you back any day, and who reminds you of that daily

- aim: escape-punishment
  broad: get-out
  label: Get away with it
  winning: the charges are dropped
  cues: >
    LAW, charges dropped, get away with, get off, not punished, no court martial, off with a warning, keep my stripes,
    not busted, no punishment, walk free, beat the rap
  words: >
    acquitted, lenient, pardon, dismissed, let off, scot free, slap on the wrist, consequences, trouble, sentence,
    office hours, busted
  setting: LAW, caught, hearing, captain's desk
  twists:
    - but somebody has to answer for it, and they pick a man who cannot defend himself
    - say: and it is torn up as a personal favor, and you will be paying for that favor for the rest of your tour
      says: tears up, lets it go, lets me off, drops, let off, forgets
    - say: and so the squad decides to punish you itself, in its own way
      says: i, my, charges
    - and everyone assumes that you bought your way out by naming somebody else
    - say: and the brig would have kept you off the operation that starts tomorrow
      says: i, my, charges
    - and you find that you needed to be punished, and now nobody ever will

- aim: escape
  broad: get-out
  label: Escape or break away
  winning: I get away
  against: gm
  cues: >
    escape, get away, break out, get loose, ropes, cage, outrun, lose them, break contact, get free, slip the, pull
    back, retreat, withdraw, get out of the
  words: >
    flee, getaway, breakout, untie, knots, evade, pursuit, pursuers, encircled, disengage, fall back, run for it, make
    a break
  setting: captured, cage, guards, chasing, surrounded, cut off, captors
  twists:
    - but the way out was left open on purpose, and you lead them straight back to the others
    - say: but someone was slower than you, and you can hear what that costs him for a long way
      unless: all, everyone, everybody
    - and you come out deeper in their country, with no water and no idea which way is home
    - and you reach your own lines in the dark, from the wrong side, without the password
    - say: and the ones you leave behind are made to pay for it
      when: cage, guard, camp, captor, captured, rope
      tags: captivity
    - say: but you leave your cap behind, with your name in it, and a friend is picked up wearing the blame
      when: mp, bar, raid

- aim: desert
  broad: get-out
  label: Walk away from the war
  winning: I walk away and nobody stops me
  cues: >
    desert, awol, sweden, walk away from the war, never come back, don't come back, disappear, over the hill, run
    away, miss the flight, for good
  words: deserter, vanish, quit the war, cambodia, stow away, civilian clothes, never go back, border, abandon
  setting: awol, deserter, papers, ship, last night of
  twists:
    - and now you can never go home, which was the only place you wanted to go
    - say: and the squad is sent out to search for you, through the worst ground in the province
      unless: sweden, boat, plane, flight, canada, sydney, bangkok
    - and you are listed as missing, and that is the telegram your mother gets
    - but the people who hide you own you, and what they want is what you know about the base

- aim: call-off
  broad: get-out
  label: Call it off, turn back or rest
  winning: we turn back
  cues: >
    turn back, call it off, scrubbed, cancel, we rest, we stop, wait until, wait for, head back, stay put, halt, take
    a break, go in the morning, postpone, don't go, make camp, hole up
  words: >
    abort, delay, retreat, pause, breather, rest, bivouac, stand down, give up the, go back, tomorrow, no further,
    call it a day
  setting: exhausted, push on, dusk, wants to keep, pressing
  twists:
    - and another squad is sent on in your place, and you hear over the radio how that goes
    - but the enemy makes good use of the time, and is twice as ready when you do have to go
    - and the trouble that was waiting up ahead gets tired of waiting, and comes to you
    - and the people who were counting on your arriving wait all night for nobody
    - say: but the way back is the way you came, and it has been mined since
      says: back, return
    - say: and the spot where you stop is one their mortars measured long ago
      says: stop, rest, camp, halt, break, wait, stay, hole
    - and the men take it as proof that orders can be argued with, and the next one they argue with is yours
    - say: and next week you are sent to take the same ground again, and they have had time to dig in
      says: hill, ridge, pull, off the, give up

- aim: dodge-command
  broad: get-out
  label: Leave the decision to someone else
  winning: somebody else has to decide
  cues: >
    someone else decides, not in charge, don't have to decide, don't have to choose, not my call, not my decision,
    takes command instead, he decides, he makes the call, stay out of it, pick a side, neutral
  words: responsibility, burden of, decision, choose, leadership, pass the buck, defer, not up to me, abstain
  setting: senior, in charge, looking at, decide
  twists:
    - and the choice that gets made is one you knew was wrong, and you have to help carry it out
    - and it falls to the worst man for it, and everyone knows that it could have been you
    - say: and when the new man in charge needs someone for the worst job, he picks you
      says: charge, command, lead
    - say: and both sides count your silence against you
      says: side, neutral, stay out
    - and afterward they blame you anyway, for knowing better and saying nothing

- aim: forget
  broad: get-out
  label: Sleep, or forget for a while
  winning: I sleep through the night
  against: gm
  cues: >
    SLEEP, get drunk, get high, forget, no dreams, nightmares, stop thinking, stop seeing, numb, black out, feel
    nothing, some peace, wasted
  words: >
    oblivion, unconscious, pass out, insomnia, haunt, ghost, memory, memories, blot out, drown, escape it, quiet my
    head, stoned, buzz
  setting: nightmare, awake, nights, DRINK, DRUG
  twists:
    - and the relief is so sweet that you will do anything to have it again tomorrow
    - say: and you are so far under that you miss the one thing you needed to be awake for
      when: SLEEP, DRINK, DRUG, black out, hours, fix
    - say: but you talk while you are under, and the whole squad hears what it is you were trying to forget
      when: SLEEP, DRINK, DRUG, black out, hours, fix
    - and the good things go with the bad, and in the morning you cannot call up your mother's face
    - say: and you dream of home so clearly that waking up here is the worst thing that has happened to you yet
      says: SLEEP
      unless: no dream, not dream
    - say: and in the morning you cannot remember the face at all, and it feels like doing it a second time
      says: face, her, boy, him, see & face, see, dream
    - and it comes out sideways instead, in your temper, and the squad starts giving you room

- aim: finish-tour
  broad: get-out
  label: Get through my last days
  winning: I get through my last days alive
  cues: >
    last day, last week, last patrol, days left, short timer, finish my tour, my tour, rotation date, deros, until i
    rotate, make it to my
  words: short, calendar, countdown, final, remaining, wake up, freedom bird
  setting: days left, short, last patrol, calendar, rotates
  twists:
    - and the care you take of yourself is paid for by the man who has to go first instead, and he has months left
    - say: and the man who goes out in your place does not come back, and you have all those days to sit and think about it
      says: bunker, inside the wire, rear, stay, no more, off
    - say: and you leave in the middle of a firefight, and never do find out who lived
      unless: bunker, stay, inside, sit
    - and by the end you have hung back so often that nobody comes to see you off
    - and with nothing left to count, you find that you have no idea what comes next, and you are standing at the re-enlistment desk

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
    - and what you imagine in the meantime is worse than the truth could ever be
    - but everyone else knows already, and they are all being very kind to you
    - say: and it needed an answer at once, and by the time you read it, your silence has given one
      says: LETTER, dear john, open, read
