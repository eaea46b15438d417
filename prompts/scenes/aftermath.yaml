# After a fight, and after a man is lost.
# The format is in docs/scenes.md.

- id: his-effects
  title: The dead man’s notebook
  kind: squad
  favored: yes
  moment: aftermath
  place: $base
  roles:
    dead: dead, recent
    other: man, not ram
  text: >-
    Packing $dead’s seabag at $base, $lead and $other find a notebook, addressed to the dead man’s parents, that tells
    the truth about the squad.
  profiles:
    accuser: One page could get $other court-martialed, and another sets down a blunder that $lead has never admitted.
    companion: >-
      One page could get $other court-martialed, and $lead, who is in charge of the packing, will answer for anything
      missing.
    soldier: One page could get $other court-martialed, and $lead must swear on the inventory that nothing was removed.
  ask: Does $lead send the notebook home, or burn $dead’s last words for $other’s sake?
  recall: the business of the dead man’s notebook
  stakes:
    lead:
      win: $lead gets the notebook sent home.
      lose: The notebook goes home, and the family writes to ask $lead about the last page.
    other:
      win: $other gets the notebook burned.
      lose: The notebook is burned, and the squad is sure that $other had something to hide.

- id: the-letter-to-his-people
  title: The letter to his people
  kind: squad
  favored: yes
  moment: aftermath
  place: $hill
  roles:
    dead: dead, recent
  text: >-
    $lieutenant has written to tell $dead’s mother that her son died instantly and without pain. Now he wants $lead, who
    knows better, to add a few lines saying the same.
  profiles:
    accuser: A true account would have to say how long $lead took to reach the dying man.
    companion: $lead would also be put in charge of answering her letters, and of keeping up the story.
    soldier: The lieutenant admits that it is false, and makes it an order.
  ask: Does $lead lie to her, or defy the lieutenant and tell her what she can never forget?
  stakes:
    lead:
      win: $lead gets a true letter sent.
      lose: The true letter goes, and $dead’s mother writes back to $lead every week, wanting more.
    gm:
      win: $lieutenant gets $lead to back up the letter.
      lose: $lead backs it up so well that she asks him to visit and tell it again.

- id: good-boots
  title: Good boots
  kind: squad
  favored: yes
  moment: aftermath
  men: 4
  place: $hill
  roles:
    dead: dead, recent
    other: fodder, rifleman, like saint or professor or skid
  text: >-
    $other’s boots have rotted off his feet, and on $hill he has put on the new pair that $dead left behind. The rest of
    the squad refuses to march until he takes them off, and looks to $lead.
  profiles:
    accuser: $other points out, loudly, that the dead man’s poncho liner is in $lead’s own pack.
    brawler: $other says that no beating will get them off him, with twelve miles to walk.
    companion: The men will go by $lead’s ruling, and whoever loses will not forgive him.
  ask: Does $lead make $other march barefoot, or stand with him against the squad?
  recall: the quarrel over the dead man’s boots
  stakes:
    lead:
      win: $lead makes $other give up the boots.
      lose: $other gives them up, and by noon $lead is carrying him.
    other:
      win: $other gets $lead to stand up for him.
      lose: $other keeps the boots, and men start calling him $dead by mistake.

- id: somebody-pays
  title: Somebody pays
  kind: squad
  favored: yes
  moment: aftermath
  tags: [harm-to-civilians]
  place: $village
  roles:
    dead: dead, recent
    other: fodder, peer, like raven or bull or professor or cowboy
  text: >-
    The first Vietnamese the squad meets after losing $dead is a farmer named $farmer, who looks up from his dike and
    smiles. $other asks what is so funny, and raises his rifle.
  profiles:
    brawler: $lead is close enough to get between them, but any grab for the barrel would set it off.
    invincible: He swears that he will shoot through $lead too, and at this range a flak jacket stops nothing.
    warrior: With his finger on the trigger, he asks $lead for one good reason why nobody should pay for $dead.
  ask: Does $lead step in front of the rifle, or stay clear and let the farmer be shot?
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
  favored: yes
  men: 4
  place: $hill
  roles:
    dead: dead
    other: fodder
  text: >-
    A parcel of socks reaches $hill for $dead, knitted by his small sister before he died. The family has asked to have
    everything of his back, but $other, whose feet are rotting, begs $lead for them.
  profiles:
    accuser: $other has had no dry pair since $lead lost the squad’s spares in a river.
    companion: $lead has charge of the dead man’s things, and would have to write and explain to the girl.
    soldier: Opening a dead man’s mail is an offense, and $lead has signed for the parcel.
  ask: Does $lead give $other the socks, or send them home and let him go lame?
  stakes:
    lead:
      win: $lead gets the parcel sent back with a decent letter.
      lose: The parcel goes back, and reaches the house ahead of the letter that explains it.
    other:
      win: $other gets the socks.
      lose: $other gets them, and finds the sister’s note folded inside the first pair.

