- aim: spare-enemy
  broad: protect
  label: Spare a prisoner or an enemy
  winning: the prisoner lives
  cues: >
    CAPTIVE, spare, let him go, instead of shooting, take him alive, don't shoot him, don't kill, prisoner lives,
    stops beating, untie, mercy, take the prisoner, geneva, unharmed
  words: >
    execution, summary, clemency, humane, abuse, beating, torture, rough up, alive to, turn him loose, release, set
    free, let her go, wounded enemy
  setting: CAPTIVE, ENEMY, wounded, hands up, bound, slowing
  twists:
    - and {ward} has had a good long look at your numbers, your radio and your route, and gets the chance to tell
    - say: and the interrogators waiting in the rear make a bullet look like a kindness
      unless: let go, let him, let her, let the, free, run, release, arvn, crawl, water, food, cigarette, drink
      tags: torture
      when: CAPTIVE, take, bring, alive, CHOPPER
    - and the next time you see that face it is behind a rifle, and the whole squad recognizes it too
    - say: but it slows the squad just enough to be caught in the open at dusk, and everyone knows whose idea it was
      when: take, bring, carry, slow, with us, march
    - and {ward.his} own side takes your mercy as proof that {ward} talked
    - and the squad learns from it only to settle these things before you get there
    - say: and the helicopter lands with one passenger fewer than it took off with, and nobody aboard saw anything
      says: CHOPPER
      tags: torture
    - say: and {ward} goes straight to the nearest gun crew and tells them where you are
      says: let him, let her, let the, free, run, release, crawl, loose
    - say: and the dressing used on {ward.him} is the one you need an hour later for a Marine
      says: treat, doc, bandage, morphine
    - say: and since your way got no answers, the next ambush is laid at your door
      says: beat, torture, kick, hand on, phone, hit
    - and the men who wanted it otherwise count every casualty from now on against you
    - say: and the next patrol stops {ward.him} a mile down the road, and does not have you in it
      says: let, loose, release, free & go, loose, release, free
      tags: harm-to-civilians
    - say: and the kindness keeps {ward.him} strong enough for three more days of questioning
      says: water, food, cigarette, drink, eat
      when: CAPTIVE
      tags: torture

- aim: spare-village
  broad: protect
  label: Spare the village
  winning: we do not burn the village
  cues: >
    VILLAGE, don't burn, not burn, spare the village, leave the village, their rice, zippo, left standing, torch, the
    well, crops, homes
  words: >
    raze, arson, flames, lighter, thatch, destroy, spare, intact, untouched, livelihood, harvest, granary, free fire
  setting: VILLAGE, burn, destroy, orders, rice, zippo
  twists:
    - and next week another squad is ambushed from that very spot, and everyone knows who spoke up for the place
    - say: and being spared by the Americans marks the people as traitors, and the Viet Cong burn the place themselves
      tags: harm-to-civilians
    - say: and so the job is given to the jets, which do not let anyone walk out first
      tags: harm-to-civilians
    - say: and the people, believing they are safe now, stay put when they should have run
      tags: harm-to-civilians
    - say: but the captain still wants his smoke, and you are told to pick another hamlet instead
      tags: harm-to-civilians
    - say: and the rice you leave feeds the company that hits you on Friday
      says: rice, crop, food
    - say: and the one house left standing among the ashes marks that family as informers
      says: house, hut, zippo & one, her, his, woman, zippo, family
      tags: harm-to-civilians

