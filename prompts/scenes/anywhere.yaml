# Scenes that suit the squad wherever the briefing has put it, and some for the road and the trail.
# The format is in docs/card-files.md.

- id: short-rounds
  title: Short rounds
  favor: 4
  kind: action
  tags: [fragging]
  men: 3
  settings: cut off, on a hill, at a bridge
  never: in the rear, on the road, in town, in a village
  cues: nva, vc, viet cong, enemy, sapper*, ambush*, attack*, mortar*, sniper*, rocket*, raid*, shelling, artillery
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman, not officer
  text: >-
    The enemy comes at the squad’s line in strength, and the artillery that $lead calls for begins falling short, ten
    yards from $other’s hole. Those shells are all that is holding the attack back, and the battery cannot shift them,
    only stop.
  ask: Does $lead lift the fire and let the enemy come, or keep it falling around $other?
  profiles:
    warrior: With $other screaming his name, does $lead keep the shells falling, or stop them and face the attack?
    companion: >-
      The battery wants the order from $lead himself: does he stop the guns, or keep them on $other?
    soldier: >-
      Regulations say to stop at the first short round: does $lead obey and be overrun, or keep the shells on $other?
  orders:
    - Keep it coming. $other, get as flat as you can.
    - Check fire. Fix bayonets, all of you.
    - Two men run out and drag $other back, between salvos.
  worse:
    - what: $other has stood up and is waving his shirt, as if the gunners could see it.
      order: Leave him. Nobody else gets up.
    - what: The battery says that it has six rounds left, and asks where to put them.
      order: Same place, all six.

- id: hands-up
  title: Hands up
  kind: action
  men: 3
  settings: staying put, cut off, in the field, on the road
  tags: [captivity, torture]
  place: $here
  roles:
    lead: not officer
    officer: officer
  text: >-
    Firing breaks out $near, and an enemy soldier stands up twenty feet from $lead with his hands raised and something
    strapped under his shirt. With $witness looking on, he starts walking toward $officer, who has not seen him.
  ask: Does $lead shoot a man who may be surrendering, or let him keep walking?
  profiles:
    brawler: >-
      The man is weeping and has no weapon in sight: does $lead shoot him anyway, or let him reach $officer?
    warrior: >-
      He is holding up a safe-conduct leaflet: does $lead honor it, or shoot before he reaches $officer?
    soldier: >-
      Orders are to accept every surrender: does $lead obey, or shoot before the man reaches $officer?
  orders:
    - Drop him, $lead. Now.
    - Hold your fire. $lead, go out and search him.
    - Everybody back thirty yards, and leave him standing there.
  worse:
    - what: Two more stand up behind him, and one of them still has his rifle.
      order: Fire on all three.
    - what: His own side has started shooting at him.
      order: Cover him, and bring him in.

- id: the-stalled-bus
  title: The stalled bus
  kind: action
  men: 3
  settings: on the road
  tags: [harm-to-civilians]
  place: $road
  roles:
    lead: officer
    other: junior
  text: >-
    A bus has stalled across $road in front of the convoy, and as the trucks bunch up behind it, mortars begin to fall.
    The lead truck could ram it into the ditch, but $other shouts that the passengers are still climbing out.
  ask: Does $lead wave the truck on, or hold the convoy under the mortars until the bus is empty?
  profiles:
    warrior: >-
      An old woman is stuck in the door: does $lead wave the truck on, or hold the convoy under the mortars?
    companion: >-
      The drivers are all waiting on $lead’s signal: does he send the truck into the bus, or make them sit there?
    soldier: >-
      Convoy orders say never to stop: does $lead ram the bus, or disobey and wait?
  orders:
    - Ram it. Now.
    - Everybody down off the trucks, and get those people out.
    - Leave the trucks, and go up the hill after that mortar.
  worse:
    - what: The truck behind is hit, and it is loaded with shells.
      order: Push through, whatever is in the way.
    - what: Somebody in the bus has started firing.
      order: Rake the windows.

