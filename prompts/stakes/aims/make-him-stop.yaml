- aim: lay-off
  broad: make-him
  label: Make him stop riding me
  winning: he lays off me
  against: grunt
  cues: >
    stops calling me, lays off me, off my back, stops riding me, picking on me, my real name, nickname, making fun of
    me, leaves me alone, jokes about me, MOCK, treating me like
  words: >
    ridicule, torment, harass, taunt, rib, butt of, my name, call me, on my case, at my expense, mocking me, teasing
    me, bothering me
  setting: MOCK, nickname, butt
  twists:
    - say: but now everyone knows exactly what gets under your skin, and the others take it up
      needs: not-other-home
    - but {other} stops speaking to you altogether, even to give you the warning you need
    - and now that {other} has seen how much it hurts, {other} knows just what to save for a worse day
    - say: and the name you get instead is worse, and this one follows you all over the battalion
      says: call me, calling me, nickname
      unless: boy, RACE
      tags: racism
    - say: but only to your face, and what is said behind your back is far worse
      says: call me, joke, tease, mock, fun of, impression, imitating, laughing, talking about & i, my
    - say: and to show that {other} means it, {other} puts you on point, and leaves you there
      says: like a baby, like a kid, like a child, babying me, coddling, mothering me
    - say: and {other} turns it all on a weaker man instead, and you catch yourself laughing along, out of sheer relief
      leaves: secret
    - say: >
        and it turns out that was the only way {other} knew to be your friend, and now whole days pass without anyone
        speaking to you
      leaves: loss
    - say: >
        but {other} makes such a show of biting {other.his} tongue whenever you appear that the whole squad hears it
        anyway
      leaves: grudge

- aim: push-away
  broad: make-him
  label: Make him keep his distance
  winning: he stops following me around
  cues: >
    stops following, stays away, go away, goes away, my buddy, my friend, keeps his distance, tagging along, stops
    asking, drops it, backs off, minds his own, leaves me be, out of my face
  words: >
    rid of, distance, space, cling, pester, shadow, attached, get close, go home, get lost, scram, butt out, prying,
    leaves, alone
  setting: following, tagging, keeps saving, keeps asking, hovering
  twists:
    - but you have to be so ugly about it that everyone who hears of it keeps away from you too
    - say: and on the night you finally need somebody, {other} is careful not to bother you
      unless: PRESS, away from her
      needs: other-acts
    - say: but you were so fierce about it that everyone knows there is something to find, and starts guessing
      says: ask, question, pry, subject, business, bring up, nosing, snooping
    - say: and that leaves you alone with the very thing you were trying not to think about
      says: leave me be, leave me alone, let me be, by myself
    - say: >
        and you learn too late that {other} kept coming to you because {other} was in trouble and had nobody else to
        tell
      leaves: loss
    - say: >
        and the others take the hint too, so that when you go missing on a night move it is an hour before anyone
        notices
      leaves: loss
    - say: and {other} gives all that care to another man, and you lie awake listening to it do him good
      leaves: loss

