# Scenes for one shape of Burden entry, which `cues` finds.
# The format is in docs/card-files.md.

- id: nod-or-shake-your-head
  title: Nod or shake your head
  favor: 7
  implies: illness
  tags: [bereavement, harm-to-children]
  kind: squad
  moment: burden
  burden: any
  cues: can't read, cannot read, can not read, couldn't read, illiterate, barely read, hardly read, learned to read
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like jewel or temple or coyote or cowboy
  text: >-
    $other has been carrying a letter unopened, because it will say whether his sick baby lived. Now he tears it open,
    shuts his eyes, and hands it to $lead, who cannot read it: “Just tell me yes or no.”
  ask: Does $lead guess, or tell him why he has picked the wrong man?
  profiles:
    brawler: >-
      $other asks whether he is stupid: does $lead swallow that and explain, or make up an answer?
    companion: >-
      “It has to be you,” $other says: does $lead guess at the answer, or own up that the page means nothing to him?
    invincible: Does $lead stare at the page and say yes, or admit, with the men watching, that it has beaten him?
  stakes:
    lead:
      win: $lead gets $other to read it for himself.
      lose: $lead says yes, because it is the kinder word.
    other:
      win: $other gets his answer from $lead, and puts the letter away unread.
      lose: $other has to open his eyes and read it, with $lead looking on.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the letter about the baby}

- id: enough-for-a-telegram
  title: Enough for a telegram
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: >-
    stopped writing, quit writing, doesn't write, hasn't written, won't write, no letters, dear john, wife left, girl
    left, stopped answering
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like jewel or temple or coyote or cowboy
  text: >-
    $other’s girl has stopped writing, and he means to get himself shot just badly enough for a telegram, to make her
    sorry. First he asks $lead, of all men, whether a woman who goes quiet ever comes back.
  ask: Does $lead sell him a hope that he can hardly keep up himself, or say aloud that it is over for them both?
  profiles:
    accuser: >-
      Does $lead say what he thinks of women who stop writing, and push him over, or defend her, and his own with her?
    companion: Does $lead keep him alive with a story about slow mail, or tell him how long he has been waiting himself?
    invincible: >-
      Does $lead laugh it off and let him go hunting his bullet, or show him that the same thing is eating him?
  stakes:
    lead:
      win: $lead gets $other to give her up and keep his head down.
      lose: $lead tries to speak of his own case, and cannot finish.
    other:
      win: $other goes off to earn his telegram.
      lose: $other drops the plan, and asks every day whether $lead has heard anything.

- id: one-of-your-days
  title: One of your days
  favor: 9
  tags: [bereavement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    days left, days to go, a wake-up, a wakeup, short-timer, short timer, shorttimer, short time, count* the days,
    count* his days, count* my days, weeks left, days and a, i'm short, he's short, getting short, days till i go
    home, days until i go home, days till he goes home, days until he goes home, days to deros, days from home, weeks
    from home, one week left, one month left, a month to go, tour is almost over, tour is nearly over, tour's almost
    up, cross* off the days, mark* off the days, freedom bird, weeks to go
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like jewel or temple or coyote
  text: >-
    $other offers to take every dangerous job that falls to $lead until $lead’s days run out. He has a feeling that he
    will not get home anyway, and all he wants is $lead’s word to visit his mother and say that he was brave.
  ask: Does $lead buy his flight home with $other’s life, or turn down the best odds he will ever get?
  profiles:
    companion: >-
      $other already has his mother’s address written out: does $lead take it, or go on running his own risks to the
      last day?
    invincible: Does $lead admit that he wants to live badly enough to use $other, or wave him off and keep the risk?
    soldier: >-
      Every man is meant to take his own turn: does $lead take his, with the days ticking down, or shake on it?
  stakes:
    lead:
      win: $lead makes $other drop the offer, and keeps his own turns.
      lose: $lead says no too slowly to be believed.
    other:
      win: $other takes over $lead’s risks, and has his word on the visit.
      lose: $other is sent away, with the address still in his hand.
      leaves: {kind: promise, whose: lead, about: [other], name: the visit to a mother}

- id: a-ticket-he-does-not-want
  title: A ticket he does not want
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    better here, better out here, better than home, like* it here, extended, only any good here, only good here, in
    peacetime, nothing outside, want to go home, afraid to go home, nothing to go home, nothing back home, nothing at
    home
  head_on: yes
  never: on the road
  place: $here
  roles:
    other: fodder, rifleman, like jesus or temple or anaconda or deadwood
  text: >-
    $other has decided that this place is eating $lead alive, and shows him a letter that he has written to the
    battalion surgeon, listing the signs that $lead has come to need the war. It would get $lead sent home for good, and
    $other means it kindly.
  ask: >-
    Does $lead let it go in and lose the only place where he fits, or ruin $other’s name so that nobody will believe it?
  profiles:
    accuser: >-
      Does $lead report $other as cracked before the letter can go in, or let a well-meaning man take the war away from
      him?
    brawler: >-
      One blow would get the letter, and prove every word of it: does $lead take it by force, or let himself be sent
      home?
    companion: >-
      “Name one thing you want back there, and I’ll burn it,” $other says: does $lead lie to him, or let it go in?
  stakes:
    lead:
      win: $lead gets the letter destroyed.
      lose: $lead fights so hard to stay that $other adds a line.
    other:
      win: $other keeps the letter, to hand in at the first chance.
      lose: $other burns the letter, and stops looking out for $lead.
      leaves: {kind: threat, whose: lead, about: [other], name: the letter to the surgeon}

- id: the-bolt-from-his-rifle
  title: The bolt from his rifle
  favor: 9
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    can't sleep, cannot sleep, does not sleep, doesn't sleep, don't sleep, never sleep*, insomnia, nightmare*, haven't
    slept, hasn't slept, afraid to sleep, can't get to sleep, trouble sleeping, sleepless, stopped sleeping, not
    sleeping, won't sleep, not slept, scared to sleep, awake all night, never slept, barely sleep*, hardly sleep*, no
    sleep, night terrors
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like saint or skid or professor or coyote
  text: >-
    $other says that $lead, who has hardly slept, has just pointed a rifle at him and asked him a question in a dead
    voice. $lead remembers none of it, and $other wants the bolt out of that rifle until $lead has slept a night
    through.
  ask: >-
    Does $lead go unarmed for as long as that may take, or keep his rifle and have $other tell everyone why he should
    not?
  profiles:
    brawler: >-
      $other is already reaching for the rifle: does $lead let him strip it, or fight the man he nearly shot?
    invincible: >-
      Does $lead admit that he cannot trust his eyes and give it up, or keep the rifle and risk firing it next time?
    soldier: >-
      A Marine with no bolt is a passenger: does $lead hand it over, or stay armed and be reported unfit?
  stakes:
    lead:
      win: $lead keeps his rifle whole, and $other quiet.
      lose: $lead answers something that $other has not said.
    other:
      win: $other pockets the bolt.
      lose: $other backs down, and never again walks in front of $lead.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the pointed rifle}

- id: named-as-his-heirs
  title: Named as his heirs
  favor: 8
  implies: suicide
  kind: squad
  moment: burden
  burden: any
  cues: >-
    every cent, all his pay, all my pay, money home, pay home, allotment, foreclos*, bank's taking, going home poor,
    support* my, support* his, needs the money, mortgage
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like deadwood or temple or jesus or bull
  text: >-
    $other has nobody that he cares to leave his ten thousand dollars of insurance to, and has heard that $lead needs
    money for home. He is making the form over to $lead’s people, and says cheerfully that from now on he will be
    volunteering for everything.
  ask: Does $lead tear up the answer to all his family’s troubles, or let it stand and start hoping?
  profiles:
    companion: >-
      “Don’t thank me, just don’t stop me,” $other says: does $lead keep the form, or tear up his family’s rescue?
    invincible: Does $lead say that his people need no dead man’s charity, or pocket the form and let $other go first?
    soldier: >-
      It needs only a witness: does $lead sign, or report $other as a danger to himself and lose the money?
  stakes:
    lead:
      win: $lead gets the form torn up, and $other’s word to be careful.
      lose: $lead corrects the spelling of the address.
    other:
      win: $other makes $lead’s family his heirs.
      lose: $other tears up the form, and says that it was the only use he had thought of for himself.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the insurance form}

- id: narrow-in-the-shoulders
  title: Narrow in the shoulders
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    the dark, of dark, closed rooms, indoors, tunnels, claustroph*, tight spaces, small spaces, closed in, buried
    alive, tight places, enclosed, be underground, go underground, being underground, locked in the * cellar, locked
    in the cellar, locked in a closet, locked in the closet, confined spaces, closed spaces, cramped spaces, being
    buried, being shut in, afraid of caves, scared of caves, cave-in, of being trapped
  head_on: yes
  never: on the road
  tags: [confinement]
  place: $here
  roles:
    other: fodder, rifleman, like jewel or coyote or temple or skid
  text: >-
    The ground gives way under $other and drops him into an old shelter, where he lies pinned in the pitch black with
    dirt running in on him. The gap is barely shoulder wide, $lead is nearest, and that hole is everything $lead is
    afraid of.
  ask: Does $lead go in headfirst, or dig from above and let $other wait for air?
  profiles:
    companion: >-
      $other is calling for him by name: does $lead go down into that, or lose minutes fetching another man?
    invincible: >-
      Does $lead crawl in and risk coming apart down there, or say out loud that he cannot, while the dirt runs?
    soldier: >-
      Digging from the top is the proper way, and too slow: does $lead hide behind that, or go in?
  stakes:
    lead:
      win: $lead gets $other out without the men seeing his fear.
      lose: $lead gets in as far as the waist, and screams to be pulled back.
    other:
      win: $other is dragged out by another man, and knows who left him waiting.
      lose: $other comes out owing his life to $lead.
      leaves: {kind: grudge, whose: other, about: [lead], name: the cave-in}

- id: you-have-a-way-with-words
  title: You have a way with words
  favor: 8
  tags: [harm-to-children, bereavement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    into enlisting, into the corps, into joining, into the marines, into signing, to enlist, into coming, followed me
    in, enlisted because, talked * * into volunteering, convinced * * to join, persuaded * * to enlist, persuaded * *
    to join, got * * to sign up, got * * to join up, recruited my best friend, recruited his best friend, signed up
    because of me, signed up because of him
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like cowboy or skid or bull or jewel
  text: >-
    $other’s kid brother turns eighteen this month and is half ready to enlist, and $other is writing to urge him on. He
    asks $lead, who has talked one man into it already, to add a few lines that will settle it.
  ask: Does $lead recruit another, or tell $other what the first one has cost him?
  profiles:
    accuser: Does $lead tell $other that he is killing his brother, and how he knows, or write the lines?
    companion: >-
      It is the only thing that $other has to be proud of: does $lead help recruit the boy, or tell them both what he
      did before?
    soldier: >-
      The Corps needs men: does $lead send it another, or confess to $other what the last one has cost him?
  stakes:
    lead:
      win: $lead gets $other to warn his brother off.
      lose: $lead picks up the pen, and the old pitch comes as easily as ever.
    other:
      win: $other seals the letter with $lead’s encouragement in it.
      lose: $other tells the boy to stay home, and cannot look at $lead.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the lines to a kid brother}

- id: harmless-he-said
  title: Harmless, he said
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    never wrong, admit * wrong, admit * * wrong, admit * * * wrong, admit a mistake, admit mistakes, always right, say
    i don't know, never apologize*, be wrong, say sorry, never been wrong, never once been wrong, caught in an error,
    never make* mistakes, never made a mistake, has to be right, have to be right, need* to be right, know-it-all,
    know it all, admit i don't know, admit he doesn't know, say he doesn't know, own a mistake, own up to a mistake
  head_on: yes
  never: on the road
  place: $here
  roles:
    other: fodder, rifleman, like jewel or temple or bull or chameleon
  text: >-
    $other stoops to move a dud shell, telling the men who object that it is harmless, because $lead said so and $lead
    is never wrong. From where he stands now, $lead alone can see that the fuze is armed.
  ask: Does $lead shout that he was wrong, or find a reason to carry the thing himself?
  profiles:
    accuser: Does $lead own the mistake, or call $other too clumsy for the job and pick it up himself?
    invincible: Does $lead say “I was wrong,” or lift a live shell himself to get out of saying it?
    soldier: Does $lead take back his word before the whole squad, or stand on it and carry the shell himself?
  stakes:
    lead:
      win: $lead keeps $other off the shell without admitting anything.
      lose: $lead shouts, and then has to say why.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the dud shell}
    other:
      win: $other makes $lead say that he was wrong.
      lose: $other is waved off, and goes on believing every word that $lead says.

- id: go-on-hit-me
  title: Go on, hit me
  favor: 8
  implies: suicide
  kind: squad
  moment: burden
  burden: any
  cues: >-
    temper, hits first, hit first, his anger, my anger, gets angry, get angry, rage, short fuse, can't back down, hurt
    anybody, hurts anybody, fists, loses it, sees red, see red, hothead*, hot-head*, hot head*, anger problem*, anger
    issues, quick to anger, flies off the handle, fly off the handle, pick* fights, always fighting, take an insult,
    swing* first, punch* first, never backs down, never back down
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like skid or coyote or professor or saint
  text: >-
    $other wants a broken jaw, which is good for six weeks in a hospital, and has picked $lead as the man most easily
    made to supply it. In front of everybody he spits in $lead’s food, calls him a gutless moron, and sticks out his
    chin.
  ask: Does $lead give him what he wants and face the charge, or sit there and eat it?
  profiles:
    accuser: >-
      Does $lead keep his hands down and have $other charged with malingering, or settle it and be charged himself?
    brawler: >-
      It would be the easiest punch of his life: does $lead throw it and be charged, or let the squad see him take that?
    invincible: Does $lead let them all see that he can be spat on, or that he can be played?
  stakes:
    lead:
      win: $lead keeps his hands down, and $other stays in the war.
      lose: $lead holds out until $other starts on his mother.
    other:
      win: $other gets his beating, and $lead’s name goes on the report.
      lose: $other is left with his chin out, and will try something worse.
      leaves: {kind: threat, whose: lead, about: [other], name: the assault charge}

- id: good-at-not-seeing
  title: Good at not seeing
  favor: 9
  implies: burning
  tags: [torture, fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    said nothing, say nothing, says nothing, did nothing, kept quiet, don't report, stood on the sidewalk, stood by,
    hid while, never told on, looked away, look the other way, didn't stop it, just watched, keep them to myself,
    keeps them to himself, does not report everything, doesn't report everything, keeps quiet, keep quiet about,
    stayed quiet, stayed silent, kept silent, never spoke up, never speak* up, didn't speak up, didn't say anything,
    never said a word, looks the other way, looked the other way, turn* a blind eye, bystander, watched and did
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not jewel, not temple, not big white, like professor or raven or skid or saint
    third: fodder, rifleman, like jewel or temple or coyote
  text: >-
    $lead comes upon $other kneeling on $third’s chest, grinding out a cigarette on his arm beside a row of older burns.
    $other looks up without hurry and says, “You didn’t see this, and I don’t guess you’re the kind who would.”
  ask: Does $lead keep quiet one more time, or speak up and be next?
  profiles:
    accuser: >-
      $third whispers that telling will make it worse: does $lead name $other anyway, or stay silent again?
    brawler: Does $lead drag him off and make an enemy who walks behind him with a rifle, or stand by as he has before?
    companion: >-
      $third turns his face away in shame: does $lead shame him before the squad to save him, or keep one more silence?
  stakes:
    lead:
      win: $lead puts a stop to it, in front of the squad.
      lose: $lead opens his mouth, and the old silence comes out.
      leaves: {kind: grudge, whose: other, about: [lead], name: the cigarette burns}
    other:
      win: $other goes on as before, with $lead as his witness.
      lose: $other lets $third up, and turns his attention to $lead.

- id: name-your-figure
  title: Name your figure
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: >-
    has a price, his cut, my cut, money on a table, one deal, for a buck, for money, for sale, hustl*, profit*, greed*,
    black market
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like jewel or temple or coyote or locker
    third: fodder, rifleman, like bull or jesus or chameleon
  text: >-
    $other, gray with fear, offers $lead six months’ pay and his father’s gold watch to fix it so that the next bad job
    falls to somebody else. It is easily done, and the somebody would be $third, who has nothing to bid.
  ask: Does $lead close the best deal of his tour, or admit that there is something he will not sell?
  profiles:
    accuser: >-
      “You’d sell anything else,” $other says: does $lead prove him right, or turn down a fortune?
    companion: >-
      $third, knowing nothing, comes over to share his last cigarette: does $lead sell him, or send the money back?
    soldier: >-
      It would look like ordinary duty: does $lead take the watch, or leave the turns as they fall and $other to his
      terror?
  stakes:
    lead:
      win: $lead makes $other put his money away and take his turn.
      lose: $lead holds the watch to his ear, and it is a very good watch.
    other:
      win: $other buys his safety, at $third’s expense.
      lose: $other keeps his watch, and tells the men that $lead was only holding out for more.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the gold watch}

