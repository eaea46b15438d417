# Scenes that could happen wherever the squad is. They bring no ground and nobody of their own.
# The format is in docs/card-files.md.

- id: a-souvenir
  title: A souvenir
  head_on: yes
  tags: [gore, captivity]
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    $lead notices a smell, and traces it to a tobacco pouch that $other wears round his neck, with a human ear in it.
    $other says that he has not had a scratch since he took it, and that he will not get through one day without it.
  ask: Does $lead take it from him and bury it, or let him keep the only thing that is holding him together?
  profiles:
    warrior: >-
      It was cut from somebody’s son: does $lead bury the pouch, or let $other keep what holds him together?
    soldier: >-
      It could get $other court-martialed: does $lead take it from him and bury it, or let him keep it?
    brawler: >-
      $other will not raise a hand to stop him, and only begs: does $lead bury the pouch, or let him keep it?
  stakes:
    lead:
      win: $lead gets the pouch buried.
      lose: $lead has hold of the cord when he sees how frightened $other is, and lets go.
      leaves: {kind: grudge, whose: other, about: lead, name: the buried good-luck charm}
    other:
      win: $other keeps the pouch, and the others start to touch it for luck.
      lose: $other gives it up, and tells everyone whose fault it will be when he is hit.

- id: the-morphine
  title: One syrette
  favor: 4
  implies: needles
  head_on: yes
  tags: [drugs]
  never: in the rear, on the road, in a village
  moment: aftermath
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    After the fighting, $lead comes on $other, unhurt, with a needle in his arm and one more syrette of morphine, both
    stolen from the supply for the wounded. $other begs to keep the last dose, because without it he cannot face being
    shot at again.
  ask: Does $lead take it back for whoever is hit next, or leave it and say nothing?
  profiles:
    invincible: >-
      Anybody could need it tomorrow: does $lead take it back for whoever is hit next, or leave it and say nothing?
    soldier: >-
      Stealing it means prison: does $lead take it back for whoever is hit next, or leave it and say nothing?
    companion: >-
      $other holds it out and shuts his eyes: does $lead take it back for whoever is hit next, or leave it and say
      nothing?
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
    lead: not injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    $other has let slip that he was the only man left alive from his last squad, and now nobody will eat or stand a
    watch with him. Tonight he asks to bed down by $lead, and $third calls out that whoever takes in a jinx can do
    without help when he is hit.
  ask: Does $lead make room and be shunned too, or send $other off to sleep alone?
  profiles:
    invincible: >-
      The others are already moving their gear away: does $lead make room and be shunned too, or send $other off alone?
    companion: >-
      The others are waiting to do whatever $lead does: does he make room, or send $other off alone?
    accuser: >-
      $other asks what he has done wrong: does $lead make room, or send him off alone?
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
    lead: not injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    Off by himself, $other drops his rifle, and only $lead sees it fire the round that passes through $third’s collar.
    $third swears that he will kill whoever did it, and is gathering men to hunt for a sniper across ground that may be
    mined.
  ask: Does $lead say whose round it was and let $third get at him, or let them go?
  profiles:
    accuser: >-
      It was $lead who told $other that the rifle was clear: does he speak up, or let them go?
    soldier: >-
      It would be a court-martial for $other, if he lived to see it: does $lead speak up, or let them go?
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
  implies: suicide
  head_on: yes
  tags: [captivity]
  never: on the road, in town, in the rear, in a village
  settings: cut off, on a hill, at a bridge, staying put
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    Out of $other’s helmet falls an enemy leaflet that promises good treatment to any deserter, and $lead sees tonight’s
    sentry hours penciled on the back. $other swears that he would never go, but says that knowing he could is all that
    keeps his rifle out of his mouth.
  ask: Does $lead make him burn it, or hand it back and trust him with a watch?
  profiles:
    soldier: >-
      Those penciled hours could hang $other: does $lead make him burn it, or hand it back and trust him?
    companion: >-
      $other holds out the leaflet and a lighter: does $lead make him burn it, or trust him with it on watch?
    invincible: >-
      $lead will be asleep while $other stands guard: does he make him burn it, or hand it back?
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
  never: on the road, in town, in the rear, in a village
  cues: night*, sentr*, watch, perimeter, wire, listening post, hold
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    $lead walks up to $other’s post in the dark and stands in front of him for a full minute without being seen. $other
    confesses that he has been blind at night for a month, and begs to have it kept quiet, because the squad is the only
    family that he has.
  ask: Does $lead have him taken off the line, or secretly stand his watches as well as his own?
  profiles:
    invincible: Does $lead try to stand two men’s watches and never sleep, or tell the squad?
    soldier: >-
      Regulations say to report him: does $lead do it, or secretly stand his watches for him?
    companion: >-
      $other says that he will go by whatever $lead decides: does $lead tell the squad, or secretly stand his watches?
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
    lead: not injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    Food has been going missing from the men’s packs, and $third has sworn to break the fingers of whoever is taking it.
    Tonight $lead catches $other at it, whispering that he eats when he is scared, just as $third sits up and asks what
    the noise is.
  ask: Does $lead give $other up, or lie for a man who has been robbing them all?
  profiles:
    accuser: >-
      Some of that food was $lead’s: does he give $other up to $third, or lie for him?
    brawler: >-
      $other has hidden his hands under his arms: does $lead give him up to $third, or lie for him?
    soldier: >-
      $third is already reaching for a rifle butt: does $lead give $other up, or lie for him?
  stakes:
    lead:
      win: $lead gets the food paid back, and no fingers broken.
      lose: $lead says that it was a rat, and $third turns on a flashlight.
    third:
      win: $third catches the thief, and counts $lead as his partner.
      lose: $third has sworn in front of everyone, and has to swallow it.

