- aim: take-command
  broad: get-my-way
  label: Take command, or keep it
  winning: he turns command over to me
  cues: >
    command, in charge, take over, lead the squad, hands me the map, my squad, relieved, follow me instead, leader,
    run the, i call the, steps down, authority, i pick who, run my squad, salute me, do what i say, stays out of it
  words: >
    leadership, lead, control, boss, take charge, replace him, usurp, mutiny, defer to me, my orders, senior man,
    acting
  setting: lost, sergeant, lieutenant, dead, leaderless, senior
  twists:
    - and you are obeyed without question, straight into your first mistake
    - and the first decision that falls to you is which man to leave behind
    - say: but every order you give is checked with a glance at someone else before anyone moves
      says: command, take over, in charge, lead, relieve, acting, hands me, get the team, give me
      unless: they pick, men follow, squad takes, look, vote, keep, still, stay
    - say: just in time for the mistake that was already made to become yours
      says: take over, turns, hands me, steps, relieve, take command, gives me
      unless: keep, still, stay
    - say: and a sniper in the tree line sees it, and now knows which one of you to shoot
      says: salute
    - and {opponent} does exactly what you say from then on, and never again tells you what {opponent} knows
    - say: >
        and the men do just as you say, and one is killed doing it, and you are told that the letter home is yours to
        write
      tags: bereavement
      leaves: loss
    - say: >
        and the first time it all goes wrong, you look around for someone to tell you what to do, and they are all
        looking at you
    - say: >
        and {opponent} carries out your next order to the letter, knowing what is wrong with it, and lets you find out
        in front of the men
      leaves: grudge

- aim: choose-plan
  broad: get-my-way
  label: Go my way, by my plan
  winning: we take my route
  cues: >
    ROUTE, my way, my plan, my route, we take the, we go around, we go through, instead of the, we set up, flank, stay
    off the, we push on, we keep moving, we attack, we go now, we move, we dig in, we wait for, we cross at, we split,
    like i said, we hit them
  words: >
    tactic, strategy, approach, detour, bypass, ridge line, valley, left, right, north, south, position, site,
    formation, advance, proposal
  setting: ROUTE, argue, fork, two ways, disagree
  twists:
    - and it works for you, but another squad was counting on your being where you were supposed to be
    - say: and it takes so much longer that night catches you in the open
      says: go around, go round, long way, swamp, off the trail, off the road, avoid, detour
    - say: and the place you avoided was empty all along, as everyone can see from where you are pinned down
      says: go around, go round, off the trail, off the road, avoid, not the
    - say: and the enemy uses the time better than you do, and is dug in and ready when you come
      says: wait, hold off, delay
    - say: >
        and it works just as you said, and it still costs a man, and you will never know whether the other way would
        have
      leaves: question
    - say: >
        and it goes so well that nobody argues with your next idea, which is the one that somebody should have argued
        with
      leaves: threat

- aim: sway-officer
  broad: get-my-way
  label: Get an officer to say yes
  winning: the lieutenant changes the order
  against: gm
  cues: >
    OFFICER, changes the order, permission, approves, agrees, convince the, listens, authorizes, rescinds,
    reinforcements, signs off, lets us, talk the lieutenant, talk the new lieutenant, talk the captain, stays
    sergeant, captain agrees, lt agrees, captain keeps
  words: >
    request, appeal, petition, grant, consent, overrule, countermand, reconsider, see reason, higher up, chain of
    command, go over his head
  setting: OFFICER, radio, command post, request
  twists:
    - but the price, named afterward, is that your squad volunteers for the job nobody else will take
    - and it uses up all the credit you had, so that next week, when lives depend on it, the answer is no
    - say: and the new orders are worse, and you have used up your one objection
      says: change, rescind, countermand, cancel, call off
    - say: and the papers set off an inquiry, higher up, that will outlast your tour
      says: sign, approve, stamp, endorse & papers, form, request, application, paperwork
    - say: but it is put in writing as your idea, so that when it goes wrong there is a name to give the colonel
      leaves: threat
    - say: and the man who said yes is relieved for it, and his replacement has been told all about you
      leaves: grudge

