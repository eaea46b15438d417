- aim: take-his-place
  broad: protect
  label: Take his place, or lighten his load
  winning: I take his place
  cues: >
    his place, instead of him, his watch, his shift, his pack, his turn, so he can, for him, not him, spare him, give
    him a break, take me instead, me instead, his load, carry his, i do the
  words: >
    substitute, swap, cover his, relieve him, shoulder, lighten, spare him the, go for him, in his stead, let him sleep,
    let him rest, sits this one
  setting: exhausted, short, kid, turn, dead on his feet, days left
  twists:
    - say: and now the antenna is over your head, and every sniper in the valley is looking for it
      says: carry, take, hump & radio
      needs: you-act
    - say: and {ward} is still asleep when they come through the wire, because you were too tired to see them
      says: sleep, watch, watches, shift & he, his, him
      when: watch, watches, shift, guard
    - say: and so {ward} is walking where you would have been, and that is where the mine is
      says: point & i
    - say: and because {ward} seems to be managing, {ward} is kept in the field, when dropping would have got {ward.him}
        flown out
      says: carry, carries, hump, take & load, pack, radio, ammo, gear, base plate
    - say: but you are so worn out by the double load that you miss the wire at your feet
      says: carry, carries, hump, take & load, pack, radio, ammo, gear, base plate
    - say: but they make {ward.him} watch, and they have learned exactly how to hurt you both
      when: guards, cage, captors, interrogator, cell
      tags: torture
    - say: but {ward} has to watch you do it, and takes it on {ward.his} own conscience just the same
      says: shoot, shooting, trigger, kill, finish
      tags: fragging
    - and {ward} sets out to prove that {ward} needs no looking after, and volunteers for something far worse
    - but doing two men's share catches up with you, and it is your eyes that close when it matters
    - say: and the squad marks {ward.him} as a man who has to be carried, and stops covering {ward.him}
      needs: not-ward-many
    - say: and the job you took turns out to be the quiet one, and the mortars come down where you left {ward.him}
      unless: SLEEP, pack, carry, load, trigger, radio, shooting
    - say: and so {ward} never learns how, and the day comes when you are not there to spare {ward.him}
      unless: SLEEP, days left, short
    - and the others all line up to be spared next, and you have nothing left to give them
    - say: and the double load uses you up, so that it is you who has to be carried when the shooting starts
      says: carry, hump, take & pack, load, ammo, gear, radio, gun
      needs: you-act
    - say: and one by one the men you stayed for go home, and you serve the rest among strangers
      says: extend, extension, re up, reenlist, sign on, another tour, more months

- aim: keep-safe
  broad: protect
  label: Keep him out of danger
  winning: he stays off point
  cues: >
    off point, keep him off, stays behind, stays back, doesn't have to, keep him safe, look after him, out of it, first
    week, last week, my men, my squad doesn't, not sent
  words: safe, spare, excused, sits out, middle of the column, protect, watch over, keep an eye, break, rest
  setting: short, days left, replacement, new, youngest, baby, turn
  twists:
    - say: but the man who gets home is in one piece only on the outside, and his wife writes to ask what you did to him
      says: freedom bird, rotate, rotates, gets home, makes it home, his tour, his flight
    - say: and whoever goes instead is killed, and everyone knows whose turn it was
      says: point, patrol, not go, not have to go, sent, stay behind, stay back, tunnel, ambush, lp, listening post,
        sits
    - say: and the squad marks {ward.him} as your pet, and nobody else looks out for {ward.him} again
      needs: not-ward-many
    - but the danger only passes to men less able to survive it, and their friends know who arranged that
    - and every other man starts asking what his own life is worth to you
    - say: and the safe spot that leaves {ward.him} in is exactly where the first round lands
      unless: make it, survive, through, together
    - say: but you are so busy watching over {ward.him} that another man is killed by a wire you should have seen
      needs: not-ward-many
      leaves: loss
    - say: and {ward} learns nothing about staying alive, and the day comes when you are not there
      unless: days left, short, last
      needs: not-ward-many
    - say: and battalion decides that your men are nicely rested, and saves them for something worse
      needs: ward-many

