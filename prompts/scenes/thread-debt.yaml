# Scenes that continue a debt. Its holder owes it, to his counterpart if there is one.
# The format is in docs/card-files.md.

- id: the-first-installment
  title: The first installment
  thread: debt
  step: surfaces
  head_on: yes
  tags: [gore]
  place: the perimeter, at dusk
  roles:
    lead: holder
    other: counterpart, not nco
  text: >-
    $lead is in $other’s debt, and at dusk $other comes to collect. He has drawn tonight’s listening post, where the
    last two men were found with their throats cut, and taking his place would be a start.
  ask: Does $lead go out there for him, or tell $other that he does not owe him that much?
  stakes:
    lead:
      win: $lead stays with the squad, and $other agrees to wait.
      lose: $lead haggles, and the men who hear it shame him into going.
    other:
      win: $other sends $lead out in his place, and still calls it only a start.
      lose: $other goes out himself, having shown everyone how frightened he is.

- id: payday
  title: Payday
  thread: debt
  step: surfaces
  topic: money
  head_on: yes
  place: the pay table
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has counted his money twice, and is still far short of what he owes. Then $other, who cannot count well and
    trusts him completely, hands over four months’ savings and asks $lead to see that it gets home for his mother’s
    rent.
  ask: Does $lead borrow it without asking, or send it and face what he owes with empty hands?
  stakes:
    lead:
      win: $lead talks $other into lending him the money.
      lose: $lead explains so much that $other takes the roll back and tells the squad why.
    other:
      win: $other gets every dollar sent home, and asks to see the receipt.
      lose: $other lends the money, and writes to his mother that the pay was late.

- id: since-you-are-alive
  title: Since you are alive
  thread: debt
  step: surfaces
  topic: rescue
  head_on: yes
  tags: [drugs]
  place: the aid tent
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other says that he hates to remind $lead whom he owes his life to. Then he opens his hand on six syrettes of stolen
    morphine, and asks $lead to carry them through tonight’s search, since nobody would suspect him.
  ask: Does $lead carry them, or refuse the first thing that $other has ever asked?
  stakes:
    lead:
      win: $lead gets $other to put the morphine back.
      lose: $lead takes the syrettes meaning to return them, and is in the line for the search before he can.
    other:
      win: $other gets the morphine through the search in $lead’s sock.
      lose: $other puts it back, having spent the only favor that he had.

- id: what-the-family-needs
  title: What the family needs
  thread: debt
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, captivity]
  place: the edge of $village
  roles:
    lead: holder
    person: local or helper, counterpart
  text: >-
    $lead is in debt to $person[ for $thread], and today the debt is called in. $person’s nephew is sitting in a row of
    suspects with a sandbag over his head, $lead is the only guard, and $person will not swear that the young man is
    innocent.
  ask: Does $lead cut the nephew loose and call it even, or hand him over while $person watches?
  stakes:
    lead:
      win: $lead keeps his prisoner, and $person accepts that he had no choice.
      lose: $lead stands arguing with his back to the row, and the nephew is gone when he turns.
    gm:
      win: $person gets the nephew back, and $lead is one prisoner short.
      lose: $person pleads in front of the neighbors, who now know that $he has dealings with a Marine.

- id: a-chance-to-square-it
  title: A chance to square it
  thread: debt
  step: surfaces
  head_on: yes
  place: the landing zone
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has not been able to make good what he owes[ for $thread], and it has made him reckless: he puts his hand up
    for every dangerous job. $other has to go along each time as his partner, and today, with a bunker to be cleared,
    $other begs him to keep it down.
  ask: Does $lead keep his hand up and take $other in with him, or lower it and go on owing?
  stakes:
    lead:
      win: $lead clears the bunker, and feels a little less in debt.
      lose: $lead has been so eager that nobody will be his partner after this.
    other:
      win: $other gets $lead to lower his hand, and to say what he is paying for.
      lose: $other’s begging is heard by the whole squad, and he goes in second anyway.