- aim: petty-argument
  broad: get-my-way
  label: Win a petty argument
  winning: he admits I am right about it
  against: grunt
  cues: >
    PETTY, concedes, agrees that, admits that, is better, the best, greatest, settle the, last word, win the argument,
    pronounced, real, end of discussion, takes back what
  words: >
    trivia, debate, dispute, bicker, quibble, team, player, band, singer, actress, car, recipe, state, pitcher,
    quarterback, hot dog, sandwich, word, spelled, rules, fact, counts as, ketchup, mustard, grits, eggs, coke, pepsi,
    dodgers, giants, celtics, batman, superman, marilyn, raquel, beatles, stones, gravy, cornbread, chevy, mustang,
    harley, tiger, called, pronounce
  setting: arguing, argument, bored, debate, lying on, killing time
  twists:
    - say: and {opponent} never argues with you again, not even the day you are wrong about something that matters
      needs: opponent-acts
    - but you had to be so cruel to win that the squad takes {opponent.his} side anyway
    - say: and that argument was the only thing the two of you had to talk about, and now the nights are very long
      when: argue, argument, debate, PETTY, admit, concede, agree
    - but by then you are both shouting, and everyone within half a mile knows where the squad is
    - say: and {opponent} gives in so quickly, and so flatly, that you realize {opponent} has stopped caring about anything at all
      says: admit, agree, concede, give in
    - say: >
        and {opponent} answers everything you say afterward with a polite yes, even on the day you badly need to be told
        that you are wrong
      leaves: grudge
    - say: >
        and you are still crowing about it when {opponent} is hit, and it is the last thing you said to {opponent.him}
        before the medevac
      leaves: loss
    - say: >
        and it is settled so thoroughly that you are left alone with your victory, and nobody will start so much as a
        card game with you

- aim: my-pick
  broad: get-my-way
  label: Get my pick
  winning: we do it my way
  against: grunt
  cues: >
    we name, i drive, i pick, i choose, i get to pick, my choice, my way, we vote, moves to my, on my team, we call
    it, i decide, my call
  words: choose, choice, prefer, name, vote, decide, insist, rather, paint, mascot, menu, team
  setting: can't agree, sort it out, wants to, would rather, mascot, one jeep
  twists:
    - say: but you spend so much goodwill on so small a thing that you have none left the next day, when it matters
      unless: vote, FIELD, order
    - say: and when it turns out badly, nobody has to ask whose idea it was
      unless: name, call
    - and since you care so much, everything to do with it is your job from now on
    - say: and the vote goes against you, and now you are bound by it
      says: vote
    - say: and from now on the men expect a vote on every order, including the ones there is no time for
      says: vote
    - but you push so hard for it that you spoil it for everyone, yourself included

- aim: equal-treatment
  broad: get-my-way
  label: Be treated the same as the white Marines
  winning: we are treated the same as everyone else
  tags: racism
  cues: >
    RACE, same as, served, equal, fair, fairly, passed over, like everybody else, white guys too, rotation,
    discrimination, prejudice, always us, white boys, white guy, black guys, petition, equal time, same punishment,
    same as us
  words: >
    racism, bias, bigotry, injustice, grievance, skin, colored, chicano, latino, indian, second class, same rules,
    same chance, double standard, equally
  setting: RACE, ignoring, promoted, always
  twists:
    - and you go down in the record as an agitator, and the record follows you to every unit
    - but it is granted to shut you up, and taken out on the next man, who has nobody to speak for him
    - say: and it is held up as proof that there never was a problem, and the next man to complain is told so
      unless: admit, say, tell, why, read, hear
    - say: and the first white Marine to take his turn is killed doing it, and the company lays that at your door
      says: point, roster, rotate, dirty jobs
    - say: and the first time your song comes on there is a brawl, and only Black Marines are charged
      says: MUSIC, jukebox
    - say: and every bit of it is done so slowly and so correctly that the whole room understands the insult
      says: serve, pour, barber, drink
    - say: but only for as long as you stand there making it happen, and the men who come after you pay for it
      says: serve, pour, barber, club, shower, mess
      unless: admit, say, tell, why, promotion, stripe, roster, point
    - say: and the white Marines who liked things as they were know whom to thank, and some of them walk behind you on patrol
      when: RACE, navajo, puerto rican, chicano, indian, latino, motown
    - say: and it turns out to have been that easy all along, and you are expected to be grateful
      tags: racism
      leaves: grudge
    - say: but it is granted as a favor to you, as one of the good ones, and the men you spoke for hear that too
      tags: racism
      leaves: grudge

