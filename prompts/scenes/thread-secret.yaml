# Scenes that continue a secret. Its holder keeps it, and may only have seen it: a card that makes him guilty asks for
# that topic.
# The format is in docs/card-files.md.

- id: two-and-two
  title: Two and two
  thread: secret
  step: surfaces
  head_on: yes
  learns: other
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Sharing a watch with $lead, $other says that he has worked out [the truth about $thread|what $lead is hiding], and
    then proves it. He will keep quiet if he hears the whole story from $lead tonight, and otherwise he will start
    talking at first light.
  ask: Does $lead trust $other with all of it, or deny everything and call the bluff?
  stakes:
    lead:
      win: $lead denies it so steadily that $other loses the nerve to talk.
      lose: $lead’s denial has a hole in it, and that is how he gives away the last detail.
    other:
      win: $other gets the whole story out of $lead, in his own words.
      lose: $other backs down, and lies awake beside a man who knows that he knows.

- id: the-man-who-cannot-sleep
  title: The man who cannot sleep
  thread: secret
  step: surfaces
  head_on: yes
  topic: death, theft, informer, report
  favored: yes
  place: $here
  roles:
    lead: holder
    other: knows, not holder
  text: >-
    $other knows [the truth about $thread|$lead’s secret], and it is keeping him awake. He has written it all down in a
    letter home, names included, to be found on him if he is killed. He shows $lead the envelope, and says that he has
    slept for the first time since.
  ask: Does $lead let him go on carrying it, or make him burn the one thing that lets him sleep?
  stakes:
    lead:
      win: $lead gets the letter burned.
      lose: $lead’s pleading is what convinces $other that somebody at home has to know.
    other:
      win: $other keeps the letter buttoned in his shirt.
      lose: $other strikes the match himself, and has nobody left to tell but $lead.

- id: come-to-supper
  title: Asking around
  thread: secret
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or american or child, concerned, at hand, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has worked out that $lead is hiding something, and that $person is the key to it. He means no harm: he
    believes that $lead is in trouble, and tonight he is going to $person to ask. He invites $lead along, unless there
    is some reason not to.
  ask: Does $lead stand there while $other asks, or warn him off and prove that there is something to find?
  stakes:
    lead:
      win: $lead steers the talk away from his secret until $other gives up.
      lose: $lead interrupts once too often, and always at the same place.
    other:
      win: $other sees enough, between $lead and $person, to guess the rest.
      lose: $other learns nothing, and has made $person wary of them both.

- id: talking-through-a-fever
  title: Talking through a fever
  thread: secret
  step: surfaces
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: knows, not holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has come down with malaria, and in his fever he is talking, louder and louder, [about $thread|about what
    $lead is hiding]. $third is on his way over with a wet towel and the last of the aspirin, meaning to sit up with
    him.
  ask: Does $lead turn away help from a sick man, or let $third sit down and listen?
  stakes:
    lead:
      win: $lead gets $other through the night with nobody else in earshot.
      lose: $lead guards the sick man so fiercely that $third starts to wonder why.
    third:
      win: $third sits up with $other, and hears half of it.
      lose: $third is sent away, and blames himself when the fever gets worse.

- id: a-better-man-than-most
  title: A better man than most
  thread: secret
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has been saying that $lead is hiding something from them all, and $other has just bloodied his nose for it.
    Now $other hauls him over by the collar to apologize. All that he needs first is to hear $lead swear that it is a
    lie.
  ask: Does $lead swear it and take the apology, or tell $other what he has been fighting for?
  stakes:
    lead:
      win: $lead keeps $other’s faith in him, without swearing to anything.
      lose: $lead swears too readily, and $third, wiping his nose, sees it.
    other:
      win: $other gets $lead’s oath, and repeats it to the whole squad.
      lose: $other gets no oath, and is ashamed of having asked for one.

