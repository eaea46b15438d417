# What it costs to bring something off himself.

- aim: any
  act: feat
  twists:
    - say: and you make it look so easy that the lieutenant has you down for the next job like it, which is under fire
      idea: job
      weight: 0.37
      unless: AWAY
    - say: but it takes so much out of you that you fall asleep on watch that night, and the sergeant finds you
      idea: spent
      weight: 0.34
      unless: AWAY
    - say: and you cannot stop telling the story, until even your friends get up when you sit down
      idea: brag
      weight: 0.46
      unless: SECRET, DEATH

- aim: any
  act: hauled
  twists:
    - say: >
        but something in your back goes as you do it, and tomorrow another man has to carry your pack as well as his own
      idea: body
      weight: 0.64
      says: carry, haul, lug, drag, lift, push, hoist, up, across, tow, load, down
    - say: but it takes so long that the light goes, and the squad spends the night in the open because of you
      idea: slow
      weight: 0.6
      unless: AWAY, before, in time
    - say: but you have to leave your pack behind to manage it, with every letter from home inside
      idea: drop
      weight: 0.6
      says: carry, haul, lug, drag, up, across, down, over
      leaves: loss
    - say: and now that everyone knows what you can carry, you get the mortar base plate for the rest of your tour
      idea: job
      weight: 0.62
      says: carry, haul, lug, lift, hump, hoist
    - say: but {thing} takes such a beating on the way that nobody can see why you bothered
      idea: spoil
      weight: 0.58
      unless: dry, one piece, intact, safe, without, body, stretcher
    - say: but you tear your hand open doing it, and in this climate it has gone bad by morning
      idea: body
      weight: 0.56

- aim: any
  act: crossed
  twists:
    - say: but nobody can follow you, and you are on your own over there with the light going
      idea: alone
      weight: 0.6
      needs: not-we-act
      says: across, cross, swim, jump, over, other side, far
    - say: and you make it look so easy that the man behind you hurries, and he is the one who falls
      idea: follow
      weight: 0.64
      says: across, cross, climb, jump, over, log, up, down, swim
    - say: but your pack does not, and it has your food and every letter from home in it
      idea: drop
      weight: 0.6
      says: make it, get across, get over
      unless: with, dry
      needs: not-we-act
    - say: but you wrench your knee on the last yard, and have to hide the limp or be the man who slows the squad
      idea: body
      weight: 0.62
    - say: but the enemy's spotter watches you do it, and now his mortars know exactly where the rest will come
      idea: seen
      weight: 0.58
      when: FIELD, PERIL
    - say: and since you have shown that it can be done, you are the one sent first every time from now on
      idea: job
      weight: 0.58

- aim: any
  act: in-time
  twists:
    - say: but only by dumping everything heavy on the way, and that night you need all of it
      idea: drop
      weight: 0.62
      when: FIELD
    - say: but you go too fast to watch the trail, and whoever followed you now knows the way too
      idea: noise
      weight: 0.58
      when: FIELD
    - say: and that puts you right there when the first rockets land, when ten minutes late would have spared you
      idea: early
      weight: 0.64
    - say: >
        but you arrive so blown that you can hardly stand, and you are handed the next job on the spot for being first
        there
      idea: spent
      weight: 0.6
    - say: but the pace strings the squad out, and when you count heads you are one short
      idea: behind
      serves: in-time
      weight: 0.66
      needs: we-act
      unless: all, everyone, everybody

- aim: any
  act: caught
  twists:
    - say: >
        but the chase takes you a long way from the others, and when you look up you are alone, among people who have
        stopped smiling
      idea: alone
      weight: 0.58
      says: catch, chase, run, corner
    - say: but you go down hard doing it, and your wrist is too swollen by morning to work a rifle
      idea: body
      weight: 0.6
    - say: but you are much rougher than you meant to be, and that is the part everyone sees
      idea: rough
      weight: 0.6
      needs: other-named

- aim: any
  act: escaped
  twists:
    - say: but you leave your helmet behind, with your name and unit inked inside it
      idea: drop
      weight: 0.64
      leaves: threat
    - say: but a friend who stopped to help you does not, and you hear him calling your name
      idea: behind
      weight: 0.62
      needs: not-we-act
      unless: alone
      leaves: loss
    - say: but you run so far and so blindly that when you stop you have no idea where the squad is
      idea: lost
      weight: 0.62
      needs: not-we-act
    - say: but only by running the way they wanted you to, off the edge of your map
      idea: lost
      weight: 0.62
      needs: we-act

