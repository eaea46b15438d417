# What kind of act a stake is, by who does it and by its verb. The first act with a reading that holds is the one, so
# the particular come before the general. A reading has the conditions of a twist, and holds for a denied stake only if
# it needs "negated". An act also has the twists of its `also`. The twists are in acts/.

# Not being seen, heard or found out.

- act: unseen
  readings:
    - who: ENEMY
      does: see, hear, find, spot, notice, smell, look, check, search, catch, follow
      needs: negated
    - who: someone, nobody, animal
      does: see, hear, find, spot, notice, smell, bark, cry, cough, scream, make a sound, give ~ away, wake
      when: HUNTED
      unless: lieutenant, captain, HOME
      needs: negated
    - who: you, thing
      does: >
        cough, sneeze, move, make a sound, give ~ away, make ~ noise, get spotted, get seen, be seen, be spotted,
        rattle, growl
      when: HUNTED
      needs: negated
    - who: ENEMY, they
      does: pass, walk past, walk by, go by, go past, walk right, miss us, move on
      when: HUNTED
    - says: before they spot, before they see, without being spotted, without seeing us
      when: HUNTED, flare
    - who: you
      does: >
        hold my breath, sneak, slip, creep, crawl past, get past, lie still, stay hidden, stay still, stay quiet, hold
        still, hide, keep ~ quiet, lose the, shake the, play dead
      when: HUNTED
      unless: MP
    - who: someone, animal
      does: >
        stay quiet, keep quiet, stop crying, stop screaming, stop barking, stop coughing, keep still, stay still, stay
        asleep, shut up
      when: HUNTED
      needs: not-opponent-acts

- act: smuggle
  readings:
    - who: someone, nobody
      does: >
        open, search, look in, look under, look inside, check the, check my, check under, find the, find my, count,
        inspect, lift the
      needs: negated
    - who: you
      does: smuggle, hide the, hide my, stash, sneak ~ past, sneak ~ into, get ~ past, talk ~ looking, talk ~ searching
      unless: fact, wound, limp, shakes, tears
    - who: thing
      does: stay hidden, pass inspection, get past, get through customs, make it past, go unnoticed

- act: unnoticed
  readings:
    - who: someone, nobody
      does: >
        know, find out, find, learn, hear, notice, see, suspect, catch, recognize, recognise, realize, check, look,
        smell, read, ask, spot, remember, connect, figure, work out, guess, discover, miss, have to know, can tell,
        trace, wake, get wind, put two
      needs: negated
    - who: you
      does: get caught, get seen, let on, be seen, be missed, be caught, show
      needs: negated
    - who: thing
      does: show, come out, get back to, get out, come up in
      needs: negated
    - who: you
      does: hide, conceal, cover up, keep ~ secret, keep ~ hidden, keep ~ myself
    - who: thing
      does: stay secret, stay a secret, stay between, stay buried

- act: hushed
  also: oblige
  readings:
    - who: someone, nobody
      does: >
        tell, report, say a word, say anything, say nothing, turn ~ in, rat, talk, mention, snitch, squeal, go to the,
        breathe, bring ~ up, repeat
      unless: joke, story
      needs: negated
    - who: someone
      does: >
        keep his mouth, keep her mouth, keep their mouth, keep quiet, keep my secret, stay quiet, say nothing, look the
        other, cover for, keep ~ himself, keep ~ herself, keep ~ between, forget what, forget he, leave my name, leave i
        out, keep my name, leave ~ report, leave ~ log, keep ~ report, back my story, back ~ story, lie for, lie to,
        vouch, pretend

- act: silent
  readings:
    - who: you
      does: tell, say, talk, mention, name, give ~ name, rat, answer, sign, give up, give ~ away
      needs: negated
    - who: you
      does: keep my mouth, say nothing, keep quiet, stay quiet, bite my, hold my tongue, tell ~ nothing, give ~ nothing

- act: let-off
  also: oblige
  readings:
    - who: someone, nobody
      does: write ~ up, charge, press, bust, punish, arrest, dock, court martial, blame, file
      needs: negated
    - who: someone
      does: >
        let ~ off, let ~ slide, let it go, drop the charge, drop it, forget about, forget the, overlook, tear up the,
        rip up the, let ~ walk, let ~ thing, laugh it off
      unless: letter
      needs: not-other-home, not-other-local

- act: cleared
  readings:
    - does: >
        get charged, get busted, get blamed, get written, get court, get punished, get in trouble, be charged, be
        blamed, be my fault, lose my stripe, take the fall, take the blame, go to the brig, go on my record, get
        arrested, get docked, have to pay
      needs: negated
    - who: you
      does: get off with, get away with, beat the rap, keep my stripe, get cleared, be cleared, talk my way out
    - who: thing, nothing
      says: charge, charges, court martial, inquiry, article 15 & drop, go away, disappear, dismissed, lost, clear

- act: scapegoat
  readings:
    - who: someone, thing
      does: take the blame, take the fall, get the blame, get blamed, take the rap, take the heat
    - who: you
      does: pin, blame, frame
      says: on, blame, frame
      unless: arm, medal, myself

- act: believed
  readings:
    - who: someone
      does: >
        believe, buy it, buy my, buy that, buy the story, buy our, swallow, think, fall for, take my word, take i for,
        accept that, accept my story, go on thinking, go on believing, keep thinking, keep believing, assume, figure
    - who: you
      does: >
        fool, bluff, con, trick, pass for, pass as, pass myself, pass ~ off, fake, pretend, lie my way, lie to, sell ~
        story, convince ~ i, convince ~ that, convince ~ it, make ~ believe, make ~ think, talk my way
      unless: convince he to, to let, to give
    - who: thing
      does: hold up, stick, fool, check out
      says: story, alibi, lie, excuse, disguise, bluff, forgery, fool

