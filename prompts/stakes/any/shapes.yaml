# Twists that go by who acts, and by the man and his game, whatever the stake is about.

# What it costs to beat another Grunt.

- aim: any
  needs: grunt-opposes
  unless: SECRET, believe, think, live, survive, alive
  weight: 0.66
  twists:
    - say: but you push so hard for it that whatever there was between you and {opponent.name} does not survive
      leaves: loss
    - say: but it is the last time {opponent} ever gives you anything, and next week you need something far more
      weight: 0.5
    - say: and it makes you bold, and the next time you push {opponent.him} is once too often
      weight: 0.6

- aim: any
  needs: grunt-opposes
  unless: believe, think, live, survive, alive
  weight: 0.625
  twists:
    - but {opponent} had a reason for being against it, and you find out what it was the hard way
    - say: and it goes badly for {opponent.him}, and you have to live with having been the one who asked
      needs: opponent-acts
    - say: but {opponent} holds it over you from then on, and brings it up whenever you want to say no
      leaves: debt
      weight: 0.58

- aim: any
  needs: opponent-acts
  unless: live, survive, die, alive, pull through, believe, think, buy it, buy my, never know, not know, not notice, not see
  weight: 0.58
  twists:
    - say: but to bring {opponent.him} to it you have to promise {opponent.him} something worse, and {opponent} collects
      leaves: debt
    - say: but {opponent} counts it as a favor, and calls it in for something you would never have agreed to
      leaves: debt
    - but you had to lean on {opponent.him} so hard that the squad takes {opponent.his} side from then on
    - but it takes all the pull you had with {opponent.him}, and there is none left next week, when it is life or death
    - say: but only to be done with you, and it is the last thing {opponent} ever does because you asked
      needs: not-negated
      weight: 0.4

- aim: any
  needs: opponent-acts
  unless: live, survive, die, alive, pull through, believe, think, buy it, buy my, never know, not know, not notice, not see
  weight: 0.64
  twists:
    - say: but {opponent} does not forgive being made to, and is looking the other way the next time you need covering
      needs: not-negated
      leaves: grudge
    - say: but only out of pity, and you can see that, and it is worth nothing to you that way
      needs: not-negated
      says: tell i, with i, sing, dance, hug, forgive, friend, love, like i, call i, talk to i, thank, proud, shake my
      unless: which, where, who, how, what
      weight: 0.5
    - say: and when it turns out badly for {opponent.him}, the whole squad knows who pushed
      needs: not-negated
      weight: 0.5

- aim: any
  needs: grunt-opposes, not-opponent-acts
  weight: 0.64
  twists:
    - say: but to get {opponent.him} to go along you have to promise {opponent.him} something worse, and {opponent} collects
      leaves: debt
    - say: but {opponent} does not forget being beaten on it, and is slow to move the next time you need {opponent.him}
      leaves: grudge
    - say: but {opponent} makes sure that everyone knows how you got your way, and the next time you need the squad, nobody moves
      unless: SECRET
      weight: 0.55

- aim: any
  needs: grunt-opposes, not-opponent-acts
  weight: 0.52
  twists:
    - say: but {opponent} gives in so as to be owed one, and collects on something that really matters
      leaves: debt
    - but {opponent} makes you put your name to it, so that when it goes wrong there is only you to blame
    - say: and by morning it is clear that {opponent} was right, and everyone remembers who insisted
      weight: 0.36

# Somebody outside the squad obliges him.

- aim: any
  needs: other-acts, not-opponent-acts, not-other-home, not-other-local
  unless: live, survive, die, alive, make it, pull through, wake, miss, slip, ENEMY, CAPTIVE, SECRET, CHEAT, believe, think
  weight: 0.5
  twists:
    - say: but {other} counts it as a favor to you personally, and calls it in for something you cannot stomach
      leaves: debt
    - say: and it goes down as your idea, so that when it turns out badly yours is the only name on it
      unless: give, hand, lend, sell, pay, bring
    - say: but {other} does not forget being talked round by the likes of you, and your squad gets every bad job afterward
      needs: other-rank
      leaves: grudge
    - say: but it is the one thing {other} will ever do for you, and next week you need something far more
      weight: 0.42

- aim: any
  needs: other-acts, other-local, not-opponent-acts
  unless: live, survive, die, alive, make it, pull through, dead, wake, CAPTIVE, ENEMY
  weight: 0.56
  twists:
    - say: but the wrong people see {other.him} oblige a Marine, and they come to ask why on a night when you are not there
      needs: not-negated
      unless: get
      tags: harm-to-civilians
    - say: but only out of fear of the uniform, and you see that in {other.his} face every time afterward
      needs: not-negated, not-other-many
      unless: get, scared, afraid
      weight: 0.3
      tags: harm-to-civilians
    - say: but only because you promise {other.him} the squad's protection, and the squad is moved on within the month
      leaves: promise
      tags: harm-to-civilians

- aim: any
  needs: other-acts, other-home
  weight: 0.42
  twists:
    - but only because {other} thinks that you may not be coming back, and you can tell
    - and {other} writes so often and so happily about it that you can never let on how things really are with you
    - but it is all for the boy who left, and you know how little of him there is to send back

# What is going on around him.

