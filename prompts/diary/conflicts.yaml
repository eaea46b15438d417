# How each squad card's conflict may have come out, offered as the answer to "what happened?".
#
# `won` and `lost` are the lead's. Each tells the two stakes that came true as one passage in the past tense, with a turn
# and an ending, and is printed in their place once it is taken. It names $lead, and uses only the slots of the card's
# text and stakes. `stakes` is `outcomes.stakes_mark` of the card that it was written for: once the card's stakes
# change, the passage is not offered until it has been read again and given the new mark.

his-effects:
  stakes: xfe1a4436
  won: >-
    $other fought so hard for the fire that the men began to believe what was written. $lead packed the notebook with
    the rest, and it went home whole.
  lost: >-
    $lead read a page aloud, thinking that it would make his case. The squad heard it out and voted for the fire, and
    $other got to watch the notebook burn.
the-letter-to-his-people:
  stakes: xcb19dc5c
  won: >-
    $lead would not sign, so $other read his letter to the squad. Nobody took his side, and he had to tear it up in
    front of them.
  lost: >-
    $lead tried to say what $dead had died for, and heard how it sounded. He signed, and the letter went to the mother
    with two names on it.
good-boots:
  stakes: xab8af842
  won: >-
    $other held out a while, but he had made them the best pair in the squad, and he knew it. He let go, and $lead
    marched in a dead man’s boots.
  lost: >-
    $lead tried to pull them out of his hands, and that turned the squad against him. The boots went home to the father,
    and $lead marched in what he had.
somebody-pays:
  stakes: x4cd0b70d
  won: >-
    $lead stepped between the lighter and the thatch. $other called on the squad in $dead’s name, but not one man came
    forward, and the house was left standing.
  lost: >-
    $lead pleaded for the farmer, and his pleading only brought two more men with lighters. $other burned the house, and
    said that it was for $dead.
mail-for-the-dead:
  stakes: x22c3ad38
  won: >-
    $other wrote a draft, and it sounded so like $dead that neither of them could bear to send it. $lead saw to it that
    Carol Ann was told the truth.
  lost: >-
    $lead started the true letter five times. Then he gave up and copied out $other’s, and it went to Carol Ann with a
    dead man’s name at the bottom.
word-from-the-hospital:
  stakes: x1c3a94fd
  won: >-
    $other begged him at the gate, in front of the whole guard, but $lead climbed onto the truck. He reached $gone in
    time to say goodbye, and $other went out alone.
  lost: >-
    $lead stopped to reassure him, and was still at it when the truck pulled out. He spent the night on the listening
    post with $other, and never said goodbye.
the-count:
  stakes: x573605a3
  won: >-
    $lead would not have the grave opened. He made $other put back every shovelful, while the old man stood and watched
    it done.
  lost: >-
    $lead made such a stand over that one grave that the men were sure something was in it. $other dug, and took his
    photograph, and the squad slept inside the wire.
the-citation:
  stakes: x13467004
  won: >-
    $other pushed so hard for the week’s rest that the men decided his own word was for sale. $lead handed the citation
    back unsigned.
  lost: >-
    $lead read the citation aloud to shame the men, and they cheered for the week’s rest. So he signed it, as $other had
    asked, and they got their week.
the-wound-he-hides:
  stakes: x7ff15a9b
  won: >-
    $lead talked him into silence and went on the ambush. It was $other who paid for that, carrying both their loads all
    night.
  lost: >-
    $other fetched the corpsman anyway. $lead stood up to show how fit he was, and fell over, and was kept back to be
    treated.
the-same-job:
  stakes: x9f6c27f8
  won: >-
    $other brought up $gone once too often, and the men themselves told him to get moving. $other crossed the paddy
    first, as $lead had ordered.
  lost: >-
    $lead swore that the paddy was safe, and then there was nothing for it but to show them. He crossed first, while
    $other watched from behind the dike.
what-he-was-owed:
  stakes: xcade9958
  won: >-
    $other turned out the wallet to prove her a liar, and there was the debt, noted in $dead’s own hand. $lead paid her
    the sixty dollars.
  lost: >-
    $lead took her side so warmly that the men thought he was in for a share. The washerwoman got nothing, and $other
    mailed the money to $dead’s mother.
the-sweep:
  stakes: x371007ed
  won: >-
    $lead turned the cart back and gave $other the bayonet. The squad swept the road by hand, with the farmer looking
    on.
  lost: >-
    $lead shouted at the cart to stop, so fiercely that the driver took fright and whipped it past him. The convoy
    followed in its tracks, just as $other had wanted.
he-cannot-go-on:
  stakes: x5130b8ab
  won: >-
    $lead would not leave him. They carried $other by turns, and he had to listen to each man curse him as he took the
    weight.
  lost: >-
    $lead tried to carry him alone, and then there were two men down. So he hid $other and told the lie, and $other
    limped in after dark.
bad-water:
  stakes: x5f917d02
  won: >-
    $lead told him what was in the pool. $other poured out the canteens and handed them back empty, and the squad walked
    on to the next water.
  lost: >-
    $lead dragged the carcass out for them all to see, and they drank anyway. $other filled every canteen, and by night
    half the squad was sick.
the-last-dry-socks:
  stakes: x4c55c5a8
  won: >-
    $lead got the feet seen to, and said nothing about his socks. $other was so ashamed of having asked that he never
    showed his feet again.
  lost: >-
    $lead asked around so loudly that somebody thought to look in his pack. $other got the socks, and everyone knew who
    had been sitting on them.
talking-in-his-sleep:
  stakes: xfe251228
  won: >-
    $lead would not tell it, but he talked $other out of reporting him. $other let the matter drop, and took to sitting
    up at night to listen.
  lost: >-
    $lead said that it was nothing, so firmly that he had to explain what it was. Before they moved off, $other had the
    whole story.
read-aloud:
  stakes: xc68a401b
  won: >-
    $lead would not be squeezed. $other stayed on point, and the squad soon learned what he had tried in order to get
    off it.
  lost: >-
    $lead made threats, which only showed how much the secret was worth to him. When the squad next went out he was
    walking point in $other’s place.
the-old-woman-knows:
  stakes: x7487c173
  won: >-
    $lead handed over his rifle and went in. $other stood in the lane holding two of them, while the old woman sent the
    ghost away.
  lost: >-
    $lead was so eager to go in that $other took him for a sick man, and would not let him near the door. He left the
    village with his ghost.
his-word-again:
  stakes: xe7522279
  won: >-
    $lead got him moving without a promise. $other went down the line asking the others, and not one of them would swear
    it either.
  lost: >-
    $lead explained what a promise cost, which convinced $other that his was the only one worth having. Before they
    started up, $lead had sworn it.
clear-by-morning:
  stakes: x29ab0443
  won: >-
    $other looked away for one minute, and $lead sold the case. It cleared his debt, and the signature on the count was
    $other’s.
  lost: >-
    With $other set against it, $lead haggled until the driver gave up. All twenty cases stayed in the store, and the
    man drove off knowing $lead’s name.
one-night-dry:
  stakes: x3ace072b
  won: >-
    $lead said no for both of them. $other’s hands shook so badly that he spilled the lot himself, and they got through
    the night dry.
  lost: >-
    $lead took the bottle away to pour it out, and was still holding it at midnight. In the end $other had his dose, and
    $lead had his half.
the-patrol-report:
  stakes: x142c6e7b
  won: >-
    The hint was a mistake, for it was what sent $lead into the tent. Once he was in there, $other had no choice but to
    follow and report the shooting.
  lost: >-
    $lead talked about conscience until $other asked whether he would like to go first. They went in together, and
    neither mentioned the woodcutter.
rifles-under-the-rice:
  stakes: x30885bed
  won: >-
    $lead came over, and pulled him off the old man. So the fields had to be searched after all, and $other went into
    them first.
  lost: >-
    $lead shouted that he would sooner face the mines, and at that two more men came to help $other. The old man talked,
    and the squad stayed out of the fields.
the-empty-hole:
  stakes: x11d614d8
  won: >-
    $other was still pleading when the noise brought the Gunny’s flashlight onto the mud. $lead named him, and nobody
    else in the squad was punished.
  lost: >-
    $lead swore that $other had been there all night. But he hesitated first, and the Gunny wrote down his name before
    moving on.
smoke-on-the-line:
  stakes: xd136d9ba
  won: >-
    $lead told him. $other giggled all through the accusation and was given the full sentence, and that was the end of
    smoking on watch.
  lost: >-
    $lead took so long to answer that he had to lie to explain the pause. By the time he had finished, he had vouched
    for $other.
stories-from-home:
  stakes: xf6518012
  won: >-
    $lead said nothing, and let him run on until he got the mother’s name wrong. $other heard himself do it, and
    admitted whose family it was.
  lost: >-
    $lead started to correct one detail, and then saw $other’s face. He ended by swearing to every word, and $other kept
    the family.
the-grenade-pin:
  stakes: xe57c4968
  won: >-
    $lead held out his hand for the grenade until $other gave it to him. Nobody died at midnight, and $other was ashamed
    of how glad he felt.
  lost: >-
    $lead threatened to report it, and the men stopped telling him anything. $other kept the grenade, and in the end had
    his promise to be elsewhere.
