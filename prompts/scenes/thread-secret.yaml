# Scenes that continue a secret. Its holder keeps it, and may only have seen it: a card that makes him guilty asks for
# that topic.
# The format is in docs/card-files.md.

- id: two-and-two
  title: Two and two
  thread: secret
  step: surfaces
  head_on: yes
  learns: other
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has been watching $lead, and has guessed [the truth about $thread|what $lead is hiding], though he cannot
    prove it. He says that he will keep quiet if he is trusted with the whole story tonight. Otherwise he will take his
    guess to everyone whom it concerns, and let them fill in the rest.
  ask: Does $lead put himself in $other’s hands, or deny it all and stake his word against $other’s?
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
  topic: guilt
  favored: yes
  place: $here
  roles:
    lead: holder
    other: knows, not holder, like fodder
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
  title: Cigarettes and peaches
  thread: secret
  step: used
  head_on: yes
  topic: theft
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    person: local or helper or child, concerned, at hand, absent
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has noticed that $lead goes silent whenever $person is mentioned, and thinks that it is some quarrel that a
    friend could mend. He has put together a peace offering of cigarettes and canned peaches. He is taking it to $person
    now, in $lead’s name, to say that $lead is sorry for whatever he did.
  ask: Does $lead go along and face $person, or forbid it and have $other ask why?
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
  topic: death, theft, informer, drugs, nerve
  favored: yes
  place: $here
  roles:
    lead: holder, not injured
    other: knows, not holder, like fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other, who knows $lead’s secret, wakes in the night with a high fever and starts raving[ about $thread], names and
    all. A hand over the mouth quiets him, but he can hardly breathe under it. $third has heard the moaning, and is
    coming over with a wet towel to sit up with him.
  ask: Does $lead keep his hand there and send the help away, or let $third sit down and listen?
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
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has caught $lead out in something small, and has been calling him a liar. He is nearer to [the truth about
    $thread|what $lead is hiding] than he knows, and $other has just broken his nose for it. Now $other drags him over
    to apologize, holds out a pocket Bible, and asks $lead to swear that he has kept nothing from them.
  ask: Does $lead swear, and let a bleeding man beg his pardon, or tell $other that he hit a man for being right?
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
  place: $here
  roles:
    lead: holder
    other: knows, not holder, like fodder
  text: >-
    $other knows [the truth about $thread|what $lead did], and is afraid of being charged for having kept quiet. He has
    written out on a ration carton what $lead did, and that $lead made him hide it, and he wants it signed. It will stay
    in his pack unless he is accused, or is killed and somebody sorts his gear.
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
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A garbled story [about $thread|of what $lead did] has reached the men, with no name attached, and they have settled
    on $other because he blushed. This morning his letters from home were trodden into the mud. He brings the ruined
    bundle to $lead, the one man still speaking to him, and asks whose punishment he is taking.
  ask: Does $lead own up to him, or plead his case to the men without saying how he knows?
  stakes:
    lead:
      win: $lead gets the men to leave $other alone, without giving himself away.
      lose: $lead defends $other so hotly that $other asks how he can be so sure.
    other:
      win: $other gets $lead to say, before the men, that he knows who it was.
      lose: $other is let alone but never cleared, and thanks $lead for it.

- id: in-front-of-everyone
  title: In front of everyone
  thread: secret
  step: head
  head_on: yes
  men: 4
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other has pieced together [the truth about $thread|what $lead is hiding]. In front of the squad he unloads his
    rifle and lays it down, and says that he will not fight beside $lead until the others have heard it too. He lights a
    cigarette. When it is finished he will tell them himself, with nothing softened.
  ask: Does $lead speak first and give the secret up, or sit tight and gamble that $other cannot go through with it?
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
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third has noticed that $lead and $other break off talking[ about $thread] whenever anyone comes near. He gets $lead
    alone, and offers to help with whatever it is. But if $third is lied to now and finds out later, the whole squad
    will hear that $lead was in on it.
  ask: Does $lead tell $third everything, or lie and be tied to $other for good?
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
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other has worked out [the truth about $thread|what $lead did]. He is ashamed to ask, but his mother is about to
    lose her house. He has made out a form that sends her half of $lead’s pay, every month until the tour ends, and
    if it is signed he will never say a word.
  ask: Does $lead sign away what his own people are counting on, or dare $other to talk?
  stakes:
    lead:
      win: $lead faces $other down, and the form is torn up.
      lose: $lead’s threats show how much he has to lose, and the price goes up.
    other:
      win: $other gets $lead to sign, and half his pay is gone.
      lose: $other has turned blackmailer for nothing, and has to write and tell his mother that no money is coming.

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
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead has started talking in his sleep, and last night the men caught a few words [about $thread|of his secret].
    They mean to sit up around him tonight and hear the rest. $other tips him off, and offers a handful of pills that
    will keep him awake for three days.
  ask: Does $lead take the pills and be no use in a fight, or close his eyes with the squad listening?
  stakes:
    lead:
      win: $lead gets through the night with no pills and nothing more said.
      lose: $lead is so afraid of dozing off that $other sees it is no joke.
    other:
      win: $other gets $lead onto the pills, and into his debt.
      lose: $other has shown what he carries in his pocket, for nothing.

