# Model-written and model-labelled stakes, from which the aim is guessed.
- aim: honor-dead
  examples:
    - we bury him properly
    - we hold a service
    - I say a few words over him
    - the enemy dead get buried too
    - everyone stops for a minute of silence
    - I mark the grave
    - I say Kaddish for him
    - we drink a toast to him
    - the chaplain comes out for the memorial
    - I close his eyes and cover him
    - we name the hill after him
    - the villagers get to bury their dead
    - I dig the girl a grave
    - they all come to the service
    - I wash his face before they take him
    - he's treated with respect
    - we set up his rifle and boots
    - I get through the eulogy
    - nobody takes his bunk
    - I play taps for him
    - they get his name right

- aim: recover-body
  examples:
    - we bring his body back
    - I recover the body
    - we don't leave our dead
    - I get his dog tags
    - he goes home to his mother
    - we carry his body out
    - I find what's left of him
    - the chopper takes the dead too
    - we go back for the bodies
    - I get him out of the wire
    - his remains get on the bird
    - I retrieve his things from the body
    - we find enough to send home
    - I get the body out of the river
    - he isn't listed as missing

- aim: write-family
  examples:
    - I write the letter to his mother
    - his widow gets his ring
    - I tell his parents the truth
    - I find the right words for his wife
    - his things get home
    - I finish the condolence letter
    - his last letter gets mailed
    - his family hears it from me
    - I take the dirty pictures out of his effects
    - his mother writes back
    - I send his Bible to his sister
    - his father learns he was brave
    - I get the dead soldier's diary to his family
    - I record a tape for his kid
    - his girl gets the photo
    - I answer his mother's letter

- aim: let-go
  examples:
    - I finally let him go
    - I cry for him
    - I say goodbye
    - I leave his lighter on the grave
    - I stop blaming myself
    - I make peace with it
    - I move on
    - I burn her last letter and feel free
    - I forgive myself
    - I stop carrying his tags
    - I throw the ring in the river
    - I accept that he's gone
    - I walk away without looking back
    - I can say his name again
    - I get over her
    - I grieve
    - I put it behind me
    - I stop talking to his ghost
    - I take her photo out of my helmet
    - I get a minute alone with him
    - I remember him the way he was

- aim: be-forgiven
  examples:
    - he forgives me
    - he stops blaming me
    - he accepts my apology
    - the mother forgives me
    - he doesn't hate me for the leg
    - he says it wasn't my fault
    - the squad forgives me for falling asleep
    - I apologize and he listens
    - he doesn't hold it against me
    - the old man accepts my apology
    - she forgives me
    - the widow says she doesn't blame me
    - he lets me say I'm sorry
    - he tells me it's okay
    - they stop holding it over me
    - he looks at me again without hate

- aim: confess
  examples:
    - I tell him what I did
    - I confess to the chaplain
    - I come clean
    - I admit it was my fault
    - I get it off my chest
    - I own up to falling asleep
    - I tell him it was my bullet
    - I turn myself in
    - I tell the squad the truth
    - I admit I'm scared
    - I tell him I read his letter
    - I say out loud that I ran
    - I admit I took the money
    - I finally tell someone about the girl
    - I tell him I'm the one who informed
    - I tell him how I feel
    - I tell them who I really am
    - he hears my confession

- aim: make-right
  examples:
    - I make it right
    - I pay the farmer for his buffalo
    - I put the money back
    - I return the ring to the widow
    - the family accepts the money
    - I rebuild the hut we burned
    - I give back what I stole
    - I make it up to him
    - I replace the rice
    - I bring the dead man's photo to his village
    - I repay him
    - I return his watch before he notices
    - the mother takes the compensation
    - I fix what I broke
    - I do something for the boy I orphaned
    - I put the statue back
    - I buy them a new pig
    - I work off the debt to the family

- aim: own-up
  examples:
    - I accept that the child is mine
    - I do right by her
    - I claim the baby
    - I give the boy my name
    - I write back and say I'll be a father
    - I agree to marry her because she's pregnant
    - I send money for my kid
    - I take responsibility for the girl
    - I sign the birth papers
    - I tell my folks about the baby
    - I adopt the orphan
    - I promise to look after his son
    - I stand by her
    - I own up to being the father

- aim: keep-promise
  examples:
    - I keep my promise
    - I keep my word to him
    - I do what he asked before he died
    - I carry out his last wish
    - I deliver the letter like I swore
    - I come back for her like I promised
    - I honor my vow
    - I finish what he started
    - I bring the boy the bicycle I promised
    - I scatter it where he wanted
    - I don't break my oath
    - he promises to tell my wife if I die
    - he swears he won't leave me behind
    - he gives me his word
    - he agrees to carry my last letter

- aim: find-god
  examples:
    - I can pray again
    - God answers me
    - the chaplain gives me absolution
    - I get a sign
    - I feel God is still there
    - I take communion
    - my prayer is answered
    - the priest says I'm not damned
    - I find my faith again
    - I remember the words of the psalm
    - I make my peace with God
    - the chaplain tells me killing isn't murder
    - I get the blessing
    - I feel clean
    - I make a deal with God and he keeps it
