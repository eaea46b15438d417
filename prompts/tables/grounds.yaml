# The words in a scene's place or framing that say what ground it is fought on.
paddy: [paddy, paddies, dike, rice field]
village: [village, hamlet, ville, houses, hootch, hootches, market, pagoda]
hill: [hill, ridge, slope, mountain, crest]
river: [river, stream, ford, bridge, midstream]
road: [road, route, highway, convoy, truck]
forest: [forest, jungle, bamboo, trees, tree line, treeline, trail, ravine, hedgerow]
base: [perimeter, bunker, base, firebase, sappers, the wire]
night: [night, dark, midnight, flare, two in the morning]
