- aim: hold-nerve
  broad: prove
  label: Keep my nerve
  winning: I do not freeze
  against: gm
  cues: >
    FEAR, don't freeze, keep my nerve, hold it together, don't run, don't panic, not a coward, pull the trigger, keep
    my head, stay calm, steady, back in the water, first one off, lock up, go through with it, make myself, i jump,
    hold still, without flinching
  words: >
    courage, brave, guts, composure, paralyzed, lock up, choke, bolt, cower, hesitate, overcome, conquer, shoot back,
    return fire, keep moving, heights, phobia, terror, dread, brave it, claustrophobia, spiders, even though
  setting: first firefight, last time, froze, locked up, shelling, under fire
  needs: not-other-acts
  twists:
    - and it takes all the nerve you had left, and you find that out the next time, with a man depending on you
    - say: and you hit what you aim at, and are close enough to see exactly what that means
      says: trigger, shoot, i fire, return fire
      tags: gore
    - say: and you find that you liked it, which frightens you more than the fear ever did
      when: fire, shoot, firefight, charge, kill, trigger
    - and now that you know you had it in you, there is no excuse left for the time you did not
    - but the fear only waits until you are asleep, and then you wake everyone in earshot with it, night after night

- aim: keep-face
  broad: prove
  label: Keep my composure
  winning: I keep it together
  against: gm
  cues: >
    don't cry, don't throw up, don't puke, don't faint, keep it together, straight face, voice steady, without a
    sound, making a sound, stop shaking, don't break down, dry eyed, composure, without crying
  words: tears, vomit, gag, sob, stammer, whimper, wince, stomach, lunch, calm, shaking, crack, stitches, pain
  setting: memorial, bodies, bagging, stitches, no morphine, just been told, smell
  needs: not-other-acts
  twists:
    - and everyone decides that nothing gets to you, so the worst of it is handed to you from now on
    - but it all comes out two days later, over nothing, in front of everyone
    - and you seem so all right that nobody thinks to ask, and you badly needed someone to
    - say: and the squad decides that you never cared, and does not forgive you for it
      says: cry, tears, break down, together, eyed
      when: DEATH, eulogy, taps
    - say: and later, when you are alone and want to cry, you find that you cannot anymore
      says: cry, tears, weep, sob, break down
    - say: and it is taken to mean that you are not badly hurt, so you are sent straight back out
      says: sound, scream, yell, whimper, pass out, faint
      when: WOUND, stitches, morphine, MEDIC
    - say: and you sound so calm that nobody believes how bad it is, and the help goes to someone else
      says: voice, calm, sound
      when: RADIO
    - say: and you realize that you have gotten used to it, and that is worse than being sick
      says: throw up, puke, vomit, lunch, gag, sick, breakfast
      tags: gore
    - and you hide it so well that a man who is barely holding on decides he is the only one, and tells nobody
    - say: but you force it down so far that later, when you are alone and need to let it out, nothing comes
      leaves: loss

- aim: volunteer
  broad: prove
  label: Take the dangerous job
  winning: I am the one who goes
  cues: >
    i go first, i go down, volunteer, i take point, i walk point, let me go, lets me go, i'm the one who, picks me, i
    get to go, i lead the, TUNNEL, send me
  words: >
    chosen, picked, my turn, dangerous, risky, suicide run, first in, first across, lead the way, let me, charge, run
    the, go alone
  setting: volunteer, someone has to, TUNNEL, needs a man
  twists:
    - say: and the others get away, and have to listen to how long it takes, and not one of them forgives you for it
      says: leave i, stay behind, hold they off, cover
    - say: and you are so good at it that it is your job now, every time, and nobody lasts long in that job
      unless: leave i, stay behind, flag, hold they off
    - say: but you get into trouble out there, and the man who comes in after you is the one who pays for it
      unless: point, radio, gun, job, lead
    - but the squad does not see courage, only a glory hunter who will get them killed
    - say: and you get through untouched, so the rest come after you carelessly, and they do not
      says: first, across, point
    - say: and the man whose place you took is given something worse instead
      says: instead, place, not he
    - and once you are out there, with no way to take it back, you find out how badly you want to live

