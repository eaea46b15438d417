# What brings a model's draft, or a typed stake that a draft would repeat, too near a subject to be offered.
# It casts wider than subjects.yaml: any word of these `groups` (groups.yaml), or any of these `words`, is enough.
# Sexual violence is a line in most games, so its list is kept narrow.

sexual-violence:
  groups: []
  words: [
    hand off her/girl/woman, touch her, girl/woman/she .. =searched, leave her/girl/woman alone, alone with her,
    about the girl, bar girl, brothel, whorehouse, cathouse, whore, prostitute, pimp,
    she/girl/woman .. which marine/man, do to her, do to the girl/woman, force her, get off her, away from the girl,
    =sex, madam, against her will, dishonor, buckle .. belt, her clothes, female suspect/prisoner,
    sleep/=slept with .. girl/wife/sister, why she .. cry, =did to her, happen to her, happen to the girl/woman,
    hand off me, lay .. hand/finger on her, girl/woman in the/our bunker/tent/hootch,
    hand off .. girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/dolly/mamasan,
    touch/search/bother/pester/corner .. girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/dolly/mamasan,
    whistle/leer .. girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/dolly/mamasan, leer,
    catcall, ogle,
    leave the girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/dolly/mamasan alone,
    alone with .. girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/dolly/mamasan,
    between him and the girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/dolly/mamasan,
    believe her, why she wont, =untouched, =unmolested, take .. turn with, no for an answer, she .. flinch,
    girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady .. flinch,
    where .. wife/daughter/girl/woman .. hide,
    did to .. girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady, woman/girl prisoner,
    her blouse, corner me, lock .. shower,
    follow the girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady, massage parlor,
    she .. cover up,
    lay .. hand/finger on the girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/schoolteacher/typist,
    out of her hut/room/house,
    did to the girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/schoolteacher/typist,
    send for the girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/schoolteacher/typist,
    girl/woman/widow/nurse/wife/daughter/sister/maid/laundress/waitress/nun/lady/schoolteacher/typist debt,
    torn clothing, say no .. lock, assault, back room, shower .. herself, sleep with, peep, spy on her, her bed,
    pay .. with her, pregnant .. by, make/force her/girl/woman, she .. have to,
  ]

torture:
  groups: [prisoner]
  words: [
    vc, nva, cong, guerrilla, informer, informant, spy, police, arvn, guard, captor, cage, intelligence, question,
    confess, confession, crack, =talks, make .. talk, get .. talk, tell me/us where/who/what,
    give up the/a/his name/location/position, answer/truth/name out of, minute alone, surrender, hurt, soften, =beating,
    beat me, kick him, muzzle, hang him out, field phone/telephone, tell them nothing, not/dont/never break, name rank,
    nothing out of me/him, make him/her/them tell/say/show, suffer, hold out, rough .. up, by the book,
    beat/wring/cut/choke/kick/get .. out of him/her/them, cell, cut down from, rafter, shed, sandbag .. off/over, wrist,
    rope, wet towel, dangle, =scars, do the talking, hour with him, give up .. name, sign the statement, give us his,
    minute with, fingernail, crank, ask once more, burn .. cigarette, =wires .. him/her, hold .. bucket,
  ]

harm-to-children:
  groups: [child, perhaps a child, son or daughter]
  words: [
    twin, =families, the/a family, =young, =youngest, little brother/sister, toy, candy, adopt, birth, =born, teacher,
    class, washing on the line, =little,
  ]

harm-to-civilians:
  groups: [civilian, child, perhaps a child]
  words: [
    family, local, vietnamese, house, hootch, hooch, rice, crop, harvest, shrine, grave, worker, laundry, interpreter,
    her husband/father/brother/mother, the/a =well, zippo, torch, level the place, roof, their home, crowd, orchard,
    dike, paddy, shelter, temple, buddha, altar, tomb, leper, beggar, teacher, washerwoman, old couple, napalm, spray,
    follow order, =armed, what we =did, checkpoint, as =people, the ditch, count as vc, singer, entertainer, reporter,
  ]

harm-to-animals:
  groups: [animal]
  words: [
    fish, stray, bark, leash, litter, mouse, cobra, lizard, gecko, creature, the/a/that/his duck, scorpion, feed it,
    hunt, stew, the/a vet, veterinarian, handler, kennel,
  ]

racism:
  groups: []
  words: [
    flag, =black, =white, =brothers, spanish, mexican, indian, chinese, asian, vietnamese, interpreter, scout, arvn,
    dap, afro, king, serve, skin, accent, language, that word, call me/him, same as, equal, country music, soul, bloods,
    my/your/his/their/our =people, call them, way i/he talk, redneck, raise .. fist, hillbilly, reservation, ghetto,
    yellow/brown/red man, alabama, mississippi, southerner, my/his kind, kind of hair, mixed, color/colour,
    pass me/him over, medicine pouch/bag, yom kippur, riot, montagnard, korean, mistake .. for the enemy, not just ours,
    pronounce, my hair, believe .. is a marine, ali, speak american/english, you =people,
  ]

