# Head-on twists follow "Raven gets his way," and are read after Raven's winning stake. None grants the loser's act,
# takes anything from the winner, or says who does what the winner has won unless a condition makes that safe.

# The first entries are one idea each, said several ways. Those for acts with no argument in them are in efforts.yaml.

# His own argument decides it.
- over: any
  label: Anything
  needs: not-bodily
  twists:
    - say: and it is your own best argument, turned around, that wins it for {opponent.him}
      idea: argument

# The help he calls in goes over.
- over: any
  needs: grunt-opposes, not-hushed, not-bodily
  twists:
    - say: and the man you call over to back you up hears you out, and takes {opponent.his} side
      unless: PERIL, ambush, perimeter
    - say: and the friend you were counting on to speak for you listens to your reasons, and speaks for {opponent.him}
      unless: PERIL, ambush, perimeter, PAPER
    - say: and you push so hard that the men who had been on your side go over to {opponent.his}
      unless: alone, private, two of, between, whisper, LOVER, LETTER, ambush, column

# What he did to win stays done.
- over: any
  needs: grunt-opposes, not-hushed, not-bodily
  twists:
    - say: and the threat you made to stop {opponent.him} was overheard, so whatever happens to {opponent.him} next will be laid at your door
      leaves: threat
      tags: fragging
    - say: and you swore out loud that you would never stand for it, so everyone is watching when you do
      needs: not-winner-negated
      unless: stay, keep, still

# His pushing is what loses it.
- over: any
  needs: not-bodily
  twists:
    - and {opponent} was ready to meet you halfway, until you pushed once too often
    - say: and {opponent} was about to give in, until you could not resist one more word
      unless: PERIL, ambush, perimeter
    - say: >
        and in trying to stop {opponent.him} you let slip why it matters so much to you, and now {opponent} has that to
        use
      leaves: secret
    - say: and in fighting {opponent.him} you show {opponent.him} just what you cannot bear to lose, and {opponent} will not forget it
      leaves: threat

# Against the GM, or against several men, there may be nobody to argue with.
- over: any
  needs: not-grunt-opposes
  twists:
    - say: and you made such a point of taking it on yourself that nobody else gets any of the blame
      idea: blame
      needs: not-hushed
    - say: and you had sworn to the others that you had it in hand, and they had believed you
      idea: word
      leaves: promise
    - say: and the friend you dragged in to help you comes off worse than you do
      idea: friend
      leaves: debt

- over: any
  needs: grunt-opposes, not-hushed
  twists:
    - and you are the one who insists on putting it to the squad, and not one hand goes up for you
    - and you carry on so long that the men who meant to back you are shamed into backing {opponent.him}
    - and the harder you argue the worse you sound, until the men who agreed with you are ashamed to say so
    - and your best line of the argument is being repeated all over the company by morning, in a whining voice
    - and you spend every favor you were owed trying to stop it, and have none left for the day it is your life
    - say: and the one man who stood up with you pays for it, and he only did it because you asked
      leaves: debt
    - and it is {witness}, trying to help you, who says the thing that sinks you
    - and you drag {witness} in to swear for you, and {witness} has to say in front of everyone that you are wrong
    - and you bring {dead} into it to shame them, and that is when the last man stops listening to you
    - and you take your case to {person}, who hears only that you cannot be trusted to keep a quarrel quiet
    - and you make such a scene of losing that nobody can mention {place} afterward without telling the story
    - and you said that you would be through with the lot of them if it went this way, and they take you at your word

