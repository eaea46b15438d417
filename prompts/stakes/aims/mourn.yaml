- aim: honor-dead
  broad: mourn
  label: Bury or honor the dead
  winning: we bury him properly
  cues: >
    bury, burial, memorial, service, say a few words, grave, proper, eulogy, honor, moment of silence, marker,
    kaddish, toast, cover the, funeral, remember him
  words: >
    rites, ceremony, tribute, salute, respects, dignity, decent burial, cross, headstone, shroud, wake, vigil,
    commemorate, prayer over, read the names
  setting: DEATH, boots, helmet, poncho, left on the trail
  twists:
    - say: and now every man knows just how little will be done for him when it is his turn
      unless: we killed, i killed, i shot, ENEMY, ANIMAL, LOCAL, CHILD, bell, incense
    - say: and it keeps the whole squad standing in one place just long enough for the mortars to find the range
      unless: lets me, bell, incense, candle, alone
      says: bury, service, words, pray, prayer, memorial, grave, funeral, silence, ceremony, burial
    - say: and the other side is watching from the trees, and now they know how long Marines will stand still
      when: ENEMY, theirs, vc
    - say: and the friends of your own dead will not forgive hearing the same words said over the men who killed them
      says: ENEMY, theirs, vc, too & pray, prayer, words, bury, service
    - say: and it makes it real at last for men who had been getting by on not believing it, and they go to pieces
      unless: we killed, i killed, i shot, ENEMY, bell, incense
    - say: and when the moment comes to say something, it turns out that nobody knew the first thing about the dead
      says: service, words, eulogy, memorial, toast, remember
    - say: and you do it so well that it becomes your job, and the men start telling you what they want said for them
      unless: we killed, i killed, i shot, bell, incense
    - say: and battalion orders the graves opened again the next day for the count, and gives the job to you
      says: bury, grave, burial & enemy, they, theirs, ENEMY, LOCAL, girl, boy, CHILD
      tags: gore
    - and it lets everyone walk away feeling better, so the next death comes easier
    - say: and from then on nobody can pass it without counting how much room is left
      says: name & wall, bunker, helmet, board, tree
    - say: and the men weep for the dog as they never have for a man, and are ashamed, and take it out on you
      says: ANIMAL
    - say: and the reminder is in front of everyone every day, until the men who loved him best beg you to take it away
      says: bunk, boots, helmet, empty, place, PHOTO

- aim: recover-body
  broad: mourn
  label: Bring the body back
  winning: we bring his body back
  cues: >
    body, bring him home, recover, remains, dog tags, carry the body, carry him out, not leave his body, retrieve
  words: corpse, dead, fallen, body bag, poncho, left behind, bring back, pieces, casket
  setting: DEATH, lying, left, since yesterday
  twists:
    - say: and the enemy knew that you would come, and it costs a living man to fetch a dead one
      unless: CHOPPER, first
    - say: and you see what was done, and that it was not quick, and you are the one the family will ask
      tags: gore
    - and that puts an end to the hope that the family could have lived on
    - say: but the weight slows the squad so badly that the men start to hate a friend they loved
      says: carry, bring, haul, drag, home, back
    - and the wound is in the back, and it was made by one of your own rifles
    - say: and the body has been wired to a grenade, for whoever cared enough to come
      unless: carry
    - say: and at the landing zone the body is taken from you and thrown on the pile like a sandbag
      says: carry, all the way, lz
    - say: and the place on the helicopter was needed for a wounded man, who waits too long for the next one
      says: CHOPPER

- aim: write-family
  broad: mourn
  label: Write to a dead man's family
  winning: I write the letter to his mother
  against: gm
  cues: >
    his mother, his wife, his widow, his parents, his family, his folks, condolence, his effects, his things, next of
    kin, letter to his, send his
  words: >
    bereaved, sympathy, belongings, personal effects, mail it, notify, how he died, his sister, his son, his fiancee
  setting: DEATH, effects, pack, blank, LETTER
  twists:
    - and the family writes back, every week, with questions you cannot answer truthfully
    - and it reaches them before the official telegram does
    - say: but it does not match what the Corps told them, and they take it to their congressman with your name
      says: write, letter, tell, truth, say, words
    - and they take you to their hearts in his place, and never guess your part in how he died
    - and you do it so well that every such letter is yours from now on
    - and the family is so grateful that they ask you to visit when you get home, and to tell them everything

