# Scenes that continue a promise or a debt. No card says what was promised or owed, or whether it can be made good.
# The format is in docs/card-files.md.

- id: a-token
  title: A token
  thread: promise
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has one thing of value left, a gold ring, and presses it on $lead to hold him to his promise. Taking it will
    bind $lead whatever comes, and $person says that only a man who meant to break his word would refuse. $other has
    seen, and calls it a bribe.
  ask: Does $lead close his hand on the ring, or give it back and let $person see his doubt?
  stakes:
    lead:
      win: $lead gives the ring back, and $person still believes him.
      lose: $lead’s refusal is so earnest that $person hides the ring in $lead’s pack that night.
    other:
      win: $other makes $lead admit that he is not sure he can keep his word.
      lose: $other cries bribery, and is thought to have wanted a share.

- id: when
  title: Say it again
  thread: promise
  step: surfaces
  head_on: yes
  favored: yes
  topic: protection, escape, rescue
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper or american or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has told $person that a Marine’s promise is worth nothing out here. Now $person asks $lead to give his word[
    about $thread] again, this time in front of the whole squad and in the name of them all. $other says that he will
    not risk his neck for another man’s promise.
  ask: Does $lead say it again for all of them, or hedge with $person looking at him?
  stakes:
    lead:
      win: $lead repeats his promise, and the squad takes it on.
      lose: $lead hedges so carefully that $person understands perfectly.
    other:
      win: $other makes $lead say that he spoke only for himself.
      lose: $other is shamed into giving $person his own word too.

- id: crossed-hearts
  title: Crossed hearts
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-children]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has taken $lead’s promise to heart, and will not let him out of sight. Tonight $lead finds the child curled up
    at his sentry post, which is the first place that the enemy would hit. $other says that one good scare would cure it
    for good, and offers to do it.
  ask: Does $lead let $other frighten $person away, or stand his watch with a child beside him?
  stakes:
    lead:
      win: $lead gets $person to go, still believing in him.
      lose: $lead stands by and lets it happen, and the child sees that.
    other:
      win: $other scares $person so badly that $he is afraid of $lead too.
      lose: $other ends up carrying $person to bed, and standing the extra watch.

- id: you-gave-your-word
  title: You gave your word
  thread: promise
  step: used
  head_on: yes
  topic: protection
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other slept through his watch last night, and the men want to know whose turn it was. He takes $lead aside and says
    that a man who has promised to look after him can start now, by saying that they had traded watches.
  ask: Does $lead take the squad’s anger, or tell $other that the promise does not stretch so far?
  stakes:
    lead:
      win: $lead makes $other answer for himself, without going back on the promise.
      lose: $lead is still explaining the difference when the men come over.
    other:
      win: $other gets $lead to take the blame for him.
      lose: $other has to own up, and the squad learns what he tried.

- id: let-me-go
  title: Let me go
  thread: promise
  step: head
  head_on: yes
  topic: protection
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other says that he is sick of being looked after, and that the others call him $lead’s little brother. Something is
    moving out in the dark, and he has volunteered to go and see, alone. First he wants to hear $lead say that the
    promise is off.
  ask: Does $lead release him and watch him go, or hold to his word and shame $other in front of the squad?
  stakes:
    lead:
      win: $lead keeps $other back, and the promise stands.
      lose: $lead tries to stop him, and that is what makes up his mind.
    other:
      win: $other goes out free of the promise, and comes back a stranger to $lead.
      lose: $other is kept back, and another man goes in his place.

- id: by-return-mail
  title: What to write home
  thread: promise, debt
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has written to tell $person that he is safe and well, and will be as good as his word. He has written that
    before, so he wants a line from $other to back it. $other, who has never told a lie on paper, says that he would
    have to mention how $lead screams in his sleep.
  ask: Does $lead lean on $other to lie, or let $person read how things really are?
  stakes:
    lead:
      win: $lead gets $other to add his line.
      lose: $lead leans so hard that $other puts that in too.
    other:
      win: $other writes to $person exactly what he has seen.
      lose: $other writes what he is told, and is ashamed of his own handwriting.

- id: payday
  title: In trust
  thread: debt
  step: surfaces
  head_on: yes
  topic: money
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been told to pay up on his $bond by tomorrow, and his pockets are empty. Then $other, who is sure that he
    will be killed soon, hands $lead a sock with four months’ pay in it, for safekeeping. It is meant for $other’s
    mother, who will lose her house without it.
  ask: >-
    Does $lead talk a frightened friend out of that money, or leave the sock tied and face tomorrow with nothing?
  stakes:
    lead:
      win: $lead talks $other into lending him the money.
      lose: $lead explains so much that $other takes the sock back.
    other:
      win: $other saves every dollar for his mother.
      lose: $other lends it, and writes to his mother that the pay was late.

