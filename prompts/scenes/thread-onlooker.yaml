# Scenes in which a Grunt is drawn into a thread that belongs to one of the Fodder.
# The format is in docs/card-files.md.

- id: hold-this-for-me
  title: If I am hit
  thread: debt, promise, grudge, threat
  step: surfaces
  head_on: yes
  place: $here
  roles:
    lead: not holder
    other: holder, fodder
  text: >-
    $other is sure that he will not live through the next fight, and what troubles him most is leaving things as they
    are[ about $thread]. He has written down what he wants done. He asks $lead to swear to do it for him, and to swear
    before reading the paper.
  ask: Does $lead swear blind, or let $other go into the fight with it still on his mind?
  stakes:
    lead:
      win: $lead gets $other to see to it himself, while he is alive.
      lose: $lead tries to read the paper first, and is ashamed into swearing.
    other:
      win: $other gets $lead’s oath, and stops being careful.
      lose: $other takes the paper back, and has nobody else to ask.

- id: collecting
  title: Say you were with me
  thread: secret, debt, promise, grudge, threat
  step: used
  head_on: yes
  place: $here
  roles:
    lead: not holder
    other: holder, fodder
  text: >-
    $other tells $lead that he means to do something tonight [about $thread|about his trouble], in the dark, and that it
    is better if $lead does not know what. He wants it sworn afterward that they were on watch together. He reminds
    $lead who carried his pack when he had the fever.
  ask: Does $lead give him the alibi, or go and warn somebody?
  stakes:
    lead:
      win: $lead talks $other out of it for tonight.
      lose: $lead argues so reasonably that $other stops telling him anything.
    other:
      win: $other gets $lead’s promise of an alibi.
      lose: $other backs down, and has told his plan to a man who may repeat it.

- id: taking-it-on-himself
  title: Taking it on himself
  thread: secret, debt, promise, grudge, threat
  step: costs
  head_on: yes
  place: $here
  roles:
    lead: not holder
    other: holder, fodder
    third: fodder, rifleman, not concerned or knows or holder
  text: >-
    $other cannot stop brooding[ about $thread], and last night he walked off his post for two hours to be alone. The
    men are blaming $third, who was sharing the watch and will not say who left it. $lead saw $other come back.
  ask: Does $lead name $other, or let $third pay for keeping quiet?
  stakes:
    lead:
      win: $lead gets $other to own up, and $third is cleared.
      lose: $lead says so much about what he saw that he is asked why he raised no alarm.
    other:
      win: $other stays clear, and $third takes the blame.
      lose: $other confesses, and has to tell them all what was on his mind.

- id: going-anyway
  title: Going anyway
  thread: secret, debt, promise, grudge, threat
  step: head
  head_on: yes
  place: $here
  roles:
    lead: not holder
    other: holder, fodder
  text: >-
    $lead has the midnight watch when $other comes by with his pack on. He says that he cannot stand to think [about
    $thread|about it] one more night, and that he is going off to settle it or to get away from it. He will not last an
    hour out there alone.
  ask: Does $lead raise the alarm and brand him a deserter, or leave his own post to go after him?
  stakes:
    lead:
      win: $lead keeps $other with the squad, and gets him to let it go.
      lose: $lead holds on to the pack, and $other goes without it.
    other:
      win: $other gets a mile before he turns back, with $lead’s post empty behind them.
      lose: $other is wrestled down, and the whole squad learns why.
