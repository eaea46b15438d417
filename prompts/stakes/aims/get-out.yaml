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
    - and that leaves you the one man standing idle when the lieutenant comes looking for somebody to probe for mines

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
    - say: >
        but your getting out of it draws more eyes than going through with it would have, and the whole company sets
        about learning why
      leaves: question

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
    - say: >
        and the men who get it instead are too worn out to stay awake that night, and theirs is the stretch of wire
        beside yours
    - say: >
        and your men are still thanking you when the ones who got it instead come by, carrying one of their own in a
        poncho
      tags: bereavement
      leaves: grudge
    - say: >
        and the first mortar round of the week lands right where your men are taking it easy, all together in one place
      leaves: loss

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
    - say: and from then on you are given no orders at all, and no warnings either
      unless: MEDAL, RANK
    - say: and the order simply passes to the youngest man there, who does not know how to say no
      unless: get on, getting on, board, weapon anymore, go back, shave, salute, haircut, sign, cut my, MEDAL, RANK
    - and the whole squad is punished for your refusal, everyone but you
    - and others follow your example, and it is they who are charged
    - say: and the next man is not asked but told, and he looks at you the whole time he is doing it
      says: dig, search, carry, bury, cut, strip
    - and the one who does it instead is the new kid, who was about to refuse too until he saw how alone it left you
    - and it gets done anyway, by a man who enjoys it, and far worse than you would have done it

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
    - say: >
        and the squad walks into an ambush the day after you leave, one man short, in the spot where you would have been
      needs: not-we-act
    - say: but nobody in the squad believes you came by it honestly, and not one of them says goodbye
      needs: not-we-act
    - say: and when you get home you cannot sleep, or talk to anyone, and all you want is to be back with the squad
      tags: bereavement
    - but the orders take ten days to come through, and you are too careful now to be any use on patrol
    - say: and the word goes on your papers, and every employer in your town knows how to read it
      says: crazy, nuts, section 8, section eight, shrink, objector, unfit, psych
    - say: and what gets you there will be with you every day, long after the war is over
      says: wound, ILLNESS, foot, leg, million dollar, bad enough
      unless: farm, hardship, rotate, orders
    - say: and what is waiting for you at home is a harder sentence than the one you left, and it has no rotation date
      says: hardship, farm, take care of, look after
    - and you spend the flight, and the next forty years, wondering who got your place on point
    - say: and you are home in time for the squad's letters, each one signed by fewer men than the last
      tags: bereavement
      leaves: loss
    - say: >
        and your family gives you a week, then starts locking the bedroom doors at night and asking when you will be
        yourself again
      leaves: loss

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
    - say: but you bring the war with you, and the people you went to see are relieved when you go
      says: KIN, LOVER, home, funeral, birth, emergency
      tags: bereavement
    - say: >
        and for the first time in months you badly want to live, and you bring that back with you, and freeze at the
        first shot
    - say: and you come back rested and full of stories, to find your best friend's gear boxed and tagged on his cot
      tags: bereavement
      leaves: loss
    - say: >
        and on your first night between clean sheets a door slams, and you spend the rest of your leave on the floor,
        facing it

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
    - say: >
        and when your old squad comes through, filthy and three men short, you are standing there in clean boots, and
        not one of them knows you
      leaves: loss
    - say: >
        and the week you turn in your rifle, sappers come through the wire, and you have only cooks and clerks on either
        side of you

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
    - say: but somebody has to answer for it, and they pick a man who cannot defend himself
      unless: takes the, warning, blame, pinning, fault, mps, brig, HOME, judge, charge sheet
    - say: but it is done as a personal favor, and you will be paying for that favor for years
      leaves: debt
    - say: and the squad, seeing that nobody else will punish you, does it in its own way
      tags: fragging
      unless: HOME, judge
    - say: and so you are free just in time for the operation that a cell would have kept you out of
      says: charges, brig, court martial, jail, stockade, free man, acquitted, cell
      tags: captivity
    - say: but you have used up your one chance, and the next time, when you have done nothing, nobody will listen
      says: warning, lets it go, lets me off, let off, slide, chewing out
    - say: but they have your name now, and they turn up again when you have far more to hide
      says: let, drop, release, warning & mps, mp, shore patrol, cops, police, sheriff
    - say: >
        but somebody has to answer for it, and the man who is picked comes to you, of all people, to speak for his
        character
      leaves: secret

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
    - say: and you are so intent on what is behind you that you run straight into something worse
      unless: CHOPPER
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
    - say: but a friend who does not know you got clear goes in after you, and is not so lucky
      leaves: loss
    - say: and only when you are safe do you remember the hand that caught at your sleeve, and how hard you shook it off
      leaves: secret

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
    - say: >
        and you stay free only so long as nobody hears from you, so your mother goes on setting your place and writing
        to the Corps
      tags: bereavement
      leaves: secret
    - say: and your family holds a funeral in your name, and the only way to stop their grieving is to give yourself up
      tags: bereavement
      leaves: secret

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
    - say: and the spot where you stop is one their mortars measured long ago
      says: stop, rest, camp, halt, break, wait, stay, hole, sit
    - say: and the enemy spends the time you won laying mines along the way you will have to go in the end
      leaves: threat
    - say: >
        and the men have just got their boots off, and are thanking you, when the mortars find the spot where you
        arranged for them to be
    - say: and the men, let off at last, sleep so hard that not one of them hears the wire being cut
      leaves: threat
    - say: >
        and a green platoon is sent instead, and you are called out at dawn to cover the same ground, picking up what is
        left of it
      tags: gore
      leaves: loss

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
    - say: and when the new man in charge needs someone for the worst job, he picks you
      says: charge, command, lead, promotion, stripes, the squad, the team, takes over
    - say: >
        and the man who decides instead needs only a second, and the one who pays for it is the friend you would have
        spared
      leaves: loss
    - say: >
        and when it goes wrong in other hands, the men bring it to you anyway, and ask what you would have done, and you
        know
    - say: >
        and the man who is picked comes straight to you, begging you to overrule it, and you have given away the right
      leaves: loss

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
    - but you are let go so easily that you know it will be collected some other way
    - say: but from then on {opponent} owes you nothing either, and says so on the night you need {opponent.him}
      says: promise, word, swore, oath, deal
    - say: but you still know everything, and men with that much to lose cannot leave a witness walking around
      when: plot, frag, plan, scheme, racket, business, ring, in on
      tags: fragging
    - say: but {opponent} decides to take it out in favors instead, and there is no end to those
      says: owe, debt, pay, paying, bet, MONEY
      leaves: debt
      unless: anything
    - say: but a friend of yours is quietly put on the hook in your place, and he thinks you suggested him
      leaves: grudge
    - say: >
        and now that nothing more is expected from you, the one person who had a reason to keep you in one piece has
        none
      leaves: threat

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
    - say: and you are so far under that you miss the one thing you needed to be awake for
      says: SLEEP, DRINK, DRUG, black out, hours, fix
      tags: drugs
    - say: and in the morning you cannot remember the face at all, and it feels like doing it a second time
      says: face, her, boy, him & face, see, dream
    - say: >
        and it is the first peace you have had in months, so that when it ends everything comes back new, as if it
        happened today
    - say: and the quiet goes so deep that a friend comes to you in real trouble, and you listen and feel nothing at all
      leaves: loss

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
    - say: >
        and the friend who kept putting himself between you and trouble, because you were so short, goes home on the
        same plane, in the hold
      tags: bereavement
      leaves: loss
    - and you get home without a mark on you, so that nobody there can see any reason for the way you are
    - say: and the one that misses you finds the new man, to whom you had just given your lucky spot and all your advice
      tags: bereavement
      leaves: loss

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
    - say: and with nothing to go on, you lie awake supplying the truth yourself, a worse version every night
      leaves: question
    - say: >
        and you are spared it just until the day when it is too late to do anything, and then you learn that you could
        have
      leaves: loss
    - say: >
        but another man knows what you would not hear, and he is so gentle with you afterward that you can guess all of
        it
      leaves: secret

- aim: get-moved
  broad: get-out
  label: Be moved to another team, hole or place in the file
  winning: I get moved to another team
  cues: moved to, move me, switch teams, another team, different team, away from, different hole, walk behind, not next to, swap places, put me with, puts me in, order of march
  words: bravo, alpha, charlie, reassign, partner, file, column, behind, in front of
  setting: in private, order of march, cannot stand, assigning, pairs
  twists:
    - and the man who gets your old place is hit there within the week, and everyone knows why he was in it
    - and your new neighbors want no part of a man who asks to be moved, and give you every job that they do not like
    - and the new place turns out to be right where the trouble comes
    - say: and from your new place you have a clear view of the old one when it is hit, and of the friend who took it
      leaves: loss
