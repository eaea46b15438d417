- aim: obey
  broad: make-him
  label: Make them follow my order
  winning: they follow my order
  cues: >
    obey, follow my order, does what i say, do as, get up, move out, fall in, on their feet, follows orders, follow
    me, does as he's told, dig in, like he's told, i told him to, when i say, like i said
  words: >
    order, command, comply, listen, discipline, insubordinate, saddle up, on your feet, move it, fall in, report, back
    to work, without arguing, without a word, as ordered, salute, shave, no more lip, no argument
  setting: refuse, sat down, order, will not, mutter
  twists:
    - say: and from now on you get exactly what you order and nothing more, not even a warning when you are wrong
      needs: not-other-home, not-other-local
      unless: ANIMAL
    - say: but it takes all the authority you have, and your next order, the one that matters, is ignored
      needs: not-other-local
      unless: ANIMAL
    - say: and {other} does it to the letter, and lets a mistake of yours run its course without a word
      needs: other-acts, not-other-local
    - say: and {other} is badly hurt doing exactly what you said, and everyone heard you insist
      says: point, TUNNEL, post, lp, jump, cross, charge, go first, go out, go down, go up
      needs: other-acts, not-other-home, not-other-many, not-negated
    - say: but with such a mocking show of obedience that the men are laughing, and it is you they are laughing at
      says: salute, shave, sir, aye, square, helmet, haircut, shirt, button, attention, polish, yes sergeant, call me
      needs: not-negated
    - say: but so slowly and so loudly that the enemy has all the time it needs to get ready
      says: move, cross, march, advance, attack, assault, saddle up, follow me, keep walking, get going
      needs: not-negated, not-other-local, not-other-home
    - say: and the first mortar round of the night lands on the very spot you picked
      says: dig & hole, in, where, foxhole
      unless: latrine, grave
    - say: and {other} stays exactly where you put {other.him}, even when any fool would have run
      says: stay, hold, not move
      needs: other-acts
      unless: awake, quiet, away, fire, tongue, still
    - say: but only at the point of your rifle, and the whole hamlet is watching to see what kind of men you are
      needs: other-local
      when: VILLAGE, villager, farmer
      tags: harm-to-civilians
    - and it gets one of them hurt within the hour, and everyone remembers how hard you pushed
    - but only after a nod from another man, and everyone sees whose word really counts here
    - say: and that night there is a grenade pin lying on your bedroll
      tags: fragging
      needs: not-other-local
      unless: ANIMAL
      weight: 0.58
    - say: and every gun in the tree line turns on the man you made show himself
      says: return fire, fire back, shoot back, open fire, start shooting, fire his weapon, fire his rifle
      unless: not, stop
    - say: and once {other} has started {other} cannot stop, and does not much care who is in front of the muzzle
      says: return fire, fire back, shoot back, open fire, start shooting, fire his weapon, fire his rifle
      unless: not, stop
      needs: other-acts
      tags: harm-to-civilians, fragging

- aim: coax
  broad: make-him
  label: Talk him into it
  winning: I talk him into trying it
  cues: talk him into, get him to, gives it a try, tries, agrees to, comes with me, comes to, joins in, goes back to
  words: persuade, coax, convince, for once, just once, sings, dances, taste, come along, come out, apply, give it a go
  setting: shy, never, will not, reluctant, excuse
  twists:
    - but only to get you off {other.his} back, and it is the last thing {other} ever does because you asked
    - and it goes every bit as badly as {other} expected, and you are the one who pushed
    - but only on condition that you do the one thing you have been ducking, and you have to go first
    - say: and it is so like home that the men go to pieces, and nobody thanks you for the idea
      says: sing, carol, play & song, carol, christmas, guitar, harmonica, hymn, sing
      needs: not-other-local
    - say: and {other} hits what {other} aims at, and you have to watch what that does to {other.him}
      says: fire, shoot, pull the trigger
      needs: other-squad, not-negated
      unless: stop, cease, hold
    - say: and the answer that comes back is so cruel that {other} hands it to you to read, since it was your idea
      says: write, call, phone & KIN, LOVER, kid, home
      needs: other-squad, not-negated
      unless: for me, call me
    - say: but the money for it has to come from somewhere, and that means six more months out here for you
      says: school, college, operation, doctor
      needs: other-home
    - and {other} takes to it so completely that {other} has no more time for you
    - say: and {other} thanks you afterward for being the one man who did not push, and trusts you with everything
      says: own idea, never know, without knowing, set it up, not realize
      needs: other-squad

