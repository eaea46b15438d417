# After a fight, and after a man is lost.
# The format is in docs/scenes.md.

- id: his-effects
  title: His effects
  kind: squad
  moment: aftermath
  place: $base
  roles:
    dead: dead, recent
    other: man, not ram
  text: >-
    $lead and $other have been told to pack $dead’s seabag at $base. At the bottom is a notebook in which he set down,
    day by day, what he had seen here and what he thought of each of them, and $other wants it in the burn barrel before
    it can reach the family.
  profiles:
    accuser: It has fallen open at a page about $lead, and every word is fair.
    warrior: It is the only true thing the family will ever be told.
    companion: The inventory needs one signature, and $other has put the pen in $lead’s hand.
    soldier: The rule says to send everything, and also to remove whatever might distress the next of kin.
  ask: Does $lead send the notebook home, burn it, or keep it?
  recall: the business of the dead man’s notebook
  stakes:
    lead:
      win: $lead decides what becomes of the notebook.
      lose: $lead has his way with it, but not before he has read the last page.
    other:
      win: $other sees the notebook burned.
      lose: $other burns it, and the squad is sure that he had something to hide.

- id: the-letter-to-his-people
  title: The letter to his people
  kind: squad
  moment: aftermath
  place: $hill
  roles:
    dead: dead, recent
  text: >-
    $lieutenant has to write to $dead’s parents and finds that he hardly knew him. He reads $lead a draft in which their
    son was cheerful to the last and died for an objective of great importance, and asks him to add a few lines
    underneath saying the same.
  profiles:
    accuser: The parents are sure to write back and ask where $lead was at the time.
    warrior: If it was worth it, $lead ought to be able to say what for.
    companion: The lieutenant’s hand is shaking, and he asks whether $lead would just write the whole thing.
    soldier: It is an officer’s request that $lead sign a false statement.
  ask: Does $lead put his name to that letter, or write what he really remembers?
  stakes:
    lead:
      win: $lead gets a true letter sent.
      lose: The true letter goes, and $dead’s mother writes back to $lead every week, wanting more.

- id: good-boots
  title: Good boots
  kind: squad
  moment: aftermath
  men: 4
  place: $hill
  roles:
    dead: dead, recent
    other: peer, like saint or raven or professor or locker
  text: >-
    $dead had a new pair of jungle boots put by, never worn, and this morning on $hill $other has them on. His own had
    rotted through to the sock, he says, and he is sitting in $dead’s place, opening $dead’s share of the rations.
  profiles:
    accuser: $dead’s poncho liner is in $lead’s own pack, and $other saw it go in.
    brawler: $other is crying as he eats, and does not seem to know it.
    warrior: $lead can think of no reason why a living man should go barefoot, and he still cannot bear it.
  ask: >-
    The others have gone quiet and are looking at $lead: does he make $other take the boots off?
  recall: the quarrel over the dead man’s boots
  stakes:
    lead:
      win: $lead makes $other give up the boots.
      lose: >-
        $other gives them up, and they stand empty in the middle of the position where nobody can stop looking at them.
    other:
      win: $other keeps the boots and has it accepted.
      lose: $other keeps them, and men start calling him $dead by mistake.

- id: somebody-pays
  title: Somebody pays
  kind: squad
  moment: aftermath
  tags: [harm-to-civilians]
  place: $village
  roles:
    dead: dead, recent
    other: peer, like raven or bull or professor or cowboy
  text: >-
    The first Vietnamese the squad meets after losing $dead is $farmer, who is mending a dike outside $village and wants
    to finish before the rain. He smiles and nods, and $other asks him what is so funny, and asks again, and takes off
    his safety.
  profiles:
    brawler: Grabbing the barrel will set it off.
    invincible: $other swings the muzzle around, and $lead sees that he really might.
    warrior: $lead wants somebody to pay for $dead just as badly, and knows that it is not this man.
    companion: $other says he will put it down if $lead orders him to, and means it as a dare.
  ask: >-
    $lead is the only man near enough: does he get in front of the rifle, or look away?
  recall: what happened with the farmer on the dike
  stakes:
    lead:
      win: $lead gets $other to lower the rifle.
      lose: $other lowers it, and now has nobody to be angry at but $lead.
    other:
      win: $other makes $lead admit that he wants it too.
      lose: $lead admits it aloud, and hearing it frightens $other more than anything in the war.

- id: mail-for-the-dead
  title: Mail for a dead man
  kind: squad
  men: 4
  place: $hill
  roles:
    dead: dead
    other: man
  text: >-
    The mail that reaches $hill includes a parcel for $dead, mailed while he was alive: cookies, dry socks, and a note
    from a small sister asking him to send back the names of his friends. $other already has the string off and says
    that $dead would have shared.
  profiles:
    accuser: $lead was supposed to tell the mail clerk, and never did.
    invincible: The note says that her brother wrote home about $lead, and $lead cannot get to the end of the line.
    companion: The men agree, without asking him, that $lead will write for all of them.
    soldier: By regulation it should have gone back unopened.
  ask: Does $lead let the parcel be shared or send it back whole, and who answers the girl?
  stakes:
    lead:
      win: $lead gets the parcel sent back with a decent letter.
      lose: The parcel goes back, and reaches the house ahead of the letter that explains it.
    other:
      win: $other gets the parcel shared out in $dead’s memory.
      lose: It is shared out, and nobody can swallow it, and they blame $other for the taste.

