# Where the briefing has put the squad, by the first of these words that it uses.
in-the-field: [find, search for, look for, patrol, bring back, bring in, bring him, march, recon, reconnoiter, sweep, track,
               hunt, walk, hump, reach, behind the lines, get back, link up, rescue, recover, carry, deliver]
cut-off: [dig in, cut off, siege, besieged, surrounded, no birds, no resupply, no relief, hold hill, hold the hill, socked in,
          shelling, hold the wire, hold the perimeter, weather lifts, weathered in, on all sides]
staying-put: [hold, guard, defend, live in, live with, protect, garrison, secure, train, man the, sit on]
on-the-road: [convoy, convoys, escort, ride shotgun]
