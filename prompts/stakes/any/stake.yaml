- aim: any
  twists:
    - say: and the next time it matters {other} asks your opinion first, and you are wrong
      says: talk, convince, persuade & out of, into
      needs: other-rank
    - say: and whatever goes wrong from then on is your doing, because you are the one who talked {other.him} round
      says: talk, convince, persuade & out of, into
    - say: but {other} makes it plain that it is a favor, and calls it in when you can least afford it
      says: let, allow, agree
      needs: other-acts, not-other-home
    - say: and because nobody ever knows, nobody can help you when it goes wrong
      says: SECRET
      needs: you-act
    - say: and you are there to see what it does to {other.him}, and wish that it had been you
      says: not me, instead of me
      needs: other-acts
    - say: but {opponent} makes sure that everyone knows how you got your way, and the next time you need the squad, nobody moves
      needs: not-opponent-acts
    - and by morning it is clear that {opponent} was right, and everyone remembers who insisted
    - say: but only to be done with you, and it is the last thing {opponent} ever does because you asked
      needs: opponent-acts, not-negated
    - say: and when it turns out badly, {other} reminds everyone whose idea it was
      needs: other-acts
    - say: but {other} names a price afterward, and it is more than the thing was worth to you
      needs: other-acts, not-other-home
    - say: and you do it so well that from now on it is always you they send
      needs: you-act, not-negated, not-we-act
      unless: get, keep, be, have, want, know, feel, stay, not
    - say: but another man pays for it in your place, and the whole squad knows that it should have been you
      needs: you-act
    - say: and it is exactly what the enemy was hoping you would do
      needs: we-act, not-grunt-opposes
      when: ENEMY, patrol, trail, ambush
    - and by tomorrow you would give anything to have lost, because of who gets hurt by it
    - but it comes just too late to do the good you wanted it for
    - and the squad sees what you were willing to do for it, and trusts you less from now on
    - and it goes so well that you are expected to manage it again, when it cannot be done
    - but {witness} saw how it was really done, and wants something for keeping quiet
    - say: and {witness} takes the lesson from it, and tries the same thing tomorrow with none of your luck
      needs: you-act
    - but it is {witness} who is made to answer for it, and {witness} knows why
    - and {witness} tells the story all over the company, in a version you cannot live down
    - and someone says that it is more than you ever did for {dead}, and nobody disagrees
    - and it shows how little it would have taken to do the same for {dead}
    - and it goes just the way it did the day before {dead} died, and everyone notices
    - "and instead of the relief you expected, it brings back the thing you carry: {burden}"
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
