- aim: obey
  broad: make-him
  label: Make them follow my order
  winning: they follow my order
  cues: >
    obey, follow my order, does what i say, do as, get up, move out, fall in, on their feet, follows orders, follow
    me, does as he's told, dig in
  words: >
    order, command, comply, listen, discipline, insubordinate, saddle up, on your feet, move it, fall in, report, back
    to work, without arguing, without a word, as ordered
  setting: refuse, sat down, order, will not, mutter
  twists:
    - and from now on you get exactly what you order and nothing more, not even a warning when you are wrong
    - say: and {other} does it to the letter, and lets a mistake of yours run its course without a word
      needs: other-acts
    - say: and it turns out to be the wrong order, and everyone remembers how hard you pushed for it
      unless: shave, salute, helmet, haircut
    - say: but only after a nod from another man, and everyone sees whose squad this really is
      needs: not-other-home
    - say: and that night there is a grenade pin lying on your bedroll
      tags: fragging
    - say: but so slowly and so loudly that the enemy has all the time it needs to get ready
      says: move, go, cross, patrol, march, up, follow
    - say: and {other} goes exactly where you sent {other.him}, and you have to listen to what happens there
      says: point, TUNNEL, post, first, check, scout
      needs: other-acts
    - say: and {other} makes such a parade of it that the squad is laughing at you, not at {other.him}
      says: salute, shave, sir, aye, square, helmet, yes sergeant
      needs: other-acts
    - say: and they dig so well that they are all dead asleep when the attack comes
      says: dig
    - say: and {other} stays exactly where you put {other.him}, even when any fool would have run
      says: stay, hold, not move
      needs: other-acts

- aim: do-share
  broad: make-him
  label: Make him pull his weight
  winning: he carries his own share
  against: grunt
  cues: >
    his share, his turn, his own, pull his weight, pulls his weight, for once, like everyone else, like the rest,
    helps, digs, cleans
  words: >
    chores, load, fair share, slack, lazy, goldbrick, volunteer, lend a hand, pitch in, takes over, swap, trade
    places, favor
  setting: lazy, dodging, loafing, shirking, again
  twists:
    - and from now on {other} keeps exact count, and never lifts a finger for you beyond it
    - but {other} does it so badly that you pay for it when it counts, and end up doing it yourself for good
    - and it turns out there was a real reason {other} could not, and the whole squad watches you find out
    - say: and that is where {other} is when the first round comes in, in the spot that would have been yours
      when: DUTY, hole, dig
    - and {other} does it so well that people start to wonder what you are for
    - say: and {other} falls asleep on it, and it is your name on the roster
      says: my watch, my shift, midnight, swap, cover
    - say: and {other} quietly dumps half of it along the trail, as you find out when it is needed
      says: carry, carries, hump, ammo, load
      unless: radio
    - say: and the sniper who has been waiting for the antenna gets {other.him}, on the one day it was not you
      says: radio

- aim: admit
  broad: make-him
  label: Make him admit it
  winning: he admits what he did
  against: grunt
  cues: >
    admits, owns up, confesses, says it, say it, comes clean, to my face, out loud, his fault, tells the truth, takes
    responsibility
  words: >
    acknowledge, confession, guilt, own it, fess up, concede, truth out of him, says what he did, it was him, he was
    the one, he lied, he ran
  setting: denies, blame, morning after, lying
  twists:
    - say: and the moment it is said out loud, the men stop believing that anyone can get them out of this
      says: lost, not know, no idea, no plan
    - say: and hearing it changes nothing, except that you have nobody left to be angry at
      unless: lost
    - say: and the squad closes ranks around {other.him} for owning up, and against you for making {other.him} do it
      needs: other-squad
    - say: and then {other} goes on, just as truthfully, to your part in it
      unless: PETTY, better, prettier, right
    - say: and it is overheard by someone who has to report it, and now it is out of your hands
      unless: PETTY, right, scared, afraid, wrong
    - say: and the others take it as permission, and what they do to {other.him} that night is on you
      unless: PETTY, right, scared, afraid, love
    - so easily, and with such a shrug, that you are left with nothing to hold over {other.him}
    - and {other} says it so brokenly that you end up the one who has to comfort {other.him}
    - say: and {other} adds that you were the one who put {other.him} on watch after three nights without sleep
      says: asleep, sleep, dozed
    - say: and {other} tells everyone what it was for, and you look like a miser for asking
      says: stole, took, money, steal

- aim: face-it
  broad: make-him
  label: Make him face something
  winning: he faces it
  against: grunt
  cues: >
    face, faces, look at, looks at, opens the letter, reads the letter, accepts, scared, afraid, stops pretending, is
    dead, is gone, not coming back, writes to his, denial
  words: >
    confront, reality, truth about himself, accept, avoid, look, see for himself, stop hiding, stop running, stop
    joking, feel it, deal with, acknowledge, grieve, unopened
  setting: sealed, pretending, unopened, denial, will not look, as if
  twists:
    - say: and once it is said {other} cannot put the fear away again, and the men who drew their nerve from {other.him} lose theirs
      says: FEAR
    - but pretending was the only thing keeping {other.him} on {other.his} feet, and you move out in an hour
    - and then {other} turns and asks, in front of everyone, about the thing you have been avoiding
    - and {other} was the one the others steadied themselves by, and now they have nobody
    - say: and it is worse than either of you guessed, and you are the one who made {other.him} do it
      says: LETTER, look, read, see, open, visit, telegram
    - and {other} never speaks of it again, or of anything else to you
    - say: and the news inside is weeks old, and there was still time to answer when it came
      says: LETTER & open, read
    - say: and now that {other} knows {other} can die, {other} cannot be got out of {other.his} hole
      says: bulletproof, could die, can die, mortal, invincible, not a game
    - say: and {other} looks for a long time, and feels nothing, and now you both know that
      says: look, see & body, face, did, dead, her, napalm
    - say: and {other} stops talking to the dead man, and to everyone else as well
      says: is dead, is gone, dead man, not coming back

