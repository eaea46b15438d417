# What it costs to have somebody else do as he wants.

- aim: any
  act: oblige
  needs: other-opponent, not-willing
  twists:
    - say: and then {other} says that it is your turn, and names something twice as bad, with everyone watching
      idea: turn
      weight: 0.58
      when: dare, bet, dollars, bucks, carton, wager
    - say: but {other} makes such a show of it that the squad is laughing, and it is you they are laughing at
      idea: mock
      weight: 0.53
      needs: not-negated
      does: salute, shave, eat, say, wear, clean, wash, sing, dance, call, polish, cut, shine, stand, march, drink
      unless: DEATH, WOUND, wake, sorry
    - say: but you push so hard for it that whatever there was between you and {other.name} does not survive
      idea: last
      weight: 0.55
      leaves: loss
    - say: but {other} cannot look at you afterward, and by evening has asked to be moved to another team
      idea: grudge
      weight: 0.42
      leaves: loss
    - say: but first {other} makes you say, in front of everyone, why it matters so much to you, and now they all know
      idea: why
      weight: 0.45
      unless: PERIL, pinned, SECRET, ask why, no questions
      leaves: secret
    - say: but only if you go first, and you make such a poor showing that it is all anyone remembers
      idea: first
      weight: 0.55
      needs: not-negated
      does: try, jump, sing, dance, swim, climb, cross, taste, go down, get in, take the shot, get the shot
    - say: >
        and afterward {other} tells you, quietly, just what {other} thinks of you for asking, and every word of it is
        true
      idea: truth
      weight: 0.48
      leaves: grudge
    - say: but {other} tells you that it is the last thing {other} will ever do because you asked, and {other} means it
      idea: last
      weight: 0.44
      leaves: loss
    - say: >
        but to bring {other.him} to it you use something {other} once told you in confidence, and {other} never tells
        you anything again
      idea: lean
      weight: 0.52
      leaves: grudge
    - say: >
        but you have to lean on {other.him} so hard that the squad takes {other.his} side, and you eat alone that night
      idea: lean
      weight: 0.51
      unless: PERIL, WOUND, ILLNESS, bet, prize
    - say: "but {other} names a price, and you have to pay it: you take {other.his} next three turns on point"
      idea: price
      weight: 0.42
      leaves: debt
    - say: but only once you swear to back {other.his} story, whatever it is, the next time the lieutenant comes asking
      idea: price
      weight: 0.44
      leaves: promise
    - say: >
        but {other} calls it a favor, and collects the night {other} wants someone to swear that {other} was awake on
        watch
      idea: price
      weight: 0.46
      leaves: debt
    - say: >
        but {other} does not forgive being made to, and takes {other.his} time the next day, when you are pinned down
        and calling for {other.him}
      idea: grudge
      weight: 0.42
      when: OFFICER, PERIL, MONEY, KILL, FIST, RACE, DRUG, LAW, CAPTIVE
      leaves: grudge
    - say: but {other} does it with such bad grace, and so plainly just to shut you up, that it is spoiled for you
      idea: sulk
      weight: 0.46
      needs: not-negated
      unless: PERIL, WEAPON, pin, KILL
    - say: but only after you beg, with the whole squad listening, and they do your voice for weeks
      idea: beg
      weight: 0.42

- aim: any
  act: oblige
  needs: other-squad, willing
  twists:
    - say: >
        and {other} is so good about it that you can never refuse {other.him} anything again, and {other} soon asks for
        something that could put you in the brig
      idea: trust
      weight: 0.58
      leaves: debt
    - say: but the others notice how things stand between you two, and decide that you are {other.his} pet
      idea: envy
      weight: 0.54
    - say: >
        and now {other} is someone you could not stand to lose, and you watch {other.him} on patrol when you should be
        watching the trail
      idea: lose
      weight: 0.56

- aim: any
  act: oblige
  needs: other-squad, not-other-opponent, not-willing
  twists:
    - say: but you have to ride {other.him} so hard for it that {other} will not say a word to you afterward
      idea: lean
      weight: 0.5
      leaves: grudge
    - say: but only because you promise to take {other.his} next turn on point, and it comes up tomorrow
      idea: price
      weight: 0.5
      needs: not-other-many
      leaves: promise
    - say: >
        but it takes every cigarette and every favor you had saved, and you have nothing to trade the next time you need
        the squad
      idea: price
      weight: 0.5
    - say: but only to humor you, and you overhear what is said about you afterward
      idea: blame
      weight: 0.48

