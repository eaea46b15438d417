# Scenes that could happen wherever the squad is. They bring no ground and nobody of their own.
# The format is in docs/card-files.md.

- id: the-letter-in-his-helmet
  title: If it comes to that
  head_on: yes
  moment: quiet
  tags: [gore]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    Sharing a watch with $lead, $other says that he is not afraid of dying, only of going home without his legs or his
    face. He wants $lead’s word that, if it comes to that, $lead will be slow with the tourniquet.
  ask: Does $lead promise it, or refuse and see what it does to $other’s nerve?
  profiles:
    warrior: “You’ve killed men you had nothing against, $lead, so why not one who asked you?”
    companion: “I can’t ask anybody else, $lead, so it’s you who has to say.”
    invincible: “You’d want the same, $lead, and don’t tell me that you’ve never thought about it.”
  stakes:
    lead:
      win: $lead gets $other to take the request back.
      lose: $lead says that it will never come to that, and $other takes it for a yes.
    other:
      win: $other gets $lead’s word, and shakes hands on it.
      lose: $other takes it back, and starts hanging behind whenever there is danger.
      leaves: {kind: promise, about: other, name: the promise about the tourniquet}

- id: a-souvenir
  title: A souvenir
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $lead notices a smell, and traces it to a tobacco pouch that $other wears round his neck, with a human ear in it.
    $other says that he has not had a scratch since he took it, and that he will not get through one day without it.
  ask: Does $lead take it from him and bury it, or let him keep the only thing that is holding him together?
  profiles:
    warrior: “We’ve all done worse than this to them, $lead, so tell me where the line is.”
    soldier: >-
      It is a court-martial offense, and the others have known for weeks: does $lead take it from him, or join them in
      not knowing?
    brawler: >-
      $other says that he will just go and get another: does $lead take it from him, or let him keep it?
  stakes:
    lead:
      win: $lead gets the pouch buried.
      lose: $lead has hold of the cord when he sees how frightened $other is, and lets go.
      leaves: {kind: grudge, whose: other, about: lead, name: the buried good-luck charm}
    other:
      win: $other keeps the pouch, and the others start to touch it for luck.
      lose: $other gives it up, and tells everyone whose fault it will be when he is hit.

- id: he-has-never-fired
  title: A clean rifle
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    Picking up the wrong rifle, $lead finds its magazine loaded with spent cases, and $other admits that he has never
    fired at anybody and never will. He will carry anything and go anywhere, he says, but tonight he has the post that
    guards $lead’s back.
  ask: >-
    Does $lead tell the squad and let them deal with him, or keep the secret and sleep behind a man who will not shoot?
  profiles:
    warrior: “You hate it too, $lead, I’ve seen you, so which of us is the coward?”
    soldier: >-
      It is refusal of duty, plain and simple: does $lead tell the squad, or sleep behind a man who will not shoot?
    brawler: >-
      No beating will change his mind: does $lead tell the squad, or sleep behind a man who will not shoot?
  stakes:
    lead:
      win: $lead makes $other load live rounds, and swear to use them.
      lose: $lead asks what he would do if it were $lead’s life, and has no answer to the reply.
    other:
      win: $other keeps his empty rifle, and $lead keeps the secret.
      lose: $other loads the magazine, weeping, and something goes out of him.
      leaves: {kind: secret, about: other, known_to: other, name: the empty magazine}

- id: the-morphine
  title: One syrette
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $lead comes on $other with a needle in his arm and one more syrette of morphine beside him, both taken from other
    men’s first-aid pouches while they slept. One of the pouches was $lead’s, and $other begs to keep the last dose,
    because without it he will be screaming by morning.
  ask: Does $lead take it back for whoever is hit next, or leave it and say nothing?
  profiles:
    invincible: “You’re never going to get hit, $lead, you’ve said so yourself, so what do you need it for?”
    soldier: >-
      Stealing it is five years in prison: does $lead take it back and tell the men, or leave it and say nothing?
    companion: “Tell me what to do, $lead, and I’ll do it, only don’t tell the others.”
  stakes:
    lead:
      win: $lead gets the syrette back, and sits up with $other through the night.
      lose: $lead holds it in his hand too long, looking at the state that $other is in.
    other:
      win: $other keeps the last dose, and $lead’s silence.
      lose: $other gives it up, and by morning the whole squad can hear why.
      leaves: {kind: secret, about: other, known_to: other, name: the stolen morphine}

