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
    $lead said that the man was not to be trusted with lives. $other broke in to defend his orders, and in one sentence
    finished off his own promotion.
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
    $lead would not go, and $other agreed to wait for what he was owed. He went out to the post himself, having shown
    everyone how frightened he was.
  lost: >-
    $lead haggled, and the men who heard it shamed him into going. $other still called it only a start.
payday:
  stakes: x4f92e99c
  won: >-
    $lead talked him into it. $other lent the whole sock, and wrote to his mother that the pay was late.
  lost: >-
    $lead explained so much that $other took the sock back, and gave it to another man to keep.
a-chance-to-square-it:
  stakes: x53583ab1
  won: >-
    $lead did the job, and felt a little less in debt. The whole squad had heard $other beg, and he crawled out second
    anyway.
  lost: >-
    $other got him to lower his hand, and to say what he was paying for. But $lead had been so eager that nobody would
    be his partner after that.
interest:
  stakes: x6cfb935f
  won: >-
    $lead made him own up. The squad learned who had lost the compass, and also how $other collected his debts.
  lost: >-
    $lead refused so loudly that the men came over, and with $other’s eyes on him he named $third.
all-of-it-tonight:
  stakes: x00fc7ff2
  won: >-
    $lead talked until $other took his hand off the box. He had nothing left to bargain with, and agreed that the debt
    was paid.
  lost: >-
    $lead raised the tool to frighten him, and was seen doing it. $other kept his hand, and got an oath that $lead would
    take every risk for him.
collecting:
  stakes: xbd41f450
  won: >-
    $lead talked him out of it, for that night. $other lay down knowing that he had told his plan to a man who might
    repeat it.
  lost: >-
    $lead argued so reasonably that $other stopped telling him anything. He got his alibi all the same, and went off
    into the dark.
paying-it-back:
  stakes: x6828391f
  won: >-
    $lead did the probing himself. $other was sent to the back, with no way left to be useful.
  lost: >-
    $lead said that he was owed nothing, which was the one thing $other could not bear. $other probed the ground for
    him, by luck and very slowly.
one-canteen:
  stakes: x630ad617
  won: >-
    $other held out until the pain made him cry. Then he said that he had been wrong, in front of the squad, and $lead
    counted the tablets into his good hand.
  lost: >-
    $lead held the tablets back a moment too long, and the squad saw it. He had to hand them over, and $other swallowed
    them without giving an inch.
shake-hands:
  stakes: x98b188ce
  won: >-
    $other would say nothing, and his silence was taken for a confession. $lead stood by while the men made $other
    apologize with the whole squad listening.
  lost: >-
    $lead told his side so bitterly that the men decided he was the trouble. It was he who had to apologize to $other,
    with the whole squad listening.
his-version:
  stakes: x83b222d0
  won: >-
    $other added one flourish too many, and somebody laughed. $lead made him take all of it back in front of them.
  lost: >-
    $lead lost his temper, and so proved the story. From then on $other’s version was the one that the squad believed.
step-where-i-step:
  stakes: xff2562fd
  won: >-
    $lead would not move on $other’s word, and worked himself clear without it. Afterward the men wondered aloud what
    stepping back would have done.
  lost: >-
    $lead doubted him aloud for ten minutes, and the wire turned out to be tied to nothing. $other had talked him off
    it, and had to be thanked.
the-same-order-again:
  stakes: x69d168bf
  won: >-
    $other argued until even $third told him to get on with it. He carried the grenade away, as $lead had ordered, with
    the whole squad watching.
  lost: >-
    $lead gave the order three times, and $other refused it three times. $lead carried the grenade himself, and the
    squad drew its own conclusions.
first-again:
  stakes: x4e26cff6
  won: >-
    $other had to look closely at what his orders had done, and his hands began to shake. Before the dressing was tied
    he had admitted to $lead that it was his doing.
  lost: >-
    $lead cried out in the middle of his refusal, and had no breath to finish it. By the time that the dressing was
    tied, $other had his word.
asleep:
  stakes: x202ab5ad
  won: >-
    $lead woke him before anyone saw. $other blustered that he had been awake, until he was handed his own rifle, and
    then he understood what he owed.
  lost: >-
    $lead stood gloating too long, and $third saw him leave the squad unguarded to score a point. Nobody said a word
    about $other.
read-aloud-at-last:
  stakes: x51b0acda
  won: >-
    $lead put the letter back, and let $other know that he could have used it. $other made such a noise about it that
    everyone wondered what it said.
  lost: >-
    $lead was caught with the letter in his hand, and nobody believed that he was returning it. $other turned the whole
    squad against him.
caught-between:
  stakes: xd6980e1c
  won: >-
    $other made an excuse, and it showed that he had known the password all along. $lead saw to it that the whole blame
    went to him.
  lost: >-
    $lead was so eager to blame $other that $third turned on him. The fault was put down as his, and he was given the
    canteen to keep.
two-fires:
  stakes: xd5dc033a
  won: >-
    $other made such a show of welcome that $third would not be used for it. $lead got him taken back, and kept his own
    friends too.
  lost: >-
    $lead scolded his own side, and they picked up their rations and followed $third. By dark $other had most of the
    squad.
behind-the-ammunition-bunker:
  stakes: xde8c7669
  won: >-
    $lead beat him. $other would not stay down, and by the time that he was carried off the men had stopped cheering.
  lost: >-
    $lead went for the rib and missed, and everyone saw him try. $other beat him, and the squad called it finished.
