# Scenes that continue a promise or a debt. No card says what was promised or owed, or whether it can be made good.
# The format is in docs/card-files.md.

- id: off-the-route
  title: A way out
  thread: promise
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard of $lead’s $bond, and tells him, as a friend, that he should never have made it. Nobody in the
    squad would blame him for letting it drop. $other offers to tell anyone who asks that $lead was ordered to drop it,
    so that it will not even be his fault.
  ask: Does $lead take the way out, or stay bound by his word?
  stakes:
    lead:
      win: $lead stands by his word, and gets $other to help him keep it.
      lose: $lead takes so long to refuse that $other has already spread the story.
    other:
      win: $other gets $lead off the hook, and they both know how.
      lose: $other’s offer is turned down, and now he is bound by the promise too.

- id: a-token
  title: A token
  thread: promise
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has one thing of value left, a gold ring, and presses it on $lead in thanks for the promise. Taking it will
    bind $lead whatever comes, and refusing it will say that he has doubts. $other has seen, and calls it a bribe.
  ask: Does $lead close his hand on the ring, or give it back and let $person see his doubt?
  stakes:
    lead:
      win: $lead gives the ring back, and $person still believes him.
      lose: $lead’s refusal is so earnest that $person hides the ring in $lead’s pack that night.
    other:
      win: $other makes $lead admit that he is not sure he can keep his word.
      lose: $other cries bribery, and is thought to have wanted a share.

- id: when
  title: Say it again
  thread: promise
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has told $person that a Marine’s promise is worth nothing out here. Now $person comes to $lead, in front of
    the whole squad, and asks to hear the promise again. If $lead gives it here it will bind every man listening, and
    $other says that he wants no part of it.
  ask: Does $lead say it again for all of them, or hedge with $person looking at him?
  stakes:
    lead:
      win: $lead repeats his promise, and the squad takes it on.
      lose: $lead hedges so carefully that $person understands perfectly.
    other:
      win: $other makes $lead say that he spoke only for himself.
      lose: $other is shamed into giving $person his own word too.

- id: not-one-finger
  title: Not one finger
  thread: promise, debt
  step: head
  head_on: yes
  men: 5
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have talked it over without $lead, and $other brings him the result. They are afraid of what $lead’s $bond
    will end up costing the squad, and not one of them will help him with it. He can go back on it, aloud, or he can
    make it good entirely alone.
  ask: Does $lead go back on it, or go on without a single man behind him?
  stakes:
    lead:
      win: $lead holds to it, and one man after another comes over to him.
      lose: $lead reminds them of all that he has done for them, and that settles it.
    other:
      win: $other gets $lead to go back on it, aloud.
      lose: $other is left standing by himself, with the squad’s message.

- id: crossed-hearts
  title: Crossed hearts
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-children]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has taken $lead’s promise to heart, and will not let him out of sight. Tonight he finds the child curled up
    at his sentry post, which is the first place that the enemy would hit. $other says that one good scare would cure it
    for good, and offers to do it.
  ask: Does $lead let $other frighten $person away, or stand his watch with a child beside him?
  stakes:
    lead:
      win: $lead gets $person to go, still believing in him.
      lose: $lead stands by and lets it happen, and the child sees that.
    other:
      win: $other scares $person so badly that $he is afraid of $lead too.
      lose: $other ends up carrying $person to bed, and standing the extra watch.

- id: you-gave-your-word
  title: You gave your word
  thread: promise
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other left his post for an hour last night, and the men want to know who was supposed to be there. He takes $lead
    aside and asks him to say that they had traded watches. He does not mention $lead’s promise[, or say a word about
    $thread], and he does not need to.
  ask: Does $lead take the squad’s anger for him, or tell $other that the promise does not stretch so far?
  stakes:
    lead:
      win: $lead makes $other answer for himself, without going back on the promise.
      lose: $lead is still explaining the difference when the men come over.
    other:
      win: $other gets $lead to take the blame for him.
      lose: $other has to own up, and the squad learns what he tried.

