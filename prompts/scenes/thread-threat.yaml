# Scenes that continue a threat. No card says whom it comes from, unless that is an enemy or an officer.
# The format is in docs/card-files.md.

- id: how-bad
  title: How bad
  thread: threat
  step: surfaces
  head_on: yes
  topic: squad
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard just enough [about $thread|of what is coming] to be terrified, and has started giving away his
    things. Now he brings $lead his wristwatch, and asks him straight out whether it is going to be all right. The men
    nearby have stopped what they were doing to hear the answer.
  ask: Does $lead tell them how bad it could be, or promise what he cannot know and keep them steady?
  stakes:
    lead:
      win: $lead steadies $other without telling a lie, and the watch goes back on.
      lose: $lead hesitates, and every man there reads the worst into it.
    other:
      win: $other makes $lead swear that nothing will happen to any of them.
      lose: $other is steady again, but the men have seen him give away his things.

- id: our-own-skins
  title: Our own skins
  thread: threat
  step: used
  head_on: yes
  topic: squad
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been round the men, talking [about $thread|about the trouble that is coming], and he has most of them
    with him. He says that the squad should look after its own skin, take the safest way out, and let whoever else is in
    the way pay for it. He wants $lead to say so too.
  ask: Does $lead go along, knowing that somebody else will pay, or stand against most of the squad?
  stakes:
    lead:
      win: $lead turns the men round, and they agree to face it.
      lose: $lead talks about what is right, to men who are counting their days.
    other:
      win: $other gets the squad to put itself first, with $lead’s consent.
      lose: $other watches his votes go, and is known as the man who wanted to run.

- id: bad-luck-to-stand-near
  title: Bad luck to stand near
  thread: threat
  step: used
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have been talking about [$thread|the trouble that $lead is in], and have decided that anyone standing near
    $lead is going to pay for it. $other brings their terms. Until it is over, $lead is to eat, sleep and stand his
    watches by himself, at the far end of the position.
  ask: Does $lead carry his gear out there, or stay among men who want him gone?
  stakes:
    lead:
      win: $lead keeps his place among the squad.
      lose: $lead’s speech about sticking together is heard in silence.
    other:
      win: $other gets $lead put out at the far end, alone.
      lose: $other is shouted down, and is given the far end himself.

- id: sooner-than-they-thought
  title: Count me in
  thread: threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out [about $thread|what is hanging over $lead], and says that $lead is not going to face it alone.
    He means to stay at his side and take half of whatever comes. He has a clean record and a girl waiting, and no idea
    what he is offering.
  ask: Does $lead accept the only help that he has been offered, or hurt $other badly enough to drive him off?
  stakes:
    lead:
      win: $lead drives $other off, and keeps him clear of it.
      lose: $lead says the cruelest thing that he can think of, and $other sees through it.
    other:
      win: $other is in it now, beside $lead.
      lose: $other is safe, and believes every word that $lead said to him.

- id: first-refusal
  title: First refusal
  thread: threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have heard [about $thread|what is hanging over $lead], and they do not expect to have $lead with them much
    longer. $third asks, politely, whether he might have his knife when the time comes. $other gets up, white with
    anger, and tells $third to take that back or fight.
  ask: >-
    Does $lead hand over the knife and admit that he is finished, or let $other take a beating for saying that he is
    not?
  stakes:
    lead:
      win: $lead keeps his knife, and makes them believe that he will need it.
      lose: $lead laughs it off so badly that two more men ask for things.
    third:
      win: $third gets the knife, and the squad starts speaking of $lead in the past tense.
      lose: $third has to apologize, and now he hopes for the worst.

- id: meant-for-him
  title: Seen with him
  thread: threat
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has stuck by $lead through all the talk[ about $thread], and now he is afraid of being dragged down with him.
    With his voice cracking, he asks $lead to pick a fight with him in front of everyone, and to hit him hard, so that
    nobody will think that they are friends.
  ask: Does $lead hit the only man who has stood by him, or refuse and keep him in danger?
  stakes:
    lead:
      win: $lead keeps $other at his side.
      lose: $lead tells $other that there is nothing to fear, and that lie is the end of it between them.
    other:
      win: $other gets his black eye, and is clear of $lead.
      lose: $other stays, and stops eating.