- aim: contest
  broad: prove
  label: Win the contest
  winning: I beat him and everybody sees it
  against: grunt
  cues: >
    contest, outshoot, arm wrestle, wrestling, race, outdrink, make the shot, the best, faster, stronger, who's best,
    hit the can, match, dare, beat him at, i beat, we beat, football game, farther
  words: >
    compete, competition, champion, rematch, duel, marksman, bullseye, target, push ups, chug, sprint, outdo, outlast,
    best shot, arm, pin, wrestle, tug of war, horseshoes, darts, checkers, cribbage, softball, boxing, round, score,
    points
  setting: contest, bet, can, stump, match, challenge, crowd
  twists:
    - say: but everyone is sure that {opponent} let you win, and {opponent} never says otherwise
      needs: not-opponent-acts
    - say: and the losers take it so badly that they get even on duty, the next time your squad needs something from them
      needs: not-grunt-opposes, we-act
      leaves: grudge
    - but you crow about it so long that even the men who were backing you want to see you taken down
    - say: and now every man in the company wants a try at you, and you are never left in peace
      needs: not-we-act
    - say: and the last man standing is the one the MPs take, and the one who gets the bill
      says: outdrink, under the table, passes out
      tags: drugs, captivity
    - say: and something in your arm goes as you do it, and tomorrow you cannot hold a rifle steady
      says: arm, wrestle, lift, push up, pull up
    - say: and the next time a grenade has to go through a firing slit, you are the one sent up to throw it
      says: throw, pitch, grenade, toss, strike
    - say: but your best man breaks an ankle on the last play, and the squad goes out one short
      says: football, softball, baseball, volleyball, basketball, touchdown
    - and that makes you the one to beat, and you cannot sit down to a meal without some stranger wanting his turn
    - say: >
        but your best friend had quietly bet a month's pay against you, and now he is broke and you know what he
        expected of you
      leaves: grudge
    - say: >
        and it was the one thing {opponent} had to show for {opponent.himself} out here, and you watch {opponent.him} go
        downhill without it
      leaves: loss

- aim: show-skill
  broad: prove
  label: Show that I can do it
  winning: I pass the test
  against: gm
  cues: >
    i pass, pass the, ged, exam, qualify, by myself, without help, i can do, i learn, recon takes me, from memory, no
    mistakes
  words: >
    test, course, skill, learn, lesson, practice, perform, talent, audition, diploma, school, able, capable, master,
    blindfolded
  setting: test, teaching, practicing, course, talent, lesson, class
  twists:
    - and word of it reaches the captain, who has a use for a man like you, a long way from your friends
    - say: and the score gets you picked for a school that comes with two more years in the Corps
      says: test, exam, ged, diploma, course
    - say: and it is so good that it leaves every man there sick for home, and nobody can bear to ask you again
      says: sing, play, song, poem, guitar, harmonica, recite
    - and the astonishment on every face tells you exactly how little anyone has thought of you all along
    - say: >
        and for a moment you see what you might have made of yourself somewhere else, and this place is much harder to
        bear afterward

