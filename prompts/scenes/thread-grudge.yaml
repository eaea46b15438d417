# Scenes that continue a grudge. Between two men of the squad either can lead, so a card takes neither side unless it
# asks for the owner.
# The format is in docs/card-files.md.

- id: one-canteen
  title: The last four tablets
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm, quarrel
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
  text: >-
    $lead and $other are barely speaking[, with nothing settled about $thread]. Now a cut on $other’s hand has gone bad,
    and the fingers are too swollen to close. $lead has four penicillin tablets from home, saved against the day that he
    is hit himself. $other knows it, and will not ask.
  ask: Does $lead give them up for no thanks, or hold them back until $other says that he was wrong?
  stakes:
    lead:
      win: $lead gets $other to say that he was wrong, in front of the squad.
      lose: $lead holds the tablets back a moment too long, and the squad sees him do it.
    other:
      win: $other gets the tablets without giving an inch.
      lose: $other holds out until the pain makes him cry, and has to say it then.

- id: shake-hands
  title: Shake hands
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm, quarrel
  men: 5
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third lays $lead’s rifle and $other’s side by side, with the magazines out. The men are afraid of what the bad
    blood[ over $thread] will do in a fight, he says, and they will not stand another watch until one of the two
    apologizes. It is getting dark, and nobody is on guard.
  ask: Does $lead apologize first, with everyone listening, or leave the squad unguarded until $other does?
  stakes:
    lead:
      win: $lead gets his apology from $other, with the squad listening.
      lose: $lead tells his side so bitterly that the men decide he is the trouble.
    other:
      win: $other gets his apology from $lead, with the squad listening.
      lose: $other’s silence is taken for a confession.

- id: step-where-i-step
  title: Step back
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm, quarrel, stake, defiance
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: counterpart, not owner or injured
    other: owner, not injured
  text: >-
    Things are still sore between $lead and $other[ over $thread] when, checking the ground beyond the sentries, $lead
    feels a wire draw tight across his boot. He cannot turn to see what it is tied to. Only $other can, and he says,
    with no expression at all, that it is nothing and to step back.
  ask: Does $lead step back on $other’s word, or call for another man and show the squad what he thinks of him?
  stakes:
    lead:
      win: $lead gets clear without $other’s help, and the squad sees why he would not trust him.
      lose: $lead doubts him aloud for ten minutes, and the wire is tied to nothing.
    other:
      win: $other talks $lead off the wire, and $lead has to thank him.
      lose: $other’s word is ignored, and the men wonder what it would have done.

- id: asleep
  title: Asleep
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel, defiance
  favored: yes
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Nothing has been settled between $lead and $other[ over $thread] when $lead comes to take over the watch and finds
    him fast asleep, with his rifle on the ground. The men would never trust $other again if they saw it. $third is
    stirring a few yards away, and $lead has only to cough.
  ask: Does $lead cough, and be known as the man who turned him in, or wake him quietly and let him off?
  stakes:
    lead:
      win: $lead has $other at his mercy, and makes him admit it.
      lose: $lead stands gloating too long, and is seen leaving the squad unguarded to score a point.
    other:
      win: $other wakes in time to save his name, and owes $lead nothing.
      lose: $other blusters that he was awake, and has to be handed his own rifle.

- id: to-be-opened
  title: To be opened
  thread: grudge
  step: used
  head_on: yes
  origin: defiance
  place: $here
  roles:
    lead: counterpart, not owner
    other: owner
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has given $third a sealed note, to go to the colonel if he is killed. $third has held it up to the light and
    made out $lead’s name, and the words “disobeyed under fire.” Now he shows it to $lead, and begs him not to let on
    that he did. $other is asleep ten feet away.
  ask: Does $lead wake $other and have it out, giving $third away, or leave a court-martial waiting in that pocket?
  stakes:
    lead:
      win: $lead makes $other say what is in the note, and tear it up.
      lose: $lead is seen with his thumb under the flap.
    other:
      win: $other gets the note back, and adds a line to it.
      lose: $other has to read his own words aloud, and they sound small.

