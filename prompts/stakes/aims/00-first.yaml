- aim: spot-danger
  broad: find-out
  label: Spot the trap or ambush
  winning: I spot the tripwire
  cues: tripwire
  twists:
    - but you were meant to
- aim: keep-alive
  broad: save-life
  label: Keep a wounded man alive
  winning: I keep him alive
  cues: alive
  twists:
    - and the pain goes on all night
- aim: obey
  broad: make-him
  label: Make them follow my order
  winning: they follow my order
  cues: order
  twists:
    - and it is the wrong order
- aim: keep-secret
  broad: hide
  label: Keep my secret
  winning: nobody finds out
  cues: out
  twists:
    - and another man takes the blame
- aim: be-brave
  broad: prove
  label: Show courage
  winning: I go first
  cues: first
  twists:
    - and now it is always your job
- aim: befriend
  broad: win-over
  label: Make a friend
  winning: we are friends
  cues: friends
  twists:
    - and now you have someone to lose
- aim: spare-enemy
  broad: protect
  label: Spare a prisoner or enemy
  winning: the prisoner lives
  cues: lives
  twists:
    - and he remembers the way to your position
- aim: dodge-duty
  broad: get-out
  label: Get out of a duty
  winning: I do not walk point
  cues: point
  twists:
    - and the man who goes instead is hit
- aim: take-command
  broad: get-my-way
  label: Take command
  winning: I take command
  cues: command
  twists:
    - but nobody follows you
- aim: keep-thing
  broad: thing
  label: Keep what I have
  winning: I keep the ring
  cues: ring
  twists:
    - and it is found on you
- aim: beat-him
  broad: hurt
  label: Beat him in a fight
  winning: I knock him down
  cues: down
  twists:
    - and the squad takes his side
- aim: be-forgiven
  broad: mourn
  label: Be forgiven
  winning: I am forgiven
  cues: forgiven
  twists:
    - and it changes nothing
- aim: cross
  broad: get-through
  label: Cross the river or the ground
  winning: we get across
  cues: across
  twists:
    - and there is no way back
- aim: any
  twists:
    - but it comes a day too late to matter
    - and the squad remembers how you got it
    - and another man pays for it