- id: a-fever-to-order
  title: A fever to order
  thread: threat
  step: head
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that $lead need never face the worst[ about $thread]. He has a pinch of plastic explosive, which, if
    chewed, will make a man so sick that nothing can be asked of him for a week. It sometimes kills, and whatever was
    coming to $lead will fall on somebody else.
  ask: Does $lead swallow it, or stay on his feet and take what is coming?
  stakes:
    lead:
      win: $lead throws the stuff away, and the squad sees that he means to face it.
      lose: $lead holds it in his hand so long that the men see him thinking about it.
    other:
      win: $other gets $lead to keep it in his pocket, and everyone knows that it is there.
      lose: $other is known to have carried it for his own use.

- id: a-bullet-in-the-foot
  title: A way to miss it
  thread: threat
  step: costs
  head_on: yes
  topic: squad
  tags: [gore]
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been listening to the talk [about $thread|about what is coming], and does not mean to be here to see how
    it ends. $lead finds him with one boot off and the muzzle of his rifle resting on his foot. He asks only that $lead
    say it was an accident.
  ask: Does $lead give him his way out, or grab for a loaded rifle and keep him here for whatever comes?
  stakes:
    lead:
      win: $lead gets the rifle away, and $other puts his boot back on.
      lose: $lead swears that he will see $other safely through it, and cannot know that.
    other:
      win: $other keeps his foot for now, with $lead sworn to lie for him when he does it.
      lose: $other stays, and says that whatever happens to him is $lead’s doing.

- id: the-cause-of-it
  title: The cause of it
  thread: threat
  step: costs
  head_on: yes
  topic: squad
  tags: [harm-to-civilians, captivity]
  place: $here
  roles:
    lead: holder
    person: local or helper or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been thinking [about $thread|about the danger], and has decided that the squad would have nothing to fear
    if it were not for $person. He has a length of cord in his hand. He wants $person tied and kept under guard until it
    is over, and several of the men are nodding.
  ask: Does $lead let it be done, or stand in the way and answer for whatever comes of leaving $person free?
  stakes:
    lead:
      win: $lead keeps $person free, on his own responsibility.
      lose: $lead argues so hotly that the men wonder whose side he is on.
    other:
      win: $other gets $person tied and guarded.
      lose: $other puts the cord away, and $person knows who brought it.

- id: a-word-in-private
  title: A word in private
  thread: threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A message from $person reaches $lead, for him alone. He need not worry any more [about $thread|for himself], if he
    will keep a private note of what the men say and do, beginning with $other. Then $other sits down beside him, shares
    out a cigarette, and asks what the message was.
  ask: Does $lead tell him and throw away the offer, or say that it was nothing and start remembering?
  stakes:
    lead:
      win: $lead keeps the message to himself, and $other suspects nothing.
      lose: $lead says “nothing” so badly that he has to hand it over.
    other:
      win: $other learns what $person offered, and that $lead thought about it.
      lose: $other talks freely for an hour, to a man who may be taking notes.

- id: the-same-story
  title: The same story
  thread: threat
  step: used
  head_on: yes
  topic: inquiry
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Hard questions are going to be asked[ about $thread], and $other has written out one story for every man to learn.
    It puts everything on a Marine from another platoon, who is dead and cannot answer, and whose widow will have to
    hear it. Everyone else has his lines already.
  ask: Does $lead learn his, or be the one man whose story is different?
  stakes:
    lead:
      win: $lead gets the dead man left out of it.
      lose: $lead’s objections help $other find and mend every hole in the story.
    other:
      win: $other gets every man word perfect, $lead included.
      lose: $other’s story is dropped, but a copy in his writing is going round.

