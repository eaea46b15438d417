# Lives, escapes, weather and luck.

- aim: any
  act: saved
  twists:
    - say: but holding everyone's fire for it lets the enemy get clean away, and the squad pays for that tomorrow
      idea: blame
      weight: 0.62
      when: between the lines, crossfire
    - say: but while everyone is busy with {ward.him}, another man who never made a sound bleeds to death ten feet away
      idea: other
      weight: 0.64
      when: WOUND, PERIL, MEDIC
      tags: gore
      unless: carry
    - say: >
        and from now on the squad believes that you can save anybody, and they are all watching when the next one dies
      idea: job
      weight: 0.64
      needs: ward-named
    - say: and {ward} mends so well that {ward} is sent back to the bush, when a little worse would have meant home
      idea: fit
      serves: keep-alive
      weight: 0.66
      needs: ward-squad
      when: WOUND, ILLNESS, MEDIC, hit, shot
    - say: and {ward} is so set on paying you back that {ward} follows you into every bad place, and will not be told
      idea: debt
      weight: 0.6
      needs: ward-squad
      leaves: debt
    - say: and the whole village knows that an American did it, and so do the men who come at night to punish that
      idea: reprisal
      weight: 0.64
      needs: ward-local
      unless: CAPTIVE, ENEMY
      tags: harm-to-civilians
    - say: >
        but only because you never take your eyes off {ward.him}, and so you miss what is happening to the man on your
        other side
      idea: watch
      weight: 0.58
    - say: but it takes everything in the aid bag, and there is nothing left for the next man hit
      idea: spent
      weight: 0.62
      when: WOUND, ILLNESS, MEDIC
      unless: HOSPITAL

- aim: any
  act: delivered
  twists:
    - say: and the grateful family names the child for you, which tells the Viet Cong exactly whose house to visit
      idea: name
      weight: 0.72
      tags: harm-to-children
    - say: but it keeps the squad in one hut until dark, long enough for the enemy to close the way out
      idea: slow
      weight: 0.68

- aim: any
  act: treated
  twists:
    - say: and from now on the men call for you instead of the corpsman, and the next one is far past anything you know
      idea: job
      weight: 0.68
    - say: but {ward} screams so much while you do it that every enemy in the valley knows where the squad is
      idea: pain
      weight: 0.64
      unless: AWAY
      tags: gore
    - say: >
        and you do it so well that {ward} is kept in the field, when a botched job would have got {ward.him} flown out
      idea: fit
      weight: 0.66
      needs: ward-squad
    - say: but your hands were not clean, and in three days it has gone bad, and everyone knows who did the work
      idea: rot
      weight: 0.64
      tags: gore

- aim: any
  act: eased
  twists:
    - say: >
        but with the last clear breath {ward} makes you promise to go and see the family, and tell them that it was
        quick
      idea: promise
      weight: 0.68
      leaves: promise
      tags: bereavement
    - say: and you are so good at it that every dying man is handed to you from now on
      idea: job
      serves: ease-dying
      weight: 0.66
    - say: but while you are busy with a man who cannot be saved, one who could have been dies behind you
      idea: other
      serves: ease-dying
      weight: 0.62

- aim: any
  act: laid-to-rest
  twists:
    - say: >
        and that makes the death real at last, and the men who had been getting by on not thinking about it go to pieces
      idea: real
      weight: 0.62
      unless: ENEMY, LOCAL, ANIMAL
      tags: bereavement
    - say: >
        and you see to it so well that it becomes your job, and the men start telling you what they want done for them
      idea: job
      weight: 0.66
      tags: bereavement
    - say: and somebody asks why the last one to die got nothing of the kind, and you have no answer
      idea: last
      serves: honor-dead
      weight: 0.62
      tags: bereavement
    - say: >
        but it was the last thing you had left to do for the dead, and with it done there is nothing holding you
        together
      idea: empty
      serves: honor-dead
      weight: 0.64
      tags: bereavement

