# Final scenes that draw on a thread still open.
# The format is in docs/card-files.md.

- id: before-they-scatter
  title: Before they scatter
  kind: final
  thread: secret
  head_on: yes
  place: the airstrip at $base
  roles:
    lead: holder
    other: grunt, like knows or concerned or rival
  text: >-
    $grunts are waiting on the airstrip for separate planes when a major comes down the line with a clipboard, asking
    one last time about [$thread|the thing that $lead has been hiding]. He has a name ready, a dead man’s, and needs
    only a nod from $lead. $other is standing close enough to see it.
  ask: Does $lead nod and go home clean, or tell it at last?
  stakes:
    lead:
      win: $lead decides what goes into the record, and $other lets it stand.
      lose: $lead looks to $other for help, and the major turns to $other too.
    other:
      win: $other has the last word on what $lead did.
      lose: $other speaks up too late, and is thanked and sent to his plane.

- id: the-last-chance-to-pay
  title: The last chance to pay
  kind: final
  thread: debt, promise
  head_on: yes
  place: a landing zone, under the last helicopter
  roles:
    lead: holder
    other: grunt, like counterpart or rival
  text: >-
    The last helicopter is down for $grunts, and $lead has still not [kept faith over $thread|made good his word]. There
    is one thing that he can do about it, and it will take ten minutes. The pilot will wait only if $other stands in
    front of the machine, in the open, for all ten.
  ask: Does $lead ask that of $other, or climb aboard and leave it undone for good?
  stakes:
    lead:
      win: $lead gets his ten minutes, and keeps faith.
      lose: $lead spends the ten minutes arguing for them.
    other:
      win: $other gets everyone aboard and away, with the thing undone.
      lose: $other stands out in the open after all, for something that was never his.

- id: it-has-found-them
  title: It has found them
  kind: final
  thread: threat
  head_on: yes
  place: a ruined schoolhouse
  roles:
    lead: holder
    other: grunt, like concerned or rival
  text: >-
    $grunts can no longer run from [the truth about $thread|what has been hanging over $lead]. If one man stays to
    answer for it, the rest can be gone by morning. $other has cut straws, and $lead can see which one is short.
  ask: Does $lead draw the short straw, or leave it for $other?
  stakes:
    lead:
      win: $lead decides who stays.
      lose: $lead’s hand hovers so long that $other knows he has seen, and chooses for him.
    other:
      win: $other decides who stays.
      lose: $other is caught holding the straws so that the short one shows.

- id: nobody-left-to-stop-them
  title: Nobody left to stop them
  kind: final
  thread: grudge
  head_on: yes
  place: a bomb crater
  roles:
    lead: holder
    other: grunt, counterpart
  text: >-
    $grunts are lying up in a crater, a night’s walk from safety, and the bad blood between $lead and $other[ over
    $thread] has come with them. $other’s ankle has given out. He says that he would sooner be left than be carried by
    $lead and hear about it for life.
  ask: Does $lead take him at his word, or carry a man who will never forgive it?
  stakes:
    lead:
      win: $lead brings $other in, on $lead’s terms.
      lose: $lead demands one word of apology first, and is still waiting for it at dawn.
    other:
      win: $other gets home owing $lead nothing.
      lose: $other refuses help until he has to beg for it.

- id: the-names
  title: The names
  kind: final
  thread: loss
  head_on: yes
  place: the graves registration tent at $base
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: grunt, like rival
  text: >-
    One man is to escort $dead’s body home, sit in the family’s kitchen and tell them how it happened, and he need never
    come back. The others go to a new squad tomorrow. The orders are made out for $lead, and $other says that $lead is
    the last man who has the right.
  ask: Does $lead take the way out and face that kitchen, or hand the orders to $other?
  stakes:
    lead:
      win: $lead takes $dead home, and tells it his way.
      lose: $lead says what he means to tell the family, and cannot go after hearing it aloud.
    other:
      win: $other takes $dead home, and tells it his way.
      lose: $other’s claim sounds so much like wanting out that nobody backs it.

- id: the-answer-too-late
  title: The answer, too late
  kind: final
  thread: question
  head_on: yes
  place: the road to $base
  roles:
    lead: holder
    other: grunt, like concerned or knows or rival
  text: >-
    On the last truck out, $lead sees the one person who can tell him [the truth about $thread|what he has been trying
    to learn], walking the other way in a column of refugees. The driver will not stop, and the enemy is an hour behind.
    $other has a fist wound into $lead’s pack strap.
  ask: Does $lead jump, and drag $other with him, or ride on and never know?
  stakes:
    lead:
      win: $lead gets down from the truck, and gets his answer.
      lose: $lead fights the strap until the face is lost in the crowd.
    other:
      win: $other keeps $lead on the truck.
      lose: $other holds on, and is pulled off the truck with him.
