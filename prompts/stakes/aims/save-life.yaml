- aim: keep-alive
  broad: save-life
  label: Keep a wounded or sick man alive
  winning: he survives his wounds
  against: gm
  cues: >
    lives, survives, makes it, pulls through, keep him alive, stop the bleeding, doesn't die, bleed out, breathing,
    holds on, WOUND, keep him awake, keep him talking, wakes up, fever breaks, isn't fatal, doesn't kill him
  words: >
    stabilize, pressure, dressing, pulse, heartbeat, cpr, revive, resuscitate, transfusion, plasma, artery, lung,
    throat, airway, shock, hang on, stay with me, alive, live, operation, recover
  setting: WOUND, MEDIC, ILLNESS, hit, shot, mine
  twists:
    - say: and because {ward} can walk, the helicopter is canceled, and the squad crawls along at {ward.his} pace into
        the dark
      says: splint, walk, crutch, on his feet
    - say: but keeping {ward.him} quiet takes one syrette too many, and the breathing starts to slow
      says: morphine, syrette
    - say: but that is all {ward} was holding on for, and it is over a minute later
      says: long enough, until, till & hear, see, say, tell, read, letter, goodbye
    - say: but the air comes back too late for the brain, and whoever opens those eyes is no longer {ward.name}
      says: breathing again, start breathing, he breathing, airway, cpr, heart going, heart start, revive, lungs, bring
        him back
      unless: still, keep, baby
      needs: not-ward-animal
      tags: gore, confinement
    - say: but before the fever lets go {ward} raves for hours, and the squad hears everything you ever told {ward.him}
        in confidence
      when: fever, malaria, delirious, raving
      needs: ward-squad
    - say: but to stay conscious {ward} talks, and tells you something that you can never forgive
      says: keep & awake, talking, conscious
    - say: but the tourniquet stays on so long that it costs {ward.him} far more than the wound would have, and you tied
        it
      says: tourniquet, bleeding, bleed, artery
      unless: save, chest, neck, belly, gut
      when: tourniquet, leg, thigh, arm, femoral
      tags: gore
    - say: and now that {ward} knows you can bring {ward.him} back, {ward} takes a bigger dose
      when: overdose, overdosed, heroin, smack, needle beside, od, needle in his arm
      tags: drugs
    - say: and the helicopter that comes for {ward.him} is the one the enemy has been waiting to shoot down
      says: CHOPPER
    - say: but the surgeon's hours on {ward.him} are hours that three other men did not have
      when: surgery, operating, surgeon, operation
      needs: not-ward-home
    - say: but {ward} is awake for every minute of it, and every cry tells the enemy where you are
      unless: HOSPITAL, ILLNESS, wakes, quiet, screaming
      tags: gore
    - say: and from now on the men scream for you instead of the corpsman, and the next one dies under your hands
      needs: you-act
    - say: but it takes everything in the aid bag, and the next man hit dies for want of a single dressing
      when: WOUND, MEDIC, LIMB
      unless: HOSPITAL, ILLNESS, breathing, wakes, awake, blood
      needs: not-ward-home
    - say: but {ward} needs nursing day and night from now on, and you are ten thousand miles from being any use
      needs: ward-home
      tags: bereavement
    - say: but while all the care goes to one man, another who never made a sound dies ten feet away
      when: WOUND, MEDIC, LIMB, ILLNESS
      needs: not-ward-home, ward-named
    - say: and the doctors' bills for it take the house
      needs: ward-home
      tags: bereavement
    - say: but {ward} will need someone to feed and turn {ward.him} for the next fifty years, and knows whom to thank
        for it
      unless: ILLNESS, clean, splint, stitch, walk
      tags: gore
    - say: but {ward} cannot be moved for two days, and that is long enough for the enemy to find you all
      unless: HOSPITAL, CHOPPER, walk
      needs: not-ward-home
    - say: and {ward} comes out of it sure that nothing can kill {ward.him}, and stops taking cover
      needs: ward-squad
    - say: and the one you saved never forgives you for what he has to live with
      needs: not-ward-named, you-act
      leaves: grudge

