# Ordinary words. One that opens a stake with a capital is not taken for a name.
common: >
  abandon abandoning abandons able abort aborting aborts about absolution absolve absolves abstain accent accept
  acceptance accepted accepting accepts accident accomplice accordingly account accountable accurate accurately
  accusation accuse accused accuser accuses accusing aces acing acknowledge acknowledges acknowledging acquitted
  across acting actress acts actual actually adding address addresses addressing adds admire admired admires admiring
  admission admit admits admitting adopt adopting adopts advance advances advancing advice affidavit afraid after
  afternoon afterward again against agitator agree agreeing agrees ahead aiming aims aircraft airdrop airlift airport
  alert alienate alive allotment allow allowed allowing allows alone along aloud already altar altogether always
  ambush ambushed ambushes ambushing ammo ammunition amputate amputates amputating amputation ancestral angling animal
  animals ankle anniversary announce announces announcing annoying anonymous another answer answered answering answers
  antibiotic antiwar anybody anymore anyone anything apart apologize apologizes apologizing apology appear appearing
  appears appoint appointing appoints approach approaching appropriate approval approve approved approves approving
  apricots argue argues arguing argument arithmetic armband armed army around arrange arranged arrangement arranges
  arranging arrest arrested arresting arrests arrive arrived arrives arriving artillery ashamed aside asked asking
  asks asleep assassinate assault assaulting assaults assemble assign assigned assigning assignment assigns assume
  assumes assuming atrocity attached attack attacking attacks attend attending attends attention audience authority
  authorize authorizes authorizing autopsy avenge avenges avenging avoid avoided avoiding avoids awake away awol baby
  back backbone background backing backs baggage bagging bail bailing bails bait baiting baits ball bananas bandage
  bandages bandaging bandana bank banned baptize baptized baptizes baptizing barber barely bargain bargaining bargains
  barking barrage barrels bars bartender barter bartering barters base baseball bath bating bats battalion batteries
  battery bayonet bear bearing bearings bears beat beating beats because become becomes becoming bedroll been beer
  before beforehand befriend begging begin begins begs behave behaves behaving behind beholden being believe believed
  believes believing belittle bell belong belonged belonging belongings belongs bend bending bends bereaved beside
  best betray betraying betrays bets better betting between beyond bible bicycle bigotry binoculars bird birds birth
  birthday bite bites biting bivouac black blacking blackmail blacks blame blamed blameless blames blaming blanket
  blast bleed bleeding bleeds bless blesses blessing blind blink blinking blinks blisters block blocking blocks blood
  blow blowing blows bluff bluffing bluffs board boarding boards boat bodies body boil boiling boils bolt bolting
  bolts bomb bombard bombing bombs booby book boot boots born borrow borrowed borrowing borrows both bother bothering
  bothers bottle bottles bottom bounce bounces bouncing boxes boycott boys brag bragging brags bravo brawler break
  breakdown breakfast breaking breaks breathe breather breathes breathing bribe bribes bribing bridge briefing brig
  bring bringing brings broadcast broke broken bronze brother brothers brought buckle buckles buckling bucks buddy
  budge budges budging buffalo build building builds bull bullet bulletproof bullying bums bunched bunk bunker burial
  buried buries burn burned burning burns burst bursting bursts bury burying bush business bust busted busting busts
  buying buys cache cake calendar calf call called calling calls calm calming calms came camera camouflage camp cancel
  canceled canceling cancelled cancels candles candy cannot cans canteen canteens capital captain captive captivity
  captors capture captured captures capturing card cards care careful carefully careless carelessly carelessness cares
  caring carried carries carry carrying carton cartons carve carves carving case cases cassette casualties casualty
  catch catches catching catchphrase caught caution cave caves caving cease ceases ceasing celebrate cemetery ceremony
  certain challenge challenges challenging champion chance chances change changed changes changing chaplain charge
  charged charges charging charity charm charming charms chase chases chasing chatter cheaper cheapest cheaply cheat
  cheating cheats check checked checking checkmate checkpoint checks cheer cheerful cheerfully cheering cheers chess
  chest chevron chew chewing chews chicken chickening chickens chief child children chip chips chocolate choke chokes
  choking choose chooses choosing chopper chorus chow church cigarette cigarettes circles citation civilian civilians
  claim claiming claims clamp clamping clamps classified clean cleaning cleanly cleans clear cleared clearing clearly
  clears clemency clerk clicking climb climbing climbs cling clinging clings clobber close closed closely closes
  closing closure clothes clouds club clumsily coast coax coaxes coaxing coconuts coffee coffin coke cold
  collaborators collapse collapsed collapses collapsing collect collecting collection collective collects college
  colonel colored column combat combatant come comes comfort comforting comforts coming command commander commanding
  commands commemorate commend commit commits committed communion communism companies companion company compass
  compassionate compensate compensation compete competent competition complain complaining complains complaint
  complete completely completes completing composure conceal concede concedes conceding concerned concert concludes
  conclusions conditions condolence condors confederate confess confesses confessing confession confide confidence
  confides confiding confinement confirm confirmed confirming confirms confiscate confiscates confiscating confront
  confronting confronts congratulate congratulating congressman connect connecting connection connects conquer cons
  conscience conscientious consent consequences consider considering considers conspicuously conspiracy conspire
  consulted contact contacting contacts contest continue continues continuing contraband contrite control controls
  convert converts convince convinced convinces convincing convincingly convoy cook cookies cooking cooks cool cooling
  cools cooperate cooperates cooperating coordinates coping cops copying corner cornered cornering corners corporal
  corporals corpse correct correctly cost costing costs cough coughing coughs could count countdown counterattack
  countermand counterpart counting country counts couple courage courier court courtesy cover covered covering covers
  coward crack cracking cracks crash crashes crashing crate crater crates craving crawl crawling crawls crazy creature
  credence credit crediting credits crew cried cries crippled cross crosses crossfire crossing crowd crush crushes
  crushing crying culprit cure cures curfew curing curious customer customers cuts cutting daddy dance dances dancing
  danger dangerous dare dares daring dark date daughter dawn daylight days dead deadline deal dealing deals dear
  deathbed debt deceive decent decide decided decides deciding decision deck decking decks declare declares declaring
  decline declines declining defend defending defends defense deferment defies defuse defuses defusing defy defying
  delay delaying delays deliver delivering delivers delivery demand demanding demands demolish demonstration demote
  demoted demotes demoting denies denounce denounced deny denying depends descend describe describes desecrate desert
  deserter deserting deserts deserve deserves deserving desk dessert destiny destroy destroying destroys detail
  detailed detonate detonates detonating diary died dies difference different differently digging dignity digs dike
  direct direction directions dirt dirty disagree disagrees disappear disappeared disappearing disappears disarm
  disarming disarms disaster discard discharge discipline disclose discover discovering discovers discredit
  discrimination disengage disgrace disguise dismiss dismissed dismisses dismissing disobey disobeying disobeys
  dispatch displace dispose dispute dissuade distance distract distracting distracts distribute district distrust
  ditch ditches ditching dive divert diverting diverts dives divide divides dividing diving divorce divorces divorcing
  divulge doctor document documented documents dodge dodges dodging does doing dollars done door dope double doubles
  doubt doubted doubting doubts down doze dozes dozing draft drafted drafting drafts drag dragging drags drain
  draining drains draw drawing draws dream dreaming dreams dress dresses dressing dries drift drifting drifts drink
  drinkable drinking drinks drive driver drives driving drop dropped dropping drops drown drowning drowns drunk drying
  duck ducking ducks dump dumping dumps during duty dying dynamite each earn earning earns ears earth ease eases
  easing easy eaten eating eats eavesdrop edge effects elder element elements elephant eleven eliminate else embarrass
  embarrasses embarrassing emergency emplacement empties empty emptying encircled encourage ending ends endure endures
  enduring enemies enemy engagement engineers enjoy enjoyed enjoying enjoys enlist enlisted enlisting enlistment
  enlists enough enter entering enters entertain entrance envelope epithet equal equally equipped erase erases erasing
  escape escapes escaping escort escorting escorts establish evacuate evacuated evacuates evacuating evacuation evade
  evades evading even evening ever every everybody everyone everything everywhere evidence evidently exactly
  exaggerating examine example examples exchange exchanges exchanging excuse excused execute executes executing
  execution exhausted exhaustion existed exonerate expect expected expecting expects expendable expense explain
  explaining explains explanation explicit explicitly explode explodes exploding explosives expose exposes exposing
  extend extended extending extends extension extra extract extracting extraction extracts eyelids eyes fabricate face
  faces facing fade fades fading fail failing fails faint fainting faints fair faith faithful fake fakes faking fall
  falling falls false falsely falsifies falsify falsifying familiar families family farewell farm farmer farmers
  farther fast faster father fatherhood fault favor favorite fear fearing fears feed feeding feeds feel feeling
  feelings feels feet fell felt festive fetch fetches fetching fever field fifty fight fighting fights figure figures
  figuring file files filing fill filling fills film final finally find finding finds fine finger finish finishes
  finishing fire fired firefight fires firing first fish fisherman fishes fishing fits five fixes fixing flag flags
  flak flank flanking flanks flashlight flatten flattening flattens flatter flee fleeing flees flies flight flights
  flinch flinches flinching flip flips float floating floats flood flooding floods floor flown flush flushes flushing
  flying fold folding folds folks follow followed following follows food fool fooling fools foot footbridge footlocker
  footprints force forces forcing ford fording fords forever forge forges forget forgets forging forgive forgiven
  forgiveness forgives forgiving forgotten form formation fortune fortunes forty forward found four fourteen frag
  frags frame frames framing free freedom freeing frees freeze freezes freezing french fresh friend friendlies
  friendly friends friendship frighten frightened frightening frightens from front froze frozen fruit fulfill full
  funeral furlough further gain gaining gains gamble gambles gambling game gangrene gate gather gathered gathering
  gathers gave gear general generator generous generously getaway gets getting girl give gives giving glasses glimpse
  goad goading goads goes going goldbrick gone good goodbye goodwill grab grabbed grabs graffiti granary grandma
  grandmother grant granting grants grass grateful gratitude grave graves greatest greener greet greeting greets
  grenade grid grievance grieve grieves grieving grinning grooming ground grow growing grows grudge guard guardian
  guarding guards guess guessed guesses guessing guide guides guiding guitar gunner gunny guns guys haggle haggles
  haggling hair haircut half halfway hall hallucinating halt halting halts hamlet hammock hand handed handing handle
  handles handling hands handsomely hang hanging hangs happen happened happening happens hardship harm harming
  harmonica harms harvest hatchet hate hates hating haul hauling hauls have haven having haystack hazing head headache
  heading headline headlock headquarters heads headstone heal healing heals hear heard hearing hears heart heartbeat
  hearth heat heatstroke heavier heirloom helicopter hell helmet help helping helps here hero heroin hesitate
  hesitates hesitating hesitation hidden hide hides hiding high hike hikes hiking hill himself hitch hitches hitching
  hits hitting hoarding hold holding holds hole holiday holster home hometown homeward honestly honesty honor
  honorable honoring honors hooch hook hooking hooks hope hopes hoping hops horoscope hospital hospitality hostile
  hour hours house houses hovering howitzer howling hugs human humiliate humiliates humiliating humming hump humping
  humps hundred hunt hunting hunts hurries hurry hurrying hurt hurting hurts husband hydrate hypothermia hysterical
  idea identifies identify identifying identity ideology ignorance ignore ignored ignores ignoring illiterate illness
  illumination imagine imagined imagining impersonate implicate implied impress impressed impresses impressing
  impression improves improvise incense incinerate include included includes including incoming incriminating indebted
  indispensable infantry infected infection infiltrate inflate influence inform informant information informer
  informers informing informs ingratiate inherit inheriting inherits initiation injured injustice innocence innocent
  inquiry insanely inside insignia insist insisted insisting insists insomnia inspect inspected inspecting inspection
  inspector inspects inspire instant instantly instead instinct instruct insubordinate insubordination insurance
  integrity intelligence intend intending intends intentions intercept intercepting intercepts interpreter interrogate
  interrogates interrogating interrogation interrogator interrogators intervene intervenes intervening intimidate
  intimidates intimidating into introduce introduces introducing inventing inventory investigation investigator
  investigators invincible invite invites inviting isolate itself jacket jackpot jammed jams japan jeep jets jinx jobs
  john join joining joins joint joke jokes joking journal judge judges judging judgment jump jumping jumps jungle just
  justice justified keep keeping keeps kept kick kicked kicking kicks kids kill killed killing kills kindness king
  kiss kisses kissing kitchen kneel kneeling kneels knew knife knifes knifing knock knocking knockout knocks know
  knowing knows labelled laid land landed landing landmark lands landslide language last lasting lasts latrine
  latrines laugh laughing laughingstock laughs laundress laundry laying lays lead leader leadership leading leads
  leaflet leak leaking leaks lean leaning leans learn learned learning learns leave leaves leaving leeches left legs
  lend lending lends lenient lesson lets letter letters letting level leveling levels leverage liberate liberty lies
  lieutenant life lift lifted lifting lifts light lighten lighter lighting lights like likes liking limp limping limps
  line lines lining link linking links list listed listen listened listening listens listing lists little live
  livelihood lives livestock living load loading loads loafing loan loaning loans local locate locates locating
  location lock locking locks logistics logs long look looked looking lookout looks loose loot looting loots lose
  loses losing lost lottery loud love loves loving lower lowering lowers loyal luck lucky lullaby lure lures luring
  lying machine made maid mail mailing mails major make makes making malaria malinger mama manage manages managing
  mangrove manipulate many maps march marched marches marching marine marines mark marking markings marks marksman
  marriage married marries marry marrying martial mass massacre match matter mattered mattering matters mattress meal
  mean meaning means meant measure measured mechanism medal meddling mediate medical medicine meet meeting meets
  memento memorial memories mend mending mends mention mentioned mentioning mentions merchandise mess message middle
  midnight midwife miles militia million mind mine mined minefield mines minute minutes mirror mispronounce miss
  missed misses missing mission mistake mistaken mistakes misunderstood mock mocking mocks model money monk monkey
  monks monster month months more morning morphine mortar mortars mortgage mortify mother motionless mountain mourn
  mourning mourns mouth move moved movement moves movie moving mudslide music mustache myself nail nailing nails name
  names naming napalm natural navigate navigates navigating near nearest nearly neck necklace need needing needle
  needs negated negatives neglect negotiate negotiates negotiating neighbor neighbors nerve nervous neutral never
  newborn news newspaper next nickname night nightfall nightmare nightmares nights nine nineteen nobody nodding nods
  nomination none noon nose note notebook nothing notice noticeably noticed notices noticing nowhere number numbers
  nuns nurse obey obeying obeys objection objective obligation oblivion observance observe obvious offensive offer
  offered offering offers officer officers official okay once only onslaught onto open opening opens operate operating
  operation operator opinion opponent opposes order ordered ordering orders ordnance orphan orphanage orphans
  ostracize other others otherwise outflank outflanking outflanks outlast outlasting outlasts outlined outpost outrank
  outranking outranks outrun outruns outside outsider outsmart outsmarting outsmarts over overcome overdose overhear
  overheard overhearing overhears overlook overlooking overlooks overnight overrule overrules overruling overrun owes
  owing owning owns pack package packages packing packs paddy page pagoda paid pain painless painted pamphlet panic
  panics paper papers paperwork paralyzed pardon pardoning pardons parents part partner party pass passed passenger
  passes passing password past patch patches patching paternity path patience patriot patrol pause pauses pausing
  payday paying pays peace peaceful peacefully peaches penalty penance penicillin pension people percent perfect
  perfectly perimeter permission personal persuade persuades persuading petition phone phones phoning photo photograph
  photographer photographs photos pick picking picks picture piece pillbox pillow pills pilot pining pinned pins
  pistol pitch pitcher pitches pitching place places placing plainly plan plane planing planned planning plans plant
  planted planting plants plasma plate platoon play player playing plays plead pleading pleads pleasantly pleased
  plunder pocket pocketing pockets point pointed pointing points poison police politeness politics poncho pool popular
  pose poses posing position positions possession possible possibly post posthumous posting postmark postpone pound
  pour pouring pours practice practicing praise praised praises praising pray prayer prayers praying prays precious
  predicted pregnant prejudice premonition present press pressed presses pressing pressure pretend pretended
  pretending pretends prevent prevented preventing prevents price pries priest principles print printing prints
  priority prisoner prisoners private privilege problem problems proceed proceeding proceeds produces profits promise
  promised promises promising promote promoted promotes promoting promotion pronounce pronounced propaganda properly
  prophecy proposal propose proposes proposing prosecute protect protecting protection protects protest proud prove
  proved proves provide province proving provisions provoke provokes provoking prying psalm publicly publish pull
  pulled pulling pulls pump punch punches punching punctual punish punished punishes punishing punishment puppy purple
  purpose pursuers pursuit push pushes pushing puts quarrel quarterback quartermaster question questioning questions
  quibble quick quickly quicksand quiet quieting quietly quiets quit quits race radio radioing radios rain raining
  rainwater raise raises raising rallies rally rallying rank ranking rapport rating ration rations rats ratted rattle
  rattles rattling reach reaches reaching react reacting reacts read reading reads real reality realize realizes
  realizing really rear rearrange reason reassign reassigned reassigning reassigns reassure reassures reassuring
  rebuild recall recalling recalls receipt receive receives receiving recite recites reciting reckless reclaim
  recognition recognize recognized recognizes recognizing recommend recommending recommends reconcile reconciles
  reconciling reconnoiter reconsider reconsidering reconsiders record recorder recording records recover recovering
  recovers recreation recruit recruiter recruiting recruits redemption reenlist reenlisting reenlists refugee refugees
  refuse refuses refusing regain regaining regains regiment regret regrets regulation reimburse reinforcement
  reinforcements reject rejecting rejects relax relaxes relaxing release releases releasing relent relenting relents
  reliable relief relieve relieved relieves relieving religion relinquish relocate remain remaining remains rematch
  remember remembered remembering remembers remind reminded reminding reminds remorse remove removes removing
  rendezvous repair repairing repairs reparation repay repaying repays repeat repeated repeating repeats repel repels
  replace replacement replaces replacing replies reply replying report reported reporter reporting reports reprimand
  reprisal reputation request requesting requests require requisition rescind rescinding rescinds rescue rescues
  rescuing reserve resign resigning resigns resist resisting resists respect respecting respects respond responding
  responds responsibility responsible rest resting restitution restore restores restoring restrain restraint rests
  results resupply resuscitate retaliate retract retreat retreating retreats retribution retrieve retrieves retrieving
  return returning returns reveal revealing reveals revenge reverence revive revives reviving ribbing rice ricochet
  ride rides ridge ridicule riding rifle rifles rigged right rightful rigs ring ringleader riots rips rise rises
  rising risk risking risks ritual river road rock rocket rocketed rockets rocking roll rolling rolls romance roof
  room rope ropes roster rotate rotated rotates rotating rotation rots rotting rough roughing roughs round rounds
  route routine rubs ruin ruining ruins rumor running runs rush rushes rushing sabotage sabotages sabotaging sacrament
  sacrifice sacrifices sacrificing sacrilege safe said salute salutes saluting salvage salvages salvaging salvation
  same sampan sanctuary sandbag sandbags sandwich satchel save saved saves saving sawdust saying says scapegoat scare
  scared scares scaring scatter scattering scatters scavenge schedule scholarship school schoolhouse scolding score
  scores scoring scout scouting scouts scrape scrapes scraping scratch scratched scream screaming screams scripture
  scrounge scrounges scrounging scrub scrubbed scrubs scruple scuttlebutt seal sealing seals search searches searching
  seat second seconds secret section sector secure secures securing seeing seem seeming seems seen sees seize seizes
  seizing sell selling sells senator send sending sends sense sensible sent sentence sentries sentry separate
  separated separates separating sergeant serious seriously serve served serves service serving session sets setting
  settle settled settles settling several sewing sews shade shake shakes shaking shame shames shaming share shares
  sharing sharply shave shaves shaving sheathe sheet shell shelled shelling shells shelter sheltering shelters shield
  shielding shields shift shifted shifting shifts ship shipment shipped ships shirking shoeshine shoot shooting shoots
  short shortage shortcut shorter shot shotgun shots should shoulder shouldering shoulders shout shouting shouts shove
  shoves shoving show shower showing shows shrapnel shrine shrink shrug shrugs shut shuts sibling sick side sideways
  sign signal signaling signals signature signing signs silence silences silencing silent silhouette since sincere
  sing singing singled sings sink sinking sinks sister siting sits sitting situation sixty skid skim skims skip
  skipped skips skull slander slap slaps slaughter sleep sleeping sleeps slept slide slides sliding slip slips slot
  slow slowing slows slug slugs small smallest smash smashes smashing smell smelling smells smile smiles smiling smoke
  smokes smoking smooth smoothing smoothly smooths smuggle smuggles smuggling snake snap snaps snatch snatched
  snatches snatching sneak sneaking sneaks sniper snipers snitch snitches snitching snoring sobbing sober sobering
  sobers socks soldier soldiers solidarity solve solves solving some somebody someone something somewhere song sorry
  sort sorting sorts sound sounding soundly sounds souvenir spaghetti spare spares sparing speak speaking speaks spell
  spelled spend spending spends spike spikes spiking spill spilling spills spirits spit spiting spits splint splinting
  splints split splits splitting spoiled spoken spook spooking spooks spoon spot spots spotted spread spreading
  spreads spring springing springs squad square squared squares squaring squeal squealing squeals squeeze squeezes
  squeezing stab stabilize stabilizes stabilizing stabs stacked staff stakes stall stalled stalling stalls stamina
  stamped stand standard standing standoff stands star stare stares staring stars start started starting starts starve
  starves starving stash stashes stashing statement statements stateside station statue stay stayed staying stays
  steadied steadies steadiest steady steadying steak steaks steal stealing steals stealth steer steering steers step
  stepped stepping steps stick sticking sticks still stitch stitches stitching stockpile stole stomach stomaching
  stonewall stonewalling stonewalls stood stop stopped stopping stops stories storm storming storms story straggle
  straggler straight straighten straightening straightens stranded stranger strangers strategic strategy stray stream
  street strength stretch stretcher strike strikes striking strings strip stripe stripes striping strips stronger
  study stuff stuffing stuffs stupid subject substitute subversive succeed succeeding succeeds successfully suffer
  suffering suffers suggest suggested suggesting suggests suicide summary sundown superior superstition supplied
  supplier supplies supply support supporting supports supposed suppress surface surfaces surfacing surgeon surgery
  surname surprise surrender surrendering surrenders surrounded survive survives surviving survivors suspect
  suspecting suspects suspicion suspicious swallow swallowing swallows swamp swamped swap swaps swastika swear
  swearing swears sweat sweating sweats sweep sweeping sweeps swim swims swing swinging swings swipe swipes swiping
  switch switches switching symbol sympathy symptoms syringe table tablets tackle tackles tackling tactful tactical
  tagging tags take taken takes taking talk talked talking talks tanks tape tapes taping tapping target taunting teach
  teaches teaching team tear tearing tears tease teases teasing telegram telephone tell telling tells temper temple
  temptation tend tending tends tent terrain terrified terrify terrorize test testifies testify testifying testing
  tests than thank thanked thanking thanks thanksgiving that theft their them themselves there thermometer they
  thicket thing things think thinking thinks third thirteen thirty this though thought thousand threaten threatening
  threatens three throats through throw throwing thrown throws ticket tied tieing ties tiger till time times tips
  toast toasting toasts today toddler together told tomorrow tonight took torch torches torching torment torture
  tortures torturing toss tosses tossing touch touched touches touching tough toughen toughs tour toward towering town
  trace traces tracing track tracking tracks trade trades trading tradition trail trailer train training trains
  traitor transfer transferred transfers transfusion translate translates translating translator transmit trap
  trapdoor trapped traps travels traverse treat treated treating treatment treats tree trees tribute trick tricking
  tricks tries trigger triggering triggers trip trips trophy trouble troublemaker troublemakers troubling truck trucks
  true trust trusted trusting trusts truth truthfully trying tube tuck tucking tucks tuition tunnel turn turned
  turning turns twenty twice typewriter typhoon unaided unannounced unarmed unasked unattended unburden uncle
  unconscious uncover uncovering uncovers under undermine understand understanding understands understood undetected
  uneventful unguarded unharmed uniform unit unlawful unload unloading unloads unmarked unnoticed unobserved unopened
  unreliable unscathed unseen unsolved unstable untie unties until untouched upstairs upstream uses using vacancy
  vacation vaccinate valley valuable vanish vanished vanishes vanishing vengeance version very victory vigilant
  village villager villagers vindicated violent visit visiting visits voice voices volunteer volunteered volunteering
  volunteers vomit vomiting vomits vote votes voting vouch vouches vouching wade wades wading wait waited waiting
  waits wake wakes waking walk walked walking walkout walks wall wallet wander wandered wandering wanders want wanting
  wants warm warming warms warn warning warnings warns warrior wash washes washing waste wastes wasting watch watched
  watches watching water waterlogged wave waves waving weakest weakness weapon weapons wear wearing wears weather
  wedding week weekend weeks weep weeping weeps weight welcome well went were what whatever when whenever where
  whereabouts whether which while whip whips whiskey whisper whispering whispers whistle whistling white whoever whole
  whose widow wife will willing willpower wining winning winnings wins wipe wipes wiping wire wires wiring wise wises
  wish wishes wishing with withdraw withdrawal withdrawing withdrawn withdraws without withstand witness witnesses
  woken woman wonder wondering wonders word words work working works world worried worries worry worrying worship
  worshiping worst worth would wound wounded wounding wounds wrap wraps wreck wrecking wrecks wrestle wrestles
  wrestling wristband wristbands write writes writing written wrong wrongly wrote yank yanking yanks yards yell
  yelling yells yesterday yield yielding yields youngest yourself yourselves zero zeroes zeroing zone