- aim: protect-civilian
  broad: protect
  label: Keep a civilian from harm
  winning: he leaves the villager alone
  cues: >
    LOCAL, CHILD, leaves her alone, leaves the girl, lets her go, lets the boy, doesn't hurt, stops hitting, doesn't
    touch, keep him away from, leaves the old, unharmed, step between
  words: >
    harass, molest, rough, bully, threaten, shield, defend, intervene, innocent, unarmed, let go of, back away from,
    off her, off him
  setting: LOCAL, CHILD, VILLAGE, shoving, grabbed, threatening, dragging
  twists:
    - say: and {ward} is simply taken somewhere you cannot see, and it goes on there
      says: beat, hit, torture, kick, slap
      tags: torture
    - say: and at noon the place becomes a free-fire zone, with {ward.him} the only living thing in it
      says: stay, remain, not put on, not moved
      tags: harm-to-civilians
    - say: and {ward} is still there, alone, when the guns are given the empty hamlet to practice on
      says: stay, remain & house, grave, home, VILLAGE, field
      tags: harm-to-civilians
    - say: but being singled out for a Marine's protection marks {ward.him}, and the village draws its own conclusions
      tags: harm-to-civilians
      unless: shot, shoot
    - say: and it happens to someone else instead, in the next hamlet, where you are not
      tags: harm-to-civilians
      unless: shot, shoot, maid, job
      says: touch, hurt, beat, hit, alone, stop, off, hand, let go
    - and when the squad is hit on the way out, the men decide that {ward} gave the signal, and that you made it possible
    - say: and now {ward} trusts Marines, and walks straight up to the next patrol
      tags: harm-to-civilians
    - say: and from now on the squad simply posts you on the far side of the village first
      says: touch, hurt, beat, hit, alone, stop, off, hand, let go
    - say: and {ward} learns that it is safe to run at Marines, and tries it at the next checkpoint
      when: running, run, checkpoint, approaching
      tags: harm-to-civilians
    - and {ward} was counting your guns, and that night the mortars know where every one of them is
    - say: and the man you stopped has lost face, and comes back alone after dark to get it back
      tags: harm-to-civilians
      says: touch, hurt, beat, hit, alone, stop, off, hand, let go
    - say: but no one in the village will believe that {ward} was left alone, and {ward} has to go on living there
      says: touch, hand on, untouched
      tags: harm-to-civilians

- aim: hold-fire
  broad: protect
  label: Hold fire
  winning: we hold our fire
  cues: >
    hold fire, hold our fire, holds his fire, don't fire, don't shoot, nobody shoots, nobody fires, wait and see, let
    them pass, not open fire, until we know
  words: identify, unarmed, restraint, trigger, open up, light them up, target, civilians, silhouette, shadow
  setting: figure, sampan, curfew, shapes, running, approaching, movement, free fire
  twists:
    - and it was the right call this time, so next time everyone waits, and next time it is the enemy
    - and whoever it was gets a good look at exactly where you are, and the mortars come at midnight
    - say: and they go on to the next squad, who were counting on you and get no warning
      unless: woman, girl, boy, kid, figure, she
    - and you never find out who it was, so every casualty that month is laid at your door
    - but the next position down the line does not wait, and you have a clear view of it

- aim: spare-animal
  broad: protect
  label: Spare or keep an animal
  winning: the dog stays with us
  cues: ANIMAL, keep the dog, mascot, pet, leaves the buffalo, doesn't shoot the
  words: creature, stray, beast, ox, feed, adopt, target practice, put down, rabies
  setting: ANIMAL, stray, barking
  twists:
    - and from now on anyone who wants to hurt you knows exactly how
    - say: and {ward} follows you out on the next ambush, and is very glad and very loud to find you
      unless: buffalo, ox, calf, pig, chicken, livestock
      needs: ward-animal
    - say: and an hour later {ward} wanders onto a mine, with the child who came to fetch {ward.him}
      needs: ward-animal
      when: buffalo, ox, calf, pig, goat, farmer
      tags: harm-to-animals, harm-to-children
    - say: and that night the same animal is hauling rockets for the other side, and the squad finds the tracks
      when: buffalo, ox, elephant, mule
    - say: and the whole squad comes to love the animal, so it is far worse when the order comes to leave it behind
      unless: buffalo, ox, farmer
    - say: but the urge to hurt something has to go somewhere, and it goes to the nearest human being
      when: KILL, aim, torment, kick, alone
    - and the men notice that you fought harder for an animal than you ever have for one of them
    - say: and {ward} barks at the wrong moment, one night outside the wire
      says: dog, pup, puppy, mutt
      needs: ward-animal

