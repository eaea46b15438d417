# Scenes that continue a threat. It hangs over its holder, or over the whole squad.
# The format is in docs/card-files.md.

- id: sooner-than-they-thought
  title: Sooner than they thought
  thread: threat
  step: surfaces
  head_on: yes
  place: the radio bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    On radio watch $other has overheard something that he should not have about $thread: it is coming within days. He
    tells only $lead, and begs him not to say where he heard it, since listening on that net means the brig, but
    $lieutenant will do nothing without a source.
  ask: Does $lead name $other and get something done, or keep faith with him and wait for it?
  stakes:
    lead:
      win: $lead gets the lieutenant to take it seriously, with no name given.
      lose: $lead is so sure of his facts that the lieutenant checks who had the radio.
    gm:
      win: The lieutenant does nothing about the danger, and opens a hunt for the leak.
      lose: The lieutenant passes the warning up, and is told to mind his own business.

- id: an-invitation
  title: An invitation
  thread: threat, grudge
  step: surfaces
  head_on: yes
  place: a trail near $village
  roles:
    lead: holder
    person: enemy, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A message from $person is waiting on the trail, wedged in a split bamboo and addressed to $lead. It offers a meeting
    at the old brick kiln tonight, alone and unarmed, to settle things over $thread. $other says that it is the best
    chance for an ambush that they will ever get.
  ask: Does $lead go alone and unarmed, or use $person’s good faith to set a trap?
  stakes:
    lead:
      win: $lead goes to the kiln alone, and comes back knowing what $person wants.
      lose: $lead insists on going alone, so $other follows him with the machine gun.
    other:
      win: $other lays his ambush, and $person sees it and will never offer again.
      lose: $other stays behind, and has to lie about where $lead has gone.

- id: inside-the-wire-tonight
  title: Inside the wire tonight
  thread: threat
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians]
  place: the wire, at curfew
  roles:
    lead: holder
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    At curfew $person comes to the wire, too frightened about $thread to sleep at home, and asks $lead for a corner of a
    bunker. $other points out that anyone who spends a night inside will know where every gun is, and that a shot is the
    rule for locals on the wire after dark.
  ask: Does $lead lift the wire, or send $person back down the path?
  stakes:
    lead:
      win: $lead gets $person a safe night inside the wire.
      lose: $lead argues until it is full dark, and $person has to walk home through it.
    other:
      win: $other keeps $person outside, and the gun positions secret.
      lose: $other is overruled, and sits up all night with his rifle on a sleeping guest.

- id: a-word-in-private
  title: A word in private
  thread: threat, grudge
  step: surfaces
  head_on: yes
  place: the command bunker
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person takes $lead aside and says that $he knows there is talk in the squad about $thread. Things could go easier
    for $lead, starting tomorrow, if $he knew who was doing the talking. The loudest has been $other, who was speaking
    up for $lead.
  ask: Does $lead buy some peace with $other’s name, or keep it and take what is coming?
  stakes:
    lead:
      win: $lead gives no name, and gets out with nothing worse than a warning.
      lose: $lead defends the talk in words that $person has heard from only one other man.
    gm:
      win: $person learns that it was $other, and lets him know who told.
      lose: $person learns nothing, and the squad hears that $he is worried.

- id: cut-from-the-outside
  title: Cut from the outside
  thread: threat
  step: surfaces
  topic: attack
  head_on: yes
  place: the wire, at first light
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    At first light $lead finds three strands of wire cut and tied back with grass, which ends any doubt about $thread.
    The gap is right in front of $other’s hole, where $other admits that he slept, and reporting it means a
    court-martial for him.
  ask: Does $lead report the gap and $other with it, or mend it quietly and leave the company unwarned?
  stakes:
    lead:
      win: $lead gets the company warned, whatever it means for $other.
      lose: $lead waters the story down for $other’s sake, until nobody is alarmed by it.
    other:
      win: $other gets the wire mended with nothing said.
      lose: $other is caught splicing the wire, which looks far worse than sleeping.

