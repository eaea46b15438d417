"""Random house rules, corrections and nonsense."""

from dataclasses import fields
from typing import get_args

from companion.rules import moves as m
from companion.rules.dice import SIZES
from companion.rules.editions import EDITIONS, EFFECTS, FODDER_COSTS, GRUNT_COSTS, STATUSES, Rules
from companion.rules.profiles import RING, Approach
from companion.rules.squad import SQUAD
from companion.rules.state import ACTION_POOLS, Fate, Hit


def house_ruled(random, edition=None, **fixed):
    """Each house rule is changed about one time in four."""
    team = random.choice(["alpha", "bravo", "charlie"])
    changes = {
        "caps": {profile: tuple(random.choices(SIZES, k=4)) for profile in RING},
        "ring": tuple(random.sample(RING, len(RING))),
        "fodder_costs": {effect: random.randint(1, 8) for effect in FODDER_COSTS},
        "grunt_costs": {effect: random.randint(1, 10) for effect in GRUNT_COSTS},
        "d4_in_tray": random.random() < 0.5,
        "closed_economy": True,
        "out_by": random.choice(["shock", "serious"]),
        "push_changes_approach": True,
        "burden_die": random.choice(SIZES),
        "left_out": tuple(man.id for man in SQUAD.values() if man.team == team),
    }
    chosen = {key: value for key, value in changes.items() if random.random() < 0.25}
    return Rules(edition or random.choice(list(EDITIONS)), **chosen | fixed)


def correction(random, state):
    """Something that a GM might ask for at any moment. Many will be refused."""
    grunt, fodder, yes = random.choice(list(state.grunts)), random.choice(list(state.fodder)), random.random() < 0.5
    dice = tuple(random.choices(SIZES, k=random.choice([0, 0, 1, 2, 5])))
    return random.choice(
        [
            m.Recount(grunt, dice, change_profile=yes and not dice),
            m.Recount(random.choice(["gm", "pile", *ACTION_POOLS]), dice),
            m.SetProfile(grunt, random.choice(RING)),
            m.SetStatus(fodder, random.choice(STATUSES)),
            m.NameOfficer(random.choice([grunt, fodder, fodder, None])),
            m.SetPresent(random.choice([grunt, grunt, fodder]), yes),
            m.AddScene(
                "action", victory=yes, hits=(Hit(random.choice([grunt, fodder]), random.choice(list(EFFECTS))),)
            ),
            m.Cancel(yes),
            m.SetAbsent(grunt, yes),
            m.LeaveGame(grunt) if yes else m.JoinGame(random.choice([fodder, *state.former])),
            m.SetBurdenDie(grunt, random.choice(SIZES)),
            m.AddEntry(grunt) if yes else m.MarkEntry(grunt, random.randint(1, 3), random.random() < 0.7),
            m.CallEndgame() if random.random() < 0.3 else m.SetFate(grunt, "missing"),
        ]
    )


def nonsense(random, state, kind):
    """A move of this kind as JSON, with anything at all in its fields."""

    def man():
        return random.choice([*state.grunts, *state.grunts, "gm", "gm", "pile", "gm-action", "ram", "bull", "", "?"])

    def number():
        return random.choice([*SIZES, *SIZES, None, 0, 1, 2, -4, 7, 10**30])

    def some(make):
        return [make() for _ in range(random.choice([0, 1, 2, 2, 3, 4]))]

    makers = {
        **dict.fromkeys(("who", "to", "target", "lead", "card"), man),
        **dict.fromkeys(("die", "total", "entry"), number),
        **dict.fromkeys(("cast", "sides"), lambda: some(man)),
        "dice": lambda: some(number),
        "allies": lambda: some(lambda: some(man)),
        "pools": lambda: {man(): some(number) for _ in range(4)},
        "hits": lambda: some(lambda: {"who": man(), "effect": random.choice(list(EFFECTS)), "die": number()}),
        "approach": lambda: random.choice([None, *get_args(Approach)]),
        "profile": lambda: random.choice(RING),
        "status": lambda: random.choice(STATUSES),
        "fate": lambda: random.choice(get_args(Fate)),
        "kind": lambda: random.choice(["squad", "action", "final"]),
    }
    data = {f.name: makers.get(f.name, lambda: random.random() < 0.4)() for f in fields(kind)}
    if data and random.random() < 0.1:
        data[random.choice(list(data))] = random.choice([None, [], {}, "x", 1.5, [[]], True])
    return {"type": kind.type, **data}
