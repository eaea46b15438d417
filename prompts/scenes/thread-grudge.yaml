# Scenes that continue a grudge. Between two men of the squad either can lead, so a card takes neither side unless it
# asks for the owner.
# The format is in docs/card-files.md.

- id: one-canteen
  title: The last four tablets
  thread: grudge
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    $lead and $other are barely speaking[, with nothing settled about $thread]. Now a cut on $other’s hand has gone bad,
    and the fingers are too swollen to close. $lead has the last four penicillin tablets in the squad, and $other knows
    it, and will not ask.
  ask: Does $lead hand them over with nothing settled, or hold them back until $other admits that he was in the wrong?
  stakes:
    lead:
      win: $lead gets $other to say that he was wrong, in front of the squad.
      lose: $lead holds the tablets back a moment too long, and the squad sees him do it.
    other:
      win: $other gets the tablets without giving an inch.
      lose: $other holds out until the pain makes him cry, and has to say it then.

- id: shake-hands
  title: Shake hands
  thread: grudge
  step: surfaces
  head_on: yes
  men: 5
  favored: yes
  place: $here
  roles:
    lead: holder, not owner
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have had enough of the bad blood between $lead and $other[ over $thread], and $third speaks for them. One of
    the two will apologize, here and now, or they can share the farthest sentry post every night until one does. $other
    stares at the ground.
  ask: Does $lead humble himself, or go out each night with a man he cannot trust?
  stakes:
    lead:
      win: $lead gets his apology from $other, with the squad listening.
      lose: $lead tells his side so bitterly that the men decide he is the trouble.
    other:
      win: $other gets his apology from $lead, with the squad listening.
      lose: $other’s silence is taken for a confession.

- id: his-version
  title: His version
  thread: grudge
  step: surfaces
  head_on: yes
  men: 4
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been giving the men his own side of the quarrel[ over $thread], and it is working: $third has just said
    that he would not want $lead beside him in a fight. Then $third looks up and sees $lead standing there, and
    everybody waits.
  ask: Does $lead have it out with $other here, or let them go into the next fight believing it?
  stakes:
    lead:
      win: $lead makes $other take it back in front of them.
      lose: $lead loses his temper, and proves the story for him.
    other:
      win: $other’s version becomes the one that the squad believes.
      lose: $other adds one flourish too many, and is laughed at.

- id: step-where-i-step
  title: Step back
  thread: grudge
  step: surfaces
  head_on: yes
  origin: gm, quarrel, stake
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    The bad blood with $other[ over $thread] has never been settled, and now $lead feels a wire draw tight across his
    boot. He cannot turn to see what it is tied to. Only $other can, and he says, with no expression at all, that it is
    nothing and to step back.
  ask: Does $lead step back on $other’s word, or call for another man and show the squad what he thinks of him?
  stakes:
    lead:
      win: $lead gets clear without $other’s help, and the squad sees why he would not trust him.
      lose: $lead doubts him aloud for ten minutes, and the wire is tied to nothing.
    other:
      win: $other talks $lead off the wire, and $lead has to thank him.
      lose: $other’s word is ignored, and the men wonder what it would have done.

- id: asleep
  title: Asleep
  thread: grudge
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Coming to take over the watch, $lead finds $other fast asleep, with his rifle on the ground. If the men saw this,
    nobody would take his side against $lead again. $third is stirring a few yards away, and $lead has only to leave
    things as they are and cough.
  ask: Does $lead let him be found, or wake him and throw the chance away?
  stakes:
    lead:
      win: $lead wakes $other in time, and makes him understand what he owes.
      lose: $lead stands gloating too long, and is seen leaving the squad unguarded to score a point.
    other:
      win: $other gets through the night unshamed, and owes $lead nothing.
      lose: $other blusters that he was awake, and has to be handed his own rifle.

- id: read-aloud-at-last
  title: A present
  thread: grudge
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not ram
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has taken $lead’s side in the quarrel with $other[ over $thread], and brings $lead a present. It is a
    half-written letter home, stolen from $other’s pack, in which $other admits to crying every night. The men are
    gathering to eat, and $other is due back in a minute.
  ask: Does $lead read it out and win for good, or put it back and risk being caught with his hand in $other’s pack?
  stakes:
    lead:
      win: $lead gets the letter back unread by the squad, and $other knows that he could have used it.
      lose: $lead is caught with the letter, and nobody believes that he was returning it.
    other:
      win: $other turns the squad against $lead as a man who steals letters.
      lose: $other makes such a noise that everyone wonders what was in it.