- id: caught-between
  title: Caught between
  thread: grudge
  step: costs
  head_on: yes
  origin: gm, quarrel, defiance
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead and $other are not speaking[, with nothing settled about $thread], and last night the new password got lost
    between them. $third was fired on by his own squad, and has a hole through his canteen. He sets it down between the
    two of them, and wants to know whose fault it was.
  ask: Does $lead put it all on $other, or own his half and let $other off?
  stakes:
    lead:
      win: $lead gets the blame put on $other.
      lose: $lead is so eager to blame $other that $third turns on him.
    other:
      win: $other gets the blame put on $lead.
      lose: $other’s excuse shows that he had the password all along.

- id: a-favor-in-the-dark
  title: The firing pin
  thread: grudge
  step: costs
  head_on: yes
  origin: gm, quarrel, stake, defiance
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has heard $lead on the subject of $other, and has done him a favor. He opens his hand on the firing pin from
    $other’s rifle. $other has just gone on watch with that rifle, alone, and if he learns who did it he will half kill
    $third.
  ask: Does $lead carry the pin out there and be taken for the one who pulled it, or name $third?
  stakes:
    lead:
      win: $lead gets the pin back into the rifle, with nobody named.
      lose: $lead is found with the pin in his hand, and his story sounds like a lie.
    other:
      win: $other makes the squad believe that $lead meant him to die.
      lose: $other has stood an hour’s watch with a dead rifle, and never noticed.

- id: behind-the-ammunition-bunker
  title: Have it out
  thread: grudge
  step: head
  head_on: yes
  origin: gm, quarrel
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have stacked their rifles and made a ring, so that $lead and $other can have it out at last[ over $thread].
    The loser is never to bring it up again. $other is favoring a cracked rib that he has told nobody about, and $third
    whispers to $lead exactly where it is.
  ask: Does $lead hit him there, or fight fair and risk losing for good?
  stakes:
    lead:
      win: $lead beats $other, and the squad calls it finished.
      lose: $lead goes for the rib and misses, and everyone sees him try.
    other:
      win: $other beats $lead, and the squad calls it finished.
      lose: $other will not stay down, and has to be carried off by men who have stopped cheering.

- id: the-wire-that-only-he-sees
  title: The wire that only he sees
  thread: grudge
  step: head
  head_on: yes
  origin: gm, quarrel
  tags: [fragging]
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has strung a grenade across the way to $other’s post, and whispers to $lead that his troubles[ over $thread]
    are about to end. It will pass for the enemy’s work. $other is ten steps from it. A shout will save him, and he will
    want to know how $lead knew.
  ask: Does $lead shout, and have to name $third or take the blame, or look somewhere else for ten more steps?
  stakes:
    lead:
      win: $lead stops $other in time, and $other lets the whole thing drop.
      lose: $lead shouts on the very last step, and $other knows how long he waited.
    other:
      win: $other steps clear of the wire, and makes $lead say who strung it.
      lose: $other owes his life to $lead, and cannot hate him in comfort again.

- id: him-or-me
  title: Him or me
  thread: grudge
  step: head
  head_on: yes
  origin: gm, quarrel
  men: 5
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men will not go into another fight with both $lead and $other[, after the trouble over $thread], and are voting
    on which of the two will walk point from now on. It comes out even, with only $third left. He owes $lead a favor,
    and is terrified of $other.
  ask: Does $lead call in the favor and leave $third to face $other, or spare him and walk point?
  stakes:
    lead:
      win: $lead gets the last vote, and $other walks point.
      lose: $lead leans on $third so hard that the hand goes up against him.
    other:
      win: $other carries the vote, and $lead walks point.
      lose: $other stares at $third so hard that the whole squad sees why he is afraid.

- id: the-same-order-again
  title: The same order again
  thread: grudge
  step: surfaces
  head_on: yes
  origin: defiance
  favored: yes
  place: $here
  roles:
    lead: owner
    other: counterpart, defied him, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men all saw $other disobey $lead under fire. Now a dud grenade from that fight has turned up among the packs,
    and when $lead tells $third to get rid of it, $third sits down. He says that if $other can pick his orders, so can
    he.
  ask: Does $lead give the job to $other, to make the point, or force $third to do what $other would not?
  stakes:
    lead:
      win: $lead gets $other to carry the grenade, with the whole squad watching.
      lose: $lead gives the order three times, and ends up carrying it himself.
    other:
      win: $other refuses again, and the squad takes it as settled that he can.
      lose: $other argues until even $third tells him to get on with it.

