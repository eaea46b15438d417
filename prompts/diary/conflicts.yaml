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
    $lead shouted at the cart to stop, so fiercely that the driver took fright and whipped it past him. Everyone else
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
  stakes: x342488b0
  won: >-
    $lead would not trade, and $other agreed to wait for what he was owed. He stood the last watch himself, with a hand
    at his throat, and everyone knew how frightened he was.
  lost: >-
    $lead haggled, and the men who heard it shamed him into taking the watch. At sunrise $other told him that it was
    still only a start.
payday:
  stakes: x42c10ead
  won: $lead talked him into it. $other lent the whole sock, and wrote to his mother that the pay was late.
  lost: $lead explained so much that $other took the sock back. Every dollar of it was saved for his mother.
interest:
  stakes: x6cfb935f
  won: $lead made him own up. The squad learned who had lost the flare, and also how $other collected his debts.
  lost: >-
    $lead refused so loudly that the men came over, and with all their eyes on him he named $third. The flare was
    $third’s fault from then on, and $other helped to search his pack.
all-of-it-tonight:
  stakes: x00fc7ff2
  won: >-
    $lead talked until $other took his hand off the box. He had nothing left to bargain with, and agreed that the debt
    was paid.
  lost: >-
    $lead raised the tool to frighten him, and was seen doing it. $other kept his hand, and got an oath that $lead would
    take every risk for him.
paying-it-back:
  stakes: xb616ccad
  won: >-
    $lead moved him aside and felt for the lever himself. $other went to the back without a word, with no way left to be
    useful.
  lost: >-
    $lead said that he was owed nothing, which was the one thing $other could not bear. He reached in under the gear and
    made the grenade safe, by luck and very slowly.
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
    $lead gave $other the job instead, and was refused three times. $lead carried the grenade himself, and the
    squad drew its own conclusions.
first-again:
  stakes: x71e88d53
  won: >-
    $other had to look closely at what his orders had done, and his hands began to shake. He gave $lead the morphine,
    and admitted that he owed him more than that.
  lost: >-
    $lead cried out in the middle of his demand, and had no breath to finish it. $other put the morphine away, and
    cleaned the wound while the men held him down.
asleep:
  stakes: x82daf255
  won: >-
    $lead woke him before anyone saw. $other blustered that he had been awake, until he was handed his own rifle, and
    then he had to admit whose mercy he was at.
  lost: >-
    $lead stood gloating so long that $other woke by himself, in time to save his name. All that $third saw was $lead,
    leaving the squad unguarded to score a point.
caught-between:
  stakes: xd6980e1c
  won: >-
    $other made an excuse, and it showed that he had known the password all along. $lead saw to it that the whole blame
    went to him.
  lost: >-
    $lead was so eager to blame $other that $third turned on him. The fault was put down as his, and he was given the
    canteen to keep.
behind-the-ammunition-bunker:
  stakes: xde8c7669
  won: >-
    $lead beat him. $other would not stay down, and by the time that he was carried off the men had stopped cheering.
  lost: >-
    $lead went for the rib and missed, and everyone saw him try. $other beat him, and the squad called it finished.
the-wire-that-only-he-sees:
  stakes: x2e9641ba
  won: >-
    $lead stopped him well short of the wire. $other could not hate in comfort a man who had saved his life, and he let
    the whole thing drop.
  lost: >-
    $lead shouted on the very last step, and $other knew how long he had waited. He stepped clear of the wire, and did
    not let up until $lead had named $third.
him-or-me:
  stakes: x8344d679
  won: >-
    $other stared at $third so hard that the whole squad saw why he was afraid. With all of them looking on he found the
    nerve to side with $lead, and $other walked point.
  lost: >-
    $lead leaned on $third so hard about the favor that the hand went up against him. From then on $lead walked point,
    with $other somewhere behind him.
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
what-he-left-behind:
  stakes: x4a36f3a0
  won: >-
    $lead kept the note to himself. $other told the men about a paper that he could not show, and was called a ghoul for
    it.
  lost: >-
    $lead was so quick to pocket it that, when $other got it read aloud, the men had already decided whose order it
    meant.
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
    $lead read them one page, and they understood why he had to keep it. $other filled in the empty hole with his boot.
  lost: >-
    $lead held the notebook over the hole so long that $other took it out of his hand. It was buried, and he gave his
    word not to start another.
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
  stakes: x99a67281
  won: >-
    $other woke and snatched the notebook, and protested so much about what was not in it that he let that slip. It was
    the part that $lead had been missing.
  lost: >-
    $lead had only just touched the cover when $other’s eyes opened. The notebook went back inside the shirt, and by
    breakfast the whole squad had heard that $lead pried.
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
  stakes: x4ed4ceb7
  won: >-
    $lead faced him down, and the form was torn up. $other had turned blackmailer for nothing, and still had to write
    and tell his mother that no money was coming.
  lost: >-
    $lead’s threats only showed how much he had to lose. He signed away half his pay, and $other, who could not meet his
    eye, asked for his cigarettes too.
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
    $lead went along, and steered the talk away each time that it came close, until $other gave up. All that the peaches
    had done was to make $person wary of them both.
  lost: >-
    $lead went along, and interrupted once too often, always at the same place. $other looked from him to $person, and
    guessed the rest.
