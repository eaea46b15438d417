# The game's own suggestions for squad scenes, in our words.
# The format is in docs/scenes.md.

- id: rifles-under-the-rice
  title: Rifles under the rice
  kind: squad
  from_game: yes
  tags: [harm-to-civilians, torture]
  place: $village
  roles:
    other: peer, not jesus, not temple, like raven or professor or cowboy or bull
  text: >-
    Under a rice bin in $village the squad finds eleven rifles in greased cloth, and nobody in the hamlet has ever seen
    them before. $elder, who owns the house and wants only to keep it standing, will not lift his eyes, and $other has
    begun filling a bucket at the well to make him talk.
  profiles:
    accuser: $lead searched this same house at dawn and called it clean.
    brawler: The old man is so frail that one blow from anyone would end the questioning for good.
    warrior: It is plain to $lead that whoever left the rifles gave the old man no say.
    soldier: >-
      The card in $lead’s wallet says prisoners go to the rear untouched; the voice on the radio says to do what it
      takes.
  ask: >-
    Battalion wants a name within the hour: does $lead let $other get it, or step between them?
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
    other: peer, like saint or skid or coyote or deadwood
  text: >-
    At three in the morning on $hill, $lead finds the next hole empty, with a rifle leaning in it and forty yards of
    wire unwatched. $other slides back in twenty minutes later, muddy to the thighs, and will not say where he has been;
    now $gunny is working down the line with a red flashlight.
  profiles:
    accuser: $lead noticed so late only because he had been asleep himself.
    brawler: One raised voice or one scuffle, and the Gunny will have them both.
    companion: $lead was left in charge of this stretch of the line, and it is his word that will be written down.
    soldier: Leaving a post is a court-martial offense, and $lead can quote the article.
  ask: When the Gunny asks whether all has been quiet, does $lead cover for $other or give him up?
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
    other: rifleman, like saint or skid or coyote or deadwood
  text: >-
    Checking the bunkers at $base after midnight, $lead smells the marijuana before he sees the glow. $other is supposed
    to be watching the wire; he has not slept properly in nine days, and he holds the joint out as if offering might
    help.
  profiles:
    accuser: It was $lead who put him on a third straight night of watch.
    warrior: $lead has looked the other way for men he liked better, and $other says so.
    companion: There is nobody to ask first; the stripes on this stretch of wire are $lead’s.
    soldier: The standing order is a charge sheet, and the same order forbids leaving the bunker unmanned.
  ask: >-
    $lieutenant is two bunkers away and coming: does $lead hand $other over, or get rid of it and lie?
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
    Rain has stopped the war on $hill, and under a roof of ponchos the men are telling about their last night at home.
    $other tells his for laughs, then turns to $lead and says he has noticed that $lead always finds something to clean
    when this comes up.
  profiles:
    accuser: There is no way to tell that story in which it was the other person’s fault.
    brawler: They are all smiling kindly at $lead, and there is nobody to hit.
    invincible: $lead’s throat has closed, in front of men who think nothing touches him.
  ask: Who did $lead leave without a goodbye, and does he tell it true or shut $other up?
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
    other: rifleman, like bull or professor or saint
  text: >-
    $staff has had men digging in the noon heat until they drop, and tomorrow takes the squad out. Behind the showers at
    $base, $lead overhears $other and two men from another platoon settle who will roll a grenade under the staff
    sergeant’s cot, and then $other looks up.
  profiles:
    accuser: The men brought their complaints to $lead a week ago, and he never passed them up.
    warrior: $lead believes that man will get Marines killed, and he cannot make that add up to murder.
    companion: $other says they will call it off if $lead goes to the captain himself, alone, now.
    soldier: By the book $lead must turn in his own man to protect one who breaks the book daily.
  ask: >-
    The killing is set for tonight: does $lead stop it, report it, or walk on?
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
    $buddy has talked back to $staff once too often. Filling sandbags behind the command bunker at $base, $lead hears
    the staff sergeant tell a friend, quite calmly, that grenades go astray on night patrols and that he has asked to
    take $buddy on the next one.
  profiles:
    accuser: The remark that started it was $lead’s, and he let $buddy take the blame.
    brawler: Laying a finger on a staff sergeant means years in a naval prison, and $buddy would still go out tonight.
    invincible: The man has two wars behind him and is better at this than $lead will ever be.
    soldier: The proper channel for such a complaint runs through $staff.
  ask: >-
    The patrol leaves at dusk: does $lead warn $buddy, go to an officer with no proof, or face the man himself?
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
    A guerrilla comes up out of the floor of a house in $village and gets a pistol under $hostage’s jaw. He says in
    schoolroom English that his name is $soldier, that he has a daughter across the river, and that he will let go at
    the far bank.
  profiles:
    accuser: $lead was supposed to check that floor.
    brawler: There are three inches of the man showing, and all the rest is $hostage.
    invincible: It is a shot $lead has always said he could make, and his front sight will not hold still.
    companion: $hostage and the guerrilla are both looking at $lead as the man in charge.
  ask: >-
    $lead is the only one in the doorway: does he lower his rifle and stand aside, or try the shot?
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
    Coming around a house in $village, $lead meets $staff walking out of it, and understands from the woman inside that
    she has been raped. Her name is $woman; an hour later she comes to the wire with her mother, wanting it written down
    by an officer, and points to $lead as the one who saw.
  profiles:
    brawler: Anything $lead does with his hands will make him the one on trial, and leave her with no witness.
    warrior: $lead has told himself all along that he is on the side that protects people.
    soldier: The officer taking the statement has just told $lead, pleasantly, to think of the battalion.
  ask: With the staff sergeant standing ten feet away, does $lead say what he saw?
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
    $village is the one hamlet that has always had tea for Marines, and where $grandmother shows them which paths to
    stay off. Now battalion wants it emptied and burned by dark, with anyone who stays counted as enemy, and she has sat
    down in her doorway beside her husband’s altar.
  profiles:
    accuser: It was $lead’s careless remark about fresh footprints that put the hamlet on battalion’s list.
    warrior: She has never done anything to $lead but keep him alive.
    companion: She will speak only to $lead, so $lieutenant has left the whole thing to him.
    soldier: Last week’s order, never canceled, was to protect this place.
  ask: >-
    $other has a lighter out and says that it is kinder done fast: does $lead carry the old woman out, or refuse the
    order?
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
