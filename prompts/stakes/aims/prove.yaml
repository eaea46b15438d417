- aim: hold-nerve
  broad: prove
  label: Keep my nerve
  winning: I do not freeze
  against: gm
  cues: >
    FEAR, don't freeze, keep my nerve, hold it together, don't run, don't panic, not a coward, pull the trigger, keep
    my head, stay calm, steady
  words: >
    courage, brave, guts, composure, paralyzed, lock up, choke, bolt, cower, hesitate, overcome, conquer, shoot back,
    return fire, keep moving
  setting: first firefight, last time, froze, locked up, shelling, under fire
  twists:
    - but only by switching something off inside, and afterward you cannot switch it back on
    - say: and it is the one time that stopping to be afraid would have been right, and the man behind you follows you into it
      says: freeze, move, run, go, get up, cross, coward, step, charge
    - and you look so steady that you are put in front from now on, and the fear is exactly as bad every time
    - say: but nobody is looking, and to the squad you are still the man you were last time
      when: last time, this time, again, coward, prove, last week
    - say: and you find that you liked it, which frightens you more than the fear ever did
      when: fire, shoot, fight, firefight, charge, kill, trigger, ambush
    - say: and you fire at the first thing that moves, before you see what it is
      says: freeze, fire, trigger, shoot
      when: fire, trigger, shoot, freeze, rifle
    - say: and you hit what you aim at, and are close enough to see exactly what that means
      says: fire, trigger, shoot
    - say: and you stay so still and quiet that they take you for all right, and send the medic to someone else
      says: scream, shelling, barrage, cry, calm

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
    - and you do it so well that it is your job now, every time, until it kills you
    - and another man has to come in after you, and he is the one who pays for it
    - but the squad does not see courage, only a glory hunter who will get them killed
    - and what you have to do when you get there is something you can never tell them, so it earns you nothing
    - and the newest man sees how it is done, and tries it himself tomorrow
    - say: and what you meet down there in the dark, and shoot, turns out not to be a soldier
      when: TUNNEL
      tags: confinement, harm-to-civilians
    - say: and you get through untouched, so the rest come after you carelessly, and they do not
      says: first, across, point, lead

- aim: contest
  broad: prove
  label: Win the contest
  winning: I beat him and everybody sees it
  against: grunt
  cues: >
    contest, outshoot, arm wrestle, wrestling, race, outdrink, make the shot, the best, faster, stronger, who's best,
    hit the can, match, dare, beat him at
  words: >
    compete, competition, champion, rematch, duel, marksman, bullseye, target, push ups, chug, sprint, outdo, outlast,
    best shot, arm
  setting: contest, bet, can, stump, match, challenge, crowd
  twists:
    - and now every man in the company wants a try at you, and you are never left in peace
    - say: and you are still blind drunk when the squad is called out, three hours later
      says: outdrink, DRINK, drink, passes out, chug
      tags: drugs
    - say: and the last man standing is the one the MPs take, and the one who gets the bill
      says: outdrink, DRINK, drink, passes out
      tags: drugs
    - say: and an officer is watching, and has just the job for a man that good, a long way out in front
      says: shot, shoot, outshoot, hit, race, run, faster, throw, rifle, climb, swim
    - and it was the one thing {opponent} had to be proud of, and the squad does not thank you for taking it
    - but everyone is sure that {opponent} let you win, and {opponent} never says otherwise
    - say: and the noise and the cheering tell the enemy exactly where you all are
      unless: DRINK, outdrink, chess, club, checkmate
    - say: and from now on every long shot is yours, and you see each face through the sights
      says: shot, shoot, outshoot, rifle, hit the
    - say: and something in your arm goes as you do it, and tomorrow you cannot hold a rifle steady
      says: arm, wrestle, lift, push
    - say: and the loser's friends had a month's pay on it, and they are waiting outside
      needs: not-grunt-opposes
    - say: and the man you beat writes the patrol roster
      says: OFFICER, sergeant

