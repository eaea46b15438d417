# Scenes that continue a secret. Its holder keeps it, and it stays a secret until it comes to a head.
# The format is in docs/card-files.md.

- id: two-and-two
  title: Two and two
  thread: secret
  step: surfaces
  learns: other
  head_on: yes
  place: a foxhole, at night
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Bailing out the foxhole that they share, $other says that he has worked out [the truth about $thread|what $lead is
    hiding], and then proves it. He will keep quiet if he hears the whole story from $lead tonight, and otherwise he
    will start talking at first light.
  ask: Does $lead put himself in $other’s hands, or deny everything and call the bluff?
  stakes:
    lead:
      win: $lead denies it so steadily that $other loses the nerve to report it.
      lose: $lead’s denial has a hole in it, and that is how he gives away the last detail.
    other:
      win: $other gets the whole story out of $lead, in his own words.
      lose: $other backs down, and lies awake beside a man who knows that he knows.

- id: the-man-who-cannot-sleep
  title: The man who cannot sleep
  thread: secret
  step: surfaces
  head_on: yes
  origin: gm
  place: the perimeter, before dawn
  roles:
    lead: holder
    other: knows, fodder, not concerned
  text: >-
    $other has been lying awake over [$thread|the secret that he shares with $lead], and last night he nodded off on
    watch. He says that he has to tell somebody, and asks $lead’s permission to put it all in a letter to his priest at
    home, names included.
  ask: Does $lead let it go down on paper, or forbid it and go on standing watch beside a man who cannot sleep?
  stakes:
    lead:
      win: $lead gets $other to leave the letter unwritten.
      lose: $lead’s pleading is what convinces $other that it is too big to carry alone.
    other:
      win: $other sends the letter, and sleeps the night through.
      lose: $other tears up the letter, and has nobody left to talk to but $lead.

- id: what-she-was-told
  title: What she was told
  thread: secret
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: the edge of $village
  roles:
    lead: holder
    person: kin, not home, not knows
    dead: person, dead, concerned
  text: >-
    $person stops $lead at the edge of $village, with $dead’s shirt folded under one arm. $He has heard three different
    stories of how $dead died, and has chosen $lead, who has an honest face, to say which one is true.
  ask: Does $lead pick one of the lies, or tell $him what he knows, with the squad listening?
  stakes:
    lead:
      win: $lead sends $person home believing that there is nothing more to learn.
      lose: $lead is so gentle with $person that $he will deal with no other Marine from now on.
    gm:
      win: $person makes $lead swear, with his hand on the shirt, to bring $him the truth.
      lose: $person goes home unanswered, and is told by the neighbors to stop shaming them.

- id: a-fourth-bearer
  title: A fourth bearer
  thread: secret
  step: surfaces
  topic: killing
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: the burial ground at $village
  roles:
    lead: holder
    dead: local or child, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The people of $village are setting a stone on $dead’s grave, and $lieutenant wants one Marine there to light incense
    and say that the Corps is sorry for their loss. He picks $lead, and when $lead hangs back, $other asks out loud what
    the matter is.
  ask: Does $lead kneel at that grave with everyone watching his face, or refuse and start the questions?
  stakes:
    lead:
      win: $lead gets through the ceremony with his face giving nothing away.
      lose: $lead tries so hard to look calm that it is all $other can talk about.
    other:
      win: $other sees enough to be sure that $lead knows how $dead died.
      lose: $other stares at $lead all through the prayers, and is put on report for disrespect.

- id: his-mother-asks
  title: His mother asks
  thread: secret
  step: surfaces
  head_on: yes
  tags: [bereavement]
  place: a bunker, after mail call
  roles:
    lead: holder
    dead: ours, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $dead’s mother has written to ask how her son died, and the squad votes that $lead should answer, since he knows the
    most. $other brings the paper, sits down to watch, and says that everyone will sign underneath.
  ask: Does $lead write the truth, or put a lie over the names of the whole squad?
  stakes:
    lead:
      win: $lead gets the squad to sign a letter that leaves the truth out.
      lose: $lead’s letter is so smooth that $other reads it twice and will not sign.
    other:
      win: $other gets the letter held back until somebody tells it properly.
      lose: $other makes such a fuss that the men sign just to shut him up.

