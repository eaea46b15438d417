- aim: honor-dead
  broad: mourn
  label: Bury or honor the dead
  winning: we bury him properly
  cues: >
    bury, burial, memorial, service, say a few words, grave, proper, eulogy, honor, moment of silence, marker,
    kaddish, toast, cover the, funeral, drink to, wash the body, shiva, last time
  words: >
    rites, ceremony, tribute, salute, respects, dignity, decent burial, cross, headstone, shroud, wake, vigil,
    commemorate, prayer over, read the names
  setting: DEATH, boots, helmet, poncho, left on the trail
  tags: gore
  twists:
    - say: but it makes the death real at last, and the men who had been getting by on not thinking about it go to pieces
      unless: we killed, i killed, i shot, ENEMY, bell, incense, my mother, my father, my dad, my mom, LOCAL
    - and you do it so well that it becomes your job, and the men start telling you what they want done for them
    - say: and now that you know it you say it in your sleep, every night, where the whole squad can hear
      says: learn, find out, ask & name
    - say: and it is so kind, and so far from the truth, that the men wonder what lies you will tell over them
      says: something good, something nice, good words, kind words, speak well
    - say: and the VC take note of whose funeral the Americans came to, and visit the family that night
      says: funeral, wake, burial & come, attend, go, let, stand
      when: LOCAL, VILLAGE, interpreter
      tags: harm-to-civilians, bereavement
    - say: and it keeps the whole squad standing in one place just long enough for the mortars to find the range
      says: bury, service, grave, silence, ceremony, burial, memorial
      unless: lets me, let us, bell, incense, candle, alone, HOME, arlington
      tags: gore
    - say: and the friends of your own dead will not forgive seeing the same done for the men who killed them
      says: ENEMY, theirs, their dead
      tags: gore
      leaves: grudge
    - say: and when the moment comes, it is plain to everyone that you hardly knew the first thing about the man
      says: few words, eulogy, speech, say something
    - say: and battalion orders the graves opened again the next day for the count, and gives the job to you
      says: bury, grave, burial & ENEMY, theirs, their dead
      tags: gore
    - say: and the men weep for an animal as they never have for a man, and are ashamed, and take it out on you
      says: ANIMAL
      tags: harm-to-animals
    - say: and you find the wound that nobody was meant to see, in the back, from one of your own rifles
      says: wash, clean, dress & body, face, he
      tags: fragging, gore
    - say: and from then on nobody can bear to hear it, and it is on every radio in Vietnam
      says: play, sing & song, record, tape, tune
    - say: but the drink loosens tongues, and somebody finally says out loud whose fault it was
      says: drink, toast, beer, whiskey, bottle, wake
    - say: and the marker tells the enemy exactly where to dig
      says: marker, cross, mark the grave, headstone
      unless: ENEMY, LOCAL, CHILD, ANIMAL
      tags: gore
    - and now every man knows just how little will be done for him when it is his turn

- aim: keep-memory
  broad: mourn
  label: Keep a dead man's name, place or memory
  winning: nobody forgets him
  cues: >
    remember him, remember every, their names, his name goes, name the hill, name it after, his bunk, tattoo, not
    forget, nobody forgets, keep his, his place, stays empty
  words: memory, remember, forget, carve, engrave, paint, reminder, in his honor, wear his, named, bunk, empty
  setting: DEATH, replacement, empty, dead man
  twists:
    - but the reminder is there every hour of the day, and the men who were closest to the dead beg you to let it go
    - and you give so much of yourself to the dead that a living man who needs you goes unnoticed
    - but what stays with you is only how it ended, and that crowds out everything that came before
    - say: and in the morning somebody has drunk it, and the hunt for who nearly tears the squad apart
      says: leave, pour, set, save & beer, whiskey, drink, bottle
    - say: and by the end of the month there is another name to add, and everyone looks at how much room you left
      says: name & wall, bunker, helmet, board, tree, tattoo, carve, arm, paint, lighter
    - say: and the new man sleeps on the floor beside it, and learns that he will never count for as much as a dead one
      says: bunk, cot, rack, bed
    - say: and within a week the place is given up, and the name comes to mean something done for nothing
      says: name, call & hill, firebase, bridge, outpost, lz, ridge
    - say: and you catch yourself trying out the living men's names, to hear how they will sound on the list
      says: remember, recite, say, read & names, every, all
    - say: and the men take it for bad luck, and will not walk near you while you have it
      says: wear, carry, keep & tags, boots, hat, jacket, watch, glasses, helmet, lighter

