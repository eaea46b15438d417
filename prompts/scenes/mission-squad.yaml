# Scenes for one kind of mission or ground, or for something that the story has lately spoken of.
# The format is in docs/card-files.md.

- id: relieved-by-the-needle
  title: Relieved by the needle
  favor: 7
  implies: needles
  tags: [drugs, fragging]
  head_on: yes
  moment: aftermath
  place: $here
  roles:
    lead: officer, wounded
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
    third: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    With $dead dead, $other says that he will not trust his life to orders from a wounded man in pain. He has come with
    morphine enough to put $lead under, but $third, who trusts nobody else to lead, cocks his rifle and steps between
    them.
  ask: Does $lead take the needle and leave the squad leaderless, or keep command behind a rifle aimed at his own man?
  profiles:
    soldier: Does $lead give up his command to the needle, or keep it by letting one Marine aim at another?
    invincible: Does $lead admit that he is hurt and give up the squad, or let $third hold $other off at gunpoint?
    companion: Does $lead call $third off and leave the men leaderless, or stay in charge by setting him against $other?
  stakes:
    lead:
      win: $lead stays awake and in command.
      lose: $lead goes under, with $third still calling his name.
      leaves: {kind: grudge, about: other, name: the needle and the rifle}
    other:
      win: $other gets the needle in, and the men look to him.
      lose: $other backs away from the rifle, and does not forget it.

- id: the-cure-for-shell-shock
  title: The cure for shell shock
  favor: 9
  tags: [torture, fragging]
  head_on: yes
  place: $here
  roles:
    lead: grunt
    other: shaken
    third: fodder, not shaken or jesus or jewel or temple or anaconda or ram, like raven or professor
  text: >-
    $third has set out to cure $other of shell shock, and has him on his knees, snapping a pistol against his skull and
    telling him that one of these times it will be loaded. It is working, for $other has begun to beg for his rifle
    back.
  ask: Does $lead let the torture make a fighting man of $other, or stop it and leave him helpless under fire?
  profiles:
    companion: Does $lead take the pistol away and leave $other helpless under fire, or let the cure go on?
    soldier: Does $lead gain a rifleman by torture, or stop it and have a helpless man in the next fight?
    brawler: Does $lead knock $third down and leave $other broken, or stand by while the hammer falls again?
  stakes:
    lead:
      win: $lead gets the pistol, and $other is left as he was.
      lose: $lead stands there through every click.
      leaves: {kind: promise, about: other, name: looking after a broken man}
    third:
      win: $third puts a rifle in $other’s hands, and $other holds on to it.
      lose: $third says that $lead can carry $other through the next fight himself.

- id: the-only-two-ways-out
  title: The only two ways out
  favor: 9
  implies: suicide
  tags: [gore, fragging, torture]
  head_on: yes
  moment: consequence
  place: $here
  roles:
    lead: grunt
    gone: evacuated
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
    third: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    $dead is dead and $gone was badly wounded, and $other says that those are the only two ways out of this squad.
    Meaning to save one man at least, he has raised a rifle butt over $third’s knee, and $third is sobbing but holding
    the leg still.
  ask: Does $lead let $third be crippled for life, or stop it and answer for him if he is killed?
  profiles:
    companion: Does $lead let $third go home a cripple, or keep him whole and here, where he may be killed?
    soldier: Does $lead stop it and keep a rifleman who may die for it, or look away and lie afterward?
    brawler: Does $lead wrench the rifle away and answer for $third’s life, or let the butt come down?
  stakes:
    lead:
      win: $lead stops the blow, and $third stays in the fight.
      lose: $lead hears the knee go, and is asked to call it a fall.
      leaves: {kind: promise, about: third, name: keeping him alive}
    other:
      win: $other breaks the knee, and $third will never fight again.
      lose: $other tells $lead that $third’s life is on his head now.

- id: name-by-name
  title: Name by name
  favor: 8
  tags: [fragging]
  head_on: yes
  moment: consequence
  place: $here
  roles:
    lead: officer
    first: dead, not recent
    dead: dead, recent
    gone: dead or evacuated
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    With $first, $gone and $dead all lost, $other says that the squad is being used up name by name. He drops his dog
    tags at $lead’s feet and starts to walk home, unarmed, through a country full of the enemy, and other men are
    getting up to follow.
  ask: Does $lead shoot $other in the leg, or let him lead what is left of the squad to its death?
  profiles:
    soldier: Does $lead fire on a deserter to hold the rest, or let the squad end here?
    companion: Does $lead cripple $other to keep him alive, or let him lead the rest away?
    warrior: Does $lead put a round in $other’s leg, or face the enemy without them all?
  stakes:
    lead:
      win: $lead stops $other, and the rest sit down again.
      lose: $lead is left holding the tags.
      leaves: {kind: grudge, about: other, name: the man who tried to walk away}
    other:
      win: $other walks out of sight, and nobody fires.
      lose: $other is brought back, and will not put the tags on.

