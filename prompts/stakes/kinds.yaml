# Words that mean much the same to the drafter. A twist or a cue may name a whole list by its capitals.
TRAP: tripwire, trip wire, mine, minefield, booby, trap, punji, betty, toe popper, pressure plate, mined, dud, fuse, detonator
ENEMY: enemy, vc, nva, cong, sniper, sapper, mortar, machine gun, ambush, guerrilla, gunner
CAPTIVE: prisoner, captive, pow, suspect, detainee, captured, surrender, chieu hoi, courier
LOCAL: villager, farmer, elder, headman, old man, old woman, mama san, mamasan, papa san, civilian, local, refugee, monk, priest, ferryman, fisherman, widow, vietnamese, peasant
EARS: ears, ear, fingers, skull, teeth, scalp
READ: read, write, spell, letters, alphabet, english, vietnamese, french, language, words
HOME: back home, at home, hometown, mama, mom, mother, dad, father, folks, parents, wife, sister, family, fiancee
VILLAGE: village, ville, hamlet, hut, huts, thatch
CHILD: child, boy, little girl, baby, orphan, grandkid, grandson, granddaughter, toddler, shoeshine, kids, newborn, infant, orphanage
ANIMAL: dog, puppy, pup, mutt, buffalo, monkey, pig, cat, kitten, chicken, rooster, duck, calf, goat, piglet, mule, horse, hen, parrot, mongoose, animal, livestock
OFFICER: lieutenant, lt, captain, major, colonel, general, gunny, officer, co, xo, skipper, battalion, brass, first sergeant, headquarters, hq, regiment, division
MEDIC: corpsman, doc, doctor, surgeon, medic, nurse, aid station, hospital, sick call, triage
HOSPITAL: hospital, ward, surgery, surgeon, operating, operating room, nurse, triage
CHOPPER: helicopter, chopper, huey, dustoff, dust off, medevac, pilot, slick, lz, landing zone, extraction, evac, the bird, a bird, next bird, last bird
GUNS: artillery, arty, airstrike, air strike, napalm, fire mission, gunship, jets, air support, barrage, battery, coordinates, phantoms, bombing
WOUND: wound, bleed, blood, shrapnel, tourniquet, bandage, gut shot, been hit, is hit, been shot, hurt, injured, stretcher, litter, burned, dying, chest
LIMB: leg, arm, foot, hand, eye, amputate, fingers, knee
ILLNESS: fever, malaria, dysentery, sick, infection, rot, heatstroke, heat stroke, cough, the shakes, snakebite, infected, swollen, ankle
DEATH: dead, death, die, killed, body, corpse, grave, funeral, bury, kia, remains, memorial
KILL: kill, shoot, waste, execute, murder, finish off, gun down, pull the trigger, cut his throat
KIN: mother, mom, mama, momma, ma, father, dad, daddy, pop, brother, sister, parents, folks, family, son, daughter, grandmother, grandma, grandfather, uncle
LOVER: wife, girlfriend, fiancee, my girl, his girl, sweetheart, dear john, marry, wedding, engaged, divorce, love, propose
LETTER: letter, mail, envelope, write, postcard, telegram, note
PHOTO: photo, photograph, picture, snapshot, polaroid, film, camera
KEEPSAKE: ring, watch, locket, cross, crucifix, rosary, bible, lighter, zippo, harmonica, medallion, necklace, bracelet, christopher, keepsake, scarf
CHARM: lucky, luck, charm, rabbit, talisman, jinx, curse, omen, superstition
MONEY: money, cash, dollar, bucks, pay, debt, owe, loan, scrip, mpc, piaster, profit, price, bribe, percent, winnings, wages
GAME: poker, cards, dice, craps, bet, pot, wager, gamble, blackjack, spades, checkers, chess, game
FOOD: peaches, ration, food, eat, cake, chow, ham, beans, cookies, steak, rice, meal, fruit, chocolate, coffee, candy, dinner, lima, c rats, ice cream, turkey
DRINK: beer, whiskey, booze, bottle, drunk, liquor, bourbon, wine, flask, sober, bar
DRUG: dope, heroin, opium, weed, grass, joint, pipe, pills, stash, smack, needle, speed, high, stoned, foil, drugs, syrette, junk, reefer, habit, using
SMOKE: cigarette, smokes, cigar, carton, tobacco
GEAR: boots, socks, flak, helmet, poncho, ammo, ammunition, batteries, supply, resupply, gear, canteen, equipment, blanket, jacket, magazines
WEAPON: rifle, pistol, gun, knife, grenade, m16, m60, m79, weapon, shotgun, ka bar, bayonet, ak, sixty, machete, revolver
TROPHY: souvenir, trophy, ears, ear, loot, teeth, skull, corpse, off the body, dead man, dead soldier, dead nva
MUSIC: music, song, tape player, record, guitar, harmonica, sing, sinatra, motown, hendrix, station, whistle, hum, country, tune, beatles, elvis
RACE: colour, black marine, black guy, black man, black men, black private, is black, are black, being black, white private, white boy, white guys, white marines, white men, racist, his race, my race, about race, race riot, color, rebel flag, confederate, dr king, slur, klan, the brothers, soul brothers, negro, dap, segregated, jew, jewish, that word, bigot, whites, mexican
FAITH: pray, prayer, god, baptize, chaplain, church, mass, bible, confession, rites, soul, psalm, faith, sin, priest, kaddish, communion, bless, absolution, hymn
SHRINE: pagoda, shrine, altar, church, tomb, graveyard, cemetery, buddha, ancestors, graves
WATER: river, stream, ford, flood, swim, current, creek, canal, swept, drown, swamp, sampan, bank, rapids
WEATHER: rain, monsoon, storm, typhoon, fog, mud, cold, heat, sun, wind, weather, downpour, lightning, mudslide
HEIGHT: hill, ridge, mountain, cliff, slope, climb, summit, crest, high ground, ravine
TUNNEL: tunnel, cave, spider hole, underground, crawlspace
NIGHT: night, dark, dusk, dawn, morning, midnight, nightfall, sunrise, sundown, daylight, tonight
DUTY: point, patrol, detail, latrine, watch, guard, listening post, lp, shift, duty, sandbag, burn barrel, digging
MEDAL: medal, star, citation, commendation, purple heart, decoration, award, navy cross
RANK: promote, promotion, stripe, corporal, lance, team leader, squad leader, rank, passed over
REAR: rear, transfer, r r, leave, pass, stateside, home, discharge, rotate, hawaii, bangkok, da nang, desk, clerk, states, liberty, furlough
PAPER: report, paperwork, form, record, statement, log, sign, signature, writing, papers, file, roster, list
LAW: court martial, investigator, investigation, cid, inquiry, charges, brig, mp, testify, mast, article, inspection, jag, arrest
PRESS: reporter, photographer, journalist, correspondent, newspaper, camera crew, congressman, press, interview, news crew
FEAR: scared, afraid, fear, coward, freeze, panic, nerve, shaking, terrified, flinch, yellow, tremble, chicken out
FIST: punch, deck, knock, beat, fight, hit, slug, jaw, nose, fist, brawl, swing, wrestle, teeth, flatten, slap
FRAG: frag, fragging, plot, plotters, bounty, under his cot, in his bunk, accident, get rid of
SECRET: secret, hide, nobody knows, nobody finds, nobody sees, nobody notices, no one knows, no one finds, no one sees, no one notices, not find out, not know, not notice, not learn, keep quiet, mouth shut, unnoticed, cover up, without anyone, before anyone, nobody ever, never knows
SPEAK: tell, say, talk, admit, confess, explain, reveal, answer, speak, spill
CEASE: stop, quit, no more, lay off, knock it off, back off, give up, cut it out, shut up, leave off, alone
MOCK: joke, tease, mock, nickname, laugh, pick on, bully, riding, haze, needling, ragging, hassle, insult, prank, calling
SORRY: sorry, apologize, apologise, apology, forgive, amends, pardon, take it back, takes back
GRIEF: mourn, grieve, cry, goodbye, memorial, remember, eulogy, toast, tears, weep, farewell
ROUTE: route, trail, map, compass, road, path, way back, shortcut, lost, direction, azimuth, long way, go around, dike
SLEEP: sleep, asleep, nap, rest, awake, dream, nightmare, doze, exhausted
RADIO: radio, handset, frequency, signal, antenna, net, transmission
PETTY: baseball, football, mets, yankees, cubs, series, ford, chevy, movie, moon, barbecue, chili, pizza, snore, argument, argue, better than, best, mays, mantle, ali
NEIGHBORS: village, ville, hamlet, villager, farmer, fisherman, fishermen, elder, headman, village chief, district chief, hamlet chief, mama san, mamasan, papa san, civilian, local, refugee, monk, nun, orphan, orphanage, ferryman, peasant, vietnamese, market, pagoda, schoolhouse, schoolmaster, midwife, interpreter, laundress, barber, shoeshine, medcap, hootch maid, bar girl, old woman, montagnard, militia, tet, piaster, paddy dike, harvest, mai, linh, hoa, thuy, minh, duc, nguyen, tran, pham, binh, phuoc, lien, khiem, sau, huong, hanh, tuyet, nga, tuan, quang, thanh, vinh, xuan, trinh, chau, cuong, hai, hien, khanh, ngoc, phong, phuc, quan, sinh, tien, trung, truong, vu, bao, dinh, giang, hieu, loc, nhung, oanh, phuong, thao
BODY: hearing, eyesight, sight, eyes, ears, voice, leg, arm, foot, feet, hand, knee, lungs, stomach
PERIL: sentry, bolt, napalm, phantoms, jets, claymore, tear gas, shell, barrage, satchel, under fire, sniper, mortar, shelling, incoming, rocket, grenade, ambush, sapper, machine gun, tripwire, booby, minefield, mined, clicked, dud, misfire, cook off, explode, fuse, burning, on fire, flames, blaze, flood, typhoon, riptide, drown, collapse, cave in, cliff, pinned, trapped, overrun, firefight, tracer, bullet, shrapnel, napalm, tiger, cobra, krait, viper, crash, sinking, rapids, landslide, open ground, tunnel
CHEAT: fake, forge, forged, pretend, cheat, con, swindle, smuggle, sneak, steal, stole, stolen, swipe, rigged, bribe, black market, off limits, awol, contraband, without anyone, nobody notices, never counts, never notices, unnoticed, not notice, get away with, bluff, phony
FIELD: patrol, trail, bush, jungle, ridge, paddy, treeline, tree line, valley, ambush, nva, vc, sniper, mortar, lz, river, ford, column, march, klicks, hill, grass, bamboo, swamp, gorge, dike, resupply, under fire, firefight, enemy
AWAY: hospital, ward, r r, honolulu, hawaii, bangkok, sydney, tokyo, saigon, stateside, back home, airport, hotel, club, bar, china beach, ship, freedom bird, last day
HUNTED: patrol has, patrol goes, patrol passes, nva, vc, enemy, sapper, trackers, column, sentry, patrol overhead, their patrol, their camp, ambush, in the grass, listening post, cong
WILLING: means it, willingly, gladly, freely, for nothing, for free, own idea, own accord, no hard feelings, no strings, no argument, not argue, not complain, not make a, not mind, not hold it, without arguing, without complaining, without a fuss, without being asked, without griping, no charge
MATCH: arm wrestle, arm wrestling, wrestle, foot race, poker, blackjack, craps, checkers, chess, boxing match, fistfight, shooting match, contest, outshoot, outdrink, bout, volleyball, push ups, pushups
