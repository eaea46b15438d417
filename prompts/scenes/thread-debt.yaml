# Scenes that continue a debt.
# The format is in docs/card-files.md.

- id: two-debts-and-one-grenade
  title: Two debts and one grenade
  favor: 8
  head_on: yes
  thread: debt
  step: head
  topic: money
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: superior or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder, not jesus or big-white
  text: >-
    $other confesses to $lead that he is in debt to $person too, for more than a year’s pay, and has stopped sleeping.
    He unwraps a captured grenade. It would look like enemy work, he says, and clear them both. He wants nothing but to
    hear $lead say, afterward, that they were together. If $person is warned, $other will get twenty years.
  ask: Does $lead give him the alibi and be free of the debt, or ruin a desperate man to save his own creditor?
  stakes:
    lead:
      win: $lead stops the killing, and owes $person as much as ever.
      lose: $lead does not say no, and that is all that $other needs.
    other:
      win: $other has his alibi, and goes off to wait for his chance.
      lose: $other loses the grenade, and asks how either of them is to pay now.
      leaves: {kind: threat, about: person, name: the captured grenade}

- id: he-did-it-for-his-sake
  title: He did it for his sake
  favor: 7
  tags: [torture]
  head_on: yes
  thread: debt
  step: used
  cues: cards, poker, dice, craps, blackjack, gambl*, thumbs
  unless: favor, favour
  place: $here
  roles:
    lead: holder
    person: superior or american, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy or big-white or saint
      or jesus, like temple or jewel or coyote
  text: >-
    Somebody has reported $person for gambling with the men, and left no name. $person sends word that $lead’s whole
    debt is forgiven if he finds out who, and doubled if he does not. The informer will be lucky to keep his teeth. Then
    $other comes up, shy and pleased, and says that $lead can stop worrying about the money. It was he who made the
    report.
  ask: Does $lead sell the man who tried to help him, or shield him and owe twice as much?
  stakes:
    lead:
      win: $lead keeps $other’s name to himself, and shoulders the doubled debt.
      lose: $lead lets the name out, and cannot call it back.
      leaves: {kind: secret, about: other, name: the unsigned report}
    gm:
      win: $person tears up the debt, and has $other beaten.
      lose: $person is left guessing, and means to collect every cent.

- id: the-one-who-could-ask-him
  title: The one who could ask him
  favor: 6
  head_on: yes
  thread: debt
  step: used
  cues: favor, favour, marker, bad detail, next detail, nights on, owes * one, his life, carried * out
  never: in the rear
  place: $here
  roles:
    lead: grunt, counterpart
    debtor: grunt, owner
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy or big-white or saint
      or jesus, like temple or jewel or coyote
  text: >-
    Something clicks under $other’s boot, and he freezes. A man will have to lie with his face beside the mine and work
    a pin into the fuze, and one slip will kill them both. $lead is nearest, so it falls to him. But $other, in tears,
    begs for $debtor, whose hands he trusts. Nobody could fairly ask that of $debtor, except the man he owes.
  ask: Does $lead collect his debt at the risk of $debtor’s life, or lie down under that shaking boot himself?
  stakes:
    lead:
      win: $lead gets the pin in himself, and is still owed.
      lose: $lead kneels, and $other trembles so badly that he must crawl back.
    other:
      win: $other is freed by $debtor, who owes $lead nothing after that.
      lose: $other walks away whole, and cannot look at $lead.

- id: both-hands-showing
  title: Both hands showing
  favor: 8
  implies: illness
  tags: [bereavement, harm-to-children]
  head_on: yes
  thread: debt
  step: surfaces
  cues: >-
    cards, poker, dice, craps, blackjack, gambl*, card game, card debt*, five-card, seven-card, acey-deucey, acey
    deucey, pinochle, gin rummy, at cribbage, at tonk, lost a bet, bookie
  unless: favor, favour, is now, s to pay
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy or big-white or saint
      or jesus, like temple or jewel or coyote
  text: >-
    $other has half the price of an operation that his sister will die without. He knows that $lead gambles, and begs
    for one hand, all of it against $lead’s IOU. He deals without waiting, so clumsily that every card shows, and has no
    idea that he is beaten. His stake would clear what $lead owes $person.
  ask: Does $lead take the pot, and the girl’s life with it, or throw in a winning hand and owe two men?
  stakes:
    lead:
      win: $lead rakes in the money, and has enough to pay $person.
      lose: $lead throws in the better hand, and signs for the amount.
      leaves: {kind: grudge, about: other, name: the sister’s operation}
    other:
      win: $other wins, and needs $lead to pay up before it is too late for her.
      lose: $other shakes hands, and asks how to word the letter home.

