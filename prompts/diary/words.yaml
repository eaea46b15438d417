# What the diary knows of English, for putting a sentence into the past tense. Words are separated by spaces.

# Hardly ever anything but a verb.
verbs: >
  abandon abort absorb accept accuse ache acknowledge add adjust admire admit adopt adore advise afford agree allow
  alter amaze amount amputate amuse announce annoy apologise apologize appear apply appoint approve argue arrange
  arrive ask assign assist assume assure attach attend attract authorize avenge avert avoid await baptize barter
  bawl bear beat beckon become befriend beg begin behave behold believe bellow belong bend betray bind blackmail blame
  blaze bleed bless blink blunder blur blurt bluster boast bob boil boost borrow bother bounce brace brag breathe
  bring browbeat buck budge build bum bunch bury bust butt buy buzz cancel capsize capture carry carve cast cease celebrate
  chatter cheapen cheat chew choke choose cite clap claw climb cling clutch coax cock collapse collect collide come
  commend commit compare compel complain compose con conceal concede concern conclude
  condemn confess confide confine confirm
  confiscate confront congratulate connect consider consist conspire construct consult contain continue contradict
  convert convict convince cooperate correct cradle cram crave crawl creak creep cringe crouch crumble crush curl dab
  dangle dare dart dazzle deafen deceive decide declare decline deepen defeat defend deflect defuse defy deliver
  demolish demote deny depart depend deprive descend describe deserve destroy detain detect detonate devote dictate
  die differ dig dip disable disagree disappear disarm discard disclose discourage discover discuss disguise dislike
  dismiss disobey disown disperse displace display disprove dispute dissolve distract distribute distrust disturb
  dither dive divert divide divorce dodge dose doze drag drain drape draw dread drift drip droop drown dunk dwell
  dwindle earmark earn ease eat embarrass embrace emerge employ enable encourage endure engage enjoy enlist enter
  entrust envy erase erupt escalate establish evacuate evade exaggerate examine exclude execute exhaust exist expect
  expel explain explode explore expose extend extract fade fail faint fake falsify falter fasten feed feel fester
  fetch fidget fill find finish fix flatten flee flick flicker flinch fling flip flop flow flunk flush fold follow
  forbid foresee forfeit forge forget forgive freeze frighten frown fudge fumble gasp gather gaze gesture get giggle
  give glare glimpse glue gnaw go goad govern grab grant grasp grate graze grease greet grieve grind grope grow growl
  grumble guarantee gush hack haggle hail hang happen harass harden hasten hate haul haunt headbutt heal hear heave
  heed hesitate hide hire hiss hitch hoard hobble hoist holler hop hover howl huddle hug hum humiliate hump hurl hurry
  hurt hush identify idolize ignore imagine imitate implicate implore impose impress improve include incriminate
  indicate indulge infect inflict inform inherit initial injure insist inspect intend intercept interpret interrogate
  interrupt intervene intimidate introduce intrude invent investigate invite involve isolate itch jab jam jeer jerk
  jog join jolt justify keep kidnap kneel know lack lash lay lean leap learn leave lecture lend let liberate lick like
  limp linger listen live locate loom loosen loot lose lower lunge lurch lure lurk maim maintain make manage manhandle
  marry mean measure meet melt memorize mend mention misfire mishear misjudge misplace misread miss mistrust mix moan
  mock mount mourn mow muffle mumble murmur muster mutilate mutter nag navigate neglect negotiate nickname notify
  nudge obey oblige observe obtain occupy occur offend omit open operate oppose outdraw outdrink outflank outgrow
  outlast outlive outrank outrun outshoot outsmart outvote outweigh overdo overflow overhear overlook overpower
  overrule overrun overshoot overtake overturn overwhelm owe own pant pardon pat pause pawn peek peel peer perform
  perish permit persist persuade pester pinch pinpoint pitch plead pledge plod plow pluck plug plunge poke polish pop
  pose pour pray preach predict prefer prepare presume pretend prevent probe proceed prod produce promote prop propose
  protect prove provide provoke pry pull punish purify pursue put qualify quarrel quit quote raise rake rally rattle
  rave re-enlist re-up react read realise realize rearrange reassemble reassign reassure rebuild rebuke recall
  recapture receive recite reckon reclaim recognise recognize recommend reconcile reconsider recount recover recruit
  redeem redo reduce reek reenlist refer refill reflect refuse regain regard regret regroup rehearse reinforce reject
  rejoin relax relay relent relieve reload rely remain remake remember remind remove rename renew reopen repair repay
  repeat repel replace reprimand require reread rescind resent resign resist resolve respond restore resume resupply
  retake retaliate retch retell retire retract retrieve reveal reverse revise revive revoke reword rewrite ridicule
  rig rinse rip roar roast rob rot rotate rouse rub sabotage sail salvage save say scald scan scare scatter scold
  scoop scorn scour scramble scrape scrawl scribble scrounge scrub see seek seem seize sell send serve set settle sew
  shake shatter shave shed shine shiver shoot shorten shove shred shriek shrink shrug shudder shuffle shun shut sicken
  sigh sing sink sip sit sketch skim skin skip slam slap slash slice slide sling slit slug slump smack smash smear
  smother smuggle snag snap snarl snatch sneak sneer snicker sniff snipe snitch snore snort snub soak sob soften solve
  soothe speak speed spell spend spill spin spit splash splice split spoil spook sprain spray spread sprint squander
  squat squeal squeeze squint stab stabilize stagger stall stammer stand stare starve stash stay steal steer stiffen
  stifle sting stink stir stomp stonewall stoop stow strafe straggle straighten strain strand strangle stray stride
  stroke stroll study stumble stun submerge submit succeed suck suffer suggest sulk summon suppose surrender surround
  survive suspend swallow swap swat sway swear sweet-talk sweeten swell swim swing swipe sympathize tackle take tally
  tap taunt teach tease tell tempt tend terrify testify thicken think thrash threaten thrive throw tick tighten
  tilt tire toast tolerate topple torment torture toss toughen tow trace trample translate transport travel tread
  treat tremble trickle trim trudge try tuck tug tumble twist twitch unbutton uncover underestimate undermine
  understand undo unearth unfold unhook unjam unload unlock unpack unravel unroll untie unveil unwrap upset urge use
  vanish vent verify veto vomit vouch vow wade wail wait wake wander want warn waver weaken wear weep weigh welcome
  weld wheeze whimper whine whip whittle widen win wince wink wipe withdraw wither withhold wonder worsen wrap wrestle
  wriggle wring write yank yawn yell yield zip

