# Scenes that continue a threat. A card names whom it comes from only if it casts the thread’s counterpart.
# The format is in docs/card-files.md.

- id: how-bad
  title: How bad
  favor: 4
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

- id: sleeping-with-one-eye-open
  title: Hit them first
  favor: 7
  thread: threat
  step: costs
  head_on: yes
  topic: attack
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

- id: tonight
  title: Two straws left
  favor: 7
  thread: threat
  step: head
  head_on: yes
  topic: attack
  men: 4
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

- id: a-message-on-a-cartridge
  title: A message on a cartridge
  favor: 4
  thread: threat
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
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
  favor: 2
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

- id: a-child-for-a-neighbor
  title: A child for a neighbor
  favor: 8
  tags: [harm-to-civilians, harm-to-children, captivity, bereavement]
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    vc will, vc say*, vc know*, vc have, vc want*, every vc, viet cong, charlie knows, charlie will, night letter,
    informer, tax collector*, collaborat*, vc are after, vc are hunting, vc are looking for, vc are going to kill, vc
    mean to kill, vc plan to kill, vc threaten*, vc sentenced, vc condemned, vc death list, vc hit list, vc blacklist,
    marked by the vc, condemned by the vc, sentenced by the vc, wanted by the vc, threatened by the vc, cong will
    kill, guerrillas will kill, guerrillas want * dead, guerrillas have sentenced, guerrillas have marked, guerrillas
    are after, guerrillas are hunting, guerillas will kill, nlf will kill, charlie wants * dead, charlie is after,
    charlie has marked, vietcong will, vietcong want*, vietcong know*
  unless: police, note in, we will, whoever wins, swears, means to, as vc
  never: on the road
  place: $here
  roles:
    lead: holder
    person: local or child, concerned
  text: >-
    The Viet Cong would rather not fight Marines to get $person. They have carried off a girl of nine instead, and will
    trade her for $person. Her father finds $lead, and lays down one of her sandals. He has a rope, he says, and will
    make the delivery himself. All that he begs is that for one hour no Marine be watching.
  ask: Does $lead give him the hour, or have him held, and leave the girl to them?
  stakes:
    lead:
      win: $lead has the father held, and $person lives.
      lose: $lead looks at the sandal for so long that the father thanks him.
      leaves: {kind: threat, about: person, name: the girl’s sandal}
    gm:
      win: The father gets his hour, and delivers $person to the Viet Cong.
      lose: The father is left with the sandal, and curses $lead by name.

- id: one-rifle-buys-a-life
  title: One rifle buys a life
  favor: 7
  head_on: yes
  thread: threat
  step: head
  origin: gm
  cues: >-
    vc will, vc say*, vc know*, vc have, vc want*, every vc, viet cong, charlie knows, charlie will, night letter,
    informer, tax collector*, collaborat*, vc are after, vc are hunting, vc are looking for, vc are going to kill, vc
    mean to kill, vc plan to kill, vc threaten*, vc sentenced, vc condemned, vc death list, vc hit list, vc blacklist,
    marked by the vc, condemned by the vc, sentenced by the vc, wanted by the vc, threatened by the vc, cong will
    kill, guerrillas will kill, guerrillas want * dead, guerrillas have sentenced, guerrillas have marked, guerrillas
    are after, guerrillas are hunting, guerillas will kill, nlf will kill, charlie wants * dead, charlie is after,
    charlie has marked, vietcong will, vietcong want*, vietcong know*
  unless: police, note in, we will, whoever wins, swears, means to, as vc
  never: on the road
  tags: [harm-to-civilians, harm-to-children]
  place: $here
  roles:
    lead: holder
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead comes on $person dragging $other’s rifle away in a rolled mat. The Viet Cong have sent word that they will
    forget everything in return for one American weapon, and they honor such bargains. $person asks whether $lead can
    offer anything as sure, for all the years after the Marines have gone. The rifle will be killing Marines within the
    week.
  ask: Does $lead turn his back, or take away $person’s pardon?
  stakes:
    lead:
      win: $lead takes the rifle back, and $person’s life is on his hands from now on.
      lose: $lead has no better offer to make, and steps out of the way.
      leaves: {kind: promise, about: person, name: the lost pardon}
    gm:
      win: $person buys $his life, and $other is charged with losing his weapon.
      lose: $person rolls up the empty mat, and goes to wait for them.

