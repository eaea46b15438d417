# What the diary knows of English, for putting a sentence into the past tense. Words are separated by spaces.

# Hardly ever anything but a verb.
verbs: >
  abandon abate abbreviate abduct abet abhor abide abolish abort abound abscond absolve absorb abstain accelerate accept
  acclaim accommodate accompany accomplish accost accumulate accuse accustom ache achieve acknowledge acquaint acquire
  acquit activate adapt add adhere adjourn adjust administer admire admit admonish adopt adore adorn advertise advise
  affect affirm afflict afford aggravate agitate agonize agree ail alienate align allege alleviate allocate allot allow
  allude alter amass amaze amble amend amount amplify amputate amuse analyze annihilate announce annoy anoint antagonize
  anticipate apologise apologize appall appear appease applaud apply appoint appraise appreciate apprehend approve argue
  arise arouse arrange arrive ascend ascertain ask aspire assail assassinate assemble assert assess assign assist assume
  assure astonish astound atone attach attain attend attest attract authorize avenge avert avoid avow await awaken
  babble babysit backfire backpedal backtrack bad-mouth baffle bake balk bamboozle bandy banish baptize barter bask
  baste bathe batter bawl bear beat beckon become bedevil befall befriend befuddle beg begin begrudge beguile behave
  behead behold belch believe belittle bellow belly-crawl belong bemoan bend bequeath berate beseech beset besiege
  bestow betray bewilder bewitch bicker bide billow bind blab blacken blackmail blame blanch blaspheme blaze bleat bleed
  blend bless blindside blink bloat blot blubber bludgeon blunder blur blurt blush bluster boast bob boil bolster
  bombard boost borrow botch bother bounce brace brag brainwash braise brandish breathe brew brighten bring bristle
  broaden broil brood browbeat browse buck budge build bulge bulldoze bum bumble bunch bungle burp bury bust bustle butt
  buy buzz cackle cajole calculate calibrate cancel canvass capitulate capsize captivate capture careen caress carouse
  carry carve cast cater cauterize cavort cease celebrate certify chafe char chasten chastise chatter cheapen cheat
  cherish chew chide chirp choke chomp choose chop chortle chuck chuckle chug churn cinch circulate cite clack clamber
  clang clank clap clarify clasp classify clatter claw cleanse cleave clench climb clinch cling clink clobber clog clomp
  clutch coax cock coddle coerce coincide collaborate collapse collect collide combine come commandeer commemorate
  commence commend commiserate commit communicate commute compare compel compensate compete compile complain complicate
  comply compose comprehend con conceal concede conceive concentrate concern conclude concoct concur condemn condescend
  condone confer confess confide confine confirm confiscate conform confound confront confuse congeal congratulate
  congregate conjure conk connect connive conquer consecrate conserve consider consign consist console consolidate
  conspire constrict construct consult consume contain contaminate contemplate contend continue contradict contribute
  contrive convalesce convene converge converse convert convey convict convince convulse coo cooperate coordinate cope
  correct correspond corroborate corrode counteract countermand court-martial covet cower crackle cradle cram crave
  crawl creak create creep cremate crimp cringe crinkle criticize croak croon cross-examine crouch crumble crumple
  crunch crush cuddle cull cultivate curdle curl curtail cuss dab dabble dally dampen dangle dare darken dart dawdle
  daze dazzle deactivate deaden deafen debrief decapitate deceive decide decipher declare decline decode decompose
  decorate dedicate deduce deduct deem deepen deface defeat defend defer defile define deflate deflect defoliate defraud
  defuse defy degrade dehydrate deign delete deliver delude delve demean demobilize demolish demonstrate demoralize
  demote demur denounce deny depart depend depict deplete deplore deploy deport depose depress deprive derail deride
  derive descend describe desecrate deserve designate desist despise destroy detach detain detect deter deteriorate
  determine detest detonate devastate develop deviate devise devote devour diagnose dictate die differ dig digest dilute
  diminish dine dip disable disagree disappear disappoint disapprove disarm disassemble disavow disband disbelieve
  discard discern disclose disconnect discontinue discourage discover discredit discuss disembark disengage disentangle
  disfigure disguise dishearten dishonor disinfect disinherit disintegrate dislike dislocate dislodge dismantle
  dismember dismiss dismount disobey disorient disown dispel dispense disperse displace display displease dispose
  disprove dispute disqualify disregard disrupt dissect dissipate dissolve dissuade distill distinguish distort distract
  distribute distrust disturb dither dive diverge divert divide divorce divulge dodge dole dominate don donate dose dote
  double-check double-cross douse doze drag drain drape draw drawl dread dredge drench dribble drift drip drool droop
  drown drowse dry-fire dunk dupe dwell dwindle earmark earn ease eat eavesdrop ebb edit educate eject elaborate elapse
  elect electrocute elevate elicit eliminate elope elude embark embarrass embed embellish embezzle embitter embolden
  embrace embroider emerge emit emphasize employ enable enact enchant encircle enclose encourage encroach endanger
  endear endorse endure enfold enforce engage engrave engulf enjoy enlarge enlighten enlist enrage enrich enroll enslave
  ensnare ensue ensure entangle enter entertain entice entitle entreat entrench entrust envelop envision envy equip
  eradicate erase erect erode err erupt escalate establish evacuate evade evaluate evaporate evict evoke exaggerate
  examine exasperate excavate exceed excel excite exclaim exclude execute exert exhale exhaust exhort exhume exist
  exonerate expand expect expel expend expire explain explode exploit explore expose extend exterminate extinguish
  extort extract extricate exult fabricate fade fail faint fake falsify falter fascinate fast-talk fasten fathom fatten
  faze feed feel feign fend ferment fertilize fester fetch fib fidget fill find finish fix fizz fizzle flail flap
  flatten flatter flaunt flee flex flick flicker flinch fling flip flirt flit flog flop flounder flourish flout flow
  flub flunk flush fluster flutter fold follow fondle forage forbid force-feed foreclose foresee forestall foretell
  forfeit forge forget forgive forgo forsake fortify fraternize fray freeze fret frighten frisk fritter frolic frown
  frustrate fry fudge fulfill fumble fume furl furnish gallop gape gargle garnish gasp gather gawk gaze generate gesture
  get giggle give glare glaze gleam glean glimmer glimpse glint glisten glitter gloat glorify glower glue gnash gnaw go
  goad gobble gouge govern grab grant grapple grasp grate gratify graze grease greet grieve grimace grind gripe grope
  grovel grow growl grumble grunt guarantee guffaw gulp gurgle gush guzzle hack haggle hail half-carry half-drag
  hallucinate hamper handpick hang hanker happen harangue harass harden hasten hate haul haunt headbutt heal hear heave
  heckle heed hesitate hew hide hightail hijack hinder hire hiss hitch hitchhike hoard hobble hock hog-tie hoist holler
  hone honk hoodwink hoot hop horrify hotwire hover howl huddle hug hum humiliate hump hunch hunker hurl hurry hurt
  hurtle hush hustle hyperventilate hypnotize identify idolize ignite ignore illuminate illustrate imagine imitate
  immerse immobilize impair impale impart impede impersonate implicate implode implore imply impose impound impress
  imprison improve improvise incapacitate incinerate incite include inconvenience incriminate incur indicate indict
  induce indulge infect infer infest infiltrate inflame inflate inflict inform infuriate ingratiate inhabit inhale
  inherit initial initiate inject injure inoculate inquire inscribe insert insinuate insist inspect inspire install
  instigate instill instruct intend intensify intercede intercept interfere interject interpret interrogate interrupt
  intertwine intervene intimidate intone introduce intrude inundate invade invent invert invest investigate invite
  invoke involve irk irrigate irritate isolate itch itemize jab jabber jam jangle jeer jeopardize jerk jettison jiggle
  jilt jingle jinx jog join jolt jostle jot juggle jumble jury-rig justify jut keep kidnap kindle knead kneel knit know
  lacerate lack lag lament languish lash lather launder lay laze lean leap learn leave lecture leer lend lengthen lessen
  let levy liberate lick lighten like liken limp linger listen live loathe lob locate loiter loll loom loosen loot lop
  lope lose low-crawl lower lug lull lunge lurch lure lurk madden magnify maim maintain make malinger manage mangle
  manhandle manipulate manufacture mar marry marvel mash maul mean meander measure meddle mediate meditate meet melt
  memorize mend mention merge mesmerize migrate mime mimic mince mingle minimize misbehave miscalculate miscarry
  miscount misdirect misfire mishandle mishear misidentify misinform misinterpret misjudge mislay mislead misplace
  mispronounce misquote misread misreport miss misspell mistranslate mistreat mistrust misunderstand misuse mix moan
  mobilize mock modify moisten molest mollify mooch mope mortify mosey motivate mount mourn mow muddle muffle mull
  multiply mumble munch murmur muse muster mutilate mutter mystify nab nag narrate nauseate navigate neglect negotiate
  nestle neutralize nibble nick nickname nip nominate notify nourish nudge nuzzle obey oblige obliterate obscure observe
  obsess obstruct obtain occupy occur offend offload ogle omit ooze open operate oppose oppress opt ordain organize
  orient originate ostracize oust outbid outdo outdraw outdrink outfight outflank outfox outgrow outlast outlaw outlive
  outmaneuver outnumber outpace outrank outrun outshine outshoot outshout outsmart outstay outstrip outtalk outvote
  outweigh outwit overcharge overcome overdo overeat overestimate overextend overfill overflow overhang overhaul
  overhear overheat overload overlook overpay overpower overreach overreact override overrule overrun oversee overshadow
  overshoot oversleep overstay overstep overtake overthrow overturn overwhelm overwork owe own pacify pamper pant
  paralyze paraphrase parch pardon pare parry partake participate pat patronize pause pave pawn peck peddle peek peel
  peep peer pelt penalize penetrate perceive perch perforate perform perish perjure perk permit perplex persecute
  persevere persist perspire persuade peruse pester petrify pierce pilfer pillage pinch pinpoint piss pistol-whip pitch
  placate plead pledge plod plow pluck plug plummet plunder plunge plunk ply poach poke polish pollute ponder pop
  portray pose possess postpone pounce pour pout prance prattle pray preach precede predict preen prefer prepare
  prescribe preside presume pretend prevail prevent prick prickle probe proceed proclaim procure prod produce profess
  prohibit prolong promote prompt pronounce prop propel propose prosecute prosper protect protrude prove provide provoke
  prowl prune pry publish pucker puff puke pull pulverize pummel puncture punish purge purify purr pursue put putter
  quake qualify quarrel quaver quell quench quicken quip quit quiver quote radiate raise rake rally ramble rankle
  ransack rant rap rappel rasp ratify rattle ravage rave re-enlist re-enter re-read re-tie re-up react read readjust
  reaffirm realise realize reap reappear reapply rearm rearrange reassemble reassess reassign reassure reattach rebound
  rebuff rebuild rebuke rebut recall recant recapture recede receive recharge recheck recite reckon reclaim recline
  recognise recognize recoil recollect recommend reconcile reconnect reconnoiter reconsider reconstruct recount recoup
  recover recross recruit rectify recuperate recur redden redeem redeploy redirect rediscover redistribute redo redouble
  redraw reduce reek reemerge reenact reenlist reenter reestablish reexamine refasten refer refill refine refit reflect
  refold reform refrain refresh refuel refuse refute regain regale regard regret regroup regulate rehash rehearse reheat
  reignite reimburse reinforce reinstate reissue reiterate reject rejoice rejoin rekindle relapse relate relax relay
  relearn relent relieve relight relinquish relish relive reload relocate rely remain remake remarry remember remind
  reminisce remount remove rename render renege renew renounce reoccupy reopen reorganize repack repaint repair repay
  repeat repel repent replace replant replay replenish reposition represent repress reprimand reproach reproduce reprove
  repulse require reread reroute rescind reseal resell resemble resent reset resettle reshape reside resign resist
  resolve resound respond restart restate restock restore restrain restrict resume resupply resurface resurrect
  resuscitate retain retake retaliate retch retell rethink retie retire retort retrace retract retrain retrieve retry
  reunite reuse rev reveal revel reverberate revere reverse revert revile revise revisit revive revoke revolve rewind
  rewire reword rework rewrap rewrite rid ridicule rig rile rinse rip ripen roar roast rob rot rotate rouse rove rub
  rubber-stamp ruffle rumble rummage rumple rupture rustle sabotage sadden sag sail salvage sashay satisfy saturate
  saunter save savor say scald scamper scan scare scatter scavenge scoff scold scoop scoot scorch scorn scour scowl
  scrabble scramble scrape scrawl screech scribble scrimp scrounge scrub scrunch scrutinize scuff sculpt scurry scuttle
  sear second-guess sedate seduce see seek seem seep seethe segregate seize select sell send serve set settle sever sew
  shake shamble sharpen shatter shave shear sheathe shed shimmer shimmy shine shirk shiver shoo shoot shortchange
  shorten shove shred shriek shrink shrivel shrug shuck shudder shuffle shun shunt shush shut sicken sidestep sidetrack
  sidle sift sigh signify simmer simplify sing sink sip siphon sit sizzle skedaddle sketch skew skim skin skip skitter
  skulk slacken slake slam slander slant slap slash slather slay slice slide sling slink slit slither slobber slog slosh
  slouch slug slump slur slurp smack smash smear smirk smite smolder smother smudge smuggle snag snap snarl snatch sneak
  sneer sneeze snicker sniff sniffle snip snipe snitch snivel snoop snooze snore snort snub snuff snuggle soak soar sob
  socialize soften solder solicit solve soothe sow spank spar sparkle spatter speak specialize specify speculate speed
  spell spend spew spill spin spit splash splatter splay splice split splurge splutter spoil spook spoon-feed sprain
  sprawl spray spread sprinkle sprint sprout spurn spurt sputter squabble squander squash squat squawk squeak squeal
  squeeze squelch squint squirm squirt squish stab stabilize stagger stall stammer stand stare startle starve stash
  stave stay steal steer sterilize stiffen stifle stimulate sting stink stipulate stir stoke stomp stonewall stoop stow
  straddle strafe straggle straighten strain strand strangle stray strew stride strive stroke stroll strong-arm strum
  strut study stumble stun stutter stymie subdue submerge submit subside subtract succeed succumb suck suckle suffer
  suffice suffocate suggest sulk summarize summon supervise suppose suppress surmise surpass surrender surround survive
  suspend sustain swaddle swagger swallow swap swat sway swear sweet-talk sweeten swell swelter swerve swig swill swim
  swindle swing swipe swirl swish swivel swoon swoop sympathize synchronize tackle taint take tally tamp tamper tangle
  tap taper tarnish tarry tattle taunt teach tease teem teeter tell tempt tend terminate terrify terrorize testify thaw
  theorize thicken think thrash threaten thrill thrive throb throw thrust thump thwack thwart tick tickle tighten tilt
  tingle tinker tinkle tiptoe tire titter toast toddle toil tolerate toot topple torment torture toss tote totter
  toughen tousle tout tow trace trample transcribe transfix transform translate transmit transpire transport traumatize
  travel traverse tread treat trek tremble trespass trickle trim trot trounce trudge trundle truss try tuck tug tumble
  tweak twinkle twirl twist twitch unbind unblock unbolt unbuckle unburden unbutton unchain unclasp unclench unclip
  unclog uncoil uncork uncover uncuff uncurl underestimate undergo underline undermine understand undertake undo undress
  unearth unfasten unfold unfurl unhitch unholster unhook unify unite unjam unlace unlatch unleash unload unlock unmask
  unnerve unpack unpin unplug unravel unroll unscrew unseal unsettle unsheathe unsling unsnap unspool unstick unstrap
  untangle untie unveil unwind unwrap unzip upbraid upend uphold uproot upset upstage urge urinate use utter vacate
  vaccinate validate vandalize vanish vanquish vaporize vary veer vent venture verify veto vex vibrate vie vindicate
  violate visualize vomit vouch vow waddle wade waft wag waggle wail wait waive wake wallop wallow wander wane wangle
  want warble warn warp waver waylay weaken wean wear weave weep weigh welcome weld whack wheedle wheeze whet whimper
  whine whip whir whirl whisk whiten whittle whoop widen wield wiggle wilt win wince wink wipe withdraw wither withhold
  wobble wonder woo worsen wrangle wrap wreak wrest wrestle wriggle wring write writhe yank yap yawn yearn yell yelp
  yield yowl zap zigzag zip zoom

