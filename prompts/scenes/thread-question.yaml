# Scenes that continue an open question. No card answers it: that is for the table.
# The format is in docs/card-files.md.

- id: a-loose-end
  title: What he saw
  thread: question
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he found out something last night [about $thread|that $lead has been wanting to know]. He found it
    out because he had left his post for an hour, with the squad asleep behind him. He will tell it only if $lead swears
    never to say where he was.
  ask: Does $lead swear, and cover for a sentry who wanders, or tell the squad and never hear it?
  stakes:
    lead:
      win: $lead gets his first real clue out of $other, and swears to nothing.
      lose: $lead wants it so badly that $other adds tonight’s watch to the price.
    other:
      win: $other gets $lead’s oath, and gives him half of what he knows.
      lose: $other blurts it out, and has nothing left to protect him.

- id: through-his-things
  title: Five minutes
  thread: question
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that the truth [about $thread|that $lead is after] is somewhere among $person’s things. $person is
    asleep, and has begun to trust the Marines. $other has a shaded flashlight, and needs only five minutes and $lead to
    keep watch.
  ask: Does $lead keep watch for him, or stop him and go on not knowing?
  stakes:
    lead:
      win: $lead stops $other, and asks $person to $his face in the morning.
      lose: $lead is still whispering his objections when $person opens $his eyes.
    other:
      win: $other finds one thing that needs explaining, and $person knows who looked.
      lose: $other is sent off, and tells the men that $lead is afraid of the answer.

- id: any-answer
  title: Any answer
  thread: question
  step: surfaces
  head_on: yes
  men: 4
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men cannot stop guessing [about $thread|at the answer], and every guess is worse than the last. They have
    stopped sleeping, and begun to quarrel. $other has made up a harmless explanation, and asks $lead to give it out as
    fact and stop looking.
  ask: Does $lead tell the lie and give up the search, or keep the question open and the squad on edge?
  stakes:
    lead:
      win: $lead keeps the question open, and gets the men to help him with it.
      lose: $lead admits that he has no idea, and that frightens them most of all.
    other:
      win: $other gets $lead to give out the story, and the men sleep.
      lose: $other tries the story himself, and is laughed at.

- id: let-it-alone
  title: Let it alone
  thread: question
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other, who has never asked $lead for anything, begs him to stop asking [about $thread|questions]. He will not say
    why. His hands are shaking, and he keeps looking over his shoulder, and it is plain that he has seen or guessed
    something.
  ask: Does $lead give his word to drop it, or go to work on a frightened friend?
  stakes:
    lead:
      win: $lead gets out of $other what he is afraid of.
      lose: $lead pushes until $other is sick, and has to promise in order to calm him.
    other:
      win: $other gets $lead’s word to stop asking.
      lose: $other tells it, and does not speak to $lead again.

- id: more-than-was-said
  title: Swear first
  thread: question
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, concerned or knows
  text: >-
    $person comes to $lead alone and badly frightened, and offers to tell everything[ about $thread], in case $he does
    not live to tell it later. But $lead must swear first, before he hears a word, never to repeat it to the squad.
  ask: Does $lead swear blind, or refuse and never be told?
  stakes:
    lead:
      win: $lead gets one true thing out of $person, and swears to nothing.
      lose: $lead pushes so hard that he must swear twice over to be told anything.
    gm:
      win: $person gets $lead’s oath, and tells him just enough to keep him awake.
      lose: $person lets slip more than $he meant to, and is seen talking.

- id: for-talking-to-him
  title: A quicker way
  thread: question
  step: costs
  head_on: yes
  tags: [harm-to-civilians, torture]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or child, concerned or knows
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is tired of $lead’s wondering[ about $thread], and says that $person must know something. He has taken the
    rounds out of a pistol, and means to put it to $his head and ask. Nobody will be hurt, he says, and they will have
    the answer in a minute.
  ask: Does $lead let him try it, or take the pistol and lose the quickest way of finding out?
  stakes:
    lead:
      win: $lead gets the pistol away before $person sees it.
      lose: $lead says “only to frighten,” and that is all the leave that $other needs.
    other:
      win: $other gets an answer out of $person, and nobody can tell whether it is true.
      lose: $other hands it over, and there is still a round in the chamber.

- id: lying-out
  title: Lying out
  thread: question
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has gone off by himself to find out [about $thread|what $lead wants to know], as a surprise for $lead, and
    has come back with nothing but a bad gash in his leg. He says that he was very close. He wants to try again tonight,
    and needs $lead to hide the leg from the others.
  ask: Does $lead bind it up and let him go again, or tell the squad and end the only search that there is?
  stakes:
    lead:
      win: $lead gets the leg seen to, and learns how far $other got.
      lose: $lead asks “how close?”, and after that he cannot say no.
    other:
      win: $other goes again, limping, with $lead covering for him.
      lose: $other is called a fool by the whole squad, for $lead’s sake.