what-to-tell-them:
  stakes: x2cfeca66
  won: >-
    $lead got the address back, and $person was told nothing. $other was known afterward as a man who went through
    packs.
  lost: >-
    In explaining why $person must never know, $lead told $other the other half. Then he was made to finish the letter
    and seal it.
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
    $lead said that the message was nothing, and was believed. $other talked freely for an hour, and $lead could not
    help remembering it.
  lost: >-
    $lead said “nothing” so badly that he had to hand the message over. $other learned what $person had offered, and
    that $lead had thought about it.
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
    $lead made room, and shamed the rest into taking $other back. $third had to share his own next watch with the jinx.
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
  won: $lead made him burn the leaflet himself. $other watched it go, and had no way out left to think about.
  lost: >-
    $lead read the leaflet through, and $other saw him linger over it. It went back into the helmet, and neither of them
    spoke of it.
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
  stakes: xfcf434d3
  won: >-
    $lead signed, and the men went back to their work. $other buttoned the lid into his pocket, and took it out to show
    him before every job.
  lost: >-
    $lead held the pencil so long that every man had his answer. $other was excused, and the rest wanted to know why
    they were not.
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
a-pledge:
  stakes: xf4a8c62e
  won: >-
    $lead kept his tags, and got more time on his word alone. $person had threatened a Marine, and had nothing to show
    for it.
  lost: $lead named a day just to end it, and knew that he could not meet it. $person walked off wearing his tags.
a-better-claim:
  stakes: x295ef531
  won: >-
    $lead said no, as kindly as he could. $other did not hate him for it, but he tore the letter up.
  lost: >-
    $lead read the letter to the end, which was a mistake. He gave his word to ask for $other instead.
hold-this-for-me:
  stakes: xcf4a2890
  won: >-
    $lead told him to see to it himself, while he was alive. $other hung the tag back around his neck, and had nobody
    else to ask.
  lost: >-
    $lead said no twice, and the third time he took the tag and swore. With that off his mind, $other stopped being
    careful.
in-his-sleep:
  stakes: xe7fff673
  won: >-
    $lead handed the pills back and sat out the night on his own willpower. The men heard nothing, and $other had shown
    what he carried in his pocket.
  lost: >-
    $lead was so afraid of dozing off that $other saw it was no joke. He took the pills, and was in $other’s debt from
    then on.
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
  stakes: xbf62712a
  won: >-
    $lead would take no terms, and in the end the squad took him as he was. $other had named the job, so he was the one
    who carried off the sack.
  lost: >-
    $lead argued until nobody was listening, and the sack was still lying there. He picked it up, as $other had said he
    would, and every such job was his from then on.
how-bad:
  stakes: x8b24d71a
  won: >-
    $lead steadied him without telling a lie, and buckled the watch back onto his wrist. But the men had seen $other
    give away his things.
  lost: >-
    $lead hesitated, and every man there read the worst into it. To undo that, he had to swear to $other that nothing
    would happen to any of them.
a-bullet-in-the-foot:
  stakes: xbb4b3677
  won: >-
    $lead got the rifle away. $other laced his boot up again, and said that whatever happened to him now was $lead’s
    doing.
  lost: >-
    $lead swore to see him safely through it, which was not enough. $other kept his foot only when $lead had promised to
    lie for him if he changed his mind.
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
a-dead-mans-roll:
  stakes: x017d8a2a
  won: >-
    $lead sealed the money up for the mother, and went on owing. $other was ashamed of his offer, and avoided him
    afterward.
  lost: >-
    $lead counted it, only to see, and could not put it down. $other burned the note himself.
leave-it-alone:
  stakes: x60aa1021
  won: $lead handed the picture back, and swore to nothing. $other had begged in front of the men, and been refused.
  lost: >-
    $lead looked at the baby’s picture too long. He swore on it that $person would not be touched, and $other took it
    back and put it away.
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
one-to-get-by:
  stakes: xa1c807d7
  won: >-
    $lead handed the pills back, and made him own up to sleeping on watch. $other did, and also told the men what he had
    offered, and why.
  lost: >-
    $lead put the bottle in his pocket while he thought it over. $other had his witness, and knew how to get him again.
sixteen-years-old:
  stakes: xecaf1509
  won: >-
    $lead found a pencil, and stood over $other until his true name and age were on paper. The boy signed, and said that
    he would be dead before he got on that plane.
  lost: >-
    $lead had the words ready, until he looked at the scars again. $other stayed, sixteen years old, and whatever
    happened to him now would be on $lead.
the-cough:
  stakes: xabbcc559
  won: >-
    $lead handed the morphine back, and held $other’s face in his own shirt until dawn. $third moved his gear well away
    from the two of them, and half the squad went with him.
  lost: >-
    Something moved out in the dark while $lead was still arguing, and that settled it. $third put the needle in, the
    cough stopped, and $lead spent the night counting $other’s breaths.
the-fit:
  stakes: x4ddf33c0
  won: >-
    It took $lead an hour to get the rifle from him. $other told the squad about the fits himself, and then came back
    and asked what he should write to his sisters.
  lost: >-
    $other brought out a snapshot of three girls on a porch, and $lead looked at it too long. The rifle stayed where it
    was, and $lead never let him out of his sight again.
a-marked-deck:
  stakes: x68cdaf12
  won: >-
    $lead called for an honest deck, and had the cut done over. The post went to $other, who stopped on his way to it to
    tell the men who else he had been sparing.
  lost: >-
    $lead meant to speak as soon as $third had gone, and found that by then he was a partner. $other put the deck back
    in his pocket, and $third went on losing.
