- aim: keep-thing
  broad: thing
  label: Keep what is mine
  winning: I keep it
  cues: >
    i keep the, i keep my, lets me keep, hold on to, hang on to, doesn't take, stays with me, don't have to give,
    don't lose, CHARM, KEEPSAKE, not confiscate, stays dry
  words: >
    retain, possession, mine, belongs to me, hold onto, hands off, give it up, part with, precious, heirloom, protect
    my
  setting: confiscate, rattles, wants it, demands, hand over
  twists:
    - and now everyone knows what you cannot do without, and just how to get at you
    - and the day you drop {thing.him}, you go back for {thing.him} under fire, and another man has to come after you
    - say: and from now on every piece of bad luck the squad has is blamed on {thing.him}, and on you
      when: CHARM, dead, bone, KEEPSAKE
    - but you had to fight so hard for {thing.him} that you can never enjoy {thing.him} again
    - say: and one still night, on ambush, {thing.name} is what gives the squad away
      when: rattle, noise, shine, glint, tick, CHARM, harmonica, watch, radio, lighter
    - say: and you trust {thing.him} so completely that you stop watching where you put your feet
      when: CHARM
    - say: and what you had to let go of to keep hold of it was the squad's ammunition
      when: WATER, fire, burning
    - say: and you have it all to yourself, with the whole squad watching you, and it might as well be sawdust
      says: FOOD, package
    - and you guard it so closely that your friends start to feel like suspects
    - and the day comes when you must choose between it and something the squad needs, and you hesitate

- aim: keep-trophy
  broad: thing
  label: Keep something taken from the dead
  winning: I keep the souvenir
  cues: >
    TROPHY, souvenir, off the body, from the corpse, his belt, nva flag, enemy pistol, dead man's, war trophy, gold
  words: memento, spoils, plunder, booty, pry, strip, helmet, buckle, sks, tokarev, insignia
  setting: TROPHY, corpse, body, dead, took it from
  twists:
    - and you cannot stop wondering about the owner, until you know that face better than your own family's
    - say: and in the next village an old woman recognizes {thing.him}, and asks you where her son is
      unless: EARS
    - and the others take it as permission, and what they start taking is much worse
    - and everyone knows what the enemy does to a man caught with such a thing, so nobody will walk near you
    - say: and there is a name scratched on {thing.him}, and now you know exactly whom you robbed
      unless: EARS, diary, LETTER, PHOTO
    - say: and intelligence hears of it, and the papers you passed over to get {thing.him} turn out to have mattered
      says: pistol, flag, diary, map
    - say: and you get someone to translate, and it could have been written by you
      says: diary, LETTER, notebook

- aim: get-back
  broad: thing
  label: Get back what was taken
  winning: I get it back
  cues: >
    gives back, give it back, get it back, returns, return my, recover my, find my, hands it back, my money back
  words: reclaim, retrieve, restore, stolen, lost, my own, rightful, mine again, hand back
  setting: wearing, stolen, took, picked up, snatched, familiar, missing
  twists:
    - but the fuss you made shows everyone exactly what to take when they want to hurt you
    - say: but {thing} has been through every hand in the squad by now, and will never be just yours again
      says: PHOTO, LETTER, diary, journal, notebook, KEEPSAKE
    - and then you learn why it was taken, and that it was needed more than you need it
    - say: but the man who had it is punished far beyond anything you wanted, and the squad blames you
      unless: find, mud, river, win
    - and holding {thing.him} again, you feel nothing at all; whatever home was in {thing.him} has gone
    - say: but {opponent} has had a good long look, and is so tactful about it from then on that the whole squad notices
      says: PHOTO, LETTER, diary, journal, notebook
    - say: and the time you spent looking leaves the squad out after dark, and they all know what for
      says: find, fish, mud, river
    - say: but the child who had it is beaten by the police in front of you, as a courtesy
      when: CHILD, kid
      tags: harm-to-children
    - say: and the first thing you play on it is a dead man's tune, and nobody ever asks to hear it again
      says: harmonica, guitar, tape, record, radio
    - say: but something in it has been bent, and it will never sound right again
      says: harmonica, guitar, radio, player
    - say: and it has stopped, at some hour you will never know the reason for, and it never runs again
      says: watch
    - and having once lost {thing.him}, you cannot stop checking for {thing.him}, even on point

