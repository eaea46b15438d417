- aim: beat-him
  broad: hurt
  label: Beat him in a fight, or hit him
  winning: I knock him down
  cues: >
    FIST, knock him, beat him up, lay him out, kick his ass, win the fight, break his, deck him, put him on the
    ground, punch
  words: >
    thrash, pummel, clobber, whip, whup, bloody, black eye, knockout, cold, floor, tackle, headlock, kick, smash
  setting: squared, shoved, fists, circle, swing
  twists:
    - but you do more damage than you meant to, and it is you that everyone is afraid of now
    - and it feels better than anything has in months, and you start looking for the next excuse
    - but all the sympathy goes to the one you hit, and nobody cares what reason you had
    - say: and {other} is in no shape to go out tomorrow, so you get {other.his} place on point
      needs: other-squad
      says: beat, break, knock, ass, bloody, choke, lay, flatten, pound
    - and now every man with something to prove knows whom he has to beat
    - say: >
        and when it is over nothing you were fighting about has changed, except that you are now the one facing charges
      leaves: threat
    - say: >
        but you are still swinging long after it is over, and the friend who tries to pull you off loses his front teeth
      leaves: grudge

- aim: humiliate
  broad: hurt
  label: Make a fool of him
  winning: everyone laughs at him
  against: grunt
  cues: >
    humiliate, laughs at him, laugh at him, fool of, look like a fool, looks stupid, embarrass, show him up, prank,
    shame, expose, fraud, everyone sees he, loses face, beg, idiot
  words: >
    mock, ridicule, disgrace, mortify, laughingstock, joke on, trick, wet himself, squirm, grovel, ashamed, belittle
  setting: bragging, prank, in front of, audience
  twists:
    - but it goes so far that the fun goes out of it, and it is you they are all staring at
    - say: and {other} takes it quietly, and starts paying very close attention to what you are hiding
      needs: other-squad
    - say: and nobody listens to {other.him} after that, including the day {other} shouts a real warning
      needs: other-squad
    - say: and to win back {other.his} standing {other} volunteers you all for the worst job going
      says: lieutenant, captain, gunny, major
      needs: other-rank
    - and the men enjoy it so much that they want another, and you are the obvious choice
    - say: and {other} cannot get back at you, so {other} passes it down, every day, to the one man too weak to answer
      leaves: grudge
    - say: >
        and the story is still getting laughs when {other} is carried in wounded, and it is all that anyone remembers
        about {other.him}
      leaves: loss
    - say: and to win back some respect {other} volunteers the whole squad for a job that nobody else would touch
      leaves: threat
    - say: >
        and that night you come on {other.him} alone and crying, and {other} asks you, honestly, what {other} ever did
        to you
      leaves: question

- aim: cut-deep
  broad: hurt
  label: Hurt him with words, or through what he loves
  winning: I say the thing that hurts him most
  cues: >
    make him cry, hurt him, rip up, tear up, smash his, burn his, ruin, break her heart, break his heart, steal his
    girl, the one thing, where it hurts, rub it in
  words: cruel, spite, wound, sting, hurts, cries, tears, enjoy it, suffer, twist the knife, just because, miserable
  setting: diary, picture, girl, will not stop talking, mocking
  twists:
    - and it breaks something in {other.him} that does not mend, long after you have stopped being angry
    - and everyone learns what you do with a soft spot, and nobody ever trusts you with one again
    - and you enjoy it so much that you start looking round for who is next
    - say: >
        and it goes in far deeper than you meant, and when you want to take it back there is no longer any way to reach
        {other.him}
      leaves: loss

- aim: scare
  broad: hurt
  label: Frighten him
  winning: he is afraid of me
  cues: >
    afraid of me, scared of me, scare, frighten, intimidate, threaten, fears me, gets the message, terrify, fear of
    god, knows i mean, mess with me, send a message
  words: menace, warning, spook, rattle, cow, terrorize, dread, nervous, threat, back off or
  setting: threat, knife, alone with
  twists:
    - say: but it works too well, and a frightened man with a weapon does not wait to be hit first
      unless: CHILD
      tags: fragging
    - and {other} runs straight to someone bigger for protection, and pays for it with everything {other} knows about you
    - and you are believed so completely that when somebody else does {other.him} harm, they come for you
    - say: but fear goes looking for protection, and finds it with the people who would most like to see you dead
      leaves: threat
    - say: and the youngest man in the squad, who used to look up to you, now flinches when you reach for your canteen
      leaves: loss
    - say: >
        and {other} takes to sleeping with a loaded pistol, and shoots the first man who comes to wake {other.him}, a
        friend of yours
      leaves: loss

