# Scenes that continue a promise or a debt. No card says what was promised or owed, or whether it can be made good.
# The format is in docs/card-files.md.

- id: when
  title: Say it again
  favor: 6
  thread: promise
  step: surfaces
  head_on: yes
  topic: protection, escape, rescue
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper or american or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has told $person that a Marine’s promise is worth nothing out here. Now $person asks $lead to give his word[
    about $thread] again, this time in front of the whole squad and in the name of them all. $other says that he will
    not risk his neck for another man’s promise.
  ask: Does $lead say it again for all of them, or hedge with $person looking at him?
  stakes:
    lead:
      win: $lead repeats his promise, and the squad takes it on.
      lose: $lead hedges so carefully that $person understands perfectly.
    other:
      win: $other makes $lead say that he spoke only for himself.
      lose: $other is shamed into giving $person his own word too.

- id: crossed-hearts
  title: Crossed hearts
  favor: 5
  thread: promise
  step: surfaces
  head_on: yes
  tags: [harm-to-children]
  place: $here
  roles:
    lead: holder
    person: child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has taken $lead’s promise to heart, and will not let him out of sight. Tonight $lead finds the child curled
    up at his sentry post, which is the first place that the enemy would hit. $other says that one good scare would cure
    it for good, and offers to do it.
  ask: Does $lead let $other frighten $person away, or stand his watch with a child beside him?
  stakes:
    lead:
      win: $lead gets $person to go, still believing in him.
      lose: $lead stands by and lets it happen, and the child sees that.
    other:
      win: $other scares $person so badly that $he is afraid of $lead too.
      lose: $other ends up carrying $person to bed, and standing the extra watch.

- id: payday
  title: In trust
  favor: 5
  thread: debt
  step: surfaces
  head_on: yes
  topic: money
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other cannot hold on to money, so he hands $lead a sock with four months’ pay in it and asks him to keep it safe.
    It is meant for $other’s mother, who will lose her house without it. Only then does he hear about $lead’s $bond,
    which the sock would go a long way toward clearing. He turns red, and asks for it back.
  ask: Does $lead talk him into a loan that may never be repaid, or give up the sock and go on owing?
  stakes:
    lead:
      win: $lead talks $other into lending him the money.
      lose: $lead explains so much that $other takes the sock out of his hand.
      leaves: {kind: debt, about: other, name: the money in the sock}
    other:
      win: $other saves every dollar for his mother.
      lose: $other lends it, and writes to his mother that the pay was late.

- id: paying-it-back
  title: Paying it back
  favor: 7
  thread: debt, promise
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: counterpart
    other: holder, fodder
  text: >-
    $other thinks that he can square his $bond by standing between $lead and anything dangerous. Now a grenade has
    turned up wedged under the squad’s gear with its pin out, and it falls to $lead to probe for the lever. $other,
    whose hands are shaking, is already on his knees beside it.
  ask: Does $lead let him try, or order him off and shame him in front of the squad?
  stakes:
    lead:
      win: $lead does the probing himself, and $other accepts it.
      lose: $lead says that $other owes him nothing, which is the one thing $other cannot bear.
    other:
      win: $other makes the grenade safe for $lead, by luck and very slowly.
      lose: $other is sent to the back, with no way left to be useful.

- id: a-better-claim
  title: A better claim
  favor: 1
  implies: illness
  thread: claim
  step: head
  head_on: yes
  tags: [bereavement]
  place: $here
  roles:
    lead: holder
    person: superior or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other comes to $lead with a letter that he has carried for a week. His father is dying, and his request for leave
    has gone nowhere. Nobody owes $other anything, but $person owes $lead, and he begs $lead to trade that for a word in
    the right ear.
  ask: Does $lead give up what is due to him for another man’s leave, or read that letter and say no?
  stakes:
    lead:
      win: $lead keeps his claim, and $other does not hate him for it.
      lose: $lead reads the letter to the end, which is a mistake.
    other:
      win: $other gets $lead’s word to ask for him instead.
      lose: $other has shown the letter for nothing, and tears it up.

