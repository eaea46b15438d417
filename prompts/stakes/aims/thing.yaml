- aim: keep-thing
  broad: thing
  label: Keep what is mine
  winning: I keep it
  cues: >
    i keep the, i keep my, lets me keep, hold on to, hang on to, doesn't take, stays with me, don't have to give,
    don't lose, CHARM, KEEPSAKE, not confiscate, stays dry, we keep the, nobody touches my, survive the fire, don't
    take my, doesn't confiscate, doesn't get ruined, doesn't get wet, get to keep my
  words: >
    retain, possession, mine, belongs to me, hold onto, hands off, give it up, part with, precious, heirloom, protect
    my
  setting: confiscate, rattles, wants it, demands, hand over
  twists:
    - say: and it all sits there, where everyone has to look at it every day, until the men beg you to let it be packed
      says: stuff, things, gear, bunk
      when: missing, DEATH
    - say: and now everyone knows what you cannot do without, and just how to get at you
      unless: his stuff, his things, his gear
    - say: >
        and the day you drop {thing.him}, you go back for {thing.him} under fire, and another man has to come after you
      unless: generator, jeep, hammock, cot, bunk, film, MONEY, FOOD, stash, guitar
      needs: not-we-act, you-act
    - but {opponent} sees to it that you pay for the privilege, a little every day, until it is not worth it
    - say: but the fuss draws an officer's eye, and the search that follows costs the rest of the squad everything they had hidden
      unless: dry, fire, river, survive, lose, ruin, wet, safe
    - say: and one still night, on ambush, {thing.name} is what gives the squad away
      when: rattle, noise, shine, glint, tick, harmonica, radio, heard, chain
    - say: and you trust {thing.him} so completely that you stop watching where you put your feet
      says: CHARM, christopher, holy medal
    - say: and what you had to let go of to manage it was the squad's ammunition
      says: dry, save, survive, lose, make it, ruin, wet
      when: WATER, fire, burning, rocket
    - say: but everyone saw what you went for first, with men in trouble all around you
      says: dry, save, survive, lose, make it, ruin, wet, burn
      when: WATER, fire, burning, rocket, monsoon
    - say: and you have it all to yourself, with the whole squad watching you, and it might as well be sawdust
      says: FOOD, package, share
    - say: and when the pictures are developed they show a friend of yours doing something that could hang him
      says: film, camera, negatives
    - say: and its sound is so different from the others that the enemy always knows just where you are
      says: shotgun, revolver, ak, thompson, grease gun
    - say: and the noise of it running covers the sound of the sappers at the wire
      says: generator, fan, refrigerator
    - and the time comes when you have to choose between what you kept and what the squad needs, and they see you hesitate
    - and you keep such close guard from then on that your friends start to feel like suspects

- aim: keep-trophy
  broad: thing
  label: Keep something taken from the dead
  winning: I keep the souvenir
  cues: TROPHY, souvenir, off the body, from the corpse, his belt, nva flag, enemy pistol, dead man's, war trophy, gold
  words: memento, spoils, plunder, booty, pry, strip, helmet, buckle, sks, tokarev, insignia
  setting: TROPHY, corpse, body, dead, took it from
  twists:
    - say: and you cannot stop wondering about the owner, until that dead stranger is more real to you than your own
        family
      tags: gore
    - say: and the others take it as permission, and what they start taking is much worse
      tags: gore
    - say: and everyone knows what the enemy does to a man caught with such a thing, so nobody will walk near you
      unless: boots, socks, home
      tags: torture
    - say: and in the next village an old woman recognizes {thing.him}, and asks you where her son is
      says: ring, watch, locket, necklace, buddha, scarf, cross, PHOTO
      unless: EARS
      tags: harm-to-civilians, bereavement
    - say: and there is a name scratched on {thing.him}, and now you know exactly whom you robbed
      says: ring, watch, lighter, pistol, buckle, knife, helmet, sks, rifle
      unless: EARS, diary, LETTER, PHOTO
      tags: gore
    - say: and you get someone to translate, and it could have been written by you
      says: diary, LETTER, notebook
    - say: and intelligence learns too late what was in it, and the next ambush is laid at your door
      says: diary, map, notebook, papers
    - say: and the first thing your kid brother does is take it to school, and tell everyone how you got it
      says: home, mail & sks, helmet, flag, belt, pistol
    - say: and one day at home your mother finds them, unpacking your seabag
      says: the ears, teeth, fingers, necklace of
      tags: gore
    - say: and from then on neither of you dares turn his back on the other
      says: between, split, two of
      when: gold, MONEY
      tags: fragging