- id: what-it-is-for
  title: Sign here
  head_on: yes
  moment: mission
  men: 5
  place: $here
  roles:
    lead: officer
    other: fodder, rifleman
  text: >-
    $other has copied the squad’s orders onto a ration box lid, and under them, “This was worth your son’s life,” with
    his mother’s address. In front of everyone he asks $lead to sign it, to be mailed if he is killed, or else to excuse
    him from the job.
  ask: Does $lead sign, or admit before them all that it is not worth a man?
  profiles:
    soldier: >-
      The orders look very small written down: does $lead sign, or admit that they are not worth a man?
    companion: “You’re in charge, $lead,” $other says, “so will you sign it, or do I sit this one out?”
    warrior: >-
      Other men are tearing off lids of their own: does $lead sign, or admit that it is not worth a man?
  stakes:
    lead:
      win: $lead signs it, and the men go back to their work.
      lose: $lead holds the pencil so long that every man has his answer.
      leaves: {kind: promise, about: other, name: the signed ration box lid}
    other:
      win: $other is excused, and the rest want to know why they are not.
      lose: $other buttons the lid into his pocket, and shows it to $lead before every job.

- id: after-the-shaking
  title: Fit to stand watch
  favor: 9
  implies: suicide
  head_on: yes
  moment: aftermath
  place: $here
  roles:
    lead: not injured
    other: shaken, recent
    third: fodder, rifleman
  text: >-
    $other came out of the fight shell-shocked, and now he is sitting with a grenade in his lap, working the pin a
    little way out and back in. $third wants to jump him and tie his hands, but $other looks at $lead, and pats the
    place beside him.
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
    The men need their defeat to be somebody’s fault, and $third is telling them that $other saw the danger in time and
    was too scared to call out. $lead knows that $other did call out, because he heard it himself and paid no attention.
  ask: Does $lead clear him and lose the men’s trust, or let an innocent man carry it?
  profiles:
    accuser: >-
      $other looks to $lead to speak up: does he clear him and take the blame, or let it run?
    companion: >-
      They turn to $lead for the verdict: does he clear $other and draw it onto himself, or let it run?
    brawler: >-
      $third is wrapping a belt around his fist: does $lead say what he heard, or let $other take the beating?
  stakes:
    lead:
      win: $lead clears $other, and the men still follow him.
      lose: $lead says “nobody’s fault,” and the men hear that he will not deny it.
    third:
      win: $third gets the defeat hung on $other for good.
      lose: $third is asked where he was himself, and has to say.

