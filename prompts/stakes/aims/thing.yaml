- aim: keep-thing
  broad: thing
  label: Keep what is mine
  winning: I keep it
  cues: >
    i keep the, i keep my, lets me keep, hold on to, hang on to, doesn't take, stays with me, don't have to give,
    don't lose, CHARM, KEEPSAKE, not confiscate, stays dry
  setting: confiscate, rattles, wants it, demands, hand over
  twists:
    - and now everyone knows what you cannot do without, and just how to get at you
    - and the day you drop {thing.him}, you go back for {thing.him} under fire, and another man has to come after you
    - and from now on every piece of bad luck the squad has is blamed on {thing.him}, and on you
    - but the fight over it has spoiled it, and now all it reminds you of is today
    - say: and one still night, on ambush, {thing.name} is what gives the squad away
      when: rattle, noise, shine, glint, tick, CHARM, harmonica, watch, radio, lighter
    - say: and you trust {thing.him} so completely that you stop watching where you put your feet
      when: CHARM

- aim: keep-trophy
  broad: thing
  label: Keep something taken from the dead
  winning: I keep the souvenir
  cues: >
    TROPHY, souvenir, off the body, from the corpse, his belt, nva flag, enemy pistol, dead man's, war trophy, gold
  setting: TROPHY, corpse, body, dead, took it from
  twists:
    - and in the next village an old woman recognizes {thing.him}, and asks you where her son is
    - and you cannot stop wondering about the one it belonged to, until you know that face better than your own family's
    - and the others take it as permission, and what they start taking is much worse
    - and everyone knows what the enemy does to a man caught with such a thing, so nobody will walk near you
    - and there is a name on it, and a date, and now you know whom you took it from

- aim: get-back
  broad: thing
  label: Get back what was taken
  winning: I get it back
  cues: >
    gives back, give it back, get it back, returns, return my, recover my, find my, hands it back, my money back
  setting: wearing, stolen, took, picked up, snatched, familiar, missing
  twists:
    - but it has been through every hand in the squad by now, and it will never be just yours again
    - but the fuss you made shows everyone how much it matters, and they all start wondering why
    - and then you learn what it was about to be traded for, and who needed that
    - but the man who had it is punished far beyond anything you wanted, and the squad blames you
    - and holding {thing.him} again, you feel nothing at all; whatever home was in {thing.him} has gone
    - say: but {opponent} has had a good long look, and is so tactful about it from then on that the whole squad notices
      says: PHOTO, LETTER, diary, journal, notebook

- aim: get-supplies
  broad: thing
  label: Get the supplies we need
  winning: we get the resupply
  against: gm
  cues: >
    GEAR, resupply, supply sergeant, quartermaster, requisition, we get water, new boots, ammo, medicine, scrounge,
    issue, drop, replacement rifle, find water
  setting: supply, low on, out of, rotting, empty, canteens
  twists:
    - and being so well supplied, your squad is the obvious choice to stay out another week
    - but it all comes out of another squad's share, and you meet what is left of them later
    - and getting it to you shows the enemy exactly where you are
    - but the man who arranged it wants a favor in return, and he names it only afterward
    - say: and it is all from the casualty pile, with names you know still inked inside
      says: boots, flak, helmet, poncho, jacket, gear, socks
    - say: but it is bad, and by morning half the squad is too sick to stand
      says: water, chow, food

- aim: get-treat
  broad: thing
  label: Get the peaches, the beer or the smokes
  winning: I get the last can of peaches
  cues: >
    FOOD, DRINK, SMOKE, last can, last beer, last cigarette, pound cake, first pick, the good ration, coke, cold
  setting: ration, case, one left, last, FOOD
  twists:
    - and you have to enjoy it with every man in the squad watching, and nobody shares with you again
    - and it tastes so exactly like home that you break down in front of everyone
    - and then you learn that it was being saved for a wounded man, who has been asking for it all day
    - and that is the last thing you and {opponent} ever argue about before the next patrol, and you will remember it that way
    - and it is the best thing that will happen to you this month, and it is over in a minute

- aim: steal
  broad: thing
  label: Steal it
  winning: I steal it and nobody sees
  cues: >
    steal, swipe, lift, liberate, pinch, make off with, boost, rob, pocket, raid the, walk off with, borrow the jeep,
    take it without
  setting: unguarded, officers' mess, pallet, depot, unattended
  twists:
    - say: and a Vietnamese worker is blamed for it, and handed to the police
      tags: harm-to-civilians
    - and you are there to see it when somebody reaches for it in real need
    - and the search for it turns up everything else the squad was hiding, and they know whom to thank
    - but it is so easily recognized that you can never use it, sell it or give it back
    - and you did it so neatly that you are now expected to steal for everyone, and the next job is bigger

- aim: make-deal
  broad: thing
  label: Make the deal
  winning: the deal goes through
  cues: >
    deal, trade, sell, buy, black market, price, swap, barter, profit, haggle, customer, shipment, partner, my cut,
    business
  setting: black market, dealer, market, trade, buyer
  twists:
    - say: and the next time you see what you traded, it is on a dead Viet Cong outside your own wire
      says: sell, trade, swap, unload, buyer, shipment, market
    - and the other party is so pleased that it is now a standing arrangement, and not one you are allowed to leave
    - and you did so well that the men who run this trade take notice, and come for their share
    - but what you get turns out to be stolen from someone who knows it on sight
    - and the squad learns what you made on it, and from now on charges you for everything, even a hand up

- aim: gamble
  broad: thing
  label: Win the game or the bet
  winning: I win the pot
  cues: >
    GAME, win the pot, the hand, clean him out, clean them out, bluff, flush, aces, win the bet, cheat, roll, winnings
  setting: GAME, payday, table
  twists:
    - and what you have won was meant for somebody's family back home, and the whole table knows it
    - and nobody believes it was luck, and these are the men who watch your back tomorrow
    - and the squad agrees that you have just used up all your luck, and nobody will walk near you
    - but you are paid in IOUs, and now you need a reckless man to stay alive
    - and the loser takes other men's turns on point to pay you, for five dollars a time

- aim: collect-debt
  broad: thing
  label: Get what I am owed
  winning: he pays me what he owes
  cues: >
    pays me, pay me, pays up, pays back, what he owes, my share, my back pay, collect, settles up, owes, my half, debt
  setting: owes, debt, payday, iou
  twists:
    - and then you find out where the money came from, and who is going without
    - and now you are square, and {other} has no more reason to care whether you come back
    - but you pressed it the night before a patrol, and everyone knows that you were betting {other} would not return
    - and everyone you owe hears that you are flush, and they are lined up by evening
    - say: but it is a favor that is wanted instead of money now, and money would have been cheaper
      says: my debt, to pay, not pay

- aim: make-give-up
  broad: thing
  label: Make him give it up, or put it back
  winning: he puts it back
  against: grunt
  cues: >
    puts it back, puts back, gives it up, hands it over, hand over, throws away, gets rid of the, leaves it,
    confiscate, take it away, buries the, ears, shares the, turns in the
  setting: TROPHY, looted, hoarding, took, wearing, necklace
  twists:
    - and now you are the one holding it when the lieutenant walks up
    - and {other} simply takes something worse next time, and makes sure you do not see
    - and the next bad thing that happens to {other.him} is put down to its loss, and to you
    - and then {other} asks, in front of everyone, to see what is in your pack
    - but it was the last thing {other} cared about out here, and now there is nothing you can hold {other.him} with
