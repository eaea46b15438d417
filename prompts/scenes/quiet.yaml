# Scenes with no enemy in them.
# The format is in docs/scenes.md.

- id: the-tape-from-home
  title: The tape from home
  kind: squad
  moment: quiet
  men: 4
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    $other is about to play a tape from his girl for the whole tent at $base. $lead, who listened to it in secret, knows
    that she has married someone else.
  profiles:
    accuser: Playing it for everybody was $lead’s idea, and $other’s thumb is on the switch.
    brawler: $other has the recorder in both arms, and could not be parted from it without a fight.
    soldier: Tampering with a man’s mail is an offense, and the Gunny is among the listeners.
  ask: Does $lead stop $other and admit to snooping, or let him hear it in front of everyone?
  stakes:
    lead:
      win: $lead gets $other to hear the tape alone.
      lose: $other hears it alone, and the only face he can put to the news is $lead’s.
    other:
      win: $other gets his tape played.
      lose: The tape plays, and $other sees from $lead’s face that he already knew.

- id: one-seat-to-sydney
  title: One seat to Sydney
  kind: squad
  favored: yes
  moment: quiet
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    $lead has the squad’s one R and R seat to Sydney, leaving the morning that the next operation starts. $other begs
    for it, because he has dreamed three nights running that he will die on that operation.
  profiles:
    accuser: The seat was $other’s by turn, until $lead had a word with the clerk.
    invincible: He admits that in the dream $lead is killed beside him.
    soldier: Trading seats is forbidden, and $lead would be the one charged for it.
  ask: Does $lead give up the seat and go into the fighting, or fly out and leave $other to his dream?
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
  favored: yes
  moment: quiet
  men: 3
  tags: [harm-to-animals]
  place: $hill
  roles:
    other: fodder, rifleman, like temple or bull or coyote or jesus
  text: >-
    The squad’s dog followed last night’s ambush out and barked, and $gunny has told $lead to shoot it. $other has the
    dog inside his flak jacket, and says that it is all that keeps him going.
  profiles:
    accuser: It got out only because $lead forgot to tie it.
    warrior: The dog stretches out its neck to lick $lead’s hand.
    companion: The Gunny has made $lead answerable for it, and one more bark could get a man killed tonight.
  ask: Does $lead take the dog and shoot it, or defy the Gunny and risk the squad tonight?
  stakes:
    lead:
      win: $lead gets the dog from $other and does as he was told.
      lose: $lead does it, and $other goes on setting food aside for it.
    other:
      win: $other keeps the dog.
      lose: $other keeps the dog, and nobody will share a hole with him.

- id: the-boots-come-off
  title: The boots come off
  kind: squad
  favored: yes
  moment: quiet
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $corpsman can fly one man off $hill for foot rot, and has picked $other over a Marine named Dietz who can hardly
    stand. Only $lead knows that $other rotted his own feet on purpose.
  profiles:
    accuser: $other got the idea from $lead, and would say so at his court-martial.
    companion: >-
      The corpsman asks $lead to confirm the choice, and the only reason for changing it would put $other in the brig.
    soldier: Regulations call that a court-martial offense, both for $other and for any man who hides it.
  ask: Does $lead expose $other, or keep quiet and let Dietz lose his toes?
  recall: the business of the rotten feet
  stakes:
    lead:
      win: $lead gets the seat for Dietz.
      lose: Dietz flies out, and $other goes on the next patrol on feet that slow everyone down.
    other:
      win: $other keeps $lead quiet.
      lose: $lead keeps quiet, and $other is told to carry Dietz when the helicopter is canceled.

