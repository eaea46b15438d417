# Firefights that continue a thread. The Ranking Officer gives the orders, so none of them speaks to him.
# The format is in docs/card-files.md.

- id: covering-fire
  title: Covering fire
  favor: 7
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  place: $here
  roles:
    lead: holder, not officer or injured
    other: counterpart, not officer or injured
  text: >-
    A burst of fire splits the squad, and $other is trapped on the wrong side with the enemy working round him. Only
    $lead can cover his run, and only by standing up in full view. With the bad blood between them, $other looks back
    once and does not ask.
  ask: Does $lead stand up into that fire for $other, or shoot from where he lies and hope that it is enough?
  orders:
    - $lead, on your feet and cover him. $other, run when he fires.
    - $other stays where he is. The rest of us pull back and draw them off.
    - Everybody across to him. We go together or not at all.
  worse:
    - what: A round from the squad’s side kicks dirt in $other’s face, and he screams that it was $lead.
      order: $lead, cease fire and hand your rifle over.
    - what: $other bolts the wrong way, away from $lead and toward the enemy’s flank.
      order: After him, all of you, and leave the packs.

- id: the-best-placed-man
  title: The best-placed man
  favor: 7
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  place: $here
  roles:
    lead: holder, officer
    other: counterpart, not officer or injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A hidden machine gun pins the squad, and one man will have to crawl out with grenades. $other is by far the best
    placed, but everyone knows of the bad blood between him and $lead, and how it will look. The only other choice is
    $third, who has farther to go and is shaking.
  ask: Does $lead send $other and be thought to want him dead, or send the wrong man to prove that he does not?
  orders:
    - $other, you are closest. Go and get that gun.
    - $third, take the grenades. $other, stay where you are.
    - Nobody goes alone. Everyone up, on my count.
  worse:
    - what: $other shouts, for everyone to hear, that he knows why he is being picked.
      order: Shut your mouth and move, $other.
    - what: A second gun starts up, and it covers the only way to the first.
      order: Forget the guns. Throw smoke and get back.

- id: between-the-lines
  title: Between the lines
  favor: 6
  kind: action
  thread: promise
  step: costs
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder, not officer or injured
    person: local or child or helper, counterpart
  text: >-
    Rifles open up, and $person is caught right in the line of the squad’s machine gun. Two Marines are pinned, and only
    that gun can get them out. $lead is lying next to the gunner, and his promise[ about $thread] will mean nothing if
    $person is killed.
  ask: >-
    Does $lead knock the barrel aside and leave two Marines under fire, or let it shoot inches over $person’s head?
  orders:
    - Open up with the gun. Whoever is out there will have to stay flat.
    - Hold your fire, all of you, until $lead has brought $person in.
    - Shift to the flank, all of you, and draw their fire away.
  worse:
    - what: $person gets up and starts running toward $lead, with the enemy following close behind.
      order: Fire past $him. Do not let them reach us.
    - what: One of the enemy is shouting to $person to come over to their side.
      order: Shoot that man, and never mind who is near him.

- id: not-again
  title: Not again
  favor: 9
  kind: action
  thread: loss
  step: used
  origin: casualty
  place: $here
  roles:
    lead: owner, officer, not injured
    gone: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A sniper pins the squad, and somebody has to run across the open and draw his fire. $lead was in command when $gone
    was killed, and nobody has forgotten it. $other is next in line. He hands $lead his wallet to send home, and asks,
    quite humbly, whether $lead is sure.
  ask: Does $lead send $other, or go himself and leave the squad with nobody to steady it?
  orders:
    - $other, go. The rest of you, watch for the flash.
    - We all go at once, and he cannot hit everybody.
    - Nobody moves. We lie here until dark if we have to.
  worse:
    - what: $other gets halfway and freezes, in plain sight.
      order: Leave him standing there. Find that sniper while he aims.
    - what: A second rifle opens up from behind the squad.
      order: Everyone run for it, now, and do not stop for anybody.

- id: a-clean-breast
  title: A clean breast
  favor: 8
  kind: action
  thread: secret
  step: costs
  topic: guilt, failing
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, knows, not officer or holder or injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Pinned by a machine gun, $other is sure that he is about to die, and starts shouting out everything on his
    conscience. Next, he yells, comes what $lead has been hiding[ about $thread]. $lead could reach him and stop his
    mouth, but only by breaking off the fire that is covering $third’s crawl to safety.
  ask: Does $lead keep firing and let the squad hear it, or leave $third uncovered to shut $other up?
  orders:
    - Everyone keep firing until $third is in. Let $other rave.
    - Somebody shut $other up. He is drawing their fire.
    - $third, lie still. The rest of us are going for that gun.
  worse:
    - what: Two men have stopped shooting to listen.
      order: Eyes front, and fire.
    - what: $other stands up to make himself heard.
      order: Pull him down, whoever is nearest.

- id: nothing-more-to-fear
  title: Nothing more to fear
  favor: 6
  kind: action
  thread: threat
  step: costs
  tags: [fragging, harm-to-civilians]
  place: $here
  roles:
    lead: holder, not injured
    person: superior or american or local or helper, counterpart
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Mortar rounds start falling, and $person, dazed by the first, gets up and wanders toward the place where the rest
    are landing. Only $lead and $other have seen. $other takes hold of $lead’s sleeve, and says that if they both just
    look the other way, there will be nothing more to fear from $person.
  ask: >-
    Does $lead run into the barrage for someone who is a danger to him, or look away and share that with $other for
    life?
  orders:
    - Nearest man, go and bring $person down.
    - Nobody leaves cover, for anyone.
    - Everyone move, now, and pick up whoever you pass.
  worse:
    - what: $person turns round, and looks straight at the two men who are not moving.
      order: Somebody get out there.
    - what: $other has got a grip on $lead’s belt, and will not let go.
      order: Hands off, $other, and watch your front.

- id: out-of-habit
  title: Out of habit
  favor: 9
  kind: action
  thread: loss
  step: surfaces
  origin: casualty
  place: $here
  roles:
    lead: holder, not injured
    gone: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Shots come from close by, and $lead shouts, out of habit, that $gone has the left. $gone is dead, and nobody has the
    left. But $other heard only that it was covered, and is already running across the open, with an enemy rifleman
    rising on that side. If he is called back, he may be shot as he turns.
  ask: Does $lead risk calling him, or stand up in full view and take the dead man’s side himself?
  orders:
    - $other, get down where you are.
    - Keep running, $other. Everyone else, fire to the left.
    - All of you, go with him. Give them too many to shoot at.
  worse:
    - what: Another man has taken up the cry, and is calling for $gone.
      order: He is dead. Get on that side yourself.
    - what: $other stops in the open and looks back for his cover.
      order: Somebody knock him flat.