orders-for-a-friendly-village:
  stakes: xbebe59ec
  won: >-
    $lead refused to lay a hand on her, orders or no orders. At last $other pocketed his lighter, and went to report one
    house still standing.
  lost: >-
    $lead argued so long that there was no time left to bring out her things. She was carried from the doorway, and
    $other burned the house with everything in it.
you-put-me-there:
  stakes: x61a7f29c
  won: >-
    $lead said that he could not. $other broke in to defend his orders, and in one sentence finished off his own
    promotion.
  lost: >-
    $lead answered so bitterly that the lieutenant took it as proof of a man who could make hard calls. $other got his
    promotion.
the-order-he-refused:
  stakes: x79eddf6f
  won: >-
    $lead signed. $other said that he would do the same again, so that was added to the charge, and the whole squad took
    note.
  lost: >-
    $lead repeated his order for the record, and it sounded much worse in a tent. The charge against $other was torn up,
    and the order written down as a bad one.
best-of-three:
  stakes: x9b2babd1
  won: >-
    $lead took the rope and went in. It was $other’s jeering that got him over the last ten yards, and after that the
    needling stopped.
  lost: >-
    $lead went in too angry to watch the water, and had to be hauled out on the rope. Then $other swam it across, with
    everyone looking on.
calling-it-in:
  stakes: x2d8b1d3e
  won: >-
    $lead refused, and so stayed clear of it. But $other had been overheard asking, and that was the first real evidence
    against him.
  lost: >-
    $lead refused in a whisper, which looked to the Gunny like plotting. To save them both he had to swear to $other’s
    alibi after all.
tied-together:
  stakes: x5e0a32e7
  won: >-
    $other argued until something moved in the grass, and then there was no more time. He crawled out to the break, and
    $lead covered him from the culvert.
  lost: >-
    $lead explained so fully why it was safe that he had to go himself to prove it. $other watched him crawl away from
    under cover.
take-it-back:
  stakes: x5fdd1d89
  won: >-
    $lead admitted nothing, and waited. $other sat in the rain until he was too cold to be proud, and then dragged his
    pack back in.
  lost: >-
    $lead defended himself at such length that the whole squad gathered to listen. When the apology came at last, he had
    to make it to $other in front of them all.
the-last-peaches:
  stakes: x43fec2b5
  won: >-
    $lead told them to leave the scout alone, and said who had the peaches. $other chose that moment to wipe his chin,
    and no more proof was needed.
  lost: >-
    $lead spoke up so late that the men thought he was only covering for the scout. The scout took the blame, and
    $other’s name never came into it.
who-walks-point:
  stakes: x681d049d
  won: >-
    $lead would not trample the old man’s rice. The squad kept to the dike, and $other, who had made so much of the
    mine, was sent ahead to probe for it.
  lost: >-
    $lead argued so long, out in the open, that the men lost their nerve. They followed $other through the seedlings at
    a run.
the-letter-to-hold:
  stakes: x0f9007d6
  won: >-
    $lead argued against it, so $other read the letter aloud to make his case. He could not get to the end, and they
    burned it.
  lost: >-
    $lead spoke so warmly of the girl that $other grew surer than ever that she would need the lie. $lead took the
    letter, and promised to mail it.
forty-dollars:
  stakes: x1584312b
  won: >-
    $lead would not let it go, and all the whispering made the engineers look under the boot. He got his forty dollars
    back, and left $other to explain the queen.
  lost: >-
    $lead had stared at the boot so long that the engineers took him for the cheat’s partner. There was nothing to do
    but keep quiet, and let $other have the pot.
two-men-one-hole:
  stakes: x4e72e842
  won: >-
    $lead reported all quiet, and no mortars fell on the farm. $other went on begging until dawn, and then had to look
    at him by daylight.
  lost: >-
    $lead keyed the handset to report all quiet, and what the company heard was $other screaming. The two of them were
    pulled back, with the mortars falling around the farm.
the-price-of-a-buffalo:
  stakes: xe73a2003
  won: >-
    $lead reported it, and the farmer was paid in full from company funds. The story about $other’s mother was the first
    thing that went into the report.
  lost: >-
    $lead counted the bills over again, so that his were the last hands seen on them. After that he had to say that the
    money was all there, and $other kept his half.
the-boy-with-the-sodas:
  stakes: x80a6ec45
  won: >-
    $lead put the boy behind him and crossed the culvert first. $other, who was so sure of the mine, was made to come
    second, in his footprints.
  lost: >-
    $lead held on to the boy so hard that the men were sure the child knew something. $other sent him over the culvert
    first, and nothing went off.
the-paper-ambush:
  stakes: x91febc0a
  won: >-
    $other begged so loudly that the graveyard was no longer any place to hide. $lead took the men on to the ford, and
    the company slept safely.
  lost: >-
    $lead spoke of the last squad at that ford, and after that nobody would get up. They stayed among the graves, as
    $other wanted, and the false position went in.
one-prisoner-no-helicopter:
  stakes: x1e208615
  won: >-
    $lead would not go ahead. The prisoner came off the ridge alive, and it was $other, still arguing, who carried his
    legs.
  lost: >-
    $lead got the prisoner onto his back and fell twice, and the squad stopped waiting. $other stayed behind with the
    man, and caught up later without him.
the-scout:
  stakes: xb1a80ccf
  won: >-
    $lead trusted the scout, and the men went with him. They all came safely down the ravine, $other last of all and
    walking backward.
  lost: >-
    $lead vouched for the scout so hotly that the men trusted neither of them. They took away the scout’s rifle and kept
    to the trail, as $other wanted.
the-correspondent:
  stakes: xc0ff0864
  won: >-
    $lead got past him and put the film on the helicopter. By then $other had made such a fuss that the whole company
    wanted to see the picture.
  lost: >-
    $lead held the film up out of reach, and the lid came off in the sun. The picture was ruined, and $other’s father
    would never see it.
the-rifle-that-jams:
  stakes: xd04f80bb
  won: >-
    $lead took the rifle that worked. $other complained so much about his own that nobody on the patrol would walk near
    him.
  lost: >-
    $lead argued that the point man mattered most, and was kept on point all week for saying so. The good rifle went to
    $other.
short-handed:
  stakes: xe312abcf
  won: >-
    $lead kept his mouth shut. $other complained so loudly about the radio that the Gunny made him its keeper for good.
  lost: >-
    $lead explained to $other how it could be carried safely, and explained it so well that the Gunny hung the radio on
    $lead himself.
the-tape-from-home:
  stakes: x5fc44654
  won: >-
    $lead said that the machine was broken. $other tried to mend it, broke it in earnest, and went out on the ambush
    imagining worse than the truth.
  lost: >-
    $lead lied so badly about the machine that $other tried the switch himself. So $other heard the tape to the end, and
    then went out on the ambush.
one-seat-to-sydney:
  stakes: x4e75a579
  won: >-
    $lead kept the seat, and had his week away from the war. $other told his dream to everyone else, until nobody would
    walk near him on the trail.
  lost: >-
    $lead called the dream nonsense, and was asked why, in that case, he minded going on the operation. He had no
    answer. $other flew to Sydney, and $lead went into the hills.
the-boots-come-off:
  stakes: xc5b8d158
  won: >-
    $lead spoke up about what he had seen, and $other settled the matter by limping on the wrong foot. The seat went to
    Dietz.
  lost: >-
    $lead spoke up, but had to admit that he had watched all week, and the corpsman stopped listening. $other got his
    two days in the rear, and Dietz waited.
the-barber:
  stakes: xccba1f3d
  won: >-
    The barber offered to count to a hundred in English, and stopped at forty. $lead had him arrested, and no mortar
    ever found the bunker.
  lost: >-
    $lead paced off the distance to show the sentry, and only looked a fool. The barber talked his way out of the gate,
    and was back at work in the morning.
the-ghostwriter:
  stakes: xb802e8ad
  won: >-
    $other dictated so many false details that he turned $lead against the whole story. $lead wrote the mother the
    truth, and her heart bore it.
  lost: >-
    $lead wrote out the truth so plainly that he could not bring himself to mail it. The letter that went, over his
    name, had $other counting blankets.
two-beers-a-man:
  stakes: xea93cee4
  won: >-
    $lead said no, and slept inside the wire. $other told everyone what had been in his letter, and still had to answer
    for the beer.
  lost: >-
    $lead hauled him to his feet to prove that he could go, and proved the opposite. So $other slept it off, and $lead
    stood his post.
the-shakes:
  stakes: xb1272783
  won: >-
    $shaken loaded a magazine to show that he could, and dropped every round. $lead had him kept off the patrol, and saw
    that he was looked after.
  lost: >-
    $lead was so tactful that the corpsman heard nothing wrong. $shaken went out with the patrol and a clean record, on
    $lead’s word.
the-first-installment:
  stakes: xcc426c16
  won: >-
    $lead would not pay in that coin, and $other agreed to wait. $other went out to the post himself, having shown
    everyone how frightened he was.
  lost: >-
    $lead haggled, until the men who were listening shamed him into going. When he came back in, $other still called it
    only a start.
payday:
  stakes: x84ad2231
  won: >-
    $lead asked outright for the loan of it, and $other could not refuse him. That night $other wrote to his mother that
    the pay was late.
  lost: >-
    $lead tried to ask for a loan, and explained so much that $other took the roll back and told the squad why. Every
    dollar went home, and $other asked to see the receipt.
