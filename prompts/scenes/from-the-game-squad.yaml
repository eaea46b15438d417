# The game's own suggestions for squad scenes, in our words.
# The format is in docs/scenes.md.

- id: rifles-under-the-rice
  title: Rifles under the rice
  kind: squad
  from_game: yes
  tags: [harm-to-civilians, torture]
  place: $village
  roles:
    other: fodder, peer, not jesus, not temple, like raven or professor or cowboy or bull
  text: >-
    The squad finds eleven rifles under a rice bin in $village, and battalion wants a name within the hour. $elder, who
    owns the house, will not speak. $other starts filling a bucket at the well to make the old man talk.
  profiles:
    accuser: $lead searched this same house at dawn and called it clean.
    brawler: The old man is so frail that one blow could kill him.
    warrior: The old man’s wife says that the guerrillas gave them no choice.
    soldier: Regulations protect prisoners, but the radio says to do whatever it takes.
  ask: Does $lead stop $other, or let the questioning go ahead?
  recall: the questioning of the old man with the rifles
  stakes:
    lead:
      win: $lead keeps $other off the old man and gets a name by asking.
      lose: $lead keeps $other off him and gets a name, and the whole hamlet sees who was treated kindly and talked.
    other:
      win: $other questions the old man his own way and gets a name.
      lose: $other gets his name, and it is the first one a terrified man could think of.

- id: the-empty-hole
  title: The empty hole
  kind: squad
  from_game: yes
  place: $hill
  roles:
    lead: not ram
    other: fodder, peer, like saint or skid or coyote or deadwood
  text: >-
    At three in the morning on $hill, $lead finds $other’s hole empty and forty yards of wire unwatched. $other slips
    back in, muddy to the thighs, and will not explain. Now $gunny arrives and asks $lead whether all has been quiet.
  profiles:
    accuser: The Gunny adds that $lead’s own radio check was late.
    brawler: One scuffle, and the Gunny will charge them both.
    companion: The Gunny has put $lead in charge of this stretch of the line.
    soldier: Leaving a post is a court-martial offense, and so is hiding it.
  ask: Does $lead cover for $other, or turn him in?
  recall: the business of the empty hole on watch
  stakes:
    lead:
      win: $lead gets the truth out of $other before he has to answer.
      lose: $lead gets the truth, and now that he knows it he is as guilty as $other.
    other:
      win: $other gets $lead to cover for him, no questions asked.
      lose: $lead covers for him, so clumsily that the Gunny starts watching $other day and night.

- id: smoke-on-the-line
  title: Smoke on the line
  kind: squad
  from_game: yes
  tags: [drugs]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like saint or skid or coyote or deadwood
  text: >-
    Checking the bunkers at $base after midnight, $lead catches $other smoking marijuana on watch. $other says that
    nothing else stops his hands from shaking. $lieutenant is two bunkers away and coming closer.
  profiles:
    accuser: It was $lead who put $other on a third straight night of watch.
    warrior: The sergeants drink on duty every night, and nobody charges them.
    companion: $other begs $lead to tell him what to do.
    soldier: The standing order is a charge sheet, with no exceptions.
  ask: Does $lead hand $other over, or hide the joint and lie?
  recall: the business of the marijuana on watch
  stakes:
    lead:
      win: $lead deals with it himself, and $other stands a sober watch from now on.
      lose: $other stays sober on watch, and without the stuff he stops sleeping altogether.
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
    other: man, like skid or professor or coyote or cowboy
  text: >-
    Rain has stopped the war on $hill, and under the ponchos each man is telling about his last night at home. $other
    gets a laugh with his story, then points out that $lead is the only one who has not spoken.
  profiles:
    accuser: One of the men bets that $lead left somebody angry.
    brawler: The men are all smiling, and nobody means any harm.
    invincible: Somebody asks whether $lead is scared to tell it.
  ask: Does $lead tell what really happened that night, or make $other drop it?
  stakes:
    lead:
      win: $lead tells as much as he chooses, and the subject is closed.
      lose: $lead closes the subject so hard that nobody talks of home in front of him again.
    other:
      win: $other gets the real story out of $lead.
      lose: $other gets the real story, and $lead will not forgive him for having heard it.