- id: this-one-is-for-him
  title: This one is for him
  favor: 9
  kind: action
  thread: loss
  step: costs
  origin: casualty
  tags: [captivity]
  place: $here
  roles:
    lead: holder, not injured
    gone: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    In the thick of a firefight an enemy soldier drops his rifle and kneels, ten feet from $lead. $other, who helped to
    carry $gone’s body, takes aim and says that this one is for $gone. The others are still shooting, and guarding a
    prisoner would take $lead’s rifle out of the fight.
  ask: Does $lead put himself between them and leave a gap in the line, or face front and let $gone be paid for?
  orders:
    - That man is a prisoner. $other, tie him and sit on him.
    - We cannot spare a guard. Everyone face front.
    - Send him running back, and fire at the ones with rifles.
  worse:
    - what: The kneeling man’s hand is creeping back toward his rifle.
      order: Kick it away from him.
    - what: Two more men are shouting $gone’s name, and telling $other to do it.
      order: The next man who turns around answers to me.

- id: come-and-ask-me
  title: Come and ask me
  favor: 1
  kind: action
  thread: question
  step: costs
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A machine gun catches $other and $third in the open, and $lead can reach only one of them before it swings back.
    $third is nearer, and is calling for his mother. Then $other screams that he knows [the truth about $thread|the
    answer that $lead has been looking for], and that it will die with him. He might say anything just now.
  ask: Does $lead go the long way for $other and his answer, or take $third and perhaps never know?
  orders:
    - Get $third first. He is nearer.
    - Get $other, and the rest of us will cover $third.
    - Nobody goes out. Everything on that gun.
  worse:
    - what: $third has heard, and is screaming that he knows something too.
      order: Both of you, shut up and lie flat.
    - what: The gun has stopped, and its crew may only be waiting.
      order: One man, go now.

- id: a-dead-man-keeps-no-promises
  title: In his place
  favor: 5
  kind: action
  thread: promise
  step: used
  topic: protection, escape, missing, rescue
  place: $here
  roles:
    lead: holder, not officer or injured
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A machine gun pins the squad, and $lead is the man placed to crawl up on it. $other, who has heard of $lead’s
    promise[ about $thread], takes the grenades out of his hands and says that a dead man cannot keep his word. $other
    has a poor arm, and is shaking so hard that the rings rattle.
  ask: Does $lead let him go instead, or take the grenades back and risk dying with the promise unkept?
  orders:
    - $lead, that gun is yours. $other, give him the grenades.
    - Let $other go. Everyone else, keep that gunner’s head down.
    - Neither of you goes. We lie here and try to outshoot it.
  worse:
    - what: $other has started crawling without waiting for an answer.
      order: Let him go on, and make all the noise that you can.
    - what: The first grenade falls short, and the gun turns toward it.
      order: $lead, go now, while it is looking away.

- id: holding-him-down
  title: Not this one too
  favor: 9
  tags: [fragging, bereavement]
  kind: action
  thread: loss
  step: costs
  origin: casualty
  place: $here
  roles:
    lead: holder, not injured
    dead: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Fire comes in from close by, and $third starts forward with the grenades that could stop it. $other tackles him
    and lies on top of him, sobbing that he is not going to watch another one go like $dead. $third is not struggling
    very hard. The enemy is working closer, and $lead is the only man within reach of the two.
  ask: Does $lead tear $other loose and send $third into that fire, or take the grenades and go himself?
  orders:
    - Get $other off him. $third, go.
    - Leave them lie. Pass those grenades to the nearest man.
    - Nobody goes forward. Drag them both back.
  worse:
    - what: $other has drawn his knife on anyone who touches $third.
      order: Take it off him, and break his arm if you must.
    - what: The noise has drawn the enemy’s fire onto the two of them.
      order: Everybody up and shooting, and pull it off them.

- id: he-walks-like-him
  title: He walks like him
  favor: 7
  tags: [fragging, bereavement]
  kind: action
  thread: loss
  step: head
  origin: casualty
  place: $here
  roles:
    lead: holder, not injured
    dead: dead, concerned, recent
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Shooting breaks out, and through the smoke a man in a Marine flak jacket comes stumbling toward the squad, head
    down, hugging something to his chest. $other screams that it is $dead, that he is alive, and runs out to meet him.
    $dead is dead. This may be a sapper or some other unit’s stray, and $lead’s only shot is inches past $other’s
    head.
  ask: Does $lead fire, or let $other reach him and find out?
  orders:
    - Drop that man before he gets any closer.
    - Hold your fire, all of you, until we see his face.
    - Somebody bring $other down. The rest, get flat.
  worse:
    - what: Two more men have stopped shooting, and are calling to $dead.
      order: That is not $dead. Get back on your rifles.
    - what: The stranger goes to his knees, and $other bends to lift him.
      order: Get $other away from him, whatever it takes.

- id: calling-the-dead-mans-name-from-the-open
  title: Not like him
  favor: 8
  kind: action
  thread: loss
  step: used
  origin: casualty
  place: $here
  roles:
    lead: owner, officer
    dead: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A burst of fire catches $other in the open, behind cover that is being shot to pieces. He screams for $lead by
    name, begging not to end up like $dead. It would take two men to get him, across ground that the gun has all to
    itself. $third, who would be one of them, says quietly that getting two more killed will not make up for $dead.
  ask: Does $lead send them, or make the squad listen while he loses another man?
  orders:
    - $third, take a man and bring him in.
    - Nobody moves. $other, lie flat and shut up.
    - All of us go for the gun, and he runs when it turns.
  worse:
    - what: $other has stopped calling for $lead, and has started talking to $dead.
      order: Somebody get out there before he stands up.
    - what: The gunner is holding off, and waiting for the rescuers.
      order: Throw all the smoke we have, and go anyway.

- id: not-with-him-covering
  title: Anybody but him
  favor: 6
  kind: action
  thread: grudge
  step: used
  origin: defiance
  place: $here
  roles:
    lead: owner, officer
    other: counterpart, defied him, not officer or injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The squad is pinned, and $third has to cross twenty yards of open ground while $other, the only man with an angle,
    keeps the enemy down. $third will not budge. He shouts that $other has already disobeyed $lead under fire, and
    asks whether $lead will swear that he is going to do as he is told this time.
  ask: >-
    Does $lead stake $third’s life on $other, or crawl through the fire to take $other’s place and shame him before
    everyone?
  orders:
    - $other, fire on my word. $third, I answer for him. Go.
    - $other, get out of there. I am taking your place.
    - $third, stay put. $other, you make the run.
  worse:
    - what: $third goes early, before anyone is ready to cover him.
      order: Everybody fire, now, at anything.
    - what: A second rifle finds $other’s spot, and he can cover the run only by staying in it.
      order: $other, you stay there until he is across.

- id: close-enough-to-be-meant
  title: Close enough to be meant
  favor: 6
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  origin: gm
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    In a sudden attack two enemy soldiers get behind the same cover as $other, a few yards along from him, and start
    firing into the squad. $third cannot last long under it. $lead has a grenade and the only clear throw, and it may
    take $other too. With what he holds against $other, nobody would ever be sure that he had not meant it, $lead
    included.
  ask: Does $lead throw, or hold it and leave $third under those rifles?
  orders:
    - Throw it. $other, get your head down.
    - No grenades. We go in and dig them out by hand.
    - $other, break for it, and then we throw.
  worse:
    - what: $third screams at $lead to throw, and that $other has it coming anyway.
      order: Shut up, $third, and crawl.
    - what: The two soldiers have noticed $other, and one is turning toward him.
      order: Rush them, all of you, now.