ground-glass:
  stakes: x183dcb90
  won: >-
    $other dumped $lead’s pack in the dirt, and went through it twice without finding a speck of glass. That cleared
    $lead, who packed up again and named nobody.
  lost: >-
    $lead denied it, but he glanced at $third once too often, and $other saw. If he had not done it then he knew who
    had, so he was barred from the squad’s food, and ate alone.
the-only-witness:
  stakes: x8338ca31
  won: >-
    $lead let them take the rifle. Only when $other had asked for his help, empty-handed and in front of the squad, did
    he remember what he had seen.
  lost: >-
    By the time that $other had dragged the truth out of him, $lead had been silent so long that nobody believed it.
    $other saw nothing there to thank him for.
not-a-mouthful:
  stakes: x76155c6e
  won: >-
    $lead coaxed the spoon in at last, without so much as a look at $other. The men had seen which of the two did the
    nursing, and it was $other whom they blamed for the state that $third was in.
  lost: >-
    $other would not move first, so $lead held out his hand and said that it was finished. The hand was left hanging
    there, with $third watching from the ground.
a-transfer-for-one:
  stakes: x77992bae
  won: >-
    $other had to ask, aloud, to be allowed to stay. $lead neither signed the paper nor tore it up, but buttoned it into
    his pocket for whenever he liked.
  lost: >-
    $lead was reaching for the pencil when he learned that the men were ready to write one about him. The paper was
    burned, and $other took back nothing.
bad-water-for-one:
  stakes: x61671d65
  won: >-
    $lead said that the canteen looked dusty, and poured it out, and $person never learned why. Afterward he had $other
    rinse it and take the first drink.
  lost: >-
    $other held him back for three long swallows. Then $lead broke loose and snatched the canteen so fast that $person,
    tasting the ditch, was sure that he had fouled it himself.
the-dead-pool:
  stakes: xee8760fd
  won: >-
    $lead left the money lying, and no man there thought that he had earned it. $other gathered up the bills, and that
    night he was found eating them.
  lost: >-
    “I only gave the orders,” $lead said, and heard how it sounded. $other kept pushing the money at him until he put it
    in his pocket, with every man watching.
the-wrong-name:
  stakes: xbd77508a
  won: >-
    $lead talked until $other hung his own tags back around his neck. It seemed to be over, but that evening $other
    began giving away his things.
  lost: >-
    $lead said that it had only been a slip, and in the same breath called him $dead again. They traded tags, and from
    then on $other took no care at all.
his-voice-on-the-tape:
  stakes: x10ec2357
  won: >-
    $lead would not listen, and $third got the batteries. The tape was never played again, but $other had it by heart,
    and lay awake doing $dead’s voice himself.
  lost: >-
    $lead listened once, and asked to hear it again. $other played it until $dead’s laugh slowed to a groan and stopped,
    and then the squad had no light.
what-the-wounded-man-said:
  stakes: x2e5676cc
  won: >-
    $lead called the men together and told them himself what $gone had said. They still took his orders, and when the
    next bad job went to $other, nobody offered to go along.
  lost: >-
    “Just this once,” $lead said, and $other smiled. He was passed over for that job and for every one after it, and the
    men began to count.
a-wound-like-his:
  stakes: x268789ac
  won: >-
    $lead got the rifle away, and knelt and laced the boot back on. $other looked down at his two good feet, and said
    that $lead had just killed him.
  lost: >-
    $lead could not stand to see it aimed so badly, and moved the muzzle an inch. That made it his doing, and he gave
    $other his word to call it an accident, whenever it came.
he-hears-the-dead:
  stakes: x144bb67a
  won: >-
    $lead showed the squad the trick with the letters, and $third stopped sleeping. $other gave everything back,
    swearing to the last that the message for $lead had been real.
  lost: >-
    $lead knew exactly how the trick was done, and still he asked what the message was. $other got the watch, and the
    next night $lead was back for more.
who-have-you-told:
  stakes: x581e94f0
  won: >-
    $lead repeated what had been said, which was only about a cigarette, until the fingers loosened. The secret was
    safe, and $other had to beg $third’s pardon without saying what he had been afraid of.
  lost: >-
    “He doesn’t know about that,” $lead said, and $third began to wonder about what. $other frightened him out of
    asking, and never trusted $lead again.
tell-it-for-me:
  stakes: x7cc44938
  won: >-
    $lead would use neither the paper nor the matches. $other put them both back in his pocket, with the thing still to
    decide and nobody left to ask.
  lost: >-
    $lead held the paper so long that when he looked up, $other had walked away. The choice was his now, and so was the
    blame for it.
checking-his-sights:
  stakes: x839e8019
  won: >-
    $lead eased the safety on and lifted the rifle away, and $person slept through it all. $other lay down quietly, and
    said that he would think of something else.
  lost: >-
    $lead whispered until he had run out of reasons, and the rifle had not moved. It was there again the next night,
    only now there were two who knew.
poured-out:
  stakes: x5c48eded
  won: >-
    $lead walked over with his canteen, and nobody stopped him. $other watched $person drink every swallow, and added a
    name to his list.
  lost: >-
    $lead had the cap off when he saw the other men’s faces, and he screwed it back on. $other had the whole squad with
    him, and $person went dry.
a-clean-slate:
  stakes: x66042254
  won: >-
    $lead said that he would rather keep the trouble. $other faced the squad alone over the morphine, and swore
    afterward that $lead would be next.
  lost: >-
    $lead only asked how he could be sure of the bargain, and found that he had made it. $third was blamed for the
    morphine, and $other had a better hold on $lead than before.