- id: to-be-opened
  title: To be opened
  thread: grudge
  step: used
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has given $third a sealed note, to be opened if he is killed. $third has held it up to the light and made out
    $lead’s name[, and something about $thread]. Now he is frightened of having it, and offers it to $lead, with $other
    asleep ten feet away.
  ask: Does $lead open it, or wake $other and make him say it to his face?
  stakes:
    lead:
      win: $lead makes $other say what is in the note, and tear it up.
      lose: $lead is seen with his thumb under the flap.
    other:
      win: $other gets the note back, and adds a line to it.
      lose: $other has to read his own words aloud, and they sound small.

- id: caught-between
  title: Caught between
  thread: grudge
  step: costs
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead and $other are not speaking[, with nothing settled about $thread], and last night the new password got lost
    between them. $third was fired on by his own squad, and has a hole through his canteen. He sets it down between the
    two of them, and wants to know whose fault it was.
  ask: Does $lead put it all on $other, or own his half and let $other off?
  stakes:
    lead:
      win: $lead gets the blame put on $other.
      lose: $lead is so eager to blame $other that $third turns on him.
    other:
      win: $other gets the blame put on $lead.
      lose: $other’s excuse shows that he had the password all along.

- id: two-fires
  title: Two camps
  thread: grudge
  step: costs
  head_on: yes
  men: 5
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad is splitting between $lead and $other[ over $thread], and has begun to eat in two groups. $third tried to
    stay friends with both, and for that $lead’s side has slit his poncho and left him two watches to stand. Gray with
    tiredness, he picks up his gear and starts toward $other.
  ask: Does $lead call off his own friends and lose them, or let $third be the lesson?
  stakes:
    lead:
      win: $lead gets $third taken back, and keeps his own friends too.
      lose: $lead scolds his own side, and they carry their rations over to $other.
    other:
      win: $other takes $third in, and with him most of the squad.
      lose: $other makes such a show of kindness that $third will not be used for it.

- id: a-favor-in-the-dark
  title: The firing pin
  thread: grudge
  step: costs
  head_on: yes
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has heard $lead on the subject of $other, and has done him a favor. He opens his hand on the firing pin from
    $other’s rifle. $other has just gone on watch with that rifle, alone, and if he learns who did it he will half kill
    $third.
  ask: Does $lead carry the pin out there and be taken for the one who pulled it, or name $third?
  stakes:
    lead:
      win: $lead gets the pin back into the rifle, with nobody named.
      lose: $lead is found with the pin in his hand, and his story sounds like a lie.
    other:
      win: $other makes the squad believe that $lead meant him to die.
      lose: $other has stood an hour’s watch with a dead rifle, and never noticed.

- id: half-an-apology
  title: Half an apology
  thread: grudge
  step: surfaces
  head_on: yes
  topic: wronged
  favored: yes
  place: $here
  roles:
    lead: owner
    other: counterpart
  text: >-
    $other sits down by $lead with his last cigarette, and breaks it in two. He does not say that he is sorry[ about
    $thread]. He says that either of them could be dead tomorrow, and that he would like it dropped. The men have all
    gone quiet to listen.
  ask: Does $lead take his half and let it go unanswered, or refuse in front of everyone until he hears the word?
  stakes:
    lead:
      win: $lead gets a real apology out of $other.
      lose: $lead knocks the cigarette away, and the men think him small for it.
    other:
      win: $other gets the squad to call it finished, without admitting anything.
      lose: $other has to say far more than he came to say.

- id: behind-the-ammunition-bunker
  title: Have it out
  thread: grudge
  step: head
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: counterpart, not injured
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have stacked their rifles and made a ring, so that $lead and $other can have it out at last[ over $thread].
    The loser is never to bring it up again. $other is favoring a cracked rib that he has told nobody about, and $third
    whispers to $lead exactly where it is.
  ask: Does $lead hit him there, or fight fair and risk losing for good?
  stakes:
    lead:
      win: $lead beats $other, and the squad calls it finished.
      lose: $lead goes for the rib and misses, and everyone sees him try.
    other:
      win: $other beats $lead, and the squad calls it finished.
      lose: $other will not stay down, and has to be carried off by men who have stopped cheering.

- id: the-wire-that-only-he-sees
  title: The wire that only he sees
  thread: grudge
  step: head
  head_on: yes
  tags: [fragging]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
  text: >-
    This morning $other swore in front of the squad that he would make $lead sorry[ about $thread], if it took the rest
    of the war. Now he is walking away with his back turned, and $lead is the only man who can see the tripwire four
    steps ahead of him.
  ask: Does $lead shout, and go on living with $other, or look somewhere else for four more steps?
  stakes:
    lead:
      win: $lead stops $other in time, and $other lets the whole thing drop.
      lose: $lead shouts on the very last step, and $other knows how long he waited.
    other:
      win: $other walks away unhurt, and takes back nothing.
      lose: $other owes his life to $lead, and cannot hate him in comfort again.

