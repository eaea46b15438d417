# Scenes with no enemy in them.
# The format is in docs/card-files.md.

- id: the-tape-from-home
  title: The tape from home
  implies: infidelity
  kind: squad
  moment: quiet
  men: 4
  head_on: yes
  settings: staying put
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
      win: $lead keeps the tape from $other until the ambush is safely back.
      lose: $lead lies so badly about the machine that $other tries the switch himself.
      leaves: {kind: grudge, whose: lead, about: [other], name: the tape from home}
    other:
      win: $other hears the tape before he goes out.
      lose: $other tries to mend the machine, breaks it, and goes out imagining worse.
      leaves: {kind: grudge, whose: lead, about: [other], name: the tape from home}

- id: one-seat-to-sydney
  title: One seat to Sydney
  kind: squad
  moment: quiet
  head_on: yes
  settings: staying put, on the road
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
      win: $lead keeps the seat, and gets his week away from the war.
      lose: $lead calls the dream nonsense, and so has no reason to fear the operation himself.
      leaves: {kind: debt, whose: lead, about: [other], name: the seat to Sydney}
    other:
      win: $other gets the seat, and $lead goes into the hills.
      lose: $other tells his dream to everyone, and nobody will walk near him on the trail.
      leaves: {kind: debt, whose: other, about: [lead], name: the seat to Sydney}

- id: the-dog
  title: The dog
  kind: squad
  moment: quiet
  men: 3
  settings: staying put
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
      win: $lead talks the Gunny out of having the dog shot.
      lose: $lead saves the dog, and that night it follows the patrol, barking for joy.
      leaves: {kind: debt, whose: other, about: [lead], name: the dog}
    other:
      win: $other gets $lead to swear to the Gunny that he will answer for whatever the dog does.
      lose: $other keeps his dog, and is put on listening post with it, where the barking can hurt only him.
      leaves: {kind: debt, whose: other, about: [lead], name: the dog}

- id: the-boots-come-off
  title: The boots come off
  implies: suicide, illness
  kind: squad
  moment: quiet
  head_on: yes
  settings: staying put, cut off
  tags: [gore]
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
      The corpsman stops with his pencil over the tag: “You’ve been beside him all week, $lead, so have I got the right
      man or not?”
    warrior: >-
      Dietz limps over to wish $other luck: does $lead speak up and get $other court-martialed, or let the helicopter
      go?
  recall: the business of the rotten feet
  stakes:
    lead:
      win: $lead speaks up, and gets the seat for Dietz.
      lose: $lead admits that he watched all week, and the corpsman stops listening.
      leaves: {kind: grudge, whose: lead, about: [other], name: the seat that went to Dietz}
    other:
      win: $other gets his two days in the rear, and Dietz waits.
      lose: $other limps on the wrong foot.
      leaves: {kind: secret, whose: other, known_to: [lead], name: the rotten feet}

- id: the-barber
  title: The barber
  kind: squad
  moment: quiet
  head_on: yes
  strangers: farmer
  settings: staying put, on the road
  tags: [harm-to-civilians, captivity, torture, racism]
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
      Nobody else saw it, and the gate sentry asks for $lead’s word: does $lead have the barber arrested, or let him go
      and risk the squad?
  recall: the business with the barber
  stakes:
    lead:
      win: $lead has the barber arrested, and no mortar finds the squad’s bunker.
      lose: $lead paces off the distance to show the sentry, and looks a fool.
    gm:
      win: The barber talks his way out of the gate, and is back at work in the morning.
      lose: The barber counts to a hundred in English to prove it, and stops at forty.

- id: the-ghostwriter
  title: A letter for the mother
  implies: illness
  kind: squad
  moment: quiet
  head_on: yes
  settings: staying put, cut off, on the road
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
      win: $lead tells $other’s mother the truth, and she bears it.
      lose: $lead writes the truth so plainly that he cannot bring himself to mail it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the letter home}
    other:
      win: $other gets $lead’s name under the story about the warehouse.
      lose: $other dictates so many false details that he is the one who turns $lead against the lie.
      leaves: {kind: debt, whose: other, about: [lead], name: the story about the warehouse}

- id: two-beers-a-man
  title: Two beers a man
  kind: squad
  moment: quiet
  men: 5
  head_on: yes
  settings: staying put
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
      $other throws a drunken punch and falls flat, too helpless to hit: does $lead go beyond the wire for him, or send
      him to the brig?
    companion: >-
      Then $other fumbles for his rifle: “I’ll go if you tell me to, $lead, so is it me out there or you?”
  recall: the business of the beer and the listening post
  stakes:
    lead:
      win: $lead refuses to take $other’s post, and gets a night’s sleep inside the wire.
      lose: $lead hauls $other to his feet to prove that he can go, and proves the opposite.
      leaves: {kind: grudge, whose: lead, about: [other], name: the night of the beer}
    other:
      win: $other sleeps it off, and $lead stands his post.
      lose: $other tells everyone what was in his letter, and still has to answer for the beer.
      leaves: {kind: debt, whose: other, about: [lead], name: the night of the beer}

- id: the-shakes
  title: The shakes
  kind: squad
  head_on: yes
  settings: staying put, cut off
  place: $hill
  roles:
    shaken: fodder, shaken, rifleman
  text: >-
    $shaken has not been right since he was shell-shocked, and this morning on $hill he keeps dropping the rounds that
    he is loading. “Don’t let anybody call me a mental case,” he tells $lead, and then $corpsman walks over to ask
    whether $shaken can patrol.
  ask: Does $lead have $shaken sent back with that on his record, or vouch for a man who may freeze out there?
  profiles:
    invincible: >-
      “If he goes out, he’s covering your back, $lead,” the corpsman says, “so do I pass him or pull him?”
    companion: “You’re the one he talks to, $lead,” the corpsman says, “so does he go out or doesn’t he?”
    soldier: >-
      The lieutenant has ordered that every man be counted fit today: does $lead give the required answer or the true
      one?
  stakes:
    lead:
      win: $lead gets $shaken kept off the patrol and looked after.
      lose: $lead is so tactful that the corpsman hears nothing wrong.
      leaves: {kind: grudge, whose: lead, about: [shaken], name: the corpsman’s report}
    gm:
      win: $shaken goes out with a clean record, on $lead’s word.
      lose: $shaken loads a magazine to show that he can, and drops every round.
      leaves: {kind: debt, whose: shaken, about: [lead], name: the lie to the corpsman}
