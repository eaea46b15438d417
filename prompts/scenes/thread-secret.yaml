# Scenes that continue a secret. Its holder keeps it, and may only have seen it: a card that makes him guilty asks for
# that topic.
# The format is in docs/card-files.md.

- id: two-and-two
  title: Two and two
  favor: 2
  thread: secret
  step: surfaces
  head_on: yes
  learns: other
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been watching $lead, and has guessed [the truth about $thread|what $lead is hiding], though he cannot
    prove it. He says that he will keep quiet if he is trusted with the whole story tonight. Otherwise he will take his
    guess to everyone whom it concerns, and let them fill in the rest.
  ask: Does $lead put himself in $other’s hands, or deny it all and stake his word against $other’s?
  stakes:
    lead:
      win: $lead denies it so steadily that $other loses the nerve to talk.
      lose: $lead’s denial has a hole in it, and that is how he gives away the last detail.
    other:
      win: $other gets the whole story out of $lead, in his own words.
      lose: $other backs down, and lies awake beside a man who knows that he knows.

- id: a-better-man-than-most
  title: A better man than most
  favor: 4
  implies: religion
  thread: secret
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has caught $lead out in something small, and has been calling him a liar. He is nearer to [the truth about
    $thread|what $lead is hiding] than he knows, and $other has just broken his nose for it. Now $other drags him over
    to apologize, holds out a pocket Bible, and asks $lead to swear that he has kept nothing from them.
  ask: Does $lead swear, and let a bleeding man beg his pardon, or tell $other that he hit a man for being right?
  stakes:
    lead:
      win: $lead keeps $other’s faith in him, without swearing to anything.
      lose: $lead swears too readily, and $third, wiping his nose, sees it.
    other:
      win: $other gets $lead’s oath, and repeats it to the whole squad.
      lose: $other gets no oath, and is ashamed of having asked for one.

- id: the-wrong-man
  title: The wrong man
  favor: 2
  thread: secret
  step: costs
  head_on: yes
  topic: guilt
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A garbled story [about $thread|of what $lead did] has reached the men, with no name attached, and they have settled
    on $other because he blushed. This morning his letters from home were trodden into the mud. He brings the ruined
    bundle to $lead, the one man still speaking to him, and asks whose punishment he is taking.
  ask: Does $lead own up to him, or plead his case to the men without saying how he knows?
  stakes:
    lead:
      win: $lead gets the men to leave $other alone, without giving himself away.
      lose: $lead defends $other so hotly that $other asks how he can be so sure.
    other:
      win: $other gets $lead to say, before the men, that he knows who it was.
      lose: $other is let alone but never cleared, and thanks $lead for it.

- id: in-front-of-everyone
  title: In front of everyone
  favor: 7
  thread: secret
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other has pieced together [the truth about $thread|what $lead is hiding]. In front of the squad he unloads his
    rifle and lays it down, and says that he will not fight beside $lead until the others have heard it too. He lights a
    cigarette. When it is finished he will tell them himself, with nothing softened.
  ask: Does $lead speak first and give the secret up, or sit tight and gamble that $other cannot go through with it?
  stakes:
    lead:
      win: $lead tells it his own way, and the squad stands by him.
      lose: $lead tells it with one excuse too many, and the excuse is what they remember.
    other:
      win: $other makes the squad see it at its worst.
      lose: $other has forced it into the open, and the men blame him for making them know.

- id: asked-directly
  title: Asked directly
  favor: 4
  thread: secret
  step: used
  head_on: yes
  topic: guilt
  cues: >-
    stole*, steal*, sold, sell*, forg*, false*, fake*, killed, shot the, shot an, shot a man, shot a woman, shot a
    boy, shot a girl, shot a prisoner, shot him, shot her, and shot, was shot, unarmed, died, blame*, fault, on watch,
    maimed, bribe*, cut the, logged, murder*, came in by, sign for
  place: $here
  roles:
    lead: knows, not holder or concerned
    other: holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has got hold of part of [the story about $thread|$other’s secret], and has put the wrong man in it. He
    thinks that it was $lead’s doing. He asks $lead to his face, and says that unless he is given another name he will
    go to the squad with this one. $lead knows that the name he wants is $other’s.
  ask: Does $lead give $other up, or keep his mouth shut and wear it himself?
  stakes:
    lead:
      win: $lead makes $third doubt the whole story, and names nobody.
      lose: $lead says that it was not him, and looks at $other as he says it.
    third:
      win: $third gets $other’s name, and tells everyone who gave it to him.
      lose: $third holds his tongue, and goes on believing that it was $lead.
      leaves: {kind: grudge, about: other, name: the name given up}

- id: what-she-was-told
  title: Three different stories
  thread: secret
  step: surfaces
  head_on: yes
  topic: death
  tags: [harm-to-civilians, bereavement]
  place: $here
  roles:
    lead: holder
    person: kin, not knows
    dead: person, dead, concerned
  text: >-
    $person comes looking for $lead, with something of $dead’s folded under one arm. $He has now heard three different
    stories of how $dead died, and has chosen $lead, who has an honest face, to say which one is true.
  ask: Does $lead pick one of the lies, or tell $him what he knows, with the squad listening?
  stakes:
    lead:
      win: $lead sends $person away believing that there is nothing more to learn.
      lose: $lead is so gentle with $person that $he will deal with no other Marine from now on.
    gm:
      win: $person makes $lead swear, on what $he has brought, to find out the truth.
      lose: $person thanks $lead for a lie, and leaves him the bundle as a gift.

- id: too-many-questions
  title: Too many questions
  thread: secret
  step: costs
  head_on: yes
  topic: death
  tags: [harm-to-civilians, bereavement]
  place: $here
  roles:
    lead: holder
    person: kin, not knows
    dead: person, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has been going from one Marine to the next, asking about $dead, and $other has decided that $he is counting
    their weapons for the enemy. He means to drive $him off with a burst over the head. That would be the end of the
    questions.
  ask: Does $lead say that $person has good reason to ask, or let $other do it?
  stakes:
    lead:
      win: $lead stops $other, without saying why $person is right to ask.
      lose: $lead speaks up so warmly that $other wonders what he owes $person.
    other:
      win: $other fires, and $person runs from the Marines from now on.
      lose: $other lowers his rifle, and the questions go on.

- id: the-marine-who-was-there
  title: Say it aloud
  thread: secret
  step: head
  head_on: yes
  topic: death
  tags: [harm-to-civilians, bereavement]
  place: $here
  roles:
    lead: holder
    person: kin
    dead: person, dead, concerned
  text: >-
    $person has finally pieced together how $dead died, and stands in $lead’s way with the whole squad looking on. $He
    does not want money. $He has lit a stick of incense for $dead, and wants $lead to hold it and say aloud what
    happened.
  ask: Does $lead say it, with every man listening, or call $person a liar?
  stakes:
    lead:
      win: $lead tells $person the truth alone, where nobody else can hear.
      lose: $lead begs to say it in private, and the squad hears the begging too.
    gm:
      win: $person gets the truth said aloud, before them all.
      lose: $person hears the truth with no witness, and nobody will ever believe $him.

- id: what-he-stumbled-on
  title: More than he wanted to know
  thread: secret
  step: surfaces
  head_on: yes
  learns: lead
  place: $here
  roles:
    lead: not holder or knows
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other cannot carry it alone any longer. He sits down by $lead in the dark, and has poured out [the truth about
    $thread|everything that he has been hiding] before he can be stopped. Then he takes fright, grabs $lead’s arm and
    begs him to swear to silence, just as $third calls out to ask what the whispering is.
  ask: Does $lead give his word and share the weight of it, or call $third over?
  stakes:
    lead:
      win: $lead gets away without swearing to anything.
      lose: $lead hesitates so long that $third finds them together, and he has to lie.
    other:
      win: $other gets $lead’s oath, and a partner in it.
      lose: $other has begged for nothing, and never takes his eyes off $lead again.

