# After a fight, and after a man is lost.
# The format is in docs/scenes.md.

- id: his-effects
  title: The dead man’s notebook
  kind: squad
  favored: yes
  moment: aftermath
  place: $base
  roles:
    dead: dead, recent
    other: man, not ram
  text: >-
    Packing $dead’s seabag at $base, $lead and $other find a mildewed notebook written to the dead man’s parents. All
    through it run stories that, true or not, could get $other court-martialed, and he wants it burned.
  ask: Does $lead send it home, or burn the last thing $dead had to say to them?
  profiles:
    accuser: >-
      The last page calls $lead a man who blames everyone but himself: does he send that home with the rest, or hand
      $other the matches?
    companion: >-
      The clerk says that $lead is in charge of what goes home: does he pack the notebook and expose $other, or burn
      $dead’s last words?
    soldier: >-
      The regulations say that every personal paper goes home, and the clerk says that everybody burns the bad ones:
      which does $lead do?
  recall: the quarrel over the dead man’s notebook
  stakes:
    lead:
      win: $lead sends the notebook home whole.
      lose: The notebook goes home whole, and the family writes to $lead that they wish they had never opened it.
    other:
      win: $other gets the notebook burned.
      lose: The notebook is burned, and the squad takes that as proof of every story in it.

- id: the-letter-to-his-people
  title: The letter to his people
  kind: squad
  favored: yes
  moment: aftermath
  men: 4
  place: $hill
  roles:
    dead: dead, recent
    other: fodder, peer
  text: >-
    $lieutenant has written to tell $dead’s mother that her son died for something. On $hill, $other has penciled her a
    second letter, saying that he died for nothing, and he wants $lead’s name under his own.
  ask: “Sign it,” $other says, “or tell me what it was for, and I’ll tear it up.”
  profiles:
    warrior: “Tell me one thing that all this killing has bought,” $other says, “or else put your name to it.”
    companion: >-
      The other men are waiting to follow $lead: does he sign and take away her one comfort, or make $other tear up what
      he believes?
    soldier: >-
      The lieutenant has ordered any such letter brought to him, with the name of the man who wrote it: does $lead sign,
      or turn $other in?
  stakes:
    lead:
      win: $lead talks $other out of sending the letter.
      lose: $other tears up the letter, and stops speaking of $dead or of anything else.
    other:
      win: $other sends the letter with $lead’s name on it.
      lose: The letter goes with both names, and $dead’s mother writes back to beg them to say that it is not so.

- id: good-boots
  title: Good boots
  kind: squad
  favored: yes
  moment: aftermath
  place: $hill
  roles:
    dead: dead, recent
    other: fodder, rifleman, like saint or professor or skid
  text: >-
    $lead’s boots have split to the sock, with twelve miles to march tomorrow, and the only spare pair on $hill was
    $dead’s. $other has sat up all night cleaning them to send to the dead man’s father, and he will not let go of them.
  ask: Does $lead take them from him, or march on what he has?
  profiles:
    brawler: >-
      $other is crying too hard to put up a fight: does $lead pull them out of his arms, or walk his own feet bloody?
    invincible: >-
      $corpsman says that $lead will have to be carried by noon: does he take the dead man’s boots, or try to prove the
      corpsman wrong?
    companion: >-
      The lieutenant says that $lead is to lead the march and can settle this himself: does he order the boots handed
      over, or limp and slow everyone down?
  recall: the quarrel over the dead man’s boots
  stakes:
    lead:
      win: $lead gets $other to give up the boots.
      lose: $lead gets the boots, and $other will not walk where he can see them.
    other:
      win: $other sends the boots home to $dead’s father.
      lose: The boots go home, and $dead’s father sends them back, asking that some other boy have them.

