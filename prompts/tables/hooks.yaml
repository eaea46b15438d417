# Reminders of who each man is, true in any scene. One is shown with a prompt that he leads, to the GM alone.
ram:
  - Ram has no life waiting outside the Corps.
  - Ram is used to ending arguments with a stare.
  - Ram will not stand backtalk, even from a man who is right.
anaconda:
  - Anaconda is used to being liked, and an unpopular choice comes hard.
  - The men bring their troubles to Anaconda first.
  - Anaconda is stronger than anyone expects.
saint:
  - Saint is one man when rank is watching and another when it is not.
  - Saint is liked for what he can get, and may wonder who would stand by him empty-handed.
  - Saint usually has something in his pack that he cannot explain.
jewel:
  - Jewel swallows every joke at his expense, so far.
  - Jewel wants everyone for a friend, and hates to take sides.
  - Jewel seldom dares to speak, even when he knows best.
big-white:
  - Big White never lets his guard down, even for a kindness.
  - Big White is so good at the work that he is always given more of it.
  - Big White knew fear before the war, and can spot it in others.
temple:
  - Temple gets by on staying out of the way.
  - Temple wants only to go home.
  - Temple says so little that the others forget he is listening.
raven:
  - Raven will not say where he got his scars.
  - Raven is obeyed because he is feared.
  - Everyone expects the worst of Raven, so any decency will be noticed.
skid:
  - Skid always has an answer, often before he has thought.
  - Skid gets by on not noticing where he is.
  - Skid is right about half the time, and equally sure either way.
jesus:
  - Jesus has a kind word for everyone, earned or not.
  - Nothing seems to rattle Jesus, so everyone leans on him.
  - The others forget that Jesus is only twenty-two.
coyote:
  - Coyote cannot keep still for long.
  - Coyote howls when his blood is up, and the men notice when he is quiet.
  - Coyote knows that he wears on the others.
professor:
  - Professor means to stay alive above all.
  - Professor meets everything with a dirty joke, welcome or not.
  - Professor is half blind without his glasses.
locker:
  - Locker has plans for after the war, and minds what may follow him home.
  - Locker’s record is spotless, and he wants it kept so.
  - The men find Locker’s face unlucky, and are slow to trust him.
cowboy:
  - Cowboy sees the war as his big chance, and cares who is watching.
  - Cowboy’s drawl is mostly an act, and may slip under strain.
  - Cowboy brags, and the men remember what he has claimed.
deadwood:
  - Deadwood volunteered because he believed in the war.
  - Deadwood is ceasing to care what becomes of anyone.
  - Deadwood does the work by habit now.
bull:
  - Bull hates to be thought slow.
  - Bull is the newest man and the biggest, so nobody asks whether he is frightened.
  - Bull knows from the packing houses how a man gets used to things.
chameleon:
  - Chameleon would sooner act than speak.
  - Chameleon is the best on point, so it is always his turn.
  - People forget that Chameleon is there, and talk in front of him.
