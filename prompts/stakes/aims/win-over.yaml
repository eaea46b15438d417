- aim: befriend
  broad: win-over
  label: Make a friend
  winning: he and I are friends
  against: grunt
  cues: >
    friend, buddy, likes me, warms to, sits with me, shares, trusts me, bond, accepts my, opens to, calls me brother,
    best man, blood brothers, real first name, picks me, likes me best, comes to me
  words: >
    friendship, pal, companion, close, company, brother, together, hang out, get along with me, opens, partner,
    godfather, godson, brothers, swear, confide, garage, after the war
  setting: alone, new, offers, shares
  twists:
    - say: and from then on you watch out for {other.him} when you should be watching the trail
      unless: ANIMAL, again, forgive, apology, make up, shake
      needs: other-squad
    - say: and the first thing {other} asks of you as a friend is a lie that could put you in the brig
      unless: ANIMAL, again, forgive, apology, make up, shake
    - say: and now that you are close, {other} tells you something {other} did that you would give anything not to know
      unless: ANIMAL, again, forgive, apology, make up, shake
    - say: and now you have someone to lose out here, and you had been getting by on having nobody
      unless: again, forgive, apology, make up, shake
    - say: and it will not be left behind, and comes crashing after you on the next ambush
      says: ANIMAL, stray & pick, like, take to, follow, trust, come to, choose
    - say: and from then on {other} talks of nothing but afterward, and starts letting other men go first
      says: best man, after the war, back home, the world, visit, together after, garage, business
      needs: other-squad
    - say: and {other} takes the oath at its word, and follows you into a place you should have gone alone
      says: blood brother, swear, oath, pact
    - say: and once you know who {other} is at home, you cannot stand to see {other.him} sent up front
      says: first name, real name, picture, family, kids
      needs: other-squad
    - and you learn the name of your new friend's mother, and catch yourself working out what you would say to her
    - say: >
        and it is so easy between you that you forget, for a whole evening, the last friend you had here and how he died
      tags: bereavement
      leaves: loss

- aim: reconcile
  broad: win-over
  label: Patch it up with him
  winning: we are friends again
  against: grunt
  cues: >
    friends again, make up, patch, speaks to me again, like before, like it was, bury the hatchet, we're good, we're
    square, shakes my hand, talking again, back to normal, again, forgives me for, accepts my apology, shake hands,
    stays my friend, trusts me again, it's over between, used to be, like we used to, like old times, no hard feelings
  words: >
    mend, repair, heal, truce, forgive each other, like old times, grudge, rift, okay again, speaking, make peace with
    him
  setting: not spoken, since the fight, falling out, silence, quarrel
  twists:
    - say: but only by agreeing that it never happened, so it is all still there the next time you need each other
      unless: forgive, apology, sorry, stay, trust
    - and it is all so careful and polite that you can tell the real thing is gone for good
    - say: and to show that {other} means it, {other} goes with you on the next bad job, and is hurt in your place
      needs: other-squad
    - say: but the price is saying that it was all your fault, and that is the version the squad keeps
      unless: stay
    - say: but {other} brings it up whenever {other} wants something, and you can never say no again
      says: forgive, apology, another chance, second chance
    - say: and the men who took your side in the quarrel are left looking like fools, and they drop you
      unless: stay, forgive, apology
    - say: >
        and now that you are friends again, {other} confesses what {other} did to you while you were not, and you had
        never suspected
      leaves: secret

