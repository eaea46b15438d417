# Final scenes, for Endgame. $grunts names every Grunt.
# The format is in docs/card-files.md.

- id: the-river-at-last
  title: One boat
  kind: final
  head_on: yes
  tags: [confinement]
  place: the bank of $river
  roles:
    other: grunt
  text: >-
    $grunts reach $river at dusk, with the enemy minutes behind, and find a bamboo boat that will carry all but one of
    them. $other is already aboard with the paddle when $lead comes last down the muddy bank.
  ask: Does $lead trust $other to come back for him, or take $other’s place by force?
  profiles:
    brawler: >-
      One scuffle could put a boot through the hull: does $lead fight for a place anyway, or trust $other to come back?
    invincible: >-
      With the river running too fast to swim, does $lead face the enemy alone until the boat returns, or take $other’s
      place by force?
    warrior: Will $lead throw $other to the enemy to save himself, or stay and hope that the boat comes back in time?
  stakes:
    lead:
      win: $lead takes $other’s place in the boat, and reaches the far bank.
      lose: $lead’s grab at the side is what pushes the boat out of his reach.
    other:
      win: $other keeps his place, and takes the boat across.
      lose: $other swings the paddle at $lead, and goes over the side with it.

- id: getting-the-story-straight
  title: The story they will tell
  kind: final
  head_on: yes
  place: a plywood office at $base
  roles:
    other: grunt
  text: >-
    $grunts are still caked in red mud when a major at $base calls them in, wanting one man court-martialed for what
    became of the squad. The major hands $lead a pen and a typed statement that blames $other, who is standing three
    feet away.
  ask: Does $lead sign, or take the charge himself?
  profiles:
    accuser: “If it wasn’t $other’s fault, it was yours,” the major says, “now sign, or take the charge yourself.”
    companion: “I’ll go by your word and nobody else’s,” the major tells $lead, “so do I charge $other, or you?”
    soldier: >-
      Half the statement is invented, but $lead has a direct order to sign: does he obey, or face the charge himself?
  stakes:
    lead:
      win: $lead puts the blame on $other, and walks out a free man.
      lose: $lead corrects one detail in the statement, and so shows that he was the one who knew.
    other:
      win: $other gets the charge laid on $lead.
      lose: $other talks so much in his own defense that the major has no need of the signature.

- id: the-loudspeaker
  title: The loudspeaker
  kind: final
  head_on: yes
  tags: [captivity]
  place: a ruined church near $village
  roles:
    other: grunt
  text: >-
    $grunts are surrounded in a ruined church, and an enemy loudspeaker promises, in careful English, that they will
    live if every man comes out. $other has the only white rag, and $lead is nearest the door.
  ask: Does $lead open the door and face years in a prison camp, or bar it and make $other fight beside him?
  profiles:
    invincible: >-
      With a whole company setting up mortars outside, does $lead admit that he is beaten, or bar the door and make
      $other fight?
    companion: >-
      The loudspeaker wants one answer for all of them, from the man at the door: does $lead surrender, or commit $other
      to a last stand?
    soldier: >-
      The Code of Conduct forbids surrender while a man can still fight: does $lead hold $other to that, or open the
      door?
  stakes:
    lead:
      win: $lead bars the door, and holds the church through the night.
      lose: $lead’s speech about holding out is what decides the others to give up.
    other:
      win: $other leads them all out under the white rag.
      lose: $other waves the rag from a window, and so shows the enemy where to aim.

- id: two-ways-home
  title: Given up for dead
  kind: final
  head_on: yes
  place: the mouth of $river
  roles:
    other: grunt
  text: >-
    $grunts, cut off and given up for dead, reach the sea, where a fisherman named $elder offers to row them out to a
    Swedish freighter in exchange for their rifles. He will take all of them or none, and he looks from $other to $lead
    for an answer.
  ask: Does $lead desert and never see home again, or make $other walk back into the war with him?
  profiles:
    warrior: Will $lead buy his way out with rifles that may be turned on Marines, or make $other go back to the war?
    companion: >-
      The fisherman reaches for $lead’s rifle first: does $lead take $other into exile for life, or back to the war?
    soldier: >-
      Their last orders were to return to $base and fight on: does $lead hold $other to those orders, or desert with
      him?
  stakes:
    lead:
      win: $lead turns down the boat, and brings $other back to $base.
      lose: $lead tries to say what there is to go back for, and gets into the boat.
    other:
      win: $other gets them all aboard, and out to the freighter.
      lose: $other hands over his rifle too soon, and walks back to the war without it.

