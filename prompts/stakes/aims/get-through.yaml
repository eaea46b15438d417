- aim: cross
  broad: get-through
  label: Cross a river, a minefield or bad ground
  winning: we get across
  against: gm
  cues: >
    across, cross, WATER, HEIGHT, other side, far bank, climb, get through the, make it over, to the top, wade, rope,
    minefield, cut through, through the pass, the pass, ford
  words: >
    traverse, scale, ascend, descend, span, log, footbridge, gorge, terrain, marsh, mangrove, thicket, jungle,
    quicksand, other bank, over
  setting: WATER, HEIGHT, bridge, paddy, swamp, rising, elephant grass
  twists:
    - say: but only by going so fast that a man is thrown off the back, and you cannot stop for him
      says: truck, jeep & road, pass, through
    - say: and the shells that were chasing you find the men who were already over there
      when: airstrip, runway, street, open ground, intersection, gap & shell, fire, gun, sniper, mortar, ammo
    - say: and the water comes up behind you, with your resupply and your medevac on the other side
      when: river, stream, ford, creek, flood, current
      unless: boat, sampan, bend
      tags: confinement
    - say: and the one safe lane is the one they left for you, with a machine gun at the end of it
      when: minefield, mines, mined
    - say: but you come out on top against the sky, where every gun in the valley can see you
      says: up, top, climb, summit, scale & HEIGHT, rock, top
    - say: but the noise of cutting has told the enemy for an hour exactly where you will come out
      says: cut, hack, chop & bamboo, jungle, grass, thicket, through, thru
    - say: and so the trucks behind you take the road for safe, and they are the ones the enemy was waiting for
      when: truck, convoy, jeep & road, pass, route, highway
    - and you come out of it exhausted, exactly where the enemy has been waiting for you
    - but there is no getting back the same way, and you are now on the wrong side of it from any help
    - and since you have shown that it can be done, battalion sends the whole company the same way, and they are not so
      lucky
    - but the radio does not survive the trip, and nobody knows that you are there

- aim: weather
  broad: get-through
  label: Outlast the weather, fire, hunger or thirst
  winning: we ride out the storm
  against: gm
  cues: >
    WEATHER, stay dry, ride out, swept away, flood, rain stops, clears, lifts, holds, shelter, warm, leeches, washed,
    food lasts, water lasts, outrun the, grass fire
  words: >
    drench, soak, freeze, hypothermia, scorch, thirst, shade, gale, deluge, landslide, waterlogged, tarp, elements, blow
    over
  setting: WEATHER, flood, flash, soaked, freezing
  twists:
    - say: but only by dropping your pack and your rifle, and you come out on the enemy's side of it
      says: outrun, run, escape, ahead of
    - say: and so you are marked fit, while the men who gave out are flown to clean sheets
      says: my feet, my legs, my knee, my back
    - say: but while every man is fighting the fire, nobody is on the wire, which is what it was lit for
      says: fire, flames, blaze & put out, fire out, beat out, stop, douse, spread
    - say: and that cover was the only thing hiding you from the enemy's guns
      says: stop, lift, clear, break, ends, lets up & rain, fog, cloud, weather, storm, mist, sky, monsoon
      unless: last, until
    - say: and with the sky clear, the operation that everyone had hoped was canceled is on again
      says: stop, lift, clear, break, holds off, ends, lets up & rain, fog, cloud, weather, storm, mist, sky, monsoon
      unless: last, until
    - say: but the radio, the food and most of the ammunition are the price of it, and the enemy has lost nothing
      unless: stop, lift, clear, break, holds off, ammo, roof, gear, dry, feet, stove, lit, coffee
      when: flood, typhoon, mudslide, landslide, grass fire, swept
      tags: confinement
    - say: but the only safe ground for miles is where the enemy has gone too
      unless: stop, lift, clear, break, holds off, roof, feet, bunker, stove, lit, coffee
      when: flood, high ground, shelter, typhoon, grass fire, outrun
      tags: confinement
    - say: and the smoke of it can be seen for miles
      says: fire & lit, light, start, going, build
    - say: and since you managed on so little, your resupply is given to someone else
      says: last, stretch, hold out & FOOD, water, canteen
    - say: but it takes everything the squad has, and there is nothing left for the march out
      when: WEATHER, fire, FOOD, water
    - say: but it takes every pair of hands, so nobody is watching the trees, and the enemy walks right up
      unless: stop, clear, break, holds off, ends, fog lifts, outrun, run, truce
      weight: 0.58
    - say: and because yours is the only squad still in good shape, it is the one sent out afterward
      unless: stop, clear, break, holds off, ends, fog lifts
    - say: and battalion learns that your squad can stand these conditions, and leaves you out in them another week
      unless: stop, clear, break, holds off, ends, fog lifts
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
    - say: and it shows that you have been in the wrong valley since morning, and so has every position you called in
      says: where we are, position, map, bearings, which
    - say: but it brings you up to your own lines from the wrong side, in the dark, unannounced
      says: back, firebase, base, wire, home, lines, perimeter, company
      tags: fragging
    - but it is the only way there is, and the enemy worked that out first, and mined it
    - and from now on it is you in front, every time, with everyone sure that you cannot be wrong
    - and as long as you were lost, nobody could send you where you are going now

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
    - say: but when you count heads you are one short, and the helicopters will not wait
      says: lz, birds, pickup, extraction, CHOPPER
      needs: we-act
      unless: all, everyone, everybody
    - say: "and that is what the attack on them was for: the real ambush is laid for the relief"
      when: overrun, relief, relieve, besieged, surrounded, cut off, falls, pinned
    - say: and the answer you are given to carry back is an order to attack
      says: message, word, dispatch
    - and that puts you there just as the first rounds land, when ten minutes late would have spared you
    - say: but you went too fast to be quiet, and the enemy has had time to get ready for you
      unless: HOSPITAL, REAR, chow, mail, truck, wire
    - and you made such good time that you are given another objective, with nothing left in your legs
    - but nobody else is on time, so you are there alone

