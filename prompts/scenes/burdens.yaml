# Scenes that address a Burden. `burden` names the kinds of entry that a card suits, and $burden quotes the entry.
# The format is in docs/scenes.md.

- id: talking-in-his-sleep
  title: Talking in his sleep
  kind: squad
  moment: burden
  burden: guilt, fear
  place: an ambush site near $river
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead has begun to talk in his sleep, always about the same thing: $burden On ambush near $river the noise nearly
    gives the squad away, and at dawn $other, who had to shake him awake, wants the whole story.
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
      lose: $other reports nothing, and lies awake every night piecing the story together.
    other:
      win: $other gets the whole story.
      lose: $other gets the whole story, and now it is he who cannot sleep.

- id: ten-minutes-with-the-chaplain
  title: In place of the chaplain
  kind: squad
  moment: burden
  burden: faith
  place: $hill
  roles:
    lead: not jesus
    other: fodder, rifleman, not jesus
  text: >-
    $lead has his own trouble with God: $burden No chaplain can reach $hill before the dawn assault, and $other comes
    over with a rain-swollen Testament to ask, “If I pray, is anybody listening?”
  ask: Does $lead just say yes, or tell the truth about himself to a man who may die in the morning?
  profiles:
    invincible: >-
      $other takes $lead for a man whom nothing can shake: does $lead just say yes, or admit his own trouble?
    warrior: >-
      $other also needs to hear that God will forgive the killing: does $lead tell him so, or send him into the assault
      in doubt?
    companion: >-
      More men gather behind $other with their helmets off: does $lead play the chaplain for them all, or tell them the
      truth about himself?
  stakes:
    lead:
      win: $lead tells the truth about his faith, and still steadies $other.
      lose: $other is steadied, and leaves the Testament on $lead’s pack, having no more use for it.
    other:
      win: $other gets $lead’s word that God is listening.
      lose: $other gets his answer, and walks out at dawn as if nothing could hit him.

- id: three-minutes-to-the-world
  title: Three minutes to the world
  kind: squad
  moment: burden
  burden: home
  place: the radio shack at $base
  text: >-
    $lead gets one three-minute call home from $base, with this on his mind: $burden A dozen men in line can hear every
    word, and through the static the worried voice from home asks if everything is all right.
  ask: Does $lead tell the truth with everyone listening, or spend his three minutes on the weather?
  profiles:
    accuser: >-
      The voice accuses him of holding something back: does $lead own up with everyone listening, or blame the bad
      connection?
    brawler: >-
      Somebody in line snickers, but a fight would cost $lead the call: does he tell the truth anyway, or say that all
      is well?
    invincible: >-
      The voice calls him the strong one: does $lead live up to that, or tell the truth in front of everyone?
  stakes:
    lead:
      win: $lead says what he needs to say, and is heard at home.
      lose: $lead says all of it, and the signal dies before he can hear the answer.
    gm:
      win: The voice from home gets $lead to say that everything is fine.
      lose: $lead says that everything is fine, so stiffly that they are more frightened at home than before.

- id: read-aloud
  title: The price of silence
  kind: squad
  moment: burden
  burden: secret
  men: 4
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or professor or skid or coyote
  text: >-
    $other has worked out what $lead is hiding from the squad, and says so while they are burning trash at $base. $other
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
      win: $lead tells the squad himself, and $other’s hold is broken.
      lose: The squad hears him out, and is so careful with him afterward that he is hardly one of them.
    other:
      win: $other gets $lead to walk point for him.
      lose: $lead walks point for him, and the whole squad guesses that $other has lost his nerve.

- id: the-old-woman-knows
  title: What the old woman asks
  kind: squad
  favored: yes
  moment: burden
  burden: guilt
  place: $village
  roles:
    other: fodder, peer
  text: >-
    $lead walks into $village with this on his conscience: $burden Old $grandmother says that a ghost is following him,
    and that she can send it away if he will come in to her altar alone and unarmed, but $other smells a trap.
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
      win: $lead goes through with the rite.
      lose: $lead goes through the whole rite, and she tells him that the ghost has chosen to stay.
    other:
      win: $other gets $lead safely away from the house.
      lose: $other gets him away, and $lead spends the march looking behind him instead of at the trail.

- id: the-same-trouble
  title: The same trouble
  kind: squad
  moment: burden
  burden: fear
  men: 4
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead is no stranger to fear: $burden As a night patrol files out through the wire on $hill, $other throws up, hears
    the men call him a coward, and asks $lead, “Am I the only one who’s scared?”
  ask: Does $lead own up in front of men who must trust him tonight, or leave $other to stand alone?
  profiles:
    accuser: >-
      A little scorn would keep every eye on $other: does $lead join in the jeering, or tell his own story?
    invincible: >-
      Somebody calls out that nothing ever scared $lead: does he keep that reputation, or tell the truth for $other’s
      sake?
    companion: >-
      The whole file has stopped, and will take its cue from $lead: does he admit his own fear, or leave $other in
      disgrace?
  stakes:
    lead:
      win: $lead gets $other through the wire, and keeps his own fear to himself.
      lose: $other goes through the wire, so set on proving himself that he is a danger to everyone.
    other:
      win: $other gets $lead to admit his fear aloud.
      lose: $lead admits it, and $other is more frightened than ever, with nobody left to lean on.

