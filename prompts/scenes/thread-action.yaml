# Firefights that continue a thread. The Ranking Officer gives the orders, so none of them speaks to him.
# The format is in docs/card-files.md.

- id: covering-fire
  title: Covering fire
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  favored: yes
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
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  favored: yes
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

- id: on-his-word
  title: On his word
  kind: action
  thread: grudge
  step: used
  tags: [fragging]
  place: $here
  roles:
    lead: holder, not officer or injured
    other: counterpart, officer
  text: >-
    Rifles open up from two sides, and $other shouts to $lead to hold one flank alone while the rest pull back, and says
    that he will call when it is time to follow. It may be the right order. But there is bad blood between them, two
    other men were nearer, and $other picked $lead without looking round.
  ask: Does $lead stay, and trust $other to call, or pull out with the rest and leave the flank open?
  orders:
    - $lead, hold that side until I call you. Everyone else, back.
    - Two men stay with $lead. The rest of us will have to manage.
    - Nobody pulls back. Face both ways and hold.
  worse:
    - what: The firing on $lead’s side doubles, and he can hear them talking.
      order: Two more minutes, $lead. Do not move.
    - what: One of the men refuses to leave without $lead, and the others stop to listen.
      order: Anyone who stays, stays for good. Move.

- id: if-he-does-not-come-back
  title: The one who knows
  kind: action
  thread: secret
  step: costs
  topic: guilt
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder, not officer or injured
    other: knows, not officer or holder or injured
  text: >-
    A machine gun opens up, and $other is left lying in the open with his rifle out of reach. He knows [the truth about
    $thread|what $lead did], and could ruin $lead with it any day. Only $lead is near enough to get to him, with no
    cover on the way, and nobody could blame a man for staying down.
  ask: Does $lead risk his life for the man who could ruin him, or keep his head down while $other watches him do it?
  orders:
    - $lead, go and get $other. Everyone else, up and firing.
    - Nobody moves. $other lies still until that gun runs dry.
    - Leave him for now. We go round and take that gun.
  worse:
    - what: $other starts shouting that he has something to tell them all before he dies.
      order: Somebody get out there and shut him up, before the gunner finds him.
    - what: Two of the enemy are crawling out to take $other alive.
      order: Fire on them, however close to him they get.

- id: what-he-is-owed
  title: What he is owed
  kind: action
  thread: debt
  step: costs
  place: $here
  roles:
    lead: holder, not officer or injured
    other: counterpart, not officer or injured
  text: >-
    A mortar round pins $other under a heap of the squad’s own gear, and more are walking toward him, with riflemen
    behind them. $lead is running past with all the belts for the machine gun. “You owe me,” $other screams, so that
    every man hears it. “Get me out and we’re even.”
  ask: Does $lead drop the belts and clear his debt, or get them to the gun and be thought to have wanted $other dead?
  orders:
    - $lead, get those belts to the gun. $other will have to work himself loose.
    - Everybody back. We get him out together.
    - Drop the belts where you are, $lead, and go to him.
  worse:
    - what: The next round lands so close that $other stops shouting.
      order: Assume that he is alive. Two men, go.
    - what: The gunner yells that he is down to his last twenty rounds.
      order: Everyone throw him a magazine, and fix bayonets.

- id: between-the-lines
  title: Between the lines
  kind: action
  thread: promise
  step: costs
  tags: [harm-to-civilians]
  favored: yes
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

- id: the-one-they-came-for
  title: In his sights
  kind: action
  thread: threat, grudge, question
  step: costs
  place: $here
  roles:
    lead: holder, not officer or injured
    person: enemy, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The squad is hit from close range, and through the smoke $lead sees $person, sixty yards off, directing the fire.
    One rush could finish it for good. But $other is pinned in front, and only $lead’s rifle is keeping the enemy off
    him.
  ask: Does $lead go after $person, or stay and cover $other?
  orders:
    - Everything on $person. We finish this today.
    - Forget $person. We get $other out and fall back.
    - $lead goes alone. The rest of us cover $other.
  worse:
    - what: $person calls out $lead’s name, and offers to let the others walk away.
      order: Nobody answers. Fix bayonets.
    - what: $person is slipping away, leaving a machine gun behind to hold the squad.
      order: Go round the gun and after $person, and leave the slow men here.