- id: pebbles-in-his-pocket
  title: Pebbles in his pocket
  favor: 7
  tags: [harm-to-children, captivity, torture, gore]
  head_on: yes
  thread: threat
  step: surfaces
  origin: gm
  cues: >-
    nva are, will attack, going to attack, attack is coming, an attack on, sapper*, is coming for, are coming for, they
    come, they're coming, following us, following them, trackers, massing, overrun, probing, trenching
  unless: means to kill, thief, swears, for him, for her
  never: in the rear
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white or chameleon
  text: >-
    The enemy has sent somebody ahead to count the Marines, and $other has him by the hair. The scout is fifteen,
    unarmed, with one pebble in his pocket for each man. Guarding him would take a rifle that cannot be spared, and even
    gagged he thrashes and makes noise. If he gets back, they will learn how weak the squad is. $other has opened his
    knife, and looks to $lead.
  ask: Does $lead nod, or spare the boy and stake every man’s life on it?
  stakes:
    lead:
      win: $lead keeps the boy alive, and he is gone at the first chance.
      lose: $lead looks away, which $other takes for a nod.
    other:
      win: $other cuts the boy’s throat, and the enemy has to come on blind.
      lose: $other folds the knife, and drops the pebbles into $lead’s hand, one for each man.
      leaves: {kind: secret, about: other, name: the boy with the pebbles}

- id: two-more-names-on-it
  title: Two more names on it
  favor: 8
  tags: [captivity, harm-to-children]
  head_on: yes
  thread: threat
  step: surfaces
  origin: gm
  cues: >-
    court-martial*, court martial*, courtmartial*, brig, will charge, the charge, files charges, press charges, will
    file, write him up, leavenworth
  unless: whoever, somebody court*, search*, bounty, pot, frag*, saved his life, hands over
  place: $here
  roles:
    lead: owner
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder, not bull or professor
    third: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jewel
      or coyote
  text: >-
    $other cannot stand to see any Marine railroaded. He has written to $person that whatever is laid on $lead, he and
    $third will claim a share, and he is betting that nobody will ruin three men to get one. It might work. But $third
    catches $lead alone, and says that he signed only out of shame, and has a baby that he has never seen. The letter
    has not gone yet.
  ask: Does $lead shelter behind a frightened father, or burn the letter and face $person alone?
  stakes:
    lead:
      win: $lead sends the letter, with $third’s name on it.
      lose: $lead has nobody beside him, and $other calls him ungrateful.
      leaves: {kind: debt, about: third, name: the name that he signed}
    third:
      win: $third gets the letter burned, and nobody learns why.
      lose: $third writes to warn his wife that he may be going to prison.

- id: leave-him-alone-in-block-letters
  title: Leave him alone, in block letters
  favor: 6
  tags: [fragging, captivity]
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    court-martial*, court martial*, courtmartial*, brig, will charge, the charge, files charges, press charges, will
    pin, pins it, hangs it, he files, will file, write him up, leavenworth, sent somewhere, bust him, will ruin, has it
    in for
  unless: whoever, somebody court*, search*, bounty, pot, frag*, saved his life
  place: $here
  roles:
    lead: owner
    person: superior, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jewel
      or coyote
  text: >-
    Somebody has sent $person a bullet, wrapped in a note that says to leave $lead alone. $person sends back word that
    this is a threat of murder, worth ten years, and that $lead will serve them unless he names the writer. Then $other
    confesses to $lead, in tears. He is nineteen, he hates a bully, and he thought that it would help.
  ask: Does $lead give up the one man who tried to stand up for him, or say that he wrote it himself?
  stakes:
    lead:
      win: $lead claims the note, and keeps $other out of it.
      lose: $lead is clear of the note, and the men know how.
      leaves: {kind: threat, about: person, name: the bullet and the note}
    gm:
      win: $person gets $other’s name from $lead.
      lose: $person has to settle for $lead, and puts the bullet away as evidence.

- id: tied-up-when-they-come
  title: Tied up when they come
  favor: 8
  tags: [gore, captivity, torture, fragging, confinement]
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    nva are, will attack, going to attack, attack is coming, an attack on, sapper*, is coming for, are coming for, they
    come, they’re coming, following us, following them, an hour behind, trackers, massing, overrun, probing, trenching
  unless: means to kill, thief, swears, for him, for her, sniper
  place: $here
  roles:
    lead: holder
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jewel
      or coyote
    third: fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel or big-white
  text: >-
    $other has listened so long for the enemy that when $third touches his shoulder, he comes up with a knife and lays
    the arm open. Even now he is not sure who anybody is. $third wants him disarmed and tied hand and foot, before he
    kills one of them. $other begs $lead for anything but that. He knows what will be done to a man who is found tied
    up.
  ask: Does $lead leave him helpless when the enemy comes, or armed among his friends?
  stakes:
    lead:
      win: $lead keeps $other loose, and stays within reach of that knife himself.
      lose: $lead has to listen to $other pleading through a gag.
      leaves: {kind: grudge, about: third, name: the knife that was given back}
    third:
      win: $third ties $other up, and takes his weapons.
      lose: $third says that he will shoot if $other so much as turns his way.

