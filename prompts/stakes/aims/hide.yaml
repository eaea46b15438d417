- aim: keep-secret
  broad: hide
  label: Keep my secret
  winning: nobody finds out
  cues: >
    SECRET, never finds out, doesn't find out, never knows, stays hidden, doesn't find, never learns, never asks,
    doesn't suspect, to myself
  words: >
    conceal, private, discover, expose, uncover, suspect, never know, in the dark, under wraps, none the wiser, my
    past, stays buried, doesn't see, doesn't notice
  setting: seen, noticed, asks, suspicious, inspection, found, paperwork
  twists:
    - and since you got away with it, you have to go on hiding it every day, from the only people who could have helped
    - say: and so the letters from home go on scolding you for having it easy, while other women's sons are fighting
      says: HOME & rifle, infantry, combat, field, bush, clerk, danger, safe, grunt
    - say: and so there is nobody at home you can ever tell, and the letters get shorter until they stop
      says: HOME & my, mama, mom, dad & not
    - say: and so {other} picks you, as the one clear-headed man, for the listening post tonight
      says: DRUG, DRINK
      needs: other-acts, negated
      tags: drugs
    - say: and {other} sits down and stays for an hour, telling you how much {other} trusts you
      says: smell, notice, find, see, look, catch
      needs: other-acts, negated, not-other-home
    - say: but you guard it so hard that people start guessing, and what they guess is far worse
      unless: suspect
    - say: and suspicion settles on another man instead, and you have to stand there and watch
      unless: HOME, read, old, age, father, transfer, letters, love, gay, cry, smell
    - say: but keeping it takes so much watching that the squad stops trusting you with anything else
      unless: HOME
    - and {opponent} stands up for you in front of everyone, on {opponent.his} word of honor, and you have to let {opponent.him}
    - say: and so nobody thinks twice about counting on you for the very thing you cannot do
      says: never fired, not read, not swim, not see, not hear
    - say: and, knowing nothing, the others start making plans that all depend on your being here
      says: transfer, leaving, orders, rotate
    - say: and so you are handed the written orders, and nod, and lead off in the wrong direction
      says: not read, illiterate
    - say: and so they go on making those jokes in front of you, and you have to go on laughing
      says: love, gay, queer, jewish, who i write, who the, father is, rich

- aim: believe-lie
  broad: hide
  label: Make him believe my story
  winning: he believes my story
  cues: >
    buys, my story, believes my, lie, bluff, falls for, alibi, excuse, fool, trick, thinks i was, con, cover story,
    swallows
  words: >
    deceive, convince, pretend, fib, story, version, explanation, convinced, believes, buy it, sell it, fake, pass for
  setting: asks where, asks why, questions, wants to know, explain
  twists:
    - and you are trusted so much for it that you can never take it back, even when you badly need to
    - say: and your story gets repeated up the line, until you have to tell it again under oath
      unless: HOME
    - say: and if your story is true then another man must be lying, and he is the one who pays
      unless: foot, girl back, sick, doctor
    - say: and the squad acts on it, and walks into something on the strength of your word
      unless: HOME, foot, accident, girl
    - but the one man who knows better says nothing, and comes to see you afterward about his price
    - say: and so you are kept in the country to heal, and sent back out on that foot
      says: foot, toes & accident, himself, enemy
    - say: and an accident means carelessness, so you are charged for that instead, and no one will stand near your rifle
      says: accident, went off, by itself
    - say: and that puts you, by your own word, at the very spot where something worse happened that night
      says: was at, was on, was in, alibi, story & was, alibi, story

