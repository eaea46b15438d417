- aim: keep-alive
  broad: save-life
  label: Keep a wounded man alive
  winning: I keep him alive until the medevac comes
  against: gm
  cues: >
    lives, survives, makes it, pulls through, keep him alive, stop the bleeding, doesn't die, bleed out, breathing,
    holds on, WOUND
  words: >
    stabilize, pressure, dressing, pulse, heartbeat, cpr, revive, resuscitate, transfusion, plasma, artery, lung,
    throat, airway, shock, hang on, stay with me, alive, live, operation, recover
  setting: WOUND, MEDIC, ILLNESS, hit, shot, mine
  twists:
    - say: but {ward} will need someone to feed and turn {ward.him} for the next fifty years, and knows whom to thank for it
      when: WOUND, mine, hit, shot
      unless: ILLNESS, heat, drown
    - say: and you do it so well that they patch {ward.him} up and send {ward.him} back out here, instead of home
      needs: not-ward-local, not-ward-animal
    - say: but {ward} is awake for every minute of it, and begs you to let {ward.him} go
      unless: ILLNESS, surgery, heat, drown, wakes
    - say: but what is left is a life {ward} once made you swear never to save {ward.him} for
      unless: ILLNESS, heat, water, drown
    - say: but it takes every dressing and all the morphine, and there is nothing left for the next man hit
      unless: ILLNESS, surgery, heat, drown
    - say: but {ward} cannot keep quiet, and every cry tells the enemy where you are
      unless: surgery, hospital, wakes
    - and from now on they all scream for you when they are hit, and you will not be that lucky twice
    - but while all the care goes to one man, another who never made a sound slips away unnoticed
    - say: and {ward} talks the whole way through the fever, and the squad hears what you did
      when: ILLNESS
    - say: and {ward} recovers just well enough to be kept in the field, when a little worse would have meant home
      when: ILLNESS, heat
    - say: but {ward} wakes up, looks at what is left, and asks who did this to {ward.him} by not letting go
      when: surgery, hospital, operating, wakes, surgeon
    - say: and the helicopter that comes for {ward.him} is the one they have been waiting to shoot down
      says: CHOPPER
    - and you sit up so long seeing to it that you are asleep on your feet for the next patrol, and miss something
    - say: and the one you saved never forgives you for what he has to live with
      needs: not-ward-named

- aim: save-limb
  broad: save-life
  label: Save the leg, the hand or the eye
  winning: I save his leg
  against: gm
  cues: LIMB, save the leg, keeps his leg, keeps the, walk again, lose the
  words: amputation, saw, gangrene, crippled, blind, sight, toes, whole
  setting: WOUND, surgeon, mine
  twists:
    - and the wound heals just well enough to count as fit for duty, when a worse one would have meant home
    - but what is saved will hurt every hour for fifty years, and never be good for anything
    - but the time it takes is time another man on another stretcher did not have
    - and so the wound is written up as minor, and there is no ticket home and no pension
    - say: and {other} is back in the bush on it in six weeks, and never lets you forget that losing it would have got {other.him} home
      needs: other-squad
    - but the hours spent saving it let the poison spread, and now it is more than a limb at stake

- aim: rescue
  broad: save-life
  label: Go and get him out
  winning: I drag him to cover
  cues: >
    go back for, drag, carry him, pull him, get him out, rescue, reach him, bring him in, get to him, leave him
    behind, haul
  words: >
    fetch, retrieve, pull, drag, save, free, trapped, pinned, stranded, crawl out, run out, go after, go get, come
    back for, under fire, drowning, buried, shoulder
  setting: pinned, open, calling, screaming, trapped, burning, wreck, WOUND
  twists:
    - and from now on {ward} takes any risk at all, sure that you will always come
    - say: but moving {ward.him} does the damage that lying still would not have, and you feel it happen
      when: WOUND, hit, shot, wreck, mine, pinned, fire, open
    - say: "and that is what the enemy left {ward.him} alive for: they have been waiting to see who would come"
      unless: WATER, collapse, wreck, pit, cave, mud, TUNNEL, bunker, burning, dig
      when: WOUND, ENEMY, open, pinned, fire, shot, hit
    - say: but the gap you leave to do it is where the enemy comes through
      unless: WATER, TUNNEL, dig, wreck
    - but two men needed you, and the other one watched you choose
    - say: and the squad is now tied to a stretcher, too slow to get clear before dark
      when: WOUND, hit, shot, carry, mine
    - say: but you have to let go of the radio to do it, and now nobody can call for help
      when: WATER
    - say: but only by letting go of the other man you had hold of
      when: WATER
    - say: and {ward} will never go into a dark or narrow place again, and cannot stand the sight of you, who saw {ward.him} there
      when: TUNNEL, collapse, buried, dig
    - and the time it takes lets the enemy close in behind the whole squad

