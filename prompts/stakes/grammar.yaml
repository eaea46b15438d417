# What the drafter knows of English. Words are separated by spaces.
verbs: >
  abandon abort accept accuse ace acknowledge act add address admire admit adopt advance agree aim allow ambush amputate
  announce answer apologise apologize appear appoint approve argue arrange arrest arrive ask assault assign assume attack
  attend authorize avenge avoid back bail bait bandage baptize bargain barter bat be bear beat become beg begin behave
  believe belong bend bet betray bite blame bleed bless blink block blow bluff board boil bolt bomb booby-trap
  borrow bother bounce brag break breathe bribe bring buckle budge build bum burn burst bury bust buy call calm cancel
  capture care carry carve catch cave cease challenge change charge charm chase cheat check cheer chew chicken chip
  choke choose claim clamp clean clear climb cling close coax collapse collect come comfort command commit complain
  complete con concede confess confide confirm confiscate confront connect consider contact continue control convince
  cook cool cooperate cop corner cost cough count cover crack crash crawl credit cross crush cry cure cut dance dare
  deal decide deck declare decline defend defuse defy delay deliver demand demote deny desert deserve destroy detonate
  die dig disappear disarm discover dismiss disobey distract ditch dive divert divide divorce do dodge doubt doze draft
  drag drain draw dream dress drift drink drive drop drown dry duck dump earn ease eat embarrass empty end endure enjoy
  enlist enter erase escape escort evacuate evade exchange execute expect explain explode expose extend extract face
  fade fail faint fake fall falsify fear feed feel fetch fight figure file fill find finish fire fish fit fix flag
  flank flatten flee flinch flip float flood flush fly fold follow fool force ford forge forget forgive frag frame free
  freeze frighten gain gamble gather get give go goad grab grant greet grieve grow guard guess guide gun haggle halt
  hand handle hang happen harm hate haul have head heal hear help hesitate hide hike hit hitch hold honor hook hop hope
  hug humiliate hump hunt hurry hurt identify ignore impress include inform inherit insist inspect intend intercept
  interrogate intervene intimidate introduce invite jam join joke judge jump keep kick kill kiss kneel knife knock know
  land last laugh lay lead leak lean learn leave lend let level lie lift light like limp line link list listen live load
  loan locate lock log look loot lose love lower lure mail make manage march mark marry matter mean meet mend mention
  miss mock mourn move nail name navigate need negotiate nod notice obey offer open order outdraw outdrink outflank
  outlast outrank outrun outshoot outsmart overhear overlook overrule owe own pack pad panic pardon pass patch pause pay
  peek persuade phone pick pin pitch place plan plant play plead pocket point pose pour praise pray press pretend prevent
  print proceed promise promote propose protect prove provoke pry pull punch punish push put question quiet quit radio
  raise rally rat rattle reach react read realise realize reassign reassure recall receive recite recognise recognize
  recommend reconcile reconsider record recover recruit reenlist re-enlist re-up refuse regain regret reject relax
  release relent relieve remain remember remind remove repair repay repeat repel replace reply report request rescind
  rescue resign resist respect respond rest restore retreat retrieve return reveal revive ride rig rip rise risk roll
  rot rotate rough rub ruin run rush sabotage sacrifice salute salvage save say scare scatter score scout scrape scream
  scrounge scrub seal search secure see seem seize sell send separate serve set settle sew shake shame share shave shell
  shelter shield shift ship shoot shoulder shout shove show shrug shut sign signal silence sing sink sit skim skip slap
  sleep slide slip slow slug smash smell smile smoke smooth smuggle snap snatch sneak snitch sober solve sort sound
  spare speak spend spike spill spit splint split spook spot spread spring square squeal squeeze stab stabilize stall
  stand stare start starve stash stay steady steal steer step stick stitch stomach stonewall stop storm straighten
  strike strip stuff succeed suffer suggest support surface surrender survive suspect swallow swap swear sweat sweep
  sweet-talk swim swing swipe switch tackle tag take talk tape teach tear tease tell tend test testify thank think
  threaten throw tie tip toast torch torture toss touch tough trace track trade train transfer translate trap treat
  trick trigger trip trust try tuck turn uncover understand unjam unload untie use vanish visit volunteer vomit vote
  vouch wade wait wake walk wander want warm warn wash waste watch wave wear weep whip whisper win wipe wire wise wish
  withdraw wonder work worry wound wrap wreck wrestle write yank yell yield zero

# Past forms that do not end in -ed.
past: >
  ate became began bled blew bought broke brought built came caught chose did drank drew drove dug fed fell felt fled
  flew forgave forgot fought found froze gave got grew had heard held hid hung kept knew led left lent lit lost made
  meant met paid ran rode said sang sat saw sent shook shot slept sold spent spoke stole stood stuck swam swore taught
  thought threw told took tore understood went woke won wore wrote

# Verbs that are hardly ever nouns, so that one of them anywhere makes a stake a whole clause.
plain verbs: >
  accept admit agree arrive become believe bring buy come die eat fail find forget forgive get give go hear keep know
  learn lend let listen lose make realize refuse remember see send survive take tell think understand

