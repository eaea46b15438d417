- aim: romance
  broad: win-over
  label: Win her heart
  winning: she says yes
  against: gm
  cues: >
    marry me, says yes, loves me, kiss, date, dance, falls for me, propose, come to the states, nurse, her address,
    spends the night, with me
  words: >
    love, court, woo, flirt, wedding, bride, girl, proposal, engagement, romance, dinner with, go out with, heart
  setting: ring, nurse, laundry, bar, donut, club, dance
  twists:
    - and now you have something to live for, and it makes you hesitate every time it counts
    - say: and word gets around, and she is the one who is made to pay for it
      needs: not-other-rank
    - say: but she has fallen for the man you pretended to be, and you have to go on being him
      unless: father, family, mother, parents
    - and your orders come the same week, for the other end of the country
    - say: and the paperwork will take a month longer than your tour, so you can have her only by signing on for another
      says: marry, marriage, states, wife, papers
    - say: and now her whole village knows she belongs to an American, and you are not there at night
      needs: other-local
      tags: harm-to-civilians
    - say: and the next time she sees you it is on her table, and she cannot keep her hands steady
      says: nurse
    - say: and every visit shows the Viet Cong which house to watch, and what hour you come
      says: keep seeing, keep speaking, see her, visit, my girl in, seeing her
      tags: harm-to-civilians
    - say: and she asks you such natural little questions about where the squad goes next, and you answer them
      when: VILLAGE, bar, laundry, LOCAL
    - say: and the whole street sees an American go in at that door, and the family pays for it after you leave
      says: father, family, mother, dinner, parents, house
      tags: harm-to-civilians
    - say: and across the table sits her brother, home for one night, and you each know what the other is
      says: dinner, family, house, meal

- aim: keep-love
  broad: win-over
  label: Keep the one who is waiting at home
  winning: she is still waiting for me
  against: gm
  cues: >
    LOVER, still waiting, wait for me, waits, still loves, takes me back, doesn't leave me, not a dear john,
    engagement, stays with me, faithful
  words: >
    marriage, break up, jody, another man, cheating, loyal, true to me, come back to me, call off the wedding, hold on
  setting: LOVER, LETTER, months, thin
  twists:
    - say: and she makes you swear to take no more chances, and the squad soon notices you keeping your word
      unless: open
    - say: but it is the boy who left that she loves, and you know that he is not coming back
      unless: sell, farm, house, open, baby
    - say: but only out of duty, because nobody leaves a man at war, and you can hear it in every line
      unless: sell, farm, house, open
    - say: and she turns down a good life to do it, and you will owe her for that forever
      unless: baby, open
    - and now she wants to know everything you have done here, with nothing left out
    - say: and she will be raising it alone for a year, among people who say that you are to blame
      says: baby, child, pregnant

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
    - say: and you find that you have nothing to say that is fit for home, and the silence gives it all away
      unless: truth, true, what i did, proud, writes back, answers, words, finish, write, say, tell, LETTER
    - say: but your own words give away how much you have changed, and now the people you love are afraid of you as well as for you
      says: write, call, tell, tape, phone, talk, letter, say, send
      unless: writes back, answers
    - say: and what comes back is so loving, and so wrong about who you are now, that you cannot answer it
      says: LETTER, writes back, proud, answers
    - say: and the last thing heard at the other end, before the line goes dead, is the siren for incoming
      says: call, phone, voice, pick, patch, talk
      unless: tape, LETTER
    - say: and behind the voice you wanted you hear another, a man's, very much at home
      says: call, phone, pick, patch
      when: LOVER, she, her
      unless: KIN, tape
    - say: and what he is proud of is the very thing you cannot forgive yourself for
      says: proud
    - say: and the truth is read aloud at the kitchen table, and nobody there knows how to write to you afterward
      says: truth, true, what i did
    - say: and the small voice asks who you are
      says: daughter, son, little girl, daddy, my boy
    - say: and behind your voice on the tape, plain as day, is the sound of the guns, and they play it over and over
      says: tape, recording, cassette
    - and the people at home are so glad that they start counting the days out loud, and you know the odds better than they do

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
    - and now there is a child who waits at the window every day, and you know the odds
    - but the one who is remembered is the man who left, and you cannot do his voice much longer
    - and afterward you cannot look at the children here, and you have to search them tomorrow
    - say: and the first thing you are asked is how many people you have killed
      says: son, boy, friends, kid
    - say: and now she thinks that her daddy lives in the tape recorder, and wants no other
      says: tape, recording, cassette & girl, daughter
    - and now there is someone who will know exactly what has been lost if you do not come back