- id: let-me-go
  title: Let me go
  thread: promise
  step: head
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other says that he is sick of being the man in $lead’s promise, and that the others laugh about it. He has
    volunteered to crawl out alone tonight and look for a sniper’s nest. Before he goes, he wants to hear $lead say that
    the promise is off.
  ask: Does $lead release him and watch him go, or hold to his word and shame $other in front of the squad?
  stakes:
    lead:
      win: $lead keeps $other back, and the promise stands.
      lose: $lead tries to stop him, and that is what makes up his mind.
    other:
      win: $other goes out free of the promise, and comes back a stranger to $lead.
      lose: $other is kept back, and another man goes in his place.

- id: by-return-mail
  title: What to write home
  thread: promise, debt
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has written to tell $person not to worry [about $thread|about anything], and that he will be as good as his
    word. He knows that it will not be believed from him alone. $other, who has never told a lie on paper, reads it
    through and asks whether it is true before he will add a line.
  ask: Does $lead lean on $other to back the letter, or tear it up and write how things really are?
  stakes:
    lead:
      win: $lead gets $other to add his line.
      lose: $lead leans so hard that $other puts that in too.
    other:
      win: $other writes to $person exactly what he has seen.
      lose: $other writes what he is told, and is ashamed of his own handwriting.

- id: a-chance-to-square-it
  title: A chance to square it
  thread: debt
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead’s $bond weighs on him, and he has taken to putting his hand up for every bad job. $other is his partner, and
    has to go along each time. Now two men are wanted to crawl out and look for booby traps, and $other begs him to keep
    his hand down.
  ask: Does $lead volunteer and take $other with him, or sit still and go on feeling what he owes?
  stakes:
    lead:
      win: $lead does the job, and feels a little less in debt.
      lose: $lead has been so eager that nobody will be his partner after this.
    other:
      win: $other gets $lead to lower his hand, and to say what he is paying for.
      lose: $other’s begging is heard by the whole squad, and he goes out second anyway.

- id: payday
  title: In trust
  thread: debt
  step: surfaces
  head_on: yes
  topic: money
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead’s $bond is more than he can pay. Then $other, who thinks that he will be killed soon and trusts $lead
    completely, hands him a sock with four months’ pay in it. It is to go to his mother, for the rent.
  ask: Does $lead ask to use it, knowing that $other cannot refuse him, or carry it untouched and go on owing?
  stakes:
    lead:
      win: $lead talks $other into lending him the money.
      lose: $lead explains so much that $other takes the sock back.
    other:
      win: $other gets every dollar kept for his mother, by another man.
      lose: $other lends it, and writes to his mother that the pay was late.

- id: a-pledge
  title: A pledge
  thread: debt
  step: used
  head_on: yes
  topic: money
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, counterpart
  text: >-
    $person has been patient with $lead, and is patient no longer. In front of the squad $he asks $lead to name the day
    that the money will come, and to leave something with $him until then. $He points to $lead’s dog tags, without which
    nobody would know his body.
  ask: Does $lead hand them over and name a day, or admit before everyone that he does not know when he can pay?
  stakes:
    lead:
      win: $lead gets more time, on his word alone.
      lose: $lead names a day to end it, and it is one that he cannot meet.
    gm:
      win: $person gets a day named, and wears $lead’s tags.
      lose: $person has shamed a Marine in public, and got nothing by it.

- id: the-first-installment
  title: The first installment
  thread: debt
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other has said very little [about $thread|about what $lead owes him], until tonight. He has drawn the farthest
    sentry post, and he has a feeling about it that he cannot shake. He says that taking his place would not make them
    even, but that it would be a start.
  ask: Does $lead go out there for him, or tell $other that he does not owe him that much?
  stakes:
    lead:
      win: $lead stays with the squad, and $other agrees to wait.
      lose: $lead haggles, and the men who hear it shame him into going.
    other:
      win: $other sends $lead out in his place, and still calls it only a start.
      lose: $other goes out himself, having shown everyone how frightened he is.

