# Getting, keeping, making and mending things, and what comes of it.

- aim: any
  act: fixed
  twists:
    - say: and now you are the man who can fix things, and you are the one sent out under fire whenever something breaks
      idea: job
      weight: 0.64
    - say: but you have to rob a part from the spare radio to do it, and that is the radio you need on Thursday
      idea: part
      weight: 0.6
      unless: RADIO, dig, mud, ditch, light, lit, sew, roof, fire, tune, raise, unstuck
    - say: but you lay your hand open doing it, and in this climate it has gone bad by morning
      idea: body
      weight: 0.58
      unless: raise, get through

- aim: any
  act: working
  twists:
    - say: and the enemy is listening too, and now knows that you are out there and out of touch
      idea: fix
      weight: 0.66
      says: battery, batteries & call
    - say: but only for the one call, and the voice that answers puts you on hold
      idea: one
      weight: 0.7
      says: battery, batteries, RADIO & call, one more, long enough
    - say: and half the squad is still blind drunk on it when the alert sounds
      idea: drunk
      weight: 0.68
      says: still, DRINK, jack, brew, moonshine, batch
      tags: drugs
    - say: >
        and everyone trusts {thing.him} completely after that, so nobody checks {thing.him} on the day {thing} gives out
      idea: trust
      weight: 0.58
      says: RADIO, WEAPON, generator, truck, jeep, engine, pump, stove, projector, compass, boat, scope, lighter, roof
      needs: not-you-act
    - say: and because {thing} is still good enough, the replacement that was on its way goes to another squad
      idea: keep
      weight: 0.58
      says: >
        RADIO, WEAPON, generator, truck, jeep, engine, pump, boots, stove, projector, battery, batteries, compass, boat,
        scope, fan
    - say: and the noise of it covers the sound of the sappers at the wire
      idea: noise
      weight: 0.66
      unless: LOCAL, lady, VILLAGE
      says: projector, generator, pump, fan, player, record, jukebox, refrigerator, series, music
    - say: and the first thing that comes over it is an order you would have been better off never hearing
      idea: order
      serves: fix-it
      weight: 0.7
      says: RADIO
      unless: series, music, song, game
    - say: and the flame shows a sniper exactly where you are
      idea: seen
      weight: 0.66
      says: lighter, match, fire, stove, lit, light, flashlight, lamp, heat tab
      unless: gun, rifle, AWAY
    - say: >
        but only because you nurse {thing.him} along the whole time, and from now on that is your job, on top of
        everything else
      idea: job
      weight: 0.58
      unless: bridge, rope, log, roof, dike, branch, FOOD, water, wall
      says: >
        RADIO, WEAPON, generator, truck, jeep, engine, pump, stove, projector, boat, fan, still, player, fridge,
        refrigerator, motor, fire
    - say: but only just, and it gives way behind you, so there is no going back the way you came
      idea: last
      weight: 0.68
      says: bridge, rope, log, dike, branch, plank, ladder, vine, raft
    - say: and so the next men through take it for sound, and it does not hold for them
      idea: follow
      weight: 0.7
      says: bridge, rope, log, dike, branch, plank, ladder, vine, raft, boat
    - say: but only because everything heavy is thrown off first, and that includes the food and the spare ammunition
      idea: drop
      weight: 0.64
      says: bridge, raft, boat, sampan, weight, float, ferry
    - say: and since you managed on so little, battalion gives your resupply to someone else
      idea: lean
      weight: 0.68
      says: last, stretch, run out, hold out & FOOD, water, ammo
    - say: but only because one man has been secretly going without, and he drops on the trail
      idea: short
      weight: 0.66
      says: last, stretch, run out, hold out & FOOD, water
    - say: and you are so glad to have it firing that you burn through all the ammunition you have
      idea: spent
      weight: 0.66
      says: WEAPON & jam, fire, firing, work, unjam
    - say: and it works so well that you get a clear look at what it does to a man
      idea: face
      weight: 0.71
      says: WEAPON, claymore & jam, fire, work, go off
      tags: gore
    - say: and as the only dry place on the hill, yours is taken over by the officers
      idea: envy
      serves: weather
      weight: 0.66
      says: roof, bunker, tent, hooch, hootch & leak, flood, dry