- aim: earn-respect
  broad: prove
  label: Earn their respect
  winning: they take me seriously
  cues: >
    respect, take me seriously, takes me seriously, impress, look up to me, see me as, a real marine, proud of me,
    good job, trusts me with, tough, thinks i'm
  words: >
    admire, esteem, approval, worthy, prove myself, measure up, one of the best, reputation, credit me, nod,
    acknowledges me, a man, competent, useful
  setting: new, green, laughing, doubt, watching
  twists:
    - and so nobody looks out for you anymore, and you had no idea how much they had been doing it
    - and your reward is the kind of job that is only given to trusted men, because it gets the others killed
    - but what you are admired for is the worst thing you ever did, and more of it is expected
    - and now you can never again say that you are scared, or tired, or do not know how
    - and the newest man starts copying everything you do, including the mistakes
    - say: and so it is your turn at last for everything the new men are spared, starting with point
      says: new guy, fng, kid, cherry, baggage, green, boot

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
    - say: and the next question is why, if you were so sure, you did not do more to stop it
      when: hit, killed, ambush, warn, dead, WOUND, TRAP, trail
    - but a man who has been shown up in public sees to it that you get every chance to be right again, on point
    - say: but it took men getting hurt to prove it, and they all saw you look pleased
      when: hit, killed, ambush, warn, dead, WOUND, TRAP
    - and nobody trusts the man in charge after that, so at the next order everyone hesitates
    - and being right makes you no friends, and the next time you speak up they do the opposite out of spite

- aim: recognition
  broad: prove
  label: Get the medal or the promotion
  winning: I get the promotion
  cues: MEDAL, RANK, promoted, put me in for, recommend, get the credit, in the paper, ocs, my stripes
  words: >
    honor, commend, write me up, stripes, chevron, rank, merit, hero, ceremony, headline, famous, recognized,
    nomination
  setting: MEDAL, RANK, ceremony, board
  twists:
    - say: and now {ward} feels bound to live up to it, and starts taking chances {ward} never took before
      says: MEDAL, credit, valor
      needs: not-you-act, ward-named, ward-squad
      unless: i, my
    - say: and it marks {ward.him} as just the man for the next dangerous job, and you are the one who put {ward.his} name forward
      says: MEDAL, RANK, credit
      needs: not-you-act, ward-named, ward-squad
      unless: i, my
    - and it sets you apart, and the men who were your friends yesterday stop talking when you walk up
    - say: but everyone who was there knows who really earned it, and they go quiet when you sit down
      unless: he gets, earn, deserve, same
      needs: you-act
    - say: and the brass now expect a repeat, and pick your squad for it
      says: MEDAL, credit, valor, hero, kill
    - say: and it makes you too valuable to spare, so the rear job you were in line for goes to someone else
      needs: you-act
    - say: and the write-up describes a day that never happened, and you will have to tell it that way for life
      says: MEDAL, credit, paper, valor
      unless: earn, deserve, truth
      needs: you-act
    - say: and your first duty with the new rank is to choose which friend walks point
      says: RANK, sergeant, slot & i, my
    - say: and the story runs in your hometown paper, where your mother learns what you really do here
      says: MEDAL, paper, PRESS & i, my
    - say: and the stripe comes with a transfer, to lead strangers who wanted one of their own
      says: RANK & i, my
    - say: and the medal goes to a mother who writes to ask you what it was for
      says: dead, posthumous
    - say: and now everyone says that you only got it by complaining, so it proves nothing
      says: same, too

- aim: stay-decent
  broad: prove
  label: Stay the man I was
  winning: I can still live with myself
  against: gm
  cues: >
    still a good, good man, good marine, conscience, live with myself, still believe, my faith, still human, feel
    something, my code, look at myself, not like them, justified, meant something, worth it
  words: >
    decent, moral, honor, principles, soul, self respect, integrity, monster, animal, killer, shame, innocence, who i
    am, believe, purpose, matters
  setting: morning after, mirror, shaving, alone, awake, doubt
  twists:
    - and that is exactly why this place goes on hurting you, while the men who gave up sleep soundly
    - say: but only by deciding that what happened was right, and so next time it will be easier
      says: live with, justified, good, right, look at, conscience
    - but you keep it by leaving the dirty work to the others, and they know it
    - and the others can feel you judging them, and stop telling you what they do
    - say: and you are the only one left who thinks so
      says: believe, think, good, worth
    - say: and since you can still feel it, you hesitate next time, and another man pays for the hesitation
      says: feel, bother, human, monster, animal
    - say: and believing it, you volunteer the squad for more
      says: believe, good guys, worth it, cause, meant