- aim: stop-habit
  broad: make-him
  label: Make him quit the noise or the habit
  winning: he shuts up for one night
  against: grunt
  cues: >
    MUSIC, snoring, whistling, humming, singing, shuts up, no more, turns off, turn it down, bragging, stops talking,
    howling, counting, washes, quits, stops saying, cuts it out
  words: >
    annoying, racket, quiet, silence, stink, smell, chewing, tapping, clicking, yodel, chatter, jokes, stories,
    enough, ever again, one night
  setting: MUSIC, snore, noise, all night, same, over and over
  twists:
    - say: >
        but that was how {other} kept {other.his} nerves in check, and without it {other} cracks on the next bad night
      unless: bath, wash, shower, soap, socks, sings, night moves
      needs: not-other-home
    - and afterward {other} starts on a list of your habits, and it is a much longer list
    - but what {other} takes up instead is much harder to live with, and you have used up your one complaint
    - say: and in the quiet you can hear every sound beyond the wire, and nobody sleeps at all
      says: MUSIC, snore, noise, shut up, quiet, radio, howl, tap, click, turn off
      unless: patrol, trail, about
    - say: and it turns out the others had been counting on it to get through the night, and they know who put a stop to it
      says: MUSIC, joke, story, radio, tape, pray, prank
      unless: patrol, trail
    - say: and without that sound you can no longer tell where {other} is in the dark, or whether {other} is awake
      says: hum, whistle, snore, click, tap
    - say: and {other} turns out to have nothing else to say, and goes so silent that the squad blames you for breaking {other.him}
      says: joke, brag, story, stories, talking, saying, complain, griping, bitching, counting
      needs: other-squad
    - but with everyone biting it back all day, it is on their minds more than ever, and on yours
    - but it sets a precedent, and the next thing the squad bans is the one comfort you have
    - say: >
        and a week later {other} is carried out on a stretcher, and you would give anything to have it to put up with
        again
      leaves: loss
    - say: >
        but it was the last thing left of the man {other} was back home, and what remains is quiet, obedient and
        frightening
      leaves: loss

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
      needs: not-other-home
    - say: but that was where {other.his} nerve came from, and {other} freezes the next time you are counting on {other.him}
      unless: sell, deal
      needs: not-other-home
    - say: and the next thing to go missing is the morphine from the aid bag
      unless: morphine, syrette
      needs: not-other-home
    - say: and you learn what pain {other} was using it to hide, and now {other} cannot march
      says: morphine, syrette, painkillers
    - say: and the customers go to a man in the ville instead, whose stuff is cut with something much worse
      says: sell, deal
      when: DRUG
    - but only so long as you are watching, and now you can never stop watching
    - say: >
        and sober, {other} feels every bit of this place, and asks you each morning what exactly you saved {other.him}
        for
      tags: drugs
      leaves: question
    - say: >
        and {other} is so clear and steady afterward that {other} is put on point, where nobody would have trusted
        {other.him} before
      tags: drugs
      leaves: threat
    - say: >
        and {other} stays clean just long enough that the old dose, on the one night {other} slips, very nearly kills
        {other.him}
      tags: drugs
      leaves: threat

- aim: stop-wrong
  broad: make-him
  label: Make him stop a cruelty or a racket
  winning: he stops what he has been doing
  cues: >
    quits taking, stops taking, stops selling, quits selling, stops stealing, quits stealing, stops sneaking, stops
    beating, stops shooting at, stops volunteering, never do it again, stops cheating, stops hitting
  words: ears, looting, skimming, racket, black market, sneaking, stealing, cruelty, kicking, reckless, showing off
  setting: caught, missing, short, again, black market
  twists:
    - but {other} finds something worse to do instead, and takes care that you never hear of it until too late
    - say: but the price is that you never tell anyone it happened, and that makes you part of it
      leaves: secret
    - and word gets round that you are the squad's policeman, and the talk dies whenever you come near
    - say: but the buyers have paid in advance, and {other} tells them whom to see about it
      says: sell, black market, racket, smuggle, trade
    - say: but all that rage has to go somewhere, and now it comes to you
      says: beat, hit, kick, ears, slap, torture, rough, hurt, cut, mutilate
      tags: torture
    - and somebody else takes it up instead, who will not listen to you at all
    - say: and a worse man takes it up within the week, one who has no reason at all to listen to you
      leaves: threat
    - say: >
        but {other} asks why this is where you draw the line, and lists what you have stood by and watched, and it is
        all true
      leaves: question

