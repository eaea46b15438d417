# What a GM can press on in each man. One line is shown with a prompt that he leads, to the GM alone.
ram:
  - Ram has no life waiting outside the Corps. Let doing right cost him his record.
  - Ram’s stare usually ends an argument. Give him someone who stares back.
  - Ram will not stand backtalk. Let the man who talks back be right.
anaconda:
  - Anaconda is used to being liked. Make the right choice the unpopular one.
  - The men bring their troubles to Anaconda first. Let two of them want opposite things from him.
  - Anaconda is stronger than anyone expects. Let him come close to using it on a friend.
saint:
  - Saint is one man when rank is watching and another when it is not. Put both audiences in the scene.
  - Saint is liked for what he can get. Ask who would stand by him empty-handed.
  - Saint has something in his pack that he cannot explain. Let someone reach for the pack.
jewel:
  - Jewel swallows every joke at his expense. Let there be one too many, at the worst moment.
  - Jewel wants everyone for a friend. Make him lose one whichever way he goes.
  - Jewel seldom dares to speak. Let him be the only one who knows what is wrong.
big-white:
  - Big White never lets his guard down. Offer him a kindness that he can take only by lowering it.
  - Big White is so good at the work that he is given more of it. Let him notice.
  - Big White knew fear before the war. Let him recognize it in someone who is afraid of him.
temple:
  - Temple gets by on staying out of the way. Leave him nowhere to stand aside.
  - Temple wants only to go home. Hint that one of his choices leads there sooner.
  - Temple says so little that the others forget he is listening. Ask what he has heard.
raven:
  - Raven will not say where he got his scars. Let someone here make a good guess.
  - Raven runs his team on fear. Give him someone too tired to be afraid.
  - Everyone expects the worst of Raven. Give him a chance to be decent with nobody looking.
skid:
  - Skid always has an answer. Let the others act on it before he can take it back.
  - Skid gets by on not noticing where he is. Make him look at one thing closely.
  - Skid is right about half the time. Do not let on which half this is.
jesus:
  - Jesus has a kind word for everyone. Ask for one on behalf of a man who has not earned it.
  - Nothing rattles Jesus, so everyone leans on him. Ask whom he leans on.
  - The others forget that Jesus is twenty-two. Let it show.
coyote:
  - Coyote cannot keep still. Make everything hang on his waiting quietly.
  - Coyote howls when his blood is up. Let someone notice that he has stopped.
  - Coyote knows that he wears on the others. Let him overhear how much.
professor:
  - Professor means to stay alive above all. Put a price on that, to be paid by someone he likes.
  - Professor meets everything with a dirty joke. Let one fall into dead silence.
  - Professor is half blind without his glasses. Let him need another man’s eyes.
locker:
  - Locker has plans for after the war. Let this be the sort of thing that follows a man into them.
  - Locker’s record is spotless. Offer him a way to keep it so at another man’s cost.
  - The men find Locker’s face unlucky. Let one of them say so when he needs their trust.
cowboy:
  - Cowboy sees the war as his big chance. Dangle a promotion on the wrong side of the choice.
  - Cowboy’s drawl is mostly an act. Frighten him enough that he forgets it.
  - Cowboy has bragged that he could handle just this. Let someone remember.
deadwood:
  - Deadwood volunteered because he believed in it. Let someone quote his old opinions back to him.
  - Deadwood is ceasing to care what becomes of anyone. Give him one person who still counts on him.
  - Deadwood does the work by habit now. Ask him for something that habit will not cover.
bull:
  - Bull hates to be thought slow. Let someone explain it to him twice, kindly.
  - Bull is the newest man and the biggest. Let the others assume that he is not frightened.
  - Bull knows from the packing houses how a man gets used to things. Let him see it happening here.
chameleon:
  - Chameleon speaks by acting. Put him where only words will do.
  - Chameleon is the best on point, so it is always his turn. Let him be asked once more.
  - People forget that Chameleon is there. Let them say something in front of him.