- aim: do-share
  broad: make-him
  label: Make him pull his weight
  winning: he carries his own share
  against: grunt
  cues: >
    his share, his turn, his own, pull his weight, pulls his weight, for once, like everyone else, like the rest,
    helps, digs, cleans, chips in, like everybody else, for a change
  words: >
    chores, load, fair share, slack, lazy, goldbrick, volunteer, lend a hand, pitch in, takes over, swap, trade
    places, favor
  setting: lazy, dodging, loafing, shirking, again, roster
  twists:
    - say: and it is the one with somebody behind the door, and everyone knows whose turn it would have been
      says: first & go in, through, door, house
    - say: and the bad feeling you had was right, and it is {other} who is there instead of you
      says: swap, trade, switch & hole, holes, places, watch, spot
      needs: other-squad
    - say: and from now on {other} keeps exact count, and never lifts a finger for you beyond it
      says: carry, dig, share, turn, his own, help, clean, watch, load, pay, chip, cook
    - and from now on {other} watches you like a hawk, and the first time you slack, everyone hears of it
    - say: and {other} does it so well that people start to wonder what you are for
      unless: r r, leave, swap
    - say: and that is where {other} is when the first round comes in, in the spot that would have been yours
      says: DUTY, hole, dig, shitter, wire
      needs: other-squad
    - say: and {other} falls asleep on it, and it is your name on the roster
      says: my watch, my shift, my guard
    - say: and {other} quietly dumps half of it along the trail, as you find out when it is needed
      says: carry, hump, haul & ammo, load, share, belt, rounds, water, rations, batteries
    - say: and the sniper who has been waiting for the antenna gets {other.him}, on the one day it was not you
      says: radio & carry, hump, turn, take
    - say: but {other} makes such a mess of it that you have to do it all over, and nobody ever asks {other.him} again
      unless: MONEY, chip, point, watch, shift, carry, hump, teach, cover, show, r r, leave, swap
      weight: 0.58
    - and it turns out there was a real reason {other} had been holding back, and everyone watches you find out

- aim: admit
  broad: make-him
  label: Make him admit it
  winning: he admits what he did
  cues: >
    admits, owns up, confesses, says it, say it, comes clean, to my face, out loud, his fault, tells the truth, takes
    responsibility, to admit, it was him
  words: >
    acknowledge, confession, guilt, own it, fess up, concede, truth out of him, says what he did, he was the one, he
    lied, he ran
  setting: denies, blame, morning after, lying
  twists:
    - but it comes out so brokenly that you are the one who looks cruel, for dragging it out of {other.him}
    - and then {other} goes on, just as truthfully, to the thing about you that you hoped nobody had noticed
    - but with such a shrug that you see it cost {other.him} nothing, and now you have nothing left to hold over {other.him}
    - say: and once it is said {other} can think of nothing else, and is no use to you on the next patrol
      says: go home, homesick, scared, afraid, miss, had enough, cracking
      needs: other-squad
    - say: and from now on {other} hands you the worst jobs going, since you are so good
      says: i was right, i was ready, i am good, i am better, i am the best, i did good, i did well, saved his life
      needs: other-acts, not-other-home
    - say: and {other} is punished far harder than you would have been, and the squad holds you to blame
      says: not me, instead of me, it was he & tell, admit, confess
      needs: other-squad
    - say: but it comes out as a joke, and the squad likes {other.him} better for it, and you worse
      says: never been, made up, made it up, never had, never met, never played, bragging, exaggerated
      needs: other-squad
    - say: and the moment it is said out loud, the men stop believing that anyone can get them out of this
      says: we lost, us lost, we're lost, no idea, no plan, he's lost
    - say: and the others take it as a verdict, and what they do to {other.him} that night is on you
      says: asleep, dozed, stole, steal, ratted, informed, snitched, cheated, ran, left, killed, watering, sold
      needs: other-squad
      unless: lieutenant, captain, girl, wife, woman, boy, kid
      tags: fragging
    - say: and from that hour you are the man who heard {other.him} say it, and your name is on every bad detail
      needs: other-rank, opponent-acts
      says: wrong, fault, mistake
    - say: and from then on {other} has one witness to be rid of, and finds you a place on every bad patrol
      needs: other-rank, other-acts, not-grunt-opposes
      says: lieutenant, captain, major, colonel, gunny, skipper
      tags: fragging
    - say: and spares you none of the details, and you have the rest of your tour to lie awake with them
      says: affair, slept with, sleeping with, seeing, her and, cheating, another man, other man
      needs: other-acts
    - say: but somebody overhears, and by morning it is all over the company, and you are the only one {other} told
      says: can't read, can't swim, can't write, virgin, scared, afraid, homesick, not believe, in love
      needs: other-acts, not-other-home
    - and the reason {other} gives is one you cannot argue with, and you have nobody left to be angry at
    - say: and the squad closes ranks around {other.him} for owning up, and against you for making {other.him} do it
      needs: other-squad
    - say: and it is overheard by someone who has to report it, and now it is out of your hands
      unless: PETTY, right, scared, afraid, wrong

