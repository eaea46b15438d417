# First scenes, which give the men something between them.
# The format is in docs/scenes.md.

- id: the-last-peaches
  title: The last can of peaches
  kind: squad
  moment: opener
  place: $hill
  roles:
    lead: not ram
    other: fodder, rifleman
  text: Resupply has missed $hill for three days when $lead catches $other stealing his last can of peaches.
  profiles:
    accuser: The squad has sworn to beat any thief, but $lead told them only yesterday that he had nothing left.
    brawler: The squad has sworn to beat any thief, and $other is already too weak from hunger to stand it.
    companion: The squad has sworn to beat any thief, and has made $lead the judge of such things.
  ask: Does $lead hand $other to the squad, or keep quiet and go hungry?
  recall: the quarrel over the hoarded rations
  stakes:
    lead:
      win: $lead makes $other own up in front of the squad.
      lose: $other owns up, and the squad wants to know why $lead was hiding food.
    other:
      win: $other gets $lead to keep quiet.
      lose: $lead keeps quiet, and from now on blames $other for whatever goes missing.

- id: who-walks-point
  title: Who walks point
  kind: squad
  moment: opener
  place: the gate at $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    The trail out of $base has maimed the point man on each of the last three patrols, and $lead and $other are told to
    settle who walks it today.
  profiles:
    accuser: It is $other’s turn only because $lead talked his way out of the last one.
    invincible: It is $other’s turn, and every one of those men was a better scout than $lead.
    companion: It is $other’s turn, but he has a fever, and the squad will go by whatever $lead rules.
  ask: Does $lead take point himself, or hold $other to his turn?
  stakes:
    lead:
      win: $lead holds $other to his turn.
      lose: $other walks point, and $lead must walk behind him and watch every step.
    other:
      win: $other gets $lead to take point.
      lose: $lead takes it, and $other owes him a turn on any day that he cares to name.

- id: the-letter-to-hold
  title: The letter to hold
  kind: squad
  moment: opener
  place: $base
  roles:
    other: fodder
  text: >-
    The night before the squad leaves $base, $other asks $lead to mail a letter if he is killed. It tells his wife that
    he never loved her.
  profiles:
    accuser: $other wrote it after $lead told him that only a coward dies with a lie on his conscience.
    companion: $other will tear it up only if $lead orders him to, and will never confide in him again.
    soldier: Orders send such letters through the company office, which would burn this one, so $other wants it hidden.
  ask: Does $lead promise to wound a widow, or refuse what may be $other’s last request?
  stakes:
    lead:
      win: $lead talks $other into tearing the letter up.
      lose: $other tears it up, and makes $lead write the loving one in its place.
    other:
      win: $other gets $lead’s promise.
      lose: $other gets the promise, and $lead starts treating him as a man already dead.

- id: forty-dollars
  title: Forty dollars
  kind: squad
  moment: opener
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or cowboy or professor
  text: A card game at $base leaves $lead owing $other forty dollars, and then $lead sees a queen under $other’s boot.
  profiles:
    accuser: The other players would break a cheat’s hands, and $other knows that the marked deck is $lead’s.
    brawler: Everyone in the bunker is drunk and armed, and the first punch would start the shooting.
    companion: >-
      The other players have made $lead judge of the game, and will break the hands of any man he calls a cheat.
  ask: Does $lead expose $other, or keep quiet and pay a cheat?
  recall: the crooked card game
  stakes:
    lead:
      win: $lead gets the debt wiped out.
      lose: The debt is wiped out, and the squad takes $lead for a man who will not pay what he loses.
    other:
      win: $other gets $lead to pay.
      lose: $lead pays, and $other must depend on him for cover in the morning.

- id: the-new-lieutenant
  title: The lieutenant’s friend
  kind: squad
  moment: opener
  place: $hill
  roles:
    other: man, not ram
  text: $lieutenant is new, and on $hill he asks $lead for secret reports on the squad, starting with $other.
  profiles:
    accuser: He suspects $other of losing a map that $lead himself lost.
    companion: He will promote or break $other on $lead’s word alone, and will not forgive a refusal.
    soldier: He makes it an order, and adds a second order to lie to the sergeants about it.
  ask: Does $lead inform on $other, or make an enemy of the lieutenant?
  stakes:
    lead:
      win: $lead refuses, and makes it stick.
      lose: $lead refuses, and the lieutenant thanks him warmly in front of the whole squad.
    gm:
      win: $lieutenant gets his first report.
      lose: The lieutenant gets it, and quotes it to $other word for word.

- id: two-men-one-hole
  title: Two men, one hole
  kind: squad
  moment: opener
  place: a listening post below $hill
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead and $other are alone on a listening post below $hill when a buffalo moves in the grass. $other, close to
    panic, begs $lead to report it as enemy so that they will be called in.
  profiles:
    brawler: The report would bring mortars down on the nearest farms, but any rough handling will make $other scream.
    warrior: Any such report brings mortar fire down on a farm where $lead can see a lamp burning.
    soldier: Orders are to report every movement as enemy, and every report brings mortars down on the nearest farms.
  ask: Does $lead make the report, or keep a terrified man out there until dawn?
  recall: that night on the listening post
  stakes:
    lead:
      win: $lead gets $other through the night at his post.
      lose: $other stays until dawn, and hates $lead for having seen him that frightened.
    other:
      win: $other gets them both called in.
      lose: They are called in, and the dawn patrol finds only hoofprints and knows whose idea it was.
