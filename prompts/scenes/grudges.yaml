# What one Grunt has done to another, and stakes that came true. $outcome names their scene and quotes them.
# The format is in docs/scenes.md.

- id: you-put-me-there
  title: You put me there
  kind: squad
  moment: grudge
  place: $hill
  roles:
    other: grunt, hurt him
  text: >-
    $other was giving the orders when $lead got hurt. Tonight on $hill they share a hole. $other brings a cup of real
    coffee, and explains that $lead is needed near the front of tomorrow’s file.
  profiles:
    accuser: $other mentions that $lead was out of position last time.
    brawler: A raised voice would draw fire on them both.
    invincible: $other asks whether $lead is still up to it.
  ask: Does $lead accept the place, or have it out with $other now?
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
    $lieutenant has heard that $other disobeyed $lead under fire. At $base the lieutenant stands $other at attention and
    lays a typed charge sheet in front of $lead. It needs only a signature.
  profiles:
    accuser: The lieutenant remarks that $lead’s order sounds like a bad one.
    brawler: Settling it with fists would put both men in the brig.
    warrior: The charge would mean six months in the brig.
    companion: The lieutenant gives no hint of what he wants.
  ask: Does $lead sign the charge, or say that $other was right to disobey?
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
    $other has had the better of $lead once already, and the squad has not forgotten. Now someone must swim a rope
    across $river in flood. The men are loudly betting that $lead will leave it to $other.
  profiles:
    brawler: The lieutenant has forbidden the two of them to settle it with fists.
    invincible: The river has already drowned the best swimmer in the company.
    companion: Whoever takes the rope will direct the crossing for everyone.
  ask: Does $lead swim the rope across, or let $other show him up?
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
    $other once took $lead’s side, and now needs the favor returned. A pistol is missing from the officers’ tent at
    $base, and $gunny suspects $other, who has no alibi. $other asks $lead to swear, falsely, that they spent the
    evening together.
  profiles:
    accuser: It was $lead’s joke about souvenirs that made the Gunny suspicious.
    warrior: If $other is cleared, the Vietnamese laundry boy will be blamed.
    soldier: The Gunny will take the statement under oath.
  ask: Does $lead lie for $other, or leave him to the Gunny?
  recall: the business of the missing pistol
  stakes:
    lead:
      win: $lead clears $other without telling a lie.
      lose: $other is cleared, and the Gunny starts asking where $lead was.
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
    $gunny has noticed the friction between $lead and $other, and posts them alone at a culvert on $road. At two in the
    morning they find that their claymore wire has been cut. One of them must crawl out and mend it.
  profiles:
    accuser: $lead laid that wire, and left it in plain sight.
    brawler: Whoever cut it is still out there, and any shot would give them away.
    invincible: The last man to crawl out there was shot within ten yards.
  ask: Does $lead crawl out and trust $other to cover him, or make $other go?
  recall: that night on the culvert
  stakes:
    lead:
      win: $lead makes $other crawl out and mend the wire.
      lose: $other mends the wire, and tells the whole squad who stayed in the hole.
    other:
      win: $other gets $lead to crawl out.
      lose: $lead crawls out and back, and $other now owes him the next bad job.

- id: word-gets-around
  title: Word gets around
  kind: squad
  moment: consequence
  place: the chow line at $base
  roles:
    other: man, not ram, like rival
  text: >-
    The whole company has heard about $outcome In the chow line at $base, a corporal from another platoon is telling an
    uglier version, and calls on $other to confirm it.
  profiles:
    accuser: The corporal’s version makes everything $lead’s fault.
    brawler: Two officers and a military policeman are standing in the same line.
    invincible: The corporal’s version makes $lead a coward.
  ask: Does $lead stand up and tell the story himself, or trust $other to answer?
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
    $captain has heard about $outcome The captain wants an example made, and sends for $lead. Either $lead or $other
    will spend a week clearing mines, and $lead gets to speak first.
  profiles:
    accuser: The captain’s notes mention only $lead.
    warrior: The captain asks why it seemed right at the time.
    soldier: The captain admits that the punishment is against regulations.
  ask: Does $lead take the week himself, or put it on $other?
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
    The squad is still talking about $outcome $other says that it shows $lead cannot be relied on, and refuses to board
    the helicopter on $hill until $lead answers for it.
  profiles:
    accuser: Nobody else speaks up in $lead’s defense.
    brawler: The lieutenant is watching, and one punch would mean the brig.
    companion: The lieutenant tells $lead to get $other moving.
  ask: Does $lead stand by what happened, or apologize to $other?
  stakes:
    lead:
      win: $lead gets $other on his feet without taking anything back.
      lose: $other gets up and boards, and does from then on exactly what he must for $lead and nothing more.
    other:
      win: $other gets his apology.
      lose: $other gets the apology, in front of everyone, and can hear that it is worth nothing.