- id: word-from-the-hospital
  title: Word from the hospital
  kind: squad
  favored: yes
  place: $base
  roles:
    gone: evacuated
    other: fodder, rifleman
  text: >-
    $gone writes to $lead from the hospital that he can go home, but will come back instead if the squad needs him.
    Since he left, $other has been standing double watches and is close to collapse.
  profiles:
    accuser: The squad would have had a replacement by now, if $lead had not lost the paperwork.
    invincible: $lead has tried to share those watches, and has twice blacked out on his feet.
    companion: $gone adds that he will take $lead’s answer as an order.
  ask: Does $lead call $gone back to the war, or tell him to go home and let $other break?
  stakes:
    lead:
      win: $lead sends $gone home, and $other accepts it.
      lose: $gone goes home, believing that the squad never needed him.
    other:
      win: $other gets $lead to call $gone back.
      lose: The letter goes, and $gone’s mother writes to ask whose idea it was.

- id: the-count
  title: The count
  kind: squad
  favored: yes
  moment: aftermath
  tags: [gore]
  place: $hill
  roles:
    other: fodder, not ram
  text: >-
    $captain has promised battalion twelve enemy dead from the last fight, and the squad must stay out until it finds
    them. $lead finds only a village graveyard, where $other remarks that old bodies count the same as new.
  profiles:
    accuser: The captain got his twelve from a boast that $lead made on the radio.
    warrior: The family that tends the graves has come out to watch $other unfold his shovel.
    soldier: A false report is a court-martial offense, and the captain has made it plain that he expects one.
  ask: Does $lead have the graves dug up and counted, or report none and keep the squad out another night?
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
  favored: yes
  moment: aftermath
  place: $base
  roles:
    other: man
  text: >-
    $captain has put $other in for a medal for a rescue that never happened, and has already written to tell $other’s
    father. The citation needs only $lead’s oath as eyewitness.
  profiles:
    accuser: The rescue began as a tall tale of $lead’s, but a refusal would make $other look like the liar.
    invincible: $lead would have to swear that he was the man rescued, helpless and weeping.
    soldier: The captain has ordered $lead to give it, though a false oath means a court-martial.
  ask: Does $lead swear to the lie, or refuse and shame $other before his family?
  recall: the business of the doubtful citation
  stakes:
    lead:
      win: $lead keeps his name off the citation.
      lose: $lead keeps his name off it, and $other’s father writes to ask him why.
    other:
      win: $other gets $lead’s signature.
      lose: $other gets the signature, and is expected from now on to be the man in the citation.

- id: the-wound-he-hides
  title: The wound he hides
  kind: squad
  favored: yes
  tags: [gore]
  place: $hill
  roles:
    lead: wounded
    other: man
  text: >-
    $lead’s wound has turned hot and swollen, and $other notices it an hour before the night’s ambush. If $corpsman
    hears of it, $other will have to go in $lead’s place.
  profiles:
    accuser: The wound has festered because $lead never took his pills, and one more night in the mud could kill him.
    brawler: The fever has left $lead too weak to work the bolt of his rifle.
    invincible: A stronger man than $lead died of a smaller wound last month, after one more night in the mud.
  ask: Does $lead report sick and send $other out instead, or swear him to silence and go?
  stakes:
    lead:
      win: $lead keeps $other quiet and goes on the ambush.
      lose: $lead goes, and $other follows him out and carries his load where everyone can see.
    other:
      win: $other gets $lead to the corpsman.
      lose: $lead is dosed and sent straight back, and never shows $other a weakness again.