- over: any
  twists:
    - say: and the lie you told to head it off comes apart in your hands, and now you have that to answer for as well
      leaves: threat
    - say: and to stop {opponent.him} you say the one thing you swore you would never use against {opponent.him}, and it only sets {opponent.his} jaw
      leaves: grudge
    - say: and the favor you offered {opponent.him} to back down is one {opponent} means to collect anyway
      leaves: debt
    - and {opponent} wins it with your own words, from a night when you were on the other side of the same question
    - and the one fact you bring up to stop {opponent.him} turns out to be the one {opponent} needed
    - and halfway through your own argument you hear how it sounds, and you are the one who says to forget it
    - say: and you dare {opponent.him} to go ahead, sure that {opponent} will not
      needs: winner-acts, not-winner-negated
    - say: and since you know best what could go wrong with it, seeing it done is made your job
      needs: not-winner-acts, not-winner-negated, not-winner-commands, not-hushed
      winner_says: get handed, get left, get burned, get sent, get sold, get shot, get buried, get turned, get dumped, get thrown
    - say: and for all the fuss you made, you have to do it with everyone watching to see that you do it properly
      needs: winner-commands, not-winner-negated, not-hushed
      unless: stay, be, get, keep, lose
    - say: and you had already promised someone that it would go the other way, and now you have to go and tell them
      leaves: promise
    - and everything you did to prevent it only makes it happen sooner, before you are ready
    - and there was one moment when you could have turned it, and you spent that moment making sure of being right
    - and you hold on so long that what you could have had by giving in early is gone too
    - say: and you show {opponent.him} exactly how far you will go before you fold, and {opponent} will not need to find out twice
      leaves: threat
    - "and you lose because you were never really arguing about this, but about the thing you carry: {burden}"
    - say: "and in the heat of it you blurt out the thing you carry, and it wins you nothing: {burden}"
      needs: not-hushed
      leaves: secret
    - say: and you blame so many men on the way down that there is nobody left to take your side
      needs: accuser
    - say: and you lose it the moment you make a fist, because that is when {opponent} sees that you are frightened
      needs: brawler
    - say: and you were so sure of winning that you never troubled to ask for help, and now you have been seen to lose
      needs: invincible
    - say: and {opponent} beats you by quoting your own code at you, and you cannot find the hole in it
      needs: warrior
    - say: and you keep looking round for someone in charge to settle it for you, until it has been settled without you
      needs: companion
    - say: and the regulation you cite to stop it turns out, one paragraph on, to be against you
      needs: soldier
    - say: and it is your shouting that does it, since nobody can give in to that and keep his pride
      needs: violent
    - say: and you are so reasonable about it that {opponent} takes it you never really minded
      needs: peaceful
    - say: and your angling is so plain by the end that {opponent} knows what you were really after, too
      needs: subversive
      leaves: secret
    - say: and you could have won by one small lie, and you will have time to think about why you did not tell it
      needs: honorable

# What he does to win is the very thing that loses it.
- over: any
  needs: grunt-opposes
  twists:
    - say: >
        and it is your offer to buy {opponent.him} off that settles it, since {opponent} will not have it said that
        {opponent} can be bought
      idea: bribe
    - say: >
        and it is your begging that does it, because {opponent} cannot stand to see you like that and wants it over with
      idea: beg
    - say: >
        and it is your going behind {opponent.his} back to arrange it that decides {opponent.him}, the moment {opponent}
        finds out
      idea: back
      leaves: grudge
    - say: >
        and it is your reminding {opponent.him} what {opponent} owes you that ends it, since {opponent} had thought of
        that as a gift between friends
      idea: owes
    - say: and it is your acting as if it were already settled that makes {opponent.him} put {opponent.his} foot down
      idea: sure
    - say: >
        and it is the way you laugh at {opponent.his} reasons that turns a whim of {opponent.his} own into something
        {opponent} will not give up
      idea: called
    - say: and you are so long making your case that it is done before you have finished
      idea: long
    - say: >
        and you lose your temper at the very moment {opponent} was weakening, and after that {opponent} would sooner die
        than give way
      idea: push
    - say: and it is your trying to force it that ends it, since nobody who saw that will take your part now
      idea: force
    - say: and it was you who brought it up, when it would have gone your way by itself if you had kept quiet
      idea: forced

# Against the GM, what he does about it brings it on.
- over: any
  needs: not-grunt-opposes
  twists:
    - say: and it is the very thing you did to prevent it that brings it about, as you see a moment too late
      idea: care
    - say: and it is your second try, made because you did not trust the first, that spoils it
      idea: again
    - say: and you fight it so long that it comes at the worst moment, when you have nothing left to meet it with
      idea: hold
    - say: and your struggle against it draws in a friend who could have stayed clear, so that it falls on both of you
      idea: friend
      leaves: debt
    - say: and you wanted it so badly that you passed up the safe way out while there still was one
      idea: blind
