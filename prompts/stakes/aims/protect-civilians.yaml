- aim: spare-enemy
  broad: protect
  label: Spare a prisoner or an enemy
  winning: the prisoner lives
  cues: >
    CAPTIVE, spare, instead of shooting, take him alive, don't shoot him, don't kill, prisoner lives, stops beating,
    untie, mercy, take the prisoner, geneva, unharmed
  words: >
    execution, summary, clemency, humane, abuse, beating, torture, rough up, alive to, turn him loose, release, set
    free, let her go, wounded enemy
  setting: CAPTIVE, ENEMY, wounded, hands up, bound, slowing
  tags: captivity
  twists:
    - say: and his old comrades hear of it, and go looking for his family
      says: come over, comes over, our side, chieu hoi, defect
      tags: harm-to-civilians
    - say: and he is sent to the camps all the same, after you gave him your word that he would not be
      says: come over, comes over, surrender, give himself, give up, chieu hoi, come out
    - say: but the rage has to go somewhere, and the next one it finds is alive
      says: ears, ear, body, corpse, dead, teeth, mutilate
      tags: gore
    - say: and the body, left whole and where it fell, is booby-trapped by morning for the next patrol
      says: ears, ear, body, corpse, dead, teeth, mutilate
    - say: and the interrogators waiting in the rear make a bullet look like a kindness
      says: take, bring, alive, surrender, rear, instead, live, back
      unless: let go, let him, let her, free, run, release, arvn, crawl, water, food, cigarette, drink, leave, left
      tags: torture
    - say: but it slows the squad just enough to be caught in the open at dusk, and everyone knows whose idea it was
      says: with us, bring, carry, take the, take him, along
    - say: and the helicopter lands with one passenger fewer than it took off with, and nobody aboard saw anything
      says: CHOPPER
      tags: torture
    - say: and the dressing used on {ward.him} is the one you need an hour later for a Marine
      says: treat, doc, bandage, morphine, dress, patch
    - say: and since your way got no answers, the next ambush is laid at your door
      says: beat, torture, kick, hand on, phone, hit, rough
      tags: torture
    - say: and the kindness keeps {ward.him} strong enough for three more days of questioning
      says: water, food, cigarette, drink, eat, blanket
      when: CAPTIVE
      tags: torture
    - say: but one of them has kept a grenade, and waits until you have all gathered round
      says: their surrender, them surrender, their hands, take them
    - and the men who wanted it otherwise count every casualty from now on against you
    - say: but {ward} has had a good look at your numbers, your radio and your route, and lives to pass it on
      unless: dead, body, ears, corpse
    - say: and the next time you see that face it is behind a rifle, and the whole squad recognizes it too
      unless: dead, body, ears, corpse
    - say: but all you have saved {ward.him} for is the province jail, where they have all week and no scruples
      tags: torture
      unless: arvn, interrogator, police, hand over, handed, ears, body, corpse, dead, left, leave
    - say: and the squad learns from it only to settle these things before you get there
      tags: torture
    - say: and {ward.his} own side takes your mercy as proof that {ward} talked
      tags: torture