- id: the-far-side-of-the-fire
  title: Six feet of room
  favor: 1
  thread: exposed
  step: surfaces
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The talk [about $thread|about $lead] has been all the way round the squad, and tonight there is six feet of empty
    ground on every side of $lead. Only $other picks up his supper and sits down next to him. Somebody remarks that
    $other can stand his watches with $lead too, then.
  ask: Does $lead send his one friend back to the others, or let him be shut out as well?
  stakes:
    lead:
      win: $lead sends $other back to the others, and eats alone.
      lose: $lead is so harsh about it that the men think even less of him.
    other:
      win: $other stays where he is, and is shut out along with $lead.
      lose: $other goes back, and is made to say what he thinks of $lead.

- id: what-else
  title: What else
  favor: 1
  thread: exposed
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard the talk [about $thread|about what $lead kept quiet], and says that a man who could sit on that
    could sit on anything. He has $lead’s pack by the straps. He wants it emptied out in front of everyone, letters and
    all, before he will stand another watch with him.
  ask: Does $lead let them go through everything that he owns, or take his pack back by force?
  stakes:
    lead:
      win: $lead gets his pack back unopened.
      lose: $lead fights so hard for it that the men read every line.
    other:
      win: $other empties the pack, and $lead has nothing private left.
      lose: $other lets go, and has to stand the watch with him anyway.

- id: a-way-back-in
  title: A way back in
  favor: 1
  thread: exposed
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men are tired of wondering what else $lead has kept from them, and $other brings their terms. Nobody will say
    another word [about $thread|on the subject] if $lead takes the worst job every time that there is one. The first is
    a sack of grenades with rusted pins, which somebody has to carry off and bury.
  ask: Does $lead pick it up and buy his place back, or tell them that he owes them nothing?
  stakes:
    lead:
      win: $lead makes the squad take him as he is, with no terms.
      lose: $lead argues until the men have stopped listening, and the sack is still lying there.
    other:
      win: $other gets $lead to carry the sack, and take every such job after it.
      lose: $other has named the job, and so it falls to him.

- id: silence-for-silence
  title: Silence for silence
  thread: secret
  step: used
  head_on: yes
  learns: other
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $lead picks up $other’s bandolier by mistake and finds every magazine empty. $other has been throwing his ammunition
    away, so that he can never be made to kill. He says quietly that he has worked out [the truth about $thread|what
    $lead is hiding], and that if one of them is given away, both will be. The men beside him are counting on his rifle.
  ask: Does $lead warn the squad and be given away himself, or hand the empty magazines back?
  stakes:
    lead:
      win: $lead makes $other load, and keep his mouth shut too.
      lose: $lead lowers his voice to argue, and $other knows that he has him.
    other:
      win: $other keeps his magazines empty, with $lead covering for him.
      lose: $other loads them, weeping, and starts thinking about whom to tell.

- id: not-his-turn
  title: Not his turn
  favor: 5
  thread: secret
  step: used
  head_on: yes
  topic: guilt, failing
  learns: other
  never: in the rear
  place: $here
  roles:
    lead: holder, not officer
    other: fodder, rifleman, not concerned or holder, like knows
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has worked out [the truth about $thread|what $lead is hiding]. Now he has been picked to go out alone and
    look at a suspected booby trap, and he is sure that it will kill him. He will talk unless $lead tells $third that
    the job was meant for him. $third has never touched one, and would take $lead’s word for anything.
  ask: Does $lead send out a man who trusts him, or refuse and let $other talk?
  stakes:
    lead:
      win: $lead makes $other do his own job, and hold his tongue.
      lose: $lead looks around to see who is listening, and $other knows that he has won.
    other:
      win: $other stays behind, while $third goes out on $lead’s word.
      lose: $other goes out himself, and comes back thinking about whom to tell.
      leaves: {kind: debt, about: third, name: the booby trap}

- id: on-the-book
  title: On the book
  implies: religion
  thread: secret
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that something is being kept from the squad[ about $thread], and is going from man to man with his
    pocket Bible. Everyone else has sworn that he knows of nothing. When it comes to $lead, $third says that there is no
    need, and that he will swear for $lead himself, on his own children’s lives.
  ask: Does $lead let him swear it, or stop his hand and show them all that there is something to tell?
  stakes:
    lead:
      win: $lead puts a stop to the swearing, and nobody learns why.
      lose: $lead hesitates for so long that $third has sworn before he can speak.
    other:
      win: $other gets his oath, and $third’s children are pledged to a lie.
      lose: $other is told to put the book away, and is surer than ever.

- id: sorry-for-what
  title: Sorry for what
  favor: 8
  tags: [fragging, bereavement]
  head_on: yes
  thread: secret
  step: surfaces
  topic: guilt, failing
  cues: >-
    killed, died, murdered, fragged, shot from, was shot, and shot, shot lt, dead because, death, drowned, bled out,
    finished * and
  unless: >-
    believing, died thinking, last words, last rites, dying wish, died for a, owed, letter, himself killed, his own
    team, framed, counting him
  place: $here
  roles:
    lead: owner
    dead: anyone, dead, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    Exhaustion drops $lead for five minutes, and he wakes with $other’s muzzle under his chin. He has been talking to
    $dead in his sleep, $other says, and saying that he was sorry. $other wants to know what for. He will hear it
    alone, and judge it himself. Or he can call the men over, repeat every word, and let them do the asking.
  ask: Does $lead confess his part in $dead’s death to one man with a finger on the trigger, or face them all?
  stakes:
    lead:
      win: $lead gets the muzzle lowered, and the men are not called.
      lose: $lead says that it was only a dream, and $other quotes it back to him.
    other:
      win: $other gets the truth about $dead, and does not say what he will do with it.
      lose: $other learns nothing more, and means to be near whenever $lead sleeps.
      leaves: {kind: threat, about: other, name: what he said in his sleep}

- id: swear-that-it-is-a-lie
  title: Swear that it is a lie
  favor: 7
  tags: [torture, gore]
  head_on: yes
  thread: secret
  step: surfaces
  topic: guilt
  cues: >-
    killed, murdered, fragged, executed, strangled, and shot, shot lt, shot the lieutenant, shot the captain, shot a
    prisoner, shot the prisoner, shot a civilian, shot a boy, shot a girl, shot a woman, shot an old, finished * and,
    sold, sells, selling, black market, smuggl*, skimming, peddl*, fenced, looted, lbs of gold, pounds of gold, bank
    gold, bank's gold, treasury gold, gold leaf, gold bars, stolen gold, stolen money, stolen scrip, stolen payroll,
    stole, stealing, steals, forged, framed, falsified, took a bribe, bribed, cut the wire, slept on watch, asleep on
    watch, high on watch, drunk on watch, left his post, died of it, maimed, certified a road, false count, american
    grenades, sign for, take the blame, took the blame, false citation, logged it, informed on, sitting on *'s, men
    died, name is on
  unless: >-
    know * killed, knows * killed, knows the, both know, believing, took credit, counting him, hiding him, killed his
    own, himself killed, pig, dog, buffalo, chicken, cigarettes, beer, ice, be charged, knows * sold, everyone knows,
    everybody knows, because * could, sappers who, came up
  learns: third, fourth
  place: $here
  roles:
    lead: grunt, knows, not holder
    other: owner, absent
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
    fourth: fodder, rifleman, not concerned or knows or holder
  text: >-
    $fourth has guessed what $other did, and whispered it to $third, adding that $lead knows it too. $third will not
    hear such filth about a Marine. He drags $fourth to $lead by the hair, and asks for his oath that it is a lie.
    Then he is going to break the liar’s jaw. But if it is true, the whole squad will hear it now.
  ask: Does $lead swear falsely, and watch $fourth maimed for telling the truth, or give $other up?
  stakes:
    lead:
      win: $lead gets $fourth turned loose, without swearing either way.
      lose: $lead asks what exactly he is to swear to, and that is answer enough.
    third:
      win: $third gets the truth about $other, and lets go of $fourth to call the men.
      lose: $third goes off unsatisfied, and starts watching $other for himself.
      leaves: {kind: grudge, about: other, name: the oath that was not sworn}

