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