- aim: get-supplies
  broad: thing
  label: Get the supplies we need
  winning: we get the resupply
  against: gm
  cues: >
    GEAR, resupply, supply sergeant, quartermaster, requisition, we get water, new boots, ammo, medicine, scrounge,
    issue, drop, replacement rifle, find water
  words: >
    provisions, rations, water, stock, issue, replace, equip, pallet, depot, logistics, airdrop, shortage, need, spare
    parts
  setting: supply, low on, out of, rotting, empty, canteens
  twists:
    - say: but another squad goes without so that you can be supplied, and you meet what is left of them later
      needs: not-grunt-opposes
    - say: and being so well supplied, your squad is the obvious choice to stay out another week
      says: resupply, squad, everyone, supply, ammo, drop, pairs
      needs: not-grunt-opposes
    - say: and getting it to you shows the enemy exactly where you are
      says: resupply, drop, flown, gets to, ammo, water, CHOPPER
    - but the man who arranged it wants a favor in return, and he names it only afterward
    - say: but the issue comes from the casualty pile, with a name you know still inked inside
      says: boots, flak, helmet, poncho, jacket, gear, socks
      needs: not-grunt-opposes
    - say: but it is bad, and by morning half the squad is too sick to stand
      says: water, chow, food
    - say: and the man who goes without is the one you end up carrying
      needs: grunt-opposes
    - say: and it is so much better than anyone else's that you are put on point with it
      says: rifle, shotgun, scope, weapon & new, get, trade
    - but you have to sign for the lot, along with a great deal more that you never saw

- aim: get-treat
  broad: thing
  label: Get the peaches, the beer or the smokes
  winning: I get the last can of peaches
  cues: >
    FOOD, DRINK, SMOKE, last can, last beer, last cigarette, pound cake, first pick, the good ration, coke, cold
  words: >
    treat, snack, dessert, apricots, pears, fruit, cocoa, soda, tabasco, spaghetti, franks, gum, drink, taste
  setting: ration, case, one left, last, FOOD
  twists:
    - but every man in the squad watches you get what he wanted, and nobody shares with you again
    - say: and the taste is so exactly like home that you break down in front of everyone
      says: FOOD, DRINK, coke, can, pears, apricots, soda, gum, taste, drink
    - and then you learn that a wounded man has been asking for just that all day
    - and that is the last thing you and {opponent} ever argue about before the next patrol, and you will remember it that way
    - and it is the best thing that will happen to you this month, and it is over in a minute
    - say: and {opponent} goes hungry rather than eat what is left, and is weak on the trail when you need {opponent.him}
      says: FOOD
    - say: and it has gone bad in the heat, and you are too proud to stop, and you are sick for the whole of the next patrol
      says: FOOD
    - say: and the glow of it is the only light for a mile, and somebody is watching for just that
      says: SMOKE, smoke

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
    - and you did it so neatly that you are now expected to steal for everyone, and the next job is bigger
    - say: and the only witnesses to where you were that afternoon are ones you can never call, when something worse is laid at your door
      says: back, borrow
    - say: and you return it nearly out of fuel, and the next man to take it out stops dead on the worst mile of the road
      says: jeep, truck & back, borrow, return
    - say: and a Vietnamese worker is blamed for it, and handed to the police
      tags: harm-to-civilians
      unless: back
    - say: and you are there to see it when somebody goes looking for {thing.him} in real need
      unless: back, jeep, steak, turkey, DRINK
    - say: and the search that follows turns up everything else the squad was hiding, and they know whom to thank
      unless: back
    - say: but the markings are known all over the base, so you can never use, sell or return what you took
      unless: back, FOOD, MONEY
    - say: and the smell of it cooking brings the owner straight to you, with the whole squad's mouths full
      says: steak, turkey, pig, chicken, ham
    - say: and the squad is dead drunk on it the night the wire is probed
      says: DRINK
      tags: drugs
    - and it was so easy that the others try it themselves, and they are caught
    - and it goes so well that you cannot resist telling it, to one man too many