- id: they-got-the-wrong-one
  title: They got the wrong one
  favor: 7
  tags: [captivity, torture, harm-to-civilians, harm-to-children, gore]
  kind: action
  thread: promise
  step: used
  cues: >-
    keep * safe, keep * * safe, keep * alive, protect, nobody touches, nobody would touch, nobody will touch, her door,
    his door, get past him, stand guard, watch over, no harm, nothing would happen, nothing will happen, would not be
    harmed, would not be hurt
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Gunmen in no uniform make a rush for $person, are beaten off, and drag $other away instead. From cover a stone’s
    throw off, one of them calls that they have no quarrel with this Marine. He can walk back as soon as $person walks
    over. Then they break one of his fingers, so that it can be heard. $person has hold of $lead’s belt.
  ask: Does $lead hand over the one he swore to protect, or attack, and probably get $other killed?
  orders:
    - There will be no trade. Rush them before they can finish $other.
    - Let $person walk over. Not a shot until we have $other.
    - Keep them talking, while two men work around behind.
  worse:
    - what: $person lets go of the belt, and steps into the open.
      order: Pull $him down, and pour it on.
    - what: One of the gunmen stands $other up as a shield.
      order: Close in, and shoot nothing that you cannot touch.

- id: one-grenade-between-them
  title: One grenade between them
  favor: 7
  kind: action
  thread: debt
  step: head
  cues: >-
    favor, favour, marker, bad detail, next detail, nights on, owes * one, his life, carried * out, my life, owes *
    big, owes * for saving, took a bullet for, took his place on point, walked point for, took the blame for, took the
    rap for, took the fall for, covered for him, lied for him, dragged him out, pulled him out, dug him out, whatever
    he asks, anything he asks
  never: in the rear
  place: $here
  roles:
    lead: grunt, counterpart, not injured
    debtor: grunt, owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A hidden machine gun opens up, drops $other in the open, and starts feeling for the rest. Only $lead and $debtor,
    flat behind the same cover, are close enough to crawl up on it. There is room for one, and he will very likely be
    hit. The grenade is on $lead’s belt. But $debtor is in his debt, and there will never be a bigger thing to spend it
    on.
  ask: Does $lead hand $debtor the grenade and call them even, or go himself?
  orders:
    - One man takes that gun, and I do not care which.
    - Two men go, from two sides. It cannot watch both.
    - Forget the gun. Throw smoke, and drag $other in.
  worse:
    - what: The gunner puts another burst into the ground beside $other’s head.
      order: Everybody fire, and make him look this way.
    - what: The grenade falls short, and there is only one more.
      order: Take it in closer this time.

- id: a-name-after-every-shot
  title: A name after every shot
  favor: 7
  tags: [harm-to-civilians, harm-to-children, captivity]
  kind: action
  thread: threat
  step: head
  origin: gm
  cues: >-
    vc will, vc say*, vc know*, vc have, vc want*, every vc, viet cong, charlie knows, charlie will, night letter,
    informer, tax collector*, collaborat*, is marked, make him pay, make her pay, death sentence, death list, will
    kill, they'll kill, reprisal*, vc are after, vc are hunting, vc are looking for, vc are going to kill, vc mean to
    kill, vc plan to kill, vc threaten*, vc sentenced, vc condemned, vc death list, vc hit list, vc blacklist, marked
    by the vc, condemned by the vc, sentenced by the vc, wanted by the vc, threatened by the vc, cong will kill,
    guerrillas will kill, guerrillas want * dead, guerrillas have sentenced, guerrillas have marked, guerrillas are
    after, guerrillas are hunting, guerillas will kill, nlf will kill, charlie wants * dead, charlie is after, charlie
    has marked, vietcong will, vietcong want*, vietcong know*, assassination squad, assassination team, marked for
    death, to be assassinated
  unless: police, note in, we will, whoever wins, swears, means to, as vc
  never: on the road
  place: $here
  roles:
    lead: holder
    person: local or child, concerned
  text: >-
    Those who want $person dead have decided not to wait. Their first burst drives $him to cover beside $lead, and
    leaves a dozen bystanders flat in the open. A voice calls for $person to come out. A woman is shot, and the voice
    calls again. Then it is an old man. $person knows every one of them, and is trying to pull out of $lead’s grip.
  ask: Does $lead hang on while they work through the rest, or open his hand?
  orders:
    - Sit on $person, and find where that is coming from.
    - Up, all of you, and draw it off those people.
    - Let $person go, and fire at the first muzzle flash.
  worse:
    - what: A boy gets up to run, and the voice begins counting.
      order: Smoke on that boy, and somebody grab him.
    - what: The bystanders start screaming at $person to go.
      order: Charge those rifles, before $he listens.

- id: heels-in-the-dirt
  title: Heels in the dirt
  favor: 7
  tags: [harm-to-civilians, harm-to-children, captivity, gore, torture]
  kind: action
  thread: threat
  step: head
  origin: gm
  cues: >-
    vc will, vc say*, vc know*, vc have, vc want*, every vc, viet cong, charlie knows, charlie will, night letter,
    informer, tax collector*, collaborat*, is marked, make him pay, make her pay, death sentence, death list, will kill,
    they'll kill, reprisal*
  unless: police, note in, we will, whoever wins, swears, means to, as vc, dated, the day
  never: on the road
  place: $here
  roles:
    lead: holder, not injured
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Rifles open up on the Marines, and $other falls with a shattered shin. It is only a diversion. Behind the noise, two
    men have put a sack over $person’s head and are hauling $him off. Only $lead is near enough to run them down. But
    his fire is all that keeps a third man from reaching $other with a knife.
  ask: Does $lead go after $person, or keep shooting for $other and let the threat be carried out?
  orders:
    - Run those two down. $other has a rifle of his own.
    - Everything on the man with the knife. We cannot save both.
    - Shoot low at the pair of them, and hope to miss $person.
  worse:
    - what: $person gets the sack off, and screams for $lead.
      order: Two men after them, and the rest close up.
    - what: The man with the knife drops out of sight, a few yards from $other.
      order: Get out there and stand over him.