- id: leave-that-page-out
  title: Leave that page out
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: >-
    writes it all, writes everything, write everything, write it all, keep* a list, keep* a diary, keep* a journal,
    notebook, is material, remembers all, remember everything, keeps a record
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like coyote or jewel or skid or cowboy
  text: >-
    $other comes to $lead shaking, and tells him that he once left a wounded man behind and reported him dead. An hour
    later he remembers that nothing gets past $lead unrecorded, and comes back to demand his oath that this one thing
    will never be put down or told.
  ask: Does $lead leave a hole in the record where a man should be, or keep it and destroy $other?
  profiles:
    accuser: Does $lead swear, and share the lie, or preserve a truth that could put $other in prison?
    companion: >-
      “I told you as a friend,” $other says: does $lead lose the friend, or the only record of that man?
    soldier: Does $lead swear, and cover up a false report, or keep the truth and ruin $other?
  stakes:
    lead:
      win: $lead keeps the true account, and $other has to live with that.
      lose: $lead promises only to change the name, and then the rest.
    other:
      win: $other has $lead’s oath, and the lie stands.
      lose: $other goes off without his oath, and starts watching $lead’s pack.
      leaves: {kind: secret, whose: other, known_to: [lead], name: the man reported dead}

- id: a-bargain-with-god
  title: A bargain with God
  favor: 8
  implies: pregnancy, religion
  tags: [harm-to-children]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    left seminary, quit seminary, from seminary, of seminary, left the seminary, quit the seminary, from the seminary,
    of the seminary, fled the seminary, ex-seminarian, former seminarian, was a seminarian, failed priest, almost a
    priest, nearly a priest, was going to be a priest, studied for the priesthood, out of seminary, dropped out of *
    seminary, ex-priest, spoiled priest, meant to be a priest, supposed to be a priest, studying to be a priest,
    studied to be a priest, before my vows, before his vows
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jewel, not professor, like coyote or temple or jewel or cowboy
  text: >-
    $other has promised God to become a priest if he lives, and has not been afraid since. Now he is writing to break
    with the girl who is carrying his child, and asks $lead, who left the seminary, whether a man can go back on God and
    be safe.
  ask: Does $lead free him from the vow and give him back his terror, or let him abandon her?
  profiles:
    accuser: Does $lead tell him what such bargains are worth, and wreck his nerve, or let the girl pay for his peace?
    companion: >-
      Does $lead save the child a father by telling why he himself left, or leave $other the vow that steadies him?
    soldier: >-
      $other is a better Marine for it: does $lead uphold a vow such as he walked away from, or break it for him?
  stakes:
    lead:
      win: $lead talks $other out of the vow, and the letter is torn up.
      lose: $lead cannot say that leaving has done him any good.
    other:
      win: $other keeps his vow, and signs the letter.
      lose: $other keeps his girl, and starts flinching at every sound.

- id: standing-next-to-jonah
  title: Standing next to Jonah
  favor: 9
  implies: religion
  kind: squad
  moment: burden
  burden: any
  cues: >-
    left seminary, quit seminary, from seminary, of seminary, left the seminary, quit the seminary, from the seminary,
    of the seminary, fled the seminary, ex-seminarian, former seminarian, was a seminarian, failed priest, almost a
    priest, nearly a priest, was going to be a priest, studied for the priesthood, lost his faith, lost my faith,
    turned * back on god, cursed god, hates god, hate god, out of seminary, dropped out of * seminary, ex-priest,
    spoiled priest, meant to be a priest, supposed to be a priest, studying to be a priest, studied to be a priest,
    before my vows, before his vows, walked out on god, gave up on god, renounced god
  unless: told no one, nobody knows, no one knows
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jewel, not professor, like coyote or cowboy or bull or skid
  text: >-
    $other has decided that God is gunning for $lead for walking out on Him, and will hit whoever stands nearest. He is
    frightening the others with it, and will not take a step beside $lead until $lead kneels, before them all, and vows
    to go back.
  ask: Does $lead swear a false oath to God, or stand by his leaving and be blamed for the next man hit?
  profiles:
    accuser: Does $lead tell them what he thinks of God, and be shunned as a curse, or kneel and lie?
    companion: >-
      The fear is real: does $lead ease it with a vow that he may never keep, or let the men draw away from him?
    soldier: >-
      A squad cannot work like that: does $lead perjure himself on his knees to mend it, or refuse and let it split?
  stakes:
    lead:
      win: $lead stays on his feet, and shames the men out of it.
      lose: $lead argues theology, and frightens them worse.
    other:
      win: $other gets $lead on his knees, and hears him swear.
      lose: $other falls in beside $lead, praying under his breath.
      leaves: {kind: promise, whose: lead, known_to: [other], name: the vow to go back}

- id: too-valuable-to-lose
  title: Too valuable to lose
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    owe* everybody, owe* everyone, owe* half the, owe* the whole, owe* every man, owe* all over, owe* money to every*,
    in debt to every*, borrow* from every*, owe* the squad, in debt to half, in debt to the whole, in hock to every*,
    owe* money all over, owe* money to half, owe* money to the whole, owe* the platoon, owe* the guys, owe* most of
    the, borrowed from half
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, like saint or professor or skid
    third: fodder, rifleman, like jewel or temple or chameleon
  text: >-
    $other announces that the men to whom $lead owes money cannot afford to have him killed. From now on anything
    dangerous that falls to $lead will go to $third, who owes nobody a cent, and if $lead objects, every debt is due
    today.
  ask: Does $lead stay safe at $third’s expense, or take his own risks and be stripped of everything that he owns?
  profiles:
    accuser: Does $lead call it murder and have his creditors turn on him together, or let $third stand in for him?
    companion: >-
      $third says that he does not mind: does $lead let him do it, or face all his creditors with empty pockets?
    invincible: >-
      Does $lead let himself be kept like a prize hog while $third runs his risks, or tell them to come and collect?
  stakes:
    lead:
      win: $lead keeps his own share of the danger, and $third is let alone.
      lose: $lead offers installments, and is laughed at.
    other:
      win: $other gets $third put in $lead’s place for every bad job.
      lose: $other drops the scheme, and takes $lead’s spare boots on account.
      leaves: {kind: debt, whose: lead, about: [third], name: the stand-in}

- id: one-blow-not-too-hard
  title: One blow, not too hard
  favor: 9
  tags: [fragging, confinement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    broke a man's, didn't get up, hit * too hard, hit * * too hard, hit his * brother, hit my * brother, hit my
    brother, hit his brother, hit my dad, hit his dad, hit my father, hit his father, crippled a man, crippled *
    brother, beat a man, one punch, in the ring, in a bar fight, in a wheelchair, in a coma, broke * brother's jaw,
    broke * father's jaw, broke a guy's, beat a guy, beat a boy, beat * half to death, put a man in the hospital, put
    a guy in the hospital, put * brother in the hospital, killed a man with * fists, killed a man with * hands,
    crippled a boy, crippled a guy
  unless: lost, watched, saw
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not jewel, not temple, like bull or professor or coyote or deadwood
    third: fodder, rifleman, like jewel or temple or skid
  text: >-
    $other comes out of a doze not knowing where he is, and gets $third down by the throat, deaf to shouting and too
    strong to pull off. A rifle butt to the skull would stop him, but $lead, who is nearest, knows what one blow too
    hard can do.
  ask: Does $lead swing and risk ruining another human being, or keep prying at those fingers while $third turns blue?
  profiles:
    brawler: Does $lead let himself hit somebody that hard again, or hold back while $third’s heels drum on the ground?
    companion: Does $lead risk leaving $other an invalid, or go on pleading with him while $third runs out of air?
    soldier: >-
      A light tap will not do it: does $lead strike with all that he has, or wrestle and stake $third’s life on it?
  stakes:
    lead:
      win: $lead gets $other off $third without maiming him.
      lose: $lead raises the rifle, and cannot bring it down.
    other:
      win: $other lets go only when $third has stopped moving, and $third is slow to come around.
      lose: $other comes to himself with no idea what he has done.
      leaves: {kind: grudge, whose: third, about: [lead, other], name: the choking}

- id: nobody-gets-shot-in-portsmouth
  title: Nobody gets shot in Portsmouth
  favor: 8
  tags: [confinement, captivity, fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    prison, jail, the judge, a judge, joliet, reform school, reformatory, juvie, convict*, ex-con, parole, probation,
    did time, done time, warrant, criminal record, police record, penitentiary, chain gang, wanted for * in, wanted by
    the
  unless: >-
    warrant officer, father, dad, daddy, brother, uncle, son, guard, conviction*
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not bull, not professor, not big white, like jewel or temple or coyote
  text: >-
    $other wants five years in a naval prison, where nobody gets shot, and needs a witness to swear that he threatened
    an officer’s life. He picks $lead, who has had his own trouble with the law and can see that $other would not last a
    year inside.
  ask: Does $lead swear him into a cell, or keep him out here, where he may not last a month?
  profiles:
    accuser: Does $lead give evidence for the law, for once, and put $other in a cage, or keep him here to be shot at?
    companion: >-
      “You know it’s better than this,” $other begs: does $lead help to lock him up, or answer for keeping him here?
    soldier: >-
      It means perjury on top of his own past: does $lead swear to it, or hold a terrified man to the war?
  stakes:
    lead:
      win: $lead frightens $other out of wanting prison.
      lose: $lead tells him the worst about cells, and it still sounds better than here.
    other:
      win: $other gets $lead’s name on a statement against him.
      lose: $other stays, and says that whatever happens to him is $lead’s doing.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the sworn statement}

- id: start-with-the-jailbird
  title: Start with the jailbird
  favor: 7
  tags: [gore, bereavement, torture]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    prison, jail, the judge, a judge, joliet, reform school, reformatory, juvie, convict*, ex-con, parole, probation,
    did time, done time, warrant, criminal record, police record, penitentiary, chain gang, wanted for * in, wanted by
    the
  unless: >-
    warrant officer, father, dad, daddy, brother, uncle, son, guard, conviction*
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not jewel, not temple, like bull or professor or cowboy or coyote
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or skid
  text: >-
    $other finds his dead mother’s ring gone, and swears to cut a finger off the thief, starting his search with $lead,
    who has been in trouble with the law. As the pack is dumped out, $lead alone sees $third, sick with fright, drop the
    ring into the pile.
  ask: Does $lead turn informer and hand $third to the knife, or take one more conviction?
  profiles:
    accuser: Does $lead point at $third and watch him lose the finger, or be the criminal that they take him for?
    brawler: Does $lead name $third, or keep his mouth shut and fight a man with a knife as a proven thief?
    companion: >-
      $third’s eyes are begging him: does $lead take the blame and face the knife, or give him up?
  stakes:
    lead:
      win: $lead clears himself, and gets the knife put away.
      lose: $lead says that he never touched it, the way that guilty men do.
    other:
      win: $other has his ring, and brands $lead a thief before the squad.
      lose: $other takes his ring back, and does not apologize.
      leaves: {kind: debt, whose: third, about: [lead], name: the planted ring}

- id: three-payments-behind
  title: Three payments behind
  favor: 7
  tags: [harm-to-children]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    lost the farm, lost the ranch, lost the land, lost the family farm, lost the homestead, lost their farm, lost their
    ranch, lost their land, lost their family farm, lost their homestead, lost our farm, lost our ranch, lost our land,
    lost our family farm, lost our homestead, lost his farm, lost his ranch, lost his land, lost his family farm, lost
    his homestead, lost my farm, lost my ranch, lost my land, lost my family farm, lost my homestead, losing the farm,
    losing the ranch, losing the land, losing the family farm, losing the homestead, lose the farm, lose the ranch, lose
    the land, lose the family farm, lose the homestead, took the farm, took the ranch, took the land, took the family
    farm, took the homestead, took our farm, took our ranch, took our land, took our family farm, took our homestead,
    took their farm, took their ranch, took their land, took their family farm, took their homestead, taking the farm,
    taking the ranch, taking the land, taking the family farm, taking the homestead, taking our farm, taking our ranch,
    taking our land, taking our family farm, taking our homestead, sold the farm, sold the ranch, sold the land, sold
    the family farm, sold the homestead, sell the farm, sell the ranch, sell the land, sell the family farm, sell the
    homestead, save the farm, save the ranch, save the land, save the family farm, save the homestead, foreclos*,
    highway over, evicted, went bankrupt, on shares, sharecrop*, tenant farm*, farm of * own, own farm, own land, buy a
    farm, buy a ranch
  unless: >-
    buy* the farm
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not bull, not big white, not jesus, not chameleon, not jewel, not professor, like skid or
      deadwood or cowboy
  text: >-
    $other’s father is a country banker, and $other, who has heard how things stand with $lead’s family, offers them a
    house and eighty acres for next to nothing. The people on it now are three payments behind, with five children, and
    would be left alone if nobody wanted the place.
  ask: Does $lead set his family up by turning that one out, or refuse the only such chance they will get?
  profiles:
    accuser: Does $lead tell $other what he thinks of bankers and lose the place, or let this one foreclose for him?
    companion: >-
      $other means it as pure friendship: does $lead put five children on the road, or deny his own people a home?
    invincible: Does $lead say that his people need nothing, and leave them to it, or take another family’s roof?
  stakes:
    lead:
      win: $lead gets $other’s word that the family will be left alone.
      lose: $lead asks whether the well is good, and that is taken for a yes.
    other:
      win: $other writes to his father to foreclose.
      lose: $other takes back the offer, hurt, and will not make it twice.
      leaves: {kind: debt, whose: lead, about: [other], name: the eighty acres}

- id: better-off-without
  title: Better off without
  favor: 9
  tags: [harm-to-children]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    son i've never, son he's never, son * ha* never, son * never met, son won't speak, son won't talk, son doesn't
    know me, son doesn't know him, son who has another, son calls another, daughter i've never, daughter he's never,
    daughter * ha* never, daughter * never met, daughter won't speak, daughter won't talk, daughter doesn't know me,
    daughter doesn't know him, daughter who has another, daughter calls another, kid i've never, kid he's never, kid *
    ha* never, kid * never met, kid won't speak, kid won't talk, kid doesn't know me, kid doesn't know him, kid who
    has another, kid calls another, baby i've never, baby he's never, baby * ha* never, baby * never met, baby won't
    speak, baby won't talk, baby doesn't know me, baby doesn't know him, baby who has another, baby calls another,
    never seen * son, never seen * daughter, never seen * baby, never met * son, never met * daughter, never met *
    baby, never held * son, never held * daughter, never held * baby, walked out on * son, walked out on * daughter,
    walked out on * baby, never seen * kid, never met * kid, never seen * child, never met * child, child i've never,
    child he's never, walked out on * kid*, abandoned my son, abandoned his son, abandoned my daughter, abandoned his
    daughter, ex took the kid*, wife took the kid*, won't let me see my son, won't let me see my daughter, not allowed
    to see * son, not allowed to see * daughter
  unless: dead, died, drowned, killed, buried, had a, grave, lost
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like coyote or cowboy or skid or jewel
  text: >-
    $other has been carrying a paper that would let his ex-wife’s new husband adopt his little boy, who would have a
    good home and never hear of him. He asks $lead, a father cut off from his own child, to witness it and tell him that
    a kid gets over it.
  ask: Does $lead sign, and say that of his own child, or talk $other into a hopeless fight?
  profiles:
    accuser: Does $lead call it desertion, and convict himself too, or sign another father out of a child’s life?
    companion: Does $lead comfort him and help him lose his son, or show him what the loss is like?
    invincible: Does $lead sign as if it had never hurt him, or stop $other by admitting how much it does?
  stakes:
    lead:
      win: $lead gets $other to keep his claim on the boy.
      lose: $lead tries to say what a father is for, and has nothing to point to.
    other:
      win: $other signs his son away, with $lead’s name under his.
      lose: $other tears up the paper, and asks what $lead means to do about his own.

- id: a-statement-for-the-congressman
  title: A statement for the congressman
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    voter test, literacy test, poll tax, to vote, and vote, can't vote, cannot vote, never voted, trying to register,
    tried to register, registering, voter registration, the registrar, voting, voting rights, voter rolls, tried to
    register to, registered voters, freedom summer
  head_on: yes
  tags: [racism]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not jewel, not bull, like cowboy or skid or deadwood
    lead: big white
  text: >-
    $other’s uncle is a Southern congressman, and $other says that one telephone call would put $lead’s whole family on
    the voting rolls, with nobody daring to touch them. The uncle would want only a signed statement, for the
    newspapers, from a Black Marine who says that nobody is kept from voting back home.
  ask: Does $lead win his family the vote by selling out their neighbors, or leave them without it?
  profiles:
    accuser: Does $lead throw it in his face and leave his family shut out, or sign the lie?
    companion: >-
      $other thinks that he is being a friend: does $lead sign for his family’s sake, or refuse for everybody else’s?
    soldier: Does $lead lend his uniform to that lie, or tell his family someday that he turned down their vote?
  stakes:
    lead:
      win: $lead makes $other understand what he has asked, and signs nothing.
      lose: $lead asks to see the wording, and finds himself correcting it.
    other:
      win: $other gets the statement signed for his uncle.
      lose: $other drops it, and says that some people will not be helped.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the statement for the newspapers}

