# After a fight, and after a man is lost.
# The format is in docs/card-files.md.

- id: his-effects
  title: The dead man’s notebook
  kind: squad
  moment: aftermath
  head_on: yes
  settings: staying put, cut off, on the road
  tags: [torture, bereavement]
  place: $base
  roles:
    dead: dead, recent, not jesus
    other: man, not ram, not jesus
  text: >-
    Packing $dead’s seabag at $base, $lead finds a mildewed notebook written for the dead man’s parents. Page after page
    accuses $other of shooting a man who had his hands up, and $other calls it a lie and wants the notebook burned.
  ask: Does $lead burn $dead’s last words, or mail the notebook and risk getting $other court-martialed?
  profiles:
    accuser: >-
      The last page says that $lead watched and did nothing: does he burn $dead’s last words, or mail the notebook and
      face an inquiry
      alongside $other?
    warrior: >-
      $dead wrote that the man was on his knees: does $lead burn a story that may be true, or mail it and risk getting
      $other court-martialed?
    soldier: >-
      Regulations say that every personal paper goes home: does $lead burn the notebook anyway, or mail it and risk
      getting $other court-martialed?
  recall: the quarrel over the dead man’s notebook
  stakes:
    lead:
      win: $lead sends the notebook home whole.
      lose: $lead reads a page aloud to make his case, and the squad votes for the fire.
      leaves: {kind: grudge, whose: lead, about: [other, dead], name: $dead’s notebook}
    other:
      win: $other gets the notebook burned.
      lose: $other wants it burned so badly that the squad begins to believe it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the burned notebook}

- id: the-letter-to-his-people
  title: The letter to his people
  kind: squad
  moment: aftermath
  men: 4
  head_on: yes
  settings: staying put, cut off, in the field, on the road
  tags: [bereavement]
  place: $hill
  roles:
    dead: dead, recent, not jesus
    other: fodder, peer
  text: >-
    $lieutenant has written to comfort $dead’s mother, telling her that her son died for a good cause. On $hill, $other
    has penciled a letter of his own, telling her that $dead died for nothing, and he brings it to $lead to sign.
  ask: “Put your name under mine,” $other says, “or tell me what $dead did die for, and I’ll tear it up.”
  profiles:
    warrior: “Name one thing that all this killing has bought,” $other says, “or else sign it with me.”
    companion: >-
      $other will mail the letter or burn it on $lead’s word: does $lead take away her one comfort, or silence a
      grieving man?
    soldier: >-
      The lieutenant has heard about this letter and ordered $lead to find the writer: does $lead turn $other in, or
      sign alongside him?
  stakes:
    lead:
      win: $lead keeps $other’s letter from being sent.
      lose: $lead tries to say what $dead died for, and signs when he hears how it sounds.
      leaves: {kind: grudge, whose: lead, about: [other], name: the letter to $dead’s mother}
    other:
      win: $other’s letter goes to $dead’s mother, with two names on it.
      lose: $other reads his letter to the squad, and has to tear it up in front of them.

- id: good-boots
  title: Good boots
  kind: squad
  moment: aftermath
  head_on: yes
  settings: in the field
  tags: [bereavement, gore]
  place: $hill
  roles:
    lead: not wounded
    dead: dead, recent, not jesus
    other: fodder, rifleman, like saint or professor or skid
  text: >-
    $lead’s boots have split to the sock, with twelve miles to march today, and the only spare pair on $hill was
    $dead’s. $other has sat up all night cleaning that pair to send to the dead man’s father, and will not let go.
  ask: Does $lead take the boots from $other, or march until his own feet bleed?
  profiles:
    brawler: >-
      $other is crying too hard to put up a fight: does $lead pull the boots out of his arms, or march on bleeding feet?
    invincible: >-
      $corpsman says that $lead will have to be carried by noon: does $lead take a dead man’s boots, or try to prove the
      corpsman wrong?
    companion: >-
      The men have their packs on and are waiting for $lead to settle it: does he take the boots from $other, or limp
      and slow the whole squad down?
  recall: the quarrel over the dead man’s boots
  stakes:
    lead:
      win: $lead gets $other to give up the boots.
      lose: $lead pulls so hard that the squad sides with $other, and he marches in what he has.
      leaves: {kind: grudge, whose: lead, about: [other], name: $dead’s boots}
    other:
      win: $other sends the boots home to $dead’s father.
      lose: $other has cleaned the boots so well that they are the best pair in the squad.
      leaves: {kind: grudge, whose: lead, about: [other], name: $dead’s boots}