- aim: recover-body
  broad: mourn
  label: Bring the body back
  winning: we bring his body back
  cues: >
    body, bring him home, recover, remains, dog tags, carry the body, carry him out, not leave his body, retrieve
  words: corpse, dead, fallen, body bag, poncho, left behind, bring back, pieces, casket
  setting: DEATH, lying, left, since yesterday
  tags: gore
  twists:
    - say: but it costs a living man to fetch a dead one, and you are the one who insisted
      unless: CHOPPER
    - say: and you get a close look, and see that it was not quick, and you are the one the family will ask
      tags: gore, bereavement
    - say: but every man gets a good look at what is left, and after that nobody will go first down a trail
      tags: gore
    - say: but the weight slows the squad so badly that the men start to curse a friend they loved
      says: carry, haul, drag, hump
      unless: CHOPPER
    - say: and at the landing zone the body is taken from you and thrown on the pile like a sandbag
      says: carry, all the way, lz
    - say: and the place on the helicopter was needed for a wounded man, who waits too long for the next one
      says: CHOPPER
    - say: but the body has been wired to a grenade, for whoever cared enough to come
      when: since, overnight, yesterday, go back, days, all night
      unless: carry
    - say: and there is no hiding now that the wound is in the back, and was made by one of your own rifles
      tags: fragging
    - say: and that puts an end to the hope that the family could have lived on
      tags: bereavement

- aim: write-family
  broad: mourn
  label: Write to a dead man's family, visit them, or send his things
  winning: I write the letter to his mother
  against: gm
  cues: >
    his mother, his wife, his widow, his parents, his family, his folks, condolence, his effects, his things, next of
    kin, letter to his, send his, home to his
  words: >
    bereaved, sympathy, belongings, personal effects, mail it, notify, how he died, his sister, his son, his fiancee
  setting: DEATH, effects, pack, blank, LETTER
  tags: bereavement
  twists:
    - say: and one of the mothers takes your letter to her congressman, and the inquiry starts with you
      says: not lie, truth, honest
    - and now the family has somebody to ask, and the letters come every week, with questions you cannot answer truthfully
    - say: but the family had just begun to get over it, and you have started it all again
      unless: the one who, first, news
      weight: 0.58
    - and the family takes you to its heart in the dead man's place, and now it has somebody else out here to lose
    - say: and the family comes to depend on it, and the only way to keep it up is to extend your tour
      says: MONEY, allotment, support
    - say: but it does not match what the Corps told the family, who take it to their congressman with your name
      says: truth, really, how he died, what happened
      unless: ENEMY, quick, never
    - say: and it gets there before the official telegram does
      says: write, letter, send, mail
      when: yesterday, today, this morning, last night, just, packing
    - say: and the family had been told only that he was missing, and had been living on that
      when: ENEMY, translated, hanoi, north
    - say: and the family treasures the last lines most of all, and those are the ones you wrote
      says: finish & he was writing, his letter, he started, his last
    - and you do it so well that every dead man's family is yours from now on

