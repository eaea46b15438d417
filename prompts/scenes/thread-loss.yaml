# Scenes that continue a loss: a man of the squad, someone outside it, or something with no grave.
# The format is in docs/card-files.md.

- id: still-drawing-his-rations
  title: Still drawing his rations
  thread: loss
  step: surfaces
  head_on: yes
  place: the night position
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other still draws $dead’s rations and sets them out at night, and $lead has just learned that he is also putting
    $dead down for the two o’clock watch. For two hours every night, nobody is watching that side of the perimeter.
  ask: Does $lead make $other say aloud that $dead is dead, or quietly stand the dead man’s watch himself?
  stakes:
    lead:
      win: $lead gets $other to cross $dead off the list.
      lose: $lead cannot get the words out either, and takes the two o’clock watch.
    other:
      win: $other keeps $dead on the list, and $lead stands the watch.
      lose: $other crosses the name off, and stops speaking altogether.

- id: cause-of-death
  title: Cause of death
  thread: loss
  step: surfaces
  origin: casualty
  head_on: yes
  place: the company office
  roles:
    lead: holder
    dead: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The casualty report needs one line from $lead, and it has been suggested that he write that $killed broke cover
    against orders. That would close the file with nobody to blame, and otherwise there will be an inquiry into who gave
    which order. $other, who was $dead’s friend, is reading over his shoulder.
  ask: Does $lead blame the dead, or invite the inquiry?
  stakes:
    lead:
      win: $lead gets the file closed with no blame on $dead.
      lose: $lead rewords it so many times that the clerk sends it up as doubtful.
    gm:
      win: The file goes up with a query against $lead’s name.
      lose: The clerk closes the file, and keeps a carbon of the first draft.

- id: fit-for-duty
  title: Fit for duty
  thread: loss
  step: surfaces
  origin: casualty
  head_on: yes
  place: the perimeter, at dawn
  roles:
    lead: holder
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad has not got over the fight that cost it $lost, and now $lieutenant asks $lead whether the men can go out
    again today. $other is sitting in the mud, cleaning the same magazine over and over. If the answer is no, a squad of
    new men goes instead.
  ask: Does $lead call his men fit, or let the new men go?
  stakes:
    lead:
      win: $lead gets the patrol called off for everyone.
      lose: $lead pleads so well for his men that the new squad is sent within the hour.
    gm:
      win: The new men go out, and are told whose place they are taking.
      lose: The patrol is called off, and the lieutenant answers for it to the captain.

- id: word-from-the-ward
  title: Word from the ward
  thread: loss
  step: surfaces
  head_on: yes
  place: a bunker, after mail call
  roles:
    lead: holder
    gone: out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A message comes from the hospital for $lead: $gone remembers nothing about being hit, and wants to be told that it
    was for something and that nobody made a mistake. $other has heard it too, and says that if $lead sends that answer,
    he will send one of his own.
  ask: Does $lead give a wounded man the comfort he asks for, or the truth?
  stakes:
    lead:
      win: $lead sends $gone the kind version, and no other letter goes.
      lose: $lead’s answer is so kind that $other cannot let it stand.
    other:
      win: $other’s account reaches $gone first.
      lose: $other tears up his answer, and has nobody to tell.

- id: what-he-left-behind
  title: What he left behind
  thread: loss
  step: surfaces
  head_on: yes
  tags: [fragging]
  place: the squad’s bunker
  roles:
    lead: holder
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Going through $gone’s pack, $lead finds a request for a transfer, dated the day before he was hit, which says that
    somebody in this outfit is going to get him killed. It names no one. $other has seen the paper, and wants it read to
    the men.
  ask: Does $lead read it out and let them guess who was meant, or pocket it with $other watching?
  stakes:
    lead:
      win: $lead keeps the paper from the squad.
      lose: $lead is so quick to pocket it that the men decide it meant him.
    other:
      win: $other gets the paper read aloud.
      lose: $other tells the men about a paper that he cannot show, and is called a ghoul.