- id: the-grenade-pin
  title: The pin on the cot
  kind: squad
  from_game: yes
  tags: [fragging]
  place: $base
  roles:
    lead: nco
    other: fodder, rifleman, like bull or professor or saint
  text: >-
    $staff has been working men in the noon heat until they drop. Behind the showers at $base, $lead overhears $other
    and two strangers planning to roll a grenade under the staff sergeant’s cot tonight. Then $other looks up.
  profiles:
    accuser: The men asked $lead to complain a week ago, and the complaint never went up.
    warrior: $other says that one death tonight will save five on the next patrol.
    companion: $other will call it off only if $lead can offer a better plan.
  ask: Does $lead report the plot, or try to take the grenade himself?
  recall: the plot against the staff sergeant
  stakes:
    lead:
      win: $lead makes $other hand over the grenade.
      lose: $lead gets the grenade, and it is in his hand when $staff comes around the corner.
    other:
      win: $other gets $lead to say he heard nothing.
      lose: $lead says he heard nothing, and the other two decide that a witness is $other’s problem to solve.

- id: an-accident-on-point
  title: An accident waiting
  kind: squad
  from_game: yes
  tags: [fragging]
  place: $base
  roles:
    lead: rifleman
    buddy: rifleman, like skid or cowboy or bull or coyote
  text: >-
    $buddy has talked back to $staff once too often. At $base, $lead overhears the staff sergeant telling a friend that
    grenades go astray in the dark, and that $buddy is on tonight’s patrol. There is no other witness.
  profiles:
    accuser: The insult that started it was $lead’s, and $buddy took the blame.
    brawler: Striking a staff sergeant means years in prison.
    soldier: Any complaint is supposed to go through the staff sergeant himself.
  ask: Does $lead go to the captain with no proof, or confront the staff sergeant alone?
  recall: the trouble with the staff sergeant
  stakes:
    lead:
      win: $lead gets $buddy taken off the patrol.
      lose: $buddy is taken off the patrol, and $staff picks $lead to fill the place.

- id: safe-passage
  title: Safe passage
  kind: squad
  from_game: yes
  tags: [captivity]
  place: $village
  roles:
    hostage: fodder, like temple or jewel or coyote or skid
  text: >-
    A guerrilla named $soldier comes up through the floor of a house in $village and puts a pistol under $hostage’s jaw.
    He says in English that he has a daughter, and will free $hostage at the river. $lead is blocking the only door.
  profiles:
    accuser: It was $lead’s job to check that floor.
    brawler: Barely three inches of the guerrilla show behind $hostage.
    companion: $hostage whispers that it is up to $lead.
  ask: Does $lead stand aside, or risk the shot?
  recall: the standoff with the guerrilla
  stakes:
    lead:
      win: $lead gets $hostage back unharmed.
      lose: >-
        $lead gets $hostage back unharmed, and the guerrilla leaves with $hostage’s map and every position marked on it.

- id: what-she-came-to-say
  title: What she came to say
  kind: squad
  from_game: yes
  tags: [sexual-violence, harm-to-civilians]
  place: $village
  text: >-
    In $village, $lead sees $staff leave a house. An hour later $woman comes from that house to report that she was
    raped, and points to $lead as her witness. An officer opens a notebook, with the staff sergeant standing ten feet
    away.
  profiles:
    brawler: If $lead starts a fight, she will lose her only witness.
    warrior: She asks whether this is what the Marines came to protect her from.
    soldier: The officer quietly tells $lead to think of the battalion.
  ask: Does $lead say what he saw, or stay silent?
  stakes:
    lead:
      win: $lead’s statement is taken down and sent to Division.
      lose: $lead’s statement goes to Division, and he stays on in the same company as the man it names.

- id: orders-for-a-friendly-village
  title: Orders for a friendly village
  kind: squad
  from_game: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    other: man, like ram or locker or deadwood or raven
  text: >-
    $village has always been friendly, and old $grandmother has often warned the Marines off mined paths. Now battalion
    wants the hamlet emptied and burned by dark. $other says that it is kinder done fast, but the old woman has sat down
    in her doorway.
  profiles:
    accuser: A remark of $lead’s about footprints put the hamlet on battalion’s list.
    warrior: She asks $lead what her people did wrong.
    companion: She will speak only to $lead, so the lieutenant leaves it to him.
    soldier: Last week’s order to protect the hamlet was never canceled.
  ask: Does $lead carry the old woman out, or refuse the order?
  recall: the clearing of the friendly hamlet
  stakes:
    lead:
      win: $lead keeps her house from being burned.
      lose: >-
        $lead saves her house, the only one left standing, and everyone in the district draws the same conclusion about
        her.
    other:
      win: $other gets the hamlet cleared with nobody shot.
      lose: $other gets it cleared with nobody shot, so smoothly that battalion gives him the next one.