# As often a noun.
either: >
  abuse act advance aid aim answer appeal approach arrest assault attack attempt audit award balance ban bang banter
  bargain bark bash beam beep bellyache benefit bet bid bite bivouac blame blanket blare blast blindfold block bloom
  blossom blow bluff boom boycott brawl breach break breed bribe broadcast bruise brush buckle bully bump burn burrow
  burst call care catch caution cave censor challenge change chant charge charm chase chat check cheer chill chime
  circle claim clamp clash click clip coil combat comfort comment compliment compromise conduct consent control cook
  copy cost cough count counter counterattack cover crack cramp crank crash cripple crisscross cross cry curb cure curse
  curve cut damage dance dash dawn deal debate decay decrease decree delay delight demand dent deposit design desire
  despair detour discharge disgrace disgust dismay dispatch distress doubt dream dress drill drink drive drizzle drone
  drop duck dump dye echo encounter end endeavor escape escort estimate exchange excuse exercise exhibit exile exit
  experience experiment fall fear feast feint feud fight fire fit flash flip-flop float flood fly focus fool force
  forecast fracture frame fuss gag gain gamble glance glide glow gossip grill grin grip groan groom guess halt hand
  handcuff handle harm harvest haze hedge help hiccup hike hint hit hold hope hunt increase influence insult interview
  jest joke jump kick kill kiss knock knot lance land lapse laugh lead leak lie lift load loan lock look loop love
  lumber malfunction maneuver march mark massacre massage match mess mind mistake mold monitor motion move mug murder
  mutiny name need neigh nod notice offer offset order outline outrage overdose pack panic parley pass paste patch pay
  pedal pick pin pity pivot place plan plant play plot point poll pound practice praise preserve press prime print
  process profit progress promise protest pulse punch purchase push puzzle query queue race rage raid ransom reach
  reason rebel refund register release remark rendezvous rent reply reprieve request rescue research reserve resort
  respect rest retreat return review revolt ride ring riot ripple rise risk roll rout ruin run rush rust sacrifice
  salute scheme score scratch scream screen screw scuffle seal search sense shampoo share shift shock shout show shower
  shuttle sign signal skirmish slaughter sleep slip slope smell smile smoke snare soap sort spark spiral splinter
  sponsor spot spring spur spy stack stain stamp stampede start step stick stockpile stop strap stream stress stretch
  strike strip struggle stunt substitute support surge surprise survey suspect swab swarm sweat sweep switch talk tan
  taste tear test tether thank thud thunder tie tip toll touch tour trade traipse tramp transfer trip triumph trust turn
  tussle tutor undercut update upgrade value vault visit volunteer vote wager walk wash waste watch wave wedge whiff
  whisper whistle wish work worry worship wreck wrench wrinkle