- id: both-their-names
  title: Both their names
  thread: secret
  step: surfaces
  head_on: yes
  topic: guilt
  favored: yes
  place: $here
  roles:
    lead: holder
    other: knows, not holder
  text: >-
    $other says that just knowing [the truth about $thread|what $lead did] could get him charged one day, and he wants
    insurance. He has written the whole thing out on a ration carton, and asks $lead to sign it. It will stay in his
    pack unless he needs it.
  ask: Does $lead sign his own confession, or refuse and leave $other feeling cornered?
  stakes:
    lead:
      win: $lead gets the carton burned, and $other’s word along with it.
      lose: $lead disputes one detail, and so admits the rest.
    other:
      win: $other gets the signature, and sleeps with it under his head.
      lose: $other is left with nothing between him and a charge but $lead’s goodwill.

- id: the-wrong-man
  title: The wrong man
  thread: secret
  step: costs
  head_on: yes
  topic: guilt
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Half a story [about $thread|about what $lead did] has got loose among the men, and they have pinned it on $other.
    This morning somebody urinated in his canteen. He comes to $lead, who has always been decent to him, and asks for
    help in finding out who really did it.
  ask: Does $lead tell him, or help him hunt for somebody else to blame?
  stakes:
    lead:
      win: $lead gets the men to leave $other alone, without giving himself away.
      lose: $lead defends $other so hotly that $other asks how he can be so sure.
    other:
      win: $other gets $lead to say, before the men, that he knows who it was.
      lose: $other is let alone but never cleared, and thanks $lead for it.

- id: ready-to-tell
  title: Ready to tell
  thread: secret
  step: head
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: knows, not holder
    other: holder
  text: >-
    $other has had a bad night, and he asks $lead whether he ought to tell the squad [the truth about $thread|his
    secret] before he is killed with it on him. If he does, it will come out that $lead knew and kept quiet. He says
    that he will go by whatever $lead thinks.
  ask: Does $lead tell him to speak, and take his own share of it, or talk him back into silence?
  stakes:
    lead:
      win: Whatever $other tells the squad, $lead’s name is left out of it.
      lose: $lead bargains so hard for himself that he is ashamed into offering more.
    other:
      win: $other gets $lead’s word to stand beside him, whenever he tells it.
      lose: $other has asked for advice, and learned that he is on his own.

- id: in-front-of-everyone
  title: In front of everyone
  thread: secret
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out [the truth about $thread|what $lead has been hiding]. With the whole squad looking on, he lays
    down his rifle and says that they had a right to know, and that he will not pick it up again until they do. He gives
    $lead the length of one cigarette to tell it his own way.
  ask: Does $lead tell them himself, and why he kept it from them, or call $other’s bluff?
  stakes:
    lead:
      win: $lead tells it his own way, and the squad stands by him.
      lose: $lead tells it with one excuse too many, and the excuse is what they remember.
    other:
      win: $other makes the squad see it at its worst.
      lose: $other has forced it into the open, and the men blame him for making them know.

- id: asked-directly
  title: Asked directly
  thread: secret
  step: used
  head_on: yes
  favored: yes
  place: $here
  roles:
    lead: knows, not holder
    other: holder
    third: fodder, nco, not concerned or knows or holder
  text: >-
    $third heats a cup of coffee for $lead, and asks him straight out what $other is hiding. He will take $lead’s word
    and never ask again, but he says that a man who lies to him once is on his own from then on. Twenty feet away $other
    is cleaning his rifle, and watching.
  ask: Does $lead give $other away, or lie to a man whom he will need in the next fight?
  stakes:
    lead:
      win: $lead convinces $third that there is nothing to know.
      lose: $lead says “nothing” once too often, and looks at $other as he says it.
    third:
      win: $third catches $lead in a lie, and keeps it for later.
      lose: $third learns nothing, and the men hear that he has been fishing.

