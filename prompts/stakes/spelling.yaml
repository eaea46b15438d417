# How hurried typing is put right. The second half may have hyphens for spaces.
spelling: >
  teh:the hte:the thru:through til:until till:until 'til:until im:I'm ive:I've dont:don't doesnt:doesn't isnt:isn't
  arent:aren't wasnt:wasn't werent:weren't didnt:didn't cant:can't wont:won't couldnt:couldn't wouldnt:wouldn't
  shouldnt:shouldn't hasnt:hasn't havent:haven't aint:ain't hes:he's shes:she's theyre:they're thats:that's
  whats:what's whos:who's theres:there's youre:you're weve:we've noone:no-one u:you ur:your b4:before bc:because
  cuz:because tho:though tmrw:tomorrow abt:about ppl:people wanna:want-to gotta:have-to gonna:going-to outta:out-of
  em:them 'em:them w:with w/:with w/o:without w/out:without +:and &:and n:and lt:lieutenant sgt:sergeant cpl:corporal
  capt:captain pvt:private adn:and nad:and wiht:with taht:that becuase:because beleive:believe beleives:believes
  belive:believe belives:believes recieve:receive thier:their wich:which untill:until alot:a-lot freind:friend
  freinds:friends sargent:sergeant seargent:sergeant leutenant:lieutenant lieutenent:lieutenant prisner:prisoner
  finaly:finally realy:really actualy:actually definately:definitely seperate:separate recieves:receives
  appologize:apologize appologizes:apologizes gaurd:guard helecopter:helicopter helicoptor:helicopter grenaid:grenade
  sargeant:sergeant liutenant:lieutenant corpral:corporal captian:captain villiage:village vilage:village
  tomorow:tomorrow tommorow:tomorrow truely:truly evryone:everyone becuz:because wat:what wen:when wher:where
  shoud:should jus:just enuf:enough infront:in-front atleast:at-least aswell:as-well eachother:each-other
  everytime:every-time loosing:losing gos:goes dosent:doesn't doesent:doesn't dosnt:doesn't definitly:definitely
  befor:before tonite:tonight nite:night evry1:everyone every1:everyone no1:no-one gimme:give-me lemme:let-me