- id: in-triplicate
  title: In triplicate
  thread: secret
  step: surfaces
  topic: report
  head_on: yes
  place: the company office
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The paperwork[ about $thread] that holds $lead’s story together has come back from battalion, with a space for one
    more witness. $other, who saw nothing and would sign anything for $lead, already has the pen in his hand, and this
    time it is under oath.
  ask: Does $lead let a friend swear to it, or take the pen away and have to explain why?
  stakes:
    lead:
      win: $lead keeps $other’s name off the paper without giving a reason.
      lose: $lead makes so much of it that $other signs to prove his loyalty.
    other:
      win: $other signs, and ties his own future to $lead’s story.
      lose: $other is left holding the pen, sure that $lead does not trust him.

- id: shakedown
  title: Shakedown
  thread: secret
  step: surfaces
  topic: theft, drugs
  head_on: yes
  place: the squad’s tents
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $gunny has heard a rumor[ about $thread], and orders every pack emptied onto a poncho. He needs a man he can trust
    to do the searching, and picks $lead, the one man with something to hide, who finds a stolen pistol in $other’s gear
    that would end the search on the spot.
  ask: Does $lead hold up the pistol, or palm it and let the search go on to his own pack?
  stakes:
    lead:
      win: $lead ends the search with $other’s pistol, and his own pack is never opened.
      lose: $lead points at $other so quickly that the Gunny keeps an eye on him from then on.
    other:
      win: $other talks his way out of the pistol, and the search is put off until tomorrow.
      lose: $other shouts that others have worse to hide, and gets extra duty for that as well.

- id: the-one-he-trusts
  title: The one he trusts
  thread: secret
  step: surfaces
  topic: failing, nerve
  head_on: yes
  place: a listening post
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has drawn the farthest listening post and may choose one man to take along. He knows nothing [about
    $thread|of what $lead is hiding], and in front of the squad he picks $lead, as the one man he would trust to keep
    him alive while he sleeps.
  ask: Does $lead go out and stake $other’s life on it, or back out with no reason that he can give?
  stakes:
    lead:
      win: $lead gets out of the post without saying why.
      lose: $lead’s excuses sound like modesty, and he is sent out with the squad’s full confidence.
    other:
      win: $other gets $lead for his partner, and sleeps like a child.
      lose: $other asks in front of everyone, and is turned down in front of everyone.

- id: at-the-gate-in-daylight
  title: At the gate in daylight
  thread: secret
  step: surfaces
  topic: love
  head_on: yes
  tags: [harm-to-civilians, captivity]
  place: the gate
  roles:
    lead: holder
    person: local, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person comes to the gate in broad daylight and asks for $lead by name. $other has the gate, with orders to hand
    over any local who knows a Marine’s name, and he calls $lead across to say whether this one is anything to him.
  ask: Does $lead claim $person with the whole squad watching, or say that he has never seen $him before?
  stakes:
    lead:
      win: $lead gets $person sent safely home without admitting to anything.
      lose: $lead is so anxious for a stranger that $other writes the name down.
    other:
      win: $other gets $person’s name into the gate log, next to $lead’s.
      lose: $other lets $person go, and is chewed out for it in front of $lead.

- id: not-a-word-so-far
  title: Not a word, so far
  thread: secret
  step: surfaces
  head_on: yes
  tags: [drugs, captivity, torture]
  place: behind the water trailer
  roles:
    lead: holder
    person: local or helper, knows
  text: >-
    $person, who knows [the truth about $thread|$lead’s secret], has been picked up drunk and is to be questioned in the
    morning about something else entirely. $lead has the guard tonight, and $person remarks through the door that people
    say all sorts of things when they are questioned.
  ask: Does $lead leave the door unlocked and answer for the escape, or let the questioning go ahead?
  stakes:
    lead:
      win: $lead keeps the door locked, and gets $person to promise silence.
      lose: $lead pleads so hard that $person learns what the secret is worth.
    gm:
      win: $person walks out before dawn, on $lead’s watch.
      lose: $person is questioned, and has to lie for $lead with nothing in return.