- id: the-going-rate
  title: The going rate
  thread: secret
  step: used
  head_on: yes
  topic: guilt
  learns: other
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has pieced together [the truth about $thread|what $lead is hiding], and he is too frightened to be decent
    about it. He has drawn the farthest sentry post tonight, and is sure that he will die there. If $lead takes it,
    tonight and every time that it comes round, nobody else need ever know.
  ask: Does $lead stand $other’s post from now on, or dare him to talk?
  stakes:
    lead:
      win: $lead faces $other down, and each man keeps his own post.
      lose: $lead’s threats show how much he has to lose, and the price goes up.
    other:
      win: $other gets $lead to take the far post every time.
      lose: $other goes out there after all, with the man he tried to squeeze guarding his back.

- id: in-his-sleep
  title: What he says at night
  thread: secret
  step: surfaces
  head_on: yes
  topic: guilt
  tags: [drugs]
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has started talking in his sleep, and last night the men caught a few words [about $thread|of his secret].
    They think it is funny, and mean to sit round him tonight for the rest. $other tips him off, and offers a handful of
    pills that will keep him awake for three days.
  ask: Does $lead take the pills and be no use in a fight, or close his eyes with the squad listening?
  stakes:
    lead:
      win: $lead gets through the night with no pills and nothing more said.
      lose: $lead is so afraid of dozing off that $other sees it is no joke.
    other:
      win: $other gets $lead onto the pills, and into his debt.
      lose: $other has shown what he carries in his pocket, for nothing.

- id: the-truth-game
  title: The truth game
  thread: secret
  step: surfaces
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    In a quiet hour the men go round the circle, each telling one thing that he has never told. $other weeps his way
    through his, and is met with kindness. Then he wipes his face, turns to $lead, and says that he has always felt that
    there was something that $lead was keeping back.
  ask: Does $lead tell it while they are in a mood to forgive, or repay $other’s honesty with something made up?
  stakes:
    lead:
      win: $lead gets through his turn with the secret kept, and nobody the wiser.
      lose: $lead’s invented story is so thin that the circle goes quiet.
    other:
      win: $other sees that $lead has held back, and says so in front of everyone.
      lose: $other believes every word, and thanks $lead for it.

- id: the-last-lie
  title: The last lie
  thread: secret
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: knows, not holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Today $third asked $other point-blank what $lead is hiding, and $other lied for him. $third could tell, and has
    moved his gear away from him. Now $other tells $lead that it has cost him his best friend, and that he is going over
    there to take the lie back.
  ask: Does $lead let him go and tell it, or ask him to lose a friend for good?
  stakes:
    lead:
      win: $lead gets $other to leave the lie standing.
      lose: $lead takes hold of $other’s arm, and $third sees him do it.
    other:
      win: $other goes and tells $third that he lied, and for whom.
      lose: $other keeps quiet, and eats his meals alone.

- id: shaken-out-of-them
  title: The wrong end of it
  thread: secret
  step: costs
  head_on: yes
  tags: [harm-to-civilians, torture]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other can tell that something is being kept from the squad, and he has decided that $person knows what. He has
    $person by the arm, hard enough to leave marks, and is shouting the same question over and over. $lead could end it
    with a sentence.
  ask: Does $lead say what he knows, or stand there and hope that $person says nothing?
  stakes:
    lead:
      win: $lead gets $other’s hands off $person, without telling anything.
      lose: $lead shouts that it is no use asking $person, and so shows whom to ask.
    other:
      win: $other makes $lead admit that he is the one who knows.
      lose: $other has to let go, and the men have seen the marks that he left.

- id: a-small-favor
  title: A small favor
  thread: secret
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: local or helper, knows
  text: >-
    $person knows [the truth about $thread|$lead’s secret], and has never asked for anything. Now $he takes $lead aside
    and asks for one hand grenade. $He will not say what it is for, only that no Marine will be hurt, and that $he has
    been very good at keeping quiet.
  ask: Does $lead hand one over, or refuse the one person who could give him away?
  stakes:
    lead:
      win: $lead keeps his grenades, and $person keeps quiet.
      lose: $lead pleads so hard that $person learns what the secret is worth.
    gm:
      win: $person walks away with a grenade, and $lead is left listening for it.
      lose: $person goes without, and has shown $lead that $he has something to hide too.

