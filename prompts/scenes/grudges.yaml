# What one Grunt has done to another, and stakes that came true. $clash and $outcome name those scenes.
# The format is in docs/card-files.md.

- id: you-put-me-there
  title: You put me there
  kind: squad
  moment: grudge
  head_on: yes
  settings: staying put, cut off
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
      lose: $lead sounds so bitter that the lieutenant takes it as proof that $other can make hard calls.
      leaves: {kind: grudge, whose: other, about: [lead], name: the lost promotion}
    other:
      win: $other gets his promotion.
      lose: $other interrupts to defend his orders, and loses the promotion in one sentence.
      leaves: {kind: grudge, whose: lead, about: [other], name: the promotion}

- id: the-order-he-refused
  title: The order he refused
  kind: squad
  moment: grudge
  head_on: yes
  settings: staying put, cut off, on the road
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
      win: $lead gets the charge against $other sent up, and the squad takes note.
      lose: $lead repeats the order for the record, and it sounds worse in a tent.
      leaves: {kind: grudge, whose: other, about: [lead], name: the charge sheet}
    other:
      win: $other gets the charge torn up, and the order written down as a bad one.
      lose: $other says that he would do it again, and that is added to the charge.
      leaves: {kind: grudge, whose: lead, about: [other], name: the charge sheet}

- id: best-of-three
  title: Not finished
  kind: squad
  moment: grudge
  men: 4
  head_on: yes
  settings: in the field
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
      lose: $lead goes in too angry to watch the water, and is hauled out on the rope.
      leaves: {kind: grudge, whose: other, about: [lead], name: the rope at the river}
    other:
      win: $other is the one who gets the rope across, with everyone watching.
      lose: $other’s jeering is what gets $lead over the last ten yards.
      leaves: {kind: grudge, whose: lead, about: [other], name: the rope at the river}

- id: calling-it-in
  title: The alibi
  kind: squad
  moment: grudge
  head_on: yes
  settings: staying put, on the road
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
      lose: $lead’s whispered refusal looks like plotting, and he has to swear to save them both.
      leaves: {kind: grudge, whose: other, about: [lead], name: the missing pistol}
    other:
      win: $other gets his alibi, on $lead’s word.
      lose: $other is overheard asking for an alibi, which is the first evidence against him.
      leaves: {kind: debt, whose: other, about: [lead], name: the false alibi}

- id: tied-together
  title: Sort it out
  kind: squad
  moment: grudge
  head_on: yes
  settings: staying put, on the road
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
      win: $lead sends $other out to splice the wire, and stays under cover.
      lose: $lead gives his reasons so fully that he has to go himself to prove them.
      leaves: {kind: grudge, whose: other, about: [lead], name: that night at the culvert}
    other:
      win: $other stays under cover, and $lead crawls out to the break.
      lose: $other argues until something moves in the grass, and then he has to go anyway.
      leaves: {kind: grudge, whose: lead, about: [other], name: that night at the culvert}

- id: word-gets-around
  title: Word gets around
  kind: squad
  moment: consequence
  settings: staying put, on the road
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
      leaves: {kind: debt, whose: other, about: [lead], name: the month on point}
    other:
      win: $other makes $lead admit, in front of the chow line, how much of the cook’s joke was true.
      lose: $other gets the true story out of $lead, and learns that he broke a man’s nose for nothing.
      leaves: {kind: grudge, whose: lead, about: [other], name: the fight in the chow line}

- id: a-few-questions
  title: A reputation
  kind: squad
  moment: consequence
  settings: none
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
      leaves: {kind: grudge, whose: lead, about: [captain], name: the schoolteacher}
    other:
      win: $other gets the captain to promise that the next such job will go to $lead alone.
      lose: >-
        $other gets himself excused from all such jobs, and the captain, with no more use for him, puts him on point.
      leaves: {kind: grudge, whose: lead, about: [other], name: the captain’s pistol}

- id: take-it-back
  title: Take it back
  kind: squad
  moment: consequence
  men: 4
  head_on: yes
  settings: staying put, cut off, in the field, on the road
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
      lose: $lead defends himself at such length that the apology has to be made to everyone.
      leaves: {kind: grudge, whose: lead, about: [other], name: the refused apology}
    other:
      win: $other gets his apology, in front of the squad.
      lose: $other sits in the rain until he is too cold to be proud.
      leaves: {kind: grudge, whose: lead, about: [other], name: the apology in the rain}