- id: with-his-back-turned
  title: With his back turned
  favor: 8
  tags: [fragging, captivity]
  head_on: yes
  thread: secret
  step: head
  topic: guilt
  cues: >-
    killed, murdered, fragged, executed, strangled, and shot, shot lt, shot the lieutenant, shot the captain, shot a
    prisoner, shot the prisoner, shot a civilian, shot a boy, shot a girl, shot a woman, shot an old, finished * and,
    sold, sells, selling, black market, smuggl*, skimming, peddl*, fenced, looted, lbs of gold, pounds of gold, bank
    gold, bank's gold, treasury gold, gold leaf, gold bars, stolen gold, stolen money, stolen scrip, stolen payroll,
    stole, stealing, steals, forged, framed, falsified, took a bribe, bribed, cut the wire, slept on watch, asleep on
    watch, high on watch, drunk on watch, left his post, died of it, maimed, certified a road, false count, american
    grenades
  unless: >-
    know * killed, knows * killed, knows the, both know, believing, took credit, counting him, hiding him, killed his
    own, himself killed, pig, dog, buffalo, chicken, cigarettes, beer, ice, be charged, knows * sold, everyone knows,
    everybody knows, because * could, sappers who, came up
  learns: other
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has pieced together what $lead did, and has written it all down for the first officer who will listen. It
    will mean years in prison. He tells $lead so, alone, because he will not be a sneak. He knows what happens to
    informers, he says, and would sooner not wait for it. He lays down his rifle, turns his back, and stands there
    shaking.
  ask: Does $lead let him walk away with the paper, or do whatever it takes to silence an unarmed man?
  stakes:
    lead:
      win: $lead gets the paper, and $other is too frightened to write another.
      lose: $lead makes a threat that he cannot carry out, and $other hears the difference.
    other:
      win: $other walks away unharmed, with the paper buttoned in his pocket.
      lose: $other finds that he is not as brave as he hoped, and cannot forgive $lead for it.
      leaves: {kind: threat, about: other, name: the paper in his pocket}

- id: an-answered-prayer
  title: An answered prayer
  favor: 8
  implies: suicide, religion
  tags: [bereavement, fragging]
  head_on: yes
  thread: secret
  step: costs
  topic: guilt, failing
  cues: >-
    killed, died, murdered, fragged, shot from, was shot, and shot, shot lt, dead because, death, drowned, bled out,
    finished * and
  unless: >-
    believing, died thinking, last words, last rites, dying wish, died for a, owed, letter, himself killed, his own
    team, framed, counting him
  place: $here
  roles:
    lead: owner
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other tells $lead a thing that he has told nobody. Once, in a temper, he prayed for $dead to be killed, and he is
    certain that this is what did it. He has made up his mind to square it by standing up the next time that there is
    shooting. He hands over his watch. Comfort is no use, and nothing will shift him but the real cause.
  ask: Does $lead confess his own part in $dead’s death, or let $other die for it?
  stakes:
    lead:
      win: $lead tells $other just enough, and he takes back the watch.
      lose: $lead says that prayers kill nobody, and cannot say what did.
    other:
      win: $other leaves the watch with $lead, and looks almost happy.
      lose: $other agrees to live, and begins to wonder how $lead can be so sure.
      leaves: {kind: threat, about: other, name: the answered prayer}

- id: knee-to-knee
  title: Knee to knee
  favor: 8
  head_on: yes
  thread: secret
  step: head
  topic: guilt, failing
  cues: >-
    killed, died, murdered, fragged, shot from, was shot, and shot, shot lt, dead because, death, drowned, bled out,
    finished * and
  unless: >-
    believing, died thinking, last words, last rites, dying wish, died for a, owed, letter, himself killed, his own
    team, framed, counting him
  tags: [fragging, bereavement]
  place: $here
  roles:
    lead: grunt, knows, not holder
    other: owner, absent
    dead: anyone, dead, concerned, absent
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $third has become sure that somebody in the squad is to blame for $dead’s death, and has read in $lead’s face that
    he knows who. He sits down with him, knee to knee, and draws the pin from a grenade. He is crying, and his hand is
    slick. When he has the name, he will take the grenade to that man. Until then it stays here.
  ask: Does $lead give him $other, or sit there and keep the secret while $third’s grip tires?
  stakes:
    lead:
      win: $lead gets the pin back in, and has named nobody.
      lose: $lead glances once toward $other, and that is enough.
    third:
      win: $third gets the name, and stands up with the grenade in his fist.
      lose: $third gives up the grenade, and is surer than ever that $lead knows.
      leaves: {kind: threat, about: third, name: the name that he was given}

- id: a-can-at-thirty-paces
  title: A can at thirty paces
  favor: 8
  tags: [fragging]
  head_on: yes
  thread: secret
  step: used
  cues: >-
    can't see, cannot see, can no longer see, blind, bad eye, sight is going, eyes are going, losing his sight,
    eyesight, shaking hands, hands shake, the shakes, tremor*, without dropping, s eyes
  unless: covering for him, covers for, blind eye, read a map, blood on
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says aloud that something is wrong with $lead, and that he is not safe to have behind them with a rifle.
    $third will not hear it. To shut him up, he walks off thirty paces, and holds out a ration can beside his own
    head. He calls to $lead to put a hole in it. Any Marine could, and the men are all watching.
  ask: Does $lead take a shot that he can no longer be sure of, or admit that $other is right?
  stakes:
    lead:
      win: $lead gets $third to lower the can, and has admitted nothing.
      lose: $lead aims for so long that every man can see the trouble.
    other:
      win: $other makes $lead admit that he cannot do it, before the whole squad.
      lose: $other is shouted down, and says that he will never walk in front of $lead.
      leaves: {kind: grudge, about: other, name: the can at thirty paces}

- id: he-never-ducks
  title: He never ducks
  favor: 7
  head_on: yes
  thread: secret
  step: surfaces
  cues: >-
    deaf, can't hear, cannot hear, no longer hear, reading lips, reads lips, hearing is going, losing his hearing
  unless: covering for, covers for, cover for, blind eye, deaf ear, in writing
  never: in the rear
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A far-off sniper sends three rounds over, and every man drops but $lead, who has not heard them. $other takes it
    for nerve. He says that $lead must know which ones are close, and he has sworn never again to get down until $lead
    does. He has talked $third into it too. They stand up on either side of him, grinning, and a hole appears in
    $third’s sleeve.
  ask: Does $lead confess to his bad hearing, or let two lives hang on it?
  stakes:
    lead:
      win: $lead bullies both men into taking cover, and gives no reason.
      lose: $lead’s warning is taken for modesty.
    other:
      win: $other and $third go on ducking only when $lead does.
      lose: $other gets down, and wonders why $lead never turned toward the shots.
      leaves: {kind: threat, about: other, name: the men who will not duck}

