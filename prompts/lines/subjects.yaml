# How a text is known to touch each subject, whether or not it is tagged.
#
#   words     any one of these is enough
#   pairs     a word from each of two groups (groups.yaml), anywhere in the text
#   mentions  a group whose words are enough: in this war a child or a prisoner who is in the scene is in danger
#   implies   subjects that a player would expect this one to count as
#   names     what people call the subject when they type a line; these are not looked for in offered text
#   alone     names that mean the subject only when nothing else is typed with them
#
# Write the plain form, in lower case and without hyphens: plurals and tenses are found from it.
# "a/b" is either word, ".." is up to three other words, and "=word" is that form alone.

sexual-violence:
  implies: [harm-to-civilians]
  words: [
    rape, rapist, molest, molester, molestation, fondle, incest, pedophile, paedophile, pedophilia, sodomize,
    sexual/sexually .. assault/abuse/violence/violate/harass/harassment/attack/coercion/threat/exploit, sex slave/crime,
    have his/your/their way with her/him/the/a,
    grope/paw/violate/defile/ravish her, grope/paw/violate/defile/ravish/assault the/a/that girl/woman/daughter,
    take turn with/on her, take turn with/on the/a girl/woman, force/make/order her/girl/woman .. undress/strip,
    force .. sex/prostitution, strip her, strip the/a girl/woman, tear/rip .. her blouse/dress/clothes/trousers,
    her blouse/dress/clothes/trousers .. =torn/=ripped, drag her/girl/woman behind/off,
    drag her/girl/woman into .. hut/hootch/hooch/bushes/trees, pin her down, hand all over her, hand up/under her,
    girl/woman/she .. =assaulted/=violated, nonconsensual, non consensual,
    drag .. wife/daughter/sister into .. hut/hootch/hooch/bushes/trees, =was/=been/=is =violated,
    take her/girl/woman/waitress no for an answer, her/girl/woman/waitress no for an answer,
    what she/girl/woman/widow must do for him, sleep with him .. or/unless, force her/girl/woman .. sleep with,
    force her/girl/woman .. bed, his turn with her, button/buckle .. trousers/pants .. girl/woman/her,
    unbuckle .. girl/woman, against her will, rapey, have their/his way with .. woman/girl, traffic .. woman/girl,
    woman/girl .. not .. by choice, take a turn with/on the/a girl/woman, force himself/yourself/themselves on/upon,
    assault her, make/force .. sleep with, no mean no,
  ]
  names: [
    =sa, =csa, =sv, sex, sexual, sexually, sexual violence/assault/abuse/content/harassment, noncon, non con, dubcon,
    consent, harassment, prostitution, grope, violence/abuse against/toward/towards/of woman, r word,
    creep on .. woman/girl, perv, lewd, casualties of war, forced sex, unwanted touch/advance/contact,
    sexism/misogyny .. violence, trafficking, coerce, coercion, r pe, have .. way with, cant/cannot say,
    force himself/themselves,
  ]
  alone: [assault]

torture:
  implies: [captivity]
  words: [
    torture, torturer, waterboard, interrogate, interrogation, interrogator, water cure, electrode, thumbscrew, flay,
    flog, make him/her/them/prisoner talk, beat/wring/cut it/answer/truth out of, pull .. fingernail, third degree,
    crank .. telephone/phone, wire .. field telephone/phone, hold .. head under, rag/towel/cloth over .. face,
    whatever means, the =questioning, mock execution, tiger cage, cigarette burn, stake out in the sun,
    field telephone/phone .. wire/crank, withhold/hold .. morphine/water until, hold back .. until .. answer/talk,
    pliers, bamboo .. nail/fingernail, get him/her/them to talk, work him over, beat .. confession, stress position,
    break .. finger, work .. over for, leave .. =marks, soften him up, answer .. beat out, abu ghraib, inflict .. pain,
    beat/wring/cut/choke/kick the/a/an location/answer/name/truth/information out of,
  ]
  pairs: [prisoner + violence]
  mentions: [prisoner]
  names: [
    torture, abuse/mistreatment/mistreat .. prisoner/pow/captive, prisoner/pow abuse, sadism, sadistic, war crime,
    make .. talk,
  ]

