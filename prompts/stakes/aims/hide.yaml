- aim: keep-secret
  broad: hide
  label: Keep my secret
  winning: nobody finds out
  cues: >
    SECRET, never finds out, doesn't find out, never knows, stays hidden, doesn't find, never learns, never asks,
    doesn't suspect, to myself, my business, keep it quiet, don't let on, go on thinking, stays a surprise
  words: >
    conceal, private, discover, expose, uncover, suspect, never know, in the dark, under wraps, none the wiser, my
    past, stays buried, doesn't see, doesn't notice
  setting: seen, noticed, asks, suspicious, inspection, found, paperwork
  twists:
    - say: >
        and so you hear something that the squad badly needs to know, and cannot pass it on without giving yourself away
      says: understand, speak, overhear
    - say: and {other} wears {other.himself} out trying to find and repay a stranger, and asks you to help look
      says: who paid, who sent, who gave, who left, who bought
      needs: other-acts
    - say: and since nobody claims it, the thanks go to a man who lets himself be thanked, and you have to watch
      says: who paid, who sent, who gave, who left, who bought
    - say: but one man in the squad has guessed your secret, and he wants something for his silence
      unless: nobody, no one, anyone, anybody, none, HOME, KIN, wife, she, until, they
      leaves: threat
    - say: but you guard it so hard that people start guessing, and what they guess is far worse than the truth
      unless: suspect
    - say: but keeping it hidden takes a new lie every day, until there is nobody left you can relax with
      unless: surprise, cake, party, present, gift
    - say: and you are trusted more than ever, and told so warmly, until being found out would be a relief
      unless: surprise, cake, party, present, gift
    - say: and {other} goes on thanking you for being such a good friend, and you have to take it
      says: he not find, he not learn, he not know & he, his
      needs: other-squad, other-acts
      unless: it was me, stole, took, sold, until, who paid, who sent, who gave, who left
    - say: and another man is thanked for it, and lets himself be
      says: from me, it was me, who paid, who sent, who gave, who left & money, gift, present, paid, gave, cash, sent
    - say: and so nobody at home thinks that you need praying for, and the letters scold you for having it easy
      says: HOME & rifle, infantry, combat, field, bush, clerk, danger, safe, grunt
    - say: and so nobody thinks twice about counting on you for the very thing you cannot do
      says: never fired, i not read, i not swim, i not see in, i not shoot, i not drive
    - say: and suspicion settles on another man instead, and you have to stand there and watch
      says: >
        it was me, connects, fell asleep, stole, took, sold, i broke, i lost, i left, ratted, i shot, who did, i
        warned
      unless: HOME, money, gift
    - say: and {other} comes to you, as the one man {other} can trust, for help in finding out who did it
      says: it was me, stole, took, sold, i wrote, i broke, ratted
      needs: other-acts, negated, other-squad
    - say: and so they say exactly what they think in front of you, and you cannot act on any of it
      says: understand, speak & vietnamese, french, spanish, language
      tags: racism
    - say: but you keep it so carefully that the men can tell you are hiding something, and what they settle on is worse
      leaves: question
    - say: >
        and your best friend here tells you the worst thing about himself, and says it is because you have always been
        straight with him
      leaves: secret

