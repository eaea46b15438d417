- over: sparing-someone
  label: Sparing someone
  loser_wants: >
    spare-enemy, turn-loose, spare-village, protect-civilian, hide-someone, hold-fire, spare-animal, spare-shrine,
    send-to-safety, stop-bullying, keep-alive, rescue, save-civilian, medevac, treat-first, shelter, call-off-guns,
    keep-safe, get-care, give-aid, off-the-hook, send-him-home, scare-off
  winner_wants: kill-helpless, lay-waste, mercy-kill, revenge, make-talk, punish, turn-in, kill-enemy, fire-support, wreck, escape
  twists:
    - say: and you had already promised {ward.him} that it would be all right, and {ward} believed you
      needs: not-ward-animal, not-ward-home
      unless: body, corpse, baby, bury
      leaves: promise
      tags: harm-to-animals, torture, harm-to-children
    - say: and {ward} trusts you so much by now that {ward} makes no fuss at all, so long as you are standing there
      needs: ward-animal
      leaves: loss
      tags: harm-to-animals
      winner_says: KILL, put down, pot, eat, die, left, dinner, butcher
      unless: live
    - say: and all your pleading has done is make {ward.him} wait longer, understanding every minute of it
      needs: ward-local
      winner_says: KILL, hand, turn over, arvn, police, interrogate, die
      unless: not, nobody, baby
      tags: torture, harm-to-children
    - say: and you spoke up so warmly for the other side that the squad is no longer sure which one you are on
      when: CAPTIVE, LOCAL, VILLAGE, ENEMY
      needs: not-hushed, not-ward-squad, not-ward-animal
      leaves: grudge
      tags: harm-to-civilians, racism
    - say: and because you were the one who spoke up for them, you are the one sent to tell the people
      winner_says: burn, torch, level, destroy, clear & VILLAGE, rice, house
      unless: not, nobody, no one
      tags: harm-to-civilians
    - and you made such a stand on mercy that {opponent} cannot show any now without seeming to have lost to you
    - say: and the hope you held out by arguing makes it crueler than if you had kept your mouth shut
      leaves: loss
      tags: harm-to-animals, torture, harm-to-children
    - and you said that you would answer for whatever came of it, and {opponent} reminds you how that went last time
    - and {opponent} has seen who you would stick your neck out for, and knows now just how to bring you to heel

- over: making-someone-pay
  label: Making someone pay
  loser_wants: kill-helpless, lay-waste, revenge, frag, punish, turn-in, make-talk, kill-enemy, wreck, scare, mercy-kill
  winner_wants: >
    spare-enemy, turn-loose, spare-village, protect-civilian, hide-someone, hold-fire, spare-animal, spare-shrine,
    stop-bullying, off-the-hook, cover-for, shelter, keep-alive, warn, talk-out-of, back-down, make-peace
  twists:
    - and it is hearing you say out loud what you wanted done that turns the others against it
    - say: and you were so loud about what should happen to {ward.him} that if anything ever does, you will hang for it
      needs: not-hushed, not-ward-animal
      leaves: threat
      tags: harm-to-civilians, captivity, fragging
    - say: and {ward} understood enough of what you were asking for, and will know your face anywhere
      needs: ward-local
      leaves: threat
      tags: harm-to-civilians, torture
    - say: and since you are so sure that {ward} is dangerous, you are the one who has to sit up watching {ward.him}
      winner_says: prisoner, captive, suspect & come, take, bring, live, alive, keep
      unless: loose, let, go, free
      tags: captivity
    - and the men have seen how much you wanted it, and it is you they are careful around now
    - and you had worked yourself up so far to do it that now there is nowhere to put it down
    - say: and you said it in front of witnesses, so you now have the best of reasons to keep {other.him} alive
      says: FRAG, KILL, grenade
      tags: fragging
      leaves: threat
    - and you pushed for so much that {opponent} no longer has to grant you even the part you were right about

- over: someones-regard
  label: Someone’s regard
  loser_wants: romance, befriend, curry-favor, earn-respect, local-trust, belong, convert, turn-against, keep-love, teach, reconcile, put-in-debt
  winner_wants: romance, befriend, curry-favor, earn-respect, local-trust, belong, convert, turn-against, teach, push-away
  twists:
    - say: and it is the way you run {opponent.him} down that first makes {ward.him} take {opponent.his} part
      needs: not-ward-animal
    - say: and you try so hard that {ward} ends up sorry for you, which is worse than nothing
      needs: not-ward-animal
    - and it is the way you run {opponent.him} down that first makes {other.him} take a good look at {opponent.him}
    - and you try so hard that {opponent} has only to stand there and look easy by comparison
    - say: and everything you gave {ward.him} to win {ward.him} over is accepted with thanks, and changes nothing
      leaves: loss
    - say: and you were so open about wanting it that the whole squad gets to watch you not get it
      needs: not-hushed
    - say: and {ward} comes to you, as such a good friend, to talk about {opponent.him}
      needs: not-ward-animal
      says: LOVER, dance, kiss, date, like, pick, choose
    - and you are the one who forced a choice, when you might have gone on as you were for months

- over: his-own-good
  label: Stopping him, for his own good
  loser_wants: get-clean, get-care, talk-out-of, talk-down, face-it, open-up, stop-wrong, coax, make-peace, stop-habit, find-god
  winner_wants: forget, volunteer, stay-in-field, hide-weakness, push-away, lay-off, keep-thing, desert, put-off, go-hard, keep-up, stash
  twists:
    - and {opponent} was half looking for a way to back down, until you made it a matter of giving in to you
    - and all {opponent} learns from your concern is that you are the one to hide things from
    - say: and you used up the one thing you could have said to reach {opponent.him}, and will not have it on the night it matters more
      leaves: loss
    - say: and you told {opponent.him} that you would wash your hands of {opponent.him} otherwise, and {opponent} holds you to it
      leaves: grudge
    - and {opponent} turns your sermon round on you, point by point, and every point lands
    - say: and having made it your business, you are the one they will all look at when it goes wrong
      needs: not-hushed
    - and to show you how little your worry is worth, {opponent} goes further than {opponent} had meant to
    - say: and the only promise made is yours, never to bring it up again
      leaves: promise

- over: the-dead
  label: What is owed to the dead
  loser_wants: honor-dead, recover-body, keep-memory, gather, atone, write-family, let-go, keep-memento, keep-promise
  winner_wants: honor-dead, recover-body, keep-memory, write-family, let-go, keep-memento, escape, call-off
  twists:
    - say: >
        and it is you who asks what the dead man would have wanted, and everyone knows the answer, and it is not yours
      when: DEATH
      unless: LOCAL, ENEMY, weapons
    - say: and you claim to have known him best, and {opponent} asks you one simple thing about him that you cannot answer
      when: DEATH
      unless: ENEMY, theirs, LOCAL
    - say: and the quarrel you made over it is what the squad will remember, instead of the dead
      when: DEATH
    - say: and you had sworn that you would see to this one thing, and now you have that to carry as well
      leaves: promise
    - and you make such a show of caring more than the others that nobody will grieve in front of you again
    - and in arguing it you find out that it was for your own sake that you wanted it, and so does {opponent}