- aim: any
  when: NEIGHBORS
  needs: not-grunt-opposes
  unless: KILL, burn, destroy, CAPTIVE, CHEAT, SECRET, punish, hit, arrest, search, find, spot, catch, ENEMY, working for, scare, threaten, chase, buy, sell, GRIEF, drown, DEATH
  weight: 0.5
  twists:
    - say: but the Viet Cong hear who has been friendly with the Marines, and they come on a night when you are not there
      tags: harm-to-civilians
    - say: and the people start to count on you, just in time for the squad to be ordered somewhere else
      leaves: loss
    - but you put so much into it that your own squad starts to wonder whose side you are on

- aim: any
  when: PERIL
  needs: you-act, not-we-act, not-negated, not-grunt-opposes
  unless: MONEY, pot, get my, hear, tell, say, sleep, write, win, talk, convince, KEEPSAKE, LETTER
  weight: 0.63
  twists:
    - but it takes all the nerve you had, and you find that out the next time, with a man depending on you
    - and it leaves you so shaken afterward that you freeze the next time the squad needs you
    - and everyone sees how steady you are, so the next job like it is yours too, and the one after that
    - but a friend comes in after you to help, and he is the one who gets hurt

- aim: any
  when: PERIL, ENEMY, patrol
  needs: not-grunt-opposes
  weight: 0.3
  twists:
    - and the squad takes it for luck that will hold, and is careless the next time, when it does not

- aim: any
  when: CHEAT
  needs: not-grunt-opposes
  unless: find, catch, spot, prove, stop, admit
  weight: 0.58
  twists:
    - say: but one man knows just how it was done, and he comes to see you afterward about his price
      leaves: threat
    - but when it is finally noticed, a man who had nothing to do with it takes the fall, and you have to let him

- aim: any
  needs: you-act, not-negated, not-we-act
  unless: be, have, want, know, feel, stay, sleep, see, hear, say, tell, GRIEF, get to, get a, get my, get some, keep my
  weight: 0.35
  twists:
    - and you manage it so well that it is your job from now on, including the day it cannot be done
    - say: and the newest man sees you bring it off, and tries the same thing tomorrow with none of your luck
      when: PERIL, TRAP, climb, swim, jump, crawl

- aim: any
  needs: you-act, negated
  unless: have to, get, be
  weight: 0.46
  twists:
    - and it is the right thing this once, so you hold back again next time, when it is the wrong one
    - but it takes so much out of you that there is nothing left the next time you are tested

- aim: any
  needs: we-act, not-grunt-opposes
  weight: 0.6
  twists:
    - and it goes so well that the squad is expected to manage it again, when it cannot be done
    - say: and it is exactly what the enemy was hoping you would do
      when: ENEMY, patrol, trail, ambush
      weight: 0.4

- aim: any
  says: my & BODY, WOUND, ILLNESS & back, heal, clear, break, stop, save, keep, fine, nothing, work, hold, better
  unless: home, sent, ticket, flown
  weight: 0.6
  twists:
    - and so you are marked fit for duty, when otherwise you would have been on the next flight home

- aim: any
  weight: 0.18
  twists:
    - and the squad sees what you were willing to do for it, and trusts you less from now on
    - and by tomorrow you would give anything to have lost, because of who gets hurt by it
    - say: but {witness} saw how it was really done, and wants something for keeping quiet
      leaves: secret
    - say: but it is {witness} who is made to answer for it, and {witness} knows why
      leaves: grudge
    - and {witness} tells the story all over the company, in a version you cannot live down
    - and someone says that it is more than you ever did for {dead}, and nobody disagrees
    - and it shows how little it would have taken to do the same for {dead}
    - and it goes just the way it did the day before {dead} died, and everyone notices
    - "and instead of the relief you expected, it brings back the thing you carry: {burden}"
    - say: but it is {person} who pays for it, after you have gone
      leaves: debt
      tags: harm-to-civilians, harm-to-children
    - say: and {person} sees the whole thing, and never deals with you the same way again
      leaves: grudge
    - and it is the first thing anyone says of you afterward, whenever {place} is mentioned, and never kindly

- aim: any
  weight: 0.12
  twists:
    - say: "but you catch yourself doing it for another reason altogether, the one you never talk about: {burden}"
      needs: you-act
    - say: and this time, when it goes sour, there is nobody to blame but you
      needs: accuser
    - say: but it leaves you with nothing to hit, and the fear comes right up behind it
      needs: brawler
    - say: and it makes you surer than ever that nothing can touch you, and the men who believe you are the ones who get hurt
      needs: invincible
    - say: but you cannot square the way you got it with your own code, and it is spoiled for you
      needs: warrior
    - say: and now they all look to you to decide the next thing too
      needs: companion
    - say: but it takes a broken regulation to do it, and now the men quote your example back at you
      needs: soldier
    - say: but they saw you angling for it, and now nobody takes anything you do at face value
      needs: subversive
    - say: but it was fear that got it for you, and it lasts only while you are watching
      needs: violent, other-acts
    - say: and your clean conscience is paid for by the men around you
      needs: honorable
    - say: but the quarrel has only been put off, and it comes back when you are not there to calm it
      needs: peaceful, grunt-opposes
    - say: and it wins you this step at the cost of the thing it was a step toward
      needs: strategic
    - say: and you are so taken up with pulling it off that you miss what it was supposed to be for
      needs: tactical
