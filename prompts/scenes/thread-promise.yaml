# Scenes that continue a promise. Its holder made it, to or about those whom it concerns.
# The format is in docs/card-files.md.

- id: off-the-route
  title: Off the route
  thread: promise
  step: surfaces
  head_on: yes
  place: a fork in the trail
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other tells $lead, as a friend, that he should never have given his word[ about $thread], and that it is wearing
    him down. Nobody in the squad would blame him for letting it drop, and $other offers to tell anyone who asks that
    $lead was forbidden, on pain of the brig.
  ask: Does $lead take the way out, or hold himself to a promise that he may not be able to keep?
  stakes:
    lead:
      win: $lead stands by his word, and gets $other to help him keep it.
      lose: $lead takes so long to refuse that $other has already spread the story.
    other:
      win: $other gets $lead off the hook, and they both know how.
      lose: $other’s offer is turned down, and now he is bound by the promise too.

- id: packed-and-waiting
  title: Packed and waiting
  thread: promise
  step: surfaces
  topic: escape
  head_on: yes
  tags: [harm-to-civilians]
  place: the gate
  roles:
    lead: holder
    person: local or child or helper, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is at the gate at sunrise with a cooking pot and a rolled mat, having told everyone that $lead has promised
    a way out. Nothing has been arranged, but an empty ration truck leaves in five minutes, and $other, who must search
    it, will be court-martialed if a passenger is found.
  ask: Does $lead use the truck, or send $person back past the neighbors with the pot and the mat?
  stakes:
    lead:
      win: $lead gets $person to wait for a safer way, still trusting him.
      lose: $lead names a day to calm $person down, and it is a day that he cannot keep.
    gm:
      win: $person makes $lead name the day, in front of the whole gate.
      lose: $person goes home to wait, and finds that $his place has been given away.

- id: when
  title: When
  thread: promise
  step: surfaces
  head_on: yes
  place: the wire, at noon
  roles:
    lead: holder
    person: adult, counterpart
  text: >-
    $person has told everyone about $lead’s promise, and has begun to make plans on the strength of it. Now it has
    reached $lieutenant, who wants no trouble from it, and orders $lead to go and take it back, in public.
  ask: Does $lead take back his word to $person’s face, or repeat it with the lieutenant listening?
  stakes:
    lead:
      win: $lead stands by his promise, and the lieutenant lets it pass.
      lose: $lead hedges so carefully that $person understands perfectly.
    gm:
      win: The lieutenant makes $lead take it back, in front of everyone.
      lose: The lieutenant is defied in public, and has to pretend not to have heard.

- id: crossed-hearts
  title: Crossed hearts
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-children]
  place: the wire
  roles:
    lead: holder
    person: child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has taken $lead’s promise to heart, and now follows him everywhere so as not to be left behind. Half a mile
    into a patrol $other spots the child behind them, on a trail that nobody has swept, and the squad cannot stop.
  ask: Does $lead drive $person off with stones and curses, or bring a child along to an ambush?
  stakes:
    lead:
      win: $lead gets leave to walk $person home himself.
      lose: $lead stands by and lets it happen, and the child sees that.
    other:
      win: $other chases $person away so roughly that $he is afraid of $lead too.
      lose: $other loses the argument, and takes $lead’s place on the ambush.

- id: his-name-on-the-roster
  title: His name on the roster
  thread: promise
  step: surfaces
  head_on: yes
  topic: protection
  place: the perimeter, before a patrol
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead gave his word to look after $other, and now the roster has $other walking point into a valley where two
    patrols have been cut up. One name can be changed for a carton of cigarettes, and the next name down is $third’s.
  ask: Does $lead buy $other’s safety with $third’s, or let the roster stand?
  stakes:
    lead:
      win: $lead gets $other taken off point.
      lose: $lead’s meddling comes out, and $other insists on point to live it down.
    third:
      win: $third keeps the roster as it was written.
      lose: $third’s protest gets him called yellow, and he walks point to disprove it.

- id: by-return-mail
  title: By return mail
  thread: promise, debt
  step: surfaces
  head_on: yes
  place: a bunker, after mail call
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A letter from $person asks $lead, in one underlined sentence, whether he means to keep his word. $person has written
    to $other as well, to check, and $other says that he means to answer honestly.
  ask: Does $lead write what $person wants to hear and lean on $other to match it, or write the truth?
  stakes:
    lead:
      win: $lead gets $other to tell the same story home.
      lose: $lead leans so hard that $other puts that in his letter too.
    other:
      win: $other writes home exactly what he has seen.
      lose: $other writes what he is told, and is ashamed to open the reply.