- id: no-marines
  title: No Marines
  thread: loss
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: the burial ground at $village
  roles:
    lead: holder
    person: kin, not home
    dead: person, dead, concerned
  text: >-
    $person is holding the prayers for $dead today, and custom says that no mourner can be turned away, not even $lead.
    Half of those who come will be guerrillas, and $lieutenant wants $lead to go for just that reason and remember their
    faces.
  ask: Does $lead go as a mourner and tell the lieutenant nothing, or go as a spy?
  stakes:
    lead:
      win: $lead mourns $dead, and brings back no names.
      lose: $lead looks so hard at the ground that the lieutenant knows he saw somebody.
    gm:
      win: The lieutenant gets one name out of $lead, and it is a relative of $person’s.
      lose: The lieutenant gets nothing, and sends men to search the funeral.

- id: unclaimed
  title: Unclaimed
  thread: loss
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: the roadside near $village
  roles:
    lead: holder
    dead: local or child or helper, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A bundle of $dead’s belongings has ended up with $lead, and the only person with a right to it lives two miles off
    the patrol’s route. $other has looked inside, and has found a notebook full of names that Intelligence would give a
    week’s leave for.
  ask: Does $lead take the squad out of its way to deliver the bundle whole, or hand in what $dead wrote?
  stakes:
    lead:
      win: $lead delivers $dead’s things with nothing missing.
      lose: $lead guards the bundle so jealously that an officer asks to see it.
    other:
      win: $other gets the notebook to Intelligence.
      lose: $other loses the argument, and walks point for the extra two miles.

- id: not-himself
  title: Not himself
  thread: loss
  step: surfaces
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has noticed that $lead has not been eating or sleeping[, because of $thread], and has told $corpsman, meaning
    well. Now the corpsman offers to take him off the line for three days, with “nerves” on his record for good, and the
    squad will be a man short.
  ask: Does $lead take the three days and leave them short, or swear that he is fine and have $other called a liar?
  stakes:
    lead:
      win: $lead convinces the corpsman that he is fine.
      lose: $lead says that he is fine, and is crying before the end of the sentence.
    other:
      win: $other gets $lead to talk about it, with the corpsman listening.
      lose: $other is marked as a man who runs to the corpsman about his friends.

- id: say-his-name
  title: Say his name
  thread: loss
  step: used
  origin: casualty
  head_on: yes
  place: the chow line
  roles:
    lead: holder
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has inked $gone’s name on his helmet, and turns it toward $lead whenever $lead opens his mouth. Today he sits
    down on the trail and says that he will not follow $lead another step until $lead tells the squad whose fault it
    was.
  ask: Does $lead take the blame for $gone’s death in front of them all, or have a grieving man dragged to his feet?
  stakes:
    lead:
      win: $lead gets $other back to work without taking the blame.
      lose: $lead explains it all once more, and hears himself make excuses.
    other:
      win: $other makes $lead say that it was his fault.
      lose: $other pushes it so far that the men tell him to leave $gone out of it.

- id: in-his-memory
  title: In his memory
  thread: loss
  step: used
  head_on: yes
  origin: casualty
  tags: [harm-to-civilians]
  place: the command bunker
  roles:
    lead: holder
    dead: dead, concerned
  text: >-
    $captain tells $lead that he knows which hamlet is to blame for $dead, and has the guns laid on it. The evidence is
    one informer’s word, so the fire mission needs a Marine to say that he saw shots come from there, and the captain
    thought that $lead would want to be the one.
  ask: Does $lead say it, for $dead, or tell the captain and the squad that nobody will pay?
  stakes:
    lead:
      win: $lead gets the fire mission called off.
      lose: $lead says that he is not sure, and the captain writes down “probable.”
    gm:
      win: The captain gets his fire mission, and names it after $dead.
      lose: The captain stands the guns down, and tells the squad whom to thank.

- id: the-going-price
  title: The going price
  thread: loss
  step: used
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: a table in $village
  roles:
    lead: holder
    person: kin, not home
    dead: person, dead, concerned
  text: >-
    Battalion wants to hear no more from $dead’s family, and sends $lead to $person with a paper to be signed and a sack
    of rice for signing it. The paper, in English, says that $dead was helping the enemy. $person, who badly needs the
    rice, asks $lead what it says.
  ask: Does $lead read it out truly and see $him refuse, or say that it is only a receipt for the rice?
  stakes:
    lead:
      win: $lead gets $person the rice with nothing signed.
      lose: $lead reads it out, and $person leaves the rice lying in the road.
    gm:
      win: Battalion keeps its rice, and $person blames $lead.
      lose: Battalion goes without its paper, and takes the rice out of the squad’s rations.