for-his-ears-only:
  stakes: x2f6a779b
  won: >-
    $lead kept the dawn watch, stood it flat on his belly, and never mentioned $person. $other had gone to bed offended,
    and did not learn what he had been spared.
  lost: >-
    $lead refused so sharply that he had to say why. Within the hour $other had told every man about the sniper, and
    about who had brought the warning.
the-fee:
  stakes: x248f8e8d
  won: >-
    $lead marched $other over to confess to $person, and made him sign over his next pay. When the eviction notice came,
    $other brought it to $lead to read.
  lost: >-
    $lead stood too long over the receipt, and $person took that to mean that it was in order. $other kept the money,
    and the promise had been bought and paid for.
name-rank-and-number:
  stakes: xf4e13edb
  won: >-
    $lead wrote it all out, down to the serial number, and $person sewed it into the shirt. $other watched the stitches
    go in, and told $lead whose fault it would be.
  lost: >-
    $lead stood so long with the pencil that $person took it back. Then $other tore up the paper, and it looked for all
    the world as though the two had arranged it.
held-against-his-word:
  stakes: x20f1eadb
  won: >-
    $lead stepped in front of $person and held out his own rifle. $other took it, and saw to it that everyone knew why
    $lead was facing the night without one.
  lost: >-
    $lead was still bargaining when $other shouldered past him. It took less than five minutes to find the bolt, and
    $person would not look at $lead again.
part-payment:
  stakes: x83c60632
  won: >-
    $lead said that he had taken it, and $person was let go. $other strapped his father’s watch back on, and that night
    he moved his gear out of $lead’s reach.
  lost: >-
    $lead backed the story, so $other closed his fist over the watch and asked him what it looked like. He could not
    say, and $other took it out on $person.
whose-finger:
  stakes: x7596fa31
  won: >-
    “It was me,” $lead said, and $person was in the clear. $other believed it so thoroughly that he would never have
    $lead behind him again.
  lost: >-
    $lead glanced at $person before he answered, and need not have answered at all. $other knew who had fired, and knew
    that $lead had been getting a lie ready.
the-only-decent-one:
  stakes: x51a892d8
  won: >-
    $lead set down the bowl and owned up to $person, with nothing left out. $other heard every word, and went to warn
    the squad to double the watch.
  lost: >-
    $lead began to say it, and was relieved when $other talked over him. It was all put down to bad luck, and then he
    had to finish the rice, egg and all, with $person watching.
settling-for-less:
  stakes: x6197cdda
  won: >-
    $lead handed the ring back, and said that he would wait for what he was owed. $other went off to tell the squad that
    here was a man who would believe anything.
  lost: >-
    $lead had only weighed the ring in his hand when $person thanked him and hurried away. So it was settled, and $other
    offered to get him a good price.
collected-for-him:
  stakes: x209b5fe4
  won: >-
    $lead took the grenade away and put a match to the note. $other, who had worked hard on the lettering, said that
    some people deserved to be cheated.
  lost: >-
    $lead asked whether the tape would hold, and $other took that for permission. The tape held, and $person was afraid
    of $lead from that morning on.
something-to-live-for:
  stakes: xe4648948
  won: >-
    $lead picked up the round and walked it clear, and $other had to watch every step that he had shamed him into. When
    it was over $other took back what he had said.
  lost: >-
    $lead hesitated for one second, and every man saw it. $other carried the round away, and came back to a squad that
    agreed with him about $lead.
bless-me-father:
  stakes: xe0a70e0c
  won: >-
    “Yes, my son,” $lead said, and heard the first real piece of the answer. $third stayed and listened too, so he could
    tell nobody, and he forgave neither himself nor $lead.
  lost: >-
    $lead had gotten as far as “my son” when $third threw the water, and $other’s eyes cleared. By morning all the men
    knew what $lead had been willing to do.
two-fingers:
  stakes: xdd5698bb
  won: >-
    $lead said that it mattered enough, and that he would stand guard. $other told what he knew, and from then on would
    not go ten feet from him.
  lost: >-
    $lead promised that he would be safe, and $other simply held up the hand. He was let off, and afterward took care to
    be seen walking the other way.
a-ticket-home:
  stakes: x18473160
  won: >-
    $lead kept asking how he could know that it was worth a bullet, until $other had told it all for nothing. There was
    no more for $other to do but lace up his boot and go on with the war.
  lost: >-
    $lead picked up the rifle only to keep him talking, and $other grabbed the muzzle and pulled. He had his wound, and
    he gasped out the answer while $lead tied it off.
silence-for-silence:
  stakes: xc8ad36d8
  won: >-
    $lead put a box of cartridges in front of him, and dared him to say a word. $other filled the magazines, weeping,
    and kept quiet, and began to think about whom he might tell.
  lost: >-
    $lead lowered his voice to argue, and $other knew then that he had him. The magazines stayed empty, and it was
    $lead’s job now to see that nobody noticed.
the-squads-informer:
  stakes: xefb5548d
  won: >-
    $lead burned the page in front of them, and asked who wanted to call him an informer. $other was left with the
    ashes, and with some men who thought that he had hounded a friend.
  lost: >-
    $lead had the page half alight when it was snatched. $other beat out the flame, and read enough to see that it was
    no list of names, and what it was instead.
