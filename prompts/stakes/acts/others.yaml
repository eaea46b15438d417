# What it costs to have somebody else do as he wants.

- aim: any
  act: oblige
  needs: other-opponent, not-willing
  twists:
    - say: and then {other} says that it is your turn, and names something twice as bad, with everyone watching
      idea: turn
      when: dare, bet, dollars, bucks, carton, wager
    - say: but {other} makes such a show of it that the squad is laughing, and it is you they are laughing at
      idea: mock
      needs: not-negated
      does: salute, shave, eat, say, wear, clean, wash, sing, dance, call, polish, cut, shine, stand, march, drink
      unless: DEATH, WOUND, wake, sorry
    - say: but you push so hard for it that whatever there was between you and {other.name} does not survive
      idea: last
      leaves: loss
    - say: but {other} cannot look at you afterward, and by evening has asked to be moved to another team
      idea: grudge
      leaves: loss
    - say: but first {other} makes you say, in front of everyone, why it matters so much to you, and now they all know
      idea: why
      unless: PERIL, pinned, SECRET, ask why, no questions
      leaves: secret
    - say: >
        and afterward {other} tells you, quietly, just what {other} thinks of you for asking, and every word of it is
        true
      idea: truth
      leaves: grudge
    - say: but {other} tells you that it is the last thing {other} will ever do because you asked, and {other} means it
      idea: last
      leaves: loss
    - say: >
        but to bring {other.him} to it you use something {other} once told you in confidence, and {other} never tells
        you anything again
      idea: lean
      leaves: grudge
    - say: >
        but you have to lean on {other.him} so hard that the squad takes {other.his} side, and you eat alone that night
      idea: lean
      unless: PERIL, WOUND, ILLNESS, bet, prize
    - say: "but {other} names a price, and you have to pay it: you take {other.his} next three turns on point"
      idea: price
      leaves: debt
    - say: but only once you swear to back {other.his} story, whatever it is, the next time the lieutenant comes asking
      idea: price
      leaves: promise
    - say: >
        but {other} calls it a favor, and collects the night {other} wants someone to swear that {other} was awake on
        watch
      idea: price
      leaves: debt
    - say: >
        but {other} does not forgive being made to, and takes {other.his} time the next day, when you are pinned down
        and calling for {other.him}
      idea: grudge
      when: OFFICER, PERIL, MONEY, KILL, FIST, RACE, DRUG, LAW, CAPTIVE
      leaves: grudge
    - say: but {other} does it with such bad grace, and so plainly just to shut you up, that it is spoiled for you
      idea: sulk
      needs: not-negated
      unless: PERIL, WEAPON, pin, KILL
    - say: but only after you beg, with the whole squad listening, and they do your voice for weeks
      idea: beg

- aim: any
  act: oblige
  needs: other-squad, willing
  twists:
    - say: >
        and now {other} is someone you could not stand to lose, and you watch {other.him} on patrol when you should be
        watching the trail
      idea: lose

- aim: any
  act: oblige
  needs: other-officer, not-other-opponent
  unless: arvn, korean, vietnamese, militia, army, navy, air force
  twists:
    - say: >
        but {other} does not like being handled by an enlisted man, and your name heads the list for the next listening
        post
      idea: grudge
      leaves: grudge
    - say: but in return {other} wants a man in the squad who will report what is said after dark, and that is now you
      idea: price
      leaves: secret
    - say: but only after you volunteer the squad for the next night ambush, and the men find out who offered
      idea: price
      leaves: grudge
    - say: but the squad sees you getting your way with the brass, and the talk stops whenever you walk up
      idea: envy
    - say: >
        but it is the one favor you will ever get from {other.him}, and next week, when you need a sick friend taken off
        patrol, the answer is no
      idea: spent
    - say: and now {other} knows your name, and it is the first that comes to mind whenever a dirty job needs a man
      idea: known

- aim: any
  act: oblige
  when: PRESS
  needs: other-rank, not-other-officer
  twists:
    - say: but {other} wants a better story in exchange, and the only one you have is about a friend
      idea: price
      leaves: secret
    - say: but the squad sees you off in a corner with the press, and decides that you have been talking
      idea: rat

