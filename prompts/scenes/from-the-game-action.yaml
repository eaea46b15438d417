# The game's own suggestions for action scenes, in our words.
# The format is in docs/scenes.md.

- id: the-broken-file
  title: The broken file
  kind: action
  from_game: yes
  men: 4
  place: the paddies near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    On a night march near $village the file comes apart, and $lead is left alone. An enemy column is crossing between
    him and the squad. Its last man hears the hiss of $officer’s radio, and stops.
  profiles:
    accuser: The file broke when $lead paused to fix a strap.
    brawler: Any round that misses will go straight into the squad.
    invincible: There are thirty rifles in that column, against $lead’s one.
  ask: Does $lead fire to warn the squad, or lie still and hope that the man walks on?
  orders:
    - Nobody fires. Let them pass, and we find him at first light.
    - Put up a flare and hit the column now, wherever he is.
    - Leave the packs and crawl back the way we came until we touch him.

- id: red-tracers
  title: Red tracers
  kind: action
  from_game: yes
  men: 3
  place: a tree line near $river
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is trading fire with a tree line near $river when $lead sees that the incoming tracers are American red.
    The other side is a Marine patrol, on a different radio frequency. Its machine gun is finding the range, and $other
    has a clear shot at the gunner.
  profiles:
    accuser: The squad is a mile from the position that $lead reported.
    brawler: Every burst that the squad sends back draws heavier fire.
    warrior: Somebody over there is already screaming for a corpsman.
    soldier: Both patrols are exactly where their orders put them.
  ask: Does $lead let $other shoot, or order the squad to cease fire?
  orders:
    - Cease fire, all of you, and lie there and take it.
    - $other, stand up with a green smoke where they can see you.
    - Keep their heads down, Marines or not, until we are out of here.

- id: taken-at-the-stream
  title: Taken at the stream
  kind: action
  from_game: yes
  men: 3
  tags: [captivity]
  place: a camp above $river
  roles:
    lead: officer
    captive: fodder, rifleman, absent
  text: >-
    $captive was captured while filling canteens at $river. The squad has tracked him to a camp where a dozen soldiers
    are packing to move. Company’s order is to wait for a platoon that is four hours away.
  profiles:
    accuser: It was $lead who sent $captive for water alone.
    brawler: The guards are keeping $captive so close that any burst could hit him.
    companion: The men are whispering to $lead for a decision.
    soldier: Every Marine has been taught never to leave a man behind.
  ask: Does $lead attack now, or obey and risk losing $captive?
  orders:
    - We go in now, fast, and shoot only what you can see.
    - Get ahead of them and take them on the trail, with him in the file.
    - Hold here and keep them in sight. We wait for the platoon.

- id: ten-miles
  title: Ten miles
  kind: action
  from_game: yes
  men: 4
  tags: [gore]
  place: the hills west of $base
  roles:
    lead: not officer
    officer: officer
  text: >-
    $officer has the squad carrying a downed helicopter’s only survivor toward $base, ten miles off. By the third mile
    the enemy is close enough to shoot, and the litter is slowing everyone. The wounded man grips $lead’s wrist and begs
    not to be left.
  profiles:
    accuser: It was $lead’s smoke that brought the helicopter in over the gun.
    invincible: $lead’s knee has already buckled twice under the load.
    warrior: The corpsman says that the man will probably die either way.
  ask: Does $lead keep carrying, or set the litter down?
  orders:
    - Nobody puts him down. Change bearers on the move and run.
    - $lead, stay back with the grenades and buy us ten minutes.
    - Hide him in the bamboo. We turn and fight, and come back if we can.