- aim: any
  act: oblige
  needs: other-officer, not-other-opponent
  unless: arvn, korean, vietnamese, militia, army, navy, air force
  twists:
    - say: >
        but {other} does not like being handled by an enlisted man, and your name heads the list for the next listening
        post
      idea: grudge
      weight: 0.6
      leaves: grudge
    - say: but in return {other} wants a man in the squad who will report what is said after dark, and that is now you
      idea: price
      weight: 0.57
      leaves: secret
    - say: but only after you volunteer the squad for the next night ambush, and the men find out who offered
      idea: price
      weight: 0.57
      leaves: grudge
    - say: but the squad sees you getting your way with the brass, and the talk stops whenever you walk up
      idea: envy
      weight: 0.52
    - say: >
        but it is the one favor you will ever get from {other.him}, and next week, when you need a sick friend taken off
        patrol, the answer is no
      idea: spent
      weight: 0.55
    - say: and now {other} knows your name, and it is the first that comes to mind whenever a dirty job needs a man
      idea: known
      weight: 0.55

- aim: any
  act: oblige
  when: PRESS
  needs: other-rank, not-other-officer
  twists:
    - say: but {other} wants a better story in exchange, and the only one you have is about a friend
      idea: price
      weight: 0.64
      leaves: secret
    - say: but the squad sees you off in a corner with the press, and decides that you have been talking
      idea: rat
      weight: 0.62
    - say: but it all stays in {other.his} notebook, and {other} reminds you of that whenever {other} needs a source
      idea: hold
      weight: 0.6
      leaves: threat

- aim: any
  act: oblige
  needs: other-rank, not-other-officer
  unless: PRESS
  twists:
    - say: "but {other} wants a favor back: a sealed parcel carried past the MPs, and no questions"
      idea: price
      weight: 0.55
      unless: MP, chaplain, padre, father, nurse, PRESS, dolly, PERIL, WOUND
      leaves: debt
      tags: drugs
    - say: but it takes a month's pay to arrange, and that was the money you send home
      idea: price
      weight: 0.55
      unless: chaplain, padre, father, nurse, PRESS, dolly
    - say: and {other} catches hell for it from higher up, and never does your squad another good turn
      idea: blame
      weight: 0.45
      leaves: grudge
      unless: PERIL, WOUND
    - say: >
        but you make such a nuisance of yourself that {other} complains to your captain, and you are burning latrines
        for a week
      idea: grudge
      weight: 0.56
    - say: >
        but you have used up your one favor there, and next week, when you come asking for a friend, {other} will not
        hear you out
      idea: spent
      weight: 0.53

- aim: any
  act: oblige
  needs: other-local, not-other-child, not-other-enemy
  twists:
    - say: but a neighbor sees {other.him} oblige a Marine, and that night the Viet Cong come to the door
      idea: reprisal
      weight: 0.47
      unless: scout, interpreter, arvn, militia, translator, truck, list, dead, shot
      tags: harm-to-civilians
      needs: other-acts
    - say: and in return {other} asks you to get a nephew out of the district jail, and you promise, with no idea how
      idea: price
      weight: 0.56
      leaves: promise
      tags: captivity
    - say: but only for fear of your rifle, and you see that in {other.his} face every time you meet afterward
      idea: fear
      weight: 0.54
      unless: scout, interpreter, arvn, militia, translator
      tags: harm-to-civilians, sexual-violence
    - say: but only on your word that the Marines will be there to protect {other.him}, and the squad is moved on Friday
      idea: price
      weight: 0.54
      leaves: promise
      tags: harm-to-civilians
    - say: but you spend so long with {other.him} arranging it that the squad starts asking whose side you are on
      idea: envy
      weight: 0.42
      tags: racism