- id: five-chances-in-six
  title: Five chances in six
  favor: 7
  implies: suicide
  tags: [fragging, gore]
  head_on: yes
  thread: debt
  step: costs
  cues: cards, poker, dice, craps, blackjack, gambl*, thumbs
  unless: favor, favour, is now, s to pay
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy or big-white or saint
      or jesus, like temple or jewel or coyote
    third: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white or chameleon
  text: >-
    $third has a roll of winnings, a revolver, and a sick kind of boredom. He will pay off all that $lead owes $person,
    for one pull with one round in the cylinder, and he does not care whose head. Before $lead can answer, $other picks
    up the gun. He says that he has always been lucky, and that he would like to be some use to somebody.
  ask: Does $lead let him pull, take the pull himself, or stay in debt?
  stakes:
    lead:
      win: $lead twists the revolver out of $other’s hand, and goes on owing $person.
      lose: $lead is a second slow in reaching, and everyone sees it.
    third:
      win: $third hears the click that he paid for, and $lead is cleared at the risk of $other’s life.
      lose: $third puts his roll away, and says that $other can come and see him alone.
      leaves: {kind: debt, about: other, name: the empty chamber}

- id: paid-in-full-with-a-thumbprint
  title: Paid in full, with a thumbprint
  favor: 7
  tags: [harm-to-civilians, torture, gore, racism]
  head_on: yes
  thread: debt
  step: costs
  cues: buffalo, pig, cow, boat, pay for the, dollars, piasters, bucks, on credit, $*
  unless: quiet, keeping, figures, up front, jail, grenades
  never: cut off
  place: $here
  roles:
    lead: holder
    person: local, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white or chameleon
  text: >-
    $other cannot stand to see a Marine in debt to a Vietnamese. He presents $lead with a piece of ration carton marked
    PAID IN FULL, with $person’s thumbprint on it. He had to break the thumb to get it, he says, and he is waiting to be
    thanked. As long as $other goes unpunished, $person will never dare take a cent.
  ask: Does $lead accept being quits on those terms, or turn $other in and owe more than ever?
  stakes:
    lead:
      win: $lead reports $other, and tells $person that the debt stands.
      lose: $lead says nothing, and finds later that he has kept the receipt.
      leaves: {kind: grudge, about: other, name: the bloody receipt}
    other:
      win: $other has his thanks, and $person hides whenever $lead comes near.
      lose: $other faces charges, and tells the squad who put him there.

- id: somebody-waved-a-cloth
  title: Somebody waved a cloth
  favor: 6
  tags: [harm-to-civilians, harm-to-children, captivity, torture, gore]
  head_on: yes
  thread: debt
  step: head
  cues: >-
    buffalo, house, roof, boat, pig, pigs, cow, crop, nets, killed her, killed his, killed a man, saved, his life, only
    walking, only alive
  unless: madame, two vc
  never: in the rear
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A sniper’s round lays open $other’s cheek, a moment after he saw somebody far off wave a cloth. He is sure that it
    was $person, and wants $him sent to the interrogators, from whom few return. Dragged forward, $person claims to have
    been with $lead the whole time. It is not true. But $lead is in $person’s debt, and this would settle it.
  ask: Does $lead pay with a lie, for someone who may have marked a Marine for death, or tell the truth?
  stakes:
    lead:
      win: $lead vouches for $person, who is let go.
      lose: $lead hesitates, and that is taken for his answer.
      leaves: {kind: secret, about: person, name: the false alibi}
    other:
      win: $other sends $person off with bound wrists, and the debt can never be paid.
      lose: $other backs down, and asks who will be waved at next.

- id: paid-in-full-if-he-goes
  title: Paid in full if he goes
  favor: 7
  thread: debt
  step: head
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, counterpart
  text: $other has been picked to go out ahead of the squad, alone, and he is sure that he will not come back.
    He reminds $lead of what he is owed. If $lead goes in his place, he will call it paid in full. If not,
    he will go, and tell every man why on his way out.
  ask: Does $lead pay with what may be his life, or send out a man whom he owes?
  stakes:
    lead:
      win: $lead stays back, with the debt still on him.
      lose: $lead haggles, and the men hear him.
    other:
      win: $other stays back, and $lead goes in his place.
      lose: $other goes, after he has said what $lead’s word is worth.

