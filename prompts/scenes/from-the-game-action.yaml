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
    On a night move near $village the file comes apart, and $lead finds that the pale shape he has been following is a
    grave marker. $officer and the rest are somewhere ahead, a column of men in sandals is crossing between them, and
    its last man has stopped to listen.
  profiles:
    accuser: It was $lead who let go of the pack strap in front of him.
    brawler: If $lead fires, every round that misses goes into the squad.
    invincible: $lead counts thirty of them before he stops counting.
  ask: Does $lead lie still and lose the squad, or open fire toward his own people, and what does $officer order?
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
    Fire rips out of a tree line near $river at dusk, and the squad is answering it before $lead sees that the incoming
    tracers are red. Those are Marines, on some other radio frequency, and they are working a machine gun around the
    flank; $other is shouting that he has the gunner in his sights.
  profiles:
    accuser: $lead read the map, and the squad is a full grid square from where he reported it.
    brawler: Shooting back is the only thing that has ever kept $lead alive.
    warrior: Whoever is behind that gun is nineteen and doing just what he was taught.
    soldier: Both patrols are exactly where their orders put them.
  ask: Does $lead let $other shoot, or order men to stop firing while they are being fired on?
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
    $captive went down to $river with the canteens and was led away with his elbows tied. The tracks end at a camp under
    the trees, where a dozen soldiers are packing to move and he sits among them, unhurt; company says to wait for a
    platoon that is four hours off.
  profiles:
    accuser: $lead sent him for the water alone.
    brawler: Any burst into that camp is as likely to find $captive as a guard.
    companion: The radio has faded to a hiss, and there is nobody left to ask.
    soldier: Marines do not leave their own, and Marines do not disobey a direct order.
  ask: >-
    The camp will be empty in twenty minutes: does $lead go in now, or obey company and lose $captive’s trail?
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
    A medevac helicopter is shot down in front of the squad, and the one man alive in it is the crew chief, who will not
    last without a surgeon and may not with one. No other aircraft will come; $base is ten miles off, and by the third
    mile the soldiers following are near enough to shoot.
  profiles:
    accuser: $lead threw the smoke that brought the helicopter in over the gun.
    invincible: $lead’s legs are giving out, and the men on the other corners of the poncho can feel it.
    warrior: Every minute spent on a dying stranger is paid for by men who might live.
  ask: >-
    The crew chief has hold of $lead’s wrist and is begging not to be put down: does $lead keep carrying, whatever
    $officer orders?
  orders:
    - Nobody puts him down. Change bearers on the move and run.
    - $lead, stay back with the grenades and buy us ten minutes.
    - Hide him in the bamboo. We turn and fight, and come back if we can.