- id: ten-minutes-on-the-gun
  title: Ten minutes on the gun
  favor: 7
  tags: [gore, captivity]
  kind: action
  thread: threat
  step: head
  origin: gm
  cues: >-
    nva are, will attack, going to attack, attack is coming, an attack on, sapper*, is coming for, are coming for,
    they come, they're coming, following us, following them, trackers, massing, overrun, probing, trenching, ground
    attack, ground assault, human wave, will assault, going to assault, about to attack, attack tonight, attack at
    dawn, will hit us, going to hit us, will hit the hill, will hit the wire, will hit the outpost, will hit the
    compound, we are surrounded, we're surrounded, squad is surrounded, hill is surrounded, encircled, enemy is
    closing in, vc are closing in, vc are coming, vc battalion, vc company, enemy battalion, enemy regiment, enemy
    company, main force, hunting the squad, tracking the squad, following the squad, trailing the squad, on our trail,
    on our tail, on their trail, nva will hit, nva battalion, nva regiment, nva company
  unless: means to kill, thief, swears, for him, for her
  never: in the rear
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The enemy comes sooner than anyone reckoned, and there are far too many. The squad can still reach better cover, if
    the machine gun keeps going for ten minutes. $other is behind it with both knees smashed, and says that he is not
    going anywhere in any case. Then, in a small voice, he asks $lead whether these people take prisoners.
  ask: Does $lead leave him there, or have him carried off and lie down behind the gun himself?
  orders:
    - Pile the belts beside $other, and fall back.
    - Two men carry $other. I need a volunteer for the gun.
    - We all stay. Make every round count.
  worse:
    - what: The gun jams, and $other starts calling the men by name.
      order: One man back to clear it. The rest keep moving.
    - what: Enemy soldiers are slipping around toward the squad’s way out.
      order: Beat them to it, and drop whatever slows you.

- id: walking-the-wrong-way
  title: Walking the wrong way
  favor: 8
  tags: [fragging, confinement]
  kind: action
  thread: threat
  step: costs
  origin: gm
  cues: >-
    court-martial*, court martial*, courtmartial*, brig, will charge, the charge, files charges, press charges, will
    pin, pins it, hangs it, he files, will file, write him up, leavenworth, article 32, pressing charges, bring
    charges, file charges, filing charges, up on charges, going to charge him, means to charge, threatens to charge,
    have him charged, have * arrested, the stockade, long binh jail, dishonorable discharge, bad conduct discharge,
    writing him up, will write * up, going to write * up
  unless: whoever, somebody court*, search*, saved his life
  place: $here
  roles:
    lead: owner, not injured
    person: superior, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Enemy rockets catch $person on his way to have a word with $lead. The first leaves him deaf and half blind, and he
    gropes off straight toward where the rest are falling. Nobody has seen but $lead and $other. It would take a sprint
    through the bursts to turn him. $other says that they need only keep their heads down, like sensible men, and
    $lead’s trouble is over.
  ask: Does $lead risk his life for the man who can ruin him, or lie still?
  orders:
    - Somebody tackle $person, and hold him down.
    - Stay in cover, every one of you, until it stops.
    - Link arms and go out for him between salvos.
  worse:
    - what: $person falls to his knees, and asks whether anyone is there.
      order: Answer him, and go and get him.
    - what: A burst buries $other to the waist.
      order: Dig him out first. He is closer.

- id: a-fist-in-the-wound
  title: A fist in the wound
  favor: 7
  kind: action
  thread: threat
  step: head
  origin: gm
  cues: >-
    court-martial*, court martial*, courtmartial*, brig, will charge, the charge, files charges, press charges, will
    pin, pins it, hangs it, he files, will file, write him up, leavenworth
  unless: whoever, somebody court*, search*, saved his life
  tags: [gore, fragging]
  place: $here
  roles:
    lead: owner, not injured
    person: superior, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has come by to look the squad over when the mortars start. A fragment opens an artery in his thigh, and he
    jams the nearest fist into the wound before he sees that it is $lead’s. Ten yards off, $other is hit too, less
    badly, and screams for help. Going to him would look like duty, and what $person holds over $lead would die with
    him.
  ask: Does $lead stay under the shells, keeping his own ruin alive, or lift his hand?
  orders:
    - Nobody takes the pressure off $person. Someone else fetch $other.
    - See to $other. We look after our own first.
    - Get both of them onto ponchos, and run.
  worse:
    - what: $person starts to slip away, and his grip on $lead’s wrist loosens.
      order: Pack that wound with anything, and keep him talking.
    - what: The shells begin walking toward $other.
      order: Go now, before they reach him.

- id: he-swears-that-he-will-never-tell
  title: He swears that he will never tell
  favor: 7
  tags: [fragging, captivity]
  kind: action
  thread: secret
  step: costs
  topic: guilt
  cues: >-
    killed, murdered, fragged, executed, strangled, and shot, shot lt, shot the lieutenant, shot the captain, shot a
    prisoner, shot the prisoner, shot a civilian, shot a boy, shot a girl, shot a woman, shot an old, finished * and,
    sold, sells, selling, black market, smuggl*, skimming, peddl*, fenced, looted, lbs of gold, pounds of gold, bank
    gold, bank's gold, treasury gold, gold leaf, gold bars, stolen gold, stolen money, stolen scrip, stolen payroll,
    stole, stealing, steals, forged, framed, falsified, took a bribe, bribed, cut the wire, slept on watch, asleep on
    watch, high on watch, drunk on watch, left his post, died of it, maimed, certified a road, false count, american
    grenades
  unless: >-
    know * killed, knows * killed, knows the, both know, believing, took credit, counting him, hiding him, killed his
    own, himself killed, pig, dog, buffalo, chicken, cigarettes, beer, ice, be charged, knows * sold, everyone knows,
    everybody knows, because * could, sappers who, came up
  learns: other
  never: in the rear
  place: $here
  roles:
    lead: owner, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A burst of fire leaves $other lying in the open, with $lead nearest. $other has lately guessed what $lead did, and
    in his terror he thinks that this is why nobody is coming. He starts screaming that he will never tell, he swears
    it, if only $lead will fetch him. Every man hears. If he lives, they will certainly have it out of him.
  ask: Does $lead go through that fire for the man who will send him to prison, or prove him right?
  orders:
    - "Nearest man, go and get $other. Everyone else, up and firing."
    - "Nobody goes out there. $other lies still until that gun is dead."
    - "Smoke out, and we all go for him together."
  worse:
    - what: $other stops begging, and shouts that he will count to ten and then say it.
      order: Pour it on, all of you, as loud as you can.
    - what: Two of the enemy start crawling out to take $other alive.
      order: Stop those two, however near him you have to shoot.

- id: me-first-or-i-talk
  title: Me first or I talk
  favor: 7
  tags: [gore, captivity]
  kind: action
  thread: secret
  step: used
  topic: guilt
  cues: >-
    killed, murdered, fragged, executed, strangled, and shot, shot lt, shot the lieutenant, shot the captain, shot a
    prisoner, shot the prisoner, shot a civilian, shot a boy, shot a girl, shot a woman, shot an old, finished * and,
    sold, sells, selling, black market, smuggl*, skimming, peddl*, fenced, looted, lbs of gold, pounds of gold, bank
    gold, bank's gold, treasury gold, gold leaf, gold bars, stolen gold, stolen money, stolen scrip, stolen payroll,
    stole, stealing, steals, forged, framed, falsified, took a bribe, bribed, cut the wire, slept on watch, asleep on
    watch, high on watch, drunk on watch, left his post, died of it, maimed, certified a road, false count, american
    grenades
  unless: >-
    know * killed, knows * killed, knows the, both know, believing, took credit, counting him, hiding him, killed his
    own, himself killed, pig, dog, buffalo, chicken, cigarettes, beer, ice, be charged, knows * sold, everyone knows,
    everybody knows, because * could, sappers who, came up
  learns: other
  never: in the rear
  place: $here
  roles:
    lead: owner, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder or jesus
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A mortar round drops two men, and more are on the way. $third is unconscious, and pumping blood. $other has only a
    broken ankle, but he is mad with fright. When $lead reaches them, $other hisses that he has worked out what $lead
    did. Either he is carried first, or $lead goes to prison. There may be no second trip.
  ask: Does $lead carry $third, and be ruined for it, or buy $other’s silence with $third’s life?
  orders:
    - "Bring in $third. He has minutes."
    - "Bring in $other. $third may be past saving."
    - "Two more men out there, shells or no shells, and get them both."
  worse:
    - what: $third comes to, and hears what is being bargained.
      order: Stop talking out there, and move.
    - what: The next round lands between them and the only cover.
      order: Flat where you are, and lie on top of the wounded.