- id: somebody-pays
  title: Somebody pays
  kind: squad
  moment: aftermath
  head_on: yes
  strangers: farmer
  settings: staying put
  tags: [harm-to-civilians]
  place: $village
  roles:
    dead: dead, recent, not jesus
    other: fodder, peer, like raven or bull or professor or cowboy
  text: >-
    Searching $village after $dead’s death, $other finds a house where enemy wounded have been nursed, and raises his
    lighter to the thatch. The owner, $farmer, catches $lead’s sleeve and says that the guerrillas gave him no choice,
    and that a year’s rice is inside.
  ask: “This is for $dead,” $other tells $lead, “so stand back, or tell the squad whose side you’re on.”
  profiles:
    warrior: >-
      This family never fired a shot, but $other says that somebody has to pay: does $lead stop him, or stand with him
      and watch the house burn?
    companion: >-
      Nobody else is near enough to stop $other: does $lead let the house burn for $dead, or take the farmer’s side
      against a squadmate?
    soldier: >-
      The order is to burn nothing, but the lieutenant is carefully looking the other way: does $lead stop $other, or
      look away too?
  recall: the trouble over burning the farmer’s house
  stakes:
    lead:
      win: $lead stops $other from burning the house.
      lose: $lead pleads for the farmer, and that is what brings two more men with lighters.
      leaves: {kind: grudge, whose: lead, about: [other], name: the farmer’s house}
    other:
      win: $other burns the house, for $dead.
      lose: $other calls on the squad in $dead’s name, and not one man steps forward.
      leaves: {kind: debt, whose: lead, about: [farmer], name: the burned house}

- id: mail-for-the-dead
  title: Mail for a dead man
  favor: 4
  implies: pregnancy, illness
  kind: squad
  head_on: yes
  settings: staying put, on the road
  tags: [harm-to-children, bereavement]
  place: $hill
  roles:
    dead: dead, not jesus, not ram, not locker, not anaconda  # The last three have been away too long.
    other: fodder, peer
  text: >-
    The mail on $hill brings a letter for $dead from his girl, Carol Ann, who has not been told that he is dead. She is
    eight months pregnant and ill, and $other wants $lead’s help writing back in $dead’s name until the baby is safely
    born.
  ask: Does $lead help with the lie, or risk telling her now?
  profiles:
    accuser: “If you tell her and she loses that baby, it’s your doing,” $other says, “so which letter are we writing?”
    companion: >-
      $other gets as far as “Dear Carol Ann” and hands over the pen: does $lead write as the dead man, or tell her the
      truth?
    soldier: >-
      Her letter is supposed to go back stamped “Deceased”: does $lead follow the rule and let her find out that way, or
      help with the lie?
  stakes:
    lead:
      win: $lead sees to it that Carol Ann is told the truth now.
      lose: $lead starts the true letter five times, and then copies out $other’s.
      leaves: {kind: grudge, whose: lead, about: [other], name: the letter to Carol Ann}
    other:
      win: $other gets a letter sent in $dead’s name, in $lead’s handwriting.
      lose: $other’s draft is so like $dead that neither man can bear to send it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the letters to Carol Ann}

- id: word-from-the-hospital
  title: Word from the hospital
  kind: squad
  head_on: yes
  settings: staying put
  place: $base
  roles:
    lead: not ram
    gone: evacuated, recent, not jesus
    other: fodder, rifleman
  text: >-
    A nurse sends word from Đà Nẵng that $gone is due out to Japan at dawn and keeps asking for $lead. The last truck is
    idling at the gate of $base, but $lead is due on tonight’s listening post with $other, who is terrified of going out
    there alone.
  ask: Does $lead climb on the truck to say goodbye, or stay with $other?
  profiles:
    accuser: >-
      “Whatever happens to me out there will be your fault,” $other says, “so are you getting on that truck or not?”
    companion: >-
      Nobody else can take the post, and the driver wants an answer: does $lead send $other out alone, or let $gone
      leave without a goodbye?
    soldier: >-
      The lieutenant refuses $lead a pass, then mentions that nobody checks the truck: does $lead climb on, or stand his
      post?
  stakes:
    lead:
      win: $lead reaches the hospital in time to say goodbye to $gone.
      lose: $lead spends so long reassuring $other that the truck leaves without him.
      leaves: {kind: debt, whose: lead, about: [other], name: the night alone on the listening post}
    other:
      win: $other keeps $lead with him on the listening post.
      lose: $other begs at the gate, in front of the whole guard, and goes out alone.
      leaves: {kind: grudge, whose: lead, about: [other], name: the missed truck to the hospital}