- aim: medevac
  broad: save-life
  label: Get the helicopter in, or get him on it
  winning: the medevac lands
  against: gm
  cues: CHOPPER, lands, comes in, on the bird, on the chopper, priority, gets on
  words: >
    evacuate, evacuation, lift, airlift, hoist, touch down, set down, crew, door gunner, aboard, seat, bird, pickup,
    triage, divert
  setting: CHOPPER, hot, WOUND, fog
  twists:
    - say: but that helicopter was on its way to another squad, and you hear them calling for it all night
      unless: doctor, surgeon
    - say: and the landing shows every gun in the valley exactly where the rest of you are
      unless: doctor, surgeon, all, extraction
    - say: and the helicopter is hit on the way out, with everyone you loaded aboard
      unless: doctor, surgeon
    - say: but there is room for one fewer than you have, and you are the one who has to point
      unless: doctor, surgeon
    - say: and the crew pays for it, and no pilot will come in on your word again
      unless: doctor, surgeon
    - say: and the man who is moved down the line for it dies waiting, where you can see him
      says: first, next, priority, ahead
    - say: and {ward} is flown to a hospital so swamped that {ward} waits on the tarmac, alone, instead of among friends
      needs: ward-named
    - and from now on every man in the squad believes that you can always get them out, and takes risks to match
    - and you have used up the only favor you had, on a day that turns out not to be the worst
    - say: and {ward} is flown off to a hospital with no name on the tag, and the family never finds {ward.him} again
      needs: ward-local, ward-named
      says: CHOPPER, take

- aim: save-civilian
  broad: save-life
  label: Save a child or a villager
  winning: the child lives
  against: gm
  cues: CHILD, labor, labour, deliver, birth, treat the, save the girl, save the boy, save the woman, girl lives
  words: >
    midwife, newborn, infant, pregnant, mother, sick child, medicine, antibiotic, hospital, burns, toddler, villager
    lives, civilian
  setting: CHILD, LOCAL, labor, labour, burned, WOUND, burning
  twists:
    - say: and the whole village knows that Americans helped, and so do the men who come at night to punish that
      tags: harm-to-civilians
    - say: but it takes the last of the squad's medical kit, and the next one who needs it is a Marine
      unless: midwife, curfew, pull, drag, carry, river, well
    - but it keeps the squad in one place for hours, long enough for the enemy to close the way out
    - and by morning there is a line of people carrying their sick to you, and you have nothing left to give
    - say: but {ward} is taken off to a hospital with no name on the tag, and the family never finds {ward.him} again
      unless: birth, deliver, labor, labour, CAPTIVE
    - say: and the grateful family names the child for you, which tells the Viet Cong exactly whose house to visit
      when: birth, deliver, labor, labour, newborn
      tags: harm-to-civilians
    - say: and {ward} lives to tell everyone exactly whose fire it was
      when: own fire, shot, squad's, crossfire, hit by
    - say: and now {ward} has no one left but you, and the squad moves out in the morning
      when: CHILD
      unless: birth, labor, labour, mother, born

- aim: survive
  broad: save-life
  label: Come through it alive myself
  winning: I come through without a scratch
  against: gm
  cues: >
    i survive, i live, i make it, i don't die, not get hit, misses me, without a scratch, dud, unhurt, my helmet
  words: alive, unscathed, dodge, duck, lucky, miss, spared, bounce, ricochet, get down, live
  setting: mortar, shelling, grenade, pinned, fire
  twists:
    - say: but what was meant for you finds the men next to you instead, and you are close enough to hear it
      when: ENEMY, mortar, shell, fire, grenade, round, miss, rocket
    - and the squad decides you are lucky, and puts you in front from now on
    - but the man who was following your lead is not so lucky, and everyone saw whose lead it was
    - and you come out of it so untouched that the others start asking where you were
    - but only because of what you did to another man's chances, and he knows it
    - and a little worse would have sent you home; as it is, you go back out tomorrow
    - and you are so sure now that nothing can touch you that you stop ducking
    - say: and it lies there, not going off, and you are the one ordered to pick it up
      says: dud, not go off, not explode
    - say: and the round that misses you finds the man you had just called over
      says: miss, not get hit, not hit
    - say: and next time you assume that it is nothing again
      says: empty, only a, just a, nothing