- aim: believe-lie
  broad: hide
  label: Make him believe my story
  winning: he believes my story
  cues: >
    buys, my story, believes my, lie, bluff, falls for, alibi, excuse, fool, trick, thinks i was, con, cover story,
    swallows, thinks the, thinks we, believes we, thinks that, thinks i, think i, thinks it was, believes i, believes
    it was, believes the, goes for it
  words: >
    deceive, convince, pretend, fib, story, version, explanation, convinced, believes, buy it, sell it, fake, pass for
  setting: asks where, asks why, questions, wants to know, explain
  twists:
    - say: and {other} repeats it, in all good faith, to the one person who knows that it is false
      needs: other-acts
      unless: pass for, pass as
    - say: >
        and you are believed so completely that you can never take it back, even on the day you badly need the truth
        known
    - say: but one man knows better, and he comes to see you afterward about his price
      unless: HOME, wife, she
      leaves: threat
    - say: and if your story is true then somebody else must be to blame, and you have to watch him pay for it
      says: didn't do, didn't take, wasn't me, never touched, was on, was at, was stolen, alibi
      unless: foot, toes, girl back, sick, doctor, HOME
    - say: and so you are kept in the country to heal, and sent back out on that foot
      says: foot, toes & accident, himself, enemy
    - say: and an accident means carelessness, so you are charged for that instead, and no one will stand near your
        rifle
      says: accident, went off, by itself
      unless: jeep, truck, fire
      tags: fragging
    - say: and that puts you, by your own word, at the very spot where something worse happened that night
      says: was at, was on, was in, alibi, was with
    - say: but the story gets passed along, until you have to tell it again in front of someone who knows better
      needs: not-other-acts
    - and {opponent} vouches for you to everyone, and goes down with you when it comes apart
    - say: >
        and it goes over so well that you are made to tell it again, in front of the one man who knows what really
        happened
      leaves: threat
    - say: and a friend who hears it doubted breaks a man's jaw defending your word, and goes to the brig proud of you
      tags: confinement
      leaves: debt

- aim: fool-enemy
  broad: hide
  label: Fool the enemy
  winning: the enemy falls for it
  against: gm
  cues: >
    bluff them, play dead, decoy, diversion, fool the enemy, they think we, they think there, whole company, dummy,
    feint, false trail, draw them off
  words: ENEMY, ruse, trick, fool, bluff, noise, mislead
  setting: ENEMY, outnumbered, holding, going through the bodies
  twists:
    - say: but it fools your own side too, and they act on it
      tags: fragging
    - and it works so well that you are ordered to do it again tomorrow, against men who have now seen it once
    - say: and so they do not attack, and send for the heavy mortars instead
      says: more of us, whole company, battalion, platoon, stronger, bigger, more men
    - say: but you have to lie there without a sound while they finish the man beside you
      says: play dead, i'm dead
      tags: gore
    - say: and the enemy learns afterward how it was done, and the next Marine who tries it is not given time to begin
      leaves: loss

- aim: look-away
  broad: hide
  label: Get him to keep quiet about it
  winning: he looks the other way
  cues: >
    look the other way, looks the other way, keeps quiet, mouth shut, doesn't report, doesn't tell, won't tell, says
    nothing, blind eye, forgets what he saw, between us, lets it slide, hush, doesn't rat, stays quiet, turn me in,
    won't go to the, doesn't go to the, never brings up, never mentions, doesn't say anything, off the chart, off the
    record, leaves it out
  words: >
    silence, snitch, rat, squeal, inform, tell on, never tells, keeps it to himself, pretend he didn't see, didn't see
    anything, unreported, let it go, bribe, secret safe
  setting: saw, caught, seen, witness, knows, worked out
  twists:
    - say: and from now on {other} owns you, and the first favor is asked that same night
      needs: not-other-home
      leaves: threat
    - say: and then {other} does something far worse, and looks to you for the same silence
      needs: not-other-home, other-squad
    - say: but {other} is so bad at keeping a secret off {other.his} face that people start asking what {other} knows
      needs: other-squad
    - say: and when it comes out some other way, {other} goes down for your sake, and you have to watch
      unless: cried, cry, scared, LETTER, wet
    - but {other} writes it all down, with dates, and lets you know that {other} has
    - say: and {other} is so kind to you about it, so noticeably, that everyone wants to know why
      says: cried, cry, scared, wet, pissed, froze, shakes
    - say: but the stories match so perfectly that the man asking knows they were rehearsed
      says: same story, stick to, our story, stories match
    - say: but keeping it in eats at {other.him} until {other} is a danger to everyone on patrol
      says: saw, happened, village, ville, did & quiet, shut, not tell, nothing
      needs: other-squad, other-acts
    - say: but the price of the silence goes up every week
      needs: not-other-squad
    - say: >
        and not a word is ever said, but the one who knows will not eat beside you anymore, and the whole squad wonders
        why
      leaves: question
    - say: >
        and you have only that one promise to go on, so every quiet conversation you cannot quite hear becomes the one
        about you
      leaves: secret