- id: a-pledge
  title: A pledge
  thread: debt
  step: used
  head_on: yes
  topic: money
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper or american, counterpart
  text: >-
    $person catches $lead alone, and says that talk of money is no longer enough. $He wants a day named for it, and
    something to hold until then. $He points to $lead’s dog tags, without which nobody would know his body, and says
    that otherwise the whole squad will hear what the money is for.
  ask: Does $lead hand over the tags and name a day, or dare $person to talk?
  stakes:
    lead:
      win: $lead gets more time, on his word alone.
      lose: $lead names a day to end it, and it is one that he cannot meet.
    gm:
      win: $person gets a day named, and wears $lead’s tags.
      lose: $person has threatened a Marine, and got nothing by it.

- id: the-first-installment
  title: The first installment
  thread: debt
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other has drawn the last watch before dawn, alone, and three nights running he has dreamed of being shot through
    the throat on it. He reminds $lead of the debt between them. Taking that watch would not make them even, he says,
    but it would be a start.
  ask: Does $lead stand it in his place, or tell a frightened man that the debt does not run to that?
  stakes:
    lead:
      win: $lead keeps his own watch, and $other agrees to wait.
      lose: $lead haggles, and the men who hear it shame him into taking it.
    other:
      win: $other gets $lead to stand the watch, and still calls it only a start.
      lose: $other stands the watch himself, having shown everyone how frightened he is.

- id: interest
  title: Interest
  thread: debt
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has lost a full belt of machine-gun ammunition, and the men are turning out every pack to find who had it
    last. He takes $lead aside and reminds him who is in whose debt. All that $lead has to say is that he saw $third
    with it.
  ask: Does $lead pay with $third’s good name, or cross the man he owes?
  stakes:
    lead:
      win: $lead makes $other own up to the loss.
      lose: $lead refuses so loudly that the men come over, and under their eyes he names $third.
    other:
      win: $other gets the loss put on $third, on $lead’s word.
      lose: $other has to confess, and the squad hears how he collects his debts.

- id: all-of-it-tonight
  title: All of it, tonight
  thread: debt
  step: head
  head_on: yes
  tags: [gore]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart, fodder
  text: >-
    $other is sure that he will be dead within the week, and says that one favor will wipe out $lead’s debt to him. He
    spreads his right hand on an ammunition box and holds out an entrenching tool. Four broken fingers are a ticket
    home, and he cannot swing it himself.
  ask: Does $lead cripple him and be free of the debt, or refuse and watch $other go into the next fight?
  stakes:
    lead:
      win: $lead talks $other out of it, and they agree that the debt is paid.
      lose: $lead raises the tool to frighten him, and is seen doing it.
    other:
      win: $other keeps his hand, at the price of $lead’s oath to take every risk for him.
      lose: $other takes his hand off the box, with nothing left to bargain with.

- id: paying-it-back
  title: Paying it back
  thread: debt, promise
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: counterpart
    other: holder, fodder
  text: >-
    $other thinks that he can square his $bond by standing between $lead and anything dangerous. Now a grenade has
    turned up wedged under the squad’s gear with its pin out, and it falls to $lead to probe for the lever. $other,
    whose hands are shaking, is already on his knees beside it.
  ask: Does $lead let him try, or order him off and shame him in front of the squad?
  stakes:
    lead:
      win: $lead does the probing himself, and $other accepts it.
      lose: $lead says that $other owes him nothing, which is the one thing $other cannot bear.
    other:
      win: $other makes the grenade safe for $lead, by luck and very slowly.
      lose: $other is sent to the back, with no way left to be useful.

- id: a-better-claim
  title: A better claim
  thread: claim
  step: head
  head_on: yes
  tags: [bereavement]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: superior or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other comes to $lead with a letter that he has carried for a week. His father is dying, and his request for leave
    has gone nowhere. Nobody owes $other anything, but $person owes $lead, and he begs $lead to trade that for a word in
    the right ear.
  ask: Does $lead give up what is due to him for another man’s leave, or read that letter and say no?
  stakes:
    lead:
      win: $lead keeps his claim, and $other does not hate him for it.
      lose: $lead reads the letter to the end, which is a mistake.
    other:
      win: $other gets $lead’s word to ask for him instead.
      lose: $other has shown the letter for nothing, and tears it up.