- aim: keep-memento
  broad: thing
  label: Keep a dead friend's things
  winning: I keep his dog tag
  cues: >
    dog tag, his tags, to remember him, dead friend's, his boots, doesn't need them, his guitar, his effects, he left
    me, something of his
  words: memento, keepsake, belongings, effects, inherit, remember
  setting: effects, graves registration, dead marine, shipped home, dead man's pack, dividing, boxed up
  twists:
    - say: and then the dead man's mother writes, asking for just that one thing, and whether anyone knows what became of it
      unless: boots, socks, poncho, jacket, keep my
    - and the squad cannot look at you now without seeing a dead man, and begins to keep away
    - and with that to remind you every day, you never do get to stop thinking about how he died
    - say: and without it the body is listed as unknown, and his family waits for months
      says: tag
      tags: gore, bereavement
    - say: and that night someone sees you from behind, and calls you by the dead man's name
      says: boots, jacket, hat, helmet, poncho, shirt
    - say: and every man in the squad starts wondering what of his you have your eye on
      says: boots, socks, jacket, poncho, watch, knife, need
    - say: and the first time you play it, somebody looks up, expecting him
      says: guitar, harmonica

- aim: claim-thing
  broad: thing
  label: Get the thing we both want
  winning: it is mine
  against: grunt
  cues: is mine, i get the good, dibs, goes to me, i get it, i get the only, not him, finders keepers, first pick
  words: claim, prize, spare, leftover, better one, both
  setting: both, only one, left it, one left, two men, up for grabs
  twists:
    - say: and now you are the man the enemy shoots at first, as the last one could have told you
      says: m79, m60, sixty, machine gun, radio, blooper
    - but the squad saw how you went after it, and nobody shares anything with you again
    - and now you own something worth stealing, and you never sleep soundly again
    - and the day comes when {opponent} needs it far worse than you do, and everyone remembers how hard you fought for it
    - but the man who had it before you was hit, and so was the one before him, and now nobody will walk near you

- aim: borrow
  broad: thing
  label: Borrow it, or be given it
  winning: he lends it to me
  cues: lends me, loans me, lend me, borrow, lets me use, lets me have, gives me his, spots me
  words: loan, lend, rent, use, gift, have
  setting: rents, won big, asks to borrow, his only
  twists:
    - but {other} now feels free to help {other.himself} to anything of yours, and starts with your letters
    - and it leaves {other.him} without, on the one day {other} needs it, and the whole squad knows why
    - but you had to beg in front of everyone, and that is what they remember about you
    - say: and now {other} has an investment in you, and takes your turn on point to protect it
      says: money, cash, dollars, bucks, payday, 200, 100, 50, 20, hundred, fifty, twenty
      needs: other-squad
    - say: but at such interest that you are soon walking point for other men at five dollars a time
      says: money, cash, dollars, bucks, payday, 200, 100, 50, 20, hundred, fifty, twenty
    - say: and you fall for a face that has never heard of you, and start telling people she is your girl
      says: PHOTO & sister, cousin, girl
    - say: and you record over the only tape of {other.his} mother's voice
      says: recorder
    - say: but {thing} is ruined in your care, and cannot be replaced anywhere in this country
      says: borrow, lend, loan, lets me use, for one night
      unless: money, cash, dollars, bucks, payday, 200, 100, 50, 20, hundred, fifty, twenty

