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
    The squad has dug six greased rifles out of a rice bin in $village, and must search the mined fields for the rest
    unless old $elder talks. $other bends the old man over a water jar and asks $lead to hold his arms.
  ask: Does $lead help drown an answer out of him, or stop it and take his chances with the mines?
  profiles:
    brawler: >-
      The old man is too frail to survive much of it: does $lead take hold anyway, or let him up and face the mines?
    warrior: >-
      With the man’s wife crying that the guerrillas will kill their son if he talks, does $lead take hold or stop it?
    soldier: >-
      Standing orders say that no prisoner is to be harmed, and the radio says to get an answer by any means: which does
      $lead obey?
    companion: “It’s up to you, $lead,” $other says, “so does he go under, or do we all go out in those fields?”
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
    At three in the morning on $hill, $lead sees $other crawl in through the wire, muddy to the chest, to a post that
    has stood empty for an hour. $other will not say where he went, and $gunny is coming down the line asking who was
    missing.
  ask: Does $lead send $other to the brig, or lie for a man who will not tell him why?
  profiles:
    accuser: >-
      “You had the next hole and never missed me,” $other whispers to $lead, “so do we both get charged, or was I here
      all night?”
    companion: >-
      “I’m making this your job, $lead,” the Gunny says, “so give me a name, or tell your squad that nobody sleeps this
      week.”
    soldier: >-
      Does $lead report him, knowing that it means a court-martial, or look a gunnery sergeant in the face and lie?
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
  text: >-
    Checking the bunkers at $base, $lead finds $other smoking marijuana on watch and swearing that nothing else gets him
    through the night. The sweet smell is still hanging there when $lieutenant ducks in and asks $lead what is going on.
  ask: Does $lead hand $other over for the brig, or stake his own stripes on a lie?
  profiles:
    accuser: >-
      “It’s your section of the line, so it’s your failure,” the lieutenant adds, seeing the joint, “unless you care to
      sign the charge against him.”
    companion: >-
      “You decide,” the lieutenant adds, seeing the joint, “but either he goes to the brig or you answer for every watch
      he stands.”
    soldier: >-
      “Tell me that’s mosquito repellent,” the lieutenant adds wearily, “or make it official and I’ll have to send him
      to the brig.”
  recall: the business of the marijuana on watch
  stakes:
    lead:
      win: $lead hands $other over, and the squad accepts it.
      lose: The squad accepts it, and falls silent whenever $lead comes near.
    other:
      win: $other gets $lead to cover up the smoking.
      lose: $lead covers it up, and by morning every man on the line knows what $other does on watch.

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
    The men are trading stories of home under dripping ponchos on $hill when $other, who never gets mail, tells one of
    $lead’s as his own. He seems to believe every word, and when somebody laughs he begs $lead to back him up.
  ask: Does $lead claim the story in front of everyone, or give it up to a man who is coming apart?
  profiles:
    accuser: >-
      “You got him started on home, $lead,” another man mutters, “so are you going to set him straight or play along?”
    brawler: >-
      One hard word would break $other: does $lead say it, or sit still and let him keep the story?
    companion: >-
      The men leave it to $lead to say whether it can be true: does he shame $other, or give up the story for good?
  stakes:
    lead:
      win: $lead gets his story back.
      lose: $lead gets it back, and cannot tell it again without seeing $other’s face.
    other:
      win: $other keeps the story as his own.
      lose: $other keeps it, and is asked to tell it every night, with $lead listening.

