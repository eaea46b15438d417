# What the diary knows of English, for putting a sentence into the past tense. Words are separated by spaces.

# Hardly ever anything but a verb.
verbs: >
  abandon abort absorb accept accuse ache acknowledge add adjust admire admit adopt advise afford agree allow alter
  amount amputate amuse announce annoy apologise apologize appear apply appoint approve argue arrange arrive ask
  assign assume assure attend authorize avenge avoid await awake baptize barter bawl bear beat beckon become befriend
  beg begin behave believe bellow belong bend betray bind blaze bleed bless blink blunder blur blurt boast bob boil
  borrow bother bounce brace brag breathe bring buck budge build bum bury bust buy buzz cancel capsize capture carry
  carve cast cease celebrate chatter cheapen cheat chew choke choose clap claw climb cling clutch coax cock
  collapse collect collide come commit compare complain con conceal concede conclude condemn confess confide confirm
  confiscate confront congratulate connect consider consist contain continue contradict convince cooperate cradle cram
  crawl creak creep cringe crouch crumble crush curl dangle dare dart deceive decide declare decline deepen defeat
  defend defuse defy deliver demote deny depend describe deserve destroy detain detonate dictate die differ dig dip
  disagree disappear disarm discourage discover dislike dismiss disobey disown dissolve distract distrust dive divert
  divide divorce dodge doze drag drain drape draw dread drift drip droop drown dwindle earn ease eat embarrass embrace
  emerge encourage endure enjoy enlist enter envy erase erupt evacuate evade examine execute exist expect explain
  explode expose extend extract fade fail faint fake falsify fasten feed feel fester fetch fidget fill find finish fix
  flatten flee flick flicker flinch fling flip flop flow flush fold follow forbid forfeit forge forget forgive freeze
  frighten frown fumble gasp gather gaze gesture get giggle give glare glimpse gnaw go goad grab grant grate graze
  grease greet grieve grind grope grow growl grumble guarantee gush hack haggle hang happen harden hate haul haunt
  heal hear heave hesitate hide hiss hitch hoard hobble hoist holler hop hover howl huddle hug hum humiliate hump hurl
  hurry hurt hush identify ignore imagine imitate impress include indicate infect inform inherit injure insist inspect
  intend intercept interpret interrogate intervene intimidate introduce invent invite involve itch jab jam jeer jerk
  jog join jolt keep kidnap kneel know lack lash lay lean leap learn leave lend let lick like limp linger listen live
  locate loom loosen loot lose lower lunge lurch lure lurk make manage marry mean measure meet melt memorize mend
  mention misfire mishear misjudge misread miss mistrust mix moan mock mount mourn muffle mumble murmur mutter nag
  navigate negotiate nudge obey oblige observe occupy occur omit open outdraw outdrink outflank outgrow outlast
  outlive outrank outrun outshoot outsmart outweigh overdo overflow overhear overlook overrule overshoot overtake owe
  own pant pardon pat pause peek peel peer perform permit persuade pester pinch pitch plead plod plow pluck plug
  plunge poke polish pop pose pour pray preach prefer prepare pretend prevent probe proceed prod produce promote prop
  propose protect prove provide provoke pry pull punish pursue put quarrel quit quote raise rake rally rattle
  re-enlist re-up react read realise realize reassign reassure recall receive recite reckon recognise recognize
  recommend reconcile reconsider recount recover recruit redo reek reenlist refer refuse regain regard regret rehearse
  reject rejoin relax relent relieve reload rely remain remember remind remove rename reopen repair repay repeat repel
  replace require reread rescind resent resign resist respond restore resume resupply retch retell retrieve reveal
  revive rewrite rig rinse rip roar rob rot rotate rub sabotage sail salvage save say scald scan scare scatter scold
  scoop scrape scrawl scribble scrounge scrub see seek seem seize sell send serve set settle sew shake shatter shave
  shed shine shiver shoot shove shred shriek shrink shrug shudder shuffle shun shut sicken sigh sing sink sip sit
  sketch skim skip slam slap slash slice slide sling slit slug slump smash smear smother smuggle snag snap snarl
  snatch sneak sneer sniff snipe snitch snore snort soak sob soften solve speak speed spend spill spin spit splash split
  spoil spook spray spread sprint squat squeal squeeze stab stabilize stagger stall stammer stand stare starve stash
  stay steal steer stiffen sting stink stir stonewall stoop strafe straighten strain strand strangle stray stride
  stroke stroll study stumble stun submit succeed suck suffer suggest sulk summon suppose surrender surround survive
  swallow swap sway swear sweet-talk sweeten swell swim swing swipe tackle take tally tap taunt teach tease tell tempt
  tend testify thank thicken think thrash threaten throw tick tighten tilt tire toast topple torture toss tow trace
  trample translate travel tread treat tremble trickle trim trudge try tuck tug tumble twist twitch uncover understand
  undo unearth unfold unjam unload unlock unpack unroll untie unwrap upset urge use vanish vent veto vomit vouch vow
  wade wail wait wake wander want warn weaken wear weep weigh welcome weld whimper whine whip whittle widen win wince
  wink wipe withdraw withhold wonder worsen wrap wrestle wriggle wring write yank yawn yell yield