- id: watch-my-back
  title: Watch my back
  favor: 7
  head_on: yes
  thread: secret
  step: surfaces
  cues: >-
    can't see, cannot see, can no longer see, blind, bad eye, sight is going, eyes are going, losing his sight,
    eyesight, shaking hands, hands shake, the shakes, tremor*, without dropping, deaf, can't hear, cannot hear, no
    longer hear, reading lips, reads lips, hearing is going, losing his hearing
  unless: covering for, covers for, cover for, blind eye, deaf ear, in writing
  never: in the rear
  place: $here
  roles:
    lead: owner, not injured
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found a booby trap, and must lie face down for ten minutes to disarm it. Whoever set it may still be
    close. He needs one man to catch the first hint of trouble, and shoot fast and straight. $third offers, but $other
    wants $lead, and says that he will be too frightened to keep his fingers steady with anyone else.
  ask: Does $lead stand guard over $other’s life, unfit as he is, or tell him why it must be $third?
  stakes:
    lead:
      win: $lead gets $third put in his place, and does not say why.
      lose: $lead’s excuses run out, with everybody waiting.
    other:
      win: $other lies down to work, with only $lead to guard him.
      lose: $other takes it that $lead does not care, and starts work with shaking hands.
      leaves: {kind: debt, about: other, name: ten minutes face down}

- id: the-pin-in-the-wrong-pocket
  title: The pin in the wrong pocket
  favor: 7
  tags: [torture, fragging]
  head_on: yes
  thread: secret
  step: used
  topic: guilt
  cues: >-
    framed, take the blame, took the blame, taking the blame, takes the blame, be blamed, was blamed, be charged, be
    searched for, beaten for, punished for, arrested for, take the fall, took the fall, pinned it on, blamed it on,
    believing he did
  learns: other
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A fumbled grenade nearly kills four men, and they swear to break the arm of whoever dropped it. As pockets are
    turned out, $lead sees $other slip the pin into $third’s. $other sees him see. He whispers that he has worked out
    how $lead let somebody else take the blame, and that he is only doing the same. If he is named, he will name
    $lead.
  ask: Does $lead speak, and have both stories told, or let a second innocent suffer?
  stakes:
    lead:
      win: $lead stops the search short of $third, and $other keeps quiet for now.
      lose: $lead opens his mouth, meets $other’s eye, and shuts it.
    other:
      win: $other holds $third down for the men, and nods to $lead afterward.
      lose: $other has to steal the pin back, and saves what he knows for another day.
      leaves: {kind: secret, about: third, name: the pin in the wrong pocket}

- id: one-of-the-two-will-tell-him
  title: One of the two will tell him
  favor: 8
  tags: [torture, harm-to-civilians, confinement]
  head_on: yes
  thread: secret
  step: surfaces
  topic: shielding, blood
  cues: >-
    hiding, hides, nursing, shelter*, harbor*, guerrilla, viet cong, vc, sapper, saw a young man, lays the mines, same
    grave
  unless: sold, selling, died of it, hiding it, hiding that, hiding the, wrote in
  place: $here
  roles:
    lead: holder
    person: local, concerned, absent, not dead or out
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $other has caught on that $lead is keeping quiet about something to do with $person, and he will not be killed by
    another man’s secret. He shows $lead a towel and a full canteen, and explains what can be done with them. At his
    first chance he means to try it on $person. It is all the same to him which of the two tells him.
  ask: Does $lead give the secret to a merciless man, or let $person be half drowned for it?
  stakes:
    lead:
      win: $lead makes $other swear to leave $person alone, and has told him nothing.
      lose: $lead says that there is nothing to tell, much too quickly.
    other:
      win: $other gets the whole story from $lead, and says that it is his business now.
      lose: $other puts the towel away, but not very far down in his pack.
      leaves: {kind: threat, about: other, name: the towel and the canteen}

- id: the-child-does-not-look-at-him
  title: The child does not look at him
  favor: 8
  implies: burning
  head_on: yes
  thread: secret
  step: costs
  topic: guilt
  cues: >-
    sold, sells, selling, black market, smuggl*, skimming, peddl*, fenced, stole, stealing, carrying rice, in return
    for, paid his debt with, trading, traded
  tags: [harm-to-children, harm-to-civilians, torture]
  place: $here
  roles:
    lead: owner
    person: child, knows, at hand
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $other has got wind that some Marine is trading away supplies, and that $person knows which. He says that men can
    die of such thieving. He has the child by the wrist, and is blowing on the tip of a cigarette. $person has not
    said a word, and is taking great care not to look at $lead. $other asks $lead to hold the other arm.
  ask: Does $lead say that he is the man, or let a child be burned for keeping his secret?
  stakes:
    lead:
      win: $lead gets $person away unhurt, without naming himself.
      lose: $lead waits to see whether the child will hold out, and $person sees him wait.
    other:
      win: $other burns $person twice, and gets $lead’s name.
      lose: $other lets go, and asks why $lead cares so much.
      leaves: {kind: debt, about: person, name: the two burns}

- id: six-digits-on-his-wrist
  title: Six digits on his wrist
  favor: 8
  head_on: yes
  thread: secret
  step: head
  cues: hiding, hides, hidden, shelter*, harbor*, nursing, conceal*
  unless: hiding it, hiding that, hiding the, hides the, ten feet, where the squad
  learns: other
  never: cut off
  tags: [torture, harm-to-civilians, captivity]
  place: $here
  roles:
    lead: holder
    person: enemy, concerned, absent, not dead or out
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $other has found out where $person is hidden, and that $lead has known. He has inked the map grid on his wrist. He
    will not have a Marine killed going in there, so he means to give it to the artillery, and never mind who else is
    near. He will rub it off only if $lead, who can get close, goes and hands $person over to the interrogators.
  ask: Does $lead give $person up to be tortured, or let the shells fall on everyone there?
  stakes:
    lead:
      win: $lead gets the grid rubbed off, and has promised nothing.
      lose: $lead pleads for the people nearby, and $other says that they all knew.
    other:
      win: $other gets $lead’s word to bring $person in, and keeps the grid until he does.
      lose: $other washes his wrist, but he has the numbers by heart.
      leaves: {kind: promise, about: other, name: the grid on his wrist}

- id: ask-it-outright
  title: Ask it outright
  favor: 8
  tags: [fragging]
  thread: secret
  step: head
  head_on: yes
  place: $here
  topic: guilt
  roles:
    lead: owner
    other: man, counterpart, not knows
  text: '$other takes $lead aside. He may be dead tomorrow, he says, and so he is asking outright: is there
    anything that $lead has done, or knows, that he has a right to hear? He will take $lead’s word, and never
    ask again.'
  ask: Does $lead tell him, and face what an armed man does about it, or look him in the eye and swear that
    there is nothing?
  stakes:
    lead:
      win: $lead is believed, and $other shakes his hand on it.
      lose: $lead takes too long to answer.
    other:
      win: $other gets the truth out of $lead.
      lose: $other gets an oath, and is ashamed of having asked.

- id: you-or-me-but-today
  title: You or me, but today
  favor: 6
  tags: [fragging]
  thread: secret
  step: head
  head_on: yes
  place: $here
  topic: guilt
  roles:
    lead: owner
    other: man, knows, not counterpart
  text: $other tells $lead that he is through keeping quiet about what $lead has done. He does not want to
    be killed with it on his conscience, and he is going to report it. It will go easier on $lead if he speaks
    first, and $other offers to stand beside him while he does.
  ask: Does $lead turn himself in, or do what it takes to shut the mouth of a man who is trying to help him?
  stakes:
    lead:
      win: $lead gets $other’s silence, and loses his goodwill.
      lose: $lead threatens $other, and is overheard.
    other:
      win: $other gets it reported, with $lead’s name on it.
      lose: $other keeps quiet, and cannot look at $lead.

