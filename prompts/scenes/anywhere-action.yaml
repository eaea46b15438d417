# Firefights that could find the squad wherever it is. They bring no ground and nobody of their own.
# The format is in docs/card-files.md.

- id: the-jammed-gun
  title: The jammed gun
  kind: action
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    The squad’s machine gun jams just as a raiding party rushes it $near, and $other, its gunner, curls up with his arms
    over his head. $lead can reach him with ten seconds to spare, and has seen that gun take five to clear, and has seen
    it take sixty.
  ask: Does $lead bet both their lives on clearing it, or drag $other off and give the enemy the gun?
  profiles:
    invincible: >-
      Rounds are striking sparks off the barrel: does $lead kneel there and clear it, or drag $other off and give the
      enemy the gun?
    brawler: >-
      No blow will get $other moving: does $lead stay and clear the gun, or carry him off and let the enemy have it?
    accuser: >-
      It was $lead who last cleaned it: does he bet both their lives on clearing it, or drag $other off and lose the
      gun?
  orders:
    - $lead, clear that gun. Everyone else, stand up and buy him the time.
    - Leave the gun. Get $other and fall back.
    - Grenades, all of you, and then go straight at them.
  worse:
    - what: The gun fires six rounds and jams again.
      order: Wreck it, so that they cannot use it, and get out.
    - what: $other gets up and runs, taking the spare barrel with him.
      order: Let him go. Nobody else moves.

- id: the-last-magazines
  title: The last magazines
  favor: 4
  kind: action
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Gunmen pin $lead and $other $near, cut off from the spare ammunition, and $other empties every magazine he has at
    the sky. Now he is sobbing that he will run for it across the open unless he gets another, and $lead has only the
    one in his own rifle.
  ask: Does $lead hand his rifle to a man who will waste it, or keep it and let him run?
  profiles:
    soldier: >-
      A Marine never gives up his weapon: does $lead hand it over to keep $other down, or let him run?
    invincible: >-
      Without it $lead will meet the next rush with a knife: does he hand it over, or let $other run?
    companion: >-
      “You decide, $lead,” $other says, “do I get the rifle, or do I run?”
  orders:
    - All ammunition to the best shots. The rest of you, load and lie flat.
    - Share it out evenly, and single shots only.
    - $other, crawl out and bring back the rifles that they dropped. We will cover you.
  worse:
    - what: The enemy has noticed how little fire is coming back, and is standing up to look.
      order: Hold it until they are at ten yards.
    - what: A full bandolier is found hidden in one man’s pack.
      order: Take it from him, and put him in front.

- id: a-shape-in-the-smoke
  title: A shape in the smoke
  kind: action
  tags: [fragging]
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Explosions wake the squad $near, and through the smoke $lead sees a crouching shape run straight at the men with a
    bundle in its arms. It is either a sapper with a charge or $other, who went for ammunition and may be too deafened
    to answer a challenge.
  ask: Does $lead shoot while there is time, or let it come in among them?
  profiles:
    warrior: >-
      There is no face to go by, and three seconds left: does $lead shoot, or let it come in among them?
    soldier: >-
      It has been challenged twice, as the book requires: does $lead shoot, or let it come in among them?
    accuser: >-
      It was $lead who asked him to go: does he shoot, or let it come in among them?
  orders:
    - Shoot anything that does not give the password.
    - Hold your fire until we know where $other is.
    - Everybody scatter, and meet up when the smoke clears.
  worse:
    - what: There are three shapes now, and one of them is limping.
      order: Fire on the two that are not.
    - what: Somebody screams that the Marines are shooting at their own men.
      order: Cease fire, all of you, whatever is coming.