- aim: let-go
  broad: mourn
  label: Grieve, and let go
  winning: I finally let him go
  against: gm
  cues: >
    GRIEF, let go, let him go, let her go, move on, say goodbye, look back, make peace with, lay it down, forgive
    myself, stop blaming myself, closure, put it behind, leave it behind, her picture
  words: >
    release, farewell, heal, acceptance, grief, guilt, burden, at peace, ghost, stop carrying, put down, lay to rest,
    weight
  setting: grave, leaving, for good, anniversary, DEATH, pulling out
  twists:
    - and the grief was all that was holding you up, and without it you do not much care about anything
    - say: and it works so well that within a week you cannot remember the face at all
      when: DEATH, him, her, he, GRIEF, PHOTO
    - and the others, who are not ready, take it as proof that you never cared
    - say: but once it starts it will not stop, and it is still going when the squad needs you
      says: cry, grieve, weep, mourn, tears, feel
    - and that makes room for all the others you had not started on yet
    - say: and what you leave is picked up by the enemy, and turns up on a leaflet with your name
      says: leave & PHOTO, LETTER, KEEPSAKE, tags
    - say: and the moment it is gone you want it back, and the squad has already moved on
      says: throw, burn, leave, bury

- aim: be-forgiven
  broad: mourn
  label: Be forgiven
  winning: he forgives me
  cues: >
    forgives me, forgive me, accepts my apology, stops blaming me, doesn't blame me, doesn't hate me, i apologize,
    absolution, not hold it against, i say sorry
  words: forgiveness, absolve, pardon, mercy, no hard feelings, blame me, hates me, resent, apology accepted
  setting: blame, fault, hospital, since, dead man
  twists:
    - and with nobody else blaming you, you have to do it all yourself, and you are much better at it
    - but only for the part {other} knows about, and now you can never tell {other.him} the rest
    - but the blame has to go somewhere, and it moves to a man who deserves it even less
    - say: and it is done so generously that you can never refuse {other.him} anything again
      needs: other-acts
    - and you are trusted with the very same job again, and you know that you are no better at it
    - say: and {other} says it so quickly, and so kindly, that you know {other} does not believe it
      says: tell, say
      needs: other-acts
    - say: and {other} takes the blame on {other.himself} instead, and you watch what it does to {other.him}
      says: fault, blame
      needs: other-acts, other-squad

- aim: confess
  broad: mourn
  label: Confess it
  winning: I tell him what I did
  cues: >
    i confess, i admit, i tell him what i did, come clean, off my chest, own up, i tell the truth, it was me, turn
    myself in, i tell them
  words: unburden, disclose, reveal, guilty, truth, admit, tell someone, say it
  setting: guilt, chaplain, secret, nobody knows
  twists:
    - and you feel lighter only because {other} has to carry it now, and you watch what it does to {other.him}
    - and it is waved off as nothing, so the worst thing in your life does not even count
    - but you cannot tell your part without telling another man's, and he is the one who pays
    - and it is passed on, with the best intentions, to the one person you most needed not to know
    - and in return you are told something far worse, and now you are bound to keep it
    - and saying it out loud makes it real, and now you cannot get through an hour without it