- id: the-jinx
  title: The jinx
  head_on: yes
  men: 5
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    The men have decided that $other is bad luck, and nobody will stand a watch with him, borrow from him or let his
    shadow touch them. Tonight he brings his gear over to $lead and asks to bed down there, and $third calls out that if
    he does, the same goes for $lead.
  ask: Does $lead make room, or send him off to sleep alone?
  profiles:
    invincible: “You always say nothing can touch you, $lead, so prove it.”
    companion: >-
      The others are waiting to do whatever $lead does: does he make room, or send $other off alone?
    accuser: >-
      It was a joke of $lead’s that started it: does he make room, or send $other off alone?
  stakes:
    lead:
      win: $lead gets the squad to take $other back.
      lose: $lead laughs at their superstition, and then trips over nothing with everyone watching.
    third:
      win: $third gets both of them shunned.
      lose: $third is made to share his own watch with $other.

- id: an-accidental-discharge
  title: An inch to the left
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    $other is cleaning his rifle when it goes off, and the round passes through $third’s collar without touching him.
    $third thinks that it came from a sniper, and only $lead saw, and now the whole squad is getting ready to go out and
    hunt for a man who is not there.
  ask: Does $lead say whose round it was and let $third get at him, or let them go?
  profiles:
    accuser: >-
      It was $lead who handed him that rifle and said that it was clear: does he speak up, or let them go?
    soldier: >-
      $other is silently begging him not to report it: does $lead speak up, or let them go?
    companion: >-
      They ask $lead which way the shot came from: does he point at $other, or out into the distance?
  stakes:
    lead:
      win: $lead gets $other to own up, and keeps $third off him.
      lose: $lead hesitates until the hunt has started, and then it is his lie too.
    other:
      win: $other keeps it quiet, and the squad spends hours hunting nobody.
      lose: $other confesses, and no man will sit near him while he has a weapon.
      leaves: {kind: secret, about: third, known_to: other, name: the shot through the collar}

- id: the-safe-conduct
  title: The leaflet
  head_on: yes
  tags: [captivity]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    Out of $other’s helmet, at $lead’s feet, falls an enemy leaflet that promises good treatment to any Marine who walks
    over with it. It is soft from handling, and $other says that he only likes to know that it is there.
  ask: Does $lead burn it and tell the squad, or hand it back to a man who will be on watch tonight?
  profiles:
    soldier: >-
      Merely having it is a crime: does $lead burn it and tell the squad, or hand it back?
    companion: “You can keep it for me, $lead, and give it back if you ever think I need it.”
    brawler: >-
      A beating would only send him over sooner: does $lead burn it and tell the squad, or hand it back?
  stakes:
    lead:
      win: $lead gets $other to burn the leaflet himself.
      lose: $lead reads it through, and $other sees him linger over it.
    other:
      win: $other keeps the leaflet, and $lead keeps quiet.
      lose: $other burns it, and has no way out left to think about.
      leaves: {kind: secret, about: other, known_to: other, name: the enemy leaflet}

- id: night-blind
  title: Night-blind
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $lead walks up to $other’s post in the dark and stands in front of him for a full minute without being seen. $other
    confesses that he has been blind at night for a month, and begs to have it kept quiet, because the squad is the only
    family that he has.
  ask: Does $lead have him taken off the line, or secretly stand his watches as well as his own?
  profiles:
    invincible: >-
      $lead is already falling asleep on his feet: does he take on $other’s watches too, or tell the squad?
    soldier: >-
      A blind sentry must be reported: does $lead do it, or secretly stand his watches for him?
    companion: “I’ll go by whatever you say, $lead, but you’re the one who has to say it.”
  stakes:
    lead:
      win: $lead gets $other to tell the squad himself.
      lose: $lead offers to cover just tonight, and knows that it will not be just tonight.
    other:
      win: $other keeps his secret, and $lead stands two watches.
      lose: $other tells them, and they count up the nights that he was guarding them.
      leaves: {kind: secret, about: other, known_to: other, name: the blind sentry}