- id: owed-to-a-dead-man
  title: Owed to a dead man
  thread: debt, promise
  step: surfaces
  head_on: yes
  tags: [bereavement]
  place: a bunker, after mail call
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $dead’s widowed mother has written to $lead, because her son’s last letter called him a man who pays what he owes
    and keeps his word. She is about to lose the house, and $other knows a sergeant who gives three hundred dollars for
    a rifle reported lost.
  ask: Does $lead sell a rifle that may end up with the enemy, or write back that he can do nothing?
  stakes:
    lead:
      win: $lead raises the money from the squad, with no rifle sold.
      lose: $lead passes the helmet and gets eleven dollars, which settles it for the rifle.
    other:
      win: $other gets the rifle sold, with $lead’s name on the loss report.
      lose: $other’s scheme shocks the men into giving, and they remember whose it was.

- id: interest
  title: Interest
  thread: debt
  step: used
  head_on: yes
  place: a sandbag detail
  roles:
    lead: holder
    other: counterpart
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Whenever there is a dirty job, $other has taken to reminding $lead what he is owed[ for $thread]. Today he has lost
    the squad’s night scope, and he tells $lead to swear that $third had it last.
  ask: Does $lead pay with $third’s good name, or cross the man he owes?
  stakes:
    lead:
      win: $lead makes $other report the loss as his own.
      lose: $lead refuses so loudly that the Gunny comes over, and under both men’s eyes he names $third.
    other:
      win: $other gets the loss put on $third, on $lead’s word.
      lose: $other has to own up, and the squad hears how he collects his debts.

- id: calling-the-note
  title: Calling the note
  thread: debt
  step: used
  head_on: yes
  place: a supply tent
  roles:
    lead: holder
    person: superior or american, counterpart
  text: >-
    $person sends for $lead and says that there is a simple way to clear what he owes. Forty cases of the company’s
    rations and medicine have gone astray, and $person needs a Marine to sign that he saw them burn in a mortar attack.
  ask: Does $lead sign, and let the company go short, or stay in $person’s debt and make an enemy too?
  stakes:
    lead:
      win: $lead leaves without signing, and gets more time.
      lose: $lead asks so many questions that he knows too much to refuse.
    gm:
      win: $person gets the signature, and keeps a carbon.
      lose: $person gets no signature, and has told a Marine all about the forty cases.

- id: sold-on
  title: Sold on
  thread: debt
  step: used
  topic: money
  strangers: staff
  head_on: yes
  place: the motor pool
  roles:
    lead: holder
  text: >-
    $staff, who lends money all over the regiment, has bought up $lead’s debt and doubled it. He will tear up the paper
    if $lead leaves one gap in the wire unwatched tonight, for ten minutes, while a truck is loaded.
  ask: Does $lead turn his back on the wire with his friends asleep behind it, or refuse a man who breaks fingers?
  stakes:
    lead:
      win: $lead stands his whole watch, and gets the debt put back to what it was.
      lose: $lead threatens to talk, and is shown whose name is on the truck’s papers.
    gm:
      win: $staff gets his ten minutes, and knows where to come for more.
      lose: $staff loses the load, and has to answer to his own partners.

- id: paid-by-another-man
  title: Paid by another man
  thread: debt
  step: costs
  head_on: yes
  topic: money
  place: the squad’s bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out how much $lead owes, and has quietly begun paying it off for him. He has sold his father’s
    watch, and now he is about to sell his seat on the rest flight, where he was to meet his wife.
  ask: Does $lead let $other go on paying for him, or shame a friend by stopping it?
  stakes:
    lead:
      win: $lead makes $other stop, and takes the whole debt back on himself.
      lose: $lead’s anger only convinces $other that he needs looking after.
    other:
      win: $other sells the seat, and $lead now owes two debts.
      lose: $other is made to stop, and the watch is gone for nothing.

