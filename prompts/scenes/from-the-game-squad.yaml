# The game's own suggestions for squad scenes, in our words.
# The format is in docs/card-files.md.

- id: rifles-under-the-rice
  title: Rifles under the rice
  kind: squad
  from_game: yes
  head_on: yes
  settings: staying put
  tags: [harm-to-civilians, torture, captivity, confinement]
  place: $village
  roles:
    other: fodder, peer, not jesus, not temple, like raven or professor or cowboy or bull
  text: >-
    The squad has found six greased rifles in $village, and must search mined fields for the rest unless $elder
    talks. $other pushes the old man’s head toward a water jar and calls $lead over to help.
  ask: Does $lead help hold the old man under, or stop $other and face the mines?
  profiles:
    warrior: >-
      The old man’s wife cries that one word will get their son killed: does $lead hold her husband under, or stop
      $other and face the mines?
    soldier: >-
      Standing orders forbid harming a prisoner, and the radio says to get an answer by any means: which does $lead
      obey?
    companion: >-
      “I can’t hold him without you, $lead,” $other says, “so does he go under, or do we all go out in those fields?”
  recall: the questioning of the old man with the rifles
  stakes:
    lead:
      win: $lead stops $other from holding the old man under.
      lose: $lead shouts about the mines that they will face, and two more men come to help $other.
      leaves: {kind: grudge, whose: lead, about: [other], name: the old man and the water jar}
    other:
      win: $other makes the old man talk, and the squad stays out of the fields.
      lose: $other is pulled off, and goes first into the fields that he wanted to avoid.
      leaves: {kind: debt, whose: lead, about: [elder], name: the water jar}

- id: the-empty-hole
  title: The empty foxhole
  kind: squad
  from_game: yes
  head_on: yes
  settings: staying put, cut off, in the field, on the road
  place: $hill
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or skid or coyote or deadwood
  text: >-
    Long after midnight on $hill, $lead sees $other crawl back to the next foxhole, muddy to the chest. $other will not
    say why he left his post, and $gunny is coming down the line asking who was outside the wire.
  ask: Does $lead name $other and send him to the brig, or lie for a man who will not explain?
  profiles:
    accuser: >-
      “You were ten feet away and never missed me, $lead,” $other says, “so do we both get charged, or was I here all
      night?”
    companion: >-
      The Gunny stops in front of $lead: “Give me a name, or go tell your squad that nobody sleeps this week.”
    soldier: >-
      Leaving a post is a court-martial offense: does $lead report $other, or look a gunnery sergeant in the face and
      lie?
  recall: the business of the empty foxhole
  stakes:
    lead:
      win: $lead names $other, and spares the rest of the squad any punishment.
      lose: $lead hesitates before he swears, and the Gunny writes his name down.
      leaves: {kind: grudge, whose: lead, about: [other], name: the empty foxhole}
    other:
      win: $other gets $lead to swear that he was there all night.
      lose: $other’s pleading brings the Gunny’s flashlight onto the mud.
      leaves: {kind: question, whose: lead, about: [other], name: where $other went that night}

- id: smoke-on-the-line
  title: Smoke on the line
  kind: squad
  from_game: yes
  head_on: yes
  settings: staying put, cut off, on the road
  tags: [drugs]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like saint or skid or coyote or deadwood
  text: >-
    Checking the bunkers at $base, $lead finds $other smoking marijuana on watch and swearing that nothing else gets him
    through the night. The sweet smell is still hanging there when $lieutenant ducks in and asks $lead what is going on.
  ask: Does $lead send $other to the brig, or stake his own stripes on a lie?
  profiles:
    accuser: >-
      “It’s your stretch of the line, $lead, and your black mark,” the lieutenant says, “unless you care to give me a
      name.”
    companion: >-
      The lieutenant will take $lead’s word: does $lead send $other to the brig, or vouch for a sentry who will smoke
      again?
    soldier: >-
      “Tell me that’s mosquito repellent, and answer for him if he dozes off,” the lieutenant says wearily, “or make it
      official and send $other to the brig.”
  recall: the business of the marijuana on watch
  stakes:
    lead:
      win: $lead turns $other in, and puts a stop to smoking on watch.
      lose: $lead takes so long to answer that he has to lie to explain the pause.
      leaves: {kind: grudge, whose: lead, about: [other], name: the marijuana on watch}
    other:
      win: $other gets $lead to vouch for him.
      lose: $other giggles all through the accusation, and is given the full sentence.
      leaves: {kind: debt, whose: other, about: [lead], name: the marijuana on watch}

