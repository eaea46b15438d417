# Scenes that continue a loss: a man of the squad, someone outside it, or something with no grave.
# The format is in docs/card-files.md.

- id: still-drawing-his-rations
  title: Still on the list
  favor: 9
  thread: loss
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has made out tonight’s watch list, and has put $dead down for two o’clock. He has opened a can for him too,
    and set it where he used to sit. When $lead points to the name, $other asks, quite pleasantly, what is wrong with
    it.
  ask: Does $lead make $other say aloud that $dead is dead, or quietly stand the dead man’s watch himself?
  stakes:
    lead:
      win: $lead gets $other to cross $dead off the list.
      lose: $lead cannot get the words out either.
    other:
      win: $other keeps $dead on the list, and $lead stands the watch.
      lose: $other crosses the name off, and stops speaking altogether.

- id: the-empty-place
  title: The empty place
  favor: 8
  tags: [fragging, bereavement]
  head_on: yes
  thread: loss
  step: surfaces
  origin: casualty
  place: $here
  roles:
    lead: holder
    dead: dead, concerned, recent, not jesus
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has counted the squad four times, and keeps getting one too many. He is sure that it is $dead, come back
    from the dead for somebody. Now he has his safety off, and is going from man to man, turning each face toward him.
    He begs $lead to count, and to say that he gets the same.
  ask: Does $lead play along and spread the terror, or take $other’s rifle and mark him as mad before them all?
  stakes:
    lead:
      win: $lead gets the rifle away from $other, and the count stands.
      lose: $lead counts aloud, and loses his place where $dead used to come.
    other:
      win: $other keeps his rifle, and the men start counting too.
      lose: $other gives up the rifle, and goes on counting under his breath.

- id: say-his-name
  title: Say his name
  favor: 9
  head_on: yes
  thread: loss
  step: used
  origin: casualty
  place: $here
  roles:
    lead: owner
    gone: dead, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has inked $gone’s name across his helmet, and now he sits down with his arms folded. He knows who did what
    in that fight, he says, but only one man was in charge of them all. He will take no more orders until $lead has
    told the squad who answers for $gone.
  ask: >-
    Does $lead take it on himself, whatever the truth, point to another man, or have a grieving Marine dragged to his
    feet?
  stakes:
    lead:
      win: $lead gets $other back to work without taking the blame.
      lose: $lead explains it all once more, and hears himself make excuses.
    other:
      win: $other makes $lead say that he answers for $gone.
      lose: $other pushes it so far that the men tell him to leave $gone out of it.

- id: light-duty
  title: Shared out
  favor: 9
  thread: loss
  step: surfaces
  head_on: yes
  origin: casualty
  topic: wounds
  place: $here
  roles:
    lead: owner
    gone: out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $gone was alive when he was carried out of the fight, and $lead has just noticed his wristwatch on $other’s arm.
    Half the squad, it turns out, has something from his pack. $other says that it was going to waste, and that the man
    whose orders got $gone hit is in no place to preach.
  ask: Does $lead shame half the squad into giving it all back, or let them rob a living man and keep the peace?
  stakes:
    lead:
      win: $lead gets every piece of $gone’s gear handed back.
      lose: $lead is reminded of just how $gone was hit, and has no answer.
    other:
      win: $other keeps the watch, and the men keep the rest.
      lose: $other has to unbuckle the watch with everyone looking.

- id: the-first-one-they-catch
  title: The first one they catch
  favor: 9
  thread: loss
  step: costs
  head_on: yes
  tags: [captivity, torture, gore]
  place: $here
  roles:
    lead: holder
    gone: ours, dead, concerned, like recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have found a wounded enemy soldier hiding close by, with no weapon. By the time that $lead gets there,
    $other is kneeling on his chest and saying $gone’s name over and over, and the rest have all turned to face outward.
  ask: Does $lead drag $other off in front of men who want this, or turn and face outward too?
  stakes:
    lead:
      win: $lead gets the prisoner out from under $other alive.
      lose: $lead shouts that this will not help $gone, and that is when the others block his way.
    other:
      win: $other has his way until his arms give out, and the squad closes ranks.
      lose: $other is pulled off, and gets a good look at the face.