- aim: any
  act: cooked
  twists:
    - say: >
        and word of it reaches the first sergeant, who confiscates the lot and wants to know where the makings came from
      idea: drunk
      weight: 0.6
    - say: and it goes down so well that you are the squad's cook from now on, and it is your pack the pots go in
      idea: job
      weight: 0.64
    - say: and it tastes so much like home that one of the men puts down his spoon and cries, and nobody can finish
      idea: home
      weight: 0.64
    - say: and the smell brings half the company, and there is none left by the time you get to it
      idea: smell
      weight: 0.64
    - say: but it goes through the squad like a dose of salts, on the morning of a twelve-mile patrol
      idea: sick
      weight: 0.62

- aim: any
  act: built
  twists:
    - say: >
        and it is such a good job that the captain wants one too, and then the colonel, and there goes your sleep for a
        month
      idea: job
      weight: 0.58
      unless: finish, clean, wash, scrub, fill, harvest, picture, photo, shot, hair, shave
    - say: and the day after it is done, the squad is ordered to move, and you have to walk away from it
      idea: left
      weight: 0.62
      says: build, dig, put up, plant, roof, paint, built, dug, bunker, well, school
    - say: but you work at it so long that you fall asleep on watch, and the sergeant is the one who finds you
      idea: spent
      weight: 0.58
    - say: and because an American had a hand in it, it is the first thing the Viet Cong destroy
      idea: reprisal
      weight: 0.66
      when: NEIGHBORS
      says: build, rebuild, dig, roof, well, school, plant, harvest
      tags: harm-to-civilians
    - say: and it turns out to be the last one ever taken of them, and you can neither look at it nor throw it away
      idea: last
      weight: 0.66
      says: PHOTO
      tags: bereavement
    - say: but intelligence hears that you have it, and takes the film, and starts asking about the faces
      idea: seen
      weight: 0.62
      says: PHOTO
      tags: harm-to-civilians
    - say: but you are so taken up with it that the others have to do your share of the work, and they make you feel it
      idea: squad
      weight: 0.54

- aim: any
  act: stole
  twists:
    - say: and a Vietnamese worker is blamed for it, and handed to the police
      idea: fall
      unless: back
      serves: steal
      weight: 0.66
      needs: not-grunt-opposes
      tags: harm-to-civilians, torture, racism
    - say: and the search that follows turns up everything else the squad was hiding, and they know whom to thank
      idea: search
      serves: steal
      weight: 0.66
    - say: >
        and you do it so neatly that you are now expected to steal for everyone, and the next job is the colonel's own
      idea: job
      weight: 0.62

- aim: any
  act: sneaked
  twists:
    - say: but somebody else is blamed for it, and you cannot clear him without giving yourself away
      idea: fall
      unless: back
      serves: sneak
      weight: 0.6
    - say: and so nobody can swear to where you were when something much worse happens that same hour
      idea: alibi
      serves: sneak
      weight: 0.62
    - say: but you drop your lighter doing it, the one with your name on it, and you cannot go back to look
      idea: drop
      weight: 0.64
      leaves: threat
    - say: and it is so easy that you cannot resist telling one friend, and now he wants you to do the same for him
      idea: job
      weight: 0.58

- aim: any
  act: smuggle
  twists:
    - say: but the next man they search is a friend of yours, and he goes to the brig for far less
      idea: fall
      weight: 0.66
      tags: captivity
    - say: and word gets around that you can hide anything, and the next load is brought by someone you cannot refuse
      idea: job
      serves: stash
      weight: 0.66
      tags: drugs
    - say: but one of your own knows just what you were hiding, and from now on he takes a cut
      idea: price
      weight: 0.62
      unless: ANIMAL, CHILD, LOCAL, LETTER, body, girl, her, wound
      leaves: threat
    - say: and now you dare not move it or leave it, and you lie awake on top of it every night
      idea: keep
      weight: 0.56
      unless: ANIMAL, CHILD, LOCAL, girl, her