- aim: get-back
  broad: thing
  label: Get back what was taken
  winning: I get it back
  cues: >
    gives back, give it back, get it back, returns, return my, recover my, find my, hands it back, my money back, give
    me back, my back, win my back, turns up, shows up again, comes back to me
  words: reclaim, retrieve, restore, stolen, lost, my own, rightful, mine again, hand back
  setting: wearing, stolen, took, picked up, snatched, familiar, missing
  twists:
    - say: and having once lost {thing.him}, you cannot stop checking for {thing.him}, even on point
      weight: 0.58
    - say: but {thing} has been through every hand in the squad by now, and will never be just yours again
      says: picture, photo, LETTER, diary, journal, notebook
      unless: find, before, unread
    - say: but {opponent} has had a good long look, and is so tactful about it from then on that the whole squad notices
      says: picture, photo, LETTER, diary, journal, notebook
      unless: before, unread
    - say: and the time you spent looking leaves the squad out after dark, and they all know what for
      says: find, fish, mud, river
    - say: but the child who had it is beaten by the police in front of you, as a courtesy
      says: CHILD, kid
      tags: harm-to-children, torture
    - say: and only then do you see the family that it was going to feed
      says: CHILD, kid, LOCAL
      tags: harm-to-children
    - say: but it takes everything else you own to do it, and you go out tomorrow owing half the squad
      says: buy, pawn, ransom
    - say: and the win goes to your head, and you stay in the game until you have lost everything else
      says: win
    - say: and the first thing you play on it is a dead man's tune, and nobody ever asks to hear it again
      says: harmonica, guitar, tape, record, radio
    - say: but something in it has been bent, and it will never sound right again
      says: harmonica, guitar
    - say: and it has stopped, at some hour you will never know the reason for, and it never runs again
      says: watch
    - say: but the man who had it is punished far beyond anything you wanted, and the squad blames you
      unless: find, mud, river, win, fish
      weight: 0.58
    - say: and then you learn why it was taken, and that it was needed more than you need it
      unless: find, mud, river, win, fish, turn up
    - say: but by then you have accused a friend of stealing it, and that cannot be taken back
      says: find, turn up
    - say: but it was all that kept {other.him} on {other.his} feet, and the shakes start on the next patrol
      says: morphine, syrette, pills, DRUG
      needs: other-acts
      tags: drugs
    - say: and it has been cut with water, which you find out with a wounded man screaming in front of you
      says: morphine, syrette, plasma, penicillin
      tags: drugs, gore

- aim: get-supplies
  broad: thing
  label: Get the supplies we need
  winning: we get the resupply
  against: gm
  cues: >
    GEAR, resupply, supply sergeant, quartermaster, requisition, we get water, new boots, ammo, medicine, scrounge,
    issue, drop, replacement rifle, find water, hot chow, sandbags, our mail, starlight, new glasses, penicillin
  words: >
    provisions, rations, water, stock, issue, replace, equip, pallet, depot, logistics, airdrop, shortage, need, spare
    parts
  setting: supply, low on, out of, rotting, empty, canteens
  twists:
    - say: and word gets round that you know how to get things, and soon every squad's shortages are your fault
      unless: rain
    - say: but another squad goes without so that you can be supplied, and you meet what is left of them later
      unless: glasses, mail, penicillin, off the books, rain
      needs: not-grunt-opposes
      tags: gore
    - say: >
        and being properly equipped at last, you have no excuse left, and are first on the list for the next operation
      unless: mail, chow, FOOD, penicillin, medicine
      says: GEAR, WEAPON, RADIO, supplies
    - say: and the man who goes without is the one you end up carrying
      needs: grunt-opposes
    - say: and you have to use it in front of men who have none, and they do not look away
      unless: we
      needs: grunt-opposes
    - say: and being so well supplied, your squad is the obvious choice to stay out another week
      says: resupply, ammo, drop, rations, batteries
      needs: not-grunt-opposes
    - say: and getting it to you shows the enemy exactly where you are
      says: resupply, drop, flown, gets to, CHOPPER
    - say: but the issue comes from the casualty pile, with a name you know still inked inside
      says: boots, flak, helmet, poncho, jacket, gear
      needs: not-grunt-opposes
      tags: gore
    - say: and the line for it bunches the whole squad in one place, just as the mortars open up
      says: chow, hot meal, hot food
    - say: but it is bad, and by morning half the squad is too sick to stand
      says: water
    - say: and the squad with the scope gets every night ambush from now on
      says: scope
    - say: and now you can see exactly what you have been shooting at
      says: glasses
      tags: gore
    - say: but it sounds like nobody else's, and in the first firefight every gun turns toward you
      says: m14, shotgun, ak, thompson
    - say: and half of what is in the sack is for men who are dead, and you have to sort it
      says: mail
    - say: and that makes yours the best bunker on the hill, so the captain takes it
      says: sandbags, timber, roof, lumber
    - say: but it comes out of the aid bag, and is not there when a wounded man needs it
      says: penicillin, morphine, medicine, pills, antibiotics & i
      needs: other-acts
      tags: drugs
    - say: but the man who arranged it now owns you, and the favor he names is one that could put you in the brig
      needs: not-grunt-opposes
      leaves: threat
    - say: but you have to sign for the lot, along with a great deal more that you never saw
      needs: not-grunt-opposes