# As often a noun.
either: >
  act advance aim answer approach arrest assault attack bang bargain bark bet bite blame blast block blow bluff break
  bribe brush buckle bump burn burst call care catch cave challenge change charge charm chase check cheer circle claim
  clamp click clip comfort control cook copy cost cough count cover crack crash cross cry cure curse cut damage dance
  dawn deal delay demand doubt dream dress drink drive drop duck dump echo end escape escort exchange excuse fall fear
  fight fire fit flash float flood fly fool force frame gag gain gamble glance glow grin grip groan guess halt hand
  handle harm help hike hit hold hope hunt insult joke jump kick kill kiss knock land laugh lead leak lie lift load
  loan lock look love march mark match mind mistake move murder name need nod notice offer order pack panic pass patch
  pay pick pin place plan plant play point pound practice praise press print promise protest punch push race raid
  reach release remark reply request rescue respect rest retreat return ride ring rise risk roll ruin run rush
  sacrifice salute score scratch scream seal search sense share shift shout show sign signal sleep slip smell smile
  smoke sort spot spring stack stain stamp start step stick stop strap stretch strike strip struggle support surprise
  suspect sweat sweep switch talk taste tear test thank tie tip touch trade transfer trip trust turn value visit volunteer
  vote walk wash waste watch wave whisper whistle wish work worry wreck