- aim: let-go
  broad: mourn
  label: Grieve, say goodbye, or let go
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
    - say: but the hurt was the last thing you could still feel, and without it you do not much care who lives or dies
      tags: bereavement
    - say: and the others, who are not ready, see how much lighter you are and decide that you never cared
      needs: not-we-act
      tags: bereavement
    - say: and what is in it is not the comfort you wanted, but something he never had the heart to say to your face
      says: listen, play, read, open & tape, LETTER, diary, notebook
      when: DEATH
      tags: bereavement
    - say: and another one takes its place the same night, and this one is a friend
      says: stop, quit, not & seeing, dreaming & face, eyes
    - say: but once it starts it will not stop, and it is still going when the squad needs you
      says: cry, grieve, weep, mourn, tears
      tags: bereavement
    - say: and it works so well that within a week you cannot remember the face at all
      says: let he go, let her go, let go, move on, get over, behind me, ghost, stop thinking, stop dreaming
      tags: bereavement
    - say: and that last look is the only face you can remember afterward
      says: goodbye, last look, one last, see he, minute
      when: DEATH, bag, poncho, zip, coffin
      tags: gore, bereavement
    - say: and the next time you pass that way, it has been wired to a grenade for whoever picks it up
      says: leave & PHOTO, LETTER, KEEPSAKE, tags, hat, helmet, boots
    - say: and the moment it is gone you want it back, and it was the only thing of the kind you had
      says: throw, burn, leave, bury, drop & PHOTO, LETTER, KEEPSAKE, tags, hat, glasses
    - say: but the blame has to go somewhere, and you find yourself laying it on a friend
      says: forgive myself, blaming myself, my fault, guilt
      tags: bereavement

- aim: be-forgiven
  broad: mourn
  label: Be forgiven
  winning: he forgives me
  cues: >
    forgives me, forgive me, accepts my apology, stops blaming me, doesn't blame me, doesn't hate me, absolution, not
    hold it against, are square
  words: forgiveness, absolve, pardon, mercy, no hard feelings, blame me, hates me, resent, apology accepted
  setting: blame, fault, hospital, since, dead man
  twists:
    - and with nobody else blaming you, you have to do it all yourself, and you are much better at it
    - say: and it is done so generously that you can never refuse {other.him} anything again, and {other} soon finds that out
      needs: not-other-local
    - say: but you can see that {other} would say anything to an armed American, and now you will never know
      needs: other-acts
      when: LOCAL, VILLAGE, interpreter
      tags: harm-to-civilians
      leaves: question
    - say: and {other} takes the blame on {other.himself} instead, and you watch what it does to {other.him}
      says: fault, blame
      needs: other-acts, other-squad
    - but the blame has to go somewhere, and it moves to someone who deserves it even less
    - and you are trusted with the very same thing again, and you know that you are no better at it
    - say: and with nothing owed either way, {other} has no more reason to keep you alive than any other man
      says: square, even, quits, debt
      needs: other-squad
      tags: fragging

- aim: say-sorry
  broad: mourn
  label: Say that I am sorry
  winning: I tell him I am sorry
  cues: i apologize, i apologise, i say sorry, i'm sorry, i say i'm sorry, i take it back, i beg, my apology
  words: sorry, apology, mean it, humble, swallow my pride
  setting: fault, since, nobody has spoken, hurt
  twists:
    - say: but in apologizing you let slip a part of it that nobody knew, and that part is worse
      needs: not-other-acts
      unless: get he to, make he
    - say: and now that you have admitted it was your fault, everything else that went wrong is laid on you too
      needs: not-other-acts
      unless: get he to, make he
    - say: and you are heard out politely, and then asked to prove it, in a way that you cannot afford
      needs: not-other-acts
      unless: get he to, make he
    - say: and until that moment nobody here had known that it was you
      says: son, daughter, husband, child, buffalo, house
      when: LOCAL, VILLAGE, body
      needs: not-other-home, not-other-squad
      tags: harm-to-children, bereavement
    - but it tears open something that had nearly healed, and you are the only one who feels better

- aim: forgive-him
  broad: mourn
  label: Forgive him
  winning: I forgive him
  cues: i forgive him, i forgive her, i forgive my, i forgive the, i stop hating, i stop blaming him, i let it slide
  words: grudge, bygones, hating, forgive
  setting: asked for him, begged, wronged
  twists:
    - and {other} is so relieved that {other} tells you the rest of it, which you had not known
    - but the anger was what had been keeping you going, and you have nothing to put in its place
    - and the others who were hurt by it take that as a betrayal, since it was not yours alone to forgive
    - and {other} takes it to mean that it was never so bad, and says so

