# Scenes for one shape of Burden entry, which `cues` finds.
# The format is in docs/card-files.md.

- id: the-word-on-the-card
  title: The word on the card
  favor: 7
  tags: [fragging]
  kind: action
  moment: burden
  burden: any
  cues: can't read, cannot read, can not read, couldn't read, illiterate, barely read, hardly read, learned to read
  never: in town, in the rear, on the road
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Mortars hit the squad, and they are friendly ones. $other has the handset and two eyes full of grit, and he shoves
    the code card at $lead, who cannot read, yelling for the word that will stop the guns.
  ask: >-
    Does $lead shout that he is no use, and bring another man across the open, or run the card through the shellfire
    himself?
  profiles:
    companion: >-
      The nearest man who can read is thirty yards off: does $lead call him into the shellfire, and say why, or go to
      him?
    invincible: >-
      Does $lead carry the card through the bursts to a man who can read, or shout the truth and make that man come to
      him?
    soldier: >-
      Does $lead report, at the top of his voice, that he cannot read it, or leave his cover and take it to somebody who
      can?
  orders:
    - $lead, read him the word, now.
    - Bring that card over here, and run.
    - Forget the radio. Everybody up and out from under it.
  worse:
    - what: The gunners take the silence for a hit, and double the rate.
      order: Stand up and fire a flare, $lead.
    - what: Enemy riflemen start shooting at every man who moves.
      order: Face out and return fire, shells or no shells.

- id: the-only-one-with-the-angle
  title: The only one with the angle
  favor: 9
  tags: [harm-to-children, fragging]
  kind: action
  moment: burden
  burden: any
  cues: >-
    never fired, not fired, hasn't fired, haven't fired, never aimed, hit anybody yet, never shot, never killed,
    hasn't killed, haven't killed, fires high, shoots high, aim* high, won't kill, can't kill, won't shoot, pacifist,
    never taken a life, afraid to kill, doesn't want to kill, don't want to kill, refuse* to kill, swore * never *
    kill, miss* on purpose, aim* to miss, fire* over their heads, shoot* over their heads, conscientious objector,
    shalt not kill, can't pull the trigger
  never: in the rear
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    In a sudden burst of firing, an enemy soldier slips in behind $other and stops to clear his rifle, ten yards from
    $lead. He is about seventeen, nobody else can see him, and a shot over his head will only make him hurry.
  ask: Does $lead shoot to kill, or go at him bare-handed and stake $other’s life on getting there?
  profiles:
    companion: >-
      $other is counting on $lead to watch his back: does $lead kill the boy, or gamble $other on a warning?
    invincible: Does $lead put a round into a human being, or stand up and draw the boy’s fire onto himself?
    warrior: >-
      There will never be a plainer case: does $lead kill him, or shout and leave it to $other to turn in time?
  orders:
    - $lead, you have the shot. Take it.
    - $other, behind you. Everybody else hold your fire.
    - Rush him, and take him alive.
  worse:
    - what: The boy sees $lead, and looks straight at him while he works the bolt.
      order: Shoot, $lead, or get out of the way.
    - what: Two more come up behind the first.
      order: Everybody turn around and fire, and never mind who is between.

- id: not-with-so-few-to-go
  title: Not with so few to go
  favor: 9
  kind: action
  moment: burden
  burden: any
  cues: >-
    days left, days to go, a wake-up, a wakeup, short-timer, short timer, shorttimer, short time, count* the days,
    count* his days, count* my days, weeks left, days and a, i'm short, he's short, getting short, days till i go
    home, days until i go home, days till he goes home, days until he goes home, days to deros, days from home, weeks
    from home, one week left, one month left, a month to go, tour is almost over, tour is nearly over, tour's almost
    up, cross* off the days, mark* off the days, freedom bird, weeks to go
  never: in the rear
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    A machine gun catches $other in the open, flat behind a hump of dirt that it is steadily chewing away. $lead is
    closest, behind the only solid cover in sight, and $other is shouting, “Stay there, you’ve got a plane to catch.”
  ask: Does $lead take him at his word, or bet all his counted days on twenty yards?
  profiles:
    companion: Does $lead accept the gift and listen to the dirt go, or throw away his count and run to him?
    invincible: Does $lead find out whether his luck has twenty yards left in it, or save it for the trip home?
    soldier: >-
      Nobody has ordered him out yet: does $lead go before they can, or keep still and hope that they pick another man?
  orders:
    - $lead, you are closest. Go and get him.
    - $lead stays put. I want two others, from farther back.
    - Nobody goes. Pour it on that gun, and $other can run for it.
  worse:
    - what: Another man starts out in $lead’s place, from twice as far.
      order: Cover him, $lead, standing up.
    - what: $other stops telling $lead to stay, and starts begging him to come.
      order: Throw smoke and go, all of you.

- id: over-his-head
  title: Over his head
  favor: 8
  tags: [confinement]
  kind: action
  moment: burden
  burden: any
  cues: >-
    can't swim, cannot swim, can not swim, couldn't swim, never learned to swim, of water, of the water, deep water,
    drown*, river that took, never learned how to swim, don't know how to swim, doesn't know how to swim, doesn't
    swim, don't swim, non-swimmer, afraid of rivers, scared of rivers, terrified of rivers, hate* the water
  never: in the rear, on a hill, cut off
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    Gunfire drives the squad along the edge of deep water, and $other goes in with all his gear on. He surfaces once,
    just out of reach, and the only man near him is $lead, who has his own reasons to dread that water.
  ask: Does $lead go in after him, or call another man across the line of fire and watch the bubbles until he comes?
  profiles:
    companion: >-
      $other’s hand comes up once more: does $lead go in and perhaps drown with him, or stay on the bank and yell?
    invincible: Does $lead jump in as if it were nothing, or shout for all to hear that somebody else must?
    soldier: Does $lead keep firing and let $other sink, or drop his rifle and risk drowning beside him?
  orders:
    - $lead, drop your gear and get him out.
    - Buckle your slings together and throw him the end. The rest, keep firing.
    - Leave him until we have dealt with those rifles.
  worse:
    - what: The enemy shifts his fire onto the water.
      order: Stand up and give them something else to shoot at.
    - what: $other gets hold of the man who reaches for him, and starts pulling him under.
      order: Hit him until he lets go.

