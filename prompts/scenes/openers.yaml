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
    After three days on $hill without resupply, $lead finds $other, syrup on his chin, finishing the squad’s last can of
    peaches. Hungry men are already blaming their scout, $scout, and kicking his pack apart, and $other asks $lead to
    say nothing.
  ask: Does $lead give $other up to them, or let the scout take the blame?
  profiles:
    accuser: >-
      “You’re standing here watching, and that makes you as guilty as me,” $other says, “now are you going to tell
      them?”
    warrior: When the first punch lands, does $lead let an innocent man be beaten, or hand them $other instead?
    soldier: >-
      Stealing rations is an offense that $lead is bound to report: does he turn $other in, or let the scout pay?
  recall: the business of the stolen peaches
  stakes:
    lead:
      win: $lead makes $other own up, and clears the scout.
      lose: $other owns up, and the squad decides that the scout put him up to it.
    other:
      win: $other gets $lead to keep quiet.
      lose: $lead keeps quiet, and the scout, who saw everything, stops warning $other where not to step.

- id: who-walks-point
  title: Walking point
  kind: squad
  moment: opener
  tags: [harm-to-civilians]
  place: a paddy outside $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    Walking point outside $base, $lead sees fresh digging on the paddy dike ahead, which could mean a mine. $other wants
    to go around through a bed of rice seedlings, but old $elder stands in the way, pleading that they are his family’s
    whole crop.
  ask: Does $lead take the squad through the old man’s rice, or chance the dike?
  profiles:
    warrior: >-
      The old man kneels in the mud and will have to be dragged aside: does $lead lay hands on him, or chance the dike?
    companion: >-
      The whole file has halted, and will step wherever $lead steps: does he take them through the rice, or along the
      dike?
    soldier: >-
      Orders are to keep off the dikes, and never to damage a crop: does $lead go through the rice, or chance the mine?
  recall: the argument at the paddy dike
  stakes:
    lead:
      win: $lead keeps the squad out of the old man’s rice.
      lose: The rice is spared, and the dike takes so long to probe that the squad is caught out after dark.
    other:
      win: $other gets the squad to go around through the seedlings.
      lose: The squad tramples through, and the next time the old man sees a mine laid, he warns nobody.

- id: the-letter-to-hold
  title: The letter to hold
  kind: squad
  moment: opener
  place: $base
  roles:
    other: fodder
  text: >-
    The night before the squad leaves $base, $other asks $lead to hold a letter, taped against the damp, and mail it if
    the worst happens. In it $other tells his girl that he never loved her, a lie to keep her from mourning him.
  ask: Does $lead promise to send her something so cruel, or refuse what may be a last request?
  profiles:
    accuser: “If she wastes her life grieving, that’ll be your fault,” $other says, “now will you mail it or not?”
    warrior: >-
      $other admits that she has done nothing to deserve it: does $lead promise to hurt her, or refuse a last request?
    companion: >-
      “I can’t tell anymore if it’s kind or cruel,” $other says, “so you decide: does she get it, or do I burn it?”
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
    back, starting with $other. The lieutenant mentions that a squad he cannot trust will be going out on ambush every
    night.
  ask: Does $lead agree to inform on $other, or refuse and let the whole squad pay?
  profiles:
    accuser: “I hear that the troublemaker is either you or $other,” he says, “so which is it?”
    companion: >-
      “I’ll keep $other or break him on your word alone,” the lieutenant says, “now what has he been saying about me?”
    soldier: >-
      Then he gives $lead a direct order to talk: does $lead inform on his own squad, or disobey and let them all pay?
  stakes:
    lead:
      win: $lead refuses, and talks the lieutenant out of the ambushes.
      lose: >-
        The lieutenant drops the idea, then thanks $lead so warmly in front of the squad that they take him for an
        informer.
    gm:
      win: $lieutenant gets his first report.
      lose: The lieutenant gets his report, word gets out, and the men stop talking whenever he comes near.

- id: two-men-one-hole
  title: A noise in the dark
  kind: squad
  favored: yes
  moment: opener
  place: a listening post below $hill
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $lead and $other are alone on a listening post below $hill when a buffalo snorts in the dark. $other, shaking badly,
    begs $lead to report enemy movement, which would get them pulled back but bring mortars down around the nearest
    farm.
  ask: Does $lead make the report, or keep a panicking man out there until dawn?
  profiles:
    brawler: >-
      One slap and $other will scream: does $lead make the report, or try to talk him through until dawn?
    warrior: With a lamp burning in that farmhouse, does $lead make the report, or let $other go to pieces?
    companion: “It’s your call out there,” the voice on the radio tells $lead, “have you got enemy or not?”
  recall: that night on the listening post
  stakes:
    lead:
      win: $lead gets $other through the night at his post.
      lose: $other stays until dawn, and hates $lead for having seen him that frightened.
    other:
      win: $other gets them both pulled back.
      lose: They are pulled back, and $other is sent out at dawn to count what the mortars hit.