- id: they-would-follow-him
  title: They would follow him
  thread: grudge
  step: surfaces
  head_on: yes
  origin: defiance
  men: 5
  favored: yes
  place: $here
  roles:
    lead: counterpart, not owner, not injured
    other: owner, officer
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third saw $lead disobey $other under fire, and comes to say that he was right. He and two more have agreed that in
    the next fight they will look to $lead before they obey anything. He has not noticed that $other is standing behind
    him.
  ask: Does $lead accept, and split the squad, or tell $third to obey a man whom he would not obey himself?
  stakes:
    lead:
      win: $lead makes $other agree to hear him before the next order is given.
      lose: $lead says that he never asked for this, and loses the three who believed in him.
    other:
      win: $other makes $lead tell the men, aloud, to do as they are ordered.
      lose: $other pulls rank, and two more men go over to $lead.

- id: first-again
  title: A fresh dressing
  thread: grudge
  step: surfaces
  head_on: yes
  origin: wound
  tags: [gore]
  place: $here
  roles:
    lead: owner
    other: counterpart, hurt him
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The wound that $lead took while $other was in command needs a fresh dressing, and it is $other who turns up to do
    it. With the old one half peeled off, he finds that it has begun to smell. There is one syrette of morphine, and
    $third says to keep it for the next man who is hit.
  ask: Does $lead tell $other that he owes him that syrette, or let him scrape the wound clean without it?
  stakes:
    lead:
      win: $lead gets the morphine, and with it an admission that $other owes him.
      lose: $lead cries out in the middle of his demand, and has no breath to finish it.
    other:
      win: $other saves the morphine, and cleans the wound while $lead is held down.
      lose: $other has to look closely at the wound, and his hands start to shake.

- id: served-cold
  title: Served cold
  thread: grudge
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
    There is bad blood between $lead and $person[ over $thread]. Yet at dusk it is $lead whom $person comes to, saying
    that the spot where the squad means to sleep has been marked for mortars. Moving now means crossing unchecked ground
    in the dark, on $person’s say-so. $other asks $lead whether to believe it.
  ask: Does $lead stake the squad on $person’s word, or call it a lie and stay put?
  stakes:
    lead:
      win: $lead gets the squad safely through the night, owing $person nothing.
      lose: $lead holds out until dark, and then has to go and ask.
    gm:
      win: $person makes $lead ask for the warning again, politely, before the men.
      lose: $person has taken a risk for the Marines, and is not even thanked.

- id: on-his-behalf
  title: On his behalf
  thread: grudge
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has taken up $lead’s quarrel with $person[ over $thread], and has stamped everything that $he was carrying
    into the dirt, a family photograph included. He comes back grinning, to be thanked. $person is right behind him,
    holding the pieces, and asks whether $lead ordered it.
  ask: Does $lead stand by $other, or make him apologize to the last person $lead wants to give way to?
  stakes:
    lead:
      win: $lead makes $other put it right, and gives up nothing of his own quarrel.
      lose: $lead is so slow to deny it that $person takes it for his work.
    other:
      win: $other gets $lead to stand by what was done.
      lose: $other has to kneel and pick up the pieces, for the man he meant to please.

- id: in-his-hands
  title: Half of it true
  thread: grudge, threat
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard [about $thread|about $lead’s trouble], and has written out a complaint that would end $person’s
    career. Half of it is true, and the worst half he made up. He has signed it already, so he will go to prison if it
    is ever checked, and he holds the pencil out to $lead.
  ask: Does $lead sign and have a weapon against $person, or tear it up and have nothing?
  stakes:
    lead:
      win: $lead gets the lies struck out, and keeps what is left.
      lose: $lead reads it through twice, and finds that he likes the lies best.
    other:
      win: $other gets $lead’s name under every word.
      lose: $other sees how little is left of it, and loses heart.