- aim: any
  act: navigated
  twists:
    - say: and from now on it is you out in front, every time, with everyone sure that you cannot be wrong
      idea: job
      weight: 0.66
    - say: and whoever has been following you all day now knows the way too
      idea: follow
      serves: find-way
      weight: 0.66
    - say: but it brings you up to your own lines from the wrong side, in the dark, with a nervous man on the gun
      idea: wrong
      weight: 0.62
      tags: fragging

- aim: any
  act: endured
  needs: not-other-acts
  twists:
    - say: but you do yourself damage that a day's rest would have cured, and now nothing will
      idea: body
      weight: 0.64
      unless: awake
    - say: but it takes everything you have, and when the shooting starts you cannot get up off the ground
      idea: spent
      weight: 0.64
    - say: and since you can evidently take it, you are given the extra ammunition to carry from now on
      idea: job
      serves: keep-up
      weight: 0.62
      unless: awake, stay up
    - say: and nothing comes all night, and it is on the trail next day, when it matters, that your eyes close
      idea: spent
      serves: stay-awake
      weight: 0.68
      says: awake, asleep, nod, doze

- aim: any
  act: composed
  needs: not-other-acts
  twists:
    - say: but it all comes out two hours later, over nothing, in the chow line, in front of everyone
      idea: later
      weight: 0.73
    - say: and everyone decides that nothing gets to you, so the worst jobs are handed to you from now on
      idea: job
      weight: 0.66
    - say: but only by switching something off inside, and afterward you cannot switch it back on
      idea: cold
      serves: hold-nerve
      weight: 0.62
      unless: laugh, puke, throw up, lunch, blink, stare
    - say: and the others take it that you never cared, and they do not forgive you for it
      idea: cold
      weight: 0.68
      when: DEATH, service, eulogy
      says: cry, voice, crying, together, break

- aim: any
  act: brave
  needs: not-other-acts
  twists:
    - say: but it takes all the nerve you had left, and you find that out the next time, with a man depending on you
      idea: spent
      weight: 0.66
    - say: and you look so steady that you are put in front from now on, and the fear is exactly as bad every time
      idea: job
      serves: hold-nerve
      weight: 0.68
    - say: and a man who really cannot do it is told to look at you, and is shamed into trying
      idea: copy
      serves: hold-nerve
      weight: 0.6

- aim: any
  act: resisted
  twists:
    - say: but what you hold down comes out that night, on a friend who has done nothing
      idea: later
      weight: 0.66
      leaves: grudge
    - say: and everyone takes it for weakness, and now they all try it on you
      idea: weak
      serves: resist
      weight: 0.68
      says: hit, swing, punch, temper, bait, slug, rise
    - say: and now there is nothing between you and the thing you were using it to forget
      idea: raw
      serves: resist
      weight: 0.68
      when: DRUG, DRINK, drink
      tags: drugs
    - say: and the others take it as a judgment on them, and close the circle without you
      idea: apart
      tags: drugs
      weight: 0.62
      unless: hit, swing, punch, temper, slug, kill

- aim: any
  act: silent
  twists:
    - say: and your silence is taken for agreement, and quoted that way later, when it has got somebody hurt
      idea: fall
      weight: 0.62
      says: mouth, tongue, quiet, say nothing
    - say: but it has to come out somewhere, and that night you say all of it to a friend who did not deserve it
      idea: later
      weight: 0.6
    - say: and so the news comes from somebody else, badly told, and your silence is the part that is not forgiven
      idea: else
      weight: 0.66
      says: tell, mention
      unless: CAPTIVE, name, who, where
    - say: and so the whole squad is made to pay instead, and is told exactly whom to thank
      idea: squad
      weight: 0.66
      when: OFFICER, LAW, sergeant, top
      says: name, who, nothing, rat, sign, talk
    - say: and so you are alone with it, and it is the first thing you think of every morning
      idea: alone
      weight: 0.56
      leaves: secret