since-you-are-alive:
  stakes: x9c884838
  won: >-
    $lead would not carry them, life or no life. $other put the morphine back, having spent the only favor that he had.
  lost: >-
    $lead took the syrettes, meaning to return them, but was called into line before he could. They went through the
    search in his sock, just as $other had planned.
what-the-family-needs:
  stakes: x40b9429b
  won: >-
    $person pleaded in front of all the neighbors, and so let them know of these dealings with a Marine. It was no use,
    and $lead kept his prisoner.
  lost: >-
    $lead stood arguing with $person, his back to the row. When he turned around the nephew was gone, and he was one
    prisoner short.
a-chance-to-square-it:
  stakes: x7e2be0ed
  won: >-
    The whole squad heard $other beg, and the hand went up anyway. $lead cleared the bunker with $other behind him, and
    felt a little less in debt.
  lost: >-
    $lead lowered his hand at last, and told $other what he was paying for. It came too late, for after that nobody
    would be his partner.
owed-to-a-dead-man:
  stakes: xdd725e88
  won: >-
    $other’s scheme so shocked the men that they dug into their own pockets. $lead sent the money with no rifle sold,
    and nobody forgot whose idea the rifle had been.
  lost: >-
    $lead passed his helmet around, and it came back with eleven dollars in it. So $other sold the rifle, and the name
    on the loss report was $lead’s.
interest:
  stakes: x4885422c
  won: >-
    $lead would not swear to it, whatever he owed. $other had to report the loss as his own, and the squad heard how he
    collected his debts.
  lost: >-
    $lead refused so loudly that the Gunny came over to see why. With both of them staring at him he named $third, and
    $other was in the clear.
calling-the-note:
  stakes: xafb91e57
  won: >-
    $lead left without signing, and even got more time to pay. $person had told a Marine all about the forty cases, and
    had nothing to show for it.
  lost: >-
    $lead asked so many questions that soon he knew too much to refuse. He signed, and $person kept a carbon.
sold-on:
  stakes: xd5d2750a
  won: >-
    $lead stood every minute of his watch, and the truck left empty. $staff had partners to answer to, and the debt went
    back to what it had been.
  lost: >-
    $lead threatened to talk, and was shown whose name was on the truck’s papers. $staff got the ten minutes, and knew
    where to come for more.
paid-by-another-man:
  stakes: xdfa78f24
  won: >-
    $lead made him stop, and took the whole debt back on himself. $other kept his seat on the flight, but his father’s
    watch was gone for nothing.
  lost: >-
    $lead was so angry that $other felt sure he needed looking after, and sold the seat. Now $lead had two debts instead
    of one.
known-to-have-helped:
  stakes: x6124c22c
  won: >-
    $lead got the squad kept back to guard the house. $person was safe for that night, and the whole village saw whom
    the Marines protected.
  lost: >-
    $lead pleaded so hard to stay that he was kept under the officer’s eye until morning. The squad moved on, and
    $person spent the night hiding in a ditch.
all-of-it-tonight:
  stakes: xdcde195a
  won: >-
    $lead talked until $other took his hand off the box. They agreed to call the debt paid, which left $other nothing
    more to bargain with.
  lost: >-
    $lead raised the tool to frighten him, and was seen doing it. $other kept his hand, but only after $lead had sworn
    to take every risk for him from then on.
the-last-truck:
  stakes: xb16ccc60
  won: >-
    $lead chose to stay and keep faith. $other had been caught packing before the choice was made, and the squad did not
    forget it.
  lost: >-
    $lead hesitated so long, and so publicly, that nobody believed he had stayed by choice. $other took the job, but
    first made him say aloud what he was staying for.
even:
  stakes: xc1fc83f2
  won: >-
    $lead let the mat fall and called back that it was clear. $other signed a report that said the house was empty, and
    the debt was paid.
  lost: >-
    $lead answered too quickly, and that brought $other in from the yard. $other found the guerrilla, and saw who had
    been hiding him.
collecting:
  stakes: xdd2ea80d
  won: >-
    $lead told him that he must face it himself. $other went on begging, even in the chow line, until the whole company
    knew his business.
  lost: >-
    $lead refused in such hard words that $other went to pieces. After that there was nothing for $lead to do but take
    the debt on.
nothing-to-eat:
  stakes: x4f54007a
  won: >-
    $other guarded the cans so meanly that the others gave up their own shares to spite him. $lead carried a day’s
    rations to $person.
  lost: >-
    $lead called for a vote, and his was the only hand that went up. $other kept every can for the squad, and $person
    went on starving.
called-square:
  stakes: x6f62fd49
  won: >-
    $lead would not swear to it, and told him that the debt must wait. $other lost his nerve and stayed, and never
    forgave $lead for having seen that.
  lost: >-
    $lead was so slow to refuse that $other took it for a promise. From then on he could call on that oath any night he
    liked.
paying-it-back:
  stakes: x99bb4cea
  won: >-
    $lead told him that they were even, and probed the trail himself. $other went to the rear of the file, with no way
    left to be useful.
  lost: >-
    $lead said that $other owed him nothing, which was the one thing that $other could not bear to hear. $other probed
    the whole trail himself, very slowly, and got through on luck.
a-gift-he-did-not-ask-for:
  stakes: xdc6247df
  won: >-
    $lead slipped the boots back where they belonged, and named nobody. By then $third had already pulled his knife on
    the wrong man.
  lost: >-
    $third found $lead with the boots in his hands. It was that or be taken for the thief, so $lead told him who had
    stolen them, and for whom.
quits:
  stakes: x4bd3cb56
  won: >-
    $lead told the squad that nothing was owed, and took his own place back. That night $other had to stand at the wire
    and watch him go.
  lost: >-
    $lead said the words, but so grudgingly that $other went on the patrol anyway. $other came back from it owing
    nothing.
one-canteen:
  stakes: xf7a9e1e1
  won: >-
    $lead kept the canteen on his belt, and $other held out until he fell. Lying there in front of the squad, $other
    said that he had been wrong, and then he drank.
  lost: >-
    $lead held the canteen back a moment too long, and the squad saw him do it. Then he had to hand it over, and $other
    drank without giving an inch.
shake-hands:
  stakes: xbea64860
  won: >-
    $lead gave his side, and $other never looked up. The lieutenant took that for a confession, and made $other
    apologize with the whole platoon listening.
  lost: >-
    $lead told his side so bitterly that the lieutenant decided he was the trouble. He had to apologize before the whole
    platoon, and $other had hardly said a word.
his-version:
  stakes: x83b222d0
  won: >-
    $lead kept his hands down and listened. $other added one flourish too many and was laughed at, and then $lead made
    him take it all back.
  lost: >-
    $lead lost his temper in front of them all, and so proved the story true. From then on, $other’s version was the one
    that the squad believed.
step-where-i-step:
  stakes: x84b99216
  won: >-
    $lead would not step left. He found his own way out, an inch at a time, and the men who watched were left wondering
    what $other had been steering him toward.
  lost: >-
    $lead doubted him aloud at every step, and every step was sound. When he reached firm ground there was nothing to do
    but thank $other.
the-same-order-again:
  stakes: x5b899111
  won: >-
    $lead turned and gave the job to $other instead. $other argued until even $third told him to get in there, and he
    crawled the culvert with the whole squad watching.
  lost: >-
    $lead gave the job to $other instead, three times, and three times was refused. He crawled the culvert himself, and
    the squad took it as settled that $other could say no.
first-again:
  stakes: xa6042aaa
  won: >-
    $lead told $other to cross it himself. $other pulled rank, but the whole squad sat where it was until he got up and
    went first.
  lost: >-
    $lead made so much of his wound that he was ashamed of himself. To live it down he crossed the paddy first, just as
    $other had wanted.
asleep:
  stakes: x70c0b70e
  won: >-
    $lead shook him awake just in time. $other blustered that he had never slept, until he was shown the mud in his
    rifle and understood what he owed.
  lost: >-
    $lead stood there gloating a little too long. $other woke by himself, owing nothing, and it was $lead whom the Gunny
    found off his post.
one-name-for-the-rear:
  stakes: x8afdf932
  won: >-
    $lead would not vouch for him. $other broke in to argue, which settled it, and his name was struck off the list on
    the spot.
  lost: >-
    $lead wrote what he thought, and his spite was so plain that the officer moved $other to the top of the list. The
    remarks went into $lead’s own file.
read-aloud-at-last:
  stakes: x20104c31
  won: >-
    $lead handed the letter back before anyone else could read it. $other knew how it might have been used, and made
    such a noise that everyone wondered what was in it.
  lost: >-
    $lead was on his way to return it when $other caught him with it in his hand. Nobody believed him, and he was known
    afterward as a man who stole mail.
caught-between:
  stakes: xad517dd6
  won: >-
    $lead named $other, whose own excuse showed that he had had the password all along. That was the name that the
    lieutenant wrote down.
  lost: >-
    $lead was so eager to blame $other that $third himself spoke up against him. The lieutenant got his one name, and it
    was $lead’s.
two-fires:
  stakes: xd5dc033a
  won: >-
    $other made such a show of welcoming him that $third stopped, unwilling to be used. $lead brought him back to his
    own fire, and lost no friends by it.
  lost: >-
    $lead rounded on his own side for what they had done. They picked up their rations and followed $third, and that
    night most of the squad ate with $other.
