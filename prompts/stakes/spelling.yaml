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
  tomorrows:tomorrow's todays:today's tonights:tonight's yesterdays:yesterday's enemys:enemy's
  everythings:everything's nothings:nothing's somethings:something's companys:company's familys:family's
  r:are rivr:river midnite:midnight tourniquit:tourniquet definatly:definitely prise:price
  cpt:captain plt:platoon xfer:transfer mins:minutes hrs:hours yrs:years secs:seconds wks:weeks bday:birthday
  msg:message pic:picture pics:pictures sqd:squad cigs:cigarettes thx:thanks prob:probably probs:probably rly:really
  tmr:tomorrow b/c:because w/in:within shouldve:should-have couldve:could-have wouldve:would-have theyll:they'll
  youll:you'll itll:it'll theyve:they've hadnt:hadn't payed:paid chaplin:chaplain medel:medal juge:judge rember:remember
  presuade:persuade reenforcements:reinforcements boobytrap:booby-trap medivac:medevac medevack:medevac
  coronel:colonel nobodys:nobody's everyones:everyone's somebodys:somebody's everybodys:everybody's
  anyones:anyone's elses:else's tryna:trying-to kinda:kind-of dunno:don't-know wouldent:wouldn't somthing:something
  sez:says wuz:was woud:would coud:could 2nite:tonight 2day:today 2morrow:tomorrow any1:anyone
  some1:someone whith:with wth:with frm:from hsi:his ot:to fo:of em':them ya:you