the-wire-that-only-he-sees:
  stakes: xaaa6e15b
  won: >-
    $lead stopped him in time. $other could not hate him in comfort after that, and let the whole thing drop.
  lost: >-
    $lead shouted on the very last step, and $other knew how long he had waited. He stepped over the wire, and took back
    nothing.
him-or-me:
  stakes: x1d96704d
  won: >-
    $third put his hand up for $lead. $other had called for the count, and he had to stand there and hear it go against
    him.
  lost: >-
    $lead leaned on $third so hard that the hand went up for $other. After that he was on his own.
served-cold:
  stakes: xfcf11d94
  won: >-
    $lead got the squad through the night in his own way. $person had taken a risk for the Marines, and was not even
    thanked.
  lost: >-
    $lead held out until dark, and then had to go and ask. $person made him ask politely, in front of the men.
in-his-hands:
  stakes: x5633daea
  won: >-
    $lead struck out the lies, and kept the rest in his pocket. $other saw how little there was against $person, and
    lost heart.
  lost: >-
    $lead read it through twice, and liked the lies best. He put his name beside $other’s, under every word.
let-it-lie:
  stakes: x5899b318
  won: >-
    $lead swore to nothing. $other kept quiet all the same, and had to hear about the grudge every night afterward.
  lost: >-
    $lead went through the whole grievance again, and heard for himself how it sounded. He gave $other his word to let
    it lie.
in-the-way:
  stakes: x6d05b215
  won: >-
    $lead squared it with him, and gave up nothing. $other’s story of slipping was so poor that he was a joke for a
    week.
  lost: >-
    $lead’s apology turned into the whole grievance again. $other heard it out, and named his price: the grudge was to
    be dropped.
taking-it-on-himself:
  stakes: x82303957
  won: >-
    $lead got him to own up, and $third was cleared. Then $other had to tell them all what had been on his mind.
  lost: >-
    $lead said so much that he was asked why he had raised no alarm. $other stayed clear, and $third took the blame.
going-anyway:
  stakes: x7f05fff4
  won: >-
    $lead wrestled him down, and the whole squad woke and learned why. By morning $other had agreed to let it go.
  lost: >-
    $lead held on to the pack, and $other went without it. He got a mile before he turned back, with $lead behind him
    and the post empty.
not-a-word-home:
  stakes: x2a36da26
  won: >-
    $lead read it out to the end, and sealed it just as it was. $other had to carry it in his shirt, knowing what it
    said.
  lost: >-
    $lead got halfway through reading it, and could not go on. $other took it from him and burned it.
under-his-orders:
  stakes: x0ab871d0
  won: >-
    $lead told the men to go to sleep, and did the count alone. $other had offered mutiny out loud, and nobody had
    joined him.
  lost: >-
    $lead said just what he thought of $person, and $other took it as the signal. The whole squad refused, in $lead’s
    name.
still-drawing-his-rations:
  stakes: xf947b8d2
  won: >-
    $lead stood over him until he had crossed $dead off the list. $other did it neatly, and then stopped speaking
    altogether.
  lost: >-
    $lead could not get the words out either. $dead stayed on $other’s list, and at two o’clock $lead got up and stood
    his watch.
cause-of-death:
  stakes: xa8ee5c92
  won: >-
    $lead would not have it, and kept the blame. $other had slandered $dead for nothing, in front of his friend.
  lost: >-
    $lead corrected one detail of the story, and so made it his own. $other had the squad word perfect by dark, and
    $third did not forgive it.
what-he-left-behind:
  stakes: x4a36f3a0
  won: >-
    $lead kept the note to himself. $other told the men about a paper that he could not show, and was called a ghoul for
    it.
  lost: >-
    $lead was so quick to pocket it that, when $other got it read aloud, the men had already decided whom it meant.
no-marines:
  stakes: x622dd708
  won: >-
    $lead put down his rifle and sat with $person until dawn. $other lay out in the dark the whole time, guarding them
    both.
  lost: >-
    $lead hesitated so long that the invitation was taken back. He stayed behind cover with $other, and watched $person
    mourn alone.
not-himself:
  stakes: x16007b81
  won: >-
    $lead demanded his watch and his grenades back, and got them. $other was told to mind his own business, and from
    then on he did.
  lost: >-
    $lead said that he was fine, and was crying before the end of the sentence. He talked to $other until he fell
    asleep, and slept the night through.
say-his-name:
  stakes: x9b441ffb
  won: >-
    $other pushed it so far that the men told him to leave $gone out of it. He got up and went back to work, and $lead
    had admitted nothing.
  lost: >-
    $lead explained it all once more, and heard himself making excuses. Then he said what $other wanted: that $gone’s
    death was his fault.
the-going-price:
  stakes: xc937c014
  won: >-
    $other had to go round giving each man his dollar back. $lead went over to $person with empty hands, and sat down.
  lost: >-
    $lead argued until $person had understood every word. Then he carried the helmet over anyway, and $other and the
    rest called it settled.
the-first-one-they-catch:
  stakes: xed137491
  won: >-
    $lead dragged him off while the prisoner was still breathing. $other got a good look at the face then, and stopped
    saying $gone’s name.
  lost: >-
    $lead shouted that it would not help $gone, and the others blocked his way. $other went on until his arms gave out,
    and the squad closed ranks.