- aim: stop-bullying
  broad: protect
  label: Stand up for him
  winning: he lays off the new guy
  against: grunt
  cues: >
    lays off him, lays off the, leaves him alone, picking on him, picking on the, stick up for, stand up for, stops
    riding him, hazing, stops hitting him, leave the kid, defend him, MOCK, back off, leaves him be, leaves alone
  words: torment, victim, scapegoat, hazing, protect the kid, off his back, go easy, ease up, pick on someone
  setting: MOCK, bully, new guy, cornered
  twists:
    - say: and {opponent} keeps to the letter of it, and gets at them through the duty roster instead
      says: my people, my men, my guys, my team, my boys
    - say: but you have made an enemy who has nothing else to do now, and knows where you sleep
      needs: grunt-opposes
      leaves: threat
    - say: but {ward} pays double for it whenever you are not around
      unless: PRESS
    - say: and now {ward} is the man who needed rescuing, and the squad never lets {ward.him} be anything else
      needs: not-ward-local, not-ward-home, not-ward-animal
    - say: but now you are the one they have it in for, and they are the men who watch your back
      tags: fragging
    - say: and the story that runs instead is about the Marine who threatened the press, with your name in it
      says: PRESS
    - say: but it all lands on you instead, and {ward} is so relieved that {ward} joins in
      needs: not-ward-local, not-ward-home, not-ward-animal
      unless: PRESS
    - say: and nobody goes near {ward.him} at all now, not even to show {ward.him} where not to step
      needs: not-ward-local, not-ward-home, not-ward-animal
    - say: but all that ill will only moves on to someone weaker, who has nobody to speak for him
      tags: harm-to-civilians, harm-to-children

- aim: off-the-hook
  broad: protect
  label: Get him out of trouble
  winning: he does not get written up
  cues: >
    write him up, written up, not charged, drop the charges, the brig, his stripe, not busted, not punished, second
    chance, let him off, lets him off, court martial, mps don't
  words: charges, punishment, lenient, pardon, plead, speak for, vouch, arrest, demoted, busted, office hours
  setting: LAW, asleep on watch, awol, swung, mouthed off, caught
  twists:
    - say: and so {ward} stays on the line, when a month in the brig would have kept {ward.him} alive
      needs: ward-squad
    - and having got away with it once, {ward} does it again, and this time it gets a man killed
    - but somebody has to be made an example of, and it is a man who did far less
    - say: but you have had to vouch for {ward.him}, and the next thing {ward} does goes on your record
      needs: not-ward-rank
    - and the punishment is handed out unofficially instead, as every dirty and dangerous job there is

- aim: send-him-home
  broad: protect
  label: Get him out of the field
  winning: he gets sent home
  cues: >
    he gets sent home, he goes home, get him sent, get him out of the field, him to the rear, him off the line, his
    ticket, he gets the seat, he gets the rear, him transferred somewhere safe, him a job, job in the rear for
  words: >
    evacuated, rotated, reassigned, unfit, out of here, safe job, sole surviving, discharge him, ship him, japan,
    hospital ship, gets sent
  setting: cracking, short, last, baby, not fit
  twists:
    - and the gap in the squad is never filled, and another man is hit covering it
    - say: and the safe place {ward} is sent to is rocketed the first week
      unless: home, states, discharge, stateside
    - and {ward} finds out who arranged it, and tells everyone that you called {ward.him} unfit
    - but the word on the paperwork that did it will follow {ward.him} into every job {ward} ever asks for
    - and the replacement is greener still, and is put next to you
    - and every other man in the squad wants to know why you did not do it for him

