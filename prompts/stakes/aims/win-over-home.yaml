- aim: romance
  broad: win-over
  label: Win her heart
  winning: she says yes
  against: gm
  cues: >
    marry me, says yes, loves me, kiss, date, dance, falls for me, propose, come to the states, nurse, her address,
    spends the night, with me, how i feel, blessing, goes to the movie, writes to me, donut dolly
  words: >
    love, court, woo, flirt, wedding, bride, girl, proposal, engagement, romance, dinner with, go out with, heart, cô,
    co, sweet on, crush, walk her, holds my hand, smiles at me, picnic, flowers, waitress, schoolteacher
  setting: ring, nurse, laundry, bar, donut, club, dance
  twists:
    - and you cannot stop talking about her, until the men who have nobody cannot stand the sight of you
    - say: but you freeze up completely, with everyone watching, and that is the part the squad acts out afterward
      says: stage, dance, pick
    - say: and two hundred Marines watch it happen to you instead of to them, and they take it out on you all week
      when: band, stage, show, uso, crowd, club, dance
    - say: and now you have something to live for, and it makes you hesitate every time it counts
      unless: school, stage
    - say: but only because of the man you have been pretending to be, and now you have to go on being him
      needs: other-acts
      says: LOVER, marry, yes, date, kiss, like, falls
    - say: but she writes to forty other Marines, and one day you get the letter that was meant for one of them
      says: nurse, dolly, red cross & write, address, letter
    - say: but it is her job to make every Marine feel that way, and you watch her do it for the next man in line
      says: dolly, red cross, nurse & remember, smile, dance, kiss, like
    - say: and the next time she sees you it is on her table, and she cannot keep her hands steady
      says: nurse
    - say: and the whole street sees an American go in at that door, and the family pays for it after you leave
      says: father, family, mother, parents, her house, her home
      unless: australian, sydney, nurse, dolly, hawaii, pen pal
      tags: harm-to-civilians
    - say: and being seen with you costs her the job that her whole family lives on
      when: px, register, laundry, mess hall, works, office, teaches
      unless: nurse, dolly, father, mother, stuff, money
      tags: harm-to-civilians
    - say: and she asks you such natural little questions about where the squad goes next, and you answer them
      when: VILLAGE, bar, laundry, LOCAL
      unless: father, mother, family, parents, nurse, dolly
    - say: and word gets around, and she is the one who is made to pay for it
      when: she, her, girl
      unless: australian, sydney, dolly, pen pal
      needs: not-other-squad
      tags: harm-to-civilians
    - say: but the man she likes is one you made up for her, and you cannot think of one true thing that is safe to add
      leaves: secret
    - and you had been getting by on not caring whether you lived, and on the next patrol you are too scared to move
    - say: >
        and she tells you, meaning it kindly, how much you remind her of the last one, and it is some time before you
        ask what happened
      tags: bereavement
      leaves: question

- aim: keep-love
  broad: win-over
  label: Keep the one who is waiting at home
  winning: she is still waiting for me
  against: gm
  cues: >
    LOVER, still waiting, wait for me, waits, still loves, takes me back, doesn't leave me, not a dear john,
    engagement, stays with me, faithful, she'll wait, file the papers, she stays, picks me, jody
  words: >
    marriage, break up, jody, another man, cheating, loyal, true to me, come back to me, call off the wedding, hold on
  setting: LOVER, LETTER, months, thin
  twists:
    - say: but it is the boy who left that she loves, and you know that he is not coming back
      unless: sell, farm, house, open, baby, truth
    - say: but only out of duty, because nobody leaves a man at war, and you both know what happens the day you get home
      unless: sell, farm, house, open
      needs: not-you-act
    - say: and she makes you swear to take no more chances, and the squad soon notices you keeping your word
      unless: open
      leaves: promise
      needs: not-you-act
    - say: and she will be raising it alone for a year, among people who say that you are to blame
      says: baby, child, pregnant
    - say: and she turns down a good life to do it, and you will owe her for that forever
      unless: baby, open
      leaves: debt
      needs: not-you-act
    - and now she wants to know everything you have done here, with nothing left out
    - say: but only on your word that the war has not changed you, and now she is the one person you can never tell
      leaves: secret
    - but only because her mother has told her that it is better to be a widow than the woman who left a Marine

- aim: let-her-go
  broad: win-over
  label: Break it off
  winning: I break it off with her
  cues: >
    break it off, break up with, end it with, let her go, set her free, get on with her life, not to wait, stop
    waiting, call off the engagement, gives up on me, forgets me, moves on
  words: free, release, jilt, better off, goodbye, someone else, dump
  setting: draft, LOVER
  twists:
    - and she takes you at your word, and is engaged to a friend of yours before the rains end
    - and with nobody left to get home to, you stop being careful, and the squad can see it
    - but you had to be so cruel to make it stick that it is all she will ever remember of you
    - say: and a week later you are lying in the mud under fire, and the name you hear yourself screaming is hers
      leaves: loss
    - say: and she gets over you so quickly, and so well, that you find out you had been counting on her not to
      leaves: loss
    - say: and at every mail call you still stand up with the others, and have to find some reason for having stood
      leaves: loss
    - say: >
        but a parcel she mailed beforehand is still on its way, and it arrives full of socks and plans for the two of
        you
      leaves: loss

