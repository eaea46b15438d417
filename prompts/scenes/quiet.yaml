# Scenes with no enemy in them.
# The format is in docs/scenes.md.

- id: the-tape-from-home
  title: The tape from home
  kind: squad
  favored: yes
  moment: quiet
  men: 4
  place: $base
  roles:
    other: fodder, rifleman, not jesus
  text: >-
    Testing the tape recorder at $base, $lead plays a new reel from $other’s girl, who says that she has married someone
    else. Then $other comes in, loaded down for a night ambush, and asks to hear her voice before he goes.
  ask: Does $lead send $other out with that news, or lie and say that the machine is broken?
  profiles:
    accuser: >-
      $other sees that the reel is half run: “You’ve been listening to my mail, $lead, so do I want to hear it tonight
      or not?”
    companion: >-
      The ambush team is waiting at the door, all eyes on $lead: does he play the tape, or say that the machine is
      broken?
    soldier: Does $lead hand over a man’s mail, as regulations require, or hold it back until the ambush is safely in?
  stakes:
    lead:
      win: $lead keeps the tape from $other until the ambush is back.
      lose: $lead keeps it from him, and $other lies in the grass all night imagining worse.
    other:
      win: $other gets his tape played.
      lose: The tape plays, and $other can tell that $lead heard it first.

- id: one-seat-to-sydney
  title: One seat to Sydney
  kind: squad
  favored: yes
  moment: quiet
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    $lead has drawn the squad’s one R and R seat to Sydney, and will miss the next operation. $other, gray from lack of
    sleep, keeps dreaming of dying on that operation, and comes to ask for the seat.
  ask: Does $lead give up Sydney and go into the hills himself, or fly out and leave $other to take his chances?
  profiles:
    invincible: >-
      “You don’t think you can be killed, $lead, and I know I can,” $other says, “so which of us gets on that plane?”
    companion: >-
      “Swear I’ll come back alive, $lead, and I’ll go out there,” $other says, “but if you can’t swear it, give me the
      seat.”
    warrior: >-
      “You could save one man this month without shooting anybody, $lead,” $other says, “so will you go out there in my
      place?”
  stakes:
    lead:
      win: $lead keeps the seat and talks $other out of his dream.
      lose: $lead keeps the seat, and spends his week in Sydney searching the newspapers for word of the operation.
    other:
      win: $other gets his name on the seat.
      lose: $other gets his name on it, and the whole squad learns how he got it.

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
    The squad’s yellow dog chews through every rope and follows night patrols off $hill, barking, and $gunny has told
    $lead to shoot it. $other has the dog zipped inside his flak jacket, and says that nothing else here is ever glad to
    see him.
  ask: Does $lead take the dog and shoot it, or defy the Gunny and risk tonight’s patrol?
  profiles:
    accuser: >-
      “It only follows us because you feed it, $lead,” $other says, “so are you going to shoot it, or help me hide it?”
    warrior: >-
      The dog stretches out to lick $lead’s wrist: does $lead shoot it, or let it give tonight’s patrol away?
    companion: >-
      “Never mind the Gunny, $lead,” $other says, “just tell me yourself that this dog has to die, or else help me hide
      it.”
  stakes:
    lead:
      win: $lead gets the dog from $other and does as he was told.
      lose: $lead shoots the dog, and $other goes on setting food aside for it.
    other:
      win: $other keeps the dog.
      lose: $other keeps the dog, and nobody will share a foxhole with him.

- id: the-boots-come-off
  title: The boots come off
  kind: squad
  moment: quiet
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    All week on $hill, $lead has seen $other rubbing filth into his blisters to get out of the field. Now $corpsman
    gives $other the one seat to the rear, and Dietz, a mortarman who may lose his toes, will have to wait.
  ask: Does $lead speak up and get $other court-martialed, or keep quiet at Dietz’s expense?
  profiles:
    accuser: >-
      “You watched me all week and never said a word, $lead,” $other says, “so keep quiet now, or we both get charged.”
    companion: >-
      The corpsman stops with his pencil over the tag: “I’ll go by your word, $lead, so have I got the right man or
      not?”
    warrior: >-
      Dietz limps over to wish $other luck: does $lead speak up and get $other court-martialed, or let the helicopter
      go?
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
    At $base, $lead sees the barber, $farmer, counting the paces to the squad’s bunker, as if for a mortar crew. The
    barber swears that he is only practicing his English numbers, and begs not to be given to the police, whose suspects
    seldom come home.
  ask: Does $lead turn the barber in on a guess, or let him go and risk the squad?
  profiles:
    warrior: >-
      He holds out his son’s English primer as proof: does $lead turn him in anyway, or bet the squad’s lives on a
      schoolbook?
    soldier: >-
      Standing orders send every suspect to those police, guilty or not: does $lead obey, or let the barber go and risk
      the squad?
    companion: >-
      The gate sentry will go by $lead’s word alone: does $lead have the barber arrested, or let him go and risk the
      squad?
  recall: the business with the barber
  stakes:
    lead:
      win: $lead gets the barber taken in.
      lose: The barber is taken in, and his son waits at the gate every morning to ask $lead for news.
    gm:
      win: The barber talks $lead out of it.
      lose: $lead lets the barber go, and watches him so closely afterward that others begin to ask why.

