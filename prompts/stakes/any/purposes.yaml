# Twists for a whole family of aims. They lead when it is clear roughly what he wants, but not exactly.

- aim: any
  serves: >
    make-talk, learn-secret, know-truth, get-answer, find-culprit, see-through, learn-orders, decipher, open-up,
    news-from-home, find-missing
  needs: not-negated
  weight: 0.75
  twists:
    - and what you learn is something you can neither use nor forget
    - say: but it gets known that you know, and that makes you a danger to somebody
      leaves: threat
      weight: 0.55
    - say: and the answer points straight at someone you had been counting on
      weight: 0.5

- aim: any
  serves: keep-alive, save-limb, rescue, shield, medevac, treat-first, save-civilian, ease-dying, get-lifted
  twists:
    - but while everyone is busy with that, another man who never made a sound is bleeding ten feet away
    - say: but only because you swear that it will all come right, and you are held to that when it does not
      leaves: promise
    - and the next time someone is past helping, they all turn and look at you

- aim: any
  serves: obey, coax, do-share, get-favor, go-along, talk-out-of, face-it, get-care, make-give-up, refuse-with-me, teach, convert
  needs: other-acts, other-squad
  twists:
    - and it goes badly for {other.him}, in just the way {other} said it would, and you are the one who pushed
    - say: but {other} wants something from you in exchange, and picks the one thing you have been ducking
      leaves: debt

- aim: any
  serves: lay-off, push-away, stop-habit, stop-wrong, back-down, stop-bullying, get-clean, strike-symbol, stand-up, make-peace
  needs: grunt-opposes
  twists:
    - and {opponent} starts keeping a list of everything you do, and does not have long to wait

- aim: any
  serves: >
    keep-secret, hide-weakness, believe-lie, fake-it, look-away, cover-for, shelter, sneak, stash, destroy-evidence,
    false-report, shift-blame, steal, escape-punishment, hide-someone
  twists:
    - say: but one man knows the truth of it, and from now on you cannot refuse him anything
      leaves: threat
    - but suspicion has to land somewhere, and it lands on a friend, whom you cannot clear without giving yourself away
    - say: but it takes a second lie to hold up the first, and that one is to someone who trusts you
      leaves: secret

- aim: any
  serves: >
    hold-nerve, keep-face, earn-respect, contest, show-skill, proved-right, volunteer, keep-up, stay-awake,
    recognition, stand-up, go-hard, take-command, stay-in-field
  twists:
    - and now that is what everyone expects of you, every time, and you do not know that you can do it twice
    - and it gets you noticed, by someone who needs a man for a job that nobody comes back from
    - but it shows up a friend who could not have done it, and he does not get over that

- aim: any
  serves: take-his-place, keep-safe, send-him-home, stop-bullying, off-the-hook, take-blame, cover-for, spare-pain, give-aid, get-care
  needs: ward-squad, ward-named, not-ward-many
  twists:
    - and the squad marks {ward.him} as a man who needs looking after, and {ward} knows whom to thank for that
    - and {ward} comes to count on you for it, and the day it matters most you are somewhere else
    - but what {ward} is spared falls on another man, who has nobody to speak for him

- aim: any
  serves: dodge-duty, other-team, skip-occasion, refuse-order, call-off, get-leave, rear-job, go-home, dodge-command, back-out, finish-tour
  twists:
    - say: but another man has to fill the gap, and it is the day that everything goes wrong
      leaves: debt
    - and the squad learns that it can do without you, and starts acting that way

- aim: any
  serves: >
    keep-thing, claim-thing, borrow, get-back, get-treat, get-supplies, collect-debt, make-deal, gamble, small-comfort,
    keep-trophy, keep-memento, my-pick
  twists:
    - say: and the next day a friend needs {thing.name} far more than you do, and is too proud to ask
      unless: my, LETTER, PHOTO, KEEPSAKE, back

- aim: any
  serves: beat-him, humiliate, cut-deep, scare, revenge, turn-in, punish, turn-against, wreck, shift-blame
  twists:
    - but it goes much further than you meant it to, and everyone knows who started it
    - and the others see what you are capable of, and are careful around you from then on
    - but it does not make you feel any better, and now you have nothing to look forward to

- aim: any
  serves: honor-dead, atone, keep-memory, let-go, recover-body, write-family, keep-memento, gather, keep-promise
  when: DEATH, GRIEF, service, boots, tag, effects
  twists:
    - and it brings the death home to the others, who had been getting by on not thinking about it
    - and with that done there is nothing more you can do for the dead, and it was all that was holding you together

- aim: any
  serves: >
    sway-officer, in-writing, get-leave, rear-job, escape-punishment, get-supplies, recognition, on-record, fair-shake,
    equal-treatment, keep-custom, off-the-hook, send-him-home, call-off, refuse-order, treat-first
  needs: not-grunt-opposes
  when: OFFICER, clerk, sergeant, top, supply, mp, chaplain, doctor
  twists:
    - say: but you are marked down as a man who makes trouble, and the whole squad gets the dirty jobs for it
      leaves: threat
    - but it is the one favor you will ever get from that quarter, and next week you need one far more

- aim: any
  serves: small-comfort, get-treat, lift-spirits, forget, my-pick, gather, good-news, keep-custom
  twists:
    - and for a moment it is so much like home that everything afterward is harder to bear
