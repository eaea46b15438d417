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
payday:
  stakes: xeb079db5
  won: >-
    $lead kept hold of the sock, and talked until it had become a loan. $other wrote to his mother that the pay was
    late.
  lost: >-
    $lead explained how safe the loan would be, and was still explaining when $other took the sock out of his hand.
    Every dollar was saved for the mother’s house.
paying-it-back:
  stakes: xb616ccad
  won: >-
    $lead insisted on feeling for the lever himself, and $other gave way. Sent to the back, $other had no way left to be
    useful.
  lost: >-
    “You don’t owe me anything,” $lead said, which was the one thing that $other could not bear. $other reached in under
    the gear and made the grenade safe, by luck and very slowly.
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
    $lead would not step back on $other’s word, and called another man over to get him clear. The squad saw why, and the
    men were left wondering what that one step would have done.
  lost: >-
    $lead stood there doubting $other aloud for ten minutes before he let himself be talked into stepping back. The wire
    was tied to nothing, and $lead had to say thank you.
the-same-order-again:
  stakes: x69d168bf
  won: >-
    $lead gave the job to $other, who argued until even $third lost patience. With the whole squad watching, $other
    picked up the rusted grenade and carried it clear.
  lost: >-
    $lead gave the order three times, and three times $other refused. $lead ended up carrying the grenade himself, and
    the squad took it as settled that $other could pick his orders.
asleep:
  stakes: x82daf255
  won: >-
    $lead woke him before anyone saw. $other blustered that he had been awake, until he was handed his own rifle, and
    then he had to admit whose mercy he was at.
  lost: >-
    $lead stood gloating so long that $other woke by himself, in time to save his name. All that $third saw was $lead,
    leaving the squad unguarded to score a point.
going-anyway:
  stakes: x7f05fff4
  won: >-
    $lead wrestled him down, and the whole squad woke and learned why. By morning $other had agreed to let it go.
  lost: >-
    $lead held on to the pack, and $other went without it. He got a mile before he turned back, with $lead behind him
    and the post empty.
still-drawing-his-rations:
  stakes: xf947b8d2
  won: >-
    $lead stood over him until he had crossed $dead off the list. $other did it neatly, and then stopped speaking
    altogether.
  lost: >-
    $lead could not get the words out either. $dead stayed on $other’s list, and at two o’clock $lead got up and stood
    his watch.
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
  stakes: x94bbb7f1
  won: >-
    $lead would not take the blame, and $other kept after it until the men themselves told him to leave $gone out of it.
    He unfolded his arms and went back to work.
  lost: >-
    $lead explained the whole fight once more, and could hear that he was making excuses. $other sat through it without
    moving, until $lead told the squad that he himself answered for $gone.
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
  stakes: x72e4aa95
  won: >-
    $lead said that there was no extra man, and got $other to hand over the rifle. That settled it for the squad, but
    $other went on counting under his breath.
  lost: >-
    $lead counted aloud, and lost his place just where $dead used to come. Nobody took $other’s rifle after that, and
    one by one the men started counting too.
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
a-loose-end:
  stakes: x550fb75d
  won: >-
    $lead swore to nothing, and waited until $other blurted it out. It was the first real clue, and $other had nothing
    left to protect him.
  lost: >-
    $lead wanted it so badly that $other raised the price. $lead had to swear to report nothing, and stand that night’s
    watch in $other’s place, and for all that he got only half of what $other knew.
let-it-alone:
  stakes: x390e0499
  won: >-
    $lead kept at him until it came out. $other told what he was afraid of, and did not speak to him again.
  lost: >-
    $lead pushed until $other was sick on the ground. To calm him, he had to give his word to stop asking.
the-envelope:
  stakes: xf4f0b792
  won: >-
    $lead goaded him until he let it out in anger. $lead had his answer and had sworn to nothing, and $other was to
    blame for whatever followed.
  lost: >-
    $lead threatened him, and had to swear on his knees to make up for it. Then $other told him, and he could do nothing
    about it.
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
what-she-was-told:
  stakes: xc85ed810
  won: >-
    $lead told a lie about how $dead had died. $person thanked him, left him the bundle as a gift, and went away
    believing that there was nothing more to learn.
  lost: >-
    $lead was so gentle that $person would deal with no other Marine from then on. $person held out the bundle, and made
    $lead swear on it to find out the truth.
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
  stakes: x2f220483
  won: >-
    $lead named nobody, and picked at the story until $third was no longer sure enough of it to tell the squad. $third
    kept quiet, but privately went on believing that $lead was the man.
  lost: >-
    $lead said that he was not the one, and looked at $other as he said it. That gave $third the name, and everyone soon
    heard both whose it was and who had supplied it.
a-better-man-than-most:
  stakes: xc73ede18
  won: >-
    $lead asked whether a friend needed an oath, and $other was ashamed to have wanted one. He went away believing in
    $lead as much as ever.
  lost: >-
    $lead swore, a little too readily, and $third saw it over his bloody sleeve. $other went off to repeat the oath to
    the whole squad.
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
    $lead refused to inform on $other, and talked the lieutenant out of the ambushes too. The lieutenant passed $lead
    off as an informer anyway, and after that nobody said a word worth reporting.
  lost: >-
    $lead refused to inform, and his silence convinced the lieutenant that $other was a ringleader. Then the lieutenant
    got the squad to believe that $lead had been talking after all.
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
the-morphine:
  stakes: xeeac1581
  won: >-
    $lead got the last syrette back for the wounded, and sat up all night with $other, who had to do without it. By
    morning the whole squad could hear what the matter was.
  lost: >-
    $lead had the syrette in his hand, but he looked too long at the state that $other was in. The last dose went back
    to $other, and $lead said nothing to anyone.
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
a-favor-in-the-dark:
  stakes: x48358bdb
  won: >-
    $other stood an hour’s watch with a dead rifle, and never noticed. $lead got the firing pin back where it belonged,
    and nobody was named.
  lost: >-
    $lead was found with the pin in his hand, and his story sounded like a lie. “He meant me to die out there,” $other
    said, and the squad believed it.
they-would-follow-him:
  stakes: x9cf71872
  won: >-
    $other tried pulling rank, and two more men went over to $lead. With that many against him, $other had to agree to
    hear $lead out before the next order was given.
  lost: >-
    $lead said that he was no example to follow, and then had to say why. $other made him finish by telling $third and
    the rest, aloud, to do as they were ordered.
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
the-extra-watch:
  stakes: x95df3de3
  won: >-
    $lead got $other to own up, and to give $third his hours back. After that no sentry would take the wristwatch from
    $other’s hand.
  lost: >-
    $lead waited a night too long to bring it up, and $other asked him how long he had known. That was the end of it.
    The trick stayed a secret, and $third kept the name of a sleeper.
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
the-wrong-name:
  stakes: xbd77508a
  won: >-
    $lead talked until $other hung his own tags back around his neck. It seemed to be over, but that evening $other
    began giving away his things.
  lost: >-
    $lead said that it had only been a slip, and in the same breath called him $dead again. They traded tags, and from
    then on $other took no care at all.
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
a-clean-slate:
  stakes: x66042254
  won: >-
    $lead said that he would rather keep the trouble. $other faced the squad alone over the morphine, and swore
    afterward that $lead would be next.
  lost: >-
    $lead only asked how he could be sure of the bargain, and found that he had made it. $third was blamed for the
    morphine, and $other had a better hold on $lead than before.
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
  won: >-
    $lead would not call it a fall, and made $other own up. $other was reported for breaking $third’s fingers, and never
    took $lead’s part again.
  lost: >-
    $lead was so slow to condemn it that $third decided the fingers had been broken on $lead’s orders. $other kept
    begging, and in the end $lead said that it had been a fall.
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
    $lead got the charge against $other dropped, and kept the men’s trust. $third let it go, but said that the next time
    would be on $lead’s head.
  lost: >-
    $lead said enough to worry the men, and too little to do any good. $third went ahead and had $other charged with
    sleeping on watch.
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
no-relief:
  stakes: x74c9f355
  won: >-
    $lead brought him in on his own terms, and kept the men on his side. $other came in shaking, and had to thank him.
  lost: >-
    $lead took so long about it that the whole thing was laid at his door. $other made him answer for it in front of the
    squad.
two-packs:
  stakes: xecbf71a5
  won: >-
    $lead got the second pack off $other’s back, rifle or no rifle. $other went on without $dead’s things, but he walked
    bent over, as if he were carrying them still.
  lost: >-
    $lead took hold of a strap, and found that he could not pull it. $other kept everything that $dead had left, and the
    whole squad slowed to his pace.
one-thing-or-the-other:
  stakes: xbb6f22db
  won: >-
    $lead stood by what he owed, and the men agreed to give him one more chance. $other was talked down, but he kept the
    dud where $lead would see it.
  lost: >-
    $lead said that it would not happen again, and could not say why not. $other made him give that business up, aloud,
    with the whole squad for witness.
not-his-turn:
  stakes: x1dffd776
  won: >-
    $lead would not send $third, and faced $other down. $other went out to the booby trap himself with nothing said, and
    came back thinking about whom to tell.
  lost: >-
    $lead looked around to see who was listening, and $other knew then that the threat had worked. $other stayed behind,
    while $third went out to the booby trap on $lead’s word.
on-the-book:
  stakes: x756d1ca5
  won: >-
    $lead said that a squad which needed oaths was finished already, and the men agreed. $other put the book away, surer
    than ever.
  lost: >-
    $lead was still looking for the words when $third laid his hand on the book. He named his children one by one, and
    swore that $lead had nothing to hide.
and-if-he-is-killed:
  stakes: x4f5ce23c
  won: >-
    $lead saw the shake of the head, and asked anyway. $other gave $person his hand on a promise that had never been
    his, and was cooler toward $lead afterward.
  lost: >-
    $lead said that he was not going to be killed, and $person waited for a real answer. $other never stepped forward,
    and so $person learned that there was nobody else.
a-razor-and-a-lighter:
  stakes: x18e95b51
  won: >-
    $lead would not take the razor, and talked $other into having the wound seen to properly. $other was patched up, and
    had to tell about the fumbled grenade. The debt stood as before.
  lost: >-
    $lead took the razor only to get it away from $other, who promptly lay down for the operation. So $lead cut the
    splinter out, and there was far more blood than either had expected.
nod-or-shake-your-head:
  stakes: x07d45e51
  won: >-
    $lead would not guess at a thing like that, and put the letter back in $other’s hands. $other had to open his eyes
    and learn about the baby for himself, with $lead looking on.
  lost: >-
    $lead looked at the page that he could not read and said yes, because it was the kinder word. $other took it that
    his baby had lived, and put the letter away unread.
enough-for-a-telegram:
  stakes: x28b51b7b
  won: >-
    $lead said aloud that neither woman was coming back. $other gave up the girl and the telegram and kept his head
    down, but every day he asked whether $lead had heard anything.
  lost: >-
    $lead began to tell how it was in his own case, and could not get to the end. With nothing said to stop him, $other
    went off to earn his telegram.
one-of-your-days:
  stakes: x4bec576b
  won: >-
    $lead said that he would take his own turns, and did not let up until the offer was dropped. $other was sent away
    with his mother’s address still in his hand.
  lost: >-
    $lead said no, but so slowly that it was not believed. $other took over every dangerous job, and $lead gave his word
    to visit the mother.
a-ticket-he-does-not-want:
  stakes: xf02f4054
  won: >-
    $lead would not be sent home, however kindly it was meant. $other burned the letter to the surgeon, and that was the
    last time he tried to look out for $lead.
  lost: >-
    $lead fought so hard to stay in the war that $other added a line to the list of signs. The letter went back into
    $other’s pocket, to be handed in at the first chance.
the-bolt-from-his-rifle:
  stakes: x7566871a
  won: >-
    $lead refused to give up the bolt, and $other backed down and agreed to keep quiet. But $other never walked in front
    of that rifle again.
  lost: >-
    $lead was arguing that he was fit to carry a rifle when he answered something that nobody had said. That settled it,
    and the bolt went into $other’s pocket.