- id: he-would-do-it-for-you
  title: He would do it for you
  favor: 8
  tags: [confinement]
  kind: action
  thread: secret
  step: surfaces
  topic: guilt
  cues: >-
    forged, framed, under *'s name, under * *'s name, name is on, sign for, take the blame, took the blame, informed
    on, ratted on, stole the money, stole *'s, sitting on *'s
  unless: be charged
  never: in the rear
  place: $here
  roles:
    lead: owner, not injured
    other: man, counterpart, not knows or injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy opens fire, and $lead is caught in the open with his leg pinned under debris. Only $other is near enough
    to free him, and he may well be killed doing it. $third is yelling at him to go, because $lead has always played
    straight with him and would do the same. The gunner is finding the range.
  ask: >-
    Does $lead let a man whom he has wronged risk death for him, or shout out all that he did, and let $other choose?
  orders:
    - "Get that weight off him, whoever is nearest."
    - "Nobody goes out there until that gun is dead."
    - "$third, go yourself, if you feel so strongly."
  worse:
    - what: The debris catches fire.
      order: Two men, now, and never mind the gun.
    - what: $third gives up yelling, and starts across from twice as far.
      order: Cover $third, everybody.

- id: the-only-clear-throw
  title: The only clear throw
  favor: 8
  kind: action
  thread: grudge
  step: costs
  cues: >-
    get even, getting even, revenge, pay him back, payback, make * pay, waiting for a good time, waiting for his
    chance, biding, going to get * back, going to get him, going to take something, going to kill, will kill, means to
    kill, settle the score, for a lie, blames * for, each blame, to blame for, to account for, responsible for, never
    forgiv*, never going to forgive, will never forgive, hates, who shot him, murdered, shouldve been, should have
    been, wife left him
  never: in the rear
  origin: gm
  unless: evicted, rent, money, dollars, owes, debt, his half, s half, blames himself, town blames, village blames
  tags: [fragging]
  place: $here
  roles:
    lead: owner, not injured
    other: man, counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy rushes the squad, and gets a machine gun set up a few yards from where $other is lying hidden. It is
    cutting away $third’s cover by inches. Only $lead can reach it with a grenade, and the blast is as likely as not
    to kill $other. $third screams at him to throw, and that he of all people should not mind.
  ask: Does $lead throw, and never be sure why he did, or spare the man who wronged him at $third’s expense?
  orders:
    - "Grenade on that gun, now, whoever is near it."
    - "No grenades. We take it with rifles, from the side."
    - "$third, run for it. Everybody else, draw their fire."
  worse:
    - what: The gunner’s loader notices $other, and reaches for a rifle.
      order: Rush them, before he turns.
    - what: $third is hit in the arm, and the last of his cover is going.
      order: Throw everything that you have.

- id: a-present-from-a-friend
  title: A present from a friend
  favor: 9
  kind: action
  thread: grudge
  step: costs
  cues: >-
    get even, getting even, revenge, pay him back, payback, make * pay, waiting for a good time, waiting for his
    chance, biding, going to get * back, going to get him, going to take something, going to kill, will kill, means to
    kill, settle the score, for a lie, blames * for, each blame, to blame for, to account for, responsible for, never
    forgiv*, never going to forgive, will never forgive, hates, who shot him, murdered, shouldve been, should have
    been, wife left him
  never: in the rear
  origin: gm
  unless: evicted, rent, money, dollars, owes, debt, his half, s half, blames himself, town blames, village blames
  tags: [fragging]
  place: $here
  roles:
    lead: owner, not injured
    other: man, counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder or jesus or jewel or temple
  text: >-
    The enemy attacks, and $other, out on the flank, gets nothing from his rifle but a click. $third presses the
    firing pin into $lead’s hand. He knows what $lead holds against $other, he says, and it is a present. The enemy
    has noticed the silence, and is working toward it. Whoever brings $other that pin must cross open ground, and will
    be taken for the man who stole it.
  ask: Does $lead risk his life and name for $other, or close his hand?
  orders:
    - "Somebody get a working weapon out to that flank."
    - "Hold where you are. The flank will have to look after itself."
    - "Everyone shift to that side, and give up the center."
  worse:
    - what: $third says that if he is named, he will swear that he was put up to it.
      order: Shut up and shoot, $third.
    - what: Two of the enemy stand up to rush the flank.
      order: All fire on those two, however close it falls.

- id: it-will-be-one-of-their-bullets
  title: It will be one of their bullets
  favor: 6
  kind: action
  thread: threat, secret
  step: used
  origin: gm
  cues: >-
    bounty, the pot, frag*, price on, on *’s head, grenade pin, grenade with, grenade from, a grenade for, name on it
  tags: [fragging]
  place: $here
  roles:
    lead: holder, not injured
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder, not jesus
  text: >-
    Enemy rifles open up, and $person drops behind cover a few yards ahead, with his back to the men. Beside $lead,
    $other unwraps a captured pistol. A grenade would bring investigators, he says, and might get the wrong man, but
    this will be an enemy bullet in an enemy attack. To stop him, $lead would have to rise into the fire. To shout would
    tell $person everything.
  ask: Does $lead risk his life or $other’s neck for $person, or look to his front?
  orders:
    - Every weapon on the enemy, where I can see it.
    - Move up beside $person, $other, and stay there.
    - Fall back, and $person goes first.
  worse:
    - what: $person turns to give an order, and sees the pistol.
      order: Drop it, $other, and pick up your rifle.
    - what: The enemy starts forward, and nobody is watching anybody.
      order: Eyes front, whatever you hear behind you.

- id: wired-where-he-lies
  title: Wired where he lies
  favor: 6
  kind: action
  thread: promise, debt, loss
  step: head
  cues: >-
    still lying, back for, fetch him, still out there, not recovered, never recovered, left the body, left his body, get
    his body, get the body, bring him in
  tags: [gore, bereavement]
  place: $here
  roles:
    lead: holder, not injured
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The enemy has moved $dead’s body, and the squad finds it propped up in the open, where it cannot be missed. A wire
    runs out from under the belt. As $lead looks, a machine gun starts firing from beyond it. $other says that he can
    drag the body in with a hook and line, but that the charge will leave little to send home.
  ask: Does $lead crawl out and cut the wire by hand, or let $other pull?
  orders:
    - Everybody fire on that gun. $lead, go and get him.
    - $other, throw the hook. The rest of you, heads down.
    - Leave him. Nobody dies for a dead man.
  worse:
    - what: A second gun opens up from the side, along the only way back.
      order: Rush it now, before they find the range.
    - what: $other breaks cover and runs for $dead, with the line trailing behind him.
      order: Get up and cover him, all of you.

