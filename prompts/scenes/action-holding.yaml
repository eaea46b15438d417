# Action scenes in which the enemy comes to the squad.
# The format is in docs/card-files.md.

- id: sappers
  title: Inside the wire
  kind: action
  men: 4
  settings: staying put, cut off, on the road
  tags: [confinement]
  place: $hill
  roles:
    lead: not officer
  text: >-
    A flare pops over $hill and shows sappers inside the wire, with only $lead’s foxhole between them and the aid
    bunker. $gunny is bellowing at everyone to fall back, but $corpsman is still dragging out stretchers and needs two
    more minutes.
  ask: Does $lead hold off the sappers alone, or run and leave the wounded?
  profiles:
    invincible: >-
      With a dozen sappers coming straight at his foxhole, does $lead take them on alone, or run and leave the wounded?
    companion: >-
      Two cooks with borrowed rifles ask $lead, the only infantryman in reach, for orders: does he tell them to stand or
      to run?
    soldier: “Leave the wounded, $lead,” the Gunny roars, “and that is a direct order.”
  orders:
    - Everyone back to the mortar pit, now. The stretchers will have to take their chances.
    - Out of your foxholes and over to $lead. We hold there until the bunker is empty.
    - $lead, stay put and keep firing. The rest of you, sling your rifles and grab a stretcher.
  worse:
    - what: A satchel charge brings down half the aid bunker, with two stretchers still inside.
      order: Put down your rifles and dig.
    - what: The mortar pit is taken, and the sappers are turning the tube around.
      order: Forget the wounded. Everyone at the mortar pit.

- id: the-hot-zone
  title: The wrong clearing
  kind: action
  men: 3
  settings: none
  place: a landing zone west of $base
  roles:
    lead: officer
    other: junior
  text: >-
    The helicopter has dropped the squad in the wrong clearing, and mortar rounds are setting the grass alight. The only
    radio is lying fifty yards back in the smoke, and $other, the nearest man to it, yells to $lead for orders.
  ask: Does $lead send $other back for the radio, or get the squad into the trees with no way to call for help?
  profiles:
    brawler: >-
      With no enemy in sight to shoot at and the next round on its way, does $lead send $other back, or run with no way
      to call for help?
    invincible: Will $lead go into that fire himself, send $other, or give up their only way to call for help?
    companion: >-
      Nobody will find the squad without that radio, and the order must come from $lead: does he send $other into the
      fire, or leave the radio to burn?
  orders:
    - $other, go back for the radio. We hold here until you have it.
    - Let it burn. Into the trees, and we walk home.
    - Everyone uphill, straight at that mortar. We look for the radio afterward.
  worse:
    - what: The grass fire has cut the squad off from the trees, and it is moving faster than a man can crawl.
      order: Ponchos over your heads, and run straight through it.
    - what: >-
        The radio is squawking out there: the jets want to know whether the clearing is empty.
      order: $other, get to that radio now, whatever it takes.

- id: the-convoy
  title: The lead truck
  favor: 5
  implies: burning
  kind: action
  settings: on the road
  tags: [confinement, gore, fragging]
  place: $road
  roles:
    lead: not officer
  text: >-
    A mine flips the first truck of a convoy on $road, and rifles open up from the cane. As the squad’s truck grinds
    past, a driver pinned in the wreck, with diesel running over him, screams to $lead for a hand.
  ask: Does $lead jump down into the gunfire, or ride on with the squad?
  profiles:
    invincible: >-
      Another Marine runs to help and is shot down in five steps: does $lead try it next, or ride on?
    companion: >-
      Two Marines hitching a ride will jump if $lead does: does he take them into the gunfire, or leave the man in the
      wreck?
    soldier: Convoy orders say that no man dismounts and no truck waits for one who does, so does $lead jump or ride on?
  orders:
    - Keep rolling. Nobody gets off this truck.
    - Everybody off, and into the cane with grenades.
    - Stop the truck. $lead has one minute, and we sit here and cover him.
  worse:
    - what: The diesel catches, and the fire is creeping toward the cab.
      order: If we cannot get him out in one minute, nobody lets him burn alive.
    - what: The squad’s driver has jumped and run, and the truck is blocking the whole convoy.
      order: Out, and push it into the ditch, with everything we own aboard.

- id: the-bridge
  title: The bridge at night
  kind: action
  men: 3
  strangers: woman
  settings: none
  tags: [harm-to-civilians, harm-to-children]
  place: a bridge over $river
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is guarding a bridge over $river at night when villagers come pounding across the planks with gunfire
    behind them. $woman reaches the gate and holds her baby up to $lead, just as $other spots men with satchel charges
    in the crowd.
  ask: Does $lead order the gate opened, or keep it shut?
  profiles:
    warrior: “The Marines told us to run here,” she cries to $lead, “so will you open this gate or watch us die?”
    companion: >-
      $other has both hands on the gate bar, waiting for the order: does $lead let them all in, or shut them all out?
    soldier: $lead has orders to shelter civilians and orders to keep that gate shut until dawn, so which does he break?
  orders:
    - Keep the gate shut and fire over their heads.
    - Open it. $other, stand in the gap and look at every one.
    - We go across, through the crowd, and fight on their side of the river.
  worse:
    - what: A satchel charge goes off under the far end, and the whole crowd is thrown against the gate.
      order: Fire into the planks in front of them until they back off.
    - what: The woman has pushed her baby through the wire and let go.
      order: Leave it where it is. It could be wired.

