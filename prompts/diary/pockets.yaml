# What was in a dead man's pockets, offered for each of the sixteen. Each follows the words "In his pockets".
ram:
  - A notebook with every man’s boot size, blood type and birthday, in pencil, so that it could be kept up to date.
  - His reenlistment papers, filled in but for the date, and a brochure for a hardware store that was for sale.
  - A whistle he had never blown, and a stub of chalk.
anaconda:
  - A list of who owed whom a watch, with his own name down for everybody else’s.
  - A rubber ball, squeezed smooth, and a half-written recommendation for another man’s promotion.
  - A photograph of a porch, with nobody on it.
saint:
  - Three wristwatches, and an account book in which half the squad’s debts had been crossed out unpaid.
  - The key to a supply shed forty miles away, and a church bulletin from home with his name under “Our Boys.”
  - Two hundred dollars in scrip, in an envelope marked “Mom’s roof.”
jewel:
  - A list of jokes, copied out carefully, with a check beside the two that had got a laugh.
  - Six sticks of gum that he had been saving to offer around.
  - A letter home that named every man in the squad as a good friend of his.
big-white:
  - A voter’s registration card from Alabama, wrapped in three layers of plastic.
  - A twist of paper with okra seeds in it, and his grandmother’s instructions.
  - A spare firing pin, a spare bootlace, and bus fare from Birmingham.
temple:
  - A calendar with the days inked out, including tomorrow.
  - A library card, and a notice that the book was overdue.
  - His house key, on a loop of red yarn.
raven:
  - A child’s mitten. Nobody knew whose, and there was no one to ask.
  - A straight razor, and a newspaper clipping folded so often that the name had worn off.
  - Nothing at all. He had even cut the labels out.
skid:
  - A page torn from a magazine, showing the car he was going to buy, with his improvements drawn in.
  - A four-page letter to the President, explaining how to win the war.
  - A comb, a mirror, and a betting slip on next year’s World Series.
jesus:
  - A rosary mended with fishing line, and other men’s letters that he had promised to mail.
  - A harmonica that he had been too considerate to play.
  - Half a chocolate bar, with the squares marked off for sharing.
coyote:
  - A ribbon for the quarter mile, second place, and a pair of shoelaces chewed to string.
  - Eleven bottle caps, a yo-yo and a spoon. It explained the noise he made.
  - A letter to his mother, begun five times on the same sheet.
professor:
  - His spare glasses, in a sock, and a postcard that could not be sent home with the rest.
  - A notebook of limericks. The last few pages were a real poem, much crossed out.
  - A tooth, not his own, and a get-well card for the man it came from.
locker:
  - A plan of the next twenty years, typed, with this one allowed four lines.
  - A fountain pen, and a letter of acceptance that he had shown to nobody.
  - Quinine, foot powder and water tablets, each counted out to his last day.
cowboy:
  - A rodeo buckle with another man’s name filed off the back.
  - A tobacco tin full of Texas dirt.
  - A clipping from his hometown paper, calling him a hero, from a story he had sent in himself.
deadwood:
  - The speech he had given at college about why he was going, worn through at the folds.
  - Nine letters from home, in order, none of them opened.
  - A class ring, on a piece of wire.
bull:
  - A second-grade reader, wrapped in a rag so that nobody would see the cover.
  - His union card, and a sheet of paper on which he had been practicing his signature.
  - A small horse, whittled from a crate slat, with one leg still to do.
chameleon:
  - A sketchbook with every man in the squad in it, asleep. None of them had known.
  - A feather, a length of tripwire coiled small, and no address for anyone.
  - A pocket guide to the birds of Ohio, with new ones drawn in the margins.