- aim: make-right
  broad: mourn
  label: Pay for it, or put it right
  winning: I make it right
  cues: >
    make it right, make amends, pay for the, pay the family, compensate, put the money back, put it back, give it
    back, return the, repay, replace the, restitution, make it up to, solatium
  words: >
    atone, redeem, amends, reparation, restore, undo, make good, owe them, compensation, apologize to the family
  setting: regrets, guilt, killed, widow, robbed, ashamed
  twists:
    - and everyone treats the matter as closed, and you are the only one who knows that it is not
    - and doing it shows everyone that you were responsible, which until now they had only guessed
    - say: but another man has already been blamed for it, and now it looks as if he lost his nerve
      says: back, return
    - say: and it sets a price, and the squad is less careful now that it knows how low the price is
      says: pay, MONEY, compensation, buy
      unless: back, return
    - say: and taking it from an American marks the family as collaborators
      when: LOCAL, family, VILLAGE, mother
      tags: harm-to-civilians
    - say: and the family takes it, and bows, and you see that they were simply afraid to refuse
      says: accept, take & MONEY, compensation
    - say: and by the weekend other parents have come to the gate, to ask what theirs were worth
      says: MONEY, compensation & son, daughter, child, boy, girl
      unless: back
    - and it is accepted so coldly that you understand you have only bought the right never to mention it
    - and once you have put one thing right you can see the whole list, and there is no end to it

- aim: own-up
  broad: mourn
  label: Take on what is mine to carry
  winning: I accept that the child is mine
  against: gm
  cues: >
    baby is mine, child is mine, my child, my kid, responsibility, do right by, claim the, acknowledge, be a father,
    marry her, pregnant, my name, support
  words: paternity, fatherhood, son, daughter, adopt, guardian, duty to, provide for
  setting: newborn, pregnant, baby, photograph
  twists:
    - and now you have someone to stay alive for, and the squad notices you hanging back
    - and the only way to pay for a family is the bonus for six more months out here
    - but by the time your word arrives, another man has said it first, and in person
    - and they build their whole future on it, and on your coming home the man you were

- aim: keep-promise
  broad: mourn
  label: Keep a promise
  winning: I keep my promise
  cues: promise, my word, swore, vow, last wish, what he asked, oath, like i said i would, dying wish
  words: pledge, pact, honor it, swear, sworn, deliver, fulfill, make good on
  setting: promised, swore, last request
  twists:
    - and that promise was the only thing keeping you going, and now it is done
    - but keeping that promise means breaking another, to someone who is still alive to feel it
    - say: and it turns out to be the last thing the family wanted
      when: DEATH, KIN, widow
    - and the others see what a promise is worth here, and each of them comes to ask for one
    - say: and {other} holds to it to the letter, on a day when you would give anything to release {other.him}
      needs: other-acts

- aim: find-god
  broad: mourn
  label: Pray, and be answered
  winning: I can pray again
  against: gm
  cues: i pray, god, absolution, a sign, my prayer, communion, absolves, my soul, blessing, FAITH
  words: heaven, hell, damned, grace, salvation, divine, lord, christ, redemption, sacrament, rosary, answers
  setting: FAITH, chapel, rosary
  twists:
    - and you come away so sure of being watched over that you stop watching where you step
    - say: "and the message is perfectly clear: you must not fire your rifle again, and the patrol leaves at dawn"
      says: sign, answer, hear, god, speak
    - say: and the comfort comes so cheaply, for what you did, that you stop believing it is worth anything
      says: forgive, absolution, absolve, confess, sin, communion
    - and the others start bringing you their prayers, and hold you to account for the results
    - say: and your prayer was that it should be someone else, and it is
      says: answer, hears, deal
    - and with your faith back you can no longer tell yourself that nobody saw what you did
    - and you are so much at peace that the others decide you have given up, and will not walk near you

- aim: atone
  broad: mourn
  label: Mourn someone we killed
  winning: I get to pay my respects to the man I killed
  cues: >
    i killed, we killed, i shot, we shot, their dead, incense, ring the bell, light a candle, his name, kneel, for the
    people
  words: atone, penance, victim, respects, offering, altar, grave, mourn, pagoda, monk, funeral, family, remorse
  setting: pagoda, monk, altar, grave, shot, killed, funeral
  twists:
    - and once the dead have names and families you cannot raise your rifle, and tomorrow someone needs you to
    - and the village learns from it, for the first time, exactly which Marine it was
    - and you feel so much better afterward that it will be easier next time
    - and the squad takes it as an accusation, since they were all there too
    - and you are asked, very gently, how many, and you find that you do not know