- aim: turn-loose
  broad: protect
  label: Let him go
  winning: we let him go
  cues: >
    let him go, let her go, let them go, let go, turn loose, set free, gets away, release, let him run, walk away, goes
    free, didn't see him, cut him loose
  words: untie, free, loose, escape, run, crawl away, goes home, look the other way, pretend
  setting: CAPTIVE, detained, caught, face to face, no papers, unarmed, curfew
  tags: captivity
  twists:
    - and the next time a Marine is hit, the whole squad is sure who did it, and who let that happen
    - and {ward} goes straight to the nearest mortar crew and tells them where you are
    - say: and the next patrol stops {ward.him} a mile down the road, and does not have you in it
      tags: harm-to-civilians
    - say: and {ward.his} own people cannot believe that Marines let anyone go for nothing, and deal with {ward.him} as
        an informer
      tags: harm-to-civilians, torture
    - say: and a week later you find that same face among the dead in your wire, next to the Marine it got to first
      tags: gore
    - and it was seen, and now you have to explain to battalion whose side you are on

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
  tags: harm-to-civilians
  twists:
    - say: and that puts them all in one place again, on your word, the week the Viet Cong come to punish them for it
      says: come back, return, move back
    - say: but it takes every drop of the squad's water, with ten miles still to walk
      says: spread, put out
    - say: but the one hut that did burn had everything a family owned in it, and they stand there looking at you
      says: spread, fire & not
    - say: and so the valley stays green, and hides the regiment that comes for you in the spring
      says: spray, defoliate, defoliant, orange
    - say: and the place blocks your guns just as you were warned it would, and the sappers come through it
      when: bulldoze, bulldozed, field of fire, fields of fire, demolish, torn down
    - say: and the rice you leave feeds the company that hits you on Friday
      says: rice, crop, food, harvest
    - say: and the one house that Marines left untouched marks that family as informers
      says: house, hut, hooch & one, her, his, woman, man, family
      tags: harm-to-civilians
    - say: and next week another squad is ambushed from that very spot, and everyone knows who spoke up for the place
      unless: spread, come back
    - say: and being spared by the Americans marks the people as traitors, and the Viet Cong burn the place themselves
      tags: harm-to-civilians
    - say: and so the job is given to the jets, which do not let anyone walk out first
      tags: harm-to-civilians
      unless: spread, come back, return
    - say: and the people, believing they are safe now, stay put when they should have run
      tags: harm-to-civilians
    - say: but the captain still wants his smoke, and you are told to pick another hamlet instead
      tags: harm-to-civilians
      unless: spread, come back, return
      weight: 0.58

- aim: protect-civilian
  broad: protect
  label: Keep a civilian from harm
  winning: he leaves the villager alone
  cues: >
    LOCAL, CHILD, leaves her alone, leaves the girl, lets her go, lets the boy, doesn't hurt, stops hitting, doesn't
    touch, keep him away from, leaves the old, unharmed, step between
  words: >
    harass, molest, rough, bully, threaten, shield, defend, intervene, innocent, unarmed, let go of, back away from, off
    her, off him
  setting: LOCAL, CHILD, VILLAGE, shoving, grabbed, threatening, dragging
  tags: harm-to-civilians
  twists:
    - say: and two of those you let by are sappers, who are now behind you
      says: let, allowed & through
      needs: ward-many
    - say: but {ward} is simply taken somewhere you cannot see, and someone else does it there
      says: beat, hit, torture, kick, slap, rough
      tags: torture
    - say: and {ward} is still there, alone, when the guns are given the empty hamlet to practice on
      says: stay, remain & house, grave, home, VILLAGE, field
      tags: harm-to-civilians
    - say: and {ward} learns that it is safe to run at Marines, and tries it at the next checkpoint
      when: running, run, approaching & checkpoint, gate, wire
      tags: harm-to-civilians
    - say: and what nobody looked for goes off in the market an hour later
      says: unsearched, not search, search, checkpoint, without being
      when: checkpoint, bridge, gate, search, unsearched
      tags: harm-to-civilians
    - say: but somebody has to be blamed, and it is another local worker, with more mouths to feed
      says: fired, job, blamed, sacked
      tags: racism
    - say: and {opponent.name} has been shamed in front of a villager, and the next one pays for it, when you are not
        there
      says: touch, hurt, beat, hit, alone, stop, hand, let go
      needs: opponent-acts
      tags: harm-to-civilians
    - say: but having a Marine for a protector is enough to get {ward.him} denounced, and the Viet Cong come calling
        that night
      tags: harm-to-civilians
      needs: not-ward-animal, not-ward-squad
    - say: and now {ward} trusts Marines, and walks straight up to the next patrol, which does not have you in it
      tags: harm-to-civilians
      needs: not-ward-animal, not-ward-squad
    - and when the squad is hit on the way out, the men decide that the villagers gave the signal, and that you made it
      possible
    - and from now on the squad simply posts you on the far side of the village first
    - say: but the village sees who has an American's protection, and that night the Viet Cong come to ask why
      tags: harm-to-civilians
      needs: ward-animal
    - say: and {ward} was counting your guns, and that night the mortars know where every one of them is
      needs: not-ward-animal, not-ward-squad
    - but the enemy is watching, and learns that you will hold back for civilians, and next time comes dressed as one
    - say: but it happens to someone else instead, in the next hamlet, where you are not
      tags: harm-to-civilians
    - say: and the warning you gave is all the time that the one armed man among them needs
      says: call, warn, shout & first, before, instead
    - say: and the family loses the only money it had coming in, and sends a younger child to earn it
      says: school & instead, stop, quit
      tags: harm-to-children, sexual-violence