- id: the-extra-watch
  title: The stopped watch
  favor: 4
  tags: [torture]
  head_on: yes
  never: on the road, in town, in the rear, in a village
  moment: opener
  cues: night*, sentr*, watch, perimeter, wire, listening post, hold
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    The sentries pass one wristwatch along at night, and $lead sees $other set it forward an hour before handing it to
    $third, who is already in trouble for nodding off. $other whispers that he cannot bear the dark any longer, and that
    the men will break his hands if they find out.
  ask: Does $lead tell them and turn them on $other, or let $third go on paying?
  profiles:
    soldier: Does $lead report him as he should, and turn the men on him, or let $third go on paying?
    companion: >-
      $third asks $lead what is wrong with him, that he gets so tired: does $lead tell him, or keep $other’s secret?
    brawler: >-
      $other has shut his eyes and is waiting to be hit: does $lead tell the men, or let $third go on paying?
  stakes:
    lead:
      win: $lead gets $other to own up, and to give $third his hours back.
      lose: $lead waits a night too long, and is asked how long he has known.
    other:
      win: $other keeps it quiet, and $third keeps the name of a sleeper.
      lose: $other owns up, and nobody will take the watch from his hand again.

- id: can-you-live-with-it
  title: Can you live with it
  head_on: yes
  moment: burden
  burden: guilt
  tags: [harm-to-civilians]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $other tells $lead, who has the look of a man who would understand, that he once shot a farmer by mistake. He means
    to give himself up for it, unless $lead can swear, from his own experience, that a man gets over what he has done.
  ask: Does $lead swear that it passes, or tell the truth and send $other to prison?
  profiles:
    accuser: >-
      $other asks whose fault it was in $lead’s own case: does $lead swear that it passes, or tell him the truth?
    warrior: >-
      $other asks how he goes on carrying a rifle: does $lead swear that it passes, or tell him the truth?
    invincible: >-
      $other says that it never seems to trouble him: does $lead swear that it passes, or tell him the truth?
  stakes:
    lead:
      win: $lead talks $other out of giving himself up, without telling a lie.
      lose: $lead says that it passes, and his face says otherwise.
    other:
      win: $other gets the truth out of $lead, and writes out his confession.
      lose: $other keeps quiet, and now $lead has that to carry too.

- id: it-takes-one
  title: It takes one to know one
  head_on: yes
  moment: burden
  burden: fear
  place: $here
  roles:
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    $third has caught $other crying with fright on watch, and is calling the men over to look. $other has guessed that
    $lead has a fear of his own, and he looks straight at him and asks whether he is really the only one.
  ask: Does $lead own up in front of men who must trust him, or leave $other to them?
  profiles:
    invincible: >-
      $third says that $lead at least was never scared of anything: does $lead own up, or leave $other to them?
    brawler: >-
      Hitting $third would not answer the question: does $lead own up, or leave $other to them?
    companion: >-
      The men will take their tone from $lead: does he own up, or leave $other to them?
  stakes:
    lead:
      win: $lead admits his own fear, and the jeering stops.
      lose: $lead takes so long to answer that the men draw their own conclusions.
    third:
      win: $third gets the squad to treat them both as cowards.
      lose: $third is asked what he does on watch himself, and will not say.

