# The buttons, in order, likeliest first. Twists are in aims/.
# Aims joined by + share one button, with the label given here; the stake's words decide between them.
find-out:
  label: Find out
  buttons:
    - spot-danger
    - make-talk
    - learn-secret
    - know-truth + get-answer: Learn the truth, or get a straight answer
    - find-culprit + see-through: Find out who did it, or catch a liar
    - learn-orders
    - search-find + find-thing: Find a cache, a tunnel or a lost thing
    - scout + decipher: Scout the enemy, or make sense of a clue
    - news-from-home
    - find-missing
save-life:
  label: Save a life
  buttons:
    - keep-alive + save-limb: Keep a wounded or sick man alive, or whole
    - rescue + shield: Rescue him, or get between him and the danger
    - medevac + get-lifted + treat-first: Get the helicopter in, or get him treated first
    - save-civilian
    - talk-down
    - ease-dying + mercy-kill: Comfort the dying, or end the pain
    - survive
    - disarm
    - get-care: Get a man to eat, sleep or be treated
    - call-off-guns
make-him:
  label: Make him do it, or stop
  buttons:
    - obey + coax: Make him obey, or talk him into it
    - admit + apologize: Make him admit it, or apologize
    - face-it + open-up: Make him face it, or open up
    - lay-off + push-away: Make him leave me alone
    - stop-habit + get-clean + stop-wrong: Make him quit a habit, a vice or a cruelty
    - do-share + get-favor: Make him do his share, or a favor
    - talk-out-of
    - back-down
    - go-along + refuse-with-me: Bring him in on my plan or protest
    - make-peace
hide:
  label: Hide it, or lie
  buttons:
    - keep-secret + hide-weakness: Hide my secret, wound or fear
    - believe-lie + fake-it + fool-enemy: Make them believe my lie, act or bluff
    - look-away
    - cover-for + shelter: Cover for someone, or keep them hidden
    - kind-lie
    - sneak + stash: Sneak in or out, or hide or smuggle goods
    - destroy-evidence
    - false-report
    - shift-blame
    - hold-out
prove:
  label: Prove myself
  buttons:
    - hold-nerve + keep-face: Keep my nerve, or my composure
    - earn-respect
    - contest + show-skill + be-taught: Win the contest, or show or learn a skill
    - proved-right + clear-name: Be proved right, or not to blame
    - volunteer
    - keep-up + stay-in-field + stay-awake: Keep going, stay awake, or stay with the squad
    - recognition
    - stand-up
    - resist
    - stay-decent + go-hard + feel-again: Stay the man I was, harden, or feel again
win-over:
  label: Win someone over
  buttons:
    - befriend + reconcile: Make a friend, or patch it up
    - local-trust + local-help: Win the locals' trust or help
    - lift-spirits + good-news: Lift spirits, or bring good news
    - reach-home + win-family + be-remembered: Reach my family, or win them over
    - keep-love + let-her-go: Keep my wife or girl at home, or let her go
    - romance
    - belong
    - be-believed + convert: Be believed, or bring him round to my view
    - curry-favor
    - put-in-debt
protect:
  label: Protect or spare someone
  buttons:
    - protect-civilian + send-to-safety + scare-off + hide-someone: Keep civilians from harm, hide them or get them clear
    - spare-enemy + turn-loose + hold-fire: Spare a prisoner or an enemy, let him go, or hold fire
    - take-his-place + keep-safe + send-him-home: Take his place, keep him safe, or get him sent home
    - spare-village + spare-shrine: Spare a village or a holy place
    - give-aid + help-work: Give or help where it is needed
    - stop-bullying + off-the-hook + take-blame: Stand up for him, get him off, or take the blame
    - protect-family + keep-home: Look after my family or my home
    - spare-animal
    - spare-pain
    - warn + teach: Warn him, or teach him
get-out:
  label: Get out of it
  buttons:
    - dodge-duty + other-team + skip-occasion: Get out of a duty, a chore or an occasion
    - refuse-order
    - call-off
    - go-home + finish-tour: Get sent home, or last out my tour
    - get-leave
    - escape-punishment
    - forget + put-off: Sleep, forget, or put off knowing
    - rear-job + get-moved: Get a safe job, or be moved to another team
    - escape + desert: Get away from danger, or desert
    - dodge-command + back-out: Back out of a decision, a command, a promise or a debt
get-my-way:
  label: Get my way
  buttons:
    - choose-plan
    - sway-officer + share-risk + in-writing: Make an officer agree, sign, or come along
    - take-command
    - petty-argument + my-pick: Win a petty argument, or get my pick
    - small-comfort
    - equal-treatment + fair-shake: Get equal treatment, or a fair shake
    - strike-symbol
    - on-record
    - keep-custom + right-name: Keep my own ways, or my right name
    - gather
thing:
  label: Get or keep a thing
  buttons:
    - keep-thing + keep-trophy + keep-memento: Keep what is mine, or what the dead left
    - claim-thing + borrow: Get it for myself, or borrow it
    - get-back
    - get-treat
    - get-supplies + forage: Get supplies, water or food
    - make-give-up
    - collect-debt
    - make-deal
    - steal
    - gamble
hurt:
  label: Hurt someone
  buttons:
    - beat-him
    - humiliate
    - cut-deep
    - scare
    - revenge
    - turn-in
    - punish
    - turn-against
    - frag
    - lay-waste + kill-helpless + wreck: Burn it, wreck it, or kill the helpless
mourn:
  label: Mourn or make amends
  buttons:
    - honor-dead + atone: Bury or honor the dead, ours or theirs
    - keep-memory + remember: Keep a memory, or call one back
    - be-forgiven + say-sorry + forgive-him: Apologize, be forgiven, or forgive
    - let-go
    - confess
    - make-right + own-up + be-punished: Put it right, own up, or take my punishment
    - write-family
    - recover-body
    - find-god + omen: Pray, or get a good omen
    - keep-promise
get-through:
  label: Get through, or win the fight
  buttons:
    - cross
    - weather
    - find-way + in-time: Find the way, or get there in time
    - slip-past + break-contact: Stay unseen by the enemy, or get away
    - everyone-back
    - hold-line
    - take-position + win-fight + knock-out: Win the firefight, take the ground or knock out the gun
    - kill-enemy
    - fix-it
    - fire-support
be-lucky:
  label: Have some luck
  buttons:
    - false-alarm
    - sure-thing
    - overlooked
    - lull
    - come-off
    - small-ailment
    - pest