- aim: any
  act: oblige
  needs: other-child
  twists:
    - say: and from then on {other} follows you everywhere, even out the gate behind the patrol
      idea: cling
      weight: 0.56
      tags: harm-to-children
    - say: >
        but it takes all your candy and cigarettes to manage it, and tomorrow there are thirty children at the wire,
        calling your name
      idea: price
      weight: 0.58
    - say: but the wrong man sees {other.him} with a Marine, and the family is paid a visit that night
      idea: reprisal
      weight: 0.56
      tags: harm-to-children

- aim: any
  act: oblige
  needs: other-enemy
  twists:
    - say: but the squad sees how much trouble you take over one of theirs, and stops trusting you to cover them
      idea: envy
      weight: 0.56
      tags: captivity
    - say: >
        but only on your word that {other} will not be handed to the ARVN, and the truck comes for {other.him} at dawn
      idea: price
      weight: 0.58
      when: CAPTIVE
      leaves: promise
      tags: torture
    - say: and since you can get through to {other.him}, you are made to sit in on the interrogation
      idea: job
      weight: 0.56
      when: CAPTIVE
      tags: torture

- aim: any
  act: oblige
  needs: other-stranger
  twists:
    - say: >
        but you have to promise far more than you can deliver, and {other} turns up in front of the whole squad to
        collect
      idea: price
      weight: 0.41
      leaves: promise
    - say: but you push so hard for it that {other} will have nothing more to do with you afterward
      idea: grudge
      weight: 0.41
    - say: and {other} gets into real trouble for it, and everyone knows that it was you who asked
      idea: blame
      weight: 0.52
    - say: but it takes all the pay you had saved to bring it about, and that was meant for home
      idea: price
      weight: 0.46

- aim: any
  act: stopped
  needs: other-squad
  twists:
    - say: and {other} stops speaking to you altogether, even to pass back word of a tripwire
      idea: quiet
      tags: racism
      weight: 0.71
      needs: not-other-many
      leaves: grudge
    - say: >
        but that was how {other} kept {other.his} nerves in check, and on the next bad night {other} comes apart in the
        hole beside you
      idea: crutch
      weight: 0.66
      needs: not-negated
      unless: call i, calling, blaming, flag, back down, back off, order, hitting, selling, sell, dealing
    - say: >
        but now it is {other.his} turn, and what {other} wants given up is the one habit that gets you through the night
      idea: turn
      weight: 0.6
      says: MUSIC, snoring, humming, smoking, talking, joke, praying, counting, habit, chewing, bragging, shut up
    - say: but now the whole squad knows exactly what gets under your skin, and two of them take it up
      idea: sore
      weight: 0.64
      says: i, my, singing, whistling, humming, joke, talking, shut up, calling, playing, no more
      unless: hide, alone, hole
    - say: and a week later, in the dark, with everyone too scared to breathe, you would give anything to hear it again
      idea: miss
      weight: 0.64
      says: MUSIC, snoring, humming, praying, joke, talking, shut up, counting, stories
      does: stop, quit, shut, turn, cut, knock
    - say: but {other} takes it out on the newest man instead, who knows exactly whom to thank
      idea: worse
      weight: 0.6
      says: MOCK, lay off, alone, hitting, ease, picking

- aim: any
  act: stopped
  needs: not-other-squad, other-acts
  twists:
    - say: >
        but you have to be so ugly about it that {other} never comes near you again, even on the day {other} could have
        warned you
      idea: quiet
      weight: 0.6
      needs: not-other-officer
    - say: but {other} only starts on the next squad over, and they find out who passed the trouble along
      idea: worse
      weight: 0.55
      needs: not-negated

- aim: any
  act: joined
  needs: other-squad
  twists:
    - say: and that is exactly where {other} is when the mortars come in, and everyone knows who put {other.him} there
      idea: hurt
      weight: 0.62
      says: stay, go, point, watch, come with, dig, walk, sit, post, ride
    - say: but {other} makes such a misery of it, out loud and the whole time, that you wish you had never asked
      idea: sulk
      weight: 0.6
      needs: not-willing
      says: carry, dig, walk, ride, come, go, stay, sit, help, watch, do
    - say: and from now on {other} keeps exact count, and never lifts a finger for you beyond what {other} owes
      idea: count
      weight: 0.58
      says: carry, dig, my, his own, share, turn, help

