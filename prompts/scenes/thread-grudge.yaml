# Scenes that continue a grudge. Between two men of the squad either can lead, so a card takes neither side unless it
# asks for the owner.
# The format is in docs/card-files.md.

- id: one-canteen
  title: The last four tablets
  implies: illness
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm, quarrel
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
  text: >-
    $lead and $other are barely speaking[, with nothing settled about $thread]. Now a cut on $other’s hand has gone bad,
    and the fingers are too swollen to close. $lead has four penicillin tablets from home, saved against the day that he
    is hit himself. $other knows it, and will not ask.
  ask: Does $lead give them up for no thanks, or hold them back until $other says that he was wrong?
  stakes:
    lead:
      win: $lead gets $other to say that he was wrong, in front of the squad.
      lose: $lead holds the tablets back a moment too long, and the squad sees him do it.
    other:
      win: $other gets the tablets without giving an inch.
      lose: $other holds out until the pain makes him cry, and has to say it then.

- id: shake-hands
  title: Shake hands
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm, quarrel
  men: 5
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third lays $lead’s rifle and $other’s side by side, with the magazines out. The men are afraid of what the bad
    blood[ over $thread] will do in a fight, he says, and they will not stand another watch until one of the two
    apologizes. It is getting dark, and nobody is on guard.
  ask: Does $lead apologize first, with everyone listening, or leave the squad unguarded until $other does?
  stakes:
    lead:
      win: $lead gets his apology from $other, with the squad listening.
      lose: $lead tells his side so bitterly that the men decide he is the trouble.
    other:
      win: $other gets his apology from $lead, with the squad listening.
      lose: $other’s silence is taken for a confession.

- id: step-where-i-step
  title: Step back
  favor: 5
  head_on: yes
  thread: grudge
  step: surfaces
  origin: gm, quarrel, stake, defiance
  tags: [fragging]
  never: on the road, in the rear
  place: $here
  roles:
    lead: counterpart, not owner or injured
    other: owner, not injured
  text: >-
    A few steps from the rest of the squad, $lead feels a wire draw tight across his boot, and dares not turn. Only
    $other can see what it is tied to, and he says that it is nothing and to step back. After the trouble between
    them[ over $thread], $lead has only his word, and it would pass for an accident.
  ask: >-
    Does $lead step back on $other’s word, or bring another man within reach of it and as good as call $other a
    murderer?
  stakes:
    lead:
      win: $lead gets clear without $other’s help, and the squad sees why he would not trust him.
      lose: $lead doubts him aloud for ten minutes, and the wire is tied to nothing.
    other:
      win: $other talks $lead off the wire, and $lead has to thank him.
      lose: $other’s word is ignored, and the men wonder what it would have done.

- id: asleep
  title: Asleep
  favor: 5
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel, defiance
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Nothing has been settled between $lead and $other[ over $thread] when $lead comes to take over the watch and finds
    him fast asleep, with his rifle on the ground. The men would never trust $other again if they saw it. $third is
    stirring a few yards away, and $lead has only to cough.
  ask: Does $lead cough, and be known as the man who turned him in, or wake him quietly and let him off?
  stakes:
    lead:
      win: $lead has $other at his mercy, and makes him admit it.
      lose: $lead stands gloating too long, and is seen leaving the squad unguarded to score a point.
    other:
      win: $other wakes in time to save his name, and owes $lead nothing.
      lose: $other blusters that he was awake, and has to be handed his own rifle.

- id: a-favor-in-the-dark
  title: The firing pin
  favor: 6
  thread: grudge
  step: costs
  head_on: yes
  origin: gm, quarrel, stake, defiance
  tags: [fragging]
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has heard $lead on the subject of $other, and has done him a favor. He opens his hand on the firing pin from
    $other’s rifle. $other has just gone on watch with that rifle, alone, and if he learns who did it he will half kill
    $third.
  ask: Does $lead carry the pin out there and be taken for the one who pulled it, or name $third?
  stakes:
    lead:
      win: $lead gets the pin back into the rifle, with nobody named.
      lose: $lead is found with the pin in his hand, and his story sounds like a lie.
    other:
      win: $other makes the squad believe that $lead meant him to die.
      lose: $other has stood an hour’s watch with a dead rifle, and never noticed.