# Verbs that only a person does, so that an unknown subject of one is somebody.
human verbs: >
  accept admit agree allow apologize approve ask believe buy forget forgive invite laugh lend let listen loan notice owe
  pay promise recognize remember sell share sign sing suspect teach thank think trade trust understand

# Words that describe a thing, or say how it ends up, and are not part of its name.
qualities: >
  again alive alone anyway back best big cold clean clear dead dry empty extra first free fresh full good here hidden home
  hot intact last little lit loose new next old only open other own quiet real right safe same second shut single spare
  still straight there today together tomorrow tonight twice unread warm whole wrong yourself himself else more even once

# What follows "the" or "my" without being a thing that a twist could name.
abstractions: >
  afternoon answer argument bet blame break call chance charge charges command credit day days deal end fall fault fight
  game hell hour hours idea job joke jump life line look luck mind minute minutes mission morning mouth move name nerve
  night one ones order part place plan point price promise question reason rest shot side story stripe temper thing time
  truth turn voice war way week word words year stuff things hand hands hair feet foot teeth leg arm face eyes head heart

# With these verbs the subject is the one things happen to.
fates: >
  live survive make pull die wake breathe recover last keep stay get come walk hold bleed talk crack break go be heal
  escape see know sleep stop

adverbs: >
  actually again almost already also always at-last barely both even eventually ever finally first just never now only
  really simply somehow still then truly all each damn well sure once soon later maybe too himself yourself

determiners: the a an this that these those my your his her its our their some any no every each another one two three

prepositions: >
  about above across after against along among around as at away back before behind below beside between by down during
  for from in inside into like near of off on onto out outside over past since through to toward towards under until up
  upon with within without

# After "Skid's", these show that it means "Skid is".
states: >
  a an the not in on off out up with at alive dead fine okay ok right wrong safe sorry scared afraid gone done still no
  never just too so really ready clean sober free good innocent guilty empty over fake true real here there home awake sick fit able one my our
  your his been got gonna going OK alright low high deserted

adjectives: old young little new wounded hurt dying dead captured enemy village whole other first last next big sick

# Articles and pronouns of the languages most likely to be typed.
foreign: >
  le la les un une des du je il elle nous est sont et où que qui ne pas mon dit gagne el los las una yo mi se si gano
  es está y del por con nos lo al su ich der das und nicht wenn mir mich ist wir den dem ein eine er gewinne tôi không
  anh nếu thắng của là và được cho người chúng eu não ele che di non io het een ik niet jag att och
  kommt kommen mit uns sie ihm ihr nach auf für meine mein avec pour dans elle vous lui mes ses para sus mis viene

capitals: >
  FNG NVA's DEROS IOU PFC USMC DMZ I I'm I'll I've I'd VC NVA ARVN CO XO LZ LP R&R H&I MP MPs CID KIA MIA WIA AWOL POW RTO NCO HQ PX USO CP AK RPG M16 M60
  M79 C-4 OK TV NLF MARS Alpha Bravo Charlie Vietnam Vietnamese American Americans Marine Marines Corps God Christmas
  Saigon Hanoi Hawaii Bangkok Tokyo Sydney Japan Canada Sweden Texas Alabama Chicago Huey Sarge Bible Sunday Tet English
  Korean Japanese Chinese Mexican Catholic Army Seabees Honolulu California Wyoming Ohio Georgia Detroit
  French Navy Zippo Okinawa Monday Tuesday Wednesday Thursday Friday Saturday

# People other than the sixteen men, by side and by pronoun.
people:
  rank:
    he: >
      lieutenant captain major colonel general gunny sergeant sarge officer co xo skipper chaplain corpsman doc doctor
      surgeon medic pilot clerk mp quartermaster reporter photographer investigator operator cook bartender chief
      commander corporal correspondent journalist driver padre shrink psychiatrist top gunner dentist mechanic armorer paymaster loadmaster
      mailman provost lawyer inspector congressman senator admiral seabee sailor airman tanker engineer cameraman agent
      sergeant-major first-sergeant dispatcher orderly censor projectionist coxswain lifer veterinarian handler instructor
    she: nurse dancer dolly stewardess singer
    they: seabees aussies australians koreans sailors cooks clerks nurses tankers medics corpsmen officers mps pilots doctors brass engineers reporters
  squad:
    he: man guy buddy friend replacement fng newbie cherry private radioman rookie new-guy new-kid new-man dead-man point-man
    they: men guys boys others squad team marines replacements everyone everybody
  local:
    he: >
      prisoner captive pow suspect farmer elder headman priest monk ferryman boatman fisherman interpreter translator
      scout guide boy kid child sniper guard soldier sapper courier deserter informer informant villager papa-san papasan
      wounded-nva wounded-vc dead-nva dead-vc sentry runner pimp thief dealer shopkeeper
      schoolmaster defector carpenter tailor cyclo-driver district-chief hamlet-chief peasant teacher schoolteacher barber interrogator teenager grandson vendor owner chef waiter bonze healer herbalist mayor policeman bicyclist old-man village-chief
    she: waitress seamstress fortune-teller maid bargirl girl woman mama-san mamasan widow laundress nun midwife lady granddaughter old-woman
    they: montagnards peasants vietcong nva vc sappers trackers fishermen militia militiamen boatmen nuns villagers prisoners kids children civilians refugees locals farmers women guards orphans elders monks grandkids
    it: baby
  home:
    he: brother father dad daddy pop pa son uncle grandfather grandpa granddaddy husband old-man
    she: mother mom mama momma ma mum wife sister daughter girlfriend fiancee fiancée grandmother grandma aunt girl
    they: parents folks family
  animal:
    it: dog puppy pup mutt buffalo monkey pig cat kitten chicken rooster duck calf goat mule ox cow elephant tiger
      snake cobra viper rat mouse mongoose parrot lizard gecko hen piglet pony boar gibbon ape python scorpion goose