- id: the-ghostwriter
  title: A letter for the mother
  kind: squad
  moment: quiet
  place: $base
  roles:
    other: fodder, rifleman, not jesus, like temple or jewel or deadwood or skid
  text: >-
    $other has let his mother, who has a bad heart, believe that he counts blankets in a Đà Nẵng warehouse. Now she has
    written to $lead on church notepaper, begging for the truth, and $other holds out a pen and asks him to back the
    story.
  ask: Does $lead sign his name to the lie, or tell her where her son really is?
  profiles:
    warrior: >-
      Her last line asks whether her boy has had to hurt anyone: does $lead lie to her, or try to explain what they do
      here?
    companion: >-
      She writes that she will hold $lead to whatever he tells her: does he promise that her son is safe, or tell the
      truth?
    soldier: >-
      She asks for $lead’s word as a Marine: does he give it falsely, or tell her and betray $other?
  stakes:
    lead:
      win: $lead gets the truth sent to her.
      lose: She learns the truth, and her letters turn so frightened that $other stops opening them.
    other:
      win: $other gets $lead to back the story.
      lose: $lead backs the story so well that she writes to the warehouse, and the letter comes back to her unclaimed.

- id: two-beers-a-man
  title: Two beers a man
  kind: squad
  moment: quiet
  men: 5
  tags: [drugs]
  place: $hill
  roles:
    lead: rifleman
    other: fodder, rifleman, like professor or bull or skid
  text: >-
    The beer ration on $hill is two warm cans a man, but after a bad letter from home $other has scrounged and drunk a
    dozen. Due on the listening post at dusk and barely able to stand, he asks $lead to go instead.
  ask: Does $lead risk a night beyond the wire, or report $other and see him sent to the brig?
  profiles:
    accuser: “Two of those cans came from you, $lead,” $other says, “so are you taking my post, or turning us both in?”
    brawler: >-
      $other is too far gone to slap sober: does $lead go beyond the wire for him, or report him and send him to the
      brig?
    companion: >-
      Then $other fumbles for his rifle: “I’ll go if you tell me to, $lead, so is it me out there or you?”
  recall: the business of the beer and the listening post
  stakes:
    lead:
      win: $lead makes $other own up and keeps his night off.
      lose: $other owns up, and $lead lies awake while a frightened new man is sent out to the post instead.
    other:
      win: $other gets $lead to go out in his place.
      lose: $lead takes the post, and $other is found snoring when the Gunny comes around to check the foxholes.

- id: the-shakes
  title: The shakes
  kind: squad
  place: $hill
  roles:
    shaken: fodder, shaken, rifleman
  text: >-
    $shaken has not been right since he was shell-shocked, and this morning on $hill he keeps dropping the rounds that
    he is loading. He is begging $lead not to let them label him a mental case when $corpsman walks up and asks if the
    man can patrol.
  ask: Does $lead have $shaken sent back with that on his record, or vouch for a man who may freeze out there?
  profiles:
    invincible: “If he goes, he’s the one covering your back, $lead,” the corpsman says, “so do I pass him or pull him?”
    companion: “I’ll write down whatever you say, $lead,” the corpsman says, “so does he go out or doesn’t he?”
    soldier: >-
      The lieutenant has ordered that every man be counted fit today: does $lead give the required answer or the true
      one?
  stakes:
    lead:
      win: $lead gets $shaken kept off the patrol.
      lose: $shaken is kept back, and spends the day alone in a foxhole, getting worse.
    gm:
      win: $shaken talks $lead into calling him fit.
      lose: $shaken goes out, and freezes at the first bend with the squad bunched up behind him.