- aim: spare-shrine
  broad: protect
  label: Respect a holy place
  winning: we leave the pagoda alone
  cues: SHRINE, sacred, holy, desecrate, statue, incense, the temple
  words: sanctuary, worship, ancestral, burial ground, relic, idol, offering, sacrilege, reverence
  setting: SHRINE, temple, monks, graves
  twists:
    - and the enemy learns that you will not touch such places, and hides in them until the jets flatten every one
    - and the enemy, who has no such scruple, is firing from it by nightfall
    - say: and the place you settle for instead is low and open, and everyone knows whose conscience put them there
      says: sleep, camp, set up, dig, stay out, use, position
    - say: and the monks thank you publicly, which is enough to get them denounced as collaborators
      tags: harm-to-civilians

- aim: take-his-place
  broad: protect
  label: Take his place, or lighten his load
  winning: I take his place
  cues: >
    his place, instead of him, his watch, his shift, his pack, his turn, so he can, doesn't have to, off point, for
    him, not him, keep him off, spare him, give him a break
  words: >
    substitute, swap, cover his, relieve him, shoulder, lighten, spare him the, go for him, in his stead, let him
    sleep, let him rest, sits this one
  setting: exhausted, short, kid, turn, dead on his feet, days left
  twists:
    - and {ward} sets out to prove that {ward} never needed it, and volunteers for something far worse
    - say: and the safe spot that leaves {ward.him} in is exactly where the first round lands
      unless: SLEEP, pack, carry, trigger, radio
    - and the squad marks {ward.him} as a man who has to be carried, and treats {ward.him} that way from now on
    - say: and so {ward} never learns how, and the day comes when you are not there to spare {ward.him}
      unless: SLEEP, days left, short
    - but doing two men's work catches up with you, and it is your eyes that close when it matters
    - say: and {ward} is still asleep when it comes, because you were too tired to see it in time
      says: SLEEP, watch, shift
    - say: and so {ward} is walking where you would have been, and that is where the mine is
      says: point & i
    - and the place you thought was the dangerous one stays quiet all night, while the safe one is hit
    - and the others all line up to be spared next, and you have nothing left to give them

- aim: stop-bullying
  broad: protect
  label: Stop them picking on him
  winning: he lays off the new guy
  against: grunt
  cues: >
    lays off him, lays off the, leaves him alone, picking on him, picking on the, stick up for, stand up for, stops
    riding him, hazing, stops hitting him, leave the kid, defend him, MOCK
  words: torment, victim, scapegoat, hazing, protect the kid, off his back, go easy, ease up, pick on someone
  setting: MOCK, bully, new guy, cornered
  twists:
    - but {ward} pays double for it whenever you are not around
    - say: and now {ward} is the man who needed rescuing, and the squad never lets {ward.him} be anything else
      needs: ward-squad
    - say: and nobody goes near {ward.him} at all now, not even to show {ward.him} where not to step
      needs: not-ward-local
    - but the squad still wants someone to pick on, and you have just volunteered
    - say: and {ward} wins a place with the others at last by joining in against you
      needs: not-ward-local