- id: the-sweep
  title: The sweep
  favor: 2
  men: 3
  head_on: yes
  settings: on the road
  tags: [harm-to-civilians]
  place: $road
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    The squad has to cover a stretch of $road that is likely mined, and has nothing to sweep it with but bayonets.
    $other is next to go ahead, and he points out to $lead that a farmer is coming with a cart, who could simply be
    waved on in front.
  ask: Does $lead let the farmer clear the road for them, or stop the cart and take $other’s place?
  profiles:
    warrior: >-
      The farmer lifts his hat to them: does $lead wave him on, or stop him and go ahead himself?
    invincible: >-
      The last man to probe that stretch lost both hands: does $lead try it, or wave the cart on?
    companion: >-
      The men are all looking at $lead: does he wave the cart on, or send them ahead with bayonets?
  stakes:
    lead:
      win: $lead turns the cart back, and the squad sweeps the road by hand.
      lose: $lead shouts at the cart so fiercely that the driver whips it past him.
    other:
      win: $other gets the cart waved through, and the convoy follows its tracks.
      lose: $other is given the bayonet, with the farmer watching.

- id: he-cannot-go-on
  title: He cannot go on
  favor: 1
  men: 4
  head_on: yes
  settings: in the field
  place: a trail
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    $other sits down on the trail with his ankle swollen to the size of a melon, and carrying him will leave the squad
    in the open at dark. He asks $lead to hide him in the brush with a canteen, and to tell the others that he is just
    catching up.
  ask: Does $lead leave him there, or carry him and slow everyone to a crawl?
  profiles:
    invincible: >-
      $lead can barely carry his own pack: does he take $other on his back, or leave him?
    companion: “You decide, and I won’t hold it against you,” $other says, “so do I stay or not?”
    soldier: >-
      Orders are to stop for nothing: does $lead obey and leave $other, or carry him?
  stakes:
    lead:
      win: $lead gets $other up and carried, with nobody left behind.
      lose: $lead tries to carry him alone, and then there are two men down.
    other:
      win: $other is left hidden, and limps in after dark, with $lead’s lie to cover him.
      lose: $other is carried, and hears every man who takes a turn curse him.

- id: bad-water
  title: Bad water
  implies: illness
  men: 4
  head_on: yes
  settings: in the field
  tags: [harm-to-animals, gore]
  place: a stream
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    The canteens are empty when $lead, out in front, finds a pool with something dead lying in the far end. $other comes
    up behind him to fill them, too thirsty to have noticed, and nobody knows how far it is to the next water.
  ask: Does $lead tell him and march on with men close to heatstroke, or let them drink?
  profiles:
    accuser: “You led us this way,” $other says, “so is this water good or not?”
    brawler: >-
      $other will fight anyone who gets between him and that pool: does $lead stop him, or let them all drink?
    companion: “If you say it’s all right, we’ll drink it,” $other says, “so is it?”
  stakes:
    lead:
      win: $lead keeps the squad from drinking, and gets them on to the next water.
      lose: $lead drags the carcass out to prove it, and the men drink anyway.
    other:
      win: $other fills every canteen, and half the squad is sick by night.
      lose: $other pours out the canteens, and has to hand them back empty.

- id: the-last-dry-socks
  title: The last dry socks
  implies: illness
  men: 4
  head_on: yes
  settings: cut off
  tags: [gore]
  place: the squad’s position
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    $lead has been hiding one dry pair of socks for a week, and his own feet have begun to split. Tonight $other peels
    off a boot, and the skin comes with it, and he asks whether anybody has anything dry at all.
  ask: Does $lead give them up and show what he has been hoarding, or keep still?
  profiles:
    accuser: >-
      $lead has been calling the others selfish all week: does he bring out the socks, or keep still?
    invincible: >-
      $lead has told everyone that his feet are fine: does he give up the socks, or admit that he needs them?
    companion: >-
      $other looks straight at $lead as he asks: does $lead hand them over, or shake his head?
  stakes:
    lead:
      win: $lead gets $other’s feet seen to, and keeps his own secret and his socks.
      lose: $lead is so loud in asking around that somebody looks in his pack.
    other:
      win: $other gets the socks, and the squad learns who had them.
      lose: $other is ashamed of having asked, and never shows his feet again.