- id: here-it-comes
  title: Here it comes
  kind: action
  thread: threat
  step: head
  topic: attack
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The attack that the men have been dreading comes at two in the morning. The first burst is from a side that nobody
    was watching, and $other is alone over there, calling for $lead. If $lead leaves his own post, there is nothing
    between the enemy and everyone asleep behind it.
  ask: Does $lead go to $other, or hold where he is?
  orders:
    - Every man stays where he is, whatever he hears.
    - Give up this side. Everybody across to $other.
    - Everyone in to the middle, and shoot anything that stands up.
  worse:
    - what: The flares run out, and there are men moving among the squad’s own posts.
      order: Anyone on his feet is the enemy. Shoot him.
    - what: $other has stopped calling.
      order: Somebody crawl over there and find out why.

- id: where-they-lost-him
  title: Walking into it
  kind: action
  thread: loss
  step: costs
  origin: casualty
  place: $here
  roles:
    lead: holder, officer
    gone: dead, concerned, recent
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    $other has hardly spoken since $gone was killed. Now a few rifles open up on the squad from good cover, and he
    stands straight up, shouting $gone’s name, and starts walking toward them. Two more men are getting to their knees
    to follow him, and they look to $lead.
  ask: Does $lead send the whole squad in behind $other, or keep the rest down and let him go alone?
  orders:
    - Everybody up. We go in with him and finish it this time.
    - Stay down. I am not losing anybody else.
    - One man tackles $other. The rest, throw smoke and pull back.
  worse:
    - what: One of the enemy is wearing a Marine’s helmet, and the men are sure that it is $gone’s.
      order: Nobody goes after that helmet. Hold the line.
    - what: A voice on the other side has picked up the name, and is calling it back, mockingly.
      order: Hold your fire. He wants you to show where you are.

- id: not-again
  title: Not again
  kind: action
  thread: loss
  step: used
  origin: casualty
  favored: yes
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

- id: one-short
  title: One short
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not officer or injured
  text: >-
    The squad breaks away from a sudden night attack, and a hasty count comes out right because one man is counted
    twice. Only $lead has noticed that $other is not there. With the bad blood between them, nobody would expect him to
    have looked. Speaking up will send them all back into the fire that they have just escaped.
  ask: Does $lead spend other men’s lives on $other, or let the count stand?
  orders:
    - Count again, by name, and then we go back for whoever is missing.
    - We are clear, and we stay clear. Keep moving.
    - Two volunteers go back. The rest, make enough noise for twenty.
  worse:
    - what: A single M16 is still firing back there, one round at a time.
      order: Everybody toward that rifle, now.
    - what: The enemy has followed, and is between the squad and the way back.
      order: Straight through them, and do not stop to aim.

- id: a-round-from-behind
  title: A round from behind
  kind: action
  thread: grudge
  step: used
  tags: [fragging]
  favored: yes
  topic: blood
  place: $here
  roles:
    lead: counterpart, not owner or injured
    other: owner, not injured
  text: >-
    In the middle of a firefight a round from behind tears the canteen off $lead’s belt. The only man back there is
    $other, and there is bad blood between them. Now an enemy rifleman is crawling within grenade range of the squad,
    and only $lead can get at him. “Go on,” $other calls. “I’ve got you covered.”
  ask: Does $lead go forward with that rifle at his back, or turn and take it away while the enemy crawls closer?
  orders:
    - The front man goes, and the man behind covers him. Now.
    - You two, change places, and be quick about it.
    - Nobody goes forward. Everyone back, before he throws.
  worse:
    - what: A second round comes from behind, and nobody sees who fired it.
      order: Every man in the rear, rifle on the ground.
    - what: The first grenade lands short, and the rifleman is readying another.
      order: All of you, up and at him.

- id: two-on-the-gun
  title: Say it first
  kind: action
  thread: grudge
  step: head
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A night raid throws $lead and $other behind the same scrap of cover, and $lead’s rifle is empty. Out in front,
    $third is about to be overrun, and only $lead can see where. $other holds up a full magazine, just out of reach.
    “Say I was in the right,” he says. “Loud, so they all hear.”
  ask: Does $lead shout it and lose the quarrel for good, or fight $other for the magazine while $third waits?
  orders:
    - Whoever has rounds, pass them over. Settle it afterward.
    - $third, run for it. We cannot cover you.
    - Fix bayonets, all of you. We are going out to $third.
  worse:
    - what: The shouting has told the enemy where both men are lying.
      order: Get out of there, in opposite directions.
    - what: $third throws down his rifle and puts up his hands.
      order: Fire over him before they can take him.