- id: the-man-who-can-get-anything
  title: The man who can get anything
  favor: 8
  implies: suicide
  tags: [drugs, fragging]
  head_on: yes
  moment: aftermath
  place: $here
  roles:
    lead: saint
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    $other cannot shut his eyes without seeing $dead, and he brings all his money to $lead, who can get anything, for
    enough morphine never to wake up. If $lead will not find it he will use the grenade in his fist, and cannot answer
    for who is near.
  ask: Does $lead promise him a quiet death to get the grenade, or refuse and grab for it among the men?
  profiles:
    companion: Does $lead give his word to help $other die, or fight him for the grenade with the men all around?
    brawler: Does $lead jump a man with a grenade, or take the money and owe him his death?
    invincible: Does $lead close his own hand over that grenade, or take the money and owe $other his death?
  stakes:
    lead:
      win: $lead gets the grenade, and promises nothing.
      lose: $lead has the money in his pocket, and an order to fill.
    other:
      win: $other gets $lead’s word that he will have his morphine.
      lose: $other is held down and searched, and curses $lead for it.
      leaves: {kind: promise, about: other, name: the last order of morphine}

- id: something-worse-to-be-afraid-of
  title: Something worse to be afraid of
  favor: 7
  head_on: yes
  moment: aftermath
  tags: [fragging]
  place: $here
  roles:
    lead: raven
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
    third: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    $other is sure that he will run from the next fight sooner than end like $dead, unless something frightens him more.
    He hands his own knife to $lead, the most frightening man he knows, and begs him to swear to use it if he runs, with
    $third as witness.
  ask: Does $lead swear to kill a Marine, and be held to it, or refuse and let $other break under fire?
  profiles:
    warrior: Does $lead take the knife and mean it, or hand it back and fight beside a man who will run?
    companion: Does $lead steady $other by swearing to kill him, or show him mercy and leave him to break?
    brawler: Does $lead become the thing that $other fears, with a witness, or refuse and let him break under fire?
  stakes:
    lead:
      win: $lead gives back the knife, with nothing sworn.
      lose: $lead has the knife in his belt, and the men keep clear of him.
    other:
      win: $other gets the oath, and his hands go still.
      lose: $other is left with his fear, and $third tells the others.
      leaves: {kind: promise, about: other, name: the knife if he runs}

- id: he-knows-the-doors
  title: He knows the doors
  favor: 7
  tags: [harm-to-civilians, captivity, torture]
  head_on: yes
  settings: in town
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    The doors on this block are wired with grenades, and $other has found the old caretaker who holds the keys. He has
    tied a cord around the man’s waist and means to walk him ten feet ahead of the squad, opening each one, unless $lead
    would care to do it.
  ask: Does $lead cut the cord and open the doors himself, or let the old man go first?
  profiles:
    invincible: >-
      There are eleven doors: does $lead cut the cord and open the doors himself, or let the old man go first?
    soldier: >-
      It is a war crime: does $lead cut the cord and open the doors himself, or let the old man go first?
    brawler: >-
      $other has the cord around his fist: does $lead cut the cord and open the doors himself, or let the old man go
      first?
  stakes:
    lead:
      win: $lead frees the caretaker, and takes the keys himself.
      lose: $lead looks at the first door, and his knife stays in its sheath.
    other:
      win: $other walks the old man up to the first door, and the squad follows.
      lose: $other hands over the keys, and stands well back.
      leaves: {kind: secret, about: other, known_to: other, name: the caretaker on the cord}