- id: the-going-rate
  title: The going rate
  thread: secret
  step: used
  head_on: yes
  tags: [fragging]
  place: the trash pit
  roles:
    lead: holder
    other: knows
  text: >-
    $other knows [the truth about $thread|what $lead is hiding], and mentions that he has much less to lose by it than
    $lead has. The squad is about to go down a trail that has been mined twice, and it is $other’s turn on point, today
    and every third day after.
  ask: Does $lead walk point for $other from now on, or dare him to talk?
  stakes:
    lead:
      win: $lead faces $other down, and each man keeps his own turn on point.
      lose: $lead’s threats show how frightened he is, and the price goes up.
    other:
      win: $other gets $lead to take his every turn on point.
      lose: $other walks point after all, with the man he tried to squeeze right behind him.

- id: left-in-his-helmet
  title: Left in his helmet
  thread: secret
  step: used
  learns: other
  head_on: yes
  topic: killing, theft, report, drugs, nerve, informer
  place: the squad’s bunker
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $lead finds a penciled note in his helmet, from somebody who knows [the truth about $thread|his secret]. The writing
    is $other’s. $other is facing a charge of throwing away ammunition, and he needs one witness to swear that the man
    who reported him is a liar.
  ask: Does $lead ruin an honest man, or refuse and wait for the next note to go to an officer?
  stakes:
    lead:
      win: $lead refuses to swear, and scares $other into keeping quiet anyway.
      lose: $lead lays hands on $other, and has to swear to the story to keep that quiet too.
    other:
      win: $other gets his witness, and the man who reported him loses a stripe.
      lose: $other faces the charge alone, with one card left to play.

- id: a-man-i-can-rely-on
  title: A man I can rely on
  thread: secret
  step: used
  learns: person
  head_on: yes
  topic: killing, theft, report, drugs, nerve, informer
  place: the command bunker
  roles:
    lead: holder
    person: superior, concerned or knows
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person takes $lead aside and points out that, if it all came out[ about $thread], it is $lead who would go to
    prison. Then $person produces a statement, already typed, which says that $other refused an order under fire and
    which lacks only a witness.
  ask: Does $lead sign away $other’s next five years, or refuse the one person who can sink him?
  stakes:
    lead:
      win: $lead leaves without signing, and $person does not dare to use what $he knows.
      lose: $lead argues until he has admitted everything, and then signs.
    gm:
      win: $person gets the signature, and a Marine who will do as he is told.
      lose: $person shows $his hand for nothing, and now $lead knows something too.

- id: a-small-favor
  title: A small favor
  thread: secret
  step: used
  head_on: yes
  tags: [harm-to-civilians]
  place: the wire, at dusk
  roles:
    lead: holder
    person: local or helper, knows
  text: >-
    $person knows [the truth about $thread|$lead’s secret], and at dusk reminds $lead of that. A cousin has to cross the
    paddies tonight with a load that nobody must see, and all that $person asks is to be told where the squad’s ambush
    will be.
  ask: Does $lead give away where his friends will be lying, or turn $person down and risk what $he knows?
  stakes:
    lead:
      win: $lead keeps the ambush to himself, and $person keeps quiet.
      lose: $lead tells $person only where not to go, which comes to the same thing.
    gm:
      win: $person learns where the ambush will be.
      lose: $person learns nothing, and the cousin sets out anyway.

- id: by-name
  title: By name
  thread: secret
  step: used
  topic: killing
  learns: other
  head_on: yes
  tags: [harm-to-civilians]
  place: a trail near $village
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    The guerrillas have nailed a leaflet to a tree on the squad’s route, in careful English, and it names $lead and
    tells [the truth about $thread|exactly what he did]. $other has read it, and has orders to hand in all enemy paper.
  ask: Does $lead ask $other to burn it, and so admit that it is true, or laugh it off and let it go up to battalion?
  stakes:
    lead:
      win: $lead gets the leaflet burned.
      lose: $lead grabs for the leaflet, which tells $other that it is worth keeping.
    other:
      win: $other keeps the leaflet, folded in his wallet, until he has made up his mind.
      lose: $other burns it with his own lighter, and that makes him part of it.