- aim: belong
  broad: win-over
  label: Be one of them, or get a man accepted
  winning: they let me in
  cues: >
    one of them, one of the guys, accept me, accepts me, let me in, deal me in, belong, fit in, part of the, nickname,
    include me, invite me, join the, sit with them, takes me back, brothers accept, count me in
  words: >
    acceptance, included, member, inner circle, outsider, initiation, welcome, family, among them, their circle, sit
    with them
  setting: outsider, circle, new, left out
  twists:
    - say: and the first time anything goes wrong, it is put down to the newcomer, and to you for vouching
      unless: i, my
    - say: and the friends you had before take it as a choice, and make theirs
      says: the brothers, chicanos, heads, juicers, dap, black, white
      tags: racism
    - say: and when the command goes looking for troublemakers, your name is now on the list
      says: the brothers, chicanos, heads, dap, black
      tags: racism
    - say: and being one of them means being told what they did in the last village, and keeping quiet about it
      says: i, my
      tags: harm-to-civilians
    - say: and the first thing they ask of you is something rotten, and refusing means being outside again
      says: i, my
    - but somebody has to be the outsider, and by the end of the week they have picked another
    - say: but being one of them means being told what they did last month, and swearing that it never happened
      leaves: secret

- aim: local-trust
  broad: win-over
  label: Win the locals' trust
  winning: the villagers trust us
  against: gm
  cues: >
    villagers trust, hearts and minds, trusts us, trust us, welcome, invites, tea, village accepts, on our side,
    cooperate, smiles, make friends with the, headman, elder, stop running, scout tells me
  words: >
    goodwill, friendly, hospitality, meal, guest, rapport, win over, accept us, talk to us, not afraid, vietnamese,
    militia, counterpart
  setting: LOCAL, VILLAGE, CHILD, tea, wary
  twists:
    - say: but the Viet Cong hear who has been friendly with a Marine, and they come on a night when you are not there
      unless: CAPTIVE, scout, arvn, militia, interpreter
      tags: harm-to-civilians
    - but your own squad starts to wonder whose side you are on
    - and because you are the one who is trusted, you are the one sent to tell the next lie
    - say: and so you know {other.him} as a man, and you are the one told to hand {other.him} over to the interrogators
      says: CAPTIVE
      tags: captivity, torture
    - say: and now the children run toward every Marine they see, including the ones who shoot first
      says: CHILD, kids
      tags: harm-to-children
    - say: and you are given the best food in the house, and learn afterward that the children went without
      says: eat, meal, tea, invite, dinner, feast
      unless: scout, interpreter, arvn, militia, CAPTIVE, mess
      tags: harm-to-civilians
    - say: and as your friend {other} tells you where {other.his} brother is, and which side {other.his} brother is on
      says: scout, interpreter, translator
    - say: and on the strength of it you are asked to promise that the Marines will stay, and you already know that you leave on Friday
      says: VILLAGE, villager, headman, elder, chief
      unless: CHILD, tea
      tags: harm-to-civilians
    - say: and that is why you are the one sent to announce that the village is to be cleared
      when: VILLAGE, headman, elder
      tags: harm-to-civilians
    - say: and you relax there, and come by at the same hour every day, and someone takes note of the hour
      unless: CAPTIVE, scout, arvn, militia, interpreter
    - say: >
        and the next time Marines come shouting, the people who trusted you do not run, because you have taught them
        there is no need
      tags: harm-to-civilians
      leaves: loss
    - say: >
        and an intelligence officer notices how well you get along, and hands you a list of questions to work into your
        next visit
      leaves: secret

- aim: curry-favor
  broad: win-over
  label: Get in good with the man in charge
  winning: the lieutenant thinks I am his best man
  cues: >
    good side, favorite, right hand, notices me, in good with, relies on me, his ear, good books, likes me,
    confidence, trusts me, my advice, remembers my name, lt likes me
  words: >
    flatter, brown nose, suck up, ingratiate, favor, indispensable, protege, pet, impress the, good impression, look
    good
  setting: OFFICER, sergeant, new lieutenant, inspection
  twists:
    - and the first thing you are asked for, in confidence, is the names of the troublemakers in your own squad
    - and the squad stops talking when you walk up
    - say: and the reward for the best-looking squad is the lead in the next assault
      says: inspection, impressed, look good
    - say: and when the men turn on their officers, they count you as one of them
      says: OFFICER
      tags: fragging
    - say: >
        and you make such a good impression that your squad is picked for something special, and the men find out whom
        to thank
      leaves: grudge
    - say: but the man you impressed is in disgrace within the month, and his replacement has a list of his favorites
      leaves: threat
    - say: >
        and {other} remembers your name so well that it goes on a report you never saw, as the witness who confirms the
        numbers
      leaves: secret