- aim: revenge
  broad: hurt
  label: Take revenge
  winning: I get the one who did it
  cues: >
    revenge, avenge, payback, get even, make them pay, pays for, the one who killed, who killed, for what he did, for
    what they did, settle the score, get back at, pay him back, what's coming to, own medicine, what it's like
  words: vengeance, retribution, retaliate, reprisal, eye for an eye, even the score, hunt down, deserves, as bad as
  setting: killed, DEATH, friend, yesterday
  twists:
    - but you feel no better for it, and now you do not even have the grudge to keep you going
    - but it does not end there, and it is a friend of yours who is made to pay for what you did
    - but the others see how much you enjoy it, and from now on you are the one they are wary of
    - say: and the face is about sixteen years old, and no use at all for hating
      says: kill, shoot, get, hunt & sniper, gunner, vc, nva, sapper, mortar
      needs: not-grunt-opposes
      tags: harm-to-children
    - say: and only afterward do you learn that you had the wrong one
      says: thief, informer, snitch, rat, whoever, mine, the one who, somebody
      needs: not-grunt-opposes
    - say: and someone who loved the one you hurt gets a good look at your face, and starts a count of their own
      needs: not-grunt-opposes
      tags: bereavement
    - say: >
        and with the score settled there is nothing left to do but feel what happened, and it all arrives that same
        night
      leaves: loss
    - say: >
        and someone who loves the one you paid back gets a good look at your face, and now has exactly the reason you
        had
      leaves: threat
    - say: and now when you try to remember your friend's face, the one that comes is the face of the man you made pay
      tags: bereavement
      leaves: loss

- aim: frag
  broad: hurt
  label: Kill one of our own
  winning: the lieutenant does not come back from this patrol
  tags: fragging
  cues: >
    FRAG, frag, kill the lieutenant, looks like an accident, looks like enemy, grenade under, doesn't come back, shoot
    the captain, take out the lieutenant
  words: >
    assassinate, murder, kill him, eliminate, stray bullet, friendly fire, claymore, dead by morning, never wakes,
    officer dies
  setting: FRAG, OFFICER, grenade, tent
  twists:
    - and the replacement is worse, and arrives already knowing what this squad does
    - say: and the next morning they find the paper {other} had just signed to get you all pulled off the line
      needs: other-rank
    - and now the squad knows how problems get solved, and you are somebody's problem too
    - and you are the one detailed to pack the dead man's things and write to his mother
    - say: and everyone who knows now owns you, and one of them talks in his sleep
      leaves: threat
    - say: and the dead man's widow writes to you, because his letters said you were the one man there he could count on
      tags: fragging, bereavement
      leaves: secret
    - say: >
        and the enemy gets the blame, and in the morning you are all sent to burn the nearest village in the dead man's
        memory
      tags: fragging, harm-to-civilians
      leaves: secret

- aim: turn-in
  broad: hurt
  label: Turn him in, or get rid of him
  winning: he gets what is coming to him
  cues: >
    turn him in, report him, court martialed, gets busted, arrested, relieved, transferred out, kicked out, get rid of
    him, loses his stripes, off the squad, thrown in the brig, gets caught, demoted, is gone, brig time
  words: >
    inform on, denounce, charge, prosecute, remove, oust, expel, dismissed, reassigned, busted, bust, sacked, shipped
    out
  setting: caught, evidence, captain, reported
  twists:
    - but {other} does not go quietly, and tells the brass everything {other} knows about the rest of you
    - and whoever comes in {other.his} place is worse, and has been told all about you
    - but word gets out who was behind it, and nobody says anything in front of you again
    - and the inquiry does not stop there, and the next footlocker they open is your best friend's
    - and only then do you find out how much {other} had been quietly keeping off your backs
    - say: but the man you brought down leaves friends behind, and one of them makes up the list of who walks point
      leaves: grudge
    - say: and the man you got rid of sits out the war somewhere dry and safe, while you go back into the hills
      leaves: grudge

- aim: punish
  broad: hurt
  label: Discipline him
  winning: he takes his punishment
  against: grunt
  cues: >
    punish, discipline, teach him a lesson, learns his lesson, extra duty, write him up, chew him out, digs, all
    night, burn detail, dock, make him run, worst detail, for a week, for a month
  words: penalty, reprimand, sentence, consequences, make him pay, example, drill, dress down, ream
  setting: asleep on watch, caught, insubordinate, late, mouthed off
  twists:
    - and all that the others learn from it is never to let you find out about anything
    - and {other} bears it so well that the squad makes a hero of {other.him}, and a tyrant of you
    - and the next man to earn the same is your best friend, and they are all watching to see what you do
    - say: and that is where {other} is, on your orders, when the mortars come in
      says: dig, latrine, sandbag, detail, shitter, perimeter, wire
    - say: and the man you punished takes it so well that the squad makes a hero of him, and stops speaking to you
      leaves: grudge
    - say: >
        and the man learns his lesson, which is never to let you find out, and the next thing he hides gets a man hurt
      leaves: secret