# Usually a noun or an adjective.
seldom: >
  ace address age air alarm alert ambush anchor anger angle ape arch arm auction average back badger bail bait balloon
  band bandage bank bar bare barricade bat bayonet beach bed bench bill blind blister blockade bloody blunt board bolt
  bomb booby-trap border bow braid brain brake branch brand brave brief bubble budget bug bundle bunk butcher butter
  button cage cake calm camouflage camp cap cash cement center chair chalk channel chart chicken chip chisel chronicle
  clean clear cloak clock close clot clothe cloud clown cluster coach coast coat code collar color comb command
  commission complete condition contact contest contract cool cop cordon cork corner corral counsel court crane crease
  credit crest crop crow crowd crown cruise cuff cup cushion date deck desert detail dial dim dirty discipline dish
  distance ditch dock document doom dot double draft drum dry dub dull dust dynamite edge elbow empty equal eye eyeball
  face fan fancy farm fashion fault favor feature ferry fiddle field figure file filter finance finger fish flag flame
  flank flare foam foil ford fork form frag free fuel function fund funnel garrison gash gauge gear grade graduate graft
  grit group guard guide gun gut hammer harbor harness hatch head heap heat hem herd hinge hollow holster honor hook
  hose host hound humor hurdle idle index ink iron issue jail journey judge keel knife label lace ladle lap last latch
  layer leaf leapfrog leash level light limit line link list litter loaf lobby lodge log lump mail marshal mask master
  mate matter mellow merit milk mirror model moor mop mouth muddy muscle muzzle nail narrow needle nest net nose note
  numb number nurse object oil orbit outfit pace pad paddle padlock page paint pair palm parachute parade park part
  partner party patrol pen pencil pension pepper perfect petition phone photograph picket pile pine plague plank plaster
  pocket poison pole pool portion position post powder present pressure prize program project pump purse question quiet
  rack radio rain range rank rat rate ration rear record report reward rhyme riddle rim rival rock root rough round
  route row rule saddle salt sample sand sandbag sap scale scalp scar schedule school scope scout scrap scythe seat
  secure seed sentence separate service shackle shade shadow shame shape sheet shell shelter shelve shield ship shoe
  shop shoulder shovel shroud shutter side sight silence single skewer skirt slack slot slow smooth snake snow sober
  sock soil sound sour space span spare spear spike splint sponge spool spoon spout square stage stake staple state
  station steady steam stew stitch stock stomach stone store storm string structure stub stuff subject suit sum supply
  surface swamp tack tag tail tailor tame tape target tattoo tax team telegraph telephone temper tense term thin thread
  throttle thumb tidy time top torch torpedo total tough toy track trail train trap trick trigger trouble truck tune
  type usher veil wad wage warm water wax weather weed wheel winch wind wing wire wise witness wolf worm wound wreathe
  yoke zero zone