- aim: any
  act: rested
  twists:
    - say: and you are so far under that you miss your watch, and another man stands it, and tells everyone
      idea: deep
      weight: 0.64
      says: SLEEP, drunk, high, stoned
      tags: drugs
    - say: but you talk while you are under, and the whole squad hears what it is you were trying to forget
      idea: talk
      serves: forget
      weight: 0.75
      says: SLEEP, drunk, high, stoned
      tags: drugs
    - say: but the good things go with the bad, and in the morning you cannot call up your mother's face
      idea: blank
      serves: forget
      weight: 0.62
      unless: sleep, nap, rest
    - say: and you dream of home so clearly that waking up here is the worst thing that has happened to you yet
      idea: home
      serves: forget
      weight: 0.64
      says: sleep, nap
      unless: dream
    - say: and the peace feels so much like getting away with it that you start trying to bring it back
      idea: guilt
      weight: 0.62
      says: stop, forget, not

- aim: any
  act: wept
  twists:
    - say: but once it starts it will not stop, and it is still going when the squad is called out
      idea: flood
      weight: 0.75
      says: cry, weep, grieve, mourn, feel
    - say: and the newest man sees it, and he had been getting by on believing that nothing could shake you
      idea: seen
      weight: 0.64
      says: cry, weep, grieve, mourn, pray
    - say: and that only makes room for all the other losses, the ones you had not started on yet
      idea: rest
      serves: let-go
      weight: 0.62
      tags: bereavement

- aim: any
  act: confided
  twists:
    - say: but once you have started you cannot stop, and you say one thing more that can never be taken back
      idea: more
      weight: 0.62
    - say: and your exact words are passed on, and by morning the captain has them
      idea: leak
      weight: 0.58
      leaves: threat
      unless: inquiry, captain, major, LAW, wife, mother, brother, news, after the
    - say: and {other} hears you out without a word, and never looks at you the same way again
      idea: cold
      weight: 0.62
      needs: other-named
      leaves: loss
      unless: wife, mother, widow, letter
    - say: and you do it so well that from now on every hard thing that has to be said is left to you
      idea: job
      weight: 0.6
      says: news, the one who, wife, mother, widow, explain

- aim: any
  act: performed
  twists:
    - say: and it goes over so well that you are made to do it again every night, until you hate it
      idea: job
      weight: 0.62
    - say: and it leaves every man there so sick for home that nobody can bear to ask you again
      idea: home
      weight: 0.64
      says: sing, play, song, verse, poem, note, whistle, recite
    - say: >
        and the colonel hears of it, and has you sent for whenever he has guests, and the squad never lets you live that
        down
      idea: known
      weight: 0.58
    - say: and it carries a long way past the wire, and a mortar crew out there uses it to find the range
      idea: noise
      weight: 0.6
      says: sing, play, song, whistle
      unless: AWAY

- aim: any
  act: coached
  twists:
    - say: but the lessons come out of {other.his} sleep, and {other} is the one caught nodding off on watch
      idea: time
      weight: 0.64
      needs: other-squad
    - say: and now {other} knows just how little you know, and lets it slip one night without meaning any harm
      idea: know
      weight: 0.64
      needs: other-squad
    - say: >
        but you learn just enough to be sure of yourself, and the first time it counts {other} has to come and get you
      idea: sure
      weight: 0.64
      needs: other-squad
      says: swim, shoot, map, compass, track, walk, drive, fight, throw, mine, radio
    - say: but {other} takes the fee in kind, and you carry {other.his} load for a month
      idea: price
      weight: 0.62
      needs: other-squad
      leaves: debt
    - say: but you are so slow at it that a crowd starts coming to watch the lessons
      idea: mock
      weight: 0.6
      unless: not tell, secret, nobody

- aim: any
  act: schooled
  twists:
    - say: and the first thing you understand for yourself is something that everyone had been kindly keeping from you
      idea: know
      weight: 0.66
      says: read, vietnamese, words, language, french, letter
    - say: and now that you can, you are the one picked for it every time, with no excuse left
      idea: job
      weight: 0.64
      does: learn, read, spell
    - say: but the squad decides that you are getting above yourself, and leaves you to it
      idea: apart
      weight: 0.56
      says: read, test, exam, ged, spell, write
    - say: but you learn just enough to be sure of yourself, and the first time it counts you are not nearly good enough
      idea: sure
      weight: 0.62
      says: learn, teach, show