- id: stories-from-home
  title: Stories from home
  favor: 4
  kind: squad
  from_game: yes
  moment: quiet
  men: 4
  head_on: yes
  settings: staying put, cut off, in the field, on the road
  place: $hill
  roles:
    other: fodder, rifleman, not jesus, like skid or professor or coyote or cowboy
  text: >-
    The men are trading stories under dripping ponchos on $hill when $other, who never gets mail, starts describing
    $lead’s family as his own. $other believes every word, and when somebody laughs he asks $lead to back him up.
  ask: Does $lead shame a man who is coming apart, or play along and never mention his own family here again?
  profiles:
    brawler: >-
      One hard word would break $other: does $lead say it, or sit still while another man claims his family?
    warrior: >-
      Playing along means lying to the squad for months: does $lead do it, or tell the truth and watch $other come
      apart?
    companion: >-
      The men go quiet and wait for $lead to settle it: does he shame $other, or let him have the family?
  stakes:
    lead:
      win: $lead gets $other to admit that the family is $lead’s.
      lose: $lead starts to correct one detail, sees $other’s face, and ends by swearing to all of it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the borrowed family}
    other:
      win: $other keeps the family, with $lead backing every word.
      lose: $other gets the mother’s name wrong, and hears himself do it.

- id: the-grenade-pin
  title: The short straw
  kind: squad
  from_game: yes
  men: 4
  head_on: yes
  strangers: staff
  settings: staying put, on the road
  tags: [fragging]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like bull or professor or saint
  text: >-
    At $base, $lead overhears men drawing straws to kill $staff, whose punishment drills have put two Marines in the
    hospital. $other comes away with the short straw and a grenade, and asks $lead to be somewhere else at midnight.
  ask: Does $lead turn in one of his own squad, or let a man be murdered in his cot?
  profiles:
    warrior: >-
      “That man will kill more of us than the enemy will,” $other says, “so tell me why it’s wrong, $lead, or let me
      by.”
    companion: >-
      “Say the word and we’ll call it off, $lead,” $other says, “but the next man who drops in those drills is on your
      head.”
    soldier: >-
      Complaining through channels has only made the drills worse: does $lead report $other, or stay away at midnight?
  recall: the plot against the staff sergeant
  stakes:
    lead:
      win: $lead gets the grenade away from $other and prevents the murder.
      lose: $lead threatens to report it, and the men stop telling him anything.
      leaves: {kind: grudge, whose: lead, about: [other], name: the plot against $staff}
    other:
      win: $other keeps the grenade, and $lead’s promise to be elsewhere when the night comes.
      lose: $other hands it over, and is ashamed of how glad he is.
      leaves: {kind: secret, whose: other, known_to: [lead], name: the plot against $staff}

- id: an-accident-on-point
  title: An accident waiting
  kind: squad
  from_game: yes
  strangers: staff
  settings: staying put
  tags: [fragging]
  place: $base
  roles:
    lead: rifleman
    buddy: fodder, rifleman, like skid or cowboy or bull or coyote
  text: >-
    Filling sandbags at $base, $lead overhears $staff say that $buddy talks back too much and will have a fatal accident
    on tonight’s patrol. Then the staff sergeant sees $lead, and remarks that witnesses have accidents too.
  ask: Does $lead risk going to the captain with no proof, or keep quiet and watch $buddy go out?
  profiles:
    brawler: >-
      The staff sergeant sticks out his chin and invites $lead to take a swing and go to the brig: does $lead go to the
      captain instead, or keep quiet?
    invincible: >-
      “I can put you on point until your luck runs out,” the staff sergeant says, “so did you hear something, or didn’t
      you?”
    soldier: Ordered to forget what he heard, does $lead obey, or go over the staff sergeant’s head to save $buddy?
  recall: the trouble with the staff sergeant
  stakes:
    lead:
      win: $lead gets the captain to take $buddy off the patrol.
      lose: $lead gets $buddy taken off the patrol, and $staff picks $lead to fill the place.
      leaves: {kind: threat, whose: lead, about: [staff], name: the talk at the sandbags}
    gm:
      win: $staff talks his way clear, and has $lead written up for a false accusation.
      lose: $staff has $lead written up for lying, and the paperwork brings an investigator down from Division.
      leaves: {kind: grudge, whose: lead, about: [staff], name: the planned accident}