- id: a-small-favor
  title: A small favor
  thread: secret
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  topic: guilt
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
    lead: holder, not injured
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
  place: $here
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men want to write to $dead’s mother about how he died, and they vote that $lead should do it, since he has a way
    with words. $other brings the paper, sits down to watch, and says that everyone will sign underneath.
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
  title: More than he wanted to know
  thread: secret
  step: surfaces
  head_on: yes
  learns: lead
  place: $here
  roles:
    lead: not holder or knows
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other cannot carry it alone any longer. He sits down by $lead in the dark, and has poured out [the truth about
    $thread|everything that he has been hiding] before he can be stopped. Then he takes fright, grabs $lead’s arm and
    begs him to swear to silence, just as $third calls out to ask what the whispering is.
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
    lead: holder, not injured
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The men are tired of wondering what else $lead has kept from them, and $other brings their terms. Nobody will say
    another word [about $thread|on the subject] if $lead takes the worst job every time that there is one. The first is
    a sack of grenades with rusted pins, which somebody has to carry off and bury.
  ask: Does $lead pick it up and buy his place back, or tell them that he owes them nothing?
  stakes:
    lead:
      win: $lead makes the squad take him as he is, with no terms.
      lose: $lead argues until the men have stopped listening, and the sack is still lying there.
    other:
      win: $other gets $lead to carry the sack, and take every such job after it.
      lose: $other has named the job, and so it falls to him.

- id: silence-for-silence
  title: Silence for silence
  thread: secret
  step: used
  head_on: yes
  learns: other
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $lead picks up $other’s bandolier by mistake and finds every magazine empty. $other has been throwing his ammunition
    away, so that he can never be made to kill. He says quietly that he has worked out [the truth about $thread|what
    $lead is hiding], and that if one of them is given away, both will be. The men beside him are counting on his rifle.
  ask: Does $lead warn the squad and be given away himself, or hand the empty magazines back?
  stakes:
    lead:
      win: $lead makes $other load, and keep his mouth shut too.
      lose: $lead lowers his voice to argue, and $other knows that he has him.
    other:
      win: $other keeps his magazines empty, with $lead covering for him.
      lose: $other loads them, weeping, and starts thinking about whom to tell.

- id: the-squads-informer
  title: The squad’s informer
  thread: secret
  step: used
  head_on: yes
  men: 4
  topic: killing, theft, drugs
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Unable to sleep, $lead has written down [the truth about $thread|what he is hiding], meaning to burn it. $other saw
    him hide the page, and has told the men that $lead is reporting on them to the officers. Now they stand around him,
    each with something of his own to be afraid of, and $other holds out his hand.
  ask: Does $lead clear himself by letting it be read, or burn it and be known as an informer?
  stakes:
    lead:
      win: $lead burns the page unread, and faces the men down.
      lose: $lead gets it half alight before it is snatched.
    other:
      win: $other reads enough to know that it is no list of names, and what it is instead.
      lose: $other is left with ashes, and some of the men think that he has hounded a friend.

- id: a-name-for-the-baby
  title: A name for the baby
  thread: secret
  step: surfaces
  head_on: yes
  topic: guilt
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has a son, three weeks old, and his wife has left the name to him. He shows $lead his answer, which names the
    boy after $lead, “the one man here who has done nothing to be ashamed of.” He has never heard [the truth about
    $thread|what $lead did]. He asks $lead to add a line for the boy to read someday.
  ask: Does $lead write it and let the boy carry his name, or refuse and be asked why?
  stakes:
    lead:
      win: $lead gets the name changed, without giving his reason.
      lose: $lead’s protests are taken for modesty, and go into the letter too.
    other:
      win: $other gets his line, and tells the whole squad what the boy is called.
      lose: $other crosses the name out, hurt, and starts wondering what $lead has done.

