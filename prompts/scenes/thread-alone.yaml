# Follow-ups that need nobody but the thread's holder and the squad, so that a thread with no people has every step.

- id: no-right-to-be-angry
  title: No right to be angry
  favor: 1
  thread: grudge
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other can see that $lead is still angry[ over $thread], and tells him, with the men listening, that he has no right
    to be. Everybody here has had worse done to him, he says. He wants $lead’s word that it is finished, or he will not
    stand another watch with him.
  ask: Does $lead give his word and swallow the wrong, or hold on to it and stand his watches alone?
  stakes:
    lead:
      win: $lead makes the men agree that he has a right to be angry.
      lose: $lead argues so bitterly that the men move away from him.
    other:
      win: $other gets $lead’s word that it is finished.
      lose: $other takes it back, and stands the watch in silence.

- id: he-will-be-believed
  title: He will be believed
  favor: 2
  thread: grudge
  step: used
  head_on: yes
  tags: [fragging]
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been stealing from the squad’s rations, and $lead catches him at it. $other says that everyone knows
    about $lead’s grudge[ over $thread]. If he is turned in, he will swear that he heard $lead planning a killing, and
    he thinks that he will be believed.
  ask: Does $lead turn him in and face that charge, or let the men go hungry?
  stakes:
    lead:
      win: $lead turns $other in, and nobody believes the story about a killing.
      lose: $lead loses his temper, and looks like a man who could kill.
    other:
      win: $other keeps the food, and $lead keeps quiet.
      lose: $other gives back the food, and eats alone from then on.

- id: taking-his-part
  title: Taking his part
  favor: 1
  thread: grudge
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third said that $lead was in the wrong[ about $thread], and $other, who has made $lead’s grudge his own, has broken
    two of his fingers for it. $third means to report him. $other, who has never been in trouble before, begs $lead to
    say that it was a fall.
  ask: Does $lead lie for the man who took his part, or back $third and see $other charged?
  stakes:
    lead:
      win: $lead makes $other own up to what he did.
      lose: $lead is slow to condemn it, and $third decides that he ordered it.
    other:
      win: $other gets $lead to say that $third fell.
      lose: $other is reported, and never takes $lead’s part again.

- id: hand-it-over
  title: Hand it over
  favor: 2
  thread: grudge
  step: head
  head_on: yes
  tags: [fragging]
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that $lead’s grudge[ over $thread] will end in a killing, and he has taken $lead’s rifle while he
    slept. He stands holding it in front of the squad. He will give it back when $lead swears to let the matter go for
    good, and not before.
  ask: Does $lead swear and give up his grudge, or take the rifle by force from a man who is afraid for him?
  stakes:
    lead:
      win: $lead gets his rifle back, and swears to nothing.
      lose: $lead grabs for the rifle, and the men hold him back.
    other:
      win: $other makes $lead swear to let it go for good.
      lose: $other gives up the rifle, and says that he is done with $lead.

- id: good-for-it
  title: Good for it
  favor: 1
  thread: promise, debt
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard that $lead has yet to make good on what he owes[ over $thread], and he thinks no less of him for
    it. He is sure that he will be killed, and asks $lead to swear to go and tell his parents in person. He says that he
    will know if $lead does not mean it.
  ask: Does $lead give his word again while he still owes on the last, or refuse a frightened man?
  stakes:
    lead:
      win: $lead steadies $other without promising anything.
      lose: $lead tries to explain, and sounds like a man whose word is no good.
    other:
      win: $other gets $lead’s oath, and gives him the address.
      lose: $other puts the address away, and does not ask anyone else.

- id: what-his-word-is-worth
  title: What his word is worth
  favor: 1
  thread: promise, debt
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead saw $other asleep on watch, and $other has put the blame on $third. When $lead speaks up, $other tells the
    squad that $lead has still not made good on what he owes[ over $thread], and asks why anyone should believe him.
    $third will be punished unless they do.
  ask: Does $lead answer to the whole squad for what he owes, or back off and let $third take the blame?
  stakes:
    lead:
      win: $lead is believed, and $third is cleared.
      lose: $lead spends so long defending himself that $third is forgotten.
    other:
      win: $other gets off, and $third is punished in his place.
      lose: $other admits that he slept, and does not forgive $lead.