- id: the-wrong-man
  title: The wrong man
  thread: secret
  step: costs
  topic: killing, theft, report, drugs, nerve
  head_on: yes
  tags: [captivity]
  place: the company office
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Questions are being asked[ about $thread], and the blame for what $lead has been hiding has settled on $other, who
    has a bad record and no alibi. With his bootlaces taken away, $other asks $lead, as a friend, to write to his mother
    and say that he did nothing wrong.
  ask: Does $lead tell what he knows and take $other’s place, or write the letter?
  stakes:
    lead:
      win: $lead gets the charge against $other dropped without giving himself away.
      lose: $lead defends $other so hotly that the clerk asks how he can be so sure.
    gm:
      win: The charge against $other stands, and he is sent back to the line to wait for trial.
      lose: The charge is dropped, and battalion starts over on the whole squad.

- id: for-keeping-quiet
  title: For keeping quiet
  thread: secret
  step: costs
  head_on: yes
  topic: killing, theft, report, drugs, nerve, informer
  tags: [gore, torture]
  place: the latrine pits
  roles:
    lead: holder
    other: knows
  text: >-
    $gunny is sure that $other is [holding something back about $thread|covering for $lead], and has had him digging
    holes for two nights, without sleep, until he talks. $other shows $lead two hands with no skin left on the palms,
    and says that he can last one more night at most.
  ask: Does $lead go to the Gunny himself, or ask $other to pick the shovel up again?
  stakes:
    lead:
      win: $lead gets $other to hold out until the Gunny gives up.
      lose: $lead asks for one more night, and it is the asking that finishes their friendship.
    other:
      win: $other makes $lead take the shovel and tell the Gunny that $other knows nothing.
      lose: $other holds out, and goes on patrol with hands that cannot close on a rifle.

- id: too-many-questions
  title: Too many questions
  thread: secret
  step: costs
  head_on: yes
  tags: [harm-to-civilians, captivity, torture, bereavement]
  place: the checkpoint at $village
  roles:
    lead: holder
    person: kin, not home
    dead: person, dead, concerned
  text: >-
    $person has asked so many questions about $dead that the district police have put $him down as an enemy agitator.
    They are tying $his wrists at the checkpoint when their sergeant asks $lead whether there is anything in what $he
    says about the Marines.
  ask: Does $lead say that $person is right, or let the truck take the one person who will not drop it?
  stakes:
    lead:
      win: $lead gets $person untied without saying that $he is right.
      lose: $lead vouches for $person so warmly that the police wonder what he owes $him.
    gm:
      win: The police hold $person overnight, and $he comes home with a broken hand.
      lose: The police let $person go, and set a man to watch $his door.

- id: until-somebody-talks
  title: Until somebody talks
  thread: secret
  step: costs
  men: 4
  head_on: yes
  topic: killing, theft, report, drugs, nerve, informer
  place: the company street, in the sun
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $captain has heard half [a story about $thread|of $lead’s secret, with no name attached], and has stopped the
    squad’s mail until somebody tells him the rest. There is a letter in the sack for $other, whose wife was due to give
    birth three weeks ago, and $other asks $lead to help find the guilty man.
  ask: Does $lead end it by going to the captain, or help $other hunt for a culprit?
  stakes:
    lead:
      win: $lead gets the mail released with nothing told.
      lose: $lead argues the squad’s case so well that the captain starts asking about him.
    gm:
      win: The captain keeps the mail, and the men start watching one another.
      lose: The captain gives in, and marks the squad down for every bad job there is.

- id: in-front-of-everyone
  title: In front of everyone
  thread: secret
  step: head
  men: 4
  head_on: yes
  place: the perimeter, before a patrol
  roles:
    lead: holder
    other: like knows, fodder, not holder
  text: >-
    With the squad saddled up to move, $other throws down his pack and says that he will not walk another yard until
    $lead tells them [the truth about $thread|what he has been hiding]. He gives $lead the time it takes to smoke one
    cigarette to tell it his own way.
  ask: Does $lead tell them himself, or make the squad choose between his word and $other’s?
  stakes:
    lead:
      win: $lead tells it his own way, and the squad goes out with him.
      lose: $lead tells it with one excuse too many, and the excuse is what they remember.
    other:
      win: $other makes the squad see it at its worst, and nobody will walk behind $lead.
      lose: $other forces it into the open, and the men blame him for making them know.