- aim: hold-line
  broad: get-through
  label: Hold the line
  winning: we hold the position
  against: gm
  cues: >
    hold the, we hold, hold them off, repel, drive them off, overrun, perimeter holds, line holds, buy time, cover the
    retreat, rearguard, catch up, defend, beat back, keep them off, dug in, dig in, pull back, drive them
  words: >
    defense, withstand, stand fast, last stand, breach, onslaught, counterattack, probe, stay behind, delay them, cover
    them, suppress
  setting: attack, wire, assault, waves, sappers, hold, rear guard
  twists:
    - say: and while every rifle guards the bridge, they cut the road on both sides of it
      says: bridge
      unless: until, across
    - say: but the fight to save the place burns most of it down, and the people ask you to leave
      says: VILLAGE
      tags: harm-to-civilians
    - say: and the trail back is easy to follow, and brings the enemy straight to the men it was all for
      says: catch up, retreat, rejoin, get away, rear guard, withdrawal, stay behind
    - say: but the muzzle flash shows every rocket team out there exactly where the gun is
      says: gun, sixty, m60 & firing, going, keep, up
    - say: and they come back with enough men to deal with the force they think you are
      says: think, believe, bluff, fool
    - say: and the fresh dirt shows their spotter exactly where every man is
      says: dug in, dig in, dig, holes, sandbag
    - say: but it takes nearly every round you have, and the enemy was only testing
      unless: dug in, dig in
    - and it goes so well that battalion decides that you need no relief, and leaves you there for another night
    - and so the enemy goes around you, and overruns the next position, which was counting on you to draw the attack
    - say: and the next day you are ordered to walk away from the place, and the enemy has it by noon
      unless: retreat, get away, catch up, wounded
    - say: and daylight shows you who it was you were shooting, and how young
      tags: harm-to-children