- aim: back-down
  broad: make-him
  label: Make him back down, or drop the weapon
  winning: he puts the weapon down
  cues: >
    backs down, puts the gun down, lowers, drops the, hands over the gun, hands me the, stands down, walks away,
    disarm him, put down, unloads, blinks, back off, steps aside, takes back the order, breaks up
  words: >
    muzzle, barrel, safety, trigger, aim, standoff, threaten, holster, sheathe, surrender, give me the, put it down,
    points, cocked, disperse, crowd, gives in
  setting: aiming, pointing, pointed, drawn, pulled, WEAPON, standoff, nose to nose
  twists:
    - say: but {other} has lost face, and takes it out that night on someone who cannot fight back
      unless: CHILD
      tags: harm-to-civilians, harm-to-children
    - say: but only because you make a promise you cannot keep, and {other} means to hold you to it
      leaves: promise
      when: WEAPON, forty five, 45, pin
    - say: but {other} does not forget who shamed {other.him}, and the reckoning comes when you are alone and not
        looking
      tags: fragging
      leaves: threat
    - say: but one of your own men has already started to fire, and cannot stop in time
      says: drop, put down, lower & WEAPON
      when: CHILD, LOCAL, ENEMY
      needs: not-other-squad, not-other-rank
      tags: harm-to-civilians, fragging
    - say: and from now on {other} is always somewhere just behind you on the trail
      needs: other-squad, not-other-many
      when: aim, pointed, pointing, threat, fight, nose, drawn, pulled, chambered, blink
      tags: fragging
    - say: and now you are the one standing there holding it when an officer comes round the corner
      says: hand, give, take & WEAPON, forty five
      tags: fragging
    - say: but {other} comes back within the hour, with friends
      needs: not-other-home
      unless: WEAPON
      says: guys, soldiers, army, crowd, gang, sailors, paratroopers, mps, arvn
      when: bar, club, crowd, gang, table, street, gate
    - say: and you made it look so easy that nobody believes how close it was, and {other} is back on watch by dark, armed
      needs: other-squad
      says: WEAPON, forty five, pin, trigger
      tags: fragging
    - and now you are the one they send for whenever somebody has to be faced down, and one day it will not work
    - say: >
        but all that rage has to go somewhere, and before morning it lands on a bystander who had no one to step in for
        him
      leaves: loss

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
    - and the first thing the two sides agree on is that you should have stayed out of it
    - say: but the quarrel only goes quiet, and it comes out again on patrol, with loaded rifles
      needs: not-other-home, not-other-local
      tags: fragging
    - and from now on every quarrel is brought to you, and every loser blames you
    - say: but it is only for the audience, and it gets settled properly that night, with nobody there to stop it
      says: shake, front of
    - say: but all that anger needs somewhere to go, and the next village gets it
      tags: harm-to-civilians
    - and each side comes away sure that you took the other's part
    - say: but it holds only because each side thinks you promised to back it next time, and you did
      leaves: promise
    - say: >
        but the side that was really wronged has to swallow it for your sake, and never brings you a grievance or a
        confidence again
      leaves: grudge

- aim: talk-out-of
  broad: make-him
  label: Talk him out of it
  winning: I talk him out of it
  against: grunt
  cues: >
    talk him out, talk them out, doesn't go through, calls it off, not frag, just a warning, gives up the idea,
    doesn't desert, changes his mind, doesn't do it, only scare, doesn't extend, stays, gives up on the, drops the idea
  words: >
    dissuade, reconsider, abandon the, drop the plan, give it up, not worth it, think again, put the grenade back,
    lives, stand down, he doesn't
  setting: FRAG, planning, about to, means to, threatening, decided
  twists:
    - and within the week it is plain that {other} had it right, and everyone knows who stood in the way
    - and whatever happens from here on is your doing, and {other} says so every time
    - but the next time {other} makes up {other.his} mind to something, {other} makes sure you hear of it too late
    - say: and the man you saved finds out what was planned, and that you knew, and starts with you
      when: frag, fragging, plot, plotters, bounty
      tags: fragging
    - say: and the man you spared leads you all into the next disaster, and every eye turns to you
      when: OFFICER & frag, fragging, kill, shoot, grenade
      tags: fragging
    - say: and so {other} is still here next week when the mortars come, because of you
      says: desert, awol, foot, unpack, transfer, over the hill, sweden, canada, run off
      needs: other-squad
    - say: but only because you swear to set things right yourself, and you have no idea how
      leaves: promise
    - say: >
        and within the month it is plain that you were wrong, and the man you talked around has to live with it, in
        front of you
      leaves: grudge
    - say: >
        but the plan was all that got {opponent.him} up in the morning, and without it {opponent} stops caring where
        {opponent} puts {opponent.his} feet
      leaves: threat
    - say: >
        but you have heard all his reasons now, and they are good ones, and you lie awake thinking of doing it yourself
      leaves: secret