- aim: fair-shake
  broad: get-my-way
  label: Get a fair shake
  winning: it gets shared out fairly
  cues: >
    fair share, fairly, take turns, draw straws, same as the officers, same as us, same rules, evenly, fair shake, my
    turn, same pay, same food, same chow, same watches, same as the rest of, as the rest of us, like the rest of us
  words: fair, unfair, even, equal, share, favorites, privilege, workers, draftees, enlisted, lottery
  setting: favorites, always gets, officers eat, made to, unfair
  twists:
    - say: and those who did well out of the old way get even, in small ways that you can never prove
      leaves: grudge
    - say: and you are held to exactly what is fair ever after, and on the day you need a little more, you do not get it
      leaves: grudge
    - say: >
        but you had to fight so hard for what was only right that it is given as charity, and you are never allowed to
        forget it
      leaves: debt

- aim: strike-symbol
  broad: get-my-way
  label: End the slurs, or bring that flag down
  winning: that flag comes down
  tags: racism
  cues: >
    flag, rebel, confederate, slur, that word, calling me boy, klan, takes down, comes down, graffiti, jew jokes,
    racist, never says, burning cross, call me boy, jokes about my, my people
  words: stars and bars, dixie, swastika, epithet, insult, offensive, hate, banner, symbol, slogan, tear down, take down
  setting: RACE, flag, hung, painted, word
  twists:
    - say: and the story that goes round makes {other.him} the injured party, and you the troublemaker
      needs: other-acts
    - but nobody's mind has changed, and now that it has gone quiet you cannot tell which men to watch
    - and you are met with perfect politeness from then on, and nobody calls out when you are about to step wrong
    - say: and now {other} leaves a small pause where the word used to go, and everyone hears it
      says: word, call me, calling, slur, boy
      unless: flag
    - say: and the next one is worse, and it is left on your own bunk
      says: graffiti, cartoon, noose, drawing, wall, door, swastika, sign, card
    - say: >
        and {other} learns only to be careful around you, so that you can no longer tell what {other} thinks, or who
        else thinks it
      tags: racism
      leaves: question
    - say: >
        and men who never cared before take it up on {other.his} behalf, and you meet it in five places where there used
        to be one
      tags: racism
      leaves: grudge
    - say: >
        and {other} is so ashamed that {other} keeps coming to you to be forgiven, and now you have that to carry as
        well
      tags: racism

- aim: on-record
  broad: get-my-way
  label: Get the truth on the record, or into print
  winning: my report goes up the line
  cues: >
    on the record, report the, testify, investigation, reporter, congressman, truth comes out, whistle, massacre, file
    a, publish, prints, official, inspector, tell the chaplain, true count, PRESS, stars and stripes, prints my,
    editor
  words: >
    expose, whistleblow, document, evidence, atrocity, war crime, inquiry, justice, accountable, statement, affidavit,
    story, headline, senator, ig
  setting: PRESS, LAW, massacre, civilians, cover, report
  twists:
    - and nothing comes of it, except that everyone above you now knows your name
    - say: and it is no secret who spoke up, and you still have to go on patrol with the men who wanted it kept quiet
      unless: count, number
    - say: and the only one who suffers for it is a private who was doing as he was told
      unless: count, number, think
    - say: >
        and your words are read back home, with your name and town under them, and it is your mother who gets the phone
        calls
      says: PRESS, print, publish, newspaper, quote, tv
      unless: out of, not
    - say: and the colonel hears of it over breakfast, and your whole squad is moved to the worst sector in the province
      says: PRESS, print, publish, newspaper, quote
    - say: and with a number that low, your squad is kept out in the bush until it produces a better one
      says: count, number
    - say: and the honest figure makes yours the worst squad in the battalion, so the rest days go to the liars
      says: count, number
    - say: and the first thing they establish is where you were standing, and what you did not do to stop it
      when: massacre, civilian, murder, atrocity, ditch, VILLAGE, CAPTIVE, crime
      unless: count, number
      tags: harm-to-civilians
    - say: and it is read, stamped and filed, and now nobody can say that it was not looked into
      says: report, statement, complaint, file, letter
      unless: count, number, PRESS, family
    - and you are thanked for your honesty, and it is remembered every time there is a dangerous job to hand out
    - say: >
        and the truth is taken seriously enough that someone must be punished, and they pick the lowest ranking man who
        was there
      leaves: loss
    - say: and the only part that anyone follows up is where you were at the time, and why you did not do more
      leaves: threat

