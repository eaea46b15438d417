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
    $lead has been lying awake over [$thread|what is hanging over him], and today on point he walked straight past a
    tripwire, which $other found with a foot to spare. $other will keep it to himself only if $lead tells him everything
    and lets him help, and anyone who helps will be in the same danger.
  ask: Does $lead bring $other into it, or shut him out and be reported as unfit for point?
  stakes:
    lead:
      win: $lead keeps $other out of it, and keeps the tripwire quiet.
      lose: $lead says that it is nothing, in a voice that leaves him no choice but to go on.
    other:
      win: $other is told everything, and is in it now.
      lose: $other has made so much of the tripwire that he is given point in $lead’s place.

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
    at an old brick kiln tonight, alone and unarmed, and $other says that it is the best chance for an ambush that they
    will ever get.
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
    At dusk $person comes to $lead with a warning[ about $thread], and asks in return to spend the night among the
    Marines, where it is safe. $other points out that anyone who does that will know where every gun is, and that the
    warning may be only a way in.
  ask: Does $lead let $person stay, or send $him back down the path in the dark?
  stakes:
    lead:
      win: $lead gets $person a safe night among the squad.
      lose: $lead argues until it is full dark, and $person has to walk home through it.
    other:
      win: $other keeps $person outside, and the gun positions secret.
      lose: $other is overruled, and sits up all night with his rifle on a sleeping guest.

- id: a-word-in-private
  title: A word in private
  thread: threat
  step: surfaces
  head_on: yes
  place: the command bunker
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person offers to let $lead off[ over $thread], on one condition: $lead signs a statement that lays it all on
    $other, who has nobody to speak for him. If there is no signature by morning, $person will see that it goes as hard
    with $lead as it can.
  ask: Does $lead sign away $other, or hand back the pen and take what is coming?
  stakes:
    lead:
      win: $lead signs nothing, and gets $other left out of it.
      lose: $lead argues for $other so hotly that $person knows just where to press.
    gm:
      win: $person gets the signature, and $other takes the blame.
      lose: $person overreaches, and word of the offer gets round the squad.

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
    At first light $lead finds a tripwire of the squad’s own cut and tied back with grass, so the fear [about $thread|of
    an attack] is well founded. The place is right in front of $other’s hole, where $other admits that he slept, and
    reporting it means a court-martial for him.
  ask: Does $lead report the gap and $other with it, or mend it quietly and leave the company unwarned?
  stakes:
    lead:
      win: $lead gets the company warned, whatever it means for $other.
      lose: $lead waters the story down for $other’s sake, until nobody is alarmed by it.
    other:
      win: $other gets the wire mended with nothing said.
      lose: $other is caught retying the wire, which looks far worse than sleeping.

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
    The people of $village do not know yet what is in store for them, and today they are mending roofs and giving the
    squad tea. A warning would let them save their rice and their old people, but $other reminds $lead that it would
    reach the guerrillas by dark, and that the squad has to walk back in here.
  ask: Does $lead warn them, or drink the tea?
  stakes:
    lead:
      win: $lead gets a quiet warning to one family.
      lose: $lead is so long about it that $other marches him out, with nothing said.
    other:
      win: $other gets the squad out of $village with nobody warned.
      lose: $other makes such a scene about it that the whole market guesses as well.

- id: the-same-story
  title: The same story
  thread: threat
  step: surfaces
  topic: inquiry
  head_on: yes
  place: behind the mess tent
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Somebody is going to be made to answer[ for $thread], and it looks like being $lead. $other has written out one
    story for every man to learn, which puts everything on a Marine from another platoon, who is dead and cannot answer,
    and whose widow would lose her pension.
  ask: Does $lead learn his lines, or be the one man whose story is different?
  stakes:
    lead:
      win: $lead gets the dead man left out of it.
      lose: $lead’s objections help $other find and mend every hole in the story.
    other:
      win: $other gets every man word perfect, $lead included.
      lose: $other’s story is dropped, but a copy in his writing is going round.