- aim: save-limb
  broad: save-life
  label: Save the leg, the hand or the eye
  winning: I save his leg
  against: gm
  cues: LIMB, save the leg, keeps his leg, keeps the, walk again, lose the
  words: amputation, saw, gangrene, crippled, blind, sight, toes, whole
  setting: WOUND, surgeon, mine
  tags: gore
  twists:
    - say: and so it heals well enough to send you back to the bush, when losing it would have meant home
      says: my, the, i
      needs: not-ward-named, not-opponent-acts
      when: WOUND, surgeon, amputate, shrapnel, mine
    - but what is saved will hurt every hour for fifty years, and never be good for anything
    - but the time it takes is time that the man on the next stretcher did not have
    - say: but saving it gives the infection time to spread, and now it is a life at stake
      unless: eye, eyes, sight, see
    - say: and {other} is back on patrol by spring, and never lets you forget that losing it would have got {other.him}
        home
      needs: other-squad
      unless: eyes, legs, both
      leaves: grudge

- aim: rescue
  broad: save-life
  label: Rescue him
  winning: I drag him to cover
  cues: >
    go back for, drag, carry him, pull him, get him out, rescue, reach him, bring him in, get to him, leave him behind,
    haul, carries, dig him out, pull him out, catch him, go get, turn around for, downed pilot
  words: >
    fetch, retrieve, pull, drag, save, free, trapped, pinned, stranded, crawl out, run out, go after, go get, come back
    for, under fire, drowning, buried, shoulder
  setting: pinned, open, calling, screaming, trapped, burning, wreck, WOUND
  twists:
    - say: and {ward} never gets over how close it was, and cannot stand to be near you, since you saw
      needs: ward-squad
    - say: but you are hurt doing it, and hide it so as not to be a second man to carry, until it is too late
      needs: you-act
      unless: talk
    - say: "and that is what the enemy left {ward.him} alive for: they have been waiting to see who would come"
      when: the open, pinned, sniper, calling, downed pilot, beeper, kill zone, clearing, crater, outside the wire,
        street
      unless: WATER, TUNNEL, wreck, dig, carry, carries
    - say: but moving {ward.him} does the damage that lying still would not have, and you feel it happen
      says: drag, carry, carries, pull, lift, haul, dig
      when: WOUND, hit, shot, wreck, mine, collapse, punji, down, lying, burning
      unless: WATER
      tags: gore
    - say: and carrying one man slows the whole squad, just enough for the enemy to get there first
      says: carry, carries, stretcher, litter & lz, to the, all the way, back, out
    - say: but you have to let go of the radio to do it, and now nobody can call for help
      when: WATER, going under & WATER, going under
      says: grab, pull, catch, reach, swim, dive, haul
      needs: you-act
      tags: confinement
    - say: and {ward} will never go under a roof of sandbags again, not even when the rockets come
      when: collapse, buried, caved & bunker, sandbags, hole
      tags: confinement
    - say: and {ward} was down there too long, and will never be able to bear the dark again
      when: tunnel, underground, shaft
      needs: ward-squad
      tags: confinement
    - say: and the enemy makes the prisoners you did not find pay for it
      when: captured, cage, captors, camp, held, prison
      says: back, out, free, rescue
      tags: captivity, torture
      unless: tunnel
    - say: and from now on {ward} takes any risk at all, sure that someone will always come for {ward.him}
      needs: ward-squad
    - but the man who runs in to help you is the one who does not come out
    - say: and the next time someone needs saving, everyone looks at you, and that time it cannot be done
      needs: you-act
    - say: but two people needed help, and the other one watched you choose
      needs: you-act
      unless: both, all, crowd, talk
    - say: and the time it takes lets the enemy close in behind the whole squad
      when: FIELD, ENEMY
    - say: but {ward} is too broken ever to get out of a bed again, and has fifty years to wish that nobody had come
      tags: gore
      when: WOUND, PERIL, wreck
    - say: and it takes both {other.his} hands, so {other} can do nothing about what is coming up behind {other.him}
      says: not let go, hold on, pull i, grab i, catch i, haul i
      needs: other-acts, other-squad

