# Action scenes on the move. $officer is the Ranking Officer.
# The format is in docs/card-files.md.

- id: underfoot
  title: Underfoot
  favor: 4
  kind: action
  men: 4
  settings: in the field
  place: a hedgerow near $village
  roles:
    lead: not officer
  text: >-
    In a hedgerow near $village a tripwire draws tight across $lead’s shin, and as he freezes a sniper opens up. The
    squad’s scout, $scout, crawls to the grenade on the wire and begs $lead to stand still while he disarms it.
  ask: Does $lead stay upright under fire, or dive and leave the scout to the blast?
  profiles:
    accuser: “It was your foot that did this,” the scout hisses, “so will you stand there, or jump and kill me?”
    brawler: >-
      $lead cannot even turn to shoot back: does he stand there and take it, or dive and leave the scout to the blast?
    invincible: >-
      The next round rings off $lead’s helmet: does he stand for another, or dive and leave the scout to the blast?
  orders:
    - $lead, do not move. Everyone else, up and firing, and give that sniper something else to aim at.
    - Nobody takes a step, because there will be more wires. $lead will have to sweat it out.
    - Get the scout out of there. $lead, on three, dive.
  worse:
    - what: The sniper shifts his aim to the scout, whose hands are on the grenade.
      order: Somebody kneel between the scout and that rifle.
    - what: A man diving for cover finds a second wire, and lies there holding it slack.
      order: Nobody helps him. One wire at a time.

- id: the-open-paddy
  title: Two hundred yards of water
  favor: 2
  kind: action
  men: 4
  settings: staying put
  tags: [harm-to-civilians, harm-to-children]
  place: the paddies outside $village
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is knee-deep in a paddy when a machine gun in $village pins $other behind a crumbling dike, far out in
    front. The artillery is asking $lead for a target, but there are families in the houses around the gun.
  ask: Does $lead shell the hamlet, or take the squad across open water to reach $other?
  profiles:
    warrior: >-
      Watching a girl drag her little brother indoors, does $lead call in the shells, or send his men across the open
      water?
    companion: >-
      The battery will fire only if $lead takes responsibility for those families: does he shell the hamlet, or order
      his men across the open water?
    soldier: >-
      “I can’t shell a hamlet unless you tell me it’s empty,” the artillery officer says, “so is it empty, $lead?”
  orders:
    - I am calling the guns on the hamlet. Keep your heads down.
    - On line and up. We go straight at that gun.
    - Throw all the smoke we have. $other runs for it, and we pull back.
  worse:
    - what: The dike in front of $other is down to a foot of mud.
      order: Everybody up and running at the gun, so that it has to choose.
    - what: Families are coming out of the houses, and the gun is firing from behind them.
      order: Keep shooting. Aim between them.

- id: the-tunnel
  title: The tunnel
  kind: action
  men: 3
  settings: staying put
  tags: [confinement, harm-to-civilians, harm-to-children, fragging]
  place: $village
  roles:
    lead: not officer, not bull, not professor, not big-white
  text: >-
    $lead is searching a tunnel under $village with a pistol when a machine gun opens up on the squad overhead. The
    tunnel runs toward the gun, and the men are shouting down for him to get it, but someone is breathing just around
    the next bend.
  ask: Does $lead crawl on, or back out and leave the squad to face the gun?
  profiles:
    brawler: Under a roof so rotten that one shot would bury him, does $lead crawl on without firing, or back out?
    invincible: >-
      $lead would come around that bend face first, with his arms pinned: does he go on, or back out?
    warrior: >-
      The breathing is quick and light, like a child’s: does $lead fire around the bend, or risk his head to look first?
  orders:
    - Keep crawling, $lead. We stay in the open and keep that gunner busy.
    - Come out of there, $lead. We rush the gun from up here.
    - Everyone back to the ditch. $lead will have to lie quiet until we can return for him.
  worse:
    - what: Smoke from the fight is being drawn down the tunnel, and $lead can be heard coughing.
      order: Cease fire until he is out, and take what comes.
    - what: A second hole opens behind the squad, and a rifle pokes out of it.
      order: Grenade down that hole, wherever $lead may be.

- id: midstream
  title: Midstream
  kind: action
  men: 6
  settings: in the field
  tags: [confinement]
  place: a ford on $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    Half the squad is across $river when the tree line opens fire, catching $lead chest-deep with forty pounds of
    ammunition belts around his neck. The gravel is sliding from under his boots, and $officer shouts from the far bank
    that the squad’s machine gun needs those belts now.
  ask: Does $lead push on into deeper water with that weight, or drop it and swim?
  profiles:
    brawler: With no way to shoot back, does $lead wade on into the bullets, or drop the belts and swim?
    invincible: >-
      The weight pulls $lead under, and he barely comes up: does he try again with the belts, or shed them and swim?
    soldier: >-
      $lieutenant yells from the near bank to drop the belts and swim back: does $lead obey and leave the gun empty, or
      push on?
  orders:
    - Everyone across, now. We take this bank with whatever we have.
    - Back into the river, all of you. Leave the gun and swim for it.
    - Hold on to those belts, $lead. The rest of you, wade out under fire and make a chain to him.
  worse:
    - what: The guide rope parts, and the men on it swing downstream toward the guns.
      order: Let them go. Everyone else, keep firing.
    - what: The machine gun fires its last belt, and the enemy starts down to the water.
      order: Give up the far bank. Swim for it, and leave the gun.