- aim: any
  act: joined
  needs: not-other-squad, other-acts
  twists:
    - say: and {other} is badly hurt doing it, and would have been safe if you had not asked
      idea: hurt
      weight: 0.6
      says: stay, go, point, come with, come out, walk, ride, guide, front
      tags: harm-to-civilians
      unless: truck, civilians
    - say: and {other} gets a taste for it, and comes along every time from now on, with ideas
      idea: takeover
      serves: share-risk
      weight: 0.6
      needs: other-officer
      says: come, walk, go, ride, join

- aim: any
  act: cared-for
  needs: other-squad
  twists:
    - say: >
        and it keeps {other.him} just fit enough for the field, when another few days of neglect would have got
        {other.him} flown out
      idea: fit
      weight: 0.68
      unless: helmet, flak, wear, wash, bath, shower
    - say: but only while you stand over {other.him}, and now it is your job every day, and the squad calls you Mother
      idea: nurse
      weight: 0.66
    - say: and you are so busy watching {other.him} that you miss the man beside you, who is worse off and says nothing
      idea: watch
      weight: 0.58

- aim: any
  act: calmed
  twists:
    - say: but only because you swear that you will get {other.him} home alive, and {other} believes you
      idea: promise
      weight: 0.73
      needs: other-squad
      leaves: promise
    - say: and from then on {other} cannot do a thing unless you are within arm's reach, and tomorrow you are not
      idea: cling
      weight: 0.64
    - say: >
        and {other} looks so steady afterward that nobody will hear of sending {other.him} to the rear, where {other}
        belongs
      idea: fit
      weight: 0.73
      needs: other-squad
    - say: but it takes all the calm you had, and that night it is your own hands that will not hold still
      idea: nerve
      weight: 0.69
    - say: but only on your promise that nobody will hurt {other.him}, and it is not your promise to keep
      idea: promise
      serves: talk-down
      weight: 0.66
      needs: other-local
      leaves: promise
      tags: harm-to-civilians

- aim: any
  act: signed
  needs: other-acts
  twists:
    - say: >
        and now it is on paper with your name beside it, and when battalion goes looking for someone to blame, that is
        the page they find
      idea: paper
      weight: 0.6
      says: report, statement, order, requisition, chit, log
    - say: but {other} slides a second paper under it for you to sign, and that one says you saw nothing last Tuesday
      idea: price
      weight: 0.62
      needs: not-other-home, not-other-local
      leaves: secret
    - say: but {other} keeps a copy, and lets you know how easily it could be looked into again
      idea: hold
      weight: 0.58
      needs: not-other-home, not-other-many
      leaves: threat

- aim: any
  act: allowed
  twists:
    - say: >
        but only on condition that whatever goes wrong is on your head, and {other} has that written down before it does
      idea: blame
      weight: 0.56
      needs: other-rank
    - say: >
        and now every man in the platoon wants the same, and when {other} turns them down it is you they take it out on
      idea: envy
      weight: 0.6
      needs: other-rank
    - say: but you make a hash of it with {other.name} watching, and {other} never lets you forget who insisted
      idea: botch
      weight: 0.56
      says: let i
      unless: go, stay, sleep, in, through, pass, have
      needs: other-acts

- aim: any
  act: given
  twists:
    - say: and it leaves {other.him} without on the one day {other} needs it, and the whole squad knows where it went
      idea: short
      weight: 0.64
      needs: other-squad
      says: give i, lend, loan, hand i, let i, share
    - say: but {thing} is ruined in your hands within the week, and you have to go back and tell {other.him}
      idea: lose
      weight: 0.64
      says: lend, loan, borrow, use
      unless: MONEY
    - say: but it was meant for another squad, and they find out who got it while they went without
      idea: short
      weight: 0.64
      needs: other-rank
      unless: his, lend, loan, borrow
    - say: and you learn afterward that it was all the family had, and that nobody dared say no to a Marine
      idea: short
      weight: 0.62
      needs: other-local, not-other-enemy
      says: give i, lend, share, let i, serve, bring i
      tags: harm-to-civilians
    - say: and word gets round that you know how to get things, and soon every man's shortage is your fault
      idea: envy
      weight: 0.54
      needs: other-rank
    - say: >
        but it was the one thing keeping {other.him} going, and you have to watch {other.him} try to get by without it
      idea: crutch
      weight: 0.64
      needs: other-squad
      says: hand over, give up, part with, his, give the
      unless: MONEY, lend, loan, share