- id: no-more-waiting
  title: A name on a grenade
  thread: grudge, threat
  step: head
  head_on: yes
  tags: [fragging, harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: superior or local or helper or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard enough [about $thread|about $person], and shows $lead a grenade with $person’s name scratched into
    the paint. He will use it the first time that there are no witnesses, for all their sakes. Nothing is asked of $lead
    but to forget that he has seen it.
  ask: Does $lead take the grenade away and protect $person, or forget?
  stakes:
    lead:
      win: $lead gets the grenade away from $other, with nobody the wiser.
      lose: $lead says “not yet,” and hears what he has agreed to.
    other:
      win: $other keeps the grenade, and makes $lead the one who will say when.
      lose: $other gives it up, and has shown $lead what he is.

- id: under-his-orders
  title: The errand
  thread: grudge
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has not forgiven $person, and now word comes that $person wants every weapon and round in the squad counted
    and listed by morning. The men have not slept. $other says that they will all refuse if $lead does, and that he is
    ready to be charged for it.
  ask: Does $lead lead them into refusing, for a grudge of his own, or sit up all night doing $person’s bidding?
  stakes:
    lead:
      win: $lead keeps the men out of his quarrel, and does the count alone.
      lose: $lead says just what he thinks of $person, and the men take it as the signal.
    other:
      win: $other gets the whole squad to refuse, in $lead’s name.
      lose: $other has offered mutiny out loud, and nobody has joined him.

- id: let-it-lie
  title: Let it lie
  thread: grudge
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: owner, not injured
    other: fodder, rifleman, not concerned or knows or holder
    person: adult, counterpart
  text: >-
    On watch last night $lead had his eyes on $person for so long that $other walked right up behind him unchallenged.
    It could have been the enemy. $other has told nobody yet. He says that $lead must swear to leave $person alone, or
    the men will hear how well they were guarded.
  ask: Does $lead swear and let $person off for good, or refuse and lose the squad’s trust?
  stakes:
    lead:
      win: $lead swears to nothing, and $other keeps quiet.
      lose: $lead goes through the whole grievance again, and hears for himself how it sounds.
    other:
      win: $other gets $lead’s word to let it lie.
      lose: $other keeps the secret, and has to hear about the grudge every night.

- id: not-a-word-home
  title: Not a word home
  thread: grudge
  step: surfaces
  head_on: yes
  topic: wronged
  place: $here
  roles:
    lead: owner
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has written $person a letter so savage that there could be no going back from it, and has given it to $other
    to send when he can. $other has read it. He says that he will keep it for sending only if $lead reads it aloud
    first, to him.
  ask: Does $lead read it out and stand by it, or take it back and have $person never know how he feels?
  stakes:
    lead:
      win: $lead gets the letter sealed, just as it is.
      lose: $lead gets halfway through reading it, and cannot go on.
    other:
      win: $other gets the letter burned.
      lose: $other has to carry it in his shirt, knowing what it says.

- id: ground-glass
  title: Ground glass
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other bites on a sliver of glass in his rations, and finds a spoonful more stirred in. Knowing how things stand
    between the two[ over $thread], every man looks at $lead, who did not do it. But $lead saw $third with that can, and
    $third is the one man who has stood up for him.
  ask: Does $lead give up his only ally, or let the squad take him for a poisoner?
  stakes:
    lead:
      win: $lead clears himself, and names nobody.
      lose: $lead glances at $third once too often, and $other sees it.
    other:
      win: $other gets $lead barred from the squad’s food, to eat alone.
      lose: $other empties $lead’s pack in the dirt, and finds no glass.

- id: the-only-witness
  title: The only witness
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel, stake, defiance
  tags: [gore]
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A shot from $other’s post last night took off the top of $third’s ear, and the men want $other’s rifle taken from
    him. Only $lead saw that $third was creeping back from a nap and never answered the challenge. $third reminds him,
    quietly, that he owes $other nothing[ after the trouble over $thread].
  ask: Does $lead clear $other and get $third charged with leaving his post, or say that he saw nothing?
  stakes:
    lead:
      win: $lead makes $other ask for his help, in front of the squad.
      lose: $lead stays silent so long that nobody believes him when he speaks.
    other:
      win: $other drags the truth out of $lead, and owes him no thanks.
      lose: $other has to hand over his rifle while he waits for $lead to speak.

- id: not-a-mouthful
  title: Not a mouthful
  thread: grudge
  step: costs
  head_on: yes
  origin: gm, quarrel
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    To force a peace between $lead and $other[ over $thread], $third has thrown away his own bedding, and sworn to eat
    nothing until they shake hands. The men laughed, until he fainted on watch. Now he lies gray and shivering with his
    mouth shut against the spoon, and asks whether they have done it yet.
  ask: Does $lead offer a hand that he does not mean, or pry $third’s jaws open and keep his quarrel?
  stakes:
    lead:
      win: $lead gets food into $third without giving $other an inch.
      lose: $lead holds out his hand, and it is left hanging.
    other:
      win: $other makes $lead be the one to offer his hand, and to call it finished.
      lose: $other is the one whom the men blame for the state that $third is in.

- id: a-transfer-for-one
  title: A transfer for one
  thread: grudge
  step: head
  head_on: yes
  origin: gm, quarrel
  place: $here
  roles:
    lead: holder
    other: counterpart, not officer
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has written up the trouble between $lead and $other[ over $thread] as a request to have $other sent to
    another squad. It calls him a danger to the men, and he would go among strangers with that on his record. It needs
    one more signature, and $third reads it out with $other listening.
  ask: Does $lead sign and be rid of him, or tear it up and serve out the war beside him?
  stakes:
    lead:
      win: $lead keeps the paper in his own pocket, to sign whenever he likes.
      lose: $lead finds that the men are ready to write one about him.
    other:
      win: $other gets the paper burned, and takes back nothing.
      lose: $other has to ask $lead, aloud, to let him stay.

- id: bad-water-for-one
  title: Bad water for one
  thread: grudge, threat
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has seen how things stand between $lead and $person, and has filled $person’s canteen from a ditch with a
    dead rat in it. A week of dysentery, he says, is only fair, though people have died of it. $person is already
    unscrewing the cap, and only $lead is near enough to reach.
  ask: Does $lead knock it away and have to explain how he knew, or let $person drink?
  stakes:
    lead:
      win: $lead gets the canteen emptied, and $person never learns why.
      lose: $lead snatches it so fast that $person thinks he fouled it himself.
    other:
      win: $other keeps $lead still until $person has drunk.
      lose: $other is made to rinse the canteen, and then to drink from it.

- id: who-covers-him
  title: Who covers him
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel, stake, defiance
  tags: [fragging]
  favored: yes
  topic: blood
  place: $here
  roles:
    lead: counterpart, not owner or injured
    other: owner, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    At dusk $lead has to go out and set the trip flares, and it is $other’s turn to cover him. $third has not forgotten
    the trouble between them[ over $thread]. He says, in front of everyone, that a man shot in this light would pass for
    an accident, and asks whether $lead wants somebody else behind him.
  ask: Does $lead turn his back on $other’s rifle, or say yes and as good as call him a murderer?
  stakes:
    lead:
      win: $lead gets another man to cover him, and the squad thinks that he is right.
      lose: $lead goes out, and looks over his shoulder so often that every man sees it.
    other:
      win: $other keeps his place, and $lead has to say aloud that he trusts him.
      lose: $other is moved aside, and nobody wants him at their back after that.

- id: no-relief
  title: No relief
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel, defiance
  favored: yes
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured, not officer
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has taken $lead’s side against $other[ over $thread], and has talked the next two sentries out of relieving
    him. $other has now been alone on the farthest post for six hours, in the dark, with no water. $third tells $lead
    all this proudly, and says that by morning the lesson should have sunk in.
  ask: Does $lead go out and relieve $other, and lose the men who took his side, or let it go on until morning?
  stakes:
    lead:
      win: $lead brings $other in on his own terms, and keeps the men on his side.
      lose: $lead takes so long about it that the whole thing is laid at his door.
    other:
      win: $other makes $lead answer for it in front of the squad.
      lose: $other comes in shaking, and has to thank $lead for it.

- id: if-he-comes-and-asks
  title: If he comes and asks
  thread: grudge
  step: costs
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: owner
    person: superior or american or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard that his brother’s company was hit hard, and $person knows somebody who could get the names.
    $person is perfectly willing. $He asks only that the request come from $lead, politely, along with a word to say
    that there are no hard feelings.
  ask: Does $lead swallow what $person did, or leave $other not knowing whether he has a brother?
  stakes:
    lead:
      win: $lead takes nothing back, and gets $other to wait for the regular lists.
      lose: $lead says that he cannot do it, and is shown the brother’s picture.
    other:
      win: $other gets $lead to ask nicely, and $person makes him say it twice.
      lose: $other waits, and asks $lead every morning whether he feels any different.
