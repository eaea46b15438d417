date: 2025-11-07
scenes:
  - title: The Count
    kind: squad
    cast: [temple, ram]
    place: The landing at Bến Sậy
    date: 9 October 1967
    text: >
      Ram gave Temple a green notebook and told him to count everyone on Bà Lựu’s ferry. On the fourth evening he had
      thirty-one over and thirty-two back. The old woman watched him add it up again.
    play:
      - open-conflict: {sides: [temple, gm]}
      - write:
          win/temple: Bà Lựu trusts me, and the count comes out even.
          lose/temple: She trusts you completely. She tells you who the thirty-second is.
      - pick-die: {who: gm, die: 8}
      - pick-die: {who: temple, approach: peaceful, die: 12}
      - roll: {who: temple, total: 4}
      - roll: {who: gm, total: 6}
      - give-die: {who: temple, to: coyote}
      - pass: temple
      - resolve-conflict
      - write:
          happened/gm: It was her son Tâm, a guerrilla, who came over some nights to eat. Temple turned the 2 into a 1.
      - thread: {name: the thirty-second passenger, kind: secret, holder: temple, about: [Tâm], text: Temple changed the count to hide Tâm.}
      - note: {speaker: ram, text: "Anything I should know, Jenkins? No? Then put a hat on. Your ears are burnt."}

  - title: The Short Way Back
    kind: action
    cast: [locker, deadwood, coyote, ram, skid, cowboy, chameleon]
    place: The far bank
    date: 14 October 1967
    text: >
      The patrol was in sight of the river when one shot came out of the tree line and Ram sat down in the path. That
      left Locker, twenty minutes from curfew, who had never brought a patrol in late.
    play:
      - write: {order/1: Get the sergeant on a poncho and put fire on those trees.}
      - answer-order: {who: deadwood, obeys: yes, agrees: yes, die: 8}
      - answer-order: {who: coyote, obeys: yes, agrees: yes, die: 12}
      - next-round
      - write: {order/2: "We are not wading. Take the dike. Skid, you lead."}
      - answer-order: {who: deadwood, obeys: yes, agrees: no, die: 10}
      - answer-order: {who: coyote, obeys: yes, agrees: yes, die: 6}
      - note: {speaker: deadwood, text: "The farmers don’t use that dike. All day I haven’t seen one of them use it."}
      - call-roll
      - add-die: {who: locker, die: 8}
      - add-die: {who: gm, die: 6}
      - roll: {who: locker, total: 20}
      - roll: {who: gm, total: 11}
      - spend-fallout:
          hits: [{who: skid, effect: kill}, {who: ram, effect: serious}, {who: cowboy, effect: wound}]
      - write:
          fell/skid: Skid went out along the dike first, as ordered, and a mine killed him halfway across.
          last-words/skid: See? Dry as a sidewalk.
          pockets/skid: A four-page letter to the President, explaining how to win the war.
          official: >
            Patrol received sniper fire and withdrew in good order. PFC BUNTING (Skid) left the line of march on his
            own initiative and detonated a mine. Patrol returned at 1756.

  - title: Paper
    kind: squad
    cast: [locker, deadwood]
    place: The command bunker
    date: 15 October 1967
    text: >
      Locker’s casualty report said that Skid had left the path on his own initiative. It needed one witness, and
      Locker chose Deadwood.
    play:
      - open-conflict: {sides: [locker, deadwood]}
      - write:
          win/locker: Deadwood signs the report as it stands.
          lose/locker: He signs it, so fast and so politely that you will never sleep near him again.
          win/deadwood: What really happened gets written down.
          lose/deadwood: You write the truth down, in a letter to Skid’s mother that you can’t bring yourself to mail.
      - pick-die: {who: locker, approach: subversive, die: 12}
      - pick-die: {who: deadwood, approach: honorable, die: 10}
      - roll: {who: locker, total: 5}
      - roll: {who: deadwood, total: 7}
      - give-die: {who: locker, to: coyote}
      - give-die: {who: deadwood, to: temple}
      - push: {who: locker, die: 10}
      - roll: {who: locker, total: 6}
      - give-die: {who: locker, to: gm}
      - push: {who: deadwood, burden: yes}
      - roll: {who: deadwood, total: 2}
      - resolve-conflict
      - thread: {name: the letter to Skid’s mother, kind: secret, holder: deadwood, about: [locker], text: Deadwood carried it unsent.}

  - title: Lessons
    kind: squad
    cast: [coyote, jesus]
    place: The shallows below the landing
    date: 21 October 1967
    text: >
      Bà Lựu’s granddaughter Hạnh needed someone to practice English on before the teachers’ examination. She had
      noticed that Coyote always stood in the exact middle of the boat, and she proposed a trade.
    play:
      - open-conflict: {sides: [coyote, gm]}
      - write:
          win/coyote: I learn to swim, and I am never afraid of that river again.
          lose/coyote: You learn to swim, with the whole squad watching, and from now on every crossing is yours.
      - pick-die: {who: gm, die: 10}
      - address-burden: {who: coyote, entry: 1}
      - pick-die: {who: coyote, burden: yes}
      - roll: {who: coyote, total: 3}
      - roll: {who: gm, total: 7}
      - note: {speaker: Hạnh, text: You are too loud to float. Is that correct? *Too loud to float?*}
      - push: {who: coyote, approach: peaceful, die: 12}
      - roll: {who: coyote, total: 8}
      - give-die: {who: coyote, to: deadwood}
      - resolve-conflict
      - write:
          letter/coyote: >
            Dear Odessa, Your brother swam eleven yards. When I get home I am taking you to the lake. Willard

  - title: A Lamp on the Water
    kind: action
    cast: [locker, deadwood, coyote, temple, jesus, bull, jewel]
    place: The landing, after curfew
    date: 27 October 1967
    text: >
      At one in the morning a shaded lamp started across the river. Temple had the machine gun, and knew whose supper
      was being kept warm. Then a mortar round landed exactly on the bunker.
    play:
      - write: {order/1: "Everything on that lamp. Temple, open fire."}
      - answer-order: {who: deadwood, obeys: yes, agrees: yes, die: 6}
      - answer-order: {who: coyote, obeys: yes, agrees: no, die: 10}
      - answer-order: {who: temple, obeys: no, agrees: no, die: 10}
      - write: {instead/1/temple: I say the gun is jammed. I keep saying it until the lamp goes out.}
      - call-roll
      - add-die: {who: locker, die: 6}
      - add-die: {who: gm, die: 8}
      - roll: {who: locker, total: 7}
      - roll: {who: gm, total: 15}
      - spend-fallout:
          hits: [{who: jesus, effect: kill}, {who: bull, effect: wound}, {who: jewel, effect: shock}]
      - write:
          fell/jesus: Jesus was killed crossing the open ground with a cleaning rod, on his way to help clear the gun.
          last-words/jesus: It happens to everybody, kid. Let me see it.
          pockets/jesus: A harmonica that he had been too considerate to play.
          fell/jewel: Afterward Jewel kept ducking, at nothing, every few seconds. He apologized each time.
      - note:
          private: yes
          text: Tâm was coming to get his mother out. The mortar crew found the bunker by watching the helicopters.

  - title: Thirty-Two
    kind: squad
    cast: [locker, temple]
    place: What is left of the bunker
    date: 28 October 1967
    text: >
      In the morning Locker fired three rounds from Temple’s gun with no trouble at all. Then he asked to see the
      green notebook.
    play:
      - open-conflict: {sides: [locker, temple]}
      - write:
          win/locker: I find out who has been crossing at night.
          lose/locker: You find out, and it is in a notebook you initialed every night without reading.
          win/temple: I keep the notebook from him.
          lose/temple: You keep the notebook, but Locker only has to say names and watch your ears.
      - pick-die: {who: locker, approach: subversive, die: 12}
      - pick-die: {who: temple, approach: honorable, die: 10}
      - roll: {who: locker, total: 4}
      - roll: {who: temple, total: 5}
      - give-die: {who: locker, to: gm}
      - give-die: {who: temple, to: coyote}
      - push: {who: locker, approach: violent, die: 8}
      - roll: {who: locker, total: 7}
      - give-die: {who: locker, to: deadwood}
      - push: {who: temple, approach: peaceful, die: 6}
      - roll: {who: temple, total: 3}
      - change-profile: {who: temple, profile: soldier, dice: [6, 8, 10]}
      - give-die: {who: temple, to: coyote}
      - push: {who: temple, burden: yes}
      - roll: {who: temple, total: 2}
      - resolve-conflict
      - note: {speaker: temple, text: "I decided one thing, Corporal. One. Just tell me what to do from now on."}
      - close: the thirty-second passenger