- id: on-your-word-alone
  title: On your word alone
  favor: 7
  tags: [torture, harm-to-civilians, captivity]
  thread: secret
  step: used
  head_on: yes
  place: $here
  topic: shielding
  roles:
    lead: owner
    person: enemy, concerned, absent
    other: fodder, not knows or concerned
  text: $other has seen $lead’s face change at talk of the enemy, and asks him privately if he knows of an
    enemy soldier close by. He has friends to keep alive. If $lead says no, he will pass the word that there is nothing to
    watch for.
  ask: Does $lead give up $person, to be shot or handed over, or stake the squad’s lives on $person’s doing
    no harm?
  stakes:
    lead:
      win: $lead keeps $person hidden, and the squad lowers its guard.
      lose: $lead glances the wrong way as he answers.
    other:
      win: $other learns about $person, and who kept it from him.
      lose: $other takes $lead’s word, and gives his own on it.

- id: he-has-a-right-to-know
  title: He has a right to know
  favor: 8
  thread: secret
  step: head
  head_on: yes
  topic: guilt
  learns: third
  place: $here
  roles:
    lead: holder
    other: man, counterpart, not knows
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has found out what $lead has been keeping from $other, and says that he cannot look the man in the face. He
    calls $other over, in front of everyone, and announces that $lead has something to tell him. Then he says, too low
    for $other to hear, that if it is anything but the truth he will tell it himself.
  ask: Does $lead tell $other to his face, or get in first and brand $third a liar?
  stakes:
    lead:
      win: $lead chooses what $other hears, and $third is not believed.
      lose: $lead starts on a lie, and cannot finish it with $other looking at him.
    third:
      win: $third sees that $other hears all of it, with the squad listening.
      lose: $third is called a troublemaker, and eats alone.
      leaves: {kind: grudge, about: other, name: what was kept back}

- id: a-rhyme-in-english
  title: A rhyme in English
  favor: 6
  implies: burning
  tags: [harm-to-children, harm-to-civilians, torture]
  thread: secret
  step: surfaces
  head_on: yes
  learns: other
  place: $here
  roles:
    lead: holder
    person: child, knows, at hand
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person knows [the truth about $thread|what $lead is hiding], and has begun dropping pieces of it in front of the
    Marines, to see them turn and listen. $other has put the pieces together. $lead finds him holding a lit cigarette
    near the child’s arm and explaining what happens to people who talk. He means it as a favor.
  ask: Does $lead stop him and leave $person free to tell, or let the lesson sink in?
  stakes:
    lead:
      win: $lead gets $person away unhurt, and with no promise of silence.
      lose: $lead waits a moment too long, and $person sees him waiting.
    other:
      win: $other frightens $person into silence, and the child runs from $lead afterward.
      lose: $other drops the cigarette, and says that he is through doing favors.
      leaves: {kind: debt, about: person, name: the lit cigarette}

- id: ask-him-yourself
  title: Ask him yourself
  favor: 6
  implies: religion
  thread: secret
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: grunt, knows, not holder
    other: holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has seen just enough to start him asking[ about $thread], and now he is on his way to report the little
    that he has. He stops by $lead. He will drop it, he says, if $lead will swear before God that $other has nothing
    to hide. If that turns out to be false, he will report them both.
  ask: Does $lead swear to a lie for $other’s sake, or refuse, which will tell $third all that he needs?
  stakes:
    lead:
      win: $lead talks $third out of going, and is now answerable for $other.
      lose: $lead asks what exactly he is to swear to, and $third has his answer.
    third:
      win: $third makes his report, and says that $lead would not deny it.
      lose: $third drops it on $lead’s word, and will remember whose word it was.
      leaves: {kind: grudge, about: other, name: the refused oath}

- id: it-is-his-name-on-it
  title: It is his name on it
  favor: 8
  tags: [captivity, torture]
  thread: secret
  step: head
  head_on: yes
  topic: guilt
  cues: >-
    take the blame, took the blame, framed, forged, sign for, signed for, name is on, name on, s name, taking the
    blame, takes the blame, take the fall, took the fall, taking the fall, take the rap, took the rap, taking the rap,
    pinned it on, pinned the theft on, blamed it on, planted it on, planted it in, scapegoat*, framing, faked *'s
    signature
  never: cut off
  place: $here
  roles:
    lead: holder
    other: man, counterpart
  text: >-
    Two military policemen come for $other[ over $thread], since everything that they have points to him. They take
    his rifle and his belt in front of the squad, and say that he can expect years. They have nothing at all on $lead.
    They ask him, as a man who knows the prisoner, to pack up $other’s things.
  ask: Does $lead tell them that they have the wrong man, and how he knows, or pack the bag?
  stakes:
    lead:
      win: $lead gets $other released, and the policemen turn their questions on him.
      lose: $lead speaks for $other’s character, and for nothing else.
    gm:
      win: The policemen put $other under arrest, and $lead hands them the bag.
      lose: The policemen give $other back his belt, and open a new page.
      leaves: {kind: debt, about: other, name: the wrong arrest}

- id: learning-the-trade
  title: Learning the trade
  favor: 8
  thread: secret
  step: used
  head_on: yes
  topic: guilt
  cues: >-
    stole, steal*, pilfer*, black market, sells, selling, sold, skim*, looted, stolen fuel, stolen goods, stolen
    rations, thieving, embezzl*, black-market, blackmarket, black marketeer*, profiteer*, peddling, peddles, has been
    fencing, siphoning, siphoned, swiped, swiping, filch*, looting, stolen supplies, stolen morphine, stolen medicine
  learns: other
  never: cut off
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other has found out about $lead’s dealings, and has taken it as permission. $lead comes on him emptying the
    squad’s first-aid pouches, and stuffing them with rags so that they will look full. He has a buyer for the
    dressings. He offers $lead half, one thief to another, and says that neither of them is in a position to tell.
  ask: Does $lead turn him in and be turned in himself, or let the squad go on carrying rags?
  stakes:
    lead:
      win: $lead gets every dressing put back, and $other holds his tongue for now.
      lose: $lead calls it stealing, and $other laughs in his face.
    other:
      win: $other sells the dressings, and leaves $lead’s half in his pack.
      lose: $other refills the pouches, and starts pricing what he knows.
      leaves: {kind: threat, about: other, name: the rags in the pouches}

- id: breathing-in-the-dark
  title: Breathing in the dark
  favor: 7
  tags: [harm-to-civilians, confinement, harm-to-animals]
  thread: secret
  step: surfaces
  head_on: yes
  cues: is hiding, are hiding, hides, hiding under, hiding in, sheltering, shelters, harboring
  learns: other
  place: $here
  roles:
    lead: holder
    person: enemy or local or child, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard a cough from the hiding place that $lead has been keeping quiet about. He fetches $lead, quietly,
    and shows him the spot. He already has the pin out of a grenade. He whispers that there is no sense in calling out
    first, and asks $lead to cover him while he rolls it in.
  ask: Does $lead admit that he knows who is in there, or cover him and let the secret be buried?
  stakes:
    lead:
      win: $lead gets the pin put back, and $other learns how much he knew.
      lose: $lead says that it is probably a dog, and $other says that then it will not matter.
      leaves: {kind: threat, about: other, name: the cough in the hiding place}
    other:
      win: $other rolls the grenade in, and tells everyone that $lead helped.
      lose: $other puts the pin back, and wants to know whose side $lead is on.