- id: he-means-it
  title: He means it
  thread: threat
  step: surfaces
  head_on: yes
  origin: gm
  place: the squad’s bunker
  roles:
    lead: holder
    other: counterpart
  text: >-
    $lead wakes to find $other sitting beside him with a sealed envelope, which holds everything that $other knows
    [about $thread|against him]. It goes to the captain in the morning unless $lead puts in for a transfer to the
    mine-clearing teams.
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
    The men have been talking about [$thread|the trouble that $lead is in], and have decided that anyone near $lead is
    likely to get hurt. $other brings their terms: $lead takes the outlying hole, alone, every night until it blows
    over, or nobody covers him on patrol.
  ask: Does $lead carry his gear out to the far hole, or stay among men who want him gone?
  stakes:
    lead:
      win: $lead keeps his place among the squad.
      lose: $lead’s speech about sticking together is heard in silence, and he moves out at dusk.
    other:
      win: $other gets $lead put out in the far hole.
      lose: $other is shouted down, and is given the far hole himself.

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
    An old man brings $lead an offer from $person: the squad will be left alone if it stays off one footbridge for three
    nights. $other is all for it, though whatever crosses that bridge will be used on some other company.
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
    $other has been seen standing by $lead[ over $thread], and this morning he found his own name chalked on a body bag.
    With his voice cracking, he asks $lead to pick a fight with him in public, so that everyone will think that they
    have fallen out.
  ask: Does $lead throw off the only man who has stood by him, or keep $other close and in danger?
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
    Somebody has decided to get at $lead through $person, whose roof was burned last night. $person asks $lead for a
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
    There is no putting it off any longer: $lead will have to face [the truth about $thread|what has been hanging over
    him] by tomorrow. $corpsman offers him a fever tag and a way to the rear tonight, and $other, who would be left to
    answer for everything, has seen the tag.
  ask: Does $lead take the tag, or stay and face it?
  stakes:
    lead:
      win: $lead stays, faces it, and is still standing afterward.
      lose: $lead keeps the tag a minute too long, and that is what is remembered.
    other:
      win: $other gets $lead to tear up the tag, and to say that he was going to use it.
      lose: $other has called $lead a coward too soon, in front of everyone.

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
    $other has decided to deal with $person, for $lead’s sake. $lead finds him crouched a few yards from where $person
    sleeps, with the tape already off a grenade, and $other says that all $lead has to do is go back to bed.
  ask: Does $lead save $person and turn in a friend, or go back to bed?
  stakes:
    lead:
      win: $lead gets the grenade away from $other, with nobody the wiser.
      lose: $lead says “not tonight,” and hears what he has agreed to.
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
    At last $lead finds $person, in a drying shed, shot through the leg and out of bullets. $other says that a prisoner
    like that will be bribed free within the month and come straight back, and he offers to wait outside.
  ask: Does $lead finish it here, or take $person in alive?
  stakes:
    lead:
      win: $lead brings $person in alive.
      lose: $lead goes to call for a helicopter, and leaves $other alone in the shed.
    other:
      win: $other sees to it that $person never leaves the shed.
      lose: $other has to carry one end of the stretcher, and $person memorizes his face.

- id: within-his-reach
  title: Within his reach
  thread: threat
  step: costs
  head_on: yes
  tags: [confinement, fragging]
  place: a stream crossing
  roles:
    lead: holder
    person: superior or american, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Crossing a flooded stream, $person loses $his footing and goes under with a full pack. $lead is nearest, and he
    would have nothing more to fear from $person if he were three seconds slow. $other, who can barely swim, is already
    dropping his rifle to go in.
  ask: Does $lead go in after $person, or stand there and let $other try?
  stakes:
    lead:
      win: $lead pulls $person out, and lets it be understood what he could have done.
      lose: $lead goes in three seconds late, and $person has counted them.
    other:
      win: $other gets to $person first, and everyone sees who stood still.
      lose: $other jumps in after all, and has to be rescued too.

- id: a-way-to-get-even
  title: A way to get even
  thread: threat
  step: surfaces
  head_on: yes
  place: the night position
  roles:
    lead: holder
    person: adult, concerned, not superior
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other knows how much $lead has to fear from $person, and has been through $person’s things on his behalf. He has
    found a private letter that would shame $person badly, and he holds it out, pleased with himself.
  ask: Does $lead use the letter to buy his safety, or put it back and stay at $person’s mercy?
  stakes:
    lead:
      win: $lead gets the letter back where it belongs, unused.
      lose: $lead is seen with the letter, and might as well have used it.
    other:
      win: $other makes sure that $person knows who has the letter.
      lose: $other is made to return it himself, and is caught doing it.

- id: sleeping-with-one-eye-open
  title: Sleeping with one eye open
  thread: threat
  step: used
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has offered to sit up and watch $lead’s back every night until the danger [over $thread|that he is in] has
    passed. He has done it three nights running, on top of his own watches, and tomorrow he walks point.
  ask: Does $lead order $other to sleep and lie there unguarded, or take one more safe night at his expense?
  stakes:
    lead:
      win: $lead gets $other to sleep, and gets through the night alone.
      lose: $lead’s brave talk only convinces $other that he needs guarding.
    other:
      win: $other stands guard again, and walks point half blind.
      lose: $other drops off in the middle of arguing, and wakes ashamed.
