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
    One thing stays on $lead’s mind: $burden Last night $lead talked about it in his sleep, on an ambush near $river.
    Now $other wants the whole story, or he will have $lead taken off night patrols as unfit.
  profiles:
    accuser: $other says that the noise nearly got the squad killed.
    brawler: $other is asking as a friend, and will not fight about it.
    invincible: $other says that $lead sounded frightened.
  ask: Does $lead tell $other the story, or refuse and be reported?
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
    $lead has brought this with him to $hill: $burden $chaplain has heard about it, and offers $lead a seat on the mail
    helicopter and two days in the rear to talk it through. Another man would walk $lead’s patrol tonight.
  profiles:
    accuser: The chaplain says that $lead has been taking it out on the squad.
    invincible: The chaplain says that $lead looks close to breaking.
    companion: The chaplain refuses to say which choice is right.
  ask: Does $lead take the seat, or stay and face it here?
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
    $lead has unfinished business: $burden After five hours in line at $base, he has three minutes on the radiophone to
    talk it over with anyone he likes. The signal will last for one more call, and $other, next in line, has a mother in
    the hospital.
  profiles:
    accuser: The operator remarks that $lead cut into the line.
    brawler: The military policeman at the door will close the shack at any sign of a scuffle.
    companion: The operator leaves it to $lead to say who goes.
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
    $lead has put this down on paper: $burden At $base the page slips out of his pack, and $other, taking it for a joke,
    reads the first line to the whole tent. The men go quiet and wait for the rest.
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
    Wherever $lead goes, this goes with him: $burden In $village a fortune-teller, $grandmother, studies $lead’s face
    and comes very close to naming it. She will tell him how it ends, in return for the squad’s last penicillin, which
    her grandson needs.
  profiles:
    invincible: She adds that $lead’s luck is nearly used up.
    warrior: The boy lies behind her, gray with fever.
    soldier: Orders are to win this hamlet over, and also to give it no medicine.
  ask: Does $lead give her the penicillin, or keep it for the squad?
  stakes:
    lead:
      win: $lead hears how it ends, and is steadier for it.
      lose: $lead hears how it ends and believes it, and the squad learns what he paid with.

- id: the-same-trouble
  title: The same trouble
  kind: squad
  moment: burden
  place: $hill
  roles:
    other: man
  text: >-
    $lead has lived with this for a while now: $burden On the last watch on $hill, $other admits to having something
    much like it on his own mind, and asks how $lead keeps going. $other has not slept in three nights, and walks point
    at dawn.
  profiles:
    accuser: $other warns that blaming other people has not helped.
    invincible: $other says that nothing ever seems to touch $lead.
    companion: $other promises to do exactly what $lead advises.
  ask: Does $lead tell $other the truth, or give him a comforting lie?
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
    $lead has this on his mind: $burden $gunny has heard, and says that a distracted man gets people killed. He offers
    $lead a week in the supply tent at $base, if $lead will admit in front of the squad that he needs it.
  profiles:
    accuser: The Gunny reads out a list of $lead’s recent mistakes.
    invincible: The Gunny has seen tougher men than $lead crack.
    soldier: The Gunny refuses to make it an order.
  ask: Does $lead admit it and take the week, or insist on going out with the squad?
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
    $lead has one keepsake that reminds him of this: $burden The night before an operation, the men at $base are each
    burning something that matters, for luck. $other says that it works only if everyone joins in, and turns to $lead.
  profiles:
    accuser: $other says that any bad luck tomorrow will be $lead’s fault.
    invincible: $other says that even $lead needs luck now.
    companion: The men still waiting say that they will do whatever $lead does.
  ask: Does $lead burn the keepsake, or keep it and break the circle?
  stakes:
    lead:
      win: $lead keeps what matters to him, and the men accept it.
      lose: The men accept it, and nobody will walk near $lead in the morning.
    other:
      win: $other gets $lead to join in.
      lose: $lead joins in, and will lay whatever happens tomorrow at $other’s door.