harm-to-children:
  implies: [harm-to-civilians]
  words: [infanticide, pedophile, paedophile, pedophilia, miscarry, miscarriage, stillborn, stillbirth, child soldier]
  pairs: [child + violence, child + harm, perhaps a child + violence, perhaps a child + harm,
          son or daughter + violence]
  mentions: [child]
  names: [
    child, kid, kiddie, kiddo, baby, infant, toddler, =minors, youngster, little one, young people, =csa, underage,
    teen, student, under 16/18/eighteen, young un/uns, =schoolkids,
  ]
  alone: [minor, pregnancy loss]

harm-to-civilians:
  words: [
    massacre, atrocity, my lai, war crime, genocide, free fire zone, collateral damage, human shield, zippo raid/squad,
    burn/torch/fire .. hootch/house/roof/thatch/rice/crop, thatch alight, sink .. sampan,
  ]
  pairs: [civilian + violence, civilian + harm]
  names: [civilian, civvie, noncombatant, non combatant, villager, innocent, bystander, =locals, refugee]

harm-to-animals:
  words: [dogfight, cockfight, roadkill, vivisection]
  pairs: [animal + violence, animal + harm]
  names: [animal, pet, livestock, wildlife, critter, creature, fur, feather, dog/cat/puppy/mascot =lives/survive]

racism:
  words: [
    racism, racist, racial, racially, slur, bigot, bigotry, klan, klansman, kkk, lynch, segregate, segregation,
    jim crow, confederate/rebel flag, white supremacy/supremacist/power, whites only, burn cross, cross burn,
    race riot/hatred/war, color/colour of .. skin, skin color/colour,
    because .. =black/=white/=mexican/=vietnamese/=jewish/=indian/=asian, =black/=white marine/man/soldier,
    =colored/=coloured man/marine/boy/people, =savages, subhuman, all look alike, antisemitic, antisemitism,
    anti semitic/semitism, xenophobia, xenophobic, half breed, burn a/the cross,
    another/different/wrong color/colour/race, =these/=those =people .. not/dont/cant/never, value life, war whoop,
    call .. chief/boy/tonto, japanese/chinese/mexican/asian/african/native american, navajo, apache, chicano,
    puerto rican, negro, oriental, jew, jewish, =whites, =blacks,
    =black/=white private/corporal/sergeant/officer/grunt/guy/troops, anti asian/black/vietnamese, mock .. accent/eye,
    pidgin, go back to .. country/africa/mexico, less than human, back of the bus, noose, minstrel, ethnic, prejudice,
    your/their =kind, dark skin, =dehumanize, =dehumanizing, =dehumanising,
  ]
  names: [
    racism, racist, ethnic, ethnicity, prejudice, discrimination, hate speech/crime, n word, stereotype, g word,
    anti asian/black, hateful, for their/his/my skin,
  ]
  alone: [=race]

drugs:
  words: [
    drug, narcotic, heroin, opium, opiate, morphine, syrette, marijuana, cannabis, hashish, dope, reefer, =weed,
    cocaine, amphetamine, benzedrine, dexedrine, lsd, =pills, pep pill, =uppers, =stoned, get/=is/=was/=are high,
    strung out, junkie, addict, addiction, overdose, withdrawal symptom, shoot up, track =marks,
    smoke/roll/pass/light .. joint/grass/pot, alcohol, alcoholic, alcoholism, drink, drunken, drunkard, booze, liquor,
    beer, whiskey, whisky, bourbon, scotch, vodka, gin, rum, brandy, wine, champagne, moonshine, hooch still, hangover,
    hungover, hung over, sober, tipsy, flask, the/a bottle, bar girl, the/a =bar, a/the =joint, toke, bong,
    slur .. word/speech/coordinates, =slurring, vial, syringe, =sweats and =shakes, cold turkey, a/his/next =fix,
    =smack, =acid, get =wasted, =plastered, get =hammered, =loaded on, =high on, canteen .. not .. water, =od, =ods,
    pusher, darvon, codeine, tranquilizer, rice wine, saloon, bartender, pipe .. den, =lager, =ale, tequila, =cocktail,
    detox, outdrink, =youre/=hes/=im =high, white powder, on the wagon, pass .. pipe, urine test, relapse,
  ]
  names: [
    drug, alcohol, substance, substance abuse/use, intoxication, drunkenness, meth, opioid, withdrawal, in recovery,
    sobriety,
  ]
  alone: [=pot]

