- aim: take-command
  broad: get-my-way
  label: Take command, or keep it
  winning: he turns command over to me
  cues: >
    command, in charge, take over, lead the squad, hands me the map, my squad, relieved, follow me instead, leader,
    run the, i call the, steps down, authority
  setting: lost, sergeant, lieutenant, dead, leaderless, senior
  twists:
    - but nobody else in the squad accepts it, and every order you give is checked with a glance at someone else
    - just in time for the mistake that was already made to become yours
    - and the first decision that falls to you is which man to leave behind
    - and they follow you without question, straight into your first mistake
    - and {opponent} does exactly what you say from then on, and never again tells you what {opponent} knows

- aim: choose-plan
  broad: get-my-way
  label: Go my way, by my plan
  winning: we take my route
  cues: >
    ROUTE, my way, my plan, my route, we take the, we go around, we go through, instead of the, we set up, flank, stay
    off the, we push on, we keep moving, we attack, we go now, we move
  setting: ROUTE, argue, fork, two ways, disagree
  twists:
    - and it is such a sensible choice that the enemy thought of it first
    - and from that moment everything that goes wrong is yours, and plenty does
    - and it works for you, but another squad was counting on your being where you were supposed to be
    - but nobody tells the artillery about the change
    - and it goes so well that battalion wants it done again tomorrow, the same way, at the same hour
    - say: and it takes so much longer that night catches you in the open
      says: around, long, swamp, off the, avoid

- aim: sway-officer
  broad: get-my-way
  label: Get an officer to say yes
  winning: the lieutenant changes the order
  against: gm
  cues: >
    OFFICER, changes the order, permission, approves, agrees, convince the, listens, authorizes, rescinds,
    reinforcements, signs off, lets us
  setting: OFFICER, radio, command post, request
  twists:
    - and it goes in the log as your idea, so that whatever happens next has your name on it
    - but he does not forget being talked out of something by an enlisted man, and your squad gets every bad job after
    - and what he comes up with instead is worse, and you have used up your one objection
    - and the cost is passed to another squad, who find out whom to thank
    - and now he asks you about everything, and the men hold you to blame for every order

- aim: petty-argument
  broad: get-my-way
  label: Win a petty argument
  winning: he admits I am right about it
  against: grunt
  cues: >
    PETTY, concedes, agrees that, admits that, is better, the best, greatest, settle the, last word, win the argument,
    pronounced, real
  setting: arguing, argument, bored, debate, lying on, killing time
  twists:
    - and that argument was the only thing the two of you had to talk about, and now the nights are very long
    - but you had to be so cruel to win that the squad takes {other.his} side anyway
    - and {other} never argues with you again, not even the day you are wrong about something that matters
    - and it was keeping everyone's mind off tomorrow, and now there is nothing else to think about
    - but by then you are both shouting, and everyone within half a mile knows where the squad is
    - and it was one of the last things from home that {other} was sure of, and everyone watches {other.him} go quiet

- aim: equal-treatment
  broad: get-my-way
  label: Be treated the same as the white Marines
  winning: we are treated the same as everyone else
  tags: racism
  cues: >
    RACE, same as, served, equal, fair, fairly, passed over, like everybody else, white guys too, rotation,
    discrimination, prejudice, always us
  setting: RACE, ignoring, promoted, always
  twists:
    - and it is held up as proof that there never was a problem, and the next man to complain is shown your example
    - and you go down in the record as an agitator, and the record follows you to every unit
    - but only for as long as you stand there making it happen, and the men who come after you pay for it
    - and every bit of it is done so slowly and so correctly that the whole room understands the insult
    - say: and the MPs are waiting outside afterward, and it is you they have been called about
      when: bar, club, served, bartender, mess
    - say: and now that it has been said out loud nothing changes, except that nobody has to pretend anymore
      says: admit, say, tell, reason, why

- aim: strike-symbol
  broad: get-my-way
  label: End the slurs, or bring that flag down
  winning: that flag comes down
  tags: racism
  cues: >
    flag, rebel, confederate, slur, that word, calling me boy, klan, takes down, comes down, graffiti, jew jokes,
    racist, never says, burning cross
  setting: RACE, flag, hung, painted, word
  twists:
    - and by the end of the week it has spread to three other bunkers, among men who never cared before
    - and all it stood for is still there, only now you cannot see who is with it
    - and the command, to be even-handed, bans everything of yours as well
    - and the story that goes round makes {other.him} the injured party, and you the troublemaker
    - and you are met with perfect politeness from then on, and nobody calls out when you are about to step wrong

- aim: on-record
  broad: get-my-way
  label: Get the truth on the record
  winning: my report goes up the line
  cues: >
    on the record, report the, testify, investigation, reporter, congressman, truth comes out, whistle, massacre, file
    a, publish, prints, official, inspector, tell the chaplain, true count, PRESS
  setting: PRESS, LAW, massacre, civilians, cover, report
  twists:
    - and the only man charged is the lowest-ranking one there, who was following the others
    - and your name is on it, and you still have to go on patrol with every man it mentions
    - and it is read, stamped and filed, and now nobody can say that it was not looked into
    - and the first thing they establish is where you were standing, and what you did not do to stop it
    - and the witnesses you named get a visit before the investigators ever reach them
    - say: and it is read at home, by the families of men who cannot answer for themselves anymore
      says: PRESS, print, publish, world, paper

- aim: in-writing
  broad: get-my-way
  label: Make him put his name to the order
  winning: I get that order in writing
  against: gm
  cues: >
    in writing, written order, signs the order, his name on, say it plainly, spell it out, repeat the order, on paper,
    direct order
  setting: hinted, implied, off the record, suggested
  twists:
    - and now it is a direct order with your name in it, and you can no longer pretend to have misunderstood
    - but it is worded so carefully that whatever happens will have been your own decision
    - and now you are carrying the one paper that could ruin an officer, and he chooses where you patrol
    - and all that it proves is that you knew it was wrong beforehand

- aim: small-comfort
  broad: get-my-way
  label: Get a small comfort
  winning: I get the dry bunk
  cues: >
    bunk, shower, dry spot, cot, hammock, my music, my tape, my turn, my song, seat, shade, haircut, swim, bath, the
    fan, hot water, my station, window
  setting: one tape player, only one, bunker, base, MUSIC
  twists:
    - and that is exactly where you are, with your boots off and your guard down, when the first round comes in
    - and it is so much like home that you come apart, in front of everybody
    - but the man who went without is sick by morning, and you carry his load as well as your own
    - and everyone else goes without, and watches you, and you cannot enjoy a second of it
    - say: and the song that comes on is a dead man's favorite, and nobody can get up to turn it off
      says: MUSIC, tape

- aim: keep-custom
  broad: get-my-way
  label: Keep my own ways
  winning: I get to keep wearing it
  cues: >
    keep wearing, keep my hair, peace sign, mustache, afro, beads, on my helmet, sabbath, my ritual, regulation, don't
    shave, my own way, wristband, observe
  setting: regulation, inspection, haircut, out of uniform
  twists:
    - and it makes you the one Marine that every sniper in the district can tell from the rest
    - and the whole squad is inspected twice a day because of it, and they know whom to thank
    - and it is all anyone sees of you now, and every officer who passes remembers you for the next bad job
    - and the new men copy you without knowing what it means, until it means nothing to you either
