- aim: false-alarm
  broad: be-lucky
  label: Have a fear turn out to be groundless
  winning: it is not what I was afraid of
  against: gm
  cues: isn't him, aren't his, isn't his, isn't on the list, it's only, it's just, was only, was just, turns out, somebody else's, someone else's, really was, after all
  words: harmless, nothing, genuine, real, empty, wrong man, mistake, not ours, stranger
  setting: about to, turn over, lift the poncho, waiting to hear, reading out, check
  twists:
    - say: and so you all relax, and nobody looks for the fresh ones
      says: tracks, prints, ashes, sign & old, cold
    - say: and you are so glad that you forget yourself and smile, with the other families standing right there
      says: among the dead, one of the dead, among the bodies
      tags: bereavement
    - say: but that is not what the letter was about, and what it is about is worse
      when: letter & angry, sorry, sit down, news
    - say: and so you stay in the bush, when the real thing would have had you in a hospital bed by dark
      when: snake, bite, bitten, blood, lump, ILLNESS
    - but the fright has done its work anyway, and you do not get a whole night's sleep again
    - say: >
        but before you knew, you said some things that you had been saving for the end, and now you have to live with
        everyone who heard
      when: snake, bite, bitten, blood, poison, lump, wrist
    - say: but you made such a scene before you knew that the squad will be acting it out for the rest of your tour
      unless: DEATH, list, HOME, LOVER
    - say: but you had already confessed everything in a letter, to be on the safe side, and it went out yesterday
      says: test, negative, clap, pregnant
    - say: but it goes in your file that you had to be tested, and the file goes home with you
      says: test, negative, clap
    - say: but it is somebody's, and you have to live with how glad you were to see it
      says: not, else & his, he, our, my
      when: DEATH, tags, poncho, blood, boots, helmet, ashes, bag
      tags: gore
    - say: and you are so plainly glad that you cannot face the people whose names are
      says: not on, not in & list
      tags: harm-to-civilians
    - say: but you did not know that when you fired, and you know that you would have fired either way
      when: shot, kill, killed, fired, emptied, his kill
      tags: harm-to-civilians
    - and the next time you get the same fright you shrug it off, and that time you should not
    - say: but in the minute before you knew, you caught yourself hoping that it was somebody else, and you know who
      when: DEATH, list, telegram, poncho, tags

- aim: sure-thing
  broad: be-lucky
  label: Have it be sound, right or genuine
  winning: the map is right
  against: gm
  cues: is genuine, is real, is right, is accurate, is good, is safe, is clean, is true, spelled right, the right, checks out
  words: correct, authentic, reliable, sound, drinkable, fits, way round
  setting: nobody knows whether, no way to tell, might be, could be, trust
  twists:
    - but you make such a business of checking it, over and over, that the squad decides your nerves are going
    - say: and {other} knows exactly why you waited, and the insult is not forgiven
      says: drink first, eat first, taste, go first
      needs: other-acts
    - say: but finding that out means admitting what you did, in front of an officer
      when: swapped, joke, forged, stole, lied
    - say: and they really are in trouble, and yours is the nearest squad
      says: voice, radio & really
    - say: >
        but you have let {other.him} see how little you trusted {other.him}, and {other} stops going out of {other.his}
        way for you
      says: on our side, loyal, honest, telling the truth
    - say: and word gets round that it is the only good water for miles, and the enemy has always known it
      says: water, well
    - say: and so there is no mistaking what it says, and in a month you will want nothing more than to have it off
      says: tattoo
    - say: and it is so good that battalion acts on it at once, and sends your squad to do the acting
      says: map, papers, tip, intelligence, document, information, rumor, story, code
    - say: but the enemy knows that it is gone, and is waiting at the very place it shows
      says: map, overlay, plan
    - say: but the needle was dirty, and in three days your arm is too swollen to hold a rifle
      says: tattoo
    - say: and you show it off so much that the first sergeant sees it, and writes you up for damaging government property
      says: tattoo
    - and after that you stop checking such things, until the day one of them is wrong
    - say: >
        and since you were the one who vouched for it, you are asked to vouch for everything now, with lives riding on
        your word
      says: map, tip, directions, grid, scout, water, rumor
    - say: but you had doubted it so loudly that the man who gave his word on it will not forgive you
      when: swears, says, claims, word, guide, scout, host, told, poured