- aim: any
  act: repaid
  twists:
    - say: but it comes out of what {other} sends home, and you are there when the letter arrives asking why
      idea: short
      serves: do-share
      weight: 0.68
      needs: other-squad
      says: pay, MONEY
      unless: army, navy
    - say: and now the squad decides that if you are keeping accounts, so will they, and you owe more than you thought
      idea: count
      weight: 0.6
      says: pay, MONEY, owe
    - say: but the fuss you made shows everyone exactly what to take when they want to hurt you
      idea: sore
      serves: get-back
      weight: 0.62
      says: my
      unless: pay, MONEY
    - say: but {thing} has been so badly used in the meantime that you can hardly stand to look at {thing.him}
      idea: spoil
      weight: 0.62
      unless: pay, MONEY
    - say: >
        but it takes such a scene that the police hear of it, and they give {other.him} a beating in front of you, as a
        courtesy
      idea: punish
      weight: 0.6
      needs: other-local
      tags: harm-to-civilians, harm-to-children, torture

- aim: any
  act: told
  twists:
    - say: and the men take it so badly that two of them will not go out in the morning, and that is laid at your door
      idea: panic
      weight: 0.7
      says: tell his, tell the, tell they, tell everyone & truth, going, odds, mission
    - say: and now that you know where, you have to either take the family there or go on facing them
      idea: hold
      weight: 0.72
      says: where & buried, body, grave
      unless: money, gold, stash
      tags: gore, bereavement
    - say: and it is worse than you had let yourself think, and now you do not even have the doubt to hold on to
      idea: hope
      weight: 0.68
      says: straight, honest, dying, odds, opinion
    - say: and now you are the only one who knows where, and the others who want it know that you do
      idea: hold
      weight: 0.68
      says: where & money, gold, stash, loot, whiskey
    - say: and the answer is so bad that you cannot keep it off your face, and by dark the whole squad is asking you
      idea: know
      weight: 0.68
      says: i, my & odds, orders, mission, briefing, going
    - say: >
        and then {other} asks you a question in return, the one you have been dreading, and you owe {other.him} the
        truth
      idea: turn
      weight: 0.62
      needs: other-squad
      unless: where, i'm, i am, odds, opinion
    - say: but {other} cannot stand your knowing, and keeps well clear of you from then on
      idea: cold
      weight: 0.62
      needs: other-squad
      leaves: loss
      unless: where, i'm, i am, odds, opinion
    - say: and having started, {other} goes on to the part that is your fault, which you had not known
      idea: know
      weight: 0.62
      needs: other-squad
      says: happened, why, how, truth
    - say: and it is worse than anything you had guessed, and now you are the one who lies awake with it
      idea: know
      weight: 0.64
      unless: where, map, way, show, point, safe, which, trail, name
    - say: but it gets around by morning, and you are the only one who could have told
      idea: leak
      weight: 0.6
      needs: not-other-local
      leaves: grudge
      says: secret, who, real name, happened, did, saw, why he, past
    - say: >
        but first {other} makes you swear to tell nobody, and it turns out to be something the squad badly needs to know
      idea: bound
      weight: 0.64
      needs: not-other-enemy, not-other-home, other-squad
      leaves: secret
      unless: name, i'm, i am, odds, where
    - say: and since you are now the one who knows, you are the one sent out in front to see if it is true
      idea: job
      weight: 0.64
      says: where, map, way, trail, TRAP, ENEMY, tunnel, cache
      needs: not-other-squad, not-other-home
    - say: >
        but {other} is seen talking to you, and is found on the road two days later with a sign pinned to {other.his}
        shirt
      idea: reprisal
      weight: 0.64
      needs: other-local, not-other-enemy, not-other-many
      tags: harm-to-civilians, harm-to-children, gore

- aim: any
  act: admitted
  twists:
    - say: >
        but {other} says it so flatly that everyone can hear it was dragged out of {other.him}, and it is worth nothing
        to you
      idea: hollow
      weight: 0.66
      needs: not-willing
    - say: >
        and then {other} asks, in front of everyone, whether you have anything to own up to yourself, and {other} knows
        that you do
      idea: turn
      weight: 0.64
      needs: not-other-home
    - say: >
        but it comes out so brokenly that you are the one who looks cruel, and the squad closes ranks around {other.him}
      idea: cruel
      weight: 0.64
      needs: other-squad
      unless: PETTY, right