- id: nothing-to-go-back-for
  title: Nothing to go back for
  favor: 7
  tags: [bereavement, gore, fragging]
  kind: action
  thread: promise
  step: head
  cues: >-
    come back for, go back for, going back for, be back for, fetch, would not leave him, wouldn't leave him, won't leave
    him, left behind, still lying, still out there
  unless: gone alone
  place: $here
  roles:
    lead: holder
    left: anyone, concerned, out
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    An enemy mortar starts finding the squad, and $other takes a bearing on it. It is firing from the very ground where
    $left was left. The artillery can be on it in a minute, and afterward there will be nothing of $left to go back for.
    The only other way is to go after it on foot, under the shells. $other holds out the handset to $lead, since it was
    his promise.
  ask: Does $lead call the guns down on $left, or spend living men?
  orders:
    - Call it in, all guns. $left would understand.
    - No artillery. We take that mortar on foot, and bring $left out.
    - Walk the shells in short of $left, and dig while we wait.
  worse:
    - what: The next round lands among the squad.
      order: Leave the wounded where they are, and keep moving.
    - what: The battery is about to be given to somebody else.
      order: Tell them to fire everything, now.

- id: all-he-has-to-do-is-call
  title: All he has to do is call
  favor: 8
  kind: action
  thread: promise
  step: costs
  cues: >-
    keep * safe, keep * * safe, keep * alive, protect*, nobody touches, nobody would touch, her door, his door, get
    past him, stand guard, watch over, no harm, nothing would happen, nothing will happen, would not be harmed, take
    point, walk point, in front of you, outside at night, look after, look out for, get * through, never leave, won't
    leave, not leave, keep * from harm, keep * out of harm*, keep the vc away from, keep the vc off, nobody will hurt,
    nobody would hurt, no one will hurt, no one would hurt, no one touches, no one will touch, no one would touch,
    nobody lays a hand, won't let anything happen, wouldn't let anything happen, not let anything happen, nothing bad
    will happen, nothing bad would happen, will not be harmed, won't be harmed, wouldn't be harmed, won't be hurt,
    wouldn't be hurt, watch his back, watch * back, have his back, has his back, got his back, cover his back, get him
    home alive, bring him home alive, home in one piece, won't let him die, wouldn't let him die, not let him die,
    always come for him, keep * from getting killed
  place: $here
  roles:
    lead: grunt, counterpart
    keeper: grunt, owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The enemy attacks in the dark, and $lead is caught alone out in front, with his rifle jammed and men crawling toward
    him. $keeper gave his word against just this. But a machine gun is sweeping the ground between them, and whoever
    crosses it will probably be hit. $other shouts to ask whether $lead needs somebody to come.
  ask: Does $lead call on $keeper to keep his promise, or shout back that he is fine, and face them alone?
  orders:
    - Nobody goes out. Put fire all around him, and let him lie.
    - Everything on that gun, so that one man can get across.
    - The whole squad goes forward and gets him.
  worse:
    - what: A flare goes up, and shows the enemy exactly where $lead is.
      order: Up and shooting, all of you. Draw them off.
    - what: $other has started across on his own.
      order: Throw smoke, and drag $other back.

- id: the-paymasters-satchel
  title: The paymaster’s satchel
  favor: 8
  kind: action
  thread: debt
  step: costs
  topic: money
  unless: buffalo, to pay, vials
  never: in the rear
  tags: [gore]
  place: $here
  roles:
    lead: holder
    person: superior or local or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder, like coyote or cowboy or skid or jewel
  text: >-
    In a sudden firefight an enemy courier falls in the open, and his satchel spills American bills, more than $lead
    owes $person. $other shouts that $lead’s troubles are over, and crawls out after it. He has his hand on the strap
    when a machine gun finds him and pins him behind the body. He can get back if he drops it. He yells to ask whether
    $lead really needs it.
  ask: Does $lead tell him to hang on, or stay in $person’s grip?
  orders:
    - $other, drop that bag and run. We will cover you.
    - $other, hang on to it. The rest of you, take that gun.
    - Throw smoke, and somebody get a line to him.
  worse:
    - what: The courier’s friends are coming for the satchel too.
      order: Grenades, and mind where $other is.
    - what: The bills are blowing loose, and another Marine has stood up to chase them.
      order: Knock that man down.

- id: is-that-everybody
  title: Is that everybody
  favor: 8
  kind: action
  thread: grudge
  step: head
  origin: gm
  tags: [fragging]
  unless: telling everyone
  place: $here
  roles:
    lead: owner, not officer or injured
    other: man, counterpart, not officer
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy hits the squad hard, and the men break for better cover. $lead is the last to go, and he alone sees
    $other lying stunned behind them, alive, with the enemy coming on. Going back will take several men, and cost some
    of them. $third is counting heads in the smoke. He shouts to $lead, of all people, to ask whether that is
    everybody.
  ask: Does $lead spend good men on $other, in spite of everything, or answer that nobody is missing?
  orders:
    - Count off. Whoever is missing, we go back for him.
    - $lead, you were last. Go and make sure, and we will cover you.
    - Nobody goes back. Keep moving.
  worse:
    - what: $other comes to, and starts calling $lead by name.
      order: Everybody turn around. We are going in after him.
    - what: $third starts back alone, to look for himself.
      order: Get $third down, and put smoke out there.

- id: the-last-magazine-between-them
  title: The last magazine between them
  favor: 6
  tags: [fragging]
  kind: action
  thread: grudge
  step: costs
  origin: gm
  unless: telling everyone
  place: $here
  roles:
    lead: owner, not officer or injured
    other: man, counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A sudden attack cuts $lead and $other off from the rest, ten yards apart. $other’s rifle runs dry, with the enemy
    closing on him. $lead has one magazine left, and they will come for him next. $third yells across that they all
    know what $lead holds against $other, and that they are all watching.
  ask: Does $lead throw his last rounds to the man who wronged him, or keep them, and never be believed about why?
  orders:
    - $lead, throw him that magazine.
    - $lead, keep it, and shoot whatever comes near him.
    - Everybody else, up and across to those two.
  worse:
    - what: An enemy soldier reaches $other, and they go down together, too close for a safe shot.
      order: Take the shot, $lead.
    - what: $third runs out with a bandolier, and drops halfway.
      order: Cover $third, and somebody get that ammunition.

