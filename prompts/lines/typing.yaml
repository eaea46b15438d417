# For reading what a person types as a line or veil. Words are written as in subjects.yaml.

# Words that say nothing about what is to be kept out.
filler: [
  =a, =an, =the, =any, =some, =all, =this, =that, =thats, =these, =those, =such, =other, =else, =it, =its, =there, =here,
  =i, =im, =id, =ive, =me, =my, =we, =us, =our, =you, =your, =they, =them, =their, =he, =him, =his, =she, =her, =who,
  =what, =which, =where, =when, =how, =if, =as, =so, =too, =very, =really, =just, =even, =ever, =quite, =much, =more,
  =less, =lot, =lots, =bit, =super, =pretty, =kinda, =honestly, =absolutely, =definitely, =totally, =maybe, =only,
  =no, =not, =never, =none, =nothing, =nobody, =without, =dont, =doesnt, =cant, =cannot, =wont, =wouldnt, =isnt, =arent,
  =shouldnt, =zero, =nope, =of, =to, =in, =on, =at, =by, =for, =from, =with, =about, =around, =against, =toward,
  =towards, =into, =onto, =out, =off, =up, =away, =over, =near, =re, =w, =is, =are, =am, =was, =were, =be, =been, =being,
  =do, =does, =did, =done, =doing, have, get, =can, =could, =would, =will, =should, =must, =let, =lets, go, make, give,
  =please, =pls, =plz, thank, =thx, =ty, =sorry, =hey, =hi, =ok, =okay, =yes, =yeah, =um, =etc, =lol, =guys,
  want, need, like, prefer, =rather, avoid, skip, keep, leave, stop, ban, exclude, include, remove, =cut, handle, stand,
  deal, hear, =heard, see, =seen, show, =shown, describe, description, depict, depiction, mention, reference, involve,
  relate, regard, feature, happen, talk, think, feel, use, put, play, =anything, =something, =everything, =anyone,
  =anybody, =someone, =people, thing, stuff, content, topic, subject, theme, scene, story, game, kind, sort, type, form,
  detail, graphic, explicit, =bad, =hard, =big, =heavy, =easy, line, veil, limit, trigger, =tw, =cw, screen, =onscreen,
  =offscreen, fade, =tonight, =today, =now, =right, =personal, =personally, reason, =possible, =whatsoever, fear, afraid,
  scare, phobia, phobic, =terrified, hate, freak, creep, squick, upset, bother, =uncomfortable, =comfortable, =fan,
  =gross, =recently, =recent,
]

# Harm in general. Beside a victim these only say "harm to".
hurting: [
  harm, hurt, kill, die, death, =dead, abuse, injure, injury, wound, suffer, cruelty, violence, violent, danger, peril,
  endanger, endangerment, mistreat, mistreatment, trauma, damage, shoot, beat, murder, =bad,
]

often mistyped: [
  torture, children, civilians, animals, racism, racist, alcohol, sexual, assault, violence, prisoners, captivity,
  drowning, tunnels, claustrophobia, bereavement, fragging, mutilation, interrogation, addiction,
]
# Other words, that are only a letter away from those.
spelled right: [tortured, tortures, animal, civilian, prisoner, prisons, tunnel, violent, droning, flagging, addition, raciest]