volunteering:
  stakes: x58a02ff0
  won: >-
    $lead held $other back and jammed the helmet onto his head. They both had to listen to $third sobbing as he crawled
    out.
  lost: >-
    $lead brought up $gone, and $other went out without even a rifle. Every such job was his from then on.
gone-over:
  stakes: xa769dfe8
  won: >-
    $lead waved $other off, and held out his hand until $person put the grenade in it. Nobody else ever knew.
  lost: >-
    $lead’s eyes went to the grenade, and $other’s followed them. It was taken at gunpoint, and $person was tied up.
somebody-elses-turn:
  stakes: x95e56552
  won: >-
    $lead took the shovel and the blame. The men forgave him, but they held it against $other that he had lied.
  lost: >-
    $lead’s confession came out so wild that the men took it for kindness. $other finished the pit and filled it in, and
    $lead had to live with the gift.
the-same-ground:
  stakes: x8a21f1d3
  won: >-
    $lead held $other down until he stopped struggling. The squad left the helmet on its stake, and $other stared at it
    for as long as it was in sight.
  lost: >-
    $lead called it only a helmet, and after that he had to go and fetch it. $other dug the hole, and the squad buried
    it for $gone.
a-few-words:
  stakes: x60ef41aa
  won: >-
    $lead found words that the men could believe. When $other started to answer, they put their helmets on and walked
    away, and that was the end of $dead’s service.
  lost: >-
    $lead started on the comfort, and broke down in the middle of it. $other had the last word, and it was that $dead
    had been wasted.
what-he-carries-it-in:
  stakes: x0dc671be
  won: >-
    $lead kept what he had, and told them why, and they understood. $other filled in the empty hole with his boot.
  lost: >-
    $lead held it over the hole so long that $other took it out of his hand. It was buried, and his word with it.
the-empty-place:
  stakes: xe0ac2aaf
  won: >-
    $lead kept $dead’s lighter. $other stayed beside him anyway, and flinched at every click until dawn.
  lost: >-
    $lead swore that he would be quiet, and was heard again within the hour. $other took the lighter and threw it as far
    as he could.
whose-fault:
  stakes: x6814d83c
  won: >-
    $lead would not say it. $other said it for him, three times, and his voice went on the third. After that the squad
    let $lead speak of $dead.
  lost: >-
    $lead started to explain, and ended by blaming himself for more than he had done. To make it stop, he said what
    $other wanted: that it did not mean a thing.
light-duty:
  stakes: x476351ec
  won: >-
    $lead went from man to man until he had every piece of $gone’s gear. $other was last, and had to unbuckle the watch
    with everyone looking.
  lost: >-
    $other reminded him just how $gone had been hit, and $lead had no answer. The watch stayed where it was, and so did
    the rest.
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
    $lead stood by his word. $other had come to free him of it, and went away bound by it too.
  lost: >-
    $lead took so long to refuse that $other had already spread the story. He was off the hook, and they both knew how.
when:
  stakes: x33979b0b
  won: >-
    $lead said it again, for all of them. The squad took it on, and even $other was shamed into giving $person his word.
  lost: >-
    $lead hedged so carefully that $person understood perfectly. $other made him say that he had spoken only for
    himself.
crossed-hearts:
  stakes: xadcd7e85
  won: >-
    $lead talked $person into going, and was still believed. It was $other who carried the child to bed, and stood the
    extra watch.
  lost: >-
    $lead stood by while $other did it, and the child saw him standing there. After that $person was afraid of them
    both.
by-return-mail:
  stakes: xd37842b2
  won: >-
    $lead got his line. $other wrote what he was told, and was ashamed of his own handwriting.
  lost: >-
    $lead leaned so hard that $other put that in too. What he wrote to $person was exactly what he had seen.
you-gave-your-word:
  stakes: xb8120906
  won: >-
    $lead made him answer for himself, and said that the promise still stood. $other owned up, and the squad learned
    what he had tried.
  lost: >-
    $lead was still explaining the difference when the men came over. He said that they had traded watches, and took
    $other’s blame.
let-me-go:
  stakes: x7f267c43
  won: >-
    $lead kept him back, and the promise stood. Another man went out in $other’s place, and $other had to watch him go.
  lost: >-
    $lead tried to stop him, and that made up his mind. $other went out free of the promise, and came back a stranger.
a-token:
  stakes: xa207b05d
  won: >-
    $lead gave the ring back, and $person believed him all the more. $other went on about a bribe until the men decided
    that he had wanted a share.
  lost: >-
    $other made $lead admit that he was not sure he could keep his word. That night $person hid the ring in his pack
    anyway.
a-loose-end:
  stakes: x550fb75d
  won: >-
    $lead swore to nothing, and waited. $other blurted it out, and it was the first real clue, and he had nothing left
    to protect him.
  lost: >-
    $lead wanted it so badly that the price went up. He gave his oath and took $other’s watch, and got half of what
    $other knew.
more-than-was-said:
  stakes: x94813ecd
  won: >-
    $lead swore to nothing, and $person let slip one true thing anyway. Somebody had seen them talking.
  lost: >-
    $lead pushed so hard that he had to swear twice over. For that, $person told him just enough to keep him awake.
a-sign:
  stakes: xa81eaa0e
  won: >-
    $lead got the squad to follow, far enough to learn something of $missing. $other was put in front, for having the
    sharpest eyes.
  lost: >-
    $lead started off alone, and $other had him hauled back in front of everyone. By morning the strips were gone.
