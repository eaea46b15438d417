# What one Grunt has done to another, and stakes that came true. $clash and $outcome name those scenes.
# The format is in docs/scenes.md.

- id: you-put-me-there
  title: You put me there
  kind: squad
  moment: grudge
  place: $hill
  roles:
    lead: not ram
    other: grunt, officer, hurt him
  text: >-
    $lead has been hurt under $other’s orders, and now $other is up for another stripe. In the dripping command bunker
    on $hill, with $other standing right there, $lieutenant asks $lead whether the man can be trusted with lives.
  ask: Does $lead swallow what happened and vouch for $other, or sink the man who will be giving him orders tomorrow?
  profiles:
    accuser: “Either his orders were bad or you were careless,” the lieutenant says, “so which do I write down?”
    invincible: >-
      $lead can stop the promotion only by admitting that he was really hurt: does he say so, or shrug it off and vouch
      for $other?
    soldier: >-
      The lieutenant orders $lead to speak freely, then mentions that the captain expects a yes: does $lead say yes, or
      sink the man he must follow tomorrow?
  stakes:
    lead:
      win: $lead gets it on the record that $other’s orders got him hurt.
      lose: The complaint goes on the record, and $other starts hesitating over every order he gives.
    other:
      win: $other gets $lead to vouch for him.
      lose: $lead vouches for $other so well that the lieutenant starts saving the worst jobs for this squad.

- id: the-order-he-refused
  title: The order he refused
  kind: squad
  moment: grudge
  place: $base
  roles:
    other: grunt, defied him
  text: >-
    $lieutenant has heard that $other disobeyed $lead under fire, and has typed up a charge that means six months in the
    brig. In a stifling tent at $base, with $other standing at attention, the lieutenant holds out the pen to $lead.
  ask: “Sign the charge,” the lieutenant says, “or go and explain to your men which orders they can ignore.”
  profiles:
    accuser: “Sign the charge,” the lieutenant says, “or tell me that it was a bad order, and that the fault was yours.”
    companion: >-
      “You can’t lead these men and be everybody’s friend,” the lieutenant says, “so do you sign, or do I find somebody
      else to lead them?”
    soldier: >-
      The lieutenant admits that he has thrown in a false count of cowardice: does $lead sign a lie, or let disobedience
      go unpunished?
  recall: the business of the charge sheet
  stakes:
    lead:
      win: $lead makes the charge of disobedience stick.
      lose: The charge sticks, and until the hearing $other obeys every order to the letter, however bad it is.
    other:
      win: $other gets the charge sheet torn up.
      lose: The charge sheet is torn up, and the lieutenant puts $other down for every bad detail instead.

- id: best-of-three
  title: Not finished
  kind: squad
  moment: grudge
  men: 4
  place: the bank of $river
  roles:
    lead: not ram
    other: grunt, beat him, peer
  text: >-
    $other has been one up on $lead ever since $clash. Now one of them must swim a rope across $river, which is brown
    and full of branches, and the men are betting cigarettes that $lead will back down.
  ask: Does $lead risk the river to even the score, or hand $other the rope in front of them all?
  profiles:
    accuser: >-
      Somebody calls out that $lead always has an excuse: does $lead go in, or admit that $other is the better man?
    invincible: >-
      A drowned buffalo rolls past in the current: does $lead go in anyway, or admit in front of $other that the river
      is too much for him?
    companion: >-
      The men put the rope in $lead’s hands and wait: does he risk the river himself, or send $other and lose face
      again?
  stakes:
    lead:
      win: $lead takes the rope across, and the score is even.
      lose: $lead gets the rope across, but only because $other goes in and keeps him from drowning.
    other:
      win: $other takes the rope across and stays on top.
      lose: $other gets the rope across, and every river from now on is his.

- id: calling-it-in
  title: Calling in the favor
  kind: squad
  moment: grudge
  place: $base
  roles:
    other: grunt, backed him, not ram
  text: >-
    $gunny is turning over cots at $base for a stolen pistol, and means to charge $other, who has no alibi. $other has
    taken $lead’s side before, and now asks $lead to swear, falsely, that they were together all night.
  ask: Does $lead lie and risk a charge of his own, or abandon the man who stood by him?
  profiles:
    warrior: >-
      If $other is cleared, the Gunny will pin the theft on a new man with no friends: does $lead tell the lie, or let
      $other be charged?
    companion: >-
      The Gunny says that $lead’s word will settle it: does $lead lie and risk the brig himself, or let $other be
      charged?
    soldier: >-
      The Gunny wants a signed statement, under oath: does $lead put his name to a lie, or let $other be charged?
  recall: the business of the missing pistol
  stakes:
    lead:
      win: $lead refuses to give a false alibi, and $other accepts his refusal.
      lose: $lead refuses to give a false alibi, and the squad decides that his honesty is only ingratitude.
    other:
      win: $other gets his alibi from $lead.
      lose: $other gets his alibi, and the Gunny now suspects the pair of them.

