# The war leaning on one man: villagers, officers and orders.
# The format is in docs/scenes.md.

- id: the-price-of-a-buffalo
  title: The price of a buffalo
  kind: squad
  favored: yes
  tags: [harm-to-animals]
  place: $village
  roles:
    lead: not ram
    other: fodder, peer, like saint or locker or raven
  text: >-
    $lead and $other are sent to pay a farmer named $farmer for a buffalo that Marine shells killed, and half the money
    is missing. $other whispers that he sent it to his mother, who is being evicted.
  profiles:
    accuser: >-
      The Corps will pay again only if the theft is reported, and $lead signed for the envelope without counting it.
    brawler: No beating will bring it back, and the Corps will pay again only if the theft is reported.
    soldier: >-
      The Corps will pay again only if the theft is reported, and the lieutenant has forbidden $lead to report anything.
  ask: Does $lead turn $other in, or leave the farmer with no way to plow?
  recall: the business of the buffalo money
  stakes:
    lead:
      win: $lead reports the theft, and the farmer is paid.
      lose: The farmer is paid, and $other’s mother writes to ask $lead what has become of her son.
    other:
      win: $other gets $lead’s silence.
      lose: $lead stays silent, and nobody in the hamlet mentions the new wire across the path.

- id: the-boy-with-the-sodas
  title: The boy with the sodas
  kind: squad
  favored: yes
  tags: [harm-to-children]
  place: $road
  roles:
    other: fodder, peer, like raven or locker or cowboy or professor
  text: >-
    A ten-year-old named $boy sells sodas to every patrol on $road, but today he will not go past a certain culvert.
    $other suspects a mine and wants to march him over it, and the boy ducks behind $lead.
  profiles:
    brawler: Threats have only made the child cry, and somebody has to go first.
    invincible: The last mine on this stretch tore a truck in half.
    warrior: Nothing shows that the child knows any more than to be afraid.
  ask: Does $lead hand the boy over, or walk in front himself?
  recall: what happened with the boy on the mined road
  stakes:
    lead:
      win: $lead keeps the boy out of it and goes first.
      lose: $lead goes first, and the boy cries out a warning, in full view of the people who laid the mine.
    other:
      win: $other gets the boy to lead them through.
      lose: The boy leads them safely through, and no child on that road warns a Marine again.

- id: the-paper-ambush
  title: The paper ambush
  kind: squad
  favored: yes
  men: 4
  place: a graveyard below $hill
  roles:
    lead: officer
    other: fodder, rifleman
  text: >-
    $lead is taking a night ambush to a crossing where the last patrol was cut to pieces. Just outside the wire, $other
    begs him to hide the squad in a graveyard and radio in as if they had gone.
  profiles:
    accuser: That would leave the company unguarded, but the men are here only because $lead volunteered them.
    companion: That would leave the sleeping company unguarded, and $lead alone would answer for it.
    soldier: That would leave the company unguarded, though the other squads do it and the officers look away.
  ask: Does $lead take his men on to the crossing, or send the false position?
  recall: the patrol that stopped in the graveyard
  stakes:
    lead:
      win: $lead gets the squad to the crossing.
      lose: They go, so sullen and noisy that anyone could follow.
    other:
      win: $other gets them a night in the graveyard.
      lose: They stay in the graveyard, and at dawn learn what came through the crossing unopposed.

- id: one-prisoner-no-helicopter
  title: One prisoner, no helicopter
  kind: squad
  favored: yes
  tags: [captivity, torture]
  place: a ridge above $river
  roles:
    other: fodder, peer, like raven or locker or professor or deadwood
  text: >-
    The enemy is closing in, and $lead is guarding a prisoner named $soldier who cannot walk. Company radios that it
    does not expect to hear of the prisoner again, and $other offers to see to it.
  profiles:
    accuser: The man surrendered only because $lead promised him his life.
    warrior: The prisoner, a medic, has spent the afternoon dressing the sores on $lead’s feet.
    soldier: Regulations call that murder, and company refuses to put it as an order.
  ask: Does $lead let $other shoot the prisoner, or carry the man and risk the squad being caught?
  recall: what happened with the lame prisoner
  stakes:
    lead:
      win: $lead keeps the prisoner alive.
      lose: $lead keeps him alive by carrying him, and the squad is still in the open when the sun comes up.
    other:
      win: $other gets $lead to hand the prisoner over.
      lose: $lead hands him over, and $other finds that he has to do it with the man looking at him.

- id: the-scout
  title: The scout’s word
  kind: squad
  favored: yes
  men: 4
  tags: [racism]
  place: a fork in the trail near $village
  roles:
    other: fodder, peer, like raven or cowboy or bull or skid
  text: >-
    Near $village the squad’s scout, a defector named $scout, says that the trail is mined and points to a narrow ravine
    instead. $other calls it a trap, and takes away the scout’s rifle.
  profiles:
    accuser: $other is going by a rumor that $lead himself made up.
    companion: The men will go whichever way $lead says, and will know whom to blame.
    soldier: The patrol order forbids leaving the trail, and also says to heed the scout.
  ask: Does $lead stake the squad on the scout’s word, or side with $other and risk the mines?
  recall: the quarrel over the scout’s rifle
  stakes:
    lead:
      win: $lead gets the scout his rifle back, and the squad takes his route.
      lose: They take his route and nothing happens, so nothing is proved, and $lead is distrusted along with him.
    other:
      win: $other keeps the scout disarmed and the squad on the trail.
      lose: The squad keeps to the trail, and the scout stops mentioning what he sees.

