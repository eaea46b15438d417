# What one Grunt has done to another, and stakes that came true. $outcome names their scene and quotes them.
# The format is in docs/scenes.md.

- id: you-put-me-there
  title: You put me there
  kind: squad
  favored: yes
  moment: grudge
  place: $hill
  roles:
    other: grunt, officer, hurt him
  text: >-
    $lead has been hurt under $other’s orders, and now $other is up for another stripe. In the dripping command bunker
    on $hill, with $other standing right there, $lieutenant asks $lead whether the man can be trusted with lives.
  ask: Does $lead swallow what happened and vouch for him, or sink the man who will be giving him orders tomorrow?
  profiles:
    accuser: “Either his orders were bad or you were careless,” the lieutenant says, “so which do I write down?”
    brawler: >-
      It has to be settled here, in words and at attention: does $lead let it go for good, or sink the man he must
      follow tomorrow?
    invincible: >-
      To stop the promotion, $lead would have to say how badly it shook him: does he admit that, or call it nothing and
      let $other rise?
    soldier: >-
      The lieutenant orders $lead to speak freely, then mentions that the captain expects a yes: does $lead give it, or
      say what those orders cost him?
  stakes:
    lead:
      win: $lead gets what $other’s orders cost him put on the record.
      lose: It goes on the record, and $other starts hesitating over every order he gives.
    other:
      win: $other gets $lead to vouch for him.
      lose: $lead vouches for him so well that the lieutenant saves the worst jobs for $other’s squad.

- id: the-order-he-refused
  title: The order he refused
  kind: squad
  favored: yes
  moment: grudge
  place: $base
  roles:
    other: grunt, defied him
  text: >-
    $lieutenant has heard that $other disobeyed $lead under fire, and has typed up a charge that means six months in the
    brig. In a stifling tent at $base, with $other standing at attention, the lieutenant holds out the pen to $lead.
  ask: “Sign it,” the lieutenant says, “or go and explain to your men which orders they can ignore.”
  profiles:
    accuser: >-
      “Either he was wrong or your order was,” the lieutenant says, “so sign it, or tell me that the fault was yours.”
    brawler: >-
      “And you won’t settle this with your fists,” the lieutenant says, “so either sign, or let the men see him get away
      with it.”
    companion: >-
      “They’re your men, and you can’t be friends with all of them,” the lieutenant says, “so do you sign, or do I find
      somebody who can lead?”
    soldier: >-
      The sheet also says that $other ran, which the lieutenant admits he added to make it stick: does $lead sign a lie,
      or let disobedience go unpunished?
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
  favored: yes
  moment: grudge
  men: 4
  place: the bank of $river
  roles:
    lead: not ram
    other: grunt, beat him, peer
  text: >-
    $other came out on top the last time he and $lead clashed, and the squad has not forgotten. Now one of them must
    swim a rope across $river, which is running brown and full of branches, and the men are betting cigarettes that
    $lead will give way.
  ask: Does $lead risk the river to even the score, or hand $other the rope in front of them all?
  profiles:
    accuser: >-
      Somebody calls out that $lead always has an excuse: does he go in, or admit that $other is the better man?
    invincible: >-
      A drowned buffalo rolls past, and no man could be sure of that water: does $lead go in, or admit that it is too
      much for him?
    companion: >-
      The lieutenant radios that $lead is to pick the swimmer: does he go himself, or send $other and have it look like
      revenge?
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
    $other once took $lead’s side, and now he needs the favor back. $gunny is turning over cots at $base for a stolen
    pistol, and will charge $other unless $lead swears that they were together last night, which they were not.
  ask: Does $lead risk a charge of his own by lying, or leave the man who stood by him to face it alone?
  profiles:
    accuser: “Say no and you’ve put him in the brig, lie and I’ll put you there,” the Gunny says, “so was he with you?”
    warrior: >-
      The only other suspect is a friendless replacement, who would be beaten until he confessed: does $lead swear, or
      let $other be charged?
    soldier: >-
      The Gunny says that he does not care if it is true, so long as it is signed: does $lead make a false statement, or
      let $other be charged?
  recall: the business of the missing pistol
  stakes:
    lead:
      win: $lead refuses to give a false alibi, and $other accepts it.
      lose: $lead refuses to give a false alibi, and the squad decides that his honesty is only ingratitude.
    other:
      win: $other gets his alibi from $lead.
      lose: $other gets his alibi, and the Gunny now suspects the pair of them.

