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
    $other says that he has found out something [about $thread|that $lead has been asking about]. He came by it only
    because he had left his post, with the squad asleep behind him, and he will not promise to stay on it tonight. He
    will tell what he knows if $lead swears not to report him.
  ask: Does $lead swear, and cover for a sentry who wanders, or warn the squad and never hear it?
  stakes:
    lead:
      win: $lead gets his first real clue out of $other, and swears to nothing.
      lose: $lead wants it so badly that $other adds tonight’s watch to the price.
    other:
      win: $other gets $lead’s oath, and gives him half of what he knows.
      lose: $other blurts it out, and has nothing left to protect him.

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
    $other knows something [about $thread|that $lead has been trying to find out], and has stopped eating. He comes to
    $lead and begs him to quit asking, because whoever tells will be made to pay for it. He is close to tears, and one
    more hard question would break him.
  ask: Does $lead give his word and go without knowing, or go to work on a frightened friend?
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
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, knows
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
  place: $here
  roles:
    lead: holder
    person: local or helper or child, concerned or knows
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is tired of $lead’s wondering[ about $thread], and says that $person must know something. He has taken the
    rounds out of a pistol, and means to put it to $person’s head and ask. Nobody will be hurt, he says, and they will
    have the answer in a minute.
  ask: Does $lead let him try it, or take the pistol and lose the quickest way of finding out?
  stakes:
    lead:
      win: $lead gets the pistol away before $person sees it.
      lose: $lead says “only to frighten,” and that is all the leave that $other needs.
    other:
      win: $other gets an answer out of $person, and nobody can tell whether it is true.
      lose: $other hands it over, and there is still a round in the chamber.

- id: they-have-decided
  title: They have decided
  thread: question
  step: costs
  head_on: yes
  topic: theft, drugs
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
  title: What he writes at night
  thread: question
  step: surfaces
  head_on: yes
  topic: theft, killing, drugs, report
  place: $here
  roles:
    lead: holder
    other: concerned or knows, not holder
  text: >-
    $other has been seen writing at night, and he shuts the notebook whenever $lead comes near. Now he is asleep, and it
    has slid out of his shirt. Whatever he knows [about $thread|of the answer that $lead wants] may be in it. In this
    squad a man who goes through another’s things is finished.
  ask: Does $lead read the notebook, or ask $other to his face and give him time to burn it?
  stakes:
    lead:
      win: $lead learns what $other has been leaving out.
      lose: $lead has only just touched the cover when $other’s eyes open.
    other:
      win: $other keeps what he knows, and the squad hears that $lead pries.
      lose: $other protests so much that he lets slip what he has not written down.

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

- id: bless-me-father
  title: Bless me, Father
  thread: question
  step: surfaces
  head_on: yes
  topic: theft, killing, drugs
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is burning with fever, and takes $lead for his parish priest. He says that he knows something [about
    $thread|that $lead has been wanting to know] and has told nobody, and asks whether it will stay under the seal.
    $lead has only to say “Yes, my son.” $third, who is holding the canteen, whispers that he will tell the squad if
    $lead dares.
  ask: Does $lead play the priest and hear it, or tell a sick man who he really is?
  stakes:
    lead:
      win: $lead hears the first real piece of the answer, and keeps $third quiet.
      lose: $lead gets as far as “my son,” and $other’s eyes clear.
    third:
      win: $third puts a stop to it, and the men hear what $lead was willing to do.
      lose: $third stays and listens too, and cannot forgive either of them.

- id: two-fingers
  title: Two fingers
  thread: question
  step: costs
  head_on: yes
  topic: theft, killing, drugs
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Yesterday $other whispered that he had something to tell $lead[ about $thread]. Today two of his fingers are broken,
    and he says that he fell. He is still willing to talk, if $lead says that it matters enough. But he would be asleep
    among the same people tonight, and $lead cannot stay awake forever.
  ask: Does $lead tell him that it is worth the other hand, or let whoever did it win?
  stakes:
    lead:
      win: $lead hears what $other knows, and takes on guarding him.
      lose: $lead promises that he will be safe, and $other holds up the hand.
    other:
      win: $other is let off, and makes sure that everybody sees him avoiding $lead.
      lose: $other talks, and from then on will not go ten feet from $lead.

- id: a-ticket-home
  title: A ticket home
  thread: question
  step: head
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that he has learned the whole truth [about $thread|that $lead is after], and that nobody else will ever
    tell it. His price is a ticket home. He unlaces his boot, and says that he will tell everything once $lead has put a
    bullet through the foot and sworn that it was an accident.
  ask: Does $lead lame a man and risk prison for the answer, or refuse and never know?
  stakes:
    lead:
      win: $lead gets the answer, and $other keeps both feet.
      lose: $lead picks up the rifle only to keep him talking, and $other grabs the muzzle.
    other:
      win: $other gets his wound, and gasps out the answer while $lead ties it off.
      lose: $other has told it for nothing, and laces up his boot to go on with the war.