- id: him-or-me
  title: Him or me
  thread: grudge
  step: head
  head_on: yes
  men: 5
  favored: yes
  place: $here
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other tells the squad that he will not go into another fight beside $lead. He wants a show of hands on which of
    them they would sooner lose. It comes out even, with only $third left to vote, and $third looks at $lead, close to
    tears.
  ask: Does $lead call on $third to stand by him, or spare him and give $other the squad?
  stakes:
    lead:
      win: $lead gets the last vote, and $other has to fight beside him.
      lose: $lead leans on $third so hard that the hand goes up for $other.
    other:
      win: $other carries the vote, and $lead is on his own from now on.
      lose: $other called for the count, and has to hear it go against him.

- id: the-same-order-again
  title: The same order again
  thread: grudge
  step: surfaces
  head_on: yes
  origin: defiance
  favored: yes
  place: $here
  roles:
    lead: owner
    other: counterpart, defied him
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men all saw $other disobey $lead under fire. Now there is an unexploded grenade to be carried clear of the
    position, and when $lead points to $third, $third sits down. He says that if $other can pick his orders, so can he.
  ask: Does $lead give the job to $other, to make the point, or force $third to do what $other would not?
  stakes:
    lead:
      win: $lead gets $other to carry the grenade, with the whole squad watching.
      lose: $lead gives the order three times, and ends up carrying it himself.
    other:
      win: $other refuses again, and the squad takes it as settled that he can.
      lose: $other argues until even $third tells him to get on with it.

- id: they-would-follow-him
  title: They would follow him
  thread: grudge
  step: surfaces
  head_on: yes
  origin: defiance
  men: 5
  favored: yes
  place: $here
  roles:
    lead: counterpart, not owner
    other: owner, officer
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third saw $lead disobey $other under fire, and comes to say that he was right. He and two more have agreed that in
    the next fight they will look to $lead before they obey anything. He has not noticed that $other is standing behind
    him.
  ask: Does $lead accept, and split the squad, or tell $third to obey a man whom he would not obey himself?
  stakes:
    lead:
      win: $lead makes $other agree to hear him before the next order is given.
      lose: $lead says that he never asked for this, and loses the three who believed in him.
    other:
      win: $other makes $lead tell the men, aloud, to do as they are ordered.
      lose: $other pulls rank, and two more men go over to $lead.

- id: first-again
  title: A fresh dressing
  thread: grudge
  step: surfaces
  head_on: yes
  origin: wound
  tags: [gore]
  favored: yes
  place: $here
  roles:
    lead: owner
    other: counterpart, hurt him
  text: >-
    The wound that $lead took under $other’s orders needs a fresh dressing, and it is $other who turns up to do it. With
    the old one half peeled off, he says that he would give the same orders again. He needs to know, before the next
    fight, whether $lead will obey them.
  ask: Does $lead give his word, with $other’s hands on the wound, or tell him that he is done taking his orders?
  stakes:
    lead:
      win: $lead makes $other admit that the wound was his doing.
      lose: $lead cries out in the middle of his refusal, and has no breath to finish it.
    other:
      win: $other gets $lead’s word to obey him next time.
      lose: $other has to look closely at what his orders did, and his hands start to shake.

- id: served-cold
  title: Served cold
  thread: grudge
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    There is bad blood between $lead and $person[ over $thread]. Yet at dusk it is $lead whom $person comes to, saying
    that the spot where the squad means to sleep has been marked for mortars. The only other place is out in the open,
    and $other asks $lead whether to believe it.
  ask: Does $lead stake the squad on the word of someone he cannot forgive, or call it a lie and stay put?
  stakes:
    lead:
      win: $lead gets the squad safely through the night, owing $person nothing.
      lose: $lead holds out until dark, and then has to go and ask.
    gm:
      win: $person makes $lead ask for the warning again, politely, before the men.
      lose: $person has taken a risk for the Marines, and is not even thanked.

- id: on-his-behalf
  title: On his behalf
  thread: grudge
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has taken up $lead’s quarrel with $person[ over $thread], and has stamped everything that $he was carrying
    into the dirt, a family photograph included. He comes back grinning, to be thanked. $person is right behind him,
    holding the pieces, and asks whether $lead ordered it.
  ask: Does $lead stand by $other, or make him apologize to the last person $lead wants to give way to?
  stakes:
    lead:
      win: $lead makes $other put it right, and gives up nothing of his own quarrel.
      lose: $lead is so slow to deny it that $person takes it for his work.
    other:
      win: $other gets $lead to stand by what was done.
      lose: $other has to kneel and pick up the pieces, for the man he meant to please.