- aim: confess
  broad: mourn
  label: Confess it
  winning: I tell him what I did
  cues: >
    i confess, i admit, i tell him what i did, come clean, off my chest, own up, i tell the truth, it was me, turn
    myself in, i tell them, it was my
  words: unburden, disclose, reveal, guilty, truth, admit, tell someone, say it
  setting: guilt, chaplain, secret, nobody knows
  twists:
    - and it is waved off as nothing, so there is no punishment coming, and no way ever to be done with it
    - and it is passed on, with the best intentions, to the one person you most needed not to know
    - and you feel lighter only because {other} has to carry it now, and you watch what it does to {other.him}
    - say: and {other} hears you out without a word, and tomorrow {other} is walking behind you with a loaded rifle
      says: i am the one, i'm the one, i was the one, i'm the reason, it was me, my fault, my round, my bullet
      needs: other-squad, grunt-opposes
      tags: fragging
    - say: and you are ordered never to say it again, because the report has gone in and it says otherwise
      says: lieutenant, captain, major, colonel, gunny & my round, my fault, my bullet, it was me, i shot, i killed
    - but you cannot tell your part without telling another man's, and he is the one who pays
    - say: and in return you are told something far worse, and now you are bound to keep it
      leaves: secret
    - and saying it out loud makes it real, and now you cannot get through an hour without it

- aim: make-right
  broad: mourn
  label: Pay for it, or put it right
  winning: I make it right
  cues: >
    make it right, make amends, pay for the, pay the family, compensate, put the money back, put it back, give it
    back, return the, repay, replace the, restitution, make it up to, solatium, i give back, rebuild
  words: >
    atone, redeem, amends, reparation, restore, undo, make good, owe them, compensation, apologize to the family
  setting: regrets, guilt, killed, widow, robbed, ashamed
  twists:
    - but it is taken as a bribe to forget the whole thing, and that is a worse insult than the first
    - say: but it takes everything you have, and when it is done you can see how little of the harm it has undone
      weight: 0.58
    - and it is accepted so coldly that you understand you have only bought the right never to mention it
    - say: but another man has already been blamed for taking it, and now it looks as if he lost his nerve
      says: put, slip, sneak & back & MONEY, KEEPSAKE, wallet, stole, took
    - say: and taking anything from an American marks them as collaborators, and the VC come calling that night
      when: LOCAL, VILLAGE, orphanage, buffalo
      says: pay, MONEY, compensation, give, buy, rebuild, build, replace, fix, bring, repair, roof
      needs: not-other-squad
      tags: harm-to-civilians
    - say: and it sets a price, and the squad is less careful now that it knows how low the price is
      says: pay, compensation, solatium, buy & family, farmer, mother, father, widow, buffalo, LOCAL
      tags: harm-to-civilians
    - say: and by the weekend other parents have come to the gate, to ask what theirs were worth
      says: MONEY, compensation & son, daughter, child, boy, girl
      unless: back
      tags: harm-to-children, bereavement
    - say: but in front of everyone it looks like charity, and {other} would rather have gone without
      says: give back, give it back, winnings, won, pay back
      needs: other-squad
    - and doing it tells everyone exactly what you have on your conscience, which until now they had only guessed
    - and word gets round that you pay for what you have done, and everyone else you ever wronged comes to collect
    - and everyone treats the matter as closed, and you are the only one who knows that it is not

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
    - and the only way to pay for it is the bonus for six more months out here
    - and a whole future gets built on your word, and on your coming home the man you were
    - say: but by the time your word arrives, another man has said it first, and in person
      says: LETTER