- aim: hide-someone
  broad: protect
  label: Keep someone from being found or named
  winning: they never find the family
  against: gm
  cues: >
    hide the family, hide her, hide them, don't find her, don't find them, helped us, name stays out, never find out
    she, informer, not denounced
  words: hide, hidden, conceal, shelter, name, identity, collaborator, reprisal, list, search party
  setting: informer, passing information, pointed out, sweep, reprisal, list, searching
  tags: harm-to-civilians
  twists:
    - say: and so suspicion settles on a neighbor who did nothing at all, and you find what is left on the road
      tags: harm-to-civilians, gore
    - say: but to keep it so you have to treat {ward.him} as an enemy in front of everyone, and you are very convincing
      unless: hide
    - say: and with nothing on record to show whose side {ward} took, your own people make the arrest a week later
      tags: harm-to-civilians, torture
    - say: and the searchers, finding no one, take it out on the whole hamlet
      tags: harm-to-civilians
    - say: but one of your own knows what you did, and wants something for keeping quiet
      leaves: threat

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
    - say: and the people who come out are farmers, and the one who stays inside has a grenade
      says: call, shout, warn, check, look & hole, bunker, shelter, hut, hooch, tunnel
    - say: and they go on to the next squad, who were counting on you and get no warning
      says: ambush, pass, them go, column, go by
    - and it was the right call this time, so next time everyone waits, and next time it is the enemy
    - and whoever it was gets a good look at exactly where you are, and the mortars come at midnight
    - say: but the next position down the line opens fire anyway, and you have a clear view of it
      tags: harm-to-civilians
      unless: nobody, no one, hole, bunker, shelter
    - say: and you never find out who it was, so every casualty that month is laid at your door
      leaves: question

- aim: spare-animal
  broad: protect
  label: Spare or keep an animal
  winning: the dog stays with us
  cues: ANIMAL, keep the dog, mascot, pet, leaves the buffalo, doesn't shoot the, elephant, off the menu
  words: creature, stray, beast, ox, feed, adopt, target practice, put down, rabies
  setting: ANIMAL, stray, barking
  tags: harm-to-animals
  twists:
    - say: and that night the same animal is hauling rockets for the other side, and the squad finds the tracks
      when: buffalo, ox, elephant, mule, horse
    - say: and an hour later {ward} wanders onto a mine, with the child who came to fetch {ward.him}
      needs: ward-animal
      when: buffalo, ox, calf, pig, goat, cow
      tags: harm-to-animals, harm-to-children
      unless: tiger
    - say: and {ward} follows you out on the next ambush, and is very glad and very loud to find you
      says: dog, pup, puppy, mutt, monkey, cat, kitten, duck, rooster
      needs: ward-animal
      unless: scout, pulls through, handler, home, shipped
    - say: and {ward} is put back on point, too gun-shy by now to find the wire in front of you
      when: scout dog, war dog, tracker dog, handler
      needs: ward-animal
    - say: and the hungry men take what they want from a village family instead
      when: menu, eat, hungry, cook, pot, thanksgiving, dinner, resupply, roast, stew
    - and the men notice that you fought harder for an animal than you ever have for one of them
    - and from now on anyone who wants to hurt you knows exactly how
    - say: >
        and the whole squad comes to love {ward.him}, so it is far worse when the order comes to shoot every animal on
        the base
      unless: buffalo, ox, farmer, elephant, LOCAL, tiger
      needs: ward-animal
      tags: harm-to-animals
    - say: and an animal that has learned to trust Marines walks right up to the next ones
      tags: harm-to-animals
    - say: but the urge to hurt something has to go somewhere, and it goes to the nearest human being
      needs: opponent-acts
      tags: harm-to-civilians, harm-to-children