- aim: put-in-debt
  broad: win-over
  label: Put him in my debt
  winning: he owes me
  against: grunt
  cues: >
    owes me, in my debt, owe me, favor, leverage, in my pocket, hold over, depends on me, needs me, blackmail, on
    purpose, let him win, hooked, something on him
  words: >
    obligation, indebted, beholden, control, power over, influence, owns, strings, dirt on, use later, throw the, take
    a dive
  setting: favor, offers, loan
  twists:
    - say: and {other} works out that the cheapest way to be free of you is for you not to come back from a patrol
      needs: other-squad
      tags: fragging
    - and {other} pays you back unasked, in public, in a way that shows everyone what you were up to
    - and the others see how it was done, and nobody will take so much as a cigarette from you again
    - say: and {other} takes it for real friendship, and trusts you with things you do not want to carry
      unless: blackmail, leverage, something on, own, ruin
    - and now your fortunes are tied to {other.his}, and {other} is going down fast
    - say: >
        and {other} is so desperate to be square that {other} starts steering you into danger, just for the chance to
        pull you out
      leaves: threat
    - say: >
        and {other} does whatever you ask after that, and not one thing more, such as mentioning the wire across the
        trail
      leaves: grudge

- aim: be-believed
  broad: win-over
  label: Be believed when I tell the truth
  winning: he believes me
  cues: >
    believes me, believe me, takes my word, telling the truth, what i saw, not crazy, understands why, hears me, i
    really
  words: credence, trust my, take seriously, imagining, making it up, hallucinating, honest, sincere, swear
  setting: doubt, nobody else saw, claims, insists
  twists:
    - and now {other} has to act on it, and goes much further than you ever wanted
    - and it is passed up the line in your exact words, and you are the one called in to answer for it
    - say: but nobody else does, and standing by you costs {other.him} the trust of the rest
      needs: not-other-many
    - say: and since you are the one who knows, you are the one sent out to make sure
      says: i saw, i heard, out there, movement, tiger, digging, lights, treeline, tree line
    - say: and from then on every shadow you mention is taken for the enemy, until someone fires on one of your own
      says: i saw, i heard, out there, movement
    - but only after you break down in the telling, and the breaking down is the part that gets repeated

- aim: lift-spirits
  broad: win-over
  label: Lift their spirits
  winning: I get everyone laughing
  cues: >
    laugh, cheer, morale, spirits, party, birthday, christmas, sing along, celebrate, smile, one good night, forget
    the war, speech, rally, hope
  words: >
    joy, fun, happy, entertain, joke lands, feast, carol, holiday, festive, cake, concert, inspire, encourage, mood,
    routine, skit, impression, dance, show, prank, story, jokes, game, harmony, sings, cookout
  setting: gloom, christmas, birthday, silent, morale, thanksgiving
  twists:
    - and it reminds everyone so sharply of home that the next morning is the worst they have had
    - and from now on it is your job, and you are never allowed a bad day of your own
    - say: and once the laughing starts it turns into something else, and nobody can make it stop
      says: laugh, smile, joke, grin
      when: since, died, killed, silent, not spoken, not smiled
    - say: and the singing carries a very long way in the dark
      says: sing, carol, song
      when: NIGHT, bunker, perimeter, eve
    - say: and it is the best day any of them has had here, and it is the last time they are all together
      says: birthday, christmas, party, cake, feast, thanksgiving
    - but it takes the last cheer you had in you, and that night you are the one lying with your face to the wall
    - say: but the numbness was all that kept the grief out, and one good moment lets in every bit of it
      tags: bereavement
      leaves: loss