- id: interest
  title: Interest
  thread: debt
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has lost the squad’s only compass, and the men are turning out their packs for it. He takes $lead aside, says
    a few words [about $thread|about what he is owed], and asks him to remember that $third had it last.
  ask: Does $lead pay with $third’s good name, or cross the man he owes?
  stakes:
    lead:
      win: $lead makes $other own up to the loss.
      lose: $lead refuses so loudly that the men come over, and under their eyes he names $third.
    other:
      win: $other gets the loss put on $third, on $lead’s word.
      lose: $other has to confess, and the squad hears how he collects his debts.

- id: all-of-it-tonight
  title: All of it, tonight
  thread: debt
  step: head
  head_on: yes
  tags: [gore]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other says that he will be dead within the week, and that he will never say another word [about $thread|about what
    he is owed] if $lead does one thing. He lays his hand on an ammunition box, gives $lead an entrenching tool, and
    asks him to break it badly enough for a ticket home.
  ask: Does $lead cripple him and be free of the debt, or refuse and watch him go into the next fight?
  stakes:
    lead:
      win: $lead talks $other out of it, and they agree that the debt is paid.
      lose: $lead raises the tool to frighten him, and is seen doing it.
    other:
      win: $other keeps his hand, at the price of $lead’s oath to take every risk for him.
      lose: $other takes his hand off the box, with nothing left to bargain with.

- id: paying-it-back
  title: Paying it back
  thread: debt, promise
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: counterpart
    other: holder, fodder
  text: >-
    $other has not forgotten [about $thread|what he owes $lead], and has taken to standing between $lead and anything
    dangerous. Now there is a patch of freshly dug earth to be probed for a mine. It is $lead’s turn, and $other, who
    does not know how, already has his bayonet out.
  ask: Does $lead let him do it, or shove him aside and shame him in front of the squad?
  stakes:
    lead:
      win: $lead does the probing himself, and $other accepts it.
      lose: $lead says that $other owes him nothing, which is the one thing $other cannot bear.
    other:
      win: $other probes the ground for $lead, by luck and very slowly.
      lose: $other is sent to the back, with no way left to be useful.

- id: give-it-up
  title: Whose side
  thread: claim
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard [about $thread|what $lead has coming to him], and says that a man with that much to look forward to
    will keep his head down when he is needed. He does not want such a man beside him. He wants $lead to give up his
    claim, aloud, or change places with somebody who has nothing to lose.
  ask: Does $lead give up what is due to him, or keep it and have the men watch him for cowardice?
  stakes:
    lead:
      win: $lead keeps his claim, and his place beside $other.
      lose: $lead lists his reasons for deserving it, and every man there has better ones.
    other:
      win: $other gets $lead to say that the squad comes first, whatever it costs him.
      lose: $other is seen to be only jealous.

- id: a-better-claim
  title: A better claim
  thread: claim
  step: head
  head_on: yes
  tags: [bereavement]
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard [about $thread|what $lead has coming to him], and he comes to $lead with a letter that he has
    carried for a week. His father is dying, and his mother cannot manage. Nobody owes $other anything, so he asks $lead
    to use whatever pull he has for him instead.
  ask: Does $lead spend his one claim on another man, or read that letter and say no?
  stakes:
    lead:
      win: $lead keeps his claim, and $other does not hate him for it.
      lose: $lead reads the letter to the end, which is a mistake.
    other:
      win: $other gets $lead’s word to ask for him instead.
      lose: $other has shown the letter for nothing, and tears it up.