- id: the-correspondent
  title: The correspondent
  kind: squad
  favored: yes
  place: $hill
  text: >-
    A reporter asks $lead whether $hill, which the company has bled for twice and will abandon tomorrow, was worth it.
    $captain has promised to cancel the squad’s leave if any man says no.
  profiles:
    warrior: The reporter has the list of the dead open on her knee, and asks what they died for.
    companion: The men have picked $lead to speak for them, and some of them have wives waiting in Hawaii.
    soldier: The captain’s own standing order tells Marines to be truthful with the press.
  ask: Does $lead lie in print, or tell the truth and cost the squad its leave?
  recall: the interview with the reporter
  stakes:
    lead:
      win: $lead gets the truth into print.
      lose: The truth is printed, under his name, beside a sentence about the squad that he never said.
    gm:
      win: $captain gets the answer that he wants.
      lose: The answer is printed, and the families of the dead write to thank $lead.

- id: the-rifle-that-jams
  title: The rifle that jams
  kind: squad
  favored: yes
  place: $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    $lead’s M16 jams every few rounds, and the armorer at $base will not replace it. An hour before the patrol, $other’s
    rifle, which never jams, is lying unwatched on the next cot.
  profiles:
    accuser: The two weapons look alike, and $lead’s jams only because he let it rust.
    invincible: >-
      The two weapons look alike, and the last man whose rifle jammed was found dead with a cleaning rod in his hand.
    soldier: The two weapons look alike, but each is signed for by number, and swapping is theft.
  ask: Does $lead switch them and leave $other with the bad one, or take his own into the next fight?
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
  favored: yes
  tags: [bereavement]
  place: $hill
  roles:
    other: fodder, not ram
  text: >-
    On radio watch, $lead copies a message that $other’s father has died, and $lieutenant orders it kept quiet until the
    operation ends. Then $other comes by and asks for help with a birthday card to his father.
  profiles:
    accuser: The message came late because $lead missed the first call, and tomorrow will be too late for the funeral.
    companion: If $other goes to pieces on patrol, the lieutenant will hold $lead responsible.
    soldier: Regulations say that a man must be told at once, in time to get home for the funeral.
  ask: Does $lead help write to a dead man, or break the news and face the lieutenant?
  recall: the business of the Red Cross message
  stakes:
    lead:
      win: $lead breaks the news, and $other hears it from a friend.
      lose: $other hears it from $lead, and his first question is how long $lead has known.
    gm:
      win: $lieutenant keeps $lead quiet.
      lose: $lead keeps quiet, and $other mails the card to his widowed mother’s house.

- id: a-birth-in-the-cordon
  title: Inside the cordon
  kind: squad
  favored: yes
  tags: [harm-to-civilians]
  place: $village
  text: >-
    $village is sealed for the night when old $elder comes to $lead’s post with a handcart, carrying a daughter who has
    been two days in labor. The midwife lives outside, and the men pulling the cart may be guerrillas.
  profiles:
    brawler: The old man walks right up to $lead’s rifle, and will not be frightened back.
    companion: The radio is dead, so $lead alone will answer for whatever comes of it.
    soldier: $lead’s orders are to let nobody pass, and also to help any civilian in need.
  ask: Does $lead let the cart through and risk a court-martial, or turn it back and risk her life?
  recall: what happened with the handcart at the cordon
  stakes:
    lead:
      win: $lead gets her to the midwife with nobody the wiser.
      lose: She reaches the midwife in time, and the grateful family comes to thank $lead in front of the captain.
    gm:
      win: The cart is turned back.
      lose: The cart is turned back, and $lead can hear the house from his post all night.

- id: short-handed
  title: Short-handed
  kind: squad
  favored: yes
  place: $hill
  roles:
    lead: not ram
    gone: out, recent
    other: peer
  text: >-
    No replacement is coming for $gone, so the loads on $hill are being shared out again. The radio, with the antenna
    that every sniper looks for, must go to either $lead or $other.
  profiles:
    accuser: It would be $lead’s turn, but he has dodged it twice, and $other carried it both times.
    invincible: The company has lost three radiomen this month, and $lead is no quicker than they were.
    companion: The lieutenant leaves the choice to $lead, who will have to answer for it if $other is hit.
  ask: Does $lead take the radio, or hang it on $other?
  stakes:
    lead:
      win: $lead gets $other to carry the radio.
      lose: $other carries it, and stays close beside $lead wherever he goes.
    other:
      win: $other gets $lead to carry the radio.
      lose: $lead carries it, and $other is handed the machine gun instead.