- aim: face-it
  broad: make-him
  label: Make him face something
  winning: he faces it
  against: grunt
  cues: >
    face, faces, look at, looks at, opens the letter, reads the letter, accepts, scared, afraid, stops pretending, is
    dead, is gone, not coming back, writes to his, denial, gets it that, make him see, realizes
  words: >
    confront, reality, truth about himself, accept, avoid, look, see for himself, stop hiding, stop running, stop
    joking, feel it, deal with, acknowledge, grieve, unopened, sinks in
  setting: sealed, pretending, unopened, denial, will not look, as if
  twists:
    - but not facing it was all that kept {other.him} going, and {other} comes apart just when you need {other.him} most
    - and then {other} turns and asks, in front of everyone, about the thing you have been avoiding
    - but from then on {other} cannot look at you without thinking of it, and keeps as far from you as {other} can
    - say: and once it is said {other} cannot put the fear away again, and the men who drew their nerve from {other.him} lose theirs
      says: FEAR
    - say: and it is worse than either of you guessed, and you are the one who made {other.him} do it
      says: look at, read, open, visit, hospital
      unless: look at me, out loud, aloud
      tags: gore
    - say: and the news inside is weeks old, and there was still time to answer when it came
      says: LETTER & open, read
      tags: bereavement
    - say: and now that {other} knows {other} can die, {other} cannot be got out of {other.his} hole
      says: bulletproof, could die, can die, mortal, invincible, not a game
    - say: and {other} looks for a long time, and then asks you, quite calmly, what all the fuss was about
      says: look & body, face, did, dead, killed, shot, napalm
      unless: look at me, look me
      tags: gore
    - say: and with nothing left to go home to, {other} stops bothering to keep {other.his} head down
      says: she, LOVER & not coming, left, gone, over, not waiting, not love
      needs: other-squad
    - say: and {other} stops talking to the dead man, and to everyone else as well
      says: is dead, dead man

- aim: open-up
  broad: make-him
  label: Get him to open up
  winning: he tells me what is wrong
  cues: >
    opens up, talks to me, what's wrong, what's eating, confides, bothering, talks about, speaks, lets me in, lets it
    out, talking
  words: confide, share, unburden, troubling, on his mind, silence, a word, what happened to him, feelings, cries
  setting: silent, withdrawn, not spoken, alone, quiet, staring
  twists:
    - say: and what comes out is something you ought to report, and {other} makes you swear not to
      leaves: promise
    - say: and once {other} starts {other} cannot stop, and it is you {other} wakes every night from now on
      needs: not-other-home, not-other-local
    - but having shown you that much, {other} takes care never to be alone with you again
    - say: and it turns out that what has been wrong all along is something you did
      says: wrong, eating, bothering, why, matter
    - but someone else is listening, and when it gets around, you are the only one {other} told
    - and it is far more than you know how to help with, and {other} watches you find that out

