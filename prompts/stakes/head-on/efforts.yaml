# Head on, by what the loser was trying to do. Where no words are traded, it is his own haste or strength that beats
# him.

- over: any
  act: won, struck, marksman, gambled, in-time, caught
  needs: grunt-opposes, bodily
  twists:
    - say: and it was you who called everyone over to watch, being so sure of yourself
      idea: crowd
      needs: not-hushed
      when: MATCH, bet, race, beer, shoot, outshoot, fight, drink, dare, prize, first
    - say: and it is your own lunge, a moment too soon, that gives {opponent.him} the opening
      idea: eager
      says: grab, snatch, tackle, punch, knock, deck, hand, wrestle, throw, take, catch, hit he, flatten, pin he
      unless: arm
    - say: and you go all out at the start to shame {opponent.him}, and have nothing left when {opponent} makes his move
      idea: spent
      says: first, race, beat, pin, arm, drink, outdrink, outrun, eat, climb, swim, push, lift, outlast, top
      unless: GAME, shoot, shot
    - say: >
        and you strain so hard to beat {opponent.him} that you tear something, and have to hide it on tomorrow's patrol
      idea: body
      unless: GAME, shoot, shot, outshoot, drink, outdrink, eat, argument, word, bet
    - say: and you are ahead until you look round to enjoy it
      idea: look
      says: first, race, outrun, top, swim, climb
      unless: shoot, shot, grab
    - say: and {opponent} does it with the trick that you taught {opponent.him} yourself
      idea: taught
    - say: and you want it so badly that you snatch at the trigger, and everyone sees your hands shake
      idea: rush
      says: shoot, shot, outshoot, hit the, target
    - say: and it is your own grin that tips {opponent.him} off, just when you have pushed in everything you own
      idea: tell
      when: GAME
      says: GAME, hand, win, take, bluff
      unless: pitch, ball
    - say: and you had just doubled the bet, with money that you borrowed
      idea: bet
      when: MATCH, GAME, bet, race, beer, outshoot, drink
      leaves: debt
    - say: and you will not stop when you are beaten, so what might have been a close thing ends as a spectacle
      idea: more
      needs: not-hushed
      says: win, beat, pin, drink, outdrink, knock, punch, deck, fight, outshoot, pot

- over: any
  act: sneaked, stole, escaped
  needs: bodily
  twists:
    - say: and it is the trouble you take to look innocent that gives you away
      idea: care
      unless: ENEMY, cage
    - say: and you would have been clear, if you had not gone back to cover your tracks
      idea: back
    - say: and the friend you talked into keeping lookout is caught along with you
      idea: friend
      leaves: debt

- over: any
  act: in-time, crossed, navigated, escaped, caught
  needs: not-grunt-opposes
  twists:
    - say: and it is your own shortcut that loses the minutes you needed, and everyone knows whose idea it was
      idea: short
      unless: swim, jump, log, rope, climb
    - say: and you had thrown away your pack and your water to go faster, so now you have not even got those
      idea: drop
    - say: and you go at it so hard that you wreck your ankle, and now the others have you to carry as well
      idea: body
    - say: and you have run so far ahead of the others, trying, that you are on your own when you stop
      idea: alone
      says: catch, chase, reach, get to, run
      needs: not-we-act

- over: any
  act: saved, treated, delivered, eased
  needs: not-grunt-opposes
  twists:
    - say: and you had just sworn to {ward.him} that it would be all right, and {ward} believed you
      idea: promise
      leaves: promise
    - say: and you use up everything in the aid bag trying, so there is nothing for the next man hit
      idea: spent
      when: WOUND, MEDIC, ILLNESS, dustoff
    - say: and it happens in the one second when you shift your hands to get a better hold
      idea: slip
      when: WOUND, WATER, hold, grip
    - say: and because you would not let anyone else near, there is nobody to share the blame
      idea: blame

- over: any
  act: fixed, working, built, cooked, disarmed, intact
  needs: not-grunt-opposes
  twists:
    - say: and it is your own last, impatient try that finishes it, when it might have been nursed along
      idea: force
      needs: you-act
    - say: and you had told everyone that they could count on it, so nobody made any other plan
      idea: word
    - say: and you were the one who checked it, and everyone saw you do it
      idea: check
      needs: not-you-act
    - say: and the part you robbed from something else to try it is ruined too
      idea: part
      says: fix, repair, working, running, start, going
    - say: and it is the extra care you took, meddling with it at the last minute, that does the damage
      idea: help
      needs: not-you-act