- id: the-last-quinine
  title: The last of the medicine
  favor: 7
  implies: illness
  thread: debt
  step: costs
  head_on: yes
  topic: rescue, guilt
  tags: [harm-to-civilians]
  place: $here
  roles:
    lead: holder
    person: local or child or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is down with a fever, and may not see morning. The only tablets to be had tonight are in the pocket of
    $other, who has had malaria twice and says that a third bout will kill him. $person asks for nothing, and $lead is
    deep in $his debt already.
  ask: Does $lead take the tablets from a man of his own squad, or sit by $person with nothing but a wet rag?
  stakes:
    lead:
      win: $lead gets the tablets into $person, and the fever breaks.
      lose: $lead goes for the pocket, and the men pull him off.
    other:
      win: $other keeps the tablets, and $person has to sweat it out.
      lose: $other hands them over, and starts shivering himself that night.

- id: the-signal
  title: A flash of light
  favor: 5
  thread: debt
  step: head
  head_on: yes
  tags: [harm-to-civilians, captivity]
  place: $here
  roles:
    lead: holder, not injured
    person: local or child or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other swears that he saw $person signaling with a flashlight and a shaving mirror, just before a sniper’s round
    missed him, and wants $person tied up as a spy. $person claims to have been with $lead at the time, which is false.
    If $person is taken away, $lead can never make good what he owes $him.
  ask: Does $lead swear to the false alibi, not knowing the truth, or let $person be tied?
  stakes:
    lead:
      win: $lead swears to it, and $person goes free.
      lose: $lead swears too quickly, and names a time when he was asleep.
    other:
      win: $other gets $person tied, and $lead is not believed again.
      lose: $other is called a liar, and keeps the mirror.

- id: part-payment
  title: Part payment
  favor: 7
  thread: debt
  step: used
  head_on: yes
  tags: [harm-to-civilians, harm-to-children]
  topic: money, rescue
  place: $here
  roles:
    lead: holder
    person: local or helper or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has caught $person with his missing wristwatch, the one that his father wore on Okinawa, and has $him by the
    collar. $person says that $lead handed it over, as part payment of a debt. $lead has never touched it, and the whole
    squad has turned to look at him.
  ask: Does $lead back the lie and be the man who robbed a Marine, or leave $person to $other?
  stakes:
    lead:
      win: $lead takes the theft on himself, and $person is let go.
      lose: $lead backs the story, and cannot say what the watch looks like.
    other:
      win: $other gets the truth, and takes it out on $person.
      lose: $other gets his watch back, and sleeps with his gear out of $lead’s reach.

- id: whose-finger
  title: Whose finger
  favor: 4
  thread: debt
  step: costs
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is moving $lead’s rifle out of the way when it goes off, and the round takes the top off $other’s ear.
    Nobody else saw. $person pushes the rifle into $lead’s hands, and has just time to remind him of his debt before
    $other arrives, bleeding, to ask who fired.
  ask: Does $lead say that he did, and be the man whom nobody will stand near, or point at $person?
  stakes:
    lead:
      win: $lead takes the blame, and $person is in the clear.
      lose: $lead glances at $person before he answers, and that is enough.
    other:
      win: $other learns who fired, and that $lead thought of lying to him.
      lose: $other believes it, and will not have $lead behind him again.

- id: settling-for-less
  title: Settling for less
  favor: 1
  thread: claim
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person comes to $lead with a gold wedding band, and asks him to take it in place of what he is owed and never
    mention the matter again. It is plainly all that $he has. $other whispers that $lead should take it, because it is
    the only thing that he will ever see.
  ask: Does $lead take the ring and call it even, or hold $person to the whole of it?
  stakes:
    lead:
      win: $lead hands the ring back, and $person is still bound.
      lose: $lead weighs the ring in his hand, and $person thanks him and goes.
    other:
      win: $other gets $lead to settle, and offers to sell the ring for him.
      lose: $other is ignored, and tells the squad that $lead will believe anything.

- id: collected-for-him
  title: Collected for him
  favor: 1
  thread: claim
  step: costs
  head_on: yes
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    person: adult, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is tired of watching $lead wait for what $person owes him. He shows $lead a grenade with the pin taped down
    and a note tied to it, in $lead’s name, that says KEEP YOUR WORD. He means to leave it where $person sleeps, and he
    is sure that it will work.
  ask: Does $lead let the threat go out in his name, or take it away and go on waiting?
  stakes:
    lead:
      win: $lead takes the grenade, and burns the note.
      lose: $lead asks whether the tape will hold, and $other takes that for permission.
    other:
      win: $other delivers it, and $person is afraid of $lead from now on.
      lose: $other hands it over, and says that $lead deserves to be cheated.