- aim: apologize
  broad: make-him
  label: Make him apologize
  winning: he apologizes to me
  cues: >
    apologizes, apologises, apology, says sorry, says he's sorry, takes it back, takes back what, thanks me, says thank
    you, he was wrong
  words: retract, regret, contrite, sorry, gratitude, grateful, thanks
  setting: insult, said, called, joke
  twists:
    - say: but {other} says it only because {other} was made to, and everyone can hear that, and now the matter is closed for good
      unless: mean it, real, sincere
      needs: not-other-home
    - and {other} does it so handsomely that you are the one who looks small, for having insisted
    - and those are the last words {other} ever says to you that {other} does not have to
    - and as far as everyone is concerned that settles it, and you may never bring it up again
    - say: and then {other} waits for your apology in return, and you know exactly what it is owed for
      says: to me, i get, sorry to me, my, throw me, about me
      unless: thank
    - say: but all the family understands is that the same Marine has come back, and they beg him not to hurt them
      says: LOCAL
      needs: other-squad
      tags: harm-to-civilians
    - say: and having thanked you, {other} considers the debt paid in full
      says: thank me, thank you to me, thank us
    - and {other} is so good at being sorry that {other} feels free to do it again

- aim: go-along
  broad: make-him
  label: Bring him in on it, or get him to do it for me
  winning: he is in on it with me
  against: grunt
  cues: >
    in on it, goes along, joins, is in, with me on, his own idea, does it for me, dirty work, backs me, my side, sides
    with, lookout, votes, helps me, comes in on
  words: >
    recruit, enlist him, accomplice, conspire, scheme, ally, support, count on, on board, signs up, sign on,
    manipulate, persuade, rope him, partner, plays along, cooperates
  setting: plan, scheme, sounding, plot, wants, hands clean
  twists:
    - and when it goes wrong {other} tells everyone, quite truthfully, who talked {other.him} into it
    - and {other} takes to it so well that it goes much further than you meant, with your name on it
    - and with {other.him} counting on you, you can no longer back out, even when you see how it is going to end
    - say: but {other} cannot keep a thing off {other.his} face, and {other} is the first one they question
      when: LAW, FRAG, steal, story, lie, fake, smuggle, rob, raid, swipe, sneak, alibi
      tags: fragging
    - say: and now {other} knows enough to hang you, and starts asking for favors
      when: FRAG, steal, fake, smuggle, rob, black market, in on it, forge, sell
      tags: fragging
      leaves: threat
    - say: but so loudly that it looks like a conspiracy, and gets treated as one
      says: backs me, back me, my side, vote, support, side with
    - say: and so {other} sees no reason to stop where you would have
      says: own idea, his idea
    - say: and {other} stands lookout so conspicuously that someone comes over to ask what is going on
      says: lookout
    - say: and now that you both have something to live for, you both start hanging back, and the squad notices
      says: after the war, back home, when we get home, when we get out, back in the world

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
    - say: and the brass make an example of {other.him}, and leave you untouched to watch
      needs: other-squad, not-other-many
    - and the command answers by splitting you all up, one man to a company
    - say: and another squad is sent in your place, short-handed, and you are there to see them come back
      says: patrol, operation, hill, mission, go out, go back, trucks, ambush
    - say: and it gives the brass a list of every troublemaker in the company, in their own handwriting
      says: sign, petition
    - say: and with that many it is no longer a protest but a mutiny, and it is written up as one
      says: all, everyone, squad, men, brothers, others, they, nobody, none
    - and every man who stood with you loses his R&R for it, and looks to you for what comes next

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
    - say: >
        and it is so much better for {other.his} help that it no longer sounds like you, and she falls for the man who
        wrote it
      says: poem, love letter, rhyme
      unless: read, opinion
    - say: and in return {other} wants you to swear that {other} was with you last night, and will not say why
      leaves: debt
      needs: not-willing
    - say: and {other} mentions it, pleasantly, every single day, until you would rather have gone without
      needs: not-willing
    - and now {other} knows just how much you need {other.him}, and so does everyone {other} talks to
    - say: and it leaves {other.him} short on the very day {other} needs it, and everyone knows where it went
      says: lend, loan, borrow, share, give, spare & MONEY, GEAR, WEAPON, CHARM, water, FOOD
    - say: and the picture shows your mother exactly what you have turned into
      says: take my picture, take my photo, picture of me, photo of me
    - say: and {other} talks about what is in it, to everyone, without meaning any harm
      says: LETTER & read, write
    - say: and with that settled you stop being careful, because there is nothing left that only you can do
      says: if i not make, if i die, if anything happen, if something happen, if i buy it, if i get killed
    - say: but it is {other} who does not make it, and {other} never thought to ask the same of you
      says: if i not make, if i die, if anything happen, if something happen, if i buy it, if i get killed