- id: the-grenade-pin
  title: The short straw
  kind: squad
  from_game: yes
  favored: yes
  tags: [fragging]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like bull or professor or saint
  text: >-
    Behind the showers at $base, $lead overhears men drawing straws to kill $staff, whose punishment drills have put two
    Marines in the hospital. $other comes around the corner with the short straw and a grenade, and asks $lead to be
    somewhere else at midnight.
  ask: Does $lead turn in one of his own squad, or let a man be murdered in his cot?
  profiles:
    accuser: “You’ve got the stripes and you never stopped him,” $other says, “so turn me in or stay out of my way.”
    warrior: “He’ll kill more of us than the enemy will,” $other says, “so tell me why it’s wrong, or let me by.”
    companion: “We’ll call it off if you say so,” $other adds, “but then the next man he breaks is on your head.”
    brawler: >-
      With the pin half out, a scuffle would kill them both: does $lead step aside, or stand there and try to talk him
      down?
  recall: the plot against the staff sergeant
  stakes:
    lead:
      win: $lead gets the grenade away from $other.
      lose: $lead gets the grenade, and $staff thanks him for it in front of the whole platoon.
    other:
      win: $other gets $lead to look the other way.
      lose: $lead looks the other way, and $other is left with no excuse for not going through with it.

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
    Filling sandbags behind a bunker at $base, $lead hears $staff say that $buddy has talked back once too often and
    will not survive tonight’s patrol. Then the staff sergeant steps out, sees $lead, and remarks that accidents happen
    to witnesses too.
  ask: Does $lead go to the captain with no proof and become the next target, or keep quiet and watch $buddy go out?
  profiles:
    brawler: >-
      Hitting him would only put $lead in the brig: does he risk going to the captain, or keep quiet and let $buddy go
      out?
    invincible: >-
      “I can put you on point every night until your luck runs out,” he says, “so did you hear something, or didn’t
      you?”
    soldier: >-
      Ordered to forget it and get back to work, does $lead obey, or go over the staff sergeant’s head to save $buddy?
    companion: >-
      Nobody else heard, and the patrol leaves in an hour: does $lead accuse a staff sergeant all alone, or let $buddy
      go out?
  recall: the trouble with the staff sergeant
  stakes:
    lead:
      win: $lead gets the captain to take $buddy off the patrol.
      lose: $buddy is taken off the patrol, and $staff picks $lead to fill the place.
    gm:
      win: $staff frightens $lead into silence.
      lose: $lead stays silent, and looks so frightened that $buddy guesses the rest.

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
    In schoolroom English he promises to free $hostage at the river, if $lead will step out of the doorway and let him
    go home.
  ask: Does $lead stand aside on an enemy’s word, or try a shot past $hostage’s ear?
  profiles:
    accuser: “You were supposed to be covering me,” $hostage gasps at $lead, “so take the shot or let us by.”
    brawler: >-
      Any shot would hit $hostage first: does $lead lower his rifle and let them by, or hold the door and call the
      bluff?
    companion: “I’ll duck or I’ll go with him, $lead,” $hostage whispers, “but you have to tell me which.”
    warrior: >-
      The guerrilla eases the pistol away to show good faith: does $lead use that moment to kill him, or trust him with
      $hostage?
  recall: the standoff with the guerrilla
  stakes:
    lead:
      win: $lead gets $hostage free without leaving the door.
      lose: $hostage goes free, and will never again stand where $lead can point a rifle past him.
    gm:
      win: The guerrilla walks out with $hostage.
      lose: The guerrilla walks out with $hostage, and the whole hamlet sees which family was hiding him.

- id: what-she-came-to-say
  title: What she came to say
  kind: squad
  from_game: yes
  tags: [sexual-violence, harm-to-civilians]
  place: $village
  text: >-
    At dawn in $village, $lead sees $staff leave the house of a woman named $woman. At noon she tells $lieutenant that
    the staff sergeant raped her, and points to $lead as her only witness while the man himself stands listening.
  ask: Does $lead testify against the man who assigns his patrols, or let her be called a liar?
  profiles:
    brawler: >-
      Only a sworn statement can help her: does $lead give one against the man who assigns his patrols, or say that he
      saw nothing?
    warrior: >-
      She asks whether this is what the Marines came to protect her from: does $lead speak against one of his own, or
      look away?
    soldier: >-
      The lieutenant puts $lead under oath, then quietly orders him to have seen nothing: does he keep the oath or obey
      the order?
    companion: >-
      “This goes to Division on your word or not at all, $lead,” the lieutenant says, “so did you see him there or
      didn’t you?”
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
    Battalion wants $village burned by dark, though its people have always warned Marines off the mined paths. The first
    roofs are crackling when old $grandmother sits down in her doorway, and $other, lighter in hand, asks $lead to move
    her.
  ask: Does $lead drag her out of her home, or stand beside her and face a court-martial?
  profiles:
    brawler: >-
      She locks her thin arms around the doorpost, and force would break them: does $lead pull anyway, or defy the order
      and leave her house standing?
    warrior: >-
      She asks $lead what her people did wrong: does he carry her out with no answer, or refuse the order and take the
      charge?
    soldier: >-
      She holds up a letter from the same battalion, promising that her house will be protected: does $lead honor the
      letter or the order?
    companion: “I won’t light it unless you say so,” $other tells him, “so do we burn her out, or tell battalion no?”
  recall: the clearing of the friendly hamlet
  stakes:
    lead:
      win: $lead refuses, and her house is spared.
      lose: Her house is the only one left standing, and the guerrillas draw their own conclusion about her.
    other:
      win: $other gets $lead to carry her out.
      lose: $lead carries her out, and nobody warns the squad off a path again.
