- aim: false-alarm
  broad: be-lucky
  label: Have a fear turn out to be groundless
  winning: it is not what I was afraid of
  against: gm
  cues: isn't him, aren't his, isn't his, isn't on the list, it's only, it's just, was only, was just, turns out, somebody else's, someone else's, really was, after all
  words: harmless, nothing, genuine, real, empty, wrong man, mistake, not ours, stranger
  setting: about to, turn over, lift the poncho, waiting to hear, reading out, check
  twists:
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
    - say: but you did not know that when you fired, and you know that you would have fired either way
      when: shot, kill, killed, fired, emptied, his kill
      tags: harm-to-civilians
    - and the next time you get the same fright you shrug it off, and that time you should not
    - say: >
        but in the moment before you knew, you promised God something you cannot bear to give up, and now He has kept
        His end
      leaves: promise
    - say: >
        but the relief never comes, and night after night you dream it the other way, until that is the version you
        remember

- aim: sure-thing
  broad: be-lucky
  label: Have it be sound, right or genuine
  winning: the map is right
  against: gm
  cues: is genuine, is real, is right, is accurate, is good, is safe, is clean, is true, spelled right, the right, checks out
  words: correct, authentic, reliable, sound, drinkable, fits, way round
  setting: nobody knows whether, no way to tell, might be, could be, trust
  twists:
    - say: and word gets round that it is the only good water for miles, and the enemy has always known it
      says: water, well
    - say: and so there is no mistaking what it says, and in a month you will want nothing more than to have it off
      says: tattoo
    - say: but the needle was dirty, and in three days your arm is too swollen to hold a rifle
      says: tattoo
    - say: and you show it off so much that the first sergeant sees it, and writes you up for damaging government property
      says: tattoo
    - and after that you stop checking such things, until the day one of them is wrong
    - say: >
        and since you were the one who vouched for it, you are asked to vouch for everything now, with lives riding on
        your word
      says: map, tip, directions, grid, scout, water, rumor
    - say: and you decide that you are a man whose luck holds, and talk a friend into a risk that his does not cover
      leaves: loss
    - and the squad takes your luck for judgment, and stops checking anything once you have said that it is all right

- aim: overlooked
  broad: be-lucky
  label: Go unnoticed by the brass or the MPs
  winning: the inspection passes me by
  against: gm
  cues: keeps walking, walks past, go past, goes past, right past, passes me, doesn't look, looks away, carry on, moves on, waves us through, skips my, doesn't call on, doesn't stop
  words: overlook, ignore, miss, next man, drive on, door
  setting: inspection, mp, mps, colonel, general, off limits, inside his shirt, under the, hiding
  twists:
    - but a sergeant at the back saw everything, and he comes by that evening to name his price
    - and you are so giddy at getting away with it that you brag, and the story reaches the wrong ears by morning
    - say: but one man did notice, and says nothing until the day he needs you to swear to something you never saw
      leaves: debt
    - say: >
        and with nothing against your name you stay in the field, when getting caught would have kept you off the worst
        patrol of the year
      leaves: threat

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
    - say: and you let go of whatever has been holding you together, and when the war starts again you cannot find it
      leaves: loss
    - say: and it is long enough to remember how much you like being alive, and you are never again any good under fire
      leaves: loss
    - and the enemy are only men to you after that, and when you have one in your sights you wait a second too long

- aim: come-off
  broad: be-lucky
  label: Make a pet project come off
  winning: my homemade shower works
  against: gm
  cues: the still, garden, tomatoes, kite, projector, homemade, my invention, sprouts, the cake, christmas tree, raisin jack, turns out, comes out right, my shower, blooms, grows, hatch
  words: bake, brew, seeds, plant, contraption, hobby, model, carve, ferment, oven, decorate
  setting: contraption, ammo can, made from, rigged, improvised, weeks on, built
  twists:
    - and it makes you so happy that you start wanting to live to be old, and go out on patrol terrified
    - say: >
        but the friend you most wanted to tell about it is hit that same morning, and is flown out without ever knowing
      leaves: loss
    - and you send home a picture to show it off, and your mother writes back that she would not have known you

- aim: small-ailment
  broad: be-lucky
  label: Be rid of a small or shaming ailment
  winning: the tooth comes out clean
  against: gm
  cues: leech comes, tooth, boil, rash, the clap, crabs, hiccups, the runs, hemorrhoids, ringworm, splinter comes, blister, hangover, constipation, lice
  words: itch, lance, pull, ointment, penicillin, clears up, swelling, sting, sunburn, dentist
  setting: personal, embarrassing, swollen, pliers, trousers, dentist, corpsman
  twists:
    - say: >
        and so there is no trip to the rear for you, when a little worse would have meant three days between clean
        sheets
      needs: not-opponent-acts
    - say: but the corpsman cannot keep a story that good to himself, and you have a new nickname by supper
      needs: not-opponent-acts
    - say: but you make so much noise over it that nobody takes you seriously the next time, when you are really hurt
      needs: not-opponent-acts
    - say: and you are marked fit for duty just in time for the one patrol that you would have given anything to miss
      leaves: threat
    - say: >
        but that small misery was all you had been thinking about, and without it there is nothing to keep your mind off
        dying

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
    - say: and now you are the squad's exterminator, and are woken for every rustle in every bunker on the hill
      needs: you-act
    - but it was not the only one, and the rest come looking for it that night
    - but you go on feeling it every time you shut your eyes, and one night you open fire on a friend's hand in the dark