- id: fair-warning
  title: Fair warning
  thread: threat
  step: surfaces
  topic: burning
  head_on: yes
  tags: [harm-to-civilians]
  place: the market at $village
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The people of $village know nothing yet about $thread, and today they are mending roofs and giving the squad tea. A
    warning would let them save their rice and their old people, but $other reminds $lead that it would reach the
    guerrillas by dark, and that the squad has to walk back in here.
  ask: Does $lead warn them, or drink the tea?
  stakes:
    lead:
      win: $lead gets a quiet warning to one family.
      lose: $lead is so long about it that $other marches him out, with nothing said.
    other:
      win: $other gets the squad out of $village with nobody warned.
      lose: $other makes such a scene that the whole market guesses.

- id: the-same-story
  title: The same story
  thread: threat
  step: surfaces
  topic: inquiry, report
  head_on: yes
  place: behind the mess tent
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Questions are coming about $thread, and $other has written out one story for every man to learn. It clears the whole
    squad by putting everything on a corpsman from another platoon, who is dead and cannot answer, and whose widow would
    lose her pension.
  ask: Does $lead learn his lines, or be the one man whose story is different?
  stakes:
    lead:
      win: $lead gets the dead corpsman left out of it.
      lose: $lead’s objections help $other find and mend every hole in the story.
    other:
      win: $other gets every man word perfect, $lead included.
      lose: $other’s story is dropped, but a copy in his writing is going round.

- id: he-means-it
  title: He means it
  thread: threat
  step: surfaces
  head_on: yes
  place: the squad’s bunker
  roles:
    lead: holder
    other: counterpart
  text: >-
    $lead wakes to find $other sitting on the next cot, wanting to talk about $thread. $other has written out everything
    he knows and sealed it in an envelope for the captain, and it goes in the morning unless $lead puts in for a
    transfer to the mine-clearing teams.
  ask: Does $lead sign the transfer, or go for the envelope?
  stakes:
    lead:
      win: $lead gets the envelope, and stays in the squad.
      lose: $lead grabs for the envelope, and gives $other one more thing to write.
    other:
      win: $other keeps the envelope, and gets a signed transfer to hold over $lead.
      lose: $other loses the envelope, and $lead reads what he really thinks.

- id: bad-luck-to-stand-near
  title: Bad luck to stand near
  thread: threat
  step: used
  men: 4
  head_on: yes
  place: the chow line
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have been talking about $thread, and have decided that it is $lead who draws it. $other brings their terms:
    $lead takes the outlying hole, alone, every night until it is over, or they go to $lieutenant with everything they
    know about him.
  ask: Does $lead carry his gear out to the far hole, or stay among men who want him gone?
  stakes:
    lead:
      win: $lead keeps his place among the squad.
      lose: $lead’s speech about sticking together is heard in silence, and he moves out at dusk.
    other:
      win: $other gets $lead put out in the far hole.
      lose: $other is shouted down, and is given the far hole himself.

- id: it-can-go-away
  title: It can go away
  thread: threat
  step: used
  strangers: staff
  head_on: yes
  place: a supply tent
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $staff, who can fix anything in the regiment, tells $lead that he could stop worrying about $thread by the end of
    the week. The price is the squad’s new flak jackets, to be signed for and never delivered, and $other is outside
    with the handcart, wearing one that is held together with tape.
  ask: Does $lead sign for the jackets, or wheel them home and face what is coming?
  stakes:
    lead:
      win: $lead gets the jackets to the squad, and makes no deal.
      lose: $lead bargains for half, and finds that he has signed for all of them.
    gm:
      win: $staff keeps the jackets, and says that these things take time.
      lose: $staff loses the jackets, and sees to it that the trouble comes sooner.

- id: a-private-truce
  title: A private truce
  thread: threat, grudge
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  place: a footbridge near $village
  roles:
    lead: holder
    person: enemy, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    An old man brings $lead an offer from $person: nobody need worry any more about $thread if the squad stays off one
    footbridge for three nights. $other is all for it, though whatever crosses that bridge will be used on some other
    company.
  ask: Does $lead buy his own squad’s safety, or send the old man back with a no?
  stakes:
    lead:
      win: $lead gets the squad to hold the bridge.
      lose: $lead talks of duty to men who have been offered their lives, and they stay off the bridge.
    other:
      win: $other gets the squad to keep the truce.
      lose: $other is outvoted, and is known as the man who wanted to deal.