- id: somebody-pays
  title: Somebody pays
  kind: squad
  favored: yes
  moment: aftermath
  tags: [harm-to-civilians]
  place: $village
  roles:
    dead: dead, recent
    other: fodder, peer, like raven or bull or professor or cowboy
  text: >-
    Searching $village after $dead’s death, $other finds a bed where enemy wounded have been nursed, and flicks his
    lighter under the thatch. The owner, $farmer, catches $lead’s sleeve and pleads that he had no choice, and that a
    year’s rice is inside.
  ask: “This is for $dead,” $other tells $lead, “so stand back, or tell the squad whose side you’re on.”
  profiles:
    brawler: >-
      One shove would put the flame into the straw: does $lead plead for a man who helped the enemy, or let the house
      burn?
    warrior: >-
      Nobody in this house fired a shot, but $other says that it is for $dead: does $lead stop him, or stand with him
      and watch it burn?
    companion: >-
      $other holds the flame an inch short and waits for $lead’s word: does he give the squad this house for $dead, or
      take the farmer’s side?
    soldier: >-
      The order is to burn nothing, but the lieutenant is carefully looking the other way: does $lead stop $other
      himself, or look away too?
  recall: the trouble over burning the farmer’s house
  stakes:
    lead:
      win: $lead stops $other from burning the house.
      lose: $lead saves the house, and the village decides that its owner must be an informer.
    other:
      win: $other burns the house while $lead stands by.
      lose: $other burns the house, feels no better, and starts looking at the next one.

- id: mail-for-the-dead
  title: Mail for a dead man
  kind: squad
  favored: yes
  place: $hill
  roles:
    dead: dead
    other: fodder, peer
  text: >-
    A letter reaches $hill for $dead from a girl named Carol Ann, who has not been told that he is dead. She is a month
    from having his baby, and ill, and $other wants $lead’s help answering in $dead’s name until it is born.
  ask: Does $lead help with the lie, or write and tell her now?
  profiles:
    accuser: “If you tell her and she loses that baby, it’s your doing,” $other says, “so which letter are we writing?”
    companion: >-
      $other loses his nerve at “Dear Carol” and leaves it all to $lead: does he write to her as $dead, or tell her the
      truth?
    soldier: >-
      Regulations say to send it back stamped “Deceased,” but the mail clerk has left them the stamp and walked off:
      does $lead use it, or help with the lie?
  stakes:
    lead:
      win: $lead gets the truth to Carol Ann as gently as it can be told.
      lose: $lead tells her gently, and she refuses to believe him and goes on writing to $dead.
    other:
      win: $other gets $lead to help answer in $dead’s name.
      lose: The letter goes in $dead’s name, and she writes back that she has set a date for the wedding.

- id: word-from-the-hospital
  title: Word from the hospital
  kind: squad
  favored: yes
  place: $base
  roles:
    gone: evacuated, recent
    other: fodder, rifleman
  text: >-
    A nurse sends word from Đà Nẵng that $gone flies to Japan in the morning and keeps asking for $lead. The last truck
    is idling at the gate of $base, but $other, who would have to stand tonight’s listening post alone, begs $lead not
    to get on it.
  ask: Does $lead go and say goodbye, or stay with the man who is still here?
  profiles:
    accuser: >-
      The nurse adds that $gone, rightly or wrongly, blames $lead for his wounds: does $lead go and hear it, or stay
      with $other?
    companion: >-
      The lieutenant says that the post is $lead’s to man as he sees fit: does he send $other out alone, or let $gone
      leave without a goodbye?
    soldier: >-
      The lieutenant refuses $lead a pass, then mentions that nobody checks the truck: does he climb on, or stand his
      post?
  stakes:
    lead:
      win: $lead gets to the hospital with $other’s blessing.
      lose: $lead gets to the hospital, and $gone is too full of morphine to know him.
    other:
      win: $other keeps $lead with him on the post.
      lose: $lead stays, and does not say a word to $other all night.

- id: the-count
  title: The count
  kind: squad
  favored: yes
  moment: aftermath
  tags: [gore]
  place: a graveyard behind $village
  roles:
    other: fodder, peer
  text: >-
    $captain wants photographs of enemy dead from the last fight, and the squad stays out until he has them. Behind
    $village, $other is sinking his shovel into a fresh grave when old $elder hurries up to $lead, crying that it is his
    wife’s.
  ask: Does $lead let the digging go on, or take the old man’s word and cost the squad another night out?
  profiles:
    brawler: >-
      The old man lies down on the mound and will not be frightened off: does $lead drag him away, or accept another
      night out?
    warrior: >-
      $other says that in a photograph any body will do: does $lead hold the old man back, or take the shovel away and
      stay out another night?
    companion: >-
      $other leans on the shovel and says that it is $lead’s call: do they dig, or spend another night out here?
    soldier: >-
      Division forbids touching graves, and the captain says over the radio to dig: which order does $lead obey?
  recall: the argument over digging for a body count
  stakes:
    lead:
      win: $lead keeps the grave from being opened.
      lose: $lead keeps the grave shut, and the captain sends another squad to open every one in the village.
    other:
      win: $other opens the grave and gets the captain his photograph.
      lose: The captain gets his photograph, and is so pleased that he keeps the squad out to find more.