named-as-his-heirs:
  stakes: x46b69361
  won: >-
    $lead would not have the money, and made $other promise to be careful. Tearing up the form, $other said that it was
    the only use he had ever thought of for himself.
  lost: >-
    $lead looked over the form, and all that he did was correct the spelling of the address. $other signed it, and from
    then on was worth ten thousand dollars to $lead’s family, dead.
narrow-in-the-shoulders:
  stakes: xf1c61972
  won: >-
    $lead went into the hole headfirst, and none of the men saw how afraid he was. $other was hauled up into the air,
    owing $lead his life.
  lost: >-
    $lead got in as far as the waist, and screamed to be pulled back. It took another man to drag $other out, and $other
    knew very well who had left him waiting in the dark.
you-have-a-way-with-words:
  stakes: xe74840a2
  won: >-
    $lead would not add a line, and told what it had cost him to recruit one man already. $other wrote to his brother to
    stay home, and afterward could not look at $lead.
  lost: >-
    When $lead picked up the pen, the old pitch came as easily as ever. $other sealed the letter to his kid brother with
    every word of it inside.
harmless-he-said:
  stakes: xa2bf7550
  won: >-
    $lead waved $other off the shell, and never mentioned the fuze. $other stepped away without knowing how close it had
    been, and went on believing every word that $lead said.
  lost: >-
    $lead shouted, and $other stopped short of the shell and wanted to know why. With the men listening, $lead had to
    say that it was armed and that he had been wrong.
go-on-hit-me:
  stakes: xd126bc04
  won: >-
    $lead sat over his spoiled food and kept his hands down. $other was left standing with his chin out, still in the
    war, and would have to try something worse.
  lost: >-
    $lead held out until the insults got around to his mother. Then $other had the beating that he had come for, and it
    was $lead’s name that went on the report.
good-at-not-seeing:
  stakes: x96700349
  won: >-
    $lead spoke up, and did it where the whole squad could hear. $other got off $third’s chest, and from then on gave
    his attention to $lead.
  lost: >-
    $lead opened his mouth, and nothing came out but the old silence. $other turned back to $third’s arm and went on as
    before, not minding the witness at all.
name-your-figure:
  stakes: x7dba5b98
  won: >-
    $lead would not sell at any price. $other had to put away the money and the watch and take his turn, and he told the
    men that $lead had only been holding out for more.
  lost: >-
    $lead held the watch to his ear, and it was a very good watch. The deal was closed, and $other’s next bad job went
    to $third, who had had nothing to bid.
leave-that-page-out:
  stakes: xf4a11cdb
  won: >-
    $lead would not swear, and the wounded man stayed in the record. $other went off to live with that, and took to
    watching $lead’s pack.
  lost: >-
    At first $lead promised only to change the name. Then he gave up the rest, a piece at a time, until $other had the
    whole oath and the false report stood.
a-bargain-with-god:
  stakes: xac1b2475
  won: >-
    $lead argued that a man could go back on such a vow, and at last $other tore up the letter. $other kept his girl,
    and began flinching at every sound.
  lost: >-
    $lead could not honestly say that leaving the seminary had done him any good. $other held to his vow, and signed the
    letter that broke with the mother of his child.
standing-next-to-jonah:
  stakes: xbbae8ed3
  won: >-
    $lead stayed on his feet, and shamed the men until they let the idea go. When they moved off, $other fell in beside
    him, praying in a whisper.
  lost: >-
    $lead tried arguing theology, and only frightened the men worse. To quiet them he had to kneel before them all, and
    $other heard him swear to go back to God.
too-valuable-to-lose:
  stakes: xb1f91d17
  won: >-
    $lead insisted on running his own risks, and would not have $third sent in his place. $other dropped the scheme, and
    took $lead’s spare boots on account.
  lost: >-
    $lead offered to pay in installments, and his creditors laughed at him. $other had his way, and from then on every
    bad job of $lead’s went to $third.
one-blow-not-too-hard:
  stakes: xeaf5c89f
  won: >-
    $lead used just enough force to break the grip on $third’s throat, and no more. $other came to himself unmaimed,
    with no idea what he had done.
  lost: >-
    $lead raised the rifle butt, and could not bring it down. $other let go only when $third had stopped moving, and it
    was a long while before $third came around.
nobody-gets-shot-in-portsmouth:
  stakes: x4a47388e
  won: >-
    $lead would swear to nothing, and talked about prison until $other was more afraid of it than of the war. $other
    stayed, saying that whatever happened to him now would be $lead’s doing.
  lost: >-
    $lead told the worst that he knew about cells, and to $other it still sounded better than Vietnam. So $lead signed
    the statement, and swore that $other had threatened an officer.
start-with-the-jailbird:
  stakes: x0827e7b3
  won: >-
    $lead made it clear that he was not the thief, and talked until the knife was put away. $other picked his mother’s
    ring out of the pile, and did not apologize.
  lost: >-
    The ring turned up in the pile, and $lead said that he had never touched it, just the way that guilty men do. $other
    took it back and branded him a thief before the squad, while $third kept quiet.
three-payments-behind:
  stakes: x184dc57d
  won: >-
    $lead refused the farm, and got $other’s word that the people on it would be left alone. $other was hurt, and it was
    not an offer that he would make twice.
  lost: >-
    $lead only asked whether the well was good, but that was taken for a yes. $other wrote to his father to foreclose on
    the family with five children.
better-off-without:
  stakes: x9fa3b86e
  won: >-
    $lead would not witness it, and argued until $other decided to keep his claim on the boy. $other tore up the paper,
    and asked, “And what are you going to do about yours?”
  lost: >-
    $lead tried to say what a father was for, and had nothing in his own life to point to. $other signed his son away,
    and $lead’s name went underneath as witness.
a-statement-for-the-congressman:
  stakes: xa17c6639
  won: >-
    $lead signed nothing, and spelled out what the statement would do to his neighbors until it was understood. $other
    let it drop, with the remark that some people would not be helped.
  lost: >-
    $lead asked only to see the wording, and soon found himself correcting it. By the time it read well he had signed
    it, and $other had a statement for the congressman.
around-to-the-back-door:
  stakes: xdb7eda15
  won: >-
    $lead said that he would bring the watch to the front door or not at all. $other wrote to tell his mother so, and
    said that she would never forgive either of them.
  lost: >-
    $lead said that he would think about it, but the watch was already in his hand. Before they parted he had given
    $other the promise, back door and all.
where-the-hammer-goes:
  stakes: x67ee5e69
  won: >-
    $lead would swear to nothing, and said that the mark had to come off. $other washed his face, and then taped a
    grenade inside his shirt.
  lost: >-
    $lead said that it was the wrong place, and then had to point out the right one. After that he could hardly refuse
    the oath, and $other was cheerful for the first time in days.
a-dollar-for-a-retainer:
  stakes: x714b7fe0
  won: >-
    $lead would not leave an innocent man in prison, and pressed until the confession was on paper. $other signed it,
    and never again turned his back on $lead.
  lost: >-
    $lead explained that a dollar bought no such privilege, and $other stopped smiling. By the end of that talk $lead
    had agreed to say nothing, and had been made to keep the dollar.
while-she-still-knows-him:
  stakes: x4691641c
  won: >-
    $lead refused to cover, so $other stayed with the squad. Every morning afterward $other came to $lead with the same
    question: “Do you think she’s dead yet?”
  lost: >-
    $lead said that a man got over it, but his voice gave him away. $other heard that and asked again, and $lead
    promised to cover for the one day.
the-wrong-family-got-it:
  stakes: xada16946
  won: >-
    $lead would not let his own people go without, and had the theft put in writing so that he could claim the money.
    $other signed, and asked who was going to send anything to his wife now.
  lost: >-
    $lead made the mistake of asking how the baby was. Once $other had answered, there was no swearing out a charge, and
    $lead’s family went without the money.
to-be-read-to-his-face:
  stakes: xadc60aa1
  won: >-
    $lead pleaded for the friend until the word “murderer” was taken out. $other softened the letter, and then found
    somebody else to carry it.
  lost: >-
    $lead defended the friend so hotly that he gave himself away. $other made him swear to deliver the letter all the
    same, and then made him learn it by heart.
missing-since-korea:
  stakes: x242584ad
  won: >-
    $lead told the truth about Korea, and stayed until $other could stand up under it. $other carried on, but he would
    no longer let the rest of the squad out of his sight.
  lost: >-
    $lead swore that no living man had ever been left, and looked elsewhere while he said it. He had to give his word,
    too, that $other would never be left either.
the-only-one-i-would-tell:
  stakes: x3ca565e5
  won: >-
    $lead would not let the next wounded man get water for morphine, and made it known what was in the tubes. $other was
    found out, and told everybody what $lead’s friendship was worth.
  lost: >-
    $lead heard the words “best friend,” and let the moment pass. $other kept both his secret and his friend, and the
    tubes of water stayed in with the morphine.
five-empty-chambers:
  stakes: xd3df986c
  won: >-
    $lead would not take a turn, and the game ended with nobody shot. $other gave up the revolver, and went around
    telling everyone that $lead had blinked.
  lost: >-
    Somebody among the men snickered, and $lead’s hand went out for the revolver. He put it to his head and took his
    turn, just as $other had wanted, and the hammer clicked.
among-his-other-finds:
  stakes: x958dcf14
  won: >-
    $lead kept his pack shut, and talked until $third’s fingers were let go. $other still had no watch, and swore that
    he would search every man before he was through.
  lost: >-
    $lead spoke up for $third with one hand on the flap of his pack, and $other noticed the hand. Out came the watch,
    along with everything else that $lead had collected.
the-apprentices-first-sale:
  stakes: x3215e5e1
  won: >-
    $lead saw to it that the second dozen grenades were never delivered. $other gave up the sale, and began telling
    people who had taught him the business.
  lost: >-
    The first thing that $lead asked was what price the grenades had brought. That made him a partner, and $other went
    off and delivered the second dozen.
mouth-to-mouth:
  stakes: xaf0910e9
  won: >-
    $lead held himself together, put his mouth to the blood and vomit, and blew until there was an answering breath.
    $other came around owing $lead his life.
  lost: >-
    $lead got within an inch of that mouth, and had to crawl away. Another man revived $other, minutes late, and $other
    learned afterward who had been nearest.
one-hour-without-a-sound:
  stakes: x28676f08
  won: >-
    $lead sat down and bore the silence until the muzzle came away from $other’s chin. $other handed over the rifle, and
    offered no thanks.
  lost: >-
    $lead sat down to keep silent for an hour, and lasted eleven minutes. $other did not fire, but he got up and walked
    off alone with the rifle.
since-you-are-up-anyway:
  stakes: xb71dd04f
  won: >-
    $lead would not stand guard over a sleepwalker, and persuaded $other to turn himself in. $other told the squad about
    the bayonet, and after that nobody would lie down near him.
  lost: >-
    $lead agreed to watch for just one night, and both of them knew what that meant. He was $other’s keeper that night
    and every night after.
what-did-he-take:
  stakes: x97ce3c6e
  won: >-
    $lead got the rest of the supply out of the shirt unseen, and nursed $other through the worst. $other lived,
    remembered nothing, and wanted more.
  lost: >-
    The men looked around just as $lead had his hand inside the shirt. Then $other came to, and told everybody whose
    supply it was.
held-as-a-witness:
  stakes: x9f749b43
  won: >-
    $lead would not be a witness, and so he kept his date for going home. $other explained the smashed hand by saying
    that he had fallen, and wished $lead a good flight.
  lost: >-
    $lead said that he had seen nothing, and then corrected a detail of $other’s story. After that he had to swear to
    what $third had done, though it meant staying for the trial.
a-corrected-edition:
  stakes: xc4236d33
  won: >-
    $lead would not change a word, and the lighter never touched the pages. $other handed them back, and warned the men
    to say nothing when $lead was near.
  lost: >-
    $lead argued over a single word, and found that he was already editing. $other dictated the rest, and the record
    came out with nobody afraid and nobody to blame.