his-story-has-changed:
  stakes: x9c07ce6e
  won: >-
    $other protested so much that he told a third story, and from that $lead could tell which of the first two was the
    lie.
  lost: >-
    $lead had only just touched the pack when a shadow fell across it. $other kept what he knew, and told the squad that
    $lead pried.
let-it-alone:
  stakes: x390e0499
  won: >-
    $lead kept at him until it came out. $other told what he was afraid of, and did not speak to him again.
  lost: >-
    $lead pushed until $other was sick on the ground. To calm him, he had to give his word to stop asking.
they-have-decided:
  stakes: xfb3bc2aa
  won: >-
    $lead got $other away from them unhurt. Afterward the men began to wonder why $third had been so eager.
  lost: >-
    $lead said that he was not sure yet, and the men heard only “yet.” $third beat a story out of $other, and nobody
    could tell whether it was true.
for-talking-to-him:
  stakes: xd297f652
  won: >-
    $lead took the pistol away before $person saw it. When he worked the slide, a round fell out at $other’s feet.
  lost: >-
    $lead said “only to frighten,” and $other needed no more. He got an answer out of $person, and nobody could tell
    whether it was true.
the-envelope:
  stakes: xf4f0b792
  won: >-
    $lead goaded him until he let it out in anger. $lead had his answer and had sworn to nothing, and $other was to
    blame for whatever followed.
  lost: >-
    $lead threatened him, and had to swear on his knees to make up for it. Then $other told him, and he could do nothing
    about it.
one-more-day:
  stakes: xb3665a29
  won: >-
    $other’s offer shamed the rest into going on. $lead had one more day to look for $missing.
  lost: >-
    $lead could not give one reason to think otherwise. $other swore to the body, and $missing was given up for dead.
what-the-prisoner-knows:
  stakes: x1e50dfa7
  won: >-
    $lead heard what $person had to say, and had the rope back on by morning. $other slept through it, but he noticed
    the knots.
  lost: >-
    $lead was still working at the knot when $other woke. The prisoner stayed tied, and $other took over the guard.
handing-over:
  stakes: x7367a2cc
  won: >-
    $lead looked away, and $person was gone without a sound. $other woke to an empty rope, and had to decide what he had
    seen.
  lost: >-
    $lead looked away so hard that $other turned to see why. He tied $person up again, and knew what had nearly
    happened.
one-ration:
  stakes: xbc2af8ee
  won: >-
    $lead got $person fed. $other had to hand the can over, and counted it as a debt.
  lost: >-
    $lead asked so humbly that the men began calling him the prisoner’s pet. $other kept his food, and ate it where
    $person could see.
two-and-two:
  stakes: xc466ef13
  won: >-
    $lead denied it so steadily that $other lost his nerve. He backed down, and lay awake the rest of the night beside a
    man who knew that he knew.
  lost: >-
    $lead denied it, but the denial had a hole in it, and $other put his finger through. By morning he had the whole
    story, in $lead’s own words.
the-man-who-cannot-sleep:
  stakes: x44139db3
  won: >-
    $lead kept at him until $other struck the match himself. The letter burned, and after that he had nobody left to
    tell but $lead.
  lost: >-
    The harder $lead pleaded, the surer $other grew that somebody at home had to know. He buttoned the letter back into
    his shirt.
what-she-was-told:
  stakes: xc85ed810
  won: >-
    $lead picked one of the stories, and $person believed it. The bundle was left with him, as thanks.
  lost: >-
    $lead was so gentle that $person would deal with no other Marine. He was made to swear, with his hand on the bundle,
    to find out the truth.
his-mother-asks:
  stakes: xc51ea400
  won: >-
    $lead wrote a letter that left the truth out. $other made such a fuss over it that the men signed just to shut him
    up.
  lost: >-
    $lead’s letter was so smooth that $other read it twice and would not sign. It was held back until somebody could
    tell it properly.
the-one-he-trusts:
  stakes: xea34a4e9
  won: >-
    $lead got out of it, and never said why. $other had asked in front of everyone, and was turned down in front of
    everyone.
  lost: >-
    $lead’s excuses were taken for modesty. He went out with the squad’s full confidence, and $other slept beside him
    like a child.
the-going-rate:
  stakes: xbb40b921
  won: >-
    $lead faced him down. $other went out to the far post after all, with the man he had tried to squeeze guarding his
    back.
  lost: >-
    $lead’s threats only showed how much he had to lose. He took the far post that night, and $other let him know that
    it was a first payment.
a-small-favor:
  stakes: x02fbc97d
  won: >-
    $lead kept his grenades. $person kept quiet all the same, since each of them now knew something about the other.
  lost: >-
    $lead pleaded so hard that $person saw what the secret was worth. The grenade changed hands, and he was left
    listening for it.
the-wrong-man:
  stakes: xe8044be5
  won: >-
    $lead got the men to leave $other alone, and gave nothing away. $other was never cleared, but he came and thanked
    him.
  lost: >-
    $lead defended him so hotly that $other asked how he could be so sure. With the men listening, $lead had to say that
    he knew who it was.
too-many-questions:
  stakes: xc43be8f3
  won: >-
    $lead pushed the muzzle down, and gave no reason. $other let it go, and $person went on to the next Marine with the
    same question.
  lost: >-
    $lead spoke up so warmly that $other wondered what he owed. Then $other fired his burst anyway, and $person ran.
