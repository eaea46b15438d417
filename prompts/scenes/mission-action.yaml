# Scenes for one kind of mission or ground, or for something that the story has lately spoken of.
# The format is in docs/card-files.md.

- id: until-he-is-quiet
  title: Until he is quiet
  favor: 9
  tags: [fragging, confinement]
  kind: action
  place: $here
  roles:
    lead: not injured
    other: shaken
    third: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    An enemy raiding party is creeping past, yards away and too strong to fight, when $other’s shell shock comes out of
    him in a rising moan. $third clamps a hand over his nose and mouth, and $other’s kicks are getting weaker.
  ask: Does $lead pull the hand away and bring the enemy down on them all, or let $third hold on?
  profiles:
    companion: Does $lead give $other air, and give the squad away, or let him be smothered for the rest?
    warrior: Does $lead open fire now, against those odds, or wait while $third smothers $other?
    soldier: Does $lead keep silence at the price of $other’s life, or free him and start a fight that may kill more?
  orders:
    - $third, keep him quiet, whatever it takes.
    - Let him breathe, and open fire.
    - Grenades, all together, and then drag him clear.
  worse:
    - what: $other goes limp, and the last of the enemy stops to listen.
      order: Nobody touches him until that man is gone.
    - what: $other bites through the hand, and $third screams.
      order: Up, all of you, and go straight at them.

- id: he-says-that-it-does-not-hurt
  title: He says that it does not hurt
  favor: 8
  implies: suicide
  tags: [fragging, bereavement]
  kind: action
  place: $here
  roles:
    lead: not injured
    dead: dead, recent, not jesus
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    The enemy opens fire $near, and $other, pinned by himself, calls out happily that $dead is there with him and says
    that dying does not hurt. He takes off his helmet to stand up, and he will listen to nobody living.
  ask: Does $lead answer in $dead’s voice to keep him down, and finish off his mind, or cross the fire to reach him?
  profiles:
    companion: Does $lead play the dead man, and leave $other mad but alive, or go out through the fire to hold him?
    invincible: Does $lead cross that fire to pull $other down, or speak as $dead and leave him mad for good?
    brawler: Does $lead go through the fire and knock $other flat, or speak as $dead and push him over into madness?
  orders:
    - Somebody be $dead, and tell him to lie down.
    - Nearest man, get out there and sit on him.
    - Leave him. When they aim at him, shoot.
  worse:
    - what: $other is on his feet, and holding out his hand to nobody.
      order: Everybody fire, all at once, and do not let up.
    - what: $other asks $dead whether he should bring the others, and picks up a grenade.
      order: Get it away from him, whatever you have to do.

- id: behind-the-bedsheet
  title: Behind the bedsheet
  favor: 8
  tags: [harm-to-civilians, captivity]
  kind: action
  settings: in town
  place: $here
  roles:
    lead: officer
  text: >-
    Forty townspeople come down the street toward the squad under a bedsheet on a pole, and enemy soldiers are walking
    bent over among them, firing as they come. In half a minute they will be at the door of the house where the squad is
    sheltering.
  ask: Does $lead open fire on the crowd, or give up the block and have to take it again?
  profiles:
    soldier: >-
      Orders are to yield nothing: does $lead open fire on the crowd, or give up the block and have to take it again?
    warrior: >-
      The men are taking aim: does $lead open fire on the crowd, or give up the block and have to take it again?
    companion: >-
      The front row is praying: does $lead open fire on the crowd, or give up the block and have to take it again?
  orders:
    - Fire low, and do not stop until the street is empty.
    - Out the back, all of you. They can have the block.
    - Let them reach the door, and take the soldiers hand to hand.
  worse:
    - what: The crowd breaks and pours into the house, with soldiers in it.
      order: Get everybody on the floor, and shoot whoever stays up.
    - what: A machine gun closes the alley at the back.
      order: Make a new door through the side wall.