# A word typed with one letter dropped, doubled or swapped is put right if it is one of these.
common: >
  able abort aborts about accent accept accepts accident aces across acting acts actual actually address addresses
  adds admit admits adopt adopts advice afraid after afternoon again against agree agrees ahead aims aircraft alert
  alive alone along aloud altar always ambush ambushed ambushes ammo ammunition amputate amputates animal animals
  ankle announce announces another answer answered answers anymore anyone anything apart apologize apologizes apology
  approve approved approves arguing argument armed army around arrest arrested arrests arrive arrived arrives
  artillery ashamed aside asked asking asks asleep assault assaults attack attacks avenge avenges avoid avoids awake
  away awol baby back backs bait baits ball bandage bandages bank banned barber barely barrage barrels bars base bath
  battalion batteries battery beat beating beats because become becomes been beer before begging begs behind being
  believe believes bell belong belongs bend bends beside best bets better between beyond bible bicycle bird birds
  birth birthday bite bites black blacks blame blamed blames blaming blast bleed bleeding bleeds bless blesses
  blessing blind blink blinks blood blow blows bluff bluffs boat bodies body bomb bombs booby book boot boots born
  borrow borrowed borrows both bother bothers bottle bottles bottom bounce bounces boxes boys bragging bravo break
  breakfast breaks breathe breathes breathing bribe bribes bridge briefing brig bring brings broke broken bronze
  brother brothers buckle buckles bucks buddy buffalo build building builds bull bullet bunk bunker burial buried
  buries burn burned burning burns bury bush business bust busted busts buys cache cake calf call called calling calls
  calm calms came camera camp cancel cancelled cancels candy cannot cans canteen canteens capital captain captive
  capture captured captures card cards care cares carried carries carry carrying carton case cases catch catches
  caught cave caves cease ceases cemetery challenge challenges chance change changes chaplain charge charged charges
  charm charms chase chases cheat cheats check checkpoint checks cheer cheers chess chest chew chews chicken chickens
  chief child children chocolate choke chokes choose chooses chopper chorus chow church cigarette citation civilian
  claim claims clamp clamps clean cleans clear clears clerk climb climbs close closed closes clouds club coast coffee
  coffin coke cold collapse collapsed collapses collect collects college colonel column combat come comes comfort
  comforts coming command commander commands company complain complains complaint concede concedes confess confesses
  confession confide confides confirm confirms confiscate confiscates connect connects contact contacts contest
  convince convinces convoy cook cookies cooks cool cools coordinates corner corners corporal corporals corpse cost
  costs cough coughs could count counting country counts couple courier court cover covered covers coward crack cracks
  crash crashes crate crater crates crawl crawls crazy credit credits crew cried cries cross crosses crossing crowd
  crying curfew cuts cutting daddy dance dances danger dare dares dark date daughter dawn days dead deal deals dear
  debt decent decide decides deciding deck decks defend defends defuse defuses delay delays deliver delivers desert
  deserts deserve deserves desk destroy destroys detail diary died dies different digging digs dike direct dirt dirty
  disappear disappears disarm disarms discharge discover discovers disobey disobeys district ditch ditches divorce
  divorces doctor dodge dodges does doing dollars done door dope double doubt doubts down doze dozes draft drafts drag
  dragging drags draw draws dream dreams dress dresses dries drift drifts drink drinking drinks drive driver drives
  drop dropped dropping drops drown drowns drunk duck ducks dump dumps during duty dying each earn earns ears earth
  ease eases easy eaten eating eats edge effects elder elephant eleven else embarrass embarrasses emergency empties
  empty ends enemy engagement enjoy enjoys enlist enlisted enlists enough entrance equal erase erases escape escapes
  evacuate evacuated evacuates even evening ever every everybody everyone everything everywhere evidence examples
  excuse execute executes explain explains expose exposes extend extends extra eyes face faces fair faith faithful
  fake fakes fall falling falls false family farm farmer farmers farther fast faster father fault favor fear fears
  feed feeds feel feels feet fell felt fever field fifty fight fighting fights figure figures file files fill fills
  film final finally find finds fine finger finish finishes fire fired firefight fires firing first fish fisherman
  fishes fits five fixes flag flags flak flank flanks flashlight flatten flattens flies flight flinch flinches flood
  floods floor flown flush flushes fold folds folks follow followed following follows food fool fools foot footlocker
  ford fords forge forges forget forgets forgive forgives form forty found four frag frags frame frames free frees
  freeze freezes french fresh friend friendly friends from front froze frozen fruit full funeral gamble gambles game
  gate gather gathered gathers gave gear general generator gets getting girl give gives glasses goes going gone good
  goodbye grab grabs grandmother grass grave graves grenade grid grieve grieves ground grow grows grudge guard guards
  guessed guide guides guitar gunner gunny guns guys haggle haggles hair half hall halt halts hamlet hand handed
  handle handles hands hang hangs happen happened happens hardship harmonica harvest hate hates hating haul hauls have
  haven hazing head heads hear heard hearing hears heart hearth heat heatstroke helicopter hell helmet help helps here
  hero heroin hidden hide hides hiding high hill himself hits hitting hold holding holds hole home honor honors hooch
  hook hooks hope hopes hospital hour hours house houses human humiliate humiliates hump humps hundred hunt hunts
  hurries hurry hurt hurts husband idea identifies identify ignore ignores impress impresses infantry infection
  informer inquiry inside inspection instead intercept intercepts interpreter interrogator intimidate intimidates into
  introduce introduces investigation investigator invite invites itself jacket jammed jams japan jeep jets jinx jobs
  john join joins joint joke jokes judge judges jump jumps jungle just keep keeping keeps kept kick kicked kicks kids
  kill killed killing kills king kiss kisses kneel kneels knew knife knifes knock knocks know knows labelled laid land
  landed landing lands last lasts latrine latrines laugh laughing laughs laundress laundry lays lead leader leads lean
  leans learn learns leave leaves leaving left legs lend lends lesson lets letter letters level levels lies lieutenant
  life lift lifted lifts light lighter lights like likes limp limps line lines lining link links list listed listen
  listening listens lists little live lives load loads loan loans local locate locates logs long look looked looking
  lookout looks loose loot loots lose loses losing lost loud love loves lower lowers loyal luck lucky lying machine
  made maid mail mails major make makes making malaria mama manage manages many maps march marches marine marines mark
  marks married marries marry martial mass match matter matters meal mean means meant medal medicine meet meets
  memorial mend mends mention mentioned mentions mess message middle midnight miles militia mind mine mined minefield
  mines minute minutes mirror miss missed misses missing mission mistakes model money monk monkey monks month months
  more morning morphine mortar mortars mother mountain mourn mourns mouth move moved moves movie moving music myself
  nail nails name names napalm navigate navigates near nearly neck necklace need needle needs nerve never news
  newspaper next nickname night nightfall nightmares nights nine nineteen nobody nods none noon nose note notebook
  nothing notice noticed notices number numbers nuns nurse obey obeys offer offered offers officer officers official
  okay once only onto open opens operation opinion order ordered orders orphan orphanage orphans other others outlast
  outlasts outpost outrank outranks outrun outruns outside over overhear overhears overrun owes owns pack package
  packages packs paddy page pagoda paid pain panic panics paper papers pardon pardons parents part partner party pass
  passed passes passing past patch patches path patrol payday pays peace peaches penicillin people perimeter phone
  phones photo photograph photographer photos pick picking picks picture piece pillow pills pilot pinned pins pistol
  place places plan plane planning plans plant plants plasma plate platoon play player plays pocket pockets point
  points poison police poncho pool position positions post pound pour pours practice practicing pray prayer praying
  prays pregnant present press presses pressure pretend pretending pretends price priest print prints prisoner
  prisoners promise promised promises promotion properly protect protects proud prove proved proves psalm pull pulled
  pulls pump punch punches punish punishes punishment puppy purple purpose push pushes puts question questioning
  questions quick quiet quiets quit quits race radio radios rain raining raise raises rallies rally rank ration
  rations rats ratted reach reaches read reading reads real realize realizes really rear reason rebuild recognize
  recognizes recommend recommends reconcile reconciles record records recover recovers refugees refuse refuses
  regiment regret regrets reinforcements relief relieve relieved relieves remain remains remember remembers repair
  repairs repay repays repeat repeats replace replacement replaces report reporter reports request requests rescue
  rescues resist resists respect respects responsibility rest rests resupply retreat retreats retrieve retrieves
  return returns revenge rice ride rides ridge riding rifle rifles rigged right rigs ring riots rise rises risk risks
  ritual river road rock rocket roll rolls roof room rope ropes roster rotate rotates rotation rough roughs round
  rounds route ruin ruins rumor running runs safe said salute salutes same sampan sandbags save saved saves saving
  saying says scare scared scares scatter scatters school schoolhouse score scores scout scouts scrape scrapes scratch
  scream screaming screams scrounge scrounges scrub scrubs seal seals search searches searching seat second seconds
  secret sector seeing seem seems seen sees sell selling sells send sends sense sent sentries sentry sergeant
  seriously served service sets setting settle settles shade shake shakes shaking shame shames share shares shave
  shaves sheet shell shelled shelling shells shelter shelters shift shifts ship ships shoeshine shoot shooting shoots
  short shortcut shot shotgun shots should show shower shows shrapnel shrine shrink shut shuts sick side sign signal
  signals signs silence silences silent since sing sings sink sinks sister sits sitting sixty skid skip skips skull
  slap slaps sleep sleeps slept slide slides slip slips slot slow slows small smallest smash smashes smell smells
  smile smiles smoke smokes smoking smuggle smuggles snake snap snaps sneak sneaks sniper sober sobers socks soldier
  some somebody someone something somewhere song sorry sound sounds souvenir spare spares speak speaking speaks spell
  spend spends spill spills spit spits split splits spoken spoon spot spots spring springs squad square squares
  squeeze squeezes staff stakes stand standing stands star stare stares staring stars start started starts stash
  stashes statement station statue stay stayed stays steadies steady steak steaks steal steals step stepped steps
  stick sticks still stole stonewall stonewalls stood stop stopped stops storm storms story straight stray stream
  street stretch stretcher strike strikes strip stripe stripes strips study stupid subject succeed succeeds suffer
  suffering suffers supplies supply support supports surgeon surgery surprise surrender surrenders survive survives
  suspect suspects swallow swallows swamp swap swaps swear swears sweating sweep sweeps swim swims swipe swipes switch
  switches symbol table tackle tackles tags take taken takes taking talk talked talking talks tanks tape tapes target
  teach teaches team tear tears telegram tell telling tells temper temple tent test testifies testify tests than thank
  thanks that theft their them there they thing things think thinking thinks third thirteen thirty this though
  threaten threatens three through throw throwing thrown throws ticket tied tiger till time times tips toast toasts
  today together told tomorrow tonight took torch torches torture tortures touch touches tough toughs tour toward town
  trace traces track tracks trade trades trail trailer train trains transfer transferred transfers translate
  translates trap trapdoor traps treat treated treating treats tree trees tries trigger triggers trophy truck trucks
  true trust trusts truth trying tube tunnel turn turned turns twenty twice typhoon uncle uncover uncovers under
  understand understands unguarded uniform unit unload unloads unseen untie unties until untouched uses using valley
  version very village villagers visit visiting visits voice voices volunteer volunteered volunteers vote votes vouch
  vouches wade wades wait waited waiting waits wake wakes walk walked walking walks wall wallet wandered want wants
  warm warms warn warning warns wash washes waste wastes watch watches watching water wave waves weapon weapons wear
  wearing wears weather wedding week weeks weight well went were what when whenever where whether which while whiskey
  white whoever whole whose widow wife will wins wipe wipes wire wires wish wishes with withdraw withdraws without
  witness woken woman word words work works world worries worry worst worth would wound wounded wounds wreck wrecks
  wrestling write writes writing written wrong wrote yards yesterday youngest zone

