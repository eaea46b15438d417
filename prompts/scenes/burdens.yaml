# Scenes that address a Burden. $burden is one of the lead's unresolved entries, quoted.
# The format is in docs/scenes.md.

- id: talking-in-his-sleep
  title: Talking in his sleep
  kind: squad
  moment: burden
  place: an ambush site near $river
  roles:
    other: man
  text: >-
    One thing stays on $lead’s mind: $burden Last night $lead muttered about it in his sleep, on an ambush near $river.
    Now $other wants an explanation, and will otherwise ask the lieutenant to take $lead off night patrols.
  profiles:
    accuser: The noise forced the whole ambush to pull out early.
    brawler: $other says it calmly, and will not be provoked into a fight.
    invincible: Two other men have already refused to go out with $lead again.
  ask: Does $lead explain it to $other, or refuse and be reported?
  stakes:
    lead:
      win: $lead says it aloud, and sleeps quietly afterward.
      lose: $lead says it aloud and sleeps, and now it is $other who lies awake, wondering whether to trust him.
    other:
      win: $other gets the whole truth.
      lose: $other gets the whole truth, and is sworn to a silence that he cannot afford.

- id: ten-minutes-with-the-chaplain
  title: Ten minutes with the chaplain
  kind: squad
  moment: burden
  place: $hill
  text: >-
    $lead has been carrying this for weeks: $burden On $hill, $chaplain notices that something is wrong and offers $lead
    two days in the rear to talk it over. Another man would have to walk tonight’s patrol instead.
  profiles:
    accuser: The chaplain has heard that $lead is taking it out on the squad.
    invincible: The chaplain warns that stronger men than $lead have broken.
    companion: The chaplain will not say which choice is right.
  ask: Does $lead leave with the chaplain, or keep it to himself and walk the patrol?
  stakes:
    lead:
      win: $lead talks it through with the chaplain, on his own terms.
      lose: $lead talks it through, and the chaplain is troubled enough to speak to the captain.

- id: three-minutes-to-the-world
  title: Three minutes to the world
  kind: squad
  moment: burden
  place: the radio shack at $base
  roles:
    other: peer
  text: >-
    This has been on $lead’s mind for weeks: $burden At $base, $lead finally gets a turn on the radiophone, to talk it
    over with anyone he likes. The signal will last for one more call, and next in line is $other, whose mother is in
    the hospital.
  profiles:
    accuser: The operator remarks that $lead cut into the line.
    brawler: $other makes no demand, and only asks politely.
    companion: The operator tells $lead to decide.
  ask: Does $lead make his call, or give $other the turn?
  stakes:
    lead:
      win: $lead gets through and says what he needs to.
      lose: $lead says all of it, and the signal dies before he can hear the answer.
    other:
      win: $other gets the turn.
      lose: $other gets the turn, and the news he hears is something $lead overhears too.

- id: read-aloud
  title: Read aloud
  kind: squad
  moment: burden
  men: 4
  place: $base
  roles:
    lead: not ram
    other: peer, like skid or professor or saint or coyote
  text: >-
    $lead has been trying to write a letter about this: $burden At $base the page slips out of his pack, and $other,
    meaning no harm, reads the first line to the whole tent. The men go quiet and wait for the rest.
  profiles:
    brawler: $other apologizes at once, and holds the page out.
    invincible: One of the men is looking at $lead with open pity.
    companion: The youngest man there asks $lead to go on, because it might help him too.
  ask: Does $lead tell the squad the rest, or take the page and walk out?
  stakes:
    lead:
      win: $lead says the rest in his own voice, and the squad hears him out.
      lose: The squad hears him out, and is so careful with him afterward that he is hardly one of them.
    other:
      win: $other makes it right with $lead.
      lose: $lead accepts the apology, on a condition that he will name later.

- id: the-old-woman-knows
  title: What the old woman sees
  kind: squad
  moment: burden
  men: 3
  place: $village
  text: >-
    $lead has something on his mind: $burden In $village a fortune-teller, $grandmother, reads the trouble in $lead’s
    face. She offers her counsel in return for the squad’s last penicillin, which her sick grandson needs.
  profiles:
    invincible: She warns that $lead’s own luck is nearly used up.
    warrior: The boy fell ill after Marines fouled the well.
    soldier: Orders forbid giving medicine to villagers, though the officers do it.
  ask: Does $lead make the trade, or keep the penicillin for the squad?
  stakes:
    lead:
      win: $lead gets her advice, and is steadier for it.
      lose: $lead gets her advice and takes it, and the squad learns what he paid with.

- id: the-same-trouble
  title: The last watch
  kind: squad
  moment: burden
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has been living with this: $burden On the last watch on $hill, $other admits to being badly frightened, and
    asks whether anything ever gets to $lead. In an hour $other has to walk point.
  profiles:
    accuser: $other says that $lead has plenty to say about other men’s faults.
    invincible: The men have always said that nothing touches $lead.
    companion: $other has come to $lead instead of the chaplain, and badly needs an answer.
  ask: Does $lead share his own trouble, or put on a strong front for $other’s sake?
  stakes:
    lead:
      win: $lead finds words that steady them both.
      lose: The words work, and $other starts repeating them to the whole squad.
    other:
      win: $other gets an honest answer from $lead.
      lose: $other gets an honest answer, and $lead avoids him from then on.

- id: a-job-in-the-rear
  title: A job in the rear
  kind: squad
  moment: burden
  place: $base
  text: >-
    $lead has this on his mind: $burden $gunny has noticed, and says that a distracted man gets people killed. $lead can
    say what the matter is and take a week in the supply tent at $base, or walk point to prove himself fit.
  profiles:
    accuser: The Gunny has a list of $lead’s recent mistakes.
    invincible: The trail ahead is the worst in the district.
    soldier: The Gunny refuses to make either one an order.
  ask: Does $lead confide in the Gunny, or walk point?
  stakes:
    lead:
      win: $lead convinces the Gunny that he can carry it and still do his job.
      lose: The Gunny is so convinced that $lead gets the next job nobody else can be trusted with.

- id: into-the-fire
  title: Into the fire
  kind: squad
  moment: burden
  place: $base
  roles:
    other: man
  text: >-
    $lead keeps one small thing that reminds him of this: $burden The night before an operation, each man at $base is
    burning a keepsake for luck. $other says that it works only if everyone joins in, and turns to $lead.
  profiles:
    accuser: If anyone is hit tomorrow, the men will know whom to blame.
    invincible: The last man who refused was dead within the week.
    companion: The men still waiting will do whatever $lead does.
  ask: Does $lead burn his keepsake, or refuse in front of them all?
  stakes:
    lead:
      win: $lead keeps what matters to him, and the men accept it.
      lose: The men accept it, and nobody will walk near $lead in the morning.
    other:
      win: $other gets $lead to join in.
      lose: $lead joins in, and will lay whatever happens tomorrow at $other’s door.
