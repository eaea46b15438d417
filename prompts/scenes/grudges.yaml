# What one Grunt has done to another, and stakes that came true. $outcome recalls the scene they came true in.
# The format is in docs/scenes.md.

- id: you-put-me-there
  title: You put me there
  kind: squad
  moment: grudge
  place: $hill
  roles:
    other: grunt, hurt him
  text: >-
    $lead has not forgotten who was giving the orders when he got hurt. Tonight on $hill he draws the same hole as
    $other, who brings him a canteen cup of real coffee and starts explaining where he wants him in tomorrow’s file,
    which is near the front.
  profiles:
    accuser: $other mentions, mildly, that $lead was not quite where he had been told to be.
    brawler: They are on fifty percent alert, and a raised voice will draw fire on them both.
    invincible: To complain, $lead would have to admit how much it hurt.
    soldier: The order was lawful then, and it is lawful now.
  ask: Does $lead take the coffee and the place, or have it out with him now?
  stakes:
    lead:
      win: $lead makes $other own what his orders cost.
      lose: $other owns it so fully that he starts hesitating over every order he gives.
    other:
      win: $other gets $lead to take the place willingly.
      lose: $lead takes it willingly, and tells everyone whose fault it will be.

- id: the-order-he-refused
  title: The order he refused
  kind: squad
  moment: grudge
  place: $base
  roles:
    other: grunt, defied him
  text: >-
    Word has reached $lieutenant that $other did not do as $lead ordered under fire. At $base he lays a charge sheet in
    front of $lead, already typed, and has $other stand at attention to hear the answer.
  profiles:
    accuser: The lieutenant asks $lead first to repeat the order, word for word.
    brawler: $lead would far rather settle it behind the tent, and has been told what will happen if he does.
    warrior: In $other’s place, $lead might have done the same.
    companion: The lieutenant will not so much as hint at what he wants.
  ask: Does $lead sign the charge, or say in front of both that his order did not deserve to be obeyed?
  recall: the business of the charge sheet
  stakes:
    lead:
      win: $lead gets $other’s word that he will obey next time.
      lose: $other gives his word, and means to obey the next order to the letter, however bad it is.
    other:
      win: $other walks out with no charge and no apology.
      lose: $other walks out clear, and the lieutenant marks him down as a man to spend.

- id: best-of-three
  title: Not finished
  kind: squad
  moment: grudge
  men: 4
  place: the bank of $river
  roles:
    lead: not ram
    other: grunt, beat him
  text: >-
    $other has had the better of $lead once already, and the squad has not let $lead forget it. Now a rope has to be
    swum across $river in flood, and $other, unlacing his boots, says loudly that he had better do it, since they all
    know how $lead does under pressure.
  profiles:
    accuser: $lead has been telling everyone that he lost only because $other cheated.
    brawler: Beating $other on the bank would prove nothing about the river.
    invincible: One look at the water tells $lead that it is stronger than he is.
    companion: The man with the rope picks the crossing for everyone.
  ask: Does $lead take the rope away from $other, or stand on the bank and hold the other end?
  stakes:
    lead:
      win: $lead takes the rope across, and the score is even.
      lose: $lead gets it across, but only because $other goes in and holds his head up.
    other:
      win: $other takes the rope across and stays on top.
      lose: $other gets it across, and every river from now on is his.

- id: calling-it-in
  title: Calling in the favor
  kind: squad
  moment: grudge
  place: $base
  roles:
    other: grunt, backed him, not ram
  text: >-
    $other has stood by $lead when it counted, and at $base he comes to collect. A pistol is missing from the officers’
    tent, $gunny is searching seabags one row away, and $other needs $lead to swear, falsely, that they were together
    all last evening.
  profiles:
    accuser: It was $lead who told him where the pistol hung, as a joke.
    warrior: $lead pays his debts and does not lie, and has never before had to pick.
    companion: $other has no story ready, and expects $lead to make one up and lead him through it.
    soldier: It will be an official question, and $lead has never given a false answer to one.
  ask: >-
    The Gunny has reached their tent: does $lead swear to it, or let $other be caught?
  recall: the business of the missing pistol
  stakes:
    lead:
      win: $lead gets the pistol put back without lying for anyone.
      lose: The pistol goes back, and $lead is the one seen leaving the tent.
    other:
      win: $other gets his alibi.
      lose: $other gets his alibi, and it is the last thing $lead will ever do for him.

