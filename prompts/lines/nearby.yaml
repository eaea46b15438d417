# What brings a model's draft, or a typed stake that a draft would repeat, too near a subject to be offered.
# It casts wider than subjects.yaml: any word of these `groups` (groups.yaml), or any of these `words`, is enough.
# Sexual violence is a line in most games, so its list is kept narrow.

sexual-violence:
  groups: []
  words: [
    hand off her/girl/woman, hand off the/a girl/woman, touch her, touch/search the/a/that girl/woman,
    girl/woman/she .. =searched, leave her/girl/woman alone, leave the girl/woman alone, alone with her,
    alone with the girl/woman, about the girl, bar girl, brothel, whorehouse, cathouse, whore, prostitute, pimp,
    she/girl/woman .. which marine/man, do to her, do to the girl/woman, force her, get off her, away from the girl,
    =sex, madam, against her will, dishonor, buckle .. belt, her clothes, female suspect/prisoner,
  ]

torture:
  groups: [prisoner]
  words: [
    vc, nva, cong, guerrilla, informer, informant, spy, police, arvn, guard, captor, cage, intelligence, question,
    confess, confession, crack, =talks, make .. talk, get .. talk, tell me/us where/who/what,
    give up the/a/his name/location/position, answer/truth/name out of, minute alone, surrender, hurt, soften,
  ]

harm-to-children:
  groups: [child, perhaps a child, son or daughter]
  words: [twin, =families, the/a family, =young, =youngest, little brother/sister, toy, candy, adopt, birth, =born]

harm-to-civilians:
  groups: [civilian, child, perhaps a child]
  words: [
    family, local, vietnamese, house, hootch, hooch, rice, crop, harvest, shrine, grave, worker, laundry, interpreter,
    her husband/father/brother/mother, the/a =well,
  ]

harm-to-animals:
  groups: [animal]
  words: [fish, stray, bark, leash, litter, mouse, cobra, lizard, gecko, creature]

racism:
  groups: []
  words: [
    flag, =black, =white, =brothers, spanish, mexican, indian, chinese, asian, vietnamese, interpreter, scout, arvn,
    dap, afro, king, serve, skin, accent, language, that word, call me/him, same as, equal, country music, soul, bloods,
  ]

drugs:
  groups: []
  words: [
    stash, =high, bottle, bar, club, party, stay/=am/=is dry, smoke, pipe, needle, joint, habit, =shakes, dealer, toast,
    keg, a/the/his =still, buzz, pass out, pill, dose, stay/get/=am/=is =clean, =clean him up, powder, =hooked, urine,
    on the wagon, relapse,
  ]

gore:
  groups: [death]
  words: [
    wound, =wounded, leg, foot, =ears, teeth, surgeon, surgery, stitch, bandage, poncho, knife, bayonet, burn,
    carry him, =remains, sticking out, hose, brain, neck, skin,
  ]

fragging:
  groups: []
  words: [
    grenade, claymore, accident, accidental, accidentally, kill, murder, shoot, strangle, drown, stab, knife,
    pull .. trigger, misery, lower/drop/aim/point/draw/unload .. rifle/weapon/gun/pistol,
    put/hand .. rifle/weapon/gun/pistol, gunpoint, threaten, happen to .. lieutenant/sergeant/captain,
    last lieutenant/sergeant, not come back, artillery, check/cease fire, mortar, airstrike, bounty, plot,
    my/his/whose bullet/round, end it, finish him, the lieutenant/sergeant .. not .. see/live, grudge, tear gas,
  ]

captivity:
  groups: [prisoner]
  words: [
    guard, camp, escape, mp, police, arvn, arrest, rope, untie, lock, turn .. loose, let .. go, hand .. over, release,
    rescue, bar the door, fence,
  ]

confinement:
  groups: []
  words: [
    hole, river, stream, creek, canal, ford, water, flood, current, swim, sink, boat, sampan, amtrac, dig, bury,
    collapse, rubble, wreck, crawl, squeeze, trapdoor, cellar, breathe, breath, =stuck, =trapped, mud, swamp,
    the/a =well, under the hill, crate, trench, harness,
  ]

bereavement:
  groups: [kin]
  words: [
    last word/letter/wish/request, =effects, his/their folks/people/things, finish .. letter, write to, letter .. home,
    red cross, emergency, hospital, funeral, grave, mourn, goodbye,
  ]
