# Twists that go by who acts, and by the man and his game, whatever the stake is about.

- aim: any
  needs: opponent-acts
  twists:
    - say: but only to be done with you, and it is the last thing {opponent} ever does because you asked
      needs: not-negated
      unless: live, survive, die, make it
      leaves: grudge
    - say: but {opponent} counts it as a favor, and calls it in for something you would never have agreed to
      leaves: debt
    - but you had to lean on {opponent.him} so hard that the squad takes {opponent.his} side from then on
    - and when it turns out badly, {opponent} makes sure that everyone knows whose idea it was

- aim: any
  needs: grunt-opposes, not-opponent-acts
  twists:
    - say: but {opponent} does not forget being beaten on it, and is slow to move the next time you need {opponent.him}
      leaves: grudge
    - and by morning it is clear that {opponent} was right, and everyone remembers who insisted
    - say: but to get {opponent.him} to go along you have to promise {opponent.him} something worse, and {opponent} collects
      leaves: debt
    - but {opponent} makes sure that everyone knows how you got your way, and the next time you need the squad, nobody moves

- aim: any
  needs: other-acts, other-rank
  twists:
    - say: but now {other} knows your name, and it is the first that comes to mind when there is a bad job going
      leaves: threat
    - say: but {other} makes it plain that you owe for it, and what {other} wants is to know what your friends say in private
      leaves: debt
    - and the squad decides that you must have paid for it with something, and stops talking when you walk up

- aim: any
  needs: other-acts, other-local
  unless: live, survive, die, make it, dead
  twists:
    - say: but the wrong people see {other.him} oblige a Marine, and they come to ask why on a night when you are not there
      needs: not-negated
      unless: CAPTIVE, ENEMY
      tags: harm-to-civilians
    - say: and {other} takes it that you are {other.his} protector now, and soon asks for something that you cannot give
      unless: CAPTIVE, ENEMY
      leaves: promise
    - say: but only out of fear of the uniform, and you see that in {other.his} face every time afterward
      needs: not-negated
      unless: ENEMY
      tags: harm-to-civilians

- aim: any
  needs: other-acts, other-home
  twists:
    - but only because {other} thinks that you may not be coming back, and you can tell
    - and home is so much on your mind afterward that you miss something on the trail, and another man pays for it
    - but it is done for the boy who left, and you know how little of him there is to send back

- aim: any
  needs: you-act, not-negated, not-we-act
  unless: get, keep, be, have, want, know, feel, stay, not, sleep, see, hear
  twists:
    - and you do it so well that from now on it is always you they send
    - and the newest man sees you bring it off, and tries the same thing tomorrow with none of your luck
    - but it takes so much out of you that you have nothing left an hour later, when a friend needs you

- aim: any
  needs: we-act, not-grunt-opposes
  twists:
    - and it goes so well that the squad is expected to manage it again, when it cannot be done
    - but another squad pays for it, and they find out whom to thank
    - say: and it is exactly what the enemy was hoping you would do
      when: ENEMY, patrol, trail, ambush

- aim: any
  twists:
    - but it is a friend who ends up paying for it, and he knows that it was for your sake
    - say: but everyone has seen how badly you wanted it, and now they know just how to get at you
      unless: SECRET, live, survive, alive, make it
    - and you are so relieved that you let your guard down, and that is when the real trouble comes
    - but it comes just too late to do the good you wanted it for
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
      tags: harm-to-civilians
    - say: and {person} sees the whole thing, and never deals with you the same way again
      leaves: grudge
    - and by nightfall everyone in {place} has heard of it, in a version that does you no credit

- aim: any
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