- id: terms-from-above
  title: Terms from above
  favor: 5
  thread: threat
  step: used
  head_on: yes
  place: $here
  unless: bounty, frag*, pot, coffee can, grenade, notebook
  roles:
    lead: holder
    person: superior, counterpart, at hand
  text: $person has a private word with $lead[ about $thread]. $He is willing to let up. In return, $lead is
    to be $his eyes in the squad, beginning now, with the name of the man who talks loudest against $him. That
    man will be made an example of.
  ask: Does $lead give $person a name, or refuse, and have $him go through with it all?
  stakes:
    lead:
      win: $lead gives no name, and $person is made to wait.
      lose: $lead defends one man so warmly that $person has the name.
    gm:
      win: $person gets a name, and will be back for more.
      lose: $person gets nothing, and presses on.

- id: to-make-it-look-like-a-thief
  title: To make it look like a thief
  favor: 6
  tags: [torture]
  head_on: yes
  thread: threat
  step: used
  origin: gm
  cues: letter, diary, notebook, picture, photo*, film, tape, all on, statement
  place: $here
  roles:
    lead: owner
    person: anyone, concerned, not superior or local or child or home or enemy, absent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out what $person has on $lead, and offers to steal it and burn it. So that nobody looks at $lead,
    he will take some watches and money too, and leave those to be found in $third’s pack. The men will break $third’s
    hands for it. $other wants only a nod.
  ask: Does $lead nod, or leave the evidence with $person, now that one more man knows of it?
  stakes:
    lead:
      win: $lead calls $other off, and gets his promise of silence.
      lose: $lead says no so softly that $other hears yes.
    other:
      win: $other plants the watches on $third, and comes to $lead to be thanked.
      lose: $other leaves it alone, and says that $lead had better be good to $person.
      leaves: {kind: secret, about: third, name: the planted watches}

- id: dug-to-measure
  title: Dug to measure
  favor: 7
  implies: suicide
  tags: [harm-to-civilians, harm-to-children, captivity]
  head_on: yes
  thread: threat
  step: surfaces
  origin: gm
  cues: >-
    vc will, vc say*, vc know*, vc have, vc want*, viet cong, marked, make him pay, make her pay, death sentence, death
    list, night letter, informer, reprisal*, collaborat*, traitor
  place: $here
  roles:
    lead: holder
    person: local or child, concerned
  text: >-
    Somebody has dug a grave where $person is bound to pass it, and has cut it exactly to $his size. $person shows it
    to $lead, and asks him for one grenade, so as not to be taken alive. The Marines cannot always be near. But any
    patrol that finds a Vietnamese with a grenade will shoot first.
  ask: Does $lead hand one over, or leave $person with nothing but his word?
  stakes:
    lead:
      win: $lead gets $person to trust in the squad instead.
      lose: $lead cannot say who will be there when they come.
      leaves: {kind: promise, about: person, name: the open grave}
    gm:
      win: $person walks away with a grenade of $lead’s under $his shirt.
      lose: $person goes away empty-handed, to wait for $lead or for them.

- id: already-earned
  title: Already earned
  favor: 7
  head_on: yes
  thread: threat, secret, grudge
  step: costs
  origin: gm
  cues: bounty, the pot, frag*, price on
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other wants the money that is on $person’s head, and tells $lead that he has already earned it. There is a grenade
    wired under $person’s pack, with the pin out. As he says it, a runner, nineteen years old, walks over to fetch the
    pack.
  ask: Does $lead shout, and have to explain how he knew, or keep his mouth shut?
  stakes:
    lead:
      win: $lead stops the runner in time, and keeps $other’s name out of it.
      lose: $lead shouts so late that he can only have known beforehand.
    other:
      win: $other slips away, and leaves $lead to answer $person’s questions.
      lose: $other gets no money, and has to make the thing safe himself.

- id: nobody-gets-shot-in-a-cell
  title: Nobody gets shot in a cell
  favor: 6
  tags: [captivity, confinement]
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    court-martial*, court martial*, courtmartial*, brig, charges, will charge, the charge, will pin, pins it, hangs
    it, he files, will file, write him up, leavenworth, portsmouth, prison
  unless: threatening, refus*, disobey*, fails, struck, hitting, punch*, search*, every pack
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder, not jesus or big-white
  text: >-
    $other has heard what $person is threatening $lead with, and he wants it for himself. Nobody gets shot in a cell,
    he says, and he cannot stand much more of this war. He will confess to the whole business, if $lead will back his
    story. He thinks that it means six months, but it could be ten years.
  ask: Does $lead go free on a terrified boy’s mistake, or refuse, and leave them both to what they dread?
  stakes:
    lead:
      win: $lead makes $other understand what he would be signing away.
      lose: $lead is cleared on a lie, and has to repeat it under oath.
    other:
      win: $other gets his confession to $person, with $lead’s name as witness.
      lose: $other gives up his cell, and says that $lead has killed him.
      leaves: {kind: secret, about: other, name: the false confession}

