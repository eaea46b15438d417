# Where the briefing has put the squad, by the first of these words that it uses, and the words of cards that would not suit.
in-the-field:
  briefing: [find, search for, look for, patrol, bring back, bring in, bring him, march, recon, reconnoiter, sweep, track, hunt,
             walk, hump, reach, behind the lines, get back, link up, rescue, recover]
  unsuited: [gate, chow line, mess tent, tent, office, clerk, payday, bunker, bunkers, the wire, base, mail, mailbag, truck, cot,
             latrines, trash, sandbags, water trailer, jeep, perimeter, table, checkpoint, hearing confessions]
cut-off:
  briefing: [dig in, cut off, siege, besieged, surrounded, no birds, no resupply, no relief, hold hill, hold the hill, socked in,
             shelling, hold the wire, hold the perimeter, weather lifts, weathered in]
  unsuited: [village, paddy, paddies, river, road, truck, convoy, gate, market, base, jeep, bridge, payday, office, chow line,
             mess tent, police, march, checkpoint, hamlet, farmer, dike, stream, ford, tree line, hedgerow, culvert]
staying-put:
  briefing: [hold, guard, defend, live in, live with, protect, garrison, secure, train, man the, sit on]
  unsuited: [ridge, march, trail, wrong clearing, ten miles, six hours, moves north, ravine]
on-the-road:
  briefing: [convoy, convoys, escort, ride shotgun]
  unsuited: [ridge, march, trail, paddy, tunnel, six hours, wrong clearing, ravine]