# Past forms that spelling rules do not give.
past: >
  abet:abetted abhor:abhorred acquit:acquitted admit:admitted allot:allotted arise:arose awake:awoke babysit:babysat
  bear:bore beat:beat become:became befall:befell begin:began behold:beheld bend:bent beset:beset bet:bet bid:bid
  bind:bound bite:bit bivouac:bivouacked bleed:bled blow:blew booby-trap:booby-trapped break:broke breed:bred
  bring:brought broadcast:broadcast browbeat:browbeat build:built burst:burst buy:bought cast:cast catch:caught
  choose:chose cling:clung come:came commit:committed compel:compelled concur:concurred confer:conferred
  control:controlled cost:cost creep:crept cut:cut deal:dealt defer:deferred demur:demurred deter:deterred dig:dug
  dispel:dispelled draw:drew drink:drank drive:drove eat:ate embed:embedded emit:emitted equip:equipped excel:excelled
  expel:expelled fall:fell feed:fed feel:felt fight:fought find:found fit:fit flee:fled fling:flung
  flip-flop:flip-flopped fly:flew forbid:forbade force-feed:force-fed forecast:forecast foresee:foresaw
  foretell:foretold forget:forgot forgive:forgave forgo:forwent forsake:forsook freeze:froze frolic:frolicked get:got
  give:gave go:went grind:ground grow:grew half-drag:half-dragged hang:hung hear:heard hide:hid hit:hit hold:held
  hurt:hurt incur:incurred infer:inferred jury-rig:jury-rigged keep:kept kidnap:kidnapped kneel:knelt know:knew lay:laid
  lead:led leapfrog:leapfrogged leave:left lend:lent let:let light:lit lose:lost make:made mean:meant meet:met
  mimic:mimicked mishear:misheard mislay:mislaid mislead:misled misread:misread mistake:mistook
  misunderstand:misunderstood occur:occurred offset:offset omit:omitted outbid:outbid outdo:outdid outdraw:outdrew
  outdrink:outdrank outfight:outfought outfit:outfitted outgrow:outgrew outrun:outran outshine:outshone outshoot:outshot
  outstrip:outstripped outwit:outwitted overcome:overcame overdo:overdid overeat:overate overhang:overhung
  overhear:overheard overpay:overpaid override:overrode overrun:overran oversee:oversaw overshoot:overshot
  oversleep:overslept overstep:overstepped overtake:overtook overthrow:overthrew panic:panicked partake:partook
  patrol:patrolled pay:paid permit:permitted pistol-whip:pistol-whipped prefer:preferred program:programmed
  propel:propelled put:put quip:quipped quit:quit re-read:re-read re-up:re-upped read:read rebel:rebelled
  rebuild:rebuilt rebut:rebutted recur:recurred redo:redid redraw:redrew refer:referred refit:refitted regret:regretted
  relight:relit remake:remade repay:repaid repel:repelled reread:reread resell:resold reset:reset retake:retook
  retell:retold rethink:rethought rewind:rewound rewrap:rewrapped rewrite:rewrote rid:rid ride:rode ring:rang rise:rose
  run:ran sandbag:sandbagged say:said see:saw seek:sought sell:sold send:sent set:set shake:shook shed:shed shine:shone
  shoot:shot shortcut:shortcut shrink:shrank shut:shut sidestep:sidestepped sing:sang sink:sank sit:sat slay:slew sleep:slept slide:slid
  sling:slung slink:slunk slit:slit smite:smote speak:spoke speed:sped spend:spent spin:spun spit:spat split:split
  spoon-feed:spoon-fed spread:spread spring:sprang squat:squatted stand:stood steal:stole stick:stuck sting:stung
  stink:stank stride:strode strike:struck string:strung strive:strove submit:submitted swear:swore sweep:swept swim:swam
  swing:swung take:took teach:taught tear:tore tell:told think:thought throw:threw thrust:thrust transfer:transferred
  transmit:transmitted tread:trod unbind:unbound unclip:unclipped unclog:unclogged undercut:undercut undergo:underwent
  understand:understood undertake:undertook undo:undid unjam:unjammed unpin:unpinned unplug:unplugged unsling:unslung
  unsnap:unsnapped unstick:unstuck unstrap:unstrapped unwind:unwound unwrap:unwrapped unzip:unzipped uphold:upheld
  upset:upset wake:woke waylay:waylaid wear:wore weave:wove weep:wept wet:wet win:won wind:wound withdraw:withdrew
  withhold:withheld wring:wrung write:wrote zigzag:zigzagged