# Usually a noun or an adjective.
seldom: >
  ace address alert ambush arm back bail bait bandage bat beach blind board bolt bomb booby-trap bunk calm camp
  chicken chip clean clear close comb command complete contact cool cop corner credit crowd deck desert ditch dock
  double draft drum dry dub edge empty face fan ferry figure file finger fish flag flank flare ford form frag free
  guard guide gun hammer hatch head heat holster honor hook issue judge knife label last level light line link list
  log mail matter mop mouth nail number nurse object pace pad paddle paint parade park patrol pencil phone photograph
  pile plaster pocket poison pole post present prize pump question quiet radio rain rank rat rate record report reward
  rock rough scar scout scrap seat secure sentence separate shade shame shell shelter shield ship shoulder side
  silence single slow smooth sober sound sour spare spike splint square stake station steady steam stitch stomach
  store storm stuff supply surface tag tail tape term thin thread thumb torch total tough track trail train trap trick
  trigger trouble truck tune type warm water wheel winch wind wire wise witness wolf worm wound zero

# Past forms that spelling rules do not give.
past: >
  admit:admitted bear:bore beat:beat become:became begin:began behold:beheld bend:bent bet:bet bind:bound
  bite:bit bleed:bled blow:blew booby-trap:booby-trapped break:broke bring:brought browbeat:browbeat build:built
  burst:burst buy:bought cast:cast catch:caught choose:chose cling:clung come:came commit:committed compel:compelled
  control:controlled cost:cost creep:crept cut:cut deal:dealt dig:dug draw:drew drink:drank drive:drove eat:ate
  expel:expelled fall:fell feed:fed feel:felt fight:fought find:found fit:fit flee:fled fling:flung fly:flew
  forbid:forbade foresee:foresaw forget:forgot forgive:forgave freeze:froze get:got give:gave go:went grind:ground
  grow:grew hang:hung hear:heard hide:hid hit:hit hold:held hurt:hurt keep:kept kidnap:kidnapped kneel:knelt know:knew
  lay:laid lead:led leave:left lend:lent let:let light:lit lose:lost make:made mean:meant meet:met mishear:misheard
  misread:misread mistake:mistook occur:occurred omit:omitted outdraw:outdrew outdrink:outdrank outgrow:outgrew
  outrun:outran outshoot:outshot overdo:overdid overhear:overheard overrun:overran overshoot:overshot
  overtake:overtook panic:panicked patrol:patrolled pay:paid permit:permitted prefer:preferred put:put quit:quit
  re-up:re-upped read:read rebuild:rebuilt redo:redid refer:referred regret:regretted remake:remade repay:repaid
  repel:repelled reread:reread retake:retook retell:retold rewrite:rewrote ride:rode ring:rang rise:rose run:ran
  say:said see:saw seek:sought sell:sold send:sent set:set shake:shook shed:shed shine:shone shoot:shot shrink:shrank
  shut:shut sing:sang sink:sank sit:sat sleep:slept slide:slid sling:slung slit:slit speak:spoke speed:sped
  spend:spent spin:spun spit:spat split:split spread:spread spring:sprang squat:squatted stand:stood steal:stole
  stick:stuck sting:stung stink:stank stride:strode strike:struck submit:submitted swear:swore sweep:swept swim:swam
  swing:swung take:took teach:taught tear:tore tell:told think:thought throw:threw transfer:transferred tread:trod
  understand:understood undo:undid unjam:unjammed unwrap:unwrapped upset:upset wake:woke wear:wore weep:wept win:won
  wind:wound withdraw:withdrew withhold:withheld wring:wrung write:wrote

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

# Two nouns together, of which the second looks like a verb. An underscore is a space.
compounds: >
  satchel_charges demolition_charges burn_scars travel_orders bite_marks burn_marks drag_marks rice_shoots bamboo_shoots
  supply_drops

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

