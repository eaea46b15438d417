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
    The clerk needs one line from $lead about $thread, and has a suggestion: that $dead left cover against orders. That
    would close the file with nobody to blame, and otherwise there will be an inquiry into who gave which order. $other,
    who was $dead’s friend, is next in line and can hear every word.
  ask: Does $lead blame the dead man, or invite the inquiry?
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
    The squad has hardly slept since it lost $gone, and now $lieutenant asks $lead whether the men can go out again
    today. $other is sitting in the mud, cleaning the same magazine over and over. If the answer is no, a squad of new
    men goes instead, over the same ground.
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
    A nurse has written for $gone, who cannot hold a pen yet. He remembers nothing about being hit, and asks $lead to
    tell him that it was for something and that nobody made a mistake. $other, reading over $lead’s shoulder, says that
    if $lead writes that, he will write too.
  ask: Does $lead send a wounded man the comfort he asks for, or the truth?
  stakes:
    lead:
      win: $lead sends $gone the kind version, and no other letter goes.
      lose: $lead’s letter is so kind that $other sits down that night to correct it.
    other:
      win: $other’s account reaches $gone first.
      lose: $other tears up his letter, and has nobody to tell.

- id: what-he-left-behind
  title: What he left behind
  thread: loss
  step: surfaces
  head_on: yes
  tags: [fragging]
  place: the squad’s bunker
  roles:
    lead: holder
    gone: ours, out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Rolling up $gone’s bedding, $lead finds a request for a transfer, dated the day before he was hit, which says that
    somebody in this squad is going to get him killed. It names no one. $other has seen the paper, and wants it read to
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
    $person is holding the prayers for $dead today, and has asked $lead to come, without helmet or rifle. Half the
    mourners will be guerrillas, and $lieutenant wants $lead to go for just that reason and remember their faces.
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
    $other has noticed how $lead goes quiet whenever there is talk about $thread, and has told $corpsman, meaning well.
    Now the corpsman offers three days in the rear, with “nerves” on $lead’s record for good, and the squad goes out
    tomorrow either way.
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
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has inked $gone’s name on his helmet, and turns it toward $lead whenever $lead opens his mouth. Today he
    refuses a water detail, and says that he will take no more word from $lead until $lead tells the squad whose fault
    it was.
  ask: Does $lead take the blame for $gone in front of them all, or put a grieving man on charges?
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
  tags: [harm-to-civilians]
  place: the command bunker
  roles:
    lead: holder
    dead: anyone, dead, concerned, not home or enemy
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
    $lead is sent to pay $person the official sum for $dead, which is less than the rate for a buffalo. The receipt, in
    English, says that the family blames nobody and will ask no more questions. $person, who badly needs the money, asks
    $lead what it says.
  ask: Does $lead read it out truly and see $him refuse, or say that it is only a receipt?
  stakes:
    lead:
      win: $lead gets $person the money with that line struck out.
      lose: $lead reads it out, and $person leaves the money lying on the table.
    gm:
      win: Battalion gets its receipt or keeps its money, and $person blames $lead.
      lose: Battalion pays without its receipt, and docks the sum from the squad.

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
    From his hospital bed $gone has given a statement about $thread, and it blames $other, who did nothing wrong. $gone
    was full of morphine, but his pension depends on his being believed. The investigator is on the radio, asking $lead
    whether the statement is sound.
  ask: Does $lead call a crippled friend a liar, or let $other answer for it?
  stakes:
    lead:
      win: $lead clears $other without costing $gone his pension.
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
    gone: anyone, out, concerned, not home or enemy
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
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Since the squad lost $gone, $other has volunteered for every tunnel and every turn on point, and he has stopped
    wearing his flak jacket. The others are glad to let him. Today there is a bunker to be entered, his hand is already
    up, and the only other man small enough is terrified.
  ask: Does $lead let $other go in again, or hold him back and send a man who is begging not to go?
  stakes:
    lead:
      win: $lead keeps $other out of the bunker, and gets him back into his flak jacket.
      lose: $lead brings up $gone, and $other goes in without even a flashlight.
    other:
      win: $other goes into the bunker, and the job is his from now on.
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
    $lead’s mind has been on nothing else since he heard about $thread, and last night he forgot to bring in the
    claymores. $other has told $gunny that it was his job, and is to lose his rest leave for it, the week that he was to
    meet his wife in Hawaii.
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
    gone: out, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The patrol’s route runs straight across the spot where the squad lost $gone, and his helmet is still lying out there
    in the open. The men stop dead. $other says that they are not leaving it for the enemy, though anything left so long
    is likely to be wired.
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
      lose: $lead digs so fast that he has to leave the job half done.
    other:
      win: $other gets $lead onto the truck.
      lose: $other stays to hurry him, and does most of the digging.

- id: a-bottle-and-a-favor
  title: A bottle and a favor
  thread: loss
  step: used
  strangers: staff
  head_on: yes
  tags: [drugs]
  place: a supply tent
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $staff is the only man who has asked $lead about $thread, and he has been kind, with whiskey, three nights running.
    Tonight he mentions a crate that needs to leave the base unsearched, and $other, who has the gate, would never
    search a friend.
  ask: Does $lead carry the crate past $other, or lose the one man he can talk to?
  stakes:
    lead:
      win: $lead walks out without the crate.
      lose: $lead has one more drink to make refusing easier, and wakes up having done it.
    gm:
      win: $staff gets his crate through, on $other’s watch.
      lose: $staff keeps his crate, and repeats everything that $lead told him.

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
    When $lead wants to think about $thread, he takes out a tobacco tin of keepsakes, and halfway across a river it
    slips out of his pocket. It is turning in an eddy ten feet away, and $other, who cannot swim, is holding on to
    $lead’s other arm.
  ask: Does $lead shake $other off for a moment, or watch it go?
  stakes:
    lead:
      win: $lead gets $other to the bank, and the tin as well.
      lose: $lead lunges for the tin and misses, and $other comes up knowing it.
    other:
      win: $other keeps his grip, and $lead has to let the tin go.
      lose: $other lets go of his own accord, and has to be fished out downstream.