- aim: take-position
  broad: get-through
  label: Take the ground
  winning: we take the hill
  against: gm
  cues: take the hill, take the bunker, assault, storm, clear the, capture, overrun them, retake, take the
  words: >
    seize, charge, rush, overrun, destroy the, nest, emplacement, pillbox, trench, objective, rout, victory, attack,
    treeline, tree line, hedgerow, ridge, knoll, strongpoint, ground
  setting: bunker, machine gun, pinned, assault, objective, ENEMY
  twists:
    - say: and when you go through the rooms afterward, they were not all soldiers
      says: house, building, hut, village, ville, bunker, room, hooch, villa, street, school
      tags: harm-to-civilians, gore
    - and it goes so well that your squad is chosen to lead the next assault
    - "but it was given up on purpose: their mortars have the spot measured to the yard"
    - and two days later you are ordered to walk away, and the enemy moves back in
    - say: but nobody tells your own artillery that the place has changed hands
      tags: fragging

- aim: win-fight
  broad: get-through
  label: Win the firefight
  winning: we win the firefight
  against: gm
  cues: >
    win the firefight, win the fight, we win, ambush works, ambush goes, spring the, wipe out, flank, claymores get,
    beat them, catch them, they break, grab a prisoner
  words: victory, rout, attack, surprise, kill zone, outflank, counterattack, overwhelm, all of them, body count, snatch
  setting: firefight, ambush, kill zone, contact, ENEMY, dug in
  twists:
    - say: but the prisoner is someone his people will not give up, and a whole company comes after you to get him back
      says: prisoner, capture, snatch, one alive, him alive
      tags: captivity
    - but they were only the lead element, and the rest of the column now knows where you are
    - and it goes so well that you are ordered to chase the survivors, which is just what they were there for
    - say: and when you go out to count the dead, some of them are porters from the village that fed you
      tags: harm-to-civilians, gore
    - but it takes nearly all your ammunition, and the walk home is eight miles
    - and the body count pleases the colonel so much that he sends you back to the same place tomorrow

- aim: knock-out
  broad: get-through
  label: Knock out the gun, or blow it up
  winning: I knock out the machine gun
  against: gm
  cues: >
    knock out, silence the, take out the, machine gun, blow the, blow it, blow up, destroy the, tank, mortar crew, gun
    nest, grenade through, grenade into
  words: demolish, satchel, charge, c4, nest, emplacement, pillbox, cache, armor, law, rocket, bridge, wreck
  setting: pinned, machine gun, bunker, armor, tank, emplacement
  twists:
    - say: and everyone stands up to cheer, in full view of the second one, which has been holding its fire
      says: gun, nest, bunker, tank, sniper, pillbox, slit
    - say: and an hour later it turns out to have been your own only way back
      says: bridge
    - say: and there is far more in it than anyone guessed, and the blast takes half the hamlet with it
      says: cache, dump, ammo, rockets, tunnel & blow, destroy, burn
      tags: harm-to-civilians
    - and the noise brings every enemy soldier in the valley, with you too far forward to get back
    - say: but when the smoke clears you see who else was there, and they were not soldiers
      tags: harm-to-civilians, gore
      unless: tank
    - and you make it look so easy that you are sent against the next one alone
    - but it was put there to draw you in, and their mortars have the spot to the yard