- id: the-barber
  title: The barber
  kind: squad
  favored: yes
  moment: quiet
  place: $base
  text: >-
    $farmer cuts hair at $base to pay for his son’s schooling, and $lead is almost sure that he saw him pacing off the
    distance to the squad’s bunker.
  profiles:
    accuser: The barber is inside the wire only because $lead waved him through without a pass.
    warrior: The last man whom $lead reported was innocent, and died under questioning.
    soldier: >-
      $lead’s orders are both to report suspects and to protect civilians, and he knows that suspects are tortured.
  ask: Does $lead turn the barber in on a guess, or say nothing and let the squad sleep in that bunker?
  recall: the business with the barber
  stakes:
    lead:
      win: $lead gets the barber taken in.
      lose: The barber is taken in, and his son waits at the gate every morning to ask $lead where he is.
    gm:
      win: The barber talks $lead out of it.
      lose: $lead says nothing, and lies awake every night listening for mortars.

- id: the-ghostwriter
  title: A letter for the mother
  kind: squad
  favored: yes
  moment: quiet
  place: $base
  roles:
    other: fodder, rifleman, like temple or jewel or deadwood or skid
  text: >-
    $other’s mother, who has a bad heart, believes that her son works in a warehouse in Đà Nẵng. Now she has doubts, and
    has written to beg $lead for the truth.
  profiles:
    accuser: Her doubts began with a snapshot that $lead mailed home, and $other wants him to undo the harm.
    warrior: She asks whether her boy has killed anyone, and $lead was beside him when he did.
    companion: She also asks $lead to take charge of her son, and will hold him to whatever he writes.
  ask: Does $lead lie to a woman who trusts him, or betray $other and tell her?
  stakes:
    lead:
      win: $lead gets the truth sent to her.
      lose: She learns the truth, and her letters turn so frightened that $other stops opening them.
    other:
      win: $other gets $lead to back the story.
      lose: $lead backs the story so well that she asks her congressman to thank the warehouse.

- id: two-beers-a-man
  title: Two beers a man
  kind: squad
  favored: yes
  moment: quiet
  men: 5
  tags: [drugs]
  place: $hill
  roles:
    lead: not ram
    other: fodder, peer, like professor or bull or raven or skid
  text: >-
    Drunk on other men’s beer, $other has climbed the sandbags on $hill, in full view of a sniper, and is doing a cruel
    imitation of $lead under fire.
  profiles:
    accuser: The imitation is accurate, and nobody else will risk going up after him.
    brawler: One shove would pitch him into the minefield, so he would have to be coaxed down.
    invincible: The sniper has not missed all week, and $lead would make just as plain a target.
  ask: Does $lead climb into the sniper’s sights to fetch $other, or leave him up there to be shot?
  recall: the drunken show on the sandbags
  stakes:
    lead:
      win: $lead gets $other down and quiet.
      lose: $lead gets him down, and looks so rattled doing it that the imitation becomes his name.
    other:
      win: $other stays up there and finishes the act.
      lose: $other has the squad howling, and sobers up to learn that he shares a hole with $lead all week.

- id: the-shakes
  title: The shakes
  kind: squad
  favored: yes
  place: $hill
  roles:
    shaken: fodder, shaken, rifleman
  text: >-
    $shaken has not been right since the shock he took, but he is down for point today, and begs $lead not to have him
    pulled. Then $corpsman asks $lead whether the man is fit.
  profiles:
    accuser: $shaken has been trying to prove himself ever since $lead called him a coward.
    invincible: If $shaken is pulled, point falls to $lead, whose own hands have started to shake.
    companion: The corpsman will go by that answer alone, so any tripwire that $shaken misses will be on $lead’s head.
    soldier: The lieutenant has already signed $shaken off without seeing him, and has ordered $lead to agree.
  ask: Does $lead have $shaken pulled and shame him, or let him walk point and risk the squad?
  stakes:
    lead:
      win: $lead gets $shaken pulled from point.
      lose: $shaken comes off point, and insists on walking right behind $lead with his safety off.
    gm:
      win: $shaken talks $lead into calling him fit.
      lose: $shaken walks point, and freezes at the first bend with the squad bunched up behind him.
