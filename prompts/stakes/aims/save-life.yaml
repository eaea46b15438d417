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
    - say: but the tourniquet stays on so long that it costs {ward.him} far more than the wound would have, and you tied
        it
      says: tourniquet, bleeding, bleed, artery
      unless: save, chest, neck, belly, gut
      when: tourniquet, leg, thigh, arm, femoral
      tags: gore
    - say: and from now on the men scream for you instead of the corpsman, and the next one dies under your hands
      needs: you-act
    - say: but while all the care goes to one man, another who never made a sound dies ten feet away
      when: WOUND, MEDIC, LIMB, ILLNESS
      needs: not-ward-home, ward-named
    - say: but {ward} will need someone to feed and turn {ward.him} for the next fifty years, and knows whom to thank
        for it
      unless: ILLNESS, clean, splint, stitch, walk
      tags: gore
    - say: and {ward} comes out of it sure that nothing can kill {ward.him}, and stops taking cover
      needs: ward-squad
    - say: and the one you saved never forgives you for what he has to live with
      needs: not-ward-named, you-act
      leaves: grudge
    - say: >
        and having fought so hard for that one life, you cannot stop guarding it, and another man is hit while you are
        looking the wrong way
      leaves: loss
    - say: but you promise anything you can think of to keep the man holding on, and he lives, and remembers every word
      leaves: promise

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
    - say: but saving it gives the infection time to spread, and now it is a life at stake
      unless: eye, eyes, sight, see
    - say: but the pain stays too, and by the time it eases there is no getting through a morning without morphine
      tags: drugs
    - say: >
        and it mends so well on the outside that the pension board finds nothing wrong, and nobody ever believes how
        much it hurts
    - and the man in the next bed, who lost his to the same kind of wound, watches you use yours all day long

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
    - say: and {ward} will never go under a roof of sandbags again, not even when the rockets come
      when: collapse, buried, caved & bunker, sandbags, hole
      tags: confinement
    - say: and from now on {ward} takes any risk at all, sure that someone will always come for {ward.him}
      needs: ward-squad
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
    - say: but there was a second man, who made no sound, and you learn afterward that you could have reached him too
      leaves: loss
    - say: and the man you saved tries to pay it back the first chance he gets, and loses both legs doing it
      leaves: loss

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
    - but you are the one who gets hurt instead, and it takes four men out of the fight to carry you
    - say: and the newest man in the squad sees you do it, and tries the same thing a week later, without your luck
      leaves: loss
    - say: and you live through it, and the debt is so large that nobody you saved can sit easy beside you again
      leaves: debt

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
    - and the helicopter is hit on the way out, with the wounded aboard
    - say: but there is room for one fewer than you have, and you are the one who has to point
      unless: spot, seat, room, all
    - and the crew pays for it, and no pilot will come in on your word again
    - say: but in the rush your only corpsman goes out with the helicopter, and the next man hit has nobody
      leaves: loss
    - say: >
        but the helicopter's crew chief is killed getting it done, and the surgeon says afterward that it could have
        waited until morning
      leaves: loss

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
    - say: but a gunner on the crew is killed getting you out, and you ride the whole way back with his head in your lap
      leaves: debt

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
    - say: >
        and the man who has to go without is awake for all of it, and knows it was your doing, and never stops looking
        at you
    - say: and the one who gets the care lives, and finds out who died for lack of it, and asks what gave you the right
      leaves: grudge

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
    - say: and that only makes {ward.him} fit enough for the interrogators
      says: CAPTIVE, nva, vc, enemy
      tags: torture
    - say: and the whole village knows that Americans helped, and so do the men who come at night to punish that
      tags: harm-to-civilians
      unless: CAPTIVE, nva, vc, enemy
    - say: and by morning there is a line of people carrying their sick to you, and the first of them dies in your hands
      unless: CAPTIVE, nva, vc, enemy, pull, drag, grab, out of
      tags: gore
      when: WOUND, ILLNESS, MEDIC, medicine, birth, labor, labour, baby, burned, operation
    - say: but it takes the last of the squad's medical kit, and the next one who needs it is a Marine
      unless: pull, drag, carry, grab, out of, river, well, hospital, dustoff, medevac, not, neither, nobody
      when: WOUND, ILLNESS, MEDIC, medicine, birth, labor, labour, baby, burned
    - say: but there was one more, whom you never saw, and the family asks why you chose
      says: pull, drag, grab, out of, out before, carry
      tags: harm-to-civilians, harm-to-children, bereavement
    - say: and word gets around that you will stop for the helpless, and the enemy baits the next trap with a child
      tags: harm-to-children, harm-to-civilians
      leaves: threat
    - say: but a Marine is hit while you are busy with it, and his friends want to know which side you came here to save
      leaves: grudge