- id: the-count
  title: The count
  kind: squad
  moment: aftermath
  head_on: yes
  strangers: elder
  settings: staying put
  tags: [harm-to-civilians, gore, bereavement]
  place: a graveyard behind $village
  roles:
    other: fodder, peer
  text: >-
    $captain is behind on his body count, and has sent the squad out until it can photograph some enemy dead. Behind
    $village, $other is sinking his shovel into a fresh grave when $elder hurries up to $lead, crying that it is his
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
      $lead has the camera, and $other will dig only on his word: do they open the grave, or cost the squad another
      night out?
  recall: the argument over digging for a body count
  stakes:
    lead:
      win: $lead keeps the grave from being opened.
      lose: $lead makes such a stand over one grave that the men are sure something is in it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the fresh grave}
    other:
      win: $other gets his photograph, and the squad sleeps inside the wire.
      lose: $other is made to put back every shovelful, with the old man watching.
      leaves: {kind: debt, whose: lead, about: [elder], name: the opened grave}

- id: the-citation
  title: The citation
  kind: squad
  moment: aftermath
  head_on: yes
  settings: none
  place: $base
  roles:
    other: man, not ram
  text: >-
    A major who was miles away has rewritten the squad’s last fight as his own victory, and needs a witness for his
    Silver Star. At $base his clerk offers the squad a week’s rest for $lead’s signature, and $other asks $lead to take
    the deal.
  ask: Does $lead risk the brig by swearing to a lie, or tell the men that they are going back out tomorrow?
  profiles:
    invincible: >-
      The citation has the major dragging $lead, frozen with fear, to safety: does $lead sign that, or cost the squad
      its rest?
    companion: >-
      The citation also says that the squad panicked: does $lead sign away the men’s good name, or cost them their rest?
    soldier: >-
      A false statement is a court-martial offense, but the clerk says that everybody does it: does $lead sign, or
      cost the squad its rest?
  recall: the business of the major’s medal
  stakes:
    lead:
      win: $lead keeps his name off the major’s citation.
      lose: $lead reads the citation aloud to shame the men, and they cheer for the week’s rest.
      leaves: {kind: grudge, whose: lead, about: [other], name: the major’s medal}
    other:
      win: $other gets $lead to sign, and the squad gets its week.
      lose: $other pushes so hard that the squad decides his word is for sale.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the false citation}

- id: the-wound-he-hides
  title: The wound he hides
  implies: illness
  kind: squad
  head_on: yes
  settings: staying put
  tags: [gore]
  place: $hill
  roles:
    lead: wounded
    other: man
  text: >-
    $lead’s wound has begun to smell, and $other, changing the dressing on $hill, finds red streaks spreading under the
    skin. $other wants to fetch $corpsman, who would keep $lead back and leave tonight’s ambush a rifle short.
  ask: Does $lead let the others go out without him, or swear $other to silence and go with a fever?
  profiles:
    accuser: >-
      If $lead passes out on the ambush, he will have only himself to blame: does he go anyway, or let the others go
      without him?
    soldier: >-
      Orders are to report every infection, and to send out every rifle tonight: does $lead report sick, or go with a
      fever?
    invincible: >-
      $lead’s knees buckle when he stands: does he admit that he is hurt and stay behind, or ask $other to keep quiet?
  stakes:
    lead:
      win: $lead keeps $other quiet and goes on the ambush.
      lose: $lead stands up to show that he is fit, and falls over in front of the corpsman.
      leaves: {kind: secret, whose: lead, known_to: [other], name: the infected wound}
    other:
      win: $other gets $lead kept back and treated.
      lose: $other gives in, and has to carry $lead’s share of the load all night.
      leaves: {kind: grudge, whose: lead, about: [other], name: the short-handed ambush}

- id: the-photograph
  title: The photograph
  kind: squad
  strangers: woman
  settings: staying put
  tags: [harm-to-civilians, gore, captivity, bereavement, torture]
  place: the market at $village
  text: >-
    $captain has had a dead guerrilla laid out in the market at $village, and has posted $lead to arrest whoever claims
    the body. In the noon heat $woman walks up with a handcart, holds out her wedding photograph, and asks to take her
    husband home.
  ask: Does $lead arrest her, or defy the captain and let her have the body?
  profiles:
    brawler: >-
      She walks straight past $lead’s rifle and starts brushing away the flies: does $lead drag her off under arrest, or
      defy the captain and let her be?
    warrior: >-
      She asks what more the Marines want from a man they have already killed: does $lead arrest her, or defy the
      captain and help her lift the body?
    soldier: >-
      Division’s orders say that enemy dead go back to their families: does $lead obey Division, or the captain he must
      face tonight?
  recall: the business of the guerrilla’s widow
  stakes:
    lead:
      win: $lead lets the widow take her husband home.
      lose: $lead lets the widow take her husband home, and the district police follow the cart to her door.
      leaves: {kind: grudge, whose: lead, about: [captain], name: the body in the market}
    gm:
      win: $captain makes an example of $lead in front of the whole company.
      lose: $captain brings a charge against $lead, and has to explain to Division why he put a body on display.
      leaves: {kind: grudge, whose: lead, about: [captain], name: the body in the market}

