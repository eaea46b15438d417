# First scenes, which give the men something between them.
# The format is in docs/scenes.md.

- id: the-last-peaches
  title: The last can of peaches
  kind: squad
  moment: opener
  place: $hill
  roles:
    lead: not ram
    other: peer
  text: >-
    Resupply has missed $hill for three days, and a can of peaches has vanished from $lead’s pack. The empty can turns
    up beside $other’s hole. The whole hungry squad is watching to see what $lead will do.
  profiles:
    accuser: Someone asks why $lead had a can put by at all.
    brawler: $lieutenant is ten feet away, and has promised the brig for the next fight.
    companion: The men say that $lead should be the judge.
  ask: Does $lead call $other a thief, or let it go?
  recall: the quarrel over the hoarded rations
  stakes:
    lead:
      win: $lead makes $other own up in front of the squad.
      lose: $other owns up, and the squad wants to know why $lead was hiding food.
    other:
      win: $other makes $lead drop it.
      lose: $lead drops it, and from now on whatever goes missing was taken by $other.

- id: who-walks-point
  title: Who walks point
  kind: squad
  moment: opener
  place: the gate at $base
  roles:
    lead: rifleman
    other: rifleman
  text: >-
    The trail out of $base has maimed a man on each of the last three patrols. The roster has turned to pulp in the
    rain, and $lead and $other are told to settle between them who walks point today.
  profiles:
    accuser: Two men remember that $lead skipped his last turn.
    invincible: The last man hit on that trail was the best scout in the company.
    warrior: $other has been up all night with a fever.
    companion: Whoever walks point will pick the route for everyone.
  ask: Does $lead take point, or make $other walk it?
  stakes:
    lead:
      win: $lead settles who walks point, and it sticks.
      lose: >-
        $lead gets his way, and the squad decides that he will always be the one to ask when there is a bad job to hand
        out.
    other:
      win: $other gets the place in the file that he wants.
      lose: $other gets his place, and owes $lead a turn on any day that $lead cares to name.

- id: the-letter-to-hold
  title: The letter to hold
  kind: squad
  moment: opener
  place: $base
  roles:
    other: man
  text: >-
    The night before the squad leaves $base, $other hands $lead a last letter, to be mailed if the worst happens. It is
    addressed to a woman whom nobody at home knows about, and $other will not say who she is.
  profiles:
    invincible: $other says that $lead should write one too, since nobody’s luck holds.
    warrior: $other admits that the letter will hurt someone.
    soldier: Orders say that all such letters go through the company office.
  ask: Does $lead promise to mail it, or refuse until $other explains?
  stakes:
    lead:
      win: $lead learns who she is before he promises anything.
      lose: $lead learns who she is, and can never look at that photograph with a straight face again.
    other:
      win: $other gets $lead’s promise, with no questions asked.
      lose: $other gets the promise, and $lead starts treating him as a man already dead.

- id: forty-dollars
  title: Forty dollars
  kind: squad
  moment: opener
  place: $base
  roles:
    lead: not ram
    other: peer, like saint or cowboy or professor
  text: >-
    A card game at $base leaves $lead owing $other forty dollars. $other will forget the debt if $lead carries the spare
    machine-gun ammunition for a month. Then $lead sees a queen lying under $other’s boot.
  profiles:
    accuser: The other players all warned $lead to quit an hour ago.
    brawler: The bunker is eight feet wide and full of loaded rifles.
    invincible: The other players are still laughing at how easily $lead was beaten.
  ask: Does $lead call $other a cheat, or shoulder the ammunition?
  recall: the crooked card game
  stakes:
    lead:
      win: $lead gets the debt wiped out.
      lose: The debt is wiped out, and the squad takes $lead for a man who will not pay what he loses.
    other:
      win: $other holds $lead to the bargain.
      lose: $lead carries the ammunition, and $other must depend on him to bring it up under fire.

- id: the-new-lieutenant
  title: The lieutenant’s friend
  kind: squad
  moment: opener
  place: $hill
  roles:
    other: man, not ram
  text: >-
    $lieutenant is new, and knows that the men keep things from him. On $hill he offers $lead the next R and R in return
    for quiet reports on the squad, starting with $other.
  profiles:
    accuser: The lieutenant suspects $other of losing a map that $lead had last.
    warrior: The lieutenant says that it will save lives, and seems to mean it.
    companion: Whatever $lead recommends for $other, the lieutenant will do.
    soldier: The sergeants are not to be told.
  ask: Does $lead agree to inform, or make an enemy of the lieutenant?
  stakes:
    lead:
      win: $lead satisfies the lieutenant without giving anyone away.
      lose: $lead gives nobody away, and the lieutenant thanks him warmly in front of the whole squad.

- id: two-men-one-hole
  title: Two men, one hole
  kind: squad
  moment: opener
  place: a listening post below $hill
  roles:
    lead: not ram
    other: peer
  text: >-
    $lead and $other are alone on a listening post below $hill when something heavy moves in the grass. It smells like a
    buffalo. $other whispers that if they report enemy, they will be called back inside the wire.
  profiles:
    brawler: One shot would tell the whole valley where they are.
    companion: $other pushes the handset over and leaves it to $lead.
    soldier: Orders are to report every sound, and every report brings mortars down on the farms.
  ask: Does $lead report enemy, or keep them both out until dawn?
  recall: that night on the listening post
  stakes:
    lead:
      win: $lead gets $other through the night at his post.
      lose: $other stays until dawn, and hates $lead for having seen him that frightened.
    other:
      win: $other gets them both called in.
      lose: They are called in, and the dawn patrol finds only hoofprints and knows whose idea it was.