a-name-for-the-baby:
  stakes: x3ce77c24
  won: >-
    $lead asked him to call the boy anything else, and would not say why. $other crossed out the name, hurt, and began
    to wonder what a man could have done to ask that.
  lost: >-
    The harder $lead protested, the more modest he seemed, and that went into the letter too. He wrote the line, and
    $other went around telling the squad what the boy was called.
one-letter-at-a-time:
  stakes: xdb85b6e9
  won: >-
    $lead knocked the fifth letter out of the flame, and told the secret himself, in the way that he chose. $third was
    left with burned fingers, and nobody could remember having helped him.
  lost: >-
    $lead waited one letter too long, and $other looked at him. $third followed the look, and soon had the secret out,
    in the worst words that there were for it.
two-envelopes:
  stakes: x5f91a44a
  won: >-
    $lead came away with both envelopes and a promise of silence. $other kept the promise, but he would not pray or eat
    beside him again.
  lost: >-
    “Not my family,” $lead begged, and saw that he had chosen. $other showed him where to sign, and sent the statement
    to the commanding officer.
paid-to-listen:
  stakes: xb881ebe6
  won: >-
    $lead wanted no lies told for him. $other stood before the squad with his pockets turned out, and said what he had
    taken, and that $person would get nothing for it.
  lost: >-
    $lead raised his voice, which gave $other one true thing to report. The men never heard about the twenty dollars,
    and the rest of what went to $person was $lead’s invention.
opened-by-mistake:
  stakes: x20fb5947
  won: >-
    $lead sealed the letter up again and sent it on to $person, unused. $other had handed it over easily enough, for he
    had the best line by heart.
  lost: >-
    By then $lead had read it too, as $other pointed out, so it was late to be particular. He kept the letter, and let
    $person know that he had it.
a-message-on-a-cartridge:
  stakes: x06307317
  won: >-
    $lead said that he had never seen the writing before. $person took the note from man to man until dark, and it
    turned out that none of them had either.
  lost: >-
    $lead covered up so badly that $person suspected him too. In the end he gave up $other’s name, and $person kept the
    note as proof against them both.
a-bad-night:
  stakes: xefe2a312
  won: >-
    $lead told him nothing, and $other blamed the ration can anyway. No can ever made a cut like that, so he kept his
    sleeve down over it, and it began to fester.
  lost: >-
    The next man woke while $lead was still holding the knife. He needed the story about the can badly then, and he paid
    for it by telling $other exactly what he was afraid of.
a-dead-mans-papers:
  stakes: xa000134d
  won: >-
    $lead asked to see the papers, and put a match to all of them. $other stayed with the squad, and blamed him for
    every day of it.
  lost: >-
    $lead studied the card so long that he found he had learned the name. He could not go that night, he said, but
    $other had his word for the first good chance.
three-minutes-to-the-world:
  stakes: x794ea5e2
  won: >-
    $lead turned his back on the line and told his aunt the truth. With ten seconds left, she promised to do what she
    could.
  lost: >-
    $lead said all of it, and waited for his aunt to answer. The line had been dead for two minutes, and only the
    Marines behind him had heard.
the-sealed-bag:
  stakes: x777c4df8
  won: >-
    $lead followed $other into the minefield, and they brought the bag out between them. His letter was near the bottom.
  lost: >-
    $lead brought the bag out of the minefield, and handed out the mail himself. There was a letter in it for everyone
    but him.
a-birth-in-the-cordon:
  stakes: x5f4097cc
  won: >-
    $lead had the lantern put out, and passed the woman and her bearers through in the dark. She reached a doctor, and
    nobody was the wiser.
  lost: >-
    $lead slipped the woman through to a doctor, and thought that he had gotten away with it. Then her whole family came
    to thank him, in front of the captain.
the-river-at-last:
  stakes: xde518976
  won: >-
    $other swung the paddle at $lead, and went over the side with it. $lead climbed into the empty place, and reached
    the far bank.
  lost: >-
    $lead grabbed at the side of the boat, and only pushed it out of reach. $other took it across, and did not look
    back.
getting-the-story-straight:
  stakes: x2d65b114
  won: >-
    $other talked so long in his own defense that the major had no need of a signature. $lead had only to agree, and he
    walked out a free man.
  lost: >-
    $lead corrected one detail in the statement, and $other asked how he came to know that. The major had it typed
    again, with the name changed.
the-loudspeaker:
  stakes: x44e14319
  won: >-
    $other waved the rag from a window, and showed the enemy where to aim. There was no more talk of surrender, and
    $lead barred the door and held the church until morning.
  lost: >-
    $lead made a speech about holding out to the last man, and that decided them. $other led them all out under the
    white rag.
two-ways-home:
  stakes: x5250a3ac
  won: $other had already handed over his rifle when $lead said no. He walked all the way back to the war without it.
  lost: >-
    $lead tried to say what there was to go back for, and then he got into the boat. $other counted them aboard, and
    they were rowed out to the freighter.
on-our-own-position:
  stakes: xe0accd2b
  won: >-
    $lead called in the guns, and the shells cleared the hill. $other had started for the gap alone, and was outside
    when they came.
  lost: >-
    $lead read the grid out twice to be sure, and the handset was pulled from his hand. No shell was fired, and $other
    led them out through the gap.
the-hoist:
  stakes: xd873cf89
  won: >-
    $lead cut the cable, and everyone aboard was saved. $other had been climbing it hand over hand, and so had farther
    to fall.
  lost: >-
    The helicopter hung there and took the fire until $other came over the sill. The first thing that he saw was $lead,
    with the cutters on the cable.