somebody-smaller:
  stakes: x76d3bbd7
  won: >-
    $lead took back nothing, and went to the police himself. They threw out the tag and let the farmer go, and the squad
    had seen what $other would do to win.
  lost: >-
    $lead had fought too hard for the farmer to refuse the price. He said out loud that he had been wrong, and only then
    did $other tear up the tag.
behind-the-ammunition-bunker:
  stakes: x3f172116
  won: >-
    $lead knocked him down, and $other kept getting up. By the time he was carried off the men had stopped cheering, and
    they called the quarrel finished.
  lost: >-
    $lead went for the hurt side and missed, and everyone saw him try. $other beat him, and the squad called the quarrel
    finished.
the-wire-that-only-he-sees:
  stakes: x5f837be2
  won: >-
    $lead dragged him back by the collar, a step short of the wire. $other let the whole thing drop, and could never
    hate him in comfort again.
  lost: >-
    $lead shouted, but only on the very last step, and $other knew how long he had waited. That night $other kept his
    appointment with the captain.
him-or-me:
  stakes: xd7ab6a30
  won: >-
    $other burst out that one of them had to go. $lead gave his word that the feud was over, $other took back what he
    had said, and the captain tore up the transfer.
  lost: >-
    $lead offered his own name, meaning it as a gesture. $other did not object, and the captain put it at the top of
    next month’s list.
served-cold:
  stakes: x72793a47
  won: >-
    $lead neither followed $person nor raised a hand, and got the squad through by his own way. The neighbors had seen
    the warning given, and seen it ignored.
  lost: >-
    $lead dithered until dusk, and then had to ask for the way after all. $person made him ask politely before leading
    the squad through the cane.
the-list:
  stakes: x55474d0e
  won: >-
    $lead kept his hands at his sides, and talked the police into leaving with nobody. They came back as soon as the
    Marines had gone.
  lost: >-
    $lead pointed at nobody, but he glanced once at $person, and the sergeant needed no more. The police kept their
    suspect for a night, and said that $lead had chosen.
in-his-hands:
  stakes: x45e21cdc
  won: >-
    $lead got the page to Division with $other’s part hidden. $person searched every pack for it, and so told the whole
    company how much it mattered.
  lost: >-
    $lead could not resist dropping a hint. $person got the page back, changed the lock and had $other questioned, and
    knew perfectly well who had wanted it.
let-it-lie:
  stakes: x988cc882
  won: >-
    $lead swore to nothing, and somehow talked him into staying. $other shared the hole as before, and had to hear about
    the grievance every night.
  lost: >-
    $lead went through the whole grievance once more, and this time heard how it sounded. He gave $other his word to let
    it lie.
peacemaker:
  stakes: x477df412
  won: >-
    $lead talked him out of it, for that night at least. $other lay down knowing that he had told his plan to a man who
    might repeat it.
  lost: >-
    $lead argued so reasonably that $other began to count him among the enemy. To prove that he was not, $lead promised
    him the alibi.
something-to-use:
  stakes: x383a9e08
  won: >-
    $lead got the notes away from him, and let the squad know that he kept them. $other went down the tunnel himself.
  lost: >-
    $lead answered with one more threat, and $other wrote that down too. Then $lead took the flashlight and went into
    the tunnel in his place.
in-the-way:
  stakes: x2878b7fe
  won: >-
    The Gunny let it go, and afterward $lead made his peace with $other. But the lie had been so poor that $other was a
    joke for a week.
  lost: >-
    When the Gunny had gone $lead began to apologize, and it turned into the whole grievance again. $other kept it off
    the record, but made him swear to drop it.
his-day:
  stakes: x75f58e17
  won: >-
    The colonel noticed $other’s grip on the belt, and stopped. So $lead had his say, and every word went on the record.
  lost: >-
    $other held on, and $lead was still rehearsing his first sentence when the colonel moved down the rank. At noon the
    squad got its week.
taking-it-on-himself:
  stakes: x17eee8b0
  won: >-
    $lead worked on $other until he owned up. $third was cleared, and $other was put where he could do nothing more
    about his trouble.
  lost: >-
    $lead told so much of what he had seen that he was asked why he raised no alarm, and fell silent. $other stayed
    clear, and $third took the punishment.
going-anyway:
  stakes: xb3ba0a60
  won: >-
    $lead wrestled him down inside the wire, with so much noise that the whole line learned why. By morning $other had
    given up the idea.
  lost: >-
    $lead caught hold of the pack, and $other went without it. It was a mile before $lead could turn him back, and all
    that time the post stood empty.
not-a-word-home:
  stakes: x2d8b0df1
  won: >-
    $lead would not soften a word of it. $other had to carry the letter to the mail himself, knowing what it said.
  lost: >-
    $lead began to read it aloud, and halfway through he could not go on. $other took the letter from him and burned it.
emergency-leave:
  stakes: x3b2787d2
  won: >-
    $lead swore to the lie. $other told what he knew of the real reason, but it was taken for spite, and the leave went
    to $lead.
  lost: >-
    $lead overdid the deathbed, and the Red Cross was asked to check. The leave went to $other, who agreed to carry one
    message for him.
under-his-orders:
  stakes: xdd1470e2
  won: >-
    $lead waited until $person had to ask him which way was north. Then he turned the map around, and the squad was
    spared the six miles.
  lost: >-
    $lead pointed it out, and enjoyed doing so a moment too long. $person took the correction and the credit, and
    charged him with insolence.
still-drawing-his-rations:
  stakes: xeaf57e00
  won: >-
    $lead put the pencil in his hand and stood over him. $other crossed the name off the list, and after that he stopped
    speaking altogether.
  lost: >-
    $lead went to tell him that $dead was dead, and could not get the words out either. The name stayed on the list, and
    $lead stood the two o’clock watch himself.
cause-of-death:
  stakes: xec2598b4
  won: >-
    $lead found a line that laid no blame on $dead. The clerk closed the file with it, but kept a carbon of the first
    draft.
  lost: >-
    $lead could neither write it nor leave it, and reworded the line again and again. The clerk sent it up as doubtful,
    with a query against $lead’s own name.
fit-for-duty:
  stakes: x32c29ce0
  won: >-
    $lead said that his men could not go and that the new ones should not. The lieutenant called off the patrol, and had
    to answer for it to the captain.
  lost: >-
    $lead pleaded so well for his men that the new squad was sent within the hour. They were told whose place they were
    taking.
word-from-the-ward:
  stakes: x3bc04228
  won: >-
    $lead sent $gone the kind version, and talked $other out of his. $other tore it up, and was left with nobody to
    tell.
  lost: >-
    $lead’s answer was so kind that $other could not let it stand. He sent his own account, and his was the one that
    reached $gone first.
what-he-left-behind:
  stakes: xeb9ef44d
  won: >-
    $lead put the paper away. $other told the men about it anyway, but had nothing to show them, and they called him a
    ghoul.
  lost: >-
    $lead was so quick to pocket the paper that $other had no trouble getting it read aloud. The men heard it, and
    decided that it meant $lead.
no-marines:
  stakes: x47d5c74b
  won: >-
    $lead went, and mourned $dead, and brought back no names. So the lieutenant sent other men to search the funeral.
  lost: >-
    $lead went, and afterward looked so hard at the ground that the lieutenant knew he had seen somebody. $lead gave up
    one name, and it was a relative of $person’s.
unclaimed:
  stakes: xa75e2884
  won: >-
    $lead won the argument, and delivered the bundle with nothing missing. $other walked point for the extra two miles.
  lost: >-
    $lead guarded the bundle so jealously that an officer asked to see inside it. The notebook went to Intelligence, as
    $other had wanted.
not-himself:
  stakes: xb23638aa
  won: >-
    $lead convinced the corpsman that he was fine, and stayed on the line. $other was known afterward as a man who ran
    to the corpsman about his friends.
  lost: >-
    $lead said that he was fine, and was crying before the end of the sentence. Then he told $other all about it, with
    the corpsman listening.
say-his-name:
  stakes: x9b441ffb
  won: >-
    $lead would not say it, and $other pushed until the men told him to leave $gone out of it. $other got up and walked
    on.
  lost: >-
    $lead explained it all once more, and heard himself making excuses. Then he told the squad that the fault was his,
    and $other got up.
in-his-memory:
  stakes: xb85ee50c
  won: >-
    $lead would not say that he had seen any shots. The captain stood the guns down, and made sure that the squad knew
    whom to thank.
  lost: >-
    $lead said that he was not sure, and the captain wrote down “probable.” The guns fired on the hamlet, and the
    mission was named after $dead.
the-going-price:
  stakes: x25d10edb
  won: >-
    $lead left the rice with $person, and brought the paper back unsigned. Battalion took the price of it out of the
    squad’s rations.
  lost: >-
    $lead read it out, word for word. $person left the rice lying in the road, and never forgave the man who had brought
    it.
a-bedside-statement:
  stakes: x9a6e0255
  won: >-
    $lead put it down to the morphine, which cleared $other and brought no charge. But $gone was told who had
    contradicted him.
  lost: >-
    $lead hedged, for the sake of both men, and it helped neither. The statement stood, and went into $other’s record.
the-first-one-they-catch:
  stakes: x591b3651
  won: >-
    $lead pulled him off and dragged the young man out alive. Only then did $other see the face of the person he had
    nearly drowned.
  lost: >-
    $lead shouted that this would not help $gone, and at that name the others joined in. $other went on until his arms
    gave out, and afterward the squad closed ranks.
