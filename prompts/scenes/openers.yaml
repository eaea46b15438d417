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
    Resupply has missed $hill for three days, and the can of peaches that $lead has been saving is gone from his pack.
    $other is sitting ten feet away with a wet spoon in his pocket, being unusually helpful.
  profiles:
    accuser: $lead took that can out of the common case himself, before the rest were shared.
    brawler: $lieutenant is eating his own lunch within plain sight of them both.
    companion: Somebody says that $lead should hold all the food from now on and decide who eats.
    soldier: The order was to pool all rations, so by rights there was no can to steal.
  ask: With everyone hungry and everyone watching, does $lead call $other a thief or let it go?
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
    The trail out of $base has taken a foot from each of the last three patrols to use it. The roster for point has
    turned to pulp in the rain, $lead and $other each remember it being the other’s turn, and they have been told to
    settle it before the gate opens.
  profiles:
    accuser: It is $lead’s turn, and he knows it.
    invincible: $other remarks that $lead has seemed a little jumpy lately.
    warrior: $lead can see that $other’s hands are not fit for it today.
    companion: Whoever walks point picks the route, and every man behind him lives with it.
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
    The night before the squad goes out from $base, $other hands $lead an envelope taped in plastic, to be mailed if he
    is killed. It is addressed to a woman who is not the one in the photograph he shows around, and he wants $lead’s
    letter in return.
  profiles:
    invincible: Writing one would mean admitting that it could happen to $lead.
    warrior: Carrying it means helping to break a stranger’s heart with a dead man’s secret.
    companion: Nobody has ever trusted $lead with something that could not be handed on to someone else.
    soldier: Effects go through the company office, where a letter like this is quietly burned.
  ask: Does $lead take the envelope, and whose name would be on his own?
  stakes:
    lead:
      win: $lead learns who she is before he promises anything.
      lose: $lead learns who she is, and can never look at that photograph with a straight face again.
    other:
      win: $other gets $lead’s promise and his letter.
      lose: $other gets both, and $lead starts treating him as a man already dead.

- id: forty-dollars
  title: Forty dollars
  kind: squad
  moment: opener
  place: $base
  roles:
    lead: not ram
    other: peer, like saint or cowboy or professor
  text: >-
    By the end of a card game in a bunker at $base, $lead owes $other forty dollars that he has already sent home.
    $other says he will forget it if $lead carries the spare machine-gun ammunition for a month, and as he gathers the
    deck a queen drops out of his sleeve.
  profiles:
    accuser: It was $lead who kept raising, long after he was told to quit.
    brawler: There are loaded rifles all around the blanket, in a room eight feet wide.
    invincible: $lead has been played for a fool all night and never noticed.
  ask: >-
    Only $lead saw the card fall: does he call $other a cheat now, or keep it for when he needs something?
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
    $lieutenant has had the platoon for six days and knows that he is not being told things. On $hill he takes $lead
    aside, offers him first call on the next R and R, and asks for a quiet word now and then about the squad, starting
    with $other.
  profiles:
    accuser: The thing the lieutenant suspects $other of was $lead’s doing.
    warrior: The lieutenant is honestly trying to keep men alive, and it is still informing.
    companion: The lieutenant adds that whatever $lead recommends for $other is what he will do.
    soldier: An officer has asked a direct question, and asked $lead to keep it from the chain of command.
  ask: >-
    $other is watching from across the hill: does $lead take the offer, or make an enemy of his own lieutenant?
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
    $lead and $other are alone on a listening post below $hill, two hundred yards outside the wire. Something heavy is
    moving in the grass, and $other whispers that they should report enemy and get called in, though both of them can
    smell that it is a buffalo.
  profiles:
    brawler: If it is not a buffalo, one shot will tell the whole valley where two men are lying.
    invincible: $lead finds that he wants to go in even more than $other does.
    companion: $other says he will do whatever $lead decides, and then waits.
    soldier: A false report will bring mortars down on somebody’s field, over $lead’s call sign.
  ask: >-
    The handset is in $lead’s hand: does he send the false report, or keep $other out here until dawn?
  recall: that night on the listening post
  stakes:
    lead:
      win: $lead gets $other through the night at his post.
      lose: $other stays until dawn, and hates $lead for having seen him that frightened.
    other:
      win: $other gets them both called in.
      lose: They are called in, and the dawn patrol finds only hoofprints and knows whose idea it was.
