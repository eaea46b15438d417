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
    Packing $dead’s seabag at $base, $lead and $other find a notebook in which the dead man wrote what he saw here and
    what he thought of each of them. $other wants it burned before it can reach the family.
  profiles:
    accuser: One page lists $lead’s mistakes, and is fair about every one.
    warrior: The dead man’s last entry asks that someone at home be told the truth.
    companion: The inventory needs one signature, and the clerk wants $lead’s.
    soldier: Regulations say to send everything, and also to remove anything distressing.
  ask: Does $lead send the notebook home, or let $other burn it?
  recall: the business of the dead man’s notebook
  stakes:
    lead:
      win: $lead gets the notebook sent home.
      lose: The notebook goes home, and the family writes to ask $lead about the last page.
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
    $lieutenant hardly knew $dead, but has written to the parents that their son was cheerful to the last and died for a
    vital objective. Now the lieutenant asks $lead to add a few lines saying the same.
  profiles:
    accuser: The parents are sure to write back and ask where $lead was at the time.
    warrior: Asked what the objective was, the lieutenant cannot say.
    companion: Nobody else in the squad will touch the job.
    soldier: Both of them know that the letter is false.
  ask: Does $lead back up the letter, or write what he really remembers?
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
    Before he died, $dead put by a new pair of jungle boots. This morning on $hill $other is wearing them, because his
    own have rotted through. The rest of the squad has gone quiet and is looking at $lead.
  profiles:
    accuser: The men also know that $dead’s poncho liner ended up in $lead’s pack.
    brawler: $other says that $lead can hit him, but it will not bring $dead back.
    warrior: The boots would only have gone back to a warehouse.
  ask: Does $lead make $other take the boots off, or stand up for him?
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
    other: fodder, peer, like raven or bull or professor or cowboy
  text: >-
    The first Vietnamese the squad meets after losing $dead is $farmer, mending a dike outside $village. The farmer
    smiles and nods. $other asks what is so funny, and raises his rifle. Only $lead is close enough to step in.
  profiles:
    brawler: Grabbing the barrel would set the rifle off.
    invincible: $other swears that he will shoot through anyone who gets in the way.
    warrior: $other asks $lead for one good reason why nobody should pay.
  ask: Does $lead step in front of the rifle, or try to talk $other down from a safe distance?
  recall: what happened with the farmer on the dike
  stakes:
    lead:
      win: $lead gets $other to lower the rifle.
      lose: $other lowers it, and now has nobody to be angry at but $lead.
    other:
      win: $other makes $lead stand aside.
      lose: $lead stands aside, and with nobody left to stop him $other breaks down in front of the squad.

- id: mail-for-the-dead
  title: Mail for a dead man
  kind: squad
  men: 4
  place: $hill
  roles:
    dead: dead
    other: man
  text: >-
    A parcel reaches $hill for $dead, mailed before he died: cookies, dry socks and a note from his small sister. The
    men have had no dry socks in a week, and $other wants to share it all out.
  profiles:
    accuser: It was $lead’s job to tell the mail clerk about the death.
    companion: The mail clerk hands the parcel to $lead and leaves it up to him.
    soldier: Regulations send it back to the family, but the lieutenant says to lose it.
  ask: Does $lead let the squad have the parcel, or send it home to the sister?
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
    $gone writes to $lead from the hospital, asking for an honest answer to one question: did he let the squad down?
    $other reads the note too, blames $gone for the whole bad day, and wants the reply to say so.
  profiles:
    accuser: If $gone is not to blame, $other adds, then $lead is.
    invincible: The note ends by warning $lead that nobody’s luck holds.
    warrior: The note calls $lead the one man who would not lie to be kind.
  ask: Does $lead write to comfort $gone, or pass on the blame?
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
    After the fight, $captain has promised battalion twelve enemy dead. $lead and $other search the ground and find only
    a sandal and some old village graves. $other remarks that graves can be counted, and the captain is on the radio for
    the figure.
  profiles:
    accuser: The captain got his twelve from something that $lead shouted during the fight.
    warrior: Without bodies, the squad has nothing to show for the day.
    soldier: A false report is a court-martial offense.
  ask: Does $lead report twelve dead, or tell the truth?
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
    $captain needs a hero from the last fight and has put $other in for a medal, for things that nobody did. The
    citation needs $lead’s signature as eyewitness. The news has already reached $other’s father.
  profiles:
    accuser: The wording comes from a tall story that $lead told at chow.
    invincible: In the citation, the helpless Marine dragged to safety is $lead.
    soldier: The statement is sworn, and the captain has ordered $lead to sign it.
  ask: Does $lead sign the lie, or cost $other the medal?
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
    $lead’s wound has turned hot and swollen, and on $hill $other catches sight of it. If $corpsman sees it, the squad
    will be a rifle short on tonight’s ambush. $other threatens to fetch the corpsman anyway.
  profiles:
    accuser: The pills that $lead was told to take are still sealed in their bottle.
    brawler: The fever has left $lead too weak to make a fist.
    invincible: A stronger man than $lead died of a smaller wound last month.
  ask: Does $lead report sick, or talk $other into silence?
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
    Beside a trail above $river, $lead finds the diary of a dead North Vietnamese soldier named $stranger. Inside is a
    woman’s photograph, with a note begging the finder to send the book to her. $other knows a clerk who pays thirty
    dollars for such things.
  profiles:
    brawler: The dead man is $lead’s own age, and was unarmed.
    warrior: The last page is a careful drawing of a bird.
    soldier: Orders send all papers to Intelligence, which burns them unread.
  ask: Does $lead keep the diary for her, or let $other sell it?
  recall: the business of the dead soldier’s diary
  stakes:
    lead:
      win: $lead keeps the diary from being sold.
      lose: $lead keeps it, and is reported for holding back enemy papers.
    other:
      win: $other gets the diary.
      lose: $other gets it, and finds that he can neither sell it nor throw it away.
