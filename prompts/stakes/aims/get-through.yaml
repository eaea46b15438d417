- aim: cross
  broad: get-through
  label: Cross the river or the bad ground
  winning: we get across
  against: gm
  cues: >
    across, cross, WATER, HEIGHT, other side, far bank, climb, get through the, make it over, to the top, wade, rope
  words: >
    traverse, scale, ascend, descend, span, log, footbridge, gorge, terrain, marsh, mangrove, thicket, jungle,
    quicksand, other bank, over
  setting: WATER, HEIGHT, bridge, paddy, swamp, rising, elephant grass
  twists:
    - but there is no getting back the same way, and the enemy is on this side
    - but the radio does not survive the trip, and nobody knows that you are there
    - and you arrive spent and strung out, exactly where they have been waiting for you
    - and since you have shown that it can be done, battalion sends you on, farther from any help
    - say: and the water comes up behind you, with your resupply and your medevac on the other side
      when: WATER

- aim: weather
  broad: get-through
  label: Get through the storm, the heat or the flood
  winning: we ride out the storm
  against: gm
  cues: >
    WEATHER, stay dry, ride out, swept away, flood, rain stops, clears, lifts, holds, shelter, warm, leeches, washed
  words: >
    drench, soak, freeze, hypothermia, scorch, thirst, shade, gale, deluge, landslide, waterlogged, tarp, elements,
    blow over
  setting: WEATHER, flood, flash, soaked, freezing
  twists:
    - say: and because yours is the only squad still in good shape, it is the one sent out afterward
      unless: stop, lift, clear, break, holds off, ends
    - say: but the radio, the food and most of the ammunition are the price of it, and the enemy has lost nothing
      unless: stop, lift, clear, break, holds off, ammo, roof
      when: flood, WATER, typhoon, storm, mudslide
    - say: but the only safe ground for miles is where the enemy has gone too
      unless: stop, lift, clear, break, holds off, roof
      when: flood, high ground, shelter, cave, typhoon
    - say: and that cover was the only thing hiding you from the enemy's guns
      says: stop, lift, clear, break, holds off, ends, sun, lets up
    - say: and with the sky clear, the operation that everyone had hoped was canceled is on again
      says: stop, lift, clear, break, holds off, ends, sun, lets up
    - say: but while you are all busy with the weather, nobody is watching the trees
      unless: stop, lift, clear, break, holds off, ends
    - say: and the same break in the weather gives their mortars a clear view of the landing zone
      says: lift, clear, break, stop, open & resupply, CHOPPER, bird, enough
    - say: and as the only dry place on the hill, yours is taken over by the officers
      says: roof, bunker, shelter, hooch, hole, tent
    - say: and the smoke of it can be seen for miles
      says: fire
    - say: and battalion learns that your squad can operate in these conditions, and plans accordingly
      unless: stop, lift, clear, break, holds off, ends
    - say: and everything the squad has goes into getting through it, so there is nothing left for the march out
      unless: stop, lift, clear, break, holds off, ends
    - and the enemy, who was waiting out the same weather, moves first

- aim: find-way
  broad: get-through
  label: Find the way
  winning: I find the way back
  against: gm
  cues: >
    find the way, way back, way out, navigate, lost, compass, our position, where we are, find the trail, find the lz,
    read the map, bearings, lead us
  words: orient, landmark, direction, heading, grid, stars, guide, lead them out, get us back, get us out, home
  setting: lost, map, compass, circles, same tree
  twists:
    - and whoever has been following you all day now knows the way too
    - say: and it shows that you have been in the wrong valley since morning, and so has every position you called in
      when: lost, map, position, where
    - but it brings you up to your own lines from the wrong side, in the dark, unannounced
    - and from now on it is you in front, every time, with everyone sure that you cannot be wrong
    - and the only way there runs through the very ground you were told to stay out of

- aim: in-time
  broad: get-through
  label: Get there in time
  winning: we get there in time
  against: gm
  cues: >
    in time, on time, before dark, before dawn, by nightfall, make the lz, reach the, catch the, make it to, arrive,
    link up, before they leave, deadline, get there
  words: >
    hurry, race, rush, rendezvous, schedule, punctual, too late, reach them, relieve, before it, sundown, extraction
  setting: hours, late, miles, racing, minutes
  twists:
    - say: but you went too fast to be quiet, and the enemy has had an hour to get ready for you
      says: i, we, squad, patrol, team
    - and that puts you there for the worst of it, when ten minutes late would have spared you
    - but the pace strings the squad out, and when you count heads you are one short
    - and nobody else is on time, so you are there alone
    - and you made such good time that you are given another objective, with nothing left in your legs
    - and the rush to manage it leaves nobody watching the trees