- act: written-down
  readings:
    - who: someone
      does: >
        write it, write ~ as, put ~ as, put it down, log, list, record, mark ~ as, spell, print, quote, type, use ~
        quote, run the story, run my, put ~ report, put ~ writing, change the report, put ~ paper, put my name
      unless: letter
    - who: you
      does: >
        log, write ~ log, write ~ report, put ~ report, file, get ~ writing, get ~ record, forge, doctor the, change the
        report, report
    - who: report, log, record, paper, paperwork, form, file, citation, certificate, statement, count, chart, name, it
      does: >
        say, read, show, list, go down as, go in, go up, get listed, get written, get printed, get changed, stay in, be
        spelled, get spelled, go on the, stay off, stay out
      says: >
        report, log, record, paper, paperwork, form, file, citation, certificate, statement, count, chart, go down as

# Life and limb.

- act: laid-to-rest
  readings:
    - says: >
        bury, burial, buried, funeral, eulogy, taps, memorial, kaddish, grave, headstone, last rites, the body, his
        body, the bodies, remains
      unless: leave for, pass, where, dig it up, count
      needs: not-opponent-acts
    - who: you
      does: >
        say ~ words, say goodbye, remember his, remember their, read the names, carve, close his eyes, play, sing, get
        through, finish, carry, say ~ name, toast, pour
      when: DEATH, service, chaplain

- act: delivered
  also: saved
  readings:
    - says: deliver the baby, baby come, baby is born, baby and mother, mother and baby, the birth, deliver her
      unless: calf

- act: eased
  readings:
    - who: someone
      does: die, go easy, go quick, go peacefully, go quiet, slip away, pass peacefully
      says: easy, quick, peaceful, peacefully, quiet, thinking, believing, knowing, happy, smiling, with, in my
    - who: someone
      does: die alone, suffer, feel
      needs: negated
    - who: you
      does: stay with, hold his hand, sit with, hold he
      when: dying, die, last

- act: treated
  readings:
    - who: you
      does: >
        stitch, sew ~ up, patch ~ up, bandage, splint, lance, set the bone, set ~ leg, set ~ arm, stop the bleeding,
        treat, cure, operate, find the vein, find a vein, get ~ breathing, clamp, tie off, bring ~ fever, get ~ fever
      needs: not-opponent-acts
    - who: you
      does: get, pull, dig, cut, hold, keep, take, burn
      says: >
        leech, tooth, splinter, bullet, shrapnel, artery, tourniquet, iv, fishhook, thorn, maggots, boil, fragment,
        needle & he, his, her, out, shut, in
      unless: myself, my

- act: saved
  readings:
    - who: someone
      does: stay awake, keep talking, stay conscious
      when: WOUND
    - who: MEDIC
      does: take the, take his, take my, amputate, cut
      says: LIMB
      needs: negated
    - who: someone
      does: >
        live, survive, make it, pull through, wake up, breathe, start breathing, recover, stay alive, hang on, last,
        come through, keep his leg, keep the leg, keep his arm, keep his foot, keep his eye, keep her leg, be alive, be
        still alive, be still breathing, get better, come round, be okay, be ok, be fine, walk again
      unless: come to, ANIMAL
      needs: not-other-home
    - who: someone
      does: die, bleed, drown, lose the, lose his, lose her, get hit, get hurt, get killed, get shot, step on, fall
      unless: temper, nerve, stripe
      needs: not-other-home, negated
    - who: you
      does: >
        save ~ life, save he, save her, save the kid, save the boy, save the girl, save the baby, save ~ leg, rescue,
        keep ~ alive, keep ~ breathing, revive, go back for
    - who: you
      does: pull, drag, get, haul, carry, grab, reach, catch, fish, dig, tackle, shove, keep hold, hold on
      says: >
        he, her, they, CHILD, LOCAL, pilot, wounded & out, clear, cover, back, before, in time, off, down, to, up,
        across
      when: PERIL, WOUND, WATER, well, fire
      needs: ward-named
    - who: you
      does: keep hold, hold on to, hang on to
      to: he, her, CHILD
    - who: fever, bleeding
      does: break, stop, come down, go down
      unless: my
      needs: ward-squad

- act: lifted
  readings:
    - who: CHOPPER
      does: >
        land, come, take, wait, set down, get here, get in, make it, turn around, hold, pick, go back, stay, arrive,
        make one more
      unless: mail, beer, chow
    - says: CHOPPER, lift & on the, onto the, seat, room, aboard, get on, get a
      unless: freedom, mail, beer, chow, off the, r r

- act: unhurt
  readings:
    - who: nobody, nothing
      does: >
        get hurt, get hit, get killed, die, get shot, drown, get swept, get left, happen, step, get sick, come, fall, be
        hurt, be hit, shoot at
      needs: negated
    - who: you
      does: lose anyone, lose a man, lose anybody
      needs: negated
    - who: everyone
      does: make it, get back, come back, get home, live, survive, get out, get across, come home, walk out, get down
    - who: you
      does: get everyone, get everybody, bring everyone, bring everybody, get the squad, get all, get the whole
    - says: no casualties, quiet night, is quiet, stays quiet

- act: spared
  readings:
    - who: you
      does: >
        die, get hit, get shot, get killed, get hurt, get bit, get bitten, step on, drown, be hit, lose the leg, lose my
        leg, lose the foot, lose my foot, fall
      needs: negated
    - who: you
      does: live, survive, come through, walk away, duck, dodge, make it through the night, pull through
    - who: thing, animal
      does: >
        go off, explode, blow, bite, strike, hit i, charge, detonate, cook off, be poisoned, be mined, be loaded, be
        wired, be booby, be live, be rigged
      unless: generator, engine, fuse box, still
      needs: negated
    - who: thing, animal, ENEMY
      does: >
        miss, be a dud, leave, go away, go out, go back, go the, move on, move off, pick another, pick someone, pick
        some, pick somebody, take the, lose interest, crawl, slither, land somewhere, land short, pass
      when: PERIL, TRAP, snake, scorpion, tiger, boar, round, ENEMY
    - who: roof, bunker, helmet, flak, sandbag, wall
      does: hold, stop, take
      when: PERIL