- aim: any
  act: won
  twists:
    - say: but you crow about it so long that even the men who backed you want to see you taken down
      idea: sore
      weight: 0.71
    - say: and it was the one thing {opponent} had to be proud of, and the squad does not thank you for taking it
      idea: grudge
      serves: contest
      weight: 0.66
    - say: but everyone is sure that {opponent} let you, and {opponent} never says otherwise
      idea: hollow
      weight: 0.62
    - say: >
        but the losing side had a month's pay on it, and they are the men you have to call the next time you need help
      idea: grudge
      weight: 0.64
      needs: not-grunt-opposes
      leaves: grudge
    - say: and now every hard case in the battalion wants a try at you, and you are never left in peace
      idea: champ
      weight: 0.6
      unless: last word, argument, bet
    - say: and you are still blind drunk when the squad is called out, three hours later
      idea: body
      serves: contest
      weight: 0.72
      says: outdrink, drink
      tags: drugs

- aim: any
  act: gambled
  twists:
    - say: and nobody believes that it was luck, and these are the men who watch your back tomorrow
      idea: cheat
      weight: 0.68
    - say: and the squad agrees that you have just used up all your luck, and nobody will walk near you
      idea: luck
      serves: gamble
      weight: 0.66
    - say: and what you have won was going home to somebody's wife, and the whole table knows it
      idea: short
      weight: 0.66
      unless: back

- aim: any
  act: struck
  twists:
    - say: but you break your hand doing it, and it is the one you shoot with
      idea: body
      serves: beat-him
      weight: 0.68
    - say: but you do far more damage than you meant to, and now it is you that everyone is afraid of
      idea: far
      weight: 0.66
    - say: and tomorrow {other} is walking behind you with a loaded rifle
      idea: grudge
      serves: beat-him
      weight: 0.66
      needs: other-squad
      leaves: threat
      tags: fragging

- aim: any
  act: marksman
  twists:
    - say: and the captain hears about your aim, and from now on every long shot at a living man is yours
      idea: job
      weight: 0.68
      says: shot, shoot, hit, qualify, target
    - say: and the next time a grenade has to go through a firing slit, yours is the arm they send for
      idea: job
      weight: 0.68
      says: throw, pitch, toss, lob
    - say: and the noise puts the whole perimeter on alert, and the captain wants the name of the man responsible
      idea: noise
      weight: 0.62
      says: shot, shoot, hit
      unless: qualify, range, target
    - say: but you know that it was luck, and now the squad is betting lives on your doing it again
      idea: fluke
      weight: 0.64

- aim: any
  act: killed
  twists:
    - say: and you are the one sent to look afterward, and you find the photographs in his pocket
      idea: face
      weight: 0.66
      unless: hill, treeline, tank
      tags: gore
    - say: and that shows all the others, the ones you had not seen, exactly where you are
      idea: seen
      weight: 0.64
    - say: and it is so cleanly done that you are the one they call for whenever there is killing to do
      idea: job
      serves: kill-enemy
      weight: 0.64

- aim: any
  act: pest
  twists:
    - say: but the carcass ends up deep in the sandbags, and the stink drives everyone out to sleep in the rain
      idea: stink
      weight: 0.66
      says: die, kill, poison, shoot, bait
      tags: harm-to-animals
    - say: and that was all that kept something worse out of the bunker, as you learn when you put your boots on
      idea: worse
      weight: 0.64
      tags: harm-to-animals
    - say: >
        but the racket you make brings the whole perimeter awake and firing, and you have to tell the captain what it
        was for
      idea: noise
      weight: 0.64
      needs: you-act
      tags: harm-to-animals

- aim: any
  act: wrecked
  twists:
    - say: and a week later you would give anything to have it back, when it is the one thing that could have helped you
      idea: need
      weight: 0.6
    - say: but a man who had nothing to do with it is blamed, and you cannot clear him without giving yourself away
      idea: fall
      weight: 0.6
    - say: but one man watches you do it, says nothing, and comes to see you afterward about his price
      idea: seen
      serves: destroy-evidence
      weight: 0.62
      needs: you-act, not-we-act
      unless: SECRET
      leaves: threat

- aim: any
  act: held
  twists:
    - say: but it takes nearly every round you have, and that was only the probe
      idea: spent
      weight: 0.66
    - say: and so they go around you, and overrun the next position instead, and you listen to it happen
      idea: next
      weight: 0.66
    - say: and battalion decides that you need no relief, and leaves you there another night
      idea: job
      weight: 0.64

