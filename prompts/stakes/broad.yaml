# The buttons, in order, likeliest first. Twists are in aims/, and labelled stakes in examples/.
# Aims joined by + share one button, with the label given here; the stake's words decide between them.
find-out:
  label: Find out
  buttons:
    - spot-danger
    - make-talk
    - learn-secret
    - know-truth + get-answer: Learn the truth, or get a straight answer
    - find-culprit
    - learn-orders
    - search-find
    - scout
    - news-from-home
    - find-missing
save-life:
  label: Save a life
  buttons:
    - keep-alive + save-limb: Keep a wounded man alive, or whole
    - rescue
    - medevac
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
    - obey
    - admit + apologize: Make him admit it, or apologize
    - face-it + open-up: Make him face it, or open up
    - lay-off + push-away: Make him leave me alone
    - stop-habit + get-clean: Make him quit a habit, or the drugs
    - do-share + get-favor: Make him do his share, or a favor
    - talk-out-of
    - back-down
    - go-along + refuse-with-me: Bring him in on my plan or protest
    - make-peace
hide:
  label: Hide it, or lie
  buttons:
    - keep-secret + hide-weakness: Hide my secret, wound or fear
    - believe-lie + fake-it: Make him believe my lie or my act
    - look-away
    - cover-for
    - kind-lie
    - sneak
    - destroy-evidence
    - false-report
    - shift-blame
    - hold-out
prove:
  label: Prove myself
  buttons:
    - hold-nerve
    - earn-respect
    - contest
    - proved-right + clear-name: Be proved right, or not to blame
    - volunteer
    - keep-up + stay-in-field + stay-awake: Keep going, stay awake, or stay with the squad
    - recognition
    - stand-up
    - resist
    - stay-decent
win-over:
  label: Win someone over
  buttons:
    - befriend + reconcile: Make a friend, or patch it up
    - local-trust + local-help: Win the locals' trust or help
    - lift-spirits + good-news: Lift spirits, or bring good news
    - reach-home + be-remembered: Reach the people at home
    - keep-love
    - romance
    - belong
    - be-believed + convert: Be believed, or bring him round to my view
    - curry-favor
    - put-in-debt
protect:
  label: Protect or spare someone
  buttons:
    - protect-civilian + send-to-safety + scare-off: Keep civilians from harm, or get them clear
    - spare-enemy + hold-fire: Spare a prisoner or an enemy, or hold fire
    - take-his-place + send-him-home + take-blame: Take his place or his blame, or get him sent home
    - spare-village + spare-shrine: Spare a village or a holy place
    - give-aid + help-work: Give or help where it is needed
    - stop-bullying
    - protect-family + keep-home: Look after my family or my home
    - spare-animal
    - teach
    - warn
get-out:
  label: Get out of it
  buttons:
    - dodge-duty + other-team: Get myself or my team out of a duty
    - refuse-order
    - call-off
    - go-home + finish-tour: Get sent home, or last out my tour
    - get-leave
    - escape-punishment
    - forget + put-off: Sleep, forget, or put off knowing
    - rear-job
    - escape + desert: Escape, or walk away from the war
    - dodge-command
get-my-way:
  label: Get my way
  buttons:
    - choose-plan
    - sway-officer + share-risk + in-writing: Make an officer agree, sign, or come along
    - take-command
    - petty-argument
    - small-comfort
    - equal-treatment
    - strike-symbol
    - on-record
    - keep-custom + right-name: Keep my own ways, or my right name
    - gather
thing:
  label: Get or keep a thing
  buttons:
    - keep-thing + keep-trophy: Keep what is mine, or what I took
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
  buttons: [beat-him, humiliate, scare, revenge, turn-in, punish, turn-against, frag, lay-waste]
mourn:
  label: Mourn or make amends
  buttons:
    - honor-dead + atone: Bury or honor the dead, ours or theirs
    - be-forgiven
    - let-go
    - confess
    - make-right + own-up: Put it right, or take responsibility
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
    - slip-past
    - everyone-back
    - hold-line
    - take-position
    - kill-enemy
    - fix-it
    - fire-support
