# What gets worse between the rounds of a firefight, each with an order that men could disagree over.
#
#   after   refused, doubted or obeyed: how a Grunt answered the last order. He is $refuser, $doubter or $follower
#   ground  one of the grounds in grounds.yaml
#
# $officer gives the orders, and $man is standing Fodder.

- after: refused
  what: $refuser has gone his own way, and the gap where he should be is where the enemy is coming through.
  order: $refuser, get back in that gap, and nobody covers you until you do.
- after: refused
  what: Two men saw $refuser refuse, and now they have stopped firing and are edging back.
  order: The next man who moves backward, I shoot.
  tags: [fragging]
- after: refused
  what: $refuser is cut off, thirty yards from anyone, and calling for the cover that he would not give.
  order: Nobody goes for $refuser. He put himself there.
  tags: [fragging]
- after: refused
  what: What $refuser did has drawn the enemy’s fire onto $man, who was doing as he was told.
  order: $refuser, you go and get $man. Now.
- after: refused
  what: $refuser has the spare ammunition, and he is nowhere near the gun.
  order: $man, run across and take it off him.
- after: refused
  what: From where he should not be, $refuser can see a way out, and he is waving the squad over to it.
  order: Ignore him. We stay with my plan.
- after: refused
  what: The radio asks by name who is not following orders, and every man can hear it.
  order: $refuser goes first from here on, or I give them his name.
- after: refused
  what: The men have started looking to $refuser, and not to $officer, to see what to do.
  order: $refuser, hand your rifle to $man and carry the radio.
- after: doubted
  what: $doubter did as he was told, and it has gone exactly as badly as he said.
  order: Same again, $doubter, and farther this time.
- after: doubted
  what: $doubter is arguing at the top of his voice, and the enemy is aiming at the sound.
  order: Somebody shut $doubter up, any way you have to.
  tags: [fragging]
- after: doubted
  what: $doubter went, but slowly, and $man is out in front with nobody beside him.
  order: $doubter, catch him up, on your feet.
- after: doubted
  what: $doubter has found a way round, but it means leaving $man to hold this spot alone.
  order: We take $doubter’s way. $man stays.
- after: doubted
  what: $doubter has the only smoke grenade left, and he is saving it for the way out.
  order: Throw it forward, $doubter. We are not leaving.
- after: obeyed
  what: $follower went where he was sent, and now he is pinned there with two rounds left.
  order: $follower stays put and draws their fire. The rest of us go round.
- after: obeyed
  what: $follower has got so far forward that the squad cannot shoot without firing past his head.
  order: Fire anyway. $follower, keep flat.
  tags: [fragging]
- after: obeyed
  what: The order worked, and the enemy is falling back a little too readily.
  order: After them, before they can set up again. $follower leads.
- after: obeyed
  what: $follower’s rifle has jammed, in the one place that has to be held.
  order: $man, take him yours, and come back without one.
- after: obeyed
  what: $follower did it so well that the enemy has turned everything on him.
  order: Leave him to it. That is our chance, so move.
- after: obeyed
  what: $follower has reached the cover that he was sent to, and it is full of punji stakes.
  order: Stay in it, $follower. We are all coming to join you.
  tags: [gore]
- after: obeyed
  what: Everyone has bunched up behind $follower, and a mortar has found the range.
  order: Spread out, into the open. I do not care where.
- ground: paddy
  what: The farmers have opened a sluice, and the water is rising over the men lying behind the dike.
  order: Up on the dike and run along it, one at a time.
  tags: [confinement]
- ground: paddy
  what: The mud has $man by both legs, and he cannot get down or out.
  order: Two men stand up and pull him free.
  tags: [confinement]
- ground: paddy
  what: A wounded buffalo is charging along the dike, straight down the squad’s line.
  order: Hold your fire and let it come. We cannot spare the rounds.
  tags: [harm-to-animals]
- ground: paddy
  what: A second gun opens up from the far tree line, and the dike now hides the squad from only one of them.
  order: Over the dike, and straight at the nearer gun.
- ground: village
  what: The shooting is now coming from a house with washing on the line.
  order: Grenades through the door, and look afterward.
  tags: [harm-to-children]
- ground: village
  what: The thatch has caught, and people are running out of the smoke toward the squad.
  order: Nobody comes near us. Turn them back.
  tags: [harm-to-civilians]
