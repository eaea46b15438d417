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
    $lead has begun talking in his sleep, and last night he did it on an ambush near $river, until $other put a hand
    over his mouth. $other heard enough to guess at what $lead carries: $burden
  profiles:
    accuser: In his sleep $lead did not blame anyone else.
    brawler: $other says it gently, and is the only reason they were not all heard.
    invincible: $other adds that $lead was crying.
  ask: >-
    $other will report him unfit for night work unless he hears the whole of it now: does $lead tell him, or dare him
    to?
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
    $chaplain has come out to $hill with the mail and set up on two ammunition crates. Afterward he sits down by $lead
    uninvited, says that somebody in the squad is worried about him, and comes very close to naming it: $burden
  profiles:
    accuser: The chaplain listens to the list of who else is to blame, and is not impressed.
    brawler: The chaplain is fifty years old, unarmed and not at all afraid of $lead.
    warrior: The chaplain asks $lead to explain the rule he lives by, and waits.
    companion: The chaplain refuses to tell $lead what to do.
  ask: >-
    The helicopter is ten minutes out and the chaplain has asked what he means to do about it: does $lead answer, or
    demand to know who talked?
  stakes:
    lead:
      win: $lead faces it, and gets an answer he can live with.
      lose: $lead gets his answer, and it is something that cannot be done while he stays in this squad’s good graces.

- id: three-minutes-to-the-world
  title: Three minutes to the world
  kind: squad
  moment: burden
  place: the radio shack at $base
  roles:
    other: peer
  text: >-
    After five hours in line at $base, $lead has a radio patch to any telephone in America: three minutes, with
    strangers listening and “over” after every sentence. It is his one chance to speak to somebody about this: $burden
    $other is next in line, with a call he says cannot wait, and the signal is fading.
  profiles:
    accuser: Three minutes is enough for an apology or for an excuse, but not for both.
    invincible: $lead’s voice, when he tests the microphone, comes out like a child’s.
    companion: The operator asks for a number, and nobody can choose it for $lead.
    soldier: The sign on the wall forbids any talk of places, casualties or morale.
  ask: Whom does $lead call and what does he say, or does he give $other the turn?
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
    Hunting for cigarettes in $lead’s pack at $base, $other has found a letter that $lead never sent, and has started
    reading it to the tent in a comic voice. He falters when he sees what it is about: $burden
  profiles:
    accuser: The last page is the one where $lead admits his own part.
    brawler: $other is holding it over the stove, and a lunge would finish it.
    invincible: The men are looking at $lead with pity.
  ask: >-
    There is one page left and everybody is waiting: does $lead take the letter back, or tell $other to finish?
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
    While the squad fills canteens in $village, $grandmother, who reads faces for a living and wants medicine for her
    grandson, takes $lead by the chin. Through $interpreter she tells him, near enough, what he carries: $burden She
    says that she can tell him how to put it down, for the squad’s last bottle of penicillin.
  profiles:
    accuser: She adds that $lead has been handing the blame for it to other people, and that it always comes back.
    brawler: She weighs eighty pounds and does not let go of $lead’s chin.
    invincible: She adds that $lead is not as lucky as he thinks.
    soldier: The bottle is signed for, and giving medicine to this hamlet is forbidden.
  ask: >-
    $lead is carrying the penicillin: does he pay her, or pull away?
  stakes:
    lead:
      win: $lead hears what he needs to, and is lighter for it.
      lose: $lead hears it and believes it, and the men who watched him bargain with their penicillin do not.

- id: the-same-trouble
  title: The same trouble
  kind: squad
  moment: burden
  place: $hill
  roles:
    other: man
  text: >-
    On the last watch on $hill, $other starts talking about a friend of his who has a problem, and asks what such a man
    should do. By chance or by design, it is very nearly what $lead carries himself: $burden
  profiles:
    accuser: Told about somebody else, it is perfectly clear whose fault it is.
    warrior: By $lead’s own code there is only one answer, and he has not lived up to it.
    companion: Nobody has ever proposed to act on $lead’s word alone.
  ask: >-
    $other says that the friend will do exactly as $lead advises: does $lead give the hard answer as if it cost him
    nothing, or admit that the trouble is his own?
  stakes:
    lead:
      win: $lead finds the answer, and takes it himself.
      lose: $lead finds the right answer, and $other sets about holding him to it in front of everyone.
    other:
      win: $other gets $lead to admit that it is his trouble too.
      lose: $lead admits it, and from then on avoids the one man who knows.

- id: a-job-in-the-rear
  title: A job in the rear
  kind: squad
  moment: burden
  place: $base
  text: >-
    $gunny has been watching $lead, and in the supply tent at $base he sits him down and names what is eating him:
    $burden A man with that on his mind gets people killed, he says, and there is a job counting blankets here if $lead
    will say out loud that he cannot handle it.
  profiles:
    accuser: The Gunny has a list of $lead’s recent mistakes, with dates.
    brawler: The Gunny has turned his back to pour coffee, and is not going to fight.
    invincible: The Gunny has seen a hundred men like $lead, and says how each one ended.
    soldier: It is not an order, and the Gunny will not make it one.
  ask: Does $lead say the words and ask for the job, or prove here and now that it has no hold on him?
  stakes:
    lead:
      win: $lead faces it squarely, and the Gunny believes him.
      lose: The Gunny believes him so completely that $lead gets the next job nobody else can be trusted with.

- id: into-the-fire
  title: Into the fire
  kind: squad
  moment: burden
  place: $base
  roles:
    other: man
  text: >-
    The night before an operation, men at $base are each dropping something into a burn barrel, so as to go out light;
    nobody remembers who began it. $other has just burned a photograph, and now he tells $lead, in front of them all,
    that everyone knows what $lead carries: $burden
  profiles:
    brawler: The circle has closed behind $lead, and they mean it as a kindness.
    invincible: To put anything in is to admit that he needs luck like the rest.
    warrior: $lead is not sure that he has the right to be rid of it.
    companion: The men after $lead in the circle say that they will do as he does.
  ask: >-
    $lead has kept one thing that stands for it: what is it, and does he burn it or walk out of the circle?
  stakes:
    lead:
      win: $lead lets it go, on his own terms.
      lose: $lead lets it burn, and finds that it was what got him up in the mornings.
    other:
      win: $other gets $lead to join in.
      lose: $lead joins in, and will lay whatever happens tomorrow at $other’s door.