- id: in-his-hands
  title: Half of it true
  thread: grudge, threat
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that $person will be the ruin of them all, and has written out a complaint that would end that
    career. Half of it is true, and the worst half he made up. He has signed it already, so he will go to prison if it
    is ever checked, and he holds the pencil out to $lead.
  ask: Does $lead sign and have a weapon against $person, or tear it up and have nothing?
  stakes:
    lead:
      win: $lead gets the lies struck out, and keeps what is left.
      lose: $lead reads it through twice, and finds that he likes the lies best.
    other:
      win: $other gets $lead’s name under every word.
      lose: $other sees how little is left of it, and loses heart.

- id: no-more-waiting
  title: A name on a grenade
  thread: grudge, threat
  step: head
  head_on: yes
  tags: [fragging, harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: superior or local or helper or american, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard enough [about $thread|about $person], and shows $lead a grenade with $person’s name scratched into
    the paint. He will use it the first time that he gets close enough, for all their sakes. Nothing is asked of $lead
    but to forget that he has seen it.
  ask: Does $lead take the grenade away and protect $person, or forget?
  stakes:
    lead:
      win: $lead gets the grenade away from $other, with nobody the wiser.
      lose: $lead says “not yet,” and hears what he has agreed to.
    other:
      win: $other keeps the grenade, and makes $lead the one who will say when.
      lose: $other gives it up, and has shown $lead what he is.

- id: under-his-orders
  title: The errand
  thread: grudge
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: holder
    person: superior, counterpart, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has not forgiven $person, and now word comes that $person wants every weapon and round in the squad counted
    and listed by morning. The men have not slept. $other says that they will all refuse if $lead does, and that he is
    ready to be charged for it.
  ask: Does $lead lead them into refusing, for a grudge of his own, or sit up all night doing $person’s bidding?
  stakes:
    lead:
      win: $lead keeps the men out of his quarrel, and does the count alone.
      lose: $lead says just what he thinks of $person, and the men take it as the signal.
    other:
      win: $other gets the whole squad to refuse, in $lead’s name.
      lose: $other has offered mutiny out loud, and nobody has joined him.

- id: let-it-lie
  title: Let it lie
  thread: grudge
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead was so deep in his anger[ over $thread] last night that he let $other walk right up to his post unchallenged.
    It could have been anybody. $other has told nobody yet, and says that $lead must swear to drop the whole thing, or
    the squad will hear who was guarding it.
  ask: Does $lead swear to let it lie, or keep his anger and lose the squad’s trust?
  stakes:
    lead:
      win: $lead swears to nothing, and $other keeps quiet.
      lose: $lead goes through the whole grievance again, and hears for himself how it sounds.
    other:
      win: $other gets $lead’s word to let it lie.
      lose: $other keeps the secret, and has to hear about the grudge every night.

- id: in-the-way
  title: In the way
  thread: grudge
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other makes a harmless joke[ about $thread], and the next thing anyone knows he is on the ground with a broken
    tooth and $lead is standing over him. The men come running. $other, spitting blood, tells them that he slipped, and
    then looks at $lead.
  ask: Does $lead accept the lie and owe $other for it, or own up and say whom he really wanted to hit?
  stakes:
    lead:
      win: $lead squares it with $other, and gives up nothing.
      lose: $lead’s apology turns into the whole grievance again.
    other:
      win: $other names his price, which is that $lead drops the grudge.
      lose: $other’s lie is so poor that he is a joke for a week.

- id: the-last-to-listen
  title: The last to listen
  thread: grudge
  step: head
  head_on: yes
  place: $here
  roles:
    lead: owner
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead’s anger[ over $thread] has worn out every listener but $other, who has taken his side from the start. Now
    $other stands over him with his gear on his back. He says that he cannot hear it one more time, and that $lead calls
    it finished or sleeps alone from here on.
  ask: Does $lead give up the thing that has kept him going, or the last man who will sit with him?
  stakes:
    lead:
      win: $lead keeps his grudge, and gets $other to stay in spite of it.
      lose: $lead starts on the whole wrong once more, and cannot remember how it began.
    other:
      win: $other gets $lead to swear that it is over.
      lose: $other cannot make himself leave, and has nothing left to threaten.

- id: not-a-word-home
  title: Not a word home
  thread: grudge
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has written $person a letter so savage that there could be no going back from it, and has given it to $other
    to send when he can. $other has read it. He says that he will keep it for sending only if $lead reads it aloud
    first, to him.
  ask: Does $lead read it out and stand by it, or take it back and have $person never know how he feels?
  stakes:
    lead:
      win: $lead gets the letter sealed, just as it is.
      lose: $lead gets halfway through reading it, and cannot go on.
    other:
      win: $other gets the letter burned.
      lose: $other has to carry it in his shirt, knowing what it says.