- id: was-the-old-man-right
  title: Was the old man right
  favor: 9
  kind: action
  moment: burden
  burden: any
  cues: >-
    dad says, dad thinks, dad calls me, dad calls him, dad disowned, dad is ashamed, dad won't speak, dad never once,
    daddy says, daddy thinks, daddy calls me, daddy calls him, daddy disowned, daddy is ashamed, daddy won't speak,
    daddy never once, father says, father thinks, father calls me, father calls him, father disowned, father is
    ashamed, father won't speak, father never once, old man says, old man thinks, old man calls me, old man calls him,
    old man disowned, old man is ashamed, old man won't speak, old man never once, calls him useless, calls me
    useless, spite my father, spite his father, father proud, dad proud, daddy proud, good enough for * father, good
    enough for * dad, disappoint* * father, disappoint* * dad, disappointment to * father, father said i'd never, dad
    said i'd never, father said he'd never, dad said he'd never, father called me a coward, dad called me a coward,
    father called him a coward, dad called him a coward, pa says i'm, pa thinks i'm, pop says i'm, pop thinks i'm,
    prove * father wrong, prove * dad wrong, prove * old man wrong, father despises, father never respected, dad never
    respected
  unless: >-
    hero, brave, volunteered, officer, medal, star, clerk, safe, died, proud of, pray*, spite
  never: in the rear
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like skid or professor or saint or coyote
    third: fodder, rifleman, like jewel or temple
  text: >-
    An automatic rifle opens up on the squad, and whoever crawls out to grenade it will probably not crawl back. $third
    is getting ready to try, shaking badly, when $other says to $lead, “I guess your old man was right about you.”
  ask: Does $lead risk dying to answer a father who will never see it, or let the words stand and let $third go?
  profiles:
    brawler: Does $lead snatch the grenade and let his father’s opinion get him shot, or swallow it and watch $third go?
    invincible: >-
      Does $lead take the bait and the grenade, or lie there being what his father thinks he is while $third goes?
    soldier: >-
      $third is the better placed: does $lead hold his position under that taunt, or go out to prove his father wrong?
  orders:
    - $lead, take that grenade from $third and go.
    - $third goes. Everybody else, fire when he moves.
    - Nobody goes. Stay flat until he has to reload.
  worse:
    - what: $third starts out by himself, and stops halfway.
      order: Put everything on that rifle until he moves.
    - what: A second rifle joins in from the side.
      order: $other, you have so much to say, you take that one.

- id: the-nearest-thing-they-have
  title: The nearest thing they have
  favor: 7
  implies: religion
  kind: action
  moment: burden
  burden: any
  cues: >-
    left seminary, quit seminary, from seminary, of seminary, left the seminary, quit the seminary, from the seminary,
    of the seminary, fled the seminary, ex-seminarian, former seminarian, was a seminarian, failed priest, almost a
    priest, nearly a priest, was going to be a priest, studied for the priesthood, out of seminary, dropped out of *
    seminary, ex-priest, spoiled priest, meant to be a priest, supposed to be a priest, studying to be a priest,
    studied to be a priest, before my vows, before his vows
  never: in the rear
  place: $here
  roles:
    other: fodder, rifleman, not jewel, like coyote or skid or cowboy or bull
  text: >-
    A mortar round catches $other in the open, and more are falling. Sure that he is dying, he waves off help and
    screams for the last rites from $lead, who left the seminary with no power to give them.
  ask: >-
    Does $lead crawl into the shellfire to play the priest, or shout back that he is not one, and leave $other to face
    it unforgiven?
  profiles:
    companion: >-
      Does $lead go out and say the words that he gave up, or fight to drag in a man who is begging only for those?
    invincible: >-
      Does $lead kneel in the shellfire and be what he quit being, or stay down and let $other call for a priest?
    soldier: >-
      One more man out there is one more casualty: does $lead keep his cover, or go and give a blessing that he has no
      right to?
  orders:
    - $lead, get out there and tell him whatever he needs to hear.
    - Two men drag him in, whether he likes it or not.
    - Everybody stays down until the barrage lifts.
  worse:
    - what: $other gets up on his knees to pray.
      order: Get him on the ground, one of you.
    - what: The rounds start walking toward the squad’s cover.
      order: Move now, and pick him up on the way.

- id: what-he-was-raised-on
  title: What he was raised on
  favor: 9
  tags: [racism, gore]
  kind: action
  moment: burden
  burden: any
  cues: >-
    white man, white men, white folks, white people, white boys, selma, birmingham, voter test, to vote, and vote, to
    register, the sheriff, burn* our church, klan, jim crow, segregat*, lynch*, negro, black man, colored, racis*,
    dogs set on, back of the bus, sit-in*, his color, my color, what a curfew is for, i'm black, he's black, being
    black, black marine, whites only, sundown town, night riders, cross burn*, burned a cross, freedom ride*, called
    boy, emmett till
  never: in the rear
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not jewel, like cowboy or skid or professor or coyote
    lead: big white
  text: >-
    A sniper drops $other in the open, and in his terror everything that he was raised on comes out. He screams at
    $lead, who is nearest, to get out here, boy, and then calls him the word that $lead knows from home.
  ask: Does $lead risk his life answering to that, or wait to be called by his name while $other bleeds?
  profiles:
    accuser: Does $lead make him take it back first, with the blood running out of him, or go out there anyway?
    companion: >-
      Does $lead run through the fire for a man who thinks that of him, or lie still and let somebody else be shot
      trying?
    soldier: >-
      A Marine goes for a Marine: does $lead come when he is called that, or stay where he is, with everyone watching?
  orders:
    - $lead, you’re closest. Get him.
    - Somebody else go. He doesn’t have to take that.
    - Nobody goes until that sniper is dead.
  worse:
    - what: The sniper puts a second round into $other, to hurry things.
      order: Smoke, and two men out there now.
    - what: The men start shouting at one another over what was said.
      order: Shut up and shoot. We settle it afterward.