- aim: disarm
  broad: save-life
  label: Deal with the mine or the grenade
  winning: I disarm the mine
  against: gm
  cues: disarm, defuse, off the mine, step off, pin back, cut the wire, throw it back, standing on, TRAP
  words: >
    click, pressure, tripwire, spoon, pin, unexploded, ordnance, detonate, go off, explode, blow, bayonet, lift my
    foot, wedge
  setting: click, standing on, TRAP, foot, pin
  twists:
    - say: and everyone is so relieved that nobody looks for the second one
      unless: talk, pin back
    - and from now on every mine and dud the company finds is yours to deal with
    - say: but the second one, laid for whoever came to help, is under your own knee
      says: off the mine, step off, foot off, steps off, his foot
    - say: but it takes an hour with everyone standing still in the open, which is all the thing was put there to do
      when: TRAP
    - but your hands start shaking afterward, and they never really stop
    - say: and whoever set it was watching how you did it, and builds the next one for you
      unless: pin, throw, kick

- aim: ease-dying
  broad: save-life
  label: Comfort a dying man
  winning: he dies believing he is going home
  against: gm
  cues: >
    dies, dying, last words, not alone, peacefully, in peace, hold his hand, last rites, goes easy, comfort, how bad
  words: >
    final, deathbed, passes, slips away, cradle, lullaby, soothe, reassure, afraid to die, lie to him, his mother's
    name, last cigarette, die happy, die easy, dies thinking, dies believing, dies knowing
  setting: dying, stomach, gut, will not, minutes, WOUND
  twists:
    - and with the last clear breath {ward} makes you promise something you cannot possibly do
    - and you are so good at it that every dying man is handed to you from now on
    - say: and so {ward} asks you cheerfully what to do first back home, and you have to keep answering until the end
      says: how bad, make it, going home, not know, not see, not look, okay, fine
    - say: and it takes all afternoon, and the squad, waiting on you, is caught there by the dark
      says: stay, hold, alone, until, with him
    - say: and {ward} is so sure there is time that the message for home never gets said
      says: believe, think, not know, how bad, not see, chopper, going home, make it
    - and the last thing {ward} tells you is something you wish you had never heard, and can never repeat
    - say: and the others hear how easily you say it, and will never believe you when it is their turn
      says: tell, say, lie, believe, think, promise
    - and the name {ward} calls you by at the end is someone else's, and you never find out whose
    - say: and the squad sees you weeping over one of theirs, an hour after losing one of your own
      when: ENEMY, CAPTIVE
    - and it takes far longer than anyone expected, and you have to keep it up the whole time

- aim: mercy-kill
  broad: save-life
  label: End his suffering
  winning: I end it quickly for him
  cues: >
    end it, misery, mercy, finish him, put him down, put it down, suffering, quick, extra morphine, second syrette
  words: euthanize, overdose, coup de grace, agony, put out, end his pain, let him die, finish it, do it quick
  setting: screaming, crying, burned, dying, begging, suffering
  twists:
    - say: and it is so easy that the next time a man is badly hit, the squad looks at you instead of calling the corpsman
      unless: ANIMAL
    - say: and a minute later you hear the helicopter that could have helped
      unless: ANIMAL
    - but those who see it from a distance see only a killing, and that is the story that travels
    - and in the quiet afterward you know you did it to stop the noise
    - but at the last instant those eyes meet yours, and they are not asking for it
    - say: and that was the last of the morphine, and the next man hit could have been saved with it
      says: morphine, syrette
    - say: and the owner comes running at the shot, and sees only a Marine standing over what he lived by
      when: ANIMAL
    - say: and you do it so calmly that from now on the squad leaves all such jobs to you
      when: ANIMAL