- id: something-to-live-for
  title: Something to live for
  favor: 1
  thread: claim
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other says that $lead has been careful of his skin ever since he had something coming to him. Now a dud mortar
    round is lying among the squad’s packs, and one of the two has to carry it clear. $other, whom nobody owes anything,
    says that he supposes it had better be him, and waits.
  ask: Does $lead carry it and risk never collecting, or let $other prove the point?
  stakes:
    lead:
      win: $lead carries the round clear, and $other takes back what he said.
      lose: $lead hesitates for one second, and every man sees it.
    other:
      win: $other carries it, and the squad agrees with him about $lead.
      lose: $other has shamed a man into risking his life, and has to watch him do it.

- id: one-thing-or-the-other
  title: One thing or the other
  favor: 1
  thread: promise, debt
  step: head
  head_on: yes
  place: $here
  roles:
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has his mind on what he owes[ over $thread], and he misses a trip wire that $other finds with his boot. The
    grenade is a dud. Still shaking, $other says in front of everyone that no man will walk behind $lead again until he
    swears to let that business drop.
  ask: Does $lead swear it and go back on what he owes, or hold to it and lose the squad’s trust?
  stakes:
    lead:
      win: $lead stands by what he owes, and the men agree to give him one more chance.
      lose: $lead says that it will not happen again, and cannot say why not.
    other:
      win: $other makes $lead give it up, aloud, with the whole squad for witness.
      lose: $other is talked down, and keeps the dud where $lead will see it.

- id: something-on-account
  title: Something on account
  favor: 6
  thread: debt
  step: surfaces
  head_on: yes
  topic: money
  place: $here
  roles:
    lead: holder
    person: local or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person comes to $lead in front of the squad, and says that $he cannot wait any longer for the money. $lead does not
    have it. $other, who sends all his pay home, unbuckles the watch that his father gave him and holds it out, so that
    $lead will have something to give.
  ask: Does $lead pay with $other’s watch, or send $person away with nothing?
  stakes:
    lead:
      win: $lead gets more time from $person, and $other keeps his watch.
      lose: $lead asks for more time, and has no day to name.
    other:
      win: $other hands over the watch, and now $lead owes him too.
      lose: $other buckles the watch on again, hurt that it was refused.

- id: and-if-he-is-killed
  title: And if he is killed
  favor: 6
  thread: promise
  step: surfaces
  head_on: yes
  cues: >-
    he'd get, he'll get, would get, will get, to get, he'd bring, would bring, will bring, to bring, he'd take, would
    take, to take, safe, protect*, report, handed, pay*, I'd get
  place: $here
  roles:
    lead: holder
    person: local or child or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has been thinking over $lead’s promise, and asks, meaning no offense, who will keep it if he is killed. $He
    would like to be shown the man, and to hear him swear. The only one near is $other, who will do it if he is asked
    and is plainly terrified of being asked. He is very slightly shaking his head.
  ask: Does $lead bind $other to it, or tell $person that the promise dies with him?
  stakes:
    lead:
      win: $lead gets $other to give $person his hand on it.
      lose: $lead says that he will not be killed, and $person waits for a real answer.
    other:
      win: $other stays out of it, and $person learns that there is nobody else.
      lose: $other is bound by a promise that he never made, and cools toward $lead.

- id: a-razor-and-a-lighter
  title: A razor and a lighter
  favor: 5
  implies: illness
  thread: debt
  step: used
  head_on: yes
  tags: [gore]
  place: $here
  roles:
    lead: holder
    other: counterpart, fodder
  text: >-
    $other reminds $lead of what he owes him, and lifts his shirt. A splinter of steel is festering under his ribs, from
    a grenade that he fumbled himself, and he will not have that written in any report. He has passed a razor blade
    through a flame, and says that five minutes’ work will make them even.
  ask: >-
    Does $lead cut, with no idea how deep it goes, or report the wound and owe him more than ever?
  stakes:
    lead:
      win: $lead gets $other to have it seen to properly, and the debt stands.
      lose: $lead takes the razor just to get it away from him, and $other lies down.
    other:
      win: $other gets the splinter cut out, and bleeds far more than either expected.
      lose: $other is patched up, and has to tell how he came by it.

