# Firefights that continue a thread.
# The format is in docs/card-files.md.

- id: if-he-does-not-come-back
  title: If he does not come back
  kind: action
  thread: secret
  step: costs
  tags: [fragging, confinement]
  place: a paddy dike
  roles:
    lead: holder
    other: knows, not officer
  text: >-
    A machine gun catches the squad in the open, and $other is left lying out there with his rifle out of reach. He
    knows [the truth about $thread|$lead’s secret], and $lead is the only man placed to get to him. Nobody could blame
    $lead for staying down.
  ask: Does $lead go out for the man who can ruin him, or keep his head down?
  orders:
    - $lead, go and get $other. Everyone else, up and firing.
    - Nobody moves. $other lies still until the mortars come.
    - Leave him for now. We go round by the ditch and take that gun.
  worse:
    - what: $other starts shouting that he has something to tell them all before he dies.
      order: Somebody get out there and shut him up, before the gunner finds him.
    - what: The paddy is filling from a broken sluice, and $other has to lift his head to breathe.
      order: Two men to the sluice, in the open. The rest, keep firing.

- id: covering-fire
  title: Covering fire
  kind: action
  thread: grudge
  step: costs
  tags: [fragging]
  place: a tree line
  roles:
    lead: holder
    other: counterpart
  text: >-
    An ambush cuts the squad in two, and $other is trapped behind an anthill with the enemy working round him. Only
    $lead can cover his run, and only by standing up. The two have not settled [their score over $thread|what lies
    between them], and $other looks back once and does not ask.
  ask: Does $lead stand up into that fire for $other, or shoot from where he lies and hope that it is enough?
  orders:
    - $lead, on your feet and cover him. $other, run when he fires.
    - $other stays where he is. The rest of us pull back and call the guns.
    - Everybody forward to the anthill. We go together or not at all.
  worse:
    - what: A round from the squad’s side kicks dirt in $other’s face, and he screams that it was $lead.
      order: $lead, cease fire and hand your rifle over.
    - what: $other bolts the wrong way, away from $lead and toward the enemy’s flank.
      order: After him, all of you, and leave the packs.

- id: what-he-is-owed
  title: What he is owed
  kind: action
  thread: debt, promise
  step: costs
  tags: [confinement, gore]
  place: a stream bed
  roles:
    lead: holder
    other: counterpart, not officer
  text: >-
    Mortars are walking down a stream bed and the squad is pulling out when $other goes down with his boot jammed
    between two rocks. “You owe me,” he yells to $lead, who is carrying the only radio, and without it nobody gets any
    help.
  ask: Does $lead take the radio back into the barrage for $other, or keep running?
  orders:
    - $lead, keep that radio moving. $other will have to work himself loose.
    - Everybody back. We lift that rock together.
    - Drop the radio where you are, $lead, and go to him.
  worse:
    - what: The stream is rising, and it has reached $other’s chest.
      order: Cut the boot off him, and the foot if you have to.
    - what: The helicopter calls that it can wait two minutes, at the top of the bank.
      order: Everyone who can run, up the bank now.

- id: between-the-lines
  title: Between the lines
  kind: action
  thread: secret, debt, promise, threat, question, grudge
  step: costs
  tags: [harm-to-civilians]
  place: the edge of $village
  roles:
    lead: holder
    person: local or child, concerned
  text: >-
    The squad is crossing the fields to $village when rifles open up from the hedgerow. $person is caught on the path
    between the two sides, right in the line of the squad’s machine gun, and $lead is lying next to the gunner.
  ask: Does $lead scream at the gunner to hold fire while the squad is being hit, or run out for $person himself?
  orders:
    - Open up with the gun. Whoever is on that path will have to stay flat.
    - Hold your fire, all of you, until $lead has $person off the path.
    - Pull back to the dike and leave the village to the artillery.
  worse:
    - what: $person gets up and starts running toward $lead, with the enemy following close behind.
      order: Fire past $him. Do not let them reach us.
    - what: The roof nearest to $person catches, and the wind is blowing $his way.
      order: Two men through the smoke to fetch $him. The rest, stay on the houses.

- id: the-one-they-came-for
  title: The one they came for
  kind: action
  thread: threat, grudge, question
  step: costs
  place: a ravine
  roles:
    lead: holder
    person: enemy, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad walks into an ambush, and through the smoke $lead sees $person, sixty yards off, shooting at them. One
    rush could finish it for good. But $other is pinned in a stream bed, and only $lead’s rifle is keeping the enemy off
    him.
  ask: Does $lead go after $person, or stay and cover $other?
  orders:
    - Everything on $person. We finish this today.
    - Forget $person. We get $other out and fall back.
    - $lead goes alone. The rest of us hold the stream bed.
  worse:
    - what: $person calls out $lead’s name, and offers to let the others walk away.
      order: Nobody answers. Fix bayonets.
    - what: $person is slipping off up the ravine, leaving a machine gun behind to hold the squad.
      order: Go round the gun and after $person, and leave the slow men here.