- id: a-bedside-statement
  title: A bedside statement
  thread: loss
  step: used
  head_on: yes
  place: the radio bunker
  roles:
    lead: holder
    gone: out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    From his hospital bed $gone has given a statement about how he was hit, and it says that $other ran and left him,
    which is not so. $gone was full of morphine, but he could be charged for a false statement. The investigator is on
    the radio, asking $lead whether the statement is sound.
  ask: Does $lead call a crippled friend a liar, or let $other answer for it?
  stakes:
    lead:
      win: $lead clears $other without getting $gone charged.
      lose: $lead hedges for both their sakes, and the statement stands.
    gm:
      win: The statement stands, and goes into $other’s record.
      lose: The statement is thrown out, and $gone is told who contradicted him.

- id: the-first-one-they-catch
  title: The first one they catch
  thread: loss
  step: costs
  head_on: yes
  tags: [captivity, torture, harm-to-civilians, confinement]
  place: a paddy dike
  roles:
    lead: holder
    gone: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad has caught a young man running from a paddy, with no weapon and no papers. $other has him face down in the
    water and is saying $gone’s name over and over, and the rest of the men have turned to watch the tree line.
  ask: Does $lead drag $other off in front of men who want this, or watch the tree line too?
  stakes:
    lead:
      win: $lead gets the young man out of the water alive.
      lose: $lead shouts that this will not help $gone, and that is when the others join in.
    other:
      win: $other has his way until his arms give out, and the squad closes ranks.
      lose: $other is pulled off, and sees the face of the man he nearly drowned.

- id: volunteering
  title: Volunteering
  thread: loss
  step: costs
  head_on: yes
  tags: [confinement]
  place: the perimeter, before a patrol
  roles:
    lead: holder
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Since $gone was killed, $other has volunteered for every tunnel and every turn on point, and he has stopped wearing
    his flak jacket. The others are glad to let him. Today there is a spider hole to be entered, his hand is already up,
    and the only other man small enough is terrified.
  ask: Does $lead let $other go in again, or hold him back and send a man who is begging not to go?
  stakes:
    lead:
      win: $lead keeps $other out of the hole, and gets him back into his flak jacket.
      lose: $lead brings up $gone, and $other goes in without even a flashlight.
    other:
      win: $other goes into the hole, and the job is his from now on.
      lose: $other is held back, and has to listen to the other man crying in there.

- id: gone-over
  title: Gone over
  thread: loss, secret
  step: costs
  head_on: yes
  tags: [harm-to-civilians, captivity, bereavement, torture]
  place: a trail near $village
  roles:
    lead: holder
    person: kin, not home
    dead: person, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    At a checkpoint $lead lifts the greens in $person’s basket and finds a coil of tripwire. $He had nothing to do with
    the war until $dead died, and $he looks at $lead without any fear. $other, who walks this trail tomorrow, asks what
    is in the basket.
  ask: Does $lead hand $person to the police, or say that it is only greens?
  stakes:
    lead:
      win: $lead gets the wire away from $person, and lets $him go home.
      lose: $lead fumbles the basket, and the wire rolls out at $other’s feet.
    other:
      win: $other gets $person’s name onto the police list.
      lose: $other waves $person through, and walks the trail tomorrow knowing nothing.

- id: somebody-elses-turn
  title: Somebody else’s turn
  thread: loss
  step: costs
  head_on: yes
  place: the perimeter
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been half asleep with grief[ over $thread], and last night he forgot to bring in the claymores. $other has
    said that it was his job, and is to lose his rest leave for it, the week that he was to meet his wife in Hawaii.
  ask: Does $lead own up and be pulled off the line as unfit, or let $other pay for his grief?
  stakes:
    lead:
      win: $lead takes the blame back, and stays on the line.
      lose: $lead’s confession comes out so wild that the Gunny takes it for more covering up.
    other:
      win: $other keeps the blame, and $lead has to live with the gift.
      lose: $other is caught in his kind lie, and punished for that instead.

