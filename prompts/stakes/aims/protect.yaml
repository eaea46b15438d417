- aim: take-his-place
  broad: protect
  label: Take his place, or lighten his load
  winning: I take his place
  cues: >
    his place, instead of him, his watch, his shift, his pack, his turn, so he can, doesn't have to, off point, for
    him, not him, keep him off, spare him, give him a break
  words: >
    substitute, swap, cover his, relieve him, shoulder, lighten, spare him the, go for him, in his stead, let him
    sleep, let him rest, sits this one
  setting: exhausted, short, kid, turn, dead on his feet, days left
  twists:
    - and {ward} sets out to prove that {ward} needs no looking after, and volunteers for something far worse
    - say: and the safe spot that leaves {ward.him} in is exactly where the first round lands
      unless: SLEEP, pack, carry, trigger, radio
    - and the squad marks {ward.him} as a man who has to be carried, and treats {ward.him} that way from now on
    - say: and so {ward} never learns how, and the day comes when you are not there to spare {ward.him}
      unless: SLEEP, days left, short
    - but doing two men's work catches up with you, and it is your eyes that close when it matters
    - say: and {ward} is still asleep when it comes, because you were too tired to see it in time
      says: SLEEP, watch, shift
    - say: and so {ward} is walking where you would have been, and that is where the mine is
      says: point & i
    - and the place you thought was the dangerous one stays quiet all night, while the safe one is hit
    - and the others all line up to be spared next, and you have nothing left to give them

- aim: stop-bullying
  broad: protect
  label: Stop them picking on him
  winning: he lays off the new guy
  against: grunt
  cues: >
    lays off him, lays off the, leaves him alone, picking on him, picking on the, stick up for, stand up for, stops
    riding him, hazing, stops hitting him, leave the kid, defend him, MOCK
  words: torment, victim, scapegoat, hazing, protect the kid, off his back, go easy, ease up, pick on someone
  setting: MOCK, bully, new guy, cornered
  twists:
    - but {ward} pays double for it whenever you are not around
    - say: and now {ward} is the man who needed rescuing, and the squad never lets {ward.him} be anything else
      needs: ward-squad
    - say: and nobody goes near {ward.him} at all now, not even to show {ward.him} where not to step
      needs: not-ward-local
    - but the squad still wants someone to pick on, and you have just volunteered
    - say: and {ward} wins a place with the others at last by joining in against you
      needs: not-ward-local

- aim: send-him-home
  broad: protect
  label: Get him out of the field
  winning: he gets sent home
  cues: >
    he gets sent home, he goes home, get him sent, get him out of the field, him to the rear, him off the line, his
    ticket, he gets the seat, he gets the rear, him transferred somewhere safe
  words: evacuated, rotated, reassigned, unfit, out of here, safe job, sole surviving, discharge him, ship him
  setting: cracking, short, last, baby, not fit
  twists:
    - and the gap in the squad is never filled, and another man is hit covering it
    - and {ward} finds out who arranged it, and tells everyone that you called {ward.him} unfit
    - and the replacement is greener still, and is put next to you
    - say: and the safe place {ward} is sent to is rocketed the first week
      unless: home, states, discharge
    - and every other man in the squad wants to know why you did not do it for him
    - but the word on the paperwork that did it will follow {ward.him} into every job {ward} ever asks for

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
    - say: and it buys only six months, and they send him anyway, just as you are coming home
      says: extend, re up, another tour, stay & brother
    - say: and your brother finds out what you did for him, and enlists out of shame
      says: extend, re up, another tour, stay & brother
    - and the family comes to lean on you for everything, just as you are sent somewhere no mail can reach
    - say: but to manage it you have to tell the truth about this place, and your mother hears every word
      says: enlist, join, marines, canada, school, grow up, infantry
    - say: and the family takes it as proof that you are doing fine over here, and starts asking for more
      says: MONEY, farm, rent, house, operation, college & MONEY, allotment, send
    - say: but your family only sees you meddling from ten thousand miles away, and the letters stop
      unless: extend, re up, MONEY, allotment
    - say: and so he is drafted instead, with no say in where they put him
      says: enlist, join, sign, marines, volunteer & brother, cousin, son
    - say: but it costs you the hero he thought you were, and he stops writing
      says: brother & enlist, join, talk, convince, listen, believe
    - say: but your family asks where the money came from, and will not touch it once they guess
      says: MONEY, allotment
    - but it splits the family down the middle, and both halves write to say that it is your doing
    - say: and he goes to Canada instead, and can never come home, and your father says that you did it
      says: brother & not, out of
    - say: and she has nowhere to go but your mother's, and he knows the address
      says: sister & leave, away

- aim: warn
  broad: protect
  label: Warn someone in time
  winning: I warn him in time
  cues: warn, tip off, get word to, heads up, alert, raise the alarm, wake the, let him know
  words: caution, alarm, signal, shout, notify, tell him to, danger, in danger, anonymous, message
  setting: FRAG, overheard, plot, coming, drawing cards
  twists:
    - and the danger never comes, and you are never believed again
    - and the warning is acted on so hard that people who had nothing to do with it are the ones who suffer
    - and the danger just moves to another night, and this time nobody tells you
    - say: and the hunt for whoever talked settles on an innocent man, and you are asked to help deal with him
      when: FRAG, overheard, without, anonymous, note, tip, cards
    - say: and the one you saved wants names, and punishes the whole squad until he gets them
      when: FRAG, OFFICER & FRAG, OFFICER
    - say: and the warning is passed straight on to the enemy, who is ready for you
      says: VILLAGE, LOCAL, her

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
    - and the man you did it for cannot stand to be near you afterward
    - and it costs you the standing that was the only thing protecting the rest of them
    - and everything else that has gone unsolved this year is added to your account

- aim: teach
  broad: protect
  label: Teach him to stay alive
  winning: he learns what I teach him
  cues: >
    teach, learns, train, show him how, the ropes, toughen, listens to my advice, lesson, gets it right, makes a
    marine
  words: instruct, mentor, coach, drill, lesson, skills, habits, survive, pick it up, take in, sinks in
  setting: new, replacement, green, first patrol
  twists:
    - and {other} looks up to you so much that {other} learns all the rest from you too, including what you are ashamed of
    - say: and the first thing {other} reads for {other.himself} is what the others have been kindly leaving out of {other.his} letters
      says: read
      needs: other-squad
    - say: and now that {other} has no need of you, {other} stops coming round, and that hour was the best of your day
      says: READ, guitar, chess, dance, cook, swim
    - say: and {other} gets good enough to be put out in front, where the good ones go
      unless: READ, swim, guitar, chess, dance, cook
    - say: and {other} does exactly what you taught, in the one situation where it is wrong
      unless: READ, guitar, chess, dance, cook
    - say: and {other} is so sure of {other.himself} afterward that {other} stops listening to anyone, even you
      unless: READ, guitar, chess
    - say: and whatever was gentle in {other.him} is gone, and you are the one who took it out
      unless: READ, swim, guitar, chess, dance, cook
    - say: and {other} learns enough to understand what the squad has been saying about {other.him} all along
      says: READ
    - say: and so {other} is the one picked to take the rope across the next river
      says: swim
    - say: and you see that arm again some months later, and it is very accurate
      says: throw, pitch, baseball
      tags: harm-to-children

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
