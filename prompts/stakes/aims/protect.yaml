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
    - say: and so {ward} is walking where you would have been, and that is where the mine is
      says: point & i
    - say: but they make {ward.him} watch, and they have learned exactly how to hurt you both
      when: guards, cage, captors, interrogator, cell
      tags: torture
    - say: and the man you spared has to watch what it does to you, and can never again stand to be anywhere near you
      leaves: debt
    - say: >
        and the man you spared is so ashamed that he takes the next bad job without telling you, and it is a far worse
        one
      leaves: threat
    - say: >
        and you come through without a scratch, and the only round that lands all day lands where you left him to be
        safe
      leaves: loss
    - say: >
        and somewhere in the worst of it you catch yourself wishing it were him after all, and he can tell when he
        thanks you
      leaves: secret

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
    - say: and the squad marks {ward.him} as your pet, and nobody else looks out for {ward.him} again
      needs: not-ward-many
    - but the danger only passes to men less able to survive it, and their friends know who arranged that
    - say: but you are so busy watching over {ward.him} that another man is killed by a wire you should have seen
      needs: not-ward-many
      leaves: loss
    - say: and {ward} learns nothing about staying alive, and the day comes when you are not there
      unless: days left, short, last
      needs: not-ward-many
    - say: and the one you protected never learns to look out for himself, and your tour ends months before his does
      leaves: threat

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
    - say: but you have made an enemy who has nothing else to do now, and knows where you sleep
      needs: grunt-opposes
      leaves: threat
    - say: and now {ward} is the man who needed rescuing, and the squad never lets {ward.him} be anything else
      needs: not-ward-local, not-ward-home, not-ward-animal
    - say: but now you are the one they have it in for, and they are the men who watch your back
      tags: fragging
    - say: but it all lands on you instead, and {ward} is so relieved that {ward} joins in
      needs: not-ward-local, not-ward-home, not-ward-animal
      unless: PRESS
    - say: but all that ill will only moves on to someone weaker, who has nobody to speak for him
      tags: harm-to-civilians, harm-to-children
    - say: >
        and {ward} is left alone so thoroughly that nobody eats with {ward.him}, wakes {ward.him}, or tells {ward.him}
        where the mines are
      leaves: threat
    - say: >
        but being rescued shames {ward.him} worse than anything that was done to {ward.him}, and it is you {ward} never
        forgives
      leaves: grudge
    - and {ward}, safe behind you at last, finds somebody weaker and starts doing the very same things
    - say: but {opponent} only moves on to a quieter man, who has seen what comes of a fuss and never tells you
      leaves: secret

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
    - but it uses up all the pull you had, and the next man you speak up for, who needs it more, gets no hearing
    - say: >
        but somebody who wanted a head for it feels cheated, and starts building a worse charge, carefully enough to
        make it stick
      leaves: grudge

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
    - and every other man in the squad wants to know why you did not do it for him
    - say: >
        and the squad is hit the week after, and the man you got out keeps writing to ask who was standing in his place
      leaves: loss
    - and only afterward do you find out that having someone to get out alive was all that was holding you together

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
    - say: and the family takes it as proof that you are doing fine over here, and starts asking for more
      says: MONEY, farm, rent, house, operation, college & MONEY, allotment, send
    - say: and she has nowhere to go but your mother's, and he knows the address
      says: sister & leave, away
    - and the family comes to lean on you for everything, just as you are sent somewhere no mail can reach
    - say: but your mind is so much on home that you miss something on the trail, and another family gets the telegram
      tags: bereavement
    - say: >
        and with that settled the letters from home get shorter, and you see that it was the last thing your family
        needed you for
      leaves: loss

- aim: warn
  broad: protect
  label: Warn someone in time
  winning: I warn him in time
  cues: warn, tip off, get word to, heads up, alert, raise the alarm, wake the, let him know
  words: caution, alarm, signal, shout, notify, tell him to, danger, in danger, anonymous, message
  setting: FRAG, overheard, plot, coming, drawing cards
  twists:
    - say: and the warning is passed straight on to the enemy, who is ready for you
      says: VILLAGE, LOCAL, her, she, family
      tags: harm-to-civilians
    - say: and the warning is acted on so hard that people who had nothing to do with it are the ones who suffer
      tags: harm-to-civilians, harm-to-children
    - and because of the warning nothing happens, so you are taken for a fool, and the next one is ignored
    - say: >
        and the harm you headed off falls instead on someone you never thought to warn, who would have been safe if you
        had kept quiet
      leaves: loss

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
    - say: and you have to stick to the story so long and so well that you begin to remember it that way yourself
      leaves: secret
    - say: >
        and the story reaches home just as you told it, and you cannot set your own father straight without undoing it
        all
      leaves: secret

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
    - say: and {other} gets good enough to be put out in front, where the good ones go
      unless: READ, swim, guitar, chess, dance, cook, baseball
    - say: and {other} is so sure of {other.himself} afterward that {other} stops listening to anyone, even you
      unless: READ, guitar, chess
    - say: and {other} does exactly what you taught, in the one situation where it is wrong
      unless: READ, guitar, chess, dance, cook, baseball
    - and {other} looks up to you so much that {other} learns all the rest from you too, including what you are ashamed
      of
    - and you are so good a teacher that every replacement is sent to you, and you have to learn all their names
    - but you get so used to watching whether the lesson has stuck that you miss the wire at your own feet
    - say: and {other} goes on learning, and in a month there is nothing left of the boy you were trying to save
      leaves: loss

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
    - say: >
        but your family quietly gives up something of their own to make it happen, and you find out when it cannot be
        got back
      leaves: debt
    - say: and after all the trouble taken to keep it waiting, you can never admit that the man who wanted it is gone
      leaves: secret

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
    - say: and what {ward} imagines instead is worse, and there is no correcting it
      says: see, look, watch, sight, identify
    - but that leaves you to face it alone, and it is you who stops sleeping
    - say: and so the next horror comes with no preparation at all, on a day when you are not there to stand in the way
      unless: HOME
      says: see, look, watch, sight
    - say: >
        and it stays with you instead, every detail, and the one person you could have told is the one who must never
        know
      leaves: secret
    - say: but {other} sees your face instead, and asks you every night what was there, guessing worse each time
      leaves: secret
