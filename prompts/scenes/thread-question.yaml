# Scenes that continue an open question. No card answers it: that is for the table.
# The format is in docs/card-files.md.

- id: a-loose-end
  title: What he saw
  favor: 1
  thread: question
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he has found out something [about $thread|that $lead has been asking about]. He came by it only
    because he had left his post, with the squad asleep behind him, and he will not promise to stay on it tonight. He
    will tell what he knows if $lead swears not to report him.
  ask: Does $lead swear, and cover for a sentry who wanders, or warn the squad and never hear it?
  stakes:
    lead:
      win: $lead gets his first real clue out of $other, and swears to nothing.
      lose: $lead wants it so badly that $other adds tonight’s watch to the price.
    other:
      win: $other gets $lead’s oath, and gives him half of what he knows.
      lose: $other blurts it out, and has nothing left to protect him.

- id: let-it-alone
  title: Let it alone
  favor: 1
  thread: question
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other knows something [about $thread|that $lead has been trying to find out], and has stopped eating. He comes to
    $lead and begs him to quit asking, because whoever tells will be made to pay for it. He is close to tears, and one
    more hard question would break him.
  ask: Does $lead give his word and go without knowing, or go to work on a frightened friend?
  stakes:
    lead:
      win: $lead gets out of $other what he is afraid of.
      lose: $lead pushes until $other is sick, and has to promise in order to calm him.
    other:
      win: $other gets $lead’s word to stop asking.
      lose: $other tells it, and does not speak to $lead again.

- id: the-envelope
  title: The whole answer
  favor: 1
  thread: question
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he has found out the whole truth[ about $thread], and wishes that he had not. He is afraid of what
    $lead will do when he hears it. He will tell it once, tonight, if $lead first hands over his rifle and swears to do
    nothing.
  ask: Does $lead swear and have to live with knowing, or try to force it out of him?
  stakes:
    lead:
      win: $lead learns the answer, and is free to act on it.
      lose: $lead threatens him, and has to swear on his knees to make up for it.
    other:
      win: $other tells it, with $lead sworn to do nothing.
      lose: $other lets it out in anger, and is to blame for whatever follows.

- id: what-the-prisoner-knows
  title: What the prisoner knows
  favor: 4
  thread: question, secret, threat, grudge
  step: surfaces
  head_on: yes
  tags: [captivity]
  place: $here
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has drawn the night guard on $person, who says that there is more to tell[ about $thread], and that it will be
    told to $lead alone, with untied hands. $other, who has the next watch, says that he will shoot if he wakes and sees
    the rope off.
  ask: Does $lead untie the prisoner to hear it, or leave the rope on and the thing unsaid?
  stakes:
    lead:
      win: $lead hears what $person has to say, and has the rope back on by morning.
      lose: $lead is still working at the knot when $other wakes.
    other:
      win: $other keeps the prisoner tied, and takes over the guard.
      lose: $other sleeps through it, and finds the knots retied.

- id: one-ration
  title: One ration
  favor: 2
  thread: question, promise, debt, grudge, threat
  step: costs
  head_on: yes
  tags: [captivity]
  place: $here
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have been forgetting to feed $person, who is now too weak to stand and asks for $lead by name. The only food
    to spare is in $other’s pack, saved from his own ration, and $other has lost friends to people like the prisoner.
  ask: Does $lead take $other’s food for a prisoner, or tell $person that there is nothing?
  stakes:
    lead:
      win: $lead gets $person fed.
      lose: $lead asks so humbly that the men start calling him the prisoner’s pet.
    other:
      win: $other keeps his food, and eats it where $person can see.
      lose: $other has to hand it over, and counts it as a debt.

- id: handing-over
  title: A loose knot
  favor: 2
  thread: question, promise, debt, threat
  step: head
  head_on: yes
  tags: [captivity, torture]
  place: $here
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Everyone knows what the interrogators will do with $person. Tonight $lead sees that the prisoner has worked one hand
    free, and the prisoner sees him see it. $other, who tied the knot and will answer for an escape, is dozing with his
    back turned.
  ask: Does $lead tie the hand again, or look away and let $other pay for it?
  stakes:
    lead:
      win: $lead lets $person slip away, with no shot fired.
      lose: $lead looks away so hard that $other turns to see why.
    other:
      win: $other gets the prisoner tied again, and knows what $lead was about to do.
      lose: $other wakes to an empty rope, and has to decide what he saw.