- aim: kill-enemy
  broad: get-through
  label: Kill him before he kills us
  winning: I get the sniper
  against: gm
  cues: >
    get the sniper, kill the, shoot the, drop him, make the shot, one shot, first kill, shoot first, take him out,
    sentry, hit him before, pick off, confirmed
  words: shoot, slay, snipe, headshot, aim, bullet, stab, knife him, silence the sentry, bring down, hit
  setting: sniper, sights, sentry, ENEMY, scope, tree
  twists:
    - say: and he is close enough for you to see how young he is, and you still have to fire
      needs: not-you-act
      tags: harm-to-children
    - say: and you take the shot, and the flash shows his partner exactly where you are
      needs: not-you-act
      when: sniper
    - say: and that one was a poor shot who seldom hit anybody, and the replacement is very good
      says: sniper
    - say: but he is missed within minutes, and the whole camp is awake with you inside it
      says: sentry, guard, lookout
    - say: but he dies slowly, with his face an inch from yours, and you see it whenever you close your eyes
      says: knife, bayonet, hand to hand, strangle, bare hands, ka bar
      tags: gore
    - say: and the noise brings the whole perimeter awake and firing, and you have to explain what it was for
      says: rat, snake, tiger, monkey, cobra & kill, shoot, get the
      tags: harm-to-animals
    - say: and that one was the only thing keeping something worse out of the bunker
      says: rat, snake, cobra
      tags: harm-to-animals
    - say: and now it is your job, in every bunker on the hill
      says: rat, snake, cobra
      tags: harm-to-animals
    - say: and that tells all the others, the ones you had not seen, exactly where you are
      unless: rat, snake, tiger, sound, quiet, quietly, silently, cobra
      needs: you-act
    - say: and when you go to look, the face is about fourteen years old, and the squad is congratulating you
      unless: tiger, snake, rat, officer, cobra
      tags: harm-to-children, gore
    - say: and you are the one sent to search the body, and you find the photographs
      unless: rat, snake, tiger, cobra
    - say: but it is not quick, and you all have to lie there and listen until dark
      unless: rat, snake, sound, quiet, clean, cobra
      tags: gore

- aim: slip-past
  broad: get-through
  label: Stay unseen by the enemy
  winning: they pass without seeing us
  against: gm
  cues: >
    don't see us, pass us, pass by, undetected, unseen, stay hidden, stay quiet, don't hear, sneak past, slip past, walk
    past, don't find us, not spotted, without a sound, lie still, cough
  words: conceal, camouflage, silent, motionless, evade, avoid, notice us, detect, give away, sneeze, hold my breath
  setting: column, ENEMY, passing, yards, feet away, hiding, grass
  twists:
    - say: but someone else is watching how you do it, and leads a sapper team in the same way
      says: mp, mps, gate, sentry, sentries, wire, guards & past, inside, through, back
      unless: ENEMY
      needs: you-act
    - say: but it takes your hand over {ward.his} mouth, and you keep it there too long
      says: quiet, silent, not cry, not scream, not moan
      when: WOUND, baby, moaning
      needs: ward-named
      tags: harm-to-children, fragging, confinement
    - say: and the enemy goes on to hit the next squad, who get no warning because you kept so quiet
      unless: sentry, camp, post
    - and now the enemy is between you and home, and digging in
    - say: and the enemy stops for the night thirty yards on, and you cannot move or make a sound until morning
      unless: sentry, camp, post
    - say: and you see from a few feet away who it is the enemy is leading on a rope, and you lie still
      tags: captivity

- aim: break-contact
  broad: get-through
  label: Get away from the enemy
  winning: we break contact
  against: gm
  cues: >
    break contact, lose the, shake the, shake them, get the hell out, pull out, fall back, trackers, fight our way out,
    break through
  words: withdraw, disengage, pursuit, outrun, getaway, retreat, tail, following, trap
  setting: base camp, outnumbered, following, signalling, chasing, surrounded, trackers
  twists:
    - say: but when you finally stop and count heads, you are one short
      unless: all, everyone, everybody, nobody
    - but only by running the way they wanted you to, deeper into their country and off your map
    - and the enemy, still hunting for you, finds another squad instead
    - but you have to drop the radio and the packs to do it, and now nobody knows where you are

- aim: fire-support
  broad: get-through
  label: Bring in the guns or the jets
  winning: the artillery comes in on target
  against: gm
  cues: >
    GUNS, call in, on target, fire mission, danger close, walk the rounds, air support, gunships, illumination, mark the
    target
  words: shells, salvo, bombard, strike, bombs, cannon, howitzer, spooky, cobra, rounds, adjust, fire for effect, grid
  setting: pinned, radio, GUNS, tree line
  twists:
    - say: but it is so close that one of your own is hit, by a round that you called
      when: danger close, fifty meters, close, own position, on top of us
      unless: not us, not on us
      tags: fragging
    - say: and the light shows you to the enemy just as well
      says: illumination, flare, illum, flares
    - and the enemy's only safe place is now right up against you, so that is where they go
    - say: but the map did not show the hamlet just behind the target, and you are sent in to count what was there
      tags: harm-to-civilians, gore
      unless: illumination, flare, illum
    - but the support was taken from another company to give it to you, and you hear what happens to them
    - and it works so well that the lieutenant calls for it on everything now, without looking first