- id: a-hole-in-his-sleeve
  title: A hole in his sleeve
  favor: 1
  thread: promise, debt
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other believes that $lead must live to make good on what he owes[ over $thread], and has been quietly taking the
    dangerous jobs that would have fallen to him. Now he comes back from one with a bullet hole through his sleeve, too
    shaken to hold a cup. He has already volunteered for the next.
  ask: Does $lead take the next one himself and risk never making good, or let $other go again?
  stakes:
    lead:
      win: $lead takes his own turn, and makes $other stay behind.
      lose: $lead protests so weakly that the men think he arranged it.
    other:
      win: $other goes out again in $lead’s place.
      lose: $other stays behind, and feels that he is no use to anyone.

- id: bad-luck-to-stand-near
  title: Bad luck to stand near
  favor: 1
  thread: threat
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been telling the men that $lead is frightened[ over $thread], and that a frightened man gets others
    killed. Now nobody will share a watch with $lead except $third, the youngest. $other tells $third that if he goes,
    he need not expect help from anyone again.
  ask: Does $lead take $third with him and make him an outcast too, or stand the night alone?
  stakes:
    lead:
      win: $lead shames the men into standing watch with him again.
      lose: $lead’s voice shakes as he answers, and every man hears it.
    other:
      win: $other keeps $third away, and $lead stands the night alone.
      lose: $other has to stand the watch with $lead himself.

- id: jumping-at-shadows
  title: Jumping at shadows
  favor: 1
  thread: threat
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has caught $lead’s worry[ over $thread], and has sat up two nights to guard him. Tonight he swings his rifle
    butt at a shape in the dark, and breaks $third’s teeth. The men want $other reported. He says that he did it for
    $lead, and waits for $lead to say so.
  ask: Does $lead take the blame and tell the men what he is afraid of, or let $other answer for it alone?
  stakes:
    lead:
      win: $lead quiets the men without saying what he is afraid of.
      lose: $lead says that he never asked for a guard, and the men despise him for it.
    other:
      win: $other makes $lead tell the men what he was being guarded from.
      lose: $other takes the blame alone, and stops watching over $lead.

- id: not-fit-to-judge
  title: Not fit to judge
  favor: 2
  thread: loss
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead tells $other that his position is too exposed, and that he has to move. $other is worn out, and will not. He
    says loudly that $lead has been seeing danger everywhere, because he cannot stop thinking about [$thread|what he has
    lost], and that the men are tired of paying for it. Several of them nod.
  ask: Does $lead force the point and lose the men’s sympathy, or leave $other where he could be killed?
  stakes:
    lead:
      win: $lead gets $other moved, and the men admit that he was right.
      lose: $lead starts shouting, and the men look at him with pity.
    other:
      win: $other stays where he is, and $lead’s warnings count for less.
      lose: $other moves, and is ashamed of what he said.

- id: sitting-up-with-him
  title: Sitting up with him
  favor: 1
  thread: loss, question
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has seen $lead brooding[ over $thread], and has been giving up his own sleep to keep an eye on him. Now
    $third has caught $other asleep on watch, and means to have him charged. $other will not say why he was so tired,
    because the men would stop relying on $lead.
  ask: Does $lead tell them what state he has been in, or let $other be charged?
  stakes:
    lead:
      win: $lead gets the charge dropped, and keeps the men’s trust.
      lose: $lead says enough to worry the men, and too little to help $other.
    third:
      win: $third has $other charged.
      lose: $third lets it go, and says that the next time will be on $lead.

- id: stop-counting-on-it
  title: Stop counting on it
  favor: 1
  thread: claim
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard that $lead is still waiting for what he is owed[ over $thread]. He was promised something himself
    once, he says, and a friend died while he was busy hoping for it. He asks $lead to say, here and now, that he does
    not expect to get it.
  ask: Does $lead give up the hope aloud, or hold to it and lose $other’s trust?
  stakes:
    lead:
      win: $lead holds to what he is owed, and convinces $other that his mind is on the job.
      lose: $lead tries to say why he still believes in it, and cannot.
    other:
      win: $other makes $lead say that it is never coming.
      lose: $other lets it drop, and is sorry that he spoke of his friend.