- aim: any
  act: unnoticed
  twists:
    - say: but you cannot forget it for one step, and you start to feel that you are next
      idea: self
      weight: 0.7
      says: dead man & boots, jacket, helmet, poncho, watch
      tags: gore
    - say: >
        but to keep it that way you have to lie to your best friend here, and he believes you, and swears to it for you
      idea: keep
      weight: 0.69
      leaves: secret
    - say: but you act so strangely, covering it up, that a rumor starts, and the rumor is far worse than the truth
      idea: rumor
      weight: 0.71
    - say: but one of the squad has worked it out, and the price of his silence is that you take his turns on point
      idea: price
      weight: 0.64
      unless: nobody, no one, anyone, anybody, none
      leaves: threat
    - say: and {other} is so good to you afterward, suspecting nothing, that you can hardly stand to be near {other.him}
      idea: trust
      weight: 0.64
      needs: other-acts, not-other-officer, not-other-enemy, other-squad
      says: stole, took, sold, it was, i was, my fault, ate, broke, slept, lied, his
    - say: and so the suspicion settles on the newest man instead, and you have to stand there and watch
      idea: fall
      weight: 0.66
      says: it was me, it was i, stole, took, missing, gone, broke, short, sold, ate, lost
    - say: and so on the day it gets too much for you, there is nobody you can go to
      idea: alone
      weight: 0.56
      leaves: secret
      says: i am, i'm, i can, i have, my
    - say: and you seem so sound that you are handed the very job you are in no state to do
      idea: job
      weight: 0.68
      says: shaking, shakes, limp, sick, fever, scared, drunk, high, stoned, blind, deaf, wound, hungover
      tags: drugs

- aim: any
  act: dealt
  twists:
    - say: but {other} reckons to have done you a favor, and brings it up every time {other} wants something
      idea: owed
      weight: 0.6
      needs: other-acts
      leaves: debt
    - say: >
        but what you get has something wrong with it that {other} did not mention, and you find out what a long way from
        base
      idea: worse
      weight: 0.50
      says: trade, swap, sell i, sell us, buy
    - say: but the goods turn out to be stolen from a man who knows them on sight, and it is you he finds them with
      idea: hot
      weight: 0.6
      says: sell i, trade, swap, buy, barter
      unless: back, buy my, buy the, buy our
    - say: and word gets round that you are a man who deals, and the next offer comes from people you cannot refuse
      idea: known
      serves: make-deal
      weight: 0.62
      unless: split, for nothing, ham, FOOD
      when: CHEAT, MONEY, DRUG, gold, supplies, crate, cases, cut, buyer
    - say: >
        but you drive so hard a bargain that {other} feels robbed, and sees to it that nobody deals with your squad
        again
      idea: sore
      weight: 0.64
      needs: not-other-squad
      leaves: grudge
    - say: and the very next day you need the thing you gave up for it, and there is no trading back
      idea: need
      weight: 0.64
      says: trade, swap, barter
      needs: not-willing
    - say: and when the MPs start asking about it, yours is the only name that anyone remembers
      idea: paper
      weight: 0.6
      unless: for nothing, FOOD
      when: CHEAT, MONEY, DRUG, DRINK, gold, supplies, crate, cases, cut, initials
    - say: "but {other} throws in one condition: you carry a sealed parcel through the gate, and do not look inside"
      idea: price
      weight: 0.6
      needs: other-acts, not-other-squad
      leaves: debt
      tags: drugs
    - say: >
        and from then on {opponent} counts every cent in front of you, and watches you the way {opponent} would a thief
      idea: sore
      weight: 0.6

- aim: any
  act: regained
  twists:
    - say: but the fuss you make shows everyone exactly what to take when they want to hurt you
      idea: sore
      weight: 0.64
    - say: but you have to get so ugly about it that the squad takes the other side
      idea: ugly
      serves: get-back
      weight: 0.62
    - say: but {thing} has been through so many hands by now that {thing} will never feel like yours again
      idea: spoil
      weight: 0.62
      unless: MONEY, before