# Nouns that need "the", which a jotting drops.
nouns: >
  alibi ambush ambulance antenna arm baby bag ball barber barge barn barrel basket battery bell belt bike bird blade boat
  body bomb book boot bottle box boy bridge brother bucket buffalo bulldozer bullet bunker bus cable camera camp
  canteen captain car card cart case cave cell cellar chain chaplain charge chief child chopper church cistern claymore
  clerk clinic club coffin colonel column compass convoy cook cord corpse corpsman crate crew crowd dam daughter deal
  diary dike ditch doctor dog door dozer driver drum elder elephant enemy engine engineer envelope family farmer father
  fence ferry ferryman fever film finger fire flag flare flood floor fog foot ford fuse gate generator girl goat
  grandmother grave grenade guard guerrilla guide gun gunner gunship guy hamlet hand handset hatch headman helicopter
  helmet hill hip hole hootch horse hospital house huey husband hut ice interpreter jeep key kid knee knife ladder lamp
  lantern launch ledger leg letter lid lieutenant light lighter line list lock log mail major map medal medevac medic
  mine mill money monk monkey morphine mortar mother mule nephew niece notebook nun nurse officer orphan owner pack
  paddy pagoda paper passenger patient patrol photo photographer piano picture pig pilot pipe pistol plane plant
  platoon pole priest prisoner projector pump radio raft rain ramp receipt recorder reel report reporter rice ricochet
  ridge rifle ring river road rocket roof rope safe sampan sapper scout sentry sergeant shed shell shrine sister
  skipper sluice smoke sniper son squad statue storm story stretcher surgeon swap tank tape teacher tent tide tower
  track trail train tree trench tripwire truck tunnel uncle valve village ville voice wall watch water well widow wife wind
  window wire woman wound wreck old

# Those of them that often go without it after a verb or a preposition.
idioms: >
  camp church enemy family fever film fire fog foot hand hospital ice light line mail money morphine old paper patrol
  rain rice smoke tape track watch water whole wind wire

# Those whose "s" is likelier a dropped apostrophe than a plural.
owners: >
  baby brother captain chief lady dad daughter driver father husband lieutenant major man mom mother night pilot priest
  sister son squad widow wife woman

# What a man or a thing may be, with its "was" dropped.
states: >
  alive asleep awake blind crazy dead drunk empty fine full furious gone missing okay open ready safe scared shut sick
  stuck unhurt

# What was done to him, if nothing follows to say that he did it.
suffered: >
  arrested beaten blown born broken buried gutshot sunk busted captured caught evacuated hurt killed medevaced pinned relieved
  ruined stabbed stolen taken trapped wounded

# With no subject and a place or a "by" to follow, it was done to him.
befell: burned burnt crushed cut found hit mangled shattered shot shredded smashed struck
# After a name, never something that he did.
never_done: alive asleep awake beaten dead gone gutshot missing taken unhurt
body: ankle arm back chest ear eye face feet finger foot hand hip jaw knee leg lung neck rib shoulder skull spine throat wrist

# What comes in a can.
canned: ammo ammunition beer c-rat c-ration coffee coke fuel gas jerry kerosene milk oil paint peach ration soda tin trash water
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
  was:been were:been ate:eaten became:become began:begun bit:bitten blew:blown bore:borne broke:broken came:come
  chose:chosen drank:drunk drew:drawn drove:driven fell:fallen flew:flown forbade:forbidden forgave:forgiven
  forgot:forgotten froze:frozen gave:given grew:grown hid:hidden knew:known ran:run rang:rung rode:ridden rose:risen
  sang:sung sank:sunk saw:seen shook:shaken showed:shown spoke:spoken stole:stolen swam:swum swore:sworn threw:thrown
  took:taken tore:torn undid:undone went:gone withdrew:withdrawn woke:woken wore:worn wrote:written rewrote:rewritten
  overran:overrun mistook:mistaken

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
  couldnt:couldn’t wouldnt:wouldn’t shouldnt:shouldn’t

# Always written with a capital, or all in capitals.
proper: i i'm i'll i've monday tuesday wednesday thursday friday saturday sunday gunny vietnamese american saigon
  french english latin chinese catholic christmas easter tet marine marines
initials: vc nva arvn lz cid mp kia awol usmc macv nco xo

# Verbs that can have "of" after them. Any other word in -s before it is a plural.
take of: >
  approve ask beg boast come complain despair die dispose dream hear know learn make reek sing smell speak stink talk
  taste tell think tire warn whisper write
