# Words that touch a subject only in company: subjects.yaml says which groups pair up.
# Phrases are written as in that file.

child: [
  child, kid, kiddie, baby, infant, toddler, newborn, orphan, orphanage, schoolboy, schoolgirl, schoolchildren,
  youngster, grandchild, grandchildren, grandson, granddaughter, underage, teenager, teenage, urchin, babysan,
  little/small/young/village/local/shoeshine boy/girl, little one,
  boy/girl of .. six/seven/eight/nine/ten/eleven/twelve,
  two/three/four/five/six/seven/eight/nine/ten/eleven/twelve/thirteen/fourteen/fifteen/sixteen year old,
  2/3/4/5/6/7/8/9/10/11/12/13/14/15/16 year old,
  =about/=only/=barely/=maybe eight/nine/ten/eleven/twelve/thirteen/fourteen/fifteen =years,
  =be/=is/=was/=looks =about/=barely/=maybe eleven/twelve/thirteen/fourteen/fifteen,
  small/tiny .. sandal/shoe/body/hand/coffin/grave, doll, kiddo, schoolyard, playground, first/second/third grader,
  not/neither yet ten/twelve, paperboy, newsboy, altar boy, choirboy,
]
perhaps a child: [boy, girl, teen, =minors, pupil, school, schoolhouse, cradle, pregnant]
son or daughter: [son, daughter]
civilian: [
  civilian, noncombatant, non combatant, villager, village, ville, hamlet, farmer, peasant, fisherman, fishermen,
  ferryman, boatman, woodcutter, headman, elder, monk, nun, refugee, =locals, local man/people/family, woman, old man,
  widow, grandmother, mamasan, papasan, mama/papa san, barber, vendor, peddler, shopkeeper, laundress, schoolteacher,
  midwife, informer, bystander, innocent, unarmed, sampan, hut, pagoda, market, bus, =people .. plant/harvest/flee/work,
  a/whole/local/vietnamese family, =families, old lady/people, shepherd, herder, cyclist, waitress, cart, church,
  clinic, civvie, townspeople, grandfather, wedding,
]
animal: [
  animal, dog, puppy, pup, mutt, hound, cat, kitten, pet, mascot, buffalo, ox, cow, cattle, calf, livestock, pig,
  piglet, sow, hog, goat, horse, pony, mule, chicken, hen, rooster, =ducks, duckling, goose, monkey, ape, gibbon,
  elephant, tiger, deer, rat, snake, mongoose, parrot, songbird, lizard, beast, pupper, doggo, doggy, doggie, kitty,
  bird, =stray, =strays, shepherd, duck neck,
]
prisoner: [
  prisoner, captive, detainee, suspect, pow, hostage, =captured, =surrendered, =surrendering, =blindfolded,
  =bound/=tied man/woman/boy, hand/wrist .. =tied/=bound/=wired, =tied up, =tied to a/the,
  guerrilla/soldier/man .. hand over, =handed over .. police/arvn, chieu hoi,
  his/their/both hand =raised/=up,
]
kin: [
  mother, mom, mum, mama, father, dad, daddy, parent, wife, husband, spouse, partner, fiancee, fiance, brother, sister,
  sibling, twin, son, daughter, grandmother, grandfather, grandma, grandpa, grandparent, uncle, aunt, cousin, family,
  relative, loved one, his/your/my/her/their baby/child/folks, next of kin, =someone/=somebody .. home, the baby,
  nephew, niece, stepfather, stepmother, granny, nan, pop, ma, pa, girlfriend, sweetheart,
]

death: [
  die, =dead, death, kill, murder, slay, slain, funeral, bury, burial, grave, coffin, pass away, =passed on, mourn,
  grieve, grief, deathbed, terminal, cancer, stroke, heart attack, =late mother/father/wife/brother/sister,
  lose/loss .. mother/mom/mum/sibling/husband/father/dad/parent/wife/brother/sister/son/daughter/baby/child/family/loved,
  casualty list, not live/survive, =didnt live/survive, not make it, =didnt make it, go peacefully/quietly, =passed,
  at the end, =gone now, =is/=are =gone, fatal, cemetery, headstone, last rite, suicide, crash, overdose, =loosing,
  at rest, leukemia, give .. a week/month,
]
violence: [
  kill, murder, slay, slain, slaughter, butcher, execute, execution, shoot, =shots, gun down, open fire,
  fire on/into/at, bullet, stab, bayonet, knife, slit, beat, kick, punch, slap, hit, strike, whip, club, rifle butt,
  pistol whip, rough up, strangle, choke, smother, drown, hang, burn, torch, maim, mutilate, cripple, hurt, harm, abuse,
  mistreat, mistreatment, cruel, cruelty, violence, violent, brutal, brutality, torment, torture, threaten, gunpoint,
  starve, poison, drag, break .. finger/arm/leg/jaw/neck/hand/rib, cut .. throat/ear/finger, run over/down, put down,
  put .. down, rifle/pistol/gun/muzzle .. head/mouth/face, throw/push .. helicopter/chopper, waste him/her/them,
  finish .. off, bruise, scream, suffer, riddle, target practice, gun open up, mow down, douse,
  line .. up .. ditch/wall, line up .. ditch/wall, brutalize, skin alive, take .. shot, shove, machine gunned, wring,
  razor,
]
harm: [
  die, =dead, death, =body, =bodies, corpse, carcass, grave, bury, wound, injure, injury, bleed, blood, bloody, pain,
  limp, sick, fever, hungry, danger, endanger, peril, crossfire, line of fire, mine, minefield, tripwire, booby,
  grenade, shrapnel, napalm, phosphorus, shell, bomb, mortar, artillery, airstrike, fire mission, strafe, blast,
  blow up/apart/off, explode, explosion, flame, ablaze, on fire, set fire, zippo, raze, flatten, destroy, wreck,
  reprisal, punish, arrest, police, terrify, terror, evict, loot, crush, trample, lose .. leg/arm/hand/foot/eye,
  short round, round land/hit/fall, =fire reach/spread/take, lighter fluid, =smoke .. hut/house, yelp, whimper, squeal,
  agony, casualty, rubble, ruin, sniper, ambush, gunfire, flee,
]