in-front-of-everyone:
  stakes: xfc1cfd33
  won: >-
    $lead told it his own way, before the cigarette was finished, and the squad stood by him. It was $other whom they
    blamed, for making them know.
  lost: >-
    $lead told it with one excuse too many, and $other filled in the rest. The squad saw it at its worst, and the excuse
    was what they remembered.
the-marine-who-was-there:
  stakes: x5a0111aa
  won: >-
    $lead led $person out of earshot, and told the truth there. It had no witness, and nobody else would ever believe
    it.
  lost: >-
    $lead begged to say it in private, and the squad heard the begging. Then he took the incense from $person and said
    it before them all.
what-he-stumbled-on:
  stakes: x6846896c
  won: >-
    $lead pulled his arm free and swore to nothing. $other had begged in vain, and never took his eyes off him after
    that.
  lost: >-
    $lead hesitated until $third was on top of them, and then he had to lie. After that he gave $other his oath, and
    they were partners in it.
asked-directly:
  stakes: x8b974265
  won: >-
    $lead drank the coffee and convinced $third that there was nothing to know. All that came of it was that the men
    heard he had been fishing.
  lost: >-
    $lead said “nothing” once too often, and glanced at $other as he said it. $third took the cup back, and kept the lie
    for later.
talking-through-a-fever:
  stakes: x5172a0f9
  won: >-
    $lead sent $third away and nursed $other alone, with nobody in earshot. The fever got worse before it broke, and
    $third blamed himself.
  lost: >-
    $lead guarded the sick man so fiercely that $third would not be put off. He sat up with $other until morning, and
    heard half of it.
both-their-names:
  stakes: x9403f49b
  won: >-
    $lead talked him out of it. $other gave his word and burned the carton, and then had nothing to protect him but
    $lead’s goodwill.
  lost: >-
    $lead could not help disputing one detail, and after that he might as well sign. $other slept with the carton under
    his head.
come-to-supper:
  stakes: x9581f455
  won: >-
    $lead steered the talk away each time that it came close, until $other gave up. All that he had done was to make
    $person wary of them both.
  lost: >-
    $lead interrupted once too often, and always at the same place. $other looked from him to $person, and guessed the
    rest.
what-to-tell-them:
  stakes: x2cfeca66
  won: >-
    $lead got the address back, and $person was told nothing. $other was known afterward as a man who went through
    packs.
  lost: >-
    In explaining why $person must never know, $lead told $other the other half. Then he was made to finish the letter
    and seal it.
ready-to-tell:
  stakes: x52bde3f5
  won: >-
    $lead got his own name left out of it. $other had come for advice, and learned that he was on his own.
  lost: >-
    $lead bargained so hard for himself that he was ashamed. He gave his word to stand beside $other, whenever it was
    told.
the-truth-game:
  stakes: x4812cd42
  won: >-
    $lead made something up, and told it well. $other believed every word, and thanked him for it.
  lost: >-
    $lead made something up, and it was so thin that the circle went quiet. $other said, in front of everyone, that he
    was holding back.
a-better-man-than-most:
  stakes: xc73ede18
  won: >-
    $lead asked whether a friend needed an oath, and $other was ashamed to have wanted one. He went away believing in
    $lead as much as ever.
  lost: >-
    $lead swore, a little too readily, and $third saw it over his bloody sleeve. $other went off to repeat the oath to
    the whole squad.
an-invitation:
  stakes: x74e30d63
  won: >-
    $lead went out alone, and came back knowing what $person wanted. $other had to lie about where he had been.
  lost: >-
    $lead insisted on going alone, so $other followed with the machine gun. $person saw it from a long way off, and
    never offered again.
a-word-in-private:
  stakes: xc71a9f3e
  won: >-
    $lead said that it was nothing, and was believed. $other talked freely for an hour, and $lead could not help
    remembering it.
  lost: >-
    $lead said “nothing” so badly that he had to tell the rest. $other learned what $person had offered, and that he had
    thought about it.
cut-from-the-outside:
  stakes: xd90759eb
  won: >-
    $lead warned the squad. While he was doing it $other was caught retying the wire, which looked far worse than
    sleeping.
  lost: >-
    $lead watered the story down until $other’s part was gone from it, and so was any cause for alarm.
a-private-truce:
  stakes: xfca10582
  won: >-
    $lead got the squad to refuse, and they stood to all night. $other was known afterward as the man who had wanted to
    deal with $person.
  lost: >-
    $lead talked of duty to men who had been offered their lives. $other carried them, and from midnight until three
    nobody saw or heard a thing.
tonight:
  stakes: x072dd55e
  won: >-
    $lead drew the short one, and the squad let him go about it his own way. They had noticed how $other was holding the
    straws.
  lost: >-
    $lead’s hand hovered so long that $other knew he had seen. $other closed his fist on the short one, and $lead had to
    watch him pay.
no-more-waiting:
  stakes: x530f4591
  won: >-
    $lead got the grenade away from him, and nobody else ever knew. But $other had shown what he was, and they both
    remembered it.
  lost: >-
    $lead said “not yet,” and heard what he had agreed to. $other kept the grenade, and waited to be told when.
