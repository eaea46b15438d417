date: 2025-11-14
scenes:
  - title: Denial of Means
    kind: action
    cast: [locker, deadwood, coyote, temple, saint, raven]
    place: The landing
    date: 2 November 1967
    text: >
      Battalion approves Locker’s recommendation in four days, a record. The hamlet comes down to watch.
      Sergeant Khiêm, the interpreter, who has a wife expecting in Huế and wants only to be posted there, reads
      the order out in a voice with nothing in it. As the first can of diesel is opened, a single rifle starts
      up from the far bank.
    play:
      - write: {order/1: Never mind him. Cut the rope and burn the boat.}
      - answer-order: {who: temple, obeys: yes, agrees: yes, die: 10}
      - answer-order: {who: deadwood, obeys: yes, agrees: no, die: 8}
      - answer-order: {who: coyote, obeys: no, agrees: no, die: 6}
      - write: {instead/1/coyote: I go and stand in the exact middle of the boat.}
      - note: {speaker: coyote, text: "Her test is Monday. Burn it Tuesday. What’s it to you if it’s Tuesday?"}
      - next-round
      - write: {order/2: "He’ll move when it’s lit. Temple, light it."}
      - answer-order: {who: temple, obeys: yes, agrees: yes, die: 8}
      - answer-order: {who: deadwood, obeys: yes, agrees: no, die: 6}
      - answer-order: {who: coyote, obeys: no, agrees: no, die: 10}
      - write: {instead/2/coyote: I stay until I have the grammar book untied from the rail.}
      - call-roll
      - add-die: {who: locker, die: 10}
      - add-die: gm
      - roll: {who: locker, total: 22}
      - roll: {who: gm, total: 15}
      - spend-fallout:
          hits: [{who: coyote, effect: wound, die: 8}, {who: saint, effect: wound}, {who: raven, effect: wound}]
      - note: >
          Hạnh takes the book out of his burned hands and looks to see how many pages are gone. “Thank you very
          much,” she says. It is the last English she speaks to any of them.

  - title: The Price of a Boat
    kind: squad
    cast: [deadwood, temple]
    place: Bà Lựu’s house
    date: 6 November 1967
    text: >
      The rain begins on the day of the examination. There is a schedule of payments for property destroyed,
      and a ferry is not on it, so battalion has allowed for two sampans and a pig. Deadwood is sent with the
      envelope. Temple comes as far as the gate, and stands there in the wet, writing home.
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
      - note: >
          Khiêm translates, looking at the roof. “She says the river will be over that grave in ten days. She
          says she has asked the district, the French priest and your sergeant. She says you are the first one
          who owed her anything.”
      - write:
          letter/temple: >
            Dear Mom, Nothing new at the office. I made a mistake in the figures last month and it caused some
            trouble for a man I work with, but I am being more careful now. A lady here used to bring me lunch.
            Please don’t send any more cookies, as I have nobody to give them to. Love, Shirley

  - title: Tín
    kind: squad
    cast: [deadwood, coyote]
    place: A garden on the far bank
    date: 9 November 1967, before dawn
    text: >
      She has had a second boat all along, a round basket sealed with resin, sunk under the duck pen. Coyote
      keeps watch with his hands in bandages. Deadwood digs where she points, under a jackfruit tree, and at
      three feet she stops him and gets down into the hole herself.


      She washes each bone in rice wine and hands it up, and she talks the whole time, the way one does to a
      child in a bath.
    play:
      - open-conflict: {sides: [deadwood, gm]}
      - write:
          win/deadwood: I ask her his whole name, and I can stand to know it.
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
      - note: >
          Trần Văn Tín. She makes him say it until the tones are right. It all fits in a clay box the size of
          an ammunition crate.


          Someone has been standing among the banana trees for an hour, with a rifle. When the lid goes on he
          takes off his hat. Coyote sees him, and for once in his life makes no sound.

  - title: High Water
    kind: action
    cast: [locker, deadwood, coyote, temple, anaconda, professor, big-white]
    place: The landing
    date: 15 November 1967
    text: >
      The river comes up nine feet in a night. The hamlet has seen it coming and gone to the graveyard hill,
      all but Bà Lựu, who is waiting for a lucky day to move her son. The landing is an island, the clouds are
      on the ground, and nothing can fly. The other side has been waiting for just this weather.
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
      - note: >
          Temple stays in his hole, as ordered, while it fills. It is at his chin when Anaconda goes back and
          lifts him out by the pack straps, standing straight up to do it.
      - write: {last-words/anaconda: "You’re relieved, Marine. Up you come."}
      - change-profile: {who: temple, profile: companion, dice: [6, 8, 10]}

  - title: Two at a Time
    kind: action
    cast: [locker, deadwood, coyote, temple, big-white, chameleon, jewel]
    place: Bà Lựu’s roof
    date: 16 November 1967
    text: >
      It is four hundred yards to the graveyard hill, with a machine gun on the flank. The basket boat will
      take the old woman and two others. Nobody has the right to ask her, so nobody does, and for a while they
      all sit on the thatch in the rain.


      Then she looks at Professor’s leg, says something short, and picks up the paddle.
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
      - note: >
          Two trips, and everyone she carries is alive when he gets there. Temple, who has not spoken since
          the hole, counts them over in the green notebook.

  - title: The Last Crossing
    kind: final
    cast: [locker, deadwood, coyote, temple]
    place: Between the roof and the hill
    date: 16 November 1967, dusk
    text: >
      The gun has stopped. The house is beginning to move on its posts. When the boat comes back there are four
      Marines left on the roof, and a clay box, and there will not be time for another trip.


      Bà Lựu looks at the box for a good while. Then she points to Locker, who cannot stand, and to the bottom
      of the boat.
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
            Locker goes through my pockets while I am lowering him in. I think he is after morphine, but it is
            the letter to Skid’s mother. He has always known where I keep it. He reads it lying in four inches
            of water, all three pages, and asks for my pencil, and I think: he is going to correct it.


            He changes one thing. Where I put *we were ordered onto the dike,* he puts *I ordered them,* and he
            signs it.
      - tell: deadwood
      - write:
          denouement/temple: >
            There is one place left and it is Deadwood’s, because we drew for it. He puts the box there. He says
            the man’s whole name to her, with the tones, the way you would announce a passenger.


            So the three of us go in the water and hold on to the rim. Halfway over, a roof beam comes down the
            current and takes Deadwood across the back. He doesn’t let go. He won’t ever stand quite straight.
      - tell: temple
      - write:
          denouement/coyote: >
            The beam tips the boat, and the box starts to slide. Nobody tells Temple anything. There is no
            time to. He lets go of the rim with both hands and shoves it back in, and that is the second thing
            he ever decided.


            He looks surprised. Then he is ten yards off, and then twenty, and he isn’t even calling out,
            because he doesn’t like to be any trouble.
      - tell: coyote
      - write:
          denouement/locker: >
            I gave no order. I want that understood, because I would have liked it to be my fault. A month
            earlier Williamson would have held on to that boat and screamed, and he would be alive. But he was
            not afraid of the river.


            He reached Jenkins and put him into the top of a bamboo hedge. Then he lay back to rest, as he had
            been taught, and it took him round the bend. He was perfectly quiet. It was a good deal more than
            eleven yards.
      - tell: locker
      - set-fate: {who: coyote, fate: killed}
      - set-fate: {who: locker, fate: wounded}
      - set-fate: {who: deadwood, fate: wounded}
      - set-fate: {who: temple, fate: home}
      - write:
          epilogue/locker: >
            I mailed it from the hospital ship, with a copy to battalion and one to my father. That was the end
            of officer school. Mrs. Bunting did not reply, nor should she have. My father’s copy came back in
            the usual way, and I went through it twice looking for the red ink. He had not made a mark.
      - tell: locker
      - write:
          epilogue/coyote: >
            Some men on the far bank found me when the water went down. One of them knew me by the bandages.
            There was a grave standing empty under a jackfruit tree, so he used that, and he told his mother
            where. The insurance put Odessa through college. She has never been to the lake.
      - tell: coyote
      - write:
          epilogue/temple: >
            I kept books for a lumberyard for thirty-four years and was never off by a cent. I told my mother
            the truth in 1971 and she said she had known since the first letter. I still have the notebook. The
            last page says eight over. The 8 has been turned into a 7, and it does not look like a 7.
      - tell: temple
      - write:
          epilogue/deadwood: >
            I went back in 1996. There is a bridge. The head of the primary school had passed her examination
            in 1977, and she let me get all the way through my speech in Vietnamese before she corrected it, in
            English.


            She walked me up the hill. Her grandmother is there between the two sons. At the end of the row is
            a small stone, for someone they moved across the river when his three years were up, the same as
            family. They had only ever known him as Coyote, and she had left a space.


            She got out a pencil and asked me if I remembered his name. I did.
      - tell: deadwood
      - end-game
      - write:
          debrief: >
            The landing was held for thirty-eight days and is no longer there. Destruction of the ferry had no
            observed effect on enemy movement, and removed the only means of evacuating the position. It is
            recommended that the inhabitants be asked about the river.


            The survivors were brought out by a civilian, in her own boat, under fire. There is no form for
            this. She was offered payment and said that she had been paid.
