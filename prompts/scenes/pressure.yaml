# The war leaning on one man: villagers, officers and orders.
# The format is in docs/scenes.md.

- id: the-price-of-a-buffalo
  title: The price of a buffalo
  kind: squad
  tags: [harm-to-animals]
  place: $village
  roles:
    lead: not ram
    other: peer, like saint or locker or raven
  text: >-
    Last night’s harassing fire killed the only buffalo in $village, and $lead has been sent with an envelope of
    piasters to pay for it. $farmer, who has a field to plow this week, counts the money and says that it is half the
    posted rate; the other half is in $other’s shirt, and he has offered $lead a share.
  profiles:
    accuser: $lead signed for the envelope without counting it.
    brawler: A fight between two Marines is just what the young men watching from the trees would like to see.
    warrior: Even the full rate would not buy half a buffalo.
    soldier: The receipt, already stamped by an officer, says paid in full.
  ask: Does $lead make $other hand over the money in front of the hamlet, or tell the man that this is all there is?
  recall: the business of the buffalo money
  stakes:
    lead:
      win: $lead gets the farmer all his money.
      lose: The farmer gets it all, and the hamlet learns that Marines steal from the envelopes.
    other:
      win: $other keeps the money and $lead’s silence.
      lose: $other keeps both, and nobody in the hamlet mentions the new wire across the path.

- id: the-boy-with-the-sodas
  title: The boy with the sodas
  kind: squad
  tags: [harm-to-children]
  place: $road
  roles:
    other: peer, like raven or locker or cowboy or professor
  text: >-
    $boy, who is ten and saving for a bicycle, sells sodas to every patrol on $road. Today he will not come past the
    culvert and will not say why, and $other proposes to take him by the collar and have him walk in front.
  profiles:
    brawler: No threat will work, since the boy is more afraid of someone else.
    invincible: $lead looks at the fifty yards of smooth dirt ahead, and his feet will not move.
    warrior: The boy knows, and would have let them walk on.
    companion: $other shrugs and says that it is $lead’s road, then, and $lead can say how they cross it.
  ask: >-
    The boy has ducked behind $lead’s legs: does $lead hand him over, or go first himself?
  recall: what happened with the boy on the mined road
  stakes:
    lead:
      win: $lead gets the boy to show him the place, with no hand laid on him.
      lose: The boy points to the place, in full view of the people who put it there.
    other:
      win: $other gets the boy to lead them through.
      lose: The boy leads them safely through, and no child on that road warns a Marine again.

- id: the-paper-ambush
  title: The paper ambush
  kind: squad
  men: 4
  place: a graveyard below $hill
  roles:
    lead: officer
    other: junior
  text: >-
    $lead has been given a few men and an ambush site two miles out from $hill, at a crossing where the last patrol was
    cut to pieces. Three hundred yards past the wire $other stops in a graveyard and says what all of them are thinking:
    they could lie up here and radio in as though they had gone.
  profiles:
    accuser: It was $lead’s big talk at the briefing that got them the job.
    invincible: $lead has a bad feeling about that crossing, and he has never had one before.
    companion: They have all sat down, and are waiting for $lead to be in charge.
    soldier: The guns fire at random all night on any ground where no patrol is reported.
  ask: Does $lead make the patrol walk, or send the false position?
  recall: the patrol that stopped in the graveyard
  stakes:
    lead:
      win: $lead gets them to go where he says.
      lose: They go where he says, so sullen and noisy that anyone could follow.
    other:
      win: $other gets them a night in the graveyard.
      lose: They stay in the graveyard, and at dawn learn what came through the crossing unopposed.

- id: one-prisoner-no-helicopter
  title: One prisoner, no helicopter
  kind: squad
  tags: [captivity, torture]
  place: a ridge above $river
  roles:
    other: peer, like raven or locker or professor or deadwood
  text: >-
    The squad has a prisoner on a ridge above $river, a medic named $soldier who has a bad ankle and keeps asking that
    someone tell his mother. No helicopter is coming, the squad must move fast at dark, and the voice on the radio says
    that it does not expect to hear about him again.
  profiles:
    accuser: $lead took the surrender, when he could have let the man crawl away.
    brawler: The man has fallen asleep against $lead’s leg.
    warrior: An hour ago the medic showed $lead a better way to tie a dressing.
    soldier: It was not quite an order, and it could not lawfully be one.
  ask: >-
    $lead is guarding the prisoner when $other comes over and offers to take a turn: does $lead hand him over?
  recall: what happened with the lame prisoner
  stakes:
    lead:
      win: $lead keeps the prisoner alive.
      lose: $lead keeps him alive by carrying him, and the squad is still in the open when the sun comes up.
    other:
      win: $other gets the squad moving without the prisoner.
      lose: The squad moves without him, and nobody will believe $other about how he left him.

- id: the-scout
  title: The scout’s word
  kind: squad
  men: 4
  tags: [racism]
  place: a fork in the trail near $village
  roles:
    other: peer, like raven or cowboy or bull or skid
  text: >-
    $scout fought for the other side until last spring, and now scouts for the Marines so that his family can draw rice.
    Near $village he refuses the trail that the map calls safe and points to a defile that looks made for an ambush, and
    $other says that they are all the same and takes away his rifle.
  profiles:
    accuser: It was $lead who started the talk that the scout slips out at night.
    invincible: The scout has seen something on that trail, and $lead, look as he may, cannot.
    companion: Whichever way $lead steps, the rest are going to follow.
    soldier: The patrol order names the trail, and also says to heed the scout.
  ask: >-
    $lead is the one he turns to: does $lead vouch for him, with everyone’s life, or let him be disarmed?
  recall: the quarrel over the scout’s rifle
  stakes:
    lead:
      win: $lead gets the scout his rifle back, and the squad takes his route.
      lose: They take his route and nothing happens, so nothing is proved, and $lead is distrusted along with him.
    other:
      win: $other gets the scout disarmed and watched.
      lose: The scout goes unarmed, and stops mentioning what he sees.