- id: around-to-the-back-door
  title: Around to the back door
  favor: 8
  tags: [racism, bereavement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    white man, white men, white folks, white people, white boys, selma, birmingham, voter test, to vote, and vote, to
    register, the sheriff, burn* our church, klan, jim crow, segregat*, lynch*, negro, black man, colored, racis*,
    dogs set on, back of the bus, sit-in*, his color, my color, what a curfew is for, i'm black, he's black, being
    black, black marine, whites only, sundown town, night riders, cross burn*, burned a cross, freedom ride*, called
    boy, emmett till
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not jewel, like cowboy or coyote or skid
    lead: big white
  text: >-
    $other has a feeling that he will be killed, and asks $lead, as the best man he knows, to take his watch home to his
    mother. Then he adds, red in the face, that she is old-fashioned about color, and $lead will have to go around to
    the back door.
  ask: Does $lead promise to stand at that door in his uniform, or refuse a frightened man’s last request?
  profiles:
    accuser: Does $lead tell him what that makes his friendship worth, perhaps as their last words, or take the watch?
    companion: Does $lead swallow one more back door for $other’s sake, or hand back the watch and lose him?
    invincible: Does $lead say that it is nothing and give his word, or let $other see how deep it went, and refuse?
  stakes:
    lead:
      win: $lead gets $other to write and tell her that it will be the front door.
      lose: $lead says that he will think about it, with the watch already in his hand.
    other:
      win: $other gets $lead’s promise, back door and all.
      lose: $other writes the letter, and says that she will never forgive either of them.
      leaves: {kind: promise, whose: lead, about: [other], name: the back door}

- id: where-the-hammer-goes
  title: Where the hammer goes
  favor: 9
  implies: suicide
  tags: [harm-to-animals, fragging, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    slaughterhouse, slaughter house, kill floor, killing floor, packing house*, packinghouse*, stockyard*, meatpack*,
    meat pack*, was a butcher, abattoir, how to kill a thing, slaughter* hogs, slaughter* cattle, butcher* hogs, hogs
    a day, cattle a day, steers a day, packing plant, rendering plant, slaughterman, slaughtered cattle, slaughtered
    hogs, slaughtered pigs, killed hogs, killed cattle
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like temple or coyote or jewel or skid
  text: >-
    $other dreads being maimed far more than dying, and has heard that $lead knows how to put an animal down cleanly. He
    marks a spot on his own forehead and asks whether that is the place, because if $lead will not swear to do it when
    the time comes, he will keep a grenade for it.
  ask: Does $lead promise to slaughter him, or leave him to the grenade?
  profiles:
    brawler: Does $lead take the grenade off him by force, or give his word?
    companion: Does $lead move the mark an inch and swear, or refuse him the one comfort he wants?
    warrior: Does $lead agree to do a Marine like a steer, or let him carry that grenade among them?
  stakes:
    lead:
      win: $lead gets the mark wiped off, and swears to nothing.
      lose: $lead tells him that it is the wrong place, and so has to show him the right one.
    other:
      win: $other gets $lead’s oath, and is cheerful for the first time in days.
      lose: $other washes his face, and tapes a grenade inside his shirt.
      leaves: {kind: promise, whose: lead, about: [other], name: the mark on the forehead}

- id: a-dollar-for-a-retainer
  title: A dollar for a retainer
  favor: 8
  tags: [confinement, captivity, harm-to-civilians]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    law school, law student, be a lawyer, study law, studying law, studied law, pre-law, the bar exam, yale law,
    harvard law, columbia law, stanford law, prelaw, pre law, become a lawyer, be an attorney, future lawyer, law
    degree to finish
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like coyote or professor or skid or cowboy
  text: >-
    $other hands $lead a dollar, says that this makes $lead his lawyer, and confesses that he killed a man in a
    stateside bar, and that another Marine is serving twenty years for it. He feels much better now, because a lawyer
    can never tell.
  ask: Does $lead begin his life in the law by betraying a client, or by leaving an innocent man in prison?
  profiles:
    accuser: >-
      $lead is no lawyer yet: does he turn in a man who trusted him, or let the wrong one serve it out?
    companion: Does $lead give back the dollar and send $other to prison, or keep it and leave a stranger there?
    soldier: >-
      Hiding it could bar $lead from the law for life: does he report a man of his own squad, or keep the dollar?
  stakes:
    lead:
      win: $lead gets $other to put the confession in writing.
      lose: $lead explains that there is no such privilege, and $other stops smiling.
    other:
      win: $other gets $lead’s silence, and makes him keep the dollar.
      lose: $other signs, and never again turns his back on $lead.
      leaves: {kind: secret, whose: lead, about: [other], known_to: [other], name: the dollar retainer}

- id: while-she-still-knows-him
  title: While she still knows him
  favor: 8
  implies: illness
  kind: squad
  moment: burden
  burden: any
  cues: >-
    mom is sick, mom is dying, mom is ill, mom has cancer, mom died in, mom died while, mom died and, mother is sick,
    mother is dying, mother is ill, mother has cancer, mother died in, mother died while, mother died and, mama is
    sick, mama is dying, mama is ill, mama has cancer, mama died in, mama died while, mama died and, ma is sick, ma is
    dying, ma is ill, ma has cancer, ma died in, ma died while, ma died and, dad is sick, dad is dying, dad is ill,
    dad has cancer, dad died in, dad died while, dad died and, father is sick, father is dying, father is ill, father
    has cancer, father died in, father died while, father died and, daddy is sick, daddy is dying, daddy is ill, daddy
    has cancer, daddy died in, daddy died while, daddy died and, mom's operation, mom's funeral, mom's sick, mom's
    dying, mom's cancer, mom's deathbed, mother's operation, mother's funeral, mother's sick, mother's dying, mother's
    cancer, mother's deathbed, mama's operation, mama's funeral, mama's sick, mama's dying, mama's cancer, mama's
    deathbed, dad's operation, dad's funeral, dad's sick, dad's dying, dad's cancer, dad's deathbed, father's
    operation, father's funeral, father's sick, father's dying, father's cancer, father's deathbed, daddy's operation,
    daddy's funeral, daddy's sick, daddy's dying, daddy's cancer, daddy's deathbed, sick mother, dying mother, dying
    father, mom is in the hospital, mother is in the hospital, dad is in the hospital, father is in the hospital, mom
    had a stroke, mother had a stroke, dad had a stroke, father had a stroke, sick mom, sick father, sick dad, dying
    mom, dying dad, mother died alone, father died alone, mom died alone, dad died alone, never said goodbye to *
    mother, never said goodbye to * father
  never: cut off
  unless: korea, the war, iwo, childbirth, when i was, when he was, as a kid
  head_on: yes
  tags: [bereavement]
  place: $here
  roles:
    other: fodder, rifleman, like temple or coyote or cowboy or jewel
  text: >-
    $other’s mother is dying, his leave has been refused, and he means to slip away and bluff himself onto a plane. He
    needs somebody to cover for him for one day, and comes to $lead, who knows what it is to be absent when a parent
    needs him.
  ask: Does $lead risk the brig to give $other what he could not have himself, or make him miss it?
  profiles:
    accuser: Does $lead ask why $other’s mother should count for more than his own family, and stop him, or lie for him?
    companion: >-
      $other may be killed on the way: does $lead let him try, or keep him from her last days?
    soldier: Does $lead tell him that duty comes before a deathbed, and have to believe it, or help a man to desert?
  stakes:
    lead:
      win: $lead keeps $other with the squad.
      lose: $lead says that a man gets over it, and his voice gives him away.
    other:
      win: $other gets $lead’s word to cover for him when he goes.
      lose: $other stays, and asks $lead every morning whether he thinks that she is dead yet.
      leaves: {kind: secret, whose: lead, about: [other], known_to: [other], name: the day’s head start}

- id: the-wrong-family-got-it
  title: The wrong family got it
  favor: 8
  implies: illness
  tags: [captivity, harm-to-children]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    every cent, every dime, every penny, all his pay, all my pay, money home, pay home, allotment, send* money, send*
    * pay, supports his, support my, supporting my, supporting his, send* it all home, send* everything home, send*
    every dollar, send* * paycheck*, send* * check home, pay goes home, pay goes to my, pay goes to his, live* on my
    pay, live* on his pay, depend* on my pay, depend* on his pay, breadwinner
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or coyote or temple or cowboy
  text: >-
    $other confesses that he got at a money order that $lead was sending home, and put his own wife’s name on it,
    because their baby needed a doctor. $lead’s people never saw a cent of it, and the post office will make it good
    only if $lead swears out a charge of theft.
  ask: Does $lead send $other to prison, or let his own family go without?
  profiles:
    accuser: Does $lead swear the charge and ruin the baby’s father, or let a thief take it from his own family’s table?
    brawler: >-
      A beating will not bring it back: does $lead sign the charge, or leave his people short?
    companion: >-
      The baby lived: does $lead jail its father, or write home that there will be nothing this time?
  stakes:
    lead:
      win: $lead gets a signed confession, and his claim to the money.
      lose: $lead makes the mistake of asking how the baby is.
    other:
      win: $other gets $lead to let it go.
      lose: $other signs, and asks who will send his wife money now.
      leaves: {kind: debt, whose: other, about: [lead], name: the money order}

- id: to-be-read-to-his-face
  title: To be read to his face
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    into enlisting, into the corps, into joining, into the marines, into signing up, convinced * * to enlist, got * *
    to enlist, talked * into coming, talked * * into coming, followed me in, followed him in, enlisted because of me,
    enlisted because of him, joined because of me, talked * * into volunteering, convinced * * to join, persuaded * *
    to enlist, persuaded * * to join, got * * to sign up, got * * to join up, recruited my best friend, recruited his
    best friend, signed up because of me, signed up because of him
  unless: talked me, talked him into, was talked, got talked, forced, pushed me
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not cowboy, like temple or coyote or jewel or deadwood
  text: >-
    $other is here because a friend talked him into enlisting, and he has written that friend a letter, to be read to
    his face if $other is killed. It calls him a murderer and tells him never to forgive himself, and $other asks $lead
    to swear to deliver it.
  ask: Does $lead swear to a sentence that fits him word for word, or plead for the man and have to say why?
  profiles:
    accuser: >-
      Does $lead agree that such a man is a murderer, being one of them, or tell $other that he signed up by himself?
    companion: Does $lead give him that comfort and carry his own verdict around, or ask mercy for men like himself?
    invincible: Does $lead pocket it as though it had nothing to do with him, or refuse and let $other see that it does?
  stakes:
    lead:
      win: $lead gets $other to take back the word “murderer.”
      lose: $lead defends the friend so hotly that he gives himself away.
    other:
      win: $other gets $lead’s oath, and makes him learn the letter by heart.
      lose: $other softens the letter, and finds somebody else to carry it.
      leaves: {kind: promise, whose: lead, about: [other], name: the letter to the friend}

- id: missing-since-korea
  title: Missing since Korea
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: >-
    in korea, from korea, since korea, chosin, the reservoir, inchon, korean war, korea vet*
  unless: missed, father, dad, daddy, brother, uncle, farm, too young, town
  head_on: yes
  tags: [bereavement]
  place: $here
  roles:
    other: fodder, rifleman, like temple or coyote or jewel or skid
  text: >-
    $other’s father was listed as missing in Korea, and $other was raised on the promise that Marines leave nobody
    behind. His nerve is going, and he says that he can carry on if $lead, who was there, will swear that no living man
    was ever left.
  ask: Does $lead swear to it against all that he remembers, or tell him about Korea and finish his nerve?
  profiles:
    accuser: Does $lead tell him what was really done over there, and break him, or repeat the Corps’s lie under oath?
    companion: Does $lead lie to hold him together, or give him the truth about how his father may have died?
    soldier: >-
      The squad needs $other on his feet: does $lead put him there with a false oath, or tell what Korea was?
  stakes:
    lead:
      win: $lead tells $other the truth, and gets him to stand up under it.
      lose: $lead swears, and cannot meet his eye.
    other:
      win: $other gets his oath, and $lead’s word that he will never be left either.
      lose: $other carries on, and will not let the rest of the squad out of his sight.
      leaves: {kind: promise, whose: lead, about: [other], name: never to be left behind}

- id: the-only-one-i-would-tell
  title: The only one I would tell
  favor: 8
  implies: needles
  kind: squad
  moment: burden
  burden: any
  cues: >-
    to like me, to like him, doesn't like me, doesn't like him, would like me, would like him, they like me, be liked,
    being liked, be let in, be one of them, one of the guys, one friend, wants a friend, want a friend, fit in, to
    belong, be loved, keep him around, keep me around, be accepted, want* friends, no friends, need* approval, be
    popular
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like saint or coyote or deadwood or skid
  text: >-
    $other, loose and happy, tells $lead that he is the best friend a man ever had, and proves it with a secret. He has
    been using the morphine meant for the wounded, and putting the tubes back full of water.
  ask: >-
    Does $lead turn in a man who loves him, and be known as an informer, or keep his friend and let the next casualty
    have water?
  profiles:
    companion: >-
      “I knew you wouldn’t look at me different,” $other says: does $lead keep that friendship, or spend it to spare the
      next man hit?
    soldier: Does $lead report it and be the squad’s informer, or stay well liked until somebody is screaming?
    accuser: >-
      Does $lead denounce him and see that smile go out for good, or smile back and leave the wounded to their water?
  stakes:
    lead:
      win: $lead gets the watered morphine into the open.
      lose: $lead hears “best friend,” and lets the moment pass.
    other:
      win: $other keeps his secret, and his friend.
      lose: $other is found out, and tells everybody what $lead’s friendship is worth.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the watered morphine}

- id: five-empty-chambers
  title: Five empty chambers
  favor: 7
  implies: suicide
  tags: [gore, fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    back* down, a dare, any dare, dares, sees me weak, sees him weak, look weak, looking weak, show* fear, called a
    coward, called yellow, called chicken, prove he's not, prove i'm not, something to prove, walk away from a fight
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, not chameleon, like coyote or skid or cowboy
  text: >-
    $other puts one round in a souvenir revolver, spins it, and clicks it against his own temple. With the men
    gathering, he holds it out to $lead, and says that if $lead takes a turn he will gladly go again.
  ask: Does $lead put it to his head and keep the game alive, or back down where everybody can see?
  profiles:
    brawler: >-
      “Didn’t think so,” $other says: does $lead snatch it and put it to his own head, or be the one who backed down?
    invincible: >-
      The odds are five to one: does $lead take them, or let the squad see that there is something he is afraid of?
    warrior: Does $lead match him until one of them is dead, or lose to him in front of the squad?
  stakes:
    lead:
      win: $lead ends the game with nobody shot.
      lose: $lead hears somebody snicker, and his hand goes out.
      leaves: {kind: grudge, whose: other, about: [lead], name: the revolver}
    other:
      win: $other gets $lead to take his turn.
      lose: $other gives up the revolver, and tells everyone who blinked.

- id: among-his-other-finds
  title: Among his other finds
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    light finger*, sticky finger*, steals, i steal, stealing, thief, klepto*, things i find, things he finds, take*
    things, take* souvenirs, collect* souvenirs, loot*, pickpocket*, pilfer*, rob* the dead, shoplift*, swipes things,
    pockets things, pocket* whatever, five-finger, magpie, keep* something from every, take* from the dead, take* what
    isn't, take* what's not, go* through * pockets
  head_on: yes
  tags: [torture]
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
    third: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    $other has lost his father’s watch, and is bending back $third’s fingers to learn who has it. $lead has just found
    it in his own pack, dropped there by somebody who knows his habits, among everything else that he has picked up.
  ask: Does $lead open that pack and never be believed again, or keep it shut and listen to the fingers go?
  profiles:
    companion: >-
      $third is sobbing that he never touched it: does $lead bring it out and be the squad’s thief, or let him suffer?
    invincible: Does $lead hand it over and take the beating that comes with it, or sit tight while $third loses a hand?
    accuser: >-
      Nobody will believe that it was planted: does $lead say so anyway and show the pack, or leave the blame on $third?
  stakes:
    lead:
      win: $lead gets $third let go without his pack being emptied.
      lose: $lead speaks up with one hand on the flap, and $other notices.
    other:
      win: $other gets his watch, and a look at all that $lead has collected.
      lose: $other lets go, and swears to search every man in the end.
      leaves: {kind: grudge, whose: other, about: [lead], name: the missing watch}

- id: the-apprentices-first-sale
  title: The apprentice’s first sale
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    has a price, for a price, his cut, my cut, money on a table, one deal, a deal, for a buck, for sale, hustl*,
    profiteer*, black market, sell* anything, sold a man, wheeler*, dealer, an angle
  never: cut off, on a hill
  unless: with god, with the devil, with the judge
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or skid or cowboy or coyote
  text: >-
    $other has been studying how $lead does business, and proudly brings him half the take from his own first sale. It
    was a dozen grenades, to a Vietnamese who did not haggle, and he is going to deliver a dozen more.
  ask: >-
    Does $lead take his cut of what will be thrown at Marines, or turn in a pupil who will tell everybody where he
    learned it?
  profiles:
    companion: >-
      $other asks whether he did it right: does $lead take the money and arm the enemy, or report him and have his own
      dealings opened up?
    soldier: >-
      Does $lead report it, and see his own trade come out at the trial, or pocket his half and let the grenades go?
    accuser: >-
      “You’d have sold them,” $other says: does $lead turn him in and answer for teaching him, or become his partner?
  stakes:
    lead:
      win: $lead stops the second delivery.
      lose: $lead asks what price he got.
    other:
      win: $other makes his delivery, with $lead for a partner.
      lose: $other gives up the sale, and starts talking about who taught him.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the sold grenades}

- id: mouth-to-mouth
  title: Mouth to mouth
  favor: 8
  implies: illness
  tags: [gore, confinement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    getting sick, get sick, catching things, catching something, germs, disease*, infection*, hypochondri*, faint*,
    sight of blood, squeamish, puke*, weak stomach, stand blood, afraid of blood, scared of blood, germophob*,
    germaphob*, fear of blood, hate* blood, hate* the sight of, queasy, throw* up at, pass* out at, of being sick, of
    illness, contagi*, wash* his hands constantly, can't stand filth
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman
  text: >-
    $other drops in a fit, burning with some fever that nobody could name, and stops breathing. He has bitten through
    his tongue, his mouth is full of blood and vomit, and the only man beside him is $lead.
  ask: >-
    Does $lead put his own mouth to that, or run for somebody with a stronger stomach and spend the minutes that $other
    has left?
  profiles:
    companion: >-
      $other’s lips are going gray: does $lead clear that mouth and breathe into it, whatever it does to him, or back
      away and shout?
    invincible: Does $lead bend to it and risk being the next man on the ground, or yell for all to hear that he cannot?
    soldier: >-
      He has been taught the drill: does $lead go through with it, blood, fever and all, or leave $other airless while
      he fetches help?
  stakes:
    lead:
      win: $lead gets $other breathing, and holds himself together.
      lose: $lead gets within an inch, and has to crawl away.
    other:
      win: $other is revived late by another man, and learns who was nearest.
      lose: $other comes around owing $lead his life.
      leaves: {kind: grudge, whose: other, about: [lead], name: the minutes without air}

- id: one-hour-without-a-sound
  title: One hour without a sound
  favor: 8
  implies: suicide
  kind: squad
  moment: burden
  burden: any
  cues: >-
    stand quiet, do quiet, stand the quiet, stand silence, stand the silence, hate* quiet, hate* silence, afraid of
    silence, mouth shut, shut up, shuts up, stop talking, stops talking, talk* too much, motormouth, keep still, sit
    still, can't be quiet, cannot be quiet, can't keep quiet, can't stay quiet, bear silence, bear the silence, bear
    the quiet, fill* the silence, fill* every silence, chatterbox, loudmouth, big mouth, run* his mouth, run* my
    mouth, always talking, talk* nonstop, talk* when * nervous, talk* when * scared
  unless: kept my mouth, kept his mouth, keeps his mouth, i keep my mouth
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, like temple or deadwood or bull or chameleon
  text: >-
    $other is sitting with his rifle muzzle under his chin, saying that all he wants is for it to be quiet. He will put
    it down if $lead, of all men, can sit beside him for one hour, and he will fire at the first sound.
  ask: Does $lead stake a life on bearing that silence, or grab for the rifle now and hope to be quicker than a thumb?
  profiles:
    companion: >-
      Does $lead trust himself to stay silent with a life on it, or snatch at the rifle and risk setting it off?
    brawler: >-
      A kick might knock the muzzle clear: does $lead chance it, or trust himself to keep still that long?
    invincible: Does $lead say that it will be easy and sit, or admit that he cannot and lunge for the trigger?
  stakes:
    lead:
      win: $lead gets the rifle away from $other.
      lose: $lead lasts eleven minutes.
    other:
      win: $other keeps the rifle, and walks off alone with it.
      lose: $other gives it up, and does not thank him.
      leaves: {kind: threat, whose: lead, about: [other], name: the muzzle under the chin}

- id: since-you-are-up-anyway
  title: Since you are up anyway
  favor: 8
  tags: [fragging, captivity]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    can't sleep, cannot sleep, does not sleep, doesn't sleep, don't sleep, never sleep*, insomnia*, haven't slept,
    hasn't slept, afraid to sleep, lie* awake, barely sleep*, hardly sleep*, no sleep, can't get to sleep, trouble
    sleeping, sleepless, stopped sleeping, not sleeping, won't sleep, not slept, scared to sleep, awake all night,
    never slept
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: fodder, rifleman
  text: >-
    Awake as usual, $lead sees $other get up in his sleep and stand over $third with a bayonet. Roused, $other begs him
    not to tell, because it would mean a locked ward, and asks whether $lead could just watch him every night, since he
    is up anyway.
  ask: Does $lead give up all hope of sleep to guard him, or have him put away?
  profiles:
    companion: >-
      One doze could cost $third his life: does $lead promise to stay awake, or turn $other in?
    soldier: Does $lead report him, or take on a watch from which he will never be relieved?
    invincible: Does $lead say that he needs no sleep and bet $third’s throat on it, or give $other up?
  stakes:
    lead:
      win: $lead gets $other to turn himself in.
      lose: $lead agrees to one night, and both know what that means.
    other:
      win: $other gets $lead for his keeper, every night.
      lose: $other tells the squad himself, and nobody will lie down near him.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the sleepwalker’s bayonet}

- id: what-did-he-take
  title: What did he take
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: >-
    pills, dexedrine, benzedrine, bennies, amphetamine*, uppers, downers, heroin, opium, morphine, addict*, junkie,
    started using, smack, darvon, hooked on
  unless: malaria, salt, my father, my mother, my brother, his father, his mother, his brother
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    $other has stolen from $lead’s private supply, taken far too much, and is on the ground with his heels drumming. The
    men think that it is malaria and are doing all the wrong things, and have not yet found the rest of the supply in
    his shirt.
  ask: Does $lead tell them the truth and lose it all, or quietly take it back and hope?
  profiles:
    companion: Does $lead say what $other took, and whose it was, or palm what is left and let them guess?
    invincible: Does $lead own up to his habit and go without, or rescue the supply and leave $other to luck?
    soldier: >-
      The truth means a charge, and no more doses: does $lead tell it, or let $other be treated for malaria?
  stakes:
    lead:
      win: $lead gets $other through it, and keeps his supply.
      lose: $lead’s hand is in the shirt when the men look around.
      leaves: {kind: secret, whose: lead, name: the overdose}
    other:
      win: $other comes to, and tells everybody whose it was.
      lose: $other lives, remembers nothing, and wants more.

- id: held-as-a-witness
  title: Held as a witness
  favor: 7
  tags: [gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    days left, days to go, a wake-up, a wakeup, short-timer, short timer, shorttimer, short, count* the days, count*
    his days, count* my days, weeks left, weeks to go, days and a, rotat* home, deros, days till i go home, days until
    i go home, days till he goes home, days until he goes home, days to deros, days from home, weeks from home, one
    week left, one month left, a month to go, tour is almost over, tour is nearly over, tour's almost up, cross* off
    the days, mark* off the days, freedom bird
  unless: >-
    temper, fuse, too short, short of, short on, short man, being short, fall* short, fell short, came up short, come*
    up short
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
  text: >-
    $third has just smashed $other’s hand with a rifle butt, and $lead is the only one who saw it. $other begs him to
    swear to it, but a witness is kept in Vietnam until the trial, which would be months past the day that $lead is
    counting toward.
  ask: Does $lead speak and lose his date, or go home on time and leave $other with $third?
  profiles:
    companion: >-
      “You get to leave, and I’ll still be here with him,” $other says: does $lead testify, or keep his date?
    soldier: Does $lead make his statement and start the count all over, or swear that he was looking elsewhere?
    accuser: Does $lead name $third and stay for it, or let him get away with it and catch his plane?
  stakes:
    lead:
      win: $lead keeps his name out of it, and keeps his date.
      lose: $lead says that he saw nothing, and then corrects a detail.
      leaves: {kind: grudge, whose: other, about: [lead], name: the smashed hand}
    other:
      win: $other gets $lead’s sworn word against $third.
      lose: $other says that he fell, and tells $lead to have a good flight.

- id: a-corrected-edition
  title: A corrected edition
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    writes it all, writes everything, write everything, write it all, keep* a diary, keep* a journal, his diary, my
    diary, his journal, my journal, notebook, keep* a record, writing a book, writing a novel, takes notes, write*
    things down, writing it all down, writing everything down, writing a memoir, write* a diary, write* a journal, war
    diary, secret diary, secret journal, working on a novel, working on a book
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
  text: >-
    $other has been reading what $lead writes down, has found himself in it, and is holding every page over his lighter.
    He will give them back if $lead writes the squad over again as $other dictates, with nobody afraid and nobody to
    blame, and signs it as the truth.
  ask: Does $lead put his name to a false record, or watch the only true one burn?
  profiles:
    accuser: Does $lead tell him that every word stands, and lose them all, or take dictation?
    companion: >-
      “My mother could read this someday,” $other says: does $lead lie for him on paper, or lose every page?
    soldier: >-
      A corner is already browning: does $lead agree to falsify it, or let the whole record go?
  stakes:
    lead:
      win: $lead gets his pages back unchanged.
      lose: $lead argues over a word, and finds that he is already editing.
      leaves: {kind: grudge, whose: other, about: [lead], name: the written record}
    other:
      win: $other gets the record written his way.
      lose: $other hands them over, and warns the men to say nothing near $lead.

- id: the-one-who-knows-how
  title: The one who knows how
  favor: 8
  implies: burning
  tags: [gore, harm-to-civilians, torture]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    how to kill, kill floor, killing floor, slaughterhouse, packing house, stockyard*, butcher, killing is, good at
    killing, mercy kill*, out of * misery, natural killer, born killer, hogs a day, cattle a day, steers a day,
    packing plant, rendering plant, slaughterman, slaughtered cattle, slaughtered hogs, slaughtered pigs, killed hogs,
    killed cattle, abattoir, meatpack*, slaughter house, good with a knife, kill* cleanly, trained killer
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    $other has found a wounded Vietnamese, burned past any saving and wide awake, and has tried to end it for him and
    botched it. Crying, he holds out the knife to $lead, and says, “You know how to do it right.”
  ask: Does $lead do it cleanly, and be the one they send for from now on, or refuse, and let the man take hours?
  profiles:
    brawler: Does $lead take the knife and be the squad’s butcher, or make $other go back and try again?
    companion: >-
      It would spare them both: does $lead add this one to what he carries, or leave them to it?
    warrior: >-
      By the book it is murder: does $lead use his skill on a helpless man, or let him go on screaming?
  stakes:
    lead:
      win: $lead keeps his hands out of it.
      lose: $lead says no, while his eye picks the spot.
    other:
      win: $other gets $lead to finish the man.
      lose: $other goes back with the knife, and is a long time about it.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the burned man}

- id: his-first-convert
  title: His first convert
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    never fired, not fired, hasn't fired, haven't fired, never aimed, never shot at, fires high, fire high, shoots high,
    shoot high, aim* high, aim* to miss, miss* on purpose, won't kill, can't kill, won't shoot, can't shoot a man,
    pacifist, conscientious
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not professor, not bull, not cowboy, like temple or jesus or jewel or deadwood
  text: >-
    $other has guessed how $lead feels about shooting at a man, and thinks it the finest thing that he has met with in
    this war. He has emptied his own magazines, and says that from now on there will be two of them.
  ask: Does $lead, of all men, talk him back into killing, or let him go into the next fight with an empty rifle?
  profiles:
    companion: >-
      $other is shining with relief: does $lead make him load again, or let him die of following an example?
    soldier: Does $lead report him, and have his own rifle looked into, or leave a hole in the squad’s fire?
    invincible: Does $lead tell him that it was never anything but fear, or accept the halo and leave him defenseless?
  stakes:
    lead:
      win: $lead gets $other to load his rifle.
      lose: $lead tells him that somebody has to shoot, and is asked who.
    other:
      win: $other keeps his rifle empty, with $lead’s silence.
      lose: $other reloads, and says that he will be watching $lead do the same.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the empty magazines}

