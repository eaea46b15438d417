# Scenes that address a Burden. `burden` names the kinds of entry that a card suits.
# The format is in docs/scenes.md.

- id: talking-in-his-sleep
  title: Talking in his sleep
  kind: squad
  moment: burden
  burden: guilt, fear
  place: an ambush site near $river
  roles:
    other: fodder, rifleman
  text: >-
    $lead has begun to cry out in his sleep, and one cry on tomorrow’s ambush could kill them all. $other offers to sit
    up with him, but only in return for the truth, and will otherwise report him unfit.
  profiles:
    accuser: A report would show whose noise spoiled the last ambush.
    invincible: The squad has always believed that nothing touches $lead, and $other is a talker.
    warrior: To tell it, $lead would have to explain a thing that he has never justified to himself.
  ask: Does $lead tell $other what he dreams about, or keep it to himself and be reported?
  stakes:
    lead:
      win: $lead gets $other’s help without telling him everything.
      lose: $other helps, and listens all night to piece together the rest.
    other:
      win: $other gets the whole story.
      lose: $other gets the whole story, and now it is he who cannot sleep.

- id: ten-minutes-with-the-chaplain
  title: In place of the chaplain
  kind: squad
  favored: yes
  moment: burden
  burden: faith
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    No chaplain can reach $hill, so $other, who is sure that he will die tomorrow, asks $lead to pray with him. First he
    wants $lead’s word that God is listening.
  profiles:
    accuser: $other has doubted it ever since he heard $lead say that prayers stop no bullets.
    warrior: He also wants to be told that God forgives what the two of them have done here.
    companion: Three more men have come over with their helmets off, and will believe whatever $lead says.
  ask: Does $lead swear to what he may not believe, or admit his doubts and send $other out with no comfort?
  stakes:
    lead:
      win: $lead tells the truth about his faith, and still steadies $other.
      lose: $other is steadied, and leaves his cross on $lead’s pack, having no more use for it.
    other:
      win: $other gets $lead’s word, and his prayer.
      lose: $other gets both, and walks out next day as if nothing could hit him.

- id: three-minutes-to-the-world
  title: Three minutes to the world
  kind: squad
  favored: yes
  moment: burden
  burden: home
  place: the radio shack at $base
  roles:
    other: fodder, rifleman
  text: >-
    $lead has waited two months for a radiophone call home, to say what he cannot put in a letter. Only one more call
    will go through, and $other, whose mother is dying, begs to have it.
  profiles:
    accuser: $other would have called yesterday, if $lead had not forgotten to pass on the news.
    companion: The operator makes $lead rule on it, with the whole squad watching to see whether he favors himself.
    soldier: The rules put emergencies first, so $lead would have to lie to keep his turn.
  ask: Does $lead cost $other his goodbye, or give up the call and leave his own words unsaid?
  stakes:
    lead:
      win: $lead gets through and says what he needs to.
      lose: $lead says all of it, and the signal dies before he can hear the answer.
    other:
      win: $other gets the call.
      lose: $other gets the call, and is ten minutes too late, with $lead standing there.

- id: read-aloud
  title: The price of silence
  kind: squad
  favored: yes
  moment: burden
  burden: secret
  men: 4
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman, like saint or professor or skid or coyote
  text: >-
    $other has found out the thing that $lead hides from the squad, and names the price of his silence: $lead will take
    his turns on point.
  profiles:
    accuser: He knows only because $lead got drunk and told him, and the squad would hear that too.
    brawler: He has left the story with a friend in a sealed envelope, so a beating would only bring it out sooner.
    invincible: The first turn is tomorrow, on a trail that has already killed two better men than $lead.
  ask: Does $lead walk point for $other, or stand up and tell the squad the secret himself?
  stakes:
    lead:
      win: $lead tells the squad himself, and $other’s hold is broken.
      lose: The squad hears him out, and is so careful with him afterward that he is hardly one of them.
    other:
      win: $other gets $lead to walk point for him.
      lose: $lead walks point for him, and $other must follow a man who has reason to miss a tripwire.

- id: the-old-woman-knows
  title: What the old woman asks
  kind: squad
  favored: yes
  moment: burden
  burden: guilt
  men: 3
  place: $village
  roles:
    other: fodder
  text: >-
    In $village, a fortune-teller named $grandmother tells $lead that a dead man is walking behind him, and will leave
    only if $lead says aloud what happened.
  profiles:
    accuser: He must call it his own fault, with $other there to hear it.
    brawler: No weapon will drive the ghost off, she says, but $other is there to hear every word.
    warrior: He must also say what the man died for, with $other there to hear it.
  ask: Does $lead confess in front of $other, or walk away and take the dead man with him?
  stakes:
    lead:
      win: $lead says what he did, and is lighter for it.
      lose: $lead is lighter for it, and $other will not share a hole with him again.
    other:
      win: $other gets $lead away with nothing said.
      lose: $lead leaves with nothing said, and $other starts looking behind him too.

- id: the-same-trouble
  title: The last watch
  kind: squad
  favored: yes
  moment: burden
  burden: fear
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    On the last watch on $hill, $other says that he is the only coward in the squad, and will refuse to go out at dawn.
    He asks whether $lead has ever once been afraid.
  profiles:
    accuser: He has thought himself a coward ever since $lead called him one.
    invincible: The whole squad believes that nothing frightens $lead, and $other has never kept a secret.
    companion: The men follow $lead because he seems sure, and $other has never kept a secret.
  ask: Does $lead confess his own worst fear, or keep his pride and let $other be court-martialed?
  stakes:
    lead:
      win: $lead gets $other to go out, and keeps his own fear to himself.
      lose: $other goes out, and copies $lead’s fearless act until it is dangerous.
    other:
      win: $other gets $lead to admit what he fears.
      lose: $lead admits it, and $other has nobody left to lean on.

