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
    $other has never pressed $lead about $thread, but tonight he squats beside him and brings it up. He has drawn the
    listening post in the graveyard, where the last two men were found with their throats cut, and he says that taking
    his place would be a start.
  ask: Does $lead go out to the graveyard, or tell $other that he does not owe him that much?
  stakes:
    lead:
      win: $lead stays inside the wire, and $other agrees to wait.
      lose: $lead haggles, and the men who hear it shame him into going.
    other:
      win: $other sends $lead to the graveyard in his place, and still calls it only a start.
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
    On payday $lead counts his money twice, thinks about $thread, and is still far short. Then $other, who cannot count
    well and trusts him completely, hands over four months’ savings and asks $lead to buy the money order for his
    mother’s rent.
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
    $other says that he hates to remind $lead about $thread. Then he opens his hand on six syrettes of stolen morphine,
    and asks $lead to carry them through the search at the gate, since nobody would suspect him.
  ask: Does $lead carry them for the man he owes his life to, or refuse the first thing that $other has ever asked?
  stakes:
    lead:
      win: $lead gets $other to put the morphine back.
      lose: $lead takes the syrettes to return them himself, and is holding them when the search begins.
    other:
      win: $other gets the morphine through the gate in $lead’s sock.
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
    $person has asked nothing of $lead over $thread until today. Now $his nephew is sitting in a row of suspects with a
    sandbag over his head, and $lead is the only guard until the truck comes. $person will not swear that the young man
    is innocent.
  ask: Does $lead cut the nephew loose and call it even, or put him on the truck while $person watches?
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
    A mail helicopter is leaving in ten minutes, and one day in the rear would let $lead start making good over $thread.
    He would be absent without leave, and $other, who has a fever and can barely stand, would have to hold their foxhole
    alone tonight.
  ask: Does $lead climb aboard, or stay and let the debt grow?
  stakes:
    lead:
      win: $lead gets his day in the rear, with $other covering for him.
      lose: $lead talks so long that the helicopter leaves, and $other has heard how little he counts.
    other:
      win: $other keeps $lead in the foxhole with him.
      lose: $other makes so much of his fever that nobody believes in it.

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
    $dead’s widowed mother has written to $lead, because her son’s last letter said something about $thread and called
    $lead a man who keeps his word. She is about to lose the house, and $other knows a sergeant who pays three hundred
    dollars for a rifle reported lost.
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
    Whenever there is a dirty job, $other has taken to reminding $lead about $thread. Today he has lost the squad’s
    night scope, and he tells $lead to swear to $gunny that $third had it last.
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
    $person sends for $lead and says that there is a simple way to be quits over $thread. Forty cases of the company’s
    rations and medicine have gone astray, and $he needs a Marine to sign that he saw them burn in a mortar attack.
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
    $staff, who lends money all over the regiment, has heard about $thread, and has bought up the debt and doubled it.
    He will tear up the paper if $lead leaves one gap in the wire unwatched tonight, for ten minutes, while a truck is
    loaded.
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
  place: the squad’s bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out about $thread, and has quietly set about making it good on $lead’s behalf. He has sold his
    father’s watch and his seat on the rest flight, and now he has put in for a month of night ambushes, as a favor to
    somebody who can help.
  ask: Does $lead let $other go on paying for him, or shame a friend by stopping it?
  stakes:
    lead:
      win: $lead makes $other stop, and takes the whole debt back on himself.
      lose: $lead’s anger only convinces $other that he needs looking after.
    other:
      win: $other goes out on the ambushes, and $lead now owes two debts.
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
    Word has got round $village about $thread, and last night the guerrillas burned $person’s rice as a warning.
    Standing in the ashes, $he tells $lead that they will be back tonight, when the squad has orders to lie in ambush
    two miles away.
  ask: Does $lead slip off to guard $person’s door and leave the squad a rifle short, or follow orders?
  stakes:
    lead:
      win: $lead gets the ambush moved to cover $person’s house.
      lose: $lead pleads so hard that he is kept under the officer’s eye all night.
    gm:
      win: The squad lies two miles off, and $person spends the night hiding in a ditch.
      lose: The ambush is moved, and all of $village sees whose house the Marines protect.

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
    $other says that he will be dead within the week, and that he is calling in everything over $thread. He lays his
    hand on an ammunition box, gives $lead an entrenching tool, and asks him to break it badly enough for a ticket home.
  ask: Does $lead cripple him and risk the brig, or refuse and watch him go out tomorrow?
  stakes:
    lead:
      win: $lead talks $other out of it, and they agree that the debt is paid.
      lose: $lead raises the tool to frighten him, and is seen doing it.
    other:
      win: $other makes $lead swear to take every risk for him from now on.
      lose: $other takes his hand off the box, with nothing left to bargain with.

- id: the-last-truck
  title: The last truck
  thread: debt, promise
  step: head
  head_on: yes
  place: the gate
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The company moves north at dawn and is not coming back, so tonight is $lead’s last chance to keep faith over
    $thread. It means going out through the wire after curfew, and $other, who has the gate and is one charge away from
    the brig, will be blamed for letting him by.
  ask: Does $lead go, at $other’s expense, or let it go unsettled for good?
  stakes:
    lead:
      win: $lead gets through the gate, does what he has to, and is back by dawn.
      lose: $lead argues at the gate until it is light, and the trucks are loading.
    other:
      win: $other keeps $lead inside the wire, and his own record clean.
      lose: $other shouts for the guard too late, and is charged for the delay.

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
    Searching $village, $lead lifts a mat and finds $person crouched beside a wounded guerrilla. $He says one thing,
    that this would settle everything over $thread, and then $other calls from the yard to ask whether the house is
    clear.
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
    $other cannot make good over $thread, and it is eating him so badly that he has twice walked past a tripwire. He
    asks $lead to stand surety, with his own pay and his own word, and promises that he will not ask again.
  ask: Does $lead take on another man’s obligation, or go on patrol behind a man who is not watching his feet?
  stakes:
    lead:
      win: $lead gets $other to face it himself.
      lose: $lead’s hard words leave $other in such a state that $lead has to take it on after all.
    other:
      win: $other gets $lead to answer for him.
      lose: $other begs in the chow line, and now the whole company knows.