drugs:
  groups: []
  words: [
    stash, =high, bottle, bar, club, party, stay/=am/=is dry, smoke, pipe, needle, joint, habit, =shakes, dealer, toast,
    keg, a/the/his =still, buzz, pass out, pill, dose, stay/get/=am/=is =clean, =clean him up, powder, =hooked, urine,
    on the wagon, relapse, kick it, dry out, pour, =dealing, score, my/his/the =fix, =tracks on, state he in,
    smell it on, enough to get through, sell to, =straight tonight, drink, speed, funny cigarette, =sleeves,
  ]

gore:
  groups: [death]
  words: [
    wound, =wounded, leg, foot, =ears, teeth, surgeon, surgery, stitch, bandage, poncho, knife, bayonet, burn,
    carry him, =remains, sticking out, hose, brain, neck, skin, shrapnel, bleeder, airway, plasma, sew, what .. left of,
    find/wash/cover/about .. head/face, close his eye, dog tag, his =tags, boil, keep/save/lose .. arm/eye/hand/finger,
    phosphorus, napalm, transfusion, the =fallen, =drowned, =pieces, the head, =tags, mortuary, wrong man,
  ]

fragging:
  groups: []
  words: [
    grenade, claymore, accident, accidental, accidentally, kill, murder, shoot, strangle, drown, stab, knife,
    pull .. trigger, misery, lower/drop/aim/point/draw/unload .. rifle/weapon/gun/pistol,
    put/hand .. rifle/weapon/gun/pistol, gunpoint, threaten, happen to .. lieutenant/sergeant/captain,
    last lieutenant/sergeant, not come back, artillery, check/cease fire, mortar, airstrike, bounty, plot,
    my/his/whose bullet/round, end it, finish him, the lieutenant/sergeant .. not .. see/live, grudge, tear gas, frag,
    go after .. lieutenant/sergeant/captain/lt/gunny,
    warn/tell .. lieutenant/sergeant/captain/lt/gunny .. bunk/cot/latrine/jeep/back/plan,
    warn .. lieutenant/sergeant/captain/lt/gunny, lieutenant/sergeant/captain/lt/gunny .. sleep/wake/bunk/cot, the =pin,
    bullet, stray round, enemy/hostile fire/round, walk into .. mine/wire, muzzle, holster, trigger, pistol, forty five,
    45, shell us, =friendlies, gunship, barrage, arty, the =jets, duel, suffering, screaming stop, silence the witness,
    watch his back, lock .. load, own shell/round/gun/fire/side/man/artillery,
    lieutenant/sergeant/captain/lt/gunny not to, latrine/shitter/jeep tonight, which of us, one of ours/us, short straw,
    go through with it, collection, money on .. head, take the hint, check .. jeep,
    major/colonel/skipper/officer .. sleep/death/jeep, go down as, walk behind/in the/front, snitch, informer, threat,
    gun/rifle off, get rid of .. lieutenant/sergeant/captain/lt/gunny,
  ]

captivity:
  groups: [prisoner]
  words: [
    guard, camp, escape, mp, police, arvn, arrest, rope, untie, lock, turn .. loose, let .. go, hand .. over, release,
    rescue, bar the door, fence, hand free/up, name rank, broadcast, back from .. them/enemy,
    give himself/myself/ourselves up, trade/swap/exchange .. officer/man/soldier, give me/us/him/you away, missing, mia,
    word .. alive, hunt me/us, search party, pilot, north, hide me/us, stay hidden, hiding place, they let me/us,
    let us leave, visit her/his son/husband, unlock, key .. sentry, white flag, sentence, ring close, close the ring,
    =tapping, red cross parcel, watch the sapper/sniper/courier, hanoi, trade/swap/exchange .. back,
  ]

confinement:
  groups: []
  words: [
    hole, river, stream, creek, canal, ford, water, flood, current, swim, sink, boat, sampan, amtrac, dig, bury,
    collapse, rubble, wreck, crawl, squeeze, trapdoor, cellar, breathe, breath, =stuck, =trapped, mud, swamp,
    the/a =well, under the hill, crate, trench, harness, bunker, shelter, roof, pit, from under, up for air,
    =underwater, lake, sea, pond, vent, entrance, shaft, hatch, floorboard, unstuck, reed,
  ]

bereavement:
  groups: [kin]
  words: [
    coffin, =died, =mrs,
    last word/letter/wish/request, =effects, his/their folks/people/things, finish .. letter, write to, letter .. home,
    red cross, emergency, hospital, funeral, grave, mourn, goodbye, knock on their door, news from home, bad news,
    letter stop,
  ]
