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
  text: >-
    Resupply has missed $hill for three days when $lead finds $other, syrup on his chin, finishing the squad’s last can
    of peaches. Hungry men are already blaming the scout, $scout, and kicking his pack apart, and $other begs $lead to
    say nothing.
  ask: Does $lead give $other up to them, or let the scout take the blame?
  profiles:
    accuser: >-
      “You’re standing here watching them do it, so you’re as guilty as me,” $other whispers, “now are you going to
      tell?”
    warrior: When the first punch lands, does $lead let an innocent man be beaten, or hand them $other instead?
    companion: >-
      The men call over that $lead can be the judge of it: does he name $other, or let them punish the scout?
    soldier: >-
      Stealing rations is a court-martial offense that $lead is bound to report: does he turn $other in, or let the
      scout pay?
  recall: the business of the stolen peaches
  stakes:
    lead:
      win: $lead makes $other own up, and clears the scout.
      lose: $other owns up, and the squad decides that the scout put him up to it.
    other:
      win: $other gets $lead to keep quiet.
      lose: $lead keeps quiet, and the scout, who saw everything, stops warning $other where not to step.

- id: who-walks-point
  title: Who walks point
  kind: squad
  moment: opener
  place: the gate at $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    Mines outside $base have cost other squads three point men this week, so $lead and $other cut cards at the gate to
    see who walks first. $other loses, then says quietly that he has been on watch all night and cannot see straight.
  ask: Does $lead take point for him, or hold him to the cut?
  profiles:
    accuser: “If I miss a wire now, that’s your fault, $lead,” he adds, “so are you going to take it for me?”
    invincible: >-
      With the last point man’s boot still lying by the gate, does $lead take the job himself, or hold $other to the
      cut?
    companion: “I’ll go if you tell me to, $lead,” he says, “but you have to be the one who says it.”
    soldier: >-
      $gunny has said that the cut is final: does $lead trade places anyway, or follow a sleepwalker through the mines?
  stakes:
    lead:
      win: $lead holds $other to the cut.
      lose: $other walks point, half asleep, and $lead is put three steps behind him.
    other:
      win: $other gets $lead to take point.
      lose: $lead takes it, and word goes around that $other does not pay when he loses a cut.

- id: the-letter-to-hold
  title: The letter to hold
  kind: squad
  moment: opener
  place: $base
  roles:
    other: fodder
  text: >-
    The night before the squad leaves $base, $other brings $lead an envelope taped against the damp, to be mailed if he
    is killed. It tells the woman waiting at home that he never loved her, and he will not sleep until $lead has
    promised to send it.
  ask: Does $lead give his word, or hand the letter back?
  profiles:
    accuser: “If she wastes her life mourning me, that’ll be your fault,” $other says, “so will you mail it or not?”
    warrior: >-
      $other admits that she has done nothing to deserve it: does $lead promise to hurt her, or refuse a last request?
    companion: “I’ll go by whatever you say, $lead,” $other adds, “does she get the truth, or do I burn it?”
    soldier: >-
      Regulations send a dead man’s papers to the company office, which would burn this: does $lead agree to hide it, or
      refuse?
  stakes:
    lead:
      win: $lead talks $other into tearing the letter up.
      lose: $other tears it up, and goes out in the morning sleepless and careless of where he steps.
    other:
      win: $other gets $lead’s promise.
      lose: $other gets the promise, and lies awake all night thinking of her opening it.

- id: forty-dollars
  title: Forty dollars
  kind: squad
  moment: opener
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or cowboy or professor
  text: >-
    $lead has just lost forty dollars at poker in a bunker at $base when the candle shows a queen under $other’s boot.
    $other stops raking in the pot and whispers that the two drunk engineers across the blanket will break his hands if
    they find out.
  ask: Does $lead call him a cheat, or pay up and keep quiet?
  profiles:
    accuser: >-
      “It was your deal, so they’ll blame you too,” $other adds, “now are you going to pay me or open your mouth?”
    brawler: >-
      One engineer has a pistol in his lap, and any fight will be a shooting: does $lead speak up, or pay a cheat?
    warrior: >-
      One engineer is near tears over the money he meant to send home: does $lead tell him, or protect a squadmate?
    companion: One engineer turns to $lead and says, “We’ll take your word for it, was this game straight?”
  recall: the crooked card game
  stakes:
    lead:
      win: $lead makes $other give the money back.
      lose: $other gives it back, and the engineers decide that the two of them were in it together.
    other:
      win: $other gets $lead to pay and keep quiet.
      lose: $lead pays, and from then on has only to mention queens to get whatever he wants from $other.

- id: the-new-lieutenant
  title: The lieutenant’s friend
  kind: squad
  moment: opener
  place: $hill
  roles:
    other: man, not ram
  text: >-
    $lieutenant pours $lead a cup of real coffee on $hill, and asks to be told privately what the men say behind his
    back, starting with $other. He mentions that a squad he cannot trust will be going out on ambush every night.
  ask: Does $lead agree to inform on $other, or refuse and let the whole squad pay?
  profiles:
    accuser: “I hear that the troublemaker is either you or $other,” the lieutenant adds, “so which is it?”
    companion: “I’ll keep $other or break him on your word alone,” the lieutenant says, “so will you do this for me?”
    soldier: >-
      He makes it an order, and tells $lead to lie to $gunny about it: does $lead obey, or let the squad pay?
  stakes:
    lead:
      win: $lead refuses, and talks the lieutenant out of the ambushes.
      lose: >-
        The lieutenant drops it, then thanks $lead so warmly in front of the squad that they take him for an informer.
    gm:
      win: $lieutenant gets his first report.
      lose: The lieutenant gets his report, and the squad learns of it and trusts him less than ever.

- id: two-men-one-hole
  title: Two men, one hole
  kind: squad
  moment: opener
  place: a listening post below $hill
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead and $other are alone on a listening post below $hill when a buffalo snorts in the dark. $other, shaking badly,
    begs $lead to report it as enemy, which would get them called in but bring mortars down around the nearest farm.
  ask: Does $lead make the report, or keep a panicking man out there until dawn?
  profiles:
    brawler: >-
      $other will scream if anyone lays a hand on him: does $lead make the report, or try to talk him through until
      dawn?
    warrior: With a lamp burning in that farmhouse, does $lead make the call, or let $other go to pieces?
    companion: “It’s your call out there, $lead,” says the voice on the radio, “have you got enemy or not?”
    soldier: >-
      Orders are to report all movement as enemy, and never to endanger the farms: which one does $lead follow?
  recall: that night on the listening post
  stakes:
    lead:
      win: $lead gets $other through the night at his post.
      lose: $other stays until dawn, and hates $lead for having seen him that frightened.
    other:
      win: $other gets them both called in.
      lose: They are called in, and $other is sent out at dawn to count what the mortars hit.
