# The war leaning on one man: villagers, officers and orders.
# The format is in docs/card-files.md.

- id: the-price-of-a-buffalo
  title: The price of a buffalo
  kind: squad
  head_on: yes
  settings: staying put
  tags: [harm-to-animals, harm-to-civilians]
  place: $village
  roles:
    lead: not ram
    other: fodder, peer, not jesus, like saint or locker or raven
  text: >-
    $lead and $other are paying a farmer, $farmer, for a plow buffalo killed by Marine shells. As the farmer counts the
    limp bills, $other quietly admits to stealing half and sending it home to stop his mother’s eviction.
  ask: Does $lead tell the farmer that the money is all there, or turn $other in?
  profiles:
    accuser: >-
      “You signed for that money and never counted it, $lead,” $other says, “so do we both get charged, or is it all
      there?”
    soldier: >-
      The receipt says “paid in full” and needs $lead’s signature: does he sign it, or report $other for theft?
    warrior: >-
      The farmer asks politely how he is to buy a buffalo with so little: does $lead send him away short, or turn $other
      in?
  recall: the business of the buffalo money
  stakes:
    lead:
      win: $lead reports the theft, and gets the farmer paid in full from company funds.
      lose: $lead counts the bills over again, and his are the last hands seen on them.
      leaves: {kind: grudge, whose: lead, about: [other], name: the buffalo money}
    other:
      win: $other gets $lead to say that the money is all there.
      lose: $other’s story about his mother is the first thing that goes into the report.
      leaves: {kind: debt, whose: lead, about: [farmer], name: the buffalo money}

- id: the-boy-with-the-sodas
  title: The boy with the sodas
  kind: squad
  head_on: yes
  settings: in the field, on the road
  tags: [harm-to-children, harm-to-civilians]
  place: $road
  roles:
    other: fodder, peer, like raven or locker or cowboy or professor
  text: >-
    A boy named $boy is following the squad down $road, selling warm Cokes, when he stops short of a culvert. “He knows
    it’s mined, so he can walk in front,” says $other, and the boy grabs $lead’s belt.
  ask: Does $lead pry the boy loose and send him ahead, or cross first himself?
  profiles:
    invincible: >-
      $other points to a truck that the last mine tore in half: “Are you going first, $lead, or is the kid?”
    warrior: >-
      The child may know nothing at all: does $lead send him across on a guess, or walk over that culvert himself?
    companion: >-
      $lead is first in the file, and nobody moves until he does: does he send the boy ahead, or lead the men over
      himself?
  recall: what happened with the boy on the mined road
  stakes:
    lead:
      win: $lead keeps the boy back and crosses the culvert first.
      lose: $lead holds on to the boy so hard that the men are sure the child knows something.
      leaves: {kind: grudge, whose: lead, about: [other], name: the boy at the culvert}
    other:
      win: $other sends the boy over the culvert first, and nothing goes off.
      lose: $other is so sure of the mine that he is made to cross second, in $lead’s footprints.
      leaves: {kind: grudge, whose: lead, about: [other], name: the boy at the culvert}

- id: the-paper-ambush
  title: The paper ambush
  kind: squad
  men: 4
  head_on: yes
  settings: staying put
  place: a graveyard below $hill
  roles:
    lead: officer
    other: fodder, rifleman
  text: >-
    $lead is taking a night ambush out to guard the ford below $hill, where another squad was cut to pieces last week.
    Halfway there, in the rain, $other begs him to hide the men in a graveyard and radio in as if they had arrived.
  ask: Does $lead push them on to the ford, or lie and leave the sleeping company unguarded?
  profiles:
    companion: >-
      Company is already calling for a position, and every man is watching $lead: does he send the lie, or order the
      squad on?
    soldier: >-
      Does $lead fake his position, as the other squads do, or march his men to that ford because the order says so?
    invincible: >-
      Company has just reported sixty enemy across the water: does $lead go on against those odds, or leave the ford
      open?
  recall: the argument in the graveyard on the way to the ford
  stakes:
    lead:
      win: $lead gets the squad to the ford, and the company sleeps safely.
      lose: $lead speaks of the last squad at that ford, and nobody will get up after that.
      leaves: {kind: grudge, whose: lead, about: [other], name: the night march to the ford}
    other:
      win: $other keeps the squad in the graveyard, and the false position goes in.
      lose: $other begs so loudly that the graveyard is no longer a place to hide.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the false report from the graveyard}