- id: negative-hold-your-position
  title: Negative, hold your position
  favor: 9
  tags: [fragging, gore]
  kind: action
  moment: burden
  burden: any
  cues: >-
    questioned an order, question* orders, never question*, never disobey*, never once disobey*, order is an order,
    orders are orders, order to be changed, follow* orders, follow* every order, obeys, always obey*, obey every,
    obedient, by the book, does what he's told, do what i'm told, does as he's told, never refused an order, refuse an
    order, say no to an officer, say no to a superior, never defied an order, never broke* an order, an order is the
    only thing, does whatever he's told, do whatever i'm told, do as i'm told, follow* any order, orders come first,
    blind obedience, can't disobey, cannot disobey
  never: in the rear
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not officer
  text: >-
    Firing breaks out, and the order over the radio is that nobody is to move a yard, for any reason. $other is lying
    hit ten yards out, with perhaps five minutes of blood in him, and the voice, told so, repeats the order.
  ask: Does $lead disobey and go to him, or hold his place as he was told and watch him die?
  profiles:
    soldier: >-
      The voice may know something that he does not: does $lead obey it, or break a direct order for $other?
    companion: >-
      $other is calling his name: does $lead go against orders, or shout back that he is not allowed?
    accuser: Does $lead tell the voice to go to hell and run out there, or let it take the blame for $other?
  orders:
    - Nobody moves. You all heard it.
    - Turn that radio off. Two men, go and get him.
    - Throw him a belt, and tell him how to tie it.
  worse:
    - what: Friendly shells begin to land just beyond $other, which is what the order was about.
      order: Drag him in between salvos.
    - what: One of the men stands up to go without leave.
      order: Pull that man down, and sit on him.

- id: a-head-and-one-shoulder
  title: A head and one shoulder
  favor: 9
  tags: [captivity, fragging, torture]
  kind: action
  moment: burden
  burden: any
  cues: >-
    started to shake, hands shake, hands are shaking, shaky hands, the shakes, tremor*, going blind, one eye, bad
    eyes, losing his sight, losing my sight, he's a sniper, i'm a sniper, bad shot, lousy shot, can't shoot straight,
    can't hit, hit anybody yet, hands tremble, hands won't stop shaking, shaking hands, trembling hands, hands have
    begun to shake, eyes are going, eyesight is going, failing eyesight, nearsighted, terrible shot, poor shot, rotten
    shot, can't aim, faked * rifle score*
  never: in the rear
  unless: sleep*
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not officer
  text: >-
    In a sudden attack an enemy soldier gets an arm around $other’s neck and starts dragging him away, showing only a
    head and one shoulder. The one clear line belongs to $lead, who has good reason to doubt that he can put a bullet
    within a foot of it.
  ask: Does $lead fire and risk killing $other, or shout that he cannot and let him be taken?
  profiles:
    invincible: Does $lead trust his aim with $other’s face in the sights, or own up and lose him?
    companion: >-
      “Shoot, I trust you,” $other yells: does $lead try it, or let him be dragged off alive?
    soldier: Does $lead take the shot as if nothing were wrong, or pass it up and have to explain why?
  orders:
    - Whoever has the shot, take it now.
    - Hold your fire, and get around behind them.
    - Everybody up, and run them down.
  worse:
    - what: The two of them are three steps from cover.
      order: Shoot low, through the legs of both.
    - what: More of the enemy come out to help with the prisoner.
      order: Fire on the whole bunch before they have him.

- id: three-for-certain
  title: Three for certain
  favor: 7
  kind: action
  moment: burden
  burden: any
  cues: >-
    like it too much, likes it too much, good at this and, like* killing, love* killing, enjoy* killing, killing is,
    good at killing, ones i've killed, ones he's killed, first blood, count* his kills, count* my kills, body count,
    notch*, tally, like* to kill, love* a firefight, love* combat
  never: in the rear
  tags: [gore]
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not officer
  text: >-
    In the middle of a firefight three enemy gunners break cover to shift their machine gun, side-on to $lead, the
    surest kills that he will ever be offered. At his feet $other is hit in the thigh, and will bleed out unless
    somebody uses both hands now.
  ask: Does $lead take the three, or put down his rifle and let that gun set up again?
  profiles:
    warrior: >-
      It would take only ten seconds: does $lead spend them killing, or save $other and leave the gun to the squad?
    companion: >-
      $other has hold of his trouser leg: does $lead kneel and let the gun go, or finish his shooting first?
    brawler: Does $lead step over $other and cut them down, or plug the wound and let that gun get away?
  orders:
    - Kill that gun crew. The wounded can wait.
    - Nearest man, get your hands on $other. The rest, get ready for that gun.
    - Drag $other back, and give them the ground.
  worse:
    - what: The gun opens up from its new place, along the length of the squad.
      order: Go in on it with grenades.
    - what: One of the gunners is down and crawling, with his hands empty.
      order: Leave him, and watch your front.