adverbs: >
  again all almost alone already also always both each even ever first himself herself instead itself just later maybe
  myself never not now often once only seldom simply sometimes somehow soon still themselves then too twice yet
  yourself ourselves afterward meanwhile

determiners: >
  a an the my your his her its our their these those some any no every another several many few more most other such
  own whose two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty hundred dozen

adjectives: >
  old young little new wounded dead whole last next big small long short good bad fresh wet dry cold hot empty full
  same wrong right white black red green real only best worst heavy open loose spare live extra direct written second
  third clean

prepositions: >
  about above across against along among around at behind below beneath beside between beyond by despite down during
  for from in inside into like near of off on onto out outside over past through to toward towards under up upon with
  within without

# Plurals with no s.
plurals: >
  men women children people feet teeth police others both rest none few half wounded dead vc nva crewmen riflemen gunmen
  fishermen

# What a man may be killed or wounded by, with its "a" dropped.
weapons: >
  booby_trap bullet claymore fragment grenade mine mortar mortar_round ricochet rocket satchel_charge shell sniper splinter
# The same, of what takes no "a".
debris: chips fragments glass mortars rockets shrapnel splinters

# Men whom “he” may mean.
men: >
  man boy kid guy lieutenant lt captain major colonel general gunny sergeant sarge officer chaplain corpsman doc
  doctor surgeon medic pilot clerk reporter cook chief prisoner farmer elder headman priest monk ferryman interpreter
  scout guide sniper guard soldier sapper barber brother father dad son uncle husband friend buddy replacement marine
  driver gunner sentry nobody somebody everybody anybody everyone someone anyone