- id: the-citation
  title: The citation
  kind: squad
  favored: yes
  moment: aftermath
  place: $base
  roles:
    other: man
  text: >-
    A major who was miles from the squad’s last fight has been written up for a Silver Star for it, and needs an
    eyewitness. At $base his clerk offers $lead a week out of the field for the whole squad, and $other, hollow-eyed,
    wants him to take it.
  ask: Does $lead swear that the major was there, or tell the men that they are going back out tomorrow?
  profiles:
    invincible: >-
      The citation has the major dragging $lead, frozen with fear, to safety: does he sign that, or cost the squad its
      rest?
    warrior: >-
      The citation credits the major with nine kills and calls it a splendid day: does $lead sign that, or cost the
      squad its rest?
    companion: >-
      The men leave it to $lead: does he swear to the major’s lie, or send them back out tomorrow?
    soldier: >-
      The form threatens a court-martial for lying, and the clerk says that the colonel expects it signed: does $lead
      sign, or cost the squad its rest?
  recall: the business of the major’s medal
  stakes:
    lead:
      win: $lead keeps his name off the major’s citation, and the squad backs him.
      lose: $lead keeps his name off the citation, and another squad signs it and gets the week.
    other:
      win: $other gets $lead to sign the citation, and the squad gets its week.
      lose: The squad gets its week in the rear, where every Marine has heard how it was paid for.

- id: the-wound-he-hides
  title: The wound he hides
  kind: squad
  favored: yes
  tags: [gore]
  place: $hill
  roles:
    lead: wounded
    other: man
  text: >-
    $lead’s wound has begun to smell, and $other, helping with the dressing on $hill, sees red streaks spreading from
    it. He wants to fetch $corpsman, who would keep $lead back and leave tonight’s ambush a rifle short.
  ask: Does $lead let the others go out without him, or swear $other to silence and go with a fever?
  profiles:
    accuser: >-
      “If you pass out tonight and somebody dies, that’s nobody’s fault but yours,” $other says, “so do I get the doc or
      not?”
    brawler: >-
      $lead is too weak with fever to stop him by force: does he beg $other to keep quiet, or let the others go out
      shorthanded?
    invincible: >-
      “You can hardly stand,” $other says, “so admit that you’re hurt and stay behind, or tell me to keep my mouth
      shut.”
    companion: >-
      The lieutenant has just named $lead to take that ambush out: does he lead it with a fever, or hand his men to a
      stranger?
  stakes:
    lead:
      win: $lead keeps $other quiet and goes on the ambush.
      lose: $lead goes on the ambush, and two men have to leave it to carry him back.
    other:
      win: $other gets $lead to the corpsman.
      lose: $lead gets his penicillin, and never lets $other see him hurt again.

- id: the-photograph
  title: The photograph
  kind: squad
  favored: yes
  tags: [gore]
  place: the market at $village
  text: >-
    $captain has had a dead guerrilla laid out in the market at $village, and has posted $lead to arrest whoever claims
    the body. In the noon heat $woman walks up with a handcart, holds out her wedding photograph, and asks to take her
    husband home.
  ask: Does $lead arrest her, or let her have the body and answer to the captain?
  profiles:
    brawler: >-
      She walks straight past $lead’s rifle and starts brushing away the flies: does he arrest her, or let her go and
      answer to the captain?
    warrior: >-
      She asks what more the Marines want from a man they have already killed: does $lead arrest her, or help her lift
      him and answer for it?
    companion: >-
      Two village militiamen wait for $lead’s word: does he have them arrest her, or have them load the cart and take
      the blame himself?
    soldier: >-
      Division’s orders say that enemy dead go back to their families: does $lead obey Division, or the captain he must
      face tonight?
  recall: the business of the guerrilla’s widow
  stakes:
    lead:
      win: $lead lets the widow take her husband home.
      lose: $lead lets the widow take her husband home, and the district police follow the cart to her door.
    gm:
      win: The captain’s order holds, and $lead brings the widow in.
      lose: $lead brings the widow in, she knows nothing, and the whole village stops speaking to Marines.