- id: ever-trusted-again
  title: Ever trusted again
  favor: 8
  tags: [torture, fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    froze, fell asleep on, missed one wire, missed a wire, missed the wire, ran once, ran under fire, panicked, got a
    man killed, got men killed, got my buddy killed, got his buddy killed, my mistake killed, choked under, asleep on
    watch, asleep on guard, slept on watch, dozed off on watch, missed a tripwire, missed a trip wire, missed a booby
    trap, missed a mine, ran in my first, ran in his first, broke and ran, dropped my rifle and ran, dropped his rifle
    and ran, my mistake got, his mistake got, his mistake killed, got my friend killed, got his friend killed
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
    third: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    $third has fumbled a live grenade and stood gaping at it, and only a dead fuze has saved $other. $other wants him
    beaten until he has to be carried out, and asks $lead whether a man who has failed like that even once is ever any
    good again.
  ask: >-
    Does $lead offer his own failure as the answer, and lose the men’s trust, or let $third be broken for the same
    thing?
  profiles:
    accuser: >-
      Does $lead pass on $third the sentence that he has passed on himself, or plead his own case before the squad?
    companion: >-
      Only one example would save $third: does $lead hold himself up as it, or keep still?
    invincible: Does $lead say, “I did it too,” with the men listening, or agree that such men are finished?
  stakes:
    lead:
      win: $lead gets $third another chance.
      lose: $lead defends him so hotly that $other asks who they are really talking about.
      leaves: {kind: grudge, whose: other, about: [lead], name: the fumbled grenade}
    other:
      win: $other has $third beaten, with $lead standing by.
      lose: $other lets $third up, and will not have $lead at his back.

- id: nobody-but-you
  title: Nobody but you
  favor: 8
  implies: suicide
  tags: [gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    save anybody, save anyone, save everybody, save everyone, save them all, being needed, be needed, the good guy,
    covers for, cover for every*, see anyone suffer, see anybody suffer, see anyone hurt, stand to see, bear to see,
    can't look away, soft-hearted, softhearted, bleeding heart, takes in strays, fix everybody, fix everyone, mother hen
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    $lead comes upon $other trying a razor against his wrist, with three shallow cuts made already. $other says that he
    can hold on if $lead, and nobody else, looks after him, and that he will finish the job the moment that anyone is
    told.
  ask: Does $lead take sole charge of a life that he may not be able to save, or betray him to get him help?
  profiles:
    companion: >-
      “You’re the only one who cares,” $other says: does $lead carry him alone, or tell, and hope to reach him first?
    soldier: Does $lead report it and call that bluff, or bind the wrist and keep an armed man’s despair a secret?
    invincible: Does $lead promise that he is enough, or admit that he is not and call the others?
  stakes:
    lead:
      win: $lead gets the razor, and gets other men to watch $other.
      lose: $lead says, “Just for now,” and pulls the sleeve down over the cuts.
    other:
      win: $other makes $lead his only keeper.
      lose: $other is put under guard, and will not look at $lead.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the razor}

- id: you-will-owe-me-for-this
  title: You will owe me for this
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    need anybody, need anyone, needs nobody, need nobody, needs no one, do me a favor, do him a favor, no favors,
    beholden, ask* for help, accept* help, take* help, never beg*, charity, loner, keep* to himself, keep* to myself,
    on my own, on his own, depend on any*, rely on any*, let* anyone close, let* anybody close, hate* owing, won't
    owe, never owe* any*, owe* nobody, owe* no one, lone wolf, self-reliant, refuse* help, won't be helped, hate*
    being helped, no handouts, accept a favor, take a favor
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not big white, not jesus, like skid or cowboy or professor or jewel
  text: >-
    Something clicks under $lead’s boot, and before he can speak $other is down on his belly, working a knife in under
    the sole. It may well kill them both, and $other says through his teeth that $lead is going to owe him for life.
  ask: Does $lead hold still and be saved by another man, or drive him off and jump for it alone?
  profiles:
    invincible: Does $lead admit that he needs $other, and let him risk it, or send him clear and chance his legs?
    brawler: >-
      Does $lead curse him away and take the blast alone, or stand there, let $other risk dying, and be in his debt?
    warrior: >-
      Jumping would cost a leg at least: does $lead pay that to owe nobody, or let $other risk his life for him?
  stakes:
    lead:
      win: $lead gets $other clear, and gets off the mine by himself.
      lose: $lead hears himself say “please.”
    other:
      win: $other saves $lead, and has him in his debt.
      lose: $other backs off, and does not offer $lead anything again.
      leaves: {kind: debt, whose: lead, about: [other], name: the mine underfoot}

- id: probably-not-now
  title: Probably not now
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    confess* to him, confess* to me, tells him things, tell him things, tell me things, tells me things, tell* me
    their, tell* him their, confide*, good listener, everybody's secrets, everyone's secrets, keep* secrets, comes to
    me with, come to him with, tell* me everything, tell* him everything, everyone talks to me, everybody talks to me,
    everyone talks to him, everybody talks to him, easy to talk to, shoulder to cry on, father confessor, squad's
    confessor, unload* on me, bring* me their troubles, bring* him their troubles, open up to me, open up to him
  head_on: yes
  tags: [fragging]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like temple or jewel or bull or deadwood
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
  text: >-
    $other sits down by $lead, who can be told anything, and says that he has been planning to shoot $third in the back.
    He feels much better for saying it, and thinks that he probably won’t, now.
  ask: >-
    Does $lead break the confidence and warn $third, who would strike first, or keep one more secret and trust a life to
    “probably”?
  profiles:
    companion: >-
      “I couldn’t tell that to anybody else,” $other says: does $lead betray him to $third, or leave $third’s back
      turned?
    soldier: >-
      Saying it is enough for years in prison: does $lead report a man for confiding in him, or gamble $third’s life?
    accuser: >-
      Does $lead expose him, and never be trusted with a word again, or stay silent and share the guilt if it happens?
  stakes:
    lead:
      win: $lead gets $third warned.
      lose: $lead says that it will go no further, out of habit.
    other:
      win: $other walks away lighter, with $lead’s silence.
      lose: $other learns that it has been repeated, and has two men to hate.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the plan to shoot a Marine}