# Things that can be counted, and so take an article.
nouns: >
  abbot accountant acorn adjutant admiral adviser advisor aide aircraft airfield airman airplane airport airstrip aisle
  album alcove alibi alley alleyway altar ambulance ambush amtrac amulet anecdote animal ankle ant antenna anthem
  anthill antidote anvil apartment apple apprentice apron archway arm armband armchair armorer armory armpit arrow
  artery artist ashtray assassin assistant attic aunt avalanche avenue awning axe axle baby backpack badge bag baker
  bakery balcony ball ballad banana bandana bandit bandolier banjo banker banknote banner banquet banyan barber barge
  barn barrel barrier bartender basement basin basket bathroom bathtub battalion battery battlefield bazooka beacon bead
  beak bean beard beast bedpan bedroll bedroom bedsheet bee beehive beetle beggar belfry bell belly belt beret berm
  berry bible bicycle bike billboard bin bird biscuit bishop blackboard blacksmith blade blouse boar boat boathouse
  boatman body bodyguard boiler bomb bomber bonfire bonnet book booklet bookshelf boot booth bootlace bottle boulder
  bouquet bowl box boxcar boy boyfriend bracelet bracket brazier breeze brick bride bridegroom bridge briefcase brigade
  brooch brook broom brothel brother bucket buddy buffalo bugle bugler bulb bulkhead bulldozer bullet bulletin bungalow
  bunker buoy bureau burglar bus bush businessman butterfly bystander cabbage cabin cabinet cable cadet cafe calendar
  calf camera cameraman camp campfire canal candle candlestick cane canister cannon canoe canopy canteen canyon cape
  capsule captain captive captor car caravan carbine carcass card caretaker carpenter carpet carriage carrier cart
  carton cartoon cartridge case casket cassette castle casualty cat caterpillar cathedral cauldron causeway cave cavern
  ceiling cell cellar cemetery centipede ceremony certificate chain chamber chapel chaplain chapter charge checkpoint
  cheek cheekbone chest chief child chimney chin choir chopper chopstick chore church churchyard cigar cigarette cistern
  citadel citation city civilian classmate classroom claymore clearing cleaver clerk cliff clinic clipboard closet
  clothesline club clue cobra cobweb cockpit cockroach coconut coffin coin collaborator collarbone colleague colonel
  column comic commander commando commissar committee companion compartment compass compound comrade confession
  congregation congressman container contractor convent convoy cook cookie cooler cord corporal corpse corpsman
  correspondent corridor costume cot cottage couch council courier courthouse courtyard cousin cove cow coward crab
  cracker crate crater crayon creature creek crevice crew crewman crib cricket criminal crocodile crossbow crossing
  crowbar crowd crucifix crumb crutch culvert cupboard curtain customer cylinder dagger dam dancer dashboard daughter
  deacon deal defector dentist depot deputy deserter desk destroyer detachment detainee detective detonator device
  diagram diaper diary dictionary dike dinghy dipper dispensary ditch doctor dog doll dollar donkey door doorbell
  doorframe doorknob doorpost doorstep doorway dormitory dove dowry dozer dragon dragonfly drawer dresser driver
  driveway drum drummer drunkard duckling dud duffel dugout dune eagle ear earring earthquake easel editor eel egg elder
  elephant embankment embassy ember emblem emperor emplacement employer enemy engine engineer entrance envelope errand
  estuary ewe executioner explosion eyebrow eyelid eyewitness factory family farmer farmhouse farmyard father faucet
  feather fence fern ferry ferryman festival fever fiance fiancee fighter film finger fingernail fingerprint fingertip
  fire firecracker firefight firefly fireman fireplace fisherman fishhook fist flag flagpole flamethrower flare
  flashlight flask flea fleet flood floor floorboard flower flute fog folder foot footbridge foothill footlocker
  footpath footprint footstep ford forearm forehead foreigner foreman forest forklift fort fortress fountain fox foxhole
  fragment freighter friend frog fugitive funeral furnace furrow fuse fuselage gadget gambler gang gangplank garage
  garden gardener garland garment gate gatepost gateway gazette gecko generator gentleman ghost gift girder girl
  girlfriend glove goat godfather godmother gong goose gorge gourd governor gown granary grandchild granddaughter
  grandfather grandmother grandson grape grave gravedigger gravestone graveyard grenade grocer grove guard guardhouse
  guardian guerrilla guest guide guitar gully gun gunboat gunman gunner gunship gunshot gurney gutter guy hairpin hall
  hallway hamlet hammock hand handbag handbook handcart handful handgun handkerchief handrail handset handshake hangar
  harmonica hat hatch hatchet haversack haystack headband headlight headline headman headset headstone healer hearse
  hearth hedgerow heel heir helicopter helipad helmet helper hen herbalist hermit hero heron hideout highway hill
  hillside hilltop hip hoe hog hole homestead hood hoof hootch horizon horn hornet horse hospital hostage hotel house
  housekeeper howitzer huey hull hunter husband hut hymn hymnal ice idol incision infant infantryman infirmary informant
  informer injury inlet inn innkeeper inscription insect inspector instructor instrument interpreter intruder invader
  investigator invitation invoice island jacket jackknife janitor jar jaw jeep jerrycan jet jetty journal journalist jug
  jukebox jungle jury keepsake keg kettle key keyhole kid kiln king kitchen kite kitten knapsack knee kneecap knife knob
  knoll knuckle laborer lad ladder lady lagoon lake lamb lamp lamppost landlady landlord landmark landmine landowner
  landslide lane lantern lanyard lapel latrine launch launcher laundress lawn lawyer leader leaflet ledge ledger leech
  leg lemon lens leper lesson letter levee lever library lid lieutenant lifeboat light lighter limb line lion lip list
  lizard lock locket locomotive loft log logbook lookout loudspeaker lover lullaby lung machete machine magazine
  magician magistrate magnet maid mail mailbag mailbox mailman major mallet mango mangrove mannequin mansion manual map
  marker market marketplace marksman marsh mascot mason mast mat matchbook matchbox mattress mayor meadow meal mechanic
  medal medallion medevac medic megaphone melon memento memo memorial menu merchant message messenger microphone midwife
  militiaman mill miller millstone mine minefield miner minister mission missionary moat monastery money mongoose monk
  monkey monsoon monster monument morgue morphine mortar mortarman mosquito moth mother motor motorbike motorcycle mound
  mountain mountainside mourner mouse moustache movie mudslide mule murderer museum mushroom musician musket mustache
  napkin neck necklace necktie neighbor neighborhood nephew newcomer newsman newspaper niece nightgown nightmare noose
  nostril notch notebook notepad novel novice nozzle nun nurse nursery oak oar oath obituary observer obstacle ocean
  office officer old onion operator orchard orchid orderly ornament orphan orphanage outcrop outhouse outpost outsider
  oven overcoat owl owner ox oxcart pack package packet paddy pagoda pail painter palace pallbearer pallet pamphlet pan
  pancake pane panel pantry papaya paper parapet parasol parcel parent parish parishioner parlor parrot passage
  passageway passenger passport password pastor pasture path pathway patient patio patrol pavilion paycheck paymaster
  pear pearl peasant pebble peddler peg pendant peninsula penknife penny perimeter pew pharmacist pharmacy phonograph
  photo photographer piano piaster pickaxe picnic picture pier pig pigeon piglet pigpen pigsty pilgrim pill pillar
  pillbox pillow pillowcase pilot pineapple pipe pipeline pirate pistol pit pitcher pitchfork plane plant plantation
  plaque plate plateau platform platoon platter player playground plaza plumber poacher pocketknife poem poet pole
  policeman politician poncho pond pontoon pony porch porter porthole portrait postcard poster postman pot potato potter
  pouch prank preacher president priest prince princess printer prison prisoner projector propeller prosecutor
  prostitute proverb province psalm psychiatrist puddle pulley pulpit pump pumpkin pup pupil puppet puppy pyre python
  quarry quartermaster quay queen quilt rabbit radio radioman raft rafter rag raider rail railing railroad railway rain
  raincoat rainstorm ramp rampart ramrod ranch ranger ravine razor receipt receiver recorder rectory reed reef reel
  referee refrigerator refugee regiment relative relic replacement report reporter rescuer reservoir restaurant revolver
  rib ribbon rice rickshaw ricochet ridge ridgeline rifle rifleman ring river riverbank riverbed rivet road roadblock
  roadside robber robe rocket rod roof rooftop rookie room rooster rope rosary roster rotor rowboat ruck rucksack rudder
  rug ruler rumor runner runway rut saber sack safe sailor salesman saloon sampan sanctuary sandal sandbar sandwich
  sapling sapper satchel saucepan saucer sausage sawmill scab scaffold scalpel scapegoat scarecrow scarf scholar
  schoolboy schoolgirl schoolhouse schoolmaster schoolteacher schoolyard scooter scorpion scout scrapbook screwdriver
  scroll seam seamstress searchlight secretary senator sentry sergeant sermon servant settlement sewer shack shaft
  shaman shanty shard shark shawl sheath shed shelf shell shepherd sheriff shin shipment shirt shoebox shoelace shooter
  shopkeeper shore shortcut shotgun shrine shrub sickle sidearm sidewalk sieve signalman signature signpost silhouette
  silo singer siren sister skeleton sketchbook skiff skillet skipper skull slab sled sledgehammer sleeve slingshot
  slipper sluice smoke smuggler snapshot sniper socket sofa soldier son song sorcerer souvenir spade sparrow speaker
  specialist spider spigot spillway spine spire spotlight spotter spyglass squad stable stair staircase stairway
  stairwell stallion statement statue steeple stepfather stepmother stethoscope stockade stocking stool stopwatch
  storehouse storeroom storm story stove stowaway straggler stranger streambed street streetlight stretcher student
  stump submarine suitcase summit superintendent supervisor surgeon survivor swap sweater sweetheart switchblade
  switchboard sword symbol syrette syringe table tablecloth tablet tailgate talisman tank tanker tape tarp tarpaulin
  tavern taxi teacher teacup teapot technician teenager telegram telescope television tenant tent termite terrace
  textbook theater thermometer thermos thicket thief thigh thimble thorn threshold throat throne thunderstorm ticket
  tide tiger tile toad toddler toe toenail toilet token tomato tomb tombstone tongue tool toolbox tooth toothbrush
  toothpick tortoise tourist tourniquet towel tower town tracer track tracker tractor trader trail trailer train traitor
  transistor translator transmitter trapdoor traveler trawler tray treaty tree treeline treetop trellis trench trestle
  tribe tribesman tribunal tributary trinket tripod tripwire trooper trophy trough trowel truck trumpet trunk tub tube
  tugboat tunnel turkey turret turtle twig typewriter typhoon typist ukulele umbrella uncle undershirt undertaker
  uniform unit urn valley valve van vase vat vegetable vehicle vein vendor veranda verdict verse vessel vest veteran
  vial victim vigil villa village villager ville vine violin viper visitor visor voice volley voucher vulture wagon
  waist waiter waitress walkway wall wallet ward warden wardrobe warehouse warhead warlord warrant warrior washbasin
  washtub wasp watch watchman watchtower water waterfall watermelon waterwheel weapon weaver web wedding weir well wharf
  wheelbarrow wheelchair wheelhouse wick widow widower wife wig willow wind windmill window windowpane windowsill
  windpipe windshield wire witch wok woman woodcutter woodpile woodshed workbench worker workman workshop wound wrapper
  wreath wreck wrist wristwatch writer yard youngster zipper