- aim: any
  act: gave
  twists:
    - say: and it is taken as the first of many, and when no more comes it is you they are bitter about
      idea: more
      weight: 0.6
    - say: but anything from an American is evidence, and that night the Viet Cong go from house to house looking for it
      idea: reprisal
      serves: give-aid
      weight: 0.50
      when: NEIGHBORS, CHILD
      unless: help, carry, blood, bring, out with
      tags: harm-to-civilians
    - say: and by morning there are twenty more at the wire, asking for you by name, and you have nothing left to give
      idea: more
      weight: 0.66
      when: NEIGHBORS, CHILD
    - say: and two days later one of your own needs exactly that, badly, and everyone knows where it went
      idea: short
      serves: give-aid
      weight: 0.6
      says: FOOD, GEAR, water, medicine, penicillin, morphine, canteen
    - say: >
        but it is done in front of everyone, and {other} is so shamed by needing it that {other} will not meet your eye
        again
      idea: shame
      weight: 0.48
      needs: not-other-opponent
    - say: but the neighbors see {other.him} take it from a Marine, and by morning the Viet Cong have the name
      idea: reprisal
      weight: 0.6
      needs: other-local, not-other-enemy
      tags: harm-to-civilians
    - say: and the squad decides that you care more for the Vietnamese than for your own, and treats you accordingly
      idea: envy
      weight: 0.56
      when: NEIGHBORS
      tags: racism

- aim: any
  act: kept
  twists:
    - say: >
        and now everyone knows the one thing you cannot bear to lose, and the first man you cross goes straight for it
      idea: sore
      weight: 0.48
    - say: and from now on every piece of bad luck the squad has is blamed on {thing.him}, and on you
      idea: luck
      weight: 0.6
    - say: >
        but the fuss draws an officer's eye, and the inspection that follows costs the others everything they had hidden
      idea: search
      weight: 0.50
    - say: and the day you leave {thing.him} behind under fire you go back, and another man has to come after you
      idea: back
      weight: 0.6
      needs: not-we-act
      unless: hair, mustache, moustache, beard, afro, generator, jeep, cot, bunk, MONEY, name, sideburns
    - say: and now every officer on the base knows you on sight, and thinks of you for the next bad job
      idea: known
      weight: 0.66
      says: hair, mustache, moustache, beard, afro, hat, beads, wear, sideburns, earring
    - say: and one still night, on ambush, {ward.name} comes looking for you, very glad and very loud
      idea: noise
      weight: 0.66
      needs: ward-animal

- aim: any
  act: intact
  twists:
    - say: but everyone sees what you looked after first, with men in trouble all around you
      idea: choice
      weight: 0.6
      when: PERIL, WATER, mortars
    - say: >
        but only because you give up your own poncho to protect {thing.him}, and by morning you are shaking with fever
      idea: drop
      weight: 0.6
      when: WEATHER, WATER, dry, wet
    - say: >
        and the squad decides that {thing} must be lucky, and from now on you answer to all of them if anything happens
        to {thing.him}
      idea: luck
      weight: 0.56
    - say: but you fuss over {thing.him} so openly that everyone now knows just how to get at you
      idea: sore
      weight: 0.6
      unless: RADIO, WEAPON, GEAR, map
    - say: >
        but you are so busy seeing to {thing.him} that you lose track of the squad's spare batteries, and those do not
        turn up
      idea: swap
      weight: 0.58
    - say: >
        and having {thing.him} safe in your hands brings back so much that you are no use to anyone for the rest of the
        day
      idea: home
      weight: 0.6
      says: PHOTO, LETTER, tape, KEEPSAKE, quilt, KIN