- aim: cover-for
  broad: hide
  label: Cover for a man, or get him out of trouble
  winning: I cover for him and it holds
  cues: >
    cover for, cover up for, his secret, what he did, lie for him, alibi for, keep him out of trouble, doesn't get
    caught, off the hook, not give him up, vouch, his name out, never hears that he, never finds out he, nobody finds
    out he
  words: >
    protect him, shield, lie for, stick up, alibi, conceal his, hide him, save his, his record, his stripes, not
    charged, in trouble
  setting: asleep, missing, drunk, asks who, roll call
  twists:
    - say: and since nothing came of it this time, it happens again, on a night when it matters
      needs: not-ward-squad
    - say: >
        and the only lesson learned is that it can be gotten away with, so it happens again, and this time somebody is
        carried out
      leaves: loss
    - say: >
        but the squad knows what was covered up, and hands out its own punishment, far worse than anything the Corps had
        in mind
      leaves: grudge
    - say: >
        and the man you saved cannot bear what you know about him, and starts telling people that you are not to be
        believed
      leaves: grudge

- aim: shelter
  broad: hide
  label: Keep a person or an animal hidden
  winning: I keep her hidden until they have gone
  cues: >
    hide the boy, hide the girl, hide the kid, hide her, hide the puppy, hide the dog, don't find her, don't find the
    boy, hut was empty, hide the family, keep her hidden, hide the deserter
  words: ANIMAL, CHILD, hide, hidden, shelter, harbor, fugitive, deserter, stow
  setting: searching, rounding up, taking every, shoot all, police, arvn, looking for
  twists:
    - say: but one man saw you do it, and he has not yet said what he wants
      leaves: threat
    - say: and from then on it will not leave your side, and it follows you out on the night ambush
      says: ANIMAL
      tags: harm-to-animals
    - say: >
        and the one you kept safe learns to trust Marines, and goes straight up to the next patrol, which is nothing
        like you
      tags: harm-to-civilians, harm-to-animals
      leaves: loss
    - say: >
        and the whole squad falls in love with the little one, just in time for orders to move out and leave all strays
        behind
      leaves: loss

- aim: destroy-evidence
  broad: hide
  label: Get rid of the evidence, or plant some
  winning: I get rid of it before anyone sees
  cues: >
    burn the, burns the, get rid of the, destroy, evidence, bury the, hide the body, film, ditch, wipe, tear up, no
    trace, before anyone, logbook, goes in the river, goes in the fire, tear that page, plant a, looks right
  words: >
    dispose, shred, erase, expose the film, sink, dump, conceal the body, scrub, cover our tracks, negatives,
    incriminating
  setting: bundle, evidence, investigator, camera, burning
  twists:
    - but it is all so neat that someone who was not curious before starts digging
    - say: and with it goes the only thing that could ever have shown your side of the story
      unless: wife, widow, mother, effects, shipped, plant, gets out, get out of the country, gets through
    - say: and it is so convincing that you are put in for a medal, and have to stand there while it is read out
      says: plant, put, drop & body, corpse, on him, on her
      tags: gore
    - say: but the pictures are all still in your head, and now there is nobody else who will ever have to see them
      says: PHOTO, negatives
      unless: gets out, get out of the country, gets through
    - say: but {other} has it by heart, and now has a reason to tell it
      says: page, diary, notebook, LETTER, statement
      needs: other-squad
    - say: but you read it first, and now the only copy is in your head, where you cannot get rid of it
      says: diary, page, file, log, report
      needs: you-act
      unless: get he, my diary
    - say: >
        and a month later the story going around is far worse than what happened, and nothing is left that could prove
        it wrong
      leaves: threat

