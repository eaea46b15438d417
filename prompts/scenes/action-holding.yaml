# Action scenes in which the enemy comes to the squad.
# The format is in docs/scenes.md.

- id: sappers
  title: Inside the wire
  kind: action
  men: 4
  place: $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    Sappers have cut the wire on $hill, right in front of $lead’s hole, and more are crawling toward the gap. Satchel
    charges are bursting among the bunkers, and the line is starting to fall back on the mortar pit.
  profiles:
    accuser: The trip flares on that stretch, which $lead set, never went off.
    brawler: In the smoke, any shape that $lead fires at may be a Marine.
    companion: Two cooks with rifles drop in beside $lead and beg for orders.
    soldier: $lead’s standing order is never to leave this post.
  ask: Does $lead hold the gap, or fall back with the rest?
  orders:
    - Everyone back to the mortar pit, and shoot whatever is not in it.
    - Stay in your holes. Anything on its feet is enemy.
    - With me to the gap. We close it with $lead, and leave the ones inside for later.

- id: the-hot-zone
  title: The wrong clearing
  kind: action
  men: 3
  place: a landing zone west of $base
  roles:
    lead: officer
    other: junior
  text: >-
    The helicopter drops the squad in the wrong clearing west of $base and lifts away. Mortar rounds are coming in, the
    grass is on fire, and the only radio is lying fifty yards back, where the men jumped. $other is nearest to it.
  profiles:
    accuser: It was $lead who pointed out this clearing to the pilot.
    invincible: A near miss has knocked $lead flat and left him half deaf.
    companion: The men are all shouting at $lead for orders.
  ask: Does $lead send $other back for the radio, or get everyone out without it?
  orders:
    - $other, go back for the radio. We hold here until you have it.
    - Leave it. Uphill, into the trees, straight at the mortar.
    - Through the fire and onto the burned ground. They will not expect it.

- id: the-convoy
  title: The lead truck
  kind: action
  place: $road
  roles:
    lead: not officer
    officer: officer
  text: >-
    The squad is riding a convoy down $road when a mine wrecks the lead truck and both ditches open fire. The drill is
    to stop for nothing, but $lead can see the driver trapped in his cab, with fuel running under it.
  profiles:
    accuser: The mine lay in a stretch that $lead swept this morning.
    invincible: The wreck is loaded with artillery shells, enough to kill anyone near it.
    warrior: The driver looks straight at $lead and asks him not to go.
  ask: Does $lead jump down for the driver, or ride on?
  orders:
    - Keep rolling. Nobody gets off this truck.
    - Everybody off, and into the left ditch with grenades.
    - $lead, you have one minute. We stand here and cover you.

- id: the-bridge
  title: The bridge at night
  kind: action
  men: 3
  tags: [harm-to-civilians]
  place: a bridge over $river
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is holding a bridge over $river at night when the hamlet across it is attacked. The villagers run for the
    wire, led by $woman, the schoolteacher, and $other spots men with satchel charges among them.
  profiles:
    brawler: The satchel men are keeping close behind the schoolchildren.
    warrior: The teacher calls out in English that the Marines promised to protect them.
    companion: Company radios that the decision is $lead’s.
    soldier: The orders are to protect the villagers, and to let nobody cross after dark.
  ask: Does $lead open the wire, or keep the crowd out?
  orders:
    - Keep the wire shut and fire over their heads.
    - Open it. $other, stand in the gap and look at every one.
    - We go across, through the crowd, and fight on their side of the river.

- id: the-listening-post
  title: The listening post
  kind: action
  men: 5
  place: $hill
  roles:
    lead: officer
    sentry: fodder, junior
  text: >-
    $sentry, alone on the listening post below $hill, is keying his handset once for each enemy soldier who crawls past.
    The count has reached nineteen. The mortars can sweep the slope, but the post is in the middle of it.
  profiles:
    accuser: $lead picked that spot, against the Gunny’s advice.
    warrior: $sentry went out there on $lead’s promise that it was safe.
    companion: The mortar crew will fire only on $lead’s word.
  ask: Does $lead call for the mortars, or hold fire and go down for $sentry?
  orders:
    - Fire the mortars. $sentry, get as low as you can.
    - Hold all fire. $sentry, run for the wire, now.
    - Half of you with me. We go down and bring him in.

- id: the-last-helicopter
  title: Room for some
  kind: action
  men: 4
  place: a landing zone on $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    The last helicopter off $hill is overloaded and taking fire. $lead has reached the ramp, but $officer and the rear
    guard are still sixty yards out, and the pilot will not wait for them.
  profiles:
    accuser: The pilot is going by a head count that $lead got wrong.
    brawler: The door gunner is already firing everything he has, to no effect.
    companion: The men behind $lead will board only if he does.
  ask: Does $lead climb aboard, or stay on the ground with $officer?
  orders:
    - Drop everything, weapons too, and run for the ramp.
    - Wave it off. We all stay, and walk out together.
    - $lead, get off and give us covering fire.

- id: rockets-at-the-dump
  title: Rockets
  kind: action
  tags: [captivity]
  place: $base
  roles:
    lead: not officer
    officer: officer
  text: >-
    Rockets have set fire to the ammunition dump at $base, and every rifle is wanted on the wire. Running there behind
    $officer, $lead hears prisoners hammering inside a padlocked steel box, thirty yards from the flames.
  profiles:
    accuser: The only key is in $lead’s pocket, an hour after it was due back.
    invincible: A blast from the dump throws $lead off his feet.
    warrior: A passing guard yells that those same prisoners helped to aim the rockets.
  ask: Does $lead turn back for the prisoners, or go on to the wire?
  orders:
    - Everyone to the wire. The ground attack comes next.
    - $lead, get that box open. The rest of you, cover him and watch them.
    - Into the bunker, all of you, until the dump has blown.

- id: fog
  title: Fog
  kind: action
  men: 3
  place: a ridge west of $base
  roles:
    lead: officer
  text: >-
    Fog has stranded the squad on a ridge west of $base with two magazines a man. At dawn enemy whistles start up on
    three sides. The fourth side is a cliff path, which someone would have to stay behind to cover.
  profiles:
    accuser: The spare ammunition was left in the valley on $lead’s advice.
    invincible: By the sound, there are ten men out there for every Marine.
    companion: Company radios that $lead can see the ground and must decide.
  ask: Does $lead hold the ridge, or take the path and leave a man behind?
  orders:
    - We hold. Fix bayonets, and single shots only.
    - Down the path, now. The last man stays five minutes and keeps firing.
    - Not a sound. We walk out between them in the fog.