- aim: any
  act: oblige
  needs: other-rank, not-other-officer
  unless: PRESS
  twists:
    - say: "but {other} wants a favor back: a sealed parcel carried past the MPs, and no questions"
      idea: price
      unless: MP, chaplain, padre, father, nurse, PRESS, dolly, PERIL, WOUND
      leaves: debt
      tags: drugs
    - say: but it takes a month's pay to arrange, and that was the money you send home
      idea: price
      unless: chaplain, padre, father, nurse, PRESS, dolly
    - say: and {other} catches hell for it from higher up, and never does your squad another good turn
      idea: blame
      leaves: grudge
      unless: PERIL, WOUND
    - say: >
        but you have used up your one favor there, and next week, when you come asking for a friend, {other} will not
        hear you out
      idea: spent

- aim: any
  act: oblige
  needs: other-local, not-other-child, not-other-enemy
  twists:
    - say: but a neighbor sees {other.him} oblige a Marine, and that night the Viet Cong come to the door
      idea: reprisal
      unless: scout, interpreter, arvn, militia, translator, truck, list, dead, shot
      tags: harm-to-civilians
      needs: other-acts
    - say: and in return {other} asks you to get a nephew out of the district jail, and you promise, with no idea how
      idea: price
      leaves: promise
      tags: captivity
    - say: but only for fear of your rifle, and you see that in {other.his} face every time you meet afterward
      idea: fear
      unless: scout, interpreter, arvn, militia, translator
      tags: harm-to-civilians, sexual-violence

- aim: any
  act: oblige
  needs: other-child
  twists:
    - say: and from then on {other} follows you everywhere, even out the gate behind the patrol
      idea: cling
      tags: harm-to-children
    - say: but the wrong man sees {other.him} with a Marine, and the family is paid a visit that night
      idea: reprisal
      tags: harm-to-children

- aim: any
  act: oblige
  needs: other-enemy
  twists:
    - say: >
        but only on your word that {other} will not be handed to the ARVN, and the truck comes for {other.him} at dawn
      idea: price
      when: CAPTIVE
      leaves: promise
      tags: torture
    - say: and since you can get through to {other.him}, you are made to sit in on the interrogation
      idea: job
      when: CAPTIVE
      tags: torture

- aim: any
  act: stopped
  needs: other-squad
  twists:
    - say: and {other} stops speaking to you altogether, even to pass back word of a tripwire
      idea: quiet
      tags: racism
      needs: not-other-many
      leaves: grudge
    - say: >
        but that was how {other} kept {other.his} nerves in check, and on the next bad night {other} comes apart in the
        hole beside you
      idea: crutch
      needs: not-negated
      unless: call i, calling, blaming, flag, back down, back off, order, hitting, selling, sell, dealing
    - say: >
        but now it is {other.his} turn, and what {other} wants given up is the one habit that gets you through the night
      idea: turn
      says: MUSIC, snoring, humming, smoking, talking, joke, praying, counting, habit, chewing, bragging, shut up
    - say: but now the whole squad knows exactly what gets under your skin, and two of them take it up
      idea: sore
      says: i, my, singing, whistling, humming, joke, talking, shut up, calling, playing, no more
      unless: hide, alone, hole
    - say: and a week later, in the dark, with everyone too scared to breathe, you would give anything to hear it again
      idea: miss
      says: MUSIC, snoring, humming, praying, joke, talking, shut up, counting, stories
      does: stop, quit, shut, turn, cut, knock
    - say: but {other} takes it out on the newest man instead, who knows exactly whom to thank
      idea: worse
      says: MOCK, lay off, alone, hitting, ease, picking

- aim: any
  act: stopped
  twists:
    - say: but {other} tells you, just once, what was behind it, and you would never have said a word if you had known
      leaves: secret

- aim: any
  act: joined
  needs: other-squad
  twists:
    - say: and that is exactly where {other} is when the mortars come in, and everyone knows who put {other.him} there
      idea: hurt
      says: stay, go, point, watch, come with, dig, walk, sit, post, ride
    - say: but {other} makes such a misery of it, out loud and the whole time, that you wish you had never asked
      idea: sulk
      needs: not-willing
      says: carry, dig, walk, ride, come, go, stay, sit, help, watch, do
    - say: and from now on {other} keeps exact count, and never lifts a finger for you beyond what {other} owes
      idea: count
      says: carry, dig, my, his own, share, turn, help

- aim: any
  act: cared-for
  needs: other-squad
  twists:
    - say: >
        and it keeps {other.him} just fit enough for the field, when another few days of neglect would have got
        {other.him} flown out
      idea: fit
      unless: helmet, flak, wear, wash, bath, shower
    - say: but only while you stand over {other.him}, and now it is your job every day, and the squad calls you Mother
      idea: nurse
    - say: and you are so busy watching {other.him} that you miss the man beside you, who is worse off and says nothing
      idea: watch