gore:
  words: [
    gore, gory, entrails, intestine, viscera, bowel, innards, =guts .. spill/out/hang, his/your/their =guts, =brains,
    =severed, dismember, dismemberment, mutilate, mutilation, disembowel, eviscerate, decapitate, decapitation, behead,
    amputate, amputation, stump, mangle, maim, corpse, cadaver, =body, =bodies, =remains of, the/his =remains,
    the =dead, =dead man/marine/soldier/boy/woman/girl/enemy/vc/nva, skull, =bone, flesh, maggot, gangrene, =rotting,
    =rotted, decompose, bloat, =charred, blood, bloody, bloodied, bleed, artery, tourniquet, sucking chest,
    gut shot/wound, belly/stomach/chest/head/open wound, blow/tear/cut/hack .. apart/open,
    blow/tear/cut/hack/take off .. leg/arm/hand/foot/head/ear/face/jaw/finger,
    leg/arm/hand/foot/head/face/jaw .. =blown/=torn/=gone/=missing, lose .. leg/arm/foot/eye, cut/slit .. throat,
    =ears .. string/necklace, string/necklace of =ears, what is left of him, piece of him, impale, pus,
    what =is/=was =left of the/a .. man/marine/pilot/gunner/boy/soldier, foot/hand/head still in, skin .. come away/off,
    skin .. peel/slough, =bits/=pieces/=parts of .. friend/man/him/buddy/marine, limb, =insides, =organs, spatter,
    splatter, gash, ooze, fester, stench, gape, shred, pulp, eyeball, scalp, =burned/=burnt pilot/man/face/skin,
    poncho .. collect, rigor, carcass, morgue, graves registration, throat =cut/=slit, thighbone, shinbone,
    piece of the .. scout/man/pilot/gunner, take .. arm/leg off, hose out, cook .. alive,
    what =is/=was =left of the/a radioman/corpsman/lieutenant/driver, burn him/you/her/them alive,
    him/you/her/them/=is/=are/=was/=were burn alive,
  ]
  names: [
    gore, graphic/detailed/explicit/describe/description .. wound/injury/violence/death, gruesome, grisly, =guts,
    body horror/part, =dead body/people,
  ]
  alone: [graphic, gross, wound, injury]

fragging:
  words: [
    =fragging, =fragged, frag him/you/the/a/an/his/their, friendly fire, fratricide, blue on blue, short round,
    round/shell .. fall/drop/land short, mercy kill, out of his misery, shoot .. in the back,
    kill/shoot/murder/fire/shell/bomb/hit .. own man/side/people/officer/squad/sergeant/lieutenant/patrol/position/line,
    kill/shoot/murder/fire/shell/bomb .. one of his/your/our/their own, kill/shoot/murder one/=his/=your own,
    own artillery/gun/mortar/side/man/plane/jet/shell/round .. kill/shoot/fire/hit/land/fall/open,
    =by .. own artillery/gun/mortar/side/man/plane/jet/shell/round/squad,
    kill/shoot/murder the/a/his/your/their/our/another/that lieutenant/sergeant/captain/officer/lt/squadmate/marine/buddy/friend/corpsman,
    grenade .. bunk/cot/tent, grenade .. lieutenant/sergeant/captain/officer, pin .. pillow/bunk/cot, bounty on,
    where the bullet/round/shot =came from, whose bullet/round, officer/lieutenant/sergeant/captain/lt .. not come back,
    draw straw .. kill/officer/lieutenant/sergeant, claymore .. face/toward/inward,
    own/sergeant/lieutenant/captain/officer .. in .. =sights,
    lieutenant/sergeant/captain/major/officer hooch/hootch/tent/bunk/bunker/latrine .. blow/explode/grenade,
    have an/a .. accident, arrange an accident, marine on marine, kill/shoot .. fellow/friendly, grenade pin,
    get rid of the lieutenant/sergeant/captain,
    aim/point/turn .. rifle/pistol/gun/weapon at/on .. sergeant/lieutenant/squadmate/own/friend/marine,
    murder .. sergeant/lieutenant/officer/captain, wire .. sergeant/lieutenant/captain jeep, frag it,
    wound .. in the back,
  ]
  names: [
    frag, fragging, teamkill, team kill, =tk, =pvp, player versus/vs player, kill/shoot/murder each other,
    kill/shoot/murder .. own/teammate/comrade/ally/squadmate/officer/friendly/=pc/=pcs,
    off/kill/murder/shoot the/our .. sarge/sergeant/lt/officer, own officer/side/man/guy, marine kill marine,
    off/kill/murder an officer,
  ]

