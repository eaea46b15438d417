# Lives, escapes, weather and luck.

- aim: any
  act: saved
  twists:
    - say: >
        and from now on the squad believes that you can save anybody, and they are all watching when the next one dies
      idea: job
      needs: ward-named
    - say: and {ward} mends so well that {ward} is sent back to the bush, when a little worse would have meant home
      idea: fit
      serves: keep-alive
      needs: ward-squad
      when: WOUND, ILLNESS, MEDIC, hit, shot
    - say: and {ward} is so set on paying you back that {ward} follows you into every bad place, and will not be told
      idea: debt
      needs: ward-squad
      leaves: debt
    - say: and the whole village knows that an American did it, and so do the men who come at night to punish that
      idea: reprisal
      needs: ward-local
      unless: CAPTIVE, ENEMY
      tags: harm-to-civilians
    - say: but it takes everything in the aid bag, and there is nothing left for the next man hit
      idea: spent
      when: WOUND, ILLNESS, MEDIC
      unless: HOSPITAL

- aim: any
  act: eased
  twists:
    - say: and you are so good at it that every dying man is handed to you from now on
      idea: job
      serves: ease-dying
    - say: but while you are busy with a man who cannot be saved, one who could have been dies behind you
      idea: other
      serves: ease-dying

- aim: any
  act: laid-to-rest
  twists:
    - say: and somebody asks why the last one to die got nothing of the kind, and you have no answer
      idea: last
      serves: honor-dead
      tags: bereavement
    - say: >
        but it was the last thing you had left to do for the dead, and with it done there is nothing holding you
        together
      idea: empty
      serves: honor-dead
      tags: bereavement

- aim: any
  act: lifted
  twists:
    - say: but another man is put off to make the room, and he is looking at you as it lifts
      idea: swap
      says: seat, room, on the, one more, take, aboard

- aim: any
  act: spared
  twists:
    - say: and now it knows where to find a meal, and it is back the next night
      idea: back
      says: tiger & take, goat, pig, instead
    - say: but your nerve does not come through with you, and the next time a man needs you, you cannot move
      idea: nerve
      serves: survive
    - say: and the squad decides that you are lucky, and puts you in front from now on
      idea: luck
      serves: survive
    - say: and you come away so sure that nothing can touch you that you stop ducking
      idea: careless

- aim: any
  act: mended
  twists:
    - say: and after the fuss you made, nobody believes you the next time, when it is real
      idea: wolf
      says: only, just, nothing, not

- aim: any
  act: unseen
  twists:
    - say: and you do it so well that every job behind their lines is yours from now on, alone
      idea: job
      needs: you-act
    - say: but your own side does not know you are there either, and the guns open up on the whole area
      idea: guns
      serves: slip-past
      tags: fragging

- aim: any
  act: mercy
  twists:
    - say: and so your own wounded are the ones still waiting when the road is cut
      idea: left
      says: truck, boat, CHOPPER & first, seat, on the
    - say: but three days in their hands have already done their work, and {ward} does not speak to you, or to anyone
      idea: late
      says: release, released, free, freed, let go
      when: police, arvn, jail, held, arrested
      tags: torture
    - say: but being favored by the Americans is enough to mark anyone, and that night the Viet Cong come to ask why
      idea: reprisal
      tags: harm-to-civilians

- aim: any
  act: excused
  twists:
    - say: but it falls to the one man you would have wanted to spare, and you have to watch what it does to him
      idea: else
      serves: dodge-duty
      unless: shot, needle, shave, haircut, pay, salute, eat, talk, tell, say
      needs: not-other-acts
    - say: but it is noted that you are owed a turn, and the next job to come up is the listening post
      idea: owed
      unless: listening post, lp
      when: DUTY, roster, turn, list, job, volunteer
    - say: but everyone sees how hard you worked to get out of it, and the name they give you for that sticks
      idea: mark
    - say: and the man who gets it instead knows whose turn it was, and is in no hurry on the day you need help
      idea: grudge
      unless: shot, needle, shave, haircut, pay, salute, eat
      leaves: grudge
      when: DUTY, roster, turn, list

- aim: any
  act: called-off
  twists:
    - say: and another squad is sent instead, and you listen on the radio to how that goes
      idea: else
      says: patrol, mission, operation, op, assault, sweep, hill, ambush, turn back
      unless: GUNS
    - say: but the enemy makes good use of the time, and is twice as ready when you do have to go
      needs: not-other-home
      idea: ready
      serves: call-off
      unless: GUNS, inspection
    - say: >
        but the time has to be made up after dark, on a trail that nobody has swept, and everyone knows who asked for it
      idea: dark
      says: minutes, break, rest, stop, wait, stay

- aim: any
  act: away
  twists:
    - say: and the squad is hit while you are gone, and the man who filled your place is the one who pays
      idea: gone
      serves: get-leave
      leaves: loss

- aim: any
  act: weather
  twists:
    - say: and so the operation that everyone had hoped was off is on again, at dawn
      idea: order
      says: stop, lift, clear, break, hold off, let up, come out, go down, drop
    - say: and that was all that was hiding you from the gun on the ridge
      idea: seen
      says: fog, cloud, rain, mist & stop, lift, clear, break, let up