- aim: keep-promise
  broad: mourn
  label: Keep a promise
  winning: I keep my promise
  cues: promise, my word, swore, vow, last wish, what he asked, oath, like i said i would, dying wish
  words: pledge, pact, honor it, swear, sworn, deliver, fulfill, make good on
  setting: promised, swore, last request
  twists:
    - say: but keeping that promise means breaking another, to someone who is still here to feel it
      needs: not-other-acts
    - say: and that promise was the only thing keeping you going, and now it is done
      needs: not-other-acts
    - say: and {other} holds to it to the letter, on a day when you would give anything to release {other.him}
      needs: other-acts
    - say: but {other} makes you swear to something in return, and yours comes due first
      needs: other-acts
      leaves: promise
    - and the others see what a promise is worth here, and each of them comes to ask you for one
    - say: and it turns out to be the last thing the family wanted
      says: KIN, widow, wife
      needs: you-act
      tags: bereavement

- aim: find-god
  broad: mourn
  label: Pray, and be answered
  winning: I can pray again
  against: gm
  cues: i pray, god, absolution, a sign, my prayer, communion, absolves, my soul, blessing, FAITH
  words: heaven, hell, damned, grace, salvation, divine, lord, christ, redemption, sacrament, rosary, answers
  setting: FAITH, chapel, rosary
  twists:
    - say: and {other} takes it as the start of your conversion, and gives you no peace from then on
      needs: other-acts, other-squad
    - say: >
        and the squad takes you for its good-luck charm, and crowds so close on the trail that one round could get you
        all
      says: bless, blessing, sign, pray, prayer, baptize
    - and you come away so sure of being watched over that you stop watching where you step
    - say: >
        but if God is listening, then He was watching too, and you can no longer tell yourself that nobody saw what you
        did
      unless: monk, buddha, pagoda, shrine
    - say: and the others start bringing you their prayers, and hold you to account for the results
      needs: you-act
    - say: "and the message is perfectly clear: you must not fire your rifle again, and the patrol leaves at dawn"
      says: a sign, answer, god speak, god tell
    - say: but the comfort comes so cheaply, for what you did, that you stop believing it is worth anything
      says: forgive, absolution, absolve, confess, sin
    - say: but the penance is to tell the truth to the people you wronged, in person
      says: absolution, absolve, confession
    - say: and what you prayed for was that it should be someone else, and it is
      says: answer, hears, deal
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
    - and once the dead are real to you, you cannot raise your rifle, and tomorrow someone needs you to
    - say: and the squad takes it as an accusation, since they were all there too
      unless: my mother, my father, my brother, my grandmother
    - say: and it tells the family, for the first time, exactly which Marine to hate
      unless: my mother, my father, my brother, my grandmother
      tags: harm-to-civilians, bereavement
    - and you feel so much better afterward that it will be easier next time
    - and you are asked, very gently, how many, and you find that you do not know

- aim: remember
  broad: mourn
  label: Call back a face, a voice or the words
  winning: I can still remember her face
  against: gm
  cues: i remember, i can remember, still remember, can still picture, comes back to me, can still hear, i recall, sounds like, looks like, all the words
  words: voice, face, smell, tune, song, memory, picture, forget
  setting: ruined, faded, lost the, photograph, tape, eyes shut, trying to
  twists:
    - and now that it has come back it will not leave, and it is going round in your head on patrol when you should be listening
    - but what comes back with it is the last thing that was said between you, and you had been better off without that
    - and it is so clear, and so far from here, that you break down in front of everyone
    - but you go over it so often, to be sure of keeping it, that you wear it out, and can no longer tell if it is real

- aim: be-punished
  broad: mourn
  label: Get the punishment I think I deserve
  winning: he hits me back
  cues: hit me, hits me, punish me, punishes me, yells at me, blames me, court martial me, hate me, says it was my fault, charge me, deserve
  words: punishment, guilty, swing, curse, angry, mad at me
  setting: fault, guilt, drunk, too kind, nobody blames, forgiven
  twists:
    - and it does not help at all, and now you know that nothing is going to
    - and {other} feels so sick about it afterward that you have that on your conscience too
    - but once {other} starts {other} cannot stop, and it all comes out, far more than you knew {other} was holding
    - and everyone takes the matter as settled now, and you are the only one who knows that it is not
