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
    - say: >
        and the day you drop {thing.him}, you go back for {thing.him} under fire, and another man has to come after you
      unless: generator, jeep, hammock, cot, bunk, film, MONEY, FOOD, stash, guitar
      needs: not-we-act, you-act
    - but {opponent} sees to it that you pay for the privilege, a little every day, until it is not worth it
    - say: and you trust {thing.him} so completely that you stop watching where you put your feet
      says: CHARM, christopher, holy medal
    - say: and what you had to let go of to manage it was the squad's ammunition
      says: dry, save, survive, lose, make it, ruin, wet
      when: WATER, fire, burning, rocket
    - say: but everyone saw what you went for first, with men in trouble all around you
      says: dry, save, survive, lose, make it, ruin, wet, burn
      when: WATER, fire, burning, rocket, monsoon
    - and you keep such close guard from then on that your friends start to feel like suspects
    - say: >
        and the next time there is a second to save just one thing, you look to {thing} first, and the man beside you
        sees it
      leaves: grudge
    - say: >
        and it comes through without a mark on a day when a friend of yours does not, and you cannot stand to look at it
      tags: bereavement
      leaves: loss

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
    - say: and there is a name scratched on {thing.him}, and now you know exactly whom you robbed
      says: ring, watch, lighter, pistol, buckle, knife, helmet, sks, rifle
      unless: EARS, diary, LETTER, PHOTO
      tags: gore
    - say: >
        and you mention it proudly in a letter home, and your mother writes back with one question, which is whose it
        was
      leaves: question
    - but the smell of the dead never comes out of it, and soon it is in your pack, your blanket and your food
    - say: >
        and a prisoner knows your souvenir on sight, and asks you politely, through the interpreter, whether his brother
        suffered
      tags: captivity, bereavement
      leaves: question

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
    - and with that to remind you every day, you never do get to stop thinking about how he died
    - say: and without it the body is listed as unknown, and his family waits for months
      says: tag
      tags: gore, bereavement
    - say: and then the family writes to ask whether anything at all was left, and you write back that there was nothing
      tags: bereavement
      leaves: secret
    - say: and you take it out so often that soon it is all you can remember, and the voice and the laugh are gone
      tags: bereavement
      leaves: loss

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
    - say: >
        and {opponent} goes without, and is hit that same week, and you still have what the two of you were fighting
        over
      leaves: loss
    - say: >
        and {opponent} tells everyone how well you came out of it, so that whenever something rotten is shared out, it
        is your turn
      leaves: grudge
    - say: and the enemy shoots first at whoever carries that weapon, as you learn on your first day out with it
      leaves: threat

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
    - say: but at such interest that you are soon walking point for other men at five dollars a time
      says: money, cash, dollars, bucks, payday, 200, 100, 50, 20, hundred, fifty, twenty
    - say: but {thing} is ruined in your care, and cannot be replaced anywhere in this country
      says: borrow, lend, loan, lets me use, for one night
      unless: money, cash, dollars, bucks, payday, 200, 100, 50, 20, hundred, fifty, twenty
    - say: >
        but {other} was going to need it worse than you, and never says so, and you find that out by watching
        {other.him} go without
      leaves: debt
    - but it is the last thing {other} will ever let you have, and a week later you need it far worse
    - say: and it works so well that by morning you need twice as much, and you have already used up your one good story
      tags: drugs
      leaves: debt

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
    - and having once lost {thing.him}, you cannot stop checking for {thing.him}, even on point
    - say: but {thing} has been through every hand in the squad by now, and will never be just yours again
      says: picture, photo, LETTER, diary, journal, notebook
      unless: find, before, unread
    - say: and the win goes to your head, and you stay in the game until you have lost everything else
      says: win
    - say: but something in it has been bent, and it will never sound right again
      says: harmonica, guitar
    - say: but by then you have accused a friend of stealing it, and that cannot be taken back
      says: find, turn up
    - say: >
        but now you cannot see it without seeing whose hands have been on it, and within a week you throw it away
        yourself
      leaves: loss
    - say: and you are so afraid of losing it twice that you sleep on top of it, and wake up swinging at a friend
      leaves: grudge
    - say: >
        but {other} holds it just out of reach until your voice cracks, and that is the voice the squad does for you
        afterward
      leaves: grudge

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
    - say: and half of what is in the sack is for men who are dead, and you have to sort it
      says: mail
    - say: but it comes out of the aid bag, and is not there when a wounded man needs it
      says: penicillin, morphine, medicine, pills, antibiotics & i
      needs: other-acts
      tags: drugs
    - say: but the man who arranged it now owns you, and the favor he names is one that could put you in the brig
      needs: not-grunt-opposes
      leaves: threat
    - say: >
        and on paper that makes you fit for combat again, so the rest you were about to be given goes to another squad
      leaves: loss
    - say: but only because the squad that was ahead of you on the list was wiped out this morning
      tags: bereavement
      leaves: loss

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
    - and it is the best thing that will happen to you this month, and it is over in a minute
    - say: and you are still feeling it when the alert sounds
      says: DRINK
      tags: drugs
    - and the next day {opponent} is hit, and the last thing between you was a squabble over that
    - say: >
        and it is so good that for a minute you forget where you are, and remembering is like arriving in Vietnam all
        over again
    - say: >
        and without thinking you save a little for the friend who always wanted some, and then remember that he is dead
      tags: bereavement
      leaves: loss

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
    - and you do it so neatly that you are now expected to steal for everyone, and the next job is bigger
    - say: and the smell of it cooking brings the owner straight to you, with the whole squad's mouths full
      says: steak, turkey, pig, chicken, ham
      tags: harm-to-animals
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
    - say: >
        but you get so much the better of it that {other} feels cheated, and makes up the difference at your expense all
        month
      unless: at cost, even
    - say: and the buyer shows it off to someone who knows exactly where it came from
      says: captured, souvenir, flag, trophy, ak & sell, trade, swap, unload
      unless: fake
    - say: and the buyer finds out what he has bought, and he is the man you have to call when you need a way out
      says: fake, phony, counterfeit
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
    - say: >
        and you come out of it so well that the squad decides you are in this war for profit, and starts charging you
        for everything
      leaves: grudge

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
    - and it is the best luck you have had in this country, and you lie awake knowing that you spent it on a bet
    - say: and you cannot stop thinking that you are on a streak, and you take that feeling with you down a mined trail
      leaves: threat
    - say: >
        but most of what you win is in IOUs, and the men who wrote them would all be better off if you did not come back
      leaves: debt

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
    - say: but the clerk who fixes it finds an older mistake in your favor, and docks you for the rest of your tour
      says: back pay, disbursing, paymaster, allotment, my pay
    - say: but it is a favor that is wanted instead of money now, and money would have been cheaper
      says: my debt, my iou, have to pay, week to pay
    - say: and it was the last money {other} had, and it was going home, and {other} lets everyone know that
      says: MONEY
      needs: other-squad
    - and the squad decides that if you are going to keep accounts, so will they, and you owe far more than you thought
    - say: but {other} has to borrow from much worse people to square it, and you see what they do when {other} is late
      leaves: debt
    - say: >
        and {other} settles up in full, and then bills you for every cigarette, swallow of water and hour of watch you
        ever got for free
      leaves: debt
    - say: >
        but {other} sells {other.his} flak jacket to raise it, and you have to walk behind {other.him} on the next
        patrol
      leaves: threat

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
    - say: >
        and {other} does it in a way that makes you look like a scold, and the squad has its fun out of your sight from
        then on
      needs: other-squad
      when: DRUG, DRINK, TROPHY, GAME, pinup, magazine, stole, took, riding
    - say: and all {other} learns from it is to hide things where you cannot see
      needs: not-other-local
      unless: back
    - say: but the squad decides that you care more for the Vietnamese than for your own, and treats you accordingly
      when: LOCAL, VILLAGE, pig, chicken, rice, woman
      tags: harm-to-civilians, racism
      unless: widow
    - and the squad learns to stop showing you anything, so you are the last to know what they are turning into
    - say: and {other} starts a new collection within the week, and this time you cannot tell by looking how far gone {other} is
      says: ears, teeth, fingers, skull
      when: ears, teeth, fingers, skull
      tags: gore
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
    - say: and now you are the one caught holding {thing.him} when the lieutenant walks up
      says: hand, confiscate, turn in, give me
      unless: river, throw, bury, back
    - say: and then {other} asks, in front of everyone, to see what is in your pack
      needs: not-other-local
      unless: widow, half, share
    - say: but {other} makes up the loss from someone who cannot complain, and makes sure that you hear of it
      needs: not-other-local
      tags: harm-to-civilians, harm-to-children
    - say: >
        and {other} goes through your pack that night, and lays out for the squad everything in it that you have no
        right to either
      leaves: grudge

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
    - say: and it goes so well that you are sent for more the same way, and by then a sniper has learned your habits
      leaves: threat
    - say: >
        but you have had more than your share before you even think of the others, and one of them sees you wipe your
        mouth
      leaves: secret
