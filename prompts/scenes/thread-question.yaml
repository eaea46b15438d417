# Scenes that continue an open question. No card answers it: that is for the table.
# The format is in docs/card-files.md.

- id: a-loose-end
  title: A loose end
  thread: question
  step: surfaces
  head_on: yes
  place: a fork in the trail
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead cannot stop asking [about $thread|the same question], and $other has found out who would know: a radioman at
    battalion, who sells what he hears. The price is the watch that $lead’s father gave him, paid in advance, and the
    man has cheated others.
  ask: Does $lead hand over the watch for what may be nothing, or go on not knowing?
  stakes:
    lead:
      win: $lead gets his first real clue, and keeps the watch.
      lose: $lead haggles, and the price doubles.
    other:
      win: $other gets the watch to the radioman, and a scrap of news in return.
      lose: $other is left owing the radioman for his trouble.

- id: more-than-was-said
  title: More than was said
  thread: question
  step: surfaces
  head_on: yes
  place: behind the water trailer
  roles:
    lead: holder
    person: adult, concerned or knows
  text: >-
    $lead catches $person in a small lie[ about $thread], and is offered a bargain. He can hear one true thing, if he
    first swears never to repeat it, to his officers or to the squad, whatever it turns out to be.
  ask: Does $lead swear blind, or report the lie and never be told anything again?
  stakes:
    lead:
      win: $lead gets one true thing out of $person, and swears to nothing.
      lose: $lead pushes so hard that he must swear twice over to be told anything.
    gm:
      win: $person gets $lead’s oath, and tells him just enough to keep him awake.
      lose: $person lets slip more than $he meant to, and is seen talking.

- id: a-scrap-of-map
  title: A scrap of map
  thread: question, threat
  step: surfaces
  topic: informer
  head_on: yes
  tags: [captivity, torture, harm-to-civilians]
  place: the wire, at dusk
  roles:
    lead: holder
    person: local or helper or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that somebody is talking to the enemy, and he brings $lead a scrap of paper that $person dropped,
    with pencil marks that could be tomorrow’s route or a laundry count. He wants it handed to the district police, who
    get a confession from everyone.
  ask: Does $lead give them $person on a scrap of paper, or burn it and walk that route tomorrow?
  stakes:
    lead:
      win: $lead keeps the paper from the police, and gets to question $person himself.
      lose: $lead defends $person so hotly that $other takes the paper over his head.
    other:
      win: $other gets $person put on the police list.
      lose: $other is made to drop it, and follows $person about on his own.

- id: a-sign
  title: A sign
  thread: question, loss
  step: surfaces
  topic: missing
  head_on: yes
  place: a side trail
  roles:
    lead: holder
    missing: anyone, out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A strip of cloth that can only be $missing’s is hanging from a branch at the mouth of a side trail, dry, though it
    rained all night. The trail runs out of radio range, and $other says that a thing left where it is sure to be seen
    is bait.
  ask: Does $lead go down that trail, with or without the squad, or walk past a fresh trace of $missing?
  stakes:
    lead:
      win: $lead gets the squad down the trail, far enough to learn something.
      lose: $lead starts down alone, and has to be hauled back in front of everyone.
    other:
      win: $other gets the squad to walk on, and the trace is gone by morning.
      lose: $other is outvoted, and is put on point for having the sharpest eyes.

- id: his-story-has-changed
  title: His story has changed
  thread: question
  step: surfaces
  head_on: yes
  place: a foxhole
  roles:
    lead: holder
    other: concerned or knows, not holder
  text: >-
    $other has now told $lead two different stories[ about $thread]. He has gone for water, and his pack is lying open
    with the corner of a notebook showing. In this squad a man who goes through another’s gear is finished.
  ask: Does $lead read the notebook, or ask $other to his face and give him time to burn it?
  stakes:
    lead:
      win: $lead learns which of $other’s stories is the lie.
      lose: $lead has only just opened the pack when $other’s shadow falls across them.
    other:
      win: $other keeps what he knows, and the squad hears that $lead pries.
      lose: $other protests so much that he tells a third story.