# Those whose "s" is likelier a dropped apostrophe than a plural.
owners: >
  baby brother captain chief lady dad daughter driver father husband lieutenant major man mom mother night pilot priest
  sister son squad widow wife woman

# What a man or a thing may be, with its "was" dropped.
states: >
  alive asleep awake blind crazy dead drunk empty fine full furious gone missing okay open ready safe scared shut sick
  stuck unhurt

body: ankle arm back chest ear eye face feet finger foot hand hip jaw knee leg lung neck rib shoulder skull spine throat wrist
# Phrases that take no article. An underscore is a space.
idioms: >
  at_dawn at_gunpoint at_hand at_night at_work by_ear by_hand by_mistake by_name by_radio from_home in_bed in_charge
  in_command in_country in_front in_hand in_irons in_jail in_line in_place in_prison in_school in_time in_town on_board on_duty
  on_fire on_foot on_guard on_leave on_line on_patrol on_point on_purpose on_report on_time on_top on_watch to_bed
  to_jail to_prison to_school to_work under_arrest under_cover under_fire under_guard without_warning
# What is so already, whatever "unless" follows.
lasting: fear feel hate intend like look love mean need offer own owe plan promise refuse remain seem stay threaten want

# Words in -ing that the verbs do not give, and words in -in that have dropped no g.
other_ing: anything beginning ceiling darling evening everything forgetting fucking morning nothing something
whole_in: aspirin basin bobbin raisin

