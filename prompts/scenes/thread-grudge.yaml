# Scenes that continue a grudge. Between two men of the squad it runs both ways, and either can lead.
# The format is in docs/card-files.md.

- id: one-canteen
  title: One canteen
  thread: grudge
  step: surfaces
  head_on: yes
  place: a ridge, at noon
  roles:
    lead: holder
    other: counterpart
  text: >-
    $lead and $other are not speaking, [because of $thread|and each is waiting for the other to apologize]. Now the
    water has run out, $other has stopped sweating and is walking like a drunk, and $lead has the only half canteen in
    the squad. $other will not ask for it.
  ask: >-
    Does $lead hand over his water with nothing settled, or hold it back until $other admits that he was in the wrong?
  stakes:
    lead:
      win: $lead gets $other to say that he was wrong, in front of the squad.
      lose: $lead holds the canteen back a moment too long, and the squad sees him do it.
    other:
      win: $other gets the water without giving an inch.
      lose: $other holds out until he falls, and has to say it from the ground.

- id: shake-hands
  title: Shake hands
  thread: grudge
  step: surfaces
  head_on: yes
  place: the command bunker
  roles:
    lead: holder
    other: counterpart
  text: >-
    $lieutenant has had enough of the bad blood between $lead and $other[ over $thread]. One of them will apologize in
    front of the platoon, or the two will share the farthest listening post every night until he does. $other stares at
    the ground.
  ask: Does $lead humble himself, or go out each night with a man he cannot trust?
  stakes:
    lead:
      win: $lead gets $other made to apologize, with the platoon listening.
      lose: $lead tells his side so bitterly that the lieutenant decides he is the trouble.
    other:
      win: $other gets $lead made to apologize, with the platoon listening.
      lose: $other’s silence is taken for a confession.

- id: his-version
  title: His version
  thread: grudge
  step: surfaces
  men: 4
  head_on: yes
  place: the chow line
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been giving the squad his own side of the quarrel[ over $thread], and it has worked: the men have begun
    to say that $lead is the one who cannot be trusted. They will be covering $lead’s back tomorrow. Now $lead walks in
    on the telling, and $third murmurs that the next man to start a fight goes to the brig.
  ask: Does $lead have it out with $other here, or let them go into a fight believing it?
  stakes:
    lead:
      win: $lead makes $other take it back in front of them.
      lose: $lead loses his temper, and proves the story for him.
    other:
      win: $other’s version becomes the one that the squad believes.
      lose: $other adds one flourish too many, and is laughed at.

- id: step-where-i-step
  title: Step where I step
  thread: grudge
  step: surfaces
  head_on: yes
  tags: [fragging]
  place: a mined paddy dike
  roles:
    lead: holder
    other: counterpart
  text: >-
    The bad blood with $other[ over $thread] has never been settled, and now $lead is standing in a minefield with one
    foot in the air. Only $other saw where the safe footprints ran, and he calls out, with no expression at all, to step
    left. The ground on the left looks freshly dug.
  ask: Does $lead step where $other says, or go his own way and show the squad what he thinks of him?
  stakes:
    lead:
      win: $lead finds his own way out, and the squad sees why he would not trust $other.
      lose: $lead doubts him aloud at every step, and every step is sound.
    other:
      win: $other talks $lead out step by step, and $lead has to thank him.
      lose: $other’s directions are ignored, and the men wonder what was on the left.

- id: the-same-order-again
  title: The same order again
  thread: grudge
  step: surfaces
  origin: defiance
  head_on: yes
  tags: [confinement]
  place: a tree line
  roles:
    lead: holder
    other: counterpart, defied him
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men all saw $other refuse $lead’s order under fire. Today there is a culvert to be crawled through and checked
    for mines, and when $lead points to $third, $third sits down and says that if $other can pick his orders, so can he.
  ask: >-
    Does $lead order $other into the culvert instead, to make the point, or force $third to do what $other got away with
    refusing?
  stakes:
    lead:
      win: $lead gets $other to crawl the culvert, with the whole squad watching.
      lose: $lead gives the order three times, and ends up crawling it himself.
    other:
      win: $other refuses again, and the squad takes it as settled that he can.
      lose: $other argues until even $third tells him to get in there.

