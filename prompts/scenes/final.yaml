# Final scenes, for Endgame. $grunts names every Grunt.
# The format is in docs/scenes.md.

- id: the-river-at-last
  title: One boat
  kind: final
  place: the bank of $river
  roles:
    other: grunt
  text: $grunts reach $river at dusk with the enemy close behind, and find one basket boat, big enough for one man.
  profiles:
    accuser: $lead chose the trail that ended here, and $other reaches the boat at the same moment.
    brawler: $lead and $other reach it together, and any struggle will put a foot through the bottom.
    invincible: $lead and $other reach it together, and the current is too strong for even $lead to swim.
  ask: Does $lead take the boat from $other, or give it up and stay on the bank?
  stakes:
    lead:
      win: $lead gets the boat.
      lose: $lead gets the boat, and can hear everything that happens on the bank behind him.
    other:
      win: $other gets the boat.
      lose: $other gets the boat, and must look at their faces the whole way across.

- id: getting-the-story-straight
  title: The story they will tell
  kind: final
  place: a crater west of $base
  roles:
    other: grunt
  text: >-
    $grunts are waiting in a crater for a helicopter when the colonel radios that he wants one man to blame for what
    became of this squad.
  profiles:
    accuser: He asks $lead for a name, and $other, who knows what $lead did, is listening.
    companion: He says that $lead is in charge now, and can send either himself or $other to prison.
    soldier: He orders $lead to name $other, and says that it need not be true.
  ask: Does $lead name $other, or take the blame himself?
  stakes:
    lead:
      win: $lead makes the blame stick to $other.
      lose: The blame sticks, and $lead will have to go on telling that story for the rest of his life.
    other:
      win: $other keeps his own name out of it.
      lose: $other’s name stays out of it, and everyone in the crater knows what that was bought with.

- id: the-loudspeaker
  title: The loudspeaker
  kind: final
  tags: [captivity]
  place: a ruined church near $village
  roles:
    other: grunt
  text: >-
    $grunts are surrounded in a ruined church near $village, and an officer named $soldier calls out that they will live
    only if they all surrender by dawn.
  profiles:
    brawler: $other is nearest to the door, and one shot from the church will end the offer.
    invincible: $other is nearest to the door, and through it $lead can count two hundred soldiers.
    soldier: >-
      $other is nearest to the door, but the Code of Conduct forbids $lead to let anyone surrender who can still fight.
  ask: Does $lead walk out to years in a prison camp, or bar the door and make $other die fighting?
  stakes:
    lead:
      win: $lead keeps the door barred.
      lose: The door stays barred, and each man tells $lead before dawn what he thinks of him.
    other:
      win: $other gets to the door with his hands up.
      lose: $other reaches the door, with his back to $lead.

- id: two-ways-home
  title: Two ways home
  kind: final
  place: the hills beyond $river
  roles:
    other: grunt
  text: >-
    $grunts are lost in the hills beyond $river, with trackers close behind. $other has the only compass, and a twisted
    ankle that has slowed them since noon.
  profiles:
    accuser: They will be caught by dark, and the bearing that got them lost was $lead’s.
    brawler: The noise of a struggle for that compass would bring the trackers straight to them.
    invincible: $lead has a fever, and no longer has the strength to carry anyone.
  ask: Does $lead take the compass and leave $other, or stay with him and be caught?
  stakes:
    lead:
      win: $lead gets the compass and goes on.
      lose: $lead goes on, and can hear for a long time what he has left behind.
    other:
      win: $other gets $lead to stay.
      lose: $lead stays, and spends their last hour of daylight saying whose fault it is.

- id: on-our-own-position
  title: The last grid
  kind: final
  place: $hill
  roles:
    other: grunt
  text: >-
    $hill is overrun, and $grunts are in the last bunker, with enemy soldiers digging at the roof. $lead can call the
    artillery down on the hill itself, and only $other is close enough to stop him.
  profiles:
    warrior: Wounded Marines are still calling $lead’s name from the open trenches.
    companion: The battery will fire only on the word of the man in command, and that is now $lead.
    soldier: The order is to hold at any cost, and the rule is never to shell Marines.
  ask: Does $lead call in the guns on his own side, or give $other the handset and wait to be dug out?
  stakes:
    lead:
      win: $lead calls in the guns.
      lose: The guns answer, and $lead has forty seconds to spend with $other before they land.
    other:
      win: $other gets the handset.
      lose: $other gets the handset, and now the battery is asking him.

- id: the-hoist
  title: The hoist
  kind: final
  place: the forest west of $base
  roles:
    other: grunt
  text: >-
    A helicopter finds $grunts under high trees, with the enemy two hundred yards off, and lowers its sling between
    $lead and $other.
  profiles:
    accuser: The pilot can lift only one man, and it was $lead’s signal fire that drew the enemy.
    invincible: The pilot can lift only one man, and sees more soldiers coming than anyone could hold off.
    companion: The pilot can lift only one man, and tells $lead to pick.
  ask: Does $lead take the sling and leave $other, or give it up and stay to face them?
  stakes:
    lead:
      win: $lead gets the sling.
      lose: $lead goes up, slowly, in plain view of everyone in the forest.
    other:
      win: $other gets the sling.
      lose: $other gets the sling, and needs $lead to cover him for four minutes.

- id: the-last-night
  title: The last night
  kind: final
  tags: [fragging]
  place: a bunker at $base
  roles:
    other: grunt
  text: >-
    On the squad’s last night, $grunts are in a bunker at $base when the lights fail. $other has a score to settle with
    $lead, and somewhere in the dark a safety catch clicks.
  profiles:
    accuser: $lead has earned it, and every man in the bunker knows how.
    brawler: It is too dark for $lead to fire without hitting a friend.
    invincible: $lead is lying on his back, and his own rifle is a long reach away.
  ask: Does $lead own up to what he did and hope for mercy, or go for his rifle?
  stakes:
    lead:
      win: $lead gets $other to hear him out.
      lose: $other hears him out, and now knows the part that he had only suspected.
    other:
      win: $other gets the truth from $lead.
      lose: $other gets the truth, and his own share in it.

- id: the-road-in
  title: The road in
  kind: final
  place: $road
  roles:
    lead: alone
  text: >-
    $lead comes down to $road alone at dawn, and a truck stops for him just as three spaced shots sound in the hills
    behind.
  profiles:
    accuser: It is the signal for a Marine in trouble, and it comes from a slope that $lead left unsearched.
    invincible: It is the signal for a Marine in trouble, and $lead’s legs are barely holding him up.
    companion: >-
      It is the signal for a Marine in trouble, and the young driver will follow $lead up there if he is told to.
  ask: Does $lead ride to safety and never know, or go back into what may be a trap?
  stakes:
    lead:
      win: $lead goes back and finds who fired.
      lose: $lead finds him, and the truck is gone when they come down.
    gm:
      win: $lead gets on the truck.
      lose: $lead rides in, and hears three shots in every quiet room afterward.