- id: what-he-tells-his-wife
  title: What he tells his wife
  favor: 8
  implies: suicide
  head_on: yes
  thread: threat
  step: head
  origin: gm
  cues: >-
    court-martial*, court martial*, courtmartial*, brig, charges, will charge, the charge, will pin, pins it, hangs
    it, he files, will file, write him up, leavenworth, portsmouth, prison, sent somewhere, transfer*, bust him, will
    ruin, will break, has it in for, article 32, article 15, office hours, captain's mast, press charges, pressing
    charges, bring charges, file charges, filing charges, up on charges, going to charge him, means to charge,
    threatens to charge, have him charged, have * arrested, the stockade, long binh jail, dishonorable discharge, bad
    conduct discharge, writing him up, will write * up, going to write * up, will demote, take his stripe*, pull his
    stripe*, have his stripe*, out to get him, make his life hell, blackmailing him
  unless: bounty, pot, frag*
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder, not bull or jesus
  text: >-
    $other has stolen something that will get $person off $lead’s back for good: a letter that $person wrote to his
    wife. In it he says that he cries when he is alone, and has twice had his pistol in his mouth. Passed up the line,
    it would have him relieved, and nobody would act on a word of his again. It might also make the third time the
    last.
  ask: Does $lead use the letter, or have it put back and stay at $person’s mercy?
  stakes:
    lead:
      win: $lead gets the letter, and is the only one to say where it goes.
      lose: $lead hesitates, and the thing is done in his name.
      leaves: {kind: secret, about: person, name: the unsent letter}
    other:
      win: $other sends the letter up the line, and $person is sent for.
      lose: $other hands it over, and says that $lead deserves what is coming.

- id: in-the-same-pile
  title: In the same pile
  favor: 7
  implies: illness
  tags: [bereavement]
  head_on: yes
  thread: threat
  step: head
  origin: gm
  cues: >-
    he files, will file, files the, carbon, statement, paperwork, charge sheet, brig, will charge, write him up,
    written up, on report, affidavit, deposition, signed confession, written confession, has a file on, keeps a file
    on, dossier, typed up the charge*, charges are typed, report is on his desk, report in his drawer, report in his
    desk, incident report, writing him up, will write * up, going to write * up, file charges, filing charges
  never: in the field, cut off
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person can do nothing to $lead without paper, says $other, and he has a thermite grenade for the files. $third
    hears, and begs them not to. He has put in for a hardship discharge, and the doctor’s letters are in the same
    pile. They took four months to get, and his mother has about two left.
  ask: Does $lead let it all burn, or save $third’s way home along with the case against himself?
  stakes:
    lead:
      win: $lead gets the grenade, and the last word on whether it is used.
      lose: $lead gains a little time, and $third knows at whose expense.
    other:
      win: $other burns every paper that $person has.
      lose: $other gives up the grenade, and says that he will not offer twice.
      leaves: {kind: debt, about: third, name: the burned discharge}

- id: whatever-is-done-to-one
  title: Whatever is done to one
  favor: 7
  tags: [harm-to-civilians, captivity, torture]
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    marked, make him pay, make her pay, death sentence, death list, night letter, they'll take, they will take, vc
    will, vc know*, vc say, vc want*, viet cong have, viet cong will, viet cong know*, charlie will, charlie knows,
    collaborat*, reprisal*, vc are after, vc are hunting, vc are looking for, vc are going to kill, vc mean to kill,
    vc plan to kill, vc threaten*, vc sentenced, vc condemned, vc death list, vc hit list, vc blacklist, marked by the
    vc, condemned by the vc, sentenced by the vc, wanted by the vc, threatened by the vc, cong will kill, guerrillas
    will kill, guerrillas want * dead, guerrillas have sentenced, guerrillas have marked, guerrillas are after,
    guerrillas are hunting, guerillas will kill, nlf will kill, charlie wants * dead, charlie is after, charlie has
    marked, vietcong will, vietcong want*, vietcong know*
  unless: we will
  place: $here
  roles:
    lead: holder
    person: local or child, concerned, absent, like child
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple
  text: >-
    $other means to keep $person alive in the only way that he thinks the Viet Cong understand. He has seized an old
    woman whose son is said to be one of them, and has sent word that whatever is done to $person will be done to her.
    It may well work, so long as he means it, and he does. She asks $lead for some water.
  ask: Does $lead cut her loose and take away $person’s best protection, or let the squad hold a hostage?
  stakes:
    lead:
      win: $lead sends the old woman home, and finds men to stand up for $person instead.
      lose: $lead gives her the water, and is her jailer from then on.
    other:
      win: $other keeps his hostage, and for now nobody touches $person.
      lose: $other lets her go, and says that he knows where she lives.
      leaves: {kind: threat, about: other, name: the hostage}

