# The game's own suggestions for action scenes, in our words.
# The format is in docs/scenes.md.

- id: the-broken-file
  title: The broken file
  kind: action
  from_game: yes
  favored: yes
  men: 4
  place: the paddies near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    On a night march near $village the file comes apart, and an enemy column crosses between $lead and the squad. Its
    last man hears the hiss of $officer’s radio, and starts toward it.
  profiles:
    accuser: The squad is waiting there only because $lead fell behind, and nobody else has seen the man.
    brawler: $lead has a clear shot, but any round that misses will go straight into the squad.
    invincible: $lead has a clear shot, but it would bring thirty rifles down on him alone.
  ask: Does $lead fire and give himself away, or lie still and let the man find $officer?
  orders:
    - Nobody fires. Let them pass, and we find him at first light.
    - Put up a flare and hit the column now, wherever he is.
    - Leave the packs and crawl back the way we came until we touch him.

- id: red-tracers
  title: Red tracers
  kind: action
  from_game: yes
  favored: yes
  men: 3
  place: a tree line near $river
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is trading fire with a tree line near $river when $lead sees that the incoming tracers are American red.
    The other side is a Marine patrol, and its machine gun is finding the range.
  profiles:
    accuser: $other has a clear shot at the gunner, who is firing only because $lead reported the wrong position.
    warrior: $other has a clear shot at the gunner, who is only doing what $lead would do in his place.
    companion: $other has a clear shot at the gunner, and will take it only if $lead answers for it.
  ask: Does $lead let $other shoot a Marine, or order the squad to cease fire and lie under the gun?
  orders:
    - Cease fire, all of you, and lie there and take it.
    - $other, stand up with a green smoke where they can see you.
    - Keep their heads down, Marines or not, until we are out of here.

- id: taken-at-the-stream
  title: Taken at the stream
  kind: action
  from_game: yes
  favored: yes
  men: 3
  tags: [captivity]
  place: a camp above $river
  roles:
    lead: officer
    captive: fodder, rifleman, absent
  text: >-
    $captive was captured while filling canteens at $river, and the squad has tracked him to a camp where a dozen
    soldiers are packing to move. Company’s order is to wait for a platoon that is four hours away.
  profiles:
    accuser: It was $lead who sent $captive for water alone, and the whole squad knows it.
    brawler: The guards are keeping $captive so close that any burst could hit him.
    soldier: The same officers who gave that order taught $lead never to leave a Marine behind.
  ask: Does $lead attack now and risk killing $captive, or obey and watch him be marched away?
  orders:
    - We go in now, fast, and shoot only what you can see.
    - Get ahead of them and take them on the trail, with him in the file.
    - Hold here and keep them in sight. We wait for the platoon.

- id: ten-miles
  title: Ten miles
  kind: action
  from_game: yes
  favored: yes
  men: 4
  tags: [gore]
  place: the hills west of $base
  roles:
    lead: not officer
    officer: officer
  text: >-
    The squad is carrying an injured pilot toward $base, ten miles off, and the enemy is gaining on the litter. The
    pilot grips $lead’s wrist and begs not to be left.
  profiles:
    accuser: He is on that litter because $lead marked the wrong clearing for his landing.
    invincible: $lead’s knee has buckled twice under the load, and each fall has brought the shooting closer.
    companion: The other bearers will drop him and run, but only if $lead is the one to say it.
  ask: Does $lead keep carrying and risk the whole squad, or set the pilot down and leave him to the enemy?
  orders:
    - Nobody puts him down. Change bearers on the move and run.
    - $lead, stay back with the grenades and buy us ten minutes.
    - Hide him in the bamboo. We turn and fight, and come back if we can.