- id: the-one-he-trusts
  title: The one he trusts
  thread: secret
  step: surfaces
  head_on: yes
  topic: failing, nerve
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has drawn the farthest sentry post, and may choose one man to take along. He knows nothing [about $thread|of
    what $lead is hiding], and in front of the squad he picks $lead, as the one man he would trust to keep him alive
    while he sleeps.
  ask: Does $lead go out and stake $other’s life on it, or back out with no reason that he can give?
  stakes:
    lead:
      win: $lead gets out of the post without saying why.
      lose: $lead’s excuses sound like modesty, and he is sent out with the squad’s full confidence.
    other:
      win: $other gets $lead for his partner, and sleeps like a child.
      lose: $other has asked in front of everyone, and is turned down in front of everyone.

- id: what-she-was-told
  title: Three different stories
  thread: secret
  step: surfaces
  head_on: yes
  topic: death
  tags: [harm-to-civilians, bereavement]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: kin, not knows
    dead: person, dead, concerned
  text: >-
    $person comes looking for $lead, with something of $dead’s folded under one arm. $He has now heard three different
    stories of how $dead died, and has chosen $lead, who has an honest face, to say which one is true.
  ask: Does $lead pick one of the lies, or tell $him what he knows, with the squad listening?
  stakes:
    lead:
      win: $lead sends $person away believing that there is nothing more to learn.
      lose: $lead is so gentle with $person that $he will deal with no other Marine from now on.
    gm:
      win: $person makes $lead swear, on what $he has brought, to find out the truth.
      lose: $person thanks $lead for a lie, and leaves him the bundle as a gift.

- id: too-many-questions
  title: Too many questions
  thread: secret
  step: costs
  head_on: yes
  topic: death
  tags: [harm-to-civilians, bereavement]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: kin, not knows
    dead: person, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has been going from one Marine to the next, asking about $dead, and $other has decided that $he is counting
    their weapons for the enemy. He means to drive $him off with a burst over the head. That would be the end of the
    questions.
  ask: Does $lead say that $person has good reason to ask, or let $other do it?
  stakes:
    lead:
      win: $lead stops $other, without saying why $person is right to ask.
      lose: $lead speaks up so warmly that $other wonders what he owes $person.
    other:
      win: $other fires, and $person runs from the Marines from now on.
      lose: $other lowers his rifle, and the questions go on.

- id: the-marine-who-was-there
  title: Say it aloud
  thread: secret
  step: head
  head_on: yes
  topic: death
  tags: [harm-to-civilians, bereavement]
  favored: yes
  place: $here
  roles:
    lead: holder
    person: kin
    dead: person, dead, concerned
  text: >-
    $person has finally pieced together how $dead died, and stands in $lead’s way with the whole squad looking on. $He
    does not want money. $He has lit a stick of incense for $dead, and wants $lead to hold it and say aloud what
    happened.
  ask: Does $lead say it, with every man listening, or call $person a liar?
  stakes:
    lead:
      win: $lead tells $person the truth alone, where nobody else can hear.
      lose: $lead begs to say it in private, and the squad hears the begging too.
    gm:
      win: $person gets the truth said aloud, before them all.
      lose: $person hears the truth with no witness, and nobody will ever believe $him.

- id: his-mother-asks
  title: Over all their names
  thread: secret
  step: costs
  head_on: yes
  topic: death
  tags: [bereavement]
  favored: yes
  place: $here
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men want to write to $dead’s mother about how he died, and they vote that $lead should do it, since he knows the
    most. $other brings the paper, sits down to watch, and says that everyone will sign underneath.
  ask: Does $lead write the truth, or put a lie over the names of the whole squad?
  stakes:
    lead:
      win: $lead gets the squad to sign a letter that leaves the truth out.
      lose: $lead’s letter is so smooth that $other reads it twice and will not sign.
    other:
      win: $other gets the letter held back until somebody tells it properly.
      lose: $other makes such a fuss that the men sign just to shut him up.