- id: right-this-time
  title: Right this time
  kind: action
  thread: grudge
  step: used
  origin: defiance
  place: $here
  roles:
    lead: holder, officer
    other: counterpart, defied him, not officer
  text: >-
    The squad is under fire, and $lead has just ordered a dash to the left when $other shouts that he saw a wire there,
    and that they must go right. $other has disobeyed him under fire before. $lead saw no wire, the right is far more
    exposed, and the men have stopped to see which of the two to follow.
  ask: Does $lead take $other’s word and let him be seen to command, or send the men left?
  orders:
    - Left, as I said. Move.
    - Go right, all of you. $other, lead off.
    - $other, crawl over there and show me this wire.
  worse:
    - what: Half the men have gone each way.
      order: Stop where you are, and fire from there.
    - what: The enemy has used the delay to bring up a machine gun.
      order: Smoke, and then run, whichever way you are facing.

- id: a-clean-breast
  title: A clean breast
  kind: action
  thread: secret
  step: costs
  favored: yes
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

- id: his-turn-to-run
  title: His turn to run
  kind: action
  thread: secret
  step: used
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, knows, not officer or holder or injured
  text: >-
    A sniper has the squad pinned, with its last can of ammunition lying out in the open, and it is $other’s turn for
    the next bad job. He crawls up to $lead, gray with fright. He has never wanted to use what he knows, he whispers,
    but either $lead fetches that can or the whole squad hears the secret tonight.
  ask: Does $lead run out in his place, or make $other take his turn and hope that he is bluffing?
  orders:
    - $other, it is your turn. Get that ammunition.
    - I do not care who goes, so long as somebody goes now.
    - Leave it lying. Everyone spread out and find that sniper.
  worse:
    - what: The sniper has started shooting at the can itself.
      order: Two men, from two sides, before he hits it.
    - what: $other has frozen, and is beginning to talk.
      order: Save it for later, $other, and move.

- id: room-for-two
  title: Room for two
  kind: action
  thread: promise
  step: costs
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder, not injured
    person: local or child or helper, counterpart
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Rockets start coming in, and $lead pulls $person, to whom he still has a promise to keep, into the only shelter
    near. It holds two. Then $other arrives, with the next salvo already in the air, and screams that the squad’s cover
    is for Marines.
  ask: >-
    Does $lead put $person out, or give $other his own place and lie in the open?
  orders:
    - Marines get the cover. Put $person out.
    - $other, find somewhere else, and be quick.
    - Everybody out. We run for it between salvos.
  worse:
    - what: $other has $person by the hair, and is pulling.
      order: Let go, $other, and get flat.
    - what: Riflemen are following the rockets in.
      order: Out of cover, all of you, and face them.

- id: the-rolled-grenade
  title: The rolled grenade
  kind: action
  thread: debt
  step: used
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A machine gun has the squad pinned, and $other is the man placed to crawl up on it with a grenade. He rolls it over
    to $lead. If $lead goes instead, he says, the debt is wiped out. $lead has twice as far to crawl, and $third’s cover
    will not last that long.
  ask: Does $lead pick up the grenade and be free of the debt, or roll it back to a man whom he still owes?
  orders:
    - The nearest man goes. No trading.
    - Settle it between you, but one of you goes now.
    - Both of you go, one on each side.
  worse:
    - what: The gun has found $third, and is chewing through his cover.
      order: Everyone up, and draw it off him.
    - what: The grenade rolls out into the open between the two men.
      order: Leave it. We go in with rifles.

- id: a-figure-running
  title: A figure running
  kind: action
  thread: debt
  step: costs
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper or american or superior, counterpart
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    In the confusion of a night raid, $other swings the machine gun onto four figures running at the squad. By the flash
    of a grenade $lead sees that three are sappers, and that the one in front, fleeing from them, is $person. Nobody
    else has seen the face, and $lead’s debt would die with $person.
  ask: Does $lead stop the gun and let three sappers in among the men, or keep silent and never have to pay?
  orders:
    - $other, fire. Everything out there is the enemy.
    - Hold the gun. Rifles only, and pick your man.
    - Let them all in, and take them hand to hand.
  worse:
    - what: $person trips, and the sappers are about to run over $him.
      order: Now, $other, waist high.
    - what: $person calls out $lead’s name, and everyone hears it.
      order: Cease fire, and get $him in here.

- id: nothing-more-to-fear
  title: Nothing more to fear
  kind: action
  thread: threat
  step: costs
  tags: [fragging, harm-to-civilians]
  favored: yes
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

- id: one-second-of-silence
  title: One second of silence
  kind: action
  thread: threat
  step: head
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    In a close fight at dusk, $lead sees an enemy soldier rise up behind $other, who is reloading. $lead’s own rifle is
    empty. A shout would save $other, and would turn the soldier toward where $lead and $third are hiding. One second of
    silence, and nobody would have anything more to fear from $other.
  ask: Does $lead shout and draw the fire onto himself and $third, or keep silent?
  orders:
    - Call out whatever you see, all of you, wherever you are.
    - Not a sound from anyone. Let them walk past.
    - Everybody up, and go at them with what you have.
  worse:
    - what: $third has seen it too, and has seen $lead watching.
      order: $third, use your rifle.
    - what: Two more soldiers rise up behind the first.
      order: Grenades, and never mind who is close.

