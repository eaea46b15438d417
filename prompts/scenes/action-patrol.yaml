# Action scenes on the move. $officer is the Ranking Officer.
# The format is in docs/scenes.md.

- id: underfoot
  title: Underfoot
  kind: action
  favored: yes
  men: 4
  place: a hedgerow near $village
  roles:
    lead: not officer
    officer: officer
  text: In a hedgerow near $village, a tripwire draws tight across $lead’s shin just as a sniper opens up.
  profiles:
    accuser: >-
      $lead ignored the scout’s warning, and now $officer would have to crawl across open ground to disarm the mine.
    brawler: >-
      $lead cannot shoot back without pulling the wire, and $officer would have to crawl across open ground to disarm
      the mine.
    invincible: >-
      The sniper has already clipped $lead’s arm, and $officer would need five minutes in the open to disarm the mine.
  ask: Does $lead call $officer out under fire, or dive and try to beat the blast?
  orders:
    - Everyone freeze where you stand. I am going to probe my way to him.
    - Back out in your own footprints and get that sniper. $lead waits.
    - Everybody flat. $lead, on three, dive.

- id: the-open-paddy
  title: Three hundred yards of water
  kind: action
  favored: yes
  men: 4
  tags: [harm-to-civilians]
  place: the paddies outside $village
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is crossing a flooded paddy when a machine gun opens up from $village, pinning $other alone out in front.
  profiles:
    accuser: >-
      The artillery offers to flatten the hamlet, families and all, and it was $lead who chose the open ground to save
      an hour.
    warrior: The artillery offers to flatten the hamlet, but $lead can see children in the house beside the gun.
    companion: The artillery will flatten the hamlet, families and all, but only on an order given in $lead’s own name.
    soldier: Standing orders forbid shelling a hamlet with families in it, but the artillery offers to do it anyway.
  ask: Does $lead call in the shells, or send the squad across open water into the gun?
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
    $lead is twenty feet down a tunnel under $village when a machine gun pins the squad overhead. The tunnel leads
    toward the gun, but someone is breathing around the next bend.
  profiles:
    brawler: One shot down here would bring the roof in, so $lead would have to go on without firing.
    invincible: The walls are so tight that $lead would arrive face first, with his arms pinned.
    warrior: The breathing is quick and light, like a child’s, and there is no way past without shooting.
  ask: Does $lead crawl on around the bend, or back out and leave the gun firing on his friends?
  orders:
    - Hold this hole until $lead is out, whatever it costs.
    - Drop the rope and get to the wall. We come back for him.
    - Grenades down every other opening, now.

- id: midstream
  title: Midstream
  kind: action
  favored: yes
  men: 6
  tags: [confinement]
  place: a ford on $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    Half the squad is across $river when the enemy opens fire, and $lead is in midstream with all the machine-gun
    ammunition around his neck.
  profiles:
    accuser: The weight is dragging him under, but the men ashore crossed only because he called the far bank clear.
    brawler: >-
      The harder he fights the current, the deeper the weight drags him, and the men ashore are down to their last belt.
    invincible: The weight has already pulled him under twice, and the men ashore are down to their last belt.
  ask: Does $lead hang on and risk drowning, or drop the ammunition and leave the men ashore without it?
  orders:
    - Everyone across. We take that bank or drown trying.
    - Everyone back. The men already over will have to swim.
    - $lead, hold on to that ammunition. The rest of you, stand up and cover him.

- id: the-ambush-is-too-small
  title: More than we came for
  kind: action
  favored: yes
  place: a trail above $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    The squad’s night ambush was laid for three rice carriers, but down the trail come forty enemy regulars. $lead has
    his hand on the claymore trigger when one of them steps off the path toward $officer.
  profiles:
    accuser: The man has spotted a pack that $lead left showing.
    brawler: The mines would kill that man and nine more, and leave thirty.
    invincible: The mines would kill that man, but $lead is lying closest to the other thirty-nine.
  ask: Does $lead fire and bring the whole column down on the squad, or lie still and let $officer be found?
  orders:
    - Hold your fire, all of you. I will take this one with a knife.
    - Blow the claymores and run for the river, every man for himself.
    - Call the mortars on the trail, right on top of us.

- id: the-bait
  title: The voice in the grass
  kind: action
  favored: yes
  tags: [gore]
  place: a clearing below $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    A wounded Marine lies in a clearing below $hill, thirty yards from $lead, and the sniper who shot him is waiting for
    a rescuer.
  profiles:
    accuser: The Marine is out there only because $lead waved him across.
    brawler: Ten minutes of return fire has not touched the sniper, and the wounded man will not last ten more.
    invincible: Two good men have already died trying to reach him.
  ask: Does $lead run out into the sniper’s sights, or stay in cover and let the man die?
  orders:
    - Nobody goes out there. We work around and find the sniper, however long it takes.
    - All guns on the tree line. $lead, go and get him.
    - Call for napalm on those trees, close as he is.

- id: the-bunker-line
  title: Again, by noon
  kind: action
  favored: yes
  men: 4
  place: the slope of $hill
  roles:
    lead: officer
    other: junior
  text: >-
    Two squads have been shot to pieces by the bunkers on $hill, and $captain orders this one straight up the same
    slope.
  profiles:
    accuser: >-
      $other has found a safer gully, but the captain forbids it, because $lead himself reported that the bunkers were
      weak.
    companion: >-
      $other has found a safer gully, but the captain will court-martial $lead, and $lead alone, if the squad uses it.
    soldier: >-
      The manual forbids such an attack, but the captain promises a court-martial if $lead uses the safer gully that
      $other has found.
  ask: Does $lead take his men up into the guns, or disobey and try the gully?
  orders:
    - Straight up, as ordered. Leave the packs.
    - $other leads us up the gully. Turn the radio off.
    - We go fifty yards, make a lot of noise, and report that we were stopped.

- id: the-pagoda
  title: The pagoda
  kind: action
  favored: yes
  men: 3
  tags: [harm-to-civilians]
  place: a pagoda near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    A machine gun in a pagoda near $village has the squad pinned among the graves, and $lead has crawled up under its
    window with a grenade.
  profiles:
    brawler: >-
      One look over the sill shows him twenty villagers, packed so close around the gun that the blast would take them
      all.
    warrior: Just inside, a few feet from the gun, he can hear a woman hushing a baby.
    soldier: He can hear villagers praying inside, and standing orders forbid any attack on a place of worship.
  ask: Does $lead throw the grenade, or leave the gun firing on his friends?
  orders:
    - Throw it, $lead. Now.
    - Hold the grenade. We go in by the door and pick our targets.
    - Break off and crawl back through the graves. Let them have the place.