- aim: make-deal
  broad: thing
  label: Make the deal
  winning: the deal goes through
  cues: >
    deal, trade, sell, buy, black market, price, swap, barter, profit, haggle, customer, shipment, partner, my cut,
    business
  words: >
    bargain, negotiate, exchange, sale, merchandise, goods, racket, smuggling, contact, supplier, offer, terms,
    cartons
  setting: black market, dealer, market, trade, buyer
  twists:
    - say: but you have shown what an American will pay, and the price of everything doubles for the whole squad
      says: sells me, sells us, buy, sell i, bought
    - say: and it was all the family had put by, and you learn that only when it is eaten
      says: sells me, sells us, buy & ANIMAL, FOOD
    - and it goes so well that it is now a standing arrangement, and not one you are allowed to leave
    - say: and the next time you see what you traded, it is on a dead Viet Cong outside your own wire
      says: sell, trade, swap, unload, buyer, shipment, market
      unless: air force, seabee, pilot, cook, mess, navy, army, flag, souvenir, captured, nva, vc, beer, sells me, buy
      needs: not-grunt-opposes
    - and you did so well that the men who run this trade take notice, and come for their share
    - say: but what you get turns out to be stolen from someone who knows it on sight
      says: trade, swap, buy, get, barter
    - say: and the squad learns what you made on it, and from now on charges you for everything, even a hand up
      says: sell, profit, price, MONEY, cut, racket
      unless: sells me, buy
    - say: and the whole company smells it cooking, and you get one bite and a standing order for more
      says: steak, turkey, chicken
    - say: and the buyer shows it off to someone who knows exactly where it came from
      says: captured, souvenir, flag, pistol, trophy, ak
    - say: and the very next day you need the thing you gave up, and {opponent} will not trade back
      says: trade, swap
    - say: and now that it is known you will pay, the price doubles, and the threat comes round every month
      says: bribe, pay the, pay off
    - and now there is a man who knows what you will do for a price, and he tells others

- aim: gamble
  broad: thing
  label: Win the game or the bet
  winning: I win the pot
  cues: >
    GAME, win the pot, the hand, clean him out, clean them out, bluff, flush, aces, win the bet, cheat, roll, winnings
  words: ante, fold, call, raise, straight, full house, jackpot, stakes, odds, lucky, deal, chips, seven
  setting: GAME, payday, table
  twists:
    - and nobody believes it was luck, and these are the men who watch your back tomorrow
    - say: and what you have won was meant for somebody's family back home, and the whole table knows it
      unless: back
    - and the squad agrees that you have just used up all your luck, and nobody will walk near you
    - say: but you are paid in IOUs, and now you need a reckless man to stay alive
      unless: back, watch, KEEPSAKE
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
    - say: and now you are square, and {other} has no more reason to care whether you come back
      needs: other-squad
    - and then you find out where it came from, and who is going without so that you could be paid
    - say: but you pressed it the night before a patrol, and everyone knows that you were betting {other} would not return
      needs: other-squad
    - and everyone you owe hears that you are flush, and they are lined up by evening
    - say: but it is a favor that is wanted instead of money now, and money would have been cheaper
      says: my debt, to pay, not pay
    - say: and it was the last money {other} had, and it was going home, and {other} lets everyone know that
      needs: other-squad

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
    - and then {other} asks, in front of everyone, to see what is in your pack
    - say: and they wash up at the village landing, where the women do their laundry
      says: EARS & river, stream, canal
      tags: gore
    - say: and {other} starts a new collection within the week, and this time you cannot tell by looking how far gone {other} is
      when: EARS
      tags: gore
    - say: and now you are the one caught holding {thing.him} when the lieutenant walks up
      says: hand, give, confiscate, take, turn in
      unless: river, throw, bury, back
    - and all {other} learns from it is to keep the next one where you cannot see
    - say: and the next bad thing that happens to {other.him} is blamed on you, for taking away {other.his} luck
      when: CHARM, KEEPSAKE, EARS, TROPHY
    - say: but it was the last thing {other} cared about out here, and now there is nothing you can hold {other.him} with
      unless: EARS, DRUG, water
    - say: and the next man hit needs all of it and more, and {other} has to lie there sweating, with nothing, and watch
      says: morphine, syrette
      tags: drugs
    - say: and the owner, getting it back from a Marine in front of the neighbors, is marked as a friend of the Americans
      says: LOCAL, woman, family & back, return
    - say: and it is gone in a minute, split so many ways, and now there is no reserve at all
      says: share, split
    - say: and it turns out that the orphanage was living on {other.his} share of the profits
      says: orphanage, nuns

- aim: forage
  broad: thing
  label: Find water or food
  winning: we find water
  against: gm
  cues: >
    find water, find food, find a stream, a spring, catch a fish, forage, hunt, something to eat, the well, drinkable,
    rainwater
  words: thirst, hunger, fruit, bananas, fish, pig, deer, snake, cook, coconuts, crater, drink, fill the canteens
  setting: thirst, canteens, dry, no food, days without, starving, hungry
  twists:
    - but there is nothing else for miles, so the enemy has always known that you would come to that spot
    - and the men rush it all at once, with their rifles left lying behind them
    - and by morning it has half the squad too sick to stand
    - and battalion, hearing that you can fend for yourselves, gives your resupply to someone else
    - say: and only when everyone has drunk do you see what is lying upstream
      says: water, stream, spring, drink, well