- id: the-same-ground
  title: The same ground
  thread: loss
  step: head
  origin: casualty
  head_on: yes
  place: $place
  roles:
    lead: holder
    gone: dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Passing near the place where $gone was killed, the squad sees his helmet on a stake, out in the open. The men stop
    dead. $other says that they are not leaving it for the enemy, though it was plainly put there for them and is likely
    to be wired.
  ask: Does $lead walk out and pick it up, or order them past it?
  stakes:
    lead:
      win: $lead gets the squad past that place, and they leave it behind for good.
      lose: $lead calls it only a helmet, and after that he has to fetch it.
    other:
      win: $other gets the helmet brought in, and the squad buries it.
      lose: $other is marched past, and looks back until he falls over a dike.

- id: a-few-words
  title: A few words
  thread: loss
  step: head
  men: 4
  head_on: yes
  place: a row of rifles and boots
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A general is flying in for the memorial service, and $lead has been handed a typed speech which says that $dead died
    gladly in a victory. Reading it earns the squad a week off the line. $other says that if $lead reads it, he will
    stand up and tell the general what really happened.
  ask: Does $lead read the speech, or say what he knows about $dead and lose the men their rest?
  stakes:
    lead:
      win: $lead speaks of $dead in his own words, and the squad can let him go.
      lose: $lead starts on the typed speech, and breaks down in the middle of the lie.
    gm:
      win: The typed speech is the one that goes home to $dead’s family.
      lose: The general hears the truth, and leaves before the prayer.

- id: a-place-at-the-altar
  title: A place at the altar
  thread: loss
  step: head
  head_on: yes
  tags: [harm-to-civilians, bereavement, gore]
  place: a house in $village
  roles:
    lead: holder
    dead: local or child, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The bulldozers are clearing a field of fire at $village, and $dead’s grave is in the way. It can be moved by hand
    before dark, if $lead starts now and stays behind when the trucks go. $other says that he will not leave $lead out
    here alone, and that he does not want to die for a grave.
  ask: Does $lead pick up the shovel, or let the blade go over it?
  stakes:
    lead:
      win: $lead gets $dead moved to safe ground, and both men home.
      lose: $lead has dug just enough to leave the grave open for the blade.
    other:
      win: $other gets $lead onto the truck.
      lose: $other stays to hurry him, and does most of the digging.

- id: a-bottle-and-a-favor
  title: A bottle and a favor
  thread: loss
  step: used
  head_on: yes
  tags: [drugs]
  place: a supply tent
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is the only man who has asked $lead about [$thread|what is weighing on him], and tonight he asks for
    something in return. He has bought whiskey for them both with the squad’s spare radio batteries, and he needs $lead
    to say that they were lost.
  ask: Does $lead back the lie, or lose the one man he can talk to?
  stakes:
    lead:
      win: $lead gets $other to own up, and keeps his friendship.
      lose: $lead has one more drink to make refusing easier, and wakes up having agreed.
    other:
      win: $other gets $lead to back the story.
      lose: $other owns up, and has nothing left to pour.

- id: what-he-carries-it-in
  title: What he carries it in
  thread: loss
  step: head
  head_on: yes
  tags: [confinement]
  place: the bank of a river
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead keeps all that he has left [to remind him about $thread|of what he lost] in one tobacco tin, and halfway
    across a stream it slips out of his pocket. It is turning in an eddy ten feet away, and $other, who cannot swim, is
    holding on to $lead’s other arm.
  ask: Does $lead shake $other off for a moment, or watch it go?
  stakes:
    lead:
      win: $lead gets $other to the bank, and the tin as well.
      lose: $lead lunges for the tin and misses, and $other comes up knowing it.
    other:
      win: $other keeps his grip, and $lead has to let the tin go.
      lose: $other clings so hard that the whole squad sees how frightened he is.