- aim: any
  act: calmed
  twists:
    - say: >
        and {other} looks so steady afterward that nobody will hear of sending {other.him} to the rear, where {other}
        belongs
      idea: fit
      needs: other-squad
    - say: but it takes all the calm you had, and that night it is your own hands that will not hold still
      idea: nerve
    - say: but only on your promise that nobody will hurt {other.him}, and it is not your promise to keep
      idea: promise
      serves: talk-down
      needs: other-local
      leaves: promise
      tags: harm-to-civilians

- aim: any
  act: calmed
  twists:
    - say: but everyone is so relieved that nobody reports it, and when it happens again you are not there
      leaves: secret
    - say: >
        but what comes over {other.him} is not calm, only blankness, and {other} does whatever anyone says for days,
        with nobody behind the eyes
      leaves: loss
    - say: >
        but only because you swear that nobody will ever hear of it, and that evening the lieutenant asks you directly
      leaves: promise

- aim: any
  act: signed
  needs: other-acts
  twists:
    - say: but {other} slides a second paper under it for you to sign, and that one says you saw nothing last Tuesday
      idea: price
      needs: not-other-home, not-other-local
      leaves: secret

- aim: any
  act: allowed
  twists:
    - say: >
        but only on condition that whatever goes wrong is on your head, and {other} has that written down before it does
      idea: blame
      needs: other-rank

- aim: any
  act: given
  twists:
    - say: and it leaves {other.him} without on the one day {other} needs it, and the whole squad knows where it went
      idea: short
      needs: other-squad
      says: give i, lend, loan, hand i, let i, share
    - say: but {thing} is ruined in your hands within the week, and you have to go back and tell {other.him}
      idea: lose
      says: lend, loan, borrow, use
      unless: MONEY
    - say: but it was meant for another squad, and they find out who got it while they went without
      idea: short
      needs: other-rank
      unless: his, lend, loan, borrow
    - say: >
        but it was the one thing keeping {other.him} going, and you have to watch {other.him} try to get by without it
      idea: crutch
      needs: other-squad
      says: hand over, give up, part with, his, give the
      unless: MONEY, lend, loan, share

- aim: any
  act: repaid
  twists:
    - say: but it comes out of what {other} sends home, and you are there when the letter arrives asking why
      idea: short
      serves: do-share
      needs: other-squad
      says: pay, MONEY
      unless: army, navy
    - say: and now the squad decides that if you are keeping accounts, so will they, and you owe more than you thought
      idea: count
      says: pay, MONEY, owe
    - say: but the fuss you made shows everyone exactly what to take when they want to hurt you
      idea: sore
      serves: get-back
      says: my
      unless: pay, MONEY

- aim: any
  act: told
  twists:
    - say: and now that you know where, you have to either take the family there or go on facing them
      idea: hold
      says: where & buried, body, grave
      unless: money, gold, stash
      tags: gore, bereavement
    - say: and it is worse than you had let yourself think, and now you do not even have the doubt to hold on to
      idea: hope
      says: straight, honest, dying, odds, opinion
    - say: and the answer is so bad that you cannot keep it off your face, and by dark the whole squad is asking you
      idea: know
      says: i, my & odds, orders, mission, briefing, going
    - say: and having started, {other} goes on to the part that is your fault, which you had not known
      idea: know
      needs: other-squad
      says: happened, why, how, truth
    - say: and it is worse than anything you had guessed, and now you are the one who lies awake with it
      idea: know
      unless: where, map, way, show, point, safe, which, trail, name
    - say: but it gets around by morning, and you are the only one who could have told
      idea: leak
      needs: not-other-local
      leaves: grudge
      says: secret, who, real name, happened, did, saw, why he, past
    - say: >
        but {other} is seen talking to you, and is found on the road two days later with a sign pinned to {other.his}
        shirt
      idea: reprisal
      needs: other-local, not-other-enemy, not-other-many
      tags: harm-to-civilians, harm-to-children, gore

- aim: any
  act: told
  twists:
    - and you believe every word, and would give a month's pay to be back where you were a minute ago, only wondering
    - say: >
        but {other} makes you swear first never to repeat it, and it turns out to be something your best friend badly
        needs to know
      leaves: secret
    - say: >
        but saying it aloud undoes {other.him}, and you are left with an answer you cannot use and a man who cannot
        stand his watch