- id: the-marine-who-was-there
  title: The Marine who was there
  thread: secret
  step: head
  head_on: yes
  tags: [harm-to-civilians, bereavement]
  place: the yard of a house in $village
  roles:
    lead: holder
    person: kin, not home
    dead: person, dead, concerned
  text: >-
    $person has finally pieced together how $dead died, and stands in $lead’s way in $village with the neighbors
    gathering behind $him. $He does not want money. $He wants $lead to come to the family altar and say it aloud, while
    an officer writes it down.
  ask: Does $lead say the words that will convict him, or call $person a liar in front of $his own people?
  stakes:
    lead:
      win: $lead tells $person the truth alone, with nothing written down.
      lose: $lead begs to say it in private, and the begging is written down too.
    gm:
      win: $person gets the truth said aloud and put on paper.
      lose: $person hears the truth with no witness, and nobody will ever believe $him.

- id: under-oath
  title: Under oath
  thread: secret
  step: head
  topic: killing, theft, report, drugs, nerve
  head_on: yes
  place: a tent with a folding table
  roles:
    lead: holder
    other: knows
  text: >-
    A lawyer from Division has flown in to take sworn statements[ about $thread], and $other, who knows $lead’s secret,
    is to go in right after him. $other says that he will repeat whatever $lead swears to, though perjury means five
    years and he is sure to be caught.
  ask: Does $lead tell the truth and go down alone, or lie and take $other with him?
  stakes:
    lead:
      win: Whatever $lead swears to, $other’s name stays out of it.
      lose: $lead works so hard to shield $other that the lawyer charges them both.
    gm:
      win: The lawyer gets two names for his charge sheet.
      lose: The lawyer leaves with one statement, and no second witness.

- id: what-he-stumbled-on
  title: What he stumbled on
  thread: secret
  step: surfaces
  learns: lead
  head_on: yes
  tags: [fragging]
  place: behind the ammunition bunker
  roles:
    lead: not holder or knows
    other: holder, fodder
  text: >-
    Looking for a dry place to sleep, $lead comes on $other talking to himself, and has heard [the truth about
    $thread|$other’s whole secret] before he can back away. $other grabs his arm and begs him to swear to silence, just
    as $gunny’s flashlight comes down the path.
  ask: Does $lead give his word and share the guilt, or call the Gunny over?
  stakes:
    lead:
      win: $lead gets away without swearing to anything.
      lose: $lead hesitates so long that the Gunny finds them together, and he has to lie.
    other:
      win: $other gets $lead’s oath, and a partner in it.
      lose: $other begs for nothing, and starts keeping his rifle near $lead.

- id: asked-directly
  title: Asked directly
  thread: secret
  step: used
  head_on: yes
  origin: gm
  topic: killing, theft, report, drugs, informer
  place: the command bunker
  roles:
    lead: knows, not holder
    other: holder
  text: >-
    $lieutenant pours $lead some coffee, and asks him straight out what he knows about [$thread|$other]. The first man
    to help gets a job in the rear, and anyone found to have lied gets the brig. Twenty feet away $other is cleaning his
    rifle, and watching.
  ask: Does $lead give $other up and get out of the field, or lie for him?
  stakes:
    lead:
      win: $lead convinces the lieutenant that there is nothing to know.
      lose: $lead says “nothing” once too often, and his name goes into the notebook.
    gm:
      win: The lieutenant catches $lead in a lie, and keeps it for later.
      lose: The lieutenant learns nothing, and the squad learns that he buys informers.