- aim: any
  act: admitted
  needs: other-home
  twists:
    - say: and then {other} goes on to things you never wanted to know, and you cannot think of home the same way again
      idea: more
      weight: 0.64

- aim: any
  act: hushed
  twists:
    - say: >
        and from now on {other} has only to clear {other.his} throat to get your cigarettes, your dry socks or your turn
        in the rear
      idea: hold
      weight: 0.68
      needs: other-acts, not-other-home, not-other-local
      leaves: threat
    - say: and a week later {other} does something far worse, and looks to you for the same silence
      idea: turn
      weight: 0.66
      needs: not-other-home
      leaves: debt
    - say: and when it comes out some other way, {other} goes down for having covered it up, and you have to watch
      idea: fall
      weight: 0.62
      needs: not-other-home
    - say: >
        but now you are only as safe as the weakest man who knows, and you catch yourself listening to him talk in his
        sleep
      idea: watch
      weight: 0.6
      needs: not-other-acts

- aim: any
  act: let-off, cleared
  twists:
    - say: but somebody has to answer for it, and it lands on the newest man in the squad, who knows why
      idea: fall
      weight: 0.58
      leaves: grudge
      unless: HOME, judge, FIST, asleep, drunk
    - say: >
        but the squad can think of only one way a man gets off so lightly, and they start wondering whose name you gave
      idea: rat
      weight: 0.66
      unless: HOME, judge
    - say: but the punishment just comes unofficially instead, as every night watch and latrine detail for a month
      idea: quiet
      weight: 0.64
      unless: HOME, judge
    - say: but {other} keeps the paperwork in a pocket, undated, and takes it out whenever {other} needs a volunteer
      idea: hold
      weight: 0.68
      needs: other-acts
      leaves: threat
      unless: tear, rip, burn

- aim: any
  act: scapegoat
  twists:
    - say: and the punishment is far heavier than you expected, and you have to stand in formation and watch
      idea: worse
      weight: 0.68
    - say: but one man knows how it really went, and from now on you stand his watches
      idea: hold
      weight: 0.64
      leaves: threat
    - say: but the truth reaches the ones who paid for it, and they are covering your flank on the next sweep
      idea: grudge
      weight: 0.64
      leaves: grudge

- aim: any
  act: believed
  twists:
    - say: and you seem so fit for it that you are handed the one job that needs a clear head, there and then
      idea: job
      weight: 0.72
      says: sober, straight, fine, awake, well, not drunk, not high, not stoned
      tags: drugs
    - say: and {other} repeats it to everyone in good faith, until it reaches the one person who can check
      idea: spread
      weight: 0.64
      leaves: threat
      unless: pass for, pass as, off as
    - say: and {other} writes it down and passes it up the line, so now it is official, and you can never take it back
      idea: act
      weight: 0.64
      needs: other-rank
      unless: pass for, pass as
    - say: and {other} is so decent to you on the strength of it that you can hardly look {other.him} in the eye
      idea: trust
      weight: 0.6
      needs: not-other-home
    - say: >
        but you have to pile on so much detail to sell it that you will be keeping the story straight for the rest of
        your tour
      idea: keep
      weight: 0.62
      leaves: secret
      says: story, was, were, lie, alibi, excuse
    - say: and you are so convincing that you are asked to prove it on the spot, with people depending on you
      idea: test
      weight: 0.68
      says: pass for, pass as, i'm a, i am a, i can, i know, we're a
    - say: and if that is so, then somebody else must be to blame, and you have to watch a friend take it
      idea: fall
      weight: 0.68
      says: not, wasn't, accident, was on, was at, stolen, never, innocent