- id: first-again
  title: First again
  thread: grudge
  step: surfaces
  origin: wound
  head_on: yes
  tags: [gore]
  place: an open paddy
  roles:
    lead: holder
    other: counterpart, hurt him
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead’s wound from following $other’s orders has not closed yet. Now there is an open paddy to cross, $other needs a
    man to go first, and it is $lead’s turn. $third, who has never walked point, offers in a small voice to take it.
  ask: Does $lead go first for $other again, or refuse and let $third do it?
  stakes:
    lead:
      win: $lead makes $other cross first himself.
      lose: $lead makes so much of his wound that he crosses first to live it down.
    other:
      win: $other gets $lead across that paddy first.
      lose: $other pulls rank, and the squad sits still until he goes himself.

- id: asleep
  title: Asleep
  thread: grudge
  step: used
  head_on: yes
  place: the perimeter, at three in the morning
  roles:
    lead: holder
    other: counterpart, not ram
  text: >-
    Checking the line at three in the morning, $lead finds $other asleep on watch with his rifle in the mud. $gunny is
    two holes away and coming, and it would mean six months in the brig. $lead will never get a better chance to pay
    $other back[ for $thread].
  ask: Does $lead stand back and let the Gunny find him, or wake him and throw that chance away?
  stakes:
    lead:
      win: $lead wakes $other in time, and makes him understand what he owes.
      lose: $lead stands gloating too long, and is the one whom the Gunny finds off his post.
    other:
      win: $other gets through the Gunny’s rounds, and owes $lead nothing.
      lose: $other blusters that he was awake, and has to be shown the mud in his rifle.

- id: one-name-for-the-rear
  title: One name for the rear
  thread: grudge
  step: used
  head_on: yes
  place: the company office
  roles:
    lead: holder
    other: counterpart, not ram
  text: >-
    There is one job going in the rear, out of the war for good, and $other is in line for it. The form needs a
    squadmate to vouch for him, and it is handed to $lead by an officer who knows nothing of the bad blood between them[
    over $thread]. $other is watching.
  ask: Does $lead sign and see $other rewarded, or refuse and keep an enemy beside him in the field?
  stakes:
    lead:
      win: $lead gets $other’s name struck off the list.
      lose: $lead’s spite is so plain that the officer moves $other to the top.
    other:
      win: $other keeps his place on the list, and $lead’s remarks go in $lead’s own file.
      lose: $other bursts in to argue, and loses the job on the spot.

- id: read-aloud-at-last
  title: A present
  thread: grudge
  step: used
  head_on: yes
  place: the squad’s bunker
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has taken $lead’s side against $other[ over $thread], and brings him a present: a letter stolen from $other’s
    pack, in which $other tells his father that he cries every night. The men are gathering for the evening, and $other
    is due back in a minute.
  ask: Does $lead read it out and win for good, or put it back and risk being caught with his hand in $other’s pack?
  stakes:
    lead:
      win: $lead gets the letter back unread by the squad, and $other knows that he could have used it.
      lose: $lead is caught with the letter, and nobody believes that he was returning it.
    other:
      win: $other turns the squad against $lead as a man who steals mail.
      lose: $other’s accusations make everyone curious about what was in it.

- id: caught-between
  title: Caught between
  thread: grudge
  step: costs
  head_on: yes
  place: a listening post
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead and $other now speak only through other men[, because of $thread], and last night the new password got lost
    between them. $third was fired on by his own squad coming in, and has a hole through his canteen. $lieutenant wants
    one name.
  ask: Does $lead put it all on $other, or admit his own half and be broken for it?
  stakes:
    lead:
      win: $lead gets the blame put on $other.
      lose: $lead is so eager to blame $other that $third speaks up against him.
    other:
      win: $other gets the blame put on $lead.
      lose: $other’s excuse shows that he had the password all along.

- id: two-fires
  title: Two fires
  thread: grudge
  step: costs
  men: 5
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad has split between $lead and $other[ over $thread], and now eats at two fires. $third tried to stay friends
    with both sides, and $lead’s side has slit his poncho and left him to stand two watches in the rain. Shaking with
    fever, he starts toward $other’s fire.
  ask: Does $lead call off his own friends and lose them, or let $third be the lesson?
  stakes:
    lead:
      win: $lead gets $third taken back, and keeps his own friends too.
      lose: $lead scolds his own side, and they carry their rations over to $other.
    other:
      win: $other takes $third in, and with him most of the squad.
      lose: $other makes such a show of kindness that $third will not be used for it.