- id: the-floor-above
  title: The floor above
  favor: 7
  tags: [harm-to-civilians, captivity]
  kind: action
  settings: in town
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
  text: >-
    The squad has the ground floor of the next house when grenades start dropping through holes in the ceiling. $other
    has a satchel charge that would bring the whole upstairs down, but the owner is clinging to $lead’s arm, pointing up
    and saying that his wife is there.
  ask: Does $lead have the charge lit, or take the squad up that staircase?
  profiles:
    warrior: >-
      Another grenade bounces in: does $lead have the charge lit, or take the squad up that staircase?
    companion: >-
      A woman calls from above: does $lead have the charge lit, or take the squad up that staircase?
    invincible: >-
      The enemy has the landing covered: does $lead have the charge lit, or take the squad up that staircase?
  orders:
    - Light it, $other. Everybody out, and bring the owner.
    - Up the stairs, and look before you shoot.
    - Get onto the roof from next door, while two men keep them busy here.
  worse:
    - what: The owner breaks loose and runs up the stairs.
      order: Go up behind him while they are looking at him.
    - what: A gun across the street starts firing through the front door.
      order: Nobody can leave now, so take the upstairs.

- id: everything-past-the-smoke
  title: Everything past the smoke
  favor: 7
  implies: burning
  tags: [harm-to-civilians, harm-to-children, fragging, confinement]
  kind: action
  settings: in a village
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
  text: >-
    Guerrillas firing from among the village houses have $other pinned behind a wall, and are working closer. A gunship
    pilot offers to burn everything beyond the squad’s smoke, and has fuel for one pass, but the families are in their
    shelters under those floors.
  ask: Does $lead throw the smoke and burn them, or send the gunship home and go for $other on foot?
  profiles:
    warrior: >-
      The pilot is counting down: does $lead throw the smoke and burn them, or send the gunship home and go for $other
      on foot?
    companion: >-
      $other has stopped shooting back: does $lead throw the smoke and burn them, or send the gunship home and go for
      $other on foot?
    soldier: >-
      Nobody higher will decide: does $lead throw the smoke and burn them, or send the gunship home and go for $other on
      foot?
  orders:
    - Throw the smoke, and get your heads down.
    - Wave him off. We take it one house at a time.
    - Everybody fire high while two men run for $other.
  worse:
    - what: The pilot mistakes a cooking fire for the signal, and rolls in.
      order: Get out in the open and wave him off.
    - what: Thatch catches, and people start climbing out into the crossfire.
      order: Cease fire and get them behind us.

- id: their-own-roofs
  title: Their own roofs
  favor: 8
  implies: burning
  tags: [harm-to-civilians, fragging, harm-to-children]
  kind: action
  settings: in a village
  cues: militia*, popular forces, combined action, pf, pfs
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
  text: >-
    The enemy hits the village from two sides and sets fire to the militiamen’s own houses. The militia beside the squad
    get up to run to their families, which will leave the Marines’ flank wide open, and $other levels his rifle at them
    and looks to $lead.
  ask: Does $lead hold them at gunpoint while their homes burn, or let them go and expose the squad?
  profiles:
    soldier: >-
      They are deserting under fire: does $lead hold them at gunpoint while their homes burn, or let them go and expose
      the squad?
    companion: >-
      They can hear their wives: does $lead hold them at gunpoint while their homes burn, or let them go and expose the
      squad?
    warrior: >-
      The enemy is waiting for that gap: does $lead hold them at gunpoint while their homes burn, or let them go and
      expose the squad?
  orders:
    - Nobody leaves this line. Stop the first man who tries.
    - Let them go, and spread out to fill the gap.
    - We all go with them, and give up this ground.
  worse:
    - what: A militiaman turns his carbine on $other.
      order: Get between those two.
    - what: The enemy comes through where the militia were lying.
      order: Turn left and meet them, every man.

- id: ten-yards-behind-him
  title: Ten yards behind him
  favor: 8
  kind: action
  tags: [fragging]
  settings: on a hill, cut off
  never: in town, in the rear, on the road, in a village, in the field
  cues: hold the, hold hill, to hold, relay, firebase, outpost, defend*, dig in, dug in, surrounded, relieved, siege,
    besieged
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    The enemy comes up the hill while $other is outside mending a trip flare, and he runs for the line with the first of
    them ten yards behind. $lead holds the firing handle of the mines that cover that slope, and $other is square in
    front of them.
  ask: Does $lead fire the mines now, or wait for $other and let the enemy in with him?
  profiles:
    companion: >-
      $other is screaming at him to wait: does $lead fire the mines, or let the enemy in with him?
    soldier: >-
      The drill is to fire now: does $lead do it, or wait and let the enemy in with $other?
    warrior: >-
      He could kill them all with one squeeze: does $lead do it, or wait for $other and lose the slope?
  orders:
    - Blow them, $lead. Now.
    - Wait for $other. Everyone else, get ready to fight in the holes.
    - Over the top, and meet them before they catch him.
  worse:
    - what: $other trips, and the enemy runs right over him.
      order: Fire the mines while he is flat.
    - what: Two of them are through, and making for the radio.
      order: Turn around and shoot inside the line.