- id: volunteering
  title: Volunteering
  favor: 8
  implies: suicide
  thread: loss
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    gone: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Since $gone was killed, $other has stopped wearing his helmet, and puts his hand up for anything dangerous. Now
    something is moving out in front of the position, and one man has to crawl out and see what. $other is already
    taking off his gear. It is really $third’s turn, and $third is terrified.
  ask: Does $lead let $other go looking for it, or hold him back and send a man who is begging not to go?
  stakes:
    lead:
      win: $lead keeps $other back, and gets the helmet onto his head.
      lose: $lead brings up $gone, and $other goes out without even a rifle.
    other:
      win: $other goes, and every such job is his from now on.
      lose: $other is held back, and has to listen to $third sobbing out there.

- id: a-few-words
  title: A few words
  favor: 5
  thread: loss
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have stood a rifle in the ground for $dead and taken off their helmets, and they want $lead to say that he
    died for something. They need to hear it. $other says quietly that if $lead says any such thing, he will tell them
    what it was really for.
  ask: Does $lead give them the comfort and risk $other’s answer, or say that it was for nothing?
  stakes:
    lead:
      win: $lead finds words that the men can believe, and they let $dead go.
      lose: $lead starts on the comfort, and breaks down in the middle of it.
    other:
      win: $other has the last word over $dead, and it is that he was wasted.
      lose: $other starts to speak, and the men put their helmets on and walk away.

- id: whose-fault
  title: Whose fault
  favor: 7
  thread: loss
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    dead: person, dead, concerned, not home or enemy
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says in front of the squad that he is sick of seeing $lead go about with $dead’s death on his face. People
    die here every day, he says, and a man who is grieving gets others killed. He wants $lead to say, out loud, that it
    does not mean a thing.
  ask: Does $lead say it and be one of them again, or refuse and be the man they cannot count on?
  stakes:
    lead:
      win: $lead goes on speaking of $dead, and the squad lets him.
      lose: $lead starts to explain, and ends by blaming himself for more than he did.
    other:
      win: $other gets $lead to say that it does not mean a thing.
      lose: $other says it himself, three times, and his voice goes on the third.

- id: the-going-price
  title: The going price
  thread: loss
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: $here
  roles:
    lead: holder
    person: kin
    dead: person, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has passed a helmet round for $dead’s family, and it has come to nineteen dollars and some cigarettes. The
    men feel better already. They want $lead to be the one who hands it to $person, who is sitting a little way off and
    has watched the whole collection.
  ask: Does $lead carry that helmet over, or tell the men what their nineteen dollars is worth?
  stakes:
    lead:
      win: $lead gets the money handed back, and goes to $person with empty hands.
      lose: $lead argues until $person has understood every word.
    other:
      win: $other gets $lead to deliver the money, and the men call it settled.
      lose: $other has to go round giving each man his dollar back.

- id: no-marines
  title: One mourner
  implies: religion
  thread: loss
  step: used
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: $here
  roles:
    lead: holder, not injured
    person: kin
    dead: person, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person means to sit up tonight and burn incense for $dead, and asks for one Marine to sit there too, with no
    weapon. $He has picked $lead. The glow will be seen a long way off, and $other says that it is just how he would
    arrange to get a man shot.
  ask: Does $lead put down his rifle and sit the night out, or refuse $person the one thing that $he has asked?
  stakes:
    lead:
      win: $lead sits with $person until dawn, unarmed.
      lose: $lead hesitates so long that $person takes back the invitation.
    other:
      win: $other keeps $lead behind cover, and $person mourns alone.
      lose: $other lies out in the dark all night, guarding a vigil that he argued against.