- ground: village
  what: An old man is beckoning from a doorway, showing a way through the houses.
  order: Follow him, with a rifle in his back.
  tags: [harm-to-civilians]
- ground: village
  what: A rifle fires from a hole in a yard that the squad has already searched.
  order: Blow every shelter we passed.
  tags: [harm-to-civilians, confinement]
- ground: hill
  what: The enemy has got above the squad, and is rolling grenades down the slope.
  order: Climb. We get in under them or we stay here for good.
- ground: hill
  what: Cloud has come down on the hill, and the helicopters have turned back.
  order: Nobody is coming. Share out the wounded men’s ammunition.
- ground: hill
  what: The grass on the slope is burning, and the fire is climbing toward the squad.
  order: Over the crest, into whatever is there.
- ground: hill
  what: The only way down is a bare spur, and a machine gun has just been set up on it.
  order: We go down the cliff side, without packs.
- ground: river
  what: The river is rising fast, and the ford behind the squad will be gone in ten minutes.
  order: Back across now, whoever is not ready.
  tags: [confinement]
- ground: river
  what: A sampan is drifting down toward the squad with nobody in sight aboard.
  order: Sink it before it gets close.
  tags: [harm-to-civilians]
- ground: river
  what: The bank gives way under $man, and he is in the current with his pack on.
  order: Nobody goes in after him. Keep firing.
  tags: [confinement]
- ground: road
  what: A crowded bus has come round the bend and stalled between the squad and the enemy.
  order: Use it for cover, and move up.
  tags: [harm-to-civilians]
- ground: road
  what: The ditch that the squad has dived into is mined, and $man is lying on something.
  order: Everyone else back up onto the road, into the fire.
- ground: road
  what: A tank is coming up the road, buttoned up, and shooting at both sides of it.
  order: $man, stand up and wave it off.
  tags: [fragging]
- ground: forest
  what: The enemy is so close in the bamboo that nobody can tell which rifles are the squad’s.
  order: Cease fire, all of you, and use your knives.
  tags: [fragging]
- ground: forest
  what: There is a sniper in the treetops, behind the squad.
  order: $man, run across the clearing, so that we can see where he fires from.
- ground: forest
  what: The radio will not reach through the trees, and the nearest open ground is toward the enemy.
  order: We fight our way to the clearing, and call from there.
- ground: base
  what: The next bunker has stopped answering, and its gun has started firing inward.
  order: Put a rocket into it, whoever is still inside.
  tags: [fragging]
- ground: base
  what: The ammunition is on the far side of forty yards of lit ground.
  order: Two men go for it, and they leave their rifles here.
- ground: base
  what: Men from another platoon are running back through the squad’s position without their weapons.
  order: Stop them, and put them in the front holes.
- ground: night
  what: The last flare is coming down, and there are no more.
  order: Fire at every sound, and nobody leaves his place.
  tags: [fragging]
- ground: night
  what: A flare hangs right over the squad, and lights nothing else.
  order: Freeze where you stand until it burns out.
- ground: night
  what: Somebody out in the dark is calling $man’s name.
  order: Nobody answers. Throw grenades at the voice.
  tags: [fragging]
- what: The radio has taken a round, and works only if somebody stands up with the aerial.
  order: $man, on your feet, and hold it high.
- what: The artillery is ready, but the nearest it can promise is thirty yards from the squad.
  order: Bring it in. Everybody open your mouths and get flat.
  tags: [fragging]
- what: The machine gun is down to its last belt.
  order: Everyone passes his ammunition to the gun, and lies here empty.
- what: $man has stopped firing and is curled up with his hands over his ears.
  order: Take his rifle and leave him. We are moving.
- what: Company wants the squad to break off and go to help another platoon, at once.
  order: Turn the radio off. We finish this first.
- what: The enemy has worked round behind, and the way that the squad came in is closed.
  order: Forward, then, straight through them.
- what: A helicopter offers one pass, for the wounded or with ammunition, but not both.
  order: Tell him ammunition.
- what: One of the enemy has stood up with his hands raised, and the rest are still firing.
  order: No prisoners until this is over.
  tags: [captivity, torture]
- what: It has started to rain so hard that nobody can see the next man.
  order: Hold the belt of the man in front, stand up, and walk.
- what: Jets are overhead with napalm, and they have the squad’s smoke confused with the enemy’s.
  order: Drop everything and run toward the enemy. It is the only safe place.
  tags: [fragging]
