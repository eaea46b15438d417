# Final scenes, for Endgame. $grunts names every Grunt.
# The format is in docs/scenes.md.

- id: the-river-at-last
  title: One boat
  kind: final
  place: the bank of $river
  roles:
    other: grunt
  text: >-
    $grunts reach $river at dusk with the enemy minutes behind, and the only boat will carry all but one of them. $other
    has the paddle, and swears that if $lead waits on the bank he will come back for him.
  ask: After all that has passed between them, does $lead take his word, or pull him out of the boat?
  profiles:
    accuser: “Own your part in all this and I’ll stay instead,” $other says, “so will you say it, or wait here?”
    brawler: >-
      One scuffle could put a boot through the bamboo hull: does $lead fight for a place anyway, or trust $other to
      return?
    invincible: >-
      The river is too high for even $lead to swim: does he put his life in $other’s hands, or pull him out of the boat?
    companion: “Or I’ll stay, if you look at me and tell me to,” $other says, “so which of us is it, $lead?”
  stakes:
    lead:
      win: $lead gets the place in the boat, and $other waits on the bank.
      lose: $lead gets the place, and the boat drifts out into the last light in full view of the enemy.
    other:
      win: $other gets $lead to stay behind.
      lose: $lead stays, and curses $other so loudly that the enemy knows just where the boat is.

- id: getting-the-story-straight
  title: The story they will tell
  kind: final
  place: a plywood office at $base
  roles:
    other: grunt
  text: >-
    $grunts are still caked in red mud when a major at $base calls them in, wanting one man to court-martial for what
    became of the squad. With $other watching, he hands $lead a typed statement that puts it all on $other.
  ask: Does $lead sign it, or tell his own part and take the charge himself?
  profiles:
    accuser: “Sign it if you can,” $other says, “or tell the major what you did out there, $lead.”
    warrior: >-
      The statement charges $other with things that he never did: does $lead sign a lie, or take the charge himself?
    companion: “I’ll go by your word and nobody else’s,” the major tells $lead, “so was it him, or was it you?”
    soldier: >-
      The major admits that half of it is invented, and orders $lead to sign: does he obey, or face the charge himself?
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
    $grunts are surrounded in a ruined church, and an enemy captain, $soldier, promises by loudspeaker that they will
    live if every man comes out. $other wants to take the offer, but $lead is sitting with his back against the only
    door.
  ask: After all that has passed between them, does $lead go with him to a prison camp, or make him stay and fight?
  profiles:
    accuser: “You’ve cost this squad enough,” $other says, “so are you coming out, or getting me killed too?”
    brawler: >-
      One shot or scuffle will bring the mortars down: does $lead hand $other his rifle and surrender, or refuse to
      budge?
    invincible: >-
      Through a crack $lead can count two hundred rifles: does he admit to $other that he is beaten, or bar the door?
    soldier: >-
      The Code of Conduct forbids surrender while a man can still fight: does $lead hold $other to it, or open the door?
  stakes:
    lead:
      win: $lead keeps the door shut, and $other inside.
      lose: The door stays shut, and $other will not lift a rifle to help him hold it.
    other:
      win: $other gets $lead to surrender with him.
      lose: $lead surrenders, and the two of them are roped together for the long march north.

- id: two-ways-home
  title: Two ways home
  kind: final
  place: the hills beyond $river
  roles:
    other: grunt
  text: >-
    $grunts are lost beyond $river, with enemy trackers close behind, when $other sinks down in the trail, shaking with
    fever. He holds out the only compass to $lead and says that if he is being left, he wants to be told to his face.
  ask: After all that has passed between them, does $lead pick him up, or take the compass?
  profiles:
    accuser: “You’ll have nobody else to blame for this one, $lead,” he says, “so are you carrying me or not?”
    invincible: >-
      $lead’s own legs are barely holding him: does he try to carry $other anyway, or admit that he cannot and go?
    warrior: >-
      The trackers take no prisoners: does $lead leave a helpless man to them, or carry $other and risk everyone?
    companion: “Nobody is going to decide it for you, $lead,” he says, “do you carry me or leave me?”
  stakes:
    lead:
      win: $lead takes the compass and goes on without $other.
      lose: $lead goes on, and $other calls after him until the trackers know just which way he went.
    other:
      win: $other gets $lead to carry him.
      lose: $lead carries him, so slowly that the trackers are in sight by dusk.

