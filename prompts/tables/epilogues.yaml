# A question for a Grunt's Epilogue, by the kind of thread that is still open.
# The first is for the man whose thread it is, and the second for a man whom it concerns or who knows of it.
secret:
  - Who, in the end, learns the truth about $thread, and is it from $man?
  - Does $man ever tell what he knows about $thread?
debt:
  - Is anything ever made good over $thread, and who does the paying?
  - Does $man ever ask for what is due over $thread?
promise:
  - Who is still waiting because of $thread, and for how long?
  - What does $man tell people about $thread?
threat:
  - What finally comes of the trouble over $thread, and whom does it reach?
  - What does the trouble over $thread cost $man, long after?
grudge:
  - Who is the last person to hear from $man about $thread, and what is said?
  - Is there ever a word of peace over $thread, and who says it first?
loss:
  - What is kept, or visited, or never spoken of, because of $thread?
  - Who comes asking about $thread, and what are they told of $man?
question:
  - What is the answer about $thread, and does it ever reach $man?
  - What did $man know about $thread that he never said?
