# A Burden entry is of the first kind that has one of its words. A word ending in * may go on: pray* finds prayers.
faith: [god, pray*, faith, church, priest, bible, hell, sin]
debt: [debt*, money, loan*, gambl*, dollars]
habit: [drunk*, drinks, drinking, booze, whiskey, pills, heroin, opium, morphine, dope, addict*]
promise: [promised, swore, vowed]
secret: [hide*, hiding, secret*, pretend*, nobody knows, no one knows, told no one]
guilt: [he killed, he shot, he fired, man who died, man who did not come back, from a dead man, left a man]
home: [mother*, father*, brother*, sister*, wife*, daughter*, son, baby, family, parents, his girl*, girlfriend, fiancee,
       engaged, farm, her letters, going home, back home]
fear: [afraid, fear*, scared, terrified, froze, coward*, panic*, will run]