- aim: overlooked
  broad: be-lucky
  label: Go unnoticed by the brass or the MPs
  winning: the inspection passes me by
  against: gm
  cues: keeps walking, walks past, go past, goes past, right past, passes me, doesn't look, looks away, carry on, moves on, waves us through, skips my, doesn't call on, doesn't stop
  words: overlook, ignore, miss, next man, drive on, door
  setting: inspection, mp, mps, colonel, general, off limits, inside his shirt, under the, hiding
  twists:
    - and it is the next man along who gets the going-over instead, and he goes down for far less, and knows why
    - but a sergeant at the back saw everything, and he comes by that evening to name his price
    - and you are so giddy at getting away with it that you brag, and the story reaches the wrong ears by morning
    - but you have to stay exactly as you are for another hour, and by then you have been missed at roll call

- aim: lull
  broad: be-lucky
  label: Have a quiet night, or a truce that holds
  winning: the truce holds
  against: gm
  cues: truce, ceasefire, cease fire holds, quiet night, nothing happens, no incoming, no mortars, stays quiet, one night of peace, nobody comes, leave us alone
  words: peace, calm, silent, uneventful, christmas, tet, holiday, respite
  setting: christmas, tet, candles, birthday, last night, eve
  twists:
    - and the other side spends every quiet hour of it moving mortars up to where they can reach you
    - and with nothing to be afraid of for once, everyone has time to think about home, and by dawn one man has gone to pieces
    - and the men get so used to standing up in the open that one is still doing it the minute it ends
    - and battalion concludes that the place is pacified, and takes away half your guns

- aim: come-off
  broad: be-lucky
  label: Make a pet project come off
  winning: my homemade shower works
  against: gm
  cues: the still, garden, tomatoes, kite, projector, homemade, my invention, sprouts, the cake, christmas tree, raisin jack, turns out, comes out right, my shower, blooms, grows, hatch
  words: bake, brew, seeds, plant, contraption, hobby, model, carve, ferment, oven, decorate
  setting: contraption, ammo can, made from, rigged, improvised, weeks on, built
  twists:
    - say: and it says exactly what you meant it to, and now you dare not let anyone see it, and somebody does
      says: poem, song, story, drawing, book
    - say: and it is such a success that the officers hear of it, and take it over for themselves
      unless: poem, song, story, drawing, letter
      needs: not-other-acts
    - say: >
        and it makes this place feel so much like somewhere you live that it breaks your heart when the order comes to
        move, two days later
      unless: poem, song, story, drawing, letter
      needs: not-other-acts
    - and now the whole company wants the same from you, and you never have an hour to yourself again
    - say: and half the squad is still drunk on it when the alert sounds
      says: still, jack, brew, wine, moonshine, batch, hooch
      tags: drugs
    - but the first sergeant starts asking where you got the makings, and every one of them belongs to the government

- aim: small-ailment
  broad: be-lucky
  label: Be rid of a small or shaming ailment
  winning: the tooth comes out clean
  against: gm
  cues: leech comes, tooth, boil, rash, the clap, crabs, hiccups, the runs, hemorrhoids, ringworm, splinter comes, blister, hangover, constipation, lice
  words: itch, lance, pull, ointment, penicillin, clears up, swelling, sting, sunburn, dentist
  setting: personal, embarrassing, swollen, pliers, trousers, dentist, corpsman
  twists:
    - say: but he takes so long about it, and so much of the jaw, that you cannot eat for a week
      says: tooth, dentist
    - say: >
        and so there is no trip to the rear for you, when a little worse would have meant three days between clean
        sheets
      needs: not-opponent-acts
    - say: but the corpsman cannot keep a story that good to himself, and you have a new nickname by supper
      needs: not-opponent-acts
    - say: but the cure leaves you so sore that you can hardly walk, and the patrol goes out at dawn regardless
      needs: not-opponent-acts
    - say: but you make so much noise over it that nobody takes you seriously the next time, when you are really hurt
      needs: not-opponent-acts

- aim: pest
  broad: be-lucky
  label: Be rid of a rat, a snake or a pest
  winning: I get the rat
  against: gm
  cues: the rat, rats, the snake, cobra, krait, viper, scorpion, centipede, mosquitoes, hornets, ants, the lizard, rock ape, spider
  words: trap, bait, poison, slither, crawl, nest, bite, vermin
  setting: rat, snake, krait, cobra, viper, scorpion, gnawed, eaten, coiled, poncho liner
  tags: harm-to-animals
  twists:
    - say: but it only goes as far as the next man's bedroll, and you do not see which
      says: leave, go, crawl, move, slither, away, out
      unless: get, kill, catch
    - say: and now you are the squad's exterminator, and are woken for every rustle in every bunker on the hill
      needs: you-act
    - but it was not the only one, and the rest come looking for it that night
    - but you never sleep soundly in that place again, and it starts to show on watch
    - and it turns out to have been all that was keeping something worse away