- id: there-goes-his-medal
  title: There goes his medal
  favor: 9
  tags: [torture, captivity]
  kind: action
  moment: burden
  burden: any
  cues: >-
    want* a medal, want* medals, get a silver star, get a medal, win a medal, earn a medal, need* a medal, be famous,
    be on tv, his picture in, my picture in, name in the paper*, be a hero, glory, want* a silver star, want* a bronze
    star, navy cross, medal of honor, make a name, want* to be a war hero, come home a hero, go home a hero, want* to
    be decorated, want* a decoration, want* fame, chasing a medal, medal hungry, medal-hungry, home with a medal, home
    without a medal, on the evening news, cover of life
  never: in the rear
  unless: already, never wanted, doesn't want, don't want, got the, won the
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer, not jesus, like skid or cowboy or coyote or professor
    third: fodder, rifleman, not officer
  text: >-
    Shooting starts, and an enemy officer falls wounded in the open, map case and all. $other yells that whoever brings
    him in will get a medal and his picture in the papers, but $lead, who is closest, is the only man covering $third’s
    crawl to safety.
  ask: Does $lead run for the chance of his life, or stay and cover $third while $other takes it?
  profiles:
    invincible: >-
      Does $lead go out there with everyone watching and leave $third uncovered, or stay where nobody will ever notice
      him?
    warrior: >-
      Such a prize will not come twice: does $lead abandon $third for it, or let $other have the glory?
    companion: >-
      “Don’t you leave me,” $third calls: does $lead stay, or go and be a hero?
  orders:
    - I want that officer alive. Nearest man, go.
    - Nobody leaves his place until $third is out of there.
    - Shoot the officer, and take away the temptation.
  worse:
    - what: The enemy sends four men to fetch their officer.
      order: Get to him first, whatever it takes.
    - what: $third’s rifle jams.
      order: Forget the prisoner, and close up on $third.

- id: all-present
  title: All present
  favor: 7
  tags: [fragging]
  kind: action
  moment: burden
  burden: any
  cues: >-
    nobody would notice, no one would notice, nobody notices, no one notices, nobody would miss, no one would miss, get
    out alone, invisible, overlooked, forget* i'm, forget* he's, nobody knows his name, nobody knows my name, nobody
    sees, outsider, not one of them
  never: in the rear
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer
  text: >-
    A burst of fire scatters the squad, and $lead, lying alone where neither side can see him, hears $other count heads
    and shout that everybody is here. He has a safe way out behind him, and in front of him five enemy soldiers creeping
    up on the others.
  ask: Does $lead draw all five onto himself for men who have not missed him, or slip away?
  profiles:
    companion: Does $lead open fire, too far off for anyone to help him, or stay forgotten and alive?
    warrior: >-
      He could kill two before the rest found him: does $lead start, or save himself?
    soldier: >-
      Nobody would ever know that he had the chance: does $lead give himself away to warn them, or lie still?
  orders:
    - Count again. Somebody is missing.
    - We are all here, so shoot anything that moves out there.
    - Shift to better cover, now, and do not look back.
  worse:
    - what: The squad’s own fire starts cutting the ground around $lead.
      order: Cease fire until we know who that is.
    - what: The five get within grenade range.
      order: Up and at them, before they throw.

- id: a-hole-for-one
  title: A hole for one
  favor: 9
  kind: action
  moment: burden
  burden: any
  cues: >-
    number one, no. 1, me first, i come first, he comes first, my neck out, his neck out, own skin, own hide, selfish,
    eats first, gave anything away, given anybody anything, out for himself, out for myself, every man for himself,
    never volunteer*, whatever it takes to survive, survive at any, for #1, for number 1, for no 1, myself first,
    himself first, only care* about myself, only care* about himself, look* after myself, looks after himself,
    self-preservation, save myself, save himself, anything to survive, anything to stay alive
  place: $here
  roles:
    lead: not officer or injured
    other: fodder, rifleman, not officer, like jewel or temple or jesus or chameleon
  text: >-
    Mortar rounds come walking toward the squad, and $lead is first into the nearest hole, which will hold one man.
    $other drags himself to the edge of it with a broken leg, sees who is inside, and does not even bother to ask.
  ask: >-
    Does $lead climb out and take the next salvo in the open, or keep what he got to first and listen to $other take it?
  profiles:
    companion: >-
      $other only says, “It’s all right, I know”: does $lead trade places with him, or stay safe and be what he expects?
    invincible: Does $lead give up the hole and lie on top of the ground, or pull his helmet down and keep it?
    warrior: >-
      A whole man is worth more to the squad than a lame one: does $lead tell himself so and stay, or give up his place?
  orders:
    - Wounded go in the holes. Everybody else, lie flat.
    - Stay where you are, all of you, until it lifts.
    - Pick up $other, and run out from under it.
  worse:
    - what: Riflemen come in close behind the last salvo.
      order: Out of the holes, and face them.
    - what: $other starts crawling away across the open to look for other cover.
      order: Somebody lie on top of him.

- id: almost-sure-he-was-dead
  title: Almost sure he was dead
  favor: 8
  tags: [gore]
  kind: action
  moment: burden
  burden: any
  cues: >-
    left a man, left him behind, left men, left my buddy, left his buddy, leave a man, leave anyone behind, leave
    anybody behind, being left behind, never lost a man, lost a man, lost men, lost my squad, lost his squad, lose
    another, only survivor, every one of them home, get them home, all get home, they'd get home, left a buddy, left a
    friend behind, left my friend behind, left his friend behind, left a wounded, left the wounded, left * for dead,
    left * * for dead, left * to die, left * * to die, abandoned a man, abandoned my men, abandoned his men, no man
    left behind, leave* nobody behind, leave* no one behind, sole survivor, bring them all home, get everyone home,
    get everybody home
  never: in the rear
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not officer
    third: fodder, rifleman, not officer
  text: >-
    A sudden attack drives the squad back fifty yards, and $other does not come with it. $third says that he saw him
    killed, he is almost sure, but $lead thinks that he has just seen a hand move out there.
  ask: >-
    Does $lead speak up and take men back into that fire for what may be a corpse, or keep quiet and leave a man behind?
  profiles:
    companion: >-
      It may have been the wind: does $lead risk the living on it, or leave $other and wonder for the rest of his life?
    soldier: Does $lead report what he saw, and have more men die going back, or let $other be counted dead?
    invincible: Does $lead go back alone on the strength of a glimpse, or accept that this one is lost?
  orders:
    - We are going back for him, all of us.
    - Two volunteers go, and the rest give cover.
    - He is dead. Put everything we have on that ground.
  worse:
    - what: The enemy stops firing, and waits by the body.
      order: Go anyway, and go fast.
    - what: A cry comes from out there, and it could be anybody’s.
      order: Call his name, and hold your fire for the answer.