- act: mended
  readings:
    - who: it, wound, rash, lump
      does: be, turn out
      says: ILLNESS, scratch, rash, lump, graze, sprain, flesh, clap, heat & only, just, nothing
    - who: ILLNESS, BODY, wound, rash, lump
      does: heal, clear, break, come back, go away, go down
    - who: it, wound, rash, lump, BODY, ankle
      does: be
      says: ILLNESS, broken, clap, cancer, gangrene, serious, bad, rabies
      when: MEDIC, BODY, ILLNESS
      unless: glasses, radio
      needs: negated
    - who: MEDIC, shrink, dentist
      does: say ~ fine, say ~ fit, clear i, pass i, save my, fix my, pull, save the

# Keeping hold of himself.

- act: composed
  also: feat
  readings:
    - who: you, voice, hand, face
      does: >
        cry, throw up, puke, vomit, faint, pass out, flinch, shake, crack, break, laugh, scream, gag, blush, blink, wet,
        piss, stutter, stammer, lose it, look away, fall apart, make a sound, give ~ away
      needs: negated
    - who: you
      does: >
        keep a straight, keep it together, hold it together, keep ~ down, keep my lunch, keep my voice, stay calm, hold
        still, keep my cool, stare, out stare, outstare, look ~ eye, sit still, sit through, stand still
      unless: head down
    - who: you
      says: >
        without crying, without flinching, without throwing, without puking, without laughing, without a sound, without
        gagging, without screaming, without my voice, without shaking, without breaking, without choking, without
        passing, straight face
    - who: hand, voice, stomach
      does: stop shaking, hold, stay steady, be steady, stay still

- act: brave
  readings:
    - who: you
      does: freeze, panic, run, lock up, choke, bolt, chicken, hesitate, back down, back out, lose my nerve
      needs: negated
    - who: you
      does: >
        keep my nerve, keep my head, hold my nerve, pull the trigger, go down the, go in the, go into, go first, take
        point, walk point, volunteer, stand my ground, make myself, go through with, face, go back in, go back out, get
        up and, get out of the hole, prove ~ coward, shoot back

- act: resisted
  readings:
    - who: you
      does: >
        drink, smoke, hit, swing, punch, use, touch, take the bait, take the money, take the pills, lose my temper,
        slug, kill, shoot he, rise, take a, go upstairs, cheat, bet, gamble, eat
      needs: negated
    - who: you
      does: >
        stay clean, stay sober, resist, turn down, say no, keep my temper, pass on, pour ~ out, quit, walk past, stay
        faithful, go ~ without

- act: endured
  also: feat
  readings:
    - who: you
      does: >
        keep up, keep going, keep walking, stay awake, stay up, last, endure, tough, hold out, finish the march, stay on
        my feet, hump, walk the, walk it, walk out, march, make it ~ own, stand the, hang on, sweat, outlast, stay on
        the
    - who: you
      does: fall out, drop, collapse, fall asleep, nod off, doze, quit, fall behind, give out, slow, let go
      needs: negated
    - who: foot, leg, knee, back, ankle, boot
      does: hold, last, make it, carry

- act: rested
  readings:
    - who: you
      does: >
        sleep, nap, get ~ sleep, forget, dream, stop seeing, stop dreaming, stop thinking, stop hearing, get drunk, get
        high, get stoned, rest
    - who: you
      does: dream, think about, have the dream, see ~ face, remember
      needs: negated
    - who: dream, nightmare
      does: stop, stay away, let up

- act: wept
  readings:
    - who: you
      does: cry, weep, grieve, mourn, feel, forgive myself, let ~ go, let myself, pray
      unless: CAPTIVE, ENEMY, CHILD, ANIMAL

# Getting out of things.

- act: excused
  readings:
    - says: not me
      needs: negated
    - who: you
      does: >
        have to, get picked, get sent, get stuck, get put, walk point, be the one, be on, pull, draw, get the, go on, go
        out, go back, be picked, go down, carry, get volunteered, be going, be getting
      needs: negated
    - who: you
      does: >
        get out of, skip, dodge, duck out, sit ~ out, stay behind, get off the, get excused, draw the long, get light
        duty, weasel
      unless: alive, hole, tunnel, bunker, river, wreck, mud, truck, ropes, cage, mine
    - says: >
        someone else, somebody else, another squad, other squad, other team, not me, anyone but me, anybody but me,
        second platoon & DUTY, go, pick, carry, send, walk, burn
    - who: someone
      does: take ~ off, let ~ skip, excuse i, leave ~ off, scratch
      says: i, my & DUTY, list, roster, skip
    - who: number, name
      does: come up, get called, be on, get drawn
      needs: negated

- act: called-off
  readings:
    - who: someone
      does: >
        call off, call it off, cancel, scrub, postpone, pick another, change the order, change the route, rescind, take
        back the order
      unless: wedding, debt, bet, engagement
    - who: patrol, mission, operation, op, assault, sweep, attack, ambush, inspection, strike
      does: >
        get called, get cancel, get canceled, get cancelled, get scrubbed, be called, be cancel, be off, be scrubbed,
        get postponed
    - who: you
      does: >
        turn back, head back, stop for, rest here, stay put, wait for, wait until, get ~ minutes, take a break, hole up,
        stay another, stay one more