- aim: shield
  broad: save-life
  label: Get between him and the danger
  winning: I knock him down before the shot
  against: gm
  cues: >
    shove him, push him, tackle, get between, draw their fire, draw fire, take the bullet, shield him, cover him with,
    throw myself, out of the way
  words: shove, shield, dive, decoy, distract, knock him flat, yank, on top of him
  setting: glint, sniper, incoming, grenade, aiming
  twists:
    - say: and the fire follows you, straight to where the rest of the squad is lying
      says: draw, decoy, distract, lead them
    - and what was meant for {ward.him} finds the next man instead, who would have been safe if you had kept still
    - but you are the one who gets hurt instead, and it takes four men out of the fight to carry you
    - say: and {ward} sets out to pay you back in kind, and is going to get killed doing it
      needs: not-ward-local, not-ward-animal
    - and the danger you turned aside finds a man who had been safe until then
    - and the squad starts bunching up around you for luck, close enough for one round to get them all

- aim: medevac
  broad: save-life
  label: Get the helicopter in, or get him on it
  winning: the medevac lands
  against: gm
  cues: CHOPPER, lands, comes in, on the bird, on the chopper, priority, gets on, hoist, last spot, last seat
  words: >
    evacuate, evacuation, lift, airlift, hoist, touch down, set down, crew, door gunner, aboard, seat, bird, pickup,
    divert
  setting: CHOPPER, hot, WOUND, fog
  twists:
    - say: and the man who is left on the ground to make room dies there, with you beside him
      says: spot, seat, room, place, first, priority, space
    - say: and {ward} is flown off to a hospital with no name on the tag, and the family never finds {ward.him} again
      needs: ward-local
      unless: CAPTIVE, pilot
      tags: bereavement
    - say: and the hover lasts just long enough for a gunner on the ridge to find the range
      when: hoist, hover, penetrator, basket, winch
    - and the helicopter is hit on the way out, with the wounded aboard
    - say: but there is room for one fewer than you have, and you are the one who has to point
      unless: spot, seat, room, all
    - and the crew pays for it, and no pilot will come in on your word again
    - and from now on every man in the squad believes that you can always get them out, and takes risks to match

- aim: get-lifted
  broad: save-life
  label: Get us lifted out
  winning: we all get on the last helicopter
  against: gm
  cues: >
    extraction, extracted, lifted out, pick us up, picks us up, comes back for us, get us out, last helicopter, last
    bird, last chopper
  words: lift, aboard, ramp, skids, airlift, fly out, pickup, evacuate
  setting: CHOPPER, surrounded, overrun, falling, closing
  twists:
    - say: but when you count heads in the air you are one short, and the pilot will not turn back
      unless: all, everyone, everybody, nobody, whole
    - but the helicopter is too heavy to clear the guns, and comes down one valley over, where nobody is looking for you
    - and since you are already in the air, you are diverted straight into a worse fight
    - say: but it takes your boot on the hands of someone else who was trying to climb aboard
      tags: harm-to-civilians, fragging
    - but the helicopter was meant for another squad, and you hear them calling for it all the way home

- aim: treat-first
  broad: save-life
  label: Get him treated first
  winning: the surgeon takes him next
  cues: >
    takes him next, takes him first, treats him first, works on him, triage, last plasma, last morphine, last of the,
    not give up on, not giving up on, front of the line, ahead of
  words: surgeon, doctor, corpsman, operate, table, priority, hopeless, plasma, next, first
  setting: HOSPITAL, hopeless, screen, stretchers, both bleeding, triage, given up
  twists:
    - and the man who is passed over for it dies waiting, where you can see him
    - say: but what can be saved of {ward.him} will lie in a ward for fifty years, as the doctors tried to tell you
      needs: not-ward-local
      tags: gore
    - say: and the friends of the man who had to wait find out who pushed, and come looking for you
      leaves: threat
    - but it uses up the last of the blood, and the next man carried in is one of your own
    - and the medics remember being leaned on, and are in no hurry the day it is you