- id: in-a-womans-handwriting
  title: In a woman’s handwriting
  favor: 9
  tags: [gore]
  kind: action
  moment: burden
  burden: any
  cues: >-
    stopped writing, quit writing, doesn't write, hasn't written, won't write, stopped answering, stopped signing,
    letters have stopped, letters stopped, no letter from, no letters from, no word from, heard from my wife, heard from
    his wife, heard from her
  unless: >-
    brother, father, dad, daddy, son, mother, mom, mama, sister, parents, folks, i stopped, i've stopped, i have
    stopped, he stopped, he has stopped, he's stopped, i quit, poe*, diary, writing to, writing home, written to,
    written home
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not jesus, not big white, like skid or saint or professor or jewel
  text: >-
    A machine gun drops $other in the open, where going after him is all but certain death. When nobody moves, he
    screams that he has a letter for $lead inside his shirt, in a woman’s handwriting, that came to him by mistake.
  ask: >-
    He would say anything now: does $lead go out there for the word that he has been waiting for, or call a dying man a
    liar?
  profiles:
    accuser: >-
      He has either hidden it or made it up: does $lead risk his life for such a man, or leave him and never know?
    soldier: >-
      Does $lead break cover for a letter that may not exist, or hold his place while the blood soaks through it?
    companion: >-
      Does $lead go, with everybody knowing what it took to move him, or stay and lose both the man and the letter?
  orders:
    - Nobody moves until that gun is dead.
    - Smoke out, and everybody fire while one man goes.
    - Two men work around the side of that gun.
  worse:
    - what: $other holds up something white, too far off to make out.
      order: Keep your heads down, and keep firing.
    - what: Enemy soldiers start crawling toward $other.
      order: Get to him before they do.

- id: what-did-he-say
  title: What did he say
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    deaf, his hearing, my hearing, hard of hearing, can't hear, cannot hear, bad ear, bad ears, ears ring*, ringing in
  unless: mother, father, brother, sister, son, daughter, tone
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    Shooting breaks out, and $other, lying hit out in front, calls something twice to $lead, who is nearest, and then
    faints. It was either “Come get me” or a warning not to, and $lead’s bad ears did not catch it, but $third is
    crouched to run and asking what he said.
  ask: Does $lead guess with $third’s life, or admit that he cannot hear and go find out himself?
  profiles:
    soldier: Does $lead pass on a guess as a fact, or report himself deaf while $other bleeds?
    invincible: Does $lead tell $third to stay, and walk into whatever it was, or guess and send him?
    companion: >-
      $third will trust whatever he says: does $lead guess, or tell him why he cannot know?
  orders:
    - $third, go and get him.
    - Nobody goes until we know what is out there.
    - All together, spread wide, and watch your feet.
  worse:
    - what: $other comes to and calls again, more faintly.
      order: Cease fire, and listen.
    - what: The men shout that enemy are on the flank, and $lead does not turn.
      order: Somebody pull him down.

- id: a-hundred-yards-on-those-legs
  title: A hundred yards on those legs
  favor: 7
  kind: action
  moment: burden
  burden: any
  cues: >-
    feet are rotting, rotting feet, bad feet, trench foot, immersion foot, jungle rot, bad knee, bad knees, trick knee,
    knee is, knees are, bad leg, bad ankle, bad hip, a limp, can barely walk, can hardly walk
  unless: father, dad, mother, brother
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    Under sudden fire $third heaves the wounded $other onto $lead’s back, and turns to cover them. It is a hundred yards
    to shelter, and $lead, lame as he is, may not last fifty with that weight.
  ask: >-
    Does $lead shout that he is not fit, and take the only covering rifle out of the fight, or run and risk going down
    with $other in the open?
  profiles:
    invincible: Does $lead trust pain to be only pain, with $other’s life on it, or say aloud that he cannot do it?
    soldier: Does $lead report himself unfit at the worst possible moment, or carry out the job until his leg folds?
    companion: >-
      “Don’t drop me,” $other says: does $lead promise and run, or hand him back and stay to do the covering, too slow
      to get away?
  orders:
    - Get $other to shelter, and everybody else keep firing.
    - $third, you carry him.
    - Nobody runs. We fight it out right here.
  worse:
    - what: $lead’s leg buckles, well short of cover.
      order: Two men go back for them.
    - what: $third’s rifle runs dry.
      order: Everybody fire, and let him get clear.

- id: three-words-underlined
  title: Three words underlined
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    can't read, cannot read, can not read, couldn't read, can't really read, cannot really read, can't even read, barely
    read, hardly read, learned to read, learned how to read, know how to read, unable to read, pretends to read, pretend
    to read, pretends he can read, pretend i can read, illitera*, can't write his own name, can't write my own name
  unless: map, maps, people, a room, faces, minds, vietnamese, french, music, glasses
  tags: [gore]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
  text: >-
    In a sudden roar of firing $other is shot through the neck, and $lead, alone with him, gets a thumb on the artery.
    $other points in horror toward the rest of the squad, scrawls three words, and holds them up to a man who cannot
    read.
  ask: Does $lead let go of the artery and run the warning to somebody who can, or hold on and let the squad find out?
  profiles:
    companion: >-
      $other underlines them: does $lead leave him bleeding to get them read, or stay and let the others go unwarned?
    soldier: >-
      It could be every man’s life: does $lead carry the note to a reader and let $other bleed, or hold on?
    warrior: Does $lead give up $other for three words that may save the squad, or keep his thumb where it is?
  orders:
    - Find out what $other saw, whatever it takes.
    - Keep the pressure on that neck. Everybody else, face outward.
    - Everybody up, and away from where he is pointing.
  worse:
    - what: $other starts prying at $lead’s thumb, to make him go.
      order: Hold him still, and somebody crawl to that note.
    - what: Blood runs over the paper, and one word is gone.
      order: Get it read now.