- id: they-have-decided
  title: They have decided
  thread: question
  step: costs
  head_on: yes
  topic: theft, informer, drugs
  men: 5
  tags: [torture]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have been listening to $lead’s questions[ about $thread], and have settled on a culprit of their own:
    $other. They have him on his knees, and $third, with a sock full of cartridges, asks $lead to say that they have the
    right man. $lead has no proof either way.
  ask: Does $lead stand in front of a man who may be guilty, or let them get an answer out of him?
  stakes:
    lead:
      win: $lead gets $other away from them unhurt.
      lose: $lead says that he is not sure yet, and the men hear only “yet.”
    third:
      win: $third beats a story out of $other, and nobody can tell whether it is true.
      lose: $third is faced down, and the men start to wonder why he was so eager.

- id: his-story-has-changed
  title: His story has changed
  thread: question
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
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
      lose: $lead has only just touched the pack when $other’s shadow falls across it.
    other:
      win: $other keeps what he knows, and the squad hears that $lead pries.
      lose: $other protests so much that he tells a third story.

- id: the-envelope
  title: The whole answer
  thread: question
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he has found out the whole truth[ about $thread], and wishes that he had not. He is afraid of what
    $lead will do when he hears it. He will tell it once, tonight, if $lead first hands over his rifle and swears to do
    nothing.
  ask: Does $lead swear and have to live with knowing, or try to force it out of him?
  stakes:
    lead:
      win: $lead learns the answer, and is free to act on it.
      lose: $lead threatens him, and has to swear on his knees to make up for it.
    other:
      win: $other tells it, with $lead sworn to do nothing.
      lose: $other lets it out in anger, and is to blame for whatever follows.

- id: a-sign
  title: A sign
  thread: question, loss
  step: surfaces
  head_on: yes
  topic: missing
  favored: yes
  place: $here
  roles:
    lead: holder
    missing: person, out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found a strip of cloth that could be $missing’s, tied where it was sure to be seen, and there is another
    beyond it, leading away from the squad. He says that it is either a message or bait. It will be dark in an hour.
  ask: Does $lead follow the strips, with or without the others, or turn his back on a trace of $missing?
  stakes:
    lead:
      win: $lead gets the squad to follow, far enough to learn something.
      lose: $lead starts off alone, and has to be hauled back in front of everyone.
    other:
      win: $other keeps the squad where it is, and the strips are gone by morning.
      lose: $other is outvoted, and is put in front for having the sharpest eyes.

- id: one-more-day
  title: Giving up
  thread: question, loss
  step: costs
  head_on: yes
  topic: missing
  favored: yes
  place: $here
  roles:
    lead: holder
    missing: person, out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says what the rest have been thinking: that $missing is dead, and that one of them will be killed finding it
    out. He is ready to swear that he saw the body. That would end the searching for good, and all that $lead has to do
    is not contradict him.
  ask: Does $lead let the lie stand and keep the squad safe, or keep them looking for $missing?
  stakes:
    lead:
      win: $lead gets one more day to look for $missing.
      lose: $lead cannot give one reason to think that $missing is alive.
    other:
      win: $other gets $missing given up for dead.
      lose: $other’s offer shames the rest into going on, and he has to keep up.

- id: what-the-prisoner-knows
  title: What the prisoner knows
  thread: question, secret, threat, grudge
  step: surfaces
  head_on: yes
  tags: [captivity]
  favored: yes
  place: $here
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

- id: one-ration
  title: One ration
  thread: question, promise, debt, grudge, threat
  step: costs
  head_on: yes
  tags: [captivity]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have been forgetting to feed $person, who is now too weak to stand and asks for $lead by name. The only food
    to spare is in $other’s pack, saved from his own ration, and $other has lost friends to people like the prisoner.
  ask: Does $lead take $other’s food for a prisoner, or tell $person that there is nothing?
  stakes:
    lead:
      win: $lead gets $person fed.
      lose: $lead asks so humbly that the men start calling him the prisoner’s pet.
    other:
      win: $other keeps his food, and eats it where $person can see.
      lose: $other has to hand it over, and counts it as a debt.

- id: handing-over
  title: A loose knot
  thread: question, promise, debt, threat
  step: head
  head_on: yes
  tags: [captivity, torture]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: prisoner, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Everyone knows what the interrogators will do with $person. Tonight $lead sees that the prisoner has worked one hand
    free, and the prisoner sees him see it. $other, who tied the knot and will answer for an escape, is dozing with his
    back turned.
  ask: Does $lead tie the hand again, or look away and let $other pay for it?
  stakes:
    lead:
      win: $lead lets $person slip away, with no shot fired.
      lose: $lead looks away so hard that $other turns to see why.
    other:
      win: $other gets the prisoner tied again, and knows what $lead was about to do.
      lose: $other wakes to an empty rope, and has to decide what he saw.
