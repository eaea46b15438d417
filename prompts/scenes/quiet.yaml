# Scenes with no enemy in them.
# The format is in docs/scenes.md.

- id: the-tape-from-home
  title: The tape from home
  kind: squad
  moment: quiet
  men: 4
  place: $base
  roles:
    other: peer
  text: >-
    $other has a tape from his girl, and is about to play it for the whole tent at $base. While testing the recorder,
    $lead heard the first minute, in which she says that she has married someone else.
  profiles:
    accuser: Playing it for everybody was $lead’s idea.
    brawler: The recorder is the captain’s, and cannot simply get broken.
    companion: The only other man who knows whispers that $lead must do something.
  ask: Does $lead stop $other and admit to listening, or let the tape play?
  stakes:
    lead:
      win: $lead gets $other to hear the tape alone.
      lose: $other hears it alone, and the only face he can put to the news is $lead’s.
    other:
      win: $other makes $lead say what is going on.
      lose: $lead tells him, and every man in the tent hears it too.

- id: one-seat-to-sydney
  title: One seat to Sydney
  kind: squad
  moment: quiet
  place: $base
  roles:
    other: peer
  text: >-
    $lead has the squad’s one R and R seat to Sydney, leaving $base the morning that the next operation starts. $other
    comes to ask for it, having dreamed three nights running of being killed on that operation.
  profiles:
    accuser: The seat was $other’s by turn, until $lead had a word with the clerk.
    invincible: In the dream, $other says, $lead is hit too.
    soldier: The first sergeant has forbidden trades, though he makes them for his friends.
  ask: Does $lead give $other the seat, or keep it?
  stakes:
    lead:
      win: $lead keeps the seat and talks $other out of his dream.
      lose: >-
        $lead keeps the seat and is thanked for the talk, and then the flight is scrubbed and he must walk behind $other
        all week.
    other:
      win: $other gets his name on the seat.
      lose: $other gets his name on it, and the whole squad learns that he begged.

- id: the-dog
  title: The dog
  kind: squad
  moment: quiet
  men: 3
  tags: [harm-to-animals]
  place: $hill
  roles:
    other: peer, like temple or bull or coyote or jesus
  text: >-
    A yellow dog has adopted the squad on $hill. Last night it followed an ambush out and barked, and $gunny has told
    $lead to shoot it before dark. $other has the dog inside his flak jacket and is not getting up.
  profiles:
    accuser: It was $lead who left the dog untied.
    brawler: The dog stretches out to lick $lead’s hand.
    warrior: $other says that the dog was only trying to warn them.
    companion: The men are waiting to see whether $lead can make an order stick.
  ask: Does $lead take the dog from $other, or defy the Gunny?
  stakes:
    lead:
      win: $lead gets the dog away from $other and off the hill alive.
      lose: $lead gets it off the hill alive, and it finds the squad again on the next night ambush.
    other:
      win: $other keeps the dog.
      lose: $other keeps the dog, and nobody will share a hole with him.

- id: the-boots-come-off
  title: The boots come off
  kind: squad
  moment: quiet
  place: $hill
  roles:
    other: fodder, peer
  text: >-
    $corpsman can fly one man off $hill for foot rot: either $other, or a boy from another squad who can hardly stand.
    $lead has seen $other soaking his feet on purpose. The corpsman asks $lead whether there is anything he should know.
  profiles:
    accuser: $other got the idea from a joke of $lead’s.
    warrior: $other has not had a day off the line in five months.
    soldier: Hiding a self-inflicted injury is a court-martial offense.
  ask: Does $lead tell the corpsman, or let $other have the seat?
  recall: the business of the rotten feet
  stakes:
    lead:
      win: $lead gets $other to give up the place.
      lose: $other gives up the place, and goes on the next patrol on feet that slow everyone down.
    other:
      win: $other keeps $lead quiet.
      lose: $lead keeps quiet, and it is $other who is told to carry the boy’s pack when the helicopter is canceled.

- id: the-barber
  title: The barber
  kind: squad
  moment: quiet
  place: $base
  text: >-
    $farmer cuts hair at $base to pay for his son’s schooling. This morning $lead saw him pacing off the distance to the
    ammunition bunker, or so it looked. Now $lead is in the barber’s chair, and a military policeman is strolling by.
  profiles:
    accuser: It was $lead who waved the barber through the gate without a pass.
    brawler: The razor is resting just under $lead’s ear.
    warrior: The last man handed to the interrogators was innocent, and never came back.
  ask: Does $lead turn the barber in, or question him alone?
  recall: the business with the barber
  stakes:
    lead:
      win: $lead finds out what the barber was counting.
      lose: $lead finds out, and the barber, knowing that he knows, asks him to think of the boy.

- id: the-ghostwriter
  title: A letter for the mother
  kind: squad
  moment: quiet
  place: $base
  roles:
    other: peer, like temple or jewel or deadwood or skid
  text: >-
    $other’s mother believes that her son works in a warehouse in Đà Nẵng. Now she has doubts, and has written to $lead
    for the truth. At $base $other brings a pen and asks $lead to back up the story.
  profiles:
    accuser: Her doubts began with a snapshot that $lead mailed home.
    warrior: She writes that she will believe whatever $lead tells her.
    companion: She also asks $lead to take personal charge of her son.
  ask: Does $lead write the lie, or tell her the truth?
  stakes:
    lead:
      win: $lead gets $other to tell her the truth himself.
      lose: $other tells her the truth, and her letters turn so frightened that he stops opening them.
    other:
      win: $other gets $lead to back the story.
      lose: $lead backs the story so well that she asks her congressman to thank the warehouse.

- id: two-beers-a-man
  title: Two beers a man
  kind: squad
  moment: quiet
  men: 5
  tags: [drugs]
  place: $hill
  roles:
    lead: not ram
    other: fodder, peer, like professor or bull or raven or skid
  text: >-
    Beer has reached $hill, two cans a man, and $other has traded his way to nine. Now $other is up on the sandbags, in
    full view of any sniper, doing a cruel imitation of $lead under fire. The men are roaring.
  profiles:
    accuser: The act ends with $lead blaming everyone else.
    brawler: One shove would pitch $other into the mined wire.
    invincible: The biggest laugh comes when $other shows $lead flinching.
  ask: Does $lead climb up and bring $other down, or leave him standing there?
  recall: the drunken show on the sandbags
  stakes:
    lead:
      win: $lead gets $other down and quiet.
      lose: $lead gets him down, and looks so rattled doing it that the imitation becomes his name.
    other:
      win: $other finishes the act with the squad on his side.
      lose: $other has the squad howling, and sobers up to learn that he shares a hole with $lead all week.

- id: the-shakes
  title: The shakes
  kind: squad
  place: $hill
  roles:
    shaken: fodder, shaken
  text: >-
    $shaken has not been right since the shock he took, and has spent two hours cleaning one magazine. He is down for
    point today, and begs $lead not to have him pulled. $corpsman asks $lead whether the man is fit.
  profiles:
    brawler: Shouting only makes $shaken’s hands go faster.
    invincible: The corpsman adds that $lead is starting to get the same look.
    companion: The corpsman will do whatever $lead says.
    soldier: The lieutenant has already signed $shaken off as fit, without seeing him.
  ask: Does $lead have $shaken pulled from the patrol, or let him walk point?
  stakes:
    lead:
      win: $lead gets $shaken off point without shaming him.
      lose: $shaken comes off point with his pride whole, and insists on walking right behind $lead with his safety off.