volunteering:
  stakes: xc62913f4
  won: >-
    $lead held him back, and got him into his flak jacket. The other man went down, and $other had to stand there and
    listen to him crying.
  lost: >-
    $lead brought up $gone, which was the worst thing he could have said. $other went in without even a flashlight, and
    the job was his from then on.
gone-over:
  stakes: x02dd3060
  won: >-
    $lead palmed the wire and said that it was only greens. $other waved $person through, and walked the trail next day
    knowing nothing.
  lost: >-
    $lead fumbled the basket, and the wire rolled out at $other’s feet. By evening $person’s name was on the police
    list.
somebody-elses-turn:
  stakes: x7434d879
  won: >-
    $lead went and took the blame back, and was allowed to stay on the line. It did $other no good, for he was punished
    instead for his kind lie.
  lost: >-
    $lead confessed, but so wildly that the Gunny took it for more covering up. $other lost his week in Hawaii, and
    $lead had to live with the gift.
the-same-ground:
  stakes: x6d08856b
  won: >-
    $lead marched them past it, and they never went back. $other kept looking over his shoulder until he fell across a
    dike.
  lost: >-
    $lead said that it was only a helmet, and after that he had to go and fetch it himself. The squad buried it, as
    $other had wanted.
a-few-words:
  stakes: xad0ec8b3
  won: >-
    $lead put the typed speech in his pocket and spoke of $dead in his own words. The general left before the prayer,
    and the squad could let the man go.
  lost: >-
    $lead started on the typed speech, and broke down in the middle of the lie. It was sent home to $dead’s family all
    the same.
a-place-at-the-altar:
  stakes: xc35f44f8
  won: >-
    $lead let the trucks go. $other stayed to hurry him and did most of the digging, and they had the grave moved and
    were both home by dark.
  lost: >-
    $lead had only begun to dig when $other got him onto the truck. He had done just enough to leave the grave open for
    the blade.
a-bottle-and-a-favor:
  stakes: x34f6e68c
  won: >-
    $lead would not lie about the batteries, and got $other to own up. They stayed friends, though there was nothing
    left to pour.
  lost: >-
    $lead had one more drink, to make refusing easier. He woke in the morning to find that he had agreed to back
    $other’s story.
what-he-carries-it-in:
  stakes: x7255f523
  won: >-
    $lead got him to the bank, and went back for the tin. $other had clung so hard that the whole squad saw how
    frightened he was.
  lost: >-
    $lead lunged for the tin and missed, and it went off downstream. $other had kept his grip, and came up knowing which
    of the two $lead had reached for.
the-empty-place:
  stakes: x75f6d989
  won: >-
    $lead kept the lighter, and talked $other into staying. In time $other knew both sides of every conversation with
    $dead.
  lost: >-
    $lead swore that he would be quiet, and was heard again within the hour. So he gave up the lighter, and $other had
    to decide what to do with it.
whose-fault:
  stakes: x88158ce4
  won: >-
    $lead would do neither, and the squad told $other to leave him alone. $lead went on speaking of $dead, and $other
    went on sharing his watch.
  lost: >-
    $lead started to explain, and ended by accusing himself of more than he had done. When he ran down, he gave $other
    his word to stop.
seen-with-them:
  stakes: x1f0e3190
  won: >-
    $lead got his map without letting anybody slip away. $other, who believed none of it, had to stand there and hold
    the paper.
  lost: >-
    $lead showed how badly he wanted it to be true, which convinced the squad that it was a lie. $other sent the
    prisoner back with nothing drawn.
light-duty:
  stakes: x0f65fe3a
  won: >-
    $lead decided that they would leave nothing. The belts were shared out, and $other carried $gone’s pack on top of
    his own.
  lost: >-
    $lead tried to carry the belts himself, and dropped them within a mile. They were buried where they fell, and $other
    kept the pack.
the-same-path:
  stakes: x2bb5da6f
  won: >-
    $lead made one last visit, by another way. He thought that he was alone, but $other had followed, and saw what he
    did there.
  lost: >-
    $lead tried to say what the grave meant to him, and heard how much it sounded like wanting to die. He gave $other
    his word never to go back.
no-use-to-anybody:
  stakes: xc6469ecc
  won: >-
    $lead promised to keep his head down, and began to. $other gave him one more day, and dug a hole of his own.
  lost: >-
    $lead said that he was fine, so carelessly that the whole squad sided with $other. He went to the corpsman and said
    the truth aloud.
a-letter-of-good-conduct:
  stakes: x91b3333e
  won: >-
    $lead explained what the guerrillas would make of such a paper, and $person went away without it. But the asking had
    been seen.
  lost: >-
    $lead explained the danger so well that $person asked for a rifle too. To be done with it he wrote the paper, and
    put his name and number on it.
paid-in-candy:
  stakes: x64a71290
  won: >-
    $lead walked out to meet the child, and very gently took the shell away. $other lowered his rifle, and could not
    stop shaking.
  lost: >-
    $lead smiled, to calm the child, and $person broke into a run. It took a shot from $other into the dirt to stop
    those feet.
off-the-books:
  stakes: xd0991b6f
  won: >-
    $lead would not take a man out in the dark for it. $person reported the map lost, and remembered who had made that
    necessary.
  lost: >-
    $lead’s objections only showed that he knew the trail best. That night he and $other went out through the wire, with
    nothing in the log.
one-nights-leave:
  stakes: x3287717e
  won: >-
    $lead got $person out and back, and talked $other into holding his tongue. Next day $other walked the route sure
    that it had been sold.
  lost: >-
    $lead vouched for $person so loudly that a guard was posted. Nobody left the wire that night, and $other slept the
    better for it.
at-the-end-of-the-rope:
  stakes: x78e2f597
  won: >-
    $lead sat there in the dark until $person agreed to ask to stay behind. No reason was given, and everyone guessed
    it.
  lost: >-
    $lead was so reassuring that $person felt fit to go after all. They went out together at dawn, with $lead sworn to
    silence.
across-the-stream:
  stakes: xbc6ee027
  won: >-
    $lead hushed $other and backed him up the path, and no shot was fired. $other had to live with having let $person
    go.
  lost: >-
    $lead nodded across the water, and $other saw it and fired. $person got away knowing both their faces, and that
    night $other told the squad about the nod.
come-home:
  stakes: x865893e0
  won: >-
    $lead put the form aside, in a way that brought no harm to $person. $other was so bitter about it that he lost the
    squad’s sympathy.
  lost: >-
    $lead hesitated over the oath until somebody thought to look into the story. The case that went up in the end was
    $other’s.
asking-for-him:
  stakes: x1e4e3b24
  won: >-
    $lead went, and reached $person, and was back before anyone missed him. It was $other who got caught, covering for
    him.
  lost: >-
    $lead argued with $other until it was too late to go. He spent the night at his post, and $person waited for
    nothing.
off-the-route:
  stakes: xd3b45ef5
  won: >-
    $lead said that he meant to keep his word, and asked for help with it. Before $other knew it, he was bound by the
    promise too.
  lost: >-
    $lead took so long to refuse that $other had already gone and told the lie. $lead was off the hook, and they both
    knew how.
packed-and-waiting:
  stakes: x1fca1003
  won: >-
    $lead let the truck go, and persuaded $person to wait for a safer way. $person went home still trusting him, and
    found the sleeping place already given away.
  lost: >-
    $person would not leave until $lead named the day. So he named one, in front of the whole gate, and it was a day
    that he could not keep.
when:
  stakes: x3fd67fca
  won: >-
    $lead went, and said in public that his promise stood. The lieutenant, who was standing right there, had to pretend
    not to have heard.
  lost: >-
    $lead went and took it back, in front of everyone. He hedged it as carefully as he could, and $person understood him
    perfectly.
crossed-hearts:
  stakes: xc5e020f0
  won: >-
    $lead got leave to walk the child home himself. $other, who had argued against it, took his place on the ambush.
  lost: >-
    $other chased the child off, roughly, while $lead stood by and let him. $person saw that, and was afraid of them
    both afterward.
his-name-on-the-roster:
  stakes: x14d86dba
  won: >-
    $lead paid the carton, and $other came off point. $third protested, was called yellow for it, and walked into the
    valley first to prove that he was not.
  lost: >-
    $third got wind of it, and the roster stayed as it was written. When $other heard how $lead had meddled, he insisted
    on point to live it down.
by-return-mail:
  stakes: x35350875
  won: >-
    $lead talked him round, and the two letters told the same story. When the reply came, $other was ashamed to open it.
  lost: >-
    $lead leaned on him hard to say otherwise. $other wrote home exactly what he had seen, and put the leaning in too.
it-can-be-arranged:
  stakes: xf4164579
  won: >-
    $lead named nobody, and still got his help. The Gunny made the call for nothing, and then took it out on the whole
    squad.
  lost: >-
    $lead said that it had only been a joke, and so admitted that he knew whose. The Gunny took down $other’s name, and
    then said that the call would take time.
you-gave-your-word:
  stakes: xc667fdb6
  won: >-
    $lead told him that the promise had never covered this. $other took the charge himself, and the squad learned how he
    had been using it.
  lost: >-
    $lead was still explaining to $other what the promise did not cover when the lieutenant arrived. He said that they
    had traded watches, and took the charge.