face-to-face:
  stakes: x04304a75
  won: >-
    $lead brought $person in alive. $other had to carry one end of the stretcher, and was studied the whole way.
  lost: >-
    $lead went to fetch a stretcher, and left $other alone with the prisoner. When he came back, $person did not need
    it.
sleeping-with-one-eye-open:
  stakes: x397c1f8a
  won: >-
    $lead sat on him until morning, and took the grenades back. The waiting was worse for everyone after they had heard
    $other scream about it.
  lost: >-
    $lead could not give one good reason for waiting. $other went out, and came back at dawn with no grenades and
    nothing to say.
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
  stakes: xbb04d0b9
  won: >-
    $lead kept his grudge. $other stood there a while with his gear on, and then put it down, with nothing left to
    threaten.
  lost: >-
    $lead started on the whole wrong once more, and could not remember how it began. He swore to $other that it was
    over.
the-letter-in-his-helmet:
  stakes: x986605f0
  won: >-
    $lead kept at him until he took it back. After that $other began hanging behind whenever there was danger.
  lost: >-
    $lead said that it would never come to that, and $other took it for a yes. They shook hands on it.
a-souvenir:
  stakes: xe8a61300
  won: >-
    $lead took the pouch and buried it. $other told everyone whose fault it would be when he was hit.
  lost: >-
    $lead had hold of the cord when he saw how frightened $other was, and he let go. Before long the others were
    touching the pouch for luck.
he-has-never-fired:
  stakes: xacc4eca2
  won: >-
    $lead stood over him while he loaded live rounds, and made him swear to use them. $other wept, and something went
    out of him.
  lost: >-
    $lead asked whether he would fire to save a friend, and never forgot the answer. $other kept his empty
    rifle, and $lead kept the secret.
the-morphine:
  stakes: xeeac1581
  won: >-
    $lead took the syrette back, and sat up with him. By morning the whole squad could hear what was wrong with $other.
  lost: >-
    $lead held the syrette too long, looking at the state that $other was in. He gave it back, and said nothing to
    anyone.
the-jinx:
  stakes: x9582c505
  won: >-
    $lead made room, and shamed the rest into taking $other back. $third was made to share the next watch with him.
  lost: >-
    $lead laughed at them, and then tripped over nothing with everyone watching. After that $third had no trouble
    getting both of them shunned.
an-accidental-discharge:
  stakes: x89488d3e
  won: >-
    $lead got $other to own up, and held $third off him. After that no man would sit near $other while he had a weapon.
  lost: >-
    $lead hesitated until the hunt had started, and then it was his lie too. The squad spent hours looking for nobody,
    with $other out in front.
the-safe-conduct:
  stakes: x55a30bb1
  won: >-
    $lead made him burn it himself. $other watched it go, and had no way out left to think about.
  lost: >-
    $lead read it through, and $other saw him linger over it. It went back into the helmet, and neither of them spoke of
    it.
night-blind:
  stakes: x1c711e1b
  won: >-
    $lead got him to tell the squad himself. $other stood there while the men counted up the nights that he had been
    guarding them.
  lost: >-
    $lead offered to cover just for that night, and knew better even as he said it. $other kept his secret, and $lead
    stood two watches.
the-short-ration:
  stakes: xeebfe7a7
  won: >-
    $lead saw to it that $other paid the food back, and that nobody touched him. $third had sworn in front of everyone,
    and had to swallow it.
  lost: >-
    $lead said that it was a rat, and $third turned on a flashlight. He had his thief, and he counted $lead as $other’s
    partner.
what-it-is-for:
  stakes: x87ea57e9
  won: >-
    $lead held them to their orders. $other was given the first turn at the work, and did it alone.
  lost: >-
    $lead tried to say what the job was worth, and heard the answer come out too small. The squad lay low, as $other
    wanted, and he let it.
after-the-shaking:
  stakes: x5e27cdf5
  won: >-
    $lead sat down and talked until $other handed him the grenade. $third was left crouching with his cord, and $other
    knew what it was for.
  lost: >-
    $lead glanced once at $third, and $other saw it, so there was nothing for it but to jump. They got him down and
    tied, with the pin still in.
who-lost-it:
  stakes: xcff95824
  won: >-
    $lead cleared $other, and the men still followed him. Somebody asked where $third had been at the time, and he had
    to say.
  lost: >-
    $lead said that it was nobody’s fault, and the men heard that he would not deny it. $third hung the defeat on $other
    for good.
to-be-opened:
  stakes: xc36265a0
  won: >-
    $lead woke him and made him read it out. The words sounded small when they were spoken, and $other tore the note up.
  lost: >-
    $other woke to see $lead with his thumb under the flap. He took the note back, and added a line to it.
a-favor-in-the-dark:
  stakes: x48358bdb
  won: >-
    $lead got the pin back into the rifle and named nobody. $other had stood an hour’s watch without noticing, and could
    not make much of it.
  lost: >-
    $lead was found with the pin in his hand, and his story sounded like a lie. $other had the squad believing that he
    had been meant to die.
half-an-apology:
  stakes: x1dfe026b
  won: >-
    $lead left his half where it lay, and waited. $other had to say far more than he had come to say, and the last of it
    was that he was sorry.
  lost: >-
    $lead knocked the cigarette away, and the men thought him small for it. They called the matter finished, and $other
    had admitted nothing.