- id: gone-over
  title: What grief does
  thread: loss, secret
  step: head
  head_on: yes
  topic: death
  tags: [harm-to-civilians, captivity, bereavement]
  place: $here
  roles:
    lead: holder
    person: kin
    dead: person, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead sees one of the squad’s own grenades under $person’s clothes. $He has not been the same since $dead died, and
    $he looks back at him without any fear. $other, who would shoot first, is walking over and asking what is the
    matter.
  ask: Does $lead call out a warning, or say that it is nothing and try to get the grenade back by himself?
  stakes:
    lead:
      win: $lead gets the grenade from $person, and nobody else ever knows.
      lose: $lead’s eyes go to the grenade, and $other’s follow them.
    other:
      win: $other takes the grenade at gunpoint, and $person is tied up.
      lose: $other is waved off, and never learns how near he was standing.

- id: not-himself
  title: Not himself
  thread: loss
  step: surfaces
  head_on: yes
  origin: gm, stake
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been shouting in his sleep[ about $thread], and last night he woke with a grenade in his hand. Only $other
    saw. Meaning well, he has taken $lead’s grenades and talked the others into leaving him off guard duty, and $lead
    has just found the empty pouch.
  ask: Does $lead let himself be treated as broken, or demand his grenades back and shame the one man who noticed?
  stakes:
    lead:
      win: $lead gets his watch and his grenades back.
      lose: $lead says that he is fine, and is crying before the end of the sentence.
    other:
      win: $other gets $lead to talk about it, and to sleep one night through.
      lose: $other is told by everyone to mind his own business, and does.

- id: the-wrong-name
  title: Called by a dead man’s name
  favor: 8
  head_on: yes
  thread: loss
  step: surfaces
  place: $here
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Three times today $lead has called $other by $dead’s name, and the men have started to edge away from $other as a
    marked man. Gray with fright, he takes off his dog tags and holds them out. He wants to trade with $lead, so that
    whatever is coming will find the man who called it.
  ask: >-
    Does $lead wear the tags, so that the wrong mother is told if either man dies, or refuse and leave $other sure that
    he is next?
  stakes:
    lead:
      win: $lead talks $other into putting his own tags back on.
      lose: $lead says that it was only a slip, and calls him $dead again.
    other:
      win: $other gets $lead’s tags, and stops taking any care at all.
      lose: $other keeps his own tags, and starts giving away his things.

- id: two-packs
  title: Two packs
  favor: 7
  tags: [fragging, bereavement]
  head_on: yes
  thread: loss
  step: surfaces
  never: on the road
  origin: casualty
  place: $here
  roles:
    lead: holder
    dead: dead, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has gathered up whatever $dead left behind, and wears it all in a second pack on top of his own. He will
    not take it off even to rest, and he has just fallen under it again. $third says that he will be too slow when the
    shooting starts, and draws a knife to cut the straps. $other picks up his rifle.
  ask: Does $lead take the last of $dead from $other by force, or let him carry it into the next fight?
  stakes:
    lead:
      win: $lead gets the second pack off $other’s back.
      lose: $lead takes hold of a strap, and finds that he cannot pull it.
    other:
      win: $other keeps $dead’s things, and the squad goes at his pace.
      lose: $other gives up the pack, and walks as if he still had it on.

- id: what-he-carries-it-in
  title: Put it down
  favor: 5
  thread: loss
  step: head
  head_on: yes
  origin: gm, stake
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has filled a pocket notebook[ with writing about $thread], going over the same few minutes again and again,
    each time with what he should have done. $other has caught him at it on watch, by matchlight. Now $other scrapes a
    hole, brings two friends to stand by it, and says that the notebook goes in before it gets somebody killed.
  ask: Does $lead bury it and swear to stop, or keep it and tell his friends that it matters more than they do?
  stakes:
    lead:
      win: $lead keeps what he has, and makes them understand why.
      lose: $lead holds it over the hole so long that it is taken out of his hand.
    other:
      win: $other gets it buried, and $lead’s word with it.
      lose: $other has to fill in an empty hole.