- aim: protect-family
  broad: protect
  label: Look after my family from here
  winning: my brother does not enlist
  against: gm
  cues: >
    KIN, enlist, send money home, stays in school, the farm, draft, allotment, mortgage, little brother, kid brother,
    canada
  words: >
    sibling, college, tuition, rent, bills, provide, support, recruiter, deferment, back home, look after, insurance
  setting: KIN, LETTER, tape, recruiter
  twists:
    - say: but the money has to come from somewhere, and the men you borrowed from want it back in favors
      says: job, evicted, rent, bills, operation, tuition, mortgage
    - say: and it buys only six months, and they send him anyway, just as you are coming home
      says: extend, re up, another tour, stay & brother
      unless: school, college, out of
    - say: and your brother finds out what you did for him, and enlists out of shame
      says: extend, re up, another tour & brother
    - say: and so he is drafted instead, with no say in where they put him
      says: enlist, join, sign, marines, volunteer, enlistment & brother, cousin, son
    - say: but it costs you the hero he thought you were, and he stops writing
      says: brother & enlist, join, talk, convince, listen, believe, enlistment
    - say: and he can never come home, and your father says that you did it
      says: canada, sweden
    - say: but your family asks where the money came from, and will not touch it once they guess
      says: MONEY, allotment
    - say: and the family takes it as proof that you are doing fine over here, and starts asking for more
      says: MONEY, farm, rent, house, operation, college & MONEY, allotment, send
    - say: but only until you are back in Vietnam, and then she pays for what you did
      says: sister, mother, mom, mama & hit, beat, hurt, touch, hand
    - say: and she has nowhere to go but your mother's, and he knows the address
      says: sister & leave, away
    - and the family comes to lean on you for everything, just as you are sent somewhere no mail can reach
    - say: but to manage it you let them see what the war has made of you, and now they are afraid to have you home
      unless: MONEY, allotment
    - but it splits the family down the middle, and both halves write to say that it is your doing
    - say: but your mind is so much on home that you miss something on the trail, and another family gets the telegram
      tags: bereavement

- aim: warn
  broad: protect
  label: Warn someone in time
  winning: I warn him in time
  cues: warn, tip off, get word to, heads up, alert, raise the alarm, wake the, let him know
  words: caution, alarm, signal, shout, notify, tell him to, danger, in danger, anonymous, message
  setting: FRAG, overheard, plot, coming, drawing cards
  twists:
    - say: and the hunt for whoever talked settles on an innocent man, and you are asked to help deal with him
      when: FRAG, overheard, anonymous, drawing cards, planning, grenade is coming
      tags: fragging
    - say: and another man takes the empty bunk, and nobody thought to warn him
      says: bunk, cot, sleep, tent & OFFICER, he
      tags: fragging
    - say: and the one you saved wants names, and punishes the whole squad until he gets them
      when: FRAG, grenade, planning, cards & OFFICER
      tags: fragging
    - say: and the warning is passed straight on to the enemy, who is ready for you
      says: VILLAGE, LOCAL, her, she, family
      tags: harm-to-civilians
    - but now the danger comes another day, from another direction, and you hear nothing about it beforehand
    - say: but the warning could only have come from you, and the people whose plan it spoiled know where you sleep
      tags: fragging
      leaves: threat
    - say: and the warning is acted on so hard that people who had nothing to do with it are the ones who suffer
      tags: harm-to-civilians, harm-to-children
    - and because of the warning nothing happens, so you are taken for a fool, and the next one is ignored

- aim: take-blame
  broad: protect
  label: Take the blame for him
  winning: I take the blame
  cues: >
    i take the blame, i take the fall, i take the rap, blame me, on me, punish me, say it was me, my responsibility, i
    take the heat, i take the punishment
  words: sacrifice, answer for, own it, my fault, my name, instead of him, in his place, shoulder the blame
  setting: charges, who did, captain wants
  twists:
    - and so nothing is learned, and it happens again while you are not there to cover it
    - and you are so convincing that even your friends believe it, and treat you accordingly
    - and it costs you the standing that was the only thing protecting the rest of them
    - and the man you did it for cannot stand to be near you afterward
    - and everything else that has gone unsolved this year is added to your account

