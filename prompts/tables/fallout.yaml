# Why it was this man, for each one whom suggested fallout names. The first that is true of him is used.
# $man is he, $officer gave the orders, $refuser disobeyed one, and $thread is a thread that he is in.
refused:
  - $man had gone his own way, and nobody was covering him.
  - $man was where $officer had told him not to be.
obeyed:
  - $man went exactly where $officer sent him.
  - $man was first up when the order came.
doubted:
  - $man said that it was a bad order, and followed it anyway.
officer:
  - $man had to stand up to be heard.
  - $man was beside the radio, where they always aim.
in the scene:
  - $man was in the thick of it from the first shot.
  - $man never got out of the spot where it began.
  - $man was the one they had in their sights all along.
in a thread:
  - $man was still brooding about $thread, and was slow to get down.
  - $man had been careless ever since the trouble over $thread.
  - $man had something to prove because of $thread.
covering:
  - $man was filling the place that $refuser left.
  - $man went after $refuser to bring him back.
shaken:
  - $man was already shaken, and froze in the open.
  - $man had not been right since the last time, and ran the wrong way.
anyone:
  - $man went back for a dropped ammunition can.
  - $man had just changed places with the man beside him.
  - $man was last in the file, and nobody saw it happen.
  - $man stopped to help someone up.
  - $man raised his head to pass on $officer’s order.
  - $man was clearing a jam, and never looked up.
  - $man had the machine gun, and they wanted it stopped.
  - $man picked the one piece of cover that they had ranged.
  - $man had left his flak jacket open because of the heat.
  - $man kept firing so that the others could move.
  - $man threw a grenade, and stood up to see it land.
  - $man was carrying the spare radio battery, and the aerial showed.
  - $man had given his place behind the wall to a newer man.