- id: one-prisoner-no-helicopter
  title: One prisoner, no helicopter
  kind: squad
  head_on: yes
  strangers: soldier
  settings: none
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
    warrior: >-
      The prisoner understands, and holds out a letter for his wife: does $lead take the letter, or carry the man?
    soldier: >-
      Company radios that it wants no prisoners, and will say no more: does $lead take the hint, or carry the man and
      risk the squad?
    companion: >-
      “He’s your prisoner, so say no and I’ll help carry him,” $other says, “but you answer for it if we’re caught.”
  recall: what happened with the lame prisoner
  stakes:
    lead:
      win: $lead carries the prisoner off the ridge alive.
      lose: $lead gets the prisoner onto his back and falls twice, and the squad stops waiting.
      leaves: {kind: grudge, whose: lead, about: [other], name: the lame prisoner}
    other:
      win: $other is left alone with the prisoner, and catches up without him.
      lose: $other talks himself into carrying the prisoner’s legs.
      leaves: {kind: grudge, whose: lead, about: [other], name: the lame prisoner}

- id: the-scout
  title: The scout’s word
  kind: squad
  men: 4
  head_on: yes
  settings: in the field
  tags: [racism]
  place: a fork in the trail near $village
  roles:
    lead: rifleman
    other: fodder, peer, like raven or cowboy or bull or skid
  text: >-
    $lead is walking point near $village when the scout, $scout, warns that the trail is mined and points down a dark
    ravine. The scout was once a guerrilla, and $other swears that the ravine is an ambush.
  ask: Does $lead trust the scout and take the ravine, or keep to the trail?
  profiles:
    companion: >-
      Every man is waiting to step where $lead steps: does he take them down the ravine, or up the trail?
    soldier: >-
      The patrol has orders to stay on the trail: does $lead obey and chance the mines, or follow the scout into the
      ravine?
    invincible: >-
      The scout catches $lead by the sleeve: “No man is lucky enough for that trail, so will you follow me or not?”
  recall: the quarrel over the scout’s warning
  stakes:
    lead:
      win: $lead gets the squad to follow the scout safely down the ravine.
      lose: $lead vouches for the scout so hotly that the men trust neither of them.
      leaves: {kind: debt, whose: lead, about: [scout], name: the warning on the mined trail}
    other:
      win: $other keeps the squad on the trail, and the scout’s rifle is taken away.
      lose: $other is outvoted, and goes down the ravine last, walking backward.
      leaves: {kind: question, whose: lead, about: [scout], name: whose side $scout is on}

- id: the-correspondent
  title: The correspondent
  kind: squad
  head_on: yes
  settings: staying put, cut off
  tags: [harm-to-civilians]
  place: $hill
  roles:
    other: fodder, rifleman, not jesus
  text: >-
    A magazine photographer on $hill has caught $other sobbing into his helmet, and calls it her one true picture of the
    war. She trusts $lead to run the film to the helicopter, but $other blocks the path: “My father reads that
    magazine.”
  ask: Does $lead deliver the film, or ruin her work to spare $other?
  profiles:
    warrior: >-
      The same roll holds the only proof that a hamlet was shelled: does $lead deliver the film, or destroy it to spare
      $other?
    soldier: >-
      $captain has ordered the film sent out untouched: does $lead obey, or ruin it to spare $other?
    invincible: >-
      $other swears that $lead will break the same way one day: does $lead deliver the film, or ruin it to spare $other?
  recall: the business of the photographer’s film
  stakes:
    lead:
      win: $lead gets the film onto the helicopter.
      lose: $lead holds the film up out of reach, and the lid comes off in the sun.
      leaves: {kind: grudge, whose: lead, about: [other], name: the photograph}
    other:
      win: $other gets the film ruined.
      lose: $other’s fuss makes the whole company want to see the picture.
      leaves: {kind: debt, whose: other, about: [lead], name: the ruined film}

- id: the-rifle-that-jams
  title: The rifle that jams
  kind: squad
  head_on: yes
  settings: staying put
  place: $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    An hour before the patrol leaves $base, $lead’s rifle jams on the range, and so does $other’s. $lead will be on
    point and $other alone at the rear, and the armorer offers his only spare to $lead.
  ask: Does $lead take the good rifle, or give it to $other and walk point with one that jams?
  profiles:
    accuser: >-
      “You let your rifle rust, and $other kept his clean,” the armorer says, “so do you take this one, or does he?”
    invincible: >-
      “I’ve seen better men than you die clearing a jam,” the armorer says, “so do you want the spare, or does $other
      get it?”
    soldier: >-
      The rule is first come, first served, and $other was ahead in line: does $lead take the spare anyway, or walk
      point without it?
  recall: the quarrel over the one good rifle
  stakes:
    lead:
      win: $lead goes out with the rifle that works.
      lose: $lead says that the point man matters most, and is kept on point all week with the bad rifle.
      leaves: {kind: debt, whose: lead, about: [other], name: the one good rifle}
    other:
      win: $other goes out with the rifle that works.
      lose: $other makes so much of his jamming rifle that nobody will walk near him.
      leaves: {kind: grudge, whose: lead, about: [other], name: the one good rifle}