the-one-who-knows-how:
  stakes: xa97607f7
  won: >-
    $lead would not take the knife. $other had to carry it back to the burned man himself, and was a long time about it.
  lost: >-
    $lead said no, but his eye had already picked the spot. $other went on holding out the knife until $lead took it and
    finished the man.
his-first-convert:
  stakes: xf6a3b54a
  won: >-
    $lead, of all men, made the case for shooting, and made it well enough. $other filled his magazines again, and said
    that he would be watching to see $lead do the same.
  lost: >-
    $lead said that somebody had to shoot, and $other asked who. There was no answering that, so $other’s rifle stayed
    empty and $lead kept quiet about it.
ever-trusted-again:
  stakes: x4eef2589
  won: >-
    $lead offered his own failure as the answer, and it won $third another chance. $other called off the beating, but
    from then on would not have $lead at his back.
  lost: >-
    $lead defended $third so hotly that $other asked who they were really talking about. $lead had no more to say, and
    stood by while $third was beaten.
nobody-but-you:
  stakes: x9c87b49c
  won: >-
    $lead took the razor, and went for other men to share the watching. $other was put under guard, and would not look
    at the one man he had trusted.
  lost: >-
    “Just for now,” $lead said, and pulled the sleeve down over the cuts. Nobody was told, and $other’s life was left in
    his sole charge.
you-will-owe-me-for-this:
  stakes: x478962fe
  won: >-
    $lead drove $other back out of range, and then got off the mine by himself. It was the last time that $other offered
    him anything.
  lost: >-
    $lead held still, and heard himself say “please.” $other worked the knife in and got him off the mine, and the debt
    was for life.
probably-not-now:
  stakes: xb2d899e6
  won: >-
    $lead would not trust a life to “probably,” and he warned $third. When $other learned that his words had been
    repeated, he had two men to hate.
  lost: >-
    Out of habit, $lead said that it would go no further. $other walked away much lighter, and $third was never warned.
a-brother-for-life:
  stakes: x93c49842
  won: >-
    $lead handed the pistol back, and made $other own up to the shot that had taken the top of $third’s ear. Afterward
    $other saw to it that nobody sat with $lead.
  lost: >-
    $lead kept hold of the pistol, and said that he had fired it. He got a slap on the back from $other, and the whole
    of the blame for $third’s ear.
one-line-at-a-time:
  stakes: x6286971b
  won: >-
    $lead refused to pay with other men’s turns, and got his wife’s letter anyway. $other recited it down to the last
    word, and had nothing left to sell.
  lost: >-
    $lead spared $other one dangerous job and got one more line, which stopped just short of the question. $other would
    be safe for as long as the letter lasted.
check-my-figures:
  stakes: xb1f3edb3
  won: >-
    $lead threw out the arithmetic, and took $third on as his own risk. $other dropped the idea of an accident, but said
    that he would be counting the dead.
  lost: >-
    $lead went over the figures and found one small error, which did not change the answer. $other went away with his
    sum approved, and $third’s life at the bottom of it.
go-on-writing-as-me:
  stakes: x7226a8c6
  won: >-
    $lead would not write as a dead man, and insisted that the mother go back on the form. $other put her name down
    again, and said that if the telegram came, $lead would have killed her.
  lost: >-
    $lead tried one letter in $other’s handwriting, and it was horribly good. With that in front of them both, he swore
    to go on writing to the mother as her son.
he-shouted-it-right-at-you:
  stakes: xecd40105
  won: >-
    $lead said that no warning had reached him, and the matter was closed without a word about his ears. $other took the
    blame for nearly killing $third, knowing perfectly well that he had shouted.
  lost: >-
    $lead said that he had heard nothing, and was asked to turn his back and repeat a whisper. He could not do it.
    $other was cleared, and the blame went to $lead’s hearing.
you-would-only-say-the-words:
  stakes: x271c6aaf
  won: >-
    $lead kept the deciding for himself, along with whatever might come of it, and $third was not handed over. $other
    stepped back, and began keeping a list of $lead’s mistakes.
  lost: >-
    $lead handed over the load, and $third with it. He went on giving the orders, but he glanced at $other before each
    one, and it was $other who ran the squad.
straight-off-to-be-forgiven:
  stakes: x78e5ae1d
  won: >-
    For once $lead refused to forgive, and had $other called to account so that $third would be safe. $other dried his
    eyes, and decided that being sorry was no use.
  lost: >-
    $lead said the kind thing, as he always did, and $other went away feeling wonderful. $third had heard it, and would
    not come near $lead afterward.
a-word-in-french:
  stakes: xeebf3600
  won: >-
    $lead listened to all of the French, and reported that the man was only lost. $other let the Vietnamese go, but
    remembered how long that had taken to say.
  lost: >-
    $lead pleaded for the man so warmly that $other guessed the rest. The Vietnamese had come to count the squad, and
    $other dealt with him as a spy.
one-straightened-pin:
  stakes: x7b8b45ec
  won: >-
    For once $lead spoke out. $other was searched in front of everyone and the grenade was taken away, and he knew
    exactly who had told.
  lost: >-
    $lead said nothing, and $other kept the grenade with the straightened pin. That left $lead to do all the watching
    alone, and he did not dare shut his eyes.
bark-for-him:
  stakes: x0f4841d2
  won: >-
    $lead stayed off his knees and rushed the rifle before it could go off at $third. $other was knocked flat and
    disarmed, and his giggling turned to sobs.
  lost: >-
    $lead got down and barked until $other had his laugh, and the men joined in. It saved $third, but afterward $lead
    heard somebody bark softly behind him.
the-only-one-who-is-afraid:
  stakes: xa3fa869e
  won: >-
    $lead said, in front of everybody, that he was just as afraid. That kept $other from going, and gave $third two men
    to sneer at.
  lost: >-
    $lead stayed as silent as the rest, and kept his good name. He was asked to hold the wallet, and then $other set out
    alone, with nobody stopping him.
the-snapshot-of-the-baby:
  stakes: x2b91e6c8
  won: >-
    $lead stepped in, and sent the deserter on his way to see the baby. $other lowered his rifle, and said that the next
    dead Marine would be $lead’s.
  lost: >-
    $lead stood aside, and $other made sure that the man would never tell anyone what he had seen. When it was over,
    $lead was still holding the snapshot.
would-you-have-fired:
  stakes: xa3e359da
  won: >-
    $lead would not swear it, and made $other see that the order could have been refused. $other resolved to confess,
    and then asked what all of $lead’s obedience had been worth.
  lost: >-
    $lead heard himself swear that he would have fired too, and he believed it. That was enough for $other, who gave up
    all thought of confessing.
enough-latin-to-pass:
  stakes: xbd880d35
  won: >-
    $lead said that he was no priest, and the soldier died undeceived. $other had learned nothing about the mines, and
    said that $lead could walk in front.
  lost: >-
    All the words came back to $lead, and the dying man confessed and kissed his hand. Then $lead told $other where the
    mines were.
no-water-until-you-pray:
  stakes: xf615cadc
  won: >-
    $lead kept his trouble with God to himself, and forced the water down $other’s throat. With the vow broken, $other
    believed that now they were both lost.
  lost: >-
    $lead knelt and said it all aloud to God, and nothing answered. But $other had heard it, and reached for the water.
then-he-will-be-sorry:
  stakes: xfaffffa6
  won: >-
    $lead said that such fathers never came around, and that his own would not. $other put his helmet back on and agreed
    to live, and then asked what $lead was still trying to prove.
  lost: >-
    $lead tried to say that his own father would never care, and could not get it out. $other went off still hoping to
    make the old man sorry, and left the helmet and flak jacket lying.
every-day-of-my-life:
  stakes: x4106782f
  won: >-
    $lead told, and $other was made to show the black hand, cursing the whole time. It was seen to, and $other would not
    look at $lead again.
  lost: >-
    $lead wrapped the hand so that nobody would see it, and was called the best man in the squad. $other kept the hand,
    the secret and the fever.
in-his-brothers-voice:
  stakes: x14e7cd43
  won: >-
    $lead gave no answer, and went for the rifle instead. $other was wrestled down and disarmed, and lay there asking,
    in the same small voice, why nobody had saved him.
  lost: >-
    With everybody listening, $lead told the whole story of why nobody had saved his brother. $other laid the rifle
    down, and $lead stood waiting to be forgiven by a madman.
i-wish-you-wouldnt:
  stakes: x73a18823
  won: >-
    $lead made the speech again, and it worked as well as it had the first time. $other picked up the rifle and said, “I
    trust you.”
  lost: >-
    $lead started on the old speech, and could not get to the end of it. The rifle stayed on the ground, and $other was
    through with the war, whatever they might do to him.
the-only-other-mind-here:
  stakes: xd63de3ea
  won: >-
    $lead called $third back, and went to the booby trap himself. $other had been shown up, and got even by telling the
    men what $lead thought of them.
  lost: >-
    $lead did not call out, and $third later thanked him for the chance. $other had gained a partner, and $third went on
    volunteering.
only-fetch-him-over:
  stakes: x5aa12db6
  won: >-
    $lead said that he would not fetch $third, and no amount of thanking changed it. $other took back the cigarette, and
    said that he would manage alone.
  lost: >-
    $lead heard himself say that it was no trouble. He went off to tell $third, “You’re wanted,” and $other settled down
    to wait with the entrenching tool.
a-full-bottle-for-not-seeing:
  stakes: x6a245385
  won: >-
    $lead turned down the pills, and insisted that the good rifle go back to $third. $other returned it, and then ground
    up every pill in the bottle while $lead watched.
  lost: >-
    $lead took what was left in the bottle and kept his mouth shut, and $other kept the good rifle. Later $lead could
    hear $third working the bolt of the one that jammed.
his-father-sits-on-the-board:
  stakes: x8a04fe5f
  won: >-
    $lead refused to send $third in anybody’s place, colonel or no colonel. $other took his turn with the rest, but
    first he asked how $lead’s name was spelled.
  lost: >-
    $lead agreed to keep $other out of harm’s way, and was promised his stripe. Then he had to go and find $third, who
    would be paying for it.
one-step-in-front-of-you:
  stakes: xcfa74bcf
  won: >-
    $lead promised nothing, and outlasted $other, who finally put the helmet and flak jacket back on. From then on
    $other mourned $lead openly, as a man already dead.
  lost: >-
    $lead could not have $other killed on his account, and gave his word that he would try to live. As soon as he had
    given it he was afraid, for the first time in months.
your-word-is-all-i-need:
  stakes: x0b53d3ee
  won: >-
    $lead said that the odds were about even, and got $other to try anyway. $other freed $third without any promise, and
    afterward began to wonder about all the promises that he had ever had from $lead.
  lost: >-
    $lead promised that it would be fine, and heard how easily the words came. $other’s hands went still, and he reached
    for the grenade beside $third.
talk-me-through-it:
  stakes: x6e97cf88
  won: >-
    $lead refused to make another killer like himself. $other lowered the rifle and left the wounded man alive, knowing
    that he would freeze the next time too.
  lost: >-
    $lead tried to say what was wrong with killing, and only made it sound good. That was all the lesson $other needed,
    and he finished the wounded man.
since-it-is-all-one-to-you:
  stakes: xea4a3a60
  won: >-
    $lead said plainly that his life was not a spare. $other lifted the rocket off $third’s legs, and never forgave
    $lead for wanting to live.
  lost: >-
    $lead tried to name one thing that he would miss, and could not. So he bent and lifted the rocket off $third’s legs,
    while $other stood well clear.
no-nightmares-for-you:
  stakes: x5bf35b28
  won: >-
    $lead kept hold of himself, and would not start on the prisoner. He made $other hunt for the charge by hand, with
    the timer running, until it was found.
  lost: >-
    $lead went to work on the prisoner and got his answer, and did not stop there. $other’s hands stayed clean, and the
    whole squad saw how much $lead liked it.
a-real-priest-would-make-me-tell:
  stakes: xd36ff477
  won: >-
    $lead would not play the priest, and got hold of the rifle before it could be used. $other rose from his knees
    unforgiven, and sorry that he had ever told.
  lost: >-
    $lead began the absolution, and found that he still knew every word. $other got up from his knees, and considered
    the child paid for.
