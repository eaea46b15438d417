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
    $other’s orders in a firefight cost $lead dearly, and now $other is up for promotion. In the dripping command bunker
    on $hill, with $other standing right there, $lieutenant asks $lead whether the man can be trusted with lives.
  ask: Does $lead swallow what happened and vouch for $other, or sink the man who will be giving him orders tomorrow?
  profiles:
    accuser: >-
      “Either his orders were bad or you weren’t up to them,” the lieutenant tells $lead, “so which do I write down?”
    invincible: >-
      $lead can stop the promotion only by admitting what that fight did to him, and being marked unfit: does he say it,
      or shrug and vouch for $other?
    soldier: >-
      The lieutenant orders $lead to speak freely, then mentions that the captain expects a yes: does $lead say yes, or
      sink the man he must follow tomorrow?
  stakes:
    lead:
      win: $lead speaks against $other, and stops the promotion.
      lose: $lead stops the promotion, which would have taken $other out of the squad for good.
    other:
      win: $other convinces the squad that $lead is a man who carries tales to officers.
      lose: $other turns the squad against $lead, and now even a fair order looks like revenge.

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
      win: $lead signs the charge against $other, and puts an end to disobedience in the squad.
      lose: >-
        $lead signs the charge, and the men start obeying him to the letter, even when they can see that he is wrong.
    other:
      win: $other gets $lead called before the captain to answer for the order.
      lose: $other gets the captain to look into $lead’s order, and the captain finds nothing wrong with it.

- id: best-of-three
  title: Not finished
  kind: squad
  moment: grudge
  men: 4
  tags: [confinement, harm-to-animals]
  place: the bank of $river
  roles:
    lead: not ram
    other: grunt, beat him, peer
  text: >-
    The squad’s needling has not let up since $clash. Now either $lead or $other must swim a rope across $river, which
    is brown and full of branches, and the men are betting cigarettes that $lead will back down.
  ask: Does $lead risk the river to get even with $other, or hand over the rope in front of everyone?
  profiles:
    accuser: >-
      Somebody calls out that $lead always has an excuse: does $lead go in, or admit that $other is the better man?
    invincible: >-
      A drowned buffalo rolls past in the current: does $lead go in anyway, or admit in front of $other that the river
      is too much for him?
    companion: >-
      The men put the rope in $lead’s hands and wait: does he risk the river himself, or pass the rope to $other and
      lose face again?
  stakes:
    lead:
      win: $lead swims the rope across, and puts an end to the needling.
      lose: $lead swims the rope across, and the men learn that he can be goaded into anything.
    other:
      win: $other gets the credit with the lieutenant for the whole crossing.
      lose: $other gets the credit for the crossing, and is handed the rope at every river from now on.

- id: calling-it-in
  title: The alibi
  kind: squad
  moment: grudge
  place: $base
  roles:
    other: grunt, backed him, not ram
  text: >-
    $gunny is turning over cots at $base for a stolen pistol, and means to charge $other, who has no alibi. While the
    Gunny’s back is turned, $other asks $lead to swear, falsely, that they were together all night.
  ask: Does $lead lie and risk a charge of his own, or let $other go to the brig on no evidence?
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
      win: $lead refuses to give $other an alibi, and stays clear of the theft.
      lose: $lead refuses to give $other an alibi, and the Gunny asks where $lead himself was that night.
    other:
      win: $other tells the squad that $lead left him to hang, and nobody will cover for $lead again.
      lose: $other complains to the squad about $lead, and the Gunny overhears that $other wanted a false alibi.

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
      One raised voice will bring the enemy down on them both: does $lead crawl out himself, or give the order to
      $other, who may refuse out loud?
    invincible: >-
      Whoever cut the wire may be waiting at the break: does $lead go anyway, or send $other and look like a coward?
    companion: >-
      $lead is the senior man, and there is nobody to ask: does he go himself, or order $other out and have it look like
      revenge?
  stakes:
    lead:
      win: $lead sends $other out to splice the wire, and stays safe under cover.
      lose: $lead sends $other out to splice the wire, and is alone at the culvert when the enemy comes.
    other:
      win: $other mends the line, and uses it to let the whole company know who stayed behind.
      lose: $other mends the line and reports that $lead stayed behind, and is marked down as a complainer.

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
      lose: $lead keeps $other out of the brig, and $other takes that as permission to hit the next man who talks.
    other:
      win: $other makes $lead admit, in front of the chow line, how much of the cook’s joke was true.
      lose: $other gets the true story out of $lead, and learns that he broke a man’s nose for nothing.

- id: a-few-questions
  title: A reputation
  kind: squad
  moment: consequence
  tags: [harm-to-civilians, torture]
  place: $base
  roles:
    lead: not ram
    other: peer, like rival
  text: >-
    $captain has heard about $outcome, in a version so swollen that $lead comes out of it a cold-blooded killer. At
    $base the
    captain slides an unmarked pistol across the desk: a schoolteacher named Giảng may be a spy, and either $lead or
    $other is to shoot him tonight.
  ask: Does $lead pick up the pistol, or refuse and leave the killing to $other?
  profiles:
    accuser: >-
      “You made that reputation yourself,” the captain tells $lead, “now live up to it, or go and tell $other that the
      job is his.”
    warrior: >-
      The only evidence is one neighbor’s word: does $lead take the pistol anyway, or leave the killing to $other?
    soldier: >-
      “It’s an order, and you’ll never get it in writing,” the captain tells $lead, “so do you obey, or does $other?”
  stakes:
    lead:
      win: $lead refuses the pistol, and gets the killing called off.
      lose: $lead gets the killing called off, and the captain hands the schoolteacher to the district police instead.
    other:
      win: $other gets the captain to promise that the next such job will go to $lead alone.
      lose: >-
        $other gets himself excused from all such jobs, and the captain, with no more use for him, puts him on point.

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
      “Drag me back and I still won’t stand your watch,” $other tells $lead, “so apologize, or face the night alone.”
    invincible: >-
      Sappers are expected, and one man cannot stay awake until dawn: does $lead apologize in front of everyone, or try
      to hold the foxhole alone?
  stakes:
    lead:
      win: $lead gets $other back into the foxhole without apologizing.
      lose: $lead gets $other back without apologizing, and from then on $other does the least that he can for $lead.
    other:
      win: $other gets the whole squad to agree that $lead was in the wrong.
      lose: $other gets the squad to agree that $lead was wrong, but the men think that walking off a post was worse.
