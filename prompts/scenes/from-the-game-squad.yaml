# The game's own suggestions for squad scenes, in our words.
# The format is in docs/scenes.md.

- id: rifles-under-the-rice
  title: Rifles under the rice
  kind: squad
  from_game: yes
  favored: yes
  tags: [harm-to-civilians, torture]
  place: $village
  roles:
    other: fodder, peer, not jesus, not temple, like raven or professor or cowboy or bull
  text: >-
    The squad finds rifles in the house of an old man named $elder, and is ordered to search the mined fields unless he
    says where the rest are. $other drags him to the well to drown an answer out of him.
  profiles:
    brawler: Blows have failed, and the old man is so frail that the water could kill him.
    warrior: The old man’s wife tells $lead that the guerrillas will kill their son if he speaks.
    soldier: $lead’s orders forbid mistreating a prisoner, but the radio says to do whatever it takes.
  ask: Does $lead stop $other and send the squad among the mines, or let the old man be tortured?
  recall: the questioning of the old man with the rifles
  stakes:
    lead:
      win: $lead keeps $other off the old man.
      lose: $lead keeps $other off him, and the hamlet decides that a man so gently treated must have talked.
    other:
      win: $other gets his answer out of the old man.
      lose: $other gets an answer, and it is the first one that a terrified man could think of.

- id: the-empty-hole
  title: The empty hole
  kind: squad
  from_game: yes
  favored: yes
  place: $hill
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or skid or coyote or deadwood
  text: >-
    At three in the morning on $hill, $lead catches $other creeping back to a post that has stood empty for an hour. A
    moment later $gunny walks up and asks $lead whether all is well.
  profiles:
    accuser: $other once kept quiet when $lead slept on watch, and is looking straight at him.
    companion: >-
      $lead is in charge of this stretch of wire, and will answer for anything that crawled through in that hour.
    soldier: Regulations make $lead just as guilty if he hides it.
  ask: Does $lead lie to the Gunny, or send $other to the brig?
  recall: the business of the empty hole on watch
  stakes:
    lead:
      win: $lead reports the empty post, and the squad backs him.
      lose: The squad backs him, and is kept awake on full alert for a week because of it.
    other:
      win: $other gets $lead to cover for him.
      lose: $lead covers for him, so clumsily that the Gunny starts watching $other day and night.

- id: smoke-on-the-line
  title: Smoke on the line
  kind: squad
  from_game: yes
  favored: yes
  tags: [drugs]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like saint or skid or coyote or deadwood
  text: At $base, $lead catches $other smoking marijuana on watch, with $lieutenant one bunker away and coming closer.
  profiles:
    accuser: $other says that he needs it because $lead has kept him on watch three nights running.
    companion: $other begs not to be sent to the brig, but this is $lead’s bunker, and a lie could cost him his stripes.
    soldier: The standing order is the brig for $other, and the same for any Marine who covers for him.
  ask: Does $lead hand $other over, or hide the joint and lie to an officer?
  recall: the business of the marijuana on watch
  stakes:
    lead:
      win: $lead hands $other over, and the squad accepts it.
      lose: The squad accepts it, and falls silent whenever $lead comes near.
    other:
      win: $other gets $lead to forget what he saw.
      lose: $lead lets it go, and by morning everyone knows whose watch is safe to smoke on.

- id: stories-from-home
  title: Stories from home
  kind: squad
  from_game: yes
  moment: quiet
  men: 4
  place: $hill
  roles:
    other: fodder, rifleman, like skid or professor or coyote or cowboy
  text: >-
    The men are trading stories of home on $hill when $other, who is close to cracking, tells one of $lead’s as his own.
    It is the story of the best night of $lead’s life.
  profiles:
    accuser: $other has had nothing of his own to tell since $lead mocked his family in front of the squad.
    brawler: One hard word now would leave $other useless for tomorrow’s patrol.
    companion: The men, who take $lead’s word on everything, ask him whether it can be true.
  ask: Does $lead claim the story and shame $other, or give it up for good?
  stakes:
    lead:
      win: $lead gets his story back.
      lose: $lead gets it back, and cannot tell it again without seeing $other’s face.
    other:
      win: $other keeps the story as his own.
      lose: $other keeps it, and is asked to tell it every night, with $lead listening.