# Real words that are one slip from a word in words.yaml or a call sign, and must be left alone.
lookalikes: >
  abel access accessed accesses accessing accrues adapting adapts addressees adepts afterword aiding ailing airiest
  allied anther apologies apologise apologises baaing baath babble backless badges bailout balding baling ballet
  ballot banana bandanna banding banker bards barer barley barred barrel barring barrings barrios barrow barrows
  baseness bast basted basting bather bathers batter battier batting battle battles bauble baying beaks beaned
  bearding beast beasts beater beauteous beauties became beehive beehives beetle beetles beets behoove behooves
  behooving bellying beloved belting belying benched berried berries berrying bested besting beta betas bettor biddies
  billet billings binding binging binned birdieing birding bitter blanking blanks blasters blats blazes blazing blocs
  blooding bloods bloomed blooming blot blots blouses blousing bluest blusters boars boasted boasting boasts boater
  bobble bodes boilings bondage bonding booing boost boosted boosting boosts bootee bootees booth bootie booties
  bootless boring bossiness bought bounding bounds bowing boyd bras breathers breaths bride bright brigs brooke
  brooking brooks bubble bucking buddies budgie budgies buffing buffs bulling buoying bureaus burgeon burgeoning
  burgeons burials burred burring burros burrow burrowed burrowing burrows bused busing busy buts butter butteries
  buttery buttes caches caching caking calibrate cameos camping camps campus cancelling canting canton cantons capitol
  capping caption career caress caries carriage carrier carter cartoon cartoons cashes cashing casting cater cation
  catting causing caviar central centrals chairing chairs charring chars chats chattier chatting cheater cheeking
  cheeps cherries chicks chocked chocking chocks choirs choppiest chores chose chowing chucked chucking chucks cinders
  citing civies civvies clacking clam clamming clams clanging clangs clans claps classed classes classing clause
  clauses clocking clod clods clomping clomps cloning cloths clucking clueing cluing clumping clumps coaled coasting
  coasts coating coats cocoanuts coiled coincide coincides coinciding cokes colander collage collared colleague
  colloid colo colonial comets commandeer commas commending commends commuted competes competing compliant compos
  compote computation compute concealing conceals condos conform conformed conforming conforms confuses confusing
  confusion congressmen contain containing contains continuous contrail contrails convey cooke cooled coons cooping
  coops copper copping copse copters cornier corollas corporeal cots cotton councils county coupe covert coverts coves
  crave craves craws crazes crazies crazing creases creasing create creates creator cricking cricks crises crisis
  critter crocks cruises cruising cuing culled cullender cumming cunts cupping curios curried currying curse curtains
  curves curving cussing dabble dabbles dairies dairy daises daisies damping danes dazing deadwood dealers deaves
  decade decades decant deciduous decode decoded decodes decoding deference deifies deifying demoed demoing descries
  despatch despise despite desserts destructing destructs devious dialing diamond diamonds diaries dibble dibbles
  diffuse diffuses diffusing dingier diocesan discord disses dissing districts diver divers divvies dizzies doable
  docent dogging doling dolling donne dories dose dosing doughtier douses dousing downing downs drams draped draping
  drier drifted dripped dripping droning droop drooped drooping droops drover droves drugging drumming drunks dueling
  duelling dulling dunces dungarees duping duress dyeing east endearing endue endues enduing enemas enure enures
  enuring eras escapee escapees evocation excise excised exited expandable expanse faeces failings fairies fallow
  fallowed fallowing fallows farces faring farming fats fatten fattening fattens fatter faunae faxing feared feather
  feinting feints feistier fellow fellows females fending fennel ferried ferries ferrous fester fielding fields fiend
  fiends fierce filed filings fillies fillings finch finches finely finer fining finises finnish fiords firewall
  firmer fishermen fist flaking flashes flashing flats flatting fleeter fleeting fleets fleshes fleshing flitting
  floater flouting flouts fluids flunking flunks fluting flutter folios follies foods fores forgave forgoes forgoing
  forgot former foster fought founding founds founts foxing framer framers fried friendless fries friezes frizzes
  frizzing fromm fronds fulfil funding funereal funnel funnily furies furious furred fustier gabbed gable gables
  gaiter garb garbs garden gaseous gassed gasses gassing gateway gating gazing geeing geodes ginning gird girding
  glazes glosses glossies gnus goatee goddess goiter goodie goodies gooier goosed gooses goosing gourds goutier
  grainier grating graving greats greenery greening griming grittiest gritting groaning grooving grouting grouts
  grubbed grunting grunts guavas guises gunning gutter gutting hamming handel harass haring harries harrying hatches
  hatching hatting haunting haunts heaping hearts heath heaven heaving heiress hemet hemming hera herding herein
  heroes heron herring hiatus hideous hied hieing hinging hinting hippie hippies hipping hippos hiring hisses hissing
  hiving hoeing holing homing honour hoodie hoodies hoodoos hooping hoops hootch hootches hopping hording horus hoses
  hosing hounded hounding hounds housing hummock hurst hussies hutches hydrae imprison inanely infirm insect insects
  inured jangle jess jest jewell jimmied jingle joni juts kazoos keeled keeling keels knacks kneeing knees knelling
  knells knolls labeled lacking ladder laded lading landry lasing lasses lassies lassoes lassoing lassos lasted lats
  latter laughter laundries lazies lazing leaches leafing leaked leaned leann leanness leases leasing leda leering
  leis lena lesion lessees lessen lest levelling liaises liaising liaison libeled libelled lichees licking lief lien
  liens liming lioness liters litter litters livelong llanos loader locke locution lofted lofting loiter loiters
  loonie loonies loosen looses looter looters lorries losses lots louder louses lucking lumping lusted maine
  maintained maintaining maintains maizes makings mali mamma manatee manatees mange manias manifold manned manning
  maraud marie marinas marital marksmen marne marred marring massage massed masses massing mating mattes matting
  matured maturing mauling meanness meatier meddle medial menage menages merchandize merinos merrier merriness messed
  messes messing mete meteor meteoroid meteors metered metering meters metes meting metros middling mien miens miking
  milieus milling minding mining minster minuet minuets minutiae mirage mitered mitering miters mizzen moaned moaning
  moires monied monies mooned mooney mooning moore moored mooting moraine moraines morass morns mortal mortgagee
  mosaic mosses moths motored motoring motors mounding mounds mountains moused mouses mousing moussed mousses moussing
  moustache movies mucking muddle muddling muezzin mulling mullion musing mussed musses mussing muting mutter muttered
  muttering mutters naiver naught naughts neighbour nerves neural noes noodle noose noting nought noughts offices
  opining opuses outran ovarian overcame overdoes overhead overran paces packet packets paeans pained paining painting
  paints pairing palace paling palled pallet pallid palling panned panning panting pants parameter paring parring
  pashas passable passably passion pastel pasting patchier pats paunch paunches pauper paupers paused payer payers
  peaces pealed pealing peeled peeling peeper peepers peering pellet penned penning pepper peppers peppier personnel
  petrel petrol phonies picket picketing pickets piing piking piling pilled pilling pinches pinching pined pinning
  pints pipers pissed pistil pittance plaice plaids plains plaint plaints plated platen plating platte pleas pliant
  plodding plying poaches poised poisson poling polled polling polo ponchos pones pooches pooled pooling poplar poring
  porpoise posses postal pots pouches preceding prefect premise premised premises premising premisses prepossess
  preset prettiest previous prevue prevues preying priced prices primate primates privies process professor ptah
  pullet pullout punned punning punting pureeing purring pursers pursues putts quite quitting quoiting quoting ra
  racial racket racketed rackets racking raffle raffles ragged railing raisin raking rapier rapiers rapper rappers
  rapports rashes raster rated ratios rattan rattans rave raveling ravelling ravels reales reallocate realty reamer
  reaper reapers reappear reappearing reappears reapplies reapply reapplying reappraisal receiver receivers recognise
  recognises recoil recoiling recoils recreating reeling reels refuge refuges region regions reign reigning reigns
  reliant relies relive relived relives reliving relying remand remanded remanding remands reorder repeal repeals
  repetition replicas reputed reputing resigned resin resins retail retain retains retell retinae retinue retool
  retrain reuse reuses reusing revaluing revel reveling revelling revels reviling revving ribald riches rickets
  ricking ridding riffle riffles riggs riles riling rioted ripper rippers ripples rivaling rivalling rivals rm roaches
  roaching roamer roaster roasting roasts robbing robing roiling roister roistering roomer roomier rooster roosting
  roosts rooted rootless roots rosaries rosiest rotted rotten rouged rouging routed rubbing ruffle ruffles rugged
  rugrat rugrats ruling rummer rumour rupees ruses rustier rusting rutted sabers sacked sacred safariing sagest
  salience salient sallow salting salves salving salvoes salvos sames sander sanding sands sant sarees sashes sasses
  sassing sauced savage savages savaging savvied savvies sawing scalding scarred scarring scars scatting scooter
  scooters scooting scoots scored scots scoured scram scramming scrams scrapping scraps scurried seafaring sealant
  seaming seaport seaports searing sears season seating seats secede seceding seeings seeps seers selvage selvages
  selves sentience series serous servos shafted shafting shafts shammies shamming shams shaped sharking shearing
  sheering sherries shied shilled shilling shills shimmies shimming shine shires shirring shits shoaled shoaling
  shoals shoes shogun shooing shoos shopped shores shoring showier shrank shrunk sicking sicks sid sides siding
  sierras sieved sieves sieving sifted sifting sifts signalling sills singed singeing sissies sizes sizing ski
  slapping sledding slender slewing slighter slipping slits slitting sloping slopping smalls smelliest smiths smoothy
  snaking snapper snappers snappier snaring sneering snipes snippier snitched snooper snoopers snoopier snoops
  soggiest soiled solder solders soles solider soling somme sooth soothing sopped sopping sores sorter sortieing
  souses sousing sower sparring spars sparse spatted spatting spearing spelling spells spieling spiels spies spilt
  spiraeas spireas spires spited spitted splats splatting spoiling spoils spokes spooling spools spooring spores
  sporing spotting spouted spouting sprang spreed spreeing sprig sprigs sprung spurious spurring squall squalling
  squalls squire squired squires squiring stacking stacks stael staffing staffs staidest staked staled stared starr
  starring starry state stated stating stats stave staves staving steam steeled steep steeps stiffing stiffs stilled
  sting stings stocked stocking stocks stokes stolid stomped stoop stoops stores storing stragglier strait strapping
  straps streaking stretchier string stringers stripping stroke strokes stroking stropping strops struggle studded
  studied studies studios studious studying stumped subbing succoring suction summery summing suppler suppurate
  suppurated suppurates suppurating swatch swatches swats swatting sweets swigs tables tacks tailing tainting tamper
  tanked tanking tapped taring tarp tarps tarring tasting teats teeing teepee teepees tempe tenting tepees thins
  thongs threats tibiae ticking tickle tickles tickling ticks tide tiling tilling tings tinting tires tiring tissue
  toady toeing toenail toiling toking tolling tooling toupee toupees touring traits trans transit travails treading
  treas treble trebling trial tripod tripped triter trooped trotted trotter trotting trough trouped trouts truces
  truest truss tugging tummies tuned tuning tureen tying unite unites unneeded vacuous valiant vatting vetoes vetoing
  vetting vices vicious villages violable violet vocation volley voluble wadding wader waders wailing waist waiter
  waives waiving waked waled waling walling waning warier waring warp warps warred warship weaken wearer wearied
  wearier wearying weaves weaving weeing weepies weer welling wended wending wetness wetted wetter wetting wheeze
  whisky whither whoops wight wiling winded winding wirier witched witches witching withdrew wither wittier witting
  wizzes wondered woodies wooers worming worrier worshipping wresting wring writs wroth wusses zeros