- aim: survive
  broad: save-life
  label: Come through it alive myself
  winning: I come through without a scratch
  against: gm
  cues: i survive, i live, i make it, i don't die, not get hit, misses me, without a scratch, dud, unhurt, my helmet
  words: alive, unscathed, dodge, duck, lucky, miss, spared, bounce, ricochet, get down, live
  setting: mortar, shelling, grenade, pinned, fire
  twists:
    - say: but what was meant for you finds the man next to you instead, and you are close enough to hear it
      when: ENEMY, shell, grenade, round, miss, rocket, incoming, siren, bullet
      unless: dud, not go off, not explode, all, everyone, nobody, play dead, alone
    - say: and it lies there, not going off, and you are the one ordered to pick it up
      says: a dud, not go off, not explode
    - say: and next time you assume that it is nothing again
      says: empty, only a, just a, nothing
    - and you are so sure now that nothing can touch you that you stop ducking
    - say: but in the worst second of it you pray for it to be one of the others instead, and you name him
      leaves: secret
    - and you come through without a scratch, when one small wound would have sent you home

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
    - say: but your hand has cramped so badly that you cannot work a rifle, and you have to tell the sergeant why
      says: pin, spoon
    - say: but it goes off where it lands, among men who had no time to see it coming
      says: throw, kick, toss, fling & grenade, it, satchel
      tags: fragging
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
    - but you go through it again every night in your sleep, and there you are always half a second too slow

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
    - say: and the end is so peaceful that you catch yourself envying it, and the thought keeps coming back on watch
      tags: bereavement
      leaves: secret
    - say: but to do it right you have to let yourself care, and the death goes into you like one in your own family
      tags: bereavement
      leaves: loss
    - say: >
        and the dying man holds on so hard that his fingers have to be pried off yours, and you feel them there for
        years
      tags: bereavement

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
    - say: and you do it so calmly that from now on the squad leaves all such jobs to you
      when: ANIMAL
      tags: harm-to-animals
    - say: and it is so easy that the next time a man is badly hit, the squad looks at you instead of calling the
        corpsman
      unless: ANIMAL
      tags: fragging
    - say: and the quiet afterward is so sweet that you will never be sure whose suffering you wanted to end
      leaves: question
    - say: >
        and twenty minutes after it is over, a helicopter nobody expected sets down with a doctor aboard and room for
        one more
      tags: bereavement
      leaves: loss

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
    - say: >
        and {other} looks so much better that you finally take your eyes off {other.him}, which is all {other} was
        waiting for
      leaves: threat
    - say: >
        but you only reach {other.him} by telling the worst thing you ever did, and once calm, {other} remembers every
        word
      leaves: secret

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
    - and you are so busy watching one man that you miss the other, who is worse off and says nothing
    - and the treatment uses up the last of something that a worse case needs tomorrow
    - say: >
        but stubbornness was all that held {other.him} up, and having given in to you once, {other} goes completely to
        pieces
    - say: >
        and once it is known how bad {other} has gotten, you are asked who let it go so long, and you had noticed weeks
        ago
      leaves: question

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
    - say: and the enemy was in that hamlet after all, and has just learned where it is safe to sit
      when: VILLAGE, CHILD, LOCAL, school, pagoda
      tags: harm-to-civilians
    - say: and the next time you really need fire support, they take twenty minutes making sure
      unless: tank, truck, driver
    - say: but the fire you stopped was the only thing keeping the enemy's heads down
      unless: VILLAGE, CHILD, LOCAL, spray, tank, truck, driver
    - but you have to give away your position to do it, and the enemy's mortars make no mistake
    - and somebody has to answer for the mix-up, and yours is the only name in the radio log
    - say: >
        and the enemy, who watched the whole mistake, learns exactly how to make your side hold its fire, and tries it
        that night
      leaves: threat
    - say: >
        and afterward nothing may be fired into that grid square without a colonel's say, and the colonel is asleep when
        the enemy comes
      leaves: threat
