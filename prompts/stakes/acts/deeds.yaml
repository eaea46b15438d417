# What it costs to bring something off himself.

- aim: any
  act: hauled
  twists:
    - say: >
        but something in your back goes as you do it, and tomorrow another man has to carry your pack as well as his own
      idea: body
      says: carry, haul, lug, drag, lift, push, hoist, up, across, tow, load, down
    - say: but you have to leave your pack behind to manage it, with every letter from home inside
      idea: drop
      says: carry, haul, lug, drag, up, across, down, over
      leaves: loss
    - say: and now that everyone knows what you can carry, you get the mortar base plate for the rest of your tour
      idea: job
      says: carry, haul, lug, lift, hump, hoist

- aim: any
  act: crossed
  twists:
    - say: but nobody can follow you, and you are on your own over there with the light going
      idea: alone
      needs: not-we-act
      says: across, cross, swim, jump, over, other side, far
    - say: and you make it look so easy that the man behind you hurries, and he is the one who falls
      idea: follow
      says: across, cross, climb, jump, over, log, up, down, swim
    - say: but your pack does not, and it has your food and every letter from home in it
      idea: drop
      says: make it, get across, get over
      unless: with, dry
      needs: not-we-act
    - say: but you wrench your knee on the last yard, and have to hide the limp or be the man who slows the squad
      idea: body
    - say: but the enemy's spotter watches you do it, and now his mortars know exactly where the rest will come
      idea: seen
      when: FIELD, PERIL
    - say: and since you have shown that it can be done, you are the one sent first every time from now on
      idea: job

- aim: any
  act: in-time
  twists:
    - say: but only by dumping everything heavy on the way, and that night you need all of it
      idea: drop
      when: FIELD
    - say: but the pace strings the squad out, and when you count heads you are one short
      idea: behind
      serves: in-time
      needs: we-act
      unless: all, everyone, everybody

- aim: any
  act: escaped
  twists:
    - say: but only by running the way they wanted you to, off the edge of your map
      idea: lost
      needs: we-act

- aim: any
  act: navigated
  twists:
    - say: and whoever has been following you all day now knows the way too
      idea: follow
      serves: find-way

- aim: any
  act: endured
  needs: not-other-acts
  twists:
    - say: but it takes everything you have, and when the shooting starts you cannot get up off the ground
      idea: spent
    - say: and since you can evidently take it, you are given the extra ammunition to carry from now on
      idea: job
      serves: keep-up
      unless: awake, stay up
    - say: and nothing comes all night, and it is on the trail next day, when it matters, that your eyes close
      idea: spent
      serves: stay-awake
      says: awake, asleep, nod, doze

- aim: any
  act: composed
  needs: not-other-acts
  twists:
    - say: but only by switching something off inside, and afterward you cannot switch it back on
      idea: cold
      serves: hold-nerve
      unless: laugh, puke, throw up, lunch, blink, stare
    - say: and the others take it that you never cared, and they do not forgive you for it
      idea: cold
      when: DEATH, service, eulogy
      says: cry, voice, crying, together, break

- aim: any
  act: brave
  needs: not-other-acts
  twists:
    - say: but it takes all the nerve you had left, and you find that out the next time, with a man depending on you
      idea: spent
    - say: and you look so steady that you are put in front from now on, and the fear is exactly as bad every time
      idea: job
      serves: hold-nerve

- aim: any
  act: resisted
  twists:
    - say: but what you hold down comes out that night, on a friend who has done nothing
      idea: later
      leaves: grudge
    - say: and everyone takes it for weakness, and now they all try it on you
      idea: weak
      serves: resist
      says: hit, swing, punch, temper, bait, slug, rise
    - say: and now there is nothing between you and the thing you were using it to forget
      idea: raw
      serves: resist
      when: DRUG, DRINK, drink
      tags: drugs