- id: a-ticket-home
  title: A ticket home
  favor: 2
  implies: suicide
  thread: question
  step: head
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he has learned the whole truth [about $thread|that $lead is after], and that nobody else will ever
    tell it. His price is a ticket home. He unlaces his boot, and says that he will tell everything once $lead has put a
    bullet through the foot and sworn that it was an accident.
  ask: Does $lead lame a man and risk prison for the answer, or refuse and never know?
  stakes:
    lead:
      win: $lead gets the answer, and $other keeps both feet.
      lose: $lead picks up the rifle only to keep him talking, and $other grabs the muzzle.
    other:
      win: $other gets his wound, and gasps out the answer while $lead ties it off.
      lose: $other has told it for nothing, and laces up his boot to go on with the war.

- id: where-he-goes-by-himself
  title: Where he goes by himself
  favor: 7
  implies: suicide
  tags: [torture, fragging]
  head_on: yes
  thread: question
  step: used
  origin: gm
  cues: >-
    who told, who talked, who tipped, somebody told, someone told, somebody talked, someone talked, who gave away,
    ratted, snitch*, who squealed, who finked, who blabbed, who spilled, who informed on, who is the rat, who's the
    rat, who was the rat, a rat in the squad, informer in the squad, stool pigeon, who went to the lieutenant, who
    went to the captain, who went to cid, who is talking to cid, who's talking to cid, who turned * in, who reported
    him, who reported us, somebody squealed, someone squealed
  unless: whose man, which kid, monk, nobody was ever
  place: $here
  roles:
    lead: holder
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy or big-white or saint
      or jesus, like temple or jewel or coyote
    third: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white or chameleon
  text: >-
    $third has decided who talked. He has noticed that $other keeps slipping off alone and will not say where, and he
    means to cut the truth out of him. $other tells $lead, in terror, that he only goes off to cry, and sometimes to put
    his rifle in his mouth. If the squad ever hears that, he says, he will pull the trigger.
  ask: Does $lead clear him by telling, or keep the secret and face $third’s knife with no reason to give?
  stakes:
    lead:
      win: $lead backs $third off without a word of explanation, and is suspected himself.
      lose: $lead has to tell it, with $other listening.
      leaves: {kind: secret, about: other, name: the crying place}
    third:
      win: $third gets his explanation, and has spread it through the squad in an hour.
      lose: $third puts the knife up, and now has two men to watch.

- id: the-man-who-carries-their-water
  title: The man who carries their water
  favor: 6
  head_on: yes
  thread: question
  step: surfaces
  origin: gm
  cues: >-
    did they take, did the * take, have they taken, taken away, marched off, being held, are they holding, abducted,
    kidnapped
  unless: death list
  never: in the rear
  tags: [torture, harm-to-civilians, captivity]
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white or chameleon
  text: >-
    An old man plucks at $lead’s sleeve. The enemy makes him carry water to the people whom they take away, he says, and
    each day there is less to carry. He will lead one Marine close enough to see the faces, if he comes now and without
    a rifle. He will not name the place, for fear of shells. $other smells a trap, and offers to beat the name out of
    him.
  ask: Does $lead follow a stranger unarmed, or let $other torture him?
  stakes:
    lead:
      win: $lead follows the old man empty-handed, and sees who is still alive.
      lose: $lead is still unbuckling his belt when the first blow lands.
    other:
      win: $other gets the name of a place, from a man who would by then say anything.
      lose: $other is left with $lead’s rifle, and a message for his family.

