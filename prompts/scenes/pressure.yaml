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
    $lead and $other are paying a farmer named $farmer for the plow buffalo that Marine shells left bloating in his
    paddy. As the farmer counts the bills a second time, $other whispers that he has sent half the money home to stop
    his mother’s eviction.
  ask: Does $lead tell the farmer that it is all there, or turn $other in to get him the rest?
  profiles:
    accuser: >-
      “You signed for it and never counted it,” $other adds, “so do we both get charged, or do you tell him it’s all
      there?”
    soldier: >-
      The receipt says “paid in full” and needs $lead’s signature: does he sign it, or report $other for theft?
    warrior: >-
      The farmer asks politely how he is to buy a buffalo with this: does $lead send him away short, or turn $other in?
  recall: the business of the buffalo money
  stakes:
    lead:
      win: $lead reports the theft, and the farmer is paid.
      lose: The farmer is paid, too late for the planting, and $other’s mother writes to ask what has become of her son.
    other:
      win: $other gets $lead’s silence.
      lose: $lead stays silent, and the farmer walks to the district office with $other’s name on a scrap of paper.

- id: the-boy-with-the-sodas
  title: The boy with the sodas
  kind: squad
  favored: yes
  tags: [harm-to-children]
  place: $road
  roles:
    other: fodder, peer, like raven or locker or cowboy or professor
  text: >-
    A ten-year-old named $boy follows every patrol down $road selling warm Cokes, but today he stops short of a culvert
    that the squad must cross. When $other says that the kid knows it is mined and can walk in front, the boy grabs
    $lead’s belt.
  ask: Does $lead pry him loose and send him ahead, or cross first himself?
  profiles:
    brawler: >-
      Threats only make the child cling harder: does $lead force him across, or go first himself?
    invincible: “A mine under there could flip a truck,” $other says, “so are you walking it, $lead, or is he?”
    warrior: Can $lead send a crying child across on a guess, or does he walk over that culvert himself?
    companion: “He’s picked you, $lead, so you decide,” $other says, “but it’s him or one of us.”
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
    $lead is taking a night ambush out to guard the ford below $hill, where another squad was cut to pieces last week.
    Halfway there, in the rain, $other begs him to hide the men in a graveyard and radio in as if they had arrived.
  ask: Does $lead push them on to the ford, or lie and leave the sleeping company unguarded?
  profiles:
    accuser: >-
      “You’re taking us down the same trail they used,” $other says, “so do we stop here, or do you get us killed too?”
    companion: >-
      Company is already calling for his position, and every man is watching him: does $lead send the lie, or order them
      on?
    soldier: >-
      Does $lead fake his position, as the other squads do, or march his men to that ford because the order says so?
    invincible: >-
      Company has just reported sixty enemy across the water: does $lead go on against those odds, or leave the ford
      open?
  recall: the argument in the graveyard on the way to the ford
  stakes:
    lead:
      win: $lead gets the squad to the ford.
      lose: They go, so sullen and noisy that anyone could follow.
    other:
      win: $other gets them a night in the graveyard.
      lose: They stay in the graveyard, and the company’s mortars, believing it empty, shell it until dawn.

- id: one-prisoner-no-helicopter
  title: One prisoner, no helicopter
  kind: squad
  favored: yes
  tags: [captivity, torture]
  place: a ridge above $river
  roles:
    other: fodder, peer, not jesus, not temple, like raven or locker or professor or deadwood
  text: >-
    The squad must be off the ridge before the enemy arrives at dusk, and $lead is guarding a prisoner, $soldier, who
    cannot walk and has overheard their route. No helicopter is coming, so $other thumbs off his safety and asks $lead
    to go on ahead.
  ask: Does $lead walk away, or take the prisoner on his back and slow them all down?
  profiles:
    accuser: >-
      “You’re the one who sat him next to the radio,” $other says, “so either carry him all night or let me fix it.”
    warrior: >-
      The prisoner understands, and holds out a letter for his wife: does $lead take the letter, or carry the man?
    soldier: >-
      Company radios that it wants no prisoner and will not say it any plainer: does $lead take the hint, or carry him
      and risk the squad?
    companion: “Say no and I’ll help you carry him,” $other adds, “but if they catch us, it was your call.”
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
    $lead is first in the file near $village when the scout, a former guerrilla named $scout, whispers that the trail
    ahead is mined. The only other way is a dark, narrow ravine, where $other swears that the scout’s old friends will
    be waiting.
  ask: Does $lead trust the scout and go down into the ravine, or keep to the trail?
  profiles:
    accuser: “You got us into this, $lead,” $other adds, “so which is it going to be, the mines or the ravine?”
    companion: With every man waiting to step where he steps, does $lead take them down the ravine or up the trail?
    soldier: >-
      The patrol order says to keep to the trail, and also to heed the scout: which half does $lead obey?
    brawler: >-
      Threats do not change the scout’s story: does $lead follow him down, or call him a liar and chance the trail?
  recall: the quarrel over the scout’s warning
  stakes:
    lead:
      win: $lead gets the squad to follow the scout.
      lose: They take the ravine and nothing happens, so nothing is proved, and $lead is distrusted along with him.
    other:
      win: $other keeps the squad on the trail.
      lose: The squad keeps to the trail, and the scout stops mentioning what he sees.

