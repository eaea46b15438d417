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
    other: counterpart, not officer
  text: >-
    The enemy attacks $near and cuts the squad in two, and $other is trapped on the wrong side with the enemy working
    round him. Only $lead can cover his run, and only by standing up. Nothing has been settled between them[ about
    $thread], and $other looks back once and does not ask.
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
    A machine gun opens up $near and pins the whole squad, and one man will have to crawl out with grenades. $other is
    by far the best placed, but everyone knows how things stand between him and $lead[ over $thread], and how it will
    look. The only other choice is $third, who has farther to go and is shaking.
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
    lead: holder, not officer
    other: counterpart, officer
  text: >-
    Rifles open up $near, from two sides, and $other shouts to $lead to stay behind and hold one flank alone while the
    rest pull back. It may be the right order. It is also just what $other would say if he wanted an end to the bad
    blood[ over $thread].
  ask: Does $lead stay, and trust $other to come back for him, or pull out with the rest and leave the flank open?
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
  place: $here
  roles:
    lead: holder, not officer or injured
    other: knows, not officer or holder
  text: >-
    A machine gun catches the squad $near, and $other is left lying in the open with his rifle out of reach. He knows
    [the truth about $thread|$lead’s secret], and $lead is the only man placed to get to him. Nobody could blame $lead
    for staying down.
  ask: Does $lead go out for a man who knows so much, or keep his head down?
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
  thread: debt, promise
  step: costs
  tags: [confinement]
  favored: yes
  place: $here
  roles:
    lead: holder, not officer or injured
    other: counterpart, not officer
  text: >-
    Mortar rounds are walking toward the squad, and the men are running for cover, when $other goes down with his leg
    trapped. He yells one name, and it is $lead’s, and they both know why. $lead is carrying all the ammunition for the
    machine gun, and the enemy’s riflemen will be right behind the barrage.
  ask: Does $lead drop the belts and go back for $other, or get them to the gun?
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
  thread: debt, promise
  step: costs
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder, not officer or injured
    person: local or child or helper, counterpart
  text: >-
    Rifles open up $near, and $person is caught in the open between the two sides, right in the line of the squad’s
    machine gun. $lead, with his $bond on his conscience, is lying next to the gunner, and $person is screaming his
    name.
  ask: Does $lead knock the barrel aside while the squad is being hit, or run out for $person himself?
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
  favored: yes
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
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The men were right to worry [about $thread|about an attack], and at two in the morning it comes. The first burst is
    from a side that nobody was watching, and $other is alone over there, calling for $lead. If $lead leaves his own
    post, there is nothing between the enemy and everyone asleep behind it.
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
  title: The same gun
  kind: action
  thread: loss
  step: costs
  origin: casualty
  favored: yes
  place: $here
  roles:
    lead: holder, officer
    gone: dead, concerned, recent
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    The enemy comes back, and the men are sure by the sound that it is the same ones who killed $gone. $other stands
    straight up, shouting $gone’s name, and starts walking toward the firing. Two more are getting to their knees to
    follow him.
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
    lead: owner, officer
    gone: out, concerned
    other: fodder, rifleman, not officer or concerned or knows or holder
  text: >-
    A sniper opens up $near and pins the squad, and somebody has to run across the open and draw his fire. $lead’s
    orders have already cost $lost. $other is next in line, and he asks, quite humbly, whether $lead is sure this time.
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
