# Twists that go by the stake's main verb, which is surer evidence than a guess at its aim.

# What somebody else does.

- aim: any
  does: let, allow, agree, approve, okay, ok, grant, authorize, excuse, say yes, go along, sign off
  weight: 0.58
  needs: other-acts, not-other-home
  unless: let go, let it go, let up, let on, ENEMY, CAPTIVE
  twists:
    - say: but {other} makes it plain that it is a favor, and calls it in when you can least afford it
      leaves: debt
    - say: but only on condition that whatever comes of it is on your head, and something does
      weight: 0.5
    - say: and now everyone else wants the same, and when {other} turns them down it is you they resent
      needs: other-rank

- aim: any
  does: sign, stamp, approve, put i in, put in, write i
  weight: 0.45
  needs: other-acts, not-other-home, not-other-local
  unless: write i up, LETTER
  twists:
    - and now it is on paper, with your name on it, for anyone who ever wants to look into it
    - say: but {other} keeps a copy, and lets you know what it would take to have it looked at again
      leaves: threat

- aim: any
  does: believe, buy it, buy my, buy that, buy the story, swallow, think, fall for, take my word, trust, accept that
  weight: 0.58
  needs: other-acts
  twists:
    - and {other} acts on it at once, and takes it much further than you ever wanted
    - and {other} tells everyone so, and now you have to live up to it every day
    - and {other} stakes {other.his} own good name on it, so that you can never take a word of it back

- aim: any
  does: give i, hand, lend, loan, share, pay, trade, sell, return, give it, give back, give the, give my, cut i, split, fork
  weight: 0.5
  needs: other-acts, not-other-home
  unless: name, order, word, answer, chance, credit, command, break, speech
  twists:
    - say: but it leaves {other.him} short on the one day it matters, and everyone knows why
      needs: other-squad
      says: GEAR, FOOD, MONEY, water, WEAPON
      unless: back
      weight: 0.66
    - say: but {other} tells everyone how you begged for it, and that is what they remember
      needs: not-other-local
    - say: and {other} reckons that you are in {other.his} debt now, and names something that you would never have traded
      unless: back, owe, sell, trade, pay
      leaves: debt

- aim: any
  does: tell i, answer, explain, name, talk, spill, reveal, give up the name, come clean, level with
  weight: 0.64
  needs: other-acts
  unless: proud, love, sorry, right, good, thank
  twists:
    - and having started, {other} goes on to something you would give anything not to know
    - say: and now that you know, you have to either act on it or be part of it
      needs: not-other-home
      leaves: secret
      weight: 0.5
    - say: but when it gets around, you are the only one who could have told
      weight: 0.45

- aim: any
  does: say, call i, thank, admit, concede, agree that, take it back, take back, own up, tell everyone, tell the
  weight: 0.65
  needs: other-acts
  twists:
    - say: but {other} says it so flatly that everyone can hear it was dragged out of {other.him}, and it is worth nothing to you
      needs: not-other-home
    - say: and {other} never forgives you for having made {other.him} say it
      leaves: grudge
      weight: 0.55
    - say: and now that it has been said, you find that it changes nothing, and you have nothing left to wait for
      weight: 0.5

- aim: any
  does: stop, quit, drop it, cut it, cut out, knock it, lay off, back off, back down, shut up, give up, put down, put away, leave i, leave it
  weight: 0.68
  needs: other-acts, not-other-home
  unless: here, behind, alone with, bleed, breathe, name, scream, cry, shake
  twists:
    - but what {other} takes up instead is worse, and you have used up your right to complain
    - say: but {other} has lost face over it, and takes that out on someone who cannot fight back
      needs: not-other-local
    - say: but only where you can see, and now you cannot afford to look away
      unless: i, my
      weight: 0.55

- aim: any
  does: stay, remain, wait, stick, sit
  weight: 0.45
  needs: other-acts, not-other-home
  unless: quiet, alive, awake, away, out of, hidden, shut, clean
  twists:
    - and so {other} is right there when the worst of it comes, and only because you asked
    - say: and {other} would have been safer anywhere else, as you both find out
      leaves: loss

- aim: any
  does: come, go, join, walk, ride, get on, fly, move, leave for, take point, take the point, volunteer
  weight: 0.45
  needs: other-acts
  unless: away, easy, along, clean, around, round, back down, through, to sleep
  twists:
    - and whatever happens to {other.him} there is your doing, and something does
    - say: but {other} goes about it so unwillingly that it would have been better not to ask
      needs: opponent-acts

- aim: any
  does: live, survive, make it, pull through, wake, breathe, recover, stay alive, hold on, hang on, last, come through
  weight: 0.5
  needs: not-you-act, not-other-home
  when: WOUND, ILLNESS, MEDIC, CHOPPER, hit, shot, labor
  unless: ANIMAL
  twists:
    - but it takes everything in the aid bag, and there is nothing left for the next man hit
    - say: but the time it takes keeps the whole squad in one place, long enough for the enemy to find you
      unless: HOSPITAL
    - and from now on everyone believes that you can save anybody, and the next one you cannot

- aim: any
  does: like, love, pick, choose, respect, remember, notice, smile, call i back, want
  weight: 0.45
  needs: other-acts
  twists:
    - but it is for something you only pretended to be, and now you have to go on being it
    - say: and the others see you singled out, and make you pay for it
      needs: not-other-home
    - and now {other} expects things of you that you already know you cannot deliver

