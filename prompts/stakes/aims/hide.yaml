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
    - say: but another man is blamed for it, and you have to stand in the ranks while he is taken away
      says: i drop, i lose, i lost, me drop, me lose, me break, me take, i broke
    - say: and {other} wears {other.himself} out trying to find and repay a stranger, and asks you to help look
      says: who paid, who sent, who gave, who left, who bought
      needs: other-acts
    - say: and since nobody claims it, the thanks go to a man who lets himself be thanked, and you have to watch
      says: who paid, who sent, who gave, who left, who bought
    - say: but one man in the squad has guessed your secret, and he wants something for his silence
      unless: nobody, no one, anyone, anybody, none, HOME, KIN, wife, she, until, they
      leaves: threat
    - say: and so you are alone with it, and on the day you need help you cannot ask for any
      unless: surprise, cake, party, present, gift, who paid, who sent, who gave, who left
      leaves: secret
    - say: but you guard it so hard that people start guessing, and what they guess is far worse than the truth
      unless: suspect
    - say: but keeping it hidden takes a new lie every day, until there is nobody left you can relax with
      unless: surprise, cake, party, present, gift
    - say: and you are trusted more than ever, and told so warmly, until being found out would be a relief
      unless: surprise, cake, party, present, gift
    - say: and so the only true record of what you went through ends up at the dump
      says: box, letters, photos, diary, uniform, medals & not find, not read & KIN, wife
    - say: and the man you did it to suffers for it in front of you, day after day, and you cannot say a word
      says: i swapped, i switched, i traded, i ate, i drank, i used
    - say: and so your own family never knows you, and takes your silence for not caring
      says: son, daughter, kids, children & not
    - say: and so nobody thinks to check your work, on the day you make the mistake
      says: smell, notice, tell, know, see & DRINK, i'm high, stoned, hungover
      unless: HOME, bottle
      tags: drugs
    - say: and {other} settles on another man as the culprit, and asks you to help get even
      says: i'm the one, it was my, my idea, my fault
      needs: other-squad, other-acts
    - say: and so the others go on cursing men like you to your face, and you have to join in
      says: i volunteered, i enlisted, was in vietnam, a vet, i'm a, i voted
    - say: and {other} goes on thanking you for being such a good friend, and you have to take it
      says: he not find, he not learn, he not know & he, his
      needs: other-squad, other-acts
      unless: it was me, stole, took, sold, until, who paid, who sent, who gave, who left
    - say: and so the men come unprepared, and the first thing they learn is that you knew
      says: mission, orders, where we, operation & from
    - say: but you have to push them away to manage it, and they decide that they have done something wrong
      says: KIN, wife & not see, not hear, not notice
      unless: infantry, combat
    - say: but all the whispering has been noticed, and taken for something much uglier, and acted on
      says: surprise, cake, party, present, gift, birthday
    - say: and another man is thanked for it, and lets himself be
      says: from me, it was me, who paid, who sent, who gave, who left & money, gift, present, paid, gave, cash, sent
    - say: and so nobody at home thinks that you need praying for, and the letters scold you for having it easy
      says: HOME & rifle, infantry, combat, field, bush, clerk, danger, safe, grunt
    - say: and so you are handed the written orders, and nod, and lead off in the wrong direction
      says: i not read, illiterate
    - say: and so nobody thinks twice about counting on you for the very thing you cannot do
      says: never fired, i not read, i not swim, i not see in, i not shoot, i not drive
    - say: and, knowing nothing, the others start making plans that all depend on your being here
      says: transfer, leaving, rotate, days left, going home
      unless: the one
    - say: and suspicion settles on another man instead, and you have to stand there and watch
      says: >
        it was me, connects, fell asleep, stole, took, sold, i broke, i lost, i left, ratted, i shot, who did, i
        warned
      unless: HOME, money, gift
    - say: and {other} picks you, as the one clear-headed man, for the listening post tonight
      says: DRUG, DRINK
      needs: other-acts, negated, other-squad
      tags: drugs
    - say: and so nobody stops you, and by next month you need twice as much
      says: pills, drinking, habit, using, needle, heroin, speed, tracks & my, i
      unless: sell, selling
      tags: drugs
    - say: and so they go on making those jokes in front of you, and you have to go on laughing
      says: gay, queer, jewish, who i write, father is, rich, poor, who the guy, college
      tags: racism
    - say: and she is so happy with the man she thinks you are that you can hardly stand to be in the room
      says: she, wife, girlfriend, fiancee, my girl & not, hide
      unless: smell
    - say: and {other} comes to you, as the one man {other} can trust, for help in finding out who did it
      says: it was me, stole, took, sold, i wrote, i broke, ratted
      needs: other-acts, negated, other-squad
    - say: and so they say exactly what they think in front of you, and you cannot act on any of it
      says: understand, speak & vietnamese, french, spanish, language
      tags: racism
    - say: but {other} sits down and stays for an hour, telling you how much {other} trusts you
      says: smell, notice, look, catch, check
      needs: other-acts, negated, not-other-home, not-other-many
    - and {opponent} stands up for you in front of everyone, on {opponent.his} word of honor, and you have to let
      {opponent.him}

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
    - say: and it goes so smoothly that you try it again with ten times as much, and that is the one they check
      says: counterfeit, forged, fake, phony
    - say: and {other} shows it off at the club, to a man who knows a fake when he sees one
      says: genuine, fake, trophy, souvenir, real
      does: buy, take, pay
      needs: other-acts
    - say: and {other} makes plans on the strength of it, and stakes far more on your word than you ever meant
      needs: other-acts
    - say: and {other} repeats it, in all good faith, to the one person who knows that it is false
      needs: other-acts
      unless: pass for, pass as
    - say: >
        and you are believed so completely that you can never take it back, even on the day you badly need the truth
        known
      weight: 0.58
    - say: but one man knows better, and he comes to see you afterward about his price
      unless: HOME, wife, she
      leaves: threat
    - say: and she is so sweet about it, and goes to such trouble to make it up to you, that you can hardly stand it
      says: wife, mother, mom, mama, fiancee, girlfriend & lost, stolen, broke, robbed, sick
    - say: and so {other} helps {other.himself} to a handful, just before going on watch
      says: DRUG & just, only, vitamins, aspirin, harmless
      needs: other-squad
      tags: drugs
    - say: and since it has worked once, you are counted on to do the same again, with someone watching
      says: went through with, i did it, i shot, i killed, i fired
    - say: and the file is closed with a commendation for the worst man among you, who now knows that he can do anything
      when: investigator, inquiry, cid, investigation & version, our story
    - say: and so you are sent straight back to the line, and nobody ever asks again whether you are all right
      says: shrink, psychiatrist, doc, doctor & clears, fit, fine, sane, okay
    - say: and so they stay off that ground, and go hungry for fear of something that is not there
      says: LOCAL & mine, mined
      tags: harm-to-civilians
    - say: and so nobody thinks to warn you off the real danger that you have just talked your way into
      says: way past, way in, way through, way into, bluff my way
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
    - say: and so you are given a rifle that works perfectly, and put where everyone can watch you use it
      says: jammed, jam, misfired
    - say: and so the squad takes it as safe on your word, and turns its back on it
      says: i checked, i cleared, i searched, i swept, was empty, is empty, is clear, was safe
    - say: and that puts you, by your own word, at the very spot where something worse happened that night
      says: was at, was on, was in, alibi, was with
    - say: and so you are picked for the job that only the man in your story could survive
      says: kills, killed, hero, veteran, combat, brave, expert, been in & i, my
      unless: HOME, KIN
    - say: and the pride it gives them is so great that you are made to tell it to everyone in town
      says: KIN, HOME & medal, hero, earned, brave, proud
    - say: and she falls in love with the man you made up, and starts making plans with him
      says: she, her, girl & single, rich, pilot, officer, not married, i'm
    - say: but the story gets passed along, until you have to tell it again in front of someone who knows better
      needs: not-other-acts
    - and {opponent} vouches for you to everyone, and goes down with you when it comes apart
    - say: and they act on it, against some other Marines who happen to be just where you said
      when: captor, interrogator, interrogation, captured
      tags: torture, fragging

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
    - and so the enemy turns on the next squad instead, and you listen to it happen
    - and it works so well that you are ordered to do it again tomorrow, against men who have now seen it once
    - say: and so they do not attack, and send for the heavy mortars instead
      says: more of us, whole company, battalion, platoon, stronger, bigger, more men
    - say: but you have to lie there without a sound while they finish the man beside you
      says: play dead, i'm dead
      tags: gore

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
    - say: but from now on you are only as safe as the weakest man who knows, and you catch yourself watching him
      tags: fragging
    - say: and when it comes out some other way, {other} goes down for your sake, and you have to watch
      unless: cried, cry, scared, LETTER, wet
    - but {other} writes it all down, with dates, and lets you know that {other} has
    - say: but you cannot be sure of that, and one of the others starts talking about making sure
      says: not say, not tell, says nothing, keeps quiet, mouth shut
      needs: not-other-squad, not-other-rank
      tags: fragging
    - say: and now that {other} has a share, {other} wants the business twice as big and half as careful
      says: cut, share, percent
    - say: and {other} is so kind to you about it, so noticeably, that everyone wants to know why
      says: cried, cry, scared, wet, pissed, froze, shakes
    - say: but the stories match so perfectly that the man asking knows they were rehearsed
      says: same story, stick to, our story, stories match
    - say: and it binds you all to the worst man among you, who now knows that he can do anything
      says: everyone, everybody, nobody, the team, the squad, we all, same story
      unless: quit, stop, tell everyone
    - say: but everyone has already heard it, and {other.his} sudden silence makes them sure there is more
      says: stop, quit, again & tell, spread, story, talk
    - say: but keeping it in eats at {other.him} until {other} is a danger to everyone on patrol
      says: saw, happened, village, ville, did & quiet, shut, not tell, nothing
      needs: other-squad, other-acts
    - say: but the price of the silence goes up every week
      needs: not-other-squad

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
    - say: and since nothing came of it, {ward} does it again, on a night when it gets somebody killed
      needs: ward-squad
      unless: not read, not see, for nothing, innocent
    - say: and since nothing came of it this time, it happens again, on a night when it matters
      needs: not-ward-squad
    - say: and now you are in it as deep as {ward} is, and {ward} is the one who cannot keep a secret
      needs: not-ward-rank
    - say: and so {ward} stays on the line, when getting caught would have got {ward.him} out of here alive
      needs: ward-squad
    - but someone still has to be blamed, and it falls on a man who did nothing
    - and from now on every mess in the squad is brought to you to hide
    - say: and so nobody goes looking for {ward.him}, on the one night that {ward} needs finding
      when: roll call, not come back, was gone, missing, awol, head count, bed check
      needs: ward-squad
    - say: and the lie is on record in your name now, and it will be read back to you the next time
      says: lie, swear, alibi, vouch, with me
    - say: and the gap is noticed, and next time two investigators come, with your name on their list as well
      when: investigator, cid, inquiry, investigation
    - say: and so the place is marked down as safe, and the next Marines stroll in unready
      says: was empty, is empty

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
    - say: but someone else is suspected of it, and pays for what you did
      tags: harm-to-civilians
    - but now there is no safe time to stop, and every day of hiding puts more of your friends at risk
    - say: but one man saw you do it, and he has not yet said what he wants
      leaves: threat
    - say: but her own people notice where she has been, and now she cannot go home
      says: bunker, hooch, base, tent & stay, overnight, hide, sleep
      when: her, she, girl, woman
      unless: ANIMAL, boy
      tags: harm-to-civilians
    - say: but the searchers will not leave empty-handed, and another is taken instead
      when: search, police, arvn, mps, troops, rounding, sweeping, koreans, soldiers
      unless: ANIMAL
      tags: torture, harm-to-civilians
    - say: and so it is marked down as safe, and the next Marines walk in with their rifles slung
      says: was empty, is empty, nobody inside, nobody there, no one inside
    - say: and from then on it will not leave your side, and it follows you out on the night ambush
      says: ANIMAL
      tags: harm-to-animals
    - say: and the one you saved is well enough in a month to be out there with a rifle
      when: ENEMY, rifle, wounded, guerrilla
      unless: ANIMAL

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
    - say: >
        and you do such a clean job that nobody believes you later, when you need to tell someone what really happened
      unless: gets out, get out of the country, gets through
    - but it is all so neat that someone who was not curious before starts digging
    - say: and with it goes the only thing that could ever have shown your side of the story
      unless: wife, widow, mother, effects, shipped, plant, gets out, get out of the country, gets through
    - say: and it is so convincing that you are put in for a medal, and have to stand there while it is read out
      says: plant, put, drop & body, corpse, on him, on her
      tags: gore
    - say: and the family asks you, as his friend, why there is a gap in his things
      when: wife, widow, effects, shipped & effects, dead, widow, his things
      tags: bereavement
    - say: and a week later you would give anything to read one line again
      says: LETTER, diary, journal & burn, destroy
      unless: his wife, widow
      needs: you-act
    - say: but the pictures are all still in your head, and now there is nobody else who will ever have to see them
      says: PHOTO, negatives
      unless: gets out, get out of the country, gets through
    - say: but {other} has it by heart, and now has a reason to tell it
      says: page, diary, notebook, LETTER, statement
      needs: other-squad
    - say: and the river gives it back two days later, at the village washing place
      says: river, stream, canal
      tags: harm-to-civilians, gore
    - say: and a family goes on asking every patrol for news of him, and one day they ask you
      says: bury, hide, sink, dump & body, him, corpse
      tags: harm-to-civilians, gore, bereavement
    - say: and then every man is ordered to show his, and you are the only one who cannot
      says: ditch, get rid, dump, throw, lose, toss & pistol, rifle, knife, sidearm, weapon
    - say: but you read it first, and now the only copy is in your head, where you cannot get rid of it
      says: diary, page, file, log, report
      needs: you-act
      unless: get he, my diary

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
      weight: 0.58
    - and so when you finally give out, nobody is watching and nobody comes
    - and now you have to keep up the act every hour of every day, with no one to tell
    - say: and so you are taken for cold, and the people who love you stop trying to come close
      says: scars, nightmares, shakes & KIN, wife, LOVER
    - say: and the man beside you, who is in the same state, decides that he must be the only one, and breaks
      says: FEAR, cry, tears, wet, pissed, throw up, shakes, fine
    - say: and the others decide that you feel nothing, and stop coming to you
      says: cry, tears, got to me, grief, straight face, laugh it off
    - say: and so it goes untreated, and by the time it shows you are three days from any help
      says: wound, bleeding, limp, fever, malaria, infection, sick, rot, hit, dysentery
      unless: scars
      tags: gore
    - say: and so nobody checks what those hands have done with the claymore
      says: hands & shake, shaking, tremble
      tags: fragging
    - say: and so you are put on the listening post, with the whole squad asleep behind your ears
      says: deaf, hearing, not hear
    - say: and so they follow you without a question, deeper and deeper the wrong way
      says: i'm lost, we're lost, am lost, are lost
    - say: and so everyone at home decides that you came back just fine, and expects you to act like it
      when: scars, drinking, nightmares, limp, shakes & HOME, been home
      tags: drugs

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
    - say: but the answer comes back through channels, addressed to your commanding officer, with your letter attached
      says: LETTER & congressman, senator, newspaper, goes out, mail
    - say: and the thanks for it go to another man, who accepts them
      says: leave it, slip, gift, present, never knows who & gift, present, money, from me, knows who, cash
    - say: but someone on the other side watches how you did it, and brings his friends in the same way
      says: wire, perimeter, gate, base, sentry, lines
    - say: but the man on watch takes the punishment for what he failed to see
      says: wire, gate, guard, sentry, perimeter
    - say: and nobody knows that you are out there when the perimeter opens fire
      says: sneak out, slip out, sneak off, slip away, off base
      unless: back, return, inside
      tags: fragging
    - say: and so no one knows to come looking for you, the night the Viet Cong visit the same house
      says: VILLAGE, see her, my girl
      tags: harm-to-civilians
    - say: but it has already been missed, and its turning up again tells everyone that the thief is one of you
      says: put, return, slip & back
      unless: sneak back, slip back
    - say: but your name goes in the gate log, and the log goes to the first sergeant in the morning
      says: wave, let & through, in, past
      when: gate, checkpoint, curfew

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
    - say: >
        and it is printed everywhere, and it does not take the brass a day to work out who was standing where the camera
        was
      says: film, negatives, photos, pictures
    - say: but the next man searched is a friend of yours, who goes down for much less
      tags: drugs
    - say: but one of the squad knows just what you got away with, and from now on he takes half
      tags: drugs
    - say: and so it is still there on the night the wrong man helps himself to it
      tags: drugs
    - say: but it is traced to the people you meant it for, and they are the ones who are arrested
      says: medicine, food, rice, supplies, penicillin & ville, village, family, orphanage, hamlet
      tags: captivity, harm-to-civilians
    - say: and so it is there in your house, in reach, on the day a child goes exploring
      says: home, customs, seabag, states & WEAPON
      tags: harm-to-children
    - say: and so it is all still there for the man who gets into it just before his watch
      says: DRUG, DRINK
      tags: drugs
    - say: and what you smuggled makes itself heard at the worst possible moment, a long way from any place to put it
        down
      says: ANIMAL
      tags: harm-to-animals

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
    - say: and so the next men through trust your word, and walk onto what you skipped
      says: swept, checked, cleared, searched, patrolled, inspected
    - say: and the family believes it, and writes to ask you for every detail of those last moments
      says: instantly, quick, suffer, painless, died, hero, hostile
      tags: bereavement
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
    - say: and the wrong family gets the telegram
      says: tags, names, identity & switch, swap, change
      tags: bereavement
    - say: and the man whose name you used is the one who is charged for it
      says: forge, signature & forge, fake, copy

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
    - say: but the men who saw how easily you did it will never believe you when it is their turn
      unless: HOME, KIN
    - and you are thanked for always being honest, warmly, and have to stand there and take it
    - and so a choice gets made, in good faith, that the truth would have prevented
    - say: but {other} finds out alone, among strangers, and knows that you knew
      says: until, till & not find, not know, not learn, not see, not hear
      needs: other-squad, other-acts
    - say: and so the child settles down to wait, and asks you every few minutes how much longer
      says: little girl, boy, kid, child & sleeping, coming back, be back, asleep
      tags: harm-to-children, bereavement
    - say: and with the last clear breath {ward} makes you promise to tell it that way at home
      says: dies thinking, dies believing, dies happy
      tags: bereavement
      leaves: promise
    - say: and so {other} sees no need for last words, and the things {other} meant to say never get said
      when: >
        dying, gutshot, gut shot, stomach, bleeding, chest wound, how bad, going to make it, going to live, legs are
        gone
      needs: other-acts, other-squad
      unless: died
    - say: and so {other} sees no reason not to do the same thing again, and does
      says: his grenade, his bullet, his round, his shot, his fault
      needs: other-squad
      tags: fragging
    - say: and so {other} swears revenge on the enemy for it, and takes it on the next village
      says: his bullet, his round, his shot, enemy's round
      needs: other-squad
      tags: harm-to-civilians, fragging
    - say: and so {ward} goes on showing everyone her picture and spending his pay on her, while you watch
      says: dear john
      needs: ward-squad
    - say: and so nobody at home thinks that you need praying for, or writing to
      says: safe, cook, clerk, rear, worry, rifle squad, infantry & HOME, KIN
    - say: and the comfort is so great that you are asked for every detail, again and again, and have to keep inventing
        them
      says: quick, instantly, suffer, hero, peacefully, painless, bravely
      tags: bereavement
    - say: but the news needed an answer at once, and by the time it is handed over, it is too late to give one
      says: until, till, til, hold back, yet & LETTER, news, dear john
      tags: bereavement
    - say: and so the family goes on worshiping a man who never existed, and asks you to speak about him
      when: DEATH, widow, effects & his mother, his wife, widow, his parents, his folks, his family
      tags: bereavement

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
    - and since the real cause is never put right, the same thing happens again, to someone you like
    - say: and it starts a feud between the two outfits, and you need those men on your flank next week
      says: arvn, army, bravo, alpha, charlie, platoon, seabees, koreans
    - say: and the one who pays for it never suspects you, and comes to you for comfort
      says: takes, pin, frame, blamed, charged, lands on
      needs: not-opponent-acts
      unless: map, weather, dead, radio, enemy, vc, arvn
    - say: and the squad deals with {other.him} in its own way, at night, and expects you to join in
      says: fall, blame, pin, frame, fault, was him
      needs: other-squad, other-named
      unless: dead, thinks, believes, figures, blames he
      tags: fragging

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
    - say: but the man you are protecting lets you take all of it, and never says a word
      says: whose, who did, who it was, name anyone, single name, rat
    - and so {opponent} punishes the whole squad instead, and tells them exactly whom to thank
    - say: and that convinces them that you know something important, and they settle in to get it
      tags: torture
    - say: and so they give up on you and start on the youngest man instead, who cannot hold out
      tags: torture
    - say: but they let it be known that you talked, and your own side believes them
      tags: torture
    - say: and then they read you all of it anyway, from a friend who talked on the first day
      tags: torture
    - say: and so the story is printed without your side of it, and your mother reads it
      when: PRESS
    - say: but they check it, and when it proves false it is another prisoner who is made to pay
      says: false, garbage, lies, feed, wrong, made up
      tags: captivity, torture
    - say: but they send you back unmarked, with cigarettes, and nobody believes that you kept quiet
      when: CAPTIVE, cage, captor, ENEMY, camp
      unless: false, garbage, feed
      tags: torture
    - say: and your silence is taken for guilt, and the whole thing is laid on you
      when: LAW, captain, lieutenant, gunny, major
      unless: CAPTIVE, cage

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
    - say: and so it goes untreated, and by the time you drop you are three days from any help
      says: off as, only a, just a & ILLNESS, WOUND
    - and now you have to keep up the act, day and night, in front of people who are being kind to you
    - say: and you are so convincing that men's lives are put in your hands on the strength of it
      unless: ILLNESS, limp, crazy, nuts, insane
    - say: but one man sees you drop the act, and he has not yet said what he wants
      leaves: threat
    - say: and so you have to lie there and listen to what is said about you
      says: asleep, unconscious, passed out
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
    - say: and so you get to hear how officers talk about men like you, and have to laugh along
      says: pass for, pass as, pose as, think i'm & OFFICER