- id: a-brother-for-life
  title: A brother for life
  favor: 7
  tags: [fragging, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    be let in, one of them, one of the guys, one of the boys, to belong, to fit in, get invited, be included, be
    accepted, anything to be liked, want* one friend, want* a friend, has no friends, have no friends, keep him around,
    keep me around, laugh* along, being left out
  unless: every one of them, each one of them, killed, lost, home, shot, hate*
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
    third: fodder, rifleman
  text: >-
    Showing off with a pistol, $other has just shot away the top of $third’s ear, and $third did not see who fired.
    $other presses the pistol into $lead’s hand, and whispers that a man who took the blame for this would be one of the
    boys for life.
  ask: Does $lead buy his way in with a court-martial, or hand it back and stay outside?
  profiles:
    companion: >-
      $third is turning around to look: does $lead take his hatred to win the others, or point at $other?
    accuser: Does $lead name $other and be an informer as well as an outsider, or confess and be welcomed?
    brawler: >-
      $third is getting up with murder in his face: does $lead take that beating to belong, or drop the pistol?
  stakes:
    lead:
      win: $lead makes $other own the shot.
      lose: $lead gets a slap on the back, and the whole of the blame.
    other:
      win: $other gets $lead to say that he fired.
      lose: $other is found out, and makes sure that nobody sits with $lead.
      leaves: {kind: secret, whose: lead, known_to: [other], name: who fired the pistol}

- id: one-line-at-a-time
  title: One line at a time
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    wife stopped writing, wife quit writing, wife stopped answering, wife stopped signing, wife has stopped writing,
    wife has quit writing, wife has stopped answering, wife has stopped signing, wife's stopped writing, wife's quit
    writing, wife's stopped answering, wife's stopped signing, wife doesn't write, wife never writes, wife hasn't
    written, wife won't write, heard from * wife, letter* from * wife, word from * wife
  head_on: yes
  place: $here
  roles:
    lead: officer
    other: >-
      fodder, rifleman, not jesus, not big white, not bull, not chameleon, like saint or professor or skid or coyote
  text: >-
    $other confesses that he stole a letter from $lead’s wife, learned it by heart and burned it. He is frightened, and
    will sell it back a line at a time, one for each dangerous job that $lead spares him, and the first is free: “I
    can’t go on writing until you answer this.”
  ask: Does $lead pay with other men’s turns, or never hear the rest?
  profiles:
    brawler: Does $lead pay in other men’s risks, or beat it out of him and never know if it is true?
    accuser: Does $lead expose him and lose her words, or shield a thief at the others’ expense?
    soldier: Does $lead let other men take those risks for his marriage, or go without her question?
  stakes:
    lead:
      win: $lead gets the whole letter out of $other, and pays nothing.
      lose: $lead gets one more line, and it stops short of the question.
    other:
      win: $other is kept out of danger for as long as the letter lasts.
      lose: $other gives up every word, and has nothing left to sell.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the price of the letter}

- id: check-my-figures
  title: Check my figures
  favor: 9
  kind: squad
  moment: burden
  burden: any
  cues: >-
    arithmetic, do the math, does the math, is worth to me, is worth to him, worth more than, calculating, expendable,
    acceptable loss*, men as numbers, people as numbers, plays the odds, play the odds, greater good
  head_on: yes
  tags: [fragging]
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other brings a sum to $lead, who weighs men up like figures. $third is so jumpy that he is bound to get two or
    three others killed, and one accident with a grenade would come cheaper; $other will arrange it unless $lead can
    show him the mistake.
  ask: >-
    There may be none: does $lead let the sum stand, or throw out arithmetic and tie his own life to $third’s?
  profiles:
    accuser: >-
      It is $lead’s own kind of reasoning: does he call it murder and condemn himself, or pass it as correct?
    soldier: Does $lead accept one dead for three, or take $third as his own partner and be first among the three?
    companion: >-
      $third waves to them, suspecting nothing: does $lead write him off, or stand surety for him with his own neck?
  stakes:
    lead:
      win: $lead saves $third, by taking him on as his own risk.
      lose: $lead finds one small error, which does not change the answer.
    other:
      win: $other goes away with his sum approved.
      lose: $other drops it, and says that he will be counting the dead.
      leaves: {kind: threat, about: third, name: the accident with a grenade}

- id: go-on-writing-as-me
  title: Go on writing as me
  favor: 9
  implies: illness
  tags: [bereavement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    was a clerk, i'm a clerk, he's a clerk, is a clerk, am a clerk, lie* in * letters, letters home are lies, lie* to *
    mother, lie* to * mom, think* i'm safe, think* he's safe, think* i'm a cook, think* he's a cook, think* i have a
    desk, think* he has a desk, think* i'm in okinawa, think* he's in okinawa, think* i'm in the rear, think* he's in
    the rear
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other expects to be killed, and has struck his mother off the notification form, because the telegram would stop
    her bad heart. He gives a sample of his handwriting to $lead, who has practice at lying to home, and begs him to go
    on writing to her as her son.
  ask: >-
    Does $lead swear to keep a dead man alive for years, or refuse him the kind of lie that he sends home every week?
  profiles:
    companion: >-
      “You know how to make it sound safe,” $other says: does $lead take on a second mother to deceive, or refuse?
    accuser: Does $lead call it cruelty, and condemn his own letters, or swear to forge a son for her?
    soldier: Does $lead make him put her name back, though it may kill her, or promise years of forgery?
  stakes:
    lead:
      win: $lead makes $other put her name back on the form.
      lose: $lead writes a trial letter, and it is horribly good.
    other:
      win: $other gets $lead’s oath to write as him.
      lose: $other restores her name, and says that $lead will have killed her.
      leaves: {kind: promise, about: other, name: the letters to his mother}

- id: he-shouted-it-right-at-you
  title: He shouted it right at you
  favor: 7
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    deaf, his hearing, my hearing, hard of hearing, can't hear, cannot hear, bad ear, bad ears, ears ring*, ringing in
  unless: mother, father, brother, sister, son, daughter, tone
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    $other has thrown a damaged grenade clear, and the blast has nearly killed $third, who has him by the throat for
    giving no warning. $other chokes out that he called it to $lead, from ten feet behind him, to pass along, and $lead
    heard nothing.
  ask: >-
    Does $lead say that his ears are to blame, and be found unfit, or swear that there was no warning and leave $other
    to $third?
  profiles:
    soldier: Does $lead own that a shout can get past him now, and lose his place, or have $other charged?
    companion: >-
      “Tell him,” $other begs: does $lead save him by admitting what his ears missed, or say only that he heard nothing?
    accuser: Does $lead call $other a liar and stay a Marine, or put the blame on his own hearing?
  stakes:
    lead:
      win: $lead closes the matter without his ears coming into it.
      lose: $lead says that he heard nothing, and is asked to turn his back and repeat a whisper.
      leaves: {kind: grudge, about: other, name: the warning that nobody heard}
    other:
      win: $other is cleared, and the blame goes to $lead’s hearing.
      lose: $other takes the blame, and knows that he shouted.

- id: you-would-only-say-the-words
  title: You would only say the words
  favor: 9
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    want* to be in charge, want* to lead, never asked to lead, never been in charge, never led, hate* being in charge,
    hate* giving orders, afraid to lead, not a leader, no leader, want* the stripes, want* command, know what i'm doing,
    know what he's doing, never had to pick, can't decide, indecisive, over my head, over his head
  head_on: yes
  place: $here
  roles:
    lead: officer
    other: >-
      fodder, not jesus, not jewel, not temple, not coyote, not bull, not big white, like locker or raven or saint or
      deadwood or professor
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other has seen how hard the deciding comes to $lead, and offers to do it for him in private, leaving him only to
    say the words. He has a cool head and would probably bring more men home, but his method is to spend $third, the
    weakest, on every bad risk.
  ask: Does $lead hand over the load, and $third with it, or keep it and lose men by his own mistakes?
  profiles:
    companion: Does $lead buy the others a better leader with $third’s life, or go on guessing for them all?
    soldier: >-
      The command is $lead’s, wanted or not: does he keep it and blunder, or be $other’s mouthpiece?
    accuser: Does $lead call it murder and carry on alone, or take the help and stop looking at $third?
  stakes:
    lead:
      win: $lead keeps the deciding, and everything that comes of it.
      lose: $lead goes on giving the orders, and glances at $other before each one.
    other:
      win: $other runs the squad through $lead.
      lose: $other steps back, and begins keeping a list of $lead’s mistakes.
      leaves: {kind: secret, whose: lead, known_to: [other], name: who gives the orders}

- id: straight-off-to-be-forgiven
  title: Straight off to be forgiven
  favor: 8
  tags: [fragging, captivity]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    forgive* too, forgive* people, forgive* every*, forgive* any*, always forgive*, too forgiving, quick to forgive,
    other cheek, second chances, the good in every*, the best in every*, make* excuses for
  unless: never forgive*, can't forgive, won't forgive, doesn't forgive, don't forgive
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other has just choked $third unconscious over nothing, and comes straight to $lead, weeping, because $lead forgives
    everybody. $third sits up and croaks that once $other is forgiven he will feel fine again, and next time he will not
    let go.
  ask: >-
    Does $lead turn away a man who is truly sorry, and have him charged, or forgive him and stake $third’s life on it?
  profiles:
    companion: >-
      Both of them are looking at him: does $lead harden his heart against $other, or comfort him with $third watching?
    accuser: Does $lead condemn a man for once, with no taking it back, or pardon what was done to somebody else?
    soldier: >-
      It is worth years in prison: does $lead send him there in tears, or let it go and answer for the next time?
  stakes:
    lead:
      win: $lead holds $other to account, and makes $third safe from him.
      lose: $lead says the kind thing, and $third will not come near him afterward.
    other:
      win: $other is forgiven, and feels wonderful.
      lose: $other is refused, and decides that being sorry is no use.
      leaves: {kind: threat, about: third, name: the next time}

- id: a-word-in-french
  title: A word in French
  favor: 9
  tags: [harm-to-civilians, captivity, harm-to-children, torture]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    speak* french, spoke french, understand* french, more french, know* french, studied french, school french, college
    french, fluent in french, french major
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    $other catches an unarmed Vietnamese watching the squad, and the man, trying French, sees that $lead understands. He
    says that he was sent to count them by people who are holding his daughter, and begs $lead to say that he is only
    lost.
  ask: >-
    $other will shoot a spy on the spot: does $lead give him the truth, or let the man go and deliver his count?
  profiles:
    soldier: >-
      That count could kill Marines: does $lead translate it and see him shot, or lie for the daughter’s sake?
    companion: >-
      $other asks what all that was: does $lead betray the man to his death, or betray the squad with a shrug?
    accuser: Does $lead name him a spy, which will kill two people, or become his accomplice?
  stakes:
    lead:
      win: $lead gets the man away alive.
      lose: $lead pleads for him so warmly that $other guesses the rest.
      leaves: {kind: secret, whose: lead, name: what the man said in French}
    other:
      win: $other learns what the man is, and deals with him.
      lose: $other lets him go, and remembers how long $lead listened.

- id: one-straightened-pin
  title: One straightened pin
  favor: 9
  implies: suicide
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    notice* things, notice* everything, see* everything, everything he sees, everything i see, keep* them to myself,
    keep* them to himself, watch* people, never told on, never tell* on, never snitch*, mind* my own business, mind* his
    own business
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $lead notices what nobody else has: $other has given away his watch, and has straightened the pin of one grenade.
    $other catches him looking, and says, “You never say anything, that’s what I like about you, and if they tie me up
    I’ll only do it later.”
  ask: >-
    Does $lead speak out for once, and have him held down before everybody, or keep silent and try to watch him alone?
  profiles:
    companion: Does $lead betray the one man who has noticed him back, or keep this to himself like all the rest?
    soldier: >-
      That grenade could take others with it: does $lead report him and see him disgraced, or stay quiet and stay close?
    accuser: Does $lead say aloud what he has seen, and be hated for it, or be the man who knew?
  stakes:
    lead:
      win: $lead gets the grenade taken away from $other.
      lose: $lead stays silent, and dares not shut his eyes.
    other:
      win: $other keeps the grenade, and $lead’s silence.
      lose: $other is searched in front of everyone, and knows who spoke.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the straightened pin}

- id: bark-for-him
  title: Bark for him
  favor: 7
  tags: [fragging, torture, captivity, harm-to-animals]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    laughed at, laugh* at me, laugh* at him, being mocked, made fun of, stared at, look* foolish, look* like a fool,
    humiliat*, too proud, my pride, his pride, than pitied, sees me weak, sees him weak
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
    third: fodder, rifleman
  text: >-
    $other has cracked and is holding a rifle on $third, giggling, and says that he will put it down when he has had one
    good laugh. He wants $lead, who of all men cannot bear it, to get on his hands and knees in front of everybody and
    bark.
  ask: Does $lead bark, and never hear the end of it, or rush him with $third’s life on the trigger?
  profiles:
    brawler: >-
      Somebody has already snickered: does $lead get down and be laughed at, or charge and risk $third?
    companion: >-
      $third whispers, “Please”: does $lead play the dog for him, or keep his dignity and try for the rifle?
    invincible: Does $lead make himself ridiculous for good, or walk at that rifle and hope that it swings his way?
  stakes:
    lead:
      win: $lead gets the rifle away without going on his knees.
      lose: $lead saves $third, and hears somebody bark softly behind him afterward.
    other:
      win: $other has his laugh, and the men join in.
      lose: $other is knocked flat and disarmed, and the laughter turns to sobbing.
      leaves: {kind: grudge, about: other, name: the barking}