- aim: get-treat
  broad: thing
  label: Get the peaches, the beer or the smokes
  winning: I get the last can of peaches
  cues: >
    FOOD, DRINK, SMOKE, last can, last beer, last cigarette, pound cake, first pick, the good ration, coke, cold,
    salami, real coffee, don't have to share
  words: treat, snack, dessert, apricots, pears, fruit, cocoa, soda, tabasco, spaghetti, franks, gum, drink, taste
  setting: ration, case, one left, last, FOOD
  twists:
    - and it is so exactly like home that you break down in front of everyone
    - say: but the whole squad watches every mouthful, and nobody shares with you again
      unless: SMOKE, smoke, lucky, we
    - and it is the best thing that will happen to you this month, and it is over in a minute
    - say: and the smell of it carries a long way past the wire
      says: coffee, steak, bacon, cook
    - say: and the glow of it is the only light for a mile, and somebody is watching for just that
      says: SMOKE, smoke, last lucky
      unless: trade, swap, FOOD
    - say: and you are still feeling it when the alert sounds
      says: DRINK
      tags: drugs
    - and the next day {opponent} is hit, and the last thing between you was a squabble over that

- aim: steal
  broad: thing
  label: Steal it
  winning: I steal it and nobody sees
  cues: >
    steal, swipe, lift, liberate, pinch, make off with, boost, rob, pocket, raid the, walk off with, borrow the jeep,
    take it without
  words: theft, heist, filch, nick, snatch, swipe, pilfer, requisition, appropriate, sneak off with, grab, hijack
  setting: unguarded, officers' mess, pallet, depot, unattended
  twists:
    - say: but you are seen by one of their men, and now a whole outfit is looking for your squad to get even
      says: army, navy, air force, seabees, their
    - and you do it so neatly that you are now expected to steal for everyone, and the next job is bigger
    - say: and the only witnesses to where you were that afternoon are ones you can never call, when something worse is laid at your door
      says: back
    - say: and you return it nearly out of fuel, and the next man to take it out stops dead on the worst mile of the road
      says: jeep, truck & back, borrow, return
    - say: and you are there to see it when a wounded man needs what you took
      says: morphine, penicillin, syrette, plasma, medicine, aid bag
      tags: drugs
    - say: and the whole squad swears to get the thief, and asks you to help look
      says: his, pack, wallet
      when: asleep, sleeps, pack, bunk, his
    - say: and the smell of it cooking brings the owner straight to you, with the whole squad's mouths full
      says: steak, turkey, pig, chicken, ham
      tags: harm-to-animals
    - say: and the squad is dead drunk on it the night the wire is probed
      says: DRINK
      tags: drugs
    - say: but the markings are known all over the base, so you can never use, sell or return what you took
      says: jeep, truck, generator, trailer, air conditioner, radio
      unless: back, FOOD, MONEY
    - and it was so easy that the others try it themselves, and they are caught
    - and it goes so well that you cannot resist telling it, to one man too many

- aim: make-deal
  broad: thing
  label: Make the deal
  winning: the deal goes through
  cues: >
    deal, trade, sell, buy, black market, price, swap, barter, profit, haggle, customer, shipment, partner, my cut,
    business, sells me, trade my, between the two of us, go halves, fifty fifty, cuts me in, cut me in, a piece of the
  words: >
    bargain, negotiate, exchange, sale, merchandise, goods, racket, smuggling, contact, supplier, offer, terms,
    cartons
  setting: black market, dealer, market, trade, buyer
  twists:
    - say: and {other} is so happy about it that {other} writes home to borrow more, and tells them all to trust you
      says: sign over, invest, shares, paycheck, buy in
      needs: other-squad
    - and half the platoon lines up to get the same terms, and blames you when they cannot
    - say: and each of you has now worked out what his share would be if another did not come back
      says: three ways, four ways, even, evenly
      tags: fragging
    - say: and now there is a man who knows what you will do for a price, and he tells others
      unless: split, share, ways
      does: sell, take, agree, unload
      needs: you-act
      weight: 0.58
    - say: >
        but you get so much the better of it that {other} feels cheated, and makes up the difference at your expense all
        month
      unless: at cost, even
    - say: but you find out afterward how badly you were taken, and so does the whole squad
      unless: fake, phony, counterfeit
    - say: but it turns out to have been taken from a grave, and someone recognizes it
      says: sells me, buy & jade, ring, bracelet, necklace, buddha, gold, statue
      tags: gore
    - say: and you learn afterward that it was the last thing the family owned, and what it was really worth
      says: sells me, sells us, buy, haggle
      when: LOCAL, VILLAGE, market
      tags: harm-to-civilians
    - say: and the next time you see what you traded, it is on a dead Viet Cong outside your own wire
      says: sell, unload, buyer, shipment, black market
      unless: >
        air force, seabee, pilot, cook, mess, navy, army, flag, souvenir, captured, nva, vc, beer, sells me, sells us,
        sell me, buy
      needs: not-grunt-opposes
      tags: gore
    - say: and the buyer shows it off to someone who knows exactly where it came from
      says: captured, souvenir, flag, trophy, ak & sell, trade, swap, unload
      unless: fake
    - say: and the buyer finds out what he has bought, and he is the man you have to call when you need a way out
      says: fake, phony, counterfeit
    - say: and the very next day you need the thing you gave up, and {opponent} will not trade back
      says: trade, swap
      needs: not-willing
    - say: but what you get turns out to be stolen from someone who knows it on sight
      says: trade, swap, buy, barter
      needs: not-grunt-opposes
    - say: and the whole company smells it cooking, and you get one bite and a standing order for more
      says: steak, turkey, chicken
    - say: and now that it is known you will pay, the price doubles, and the threat comes round every month
      says: bribe, pay the, pay off
      leaves: threat
    - say: and each of you now knows that the other's share would double if he did not come back
      says: between the two, halves, fifty fifty, split, partner
      tags: fragging
      unless: three, four
    - say: and yours turns out to be the name on everything when the MPs come
      says: cuts me in, a cut, my cut, partner, piece of, share of
    - and it goes so well that it is now a standing arrangement, and not one you are allowed to leave

