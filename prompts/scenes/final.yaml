# Final scenes, for Endgame. $grunts names every Grunt.
# The format is in docs/scenes.md.

- id: the-river-at-last
  title: One boat
  kind: final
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
      win: $lead gets the place in the boat, and $other waits on the bank.
      lose: $lead gets the place, and the boat drifts out into the last light in full view of the enemy.
    other:
      win: $other gets $lead to stay behind.
      lose: $lead stays, and the argument has brought the enemy to the bank with the boat still in range.

- id: getting-the-story-straight
  title: The story they will tell
  kind: final
  place: a plywood office at $base
  roles:
    other: grunt
  text: >-
    $grunts are still caked in red mud when a major at $base calls them in, wanting one man to court-martial for what
    became of the squad. The major hands $lead a pen and a typed statement that blames $other, who is standing three
    feet away.
  ask: Does $lead sign, or take the charge himself?
  profiles:
    accuser: “If it wasn’t $other’s fault, it was yours,” the major says, “now sign, or take the charge yourself.”
    companion: “I’ll go by your word and nobody else’s,” the major tells $lead, “do I charge $other, or you?”
    soldier: >-
      Half the statement is invented, but $lead has a direct order to sign: does he obey, or face the charge himself?
  stakes:
    lead:
      win: $lead makes the blame stick to $other.
      lose: The blame sticks, and $lead must tell it again at a trial where $other gets to answer.
    other:
      win: $other gets $lead to own his part.
      lose: $lead owns his part, and tells so much of the truth that the major charges them both.

- id: the-loudspeaker
  title: The loudspeaker
  kind: final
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
      win: $lead keeps the door shut, and $other inside.
      lose: The door stays shut, and the loudspeaker announces that no prisoners will be taken now.
    other:
      win: $other gets $lead to surrender with him.
      lose: $lead surrenders, and the two of them are roped together for the long march north.

- id: two-ways-home
  title: Given up for dead
  kind: final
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
      The tide is turning, and somebody has to decide: does $lead take $other into exile for life, or back to the war?
    soldier: >-
      Their orders are to return to $base and fight on: does $lead hold $other to those orders, or desert with him?
  stakes:
    lead:
      win: $lead gets $other to walk back with him.
      lose: They walk back, and the major who gave them up for dead sends them out again that week.
    other:
      win: $other gets $lead into the boat.
      lose: $lead gets in, and halfway to the freighter a Navy searchlight finds them, unarmed and heading out to sea.

- id: on-our-own-position
  title: The last grid
  kind: final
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
      “It has to come from you,” the artillery officer tells $lead, “do we fire on your hill, or are you running for
      it?”
    soldier: >-
      The colonel’s last order was that nobody leaves the hill: does $lead call the guns, or disobey and follow $other?
  stakes:
    lead:
      win: $lead calls in the guns, and they clear the hill.
      lose: The guns clear the hill, and bring the roof down with $lead and $other under it.
    other:
      win: $other gets $lead to follow him out.
      lose: $lead follows, and the gap that $other promised him has a machine gun on it.

- id: the-hoist
  title: The hoist
  kind: final
  place: the forest west of $base
  roles:
    other: grunt
  text: >-
    A helicopter is hoisting $grunts out of the forest when the cable snags in the trees, with $other, the last man,
    still on it. Bullets are coming up through the floor, and the crew chief, busy at the door gun, kicks the cable
    cutters over to $lead.
  ask: Does $lead cut $other loose, or risk everyone aboard to work the cable free?
  profiles:
    warrior: >-
      $other is close enough to see the cutters: does $lead drop a helpless man to the enemy, or risk everyone aboard to
      save him?
    companion: >-
      “He’s your man,” the pilot shouts to $lead, “do I sit here and take this, or do you cut him loose?”
    soldier: >-
      When the pilot orders the cable cut, does $lead obey and abandon a Marine, or risk everyone aboard for $other?
  stakes:
    lead:
      win: $lead cuts the cable, and the helicopter gets away.
      lose: The helicopter gets away, and the crew reports that $lead cut a Marine loose who could have been saved.
    other:
      win: $other gets $lead to haul him in.
      lose: $other is hauled in, and by then the helicopter is too badly hit to reach $base.

- id: the-last-night
  title: The last night
  kind: final
  tags: [fragging]
  place: a bunker at $base
  roles:
    other: grunt, rival
  text: >-
    On the last night before $grunts leave $base, $lead finds a grenade pin on his cot, the usual warning before a
    fragging. Anyone could have left the pin, but the next cot belongs to $other, who was at odds with him over $clash.
  ask: Does $lead accuse $other and take his weapons, or lie down and trust him until morning?
  profiles:
    brawler: >-
      One punch would put $lead in the brig instead of on the morning truck: does he go for $other anyway, or lie down
      beside him?
    invincible: Does $lead admit that he is worried and ask $other for a truce, or shut his eyes and trust to luck?
    warrior: With no proof at all, does $lead disarm $other at gunpoint, or take the chance and go to sleep?
  stakes:
    lead:
      win: $lead takes $other’s weapons for the night.
      lose: $lead takes the weapons, and $other is empty-handed when sappers reach the bunker.
    other:
      win: $other gets $lead to trust him until morning.
      lose: $lead trusts $other, and nobody is awake when a man comes to the bunker door.

- id: the-road-in
  title: The road in
  kind: final
  place: $road
  roles:
    lead: alone
  text: >-
    $lead comes down to $road alone at dawn, and a truck has just stopped for him when three spaced shots, the squad’s
    signal for help, sound in the hills. The driver says that the enemy knows that trick too, and that no other truck is
    coming.
  ask: Does $lead climb in and never know, or go back up?
  profiles:
    accuser: “If that’s one of yours, then you left him there,” he adds, “so are you going back or getting in?”
    invincible: >-
      $lead’s legs are barely holding him, and he has four rounds left: does he go back up, or admit that he is done?
    soldier: The order on the truck’s radio is for all stragglers to come in at once, so does $lead obey or go back up?
  stakes:
    lead:
      win: $lead goes back and finds who fired.
      lose: $lead finds a Marine alive, and the enemy has followed the same three shots.
    gm:
      win: The driver gets $lead onto the truck.
      lose: $lead gets on, but the argument has given the enemy time to reach the road.