- id: the-stretcher-party
  title: Their stretcher party
  kind: action
  tags: [gore, torture, captivity]
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman
  text: >-
    The squad trades fire with a few of the enemy $near, and in a lull two of them come out unarmed to drag in a wounded
    man. $lead has both in his sights, and $other yells that they are the machine gun’s crew, and will be back behind it
    in a minute.
  ask: Does $lead fire, or let them finish?
  profiles:
    warrior: >-
      One of them looks straight at $lead, and nods his thanks in advance: does he fire, or let them finish?
    soldier: >-
      The rules forbid it, and half the squad is shouting for it: does $lead fire, or let them finish?
    accuser: >-
      Whoever that gun hits next will be on $lead’s head: does he fire, or let them finish?
  orders:
    - Drop them, $lead. They would do it to us.
    - Hold your fire, everyone, until they have him in.
    - Their gun has stopped. Rush it now.
  worse:
    - what: One of the bearers picks up the wounded man’s rifle, perhaps only to carry it.
      order: He is armed now. Fire.
    - what: $other is lining up the shot himself.
      order: Somebody take that rifle away from him.

- id: frozen
  title: Frozen
  kind: action
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    A hidden gunner opens up $near, and as the squad scrambles for cover $other sits down in plain view and starts
    retying a bootlace. $lead is near enough to fetch him, but only $lead’s fire is keeping the gunner off three men who
    are still running.
  ask: Does $lead stop firing and drag $other in, or cover the three and leave him sitting there?
  profiles:
    brawler: >-
      Shouting only makes $other start the knot again: does $lead go and drag him in, or keep covering the three?
    invincible: >-
      It is ten yards without a scrap of cover: does $lead run out for $other, or keep covering the three?
    soldier: >-
      The drill is to keep firing, whoever is down: does $lead break off and fetch $other, or keep covering the three?
  orders:
    - Keep firing, $lead. $other comes by himself or not at all.
    - $lead, go and get him. The rest of us will take our chances.
    - Turn around, all of you. We are going back.
  worse:
    - what: $other stands up, and begins walking toward the enemy with his hands in his pockets.
      order: Shoot at the ground in front of him.
    - what: Another man sees $other sitting there, and sits down too.
      order: Kick him until he moves.

- id: two-ways-at-once
  title: Two ways at once
  kind: action
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
    third: fodder, rifleman, not officer
  text: >-
    Firing breaks out $near, on two sides, and $lead has men enough to help only one. On the left $other has the machine
    gun, which the squad cannot afford to lose, and on the right $third is alone with a rifle, because $lead promised
    him that it was the quiet side.
  ask: Does $lead save $other and the gun, or keep faith with $third?
  profiles:
    companion: >-
      Both are calling for him by name: does $lead save $other and the gun, or keep faith with $third?
    accuser: >-
      $third had begged not to be put there: does $lead go to him, or save $other and the gun?
    brawler: >-
      $third is screaming that $lead lied to him: does $lead go to him, or save $other and the gun?
  orders:
    - Everyone to $other. $third will have to hold alone.
    - Everyone to $third. $other, get out of there if you can.
    - Split in half, and hold both.
  worse:
    - what: A third group is coming straight at the middle, where nobody is left.
      order: Both ends, fall back on me, and leave what you cannot carry.
    - what: $third has stopped shouting, and his rifle has stopped too.
      order: Nobody goes to look. Keep firing.

- id: playing-dead
  title: Not quite dead
  kind: action
  tags: [gore, captivity, torture]
  settings: staying put, cut off
  never: in the rear, on the road, in town, in the field
  cues: nva, vc, viet cong, enemy, sapper*, ambush*, attack*, mortar*, sniper*, rocket*, raid*, shelling
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Raiders hit the squad $near, and when the first rush has been stopped $lead sees one of the fallen move, ten feet
    behind $other. He looks about eighteen, and he is fumbling inside his shirt for either a grenade or a bandage.
  ask: Does $lead shoot a wounded man, or wait to see what comes out?
  profiles:
    warrior: >-
      He may be only bleeding to death: does $lead shoot him, or wait to see what comes out?
    soldier: >-
      The rules protect a wounded enemy: does $lead shoot him, or wait to see what comes out?
    companion: >-
      $other has no idea that he is there: does $lead shoot a wounded man, or wait to see what comes out?
  orders:
    - Put a round in every one of them, now, before the next rush.
    - $lead, get over there and pin his arms. I want him alive.
    - Eyes front, everyone. He is no danger.
  worse:
    - what: The wounded man starts calling out to his friends, and may be telling them what he can see.
      order: Shut him up, one way or the other.
    - what: $other turns around to help him, and takes his rifle out of the line.
      order: Leave him, $other, and face front.