# Those of them who may be children.
young: >
  baby boy brother child children civilians daughter family girl granddaughter grandkids grandson kid kids locals orphans
  refugees sister son teenager villager villagers

# Names that are nearly always a woman's, and the titles that say so.
women: >
  mrs miss ms madame bà ba cô chị ann anna anne annie barbara becky beth betty bonnie brenda carol cathy cindy claire connie
  darlene debbie denise diane donna doris ellen emily gail gloria helen jane janet jean jenny joan joanne joyce
  judy julie karen kathy kim laura linda lisa loretta lorraine louise lucy margaret maria marie marlene martha mary
  maureen nancy patty paula peggy rachel rita rosa rose ruth ruthie sally sandra sandy sarah sharon sue susan susie
  teresa lan mai linh hoa huong hường hương thuy thủy lien liên hanh hạnh tuyet tuyết thu nga

# Names that are Vietnamese even when typed without their accents.
vietnamese: >
  lan mai linh hoa thuy minh tam duc nguyen tran pham binh tho phuoc lien thu khiem sau huong hanh tuyet nga dung
  hung tuan quang thanh vinh xuan trinh loan chau cuong hai hien khanh luc nam ngoc phong
  phuc quan sinh tien trung truong vu yen bao dinh giang hieu loc nhung oanh phuong thao thi van

# Things a man can hold. They fill the {thing} slot, and take "the" when typed bare.
things: >
  album ammo ammunition bag bandage bandages batteries battery beads beer beers belt bible binoculars blanket bone book
  boots bottle box bracelet bunk cake camera can candy canteen canteens cards carton case cash cassette chain charm
  chocolate cigar cigarette cigarettes coffee coin compass cookies cot crate cross crucifix deck diary dice doll envelope
  film flag flashlight food gear glasses gold grenade grenades guitar gun hammock harmonica hat helmet jacket journal
  ka-bar key knife letter letters lighter liner locket loot machete magazine magazines map mattress medal medallion
  medicine money morphine necklace notebook pack package peaches pen penicillin photo photograph photos picture pictures
  pills pipe pistol poncho pot radio ration rations record records revolver rice rifle ring rosary scarf shotgun smokes
  socks souvenir stash steak steaks supplies sword tablets tags tape tin wallet water weapon whiskey watch winnings
  apricots bacon barrel biscuits bread cheese cocoa crackers eggs fruit ham ketchup milk pears pie pineapple salami
  sauce soap soda sugar tobacco towel turkey

# Other nouns that take "the" when a stake opens with them bare.
places: >
  air airstrike ambush arty artillery attack barrage bird bleeding boat body bridge bullet bunker call charges chopper
  column convoy dustoff enemy fever fight fire flare fog hamlet helicopter hut hooch huey infection jeep leg line mail
  medevac mine mission mortar mortars order orders paperwork patrol perimeter plan platoon rain report resupply river
  rope round rounds shelling shot storm story strike tourniquet trail transfer trap truck tunnel village ville weather
  leech snake snakebite tiger wire wound tripwire guns shells jets gunships tanks

# Nouns that need "a" when a stake is no more than a thing wanted: "hot shower".
counted: >
  apology answer bath beer bed blanket break bunk burial call chance cigarette cot day dog drink explanation fire
  flashlight friend funeral grave haircut hammock harmonica helmet hour jacket jeep job kiss knife letter lighter map
  meal medal medevac nap night package pass pen photo picture pillow pistol poncho promise promotion radio raise
  rematch replacement resupply ride rifle ring roof seat shave shot shotgun shower sign slot smoke steak stripe swim
  ticket toast transfer trial trip truce watch week weekend place spot getaway helping heart star cup glass bowl plate slice piece pair
  sip bite minute look turn game

# Nouns that are right with no article.
uncounted: >
  access air ammo ammunition chow coffee command control cover credit dawn daylight dinner food forgiveness freedom
  gear help home justice leave liberty mail medicine mercy money morning morphine night passage pay payback peace
  permission privacy proof quiet r&r status rain relief respect rest revenge rice safety shade shelter silence sleep support
  time treatment water whiskey word work battalion regiment division point supply cid hq platoon graves intelligence