- aim: save-civilian
  broad: save-life
  label: Save a child, a villager or a prisoner
  winning: the child lives
  against: gm
  cues: CHILD, labor, labour, deliver, birth, treat the, save the girl, save the boy, save the woman, girl lives
  words: >
    midwife, newborn, infant, pregnant, mother, sick child, medicine, antibiotic, hospital, burns, toddler, villager
    lives, civilian
  setting: CHILD, LOCAL, labor, labour, burned, WOUND, burning
  tags: harm-to-civilians
  twists:
    - say: but one of those who come out has a grenade, and the squad will always say that you knew the risk
      when: cave, bunker, tunnel, hole & out
    - say: but only because the squad holds its fire, and a Marine is hit while it does
      when: between, crossfire, line of fire
    - say: and the whole district hears from {ward.him} exactly who did it
      when: own fire, shot a, shot the, i shot, squad's, crossfire, hit by, ran over
      unless: baby, infant
      tags: fragging
    - say: and that only makes {ward.him} fit enough for the interrogators
      says: CAPTIVE, nva, vc, enemy
      tags: torture
    - say: and the next time you see that face it is over a rifle, with your dressing still on
      says: CAPTIVE, nva, vc, enemy
      tags: captivity
    - say: and the whole village knows that Americans helped, and so do the men who come at night to punish that
      tags: harm-to-civilians
      unless: CAPTIVE, nva, vc, enemy
    - say: and by morning there is a line of people carrying their sick to you, and the first of them dies in your hands
      unless: CAPTIVE, nva, vc, enemy, pull, drag, grab, out of
      tags: gore
      when: WOUND, ILLNESS, MEDIC, medicine, birth, labor, labour, baby, burned, operation
    - say: but it keeps the squad in one place for hours, long enough for the enemy to close the way out
      unless: HOSPITAL, gate, grab, in time
    - say: but it takes the last of the squad's medical kit, and the next one who needs it is a Marine
      unless: pull, drag, carry, grab, out of, river, well, hospital, dustoff, medevac, not, neither, nobody
      when: WOUND, ILLNESS, MEDIC, medicine, birth, labor, labour, baby, burned
    - say: but there was one more, whom you never saw, and the family asks why you chose
      says: pull, drag, grab, out of, out before, carry
      tags: harm-to-civilians, harm-to-children, bereavement
    - say: but {ward} is taken off to a hospital with no name on the tag, and the family never finds {ward.him} again
      unless: birth, deliver, labor, labour, CAPTIVE, born, not, neither, nobody
      tags: harm-to-children, bereavement
      weight: 0.58
    - say: and now {ward} has no one left but you, and the squad moves out in the morning
      when: orphan, ruins, alone, dead mother, rubble
      tags: harm-to-children, gore, bereavement

