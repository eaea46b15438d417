# Scenes that address a Burden. `burden` names the kinds of entry that a card suits, and $burden quotes the entry.
# The format is in docs/scenes.md.

- id: talking-in-his-sleep
  title: Talking in his sleep
  kind: squad
  moment: burden
  burden: guilt, fear
  place: an ambush site near $river
  roles:
    other: fodder, rifleman
  text: >-
    One thing has started to follow $lead into his sleep: $burden On ambush near $river, $other has to clamp a hand over
    $lead’s mouth, and at dawn he says that he wants the whole story, or he will report $lead as unfit.
  ask: Does $lead tell him, or take his chances with the lieutenant?
  profiles:
    accuser: “You nearly got us all killed last night,” $other says, “so own up to me, or explain it to the lieutenant.”
    brawler: >-
      Hitting $other would only prove him right: does $lead talk, or let himself be reported?
    invincible: >-
      $other adds that $lead was crying like a child: does $lead admit what is wrong, or deny it all and be reported?
  stakes:
    lead:
      win: $lead keeps $other from reporting him, without telling the story.
      lose: $other reports nothing, and lies awake every night piecing the story together.
    other:
      win: $other gets the whole story.
      lose: $other gets the whole story, and now it is he who cannot sleep.

- id: ten-minutes-with-the-chaplain
  title: In place of the chaplain
  kind: squad
  favored: yes
  moment: burden
  burden: faith
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    No chaplain can reach $hill before the dawn assault, so $other brings his rain-swollen Testament to $lead and asks
    him to pray. He says that he can go through with it if $lead will tell him, honestly, that somebody is listening.
  ask: Does $lead say what $other needs to hear, or tell him how things really stand between himself and God?
  profiles:
    accuser: >-
      “If my nerve goes tomorrow, that’s on you,” $other says, “so swear that you believe it, or tell me to my face that
      you don’t.”
    warrior: >-
      He also wants to hear that God is with them in the killing: does $lead tell him so, or send him into the assault
      in doubt?
    companion: >-
      Men from the next squad have come over with their helmets off: does $lead play the chaplain for them all, or tell
      them what he really believes?
  stakes:
    lead:
      win: $lead tells the truth about his faith, and still steadies $other.
      lose: $other is steadied, and leaves the Testament on $lead’s pack, having no more use for it.
    other:
      win: $other gets $lead’s word, and his prayer.
      lose: $other gets both, and walks out at dawn as if nothing could hit him.

- id: three-minutes-to-the-world
  title: Three minutes to the world
  kind: squad
  favored: yes
  moment: burden
  burden: home
  place: the radio shack at $base
  roles:
    other: fodder, rifleman
  text: >-
    $lead gets one three-minute call home from $base, and one thing is on his mind: $burden $other and a dozen more men
    in line can hear every word, and through the static a worried voice begs him to say that everything is fine.
  ask: Does $lead bring it up in front of them all, or spend his only call on the weather?
  profiles:
    accuser: >-
      The voice asks whether they have done something wrong: does $lead say that the fault is his, with everyone
      listening, or let them go on wondering?
    brawler: >-
      The operator will cut him off the moment he raises his voice: does $lead say it quietly with everyone listening,
      or let the minutes run out?
    invincible: >-
      The voice says that he was always the strong one: does $lead admit in front of everyone that this has him beaten,
      or waste his only call?
  stakes:
    lead:
      win: $lead says what he needs to say, and is heard at home.
      lose: $lead says all of it, and the signal dies before he can hear the answer.
    gm:
      win: The voice from home gets $lead to say that everything is fine.
      lose: $lead says that everything is fine, so stiffly that they are more frightened at home than before.

- id: read-aloud
  title: The price of silence
  kind: squad
  favored: yes
  moment: burden
  burden: secret
  men: 4
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or professor or skid or coyote
  text: >-
    $other has worked out what $lead is hiding from the squad, and tells him so over the burning trash at $base. $other
    cannot face walking point again, and he will keep the secret only as long as $lead takes his turns.
  ask: Does $lead walk point tomorrow, or go and tell the squad himself?
  profiles:
    accuser: “You’re the one who’s been fooling everybody,” $other says, “so take my turn, or go in there and own up.”
    brawler: >-
      A black eye on $other would only make the men ask why: does $lead take the point, or tell them himself?
    invincible: >-
      Tomorrow’s trail is so thick with mines that the engineers have refused it: does $lead walk it first, or let the
      squad learn the truth about him?
    soldier: >-
      The lieutenant has forbidden any trading of turns: does $lead break the order to keep his secret, or report $other
      and have it all come out?
  stakes:
    lead:
      win: $lead tells the squad himself, and $other’s hold is broken.
      lose: The squad hears him out, and is so careful with him afterward that he is hardly one of them.
    other:
      win: $other gets $lead to walk point for him.
      lose: $lead walks point for him, and the whole squad guesses that $other has lost his nerve.