- id: the-answers-by-evening
  title: The answers by evening
  favor: 6
  head_on: yes
  thread: question
  step: used
  origin: gm
  cues: >-
    why was, why did, why does, whose man, whose side, someone tells, is taking, how does, leading us, trust*, spy,
    informer, signal*, working for
  unless: which kid, husband, letters
  never: in the field, cut off
  tags: [torture, harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel or big-white
  text: >-
    A Vietnamese police sergeant arrives with suspicions of his own about $person, and a field telephone with two clips
    on the wires. He always has his answer by evening, he says. He will go away only if a Marine swears that $person is
    loyal, and he asks $lead, who does not know. $other says to let him work, because whoever vouches for $person will
    own every man killed afterward.
  ask: Does $lead swear to it blind, or get the truth by torture?
  stakes:
    lead:
      win: $lead vouches for $person, and the sergeant leaves.
      lose: $lead hears the crank turn, and the first of several different answers.
      leaves: {kind: promise, about: person, name: the oath that was sworn blind}
    other:
      win: $other keeps $lead quiet while the clips go on.
      lose: $other tells the men whom to thank for the next ambush.

- id: if-the-mines-let-him-by
  title: If the mines let him by
  favor: 8
  tags: [harm-to-civilians, harm-to-children, torture, captivity]
  head_on: yes
  thread: question
  step: costs
  origin: gm
  cues: >-
    why, whose man, whose side, who told, who tells, someone tells, telling, selling, is taking, how does, gave away,
    leading us, trust*, spy, informer, signal*, working for, a vc, really vc, secretly vc, vc or not, vc agent, viet
    cong agent, enemy agent, double agent, spying, spies for, informing for, informant, a traitor, which side is, on
    our side, on their side, disloyal, sympathizer, sympathiser, tipping off, tipped off the vc, warning the vc,
    warned the vc, helping the vc, helping the enemy, feeding the vc, works for the vc, reports to the vc, in with the
    vc, passing information, sold us out, set us up, led us into, leading them into, betrayed us, betraying us
  place: $here
  roles:
    lead: holder
    person: local or helper or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is tired of wondering about $person. He has marched $him at rifle point to a path that is said to be mined,
    and is ordering $him down it. Anyone in with the Viet Cong will know where to step, he says, so either way the
    squad will have its answer. $person looks at $lead, and lifts one foot.
  ask: Does $lead step in front of the rifle, for someone who may be guilty, or watch where $person walks?
  stakes:
    lead:
      win: $lead gets $person off the path, and the doubt remains.
      lose: $lead is still talking when $person starts to walk.
    other:
      win: $other sends $person ten yards down the path and back, which proves nothing to anyone else.
      lose: $other lowers the rifle, and says that the next dead Marine is $lead’s.

- id: proof-enough-for-anybody
  title: Proof enough for anybody
  favor: 8
  tags: [harm-to-civilians, captivity]
  head_on: yes
  thread: question
  step: head
  origin: gm
  cues: >-
    why, whose man, whose side, who told, who tells, someone tells, telling, selling, is taking, how does, gave away,
    leading us, trust*, spy, informer, signal*, working for, a vc, really vc, secretly vc, vc or not, vc agent, viet
    cong agent, enemy agent, double agent, spying, spies for, informing for, informant, a traitor, which side is, on
    our side, on their side, disloyal, sympathizer, sympathiser, tipping off, tipped off the vc, warning the vc,
    warned the vc, helping the vc, helping the enemy, feeding the vc, works for the vc, reports to the vc, in with the
    vc, passing information, sold us out, set us up, led us into, leading them into, betrayed us, betraying us
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has gone through $person’s things for an answer, and found nothing. So he draws a map of the squad’s
    positions, labels it in Vietnamese out of a phrase book, and tucks it in among them. Only $lead sees. It will get
    $person shot. $other says that he is sure anyway, and that Marines will die while they wait for real proof.
  ask: Does $lead let the map be found, or expose a Marine to protect someone whom he cannot clear?
  stakes:
    lead:
      win: $lead gets the map burned before anyone else sees it.
      lose: $lead is caught with the map in his hand, and has to say where it was.
    other:
      win: $other has $person arrested, on his own handiwork.
      lose: $other gives it up, and tells the men that $lead is soft on $person.
      leaves: {kind: secret, about: person, name: the forged map}

- id: five-minutes-on-the-patch
  title: Five minutes on the patch
  favor: 7
  implies: illness
  tags: [bereavement]
  head_on: yes
  thread: question, threat
  step: used
  origin: gm
  cues: >-
    telegram, letters, mom, aunt, back home, his wife, his girl, stopped writing, hasn't written, has not written, no
    letter from, not writing back, doesn't write back, dear john, wants a divorce, asking for a divorce, seeing
    someone else, seeing somebody else, no word from home, no news from home
  never: cut off, in the field
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A radio operator can patch one telephone call through to the States, five minutes, and there will not be another
    for weeks. $lead could settle it with home in his own voice. But the turn belongs to $other, whose wife was taken
    to the hospital on Sunday. The operator mixes up their names, and holds out the handset to $lead. $other has not
    noticed.
  ask: Does $lead take the call, or hand it over and leave things as they are at home?
  stakes:
    lead:
      win: $lead gets his five minutes with home, and $other’s consent to them.
      lose: $lead is found with the handset at his ear.
    other:
      win: $other gets his five minutes, and learns that $lead nearly took them.
      lose: $other gives up his turn, and waits three weeks to hear about his wife.

- id: five-wristwatches
  title: Five wristwatches
  favor: 7
  implies: needles
  tags: [torture, gore, drugs, harm-to-civilians]
  head_on: yes
  thread: question
  step: used
  origin: gm
  cues: >-
    taken away, did they take, nva take, vc take, they taken, marched off, marched away, death list, led away, rounded
    up, kidnap*, abduct*, taken by the vc, taken by the nva, taken by the viet cong, viet cong take, viet cong took,
    vc took her, vc took his, nva took her, nva took his, re-education, reeducation, where are the hostages, where are
    the missing villagers, where are the missing civilians, dragged off by the vc
  never: in the rear
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple
  text: >-
    $other has found a dying enemy soldier with five civilian wristwatches on one arm, and is sure that he knows where
    people are taken. He has laid a map on the man’s chest. Now he holds a morphine syrette where the man can see it,
    and will not use it until he points. The man is screaming, and has perhaps twenty minutes. His finger has begun to
    wander over the map.
  ask: Does $lead give him the morphine, or wait for the finger to stop?
  stakes:
    lead:
      win: $lead gets the syrette, and says when it is used.
      lose: $lead stands by through all of it, and cannot be sure of the answer.
    other:
      win: $other gets a bloody fingerprint on the map.
      lose: $other gives up the syrette, and says that $lead can tell the families.

- id: pass-it-to-the-left
  title: Pass it to the left
  favor: 7
  tags: [fragging]
  head_on: yes
  thread: question
  step: head
  origin: gm
  cues: >-
    who told, who talked, who tipped, who ratted, who squealed, who snitched, who warned, who drew, who took, who
    stole, who turned
  unless: vc, viet cong, enemy, nva, told them, village*, charlie, kid
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple
    third: fodder, rifleman, not concerned or knows or holder, not jesus, like jewel or coyote or temple
  text: >-
    $other has a way to find out whether one of the squad did it. He pulls the pin from a grenade and starts it around
    the circle, each man to hold the spoon down and swear that it was not him. A guilty hand will shake, he says. Next
    after $lead sits $third, whose hands are shaking already, as they might in any case. The grenade reaches $lead.
  ask: Does $lead pass it on, or stop the test and be suspected of knowing the answer?
  stakes:
    lead:
      win: $lead gets the pin back in, and nobody dares to ask why.
      lose: $lead lets it go on, and has to dive for it.
    other:
      win: $other finishes his test, and the men make up their minds about $third.
      lose: $other gives up the pin, and starts watching $lead.
      leaves: {kind: grudge, about: third, name: the grenade test}

- id: either-answer-will-do
  title: Either answer will do
  favor: 7
  head_on: yes
  thread: question
  step: used
  origin: gm
  cues: >-
    his bullet, my bullet, his round, his grenade, his fault, my fault, the mistake, on purpose, mean to, meant to,
    understand whose, could he have, could i have, his shot, my shot, his burst, my burst, my round, my grenade, is he
    to blame, am i to blame, was i to blame, did i kill, did i shoot, was it me who, whether he killed, whether he
    shot, whether i killed, if he had been faster, if i had been faster, should he have fired, should i have fired,
    did he have to shoot, did i have to shoot, did he have to kill, did i have to kill
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has guessed what $lead keeps asking himself, and it has begun to frighten him. A man who is wondering about
    the last time will hesitate the next, and $other will be beside him. He can live with either answer, he says, but
    he must hear one now. Otherwise he will put the question to the whole squad, and let them vote.
  ask: Does $lead swear that he is blameless, say aloud that he is guilty, or let the men decide it for him?
  stakes:
    lead:
      win: $lead gets $other to leave the question where it is.
      lose: $lead gives an answer just to end it, and is held to it.
    other:
      win: $other gets his answer, in so many words.
      lose: $other lets it drop, and finds another man to walk beside.
      leaves: {kind: secret, about: other, name: the answer that he gave}

- id: nobody-gets-up
  title: Nobody gets up
  favor: 8
  tags: [torture, harm-to-civilians, bereavement, racism, harm-to-children]
  head_on: yes
  thread: question
  step: head
  origin: gm
  cues: >-
    who is taking, who's taking, who is stealing, who is running, who is bringing, smuggl*, past the checkpoint, who
    carries, means unknown, boats, in this village, in the village, in the ville, in the hamlet, which villager, who
    is laying, who plants, which of the villagers, one of the villagers, which family is, which hut, which hooch, in
    this hamlet, in this ville, who mined the, who laid the mine*, who lays the mine*, who is planting, who's
    planting, who planted the mine*, who is setting the booby*, who set the booby*, who is feeding the vc, who's
    feeding the vc, who is hiding the vc, who is supplying the vc, who collects the rice, who is the vc, who are the
    vc, where is the cache, where is the arms cache, where the cache is, where is the tunnel entrance, where the rice
    is hidden, where is the rice going
  never: cut off
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple
  text: >-
    The Vietnamese all know the answer, says $other, and he is through asking nicely. He has six of them, picked at
    random, kneeling with stones held over their heads, and nobody gets up until somebody tells. An old man has turned
    gray, and is breathing badly. Beside him his daughter keeps looking at him, and then at $lead. She knows
    something, and in a few more minutes she will say it.
  ask: Does $lead let them up, or wait those few minutes?
  stakes:
    lead:
      win: $lead gets them all on their feet, with the old man still breathing.
      lose: $lead waits too long, and is the one whom the daughter curses.
    other:
      win: $other gets a name, and the old man is carried away.
      lose: $other lets them go, and says that he was one minute short.

- id: for-a-bar-of-chocolate
  title: For a bar of chocolate
  favor: 8
  tags: [harm-to-civilians, harm-to-children, captivity, torture]
  head_on: yes
  thread: question
  step: costs
  origin: gm
  cues: >-
    who is taking, who's taking, who is stealing, who is running, who is bringing, smuggl*, past the checkpoint, who
    carries, means unknown, boats, in this village, in the village, in the ville, in the hamlet, which villager, who
    is laying, who plants, told the vc, telling the enemy, gave away, which of the villagers, one of the villagers,
    which family is, which hut, which hooch, in this hamlet, in this ville, who mined the, who laid the mine*, who
    lays the mine*, who is planting, who's planting, who planted the mine*, who is setting the booby*, who set the
    booby*, who is feeding the vc, who's feeding the vc, who is hiding the vc, who is supplying the vc, who collects
    the rice, who is the vc, who are the vc, where is the cache, where is the arms cache, where the cache is, where is
    the tunnel entrance, where the rice is hidden, where is the rice going, who warned the vc, who warns the vc, who
    is warning the vc, who is signaling, who is signalling, who's signaling
  never: cut off
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or big-white
  text: >-
    The grown people will say nothing, so $other has been putting the question to children, with chocolate. Now a girl
    of six announces proudly that her father knows all about it. She takes $lead by one finger, to go and show him.
    Whoever she points to will go to the interrogators, guilty or not, and one day she will understand what she did.
  ask: Does $lead go with her, or send her home and give up a lead that could save lives?
  stakes:
    lead:
      win: $lead sends the girl home before anyone has learned whose she is.
      lose: $lead lets go of her hand, and she takes $other’s.
    other:
      win: $other has the father arrested, while the girl eats her chocolate.
      lose: $other loses his witness, and tells the men who lost her.

- id: he-told-them-where-to-come
  title: He told them where to come
  favor: 6
  head_on: yes
  thread: question
  step: surfaces
  origin: gm
  cues: beeper, keying, keyed, clicks, distress call*, mayday, survival radio, on our frequency
  unless: no battery, girl, his radio has
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull
  text: >-
    $other could not stand to think of an American out there alone, and has answered on the radio. In plain English,
    to whoever was listening, he has told exactly where the squad is, and sworn that it will not move. Only then does
    he tell $lead. If it is a hurt man, he is crawling this way now, and has one such effort in him. If not, the
    mortars are being laid.
  ask: Does $lead get the men moving, or stake their lives on $other’s promise?
  stakes:
    lead:
      win: $lead gets the squad away from the spot, and nobody sees what comes to it.
      lose: $lead has to dig in and wait, with every man blaming him.
      leaves: {kind: question, name: who came to the spot}
    other:
      win: $other keeps the squad where he swore that it would be.
      lose: $other is dragged along, calling back that he is sorry.

- id: swear-before-the-door-is-opened
  title: Swear before the door is opened
  favor: 6
  tags: [gore, harm-to-civilians]
  head_on: yes
  thread: question
  step: head
  origin: gm
  cues: >-
    is hiding, are hiding, hiding someone, hiding somebody, who is in the, who's in the, extra bowl, extra food, extra
    rice, is feeding, feeding someone, under the floor, in the cellar, in the loft, locked room, locked door, closed
    ward, take food, taking food
  place: $here
  roles:
    lead: holder
    person: local, concerned
  text: >-
    $person comes to $lead with blood on both sleeves, and gives up pretending. Somebody whom $he has kept out of
    sight is bleeding to death, and needs a Marine’s dressings and a strong pair of hands. $He will take him there
    now. But first $lead must swear never to report what he sees, even if it is an enemy who will get well and kill
    Marines.
  ask: Does $lead swear, or keep faith with the squad and let someone die unseen?
  stakes:
    lead:
      win: $lead gets $person to show him, with no oath given.
      lose: $lead saves a life, and can tell nobody whose.
    gm:
      win: $person gets the oath, and the help.
      lose: $person gives in, and knows that $he has betrayed a trust.
      leaves: {kind: secret, about: person, name: what he swore not to report}

- id: home-in-ten-days-to-see-for-himself
  title: Home in ten days to see for himself
  favor: 6
  implies: suicide
  tags: [fragging]
  head_on: yes
  thread: question
  step: used
  origin: gm
  cues: >-
    the baby, no mail, letters, mom, dad, back home, his wife, his girl, fiancee, stopped writing, hasn't written,
    dear john
  unless: voice, calling, read his, who told, who is telling, vc
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that a man with his mind on home is going to get somebody killed, and that he would rather lose $lead
    than bury him. He has a captured pistol, and a folded poncho to hide the powder burns. One round through the calf,
    and $lead will be home in ten days to learn the truth for himself. He might limp for life, and the rest would face
    what is coming without him.
  ask: Does $lead hold still, or stay and go on wondering?
  stakes:
    lead:
      win: $lead gets the pistol away from $other, and stays, knowing no more than before.
      lose: $lead is only grazed, and has a wound to lie about and no way home.
    other:
      win: $other pulls the trigger, and swears to everyone that it was the enemy.
      lose: $other gives up the pistol, and asks not to be put next to $lead again.
      leaves: {kind: secret, about: other, name: the captured pistol}