- id: a-job-in-the-rear
  title: A job in the rear
  kind: squad
  moment: burden
  burden: any
  place: the aid station at $base
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead and $other are lent to the aid station at $base for a day, and told to sit in a hot tent with a dying Marine.
    The man gets an old trouble off his chest, then asks $lead, “What keeps you awake at night?”
  ask: Does $lead tell the truth, with $other there to repeat it to the squad, or lie to a dying man?
  profiles:
    brawler: >-
      $other mutters that this should be good, and $lead cannot hit him across a deathbed: does $lead tell the truth
      anyway, or lie to a dying man?
    invincible: >-
      An honest answer would show $other just where $lead can be hurt: does $lead give one, or lie to a dying man?
    soldier: >-
      The surgeon’s orders are to say only cheerful things: does $lead obey, or give a dying man the truth, with $other
      listening?
  stakes:
    lead:
      win: $lead tells the dying man the truth, and gets $other to keep it quiet.
      lose: $other keeps it quiet, and is so gentle with $lead afterward that the whole squad starts asking why.
    other:
      win: $other gets a story about $lead to take back to the squad.
      lose: $other tells the story, and nobody in the squad confides in him again.

- id: his-word-again
  title: His word again
  kind: squad
  moment: burden
  burden: promise
  place: the foot of $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has given his word once already: $burden Now the company is going up $hill under orders to stop for nobody,
    and $other, taping down his dog tags, says, “If I’m hit, swear you’ll come back for me.”
  ask: Does $lead make another promise, against orders, or send $other up there without one?
  profiles:
    invincible: >-
      The slope is bare, and carrying a man down it would take a miracle: does $lead swear anyway, or admit that he
      could not do it?
    companion: >-
      Two more men overhear and want the same promise: does $lead swear it to all three, or to none?
    soldier: >-
      The Corps teaches that no Marine is left behind: does $lead swear to that against today’s orders, or tell $other
      that he is on his own?
  stakes:
    lead:
      win: $lead gets $other moving without a promise.
      lose: $other goes without the promise, and drops flat at every shot, holding up the men behind him.
    other:
      win: $other gets $lead’s word.
      lose: $other gets it, and stays so close to $lead that one round could take them both.

- id: clear-by-morning
  title: Clear by morning
  kind: squad
  moment: burden
  burden: debt
  tags: [drugs]
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    While $lead and $other are guarding the medical stores at $base, a truck driver offers a fat roll of greenbacks for
    one case of morphine out of twenty. The cash would put an end to $lead’s money trouble: $burden
  ask: Does $lead sell what some wounded man may need, or pass up his one chance to get out of debt?
  profiles:
    accuser: >-
      $other signed for the stores and would get all the blame: does $lead sell the case anyway, or stay in debt?
    warrior: >-
      $other says that wounded men will scream for want of that morphine: does $lead sell it, or go on owing?
    soldier: >-
      The driver says that the supply officer sells a case every week: does $lead do the same, or keep to his orders and
      stay in debt?
  stakes:
    lead:
      win: $lead sells the morphine and gets clear.
      lose: $lead gets clear, and now the driver owns him instead.
    other:
      win: $other keeps the morphine off the truck.
      lose: $other saves the morphine, and $lead reminds him every payday what it cost.

- id: one-night-dry
  title: One night dry
  kind: squad
  moment: burden
  burden: habit
  tags: [drugs]
  place: a listening post below $hill
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead knows what a habit can do: $burden On a listening post below $hill, $other brings out rice whiskey and a sock
    full of pills, says that without them he shakes hard enough to be heard, and offers $lead half.
  ask: Does $lead take his share, or pour it all out and nurse $other through the night?
  profiles:
    accuser: >-
      “You’re the last man who gets to preach,” $other says, “now take your half, or pour it out and sweat through this
      with me.”
    brawler: >-
      $other will yell if the stuff is taken by force: does $lead accept his half, or try to talk $other through a night
      without any?
    soldier: >-
      Drinking on post is a court-martial offense: does $lead join in, or radio the lieutenant and see $other charged?
  stakes:
    lead:
      win: $lead gets them both through the night dry.
      lose: They both stay dry, and $lead is so busy holding $other still that nobody watches the trail.
    other:
      win: $other gets $lead to share it and say nothing.
      lose: $lead shares it, and comes looking for $other the next night, and the next.

- id: the-sealed-bag
  title: The sealed bag
  kind: squad
  moment: burden
  burden: home
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has left something unsettled at home: $burden The first mailbag in a month has just fallen from a helicopter
    into the old minefield below $hill, and $other offers to go after it if $lead will come too.
  ask: Does $lead risk both their lives for word from home, or leave the mail to rot in the rain?
  profiles:
    invincible: >-
      Somebody bets that not even $lead could get through those mines: does he try it, or do without word from home?
    companion: “I’ll step wherever you step,” $other says, “but you have to tell me whether a letter is worth it.”
    soldier: >-
      The lieutenant orders everyone to stay out, then mentions that he is expecting a letter too: does $lead obey the
      order, or take the hint?
  stakes:
    lead:
      win: $lead brings the mailbag out of the minefield.
      lose: $lead brings the bag out, and there is a letter in it for everyone but him.
    gm:
      win: The mines turn $lead and $other back.
      lose: They turn back, and $other slips out after dark to try it alone.

- id: the-patrol-report
  title: The patrol report
  kind: squad
  favored: yes
  moment: burden
  burden: guilt
  tags: [harm-to-civilians]
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    Outside the debriefing at $base, $other confesses to shooting a woodcutter by mistake in this morning’s fog, and
    asks $lead to keep it out of the report. $lead has something on his own conscience: $burden
  ask: Does $lead help $other hide the killing, or walk him inside to face a charge?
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
      lose: $other reports it, and the lieutenant writes it down as a confirmed kill and congratulates him.
    other:
      win: $other gets $lead to keep it out of the report.
      lose: It stays out of the report, and $other wakes $lead every night to go over it again.