- aim: any
  act: arrived
  twists:
    - say: and the delivery shows every gun in the valley exactly where you are
      idea: seen
      weight: 0.6
      when: FIELD, CHOPPER, resupply
      unless: pay, MONEY
    - say: but it was on its way to another company, and their gunny comes looking for whoever signed for it
      idea: short
      weight: 0.58
      unless: my, mail
    - say: and everyone you owe a favor hears about it, and they are lined up at your hole by evening
      idea: envy
      weight: 0.62
      says: package, parcel, cake, beer, pay
    - say: >
        and with it comes a share for two men who are dead, and you are the one who has to decide what to do with that
      idea: ghost
      weight: 0.62
      unless: my
      tags: bereavement
    - say: and the same truck brings orders for the hill you had all been hoping to miss
      idea: order
      weight: 0.54
      says: mail, beer, chow, resupply, package, truck

- aim: any
  act: treat
  twists:
    - say: but the whole squad watches every mouthful, and nobody shares anything with you again
      idea: envy
      weight: 0.66
      needs: not-we-act
      unless: SMOKE
    - say: and it tastes so exactly like home that you break down in front of everyone
      idea: home
      weight: 0.66
    - say: and after a month of rations it goes straight through you, and you are sick for the whole of the next patrol
      idea: sick
      weight: 0.64
      unless: SMOKE
    - say: and then you learn that a wounded man has been asking for just that all day, and it is already gone
      idea: short
      serves: get-treat
      weight: 0.62

- aim: any
  act: comfort
  twists:
    - say: >
        and that is exactly where you are, with your boots off and your rifle out of reach, when the first round comes
        in
      idea: caught
      weight: 0.66
      unless: freedom, plane, flight, socks, AWAY
    - say: but the others go without and watch you have it, until you cannot enjoy a second of it
      idea: envy
      weight: 0.62
      needs: not-we-act
    - say: and that little bit of ease makes all the rest of it unbearable, and you had been bearing it fine
      idea: soft
      weight: 0.64

- aim: any
  act: got
  twists:
    - say: but it comes out of another man's share, and you have to walk behind him and watch him do without
      idea: short
      weight: 0.56
    - say: >
        and now you have something that every man in the platoon wants, and you dare not sleep without a hand on
        {thing.him}
      idea: envy
      weight: 0.54
    - say: and then you find the last owner's name on {thing.him}, and it is a man you helped to carry out
      idea: ghost
      weight: 0.58
      says: GEAR, WEAPON, cot, watch
      tags: gore
    - say: but you call in every favor you were owed to do it, and have none left for the day you are really in trouble
      idea: price
      weight: 0.52

- aim: any
  act: creature
  twists:
    - say: and then {ward.name} bolts, with everything that was strapped on, straight toward the tree line
      idea: run
      weight: 0.68
      needs: ward-animal
      says: mule, horse, buffalo, ox, elephant & get up, move, cross, carry, budge
    - say: and the men notice that you took more trouble over an animal than you ever have over one of them
      idea: soft
      weight: 0.62
      tags: harm-to-animals
      unless: snake, tiger, rat, scorpion, cobra, krait, catch, ride
    - say: and from then on {ward.name} will not leave you alone, and comes crashing after you on the next night ambush
      idea: cling
      weight: 0.62
      needs: ward-animal
      unless: tiger, snake, elephant, get away, leave, cobra
    - say: but on the way {ward.name} tramples a family's whole seedbed, and you are the one they come to for the money
      idea: damage
      weight: 0.62
      needs: ward-animal
      says: buffalo, pig, goat, cow, ox, elephant, mule, calf
      unless: live, survive, tiger, eat, take
      tags: harm-to-civilians
    - say: but you get a bite for your trouble, and that means fourteen rabies shots in the stomach
      idea: body
      weight: 0.6
      says: dog, puppy, monkey, cat, kitten, mutt, pup, rat, mongoose
    - say: but you make such a spectacle of yourself over it that you have a new nickname by nightfall, and it sticks
      idea: mock
      weight: 0.6
    - say: but it holds the squad up for an hour, in the open, and everyone knows whose idea that was
      idea: slow
      weight: 0.56
      when: FIELD