- id: on-our-own-position
  title: The last grid
  kind: final
  place: $hill
  roles:
    other: grunt
  text: >-
    $hill is overrun, and $grunts are in the last bunker, with dirt sifting down as the enemy digs at the roof. $lead is
    about to call artillery onto the hill itself when $other grabs his arm and swears that he can lead them out through
    the wire.
  ask: Knowing $other as he does, will $lead follow him, or call the guns down on them all?
  profiles:
    accuser: “Call those guns and every death here is yours, $lead,” $other says, “so will you do it, or follow me?”
    warrior: >-
      Wounded Marines are still calling from the open trenches: does $lead shell them too, or stake his life on $other?
    companion: >-
      The battery will fire on $lead’s word alone, so does he give it, or put everyone’s life in $other’s hands?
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
    A helicopter is hovering over the forest west of $base, taking hits as the enemy closes in, and the pilot radios
    that he can hoist only one man. The sling comes down through the flying leaves, and $lead and $other each get a hand
    on it.
  ask: “After everything you’ve done out here, $lead,” $other shouts, “tell me why it should be you, or let go.”
  profiles:
    accuser: “Name one thing out here that was your own fault, $lead,” $other shouts, “or take your hand off it.”
    brawler: The crew will cut the cable if they fight over it, so does $lead let go, or beg $other for his life?
    invincible: >-
      With more soldiers coming than any man could hold off, does $lead stay, or admit to $other that he needs the ride?
    companion: “You choose, $lead, and you live with it,” $other shouts, “which one of us goes home?”
  stakes:
    lead:
      win: $lead gets the sling.
      lose: $lead goes up, slowly, in plain view of the enemy, and $other does not fire a shot to cover him.
    other:
      win: $other gets the sling.
      lose: $other is lifted out, and the whole crew has seen what he did to get there.

- id: the-last-night
  title: The last night
  kind: final
  tags: [fragging]
  place: a bunker at $base
  roles:
    other: grunt
  text: >-
    Rain is drumming on the bunker at $base, the night before $grunts are sent to different units. $other sits down in
    the doorway with a rifle across his knees, and says that nobody leaves until $lead has answered for his part in what
    became of the squad.
  ask: Does $lead answer for it out loud, or try to walk out past the rifle?
  profiles:
    accuser: “Leave every other man’s name out of it, $lead,” he adds, “and start talking, or try the door.”
    brawler: >-
      $lead’s own rifle is across the bunker, too far to reach: does he talk, or go at $other with his bare hands?
    invincible: >-
      The safety clicks off, and nobody could miss at six feet: does $lead back down and talk, or try to take the rifle
      away?
    warrior: “Tell me that all of it was right, $lead,” he says, “or tell me which part wasn’t.”
  stakes:
    lead:
      win: $lead gets past $other without confessing anything.
      lose: $lead walks out, and $other’s version is the one that goes home with everybody.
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
    $lead comes down to $road alone at dawn, and a truck has just stopped for him when three spaced shots, the squad’s
    signal for help, sound in the hills. The driver says that the enemy knows that trick too, and that no other truck is
    coming.
  ask: Does $lead climb in and never know, or go back up?
  profiles:
    accuser: “If that’s one of yours, then you left him there,” he adds, “so are you going back or getting in?”
    invincible: >-
      $lead’s legs are barely holding him, and he has four rounds left: does he go back up, or admit that he is done?
    companion: “I’ll go up there with you if you tell me to,” the driver adds, “so do we look, or do we drive?”
    soldier: The order on the truck’s radio is for all stragglers to come in at once, so does $lead obey or go back up?
  stakes:
    lead:
      win: $lead goes back and finds who fired.
      lose: $lead finds a Marine alive, and the enemy has followed the same three shots.
    gm:
      win: The driver gets $lead onto the truck.
      lose: $lead gets on, but the argument has given the enemy time to reach the road.