- id: the-old-woman-knows
  title: What the old woman asks
  kind: squad
  favored: yes
  moment: burden
  burden: guilt
  place: $village
  roles:
    other: fodder, peer
  text: >-
    $lead walks into $village with this on his conscience: $burden Old $grandmother says that a ghost is following him,
    and that she can send it away if he will come in to her altar alone and unarmed, but $other smells a trap.
  ask: Does $lead hand over his rifle and go in, or walk on with whatever is behind him?
  profiles:
    accuser: >-
      She says that $lead must kneel and call it his own fault: does he go in, or walk on with the ghost behind him?
    brawler: >-
      She says that no weapon will drive this one off: does $lead give up his rifle and go in, or walk on with the ghost
      behind him?
    warrior: >-
      She says that the ghost only wants to be told why: does $lead go in unarmed and try to answer, or walk on with it
      behind him?
  stakes:
    lead:
      win: $lead goes in to the altar, and comes out lighter.
      lose: $lead goes through the whole rite, and she tells him that the ghost has chosen to stay.
    other:
      win: $other gets $lead safely away from the house.
      lose: $other gets him away, and $lead spends the march looking behind him instead of at the trail.

- id: the-same-trouble
  title: The same trouble
  kind: squad
  favored: yes
  moment: burden
  burden: fear
  men: 4
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has a fear of his own: $burden As a night patrol files out through the wire on $hill, $other stops dead and
    throws up, and with the men calling him yellow he asks $lead whether he is really the only one.
  ask: Does $lead own up in front of men who must trust him out there, or leave $other to stand alone?
  profiles:
    accuser: >-
      A little scorn would keep every eye on $other: does $lead join in, or admit that he is no braver?
    invincible: >-
      Somebody laughs and says that nothing ever scared $lead: does he keep that reputation, or tell the truth for
      $other’s sake?
    companion: >-
      $lead has been told to lead this patrol: does he admit his fear to the men about to follow him, or leave $other
      behind in disgrace?
  stakes:
    lead:
      win: $lead gets $other through the wire, and keeps his own fear to himself.
      lose: $other goes through the wire, so set on proving himself that he is a danger to everyone.
    other:
      win: $other gets $lead to admit his fear aloud.
      lose: $lead admits it, and $other is more frightened than ever, with nobody left to lean on.

- id: a-job-in-the-rear
  title: A job in the rear
  kind: squad
  moment: burden
  burden: any
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $gunny can see that $lead is carrying something, but not what it is: $burden If $lead will talk about it, the Gunny
    will give him a safe, dry week in the supply tent at $base, the one that $other has already packed for.
  ask: Does $lead open up and take $other’s week, or say that he is fine and go back out?
  profiles:
    accuser: >-
      The Gunny will hear no excuses and no blaming of others: does $lead own up and take $other’s week, or go back out?
    invincible: >-
      “Tell me it’s too much for you, and $other goes out in your place,” the Gunny says, “or else pick up your rifle.”
    soldier: >-
      The Gunny is already rubbing $other’s name off the captain’s signed roster: does $lead talk and go along with it,
      or stop him and go back out?
  stakes:
    lead:
      win: $lead says what is wrong, and gets his week.
      lose: $lead gets his week, and his first duty is to issue $other his ammunition.
    other:
      win: $other keeps the week in the rear.
      lose: $other keeps the week, and cannot sleep on the cot for knowing that $lead needed it more.

- id: his-word-again
  title: His word again
  kind: squad
  favored: yes
  moment: burden
  burden: promise
  place: the foot of $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead has given his word once already: $burden Now the company is going up $hill under orders to stop for nobody,
    and $other, taping down his dog tags, asks $lead to swear that he will come back for him if he falls.
  ask: Does $lead make another promise, against orders, or send $other up there without one?
  profiles:
    accuser: “If I’m left up there, it’ll be your doing,” $other adds, “so do I have your word or not?”
    invincible: >-
      The slope is bare, and no man could carry another down it under fire: does $lead swear anyway, or admit that he
      could not do it?
    companion: >-
      Two men from the next squad have heard, and want the same: does $lead take all three on himself, or refuse them
      all?
    soldier: >-
      The Corps teaches that no Marine is ever left: does $lead swear to that and break today’s order, or tell $other
      that he is on his own?
  stakes:
    lead:
      win: $lead gets $other moving without a promise.
      lose: $other goes without the promise, and gives away everything he owns first.
    other:
      win: $other gets $lead’s word.
      lose: $other gets it, and stays so close to $lead that one round could take them both.