- aim: any
  act: rested
  twists:
    - say: and you are so far under that you miss your watch, and another man stands it, and tells everyone
      idea: deep
      says: SLEEP, drunk, high, stoned
      tags: drugs
    - say: but you talk while you are under, and the whole squad hears what it is you were trying to forget
      idea: talk
      serves: forget
      says: SLEEP, drunk, high, stoned
      tags: drugs
    - say: but the good things go with the bad, and in the morning you cannot call up your mother's face
      idea: blank
      serves: forget
      unless: sleep, nap, rest
    - say: and you dream of home so clearly that waking up here is the worst thing that has happened to you yet
      idea: home
      serves: forget
      says: sleep, nap
      unless: dream
    - say: and the peace feels so much like getting away with it that you start trying to bring it back
      idea: guilt
      says: stop, forget, not

- aim: any
  act: wept
  twists:
    - say: but once it starts it will not stop, and it is still going when the squad is called out
      idea: flood
      says: cry, weep, grieve, mourn, feel
    - say: and the newest man sees it, and he had been getting by on believing that nothing could shake you
      idea: seen
      says: cry, weep, grieve, mourn, pray

- aim: any
  act: confided
  twists:
    - say: but once you have started you cannot stop, and you say one thing more that can never be taken back
      idea: more
    - say: and {other} hears you out without a word, and never looks at you the same way again
      idea: cold
      needs: other-named
      leaves: loss
      unless: wife, mother, widow, letter

- aim: any
  act: performed
  twists:
    - say: and it leaves every man there so sick for home that nobody can bear to ask you again
      idea: home
      says: sing, play, song, verse, poem, note, whistle, recite
    - say: and it carries a long way past the wire, and a mortar crew out there uses it to find the range
      idea: noise
      says: sing, play, song, whistle
      unless: AWAY

- aim: any
  act: coached
  twists:
    - say: but the lessons come out of {other.his} sleep, and {other} is the one caught nodding off on watch
      idea: time
      needs: other-squad
    - say: and now {other} knows just how little you know, and lets it slip one night without meaning any harm
      idea: know
      needs: other-squad
    - say: >
        but you learn just enough to be sure of yourself, and the first time it counts {other} has to come and get you
      idea: sure
      needs: other-squad
      says: swim, shoot, map, compass, track, walk, drive, fight, throw, mine, radio
    - say: but {other} takes the fee in kind, and you carry {other.his} load for a month
      idea: price
      needs: other-squad
      leaves: debt
    - say: but you are so slow at it that a crowd starts coming to watch the lessons
      idea: mock
      unless: not tell, secret, nobody

- aim: any
  act: schooled
  twists:
    - say: and the first thing you understand for yourself is something that everyone had been kindly keeping from you
      idea: know
      says: read, vietnamese, words, language, french, letter
    - say: and now that you can, you are the one picked for it every time, with no excuse left
      idea: job
      does: learn, read, spell
    - say: but the squad decides that you are getting above yourself, and leaves you to it
      idea: apart
      says: read, test, exam, ged, spell, write
    - say: but you learn just enough to be sure of yourself, and the first time it counts you are not nearly good enough
      idea: sure
      says: learn, teach, show

- aim: any
  act: won
  twists:
    - say: but you crow about it so long that even the men who backed you want to see you taken down
      idea: sore
    - say: and it was the one thing {opponent} had to be proud of, and the squad does not thank you for taking it
      idea: grudge
      serves: contest
    - say: but everyone is sure that {opponent} let you, and {opponent} never says otherwise
      idea: hollow
    - say: >
        but the losing side had a month's pay on it, and they are the men you have to call the next time you need help
      idea: grudge
      needs: not-grunt-opposes
      leaves: grudge
    - say: and you are still blind drunk when the squad is called out, three hours later
      idea: body
      serves: contest
      says: outdrink, drink
      tags: drugs

- aim: any
  act: gambled
  twists:
    - say: and the squad agrees that you have just used up all your luck, and nobody will walk near you
      idea: luck
      serves: gamble

- aim: any
  act: struck
  twists:
    - say: but you break your hand doing it, and it is the one you shoot with
      idea: body
      serves: beat-him
    - say: and tomorrow {other} is walking behind you with a loaded rifle
      idea: grudge
      serves: beat-him
      needs: other-squad
      leaves: threat
      tags: fragging