covering-for-him:
  stakes: xadd7ad14
  won: >-
    $lead talked the captain into giving back the leave, and stayed free himself. But the captain had learned how often
    the squad fooled him.
  lost: >-
    $lead appealed for him, which only reminded the captain to dock his pay as well. That night $other wrote home to
    call off the wedding.
one-place:
  stakes: x78474b5a
  won: >-
    $lead kept his promise, and put $person aboard. The stretcher was left on the ground, and its bearers took down his
    name.
  lost: >-
    $lead fought so hard for the place that the crew chief lost patience and threw $person off. The helicopter left with
    the stretcher.
let-me-go:
  stakes: x2adc9dbe
  won: >-
    $lead would not say it, and saw that $other was kept inside the wire. Another man crawled out to the bunker in his
    place.
  lost: >-
    $lead tried to stop him, and that was what made $other go. $other came back free of the promise, and a stranger.
orders-against-it:
  stakes: xf02f83b1
  won: >-
    $lead kept $person out of sight until the truck had gone. $other signed for a false count, knowing that it would be
    checked.
  lost: >-
    $lead hid $person so clumsily that it looked like guilt. $other got his count, and $person rode to the camp as a
    suspect.
a-token:
  stakes: xaee90809
  won: >-
    $lead found a way to give the ring back and still be believed. $other reported a bribe anyway, and was thought to
    have wanted a share.
  lost: >-
    Pressed by $other, $lead admitted that he did not know how to keep his word. He refused the ring so earnestly that
    $person sewed it into his pack that night.
a-loose-end:
  stakes: xb71f8bfc
  won: >-
    $lead got his first real clue out of the radioman, and kept the watch too. It was $other who was left owing the man
    for his trouble.
  lost: >-
    $lead haggled, and the price doubled. In the end $other carried the watch to the radioman, and came back with one
    scrap of news.
more-than-was-said:
  stakes: x94813ecd
  won: >-
    $lead swore to nothing, and kept on asking. $person let slip more than had been on offer, and was seen talking.
  lost: >-
    $lead pushed so hard that he had to swear twice over. For that, $person told him just enough to keep him awake.
a-scrap-of-map:
  stakes: x43f7bb53
  won: >-
    $lead kept the paper from the police, and put his own questions to $person. $other was not satisfied, and took to
    following the suspect about.
  lost: >-
    $lead defended $person so hotly that $other took the paper over his head. By evening the name was on the police
    list.
a-sign:
  stakes: xa4be198d
  won: >-
    $lead got the men to follow the trail, far enough to learn something. $other was put on point, for having the
    sharpest eyes.
  lost: >-
    Nobody would go, so $lead started down alone and had to be hauled back. The squad walked on with $other, and by
    morning the trace was gone.
his-story-has-changed:
  stakes: x791e6c54
  won: >-
    Before the day was out $lead knew which story was the lie. $other protested so much that he ended by telling a
    third.
  lost: >-
    $lead had only just opened the pack when $other’s shadow fell across it. He learned nothing, and the squad learned
    that he pried.
what-the-child-saw:
  stakes: xcef1c60a
  won: >-
    $other raised his hand to the child, and everyone saw it. It was $lead who got the game stopped, and he did it
    gently.
  lost: >-
    $lead paid for silence with so many peaches that everyone asked why. Then $other tried his way, and $person never
    came near the Marines again.
let-it-alone:
  stakes: xd28e5313
  won: >-
    $lead promised nothing, and still got $other’s leave moving. In giving way, the Gunny let slip how high up the worry
    went.
  lost: >-
    $lead asked who had sent the message, and the request went into the stove. Then the Gunny had his word to stop
    asking, in front of a witness.
an-answer-that-will-do:
  stakes: x109a41a9
  won: >-
    $lead spoke up, and the woodcutter was freed. That left the question open again, and battalion had to admit that it
    knew nothing.
  lost: >-
    $lead admitted where he had been, and was charged for it without being believed. Battalion closed the file on the
    woodcutter.
they-have-decided:
  stakes: xfb3bc2aa
  won: >-
    $lead faced them down, and walked $other away from the tree unhurt. Afterward the men began to wonder why $third had
    been so eager.
  lost: >-
    $lead said that he was not sure yet, and the men heard only “yet.” $third beat a story out of $other, and nobody
    could tell whether it was true.
for-talking-to-him:
  stakes: x685c423b
  won: >-
    $lead asked, and got the rest, and kept $person from harm. Whoever had left the rooster came back to try again, and
    was glimpsed.
  lost: >-
    $lead hovered so close, to keep off harm, that nobody would talk. $person learned nothing more, and was beaten all
    the same.
the-envelope:
  stakes: xda791aaa
  won: >-
    $other snatched at the envelope, and the men asked what he was afraid of. $lead read it alone, and chose for himself
    who else would hear.
  lost: >-
    $lead held the envelope so long that $other took it out of his hand. After that it was $other who decided what the
    squad was told.
an-hours-start:
  stakes: x2d057701
  won: >-
    $lead got the whole truth without giving the hour. $person had to stay and stand by it, among people who now knew.
  lost: >-
    $lead bargained until the sky was gray, and $person ran with the story half told. What he was left with, he could
    not prove.
what-they-are-saying-at-home:
  stakes: xc88cda2d
  won: >-
    $lead caught his wrist before the letter reached the fire. Then he made $other read out what it said about $person.
  lost: >-
    $lead grabbed too late, and burned his hand for nothing. $other watched the letter go, and said that there had been
    nothing in it.
one-more-day:
  stakes: x14ca9719
  won: >-
    $lead asked the men for one more day. $other begged so abjectly to go back that he shamed the rest into going on,
    and then he had to keep up.
  lost: >-
    $lead said that it was only static, just as the order was repeated, loudly. $other had heard, and the squad turned
    for home.
what-the-prisoner-knows:
  stakes: x1e50dfa7
  won: >-
    $lead untied the prisoner and heard all that there was to hear. $other slept through it, but in the morning he
    noticed that the knots were new.
  lost: >-
    $lead was still working at the knot when $other woke. The rope stayed on, $other took over the guard, and whatever
    it was went untold.
handing-over:
  stakes: x487fc2e6
  won: >-
    Halfway along the cane $lead let go of the rope. $other watched the stalks close behind the prisoner, and had to
    decide what he had seen.
  lost: >-
    $lead slowed down at the cane, and $other saw why, and took the rope from him. $other came back with a receipt for
    one prisoner.
one-ration:
  stakes: xbc2af8ee
  won: >-
    $lead kept at him until he handed the food over. $person ate that day, and $other counted it as a debt.
  lost: >-
    $lead asked so humbly that the men started calling him the prisoner’s pet. $other kept his food, and ate it where
    $person could see.
two-and-two:
  stakes: xd0e28cf4
  won: >-
    $lead denied it so steadily that $other lost the nerve to talk. The two of them lay awake in the same hole, each
    knowing what the other knew.
  lost: >-
    $lead denied it, but the denial had a hole in it, and $other put his finger there. By first light $other had the
    whole story.
the-man-who-cannot-sleep:
  stakes: x6832cf44
  won: >-
    $lead said no, and went on saying it until the letter was torn up. That left $other with nobody in the world to talk
    to but him.
  lost: >-
    $lead pleaded so hard that $other was sure it was too big to carry alone. $other sent the letter, and slept the
    night through.
what-she-was-told:
  stakes: x0272849a
  won: >-
    $lead said that there was nothing more to learn, and was believed. $person carried the shirt home, and was told by
    the neighbors to stop shaming them.
  lost: >-
    $lead was so gentle that he found himself swearing, with his hand on the shirt, to bring back the truth. From then
    on $person would deal with no other Marine.
a-fourth-bearer:
  stakes: x80b4102d
  won: >-
    $lead lit the incense and said the words, and his face gave nothing away. $other stared at him all through the
    prayers, and was put on report for disrespect.
  lost: >-
    $lead tried much too hard to look calm at the grave. $other came away sure that he knew how $dead had died, and
    could talk of nothing else.
his-mother-asks:
  stakes: xc51ea400
  won: >-
    $lead wrote a letter that left the truth out. $other made such a fuss about it that the men all signed, just to shut
    him up.
  lost: >-
    $lead’s letter was so smooth that $other read it twice and would not sign. It was held back until somebody could
    tell it properly.
in-triplicate:
  stakes: x1a0d72fc
  won: >-
    $lead took the paper away, and would not say why. $other was left holding the pen, sure that he was not trusted.
  lost: >-
    $lead made so much of stopping him that $other signed to prove his loyalty. From then on his future hung on $lead’s
    story.
shakedown:
  stakes: xc7383a25
  won: >-
    $lead held up the pistol, and the search ended with his own pack unopened. $other shouted that others had worse to
    hide, and got extra duty for that as well.
  lost: >-
    $lead pointed at $other so quickly that the Gunny kept an eye on him afterward. $other talked his way out of the
    pistol, and the search was only put off until morning.
the-one-he-trusts:
  stakes: x975754ba
  won: >-
    $lead said that he would not go, and would not say why. $other had asked in front of everyone, and in front of
    everyone he was turned down.
  lost: >-
    $lead’s excuses sounded like modesty, and he was sent out with the squad’s full confidence. He sat up all night, and
    $other slept beside him like a child.