- aim: hold-line
  broad: get-through
  label: Hold the line
  winning: we hold the position
  against: gm
  cues: >
    hold the, we hold, hold them off, repel, drive them off, overrun, perimeter holds, line holds, buy time, cover the
    retreat, rearguard, catch up, defend, beat back, keep them off
  words: >
    defense, withstand, stand fast, last stand, breach, onslaught, counterattack, probe, stay behind, delay them,
    cover them, suppress
  setting: attack, wire, assault, waves, sappers, hold, rear guard
  twists:
    - and in the morning you are ordered to walk away from the place, and the enemy has it by noon
    - and it goes so well that battalion decides that you need no relief, and leaves you there for another night
    - but it takes nearly every round you have, and they were only testing
    - and so they go around, and fall on the people you were supposed to be shielding
    - and daylight shows you who it was you were shooting, and how young
    - say: and whoever stayed behind was followed all the way back to the rest
      says: catch, cover, behind, retreat, rejoin

- aim: take-position
  broad: get-through
  label: Take the hill or the bunker
  winning: we take the hill
  against: gm
  cues: >
    take the hill, take the bunker, knock out, silence the, take out the, assault, storm, clear the, capture, overrun
    them, ambush works, spring the, win the firefight, machine gun
  words: >
    seize, charge, rush, overrun, destroy the, nest, emplacement, pillbox, trench, objective, rout, victory, attack
  setting: bunker, machine gun, pinned, assault, objective, ENEMY
  twists:
    - and two days later you are ordered to walk away, and the enemy moves back in
    - "and it was given up on purpose: their mortars have the spot measured to the yard"
    - and it puts you so far ahead of everyone else that your own artillery takes you for the enemy
    - and it goes so well that your squad is chosen to lead the next one
    - say: and when you go in to look, they were not all soldiers
      tags: harm-to-civilians
    - say: but that was only the lead element, and the rest of the column now knows where you are
      says: ambush, patrol, firefight, surprise

- aim: kill-enemy
  broad: get-through
  label: Make the shot
  winning: I get the sniper
  against: gm
  cues: >
    get the sniper, kill the, shoot the, drop him, make the shot, one shot, first kill, shoot first, take him out,
    sentry, hit him before, pick off, confirmed
  words: shoot, slay, snipe, headshot, aim, bullet, stab, knife him, silence the sentry, bring down, hit
  setting: sniper, sights, sentry, ENEMY, scope, tree
  twists:
    - say: and when you go to look, the face is about fourteen years old, and the squad is congratulating you
      unless: tiger, snake, rat, officer
      tags: harm-to-children
    - say: and that one was a poor shot who never hit anybody, and the replacement is very good
      says: sniper
    - say: and that tells all the others, the ones you had not seen, exactly where you are
      unless: rat, snake
    - say: and it is so cleanly done that you are the one they call for whenever there is killing to do
      unless: rat, snake
    - say: but it is not quick, and you all have to lie there and listen until dark
      unless: rat, snake
    - say: and you are the one sent to search the body, and you find the photographs
      unless: rat, snake, tiger
    - say: and the shot brings the whole perimeter awake and firing, and you have to explain what it was for
      says: rat, snake, tiger, monkey
    - say: and that one was the only thing keeping something worse out of the bunker
      says: rat, snake
    - say: and now it is your job, in every bunker on the hill
      says: rat, snake

- aim: slip-past
  broad: get-through
  label: Stay unseen by the enemy
  winning: they pass without seeing us
  against: gm
  cues: >
    don't see us, pass us, pass by, undetected, unseen, stay hidden, stay quiet, don't hear, sneak past, slip past,
    walk past, don't find us, not spotted, without a sound, lie still, cough
  words: >
    conceal, camouflage, silent, motionless, evade, avoid, notice us, detect, give away, sneeze, hold my breath
  setting: column, ENEMY, passing, yards, feet away, hiding, grass
  twists:
    - and the enemy goes on to hit the next squad, who get no warning because you kept so quiet
    - and now the enemy is between you and home
    - but your own side does not know you are there either, and the guns open up on the whole area
    - and they stop for the night thirty yards on, and you cannot move or make a sound until morning
    - say: and you see from a few feet away who it is they are leading on a rope, and you lie still
      tags: captivity