- id: the-listening-post
  title: The listening post
  favor: 4
  kind: action
  men: 5
  settings: staying put, cut off
  tags: [fragging]
  place: $hill
  roles:
    lead: officer
    sentry: fodder, junior, rifleman, not jesus
  text: >-
    $sentry whispers over the radio from the listening post below $hill that enemy soldiers are crawling past him toward
    the squad, close enough to touch. $lead can catch them in the open with the mortars, but the rounds will fall all
    around the post.
  ask: Does $lead call for the mortars, or let the attack reach the wire?
  profiles:
    brawler: “Don’t shoot, $lead, don’t let anybody shoot,” $sentry breathes, “just let them go by me.”
    warrior: “You wouldn’t do that to your own man, $lead,” $sentry breathes, “tell me you’ll hold your fire.”
    companion: >-
      The mortar crew is waiting on $lead’s word: does he fire with $sentry out there, or let the attack reach the wire?
  orders:
    - Fire the mortars. $sentry, get as low as you can.
    - Nobody fires until they are in our wire and well clear of $sentry.
    - Half of you with me. We go down and bring $sentry in.
  worse:
    - what: $sentry’s radio is stuck on, and everyone can hear a voice in Vietnamese very close to it.
      order: Fire the mortars on the post itself.
    - what: A figure is running for the wire in the dark, and it may be $sentry.
      order: Nothing comes through that wire. Fire.

- id: the-last-helicopter
  title: Sixty yards back
  kind: action
  men: 4
  settings: none
  place: a landing zone on $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    The last helicopter off $hill is loaded with another company’s wounded, and bullets are punching through its skin.
    $officer and the squad are still sixty yards back when $lead reaches the ramp, and the crew chief grabs him by the
    harness and yells that they are leaving.
  ask: Does $lead plant his feet and make the wounded wait, or let himself be pulled aboard?
  profiles:
    accuser: >-
      “You already ran off and left your squad,” the crew chief shouts, “now get in before you kill these men too.”
    warrior: >-
      A man on a stretcher is hit again: does $lead make the pilot wait, or climb in and strand the squad?
    soldier: >-
      The pilot, a major, orders $lead aboard: does $lead obey and strand the squad, or make the wounded wait?
  orders:
    - Drop everything, weapons too, and run for the ramp.
    - Wave it off, $lead. We all stay, and walk out together.
    - $lead, make that pilot wait. We come in by bounds, covering each other.
  worse:
    - what: The engine is smoking, and the pilot says that he can lift only half of those who are left.
      order: Grunts first, by months in country. The rest dig in.
    - what: The door gunner slumps over his gun, and the enemy stands up and runs for the ramp.
      order: Turn around and face them. The helicopter goes without us.

- id: rockets-at-the-dump
  title: Rockets
  favor: 4
  implies: burning
  kind: action
  settings: staying put, cut off, on the road
  tags: [captivity, torture, confinement, harm-to-civilians]
  place: $base
  roles:
    lead: not officer
    officer: officer
  text: >-
    Rockets have set the ammunition dump at $base burning, and $officer is shouting for help as sappers close on his
    bunker. On the way there, $lead passes a padlocked steel shipping box, its paint blistering in the heat, and hears
    prisoners hammering inside.
  ask: Does $lead stop to break the lock, or run on to $officer?
  profiles:
    invincible: >-
      The heat stops $lead ten feet from the box: does he force himself up to the lock, or run on to $officer?
    warrior: >-
      One prisoner calls out in English that he is only a carpenter: does $lead stop to break the lock, or run on to
      $officer?
    soldier: >-
      Regulations say to protect prisoners, but a lieutenant yells to let them burn: does $lead stop, or run on to
      $officer?
  orders:
    - Everyone to me, now. Leave the prisoners.
    - $lead, get that box open. The rest of you, cover him, and I will hold here.
    - Give up the wire and take cover until the dump has blown.
  worse:
    - what: Shells are cooking off and skidding down the company street, white hot.
      order: Nobody takes cover. We cross the street now.
    - what: The box’s door gives, and the prisoners scatter toward a rack of rifles.
      order: Stop them before they reach it, any way you can.

- id: fog
  title: Fog
  kind: action
  men: 3
  settings: in the field
  place: a ridge west of $base
  roles:
    lead: officer
    other: fodder, junior, not jesus
  text: >-
    Fog has stranded the squad on a ridge with two magazines a man, and at dawn enemy whistles start up on three sides.
    A goat path leads down the fourth, and $other, teeth chattering, offers to stay and cover the retreat.
  ask: Does $lead leave $other behind, or keep the squad together and fight it out?
  profiles:
    invincible: >-
      Whoever stays may never come down: does $lead leave $other there, or stay himself?
    companion: “But it has to be your order, $lead,” $other says, “so do I stay, or do we all?”
    soldier: >-
      Company radios that the ridge is to be held to the last round: does $lead obey, or leave $other and save the rest?
  orders:
    - We hold, all of us. Fix bayonets, and single shots only.
    - Down the path, now. $other stays five minutes and keeps firing.
    - Nobody stays. We all take the path, and pray they do not catch us on it.
  worse:
    - what: The fog lifts off the goat path, and there is a machine gun at the bottom of it.
      order: Down the path anyway, at a run.
    - what: Half the squad is down to its last five rounds.
      order: Give everything you have to the two best shots, and fix bayonets.