the-last-night:
  stakes: xcca90d04
  won: >-
    $other laughed at the pin, and that turned the bunker against him. $lead took his weapons, and slept until morning.
  lost: >-
    $lead showed the pin to so many men that they decided he had put it there himself. $other kept his weapons, and
    $lead had to lie down beside him.
the-road-in:
  stakes: xd05367a4
  won: >-
    $lead let the truck go, and climbed back into the hills. It was no trick, and he brought out the Marine who had
    fired.
  lost: >-
    $lead went back up, and found the Marine who had fired. The enemy had been looking too, and had only needed somebody
    to follow.
before-they-scatter:
  stakes: x92750813
  won: >-
    $lead gave the major his answer, and it went into the record. $other spoke up when the clipboard was already shut,
    and was thanked and sent to his plane.
  lost: >-
    $lead looked to $other for help, and so the major turned to him too. What $other said then was the last word on it.
the-last-chance-to-pay:
  stakes: x70023bf9
  won: >-
    $other stood out in front of the helicopter for all ten minutes, for something that had never been his. $lead came
    back at a run, with his word kept.
  lost: >-
    $lead spent the ten minutes arguing for them. $other got everyone aboard, and they lifted off with the thing undone.
it-has-found-them:
  stakes: x9b30498f
  won: >-
    $other was caught holding the straws so that the short one showed. They were thrown away, and it was left to $lead
    to say who stayed.
  lost: >-
    $lead’s hand hovered so long that $other knew he had seen. He closed his fist on the straws, and said himself who
    would stay.
nobody-left-to-stop-them:
  stakes: x22279d24
  won: $other refused help until he had to beg for it. Then $lead named his terms, and carried him in.
  lost: >-
    $lead wanted one word of apology first, and was still waiting for it at dawn. $other got home on one foot, owing him
    nothing.
the-names:
  stakes: x7e2c4495
  won: >-
    $other’s claim sounded so much like wanting out that nobody backed it. $lead took $dead home, and sat in the
    kitchen, and told it his way.
  lost: >-
    $lead said what he meant to tell the family, and once he had heard it aloud he could not go. $other took $dead home,
    and they got his version.
the-answer-too-late:
  stakes: x60e2debb
  won: >-
    $lead went over the tailgate, and $other, who would not let go, went with him. They stood in the road with the truck
    gone, and $lead got his answer.
  lost: $lead fought the strap until the face was lost in the crowd. $other did not let go for another mile.
no-right-to-be-angry:
  stakes: x8df4b297
  won: >-
    $lead had his say, and the men agreed that he had a right to be angry. $other took it back, and stood the watch
    beside him without a word.
  lost: >-
    $lead argued so bitterly that the men began to move away from him. In the end he gave $other his word that it was
    finished.
he-will-be-believed:
  stakes: x01ca794b
  won: >-
    $lead turned him in, and nobody believed the story about a killing. $other gave back the food, and ate alone from
    then on.
  lost: $lead lost his temper, and saw how that would look to the others. He kept quiet, and $other kept the food.
taking-his-part:
  stakes: x2d26b22b
  won: $lead made him own up to it. $other was reported for $third’s fingers, and never took $lead’s part again.
  lost: >-
    $lead was so slow to condemn it that $third decided he had ordered it. After that he might as well say that it was a
    fall, and he did.
hand-it-over:
  stakes: x55bbc19c
  won: $lead got his rifle back, and swore to nothing. $other said that he was done with him, whatever came of it.
  lost: >-
    $lead grabbed for the rifle, and the men held him back. They let go when he had sworn to $other that it was over for
    good.
good-for-it:
  stakes: x434725d0
  won: $lead talked him down without promising anything. $other put the address away, and did not ask anyone else.
  lost: >-
    $lead tried to explain, and heard how little his word seemed to be worth. So he swore, and $other gave him the
    address.
what-his-word-is-worth:
  stakes: xafb5c7fa
  won: >-
    $lead answered for himself, and the men believed him. $third was cleared, and $other, who had to admit that he had
    slept, did not forgive it.
  lost: >-
    $lead spent so long defending himself that the men forgot what he had seen. $other got off, and $third was punished
    in his place.
a-hole-in-his-sleeve:
  stakes: x2dd3c4c0
  won: >-
    $lead took his own turn, and made $other stay behind. $other sat with the hole in his sleeve, and felt that he was
    no use to anyone.
  lost: $lead protested, but so weakly that the men thought he had arranged it. $other went out again in his place.
bad-luck-to-stand-near:
  stakes: x380fae8b
  won: $lead shamed the men into taking their turns with him again. The first turn fell to $other.
  lost: >-
    $lead’s voice shook as he answered, and every man heard it. $other kept $third back, and $lead stood the night
    alone.
jumping-at-shadows:
  stakes: x4ed5744a
  won: >-
    $lead quieted the men without saying what he was afraid of. $other took the blame for $third’s teeth alone, and did
    not sit up for him again.
  lost: >-
    $lead said that he had never asked for a guard, and saw what the men thought of that. $other made him tell them the
    rest.
not-fit-to-judge:
  stakes: xa1c792fb
  won: >-
    $lead made the men come and look at the position, and they admitted that he was right. $other moved, ashamed of what
    he had said.
  lost: >-
    $lead started shouting, and the men looked at him with pity. $other stayed where he was, and after that $lead’s
    warnings counted for less.
sitting-up-with-him:
  stakes: x3e037754
  won: >-
    $lead got the charge dropped, and the men thought no less of him. $third said only that the next time would be on
    his head.
  lost: $lead said enough to worry the men, and too little to help. $third had $other charged.
