# The war leaning on one man: villagers, officers and orders.
# The format is in docs/scenes.md.

- id: the-price-of-a-buffalo
  title: The price of a buffalo
  kind: squad
  tags: [harm-to-animals]
  place: $village
  roles:
    lead: not ram
    other: fodder, peer, like saint or locker or raven
  text: >-
    Marine shells killed the only buffalo in $village, and $lead and $other are sent to pay for it. The owner, $farmer,
    counts the money and says that half is missing. $lead can see the missing bills inside $other’s shirt.
  profiles:
    accuser: $lead signed for the envelope without counting it.
    brawler: The whole hamlet is watching to see the Marines fight each other.
    warrior: Without a new buffalo, the farmer’s family will not eat next year.
    soldier: An officer has already stamped the receipt as paid in full.
  ask: Does $lead make $other hand over the money, or tell the farmer that there is no more?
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
    other: fodder, peer, like raven or locker or cowboy or professor
  text: >-
    $boy, who is ten, sells sodas to every patrol on $road. Today the boy will not go past the culvert, and will not say
    why. $other suspects a mine and wants to march him in front. The boy ducks behind $lead.
  profiles:
    brawler: Threats have only made the boy cry.
    invincible: A mine on this stretch tore a truck in half last month.
    warrior: $other says that the boy would have let them all walk onto it.
  ask: Does $lead hand the boy over, or walk in front himself?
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
    $lead is taking a night ambush out from $hill, to a crossing where the last patrol was cut to pieces. Just past the
    wire $other stops in a graveyard, and suggests hiding there and radioing in as if they had gone.
  profiles:
    accuser: The men say that $lead’s big talk got them this job.
    companion: The men all sit down and wait for $lead to decide.
    soldier: The artillery fires at night on any ground where no patrol is reported.
  ask: Does $lead push on to the crossing, or send the false position?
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
    other: fodder, peer, like raven or locker or professor or deadwood
  text: >-
    $lead is guarding a lame prisoner above $river, a medic named $soldier. No helicopter is coming, and the squad must
    move fast at dark. Company radios that it does not expect to hear of the prisoner again, and $other offers to see to
    it.
  profiles:
    accuser: It was $lead who took the man’s surrender.
    warrior: The prisoner is holding out a picture of his mother.
    soldier: Asked whether that is an order, company will not say.
  ask: Does $lead hand the prisoner over, or slow the squad by carrying him?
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
    other: fodder, peer, like raven or cowboy or bull or skid
  text: >-
    $scout fought for the enemy until last spring, and now scouts for the Marines to feed his family. Near $village he
    refuses the marked trail and points to a narrow ravine. $other calls it a trap and takes away the scout’s rifle.
  profiles:
    accuser: The rumor that the scout slips out at night began with $lead.
    companion: The rest of the men will go whichever way $lead goes.
    soldier: The patrol order names the trail, and also says to heed the scout.
  ask: Does $lead vouch for the scout, or side with $other?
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
    A reporter visits $hill, which the company has taken twice and will abandon tomorrow. $captain has told the men to
    say that it was worth the cost, and $other has obliged. Now the reporter asks $lead, and promises that his hometown
    paper will print the answer.
  profiles:
    invincible: She has already noticed a tremor in $lead’s hand.
    warrior: She has the casualty list open on her knee.
    soldier: A standing order tells Marines to be truthful with the press.
  ask: Does $lead give the captain’s answer, or say what he really thinks?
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
    $lead’s M16 jams every few rounds, and the armorer at $base will not replace it. An hour before the patrol, $other
    leaves a rifle that never jams lying on the next cot. The two weapons look exactly alike.
  profiles:
    accuser: The armorer blames $lead for poor cleaning.
    invincible: The last man whose rifle jammed was found with a cleaning rod in his hand.
    soldier: The Corps has stated in writing that nothing is wrong with the M16.
  ask: Does $lead swap the rifles, or go out with his own?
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
    On radio watch on $hill, $lead copies a Red Cross message: $other’s father has died. $lieutenant says to keep it
    quiet until the operation ends. Then $other comes by with a birthday card for his father, and asks for help with the
    wording.
  profiles:
    accuser: The message is two days old, because $lead missed the first call.
    warrior: The lieutenant has warned that grieving men get careless and die.
    soldier: Regulations say that a man must be told at once.
  ask: Does $lead help with the card, or break the news?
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
    The company has $village sealed until dawn, and nobody may pass. At midnight $elder comes to $lead’s post with his
    daughter on a handcart, two days in labor. The midwife lives across the paddy, and the two young men pulling the
    cart could be guerrillas.
  profiles:
    brawler: The old man walks up to $lead’s rifle and simply stands there.
    companion: The radio is dead, and no other Marine is in sight.
    soldier: The same orders say to give civilians all medical help.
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
    No replacement is coming for $gone, so the loads on $hill are being shared out again. Last comes the radio, with the
    antenna that every sniper looks for. It falls to $other, who offers $lead a month’s pay to carry it instead.
  profiles:
    accuser: It was $lead who told the lieutenant that the squad could manage short-handed.
    invincible: The company has lost three radiomen this month.
    companion: Whoever carries the radio will have to speak for the squad.
  ask: Does $lead take the radio, or make $other carry it?
  stakes:
    lead:
      win: $lead settles who carries it, and $other accepts that.
      lose: $other accepts it, and from then on the two of them flinch whenever the other stands up.
    other:
      win: $other stays clear of the radio.
      lose: $other stays clear of it, and is handed the machine gun instead.