- aim: turn-against
  broad: hurt
  label: Turn them against him
  winning: the squad turns against him
  against: grunt
  cues: >
    turn against, turns against, turn on, turns on, nobody trusts him, freeze him out, rumor, stop listening to him,
    lose faith in, wedge, split them, doubts him, against him, shun, nobody talks to him, silent treatment
  words: isolate, ostracize, discredit, undermine, poison, gossip, slander, smear, distrust, alienate, divide
  setting: rumor, whisper, popular
  twists:
    - say: >
        but the bad blood spreads further than you meant, and the next time you are pinned down nobody is covering
        anybody
      leaves: threat
    - say: and the man you did it to never guesses, and comes to you, as his last friend, to ask what he did wrong
      leaves: secret
    - say: >
        and with nobody watching his back any more, the man you cut off is hit on the next patrol, and lies there an
        hour
      leaves: loss
    - say: but once the men have seen how easily a man can be turned on, it takes them only a week to get around to you
      leaves: threat

- aim: lay-waste
  broad: hurt
  label: Burn it, or kill them
  winning: we burn the village
  tags: harm-to-civilians
  cues: >
    we burn, i burn, burn it, torch, level the, blow the, destroy the, waste, wipe out, shoot the buffalo,
    shoot the pig, blow up, on that ville
  words: demolish, raze, incinerate, slaughter, massacre, flatten, dynamite, charges, c 4, set fire
  setting: VILLAGE, zippo, TUNNEL, rice
  twists:
    - and the youngest man in the squad watches how it is done, and does it himself next time, unasked
    - and everyone within five miles who had not yet chosen a side has chosen one by morning
    - but somebody has a camera, and yours is the only face in the picture
    - say: and afterward you find out who was still in there
      says: VILLAGE, TUNNEL, bunker, house, hooch, hootch, school, pagoda
      unless: CAPTIVE, ANIMAL, rice, bodies
      tags: harm-to-children, gore, confinement
    - say: >
        and afterward you learn that the guilty left the night before, and the people who paid were the ones who had
        refused to help them
      tags: harm-to-civilians
      leaves: loss
    - say: >
        but someone was hiding inside, too small or too frightened to come out, and you are the one who finds what is
        left
      tags: harm-to-children, harm-to-civilians, gore
      leaves: secret
    - say: and an old woman who has just lost everything brings you a bowl of water, because you look so ill
      tags: harm-to-civilians
    - say: >
        and the squad is ordered to dig in right there, and lives for a month in the ashes, with the survivors watching
        from the trees
      tags: harm-to-civilians
      leaves: threat

- aim: kill-helpless
  broad: hurt
  label: Kill or maim someone who cannot fight back
  winning: I shoot the prisoner
  tags: captivity, torture
  cues: >
    shoot the prisoner, kill the prisoner, no prisoners, execute, finish off, i shoot the dog, kill the dog, put a
    round in, put a bullet, get rid of the prisoner
  words: helpless, unarmed, tied, wounded nva, suspect, witness, throat, waste him, kneecap
  setting: CAPTIVE, tied, wounded, barked
  twists:
    - say: but it is neither quick nor quiet, and the sound of it comes back every time you close your eyes
      tags: gore
    - and you are so steady about it that from now on that kind of job is always brought to you
    - and the others let you do it, and then will not eat beside you
    - say: and it turns out to be easy, and you eat well and sleep soundly, and now you know that about yourself
      leaves: secret

- aim: wreck
  broad: hurt
  label: Smash it up
  winning: we wreck the place
  cues: trash the, wreck, smash the, smash up, tear up the, tear the place, sabotage, slash the, bust up, vandalize
  words: jeep, bar, club, tires, windows, sugar, gas tank, pieces, break
  setting: threw them out, cancelled, refused
  twists:
    - say: but it is somebody who never did you any harm who is made to pay for it
      tags: harm-to-civilians, harm-to-children
    - and the whole company is confined to base until someone owns up, and every one of them knows that it was you
    - and it is all put right inside a week, and the only thing in this war that you have changed is your own record
    - say: and when it is done you are exactly as angry as before, with nothing left in reach to break but your friends
      leaves: threat