- id: the-end-bunker
  title: The end bunker
  favor: 8
  tags: [fragging, captivity, torture]
  kind: action
  settings: on a hill, cut off
  never: in town, in the rear, on the road, in a village, in the field
  cues: hold the, hold hill, to hold, relay, firebase, outpost, defend*, dig in, dug in, surrounded, relieved, siege,
    besieged
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Sappers break onto the hill and take the end bunker, and its machine gun swings around to fire along the squad’s own
    trench. $lead has crawled onto the roof with a grenade when he hears $other, alive inside, pleading with them.
  ask: Does $lead drop the grenade in on $other too, or go through the door while that gun keeps firing?
  profiles:
    invincible: Does $lead go through that door alone against three men, or drop the grenade in on $other too?
    companion: >-
      $other has started calling for him by name: does $lead drop the grenade, or try the door?
    brawler: Does $lead go in with his hands and likely die there, or drop the grenade in on $other too?
  orders:
    - Drop it in, $lead. He is dead either way.
    - No grenades. $lead takes the door, and we follow.
    - Give them that end of the hill, and $other with it.
  worse:
    - what: They push $other up into the firing slit as a shield.
      order: Shoot at the slit.
    - what: They are dragging $other out the back and down the slope.
      order: After them, and never mind the line.

- id: holding-up-the-antenna
  title: Holding up the antenna
  favor: 7
  kind: action
  settings: on a hill, cut off
  never: in town, in the rear, on the road, in a village, in the field
  cues: relay, radio*, antenna*
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
  text: >-
    Fire rakes the hilltop and cuts down the antenna, just as a trapped patrol somewhere below is passing its position
    through the squad’s radio. The set will work only while a man stands on the skyline holding the mast upright, and
    $other is nearest.
  ask: Does $lead order $other up into that fire, or let six strangers go off the air for good?
  profiles:
    invincible: Does $lead leave his command and hold the mast himself, send $other, or let the patrol die?
    companion: >-
      $other shakes his head at him: does $lead order him up, or let the patrol die unheard?
    soldier: >-
      The message has to go through: does $lead spend $other on it, or let the patrol die?
  orders:
    - $other, get that mast up and hold it.
    - Ten seconds each on the mast, every man in turn.
    - Stay down, and switch off the set.
  worse:
    - what: The patrol’s last numbers were garbled, and it asks for one more minute.
      order: Keep it up there.
    - what: The enemy has the range of the mast, and is rushing the other side.
      order: Half of you go. The mast stays up.

- id: the-same-black-shirts
  title: The same black shirts
  favor: 9
  tags: [harm-to-civilians, fragging]
  kind: action
  cues: militia*, popular force*, pf, pfs, combined action, ruff puff*
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    The VC hit the militia’s side of the village at night, and five armed men come running from there toward $lead,
    shouting in Vietnamese. Militia and guerrillas wear the same black shirts, and in three seconds they will be on top
    of $other.
  ask: Does $lead cut down what may be his own allies, or let them in among the squad?
  profiles:
    soldier: >-
      They have not given the password: does $lead fire on what may be the militia, or let them in?
    warrior: >-
      One voice sounds familiar: does $lead fire anyway, or let all five reach $other?
    companion: >-
      $other is screaming at him to shoot: does $lead fire on what may be the militia, or let them in?
  orders:
    - Fire. Nobody comes in without the password.
    - Hold fire, and tackle them as they come through.
    - $lead, stand up and put a light on their faces.
  worse:
    - what: The first two are militiamen, and the three behind them are not.
      order: Shoot now, all five if you must.
    - what: The rest of the militia has seen the muzzle flashes, and is firing on the Marines.
      order: Return it.