- id: the-grenade-pin
  title: The pin on the cot
  kind: squad
  from_game: yes
  favored: yes
  tags: [fragging]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like bull or professor or saint
  text: >-
    $staff has worked two men into the hospital, and at $base $lead catches $other with a grenade meant for the staff
    sergeant’s cot.
  profiles:
    accuser: $other says that it would not have come to this if $lead had passed the men’s complaint up, as he promised.
    warrior: $other says that one death tonight will save five, and asks $lead how that differs from any ambush.
    companion: $other says that nothing but an arrest will stop him, and that the job falls to $lead.
  ask: Does $lead turn $other in, or keep quiet and let a Marine be murdered?
  recall: the plot against the staff sergeant
  stakes:
    lead:
      win: $lead takes the grenade and turns $other in.
      lose: $other is arrested, and $staff thanks $lead in front of the whole squad.
    other:
      win: $other gets $lead to say that he saw nothing.
      lose: $lead says that he saw nothing, and $other is left with no excuse for not going through with it.

- id: an-accident-on-point
  title: An accident waiting
  kind: squad
  from_game: yes
  favored: yes
  tags: [fragging]
  place: $base
  roles:
    lead: rifleman
    buddy: fodder, rifleman, like skid or cowboy or bull or coyote
  text: >-
    At $base, $lead overhears $staff say that $buddy has talked back once too often, and will not return from tonight’s
    patrol. Seeing $lead, the staff sergeant adds that accidents happen to witnesses too.
  profiles:
    accuser: The last insult was really $lead’s, and $buddy took the blame for it.
    warrior: $buddy is to die for nothing worse than a joke at roll call.
    soldier: Regulations send any complaint through the staff sergeant himself, and going over his head is an offense.
  ask: Does $lead go to the captain and become the next target, or keep quiet and let $buddy be killed?
  recall: the trouble with the staff sergeant
  stakes:
    lead:
      win: $lead gets the captain to take $buddy off the patrol.
      lose: $buddy is taken off the patrol, and $staff picks $lead to fill the place.
    gm:
      win: $staff frightens $lead into silence.
      lose: $lead stays silent, and $buddy learns that he knew.

- id: safe-passage
  title: Safe passage
  kind: squad
  from_game: yes
  favored: yes
  tags: [captivity]
  place: $village
  roles:
    hostage: fodder, like temple or jewel or coyote or skid
  text: >-
    A guerrilla named $soldier comes up through the floor of a house in $village and puts a pistol under $hostage’s jaw.
    He wants only to reach his daughter, and will free $hostage at the river if $lead steps out of the doorway.
  profiles:
    accuser: It was $lead’s job to check that floor, and $hostage knows it.
    brawler: $lead has his rifle up, but barely an inch of the man shows behind $hostage.
    companion: $hostage whispers that he will go or duck, whichever $lead tells him.
  ask: Does $lead stand aside and let $hostage be taken, or shoot and risk hitting him?
  recall: the standoff with the guerrilla
  stakes:
    lead:
      win: $lead gets $hostage free without leaving the door.
      lose: $hostage goes free, and will never again stand where $lead can point a rifle past him.
    gm:
      win: The guerrilla walks out with $hostage.
      lose: He frees $hostage at the river as promised, and keeps a map with every position marked on it.

- id: what-she-came-to-say
  title: What she came to say
  kind: squad
  from_game: yes
  tags: [sexual-violence, harm-to-civilians]
  place: $village
  text: >-
    In $village, $woman reports to an officer that $staff raped her, and points to $lead, who saw him leave her house.
  profiles:
    brawler: >-
      Only a sworn statement can help her, and the staff sergeant, who picks the men for every patrol, is listening.
    warrior: >-
      With the staff sergeant listening, she asks $lead whether this is what the Marines came to protect her from.
    soldier: The officer reminds $lead that he must tell the truth, and then quietly orders him to have seen nothing.
  ask: Does $lead speak and make a dangerous enemy, or stay silent and let her be called a liar?
  stakes:
    lead:
      win: $lead’s statement is taken down and sent to Division.
      lose: $lead’s statement goes to Division, and he stays on in the same company as the man it names.

- id: orders-for-a-friendly-village
  title: Orders for a friendly village
  kind: squad
  from_game: yes
  favored: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    other: fodder, like ram or locker or deadwood or raven
  text: >-
    Battalion wants $village burned by dark, though old $grandmother has often warned the squad off mined paths. She
    sits down in her doorway, and $other, holding the torch, waits for $lead to move her.
  profiles:
    accuser: The hamlet is on the list only because $lead reported footprints there.
    warrior: She has made tea for $lead, as always, and asks what her people did wrong.
    soldier: Battalion’s order of last week, to protect her at all costs, has never been canceled.
  ask: Does $lead drag her out of her home, or refuse and face a court-martial?
  recall: the clearing of the friendly hamlet
  stakes:
    lead:
      win: $lead refuses, and her house is spared.
      lose: Her house is the only one left standing, and the guerrillas draw their own conclusion about her.
    other:
      win: $other gets $lead to carry her out.
      lose: $lead carries her out, and nobody warns the squad off a path again.
