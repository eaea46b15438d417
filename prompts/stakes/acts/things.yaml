# Getting, keeping, making and mending things, and what comes of it.

- aim: any
  act: working
  twists:
    - say: >
        and everyone trusts {thing.him} completely after that, so nobody checks {thing.him} on the day {thing} gives out
      idea: trust
      says: RADIO, WEAPON, generator, truck, jeep, engine, pump, stove, projector, compass, boat, scope, lighter, roof
      needs: not-you-act
    - say: and because {thing} is still good enough, the replacement that was on its way goes to another squad
      idea: keep
      says: >
        RADIO, WEAPON, generator, truck, jeep, engine, pump, boots, stove, projector, battery, batteries, compass, boat,
        scope, fan
    - say: and the noise of it covers the sound of the sappers at the wire
      idea: noise
      unless: LOCAL, lady, VILLAGE
      says: projector, generator, pump, fan, player, record, jukebox, refrigerator, series, music
    - say: and the first thing that comes over it is an order you would have been better off never hearing
      idea: order
      serves: fix-it
      says: RADIO
      unless: series, music, song, game
    - say: and the flame shows a sniper exactly where you are
      idea: seen
      says: lighter, match, fire, stove, lit, light, flashlight, lamp, heat tab
      unless: gun, rifle, AWAY
    - say: >
        but only because you nurse {thing.him} along the whole time, and from now on that is your job, on top of
        everything else
      idea: job
      unless: bridge, rope, log, roof, dike, branch, FOOD, water, wall
      says: >
        RADIO, WEAPON, generator, truck, jeep, engine, pump, stove, projector, boat, fan, still, player, fridge,
        refrigerator, motor, fire
    - say: but only just, and it gives way behind you, so there is no going back the way you came
      idea: last
      says: bridge, rope, log, dike, branch, plank, ladder, vine, raft
    - say: and so the next men through take it for sound, and it does not hold for them
      idea: follow
      says: bridge, rope, log, dike, branch, plank, ladder, vine, raft, boat
    - say: but only because everything heavy is thrown off first, and that includes the food and the spare ammunition
      idea: drop
      says: bridge, raft, boat, sampan, weight, float, ferry
    - say: and you are so glad to have it firing that you burn through all the ammunition you have
      idea: spent
      says: WEAPON & jam, fire, firing, work, unjam
    - say: and it works so well that you get a clear look at what it does to a man
      idea: face
      says: WEAPON, claymore & jam, fire, work, go off
      tags: gore

- aim: any
  act: built
  twists:
    - say: and the day after it is done, the squad is ordered to move, and you have to walk away from it
      idea: left
      says: build, dig, put up, plant, roof, paint, built, dug, bunker, well, school
    - say: and because an American had a hand in it, it is the first thing the Viet Cong destroy
      idea: reprisal
      when: NEIGHBORS
      says: build, rebuild, dig, roof, well, school, plant, harvest
      tags: harm-to-civilians

- aim: any
  act: stole
  twists:
    - say: and a Vietnamese worker is blamed for it, and handed to the police
      idea: fall
      unless: back
      serves: steal
      needs: not-grunt-opposes
      tags: harm-to-civilians, torture, racism
    - say: and the search that follows turns up everything else the squad was hiding, and they know whom to thank
      idea: search
      serves: steal

- aim: any
  act: sneaked
  twists:
    - say: and so nobody can swear to where you were when something much worse happens that same hour
      idea: alibi
      serves: sneak

- aim: any
  act: smuggle
  twists:
    - say: and word gets around that you can hide anything, and the next load is brought by someone you cannot refuse
      idea: job
      serves: stash
      tags: drugs

- aim: any
  act: unnoticed
  twists:
    - say: >
        but to keep it that way you have to lie to your best friend here, and he believes you, and swears to it for you
      idea: keep
      leaves: secret
    - say: but you act so strangely, covering it up, that a rumor starts, and the rumor is far worse than the truth
      idea: rumor
    - say: but one of the squad has worked it out, and the price of his silence is that you take his turns on point
      idea: price
      unless: nobody, no one, anyone, anybody, none
      leaves: threat
    - say: and {other} is so good to you afterward, suspecting nothing, that you can hardly stand to be near {other.him}
      idea: trust
      needs: other-acts, not-other-officer, not-other-enemy, other-squad
      says: stole, took, sold, it was, i was, my fault, ate, broke, slept, lied, his
    - say: and so the suspicion settles on the newest man instead, and you have to stand there and watch
      idea: fall
      says: it was me, it was i, stole, took, missing, gone, broke, short, sold, ate, lost
    - say: and so on the day it gets too much for you, there is nobody you can go to
      idea: alone
      leaves: secret
      says: i am, i'm, i can, i have, my

- aim: any
  act: unnoticed
  twists:
    - say: >
        but suspicion has to land somewhere, and it lands on a man who has been good to you, and he asks you to help
        clear him
      leaves: secret
    - say: >
        but nobody ever tells you that you are safe, and you go cold at every call of your name for the rest of your
        tour
      leaves: secret