- id: a-job-in-the-rear
  title: A job in the rear
  kind: squad
  moment: burden
  burden: any
  place: $base
  roles:
    lead: not ram
    other: fodder, rifleman
  text: >-
    $gunny sees that something is eating at $lead, and offers him the one safe job at $base if he will say what it is.
  profiles:
    accuser: The job was promised to $other, who was nearly shot last week because $lead’s mind was elsewhere.
    invincible: The job was promised to $other, but the Gunny doubts that $lead will last another week in the field.
    soldier: The job is $other’s by written order, and $lead would have to sign a false one in its place.
  ask: Does $lead open up and take the job from $other, or keep his trouble to himself and stay on the line?
  stakes:
    lead:
      win: $lead says what is wrong, and gets the job.
      lose: $lead gets the job, and his first duty is to issue $other his ammunition.
    other:
      win: $other keeps the job.
      lose: $other keeps it, and learns that $lead needed it more.

- id: his-word-again
  title: His word again
  kind: squad
  favored: yes
  moment: burden
  burden: promise
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $lead already has one promise on his conscience when $other begs him for another: to get him home alive. Without
    that promise, $other will refuse tomorrow’s assault and be court-martialed.
  profiles:
    accuser: He has picked $lead as a man of his word, not knowing how the first promise stands.
    invincible: The last company to make that assault lost one man in three.
    companion: Two more men are listening, and will want the same from $lead if he says yes.
  ask: Does $lead give his word again, or refuse and let $other go to prison?
  stakes:
    lead:
      win: $lead gets $other moving without a promise.
      lose: $other goes, and gives away everything he owns first.
    other:
      win: $other gets $lead’s word.
      lose: $other gets it, and stays so close to $lead that one round could take them both.

- id: clear-by-morning
  title: Clear by morning
  kind: squad
  favored: yes
  moment: burden
  burden: debt
  tags: [drugs]
  place: $base
  roles:
    other: fodder, rifleman
  text: >-
    A supply clerk at $base offers to pay off everything that $lead owes, in return for the morphine in the squad’s aid
    bag.
  profiles:
    accuser: $other carries the bag and will be blamed, though he has twice lent $lead money and never been repaid.
    companion: >-
      $lead has been put in charge of the bag, and if $other is hit tomorrow there will be nothing for the pain.
    soldier: $other has signed for the bag, and regulations will make him the thief.
  ask: Does $lead steal the morphine, or turn down his one chance to get clear?
  stakes:
    lead:
      win: $lead gets clear of his debts.
      lose: $lead gets clear, and the clerk is back next week for more.
    other:
      win: $other keeps the morphine in the bag.
      lose: $other keeps it there, and $lead’s creditors learn who stood between them and their money.

- id: one-night-dry
  title: One night dry
  kind: squad
  moment: burden
  burden: habit
  tags: [drugs]
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    $other has found what $lead uses to get through the nights, and is holding it over the latrine on $hill. The two of
    them have the listening post tonight, and $other will not go unless $lead goes without.
  profiles:
    accuser: $other has already spent one night out there awake and alone, with $lead useless beside him.
    brawler: One move toward him and he will drop it.
    invincible: The last time $lead went without, he shook too hard to load a rifle.
  ask: Does $lead let it fall and face the night, or take it back and stand the post alone?
  stakes:
    lead:
      win: $lead gets it back, and $other still goes out.
      lose: $other goes out, and watches $lead all night instead of the trail.
    other:
      win: $other gets $lead to go without.
      lose: $lead goes without, and $other has to hold him still until dawn.

- id: the-sealed-bag
  title: The sealed bag
  kind: squad
  favored: yes
  moment: burden
  burden: home
  place: $hill
  roles:
    other: fodder, rifleman
  text: >-
    On a bad night $lead wrote home the one thing that he has never dared to say, and by morning the letter is sealed in
    the mailbag. $other has signed for that bag, and will be court-martialed if it is opened.
  profiles:
    accuser: He has already been punished once for a mistake of $lead’s.
    brawler: He will not fight for it, and only stands there asking $lead not to.
    soldier: The charge would be brought by a lieutenant who opens the mail himself whenever he likes.
  ask: Does $lead cut the seal and ruin $other, or let those words be read at home?
  stakes:
    lead:
      win: $lead gets his letter back.
      lose: $lead gets it back, and $other reads enough of it to know what he is being punished for.
    other:
      win: $other gets the bag aboard with its seal whole.
      lose: The bag goes, and $lead stands beside $other at every mail call, waiting for the answer.

- id: the-patrol-report
  title: The patrol report
  kind: squad
  favored: yes
  moment: burden
  burden: guilt
  place: $base
  roles:
    other: fodder, rifleman
  text: $captain is looking into the death that $lead never talks about, and has decided that $other was to blame.
  profiles:
    accuser: $other, who has no idea whose fault it was, asks $lead to be his character witness.
    warrior: To clear him, $lead would have to say under oath what that death was for.
    soldier: >-
      Every man is under orders to report what he knows, but the captain has warned $lead that he wants the matter
      closed.
  ask: Does $lead tell what really happened and answer for it, or let $other carry the blame?
  stakes:
    lead:
      win: $lead tells the truth, and $other is cleared.
      lose: $other is cleared, and asks why it took $lead until morning.
    gm:
      win: The captain closes the matter with $other’s name on it.
      lose: The matter is closed, and $other thanks $lead for standing by him.