- id: cut-from-the-outside
  title: Cut and tied back
  thread: threat
  step: surfaces
  head_on: yes
  topic: attack
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    At first light $lead finds one of the squad’s trip flares cut and tied back, by somebody who came very close in the
    night. So the talk [about $thread|of an attack] is more than talk. It is right in front of $other’s post, and $other
    admits that he slept, and begs him not to tell the men.
  ask: Does $lead warn the squad and give $other up to them, or mend the wire and say nothing?
  stakes:
    lead:
      win: $lead gets the squad warned, whatever it means for $other.
      lose: $lead waters the story down for $other’s sake, until nobody is alarmed by it.
    other:
      win: $other gets his part in it left out.
      lose: $other is caught retying the wire, which looks far worse than sleeping.

- id: sleeping-with-one-eye-open
  title: Hit them first
  thread: threat
  step: costs
  head_on: yes
  topic: attack
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he has heard enough [about $thread|about what is coming], and that he will not sit and wait for it.
    He has blacked his face and taken six grenades, and is going out alone tonight to hit first. $lead has the post that
    he must pass.
  ask: Does $lead stop him by force, or let him go and stir up whatever is out there?
  stakes:
    lead:
      win: $lead keeps $other in, and the grenades with him.
      lose: $lead cannot give one good reason for waiting.
    other:
      win: $other goes out, and comes back at dawn with no grenades and nothing to say.
      lose: $other is sat on until morning, and the waiting is worse for everyone.

- id: an-invitation
  title: An invitation
  thread: threat, grudge
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: enemy, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    At dawn there is a note from $person wedged in a split stick, close enough to the sentries to be an insult. It asks
    for $lead by name, to come out tonight and talk[ about $thread], alone and unarmed. $other says that it is the best
    chance for an ambush that they will ever get.
  ask: Does $lead go alone and unarmed, or use $person’s good faith to set a trap?
  stakes:
    lead:
      win: $lead goes alone, and comes back knowing what $person wants.
      lose: $lead insists on going alone, so $other follows him with the machine gun.
    other:
      win: $other lays his ambush, and $person sees it and will never offer again.
      lose: $other stays behind, and has to lie about where $lead has gone.

- id: a-private-truce
  title: A private truce
  thread: threat, grudge
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: enemy, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A voice calls out of the dark, in careful English, with an offer from $person. The squad will be left alone if its
    sentries see and hear nothing between midnight and three. $other is all for it, though whatever passes in those
    hours will be used on somebody else, and the midnight watch is $lead’s.
  ask: Does $lead buy the squad’s safety, or fire at the first thing that moves?
  stakes:
    lead:
      win: $lead gets the squad to refuse, and to stand to all night.
      lose: $lead talks of duty to men who have been offered their lives.
    other:
      win: $other gets the squad to keep the truce.
      lose: $other is outvoted, and is known as the man who wanted to deal.

- id: tonight
  title: Two straws left
  thread: threat
  step: head
  head_on: yes
  topic: squad
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men agree that something must be done [about $thread|about the danger] before another day is out, and that
    whoever does it will pay for it. $other has cut straws. When the fist comes round to $lead there are two left, the
    last is $other’s own, and $lead can see which one is short.
  ask: Does $lead take the short one, or leave it in $other’s fist?
  stakes:
    lead:
      win: $lead takes it on himself, and the squad lets him do it his own way.
      lose: $lead’s hand hovers so long that $other knows he has seen.
    other:
      win: $other keeps the short straw, and $lead has to watch him pay.
      lose: $other is seen to have let the short one show.

- id: face-to-face
  title: Face to face
  thread: threat, grudge
  step: head
  head_on: yes
  tags: [captivity, torture, gore]
  place: $here
  roles:
    lead: holder
    person: enemy, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Following a few drops of blood, $lead comes on $person, alone, shot through the leg and out of bullets. $other says
    that a prisoner like that will be free within the month and come straight back. He offers to walk off a little way
    and look at the sky.
  ask: Does $lead finish it here, or take $person alive?
  stakes:
    lead:
      win: $lead brings $person in alive.
      lose: $lead goes to fetch a stretcher, and leaves $other alone with the prisoner.
    other:
      win: $other sees to it that $person never gets up.
      lose: $other has to carry one end of the stretcher, and $person memorizes his face.
