- aim: lay-off
  broad: make-him
  label: Make him stop riding me
  winning: he lays off me
  against: grunt
  cues: >
    stops calling me, lays off me, off my back, stops riding me, picking on me, my real name, nickname, making fun of
    me, leaves me alone, jokes about me, MOCK
  words: >
    ridicule, torment, harass, taunt, rib, butt of, my name, call me, on my case, at my expense, mocking me, teasing
    me, bothering me
  setting: MOCK, nickname, butt
  twists:
    - say: but the squad only ribs the men it counts as its own, and now nobody talks to you at all
      unless: boy, RACE, telling, tom, chief
      says: MOCK, call, ride, name, off, alone
    - but only to your face, and what is said behind your back is far worse
    - say: and the name {other} finds for you instead is worse, and this one catches on
      says: call, nickname
      unless: boy, RACE
    - say: and the next time your name is used, it is because you are wanted for point
      says: real name, my name, actual name
    - and it all lands on the newest man instead, who knows exactly whom to thank
    - and everyone is so careful around you now that nobody tells you anything, even things you need to know
    - but now the whole squad knows exactly where it hurts
    - and now that {other} has seen how much it hurts, {other} knows just what to save for a worse day

- aim: push-away
  broad: make-him
  label: Make him keep his distance
  winning: he stops following me around
  cues: >
    stops following, stays away, go away, goes away, my buddy, my friend, keeps his distance, tagging along, stops
    asking, drops it, backs off, minds his own, leaves me be
  words: >
    rid of, distance, space, cling, pester, shadow, attached, get close, go home, get lost, scram, butt out, prying,
    leaves, alone
  setting: following, tagging, keeps saving, keeps asking, hovering
  twists:
    - and on the night you need somebody, {other} is doing exactly what you asked
    - say: and {other} takes up with the worst man in the company instead, and starts turning into him
      needs: other-squad
    - and you catch yourself listening for {other.him} all day, so it has saved you nothing
    - and so {other} is somewhere else, alone, when the thing you would have seen coming happens
    - and everyone who saw how you did it keeps away from you too
    - say: and {ward} attaches {ward.himself} to another squad instead, one that does not care where {ward} walks
      when: CHILD
      tags: harm-to-children
    - say: and it works so fast that you learn how little it took
      says: she, her, LOVER

- aim: stop-habit
  broad: make-him
  label: Make him quit the noise or the habit
  winning: he shuts up for one night
  against: grunt
  cues: >
    MUSIC, snoring, whistling, humming, singing, shuts up, no more, turns off, turn it down, bragging, stops talking,
    howling, counting, washes, quits
  words: >
    annoying, racket, quiet, silence, stink, smell, chewing, tapping, clicking, yodel, chatter, jokes, stories,
    enough, ever again, one night
  setting: MUSIC, snore, noise, all night, same, over and over
  twists:
    - but that habit was the one thing keeping {other.him} steady, and what {other} does instead is much worse
    - say: and in the quiet you can all hear the wounded, and the wire, and yourselves
      unless: bath, wash, socks, cigarette, smoke, joke, brag, story, stories, days, complain
      says: MUSIC, snore, noise, hum, shut up, quiet, talk, radio, howl, tap, click, turn off
    - say: and it turns out the others had been counting on it to get through the night, and they know who put a stop to it
      says: MUSIC, joke, story, radio, tape, talk, pray
    - say: and within a week you would give anything to have it back, and {other} will not oblige
      unless: pin, grenade, knife, WEAPON, smell, wash, bath
    - and in return {other} starts on a list of your habits, and the squad joins in
    - say: and without that sound you can no longer tell where {other} is in the dark, or whether {other} is awake
      says: hum, whistle, snore, click, sing, tap
    - say: and {other} has nothing else to say, and goes so silent that the squad starts watching {other.him}, and blaming you
      says: joke, brag, story, stories, talk, days, complain
    - say: and {other} comes back smelling of soap, which the enemy can pick up at fifty yards
      says: bath, wash, soap