- id: speaking-up-for-him
  title: Speaking up for him
  favor: 1
  thread: claim
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Without being asked, $other has complained up the chain of command that $lead has not had what he is owed[ over
    $thread]. The answer has come back. $other will lose a month’s pay for making trouble, unless $lead signs a
    statement that he is owed nothing. $other sends every dollar home.
  ask: Does $lead sign away his claim, or let $other pay for speaking up?
  stakes:
    lead:
      win: $lead keeps his claim, and $other agrees to bear the fine.
      lose: $lead says that he never asked for help, and the men turn cold.
    other:
      win: $other gets $lead to sign, and keeps his pay.
      lose: $other loses a month’s pay, and has to write home about it.

- id: not-another-step
  title: Not another step
  favor: 1
  thread: claim
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has talked half the squad into refusing all duty until $lead gets what he is owed[ over $thread]. They have
    stacked their rifles and sat down. It may be the only thing that will ever work, and every one of them could go to
    prison for it. They will get up if $lead says that he gives up his claim.
  ask: Does $lead give it up for good, or let them risk prison for him?
  stakes:
    lead:
      win: $lead gets the men back on their feet before anyone is charged.
      lose: $lead hesitates, and the men take that for his blessing.
    other:
      win: $other keeps the men sitting, and their names are taken.
      lose: $other picks up his rifle last, and says that $lead deserves to get nothing.

- id: a-man-like-him
  title: A man like him
  favor: 1
  thread: exposed
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead catches $other going through another man’s pack. $other does not even stop. He says that [the truth about
    $thread|$lead’s secret] is out now, and that nobody will take the word of a man who hid a thing like that. If $lead
    calls out, $other will say that he caught $lead at it.
  ask: Does $lead call out and risk being named the thief, or let $other rob a friend?
  stakes:
    lead:
      win: $lead calls out, and the men believe him.
      lose: $lead calls out, and the men search his pack first.
    other:
      win: $other puts the theft on $lead.
      lose: $other is shown up as a thief, and blames $lead for it.

- id: off-his-food
  title: Off his food
  favor: 4
  implies: suicide
  thread: grudge, threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: not holder or concerned
    other: holder, fodder
  text: >-
    $other has stopped eating and sleeping[ over $thread], and $lead finds him sitting alone with the safety off his
    rifle. $other says that he can handle his own trouble. He asks $lead to tell nobody, because being taken off duty
    would finish him with the men.
  ask: Does $lead take the rifle and report him, or trust him with it for another night?
  stakes:
    lead:
      win: $lead gets the rifle away from $other until he has slept.
      lose: $lead reaches for the rifle too soon, and $other stops talking to him.
    other:
      win: $other keeps his rifle, and $lead tells nobody.
      lose: $other hands over the rifle, and the men see him do it.

- id: his-sore-spot
  title: His sore spot
  favor: 4
  thread: secret, debt, promise, grudge, threat
  step: used
  head_on: yes
  place: $here
  roles:
    lead: not holder or concerned
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has found out about [$thread|$other’s trouble], and threatens to make it worse unless $other stands his
    watches for him. $other has hardly slept in three nights. When $lead notices, $other begs him to stay out of it,
    because $third will do what he says.
  ask: Does $lead stop it and bring that down on $other, or leave an exhausted man on watch?
  stakes:
    lead:
      win: $lead makes $third stand his own watches, and leave $other alone.
      lose: $lead’s warning only shows $third how strong a hold he has.
    third:
      win: $third keeps his hold on $other, and asks for more.
      lose: $third stands his own watches, and waits for a chance at $lead.

- id: the-flare-that-he-forgot
  title: The flare that he forgot
  favor: 4
  implies: burning
  thread: secret, debt, promise, grudge, threat
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: not holder or concerned
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other, who was thinking about [$thread|his own trouble], forgot to tell anyone where he had set a trip flare.
    $third walked into it, and is burned to the elbow. The men want to know who set it, and only $lead saw. $other
    whispers that he cannot take one thing more.
  ask: Does $lead name him, or let the men think that $third was careless?
  stakes:
    lead:
      win: $lead gets $other to own up to $third.
      lose: $lead waits too long, and can no longer speak without sharing the blame.
    other:
      win: $other keeps it quiet, and $third is blamed for his own burns.
      lose: $other owns up, and nobody trusts him with a flare again.