- id: mine-still-wants-me-back
  title: Mine still wants me back
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    wife* stopped writing, wife* quit writing, wife* stopped answering, wife* stopped signing, wife has stopped writing,
    wife has quit writing, wife has stopped answering, wife has stopped signing, wife's stopped writing, wife's quit
    writing, wife's stopped answering, wife's stopped signing, girl* stopped writing, girl* quit writing, girl* stopped
    answering, girl* stopped signing, girl* has stopped writing, girl* has quit writing, girl* has stopped answering,
    girl* has stopped signing, fiancee stopped writing, fiancee quit writing, fiancee stopped answering, fiancee stopped
    signing, fiancee has stopped writing, fiancee has quit writing, fiancee has stopped answering, fiancee has stopped
    signing, she stopped writing, she quit writing, she stopped answering, she stopped signing, she has stopped writing,
    she has quit writing, she has stopped answering, she has stopped signing, she's stopped writing, she's quit writing,
    she's stopped answering, she's stopped signing, has stopped writing, dear john, wife doesn't write, wife never
    writes, wife hasn't written, wife won't write, girl doesn't write, girl hasn't written, wife is leaving, wife wants
    a divorce, wife is cheating, wife is seeing, wife ran off, girl ran off, heard from * wife, heard from * girl
  unless: >-
    mother, mom, mama, father, dad, brother, sister, son, daughter, he has stopped, i stopped, i have stopped, poetry,
    diary
  never: in the rear
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
  text: >-
    The enemy attacks, and somebody has to stay at an exposed corner that will probably be overrun. It falls to $other,
    who pulls a bundle of his wife’s letters out of his shirt and says to $lead, “Mine still wants me back, and I don’t
    think yours does.”
  ask: Does $lead take his place, and admit that nobody is waiting, or insist that she is and leave him there?
  profiles:
    companion: Does $lead give up on her and take the corner, or keep hoping and make a widow of $other’s wife?
    brawler: Does $lead make him eat those words and stay there, or own that they are true and take the corner himself?
    invincible: >-
      Does $lead take the corner as if she were nothing to him, or show that he still hopes, and leave $other to it?
  orders:
    - $other holds that corner. Nobody trades.
    - One man on the corner, and I don’t care which.
    - Give up the corner, and everybody close in.
  worse:
    - what: $other leaves the corner before anybody has taken it.
      order: Somebody plug that gap.
    - what: The corner is cut off from the rest of the squad.
      order: Fight through to it.

- id: fetch-me-first-and-we-are-square
  title: Fetch me first and we are square
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    owe* everybody, owe* everyone, owe* half the, owe* the whole, owe* every man, owe* all over, owe* money to every*,
    in debt to every*, borrow* from every*, owe* the squad, in debt to half, in debt to the whole, in hock to every*,
    owe* money all over, owe* money to half, owe* money to the whole, owe* the platoon, owe* the guys, owe* most of the,
    borrowed from half
  never: in the rear
  place: $here
  roles:
    lead: not injured
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    One burst of fire drops two men within $lead’s reach, and he can drag only one at a time. $third is the worse hit
    and says nothing, but $other screams that he will pay off every cent that $lead owes, to everybody, if he is fetched
    first.
  ask: Does $lead get clear of his debts on $third’s blood, or take $third and leave $other under the gun?
  profiles:
    companion: >-
      $third has shut his eyes: does $lead save the man who offers nothing, or the one who can set him free?
    soldier: >-
      The worst hit goes first: does $lead keep that rule and his debts, or sell $third’s turn?
    invincible: Does $lead take the money and gamble on getting back for $third, or leave $other and stay in debt?
  orders:
    - Get $third first. $other can wait.
    - Take whichever is nearer, and go back for the other.
    - Kill that gun before anybody moves.
  worse:
    - what: $other gets hold of $lead’s ankle and will not let go.
      order: Break his grip, and get $third in.
    - what: The gun comes back to the wounded, and starts feeling for them.
      order: Everybody up and firing. Draw it off.

- id: you-wont-use-it
  title: You won’t use it
  favor: 8
  tags: [torture, captivity]
  kind: action
  moment: burden
  burden: any
  cues: >-
    never fired, not fired, hasn't fired, haven't fired, never aimed, never shot, never killed, hasn't killed, haven't
    killed, fires high, shoots high, aim* high, won't kill, can't kill, won't shoot, pacifist, never taken a life,
    afraid to kill, doesn't want to kill, don't want to kill, refuse* to kill, swore * never * kill, miss* on purpose,
    aim* to miss, fire* over their heads, shoot* over their heads, conscientious objector, shalt not kill, can't pull
    the trigger, yet to fire, yet to kill, never pulled the trigger, never once fired, can't shoot at, can't bring * to
    shoot, can't bring * to fire, only pretend* to fire
  unless: animal, deer, camera
  never: in the rear
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    In a sudden attack $other empties his last magazine into an enemy soldier who had his hands up. More are coming,
    some to fight and some only to drag off their wounded, and he crawls to $lead for ammunition: “You won’t use it, and
    I will.”
  ask: Does $lead hand it over and let him kill them all, or keep it and have to do the killing himself?
  profiles:
    companion: >-
      Both their lives hang on those rounds: does $lead give them to a murderer, or aim them at men himself?
    soldier: Does $lead arm a man who shoots prisoners, or keep his rounds and shoot to kill?
    accuser: >-
      Does $lead call it murder and take over the killing himself, or pass the magazines and keep his own hands clean?
  orders:
    - Give your ammunition to a man who will fire it.
    - Every man fires his own rifle, and only at the armed ones.
    - Hold your fire, and let them take their wounded.
  worse:
    - what: $other grabs $lead’s rifle by the barrel, and pulls.
      order: Break that up, and face front.
    - what: One of the men dragging the wounded lets go, and pulls out a grenade.
      order: Shoot him now.

