# Common lines outside the twelve subjects. They stay the table's own words, but one that has any of a topic's
# `names` also stops each of its `words`: "snakes" stops a cobra. Phrases are written as in subjects.yaml.

spiders:
  names: [spider, arachnid, arachnophobia]
  words: [spider, tarantula, cobweb, spiderweb]
snakes:
  names: [snake, serpent, reptile]
  words: [snake, snakebite, serpent, cobra, viper, krait, python]
insects:
  names: [insect, bug, creepy crawly, parasite, leech]
  words: [insect, =bugs, ant, mosquito, leech, louse, maggot, centipede, scorpion, cockroach, roach, wasp, hornet, worm, =flies]
rats:
  names: [rat, rodent, vermin]
  words: [rat, mouse, rodent, vermin]
dogs:
  names: [dog, puppy]
  words: [dog, puppy, pup, mutt, hound]
needles:
  names: [needle, injection, syringe]
  words: [needle, inject, injection, syringe, syrette]
burning:
  names: [burn, =fire, napalm, immolation]
  words: [burn, napalm, phosphorus, flame, flamethrower, ablaze, =charred, scorch, on fire, set fire]
vomit:
  names: [vomit, puke, throw up, emetophobia]
  words: [vomit, puke, throw up, retch]
illness:
  names: [illness, disease, sickness]
  words: [ill, illness, disease, sick, sickness, fever, malaria, dysentery, cancer, infection]
suicide:
  names: [suicide, suicidal, self harm/injury, selfharm, =cutting]
  words: [
    suicide, suicidal, self inflicted, kill/shoot/hang/hurt/cut/wound himself/yourself/herself, take his/your/her own life,
    shoot .. own foot/hand, want to die, death wish,
  ]
pregnancy:
  names: [pregnancy, pregnant, childbirth]
  words: [pregnant, pregnancy, childbirth, give birth, =in labor/labour, midwife, expect .. baby/child, baby .. due, miscarry]
infidelity:
  names: [infidelity, adultery, =cheating, affair]
  words: [unfaithful, adultery, affair, cheat on, dear john, see/=seen/meet/=met someone/somebody else, she/wife/=girl .. another man]
violence at home:
  names: [domestic violence/abuse, abusive parent/father/partner/relationship]
  words: [beat/hit .. wife/mother/sister, father/husband/stepfather .. beat/hit/belt]
religion:
  names: [religion, religious]
  words: [religion, god, pray, prayer, chaplain, priest, bible, church, rosary, psalm, pagoda, monk, nun, shrine, altar]