they-would-follow-him:
  stakes: x4eca5f75
  won: >-
    $other pulled rank, and two more men went over. In the end he had to agree that $lead would be heard before the next
    order was given.
  lost: >-
    $lead said that he had never asked for this, and lost the three who believed in him. $other made him tell them,
    aloud, to do as they were ordered.
on-his-behalf:
  stakes: xa09fbdca
  won: >-
    $lead made $other kneel and pick up the pieces. He gave up nothing of his own quarrel with $person, and $other did
    him no more favors.
  lost: >-
    $lead was so slow to deny it that $person took it for his work. After that he could only stand by what $other had
    done.
his-place-in-the-line:
  stakes: x4e5f8cc1
  won: >-
    $lead gave the order again, and this time $other went out to $gone’s post. He had shown the men how frightened he
    was, and nothing else.
  lost: >-
    $lead’s voice cracked on the order, and the men heard it. $other stayed where he was, and $lead took $gone’s post
    himself.
not-one-finger:
  stakes: x861262ac
  won: >-
    $lead held to it, and one man after another came over to him. $other was left standing by himself, with the squad’s
    message.
  lost: >-
    $lead reminded them of all that he had done for them, and that settled it. $other made him go back on it, aloud.
a-pledge:
  stakes: x5cc125aa
  won: >-
    $lead got more time, on his word alone. $person had shamed a Marine in public, and had nothing to show for it.
  lost: >-
    $lead named a day just to end it, and knew that he could not meet it. $person walked off wearing his tags.
give-it-up:
  stakes: xbe59404a
  won: >-
    $lead kept his claim and his place. The men decided that $other was only jealous.
  lost: >-
    $lead listed his reasons for deserving it, and every man there had better ones. $other made him say that the squad
    came first, whatever it cost him.
a-better-claim:
  stakes: x295ef531
  won: >-
    $lead said no, as kindly as he could. $other did not hate him for it, but he tore the letter up.
  lost: >-
    $lead read the letter to the end, which was a mistake. He gave his word to ask for $other instead.
hold-this-for-me:
  stakes: x25a5cf40
  won: >-
    $lead told him to see to it himself, while he was alive. $other took the paper back, and had nobody else to ask.
  lost: >-
    $lead was caught trying to read the paper first, and swore out of shame. With that off his mind, $other stopped
    being careful.
in-his-sleep:
  stakes: xe7fff673
  won: >-
    $lead handed the pills back and sat out the night on his own willpower. The men heard nothing, and $other had shown
    what he carried in his pocket.
  lost: >-
    $lead was so afraid of dozing off that $other saw it was no joke. He took the pills, and was in $other’s debt from
    then on.
the-last-lie:
  stakes: x2cc4b3d0
  won: >-
    $lead got him to leave the lie standing. $third did not move his gear back, and $other took to eating alone.
  lost: >-
    $lead caught him by the arm, and $third saw it. $other shook loose, walked over, and said that he had lied, and for
    whom.
shaken-out-of-them:
  stakes: x490f405d
  won: >-
    $lead got $other’s hands off $person, and told nothing. The men had all seen the marks, and it was $other who had to
    live with that.
  lost: >-
    $lead shouted that it was no use asking $person. $other let go, turned round, and made him admit that he was the one
    who knew.
the-far-side-of-the-fire:
  stakes: xc0a00be1
  won: >-
    $lead sent him back, and ate alone. The others would not make room for $other until he had said what he thought of
    $lead.
  lost: >-
    $lead cursed him to make him go, and the men thought even less of him for it. $other stayed where he was, and was
    shut out too.
what-else:
  stakes: x5828a408
  won: >-
    $lead got his pack back with the straps still buckled. $other had to stand the watch with him anyway, and neither
    spoke.
  lost: >-
    $lead fought so hard for it that, once $other had tipped it out, the men read every line. He had nothing private
    left.
a-way-back-in:
  stakes: x538033e8
  won: >-
    $lead would take no terms, and in the end the squad took him as he was. $other had named the job, so he was the one
    who carried the round.
  lost: >-
    $lead argued until nobody was listening. Then he picked up the round, as $other had said he would, and every such
    job was his from then on.
how-bad:
  stakes: x8b24d71a
  won: >-
    $lead steadied him without telling a lie, and buckled the watch back onto his wrist. But the men had seen $other
    give away his things.
  lost: >-
    $lead hesitated, and every man there read the worst into it. To undo that, he had to swear to $other that nothing
    would happen to any of them.
our-own-skins:
  stakes: x6320add9
  won: >-
    $lead turned the men round one at a time, until they agreed to face it. $other was known afterward as the man who
    had wanted to run.
  lost: >-
    $lead talked about what was right, to men who were counting their days. $other carried them, and in the end $lead
    gave his consent too.
a-bullet-in-the-foot:
  stakes: xbb4b3677
  won: >-
    $lead got the rifle away. $other laced his boot up again, and said that whatever happened to him now was $lead’s
    doing.
  lost: >-
    $lead swore to see him safely through it, which was not enough. $other kept his foot only when $lead had promised to
    lie for him if he changed his mind.
through-his-things:
  stakes: xf479baf7
  won: >-
    $lead sent him off, and in the morning put the question to $person openly. $other told the men that he was afraid of
    the answer.
  lost: >-
    $lead was still whispering his objections when $person woke. By then $other had found one thing that needed
    explaining.
any-answer:
  stakes: xc7087a81
  won: >-
    $other tried the story himself, and was laughed at. $lead kept the question open, and set the men to helping him
    with it.
  lost: >-
    $lead admitted that he had no idea, and that frightened them most of all. He gave out $other’s story after that, and
    the men slept.
