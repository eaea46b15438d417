# The format is in docs/operation-files.md.
title: The Eighth-Month Rice
summary: The squad lives in a hamlet until the harvest is in. Everyone there has family on the other side.
place: Mỹ Thạnh, Quảng Nam Province
season: September 1967, before the rains
unit: A rifle squad attached to the Mỹ Thạnh militia
mission: Live in Mỹ Thạnh, and guard the harvest until it is in.

briefing:
  - >-
    For five weeks you have lived in Mỹ Thạnh: ninety houses, one well, and paddy as far as the river. You sleep in Bà
    Nhàn’s front room, under the family altar. The nearest other Marines are four miles off, and after dark they will
    not come.
  - >-
    The rice is ripe, and the rains are ten days away. Every year the Viet Cong, whom people here call the Front, come
    over the river at night for a third of it. This year Captain Aldridge has told the general that they will not get a
    grain.
  - >-
    You have twenty local militiamen to help you. They were born here, and so were the men across the river: Bà Nhàn has
    a son on each side. People have begun to learn your names. They are very polite, and they all want to know how long
    you are staying.

places: [Mỹ Thạnh, the Thu Bồn River, Route 4]

people:
  - name: Bà Nhàn
    part: grandmother
    note: The squad’s landlady, who scolds them like nephews. She wants both her sons at one table again, if only for a meal.
    ties: {mother of: [Sergeant Thạch, Anh Lực]}
  - name: Sergeant Thạch
    part: interpreter
    note: Leads the militia, and learned his English on the Đà Nẵng docks. He wants his men paid, and never to meet his brother at night.
    ties: {brother of: Anh Lực}
  - name: Anh Lực
    part: soldier
    note: Collects the Front’s rice, and gives receipts. He wants the land for those who work it, and he misses his mother’s cooking.
    ties: {once engaged to: Cô Duyên}
  - name: Ông Khiêm
    part: elder
    note: Hamlet chief, because nobody else would be. He grafts orange trees, and wants to last until they bear.
    ties: {father of: Cô Duyên}
  - name: Cô Duyên
    part: woman
    note: Runs the rice mill, and can mend any engine. She is saving for a truck of her own, and has no patience with either army.
  - name: Tèo
    part: boy
    note: A boy of eleven who sells the squad its own sodas back. He wants the fees for the school in Hội An.
    ties: {grandson of: Bà Nhàn}
  - name: Captain Aldridge
    part: captain
    note: Drives out on Tuesdays. He believes that living among the people can win the war, and needs one success to prove it.

threads:
  - name: the promise to stay
    kind: promise
    holder: grunt
    about: [Bà Nhàn]
    text: $holder told Bà Nhàn that the squad would stay as long as it was needed. She has repeated it to everyone, and people are taking risks on the strength of it.
  - name: the lamp in the mill
    kind: question
    about: [Cô Duyên]
    text: A lamp shows in Cô Duyên’s mill on the nights when the patrol goes east. The patrol has never met anyone on those nights.
  - name: the rice tax
    kind: threat
    about: [Anh Lực, Ông Khiêm]
    text: Anh Lực has sent Ông Khiêm a courteous note. The Front expects its third of the harvest, and will hold him answerable for it.

burdens:
  - Bà Nhàn calls him her third son, and he writes home less than he used to.
  - He has borrowed a month’s pay from Cô Duyên’s savings, and lost it at cards.
  - He had a clear view of Anh Lực one night, and let him walk on.
  - Sergeant Thạch once carried him two miles, and has never asked for anything.
  - He tells Captain Aldridge what the squad says in private.
  - He grew up on rented land, and thinks that the Front has a point.
  - He has told Tèo that he will take him to America.
  - text: He shot a neighbor’s buffalo in the dark, and let the Front take the blame.
    tags: [harm-to-animals]