- id: carried-as-missing
  title: Carried as missing
  favor: 7
  tags: [bereavement]
  head_on: yes
  thread: loss
  step: surfaces
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has put $dead down on the casualty report as missing, not killed, and he did it on purpose. A missing man’s
    pay goes on being sent home, he says, month after month, for years. The report needs only $lead’s name on it.
    $other holds out the pencil.
  ask: >-
    Does $lead sign, and leave $dead’s family waiting for a man who is never coming, or write “killed” and stop their
    money?
  stakes:
    lead:
      win: $lead gets $dead reported as killed.
      lose: $lead cannot make himself write the word.
    other:
      win: $other gets $lead’s name on the report, and $dead stays missing.
      lose: $other has to rub out “missing” with his own thumb.
      leaves: {kind: secret, known_to: other, name: the false casualty report}

- id: four-pages-to-his-mother
  title: Four pages to his mother
  favor: 9
  head_on: yes
  thread: loss
  step: surfaces
  tags: [bereavement]
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has written four pages to $dead’s mother, telling her exactly how her son died, what each man was doing,
    and what $lead’s orders were. Every word is true. He says that the Marine Corps will only lie to her, and that
    writing it is all that has kept him from screaming. He asks $lead to check the names.
  ask: >-
    Does $lead let her read that, with the whole squad named in it, or take it away and make $other write the usual
    lie?
  stakes:
    lead:
      win: $lead gets the four pages, and $other writes that it was quick.
      lose: $lead reads to the end, and cannot point to one false line.
    other:
      win: $other seals the letter just as it is.
      lose: $other copies out the lie, and will not sign it.

- id: the-dead-mans-own-fault
  title: Easier if it was his fault
  favor: 7
  tags: [bereavement]
  head_on: yes
  thread: loss
  step: used
  men: 5
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has started saying, in the teeth of the facts, that $dead died of his own stupidity, and that a careful man
    has nothing to fear. The men are steadier for believing it, and it lets everyone off, $lead included. Only $third,
    close to tears, calls it a filthy lie. He asks $lead to tell them so.
  ask: Does $lead let $dead take the blame for his own death, or clear him and have the men ask who is to blame instead?
  stakes:
    lead:
      win: $lead clears $dead’s name, and the men are afraid again.
      lose: $lead hesitates, and $third walks away from him.
    other:
      win: $other makes it the squad’s story that $dead was a fool.
      lose: $other takes it back, and asks whose fault it was, then.

- id: line-fourteen
  title: Line fourteen
  favor: 8
  head_on: yes
  thread: loss
  step: used
  never: cut off
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Battalion wants $lead’s report on $dead’s death, and line fourteen asks for the name of any Marine whose conduct
    contributed to it. Whoever is named will face a court-martial. If the line is left blank, the death goes on the
    record of the man who gave the orders. $other, speaking for the men, says that the squad does not hand over its
    own, whatever they did.
  ask: Does $lead write down a name, or leave it blank and carry $dead himself?
  stakes:
    lead:
      win: $lead fills in line fourteen as he sees fit, and the men stand for it.
      lose: $lead starts to write, and every man turns his back.
    other:
      win: $other gets the line left blank, and the death goes on $lead’s record.
      lose: $other says too much, and begins to sound like a man with something to hide.

- id: the-name-that-is-not-said
  title: Bad luck to say it
  favor: 9
  tags: [bereavement]
  head_on: yes
  thread: loss
  step: costs
  men: 5
  origin: casualty
  place: $here
  roles:
    lead: holder
    dead: dead, concerned, not jesus
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has made a rule that nobody says $dead’s name, because it will bring the same thing on the rest, and the
    frightened men are clinging to it. $third has just said it, and had his lip split. He gets up and says it again.
    $other wraps a belt around his fist, and $third asks whether $lead, at least, remembers who died.
  ask: Does $lead say the name, and be blamed for the next death, or order $third to shut up about $dead?
  stakes:
    lead:
      win: $lead says $dead’s name aloud, and the rule is broken.
      lose: $lead opens his mouth, and finds that he half believes in it.
    other:
      win: $other silences $third, and $dead is never mentioned again.
      lose: $other drops the belt, and says that the next one is $lead’s doing.

