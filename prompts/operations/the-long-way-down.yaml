# The format is in docs/operation-files.md.
title: The Long Way Down
summary: Five days on foot out of the mountains, hunted, with a book of names that everyone wants.
place: The mountains west of An Hòa
season: July 1969, in the worst of the heat
unit: A rifle squad on long patrol
mission: Walk out of the mountains to the Cái River, and bring back the book.

briefing:
  - >-
    You were sent into the mountains to count trails, and yesterday you walked into an enemy hospital, just abandoned,
    with the rice still warm. In it was an account book. It names every household in the lowlands that has ever sent the
    place food.
  - text: >-
      One person had stayed behind to pack the instruments. Her name is Doctor Liên, she speaks better French than the
      lieutenant, and she is your prisoner. She has not asked what will happen to her.
    tags: [captivity]
  - >-
    Headquarters wants that book badly, but no helicopter can get down through these trees. It is five days’ walk to the
    river, and you have food for three. Since this morning, whenever you stop, someone behind you has been knocking two
    pieces of bamboo together.

places: [the Cái River, Ridge 900]

people:
  - name: Doctor Liên
    part: none
    tags: [captivity]
    note: The prisoner, a surgeon from Hải Phòng, four years in the mountains. She wants to get back to her patients, and will treat anyone meanwhile.
    ties: {wife of: Commander Khôi}
  - name: Commander Khôi
    part: soldier
    note: Leads the men who are following. He was a surveyor, and is patient. He gave his word to everyone in that book, and wants it back.
  - name: Phan Đạt
    part: scout
    note: The squad’s scout, who changed sides last year. He wants a bicycle shop in Đà Nẵng, and he turned pale when he read the book.
    ties: {once served under: Commander Khôi}
  - name: Alăng Nhíp
    part: none
    note: A Katu cinnamon trader who has agreed to guide the squad for ten pounds of salt. He wants both armies to stay ignorant of where he lives.
    ties: {owed money by: Phan Đạt}
  - name: Lieutenant Corliss
    part: lieutenant
    note: An intelligence officer on his first walk in the hills. He is sure that the book will shorten the war, and wants not to be a burden.
  - name: Doc Yancey
    part: corpsman
    note: A preacher’s son with a nearly empty bag. He wants to be a real doctor, and to reach the river with everyone he started with.
    ties: {worried about: Lieutenant Corliss, learning from: Doctor Liên}

threads:
  - name: the torn-out page
    kind: secret
    holder: grunt
    about: [Phan Đạt]
    text: $holder saw Phan Đạt tear a page from the book and hide it in his boot. Phan Đạt knows that he saw.
  - name: the knocking on the trail
    kind: threat
    about: [Commander Khôi]
    text: Commander Khôi’s trackers are never more than an hour behind, whichever way the squad turns. They are waiting for something.
  - name: the ten pounds of salt
    kind: debt
    holder: grunt
    about: [Alăng Nhíp]
    text: $holder shook hands with Alăng Nhíp on ten pounds of salt, to be paid at the river. Headquarters has since said that it will pay nothing.

burdens:
  - He dropped something at the hospital with his home address on it.
  - He has been eating from the squad’s reserve at night.
  - Phan Đạt once stopped him an inch from a tripwire, and he still cannot trust him.
  - He is the one who misread the map, and brought them into these mountains.
  - Doc Yancey knows what is wrong with his feet, and has promised not to tell.
  - Lieutenant Corliss has offered him a desk job if the book gets through.
  - Doctor Liên has his mother’s way of looking at him.
  - His own family once hid a man from the law, and a neighbor gave their name.