- id: the-photograph
  title: The photograph
  kind: squad
  favored: yes
  tags: [gore]
  place: a trail above $river
  roles:
    other: fodder, peer, like cowboy or saint or skid or raven
  text: >-
    On the body of an enemy soldier named $stranger, $lead finds a diary, marked to be returned to the man’s wife.
    $other points out that its sketches may show where the trails are mined.
  profiles:
    warrior: It was $lead who shot the man, in the back, as he ran.
    companion: $lead must pick tomorrow’s trail, and the squad will walk wherever he says.
    soldier: Keeping any enemy paper is a court-martial offense.
  ask: Does $lead turn the diary in, or keep it for the widow and let the squad risk the mines?
  recall: the business of the dead soldier’s diary
  stakes:
    lead:
      win: $lead keeps the diary for the widow.
      lose: $lead keeps it, and the squad makes him walk the next trail first.
    other:
      win: $other gets the diary turned in.
      lose: The diary goes in, and the sketches turn out to be of the man’s own farm.

- id: who-sent-him
  title: Who sent him
  kind: squad
  favored: yes
  place: $hill
  roles:
    dead: dead, recent, his loss
    other: fodder, rifleman
  text: >-
    $dead died following $lead’s orders, and on $hill $other refuses to take another order until $lead admits the
    mistake to the whole squad.
  profiles:
    accuser: $other saw the safer way that $lead passed up, and is ready to describe it to everyone.
    brawler: Threats have not moved $other, and the only weapon left is a charge that means the brig.
    companion: $lead must lead these same men out in ten minutes, whatever he admits.
  ask: Does $lead take the blame and shake the squad’s trust, or have $other charged for refusing?
  recall: the quarrel over who sent a man to die
  stakes:
    lead:
      win: $lead gets $other back in line without admitting anything.
      lose: $other falls in, and repeats each of $lead’s orders aloud, so that there will be witnesses.
    other:
      win: $other makes $lead own $dead’s death.
      lose: $lead owns it, and starts asking $other’s opinion before every order.

- id: the-same-job
  title: The same job
  kind: squad
  favored: yes
  place: $hill
  roles:
    gone: out, recent, his loss
    other: fodder, rifleman
  text: >-
    $gone was hit while covering the flank on $lead’s orders, and today somebody must take the flank again. It is
    $other’s turn, and he begs $lead not to send him.
  profiles:
    accuser: $gone begged too, $other says, and $lead would not listen.
    invincible: Only $lead could go instead, and the flank has already beaten better men.
    companion: Only $lead could go instead, and the squad would have nobody to give orders if he fell.
  ask: Does $lead send $other out as he sent $gone, or take the flank himself?
  stakes:
    lead:
      win: $lead gets $other to take the flank.
      lose: $other takes it, and first hands $lead a letter to mail to his mother.
    other:
      win: $other gets $lead to take the flank himself.
      lose: $lead takes it, and the whole squad knows who begged.

- id: what-he-was-owed
  title: What he was owed
  kind: squad
  favored: yes
  place: $base
  roles:
    gone: out, recent, rifleman
    other: fodder, rifleman, like saint or skid or professor or cowboy
  text: >-
    Before he was hit, $gone gave $lead three months’ pay to send home. Now $other confesses to stealing that money and
    losing it at cards.
  profiles:
    accuser: >-
      The Corps will repay $gone’s family if the thief is charged, but will ask why $lead left the money lying on a cot.
    brawler: No beating will bring it back, and the Corps will repay $gone’s family only if the thief is charged.
    soldier: Regulations require $lead to report a theft, and make him guilty too if he hides it.
  ask: Does $lead send $other to the brig, or cover the loss with three months of his own pay?
  recall: the business of the casualty’s savings
  stakes:
    lead:
      win: $lead makes $other answer for the money.
      lose: $other answers for it, and the squad, already short, blames $lead for the empty hole.
    other:
      win: $other gets $lead to cover the loss.
      lose: $lead covers it, and treats $other as his property from then on.