- id: on-the-run
  title: They are running
  kind: action
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman
  text: >-
    Two riflemen fire on the squad $near, and then run, and $other is after them before anyone can speak. $lead sees one
    of the two slow down and look back to make sure that he is following, and $other is already too far off to hear a
    shout.
  ask: Does $lead take the whole squad into a trap to get one man out, or let him go alone?
  profiles:
    companion: >-
      The men are half up, and looking to $lead: does he take them all into the trap after $other, or let him go alone?
    soldier: >-
      Every manual says never to follow: does $lead take the squad into the trap after $other, or let him go alone?
    accuser: >-
      Only this morning $lead called him timid: does he take the squad into the trap after $other, or let him go alone?
  orders:
    - After him, all of you, and stay spread out.
    - Hold where you are. He will come back or he will not.
    - Two men go and tackle him. The rest, cover them.
  worse:
    - what: There is a long burst from where $other went, and then he starts shouting.
      order: Nobody runs. We go to him on our bellies.
    - what: More of the enemy are slipping into the place that the squad has just left.
      order: Turn around and take it back first.

- id: the-flare
  title: Passing in the dark
  kind: action
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman
  text: >-
    A file of sappers appears $near during $lead’s night watch, creeping past with satchel charges, on their way to some
    other unit’s sleeping men. They have not noticed the squad, which is asleep right where their answering fire would
    fall, and $other is silently raising his rifle.
  ask: Does $lead open fire with him, or force the rifle down and let them go on to strangers?
  profiles:
    soldier: >-
      A sentry’s whole duty is to give the alarm: does $lead open fire, or force $other’s rifle down and let them pass?
    invincible: >-
      It would be two rifles against twenty: does $lead open fire, or force $other’s rifle down and let them pass?
    warrior: >-
      Men will die tonight either way: does $lead open fire, or force $other’s rifle down and let it be strangers?
  orders:
    - Everything we have, now, into the middle of them.
    - Nobody fires unless they turn. Wake the others quietly.
    - Let them pass, and hit the last five.
  worse:
    - what: One of the file steps aside to relieve himself, straight toward a sleeping man.
      order: Use a knife, and do not miss.
    - what: A whistle blows, and the whole file goes to ground facing the squad.
      order: Crawl out backward, and leave the packs.

- id: his-own-grenade
  title: Danger close
  favor: 4
  kind: action
  tags: [fragging]
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Three of the enemy rush the squad $near, and get to within a few yards of where $other is lying with a jammed rifle.
    $lead has a grenade in his hand, and it would get all three, and very likely $other too.
  ask: Does $lead throw it, or go in after them with a rifle?
  profiles:
    invincible: Does $lead throw it, or go in himself, one against three?
    companion: >-
      $other is screaming at him to decide: does $lead throw it, or go in after them with a rifle?
    warrior: >-
      $other has seen the grenade, and is shaking his head: does $lead throw it, or go in with a rifle?
  orders:
    - Throw it, $lead. $other, get flat.
    - No grenades. We go in and get him by hand.
    - $other, run for it, and we will shoot whatever follows.
  worse:
    - what: One of the three has got hold of $other, and is pulling him backward.
      order: Shoot now, and shoot high.
    - what: An enemy grenade lands between $lead and the next man.
      order: Kick it away, and nobody leave his place.
