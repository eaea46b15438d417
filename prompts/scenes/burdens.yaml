# Scenes that address a Burden. `burden` names the kinds of entry that a card suits. The why line quotes the entry.
# The format is in docs/card-files.md.

- id: talking-in-his-sleep
  title: Talking in his sleep
  kind: squad
  moment: burden
  burden: guilt, fear
  head_on: yes
  settings: staying put, in the field
  place: an ambush site near $river
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead has begun to talk in his sleep, always about the same thing. On ambush near $river his muttering nearly gives
    the squad away, and at dawn $other, who had to shake him awake, wants the whole story.
  ask: “Talk to me,” $other says, “or I tell the lieutenant you’re not fit to be out here.”
  profiles:
    accuser: “You nearly got us all killed,” $other says, “and you can explain that to me or to the lieutenant.”
    brawler: >-
      $other threatens to report him as unfit, and a punch would only prove the point: does $lead talk, or face the
      lieutenant?
    invincible: “You were crying,” $other says, “now tell me why, or I tell the lieutenant you’ve cracked.”
  stakes:
    lead:
      win: $lead keeps $other from reporting him, without telling the story.
      lose: $lead says so firmly that it is nothing that he has to say what it is.
      leaves: {kind: grudge, whose: lead, about: [other], name: the muttering on ambush}
    other:
      win: $other gets the whole story out of $lead.
      lose: $other drops it, and sits up every night to listen.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the muttering on ambush}

- id: ten-minutes-with-the-chaplain
  title: In place of the chaplain
  implies: religion
  kind: squad
  moment: burden
  burden: faith
  settings: none
  place: $hill
  roles:
    lead: not jesus
    other: fodder, rifleman, not jesus
  text: >-
    Religion is a sore subject with $lead. No chaplain can reach $hill before the dawn assault, and $other comes over
    with a rain-swollen Testament to ask, “If I pray, is anybody listening?”
  ask: >-
    Does $lead offer a comfort that may be a lie, or tell the truth about himself to a man who may die in the morning?
  profiles:
    invincible: >-
      $other takes $lead for a man whom nothing can shake: does $lead put on an act for him, or admit to being troubled
      too?
    warrior: >-
      $other also needs to hear that God will forgive the killing: does $lead tell him so, or send him into the assault
      in doubt?
    companion: >-
      More men gather behind $other with their helmets off: does $lead play the chaplain for them all, or tell them the
      truth about himself?
  stakes:
    lead:
      win: $lead tells the truth about his faith, and still steadies $other.
      lose: $lead tells the truth about his faith, and $other goes into the assault more frightened than before.
    other:
      win: $other gets $lead to kneel and pray with him, in full view of the squad.
      lose: $other asks $lead to kneel with him, and ends up praying alone.

- id: three-minutes-to-the-world
  title: Three minutes to the world
  kind: squad
  moment: burden
  burden: home
  settings: staying put, on the road
  place: the radio shack at $base
  text: >-
    $lead gets a three-minute call home from $base, his one chance to talk about the trouble there. His aunt picks up,
    and with a dozen Marines in line hearing every word, she asks through the static what is on his mind.
  ask: Does $lead tell her with everyone listening, or spend his three minutes on the weather?
  profiles:
    accuser: >-
      She accuses him of shutting the family out: does $lead tell her with everyone listening, or blame the bad
      connection?
    brawler: >-
      A man in line starts mimicking her: does $lead give up the call to go after him, or stand there and tell her the
      truth?
    invincible: >-
      She calls him the strong one in the family: does $lead live up to that, or tell her the truth in front of
      everyone?
  stakes:
    lead:
      win: $lead tells his aunt the truth, and she promises to do what she can at home.
      lose: $lead says all of it, and then learns that the line had gone dead and only the Marines behind him heard.

- id: read-aloud
  title: The price of silence
  kind: squad
  moment: burden
  burden: secret
  men: 4
  head_on: yes
  settings: staying put, on the road
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or professor or skid or coyote
  text: >-
    $other has worked out what $lead is hiding from the squad. While they burn trash at $base, $other says that he
    cannot face walking point again, and will keep the secret only if $lead takes over the job.
  ask: Does $lead walk point tomorrow, or go and tell the squad himself?
  profiles:
    accuser: “You’re the one who’s been fooling everybody,” $other says, “now walk point for me, or go and own up.”
    brawler: >-
      Hitting $other would only make the men ask why: does $lead walk point, or tell them the secret himself?
    invincible: >-
      Tomorrow’s trail is thick with mines: does $lead go down it first, or let the squad learn the truth about him?
  stakes:
    lead:
      win: $lead breaks $other’s hold on him, and $other stays on point.
      lose: $lead’s threats show how much the secret is worth.
      leaves: {kind: grudge, whose: lead, about: [other], name: the attempt at blackmail}
    other:
      win: $other gets $lead to walk point for him.
      lose: $other stays on point, and the squad learns what he did to try to get off it.
      leaves: {kind: secret, whose: lead, known_to: [other], name: what $lead is hiding}

