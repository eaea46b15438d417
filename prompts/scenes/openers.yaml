# First scenes, which give the men something between them.
# The format is in docs/card-files.md.

- id: the-last-peaches
  title: The last can of peaches
  kind: squad
  moment: opener
  head_on: yes
  settings: cut off
  tags: [racism]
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
      win: $lead names $other as the thief, and clears the scout.
      lose: $lead speaks up so late that the men think he is covering for the scout.
      leaves: {kind: grudge, whose: lead, about: [other], name: the stolen peaches}
    other:
      win: $other keeps his name out of it, and the scout takes the blame.
      lose: $other wipes his chin at the wrong moment, and that is what the men notice.
      leaves: {kind: debt, whose: lead, about: [scout], name: the stolen peaches}

- id: who-walks-point
  title: Walking point
  kind: squad
  moment: opener
  head_on: yes
  settings: staying put, in the field
  tags: [harm-to-civilians]
  place: a paddy outside $base
  roles:
    lead: rifleman
    other: rifleman, peer
  text: >-
    Walking point, $lead sees fresh digging on the paddy dike ahead, which could mean a mine. $other wants to go around
    through a bed of rice seedlings, but $elder stands in the way, pleading that they are his family’s whole crop.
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
      win: $lead takes the squad along the dike, and spares the old man’s rice.
      lose: $lead argues so long in the open that the men go through the rice at a run.
      leaves: {kind: grudge, whose: lead, about: [other], name: the old man’s rice}
    other:
      win: $other gets the squad to go around, through the seedlings.
      lose: $other makes so much of the mine that he is sent ahead to probe for it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the trampled rice}

- id: the-letter-to-hold
  title: The letter to hold
  kind: squad
  moment: opener
  head_on: yes
  settings: none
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
      $other admits that the letter will break her heart: does $lead promise to mail it, or refuse a last request?
    companion: >-
      “I can’t tell anymore if it’s kind or cruel,” $other says, “so you decide: does she get it, or do I burn it?”
  stakes:
    lead:
      win: $lead talks $other into burning the letter, and spares the girl the lie.
      lose: $lead speaks so warmly of the girl that $other is sure she needs the lie.
      leaves: {kind: grudge, whose: lead, about: [other], name: the burned letter}
    other:
      win: $other gets $lead’s promise to mail the letter.
      lose: $other reads the letter aloud to make his case, and cannot finish it.
      leaves: {kind: debt, whose: other, about: [lead], name: the last letter home}

- id: forty-dollars
  title: Forty dollars
  kind: squad
  moment: opener
  head_on: yes
  settings: staying put, cut off, on the road
  tags: [drugs]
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
      “It was your deal, so they’ll blame you too,” $other says, “now are you going to pay me or open your mouth?”
    brawler: >-
      One engineer has a pistol in his lap, and any fight will be a shooting: does $lead speak up, or pay a cheat?
    warrior: >-
      One engineer is near tears over the money he meant to send home: does $lead tell him, or protect a squadmate?
    companion: >-
      One engineer notices the whispering and turns to $lead: “Give me your word that this game was straight.”
  recall: the crooked card game
  stakes:
    lead:
      win: $lead exposes the cheating, and gets his forty dollars back.
      lose: $lead has looked so long at the boot that the engineers take him for the cheat’s partner.
      leaves: {kind: grudge, whose: lead, about: [other], name: the crooked card game}
    other:
      win: $other keeps the pot, and $lead keeps quiet.
      lose: $other’s whispering is what makes the engineers look under his boot.
      leaves: {kind: grudge, whose: lead, about: [other], name: the crooked card game}

- id: the-new-lieutenant
  title: The lieutenant’s friend
  kind: squad
  moment: opener
  settings: staying put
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
      win: $lead refuses to inform on $other, and talks the lieutenant out of the ambushes.
      lose: $lead refuses to inform, and his silence convinces the lieutenant that $other is a ringleader.
      leaves: {kind: grudge, whose: lead, about: [lieutenant], name: the refusal to inform}
    gm:
      win: $lieutenant gets the squad to believe that $lead is his informer.
      lose: $lieutenant passes $lead off as his informer, and from then on nobody says a word worth reporting.
      leaves: {kind: grudge, whose: lead, about: [other], name: the rumor of an informer}

- id: two-men-one-hole
  title: A noise in the dark
  favor: 1
  kind: squad
  moment: opener
  head_on: yes
  settings: staying put
  tags: [harm-to-civilians, harm-to-animals]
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
      $other grabs for the handset, and will scream if touched: does $lead make the report, or try to talk him through
      until dawn?
    warrior: With a lamp burning in that farmhouse, does $lead make the report, or let $other go to pieces?
    companion: “It’s your call out there,” the voice on the radio tells $lead, “so have you got enemy or not?”
  recall: that night on the listening post
  stakes:
    lead:
      win: $lead reports all quiet, and keeps the mortars off the farm.
      lose: $lead keys the handset to report all quiet, and the company hears $other screaming.
      leaves: {kind: grudge, whose: lead, about: [other], name: that night on the listening post}
    other:
      win: $other gets the report made, and they are pulled back under the mortars.
      lose: $other begs until dawn, and has to face $lead in daylight.
      leaves: {kind: debt, whose: other, about: [lead], name: the false report from the listening post}