you-said-home-not-how:
  stakes: x5616604e
  won: >-
    $lead refused the machete, and gave his word again that $other would get home. $other kept his fingers, and said
    that if he died it would be $lead’s doing.
  lost: >-
    $lead promised once more to get everybody home, and heard how it sounded. Then he took the machete. $other lost two
    fingers, and the rest of the men saw what that promise was good for.
no-warning-is-to-be-given:
  stakes: xc3a6a5db
  won: >-
    $lead had $other pulled away from the entrance, still listening for the baby. The grenade went in without a warning,
    as ordered, and nobody looked inside afterward.
  lost: >-
    $lead held the grenade so long that the voice on the radio asked why. It was never thrown, which was what $other had
    wanted, and $lead would have to answer for it.
even-the-charge-would-do-it:
  stakes: xc23a53d1
  won: >-
    $lead made the call, and help came for the old man. Nobody believed the story about an order to fire. $other was
    charged, and swore to ruin $lead some other way.
  lost: >-
    $lead weighed it for so long that the old man bled to death. $other got the body hidden, and $lead’s record stayed
    clean.
he-would-expect-it-of-you:
  stakes: x0dce352d
  won: >-
    $lead would not play the idiot, and let it be known that the grenade was not his. It did not take $third long to get
    to $other, who was a marked man from then on.
  lost: >-
    $lead denied that the grenade was his, and found that everybody had already assumed that it was. $third never
    touched $other, and $lead was the squad’s idiot for good.
would-he-hold-it-against-me:
  stakes: x2a8bf3ee
  won: >-
    $lead preached hellfire, and said things about God that he would have to live with. They kept the rifle out of
    $other’s mouth, and $other lived on in agony, more afraid of God than ever.
  lost: >-
    $lead started to answer, and what came out was his own doubt. It was just what $other had needed to hear, and he
    kept hold of the rifle.
two-boys-and-a-state-home:
  stakes: x0ff19726
  won: >-
    $lead swore that the boys would be all right, and so they went to the state home. $other put the rifle down with his
    hand whole, and held $lead answerable for both of them.
  lost: >-
    $lead meant to say that the boys would be all right, but his face told the truth. $other shot himself through the
    hand, and it was left to $lead to swear that it had been an accident.
say-it-was-your-rifle:
  stakes: xaae2295e
  won: >-
    $lead held on to his own rifle, and to his place in the Corps. $other was named as the man who had shot $third, and
    told everybody that $lead was afraid to go home.
  lost: >-
    $lead tried to explain why home was worse than prison, and was only stared at. He ended up holding the rifle that
    had shot $third, and his days in the Corps were numbered.
who-carried-the-gasoline:
  stakes: xf3d75fdd
  won: >-
    $lead kept the names to himself, so that his family could sleep safe. $other put the pencil away, and thought less
    of $lead afterward.
  lost: >-
    In explaining why he could not name them, $lead let one name slip. The rest followed, and then his signature, and
    $other buttoned the statement into a pocket.
we-both-know-you-think-so:
  stakes: x7dc20b92
  won: >-
    $lead stayed beside the grenades and lifted the burning wreckage, risking everything for a man whom he looked down
    on. Once $other had been dragged clear, he asked, “Was I wrong?”
  lost: >-
    $lead hesitated just long enough for the men to see him do the sum. $other told him again to go, and why, loudly
    enough for the squad to hear, and $lead went.
does-it-wear-off:
  stakes: x7e7cd37c
  won: >-
    $lead told the whole story of the killing in the States, and it saved $third’s life. $other gave up his plan, and
    began to wonder what such a story might be worth.
  lost: >-
    $lead said so little that it sounded like permission. $other went away satisfied that a murder could be lived with,
    and started watching $third’s back.
get-mad-for-gods-sake:
  stakes: xd4743adb
  won: >-
    $lead let his temper loose, tore $third off $other, and managed to stop in time. $third had been beaten in front of
    everybody, and meant to pay it back.
  lost: >-
    $lead held himself in so hard that he was no use to anybody. $third went on pounding until he was through, and
    $other was never quite right again.
cowards-every-last-one:
  stakes: xf1de335e
  won: >-
    $lead swore that they were cowards and traitors, every last one, and had to live with having said it. $other picked
    up the rifle, despising $lead and himself alike.
  lost: >-
    $lead got halfway through the oath, and stopped. $other left the rifle where it lay, and from then on the men
    counted the two of them as being on the same side.
show-me-how-many:
  stakes: x5b63551f
  won: >-
    $lead turned down his half, and kept $other away from the bottle as well. $other went on cold sober and as
    frightened as ever, and blamed $lead for every minute of it.
  lost: >-
    $lead gave a warning against the pills without once taking his eyes from the bottle. Then he showed $other how it
    was done, and took his half.
relieved-by-the-needle:
  stakes: xd0deb749
  won: >-
    $lead refused the needle, and stayed awake and in command. $other backed away from the muzzle of $third’s rifle, and
    did not forget that it had been pointed at him.
  lost: >-
    $other got the needle in, rifle or no rifle. $lead went under with $third still calling his name, and the men looked
    to $other for their orders.
the-cure-for-shell-shock:
  stakes: x3be433c4
  won: >-
    $lead took the pistol away, and $other was left as helpless as before. $third said that in that case $lead could be
    the one to carry $other through the next fight.
  lost: >-
    $lead stood there through every click of the pistol. When it was over, $third put a rifle in $other’s hands, and
    $other held on to it.
the-only-two-ways-out:
  stakes: xdf15549c
  won: >-
    $lead caught the rifle butt before it fell, and $third stayed in the fight on two good legs. $other said that
    $third’s life was on $lead’s head now.
  lost: >-
    $lead did not stop the blow, and he heard the knee go. $third would never fight again, and $other asked $lead to
    call it a fall.
name-by-name:
  stakes: x98f79bcb
  won: >-
    $lead stopped the walk before it had gone far, and the men who had gotten up sat down again. $other was brought
    back, but nothing would make him put the dog tags on.
  lost: >-
    $lead did not fire, and neither did anyone else. $other walked on, unarmed, until he was out of sight, and $lead was
    left holding the dog tags.
the-man-who-can-get-anything:
  stakes: xba139804
  won: >-
    $lead promised nothing, and grabbed the grenade. The men held $other down and searched him, and he cursed $lead the
    whole time.
  lost: >-
    To keep the grenade from going off among the men, $lead gave his word that $other would have the morphine. He came
    away with the money in his pocket, and an order to fill.
something-worse-to-be-afraid-of:
  stakes: x9722aa07
  won: >-
    $lead handed the knife back, and would swear to nothing. $other was left with his fear, and $third, who had heard it
    all, told the others.
  lost: >-
    $lead swore it, with $third as witness, and $other’s hands went still. The knife went into $lead’s belt, and after
    that the men kept clear of him.
he-knows-the-doors:
  stakes: xd7e70bc9
  won: >-
    $lead cut the cord from the old man’s waist, and said that he would open the doors himself. $other handed over the
    keys, and stood well back.
  lost: >-
    $lead took one look at the first door, and his knife stayed in its sheath. $other walked the old caretaker up to it
    on the cord, and the squad followed.
after-you:
  stakes: xe5abb6fc
  won: >-
    $lead held the bus back, and the squad’s truck went over the patch first. $other rode across sitting on his flak
    jacket, and told the men whose idea it had been.
  lost: >-
    $lead shouted, but $other had waved and the bus was already pulling out. It took the patched road first, with all
    its passengers, and the trucks followed in its tracks.
two-debts-and-one-grenade:
  stakes: x42a48ce4
  won: >-
    $lead would give no alibi, and took the grenade away. That left $person alive and owed as much as ever, and $other
    asked how either of them was going to pay now.
  lost: >-
    $lead did not say no, and that was alibi enough. $other wrapped up the grenade again, and went off to wait for his
    chance at $person.
he-did-it-for-his-sake:
  stakes: xd52670f8
  won: >-
    $lead kept $other’s name to himself, and the debt was doubled. $person was left guessing who had made the report,
    and meant to collect every cent.
  lost: $lead let the name out, and could not call it back. $person tore up the debt as promised, and had $other beaten.
the-one-who-could-ask-him:
  stakes: xcca636a3
  won: >-
    $lead left $debtor’s debt uncollected, lay down beside the mine, and worked the pin in himself. $other walked away
    whole, and could not look at the man whose hands he had not trusted.
  lost: >-
    $lead knelt by the mine, but $other trembled so badly that $lead had to crawl back and call in the debt. $debtor got
    the pin in, and owed nothing after that.
both-hands-showing:
  stakes: x07cb4669
  won: >-
    $lead played his cards and raked in the money, enough to pay off $person. $other shook hands, and asked how he
    should word the letter home about his sister.
  lost: >-
    $lead threw in the better hand, and signed an IOU for the amount. $other was delighted with his luck, and needed the
    money before it was too late for his sister.
five-chances-in-six:
  stakes: x04ce00c5
  won: >-
    $lead twisted the revolver out of $other’s hand, and went on owing $person. Putting the roll away, $third said that
    $other could always come around alone.
  lost: >-
    $lead reached for the gun a second late, and everyone saw it. $other had already pulled. $third got the click that
    he had paid for, and $lead was clear with $person.
paid-in-full-with-a-thumbprint:
  stakes: x89568a2e
  won: >-
    $lead reported the broken thumb, and told $person that the debt still stood. $other faced charges, and made sure
    that the squad knew who had turned him in.
  lost: >-
    $lead said nothing, and $other took that for thanks. From then on $person hid whenever $lead came near, and $lead
    found later that he had kept the receipt.
somebody-waved-a-cloth:
  stakes: x25eda4c0
  won: >-
    $lead paid his debt with a lie, and $person was let go on his word. $other backed down, holding his cheek, and asked
    who would be waved at next.
  lost: >-
    $lead hesitated, and that was taken for his answer. $other sent $person off to the interrogators with bound wrists,
    and now the debt could never be paid.
taken-from-the-next-house:
  stakes: xe15f3e87
  won: >-
    $lead would not take a single note, and made $other carry the tin back to the old man. Afterward $other said that
    $lead must enjoy being in debt.
  lost: >-
    $lead opened the lid, and while he was looking at the money $other chased the old man away. Then $lead took the tin
    to $person.
a-white-headband:
  stakes: x3c770784
  won: >-
    $lead tied on the white cloth, and went unarmed to kneel with $person’s family. $other was left holding the rifle,
    and listening for a shout.
  lost: >-
    With $other warning of a cut throat, $lead asked whether he might bring a pistol. The old man took the cloth away,
    and $person’s family waited at the altar for nothing.
not-the-right-hand:
  stakes: x938cbd1f
  won: >-
    $lead refused the job, and sent $person word of it. $other went away with all his fingers, to wait and see who would
    be sent instead.
  lost: >-
    $lead took hold of the hand only to push it away, but $other wrenched it in that grip until the fingers broke.
    $person credited $lead with the work.
he-lowered-his-rifle:
  stakes: xeb104f68
  won: >-
    $lead took the cord and tied the prisoner up again. $other still owed the man his life, and would have to listen to
    the questioning.
  lost: >-
    $lead argued in a whisper, and $other went on sawing until the last strand parted. The prisoner slipped away, taking
    with him everything that he had seen of the squad.
nothing-is-owed-for-a-guerrilla:
  stakes: xf0610c3e
  won: >-
    $lead took the grenade out of the dead fingers, and the man was a farmer again. $other had to face the woman when
    she reached them, and blamed $lead for it.
  lost: >-
    $lead was still crouched over the body when the others came up and saw the grenade. $other was credited with a
    guerrilla, and the widow was led away for questioning.
pliers-and-a-tobacco-tin:
  stakes: x44af68b1
  won: >-
    $lead refused the teeth and went on owing $person. He took the pliers and turned in $other, who could not see what
    he had done wrong, except in his choice of a friend.
  lost: >-
    $lead could not find the words, and was left holding the tin of teeth. $other took it that the gift was accepted,
    and started on a second tin.