- id: one-letter-at-a-time
  title: One letter at a time
  thread: secret
  step: head
  head_on: yes
  men: 5
  learns: other
  topic: death
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has worked out [the truth about $thread|what $lead is hiding], and let slip that it has to do with a death.
    Now two men are holding him while $third burns $other’s letters from home, one at a time, until he tells. Four are
    gone and three are left. $other has not said a word, and is taking care not to look at $lead.
  ask: Does $lead stop it by telling them himself, or let $other go on paying?
  stakes:
    lead:
      win: $lead saves the last letters, and the squad hears the secret only as he chooses to tell it.
      lose: $lead waits one letter too long, and $other looks at him.
    third:
      win: $third gets the secret out, in the worst words that there are for it.
      lose: $third is left with burned fingers, and nobody will admit to having helped him.

- id: two-envelopes
  title: Two envelopes
  thread: secret
  step: head
  head_on: yes
  topic: guilt
  learns: other
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other has worked out [the truth about $thread|what $lead did], and has prayed over it all night. He lays down two
    envelopes. One holds a statement for the commanding officer, with room for $lead to sign and ask for mercy. If it is
    not signed he will send the other, which tells $lead’s family everything.
  ask: Does $lead sign and face a court, or try to take both envelopes from a man who will fight for them?
  stakes:
    lead:
      win: $lead gets both envelopes, and $other’s silence with them.
      lose: $lead begs for his family to be spared, and so has made his choice.
    other:
      win: $other gets the statement signed, and sends it.
      lose: $other gives them up, and will not pray or eat beside $lead again.

- id: getting-warm
  title: Getting warm
  thread: secret
  step: surfaces
  head_on: yes
  learns: third
  favored: yes
  topic: theft, killing, report
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other has been asking questions, and is getting close to [the truth about $thread|what $lead is hiding]. $third has
    worked it out already, and thinks that the whole squad will be made to pay if it comes out. He wraps a belt around
    his fist, and tells $lead that after tonight $other will not be asking anybody anything.
  ask: Does $lead let a man be beaten for asking, or call $third off and let the questions go on?
  stakes:
    lead:
      win: $lead calls $third off, and $other goes on asking.
      lose: $lead says only that he wants no part of it, and $third takes that for a yes.
    third:
      win: $third beats $other into silence, and $lead is in his debt.
      lose: $third puts his belt back on, and says that $lead is on his own now.

- id: not-his-turn
  title: Not his turn
  thread: secret
  step: used
  head_on: yes
  learns: other
  favored: yes
  topic: guilt, failing
  place: $here
  roles:
    lead: holder, not officer
    other: fodder, rifleman, not concerned or holder, like knows
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has worked out [the truth about $thread|what $lead is hiding], and has kept quiet. Now he has drawn the
    farthest sentry post, and is sure that he will die there. He will talk unless $lead tells $third that the turn is
    his. $third has not slept for two nights, and would take $lead’s word for anything.
  ask: Does $lead send out a man who trusts him, or refuse and let $other talk?
  stakes:
    lead:
      win: $lead makes $other stand his own watch, and hold his tongue.
      lose: $lead looks around to see who is listening, and $other knows that he has won.
    other:
      win: $other sleeps in safety, while $third goes out on $lead’s word.
      lose: $other goes out to the post, and has all night to think about whom to tell.

- id: covering-for-him
  title: Covering for him
  thread: secret
  step: costs
  head_on: yes
  learns: other
  topic: guilt, failing
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other knows [the truth about $thread|what $lead is hiding], and has told a clumsy lie to cover for him. $third
    caught the lie, and now nobody will speak to $other or share food with him until he says whom it was for. $lead
    finds him behind the others, wiping out their empty cans with his finger.
  ask: Does $lead own up, or let a friend go on starving for him?
  stakes:
    lead:
      win: $lead gets $other taken back, and tells no more than he must.
      lose: $lead pleads so hard for $other that $third turns to look at him.
    third:
      win: $third keeps $other shut out, and now he is watching $lead too.
      lose: $third has to hand over his own supper, with the men looking on.