- id: the-short-ration
  title: The thief
  head_on: yes
  men: 5
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    Food has been going missing from the men’s packs, and $third has sworn to break the fingers of whoever is taking it.
    Tonight $lead catches $other at it, whispering that he eats when he is scared, just as $third sits up and asks what
    the noise is.
  ask: Does $lead tell him, or cover for a man who has been robbing them all?
  profiles:
    accuser: >-
      $lead has been loudly blaming another man for it: does he name $other now, or cover for him?
    brawler: >-
      $other does not even put up his fists: does $lead hand him to $third, or cover for him?
    soldier: >-
      A thief must be given up, but not to this: does $lead tell $third, or cover for him?
  stakes:
    lead:
      win: $lead gets the food paid back, and no fingers broken.
      lose: $lead says that it was a rat, and $third turns on a flashlight.
    third:
      win: $third catches the thief, and counts $lead as his partner.
      lose: $third has sworn in front of everyone, and has to swallow it.

- id: what-it-is-for
  title: What it is for
  head_on: yes
  moment: mission
  men: 5
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman
  text: >-
    $other asks $lead, in front of everyone, to explain what the job that they were sent here to do is worth, in men. He
    says that they could just lie low until it is over and report that they tried, and that nobody would ever know the
    difference.
  ask: Does $lead hold them to their orders, or agree to fake it?
  profiles:
    soldier: >-
      Half the squad has already stopped working to listen: does $lead hold them to their orders, or agree to fake it?
    companion: “You’re in charge, $lead, so give us a number, or tell us we can quit.”
    warrior: >-
      $lead cannot think of an answer that he believes: does he hold them to their orders, or agree to fake it?
  stakes:
    lead:
      win: $lead holds the squad to its orders.
      lose: $lead tries to say what it is worth, and hears the answer come out too small.
    other:
      win: $other gets the squad to lie low, with $lead’s consent.
      lose: $other is told to take the first turn at the work, and does it alone.
      leaves: {kind: secret, known_to: other, name: the orders that were not carried out}

- id: in-his-own-words
  title: Why he is here
  head_on: yes
  moment: burden
  burden: any
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $other has noticed that there is one subject that $lead always walks away from, and on watch he names it, and gets
    it right. He has something as bad of his own, and says that he will go to pieces unless one other man admits to
    carrying anything.
  ask: Does $lead admit it and have it known, or tell $other that he is the only one?
  profiles:
    invincible: “Nothing ever gets to you, does it, $lead, or is that just what you tell people?”
    accuser: “You’re quick enough with everybody else’s, $lead, so let’s hear yours.”
    brawler: >-
      $other does not flinch when $lead makes a fist: does $lead admit it, or tell him that he is the only one?
  stakes:
    lead:
      win: $lead steadies $other, and gives away nothing of his own.
      lose: $lead denies it so angrily that he has as good as told.
    other:
      win: $other gets $lead to say it aloud, for the first time.
      lose: $other has told his own, and got nothing back.

- id: after-the-shaking
  title: Fit to stand watch
  head_on: yes
  moment: aftermath
  place: $here
  roles:
    other: shaken
    third: fodder, rifleman
  text: >-
    $other came out of the fight shell-shocked, and now he is sitting with a grenade in his lap, working the pin a
    little way out and back in. $third wants to jump him and tie his hands, but $other says that he will talk to $lead,
    if $lead comes and sits next to him.
  ask: Does $lead go and sit down, or nod to $third?
  profiles:
    invincible: >-
      Nobody within five yards would live: does $lead go and sit down, or nod to $third?
    brawler: >-
      One wrong move would set it off: does $lead go and sit down and talk, or nod to $third?
    companion: >-
      Everyone is waiting for $lead to say: does he go and sit down, or nod to $third?
  stakes:
    lead:
      win: $lead talks the grenade out of $other’s hands.
      lose: $lead glances once at $third, and $other sees it.
    third:
      win: $third gets $other down and tied, with the pin still in.
      lose: $third is left crouching with his cord, and $other knows what it was for.

- id: where-he-was
  title: Where he was
  head_on: yes
  moment: aftermath
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    After the fight $third is going round smelling every rifle, because he is sure that somebody on his side never
    fired. $lead saw $other lying face down with his hands over his ears from the first shot to the last, and now $other
    is quietly holding out his clean rifle, to swap.
  ask: Does $lead trade and be taken for the coward, or keep his own and let $third find him?
  profiles:
    invincible: >-
      $lead has never been called a coward in his life: does he trade rifles, or let $third find $other?
    accuser: >-
      $lead was none too quick to fire himself: does he trade rifles, or let $third find $other?
    soldier: >-
      A man who will not fire has to be known: does $lead keep his own rifle, or trade?
  stakes:
    lead:
      win: $lead stops the search before it gets to $other.
      lose: $lead is caught with a rifle in each hand.
    third:
      win: $third finds his coward, and the man who tried to hide him.
      lose: $third is asked why he had so much time to watch the others.