- id: the-ambush-is-too-small
  title: More than we came for
  kind: action
  settings: none
  tags: [fragging]
  place: a trail above $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    The squad’s night ambush was laid for three rice carriers, but forty regulars are filing past, smelling of
    woodsmoke. $lead has the claymore trigger in his hand when one soldier steps off the trail, straight toward where
    $officer is lying.
  ask: Does $lead fire and take on all forty, or lie still and hope that the man stops short?
  profiles:
    brawler: >-
      The claymores would kill ten and bring thirty down on the squad: does $lead fire, or lie still and leave $officer
      to his luck?
    invincible: >-
      If the claymores go, $lead will be the first man overrun: does he fire, or leave $officer to be found?
    soldier: >-
      Under strict orders never to engage a larger force, does $lead fire anyway, or let the man walk onto $officer?
  orders:
    - Hold your fire, all of you. I will take this one with a knife.
    - Blow the claymores and run for the river, every man for himself.
    - Blow the claymores and stay put. We fight it out here and call the mortars in close.
  worse:
    - what: The tail of the column has turned off the trail and is coming round behind the squad.
      order: We go through the middle of them, now, while they are confused.
    - what: One claymore has been turned round to face the squad, and nobody knows which.
      order: Fire them all anyway, and get flat.

- id: the-bait
  title: The voice in the grass
  kind: action
  settings: staying put, cut off, in the field
  tags: [gore, fragging]
  place: a clearing below $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    A Marine from another platoon lies gut-shot in a clearing below $hill, and the sniper who left him alive is firing
    at anyone in the squad who moves. $lead is nearest, thirty yards off in the hot grass, and the man is begging him
    for help.
  ask: Does $lead run out for him, or stay down and listen?
  profiles:
    accuser: “I can see you lying there, Marine,” the man calls to $lead, “are you just going to let me die?”
    brawler: >-
      With the sniper too well hidden to shoot, does $lead put down his rifle and go out there, or stay in cover and
      listen?
    soldier: >-
      $lieutenant radios that nobody is to go out, though Marines never leave their wounded: does $lead obey, or go?
  orders:
    - Nobody goes out there. We work around and find the sniper, however long it takes.
    - All guns on the tree line. $lead, go and get him.
    - Call for napalm on the tree line, and hope that it misses the wounded man.
  worse:
    - what: The wounded man has started to crawl toward the squad, and the sniper is letting him.
      order: Tell him to stay where he is. Lie to him if you must.
    - what: The sniper puts a round through the wounded man’s other leg.
      order: Everybody out there at once, and drag him in.

- id: the-bunker-line
  title: Straight up the slope
  kind: action
  men: 4
  settings: none
  place: the slope of $hill
  roles:
    lead: officer
    other: junior
  text: >-
    Bunkers on $hill have another platoon pinned and bleeding, and $captain radios $lead to take the squad straight up
    the bare slope. With bullets clipping the grass, $other points out a gully that gives cover all the way but would
    take an hour.
  ask: Does $lead go up as ordered, or take the gully and let that platoon wait?
  profiles:
    accuser: “Every man who dies while you sit there is your doing, $lead,” the captain says, “now go up that slope.”
    invincible: >-
      The last squad to try that slope lost half its men: does $lead go up first, or take the gully and let the platoon
      wait?
    companion: When the radio goes dead and every man looks at $lead, does he take them up the slope, or up the gully?
  orders:
    - Straight up, as ordered. Leave the packs.
    - $other leads us up the gully. Turn the radio off.
    - We stay here and draw the fire onto ourselves, so that platoon can crawl down.
  worse:
    - what: The pinned platoon’s radio is being worked by a private, who says that there are nine of them left.
      order: Straight up, now, and no more crawling.
    - what: A bunker that the squad has already passed opens fire on their backs.
      order: Two men go back down for it. The rest keep climbing.

- id: the-pagoda
  title: The pagoda
  implies: religion
  kind: action
  men: 3
  settings: staying put
  tags: [harm-to-civilians, harm-to-children]
  place: a pagoda near $village
  roles:
    lead: not officer
  text: >-
    A machine gun in a pagoda near $village has the squad pinned among the graves, and $lead has crawled up under its
    window with a grenade. The men are yelling for him to throw it, but between bursts he can smell incense and hear
    families praying inside.
  ask: Does $lead throw the grenade, or go in by the door with his rifle and face the gunner?
  profiles:
    warrior: >-
      Just over the sill a woman is hushing a baby: does $lead throw the grenade, or leave the gun firing on his
      friends?
    companion: >-
      Only $lead is close enough to know who is in there: does he throw the grenade, or wave the squad up to rush the
      gun?
    soldier: >-
      Standing orders forbid any attack on a place of worship: does $lead break them, or leave the squad under that gun?
  orders:
    - Throw it, $lead. Now.
    - Hold the grenade. We go in by the door and pick our targets.
    - Break off and crawl back through the graves. Let them have the place.
  worse:
    - what: A monk comes out onto the steps with his arms spread, and the gun goes on firing past him.
      order: Shoot past him. He can move if he wants to.
    - what: Tracers have set the roof alight, and the doors are barred from inside.
      order: Break those doors in, gun or no gun.