# Real words that are one such slip from a common word or a call sign, and must be left alone.
lookalikes: >
  abel acing addressees anther apologies baath bagging barer barley bating beaks beast beets beta betas blats bodes
  boost booth boyd bras breaths bride brigs brooke buffs bused busy buts caches camps canceled caress caries carter
  cartoon cashes cater chaplin chars chats chose clam clams clans claps clod clods coats cokes colo commandeer
  compliant cooke copper copse cots county coupe coves craws cunts dairy danes deadwood dessert desserts diver dives
  donne dose downs drams drier droop droops east eras escapee escapees fats fatten fattens fiend fiends filed finch
  finches finer finises finnish fist foods fores framer framers fried fries fromm gable gables garb garbs gasses gird
  gnus handel haring hatting heath hemet hera heron hied holing horus hoses hurst jess jest jewell joni juts keels
  knees labeled laded lading landry lats leann leda leis lena lest lief lien liens locke looses loosing losses lots
  maine mali mamma mange marie marital marne marred mattes mete metes mien miens minuet minuets mooney moore morns
  moths noes noose noting offices paces panning pants pats payer paying peaces piking pined pints planing platte
  poisson polo pones pots preset professor prying ptah putts quite ra rated ratios rave refuges relive relived relives
  reuse reuses ridding riffle riffles riggs riles rm rooster sacred sallow sames sanding sands sant sashes scarred
  scars scots scram scrams scraps sears seating seeps shams shine shits shogun shooing shoos sicks sid sides sifts
  sills siting ski slits solder solider somme sopped sores sower spars sparse spilt sprig sprigs stael stared starr
  starring state stated stats steam steep steeps stoop stoops string tacks tarp tarps teats tempe thins tide tings
  tires toady trans treas trial trough truss tucks tuned tying unite unites vices villages waist waked waking waled
  waling waning waring weer whisky wight wises wresting writs wroth