- id: ten-yards-from-his-face
  title: Ten yards from his face
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: glasses, spectacles, eyeglasses, nearsighted, near-sighted, short-sighted
  unless: sunglasses, dark glasses, of beer, of whiskey, rose
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    A blast knocks $lead’s glasses off, and the shooting starts before he can find them. $other can see them lying
    unbroken ten yards out, where the rounds are striking, and is gathering himself to go.
  ask: >-
    Does $lead let a man risk his life for a pair of glasses, or hold him down and be blind from now on, with somebody
    always having to lead him?
  profiles:
    companion: >-
      “You’re no good without them,” $other says: does $lead let him go out there, or hold on to him and stay blind?
    invincible: >-
      Does $lead crawl out blind and grope for them under fire, or admit that he is helpless and let $other go?
    warrior: Does $lead spend $other to get his eyes back, or sit out this fight and the next as a blind man?
  orders:
    - Leave the glasses. $other, stay with $lead and be his eyes.
    - Covering fire, and $other goes for them.
    - Everybody shift to better cover, and bring $lead by the belt.
  worse:
    - what: $other reaches the glasses, and is pinned there with them in his fist.
      order: Throw them in, and lie flat.
    - what: A blur comes running straight at $lead.
      order: Call out your names, all of you.

- id: tell-me-its-funny
  title: Tell me it’s funny
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    laugh* at the wrong, laugh* when, can't stop laughing, nervous laugh*, make* a joke, make* jokes, jokes so, joke so,
    jokes about everything, joke about everything, everything is a joke, everything's a joke, leave a joke alone, always
    joking, can't stop joking, class clown, the clown, joker, wisecrack*, can't be serious, take* nothing seriously,
    hides behind jokes, gallows humor
  unless: laugh* at me, laugh* at him
  never: in the rear
  tags: [gore]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
  text: >-
    Shooting breaks out, and $lead, first to reach $other, can see that his wound is very likely mortal. $other has not
    looked, and says that it can’t be bad so long as $lead can still laugh, but that if it is, there is something that
    his wife must be told.
  ask: Does $lead laugh, and let the message die with him, or go serious and let him know?
  profiles:
    companion: Does $lead give him a laugh and an easy few minutes, or a straight face and the chance to say it?
    invincible: Does $lead laugh this off too, and lose the message, or for once let the horror show?
    soldier: Does $lead keep him calm with a laugh, or tell him, and hold down a terrified man to get the words?
  orders:
    - Keep $other quiet, any way you can.
    - Get what he has to say, and get back on your rifle.
    - Pick him up, and run him to cover.
  worse:
    - what: $other starts feeling for the wound with his hand.
      order: Hold his arms.
    - what: The enemy’s fire shifts toward the sound of the two voices.
      order: Get them out of there.

- id: a-body-to-get-behind
  title: A body to get behind
  favor: 8
  tags: [fragging]
  kind: action
  moment: burden
  burden: any
  cues: >-
    number one, no. 1, me first, come first, comes first, my neck out, his neck out, own skin, selfish, out for himself,
    out for myself, out for #1, my own skin, save myself, saves himself, every man for himself
  unless: strangers
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not officer
  text: >-
    An attack begins with a grenade, which drops a yard from $lead and $other while $other is looking the other way.
    $lead, who makes a rule of looking after himself, has just time to roll behind him, where that body will stop every
    fragment and nobody will know.
  ask: Does $lead use him for a shield, or reach for a grenade that may go off in his hand?
  profiles:
    invincible: Does $lead come through untouched at $other’s expense, or bet his own arm on the length of the fuze?
    companion: Does $lead let $other die in his place, or shove him clear and be the one left beside it?
    warrior: Does $lead take the only cover that there is, though it is a Marine, or try to throw the thing back?
  orders:
    - Everybody flat, and stay flat until it blows.
    - Find the thrower and rush him.
    - Spread out, even if it means leaving cover.
  worse:
    - what: A second grenade comes in from another side.
      order: Nearest man, throw it back.
    - what: Rifles open up on anybody who moves.
      order: Leave the wounded where they are and return fire.

- id: ten-thousand-to-be-first
  title: Ten thousand to be first
  favor: 9
  kind: action
  moment: burden
  burden: any
  cues: >-
    home poor, home rich, be rich, get rich, be poor, grew up poor, dirt poor, on relief, on welfare, money on a table,
    pricing it, has a price, love* money, greedy, takes his cut, take my cut, go* home rich
  place: $here
  roles:
    lead: not injured
    other: >-
      fodder, rifleman, not jesus, not big white, not bull, not cowboy, not chameleon, not saint, like skid or deadwood
      or temple
    third: fodder, rifleman
  text: >-
    A sudden burst drops $other and $third in the open, and $lead can drag in only one at a time. $third is bleeding
    faster and has nothing to offer, but $other, whose father is rich, screams that it is worth ten thousand dollars to
    be first.
  ask: Does $lead take the money and let $third wait, or pass up a fortune for a man who may die anyway?
  profiles:
    companion: >-
      $third only looks at him: does $lead sell that man’s turn, or crawl past ten thousand dollars to reach him?
    soldier: Does $lead take the worse wound first and get nothing, or take the bid and call it a judgment?
    accuser: Does $lead curse him for bidding and lose a fortune, or prove that he has his price, in $third’s blood?
  orders:
    - Bring in the worst hit first, and the rest of you cover.
    - Nobody goes out until that gun is dead.
    - Throw smoke, and go for both at once.
  worse:
    - what: The gunner starts walking his fire toward the two men.
      order: Somebody stand up and draw it off.
    - what: $other doubles his offer, loudly enough for everybody to hear.
      order: Stay in your places, whatever he bids.