- aim: hide-weakness
  broad: hide
  label: Hide my wound or my fear
  winning: nobody sees how bad I am
  cues: >
    hide the wound, nobody sees me, notices my, hands shaking, hide my, see me cry, how scared, how sick, straight
    face, doesn't notice, i'm fine, hide the shakes, act normal, see the scars, pissed myself, going deaf, i'm lost
  words: mask, conceal, brave face, composure, poker face, tremor, tears, limp, symptoms, let on, show it, cover it
  setting: ILLNESS, shaking, blood, limp, tears, noticed
  twists:
    - say: and you seem so solid that you are handed the very job you are in no state to do
      unless: KIN, wife, drop, lose, lost, saw me
      says: FEAR, WOUND, ILLNESS, BODY, shakes, cry, fine, okay, bad, drunk, high
    - and so when you finally give out, nobody is watching and nobody comes
    - and now you have to keep up the act every hour of every day, with no one to tell
    - say: and the man beside you, who is in the same state, decides that he must be the only one, and breaks
      says: FEAR, cry, tears, wet, pissed, throw up, shakes, fine
    - say: and the others decide that you feel nothing, and stop coming to you
      says: cry, tears, got to me, grief, straight face, laugh it off
    - say: and so it goes untreated, and by the time it shows you are three days from any help
      says: wound, bleeding, limp, fever, malaria, infection, sick, rot, hit, dysentery
      unless: scars
      tags: gore
    - say: >
        and the newest man picks you as the steady one, and sticks so close that when you do give way he is hurt for it
      leaves: loss
    - say: and so you are counted fit, and stay in the field, when one honest word would have had you sent to the rear
      leaves: secret

- aim: sneak
  broad: hide
  label: Slip in or out unnoticed
  winning: I get there and back without being seen
  cues: >
    sneak, slip out, slip in, slip away, without being seen, unseen, before he wakes, without anyone, before roll
    call, past the guard, smuggle, off base, undetected
  words: >
    creep, tiptoe, stealth, unnoticed, unobserved, not missed, nobody sees me, in and out, curfew, off limits,
    infiltrate
  setting: curfew, gate, asleep, guard, off limits
  twists:
    - say: >
        but you are so jumpy afterward that you are asked what is wrong, and the lie you tell is the one that gets
        checked
    - and it is so easy that you try it again next week, with far more to lose
    - say: but someone on the other side watches how you did it, and brings his friends in the same way
      says: wire, perimeter, gate, base, sentry, lines
    - say: but the man on watch takes the punishment for what he failed to see
      says: wire, gate, guard, sentry, perimeter
    - say: and nobody knows that you are out there when the perimeter opens fire
      says: sneak out, slip out, sneak off, slip away, off base
      unless: back, return, inside
      tags: fragging
    - say: and a new man who saw how you did it tries the same way that night, and a nervous sentry shoots him
      leaves: loss

- aim: stash
  broad: hide
  label: Hide or smuggle goods
  winning: my stash is not found
  cues: >
    smuggle, stash, contraband, customs, through inspection, doesn't check, under the tarp, seabag, hiding place, hide
    the beer, hide the money, past the mps, doesn't find the
  words: hide, hidden, search, footlocker, crate, cargo, loot, booze, dope, truck, sneak
  setting: inspection, customs, footlockers, searching, checkpoint, shakedown, truck
  twists:
    - say: but the next man searched is a friend of yours, who goes down for much less
      tags: drugs
    - say: but one of the squad knows just what you got away with, and from now on he takes half
      tags: drugs
    - say: and so it is there in your house, in reach, on the day a child goes exploring
      says: home, customs, seabag, states & WEAPON
      tags: harm-to-children
    - say: and so it is all still there for the man who gets into it just before his watch
      says: DRUG, DRINK
      tags: drugs
    - say: >
        but the next man searched is torn apart for want of anything better, and he is a friend, and goes down for far
        less
      leaves: loss
    - say: but someone helps himself to it afterward, and you cannot so much as ask who without saying what you had
      leaves: loss