- id: what-the-child-saw
  title: What the child saw
  thread: question, secret
  step: surfaces
  head_on: yes
  tags: [harm-to-children]
  place: the trash dump
  roles:
    lead: holder
    person: child, knows
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person knows something [about $thread|that $lead needs kept quiet], and has begun acting it out in the dirt for
    anyone with a can of peaches. Grown men have started to watch, and not all of them are friendly. $other says that
    one good scare would stop it.
  ask: Does $lead terrify a child into silence, or let the game go on until the wrong person understands it?
  stakes:
    lead:
      win: $lead gets $person to stop, gently.
      lose: $lead buys $person’s silence with so many peaches that everyone asks why.
    other:
      win: $other frightens $person into never coming near the Marines again.
      lose: $other raises his hand to a child, and everyone sees it.

- id: let-it-alone
  title: Let it alone
  thread: question
  step: used
  head_on: yes
  topic: killing, theft, report, informer, inquiry, missing, drugs
  tags: [bereavement]
  place: the command bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been asking too many questions[ about $thread], and $gunny passes on a message from higher up. If they
    stop today, $other gets the compassionate leave that he has been begging for, to see his father alive. If not, the
    request will be lost.
  ask: Does $lead give his word to drop it, or keep asking and tell $other why he is not going home?
  stakes:
    lead:
      win: $lead gets $other’s leave moving, without promising anything.
      lose: $lead asks who sent the message, and the request goes into the stove.
    gm:
      win: The Gunny gets $lead’s word to stop asking, in front of a witness.
      lose: The Gunny has to give way, and lets slip how high up the worry goes.

- id: an-answer-that-will-do
  title: An answer that will do
  thread: question
  step: used
  strangers: farmer
  head_on: yes
  topic: killing, theft, informer
  tags: [harm-to-civilians, captivity, torture]
  place: the company office
  roles:
    lead: holder
  text: >-
    Battalion is tired of $lead’s questions[ about $thread], and has found a culprit: a woodcutter, $farmer, who has
    confessed after two nights with the police. $lead knows that the man was somewhere else, because he saw him there
    while he himself was off his post.
  ask: Does $lead clear the woodcutter and convict himself, or let the matter be closed?
  stakes:
    lead:
      win: $lead gets the woodcutter freed, and the question opened again.
      lose: $lead admits where he was, and is charged without being believed.
    gm:
      win: Battalion closes the file on the woodcutter.
      lose: Battalion frees the woodcutter, and has to admit that it knows nothing.

- id: they-have-decided
  title: They have decided
  thread: question
  step: costs
  men: 5
  head_on: yes
  topic: killing, theft, informer, drugs
  tags: [torture]
  place: the squad’s bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have been listening to $lead’s questions[ about $thread], and have settled on a culprit of their own:
    $other. They have him backed against a tree, and $third, with a sock full of cartridges, asks $lead to say that they
    have the right man. $lead has no proof either way.
  ask: Does $lead stand in front of a man who may be guilty, or let them get an answer out of him?
  stakes:
    lead:
      win: $lead gets $other away from them unhurt.
      lose: $lead says that he is not sure yet, and the men hear only “yet.”
    third:
      win: $third beats a story out of $other, and nobody can tell whether it is true.
      lose: $third is faced down, and the men start to wonder why he was so eager.

- id: for-talking-to-him
  title: For talking to him
  thread: question
  step: costs
  head_on: yes
  tags: [harm-to-civilians, harm-to-animals]
  place: $village
  roles:
    lead: holder
    person: local or helper, concerned or knows
  text: >-
    $person was seen answering $lead’s questions[ about $thread], and this morning found a dead rooster left as a
    warning. $person is one day from learning the rest, and will go on if $lead asks, but cannot keep $his hands still.
  ask: Does $lead ask for one more day, or tell $person to stop and never know?
  stakes:
    lead:
      win: $lead gets the rest from $person, and keeps $him from harm.
      lose: $lead hovers so close to protect $person that nobody will talk to $him.
    gm:
      win: $person is beaten before $he can learn any more.
      lose: Whoever left the rooster tries again, and is glimpsed.

- id: the-envelope
  title: The envelope
  thread: question
  step: head
  head_on: yes
  place: the landing zone
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A sealed envelope reaches $lead with the whole answer [about $thread|that he has been looking for] inside. A note on
    the front says that it will hurt somebody whom he would rather not hurt, and that he cannot unread it. $other holds
    out a lighter.
  ask: Does $lead open it in front of the squad, or burn it and live without knowing?
  stakes:
    lead:
      win: $lead learns the answer, and chooses who else hears it.
      lose: $lead holds the envelope so long that $other takes it out of his hand.
    other:
      win: $other decides what the squad is told.
      lose: $other snatches at the envelope, and the men ask what he was afraid of.