- aim: earn-respect
  broad: prove
  label: Earn their respect or trust
  winning: they take me seriously
  cues: >
    respect, take me seriously, takes me seriously, impress, look up to me, see me as, a real marine, proud of me,
    good job, trusts me with, tough, thinks i'm, pull my weight, cherry, fng, i show them, calls me yellow, by
    example, i belong here, not just a
  words: >
    admire, esteem, approval, worthy, prove myself, measure up, one of the best, reputation, credit me, nod,
    acknowledges me, a man, competent, useful
  setting: new, green, laughing, doubt, watching
  twists:
    - and now you can never again say that you are scared, or tired, or do not know how
    - say: and so nobody looks out for you anymore, and you had no idea how much they had been doing it
      unless: lead, example, ask them, follow, look up
    - and the reward is the kind of job that only goes to a man who has proved himself, because it gets the others killed
    - say: and the antenna makes you the first man every sniper looks for
      says: RADIO
    - say: and so it is your turn at last for everything the new men are spared, starting with point
      says: new guy, fng, kid, cherry, baggage, green, boot, rookie, baby
    - say: but it is said for the one thing you are ashamed of, and now you know what it takes to hear it again
      says: good job, did good, proud, well done, all right, did okay
    - and {other} thinks so well of you that {other} stops keeping an eye on you, the very week you need it

- aim: proved-right
  broad: prove
  label: Be proved right
  winning: he admits I was right
  cues: >
    i was right, i'm right, were right, told you so, my warning, listens to me, hunch, he was wrong, vindicated, my
    idea, credit
  words: correct, called it, predicted, should have listened, mistake, admits he was wrong, knew it, all along
  setting: ignored, warning, warned, doubted
  twists:
    - and from now on every guess you make is taken as gospel, including the wrong one
    - and being right makes you no friends, and the next time you speak up they do the opposite out of spite
    - say: but {other} does not forget being shown up, and sees to it that you get every chance to be right again, on point
      needs: other-rank
      leaves: grudge
    - say: and {other} is so shaken that {other} will not trust {other.his} own judgment again, and freezes at the next decision
      needs: other-squad, not-other-many
    - and you are so sure of yourself afterward that you shout down the one man who sees your next mistake coming
    - but you are caught looking pleased about it, and that look is all anyone remembers of the whole business
    - and {other} never argues with you again, not even on the day {other} can see that you are wrong

- aim: recognition
  broad: prove
  label: Get the medal or the promotion
  winning: I get the promotion
  cues: >
    MEDAL, RANK, promoted, put me in for, recommend, get the credit, in the paper, ocs, my stripes, credit for, bronze
    star, my name in, i make sergeant, i make corporal, stripe back, ribbon, i was the one who, gets the credit,
    meritorious, meritorious mast, marine of the month
  words: >
    honor, commend, write me up, stripes, chevron, rank, merit, hero, ceremony, headline, famous, recognized,
    nomination, badge, wings, ribbon, pinned, thanks, mention, named, citation
  setting: MEDAL, RANK, ceremony, board
  twists:
    - say: and it marks you as a man who can be asked for more, and the asking starts tomorrow
      unless: he gets, dead, posthumous, scout, turn down, refuse
      needs: not-opponent-acts
    - but it is common talk that it was begged for and not earned, so it proves nothing to the men who matter
    - say: and it sets you apart, and the men who were your friends yesterday stop talking when you walk up
      unless: he gets, dead, posthumous, scout
    - say: and now {ward} feels bound to live up to it, and starts taking chances {ward} never took before
      says: MEDAL, credit, valor
      unless: i, my
      needs: not-you-act, ward-named, ward-squad
    - say: and it marks {ward.him} as just the man for the next dangerous job, and you are the one who put {ward.his} name forward
      says: MEDAL, RANK, credit
      unless: i, my
      needs: not-you-act, ward-named, ward-squad
    - say: and the dead man's wallet is handed to you as yours by right, with the family pictures still in it
      says: kill & credit, mine, my, confirmed
      tags: gore
    - say: and you are put over the men you got busted with, and the first one you have to write up is a friend
      says: stripe, rank & back
    - say: and your first duty with the new rank is to choose which friend walks point
      says: RANK, make sergeant, slot & i, my
      unless: stars and, keep
    - say: and the story runs in your hometown paper, where your mother learns what you really do here
      says: MEDAL, paper, PRESS, magazine & i, my
      unless: st, christopher, holy, jude
    - say: and the write-up describes a day that never happened, and you will have to tell it that way for life
      says: MEDAL, paper, valor, write me up
      unless: earn, deserve, truth, st, christopher, holy, jude, stars and
      needs: you-act
    - say: and the stripe comes with a transfer, to lead strangers who wanted one of their own
      says: RANK & i, my
      unless: stars and
    - say: and the brass now expect a repeat, and pick your squad for it
      says: MEDAL, credit, valor, hero
      unless: mail, throw, river, latrine, turn down, refuse
    - say: and it makes you too valuable to spare, so the rear job you were in line for goes to someone else
      needs: you-act
    - say: and your folks see it, and can tell from your face that every letter you sent was a lie
      says: tv, television, camera, newsreel, picture in, the news
    - and it makes the hometown paper, and your kid brother reads it twice and goes down to enlist
    - say: >
        but the officer who signs for it considers you his man now, and expects to be told what the squad says in
        private
      leaves: debt