- id: what-the-dead-man-carried
  title: His two girls
  head_on: yes
  moment: aftermath
  tags: [gore, bereavement, harm-to-children]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $other has come out of the fight with an enemy soldier’s wallet, and in it is a photograph of the man with two small
    girls. He cannot stop looking at it, and he begs $lead to say that the shot was $lead’s and not his own.
  ask: Does $lead take the killing on himself, or make $other keep it?
  profiles:
    warrior: >-
      $lead has enough of his own to answer for: does he take this one too, or make $other keep it?
    accuser: “You were firing that way too, $lead, so it could have been you, couldn’t it?”
    companion: “Whatever you tell me happened, $lead, that’s what happened.”
  stakes:
    lead:
      win: $lead gets $other to own the shot, and to go on.
      lose: $lead says that it might have been either of them, and begins to think so.
    other:
      win: $other gets $lead to claim the killing, and hands him the photograph.
      lose: $other keeps the photograph, and gives the girls names.
      leaves: {kind: loss, name: the man in the photograph}

- id: who-lost-it
  title: Who lost it
  head_on: yes
  moment: aftermath
  men: 5
  place: $here
  roles:
    lead: officer, beaten
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    The men need the beating that they have taken to be somebody’s fault, and $third has settled on $other, who he says
    fired too soon and gave them all away. It is not so, but as long as they are blaming $other, nobody is asking about
    $lead’s orders.
  ask: Does $lead clear him and draw it onto himself, or let it run?
  profiles:
    accuser: >-
      $lead knows just which order it was: does he clear $other and say so, or let it run?
    companion: >-
      They turn to $lead for the verdict: does he clear $other and draw it onto himself, or let it run?
    brawler: >-
      $lead could flatten $third and they would still believe it: does he take the blame himself, or let it run?
  stakes:
    lead:
      win: $lead clears $other, and the men still follow him.
      lose: $lead says “nobody’s fault,” and the men hear that he will not deny it.
    third:
      win: $third gets the defeat hung on $other for good.
      lose: $third is asked where he was himself, and has to say.

- id: dead-weight
  title: A share of the load
  head_on: yes
  moment: aftermath
  tags: [gore]
  place: $here
  roles:
    lead: wounded
    other: fodder, rifleman
  text: >-
    $other has been doing $lead’s work as well as his own since $lead was hit, and now he finds the dressing soaked
    through and the skin around it hot. He means to tell the others that $lead is not fit to stand a watch.
  ask: Does $lead let himself be made a passenger, or swear $other to silence and risk passing out on guard?
  profiles:
    invincible: >-
      $lead has never had to be looked after: does he allow it, or swear $other to silence?
    brawler: >-
      $lead cannot even make a fist at him: does he give in, or beg $other to keep quiet?
    soldier: >-
      An unfit man has a duty to say so: does $lead say it, or swear $other to silence?
  stakes:
    lead:
      win: $lead keeps his watch, and $other keeps quiet.
      lose: $lead stands up to show that he can, and falls over.
    other:
      win: $other gets $lead laid down, and the others take his watches.
      lose: $other says nothing, and sits up secretly through $lead’s watch as well as his own.

- id: the-best-day
  title: The best day of his life
  head_on: yes
  moment: aftermath
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    The fight is over, and $other cannot stop laughing and acting it out, with noises, and saying that he hopes they
    come back. $third, who has not spoken since, has stood up with an entrenching tool in his hand, and $lead is between
    the two.
  ask: Does $lead shut $other up and shame him for how he is bearing it, or stop $third and let the performance go on?
  profiles:
    brawler: >-
      $lead cannot hit them both: does he silence $other, or stop $third?
    warrior: >-
      Part of $lead felt just what $other is describing: does he silence him, or stop $third?
    companion: >-
      Nobody else is going to move: does $lead silence $other, or stop $third?
  stakes:
    lead:
      win: $lead gets the tool put down, and $other quiet.
      lose: $lead turns to speak to $other, which gives $third his opening.
    third:
      win: $third gets in one blow, and the men think that it was deserved.
      lose: $third drops the tool and starts to cry, in front of everyone.