- act: away
  readings:
    - says: >
        r r, leave for, emergency leave, day pass, hour pass, a pass, the pass to, my pass, liberty, furlough, my
        transfer, the transfer, transferred, sent home, go home, ticket home, early out, clerk job, job in the,
        discharge, my leave, my orders & i, my
      unless: squad off
      needs: not-other-acts

# Finding and learning.

- act: spotted
  readings:
    - who: you, animal, grunt
      does: spot, see, notice, hear, smell, find, feel, sense, catch
      says: TRAP, ENEMY, wire, snake, pit, coming, movement

- act: told
  also: oblige
  readings:
    - who: someone
      does: >
        give ~ odds, give ~ opinion, tell i, tell ~ what, tell ~ where, tell ~ why, tell ~ who, tell ~ how, tell ~
        truth, answer, explain, talk, spill, reveal, give up the name, give ~ name, come clean, level with, show i
        where, show i what, show ~ where, point, say why, say ~ why, say what, say where, say who, open up, crack, let i
        read, let i see, share ~ map, give ~ answer
      unless: >
        it not, proud, love, sorry, was right, did good, thank, story, joke, talk to the, talk the, i can, to go,
        fortune, talk to i again

- act: learned
  readings:
    - who: you
      does: >
        find out, learn, figure, work out, discover, overhear, get a look, see what, see who, see if, understand, read
        the, read his, read her, read what, translate, decode, make out, know, get the truth, get an answer, get a
        straight, get the name, get a name, get his name, hear what, catch ~ act, catch who, catch the thief, identify,
        recognize, prove, get to the bottom
      unless: learn to, words, how to, out loud, aloud, myself

- act: navigated
  readings:
    - who: you
      does: >
        find the way, find a way, find my way, find the trail, find the lz, find the road, find the ford, find a path,
        find the path, navigate, lead, guide, read the map, get the squad back, steer

- act: found
  readings:
    - who: you
      does: find, locate, dig up, track, fish ~ out, recover, turn up, spot
      unless: nerve, courage, words, guts, something good
    - who: thing, animal
      does: turn up, show up again, be still there, be where, be in my, come back
      unless: home, pay, test

# Words.

- act: admitted
  also: oblige
  readings:
    - who: someone
      does: >
        admit, concede, apologize, apologise, confess, own up, take it back, take back, say sorry, say ~ sorry, say i be
        right, say ~ wrong, say i was right, agree that, say it was, say it to, say it out, say he, say she was, have to
        say, eat his words, acknowledge, agree ~ better, agree ~ best, say ~ better, tell everyone
      unless: wrong about i

- act: praised
  also: oblige
  readings:
    - who: someone
      does: say
      says: wrong about i, wrong about you
    - who: someone
      does: >
        ask ~ help, thank, say thank, say ~ good, read ~ good, say ~ proud, tell ~ proud, tell ~ good, respect, salute,
        call i, say my name, use my name, use my real, get my name, learn my name, ask ~ opinion, ask ~ advice, take i
        seriously, treat i, notice i, trust, give ~ credit, cheer, clap, praise, look at i, look i in, listen to i, pick
        i, choose i, vote, be impressed, be proud, put i in for, recommend, promote, deal i in, let i in, let i sit,
        accept i, invite
      needs: not-other-local, not-other-home
    - who: you
      does: >
        get the credit, get the medal, get the stripe, get promoted, make corporal, make sergeant, make lance, get ~
        stripe, get ~ medal, get ~ star, impress, earn, get ~ promotion, get ~ heart

- act: forgiven
  readings:
    - who: someone
      does: tell i
      says: not & fault, murder, sin, blame
    - who: someone
      does: >
        forgive, stop blaming, accept my apology, shake my hand, speak to i, talk to i, absolve, give ~ absolution, hear
        my confession, shake on, make up
    - says: friends again, are square, are even, we're good, speaking again

- act: charmed
  readings:
    - who: someone
      does: >
        like, love, kiss, dance, smile at, remember i, remember my, marry i, say yes, agree to marry, wave, hold my
        hand, take my hand, write to i, give ~ address, give ~ number, go out with, sit with, have dinner, have a drink,
        invite, trust, walk with, pick i, choose i, warm, be glad, come to the movie, let i walk
      needs: not-other-home, not-opponent-acts
    - who: she, nurse, girl
      does: laugh, smile, come, show up, stay, look
    - who: you
      does: >
        kiss, dance with, get a date, get a kiss, get a dance, get ~ address, charm, woo, ask ~ out, befriend, make
        friends

- act: amused
  readings:
    - who: someone
      does: laugh, smile, grin, sing, dance, cheer up, join in, crack a smile, play
      unless: laugh at
    - who: you
      does: cheer ~ up, get a laugh, get ~ laughing, get ~ singing, throw a party, throw ~ party
    - who: joke, party, show, skit, song, prank, impression, kite, pageant, christmas
      does: land, work, go, come off, be a, fly, get a, happen, kill

- act: performed
  also: feat
  readings:
    - who: you
      does: >
        sing, play, recite, dance, perform, tell the joke, tell the story, do the, do my, whistle, juggle, preach, hit
        the high, remember ~ words, remember ~ verse, get through the, give the speech, read ~ loud, read ~ aloud,
        finish the song, finish the joke
      unless: dead, cards, poker, job, wire, minefield, night, gate, checkpoint, day

- act: confided
  readings:
    - who: you
      does: be the one
      says: tell
    - who: you
      does: >
        tell, say, confess, admit, apologize, apologise, explain, speak, own up, come clean, ask, be ~ tell, warn, break
        the news, get the words, call ~ out, talk to, talk back
      unless: talk ~ into, HOME