at-the-gate-in-daylight:
  stakes: xf3bca0fc
  won: >-
    $lead admitted nothing, but got $person sent safely home. Afterward he had to stand by while $other was chewed out
    for it.
  lost: >-
    $lead was much too anxious on behalf of a stranger. $other wrote $person’s name in the gate log, and put $lead’s
    next to it.
not-a-word-so-far:
  stakes: xacb0755f
  won: >-
    $lead kept the door locked, and still got a promise of silence through it. In the morning $person lied for him, with
    nothing in return.
  lost: >-
    $lead pleaded so hard that $person learned what the secret was worth. Before dawn the door was open and the prisoner
    gone, on $lead’s watch.
the-going-rate:
  stakes: x1e75c9fa
  won: >-
    $lead told him to do his worst. $other walked point after all, with the man he had tried to squeeze one step behind
    him.
  lost: >-
    $lead’s threats only showed how frightened he was, and the price went up. From that day he took every one of
    $other’s turns on point.
left-in-his-helmet:
  stakes: xa7a44e20
  won: >-
    $lead refused to swear, and frightened $other into keeping quiet anyway. $other went to face the charge alone, with
    one card left to play.
  lost: >-
    $lead laid hands on $other, and then had that to keep quiet too. So he swore to the story, and an honest man lost a
    stripe.
a-man-i-can-rely-on:
  stakes: x11b6904f
  won: >-
    $lead left without signing, and nothing came of the threat. $person had shown that paper for nothing, and now each
    of them knew something about the other.
  lost: >-
    $lead argued until he had admitted everything, and then he signed. From that day $person had a Marine who would do
    as he was told.
a-small-favor:
  stakes: xc7fda9ae
  won: >-
    $lead would not say where, and $person did not use the secret. The cousin set out across the paddies anyway, in the
    dark.
  lost: >-
    $lead refused to say where the ambush would be, and said only where not to go. For $person that came to the same
    thing.
by-name:
  stakes: x85535e59
  won: >-
    $lead talked until $other took out his own lighter and burned the leaflet. From then on $other was part of it.
  lost: >-
    $lead grabbed for the leaflet, which told $other that it was worth keeping. $other folded it into his wallet until
    he should make up his mind.
the-wrong-man:
  stakes: x4673fa3c
  won: >-
    $lead did better than a letter, and got the charge dropped without giving himself away. Battalion started its
    questions over, with the whole squad.
  lost: >-
    $lead defended him so hotly that the clerk asked how he could be so sure. The charge stood, and $other went back to
    the line to wait for trial.
for-keeping-quiet:
  stakes: xf6ecf8a6
  won: >-
    $lead asked him to hold out, and he did, until the Gunny gave up. $other went on the next patrol with hands that
    could not close on a rifle.
  lost: >-
    $lead asked for one more night, and the asking finished their friendship. $other handed him the shovel, and $lead
    went to tell the Gunny that he had the wrong man.
too-many-questions:
  stakes: xbfcccba1
  won: >-
    $lead got the rope taken off without ever saying that $person was right. The police gave way, and set a man to watch
    the house.
  lost: >-
    $lead spoke up so warmly that the police wondered what he owed. They kept $person overnight, and sent their prisoner
    home with a broken hand.
until-somebody-talks:
  stakes: xe03ed455
  won: >-
    $lead went to the captain and got the mail released, with nothing told. $other had his letter, and the squad was
    marked down for every bad job there was.
  lost: >-
    $lead argued the squad’s case so well that the captain started asking about him. The mail stayed in the sack, and
    the men began to watch one another.
in-front-of-everyone:
  stakes: xbdd8b233
  won: >-
    $lead told it his own way, before the cigarette was out. The men went with him all the same, and blamed $other for
    making them know.
  lost: >-
    $lead told it with one excuse too many, and $other supplied the rest. The excuse was what the men remembered, and
    nobody would walk behind him.
the-marine-who-was-there:
  stakes: x11394c88
  won: >-
    $lead would not go to the altar, but he took $person aside and told the truth. There was no witness, and nobody
    would ever believe it.
  lost: >-
    $lead begged to say it in private, and $person would not have that. He said it aloud at the altar, and the officer
    wrote down the begging too.
under-oath:
  stakes: x33073c12
  won: >-
    $lead went in first, and kept $other’s name out of it from beginning to end. The lawyer flew back with one statement
    and no second witness.
  lost: >-
    $lead worked so hard to shield $other that the lawyer wondered why, and flew back with both their names on his
    charge sheet.
what-he-stumbled-on:
  stakes: xe09d1e9f
  won: >-
    $lead pulled his arm free and got away without swearing to anything. After that night $other kept his rifle close
    whenever $lead was near.
  lost: >-
    $lead hesitated until the Gunny found them together, and then he had to lie. So $other got his oath, and a partner
    as well.
asked-directly:
  stakes: xf95b14f0
  won: >-
    $lead drank the coffee, and convinced him that there was nothing to know. All that came of it was that the squad
    learned the lieutenant bought informers.
  lost: >-
    $lead said “nothing” once too often. The lieutenant did not argue, but wrote the name in his notebook and kept the
    lie for later.
somebody-elses-secret:
  stakes: x500966d4
  won: >-
    $lead would not be frightened, and $other’s last warning to him was overheard. After that $other had to come
    forward, and $third was cleared.
  lost: >-
    $lead threatened to talk, but he had left it so late that nobody would have believed him. $other stayed clear, and
    $third took the blame.
talking-through-a-fever:
  stakes: xef4e36a1
  won: >-
    $lead sent $third away, and got the sick man through the night with nobody in earshot. The fever grew worse, and
    $third blamed himself.
  lost: >-
    $lead guarded the sick man so fiercely that $third grew curious, and listened from behind a bush. He heard enough to
    wonder.
both-their-names:
  stakes: x496a632b
  won: >-
    $lead would not sign, and talked him into trusting his word instead. $other burned the carton, and was left with no
    insurance but that.
  lost: >-
    $lead corrected one line of it, and so it was in his handwriting too. After that he signed, and $other slept with
    the carton under his head.
out-of-reach:
  stakes: x25fed26e
  won: >-
    $lead said no, and gave no reason. $other crossed the name off, and had to find somebody else to make up the number.
  lost: >-
    $lead answered so fast that $other put a question mark by both their names. It stayed there until $lead had told him
    what $person was to him.
come-to-supper:
  stakes: x555e6268
  won: >-
    $lead came, and steered the talk all evening until $other gave up. Afterward $person told him just what had been
    asked.
  lost: >-
    $lead came, and interrupted once too often, always at the same place. By the end of the evening $other had heard
    enough to guess the rest.
an-honest-marine:
  stakes: x0ef77d0e
  won: >-
    $lead found a way to say no without a quarrel, and $other’s pack stayed clean. But $person began to think that $lead
    would do just as well.
  lost: >-
    $lead took the thing only to end the talk. So $other was marked as the man to blame, and the prints on the evidence
    were $lead’s.
what-to-tell-them:
  stakes: x43442eea
  won: >-
    $lead answered the letter in his own words. $other read over his list of rumors, was ashamed to have believed them,
    and never sent it.
  lost: >-
    $lead left one space blank, and that was the one that $other meant to fill in. Before either of them mailed
    anything, $lead had told him the whole story.
ready-to-tell:
  stakes: xa650d239
  won: >-
    $lead would not walk with him, and talked him into leaving one name out. $other went in alone, with nobody to
    confirm a word of it.
  lost: >-
    $lead bargained so hard for himself that $other put that in as well. In the morning $other told all of it, with
    $lead standing beside him.
the-truth-game:
  stakes: x4812cd42
  won: >-
    $lead gave them something else, and kept the real one. $other believed every word of it, and thanked him afterward.
  lost: >-
    $lead made something up, and it was so thin that the circle went quiet. Then $other said, in front of everyone, that
    he was holding back.
a-better-man-than-most:
  stakes: xfa8536eb
  won: >-
    $lead swore to nothing, and only looked hurt. $other went away with his faith whole, ashamed of having asked.
  lost: >-
    $lead swore, a little too readily, and $other repeated it to the whole squad. Only the man with the bloody nose
    noticed how quickly it had come.
the-price-of-keeping-it:
  stakes: x4e8ab667
  won: >-
    $lead got him cleared, and nobody asked $lead a single question. But the men thought that $other had begged his way
    out.
  lost: >-
    $lead changed one detail, and then had to change three more. In the end he admitted to $other that he had lied,
    though not why.
sooner-than-they-thought:
  stakes: x4c0ccc8f
  won: >-
    $lead told him nothing, and kept him out of it. But $other had found the wire, and for that he was given point in
    $lead’s place.
  lost: >-
    $lead said that it was nothing, in a voice that left him no choice but to go on. He told $other everything, and then
    they were both in it.
an-invitation:
  stakes: x85eaccd9
  won: >-
    $lead went to the kiln alone, and came back knowing what $person wanted. $other stayed behind, and had to lie about
    where he had gone.
  lost: >-
    $lead insisted on going alone, so $other followed him with the machine gun. $person saw the ambush from a long way
    off, and never offered again.
inside-the-wire-tonight:
  stakes: xb063bfd9
  won: >-
    $lead overruled him, and $person spent the night among the squad. $other sat up until dawn with his rifle on a
    sleeping guest.
  lost: >-
    $lead argued until it was full dark, and lost. The guns stayed secret, and $person had to walk home through the
    night.