- id: it-can-be-arranged
  title: It can be arranged
  thread: promise
  step: used
  head_on: yes
  tags: [fragging]
  place: the command bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $gunny has heard what $lead promised[ about $thread], and says that he could make it a great deal easier to keep.
    All he wants is the name of the man who left a grenade pin in his helmet, and $lead saw $other do it, as a stupid
    joke.
  ask: Does $lead keep his promise with $other’s name, or protect $other and lose his best chance?
  stakes:
    lead:
      win: $lead gets the Gunny’s help without naming anybody.
      lose: $lead says that it was only a joke, and so admits that he knows whose.
    gm:
      win: The Gunny gets $other’s name, and then says that the call will take time.
      lose: The Gunny makes the call for nothing, and takes it out on the whole squad.

- id: you-gave-your-word
  title: You gave your word
  thread: promise
  step: used
  head_on: yes
  origin: gm
  place: a foxhole
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other has found that he can get anything from $lead by reminding him of his promise. Tonight he left his post for
    two hours, and with $lieutenant coming down the line, he tells $lead to say that they had traded watches.
  ask: Does $lead take a charge of leaving his post, or tell $other that the promise does not stretch so far?
  stakes:
    lead:
      win: $lead makes $other answer for himself, without going back on the promise.
      lose: $lead is still explaining the difference when the lieutenant arrives, and he takes the charge.
    other:
      win: $other gets $lead to take the charge for him.
      lose: $other takes the charge himself, and the squad learns how he has been using $lead.

- id: covering-for-him
  title: Covering for him
  thread: promise
  step: costs
  head_on: yes
  origin: gm
  topic: escape, protection, sickness
  place: the company office
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead slipped away for an hour to try to keep his promise, and $other has been caught answering for him. $other will
    lose the home leave that he was to be married on, unless $lead steps forward, and then $lead will be confined and
    able to help nobody.
  ask: Does $lead step forward and break his promise, or keep it at the price of $other’s wedding?
  stakes:
    lead:
      win: $lead gets $other’s leave restored, and stays free himself.
      lose: $lead’s appeal reminds the captain to dock $other’s pay as well.
    gm:
      win: $other loses his leave, and writes to call off the wedding.
      lose: The captain relents, and finds out how often the squad has fooled him.

- id: one-place
  title: One place
  thread: promise
  step: head
  topic: escape, sickness
  head_on: yes
  tags: [harm-to-civilians, gore]
  place: the landing zone
  roles:
    lead: holder
    person: local or child or helper, concerned
  text: >-
    The last helicopter that will ever land here has room for one more, and $lead has brought $person to the ramp, as he
    promised. Then two men run up with a stretcher, and on it is a Marine from another squad who may or may not last
    until a road convoy.
  ask: Does $lead keep his word to $person, or give the place to the Marine?
  stakes:
    lead:
      win: $lead gets $person onto the helicopter.
      lose: $lead fights for the place so hard that the crew chief throws $person off himself.
    gm:
      win: The stretcher goes aboard, and $person is left on the landing zone.
      lose: The stretcher is left behind, and its bearers take $lead’s name.

- id: let-me-go
  title: Let me go
  thread: promise
  step: head
  head_on: yes
  place: the wire, at dusk
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other has volunteered to crawl out tonight and blow a bunker, a job that nobody expects him to come back from. He
    is sick of being the man in $lead’s promise, and asks to hear $lead say that it is over. One word to $corpsman about
    a fever would keep him back.
  ask: Does $lead release him and watch him go, or keep the promise by betraying him?
  stakes:
    lead:
      win: $lead keeps $other inside the wire.
      lose: $lead tries to stop him, and that is what makes $other go.
    other:
      win: $other goes out free of the promise, and comes back a stranger to $lead.
      lose: $other is kept back, and another man goes in his place.

- id: orders-against-it
  title: Orders against it
  thread: promise
  step: head
  topic: protection
  head_on: yes
  tags: [harm-to-civilians, captivity]
  place: the edge of $village
  roles:
    lead: holder
    person: local or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Everyone in $village is being trucked to a camp behind wire, where people are dying of fever, and $person has run to
    $lead because of what he promised. $other is counting heads onto the truck and is one short, and the count must come
    out right before the squad can leave.
  ask: Does $lead hide $person and keep the squad here after dark, or lift $him onto the truck?
  stakes:
    lead:
      win: $lead keeps $person off the truck, and gets the count passed.
      lose: $lead hides $person so clumsily that $he is put aboard as a suspect.
    other:
      win: $other gets his count, with $person in it.
      lose: $other signs for a false count, and knows that it will be checked.

- id: a-token
  title: A token
  thread: promise
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    lead: holder
    person: local or helper or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person presses a gold ring on $lead, the last thing of value that the family has, as thanks for a promise that he
    has not yet kept. Refusing it would say that he does not mean to keep it. $other has seen, and calls it a bribe.
  ask: Does $lead close his hand on the ring, or give it back and let $person see his doubt?
  stakes:
    lead:
      win: $lead gives the ring back, and $person still believes him.
      lose: $lead’s refusal is so earnest that $person sews the ring into his pack that night.
    other:
      win: $other makes $lead admit that he does not know how to keep his word.
      lose: $other reports a bribe, and is thought to have wanted a share.