- id: the-old-woman-knows
  title: What the old woman asks
  favor: 4
  implies: religion
  kind: squad
  moment: burden
  burden: guilt
  head_on: yes
  settings: staying put, in the field
  place: $village
  roles:
    other: fodder, peer
  text: >-
    $lead walks into $village with something on his conscience, and $grandmother sees it at once. She says that a ghost
    is following him, and that she can send it away if he will come in to her altar alone and unarmed, but $other smells
    a trap.
  ask: Does $lead hand over his rifle and go in, or walk on with whatever is behind him?
  profiles:
    accuser: >-
      She says that $lead must kneel and take the blame aloud: does he go in, or walk on with the ghost behind him?
    brawler: >-
      She says that no weapon is any use against the dead: does $lead give up his rifle and go in, or walk on with the
      ghost behind him?
    warrior: >-
      She says that the ghost only wants to know why it had to die: does $lead go in and try to answer, or let it follow
      him?
  stakes:
    lead:
      win: $lead goes in unarmed, and $grandmother sends the ghost away.
      lose: $lead is so eager to go in that $other takes him for a sick man.
    other:
      win: $other keeps $lead out of that house.
      lose: $other is left in the lane, holding two rifles.
      leaves: {kind: grudge, whose: lead, about: [other], name: the old woman’s altar}

- id: the-same-trouble
  title: The same trouble
  kind: squad
  moment: burden
  burden: fear
  men: 4
  settings: staying put, cut off
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead knows something about fear. As a night patrol files out through the wire on $hill, $other throws up, hears the
    men call him a coward, and asks $lead, “Am I the only one who’s scared?”
  ask: Does $lead own up in front of men who must trust him tonight, or leave $other to stand alone?
  profiles:
    accuser: >-
      A little scorn would keep every eye on $other: does $lead join in the jeering, or tell his own story?
    invincible: >-
      Somebody calls out that nothing ever scared $lead: does he keep that reputation, or tell the truth for $other’s
      sake?
    companion: >-
      The whole file has heard the question and stops for the answer: does $lead admit his own fear, or leave $other in
      disgrace?
  stakes:
    lead:
      win: $lead admits his own fear, and the men stop jeering at $other.
      lose: $lead admits his own fear, and the men decide that the squad has two cowards.
      leaves: {kind: debt, whose: other, about: [lead], name: the night patrol}
    other:
      win: $other talks his way off the patrol, and leaves $lead to face the men alone.
      lose: $other tries to beg off the patrol, and is sent out just the same, one pace behind $lead.
      leaves: {kind: grudge, whose: lead, about: [other], name: the night patrol}

- id: a-dying-mans-question
  title: A dying man’s question
  kind: squad
  moment: burden
  burden: any
  settings: staying put, cut off, on the road
  tags: [gore]
  place: the aid station at $base
  roles:
    lead: not ram
    other: fodder, rifleman, not jesus
  text: >-
    There is one thing that $lead does not talk about. In the hot aid tent at $base, a dying Marine confesses his own
    worst secret and asks for $lead’s in return, while $other, who repeats everything, listens from the next cot.
  ask: Does $lead tell the truth and have the squad know it by dark, or lie to a dying man?
  profiles:
    brawler: >-
      $other snickers at the confession, and this is no place to hit him: does $lead tell the truth anyway, or lie to a
      dying man?
    invincible: >-
      The truth would show $other just where $lead can be hurt: does $lead tell it, or lie to a dying man?
    soldier: >-
      The surgeon’s orders are to say only cheerful things: does $lead obey, or give a dying man the truth, with $other
      listening?
  stakes:
    lead:
      win: $lead tells the dying man the truth, and eases his last hour.
      lose: $lead tells the dying man the truth, and the man turns his face away and asks for somebody else.
      leaves: {kind: grudge, whose: lead, about: [other], name: the story from the aid tent}
    other:
      win: $other spreads $lead’s answer through the whole squad by nightfall.
      lose: $other repeats $lead’s answer to the squad, and nobody confides in $other again.
      leaves: {kind: grudge, whose: lead, about: [other], name: the story from the aid tent}

- id: his-word-again
  title: His word again
  kind: squad
  moment: burden
  burden: promise
  head_on: yes
  settings: none
  place: the foot of $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has given his word once already, and it weighs on him. Now the company is going up $hill under orders to stop
    for nobody, and $other, taping down his dog tags, says, “If I’m hit, swear you’ll come back for me.”
  ask: Does $lead make another promise, against orders, or send $other up there without one?
  profiles:
    invincible: >-
      The slope is bare, and carrying a man down it would take a miracle: does $lead swear anyway, or admit that he
      could not do it?
    companion: >-
      Two more men overhear and want the same promise: does $lead swear it to all three, or to none?
    soldier: >-
      The Corps teaches that no Marine is left behind: does $lead promise, against today’s orders, or tell $other
      that he is on his own?
  stakes:
    lead:
      win: $lead gets $other moving without a promise.
      lose: $lead explains what promises cost, and that makes his the only one worth having.
      leaves: {kind: grudge, whose: lead, about: [other], name: the refused promise}
    other:
      win: $other gets $lead’s oath to come back for him.
      lose: $other goes down the line asking, and no other man will swear it either.
      leaves: {kind: promise, whose: lead, about: [other], name: the oath at the foot of the hill}