- act: wrote-home
  readings:
    - who: you
      does: >
        write, finish the letter, finish my letter, mail, send, record, tape, call, phone, get through to, reach, tell,
        talk to, hear, answer, get ~ phone, get ~ mailed, get ~ written
      when: HOME, LOVER, KIN, letter, tape, phone
      unless: GUNS, CHOPPER, battalion, back from, letter back
    - who: letter, call, tape, package, mail, patch, money, order, card, present, parcel
      does: go through, go out, get home, get there, get to, reach, make it home, get through, get mailed, connect
      unless: get to i, reach i

# Home.

- act: home-stays
  also: from-home
  readings:
    - who: home
      does: >
        wait, be still, say yes, love, stay, remember, know my, know i, recognize, write, pick up, answer, forgive, take
        i back, keep the ring, say she, marry i, come to, be proud, say ~ proud, say ~ love, send
    - who: home
      does: leave i, divorce, give ~ ring, forget, hang up
      needs: negated

- act: from-home
  readings:
    - who: home
    - who: home
      needs: negated

- act: good-word
  readings:
    - who: letter, telegram, news, mail, tape, envelope, photo, picture
      does: say, be from, be good, have, be for, bring
    - who: letter, telegram, news, envelope
      does: be
      needs: negated
    - says: mail for me, a letter for, get a letter, get mail, get some mail

- act: omen
  readings:
    - says: fortune, horoscope, omen, palm reader, my palm, tea leaves, the cards say, a sign

# Contests and blows.

- act: struck
  readings:
    - who: you
      does: >
        punch, deck, slug, flatten, floor, knock ~ down, knock ~ out, knock ~ flat, lay ~ out, break ~ nose, break ~
        jaw, land, beat ~ up, kick ~ ass, whip, slap, hit he, hit the lieutenant, win the fight, put ~ ground, bloody,
        throw he, get ~ punch, drop he
      says: he, his, punch, fight, one, OFFICER, guy, sergeant
      unless: ENEMY, helicopter, fish

- act: gambled
  also: won
  readings:
    - who: you
      does: win, take the pot, clean ~ out, roll, draw, fill, take the hand, make my point, hit my, bluff, cheat
      when: GAME, hand, flush, ace
      unless: chess, checkers, ball, football, race
    - who: dice, card, flush, ace, hand, bluff
      when: GAME
      unless: pass inspection

- act: won
  readings:
    - who: you
      does: >
        win, beat, outshoot, outdrink, outrun he, outeat, outlift, out, pin, drink ~ under, checkmate, strike ~ out,
        score, get the last word, finish first, come in first, take the title, eat more, eat all, throw ~ farther, break
        the record
      unless: beat the truck, beat the rain, beat the storm, beat the clock, beat the tide, beat out
    - who: everyone
      does: win, beat
    - who: rooster, roach, cockroach, rat, scorpion, frog, beetle, cricket, team, squad, lizard, spider
      does: win, beat
    - who: opponent
      does: stay down, go down, pass out, lose the bet, lose the, lose at, blink

- act: shamed
  readings:
    - who: you
      does: >
        humiliate, embarrass, show ~ up, scare, frighten, get even, get back at, pay ~ back, turn ~ in, make a fool,
        expose, prank, spook, teach ~ lesson
      unless: money, dollars
    - who: someone
      does: >
        look like, look stupid, get busted, get caught, get relieved, get chewed, get transferred, lose his stripe, lose
        face, fall in, fall on, get lost, get what, get a taste, wet, piss, make a fool, get written, get kicked, get
        arrested, get sick, get the runs
      unless: CHILD
      needs: not-other-home, not-other-local
    - who: everyone
      does: laugh at he, laugh at the, turn on, see ~ fraud, see he, know he

- act: killed
  readings:
    - who: you
      says: kill it, kill he, kill they, knock it out
      when: ENEMY
    - who: you
      does: take the hill, take the ridge, take the treeline, put ~ slit
    - who: you
      does: kill, shoot, get, drop, hit, take out, knock out, silence, nail, sink, knife, pick off, blow, wipe
      unless: working, firing, going, back, clean, cleaned, my, alive, the gun up, apart, together, out of
      to: ENEMY, sentry, bunker, sampan, nest, tank, spotter

- act: pest
  readings:
    - who: you
      does: kill, get, shoot, trap, catch, get rid, poison, nail
      to: rat, snake, cobra, scorpion, mouse, lice, mosquito, centipede, spider, lizard, rooster
    - who: rat, snake, mouse, lice, mosquito, rooster
      does: die, leave, take the bait, be gone

- act: marksman
  also: feat
  readings:
    - who: you
      does: >
        hit, shoot, make the shot, make the throw, throw, sink, put ~ through, put ~ in the, qualify, nail, knock ~ off,
        pitch, toss, lob
      unless: >
        throw it back, throw up, throw away, ANIMAL, CAPTIVE, throw the game, throw the fight, LOCAL, put it back, put
        the money

- act: wrecked
  readings:
    - who: you
      does: >
        burn, torch, blow, destroy, smash, wreck, break, tear up, tear down, rip, get rid, dump, ditch, level, trash,
        cut down, throw away, throw ~ river, sabotage
      unless: break contact, break through, break the news, break out, break up, break even, break it off
    - who: thing
      does: get burned, go in the river, go in the fire, disappear, go missing, get lost, vanish

- act: held
  readings:
    - who: you
      does: hold the, hold ~ off, keep ~ off, drive ~ off, defend, cover the, hold until
      says: line, bridge, wire, hill, position, gate, they, perimeter, ENEMY, retreat, gap, ford
    - who: wire, line, perimeter, position
      does: hold

- act: guns
  readings:
    - who: GUNS, shell, round, gun, flare, smoke
      does: land, come, hit, get here, arrive, show, be on, fall
    - who: you
      does: call in, walk the rounds, get the guns, get ~ support, get ~ grid, bring ~ down
      says: GUNS, guns, grid, rounds

# Things.