- id: tied-together
  title: Sort it out
  kind: squad
  favored: yes
  moment: grudge
  place: a culvert on $road
  roles:
    lead: not ram
    other: grunt, rival, peer
  text: >-
    $gunny has heard that $lead and $other are at odds, and posts them alone at a culvert on $road. At midnight the
    frogs fall silent and the field telephone goes dead, and one man must crawl out to splice the wire while the other
    covers him.
  ask: Does $lead go, and trust his life to $other, or ask $other to go and never hear the end of it?
  profiles:
    brawler: >-
      A shot or a raised voice would give them both away: does $lead crawl out, or ask $other for a favor in a whisper?
    invincible: >-
      Whoever cut the wire will be waiting at the break, and not alone: does $lead go anyway, or admit to $other that he
      would rather not?
    companion: >-
      The Gunny left $lead in charge: does he go himself, or send $other and have it look like spite?
    soldier: >-
      Their orders are to keep the line open, and never to leave the culvert: does $lead crawl out, or stay and be cut
      off until dawn?
  stakes:
    lead:
      win: $lead stays at the culvert, and gets $other to splice the wire.
      lose: $other splices it, and tells the whole squad who stayed behind.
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
    The squad knows the truth about $outcome The rest of $base has heard a far uglier version, with $other in $lead’s
    place, and in the chow line a cook has just spat on $other’s tray.
  ask: Does $lead tell them that the story is about him, and take what comes, or leave it on $other?
  profiles:
    accuser: “That was meant for you,” $other tells $lead, “so are you going to say so, or do I go on wearing it?”
    brawler: >-
      Hitting the cook would only make them all believe it: does $lead say that the story is about him, or leave it on
      $other?
    invincible: >-
      Forty men have turned to look, too many to face down: does $lead say that the story is about him, or leave it on
      $other?
  stakes:
    lead:
      win: $lead tells it as it happened, and clears $other.
      lose: $lead clears $other, and the company keeps the ugly version and only changes the name.
    gm:
      win: The chow line shouts $lead down, and the story stays on $other.
      lose: The story stays on $other, who starts telling a worse one about $lead.

- id: a-few-questions
  title: A few questions
  kind: squad
  moment: consequence
  place: $base
  roles:
    lead: not ram
    other: peer, like rival
  text: >-
    $captain has opened an inquiry into $outcome Nobody in the squad leaves $base on R and R until $lead writes down who
    did what, and $other, whose flight is in the morning, brings him the pen.
  ask: Does $lead give the captain names, his own included, or keep quiet and cost $other his leave?
  profiles:
    accuser: >-
      The captain will leave everyone else out of it if $lead writes that he alone was to blame: does $lead write that,
      or cost $other his leave?
    companion: >-
      The men agree to stand by whatever $lead decides: does he hand the captain their names, or give up their leave for
      them?
    soldier: >-
      The captain has ordered the whole truth, and the lieutenant has ordered $lead to remember nothing: which of them
      does he obey?
  stakes:
    lead:
      win: $lead gives the captain no names, and the squad stands behind him.
      lose: $lead gives no names, and the captain takes his silence for a confession.
    other:
      win: $other gets the statement written, and makes his flight.
      lose: $other makes his flight, and comes back to a squad that knows what paid for it.

- id: take-it-back
  title: Take it back
  kind: squad
  moment: consequence
  men: 4
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    The squad is still arguing about $outcome $other says that $lead handled it wrong, and at dusk on $hill he drags his
    pack out of their hole and will not come back until $lead admits it.
  ask: Does $lead say so in front of everyone, or stand by what he did and hold that hole alone all night?
  profiles:
    accuser: >-
      “Just once, say it was your fault and nobody else’s,” $other says, “or you can stand both watches yourself.”
    brawler: >-
      A man dragged back would be no use on watch: does $lead apologize in front of everyone, or face the night alone?
    invincible: >-
      No man could stay awake out there until dawn: does $lead back down and say that he needs $other, or try it alone?
    companion: >-
      The lieutenant tells $lead to settle it before dark: does he take it back in front of the men, or have $other
      charged for leaving his post?
  stakes:
    lead:
      win: $lead gets $other back in the hole without taking anything back.
      lose: $other comes back, and from then on does exactly what he must for $lead and nothing more.
    other:
      win: $other gets $lead to say that he was wrong.
      lose: $other gets the apology, in front of everyone, and can hear that it is worth nothing.