cards:
  - title: One bowl too many
    moment: opener
    head_on: yes
    place: Bà Nhàn’s kitchen
    roles: {other: peer}
    text: >-
      $lead and $other come in early from the night patrol and find Bà Nhàn clearing a meal for two. The second bowl is
      still warm, and wet sandal prints lead out toward the river, where her younger son is with the guerrillas. She
      looks at them, fills the bowl again, and holds it out. $other reaches for the radio.
    ask: Does $lead stop him and share her secret, or let him report the one house that has made them welcome?
    recall: the morning of the second bowl
    stakes:
      lead:
        win: $lead keeps the visit off the radio, and sits down to eat.
        lose: $lead pleads so loudly that the neighbors hear who came to supper.
        leaves: {kind: secret, known_to: [other], name: Bà Nhàn’s night visitor}
      other:
        win: $other reports that the enemy eats in Bà Nhàn’s kitchen.
        lose: $other is left holding the handset, and now he has kept the secret too.
        leaves: {kind: grudge, about: [other], name: the report on Bà Nhàn}

  - title: Two sets of books
    until: [trucks for the harvest, the storehouse]
    head_on: yes
    place: the rice mill
    text: >-
      Helping to lift a flywheel at the mill, $lead finds a second account book beneath it. One sack in ten has been
      going over the river. Cô Duyên wipes her hands and says that this is the price of the hamlet’s being left
      standing. She holds out her hand for the book.
    ask: Does $lead keep it and end the bargain, or give it back and go on feeding the enemy?
    recall: the business of the account book
    stakes:
      lead:
        win: $lead keeps the book, and the sacks stop going over the river.
        lose: $lead reads far enough to find the squad’s own rations listed, and dares not show it to anyone.
        leaves: {kind: threat, name: the end of the bargain}
      gm:
        win: Cô Duyên gets her book back, and the sacks go on crossing.
        lose: Cô Duyên has to tell the Front herself that its rice has stopped.
        leaves: {kind: secret, name: the second account book}

  - title: The far paddy
    until: [trucks for the harvest, the storehouse]
    kind: action
    tags: [harm-to-civilians]
    place: the paddy by the river
    text: >-
      Forty people are reaping the far paddy, because the squad said that it was safe, when a machine gun opens up from
      the riverbank. They lie flat in the stubble, between the gun and the Marines. $lead can see the muzzle flash, just
      over a row of straw hats.
    ask: Does $lead fire across them, or leave cover and go around through the open?
    recall: the fight in the far paddy
    orders:
      - Fire over their heads, and keep it high. We have to stop that gun.
      - Nobody shoots. We go left along the dike, in the open, until we have a clear line.
      - Stand up and draw it onto us, so that they can crawl for the ditch.
    worse:
      - {what: "The reapers get up all together and run, straight toward the squad.", order: Cease fire and let them through. I don’t care who is behind them.}
      - {what: "Tracers set the stacked sheaves alight, and the wind is toward the standing rice.", order: Half of you keep shooting. The rest beat out that fire.}

  - title: The militia’s pay
    head_on: yes
    place: the militia post
    roles: {other: peer}
    text: >-
      The district has kept the militia’s pay for a third month, and Sergeant Thạch says that tonight his men will stay
      home. Ten cases of the squad’s rations, sold in town, would cover it. $other has counted the cases, and says that
      it means one meal a day until October.
    ask: Does $lead sell the squad’s food, or keep it and guard the hamlet at night without the militia?
    recall: the quarrel over the militia’s pay
    stakes:
      lead:
        win: $lead sells the rations, and the militia turns out at dusk.
        lose: $lead has already promised the money, and must go and take back his word.
        leaves: {kind: secret, known_to: [other], name: the ten missing cases}
      other:
        win: $other keeps the rations, and the squad stands the night watch alone.
        lose: $other makes such a scene that the militia learns what he thinks they are worth.
        leaves: {kind: debt, name: Sergeant Thạch’s unpaid men}

  - title: Trucks for the harvest
    until: [the storehouse]
    head_on: yes
    place: the threshing floor
    text: >-
      Captain Aldridge arrives with six trucks, to take the whole crop to the district warehouse for safekeeping. Last
      year half of it never came back. Nobody will lift a sack. The captain asks $lead, whom they trust, to tell them
      that it will be safe.
    ask: Does $lead spend their trust on a lie, or refuse the one officer who wants the squad kept here?
    recall: the day the trucks came
    stakes:
      lead:
        win: $lead talks the captain into leaving the rice, and must answer for every sack.
        lose: $lead argues in front of everyone, so they all know that he doubts the word he then gives.
        leaves: {kind: promise, name: the rice in the storehouse}
      gm:
        win: Captain Aldridge gets $lead’s word given, and the trucks leave full.
        lose: Captain Aldridge drives back with six empty trucks to explain to the general.
        leaves: {kind: debt, name: the rice that went to the district}

  - title: The tax collectors
    until: [the rice tax]
    kind: action
    place: the river landing
    text: >-
      The squad is lying in wait at the landing when three boats slide in, and Anh Lực steps out of the first. Beside
      $lead, Sergeant Thạch knows his brother’s walk. He lays his hand over $lead’s rifle sight, and whispers that the
      first boat should be let by. By then the other two will be ashore, and behind the squad.
    ask: Does $lead give him those ten seconds, or shake off his hand and fire?
    recall: the night at the landing
    orders:
      - Open up now, all three boats.
      - Let the first man pass. Take the other two boats when they touch.
      - Stand up and call on them to go home. I know it gives away where we are.
    worse:
      - {what: "The militia stops firing, and someone on each side is calling out names.", order: Keep it up. We’ll finish this without them.}
      - {what: A fourth boat has landed upstream and cut the path home., order: Into the shallows and along the bank. Leave what you can’t run with.}

  - title: The price list
    moment: aftermath
    head_on: yes
    tags: [harm-to-civilians, bereavement]
    place: the chief’s orange grove
    text: >-
      A farmer was killed by a stray round in the fighting, and his widow is waiting among Ông Khiêm’s orange trees. The
      Marines pay thirty-four dollars if the bullet was theirs, and nothing if it was not. Nobody can know. Ông Khiêm
      has filled in the form, and needs only the name of a Marine who fired. She will be told the name, and she lives
      next door.
    ask: Does $lead put his own name to the killing, or send her home with nothing?
    recall: the widow’s claim
    stakes:
      lead:
        win: $lead keeps his name off the form, and the widow goes unpaid.
        lose: $lead goes over his shots so carefully that he is no longer sure of one of them.
        leaves: {kind: debt, name: the widow’s claim}
      gm:
        win: Ông Khiêm gets $lead’s signature, and the widow learns whom to blame.
        lose: Ông Khiêm has to tell her himself, and the Front pays for the funeral.
        leaves: {kind: loss, name: the farmer’s death}

  - title: What the boy knows
    head_on: yes
    tags: [harm-to-children]
    place: the well
    roles: {other: peer}
    text: >-
      Tèo tugs at $lead’s sleeve and says not to take the temple path tonight. He will not say why. $other wants him to
      walk ahead in daylight and point out the mine, and offers him a year’s school fees. The whole hamlet would see him
      do it, and the Front does not spare informers for being young.
    ask: Does $lead send the boy home and leave the mine unfound, or let him earn the money?
    recall: the warning at the well
    stakes:
      lead:
        win: $lead sends Tèo home, and the mine stays somewhere on the path.
        lose: $lead calls him a child in front of everyone, which is what makes up his mind.
        leaves: {kind: threat, name: the mine on the temple path}
      other:
        win: $other gets the mine pointed out, with everyone looking on.
        lose: $other is left to search the path himself, a foot at a time.
        leaves: {kind: threat, name: what Tèo was seen to do}

  - title: A place at the table
    head_on: yes
    place: Bà Nhàn’s front room
    roles: {other: peer}
    text: >-
      It is the Mid-Autumn feast, and Bà Nhàn asks $lead for one hour with no sentry on her back gate. She does not say
      who is coming, but she has been cooking for two days. $other has that post tonight, and says that whoever comes
      will count the squad’s cots and see where the radio is kept.
    ask: Does $lead take $other off the gate, or tell her that her son cannot come home?
    recall: the night of the feast
    stakes:
      lead:
        win: $lead clears the gate for an hour, and the family eats together.
        lose: $lead has to carry the answer in to her, with the table already laid.
        leaves: {kind: secret, known_to: [other], name: the unguarded gate}
      other:
        win: $other stays on the gate, and someone in the bamboo turns back.
        lose: $other spends the hour behind the woodpile, listening to the enemy laugh.
        leaves: {kind: grudge, about: [other], name: Bà Nhàn’s spoiled feast}

  - title: The storehouse
    kind: action
    place: the storehouse at Mỹ Thạnh
    text: >-
      They come on the first night of rain, and these are regulars from the mountains, who know nobody here. They go at once
      for the militia post and the storehouse, where the last of the hamlet’s rice is. $lead is at the corner where the lane
      forks, and can hear the militia calling for the Marines by name.
    ask: Does $lead run for the post and give up the rice, or hold the storehouse and listen to them call?
    recall: the night at the storehouse
    orders:
      - We hold the storehouse. That is what we were put here for.
      - Leave the rice. Everyone down the lane to the militia.
      - Split up, half to each, and don’t stop for anything.
    worse:
      - {what: "The artillery offers to help, but cannot promise to miss the houses.", order: Tell them yes. Everybody get flat.}
      - {what: "The rain shorts out the radio, and the last flare is coming down.", order: Stay where you are until daylight. Anything that moves is theirs.}

  - title: Not a word to anyone
    head_on: yes
    place: the bridge on Route 4
    roles: {other: peer}
    text: >-
      $lead and $other take down a message meant for someone else: the squad will be pulled out once the rice is in, and
      nobody will replace it. Those who have helped the Marines would need a week to sell up and leave. $other says that
      if one of them knows, the Front will know, and will be waiting on the road.
    ask: Does $lead warn his friends and put the squad at risk, or go on smiling at them?
    recall: the message about leaving
    stakes:
      lead:
        win: $lead warns the squad’s friends, and by evening everyone knows.
        lose: $lead is asked that night how long he is staying, and hears himself say a long time.
        leaves: {kind: threat, name: the road out}
      other:
        win: $other keeps the news quiet, and the squad’s friends go on making plans.
        lose: $other is known to have wanted them left in the dark, and no door is open to him.
        leaves: {kind: secret, known_to: [other], name: the order to leave}

  - title: Marines only
    kind: final
    head_on: yes
    place: the bridge on Route 4
    roles: {other: grunt}
    text: >-
      One truck comes for what is left of the squad, and $grunts load it in the rain. Everyone who ever helped them is
      standing at the bridge with a bundle, because the Front will be here by dark. The driver will take Marines only.
      It is nine miles to town on foot, and nobody will get there unguarded. $other is already up on the
      tailgate, holding out a hand to $lead.
    ask: Does $lead climb up and leave them, or send the truck away and make the squad walk them out?
    stakes:
      lead:
        win: $lead sends the truck away empty, and what is left of the squad sets out on foot as the light goes.
        lose: $lead is hauled aboard still promising to come back.
      other:
        win: $other gets the truck moving, with every Marine on it and nobody else.
        lose: $other has to climb down, and walk beside people who watched him try to leave them.