- aim: any
  act: dealt
  twists:
    - say: but {other} reckons to have done you a favor, and brings it up every time {other} wants something
      idea: owed
      needs: other-acts
      leaves: debt
    - say: and word gets round that you are a man who deals, and the next offer comes from people you cannot refuse
      idea: known
      serves: make-deal
      unless: split, for nothing, ham, FOOD
      when: CHEAT, MONEY, DRUG, gold, supplies, crate, cases, cut, buyer
    - say: and the very next day you need the thing you gave up for it, and there is no trading back
      idea: need
      says: trade, swap, barter
      needs: not-willing
    - say: and when the MPs start asking about it, yours is the only name that anyone remembers
      idea: paper
      unless: for nothing, FOOD
      when: CHEAT, MONEY, DRUG, DRINK, gold, supplies, crate, cases, cut, initials
    - say: "but {other} throws in one condition: you carry a sealed parcel through the gate, and do not look inside"
      idea: price
      needs: other-acts, not-other-squad
      leaves: debt
      tags: drugs

- aim: any
  act: dealt
  twists:
    - say: >
        but {other} tells the terms to anyone who asks, and said aloud they make you sound like a man who would sell his
        friends
    - say: >
        but {other} agrees so fast that you know you have missed something, and you are in too deep to back out when you
        learn what
      leaves: question

- aim: any
  act: regained
  twists:
    - say: but the fuss you make shows everyone exactly what to take when they want to hurt you
      idea: sore
    - say: but you have to get so ugly about it that the squad takes the other side
      idea: ugly
      serves: get-back

- aim: any
  act: gave
  twists:
    - say: but anything from an American is evidence, and that night the Viet Cong go from house to house looking for it
      idea: reprisal
      serves: give-aid
      when: NEIGHBORS, CHILD
      unless: help, carry, blood, bring, out with
      tags: harm-to-civilians
    - say: and by morning there are twenty more at the wire, asking for you by name, and you have nothing left to give
      idea: more
      when: NEIGHBORS, CHILD
    - say: but the neighbors see {other.him} take it from a Marine, and by morning the Viet Cong have the name
      idea: reprisal
      needs: other-local, not-other-enemy
      tags: harm-to-civilians
    - say: and the squad decides that you care more for the Vietnamese than for your own, and treats you accordingly
      idea: envy
      when: NEIGHBORS
      tags: racism

- aim: any
  act: kept
  twists:
    - say: and now every officer on the base knows you on sight, and thinks of you for the next bad job
      idea: known
      says: hair, mustache, moustache, beard, afro, hat, beads, wear, sideburns, earring
    - say: and one still night, on ambush, {ward.name} comes looking for you, very glad and very loud
      idea: noise
      needs: ward-animal

- aim: any
  act: intact
  twists:
    - say: but everyone sees what you looked after first, with men in trouble all around you
      idea: choice
      when: PERIL, WATER, mortars
    - say: >
        and the squad decides that {thing} must be lucky, and from now on you answer to all of them if anything happens
        to {thing.him}
      idea: luck
    - say: but you fuss over {thing.him} so openly that everyone now knows just how to get at you
      idea: sore
      unless: RADIO, WEAPON, GEAR, map
    - say: >
        and having {thing.him} safe in your hands brings back so much that you are no use to anyone for the rest of the
        day
      idea: home
      says: PHOTO, LETTER, tape, KEEPSAKE, quilt, KIN

- aim: any
  act: arrived
  twists:
    - say: and the delivery shows every gun in the valley exactly where you are
      idea: seen
      when: FIELD, CHOPPER, resupply
      unless: pay, MONEY
    - say: and everyone you owe a favor hears about it, and they are lined up at your hole by evening
      idea: envy
      says: package, parcel, cake, beer, pay

- aim: any
  act: treat
  twists:
    - say: and then you learn that a wounded man has been asking for just that all day, and it is already gone
      idea: short
      serves: get-treat

- aim: any
  act: comfort
  twists:
    - say: and that little bit of ease makes all the rest of it unbearable, and you had been bearing it fine
      idea: soft

- aim: any
  act: got
  twists:
    - say: but you call in every favor you were owed to do it, and have none left for the day you are really in trouble
      idea: price

- aim: any
  act: creature
  twists:
    - say: and the men notice that you took more trouble over an animal than you ever have over one of them
      idea: soft
      tags: harm-to-animals
      unless: snake, tiger, rat, scorpion, cobra, krait, catch, ride
    - say: and from then on {ward.name} will not leave you alone, and comes crashing after you on the next night ambush
      idea: cling
      needs: ward-animal
      unless: tiger, snake, elephant, get away, leave, cobra
    - say: but on the way {ward.name} tramples a family's whole seedbed, and you are the one they come to for the money
      idea: damage
      needs: ward-animal
      says: buffalo, pig, goat, cow, ox, elephant, mule, calf
      unless: live, survive, tiger, eat, take
      tags: harm-to-civilians
    - say: but you get a bite for your trouble, and that means fourteen rabies shots in the stomach
      idea: body
      says: dog, puppy, monkey, cat, kitten, mutt, pup, rat, mongoose
