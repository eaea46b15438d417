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
    other: fodder, peer, like saint or skid or professor
  text: >-
    An hour before the platoon leaves $base, $lead’s M16 jams three times in the test pit, and the armorer has no spare.
    $other turns up with a good one, lifted from a sleeping replacement named Purdy, and offers to leave the bad one in
    its place.
  ask: Does $lead make the swap and let Purdy find out under fire, or go out with a rifle that jams?
  profiles:
    accuser: “You let yours rust, $lead, and I have to walk next to you,” he says, “so are you swapping or not?”
    invincible: “Luck won’t clear a jam when they’re ten feet off,” he says, “so is it going to be you or the new guy?”
    soldier: Does $lead take a weapon signed out to another Marine, or go by the book and carry one that will not fire?
    warrior: Can $lead leave that rifle to a boy on his first patrol, or does he carry it himself?
  recall: the business of the new man’s rifle
  stakes:
    lead:
      win: $lead gets the good rifle put back before Purdy wakes.
      lose: The rifle goes back, and Purdy wakes to find $lead holding it and calls him a thief.
    other:
      win: $other gets $lead to take the good rifle.
      lose: $lead takes it, and Purdy is put in the file right behind $other, to cover his back.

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
    other: fodder, rifleman
  text: >-
    No replacement is coming for $gone, so the squad is sharing out the loads again on $hill. The radio, with the
    antenna that snipers look for, falls to $other, who pushes it toward $lead and says that he promised his mother he
    would come home.
  ask: Does $lead shoulder it for him, or push it back?
  profiles:
    invincible: “You act like nothing can hit you, $lead,” he adds, “so will you carry it, or is that just talk?”
    companion: When the others leave it to $lead to settle, does he hang the radio on $other or on himself?
    soldier: Does $lead hold a frightened man to the roster, or wear that antenna in his place?
    brawler: “You can knock me down and I still won’t touch it,” he adds, “so either carry it or report me.”
  recall: the quarrel over who would carry the radio
  stakes:
    lead:
      win: $lead gets $other to carry the radio.
      lose: $other carries it, and stays close beside $lead wherever he goes.
    other:
      win: $other gets $lead to carry the radio.
      lose: $lead carries it, and $other, with nothing on his back, is put on point.