lying-out:
  stakes: xf62fd9b0
  won: >-
    $lead got the leg seen to, and learned how far the search had gone. The whole squad called $other a fool.
  lost: >-
    $lead asked how close, and after that he could not say no. $other went again, limping, and $lead covered for him.
inside-the-wire-tonight:
  stakes: x0f6130ff
  won: >-
    $lead got $person a safe night among the squad. $other sat up until dawn with his rifle on a sleeping guest.
  lost: >-
    $lead argued until it was full dark, and lost. $other kept the sentry posts secret, and $person had to leave through
    the night.
the-last-quinine:
  stakes: x858d4a46
  won: >-
    $lead got the tablets, and $person’s fever broke toward morning. By then $other had started to shiver.
  lost: >-
    $lead went for the pocket, and the men pulled him off. $other kept the tablets, and $person had to sweat it out.
the-signal:
  stakes: x79dfa620
  won: >-
    $lead swore that $person had been with him, and never learned whether he should have. $other was called a liar, and
    kept the mirror.
  lost: >-
    $lead swore too quickly, and named a time when he had been asleep. $other tied $person up, and $lead was not
    believed again.
on-his-helmet:
  stakes: xb3d00d3a
  won: >-
    $lead stood by his promise. $other scrubbed the helmet clean, and while he did it he told them whom he had once
    promised, and what had come of it.
  lost: >-
    $lead tried to say how he could be so sure, and could not. $other made him admit, before the men, that he had
    promised too much.
worked-off:
  stakes: x7e49feeb
  won: >-
    $lead kept the message to himself, and put the paper away for later. $other had offered to help with the spelling,
    and never knew.
  lost: >-
    $lead sat so long over the blank paper that $other read the message. He learned what $person had asked, and that
    $lead had taken the pencil.
a-dead-mans-roll:
  stakes: x017d8a2a
  won: >-
    $lead sealed the money up for the mother, and went on owing. $other was ashamed of his offer, and avoided him
    afterward.
  lost: >-
    $lead counted it, only to see, and could not put it down. $other burned the note himself.
leave-it-alone:
  stakes: x13867416
  won: >-
    $lead handed the picture back, and swore to nothing. $other had begged in front of the men, and been refused.
  lost: >-
    $lead looked at the picture too long. He swore to $other that he would do nothing.
planted:
  stakes: xee06e238
  won: >-
    $lead threw the cartridges away, one at a time. $other told him that whatever $person did now was on his head.
  lost: >-
    $lead asked where he would be supposed to look, and that was as good as yes. He pocketed $other’s cartridges, for
    when the time came.
bought-off:
  stakes: xca35e7bc
  won: >-
    $lead gave it all back, beginning with the ring. $other had to carry the helmet round again, and beg $third’s
    pardon.
  lost: >-
    $lead weighed the helmet in his hands, and $third saw him do it. He took it, as $other wanted, with the ring still
    in it.
say-it-or-drop-it:
  stakes: xfac4f5ff
  won: >-
    $lead kept his bolt, and one or two of the men came over to him. $other was left with his hand out, and the vote
    fell apart.
  lost: >-
    $lead told them what he thought of them, which made it unanimous. $other took the bolt, and the squad stayed out of
    it.
the-extra-watch:
  stakes: x95df3de3
  won: >-
    $lead got him to own up, and to give $third his hours back. Nobody would take the watch from $other’s hand again.
  lost: >-
    $lead waited a night too long, and then could not speak without being asked how long he had known. $other kept it
    quiet, and $third kept the name of a sleeper.
a-turn-of-the-cylinder:
  stakes: x573fd56b
  won: >-
    $lead came away with the revolver, and a promise. $other had nothing to get him through the morning.
  lost: >-
    $lead ran out of things to say. $other put the revolver away for that day, and kept it, and $lead told nobody.
the-letter-he-carries:
  stakes: x173f3593
  won: >-
    $lead said that she sent her love. $other was so happy that he told the whole squad, and he got through the night.
  lost: >-
    $lead smiled so badly that $other took the letter out of his hand. He read it twice, and went out to his post
    without his helmet.
can-you-live-with-it:
  stakes: x62747535
  won: >-
    $lead talked him out of it, and told no lie to do it. $other kept quiet, and $lead had one more thing to carry.
  lost: >-
    $lead said that it passed, and his face said otherwise. $other got the truth out of him, and sat down to write his
    confession.
it-takes-one:
  stakes: x9134bf16
  won: >-
    $lead admitted his own fear, and the jeering stopped. Somebody asked $third what he did on watch himself, and he
    would not say.
  lost: >-
    $lead took so long to answer that the men drew their own conclusions. $third had them treating him and $other as a
    pair of cowards.
in-your-own-voice:
  stakes: x51b727ce
  won: >-
    $lead got his word to stay away from the family. $other had a message from every other man in the squad, and none
    from him.
  lost: >-
    $lead said that it was not what he would tell them, and then had to say what was. $other wrote it down, and knew all
    of it.
one-to-get-by:
  stakes: xa1c807d7
  won: >-
    $lead handed it back, and made him own up. $other did, and also told the men what he had offered, and why.
  lost: >-
    $lead put it in his pocket while he thought it over. $other had his witness, and knew how to get him again.
