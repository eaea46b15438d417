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
    - say: and the water comes up behind you, with your resupply and your medevac on the other side
      when: river, stream, ford, creek, flood, current
      unless: boat, sampan, bend
      tags: confinement
    - say: and the one safe lane is the one they left for you, with a machine gun at the end of it
      when: minefield, mines, mined
    - say: but you come out on top against the sky, where every gun in the valley can see you
      says: up, top, climb, summit, scale & HEIGHT, rock, top
    - and you come out of it exhausted, exactly where the enemy has been waiting for you
    - but there is no getting back the same way, and you are now on the wrong side of it from any help
    - and since you have shown that it can be done, battalion sends the whole company the same way, and they are not so
      lucky
    - say: and the enemy, who has watched the whole thing, waits politely until you are across and cannot go back
      leaves: threat
    - say: >
        and you are still getting your breath on the far side when the radio says there was a mistake, and you are
        wanted back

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
    - say: but while every man is fighting the fire, nobody is on the wire, which is what it was lit for
      says: fire, flames, blaze & put out, fire out, beat out, stop, douse, spread
    - say: and that cover was the only thing hiding you from the enemy's guns
      says: stop, lift, clear, break, ends, lets up & rain, fog, cloud, weather, storm, mist, sky, monsoon
      unless: last, until
    - say: and with the sky clear, the operation that everyone had hoped was canceled is on again
      says: stop, lift, clear, break, holds off, ends, lets up & rain, fog, cloud, weather, storm, mist, sky, monsoon
      unless: last, until
    - say: but the only safe ground for miles is where the enemy has gone too
      unless: stop, lift, clear, break, holds off, roof, feet, bunker, stove, lit, coffee
      when: flood, high ground, shelter, typhoon, grass fire, outrun
      tags: confinement
    - say: and the smoke of it can be seen for miles
      says: fire & lit, light, start, going, build
    - say: and since you managed on so little, your resupply is given to someone else
      says: last, stretch, hold out & FOOD, water, canteen
    - say: but it takes every pair of hands, so nobody is watching the trees, and the enemy walks right up
      unless: stop, clear, break, holds off, ends, fog lifts, outrun, run, truce
    - say: and battalion learns that your squad can stand these conditions, and leaves you out in them another week
      unless: stop, clear, break, holds off, ends, fog lifts
    - and the enemy, who was waiting out the same weather, moves first
    - say: >
        and the enemy, who had been leaving the job to nature, sees that you have come through and starts over to finish
        it
      leaves: threat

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
    - say: but it brings you up to your own lines from the wrong side, in the dark, unannounced
      says: back, firebase, base, wire, home, lines, perimeter, company
      tags: fragging
    - and from now on it is you in front, every time, with everyone sure that you cannot be wrong
    - say: but the men sent out to look for you are still looking, and you hear them find the enemy instead
      leaves: loss
    - and you get where you were meant to be just in time for the shelling that staying lost would have spared you
    - and now that you know where you are, you know whose minefield you have been walking in for the last hour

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
    - say: and the answer you are given to carry back is an order to attack
      says: message, word, dispatch
    - and that puts you there just as the first rounds land, when ten minutes late would have spared you
    - and making it in time puts you on the very spot the first rocket hits, when ten minutes late would have spared you
    - say: >
        but you make it only by not stopping for a man who calls to you from the side of the road, and he knows your
        name
      leaves: secret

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
    - say: but the muzzle flash shows every rocket team out there exactly where the gun is
      says: gun, sixty, m60 & firing, going, keep, up
    - say: but it takes nearly every round you have, and the enemy was only testing
      unless: dug in, dig in
    - and it goes so well that battalion decides that you need no relief, and leaves you there for another night
    - and so the enemy goes around you, and overruns the next position, which was counting on you to draw the attack
    - say: and the next day you are ordered to walk away from the place, and the enemy has it by noon
      unless: retreat, get away, catch up, wounded
    - say: and daylight shows you who it was you were shooting, and how young
      tags: harm-to-children
    - and you hold so well that the help on its way to you is turned around and sent to someone who needs it
    - say: >
        and when it is over you see who has been lying just outside all along, one of your own, who was trying to get in
      tags: bereavement
      leaves: secret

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
    - and it goes so well that your squad is chosen to lead the next assault
    - "but it was given up on purpose: their mortars have the spot measured to the yard"
    - and two days later you are ordered to walk away, and the enemy moves back in
    - say: but nobody tells your own artillery that the place has changed hands
      tags: fragging
    - but you get there so far ahead of the plan that your own artillery still has the place down as enemy
    - say: >
        and the enemy, who lived there for months, has left something wired under every spot where a tired man might sit
      leaves: threat
    - say: >
        and the colonel likes what he sees so much that he learns your name, and asks for you by it at the next assault
      leaves: threat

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
    - say: and when you go out to count the dead, some of them are porters from the village that fed you
      tags: harm-to-civilians, gore
    - but it takes nearly all your ammunition, and the walk home is eight miles
    - and the body count pleases the colonel so much that he sends you back to the same place tomorrow
    - say: and it goes so well that you are left out there as bait for the regiment that will come looking for its men
      leaves: threat
    - say: >
        and in the quiet afterward you realize that you have never been so happy in your life, and that the new kid saw
        your face
      leaves: secret
    - say: and when you go out to count the dead, you find one rifle among them, and the rest were carrying rice
      tags: harm-to-civilians
      leaves: secret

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
    - and the noise brings every enemy soldier in the valley, with you too far forward to get back
    - say: but when the smoke clears you see who else was there, and they were not soldiers
      tags: harm-to-civilians, gore
      unless: tank
    - and you make it look so easy that you are sent against the next one alone
    - but it was put there to draw you in, and their mortars have the spot to the yard
    - say: and the men take the blast for the all clear, and stand up in front of a gun that nobody knew was there
      leaves: loss
    - say: and when you go to look at the gun, you find the crew were boys, and chained to it by the ankle
      tags: harm-to-children, captivity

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
    - say: and you take the shot, and the flash shows his partner exactly where you are
      needs: not-you-act
      when: sniper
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
    - say: >
        and in the dead man's pocket you find one of your own side's surrender leaflets, worn soft from being taken out
        and read
      leaves: question
    - say: >
        and the man you kill is replaced within the week by one who is far better at it, and who has been told about you
      leaves: threat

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
    - say: but it takes your hand over {ward.his} mouth, and you keep it there too long
      says: quiet, silent, not cry, not scream, not moan
      when: WOUND, baby, moaning
      needs: ward-named
      tags: harm-to-children, fragging, confinement
    - say: and the enemy goes on to hit the next squad, who get no warning because you kept so quiet
      unless: sentry, camp, post
    - say: and the enemy stops for the night thirty yards on, and you cannot move or make a sound until morning
      unless: sentry, camp, post
    - say: and you see from a few feet away who it is the enemy is leading on a rope, and you lie still
      tags: captivity
    - say: >
        and the enemy, never knowing you are there, goes on to surprise friends of yours, whom one sound from you would
        have warned
      leaves: secret
    - and you go so thoroughly unseen that your own side reports nobody there but the enemy, and calls in the artillery
    - say: and among the boots going by is one pair of bare American feet, on a rope, and you keep perfectly still
      tags: captivity
      leaves: secret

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
    - say: and the enemy lets you go so easily because the only way out leads to where the rest of them are waiting
      leaves: threat
    - say: >
        and the enemy, cheated of you, turns on the men who were coming to get you out, and you hear it all behind you
      leaves: loss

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
    - and the enemy's only safe place is now right up against you, so that is where they go
    - say: but the map did not show the hamlet just behind the target, and you are sent in to count what was there
      tags: harm-to-civilians, gore
      unless: illumination, flare, illum
    - but the support was taken from another company to give it to you, and you hear what happens to them
    - say: >
        but what you get was on its way to another company, and you are still on the net when that company stops asking
        for it
      leaves: loss
    - say: >
        and it does the job so thoroughly that you are sent in afterward to count bodies, and have to settle on a way of
        counting
      tags: gore
    - say: >
        and it all lands exactly where you asked, which is where the people from the hamlet had gone to be out of the
        way
      tags: harm-to-civilians
      leaves: secret
    - say: >
        and it lands right where you said, and only then does anyone ask where the two men from the listening post had
        got to
      tags: bereavement
      leaves: loss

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
    - and being the only squad at full strength, yours is picked for what comes next
    - say: and the men start to believe that nothing can happen while you are there, and get careless
      unless: truce
    - say: >
        and the men decide that nobody can die while you are there, and the youngest writes his mother that you have
        promised
      leaves: promise
    - say: >
        and with every man accounted for, yours is the only bunch fit to go straight back out for those who were not so
        lucky
    - say: but one of them comes through only in body, and answers to his name, and that is the last thing he ever says
      leaves: loss
    - say: >
        but you get your own out by ignoring another squad's calls for help, and its one survivor knows that you heard
      leaves: grudge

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
    - say: and the noise of it working covers the sound of the sappers at the wire
      says: projector, generator, pump, fan, player
    - say: and that takes away the only excuse the squad had for staying where it was safe
      says: RADIO, truck, jeep, engine, boat, bridge, compass
    - say: and it holds just long enough for everyone to bet their lives on it
      says: RADIO, WEAPON, truck, jeep, engine, boat, bridge, rope, compass, generator, pump
    - and now you are the man who can fix things, and you are sent out under fire whenever something breaks
    - say: >
        and the noise it makes coming right is the first the enemy has heard from your direction, and every gun turns
        that way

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
    - say: >
        but when you are finally allowed to sleep you find that you have lost the knack, that night and the next and the
        next
    - say: >
        and the night passes without a sound, and next morning you are too tired to see the tripwire you are looking
        straight at
    - and you are so tightly wound by the end that you fire on the man who comes to relieve you
    - say: and the dead men you have known come and sit up with you, and the squad wakes to hear you answering them
      tags: bereavement