- aim: any
  act: written-down
  twists:
    - say: and so there is no mistaking who it is about, and everyone in your hometown reads it
      idea: home
      weight: 0.7
      when: PRESS
      says: name
    - say: and now that it is official, a major comes out from division to ask about it, and yours is the name he has
      idea: paper
      weight: 0.62
    - say: and a copy finds its way to your hometown paper, and your mother writes to ask you for the whole story
      idea: home
      weight: 0.62
      tags: bereavement
    - say: >
        but the men who were there hear how it reads, and they know that it was your doing, and you still have to patrol
        with them
      idea: grudge
      weight: 0.6
      leaves: grudge
    - say: and it reads so well that you are put in for a medal, which means sworn statements from everyone who saw it
      idea: medal
      weight: 0.68
      says: shrapnel, enemy, sniper, combat, hostile, kia, in action
      unless: died, killed

- aim: any
  act: praised
  twists:
    - say: "and the reward is the kind of job that only goes to a man who is well thought of: you have point tomorrow"
      idea: job
      weight: 0.62
    - say: >
        but it happens in front of a friend who has waited far longer for the same, and he cools toward you from that
        day
      idea: envy
      weight: 0.62
      leaves: grudge
      says: MEDAL, RANK, good, proud, credit, thank
    - say: and now you have that to live up to, and you can never again let on that you are scared
      idea: mask
      weight: 0.58
    - say: but you had to angle for it so openly that everyone knows it was asked for, and it is worth nothing to you
      idea: hollow
      weight: 0.62
      needs: not-willing
      unless: trust, pick, choose
    - say: and now yours is the one name {other} is sure of, so it is the one {other} calls whenever a man is needed
      idea: known
      weight: 0.7
      says: name
      needs: other-acts

- aim: any
  act: forgiven
  twists:
    - say: and with nobody else holding it against you, you take up the job yourself, every night
      idea: self
      weight: 0.66
    - say: but only for the part {other} knows about, and now you can never tell {other.him} the rest
      idea: part
      serves: be-forgiven
      weight: 0.66
      says: forgive, absolve, absolution, apology, blaming, confession
      leaves: secret
    - say: but it is all so careful and polite that you can tell the old ease is gone for good
      idea: polite
      weight: 0.64
      needs: other-squad
    - say: but first you have to say out loud that it was all your fault, and that is the version everyone keeps
      idea: price
      weight: 0.64

- aim: any
  act: charmed
  twists:
    - say: >
        and you can think of nothing else on the next patrol, and you walk straight past a wire that the man behind you
        finds
      idea: soft
      weight: 0.62
    - say: >
        but the whole village sees {other.him} being friendly with a Marine, and somebody passes the name to the Viet
        Cong
      idea: reprisal
      weight: 0.68
      needs: other-local, not-other-enemy
      tags: harm-to-civilians, harm-to-children
    - say: and now you have someone here to miss, and the squad is moved to the other end of the province on Friday
      idea: lose
      weight: 0.64
      leaves: loss
    - say: but a captain had his eye on {other.him} first, and he is the one who draws up the patrol roster
      idea: rival
      weight: 0.71
      when: nurse, dolly, red cross, singer, waitress, stewardess
      leaves: grudge
    - say: but it is for the cheerful man you were pretending to be, and now you have to go on being him
      idea: mask
      weight: 0.58

- aim: any
  act: amused
  twists:
    - say: and then {other} stops, and tells you that a man with so much spare talent can have the latrines for a week
      idea: grudge
      weight: 0.68
      needs: other-officer
      says: laugh, smile, grin
    - say: and then {other} has you do it again for the officers, at attention, and they do not laugh
      idea: job
      weight: 0.7
      needs: other-officer
    - say: and from now on keeping spirits up is your job, and you are never allowed a bad day of your own
      idea: job
      weight: 0.62
    - say: and it is so much like home that afterward nobody can speak, and the night is the worst you have had here
      idea: home
      weight: 0.62
      unless: laugh, smile, grin, joke
    - say: and then the laughing turns into sobbing, and you are the one who has to sit up with {other.him} all night
      idea: break
      weight: 0.66
      says: laugh, smile, grin
      needs: other-squad
    - say: and while everyone is enjoying it nobody is watching the wire, and that is when it gets cut
      idea: noise
      weight: 0.6
      unless: AWAY
    - say: and then someone turns to share it with a man who is not there anymore, and that is the end of the evening
      idea: ghost
      weight: 0.6
      tags: bereavement

