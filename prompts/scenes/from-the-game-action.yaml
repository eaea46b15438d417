# The game's own suggestions for action scenes, in our words.
# The format is in docs/card-files.md.

- id: the-broken-file
  title: The broken file
  kind: action
  from_game: yes
  men: 4
  settings: in the field
  tags: [fragging]
  place: the paddies near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    The squad has come apart on a night march near $village, and $lead is alone in the rain when firing breaks out on
    both sides of him. A man with a rifle comes splashing down the dike, and he could as easily be $officer as the
    enemy.
  ask: Does $lead shoot first, or call out and give himself away?
  profiles:
    brawler: >-
      With the man in his sights at ten feet, and still no way to tell, does $lead pull the trigger or risk calling out?
    invincible: >-
      Five more shapes rise behind the man, too many to fight without surprise: does $lead shoot now, or risk calling
      out?
    soldier: >-
      Tonight’s orders are to shoot anything that moves: does $lead obey, or call out and give himself away?
  orders:
    - Nobody fires, whatever you see. Lie where you are until first light.
    - I am putting up a flare. They will see us too, so shoot fast.
    - Everyone sing out, and close on my voice.
  worse:
    - what: Somebody is calling for a corpsman in English, from a place where no Marine should be.
      order: Nobody answers, and nobody goes.
    - what: A flare shows two halves of the squad aiming at each other, with the enemy in between.
      order: Fire low, and fire anyway.

- id: red-tracers
  title: Red tracers
  kind: action
  from_game: yes
  men: 3
  settings: in the field
  tags: [fragging]
  place: a tree line near $river
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is trading fire with a tree line near $river when $lead sees that the incoming tracers are American red.
    The other side is a Marine patrol that cannot hear the squad’s shouts, and its machine gun is chewing through the
    log that shelters $other.
  ask: Does $lead order a cease-fire, or keep shooting at Marines to hold that gun down?
  profiles:
    brawler: >-
      Only the squad’s fire is spoiling the gunner’s aim: does $lead keep shooting at Marines, or stop and leave $other
      under that gun?
    warrior: >-
      $lead gets the gunner in his sights, and sees a scared kid: does he shoot a Marine, or leave $other under that
      gun?
    companion: >-
      $other has a clear shot at the gunner and asks for orders: does $lead tell him to shoot a Marine, or to lie there
      under that gun?
  orders:
    - Cease fire, all of you, and lie there and take it.
    - Everybody up, with your helmets in the air, where they can see who we are.
    - Keep their heads down, Marines or not, until $other is out of there.
  worse:
    - what: The other patrol is calling in artillery, and the first marking round lands just behind the squad.
      order: Run straight at them, shouting. They will not shell themselves.
    - what: A Marine over there is screaming, hit by the squad, and his friends have stopped being careful.
      order: Throw down your rifles and stand up.

- id: taken-at-the-stream
  title: Taken at the stream
  kind: action
  from_game: yes
  men: 3
  settings: in the field
  tags: [captivity, torture, fragging]
  place: a camp above $river
  roles:
    lead: officer
    captive: fodder, rifleman, absent, not jesus
  text: >-
    $captive has been captured while filling canteens at $river, and the squad is creeping up on the enemy’s camp when a
    sentry fires. Thirty soldiers snatch up their rifles, and two drag $captive toward the forest on a rope as he
    screams for $lead.
  ask: Does $lead attack with $captive in the line of fire, or let the soldiers go and try to follow?
  profiles:
    accuser: “You were supposed to look out for me, $lead,” $captive yells, “are you coming in after me or not?”
    companion: >-
      With the whole squad waiting on his signal, does $lead attack and risk hitting $captive, or let the soldiers take
      him?
    soldier: >-
      $captain radios a flat order to wait four hours for reinforcements: does $lead obey, or go in after $captive?
  orders:
    - We go in now, fast, and shoot only what you can see.
    - Drop your packs and run. We get ahead of them and take them on the trail.
    - Hold your fire and let them go. We follow at a distance and call for help.
  worse:
    - what: One of the soldiers has put $captive in front of him and is backing into the trees.
      order: Take the shot, whoever has it.
    - what: The camp is bigger than it looked, and men are pouring out of a second row of huts.
      order: Break off. We come back for $captive with the company.

- id: ten-miles
  title: Ten miles
  kind: action
  from_game: yes
  men: 4
  settings: none
  tags: [gore, torture]
  place: the hills west of $base
  roles:
    lead: not officer
    officer: officer
  text: >-
    A medevac has been shot down ten miles from $base, and the squad is hauling its dying pilot out in a poncho, with
    enemy rifles cracking close behind. $corpsman says that they cannot outrun anyone like this, but the pilot grips
    $lead’s wrist and begs not to be left.
  ask: Does $lead keep carrying, or pry the hand loose?
  profiles:
    invincible: When $lead’s knees give out, does he get up under the load again, or pry the hand loose?
    warrior: “You know what they’ll do to me,” the pilot says, “so give me your word you won’t put me down.”
    companion: >-
      With $officer far back in the rear guard, the other bearers ask $lead: do they set the pilot down, or keep
      carrying?
  orders:
    - Nobody puts him down. Change bearers on the move and run.
    - $lead, stay back with the grenades and buy us ten minutes.
    - Give him a canteen and hide him in the bamboo. We are leaving.
  worse:
    - what: The poncho rips, and the pilot hits the ground and screams.
      order: Gag him, and carry him on your backs.
    - what: The enemy has got ahead, and holds the only ford.
      order: Over the ridge instead, and leave whatever we cannot lift.
