# Twists that draw on this game and this man. One of them is in each later three.

- aim: any
  twists:
    - and the squad sees what you were willing to do for it, and trusts you less from now on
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
