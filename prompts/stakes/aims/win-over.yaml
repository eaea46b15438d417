- aim: befriend
  broad: win-over
  label: Make a friend
  winning: he and I are friends
  against: grunt
  cues: friend, buddy, likes me, warms to, sits with me, shares, trusts me, bond, accepts my, opens to
  words: >
    friendship, pal, companion, close, company, brother, together, hang out, get along with me, opens, partner
  setting: alone, new, offers, shares
  twists:
    - and now you have someone to lose out here, and watching out for a friend makes you slow when it counts
    - and {other.his} enemies are now yours, and there are more of them than you knew
    - and as a friend {other} tells you something you would give anything not to know
    - and the first thing {other} asks of a friend is a lie to the lieutenant
    - and now {other} follows you everywhere, including the place you should have gone alone
    - and {other} has only nine days left, and then you are more alone than before

- aim: reconcile
  broad: win-over
  label: Patch it up with him
  winning: we are friends again
  against: grunt
  cues: >
    friends again, make up, patch, speaks to me again, like before, like it was, bury the hatchet, we're good, we're
    square, shakes my hand, talking again, back to normal, again
  words: >
    mend, repair, heal, truce, forgive each other, like old times, grudge, rift, okay again, speaking, make peace with
    him
  setting: not spoken, since the fight, falling out, silence, quarrel
  twists:
    - but only by agreeing that it never happened, so it is all still there the next time you need each other
    - and it is all so careful and polite that you can tell the real thing is gone for good
    - and to prove it {other} volunteers to go with you on the next bad job, and you see what comes of that
    - but the price is saying that it was all your fault, and that is the version the squad keeps
    - and the men who took your side in the quarrel are left looking like fools, and they drop you

- aim: belong
  broad: win-over
  label: Be one of them, or get a man accepted
  winning: they let me in
  cues: >
    one of them, one of the guys, accept me, accepts me, let me in, deal me in, belong, fit in, part of the, nickname,
    include me, invite me, join the
  words: >
    acceptance, included, member, inner circle, outsider, initiation, welcome, family, among them, their circle, sit
    with them
  setting: outsider, circle, new, left out
  twists:
    - and now every one of them is someone you can lose
    - say: and the men who did not want {other.him} there move off to eat by themselves, and the squad is split in two
      says: eat, sit, chow, fire, meal
      needs: other-acts
      unless: let
    - say: and being taken in by Marines is the end of {other.him} with {other.his} own people
      when: scout, interpreter, arvn, translator
      needs: other-local
    - and the friends you had before take it as a choice, and make theirs
    - and being one of them means being told what happened in the last village, and keeping quiet about it
    - but the price of admission is turning your back on the one man who was kind to you before
    - and when the command goes looking for troublemakers, your name is now on the list
    - but only as the clown, and you can never be serious with them again

- aim: local-trust
  broad: win-over
  label: Win the locals' trust
  winning: the villagers trust us
  against: gm
  cues: >
    villagers trust, hearts and minds, trusts us, trust us, welcome, invites, tea, village accepts, on our side,
    cooperate, smiles, make friends with the, headman, elder
  words: >
    goodwill, friendly, hospitality, meal, guest, rapport, win over, accept us, talk to us, not afraid, vietnamese,
    militia, counterpart
  setting: LOCAL, VILLAGE, CHILD, tea, wary
  twists:
    - say: and everyone sees who was friendly to the Marines, and when the squad moves on there is nobody to protect them
      tags: harm-to-civilians
    - say: and on the strength of it you are asked to promise that the Marines will stay, and you already know that you leave on Friday
      unless: CHILD, scout, interpreter, prisoner, arvn
    - say: and that is why you are the one sent to tell them that the village is to be cleared
      when: VILLAGE, LOCAL
    - and you relax there, and come by at the same hour every day, and someone takes note of the hour
    - but your own squad starts to wonder whose side you are on
    - say: and you are given the best of what little they have, and learn afterward that the children went without
      says: eat, meal, tea, invite, dinner, feast
    - say: and now the children run toward every Marine they see, including the ones who shoot first
      says: CHILD, girl, kids
      tags: harm-to-children
    - say: and as your friend {other} tells you where {other.his} brother is, and which side {other.his} brother is on
      says: scout, interpreter, arvn, translator