foes: enemy vc nva sappers guerrillas riflemen soldiers snipers
counts: two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen twenty thirty forty fifty

# What may stand alone to say when.
times: >
  afternoon christmas dark dawn day daybreak dusk eve evening friday midnight monday morning night noon saturday sunday
  sundown sunrise sunset thursday tuesday wednesday

# Said for the table’s benefit. An underscore is a space.
chatter: >
  lol lmao haha ha oof ouch ugh yikes wow whoa welp oops whoops yep yup nope jeez geez damn oh_no oh_boy oh_man hoo_boy
  bad_move big_mistake naturally surprise obviously brutal awful classic folks go_figure you_guys god_help_him god_help_us
  i_swear no_really seriously

# Where it differs from the past.
participles: >
  arose:arisen ate:eaten awoke:awoken beat:beaten became:become befell:befallen began:begun bit:bitten blew:blown
  bore:borne broke:broken browbeat:browbeaten came:come chose:chosen did:done drank:drunk drew:drawn drove:driven
  fell:fallen flew:flown forbade:forbidden foresaw:foreseen forgave:forgiven forgot:forgotten forsook:forsaken
  forwent:forgone froze:frozen gave:given grew:grown hewed:hewn hid:hidden knew:known mistook:mistaken mowed:mown
  outdid:outdone outdrank:outdrunk outdrew:outdrawn outgrew:outgrown outran:outrun overate:overeaten overcame:overcome
  overdid:overdone overran:overrun overrode:overridden oversaw:overseen overthrew:overthrown overtook:overtaken
  partook:partaken ran:run rang:rung redid:redone redrew:redrawn retook:retaken rewrote:rewritten rode:ridden rose:risen
  sang:sung sank:sunk saw:seen sewed:sewn shook:shaken showed:shown shrank:shrunk slew:slain smote:smitten sowed:sown
  spoke:spoken sprang:sprung stank:stunk stole:stolen strewed:strewn strode:stridden strove:striven swam:swum
  swelled:swollen swore:sworn threw:thrown took:taken tore:torn trod:trodden undertook:undertaken underwent:undergone
  undid:undone was:been went:gone were:been withdrew:withdrawn woke:woken wore:worn wove:woven wrote:written

ranks: capt:Captain cpt:Captain lt:Lieutenant sgt:Sergeant maj:Major col:Colonel cpl:Corporal fr:Father mr:Mr. mrs:Mrs. dr:Dr.
nicknames: bw:Big_White prof:Professor conda:Anaconda cham:Chameleon doc:Doc
# Written with capitals. An underscore is a space.
places: >
  a_shau an_hoa ca_lu cam_lo chu_lai con_thien da_nang dong_ha hai_van hanoi hoi_an khe_sanh lang_co laos ohio okinawa texas california chicago detroit
  cua_viet phu_loc que_son khe_gio dak_to pleiku phu_bai quang_nam quang_ngai quang_tri tam_ky vietnam

shorthand: >
  w:with thru:through tho:though incl:including bc:because til:until abt:about im:I’m ive:I’ve hes:he’s shes:she’s
  theyre:they’re youre:you’re thats:that’s whats:what’s theres:there’s dont:don’t doesnt:doesn’t didnt:didn’t cant:can’t
  wont:won’t isnt:isn’t arent:aren’t wasnt:wasn’t werent:weren’t hasnt:hasn’t havent:haven’t hadnt:hadn’t
  tonite:tonight nite:night tmrw:tomorrow pics:pictures arty:artillery ppl:people
  em:them n:and maam:ma’am pic:picture mg:machine_gun somebodys:somebody’s hed:he’d theyd:they’d wheres:where’s whos:who’s binocs:binoculars gunnys:Gunny’s mag:magazine mags:magazines
  mos:months hrs:hours mins:minutes yrs:years cuz:because b4:before bday:birthday evac:evacuation
  nr:near sqd:squad sqds:squads plt:platoon mtn:mountain mtns:mountains wk:week wks:weeks yds:yards thx:thanks
  pls:please msg:message btwn:between 2x:twice 3x:three_times
  everyones:everyone’s nobodys:nobody’s couldnt:couldn’t wouldnt:wouldn’t shouldnt:shouldn’t

# Always written with a capital, or all in capitals.
proper: i i'm i'll i've monday tuesday wednesday thursday friday saturday sunday gunny vietnamese american saigon
  mr mrs french english latin chinese catholic christmas easter tet marine marines
initials: vc nva arvn lz cid mp kia awol usmc macv nco xo rpg rpd ak lp mpc