the-other-side-pays:
  stakes: x9adad9da
  won: >-
    $lead argued until $person was let go. $other kept one fuse to show the men, and after that the squad thought of
    $lead at every incoming round.
  lost: >-
    $lead pleaded what he owed the family, and $other said, “It’s not my debt.” $person was handed to the interrogators,
    and the family had lost one more thing to the squad.
the-price-of-saving-a-marine:
  stakes: x14234931
  won: >-
    $lead left his rifle and ammunition beside the stick, and $person was let alone. $other looked the other way, but
    listened for that rifle in every fight afterward.
  lost: >-
    $lead laid his rifle by the stick, and $other picked it straight up and burned the notice. The enemy got nothing,
    and the death sentence on $person stood.
say-that-it-is-empty:
  stakes: x695b6062
  won: >-
    $lead said that the hole was empty, and was believed, and $person called the debt paid. $other put the grenade away,
    but kept looking back at the blood.
  lost: >-
    $lead said that the hole was empty, and then the boy coughed. $other dropped the grenade in, and $lead owed $person
    a life on top of all the rest.
somebody-has-told-battalion:
  stakes: xf1676ca1
  won: >-
    $lead held back his answer to battalion, and left it hanging over $other. $other gave his reasons, heard them taken
    down as a confession, and had to ask $lead for mercy.
  lost: >-
    $lead took so long to answer that battalion began asking about him too. At $other’s urging he denied the whole
    thing, and $third was charged with making a false report.
he-never-heard-it:
  stakes: x39ae1113
  won: >-
    $other repeated the order that he had given, and three men said that they had never heard it. $lead offered to leave
    the lie unsworn if the matter was dropped, and $other dropped it.
  lost: >-
    $lead stumbled between the two stories until the three men backed away from him. Then $other made him admit, in
    front of them all, that he had heard every word of the order.
whatever-the-next-one-is:
  stakes: x0db63e6d
  won: >-
    $other pressed so hard for the oath that the men began to wonder what order he had in mind. $lead talked $third
    calm, and the Bible went back in its pocket with nothing sworn on it.
  lost: >-
    $lead began listing the orders that he would not obey, and with each one the men moved farther off. At last he put
    his hand on the Bible, before them all, and swore to do whatever $other said next.
just-tell-me-when:
  stakes: x714a1fcd
  won: >-
    $lead quieted $third without promising a warning or giving up the grudge. $other demanded to know what was coming
    and got no answer, and the men began taking care not to stand near him.
  lost: >-
    $lead assured $third that nobody else would get hurt, and then heard how that sounded. To undo it he had to swear to
    $other, with $third for a witness, that nothing was coming at all.
nobody-goes-out-for-him:
  stakes: x71fafc42
  won: >-
    $lead would neither shake on it nor take back a word, and he kept at $third until the pact was called off. $third
    said that it was the last grievance of $lead’s that he would ever listen to.
  lost: >-
    $lead protested that he had never asked for this, and was told that he had not needed to. $third got the pact
    sealed, and $other went on believing that somebody would come if he called.
sign-it-or-drop-it:
  stakes: x8023766c
  won: >-
    $other gave his side of it, and $third wrote that on the ration box too. Then $lead signed, and the accused had to
    go on serving beside his accuser.
  lost: >-
    $lead held the pencil so long that the men stopped believing there was anything in the charge. He burned the ration
    box with his own hand, while $other looked on.
in-his-own-coin:
  stakes: xf38cf009
  won: >-
    $lead refused to tell the story, saying that the score with $other was his own to settle. $third dropped the plan,
    and told the men instead how easily $lead had been fooled.
  lost: >-
    $lead said that he would think about it, which $third took for a yes. After dark $other went out alone on the
    strength of $lead’s word, past sentries who had not been told.
open-season:
  stakes: x422665d4
  won: >-
    $lead shut $third’s mouth, and let $other know whom the lesson was really meant for. $third picked up his own pack,
    complaining that $other had put him up to it.
  lost: >-
    $lead lost his temper, and the men found that funnier than anything $third had said. He ended up carrying the pack,
    and from then on the joke belonged to everybody.
the-order-or-the-man:
  stakes: x29ca6c0c
  won: >-
    $lead said that the order had been right, and made it stick. $other tried to explain why he had not carried it out,
    but it sounded like an excuse, and the men closed in around him.
  lost: >-
    $lead defended the order at such length that the men stopped believing in it. By the time he ran down, $other had
    only to ask, and $lead admitted before them all that it had been wrong.
a-tag-cut-from-a-can:
  stakes: x4e8c3391
  won: >-
    $lead handed the can lid to $other, who said that orders were orders. Nobody would look at $other, and he had to put
    it on. After that the men saw $dead’s name whenever he gave an order.
  lost: >-
    $lead argued his case to the end, and found that he was still holding the bootlace. It went around his own neck, for
    disobeying, while $other watched.
just-in-the-leg:
  stakes: x16e0843d
  won: >-
    To talk $third out of it, $lead had to speak up for $other, the very man whom he had disobeyed. $third gave up the
    plan, and said that the next Marine killed would be on $lead’s head.
  lost: >-
    $lead said that he had not heard any of that. $third took it for a promise, and with his witness secured, he picked
    out a place just behind $other.
sent-to-fetch-his-pack:
  stakes: x82412d9a
  won: >-
    $lead headed $third off, and worked the grenade out from under the pack with nobody the wiser. $other took it back,
    and said that he would find a better place for it.
  lost: >-
    $lead had to shout, and then $person had to be told why. $other swore that the grenade had been $lead’s idea from
    the start, and everyone believed it.
an-inch-from-his-head:
  stakes: xceafbcc7
  won: >-
    $lead held on to his rifle and faced the men down, without a word about $third. $other backed off with the rest,
    promising to be watching from then on.
  lost: >-
    $lead pointed at $third, and the men only thought him a coward as well. $other broke one of $lead’s fingers, and
    told $man that it was safe to sleep now.
somebody-elses-turn-for-once:
  stakes: x978f5f95
  won: >-
    $lead went in among the mines and took back the probe, and finished the job on his own knees. $other crawled out
    ashamed, and never offered to take his turn again.
  lost: >-
    $lead stayed at the edge and called out advice, and the men saw where he stayed. $other did the whole turn for him,
    and came back short of a hand.
carried-as-missing:
  stakes: x9f211976
  won: >-
    $lead would not sign until the report told the truth. $other had to rub out “missing” with his own thumb, and $dead
    went in as killed.
  lost: >-
    $lead took the pencil, but he could not make himself write “killed.” He wrote his name instead, as $other had asked,
    and $dead stayed missing.
four-pages-to-his-mother:
  stakes: x3eee56fb
  won: >-
    $lead took the four pages and did not give them back. $other copied out the usual letter, telling $dead’s mother
    that it had been quick, but he would not put his name to it.
  lost: >-
    $lead read all four pages, looking for one false line, and there was none. He handed them back, and $other sealed
    the letter just as it was.
the-dead-mans-own-fault:
  stakes: xdf49e16c
  won: >-
    $lead told the men that $dead had done nothing stupid, and watched the fear come back into their faces. $other
    withdrew the story, and asked whose fault it had been, then.
  lost: >-
    $lead hesitated, and $third walked away from him. With nobody left to deny it, $other’s version became the squad’s,
    and $dead was remembered as a fool.
line-fourteen:
  stakes: x1f10f025
  won: >-
    $other argued so long against naming anyone that he began to sound like a man with something to hide. $lead filled
    in line fourteen as he saw fit, and the men stood for it.
  lost: >-
    $lead started to write, and every man in the squad turned his back. The report went in with line fourteen blank, as
    $other wanted, and $dead’s death went on $lead’s record.
the-name-that-is-not-said:
  stakes: x8664eafe
  won: >-
    $lead said $dead’s name, loud enough for every man to hear, and that finished the rule. $other let the belt drop,
    and said that the next death would be $lead’s doing.
  lost: >-
    $lead opened his mouth to say the name, and found that he half believed in the rule himself. $other silenced $third,
    and nobody mentioned $dead again.
give-me-a-name:
  stakes: x3a57d512
  won: >-
    $lead named nobody, and went on naming nobody until $other let go of the grenade. With his lap empty, $other had
    nothing left that he could do for $dead.
  lost: >-
    $lead’s eyes went to one of the men, only for a moment, and $other saw which. It was as good as a name, and the
    grenade was put away for later.
one-round-set-aside:
  stakes: x7ea68c0c
  won: >-
    $lead handed back the cartridge, and talked $other into picking up his rifle with nothing promised. $other put the
    round with his initials on it where he could reach it himself.
  lost: >-
    $lead said that it would never come to that, and $other reminded him of $dead. There was no answer to that. $lead
    gave the promise, and carried the round in his shirt from then on.
the-kid-brother:
  stakes: xcc03f0f1
  won: >-
    $lead wrote an answer of his own, one that would keep the boy at home. $other read it through and spat, but that was
    the letter that went.
  lost: >-
    $lead tried three times to write something better, and never got past the name. He signed $other’s letter, knowing
    that the boy would believe every word.
sitting-up-and-asking-for-beer:
  stakes: x7add7272
  won: >-
    $lead told the men that nobody knew how $gone was, and they trusted his word the more for it. $other had to own up
    to the story, and they stopped speaking to him.
  lost: >-
    $lead nodded, but $third wanted to hear more, and so more had to be made up. Before it was over $lead had sworn to
    the whole of $other’s story, beer and all.
three-verses:
  stakes: x9f2f5b3c
  won: >-
    $lead would not take the last verse, and put a stop to the song for good. $other fell quiet, and presently his hands
    began to shake again.
  lost: >-
    $lead got one line out before his voice cracked on $dead’s name. $other made him finish the verse, and the squad
    kept the song.
his-half-of-the-bargain:
  stakes: x1b2ae0a8
  won: >-
    $lead made $other pick up the magazines, and was told whose fault it would be if $gone died. $other loaded the rifle
    weeping, and begged $gone’s pardon aloud.
  lost: >-
    $lead argued with $other about God, and all that came of it was that two more men started listening. $other kept his
    vow, and went on with an empty rifle.
never-like-that:
  stakes: xe38b3b8b
  won: >-
    $lead made $other peel off the tape and hand over the grenade. $other stayed on his feet without it, but from then
    on he shook at every sound.
  lost: >-
    $lead let the grenade stay, and $other buttoned his jacket over it, quite cheerful. That left $lead to work out
    which man he could spare, if anyone ever had to run and help.
he-did-not-like-to-mention-it:
  stakes: xf8972718
  won: >-
    $lead would not pretend to have seen nothing, and gave up three rifles to have the wound carried. $other lay down on
    the poncho, and apologized to each man who lifted him.
  lost: >-
    $lead agreed to wait an hour, and the hour went by with nothing said. $other stayed on his feet, bleeding where
    nobody could see it.
glad-that-it-was-not-him:
  stakes: xd2356d48
  won: >-
    $lead got the kicking stopped, and afterward the men could not look at one another. $third stood off by himself and
    was sick, and then said $dead’s name.
  lost: >-
    $lead said that he had been glad too, which only reminded the men who had been in charge when $dead died. $third
    went on kicking until $other took it back.
what-a-mother-will-pay:
  stakes: xef120869
  won: >-
    $lead pocketed the bills toward his promise, and let the woman’s son run. $other said nothing about it to anyone,
    but he took to testing the ground before every step.
  lost: >-
    $lead was still counting when $other took the bills away and gave them back to the mother. Her son was turned in,
    and the promise was no nearer being kept.
half-an-ear:
  stakes: xa0619ab1
  won: >-
    $lead raised his own weapon, stared $other down along the barrel, and got $person under cover. With his rifle
    lowered, $other went from man to man, showing them what the promise had cost him.
  lost: >-
    $lead kept his hands still, and $other shoved $person out into the open. The second shot drew blood, and $person had
    seen what the promise came to.