- aim: convert
  broad: win-over
  label: Bring him round to what I believe
  winning: he comes round to my way of seeing it
  against: grunt
  cues: >
    FAITH, baptized, prays with me, believe in, converts, the war is wrong, sees it my way, comes round, comes around,
    agrees the war, politics, the cause
  words: >
    persuade, belief, religion, scripture, gospel, saved, ideology, antiwar, patriot, communism, opinion of the war,
    worldview, preach
  setting: FAITH, argue, pamphlet, near miss
  twists:
    - and {other} takes it much further than you ever did, and gets into trouble for it that you would never have risked
    - and the squad blames you for the change in {other.him}, and keeps the new men away from you
    - say: and the next man to die is the one {other} prayed for, and {other} comes to you for the reason
      says: pray, grace, mass, bible, psalm, rosary
    - say: and what {other} used to believe turns out to have been all that was holding {other.him} together
      says: war, wrong, protesters, nothing matters, politics
    - and now {other} brings you every question, and the first is one you cannot answer
    - say: >
        and {other} comes around so completely that {other} asks you what {other} is supposed to do now, and you have
        never thought that far
      leaves: question
    - say: and hearing your own words come out of {other.his} mouth, you find that you no longer believe them
      leaves: loss

- aim: local-help
  broad: win-over
  label: Get a local to help or lend something
  winning: the farmer agrees to help us
  against: gm
  cues: >
    lets us take, lends, borrow, guides us, hides us, shelters, ferry, takes us across, carries our, lets us use, lets
    us stay, helps us
  words: cart, boat, sampan, guide, shelter, hide, feed, water, well, porter, bicycle, herbs, healer, lend, help
  setting: LOCAL, VILLAGE, cart, boat
  twists:
    - say: but only out of fear, and word of where you are going gets there before you do
      unless: remember, smile, tea, friend, trust, invite
      tags: harm-to-civilians
    - say: and the neighbors see it, and that night the Viet Cong come to ask why
      unless: arvn, militia
      tags: harm-to-civilians
    - say: and your grateful report names who helped you, and it is typed up by a clerk who works for the Viet Cong
      tags: harm-to-civilians
      leaves: threat
    - say: but the price is your word that their home will be left alone, and it is already circled on the captain's map
      tags: harm-to-civilians
      leaves: promise

- aim: good-news
  broad: win-over
  label: Bring good news, or give a gift
  winning: I get to tell him the good news
  cues: >
    good news, one who tells, get to tell, break the news, surprise, present, gift, had the baby, he's a father, he's
    going home
  words: announce, news, congratulate, birthday, deliver, bring him, hand him, orders came
  setting: red cross, message came, baby, orders came, birthday
  twists:
    - and it is the last good thing that happens, and afterward nobody can bear to be reminded of it, or of you
    - say: >
        and it means so much more than you intended that you are given something precious in return, and cannot refuse
        it or deserve it
      leaves: debt
    - say: >
        and word goes around that a man only gets that generous when he knows he is going to die, and nobody will walk
        beside you

- aim: omen
  broad: mourn
  label: Get a good omen, or keep my luck
  winning: the signs are good
  cues: >
    fortune, omen, palm, horoscope, luck holds, good sign, jinx, curse, lucky, tarot, fortune teller, premonition,
    coin comes up, blessing
  words: superstition, fate, destiny, charm, cards say, stars, spell, hex, ritual, prophecy, heads, tails
  setting: palms, fortune, CHARM, omen, dream
  twists:
    - and you believe it so completely that you stop being careful
    - and the squad decides that a man who cannot be killed may as well walk point
    - say: and when the man next to you is hit instead, the squad agrees that it was meant for you, and so do you
      leaves: debt
