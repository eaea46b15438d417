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
    $other has a tape from his girl and has borrowed the only recorder at $base to play it for everybody. $lead tried
    the first minute earlier, to test the batteries, and knows that she is calling to say she has married someone else.
  profiles:
    accuser: It was $lead who talked him into making a party of it.
    brawler: Knocking the machine off the crate would only put it off until somebody fixed it.
    warrior: Any way of sparing $other means telling a lie.
    companion: The one other man who knows has nudged $lead and whispered that it is up to him.
  ask: >-
    The men are sitting down and $other’s thumb is on the key: does $lead stop him, and admit that he listened?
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
    One R and R seat to Sydney has come down to the squad, leaving $base on the morning the next operation starts, and
    it has $lead’s name on it. $other comes to him after chow and asks for it, saying without any drama that he has
    dreamed three nights running how the operation ends for him.
  profiles:
    accuser: The seat was $other’s by turn, until $lead had a word with the clerk.
    invincible: $lead has had the same dream, about himself.
    warrior: $lead believes him, and believes too that someone else will walk in that place in the file.
    soldier: The roster is the roster, and the first sergeant has forbidden trades.
  ask: Does $lead give $other the seat, or fly to Sydney and leave him to his dream?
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
    A yellow dog has attached itself to the squad on $hill and sleeps across $other’s feet. Last night it followed an
    ambush out and barked, and $gunny has told $lead to see that it is gone for good before dark.
  profiles:
    accuser: It was $lead who fed it first, and $lead who left it untied.
    brawler: $lead has his pistol hand ready, and the dog is licking it.
    warrior: The dog barked because it heard someone coming, which is all it knows to do.
    companion: The Gunny chose $lead on purpose, to see if he can make anything happen.
  ask: >-
    $other has the dog inside his flak jacket and is not getting up: does $lead take it from him, or defy the Gunny?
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
    other: peer
  text: >-
    After eleven days of rain $corpsman is checking feet on $hill, and any man whose feet are bad enough gets a week in
    the rear. $lead has seen $other soaking his socks each night and sleeping in wet boots, and now the corpsman, with
    one place on the helicopter and two candidates, asks if there is anything he should know.
  profiles:
    accuser: $other got the idea from something $lead said.
    invincible: $lead’s own feet are worse than either, and he has been hiding them.
    warrior: $other has done his share and more, and so has the boy.
    soldier: Making yourself unfit is an offense, and so is knowing about it.
  ask: >-
    The other candidate is a boy from another squad who can hardly stand: does $lead tell?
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
    $farmer cuts hair at the gate of $base and is saving to send his son to school in Đà Nẵng. This morning $lead saw
    him walk from the gate to the ammunition bunker with oddly even steps, his lips moving, and now $lead is in the
    chair with the razor at his neck and a military policeman strolling by.
  profiles:
    accuser: It was $lead who waved him through the gate without a pass.
    brawler: The razor is resting just under $lead’s ear.
    invincible: For the first time in this country, $lead is entirely in another man’s hands.
    warrior: The man might have been pacing off the range, or he might have been praying.
  ask: >-
    A word would send the man to the interrogators, guilty or not: does $lead call the policeman over, or pay for his
    haircut?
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
    $other has told his mother since he landed that he works in a warehouse in Đà Nẵng. Now she has written to $lead,
    whose name she has from the letters, asking him as a decent young man to tell her the truth.
  profiles:
    accuser: She began to doubt because of a snapshot that $lead sent home to his own family.
    warrior: She says that she will believe whatever $lead tells her, because he would not lie.
    companion: She asks $lead to promise that he will personally look after her son.
  ask: >-
    $other is standing over him with a pen and the story he wants told: does $lead write the lie or the truth?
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
    other: peer, like professor or bull or raven or skid
  text: >-
    A helicopter has brought warm beer to $hill, two cans a man, and $other has traded his way to nine. He is now up on
    the sandbags against the sunset, in full view of the valley, doing an imitation of $lead under fire that is cruel
    and very good.
  profiles:
    accuser: The imitation is exact, down to the excuse.
    brawler: A shove in either direction would put $other in the wire.
    invincible: It has not occurred to $lead until now that anyone saw him flinch.
    soldier: $lead is on watch and may not leave his hole for any reason.
  ask: >-
    The men are laughing and the light is perfect for a sniper: does $lead go up after $other, or let him finish?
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
    $shaken has not been right since the shock he took, and this morning on $hill $lead finds him cleaning the same
    clean magazine for the second hour. He says that he is fine, that he is down for point today, and that he could not
    face his father if he were sent home with nothing to show.
  profiles:
    brawler: Shouting at $shaken only makes his hands go faster.
    invincible: $lead recognizes the look, from his own shaving mirror.
    companion: The corpsman says he will not decide this, and that $lead must.
    soldier: The man is listed fit for duty, and anyone can see that the list is wrong.
  ask: >-
    $corpsman will pull $shaken off the patrol if $lead says the word: does he say it, or let $shaken walk point?
  stakes:
    lead:
      win: $lead gets $shaken off point without shaming him.
      lose: $shaken comes off point with his pride whole, and insists on walking right behind $lead with his safety off.