a-word-in-private:
  stakes: x7ab2c288
  won: >-
    $lead signed nothing, and kept $other out of it. $person had gone too far, and word of the offer soon got around the
    squad.
  lost: >-
    $lead argued so hotly for $other that $person knew just where to press. By morning the statement was signed, and
    $other took the blame.
cut-from-the-outside:
  stakes: x413aacf9
  won: >-
    $lead warned the company, whatever it might mean. When they came to look they found $other retying the wire, which
    looked far worse than sleeping.
  lost: >-
    $lead watered the story down for $other’s sake, until nobody was alarmed by it. The wire was mended, and no more was
    said.
fair-warning:
  stakes: x9628c510
  won: >-
    $lead said a quiet word to one family. $other made such a scene about it that the whole market guessed as well.
  lost: >-
    $lead was so long finding the words that $other marched him out of the village. Behind them the people went on
    mending their roofs.
the-same-story:
  stakes: xb51b633f
  won: >-
    $lead would not have it put on a dead man, and the story was dropped. But one copy, in $other’s writing, was already
    going around.
  lost: >-
    $lead raised objection after objection, and $other used each one to mend a hole. By night every man was word
    perfect, $lead included.
he-means-it:
  stakes: xfb3a1d41
  won: >-
    $lead got the envelope away from him, and stayed in the squad. That night he opened it, and read what $other really
    thought of him.
  lost: >-
    $lead grabbed for the envelope, and only gave $other one more thing to write. He signed the transfer, and $other
    kept both papers to hold over him.
bad-luck-to-stand-near:
  stakes: xb1b81a1e
  won: >-
    $lead put it to the men’s faces, and they could not go through with it. They shouted $other down, and gave him the
    far hole instead.
  lost: >-
    $lead made a speech about sticking together, and it was heard in silence. At dusk he picked up his pack and moved
    out to the far hole.
a-private-truce:
  stakes: xaae5f6b4
  won: >-
    $lead put it to the men, and they chose to hold the bridge. $other was known afterward as the one who had wanted to
    deal.
  lost: >-
    $lead talked of duty to men who had just been offered their lives. They sided with $other, and for three nights
    stayed off the bridge.
meant-for-him:
  stakes: x422242a8
  won: >-
    $lead would not stage the fight, and asked him to stick it out. $other stayed at his side, and stopped eating.
  lost: >-
    $lead told him that there was nothing to fear, and that lie ended it between them. When $other broke with him in
    front of the company, it was no act.
an-example:
  stakes: xc7bbba5c
  won: >-
    $lead left a rifle behind, with nobody else the wiser. $other had given in by then, and the magazine in it was his
    own spare.
  lost: >-
    $lead argued it out in the open, and the whole lane saw $person begging a Marine for a gun. Then $other led the
    squad away with every rifle.
ten-houses:
  stakes: x7ecd0133
  won: >-
    $lead got the burning stopped without once looking at the woman. Battalion never had its answer, and put the squad
    down as soft.
  lost: >-
    $lead stood too long beside her, and the whole village marked it. She was made to talk in the open, and $person was
    gone all the same.
tonight:
  stakes: x458fdeb5
  won: >-
    $other called him a coward in front of everyone, and spoke too soon. $lead stayed, and faced it, and was still
    standing afterward.
  lost: >-
    $lead kept the tag a minute too long. $other made him tear it up and admit that he had meant to use it, and that
    minute was what the men remembered.
no-more-waiting:
  stakes: x3802fcd2
  won: >-
    $lead did not go back to bed. He whispered until $other gave up the grenade, and nobody else ever knew, but he had
    seen what $other was.
  lost: >-
    $lead said “not tonight,” and then heard what he had agreed to. $other kept the grenade, and left it to him to say
    when.
face-to-face:
  stakes: x92cc8c57
  won: >-
    $lead called for a stretcher instead, and made $other carry one end. All the way back the prisoner lay looking up,
    learning $other’s face.
  lost: >-
    $lead went out to call for a helicopter, and left $other alone with the prisoner. When he came back there was no
    need for it.
within-his-reach:
  stakes: xbf677838
  won: >-
    $lead pulled $person out, and let it be understood what he could have done. Then he had to go back in for $other,
    who had jumped after all.
  lost: >-
    $lead went in three seconds late, and it was $other who got there first. Everyone had seen who stood still, and
    $person had counted the seconds.
a-way-to-get-even:
  stakes: xe46118f4
  won: >-
    $lead would not touch the letter, and told him to put it back. $other went to do it, and was caught in the act.
  lost: >-
    $lead was seen with the letter in his hand, and $other made sure that $person heard of it. After that he might as
    well have used it.
sleeping-with-one-eye-open:
  stakes: x8bb6a33d
  won: >-
    $lead ordered him to lie down, and $other dropped off in the middle of arguing. $lead got through the night alone,
    and $other woke ashamed.
  lost: >-
    $lead’s brave talk only convinced $other that he needed guarding. He sat up a fourth night, and in the morning
    walked point half blind.
the-photograph:
  stakes: x83eb9a76
  won: >-
    $lead stood aside and let her take him. The captain brought a charge, and then had to explain to Division why he had
    put a body on display.
  lost: >-
    $lead let her take him, and the district police followed the cart to her door. The captain made an example of $lead
    before the whole company.
who-sent-him:
  stakes: x4146da97
  won: >-
    $lead said that the order had been his, and talked until the grenade was put away. $other denied ever blaming the
    lieutenant, who had heard all about it by nightfall.
  lost: >-
    $lead owned up to the order, and to $other’s lie as well. The lieutenant was safe, and the cousin swore to come back
    for $lead instead.
ten-minutes-with-the-chaplain:
  stakes: x48d59af4
  won: >-
    $lead told him the truth about what he believed, and somehow it steadied him. When the time came to kneel, $other
    prayed alone.
  lost: >-
    $lead told him the truth about what he believed, and then knelt with him anyway, in full view of the squad. $other
    went into the assault more frightened than before.
the-same-trouble:
  stakes: x7059446b
  won: >-
    $lead said that he was scared too, and the jeering stopped. $other tried to beg off all the same, but went out one
    pace behind him.
  lost: >-
    $lead said that he was scared too, and the men decided that the squad had two cowards. $other talked his way off the
    patrol, and left him to face them alone.
a-dying-mans-question:
  stakes: xadf0befc
  won: >-
    $lead told him the truth, and it eased his last hour. $other repeated it to the squad, and nobody ever confided in
    $other again.
  lost: >-
    $lead told him the truth, and the man turned his face away and asked for somebody else. By nightfall $other had
    spread it through the whole squad.
an-accident-on-point:
  stakes: xc1264630
  won: >-
    $lead went to the captain, and $buddy was taken off the patrol. The staff sergeant wrote $lead up for lying, and the
    paperwork brought an investigator down from Division.
  lost: >-
    $lead got $buddy taken off the patrol, but the staff sergeant talked his way clear. He wrote $lead up for a false
    accusation, and picked him to fill the empty place.
safe-passage:
  stakes: x6f3e04d2
  won: >-
    $lead stepped out of the doorway, and $hostage came back from the river unharmed. The guerrilla got across, to
    people who would never believe that he had not talked.
  lost: >-
    $lead stepped aside, and the guerrilla crossed the river with $lead’s rifle. $hostage came back unharmed, but never
    again trusted the man who had gambled with him.
word-gets-around:
  stakes: x6940824f
  won: >-
    $lead took the month on point, and kept $other out of the brig. Afterward he told the true story, and $other learned
    that he had broken a man’s nose for nothing.
  lost: >-
    $lead kept him out of the brig, but had to admit before the whole chow line how much of the joke was true. $other
    took it as permission to hit the next man who talked.
a-few-questions:
  stakes: x29d20635
  won: >-
    $lead pushed the pistol back, and got the killing called off. $other begged off all such work, and the captain,
    having no more use for him, put him on point.
  lost: >-
    $lead got the killing called off, and the schoolteacher was handed to the district police instead. $other made the
    captain promise that the next such job would be $lead’s alone.
the-new-lieutenant:
  stakes: x726caeaf
  won: >-
    $lead told him nothing about $other, and talked him out of the ambushes too. The lieutenant passed him off as an
    informer anyway, and after that nobody said a word worth reporting.
  lost: >-
    $lead told him nothing, and the silence convinced the lieutenant that $other was a ringleader. Then he let the squad
    believe that $lead had talked.
the-red-cross-message:
  stakes: x5f429836
  won: >-
    $lead told him, in time for him to ask for leave. The lieutenant made an example of $lead for it, and so the whole
    platoon learned what had been held back.
  lost: >-
    $lead told him, and it did no good, for the leave was refused. $other went on patrol knowing that his father was
    dead, and $lead was put on point until further notice.
the-dog:
  stakes: x39cbd08e
  won: >-
    $lead talked the Gunny out of it, and the dog lived. $other was sent to the listening post with it, where the
    barking could hurt nobody else.
  lost: >-
    $lead saved the dog, by swearing to answer for whatever it did. That night it followed the patrol out, barking for
    joy.
the-last-to-listen:
  stakes: xacfd0b2b
  won: >-
    $lead would not let it go, and dared him to leave. $other stood there a while, and then put down his gear, with
    nothing left to threaten.
  lost: >-
    $lead went through the whole wrong once more, and this time heard how it sounded. He swore to $other that it was
    over.
