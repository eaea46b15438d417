# When a Grunt loses, his opponent's winning stake comes true. If that stake has a word from each group of `wins`
# (groups are joined by &) and none from `unless`, no twist with one of the words in `bars` is offered.
# `about: him` bars it only if the twist also speaks of the opponent, or of someone his stake names.

# Whatever he wins, he is not killed, sent away or beaten in the same breath.
- about: him
  bars: >
    dies, killed, carried back, sent to the rear, safe in the rear, goes down, going down, first round, mortars come,
    where the mine is, onto a mine, is hit, rocketed, loses, fails, gives up, never finds, only living thing, days left,
    off the line, alive for, keep him alive, come for him, make an example, made to answer, let you win

- wins: home, leave, r r, pass, transfer, rear, discharge, seat, slot, rotate, off the line, off point, stay behind
  about: him
  bars: >
    patrol, point, trail, tomorrow, watch, still here, on the line, in the field, in the bush, back out, your hole,
    every day, every night, every single day, from now on, from then on, out in front

- wins: command, in charge, lead, leader, promote, promotion, stripe, obey, my order, my orders
  bars: what you say, follow you, falls to you, private in your hole, nobody listens, nobody moves, nobody trusts, your new rank

- wins: respect, trust, admire, look up, believe, side with, back me, hero, credit
  unless: not
  about: him
  bars: nobody listens, laughing at, nobody else, never liked, unreliable, unstable, shamed, needed rescuing, be carried

- wins: friend, forgive, make up, shake, talk to me, speak to me
  unless: not
  about: him
  bars: never speaks, stops speaking, last words, never forgives, never lets you near, chance at you, loaded rifle, be free of you

- wins: >
    nobody, no one, none, not, no, everyone, everybody, all, squad & die, hurt, hit, killed, casualty, wounded, alive,
    safe, live, survive, one piece, unhurt, make it
  bars: >
    dies, killed, kills, carried back, is hit, next man hit, casualty, casualties, costs a living man, not so lucky,
    one short, gets hurt, get hurt, stretcher, not live, ambushed, first round, where the mine is, is mined, carry them
    down, walks into it, what is left of them, on the real one, into the stakes, get them all

- wins: not, nobody, no one, spare, save, stand, standing & VILLAGE, house, pagoda, rice
  bars: burn, ashes, jets, flatten, cleared, free fire, destroy, artillery, empty hamlet

- wins: burn, torch, level, destroy & VILLAGE, house, pagoda, rice
  unless: not, nobody, no one, stop
  bars: left untouched, left standing, stay put, rice you leave, that very spot

- wins: unseen, undetected, hidden, not see us, not hear us, not find us, not spot, slip past, sneak past
  bars: >
    where you are, where the squad is, where the rest, gives the squad away, tells the enemy, tell the enemy, shows the
    enemy, fix on you, find the range, seen for miles, easy to find, ready for you, waiting for you

- wins: SECRET
  bars: >
    comes out, gets around, gets round, everyone knows, whole squad knows, squad hears, tells everyone, tells them
    everything, overheard, you are seen, under oath, starts digging, search

- wins: CHOPPER & land, come, get on, get out, make it
  unless: not
  bars: shoot down, hit on the way out, no pilot, passenger fewer

- wins: RADIO & work, keep, fix, raise, get through
  bars: radio does not survive, let go of the radio, price of it, nobody can call