- id: one-to-get-by
  title: Something to get by on
  head_on: yes
  moment: burden
  burden: habit
  tags: [drugs]
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $other has noticed how $lead’s hands shake by evening, and shows him a bottle of pills that would give him a week of
    quiet nights. All that $lead has to do is swear to the others that $other was awake on watch last night, when he was
    not.
  ask: Does $lead take the pills and tell the lie, or go without and let the squad know that it was unguarded?
  profiles:
    soldier: >-
      Sleeping on watch could have killed them all: does $lead take the bribe, or go without and report him?
    invincible: >-
      $other asks how long he thinks that he can last without: does $lead take it and lie, or find out?
    accuser: >-
      $other says that he is in no position to judge: does $lead take it and lie, or go without and tell?
  stakes:
    lead:
      win: $lead hands it back, and makes $other own up.
      lose: $lead puts it in his pocket while he thinks it over.
    other:
      win: $other gets his witness, and knows how to get him again.
      lose: $other owns up, and tells the men what he offered, and why.

- id: sixteen-years-old
  title: His brother’s papers
  favor: 4
  implies: suicide, burning
  head_on: yes
  tags: [harm-to-children]
  never: on the road, in town, in the rear, in a village, cut off
  moment: opener
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    Sitting up with $lead, $other lets slip that today is his sixteenth birthday, and that he enlisted on his brother’s
    papers. One word would get him sent home, to the stepfather who put the burn scars on his back, and he begs $lead
    not to say it.
  ask: Does $lead turn him in, or keep a child in the war?
  profiles:
    soldier: >-
      The regulation leaves no room at all: does $lead turn him in, or keep a child in the war?
    warrior: >-
      The boy says that he wants to be just like $lead: does $lead turn him in, or keep him in the war?
    companion: >-
      Nobody else knows, so nobody else can decide: does $lead turn him in, or keep a child in the war?
  stakes:
    lead:
      win: $lead gets $other to write out his true name and age, to be handed in.
      lose: $lead looks at the scars again, and cannot do it.
    other:
      win: $other stays, and whatever happens to him is on $lead.
      lose: $other signs, and says that he will be dead before he gets on that plane.
      leaves: {kind: secret, about: other, known_to: other, name: the underage Marine}

- id: the-cough
  title: The cough
  implies: illness, needles
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    $other has a cough that carries two hundred yards at night, and $third says that it is going to bring the enemy down
    on them all. $third hands $lead a syrette of morphine, which will stop the cough until morning, and in a chest that
    bad may stop the breathing too.
  ask: Does $lead use the needle, or let the whole squad lie there listening?
  profiles:
    warrior: >-
      $other is shaking his head and trying not to cough: does $lead use the needle, or risk them all?
    companion: >-
      Every man is waiting on $lead’s nod: does he use the needle, or let $other cough?
    accuser: >-
      $other caught it standing a wet watch for $lead: does $lead use the needle, or risk them all?
  stakes:
    lead:
      win: $lead keeps the needle out of $other, and muffles him in his own shirt until dawn.
      lose: $lead is still arguing when something moves out in the dark.
    third:
      win: $third gets $other dosed, and $lead spends the night counting his breaths.
      lose: $third moves his gear well away, and half the squad goes with him.
      leaves: {kind: grudge, whose: other, about: lead, name: the needle for the cough}

- id: the-fit
  title: The falling sickness
  implies: illness
  head_on: yes
  never: on the road, in town, in the rear, in a village, cut off
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
  text: >-
    $lead finds $other on his back at his post in the middle of a fit, with the rifle jerking in his hands. Afterward
    $other says that it happens only about once a month, that he lied to enlist, and that his pay is all that feeds
    three sisters.
  ask: Does $lead report it and cost them that pay, or say nothing and wait for the next fit?
  profiles:
    soldier: >-
      False enlistment forfeits every cent: does $lead report it, or say nothing and wait for the next fit?
    invincible: >-
      The muzzle was on $lead the whole time: does he report it, or say nothing and wait for the next fit?
    brawler: >-
      $other is too weak to stand, and is holding $lead’s boot: does $lead report it, or wait for the next fit?
  stakes:
    lead:
      win: $lead gets $other to hand over his rifle and tell the squad why.
      lose: $lead is shown a snapshot of the sisters, and looks at it too long.
    other:
      win: $other keeps his rifle, and $lead never lets him out of sight.
      lose: $other owns up, and asks $lead what he should write to his sisters.
      leaves: {kind: secret, about: other, known_to: other, name: the fit on watch}