- aim: spare-shrine
  broad: protect
  label: Respect a holy place
  winning: we leave the pagoda alone
  cues: SHRINE, sacred, holy, desecrate, statue, incense, the temple
  words: sanctuary, worship, ancestral, burial ground, relic, idol, offering, sacrilege, reverence
  setting: SHRINE, temple, monks, graves
  twists:
    - say: and the rifles that are buried there are dug up that night, and used on you
      says: dig, dug, open, search & grave, tomb, coffin, cemetery, graves
      tags: gore
    - say: and the place you settle for instead is low and open, and everyone knows whose conscience put them there
      says: sleep, camp, set up, dig in, stay out, use, position
    - and the enemy, who has no such scruple, is firing from that very spot by nightfall
    - say: and the enemy learns that you will not touch such places, and hides in them until the jets flatten every one
      tags: harm-to-civilians
    - say: and the people who pray there thank you publicly, which is enough to get them denounced as collaborators
      tags: harm-to-civilians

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
  tags: harm-to-civilians
  twists:
    - say: and one of the crowd is a sapper, who is now inside your wire
      says: let, come, get, allowed & through the wire, through the gate, inside, into the base, in the gate, let in
    - say: and then the danger never comes, and a home has been lost for nothing, on your word
      says: leave, out, go, evacuate
      when: house, home, VILLAGE, fields, graves & strike, airstrike, shelling, bombing, free fire, GUNS
    - say: and the mother turns up the next day, alive and searching, and nobody wrote down where her child was sent
      says: baby, infant, orphan, adopt
      unless: her baby, mother
      tags: harm-to-children, bereavement
    - say: but the room for it is made by putting another family off, and you are the one who has to do it
      says: truck, seat, helicopter, chopper, boat, plane, bus, convoy & on, onto, seat, aboard
    - say: and the sight of people leaving tells the enemy exactly what is coming, and when
      unless: baby, orphan, seat, country
      says: leave, evacuate, clear, out, go
      weight: 0.58
    - say: and having been moved by Americans is a mark that never comes off, and someone is keeping a list
      tags: harm-to-civilians
    - say: and the safe place at the other end is shelled within the week, while the one left behind is never touched
      tags: harm-to-civilians
    - say: and the road you send them down is the one the guns have been told to watch
      tags: harm-to-civilians
      unless: nuns, orphanage, seat, country, pass, CHOPPER, plane
      needs: ward-many
    - say: and what is waiting at the other end is a camp of wire and cholera, worse than what was left behind
      unless: nuns, orphanage, goes home, country, adopt
      tags: captivity
    - say: but in the rush one child is left behind, and you are the one they ask to go back
      tags: harm-to-children
      unless: baby, orphan