- id: on-our-own-position
  title: The last grid
  kind: final
  head_on: yes
  tags: [fragging, confinement]
  place: $hill
  roles:
    other: grunt
  text: >-
    $hill is overrun, and $grunts are in the last bunker, with dirt sifting down as the enemy digs at the roof. $lead
    has the radio and can call artillery onto the hill itself, but $other has spotted a gap in the wire.
  ask: Does $lead call in the shells and hope that the roof holds, or follow $other out through the enemy?
  profiles:
    warrior: >-
      With wounded Marines still lying in the open trenches, does $lead shell them along with the enemy, or run for the
      gap with $other?
    companion: >-
      “It has to come from you,” the artillery officer tells $lead, “so do we fire on your hill, or are you running for
      it?”
    soldier: >-
      The colonel’s last order was that nobody leaves the hill: does $lead call the guns, or disobey and follow $other?
  stakes:
    lead:
      win: $lead calls in the guns, and the shells clear the hill.
      lose: $lead reads the grid out twice to be sure, and the handset is pulled from his hand.
    other:
      win: $other leads them out through the gap before any shell is called.
      lose: $other starts for the gap alone, and is outside when the shells arrive.

- id: the-hoist
  title: The hoist
  kind: final
  head_on: yes
  tags: [fragging]
  place: the forest west of $base
  roles:
    other: grunt
  text: >-
    A helicopter is hoisting $grunts out of the forest when the cable snags in the trees, with $other, the last man,
    still on it. Rounds are coming up through the floor, and the crew chief, busy at the door gun, kicks the cable
    cutters over to $lead.
  ask: Does $lead cut $other loose, or risk everyone aboard to work the cable free?
  profiles:
    warrior: >-
      $other is close enough to see the cutters: does $lead drop a helpless man to the enemy, or risk everyone aboard to
      save him?
    companion: >-
      “You’ve got the cutters,” the pilot shouts to $lead, “so do I sit here and take this, or do you cut him loose?”
    soldier: >-
      When the pilot orders the cable cut, does $lead obey and abandon a Marine, or risk everyone aboard for $other?
  stakes:
    lead:
      win: $lead cuts the cable, and saves everyone aboard.
      lose: $lead has the cutters on the cable when $other comes over the sill and sees them.
    other:
      win: $other is brought aboard, whatever it costs the helicopter.
      lose: $other climbs the cable hand over hand, and so has farther to fall.

- id: the-last-night
  title: The last night
  kind: final
  head_on: yes
  tags: [fragging]
  place: a bunker at $base
  roles:
    other: grunt, rival
  text: >-
    On the last night before $grunts leave $base, $lead finds a grenade pin on his cot, the usual warning before a
    fragging. Anyone could have left the pin, but $other has the next cot, and the two have been at odds since $clash.
  ask: Does $lead accuse $other and take his weapons, or lie down and trust him until morning?
  profiles:
    brawler: >-
      One punch would put $lead in the brig instead of on the morning truck: does he go for $other anyway, or turn his
      back and try to sleep?
    invincible: >-
      Does $lead admit that he dares not sleep and ask for $other’s weapons, or shut his eyes and trust to luck?
    warrior: With no proof at all, does $lead disarm $other at gunpoint, or take the chance and go to sleep?
  stakes:
    lead:
      win: $lead takes $other’s weapons, and sleeps safely until morning.
      lose: $lead shows the pin to everyone, and they decide that he put it there himself.
    other:
      win: $other keeps his weapons, and $lead has to lie down beside him.
      lose: $other laughs at the pin, and that is what turns the bunker against him.

- id: the-road-in
  title: The road in
  kind: final
  place: $road
  roles:
    lead: alone
  text: >-
    $lead comes down to $road alone at dawn, and a truck has just stopped for him when he hears three shots in the
    hills, the squad’s call for help. The driver says that the enemy knows that trick too, and that no other truck is
    coming.
  ask: Does $lead climb in and never know, or go back up?
  profiles:
    accuser: “If that’s one of yours, then you left him there,” the driver says, “so are you going back or getting in?”
    invincible: >-
      $lead’s legs are barely holding him, and he has four rounds left: does he go back up, or admit that he is done?
    soldier: The order on the truck’s radio is for all stragglers to come in at once, so does $lead obey or go back up?
  stakes:
    lead:
      win: $lead goes back up, and brings out the Marine who fired.
      lose: $lead finds the Marine who fired, and in doing so leads the enemy straight to him.