- aim: gamble
  broad: thing
  label: Win the game or the bet
  winning: I win the pot
  cues: >
    GAME, win the pot, the hand, clean him out, clean them out, bluff, flush, aces, win the bet, cheat, roll, winnings
  words: ante, fold, call, raise, straight, full house, jackpot, stakes, odds, lucky, deal, chips, seven
  setting: GAME, payday, table
  twists:
    - say: and nobody believes it was luck, and these are the men who watch your back tomorrow
      needs: you-act
    - say: and what you have won was meant for somebody's family back home, and the whole table knows it
      unless: back
      needs: you-act
      weight: 0.58
    - say: but you are paid in IOUs, and now you need a reckless man to stay alive
      says: pot, MONEY, clean, hand, everything
      unless: back, watch, KEEPSAKE
    - say: and the cheating is so smooth that an honest man is accused of it instead
      says: cheat, marked, loaded, bottom of the deck
    - and the loser takes other men's turns on point to pay you, for five dollars a time

- aim: collect-debt
  broad: thing
  label: Get what I am owed
  winning: he pays me what he owes
  cues: >
    pays me, pay me, pays up, pays back, what he owes, my share, my back pay, collect, settles up, owes, my half, debt
  words: repay, reimburse, iou, owed, due, settle, square up, pay up, cough up
  setting: owes, debt, payday, iou, borrowed, lent, loan
  twists:
    - say: and then you find out where it came from, and who is going without so that you could be paid
      unless: back pay, disbursing, paymaster, forgive, tears up, another week, not have to, favor, promise
    - say: and now you are square, and {other} has no more reason to care whether you come back
      needs: other-squad
      says: i, my
    - say: and everyone you owe hears that you are flush, and they are lined up by evening
      unless: forgive, tears up, another week, not have to, favor, promise
    - say: but you pressed so hard that everyone thinks you were betting {other} would not live to pay
      unless: forgive, tears up, another week, not have to
      needs: other-squad
      says: i, my
    - say: but the clerk who fixes it finds an older mistake in your favor, and docks you for the rest of your tour
      says: back pay, disbursing, paymaster, allotment, my pay
    - say: but it reaches home a week after it would have done any good
      says: back pay, disbursing, paymaster, allotment, my pay
      when: KIN, LOVER, rent
    - say: but it is a favor that is wanted instead of money now, and money would have been cheaper
      says: my debt, my iou, have to pay, week to pay
    - say: and it was the last money {other} had, and it was going home, and {other} lets everyone know that
      says: MONEY
      needs: other-squad
    - and the squad decides that if you are going to keep accounts, so will they, and you owe far more than you thought

