# Scenes in which a Grunt is drawn into a thread that belongs to one of the Fodder.
# The format is in docs/card-files.md.

- id: hold-this-for-me
  title: If I am hit
  implies: suicide
  thread: debt, promise
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: not holder or concerned
    other: holder, fodder
  text: >-
    $other is sure that he will not live through the next fight, and cannot bear to die with his $bond unmet. He holds
    out one of his dog tags, and asks $lead to wear it and take the whole thing over. The last man who talked like this
    stopped ducking as soon as his affairs were in order.
  ask: Does $lead take the tag and ease his mind, or refuse so that $other has something to stay alive for?
  stakes:
    lead:
      win: $lead gets $other to see to it himself, while he is alive.
      lose: $lead says no twice, and the third time he cannot.
    other:
      win: $other gets $lead’s oath, and stops being careful.
      lose: $other takes the tag back, and has nobody else to ask.

- id: going-anyway
  title: Going anyway
  favor: 4
  thread: secret, debt, promise, grudge, threat
  step: head
  head_on: yes
  place: $here
  roles:
    lead: not holder or concerned
    other: holder, fodder
  text: >-
    $lead has the midnight watch when $other comes by with his pack on. He says that [the worry over $thread|his own
    trouble] was only the last straw, and that he cannot stand another day among these men. He asks $lead to look the
    other way for one minute. He will not last until morning out there alone.
  ask: Does $lead raise the alarm and brand him a deserter, or leave his own post to go after $other?
  stakes:
    lead:
      win: $lead keeps $other with the squad, and gets him to let it go.
      lose: $lead holds on to the pack, and $other goes without it.
    other:
      win: $other gets a mile before he turns back, with $lead’s post empty behind them.
      lose: $other is wrestled down, and the whole squad learns why.

- id: who-have-you-told
  title: Who have you told
  thread: secret
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: knows, not holder
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other saw $lead talking quietly with $third, and is certain that it was [about $thread|about his secret]. $third
    was only asking for a cigarette. Now $other has him pinned by the throat, and is demanding to know what he has
    heard.
  ask: >-
    Does $lead drag $other off and look guilty, or swear aloud that he told nobody, and show $third that there is
    something to tell?
  stakes:
    lead:
      win: $lead gets $other to let go, with the secret still kept.
      lose: $lead says one word too many, and $third starts to wonder.
    other:
      win: $other frightens $third into silence, and stops trusting $lead.
      lose: $other lets go, and has to apologize without saying for what.

- id: tell-it-for-me
  title: Tell it for me
  thread: secret
  step: head
  head_on: yes
  place: $here
  roles:
    lead: knows, not holder
    other: holder, fodder
  text: >-
    $other has written out [the whole truth about $thread|his whole secret], addressed to the company commander, and
    cannot make himself hand it in. It names $lead too, and leaves out nothing that $lead knew or did. He hands over the
    paper and a box of matches, and says that he will abide by whichever one is used.
  ask: Does $lead send it in and go down with him, or burn it and leave $other to live with the thing?
  stakes:
    lead:
      win: $lead makes $other take the paper back and decide for himself.
      lose: $lead holds the paper so long that it has become his.
    other:
      win: $other leaves the choice with $lead, and the blame for it too.
      lose: $other has it back in his pocket, and nobody left to ask.

- id: a-clean-slate
  title: A clean slate
  thread: grudge, threat
  step: head
  head_on: yes
  tags: [drugs]
  place: $here
  roles:
    lead: concerned, not holder
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other offers to end the trouble between him and $lead for good, and never to bring it up again. He has traded away
    the squad’s morphine, and the men are about to find that out. All that he wants is for $lead to swear to having seen
    $third at the medical bag.
  ask: Does $lead buy his peace with $third’s name, or refuse and give $other one more thing to hold against him?
  stakes:
    lead:
      win: $lead refuses, and $other has to answer for the morphine.
      lose: $lead asks how he can be sure of the bargain, and by then he has made it.
    other:
      win: $other gets $third blamed, and has a new hold on $lead.
      lose: $other faces the squad alone, and swears that $lead will be next.