- aim: in-writing
  broad: get-my-way
  label: Make him put his name to the order
  winning: I get that order in writing
  against: gm
  cues: >
    in writing, written order, signs the order, his name on, say it plainly, spell it out, repeat the order, on paper,
    direct order
  words: signature, signed, written, documented, explicit, explicitly, clearly
  setting: hinted, implied, off the record, suggested
  twists:
    - but it is worded so carefully that whatever happens will have been your own decision
    - say: and from that day {other} puts everything in writing, including each small thing that you do wrong
      leaves: grudge
    - say: >
        and the same record shows that you knew it was wrong and went along, and that is the part the inquiry reads
        aloud
      leaves: threat
    - say: >
        but {other} words it so carefully that it protects {other.him} from you, and you do not see how until you try to
        use it

- aim: small-comfort
  broad: get-my-way
  label: Get a small comfort
  winning: I get the dry bunk
  cues: >
    bunk, shower, dry spot, cot, hammock, my music, my tape, my turn, my song, seat, shade, haircut, swim, bath, the
    fan, hot water, my station, window
  words: >
    luxury, comfort, pillow, mattress, dry, warm, wash, shave, soap, listen to, radio station, dibs, spot, privilege
  setting: one tape player, only one, bunker, base, MUSIC
  twists:
    - say: >
        and every other man there asks for the same, and there is no time, and they have to lie there looking at yours
      when: ward, hospital
    - say: but the others see you fight harder for that than you ever have for one of them, and they do not let it go
      unless: HOSPITAL
    - say: and it is the best ten minutes of your tour, and the siren goes in the ninth
      says: coffee, shower, bath, sitting, quiet, peace, swim, smoke
    - say: and that little bit of comfort makes the rest of it unbearable, and you had been bearing it fine
      says: >
        shower, bath, bunk, cot, hammock, shade, bed, mattress, pillow, dry, warm, hot, swim, fan, socks, clean, sleep
    - say: and that one small comfort is so much like home that you come apart, in front of everybody
      unless: rat, lice, mosquito, leech, mouse
      says: shower, bath, bed, mattress, pillow, warm, hot, socks, clean, sheets, MUSIC, movie, game, haircut
    - say: and that is exactly where you are, with your boots off and your guard down, when the first round comes in
      says: bunk, shower, cot, hammock, bath, swim, spot, shade, bed, mattress, corner, toilet
      unless: socks, MUSIC, tape, station, movie
    - say: and the song that comes on is a dead man's favorite, and nobody can get up to turn it off
      says: MUSIC, jukebox, my tape
      unless: guitar, harmonica, no more
    - say: and within the hour you are ordered across a river
      says: dry, socks, shower, bath, clean, wash
    - say: and for the first time in weeks you are clean enough to smell the rest of it
      says: shower, bath, wash, clean
    - say: and you are so at ease for once that you sleep straight through your watch
      says: shower, bath, bunk, cot, hammock, shade, bed, mattress, pillow, dry, warm, quiet
    - and your body takes it as a sign that the war is over, and when the word comes to move you cannot make it get up
    - but you lie there counting how many minutes of it are left, and it is over before you have felt any of it