- aim: teach
  broad: protect
  label: Teach him to stay alive
  winning: he learns what I teach him
  cues: >
    teach, learns, train, show him how, the ropes, toughen, listens to my advice, lesson, gets it right, makes a marine,
    learns to, learns how, fng learns
  words: instruct, mentor, coach, drill, lesson, skills, habits, survive, pick it up, take in, sinks in
  setting: new, replacement, green, first patrol
  twists:
    - say: and the first thing {other} reads for {other.himself} is what the others have been kindly leaving out of
        {other.his} letters
      says: read
      needs: other-squad
      unless: map, compass, trail
    - say: and {other} learns enough to understand what the squad has been saying about {other.him} all along
      says: english, vietnamese, language, words
      needs: other-local
      tags: racism
    - say: and speaking like an American is all the evidence the Viet Cong need against {other.him}
      says: english
      needs: other-local
      tags: harm-to-civilians
    - say: and now that {other} has no need of you, {other} stops coming round, and that hour was the best of your day
      says: READ, guitar, chess, dance, cook, swim
      unless: map, compass, trail
    - say: and so {other} is the one picked to take the rope across the next river
      says: swim
      tags: confinement
    - say: and you see that arm again some months later, and it is very accurate
      says: throw, pitch, baseball
      needs: other-local
      tags: harm-to-children
    - say: and the best of your pupils takes it all over to the other side
      says: militia, arvn, villagers, popular forces
    - say: and {other} gets good enough to be put out in front, where the good ones go
      unless: READ, swim, guitar, chess, dance, cook, baseball
    - say: and {other} is so sure of {other.himself} afterward that {other} stops listening to anyone, even you
      unless: READ, guitar, chess
    - say: and {other} does exactly what you taught, in the one situation where it is wrong
      unless: READ, guitar, chess, dance, cook, baseball
    - and {other} looks up to you so much that {other} learns all the rest from you too, including what you are ashamed
      of
    - say: and whatever was gentle in {other.him} is gone, and you are the one who took it out
      unless: READ, swim, guitar, chess, dance, cook, baseball
    - and you are so good a teacher that every replacement is sent to you, and you have to learn all their names

- aim: keep-home
  broad: protect
  label: Keep what is waiting for me at home
  winning: the farm is still there when I get back
  against: gm
  cues: >
    sell the farm, the farm, my job, my car, my room, the house, the ranch, the shop, scholarship, my place, sell my,
    hold my, when i get back, my horse
  words: land, mortgage, business, college, team, bank, lease, store, garage, sold, inherit
  setting: offer, bank, neighbor, selling, letter says
  twists:
    - and now that you have something to go back to, you start hanging back, and the squad notices
    - and keeping it for you is wearing out the people you love, and every letter shows it a little more
    - and so it will all be there, exactly as it was, for a man who can no longer stand the thought of it
    - say: and the one good offer there will ever be goes by, and the debts keep growing in your name
      says: sell, farm, ranch, house, bank
    - but it is promised only until the fall, and then your tour is extended

- aim: spare-pain
  broad: protect
  label: Spare him a sight, or bad news
  winning: he never has to see it
  cues: >
    doesn't have to see, doesn't have to look, doesn't have to watch, doesn't have to know, doesn't see the, spare him
    the sight, keep the letter from, stay innocent, not have to identify
  words: sight, bodies, news, innocent, shield, look away, cover his eyes, turn him around
  setting: bodies, remains, dear john, massacre, napalm, bad news
  twists:
    - say: and {ward} works out afterward how long you knew, and that you looked {ward.him} in the eye all that day
      says: after, until, later, not before
    - say: and {ward} spends the whole patrol talking happily about her, to you
      says: dear john, her letter, girl, wife, fiancee & letter, dear john, news
    - say: and what {ward} imagines instead is worse, and there is no correcting it
      says: see, look, watch, sight, identify
    - say: but the truth comes later from a stranger, and your part in hiding it is what {ward} cannot get past
      unless: never, not, nobody
    - say: and so {ward} goes on talking as if all were well, mostly to you, and you have to keep answering
      says: know, learn, hear, find out, news, letter, think, believe
    - but that leaves you to face it alone, and it is you who stops sleeping
    - say: and so the next horror comes with no preparation at all, on a day when you are not there to stand in the way
      unless: HOME
      says: see, look, watch, sight
    - and everyone else who knows has to keep up the act, and one of them wants paying for it
    - but everyone goes so quiet and so kind that it is plain something terrible is being kept back