- id: tied-together
  title: Sort it out
  kind: squad
  moment: grudge
  place: a culvert on $road
  roles:
    lead: not ram
    other: grunt, rival, junior, peer
  text: >-
    $lead and $other have been at odds since $clash, and tonight they are alone at a culvert on $road. When the frogs
    fall silent and the field telephone goes dead, one man must crawl out to splice the wire while the other covers him.
  ask: Does $lead go and trust his life to $other, or send $other and have it look like spite?
  profiles:
    brawler: >-
      A quarrel now would bring the enemy down on them both: does $lead crawl out, or swallow his pride and ask $other
      to go?
    invincible: >-
      Whoever cut the wire may be waiting at the break: does $lead go anyway, or send $other and look like a coward?
    companion: >-
      $lead is the senior man, and there is nobody to ask: does he go himself, or order $other out and have it look like
      revenge?
  stakes:
    lead:
      win: $lead stays at the culvert, and gets $other to splice the wire.
      lose: $other splices the wire, and by morning the whole squad knows who stayed behind.
    other:
      win: $other gets $lead to crawl out.
      lose: $lead crawls out and back, and $other now owes him the next bad job.

- id: word-gets-around
  title: Word gets around
  kind: squad
  moment: consequence
  place: the chow line at $base
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    In the chow line at $base, a cook makes an ugly joke about $outcome, and $other breaks the cook’s nose with a tray.
    $gunny, who is short of point men, offers to forget it if $lead will walk point for a month.
  ask: Does $lead take the deal, or let $other go to the brig for defending him?
  profiles:
    accuser: >-
      “He swung that tray on your account,” the Gunny tells $lead, “so do you walk point, or does he go to the brig?”
    brawler: >-
      The cook sneers at $lead through the blood, but one more blow will end the offer: does $lead walk point, or let
      $other go to the brig for defending him?
    invincible: >-
      Nobody in the company has lasted a month on point: does $lead bet on being the first, or let $other go to the
      brig?
  stakes:
    lead:
      win: $lead takes the month on point, and keeps $other out of the brig.
      lose: $lead keeps $other out of the brig, and $other takes that as leave to hit the next man who talks.
    other:
      win: $other takes his own punishment, and keeps $lead off point.
      lose: $other takes the charge, and the squad blames $lead for letting him.

- id: a-few-questions
  title: A few questions
  kind: squad
  moment: consequence
  place: $base
  roles:
    lead: not ram
    other: peer, like rival
  text: >-
    $captain has heard ugly rumors about $outcome, and wants somebody punished. All leave is stopped until $lead writes
    down who did what, and $other, whose R and R flight goes at dawn, brings him a pen.
  ask: Does $lead give the captain names, his own included, or keep quiet and cost $other his leave?
  profiles:
    accuser: >-
      The captain will settle for one name, if it is $lead’s own: does $lead take all the blame, or keep quiet and cost
      $other his leave?
    companion: >-
      The men agree to stand by whatever $lead decides: does he give the captain somebody to punish, or keep quiet and
      cost them all their leave?
    soldier: >-
      The captain makes it a direct order: does $lead obey and get a Marine punished, or refuse and cost $other his
      leave?
  stakes:
    lead:
      win: $lead gives the captain no names, and the squad stands behind him.
      lose: $lead gives no names, and the captain takes his silence for a confession.
    other:
      win: $other gets $lead to write the statement, and makes the flight.
      lose: $other makes his flight, and comes back to a squad that knows what paid for it.

- id: take-it-back
  title: Take it back
  kind: squad
  moment: consequence
  men: 4
  place: a foxhole on the perimeter
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    The squad is still arguing about $outcome. At dusk, in the rain, $other drags his pack out of the foxhole that he
    shares with $lead, and will not come back until $lead admits to being in the wrong.
  ask: Does $lead apologize in front of everyone, or stand by what he did and keep watch alone all night?
  profiles:
    accuser: >-
      “Just once, say it was your fault and nobody else’s,” $other says, “or you can stand both watches yourself.”
    brawler: >-
      Hauling $other back by the collar would not make him keep watch: does $lead apologize in front of everyone, or
      face the night alone?
    invincible: >-
      Sappers are expected, and one man cannot stay awake until dawn: does $lead apologize in front of everyone, or try
      to hold the foxhole alone?
  stakes:
    lead:
      win: $lead gets $other back into the foxhole without an apology.
      lose: $other comes back, and from then on does exactly what he must for $lead and nothing more.
    other:
      win: $other gets $lead to admit to being wrong.
      lose: $other gets the apology, in front of everyone, and can hear that it is worth nothing.