- aim: everyone-back
  broad: get-through
  label: Get everyone through unhurt
  winning: everyone gets back alive
  against: gm
  cues: >
    everyone, everybody, nobody dies, nobody gets hurt, no casualties, all of us, all my men, all make it, in one piece,
    don't lose anyone, quiet night, nothing happens, none of my
  words: >
    unharmed, intact, safe, safely, whole squad, every man, no one dies, no losses, head count, uneventful, twelve,
    thirteen, all back
  setting: patrol, last, operation
  twists:
    - say: but it takes every helicopter in the province, and another company's wounded wait all night
      when: crash, rolled, wreck, dysentery, sick, wounded & survive, survives, dies, live, make it
    - say: but only because the enemy is saving everything for tomorrow night, and spends this one measuring your wire
      says: quiet night, nothing happens, one night, peace
    - and being the only squad at full strength, yours is picked for what comes next
    - say: and the men start to believe that nothing can happen while you are there, and get careless
      unless: truce
    - say: but only because it all falls on the next squad over, and you are sent to carry them in
      tags: gore
    - and battalion concludes that the area is quiet, and sends the next squad in carelessly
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
    mend, jury rig, improvise, tinker, broken, mechanism, wires, splice, bolt, motor, contact, reach anyone, transmit,
    prick 25, prc, comes back to life, crank, fires up, turns over
  setting: broken, dead, jammed, static, stalled, RADIO
  twists:
    - say: and now everyone counts on it, and it is you they come for, at any hour, whenever it so much as coughs
      unless: claymore, WEAPON, TRAP
    - say: and the enemy is listening too, and now has a fix on you
      says: RADIO, battalion, call
      unless: music, song
    - say: and the burst you fire goes through the man in front of you and into one of your own
      says: jam, unjam, jammed
      when: running at, charging, coming, close, wire
      tags: gore, fragging
    - say: and you are so glad to have it firing that you burn through all the ammunition there is
      says: jam, unjam, gun, sixty, rifle, firing
    - say: and it carries you at a good speed onto the stretch of road that nobody has swept
      says: truck, jeep, engine
      unless: boat, generator
    - say: and it works perfectly, on the first person to come down the path, who is going to market
      says: TRAP, claymore
      tags: harm-to-civilians
    - say: and the noise of it working covers the sound of the sappers at the wire
      says: projector, generator, pump, fan, player
    - say: and that takes away the only excuse the squad had for staying where it was safe
      says: RADIO, truck, jeep, engine, boat, bridge, compass
    - say: and it holds just long enough for everyone to bet their lives on it
      says: RADIO, WEAPON, truck, jeep, engine, boat, bridge, rope, compass, generator, pump
      weight: 0.58
    - and now you are the man who can fix things, and you are sent out under fire whenever something breaks
    - say: and because it works, the replacement that was on its way is sent to someone else
      says: RADIO, WEAPON, truck, jeep, engine, boat, compass, generator, pump, projector
    - say: but the part you used came out of something else, and you find out what when it is needed
      unless: mud, jam, ditch

- aim: stay-awake
  broad: prove
  label: Stay awake on watch
  winning: I stay awake
  against: gm
  cues: stay awake, don't fall asleep, keep my eyes open, stay alert, nod off, doze, keep watch, awake
  words: vigilant, drowsy, sleepy, eyelids, sentry, fall asleep, drift off
  setting: watch, listening post, hours, exhausted, third night
  needs: not-other-acts
  twists:
    - say: and by the small hours you are seeing things, and you open fire on one of them
      tags: fragging
      needs: not-other-acts
    - say: and so you are the only one who sees what one of your own does in the dark
      needs: not-other-acts
    - and you are so reliable that the worst watch is yours from now on
