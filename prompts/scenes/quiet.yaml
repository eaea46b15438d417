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
    Testing the squad’s tape recorder at $base, $lead hears $other’s girl say on a new reel that she has married someone
    else. Then $other comes in, loaded up for a night ambush, and asks to hear her voice once before he goes out.
  ask: Does $lead send him out with that in his head, or lie and say that the machine is broken?
  profiles:
    accuser: >-
      “You’ve been listening to my mail, $lead,” he says, seeing the reel half run, “so do I want to hear it tonight or
      not?”
    brawler: >-
      $other is grinning and reaching for the switch: does $lead let him hear it, or take it from him with no reason
      given?
    companion: “I can’t take bad news tonight, $lead,” he says, “so you tell me, should I play it or not?”
    soldier: Does $lead hand over a man’s mail, as regulations require, or hold it back until the ambush is safely in?
  stakes:
    lead:
      win: $lead keeps the tape from $other until the ambush is back.
      lose: $lead keeps it from him, and $other lies in the grass all night imagining worse.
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
    $lead has drawn the squad’s one R and R seat to Sydney, leaving the morning that the next operation starts. He is
    packing when $other, gray from lack of sleep, says that he keeps dreaming of dying on that operation, and begs for
    the seat.
  ask: Does $lead give it up and go into the hills himself, or fly out and leave $other to his dream?
  profiles:
    invincible: “You don’t think you can be killed, and I know I can,” he says, “so which of us gets on that plane?”
    companion: “I’ll go out there if you tell me I’ll be all right,” he says, “so do I get your word, or the seat?”
    soldier: >-
      Does $lead falsify his orders and go to the field in another man’s place, or tell $other that rules are rules?
    warrior: >-
      “You could save one man this month without shooting anybody,” he says, “so will you go out there in my place?”
  stakes:
    lead:
      win: $lead keeps the seat and talks $other out of his dream.
      lose: $lead keeps the seat, and spends his week in Sydney searching the newspapers for word of the operation.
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
    The squad’s yellow dog chews through every rope and follows night patrols off $hill, barking, so $gunny has told
    $lead to shoot it. $other has it zipped inside his flak jacket, and says that nothing else here is ever glad to see
    him.
  ask: Does $lead take the dog from him, or defy the Gunny and risk tonight’s patrol?
  profiles:
    accuser: >-
      “You feed him too, $lead, and that’s why he follows us,” he says, “so will you shoot him or help me hide him?”
    warrior: >-
      When the dog stretches out to lick his wrist, can $lead shoot it, or does he let it give tonight’s patrol away?
    companion: >-
      “Never mind the Gunny, $lead,” he says, “just tell me yourself that it has to be done, or else help me hide him.”
    soldier: >-
      The order is plain, and the Gunny will never check: does $lead carry it out, or fire into the dirt and report it
      done?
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
    Before foot inspection on $hill, $lead catches $other rubbing mud into his sores, desperate to get out of the field.
    It works, and $corpsman gives $other the week’s only seat to the rear, ahead of a mortarman named Dietz whose toes
    are turning black.
  ask: Does $lead speak up and get $other court-martialed, or let Dietz lose his toes?
  profiles:
    accuser: “You watched me do it, $lead,” $other whispers, “so either keep quiet now or we both get charged.”
    companion: >-
      “Tell me if I’ve got the wrong man, $lead,” the corpsman says, pencil over the tag, “because I’ll go by your
      word.”
    soldier: Does $lead report the malingering and send $other to the brig, or keep quiet and become a party to it?
    warrior: >-
      When Dietz limps over to wish $other luck, does $lead expose the trick and bring on a court-martial, or let the
      helicopter go?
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
    At $base, $lead sees the barber, $farmer, walk from the gate to the squad’s bunker in long, even steps, counting.
    The barber swears that he is only practicing his English numbers, and begs not to be given to the district police,
    whose suspects seldom come home.
  ask: Does $lead turn him in on a guess, or let the squad sleep in a bunker that may be marked for mortars?
  profiles:
    warrior: >-
      He holds out his son’s English primer as proof: does $lead turn him in anyway, or bet the squad’s lives on it?
    soldier: Does $lead report him, as standing orders require, or break them for a man who may be aiming mortars?
    companion: >-
      The gate sentry will go by $lead’s word alone: does he have the barber arrested, or let him walk out with that
      count?
  recall: the business with the barber
  stakes:
    lead:
      win: $lead gets the barber taken in.
      lose: The barber is taken in, and his son waits at the gate every morning to ask $lead where he is.
    gm:
      win: The barber talks $lead out of it.
      lose: $lead lets the barber go, and watches him so closely afterward that others begin to ask why.

- id: the-ghostwriter
  title: A letter for the mother
  kind: squad
  favored: yes
  moment: quiet
  place: $base
  roles:
    other: fodder, rifleman, like temple or jewel or deadwood or skid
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
  favored: yes
  moment: quiet
  men: 5
  tags: [drugs]
  place: $hill
  roles:
    lead: not ram
    other: fodder, rifleman, like professor or bull or skid
  text: >-
    The beer ration has reached $hill, two warm cans a man, and after a bad letter from home $other has begged and drunk
    a dozen. He is due on the listening post at dusk, can barely stand, and asks $lead to go in his place and tell
    nobody.
  ask: Does $lead risk a night beyond the wire for him, or report him and see him sent to the brig?
  profiles:
    accuser: “Two of those cans came from you, $lead,” he says, “so are you taking my post, or turning us both in?”
    brawler: >-
      No slapping will sober him in time: does $lead go beyond the wire for him, or hand him to the Gunny?
    soldier: Does $lead swap posts against orders, or report a drunk sentry and send him to the brig?
    companion: “Tell me to go and I’ll go,” he says, dropping his rifle, “so is it me out there tonight, or you?”
  recall: the business of the beer and the listening post
  stakes:
    lead:
      win: $lead makes $other own up and keeps his night off.
      lose: $other owns up, and $lead lies awake while a frightened new man is sent out to the post instead.
    other:
      win: $other gets $lead to go out in his place.
      lose: $lead takes the post, and $other is found snoring when the Gunny comes around to check the holes.

- id: the-shakes
  title: The shakes
  kind: squad
  favored: yes
  place: $hill
  roles:
    shaken: fodder, shaken, rifleman
  text: >-
    $shaken has not been right since he was shell-shocked, and this morning on $hill he keeps dropping the rounds that
    he is loading. He is begging $lead not to let them label him a mental case when $corpsman walks up and asks if the
    man can patrol.
  ask: Does $lead have $shaken sent back with that on his record, or vouch for a man who may freeze out there?
  profiles:
    brawler: >-
      No shouting will steady those hands: does $lead have $shaken kept back, or vouch for him and nurse him through the
      day?
    invincible: “If he goes, he’s the one covering your back, $lead,” the corpsman says, “so do I pass him or pull him?”
    companion: “I’ll write down whatever you say, $lead,” the corpsman adds, “so does he go out or doesn’t he?”
    soldier: >-
      The lieutenant has ordered that every man be counted fit today: does $lead give the required answer or the true
      one?
  stakes:
    lead:
      win: $lead gets $shaken kept off the patrol.
      lose: $shaken is kept back, and spends the day alone in a hole, getting worse.
    gm:
      win: $shaken talks $lead into calling him fit.
      lose: $shaken goes out, and freezes at the first bend with the squad bunched up behind him.