he-meant-to-mail-it:
  stakes: x0f8b9084
  won: >-
    $lead refused his half, and saw every dollar sealed up for the widow. $other let the envelope go, and asked what
    $lead meant to tell $person now.
  lost: >-
    $lead asked how much it came to, and after that there was nothing left to decide. $other counted it into two piles,
    and burned the widow’s address.
a-man-who-knows-both-sides:
  stakes: xc1f5f5ee
  won: >-
    $lead agreed to the price. $other counted out the six grenades himself and made a note of the lot number, and the
    man in the white shirt went off to see his cousins.
  lost: >-
    $lead haggled until the man began to lose his nerve, and $other ran him off without a single grenade. Word reached
    $person of what had been offered, and refused.
he-came-out-with-his-hands-up:
  stakes: xe9ef6cda
  won: >-
    $lead stepped in front of the man and stayed there until the rifle came down, so $other’s word held. $third pocketed
    the dog tags, and said that $lead had picked his side.
  lost: >-
    $lead was still talking about promises when $third fired. The man had come out on a Marine’s word, and nobody’s word
    counted for much after that.
a-school-photograph:
  stakes: xe410d1b8
  won: >-
    $lead told the old man that his son was dead, and how it had happened. The old man turned and looked at $other, who
    had to stand there and be looked at.
  lost: >-
    $lead kept $other’s secret, and said that he would ask around. The old man walked on in hope, and left him holding
    the photograph.
while-you-are-about-it:
  stakes: x77e7722b
  won: >-
    $lead folded the statement and kept it, to go in with the rest. $third watched the page put safely away, and began
    giving some thought to the man who held it.
  lost: >-
    $lead put off deciding, so $third took the page out of his hand and burned it. $other watched it go, and stopped
    believing in $lead’s promise.
the-one-who-was-told-to-wait:
  stakes: xed231cda
  won: >-
    $lead caught $other on the way and would not let him by. $other turned back, telling $lead to remember the warning,
    and $person went on relying on a Marine.
  lost: >-
    $lead caught up just in time to see $person’s face change. $other had told it well, and $person believed that the
    promise had never been meant.
in-case-he-is-not-enough:
  stakes: x90f2fd64
  won: >-
    $lead kept the grenade, and said that his word would have to do. $person thanked him politely, and started looking
    for a knife.
  lost: >-
    $lead swore that it would never come to that, but $person’s hand stayed out until the grenade was in it. From then
    on $person reached for it at every noise.
boots-and-a-knife:
  stakes: x120e8217
  won: >-
    $lead told the squad out loud that nobody was going back for $left. That kept $other alive. He put his gear on
    again, knowing now what would happen if he were ever the one left behind.
  lost: >-
    $lead said that they would go later, and $other stopped listening. Rather than let him go alone, $lead started back
    for $left too, and the squad was two men short.
they-need-the-head:
  stakes: x043ac464
  won: >-
    $lead would not give up the dog. $other dropped the machete and settled down to watch himself for signs, asking only
    to be shot if he started to foam.
  lost: >-
    $lead stood over the dog, and found that the men were all on the other side. $other used the machete, and the head
    of the animal that $lead had promised to save went into a sandbag.
tired-of-being-told-tomorrow:
  stakes: xb6947e48
  won: >-
    $lead took the wire and had $person bound hand and foot. $person lay there alive, cursing the promise, and refused
    all food and water.
  lost: >-
    $lead reached for the wire, but could not meet $person’s eyes, and let it lie. $person set out with the bundle, and
    $lead had to leave the squad and follow.
one-call-from-the-right-desk:
  stakes: x42b3550c
  won: >-
    $lead turned the offer down. The officer made a note of $person’s name and signed off, and whatever was done about
    the promise now, $lead would have to do it himself.
  lost: >-
    $lead asked for other terms, and was told that there were none. So he volunteered himself and $other, and the
    officer said that the call would be made when they came back.
the-wrong-mans-pack:
  stakes: x573c010a
  won: >-
    $lead said that he was going ahead, note or no note. $other grew afraid to close his eyes, and went around telling
    the men that $lead had killed him.
  lost: >-
    $lead told $other that it was a bluff, and could not make himself believe it. He gave in, and renounced the promise
    where everyone could hear.
where-he-goes-by-himself:
  stakes: x5dbc27b6
  won: >-
    $lead told $third to leave $other alone, and would not give one word of explanation. $third put up the knife, and
    from then on had two men to watch instead of one.
  lost: >-
    Nothing but a reason would stop the knife, so $lead gave the true one, with $other listening. Within the hour $third
    had spread it through the squad.
the-man-who-carries-their-water:
  stakes: xfc929411
  won: >-
    $lead left $other his rifle and a message for his family, and followed the old man empty-handed. He got close enough
    to see the faces, and learned who was still alive.
  lost: >-
    $lead was still unbuckling his belt to go when $other’s first blow landed. It ended with the name of a place, from
    an old man who would by then have said anything.
if-the-mines-let-him-by:
  stakes: xcb314ed5
  won: >-
    $lead stepped in front of the rifle and got $person off the path, with nothing proved either way. $other lowered the
    muzzle, and said that the next dead Marine would be $lead’s.
  lost: >-
    $lead was still talking when $person started to walk. $other called it off after ten yards down the path and ten
    back, which proved nothing to anybody else.
proof-enough-for-anybody:
  stakes: xd08988ff
  won: >-
    $lead made $other give up the map, and burned it before anyone else had seen it. $other got his own back by telling
    the men that $lead was soft on $person.
  lost: >-
    $lead pulled the map out, was caught with it in his hand, and had to say where it had been. $person was arrested on
    the strength of $other’s handiwork.
five-minutes-on-the-patch:
  stakes: x3334e7da
  won: >-
    $lead asked for the turn outright, and $other let him have it. $lead got his five minutes with home, and it was
    three weeks before $other heard anything about his wife.
  lost: >-
    $lead had the handset at his ear when $other looked around. $other got the five minutes after all, and knew how near
    he had come to losing them.
five-wristwatches:
  stakes: x7ba69681
  won: >-
    $lead held out his hand for the syrette, and said that he would decide when it was used. $other surrendered it,
    remarking that $lead could be the one to tell the families.
  lost: >-
    $lead stood by through all of the screaming, until the finger stopped. $other had a bloody print on the map, and
    there was no way to be sure that it meant anything.
pass-it-to-the-left:
  stakes: x4d833441
  won: >-
    $lead held on to the grenade until $other gave up the pin, and then he put it back in. Nobody dared to ask why, but
    $other began watching him.
  lost: >-
    $lead passed the grenade to $third, and a moment later had to dive for it. $other finished the test, but the men had
    already made up their minds about $third.
either-answer-will-do:
  stakes: xb545453b
  won: >-
    $lead would say neither guilty nor blameless, and talked $other out of asking the squad. $other let the question
    drop, and found another man to walk beside.
  lost: >-
    $lead gave an answer, in so many words, just to put an end to it. $other took it as final, and held him to it from
    then on.
nobody-gets-up:
  stakes: x99bee27a
  won: >-
    $lead would not wait, and got all six on their feet with the old man still breathing. $other let them go, saying
    that one more minute would have done it.
  lost: >-
    $lead waited, and the daughter gave $other a name. By then the old man had to be carried away, and it was $lead whom
    she cursed.
for-a-bar-of-chocolate:
  stakes: x28ad8383
  won: >-
    $lead freed his finger and sent the girl home, before anyone had learned whose child she was. $other had lost his
    witness, and made sure that the men knew who had lost her.
  lost: >-
    $lead let go of the girl’s hand, so she took $other’s instead. She was still eating her chocolate when her father
    was arrested.
he-told-them-where-to-come:
  stakes: xc8cb5b06
  won: >-
    $lead got the squad moving, and $other had to be dragged along, calling back that he was sorry. Nobody saw what came
    to that spot after they had left it.
  lost: >-
    $other had sworn that the squad would not move, and he saw to it that it did not. $lead had to dig in and wait for
    whatever came, with every man blaming him.
swear-before-the-door-is-opened:
  stakes: xf1ced85a
  won: >-
    $lead offered his help, but no oath, and there was no time to hold out for one. $person gave in and led the way,
    knowing it for the betrayal of a trust.
  lost: >-
    $lead swore, and $person took him to the place. He stopped the bleeding and saved a life, and could never tell
    anybody whose.
home-in-ten-days-to-see-for-himself:
  stakes: xf2254de4
  won: >-
    $lead got the pistol away and stayed where he was, knowing no more about home than before. $other asked not to be
    put next to him again.
  lost: >-
    $other pulled the trigger, and swore to everyone that the enemy had done it. The round only grazed $lead, who was
    left with a wound to lie about and no way home.
he-has-a-right-to-know:
  stakes: xaa7cccf9
  won: >-
    $lead got in first, and told $other only what he chose to. When $third tried to tell the rest, he was called a
    troublemaker, and that day he ate alone.
  lost: >-
    $lead started on a lie, and could not finish it with $other looking at him. $third saw to it that the whole truth
    came out, with the squad listening.
it-is-his-name-on-it:
  stakes: xdfefb909
  won: >-
    $lead told the policemen that they had the wrong man. They gave $other back his belt, opened a new page, and asked
    $lead how he came to know that.
  lost: >-
    $lead spoke up for $other’s character, and for nothing else. The policemen made the arrest, and he packed the bag
    and handed it to them.
learning-the-trade:
  stakes: xb9ce295a
  won: >-
    $lead refused his half, and stood there until the rags were out and every dressing was back in its pouch. $other
    kept quiet for the time being, and began working out a price for what he knew.
  lost: >-
    $lead called it stealing, and $other laughed in his face. The dressings went to the buyer, and $lead found half the
    money in his pack.
breathing-in-the-dark:
  stakes: x34384a3d
  won: >-
    To save whoever had coughed, $lead had to say how much he knew. $other put the pin back in the grenade, and asked
    whose side $lead was on.
  lost: >-
    $lead said that it was probably a dog, and $other said that in that case it would not matter. $other rolled the
    grenade in, and afterward told everyone that $lead had helped.
one-house-in-five:
  stakes: xb531ba88
  won: >-
    $lead gave his own word that nobody was hidden there, and the five were let up. The officer drove away empty-handed,
    except for that word, which he had taken in writing.
  lost: >-
    $lead glanced toward the hiding place just once, and the officer saw it. The police went straight there, and
    afterward $lead was thanked in front of everyone.
read-it-to-me:
  stakes: x00059530
  won: >-
    $lead handed the letter back with an excuse, and $other was hurt and could not think what he had done. Another man
    read it to him, and soon the whole squad knew his news.
  lost: >-
    $lead held the page so long that he had to say something, and once started he had to go on. $other listened to a
    letter that his wife had never written, and answered it by the next mail.
one-can-in-his-shirt:
  stakes: xd392b67a
  won: >-
    $lead pleaded until $third was let up, and the men asked why he cared so much about one can. $other lowered the
    rifle, and swore to go through every man’s things.
  lost: >-
    $lead said that anyone might have done it, and nobody agreed. $other brought the rifle butt down on two of $third’s
    fingers, and called it a warning to the rest.
he-laughs-at-paper:
  stakes: xab0dde78
  won: >-
    $lead settled with the driver where the men could not see what he paid with. The woman and her child were driven off
    to the surgeon, by a man who would remember $lead’s face.
  lost: >-
    $lead’s hand went to where the gold was, and stopped there. The woman was left standing with the burned child, and
    $other had seen the hand move.
two-mens-work:
  stakes: x5eefb1f7
  won: >-
    $lead made $other lie down, and managed alone as well as he could. $other slept at last, and woke up asking who had
    been hurt.
  lost: >-
    $lead said that he needed nobody, and then could not prove it. $other stayed at his elbow, doing the work of two,
    and got a little slower every day.
one-of-us-is-going-out:
  stakes: x27eb6049
  won: >-
    $lead told the squad nothing, and when the count ran out $other could not pull the trigger. $lead moved the muzzle
    aside and stayed on the line, and $other would not go near him again.
  lost: >-
    $lead swore that he was fine, and $other went on counting. Before the count reached ten, $lead had said aloud what
    was wrong with him, and the whole squad had heard.