- id: inside-the-wire-tonight
  title: A bullet on a string
  thread: promise, debt
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Somebody has seen $person talking with $lead, and has left $him a bullet on a string, as a warning against Marines.
    $person brings it to $lead at dusk, says that $lead owes $him this much, and asks to sleep among the squad. $other
    says that anyone who does that will know where every sentry is.
  ask: Does $lead take $person in and answer to the squad for it, or send $him off into the dark?
  stakes:
    lead:
      win: $lead gets $person a safe night among the squad.
      lose: $lead argues until it is full dark, and $person has to leave through it.
    other:
      win: $other keeps $person out, and the sentry posts secret.
      lose: $other is overruled, and sits up all night with his rifle on a sleeping guest.

- id: the-last-quinine
  title: The last of the medicine
  thread: debt
  step: costs
  head_on: yes
  topic: rescue, guilt
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is down with a fever, and may not see morning. The only tablets to be had tonight are in the pocket of
    $other, who has had malaria twice and says that a third bout will kill him. $person asks for nothing, and $lead is
    deep in $his debt already.
  ask: Does $lead take the tablets from a man of his own squad, or sit by $person with nothing but a wet rag?
  stakes:
    lead:
      win: $lead gets the tablets into $person, and the fever breaks.
      lose: $lead goes for the pocket, and the men pull him off.
    other:
      win: $other keeps the tablets, and $person has to sweat it out.
      lose: $other hands them over, and starts shivering himself that night.

- id: the-signal
  title: A flash of light
  thread: debt
  step: head
  head_on: yes
  tags: [harm-to-civilians, captivity]
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    person: local or child or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other swears that he saw $person signaling with a flashlight and a shaving mirror, just before a sniper’s round
    missed him, and wants $person tied up as a spy. $person claims to have been with $lead at the time, which is false.
    If $person is taken away, $lead can never make good what he owes $him.
  ask: Does $lead swear to the false alibi, not knowing the truth, or let $person be tied?
  stakes:
    lead:
      win: $lead swears to it, and $person goes free.
      lose: $lead swears too quickly, and names a time when he was asleep.
    other:
      win: $other gets $person tied, and $lead is not believed again.
      lose: $other is called a liar, and keeps the mirror.

- id: a-dead-mans-roll
  title: Found money
  thread: debt
  step: costs
  head_on: yes
  topic: money
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    In the lining of a secondhand flak jacket $other has found enough money to meet $lead’s $bond. He thinks it bad luck
    to keep, and offers $lead all of it. Wrapped around the bills is a dead Marine’s note, asking whoever finds them to
    send them to his mother in Ohio.
  ask: Does $lead take the money and burn the note, or keep it for the mother and go on owing?
  stakes:
    lead:
      win: $lead keeps the money whole for the mother.
      lose: $lead counts it, only to see, and cannot put it down.
    other:
      win: $other gets $lead to take the money, and burns the note himself.
      lose: $other is ashamed of his offer, and avoids $lead afterward.

- id: for-his-ears-only
  title: For his ears only
  thread: promise
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A dead man keeps no promises, so $person brings $lead a warning. A sniper means to kill whoever has the dawn watch,
    and if the squad is ready for it, the enemy will know who talked. The dawn watch is $lead’s, and $other, who cannot
    sleep anyway, has just offered to take it.
  ask: Does $lead warn the squad and mark $person as an informer, or keep quiet and stand that watch himself?
  stakes:
    lead:
      win: $lead stands the watch flat on his belly, and $person’s name stays out of it.
      lose: $lead refuses the trade so sharply that he has to say why.
    other:
      win: $other gets the warning out of $lead, and tells every man who brought it.
      lose: $other goes to bed offended, and never learns what he was spared.

- id: the-fee
  title: The fee
  thread: promise
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person proudly shows $lead a receipt, written on a ration label. $other has told $him that a Marine’s promise runs
    out unless it is paid for, and has taken all $his savings. The money has already been mailed to $other’s wife, who
    is about to be evicted, and $person has never looked so sure of $lead.
  ask: Does $lead expose $other as a thief, or let $person believe that the promise is bought and paid for?
  stakes:
    lead:
      win: $lead makes $other confess to $person, and sign over his next pay.
      lose: $lead hesitates over the receipt, and $person takes that for his approval.
    other:
      win: $other keeps the money, and $lead’s promise now has a price on it.
      lose: $other pays it back, and shows $lead the eviction notice when it comes.

