# Scenes that continue a loss: a man of the squad, someone outside it, or something with no grave.
# The format is in docs/card-files.md.

- id: still-drawing-his-rations
  title: Still on the list
  thread: loss
  step: surfaces
  head_on: yes
  favored: yes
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
  title: The lighter
  thread: loss
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead still has a lighter that $dead lent him, and on watch he keeps snapping it open and shut without knowing it.
    The sound carries a long way in the dark. $other, who has the post next to him, holds out his hand for it, and says
    that $dead is not going to get him killed too.
  ask: Does $lead give up the last thing that he has of $dead, or keep it and stand his watches alone?
  stakes:
    lead:
      win: $lead keeps the lighter, and $other stays beside him.
      lose: $lead swears that he will be quiet, and is heard again within the hour.
    other:
      win: $other gets the lighter, and throws it as far as he can.
      lose: $other stays, and flinches at every click until dawn.

- id: say-his-name
  title: Say his name
  thread: loss
  step: used
  head_on: yes
  origin: casualty
  favored: yes
  place: $here
  roles:
    lead: owner
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has inked $gone’s name across his helmet, and turns it toward $lead whenever $lead opens his mouth. Now he
    sits down with his arms folded. He says that he will take no more orders until $lead has told the squad whose fault
    it was.
  ask: Does $lead take the blame for $gone’s death in front of them all, or have a grieving man dragged to his feet?
  stakes:
    lead:
      win: $lead gets $other back to work without taking the blame.
      lose: $lead explains it all once more, and hears himself make excuses.
    other:
      win: $other makes $lead say that it was his fault.
      lose: $other pushes it so far that the men tell him to leave $gone out of it.

- id: what-he-left-behind
  title: What he left behind
  thread: loss
  step: surfaces
  head_on: yes
  origin: casualty
  place: $here
  roles:
    lead: owner
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Among his own gear $lead finds a note in $gone’s writing, put there before the fight. It says that if he is killed,
    his mother should be told that it was a bad order that did it. $other has read it over $lead’s shoulder, and wants
    the men to hear it.
  ask: Does $lead, who gave the orders, read it out against himself, or pocket a dead man’s last words?
  stakes:
    lead:
      win: $lead keeps the note from the squad.
      lose: $lead is so quick to pocket it that the men decide it meant him.
    other:
      win: $other gets the note read aloud.
      lose: $other tells the men about a paper that he cannot show, and is called a ghoul.

- id: light-duty
  title: Shared out
  thread: loss
  step: surfaces
  head_on: yes
  origin: casualty
  topic: wounds
  favored: yes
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

- id: his-place-in-the-line
  title: His place
  thread: loss
  step: used
  head_on: yes
  origin: casualty
  place: $here
  roles:
    lead: owner, not injured
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    By the roster, tonight’s worst post would have been $gone’s: alone, in the dark, and too far from the others for
    help. It falls to $other instead. He says, loudly enough for everyone, that $lead’s orders are the reason that $gone
    cannot stand it, and that $lead can go and sit there himself.
  ask: Does $lead take the post and admit the charge, or order $other out to it?
  stakes:
    lead:
      win: $lead gets $other out to the post, and his orders still count.
      lose: $lead’s voice cracks on the order, and the men hear it.
    other:
      win: $other makes $lead take $gone’s post himself.
      lose: $other goes, and has shown the men how frightened he is.

- id: the-first-one-they-catch
  title: The first one they catch
  thread: loss
  step: costs
  head_on: yes
  tags: [captivity, torture, gore]
  favored: yes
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
  thread: loss
  step: costs
  head_on: yes
  favored: yes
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

- id: the-same-ground
  title: Bait
  thread: loss
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder, not injured
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    At first light there is a helmet on a stake a hundred yards out, and the men can read $gone’s name on it. It was
    plainly put there for them, and is likely to be wired or watched. $other says that he is not leaving it, and starts
    to get up.
  ask: Does $lead go and fetch it himself, or hold $other down and make the squad leave it there?
  stakes:
    lead:
      win: $lead gets the squad to leave the helmet, and to let $gone go.
      lose: $lead calls it only a helmet, and after that he has to fetch it.
    other:
      win: $other gets the helmet brought in, and the squad buries it.
      lose: $other is held down, and stares at it for as long as it is in sight.

- id: a-few-words
  title: A few words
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
  thread: loss
  step: used
  head_on: yes
  favored: yes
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
  favored: yes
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
  thread: loss
  step: used
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  favored: yes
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
  favored: yes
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

- id: the-dead-pool
  title: The winning ticket
  head_on: yes
  thread: loss
  step: used
  origin: casualty
  place: $here
  roles:
    lead: owner
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Weeks ago, as a joke, the men put in five dollars each and drew names for who would be killed next. $other drew
    $dead, and has not slept since. Now he counts out half of his winnings in front of the squad and pushes it at $lead,
    saying that he could not have done it without him.
  ask: Does $lead take his half and the guilt with it, or leave all of it on a man who is coming apart?
  stakes:
    lead:
      win: $lead leaves the money lying, and none of the guilt sticks to him.
      lose: $lead says that he only gave the orders, and hears how that sounds.
    other:
      win: $other makes $lead pocket his half, with every man watching.
      lose: $other picks up the bills, and that night he is found eating them.