- id: clear-by-morning
  title: Clear by morning
  kind: squad
  favored: yes
  moment: burden
  burden: debt
  tags: [drugs]
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    A supply clerk at $base has heard about $lead’s money trouble, and shows him an ammunition can packed with enough
    greenbacks to end it. All the clerk wants is the company’s one case of morphine, which $other has signed for and
    left $lead to watch.
  ask: Does $lead sell what the wounded will need, or turn down his one chance to get clear?
  profiles:
    accuser: >-
      “They’ll blame $other, and only you will know better,” the clerk says, “so do you want out of debt or don’t you?”
    warrior: >-
      The clerk says that $lead hurts people every day for less: does $lead let wounded men pay his debts, or go on
      owing?
    companion: >-
      Until $other gets back, $lead is in charge of all that the company’s wounded will have for pain: does he sell it,
      or stay in debt?
    soldier: >-
      The clerk even has a false release, signed by an officer who takes a cut: does $lead accept the paper and the
      money, or stay in debt?
  stakes:
    lead:
      win: $lead sells the morphine and gets clear.
      lose: $lead gets clear, and now the clerk owns him instead.
    other:
      win: $other gets back in time to talk $lead out of it.
      lose: $other saves the morphine, and $lead reminds him every payday what it cost.

- id: one-night-dry
  title: One night dry
  kind: squad
  moment: burden
  burden: habit
  tags: [drugs]
  place: a listening post below $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead knows what a habit can do: $burden On a listening post below $hill, $other brings out rice whiskey and a sock
    full of pills, says that without them he shakes hard enough to be heard, and offers $lead half.
  ask: Does $lead take his share, or pour it all out and nurse $other through the night?
  profiles:
    accuser: >-
      “You’re the last man who gets to preach,” $other whispers, “so take your half, or pour it out and sweat through
      this with me.”
    brawler: >-
      Any scuffle would carry to the tree line: does $lead take his half, or try to talk $other through a night without
      any?
    soldier: >-
      $other says that the lieutenant knows and does not care: does $lead join him, or call it in and see him charged?
  stakes:
    lead:
      win: $lead gets them both through the night dry.
      lose: They both stay dry, and $lead is so busy holding $other still that nobody watches the trail.
    other:
      win: $other gets $lead to share it and say nothing.
      lose: $lead shares it, and comes looking for $other the next night, and the next.

- id: the-sealed-bag
  title: The sealed bag
  kind: squad
  favored: yes
  moment: burden
  burden: home
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    One thing keeps $lead writing letters home that he never sends: $burden Now $other, meaning well, has put the
    frankest of them in the mailbag, sealed it and signed for it, and the helicopter is already thudding toward $hill.
  ask: Does $lead cut the seal and leave $other to answer for it, or let them read the truth at home?
  profiles:
    accuser: >-
      “You’re the one who wrote it,” $other says, “so are you going to stand by it, or cut that seal and get me
      charged?”
    brawler: >-
      $other will not fight, and only hugs the bag and says that he will be charged: does $lead cut it open, or let them
      read the truth at home?
    soldier: >-
      Breaking the seal is a court-martial offense, but the pad sergeant will look away for five dollars: does $lead
      pay, or let them read the truth at home?
  stakes:
    lead:
      win: $lead gets his letter back unread.
      lose: $lead gets his letter back, and the opened bag misses the helicopter with the whole company’s mail in it.
    other:
      win: $other gets the bag aboard with its seal whole.
      lose: The bag goes, and $lead stands beside $other at every mail call, waiting for the answer.

- id: the-patrol-report
  title: The patrol report
  kind: squad
  favored: yes
  moment: burden
  burden: guilt
  tags: [harm-to-civilians]
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    $lead knows what it is to live with something: $burden Outside the debriefing at $base, $other whispers that he shot
    a woodcutter by mistake in this morning’s fog, and begs $lead to keep it out of the report and tell him that a man
    forgets.
  ask: Does $lead help him bury it, or walk him inside to face a charge?
  profiles:
    accuser: >-
      “You’ve got something of your own, I can tell,” $other says, “so either we both go in and own up, or neither of us
      does.”
    warrior: >-
      The woodcutter’s wife is at the gate, asking if anyone has seen him: does $lead call it the war and keep quiet, or
      turn $other in?
    companion: >-
      “I’ll do whatever you tell me,” $other says, “so do I go in there and face a charge, or do I live with it?”
    soldier: >-
      Every civilian death must be reported, but the lieutenant calls out that he wants no bad news today: does $lead
      turn $other in, or keep quiet?
  stakes:
    lead:
      win: $lead gets $other to report the shooting.
      lose: $other reports it, and the lieutenant writes it down as a confirmed kill and congratulates him.
    other:
      win: $other gets $lead to keep it out of the report.
      lose: It stays out of the report, and $other wakes $lead every night to go over it again.