- id: the-only-one-who-is-afraid
  title: The only one who is afraid
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    a coward, coward about, cowardice, i'm yellow, he's yellow, froze, afraid i'll run, afraid he'll run, scared all the
    time, always scared, always afraid, terrified all the time, not brave, lost my nerve, lost his nerve
  unless: father, dad, brother, called a, calls me, calls him, froze to death
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    $third has called $other the only coward in the squad, and $other believes it. He is blacking his face to go out
    alone and bring back an enemy rifle, which will be the end of him, and he will stay only if one other man admits to
    being just as afraid.
  ask: >-
    Nobody speaks: does $lead say it of himself, with $third listening, or let him go?
  profiles:
    companion: >-
      He looks at $lead last: does $lead own his fear and take the name too, or look away?
    brawler: Does $lead call himself a coward in front of $third, or keep his face and let $other walk out?
    invincible: Does $lead confess to it, and be doubted in every fight, or act fearless while $other goes?
  stakes:
    lead:
      win: $lead keeps $other from going, by owning up to his own fear.
      lose: $lead keeps his good name, and is asked to hold $other’s wallet.
    other:
      win: $other sets out to prove himself, with nobody stopping him.
      lose: $other stays, and $third now has two men to sneer at.

- id: the-snapshot-of-the-baby
  title: The snapshot of the baby
  favor: 9
  tags: [captivity, torture, bereavement, harm-to-children]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    son i've never, son he's never, son * ha* never seen, son * ha* never met, son * ha* never held, son * haven't seen,
    son * hasn't seen, son * haven't met, son * hasn't met, son on the way, daughter i've never, daughter he's never,
    daughter * ha* never seen, daughter * ha* never met, daughter * ha* never held, daughter * haven't seen, daughter *
    hasn't seen, daughter * haven't met, daughter * hasn't met, daughter on the way, baby i've never, baby he's never,
    baby * ha* never seen, baby * ha* never met, baby * ha* never held, baby * haven't seen, baby * hasn't seen, baby *
    haven't met, baby * hasn't met, baby on the way, kid i've never, kid he's never, kid * ha* never seen, kid * ha*
    never met, kid * ha* never held, kid * haven't seen, kid * hasn't seen, kid * haven't met, kid * hasn't met, kid on
    the way, child i've never, child he's never, child * ha* never seen, child * ha* never met, child * ha* never held,
    child * haven't seen, child * hasn't seen, child * haven't met, child * hasn't met, child on the way, boy i've
    never, boy he's never, boy * ha* never seen, boy * ha* never met, boy * ha* never held, boy * haven't seen, boy *
    hasn't seen, boy * haven't met, boy * hasn't met, boy on the way, never seen * son, never seen * daughter, never
    seen * baby, never seen * kid, never seen * child, never met * son, never met * daughter, never met * baby, never
    met * kid, never met * child, never held * son, never held * daughter, never held * baby, never held * kid, never
    held * child, baby due, baby is due, baby's due, due any day, pregnant, is expecting, going to be a father, about to
    be a father, new baby, newborn, born after * shipped, born since
  unless: dead, died, lost, not mine, not his, isn't mine, isn't his, sister
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    $other catches an unarmed enemy soldier, who holds up a snapshot of a baby and makes signs that he has never seen it
    and is deserting to go home. He has had a good look at the squad’s position, and $other is going to shoot him.
  ask: >-
    $lead has yet to see his own child: does he let this father go, and stake the squad on it, or stand aside?
  profiles:
    companion: >-
      The man offers the snapshot to $lead, one absent father to another: does $lead risk the squad and free him, or
      look away?
    soldier: >-
      He could bring mortars down on them: does $lead orphan this child to improve his odds of seeing his own, or free
      him?
    warrior: >-
      $lead has a child of his own to live for: does that mean letting this man go, or making sure of him?
  stakes:
    lead:
      win: $lead sends the man on his way, alive.
      lose: $lead is left holding the snapshot.
      leaves: {kind: threat, name: the father who was let go}
    other:
      win: $other makes sure that the man tells nobody.
      lose: $other lowers his rifle, and says that the next dead Marine is $lead’s.

- id: would-you-have-fired
  title: Would you have fired
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    questioned an order, never question*, never disobey*, never once disobey*, order is an order, orders are orders,
    order to be changed, follow* orders, follow* every order, obeys, always obey*, obey every, obedient, by the book,
    does what he's told, do what i'm told, does as he's told, never refused an order, refuse an order, say no to an
    officer, say no to a superior, never defied an order, never broke* an order, an order is the only thing, does
    whatever he's told, do whatever i'm told, do as i'm told, follow* any order, orders come first, blind obedience,
    can't disobey, cannot disobey, never disobeyed, never said no to an officer, never refuse* an order, good soldier,
    can't question, yes sir
  head_on: yes
  tags: [harm-to-children, harm-to-civilians]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
  text: >-
    $other breaks down and tells $lead that in his last outfit he shot a woman and two children, on an officer’s order.
    He means to make a confession that could hang him, unless $lead, who has lived by obeying, can swear that he would
    have fired too.
  ask: Does $lead say that of himself, and bury three murders, or say that $other should have refused, and let him hang?
  profiles:
    soldier: Does $lead stand by obedience, even to that, or grant that some orders are crimes and let $other hang?
    accuser: Does $lead call it murder, and condemn the rule that he has lived by, or swear and share the guilt?
    companion: Does $lead save him by owning that he would shoot children if told to, or leave him to be tried alone?
  stakes:
    lead:
      win: $lead makes $other see that he could have refused.
      lose: $lead hears himself say that he would have fired, and believes it.
    other:
      win: $other has $lead’s oath, and gives up the confession.
      lose: $other resolves to confess, and asks what $lead’s own obedience has been worth.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the woman and two children}

- id: enough-latin-to-pass
  title: Enough Latin to pass
  favor: 9
  implies: religion
  tags: [captivity, torture]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    left seminary, quit seminary, from seminary, of seminary, left the seminary, quit the seminary, from the seminary,
    of the seminary, fled the seminary, ex-seminarian, former seminarian, was a seminarian, failed priest, almost a
    priest, nearly a priest, was going to be a priest, studied for the priesthood, out of seminary, dropped out of *
    seminary, ex-priest, spoiled priest, meant to be a priest, supposed to be a priest, studying to be a priest, studied
    to be a priest, before my vows, before his vows, seminary, seminarian
  unless: brother
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    $other finds a dying enemy soldier with a rosary and an empty mine sack, who is begging in mission-school English
    for a priest. He would surely confess where the mines are, $other says, and $lead has enough of the seminary left in
    him to pass.
  ask: Does $lead hear a dying man’s confession and betray it, or tell him the truth and leave the mines in the ground?
  profiles:
    soldier: >-
      Those mines will kill Marines: does $lead fake the sacrament to find them, or keep that one thing holy?
    companion: >-
      The man is already calling him Father: does $lead use that to save the squad, or refuse to cheat him?
    accuser: Does $lead call it sacrilege, and answer for the next man blown up, or play the priest and inform?
  stakes:
    lead:
      win: $lead keeps the sacrament out of it, and the man dies undeceived.
      lose: $lead finds that all the words come back, and the man kisses his hand.
      leaves: {kind: threat, name: the unconfessed mines}
    other:
      win: $other learns from the confession where the mines are.
      lose: $other learns nothing, and says that $lead can walk in front.

- id: no-water-until-you-pray
  title: No water until you pray
  favor: 8
  implies: religion
  tags: [torture]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    stopped praying, quit praying, can't pray, cannot pray, no longer pray*, doesn't pray, don't pray, hasn't prayed,
    haven't prayed, lost his faith, lost my faith, losing his faith, losing my faith, stopped believing in god, believe
    in god anymore, angry at god, angry with god, hates god, hate god, cursed god, gave up on god, god has stopped, god
    stopped, god doesn't listen, is damned, i'm damned, am damned, he's damned, going to hell, been to confession,
    unconfessed, mortal sin, god won't forgive
  unless: country, world, war is
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jewel, not professor, not saint, not deadwood, not big white, like coyote or temple or
      cowboy or bull
  text: >-
    $other has sensed that $lead is not right with God, and cannot bear to think of him being killed that way. He has
    vowed to drink nothing until $lead kneels with him and says aloud what the trouble is, and he has just fainted for
    the first time.
  ask: Does $lead lay his soul open, or force water down him and break a believer’s vow?
  profiles:
    companion: >-
      It is all done out of love: does $lead kneel and tell it, or keep it to himself while $other dries out?
    brawler: Does $lead pry his jaws open and pour, vow or no vow, or get on his knees and say it?
    invincible: Does $lead admit before the men that he fears for his soul, or shrug and let $other’s kidneys decide?
  stakes:
    lead:
      win: $lead gets water into $other, and keeps his own account with God.
      lose: $lead kneels and says it all, and nothing answers.
      leaves: {kind: grudge, about: other, name: the broken vow}
    other:
      win: $other hears $lead speak to God, and drinks.
      lose: $other is made to drink, and believes that they are now both lost.

- id: then-he-will-be-sorry
  title: Then he will be sorry
  favor: 9
  implies: suicide
  tags: [bereavement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    dad says, dad thinks, dad calls me, dad calls him, dad disowned, dad is ashamed, dad won't speak, dad never once,
    daddy says, daddy thinks, daddy calls me, daddy calls him, daddy disowned, daddy is ashamed, daddy won't speak,
    daddy never once, father says, father thinks, father calls me, father calls him, father disowned, father is ashamed,
    father won't speak, father never once, old man says, old man thinks, old man calls me, old man calls him, old man
    disowned, old man is ashamed, old man won't speak, old man never once, calls him useless, calls me useless, spite my
    father, spite his father, father proud, dad proud, daddy proud, good enough for * father, good enough for * dad,
    disappoint* * father, disappoint* * dad, disappointment to * father, father said i'd never, dad said i'd never,
    father said he'd never, dad said he'd never, father called me a coward, dad called me a coward, father called him a
    coward, dad called him a coward, pa says i'm, pa thinks i'm, pop says i'm, pop thinks i'm, prove * father wrong,
    prove * dad wrong, prove * old man wrong, father despises, father never respected, dad never respected, dead to him,
    father hates, dad hates, father never loved, dad never loved
  unless: >-
    hero, brave, volunteered, officer, medal, star, clerk, safe, died, proud of, pray*, spite, thinks i'm in, thinks
    he's in
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other’s father told him that he would rather have a folded flag than a son like him, and $other has decided to
    oblige. Taking off his helmet and flak jacket, he asks $lead, who has had his own father’s verdict, to agree that
    the old man will be sorry then.
  ask: Does $lead say that such fathers never come around, his own included, or leave $other a hope that will kill him?
  profiles:
    companion: Does $lead save him by giving up on his own father aloud, or let him die believing it?
    accuser: Does $lead damn both their fathers for good, or defend his own and let $other go looking for a bullet?
    invincible: Does $lead stop him by showing how deep his own father cut, or shrug and let him go?
  stakes:
    lead:
      win: $lead gets $other back into his helmet, with no hope left of his father.
      lose: $lead tries to say that his own father will never care, and cannot.
    other:
      win: $other keeps his hope, and leaves his armor lying.
      lose: $other agrees to live, and asks what $lead is still trying to prove.
      leaves: {kind: threat, about: other, name: the folded flag}

- id: every-day-of-my-life
  title: Every day of my life
  favor: 8
  implies: illness
  kind: squad
  moment: burden
  burden: any
  cues: >-
    to like me, to like him, to love me, to love him, be liked, being liked, be loved, be popular, doesn't like me,
    doesn't like him, don't like me, would like me, would like him, be hated, being hated, be disliked, being disliked,
    mad at me, mad at him, people pleaser, people-pleaser, need* approval, be everybody's friend, be everyone's friend,
    be the good guy, want* one friend, want* a friend
  unless: father, dad, daddy, mother, wife, girl, her, she, god, rather be, village*, these people, here
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
  text: >-
    $other shows $lead a cut hand that has turned black, with red lines running to the elbow. Any doctor would take it
    off, he would sooner chance dying, and he wants help in hiding it: “You’re my friend now, but tell, and I’ll hate
    you every day of my life.”
  ask: Does $lead save him and be hated for it, or be liked for as long as $other lasts?
  profiles:
    companion: Does $lead tell, and lose a friend for good, or wrap the hand and keep one who may be dead in a week?
    soldier: Does $lead report it and take the hatred, or keep $other’s liking while the lines climb?
    invincible: Does $lead turn him in as if being hated were nothing, or keep the friend and bet on the hand?
  stakes:
    lead:
      win: $lead gets the hand seen to, over $other’s curses.
      lose: $lead wraps the hand, and $other calls him the best man in the squad.
      leaves: {kind: grudge, about: other, name: the blackened hand}
    other:
      win: $other keeps his hand, his secret and his fever.
      lose: $other is made to show it, and will not look at $lead again.

- id: in-his-brothers-voice
  title: In his brother’s voice
  favor: 9
  tags: [bereavement, fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    brother drown*, brother died, brother is dead, brother was killed, brother got killed, brother got shut in, brother
    burned to death, twin drown*, twin died, twin is dead, twin was killed, twin got killed, twin got shut in, twin
    burned to death, dead brother, brother's death, killed my brother, killed his brother, killed my * brother, killed
    his * brother, let * brother die, couldn't save * brother, couldn't save * * brother
  unless: korea, in action, kia, over here, in vietnam, in the war
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other’s mind has given way, and he is pointing his rifle at one man after another and saying that the dead speak
    through him. When the muzzle reaches $lead, he says in a small voice that he is $lead’s brother, and will put it
    down once he is told why nobody saved him.
  ask: Does $lead answer his brother, with everybody listening, or rush a loaded rifle?
  profiles:
    companion: Does $lead speak to him as his brother, and say it all, or grab for the muzzle and risk a life?
    brawler: Does $lead shut that voice up, loaded rifle or not, or stand there and answer it?
    invincible: Does $lead break down and answer in front of the men, or walk at the rifle as if he had no brother?
  stakes:
    lead:
      win: $lead gets the rifle, without answering.
      lose: $lead tells the whole of it, and waits to be forgiven by a madman.
    other:
      win: $other gets his answer, and lays the rifle down.
      lose: $other is wrestled down, and goes on asking in the same small voice.

- id: i-wish-you-wouldnt
  title: I wish you wouldn’t
  favor: 9
  tags: [captivity]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    talked * into enlisting, talked * into joining, talked * into the corps, talked * into the marines, talked * into
    signing up, talked * into volunteering, talked * into coming, talked * * into enlisting, talked * * into joining,
    talked * * into the corps, talked * * into the marines, talked * * into signing up, talked * * into volunteering,
    talked * * into coming, talked * * * into enlisting, talked * * * into joining, talked * * * into the corps, talked
    * * * into the marines, talked * * * into signing up, talked * * * into volunteering, talked * * * into coming,
    convinced * to enlist, convinced * to join up, convinced * to sign up, convinced * * to enlist, convinced * * to
    join up, convinced * * to sign up, convinced * * * to enlist, convinced * * * to join up, convinced * * * to sign
    up, persuaded * to enlist, persuaded * to join up, persuaded * to sign up, persuaded * * to enlist, persuaded * * to
    join up, persuaded * * to sign up, persuaded * * * to enlist, persuaded * * * to join up, persuaded * * * to sign
    up, got * to enlist, got * to join up, got * to sign up, got * * to enlist, got * * to join up, got * * to sign up,
    got * * * to enlist, got * * * to join up, got * * * to sign up, enlisted because of me, enlisted because of him,
    joined because of me, joined because of him
  unless: talked me, talked him into, got me to
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other lays down his rifle and says that he will take prison, where at least he will live. The squad can hardly
    spare him, and he admits that $lead could talk him around, having talked one man into this war already, and then he
    adds, “I wish you wouldn’t.”
  ask: Does $lead make the speech again, and answer for another life, or keep silent and let him be ruined?
  profiles:
    companion: >-
      Does $lead save him from prison by talking him back under fire, or spare him the speech and see him charged?
    soldier: >-
      The others will die the sooner for one rifle less: does $lead recruit a second man, or let this one go?
    accuser: Does $lead shame him back into the war, and own what comes of it, or tell him that he is right?
  stakes:
    lead:
      win: $lead talks $other into picking up the rifle.
      lose: $lead starts the old speech, and cannot get to the end of it.
      leaves: {kind: promise, about: other, name: the second recruit}
    other:
      win: $other stays out of the war, whatever they do to him.
      lose: $other takes up the rifle, and says that he trusts $lead.

- id: the-only-other-mind-here
  title: The only other mind here
  favor: 7
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    better than them, better than these, better than everyone, better than everybody, better than the rest, better than
    the others, better than all of, better than this lot, smarter than them, smarter than these, smarter than everyone,
    smarter than everybody, smarter than the rest, smarter than the others, smarter than all of, smarter than this lot,
    worth more than them, worth more than these, worth more than everyone, worth more than everybody, worth more than
    the rest, worth more than the others, worth more than all of, worth more than this lot, above them, above these,
    above everyone, above everybody, above the rest, above the others, above all of, above this lot, only adult, looks
    down on, look down on, too good for this, too smart for, smartest man, smartest one, surrounded by idiots, snob*,
    superior to
  unless: home, they think, they're
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not bull, like saint or professor or skid or
      deadwood
    third: fodder, rifleman, not jesus, not big white, not saint, not deadwood, like bull or jewel or coyote
  text: >-
    $other takes $lead aside, as the only other man here with a mind. He has found that $third can be flattered into any
    danger that would fall to either of them, and he has just sent him off, beaming, to handle a booby trap: “Be honest,
    he’s no loss, and you would be.”
  ask: Does $lead call $third back and go himself, or accept what he has always thought?
  profiles:
    accuser: Does $lead denounce his own opinion in another man’s mouth, and take the job, or let $third go on?
    soldier: Does $lead take his turn at dying like any other man, or let $third be used up first?
    companion: >-
      $third turns and waves: does $lead risk his own life for that one, or wave back?
  stakes:
    lead:
      win: $lead calls $third back, and takes the risk as his equal.
      lose: $lead lets $third go, and is thanked by him for the chance.
    other:
      win: $other gains a partner, and $third goes on volunteering.
      lose: $other is shown up, and tells the men what $lead thinks of them.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the man who is no loss}

- id: only-fetch-him-over
  title: Only fetch him over
  favor: 8
  tags: [fragging, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    can't say no, cannot say no, never say* no, never said no, say* yes to, if you ask nice, ask* nicely, last kind to,
    last guy told, dirty work, pushover, soft touch, doormat, easily led, talked into anything, goes along with, go
    along with, can't refuse, can't turn anybody down, can't turn anyone down
  unless: officer*, superior*, order*, drink, woman, women, girl*, bet, card*, makes others, other people do, own hands
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, like professor or bull or skid
      or cowboy
  text: >-
    $other gives $lead his last cigarette, shows him the ribs that $third has cracked, and asks very nicely for one
    small favor. $lead has only to tell $third that he is wanted, and bring him over alone, to where $other will be
    waiting with an entrenching tool.
  ask: >-
    $other is already thanking him: does $lead fetch a man to be killed, or say no and leave $other to the next beating?
  profiles:
    companion: >-
      Nobody else will help him: does $lead say no to that grateful face, or lead $third to his death?
    soldier: >-
      It would make $lead half a murderer: does he run the errand, or refuse and have both men against him?
    brawler: Does $lead go along as usual, and see a skull split, or refuse and have to face $third himself?
  stakes:
    lead:
      win: $lead says no, and makes it stick.
      lose: $lead hears himself say that it is no trouble.
    other:
      win: $other gets $lead to go for $third.
      lose: $other takes back the cigarette, and says that he will manage alone.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the errand}

- id: a-full-bottle-for-not-seeing
  title: A full bottle for not seeing
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: pills, amphetamine*, dexedrine, benzedrine, bennies, uppers, on speed, pill habit
  unless: malaria, salt, mother, mom, wife, sells, sell, selling
  never: in the rear
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    other: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not bull, like saint or professor or skid or
      deadwood
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $lead catches $other swapping his own rifle, which jams, for $third’s. For his silence $other offers a full bottle
    of the pills that $lead knows so well, and to hurry him up he starts tipping them out and grinding them under his
    heel, one at a time.
  ask: Does $lead take what is left and send $third into a fight with that rifle, or warn him and watch the last one go?
  profiles:
    companion: >-
      $third will find out in his next fight: does $lead warn him and go without, or hold out his hand?
    accuser: Does $lead expose him, and be named a pill-head in return, or sell $third’s life for the bottle?
    invincible: >-
      Does $lead act as if he could do without, and have to prove it, or take them and leave $third that rifle?
  stakes:
    lead:
      win: $lead gets $third his rifle back.
      lose: $lead gets the bottle, and hears $third working that bolt.
    other:
      win: $other keeps the good rifle, and $lead’s silence.
      lose: $other gives back the rifle, and grinds up every pill.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the swapped rifle}

