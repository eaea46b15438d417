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
    - but only after a nod from another man, and everyone sees whose word really counts here
    - say: and that night there is a grenade pin lying on your bedroll
      tags: fragging
      needs: not-other-local
      unless: ANIMAL
    - but only because another man gives a small nod first, and everyone sees whose order it really was
    - say: >
        and the captain hears that you can make men do anything, and starts saving for you the orders no one else will
        give
      leaves: threat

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
    - say: and the answer that comes back is so cruel that {other} hands it to you to read, since it was your idea
      says: write, call, phone & KIN, LOVER, kid, home
      needs: other-squad, not-negated
      unless: for me, call me
    - say: >
        and it goes badly, and {other} never says a word of blame, only that {other} would not have done it for anyone
        but you
      leaves: debt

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
    - and from now on {other} watches you like a hawk, and the first time you slack, everyone hears of it
    - say: and {other} falls asleep on it, and it is your name on the roster
      says: my watch, my shift, my guard
    - say: and {other} quietly dumps half of it along the trail, as you find out when it is needed
      says: carry, hump, haul & ammo, load, share, belt, rounds, water, rations, batteries
    - and it turns out there was a real reason {other} had been holding back, and everyone watches you find out
    - say: and {other} does it so badly that a better man is hurt putting it right, and you are the one who insisted
      leaves: loss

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
    - say: and the moment it is said out loud, the men stop believing that anyone can get them out of this
      says: we lost, us lost, we're lost, no idea, no plan, he's lost
    - say: but somebody overhears, and by morning it is all over the company, and you are the only one {other} told
      says: can't read, can't swim, can't write, virgin, scared, afraid, homesick, not believe, in love
      needs: other-acts, not-other-home
    - and the reason {other} gives is one you cannot argue with, and you have nobody left to be angry at
    - say: and the squad closes ranks around {other.him} for owning up, and against you for making {other.him} do it
      needs: other-squad
    - say: and hearing it said changes nothing, and you had been living for weeks on the idea that it would
      leaves: loss
    - and {other} is lighter for having said it, and sleeps soundly that night, while you lie awake with it
    - say: >
        and it turns out that pretending otherwise was all that held {other.him} up, and you have nothing to give
        {other.him} in its place
      leaves: loss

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
    - say: and it is worse than either of you guessed, and you are the one who made {other.him} do it
      says: look at, read, open, visit, hospital
      unless: look at me, out loud, aloud
      tags: gore
    - say: and {other} looks for a long time, and then asks you, quite calmly, what all the fuss was about
      says: look & body, face, did, dead, killed, shot, napalm
      unless: look at me, look me
      tags: gore
    - say: and then {other} asks you how a man is supposed to go on, knowing that, and you have not thought that far
      leaves: question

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
    - say: >
        but keeping it in was all that held {other.him} together, and the next time {other} is needed {other} cannot get
        up
      leaves: loss
    - say: >
        and it is so much like something of your own, which you had safely buried, that you have to get up and leave
        {other.him} there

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
    - say: >
        and it hurts worse than the offense did, because you can hear that {other} still has no idea what was wrong with
        it
    - say: >
        but {other} goes on to explain {other.himself}, quite sincerely, and the explanation is crueler than the thing
        {other} is sorry for
      leaves: grudge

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
    - say: but {other} cannot keep a thing off {other.his} face, and {other} is the first one they question
      when: LAW, FRAG, steal, story, lie, fake, smuggle, rob, raid, swipe, sneak, alibi
      tags: fragging
    - say: and now {other} knows enough to hang you, and starts asking for favors
      when: FRAG, steal, fake, smuggle, rob, black market, in on it, forge, sell
      tags: fragging
      leaves: threat
    - say: but so loudly that it looks like a conspiracy, and gets treated as one
      says: backs me, back me, my side, vote, support, side with
    - say: >
        but {other} writes down the date and exactly what you asked of {other.him}, and mails it home in case {other}
        ever needs it
      leaves: threat
    - say: >
        but it sits so badly with {other.him} that {other} goes to the chaplain, and comes out an hour later unable to
        look at you
      leaves: question
    - say: >
        and {other} does it only because {other} trusts you, and when the investigators come, that is {other.his} whole
        defense
      leaves: threat
    - say: >
        and {other} finds out how easy it is, and within a month is doing worse without you, and thanking you for the
        start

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
    - say: and it gives the brass a list of every troublemaker in the company, in their own handwriting
      says: sign, petition
    - say: >
        and the brass leave you alone and punish only those who followed your lead, who draw their own conclusions about
        why
      leaves: grudge
    - say: >
        but with more than one in it the command can call it mutiny, and the first charged is the one who took the most
        persuading
      leaves: threat
    - say: >
        and the colonel is glad to have the names all in one place, and works down the list whenever he needs men for
        something bad
      leaves: threat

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
    - say: and {other} talks about what is in it, to everyone, without meaning any harm
      says: LETTER & read, write
    - say: and with that settled you stop being careful, because there is nothing left that only you can do
      says: if i not make, if i die, if anything happen, if something happen, if i buy it, if i get killed
    - say: but it is {other} who does not make it, and {other} never thought to ask the same of you
      says: if i not make, if i die, if anything happen, if something happen, if i buy it, if i get killed
    - say: >
        but {other} sees how badly you needed it, and is so gentle with you afterward that you cannot stand to be near
        {other.him}
    - say: and the words are so much better than yours that it is the man who wrote them she falls in love with
      leaves: secret