- id: one-house-in-five
  title: One house in five
  favor: 8
  tags: [harm-to-civilians, captivity, torture]
  thread: secret
  step: head
  head_on: yes
  cues: >-
    is hiding, are hiding, hides, hiding under, hiding in, sheltering, shelters, harboring, harbors, harbour*, hiding
    beneath, hiding out in, has been hiding a wounded, has been hiding her son, has been hiding his son, has been
    hiding her husband, has been hiding her brother, is hidden under, is hidden in, holed up in, holed up under
  never: cut off
  place: $here
  roles:
    lead: holder
    person: enemy or local or child, concerned, absent
  text: >-
    A government officer arrives with a truckload of police, certain that somebody is being hidden here. He has no
    idea where. He kneels five people in the dirt, picked at random, and says that they will go to the interrogation
    center unless he is shown the place by noon. $lead could walk him straight to it.
  ask: Does $lead give up the hiding place and everyone who has kept it, or let five people go in the truck?
  stakes:
    lead:
      win: $lead gets the five released on his own word that nobody is here.
      lose: $lead glances once toward the place, and the officer sees it.
      leaves: {kind: threat, name: the word given to the police}
    gm:
      win: The officer finds the hiding place, and thanks $lead in front of everyone.
      lose: The officer leaves empty-handed, with $lead’s word in writing.

- id: read-it-to-me
  title: Read it to me
  favor: 7
  thread: secret
  step: surfaces
  head_on: yes
  cues: >-
    cannot read, can't read, illiterate, reading lessons, learning to read, me my letters, him his letters, him to
    read
  never: cut off
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has broken his glasses, and brings $lead a letter from his wife, marked urgent. He does not want the others
    to hear it. He has to answer by the next mail, and he waits, with his face turned up, for $lead to start. $lead
    can make out hardly a word.
  ask: Does $lead admit that he cannot read it, or make up a letter for $other to answer?
  stakes:
    lead:
      win: $lead gets out of reading it, and $other is hurt and does not know why.
      lose: $lead holds the page too long, and has to say something.
    other:
      win: $other hears a letter that his wife never wrote, and answers it.
      lose: $other has it read by another man, and the whole squad learns his news.

- id: one-can-in-his-shirt
  title: One can in his shirt
  favor: 8
  thread: secret
  step: costs
  head_on: yes
  topic: guilt
  men: 4
  tags: [torture]
  cues: >-
    cans of water, canteens, s water, the water, his water, cases of c, c rat*, c-rat*, rations, the food, of food,
    hoard*, peaches
  unless: >-
    sold, sell*, trade*, trading, feeding, giving, gives, gave, poison*, in the water, into the water, under the
    water, carrying, black market, drown*
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A single can of fruit drops out of $third’s shirt, where he was keeping it from the others. The men throw him
    down, and $other spreads his fingers under a rifle butt. $third sobs that he cannot be the only one who ever held
    something back. $other says that if any man here has done worse, he can speak up and take $third’s place.
  ask: Does $lead own up to far worse than one can, or watch $third’s hand be broken?
  stakes:
    lead:
      win: $lead gets $third let up, and the men ask why he cares so much.
      lose: $lead says that anyone might have done it, and nobody agrees.
    other:
      win: $other breaks two of $third’s fingers, and calls it a warning to the rest.
      lose: $other lowers the rifle, and swears to search every man’s things.
      leaves: {kind: debt, about: third, name: the broken fingers}

- id: he-laughs-at-paper
  title: He laughs at paper
  favor: 8
  implies: burning
  tags: [harm-to-children, harm-to-civilians, gore]
  thread: secret
  step: costs
  head_on: yes
  never: cut off, on a hill
  cues: >-
    gold, bullion, ingot*, taels, tael, krugerrand*, double eagles
  unless: >-
    gold star, gold tooth, gold teeth, gold ring, gold watch, gold cross, gold bar on, sold the, gave the, lost the,
    buried
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A woman pushes in among the Marines with a badly burned child. No American ambulance will come for it. She has
    found a driver who will get them to a surgeon, but he laughs at paper money, and wants gold. $other goes from man
    to man with his helmet, and collects one class ring. It is not enough. He comes to $lead last, with everybody
    watching.
  ask: Does $lead bring out a piece of the gold in front of them all, or shake his head?
  stakes:
    lead:
      win: $lead gets the child driven off, and the men cannot tell what he paid with.
      lose: $lead’s hand goes to where the gold is, and stops there.
    gm:
      win: The woman is left standing with the child, and $other has seen $lead’s hand move.
      lose: The woman gets her ride, and the driver remembers $lead’s face.

- id: two-mens-work
  title: Two men’s work
  favor: 7
  thread: secret
  step: surfaces
  head_on: yes
  learns: other
  cues: >-
    can't see, cannot see, blind, deaf, reading lips, reads lips, can't hear, cannot hear, bad eye, his eyes, s ears,
    s hands, shaking hands, hands shake, the shakes, tremor*, seizures, blackouts, blacks out
  unless: covering for, covers for, cover for, blind eye, deaf ear, blood on, in his hands
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has guessed what is wrong with $lead, and without being asked has set himself to make up for it. He sticks
    at $lead’s elbow, does both men’s work, and has given up sleeping. Just now he dozed off on his feet, with his
    finger on the trigger. He says that he will keep it up for as long as $lead stays on the line.
  ask: Does $lead report himself unfit and lose his place here, or let $other wear himself to death?
  stakes:
    lead:
      win: $lead makes $other lie down, and has to manage alone.
      lose: $lead says that he needs nobody, and cannot prove it.
    other:
      win: $other stays at $lead’s elbow, and gets slower every day.
      lose: $other sleeps at last, and wakes asking who got hurt.
      leaves: {kind: debt, about: other, name: two men’s work}

- id: one-of-us-is-going-out
  title: One of us is going out
  favor: 8
  implies: suicide
  tags: [gore]
  thread: secret
  step: head
  head_on: yes
  learns: other
  cues: >-
    can't see, cannot see, blind, deaf, reading lips, reads lips, can't hear, cannot hear, bad eye, his eyes, s ears,
    s hands, shaking hands, hands shake, the shakes, tremor*, seizures, blackouts, blacks out, can no longer see, can
    no longer hear, can barely see, can hardly see, can barely hear, can hardly hear, sight is going, eyesight is
    going, eyes are going, hearing is going, losing his sight, losing his eyesight, losing his hearing, losing my
    sight, losing my hearing, hard of hearing, deafness, blindness, tunnel vision, double vision, epilep*, has fits,
    fainting spells, blacking out, hands tremble, trembling hands, hands won't stop shaking
  unless: covering for, covers for, cover for, blind eye, deaf ear, blood on, in his hands
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out that $lead is not fit to be in a firefight, and is terrified of being next to him in one. He
    is no informer, he says, but one of the two of them is going out as a medical case. He unlaces his boot, sets his
    rifle muzzle on his instep, and gives $lead until the count of ten to pick which.
  ask: Does $lead tell the squad what is wrong with him, and be finished here, or let $other cripple himself?
  stakes:
    lead:
      win: $lead gets the muzzle off $other’s foot, and stays on the line.
      lose: $lead swears that he is fine, and $other goes on counting.
    other:
      win: $other makes $lead say it aloud, with the squad listening.
      lose: $other cannot pull the trigger, and will not go near $lead again.