- id: an-hours-start
  title: An hour’s start
  thread: question
  step: head
  head_on: yes
  place: the wire, before dawn
  roles:
    lead: holder
    person: adult, concerned or knows
  text: >-
    $person wakes $lead before dawn, dressed for the road, and offers him the whole truth[ about $thread]. The price is
    an hour’s start and his silence, and he must agree before he hears whether $person is a witness or the cause of it
    all.
  ask: Does $lead buy the answer and let $person go, or raise the alarm and never hear it?
  stakes:
    lead:
      win: $lead gets the whole truth, and $person stays to stand by it.
      lose: $lead bargains until the sky is gray, and $person runs with the story half told.
    gm:
      win: $person gets away, and leaves $lead with a truth that he cannot prove.
      lose: $person has to stay, among people who now know what $he knows.

- id: what-they-are-saying-at-home
  title: What they are saying at home
  thread: question
  step: surfaces
  head_on: yes
  tags: [bereavement]
  place: the night position
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other’s sister lives two streets from $person, and has written him all the local news. He has stopped meeting
    $lead’s eye, and tonight $lead sees him about to put the letter in the fire.
  ask: Does $lead take the letter from him by force, or let it burn and go on not knowing?
  stakes:
    lead:
      win: $lead reads what the letter says about $person.
      lose: $lead grabs too late, and burns his hand for nothing.
    other:
      win: $other burns the letter, and says that there was nothing in it.
      lose: $other has to read it aloud himself.

- id: one-more-day
  title: One more day
  thread: question
  step: costs
  topic: missing
  head_on: yes
  tags: [gore]
  place: a trail junction
  roles:
    lead: holder
    missing: anyone, out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The order comes for the squad to start back, which will end any hope of finding $missing. $lead has the radio, and
    nobody else heard it. The squad is out of food, and $other’s feet are so rotten that he is crying as he walks.
  ask: Does $lead pass the order on, or say that it was only static?
  stakes:
    lead:
      win: $lead gets one more day to look for $missing.
      lose: $lead says “static” just as the order is repeated, loudly.
    other:
      win: $other gets the squad turned for home.
      lose: $other’s begging shames the rest into going on, and he has to keep up.

- id: what-the-prisoner-knows
  title: What the prisoner knows
  thread: question, secret, threat, grudge
  step: surfaces
  head_on: yes
  tags: [captivity]
  place: a night halt
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has drawn the night guard on $person, who says that there is more to tell[ about $thread], and that it will be
    told to $lead alone, with untied hands. $other, who has the next watch, says that he will shoot if he wakes and sees
    the rope off.
  ask: Does $lead untie the prisoner to hear it, or leave the rope on and the thing unsaid?
  stakes:
    lead:
      win: $lead hears what $person has to say, and has the rope back on by morning.
      lose: $lead is still working at the knot when $other wakes.
    other:
      win: $other keeps the prisoner tied, and takes over the guard.
      lose: $other sleeps through it, and finds the knots retied.

- id: handing-over
  title: Handing over
  thread: question, promise, debt, threat, loss
  step: head
  head_on: yes
  tags: [captivity, torture]
  place: a landing zone
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The interrogators have come for $person, and nobody they take is seen again. $lead is told to walk the prisoner over
    to them, past thirty yards of tall cane where a man could vanish. $other, who signed for the prisoner, will go to
    the brig if that happens.
  ask: Does $lead deliver $person, or stumble at the edge of the cane?
  stakes:
    lead:
      win: $lead keeps $person out of the interrogators’ hands.
      lose: $lead slows down at the cane, and $other takes the rope from him.
    other:
      win: $other gets his receipt for one prisoner.
      lose: $other watches the cane close, and has to decide what he saw.

- id: one-ration
  title: One ration
  thread: question, promise, debt, grudge
  step: costs
  head_on: yes
  tags: [captivity]
  place: a night halt
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The guards have stopped feeding $person, who is now too weak to stand and asks for $lead by name. The only food to
    be had is in $other’s pack, saved from his own short ration, and $other has lost friends to people like the
    prisoner.
  ask: Does $lead take $other’s food for a prisoner, or tell $person that there is nothing?
  stakes:
    lead:
      win: $lead gets $person fed.
      lose: $lead asks so humbly that the men start calling him the prisoner’s pet.
    other:
      win: $other keeps his food, and eats it where $person can see.
      lose: $other has to hand it over, and counts it as a debt.