- aim: survive
  broad: save-life
  label: Come through it alive myself
  winning: I come through without a scratch
  against: gm
  cues: i survive, i live, i make it, i don't die, not get hit, misses me, without a scratch, dud, unhurt, my helmet
  words: alive, unscathed, dodge, duck, lucky, miss, spared, bounce, ricochet, get down, live
  setting: mortar, shelling, grenade, pinned, fire
  twists:
    - say: and that is just enough to keep you in the field, and not enough to hear the next one coming
      says: hear, hearing, ear
    - say: but before it does you rave for hours, and the whole squad hears everything you had been keeping to yourself
      says: fever
    - say: and because you can still walk, nobody will call a helicopter, and the wound goes bad two days from anywhere
      says: patch, bandage, stitch, keep walking, keep going & myself, my, i
      tags: gore
    - say: but what was meant for you finds the man next to you instead, and you are close enough to hear it
      when: ENEMY, shell, grenade, round, miss, rocket, incoming, siren, bullet
      unless: dud, not go off, not explode, all, everyone, nobody, play dead, alone
    - say: and it lies there, not going off, and you are the one ordered to pick it up
      says: a dud, not go off, not explode
    - say: but you have to lie still and listen while they find the man next to you, who is also alive
      says: play dead, playing dead, for dead
      tags: gore
    - say: but you are the only one who does, and the dead men's friends want to know how
      says: crash, wreck, walk away
    - say: and next time you assume that it is nothing again
      says: empty, only a, just a, nothing
    - and you are so sure now that nothing can touch you that you stop ducking
    - say: and a little worse would have sent you home; as it is, you go back out tomorrow
      weight: 0.58
    - say: but another man breaks cover to come after you, and he is killed for nothing
      unless: patch, ILLNESS
      leaves: loss
    - say: but only because of what you did to another man's chances, and he knows it
      tags: fragging
    - say: but the way out is buried, and nobody outside thinks that anyone could be alive in there
      says: bunker, roof, shelter & hold, stand
      tags: confinement

- aim: disarm
  broad: save-life
  label: Deal with the mine or the grenade
  winning: I disarm the mine
  against: gm
  cues: disarm, defuse, off the mine, step off, pin back, cut the wire, throw it back, standing on, TRAP
  words: >
    click, pressure, tripwire, spoon, pin, unexploded, ordnance, detonate, go off, explode, blow, bayonet, lift my foot,
    wedge
  setting: click, standing on, TRAP, foot, pin
  twists:
    - say: but it takes so long that your leg gives out afterward, and two men have to carry you the rest of the way
      says: foot, still, heel
    - say: but the whole squad has had time to see what you did, and nobody will share a hole with you again
      says: pin
    - say: but your hand has cramped so badly that you cannot work a rifle, and you have to tell the sergeant why
      says: pin, spoon
    - say: but it goes off where it lands, among men who had no time to see it coming
      says: throw, kick, toss, fling & grenade, it, satchel
      tags: fragging
    - say: but the second one, laid for whoever came to help, is under your own knee
      says: off the mine, step off, foot off, steps off, his foot
      needs: ward-squad
    - and from now on every mine and dud the company finds is yours to deal with, until the one you get wrong
    - say: but it takes an hour with everyone standing still in the open, which is all the thing was put there to do
      when: TRAP
    - but your hands start shaking afterward, and they are still shaking when you are called to the next one
    - say: but it was put there to be found, and everyone is too relieved to look for the second one
      unless: pin back, throw, kick, toss
    - say: and whoever set it was watching how it was done, and builds the next one to go off that way
      unless: pin, throw, kick, toss, dud
    - say: and while every eye is on that one, nobody sees the next one land
      says: grenade
    - say: and that is the night the enemy comes through the wire, and the empty weapon is the nearest one
      says: unload, empty, firing pin, take the bolt, take the rounds, take the bullets
      tags: fragging

- aim: ease-dying
  broad: save-life
  label: Comfort a dying man
  winning: he dies believing he is going home
  against: gm
  cues: dies, dying, last words, not alone, peacefully, in peace, hold his hand, last rites, goes easy, comfort, how bad
  words: >
    final, deathbed, passes, slips away, cradle, lullaby, soothe, reassure, afraid to die, lie to him, his mother's
    name, last cigarette, die happy, die easy, dies thinking, dies believing, dies knowing
  setting: dying, stomach, gut, will not, minutes, WOUND
  twists:
    - say: and so {ward} asks you cheerfully what to do first back home, and you have to keep answering until the end
      says: how bad, make it, going home, not know, not see, not look, okay, fine
    - say: and {ward} is so sure there is time that the message for home never gets said
      says: believe, think, not know, how bad, not see, chopper, going home, make it
      tags: bereavement
    - say: and it takes all afternoon, and the squad, waiting on you, is caught there by the dark
      says: stay, hold, alone, until, with him
      unless: HOSPITAL
    - say: and the others hear how easily you say it, and will never believe you when it is their turn
      says: tell, say, lie, believe, think, promise
    - say: and the squad sees you weeping over one of theirs, an hour after losing one of your own
      says: CAPTIVE, nva, vc, enemy
      tags: captivity, racism
    - say: but it takes the last of the morphine, and the next man hit goes through it with nothing
      says: morphine, syrette, pain
    - say: and with the last clear breath {ward} makes you promise something you cannot possibly do
      unless: not die
      leaves: promise
    - say: and the last thing {ward} tells you is something you wish you had never heard, and can never repeat
      leaves: secret
    - say: and the name {ward} calls you by at the end is someone else's, and you never find out whose
      leaves: question
    - say: and it takes far longer than anyone expected, and you have to keep it up the whole time
      tags: gore