- id: he-wants-his-ten-dollars-back
  title: He wants his ten dollars back
  favor: 7
  head_on: yes
  thread: threat, secret
  step: surfaces
  origin: gm
  cues: bounty, the pot, pot on, frag*, price on, on his head
  unless: killed, warned
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple
  text: >-
    $other put ten dollars toward the price on $person, back when he took it for a joke. Now he wants it out again. He
    says that he will not be a murderer, and that unless he gets it he will go to $person with every name. $third says
    softly that a man who takes his money out is a witness, and that grenades are cheap. Both look at $lead.
  ask: Does $lead shield a man who could hang them all, or let $third deal with him?
  stakes:
    lead:
      win: $lead gets $other’s silence, and $third’s word to leave him alone.
      lose: $lead cannot hold him, and the men ask whose side $lead is on.
    other:
      win: $other gets his ten dollars, and walks away knowing every name.
      lose: $other stays in, and takes to sleeping apart from the rest.
      leaves: {kind: threat, about: other, name: the ten dollars}

- id: a-man-from-another-platoon
  title: A man from another platoon
  favor: 8
  head_on: yes
  thread: threat, secret
  step: head
  origin: gm
  cues: >-
    bounty, the pot, pot on, frag*, price on, on his head, contract on, contract out on, blood money on, reward for
    killing, for whoever kills, to whoever kills, for whoever shoots, for whoever gets rid of, for whoever wastes, for
    whoever greases, collection to kill, pool to kill, money to kill
  unless: killed, warned
  never: cut off
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior, concerned, absent
  text: >-
    The price on $person has been talked about too freely. A Marine from another platoon, whom nobody knows, sits down
    by $lead and asks whether the money is real. He has done it before, he says. He uses a claymore, so whoever is
    standing near will go too. If he is not hired, he will get paid the other way, by telling $person what this squad
    is saving up for.
  ask: Does $lead tell him to go ahead, or send him off to talk?
  stakes:
    lead:
      win: $lead gets rid of the stranger, with nothing promised and nothing told.
      lose: $lead says too much, and is the only one whose name the stranger has.
    gm:
      win: The stranger leaves, taking it that he has been hired.
      lose: The stranger backs off, and says that the offer stands.
      leaves: {kind: threat, about: person, name: the hired man}

- id: two-inches-of-steel
  title: Two inches of steel
  favor: 7
  tags: [fragging]
  head_on: yes
  thread: threat
  step: used
  origin: gm
  cues: >-
    walks point, walk point, walking point, for point, not getting on, grenade pin, will kill, going to kill, means to
    kill, swore to kill, in the back, won't make it, not going home, has found out, till he pays, get even, swears to
    kill, sworn to kill, vowed to kill, plans to kill, threatened to kill, will shoot him, going to shoot him,
    threatened to shoot, swore to shoot, has a bullet for, bullet with * name, gunning for, won't leave * alive, will
    not leave * alive, won't see home, settle the score, out for blood
  unless: bounty, pot, frag*, if he finds
  place: $here
  roles:
    lead: holder
    rival: man, concerned, not holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has seen how things stand between $lead and $rival, and is sure that it will end in a shooting. So he has
    taken the firing pin out of $rival’s rifle. He drops it into $lead’s hand, pleased with himself. $rival has
    noticed nothing, and will notice nothing until he next pulls the trigger, on $lead or on the enemy.
  ask: Does $lead rearm a man who has cause to shoot him, or let $rival go on carrying a dead rifle?
  stakes:
    lead:
      win: $lead does as he sees fit with the pin, and $rival never hears of it.
      lose: $lead is caught with the pin in his hand.
    rival:
      win: $rival finds out, and gets the pin back in front of the squad.
      lose: $rival suspects something, and can prove nothing.
      leaves: {kind: grudge, about: rival, name: the firing pin}