# As often a noun.
either: >
  act advance aim answer approach arrest assault attack bang bargain bark bet bite blame blast block blow bluff break
  bribe brush buckle bump burn burst call care catch cave challenge change charge charm chase check cheer circle claim
  clamp click clip comfort control cook copy cost cough count cover crack crash cross cry cure curse cut dance dawn
  deal delay demand doubt dream dress drink drive drop duck dump echo end escape escort exchange fall fear fight fire
  fit flash float flood fly fool force frame gag gain gamble glance glow grin grip groan guess halt hand handle harm
  help hike hit hold hope hunt insult joke jump kick kill kiss knock land laugh lead leak lie lift load loan lock look
  love march mark mistake move murder name need nod notice offer order pack panic pass patch pay pick pin place plan
  plant play point pound practice praise press print promise protest punch push race reach release remark reply
  request rescue respect rest retreat return ride ring rise risk roll ruin run rush sacrifice salute score scratch
  scream seal search share shift shout show sign signal sleep slip smell smile smoke sort spot spring stack stain
  stamp start step stick stop strap stretch strike strip struggle support surprise suspect sweat sweep switch talk
  taste tear test tie tip touch trade transfer trip trust turn value visit volunteer vote walk wash waste watch wave
  whisper whistle wish work worry wreck

# Usually a noun or an adjective.
seldom: >
  close
  ace address ambush back bail bait bandage bat beach blind board bolt bomb booby-trap bunk calm chicken chip clean
  clear command complete contact cool cop corner credit crowd deck desert ditch dock double draft drum dry dub edge
  empty face fan ferry figure file finger fish flag flank flare ford form frag free guard guide gun hammer hatch head
  heat honor hook issue judge knife label last level light line link list log mail matter mouth nail number nurse
  object pace pad paddle paint parade park patrol pencil phone pile plaster pocket poison pole post present prize pump
  question quiet radio rain rank rat rate record report reward rock rough scar scout scrap seat secure sentence
  separate shade shame shell shelter shield ship shoulder side silence single slow smooth sober sound sour spare spike
  splint square stake station steady steam stitch stomach store storm stuff supply surface tag tail tape term thin
  thread thumb torch total tough track trail train trap trick trigger truck tune type warm wheel wind wire wise
  witness wolf worm wound zero

# Past forms that spelling rules do not give.
past: >
  awake:awoke bear:bore beat:beat become:became begin:began bend:bent bet:bet bind:bound bite:bit bleed:bled blow:blew
  break:broke bring:brought build:built burst:burst buy:bought cast:cast catch:caught choose:chose cling:clung
  come:came cost:cost creep:crept cut:cut deal:dealt dig:dug draw:drew drink:drank drive:drove eat:ate fall:fell
  feed:fed feel:felt fight:fought find:found fit:fit flee:fled fling:flung fly:flew forbid:forbade forget:forgot
  forgive:forgave freeze:froze get:got give:gave go:went grind:ground grow:grew hang:hung hear:heard hide:hid hit:hit
  hold:held hurt:hurt keep:kept kneel:knelt know:knew lay:laid lead:led leave:left lend:lent let:let light:lit
  lose:lost make:made mean:meant meet:met mishear:misheard misread:misread mistake:mistook outdraw:outdrew
  outdrink:outdrank outgrow:outgrew outrun:outran outshoot:outshot overdo:overdid overhear:overheard
  overshoot:overshot overtake:overtook pay:paid put:put quit:quit read:read redo:redid repay:repaid reread:reread
  retell:retold rewrite:rewrote ride:rode ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent
  set:set shake:shook shed:shed shine:shone shoot:shot shrink:shrank shut:shut sing:sang sink:sank sit:sat sleep:slept
  slide:slid sling:slung slit:slit speak:spoke speed:sped spend:spent spin:spun spit:spat split:split spread:spread
  spring:sprang stand:stood steal:stole stick:stuck sting:stung stink:stank stride:strode strike:struck swear:swore
  sweep:swept swim:swam swing:swung take:took teach:taught tear:tore tell:told think:thought throw:threw tread:trod
  understand:understood undo:undid upset:upset wake:woke wear:wore weep:wept win:won wind:wound withdraw:withdrew
  withhold:withheld wring:wrung write:wrote admit:admitted commit:committed control:controlled occur:occurred
  patrol:patrolled permit:permitted prefer:preferred refer:referred regret:regretted repel:repelled
  transfer:transferred submit:submitted omit:omitted panic:panicked unwrap:unwrapped unjam:unjammed kidnap:kidnapped
  re-up:re-upped booby-trap:booby-trapped squat:squatted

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
  men women children people feet teeth police others both rest none few half wounded dead vc nva crewmen riflemen

# Men whom “he” may mean.
men: >
  man boy kid guy lieutenant lt captain major colonel general gunny sergeant sarge officer chaplain corpsman doc
  doctor surgeon medic pilot clerk reporter cook chief prisoner farmer elder headman priest monk ferryman interpreter
  scout guide sniper guard soldier sapper barber brother father dad son uncle husband friend buddy replacement marine
  driver gunner sentry nobody somebody everybody anybody everyone someone anyone

# Nouns that need "the" to open a sentence.
articled: >
  baby boy chopper dog farmer girl guard kid lieutenant medevac monkey old pilot priest prisoner sniper squad village
  whole woman