- id: the-correspondent
  title: The correspondent
  kind: squad
  favored: yes
  place: $hill
  text: >-
    The squad is emptying sandbags on $hill, which cost another company thirty men and will be abandoned tomorrow, when
    a reporter asks $lead if it was worth it. $captain, standing behind her, has promised the squad three days at China
    Beach if the answer is yes.
  ask: Does $lead say yes for the folks at home to read, or speak out and cost the squad its rest?
  profiles:
    warrior: >-
      She has the thirty names in her notebook: does $lead tell their families yes, or say no and cost the squad its
      rest?
    companion: >-
      The men have pushed $lead forward to speak for them all: does he lie and get them their beach, or tell her the
      truth?
    soldier: Does $lead follow the standing order never to mislead the press, or give the captain his yes?
  recall: the interview with the reporter
  stakes:
    lead:
      win: $lead gets the truth into print.
      lose: The truth is printed, under his name, beside a sentence about the squad that he never said.
    gm:
      win: $captain gets the answer that he wants.
      lose: The answer is printed, and reads so well that Division orders the company to hold the hill after all.

- id: the-rifle-that-jams
  title: The rifle that jams
  kind: squad
  favored: yes
  place: $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    An hour before the patrol leaves $base, both $lead’s M16 and $other’s jam in the test pit, and the armorer has one
    spare, still slick with grease. $lead is down to walk point and $other to cover the rear alone, and the armorer
    holds it out to $lead.
  ask: Does $lead take it, knowing what that leaves $other, or walk point with a rifle that jams?
  profiles:
    companion: “I’m not picking who gets killed,” he says, “so you tell me whose name to write, yours or $other’s.”
    accuser: >-
      “Yours is plain rust, and his is a bad chamber,” he says, “so look at $other and tell me you should have it.”
    invincible: >-
      “I’ve seen lucky men found dead with a cleaning rod in their hands,” he says, “so is it yours or $other’s?”
    soldier: >-
      The rule is first come, first served, and $other was ahead in line: does $lead take it anyway, or walk point with
      his own?
  recall: the quarrel over the one good rifle
  stakes:
    lead:
      win: $lead goes out with the rifle that works.
      lose: $lead gets the good rifle, and the man guarding his back has the other one.
    other:
      win: $other gets the good rifle.
      lose: $other gets it, and is moved up to point because he has the one that works.

- id: the-red-cross-message
  title: The Red Cross message
  kind: squad
  favored: yes
  tags: [bereavement]
  place: $hill
  roles:
    other: fodder, not ram
  text: >-
    On radio watch, $lead copies a message that $other’s father has died, and $lieutenant, who cannot spare a man,
    orders it held until after the funeral. At midnight $other brings over coffee in a ration can and asks if there is
    any word about his dad’s surgery.
  ask: Does $lead tell him and answer to the lieutenant, or say that nothing has come?
  profiles:
    companion: >-
      Nobody else is awake to decide it for him: does $lead break the order, or let $other miss his father’s burial?
    soldier: >-
      Regulations say that a man must be told at once: does $lead go by the book, or by the lieutenant?
    accuser: “You’ve left your pad open, $lead, and that’s my name,” he says, “so are you going to tell me or not?”
  recall: the business of the Red Cross message
  stakes:
    lead:
      win: $lead breaks the news in time for $other to ask for leave.
      lose: $other hears it from $lead, is refused leave, and has to go on patrol knowing.
    gm:
      win: $lieutenant keeps $lead quiet.
      lose: $lead keeps quiet, and $other hears it from a company clerk, along with who held it back.

- id: a-birth-in-the-cordon
  title: Inside the cordon
  kind: squad
  favored: yes
  tags: [harm-to-civilians]
  place: $village
  text: >-
    $village is sealed until dawn to trap a guerrilla chief, and $lead has orders to let nobody out. Old $elder comes up
    with a lantern, begging to get his daughter to the midwife after two days in labor, and neither man carrying her
    hammock has papers.
  ask: Does $lead break the cordon and let them through, or keep her there until morning?
  profiles:
    brawler: >-
      The old man walks on until $lead’s muzzle touches his shirt: does $lead lower it, or force them all back?
    companion: With nothing but static on the radio and nobody to ask, does $lead open the cordon or risk her life?
    soldier: >-
      $lead also has orders to help any civilian in danger: which order does he break?
    warrior: Can $lead let a woman die on the chance that one bearer is the chief, or does he stand aside?
  recall: what happened with the woman in labor at the cordon
  stakes:
    lead:
      win: $lead gets her to the midwife with nobody the wiser.
      lose: She reaches the midwife in time, and the grateful family comes to thank $lead in front of the captain.
    gm:
      win: The cordon holds, and the family is turned back.
      lose: The family is turned back, and the search at dawn finds no guerrilla in the hamlet at all.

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
    No replacement is coming for $gone, so $gunny is sharing out the squad’s loads again on $hill. He sets the radio,
    with the antenna that snipers look for, in the mud between $lead and $other, and asks $lead which of them is going
    to wear it.
  ask: Does $lead pick it up, or hang it on $other?
  profiles:
    invincible: >-
      “The company lost three radiomen this month, all of them sure they were lucky,” he adds, “so is it you or $other?”
    companion: “Don’t look at me, $lead,” he adds, “just say your name or his, and live with it.”
    soldier: >-
      By the roster it is $other’s turn, but he is already carrying double: does $lead hold him to it, or take it
      himself?
    brawler: “And you won’t settle it with your fists,” he adds, “so either pick it up or ask $other to.”
  recall: the quarrel over who would carry the radio
  stakes:
    lead:
      win: $lead gets $other to carry the radio.
      lose: $other carries it, and stays close beside $lead wherever he goes.
    other:
      win: $other gets $lead to carry the radio.
      lose: $lead carries it, and $other, with nothing on his back, is put on point.
