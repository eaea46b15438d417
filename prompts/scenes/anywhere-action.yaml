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
    The enemy attacks $near, and at the first burst the squad’s machine gun jams and $other, its gunner, curls up with
    his arms over his head. $lead could clear it, kneeling in full view, or drag $other away, but $witness is lying
    right behind that gun.
  ask: Does $lead go to the gun, or save $other and leave it to the enemy?
  profiles:
    invincible: >-
      Rounds are already striking sparks off the gun: does $lead kneel there and clear it, or take $other and run?
    brawler: >-
      Hitting $other does nothing, and hitting the gun does less: does $lead clear it, or drag him off?
    accuser: >-
      It was $lead who last cleaned that gun: does he kneel in the open and clear it, or drag $other off and leave it?
  orders:
    - $lead, clear that gun. Everyone else, stand up and buy him the time.
    - Leave the gun. Get $other and fall back.
    - Grenades, all of you, and then go straight at them.
  worse:
    - what: The gun fires six rounds and jams again.
      order: Wreck it, so that they cannot use it, and get out.
    - what: $other gets up and runs, taking the spare barrel with him.
      order: Let him go. Nobody else moves.

- id: a-voice-calling
  title: A voice calling
  kind: action
  tags: [fragging]
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
  text: >-
    Shots wake the squad $near, and then somebody out in the dark begins crying for help, in English. $other is missing
    from his post, but the voice does not sound quite like his, and going out to it would leave $witness unguarded.
  ask: Does $lead send men out to it, or make the squad lie there and listen?
  profiles:
    companion: >-
      Every face has turned to $lead: does he send men out to that voice, or make them lie there and listen?
    warrior: >-
      One man wants to fire at the voice, just to stop it: does $lead send men out to it, or make the squad lie there
      and listen?
    accuser: >-
      It was $lead who put $other out on that post alone: does he send more men after him, or wait for light?
  orders:
    - Two men out to that voice. The rest, be ready to cover them.
    - Nobody goes out until it is light, whatever you hear.
    - Put up a flare, and shoot anything that is not $other.
  worse:
    - what: The voice starts calling $lead by name.
      order: Nobody answers it.
    - what: One of the men has slipped off toward the voice without orders.
      order: Everyone after him. We are not leaving two out there.

- id: the-last-magazines
  title: The last magazines
  kind: action
  place: $here
  roles:
    lead: not officer
    other: fodder, rifleman, not officer
  text: >-
    The enemy attacks $near, and keeps at it until the squad has fired nearly all that it has in reach. $other, who has
    been shooting at the sky, crawls over with an empty rifle, and $lead, who is covering $witness, has two magazines
    left.
  ask: Does $lead give him one to waste, or keep both and leave him with a bayonet?
  profiles:
    soldier: >-
      Marines are taught to share out evenly: does $lead give him one to waste, or keep both?
    invincible: >-
      With one magazine $lead will not last the next rush himself: does he hand the other over?
    companion: “You decide, $lead,” $other says, “only don’t leave me with nothing.”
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
    lead: not officer
    other: fodder, rifleman, not officer
  text: >-
    Sappers strike $near, and through the smoke of their grenades $lead sees a crouching shape run straight toward
    $witness with something in its arms. It does not answer his shout, and $other has not been seen since the first
    explosion.
  ask: Does $lead shoot, or let it come?
  profiles:
    warrior: >-
      It runs just the way that $other runs: does $lead shoot anyway, or let it come?
    soldier: >-
      The order is to shoot anyone who fails to answer: does $lead obey it, or hold his fire?
    brawler: >-
      It is too far off to tackle: does $lead shoot, or let it come?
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
    lead: not officer
    other: fodder, rifleman
  text: >-
    The enemy probes the squad $near and is stopped, and two of them come out unarmed to drag in a wounded man. $lead
    has both in his sights, with $witness looking on, and $other yells at him to drop them before they come back with
    rifles.
  ask: Does $lead fire, or let them finish?
  profiles:
    warrior: >-
      One of them looks straight at $lead, and nods his thanks in advance: does he fire, or let them finish?
    soldier: >-
      The rules forbid it, and half the squad is shouting for it: does $lead fire, or let them finish?
    accuser: >-
      The wounded man fell to $lead’s burst: does he fire again, or let them finish?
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
    A machine gun opens up $near, and as the squad scrambles for cover $other sits down in plain view and starts retying
    a bootlace. Only $lead’s fire is keeping that gun off $witness.
  ask: Does $lead stop firing and go back for him, or keep that gun down?
  profiles:
    brawler: >-
      Shouting only makes $other start the knot again: does $lead stop firing and fetch him, or keep that gun down?
    invincible: >-
      Nothing could cross that ground and not be hit: does $lead try it, or keep that gun down?
    soldier: >-
      Nobody has told him that he may stop: does $lead break off and fetch $other, or keep firing?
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
    The enemy attacks $near, from two sides, and $other on one and $third on the other are each shouting that they
    cannot hold. $lead has men enough to save one side, and $witness is lying flat between the two.
  ask: Does $lead send help to $other, or to $third?
  profiles:
    companion: >-
      Both are calling $lead by his first name: does he send help to $other, or to $third?
    accuser: >-
      It was $lead who spread them so thin: does he send help to $other, or to $third?
    brawler: >-
      $lead cannot be in both places, however hard he fights: does he go to $other, or to $third?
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
  place: $here
  roles:
    lead: not officer
    other: fodder, rifleman, not officer
  text: >-
    A raid hits the squad $near, and when the first rush has been stopped $lead sees one of the fallen move, ten feet
    behind $other. The man is fumbling inside his shirt for a grenade or a bandage, and $witness is watching $lead.
  ask: Does $lead shoot a wounded man, or wait to see what comes out?
  profiles:
    warrior: >-
      He may be only bleeding to death: does $lead shoot him, or wait to see what comes out?
    soldier: >-
      The squad has been told to take a prisoner if it can: does $lead shoot, or wait to see what comes out?
    accuser: >-
      It was $lead who called them all dead: does he shoot the wounded man, or wait to see what comes out?
  orders:
    - Put a round in every one of them, now, before the next rush.
    - $lead, get over there and pin his arms. I want him alive.
    - Eyes front, everyone. He is no danger.
  worse:
    - what: The wounded man starts calling out to his friends, and may be telling them what he can see.
      order: Shut him up, one way or the other.
    - what: $other turns round to help him, and takes his rifle out of the line.
      order: Leave him, $other, and face front.

