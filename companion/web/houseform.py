"""House rules, and lines and veils, to and from the new-game form."""

from collections.abc import Mapping

from werkzeug.datastructures import MultiDict

from companion.errors import TooLarge
from companion.rules.editions import FODDER_COSTS, GRUNT_COSTS, Effect, Rules
from companion.rules.profiles import RING
from companion.rules.squad import SQUAD
from companion.store import codec
from companion.story.limits import MAX_LIMIT, MAX_LIMITS, Limits
from companion.story.typed import tidy
from companion.web.forms import number


def fields(rules: Rules) -> MultiDict[str, str]:
    values: dict[str, object] = {
        "edition": rules.edition,
        "d4_in_tray": "" if rules.d4_in_tray is None else int(rules.d4_in_tray),
        "closed_economy": int(rules.closed_economy),
        "out_by": rules.out_by,
        "push_changes_approach": int(rules.push_changes_approach),
        "burden_die": rules.burden_die,
        "dice": "app",
    }
    values |= {f"ring.{at}": profile for at, profile in enumerate(rules.ring)}
    values |= {f"cap.{profile}.{at}": cap for profile, caps in rules.caps.items() for at, cap in enumerate(caps)}
    values |= {f"fodder.{effect}": cost for effect, cost in rules.fodder_costs.items()}
    values |= {f"grunt.{effect}": cost for effect, cost in rules.grunt_costs.items()}
    values |= {f"limit.{tag}": "line" for tag in Limits().lines}
    return MultiDict(
        [*((key, str(value)) for key, value in values.items()), *(("left_out", m) for m in rules.left_out)]
    )


def read(sent: MultiDict[str, str]) -> Rules:
    form = fields(Rules()).to_dict() | sent.to_dict()

    def costs(men: str, effects: Mapping[Effect, int]) -> dict[Effect, int]:
        return {effect: number(form[f"{men}.{effect}"], "A fallout cost") for effect in effects}

    teams_out = sent.getlist("team_out")
    plain = ("edition", "closed_economy", "out_by", "push_changes_approach", "burden_die")
    data = {key: form[key] for key in plain} | {
        "d4_in_tray": form["d4_in_tray"] or None,
        "ring": [form[f"ring.{at}"] for at in range(len(RING))],
        "caps": {profile: [number(form[f"cap.{profile}.{at}"], "A cap") for at in range(4)] for profile in RING},
        "fodder_costs": costs("fodder", FODDER_COSTS),
        "grunt_costs": costs("grunt", GRUNT_COSTS),
        "left_out": [m.id for m in SQUAD.values() if m.id in sent.getlist("left_out") or m.team in teams_out],
    }
    return codec.load(Rules, data)


def with_own_words(limits: Limits, form: Mapping[str, str]) -> Limits:
    """Add the comma-separated words in the fields `lines` and `veils`, sorted so that no order shows who did."""

    def joined(known: tuple[str, ...], field: str) -> tuple[str, ...]:
        words = {" ".join(word.split()) for word in tidy(form.get(field, "")).replace("\n", ",").split(",")} - {""}
        if any(len(word) > MAX_LIMIT for word in words) or len(words | set(known)) > MAX_LIMITS:
            raise TooLarge(f"A table keeps up to {MAX_LIMITS} {field}, of up to {MAX_LIMIT} characters each.")
        return tuple(sorted(words | set(known)))

    return Limits(joined(limits.lines, "lines"), joined(limits.veils, "veils"))