- aim: mercy-kill
  broad: save-life
  label: End his suffering
  winning: I end it quickly for him
  cues: end it, misery, mercy, finish him, put him down, put it down, suffering, quick, extra morphine, second syrette
  words: euthanize, overdose, coup de grace, agony, put out, end his pain, let him die, finish it, do it quick
  setting: screaming, crying, burned, dying, begging, suffering
  tags: fragging
  twists:
    - say: and that was the last of the morphine, and the next man hit has to do without
      says: morphine, syrette
      tags: fragging
    - say: and the owner comes running at the shot, and sees only a Marine standing over what he lived by
      when: buffalo, ox, calf, pig, goat, cow
      tags: harm-to-civilians, harm-to-animals
    - say: and you do it so calmly that from now on the squad leaves all such jobs to you
      when: ANIMAL
      tags: harm-to-animals
    - say: and a minute later you hear the helicopter that could have helped
      unless: ANIMAL
      tags: fragging
    - say: and it is so easy that the next time a man is badly hit, the squad looks at you instead of calling the
        corpsman
      unless: ANIMAL
      tags: fragging
    - say: but at the last instant those eyes meet yours, and they are not asking for it
      tags: gore, fragging
    - say: but those who see it from a distance see only a killing, and that is the story that travels
      tags: fragging
    - say: and in the quiet afterward you know you did it to stop the noise
      tags: gore, fragging

- aim: talk-down
  broad: save-life
  label: Calm a man who is cracking
  winning: I talk him down
  cues: >
    calm, talk him down, snap out, snaps out, panic, stops screaming, pull himself together, settles, get a grip, steady
    him, keeps it together
  words: >
    hysterical, breakdown, breathe, soothe, reassure, hush, quiet him, come back, unfreeze, bolt, flip out, lose it,
    crack up, shell shock, hold him
  setting: shaking, screaming, panic, sobbing, frozen, rocking, cracking, staring, alone, by himself
  twists:
    - say: but it takes your hand over {other.his} mouth to do it, and {other} never lets you near {other.him} again
      says: scream, quiet, hear, noise
      tags: confinement
    - say: and {other} goes, because you said so, straight into the next burst
      says: moving, across, get up, gets up, move
      when: ENEMY, fire, pinned, shelling, road, open
    - and from now on {other} cannot do a thing unless you are within arm's reach, and tomorrow you are not
    - say: and {other} looks so steady afterward that nobody will hear of sending {other.him} to the rear
      needs: not-other-local
    - and the calm holds just long enough for everyone to rely on it
    - say: but you do it by swearing that {other} will get home, and {other} believes you, and stops being careful
      leaves: promise
    - say: but only on your promise to tell no one, so {other} gets no help, and cracks again with the whole squad
        depending on {other.him}
      needs: other-squad
      leaves: promise
    - but the fear has to go somewhere, and that night it is your hands that will not hold still