- aim: any
  act: admitted
  twists:
    - say: >
        but {other} says it so flatly that everyone can hear it was dragged out of {other.him}, and it is worth nothing
        to you
      idea: hollow
      needs: not-willing
    - say: >
        and then {other} asks, in front of everyone, whether you have anything to own up to yourself, and {other} knows
        that you do
      idea: turn
      needs: not-other-home
    - say: >
        but it comes out so brokenly that you are the one who looks cruel, and the squad closes ranks around {other.him}
      idea: cruel
      needs: other-squad
      unless: PETTY, right

- aim: any
  act: admitted
  twists:
    - say: and the words change nothing, and now you do not even have them to wait for
      leaves: loss
    - and then {other} asks if you feel better now, and you do not, and {other} considers the matter closed for good
    - say: >
        but {other} says it in exactly your words, like a man reading a card, and you will never get to hear it in
        {other.his} own
      leaves: loss
    - and {other} means it, and goes to pieces over it, and you are the one who has to sit up comforting {other.him}

- aim: any
  act: hushed
  twists:
    - say: >
        and from now on {other} has only to clear {other.his} throat to get your cigarettes, your dry socks or your turn
        in the rear
      idea: hold
      needs: other-acts, not-other-home, not-other-local
      leaves: threat
    - say: and a week later {other} does something far worse, and looks to you for the same silence
      idea: turn
      needs: not-other-home
      leaves: debt

- aim: any
  act: let-off, cleared
  twists:
    - say: but somebody has to answer for it, and it lands on the newest man in the squad, who knows why
      idea: fall
      leaves: grudge
      unless: HOME, judge, FIST, asleep, drunk
    - say: >
        but the squad can think of only one way a man gets off so lightly, and they start wondering whose name you gave
      idea: rat
      unless: HOME, judge
    - say: but the punishment just comes unofficially instead, as every night watch and latrine detail for a month
      idea: quiet
      unless: HOME, judge

- aim: any
  act: scapegoat
  twists:
    - say: but one man knows how it really went, and from now on you stand his watches
      idea: hold
      leaves: threat

- aim: any
  act: believed
  twists:
    - say: and {other} repeats it to everyone in good faith, until it reaches the one person who can check
      idea: spread
      leaves: threat
      unless: pass for, pass as, off as
    - say: and {other} writes it down and passes it up the line, so now it is official, and you can never take it back
      idea: act
      needs: other-rank
      unless: pass for, pass as
    - say: >
        but you have to pile on so much detail to sell it that you will be keeping the story straight for the rest of
        your tour
      idea: keep
      leaves: secret
      says: story, was, were, lie, alibi, excuse
    - say: and you are so convincing that you are asked to prove it on the spot, with people depending on you
      idea: test
      says: pass for, pass as, i'm a, i am a, i can, i know, we're a
    - say: and if that is so, then somebody else must be to blame, and you have to watch a friend take it
      idea: fall
      says: not, wasn't, accident, was on, was at, stolen, never, innocent

- aim: any
  act: believed
  twists:
    - and {other} takes your word so completely as to act on it at once, and goes much further than you ever meant
    - say: >
        but one man who knows better hears you do it, and sees how good you are, and never takes your word for anything
        again
      leaves: loss

- aim: any
  act: written-down
  twists:
    - say: and now that it is official, a major comes out from division to ask about it, and yours is the name he has
      idea: paper
    - say: and it reads so well that you are put in for a medal, which means sworn statements from everyone who saw it
      idea: medal
      says: shrapnel, enemy, sniper, combat, hostile, kia, in action
      unless: died, killed

- aim: any
  act: praised
  twists:
    - say: >
        but it happens in front of a friend who has waited far longer for the same, and he cools toward you from that
        day
      idea: envy
      leaves: grudge
      says: MEDAL, RANK, good, proud, credit, thank
    - say: and now you have that to live up to, and you can never again let on that you are scared
      idea: mask
    - say: but you had to angle for it so openly that everyone knows it was asked for, and it is worth nothing to you
      idea: hollow
      needs: not-willing
      unless: trust, pick, choose
    - say: and now yours is the one name {other} is sure of, so it is the one {other} calls whenever a man is needed
      idea: known
      says: name
      needs: other-acts

- aim: any
  act: praised
  twists:
    - say: >
        and now that you count for something, you are expected to back {other.him} in something ugly, and you have too
        much to lose to refuse
      leaves: debt
    - and you find out afterward that a friend went and pleaded for it, because he was worried about you