- id: a-marked-deck
  title: Low card
  head_on: yes
  men: 5
  never: on the road, in town, in the rear, in a village
  moment: opener
  cues: night*, sentr*, watch, perimeter, wire, listening post, hold
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    The men cut cards for who takes the most exposed post at night, and $lead sees that $other’s deck is marked. $other
    whispers that he has been steering the low card away from $lead too, just as $third draws it yet again and starts to
    cry.
  ask: >-
    Does $lead expose the cheat that has kept him safe, or let $third take that post again?
  profiles:
    accuser: >-
      $third has been going in $lead’s place all along: does $lead show the marks, or let him take that post again?
    invincible: >-
      An honest cut could send $lead instead: does he show the marks, or let $third take that post again?
    soldier: >-
      $third trusts the cut because $lead does: does $lead show the marks, or let him take that post again?
  stakes:
    lead:
      win: $lead gets the cut done over with an honest deck.
      lose: $lead waits until $third has gone, and by then he is a partner.
    other:
      win: $other keeps his deck, and $third keeps losing.
      lose: $other is handed $third’s job, and tells the men who else has been spared.
      leaves: {kind: secret, about: third, known_to: other, name: the marked deck}

- id: crying-out-in-his-sleep
  title: A quiet night
  favor: 8
  implies: needles
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    lead: injured
    other: fodder, rifleman
  text: >-
    $lead’s wound is worst after dark, and twice tonight he has cried out in his sleep, loud enough for the enemy to
    hear. $other kneels by him with the only morphine that he could find, and begs him to take it, though the next man
    hit will get none.
  ask: Does $lead take the needle, or stay awake until dawn with a belt between his teeth?
  profiles:
    invincible: >-
      The men can all see how much it hurts: does $lead take the needle, or bite on a belt until dawn?
    companion: >-
      The next man hit could be $other: does $lead take the needle, or bite on a belt until dawn?
    soldier: >-
      One more cry could give the squad away: does $lead take the needle, or trust himself to keep silent?
  stakes:
    lead:
      win: $lead saves the morphine, and gets through the night without a sound.
      lose: $lead is still refusing when the pain makes him cry out again.
    other:
      win: $other gets the needle into $lead, and there is none for the next man.
      lose: $other puts the needle away, and sits until dawn with a hand ready for $lead’s mouth.

- id: the-work-of-two
  title: The work of two
  favor: 6
  head_on: yes
  place: $here
  roles:
    lead: injured
    other: fodder, rifleman
    third: fodder, rifleman
  text: >-
    $other has been doing $lead’s work as well as his own since $lead was wounded, and tonight $third catches him asleep
    at his post. $third drags him over, wraps a belt around one fist, and says that either $other learns his lesson or
    $lead does his own share from now on.
  ask: Does $lead take back his share and risk opening the wound, or lie there and listen to the beating?
  profiles:
    invincible: >-
      The dressing is already wet through: does $lead take back his share, or let $other be beaten?
    brawler: >-
      $lead is in no state to fight anyone: does he take back his share, or let $other be beaten?
    companion: >-
      $other tells $lead to stay where he is: does $lead take back his share, or let him be beaten?
  stakes:
    lead:
      win: $lead takes back his own work, and nobody touches $other.
      lose: $lead tries to get up, and his wound puts him down again.
    third:
      win: $third beats $other, and nobody offers to help $lead after that.
      lose: $third puts his belt back on, and is shamed into taking half of $other’s load.