- aim: stay-decent
  broad: prove
  label: Stay the man I was
  winning: I can still live with myself
  against: gm
  cues: >
    still a good, good man, good marine, conscience, live with myself, still believe, my faith, still human, feel
    something, my code, look at myself, not like them, justified, meant something, worth it, nothing like my, not like
    my, still believes, same man, still me, can still feel, still feel, still care
  words: >
    decent, moral, honor, principles, soul, self respect, integrity, monster, animal, killer, shame, innocence, who i
    am, believe, purpose, matters, pity, compassion, kindness, gentle
  setting: morning after, mirror, shaving, alone, awake, doubt
  needs: not-other-acts
  twists:
    - and that is exactly why this place goes on hurting you, while the men who gave up sleep soundly
    - say: and the others can feel you judging them, and stop telling you what they do
      unless: feel, is a, was a
    - but holding on to that makes you hesitate the next time, and another man pays for the half second
    - say: but only by deciding that what happened was right, and so next time it will be easier
      says: live with, justified, good marine, good man, right thing, look at, conscience, mirror, fair fight, duty
    - say: and you are the only one left who thinks so
      says: good guys, worth, cause, good marine, good man
    - say: >
        and the conscience you have saved goes back over everything you have already done here, and lets you off none of
        it
    - and so you still have something to lose, and you dread each new order more than you ever dreaded being killed

- aim: go-hard
  broad: prove
  label: Harden myself
  winning: I feel nothing
  cues: >
    feel nothing, don't feel, doesn't bother me, don't care, the hard one, stop caring, numb, go cold, doesn't get to
    me, don't mean nothing, get used to
  words: hard, cold, stone, callous, ruthless, heartless, blink, remorse, pity, guilt
  setting: the man he shot, first kill, body
  needs: not-other-acts
  twists:
    - and it does not wear off, and when the next letter comes from home you feel nothing about that either
    - and the one man who liked you as you were starts keeping his distance
    - but only by daylight, and it all comes for you at night, out loud, where the squad can hear
    - say: and the hardness goes all the way through, and you read the next letter from home like a stranger's mail
      leaves: loss
    - say: >
        and none of it touches you for years, until an ordinary supper at home, when it all arrives at once in front of
        your family
    - and the others see how little it costs you, and start saving you the jobs that nobody else can stomach