- aim: any
  act: forgiven
  twists:
    - say: and with nobody else holding it against you, you take up the job yourself, every night
      idea: self
    - say: but only for the part {other} knows about, and now you can never tell {other.him} the rest
      idea: part
      serves: be-forgiven
      says: forgive, absolve, absolution, apology, blaming, confession
      leaves: secret
    - say: but it is all so careful and polite that you can tell the old ease is gone for good
      idea: polite
      needs: other-squad
    - say: but first you have to say out loud that it was all your fault, and that is the version everyone keeps
      idea: price

- aim: any
  act: charmed
  twists:
    - say: >
        and you can think of nothing else on the next patrol, and you walk straight past a wire that the man behind you
        finds
      idea: soft
    - say: >
        but the whole village sees {other.him} being friendly with a Marine, and somebody passes the name to the Viet
        Cong
      idea: reprisal
      needs: other-local, not-other-enemy
      tags: harm-to-civilians, harm-to-children
    - say: but a captain had his eye on {other.him} first, and he is the one who draws up the patrol roster
      idea: rival
      when: nurse, dolly, red cross, singer, waitress, stewardess
      leaves: grudge

- aim: any
  act: amused
  twists:
    - say: and from now on keeping spirits up is your job, and you are never allowed a bad day of your own
      idea: job
    - say: and then the laughing turns into sobbing, and you are the one who has to sit up with {other.him} all night
      idea: break
      says: laugh, smile, grin
      needs: other-squad
    - say: and while everyone is enjoying it nobody is watching the wire, and that is when it gets cut
      idea: noise
      unless: AWAY

- aim: any
  act: shamed
  twists:
    - say: and {other} takes it out on the whole squad, and they all know whom to thank
      idea: squad
      needs: other-officer
    - say: >
        and to live it down {other} does something insanely brave on the next patrol, and you have to go in after
        {other.him}
      idea: prove
      serves: humiliate
      needs: other-squad

- aim: any
  act: from-home
  twists:
    - say: but you have to put things so harshly to bring it about that the letters from home turn short and polite
      idea: lean
      unless: get the, get my, get a, live, survive, pull through, be okay, be fine, believe, think, proud, read, love
    - say: >
        but in return {other} makes you swear to take no more chances, and the squad soon notices you keeping your word
      idea: promise
      unless: get the, get my, get a, live, survive, pull through, baby
      leaves: promise
    - say: and your head is so full of home afterward that you walk past a tripwire, and the man behind you finds it
      idea: soft
      unless: AWAY
    - say: >
        and now the family brings every trouble to you, by mail, three weeks late, when there is nothing you can do but
        lie awake
      idea: lean
    - say: >
        but it takes every dollar you had saved, and the only way to make it up is the bonus for six more months out
        here
      idea: money
      says: MONEY, operation, school, college, farm, house, rent, doctor, truck, store

- aim: any
  act: from-home
  twists:
    - and the letter that tells you so is full of pride in a man you stopped being months ago
    - say: >
        and with that settled, the letters come further and further apart, as though there were nothing left that anyone
        needed you for
      leaves: loss
    - say: >
        and now so much at home depends on your coming back whole that you freeze the first time a friend needs you to
        move

- aim: any
  act: home-stays
  twists:
    - say: but it is the boy who left that {other} has in mind, and you know how little of him there is to send home
      idea: stranger
    - say: but only because {other} thinks that you are going to die over here, and you can tell
      idea: pity
      unless: pick up, know, remember, recognize
      tags: bereavement
    - say: and now you have so much to go home to that you start hanging back on patrol, and the squad notices
      idea: careful

- aim: any
  act: wrote-home
  twists:
    - say: >
        and the answer that comes back is full of loving questions, and there is not one that you can answer truthfully
      idea: ask
    - say: >
        and for days afterward your head is at home while your feet are on the trail, and the man behind you pays for it
      idea: soft

- aim: any
  act: wrote-home
  twists:
    - say: >
        but what comes back from home is meant for the boy who left, and you feel like a man reading somebody else's
        mail
      leaves: loss

- aim: any
  act: good-word
  twists:
    - say: and you are still grinning when you see that the man beside you has had the other kind of letter
      idea: envy
      tags: bereavement
    - say: and home is suddenly so real that you can think of nothing else, and you are no use to anyone on patrol
      idea: soft

- aim: any
  act: omen
  twists:
    - say: and the squad decides that a man with luck like that may as well walk point
      idea: job
