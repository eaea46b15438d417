# Final scenes, for Endgame. $grunts names every Grunt.
# The format is in docs/scenes.md.

- id: the-river-at-last
  title: One boat
  kind: final
  place: the bank of $river
  roles:
    other: grunt
  text: >-
    $grunts reach $river at dusk, with enemy whistles in the trees behind them. There is one basket boat, big enough for
    one man, and no time for a second trip. $other has a hand on it.
  profiles:
    accuser: It was $lead who chose the trail that ended here.
    brawler: One shot would bring every soldier in the valley.
    invincible: The current is too strong for even $lead to swim.
    companion: The choice has been left to $lead.
  ask: Does $lead let $other take the boat, or fight him for it?
  stakes:
    lead:
      win: $lead decides who takes the boat.
      lose: $lead decides, and the man he chooses will have to live with having been chosen.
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
    $grunts are waiting in a crater west of $base for a helicopter. A colonel is aboard, and he wants one man to blame
    for what became of this squad. The radio asks $lead for the name, with $other listening.
  profiles:
    accuser: The colonel has already heard $lead’s name mentioned.
    warrior: The man named will go to prison, whatever his reasons were.
    soldier: The colonel says that the name need not be the right one.
  ask: Does $lead name $other, or take the blame himself?
  stakes:
    lead:
      win: $lead’s account is the one they will all give.
      lose: They all agree to $lead’s account, and he will have to go on telling it for the rest of his life.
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
    $grunts are surrounded in a ruined church near $village. An officer named $soldier calls out in English that they
    will live if they all surrender by dawn. The sky is turning gray, and $other is eyeing the door.
  profiles:
    brawler: One shot from the church will end the offer.
    invincible: There are two hundred soldiers outside.
    warrior: The officer asks what there is left to die for.
    soldier: The Code of Conduct forbids surrender while a man can still fight.
  ask: Does $lead surrender alongside $other, or bar the door?
  stakes:
    lead:
      win: $lead decides it for all of them.
      lose: They do as $lead says, and each of them tells him first what he thinks of him.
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
    $grunts are lost in the hills beyond $river, and someone has been following since noon. At a fork in the stream
    $other, who has the only compass, wants to go left. $lead has seen fresh enemy tracks that way.
  profiles:
    accuser: The bearing that got them lost was $lead’s.
    brawler: The noise of a fight would bring the trackers down on them.
    invincible: $lead has a fever, and would not last a day alone.
  ask: Does $lead follow $other, or take the compass by force?
  stakes:
    lead:
      win: $lead keeps them together, on his road.
      lose: They stay together on $lead’s road, with $other walking behind him.
    other:
      win: $other goes his own way with the compass.
      lose: $other goes his own way, and can hear for a long time what he has left behind.

- id: on-our-own-position
  title: The last grid
  kind: final
  place: $hill
  roles:
    other: grunt
  text: >-
    $hill is overrun, and $grunts are in the last bunker, with footsteps on the roof. One word from $lead will bring the
    artillery down on the hill itself. $other wants to lie still and hope to be missed.
  profiles:
    warrior: Wounded Marines are still calling from the trenches outside.
    companion: The battery asks for the man in command, and $lead has the handset.
    soldier: The order is to hold at any cost, and the rule is never to shell Marines.
  ask: Does $lead call in the guns, or give $other the handset?
  stakes:
    lead:
      win: $lead has the last word with the battery.
      lose: $lead has the last word, and there are forty seconds to spend with $other before he learns if he was right.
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
    A helicopter finds $grunts under the high trees west of $base, with the enemy two hundred yards off. The pilot has
    fuel to hoist one man, and cannot promise to return. The sling comes down between $lead and $other.
  profiles:
    accuser: It was $lead’s signal fire that drew the enemy.
    invincible: The pilot can see more soldiers coming than any man could hold off.
    companion: The pilot tells $lead to pick.
  ask: Does $lead take the sling, or give it to $other?
  stakes:
    lead:
      win: $lead says who goes up.
      lose: The man $lead names goes up, slowly, in plain view of everyone in the forest.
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
    The squad is to be broken up in the morning. $grunts are in a bunker at $base when the lights fail. In the dark
    $other says that there is a score to settle with $lead, and somewhere a safety catch clicks.
  profiles:
    accuser: $other lists what $lead has done, and gets none of it wrong.
    brawler: It is too dark to tell one man from another.
    warrior: $other asks $lead to name one thing that it was all for.
  ask: Does $lead answer for what he did, or reach for his rifle?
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
    $lead comes down to $road alone at dawn, and a truck slows to take him to $base. In the hills behind, someone is
    firing three shots at a time: the signal for a Marine in trouble, and a well-known enemy trick.
  profiles:
    accuser: The shots come from a slope that $lead left unsearched.
    invincible: $lead’s legs are barely holding him up.
    companion: The driver will do whatever $lead thinks best.
  ask: Does $lead get on the truck, or go back into the hills?
  stakes:
    lead:
      win: $lead makes a choice that he can live with.
      lose: $lead makes his choice and lives, and hears three shots in every quiet room afterward.