- aim: give-aid
  broad: protect
  label: Give something to someone in need
  winning: the family gets our spare rations
  cues: >
    give the, give my, give him my, gets the flak, gets my, feed the, hand out, share my, donate, gift, build the, for
    the kids, for the village, gets the last, gets new, get our extra, get our spare, our rations, gets the good
  words: >
    charity, generous, present, offer, spare, provide, distribute, needy, hungry, starving, accepts the, takes the,
    takes my, can do without, goes to, c rats, rations, blankets, leftovers, soap, clothes
  setting: hungry, too little, dividing, begging, starving, CHILD, short of
  twists:
    - say: and the man who does without turns out to be the one who needed it
      says: flak, helmet, jacket, boots, rifle, last, instead, without
      needs: ward-squad
      unless: my
    - say: and since {ward} is now the best equipped, {ward} is the one sent out in front
      says: flak, helmet, boots, rifle, shotgun
      needs: ward-squad
    - say: and the next patrol sees {ward.him} with American gear, and takes {ward.him} for a thief or worse
      says: GEAR, KEEPSAKE, WEAPON
      needs: ward-local
      tags: harm-to-civilians, harm-to-children
    - say: and the children learn to run toward Marines, and toward trucks
      when: CHILD & candy, chocolate, gum, ration, cookies
      tags: harm-to-children
    - say: and it is the first day you go out without it, and you cannot think about anything else
      says: my & CHARM, KEEPSAKE, flak, helmet
    - say: and {ward} trusts in it so completely that {ward} stops being careful
      says: CHARM, christopher, rosary, crucifix
      needs: ward-squad
    - say: and the drink is what kills {ward.him}, with a wound like that, and the corpsman tells you so afterward
      says: water, canteen, drink & WOUND
    - say: and because Americans built it, it is the first thing the Viet Cong destroy
      says: build, rebuild, school, well, roof, clinic, pump
      tags: harm-to-civilians
    - say: and within the week you find {thing.him} again, on a dead Viet Cong
      when: LOCAL, VILLAGE, CHILD, family
      unless: school, well, build, rebuild, water, drink, canteen, FOOD
      needs: not-ward-squad
      tags: harm-to-children, gore
    - say: and word gets round that you can be asked, and soon you are saying no to worse cases every day
      unless: CHARM, KEEPSAKE
    - say: and it is taken as a promise of more, and tomorrow you have nothing to give
      unless: CHARM, KEEPSAKE
    - say: but it is taken away by someone stronger the moment your back is turned, with a beating thrown in
      needs: not-ward-squad
      tags: harm-to-children
    - say: and the others see who your favorite is, and stop looking out for {ward.him}
      needs: ward-squad, not-ward-many
    - say: and since {ward} is now fit to march, {ward} is kept in the field when a day more would have sent {ward.him} to the rear
      says: socks, boots, medicine, pills, penicillin, dressing
      needs: ward-squad
    - say: and the men who went without decide that {ward} is your pet, and make {ward.him} pay for it
      needs: ward-squad, not-you-act
    - say: and it gives the prisoner just enough strength to work his ropes loose before dawn
      says: prisoner, captive, pow & FOOD, water, canteen
      tags: captivity
    - say: and the kindness only keeps the prisoner fit for the men who come to question him
      says: prisoner, captive, pow
      tags: torture

- aim: help-work
  broad: protect
  label: Help the villagers with their work
  winning: we get the harvest in for them
  against: gm
  cues: >
    harvest, rebuild, build the, dig a well, repair the, mend the, school, clinic, dike, plant, help the villagers, help
    the farmer, medcap, vaccinate
  words: rice, crop, roof, bridge, pump, plow, fields, work, village, finish, teach the children
  setting: VILLAGE, LOCAL, harvest, trucks, civic
  twists:
    - say: and it is all neatly stacked in one place when the order comes to burn anything that could feed the enemy
      says: harvest, rice, crop
      tags: harm-to-civilians
    - say: and the Viet Cong tell the village that the needles were poison, and then a child falls sick
      says: vaccinate, shots, inoculate, medcap
      tags: harm-to-children
    - say: and everyone who worked beside you has been seen doing it, and their names are taken
      tags: harm-to-civilians
    - say: and because Americans had a hand in the work, the Viet Cong undo it all the night you leave
      tags: harm-to-civilians
      unless: through, checkpoint
    - say: and working there at the same hours every day makes your squad very easy to find
      unless: through, checkpoint
    - say: and battalion sends a photographer, and then has the whole place cleared as planned
      tags: harm-to-civilians

- aim: scare-off
  broad: protect
  label: Drive someone off for his own good
  winning: the boy stays away from the wire
  cues: >
    stays away from the, scare the kid, scares the, chase off, run off, keep the kids, for his own good, never comes
    back, away from the wire, off the road, out of the dump
  words: frighten, shoo, drive away, minefield, dump, brass, scavenge, tagging, following
  setting: CHILD, minefield, wire, dump, collecting, tagging along, mined
  tags: harm-to-civilians
  twists:
    - say: and that was how the whole family ate, and the Viet Cong are glad to offer other work
      when: brass, dump, scavenge, sell, collect, shine, beg, shoeshine, scrap
      tags: harm-to-children
    - say: but you had to be so frightening that the next time you shout a real warning, {ward} runs from you, the wrong
        way
      tags: harm-to-civilians, harm-to-children
    - say: and {ward} just goes to another unit instead, where nobody bothers with warnings
      tags: harm-to-civilians, harm-to-children
    - say: and you lose the one guide who knew where the mines were, and used to show you by not walking there
      tags: harm-to-children
    - say: but all the village sees is a Marine terrifying one of its own, and nobody there warns you of anything again
      tags: harm-to-children
    - and you did it so convincingly that your own squad looks at you differently