- id: the-wrong-name
  title: Called by a dead man’s name
  head_on: yes
  thread: loss
  step: surfaces
  favored: yes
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

- id: his-voice-on-the-tape
  title: Forty seconds of tape
  head_on: yes
  thread: loss
  step: costs
  place: $here
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has a pocket recorder with forty seconds of $dead on it, laughing and calling to $lead, and he cannot sleep
    without playing it. He has run down all the squad’s flashlight batteries but two. $third wants those for the next
    time that a wound has to be found in the dark, and $other begs $lead to listen just once first.
  ask: Does $lead take the batteries and silence $dead for good, or let $other use them up?
  stakes:
    lead:
      win: $lead gets the batteries to $third, and the tape is never played again.
      lose: $lead listens once, and asks to hear it again.
    other:
      win: $other plays the tape until the voice slows and stops, and the squad has no light.
      lose: $other gives up the batteries, and lies awake doing $dead’s voice himself.

- id: what-the-wounded-man-said
  title: What he kept saying
  head_on: yes
  thread: loss
  step: used
  origin: casualty
  topic: wounds
  place: $here
  roles:
    lead: owner
    gone: out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other helped to carry $gone out of the fight, and tells $lead privately what $gone whispered to him: that he should
    never have trusted $lead. $other has not told the men. He will go on not telling them for as long as the dangerous
    jobs go to somebody else.
  ask: Does $lead buy his silence with other men’s turns, or let the squad hear what trusting him did for $gone?
  stakes:
    lead:
      win: $lead tells the men himself what $gone said, and they still take his orders.
      lose: $lead agrees to just one turn, and $other smiles.
    other:
      win: $other is passed over for every bad job, and the men begin to count.
      lose: $other is given the next bad job, and nobody offers to go with him.

- id: a-wound-like-his
  title: A wound like his
  head_on: yes
  thread: loss
  step: costs
  origin: casualty
  topic: wounds
  tags: [gore]
  place: $here
  roles:
    lead: holder
    gone: out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been saying that $gone is the lucky one, because nobody will send him into a fight again. Tonight $lead
    finds him with a boot off and the muzzle of his rifle against his instep, badly placed. $other says that he is going
    to do it anyway, and asks only where to aim so as not to lose the foot.
  ask: Does $lead show him and cost the squad another rifle, or grab for a weapon with a finger on its trigger?
  stakes:
    lead:
      win: $lead gets the rifle away, and $other’s boot back on.
      lose: $lead moves the muzzle an inch, and that makes it his doing.
    other:
      win: $other gets $lead’s word to call it an accident, whenever it happens.
      lose: $other stays whole, and says that $lead has just killed him.

- id: he-hears-the-dead
  title: A line to the dead
  head_on: yes
  thread: loss
  origin: gm
  topic: death
  step: surfaces
  place: $here
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other claims that he can hear the dead, and $third has slept soundly ever since he paid for a word from his own
    father. Now $other says that he has a message for $lead from $dead, that it is forgiveness, and that it costs one
    wristwatch. $lead has seen him going through the men’s letters for details.
  ask: Does $lead show him up and take away $third’s one comfort, or hand over the watch and listen?
  stakes:
    lead:
      win: $lead shows the squad how it is done, and $third stops sleeping.
      lose: $lead knows that it is a trick, and still asks what the message is.
    other:
      win: $other gets the watch, and $lead comes back the next night for more.
      lose: $other has to give everything back, and swears that this one message was real.

- id: two-packs
  title: Two packs
  thread: loss
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Since $dead was killed, $other has kept the dead man’s pack beside his own, and lets nobody open it. There are six
    magazines and two full canteens in it, and the squad is short of both. Now $third has drawn a knife to cut the
    straps, and $other has picked up his rifle. Both of them look at $lead.
  ask: Does $lead take the last of $dead away from $other by force, or let the living go short?
  stakes:
    lead:
      win: $lead gets the pack opened, and what is in it shared out.
      lose: $lead takes hold of a strap, and finds that he cannot open it either.
    other:
      win: $other keeps $dead’s pack just as he left it, and the men go short.
      lose: $other watches it emptied, and goes on carrying it empty.

- id: could-it-have-been-helped
  title: Could it have been helped
  thread: loss
  step: surfaces
  head_on: yes
  origin: gm
  topic: death
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other cannot get that death out of his head, and has decided that it is all luck, and that taking care is a waste
    of time. $lead finds him standing up in plain view, smoking, with his helmet off. He says that he will get down when
    $lead admits, with the men listening, that it could have been helped.
  ask: Does $lead take that death on himself to get $other down, or say that it was luck and leave him standing there?
  stakes:
    lead:
      win: $lead gets $other behind cover, and admits to nothing.
      lose: $lead starts on what he should have done, and cannot stop.
    other:
      win: $other makes $lead say that it need not have happened.
      lose: $other is pulled down by the belt, and says that it makes no difference.

- id: what-he-carries-it-in
  title: Put it down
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