- id: safe-passage
  title: Safe passage
  kind: squad
  from_game: yes
  strangers: soldier
  settings: staying put, in the field
  tags: [captivity]
  place: $village
  roles:
    hostage: fodder, like temple or jewel or coyote or skid
  text: >-
    A guerrilla named $soldier comes up through the floor of a house in $village and puts a pistol under $hostage’s jaw.
    In schoolroom English the guerrilla promises to free $hostage at the river, if $lead will step out of the doorway.
  ask: Does $lead stand aside on an enemy’s word, or try a shot past $hostage’s ear?
  profiles:
    brawler: >-
      Any shot would hit $hostage first: does $lead lower his rifle and let them by, or hold the door and call the
      bluff?
    companion: “I’ll duck or I’ll go with him, $lead,” $hostage says, “but you have to tell me which.”
    warrior: >-
      The guerrilla eases the pistol away to show good faith: does $lead use that moment to kill him, or trust him with
      $hostage?
  recall: the standoff with the guerrilla
  stakes:
    lead:
      win: $lead gets $hostage back unharmed.
      lose: $lead gets $hostage back unharmed, and $hostage will never again trust the man who took such a gamble.
      leaves: {kind: debt, whose: hostage, about: [lead], name: the standoff in the doorway}
    gm:
      win: The guerrilla escapes across the river, and takes $lead’s rifle with him.
      lose: The guerrilla escapes across the river, and his own side will not believe that he got away without talking.
      leaves: {kind: threat, whose: lead, about: [soldier], name: the stolen rifle}

- id: what-she-came-to-say
  title: What she came to say
  kind: squad
  from_game: yes
  settings: staying put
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
      She asks who will protect her from the Marines: does $lead speak against one of his own, or look away?
    companion: >-
      “This goes to Division on your word or not at all, $lead,” the lieutenant says, “so did you see him there or
      didn’t you?”
  stakes:
    lead:
      win: $lead’s statement is taken down and sent to Division.
      lose: $lead’s statement goes to Division, and $staff is shown the signature.

- id: orders-for-a-friendly-village
  title: Orders for a friendly village
  kind: squad
  from_game: yes
  head_on: yes
  strangers: village, grandmother
  settings: none
  tags: [harm-to-civilians]
  place: $village
  roles:
    other: fodder, like ram or locker or deadwood or raven
  text: >-
    Battalion wants $village burned by dark, though its people have always warned Marines off the mined paths. The first
    roofs are crackling when $grandmother sits down in her doorway, and $other, lighter in hand, asks $lead to move
    her.
  ask: Does $lead drag her out of her home, or stand beside her and face a court-martial?
  profiles:
    brawler: >-
      She locks her thin arms around the doorpost, and force would break them: does $lead pull anyway, or defy the order
      and leave her house standing?
    warrior: >-
      She asks $lead what her people did wrong: does he carry her out with no answer, or refuse the order and face a
      court-martial?
    soldier: >-
      She holds up a letter from the same battalion, promising that her house will be protected: does $lead honor the
      letter or the order?
  recall: the clearing of the friendly hamlet
  stakes:
    lead:
      win: $lead defies the order and saves the old woman’s house.
      lose: $lead has argued so long that there is no time to bring out her things.
      leaves: {kind: grudge, whose: lead, about: [other], name: the old woman’s house}
    other:
      win: $other gets the old woman carried out and the house burned.
      lose: $other pockets his lighter, and has to report one house still standing.
      leaves: {kind: debt, whose: lead, about: [grandmother], name: the burned house}