- aim: any
  act: marksman
  twists:
    - say: and the captain hears about your aim, and from now on every long shot at a living man is yours
      idea: job
      says: shot, shoot, hit, qualify, target
    - say: and the next time a grenade has to go through a firing slit, yours is the arm they send for
      idea: job
      says: throw, pitch, toss, lob
    - say: but you know that it was luck, and now the squad is betting lives on your doing it again
      idea: fluke

- aim: any
  act: killed
  twists:
    - say: and it is so cleanly done that you are the one they call for whenever there is killing to do
      idea: job
      serves: kill-enemy

- aim: any
  act: pest
  twists:
    - say: but the carcass ends up deep in the sandbags, and the stink drives everyone out to sleep in the rain
      idea: stink
      says: die, kill, poison, shoot, bait
      tags: harm-to-animals
    - say: >
        but the racket you make brings the whole perimeter awake and firing, and you have to tell the captain what it
        was for
      idea: noise
      needs: you-act
      tags: harm-to-animals

- aim: any
  act: wrecked
  twists:
    - say: but one man watches you do it, says nothing, and comes to see you afterward about his price
      idea: seen
      serves: destroy-evidence
      needs: you-act, not-we-act
      unless: SECRET
      leaves: threat

- aim: any
  act: guns
  twists:
    - say: but it was taken from another company to give it to you, and you hear on the radio what happens to them
      idea: next

- aim: any
  act: disarmed
  twists:
    - say: but your hands start shaking afterward, and they are still shaking a week later
      idea: nerve
    - say: and everyone is so relieved that nobody looks for the second one
      idea: second

- aim: any
  act: spotted
  twists:
    - say: and the squad trusts that nose for trouble so much that you are kept out in front until the day it fails
      idea: job
    - say: and from then on you see one in every shadow, until nobody listens when you call a halt
      idea: jumpy

- aim: any
  act: found
  twists:
    - say: but you turn up something else along with it, which a friend of yours had good reason to hide
      idea: more
      leaves: secret
      when: pack, bunk, footlocker, tent, hooch, hootch, bunker, gear, seabag
    - say: but by then you have called a friend a thief, in front of everyone, and that cannot be taken back
      idea: accuse
      says: my
      leaves: grudge
    - say: but {thing} is in such a state that you wish you had never looked
      idea: spoil
      unless: water, FOOD, way
      says: my, his, KEEPSAKE, LETTER, PHOTO, GEAR
    - say: and you are so plainly good at finding things that you are put on point to find the mines
      idea: job
      needs: you-act, not-we-act

- aim: any
  act: learned
  twists:
    - say: and it is worse than you had guessed, and now you have to either tell the others or lie to their faces
      idea: know
      leaves: secret
    - say: and the answer leads straight to the one man here you had counted as a friend
      idea: friend
      says: who, thief, which
    - say: but your digging is noticed, and the person with most to lose now knows that you know
      idea: seen
      unless: understand, translate, remember, decode
      leaves: threat

- aim: any
  act: learned
  twists:
    - say: and there is nothing at all you can do about it, except get up every morning and act as if you did not know
      leaves: secret
    - say: and you learn too that the whole squad already knew, and had agreed among themselves not to tell you
      leaves: grudge

- aim: any
  act: my-way
  twists:
    - say: >
        and when it costs a man, everyone remembers who insisted, and nobody remembers what the other way would have
        cost
      idea: blame
      serves: choose-plan
    - say: and it is such a sensible choice that the enemy thought of it first
      idea: foreseen
      serves: choose-plan
      when: FIELD, ROUTE
    - say: but nobody tells the artillery about the change of plan, and they believe that ground is empty
      idea: guns
      serves: choose-plan
      when: FIELD, ROUTE
      tags: fragging

- aim: any
  act: led
  twists:
    - say: and from now on every man the squad loses is yours, and there is nobody to pass the blame up to
      idea: blame
      serves: take-command
      unless: pick, choose, advice

- aim: any
  act: refused
  twists:
    - say: and the whole squad is put on extra duty for it, everyone but you
      idea: squad