- id: meant-for-him
  title: Meant for him
  thread: threat
  step: costs
  head_on: yes
  tags: [fragging]
  place: the squad’s bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been trying to help $lead over $thread, and it has been noticed. This morning he found his name chalked
    on a body bag, and he asks $lead, with his voice cracking, to tell everyone that the two of them have fallen out.
  ask: Does $lead publicly throw off the only man who is helping him, or keep $other and let him share it?
  stakes:
    lead:
      win: $lead keeps $other at his side.
      lose: $lead tells $other that there is nothing to fear, and that lie is the end of it between them.
    other:
      win: $other gets clear of $lead, in front of the whole company.
      lose: $other stays, and stops eating.

- id: an-example
  title: An example
  thread: threat
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    lead: holder
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Because of $thread, $person’s roof has been burned, and no neighbor will take the family in. $He asks $lead for a
    rifle and one magazine, and $other says that it will be in enemy hands by morning and traced to $lead by noon.
  ask: Does $lead leave a weapon behind, or leave $person with nothing?
  stakes:
    lead:
      win: $lead leaves $person armed, with nobody the wiser.
      lose: $lead argues in the open, and the whole lane sees $person begging a Marine for a gun.
    other:
      win: $other gets the squad out of $village with every rifle.
      lose: $other gives in, and it is his spare magazine that is left behind.

- id: ten-houses
  title: Ten houses
  thread: threat, grudge
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    lead: holder
    person: enemy, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person was in $village last night and is gone again, and battalion’s answer is to burn one house an hour until
    somebody says where. $other has the lighter, and a woman whispers to $lead that she will tell, though she will be
    killed for it once the Marines leave.
  ask: Does $lead take her information and get his chance at $person, or shut her up and let the houses burn?
  stakes:
    lead:
      win: $lead stops the burning without exposing the woman.
      lose: $lead stands too long beside her, and the whole village marks it.
    gm:
      win: The woman is made to talk in the open, and $person is gone all the same.
      lose: The burning stops, and battalion puts the squad down as soft.

- id: tonight
  title: Tonight
  thread: threat
  step: head
  head_on: yes
  place: the perimeter, at dusk
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has worried long enough about $thread, and the word is that it comes tonight. $corpsman offers $lead a fever
    tag and a place on the last helicopter out, and $other, who will be left to face it in his stead, is already digging
    their hole deeper.
  ask: Does $lead take the tag, or stay and meet it?
  stakes:
    lead:
      win: $lead stays, meets it, and is still standing in the morning.
      lose: $lead stays to face it, and it falls on $other for being beside him.
    gm:
      win: It comes, and takes from $lead the thing that he stayed to protect.
      lose: It comes and passes, and leaves everyone knowing who stood where.

- id: no-more-waiting
  title: No more waiting
  thread: threat, grudge
  step: head
  head_on: yes
  tags: [fragging]
  place: a bunker, after midnight
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has decided to do something about $thread, for $lead’s sake. $lead finds him outside the bunker where $person
    sleeps, with the tape already off a grenade, and $other says that all $lead has to do is go back to bed.
  ask: Does $lead save $person and turn in a friend, or go back to bed?
  stakes:
    lead:
      win: $lead gets the grenade away from $other, with nobody the wiser.
      lose: $lead’s struggle wakes $person, who finds the grenade in $lead’s hand.
    other:
      win: $other keeps the grenade, and makes $lead the one who will say when.
      lose: $other gives up the grenade, and has shown $lead what he is.

- id: face-to-face
  title: Face to face
  thread: threat, grudge
  step: head
  head_on: yes
  tags: [captivity, torture, gore]
  place: a drying shed near $village
  roles:
    lead: holder
    person: enemy, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    After so many nights of worry about $thread, $lead finds $person in a drying shed, shot through the leg and out of
    bullets. $other says that a prisoner like that will be bribed free within the month and come straight back, and he
    offers to wait outside.
  ask: Does $lead finish it here, or take $person in alive?
  stakes:
    lead:
      win: $lead brings $person in alive.
      lose: $lead goes to call for a helicopter, and leaves $other alone in the shed.
    other:
      win: $other sees to it that $person never leaves the shed.
      lose: $other has to carry one end of the stretcher, and $person memorizes his face.