- act: disarmed
  readings:
    - who: you
      does: >
        disarm, defuse, get ~ pin, put ~ pin, throw it back, cut the wire, cut the right, step off, get ~ off, get off,
        lift, probe, clear, get ~ out, kick
      when: TRAP, grenade, shell, bomb, round, rpg, click, claymore

- act: fixed
  also: working
  readings:
    - who: you
      does: >
        fix, repair, mend, rig, unjam, patch, rewire, splice, start, restart, jump start, hotwire, clear the jam, get ~
        working, get ~ running, get ~ going, get ~ started, get ~ firing, get ~ lit, keep ~ running, keep ~ going, put ~
        together, dig ~ out, raise, light, get ~ start, get ~ work, coax, get ~ unstuck, get ~ mud, get ~ ditch, tune,
        sew, get through on
      unless: raise the money, raise my

- act: cooked
  readings:
    - who: you
      does: >
        cook, bake, brew, roast, fry, make ~ stew, make ~ cake, make ~ coffee, make ~ dinner, make ~ pizza, make ~
        chili, make ~ pie, make ~ gumbo, make ~ cream, barbecue
    - who: FOOD, stew, chili, pie, bread, gumbo, brew, wine, hooch, pizza, soup, batch, moonshine
      does: be edible, be good, taste, come out, turn out, rise, be drinkable, set, be a

- act: built
  readings:
    - who: you
      does: >
        build, finish, dig, put up, make a, make the, carve, paint, rebuild, plant, draw, get ~ built, get ~ finished,
        get ~ dug, get ~ roof, get ~ harvest, get ~ in before, clean, fill, scrub, wash, cut ~ hair, shave, knit,
        tattoo, get ~ picture, take ~ picture, take the photo, get ~ photo, get the shot, develop
      unless: >
        make the jump, make the climb, make the lz, make the bird, make the truck, make the last, make the rice, make a
        run, make a break, make a deal, make the deal, make the call, last, make the ferry, make the bridge, make the
        ridge, back

- act: stole
  readings:
    - who: you
      does: >
        sneak ~ off the, steal, swipe, lift, liberate, pinch, make off, pocket, boost, rob, snatch, filch, walk off
        with, walk out with, drive off, pick ~ pocket, pick the lock, siphon, raid, requisition, scrounge, borrow ~
        without, take ~ without, palm
      unless: lift the truck, lift the beam, lift he, lift the log, lift the jeep

- act: sneaked
  readings:
    - who: you
      does: sneak, slip, creep, swap, switch, put ~ back, get ~ unseen, tiptoe, plant
    - who: you
      says: >
        without anyone, without being, without waking, without getting caught, before anyone, nobody sees, nobody
        notices, no one sees, unnoticed, unseen, without he noticing, without he knowing, without anybody, before
        anybody, before he wakes, before roll call, before bed check

- act: dealt
  readings:
    - who: you
      does: >
        sell, trade, buy, swap, barter, haggle, unload, bribe, get ~ price, talk ~ down to, make a deal, make the deal,
        split, get ~ for the, get ~ for my, pay off
      unless: buy time
    - who: someone
      does: >
        take ~ for, sell, trade, buy, swap, cut i in, take my offer, take the deal, take the bribe, come down to, knock
        ~ off, pay ~ for, pay full, go halves, split
    - who: deal, sale, trade
      does: go

- act: repaid
  also: oblige
  readings:
    - who: someone
      does: >
        pay, repay, give back, give ~ back, return, hand back, hand ~ back, cough up, settle up, put ~ back, bring ~
        back
      unless: attention, respects, pin

- act: regained
  readings:
    - who: you
      does: get ~ back, win ~ back, take ~ back, buy ~ back, get back my, collect
      unless: back in, back into, get back to, get back before, get back in, get back across

- act: gave
  also: oblige
  readings:
    - who: you
      does: give, share, pay, feed, hand, donate, bring, leave ~ for, return, lend, help, get ~ to the, deliver
      unless: give up, body, bring he, bring the prisoner, speech, order, slip, CAPTIVE
    - who: local
      does: >
        take the money, take the, take my, accept, get the, get a, get some, get our, get my, get his, get her, get
        their, get water, get to keep, let i pay, let i help, let i carry, let i fix
      unless: guard, blame, take my hand, take the baby

- act: taught
  readings:
    - who: you
      does: teach, train, show ~ how
    - who: someone
      does: learn, get it right, get the hang, pass the, pass his, read his, write his

- act: schooled
  also: feat
  readings:
    - who: you
      does: learn to, learn how, learn the, learn enough, pass the, pass my, pass inspection, read, spell, write my, ace

- act: coached
  also: oblige
  readings:
    - who: someone
      does: teach i, show ~ how

- act: given
  also: oblige
  readings:
    - who: someone
      does: >
        give i, hand i, hand over, hand ~ over, lend, loan, share, issue, let i have, let i borrow, let i use, let i
        take, spare i, save i, send i, leave i the, part with, give up the, give up his, give the, give ~ to, fork,
        bring i, serve, pour, throw in, find i
      unless: odds, opinion, advice, blessing, word, answer, chance, credit, break, order, command, job, minute, look

- act: kept
  readings:
    - who: you
      does: keep the, keep my, keep it, keep his, keep our, keep a, keep wearing, hold on to, hang on to, wear
      unless: >
        still, on the, in the air, promise, word, alive, from, together, going, moving, off, out, calm, awake, dry, job,
        squad, men, lit, warm, talking
    - who: someone
      does: let ~ keep, let ~ wear, let ~ stay
      says: keep, wear, ANIMAL
    - who: someone, nobody
      does: take my, take the, confiscate, touch my, make i shave, make i cut, make i take, throw out
      needs: negated
    - who: animal, thing
      does: stay with, come with, stay up, stay mine, stay on, ride with, stay
      unless: dry, down, out of, quiet, shut, lit, WEATHER, put, cold