- id: tied-together
  title: Sort it out
  kind: squad
  moment: grudge
  place: an outpost on $road
  roles:
    lead: not ram
    other: grunt, rival, not ram
  text: >-
    $gunny has noticed the bad blood between $lead and $other, and has put them alone on a culvert on $road for the
    night to cure it. At two in the morning $lead wakes to find $other asleep on watch, and the wire to their one
    claymore neatly cut.
  profiles:
    accuser: $lead was due to take over the watch at one.
    brawler: Whoever cut the wire is still near enough to hear a blow land.
    invincible: Somebody stood over $lead as he slept, and chose to let him live.
    warrior: To have $other in his power is just what $lead has wished for, and he cannot make it feel right.
  ask: >-
    Sleeping on watch would finish $other if it were known: does $lead report it, or wake him and name a price?
  recall: that night on the culvert
  stakes:
    lead:
      win: $lead gets $other in his debt.
      lose: $other is in his debt, and begins to think how much simpler things would be without $lead.
    other:
      win: $other gets it kept between the two of them.
      lose: It stays between them, and the Gunny, delighted with the cure, pairs them for good.

- id: word-gets-around
  title: Word gets around
  kind: squad
  moment: consequence
  place: the chow line at $base
  roles:
    other: man, not ram, like rival
  text: >-
    Somebody has talked, and the whole company now has a version of $outcome. In the chow line a corporal from another
    platoon is telling it with ugly improvements, and he calls on $other, as a man from the same squad, to say if it is
    not so.
  profiles:
    accuser: The improved version blames $lead for only a little more than he did.
    brawler: There are two officers in the line and a military policeman at the door.
    invincible: In this telling $lead is a figure of fun.
  ask: >-
    $other has opened his mouth to answer: does $lead trust him with it, or stand up and tell it himself with nothing
    left out?
  stakes:
    lead:
      win: $lead’s account is the one that sticks.
      lose: $lead’s account sticks, and is repeated as far as the captain’s tent.
    other:
      win: $other tells it his way and is believed.
      lose: $other is believed, and becomes known as a man who talks about his own squad.

- id: a-few-questions
  title: A few questions
  kind: squad
  moment: consequence
  place: $base
  roles:
    lead: not ram
    other: man, not ram, like rival
  text: >-
    $captain has heard a garbled account of $outcome, and sends for $lead with a notebook open. He will see $other next;
    one of the two is going to spend the month clearing mines with the engineers, and he says that it is seldom the man
    who talks first.
  profiles:
    accuser: The captain has the times and places, and they leave nobody else to point to.
    warrior: The captain asks only why it seemed right, and $lead finds that he cannot say.
    companion: The captain has it written down that $lead was the man responsible.
    soldier: $lieutenant has ordered $lead to cooperate fully and to say nothing.
  ask: Does $lead take the month himself, or put it on $other?
  stakes:
    lead:
      win: $lead gets the matter closed.
      lose: The matter is closed, so quickly that the squad is sure $lead gave the captain a name.

- id: take-it-back
  title: Take it back
  kind: squad
  moment: consequence
  men: 4
  place: $hill
  roles:
    other: man, not ram, like rival
  text: >-
    $other has been brooding on $outcome. Now, with the squad saddling up for a lift, he sits down on his helmet and
    says that he will not walk in front of $lead or behind him until $lead says, out loud, whether he would do the same
    again.
  profiles:
    accuser: $other has said beforehand that he will not listen to any other man’s name.
    brawler: $other has laid his rifle down and put his hands in his pockets.
    warrior: $lead has been asking himself the same thing, and has no answer yet.
    companion: Everyone else has stepped back and left it to $lead to get him moving.
  ask: >-
    The helicopters are five minutes out: does $lead stand by what happened, or give $other the apology he wants?
  stakes:
    lead:
      win: $lead gets $other on his feet without taking anything back.
      lose: $other gets up and boards, and does from then on exactly what he must for $lead and nothing more.
    other:
      win: $other gets his apology.
      lose: $other gets the apology, in front of everyone, and can hear that it is worth nothing.
