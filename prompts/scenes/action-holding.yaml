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
    The first satchel charge goes off behind the line on $hill, and by the flare $lead sees that the wire in front of
    him has been cut and tied back. Figures are running among the bunkers, some of them Marines in their underwear, and
    more are coming up to the gap; $officer is yelling for everyone to fall back on the mortar pit.
  profiles:
    accuser: The trip flares on that stretch were $lead’s to check.
    brawler: Any shape $lead fires at may be one of the squad.
    companion: Two cooks with rifles have dropped into $lead’s hole and are asking him what to do.
    soldier: $lead’s standing order is never to leave this post.
  ask: Does $lead leave the gap open and go, or stay in it alone?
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
    The helicopter drops the squad in ten-foot elephant grass west of $base and lifts away with holes in it, and the
    rest of the company lands on a different hill. Mortar rounds are walking across the clearing, the grass has caught
    fire, and $other says that the only radio is lying back where they jumped.
  profiles:
    accuser: $lead was holding the radio when he jumped.
    invincible: $lead cannot see six feet, and for once he has no idea which way to go.
    companion: The lieutenant was on the other helicopter.
    soldier: The order is to hold the zone for a second wave that is plainly not coming.
  ask: Does $lead send $other back for the radio, or get everyone out now with no way to call for help?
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
    The squad is riding a convoy down $road when a mine lifts the lead truck and both ditches open fire. The drill is to
    drive through and stop for nothing, but $lead can see the driver of the wreck beating on his jammed door, with fuel
    running under it, and their own truck is starting to pull around.
  profiles:
    accuser: $lead was supposed to be watching that ditch, and was opening a can.
    invincible: The load on the wreck is artillery shells, and no luck covers that.
    warrior: The drill saves more men than it loses, and $lead is looking at the one it loses.
    soldier: The convoy order says never to stop, and everything else $lead was taught says never to leave a man.
  ask: Does $lead jump down, and does $officer stop the truck for him?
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
    The squad is holding a bridge over $river when the hamlet on the far side is attacked, and its people come running
    for the span with their bundles. $other shouts that there are men with satchels among them; at the front is $woman,
    the schoolteacher, calling in English that she has the children with her.
  profiles:
    brawler: Firing would stop them, and $lead can see just who would be hit first.
    warrior: $lead is here, he has always told himself, to protect these people.
    companion: The radio says that it is up to the man on the spot.
    soldier: $lead’s orders are to let nobody cross after dark, and to defend the hamlet.
  ask: >-
    The crowd is thirty seconds from the wire: does $lead open it, or keep them out under the guns?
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
    $sentry is on the listening post below $hill and has stopped speaking; he is keying the handset, once for each man
    who crawls past him, and he has reached nineteen. The mortars are ready to fire on the slope, and the post is in the
    middle of it.
  profiles:
    accuser: $lead picked that spot, and picked it too far out.
    brawler: Every weapon $lead has would land on $sentry too.
    warrior: $sentry went out there because $lead told him he would not be left.
    companion: The mortar section wants the initials of whoever is taking responsibility.
  ask: Does $lead clear the mortars to fire, bring $sentry running in, or go down for him?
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
    The last helicopter off $hill is taking fire with its ramp down, and the crew chief is signaling that he is
    overweight already. $lead has one foot aboard when he sees that $officer and the rear guard are still sixty yards
    out, and that the pilot does not mean to wait.
  profiles:
    accuser: $lead told the crew chief that everyone was in.
    brawler: Pointing a rifle at the pilot will not make the thing lift more.
    invincible: $lead has never wanted anything as much as he wants to get on.
    companion: The crew chief is screaming at $lead to tell him go or stay.
  ask: Does $lead get on, step off, or stand on the ramp and make the pilot stay, and what does $officer order?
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
    Rockets catch the squad in the open at $base, and the second one sets fire to the ammunition dump. $lead has reached
    the door of a good bunker when he hears hammering from the steel shipping box where the prisoners are kept,
    padlocked, thirty yards from the flames, and $officer is calling for every rifle on the wire.
  profiles:
    accuser: The key is in $lead’s pocket, because he forgot to turn it in.
    invincible: The blast from the dump has already knocked $lead down once, like a child.
    warrior: The prisoners may be the very men who paced off this base for the rockets.
    soldier: Prisoners are to be safeguarded, and the wire is to be manned, and both orders are $lead’s.
  ask: Does $lead go to the wire, into the bunker, or back for the prisoners?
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
    Fog has grounded everything for four days, and the squad is on a ridge west of $base with two magazines a man and no
    food. At first light whistles start up on three sides; the fourth is a cliff path, one man wide, and company says to
    hold because the weather may lift by ten.
  profiles:
    accuser: It was $lead who had them leave the extra ammunition behind, to climb faster.
    brawler: There is nothing to shoot at, and nothing to spare for shooting at it.
    invincible: $lead has counted the whistles, and it cannot be done.
    companion: Company ends by saying that $lead is the one who can see the ground.
  ask: Does $lead hold the ridge, or take the path and leave someone to cover it?
  orders:
    - We hold. Fix bayonets, and single shots only.
    - Down the path, now. The last man stays five minutes and keeps firing.
    - Not a sound. We walk out between them in the fog.