- id: known-to-have-helped
  title: Known to have helped
  thread: debt, promise
  step: costs
  head_on: yes
  tags: [harm-to-civilians]
  place: a burned field at $village
  roles:
    lead: holder
    person: local, concerned
  text: >-
    The guerrillas have heard that a Marine has dealings with $person, and last night they burned $his rice as a
    warning. Standing in the ashes, $person tells $lead that they will be back tonight, when the squad has orders to be
    two miles away.
  ask: Does $lead slip off to guard $person and leave the squad a rifle short, or follow orders?
  stakes:
    lead:
      win: $lead gets the squad kept back to guard $person’s house.
      lose: $lead pleads so hard that he is kept under the officer’s eye all night.
    gm:
      win: The squad moves on, and $person spends the night hiding in a ditch.
      lose: The squad stays, and all of $village sees whose house the Marines protect.

- id: all-of-it-tonight
  title: All of it, tonight
  thread: debt
  step: head
  head_on: yes
  tags: [gore]
  place: the landing zone, before dawn
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other says that he will be dead within the week, and that he is calling in everything that $lead owes him. He lays
    his hand on an ammunition box, gives $lead an entrenching tool, and asks him to break it badly enough for a ticket
    home.
  ask: Does $lead cripple him and risk the brig, or refuse and watch him go out tomorrow?
  stakes:
    lead:
      win: $lead talks $other out of it, and they agree that the debt is paid.
      lose: $lead raises the tool to frighten him, and is seen doing it.
    other:
      win: $other keeps his hand, at the price of $lead’s oath to take every risk for him from now on.
      lose: $other takes his hand off the box, with nothing left to bargain with.

- id: the-last-truck
  title: The last truck
  thread: promise, debt
  step: head
  head_on: yes
  place: the gate
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has been offered a safe job in the rear, starting tomorrow, and taking it means walking away for good from
    what he owes[ over $thread]. If he turns it down it goes to $other, who has two children and has already written to
    tell them.
  ask: Does $lead take the job, or stay in the field and see it through?
  stakes:
    lead:
      win: $lead stays, and keeps faith.
      lose: $lead has hesitated in public, and nobody believes that he stayed by choice.
    other:
      win: $other gets the job, and makes $lead say aloud what he is staying for.
      lose: $other is caught packing before he has been chosen, and the squad does not forget it.

- id: even
  title: Even
  thread: debt
  step: head
  head_on: yes
  tags: [harm-to-civilians, captivity]
  place: a doorway in $village
  roles:
    lead: holder
    person: local or helper, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Searching $village, $lead lifts a mat and finds $person crouched beside a wounded guerrilla. $person whispers that
    this would settle all that $lead owes, and then $other calls from the yard to ask whether the house is clear.
  ask: Does $lead call it clear and leave an enemy behind the squad, or give $person up?
  stakes:
    lead:
      win: $lead keeps $other out of the house, and the debt is paid.
      lose: $lead answers too quickly, and that is what brings $other in.
    other:
      win: $other finds the guerrilla, and sees who was hiding him.
      lose: $other is waved off, and signs the report that calls the house empty.

- id: collecting
  title: Collecting
  thread: debt, promise
  step: used
  head_on: yes
  place: the chow line
  roles:
    lead: not holder
    other: holder, fodder
  text: >-
    $other cannot make good what he owes[ for $thread], and it is eating him so badly that he has twice walked past a
    tripwire. He asks $lead to answer for it, with his own pay and his own word, and promises that he will not ask
    again.
  ask: Does $lead take on another man’s obligation, or go on patrol behind a man who is not watching his feet?
  stakes:
    lead:
      win: $lead gets $other to face it himself.
      lose: $lead’s hard words leave $other in such a state that $lead has to take it on after all.
    other:
      win: $other gets $lead to answer for him.
      lose: $other begs in the chow line, and now the whole company knows.

- id: nothing-to-eat
  title: Nothing to eat
  thread: debt
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians]
  place: $village
  roles:
    lead: holder
    person: local or child, counterpart
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person is going hungry, and $lead is in $his debt[ for $thread]. The squad has three days’ rations left, and
    $other, who has already lost twenty pounds, has counted every can.
  ask: Does $lead pay his debt with the squad’s food, or leave $person hungry?
  stakes:
    lead:
      win: $lead gets a day’s rations to $person.
      lose: $lead calls for a vote, and is the only man who raises his hand.
    other:
      win: $other keeps every can for the squad.
      lose: $other guards the food so meanly that the others give their own shares.