- id: inside-the-wire-tonight
  title: A bullet on a string
  thread: promise, debt
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Somebody has heard of $lead’s $bond, and has left $person a bullet on a string, as a warning against Marines.
    $person brings it to $lead at dusk, and begs to sleep among the squad tonight. $other says that anyone who does that
    will know where every sentry is.
  ask: Does $lead take $person in and answer to the squad for it, or send $him off into the dark?
  stakes:
    lead:
      win: $lead gets $person a safe night among the squad.
      lose: $lead argues until it is full dark, and $person has to leave through it.
    other:
      win: $other keeps $person out, and the sentry posts secret.
      lose: $other is overruled, and sits up all night with his rifle on a sleeping guest.

- id: the-last-quinine
  title: The last of the medicine
  thread: promise, debt
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has come down with a fever, and is getting worse by the hour. There is one course of tablets left, and it is
    in $other’s pocket, against the day that a man of the squad needs it. $other says that $lead’s $bond is $lead’s own
    affair, and will not be met out of the squad’s medicine.
  ask: Does $lead take the tablets from him, or sit by $person with nothing but a wet rag?
  stakes:
    lead:
      win: $lead gets the tablets into $person, and the fever breaks.
      lose: $lead goes for the pocket, and the men pull him off.
    other:
      win: $other keeps the tablets, and $person has to sweat it out.
      lose: $other hands them over, and starts shivering himself that night.

- id: the-signal
  title: A flash of light
  thread: promise, debt
  step: head
  head_on: yes
  tags: [harm-to-civilians, captivity]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or child or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other swears that he saw $person flashing a piece of mirror, a minute before a sniper’s round just missed him. He
    has the mirror, and he wants $person tied up as a spy. $lead could say that $person was with him at the time, and
    only his $bond gives him any reason to.
  ask: Does $lead swear to the false alibi, not knowing the truth, or let $person be tied?
  stakes:
    lead:
      win: $lead swears to it, and $person goes free.
      lose: $lead swears too quickly, and names a time when he was asleep.
    other:
      win: $other gets $person tied, and $lead is not believed again.
      lose: $other is called a liar, and keeps the mirror.

- id: on-his-helmet
  title: One word in ink
  thread: promise
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead wakes to find LIAR inked across his helmet. $other says openly that he did it, because $lead’s $bond is more
    than any Marine can be sure of keeping, and he has seen what such promises do to people. He will scrub it off when
    $lead has gone and taken his word back.
  ask: Does $lead take it back, or wear the helmet as it is, in front of everyone?
  stakes:
    lead:
      win: $lead stands by his promise, and makes $other scrub the helmet.
      lose: $lead tries to say how he can be so sure, and cannot.
    other:
      win: $other gets $lead to admit before the men that he promised too much.
      lose: $other has to tell them whom he once promised, and what came of it.

- id: worked-off
  title: Worked off
  thread: debt
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: superior or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Word comes from $person that $lead’s debt can be wiped out, with no money changing hands. All that is wanted is a
    signed note saying that $other has been sleeping on watch, which he has not. $other, who suspects nothing, is the
    one who lends $lead a pencil.
  ask: Does $lead write the note and be free, or tell $other what it was for and go on owing?
  stakes:
    lead:
      win: $lead keeps the message from $other, and keeps the choice in his own hands.
      lose: $lead sits so long over the blank paper that $other reads the message.
    other:
      win: $other learns what was asked, and that $lead took the pencil.
      lose: $other offers to help with the spelling, and never knows.

- id: a-dead-mans-roll
  title: Found money
  thread: debt
  step: costs
  head_on: yes
  topic: money
  tags: [gore]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found a lost wallet with enough in it to clear $lead’s $bond, and he offers him all of it. Wrapped round
    the bills is a note from some dead Marine, asking whoever finds it to send it to his mother in Ohio. Nobody else has
    seen it.
  ask: Does $lead take the money and burn the note, or keep it for the mother and go on owing?
  stakes:
    lead:
      win: $lead keeps the money whole for the mother.
      lose: $lead counts it, only to see, and cannot put it down.
    other:
      win: $other gets $lead to take the money, and burns the note himself.
      lose: $other is ashamed of his offer, and avoids $lead afterward.