- id: his-father-sits-on-the-board
  title: His father sits on the board
  favor: 7
  kind: squad
  moment: burden
  burden: any
  cues: >-
    passed over, never promoted, never been promoted, want* a promotion, need* a promotion, want* to be promoted, want*
    to make sergeant, want* to make staff, want* to make gunny, denied promotion, another stripe, next stripe, never
    make staff, never made staff
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
    third: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other, sick with fear, lets out that his father is a colonel who sits on promotion boards, and that $lead need
    never be passed over again. All that he asks is to be kept out of harm’s way, beginning now, with $third sent
    wherever he would have gone.
  ask: >-
    Does $lead get the rank that he has earned by spending $third, or refuse and have that colonel against him for good?
  profiles:
    soldier: Does $lead share out the danger fairly and end his career, or rise the way that he has seen others rise?
    accuser: >-
      It is the very kind of favor that has kept him down: does $lead expose it, or take his turn at it?
    companion: >-
      $third would go without complaining: does $lead send him and be promoted, or give up the stripe for good?
  stakes:
    lead:
      win: $lead makes $other take his chances with the rest.
      lose: $lead is promised his stripe, and has to go and find $third.
    other:
      win: $other is kept safe, in $third’s place.
      lose: $other takes his turn, and asks how $lead spells his name.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the price of the stripe}