- aim: get-clean
  broad: make-him
  label: Get him off the drugs or the drink
  winning: he dumps his stash
  against: grunt
  tags: drugs
  cues: DRUG, DRINK, dumps, hands over the, sobers, gets clean, quits using, pours out, stops dealing, flushes
  words: >
    addict, withdrawal, detox, cold turkey, vial, syringe, smoking, drinking, sober, straight, off the stuff, off the
    junk
  setting: DRUG, DRINK, nodding, foil
  twists:
    - say: and with a clear head {other} remembers everything {other} was trying to forget, and tells you all of it
      unless: sell, deal
    - say: and the shakes hit two days later, on ambush, when everyone's life depends on lying still
      unless: sell, deal
    - say: and you find out how many of your men were only getting through the nights on it
      says: stash, sell, deal, supply, dump, burn, nobody
    - say: and the next thing to go missing is the morphine from the aid bag
      unless: morphine, syrette
    - say: but it was not paid for, and the people who are owed for it come to you
      says: stash, supply, dump, sell, deal, burn
    - say: and you learn what pain {other} was using it to hide, and now {other} cannot march
      says: morphine, syrette, pills
    - say: and the customers go to a man in the ville instead, whose stuff is cut with something much worse
      says: sell, deal
    - say: and the men who counted on that supply are sick and shaking on the next patrol, and they know whom to blame
      says: sell, deal

- aim: back-down
  broad: make-him
  label: Make him back down, or drop the weapon
  winning: he puts the weapon down
  against: grunt
  cues: >
    backs down, puts the gun down, lowers, drops the, hands over the gun, hands me the, stands down, walks away,
    disarm him, put down, unloads, blinks
  words: >
    muzzle, barrel, safety, trigger, aim, standoff, threaten, holster, sheathe, surrender, give me the, put it down,
    points, cocked
  setting: aiming, pointing, pointed, drawn, pulled, WEAPON, standoff
  twists:
    - say: but {other} has been faced down in front of everyone, and takes it out that night on someone who cannot fight back
      unless: alone
    - say: and so {other} is standing there empty-handed when the real trouble comes out of the trees
      when: WEAPON, forty five, aim
    - say: and from now on {other} is always somewhere just behind you on the trail
      needs: other-squad
      when: aim, point, threat, fight, nose, face, drawn, pulled
    - but only because you promised to settle the matter yourself, and {other} means to hold you to it
    - say: and you made it look so easy that nobody believes how close it was, and {other} is back on watch by dark, armed
      needs: other-squad
    - say: and now you are the one standing there holding it when the officer comes round the corner
      says: hand, give, take & WEAPON, forty five
    - say: and the story gets round, and {other} is marked as unstable, with you as the witness
      needs: other-squad
    - say: and from now on you dare not let {other.him} out of your sight, and you stop sleeping
      needs: other-squad
    - say: and {other} comes back within the hour, with friends
      needs: not-other-squad

- aim: make-peace
  broad: make-him
  label: Make two men settle it
  winning: they shake hands
  cues: >
    shake hands, break up the fight, break it up, stop fighting, settle it, make up, truce, get along, each other,
    both, between them, separate them, the two
  words: mediate, reconcile them, brawl, feud, quarrel, cool off, calm everyone, peace, apart, no blood, together
  setting: fighting, argue, throats, feud, each other, two men
  twists:
    - and the first thing they find to agree on is that you should have stayed out of it
    - but the quarrel only goes quiet, and it comes out again on patrol, with loaded rifles
    - and from now on every quarrel in the squad is brought to you, and every loser blames you
    - say: but all that anger needs somewhere to go, and the next village gets it
      tags: harm-to-civilians
    - and each of them is sure that you took the other's side
    - say: and they do it for the audience, and settle it properly that night, with nobody there to stop it
      says: shake, front of

- aim: talk-out-of
  broad: make-him
  label: Talk him out of it
  winning: I talk him out of it
  against: grunt
  cues: >
    talk him out, talk them out, doesn't go through, calls it off, not frag, just a warning, gives up the idea,
    doesn't desert, changes his mind, doesn't do it, only scare, doesn't extend, stays
  words: >
    dissuade, reconsider, abandon the, drop the plan, give it up, not worth it, think again, put the grenade back,
    lives, stand down
  setting: FRAG, planning, about to, means to, threatening, decided
  twists:
    - and whatever happens from here on is your doing, and {other} says so every time
    - say: and within the week it is plain that {other} had it right, and everyone knows who stood in the way
      unless: himself, pin, suicide
    - but only by promising to fix things yourself, and you have no idea how
    - and the next time, you are simply not told
    - say: and the man you saved takes the hint, finds out who was in the room, and starts with you
      when: FRAG, warning
      tags: fragging
    - say: and the man you spared leads you all into the next disaster, and every eye turns to you
      when: FRAG, OFFICER & FRAG, KILL, warning, grenade
      tags: fragging
    - say: and so {other} is still here next week, for the worst of it, because of you
      says: desert, awol, foot, stay, unpack, transfer, leave
    - say: and {other} goes home on time to the very thing {other} was extending to avoid
      says: extend, extension, re up, sign