- id: somebody-smaller
  title: Somebody smaller
  thread: grudge
  step: costs
  strangers: farmer
  head_on: yes
  tags: [harm-to-civilians, torture]
  place: $village
  roles:
    lead: holder
    other: counterpart
  text: >-
    $lead and $other have been at each other all morning[ over $thread], and in $village it lands on somebody else.
    $lead has passed a farmer, $farmer, as harmless, so $other has tagged the same man as a suspect, and the police are
    here. $other will tear up the tag if $lead says that he was in the wrong all along.
  ask: Does $lead eat his words in front of the squad, or let the farmer ride?
  stakes:
    lead:
      win: $lead gets the farmer released, and takes back nothing.
      lose: $lead has fought so hard for the farmer that he cannot refuse the price.
    other:
      win: $other gets his apology, out loud, before he tears up the tag.
      lose: $other’s tag is thrown out, and the squad has seen what he would do to win.

- id: behind-the-ammunition-bunker
  title: Behind the ammunition bunker
  thread: grudge
  step: head
  head_on: yes
  place: behind the ammunition bunker
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have stamped out a ring in the grass so that $lead and $other can have it out at last[ over $thread], and
    the loser is to ask for a transfer. $other is favoring a hurt side that he has hidden from the corpsman, and $third
    whispers to $lead exactly where it is.
  ask: Does $lead hit him there, or fight fair and risk losing the squad?
  stakes:
    lead:
      win: $lead beats $other, and the squad calls it finished.
      lose: $lead goes for the hurt side and misses, and everyone sees him try.
    other:
      win: $other beats $lead, and the squad calls it finished.
      lose: $other will not stay down, and has to be carried off by men who have stopped cheering.

- id: the-wire-that-only-he-sees
  title: The wire that only he sees
  thread: grudge
  step: head
  head_on: yes
  tags: [fragging]
  place: a jungle trail
  roles:
    lead: holder
    other: counterpart
  text: >-
    This morning $other swore that he would see $lead in prison[ over $thread], and that he would start tonight. Now he
    is four steps ahead on the trail, and $lead is the only man who can see the tripwire across it.
  ask: Does $lead shout, and face what $other will do tonight, or look at the trees for four more steps?
  stakes:
    lead:
      win: $lead stops $other in time, and $other lets the whole thing drop.
      lose: $lead shouts on the very last step, and $other knows how long he waited.
    other:
      win: $other walks away unhurt, and keeps his appointment with the captain.
      lose: $other is dragged back by the collar, and cannot hate $lead in comfort again.

- id: him-or-me
  title: Him or me
  thread: grudge
  step: head
  head_on: yes
  place: the landing zone
  roles:
    lead: holder
    other: counterpart
  text: >-
    $captain has heard enough about the feud between $lead and $other, and is sending one of them to an outpost that has
    been overrun twice. He leaves the choice to $lead, as the first to report, and $other arrives in time to hear it.
  ask: Does $lead put down $other’s name, or his own?
  stakes:
    lead:
      win: $lead gets the transfer torn up, on his word that it is over between them.
      lose: $lead offers his own name as a gesture, and the captain files it for next month.
    other:
      win: $other gets $lead’s name put at the top of the outpost’s list.
      lose: $other demands that one of them go, and is the one who has to take it back.

- id: served-cold
  title: Served cold
  thread: grudge
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    There is bad blood between $lead and $person[ over $thread]. Today $person steps into the path, says that the way
    ahead is mined, and offers to lead the squad round through the cane, where a man cannot see five feet. $other asks
    $lead whether to believe it.
  ask: Does $lead follow someone with reason to wish him dead, or make $person walk the path in front of the squad?
  stakes:
    lead:
      win: $lead gets the squad through, without trusting or harming $person.
      lose: $lead dithers until dusk, and has to ask $person for the way after all.
    gm:
      win: $person leads the squad through the cane, and makes $lead ask for it politely.
      lose: $person’s warning is ignored, and the neighbors saw $him give it.

- id: the-list
  title: The list
  thread: grudge
  step: used
  head_on: yes
  tags: [harm-to-civilians, captivity, torture]
  place: the checkpoint at $village
  roles:
    lead: holder
    person: local or helper, counterpart
  text: >-
    The district police are short of their quota of suspects, and their sergeant asks $lead to point out anyone who has
    given trouble. $person is standing right there, and one finger would settle the score[ over $thread]. If $lead
    points at nobody, the sergeant will take the first five people he sees.
  ask: Does $lead point at $person, or let five strangers go instead?
  stakes:
    lead:
      win: $lead sends the police away with nobody.
      lose: $lead glances once at $person, and the sergeant needs no more.
    gm:
      win: The police take $person for a night, and say that $lead chose.
      lose: The police leave empty-handed, and come back when the Marines have gone.