- aim: open-up
  broad: make-him
  label: Get him to open up
  winning: he tells me what is wrong
  against: grunt
  cues: opens up, talks to me, what's wrong, what's eating, confides, bothering, talks about, speaks, lets me in
  words: confide, share, unburden, troubling, on his mind, silence, a word, what happened to him, feelings
  setting: silent, withdrawn, not spoken, alone, quiet, staring
  twists:
    - and what {other} tells you is something you ought to report, and {other} makes you swear not to
    - and once {other} starts {other} cannot stop, and it is you {other} wakes every night from now on
    - and by morning {other} is taking care never to be alone with you again
    - and it turns out that what has been wrong all along is something you did
    - but someone else is awake and listening, and when it gets around, you are the only one {other} told

- aim: apologize
  broad: make-him
  label: Make him apologize
  winning: he apologizes to me
  against: grunt
  cues: >
    apologizes, apologises, apology, says sorry, says he's sorry, takes it back, takes back, thanks me, says thank you
  words: retract, regret, contrite, sorry, gratitude, grateful, thanks
  setting: insult, said, called, joke
  twists:
    - but {other} says it only because {other} was made to, and everyone can hear that, and now the matter is closed for good
    - and {other} does it so handsomely that the squad thinks you were small to insist
    - and as far as everyone is concerned that settles it, and you may never bring it up again
    - and those are the last words {other} says to you that duty does not require
    - say: and {other} says it word for word as you asked, and it becomes the squad's favorite catchphrase
      says: i, my
    - say: and then {other} waits, with everyone watching, for what you owe in return
      says: i, my
    - and {other} is so good at being sorry that {other} feels free to do it again
    - say: and the one it is said to understands only that the same Marine has come back, and is terrified
      says: LOCAL, CHILD, woman
    - say: and having thanked you, {other} considers the debt paid in full
      says: thank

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

- aim: go-along
  broad: make-him
  label: Bring him in on it, or get him to do it for me
  winning: he is in on it with me
  against: grunt
  cues: >
    in on it, goes along, joins, is in, with me on, his own idea, does it for me, dirty work, backs me, my side, sides
    with, lookout, votes, helps me
  words: >
    recruit, enlist him, accomplice, conspire, scheme, ally, support, count on, on board, signs up, sign on,
    manipulate, persuade, rope him, partner, plays along, cooperates
  setting: plan, scheme, sounding, plot, wants, hands clean
  twists:
    - and when it goes wrong {other} tells them, quite truthfully, who talked {other.him} into it
    - and {other} takes to it so well that it goes much further than you meant, with your name on it
    - but {other} cannot keep a thing off {other.his} face, and {other} is the first one they question
    - and now {other} knows enough to hang you, and starts asking for favors
    - and with {other.him} committed you can no longer back out, which you had been counting on
    - say: and {other} backs you so loudly that it looks like a conspiracy, and gets treated as one
      says: back, side, vote, support
    - say: and since {other} thinks it was {other.his} own idea, {other} sees no reason to stop where you would have
      says: own idea, his idea
    - say: and {other} stands lookout so conspicuously that someone comes over to ask what is going on
      says: lookout

- aim: refuse-with-me
  broad: make-him
  label: Get them to refuse along with me
  winning: the others refuse to go out with me
  cues: >
    sits out, sit down, strike, refuse with, stand with us, protest, petition, mutiny, boycott, we all refuse, none of
    us go, nobody goes, armband, solidarity
  words: >
    united, together, all of us refuse, stand with, join us, demonstration, sit in, walkout, collective, sign the
    letter
  setting: protest, king, refuse, meeting, strike
  twists:
    - and the brass need only one ringleader, and everyone knows who did the talking
    - say: and another squad is sent in your place, short-handed, and you are there to see them come back
      says: go, patrol, out, move, operation, sit, refuse
    - say: and they make an example of {other.him}, while you are left untouched
      needs: other-squad, not-other-many
    - say: and with that many it is no longer a protest but a mutiny, and it is written up as one
      says: all, everyone, squad, men, brothers, others, they, nobody, none
    - and the command answers by splitting you all up, one man to a company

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

- aim: get-favor
  broad: make-him
  label: Get him to do me a favor
  winning: he does me the favor
  against: grunt
  cues: >
    lends me, lend me, lets me borrow, for me, helps me, do me a favor, reads me, writes my, teaches me, lets me use,
    shares his, gives me his, loans me
  words: favor, borrow, lend, loan, help, spare, share
  setting: asks, needs, ashamed to ask, only one
  twists:
    - and what {other} asks in return is something you would never have agreed to beforehand
    - and {other} mentions it, pleasantly, every single day, until you would rather have gone without
    - say: and it leaves {other.him} short on the very day {other} needs it, and everyone knows where it went
      says: lend, loan, borrow, share, give, spare, use
    - and now {other} knows just how much you need {other.him}, and so does everyone {other} talks to
    - say: and {other} now knows everything that passes between you and home, and improves on it
      says: LETTER, read
    - say: and the picture shows your mother exactly what you have turned into
      says: PHOTO
    - say: and {other} talks about what is in it, to everyone, without meaning any harm
      says: LETTER