- aim: fire-support
  broad: get-through
  label: Bring in the guns or the jets
  winning: the artillery comes in on target
  against: gm
  cues: >
    GUNS, call in, on target, fire mission, danger close, walk the rounds, air support, gunships, illumination, mark
    the target
  words: >
    shells, salvo, bombard, strike, bombs, cannon, howitzer, spooky, cobra, rounds, adjust, fire for effect, grid
  setting: pinned, radio, GUNS, tree line
  twists:
    - and everything lands exactly where you asked, and then you are sent in to count what was there
    - and the enemy's only safe place is right up against you, so that is where they go
    - but the support was taken from another company to give it to you, and you hear what happens to them
    - and it works so well that the lieutenant calls for it on everything now, without looking first
    - say: and the map did not show the hamlet just behind the target
      tags: harm-to-civilians
    - say: and it drives them out of the trees, straight toward you
      says: tree, treeline

- aim: everyone-back
  broad: get-through
  label: Get everyone through unhurt
  winning: everyone gets back alive
  against: gm
  cues: >
    everyone, everybody, nobody dies, nobody gets hurt, no casualties, all of us, all my men, all make it, in one
    piece, don't lose anyone, quiet night, nothing happens, none of my
  words: unharmed, intact, safe, safely, whole squad, every man, no one dies, no losses, head count, uneventful
  setting: patrol, last, operation
  twists:
    - and being the only squad at full strength, yours is picked for what comes next
    - and battalion concludes that the area is quiet, and sends the next squad in carelessly
    - and the men start to believe that nothing can happen while you are there, and get careless
    - but what you had to do to manage it fell on other people, and your men saw you choose
    - and with no losses to show, the captain decides that you never went where you were told

- aim: fix-it
  broad: get-through
  label: Fix it, or make it work
  winning: I get the radio working
  against: gm
  cues: >
    fix, repair, working, works, unjam, starts, clear the jam, get through on, raise battalion, rig, RADIO, engine,
    generator, doesn't jam
  words: >
    mend, jury rig, improvise, tinker, broken, mechanism, wires, splice, bolt, motor, contact, reach anyone, transmit
  setting: broken, dead, jammed, static, stalled, RADIO
  twists:
    - and now you are the man who can fix things, and you are blamed for everything that breaks
    - and it works just long enough for everyone to count on it
    - say: and the first thing that comes over it is an order you would have been better off never hearing
      when: RADIO, battalion
    - say: and the enemy is listening too, and now has a fix on you
      when: RADIO, battalion
    - say: and that takes away the only excuse the squad had for staying where it was safe
      unless: jam, rifle, gun, sixty
      says: RADIO, truck, jeep, engine, boat, bridge, compass
    - but the part you used came out of something else, and you find out what when it is needed
    - say: and you are so glad to have it firing that you burn through all the ammunition there is
      says: jam, gun, sixty, rifle, firing
    - say: and the truck takes you at a good speed onto the stretch of road that nobody has swept
      says: truck, jeep, engine
    - say: and it works perfectly, on the first person to come down the path, who is going to market
      says: TRAP, claymore
      tags: harm-to-civilians
    - say: and now it is yours to carry, and the enemy shoots that man first
      says: RADIO, gun, sixty
    - say: and the noise of it working covers the sound of the sappers at the wire
      says: projector, generator, pump, fan, player

- aim: stay-awake
  broad: prove
  label: Stay awake on watch
  winning: I stay awake
  against: gm
  cues: stay awake, don't fall asleep, keep my eyes open, stay alert, nod off, doze, keep watch, awake
  words: vigilant, drowsy, sleepy, eyelids, sentry, fall asleep, drift off
  setting: watch, listening post, hours, exhausted, third night
  twists:
    - and by the small hours you are seeing things, and you open fire on one of them
    - and nothing comes all night, and it is on the trail next day, when it matters, that your eyes close
    - and so you are the only one who sees what one of your own does in the dark
    - and you are so reliable that the worst watch is yours from now on