- id: in-his-hands
  title: In his hands
  thread: grudge
  step: used
  head_on: yes
  place: the command bunker
  roles:
    lead: holder
    person: superior or american, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has not forgiven $person[ over $thread], and now $other brings him a page from the radio log that would end
    $person’s career. It was stolen, and only $other could have taken it, so using it means the brig for him.
  ask: Does $lead send the page to Division, or burn the only weapon that he will ever have?
  stakes:
    lead:
      win: $lead gets the page to Division with $other’s part hidden.
      lose: $lead cannot resist a hint, and $person has the lock changed and $other questioned.
    gm:
      win: $person gets the page back, and knows who wanted it.
      lose: $person searches every pack for the page, and so tells the company that it matters.

- id: let-it-lie
  title: Let it lie
  thread: grudge
  step: surfaces
  head_on: yes
  place: a bunker, at night
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been so eaten up with rage[ over $thread] that today he walked past a tripwire, and $other, behind him,
    nearly found it. Tonight $other says that $lead must either swear to drop it until they are out of the field, or
    find another man to share a hole with.
  ask: Does $lead swear to let it lie, or keep his anger and lose the last man who will listen to him?
  stakes:
    lead:
      win: $lead swears to nothing, and keeps $other too.
      lose: $lead goes through the whole grievance again, and hears for himself how it sounds.
    other:
      win: $other gets $lead’s word to let it lie.
      lose: $other stays, and has to hear about it every night.

- id: peacemaker
  title: Peacemaker
  thread: grudge
  step: used
  head_on: yes
  tags: [fragging]
  place: the night position
  roles:
    lead: not holder or concerned
    other: holder, fodder
  text: >-
    $other is still raging[ over $thread], and tells $lead that he means to get even tonight, in the dark, and will not
    say how. He wants $lead to swear afterward that they were together, and reminds him who carried his pack when he had
    the fever.
  ask: Does $lead give him the alibi, or go and warn somebody?
  stakes:
    lead:
      win: $lead talks $other out of it for tonight.
      lose: $lead argues so reasonably that $other counts him among the enemy.
    other:
      win: $other gets $lead’s promise of an alibi.
      lose: $other backs down, and has told his plan to a man who may repeat it.

- id: something-to-use
  title: Something to use
  thread: grudge
  step: used
  head_on: yes
  tags: [confinement, fragging]
  place: the motor pool
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been saying what he would like to do [about $thread|to get even], and $other has written it all down. Now
    $other wants $lead to take his turn in a tunnel, and mentions what the captain would make of a Marine who talks like
    that.
  ask: Does $lead go down the tunnel, or let his own words be read out?
  stakes:
    lead:
      win: $lead gets the notes from $other, and stays out of the tunnel.
      lose: $lead makes one more threat, and $other writes that down too.
    other:
      win: $other gets $lead into the tunnel in his place.
      lose: $other goes down himself, and the squad learns that he keeps notes.

- id: in-the-way
  title: In the way
  thread: grudge
  step: costs
  head_on: yes
  place: the water point
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other makes a harmless joke[ about $thread] that touches $lead’s sorest spot, and the next thing anyone knows he is
    on the ground with a broken tooth and $lead is standing over him. $gunny arrives, and $other, spitting blood, says
    that he slipped.
  ask: Does $lead accept the lie and owe $other for it, or own up and say what it was about?
  stakes:
    lead:
      win: $lead squares it with $other, and the Gunny lets it go.
      lose: $lead’s apology turns into the whole grievance again, which is why he has to swear.
    other:
      win: $other keeps it off the record, and makes $lead swear to drop the whole thing.
      lose: $other’s lie is so poor that he is a joke for a week.

- id: his-day
  title: His day
  thread: grudge
  step: head
  head_on: yes
  place: the company office
  roles:
    lead: holder
    rival: ours, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    An inspecting colonel asks whether any man has a complaint, and $lead will never get a better chance to be heard
    against $rival[ over $thread]. The squad is due a week off the line at noon, and a complaint will hold them all here
    as witnesses. $other has a hand on the back of $lead’s belt.
  ask: Does $lead step forward, or let it go for good?
  stakes:
    lead:
      win: $lead has his say, and it goes on the record.
      lose: $lead is still rehearsing his first sentence when the colonel moves on.
    other:
      win: $other keeps $lead in the rank, and the squad gets its week.
      lose: $other’s grip is what catches the colonel’s eye.