- id: who-sent-him
  title: Who sent him
  favor: 2
  kind: squad
  settings: staying put, cut off
  tags: [fragging, bereavement]
  place: $hill
  roles:
    dead: dead, recent, his loss, not jesus
    other: fodder, rifleman
  text: >-
    $dead died under $lead’s orders, and the dead man’s cousin, an artilleryman, has climbed $hill to ask who was in
    charge. $other has covered for $lead by blaming the lieutenant, and now the cousin, grenade in hand, wants to know
    where the lieutenant sleeps.
  ask: Does $lead tell an armed and grieving man the truth, or let him go after the lieutenant?
  profiles:
    accuser: >-
      The cousin stops to thank $lead for looking after $dead: does $lead admit to giving the order, or let him go after
      the lieutenant?
    brawler: >-
      The cousin has a finger through the ring, and nobody can jump him: does $lead own up, or let him go after the
      lieutenant?
    warrior: >-
      The cousin says that whoever gave that order deserves to die: does $lead claim the order and try to justify it, or
      let the lieutenant pay?
  stakes:
    lead:
      win: $lead admits that the order was his, and talks the cousin into putting the grenade away.
      lose: $lead owns up and saves the lieutenant, and the cousin swears to come back for $lead instead.
      leaves: {kind: grudge, whose: lead, about: [other], name: the lie about who gave the order}
    other:
      win: $other gets $lead to take the blame for the lie about the lieutenant as well.
      lose: $other denies ever blaming the lieutenant, and by nightfall the lieutenant has heard the whole story.
      leaves: {kind: grudge, whose: lead, about: [lieutenant], name: the lie about who gave the order}

- id: the-same-job
  title: The next man
  kind: squad
  head_on: yes
  settings: in the field
  place: a paddy below $hill
  roles:
    gone: out, recent, his loss, not jesus
    other: fodder, rifleman
  text: >-
    $gone was hit following $lead’s orders, and now $lead must send one man ahead across an open paddy below $hill. It
    is $other’s turn, but he says, with sweat running off his chin, that he keeps seeing $gone fall and cannot do it.
  ask: Does $lead make $other go, or cross first himself?
  profiles:
    accuser: >-
      “Tell me that what happened to $gone wasn’t your fault, and I’ll go,” $other says, “but if it was, you cross
      first.”
    invincible: “Admit that you’re scared too, and I’ll try,” $other tells $lead, “or else go first yourself.”
    companion: >-
      The squad is crouched behind the dike, waiting for the order: does $lead send $other, or cross first himself?
  stakes:
    lead:
      win: $lead gets $other to cross the paddy first.
      lose: $lead swears that the paddy is safe, and so has to show it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the open paddy}
    other:
      win: $other stays behind the dike, and $lead crosses first.
      lose: $other brings up $gone once too often, and the men tell him to get moving.
      leaves: {kind: debt, whose: other, about: [lead], name: the open paddy}

- id: what-he-was-owed
  title: What he owed
  kind: squad
  head_on: yes
  strangers: woman
  settings: staying put, on the road
  tags: [bereavement]
  place: $base
  roles:
    dead: dead, recent, rifleman, not jesus
    other: fodder, rifleman, like cowboy or bull or deadwood
  text: >-
    $woman, who does the squad’s laundry at $base, tells $lead that $dead died owing her sixty dollars, all her savings.
    There is just that much in the dead man’s wallet, but $other wants the money sent to $dead’s mother and calls the
    washerwoman a liar.
  ask: Does $lead pay her on her word alone, or mail the money home?
  profiles:
    brawler: >-
      She stands her ground with an armful of clean shirts, however loudly $other shouts: does $lead pay her, or mail
      the money home?
    companion: >-
      Both of them turn to $lead, who is holding the wallet: does he pay her on her word alone, or mail the money home?
    soldier: >-
      By the book, every dollar goes to the next of kin: does $lead send her away with nothing, or pay her on her word
      alone?
  recall: the quarrel over the washerwoman’s sixty dollars
  stakes:
    lead:
      win: $lead pays the washerwoman her sixty dollars.
      lose: $lead takes her side so warmly that the men think he has a share in it.
      leaves: {kind: grudge, whose: lead, about: [other], name: the money in $dead’s wallet}
    other:
      win: $other gets the money mailed to $dead’s mother.
      lose: $other turns out the wallet to prove her a liar, and finds the debt noted in $dead’s hand.
      leaves: {kind: debt, whose: lead, about: [woman], name: the washerwoman’s sixty dollars}
