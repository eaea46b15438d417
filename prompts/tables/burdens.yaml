# Ideas for Burden entries, for a player who is stuck.
Left at home:
  - His brother went to Canada, and he is here to make up for it.
  - He has a daughter he has never seen, and is not sure that she is his.
  - His mother cannot keep the farm going without him.
  - He got engaged on his last night home and regretted it by morning.
  - His father came back from Okinawa a hero and has never once praised him.
  - A judge gave him the choice of the Marines or prison.
  - He has not opened his wife’s last three letters.
  - He talked his best friend into enlisting.
Done over here:
  - text: He fired at a sound one night and never went to look.
    tags: [harm-to-civilians, fragging]
  - He traded places in the file with a man who did not come back.
  - He has been praised for something that another man did.
  - He fell asleep on watch once, and nobody knows.
  - text: He promised a village family that they would be safe.
    tags: [harm-to-civilians]
  - text: He carries a wallet that he took from a dead man.
    tags: [gore]
  - text: He saw something done to a prisoner and signed a paper saying that he had not.
    tags: [torture]
  - He has never yet aimed at anyone.
Afraid of:
  - He is sure that he will run when it matters.
  - He is afraid of the dark, and always has been.
  - He is beginning to like it here.
  - He is afraid that his family will not know him.
  - He believes that he knows the date he will be hit.
  - He thinks that anyone he befriends is marked.
  - He can no longer picture his girl’s face.
  - He has no idea what he is good for after this.
Kept hidden:
  - He can barely read, and pretends that his eyes are bad.
  - He is going deaf in one ear and has told no one.
  - He has stopped believing in God, and still leads the prayers.
  - He is in love with someone he cannot write to.
  - He writes the letters that he claims to get from home.
  - He owes more money than he will earn in his whole tour.
  - He thinks that the other side may be right.
  - He was offered a safe job in the rear and cannot explain why he refused it.