- id: name-rank-and-number
  title: Name, rank and number
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has seen Americans forget their promises, and wants $lead’s word[ about $thread] in writing, with his name,
    rank and serial number. $He has brought a pencil, and means to sew the paper into $his shirt. $other says that the
    enemy shoots people for carrying less.
  ask: Does $lead sign a paper that could get $person killed, or refuse and be taken for one more liar?
  stakes:
    lead:
      win: $lead signs, and $person carries his name from now on.
      lose: $lead stands so long with the pencil that $person takes it back.
    other:
      win: $other tears up the paper, and $person thinks that $lead put him up to it.
      lose: $other is overruled, and tells $lead whose fault it will be.

- id: held-against-his-word
  title: Held against his word
  thread: promise
  step: head
  head_on: yes
  tags: [harm-to-civilians, torture]
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has stopped trusting to words. $He has taken the bolt out of $other’s rifle and hidden it, and tells $lead
    that it will come back when the promise has been kept. Night is coming, $other has nothing to shoot with, and he
    says that five minutes alone with $person will find it.
  ask: Does $lead give $other his five minutes, or hand over his own rifle and face the night unarmed?
  stakes:
    lead:
      win: $lead keeps $other’s hands off $person, and gives up his own rifle.
      lose: $lead is still bargaining when $other shoulders past him.
    other:
      win: $other gets his bolt back, and $person will not look at $lead again.
      lose: $other takes the rifle, and lets everyone know why $lead has none.

- id: part-payment
  title: Part payment
  thread: debt
  step: used
  head_on: yes
  tags: [harm-to-civilians, harm-to-children]
  favored: yes
  topic: money, rescue
  place: $here
  roles:
    lead: holder
    person: local or helper or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has caught $person with his missing wristwatch, the one that his father wore on Okinawa, and has $him by the
    collar. $person says that $lead handed it over, as part payment of a debt. $lead has never touched it, and the whole
    squad has turned to look at him.
  ask: Does $lead back the lie and be the man who robbed a Marine, or leave $person to $other?
  stakes:
    lead:
      win: $lead takes the theft on himself, and $person is let go.
      lose: $lead backs the story, and cannot say what the watch looks like.
    other:
      win: $other gets the truth, and takes it out on $person.
      lose: $other gets his watch back, and sleeps with his gear out of $lead’s reach.

- id: whose-finger
  title: Whose finger
  thread: debt
  step: costs
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is moving $lead’s rifle out of the way when it goes off, and the round takes the top off $other’s ear.
    Nobody else saw. $person pushes the rifle into $lead’s hands, and has just time to remind him of his debt before
    $other arrives, bleeding, to ask who fired.
  ask: Does $lead say that he did, and be the man whom nobody will stand near, or point at $person?
  stakes:
    lead:
      win: $lead takes the blame, and $person is in the clear.
      lose: $lead glances at $person before he answers, and that is enough.
    other:
      win: $other learns who fired, and that $lead thought of lying to him.
      lose: $other believes it, and will not have $lead behind him again.

- id: the-only-decent-one
  title: The only decent one
  thread: debt
  step: surfaces
  head_on: yes
  topic: guilt
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person brings $lead a bowl of rice with an egg on it, which is a day’s food, and asks only to hear from his own
    mouth who was to blame [over $thread|for the family’s trouble]. $other, who is listening, mutters that the squad
    will be the ones to pay if a Marine admits to anything.
  ask: Does $lead tell $person that the fault was his, or eat the rice and blame the war?
  stakes:
    lead:
      win: $lead owns up to $person, with nothing left out.
      lose: $lead begins to say it, and lets $other talk over him.
    other:
      win: $other gets it put down to bad luck, and $lead has to finish the bowl.
      lose: $other hears every word, and warns the squad to double the watch.

- id: settling-for-less
  title: Settling for less
  thread: claim
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person comes to $lead with a gold wedding band, and asks him to take it in place of what he is owed and never
    mention the matter again. It is plainly all that $he has. $other whispers that $lead should take it, because it is
    the only thing that he will ever see.
  ask: Does $lead take the ring and call it even, or hold $person to the whole of it?
  stakes:
    lead:
      win: $lead hands the ring back, and $person is still bound.
      lose: $lead weighs the ring in his hand, and $person thanks him and goes.
    other:
      win: $other gets $lead to settle, and offers to sell the ring for him.
      lose: $other is ignored, and tells the squad that $lead will believe anything.

