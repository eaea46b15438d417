# A Burden entry is of the first kind that has one of its words. A word ending in * may go on: pray* finds prayers.
guilt: [he killed, he shot, he fired, i killed, i shot, i fired, killed a, killed an, killed the, shot a, shot an, shot the,
        my fault, his fault, murder*, man who died, man who did not come back, from a dead man, left a man, to die,
        died because]
faith: [god, pray*, faith, church, priest, bible, sin]
debt: [debt*, money, loan*, gambl*, dollars]
habit: [drunk*, drinks, drinking, booze, whiskey, pills, heroin, opium, morphine, dope, addict*]
promise: [promised, swore, vowed]
secret: [hide*, hiding, secret*, pretend*, nobody knows, no one knows, told no one, never told, lied, falsified]
home: [mother*, father*, brother*, sister*, wife*, daughter*, son, baby, family, parents, his girl*, my girl*, girlfriend,
       fiancee, engaged, farm, her letters, going home, back home]
fear: [afraid, fear*, scared, terrified, froze, coward*, panic*, will run]