- aim: keep-custom
  broad: get-my-way
  label: Keep my own ways
  winning: I get to keep wearing it
  cues: >
    keep wearing, keep my hair, peace sign, mustache, afro, beads, on my helmet, sabbath, my ritual, regulation, don't
    shave, my own way, wristband, observe
  words: uniform, grooming, haircut, beard, bandana, necklace, button, tradition, custom, kosher, identity, wear
  setting: regulation, inspection, haircut, out of uniform
  twists:
    - say: and anyone who wants to say that you are not really one of the squad now has something to point at
      tags: racism
    - say: and it makes you the one Marine that every sniper in the district can tell from the rest
      says: helmet, hat, bandana, jacket, sign, symbol, scarf
    - say: and the first sergeant, who cannot touch it now, writes you up for everything else, every day
      says: hair, afro, mustache, beard, shave, beads, wristband
      tags: racism
      needs: not-opponent-acts
    - say: and the new men copy you without knowing what it means, until it means nothing to you either
      unless: spanish, language, speak, talk, sabbath, pray
    - say: but it does not feel the way it did at home, and you understand that the thing that has changed is you
      leaves: loss

- aim: gather
  broad: get-my-way
  label: Hold a service or a gathering
  winning: we get to hold the service
  cues: >
    hold a service, hold a memorial, hold a meeting, lets us hold, lets me hold, vigil, gathering, service for,
    memorial for, seder, dr king, get a priest, get a rabbi, get a chaplain, we have mass, we hold
  words: assemble, meeting, permission, chapel, mess hall, ceremony, observance, march, rally
  setting: king, memphis, banned, gathering, chaplain
  twists:
    - and everyone is gathered in one place, with their backs to the wire, when the first round comes in
    - say: and a man from intelligence stands at the back and writes down everyone who came
      says: king, meeting, the brothers, vigil, protest, malcolm, rally
      unless: party, birthday, cake, christmas
      tags: racism
    - say: and the grief turns to anger halfway through, and what happens afterward is charged to you
      says: king, kennedy, memorial, mourn, vigil
      tags: racism
    - say: and the command takes it over, and turns it into a speech about duty and keeping calm
      unless: party, birthday, cake
    - say: and with the men all together for once, you can see how few are left, and so can they
      tags: bereavement
      leaves: loss
    - and it opens up everything that the men had been keeping shut, and they have to go out at dawn that way
    - say: and one man comes away so much at peace that he stops taking cover, and he thanks you for it
      leaves: threat

- aim: share-risk
  broad: get-my-way
  label: Make an officer share the risk
  winning: the lieutenant comes out with us
  against: gm
  cues: >
    comes with us, comes out with, walks point, takes point, himself, goes first, sees for himself, digs his own, eats
    what we, in the field with
  words: officer, lieutenant, captain, major, colonel, along, front, mud, own, sleeps
  setting: OFFICER, bunker, never left, from the rear, ordered
  twists:
    - and nothing at all happens, and {other} comes away sure that you have all been exaggerating
    - and the enemy has been waiting a long time for a target with bars on its collar, and you are standing next to it
    - say: >
        and it happens to be the one easy day you have had, and {other} goes away certain that you have been whining
        about nothing
      leaves: grudge
    - say: and {other} gets a medal for that one taste of it, and tells the story whenever any of you complains
      leaves: grudge
    - say: and {other} is hit doing it, and everyone heard who shamed {other.him} into being there
      leaves: loss
    - say: >
        and {other} sees exactly how bad it is, and changes nothing, and you can no longer tell yourself that they just
        do not know
      leaves: loss

- aim: right-name
  broad: get-my-way
  label: Be called by my right name
  winning: he says my name right
  cues: my name, name right, real name, pronounce, by my name, call me by, calls me, first name, spell my, my rank
  words: nickname, mispronounce, roll call, surname, called, address me, sir, corporal
  setting: roll call, nickname, called, name
  twists:
    - say: and now it is the one name {other} knows, so it is the one {other} calls whenever a man is needed
      unless: stop, quit, no more, anymore, spell, citation
      needs: other-acts
    - say: >
        but your real name is said so slowly and so carefully, every single time, that it becomes a worse joke than
        before
      tags: racism
      unless: spell, print, PRESS
    - say: and now nobody calls you anything at all, not even to warn you
      says: stop, quit, no more, anymore
    - say: >
        and the name that you had kept clean for home now belongs to this place, and you flinch when your mother says it
      leaves: loss
    - say: and it is got exactly right, with such a show of effort each time that the name itself becomes the joke
      leaves: grudge
    - say: but the nickname was {other.his} way of counting you in, and {other} says your real name as if to a stranger
      leaves: loss
