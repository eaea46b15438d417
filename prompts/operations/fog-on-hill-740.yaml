# The format is in docs/operation-files.md.
title: Fog on Hill 740
summary: A hilltop under siege, with no helicopters, little water, and an enemy near enough to know by name.
place: Hill 740, west of Khe Sanh
season: February 1968, in the winter fog
unit: A rifle squad on the north face of Hill 740
mission: Hold Hill 740, which is cut off, until the weather lifts.

briefing:
  - >-
    Hill 740 is an acre of red clay near the Laotian border, with sixty Marines on it and a radio mast. You were flown
    in for three days. That was nineteen days ago. Then the fog came down, and nothing has landed since.
  - >-
    You have the north face. Each man gets half a canteen a day. There is a spring two hundred yards below your wire,
    and the North Vietnamese on the next ridge are as thirsty as you are. At night you can hear them digging, and each
    night it is a little nearer.
  - >-
    The radio says that there is fighting in every city in the country, and that nobody can be spared. Lieutenant Voss
    says that the fog will lift by Thursday. He said so last week.

places: [Hill 740]

people:
  - name: Lieutenant Voss
    part: lieutenant
    note: Twenty-three, and in command by default. He wants to be told that he is doing it right, and has not slept in days.
    ties: {leans on: Gunny Pruden}
  - name: Gunny Pruden
    part: gunny
    note: Holds the key to the water. He walked out of the Chosin Reservoir, and wants to walk these men out too, orders or not.
  - name: Doc Ibarra
    part: corpsman
    note: Decides who flies out first, and is offered something for it daily. He wants somebody else to keep the list.
    ties: {covers for: Corporal Whitlow}
  - name: Corporal Whitlow
    part: marine
    note: The last of the squad that had the north face before. His tour ended nine days ago, and he wants only to stay in his hole.
  - name: Sergeant Quỳnh
    part: interpreter
    note: Listens to the enemy’s radio. He taught mathematics in Huế, and wants five minutes on the air to ask after his wife there.
    ties: {eavesdrops on: Vĩnh}
  - name: Vĩnh
    part: soldier
    note: Radioman on the next ridge, and a tram conductor in Hà Nội before that. He knows who is listening, and sometimes says good night. He wants water for his company.
  - name: Hồ Rày
    part: scout
    note: A Bru coffee grower who knows every path, since this is his hill. He wants his people in the valley kept off the target list.
    ties: {distrusts: Lieutenant Voss}

threads:
  - name: the truce at the spring
    kind: secret
    holder: grunt
    about: [Vĩnh]
    known_to: [Sergeant Quỳnh]
    text: $holder met an enemy soldier at the spring, who pointed to himself and said “Vĩnh”. Each filled his canteens and walked away. Since then the Marines have had it at dawn and the enemy at dusk. No officer knows.
  - name: the missing water
    kind: question
    about: [Gunny Pruden]
    text: Gunny Pruden’s count is five gallons short, and the cans are stored behind the squad’s trench. He wants a name.
  - name: the seat on the first helicopter
    kind: promise
    holder: grunt
    about: [Corporal Whitlow]
    text: $holder has sworn to get Corporal Whitlow onto the first helicopter. There will be eight places, and eleven men are ahead of him on the list.

burdens:
  - He has a full canteen hidden, and has watched a friend go without.
  - He told Lieutenant Voss that he had checked the wire. He had not.
  - Gunny Pruden served with his father, and expects the same of him.
  - He has offered Doc Ibarra everything he owns for a place on the list.
  - He took over Corporal Whitlow’s watch once out of pity, and now stands it every night.
  - He heard on the radio which street in Huế was lost, and has not told Sergeant Quỳnh.
  - Hồ Rày has asked him to remember the way to his house, in case.
  - He volunteered the squad for this hill, and nobody knows.

