date: 2025-11-14
scenes:
  - title: Denial of Means
    kind: action
    cast: [locker, deadwood, coyote, temple, saint, raven]
    place: The landing
    date: 2 November 1967
    text: >
      Battalion approved Locker’s request to destroy the ferry, four days before Hạnh’s examination. As the diesel was
      opened, one rifle started up from the far bank.
    play:
      - write: {order/1: Never mind him. Cut the rope and burn the boat.}
      - answer-order: {who: temple, obeys: yes, agrees: yes, die: 10}
      - answer-order: {who: deadwood, obeys: yes, agrees: no, die: 8}
      - answer-order: {who: coyote, obeys: no, agrees: no, die: 6}
      - write: {instead/1/coyote: I go and stand in the exact middle of the boat.}
      - next-round
      - write: {order/2: "He’ll move when it’s lit. Temple, light it."}
      - answer-order: {who: temple, obeys: yes, agrees: yes, die: 8}
      - answer-order: {who: deadwood, obeys: yes, agrees: no, die: 6}
      - answer-order: {who: coyote, obeys: no, agrees: no, die: 10}
      - write: {instead/2/coyote: I stay until I have Hạnh’s grammar book untied from the rail.}
      - call-roll
      - add-die: {who: locker, die: 10}
      - add-die: gm
      - roll: {who: locker, total: 22}
      - roll: {who: gm, total: 15}
      - spend-fallout:
          hits: [{who: coyote, effect: wound, die: 8}, {who: saint, effect: wound}, {who: raven, effect: wound}]
      - write:
          happened/gm: >
            The ferry burned. Hạnh took the book out of Coyote’s burned hands, and never spoke English to any of them
            again.
          official: >
            Enemy watercraft destroyed by fire. Three men slightly wounded. Relations with the inhabitants remain
            good.
      - thread: {name: Hạnh’s examination, kind: debt, holder: coyote, about: [Hạnh], text: With the ferry burned she could not get to it.}

  - title: The Price of a Boat
    kind: squad
    cast: [deadwood, temple]
    place: Bà Lựu’s house
    date: 6 November 1967
    text: >
      Battalion had no price for a ferry, so it allowed for two sampans and a pig. Deadwood was sent to Bà Lựu with
      the envelope.
    play:
      - open-conflict: {sides: [deadwood, gm]}
      - write:
          win/deadwood: She takes the money, and that is the end of it.
          lose/deadwood: She takes the money, counts it, and hires you with it. One man, one night, to dig.
      - pick-die: {who: gm, die: 10}
      - pick-die: {who: deadwood, approach: honorable, die: 8}
      - roll: {who: deadwood, total: 3}
      - roll: {who: gm, total: 8}
      - give-die: {who: deadwood, to: temple}
      - pass: deadwood
      - resolve-conflict
      - write:
          happened/gm: >
            Her elder son, Tín, lay buried on the far bank, and in ten days the river would be over the grave.
      - write:
          letter/temple: >
            Dear Mom, Nothing new at the office. I made a mistake in the figures, but I am being more careful now.
            Love, Shirley

  - title: Tín
    kind: squad
    cast: [deadwood, coyote]
    place: A garden on the far bank
    date: 9 November 1967, before dawn
    text: >
      Bà Lựu had a second boat all along, a basket sunk under the duck pen. Coyote kept watch while Deadwood dug up
      her son.
    play:
      - open-conflict: {sides: [deadwood, gm]}
      - write:
          win/deadwood: I ask her the dead man’s whole name, and I can stand to know it.
          lose/deadwood: You learn his name, and all the others come back with it, every night, in order.
      - pick-die: {who: gm, die: 12}
      - address-burden: {who: deadwood, entry: 1}
      - pick-die: {who: deadwood, burden: yes}
      - roll: {who: deadwood, total: 4}
      - roll: {who: gm, total: 9}
      - push: {who: deadwood, approach: honorable, die: 8}
      - roll: {who: deadwood, total: 7}
      - give-die: {who: deadwood, to: coyote}
      - resolve-conflict
      - write:
          happened/gm: >
            Deadwood asked the dead man’s whole name, Trần Văn Tín, and said it until the tones were right. The bones
            went into a clay box.
          happened/coyote: >
            I saw Tâm in the banana trees with a rifle. He took off his hat. For once I kept my mouth shut.

  - title: High Water
    kind: action
    cast: [locker, deadwood, coyote, temple, anaconda, professor, big-white]
    place: The landing
    date: 15 November 1967
    text: >
      The river rose nine feet in a night. The landing was an island and nothing could fly, and the enemy had been
      waiting for just that weather.
    play:
      - write: {order/1: Our orders are to hold the landing. Everyone stays in his hole.}
      - answer-order: {who: coyote, obeys: yes, agrees: yes, die: 8}
      - answer-order: {who: temple, obeys: yes, agrees: yes, die: 8}
      - answer-order: {who: deadwood, obeys: no, agrees: no, die: 12}
      - write: {instead/1/deadwood: I start hauling people onto the old woman’s roof.}
      - change-profile: {who: deadwood, profile: accuser, dice: [6, 6, 8, 8, 8, 10, 10]}
      - note: {speaker: deadwood, text: "There is no landing, Daniel. It’s under the river. And you burned the boat."}
      - call-roll
      - add-die: {who: locker, die: 6}
      - add-die: {who: gm, die: 12}
      - roll: {who: locker, total: 8}
      - roll: {who: gm, total: 20}
      - spend-fallout:
          hits:
            - {who: anaconda, effect: kill}
            - {who: professor, effect: serious}
            - {who: temple, effect: shock, die: 6}
      - write:
          fell/anaconda: >
            Temple stayed in his hole, as ordered, while it filled. Anaconda stood straight up to lift him out, and
            was shot dead.
          last-words/anaconda: You’re relieved, Marine. Up you come.
          pockets/anaconda: A list of who owed whom a watch, with his own name down for everybody else’s.
      - change-profile: {who: temple, profile: companion, dice: [6, 8, 10]}

  - title: Two at a Time
    kind: action
    cast: [locker, deadwood, coyote, temple, big-white, chameleon, jewel]
    place: Bà Lựu’s roof
    date: 16 November 1967
    text: >
      It was four hundred yards from Bà Lựu’s roof to dry ground, with a machine gun on the flank. Nobody had the
      right to ask her for the basket boat. She looked at Professor’s leg and picked up the paddle.
    play:
      - write: {order/1: "Wounded first. Coyote, can you swim alongside and keep it from spinning?"}
      - answer-order: {who: deadwood, obeys: yes, agrees: yes, die: 10}
      - answer-order: {who: coyote, obeys: yes, agrees: yes, burden: yes}
      - answer-order: {who: temple, obeys: yes, agrees: yes, die: 8}
      - next-round
      - write: {order/2: I will be on the ridgepole with the flares. They can shoot at that. Nobody comes up after me.}
      - answer-order: {who: temple, obeys: yes, agrees: no, die: 6}
      - answer-order: {who: deadwood, obeys: no, agrees: yes, die: 8}
      - write: {instead/2/deadwood: I go up after him.}
      - answer-order: {who: coyote, obeys: yes, agrees: yes, die: 10}
      - change-profile: {who: coyote, profile: warrior, dice: [6, 8, 8, 10]}
      - call-roll
      - add-die: {who: locker, die: 8}
      - change-profile: {who: locker, profile: soldier}
      - add-die: {who: gm, die: 6}
      - roll: {who: locker, total: 20}
      - roll: {who: gm, total: 11}
      - roll: {who: coyote, total: 1}
      - reroll-burden: coyote
      - roll: {who: coyote, total: 5}
      - spend-fallout:
          hits:
            - {who: locker, effect: serious}
            - {who: big-white, effect: serious}
            - {who: chameleon, effect: serious}
            - {who: jewel, effect: wound}
            - {who: coyote, effect: wound, die: 6}
      - write:
          happened/gm: Locker drew the fire until he was hit, and everyone Bà Lựu carried was alive when he got there.

  - title: The Last Crossing
    kind: final
    cast: [locker, deadwood, coyote, temple]
    place: Between the roof and the hill
    date: 16 November 1967, dusk
    text: >
      The house was moving on its posts. Four Marines and the clay box were left on the roof, and there was time for
      one more trip.
    play:
      - name-target: {who: locker, target: deadwood}
      - name-target: {who: deadwood, target: temple}
      - name-target: {who: temple, target: coyote}
      - name-target: {who: coyote, target: locker}
      - roll: {who: deadwood, total: 1}
      - roll: {who: temple, total: 2}
      - roll: {who: coyote, total: 5}
      - roll: {who: locker, total: 6}
      - write:
          denouement/deadwood: >
            Locker took the letter to Skid’s mother out of Deadwood’s pocket and asked for a pencil. Where it said *we
            were ordered onto the dike* he put *I ordered them,* and he signed it.
      - tell: deadwood
      - close: the letter to Skid’s mother
      - write:
          denouement/temple: >
            The last place in the boat was Deadwood’s, and he put the box there. Halfway over, holding on to the rim,
            he took a roof beam across the back and did not let go.
      - tell: temple
      - write:
          denouement/coyote: >
            The box began to slide. Nobody told Temple anything. He let go with both hands and shoved it back in, and
            the river took him.
      - tell: coyote
      - write:
          denouement/locker: >
            Coyote was not afraid of the river anymore. He swam to Temple and put him into the top of a bamboo hedge.
            Then he lay back to rest, as he had been taught, and it took him round the bend.
      - tell: locker
      - set-fate: {who: coyote, fate: killed}
      - set-fate: {who: locker, fate: wounded}
      - set-fate: {who: deadwood, fate: wounded}
      - set-fate: {who: temple, fate: home}
      - write:
          epilogue/locker: >
            I mailed the letter, with a copy to my father. That was the end of officer school. His copy came back
            without a mark on it.
      - tell: locker
      - write:
          epilogue/coyote: >
            Tâm found me when the water went down, and used the grave that was standing empty. The insurance put
            Odessa through college. She has never been to the lake.
      - tell: coyote
      - write:
          epilogue/temple: >
            I kept books for a lumberyard for thirty-four years and was never off by a cent. I still have the
            notebook.
      - tell: temple
      - write:
          epilogue/deadwood: >
            I went back in 1996. Hạnh showed me a stone next to Tín’s. They had only known him as Coyote, so she had
            left a space, and she asked if I remembered his name. I did.
      - tell: deadwood
      - thread: {name: Odessa’s trip to the lake, kind: promise, holder: coyote, text: Coyote had promised to teach her to swim.}
      - end-game
      - write:
          debrief: >
            The landing was held for thirty-eight days and is no longer there. It is recommended that the inhabitants
            be asked about the river.