- aim: make-give-up
  broad: thing
  label: Make him give it up, or put it back
  winning: he puts it back
  against: grunt
  cues: >
    puts it back, puts back, gives it up, hands it over, hand over, throws away, gets rid of the, leaves it,
    confiscate, take it away, buries the, ears, shares the, turns in the
  words: surrender it, relinquish, discard, toss, drop it, give back to, return it to, take it off, grisly, hoard
  setting: TROPHY, looted, hoarding, took, wearing, necklace
  twists:
    - say: and the next time {other} is right to be suspicious, {other} remembers this and does not look
      when: search, look for, slit, check
    - say: and the next man hit is the one it was being saved for
      says: morphine, syrette, plasma, water
      when: saving, holding back, last
    - say: >
        and {other} does it in a way that makes you look like a scold, and the squad has its fun out of your sight from
        then on
      needs: other-squad
      when: DRUG, DRINK, TROPHY, GAME, pinup, magazine, stole, took, riding
    - say: and all {other} learns from it is to hide things where you cannot see
      needs: not-other-local
      unless: back
    - say: >
        but it was the last thing {other} cared about out here, and now there is nothing you can hold {other.him} with
      unless: EARS, DRUG, water
      needs: not-other-local
      says: KEEPSAKE, CHARM, LETTER, PHOTO, diary, ANIMAL, guitar
    - say: but the squad decides that you care more for the Vietnamese than for your own, and treats you accordingly
      when: LOCAL, VILLAGE, pig, chicken, rice, woman
      tags: harm-to-civilians, racism
      unless: widow
    - and the squad learns to stop showing you anything, so you are the last to know what they are turning into
    - say: and they wash up at the village landing, where the women do their laundry
      says: EARS & river, stream, canal
      tags: gore
    - say: and {other} starts a new collection within the week, and this time you cannot tell by looking how far gone {other} is
      says: ears, teeth, fingers, skull
      when: ears, teeth, fingers, skull
      tags: gore
    - say: and the next bad thing that happens to {other.him} is blamed on you, for taking away {other.his} luck
      when: CHARM
    - say: and the next man hit needs all of it and more, and {other} has to lie there sweating, with nothing, and watch
      says: morphine, syrette
      tags: drugs
    - say: but {other} goes to pieces that night, and you are the one who has to hold {other.him} down
      says: morphine, syrette, pills
      tags: drugs
      unless: saving, holding back
    - say: >
        and the family, getting it back from a Marine in front of the neighbors, is marked as friendly to the Americans
      says: LOCAL, woman, family, her & back, return
      tags: harm-to-civilians
    - say: and it is gone in a minute, split so many ways, and now there is no reserve at all
      says: share, split
    - say: and it turns out that the orphanage was living on {other.his} share of the profits
      says: orphanage, nuns
      tags: harm-to-children
    - say: and now you are the one caught holding {thing.him} when the lieutenant walks up
      says: hand, confiscate, turn in, give me
      unless: river, throw, bury, back
    - say: and then {other} asks, in front of everyone, to see what is in your pack
      needs: not-other-local
      unless: widow, half, share
    - say: but {other} makes up the loss from someone who cannot complain, and makes sure that you hear of it
      needs: not-other-local
      tags: harm-to-civilians, harm-to-children

- aim: forage
  broad: thing
  label: Find water or food
  winning: we find water
  against: gm
  cues: >
    find water, find food, find a stream, a spring, catch a fish, forage, hunt, something to eat, the well, drinkable,
    rainwater, catch that, catch the chicken, catch dinner, we catch
  words: thirst, hunger, fruit, bananas, fish, pig, deer, snake, cook, coconuts, crater, drink, fill the canteens
  setting: thirst, canteens, dry, no food, days without, starving, hungry
  twists:
    - say: but it is so big, and you are so loud about it, that forty men turn up to share it, and you get the head
      says: fish, catfish, pig, deer, boar
    - say: but there is nothing else for miles, so the enemy has always known that you would come to that spot
      unless: chicken, pig, duck
      says: water, stream, spring, well, fruit, bananas
    - say: and by morning it has half the squad too sick to stand
      unless: ok, okay, safe, clean, good
      weight: 0.58
    - and the men rush it all at once, with their rifles left lying behind them
    - say: and only when everyone has drunk do you see what is lying upstream
      says: water, stream, spring, drink, well
      tags: gore
      unless: ok, okay, safe, clean, good, well
    - say: and the smoke of the cooking fire can be seen from every ridge in the valley
      says: chicken, pig, duck, fish, deer, snake, cook
      tags: harm-to-animals
    - say: and then the old woman it belonged to comes looking, and stands there watching you eat
      says: chicken, duck, pig
      unless: wild
      tags: harm-to-civilians, harm-to-animals
    - and battalion, hearing that you can fend for yourselves, gives your resupply to someone else