- over: any
  act: unseen, unnoticed, smuggle, silent
  needs: not-grunt-opposes
  twists:
    - say: and it is your own last move to hide things better that draws the eye
      idea: care
    - say: and the friend you talked into helping you is in it now as deep as you are
      idea: friend
      unless: ENEMY, HUNTED
      leaves: debt
    - say: and the lie you told to head it off makes it look twice as bad as it was
      idea: lie
      unless: ENEMY, HUNTED
    - say: and it is you, hissing at the others to keep still, who is heard
      idea: hush
      when: ENEMY, HUNTED

- over: any
  act: believed, cleared, let-off, written-down
  needs: not-grunt-opposes
  twists:
    - say: and it is a detail you put in yourself, to make it convincing, that sinks you
      idea: detail
    - say: and the friend you got to back you up goes down with you
      idea: friend
      leaves: debt
    - say: and you protest so much that people start going back over everything else you ever told them
      idea: more

- over: any
  act: killed, marksman, held, spotted
  needs: not-grunt-opposes
  twists:
    - say: and it is your own shot, fired a second too soon, that gives the squad away
      idea: rush
      when: ENEMY
      unless: spot, notice
    - say: and you had told the others to leave it to you, and they did
      idea: word
    - say: and you were staring so hard at the wrong spot that you waved the others on
      idea: look
      says: spot, see, notice, find, sniper

- over: any
  act: brave, composed, endured, resisted, performed, won
  needs: not-grunt-opposes
  twists:
    - say: and you had told everyone beforehand that they need not worry about you, so they are all watching
      idea: boast
    - say: and you fight it for so long that when it comes it is far worse than if you had given in at the start
      idea: hold
      unless: win, beat, sing, play
    - say: and you had waved off the one man who offered to help, and he does not offer again
      idea: help

- over: any
  act: home-stays, from-home, wrote-home, charmed
  needs: not-grunt-opposes
  twists:
    - say: and it is something you said, trying to be honest for once, that decides it
      idea: words
      unless: live, survive, pull through
    - say: and you plead so hard that it frightens {opponent.him}, and that is how {opponent} will remember you
      idea: beg
    - say: and you had already told the whole squad how it would go, and they keep asking
      idea: boast

- over: any
  act: oblige, called-off, away, dealt, lifted, mercy, excused, praised, joined
  needs: not-grunt-opposes
  twists:
    - say: and {opponent} was on the point of giving in, until you raised your voice
      idea: push
    - say: and you have made such a nuisance of yourself that {opponent} takes your name, and remembers it
      idea: known
      needs: other-acts, not-negated
      unless: LOCAL, CAPTIVE, CHILD, mrs, mr
      leaves: grudge
    - say: and you had already promised the others that you would fix it, and now you have to go back and tell them
      idea: word
      leaves: promise
    - say: and it is your own shouting and waving that frightens {opponent.him} out of listening
      idea: fright
      when: LOCAL, CHILD, VILLAGE, mrs, mr
      tags: harm-to-civilians

- over: any
  needs: grunt-opposes, not-bodily
  when: PERIL, ambush, perimeter, column, overrun
  twists:
    - say: >
        and the seconds you spend fighting {opponent.him} on it are seconds the squad did not have, and everyone knows
        whose they were
      idea: time
    - say: >
        and you lay hands on {opponent.him} to stop it, with the men watching, and it is you they will not follow
        afterward
      idea: hands
      leaves: grudge
    - say: and your voice cracks as you fight {opponent.him} on it, so that the men take your whole case for panic
      idea: fear

- over: any
  needs: grunt-opposes, not-bodily
  twists:
    - say: >
        and you fought it so hard that {opponent} makes a point of it now, in front of you, every chance {opponent} gets
      idea: point
      needs: not-hushed
      leaves: grudge
      does: stay, keep, come, stop, play, get called, be, go
    - say: >
        and what you called {opponent.him}, trying to win, is what makes up {opponent.his} mind, and {opponent} will not
        forget the word
      idea: ugly
      leaves: grudge
    - say: >
        and it is your threat that settles it, since {opponent} cannot back down after that, and now you have to make it
        good or eat it
      idea: threat
      leaves: threat