- id: called-square
  title: Called square
  thread: debt
  step: surfaces
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: counterpart
  text: >-
    $other tells $lead that there is one way to make good what he owes[ for $thread]. $other has had all of the war that
    he can take, and means to slip away one night and not come back. He needs $lead to swear that he saw him go into the
    river and not come up.
  ask: Does $lead agree to swear to it, or refuse the only thing that $other has ever asked of him?
  stakes:
    lead:
      win: $lead gets $other to stay, and to wait for what he is owed.
      lose: $lead is so slow to refuse that $other takes it for a promise.
    other:
      win: $other gets $lead’s oath, to be called on any night he likes.
      lose: $other loses his nerve, and cannot forgive $lead for having seen it.

- id: paying-it-back
  title: Paying it back
  thread: debt
  step: surfaces
  head_on: yes
  place: a trail
  roles:
    lead: counterpart
    other: holder, fodder
  text: >-
    $other has not forgotten what he owes $lead[ for $thread], and has taken to repaying it by walking in front of him
    everywhere. Today the trail ahead has been freshly dug, it is $lead’s turn to probe it, and $other, who does not
    know how, already has his bayonet out.
  ask: Does $lead let him pay, or shove him aside and shame him in front of the squad?
  stakes:
    lead:
      win: $lead does the probing himself, and $other accepts that they are even.
      lose: $lead says that $other owes him nothing, which is the one thing $other cannot bear.
    other:
      win: $other probes the trail for $lead, by luck and very slowly.
      lose: $other is sent to the rear of the file, with no way left to be useful.

- id: a-gift-he-did-not-ask-for
  title: A gift he did not ask for
  thread: debt
  step: costs
  head_on: yes
  place: the night position
  roles:
    lead: counterpart
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Because of what he owes $lead[ for $thread], $other has brought him a pair of new boots. They are $third’s, stolen
    while he slept, and $third is now going round the position barefoot, with a knife, looking at everyone’s feet.
  ask: Does $lead hand the boots back and name $other, or keep quiet for the man who did it for him?
  stakes:
    lead:
      win: $lead gets the boots back to $third with no name given.
      lose: $lead is found holding the boots, and has to name $other or be the thief.
    third:
      win: $third finds out who took his boots, and for whom.
      lose: $third gets his boots back, and has pulled a knife on the wrong man.

- id: quits
  title: Quits
  thread: debt
  step: head
  head_on: yes
  place: the night position
  roles:
    lead: counterpart
    other: holder, fodder
  text: >-
    $other says that he cannot stand being in $lead’s debt[ for $thread] one more day. He has volunteered in $lead’s
    place for a night patrol that is not expected back, and he will withdraw only if $lead tells the whole squad that he
    was never owed anything.
  ask: Does $lead say it and go on the patrol himself, or let $other pay in full?
  stakes:
    lead:
      win: $lead takes his own place back, and the debt is canceled.
      lose: $lead cancels the debt so grudgingly that $other goes anyway.
    other:
      win: $other goes in $lead’s place, and comes back owing nothing.
      lose: $other is struck off the list, and has to watch $lead go.

- id: a-life-for-a-life
  title: A life for a life
  kind: action
  thread: debt, promise
  step: costs
  place: open ground
  roles:
    lead: holder
    person: superior or american or helper, counterpart
  text: >-
    Mortars catch the squad in the open, and $person is left pinned under a fallen tree while the rounds walk closer.
    $lead owes $him too much to look away, but he is carrying the only radio, and without it nobody gets any help.
  ask: Does $lead take the radio back into the barrage, or keep it safe and leave $person to somebody else?
  orders:
    - $lead, keep that radio moving. We come back for $person when it lifts.
    - Everybody back, and lift that tree.
    - Hand the radio over, $lead, and go alone.
  worse:
    - what: The tree has caught fire at the far end.
      order: Everyone on that trunk, now, and never mind the mortars.
    - what: Riflemen are coming down the stream bed behind the barrage.
      order: Leave the tree and face them. $person will have to wait.