- id: the-correspondent
  title: The correspondent
  kind: squad
  place: $hill
  roles:
    other: man, like skid or cowboy or locker or coyote
  text: >-
    A wire-service reporter has hitched a ride to $hill, which the company has now taken twice and is to abandon again
    tomorrow. $captain has told the men to say that morale is high, and $other has just said so at length; now she turns
    to $lead, asks for his home town, and asks what the hill was for.
  profiles:
    brawler: She has a pencil, and waits through $lead’s silence without blinking.
    invincible: She remarks that $lead’s hand is trembling, and asks how long it has done that.
    warrior: $lead has been trying to answer that question privately for a week.
    soldier: $lead has been ordered to be truthful with the press, and told what to say.
  ask: >-
    $lead’s own family will read the answer: does he give the captain’s or his own?
  recall: the interview with the reporter
  stakes:
    lead:
      win: $lead gets the truth into her notebook.
      lose: The truth is printed, under his name, beside a sentence he never said about the squad.
    other:
      win: $other keeps $lead from bringing trouble on the squad.
      lose: $lead holds his tongue, and it is $other’s cheerful nonsense that the families of the dead will read.

- id: the-rifle-that-jams
  title: The rifle that jams
  kind: squad
  place: $base
  roles:
    lead: rifleman
    other: rifleman
  text: >-
    $lead’s M16 has been jamming every few rounds, and the armorer at $base says that the fault is always dirt. An hour
    before the patrol, $lead is alone in the tent with $other’s rifle, which never jams, and has it in his hands when
    $other walks in.
  profiles:
    accuser: The armorer may be right, since $lead has not cleaned it properly in a week.
    brawler: Without a rifle that works $lead is only a man standing in a field, and he cannot think past it.
    invincible: $lead has said often enough that he could get by out there with a stick.
    soldier: The Corps has stated in writing that there is nothing wrong with the rifle.
  ask: Does $lead put the good rifle back and go out with his own, or fight to make $other trade?
  stakes:
    lead:
      win: $lead goes out with the rifle that works.
      lose: $lead gets the good rifle, and the man covering his back has the other one.
    other:
      win: $other keeps his rifle.
      lose: $other keeps it, and is put on point because he has the one that works.

- id: the-red-cross-message
  title: The Red Cross message
  kind: squad
  tags: [bereavement]
  place: $hill
  roles:
    other: man, not ram
  text: >-
    Standing radio watch on $hill, $lead copies a Red Cross message: $other’s father died on Tuesday. $lieutenant says
    to sit on it until the operation ends, since no helicopter can be spared and he needs the man’s mind on his work;
    then $other comes by with a birthday card for his father, and asks how to spell a word.
  profiles:
    accuser: The message first came two days ago, and $lead lost the slip.
    warrior: It is a lie told to keep a man alive, and $lead cannot decide if that is enough.
    companion: The lieutenant’s last words were that $lead knows him best and should use his judgment.
    soldier: Regulations say that the man is to be told at once.
  ask: Does $lead help $other finish the card, or tell him?
  recall: the business of the Red Cross message
  stakes:
    lead:
      win: $lead picks the moment, and $other hears it from a friend.
      lose: $other hears it from $lead, and his first question is how long $lead has known.

- id: a-birth-in-the-cordon
  title: Inside the cordon
  kind: squad
  tags: [harm-to-civilians]
  place: $village
  text: >-
    The company has $village sealed until dawn, with orders that nobody passes for any reason. At midnight $elder comes
    to $lead’s stretch of the cordon with a lamp and a handcart, in which his daughter $woman has been two days in
    labor; the midwife lives across the paddy, and the two bearers are both men of military age.
  profiles:
    brawler: The old man walks up until the muzzle is touching $lead’s shirt, and stands there.
    warrior: If one of the bearers is the man they came for, Marines will die of it later.
    companion: The radio is dead, and the nearest other Marine is sixty yards off in the dark.
    soldier: The same briefing said that the purpose of the operation is to win the people’s trust.
  ask: Does $lead let the cart through, or turn it back?
  recall: what happened with the handcart at the cordon
  stakes:
    lead:
      win: $lead gets her to the midwife with nobody the wiser.
      lose: She reaches the midwife in time, and the grateful family comes to thank $lead in front of the captain.

- id: short-handed
  title: Short-handed
  kind: squad
  place: $hill
  roles:
    lead: not ram
    gone: out, recent
    other: peer
  text: >-
    No replacement for $gone is coming to $hill, so the loads are being shared out again, down to the radio: twenty-five
    pounds, with an antenna that every sniper looks for. It has been left on the ground between $lead and $other, and
    $other says quietly that he has had a feeling about it and will pay a month’s wages not to carry it.
  profiles:
    accuser: It was $lead who told the lieutenant that the squad could manage without replacements.
    invincible: $lead’s back has been bad for a week, and he is not sure that he can lift it.
    companion: The man with the radio is the one who gets asked what to do.
  ask: Does $lead pick up the radio, take the money, or make $other carry it?
  stakes:
    lead:
      win: $lead settles who carries it, and $other accepts that.
      lose: $other accepts it, and from then on the two of them flinch whenever the other stands up.
    other:
      win: $other stays clear of the radio.
      lose: $other stays clear of it, and is handed the machine gun instead.