- id: safe-conduct
  title: Safe conduct
  favor: 7
  tags: [captivity]
  head_on: yes
  thread: threat
  step: surfaces
  origin: gm
  cues: >-
    nva, sapper*, is coming for, are coming for, they come, they're coming, following us, following them, trackers,
    massing, overrun, probing, will attack, going to attack, trench*, ground attack, ground assault, human wave, will
    assault, going to assault, about to attack, attack is coming, attack tonight, attack at dawn, will hit us, going
    to hit us, will hit the hill, will hit the wire, will hit the outpost, will hit the compound, we are surrounded,
    we're surrounded, squad is surrounded, hill is surrounded, encircled, enemy is closing in, vc are closing in, vc
    are coming, vc battalion, vc company, enemy battalion, enemy regiment, enemy company, main force, hunting the
    squad, tracking the squad, following the squad, trailing the squad, on our trail, on our tail, on their trail
  unless: sniper
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or big-white
    third: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple
  text: >-
    $other has been thinking about what will happen when the enemy closes in. $lead finds him folding one of their
    surrender leaflets into his helmet, and whispering the Vietnamese for “don’t shoot.” He swears that he will fight
    until it is hopeless, but he will be the judge of that. $third, who will have nobody else on his flank, would half
    kill him if he knew.
  ask: Does $lead tell $third, or let him trust his life to a man who is ready to give up?
  stakes:
    lead:
      win: $lead gets the leaflet, and $other’s oath to stand.
      lose: $lead keeps quiet, and shares the blame for whatever $other does.
    other:
      win: $other keeps his leaflet, and his place beside $third.
      lose: $other hands it over, and has nothing left to keep him steady.
      leaves: {kind: secret, about: other, name: the surrender leaflet}

- id: not-alive
  title: Not alive
  favor: 6
  implies: suicide
  tags: [captivity, torture, fragging]
  head_on: yes
  thread: threat
  step: used
  origin: gm
  cues: >-
    nva, sapper*, is coming for, are coming for, they come, they're coming, following us, following them, trackers,
    massing, overrun, probing, will attack, going to attack, trench*, ground attack, ground assault, human wave, will
    assault, going to assault, about to attack, attack is coming, attack tonight, attack at dawn, will hit us, going
    to hit us, will hit the hill, will hit the wire, will hit the outpost, will hit the compound, we are surrounded,
    we're surrounded, squad is surrounded, hill is surrounded, encircled, enemy is closing in, vc are closing in, vc
    are coming, vc battalion, vc company, enemy battalion, enemy regiment, enemy company, main force, hunting the
    squad, tracking the squad, following the squad, trailing the squad, on our trail, on our tail, on their trail
  unless: sniper
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not jesus or big-white
  text: >-
    Waiting for the enemy to close in, $other has thought of nothing but what they do to prisoners. Now he has taped a
    grenade under his chin, with the pin straightened and a bootlace through the ring. One stumble could pull it, and
    kill whoever is near. But his hands have stopped shaking, and he is fit to fight. He says that he will pull it if
    anyone reaches for it.
  ask: Does $lead reach for it, or make the others fight beside him?
  stakes:
    lead:
      win: $lead gets the grenade off him, with the pin still in.
      lose: $lead has to back away, with the men watching.
    other:
      win: $other keeps his grenade, and nobody will come near him.
      lose: $other gives it up, and the shaking comes back.

- id: the-pistol-in-the-basket
  title: The pistol in the basket
  favor: 6
  tags: [harm-to-civilians, harm-to-children, captivity, torture]
  head_on: yes
  thread: threat
  step: surfaces
  origin: gm
  cues: >-
    is marked, make him pay, make her pay, death sentence, death list, will kill, will be killed, they'll kill,
    they'll take, they will take, vc know*, vc want*, vc will, every vc, viet cong will, viet cong know*, charlie
    knows, charlie will, won't live, will not live, reprisal*, price on
  unless: police, note in, we will, whoever wins, swears
  place: $here
  roles:
    lead: holder
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white
  text: >-
    A youth walks up to $person, takes a pistol out of a basket, and pulls the trigger. It misfires. Now $other is
    kneeling on his neck, with a knife out. The youth sobs that the men who sent him have his mother, and that he will
    have to try again. $person knows him, and begs $lead to let him go.
  ask: Does $lead turn loose someone who will come back for $person, or let $other make sure of him?
  stakes:
    lead:
      win: $lead gets the youth away from $other, and sends him off without his pistol.
      lose: $lead speaks up for the youth, and $person has to watch it done anyway.
      leaves: {kind: threat, about: person, name: the youth with the basket}
    other:
      win: $other kills the youth, and nobody else is eager for the errand.
      lose: $other gets up, and says that the next pistol will work.