- aim: reach-home
  broad: win-over
  label: Get through to the people at home
  winning: the call goes through
  against: gm
  cues: >
    call goes through, phone, call home, picks up, hear her voice, write home, letter home, tape home, my father, my
    dad, finish the letter, understands, mars, writes back
  words: >
    telephone, operator, line, connection, voice, cassette, recording, write to my, tell my, letter to my, birthday,
    daughter, proud
  setting: KIN, LOVER, patch, phone, recording, blank page, LETTER
  twists:
    - and it only makes plain how much you have changed, and now the people you love are afraid of you as well as for you
    - say: and the last thing heard at the other end, before the line goes dead, is the siren for incoming
      says: call, phone, picks up, patch
      unless: tape, LETTER, calls me
    - say: and you find that you have nothing to say that is fit for home, and the silence gives it all away
      says: call, phone, picks up, patch, hear, talk
      unless: tape, LETTER, calls me, truth, tell
    - say: and behind the voice you wanted you hear another, a man's, very much at home
      says: call, phone, picks up, patch
      when: LOVER, she, her
      unless: KIN, tape
    - say: and what comes back is so loving, and so wrong about who you are now, that you cannot answer it
      says: LETTER, finish
      unless: writes back, answers, truth, true
    - and the people at home are so glad that they start counting the days out loud, and you know the odds better than they do
    - say: >
        and the people at home can tell from that little bit of you that something is badly wrong, and now they do not
        sleep either

- aim: win-family
  broad: win-over
  label: Win my family over
  winning: my father says he is proud of me
  against: gm
  cues: proud of me, writes back, answers my, baby killer, forgives me for enlisting, speaks to me, disown, folks agree
  words: >
    mother, brother, son, approve, understand, accept, estranged, blessing, welcome, ashamed, dad, pop, father,
    sister, folks, parents, old man, twin
  setting: KIN, not spoken, enlisted, campus, stepfather
  twists:
    - but only because you have let {other.him} believe in a version of you that you can never bring home
    - say: but only because {other} has made up {other.his} mind that you are going to die over here, and you can tell
      needs: other-acts, not-other-many
      tags: bereavement
    - but it comes so late, and at such a price, that you find you do not want it anymore
    - say: and what {other} is proud of is the very thing you cannot forgive yourself for
      says: proud
    - say: and your kid brother hears all that pride, and goes down to the recruiter
      says: proud
    - say: but it is four polite lines, such as anyone might send a stranger, and the silence was easier
      says: write, answer, reply, letter
      needs: other-acts
    - say: and now {other} asks you to say that you have never hurt anyone who did not deserve it, and waits for the answer
      says: killer, murderer, understand, protest, ashamed
    - say: >
        and it is all you ever wanted from {other.him}, and you feel nothing, and you still have the rest of the war to
        get through
      leaves: loss
    - say: >
        and your father, taking you for a man at last, tells you what he did in his own war, and that it never goes away
      leaves: secret

- aim: be-remembered
  broad: win-over
  label: Be known and remembered at home
  winning: my little girl still knows me
  against: gm
  cues: >
    knows my voice, remembers me, knows me, recognizes me, calls me daddy, says daddy, not forgotten, haven't
    forgotten, my little girl, my son, my daughter, my boy, my kid
  words: baby, toddler, voice, picture, remember, forget, drawing, birthday, daddy
  setting: months old, shipped out, never seen, tape, daughter, son
  twists:
    - say: and now there is someone who will know exactly what has been lost if you do not come back
      unless: come home, never left, get home, HOSPITAL, head wound
      tags: bereavement
    - say: and for days afterward you can think of nothing but getting home, and it makes you slow and careful when the squad needs you quick
      unless: come home, never left, get home
    - say: and then comes the question of whether you will be home tomorrow, and you have to answer it
      says: girl, daughter, son, boy, kid & voice, daddy, talk, phone
    - say: and now there is a child who waits at the window every day, and you know the odds
      says: girl, daughter, son, boy, kid, daddy
      unless: name, baby
      tags: bereavement
    - say: and afterward you cannot look at the children here, and you have to search them tomorrow
      says: girl, daughter, son, boy, kid, daddy, baby
    - say: and now she thinks that her daddy lives in the tape recorder, and wants no other
      says: tape, recording, cassette & girl, daughter
    - say: >
        but the man they know at home is one you have stopped being, and you will have to play him for the rest of your
        life
      leaves: secret
    - say: and the first thing anyone from home wants to know about you is whether you have killed anybody
      leaves: question