- aim: look-away
  broad: hide
  label: Get him to keep quiet about it
  winning: he looks the other way
  cues: >
    look the other way, looks the other way, keeps quiet, mouth shut, doesn't report, doesn't tell, won't tell, says
    nothing, blind eye, forgets what he saw, between us, lets it slide, hush, doesn't rat, stays quiet, turn me in
  words: >
    silence, snitch, rat, squeal, inform, tell on, never tells, keeps it to himself, pretend he didn't see, didn't see
    anything, unreported, let it go, bribe, secret safe
  setting: saw, caught, seen, witness, knows, worked out
  twists:
    - and from now on {other} owns you, and the first favor is asked that same night
    - and then {other} does something far worse, and looks to you for the same courtesy
    - but {other} is so bad at keeping a secret off {other.his} face that people start asking what {other} knows
    - say: and when it comes out some other way, {other} goes down for your sake, and you have to watch
      unless: cried, cry, scared, LETTER, wet
    - and {other} writes it all down, with dates, and lets you see where {other} keeps it
    - say: and now that {other} has a share, {other} wants the business twice as big and half as careful
      says: cut, share, percent, bribe, MONEY
    - say: and {other} is so kind to you about it, so noticeably, that everyone wants to know why
      says: cried, cry, scared, LETTER, read, wet, saw
    - say: and it binds you all to the worst man among you, who now knows that he can do anything
      says: everyone, nobody, team, squad, all, same story
      unless: quit, stop
    - say: but everyone has already heard it, and {other.his} sudden silence makes them sure there is more
      says: stop, quit, again & tell, spread, story, talk

- aim: cover-for
  broad: hide
  label: Cover for a man, or get him out of trouble
  winning: I cover for him and it holds
  cues: >
    cover for, cover up for, his secret, what he did, lie for him, alibi for, keep him out of trouble, doesn't get
    caught, off the hook, not give him up, vouch, his name out
  words: >
    protect him, shield, lie for, stick up, alibi, conceal his, hide him, save his, his record, his stripes, not
    charged, in trouble
  setting: asleep, missing, drunk, asks who, roll call
  twists:
    - but someone still has to be blamed, and it falls on a man who did nothing
    - and since nothing came of it, {ward} does it again, on a night when it matters
    - and now you are in it as deep as {ward} is, and {ward} is the one who cannot keep a secret
    - and so {ward} stays on the line, when getting caught would have got {ward.him} out of here alive
    - and from now on {ward} brings every mess to you, as of right
    - say: and since nothing came of it this time, it happens again, on a night when it matters
      needs: not-ward-named
    - say: and the lie is on record in your name now, and it will be read back to you the next time
      says: lie, say, tell, swear, cover, alibi, vouch
    - say: and so {ward} never gets to say it to anyone, and it eats {ward.him} alive
      when: LAW
    - say: and the skipped name is noticed, and next time two investigators come, with yours on the list as well
      when: LAW

- aim: destroy-evidence
  broad: hide
  label: Get rid of the evidence
  winning: I get rid of it before anyone sees
  cues: >
    burn the, burns the, get rid of the, destroy, evidence, bury the, hide the body, film, ditch, wipe, tear up, no
    trace, before anyone
  words: >
    dispose, shred, erase, expose the film, sink, dump, conceal the body, scrub, cover our tracks, negatives,
    incriminating
  setting: bundle, evidence, investigator, camera, burning
  twists:
    - say: but you looked first, and now the only copy is in your head, where you cannot get rid of it
      says: LETTER, PHOTO, diary, PAPER, tape
    - and you do such a clean job that nobody believes you later, when you need to tell someone what happened
    - say: and with it goes the only thing that could ever have shown your side of the story
      unless: wife, widow, mother, effects, shipped
    - say: but you are seen doing it, and what they imagine it was is far worse than the truth
      unless: SECRET, before anyone sees
    - and the gap it leaves is so neat that someone who was not curious before starts digging
    - say: and a week later you would give anything to read one line again
      says: LETTER, diary, journal & burn, destroy, tear
      unless: his wife, widow
    - say: and the river gives it back two days later, at the village washing place
      says: river, stream, canal, well
    - say: and the family asks you, as his friend, why there is a gap in his things
      when: wife, widow, effects, shipped