- aim: resist
  broad: prove
  label: Resist the temptation
  winning: I stay clean
  cues: >
    stay clean, stay sober, don't drink, turn down, don't take, resist, say no, faithful, keep my temper, don't hit,
    walk away, don't swing, pass it on, take the bait, don't touch, pour it out, pours the, without the pills, walk
    past, don't punch, keep my mouth shut, let it go
  words: >
    tempt, abstain, decline, refuse the, willpower, craving, urge, restrain, hold back, self control, bite my tongue,
    cheat on, hands in my pockets
  setting: DRUG, DRINK, offered, going around, taunting, goading
  needs: not-other-acts
  twists:
    - say: but what you hold down has to come out somewhere, and it comes out on someone who did nothing
      tags: harm-to-civilians, harm-to-children
    - and it takes everything you have, so there is nothing left for the next temptation, which is worse
    - and you are so proud of yourself that you let your guard down, and the same chance comes round again tomorrow
    - say: and the shakes come on the next day, on point, when you most need your hands
      says: clean, pills, fix, dealer, sober, using, morphine, pour, heroin
      tags: drugs
    - say: and so you are the only one clear-headed for what happens that night, and you remember all of it
      says: sober, clean, drink, pipe, joint
      tags: drugs
    - and nobody notices or cares, and you start to wonder what it was for
    - and it makes you so hard on weakness that when a friend comes to you with the same trouble, you send him away
    - say: >
        and the friends who had been keeping an eye on you decide that you are fine now, and stop, just before your
        worst night

- aim: keep-up
  broad: prove
  label: Keep going when my body quits
  winning: I keep up with the others
  against: gm
  cues: >
    keep up, keep going, finish the march, don't fall out, on my own feet, carry my own, don't collapse, pass out,
    tough it out, whole way, don't drop, hump
  words: >
    endure, stamina, pace, exhaustion, blisters, collapse, straggle, fall behind, last, march, on my own, unaided,
    finish
  setting: march, heat, blisters, exhausted, miles, pack, ILLNESS
  needs: not-other-acts
  twists:
    - but it takes everything you have, and you have nothing left when the shooting starts
    - and you do yourself damage that a day's rest would have cured, and now nothing will
    - say: but you spend the whole way staring at your boots, and miss what you were supposed to be watching for
      says: march, walk, hump, miles, climb, keep up, fall out
    - say: and having marched through it, you cannot get anyone to believe that you are sick
      when: ILLNESS
    - and you bear it so well that when you finally do ask for help, you are told to quit faking
    - and because you held up, the one seat on the helicopter goes to a man in better shape than you

- aim: stay-in-field
  broad: prove
  label: Stay with the squad
  winning: I stay in the field
  cues: >
    stay in the field, stay with the squad, just a scratch, not medevaced, fit for duty, back to the squad, extend, re
    up, don't get sent, not evacuated, stay with my men, cleared, turn down the
  words: >
    remain, rejoin, return to duty, not leaving, stay on, stay out, my squad, my guys, flesh wound, nothing serious,
    keep me, six more months
  setting: WOUND, medevac, orders, rear, hospital, noticed
  twists:
    - and so you are there for what the squad does next, and you will always have been part of it
    - say: and that was your one ticket out of here, and there will not be another
      unless: extend, re up, six more
    - say: but the others would have given anything for that chance, and they cannot forgive you for wasting it
      unless: extend, re up, six more
      leaves: grudge
    - say: and when you give out, at the worst moment, it takes two men off the line to carry you
      when: WOUND, ILLNESS, scratch, MEDIC, fit, sick
    - say: and within a month every man you stayed for has gone home or been hit, and you have five months left among strangers
      says: extend, re up, six more, another tour
      unless: KIN
    - say: but nobody trusts you to hold up, and a man gets hurt watching you instead of the trees
      when: WOUND, ILLNESS, scratch, MEDIC, fit, sick
    - say: >
        and word gets home that you asked for this, when you might have asked for something safer, and the letters stop
      leaves: loss
    - and every week you stay makes you a better fit here, until there is no other place on earth you are fit for
    - say: >
        and so you are right there to watch it happen to your friends, one by one, instead of hearing about it long
        afterward
      tags: bereavement
      leaves: loss