- aim: any
  act: guns
  twists:
    - say: but so close that one of your own is hit, by a round that you asked for
      idea: close
      weight: 0.66
      unless: smoke, flare
      tags: fragging
    - say: but it was taken from another company to give it to you, and you hear on the radio what happens to them
      idea: next
      weight: 0.62
    - say: and you are the ones sent in afterward to count what was there, and not all of it was soldiers
      idea: ville
      weight: 0.64
      unless: smoke, flare
      tags: harm-to-civilians, gore

- aim: any
  act: disarmed
  twists:
    - say: and from now on every mine and dud the company finds is yours to deal with
      idea: job
      weight: 0.68
      unless: throw, pin, kick
    - say: but your hands start shaking afterward, and they are still shaking a week later
      idea: nerve
      weight: 0.66
    - say: and everyone is so relieved that nobody looks for the second one
      idea: second
      weight: 0.73

- aim: any
  act: spotted
  twists:
    - say: and the squad trusts that nose for trouble so much that you are kept out in front until the day it fails
      idea: job
      weight: 0.66
    - say: but the warning stops the whole squad, bunched up, exactly where the enemy wanted you
      idea: bunch
      weight: 0.66
    - say: and from then on you see one in every shadow, until nobody listens when you call a halt
      idea: jumpy
      weight: 0.62

- aim: any
  act: found
  twists:
    - say: but the search takes until dark, and the squad has to walk home down a trail that nobody has swept
      idea: slow
      weight: 0.62
      unless: AWAY, bunker, hooch, hootch, tent
    - say: but you turn up something else along with it, which a friend of yours had good reason to hide
      idea: more
      weight: 0.6
      leaves: secret
      when: pack, bunk, footlocker, tent, hooch, hootch, bunker, gear, seabag
    - say: but by then you have called a friend a thief, in front of everyone, and that cannot be taken back
      idea: accuse
      weight: 0.66
      says: my
      leaves: grudge
    - say: but {thing} is in such a state that you wish you had never looked
      idea: spoil
      weight: 0.58
      unless: water, FOOD, way
      says: my, his, KEEPSAKE, LETTER, PHOTO, GEAR
    - say: and you are so plainly good at finding things that you are put on point to find the mines
      idea: job
      weight: 0.58
      needs: you-act, not-we-act

- aim: any
  act: learned
  twists:
    - say: and it is worse than you had guessed, and now you have to either tell the others or lie to their faces
      idea: know
      weight: 0.51
      leaves: secret
    - say: and the answer leads straight to the one man here you had counted as a friend
      idea: friend
      weight: 0.66
      says: who, thief, which
    - say: but your digging is noticed, and the person with most to lose now knows that you know
      idea: seen
      weight: 0.48
      unless: understand, translate, remember, decode
      leaves: threat
    - say: but you cannot prove a word of it, so nobody believes you, and you have to go on beside them, knowing
      idea: alone
      weight: 0.48

- aim: any
  act: my-way
  twists:
    - say: >
        and when it costs a man, everyone remembers who insisted, and nobody remembers what the other way would have
        cost
      idea: blame
      serves: choose-plan
      weight: 0.73
    - say: and it is such a sensible choice that the enemy thought of it first
      idea: foreseen
      serves: choose-plan
      weight: 0.69
      when: FIELD, ROUTE
    - say: but nobody tells the artillery about the change of plan, and they believe that ground is empty
      idea: guns
      serves: choose-plan
      weight: 0.6
      when: FIELD, ROUTE
      tags: fragging

- aim: any
  act: led
  twists:
    - say: and from now on every man the squad loses is yours, and there is nobody to pass the blame up to
      idea: blame
      serves: take-command
      weight: 0.62
      unless: pick, choose, advice
    - say: and your first mistake comes within the hour, with everyone doing exactly as you said
      idea: wrong
      weight: 0.64
    - say: and the men who were your friends yesterday stop talking when you walk up
      idea: apart
      weight: 0.58
      unless: pick, choose, advice

- aim: any
  act: refused
  twists:
    - say: and so it falls to the youngest man there, who does not know how to say no
      idea: else
      weight: 0.56
    - say: and it goes round the company that you cannot be counted on, and nobody wants to share your hole
      idea: mark
      weight: 0.54
    - say: and the whole squad is put on extra duty for it, everyone but you
      idea: squad
      weight: 0.52