- id: what-a-mother-will-pay
  title: What a mother will pay
  favor: 8
  tags: [captivity, harm-to-children, harm-to-civilians, torture]
  head_on: yes
  thread: promise
  step: used
  cues: >-
    rent, money back, the money by, dollars, bucks, mortgage, tuition, $*, send money, allotment, wire money, wire the
    money, send * money, send * the money, send his pay, send my pay, sends his pay, send * his pay, half his pay,
    money home, money for, money by, raise the money, pay off the farm, pay off the loan, pay off the house, pay off *
    debt*, pay for * operation, pay for * surgery, pay for * college, pay for * schooling, hospital bill*, doctor's
    bill*, medical bills, down payment, back taxes, child support
  unless: purse
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, not local or child or enemy or helper, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other catches a young Vietnamese with a blasting cap in his shirt. The prisoner’s mother picks out $lead, and
    pushes her life’s savings into his hand, in American bills. It is a fair part of the sum that he promised, and
    unlike other money, nobody would come looking for it. $other will say that he saw nothing, if he is told to. He adds
    that the next mine will take somebody’s legs.
  ask: Does $lead sell her the boy, or hand back the money?
  stakes:
    lead:
      win: $lead pockets the bills toward his promise, and lets her son run.
      lose: $lead is still counting when $other takes the bills and returns them.
      leaves: {kind: secret, about: other, name: the mother’s savings}
    other:
      win: $other turns the prisoner in, and the promise is no nearer being kept.
      lose: $other holds his tongue, and tests the ground before every step.

- id: half-an-ear
  title: Half an ear
  favor: 6
  tags: [harm-to-civilians, harm-to-children, gore, fragging]
  head_on: yes
  thread: promise
  step: head
  cues: >-
    keep * safe, keep * * safe, keep * alive, protect, nobody touches, nobody would touch, nobody will touch, her door,
    his door, get past him, stand guard, watch over, no harm, nothing would happen, nothing will happen, would not be
    harmed, would not be hurt
  place: $here
  roles:
    lead: holder
    person: local or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder, not jesus or jewel or temple or big-white or chameleon
  text: >-
    A shot from hiding, meant for $person, takes off half of $other’s ear. He says that he never promised anybody
    anything, and will not die for $lead’s word. With the blood running into his collar, he starts prodding $person out
    into the open, so that whoever it is can finish the job and go home. When $lead moves, the rifle comes around to
    him.
  ask: Does $lead raise his own weapon against a wounded Marine, or let $person be put out as a target?
  stakes:
    lead:
      win: $lead stares $other down along a barrel, and gets $person under cover.
      lose: $lead keeps his hands still, and $person sees what the promise comes to.
      leaves: {kind: grudge, about: other, name: half an ear}
    other:
      win: $other shoves $person into the open, where the second shot draws blood.
      lose: $other lowers the rifle, and shows every man what the promise cost him.

- id: he-meant-to-mail-it
  title: He meant to mail it
  favor: 8
  tags: [bereavement, harm-to-children]
  head_on: yes
  thread: promise
  step: used
  cues: >-
    rent, money back, the money by, dollars, bucks, mortgage, tuition, $*, send money, allotment, wire money, wire the
    money, send * money, send * the money, send his pay, send my pay, sends his pay, send * his pay, half his pay,
    money home, money for, money by, raise the money, pay off the farm, pay off the loan, pay off the house, pay off *
    debt*, pay for * operation, pay for * surgery, pay for * college, pay for * schooling, hospital bill*, doctor's
    bill*, medical bills, down payment, back taxes, child support
  unless: purse
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, not local or child or enemy or helper, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other shows $lead a thick envelope that he has been carrying inside his shirt. A dying Marine from another outfit
    gave it to him, to send to a wife with three children. She does not know that it exists, and $other cannot trust
    himself with it any longer. He offers to go halves. $lead’s half would go a long way toward what he has promised
    $person.
  ask: Does $lead keep his word by robbing a widow, or make $other send it all?
  stakes:
    lead:
      win: $lead sees every dollar sealed up for the widow, and his own promise still unpaid.
      lose: $lead asks how much it comes to, and after that it is settled.
      leaves: {kind: grudge, about: other, name: the dying man’s envelope}
    other:
      win: $other splits the money with $lead, and burns the address.
      lose: $other gives it up, and asks what $lead means to tell $person.