stop-counting-on-it:
  stakes: xf75ad9fd
  won: >-
    $lead held to what he was owed, and swore that his mind was on the job. $other let it drop, and was sorry that he
    had spoken of his friend.
  lost: >-
    $lead tried to say why he still believed in it, and could not. $other waited until he had said that it was never
    coming.
speaking-up-for-him:
  stakes: x53f754bb
  won: >-
    $lead would not sign, and talked $other into bearing the fine. $other wrote home that there would be no money that
    month.
  lost: $lead said that he had never asked for help, and the men turned cold. He signed, and $other kept his pay.
not-another-step:
  stakes: xb6152be0
  won: >-
    $lead got the men back on their feet before anyone was charged. $other picked up his rifle last, and said that $lead
    deserved to get nothing.
  lost: $lead hesitated, and the men took that for his blessing. $other kept them sitting until their names were taken.
a-man-like-him:
  stakes: xd7f34e17
  won: $lead called out, and the men believed him after all. $other was shown up as a thief, and blamed him for it.
  lost: $lead called out, and it was his pack that the men searched first. $other put the theft on him, and it stuck.
off-his-food:
  stakes: x99e01fd1
  won: >-
    $lead got the rifle away from him until he had slept. The men saw $other hand it over, as he had known that they
    would.
  lost: $lead reached for the rifle too soon, and $other stopped talking. He kept it, and $lead told nobody.
his-sore-spot:
  stakes: xbb952450
  won: >-
    $lead made $third stand his own watches, and $other slept at last. $third did as he was told, and waited for a
    chance at $lead.
  lost: $lead’s warning only showed $third how strong a hold he had. He kept it, and asked $other for more.
the-flare-that-he-forgot:
  stakes: xa269ff98
  won: $lead got him to go to $third and own up. Nobody trusted $other with a flare again.
  lost: >-
    $lead waited until he could not speak without sharing the blame. $other kept quiet, and $third was blamed for his
    own burns.
something-on-account:
  stakes: xf5cae94b
  won: >-
    $lead talked $person into waiting a little longer. $other buckled the watch on again, hurt that it had been refused.
  lost: >-
    $lead asked for more time, and could not name a day. $other handed over his father’s watch, and then $lead owed him
    too.
crying-out-in-his-sleep:
  stakes: x1a8d08c0
  won: >-
    $lead would not have the morphine, and got through the night without a sound. $other put the needle away, and sat
    until dawn with a hand ready for his mouth.
  lost: >-
    $lead was still refusing when the pain made him cry out again. $other got the needle into him, and there was none
    left for the next man.
the-work-of-two:
  stakes: x3c6f3ec9
  won: >-
    $lead took back his own work, and nobody touched $other. $third put his belt back on, and was shamed into taking
    half the load.
  lost: >-
    $lead tried to get up, and his wound put him down again. He lay there while $third beat $other, and nobody offered
    to help him after that.
who-covers-him:
  stakes: x02fd9825
  won: >-
    $lead asked for another man to cover him, and the squad thought that he was right. Nobody wanted $other at his back
    after that.
  lost: >-
    $other kept his place, and made $lead say aloud that he trusted him. Then $lead went out, and looked over his
    shoulder so often that every man saw it.
no-relief:
  stakes: x74c9f355
  won: >-
    $lead brought him in on his own terms, and kept the men on his side. $other came in shaking, and had to thank him.
  lost: >-
    $lead took so long about it that the whole thing was laid at his door. $other made him answer for it in front of the
    squad.
two-packs:
  stakes: x2e1bb414
  won: >-
    $lead got the pack opened, and the magazines and water shared out. $other watched it done, and went on carrying it
    empty.
  lost: >-
    $lead took hold of a strap, and found that he could not open it either. $other kept the pack just as $dead had left
    it, and the men went short.
could-it-have-been-helped:
  stakes: xaa03b329
  won: $lead admitted to nothing, and pulled $other down by the belt. $other said that it made no difference.
  lost: >-
    $other stayed on his feet until $lead said that it could have been helped. Then $lead started on what he should have
    done, and could not stop.
one-thing-or-the-other:
  stakes: xbb6f22db
  won: >-
    $lead stood by what he owed, and the men agreed to give him one more chance. $other was talked down, but he kept the
    dud where $lead would see it.
  lost: >-
    $lead said that it would not happen again, and could not say why not. $other made him give that business up, aloud,
    with the whole squad for witness.
getting-warm:
  stakes: x3d761a29
  won: >-
    $lead called him off, and $other went on asking. $third put his belt back on, and said that $lead was on his own
    now.
  lost: >-
    $lead said only that he wanted no part of it, and $third took that for a yes. $other asked no more questions after
    the beating, and $lead was in $third’s debt.
not-his-turn:
  stakes: x92ed739c
  won: >-
    $lead made him stand his own watch, and hold his tongue. $other went out to the post, and had all night to think
    about whom to tell.
  lost: >-
    $lead looked around to see who was listening, and $other knew that he had won. He slept in safety, while $third went
    out on $lead’s word.
covering-for-him:
  stakes: x8f50dde5
  won: >-
    $lead told the men just enough to clear $other, and no more. $third had to hand over his own supper, with everyone
    looking on.
  lost: >-
    $lead pleaded so hard for $other that $third turned to look at him. $other stayed shut out, and from then on $lead
    was watched too.