- over: any
  needs: grunt-opposes, not-bodily
  unless: ambush, column, overrun, under fire
  twists:
    - say: >
        and you tell {opponent.him} that you are through with {opponent.him} if it goes this way, and {opponent} takes
        you at your word
      idea: rift
      leaves: loss
    - say: >
        and you end up begging, which is what hardens {opponent.him}, and {opponent} can never quite look at you the
        same way
      idea: rift
      leaves: loss
    - say: >
        and you throw {opponent.his} worst night over here in {opponent.his} face to shame {opponent.him} out of it, and
        that is what sets {opponent.his} jaw for good
      idea: rift
      unless: PETTY, MUSIC, santa, bunk, shower
      leaves: grudge
    - say: >
        and you tell {opponent.him} a lie to swing it, and {opponent} catches you in it, and will never take your word
        again
      idea: lie
      leaves: grudge
    - say: and you offer {opponent.him} a month's pay to give in, and the insult is what makes up {opponent.his} mind
      idea: rift
      unless: KILL, WOUND, DEATH, PERIL, MONEY, gold
      leaves: grudge
    - say: >
        and it is your threat to go to the lieutenant that settles it: {opponent} calls the bluff, and now has you down
        as a man who would tell
      idea: rift
      unless: OFFICER, LAW, report, chaplain, order
      leaves: grudge
      when: CHEAT, DRUG, KILL, CAPTIVE, TROPHY, MONEY, awol, patrol, watch
    - say: >
        and you fight it so hard that {opponent} asks what you are really afraid of, and you hear yourself tell
        {opponent.him}
      idea: why
      unless: PETTY, MUSIC, santa, bunk, shower, FOOD
      leaves: secret
    - say: >
        and you grab {opponent.him} by the shirt to make your point, and that is the moment you lose both the argument
        and the friend
      idea: rift
      leaves: loss
    - say: >
        and {opponent} had meant to make it up to you somehow, until you fought so dirty that {opponent} feels
        {opponent} owes you nothing
      idea: rift
    - say: and it was you who insisted on settling it with a coin, and you who called it
      idea: coin
      when: one, only, last, mine, both, slot, seat, bunk, turn, first
      does: get, be, keep, play, have, wear, take, go
      unless: KILL, WOUND, DEATH, CAPTIVE, CHILD, order, first one there, get there, WEAPON
      needs: you-act
    - say: >
        and it is the way you lean on {ward.name} that sends {ward.him} over to {opponent.his} side, and {ward} keeps
        clear of you afterward
      idea: third
      needs: ward-squad, not-you-act
      does: move, come, go, join, stay, send, take, sign, drink, tell, write, sit, be, ride
      leaves: loss
      unless: DEATH
    - say: and {ward.name} overhears the things you said about {ward.him}, trying to win, and does not forget them
      idea: heard
      needs: ward-squad
      unless: DEATH, dying, unconscious, not hear, not know, telegram
      leaves: grudge

# Against the GM: an effort of his own, whatever it was.
- over: any
  needs: not-grunt-opposes
  twists:
    - say: and it is trying so hard that undoes you, when a little less would have done it
      idea: hard
    - say: and the one precaution you took against it is the very thing that brings it on
      idea: care
    - say: and everything you tried only made it worse, which is plain to you the moment it is too late
      idea: worse
    - say: and you had waved away the help that would have made the difference, wanting to do it yourself
      idea: blame
    - say: and you keep trying long after it is hopeless, until another man has to risk himself to drag you away
      idea: friend
      leaves: debt
    - say: and you had told the others to trust you on this, and they did, and it is you they look at now
      idea: word

# Against the GM: something that he could only hope for.
- over: any
  needs: not-grunt-opposes, not-you-act
  twists:
    - say: and you were so sure that it would hold good that you talked the others into counting on it too
      idea: word
    - say: and you had just said out loud that the worst was over
      idea: jinx
    - say: and you wanted so badly to believe otherwise that you explained away every warning, to yourself and to the others
      idea: blind
    - say: and it is your own meddling, because you could not bear just to wait, that tips it
      idea: care
    - say: and you had pinned so much on it that you made no plan for this, and now there is no time to
      idea: plan
    - say: and you are the one who insists on making sure, so you are the one who has to see it first
      idea: look
    - say: and you had vouched for it yourself, in front of everyone, so some of what follows is laid at your door
      idea: blame

# Against the GM: somebody else's choice.
- over: any
  needs: not-grunt-opposes, other-acts, other-named
  twists:
    - say: and it is the way you press for it that turns a maybe into a no
      idea: press
    - say: and it is something you said yourself, meaning to help your case, that decides it
      idea: argument
    - say: and you had shown how much it meant to you, so there is no passing it off as nothing
      idea: open

# Between Grunts, where nobody is listening to reasons.
- over: any
  needs: grunt-opposes
  twists:
    - say: and it was you who forced the matter, when {opponent} would have let it lie
      idea: forced
    - say: and the low trick you try at the last fails, and {opponent} knows that you tried it
      idea: trick
      leaves: grudge