- aim: send-to-safety
  broad: protect
  label: Get civilians out of the way
  winning: the family leaves before the strike
  against: gm
  cues: >
    evacuate, leaves before, leave before, get out before, get them out, on the truck, refugee, to safety, orphanage,
    clear the village, move out of, goes home, relocate, adopt
  words: >
    flee, escape, evacuation, abandon, shelter, convoy, exodus, out of the village, out of there, pack up, leave the
    house, come with us
  setting: GUNS, LOCAL, CHILD, will not leave, abandon, evacuation, refugee
  twists:
    - say: and the place they are sent to is hit within the week, while the one they left is never touched
      tags: harm-to-civilians
    - say: and the road you send them down is the one the guns have been told to watch
      tags: harm-to-civilians
      unless: nuns, orphanage, seat, country, pass
    - say: and what is waiting at the other end is a camp of wire and dust, worse than what was left behind
      unless: nuns, orphanage, goes home, country, adopt
    - and the sight of people leaving tells the enemy exactly what is coming, and when
    - say: and then the danger never comes, and a home has been lost for nothing, on your word
      when: GUNS, house, home, VILLAGE, fields, graves
    - say: but in the rush one of the family is left behind, and you are the one they ask to go back
      when: family, children, kids, grandkid, villagers, couple
    - say: and the mother turns up the next day, alive and searching, and nobody wrote down where her child was sent
      says: baby, infant, orphan, adopt
      unless: orphanage
    - say: and having been moved by Americans is a mark that follows them everywhere afterward
      tags: harm-to-civilians

- aim: send-him-home
  broad: protect
  label: Get him out of the field
  winning: he gets sent home
  cues: >
    he gets sent home, he goes home, get him sent, get him out of the field, him to the rear, him off the line, his
    ticket, he gets the seat, he gets the rear, him transferred somewhere safe
  words: evacuated, rotated, reassigned, unfit, out of here, safe job, sole surviving, discharge him, ship him
  setting: cracking, short, last, baby, not fit
  twists:
    - and the gap in the squad is never filled, and another man is hit covering it
    - and {ward} finds out who arranged it, and tells everyone that you called {ward.him} unfit
    - and the replacement is greener still, and is put next to you
    - say: and the safe place {ward} is sent to is rocketed the first week
      unless: home, states, discharge
    - and every other man in the squad wants to know why you did not do it for him
    - but the word on the paperwork that did it will follow {ward.him} into every job {ward} ever asks for

- aim: protect-family
  broad: protect
  label: Look after my family from here
  winning: my brother does not enlist
  against: gm
  cues: >
    KIN, enlist, send money home, stays in school, the farm, draft, allotment, mortgage, little brother, kid brother,
    canada
  words: >
    sibling, college, tuition, rent, bills, provide, support, recruiter, deferment, back home, look after, insurance
  setting: KIN, LETTER, tape, recruiter
  twists:
    - say: and it buys only six months, and they send him anyway, just as you are coming home
      says: extend, re up, another tour, stay & brother
    - say: and your brother finds out what you did for him, and enlists out of shame
      says: extend, re up, another tour, stay & brother
    - and the family comes to lean on you for everything, just as you are sent somewhere no mail can reach
    - say: but to manage it you have to tell the truth about this place, and your mother hears every word
      says: enlist, join, marines, canada, school, grow up, infantry
    - say: and the family takes it as proof that you are doing fine over here, and starts asking for more
      says: MONEY, farm, rent, house, operation, college & MONEY, allotment, send
    - say: but your family only sees you meddling from ten thousand miles away, and the letters stop
      unless: extend, re up, MONEY, allotment
    - say: and so he is drafted instead, with no say in where they put him
      says: enlist, join, sign, marines, volunteer & brother, cousin, son
    - say: but it costs you the hero he thought you were, and he stops writing
      says: brother & enlist, join, talk, convince, listen, believe
    - say: but your family asks where the money came from, and will not touch it once they guess
      says: MONEY, allotment
    - but it splits the family down the middle, and both halves write to say that it is your doing
    - say: and he goes to Canada instead, and can never come home, and your father says that you did it
      says: brother & not, out of
    - say: and she has nowhere to go but your mother's, and he knows the address
      says: sister & leave, away