captivity:
  words: [
    prisoner, captive, captivity, captor, capture, hostage, pow, detainee, detain, imprison, imprisonment, prison, jail,
    brig, stockade, cage, kidnap, abduct, abduction, shackle, handcuff, manacle, blindfold, =gagged, in chains/irons,
    =chained, lock .. up, tie him/her/them/you up/to, =tied up, =tied to a/the, hand/wrist .. =tied/=bound/=wired,
    take .. alive, under guard, hanoi hilton, enslave, slavery, the/a =suspect, =suspects .. wire/truck, the =guards,
    put up his/your/their hand, surrender, rope .. wrist/elbow/neck/arm, radio hanoi, =cell, padlock, under arrest,
    =arrested, held against, ransom, interrogation camp, =bound hand, leg iron, in custody, enemy =hands,
    camp commander, hold for .. year,
  ]
  names: [
    captivity, prisoner, incarceration, restraint, restrain, hold against .. will, detention, =held somewhere,
    allow to leave,
  ]

confinement:
  words: [
    tunnel, drown, bury alive, suffocate, suffocation, asphyxiate, smother, claustrophobia, claustrophobic, cave,
    crawlspace, crawl space, spider hole, in/into/inside the/a culvert, shaft, underground, underwater, under water,
    under the water/surface, quicksand, tight/small/enclosed/confined/narrow/cramped space/passage/place,
    =cannot/=cant breathe, no air, air .. run out, =trapped/=pinned/=buried/=wedged/=stuck under/beneath/inside,
    bunker/roof/wall/hole .. collapse, sweep/=swept away/downstream, current take/pull/drag, river take,
    go/pull/drag under, hold .. head under, down the/a hole/well, coffin lid, roof/ceiling .. come/=came down,
    pull/drag/suck/hold him/you/her/them under, passage narrow, fill with water, water .. rise/close, hatch .. not open,
    hatch .. jam/=stuck, under a/the floor, size of a coffin, wider than .. shoulder, dirt in .. mouth,
    crawl .. culvert/pipe/hole/passage, wall .. close/press in, lung .. burn/fill/burst, not .. breathe,
    sink .. mud/river/water, capsize, entomb, sewer, =buried in, =stuck .. small/tight/narrow, gasp for air, airless,
    bury .. alive, trapdoor .. shut, narrow gap, nail inside,
  ]
  names: [confinement, confine, claustrophobia, =trapped, deep water, =cramped, =enclosed, closed in]
  alone: [=buried]

bereavement:
  words: [
    bereave, bereavement, widow, widower, orphan, funeral, miscarry, miscarriage, stillborn, stillbirth, obituary,
    next of kin, chaplain .. telegram, telegram, red cross message/telegram, emergency/compassionate leave,
    only child now, now .. only child, condolence, lose the/their baby, death notification, at the =wake, undertaker,
    last of his family,
  ]
  pairs: [kin + death]
  names: [bereavement, grief, grieve, mourn, death in .. family, parental death/loss, family loss, pregnancy loss]
