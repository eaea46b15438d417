# Scenes that continue a threat. A card names whom it comes from only if it casts the thread’s counterpart.
# The format is in docs/card-files.md.

- id: how-bad
  title: How bad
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

- id: a-bullet-in-the-foot
  title: A way to miss it
  thread: threat
  step: costs
  head_on: yes
  topic: attack
  tags: [gore]
  favored: yes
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
    A message reaches $lead, for him alone. $person will go easy on him, if he will keep a private note of what the men
    say and do, beginning with $other. Then $other sits down beside him, mentions that he has been selling the squad’s
    batteries, and asks what the message was.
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
    lead: holder, not injured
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
  topic: attack
  men: 4
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men agree that somebody must lie out alone tonight, a hundred yards beyond the sentries, to give warning of an
    attack. He is not likely to get back. $other has cut straws. When the fist comes round to $lead there are two left,
    the last is $other’s own, and $lead can see which is short.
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
    lead: holder, not injured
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
    person: adult, counterpart, absent
  text: >-
    $other has heard that $person means trouble for $lead, and is afraid that it will end in a killing, with the whole
    squad charged. He has a daughter whom he has never seen. He puts her picture in $lead’s hand, and asks him to swear
    on it that $person will not be touched, whatever $he does.
  ask: Does $lead swear and leave himself at $person’s mercy, or hand the picture back with the men watching?
  stakes:
    lead:
      win: $lead hands the picture back, and keeps his hands free.
      lose: $lead looks at the picture too long.
    other:
      win: $other gets $lead’s oath that $person will not be touched.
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
  place: $here
  roles:
    lead: holder
    person: local or helper or superior or american, counterpart, at hand, absent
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

- id: paid-to-listen
  title: Paid to listen
  thread: threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: adult, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other confesses that he has taken twenty dollars to tell $person everything that $lead says and does. He has
    already sent the money home, and his first report is due. He offers to pass on any lie that $lead likes, though he
    is a poor liar, and will be the one who pays if it is found out.
  ask: Does $lead use him against $person, or give him up to the squad as a spy?
  stakes:
    lead:
      win: $lead makes $other tell the men what he took, and break with $person.
      lose: $lead raises his voice, and $other has something to report after all.
    other:
      win: $other keeps his secret, and carries $lead’s lies to $person.
      lose: $other stands before the squad with his pockets turned out.

- id: opened-by-mistake
  title: Opened by mistake
  thread: threat
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has got hold of a letter meant for $person, and has read it. It is a love letter, from somebody who is
    married to a colonel. One line of it, quoted back, would make $person leave $lead alone for good. It would also ruin
    the writer, who has done nothing to any of them.
  ask: Does $lead blackmail $person, or seal the letter up and take what is coming?
  stakes:
    lead:
      win: $lead gets the letter sealed and sent on, unused.
      lose: $lead has read it too by now, and $other can say so.
    other:
      win: $other gets $lead to keep the letter, and to let $person know that he has it.
      lose: $other hands it over, but has the best line by heart.

- id: a-message-on-a-cartridge
  title: A message on a cartridge
  thread: threat
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Somebody has sent $person a cartridge, wrapped in a note that says to leave $lead alone. Now $person comes to $lead
    with both, shaking with anger, and wants the sender’s name by dark. The writing is $other’s. He is nineteen, and
    thought that he was helping.
  ask: Does $lead give $other up, or claim the note and hand $person one more thing to use against him?
  stakes:
    lead:
      win: $lead sends $person away without a name.
      lose: $lead covers for $other so badly that $person suspects them both.
    gm:
      win: $person gets a name out of $lead, and keeps the note as proof.
      lose: $person shows the note around, and the men only close ranks.

- id: a-bad-night
  title: A bad night
  thread: threat
  step: surfaces
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has hardly slept for worrying[ about $thread], and when $other shakes him for his watch he comes up with a
    knife. The cut runs the length of $other’s forearm. $other binds it himself, and says that he will blame a ration
    can, if $lead will admit that he is afraid, and say of what.
  ask: Does $lead own to his fear, or let the men hear that he cut one of them?
  stakes:
    lead:
      win: $lead gets $other to blame the can, and tells him nothing.
      lose: $lead is still holding the knife when the next man wakes.
    other:
      win: $other hears exactly what $lead is afraid of.
      lose: $other has to hide the arm, and it starts to fester.

- id: out-from-under
  title: Out from under
  thread: threat
  step: used
  head_on: yes
  topic: inquiry, report, theft
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that when $person brings $lead down[ over $thread], every man who kept quiet will go down too. He has
    a wife, and forty days left. He comes to say, to $lead’s face, that he is going to offer $person a signed statement
    against him, in return for being left out of it.
  ask: Does $lead let him save himself, or frighten a decent man into silence?
  stakes:
    lead:
      win: $lead gets $other to sign nothing, and to take his chances with the rest.
      lose: $lead makes a threat, and that goes into the statement too.
    other:
      win: $other writes his statement, and $lead does not stand in his way.
      lose: $other keeps quiet, and is more afraid of $lead now than of $person.

- id: a-dead-mans-papers
  title: A dead man’s papers
  thread: threat
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other can see that $lead is near the end of his rope[ over $thread]. He shows him a dead Marine’s identity card and
    travel orders, and the face is close enough. $other means to desert tonight on a set of his own, and will not last
    two days alone. He asks $lead to come.
  ask: Does $lead agree to run and never see home again, or stay for what is coming and stop $other too?
  stakes:
    lead:
      win: $lead burns both sets of papers, and keeps $other with the squad.
      lose: $lead studies the photograph long enough to learn the name.
    other:
      win: $other gets $lead’s word to run with him at the first chance.
      lose: $other stays, and blames $lead for every day of it.

- id: a-head-start
  title: A head start
  thread: threat
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local, concerned, not counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has decided to run for it tonight, and asks $lead for the password and a way past the sentries. The only way
    is by $other’s post, and $other is so jumpy that he has been firing at noises. He would have to be told, and he has
    never kept a secret in his life.
  ask: Does $lead let $other in on it, or tell $person to stay and face what is coming?
  stakes:
    lead:
      win: $lead gets $other to look the other way, and to swear to it.
      lose: $lead explains so much that $other is too frightened to agree.
    other:
      win: $other refuses, and by morning the whole squad knows what was asked.
      lose: $other agrees, and has something on $lead from then on.