- id: waiting-to-see-if-he-goes
  title: Waiting to see if he goes
  favor: 7
  kind: action
  thread: grudge
  step: used
  origin: defiance
  place: $here
  roles:
    lead: concerned, holder, not officer or injured
    other: owner, officer
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy opens up on the squad again, and a gun traps $third out in front. It will have to be rushed, but the men
    are not looking at $other for the word. They saw $lead fail to follow an order, and they will not stir for the
    next one unless $lead does. The first man up will draw all the fire.
  ask: Does $lead go first, to give $other back his squad, or stay down and keep them all down with him?
  orders:
    - $lead, you first. The rest go when he does.
    - Never mind $lead. Everybody up and follow me.
    - Stay down and keep firing. $third will have to crawl for it.
  worse:
    - what: $third screams for somebody to do as he is told, for once.
      order: $lead, I am asking you. Go.
    - what: One man rises alone, sees that nobody is with him, and stands there.
      order: Go with him, all of you, now.

- id: the-one-who-always-obeys
  title: The one who always obeys
  favor: 8
  kind: action
  thread: grudge
  step: costs
  origin: defiance
  place: $here
  roles:
    lead: owner, officer, not injured
    other: counterpart, defied him, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy strikes again, and $lead is caught out in front with a jammed rifle. $other could reach him with a fair
    chance of living, but he has already failed to obey $lead once under fire, and there is time for only one order.
    $third is twice as far off, across open ground. He is up on one knee, shouting that he, at least, will come if he
    is called.
  ask: Does $lead stake his life on $other, or spend $third because he obeys?
  orders:
    - $other, come and get me.
    - $third, come on, and run like hell.
    - Nobody comes. Hold where you are and keep firing.
  worse:
    - what: $third does not wait to be called, and starts across.
      order: $other, stand up and cover him.
    - what: The enemy hears who is giving the orders, and turns everything on $lead.
      order: Leave me, and get around their side.

- id: not-like-some
  title: Not like some
  favor: 6
  kind: action
  thread: grudge
  step: surfaces
  origin: defiance
  place: $here
  roles:
    lead: owner, officer, not injured
    other: counterpart, defied him, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Since $other failed to follow $lead’s order, $third has been saying that nobody will ever have to tell him twice.
    Now the enemy opens fire again, and he mishears a shout and charges a machine gun alone. $other is nearest, and
    could tackle him in time, but only by running into the open the instant that he is told.
  ask: Does $lead trust $third’s life to $other’s obeying this time, or go himself and leave the squad without orders?
  orders:
    - $other, get after him and tackle him.
    - Cover me. I am going after $third.
    - It is too late to stop him. Everybody up, and go in with him.
  worse:
    - what: $third hears his name called, and stops dead in the open to listen.
      order: $other, now, while he is standing still.
    - what: Two more men take it for a general attack, and get up.
      order: Down, all of you, and throw smoke.

- id: nobody-else-has-recognized-him
  title: Nobody else has recognized him
  favor: 7
  kind: action
  thread: grudge
  step: head
  origin: gm
  tags: [fragging]
  place: $here
  roles:
    lead: owner, not injured
    person: superior, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy attacks $near, and a figure comes running in through the smoke, bareheaded, with more behind him. $other
    swings the machine gun onto them. Only $lead has seen that the first is $person, whom he has good cause to hate,
    and that the rest are the enemy. If the gun waits for $person to get clear, they will be on top of $third.
  ask: Does $lead knock the gun aside, at that price, or let $other fire, and never be sure why he did?
  orders:
    - Hold that gun until we can see who they are.
    - Open fire on everything out there.
    - $third, fall back to the gun. The rest of you, aimed shots only.
  worse:
    - what: $person falls, and starts calling to $lead by name.
      order: Two men go out and bring him in.
    - what: The enemy is in among the squad, too close for the gun.
      order: Bayonets. Stay back to back.

- id: show-us-how-it-is-done
  title: Show us how it is done
  favor: 8
  kind: action
  thread: grudge
  step: used
  origin: gm
  cues: >-
    blames * for, blames * * for, holds * to blame, holds * * to blame, holds * to account, blame the other, should’ve
    been, should have been, got * killed
  unless: >-
    for the, for his, for her, for losing, for getting, for being, for what, for making, for telling, telling
    everyone, town blames, village blames
  place: $here
  roles:
    lead: owner, not injured
    man: man, counterpart
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy attacks $near, and $other is trapped out in front, screaming for help. Whoever goes for him will very
    likely be killed. $lead and $man are equally close. $third yells that $lead has been quick enough to blame $man
    for losing a man, and that now he can show them all how it should be done.
  ask: Does $lead go out into that fire, or stay down and be no better than $man?
  orders:
    - Nearest man, go and get $other. The rest of us cover.
    - Nobody goes out there. $other, lie still.
    - Two men go together, and settle the rest afterward.
  worse:
    - what: $other stops screaming, and nobody can tell why.
      order: Throw smoke, and one man go and see.
    - what: $third starts out himself, to shame them both.
      order: Get $third back, and pour it on that gun.

- id: one-was-enough
  title: One was enough
  favor: 9
  implies: suicide
  tags: [captivity, fragging]
  kind: action
  thread: loss
  step: head
  origin: casualty
  never: in the rear
  place: $here
  roles:
    lead: holder, not injured
    dead: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy attacks $near, and $other is cut off with an empty rifle. He calls out that $dead was enough, and that
    nobody is going to die fetching him. He holds up a grenade. If any man starts toward him, he will pull the pin, so
    that there will be nothing to come for. The enemy is closing in to take him alive, and $third is about to run.
  ask: Does $lead let $third go, and hope that it is a bluff, or hold him back?
  orders:
    - $third, go. He will never do it.
    - Nobody moves toward him. Kill anything that does.
    - Two men work around behind him, where he cannot see.
  worse:
    - what: $other pulls the pin, and holds the lever down.
      order: Everybody stop where you are, and keep him talking.
    - what: Two of the enemy have $other by the collar.
      order: Shoot them off him, and take the chance.

- id: they-ran-too-easily
  title: They ran too easily
  favor: 8
  kind: action
  thread: loss
  step: surfaces
  origin: casualty
  never: in the rear
  place: $here
  roles:
    lead: holder, not injured
    dead: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A few of the enemy open fire $near, and then turn and run. $other howls that they are not getting away, not after
    $dead, and goes after them, with $third at his heels. $lead alone has seen the machine gun toward which they are
    being led. They will not hear a shout. Firing on it would save them, and draw it onto the rest, who have no cover.
  ask: Does $lead fire, and risk them all for two, or get the others down first?
  orders:
    - Fire on that gun now, from where you stand.
    - Take cover first. Those two are on their own.
    - Everybody after them, and hit that gun from the side.
  worse:
    - what: The gun opens up, and $other keeps running at it, shouting $dead’s name.
      order: Grenades on that gun, before he gets there.
    - what: $third turns back, and is caught halfway.
      order: Throw smoke, and bring him in.