cards:
  - title: The parachute
    moment: opener
    head_on: yes
    place: the north trench on Hill 740
    roles: {other: peer}
    text: >-
      A plane drops supplies blind through the fog, and one crate lands in front of the squad’s trench, where nobody
      else sees it. $lead and $other haul it in. It holds six cans of peaches, in syrup. $other has already pulled a
      poncho over it when Gunny Pruden comes along the line, asking whether anything fell on this side.
    ask: Does $lead hand it over, a spoonful each for sixty men, or lie to the Gunny and keep his own squad on its feet?
    recall: the crate that fell in the fog
    stakes:
      lead:
        win: $lead hands over the crate, with the thirsty squad looking on.
        lose: $lead hesitates so long that the Gunny marks him down as the one with something to hide.
        leaves: {kind: grudge, about: [other], name: the peaches}
      other:
        win: $other keeps the crate hidden, and the squad eats after dark.
        lose: $other is found sitting on it, and gets the listening post for a week.
        leaves: {kind: secret, known_to: [other], name: the hidden crate}

  - title: Five minutes of battery
    head_on: yes
    place: the radio bunker
    text: >-
      $lead has the night watch on the radio, and the last good battery. Sergeant Quỳnh has spent a week begging a relay
      through to Huế, where his wife is, and it will be open for the next ten minutes. He lays his wedding ring on the
      table. The same battery has to call the guns if the enemy comes tonight.
    ask: Does $lead refuse the man whose ears keep the hill alive, or let him run the battery down?
    recall: the night of the last battery
    stakes:
      lead:
        win: $lead saves the battery, and the relay closes.
        lose: $lead has to stand there and listen, knowing that he tried to stop it.
        leaves: {kind: debt, name: Sergeant Quỳnh’s call home}
      gm:
        win: Sergeant Quỳnh makes his call, and the needle sinks into the red.
        lose: Sergeant Quỳnh puts his ring back on, and stops mentioning what he overhears.
        leaves: {kind: secret, name: the flat battery}

  - title: The water party
    kind: action
    place: the spring below Hill 740
    text: >-
      The squad is at the spring with forty canteens, half of them filled, when the fog thins. An enemy water party is
      standing thirty feet away, as surprised as they are. Somebody fires. $lead has twenty full canteens slung around
      his neck, and cannot run uphill with them.
    ask: Does $lead drop a day’s water for the whole hill, or keep it and make the others wait for him under fire?
    recall: the fight at the spring
    orders:
      - Drop the canteens and climb.
      - Nobody drops a canteen. We go up at a walk, and take turns shooting.
      - Go straight at them. If we take the spring, we keep it.
    worse:
      - {what: "The fog closes again, and nobody can tell whose footsteps are whose.", order: Sing out your names. I know they can hear it too.}
      - {what: "The canteens have been holed, and are emptying down the slope.", order: Back to the spring. We are not going up there dry.}

  - title: Nine days over
    until: [a hole in the sky, the seat on the first helicopter]
    head_on: yes
    place: the north trench on Hill 740
    roles: {other: peer}
    text: >-
      It is Corporal Whitlow’s turn on the listening post, and he will not come out of his hole. He says quite calmly
      that his war ended nine days ago. $other is next on the roster, has been out two nights running, and is rolling up
      his sleeves to fetch him.
    ask: Does $lead take a night outside the wire that is not his, or stand aside and let $other haul the man out?
    recall: the night that Whitlow would not come out
    stakes:
      lead:
        win: $lead gets Corporal Whitlow left alone, and goes out in his place.
        lose: $lead’s kind words bring Corporal Whitlow just near enough to be grabbed.
        leaves: {kind: promise, name: Corporal Whitlow’s turns on watch}
      other:
        win: $other gets Corporal Whitlow out through the wire, shaking.
        lose: $other gets his night’s rest, and nobody in the trench will speak to him.
        leaves: {kind: grudge, about: [other], name: what was done to Corporal Whitlow}

  - title: Smoke in the valley
    head_on: yes
    tags: [harm-to-civilians]
    place: the lookout on Hill 740
    text: >-
      Through a gap in the fog, $lead sees the flash of the mortar that has been hitting the hill all week. It is in a
      coffee grove, beside five longhouses. Hồ Rày, who is sharing the watch, says that the second roof is his sister’s,
      and asks for one night to go down and move them. By morning the mortar will have moved too.
    ask: Does $lead call in the bombers now, or give him the night and take another week of shelling?
    recall: the mortar in the coffee grove
    stakes:
      lead:
        win: $lead calls in the strike, and the mortar is not heard again.
        lose: $lead has the numbers written on his hand when the next round lands among his friends.
        leaves: {kind: debt, name: Hồ Rày’s valley}
      gm:
        win: Hồ Rày gets his night, and the mortar fires again at noon from somewhere new.
        lose: Hồ Rày watches from the lookout, counting the roofs aloud.
        leaves: {kind: secret, name: the mortar that was not reported}

  - title: Two clicks
    kind: action
    place: the north wire on Hill 740
    text: >-
      At three in the morning the two men on the listening post stop talking, and key the handset twice: the enemy is
      all around them. Then the wire goes up in four places. $lead has the trigger for the mines that cover the gap, and
      the gap is the only way back for those two.
    ask: Does $lead blow the mines now, or hold the gap open for whoever comes through it first?
    recall: the night that the wire was blown
    orders:
      - Blow the mines. The listening post will have to lie still until morning.
      - Hold your fire on the gap until our two are in.
      - We’re going out to get them. Leave your packs.
    worse:
      - {what: "Someone in the gap is calling in English, and nobody knows the voice.", order: Nobody comes in without the password. Nobody.}
      - {what: "The squad on the left has pulled back, and the trench is open at that end.", order: Spread out and fill it. One man to every ten yards.}

  - title: Eight places
    until: [a hole in the sky]
    moment: aftermath
    head_on: yes
    tags: [gore]
    place: the aid bunker
    roles: {other: peer}
    text: >-
      Doc Ibarra has been bandaging for nine hours, and hands $lead the list for the first helicopter, saying that he
      cannot do it any more. One place is left. A mortarman will bleed to death without it, and will probably die even
      with it. A friend of $other’s will lose his leg without it, and will certainly keep it if he goes.
    ask: Does $lead write down the stranger, with $other watching, or the friend?
    recall: the last place on the list
    stakes:
      lead:
        win: $lead gives the place to the mortarman.
        lose: $lead is the one who has to sit with the mortarman and say that it will not be long.
        leaves: {kind: grudge, about: [other], name: the last place on the list}
      other:
        win: $other gets his friend’s name on the list.
        lose: $other has already told his friend that it was settled.
        leaves: {kind: loss, name: the mortarman}

  - title: A word from the ridge
    head_on: yes
    place: the radio bunker
    roles: {other: peer}
    text: >-
      $lead and $other are on radio watch when Vĩnh, the enemy’s operator, breaks in with a few words of English: do not
      sleep by the mast tonight. He stays on too long, and $other gets the second bearing that the hill has needed all
      week. It fixes the enemy’s command post, and the guns at Khe Sanh are free.
    ask: Does $lead tear up the bearing and leave that command post at work, or let the warning be repaid with shells?
    recall: the warning from the next ridge
    stakes:
      lead:
        win: $lead tears up the bearing, and the enemy’s command post goes on working.
        lose: $lead is still listening on the headset when the signal stops.
        leaves: {kind: secret, known_to: [other], name: the torn-up bearing}
      other:
        win: $other gets the guns onto the ridge, and no more warnings come.
        lose: $other has the numbers by heart, and no way to prove them.
        leaves: {kind: question, name: the silence on the ridge}

  - title: The Gunny’s way down
    until: [a hole in the sky, four hours’ sleep]
    head_on: yes
    place: the water store on Hill 740
    text: >-
      Gunny Pruden shows $lead the cans: two days left. He knows a way down in the dark, and Lieutenant Voss will not
      hear of it without orders. Headquarters would give up the hill rather than lose it to a regiment, so he wants
      $lead to report seeing one. The men who cannot walk would have to be carried six miles.
    ask: Does $lead refuse and stake sixty men on the weather, or report an enemy that he has not seen?
    recall: the Gunny’s plan
    stakes:
      lead:
        win: $lead reports only what he has seen, and the hill stays where it is.
        lose: $lead gives in, and then has to describe the regiment to a colonel, twice.
        leaves: {kind: grudge, name: Gunny Pruden’s way down}
      gm:
        win: Gunny Pruden gets his false report, and headquarters promises to think about it.
        lose: Gunny Pruden has shown his hand to a man who could finish his career.
        leaves: {kind: secret, name: the false report}

  - title: A hole in the sky
    kind: action
    place: the landing pad on Hill 740
    text: >-
      The fog opens, and one helicopter dives through with water slung beneath it. Every gun on the ridge has been
      waiting for this. The pilot will give them twenty seconds. $lead has the front of a stretcher, and sees the water
      net split and the cans go rolling toward the wire.
    ask: Does $lead run the stretcher to the ramp, or put it down and save the water?
    recall: the day that the helicopter came
    orders:
      - Stretchers first. Let the water go.
      - Get those cans. It’s eight men today, or all sixty by Sunday.
      - Up on the parapet, all of you, and give that ridge something else to shoot at.
    worse:
      - {what: Men with nothing wrong with them are climbing onto the ramp., order: "Pull them off, whoever they are."}
      - {what: "The helicopter settles back on the pad, with one engine smoking.", order: Get everyone out of it before they find the range.}

  - title: Four hours’ sleep
    head_on: yes
    place: the command bunker
    text: >-
      $lead brings the morning count to the command bunker, and finds Lieutenant Voss giving careful orders to a platoon
      that left in January. The lieutenant stops, and understands what has been overheard. He says that he needs only
      four hours’ sleep, and begs $lead to answer the radio in his name until then.
    ask: Does $lead report him and take away the one officer on the hill, or cover for a man who may not come right?
    recall: the morning in the command bunker
    stakes:
      lead:
        win: $lead reports what he saw, and the hill hears that it has no officer.
        lose: $lead picks up the handset to report it, and is taken for the lieutenant.
        leaves: {kind: grudge, name: the report on Lieutenant Voss}
      gm:
        win: Lieutenant Voss gets his sleep, while $lead gives orders in his name.
        lose: Lieutenant Voss hands over his map, and thanks $lead very politely.
        leaves: {kind: secret, name: Lieutenant Voss’s bad morning}

  - title: Of no further value
    kind: final
    head_on: yes
    place: the landing pad on Hill 740
    roles: {other: grunt}
    text: >-
      The sun comes out, and with it the order: Hill 740 is of no further value, and is to be given up by noon. $grunts
      are the last on the pad. One Marine was never found after the last attack, and $lead is sure that he has just
      heard a voice below the wire. $other says that it was the wind, and the last helicopter is lifting its wheels.
    ask: Does $lead make them all stay and look, or get aboard and wonder for the rest of his life?
    stakes:
      lead:
        win: $lead waves the helicopter off, and they go down through the wire to look.
        lose: $lead hears the voice once more as the ramp closes.
      other:
        win: $other gets them all aboard, and the hill drops away behind.
        lose: $other watches the helicopter go, and admits that he heard it too.