- id: he-does-not-know-whom-he-is-holding
  title: He does not know whom he is holding
  favor: 9
  tags: [fragging, captivity, confinement]
  kind: action
  never: in the rear
  place: $here
  roles:
    lead: not injured
    third: shaken
    other: fodder, rifleman, not shaken
  text: >-
    The enemy opens fire $near, and $third, blind with shell shock, locks an arm around $other’s throat and holds him up
    as a shield. They are in the open, the gunner is finding the range, and from where $lead lies he could put a round
    through $third’s shoulder.
  ask: Does $lead shoot a sick Marine to free $other, or run out into the fire and pry him loose?
  profiles:
    companion: Does $lead go out under that gun to talk $third loose, or shoot one friend to save another?
    warrior: Does $lead take the shot, with inches to spare, or cross that ground and free $other by hand?
    brawler: Does $lead charge out into the fire and tear them apart, or shoot a man who cannot help himself?
  orders:
    - Whoever has the shot, wing $third.
    - Two of you get out there and break his grip.
    - Leave them, and put everything on that gunner.
  worse:
    - what: $other has gone limp, and $third is still squeezing.
      order: Drop $third now, any way that you can.
    - what: $third starts walking toward the gun, behind his shield.
      order: After them, all of you.

- id: now-he-is-calling-another-name
  title: Now he is calling another name
  favor: 8
  tags: [torture, captivity, fragging, bereavement]
  kind: action
  never: in the rear, on the road
  place: $here
  roles:
    lead: officer, not injured
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
    third: fodder, rifleman, not shaken
  text: >-
    Shots come out of the dark, and $other, who cannot believe that $dead is dead, runs toward them calling his name.
    Soon he is out there screaming for $lead instead, and $third says that the enemy has him, and is hurting him to
    bring somebody out.
  ask: Does $lead take men into a likely ambush for him, or make the squad lie still and listen?
  profiles:
    companion: Does $lead answer to his name and lead men into the trap, or leave $other to scream until he stops?
    warrior: Does $lead go in after $other, ambush or no, or have the men fire at the voice and end it?
    soldier: Does $lead risk sound men for a broken one, or hold them where they are and let them hear it?
  orders:
    - Half of you with me. We are going to get him.
    - No man moves, no matter what he hears.
    - Everybody fire at the voice.
  worse:
    - what: The screams are moving farther off.
      order: Follow them, as fast as you can run.
    - what: $third has crawled out alone, with a knife.
      order: Go after him. They do not get two.

- id: orders-for-absent-men
  title: Orders for absent men
  favor: 8
  tags: [bereavement]
  kind: action
  never: in the rear
  unless: firebase, combat base
  place: $here
  roles:
    lead: officer
    first: dead
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    The enemy creeps up $near to count the squad’s rifles, so $other runs from place to place, firing and calling to
    $first and $dead as if they were still alive. The bluff is holding off an assault, but a gunner has learned where he
    will run next.
  ask: Does $lead stop him, and show how few are left, or let him keep it up until he is hit?
  profiles:
    companion: >-
      Does $lead save $other and bring on the assault, or let him go on calling to the dead until he joins them?
    soldier: Does $lead spend one man on the bluff, or order him down and meet the assault shorthanded?
    warrior: Does $lead call him in and let them all come, or leave him running in front of that gun?
  orders:
    - Do not stop, $other. Somebody get that gunner.
    - That is enough, $other. Down, and get ready for them.
    - Everybody run and shout. Make us sound like a platoon.
  worse:
    - what: $other has stopped in the open, waiting for $dead to answer.
      order: Somebody answer him, and keep him moving.
    - what: A whistle blows, and they come at the side where nobody is.
      order: Pull in tight, and face both ways.

- id: an-arm-raised-after-every-burst
  title: An arm raised after every burst
  favor: 7
  tags: [harm-to-civilians, harm-to-children, bereavement]
  kind: action
  settings: in a village, at a bridge, in town
  never: in the rear, on a hill, cut off, on the road
  place: $here
  roles:
    lead: not officer or injured
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    Mortar rounds creep toward the squad, and an unarmed Vietnamese raises one arm after every burst, either guiding the
    fire or waving his children to shelter. Only $lead has a shot, and $other, caught in the open, screams at him to
    take it, or have another one to bury beside $dead.
  ask: Does $lead kill a man who may be only a father, or bet $other’s life on it?
  profiles:
    warrior: Does $lead drop him in front of the children, or wait and see where the next round lands?
    soldier: Does $lead fire on an unarmed man, or hold to the rules with $other lying out there?
    companion: Does $lead shoot a stranger on a guess for $other’s sake, or hold his fire while $other begs?
  orders:
    - Shoot him, $lead, and put it on me.
    - Hold your fire. Somebody go and bring $other in.
    - Everybody up, and run for that mortar.
  worse:
    - what: A small girl has reached the man, and he lifts her with his other arm.
      order: If you still have a shot, take it.
    - what: A round lands close enough to roll $other over.
      order: Get to him now, between bursts.