- id: the-same-order-again
  title: The same order again
  favor: 6
  head_on: yes
  thread: grudge
  step: surfaces
  origin: defiance
  place: $here
  roles:
    lead: owner
    other: counterpart, defied him, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    It has gone around the squad that $other disobeyed $lead under fire. Now a grenade turns up among the squad’s gear
    with its pin rusted nearly through, and when $lead tells $third to carry it clear, $third sits down. He says that
    he does not care what $other’s reasons were. If one man can pick his orders, so can he.
  ask: >-
    Does $lead give the job to $other, and risk being disobeyed twice, or force a frightened man to obey where $other
    did not?
  stakes:
    lead:
      win: $lead gets $other to carry the grenade, with the whole squad watching.
      lose: $lead gives the order three times, and ends up carrying it himself.
    other:
      win: $other refuses again, and the squad takes it as settled that he can.
      lose: $other argues until even $third tells him to get on with it.

- id: they-would-follow-him
  title: They would follow him
  favor: 6
  head_on: yes
  thread: grudge
  step: used
  men: 6
  origin: defiance
  place: $here
  roles:
    lead: counterpart, not owner, not injured
    other: owner, officer
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third does not care whether $lead was right to disobey $other, or what came of it. All he sees is that $lead did
    it and is alive. He and two more have agreed that in the next fight they will do whatever $lead does, and never
    mind the orders. He has not noticed that $other is standing behind him.
  ask: Does $lead take those three lives on himself, or tell $third to obey a man whom he would not obey?
  stakes:
    lead:
      win: $lead makes $other agree to hear him before the next order is given.
      lose: $lead says that he is no example, and has to say why.
    other:
      win: $other makes $lead tell the men, aloud, to do as they are ordered.
      lose: $other pulls rank, and two more men go over to $lead.