- aim: any
  act: shamed
  twists:
    - say: but {other} works out who was behind it, and has the rest of your tour to get even
      idea: grudge
      weight: 0.66
      leaves: grudge
    - say: >
        but it goes so much further than you meant that the fun drains out of it, and it is you they are all staring at
      idea: far
      weight: 0.64
    - say: and {other} takes it out on the whole squad, and they all know whom to thank
      idea: squad
      weight: 0.66
      needs: other-officer
    - say: >
        and to live it down {other} does something insanely brave on the next patrol, and you have to go in after
        {other.him}
      idea: prove
      serves: humiliate
      weight: 0.64
      needs: other-squad

- aim: any
  act: taught
  twists:
    - say: >
        and you are so good a teacher that every replacement is sent to you from now on, and you have to learn all their
        names
      idea: job
      weight: 0.6
    - say: and {other} is so sure of {other.himself} afterward that {other} stops listening to you, just when it matters
      idea: proud
      weight: 0.62
    - say: but the lessons come out of your sleep, night after night, until you nod off on watch
      idea: time
      weight: 0.62

- aim: any
  act: from-home
  twists:
    - say: but you have to put things so harshly to bring it about that the letters from home turn short and polite
      idea: lean
      weight: 0.6
      unless: get the, get my, get a, live, survive, pull through, be okay, be fine, believe, think, proud, read, love
    - say: and it starts a quarrel that splits the family, and both halves write to say that it is your doing
      idea: split
      weight: 0.6
      unless: get the, get my, live, survive, pull through, be okay, be fine, wait, love, pick up, remember, know
    - say: >
        but in return {other} makes you swear to take no more chances, and the squad soon notices you keeping your word
      idea: promise
      weight: 0.58
      unless: get the, get my, get a, live, survive, pull through, baby
      leaves: promise
    - say: and your head is so full of home afterward that you walk past a tripwire, and the man behind you finds it
      idea: soft
      weight: 0.56
      unless: AWAY
    - say: >
        and now the family brings every trouble to you, by mail, three weeks late, when there is nothing you can do but
        lie awake
      idea: lean
      weight: 0.57
    - say: >
        but it takes every dollar you had saved, and the only way to make it up is the bonus for six more months out
        here
      idea: money
      weight: 0.64
      says: MONEY, operation, school, college, farm, house, rent, doctor, truck, store

- aim: any
  act: home-stays
  twists:
    - say: but it is the boy who left that {other} has in mind, and you know how little of him there is to send home
      idea: stranger
      weight: 0.66
    - say: but only because {other} thinks that you are going to die over here, and you can tell
      idea: pity
      weight: 0.64
      unless: pick up, know, remember, recognize
      tags: bereavement
    - say: and now you have so much to go home to that you start hanging back on patrol, and the squad notices
      idea: careful
      weight: 0.66

- aim: any
  act: wrote-home
  twists:
    - say: >
        but more of the war gets into it than you meant, and now they are frightened of you at home as well as for you
      idea: fright
      weight: 0.64
    - say: >
        and the answer that comes back is full of loving questions, and there is not one that you can answer truthfully
      idea: ask
      weight: 0.64
    - say: >
        and for days afterward your head is at home while your feet are on the trail, and the man behind you pays for it
      idea: soft
      weight: 0.6
    - say: >
        and it gets there the same day as a mistaken report that you are missing, and they do not know which to believe
      idea: late
      weight: 0.6
      says: letter, mail, tape, package, card
      unless: his
      tags: bereavement

- aim: any
  act: good-word
  twists:
    - say: and you are still grinning when you see that the man beside you has had the other kind of letter
      idea: envy
      weight: 0.68
      tags: bereavement
    - say: and home is suddenly so real that you can think of nothing else, and you are no use to anyone on patrol
      idea: soft
      weight: 0.64
    - say: but it is six weeks old, and a man from your town has heard something newer
      idea: stale
      weight: 0.62
      leaves: question

- aim: any
  act: omen
  twists:
    - say: and you believe it so completely that you stop watching where you put your feet
      idea: careless
      weight: 0.7
    - say: and the squad decides that a man with luck like that may as well walk point
      idea: job
      weight: 0.68
    - say: but the friend who goes next is told the opposite, and he acts as if you took his share
      idea: next
      weight: 0.62
