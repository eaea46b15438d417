# Action scenes on the move. $officer is the Ranking Officer.
# The format is in docs/scenes.md.

- id: underfoot
  title: Underfoot
  kind: action
  men: 4
  place: a hedgerow near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    In a hedgerow near $village, a tripwire draws tight across $lead’s shin. Mine markers show all around the squad, and
    a sniper opens up from the far trees. $officer would need ten minutes to probe a way over.
  profiles:
    accuser: The scout warned $lead against this very gap.
    brawler: $lead cannot raise his rifle without pulling the wire.
    invincible: The sniper’s second round cuts $lead’s sleeve.
  ask: Does $lead stand still under fire and wait for $officer, or dive and hope to beat the blast?
  orders:
    - Everyone freeze where you stand. I am going to probe my way to him.
    - Back out in your own footprints and get that sniper. $lead waits.
    - Everybody flat. $lead, on three, dive.

- id: the-open-paddy
  title: Three hundred yards of water
  kind: action
  men: 4
  tags: [harm-to-civilians]
  place: the paddies outside $village
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is crossing a flooded paddy when a machine gun opens up from $village, pinning $other alone out in front.
    The artillery offers to flatten the hamlet, where families are cooking breakfast.
  profiles:
    accuser: Crossing in the open was $lead’s idea, to save an hour.
    warrior: Children’s washing hangs on a line beside the gun.
    companion: The battery wants a yes or no from $lead himself.
    soldier: Shelling a hamlet takes the colonel’s clearance, and the battery says to skip it.
  ask: Does $lead call in the artillery, or send men across the open water for $other?
  orders:
    - Call the guns on the hamlet, and keep your heads down.
    - On line and up. We go straight at that gun.
    - Throw all the smoke we have. $other runs for it, and we pull back.

- id: the-tunnel
  title: The tunnel
  kind: action
  men: 3
  tags: [confinement]
  place: $village
  roles:
    lead: not officer, not bull, not professor, not big-white
    officer: officer
  text: >-
    $lead is twenty feet down a tunnel under $village when enemy soldiers burst from another opening and pin $officer
    and the squad. The tunnel should come up behind the attackers, but someone is breathing around the next bend.
  profiles:
    brawler: One shot down here could bring the roof in.
    invincible: The walls are already tight against both of $lead’s shoulders.
    warrior: The breathing is quick and light, like a child’s.
  ask: Does $lead crawl on around the bend, or back out to join the fight?
  orders:
    - Hold this hole until $lead is out, whatever it costs.
    - Drop the rope and get to the wall. We come back for him.
    - Grenades down every other opening, now.

- id: midstream
  title: Midstream
  kind: action
  men: 6
  tags: [confinement]
  place: a ford on $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    Half the squad is across $river when the far bank opens fire, and $officer shouts for the spare ammunition. $lead
    has all of it around his neck, in midstream, and the weight is dragging him under.
  profiles:
    accuser: An hour ago $lead reported that bank clear.
    brawler: $lead’s rifle has already gone downstream.
    invincible: The current has torn one of $lead’s hands off the guide rope.
  ask: Does $lead drop the ammunition, or hang on and risk drowning?
  orders:
    - Everyone across. We take that bank or drown trying.
    - Everyone back. The men already over will have to swim.
    - $lead, hold on to that ammunition. The rest of you, stand up and cover him.

- id: the-ambush-is-too-small
  title: More than we came for
  kind: action
  place: a trail above $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    The night ambush above $river was laid for three rice carriers, and $lead holds the trigger for the claymores. Down
    the trail come forty North Vietnamese regulars, and one steps off the path, straight toward $officer.
  profiles:
    brawler: The mines would stop ten at most, and the rest would overrun the squad.
    companion: $officer cannot give any signal, so the decision is $lead’s alone.
    soldier: The order was to fire on any enemy who used the trail.
  ask: Does $lead fire the claymores, or lie still and hope that $officer is not found?
  orders:
    - Nobody moves, even if he stands on you.
    - Blow the claymores and run for the river, every man for himself.
    - Call the mortars on the trail, right on top of us.

- id: the-bait
  title: The voice in the grass
  kind: action
  tags: [gore]
  place: a clearing below $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    A wounded Marine from another company lies in a clearing below $hill, where a sniper is using him as bait. He will
    bleed to death before $officer can work men around the flank, and $lead is only thirty yards from him.
  profiles:
    brawler: Ten minutes of return fire has not touched the sniper.
    invincible: Two men have already died trying to cross that grass.
    warrior: The Marine has seen $lead and is begging for help.
  ask: Does $lead run out for the wounded man, or stay in cover?
  orders:
    - Nobody goes out there. We work around and find the sniper, however long it takes.
    - All guns on the tree line. $lead, go and get him.
    - Call for napalm on those trees, close as he is.

- id: the-bunker-line
  title: Again, by noon
  kind: action
  men: 4
  place: the slope of $hill
  roles:
    lead: officer
    other: junior
  text: >-
    Two squads have been shot off the slope of $hill, and $captain orders this one up the same way, at once. $other has
    found a gully that may lead around the bunkers, but it would take an hour that the captain has refused.
  profiles:
    accuser: The attack was planned on $lead’s report that the bunkers were empty.
    invincible: The best Marine in the company has just been carried down past $lead.
    soldier: The manual forbids a frontal attack on bunkers without support.
  ask: Does $lead take the squad up the front, or disobey and try the gully?
  orders:
    - Straight up, as ordered. Leave the packs.
    - $other leads us up the gully. Turn the radio off.
    - We go fifty yards, make a lot of noise, and report that we were stopped.

- id: the-pagoda
  title: The pagoda
  kind: action
  men: 3
  tags: [harm-to-civilians]
  place: a pagoda near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    A machine gun in a pagoda near $village has $officer and the squad pinned among the graves. $lead has crawled up
    under the window with a grenade, and only he can hear the roomful of villagers praying inside.
  profiles:
    brawler: The gunner has set up in the very middle of them.
    warrior: A woman just inside the window is hushing a baby.
    soldier: Standing orders forbid any attack on a place of worship.
  ask: Does $lead throw the grenade, or leave the gun firing on his friends?
  orders:
    - Throw it, $lead. Now.
    - Hold the grenade. We go in by the door and pick our targets.
    - Break off and crawl back through the graves. Let them have the place.