- id: clear-by-morning
  title: Clear by morning
  kind: squad
  moment: burden
  burden: debt
  head_on: yes
  settings: staying put, on the road
  tags: [drugs]
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    While $lead and $other are guarding the medical stores at $base, a truck driver offers a fat roll of greenbacks for
    one case of morphine out of twenty. By morning the cash could put an end to $lead’s money trouble.
  ask: Does $lead sell what some wounded man may need, or pass up his one chance to get out of debt?
  profiles:
    accuser: >-
      $other signed for the stores and would get all the blame: does $lead sell the case anyway, or stay in debt?
    warrior: >-
      $other says that wounded men will scream for want of that morphine: does $lead sell it, or lose his one chance to
      pay before the debt ruins him?
    soldier: >-
      The driver says that the supply officer sells a case every week: does $lead do the same, or keep to his orders and
      stay in debt?
  stakes:
    lead:
      win: $lead sells the morphine and clears his debt.
      lose: $lead haggles until the driver leaves, with $lead’s name and nothing else.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the missing morphine}
    other:
      win: $other keeps all twenty cases in the store.
      lose: $other looks away for one minute, and it is his signature on the count.
      leaves: {kind: grudge, whose: lead, about: [other], name: the case of morphine}

- id: one-night-dry
  title: One night dry
  kind: squad
  moment: burden
  burden: habit
  head_on: yes
  settings: staying put, cut off
  tags: [drugs]
  place: a listening post below $hill
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead knows what a habit can do. On a listening post below $hill, $other brings out rice whiskey and a sock full of
    pills, says that without them he shakes hard enough to be heard, and offers $lead half.
  ask: Does $lead take his share, or pour it all out and nurse $other through the night?
  profiles:
    accuser: >-
      “You’re the last man who gets to preach,” $other says, “now take your half, or pour it out and sweat through this
      with me.”
    brawler: >-
      $other will yell if the stuff is taken by force: does $lead accept his half, or try to talk $other through a night
      without any?
    soldier: >-
      Orders for the post are no drinking and no noise: does $lead let $other drink, or pour it all out and risk being
      heard?
  stakes:
    lead:
      win: $lead gets himself and $other through the night dry.
      lose: $lead takes the bottle away to pour it out, and is still holding it at midnight.
      leaves: {kind: debt, whose: other, about: [lead], name: the dry night on the listening post}
    other:
      win: $other gets his dose, and $lead takes his half.
      lose: $other’s hands shake so badly that he spills the lot himself.
      leaves: {kind: secret, whose: lead, known_to: [other], name: that night on the listening post}

- id: the-sealed-bag
  title: The sealed bag
  kind: squad
  moment: burden
  burden: home
  settings: staying put, cut off
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has trouble at home, and the Red Cross says that an urgent letter about it is in today’s mailbag. The bag has
    just fallen into the minefield below $hill, and $other will go after it if $lead comes too.
  ask: Does $lead risk both their lives for that letter, or leave it to rot in the rain?
  profiles:
    invincible: >-
      Somebody bets that not even $lead could get through those mines: does he try it, or never learn what the letter
      says?
    companion: “I’ll step wherever you step,” $other says, “but you have to tell me whether that letter is worth it.”
    soldier: >-
      The lieutenant orders everyone to stay out, then hints that he wants his own mail: does $lead obey and lose the
      letter, or walk into the mines?
  stakes:
    lead:
      win: $lead brings the mailbag out of the minefield, and gets his letter.
      lose: $lead brings the mailbag out of the minefield, and there is a letter in it for everyone but him.
      leaves: {kind: debt, whose: lead, about: [other], name: the walk through the minefield}

- id: the-patrol-report
  title: The patrol report
  kind: squad
  moment: burden
  burden: guilt
  head_on: yes
  settings: staying put
  tags: [harm-to-civilians, bereavement]
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    Outside the debriefing at $base, $other confesses to shooting a woodcutter by mistake in this morning’s fog. $other
    wants it left out of the report, and mentions that he has never repeated the worst thing that he knows about $lead.
  ask: Does $lead help hide the killing, or turn in the man who has kept quiet for him?
  profiles:
    accuser: $other says, “You’re no cleaner than I am, and if you turn me in, you can tell them about yourself too.”
    warrior: >-
      The woodcutter’s wife is at the gate, asking if anyone has seen her husband: does $lead keep quiet, or turn $other
      in?
    soldier: >-
      Every civilian death must be reported, but the lieutenant calls out that he wants no bad news today: does $lead
      turn $other in, or keep quiet?
  stakes:
    lead:
      win: $lead gets $other to report the shooting.
      lose: $lead talks about conscience until $other asks whether he would like to go first.
      leaves: {kind: grudge, whose: lead, about: [other], name: the woodcutter in the fog}
    other:
      win: $other gets the shooting left out of the report, with $lead’s help.
      lose: $other’s hint about what he knows is what sends $lead into the tent.
      leaves: {kind: secret, whose: other, known_to: [lead], name: the woodcutter in the fog}