- id: no-more-waiting
  title: A name on a grenade
  favor: 5
  thread: grudge, threat
  step: head
  head_on: yes
  tags: [fragging, harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: superior or local or helper or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard enough [about $thread|about $person], and shows $lead a grenade with $person’s name scratched into
    the paint. He will use it the first time that there are no witnesses, for all their sakes. Nothing is asked of $lead
    but to forget that he has seen it.
  ask: Does $lead take the grenade away and protect $person, or forget?
  stakes:
    lead:
      win: $lead gets the grenade away from $other, with nobody the wiser.
      lose: $lead says “not yet,” and hears what he has agreed to.
    other:
      win: $other keeps the grenade, and makes $lead the one who will say when.
      lose: $other gives it up, and has shown $lead what he is.

- id: no-relief
  title: No relief
  favor: 6
  thread: grudge
  step: used
  head_on: yes
  origin: gm, quarrel, defiance
  place: $here
  roles:
    lead: owner, not injured
    other: counterpart, not injured, not officer
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has taken $lead’s side against $other[ over $thread], and has talked the next two sentries out of relieving
    him. $other has now been alone on the farthest post for six hours, in the dark, with no water. $third tells $lead
    all this proudly, and says that by morning the lesson should have sunk in.
  ask: Does $lead go out and relieve $other, and lose the men who took his side, or let it go on until morning?
  stakes:
    lead:
      win: $lead brings $other in on his own terms, and keeps the men on his side.
      lose: $lead takes so long about it that the whole thing is laid at his door.
    other:
      win: $other makes $lead answer for it in front of the squad.
      lose: $other comes in shaking, and has to thank $lead for it.

- id: somebody-has-told-battalion
  title: Confirm or deny
  favor: 7
  tags: [captivity]
  head_on: yes
  thread: grudge
  step: used
  never: cut off
  origin: defiance
  place: $here
  roles:
    lead: owner
    other: counterpart, defied him
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third, who was raised to believe that an order is an order, has reported $other for disobeying under fire, and
    asked nobody first. Now battalion wants one word from $lead. If he confirms it, $other faces a court-martial and
    years in prison, whatever his reasons were. If he denies it, $third will be charged with making a false report.
  ask: Does $lead give them $other, or lie and give them $third, who told the truth?
  stakes:
    lead:
      win: $lead keeps the answer in his own hands, and $other has to ask him for mercy.
      lose: $lead takes so long that battalion begins asking about him.
    other:
      win: $other gets $lead to deny it, and $third takes the charge.
      lose: $other gives his reasons, and hears them written down as a confession.

- id: he-never-heard-it
  title: He never heard it
  favor: 6
  head_on: yes
  thread: grudge
  step: surfaces
  men: 6
  origin: defiance
  place: $here
  roles:
    lead: counterpart, not owner
    other: owner
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third is afraid of what $lead will get for disobeying $other, and has been going around the squad with a story:
    $other panicked, and never gave any such order. Three men are ready to swear to it. Now $other has walked up in
    the middle of the rehearsal, and $third tells $lead to go ahead and say it.
  ask: Does $lead take the lie and ruin $other’s name, or say before witnesses that he heard the order and disobeyed?
  stakes:
    lead:
      win: $lead gets $other to drop the matter, with no lie sworn.
      lose: $lead stumbles between the two stories, and the three men back away.
    other:
      win: $other makes $lead admit that he heard every word.
      lose: $other repeats his order, and three men say that they never heard it.

- id: whatever-the-next-one-is
  title: Whatever the next one is
  favor: 6
  implies: religion
  head_on: yes
  thread: grudge
  step: surfaces
  origin: defiance
  place: $here
  roles:
    lead: counterpart, not owner
    other: owner
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third does not ask whether $lead was right to disobey $other. He says only that the next order may be to come and
    get him, and that he cannot stop thinking about it. He holds out his pocket Bible, in front of $other, and will
    not go another step beside $lead without an oath to obey the next order, whatever it is.
  ask: Does $lead swear, and put himself wholly in $other’s hands, or tell a terrified man that it depends?
  stakes:
    lead:
      win: $lead calms $third without swearing anything.
      lose: $lead starts listing exceptions, and the men move away from him.
    other:
      win: $other gets $lead’s oath on the Bible, with the squad as witness.
      lose: $other presses for the oath so hard that the men wonder what he has in mind.
      leaves: {kind: promise, about: other, name: the oath to obey}

- id: the-steadiest-hands-are-his
  title: The steadiest hands are his
  favor: 6
  head_on: yes
  thread: grudge
  step: surfaces
  cues: >-
    get even, getting even, revenge, pay him back, payback, make * pay, waiting for a good time, waiting for his
    chance, biding, going to get * back, going to get him, going to take something, going to kill, will kill, means to
    kill, settle the score, for a lie, blames * for, each blame, to blame for, to account for, responsible for, never
    forgiv*, never going to forgive, will never forgive, hates, who shot him, murdered, shouldve been, should have
    been, wife left him
  never: in the rear
  origin: gm
  unless: evicted, rent, money, dollars, owes, debt, his half, s half, blames himself, town blames, village blames
  tags: [fragging]
  place: $here
  roles:
    lead: concerned, holder, not owner or injured
    other: owner, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A tripwire draws tight across $lead’s shin, and he dares not move. $other has steady hands, and can reach the
    charge from behind cover. $third shouts that $other has it in for $lead, and that one slip would settle the score,
    and pass for an accident. He begs to do it instead. He would have to lie on top of it, and he is shaking badly.
  ask: Does $lead trust his life to $other, or let $third try, and perhaps kill them both?
  stakes:
    lead:
      win: $lead gets off the wire without $other’s help, and owes him nothing.
      lose: $lead has to ask $other for it, aloud, and then ask again.
    other:
      win: $other makes the charge safe, and says what he has to say while $lead stands there.
      lose: $other is waved away, and the squad sees what he is thought capable of.

- id: nobody-would-have-to-do-anything
  title: Nobody would have to do anything
  favor: 8
  tags: [fragging, gore]
  head_on: yes
  thread: grudge
  step: head
  cues: >-
    get even, getting even, revenge, pay him back, payback, make * pay, waiting for a good time, waiting for his
    chance, biding, going to get * back, going to get him, going to take something, going to kill, will kill, means to
    kill, settle the score, for a lie
  origin: gm
  unless: evicted, rent, money, dollars, owes, debt, his half, s half, blames himself, town blames, village blames
  place: $here
  roles:
    lead: owner, not injured
    other: man, counterpart
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    A strap has worked the pin almost out of a grenade on $other’s back, and he has no idea. If anyone calls to him,
    he will turn, and that will finish it. $third has seen it too. He breathes in $lead’s ear that here is his
    revenge, free, and that nobody would have to do anything. $lead could just get a fist around the lever, or just
    get clear.
  ask: Does $lead risk being blown apart for $other, after everything, or back quietly away?
  stakes:
    lead:
      win: $lead clamps the lever down, and $other has to stand still and listen to him.
      lose: $lead takes one step back before he goes forward, and the men see it.
    other:
      win: $other gets rid of the grenade himself, and is beholden to nobody.
      lose: $other is alive, and everybody knows whom he has to thank.

- id: just-tell-me-when
  title: Just tell me when
  favor: 7
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm
  tags: [fragging]
  cues: >-
    get even, getting even, revenge, pay him back, payback, will pay, going to pay, make him pay, means to collect,
    waiting for a good time, waiting for his chance, biding, is going to get, going to take something, going to kill,
    will kill, means to kill, settle the score, settle with
  place: $here
  roles:
    lead: owner
    other: man, counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third can see that $lead means to get even with $other, and he has heard how such things end, with a grenade that
    takes whoever is nearest. That might be him. He does not ask $lead to give it up. He only begs to be told when, so
    that he can be somewhere else. He has not noticed that $other can hear.
  ask: >-
    Does $lead swear aloud that $other is safe from him, or promise $third a warning, and as good as announce a
    murder?
  stakes:
    lead:
      win: $lead calms $third without giving anything up, and $other is left to wonder.
      lose: $lead says that nobody else will get hurt, and hears how that sounds.
    other:
      win: $other gets $lead’s oath before a witness that nothing is coming.
      lose: $other demands an answer, and the men start keeping their distance from him.

- id: nobody-goes-out-for-him
  title: Nobody goes out for him
  favor: 9
  thread: grudge
  step: costs
  head_on: yes
  origin: gm
  men: 5
  tags: [fragging]
  cues: >-
    blames, to account, responsible for, s fault, his fault, to blame for, still blaming, is blaming, holds *
    responsible, holds * accountable, holds * answerable
  unless: >-
    evicted, rent, money, dollars, owes, debt, telling everyone, town blames, village blames, squad blames, everyone
    blames, blames himself
  place: $here
  roles:
    lead: owner
    other: man, counterpart, absent
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $third has heard what $lead blames $other for, and has taken it to the men as proved. They have agreed that if
    $other is ever hit, nobody will go out for him. He can lie there and call. It is $lead’s word that they are going
    by, so $third wants his hand on it, or else to hear him say that he was wrong.
  ask: Does $lead shake on leaving $other to die, or take back a charge that he believes?
  stakes:
    lead:
      win: $lead breaks up the pact, and takes back nothing.
      lose: $lead says that he never asked for this, and is told that he did not have to.
    third:
      win: $third gets the pact sealed, and nobody tells $other.
      lose: $third calls it off, and says that he will not listen to $lead’s grievances again.
      leaves: {kind: secret, about: other, name: the pact to leave him lying}

- id: sign-it-or-drop-it
  title: Sign it or drop it
  favor: 7
  tags: [captivity]
  thread: grudge
  step: head
  head_on: yes
  origin: gm
  cues: blames, to account, responsible for, s fault, his fault
  unless: >-
    evicted, rent, money, dollars, owes, debt, telling everyone, town blames, village blames, squad blames, everyone
    blames, blames himself
  place: $here
  roles:
    lead: owner
    other: man, counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third says that the squad cannot live with $lead blaming $other and doing nothing about it. He has written the
    accusation out on a ration box, in words that would mean a court-martial, to be handed in at the first chance. He
    reads it aloud in front of them both. $lead can sign it, or he can burn it and never bring the thing up again.
  ask: Does $lead try to send $other to prison, or agree before everyone that nobody will answer for it?
  stakes:
    lead:
      win: $lead signs, and $other has to serve beside the man who did.
      lose: $lead holds the pencil so long that the men stop believing him.
    other:
      win: $other sees the charge burned, by $lead’s own hand.
      lose: $other gives his side of it, and $third adds that to the box.

- id: in-his-own-coin
  title: In his own coin
  favor: 8
  thread: grudge
  step: used
  head_on: yes
  origin: gm
  tags: [fragging]
  cues: >-
    used him, for a lie, lied to him, tricked, fooled, conned, duped, cheated, swindled, played him, for being dumb,
    set him up, made a sucker
  place: $here
  roles:
    lead: owner
    other: man, counterpart, absent
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $third has found out how $other took $lead in, and has thought of a way to pay him in kind. A good story will send
    $other out past the sentries alone, after dark, and the sentries will not be told. They may only frighten him.
    $lead has to be the one to tell it, since nobody would suspect him. Otherwise, says $third, he deserves to be
    used.
  ask: Does $lead tell a lie that may get $other shot, or let himself be known as anybody’s fool?
  stakes:
    lead:
      win: $lead kills the plan, and keeps his score with $other for himself.
      lose: $lead says that he will think about it, and $third takes that for yes.
    third:
      win: $third gets $other sent out into the dark, on $lead’s word.
      lose: $third drops it, and tells the men how easily $lead was fooled.
      leaves: {kind: secret, about: other, name: the errand past the sentries}

- id: open-season
  title: Open season
  favor: 7
  thread: grudge
  step: costs
  head_on: yes
  origin: gm
  cues: >-
    told the whole, told everyone, told everybody, the name, nickname*, calls him, called him, dumb, stupid, made a
    fool, laughed at, mock*, humiliat*, out loud to, aloud to
  unless: the name of
  place: $here
  roles:
    lead: owner
    other: man, counterpart
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $third has seen that $other could shame $lead and still have all his teeth, and he concludes that anybody may. He
    takes up the same sore subject now, in front of the squad, and goes much further with it. Then he drops his pack
    at $lead’s feet to be carried, and glances at $other to see how he is doing. The men wait to learn what $lead will
    stand.
  ask: Does $lead beat $third bloody for what $other began, or pick up the pack?
  stakes:
    lead:
      win: $lead shuts $third’s mouth, and lets $other know that it was meant for him.
      lose: $lead loses his temper, and the men find that funnier still.
    third:
      win: $third gets his pack carried, and the joke belongs to everybody now.
      lose: $third picks up his own pack, and says that $other put him up to it.

- id: the-order-or-the-man
  title: The order or the man
  favor: 6
  tags: [fragging]
  thread: grudge
  step: surfaces
  head_on: yes
  origin: defiance
  men: 4
  place: $here
  roles:
    lead: owner, officer
    other: counterpart, defied him
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $third has been counting what that fight cost, and he stands up shaking. $lead gave an order, he says, and $other
    did not carry it out, so one of them was wrong, and the men have a right to know which. If it was $other, they
    will deal with him themselves. If it was the order, they will think twice about the next one.
  ask: Does $lead hand $other over to the men, or tell them that his own order was a bad one?
  stakes:
    lead:
      win: $lead makes the order stand, and the men close in around $other.
      lose: $lead defends the order at such length that the men stop believing in it.
    other:
      win: $other gets $lead to say before them all that the order was wrong.
      lose: $other explains himself, and it sounds like an excuse.

- id: a-tag-cut-from-a-can
  title: A tag cut from a can
  favor: 8
  thread: grudge
  step: costs
  head_on: yes
  origin: defiance
  tags: [bereavement]
  place: $here
  roles:
    lead: concerned, holder, not officer
    other: owner, officer
    third: fodder, rifleman, not concerned or knows or holder
    dead: dead, recent
  text: >-
    $third has scratched $dead’s name on a can lid and strung it on a bootlace. He says that he cannot work out
    whether $dead would be alive if $lead had done as $other ordered, or if $other had never given such orders. But
    one of the two is going to wear it. He holds it out to $lead first, with $other and the whole squad looking on.
  ask: Does $lead hang $dead’s death around his own neck, or hand it to $other?
  stakes:
    lead:
      win: $lead makes $other wear the name, and the men see it whenever he gives an order.
      lose: $lead argues his case, and is still holding the thing when he has done.
    other:
      win: $other sees the name hung on $lead, for disobeying.
      lose: $other says that orders are orders, and nobody will look at him.

- id: just-in-the-leg
  title: Just in the leg
  favor: 8
  thread: grudge
  step: head
  head_on: yes
  origin: defiance
  tags: [fragging]
  place: $here
  roles:
    lead: concerned, holder, not officer
    other: owner, officer, absent
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third takes $lead aside. He saw that $lead did not follow $other’s order, and supposes that they are of one mind.
    He cannot face another fight like that one. Next time he is going to shoot $other in the leg, so that somebody
    else will be in charge. All that he needs is a witness to swear that it came from the enemy.
  ask: Does $lead agree to the maiming, or warn the man whom he disobeyed, and ruin $third for trusting him?
  stakes:
    lead:
      win: $lead makes $third give it up, and has to speak up for $other to do it.
      lose: $lead says that he did not hear that, and $third takes it for a promise.
    third:
      win: $third counts on $lead’s oath, and picks his place behind $other.
      lose: $third backs down, and says that the next man killed is on $lead’s head.
      leaves: {kind: secret, about: other, name: the shot in the leg}

- id: sent-to-fetch-his-pack
  title: Sent to fetch his pack
  favor: 7
  head_on: yes
  thread: grudge
  step: costs
  origin: gm
  tags: [fragging]
  place: $here
  roles:
    lead: owner
    person: superior, counterpart, absent, not dead or out
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard what $lead holds against $person, and tells him proudly that it is taken care of. He has wired a
    grenade under $person’s pack, to go off when it is lifted. As he speaks, $third goes by. He has been sent to fetch
    that pack. A shout would be heard by everyone, and $other says that he will swear that it was $lead’s idea.
  ask: Does $lead shout, and face prison for it, or race $third there and try the wire himself?
  stakes:
    lead:
      win: $lead stops $third, and gets the grenade out with nobody the wiser.
      lose: $lead has to shout, and $person hears why.
    other:
      win: $other swears that $lead put him up to it, and is believed.
      lose: $other gets his grenade back, and says that he will find a better place.
      leaves: {kind: threat, about: person, name: the grenade under the pack}

- id: an-inch-from-his-head
  title: An inch from his head
  favor: 8
  tags: [torture, fragging]
  head_on: yes
  thread: grudge
  step: surfaces
  origin: gm
  cues: >-
    get even, getting even, get * back, get * * back, pay * back, payback, revenge, waiting for a good time, waiting
    for his chance, biding, going to take something, make * pay, will pay, settle with, for a lie, gets even, even the
    score, settle the score, score to settle, settle up with, vengeance, avenge himself, retaliat*, is gunning for, is
    laying for, bides his time, waiting for his moment, waiting for the right moment, waiting for a chance to get,
    going to pay for it, going to pay for that, going to fix him, will fix him
  place: $here
  roles:
    lead: owner
    man: man, counterpart
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A rifle goes off, and the round misses $man’s head by an inch. Only $lead saw that it was $third, fumbling with
    the safety. But $other shouts that $lead has been waiting to get even, and the men close in to take his weapon.
    They mean to break the fingers of whoever did it. $third stands behind them, gray in the face, begging with his
    eyes.
  ask: Does $lead give them $third, or pay for a revenge that he never got to take?
  stakes:
    lead:
      win: $lead faces the men down, and keeps his rifle and $third’s secret.
      lose: $lead points at $third, and is thought a coward as well.
    other:
      win: $other breaks $lead’s finger, and tells $man that he can sleep easy.
      lose: $other backs off, and promises to be watching.
      leaves: {kind: grudge, about: other, name: the broken finger}

- id: somebody-elses-turn-for-once
  title: Somebody else’s turn for once
  favor: 6
  head_on: yes
  thread: grudge
  step: costs
  origin: gm
  cues: >-
    keeps picking, keeps sending, keeps putting, always picks, always sends, go in first, mine sweep, mornings
    running, days running, volunteered, on point again, every dirty job, worst jobs
  unless: legs, died, killed
  tags: [gore]
  place: $here
  roles:
    lead: owner, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    There is ground to be searched for mines, and the job comes to $lead. $other says that it is a shame how $lead has
    been used, and takes the probe out of his hand. He is already ten yards in, going much too fast, and jabbing
    straight down. If he is killed, it will prove all that $lead has against the man who hands out the risks.
  ask: Does $lead go in among the mines after him, or let somebody else pay for once?
  stakes:
    lead:
      win: $lead gets $other out, and finishes the job on his own knees.
      lose: $lead calls advice from the edge, and the men see him stay there.
    other:
      win: $other does $lead’s turn, and comes back short a hand.
      lose: $other crawls out, shamed, and will not offer again.
      leaves: {kind: debt, about: other, name: the turn that he took}