- aim: get-care
  broad: save-life
  label: Make him eat, sleep or see the doc
  winning: he lets the corpsman look at it
  against: grunt
  cues: >
    eats, sees the doc, corpsman look, sick call, gets some sleep, takes his pills, drinks water, takes care of himself,
    boots off, get help, chaplain
  words: >
    treatment, medicine, rest, food, hydrate, infected, rot, examine, aid station, neglect, looks after, agrees to go,
    salt tablets
  setting: ILLNESS, hiding, limping, not slept, not eaten, feet
  twists:
    - say: >
        and the squad has its worst week while {other} is away, and {other} will never forgive you for making
        {other.him} go
      says: r r, leave, pass
      needs: other-squad
    - say: and you are patched up just well enough to be sent straight back out, when a little worse would have meant a
        week in the rear
      needs: not-opponent-acts
      says: i, my, leech, splinter, tooth, boil, comes out, stitch, lance
      unless: he, his, him
    - say: but it takes long enough for the whole squad to gather round and watch, and you have a new nickname by noon
      says: leech, boil, rash, tooth, splinter, tick, clap, lance & i, my
      unless: he, his, him
    - say: and what turns up takes {other.him} off the line, and leaves you a man short on the worst night of the year
      says: look at, looked at, sick call, see the, show, examine, check, tell, report
      needs: other-squad
    - say: and {other} sleeps so deeply that you cannot wake {other.him} when the shooting starts
      says: sleep, nap, rest, lie down
      needs: other-squad
      unless: eat, last like
    - say: and that night the squad is hit, and {other} will always believe that one more rifle would have saved them
      says: medevac, medevaced, CHOPPER, rear, hospital, evacuated
      needs: other-squad
    - say: and {other} feels so well protected that {other} stops bothering to duck
      says: flak, helmet, vest
    - say: and it keeps {other.him} just fit enough for the field, when another few days of neglect would have got
        {other.him} out of here
      needs: other-squad
      unless: medevac, medevaced, CHOPPER, rear, hospital, flak, helmet
    - say: but {other} learns from it only to hide things better, from you most of all
      needs: other-squad
    - say: but only while you stand there, and now you can never afford to look away
      needs: other-squad
      unless: r r, leave
    - say: and the fuss gets {other.him} written up as unreliable, with your name as the source
      needs: other-squad
    - and you are so busy watching one man that you miss the other, who is worse off and says nothing
    - and the treatment uses up the last of something that a worse case needs tomorrow
    - and now it is on the medical record, where it will be read by someone who does not wish you well

- aim: call-off-guns
  broad: save-life
  label: Call off our own guns or planes
  winning: the artillery stops in time
  against: gm
  cues: >
    check fire, cease fire, call off the, friendly fire, short rounds, abort, wave off, our own, lift the, cancel the
    strike, GUNS
  words: >
    shelling us, own artillery, friendlies, wrong grid, wrong coordinates, stop firing, stop the strike, call off, hold
    the strike, mistaken
  setting: GUNS, our own, short, friendly
  tags: fragging
  twists:
    - say: and it stalls right there, blocking the only way out, with the mortars starting
      says: tank, truck, driver, amtrac
    - but you have to stand up in the open to make it happen, and every rifle in the tree line finds you
    - say: and only then do you learn that your own return fire has killed one of them
      when: company, platoon, each other, marine units, sentries, patrol, arvn & shooting, firing, shoot
      unless: GUNS
    - say: and the enemy was in that hamlet after all, and has just learned where it is safe to sit
      when: VILLAGE, CHILD, LOCAL, school, pagoda
      tags: harm-to-civilians
    - say: and the next time you really need fire support, they take twenty minutes making sure
      unless: tank, truck, driver
    - say: and it all falls on the next grid square instead, where there is a hamlet nobody warned
      tags: harm-to-civilians
    - say: but the fire you stopped was the only thing keeping the enemy's heads down
      unless: VILLAGE, CHILD, LOCAL, spray, tank, truck, driver
    - but you have to give away your position to do it, and the enemy's mortars make no mistake
    - and somebody has to answer for the mix-up, and yours is the only name in the radio log