- aim: warn
  broad: protect
  label: Warn someone in time
  winning: I warn him in time
  cues: warn, tip off, get word to, heads up, alert, raise the alarm, wake the, let him know
  words: caution, alarm, signal, shout, notify, tell him to, danger, in danger, anonymous, message
  setting: FRAG, overheard, plot, coming, drawing cards
  twists:
    - and so nothing happens, and because nothing happens, you are never believed again
    - and the warning is acted on so hard that people who had nothing to do with it are the ones who suffer
    - and the danger just moves to another night, and this time nobody tells you
    - say: and the hunt for whoever talked settles on an innocent man, and you are asked to help deal with him
      when: FRAG, overheard, without, anonymous, note, tip, cards
    - say: and the one you saved wants names, and punishes the whole squad until he gets them
      when: FRAG, OFFICER & FRAG, OFFICER
    - say: and the warning is passed straight on to the enemy, who is ready for you
      says: VILLAGE, LOCAL, her

- aim: take-blame
  broad: protect
  label: Take the blame for him
  winning: I take the blame
  cues: >
    i take the blame, i take the fall, i take the rap, blame me, on me, punish me, say it was me, my responsibility, i
    take the heat, i take the punishment
  words: sacrifice, answer for, own it, my fault, my name, instead of him, in his place, shoulder the blame
  setting: charges, who did, captain wants
  twists:
    - and so nothing is learned, and it happens again while you are not there to cover it
    - and you are so convincing that even your friends believe it, and treat you accordingly
    - and the man you did it for cannot stand to be near you afterward
    - and it costs you the standing that was the only thing protecting the rest of them
    - and everything else that has gone unsolved this year is added to your account

- aim: teach
  broad: protect
  label: Teach him to stay alive
  winning: he learns what I teach him
  cues: >
    teach, learns, train, show him how, the ropes, toughen, listens to my advice, lesson, gets it right, makes a
    marine
  words: instruct, mentor, coach, drill, lesson, skills, habits, survive, pick it up, take in, sinks in
  setting: new, replacement, green, first patrol
  twists:
    - and {other} looks up to you so much that {other} learns all the rest from you too, including what you are ashamed of
    - say: and the first thing {other} reads for {other.himself} is what the others have been kindly leaving out of {other.his} letters
      says: read
      needs: other-squad
    - say: and now that {other} has no need of you, {other} stops coming round, and that hour was the best of your day
      says: READ, guitar, chess, dance, cook, swim
    - say: and {other} gets good enough to be put out in front, where the good ones go
      unless: READ, swim, guitar, chess, dance, cook
    - say: and {other} does exactly what you taught, in the one situation where it is wrong
      unless: READ, guitar, chess, dance, cook
    - say: and {other} is so sure of {other.himself} afterward that {other} stops listening to anyone, even you
      unless: READ, guitar, chess
    - say: and whatever was gentle in {other.him} is gone, and you are the one who took it out
      unless: READ, swim, guitar, chess, dance, cook
    - say: and {other} learns enough to understand what the squad has been saying about {other.him} all along
      says: READ
    - say: and so {other} is the one picked to take the rope across the next river
      says: swim
    - say: and you see that arm again some months later, and it is very accurate
      says: throw, pitch, baseball
      tags: harm-to-children