- id: say-that-it-was-a-fall
  title: Say that it was a fall
  favor: 7
  tags: [harm-to-civilians, gore, captivity]
  head_on: yes
  thread: promise
  step: surfaces
  cues: promis*, swor*, his word, my word, told
  unless: >-
    has until, has the, the guts, hasn’t told, has not told, come and gone, broke, broken, too late, worthless, get past
    him
  never: in the field, on the road, cut off
  place: $here
  roles:
    lead: holder
    person: local, counterpart
    other: fodder, rifleman, not concerned or knows or holder, not jesus or big-white
  text: >-
    $person comes looking for $lead, and walks up too quietly behind $other, who spins and breaks $his jaw with a rifle
    butt. $other is horrified, and has one court-martial behind him already. He begs $lead to swear that it was a fall.
    $person cannot speak, but is listening, and has nothing to go on but the belief that this one Marine’s word is good.
  ask: Does $lead lie in front of the very person who has his promise, or send $other to the brig?
  stakes:
    lead:
      win: $lead tells it as it happened, and $person still believes in his word.
      lose: $lead meets $person’s eyes, and sees what his promise is worth now.
      leaves: {kind: grudge, about: other, name: the broken jaw}
    other:
      win: $other has $lead’s oath that it was a fall.
      lose: $other is put on report, and blames $lead and his promises.

- id: it-was-not-yours-to-give
  title: It was not yours to give
  favor: 5
  thread: promise
  step: used
  head_on: yes
  place: $here
  roles:
    lead: owner
    person: person, counterpart, absent, not home
    other: fodder, not concerned or holder
  text: $other speaks for several of the men. $lead gave his word to $person, he says, but it is their necks
    that will pay for it, and nobody asked them. He wants to hear $lead call it off. Otherwise $lead will be
    keeping it alone, and need not look behind him for cover.
  ask: Does $lead break his word to $person, or keep it without the squad?
  stakes:
    lead:
      win: $lead keeps his word, and shames some of the men into helping.
      lose: $lead pleads so hard for $person that the men feel second best.
    other:
      win: $other hears $lead call it off.
      lose: $other is overruled, and will do no more than he is made to.

- id: a-man-who-knows-both-sides
  title: The go-between
  favor: 8
  tags: [captivity, harm-to-civilians]
  thread: promise
  step: used
  head_on: yes
  cues: >-
    handed over, handed to, hand her over, hand him over, from district, police, prison, jail, arrest*, released,
    freed, interrogat*, wife back, husband back, father back, son back, brother back, daughter back, mother back,
    sister back, find her, find his, find their, out of custody, in custody, detained, detention, con son, tiger
    cage*, taken by the vc, taken by the arvn, held by the vc, held by the arvn, kidnapped, abducted, ransom, get * *
    freed, free her husband, free her father, free her son, free her brother, free his son, free his father, free his
    wife, free his brother, missing husband, missing father, missing son, missing daughter, missing wife, missing
    brother, grandson back, granddaughter back
  never: cut off
  place: $here
  roles:
    lead: holder
    person: local or child or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A man in a clean white shirt has heard what $lead promised $person. He has cousins in the police and cousins on the
    other side, and he says that anyone can be found, freed or left alone. He does not want money. His price is six
    American grenades, and $other says that they will be back under some Marine’s foot within the week.
  ask: Does $lead pay in grenades, or send away the one man who says that it can be done?
  stakes:
    lead:
      win: $lead hands over the grenades, and the man goes to see his cousins.
      lose: $lead haggles until the man loses his nerve and leaves.
      leaves: {kind: secret, known_to: other, name: the six grenades}
    other:
      win: $other runs the man off, and $person hears what was refused.
      lose: $other counts out the six himself, and notes the lot number.

- id: he-came-out-with-his-hands-up
  title: He came out with his hands up
  favor: 6
  tags: [harm-to-civilians, captivity, torture, racism]
  thread: promise
  step: costs
  head_on: yes
  cues: >-
    handed over, be handed, hand * over, turned over, be shot, be hurt, be harmed, be touched, be burned, no harm,
    nobody touches, keep * safe, safe conduct, safe passage, spare, spared
  place: $here
  roles:
    lead: holder
    person: local or child or helper or enemy, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jesus
      or jewel
    third: >-
      fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel, like raven or professor or bull
      or saint
  text: >-
    $other coaxes a Vietnamese man out of hiding by swearing that nobody will hurt him. Then a Marine’s dog tags fall
    out of the man’s shirt, and $third puts a rifle to his head. $other appeals to $lead, who gave $person much the same
    assurance. $third says that a promise to these people binds nobody, and that it is time $lead admitted it.
  ask: Does $lead put his own body in front of the man, or let everyone see what such a promise is worth?
  stakes:
    lead:
      win: $lead makes $third lower the rifle, and $other’s word holds.
      lose: $lead is still talking about promises when $third fires.
      leaves: {kind: grudge, about: third, name: the man with the dog tags}
    third:
      win: $third shoots the man, and nobody’s word counts for much after it.
      lose: $third pockets the tags, and says that $lead has picked his side.

