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
    - say: and it keeps the whole squad standing in one place just long enough for the mortars to find the range
      says: bury, service, grave, silence, ceremony, burial, memorial
      unless: lets me, let us, bell, incense, candle, alone, HOME, arlington
      tags: gore
    - say: and the men weep for an animal as they never have for a man, and are ashamed, and take it out on you
      says: ANIMAL
      tags: harm-to-animals
    - say: >
        and it is all done decently, and you stand there waiting to feel something, and find that you are thinking about
        lunch
      leaves: secret
    - say: and in the quiet you remember how glad you were that it was not you, and you can think of nothing else
      leaves: secret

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
    - say: and you catch yourself trying out the living men's names, to hear how they will sound on the list
      says: remember, recite, say, read & names, every, all
    - say: >
        and then another man dies and gets nothing of the kind, and his best friend comes to ask you what the difference
        was
      tags: bereavement
      leaves: grudge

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
    - say: but the body has been wired to a grenade, for whoever cared enough to come
      when: since, overnight, yesterday, go back, days, all night
      unless: carry
    - say: and there is no hiding now that the wound is in the back, and was made by one of your own rifles
      tags: fragging
    - say: but what you find is how you will remember him, and you can never again call up his living face
      tags: gore, bereavement
      leaves: loss
    - say: and you can tell from what you find that he lived a good while after he was given up for dead
      tags: bereavement
      leaves: secret
    - say: >
        and the enemy learns that you will always come for your dead, and leaves the next one where a machine gun can
        cover him
      leaves: threat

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
    - and now the family has somebody to ask, and the letters come every week, with questions you cannot answer truthfully
    - say: but the family had just begun to get over it, and you have started it all again
      unless: the one who, first, news
    - and the family takes you to its heart in the dead man's place, and now it has somebody else out here to lose
    - say: and the family had been told only that he was missing, and had been living on that
      when: ENEMY, translated, hanoi, north
    - and you do it so well that every dead man's family is yours from now on
    - say: but it gets there ahead of the official word, and that is how the family finds out
      tags: bereavement
      leaves: loss
    - say: >
        and the family writes back to bless you, sure that a friend like you must have done everything he could, and you
        know better
      tags: bereavement
      leaves: secret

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
    - say: and the others, who are not ready, see how much lighter you are and decide that you never cared
      needs: not-we-act
      tags: bereavement
    - say: and that last look is the only face you can remember afterward
      says: goodbye, last look, one last, see he, minute
      when: DEATH, bag, poncho, zip, coffin
      tags: gore, bereavement
    - say: and the moment it is gone you want it back, and it was the only thing of the kind you had
      says: throw, burn, leave, bury, drop & PHOTO, LETTER, KEEPSAKE, tags, hat, glasses
    - say: and it turns out to be so easy, in the end, that you wonder whether any of it ever mattered to you
      leaves: question
    - say: >
        and the peace lasts until the middle of the night, when you think of the one thing you should have said, and it
        is too late
      leaves: loss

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
    - and you believe it, and feel so clean that you are halfway through doing the same thing again before you notice
    - but you see how long {other} has to work to get the words out, and it is the pause that you remember
    - but you hear {other.him} say the same words to a man who did far worse and is not even sorry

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
    - but it tears open something that had nearly healed, and you are the only one who feels better
    - say: >
        but in return you are told, quietly and in full, what the harm really was, and you had not known the half of it
      leaves: debt
    - and you see it sink in, and see it make no difference at all, and it was the only thing you had to offer
    - say: >
        and {other} ends up having to comfort you, and you realize that you have taken one more thing from {other.him}
      leaves: debt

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
    - say: but with him no longer to blame you go back over it all, looking for who is, and keep arriving at yourself
      leaves: question
    - and once you can see him as a frightened man doing his job, you see that in every man you are told to shoot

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
    - but you cannot tell your part without telling another man's, and he is the one who pays
    - say: and until you heard it in your own words you could half believe it was not so, and now you never can again
      leaves: loss
    - say: >
        but you catch yourself making it sound a little better than it was, and now you have that to confess, and no
        courage left
      leaves: secret
    - say: >
        and you are heard to the end, and then asked one quiet question, and the true answer is worse than anything you
        came to say
      leaves: question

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
    - but it takes everything you have, and when it is done you can see how little of the harm it has undone
    - and it is accepted so coldly that you understand you have only bought the right never to mention it
    - say: and it sets a price, and the squad is less careful now that it knows how low the price is
      says: pay, compensation, solatium, buy & family, farmer, mother, father, widow, buffalo, LOCAL
      tags: harm-to-civilians
    - say: and by the weekend other parents have come to the gate, to ask what theirs were worth
      says: MONEY, compensation & son, daughter, child, boy, girl
      unless: back
      tags: harm-to-children, bereavement
    - and everyone treats the matter as closed, and you are the only one who knows that it is not
    - and you are thanked for it, humbly and over and over, when you could have stood anything but being thanked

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
    - say: >
        and facing it takes all the courage you had, and the next time something is yours to face you let another man do
        it
      leaves: debt
    - say: >
        and the others are glad to have someone to lay it on, and soon you are carrying their share along with your own
      leaves: grudge

- aim: keep-promise
  broad: mourn
  label: Keep a promise
  winning: I keep my promise
  cues: promise, my word, swore, vow, last wish, what he asked, oath, like i said i would, dying wish
  words: pledge, pact, honor it, swear, sworn, deliver, fulfill, make good on
  setting: promised, swore, last request
  twists:
    - say: and that promise was the only thing keeping you going, and now it is done
      needs: not-other-acts
    - and the others see what a promise is worth here, and each of them comes to ask you for one
    - say: and it turns out to be the last thing the family wanted
      says: KIN, widow, wife
      needs: you-act
      tags: bereavement
    - say: >
        and you come to believe that promises hold out here, and promise a frightened new man that he will get home, and
        he does not
      leaves: loss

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
    - and you are so much at peace that the others decide you have given up, and will not walk near you
    - say: >
        and for a moment you are certain that Someone is there, and has been all along, and could have stopped any of it
      leaves: question
    - but it makes you honest again, and you know that you cannot go on killing, and you have months of it still to do
    - say: >
        but it comes only that once, and you pray every night afterward into a silence that you now know is deliberate
      leaves: loss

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
    - say: and it tells the family, for the first time, exactly which Marine to hate
      unless: my mother, my father, my brother, my grandmother
      tags: harm-to-civilians, bereavement
    - and you feel so much better afterward that it will be easier next time
    - say: >
        and it brings the dead so close that you start dreaming of the life you cut short, all the ordinary years of it
      tags: bereavement
    - say: >
        and having done right by the dead this once, you start counting the others, the ones you never even stopped to
        look at
      leaves: debt
    - say: and the family takes you for a kind stranger, and feeds you, and asks whether you know who did it
      tags: bereavement
      leaves: secret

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
    - but you go over it so often, to be sure of keeping it, that you wear it out, and can no longer tell if it is real
    - say: >
        but while you were working so hard at that, something else slipped away, and you reach for your mother's voice
        and it is gone
      leaves: loss
    - say: but there is one small thing in it that you may have made up, and nobody to ask, and soon you doubt all of it
      leaves: question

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
    - say: >
        and for an hour you feel clean, and then it wears off, and you start looking for something that will hurt more
      leaves: threat
    - say: >
        and you can tell, even while it is happening, that you are enjoying the relief, so it does not count and you
        still owe
      leaves: debt
    - say: >
        but {other} had got through everything else without turning cruel, and now you have taken that from {other.him}
        too
      leaves: loss
