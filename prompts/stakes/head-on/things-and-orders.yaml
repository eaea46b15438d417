# `loser_wants` and `winner_wants` are the aims, on each side, that point to a quarrel.
- over: a-thing
  label: A thing they both want
  loser_wants: >
    keep-thing, keep-trophy, keep-memento, claim-thing, borrow, get-back, get-treat, get-supplies, make-give-up,
    collect-debt, make-deal, steal, small-comfort, fair-shake, gamble, stash, give-aid
  winner_wants: >
    keep-thing, keep-trophy, keep-memento, claim-thing, borrow, get-back, get-treat, get-supplies, make-give-up,
    collect-debt, make-deal, steal, small-comfort, fair-shake, gamble, stash, give-aid
  twists:
    - say: and it was you, going on about how good {thing} would be, who made {opponent.him} want {thing.him} so badly
      does: get, keep, have
      unless: burn, destroy, dump, throw, bury, taken, ground
      winner_says: keep, get, mine, have, save, my, eat, drink
    - say: and you made such a case for needing {thing.him} that everyone now knows just how badly off you are without
      needs: not-hushed, you-act
      does: get, keep
      unless: sell, burn, destroy, dump, throw, bury, LETTER, PHOTO
      says: GEAR, WEAPON, RADIO, MONEY, water, medicine
    - say: and you are the one who said that it should go to whoever needs it most, and that turns out not to be you
      says: GEAR, WEAPON, RADIO, bunk, cot, water, medicine
      does: get
      unless: back, sell, MONEY, LETTER, PHOTO
    - say: and you had already promised {thing.him} to someone else, who is going to want to know what happened
      says: get, sell, mine, go with, go to, keep
      unless: back, LETTER, PHOTO, KEEPSAKE
      leaves: promise
    - say: >
        and you offered {opponent.him} so much for it that {opponent} now knows everything else you own, and what you
        will part with
      does: get, keep, have
      leaves: threat
      winner_says: keep, mine, have, my
      unless: taken, ground
    - say: and you made so much noise about the money that everyone you owe now knows that you cannot pay
      says: MONEY & my, i
      needs: not-hushed
      leaves: debt
    - say: and you go through the figures out loud to prove your case, and they prove {opponent.his}
      says: MONEY
    - say: and the way you lunged for it tells everyone that there is something in it worth knowing
      says: LETTER, PHOTO, diary, notebook, tape
      needs: not-hushed
    - say: and it was your idea to settle it fair and square, and you have to shake on the result
      does: get, keep, have, be
    - say: and you argued so well that a man should not be soft about such things that you cannot even complain
      does: get, keep, have

- over: an-order
  label: An order, or a plan
  loser_wants: >
    choose-plan, obey, take-command, refuse-order, call-off, sway-officer, my-pick, do-share, cross, hold-line,
    take-position, find-way, in-time, scout, fire-support, refuse-with-me, go-along, break-contact, slip-past, escape
  winner_wants: >
    choose-plan, obey, take-command, refuse-order, call-off, my-pick, cross, hold-line, take-position, find-way,
    in-time, fire-support, dodge-duty, break-contact, slip-past
  twists:
    - say: >
        and you were so clear about everything that could go wrong with {opponent.his} way that you are put out in front
        to watch for it
      when: ROUTE, patrol, ridge, hill, river, paddy, treeline, tree line, cross, move out, push on, keep moving
      needs: not-winner-negated
      unless: stay, hold, wait, sit, point, dig in, sleep, command, watch, post, alone, stay behind
      winner_says: ROUTE, ridge, hill, river, paddy, cross, move, push on, stream, wade, go
    - say: >
        and it is the hole in your own plan, which you point out yourself in passing, that sends the men over to
        {opponent.him}
      when: ROUTE, plan, patrol, ambush, ridge, hill, river, position, move, wait, stay
      unless: team
    - say: and you made it a test of whom the men would follow, so now everyone knows
      needs: not-hushed
    - and the time you spent arguing was the margin {opponent.his} way needed, so whatever it costs will be put down to you
    - say: and your warnings have frightened the men so badly that they go through with it jumpy, and jumpy men make mistakes
      needs: not-winner-negated, not-hushed
    - and you said that you would answer for nothing if it went {opponent.his} way, so nobody asks you anything from then on
    - say: and you get on the radio to have {opponent.him} overruled, and are told, with everyone listening, to do as {opponent} says
      needs: not-hushed
      when: ROUTE, patrol, ambush, ridge, hill, position, order
      unless: RADIO
    - say: and you had already told your own men that it would be your way, and now you have to sell them {opponent.his}
      says: Alpha, Bravo, team, my men, my guys, my boys
    - say: and you give the order a second time, louder, and that is when they all learn that it can be ignored
      says: obey, order, do as, follow, listen
    - and the one good idea in your argument is taken into {opponent.his} plan, and is remembered as {opponent.his}