- aim: hide-weakness
  broad: hide
  label: Hide my wound or my fear
  winning: nobody sees how bad I am
  cues: >
    hide the wound, nobody sees me, notices my, hands shaking, hide my, see me cry, how scared, how sick, straight
    face, doesn't notice, i'm fine, hide the shakes, act normal
  words: >
    mask, conceal, brave face, composure, poker face, tremor, tears, limp, symptoms, let on, show it, cover it
  setting: ILLNESS, shaking, blood, limp, tears, noticed
  twists:
    - and you look so solid that you are handed the job that needs the steadiest man
    - and so when you finally give out, nobody is watching and nobody comes
    - and the man beside you, who is in the same state, decides that he must be the only one
    - so well that the others decide you feel nothing, and stop coming to you
    - and now you have to keep it up every hour of every day, with no one to tell
    - say: and the wound you hid goes bad, and by the time it shows you are three days from any help
      says: WOUND, limp, ILLNESS
    - say: and so nobody checks what those hands are doing when you set the claymore
      says: hands, shake, shaking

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
    - say: and so nobody can swear to where you were when something much worse happens that same hour
      unless: put, leave it, slip it
    - say: and someone on the other side watches how you did it, and uses the same way in
      unless: pack, wake, put, return
      says: out, in, past, wire, gate, base, guard
    - say: but the man on watch takes the punishment for what he failed to see
      unless: pack, bunk
      says: out, in, past, wire, gate, base, guard
    - and it was so easy that you are asked to do it again, by someone you cannot refuse
    - say: and nobody knows you are out there when the perimeter opens fire
      says: out, ville, wire, off, gone
      unless: back, return, inside
    - say: and so no one knows to come looking for you, the night the Viet Cong visit the same house
      says: VILLAGE, girl, her
    - say: and the thanks for it go to another man, who accepts them
      says: leave it, slip it, gift, present, never knows who
    - say: and an hour later the whole place is turned upside down over it, and you have to join the search
      says: put, take, slip it, leave it, plant
    - and since nobody knows what you did, nobody can help when it goes wrong an hour later
    - say: and what you smuggled makes itself known at the worst possible moment, a long way from any place to put it down
      says: ANIMAL

- aim: false-report
  broad: hide
  label: Fix what the report says
  winning: the report says what I want it to
  cues: >
    the report says, body count, falsify, forge, goes down as, written up as, listed as, fake the, sandbag, on paper,
    official, log shows, radio in, doctor the
  words: >
    inflate, pad, fabricate, cook the, alter, write it up, record it as, count as, confirmed kills, after action,
    combat loss, killed in action, line of duty
  setting: PAPER, after action, count, typewriter
  twists:
    - and now that it is official, the men who know better can never talk about it, and neither can you
    - say: and the family believes it, and writes to ask you for every detail of those last moments
      says: instantly, quick, suffer, painless
    - say: and it reads so well that battalion plans the next operation on it
      unless: hero, accident, signature, inventory, rifles, roster, date, die, died, instantly, lost, combat loss
    - say: and it is put in for a medal, which means sworn statements from everyone who was there
      says: hero, enemy fire, hostile, firefight, sniper, combat, version
    - but yours is the only signature on it when someone comes to check
    - say: and the artillery, trusting the map, fires on the empty spot where you really are
      says: position, patrol, sandbag, checkpoint
    - say: and numbers that good become your squad's quota from now on
      says: count, number, kills
      unless: not, real, true, honest, stays
    - say: and the family is so proud that they write to ask you for every detail
      says: hero, hostile, enemy fire
    - and from now on every true thing you write has to be bent to match it
    - and it goes through so smoothly that the first sergeant brings you other papers that need the same touch