- aim: clear-name
  broad: prove
  label: Clear my name
  winning: it was not my fault
  cues: >
    not my fault, wasn't my fault, wasn't me, clear my name, cleared, innocent, not to blame, didn't do it, not a rat,
    not a thief, nothing i could, believes i didn't
  words: >
    exonerate, acquit, absolve, blameless, accusation, wrongly, falsely, prove i didn't, never touched, not me, not
    responsible
  setting: accused, blame, wants to know why, suspect, inquiry
  twists:
    - but somebody has to be to blame, and it lands on the man who trusted you most
    - but you fight so hard for it that the squad decides you care more about your name than about what happened
    - but you have now seen how quick they all were to believe it of you, and you still have to sleep beside them
    - say: and with nobody else accusing you, you take up the job yourself, every night
      when: DEATH, WOUND, ambush, hit, fault, shell
      unless: steal, thief, rat
    - say: and that goes on the record, and not one man in the squad believes the record
      when: LAW, inquiry, hearing, record
    - say: and the squad goes looking for the real one, and is much less careful about proof this time
      says: steal, take, rat, thief, talk, informer, snitch
    - but the accusation has traveled farther than the truth ever will, and strangers go on knowing you by it for years
    - say: and the blame has to go somewhere, and something you said in your own defense points it straight at a friend
      leaves: grudge
    - say: and with nobody left to argue against, you start going over it alone at night, and you are much less sure
      leaves: question

- aim: stand-up
  broad: prove
  label: Stand up to him
  winning: I stand up to him
  against: grunt
  cues: >
    stand up to, talk back, tell him off, say no to him, don't back down, to his face, stare him down, hold my ground,
    speak up, piece of my mind, what i think, call him out
  words: defy, confront, assert, backbone, spine, refuse to be, pushed around, face him, answer back, no more
  setting: bully, again, shoving, towering, demands
  needs: not-other-acts
  twists:
    - and until today {other} had hardly thought about you, and now you have {other.his} full attention
    - say: and {other} takes it out on someone who cannot answer back
      tags: harm-to-civilians, harm-to-children
    - and the others are so impressed that they push you forward every time there is something to be said
    - say: and {other} says that a man with so much nerve belongs on point
      needs: other-rank
    - but nobody backs you up, and you find out exactly how alone you are
    - and a weaker man hears how you did it, tries the same thing tomorrow, and is broken for it
    - say: and {other} makes life so hard for your friends instead that they come in a group and ask you to apologize
      leaves: grudge

- aim: feel-again
  broad: prove
  label: Feel something again
  winning: I feel something
  against: gm
  cues: feel something, feel anything, i feel, still feel, can cry, can laugh, i care, can look at, can taste, can enjoy, can stand to
  words: numb, nothing, empty, human, sorry, sad, tears, without checking, without flinching
  setting: numb, nothing, looking down at, two tours, has not felt
  twists:
    - and it all comes at once, for every one of them, and you are no use to anybody when the shooting starts
    - but being numb was what kept you alive, and the next time you need to act without thinking, you think
    - and it shows on your face, in front of men who had been counting on you to be made of stone
    - and the next thing to come back is fear, which you had been doing very well without
    - and it wakes up everything you did while you were numb, and now you have to feel that too
    - say: and what you feel is rage, and it is still looking for somebody when you reach the next village
      tags: harm-to-civilians
      leaves: threat
    - and it makes you want to live again, just when you had made your peace with the odds

- aim: be-taught
  broad: prove
  label: Get him to teach me
  winning: he teaches me how
  cues: teaches me, teach me, shows me how, show me how, lessons, i learn from, trains me, coaches me, tutors me
  words: learn, lesson, practice, how to, trick, secret of
  setting: trailing, never learned, cannot, test, has been watching
  twists:
    - but {other} finds out in the teaching just how little you know, and cannot help letting it slip to the others
    - but {other} is a merciless teacher, and by the time you have it you can no longer stand the sight of {other.him}
    - and you are so sure of yourself after a few lessons that you try it alone, well before you are ready
    - and you take every word {other} says on faith, including the one thing {other} has dangerously wrong
    - say: and the secret is to count yourself dead already, and it works so well that you stop writing home
      leaves: loss