- aim: any
  act: lifted
  twists:
    - say: and the helicopter shows every gun in the valley exactly where the rest of you are
      idea: seen
      serves: medevac
      weight: 0.64
      unless: i on, we on, i get on, first lift
    - say: but another man is put off to make the room, and he is looking at you as it lifts
      idea: swap
      weight: 0.66
      says: seat, room, on the, one more, take, aboard
    - say: but the door gunner is killed doing it, and no pilot will come in on your word again
      idea: crew
      weight: 0.62
      leaves: grudge
    - say: but that helicopter was on its way to another squad, and you hear them calling for it all night
      idea: next
      serves: medevac
      weight: 0.6

- aim: any
  act: unhurt
  twists:
    - say: and being the only squad at full strength, yours is picked to lead the next assault
      idea: job
      weight: 0.66
      unless: CHILD, LOCAL, twins
    - say: and the men start to believe that nothing can happen while you are around, and they stop digging in at night
      idea: careless
      weight: 0.64
    - say: but only because it all falls on the next squad over, and you are sent at dawn to carry them in
      idea: next
      weight: 0.64
      tags: gore
      when: patrol, night, ambush, sweep, operation, attack, rockets, mortars

- aim: any
  act: spared
  twists:
    - say: and now it knows where to find a meal, and it is back the next night
      idea: back
      weight: 0.7
      says: tiger & take, goat, pig, instead
    - say: but what was meant for you finds the next man to come that way, and you are close enough to hear it
      idea: next
      weight: 0.62
      unless: dud, roof, bunker, poisoned, loaded
    - say: but your nerve does not come through with you, and the next time a man needs you, you cannot move
      idea: nerve
      serves: survive
      weight: 0.64
    - say: and the squad decides that you are lucky, and puts you in front from now on
      idea: luck
      serves: survive
      weight: 0.66
    - say: and you come away so sure that nothing can touch you that you stop ducking
      idea: careless
      weight: 0.6
    - say: but you wet yourself waiting to find out, and the whole squad sees
      idea: shame
      weight: 0.58

- aim: any
  act: mended
  twists:
    - say: and so you are marked fit for duty, when a little worse would have put you on the flight home
      idea: fit
      weight: 0.72
    - say: and after the fuss you made, nobody believes you the next time, when it is real
      idea: wolf
      weight: 0.66
      says: only, just, nothing, not
    - say: but the corpsman tells the story all over the company, with your voice, and you have a new nickname by supper
      idea: mock
      weight: 0.58

- aim: any
  act: unseen
  twists:
    - say: and you do it so well that every job behind their lines is yours from now on, alone
      idea: job
      weight: 0.66
      needs: you-act
    - say: but they change the guard behind you, and now you are on the wrong side of them with the sky getting light
      idea: pinned
      weight: 0.68
      does: sneak, slip, creep, crawl, get past
    - say: and so the enemy goes on to hit the next squad, who get no warning because you kept so quiet
      idea: next
      weight: 0.68
      unless: sentry, camp, post, sneak, slip, crawl
    - say: but your own side does not know you are there either, and the guns open up on the whole area
      idea: guns
      serves: slip-past
      weight: 0.62
      tags: fragging
    - say: but the enemy stops for the night thirty yards on, and nobody can move or make a sound until morning
      idea: pinned
      weight: 0.66
      unless: sentry, camp, post, sneak, slip, crawl

- aim: any
  act: mercy
  twists:
    - say: and so your own wounded are the ones still waiting when the road is cut
      idea: left
      weight: 0.68
      says: truck, boat, CHOPPER & first, seat, on the
    - say: but three days in their hands have already done their work, and {ward} does not speak to you, or to anyone
      idea: late
      weight: 0.68
      says: release, released, free, freed, let go
      when: police, arvn, jail, held, arrested
      tags: torture
    - say: and the next time a Marine is hit near there, the whole squad is sure who did it, and who let that happen
      idea: blame
      weight: 0.66
      leaves: grudge
      tags: harm-to-civilians
      unless: seat, hospital, flight, sick
    - say: but being favored by the Americans is enough to mark anyone, and that night the Viet Cong come to ask why
      idea: reprisal
      weight: 0.66
      tags: harm-to-civilians
    - say: and the squad learns from it only to settle these things when you are not around
      idea: apart
      weight: 0.62
      tags: harm-to-civilians
    - say: >
        but {ward} has had a good look at your numbers and your radio, and that night the mortars know just where you
        are
      idea: spy
      weight: 0.6
      needs: ward-local