- id: on-the-run
  title: They are running
  kind: action
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman
  text: >-
    A few of the enemy fire on the squad $near and then run, and $other is after them before anyone can speak. It looks
    much too easy, as if it were meant to draw men away from $witness.
  ask: Does $lead take the squad after him into what may be a trap, or hold it here and let him go alone?
  profiles:
    companion: >-
      The men are half up, and looking to $lead: does he take them after $other, or hold them and let him go alone?
    soldier: >-
      The squad’s orders are to stay put: does $lead follow $other anyway, or let him go alone?
    brawler: >-
      No shout will bring him back: does $lead take the squad after $other, or hold it here?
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
  title: The flare
  kind: action
  place: $here
  roles:
    lead: not officer
    other: fodder, rifleman
  text: >-
    Forty of the enemy appear $near while $lead is on night watch, and begin to file past twenty yards off, unaware.
    Beside him $other is silently raising his rifle, and $witness is asleep right where the answering fire would fall.
  ask: >-
    Does $lead open fire with him while they have surprise, or force the rifle down and let them go on to somebody else?
  profiles:
    soldier: >-
      Standing orders are to fire on any enemy seen: does $lead obey them, or force $other’s rifle down?
    invincible: >-
      They are three to one: does he fire with $other, or force the rifle down?
    warrior: >-
      The soldiers are joking in whispers, and have no idea: does $lead open fire with $other, or force the rifle down?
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
  kind: action
  tags: [fragging]
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    The enemy attacks $near, and three of them get to within a few yards of where $other is lying, with $witness next in
    their way. $lead has a grenade in his hand, and it would get all three, and very likely $other too.
  ask: Does $lead throw it, or go in after them with a rifle?
  profiles:
    invincible: >-
      Going in means one against three, at arm’s length: does $lead do that, or throw the grenade?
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

- id: the-spotter
  title: The spotter
  kind: action
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: not officer
    other: fodder, rifleman
  text: >-
    Mortar rounds start falling $near, each closer to $witness, and $other points out a distant figure who raises one
    arm after every burst. It may be correcting the fire or waving someone to shelter, and only $lead has a clear shot.
  ask: Does $lead take the shot, or wait for the next round to tell him?
  profiles:
    warrior: >-
      At that range it could be anyone’s grandmother: does $lead take the shot, or wait for the next round?
    soldier: >-
      The rules forbid firing on the unarmed: does $lead break them, or wait for the next round?
    accuser: >-
      Whichever he does, it will be nobody’s fault but his: does $lead take the shot, or wait for the next round?
  orders:
    - Take the shot, $lead. I will answer for it.
    - Nobody shoots. Move, all of you, and see if the rounds follow.
    - Go for the tube itself, straight through the barrage.
  worse:
    - what: A second figure has come to stand beside the first.
      order: It makes no difference. Fire.
    - what: $other starts blazing away at it, far out of range, and shows the enemy where he is.
      order: Get away from him, everyone.