- id: taken-from-the-next-house
  title: From the next house down
  favor: 8
  thread: debt
  step: costs
  head_on: yes
  cues: >-
    buffalo, house, roof, boat, pig, pigs, cow, crop, nets, ox, oxen, hut, hooch, sampan, ducks, chickens, goat,
    goats, livestock, orchard, fruit trees, seed rice, ruined paddy, ruined harvest, burned harvest, bicycle, oxcart,
    fish traps
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: local, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is tired of hearing what $lead owes $person, and hands him a cookie tin full of piasters, enough to make it
    good. He dug it out from under another family’s hearth. The old man whose savings it holds has followed him all the
    way, and now squats ten feet off, not daring to speak, with his eyes on the tin.
  ask: Does $lead pay $person by ruining a stranger, or give back the tin and go on owing?
  stakes:
    lead:
      win: $lead returns the tin, with every note in it.
      lose: $lead opens the lid, and $other chases the old man away.
    other:
      win: $other gets $lead to take the tin to $person.
      lose: $other has to carry it back, and says that $lead enjoys being in debt.
      leaves: {kind: debt, name: the old man’s savings}

- id: a-white-headband
  title: A white headband
  favor: 8
  implies: religion
  thread: debt
  step: head
  head_on: yes
  cues: >-
    killed her, killed his, killed a man, shot her, shot his, for his son, for her son, husband, widow, orphan*, dead
    man's, killed * husband, killed * father, killed * mother, killed * wife, killed * brother, killed * sister,
    killed * son, killed * daughter, killed * grandson, killed * granddaughter, shot * husband, shot * father, shot *
    wife, shot * son, shot * daughter, ran over * son, ran over * daughter, for * dead son, for * dead daughter, for *
    dead child, for * dead wife, for * dead husband, for * son's death, for * daughter's death, for * husband's death,
    for * father's death, for * wife's death, death payment, condolence payment, blood money, blood debt
  tags: [bereavement, harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    An old man brings $lead a strip of white cloth, and says that he speaks for $person’s family. If $lead means to pay
    anything for their dead, he can tie it on and kneel at the altar as a mourner, alone and without his rifle. The
    whole family will be there. $other says that it is a confession at best, and at worst they will cut his throat.
  ask: Does $lead go to them unarmed, or hand back the cloth?
  stakes:
    lead:
      win: $lead ties on the cloth, and leaves his rifle with $other.
      lose: $lead asks to bring a pistol, and the old man takes the cloth away.
    other:
      win: $other keeps $lead from going, and the family waits for nothing.
      lose: $other is left holding the rifle, listening for a shout.

- id: canceled-with-a-rifle
  title: Paid in full
  favor: 5
  thread: debt
  step: costs
  head_on: yes
  tags: [harm-to-civilians, torture]
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other hands $lead a scrap of paper with $person’s thumbprint on it, which says that $lead owes nothing. He got it
    as a favor to $lead, and he had to put a rifle in $person’s mouth to get it. He is waiting to be thanked. If $lead
    takes it back and apologizes, $person will want the man named, and $other will go to the brig.
  ask: Does $lead keep the paper and be quit, or take up the debt again and give up $other?
  stakes:
    lead:
      win: $lead tears up the paper, and $other has to answer for it.
      lose: $lead puts the paper in his pocket while he thinks, and it stays there.
      leaves: {kind: grudge, about: other, name: the thumbprint}
    other:
      win: $other is thanked, and $person never mentions the debt again.
      lose: $other is named, and will not forget what he got for a favor.

- id: not-the-right-hand
  title: Not the right hand
  favor: 9
  thread: debt
  step: used
  head_on: yes
  cues: >-
    cards, poker, dice, craps, blackjack, gambl*, marker, on credit, loan*, borrowed, heroin, opium, interest, loan
    shark, the vig, bookie, lost a bet, bad bet*, lost at pool, acey-deucey, acey deucey, pinochle, gin rummy, card
    game, cockfight*, bar tab, for dope, for smack, for scag, for skag, for weed, for pills, lent him, his thumbs
  never: cut off
  tags: [torture]
  place: $here
  roles:
    lead: holder
    person: superior or local, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person sends word that $lead can work off half of what he owes. $other is another debtor, who has stopped paying,
    and $person wants two of his fingers broken as a lesson. $other has heard. He comes to $lead on his own, holding out
    his left hand, and says that he would rather it was somebody who knows what it is to owe.
  ask: Does $lead break them, or refuse and become the lesson himself?
  stakes:
    lead:
      win: $lead refuses the job, and sends $person word of it.
      lose: $lead takes hold of the hand only to push it away, and $other wrenches it himself.
      leaves: {kind: threat, about: person, name: the lesson to debtors}
    other:
      win: $other gets it over with, and $lead is credited with the work.
      lose: $other keeps his fingers, and waits to see who is sent instead.

- id: he-lowered-his-rifle
  title: He lowered his rifle
  favor: 5
  thread: debt
  step: head
  head_on: yes
  cues: >-
    his life, my life, a life, saved him, saved me, saved his, dug him out, dug me out, pulled him out, pulled me out,
    dragged him, carried * out, took a bullet, alive because, only walking, only alive
  never: in the rear
  tags: [captivity, torture]
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jesus
      or jewel
  text: >-
    The squad picks up a prisoner, and $lead finds $other sawing through the cord on his wrists. $other says that this
    man had him in his sights, ten feet away, and lowered the rifle. He cannot hand him to the interrogators after that,
    and $lead, who owes $person as much, should not need to be told why. The prisoner has had a good look at the squad.
  ask: Does $lead let $other pay for his life, or make him hand over the man who spared him?
  stakes:
    lead:
      win: $lead ties the prisoner up again.
      lose: $lead argues in a whisper until the last strand parts.
      leaves: {kind: grudge, about: other, name: the prisoner who spared him}
    other:
      win: $other lets the man go, with all that he has seen.
      lose: $other stays in debt to a man whom he will hear being questioned.
      leaves: {kind: secret, known_to: other, name: the cut cord}

- id: nothing-is-owed-for-a-guerrilla
  title: Nothing is owed for a guerrilla
  favor: 7
  tags: [harm-to-civilians, bereavement, gore, captivity, torture]
  thread: debt
  step: costs
  head_on: yes
  cues: >-
    killed her, killed his, killed a man, killed their, shot her husband, shot her son, shot his son, for his son, for
    her son, for her husband, widow, blood money, killed * husband, killed * father, killed * mother, killed * wife,
    killed * brother, killed * sister, killed * son, killed * daughter, killed * grandson, killed * granddaughter,
    shot * husband, shot * father, shot * wife, shot * son, shot * daughter, ran over * son, ran over * daughter, for
    * dead son, for * dead daughter, for * dead child, for * dead wife, for * dead husband, for * son's death, for *
    daughter's death, for * husband's death, for * father's death, for * wife's death, death payment, condolence
    payment
  unless: buffalo, pig, cow, dog
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other fires at a movement, and kills a man who was carrying a hoe. $lead finds him closing the dead fingers around
    a grenade. He says that he has seen what owing $person has done to $lead, and that nothing is owed for a guerrilla.
    A guerrilla’s widow gets no payment, and is taken in for questioning. A woman is already running toward them.
  ask: Does $lead leave the grenade, or pick it up and give $other a debt like his own?
  stakes:
    lead:
      win: $lead takes the grenade back, and the man dies a farmer.
      lose: $lead is still crouched there when the others come up and see it.
      leaves: {kind: grudge, about: other, name: the man with the hoe}
    other:
      win: $other is credited with a guerrilla, and the widow is led away.
      lose: $other has to face the woman, and holds $lead to blame for it.
      leaves: {kind: secret, known_to: other, name: the planted grenade}

- id: pliers-and-a-tobacco-tin
  title: Pliers and a tobacco tin
  favor: 8
  thread: debt
  step: costs
  head_on: yes
  topic: money
  unless: buffalo, vials
  never: in the rear
  tags: [gore, torture]
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel, like raven or professor or bull
      or saint
  text: >-
    $other has been fretting over the money that $lead owes $person, and shyly gives him a tobacco tin. It is half full
    of gold teeth, enough to make a real dent in the debt. He pulled them from enemy dead, and can get more. He adds
    that one man was not quite dead, but that he did not mind, for a friend.
  ask: Does $lead pay with the teeth, or turn in the one man who tried to help?
  stakes:
    lead:
      win: $lead makes $other give up the pliers and answer for it, and goes on owing.
      lose: $lead cannot find the words, and is left holding the tin.
      leaves: {kind: grudge, about: other, name: the tin of teeth}
    other:
      win: $other has his gift accepted, and starts on a second tin.
      lose: $other cannot see what he did wrong, except to pick $lead for a friend.

- id: the-other-side-pays
  title: The other side pays
  favor: 7
  tags: [harm-to-civilians, torture, captivity, bereavement]
  thread: debt
  step: used
  head_on: yes
  cues: >-
    buffalo, cow, ox, house, hut, crop, boat, sampan, husband, his son, her son, killed a man, oxen, hooch, pig, pigs,
    ducks, livestock, nets, fish traps, orchard, seed rice, ruined paddy, ruined harvest, burned harvest, killed *
    father, shot * father, breadwinner, livelihood
  unless: to his house
  place: $here
  roles:
    lead: holder
    person: local, counterpart
    other: >-
      fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel, like raven or professor or bull
      or deadwood
  text: >-
    $other has caught $person with two mortar rounds under a load of firewood. $He does not deny where they were going.
    $He says, looking at $lead, that after what the family has lost it has to eat, and that the Viet Cong pay by the
    load. $other wants $him handed to the interrogators, from whom few come back. If let go, $he will have to carry
    again.
  ask: Does $lead hand over the very person he owes, or free somebody whose next load may kill Marines?
  stakes:
    lead:
      win: $lead gets $person let go, and the squad will think of him at every incoming round.
      lose: $lead pleads the debt, and $other says that it is not his.
      leaves: {kind: grudge, about: other, name: the load of firewood}
    other:
      win: $other turns $person in, and the family has lost one more thing to the squad.
      lose: $other lets $person go, and keeps one fuze to show the men.

- id: the-price-of-saving-a-marine
  title: The price of saving a Marine
  favor: 8
  thread: debt
  step: costs
  head_on: yes
  cues: >-
    his life, my life, saved, only walking, only alive, alive because, nursed, hid him, warned, rescued him, rescued
    me, kept me alive, hid me, sheltered him, sheltered me, pulled him out of the river, pulled me out of the river,
    from drowning, stopped his bleeding, dressed his wound*, bound his wound*, would be dead without, would be dead
    but for, would have died without, would have died but for, led him to safety, led him out of the minefield
  tags: [harm-to-civilians, harm-to-children]
  place: $here
  roles:
    lead: holder
    person: local or child or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other finds a notice on a split stick, in Vietnamese and careful English. It says that $person has been sentenced
    to death for helping a Marine to live. The sentence will be lifted if $lead leaves his rifle and ammunition beside
    the stick. $other says that they keep their word in such things, and that the rifle will be killing Marines within
    the week.
  ask: Does $lead arm the enemy to pay what he owes, or let $person be hunted for it?
  stakes:
    lead:
      win: $lead leaves his rifle by the stick, and $person is let alone.
      lose: $lead lays the rifle down, and $other picks it straight up.
      leaves: {kind: secret, about: other, name: the missing rifle}
    other:
      win: $other burns the notice, and the sentence on $person stands.
      lose: $other looks away, and listens for that rifle in every fight.

- id: say-that-it-is-empty
  title: Say that it is empty
  favor: 6
  tags: [harm-to-children, gore, confinement, bereavement]
  thread: debt
  step: head
  head_on: yes
  never: in the rear
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart
    other: >-
      fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel, like raven or professor or bull
      or deadwood
  text: >-
    $other finds a line of blood that ends at a covered hole, and asks $lead to look. Before he can, $person catches his
    sleeve. The wounded guerrilla down there is family, $he whispers. $lead can clear everything that he owes $person
    with three words: it is empty. $lead lifts the cover, and sees a boy of seventeen with a rifle. $other has a grenade
    ready.
  ask: Does $lead pay by leaving an armed enemy at the squad’s back, or step aside for the grenade?
  stakes:
    lead:
      win: $lead convinces $other that the hole is empty, and $person calls the debt paid.
      lose: $lead says that it is empty, and the boy coughs.
      leaves: {kind: secret, about: person, name: the covered hole}
    other:
      win: $other drops the grenade in, and $lead owes $person a life on top of the rest.
      lose: $other puts the grenade away, and keeps looking back at the blood.