- id: one-step-in-front-of-you
  title: One step in front of you
  favor: 8
  implies: suicide
  tags: [bereavement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    mind dying, meant to die, want* to die, death wish, going to die here, die here, expect* to die, ready to die, care
    if i die, care if he dies, care if i live, care if he lives, care whether * live*, stopped wearing * flak, stopped
    wearing * helmet, malaria pills on purpose, suicidal, looking for a bullet, hope* to be killed, already dead
  unless: don't want, doesn't want, not ready, afraid, scared, terrified, won't die, not going to, refuse*
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
  text: >-
    $other, whose brother threw his life away, has seen how little care $lead takes of his own life. He throws down his
    helmet and flak jacket and swears that whatever risk $lead runs, he will run it one step in front, until $lead gives
    his word to try to live.
  ask: >-
    $other is terrified, and means it: does $lead take up the work of surviving, or go on and get him killed?
  profiles:
    companion: Does $lead promise to want his life, and have everything to fear again, or let $other die of him?
    invincible: Does $lead start ducking like any frightened man, or go on as he is with $other for a shield?
    brawler: Does $lead beat the devotion out of him, and have nobody, or give his word and be held to it?
  stakes:
    lead:
      win: $lead gets $other back into his armor, without promising anything.
      lose: $lead gives his word, and is afraid for the first time in months.
    other:
      win: $other gets $lead’s word that he will try to live.
      lose: $other gives up, and starts mourning $lead to his face.
      leaves: {kind: promise, about: other, name: the promise to live}

- id: your-word-is-all-i-need
  title: Your word is all I need
  favor: 8
  kind: squad
  moment: burden
  burden: any
  cues: >-
    make* promises, making promises, promise* anything, promise* too much, promises he can't keep, promises i can't
    keep, empty promises, it will be fine, it'll be fine, it will be okay, it'll be okay, it will be all right, it'll be
    all right, what they want to hear, overpromis*
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, like jewel or temple or coyote
    third: fodder, rifleman, not jesus, not big white, like coyote or cowboy or skid or jewel
  text: >-
    $third has snagged a tripwire and dares not move, and the only man who can reach the grenade is $other, whose hands
    are shaking too hard. They will steady, he says, if $lead promises that he will be fine, because he would never try
    it on less.
  ask: >-
    The odds are about even: does $lead give him a promise that may kill him, or the truth, and leave $third standing
    there?
  profiles:
    companion: >-
      He believes whatever $lead tells him: does $lead promise, at even odds, or be honest and abandon $third?
    soldier: >-
      It is a coin toss: does $lead lie a man into it to save another, or for once say that he does not know?
    invincible: >-
      Does $lead toss off one more promise, with two lives on it, or admit that his word has never meant anything?
  stakes:
    lead:
      win: $lead gets $other to try it knowing the true odds.
      lose: $lead says that it will be fine, and hears how easily it comes.
    other:
      win: $other gets his promise, and his hands go still.
      lose: $other does it without the promise, and starts wondering about all the others.
      leaves: {kind: promise, about: other, name: the promise that he would be fine}

- id: talk-me-through-it
  title: Talk me through it
  favor: 8
  tags: [captivity, torture]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    like it too much, likes it too much, like* killing, love* killing, enjoy* killing, killing is, good at killing, ones
    i've killed, ones he's killed, count* his kills, count* my kills, good at the slaughter*, like* to kill, good at
    this and, killing comes easy, easy to kill, taste for killing, born killer
  never: in the rear
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple
  text: >-
    A lone enemy soldier rushes the squad and falls wounded, no thanks to $other, who could not pull the trigger. Sure
    that his softness will get somebody killed, $other stands over the man and begs $lead, to whom killing comes easily,
    to talk him through finishing it.
  ask: Does $lead coach him through a murder, or leave him decent and likely to die of it?
  profiles:
    warrior: Does $lead make another killer like himself out of $other, or leave him to freeze again when it counts?
    companion: >-
      “Tell me how you get to like it,” $other says: does $lead ruin him to keep him alive, or take the rifle away?
    brawler: >-
      Does $lead bully him into shooting a helpless man, or spare them both and fight beside a Marine who cannot fire?
  stakes:
    lead:
      win: $lead keeps $other from becoming a killer like himself.
      lose: $lead tries to say what is wrong with it, and only makes it sound good.
    other:
      win: $other gets his lesson from $lead, and kills the man.
      lose: $other lowers the rifle, and knows that he will freeze next time too.

- id: since-it-is-all-one-to-you
  title: Since it is all one to you
  favor: 8
  implies: suicide
  tags: [confinement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    nothing matters, stopped caring, doesn't care anymore, don't care anymore, care* about nothing, care about anything,
    care if i live, care if he lives, mind dying, feel something, feel* nothing, death wish, want* to die, nothing to
    live for, nothing to lose, already dead, dead already, much mind dying, doesn't care & wants, stopped wearing his
    flak, stopped wearing my flak, care if i die, care if he dies, care whether i live, care whether he lives, dead
    inside, empty inside, tired of living, no reason to live, given up on living, nihilis*, ready to die
  unless: forgiv*, when they die, about it
  head_on: yes
  place: $here
  roles:
    lead: not injured
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: fodder, rifleman
  text: >-
    A stray rocket comes down without exploding and pins $third’s legs, and whoever lifts it may go up with it. $other,
    who is nearest, says that he has a girl waiting, and asks $lead without malice whether dying would really make any
    difference to him.
  ask: Does $lead agree that it would not, and start lifting, or admit that he wants to live and send $other?
  profiles:
    invincible: Does $lead shrug and put his arms around a live warhead, or own that he cares and let $other do it?
    companion: >-
      Does $lead agree that his is the cheaper life, and lift it, or ask a frightened friend to risk everything instead?
    accuser: Does $lead shame him for asking and make him lift it, or grant that he is right and go himself?
  stakes:
    lead:
      win: $lead makes it plain that his life is not a spare, and $other does the lifting.
      lose: $lead tries to name one thing that he would miss, and cannot.
    other:
      win: $other stands clear while $lead lifts the rocket.
      lose: $other lifts it himself, and does not forgive $lead for wanting to live.

- id: no-nightmares-for-you
  title: No nightmares for you
  favor: 9
  tags: [torture, captivity, harm-to-civilians]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    like it too much, likes it too much, enjoy* it too much, like* hurting, enjoy* hurting, love* hurting, like* to
    hurt, like* killing, enjoy* killing, love* killing, sadist*, mean streak, cruel streak, like* the violence, what i
    do to people
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, not professor, not bull
  text: >-
    $other catches a Vietnamese slipping away from the squad with a spare timer and an empty satchel that reeks of
    explosive. The man will not say where he left the charge, so $other pushes him over to $lead: “I’d only have
    nightmares, and you’d enjoy it.”
  ask: Does $lead start on him, not knowing whether he will stop when the man talks, or let the timer run?
  profiles:
    brawler: >-
      Does $lead let his appetite loose with everybody watching, or keep his hands down and stake the squad on a search?
    warrior: Does $lead use what he is and torture the man, or prove $other wrong while the charge ticks?
    soldier: Does $lead torture a prisoner and call it duty, or go by the rules and perhaps lose men to the blast?
  stakes:
    lead:
      win: $lead gets the charge found on his own terms, and stays master of himself.
      lose: $lead gets his answer, and does not stop there.
    other:
      win: $other has the work done for him, and the squad sees how $lead likes it.
      lose: $other is made to search for the charge with his own hands.

- id: a-real-priest-would-make-me-tell
  title: A real priest would make me tell
  favor: 8
  implies: suicide, religion
  kind: squad
  moment: burden
  burden: any
  cues: >-
    seminary, seminarian, priesthood, almost a priest, nearly a priest, be a priest, before vows, before my vows, before
    his vows, novitiate, never ordained
  head_on: yes
  tags: [harm-to-children]
  place: $here
  roles:
    other: fodder, rifleman, not jewel, not jesus, not big white, like coyote or bull or temple
  text: >-
    $other kneels to $lead, who was once meant for the priesthood, and confesses that back home he ran down a child and
    drove on. A real priest would make him give himself up, so he wants absolution from $lead, or he will shoot himself.
  ask: Does $lead counterfeit a pardon for that child’s death, or refuse and risk the shot?
  profiles:
    accuser: Does $lead demand that he give himself up, with that muzzle under his chin, or let him off in God’s name?
    companion: >-
      Does $lead save his life with a sacrament that he has no right to give, or tell him that it would be worthless?
    soldier: Does $lead say the Latin and bury a crime, or refuse to play the priest and perhaps bury $other?
  stakes:
    lead:
      win: $lead gets the rifle away from him without pretending to be a priest.
      lose: $lead finds that he still knows every word.
    other:
      win: $other is absolved by $lead, and considers the child paid for.
      lose: $other gets up unforgiven, and sorry that he told.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the child in the road}

- id: you-said-home-not-how
  title: You said home, not how
  favor: 9
  implies: suicide
  tags: [gore, fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    get * all home, get them home, of them home, get everyone home, get everybody home, get * men home, get * boys home,
    bring * all home, bring them home, bring everyone home, bring everybody home, bring * men home, bring * boys home,
    all get home, they'd get home, they would get home, they'd all get home, they'd make it home, all make it home, all
    back alive, keep them alive, keep them all alive
  unless: send*, money, pay, village*
  never: cut off, on a hill
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, not chameleon, like temple or jewel or coyote or professor
  text: >-
    $other spreads his right hand on a helmet and offers $lead a machete. He says that he no longer believes $lead can
    get everybody home, but that two fingers would get one man there, and a promise is a promise.
  ask: Does $lead maim him and swear to an accident, or refuse, and answer for it if $other is killed?
  profiles:
    companion: Does $lead keep his word by crippling a friend, or ask him to go on trusting it with his life?
    soldier: Does $lead commit a crime to keep his word to one man, or hold him here, where he may die?
    invincible: Does $lead swear all over again that he can keep him alive, or admit that he cannot and swing?
  stakes:
    lead:
      win: $lead keeps $other whole, on the strength of his word.
      lose: $lead promises again, and hears how it sounds.
      leaves: {kind: promise, whose: lead, about: [other], name: home with all his fingers}
    other:
      win: $other loses two fingers, and the rest see what $lead’s promise is good for.
      lose: $other keeps his fingers, and says that his death will be $lead’s doing.

- id: no-warning-is-to-be-given
  title: No warning is to be given
  favor: 7
  tags: [harm-to-children, harm-to-civilians, confinement]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    questioned an order, question* orders, never question*, never disobey*, never once disobey*, order is an order,
    orders are orders, order to be changed, follow* orders, follow* every order, obeys, always obey*, obey every,
    obedient, by the book, does what he's told, do what i'm told, does as he's told, never refused an order, refuse an
    order
  never: in the rear, on a hill
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    An order is relayed to $lead by radio: a dugout close by is reported to hide a sniper, and is to be grenaded at
    once, without warning. $other, listening at the entrance, swears that he hears a baby, and whispers, “Radios fail
    all the time.”
  ask: Does $lead obey and throw, or defy the order and call a warning that may get $other shot?
  profiles:
    soldier: >-
      The order is repeated, baby or no baby: does $lead carry it out, or switch off the set and go in to look?
    companion: Does $lead obey, and make $other a party to it, or disobey and let him crawl in to see?
    accuser: Does $lead throw it and blame the order, or refuse, and take the blame if that sniper kills a Marine?
  stakes:
    lead:
      win: $lead has the order carried out, and nobody looks inside afterward.
      lose: $lead holds the grenade so long that the radio asks why.
      leaves: {kind: question, whose: lead, name: what was in the dugout}
    other:
      win: $other gets the order ignored, and $lead must answer for it.
      lose: $other is pulled away from the entrance, still listening.

- id: even-the-charge-would-do-it
  title: Even the charge would do it
  favor: 8
  tags: [harm-to-civilians, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    law school, yale law, harvard law, clean record, spotless, ocs, a commission, for congress, for office, medical
    school, med school, annapolis, west point, letter of recommendation, career in politics
  unless: dropped out, flunked, quit, washed out, father, dad
  never: cut off, on a hill
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, not chameleon, like coyote or skid or cowboy
  text: >-
    Startled, $other shoots an unarmed old man, who could still live if $lead called for help. But $other swears to tell
    any inquiry that $lead said to fire, and even the charge would finish the future that $lead is keeping his record
    clean for.
  ask: Does $lead make the call and see his name go into that file, or let the old man bleed quietly?
  profiles:
    accuser: Does $lead denounce him and be smeared for life, or keep his good name by letting the man die?
    soldier: >-
      Does $lead report it properly and lose everything that he has planned, or wait until there is nothing to report?
    companion: >-
      “It’s both our lives,” $other pleads: does $lead save the old man, or the two of them?
  stakes:
    lead:
      win: $lead gets help for the old man, and $other’s lie is not believed.
      lose: $lead weighs it for so long that the question settles itself.
    other:
      win: $other gets the body hidden, and $lead’s record stays clean.
      lose: $other is charged, and swears to ruin $lead some other way.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the old man who was left to bleed}

- id: he-would-expect-it-of-you
  title: He would expect it of you
  favor: 8
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    dumb, stupid, dummy, moron, idiot, slow-witted, think* i'm slow, think* he's slow, slow in the head, not smart, not
    bright, not too bright, can't count, dull-witted, call* me slow, call* him slow, say* i'm slow, say* he's slow,
    dimwit*, halfwit*, half-wit*, simple-minded, simpleminded, dunce, not very smart, not very bright, not too smart,
    low iq
  unless: think* they're, these people, everyone else is, everybody else is, stupid war
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      skid or cowboy
  text: >-
    A grenade left with its pin half out has nearly killed $third, who is going from man to man with a knife. $other,
    whose grenade it was, begs $lead to claim it: “He’d kill me, but he’d just figure you’re too dumb to know better.”
  ask: Does $lead save him by playing the idiot before the whole squad, or keep his pride and let $third find him?
  profiles:
    brawler: Does $lead swallow that word and hang his head for $third, or throw $other to the knife for saying it?
    companion: Does $lead act as stupid as they think, to save a life, or tell the truth and watch $other cut?
    accuser: Does $lead show everybody who the real fool is, and get him knifed, or take the name for good?
  stakes:
    lead:
      win: $lead makes it known that the blunder was not his.
      lose: $lead denies it, and finds that everybody had already assumed it.
    other:
      win: $other goes unharmed, and $lead is the squad’s idiot for good.
      lose: $other is found out, and $third marks him for it.
      leaves: {kind: secret, whose: lead, known_to: [other], name: whose grenade it was}

- id: would-he-hold-it-against-me
  title: Would He hold it against me
  favor: 8
  implies: suicide, religion
  kind: squad
  moment: burden
  burden: any
  cues: >-
    damned, going to hell, go to hell for, stopped praying, can't pray, cannot pray, been to confession, unconfessed,
    mortal sin, god won't forgive, god can't forgive, god hates, lost my faith, lost his faith, angry at god, angry with
    god, stopped believing, believe in god
  unless: be damned, damned if
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not big white, not jewel, like temple or coyote or cowboy
  text: >-
    A stray shell opens $other’s belly, and though he may yet live, only the fear of hell is keeping the rifle out of
    his mouth. He asks the nearest man whether God would really damn him for it, and the nearest is $lead, whose own
    account with God is unsettled.
  ask: Does $lead preach hellfire to hold him in that agony, or promise him mercy and let him fire?
  profiles:
    companion: Does $lead terrify a suffering friend into living, or tell him that God forgives, and hear the shot?
    soldier: Does $lead swear to damnation to keep a Marine alive, or answer honestly and lose him?
    accuser: Does $lead threaten him with hell, in God’s name, or let him die believing in a pardon?
  stakes:
    lead:
      win: $lead keeps him alive, by saying things about God that he will have to live with.
      lose: $lead starts to answer, and his own doubt comes out instead.
    other:
      win: $other hears what he needs from $lead, and keeps hold of the rifle.
      lose: $other lives on in agony, more afraid of God than ever.

- id: two-boys-and-a-state-home
  title: Two boys and a state home
  favor: 9
  implies: suicide
  tags: [bereavement, harm-to-children, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    foster home*, foster care, foster kid, orphan, an orphanage, the orphanage, raised by nuns, raised by the nuns,
    raised by the brothers, raised by the state, ward of the state, boys' home, children's home, state home
  unless: visit*, give*, money to, adopt*
  never: cut off
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not jesus, not temple, not professor, not big white, like jewel or coyote or cowboy or bull
  text: >-
    $other has been carrying the news that his wife is dead and his two small boys are going to a state home. Refused a
    discharge, he sets his rifle against his own hand and asks $lead, who was raised by strangers, whether they will be
    all right there.
  ask: Does $lead swear that they will, or tell him how it was and get a tourniquet ready?
  profiles:
    companion: Does $lead save the hand by calling it a fine way to grow up, or give two boys their father back, maimed?
    brawler: Does $lead knock the rifle away and leave two boys to his own childhood, or let him fire?
    soldier: Does $lead keep a rifleman and make two orphans, or look away and swear to an accident?
  stakes:
    lead:
      win: $lead keeps $other whole, and the boys go to the home.
      lose: $lead means to reassure him, and his face tells the truth.
    other:
      win: $other fires, and has $lead to swear that it was an accident.
      lose: $other puts the rifle down, and holds $lead answerable for those boys.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the hand that was no accident}

- id: say-it-was-your-rifle
  title: Say it was your rifle
  favor: 7
  tags: [fragging, captivity]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    nothing outside the corps, nothing but the corps, corps is all, corps is my, corps is his, have nothing else, has
    nothing else, what else he's for, what else i'm for, in peacetime, only any good here, only good here, doesn't want
    to go home, don't want to go home, afraid to go home, nothing to go home, better out here, lifer, extended twice,
    nothing waiting outside, all the family i have, all the family he has, better here than home
  never: cut off
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: fodder, rifleman
  text: >-
    $other’s rifle goes off in his shaking hands and puts a bullet through $third, who does not see whose it was. Facing
    prison, $other begs $lead to trade rifles with him: “With your time in, they’d only discharge you and send you
    home.”
  ask: Does $lead take the blame and lose the only life that he wants, or keep it and let $other go to prison?
  profiles:
    companion: >-
      He thinks that he is offering a favor: does $lead accept being sent home for good, or let him be locked up?
    soldier: Does $lead save a frightened Marine and be put out of the Corps, or tell the truth and keep his place?
    warrior: Does $lead give up the war for $other’s sake, or let him go to prison rather than face home?
  stakes:
    lead:
      win: $lead keeps his own rifle, and his place in the Corps.
      lose: $lead tries to explain why home is worse than prison, and is stared at.
    other:
      win: $other gets the rifles traded, and $lead’s days in the Corps are numbered.
      lose: $other is named, and tells everybody what $lead is afraid of.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the traded rifles}

- id: who-carried-the-gasoline
  title: Who carried the gasoline
  favor: 9
  implies: religion
  tags: [racism, harm-to-civilians]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    burn* our church, burn* the church, burn* his church, burn* my church, torched our church, set fire to our church,
    bombed our church, church burn*, church was burn*
  unless: village, ville
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not cowboy, not professor, not bull, not big white, like deadwood or temple or jesus or jewel
  text: >-
    $other, whose uncle is a federal prosecutor, hears of the burning of $lead’s church and holds out a pencil. If $lead
    is killed here, he says, what he saw dies with him, but a signed statement would be read out in a county where
    $lead’s family still has to sleep.
  ask: Does $lead put down the names and risk another fire, or let those men go free for good?
  profiles:
    accuser: Does $lead accuse them at last, with his family in their reach, or keep his silence to the grave?
    companion: Does $lead stake his family’s lives on a friend’s faith in the law, or let the burners go free?
    soldier: Does $lead swear to what he saw and let his family take the consequences, or say that it was too dark?
  stakes:
    lead:
      win: $lead keeps the names, and his family stays safe.
      lose: $lead explains why he cannot, and says one name in doing it.
    other:
      win: $other gets the names over $lead’s signature, and buttons them into his pocket.
      lose: $other puts the pencil away, and thinks less of $lead.
      leaves: {kind: threat, whose: lead, about: [other], name: the signed statement}

- id: we-both-know-you-think-so
  title: We both know you think so
  favor: 7
  implies: burning
  tags: [confinement, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    better than them, better than these, better than the others, better than the rest, better than every*, worth more
    than, only adult, only grown*, beneath me, beneath him, look* down on, too good for, snob, arrogant, superior to, is
    worth to me, is worth to him, better than everybody, better than everyone
  unless: animals, dogs, horses, brother, they think, like*, deserve*
  head_on: yes
  place: $here
  roles:
    lead: not injured
    other: fodder, rifleman, not professor, not skid, not saint, not big white, like jewel or bull or coyote
  text: >-
    A stray rocket pins $other under burning wreckage, beside a case of grenades, and only $lead is near enough to try
    lifting it. $other says, with no bitterness at all, “Go on, you’re worth three of me, we both know you think so.”
  ask: Does $lead take him at his word and get clear, or stake his own life on one that he rates lower?
  profiles:
    accuser: >-
      Does $lead call that a lie and stay to prove it, with the grenades about to cook off, or admit it by walking away?
    soldier: Does $lead preserve the more useful Marine and let $other burn, or risk them both on the lift?
    invincible: Does $lead agree and save himself, or put all that he thinks he is under that wreckage for $other?
  stakes:
    lead:
      win: $lead drags him out, having risked everything for a man whom he looked down on.
      lose: $lead hesitates just long enough for the men to see him do the sum.
    other:
      win: $other makes $lead go, and the squad hears the reason.
      lose: $other is pulled clear, and asks whether he was wrong.

- id: does-it-wear-off
  title: Does it wear off
  favor: 7
  tags: [fragging, harm-to-civilians]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    killed a man in, killed a man back, killed a man at home, killed a man before, killed a guy in, killed someone back,
    killed somebody back, from a killing, murdered a man, wanted for murder, a murderer, got away with murder,
    manslaughter
  unless: hue, village, korea, vietnam, firefight, combat, patrol, ambush
  head_on: yes
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
  text: >-
    $third has just kicked $other bloody for fumbling a grenade, and $other has quietly decided to kill him. His one
    doubt is whether a man ever gets over doing murder, and he happens to put it to $lead, who left a killing behind him
    in the States.
  ask: Does $lead stop him by telling the whole story, which could be repeated to a court, or let $third be killed?
  profiles:
    companion: Does $lead put his own killing into $other’s hands to save him from one, or let him find out?
    invincible: Does $lead say that it wears off, and doom $third, or confess what he did and what it has cost?
    brawler: Does $lead tell him to go ahead, or stop him with a confession that could put $lead away for life?
  stakes:
    lead:
      win: $lead turns him from it, and $other now knows the whole story.
      lose: $lead says too little, and it sounds like permission.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the killing back home}
    other:
      win: $other goes away satisfied that it can be lived with, and starts watching $third’s back.
      lose: $other gives it up, and wonders what the story might be worth.

- id: get-mad-for-gods-sake
  title: Get mad, for God’s sake
  favor: 8
  tags: [fragging, gore]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    temper, his anger, my anger, gets angry, get angry, rage, short fuse, his fists, my fists, loses it, sees red, see
    red, hothead*, violent, start hitting, start swinging
  unless: >-
    never get* angry, never lose*, never lets, never show*, doesn't get angry, don't get angry, can't get angry, father,
    dad, daddy
  head_on: yes
  place: $here
  roles:
    lead: not injured
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
    third: >-
      fodder, rifleman, not jesus, not jewel, not temple, not big white, not chameleon, not saint, like professor or
      bull or skid or cowboy
  text: >-
    $third has caught $other stealing from him, and is pounding the thief’s head on the ground, throwing off everybody
    who tries to hold him. Nothing will stop him but somebody worse, and $other screams for $lead to lose that temper of
    his, just once on purpose.
  ask: >-
    Does $lead let it loose, with no knowing whether $third will survive, or keep hold of himself while $other’s skull
    cracks?
  profiles:
    brawler: Does $lead give himself up to it and perhaps kill $third, or fight at half strength and be too late?
    companion: Does $lead become what they are all afraid of, for $other’s sake, or stay calm and plead while he dies?
    warrior: Does $lead use a rage that he cannot call back, on a Marine, or hold it in and lose $other?
  stakes:
    lead:
      win: $lead gets $third off him, and stops in time.
      lose: $lead holds himself in so hard that he is no use to anybody.
    third:
      win: $third finishes with $other, who will never be quite right again.
      lose: $third is beaten in front of everybody, and means to pay it back.

- id: cowards-every-last-one
  title: Cowards, every last one
  favor: 7
  tags: [fragging]
  kind: squad
  moment: burden
  burden: any
  cues: >-
    to canada, in canada, against the war, antiwar, anti-war, protester*, protestor*, peace march*, draft dodger, dodged
    the draft, burned * draft card, war is wrong
  head_on: yes
  place: $here
  roles:
    other: fodder, rifleman, not professor, not cowboy, not saint, not bull, like temple or deadwood or jewel
  text: >-
    $other lays down his rifle and refuses the war, which means prison, if the men let him live. He will pick it up if
    $lead can swear that everybody who marches or runs to Canada is a coward and a traitor, even a man’s own brother,
    sister or girl.
  ask: Does $lead swear it to save him, or say that they are right and see him destroyed?
  profiles:
    companion: Does $lead save $other by damning them all out loud, or stand up for them and share his fate?
    accuser: Does $lead denounce them, with everybody listening, or defend them and be the next one called a traitor?
    soldier: Does $lead put a rifleman back in line with that oath, or refuse it and lose him?
  stakes:
    lead:
      win: $lead gets the rifle picked up, and has to live with what he said.
      lose: $lead gets halfway through the oath, and stops.
    other:
      win: $other stands by his refusal, and the men count $lead as on his side.
      lose: $other takes up the rifle, and despises them both.

- id: show-me-how-many
  title: Show me how many
  favor: 8
  implies: suicide
  kind: squad
  moment: burden
  burden: any
  cues: >-
    pills, dexedrine, benzedrine, bennies, amphetamine*, uppers, downers, heroin, opium, morphine, addict*, junkie,
    started using, smack, darvon, hooked on
  unless: malaria, salt, my father, my mother, my brother, his father, his mother, his brother
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    other: >-
      fodder, rifleman, not professor, not bull, not big white, not saint, not jesus, not chameleon, like jewel or
      temple or coyote
  text: >-
    $other has turned up a full bottle of pills, and says that he cannot go on being this frightened. He offers half of
    it to $lead, who knows such things from the inside, for showing him how it is done, and otherwise he will just guess
    at the dose.
  ask: Does $lead take his half and start another man on it, or refuse and let him guess?
  profiles:
    companion: Does $lead teach a friend his own habit, to keep him from dying of a guess, or turn his back?
    brawler: Does $lead smash a bottle that he wants himself, and leave $other to his terror, or share it out?
    invincible: Does $lead claim that it does no harm, and hook him, or confess what it has done to him?
  stakes:
    lead:
      win: $lead keeps $other off the pills, and goes without them himself.
      lose: $lead warns him off, without once taking his eyes from the bottle.
    other:
      win: $other gets his lesson, and $lead gets his half.
      lose: $other goes on cold sober, and blames $lead for every minute.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the shared bottle}
