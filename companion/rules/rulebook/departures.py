"""Where a table's house rules depart from the defaults."""

from companion.rules.editions import FODDER_COSTS, GRUNT_COSTS, Rules, an_effect
from companion.rules.profiles import CAPS, RING, a
from companion.rules.squad import SQUAD, listed, names, sentence


def ring_changed(rules: Rules) -> bool:
    """A ring that is only turned or mirrored has the same neighbors, and is the same ring."""
    return any(set(rules.beside(profile)) != set(Rules().beside(profile)) for profile in RING)


def tray_changed(rules: Rules) -> bool:
    return rules.tray != Rules(rules.edition).tray


def ring(rules: Rules) -> str:
    return f"{', '.join(map(str.title, rules.ring))} and back to {rules.ring[0].title()}"


def left_out(rules: Rules) -> str:
    men = [man for man in SQUAD if man in rules.left_out]
    return f"{names(men)} {'is' if len(men) == 1 else 'are'} left out, for a squad of {len(rules.squad)}."


def house_rules(rules: Rules) -> list[str]:
    """A sentence for each departure."""
    found = [
        sentence(f"{a(approach)} {profile.title()} rolls at most a d{cap}, not a d{usual}.")
        for profile in RING
        for approach, cap, usual in zip(rules.book.approaches, rules.caps[profile], CAPS[profile], strict=True)
        if cap != usual
    ]
    for costs, usual_costs, men in (
        (rules.fodder_costs, FODDER_COSTS, "Fodder"),
        (rules.grunt_costs, GRUNT_COSTS, "a Grunt"),
    ):
        found += [
            f"{an_effect(effect)} on {men} costs {costs[effect]}, not {usual}."
            for effect, usual in usual_costs.items()
            if costs[effect] != usual
        ]
    out_by = {"shock": "Shell shock takes Fodder out too.", "serious": "Lightly wounded Fodder stay in the field."}
    others = (
        (ring_changed(rules), f"The ring runs {ring(rules)}."),
        (tray_changed(rules), f"The opening tray holds {listed(f'a d{die}' for die in rules.tray)}."),
        (rules.closed_economy, "A Profile change takes only what the pile holds, and no spare dice."),
        (rules.out_by in out_by, out_by.get(rules.out_by, "")),
        (rules.push_changes_approach, "A push must change Approach."),
        (rules.book.burdens and rules.burden_die != Rules().burden_die, f"Burden Dice start at d{rules.burden_die}."),
        (bool(rules.left_out), left_out(rules)),
    )
    return found + [words for changed, words in others if changed]