- aim: any
  does: keep his mouth, keep quiet, keep my secret, keep it, stay quiet, say nothing, look the other, cover for
  weight: 0.66
  needs: other-acts
  says: mouth, quiet, secret, nothing, other way, cover, himself, between
  twists:
    - say: and from now on {other} has only to look at you to get whatever {other} wants
      leaves: threat
    - say: and the next time it is {other} who needs a silence, about something far worse
      leaves: debt

# What nobody, or somebody, does not do.

- aim: any
  does: know, find out, learn, hear, notice, see, suspect, catch, ask, check, look, find, read, realize, spot
  weight: 0.55
  needs: negated, not-you-act
  unless: ENEMY
  twists:
    - say: and so you are alone with it, and have to be on your guard every hour from now on
      leaves: secret
    - and so you are trusted more than ever, and thanked for it, and have to stand there and take it
    - say: but one man has noticed what the rest have not, and he comes to see you about his price
      leaves: threat

- aim: any
  does: tell, report, write i up, say a word, say anything, turn i, rat, talk, mention, press, charge
  weight: 0.6
  needs: negated, other-acts
  twists:
    - say: but {other} can change {other.his} mind any day, and makes sure that you remember it
      leaves: threat
    - and when it comes out some other way, {other} goes down for having kept quiet, and you have to watch

- aim: any
  does: get hurt, get hit, get killed, die, get shot, lose, drown, get swept, get left
  weight: 0.55
  needs: negated
  twists:
    - and the men start to believe that nothing can happen to them, and get careless
    - and since the squad came off so lightly, it is the one picked for what comes next

# What the Grunt does.

- aim: any
  does: get permission, get orders, get clearance, get approval, get the ok, get the go, get authorized, get cleared
  weight: 0.68
  needs: you-act
  twists:
    - but it goes in the log as your request, and when it goes wrong yours is the only name on it
    - but it uses up all the credit you had up the line, and next week, when lives depend on it, the answer is no

- aim: any
  does: have to, get picked, get sent, get stuck, get put, walk point
  weight: 0.58
  needs: negated, you-act
  twists:
    - but somebody has to, and it falls to the one man you would have wanted to spare
    - and everyone knows that you got out of it, and sees to it that the next one is yours, and worse

- aim: any
  does: talk, convince, persuade, get he to, make he, sell, con, sweet talk
  weight: 0.55
  needs: you-act
  says: he, she, they, OFFICER, LOCAL, MEDIC, out of, into
  unless: talk to, talk with, talk about
  twists:
    - and whatever goes wrong from then on is your doing, because you are the one who talked {other.him} round
    - say: but only by promising {other.him} something that you have no way to deliver
      leaves: promise
    - say: and the next time it matters {other} asks your opinion first, and you are wrong
      needs: other-rank

- aim: any
  does: get to, be allowed, can
  weight: 0.4
  needs: you-act
  unless: before, in time
  twists:
    - but it is nothing like what you had been picturing, and now you do not even have that to look forward to
    - and the others, who do not get to, make sure that you pay for it

- aim: any
  does: get the, get a, get my, get some, get first, get one, get two, get extra, win the, have the
  weight: 0.42
  needs: you-act
  unless: to, out, across, through, off, back, down, away, ENEMY, WOUND, work, going, run, into, home, up, on, in time
  twists:
    - but it comes out of another man's share, and you are there to see him go without
    - say: but you made such a fuss to get it that nobody will do you the smallest favor again
      leaves: grudge
    - and now you have something that everyone else wants, and you never get an easy minute with it

- aim: any
  does: keep the, keep my, keep it, hold on to, hang on to
  weight: 0.45
  needs: you-act
  unless: foot, hand, still, quiet, secret, alive, from, cool, head, nerve, mouth, together, going, moving, promise, word, down, off, out, calm, awake
  twists:
    - and now everyone knows the one thing you cannot bear to lose, and somebody is going to use that
    - and holding on to it comes to cost you more, week by week, than giving it up ever would have

- aim: any
  does: find out, learn, figure, work out, read, discover, overhear, get a look, see what, see who
  weight: 0.56
  needs: you-act
  unless: to read, to swim, how to
  twists:
    - and it is worse than you had guessed, and there is no going back to not knowing
    - and since you are the one who knows, you are the one who has to do something about it
    - say: and now you have to either tell the others or lie to their faces
      unless: where, how
      leaves: secret

- aim: any
  does: find, spot, hear, smell, notice, locate, dig up, track
  weight: 0.52
  needs: you-act
  unless: find out, way, nerve, courage, word
  twists:
    - and you are so plainly good at it that you are the one sent looking from now on, out in front
    - but you find something else along with it, that you would give a great deal not to have seen

- aim: any
  does: tell, say, speak, write, admit, explain, ask, call
  weight: 0.5
  needs: you-act
  twists:
    - but once you have started you cannot stop, and you say one thing more that can never be taken back
    - say: and your exact words are passed on, to the last person you would have wanted to hear them
      leaves: threat

- aim: any
  does: stay, remain, sit
  weight: 0.45
  needs: you-act
  unless: awake, clean, sober, calm, quiet, alive, hidden, dry, cool
  twists:
    - and so you are there for what happens next, and would give anything to have missed it
    - but somebody else has to go in your place, and you hear how that turns out

- aim: any
  does: win, beat, outshoot, outdrink, outlast
  weight: 0.48
  needs: you-act
  twists:
    - but you enjoy it so openly that even the men who were backing you want to see you taken down
    - and now you are the man to beat, and are never left in peace

- aim: any
  does: finish, fix, build, repair, rig, mend, cook, make the
  weight: 0.42
  needs: you-act
  unless: off
  twists:
    - and it is such a good job that it is yours from now on, on top of everything else