- aim: resist
  broad: prove
  label: Resist the temptation
  winning: I stay clean
  cues: >
    stay clean, stay sober, don't drink, turn down, don't take, resist, say no, faithful, keep my temper, don't hit,
    walk away, don't swing, pass it on, take the bait, don't touch
  words: >
    tempt, abstain, decline, refuse the, willpower, craving, urge, restrain, hold back, self control, bite my tongue,
    cheat on, hands in my pockets
  setting: DRUG, DRINK, offered, going around, taunting, goading
  twists:
    - but what you hold down has to come out somewhere, and it comes out on someone who did nothing
    - say: and the others take it as a judgment on them, and close the circle without you
      when: DRUG, DRINK, MONEY, girl, upstairs, bar, offered, going around
    - say: and so you are the only one clear-headed for what happens that night, and you remember all of it
      when: DRUG, DRINK, clean
      tags: drugs
    - say: and you are so proud of it that you stop being careful, and the next offer comes tomorrow
      when: DRUG, DRINK, MONEY, offer, girl, bar
    - say: and being the only one who said no makes you the one they suspect when someone informs
      when: DRUG, MONEY
      tags: drugs
    - say: and everyone takes it for weakness, and now they all try it on you
      says: temper, hit, swing, fight, bait, cheek, insult, punch
    - say: and the letter waiting when you get back says that she has not been so careful
      says: faithful, LOVER, hotel, upstairs
      unless: LETTER, dear john, open
    - say: and the next man takes it instead, and everyone assumes that it was you
      says: MONEY
    - and it takes everything you have, so there is nothing left for the next temptation, which is worse
    - and nobody notices or cares, and you start to wonder what it was for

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
  twists:
    - but it takes everything you have, and you have nothing left when the shooting starts
    - and since you can evidently take it, you are given the extra ammunition to carry from now on
    - and the pace is kept up because you did not complain, and it breaks the man behind you
    - say: but you spend the whole way staring at your boots, and miss what you were supposed to be watching for
      when: march, walk, hump, miles, trail, climb, pack, carry
    - and you do yourself damage that a day's rest would have cured, and now nothing will
    - say: and having marched through it, you cannot get anyone to believe that you are sick
      when: ILLNESS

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
    - say: and when you give out, at the worst moment, it takes two men off the line to carry you
      when: WOUND, ILLNESS, scratch, MEDIC, fit, sick
    - say: and that was your one ticket out of here, and there will not be another
      unless: extend, re up, six more
    - say: but the others would have given anything for that chance, and they cannot forgive you for wasting it
      unless: extend, re up, six more
    - but nobody trusts you to hold up, and a man gets hurt watching you instead of the trees
    - say: and within a month every man you stayed for has gone home or been hit, and you have five months left among strangers
      says: extend, re up, six more, another tour
      unless: KIN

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
    - and with nobody else accusing you, you take up the job yourself, every night
    - but somebody has to be to blame, and it lands on the man who trusted you most
    - say: but you argued it so well that the squad decides you care more about your name than about what happened
      needs: you-act
    - say: and that goes on the record, and not one man in the squad believes the record
      when: LAW, PAPER, OFFICER
    - say: but proving it means saying where you really were, and that is worse
      says: wasn't me, not me, prove, innocent, didn't
    - say: and the squad goes looking for the real one, and is much less careful about proof this time
      says: steal, took, take, rat, thief, talk, informer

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
  twists:
    - and the others are so impressed that they push you forward every time there is something to be said
    - and until today {other} had hardly thought about you, and now you have {other.his} full attention
    - and {other} takes it out on someone who cannot answer back
    - but once you start you cannot stop, and you say the one thing that turns everyone against you
    - and {other} says that a man with so much nerve belongs on point