- id: who-sent-him
  title: Who sent him
  kind: squad
  favored: yes
  tags: [fragging]
  place: $hill
  roles:
    dead: dead, recent, his loss
    other: fodder, rifleman
  text: >-
    $dead died under $lead’s orders, and now the dead man’s cousin, an artilleryman, has climbed $hill to ask who sent
    him. $other, covering for $lead, has blamed the lieutenant, and the cousin is weighing a grenade in his hand and
    asking where the lieutenant sleeps.
  ask: Does $lead tell an armed and grieving man whose order it was, or let him go looking?
  profiles:
    accuser: >-
      The cousin thanks $lead for doing all he could: does $lead take the thanks, or say that the order was his?
    brawler: >-
      His finger is through the ring, so nobody can jump him: does $lead say whose order it was, or let him go looking?
    warrior: >-
      The cousin says that he only wants to hear what $dead died for: does $lead own the order and try to answer, or let
      the lie stand?
    companion: “You were there,” the cousin says to $lead, “so was the lieutenant in charge, or was it somebody else?”
  stakes:
    lead:
      win: $lead owns the order, and the cousin puts the grenade away.
      lose: The cousin hears $lead out and puts the grenade away, then writes $lead’s name home to the whole family.
    other:
      win: $other gets the cousin off the hill with $lead’s name kept out of it.
      lose: The cousin leaves without $lead’s name, and says that he will be back for the lieutenant.

- id: the-same-job
  title: The next man
  kind: squad
  favored: yes
  place: a paddy below $hill
  roles:
    gone: out, recent, his loss
    other: fodder, rifleman
  text: >-
    $gone was hit following $lead’s orders, and now $lead must send another man out, alone, to try an open paddy below
    $hill. It is $other’s turn, and he whispers, with sweat running off his chin, that he keeps seeing $gone and cannot
    do it.
  ask: Does $lead make him go, or cross first himself?
  profiles:
    accuser: >-
      “Tell me that what happened to $gone wasn’t your fault, and I’ll go,” $other says, “but if it was, you cross
      first.”
    brawler: >-
      No threat frightens him as much as that paddy does: does $lead coax him out into it, or cross first himself?
    invincible: >-
      “Either you go, if nothing can touch you,” $other says, “or admit that you’re as scared as I am, and I’ll go.”
    companion: “I’ll go if you order it, because I trust you,” $other adds, “so are you sending me, or going yourself?”
  stakes:
    lead:
      win: $lead gets $other across the paddy first.
      lose: $other crosses, slow and bolt upright, like a man who has stopped caring.
    other:
      win: $other gets $lead to cross in his place.
      lose: $lead crosses in his place, and the whole squad knows who begged.

- id: what-he-was-owed
  title: What he owed
  kind: squad
  favored: yes
  place: $base
  roles:
    gone: out, recent, rifleman
    other: fodder, rifleman, like saint or skid or professor or cowboy
  text: >-
    $woman, who does the squad’s laundry at $base, tells $lead that before $gone was hit he borrowed sixty dollars from
    her, all her savings. There is just that much in $gone’s locker, but $other says that she is lying and that the
    family needs it.
  ask: Does $lead pay her on her word alone, or mail the money home?
  profiles:
    brawler: >-
      Shouting does not move her or change her story: does $lead pay her on her word alone, or mail the money home?
    companion: >-
      They both stop arguing and wait for $lead to rule on it: does the money go to her, or to $gone’s mother?
    soldier: >-
      The money is on a signed inventory, but the clerk offers to lose that page: does $lead pay her, or go by the book
      and send her away?
  recall: the quarrel over the washerwoman’s sixty dollars
  stakes:
    lead:
      win: $lead pays the washerwoman her sixty dollars.
      lose: $lead pays the washerwoman, and by morning five more people are at the gate with claims on the same money.
    other:
      win: $other gets the sixty dollars mailed to the family.
      lose: The sixty dollars is mailed home, and then $other finds the washerwoman’s IOU in the laundry.