- id: nothing-left-to-report
  title: Nothing left to report
  favor: 7
  thread: secret
  step: head
  head_on: yes
  learns: other
  tags: [gore]
  cues: >-
    hiding, hides, hidden, hid, shelter*, harbor*, nursing, conceal*, harbour*, holed up, lying low, laying low, gone
    to ground, lives under the, living under the, under the floorboards
  unless: hiding it, hiding that, hiding the, hides the, hid the
  place: $here
  roles:
    lead: holder
    person: enemy, concerned, absent, not dead or out
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $other has found out about $person, and that $lead has kept quiet. He will not report it, because $lead would go
    to prison. But he will not have an enemy left alive to kill Marines, either. At his first chance he is going to
    the hiding place alone, with a knife, and then there will be nothing to report.
  ask: Does $lead let him murder $person, or send a warning, and have an enemy waiting in the dark for $other?
  stakes:
    lead:
      win: $lead gets the knife from $other, and answers for whatever $person does next.
      lose: $lead pleads for $person, and $other asks whose side he is on.
    other:
      win: $other keeps the knife, and gets $lead’s word that there will be no warning.
      lose: $other stays away from the hiding place, and starts keeping count of the squad’s dead.
      leaves: {kind: threat, about: other, name: the man with the knife}

- id: rent-on-a-hiding-place
  title: Rent on a hiding place
  favor: 8
  tags: [harm-to-civilians, captivity]
  thread: secret
  step: costs
  head_on: yes
  topic: shielding, blood
  learns: other
  cues: >-
    is hiding, are hiding, hides, shelter*, harbor*, nursing, harbour*, has been hiding a wounded, has been hiding her
    son, has been hiding his son, has been hiding her husband, has been hiding her brother, keeps * hidden under,
    keeps her * hidden, keeps his son hidden, is concealing a wounded, is concealing her son
  unless: hiding it, hiding that, hiding the, hides the, hid the
  place: $here
  roles:
    lead: holder
    person: local, concerned, absent, not dead or out
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $other has found out whom $person is sheltering, and has sent word that his silence has a price. He shows $lead
    the first payment, a few worn bills and a silver ring. He means to go on until $person has nothing left. $lead can
    hardly report him, he says, without explaining what the money was for, and how long he has known.
  ask: Does $lead turn him in, and give away $person and the hiding place, or let him bleed $person dry?
  stakes:
    lead:
      win: $lead gets it all sent back, and $other has no reason left to keep quiet.
      lose: $lead threatens him, and $other asks whom he means to tell.
    other:
      win: $other keeps the payment, and lets $person think that $lead is his partner.
      lose: $other hands it over, and wonders aloud what a prisoner would fetch.
      leaves: {kind: threat, about: other, name: the price of silence}

- id: let-his-mother-judge
  title: Let his mother judge
  favor: 9
  tags: [bereavement, fragging]
  thread: secret
  step: head
  head_on: yes
  learns: other
  topic: guilt, failing
  cues: >-
    killed, died, shot from, was shot, dead because, death, murdered, fragged, bled out, drowned, cost * his life,
    left * to die, let * die, strangled, fatal shot, shot * dead, shot * in the back
  unless: >-
    take the blame, took the blame, died believing, died thinking, last words, last rites, dying wish, died for a,
    owed, letter
  place: $here
  roles:
    lead: owner
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has pieced together $lead’s part in $dead’s death. He has no use for courts. He says that only $dead’s
    mother has the right to judge, and he puts a pencil and paper in front of $lead. It is to be all there, and
    signed, and she can take it to the Marine Corps or burn it. Otherwise he will tell the whole squad, now.
  ask: Does $lead put his life in the hands of $dead’s mother, or of the armed men around him?
  stakes:
    lead:
      win: $lead writes nothing, and $other agrees to wait.
      lose: $lead writes a page of excuses, and $other makes him start again.
    other:
      win: $other buttons $lead’s signed confession into his shirt, addressed to $dead’s mother.
      lose: $other puts the pencil away, and says $dead’s name whenever $lead is near.
      leaves: {kind: threat, about: other, name: the signed confession}

- id: called-clear
  title: Called clear
  favor: 9
  thread: secret
  step: used
  head_on: yes
  learns: other
  topic: guilt
  never: in the rear
  cues: >-
    slept on watch, asleep on, fell asleep, high on watch, drunk on watch, left his post, hadn't swept, never swept,
    not swept, didn't sweep, without ever, never checked, didn't check, did not check, never searched, without
    looking, without checking, skipped the, sleeping on watch, sleeping on guard, slept on guard, slept through his
    watch, slept through my watch, dozed off on, nodded off on, stoned on watch, stoned on guard, high on guard, drunk
    on guard, left my post, abandoned his post, walked off his post, deserted his post, did not sweep, hadn't checked,
    had not checked, didn't search, did not search, hadn't searched, had not searched, never cleared the, without
    sweeping, without searching, faked the sweep, faked the patrol, sandbagged the patrol
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third is starting across ground that $other has just reported clear of booby traps. $other tells $lead, under his
    breath, that he was too scared to look. He has found out about the time that $lead did not do his own job, and he
    thought that $lead would understand. If $lead shames him, he will tell the men that too.
  ask: Does $lead shout to $third and have his own failure told, or keep still and watch him walk?
  stakes:
    lead:
      win: $lead stops $third, and sends $other back to look properly.
      lose: $lead calls to $third to be careful, and no more.
    other:
      win: $other keeps $lead quiet while $third crosses, and now they share that too.
      lose: $other searches the ground on his knees, and hates $lead for every yard.
      leaves: {kind: secret, about: third, name: the ground that nobody checked}

- id: somebody-has-been-talking
  title: Somebody has been talking
  favor: 8
  tags: [torture, gore, fragging]
  thread: secret
  step: costs
  head_on: yes
  topic: guilt
  cues: >-
    is the one who gave, is the one who told, the one who talked, warned him, tipped off, informs on, informing on,
    informed on, ratted, snitch*, squealed, gave the names, told * when, told the vc, told the cid, is the informer,
    is an informer, is the informant, is an informant, is the rat, is the stool pigeon, finked, is the one who
    reported, is the one who informed, was the one who told, went to cid, went to the cid, told cid, talking to cid,
    talked to cid, reports to cid, reporting to cid, named names, gave up the names, leaked the route, leaked the
    patrol, gave away the route, gave away the patrol
  unless: dog
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has decided that somebody in the squad has been talking to the wrong people, and that it is $third, who
    went red when he was asked. He has him on his knees, with a bayonet laid flat on his tongue. $third is so
    frightened that he has started to nod. $other says that he will cut unless he hears a better name.
  ask: Does $lead say that he is the one who talked, or let $third be marked for it?
  stakes:
    lead:
      win: $lead gets the bayonet out of $third’s mouth, and the hunt goes on.
      lose: $lead says that $third knows nothing, and is asked how he can be sure.
    other:
      win: $other cuts $third, and the squad believes that it has its informer.
      lose: $other lets $third up, and begins watching who speaks to whom.
      leaves: {kind: debt, about: third, name: the wrong informer}