- id: collected-for-him
  title: Collected for him
  thread: claim
  step: costs
  head_on: yes
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is tired of watching $lead wait for what $person owes him. He shows $lead a grenade with the pin taped down
    and a note tied to it, in $lead’s name, that says KEEP YOUR WORD. He means to leave it where $person sleeps, and he
    is sure that it will work.
  ask: Does $lead let the threat go out in his name, or take it away and go on waiting?
  stakes:
    lead:
      win: $lead takes the grenade, and burns the note.
      lose: $lead asks whether the tape will hold, and $other takes that for permission.
    other:
      win: $other delivers it, and $person is afraid of $lead from now on.
      lose: $other hands it over, and says that $lead deserves to be cheated.

- id: something-to-live-for
  title: Something to live for
  thread: claim
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that $lead has been careful of his skin ever since he had something coming to him. Now a dud mortar
    round is lying among the squad’s packs, and one of the two has to carry it clear. $other, whom nobody owes anything,
    says that he supposes it had better be him, and waits.
  ask: Does $lead carry it and risk never collecting, or let $other prove the point?
  stakes:
    lead:
      win: $lead carries the round clear, and $other takes back what he said.
      lose: $lead hesitates for one second, and every man sees it.
    other:
      win: $other carries it, and the squad agrees with him about $lead.
      lose: $other has shamed a man into risking his life, and has to watch him do it.

- id: one-thing-or-the-other
  title: One thing or the other
  thread: promise, debt
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has his mind on what he owes[ over $thread], and he misses a trip wire that $other finds with his boot. The
    grenade is a dud. Still shaking, $other says in front of everyone that no man will walk behind $lead again until he
    swears to let that business drop.
  ask: Does $lead swear it and go back on what he owes, or hold to it and lose the squad’s trust?
  stakes:
    lead:
      win: $lead stands by what he owes, and the men agree to give him one more chance.
      lose: $lead says that it will not happen again, and cannot say why not.
    other:
      win: $other makes $lead give it up, aloud, with the whole squad for witness.
      lose: $other is talked down, and keeps the dud where $lead will see it.

- id: something-on-account
  title: Something on account
  thread: debt
  step: surfaces
  head_on: yes
  topic: money
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person comes to $lead in front of the squad, and says that $he cannot wait any longer for the money. $lead does not
    have it. $other, who sends all his pay home, unbuckles the watch that his father gave him and holds it out, so that
    $lead will have something to give.
  ask: Does $lead pay with $other’s watch, or send $person away with nothing?
  stakes:
    lead:
      win: $lead gets more time from $person, and $other keeps his watch.
      lose: $lead asks for more time, and has no day to name.
    other:
      win: $other hands over the watch, and now $lead owes him too.
      lose: $other buckles the watch on again, hurt that it was refused.

- id: one-more-promise
  title: One more promise
  thread: promise
  step: surfaces
  head_on: yes
  favored: yes
  topic: protection, escape, rescue
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard of $lead’s promise[ about $thread], and wants one of his own. He has seen how long a man can take
    to die, and he asks $lead to finish him if he is ever hit that badly. He has scratched his initials on a cartridge,
    and holds it out.
  ask: Does $lead take it and swear, or tell $other that he has given his word once too often already?
  stakes:
    lead:
      win: $lead refuses, and gets $other to throw the cartridge away.
      lose: $lead takes it just to quiet him, and $other thanks him with all his heart.
    other:
      win: $other gets $lead’s oath, and sees the cartridge go into his pocket.
      lose: $other takes it back, and goes to ask a man who will not think twice.

- id: a-childs-breakfast
  title: A child’s breakfast
  thread: promise
  step: costs
  head_on: yes
  tags: [harm-to-children]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is afraid that $lead will forget his promise, and has been leaving a ball of rice on his pack as a reminder.
    $other has found out that it is the child’s only meal. Refusing it has just made the ball bigger, and $other says
    that it will go on for as long as there is a promise to pay for.
  ask: Does $lead take back his word so that $person will eat, or stand by it while a child goes hungry?
  stakes:
    lead:
      win: $lead keeps the promise alive, and gets $person to eat half.
      lose: $lead pushes the rice back so roughly that $person is ready to believe the worst.
    other:
      win: $other tells $person that the promise is off, and the child eats.
      lose: $other makes up the difference from his own rations, and does not let $lead forget it.