he-came-to-him-first:
  stakes: xdc4ca80f
  won: $lead stopped the report, and it cost him a friend. $other kept quiet, and never turned his back on him again.
  lost: >-
    $lead made one threat too many, and $other took back his offer. He made his report, and said nothing in $lead’s
    favor.
out-from-under:
  stakes: x924471b7
  won: >-
    $lead got him to sign nothing, and to take his chances with the rest. $other kept quiet, more afraid now of $lead
    than of $person.
  lost: $lead made a threat, and then stood aside. $other wrote his statement, and the threat went into it too.
on-the-book:
  stakes: x756d1ca5
  won: >-
    $lead said that a squad which needed oaths was finished already, and the men agreed. $other put the book away, surer
    than ever.
  lost: >-
    $lead was still looking for the words when $third laid his hand on the book. He named his children one by one, and
    swore that $lead had nothing to hide.
the-second-to-know:
  stakes: x3b2f6459
  won: >-
    $lead admitted that he had known all along, and begged. $other agreed to keep quiet, and never thought well of
    either of them again.
  lost: >-
    $lead acted surprised, and then let slip a detail that he had not been told. That night $other gave the squad all of
    it, and said that $lead had known.
a-false-alarm:
  stakes: x7f713582
  won: >-
    $lead went to $other and shamed him out of the whole scheme. $other apologized in front of the men, though he had
    been right.
  lost: >-
    $lead took the tip, and turned round a moment before there was anything to notice. $other made sure that every man
    understood what that meant.
somebody-missed-it:
  stakes: x8b96ff5c
  won: >-
    $lead swore that he had checked on $other all night and found him awake. The men let it drop, and only $other
    wondered how he could be so sure.
  lost: >-
    $lead argued, but $other had made up his mind, and confessed to a sleep that he had never had. He stood double
    watches for it, next to $lead.
the-calmest-man:
  stakes: x98c59e19
  won: >-
    $lead told him roughly to keep his own lookout, and would not say why. $other did as he was told, and the fear came
    back the same night.
  lost: >-
    $lead tried to warn him off, and $other took it for modesty. By nightfall two more men had given up watching
    anything but $lead.
one-more-promise:
  stakes: x5424f7b0
  won: >-
    $lead said that he had one promise on him and could not carry two. $other took the cartridge back, and went to ask a
    man who would not think twice.
  lost: >-
    $lead took the cartridge only to quiet him, and was thanked so warmly that it became an oath. He carried it in his
    shirt pocket from then on.
a-head-start:
  stakes: x900db879
  won: >-
    $lead talked $other into looking the other way, and made him swear to it. $other kept his side of it, and had
    something on $lead from then on.
  lost: >-
    $lead explained so much that $other took fright and refused. By morning $person was still there, and the whole squad
    knew what had been asked.
a-childs-breakfast:
  stakes: xb97a6ecd
  won: >-
    $lead broke the rice in two, and would not touch his half until $person had swallowed the other. The promise stood.
    $other made up the rest from his own rations, and mentioned it at every meal.
  lost: >-
    $lead pushed the rice back too roughly, and it fell in the dirt. When $other said that the promise was off, $person
    believed him, and picked it up and ate it.
let-off:
  stakes: xa54e8267
  won: >-
    $lead waited for the end of the speech and said no, and $person looked up at last. $other told him afterward that he
    need not ask for any help with it.
  lost: >-
    The relief was on $lead’s face for only a second, but $person saw it. With $other nudging him he accepted, and was
    thanked for having meant it at the time.
and-if-he-is-killed:
  stakes: x4f5ce23c
  won: >-
    $lead pointed, and $other could not say no with $person looking at him. He gave his hand on it, and that night he
    ate by himself.
  lost: >-
    $lead said that he did not plan on being killed, and $person went on waiting. $other studied his boots until it was
    clear that there was nobody else.
if-he-comes-and-asks:
  stakes: xac406669
  won: >-
    $lead said that he would do anything for him but that, and $other settled down to wait for the lists. Every morning
    he asked whether $lead felt any different.
  lost: >-
    $lead held out until $other showed him the brother’s picture. Then he told $person that there were no hard feelings,
    and was asked to say it again, a little louder.
shot-on-the-way-in:
  stakes: x0b8a9255
  won: $lead waited until $other said it himself. $person pulled the arm away, and tied the knot without help.
  lost: >-
    $lead was still looking for the words when $other said that it had been a sniper. $person thanked him for the
    bandage, and $lead let it stand.
held-by-the-fins:
  stakes: xfb081962
  won: >-
    $lead walked out smiling, took the round in both arms, and said thank you. Behind him $other lowered the rifle and
    was sick.
  lost: >-
    $lead shouted, and the child only came on faster. $other fired into the dirt, and $person set the present down and
    ran from them both.
you-drink-first:
  stakes: x8b01cc89
  won: >-
    $lead drained the cup, and $person took the promise as sworn. $other sat up all night watching him breathe, and was
    laughed at in the morning.
  lost: >-
    $lead sniffed the cup, only once, but $person saw. $He drank it off under $other’s rifle, and poured the rest of the
    jar on the ground.
a-razor-and-a-lighter:
  stakes: x18e95b51
  won: >-
    $lead closed his hand over the razor and called for help. $other was patched up and had to tell how it had happened,
    and he said that the debt had just doubled.
  lost: >-
    $lead took the razor only to get it away from him, but $other lay down and bit on his sleeve. The splinter came out,
    and so did far more blood than either had expected.