nothing-left-to-report:
  stakes: x6c7f731e
  won: >-
    $lead got the knife, by agreeing to answer for whatever $person did next. $other stayed away from the hiding place,
    and started keeping count of the squad’s dead.
  lost: >-
    $lead pleaded for $person until $other asked whose side he was on. To answer that, $lead had to give his word that
    there would be no warning, and $other kept the knife.
rent-on-a-hiding-place:
  stakes: x4a8d35ae
  won: >-
    $lead made $other hand over the bills and the ring, and sent them back to $person. With no reason left to keep
    quiet, $other wondered aloud what a prisoner would fetch.
  lost: >-
    $lead made threats, and $other asked whom he was planning to tell. $other kept the bills and the ring, and let
    $person think that the two Marines were partners.
let-his-mother-judge:
  stakes: xb7db1697
  won: >-
    $lead left the paper blank, and talked $other into waiting. The pencil was put away, but from then on $other found a
    reason to say $dead’s name whenever $lead was near.
  lost: >-
    $lead wrote a page of excuses, and was made to start again. The second try was a confession, signed and addressed to
    $dead’s mother, and $other buttoned it into his shirt.
called-clear:
  stakes: xe314f280
  won: >-
    $lead shouted to $third to stop, and sent $other back to do the job properly. $other searched that ground on his
    knees, and hated $lead for every yard of it.
  lost: >-
    $lead called to $third to be careful, and said no more. He and $other stood and watched the whole crossing, and then
    they had that secret between them too.
somebody-has-been-talking:
  stakes: x704b8638
  won: >-
    $lead got the bayonet out of $third’s mouth without offering a better name. $other let $third up, but the hunt went
    on, and he began watching who spoke to whom.
  lost: >-
    $lead said that $third knew nothing, and had no answer when asked how he could be sure. $other made the cut, and the
    squad believed that it had its informer.
a-razor-and-a-bottle:
  stakes: x01f5d1a0
  won: >-
    $lead talked $person into giving up, though there would be explaining to do about how he had found the place.
    $person was carried to a surgeon under guard, cursing him all the way.
  lost: >-
    $lead argued for the surgeon until the fever was too high for $person to be moved. Then there was nothing left but
    to hand over the razor and hold the leg.
whom-they-have-to-thank:
  stakes: x31e3e279
  won: >-
    $lead objected, and before the prisoner could name him, he began telling it in his own words. $other took the rifle
    from the scout’s ear, and stayed to listen.
  lost: >-
    $lead hesitated, and $other fired before the prisoner could say a name. But the men had all noticed which Marine the
    scout was looking at.
a-man-at-his-elbow:
  stakes: x21d66ec3
  won: >-
    $lead kept after $third until the grenade was handed over. $third told the men who had spoiled it, and from then on
    $lead was marked as $person’s friend.
  lost: >-
    $lead pleaded for $other, and got only a promise to try to be careful. $third kept the grenade, and went off to
    watch for his chance.
here-is-how-it-can-be-paid:
  stakes: xac1086ce
  won: >-
    $lead lifted the round from against $third’s leg and carried it away. $other called the debt paid and never spoke of
    $dead’s death again, and found that it had not helped at all.
  lost: >-
    $lead said that the round was probably harmless, and did not move when invited to prove it. So $other told the men
    all about $dead’s death, and then bent and lifted the thing himself.
they-have-the-wrong-marine:
  stakes: x3e0902e6
  won: >-
    $lead got $other back alive without paying, and the deserters ran off with nothing, except that they knew now which
    Marine to ask. The men wanted to know what fortune that had been.
  lost: >-
    $lead shouted that there was no fortune, and the deserters took another finger. Then he paid them, and $other
    learned whose money the two fingers had gone for.
a-favor-to-return:
  stakes: xd7a55bb6
  won: >-
    $lead got the wounded Marine back, and still would not let the mortar go by. The guerrilla said that nothing more
    was owed between them, and slipped away.
  lost: >-
    $lead asked where the mortar was going, and was told that he would rather not know. He kept quiet while the team
    went by, and an hour later he heard it open fire.
a-child-for-a-neighbor:
  stakes: xb18a74d9
  won: >-
    $lead refused the hour and had the father held, and so $person lived. The father sat with his daughter’s sandal, and
    cursed $lead by name.
  lost: >-
    $lead looked at the sandal for so long that the father thanked him. For one hour no Marine was watching, and in that
    hour $person was delivered to the Viet Cong.
one-rifle-buys-a-life:
  stakes: xe1aecda4
  won: >-
    $lead pulled the rifle out of the mat, and with that he had $person’s life on his hands. $person rolled the mat up
    empty, and went to wait for the Viet Cong.
  lost: >-
    $lead had no better offer to make, and stepped out of the way. The rifle bought $person’s life, and $other was
    charged with losing his weapon.
pebbles-in-his-pocket:
  stakes: x69314e05
  won: >-
    $lead shook his head, and the boy lived, and was gone at the first chance. $other folded the knife and dropped the
    pebbles into $lead’s hand, one for each man in the squad.
  lost: >-
    $lead looked away, which $other took for a nod, and the boy’s throat was cut. The count never got back, and the
    enemy had to come on blind.
to-make-it-look-like-a-thief:
  stakes: x1f8831ee
  won: >-
    $lead called it off, and got a promise of silence besides. $other left the evidence where it was, and remarked that
    $lead had better be good to $person.
  lost: >-
    $lead said no, so softly that $other heard yes. The watches were planted in $third’s pack, and $other came around
    afterward to be thanked.
dug-to-measure:
  stakes: x186b38fd
  won: >-
    $lead kept the grenade, and persuaded $person to trust in the squad instead. $person went away empty-handed, to wait
    and see who came first, the Marines or whoever had dug the grave.
  lost: >-
    $lead could not say which Marine would be there when the gravediggers came. So he handed over one of his own
    grenades, and $person walked away with it hidden under a shirt.
already-earned:
  stakes: xe77162ff
  won: >-
    $lead stopped the runner in time, and never said who had wired the pack. $other got no money, and had to go and make
    the grenade safe himself.
  lost: >-
    $lead did shout, but so late that he could only have known beforehand. $other slipped away, and left him to answer
    $person’s questions alone.
nobody-gets-shot-in-a-cell:
  stakes: x75531cdf
  won: >-
    $lead went over what ten years meant until $other understood what he would be signing away. $other gave up the cell,
    and said that $lead had just killed him.
  lost: >-
    $other’s confession went to $person, with $lead’s name on it as witness. $lead was cleared on a lie, and then had to
    repeat the lie under oath.
what-he-tells-his-wife:
  stakes: xe745006f
  won: >-
    $lead demanded the letter, so that nobody but he could say where it went. $other handed it over, and said that $lead
    deserved whatever was coming.
  lost: >-
    $lead hesitated, and $other passed the letter up the line in $lead’s name. It was not long before $person was sent
    for.
in-the-same-pile:
  stakes: x2947f739
  won: >-
    $lead took charge of the thermite grenade, and said that nothing would burn unless he said so. $other let go of it,
    with a warning that the offer would not be made twice.
  lost: >-
    $lead did not stop it, and $other burned every paper that $person had, the doctor’s letters with the rest. It gained
    $lead a little time, and $third knew at whose expense.
whatever-is-done-to-one:
  stakes: xce486a43
  won: >-
    $lead cut the old woman loose, and found men to stand up for $person instead. $other watched her start for home, and
    remarked that he knew where she lived.
  lost: >-
    $lead gave the old woman her water and left her tied, and was her jailer from then on. $other kept his hostage, and
    for the time being nobody touched $person.
he-wants-his-ten-dollars-back:
  stakes: xce8c6c8e
  won: >-
    $lead got a promise of silence out of $other, and from $third a promise to leave it at that. The ten dollars stayed
    in, and $other took to sleeping apart from the rest.
  lost: >-
    $lead could not hold $other, who took back the ten dollars and walked away knowing every name. The men watched him
    go, and then asked whose side $lead was on.
a-man-from-another-platoon:
  stakes: xc975b42f
  won: >-
    $lead managed to get rid of the stranger with nothing promised, and nothing carried to $person. The man got up to
    go, saying that the offer stood.
  lost: >-
    $lead said more than he meant to, and the stranger left believing himself hired. He took only one name away with
    him, and it was $lead’s.
two-inches-of-steel:
  stakes: xfc190a54
  won: >-
    $lead closed his hand on the firing pin, and did with it as he saw fit. $rival suspected that something had gone on,
    but never heard what, and could prove nothing.
  lost: >-
    $lead was caught with the firing pin still in his hand. He had to give it back to $rival in front of the whole
    squad.
safe-conduct:
  stakes: x22899753
  won: >-
    $lead took the leaflet, and made $other swear to stand and fight. $other gave the oath, but that piece of paper had
    been all that was keeping him steady.
  lost: >-
    $lead said nothing to $third, and so took a share in whatever came of it. $other kept his place on the flank, with
    the leaflet folded in his helmet.
not-alive:
  stakes: x0c447224
  won: >-
    $lead reached for it, and $other did not pull the bootlace. The grenade came away with the pin still in, and
    $other’s hands began to shake again.
  lost: >-
    $lead started to reach for it, and had to back away with all the men watching. $other kept the grenade under his
    chin, and nobody would come near him.
the-pistol-in-the-basket:
  stakes: xe40ab271
  won: >-
    $lead got the youth out from under the knife, and sent him off without the pistol. $other stood up, and said that
    the next one would not misfire.
  lost: >-
    $lead spoke up for the youth, but $other killed him anyway, and $person had to watch. Nobody else was eager for the
    errand after that.
five-syrettes-in-a-rag:
  stakes: x4d12de64
  won: >-
    $lead swore that the police would never have $person, and was given the five syrettes in exchange. $other took back
    his morphine, and said that $lead could be the one to listen to the screaming.
  lost: >-
    $lead tried to swear it, and could not make himself believed. $other saw to it that $person kept the morphine, and
    the choice, and $lead had to walk away knowing.
both-thumbs-on-the-artery:
  stakes: x141d702a
  won: >-
    $lead swore nothing. He threw $person aside and found the artery himself, just in time, but the men remembered whose
    thumbs had been there first.
  lost: >-
    $lead swore, and $person held on, and $other lived. Every man in the squad had heard on what terms, and would hold
    $lead to them.
never-more-than-a-yard-away:
  stakes: xf4492ca3
  won: >-
    $lead gave no name, only his word that no harm would come. $other went back to $person’s side with nothing but that
    to protect him, and stopped sleeping.
  lost: >-
    $lead gave in and spoke a name, and $other carried it to $person and was let go. Before long the men learned who had
    paid for that freedom.
one-round-in-his-own-defense:
  stakes: x8f2632f8
  won: >-
    $lead made his choice, and got $other out from under the muzzle alive. $person lost the pistol, and with it whatever
    was left of the right to command.
  lost: >-
    $lead held his fire and started talking, and had said far more than he meant to before the pistol left $other’s
    mouth. $person came out of it alive, with names, and able to use them.
a-better-picture-from-over-there:
  stakes: x51a37c59
  won: >-
    $lead went in on his knees with a bayonet and brought $person out, a foot at a time, and was promised nothing for
    it. $other had to watch them come, and $person knew very well who had pointed the way.
  lost: >-
    $other held $lead back, and $lead was still making up his mind when the mine went off. What happened to $person went
    down as an accident.
then-he-can-go-in-his-place:
  stakes: x628b1288
  won: >-
    $lead stepped in and stopped the count short of ten. $person had to holster the pistol with the whole squad
    watching, and $other was left alone after that.
  lost: >-
    $lead saved $other by taking the place, and was out in front from then on, whatever the job. Nobody refused an order
    of $person’s again.
the-sick-man-will-not-miss-it:
  stakes: xff7cd648
  won: >-
    $lead talked the rifle down, and gave the sick man the water from his own canteen. $third shot nobody, and said in
    disgust that the water was anybody’s now.
  lost: >-
    $lead said that he had drunk it himself, but the story would not hold. $third got the truth and made an example of
    $other, and $lead was marked as a thief’s friend.