- id: the-red-cross-message
  title: The Red Cross message
  favor: 2
  implies: illness
  kind: squad
  settings: staying put, cut off, on the road
  tags: [bereavement]
  place: $hill
  roles:
    lead: not ram
    other: fodder, not ram, not jesus
  text: >-
    On radio watch, $lead copies a message that $other’s father has died, and $lieutenant, short of men, orders the news
    held until after the funeral. At midnight $other brings over coffee and asks for any word on his dad’s surgery.
  ask: Does $lead break the news and answer to the lieutenant, or say that nothing has come?
  profiles:
    companion: >-
      The lieutenant is asleep, and a helicopter leaves at dawn: does $lead break the order, or let $other miss the
      funeral?
    soldier: >-
      Regulations say that a man must be told at once: does $lead go by the book, or by the lieutenant?
    accuser: >-
      $lead has left the message pad in plain sight, and $other spots his own name: “Are you going to tell me or not?”
  recall: the business of the Red Cross message
  stakes:
    lead:
      win: $lead breaks the news in time for $other to ask for leave.
      lose: $lead breaks the news, and $other is refused leave and has to go on patrol knowing that his father is dead.
      leaves: {kind: grudge, whose: lead, about: [lieutenant], name: the Red Cross message}
    gm:
      win: $lieutenant takes $lead off radio watch and puts him on point until further notice.
      lose: $lieutenant makes an example of $lead, and the whole platoon learns what the lieutenant tried to hide.
      leaves: {kind: grudge, whose: lead, about: [lieutenant], name: the Red Cross message}

- id: a-birth-in-the-cordon
  title: Inside the cordon
  implies: pregnancy
  kind: squad
  strangers: elder
  settings: none
  tags: [harm-to-civilians, harm-to-children, captivity]
  place: $village
  text: >-
    $village is sealed until dawn to trap a guerrilla chief, and $lead has orders to let nobody out. $elder lifts a
    lantern to show his daughter, who is two days in labor and needs a doctor, but the two men carrying her have no
    papers.
  ask: Does $lead break the cordon and let them all through, or keep her there until morning?
  profiles:
    brawler: >-
      The old man walks on until $lead’s muzzle touches his shirt: does $lead lower it, or force them all back?
    companion: >-
      The radio is dead, and the family is waiting on $lead: does he open the cordon, or risk her life?
    warrior: >-
      Either bearer could be the chief, and she may not last the night: does $lead turn them back, or stand aside?
  recall: what happened with the woman in labor at the cordon
  stakes:
    lead:
      win: $lead gets the woman through the cordon to a doctor, with nobody the wiser.
      lose: >-
        $lead slips the woman through to a doctor, and her grateful family comes to thank him in front of the captain.
      leaves: {kind: secret, whose: lead, about: [elder], name: the broken cordon}

- id: short-handed
  title: Short-handed
  kind: squad
  head_on: yes
  settings: staying put, cut off, in the field, on the road
  place: $hill
  roles:
    lead: not ram
    gone: out, recent, not jesus
    other: peer
  text: >-
    No replacements have come since the squad lost $gone, and $gunny has shared out the squad’s load again, all but the
    radio. Snipers aim for whoever carries it, and the Gunny sets it down in the mud between $lead and $other.
  ask: Does $lead pick up the radio, or hang it on $other?
  profiles:
    invincible: >-
      “The battalion lost three radiomen this month, all sure they were lucky,” the Gunny tells $lead, “so is it you or
      $other?”
    companion: “You’re nearest, $lead, so you pick,” the Gunny says, “your name or $other’s, and live with it.”
    soldier: >-
      The roster says $other, who is already carrying double: does $lead hold him to it, or take the radio himself?
  recall: the quarrel over who would carry the radio
  stakes:
    lead:
      win: $lead gets $other to carry the radio.
      lose: $lead explains so well how to carry it safely that the Gunny hangs it on him.
      leaves: {kind: grudge, whose: lead, about: [other], name: the radio}
    other:
      win: $other gets $lead to carry the radio.
      lose: $other complains so loudly that the Gunny makes him the radioman for good.
      leaves: {kind: grudge, whose: lead, about: [other], name: the radio}