- id: somebody-elses-secret
  title: Somebody else’s secret
  thread: secret
  step: head
  head_on: yes
  topic: theft, drugs, nerve, informer
  place: the perimeter, at stand-to
  roles:
    lead: knows, not holder
    other: holder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $third is about to be charged [over $thread|with what $other did], and only $lead and $other know that he had no
    part in it. $other will not come forward, and reminds $lead that he has kept quiet long enough to be charged as
    well.
  ask: Does $lead speak, and sink both $other and himself, or let $third take it?
  stakes:
    lead:
      win: $lead makes $other come forward, and $third is cleared.
      lose: $lead’s threats come so late that nobody would believe him now.
    other:
      win: $other keeps $lead quiet for good, and $third takes the blame.
      lose: $other’s last warning is overheard, and that is how it comes out.

- id: talking-through-a-fever
  title: Talking through a fever
  thread: secret
  step: surfaces
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: knows
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has come down with malaria, and in his fever he is talking, louder and louder, [about $thread|about what
    $lead is hiding]. $third is on his way over with the thermometer. $lead could send $third away and nurse $other
    alone, without medicine, until the fever breaks.
  ask: Does $lead keep help from a sick man, or let $third sit down and listen?
  stakes:
    lead:
      win: $lead gets $other through the night with nobody else in earshot.
      lose: $lead guards the sick man so fiercely that $third listens from behind a bush.
    third:
      win: $third sits with $other, and hears enough to wonder.
      lose: $third is sent away, and blames himself when the fever gets worse.

- id: both-their-names
  title: Both their names
  thread: secret
  step: surfaces
  head_on: yes
  topic: killing, theft, report, drugs, informer
  place: the night position
  roles:
    lead: holder
    other: knows
  text: >-
    $other says that he is in as deep as $lead is[ over $thread], and he wants insurance. He has written the whole thing
    out on a ration carton, with both their parts in it, and asks $lead to sign it. It will stay in his pack unless he
    needs it.
  ask: Does $lead sign his own confession, or refuse and leave $other feeling cornered?
  stakes:
    lead:
      win: $lead gets the carton burned, and $other’s word along with it.
      lose: $lead corrects one line of it, and so it is in his handwriting too.
    other:
      win: $other gets the signature, and sleeps with it under his head.
      lose: $other burns the carton, and has nothing between him and $lead’s goodwill.

- id: out-of-reach
  title: Out of reach
  thread: secret
  step: surfaces
  head_on: yes
  tags: [harm-to-civilians, captivity]
  place: the landing zone
  roles:
    lead: holder
    person: local or helper or child, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    A list is being made of people to be moved to a camp on the coast, and $other, who is holding the pencil, asks $lead
    whether $person should be on it. The camp is a filthy place, but with $person gone, [the truth about $thread|$lead’s
    secret] would be far safer.
  ask: Does $lead have $person sent away, or keep $him close and keep the risk?
  stakes:
    lead:
      win: $lead keeps $person off the list, and gives no reason.
      lose: $lead answers so fast that $other puts a question mark by both names.
    other:
      win: $other gets $lead to say what $person is to him.
      lose: $other crosses the name off, and has to find another to make up the number.

- id: come-to-supper
  title: Asking around
  thread: secret
  step: used
  head_on: yes
  place: the night position
  roles:
    lead: holder
    person: adult, concerned, not superior
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has worked out that $lead is hiding something, and that $person is the key to it. He means no harm: he thinks
    that $lead is in trouble, and tonight he is going to $person to ask. He invites $lead to come along, unless there is
    some reason not to.
  ask: Does $lead stand there while $other asks, or warn him off and prove that there is something to find?
  stakes:
    lead:
      win: $lead steers the talk away from his secret until $other gives up.
      lose: $lead interrupts once too often, and always at the same place.
    other:
      win: $other learns enough from $person to guess the rest.
      lose: $other learns nothing, and $person tells $lead just what was asked.

- id: an-honest-marine
  title: An honest Marine
  thread: secret
  step: surfaces
  head_on: yes
  topic: theft, drugs
  place: the night position
  roles:
    lead: holder
    person: superior or american, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person tells $lead that somebody will have to answer [over $thread|for what has been going on] if questions are
    ever asked, and that $other, who has no friends and a bad record, would do. All that it needs is one small thing put
    in $other’s pack, and $lead shares a hole with him.
  ask: Does $lead plant it, or refuse and make an enemy of $person?
  stakes:
    lead:
      win: $lead keeps $other’s pack clean, without crossing $person.
      lose: $lead takes the thing just to end the talk, and his are the prints on it.
    gm:
      win: $person gets $other marked as the man to blame.
      lose: $person is refused, and starts to think that $lead would do as well.