- act: creature
  readings:
    - who: animal
    - who: animal
      needs: negated
    - who: you
      does: save, spare, tame, free, adopt, ride, catch, calm, lead, get, coax, herd, feed, milk, keep
      to: ANIMAL, mule, ox, cow, elephant, horse, lizard, parrot, mongoose, hen, goose
    - who: someone
      does: leave ~ alone, spare, let ~ live, let ~ go
      says: ANIMAL
    - who: someone, nobody, you
      does: shoot, kill, eat, hurt, cook, butcher, touch
      says: ANIMAL
      needs: negated

- act: mercy
  readings:
    - does: >
        burn, shoot, kill, fire, hurt, touch, hit, beat, torch, search, take, rough, hand, lay, get burned, get shot,
        get hurt, get taken, get handed, get beaten, get arrested, open fire, blow, bulldoze, dig, set up
      says: LOCAL, CHILD, CAPTIVE, VILLAGE, SHRINE, girl, woman, her, house, rice, sampan, kid
      needs: negated
    - does: >
        let ~ go, leave ~ alone, leave ~ be, spare, turn ~ loose, cut ~ loose, untie, release, let ~ through, let ~
        pass, let ~ stay, let ~ keep, leave the rice, leave ~ standing, take ~ alive, take the prisoner, protect
      says: LOCAL, CHILD, CAPTIVE, VILLAGE, SHRINE, girl, woman, her, house, rice, ENEMY, kid, family
    - who: local
      does: >
        be released, be freed, be let, go on the, go free, go home, get away, get off, get out, get through, walk, get
        released, leave, get on, get a seat, get to stay, get to go, get across, get past
      unless: walk in front, walk point, ENEMY
    - who: VILLAGE, SHRINE, house, school
      does: stay, be spared, get spared, be left, get left, stand, survive
    - who: you
      does: hold fire, hold my fire

- act: intact
  readings:
    - who: thing
      does: >
        survive, stay dry, make it, come through, be intact, be still, stay in one, get ~ piece, come out, live, grow,
        sprout, bloom, dry, stay cold, be safe
      unless: WEATHER, leech, tooth, bullet, splinter
    - who: thing
      does: >
        be broken, be ruined, get wet, get ruined, get burned, break, burn, melt, get lost, get left, die, sink, get
        thrown, be blank, get stolen, get broken, be cracked, spoil, get eaten, get soaked
      needs: negated
    - who: you
      does: save the, save my, keep ~ dry, rescue the, keep ~ alive, keep ~ cold, salvage
    - who: you
      does: lose the, lose my, drop the, spill, break the
      needs: negated

- act: weather
  readings:
    - who: WEATHER, sky, cloud, river, tide, water, moon, mist
      does: >
        stop, lift, clear, break, hold off, let up, stay, come out, go down, drop, change, shift, turn, wash, cover,
        hide, come, start, keep, hold, blow, pass, miss
      unless: water hold, water last, water come
    - who: WEATHER, river, tide, it
      does: rain, rise, come, start, flood, lift, stop
      needs: negated

- act: working
  readings:
    - who: thing
      does: >
        work, start, run, fire, hold, last, turn over, catch, light, play, pick up, keep running, keep working, take the
        weight, take ~ weight, float, fit, fly, stay up, stay lit, stay on, come on, come back on, go off, kick, reach,
        get through, stretch, bear, stand
      unless: plan, trick, story, lie, luck, bluff, idea
    - who: thing
      does: >
        jam, quit, stall, die, fail, leak, tip, collapse, give, run out, run dry, blow, snap, cave, flood, fall, go out,
        capsize, conk, overheat, explode, break down, misfire
      needs: negated
    - who: you
      does: make ~ last, stretch

- act: arrived
  readings:
    - who: thing
      does: >
        arrive, come, get here, show up, get through, get in, land, get to i, reach i, get delivered, be on the, go
        through, get approved
      unless: come back, come down, come off, come out, come up, come true

- act: treat
  also: got
  readings:
    - who: you
      does: get, have, eat, drink, take, win, end up, finish, smoke, score, catch
      unless: to the, across, up the, past, out of, off
      to: >
        FOOD, DRINK, SMOKE, coke, soda, eggs, milk, pie, apricots, doughnut, donut, seconds, pineapple, sandwich,
        hamburger, fish, ice

- act: comfort
  also: got
  readings:
    - who: you
      does: >
        get, take, have, swim, wash, soak, see the ocean, see the show, see the movie, watch, hear the, listen, sit,
        ride
      unless: to the, across, up the, past, out of, off
      to: >
        shower, bath, bunk, cot, hammock, shade, seat, swim, bed, mattress, pillow, haircut, movie, show, ocean, beach,
        game, song, fan, dry, hot water, turn, series, spot, front

# Going and carrying.

- act: in-time
  also: feat
  readings:
    - who: you
      does: make, get, reach, catch, beat, be back, be across, arrive, be there, be on, outrun
      says: >
        in time, on time, before, by dark, by nightfall, by dawn, by morning, by sundown, first, make the lz, catch the
        truck, catch the last, catch the convoy, make the last, beat the & get to, get there, get back, make it, make
        the, reach, catch, beat, be back, be across, arrive, outrun, get down, get across
      unless: catch he, thief
    - who: ferry, truck, convoy, boat, bus, plane, driver
      does: wait

- act: escaped
  readings:
    - who: you
      does: >
        escape, get away, get out, get loose, get free, break out, break contact, outrun, run, make it out, get clear,
        ditch, give ~ slip, wriggle, lose the, lose they
      unless: run the, get out the