- id: hated-by-three-live-men
  title: Hated by three live men
  favor: 9
  kind: action
  moment: burden
  burden: any
  cues: >-
    to like me, to like him, to love me, to love him, be liked, being liked, be loved, be popular, doesn't like me,
    doesn't like him, don't like me, be hated, being hated, be disliked, being disliked, mad at me, mad at him, people
    pleaser, people-pleaser, need* approval, everybody's friend, everyone's friend, want* to be friends with every*
  unless: father, dad, daddy, mother, wife, girl, her, she, god, rather be, village*, villagers, these people, sell
  never: in the rear
  place: $here
  roles:
    other: fodder, rifleman
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
  text: >-
    A shot drops $other in the open, and $lead alone glimpses a machine gun waiting for the rescuers. $third, who has
    two men up and ready, does not believe it, and says that if $lead holds them back, not one of them will ever speak
    to him again.
  ask: Does $lead keep them down and be hated while $other bleeds, or stay their friend and let them run?
  profiles:
    companion: Does $lead save three men who will loathe him for it, or give them their way and keep their love?
    soldier: Does $lead do the right thing and be the man who left $other lying, or be liked and lose three more?
    brawler: Does $lead knock $third flat and lose every friend that he has, or step out of their way?
  orders:
    - Nobody moves until we have found that gun.
    - Go and get him, and the rest of you pour it on.
    - Work around the flank, however long he has to wait.
  worse:
    - what: $other starts calling to the men by name.
      order: Sit on anybody who tries to get up.
    - what: A second shot hits $other, placed so as not to kill him.
      order: Throw all the smoke we have, and one man go.

- id: please-just-until-it-is-over
  title: Please, just until it is over
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    can't say no, cannot say no, never say* no, never said no, say* yes to, ask* nice*, people pleaser, pushover,
    doormat, soft touch, give* away what, can't refuse, cannot refuse, turn anybody down, turn anyone down, eager to
    please
  unless: officer*, order*, priest, drink, women, girl*
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    Raiders hit the squad at close range, and $other’s rifle jams for good. Two men have told him to go to hell, so he
    crawls to $lead, who finds it so hard to refuse anybody, and asks very nicely whether he could please have $lead’s.
  ask: Does $lead hand it over and meet the rush empty-handed, or say no to that face and leave him defenseless?
  profiles:
    companion: >-
      $other is already thanking him: does $lead disarm himself, or turn a terrified friend away to die?
    soldier: >-
      Does $lead give his weapon to a worse shot because he was asked, or refuse and let $other face them unarmed?
    brawler: Does $lead give in as usual and fight with his fists, or shove $other away with nothing?
  orders:
    - Every man keeps his own weapon, and fires.
    - Anybody without a rifle, get forward and throw grenades.
    - Fall back by twos, unarmed men first.
  worse:
    - what: The enemy finds the spot where the fire is thinnest.
      order: Close that gap with whatever you have.
    - what: A dead enemy’s rifle is lying ten yards out.
      order: Somebody go and get it.

- id: it-looked-clear-then-too
  title: It looked clear then too
  favor: 8
  kind: action
  moment: burden
  burden: any
  cues: >-
    missed * wire, missed a tripwire, missed a trip wire, missed the tripwire, missed * booby trap, missed * mine,
    didn't see the wire, didn't see the mine, never saw the wire, stepped over * wire, walked past * wire, walked past *
    mine, should have seen the wire
  never: in the rear
  place: $here
  roles:
    other: fodder, rifleman, not officer
  text: >-
    Sudden fire pins $other where he cannot last a minute, and his only way out is a gap that is just the place for a
    tripwire. He shouts to $lead, who has the better view, to say whether it is clear, and $lead sees nothing, exactly
    as on the day when he missed one.
  ask: Does $lead call it clear and perhaps kill him, or cross the fire and try the gap himself?
  profiles:
    companion: >-
      “I’ll go on your word,” $other yells: does $lead give it, or try the gap with his own legs?
    soldier: Does $lead report it clear and risk missing a second, or keep looking while $other is shot to pieces?
    invincible: Does $lead wave him through as if he were sure, or admit that he is not, and leave him there?
  orders:
    - Through the gap, one at a time, and run.
    - Stay put until that gap has been searched by hand.
    - Blow the gap with grenades, however close he is.
  worse:
    - what: Something glints in the gap, and then does not.
      order: Go anyway, and pick up your feet.
    - what: The enemy shifts to where he can see behind $other’s cover.
      order: Everybody up and firing, to draw it off him.

- id: an-apt-pupil
  title: An apt pupil
  favor: 7
  implies: suicide
  kind: action
  moment: burden
  burden: any
  cues: >-
    nothing matters, stopped caring, mind dying, feel something, feel* nothing, death wish, want* to die, believe* in
    nothing, doesn't care anymore, don't care anymore, doesn't care & wants, care about anything, care* about nothing,
    nothing to live for, dead inside, empty inside
  unless: forgiv*, when they die, about it
  never: in the rear
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    A sniper starts on the squad, and $other, who has been studying how little $lead seems to care, decides that it is
    the way to stop being afraid. He stands up, drops his helmet, and calls out that nothing matters anyway, and that he
    has $lead to thank for seeing it.
  ask: Does $lead agree and leave him standing, or go out there with a reason to live that he lacks himself?
  profiles:
    brawler: >-
      The next round is closer: does $lead care enough to break cover and drag him down, or let him be shot?
    companion: Does $lead walk into the sniper’s sights to tell him that he matters, or let him die of the lesson?
    invincible: Does $lead keep his indifference and lose $other, or run out and show everybody that he cares after all?
  orders:
    - Somebody tackle that man.
    - Stay down, and watch for the flash when it fires at him.
    - Everybody fire at anything that could hide a rifle.
  worse:
    - what: A round cuts $other’s sleeve, and he laughs.
      order: Throw smoke, and go in after him.
    - what: Another man starts to get up beside him.
      order: Put them both down, with rifle butts if you have to.