only-the-guilty-run:
  stakes: xaaee85ee
  won: >-
    $lead brought $other back, atlas page and all, and the danger hung over everyone as before. $other said that when
    the questions came, he would say whatever was wanted.
  lost: >-
    $other got away toward Thailand, and the blame went with him. $lead had been the last to see him, and was asked what
    the two of them had said.
the-only-one-he-lets-near:
  stakes: x428a527d
  won: >-
    $lead left the needle unused, and coaxed the rifle out of $other’s hands. That was not enough for $third, who had
    nearly been shot once, and who kept his own rifle trained on the sick man from then on.
  lost: >-
    $third kept at it until $lead went in close, as nobody else could, and used the needle. Afterward $lead sat counting
    $other’s breaths. Whatever else came of it, $other would never trust him again.
until-the-grenades-run-out:
  stakes: x3a7643f9
  won: >-
    $lead would not go along, and stopped $other before he could go alone. The grenades came out of the shirt one by
    one, with their pins still in. $other stayed alive, and hated $lead for it.
  lost: >-
    Nothing would hold $other, who set off to find the enemy with his shirt full of grenades. $lead could not shoot him,
    and so followed him out, with nobody to cover either of them.
one-step-short:
  stakes: xc4f5ab4c
  won: >-
    $lead pulled the old woman free and got her away before anyone could see her point. The mines stayed where they
    were. $other said that when the next man lost his legs, it would be $lead’s doing.
  lost: >-
    $other made the old woman show him every mine, in full view of anyone who cared to watch. $lead had to follow behind
    on the legs that she had saved, and she would not look at him.
paid-in-full-if-he-goes:
  stakes: x74f3f73b
  won: >-
    $lead stayed back, and let the debt stand. $other told every man in the squad what $lead’s word was worth, and then
    went out ahead of them, alone.
  lost: >-
    $lead tried to haggle the price down to something less than his life, and the men heard him at it. $other would take
    nothing else, and stayed back while $lead went out alone.
canceled-with-a-rifle:
  stakes: x02c25e83
  won: >-
    $lead tore up the paper, took the debt back on, and told $person who had held the rifle. $other had to answer for
    it, and was not going to forget what he had got for doing a favor.
  lost: >-
    $lead put the paper in his pocket while he thought it over, and there it stayed. $other got his thanks, and $person,
    who had tasted the rifle, never mentioned the debt again.
the-steadiest-hands-are-his:
  stakes: xe53042eb
  won: >-
    $lead waved $other away, and the whole squad saw that he thought the man capable of murder. With only $third’s
    shaking hands to help, $lead got off the wire, and owed $other nothing.
  lost: >-
    $lead had to ask $other for help, aloud, and then ask again. $other made the charge safe, but took his time, and
    said everything that he had to say while $lead stood there with the wire across his shin.
nobody-would-have-to-do-anything:
  stakes: x9b2a96ca
  won: >-
    $lead lunged and clamped the lever down, and with a fist on that grenade he had his say. $other had to stand still
    for every word. He came out of it alive, and everybody knew whom he had to thank.
  lost: >-
    $lead took one step back before he went forward, and the men saw it. By then $other had found the grenade and got
    rid of it himself, and was beholden to nobody.
say-that-it-was-a-fall:
  stakes: xc1a3c279
  won: >-
    $lead told it as it had happened, rifle butt and all, and $person listened and still believed in his word. $other
    was put on report, and blamed $lead and his promises for it.
  lost: >-
    $lead gave $other the oath that he had begged for, and swore that it had been a fall. Then $lead met $person’s eyes,
    above the broken jaw, and saw what his promise was worth now.
it-was-not-yours-to-give:
  stakes: x960f1dcd
  won: >-
    $lead said that his word to $person stood, and shamed some of the men into helping him keep it. $other was
    overruled, and would do no more than he was made to.
  lost: >-
    $lead pleaded so hard for $person that the men felt they came second with him. After that he had nobody on his side,
    and $other got to hear him call the promise off.
the-answers-by-evening:
  stakes: x2808f88a
  won: >-
    $lead swore that $person was loyal, without knowing any such thing, and the sergeant packed up his telephone and
    left. $other told the men whom to thank for the next ambush.
  lost: >-
    $other kept $lead quiet while the sergeant fastened the clips to $person. $lead heard the crank turn, and then an
    answer. It was the first of several, all different.
sorry-for-what:
  stakes: x00a41f91
  won: >-
    $lead talked the muzzle out from under his chin without saying what he was sorry for, and the men were not called.
    $other had learned nothing more, but meant to be close by whenever $lead slept.
  lost: >-
    $lead said that it had only been a dream, so $other quoted it back, word for word. The truth about $dead came out
    then. $other heard it all, and did not say what he would do with it.
swear-that-it-is-a-lie:
  stakes: xdb97cb89
  won: >-
    $lead got $fourth turned loose with his jaw unbroken, and managed it without swearing either way. $third went off
    unsatisfied, and began watching $other for himself.
  lost: >-
    $lead asked what exactly he was to swear to, and that was answer enough. $third had the truth about $other now, and
    let go of $fourth’s hair to call the men.
with-his-back-turned:
  stakes: x860a0165
  won: >-
    $lead got the paper, and left $other too frightened ever to write another. $other had hoped that he was a braver man
    than that, and could not forgive $lead for proving otherwise.
  lost: >-
    $lead made a threat that he could not carry out, and even with his back turned $other could hear that it was empty.
    $other walked away unharmed, with the paper buttoned in his pocket.
an-answered-prayer:
  stakes: xfb648727
  won: >-
    $lead told just enough about $dead’s death to show that no prayer had caused it. $other took back his watch and
    agreed to live. Then he began to wonder how $lead could be so sure.
  lost: >-
    $lead said that prayers killed nobody, but could not bring himself to say what had killed $dead. $other left the
    watch with him and went off to wait for the next shooting, looking almost happy.
knee-to-knee:
  stakes: x32afb047
  won: >-
    $lead sat it out, naming nobody, until he could work the pin back into the grenade. $third gave the thing up, surer
    than ever that $lead knew who was to blame.
  lost: >-
    $lead said nothing, but he glanced once toward $other, and that was enough. $third had his name, and stood up with
    the grenade in his fist and the pin still out.
a-can-at-thirty-paces:
  stakes: x057a493a
  won: >-
    $lead got $third to lower the can, without firing a shot or admitting a thing. The men shouted $other down, but he
    swore that he would never walk in front of $lead again.
  lost: >-
    $lead aimed at the can for so long that every man could see the trouble. At last the rifle came down, and $other
    made him say before the whole squad that he could not do it.
he-never-ducks:
  stakes: x4247ffab
  won: >-
    $lead bullied both men into taking cover, and gave them no reason. $other got down as he was told, and lay there
    wondering why $lead had never once turned toward the shots.
  lost: >-
    $lead warned them not to go by him, and they took it for modesty. $other and $third went on ducking only when he
    did, trusting their lives to a man who could not hear the shots.
watch-my-back:
  stakes: x5f4cb54c
  won: >-
    $lead got $third put on guard in his place, and would not say why. $other could only suppose that $lead did not
    care, and started on the booby trap with shaking hands.
  lost: >-
    $lead made one excuse after another, with everybody waiting, until there were none left but the truth. $other lay
    down over the booby trap, guarded only by a man who was not fit to do it.
the-pin-in-the-wrong-pocket:
  stakes: x038967ae
  won: >-
    $lead stopped the search before it reached $third’s pocket, and named nobody. $other had to steal the pin back. He
    kept quiet in return, and saved what he knew for another day.
  lost: >-
    $lead opened his mouth, met $other’s eye, and shut it again. The pin was found on $third, and $other helped the men
    hold him down. Afterward $other gave $lead a nod.
one-of-the-two-will-tell-him:
  stakes: x02b2f30a
  won: >-
    $lead gave nothing away, and still made $other swear to leave $person alone. $other put the towel back in his pack,
    but not very far down.
  lost: >-
    $lead said that there was nothing to tell, and said it much too quickly. With the towel and the canteen in plain
    sight, the whole story came out. $other said that it was his business now.
the-child-does-not-look-at-him:
  stakes: x7c021364
  won: >-
    $lead got $person away unhurt, without owning up to the supplies. But as $other let go of the child’s wrist, he
    asked why $lead cared so much.
  lost: >-
    $lead waited to see whether the child would hold out, and $person saw him wait. $other had to use the cigarette
    twice before he got $lead’s name.
six-digits-on-his-wrist:
  stakes: x4f383374
  won: >-
    $lead talked $other into rubbing out the grid, and made no promise to hand $person over. $other washed his wrist
    clean. He could afford to, since he had the numbers by heart.
  lost: >-
    $lead pleaded for the people who lived nearby, and $other answered that they had all known. So $lead gave his word
    to bring $person in. Until that was done, the grid would stay on $other’s wrist.
ask-it-outright:
  stakes: xfd12966d
  won: >-
    $lead looked $other in the eye and swore that there was nothing. $other believed it and shook hands on it, ashamed
    of ever having asked.
  lost: >-
    $lead took too long to answer, and after such a silence it was no use swearing to anything. $other kept asking until
    he had the truth.
you-or-me-but-today:
  stakes: x816449b1
  won: >-
    $lead would not turn himself in, and pressed until $other agreed to report nothing. It cost him the goodwill of a
    man who had wanted to help. $other kept quiet, and could no longer look at $lead.
  lost: >-
    $lead answered the offer of help with a threat, and was overheard making it. $other went ahead and reported the
    whole thing, with $lead’s name on it.
on-your-word-alone:
  stakes: x23637ba0
  won: >-
    $lead said that he knew of no enemy close by, and $person stayed hidden. $other believed it, and gave the men his
    own word that there was nothing to watch for. The squad lowered its guard.
  lost: >-
    $lead said no, but he glanced the wrong way as he said it. $other followed the glance, and so learned about $person,
    and about who had been keeping the secret.
a-rhyme-in-english:
  stakes: x83f7a7f9
  won: >-
    $lead got $person away unhurt, and asked for no promise of silence. $other dropped the cigarette and said that he
    was through doing favors. The child was as free to talk as ever.
  lost: >-
    $lead waited a moment too long to step in, and $person saw him waiting. $other’s lesson sank in. The child told no
    more secrets, and afterward ran at the sight of $lead.
ask-him-yourself:
  stakes: xc20f29d1
  won: >-
    $lead swore before God that $other had nothing to hide, and so made himself answerable for it. $third dropped the
    report on the strength of that word, and would remember whose word it was.
  lost: >-
    $lead asked what exactly he was to swear to, and $third needed to hear no more. $third made his report on $other,
    and added that $lead would not deny it.
two-more-names-on-it:
  stakes: xf5fbcc7b
  won: >-
    $lead sent the letter to $person, with the frightened father’s name still on it. Then $third wrote a letter of his
    own, to warn his wife that he might be going to prison.
  lost: >-
    $lead burned the letter for $third’s sake, and never told anyone why. $other called him ungrateful, and $lead was
    left to face $person with nobody beside him.
leave-him-alone-in-block-letters:
  stakes: x206cbff5
  won: >-
    $lead said that he had written the note himself, and kept $other’s name out of it. $person had to settle for that,
    and put the bullet away as evidence.
  lost: >-
    With ten years hanging over him, $lead told $person that $other had written the note. That put $lead in the clear,
    and every man in the squad knew how he had got there.
tied-up-when-they-come:
  stakes: x69ae43a9
  won: >-
    $lead would not have $other tied, and took the place within reach of that knife himself. $third, holding his slashed
    arm, promised to shoot if $other so much as turned around.
  lost: >-
    $third took away $other’s weapons and tied him hand and foot. $lead had not been able to prevent it, and now had to
    listen to $other pleading through a gag.
terms-from-above:
  stakes: x967a0e70
  won: >-
    $lead would not name any man in the squad, however long he was given to think about it. $person waited, got nothing,
    and pressed on with the whole business.
  lost: >-
    $lead meant to name nobody, but he defended one man so warmly that there was no need to. $person went away with that
    name, and would be back for more.