- aim: curry-favor
  broad: win-over
  label: Get in good with the man in charge
  winning: the lieutenant thinks I am his best man
  cues: >
    good side, favorite, right hand, notices me, in good with, relies on me, his ear, good books, likes me,
    confidence, trusts me, my advice
  words: >
    flatter, brown nose, suck up, ingratiate, favor, indispensable, protege, pet, impress the, good impression, look
    good
  setting: OFFICER, sergeant, new lieutenant, inspection
  twists:
    - and so you are the first one thought of when there is something dangerous to be done
    - and the squad stops talking when you walk up
    - and the first use made of you is to ask for names
    - and you are kept right at the commander's elbow, which is where the snipers aim
    - and when the men turn on their officers, they count you as one of them
    - say: and the reward for the best-looking squad is the lead in the next assault
      says: inspection, impressed, look good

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
    - and {other} takes it for real friendship, and trusts you with things you do not want to carry
    - and {other} works out that the cheapest way to be free of you is for you not to come back from a patrol
    - and {other} pays you back unasked, in public, in a way that shows everyone what you were up to
    - and now your fortunes are tied to {other.his}, and {other} is going down fast
    - and the others see how it was done, and nobody will take so much as a cigarette from you again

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
    - but nobody else does, and standing by you costs {other.him} the trust of the rest
    - and from now on {other} looks at you differently, and never again puts you where a life depends on you
    - say: and since you are the one who knows, you are the one sent out to make sure
      says: saw, heard, out there, seen, movement
    - and it goes up the line in your exact words, and comes back down as an order that everyone blames you for
    - say: and so you are tagged as a head case, and nothing you report is ever taken seriously again
      says: doctor, doc, sick, headache, crazy
    - say: and so every man who was hit beside you becomes a question, and {other} starts asking it
      says: never aimed, never fired, never killed, never shot, never once

- aim: lift-spirits
  broad: win-over
  label: Lift their spirits
  winning: I get everyone laughing
  cues: >
    laugh, cheer, morale, spirits, party, birthday, christmas, sing along, celebrate, smile, one good night, forget
    the war, speech, rally, hope
  words: >
    joy, fun, happy, entertain, joke lands, feast, carol, holiday, festive, cake, concert, inspire, encourage, mood
  setting: gloom, christmas, birthday, silent, morale, thanksgiving
  twists:
    - and it reminds everyone so sharply of home that the next morning is the worst they have had
    - and for one hour nobody is really watching the wire
    - and from now on it is your job, and you are never allowed a bad day of your own
    - and they look so fresh afterward that the captain picks them for the next job
    - and then someone turns to share it with a man who is not there anymore, and that is the end of it
    - say: and the singing carries a very long way in the dark
      says: sing, MUSIC, carol, play
    - say: and it is the best day any of them has had here, and it is the last time they are all together
      says: birthday, christmas, party, cake, feast, thanksgiving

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
    - just as you stop believing it yourself, and now you have to keep it up for {other.his} sake
    - and now {other} brings you every question, and the first is one you cannot answer
    - and the squad blames you for the change in {other.him}, and keeps the new men away from you
    - say: and {other} comes away sure that nothing can touch {other.him} now, and stops keeping {other.his} head down
      says: FAITH, CHARM
    - say: and now {other} cannot see why {other} should fire {other.his} rifle, and {other} is covering your flank
      says: wrong, shouldn't be here, not our, people too, white man's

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
    - say: and the neighbors see it, and that night the Viet Cong come to ask why
      tags: harm-to-civilians
    - but only out of fear, and word of where you are going gets there before you do
    - and you promise to make it good, and your orders never bring you back this way
    - say: and it was all the family had to live by, and it does not survive the trip
      says: cart, boat, sampan, buffalo, bicycle, truck
    - and from then on the squad stops asking, and just takes
    - say: and you are led by the safest way there is, which is safe because the enemy uses it
      says: guide, lead, show, way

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
    - and {ward} is so happy that {ward} is no use to anyone that night, and it is the night that matters
    - and from that moment {ward} has something to lose, and starts letting other men go first
    - and it is all so welcome that you are the one sent with the next news too, which is not
    - and the man standing next to you, who has had nothing for months, hears every word
    - and it is the last good thing that happens, and afterward nobody can bear to be reminded of it, or of you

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
    - and the others hear of it and crowd close to you on every trail, close enough for one round to get them all
    - but the man who goes next gets the other kind, and everyone acts as if you took his
    - and it promises only that you will live, and you begin to notice that it said nothing about anyone else
    - and the squad decides that a man who cannot be killed may as well walk point