- id: give-me-a-name
  title: Who gets the grenade
  favor: 9
  tags: [fragging, bereavement]
  head_on: yes
  thread: loss
  step: head
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other sits down beside $lead, quite calm, with a grenade in his lap. He has thought it all through, and one man
    in this squad is going to pay for $dead. $lead gave the orders and saw who did what, so $lead can say which. If he
    will not name anyone, $other will take it that he is naming himself.
  ask: Does $lead give him a name, or say that it was his own doing with that grenade between them?
  stakes:
    lead:
      win: $lead gets the grenade from $other, and gives him nobody.
      lose: $lead’s eyes go to one of the men, and $other sees which.
    other:
      win: $other gets his name, and puts the grenade away for later.
      lose: $other lets go of the grenade, and has nothing left to do for $dead.
      leaves: {kind: threat, about: other, name: the grenade kept for later}

- id: one-round-set-aside
  title: One round set aside
  favor: 8
  implies: suicide
  tags: [fragging]
  head_on: yes
  thread: loss
  step: head
  origin: casualty
  place: $here
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Since $dead was killed, $other has thought of nothing but how it will come to him. He presses a cartridge into
    $lead’s hand, with his own initials scratched on it. If he is ever hit past mending, he wants $lead to use it, and
    not wait to be asked. Until he has that promise, he cannot make himself pick up his rifle.
  ask: Does $lead swear to kill one of his own men, or hand it back and leave $other helpless in the next fight?
  stakes:
    lead:
      win: $lead gets $other to pick up his rifle, and promises nothing.
      lose: $lead says that it will never come to that, and is reminded of $dead.
    other:
      win: $other gets the promise, and $lead carries the round in his shirt.
      lose: $other takes the round back, and keeps it where he can reach it.
      leaves: {kind: promise, about: other, name: the round set aside}

- id: the-kid-brother
  title: The kid brother
  favor: 8
  tags: [bereavement, harm-to-children]
  head_on: yes
  thread: loss
  step: costs
  settings: staying put, in the rear, in a village
  never: cut off, on a hill
  origin: casualty
  place: $here
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A letter has come for $dead from his brother, who is seventeen, has not heard, and wants to know if he should
    enlist. $other has already written the answer. It says that $dead died a hero, and that the boy should come and
    get even. It is all the comfort that the family will get, and he wants $lead’s name on it.
  ask: Does $lead sign, and send a second son to this war, or write to the boy that his brother died for nothing?
  stakes:
    lead:
      win: $lead sends the boy an answer that will keep him home.
      lose: $lead tries three times to write it, and gets no further than the name.
    other:
      win: $other gets his letter signed, and the boy will believe it.
      lose: $other reads what $lead has written, and spits.

- id: sitting-up-and-asking-for-beer
  title: Sitting up and asking for beer
  favor: 7
  tags: [drugs]
  head_on: yes
  thread: loss
  step: surfaces
  never: cut off
  origin: casualty
  place: $here
  roles:
    lead: owner
    gone: evacuated, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    There is no news of $gone’s wound, so $other has made some up. He has told the squad that $gone is sitting up,
    asking for beer, and blames nobody. The men have not looked so well since the fight. Now $third, who has been sick
    with worry, comes to hear it from $lead, and asks him to swear that it is so.
  ask: Does $lead swear to it, when $gone may be dying, or take it away and show up $other as a liar?
  stakes:
    lead:
      win: $lead tells the men that nobody knows, and they still trust his word.
      lose: $lead nods, and then has to make up more.
    other:
      win: $other gets $lead to swear to the story.
      lose: $other has to own up, and the men will not speak to him.

- id: three-verses
  title: Three verses
  favor: 7
  tags: [bereavement]
  head_on: yes
  thread: loss
  step: surfaces
  place: $here
  roles:
    lead: holder
    dead: anyone, dead, concerned, not home or enemy or child
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has made up a song about how $dead died, to a nursery tune, and it leaves nothing out. The men are laughing
    until they choke, for the first time since it happened, and $other’s hands have stopped shaking. Then they see
    $lead. $other says that the last verse is his, and that they need to know he can take it like the rest of them.
  ask: Does $lead sing over $dead’s death, or stop the only thing that is holding them together?
  stakes:
    lead:
      win: $lead ends the song, and it is never sung again.
      lose: $lead gets one line out, and his voice cracks on $dead’s name.
    other:
      win: $other gets the last verse out of $lead, and the squad keeps the song.
      lose: $other stops singing, and the shaking comes back.

