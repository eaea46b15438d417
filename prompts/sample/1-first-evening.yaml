date: 2025-11-07
scenes:
  - title: The Count
    kind: squad
    cast: [temple, ram]
    place: The landing at Bến Sậy
    date: 9 October 1967
    text: >
      The ferry is twenty feet of tarred planks on a rope, and it belongs to a widow named Bà Lựu. Ram gives
      Temple a green notebook and a crate to sit on. So many over to the fields in the morning, so many back
      at night. It is the easiest job in Vietnam.


      On the fourth evening he has thirty-one over and thirty-two back. He adds it up again. The old woman
      watches him do it, and then she brings him a bowl of rice.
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
      - note: >
          She had two sons, and she explains them with her hands and her market French. Tín went with the
          government and lies where he fell, on the far bank, beyond where anyone is now allowed to go. She
          wants him home beside his father. Tâm went with the others. He comes across some nights to eat.


          Temple turns the 2 into a 1. It takes him a long time, and it does not look like a 1.
      - note: {speaker: ram, text: "Anything I should know, Jenkins? No? Then put a hat on. Your ears are burnt."}

  - title: The Short Way Back
    kind: action
    cast: [locker, deadwood, coyote, ram, skid, cowboy, chameleon]
    place: The far bank
    date: 14 October 1967
    text: >
      A day’s patrol through cane and empty gardens, and nothing in it but heat. They are in sight of the river
      when one shot comes out of the tree line and Ram sits down in the path, looking annoyed. That leaves
      Locker. It is twenty minutes to curfew, and he has never once brought a patrol in late.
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
      - write: {last-words/skid: "See? Dry as a sidewalk."}
      - note: >
          Bà Lựu takes them over without being asked, and afterward sluices down the planks. They are in by
          1756.

  - title: Paper
    kind: squad
    cast: [locker, deadwood]
    place: The command bunker
    date: 15 October 1967
    text: >
      Locker has been up all night with the casualty report, and it is beautifully written. It says that PFC
      Bunting left the line of march on his own initiative. It needs one witness.
    play:
      - open-conflict: {sides: [locker, deadwood]}
      - write:
          win/locker: Deadwood signs it as it stands.
          lose/locker: He signs it, so fast and so politely that you will never sleep near him again.
          win/deadwood: What really happened gets written down.
          lose/deadwood: It gets written down, every word, in a letter to Skid’s mother that you can’t bring yourself to mail.
      - pick-die: {who: locker, approach: subversive, die: 12}
      - pick-die: {who: deadwood, approach: honorable, die: 10}
      - roll: {who: locker, total: 5}
      - roll: {who: deadwood, total: 7}
      - give-die: {who: locker, to: coyote}
      - give-die: {who: deadwood, to: temple}
      - push: {who: locker, die: 10}
      - roll: {who: locker, total: 6}
      - give-die: {who: locker, to: gm}
      - note: {speaker: locker, text: "You were so fond of him. Tell me his first name and I’ll tear it up."}
      - push: {who: deadwood, burden: yes}
      - roll: {who: deadwood, total: 2}
      - resolve-conflict
      - note: It was Tommy. He finds it afterward, on the form, just above his own signature.

  - title: Lessons
    kind: squad
    cast: [coyote, jesus]
    place: The shallows below the landing
    date: 21 October 1967
    text: >
      Hạnh is Tín’s daughter. She is nineteen, she works the ferry rope with a grammar book tied to the rail,
      and on the sixth of November she means to be in Hội An for the teachers’ examination. She needs someone to
      speak English at. She has also noticed which Marine always stands in the exact middle of the boat.


      She proposes a trade. Jesus agrees to sit on the bank and see nothing.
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
      - note: “You are too loud to float,” Hạnh says. “Is that correct? *Too loud to float?*” He says that it is.
      - push: {who: coyote, approach: peaceful, die: 12}
      - roll: {who: coyote, total: 8}
      - give-die: {who: coyote, to: deadwood}
      - resolve-conflict
      - write:
          letter/coyote: >
            Dear Odessa, Your brother swam eleven yards. You have to lie back and shut up and let it hold you,
            so you can see why it took me till now. My teacher is about your size and just as mean. There is
            forty dollars in this for the spring term. When I get home I am taking you to the lake and I am
            going to show you how. Willard

  - title: A Lamp on the Water
    kind: action
    cast: [locker, deadwood, coyote, temple, jesus, bull, jewel]
    place: The landing, after curfew
    date: 27 October 1967
    text: >
      At one in the morning the ferry rope begins to creak. There is a shaded lamp in midstream, low down,
      coming over. Temple has the machine gun and knows whose supper is being kept warm. Then the first mortar
      round lands behind him, exactly on the bunker, as if someone had paced it off.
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
      - note: Jesus is hit crossing the open ground with a cleaning rod, on his way to help Temple clear the gun.
      - write: {last-words/jesus: "It happens to everybody, kid. Let me see it."}
      - note:
          private: yes
          text: >
            Tâm did not pace off the bunker. The mortar crew had it from the helicopter that lands beside it
            every Tuesday. He was coming to get his mother out before it started. Nobody in the squad can
            learn this unless he asks her.

  - title: Thirty-Two
    kind: squad
    cast: [locker, temple]
    place: What is left of the bunker
    date: 28 October 1967
    text: >
      In the morning Locker picks up the machine gun, points it at the river, and fires three rounds with no
      trouble at all. He sets it down. Then he asks, pleasantly, whether he might have a look at the green
      notebook.
    play:
      - open-conflict: {sides: [locker, temple]}
      - write:
          win/locker: I find out whose fault this is.
          lose/locker: You find out, and it is in a notebook you initialed every night without reading.
          win/temple: I keep the notebook from him.
          lose/temple: You keep the notebook. He only has to say names and watch your ears.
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