- id: holding-the-trigger-down
  title: Holding the trigger down
  favor: 8
  tags: [fragging]
  kind: action
  thread: loss
  step: costs
  origin: casualty
  never: in the rear
  place: $here
  roles:
    lead: holder, not injured
    dead: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy attacks $near, and $other gets behind the machine gun and holds the trigger down, screaming $dead’s
    name. His eyes are shut. The fire is beating the enemy back, but it is swinging steadily toward the place where
    $third lies pinned. He cannot hear anyone. $lead could reach him only across open ground, and perhaps too late,
    but he has a clear shot at his shoulder.
  ask: Does $lead shoot one of his own to save another, or make the run?
  orders:
    - Wing him. Stop that gun.
    - Nearest man, get over there and pull $other off it.
    - $third, get up and run, and never mind the enemy.
  worse:
    - what: The gun jams, and the enemy gets up and comes on.
      order: Every rifle to the front.
    - what: $third starts shooting back at the gun.
      order: $third, cease fire. Somebody get between them.

- id: go-toward-the-voice
  title: Go toward the voice
  favor: 8
  kind: action
  thread: secret
  step: costs
  cues: >-
    deaf, can't hear, cannot hear, cant hear, no longer hear, reading lips, reads lips, hearing is going, losing his
    hearing, s ears, deafness, deafened, hard of hearing, can barely hear, can hardly hear, losing my hearing, lost
    his hearing, lost my hearing, lost most of his hearing, hearing is gone, hearing is shot, hearing loss, burst
    eardrum*, blown eardrum*, ruptured eardrum*, lip-read*, lipread*, lip read*
  unless: covering for, covers for, deaf ear
  place: $here
  roles:
    lead: owner, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy attacks $near, and $other is hit, somewhere out in the smoke. $third says that he can hear him calling,
    very faintly. He has the gun and cannot leave it, so he tells $lead to crawl straight toward the voice, and starts
    covering him. $lead cannot make out any voice at all.
  ask: >-
    Does $lead crawl out on a guess, with $other’s life running away, or shout why he cannot, and have the gun fall
    silent while $third goes?
  orders:
    - Keep that gun firing. One man goes out for $other.
    - $third, hand over the gun and go and get him.
    - Everybody cease fire and listen.
  worse:
    - what: $other’s calling has drawn two of the enemy toward him.
      order: Get to him first.
    - what: Somebody shouts a warning from behind, and it goes unheard.
      order: Hand signals from now on.

- id: the-rifles-go-quiet
  title: The rifles go quiet
  favor: 7
  kind: action
  thread: threat, secret
  step: head
  origin: gm
  cues: >-
    bounty, the pot, frag*, price on, grenade pin, grenade with, grenade from, a grenade for, name on it, money on *
    head, reward for killing, collection to kill, pool to kill, kitty to kill, grenade under * cot, grenade under *
    bunk, roll a grenade, rolls a grenade, pin on * pillow, pin on * cot, pin on * bunk, men want * dead, squad wants
    * dead, men mean to kill, men plan to kill, squad means to kill, squad plans to kill
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Enemy riflemen get in close, $other falls in the open, and it is $person who runs out for him. Now he is
    staggering back with $other across his shoulders, shouting for covering fire. On either side of $lead the rifles
    go quiet, one after another. Nobody will need a grenade if the enemy does it for them. One man firing alone might
    be enough, but he would draw everything.
  ask: Does $lead rise and cover $person, or let $other die with him?
  orders:
    - Every rifle up, and cover them both.
    - Stay down. They make it or they do not.
    - Get out there and take $other off his back.
  worse:
    - what: $person is hit, and keeps crawling, dragging $other by the collar.
      order: Two men go and bring them in.
    - what: One rifle starts again, and its rounds are landing close to $person.
      order: Find out whose that is, and take it from him.

- id: whichever-turns-his-back
  title: Whichever turns his back
  favor: 7
  kind: action
  thread: threat
  step: head
  origin: gm
  cues: >-
    will kill, to kill, killed if, pay for, pays for, walks point, down for point, not getting on, will get him, going
    to get, get even, frag*, not going home, in the back, will shoot him, going to shoot him, threatened to shoot,
    swore to shoot, has a bullet for, bullet with * name, gunning for, won't leave * alive, will not leave * alive,
    won't see home, settle the score, out for blood
  unless: if he is killed, is killed they
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    other: man, concerned
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    An enemy attack pins $lead and $other behind the same scrap of cover, out of everyone’s sight, with $third
    unconscious and bleeding between them. One must carry him back across thirty open yards, while the other stays and
    fires. Whoever goes will have his back to that rifle the whole way, and nobody would ever ask whose bullet it was.
    $third has a few minutes.
  ask: Does $lead offer his own back, or make $other go, and have him in his sights?
  orders:
    - One covers and one carries. Get $third back here now.
    - Both of you carry him, and never mind the cover.
    - Stay where you are until the rest can reach you.
  worse:
    - what: $third comes round, and asks why nobody is moving.
      order: One of you pick him up, now.
    - what: A round passes close, and there is no telling which side it came from.
      order: Hold your fire, all of you, until they are in.

- id: eleven-canteens-on-a-belt
  title: Eleven canteens on a belt
  favor: 7
  kind: action
  thread: threat, question
  step: head
  origin: gm
  cues: >-
    cans of water, can of water, gallons of water, of water, no water, water for, water left, water is gone, water
    ration*, out of water, canteen*, thirst*, dehydrat*, cans left
  unless: climbing, rising, flood*, drown*, feet of water, yards of water, swears, kill the
  tags: [gore]
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Sick of seeing men eye each other’s water, $other has crawled out to a flooded shell hole with eleven canteens. He
    is halfway back when a machine gun breaks both his legs. $lead is nearest. There is smoke for one trip, and he can
    drag the man or the water, but not both. That water would keep the weakest alive two more days. $other is holding
    the canteens out toward him.
  ask: Does $lead bring in $other, or what $other went for?
  orders:
    - Bring in $other, and leave the canteens.
    - Get the water first. We will go back for him if we can.
    - Everybody out after that gun, and we keep both.
  worse:
    - what: The gunner starts on the canteens, one at a time.
      order: Go now, without waiting for the smoke.
    - what: Two men break cover without orders, and they are not running toward $other.
      order: Get those two back, by force if you must.

- id: a-tall-man-in-a-rice-sack
  title: A tall man in a rice sack
  favor: 7
  tags: [captivity, fragging, torture]
  kind: action
  thread: question
  step: head
  origin: gm
  cues: >-
    where's, wheres, where is, alive, mia, is missing, went missing, gone missing, no body, beeper, prisoner,
    captured, is that, what happened to, what became of
  unless: >-
    who took, stole*, can, water, rice, money, crate*, girl, keying, who is he, guest, walked to, mail, letters from
  place: $here
  roles:
    lead: holder
    person: american or superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The enemy rushes the squad, and $other gets the machine gun on them just in time. Then $lead sees what they are
    pushing ahead of them: a tall man in American boots, with a rice sack over his head. It could be $person. It could
    be one of their own, dressed up. Behind him they are closing to grenade range, and there is no hitting them
    without hitting him.
  ask: Does $lead stop the gun and let them come, or let $other fire through him?
  orders:
    - Fire, and never mind who is in front.
    - Cease fire. We take them hand to hand.
    - Somebody get out on the flank and knock that man flat.
  worse:
    - what: The man in the sack shouts something, and it might be English.
      order: Hold your fire and listen.
    - what: The first grenade lands beside the gun.
      order: Open up with everything, now.