- aim: talk-down
  broad: save-life
  label: Calm a man who is cracking
  winning: I talk him down
  cues: >
    calm, talk him down, snap out, snaps out, panic, stops screaming, pull himself together, settles, get a grip,
    steady him, keeps it together
  words: >
    hysterical, breakdown, breathe, soothe, reassure, hush, quiet him, come back, unfreeze, bolt, flip out, lose it,
    crack up, shell shock, hold him
  setting: shaking, screaming, panic, sobbing, frozen, rocking, cracking, staring, alone, by himself
  twists:
    - say: but only by promising to tell no one, so {other} gets no help, and next time {other} makes sure that you are not around
      when: pistol, grenade, pin, forty five, 45, muzzle, alone, himself
      needs: other-squad
    - and {other} looks so steady afterward that nobody will hear of sending {other.him} to the rear
    - but you do it by promising that {other} will get home, and {other} holds you to it in front of everyone
    - and from now on {other} cannot do a thing unless you are within arm's reach
    - and {other} comes out of it much too calm, and stops bothering to take cover
    - but the fear has to go somewhere, and that night it is your hands that will not hold still
    - say: but it takes your hand over {other.his} mouth to do it, and {other} never lets you near {other.him} again
      says: scream, quiet, hear, noise
    - say: and {other} gets up and goes, because you said so, straight into the next burst
      says: moving, across, get up, gets up, move

- aim: get-care
  broad: save-life
  label: Make him eat, sleep or see the doc
  winning: he lets the corpsman look at it
  against: grunt
  cues: >
    eats, sees the doc, corpsman look, sick call, gets some sleep, takes his pills, drinks water, takes care of
    himself, boots off, get help, chaplain
  words: >
    treatment, medicine, rest, food, hydrate, infected, rot, examine, aid station, neglect, looks after, agrees to go,
    salt tablets
  setting: ILLNESS, hiding, limping, not slept, not eaten, feet
  twists:
    - say: and you are patched up just well enough to be sent straight back out, when a little worse would have meant a week in the rear
      needs: not-opponent-acts
      says: i, my, leech, splinter, tooth, boil, comes out, stitch, lance
      unless: he, his, him
    - say: but it takes long enough for the whole squad to gather round and watch, and you have a new nickname by noon
      says: leech, boil, rash, tooth, splinter, tick, clap, lance
    - say: and {other} learns from it only to hide things better, from you most of all
      needs: other-squad
    - say: and {other} perks up just enough to be marked fit, and is put on point in the morning
      needs: other-squad
    - say: but only while you stand there, and now you can never afford to look away
      needs: other-squad
    - say: and the fuss gets {other.him} written up as unreliable, with your name as the source
      needs: other-squad
    - say: and what the corpsman finds takes {other.him} off the line, and leaves you a man short on the worst night of the year
      says: MEDIC, sick, wound
    - say: and {other} sleeps so deeply that you cannot wake {other.him} when the shooting starts
      says: SLEEP
    - say: and with {other.his} strength back, {other} is the obvious man to carry the radio, and the enemy's first target
      says: eat, meal, food, SLEEP
    - and the treatment uses up the last of something that a worse case needs tomorrow
    - and now it is on the medical record, where it will be read by someone who does not wish you well
    - and the cure is rough enough that there is no marching on it tomorrow, and the squad has to move

- aim: call-off-guns
  broad: save-life
  label: Call off our own guns
  winning: the artillery stops in time
  against: gm
  cues: >
    check fire, cease fire, call off the, friendly fire, short rounds, abort, wave off, our own, lift the, cancel the
    strike, GUNS
  words: >
    shelling us, own artillery, friendlies, wrong grid, wrong coordinates, stop firing, stop the strike, call off,
    hold the strike, mistaken
  setting: GUNS, our own, short, friendly
  twists:
    - and the threat of that fire was the only thing keeping the enemy's heads down
    - say: and the fire is shifted to the next grid square, where there is a hamlet nobody warned
      tags: harm-to-civilians
    - and the next time you really need fire support, they take twenty minutes making sure
    - but you have to give your position in the clear to do it, and the enemy is listening
    - and somebody has to answer for the mix-up, and yours is the only name in the radio log