- id: here-it-comes
  title: Here it comes
  kind: action
  thread: threat
  step: head
  topic: attack
  tags: [fragging]
  place: the perimeter, at night
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad was right to fear [the worst about $thread|an attack], and at two in the morning it comes. The first burst
    is from a side that nobody was watching, and $other is alone over there, calling for $lead. If $lead leaves his own
    hole, there is nothing between the enemy and the wounded.
  ask: Does $lead go to $other, or hold where he is?
  orders:
    - Every man stays in his hole, whatever he hears.
    - Give up this side. Everybody across to $other.
    - Get down, all of you. I am calling the guns in on our own wire.
  worse:
    - what: The flares run out, and there are men moving inside the perimeter.
      order: Anyone on his feet is the enemy. Shoot him.
    - what: $other has stopped calling.
      order: $lead, crawl over there and find out why.

- id: where-they-lost-him
  title: Where they lost him
  kind: action
  thread: loss
  step: costs
  origin: casualty
  place: $place
  roles:
    lead: holder
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad runs into the same enemy unit that killed $gone, and knows it by the sound of its machine gun. $other
    stands straight up, shouting $gone’s name, and starts walking toward the gun.
  ask: Does $lead send the squad in behind $other, or keep them down and let him go alone?
  orders:
    - Everybody up. We go in with him and finish it this time.
    - Stay down. I am not losing anybody else here.
    - One man tackles $other. The rest, throw smoke and pull back.
  worse:
    - what: One of the enemy is wearing $gone’s helmet, and the men have seen it.
      order: Nobody goes after that helmet. Hold the line.
    - what: The only cover left is the exact spot where $gone was hit, and nobody will go near it.
      order: Into that hollow, all of you, now.

- id: not-again
  title: Not again
  kind: action
  thread: loss
  step: used
  origin: casualty
  tags: [confinement]
  place: a ford
  roles:
    lead: holder
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A sniper has the squad pinned at a ford, and somebody has to cross and draw his fire. The last time that $lead gave
    the orders, it cost $lost. $other is next in line, and he asks whether this is going to be like last time.
  ask: Does $lead send $other across, or go himself and leave the squad with nobody to steady it?
  orders:
    - $other, go. The rest of you, watch for the flash.
    - We all go at once, and he cannot hit everybody.
    - Nobody crosses. We lie here until dark, and the company can wait.
  worse:
    - what: $other gets halfway over and freezes, knee-deep, in plain sight.
      order: Leave him standing there. Find that sniper while he aims.
    - what: A second rifle opens up from the bank behind the squad.
      order: Into the river, all of you, and let the current take you down.

- id: the-only-one-who-knows
  title: The only one who knows
  kind: action
  thread: question
  step: costs
  topic: missing, informer, attack
  tags: [captivity]
  place: a burning hamlet
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad has taken a courier who knows the answer [about $thread|that $lead is after], and his friends are
    attacking to get him back. He is lame, and dragging him will slow everyone to a walk. $other wants him cut loose
    before the trail is closed.
  ask: Does $lead hold on to the prisoner and fight it out, or let the answer limp away?
  orders:
    - The prisoner comes with us. Two men carry him, and the rest walk backward.
    - Cut him loose and run.
    - We stand here until $lead has got it out of him.
  worse:
    - what: >-
        The enemy’s fire shifts to the prisoner: they would sooner kill him than leave him.
      order: Somebody lie on top of that man.
    - what: The prisoner offers to talk now, if he is let go the moment he has finished.
      order: No deals. Gag him and keep moving.

- id: the-man-he-cannot-lose
  title: The man he cannot lose
  kind: action
  thread: threat, grudge
  step: costs
  tags: [fragging]
  place: a clearing
  roles:
    lead: holder
    person: superior or american or helper, concerned
  text: >-
    Mortars catch the squad in a clearing, and $person is left lying stunned in the open while the rounds walk closer.
    $lead is the nearest, and his life would be a good deal simpler if $person never got up.
  ask: Does $lead run out for $person, or stay down and let the next round decide?
  orders:
    - $lead, go and get $person. The rest of you, find that tube.
    - Nobody moves until it lifts.
    - Everybody up and into the trees. We come back for $person after.
  worse:
    - what: $person comes to, and starts crawling the wrong way, toward the enemy.
      order: Somebody stand up and shout, and draw the fire off.
    - what: Riflemen are coming out of the far trees to take $person alive.
      order: Fire on all of them, wherever $person is.