cards:
  - title: The doctor’s hands
    moment: opener
    head_on: yes
    tags: [captivity]
    place: a rock face below the hospital
    roles: {other: peer}
    text: >-
      The trail goes down forty feet of wet rock, and Doctor Liên has already fallen twice with her wrists tied. She
      holds them out to $lead. She says that she is a surgeon and needs them, and gives her word not to run before
      nightfall. $other says that she knows these hills, and that with her hands free she could bring the trackers down
      on them in an hour.
    ask: Does $lead cut the cord and answer for her, or send her down the rock as she is?
    recall: the argument at the rock face
    stakes:
      lead:
        win: $lead frees her hands, and answers for whatever she does with them.
        lose: $lead has already opened his knife, and has to fold it again while she watches.
        leaves: {kind: promise, name: Doctor Liên’s parole}
      other:
        win: $other keeps her tied, and from then on she will not speak to any of them.
        lose: $other is told that if he is so worried he can walk behind her, and carry her bag.
        leaves: {kind: grudge, about: [other], name: Doctor Liên’s tied hands}

  - title: The short way
    moment: opener
    head_on: yes
    place: a fork in the trail
    roles: {other: peer}
    text: >-
      At the fork, the guide, Alăng Nhíp, points up the ridge, which will take two days longer. The valley is easy
      going, but his own home is down there, and he does not want the war led to it. $other says that the squad has no
      food for two more days. Behind them, the bamboo knocks twice.
    ask: Does $lead back the guide and take a hungry squad up the ridge, or go through the valley with the trackers at their heels?
    recall: the choice at the fork
    stakes:
      lead:
        win: $lead gets the squad onto the ridge, with two days added to the walk.
        lose: $lead praises the guide so warmly that the men are sure he has been fooled.
        leaves: {kind: grudge, about: [other], name: the two extra days}
      other:
        win: $other takes the squad down the valley, with the trackers following.
        lose: $other climbs at the tail of the file, nearest to the knocking.
        leaves: {kind: debt, name: Alăng Nhíp’s valley}

  - title: Elephant grass
    until: [the sandbar, the knocking on the trail]
    kind: action
    place: a slope of elephant grass
    text: >-
      The squad is in single file in grass taller than a man when the knocking starts on both sides at once. The first burst
      cuts the file in two. $lead has the book in his pack, and a clear run to the trees. Behind him, the last three men
      are shouting that they cannot tell which way anyone went.
    ask: Does $lead get the book to the trees, or carry it back into the grass to find them?
    recall: the fight in the elephant grass
    orders:
      - Make for the trees. The tail will have to follow the noise.
      - Turn around. We go back in, arm’s length apart, until we have them.
      - Everyone lie still and hold your fire. Let them come and look for us.
    worse:
      - {what: "The grass catches, and the wind is blowing uphill.", order: "Downhill, straight through them, before it gets here."}
      - {what: The pack with the food is lying in the open where it was dropped., order: Somebody go and get it. We won’t make the river without it.}

  - title: Page thirty-one
    until: [the sandbar]
    head_on: yes
    tags: [harm-to-civilians]
    place: a night halt on Ridge 900
    text: >-
      Phan Đạt wakes $lead and translates a little of the book by a shaded flashlight: a midwife, two cans of rice; a
      barber, one spool of thread. He used to collect from these people, and says that none of them had a choice. He
      knows what the district police will do to them. He had meant to save only his own family, but now he wants
      every page about that hamlet torn out.
    ask: Does $lead keep the book whole, or let him spoil the thing that Marines are dying to carry?
    recall: the night that the book was read
    stakes:
      lead:
        win: $lead keeps the book whole, with every name in it.
        lose: $lead pulls at the book, and is left with a torn cover that he will have to explain.
        leaves: {kind: debt, name: Phan Đạt’s neighbors}
      gm:
        win: Phan Đạt gets his hamlet out of the book, and buries the pages.
        lose: Phan Đạt says that he understands, and stops pointing out what he sees on the trail.
        leaves: {kind: secret, name: the buried pages}

  - title: The lieutenant’s pace
    until: [the sandbar, the knocking on the trail]
    head_on: yes
    place: a dry streambed
    roles: {other: peer}
    text: >-
      Lieutenant Corliss has a fever of a hundred and four, and carrying him has halved the squad’s speed. In a clear
      moment he asks to be left under an overhang with a canteen, and fetched later. $other, who has had the front of
      the litter since dawn, says that an order is an order. Nobody believes in later.
    ask: Does $lead pick up the litter and let the trackers close in, or do as the lieutenant asks?
    recall: the halt in the streambed
    stakes:
      lead:
        win: $lead gets the litter moving again, and the knocking is nearer by dusk.
        lose: $lead tries to lift the litter alone, and shows everyone that it cannot be done.
        leaves: {kind: promise, name: getting Lieutenant Corliss home}
      other:
        win: $other gets the squad moving, and Lieutenant Corliss is gone from sight at the first bend.
        lose: $other has to take up the handles again, under the eyes of the man he would have left.
        leaves: {kind: grudge, about: [other], name: the overhang}

  - title: The only surgeon
    moment: aftermath
    head_on: yes
    tags: [captivity, gore]
    place: a bamboo thicket
    text: >-
      Doc Yancey has been hiding a splinter under his ribs since the fight, and now he cannot stand. Doctor Liên says
      that she can have it out in twenty minutes. First she wants the squad’s last box of penicillin left on the trail,
      where her own people will find it. She asks it of $lead, and keeps her hands in her lap.
    ask: Does $lead gamble that she will not watch a man bleed, or give the enemy the last of the medicine?
    recall: the operation in the bamboo
    stakes:
      lead:
        win: $lead keeps the penicillin, and lets Doc Yancey bleed until she gives in.
        lose: $lead holds out just long enough for Doc Yancey to hear him haggling.
        leaves: {kind: debt, name: Doc Yancey’s long wait}
      gm:
        win: Doctor Liên sees the box left on the trail, and then operates.
        lose: Doctor Liên operates for nothing, and does not forgive $lead for knowing that she would.
        leaves: {kind: secret, name: the penicillin}

  - title: The rope bridge
    until: [the sandbar, before the river, the knocking on the trail]
    kind: action
    place: a gorge below Ridge 900
    text: >-
      The bridge is three strands of rattan, and bears one man at a time. All but two men are over when the trackers
      reach the gorge and open fire. $lead is on the far side with a machete, beside the anchor rope. Cutting it would
      end the pursuit for good, and leave those two to slip away downstream if they can.
    ask: Does $lead cut it, or stand in the open and hold it steady with the enemy crossing right behind them?
    recall: the fight at the rope bridge
    orders:
      - One at a time, and don’t run. Everyone else, covering fire.
      - Cut it. You two, go downstream and we’ll find you.
      - Back across, all of you. We fight them together on that side.
    worse:
      - {what: "A man freezes in the middle of the bridge, and nobody can pass him.", order: Go out there and bring him in.}
      - {what: "One strand parts, and the rest will not take a man with a pack.", order: Throw everything in the gorge but rifles and the book.}

  - title: Somebody’s granary
    until: [the sandbar, before the river]
    head_on: yes
    place: a clearing on the mountainside
    roles: {other: peer}
    text: >-
      On the second day without food, the squad finds a little granary on stilts, with nobody near. Alăng Nhíp says that
      it is next year’s seed for six households, and that no one in these mountains has ever needed to guard one. $other
      is already up the ladder, filling a sock.
    ask: Does $lead bring him down and march the squad on empty, or hold the ladder and leave six households with nothing to plant?
    recall: the business of the seed rice
    stakes:
      lead:
        win: $lead gets the seed put back, and the squad walks on with nothing.
        lose: $lead holds out until the rice is cooked, and then eats his share.
        leaves: {kind: grudge, about: [other], name: the granary}
      other:
        win: $other feeds the squad, and the guide will not eat with them.
        lose: $other spills it on the way down, and has to pick it up grain by grain.
        leaves: {kind: debt, name: Alăng Nhíp’s seed rice}

  - title: A letter on a stick
    until: [the sandbar, the knocking on the trail]
    head_on: yes
    place: the trail ahead
    roles: {other: peer}
    text: >-
      There is a note in a split stick on the trail, ahead of the squad. It is in careful English, and signed by
      Commander Khôi: leave the last ten pages of the book on this stone, and you will have a day’s peace. Those are the
      pages that name his officers. Beside it are rice balls wrapped in leaves, exactly one for each man. $other says
      that it is a fair price.
    ask: Does $lead keep the pages and fight for every mile, or buy one day with the best of what they came for?
    recall: the note on the trail
    stakes:
      lead:
        win: $lead keeps the pages, and the squad walks on past the stone.
        lose: $lead speaks of duty to men with their mouths full, and is not forgiven for it.
        leaves: {kind: grudge, about: [other], name: the offer that was refused}
      other:
        win: $other gets the pages left on the stone, and for one day there is no knocking.
        lose: $other has said aloud that he would deal with the enemy, and it will be remembered.
        leaves: {kind: secret, known_to: [other], name: the pages on the stone}

  - title: The far bank of the stream
    until: [the sandbar, the knocking on the trail]
    head_on: yes
    tags: [captivity]
    place: a stream below Ridge 900
    text: >-
      $lead is guarding the prisoner at a stream when a man steps out on the far bank with empty hands. It is Commander
      Khôi, who leads the trackers, and Doctor Liên is his wife. They have not met for two years. He asks for five
      minutes with her. He is an easy shot, and without him the pursuit would fall apart.
    ask: Does $lead raise his rifle with her standing there, or give them five minutes in which she can tell him everything?
    recall: the meeting at the stream
    stakes:
      lead:
        win: $lead drives him off with a shot, and nobody can say whether it hit.
        lose: $lead keeps his sights on the man for all five minutes, and learns his face by heart.
        leaves: {kind: grudge, name: the shot across the stream}
      gm:
        win: Commander Khôi gets his five minutes, and leaves knowing how weak the squad is.
        lose: Commander Khôi has shown his own men that he would risk them all for one person.
        leaves: {kind: secret, name: the five minutes}

  - title: Before the river
    until: [the sandbar]
    head_on: yes
    tags: [torture]
    place: the last ridge above the river
    text: >-
      The radio says that the provincial interrogators will meet the boat. Doctor Liên has understood, for she has
      treated people who came back from them. That night she gives $lead her diary, and asks him to mail it to her
      mother after the war. Then she asks whether he is a heavy sleeper.
    ask: Does $lead stay awake and deliver her to them, or close his eyes and let her tell the trackers where the squad lies?
    recall: the last night on the ridge
    stakes:
      lead:
        win: $lead keeps his watch, and she is still there in the morning.
        lose: $lead hears her go, keeps his eyes shut, and has to account for it at dawn.
        leaves: {kind: promise, name: Doctor Liên’s diary}
      gm:
        win: Doctor Liên is gone by morning, and knows exactly where the squad will cross.
        lose: Doctor Liên asks for her diary back, and burns it a page at a time.
        leaves: {kind: secret, name: the night that Doctor Liên walked away}

  - title: The sandbar
    kind: action
    place: the bank of the Cái River
    text: >-
      The squad comes out on the river a mile from where the boats expect it, with the trackers close behind. The only
      place where it can be seen from the water is a bare white sandbar. $lead has the last smoke grenade, and can hear
      the engines beginning to turn away.
    ask: Does $lead run out and show both sides where the squad is, or stay hidden, with everyone alive, and face two more days on foot?
    recall: the fight on the sandbar
    orders:
      - Everyone onto the sandbar. Dig with your helmets.
      - One man goes out with the smoke. The rest of us hold the trees.
      - Let them go. We turn around and finish this here.
    worse:
      - {what: The boats will not come in while the bank is still firing., order: Then we clear the bank. On your feet.}
      - {what: "The enemy throws smoke of the same color, two hundred yards downstream.", order: Stand up and wave your shirts. Let them see who we are.}

  - title: What they carried down
    kind: final
    head_on: yes
    place: a boat on the Cái River
    roles: {other: grunt}
    text: >-
      $grunts lie in the bottom of a boat that was sent for the whole squad. On the landing ahead, a major is waiting
      beside a jeep. $lead has what is left of the book on his knees, and is holding it very near the side. $other says
      the names of the men whom it cost, one after another, and asks what they were for.
    ask: Does $lead drop it in the river and make it all for nothing, or hand over the people in it?
    stakes:
      lead:
        win: $lead lets the book go into the river, and they land with empty hands.
        lose: $lead holds on a moment too long, and the major sees him and takes it for devotion.
      other:
        win: $other gets the book to the major, who tosses it onto the seat of the jeep.
        lose: $other is still saying the names when it sinks, and cannot stop.