- id: what-to-tell-them
  title: What to tell them
  thread: secret, loss
  step: used
  head_on: yes
  tags: [bereavement]
  place: the night position
  roles:
    lead: holder
    person: home, kin, absent
    dead: anyone, dead, concerned
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $person has written again, and this time has enclosed a list of questions about how $dead died, with a space under
    each for the answer. A second copy has gone to $other, who knows only rumors and means to write down every one
    unless $lead tells him what really happened.
  ask: Does $lead tell $other the truth, or let the rumors be what $person is left with?
  stakes:
    lead:
      win: $lead answers $person in his own words, and $other’s copy is never sent.
      lose: $lead leaves one space blank, and that is the one $other fills in.
    other:
      win: $other gets the whole story out of $lead before either of them writes.
      lose: $other reads his rumors over, and is ashamed to have believed them.

- id: ready-to-tell
  title: Ready to tell
  thread: secret
  step: head
  head_on: yes
  place: the night position
  roles:
    lead: knows, not holder
    other: holder
  text: >-
    $other has decided to confess [the truth about $thread|everything] in the morning, and he will have to say who knew
    and kept quiet. That means a charge for $lead too. He has come to ask $lead to walk over there with him.
  ask: Does $lead go with him and take his share, or talk $other back into silence?
  stakes:
    lead:
      win: $lead gets $other to tell it with $lead’s name left out.
      lose: $lead bargains so hard for himself that $other puts that in as well.
    other:
      win: $other tells all of it, with $lead standing beside him.
      lose: $other goes in alone, and has nobody to confirm a word of it.

- id: the-truth-game
  title: The truth game
  thread: secret
  step: surfaces
  men: 4
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    Rain has stopped the war for a night, and the men are going round the circle, each telling the one thing that he has
    never told. $other has just wept his way through his, and has been met with kindness. Now it is $lead’s turn, and he
    has [the truth about $thread|a real secret] to offer.
  ask: Does $lead tell it while they are in a mood to forgive, or repay $other’s honesty with something made up?
  stakes:
    lead:
      win: $lead gets through his turn with the secret kept, and nobody the wiser.
      lose: $lead’s invented story is so thin that the circle goes quiet.
    other:
      win: $other sees that $lead has held back, and says so in front of everyone.
      lose: $other believes every word, and thanks $lead for it.

- id: a-better-man-than-most
  title: A better man than most
  thread: secret
  step: used
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other has decided that $lead is the one honest man in the squad, and has started copying everything that he does.
    Tonight he asks $lead to swear that there is nothing [to the whispers about $thread|that he is keeping back],
    because he has just bloodied a man’s nose for saying that there is.
  ask: Does $lead swear it, or tell $other what he has been defending?
  stakes:
    lead:
      win: $lead keeps $other’s faith in him, without swearing to anything.
      lose: $lead swears too readily, and the man with the bloody nose notices.
    other:
      win: $other gets $lead’s oath, and repeats it to the whole squad.
      lose: $other gets no oath, and is ashamed of having asked for one.

- id: the-price-of-keeping-it
  title: The price of keeping it
  thread: secret
  step: costs
  head_on: yes
  place: the night position
  roles:
    lead: holder
    other: fodder, rifleman, not concerned or knows or holder
  text: >-
    To keep his secret[ about $thread] safe, $lead told one small lie about where he was last night, and it has left
    $other without a witness. $other is to be charged with leaving his post, and he has come to ask $lead to think again
    about what time it was.
  ask: Does $lead change his story and invite the questions, or stick to it and let $other be charged?
  stakes:
    lead:
      win: $lead gets $other cleared, with no questions asked of himself.
      lose: $lead changes one detail, and has to change three more.
    other:
      win: $other makes $lead admit that he lied, though not why.
      lose: $other is cleared, and is thought to have begged his way out.
