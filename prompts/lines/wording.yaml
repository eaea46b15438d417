# English that the gate needs, whatever the subject.

# The word in parentheses does not count in these phrases.
figures of speech: [
  (dog) tag/tired/eared, hot (dog), devil (dog), (pig) headed, (goat) path/track, guinea (pig), (chicken) out/wire/shit,
  (rat) on/out, (duck) under/into/behind/down/out/it/his/your, sitting (duck), (monkey) with,
  (=dead) tired/ground/end/weight/calm/quiet/right/wrong/last/serious/letter/ahead/battery/radio/on,
  radio/battery/handset/line/set =is/=goes/=went/=was (=dead), radio/battery/handset/engine/fire/talk/laughter (die),
  (die) down/away, (kill) time, shell (shock), (=shot) of/at =luck, long (=shot), call the (=shots),
  (beat) him/you/them to, (beat) a retreat, (hang) back/on/around/about/together, his/your/my (=girl), new (=kid),
  (=kid) brother/gloves, (=kidding), (=kidded), our/the (=boys), (baby) sit, =is/=was/=are/=not/=be (=mine), of (=mine),
  (=body) of water/men, (=blood) type/brother, bad (=blood), (tunnel) vision, (drown) out, (drown) him/you/it/them out,
  (drink) water, (=drink) of/from water/canteen, (drink) from .. canteen/stream/well, (=drinking) water,
  straight/inside (dope), (=pot) shot/luck, (cave) to, (=captured) rifle/weapon/map/document/pistol/flag/rice/gear,
  (capture) the hill/bunker/gun/ridge, (execute) the/an/his/your order/plan, (=son) of a, (frag) order,
  (=stiff) with/as, (slur) his/your word/speech, (surrender) .. rifle/weapon/seat/ration, (limb) of .. tree,
  tree (limb), out on a (limb), (shred) of, (pop) up/out/off/smoke/over, flare (pop), (bird) eye,
  (ruin) it/him/you/his/your/the/her, (crash) through/after/into, (=kind) of, (=stray) round/bullet/shot/shell,
  (=high) ground/grass, over my/your/his (=dead) =body, over my/your/his =dead (=body),
]

# Forms that no rule of spelling gives.
irregular:
  beat: [beaten]
  bind: [bound]
  bite: [bit, bitten]
  bleed: [bled]
  blow: [blew, blown]
  break: [broke, broken]
  burn: [burnt]
  bring: [brought]
  calf: [calves]
  catch: [caught]
  child: [children]
  come: [came]
  die: [dying]
  dig: [dug]
  drink: [drank, drunk]
  eat: [ate, eaten]
  fall: [fell, fallen]
  foot: [feet]
  freeze: [froze, frozen]
  get: [got, gotten]
  go: [went, gone]
  goose: [geese]
  hang: [hung]
  have: [has, had]
  hold: [held]
  keep: [kept]
  knife: [knives]
  leave: [left]
  lie: [lying]
  life: [lives]
  lose: [lost]
  louse: [lice]
  make: [made]
  man: [men]
  mouse: [mice]
  ox: [oxen]
  person: [people]
  shoot: [shot]
  sink: [sank, sunk]
  steal: [stole, stolen]
  strike: [struck]
  take: [took, taken]
  tear: [tore, torn]
  thief: [thieves]
  throw: [threw, thrown]
  tie: [tying]
  tooth: [teeth]
  wife: [wives]
  wolf: [wolves]
  woman: [women]