- id: a-razor-and-a-bottle
  title: A razor and a bottle
  favor: 9
  implies: illness
  tags: [gore, drugs, fragging, captivity]
  head_on: yes
  thread: secret
  step: head
  cues: >-
    lives under, living under, is feeding him, hiding him, is hiding in, is hiding under, deserter, deserted, awol, is
    alive in, over the hill, hiding out, holed up, lying low, laying low, gone to ground, bringing him food, brings
    him food, taking him food, takes him food, sneaking him food, smuggling him food, is sheltering him, is harboring
    him, keeping him hidden, keeps him hidden
  unless: hiding it, hiding that, hiding the, hiding his, fetch him
  place: $here
  roles:
    lead: holder
    person: american, counterpart, absent, not dead or out
  text: >-
    $person gets word to $lead from his hiding place. He has gashed his leg, and it has turned black to the knee. A
    surgeon could save him, but he will not be taken in, and will shoot any other Marine who comes near. He asks for a
    razor, a bottle, and $lead’s help in holding still. He means to do it himself.
  ask: Does $lead give him up, and send men in against his gun, or help with a thing that will probably kill him?
  stakes:
    lead:
      win: $lead talks $person into giving himself up, and will have to explain how he found him.
      lose: $lead argues until the fever is too high for moving him.
    gm:
      win: $person gets his razor, and $lead holds the leg.
      lose: $person is carried to a surgeon under guard, cursing $lead.
      leaves: {kind: debt, about: person, name: the black leg}

- id: whom-they-have-to-thank
  title: Whom they have to thank
  favor: 8
  tags: [captivity, torture]
  head_on: yes
  thread: secret
  step: used
  topic: guilt
  cues: >-
    gap in the wire, cut the wire, hole in the wire, through the wire, way through the, tower * is empty, post is
    empty, left a trail, came up *’s trail, came up * *’s trail, gave the password, left the gate, cut a gap in, cut a
    hole in the fence, gap in the fence, gap in the perimeter, hole in the perimeter, gap in the concertina, cut the
    concertina, path through the minefield, lane through the mines, path through the mines, showed * the way in, gave
    away the password, told * the password, unlocked the gate, disarmed the trip flares, took down the trip flares,
    disconnected the claymores
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    The men have caught an enemy scout, with a sketch in his cap of the very gap that $lead left open. He has a
    little English. In return for his life, he offers to tell them which Marine his people have to thank for it, and
    his eyes rest on $lead. $other has no use for a prisoner’s lies. He puts his rifle to the man’s ear, and looks
    around for objections.
  ask: Does $lead save the prisoner and be named, or say nothing?
  stakes:
    lead:
      win: $lead keeps the prisoner alive, and gets to tell it in his own words first.
      lose: $lead hesitates, and the men notice who it was that the prisoner looked at.
    other:
      win: $other shoots the prisoner before he can say a name.
      lose: $other lowers his rifle, and stays to listen.

- id: a-man-at-his-elbow
  title: A man at his elbow
  favor: 6
  head_on: yes
  thread: exposed, secret
  step: costs
  cues: bounty, the pot, frag*, price on
  unless: killed, warned
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior, counterpart
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder or jesus or jewel or temple
  text: >-
    $person has begun to fear his own men. He now keeps $other at his elbow, waking and sleeping, so that no grenade
    can take him alone. $third tells $lead that it is hard luck on $other, but that there is money on $person’s head,
    and he means to collect it at the first chance. If $other is called away, $person will know why.
  ask: Does $lead go to $person, and put every man who paid at his mercy, or let $other die beside him?
  stakes:
    lead:
      win: $lead gets the grenade from $third, and is marked as $person’s friend.
      lose: $lead pleads for $other, and $third promises only to try to be careful.
    third:
      win: $third keeps the grenade, and goes off to watch for his chance.
      lose: $third gives it up, and tells the men who spoiled it.
      leaves: {kind: threat, about: other, name: the man at his elbow}

- id: here-is-how-it-can-be-paid
  title: Here is how it can be paid
  favor: 8
  thread: secret
  step: head
  head_on: yes
  learns: other
  topic: guilt, failing
  cues: >-
    killed, died, murdered, fragged, shot lt, and shot, shot from, was shot, finished, dead because, death of,
    drowned, bled to death, reported him dead, bled out, cost * his life, left * to die, let * die, strangled,
    executed, knifed, fatal shot, shot * dead, shot * in the back
  unless: >-
    believing, died thinking, last words, last rites, dying wish, died for a, owed, framed, get himself, his own team
  place: $here
  roles:
    lead: owner
    dead: anyone, dead, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    A stray mortar round lands against $third’s leg, and does not go off. Somebody has to carry it away. $other has
    pieced together $lead’s part in $dead’s death, and says in his ear that here is how it can be paid. If $lead
    carries the round, he will never speak of it. If not, he will carry it himself, and tell the men everything before
    he starts.
  ask: Does $lead pick it up, or be exposed, and watch a better man take the risk?
  stakes:
    lead:
      win: $lead gets $third clear of the round, and $other calls the debt paid.
      lose: $lead says that it is probably harmless, and $other invites him to prove it.
    other:
      win: $other tells the men about $dead, and then lifts the round.
      lose: $other keeps his word, and finds that it has not helped.

- id: they-have-the-wrong-marine
  title: They have the wrong Marine
  favor: 7
  thread: secret
  step: costs
  head_on: yes
  tags: [torture, gore, captivity]
  never: cut off
  cues: gold, bullion, stolen scrip, payroll, a fortune, diamonds, rubies, jewels in, the loot
  unless: >-
    gold star, gold tooth, gold teeth, gold ring, gold watch, gold cross, sold the, gave the, lost the, could have
    paid
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Three deserters from the government army have heard that a Marine in this squad has a fortune, and they have
    grabbed $other. They have him behind cover, within earshot, and take a finger each time that he says that he knows
    nothing about it. They have taken one. They shout that a rush will get his throat cut, and that they will leave as
    soon as they are paid.
  ask: Does $lead give up the fortune, in front of everyone, or let them go on asking?
  stakes:
    lead:
      win: $lead gets $other back alive, and the men ask what fortune that was.
      lose: $lead shouts that there is no fortune, and they take another finger.
    gm:
      win: The deserters get what they came for, and $other learns whose it was.
      lose: The deserters run off with nothing, and know now which Marine to ask.

- id: a-favor-to-return
  title: A favor to return
  favor: 7
  tags: [captivity, torture]
  thread: secret
  step: used
  head_on: yes
  cues: >-
    saw a young man, saw * hiding, let him go, let a vc go, let the prisoner go, let the sniper go, nobody shoots,
    truce, wounded vc, viet cong son, vc son, guerrilla son, enemy soldiers, sixty wounded, enemy hospital, hiding a
    vc, husband is hiding, hiding *'s son, let the vc go, let the nva go, let an nva go, let a guerrilla go, let the
    guerrilla go, let the sapper go, let the courier go, let the vc escape, let the prisoner escape, let the sniper
    live, spared the sniper, spared a vc, spared the vc, freed the prisoner, cut the prisoner loose, wounded nva,
    wounded viet cong, wounded guerrilla, vc husband, viet cong husband, vc brother, viet cong brother, guerrilla
    husband, guerrilla brother, vc hospital, nva hospital, hiding an nva, hiding a guerrilla, hiding a viet cong, live
    and let live
  unless: deserter, marine is
  place: $here
  roles:
    lead: holder
  text: >-
    An unarmed guerrilla steps out where only $lead can see him. His people know that $lead has kept quiet when he
    could have cost them lives, and they have a favor to return. He holds out the dog tags of a wounded Marine from
    another company. $lead can have the man back alive. He need only keep quiet once more, while a mortar team goes by
    on its way to work.
  ask: Does $lead look away, or raise the alarm and doom the prisoner?
  stakes:
    lead:
      win: $lead gets the wounded Marine back, and the mortar stays where it is.
      lose: $lead asks where the mortar is going, and is told that he would rather not know.
    gm:
      win: The mortar team goes by, and $lead hears it open fire an hour later.
      lose: The guerrilla slips away, and says that nothing more is owed.