- aim: any
  act: excused
  twists:
    - say: but it falls to the one man you would have wanted to spare, and you have to watch what it does to him
      idea: else
      serves: dodge-duty
      weight: 0.64
      unless: shot, needle, shave, haircut, pay, salute, eat, talk, tell, say
      needs: not-other-acts
    - say: but it is noted that you are owed a turn, and the next job to come up is the listening post
      idea: owed
      weight: 0.50
      unless: listening post, lp
      when: DUTY, roster, turn, list, job, volunteer
    - say: but everyone sees how hard you worked to get out of it, and the name they give you for that sticks
      idea: mark
      weight: 0.62
    - say: and the man who gets it instead knows whose turn it was, and is in no hurry on the day you need help
      idea: grudge
      weight: 0.62
      unless: shot, needle, shave, haircut, pay, salute, eat
      leaves: grudge
      when: DUTY, roster, turn, list

- aim: any
  act: called-off
  twists:
    - say: and another squad is sent instead, and you listen on the radio to how that goes
      idea: else
      weight: 0.64
      says: patrol, mission, operation, op, assault, sweep, hill, ambush, turn back
      unless: GUNS
    - say: but the enemy makes good use of the time, and is twice as ready when you do have to go
      idea: ready
      serves: call-off
      weight: 0.6
      unless: GUNS, inspection
    - say: >
        but the time has to be made up after dark, on a trail that nobody has swept, and everyone knows who asked for it
      idea: dark
      weight: 0.73
      says: minutes, break, rest, stop, wait, stay
    - say: and so somebody has to go in on foot instead, and since you spoke up, it is you
      idea: ground
      weight: 0.7
      says: GUNS, strike
    - say: and it goes in the log as your idea, so the next casualty there is laid at your door
      idea: blame
      weight: 0.6

- aim: any
  act: away
  twists:
    - say: and the squad is hit while you are gone, and the man who filled your place is the one who pays
      idea: gone
      serves: get-leave
      weight: 0.68
      leaves: loss
    - say: but it was taken from a man who had waited longer, and he helps you carry your bag to the truck
      idea: envy
      weight: 0.64
    - say: >
        but it does not take effect for ten days, and you are so careful in the meantime that the squad stops trusting
        you
      idea: wait
      weight: 0.62
      unless: before, today, tomorrow, in time

- aim: any
  act: weather
  twists:
    - say: and it does not stop for three days, and no helicopter can get to you in it
      idea: flood
      weight: 0.68
      says: rain
      unless: stop, off, let up, not
    - say: and so the operation that everyone had hoped was off is on again, at dawn
      idea: order
      weight: 0.66
      says: stop, lift, clear, break, hold off, let up, come out, go down, drop
    - say: but it does the enemy just as much good, and they make better use of it than you do
      idea: both
      weight: 0.62
    - say: but the medevac cannot fly in it either, and by evening you need one
      idea: blind
      weight: 0.68
      says: fog, cloud, rain, mist, storm & stay, cover, hide, wash, come, start, keep
    - say: and that was all that was hiding you from the gun on the ridge
      idea: seen
      weight: 0.66
      says: fog, cloud, rain, mist & stop, lift, clear, break, let up
    - say: and you lose your own way in it as well, and come out a mile from where anyone is looking for you
      idea: lost
      weight: 0.62
      says: fog, rain, mist, dark & stay, cover, hide, wash
