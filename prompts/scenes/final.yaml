# Final scenes, for Endgame. $grunts names every Grunt.
# The format is in docs/scenes.md.

- id: the-river-at-last
  title: One boat
  kind: final
  place: the bank of $river
  roles:
    other: grunt
  text: >-
    $grunts come out on the bank of $river at dusk, with no radio and with whistles in the trees behind them. There is
    one basket boat, which will take one man at a time, and nobody believes that there will be time for it to come back;
    $other has his hand on it.
  profiles:
    accuser: $lead chose the way that brought them here, and this time they all saw him do it.
    brawler: One shot would settle it, and bring every soldier in the valley.
    invincible: $lead has looked at the river, and knows that he cannot swim it.
    companion: Somebody says that $lead should choose, and nobody objects.
  ask: After all that has passed between them, does $lead let $other go?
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
    $grunts are waiting in a bomb crater west of $base for a helicopter, and the radio says that a colonel is aboard who
    wants to know who is to blame for what became of this squad. One name will do. $other has been very quiet, and has
    just moved his rifle to his other knee.
  profiles:
    accuser: Every version that $lead rehearses comes back around to himself.
    warrior: The true answer would ruin a man who did his best.
    companion: The colonel has asked to speak to $lead first.
    soldier: $lead has to make a true report, and he has sworn to stand by these men.
  ask: >-
    They can hear the rotors: whose name does $lead mean to give, and does he say so now?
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
    $grunts are cut off in a roofless church near $village, with a magazine or so each. A voice outside, giving its name
    as $soldier, says in careful English that they may all walk out at dawn and live, provided that it is all of them
    and nobody fires; $other has begun tearing up an undershirt for a flag.
  profiles:
    brawler: To live, $lead has only to put down his rifle, and his hands will not open.
    invincible: The voice reads out how many men are around the church, and $lead believes it.
    warrior: If $lead gives up now, he cannot say what all the killing was for.
    soldier: The Code of Conduct forbids surrender while $lead has the means to resist, and he has eleven rounds.
  ask: >-
    The sky is turning gray: does $lead go out with $other, or stop him?
  stakes:
    lead:
      win: $lead decides it for all of them.
      lose: They do as $lead says, and each of them tells him first what he thinks of him.
    other:
      win: $other gets to the door with the flag.
      lose: $other reaches the door, with his back to $lead.

- id: two-ways-home
  title: Two ways home
  kind: final
  place: the hills beyond $river
  roles:
    other: grunt
  text: >-
    $grunts have been walking for three days in the hills beyond $river, off the edge of their map, and something has
    been keeping pace with them since noon. At a fork in the stream $other says that he is going left, that he is taking
    the compass and the last full canteen, and that he is finished with the lot of them.
  profiles:
    accuser: They are lost because of a bearing that $lead took, and $other has worked it out.
    brawler: Any noise now will bring in whatever is out there.
    invincible: $lead has a fever, and could not keep up with him for a mile.
    companion: If $other goes, there will be nobody for $lead to follow.
  ask: >-
    $lead is sure that left is death: does he follow, let $other go, or take the compass by force?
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
    The line on $hill has gone, and $grunts are in the last bunker with footsteps on the roof. The battery is laid on
    the hill itself and needs only a word; $lead has the handset, and $other, who thinks that they can lie still and be
    missed, has taken hold of the cord.
  profiles:
    brawler: There is no room to swing and nothing to shoot, only a word to say or not.
    warrior: $lead cannot tell any longer whether he wants to save the hill or to punish it.
    companion: The battery asks for the name of the man in command, and it seems to be $lead’s.
    soldier: The order is that the hill must not fall, and the rule is never to fire on friendly troops.
  ask: >-
    The bunker might stand the shelling, and anyone still outside would not: does $lead call in the guns?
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
    A helicopter has found $grunts under the high trees west of $base, and its cable can lift one man at a time, four
    minutes a man. The pilot says that he has fuel for one lift and will try to come back; the firing is two hundred
    yards off, and the sling has come down between $lead and $other.
  profiles:
    accuser: It was $lead’s signal fire that told the enemy where they are.
    invincible: $lead always supposed that he would be the one to stay, and finds that he has hold of the sling.
    warrior: By $lead’s own code it should go to the best man, and he knows who that is.
    soldier: Seniors leave last, and nobody is paying any attention to that.
  ask: Does $lead take the sling, or say to $other’s face who deserves it more?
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
    It is over, they are told: the squad is to be broken up in the morning and its men sent to different companies.
    $grunts have a bunker at $base to themselves when the generator fails, and in the dark $other says that there is
    something he has been saving for $lead, and a safety catch clicks.
  profiles:
    accuser: $other begins to list it all, in order, and has none of it wrong.
    brawler: $lead’s rifle is across the bunker, and he cannot see a thing.
    invincible: After everything the enemy tried, it is going to be this.
    warrior: $lead has gone through his reasons, and none of them would stop him in $other’s place.
  ask: >-
    It is the last chance that either will get: does $lead say what he did, or reach for his own rifle?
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
    $lead comes down to $road alone at first light, with the gate of $base a mile off and a truck slowing for him.
    Behind him in the hills, faint and regular, someone is firing three shots at a time, which is the signal for a
    Marine who needs help and is also a well-known trick.
  profiles:
    accuser: If it is a Marine, he is there because $lead did not look back.
    invincible: $lead has nothing left, and knows that he would not get up that slope twice.
    warrior: $lead has one rule left that he has not broken.
    companion: The driver says that he will do whatever $lead thinks best.
  ask: Does $lead get on the truck, or turn around?
  stakes:
    lead:
      win: $lead makes a choice that he can live with.
      lose: $lead makes his choice and lives, and hears three shots in every quiet room afterward.