- id: under-cover-of-the-noise
  title: Under cover of the noise
  kind: action
  thread: threat
  step: used
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    person: superior, counterpart
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    $person is with the squad when a sniper opens up, and lies a few yards in front with $his back to the men. Beside
    $lead, $other puts down his own rifle and picks up a captured one. He knows what $person has hanging over $lead, he
    says, and nobody will ever dig out the bullet.
  ask: Does $lead wrestle the rifle away in full view of the sniper, or let $other end his trouble for him?
  orders:
    - Every rifle on that sniper. I want to see them all firing.
    - $other, get up front, next to $person.
    - Pull back by twos, with $person in the middle.
  worse:
    - what: $person looks round, and sees where the rifle is pointing.
      order: $other, put that down and use your own.
    - what: The sniper has been joined by a machine gun.
      order: Everybody back, and nobody turn around.

- id: out-of-habit
  title: Out of habit
  kind: action
  thread: loss
  step: surfaces
  origin: casualty
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    gone: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    Shots come from close by, and $lead shouts, out of habit, that $gone has the left. $gone is dead, and nobody has the
    left. But $other heard only that it was covered, and is already running across the open, with an enemy rifleman
    rising on that side. A shout would stop him in the worst possible place.
  ask: Does $lead call $other back, or stand up in full view and take the dead man’s side himself?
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
  kind: action
  thread: loss
  step: costs
  origin: casualty
  tags: [captivity]
  favored: yes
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

- id: all-that-is-left-of-him
  title: For his mother
  kind: action
  thread: loss
  step: used
  origin: casualty
  place: $here
  roles:
    lead: holder, not injured
    gone: dead, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    $lead has been carrying $gone’s watch and last letter, to send to his mother. When a sudden attack drives the squad
    back, they are left in his pack, thirty yards out, and an enemy soldier is already going through it. $other is
    stripping off his gear to run for it, and says that $gone would have gone for theirs.
  ask: Does $lead go out with $other for a dead man’s things, or hold him down and watch them carried off?
  orders:
    - Nobody dies for a pack. $other, stay down.
    - Two men go for it. The rest, keep their heads down for them.
    - We take that ground back, all of us, pack and all.
  worse:
    - what: The soldier has put the watch on, and holds up his wrist to show them.
      order: Stay down. That is what he wants.
    - what: $other has gone, alone and without his rifle.
      order: Cover him with everything we have.

- id: come-and-ask-me
  title: Come and ask me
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

- id: one-minute-with-his-eyes-shut
  title: One minute with his eyes shut
  kind: action
  thread: secret
  step: surfaces
  topic: guilt, shielding
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    $lead has been lying awake over [$thread|what he is hiding], and tonight his eyes close on watch. When they open,
    two sappers have slipped past him, and are crouching over $other, who is asleep. Any shot that misses them will hit
    $other, and the squad will want to know how they got in.
  ask: Does $lead fire from where he is, or leave his post and go at two men with a knife?
  orders:
    - Shoot them now. $other, stay flat.
    - No shooting among our own men. Take them by hand.
    - Two men on those sappers. The rest, face out, because there will be more.
  worse:
    - what: $other wakes, and sits straight up between the two of them.
      order: Fire anyway, before they light that charge.
    - what: More of them are coming in by the same way.
      order: Close that gap, and leave $other to fight for himself.

- id: no-more-questions
  title: No more questions
  kind: action
  thread: secret
  step: costs
  topic: killing
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    $other has been asking questions[ about $thread], and is very close to finding out what $lead did. Now, in a night
    attack, he loses his bearings and starts crawling straight toward the enemy’s machine gun. Only $lead has seen, and
    whoever shouts will bring that gun round on himself.
  ask: Does $lead draw the fire to save the man who will expose him, or keep quiet and let the questions end there?
  orders:
    - Sound off, every man, so that I know where you are.
    - Not a word from anyone. That gun is firing at noises.
    - Grenades on that gun, now, whoever is out there.
  worse:
    - what: $other stops, and calls softly to ask whether he is going the right way.
      order: Nobody answer him. Work round toward that gun.
    - what: A flare goes up, and shows $other ten yards from the muzzle.
      order: Everyone stand and fire, before they look down.

- id: a-dead-man-keeps-no-promises
  title: In his place
  kind: action
  thread: promise
  step: used
  favored: yes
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