- id: after-you
  title: After you
  favor: 7
  head_on: yes
  tags: [harm-to-civilians]
  settings: on the road
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    On its next leg the convoy slows for a freshly dug patch in the road, and a crowded country bus is honking to get
    past. $other, who is about to wave it through, tells $lead that if there is a mine, something is going to find it.
  ask: Does $lead hold the bus back and take his own truck over first, or let it go ahead?
  profiles:
    invincible: >-
      The bus driver suspects nothing: does $lead hold the bus back and take his own truck over first, or let it go
      ahead?
    companion: >-
      Passengers are waving from the roof: does $lead hold the bus back and take his own truck over first, or let it go
      ahead?
    soldier: >-
      No order covers it: does $lead hold the bus back and take his own truck over first, or let it go ahead?
  stakes:
    lead:
      win: $lead stops the bus, and the squad’s truck takes the patched road first.
      lose: $lead shouts, but the bus is already pulling out.
    other:
      win: $other waves the bus on, and the trucks follow in its tracks.
      lose: $other sits on his flak jacket, and tells the men whose idea this was.
      leaves: {kind: secret, about: other, known_to: other, name: the bus that went first}

- id: the-only-one-he-lets-near
  title: The only one he lets near
  favor: 9
  implies: needles
  tags: [drugs, fragging]
  head_on: yes
  place: $here
  roles:
    lead: not injured
    other: shaken
    third: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    $other’s shell shock has him seeing the enemy in Marine uniforms, and he has just put a round past $third’s head. He
    will let nobody near but $lead, so $third slips $lead a needle, with enough morphine to put him under and perhaps to
    stop his breathing.
  ask: Does $lead use that trust to put the needle in, or leave a loaded rifle in those hands?
  profiles:
    companion: Does $lead put an arm around him and the needle in, or keep faith with him and risk the next shot?
    soldier: Does $lead put him under, and chance killing him, or leave him armed among the men?
    brawler: Does $lead use the needle, or fight a terrified man for a rifle with the safety off?
  stakes:
    lead:
      win: $lead gets the rifle from $other without the needle.
      lose: $lead sits counting $other’s breaths, and will never be trusted by him again.
    third:
      win: $third gets $lead to use the needle.
      lose: $third keeps his own rifle trained on $other from now on.
      leaves: {kind: debt, about: other, name: the needle from a friend}

- id: until-the-grenades-run-out
  title: Until the grenades run out
  favor: 7
  implies: suicide
  tags: [fragging, bereavement]
  head_on: yes
  moment: aftermath
  never: in the rear
  place: $here
  roles:
    lead: not injured, like cowboy
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    Half mad over $dead’s death, $other has filled his shirt with grenades, and is going out to find the enemy and throw
    them all. He swears to pull a pin if anybody lays a hand on him, but he will take one man along, and asks for $lead.
  ask: Does $lead go, on the slim chance of bringing him back, or shoot him in the leg as he leaves?
  profiles:
    warrior: Does $lead go hunting with him, and likely die of it, or stop him with a bullet in the leg?
    companion: Does $lead walk out beside him so that he is not alone, or cripple him to keep him alive?
    invincible: Does $lead go, and trust his luck to cover two, or bring $other down with a bullet in the leg?
  stakes:
    lead:
      win: $lead stops $other from going, and gets the grenades off him.
      lose: $lead follows him out, with nobody to cover either of them.
      leaves: {kind: grudge, about: other, name: the raid that was stopped}
    other:
      win: $other sets off to find the enemy.
      lose: $other is kept alive, and hates $lead for it.

- id: one-step-short
  title: One step short
  favor: 7
  tags: [harm-to-civilians, captivity, torture, gore]
  head_on: yes
  moment: aftermath
  settings: in a village
  unless: no civilians, free fire, free-fire, deserted, is burned, burned down
  place: $here
  roles:
    lead: not injured
    dead: dead, recent
    other: fodder, rifleman, not shaken or jesus or big white or chameleon
  text: >-
    An old woman pulls $lead back one step short of a mine, and $other seizes her, because she must know where the rest
    are. He says that $dead is the last Marine he means to lose here, and that she will point out every one, though the
    guerrillas will kill her for it.
  ask: Does $lead give up the woman who saved him, or free her and leave the rest to be stepped on?
  profiles:
    companion: Does $lead repay her by getting her killed, or let her go and risk his friends’ legs?
    soldier: Does $lead use her to clear the ground, and doom her, or release her and leave it mined?
    invincible: Does $lead free her, and walk first himself from now on, or let her die for saving him?
  stakes:
    lead:
      win: $lead gets her away before anyone sees her point.
      lose: $lead has to follow behind, and she will not look at him.
      leaves: {kind: grudge, about: other, name: the mines that were left}
    other:
      win: $other makes her show him every mine, in full view.
      lose: $other says that the next man’s legs will be $lead’s doing.