- id: five-syrettes-in-a-rag
  title: Five syrettes in a rag
  favor: 5
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    police, interrogators, turn him in, turn her in, hand him over, hand her over, handed over, be arrested, arrest
    him, arrest her
  unless: military police
  tags: [drugs, torture, harm-to-civilians, harm-to-children]
  place: $here
  roles:
    lead: holder
    person: local or child or enemy or prisoner, concerned, like counterpart
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull
  text: >-
    $other has seen what the police do to a prisoner, and how many days they make it last. So he has slipped $person
    five morphine syrettes, and shown $him where to put them. $lead comes on $person with the first one uncapped. $He
    asks, quite calmly, whether $lead can swear that the police will never have $him. If not, $he would like to be
    left alone now.
  ask: Does $lead swear it, and take on the police, or leave $person the morphine?
  stakes:
    lead:
      win: $lead gets the syrettes back, and $person has his word in their place.
      lose: $lead cannot make himself believed, and has to walk away knowing.
      leaves: {kind: promise, about: person, name: never to the police}
    other:
      win: $other sees to it that $person keeps the morphine, and the choice.
      lose: $other takes back his morphine, and says that $lead can listen to the screaming.

- id: both-thumbs-on-the-artery
  title: Both thumbs on the artery
  favor: 5
  head_on: yes
  thread: threat
  step: costs
  origin: gm
  cues: >-
    means to, has said that, is going to kill, is going to turn, swears he, swore he, has sworn, says he will, says
    he'll, wants to kill, plans to, intends to, bounty, the pot, grenade with, name on it
  unless: >-
    viet cong, vc mean*, vc is, vc are, vc plan*, vc has, chief, police mean*, nva, battalion, court*, charg*, brig,
    send*, transfer*, to have, to protect, to save, to marry, to hide
  tags: [gore, fragging]
  place: $here
  roles:
    lead: owner
    person: local or superior, concerned
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull or jesus or big-white
  text: >-
    A stray round opens $other’s thigh, and it is $person who reaches him first and gets both thumbs on the artery.
    Red to the elbows, $he says that $he has guessed what is planned for $him, and wants $lead’s oath, before
    everyone, that it will never happen. Otherwise $he lets go. $other is begging $lead to give it.
  ask: Does $lead swear, and so admit it all, or stake $other’s life on finding the artery himself?
  stakes:
    lead:
      win: $lead gets his own hands on the wound in time, and has sworn nothing.
      lose: $lead keeps $other alive, and every man has heard on what terms.
    gm:
      win: $person gets the oath, with the squad to hold $lead to it.
      lose: $person is thrown aside, and the men remember who got there first.
      leaves: {kind: promise, about: person, name: the oath over the wound}

- id: never-more-than-a-yard-away
  title: Never more than a yard away
  favor: 6
  head_on: yes
  thread: threat, secret
  step: surfaces
  origin: gm
  cues: bounty, the pot, frag*, price on, grenade pin, grenade with, grenade from, a grenade for, name on it
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull or jesus or big-white
  text: >-
    $person has sensed that his own men want him dead, and has taken a precaution. He has picked $other, who has
    harmed nobody, to stay within a yard of him, waking and sleeping. Any grenade will get them both. $other slips
    away for one minute, and clutches at $lead. He does not think that it will stop anyone. $person has told him that
    he can go as soon as he brings a name.
  ask: Does $lead give him a name, or send him back?
  stakes:
    lead:
      win: $lead sends $other back with no name, and only his word to keep him safe.
      lose: $lead gets $other free, and the men learn who paid for it.
      leaves: {kind: promise, about: other, name: a yard from the grenade}
    other:
      win: $other gets a name out of $lead, and takes it to $person.
      lose: $other goes back to $person’s side, and stops sleeping.

- id: one-round-in-his-own-defense
  title: One round in his own defense
  favor: 7
  tags: [fragging, torture]
  head_on: yes
  thread: threat, secret
  step: used
  origin: gm
  cues: >-
    bounty, the pot, frag*, price on, grenade pin, grenade with, grenade from, a grenade for, name on it, money on *
    head, reward for killing, collection to kill, pool to kill, kitty to kill, grenade under * cot, grenade under *
    bunk, roll a grenade, rolls a grenade, pin on * pillow, pin on * cot, pin on * bunk, men want * dead, squad wants
    * dead, men mean to kill, men plan to kill, squad means to kill, squad plans to kill
  place: $here
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull or jesus or big-white
  text: >-
    Something rolls against $person’s foot, and he throws himself flat, screaming. It is a ration can, which $other
    dropped. Somebody laughs. $person gets up with his pistol cocked, and pushes it into $other’s mouth. He says that
    he knows they mean to kill him, and that he will get one of them first. His back is to $lead, who has a loaded
    rifle, and every witness would call it a rescue.
  ask: Does $lead shoot, or admit what he knows to draw that pistol away?
  stakes:
    lead:
      win: $lead gets $other out from under the pistol, in the way that he chooses.
      lose: $lead saves $other only by saying far more than he meant to.
    gm:
      win: $person hears who wants him dead, and lives to use it.
      lose: $person loses his pistol, and what was left of his command.
      leaves: {kind: threat, about: person, name: what was said at pistol point}