- aim: false-report
  broad: hide
  label: Fix what the report says
  winning: the report says what I want it to
  cues: >
    the report says, body count, falsify, forge, goes down as, written up as, listed as, fake the, sandbag, on paper,
    official, log shows, radio in, doctor the, write down that, put down that, i log, i report that
  words: >
    inflate, pad, fabricate, cook the, alter, write it up, record it as, count as, confirmed kills, after action,
    combat loss, killed in action, line of duty
  setting: PAPER, after action, count, typewriter
  twists:
    - say: but the men who were there know what was left out, and with no punishment coming they think up their own
      says: leave, out of, omit
    - say: and now {other} has lied for you on paper, and reminds you of it whenever there is a bad job going
      needs: other-acts
      leaves: debt
    - say: but yours is the only name on it when someone comes to check
      needs: not-other-acts
    - and now that it is official, nobody can ever set it straight, even on the day you need the truth believed
    - and it goes through so smoothly that the first sergeant, who is no fool, brings you worse things that need the
      same touch
    - say: and from now on every true thing you report has to be bent to match it
      needs: not-other-acts
    - say: and the artillery, trusting the map, fires on the empty spot where you really are
      says: position, patrol, sandbag, checkpoint, coordinates & fake, false, radio, thinks, call in, report
      tags: fragging
    - say: and numbers that good become your squad's quota from now on
      says: count, number, kills
      unless: not, real, true, honest, stays
    - say: and it reads so well that you are put in for a medal, which means sworn statements from everyone who was
        there
      says: armed, enemy fire, firefight, sniper, vc, enemy dead, version
      unless: instantly
    - say: and battalion concludes that the place is crawling with enemy, and sends you back to finish the job
      says: armed, vc, enemy dead, count, kills
      tags: harm-to-civilians
      unless: real, true, honest
    - say: and the man whose name you used is the one who is charged for it
      says: forge, signature & forge, fake, copy
    - say: but a man who told it the way it really was is now the liar on paper, and he is the one they charge
      leaves: grudge
    - say: and it reads so well that you are commended for it, and your mother has the letter framed for the front room
      leaves: secret

- aim: kind-lie
  broad: hide
  label: Spare someone the truth
  winning: he never learns the truth about it
  cues: >
    spare him, never sees, never has to know, died quick, died instantly, didn't suffer, mother believes, thinks i'm
    safe, keep the news, hold back the letter, white lie, doesn't know it was his, doesn't worry, goes on believing,
    just sleeping, hold back the, dear john until, keep thinking, it was quick
  words: >
    shield from, protect from the truth, comforting, gentle lie, never hears, never finds out his, hero, painless,
    peacefully, believes he, thinks her son
  setting: LETTER, KIN, dear john, news, asks how
  twists:
    - say: and now you carry the truth alone, and have to hear the happy version told back to you
      unless: until, til, till, yet, dies thinking, dies believing, how bad, on its way, coming
      leaves: secret
    - say: but when the truth does come, from a stranger, your part in hiding it is what cannot be forgiven
      unless: never, nobody, dies thinking, dies believing, how bad, on its way
    - and you are thanked for always being honest, warmly, and have to stand there and take it
    - say: and so nobody at home thinks that you need praying for, or writing to
      says: safe, cook, clerk, rear, worry, rifle squad, infantry & HOME, KIN
    - say: >
        and it is such a comfort that you are asked for more, every little detail, and you have to sit and make each one
        up
      leaves: secret
    - say: >
        and on the night you badly need to tell someone how it really was, the one person who would have listened must
        never know
      leaves: secret

