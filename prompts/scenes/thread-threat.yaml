# Scenes that continue a threat. No card says whom it comes from, unless that is an enemy or an officer.
# The format is in docs/card-files.md.

- id: how-bad
  title: How bad
  thread: threat
  step: surfaces
  head_on: yes
  topic: attack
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

- id: a-bullet-in-the-foot
  title: A way to miss it
  thread: threat
  step: costs
  head_on: yes
  topic: attack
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
    A message reaches $lead, for him alone. $person will let the whole matter drop, if he will keep a private note of
    what the men say and do, beginning with $other. Then $other sits down beside him, shares out a cigarette, and asks
    what the message was.
  ask: Does $lead tell him and throw away the offer, or say that it was nothing and start remembering?
  stakes:
    lead:
      win: $lead keeps the message to himself, and $other suspects nothing.
      lose: $lead says “nothing” so badly that he has to hand it over.
    other:
      win: $other learns what $person offered, and that $lead thought about it.
      lose: $other talks freely for an hour, to a man who may be taking notes.

- id: cut-from-the-outside
  title: Cut and tied back
  thread: threat
  step: surfaces
  head_on: yes
  topic: attack
  favored: yes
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
  favored: yes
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
  favored: yes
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
  favored: yes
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
  topic: attack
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
  favored: yes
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

- id: leave-it-alone
  title: Forty days
  thread: threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is afraid that $lead will do something rash [about $thread|to head off what is coming], and that the whole
    squad will pay. He has a daughter whom he has never seen. He puts her picture in $lead’s hand, and asks him to swear
    on it that he will keep his head down and let things take their course.
  ask: Does $lead swear to do nothing, or hand the picture back?
  stakes:
    lead:
      win: $lead hands the picture back, and keeps his hands free.
      lose: $lead looks at the picture too long.
    other:
      win: $other gets $lead’s oath to do nothing.
      lose: $other has begged in front of the men, and been refused.

- id: planted
  title: A handful of cartridges
  thread: threat
  step: used
  head_on: yes
  tags: [harm-to-civilians, captivity]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has worked out that $person is the danger[, and knows about $thread], and he has a cure. He shows $lead a
    handful of enemy cartridges. If they were found among $person’s things, $he would be taken away for good, and all
    that he needs is for $lead to be the one who finds them.
  ask: Does $lead find them, or throw them away and leave $person free to do harm?
  stakes:
    lead:
      win: $lead gets the cartridges thrown away.
      lose: $lead asks where he would be supposed to look, and that is as good as yes.
    other:
      win: $other gets $lead to pocket the cartridges, for when the time comes.
      lose: $other says that whatever $person does now is on $lead’s head.

- id: bought-off
  title: Passing the helmet
  thread: threat
  step: costs
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or superior or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that anyone can be bought, $person included, and he has gone round the squad for a bribe. The helmet
    holds three watches, sixty dollars and $third’s wedding ring, which was not given willingly. $other sets it in front
    of $lead to deliver, with $third standing there rubbing his finger.
  ask: Does $lead take it to $person, ring and all, or give it all back and leave the danger as it is?
  stakes:
    lead:
      win: $lead gives everything back, beginning with the ring.
      lose: $lead weighs the helmet in his hands, and $third sees him do it.
    other:
      win: $other gets $lead to take the bribe, with the ring in it.
      lose: $other has to go round again, and beg $third’s pardon.

- id: say-it-or-drop-it
  title: The squad’s vote
  thread: threat
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have got wind of [the truth about $thread|the trouble that is coming], and $other says that they have voted
    to stay out of it, whoever gets hurt. To make sure of $lead, they want his rifle bolt held by somebody else at
    night. $other has his hand out for it.
  ask: Does $lead hand it over and be ruled by the vote, or tell them that he will act alone if he must?
  stakes:
    lead:
      win: $lead keeps his bolt, and one or two of the men come over to him.
      lose: $lead tells them what he thinks of them, and that makes the vote unanimous.
    other:
      win: $other gets the bolt, and the squad stays out of it.
      lose: $other is left with his hand out, and the vote falls apart.
