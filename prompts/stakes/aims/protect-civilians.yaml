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
    - say: and the interrogators waiting in the rear make a bullet look like a kindness
      says: take, bring, alive, surrender, rear, instead, live, back
      unless: let go, let him, let her, free, run, release, arvn, crawl, water, food, cigarette, drink, leave, left
      tags: torture
    - say: but it slows the squad just enough to be caught in the open at dusk, and everyone knows whose idea it was
      says: with us, bring, carry, take the, take him, along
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
    - say: and the next time you see that face it is behind a rifle, and the whole squad recognizes it too
      unless: dead, body, ears, corpse
    - say: but all you have saved {ward.him} for is the province jail, where they have all week and no scruples
      tags: torture
      unless: arvn, interrogator, police, hand over, handed, ears, body, corpse, dead, left, leave
    - say: and the squad learns from it only to settle these things before you get there
      tags: torture
    - say: >
        and the life you saved is back in the war by spring, and you see that face again just after it kills a friend of
        yours
      leaves: loss
    - say: >
        and the squad, seeing what a fuss you make over a live enemy, takes care that you are never troubled with
        another
      leaves: threat
    - say: >
        and the prisoner comes to trust you, and is still looking to you for help when you are ordered to hand him to
        the interrogators
      tags: torture, captivity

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
    - say: and a week later you find that same face among the dead in your wire, next to the Marine it got to first
      tags: gore
    - and it was seen, and now you have to explain to battalion whose side you are on
    - say: and a mine kills a Marine near there the next day, and you will never know whether that was your doing
      leaves: question
    - say: >
        but nobody walks away from Marines without talking, or so the Viet Cong believe, and they spend all night asking
        what was said
      tags: torture, harm-to-civilians
      leaves: loss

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
    - say: and the place blocks your guns just as you were warned it would, and the sappers come through it
      when: bulldoze, bulldozed, field of fire, fields of fire, demolish, torn down
    - say: and the rice you leave feeds the company that hits you on Friday
      says: rice, crop, food, harvest
    - say: and next week another squad is ambushed from that very spot, and everyone knows who spoke up for the place
      unless: spread, come back
    - say: and being spared by the Americans marks the people as traitors, and the Viet Cong burn the place themselves
      tags: harm-to-civilians
    - say: and the people take it to mean they are safe there, and so they are all at home on the day the bombers come
      tags: harm-to-civilians
      leaves: loss
    - say: >
        and because it is the one place the war has left alone, the Viet Cong move in, and your squad is sent to clear
        it
      tags: harm-to-civilians
      leaves: threat
    - say: >
        but the colonel still wants something to show for the day, and takes it out of the next hamlet, where nobody
        speaks up
      tags: harm-to-civilians
      leaves: loss
    - say: >
        and what you saved feeds the Viet Cong all winter, and they are strong and well rested when they hit your wire
      leaves: threat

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
    - say: but it happens to someone else instead, in the next hamlet, where you are not
      tags: harm-to-civilians
    - say: >
        and because nothing came of it there is nothing to report, and {opponent} goes on to the next village with a
        clean record
      tags: harm-to-civilians
      leaves: threat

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
    - say: but the people asking still need a name, and they settle for a neighbor who never had anything to do with it
      tags: harm-to-civilians
      leaves: loss
    - say: >
        and a week later your squad is ambushed by someone who knew the route, and you cannot tell anyone whom you have
        been protecting
      leaves: secret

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
    - say: but the next position down the line opens fire anyway, and you have a clear view of it
      tags: harm-to-civilians
      unless: nobody, no one, hole, bunker, shelter
    - say: >
        and you are so shaken by how close it came that the next time you wait a second too long, and the man beside you
        pays
      leaves: loss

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
    - say: and {ward} loses all fear of Marines, and goes straight up to the next one, who is bored and has a rifle
      tags: harm-to-animals
      leaves: loss
    - say: and it lives just long enough to set off a mine, with a child who had run out to see it close behind
      tags: harm-to-animals, harm-to-children
      leaves: loss
    - say: >
        and caring about one living thing thaws out the rest of you, and you start to feel all that you had been
        managing not to

- aim: spare-shrine
  broad: protect
  label: Respect a holy place
  winning: we leave the pagoda alone
  cues: SHRINE, sacred, holy, desecrate, statue, incense, the temple
  words: sanctuary, worship, ancestral, burial ground, relic, idol, offering, sacrilege, reverence
  setting: SHRINE, temple, monks, graves
  twists:
    - say: and the people who pray there thank you publicly, which is enough to get them denounced as collaborators
      tags: harm-to-civilians
    - say: >
        but your fuss convinces intelligence that something must be hidden there, and a team comes to take it all apart
        and finds nothing
      leaves: loss
    - say: and the local people ask, politely, why you could take such trouble over that and none over their sons
      tags: harm-to-civilians, bereavement
      leaves: question
    - say: >
        and people decide that it is the one spot the war will not touch, and are all sheltering there when the shell
        comes
      tags: harm-to-civilians
      leaves: loss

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
    - say: but the room for it is made by putting another family off, and you are the one who has to do it
      says: truck, seat, helicopter, chopper, boat, plane, bus, convoy & on, onto, seat, aboard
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
    - say: >
        but safety turns out to mean begging outside an American base, and you are recognized there months later and
        asked what you were thinking
      tags: harm-to-civilians
      leaves: grudge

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
    - say: and the children learn to run toward Marines, and toward trucks
      when: CHILD & candy, chocolate, gum, ration, cookies
      tags: harm-to-children
    - say: and because Americans built it, it is the first thing the Viet Cong destroy
      says: build, rebuild, school, well, roof, clinic, pump
      tags: harm-to-civilians
    - say: and word gets round that you can be asked, and soon you are saying no to worse cases every day
      unless: CHARM, KEEPSAKE
    - say: and it is taken as a promise of more, and tomorrow you have nothing to give
      unless: CHARM, KEEPSAKE
    - say: and the men who went without decide that {ward} is your pet, and make {ward.him} pay for it
      needs: ward-squad, not-you-act
    - say: >
        but the neighbors, who are just as badly off and got nothing, turn on the ones you helped as soon as you are
        gone
      tags: harm-to-civilians
      leaves: grudge
    - say: >
        and the people you helped start counting on you, and turn down other help, in the same week that your orders
        come to move out
      leaves: promise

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
    - say: and battalion sends a photographer, and then has the whole place cleared as planned
      tags: harm-to-civilians
    - say: and the people are so heartened that they decide to stay, a month before the valley is made a free fire zone
      tags: harm-to-civilians
      leaves: threat
    - say: >
        and it is the one good thing you do in this country, and you are holding the radio when the fire mission is
        called on it
      tags: harm-to-civilians
      leaves: loss
    - and for a few hours you are the man you were at home, and you can hardly make yourself pick the rifle up again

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
    - say: and keeping away from you means taking another path, and that is the one with the mine on it
      leaves: loss
    - say: >
        and you see from one backward look what you have turned into, and there is no way ever to explain that it was
        kindness
      leaves: secret
    - say: >
        and {other} takes up instead with a man who is flattered by it, and who does not care what becomes of
        {other.him}
      leaves: threat
