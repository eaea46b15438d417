# What one Grunt has done to another, and stakes that came true. $outcome names their scene and quotes them.
# The format is in docs/scenes.md.

- id: you-put-me-there
  title: You put me there
  kind: squad
  favored: yes
  moment: grudge
  place: $hill
  roles:
    other: grunt, hurt him
  text: >-
    $other was giving the orders when $lead got hurt. Tonight they share a hole on $hill, and $other has to tell him
    that he is needed at the front of tomorrow’s file.
  profiles:
    accuser: Any quarrel will bring out that $lead was ten yards from his place last time.
    brawler: The enemy is close enough that a raised voice would draw fire on them both.
    invincible: $lead has not been steady since, and the first man in the file is the first one hit.
  ask: Does $lead trust $other with his life again, or refuse and have it out with him now?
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
  favored: yes
  moment: grudge
  place: $base
  roles:
    other: grunt, defied him
  text: >-
    $lieutenant has heard that $other disobeyed $lead under fire, and lays a charge sheet in front of $lead at $base.
  profiles:
    accuser: Signing means the brig for $other, and a hearing into whether $lead’s order was a bad one.
    companion: >-
      Signing means the brig for $other, and the lieutenant says that a leader who cannot sign is not fit to lead.
    soldier: Signing means the brig for $other, and regulations leave $lead no right to refuse.
  ask: Does $lead sign, or let the squad see that his orders can be ignored?
  recall: the business of the charge sheet
  stakes:
    lead:
      win: $lead makes the charge against $other stick.
      lose: The charge sticks, and until the hearing $other obeys every order to the letter, however bad it is.
    other:
      win: $other gets the charge sheet torn up.
      lose: It is torn up, and the lieutenant marks $other down as a man to spend.

- id: best-of-three
  title: Not finished
  kind: squad
  favored: yes
  moment: grudge
  men: 4
  place: the bank of $river
  roles:
    lead: not ram
    other: grunt, beat him, peer
  text: >-
    $other came out on top the last time he and $lead clashed, and now one of them must swim a rope across $river in
    flood.
  profiles:
    accuser: The squad would have a boat if $lead had tied it properly, and everyone knows it.
    invincible: >-
      The river drowned a stronger swimmer than $lead yesterday, and the men are betting that he will back down.
    companion: The lieutenant has told $lead to pick the swimmer, and to answer for him if he drowns.
  ask: Does $lead risk drowning to even the score, or hand $other the rope in front of everyone?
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
    $other once took $lead’s side, and now has reason to want the favor back. $gunny will charge him with stealing a
    pistol, unless $lead swears to an alibi that is false.
  profiles:
    accuser: The Gunny suspects $other only because of a joke that $lead made.
    warrior: If $other is cleared, a Vietnamese laundry boy will be beaten until he confesses.
    soldier: A false oath would earn $lead a longer sentence than the theft.
  ask: Does $lead lie under oath, or repay $other by leaving him to face the charge?
  recall: the business of the missing pistol
  stakes:
    lead:
      win: $lead refuses to lie, and $other accepts it.
      lose: $other accepts it, and the squad learns what a favor to $lead is worth.
    other:
      win: $other gets his alibi.
      lose: $other gets his alibi, and it is the last thing $lead will ever do for him.

- id: tied-together
  title: Sort it out
  kind: squad
  favored: yes
  moment: grudge
  place: an outpost on $road
  roles:
    lead: not ram
    other: grunt, rival, peer
  text: >-
    $gunny has seen the friction between $lead and $other, and posts them alone on $road for the night. At midnight
    their telephone line is cut, and one must crawl out to splice it while the other covers him.
  profiles:
    accuser: The enemy found the line only because $lead did not bother to bury it.
    invincible: The last man to go out after a cut line was knifed at the break.
    soldier: $lead’s orders are to keep that line open, and also never to leave the hole.
  ask: Does $lead go and trust his life to $other, or leave the job to him and be called a coward?
  recall: that night on the culvert
  stakes:
    lead:
      win: $lead gets $other to crawl out and splice the line.
      lose: $other splices it, and tells the whole squad who stayed in the hole.
    other:
      win: $other gets $lead to crawl out.
      lose: $lead crawls out and back, and $other now owes him the next bad job.

- id: word-gets-around
  title: Word gets around
  kind: squad
  moment: consequence
  place: the chow line at $base
  roles:
    other: fodder, rifleman
  text: >-
    The whole company has heard about $outcome At $base a corporal is telling an uglier version, and $other has just
    been knocked down for calling him a liar.
  profiles:
    accuser: The ugly version began with something that $lead himself let slip.
    brawler: A military policeman is watching, and the next man to throw a punch will go to the brig.
    invincible: The corporal is the regiment’s heavyweight champion, and has never lost.
  ask: Does $lead step in and pay for it, or let $other be beaten for his sake?
  stakes:
    lead:
      win: $lead steps in, and the story stops.
      lose: The story stops, and the fight is reported as far as the captain’s tent.
    gm:
      win: The corporal faces $lead down.
      lose: The corporal faces him down, and $other never speaks up for $lead again.

- id: a-few-questions
  title: A few questions
  kind: squad
  moment: consequence
  place: $base
  roles:
    lead: not ram
    other: peer, like rival
  text: >-
    $captain has heard about $outcome The captain calls it a sign of a slack squad, and will send one man to clear mines
    for a week: $lead, unless he names $other.
  profiles:
    accuser: $other had no part in it, and the whole squad knows that.
    invincible: The last man on that detail was as careful as $lead, and lost a foot.
    soldier: The captain admits that the punishment is against regulations, and orders $lead to answer anyway.
  ask: Does $lead take the week himself, or put it on $other?
  stakes:
    lead:
      win: $lead gets the week put on $other.
      lose: $other gets the week, and the squad learns who gave the name.
    other:
      win: $other gets $lead to take the week himself.
      lose: $lead takes it, and $other has to listen for the blast every day.

- id: take-it-back
  title: Take it back
  kind: squad
  moment: consequence
  men: 4
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    The squad is still talking about $outcome On $hill, $other refuses to board the helicopter until $lead admits that
    he handled it badly.
  profiles:
    accuser: The other men plainly agree, but only $other will be charged for staying behind.
    brawler: The crew will not take a man who is dragged aboard, and anyone left behind will be charged.
    companion: The lieutenant has made $lead answerable for the boarding, and will charge any man left behind.
  ask: Does $lead humble himself in front of the squad, or stand firm and let $other be charged?
  stakes:
    lead:
      win: $lead gets $other aboard without taking anything back.
      lose: $other boards, and from then on does exactly what he must for $lead and nothing more.
    other:
      win: $other gets his apology.
      lose: $other gets the apology, in front of everyone, and can hear that it is worth nothing.