- id: a-school-photograph
  title: A school photograph
  favor: 7
  thread: promise
  step: costs
  head_on: yes
  cues: >-
    find her, find him, find his, find their, look for, search for, father back, son back, wife back, husband back,
    brother back, daughter back, mother back, sister back, boy back, whatever he finds, what happened to, what became of
  tags: [harm-to-civilians, harm-to-children, bereavement]
  place: $here
  roles:
    lead: holder
    person: anyone, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    An old man has heard of $lead’s promise to $person, and takes him for the Marine who finds people. He holds out a
    school photograph of his missing son. $other glances at it and turns gray. He whispers that he shot that boy, by
    mistake, and never reported it. The old man says that he will go on walking until he knows.
  ask: Does $lead give him the truth and ruin $other, or make a second promise, knowing that this one is a lie?
  stakes:
    lead:
      win: $lead tells the old man that his son is dead, and how.
      lose: $lead is left holding the photograph, having said that he will ask around.
    other:
      win: $other keeps it hidden, and the old man walks on in hope.
      lose: $other has to stand there while the old man looks at him.
      leaves: {kind: secret, known_to: other, name: the boy in the photograph}

- id: while-you-are-about-it
  title: While you are about it
  favor: 8
  implies: pregnancy
  tags: [harm-to-civilians, captivity, harm-to-children]
  thread: promise
  step: costs
  head_on: yes
  cues: >-
    report, statement, testify, write to someone, complaint, inspector general, congressman, tell the truth, speak up,
    on record, in front of an officer, give evidence, bear witness, go to the ig, tell the ig, go to cid, tell cid, go
    to the jag, go to the press, tell the newspapers, tell the world what, write to * senator, write his senator, blow
    the whistle, get justice, justice for, see justice done, brought to justice, get an investigation, demand an
    inquiry, expose the massacre
  place: $here
  roles:
    lead: holder
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jesus
      or jewel
    third: >-
      fodder, rifleman, not concerned or knows or holder, not jesus or temple or jewel, like raven or professor or bull
      or saint
  text: >-
    Since $lead has promised to take up one injustice, $other brings him another, in pencil and signed. It says that
    $third shot a farmer off a bicycle, to see whether he could. $third does not deny it. He says that he was out of his
    head that day, that he has a baby coming, and that $lead seems to pick which wrongs he cares about.
  ask: Does $lead put this one forward too, and send $third to prison, or bury it and prove him right?
  stakes:
    lead:
      win: $lead keeps the statement, to go in with the rest.
      lose: $lead puts off deciding, and the page is taken out of his hand.
      leaves: {kind: grudge, about: third, name: the second statement}
    third:
      win: $third burns the statement, and $other stops believing in $lead’s promise.
      lose: $third sees the page put safely away, and begins to think about who holds it.

- id: the-one-who-was-told-to-wait
  title: The one who was told to wait
  favor: 8
  tags: [harm-to-civilians, bereavement, harm-to-children, torture]
  thread: promise
  step: head
  head_on: yes
  cues: >-
    keep * safe, protect*, nobody touches, her door, his door, won't leave, we'd stay, will stay, would stay, marry,
    look after, to take * out, get * out, take her himself, to safety, keep * from harm, keep * out of harm*, keep the
    vc away from, keep the vc off, nobody will hurt, nobody would hurt, no one will hurt, no one would hurt, no one
    touches, no one will touch, no one would touch, nobody lays a hand, won't let anything happen, wouldn't let
    anything happen, not let anything happen, nothing bad will happen, nothing bad would happen, will not be harmed,
    won't be harmed, wouldn't be harmed, won't be hurt, wouldn't be hurt, won't let the vc, wouldn't let the vc, not
    let the vc, safe from the vc, safe from the viet cong, never abandon, won't abandon, wouldn't abandon, marines
    would not leave, marines will not leave, marines wouldn't leave, marines would never leave, would be evacuated,
    will be evacuated, stand by her, take her to america, take her to the states, bring her to america, bring her to
    the states, take him to america
  place: $here
  roles:
    lead: holder
    person: local or child or helper, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other confesses that he once promised to stand by a Vietnamese girl, was moved in the night, and heard later how
    long she took to die. He says that trusting a Marine is what killed her. Now he is on his way to tell $person that
    $lead’s promise is a joke which the whole squad is in on. Then $person will stop relying on Marines.
  ask: Does $lead stop him, or be hated and perhaps keep $person alive?
  stakes:
    lead:
      win: $lead stops $other, and $person goes on relying on him.
      lose: $lead catches up in time to see $person’s face change.
      leaves: {kind: grudge, about: other, name: the warning not given}
    other:
      win: $other makes $person believe that the promise was never meant.
      lose: $other turns back, and tells $lead to remember that he was warned.

