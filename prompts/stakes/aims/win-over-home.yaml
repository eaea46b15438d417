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
    - say: and your orders come the same week, for the other end of the country
      says: LOVER, marry, yes, date, kiss, see her, address, dinner
    - say: and the paperwork will take a month longer than your tour, so you can have her only by signing on for another
      says: marry, marriage, states, wife, papers, wedding, blessing
    - say: and now her neighbors all know that she is seeing an American, and you are not there at night
      when: she, her, LOVER
      unless: father, family, mother, parents, he
      needs: other-local
      tags: harm-to-civilians
    - say: but she writes to forty other Marines, and one day you get the letter that was meant for one of them
      says: nurse, dolly, red cross & write, address, letter
    - say: but it is her job to make every Marine feel that way, and you watch her do it for the next man in line
      says: dolly, red cross, nurse & remember, smile, dance, kiss, like
    - say: and the next time she sees you it is on her table, and she cannot keep her hands steady
      says: nurse
    - say: but somebody overhears, and now both of you can be ruined by one word to the captain
      says: feel, love, kiss
      needs: other-squad
    - say: and now neither of you dares look at the other in daylight, and you have lost the easy friendship you had
      says: feel, love, kiss
      needs: other-squad
    - say: and every visit shows the Viet Cong which house to watch, and what hour you come
      says: keep seeing, keep speaking, see her, visit, my girl in, seeing her
      tags: harm-to-civilians
    - say: and the whole street sees an American go in at that door, and the family pays for it after you leave
      says: father, family, mother, parents, her house, her home
      unless: australian, sydney, nurse, dolly, hawaii, pen pal
      tags: harm-to-civilians
    - say: and across the table sits her brother, home for one night, and you each know what the other is
      says: family, father, mother, parents
      when: dinner, meal, table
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
    - say: and she is so happy, and so trusting, all week, that you can hardly stand to be in the room
      needs: negated, you-act
    - say: but it is the boy who left that she loves, and you know that he is not coming back
      unless: sell, farm, house, open, baby, truth
    - say: but only out of duty, because nobody leaves a man at war, and you both know what happens the day you get home
      unless: sell, farm, house, open
      needs: not-you-act
    - say: and she makes you swear to take no more chances, and the squad soon notices you keeping your word
      unless: open
      leaves: promise
      needs: not-you-act
    - say: but she has something to confess in return, and now you have no right to mind
      says: truth, confess, forgive, tell her, tell my wife
      needs: not-negated
    - say: and she will be raising it alone for a year, among people who say that you are to blame
      says: baby, child, pregnant
    - say: and she turns down a good life to do it, and you will owe her for that forever
      unless: baby, open
      leaves: debt
      needs: not-you-act
    - and now she wants to know everything you have done here, with nothing left out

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
    - and her letters from before go on arriving for three more weeks, each one more loving than the last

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
    - and for days afterward your head is at home, while your feet are on the trail
    - but it shows you how well they are all getting along without you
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
    - say: and the truth is read aloud at the kitchen table, and nobody there knows how to write to you afterward
      says: truth, true, what i did
      unless: wife, girl
    - say: and the small voice asks who you are
      says: daughter, son, little girl, my boy & hear, call, phone, talk
    - say: and behind your voice on the tape, plain as day, is the sound of the guns, and they play it over and over
      says: tape, recording, cassette
    - say: and what comes back is so loving, and so wrong about who you are now, that you cannot answer it
      says: LETTER, finish
      unless: writes back, answers, truth, true
    - say: and it gets there the same day as a wrong report that you are missing, and they do not know which to believe
      says: LETTER, tape, package & get, reach, arrive, make it
      tags: bereavement
    - and the people at home are so glad that they start counting the days out loud, and you know the odds better than they do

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
    - say: and it splits the family, and everyone at home has to take a side over you
      tags: racism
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
    - say: and the town makes them pay for it every day, and they are too loyal to tell you
      says: take in, adopt, accept, welcome & CHILD, wife, bride, her, girl
      tags: racism
    - say: and now there is one more person waiting for the telegram
      tags: bereavement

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
    - say: and so he also remembers who it was that sent him out there
      when: HOSPITAL, head wound
    - say: but the one who is remembered is the man who left, and you cannot do his voice much longer
      unless: HOSPITAL, head wound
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
    - say: and the first thing you are asked is how many people you have killed
      says: son, boy, friends, kid & talk, ask, see, forgotten
    - say: and now she thinks that her daddy lives in the tape recorder, and wants no other
      says: tape, recording, cassette & girl, daughter
    - say: and so nobody ever asks where you have been, and there is no place in the house to put it
      says: come home, never left, get home, nothing has changed
    - say: and everyone is so determined that nothing has changed that you have to do your shaking in the garage
      says: come home, never left, get home, nothing has changed