- id: a-better-picture-from-over-there
  title: A better picture from over there
  favor: 7
  head_on: yes
  thread: threat
  step: used
  origin: gm
  cues: article, reel, film, photo*, staged, reporter, newspaper, print, publish*, her story, his story, headline
  never: in town
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder, not injured
    person: american, concerned
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white
  text: >-
    $other does not mean to see $lead ruined by what $person can show the world. So he has told $person that there is
    something worth seeing, across ground that he knows is mined. By the time that he whispers this to $lead, the
    victim is thirty yards in. A shout would not show the way out. Somebody would have to go in on his knees, with a
    bayonet.
  ask: Does $lead crawl in after the one who can ruin him, or keep quiet and watch?
  stakes:
    lead:
      win: $lead brings $person out, a foot at a time, and is promised nothing for it.
      lose: $lead is still making up his mind when the mine goes off.
    other:
      win: $other keeps $lead where he is, and it goes down as an accident.
      lose: $other has to watch $person come back, knowing who pointed the way.
      leaves: {kind: secret, about: other, name: the way that he pointed}

- id: then-he-can-go-in-his-place
  title: Then he can go in his place
  favor: 7
  tags: [fragging]
  head_on: yes
  thread: threat, grudge
  step: surfaces
  origin: gm
  cues: >-
    every patrol, keep sending, keeps sending, keeps pushing, keeps putting, keeps volunteering, volunteered the,
    volunteered us, send the rest, same slope, further out, farther out, get us killed, get them killed, get them all
    killed, sent us, sent them, sent the squad
  place: $here
  roles:
    lead: holder
    person: superior, concerned
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull or jesus or big-white
  text: >-
    $other tells $person, very politely, that he has been sent out to be killed for the last time, and lays down his
    rifle. $person draws his pistol. This is refusal in the face of the enemy, he says, and he starts counting to ten.
    $other shuts his eyes. At six, $person says that he will overlook it if another man takes $other’s place, out in
    front, every time from now on.
  ask: Does $lead take that place, or let him go on counting?
  stakes:
    lead:
      win: $lead stops the count, and $other is left alone.
      lose: $lead saves $other, and is in front from now on whatever the job.
      leaves: {kind: debt, whose: other, about: lead, name: the count of ten}
    gm:
      win: $person gets a man out in front, and nobody refuses him again.
      lose: $person has to holster his pistol with the whole squad watching.

- id: the-sick-man-will-not-miss-it
  title: The sick man will not miss it
  favor: 7
  tags: [fragging]
  head_on: yes
  thread: threat, question
  step: costs
  origin: gm
  cues: >-
    cans of water, can of water, gallons of water, of water, no water, water for, water left, water is gone, water
    ration*, out of water, canteen*, thirst*, dehydrat*, cans left
  unless: climbing, rising, flood*, drown*, feet of water, yards of water, swears, kill the
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull or jesus or big-white
    third: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white
  text: >-
    $third announces that he will shoot anyone whom he finds stealing water, and he means it. Within the hour $lead
    comes on $other sucking at the canteen of a Marine who has passed out from thirst. $other swears that it is the
    first time. His tongue is black, and he cannot promise that it is the last. Here comes $third, who picks up the
    canteen and shakes it.
  ask: Does $lead name $other, or say that he drank it himself and face that rifle?
  stakes:
    lead:
      win: $lead gets $third to lower his rifle, and the sick man gets $lead’s own water.
      lose: $lead cannot make his story hold, and is marked as a thief’s friend.
      leaves: {kind: secret, about: other, name: the sick man’s canteen}
    third:
      win: $third gets the truth, and makes an example of $other.
      lose: $third shoots nobody, and says that the water is anybody’s now.

- id: only-the-guilty-run
  title: Only the guilty run
  favor: 6
  head_on: yes
  thread: threat
  step: surfaces
  origin: gm
  cues: >-
    somebody court*, someone court*, charge somebody, hang somebody, hang someone, cid, investigat*, ballistics, the
    lab, inquiry, scapegoat, heads will roll
  unless: will charge
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, not professor or deadwood or bull or jesus or big-white
  text: >-
    $other has convinced himself that when somebody is made to pay, it will be him, guilty or not. $lead catches him
    slipping away with one canteen and a page out of a school atlas. He means to walk to Thailand. He will be dead in
    two days, and everyone will take his running for a confession. The matter would be closed, and nobody else need
    ever answer for it.
  ask: Does $lead drag him back, or let him carry off the blame?
  stakes:
    lead:
      win: $lead brings $other back, and the danger hangs over them all as before.
      lose: $lead is the last to see $other, and is asked what he said.
    other:
      win: $other gets away, and the blame goes with him.
      lose: $other comes back, and says that he will tell whatever they want to hear.
      leaves: {kind: secret, about: other, name: the man who was let run}
