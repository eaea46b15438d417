# Scenes for a person whom the GM has tapped, whether or not he is in a thread.
# The format is in docs/card-files.md.

- id: a-letter-of-good-conduct
  title: A letter of good conduct
  thread: person
  head_on: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    person: local
  text: >-
    $person asks $lead to write and sign a paper saying that $his household is friendly, to show to the next Marines who
    come through. It might save the house from them, and it will be a death sentence if the guerrillas find it.
  ask: Does $lead put his name to it, or send $person away with nothing?
  stakes:
    lead:
      win: $lead talks $person out of wanting the paper.
      lose: $lead explains the danger so well that $person wants a rifle too.
    gm:
      win: $person gets the paper, with $lead’s name and number on it.
      lose: $person goes without, and has been seen asking.

- id: paid-in-candy
  title: Paid in candy
  thread: person
  head_on: yes
  tags: [harm-to-children]
  place: the wire
  roles:
    person: child
    other: fodder, rifleman
  text: >-
    $person has been earning candy by bringing in dud shells, and today arrives hugging a mortar round with its fuse
    bent. $other has his rifle up and is screaming at $him to stop, and the child, who does not understand, keeps
    walking toward $lead.
  ask: Does $lead walk out and take it from $his arms, or get down and leave it to $other?
  stakes:
    lead:
      win: $lead gets the shell away from $person, gently.
      lose: $lead’s smile brings $person on at a run.
    other:
      win: $other stops $person with a shot into the dirt.
      lose: $other lowers his rifle, and cannot stop shaking.

- id: off-the-books
  title: Off the books
  thread: person
  head_on: yes
  place: the command bunker
  roles:
    person: superior
    other: fodder, rifleman
  text: >-
    $person has lost a map with every position in the company marked on it, somewhere on yesterday’s trail. $He asks
    $lead to take $other out after dark and find it, with no radio and nothing in the log, since reporting it would
    finish $him.
  ask: Does $lead risk two lives to save $person’s career, or go over $his head?
  stakes:
    lead:
      win: $lead gets $person to report the map.
      lose: $lead’s objections show that he knows the trail best, and he is sent.
    gm:
      win: $person gets two men out through the wire, off the books.
      lose: $person reports the loss, and remembers who made $him do it.

- id: one-nights-leave
  title: One night’s leave
  implies: illness
  thread: person
  head_on: yes
  tags: [racism, bereavement]
  place: the perimeter
  roles:
    person: helper
    other: fodder, rifleman
  text: >-
    $person asks $lead to cover for $him for one night, so that $he can visit a dying aunt in a hamlet that the enemy
    holds. $He knows tomorrow’s route, and $other says that if $he leaves the wire he will report it.
  ask: Does $lead let $person go and answer for it, or keep $him from a deathbed?
  stakes:
    lead:
      win: $lead gets $person out and back with nothing reported.
      lose: $lead vouches for $person so loudly that a guard is posted.
    other:
      win: $other keeps $person inside the wire.
      lose: $other holds his tongue, and walks tomorrow’s route sure that it has been sold.

- id: at-the-end-of-the-rope
  title: At the end of the rope
  thread: person
  head_on: yes
  place: the aid tent
  roles:
    person: american
  text: >-
    $lead finds $person sitting behind the aid tent in the dark, unable to stop shaking. $He is due to go out with the
    squad at dawn, where people will be depending on $him, and $he asks $lead to tell nobody.
  ask: Does $lead report $person and end $his time here, or keep quiet and go out beside $him?
  stakes:
    lead:
      win: $lead gets $person to ask to stay behind.
      lose: $lead is so reassuring that $person feels fit to go.
    gm:
      win: $person goes out at dawn, with $lead sworn to silence.
      lose: $person stays behind, and everyone guesses why.

- id: across-the-stream
  title: Across the stream
  thread: person
  head_on: yes
  place: a stream
  roles:
    person: enemy
    other: fodder, rifleman
  text: >-
    Filling canteens, $lead looks up and sees $person on the other bank, doing the same, with a rifle leaning out of
    reach. $other is coming down the path behind, and a shot will bring whoever is in those trees down on both Marines.
  ask: Does $lead take the shot, or nod and let $person walk away?
  stakes:
    lead:
      win: $lead gets himself and $other away with no shot fired.
      lose: $lead’s nod is seen by $other, who tells the squad.
    other:
      win: $other gets a shot off, and $person will remember both their faces.
      lose: $other is hushed, and has to live with having let $person go.

- id: come-home
  title: Come home
  thread: person
  head_on: yes
  place: a bunker, after mail call
  roles:
    person: home, absent
    other: fodder, rifleman
  text: >-
    $person has written to a congressman, and has got $lead a hardship discharge on the strength of a story that is not
    true. It needs only $lead’s oath. $other, who has a real hardship and has been turned down twice, is the one who
    brings him the form.
  ask: Does $lead swear to the lie and go home, or expose $person by refusing?
  stakes:
    lead:
      win: $lead gets the form put aside, with no harm to $person.
      lose: $lead’s hesitation gets the whole story looked into.
    other:
      win: $other gets his own case sent up in place of $lead’s.
      lose: $other’s bitterness costs him the squad’s sympathy.

- id: asking-for-him
  title: Asking for him
  thread: person
  head_on: yes
  place: the night position
  roles:
    person: person, not local or child or enemy or superior or helper or american or home or prisoner
    other: fodder, rifleman
  text: >-
    Word comes that $person is in trouble and is asking for $lead, tonight. The message has passed through three mouths,
    it means leaving the position after dark, and $other, who would have to cover for him, thinks that it is a trick.
  ask: Does $lead go to $person, or stay and hope that it can wait?
  stakes:
    lead:
      win: $lead reaches $person, and is back before he is missed.
      lose: $lead argues until it is too late to go.
    other:
      win: $other keeps $lead at his post.
      lose: $other covers for $lead, and is caught at it.
