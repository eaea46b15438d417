# For reading what a person types as a line or veil. Words are written as in subjects.yaml.

# Words that say nothing about what is to be kept out.
filler: [
  =a, =an, =the, =any, =some, =all, =this, =that, =thats, =these, =those, =such, =other, =else, =it, =its, =there,
  =here, =i, =im, =id, =ive, =me, =my, =we, =us, =our, =you, =your, =they, =them, =their, =he, =him, =his, =she, =her,
  =who, =what, =which, =where, =when, =how, =if, =as, =so, =too, =very, =really, =just, =even, =ever, =quite, =much,
  =more, =less, =lot, =lots, =bit, =super, =pretty, =kinda, =honestly, =absolutely, =definitely, =totally, =maybe,
  =only, =no, =not, =never, =none, =nothing, =nobody, =without, =dont, =doesnt, =cant, =cannot, =wont, =wouldnt, =isnt,
  =arent, =shouldnt, =zero, =nope, =of, =to, =in, =on, =at, =by, =for, =from, =with, =about, =around, =against, =toward,
  =towards, =into, =onto, =out, =off, =up, =away, =over, =near, =re, =w, =is, =are, =am, =was, =were, =be, =been,
  =being, =do, =does, =did, =done, =doing, have, get, =can, =could, =would, =will, =should, =must, =let, =lets, go,
  make, give, =please, =pls, =plz, thank, =thx, =ty, =sorry, =hey, =hi, =ok, =okay, =yes, =yeah, =um, =etc, =lol, =guys,
  want, need, like, prefer, =rather, avoid, skip, keep, leave, stop, ban, exclude, include, remove, =cut, handle, stand,
  deal, hear, =heard, see, =seen, show, =shown, describe, description, depict, depiction, mention, reference, involve,
  relate, regard, feature, happen, talk, think, feel, use, put, play, =anything, =something, =everything, =anyone,
  =anybody, =someone, =people, thing, stuff, content, topic, subject, theme, scene, story, game, kind, sort, type, form,
  detail, graphic, explicit, =bad, =hard, =big, =heavy, =easy, line, veil, limit, trigger, =tw, =cw, screen, =onscreen,
  =offscreen, fade, =tonight, =today, =now, =right, =personal, =personally, reason, =possible, =whatsoever, fear,
  afraid, scare, phobia, phobic, =terrified, hate, freak, creep, squick, upset, bother, =uncomfortable, =comfortable,
  =fan, =gross, =recently, =recent, =implied, imply, =ew, =eww, =ugh, =yuck, =bs, =crap, =shit, =rn, =atm, =tbh, =imo,
  =thru, =ppl, =folks, =squeamish, =nah, =anymore, =anybodys, =whatever, =cheers, =appreciate, =sensitive, =mostly,
  =probably, =irl, =seriously, =literally, vibe, =gentle, =negotiable, =non, =survivor, =panic,
]

# Harm in general. Beside a victim these only say "harm to".
hurting: [
  harm, hurt, kill, die, death, =dead, abuse, injure, injury, wound, suffer, cruelty, violence, violent, danger, peril,
  endanger, endangerment, mistreat, mistreatment, trauma, damage, shoot, beat, murder, =bad, brutalize, brutalise,
  cruel, slaughter,
]

# How a clause opens when it only gives the person's reason.
asides: [
  my/our .. mother/mom/mum/father/dad/parent/wife/husband/partner/brother/sister/son/daughter/baby/family/friend,
  my/our .. nephew/niece/uncle/aunt/cousin/grandma/grandpa/grandmother/grandfather/grandparent/girlfriend/boyfriend,
  =im a/an nurse/doctor/teacher/vet/veteran/medic/parent/mother/father/mom/mum/dad, i work/teach, long story, =dont ask,
]

often mistyped: [
  torture, children, civilians, animals, racism, racist, alcohol, sexual, assault, violence, prisoners, captivity,
  drowning, tunnels, claustrophobia, bereavement, fragging, mutilation, interrogation, addiction, animal, civilian,
  prisoner, tunnel, gruesome, friendly, captured, innocent, molestation, harassment, kidnapping, hostage,
  claustrophobic, suffocation, dismemberment, massacre, alcoholism, bigotry, funeral, corpses, babies, detainees,
  infanticide, villagers, wildlife, prejudice, opioids, decapitation, abduction, mutilated, imprisonment,
  discrimination, atrocities, amputation, overdose, waterboarding, injuries, grieving,
]
# Other words, that are only a letter away from those.
spelled right: [
  droning, flagging, addition, raciest, friend, friends, funnel, postage, corpsman, copses, massage, village, villages,
]

# Words too common to be a limit unless that is all that was asked for. "Letters from home" needs both its words in a
# text; "going through a divorce" needs only the uncommon one.
everyday: [
  able, accurate, act, actual, actually, ago, air, already, always, another, arm, ask, back, become, begin, behind,
  believe, best, better, between, black, body, both, break, bring, brother, call, camp, care, carry, case, catch,
  change, character, close, cold, come, cover, dark, day, dear, deep, down, drop, each, ear, early, either, end, enemy,
  enough, every, eye, face, fall, family, far, fast, father, few, field, fight, find, first, follow, foot, force,
  friend, front, full, good, great, ground, group, gun, guy, half, hand, head, heart, help, high, hill, hit, hold, hole,
  home, hope, hot, hour, house, idea, inside, job, joke, know, large, last, late, lead, learn, leg, letter, lie, life,
  light, little, live, long, look, lose, loud, love, man, many, march, marine, matter, may, mean, meet, might, mind,
  moment, month, most, mother, move, name, new, next, night, number, officer, old, once, one, open, order, outside, own,
  part, pass, past, pay, period, person, place, player, point, problem, pull, purpose, push, question, reach, read,
  real, road, room, rough, run, said, same, say, send, set, side, since, sister, sit, small, soldier, somebody,
  somewhere, soon, sound, speak, squad, squadmate, start, stay, still, stuck, sure, table, take, tell, than, then,
  three, through, time, told, treat, try, turn, two, under, until, voice, wait, walk, war, watch, water, way, week,
  well, while, white, whole, why, word, work, world, worse, worst, write, wrong, year, young, alive,
]