- aim: shift-blame
  broad: hide
  label: Put the blame on someone else
  winning: he takes the blame instead of me
  cues: >
    pin it on, takes the fall, takes the blame, gets blamed, frame, blame him, they think he, his fault not mine,
    plant it, blames, scapegoat, it was he who, thinks it was he, think it was he, everyone figures, everyone thinks,
    everyone assumes
  words: accuse, implicate, set up, fall guy, finger, lay it on, point at, suspicion, hang it on
  setting: inquiry, who, blame, wants a name
  twists:
    - say: and the punishment is far heavier than you expected, and you are made to stand there and watch
      unless: map, weather, dead man, radio, enemy, vc
    - say: but one man knows better, and from now on you do whatever he asks
      leaves: threat
    - and you are praised for your honesty, and asked to repeat it all under oath
    - say: and the one who pays for it never suspects you, and comes to you for comfort
      says: takes, pin, frame, blamed, charged, lands on
      needs: not-opponent-acts
      unless: map, weather, dead, radio, enemy, vc, arvn
    - say: and the squad deals with {other.him} in its own way, at night, and expects you to join in
      says: fall, blame, pin, frame, fault, was him
      needs: other-squad, other-named
      unless: dead, thinks, believes, figures, blames he
      tags: fragging
    - say: >
        and the one who pays for it never suspects you, and thanks you afterward for being the only friend who stayed
        decent
      leaves: secret
    - say: and the one who is blamed gets a name for it, and is not believed on the day a warning would have saved you
      leaves: loss
    - say: >
        and the man who takes the fall is put on point for it, and three weeks later you are signing his get well card
      leaves: secret

- aim: hold-out
  broad: hide
  label: Tell them nothing
  winning: I tell them nothing
  against: gm
  cues: >
    name rank, serial number, don't break, don't talk, tell them nothing, give them nothing, don't crack, don't sign,
    stonewall, hold out, not a word, give up the, don't know anything, play dumb, ask all day, don't tell he, don't
    say who, don't tell him who
  words: >
    resist, endure, torture, interrogation, captor, propaganda, silent, divulge, betray, give up, give them,
    broadcast, statement
  setting: cage, captors, interrogator, captured, session, investigator, questioning
  tags: torture
  twists:
    - say: and that convinces them that you know something important, and they settle in to get it
      tags: torture
    - say: and so they give up on you and start on the youngest man instead, who cannot hold out
      tags: torture
    - say: but they let it be known that you talked, and your own side believes them
      tags: torture
    - say: and then they read you all of it anyway, from a friend who talked on the first day
      tags: torture
    - say: but they send you back unmarked, with cigarettes, and nobody believes that you kept quiet
      when: CAPTIVE, cage, captor, ENEMY, camp
      unless: false, garbage, feed
      tags: torture
    - say: >
        and your questioners give up and start on a friend of yours, who is not as strong, and tell him he has you to
        thank
      tags: torture
      leaves: grudge
    - say: but your questioners let it be known that you were very helpful, and your own people believe it
      leaves: grudge
    - say: and your example shames a weaker prisoner into trying the same, and what they do to him for it does not heal
      tags: torture, captivity
      leaves: loss

- aim: fake-it
  broad: hide
  label: Fake an illness, or pass for what I am not
  winning: the doc believes I am sick
  against: gm
  cues: >
    fake, faking, pretend, pass for, pass as, malinger, act crazy, believes i'm sick, thinks i'm crazy, thermometer,
    pose as, impersonate, pretend to be
  words: feign, sham, act, limp, fever, symptoms, disguise, uniform, bars, borrowed
  setting: sick call, nothing wrong, thermometer, borrowed
  twists:
    - and now you have to keep up the act, day and night, in front of people who are being kind to you
    - say: but one man sees you drop the act, and he has not yet said what he wants
      leaves: threat
    - say: and so a man who really is sick is told that there is no room, and goes out in your place
      says: ILLNESS, limp, crazy, nuts, insane
      unless: as a, hide, off as
    - say: and the word goes in your file, and follows you home into every job you ever ask for
      says: crazy, nuts, insane, section 8, section eight
    - say: and when you really do fall ill, a week later, the corpsman has just worked out the first time
      says: ILLNESS, limp
      unless: as a, hide, off as
    - say: and so you are sent straight back to the line, and nobody will ever ask you again if you are all right
      says: clears me, fit, sane, pass the & MEDIC, shrink, psych, test, exam, physical
    - say: but your best friend knows it for an act, and never gives you away, and never thinks much of you again
      leaves: loss
    - say: >
        and the squad takes up a collection for you before going out shorthanded, and the boy who gave the most does not
        come back
      tags: bereavement
      leaves: loss