- id: let-off
  title: Let off
  thread: promise
  step: head
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has seen how the promise weighs on $lead, and comes to let him off it. $He has plainly practiced the speech,
    and gets through it by looking at the ground. $other says under his breath that $lead will never be offered this
    again, and that the squad could use a man with only one thing on his mind.
  ask: Does $lead accept a release that $person cannot want to give, or bind himself again with no way out left?
  stakes:
    lead:
      win: $lead refuses to be let off, and $person dares to believe him.
      lose: $lead’s relief shows for one second, and $person looks up in time to see it.
    other:
      win: $other gets $lead to accept, and $person thanks him for having meant it.
      lose: $other says that it is $lead’s load from now on, and that he need not ask for help with it.

- id: and-if-he-is-killed
  title: And if he is killed
  thread: promise
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has been thinking over $lead’s promise, and asks, meaning no offense, who will keep it if he is killed. $He
    would like to be shown the man. The only one near is $other, who has never refused $lead anything and has troubles
    enough already, and he is very slightly shaking his head.
  ask: Does $lead point to $other, or tell $person that the promise dies with him?
  stakes:
    lead:
      win: $lead gets $other to give $person his hand on it.
      lose: $lead says that he will not be killed, and $person waits for a real answer.
    other:
      win: $other stays out of it, and $person learns that there is nobody else.
      lose: $other is bound by a promise that he never made, and cools toward $lead.

- id: shot-on-the-way-in
  title: On the way in
  thread: promise
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person came after dark to see $lead about his promise, and has been shot through the arm by $other, who was on
    watch. In the dark there was no seeing who fired. $other is tying on the bandage himself, with shaking hands, when
    $person looks past him and asks $lead whether it was the enemy.
  ask: >-
    Does $lead lie to someone who is counting on his word, or point to the man with the bandage?
  stakes:
    lead:
      win: $lead gets $other to say that it was he who fired.
      lose: $lead hesitates so long that $other answers for him.
    other:
      win: $other blames a sniper, and $person thanks him for the bandage.
      lose: $other owns up, and $person will not let him finish the knot.

- id: held-by-the-fins
  title: A present
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-children]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has brought $lead a present, so that he will not forget his promise. It is an unexploded mortar round,
    rubbed until it shines, and the child is swinging it by the fins and heading for the men at their meal. $other
    raises his rifle, and says that he will fire at ten yards.
  ask: >-
    Does $lead walk out smiling and take it in his arms, or let $other stop the child with a shot at the feet?
  stakes:
    lead:
      win: $lead takes the round from $person, and remembers to say thank you.
      lose: $lead shouts, and $person only hurries toward his voice.
    other:
      win: $other fires into the dirt, and $person sets the thing down and runs from them both.
      lose: $other lowers his rifle, and is sick over what he nearly did.

- id: you-drink-first
  title: One cup
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person comes with a jar of rice liquor to seal $lead’s promise, and pours him the only cup. $other, who watched a
    friend die of a drink with battery acid in it, cocks his rifle and says that $person will taste it first. $person
    has gone stiff at the insult, and goes on holding the cup out to $lead.
  ask: >-
    Does $lead drink it down on trust, or make $person drink at the point of a gun?
  stakes:
    lead:
      win: $lead drains the cup, and $person takes the promise as sworn.
      lose: $lead sniffs the cup, and $person sees him do it.
    other:
      win: $other makes $person drink, and $he pours the rest on the ground.
      lose: $other sits up all night watching $lead breathe, and is laughed at for it.

- id: a-razor-and-a-lighter
  title: A razor and a lighter
  thread: debt
  step: used
  head_on: yes
  tags: [gore]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart, fodder
  text: >-
    $other reminds $lead of what he owes him, and lifts his shirt. A splinter of steel is festering under his ribs, from
    a grenade that he fumbled himself, and he will not have that written in any report. He has passed a razor blade
    through a flame, and says that five minutes’ work will make them even.
  ask: >-
    Does $lead cut, with no idea how deep it goes, or report the wound and owe him more than ever?
  stakes:
    lead:
      win: $lead gets $other to have it seen to properly, and the debt stands.
      lose: $lead takes the razor just to get it away from him, and $other lies down.
    other:
      win: $other gets the splinter cut out, and bleeds far more than either expected.
      lose: $other is patched up, and has to tell how he came by it.