- id: his-half-of-the-bargain
  title: His half of the bargain
  favor: 9
  implies: religion
  head_on: yes
  thread: loss
  step: surfaces
  origin: casualty
  topic: wounds
  place: $here
  roles:
    lead: owner
    gone: evacuated, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    When $other saw how badly $gone was hit, he swore to God that he would never fire at a man again, if only $gone
    lived. Now he lays his magazines at $lead’s feet. He is certain that his next shot will kill $gone. $third, who
    will have to fight beside him, says that he will beat him until he picks them up.
  ask: Does $lead make $other break the vow, and answer to him if $gone dies, or leave $third beside an empty rifle?
  stakes:
    lead:
      win: $lead gets $other to load his rifle, and is told whose fault it will be.
      lose: $lead argues with him about God, and two more men start listening.
    other:
      win: $other keeps his vow, and goes on unarmed.
      lose: $other loads, weeping, and begs $gone’s pardon aloud.
      leaves: {kind: threat, about: other, name: the empty rifle}

- id: never-like-that
  title: Never like that
  favor: 9
  implies: suicide
  tags: [fragging]
  head_on: yes
  thread: loss
  step: used
  origin: casualty
  topic: wounds
  place: $here
  roles:
    lead: owner
    gone: evacuated, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other got a close look at $gone’s wound, and would rather be dead than live like that. $lead finds him taping a
    grenade inside his flak jacket, with a string on the pin. If he is hit, he will pull it, and it will take whoever
    has run to help him. He says that it is the only thing that lets him stand up, and that nobody else need know.
  ask: Does $lead take it, and break him, or let it wait for his rescuer?
  stakes:
    lead:
      win: $lead gets the grenade, and $other stays on his feet.
      lose: $lead lets him keep it, and has to think whom he can spare to help him.
    other:
      win: $other buttons his jacket over the grenade, quite cheerful.
      lose: $other gives it up, and starts to shake at every sound.
      leaves: {kind: secret, about: other, name: the string on the pin}

- id: he-did-not-like-to-mention-it
  title: He did not like to mention it
  favor: 8
  head_on: yes
  thread: loss
  step: head
  tags: [gore]
  origin: casualty
  topic: wounds
  place: $here
  roles:
    lead: owner
    gone: evacuated, concerned, recent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead finds $other packing a sock into a small hole under his ribs. He got it in the same fight as $gone, and kept
    quiet so that $gone would have all the dressings and bearers. Now his belly is getting hard. He says that carrying
    one more would take three rifles out of a squad that cannot spare them, and asks $lead to have seen nothing.
  ask: Does $lead make him a stretcher case and weaken them all, or let him go on until he drops?
  stakes:
    lead:
      win: $lead gets $other onto a poncho, and the squad has fewer rifles.
      lose: $lead agrees to wait an hour, and the hour goes by.
    other:
      win: $other stays on his feet, bleeding where nobody can see.
      lose: $other lies down, and apologizes to each man who lifts him.
      leaves: {kind: secret, about: other, name: the hidden wound}

- id: glad-that-it-was-not-him
  title: Glad that it was not him
  favor: 9
  tags: [fragging, bereavement]
  head_on: yes
  thread: loss
  step: surfaces
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $other blurts out that when he knew that $dead was dead, all that he felt was glad that it was somebody else.
    $third knocks him down, and others join in with their boots, all the harder because they felt it too. Something
    cracks. Through the legs, $other asks $lead to tell them that he is not the only one.
  ask: Does $lead, who gave the orders, say that he was glad too and turn them on himself, or let them go on?
  stakes:
    lead:
      win: $lead stops the kicking, and the men cannot look at one another.
      lose: $lead says it, and the men remember who was in charge when $dead died.
    third:
      win: $third kicks $other until he takes it back.
      lose: $third stands off, and is sick, and says $dead’s name.
      leaves: {kind: grudge, about: third, name: the kicking}