- id: taking-it-on-himself
  title: Taking it on himself
  thread: grudge, debt, promise
  step: costs
  head_on: yes
  place: the perimeter
  roles:
    lead: not holder or concerned
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other cannot stop brooding[ over $thread], and last night he walked off his post for two hours to be alone. $third,
    who was sharing the watch, is being charged for the gap, and will not say who left it. $lead saw $other come back.
  ask: Does $lead name $other, or let $third pay for keeping quiet?
  stakes:
    lead:
      win: $lead gets $other to own up, and $third is cleared.
      lose: $lead says so much about what he saw that he is asked why he raised no alarm.
    other:
      win: $other stays clear, and $third takes the punishment.
      lose: $other confesses, and is put where he can do nothing more about it.

- id: going-anyway
  title: Going anyway
  thread: grudge, debt, promise
  step: head
  head_on: yes
  place: the wire, at midnight
  roles:
    lead: not holder or concerned
    other: holder, fodder
  text: >-
    $lead has the midnight watch when $other comes by with his pack on, deserting. He says that he has had all he can
    stand[ over $thread], and he will not last an hour out there alone.
  ask: Does $lead raise the alarm and see him court-martialed, or leave his own post to go after him?
  stakes:
    lead:
      win: $lead keeps $other inside the wire, and gets him to let it go.
      lose: $lead holds on to the pack, and $other goes without it.
    other:
      win: $other gets a mile down the trail before he turns back, with $lead’s post empty behind them.
      lose: $other is wrestled down, and the whole line learns why.

- id: not-a-word-home
  title: Not a word home
  thread: grudge
  step: surfaces
  head_on: yes
  place: the night position
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has written $person a letter so savage that there could be no going back from it, and has given it to $other
    to send. $other has read it. He still has it in his shirt, and says that he will hand it in only if $lead reads it
    aloud first, sober.
  ask: Does $lead read it out and send it, or take it back and have $person never know how he feels?
  stakes:
    lead:
      win: $lead gets the letter sent, just as it is.
      lose: $lead gets halfway through reading it, and cannot go on.
    other:
      win: $other gets the letter burned.
      lose: $other has to carry it to the mail himself, knowing what it says.

- id: emergency-leave
  title: Emergency leave
  thread: grudge, question, threat
  step: costs
  head_on: yes
  tags: [bereavement]
  place: the landing zone
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    There is one emergency leave going in the company, and with it $lead could be face to face with $person by Sunday.
    He would have to swear that somebody at home is dying. The other man asking is $other, whose mother really is.
  ask: Does $lead swear to the lie, or let $other go and leave things with $person as they are?
  stakes:
    lead:
      win: $lead gets the leave.
      lose: $lead overdoes the deathbed, and the Red Cross is asked to check.
    other:
      win: $other gets the leave, and agrees to carry one message.
      lose: $other says what he knows about $lead’s reasons, and it is taken for spite.

- id: under-his-orders
  title: Under his orders
  thread: grudge
  step: surfaces
  head_on: yes
  place: a trail junction
  roles:
    lead: holder
    person: superior, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has not forgiven $person[ over $thread], and today he sees $person holding the map the wrong way round. If
    $lead says nothing, $person will be a laughingstock at battalion, and the squad, with $other already limping, will
    march six miles for nothing.
  ask: Does $lead speak up and spare the man he resents, or keep quiet and march?
  stakes:
    lead:
      win: $lead gets the route corrected, and makes $person ask for it.
      lose: $lead enjoys it a moment too long, and is charged with insolence.
    gm:
      win: $person takes the correction and the credit.
      lose: $person has to ask a subordinate which way is north.

- id: the-last-to-listen
  title: The last to listen
  thread: grudge
  step: head
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead’s anger[ over $thread] has worn out every friend he has but $other. Last night he was so deep in it that he
    let a man walk up to their hole unchallenged. Now $other stands there with his gear on his back, and says that $lead
    swears to let it go, or sleeps alone from here on.
  ask: Does $lead give up the thing that has kept him going, or the last man who will sit with him?
  stakes:
    lead:
      win: $lead keeps his grudge, and gets $other to stay in spite of it.
      lose: $lead goes through the whole wrong once more, and hears how it sounds.
    other:
      win: $other gets $lead to swear that it is over.
      lose: $other cannot make himself leave, and has nothing left to threaten.