- aim: kind-lie
  broad: hide
  label: Spare someone the truth
  winning: he never learns the truth about it
  cues: >
    spare him, never sees, never has to know, died quick, died instantly, didn't suffer, mother believes, thinks i'm
    safe, keep the news, hold back the letter, white lie, doesn't know it was his, doesn't worry
  words: >
    shield from, protect from the truth, comforting, gentle lie, never hears, never finds out his, hero, painless,
    peacefully, believes he, thinks her son
  setting: LETTER, KIN, dear john, news, asks how
  twists:
    - say: and the men who heard how easily you lied will never believe you when it is their turn
      says: dies, dying, goes thinking, goes believing
      unless: died
    - say: and with the last clear breath {ward} makes you promise to tell it that way at home
      says: dies thinking, dies believing, dies happy
    - say: and so {other} sees no reason not to do the same thing again, and does
      says: his grenade, his bullet, his round, his shot, his fault
      needs: other-squad
    - say: and when the truth does come, from a stranger, your part in hiding it is what cannot be forgiven
      unless: never, not, nobody, dies thinking, dies believing
    - and now you carry the truth alone, and have to hear the happy version told back to you
    - say: and so the family goes on worshiping a man who never existed, and asks you to speak about him
      when: DEATH, widow, effects & HOME, widow
    - say: and the comfort is so great that you are asked for more, and have to keep inventing it
      says: believe, think, tell, say, write
      unless: dies thinking, dies believing
    - say: and you are thanked for your honesty, warmly and often, in front of men who know
      says: believe, think, tell, say, write
      unless: dies thinking, dies believing
    - and so a choice gets made, in good faith, that the truth would have prevented
    - say: and so {other} goes out that night cheerful, showing everyone her picture
      when: dear john, LOVER & LETTER
      needs: other-squad
    - say: and so {other} swears revenge on the enemy for it, and takes it on the next village
      says: his bullet, his round, his shot, enemy's round, his fault
      needs: other-squad
    - say: and so nobody at home thinks that you need praying for, or writing to
      says: safe, cook, clerk, rear, worry, rifle squad
    - and so the one person who could have shared the weight of it with you never will

- aim: shift-blame
  broad: hide
  label: Put the blame on someone else
  winning: he takes the blame instead of me
  cues: >
    pin it on, takes the fall, takes the blame, gets blamed, frame, blame him, they think he, his fault not mine,
    plant it, blames, scapegoat
  words: accuse, implicate, set up, fall guy, finger, lay it on, point at, suspicion, hang it on
  setting: inquiry, who, blame, wants a name
  twists:
    - and the punishment is far heavier than you expected, and you are detailed to help carry it out
    - and the one who pays for it never suspects you, and comes to you for comfort
    - but one man knows better, and from now on you do whatever he asks
    - and you are praised for your honesty, and asked to repeat it all under oath
    - and the squad deals with it in its own way, at night, and expects you to join in

- aim: hold-out
  broad: hide
  label: Tell them nothing
  winning: I tell them nothing
  against: gm
  cues: >
    name rank, serial number, don't break, don't talk, tell them nothing, give them nothing, don't crack, don't sign,
    stonewall, hold out, not a word, give up the
  words: >
    resist, endure, torture, interrogation, captor, propaganda, silent, divulge, betray, give up, give them,
    broadcast, statement
  setting: cage, captors, interrogator, captured, session, investigator, questioning
  twists:
    - and that convinces them that you know something important, and they settle in to get it
    - and so they give up on you and start on the youngest man instead, who cannot hold out
    - say: but they send you back unmarked, with cigarettes, and nobody believes that you kept quiet
      when: CAPTIVE, cage, captor, ENEMY, camp, interrogator
    - and then they read you all of it anyway, from a friend who talked on the first day
    - say: and your silence is taken for guilt, and the whole thing is laid on you
      when: LAW, OFFICER

- aim: fake-it
  broad: hide
  label: Fake an illness, or pass for what I am not
  winning: the doc believes I am sick
  against: gm
  cues: >
    fake, faking, pretend, pass for, pass as, malinger, act crazy, believes i'm sick, thinks i'm crazy, thermometer,
    pose as, impersonate
  words: feign, sham, act, limp, fever, symptoms, disguise, uniform, bars, borrowed
  setting: sick call, nothing wrong, thermometer, borrowed
  twists:
    - and now you have to keep up the act, day and night, in front of people who are being kind to you
    - say: and so a man who really is sick is told that there is no room, and goes out in your place
      says: ILLNESS, limp, crazy, MEDIC
    - say: and when you really do fall ill, a week later, the corpsman has just worked out the first time
      says: ILLNESS, limp, MEDIC
    - say: and the word goes in your file, and follows you home into every job you ever ask for
      says: crazy, shrink, psych
    - say: and you are so convincing that men's lives are put in your hands on the strength of it
      unless: ILLNESS, limp, crazy
    - but one man saw you drop the act, and he has not yet said what he wants