- over: who-has-to-go
  label: Who gets the bad job
  loser_wants: dodge-duty, other-team, skip-occasion, dodge-command, back-out, finish-tour, do-share, keep-safe
  winner_wants: obey, dodge-duty, other-team, do-share, punish, coax, keep-safe
  twists:
    - say: >
        and every reason you gave for sending someone else sounded like fear, and the men take that out there with them
      when: point, patrol, tunnel, listening post, lp, ambush, ridge, hill, first, mine
      says: not, else, instead
    - say: and the man you tried to put up instead hears about it, and he is the one who will be covering you
      when: point, patrol, tunnel, listening post, lp, ambush, ridge, hill, first, mine
      leaves: grudge
    - and it is you who insists on counting up whose turn it is, and the count comes out against you
    - say: and for trying to get out of this one, you are put down for the next one too
      leaves: threat
    - and the excuse you gave is checked, in front of everybody, and now you will not be believed on the day it is true
    - and you argue until the light is going, so that it all has to be done in the dark
    - and you said that you would go the day {opponent} could give you one good reason, and {opponent} has one

- over: who-gets-to-go
  label: Who gets the chance
  loser_wants: get-leave, rear-job, go-home, volunteer, take-his-place, recognition, get-lifted, stay-in-field, send-him-home
  winner_wants: get-leave, rear-job, go-home, volunteer, take-his-place, recognition, get-lifted, send-him-home
  twists:
    - say: and you made such a point of how much you do around here that it is agreed you cannot be spared
      says: r r, transfer, the rear, pass, stateside, discharge, hawaii, bangkok, sydney, clerk, furlough, bird, chopper, seat, slot, flight, job
    - say: and you had already written home that it was yours, and that letter cannot be called back
      says: r r, transfer, the rear, pass, stateside, discharge, hawaii, bangkok, sydney, clerk, furlough, RANK, MEDAL, slot, flight, job
      leaves: promise
    - and it is how badly you want it that decides the matter, since nobody trusts a man who wants it that much
    - say: and the strings you pulled to get it are noticed, and your name goes to the bottom of the next list too
      says: r r, transfer, the rear, pass, stateside, discharge, hawaii, bangkok, sydney, clerk, furlough, RANK, MEDAL, slot, seat, job, bird
    - say: and to prove that you needed it more you told them how close you are to cracking, and now they watch you
      says: r r, transfer, the rear, pass, stateside, discharge, hawaii, bangkok, sydney, clerk, furlough, bird, chopper, seat, slot, flight
      leaves: secret
    - say: and you showed that you know the job so well that you are the one who has to talk another man through it, and then wait
      says: point, tunnel, volunteer, instead, go first, go down, go in, go out
      unless: nobody, no one, REAR
    - and you are the one who proposed the rule for deciding, having worked it out wrong
    - say: and you talked so much about what you would do with it that the men ask you about it for weeks
      says: r r, transfer, the rear, pass, stateside, discharge, hawaii, bangkok, sydney, clerk, furlough, slot, flight