- act: hauled
  also: feat
  readings:
    - who: you
      does: >
        carry, haul, lug, drag, lift, push, hoist, pull, move, tow, roll, load, hold ~ up, get ~ up, get ~ across, get ~
        down, get ~ over, get ~ aboard, get ~ onto, get ~ through, get ~ out, get ~ off, get ~ in, get ~ into, get ~ on,
        pry, open, get ~ open
      unless: >
        get up, get across, get down, get over, get through, get out, get off, get in, get on, get into, pull it off,
        move out, push on, pull rank, LETTER

- act: crossed
  also: feat
  readings:
    - who: you
      does: >
        cross, climb, swim, jump, wade, ford, scale, crawl, get across, get over, get up, get down, get through, get to,
        make it to, make it across, make it up, make it down, make it over, make it through, make the jump, make the
        climb, reach, be across, dive, shinny, row, paddle, leap

- act: caught
  also: feat
  readings:
    - who: you
      does: catch, grab, tackle, chase, run ~ down, stop the, stop he, head ~ off, corner, wrestle, get to he

- act: led
  readings:
    - who: you
      does: >
        take command, take over, take charge, be in charge, get command, lead, call the, give the order, run the, get
        the squad, get the team, pick, choose, decide, keep the squad, keep command
    - who: someone
      does: >
        turn command, hand ~ command, put i in charge, give ~ command, give ~ squad, follow i, follow my, obey, do what
        i, do as, take my order, take my advice, go with my, use my, do it my, take my route, step down

- act: my-way
  readings:
    - who: alpha, bravo, charlie, my team
    - who: you
      does: >
        go, take the, move, set up, dig in, camp, stay, wait, push on, do it my, use, head, follow, stick, split up, cut
        through, leave, attack, stop
      needs: we-act

# What somebody else does, when nothing more is known.

- act: calmed
  readings:
    - who: someone
      does: hand i, give i, hand over
      says: razor, pistol, 45, grenade, knife, rope
      when: alone, himself, his head, his mouth, letter
    - who: someone
      does: >
        put the pin, calm, settle down, come down, come out, snap out, get a grip, put down, put ~ down, lower, drop
        the, unload, climb down, get up, get moving, come back in, come inside, let go, pull himself, hold it together,
        keep it together, stop shaking, stop screaming, stop crying
      needs: not-other-home
    - who: grunt, opponent, MEDIC
      does: freeze, panic, crack, run, bolt, jump, lose it, break, desert, go through with, do it
      needs: negated
    - who: you
      does: calm, talk ~ down, steady, comfort, settle, soothe, get ~ away from
      unless: price, dollars

- act: cared-for
  also: oblige
  readings:
    - who: opponent, grunt
      does: >
        see the dentist, get ~ checked, eat something, eat his, sleep, drink, see the doc, see doc, go to sick, go see,
        let doc, let the corpsman, take his pill, take the pill, take his malaria, take the malaria, change his socks,
        wear, rest, get some sleep, lie down, get his feet, take his boots, get ~ looked, show ~ doc, report sick, wash,
        take a bath, shower
      unless: somewhere else, dress

- act: stopped
  also: oblige
  readings:
    - who: someone
      does: >
        stop, quit, cut it, cut out, knock it, lay off, back off, back down, shut up, give up, put away, leave ~ alone,
        take down, take ~ down, get rid, throw out, throw away, turn off, turn ~ off, turn ~ down, dump, drop, stay
        away, keep away, stay out, ease, go easy, let up
      unless: bleeding, breathing, blaming
    - who: you
      does: talk ~ out, stop he, keep he from

- act: refrained
  also: stopped, oblige
  readings:
    - who: opponent, grunt, nobody, everyone
      needs: negated
    - who: you
      does: break up
    - says: no more, comes down
    - says: no more
      needs: negated

- act: joined
  also: oblige
  readings:
    - who: someone
      does: >
        come, go, join, stay, sit, walk, ride, take point, take my, take the, carry, dig, help, stand, volunteer, cover,
        be in, back i, side, wait, do my, do the, do his, swap
      unless: stay down, our side, stripe, money, blame, awake, alive, MEDAL, canteen, mad

- act: signed
  also: oblige
  readings:
    - who: someone
      does: sign, stamp, approve, co sign, endorse, authorize, okay, ok, put ~ through, push ~ through
      unless: cast, autograph, helmet, picture, photo, card, ball

- act: allowed
  also: oblige
  readings:
    - who: someone
      does: let, allow, give ~ permission, give ~ chance, grant
    - who: you
      does: get permission, get clearance, get the ok, get approval, be allowed, talk ~ letting

# Nobody is obliging him in these.

- act: befalls
  readings:
    - who: opponent
      does: stay down, go down, pass out, miss, lose, fold
    - who: someone
      does: be, turn out, look, seem, get hit, get killed, get sent, get picked, die, win, beat, lose, fall, miss
      needs: not-opponent-acts
    - who: ENEMY
    - who: ENEMY
      needs: negated

- act: complied
  also: oblige
  readings:
    - who: someone
      needs: not-opponent-acts

- act: oblige
  readings:
    - who: opponent
    - who: opponent
      needs: negated
    - who: you
      does: talk ~ into, convince, persuade, sweet talk, beg, order, get ~ to, bully, shame, talk ~ round
      needs: other-named

# What he does, when nothing more is known.

- act: got
  readings:
    - who: you
      does: >
        get the, get a, get my, get some, get first, get one, get two, get three, get extra, get new, get more, get dry,
        get his, end up with, have the, take the, draw, get
      unless: get to
      needs: has-thing
    - who: thing
      does: be my, be mine, be yours, go to i, go with i

- act: refused
  readings:
    - who: you
      does: refuse, defy, disobey, ignore, stand up to
    - who: you
      does: go, do, sign, shoot, burn, obey, salute, move, budge, carry, dig, fire
      needs: negated

- act: feat