- id: in-case-he-is-not-enough
  title: In case he is not enough
  favor: 8
  implies: suicide
  thread: promise
  step: surfaces
  head_on: yes
  cues: >-
    keep * safe, keep * * safe, keep * alive, protect*, nobody touches, nobody would touch, her door, his door, get
    past him, stand guard, watch over, no harm, nothing would happen, nothing will happen, would not be harmed, out
    with, get * out, get * * * * out, won't leave before, would stay, we'd stay, not abandon, two seats, keep * from
    harm, keep * out of harm*, keep the vc away from, keep the vc off, nobody will hurt, nobody would hurt, no one
    will hurt, no one would hurt, no one touches, no one will touch, no one would touch, nobody lays a hand, won't let
    anything happen, wouldn't let anything happen, not let anything happen, nothing bad will happen, nothing bad would
    happen, will not be harmed, won't be harmed, wouldn't be harmed, won't be hurt, wouldn't be hurt, won't let the
    vc, wouldn't let the vc, not let the vc, safe from the vc, safe from the viet cong, never abandon, won't abandon,
    wouldn't abandon, marines would not leave, marines will not leave, marines wouldn't leave, marines would never
    leave, would be evacuated, will be evacuated
  unless: granddaughter, daughter, grandson
  tags: [harm-to-civilians, torture]
  place: $here
  roles:
    lead: holder
    person: local, counterpart
  text: >-
    $person believes $lead’s promise, but says that a Marine is only one man, and can be killed. $He has seen what the
    enemy does to people who trust Marines, and describes it calmly. Then $he asks for one grenade, to keep inside $his
    shirt, and to be shown how it works. $He will pull the pin the moment that they seem to be coming.
  ask: Does $lead hand it over, when one false alarm would kill $him, or leave $person to be taken alive?
  stakes:
    lead:
      win: $lead keeps the grenade, and his word is all that $person has.
      lose: $lead swears that it will never come to that, and $person goes on holding out a hand.
    gm:
      win: $person gets the grenade, and from now on reaches for it at every noise.
      lose: $person thanks $lead politely, and starts looking for a knife.

- id: boots-and-a-knife
  title: Boots and a knife
  favor: 8
  tags: [bereavement]
  thread: promise
  step: surfaces
  head_on: yes
  cues: >-
    come back for, go back for, going back for, be back for, fetch, would not leave him, wouldn't leave him, won't
    leave him, left behind, still lying, still out there, return for * body, recover * body, recover * remains,
    retrieve * body, get * body back, bring * body back, bring back * body, bring in * body, go back and get him, come
    back and get him, go back and find him, going back out for, go back out for, not leave * body, won't leave * body,
    leave him to rot, leave him out there
  unless: gone alone
  place: $here
  roles:
    lead: holder
    left: anyone, concerned, out
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jewel
      or coyote
  text: >-
    $other has stripped down to boots and a knife. He cannot stop thinking of $left out there, he says, and since $lead
    is bound not to leave him, the two of them are going now. He will go alone if he has to, and alone he will certainly
    be killed. Only one thing would stop him: to hear $lead tell the squad that nobody is ever going back.
  ask: Does $lead go with him, against all sense, or give $left up out loud?
  stakes:
    lead:
      win: $lead keeps $other alive by telling the squad that $left will not be fetched.
      lose: $lead says that they will go later, and $other stops listening.
    other:
      win: $other gets $lead to start back for $left with him, and the squad is two men short.
      lose: $other puts his gear back on, and knows now what would happen if he were the one left.