- id: what-to-tell-them
  title: The unfinished letter
  thread: secret
  step: used
  head_on: yes
  learns: other
  favored: yes
  place: $here
  roles:
    lead: holder
    person: home, concerned, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Hunting for cigarettes, $other has come on a letter that $lead began to $person and never finished, with half [the
    truth about $thread|his secret] in it. He says that $person has a right to the rest. He has copied down the address,
    and if $lead will not write it, he will.
  ask: Does $lead finish the letter, or go after the scrap of paper in $other’s pocket?
  stakes:
    lead:
      win: $lead gets the address back, and $person is told nothing.
      lose: $lead explains why $person must never know, and so tells $other the other half.
    other:
      win: $other makes $lead finish the letter and seal it.
      lose: $other gives up the address, and is known as a man who goes through packs.

- id: what-he-stumbled-on
  title: What he stumbled on
  thread: secret
  step: surfaces
  head_on: yes
  learns: lead
  favored: yes
  place: $here
  roles:
    lead: not holder or knows
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    Looking for a place to sleep, $lead comes on $other talking to himself, and has heard [the truth about $thread|his
    whole secret] before he can back away. $other grabs his arm and begs him to swear to silence, just as $third calls
    out to ask what the whispering is.
  ask: Does $lead give his word and share the weight of it, or call $third over?
  stakes:
    lead:
      win: $lead gets away without swearing to anything.
      lose: $lead hesitates so long that $third finds them together, and he has to lie.
    other:
      win: $other gets $lead’s oath, and a partner in it.
      lose: $other has begged for nothing, and never takes his eyes off $lead again.

- id: the-far-side-of-the-fire
  title: Six feet of room
  thread: exposed
  step: surfaces
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The talk [about $thread|about $lead] has been all the way round the squad, and tonight there is six feet of empty
    ground on every side of $lead. Only $other picks up his supper and sits down next to him. Somebody remarks that
    $other can stand his watches with $lead too, then.
  ask: Does $lead send his one friend back to the others, or let him be shut out as well?
  stakes:
    lead:
      win: $lead sends $other back to the others, and eats alone.
      lose: $lead is so harsh about it that the men think even less of him.
    other:
      win: $other stays where he is, and is shut out along with $lead.
      lose: $other goes back, and is made to say what he thinks of $lead.

- id: what-else
  title: What else
  thread: exposed
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has heard the talk [about $thread|about what $lead kept quiet], and says that a man who could sit on that
    could sit on anything. He has $lead’s pack by the straps. He wants it emptied out in front of everyone, letters and
    all, before he will stand another watch with him.
  ask: Does $lead let them go through everything that he owns, or take his pack back by force?
  stakes:
    lead:
      win: $lead gets his pack back unopened.
      lose: $lead fights so hard for it that the men read every line.
    other:
      win: $other empties the pack, and $lead has nothing private left.
      lose: $other lets go, and has to stand the watch with him anyway.

- id: a-way-back-in
  title: A way back in
  thread: exposed
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men have talked it over, and $other brings $lead their terms. Nothing more will ever be said [about
    $thread|about what he kept from them], by anyone, if he takes the most dangerous job every time that there is one.
    The first is a dud mortar round, which needs carrying away by hand.
  ask: Does $lead pick it up and buy his place back, or tell them that he owes them nothing?
  stakes:
    lead:
      win: $lead makes the squad take him as he is, with no terms.
      lose: $lead argues until the men have stopped listening, and the round is still lying there.
    other:
      win: $other gets $lead to carry the round, and every one after it.
      lose: $other has named the job, and so it falls to him.
