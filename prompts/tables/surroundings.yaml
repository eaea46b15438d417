# What is around the squad: each of these whose words are in the briefing's place or mission. A * lets a word go on.
in-the-rear: [dump*, depot, warehouse*, px, docks, the rear, rear area, off the line, soft duty, a rest, r&r, brig, motor pool,
              air base, airbase, mess duty, mess hall, supply yard, reefer*, stand down, stand-down, china beach, red beach, graves registration,
              morgue, mortuary, logistic*]
cut-off: [cut off, siege, besieged, surrounded, no birds, no resupply, no relief, socked in, weathered in, on all sides]
in-town: [hue, citadel, street*, blocks, house to house, house by house, city]
in-a-village: [village*, ville, hamlet*, combined action, cap, parish, militia, popular forces, fishing town, orphanage]
on-a-hill: [hill, hilltop, firebase, fire base, fsb, outpost, relay, peak, con thien]
at-a-bridge: [bridge*, ferry]