- id: the-empty-place
  title: The empty place
  thread: loss
  step: surfaces
  head_on: yes
  origin: casualty
  tags: [bereavement]
  place: the night position
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has kept $dead’s lighter, and has taken to talking to it at night, not always quietly. Last night it drew a
    shot. $other, who shares the hole, holds out his hand for the lighter, and says that it is that or he asks to be
    moved.
  ask: Does $lead give up the last thing that he has of $dead, or keep it and stand his watches alone?
  stakes:
    lead:
      win: $lead keeps the lighter, and $other stays.
      lose: $lead swears that he will be quiet, and is heard again within the hour.
    other:
      win: $other gets the lighter, and has to decide what to do with it.
      lose: $other stays, and learns both sides of every conversation with $dead.

- id: whose-fault
  title: Whose fault
  thread: loss
  step: used
  head_on: yes
  place: the night position
  roles:
    lead: holder
    dead: anyone, dead, concerned, not home or enemy
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been blaming himself for $dead’s death, and $other has had enough of it. He says in front of the squad
    that a man who wants to be punished will get somebody else killed, and that $lead must either report himself or
    never mention $dead again.
  ask: Does $lead go and accuse himself, or swear to bury it?
  stakes:
    lead:
      win: $lead goes on speaking of $dead, and the squad lets him.
      lose: $lead starts to explain, and ends by accusing himself of more than he did.
    other:
      win: $other gets $lead’s word to stop.
      lose: $other is told to leave $lead alone, and has to go on sharing a watch with him.

- id: seen-with-them
  title: Seen with them
  thread: loss, question
  step: used
  head_on: yes
  place: a trail
  roles:
    lead: holder
    missing: person, out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A prisoner says that he saw $missing two days ago, alive, and will draw a map if he is allowed to slip away
    afterward. He has seen the squad’s position and counted its guns. $other, who is guarding him, says that he would
    tell $lead anything.
  ask: Does $lead buy a chance of finding $missing with the squad’s safety, or hand the prisoner on?
  stakes:
    lead:
      win: $lead gets the map, and the prisoner stays a prisoner.
      lose: $lead shows how much he wants it, and that is what convinces the squad that it is a lie.
    other:
      win: $other gets the prisoner sent back with nothing drawn.
      lose: $other has to stand there and hold the paper.

- id: light-duty
  title: Light duty
  thread: loss
  step: surfaces
  origin: casualty
  head_on: yes
  topic: wounds
  place: the night position
  roles:
    lead: holder
    gone: out, concerned, not dead
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The squad has been hauling the gear left by $lost, and now it must move with only what it can carry. For $lead it
    comes down to the spare machine gun belts or $gone’s pack, with every letter and photograph that he owns. $other has
    the pack in his arms.
  ask: Does $lead leave the ammunition, or all that a wounded man has?
  stakes:
    lead:
      win: $lead gets the squad to carry both.
      lose: $lead tries to carry the belts himself, and drops them within a mile.
    other:
      win: $other keeps the pack, and the belts are buried.
      lose: $other gets the pack to carry, on top of his own.

- id: the-same-path
  title: The same path
  thread: loss
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: the burial ground at $village
  roles:
    lead: holder
    dead: local or child, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been slipping off alone at dusk to stand at $dead’s grave, always by the same path. Today $other saw a man
    pacing that path out, and he tells $lead that if he goes once more, $other will have to come along and walk in
    front.
  ask: Does $lead stay away from the grave for good, or go and let $other find the mine?
  stakes:
    lead:
      win: $lead makes one last visit, alone and by another way.
      lose: $lead says what the grave means to him, and hears how much it sounds like wanting to die.
    other:
      win: $other gets $lead’s word never to go back.
      lose: $other follows anyway, and sees what $lead does there.

- id: no-use-to-anybody
  title: No use to anybody
  thread: loss
  step: costs
  head_on: yes
  place: the night position
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Since the news about $person, $lead has been standing up in places where a man should crawl. Today he drew fire onto
    $other, who has a wife and wants to see her again. $other says that either $lead asks to be taken off the line, or
    he will ask for him.
  ask: Does $lead admit that he does not care whether he is hit, or talk $other into one more day beside him?
  stakes:
    lead:
      win: $lead stays on the line, and starts keeping his head down.
      lose: $lead says that he is fine so carelessly that the whole squad backs $other.
    other:
      win: $other gets $lead to say it aloud, to the corpsman.
      lose: $other gives him one more day, and digs a hole of his own.