- id: they-need-the-head
  title: They need the head
  favor: 7
  implies: illness
  tags: [harm-to-animals, gore, fragging]
  thread: promise
  step: costs
  head_on: yes
  cues: dog, dogs, puppy, pup, mutt
  unless: dog tag*
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder, like temple or jewel or skid
  text: >-
    $other trips over the dog, and is bitten to the bone. He saw a neighbor die of rabies, tied to a bed, and he is out
    of his mind with fear. The word on the radio is that serum is scarce, and that he gets none unless the animal’s head
    is sent in and tests bad. The dog is probably healthy. $other has borrowed a machete.
  ask: Does $lead give up the dog that he promised to save, or bet $other’s life on probably?
  stakes:
    lead:
      win: $lead keeps the dog alive, and $other is left to watch himself for signs.
      lose: $lead stands over the dog, and finds that the men side with $other.
      leaves: {kind: grudge, about: other, name: the dog bite}
    other:
      win: $other takes the dog’s head, and $lead’s promise ends in a sandbag.
      lose: $other drops the machete, and asks to be shot if he starts to foam.

- id: tired-of-being-told-tomorrow
  title: Tired of being told tomorrow
  favor: 5
  tags: [harm-to-civilians, captivity, torture]
  thread: promise
  step: surfaces
  head_on: yes
  cues: >-
    find her, find him, find his, find their, finds, look for, search for, father back, husband back, wife back, brother
    back, daughter back, mother back, sister back, granddaughter out, daughter out, son out, wife out, family out
  unless: ring, body, bones, found, dead
  place: $here
  roles:
    lead: holder
    person: local, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person will wait on $lead’s promise no longer. $He has made up a small bundle, and is going to walk up to the men
    with the guns and offer $his own life for the one that $he wants back. $other says that they will simply keep both,
    and gets out a length of wire. $person says that $lead may come too, or stand aside.
  ask: Does $lead have $person tied up, or leave the squad and walk into it with $him?
  stakes:
    lead:
      win: $lead has $person bound hand and foot, alive and cursing his promise.
      lose: $lead reaches for the wire, and cannot meet $person’s eyes.
      leaves: {kind: grudge, about: person, name: the length of wire}
    gm:
      win: $person sets out, and $lead must leave the squad and follow.
      lose: $person is stopped, and refuses food and water.

- id: one-call-from-the-right-desk
  title: One call from the right desk
  favor: 6
  thread: promise
  step: used
  head_on: yes
  cues: >-
    a job, papers, visa, field back, land back, a house, new house, from district, from the police, out of jail, out of
    prison, released, compensation, two seats, get * * * * out of
  unless: signed
  never: cut off, in town
  tags: [gore]
  place: $here
  roles:
    lead: holder
    person: local or child or helper, counterpart, absent
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jewel
      or coyote
  text: >-
    A staff officer on the radio has heard what $lead promised $person, and says that he can see to it with one call. In
    return he wants two volunteers, to lie up beside an enemy trail and count what passes. The last two were found
    without their heads. $lead would be one. $other, who is gray with fright, says that he will be the other if $lead
    asks him.
  ask: Does $lead buy his promise with $other’s neck, or turn down his best chance?
  stakes:
    lead:
      win: $lead turns the officer down, and has only his own means of helping $person.
      lose: $lead asks for other terms, and is told that there are none.
    gm:
      win: The officer gets his two volunteers, and the call will be made when they come back.
      lose: The officer signs off, and makes a note of $person’s name.

- id: the-wrong-mans-pack
  title: The wrong man’s pack
  favor: 6
  thread: promise
  step: head
  head_on: yes
  cues: >-
    report who, report what, report the, statement, testify, the name, the truth, who killed, who burned, expose, on
    record
  tags: [fragging]
  place: $here
  roles:
    lead: holder
    other: >-
      fodder, rifleman, not concerned or knows or holder, not raven or professor or bull or cowboy, like temple or jewel
      or coyote
  text: >-
    Somebody does not want $lead to bring out the truth, and knows better than to threaten him. $other has found a
    grenade in his own pack, with the pin still in and a note taped around it. It says that on the day $lead keeps his
    promise, $other gets one without the pin. He has nothing to do with any of it. He begs $lead to say loudly that he
    has dropped the matter.
  ask: Does $lead break his word, or gamble $other’s life?
  stakes:
    lead:
      win: $lead says that he is going ahead, and $other is afraid to close his eyes.
      lose: $lead tells $other that it is a bluff, and cannot make himself believe it.
      leaves: {kind: threat, about: other, name: the note on the grenade}
    other:
      win: $other gets $lead to renounce his promise where everyone can hear.
      lose: $other is refused, and starts telling the men that $lead has killed him.