- id: word-from-the-hospital
  title: Word from the hospital
  kind: squad
  place: $base
  roles:
    gone: evacuated
    other: man
  text: >-
    A note reaches $base from $gone, written for him by a nurse. He is lying awake over whether he let the squad down,
    and he wants $lead to tell him honestly; $other, reading over $lead’s shoulder, says that he did and that someone
    ought to say so.
  profiles:
    accuser: If it was not $gone’s fault, the next name to come up will be $lead’s.
    invincible: $lead has always held that men who get hit were careless.
    warrior: $gone asked $lead because he is the one who would not lie to be kind.
  ask: >-
    The mail goes in ten minutes: what does $lead answer, and does he let $other add a line?
  stakes:
    lead:
      win: $lead sends an answer that lets $gone rest, and $other keeps out of it.
      lose: $gone is so comforted that he starts begging the doctors to send him back.
    other:
      win: $other gets his say into the letter.
      lose: $other has his say, and the nurse’s reply is read out to the whole squad.

- id: the-count
  title: The count
  kind: squad
  moment: aftermath
  tags: [gore]
  place: $hill
  roles:
    other: man, not ram
  text: >-
    After the fight battalion wants a count of enemy dead, and $captain has already promised them twelve. $lead, sent
    back over the ground with $other, finds a sandal, some stained dressings and a row of old village graves, and $other
    points out that graves can be opened and counted.
  profiles:
    accuser: The twelve began as something $lead shouted in the excitement.
    warrior: If the number is nothing, $lead has to say what the fight was for.
    companion: $other hands over the handset and steps well back.
    soldier: $lead has been ordered to report accurately, and told what the accurate figure is.
  ask: >-
    The captain is on the radio now: does $lead give him twelve, or the truth?
  recall: the disputed body count
  stakes:
    lead:
      win: $lead reports only what he found, and makes it stand.
      lose: The true count stands, and the squad is ordered to stay out until it has a better one.
    other:
      win: $other gets twelve reported.
      lose: Twelve is reported, and battalion is so pleased that it gives the squad that valley for good.

- id: the-citation
  title: The citation
  kind: squad
  moment: aftermath
  place: $base
  roles:
    other: man
  text: >-
    $captain needs a hero out of the last fight and has picked $other, with a citation describing things that nobody
    did. It needs one eyewitness, and it has been typed with $lead’s name under the line; $other says privately that it
    would be the first thing he ever did that pleased his father.
  profiles:
    accuser: The wording comes from a story that $lead himself told at chow.
    invincible: In the citation, the helpless Marine whom $other drags to safety is $lead.
    warrior: The men who really paid for that day are not mentioned.
    soldier: It is a sworn statement, and $lead’s commanding officer is waiting for it.
  ask: Does $lead sign the statement, or take the medal away from $other?
  recall: the business of the doubtful citation
  stakes:
    lead:
      win: $lead gets the citation changed to what really happened.
      lose: The citation is made true, and the truth sets someone at regiment asking questions about the squad.
    other:
      win: $other gets $lead’s signature.
      lose: $other gets the signature, and is expected from now on to be the man in the citation.

- id: the-wound-he-hides
  title: The wound he hides
  kind: squad
  tags: [gore]
  place: $hill
  roles:
    lead: wounded
    other: man
  text: >-
    The wound $lead took has turned hot and sweet-smelling under the dressing, and he has been changing it himself after
    dark. On $hill $other catches him at it and says that either $lead goes to $corpsman, or he will.
  profiles:
    accuser: It went bad because $lead threw away the pills he was given.
    brawler: $lead tries to stand up and make something of it, and cannot.
    invincible: $lead has told everyone that it was a scratch, and he had come to believe it.
    soldier: $lead is under orders to report it, and under orders to be on the ambush at dusk.
  ask: Does $lead give in and leave the squad a rifle short tonight, or talk $other into silence?
  stakes:
    lead:
      win: $lead keeps $other quiet and stays on the line.
      lose: $lead stays on the line, and $other quietly takes over his load where everyone can see.
    other:
      win: $other gets $lead to the corpsman.
      lose: $lead is dosed and sent straight back, and never shows $other a weakness again.

- id: the-photograph
  title: The photograph
  kind: squad
  tags: [gore]
  place: a trail above $river
  roles:
    other: peer, like cowboy or saint or skid or raven
  text: >-
    Beside a trail above $river lies a North Vietnamese soldier whom the artillery found days ago. His diary is signed
    $stranger and holds a picture of a woman on a bicycle with an address on the back; $other has been offered thirty
    dollars for just such a thing by a clerk at the airstrip.
  profiles:
    brawler: There is nothing here to fight, only a man of $lead’s own age with the same brand of toothbrush.
    warrior: Under the date of his last day, the man had drawn a bird, rather well.
    soldier: Papers go to Intelligence, where $lead has seen them used to light the stove.
  ask: >-
    $lead has the diary in his hand: does he give it to $other, turn it in, or keep it to send to her someday?
  recall: the business of the dead soldier’s diary
  stakes:
    lead:
      win: $lead keeps the diary from being sold.
      lose: $lead keeps it, and cannot stop taking it out to look at her.
    other:
      win: $other gets the diary.
      lose: $other gets it, and finds that he can neither sell it nor throw it away.