- id: he-came-to-him-first
  title: He came to him first
  thread: secret
  step: head
  head_on: yes
  topic: guilt
  learns: other
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or holder, like knows
  text: >-
    $other knows [the truth about $thread|what $lead is hiding], and has decided that he cannot be part of it. He is
    going to report it to the commanding officer this morning. He has come to $lead first, because they have been
    friends, and it will go easier on a man who comes forward. He offers to stand beside $lead and speak for him.
  ask: Does $lead go with him and face what comes, or stop a friend by whatever it takes?
  stakes:
    lead:
      win: $lead stops the report, and loses $other’s friendship.
      lose: $lead makes one threat too many, and $other takes back his offer.
    other:
      win: $other makes his report, and says nothing in $lead’s favor.
      lose: $other keeps quiet, and will not turn his back on $lead again.

- id: on-the-book
  title: On the book
  thread: secret
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other is sure that something is being kept from the squad[ about $thread], and is going from man to man with his
    pocket Bible. Everyone else has sworn that he knows of nothing. When it comes to $lead, $third says that there is no
    need, and that he will swear for $lead himself, on his own children’s lives.
  ask: Does $lead let him swear it, or stop his hand and show them all that there is something to tell?
  stakes:
    lead:
      win: $lead puts a stop to the swearing, and nobody learns why.
      lose: $lead hesitates for so long that $third has sworn before he can speak.
    other:
      win: $other gets his oath, and $third’s children are pledged to a lie.
      lose: $other is told to put the book away, and is surer than ever.

- id: the-second-to-know
  title: The second to know
  thread: secret
  step: head
  head_on: yes
  topic: shielding
  learns: other
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has found out [the truth about $thread|what $lead has been keeping quiet], and means to tell the whole squad
    tonight. He comes to $lead first, shaking with anger, and says that anyone who knew and said nothing deserves a
    beating. It has not crossed his mind that $lead knew.
  ask: Does $lead act surprised and let it all come out, or admit that he knew and beg for silence?
  stakes:
    lead:
      win: $lead gets $other to hold his tongue, and loses his good opinion.
      lose: $lead lets slip a detail that $other had not told him.
    other:
      win: $other tells the squad everything, and that $lead knew.
      lose: $other keeps quiet, and hates himself for it.

- id: a-false-alarm
  title: A false alarm
  thread: secret
  step: used
  head_on: yes
  topic: failing
  learns: third
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other suspects [the truth about $thread|that something is wrong with $lead], and has arranged a test. Tonight one
    of the men will play an enemy creeping up on him, while the rest watch to see how soon he notices. $third slips over
    and offers to tell him just when it will be, and from which side.
  ask: Does $lead cheat the test and be trusted with their lives, or take it honestly and fail?
  stakes:
    lead:
      win: $lead gets the test called off, with nothing proved.
      lose: $lead turns round a moment too soon, and $other sees that he was told.
    other:
      win: $other shows the squad that $lead cannot be relied on.
      lose: $other has to apologize in front of the men, and he is still right.

- id: somebody-missed-it
  title: Somebody missed it
  thread: secret
  step: costs
  head_on: yes
  topic: failing
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    An enemy scout gets in among the squad and out again, and the tracks show that he passed within a yard of $lead. Any
    fit man would have caught him. But $other had the next post, and the men have rounded on him, and he is beginning to
    believe that he must have slept.
  ask: Does $lead tell them [about $thread|what is wrong with him], or let $other take it on himself?
  stakes:
    lead:
      win: $lead clears $other without saying who missed the man.
      lose: $lead defends him so knowingly that the men go back to look at the tracks.
    other:
      win: $other confesses to sleeping, and stands double watches for it.
      lose: $other is let off, and wonders how $lead could be so sure.

- id: the-calmest-man
  title: The calmest man
  thread: secret
  step: surfaces
  head_on: yes
  topic: failing
  favored: yes
  place: $here
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has decided that $lead has the best nerves in the squad, since he never seems to notice anything to be afraid
    of. He has stopped keeping his own lookout. He says that he just watches $lead now, and that it is the first time in
    months that he has felt safe.
  ask: Does $lead tell him why he is so calm, or let $other go on trusting his life to it?
  stakes:
    lead:
      win: $lead gets $other to keep his own lookout, and gives no reason.
      lose: $lead’s warning is taken for modesty, and $other repeats it to the men.
    other:
      win: $other goes on taking his cue from $lead, and two more men start to.
      lose: $other keeps his own lookout again, and is as frightened as ever.