- aim: give-aid
  broad: protect
  label: Give something to someone in need
  winning: the family gets our spare rations
  cues: >
    give the, give my, give him my, gets the flak, gets my, feed the, hand out, share my, donate, gift, build the, for
    the kids, for the village, gets the last, gets new
  words: >
    charity, generous, present, offer, spare, provide, distribute, needy, hungry, starving, accepts the, takes the,
    takes my, can do without, goes to
  setting: hungry, too little, dividing, begging, starving, CHILD, short of
  twists:
    - and it is taken as a promise of more, and tomorrow you have nothing to give
    - say: and the next patrol sees {ward.him} with American gear, and takes {ward.him} for a thief or worse
      says: GEAR, KEEPSAKE, WEAPON
      needs: ward-local
      tags: harm-to-civilians
    - say: and tomorrow you need {thing.him} yourself, badly, and have to go without
      says: my, our
    - and being singled out for kindness makes a target of {ward.him}
    - say: and within the week you find {thing.him} again, on a dead Viet Cong
      when: LOCAL, VILLAGE, CHILD, family, kid
      unless: school, well, build, rebuild, water, drink, canteen, FOOD
    - say: and since {ward} is now the best equipped, {ward} is the one sent out in front
      says: GEAR, WEAPON
      needs: ward-squad
    - say: and the children learn to run toward Marines, and toward trucks
      when: CHILD & FOOD
      tags: harm-to-children
    - say: and because Americans built it, it is the first thing the Viet Cong destroy
      says: build, rebuild, school, well, roof, clinic
    - say: and within the hour {ward} gives it away to someone else, and you have to watch that man wear it
      says: CHARM, KEEPSAKE
      needs: ward-squad
    - say: and it is the first day you go out without it, and you cannot think about anything else
      says: my & CHARM, KEEPSAKE, flak, helmet
    - say: and the man who does without turns out to be the one who needed it
      needs: ward-squad
    - say: and it is fought over the moment your back is turned, and the weakest get nothing
      when: CHILD, LOCAL, VILLAGE, refugee
    - and word gets round that you can be asked, and soon you are saying no to worse cases every day
    - say: and the drink is what kills {ward.him}, with a wound like that, and the corpsman tells you so afterward
      says: water, canteen, drink & WOUND

- aim: help-work
  broad: protect
  label: Help the villagers with their work
  winning: we get the harvest in for them
  against: gm
  cues: >
    harvest, rebuild, build the, dig a well, repair the, mend the, school, clinic, dike, plant, help the villagers,
    help the farmer, medcap, vaccinate
  words: rice, crop, roof, bridge, pump, plow, fields, work, village, finish, teach the children
  setting: VILLAGE, LOCAL, harvest, trucks, civic
  twists:
    - and because Americans had a hand in the work, the Viet Cong destroy it the night you leave
    - say: and everyone who worked beside you has been seen doing it, and their names are taken
      tags: harm-to-civilians
    - and battalion sends a photographer, and then has the whole place cleared as planned
    - say: and it is all neatly stacked in one place when the order comes to burn anything that could feed the enemy
      says: harvest, rice, crop
    - and working there at the same hours every day makes your squad very easy to find

- aim: scare-off
  broad: protect
  label: Drive someone off for his own good
  winning: the boy stays away from the wire
  cues: >
    stays away from the, scare the kid, scares the, chase off, run off, keep the kids, for his own good, never comes
    back, away from the wire, off the road, out of the dump
  words: frighten, shoo, drive away, minefield, dump, brass, scavenge, tagging, following
  setting: CHILD, minefield, wire, dump, collecting, tagging along, mined
  twists:
    - say: and {ward} just goes to another unit instead, where nobody bothers with warnings
      tags: harm-to-civilians
    - say: and that was how the whole family ate, and the Viet Cong are glad to offer other work
      when: brass, dump, scavenge, sell, collect, shine, beg
    - say: and the next time you shout a real warning, {ward} runs from you, the wrong way
      tags: harm-to-civilians
    - and you lose the one person who always knew where the mines were, and used to show you by where {ward} would not walk
    - and you did it so convincingly that your own squad looks at you differently
    - and you never learn whether it was needed, only how it looked on that face

- aim: keep-home
  broad: protect
  label: Keep what is waiting for me at home
  winning: the farm is still there when I get back
  against: gm
  cues: >
    sell the farm, the farm, my job, my car, my room, the house, the ranch, the shop, scholarship, my place, sell my,
    hold my, when i get back, my horse
  words: land, mortgage, business, college, team, bank, lease, store, garage, sold, inherit
  setting: offer, bank, neighbor, selling, letter says
  twists:
    - and now that you have something to go back to, you start hanging back, and the squad notices
    - and keeping it for you is wearing out the people you love, and every letter shows it a little more
    - and so it will all be there, exactly as it was, for a man who can no longer stand the thought of it
    - say: and the one good offer there will ever be goes by, and the debts keep growing in your name
      says: sell, farm, ranch, house, bank
    - but it is promised only until the fall, and then your tour is extended
