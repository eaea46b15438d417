"""Why this card, for this man, now. The same reasons rank the deck and are shown to the GM."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.rules.profiles import BREAKING_POINT, a
from companion.rules.squad import GM, name
from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import Card, quoted
from companion.suggest.scenes.roles import GONE, LEAD
from companion.suggest.scenes.situation import Situation

NEAR_CHANGE = 2
# A usual game loses its thirteen Fodder in a little over three hours.
MINUTES_A_MAN = 15
# In a game fitted to an evening, by how often it has a firefight. Rounded from prompts/tables/lengths.yaml.
PACED_MINUTES_A_MAN = {2: 17, 3: 20}
MINUTES_FOR_ENDGAME = 20
WELL_AHEAD = 90
ONE_LINE = 150
_DID = {
    "hurt-him": "{other} spent fallout on {lead}",
    "defied-him": "{other} disobeyed {lead}",
    "beat-him": "{other} beat {lead}",
    "backed-him": "{other} took {lead}’s side",
}


@dataclass(frozen=True, slots=True)
class Reason:
    key: str
    weight: float
    words: str


def foreseen(card: Card, game: Situation) -> list[Reason]:
    """What a card has going for it before anyone is cast. Casting every card for every man would be too slow."""
    players = [slot for slot, _, _ in card.stakes if slot in card.roles and not card.roles[slot].demands("fodder")]
    two_grunts = len(players) > 1 and len(game.grunts) > 1
    found = list(_of_the_pace(card, game.grunts[:2] if two_grunts else (), game))
    if card.asks & GONE:
        found.append(Reason("loss", 4.4 if "recent" in card.asks else 3, ""))
    elif "shaken" in card.asks:
        found.append(Reason("loss", 3, ""))
    elif card.moment == "grudge":
        found.append(Reason("grudge", 3.4, ""))
    return found


def why_now(card: Card, parts: dict[str, str], sides: tuple[str, ...], game: Situation) -> str:
    if game.business:
        return _continues(game.business, game)
    found = (*of_the_man(card, parts[LEAD], game), *_of_the_cast(card, parts, game), *_of_the_pace(card, sides, game))
    # A card built on something in the log always says what.
    built_on = ("burden", "consequence", "loss", "mission", card.moment if card.moment == "grudge" else "")
    first, *rest = sorted(found, key=lambda one: (one.key not in built_on, one.key == "history", -one.weight))
    fits = (one.words for one in rest if one.weight >= 2 and len(first.words) + len(one.words) < ONE_LINE)
    return f"{first.words} {next(fits, '')}".rstrip()


def _continues(business: Business, game: Situation) -> str:
    thread = business.thread
    if not thread.id:
        return f"You asked for a scene about {game.fiction.name(thread.about[0])}."
    whose = f"{name(thread.holder)}’s" if thread.holder and not thread.owed else "a"
    since = f", last played in scene {business.last_seen}" if business.last_seen else ""
    since = since or (f" from scene {thread.touched}" if thread.origin != "gm" and not thread.kept else "")
    return (
        f"Continues {whose} {thread.kind}{since}: {thread.name.rstrip('.')}{'' if thread.name.endswith('?') else '.'}"
    )


def behind(game: Situation) -> bool:
    return bool(game.standing) and _minutes_in_hand(game) < 0


def fight_is_due(game: Situation) -> bool:
    """At the pace that he chose; sooner when the game is behind, and not while it is well ahead."""
    if not game.fight_every:
        return behind(game)
    lull = 1 if behind(game) else game.fight_every - 1
    return bool(game.standing) and game.since_fight >= lull and _minutes_in_hand(game) < WELL_AHEAD


def _minutes_in_hand(game: Situation) -> int:
    each = PACED_MINUTES_A_MAN.get(game.fight_every, MINUTES_A_MAN)
    return 0 if game.minutes_left is None else game.minutes_left - MINUTES_FOR_ENDGAME - each * len(game.standing)


def of_the_man(card: Card, lead: str, game: Situation) -> Iterator[Reason]:
    man, waited, profile = name(lead), game.waited(lead), game.profiles[lead]
    weight = min(3 * waited / len(game.grunts), 4.5)
    if lead not in game.last_led:
        yield Reason("spotlight", max(weight, 1), f"{man} has not had the lead yet.")
    elif waited:
        yield Reason("spotlight", weight, f"{man} last had the lead in scene {game.last_led[lead]}.")
    else:
        yield Reason("spotlight", 0, f"{man} led the last scene, and this gives him no rest.")
    if card.kind == "final":
        return
    presses = profile in card.profiles
    if 0 < (dice := game.dice.get(lead, 0)) <= NEAR_CHANGE:
        near = f"{man} is {'one die' if dice == 1 else 'two dice'} from a Profile change"
        spot = f", and this presses on his weak spot as {a(profile)}: {BREAKING_POINT[profile]}" if presses else ""
        yield Reason("breaking", 4.5 - dice / 2 + 3 * presses, f"{near}{spot}.")
    elif presses:
        yield Reason("profile", 1.2, f"{man} is {a(profile)}, whose weak spot is {BREAKING_POINT[profile]}.")
    if card.addresses_burden:
        yield Reason("burden", 3, f"{man}’s Burden is unresolved.")
    if "outcome" in card.slots:
        came = game.outcomes[lead]
        true = f"{man}’s {'winning' if came.won else 'losing'} stakes came true in scene {came.scene}"
        yield Reason("consequence", 2.6 if game.recalls.get(came.scene) else -3, f"{true}: {quoted(came.words)}")
    if card.roles[LEAD].demands("wounded"):
        yield Reason("wound", 3.6, f"{man} was wounded lately and is still on the line.")


def _of_the_cast(card: Card, parts: dict[str, str], game: Situation) -> Iterator[Reason]:
    lead = parts[LEAD]
    for slot, man in parts.items():
        asked = frozenset().union(*card.roles[slot].needs)
        if "out" in game.facts[man]:
            fate = next((word for word in ("dead", "evacuated") if word in game.facts[man]), "")
            went = {"dead": "died", "evacuated": "was evacuated"}.get(fate, "was put out of action")
            when = f" in scene {game.lost[man]}" if game.lost.get(man) else ""
            by = f", when {name(game.chosen_by[man])} chose him for fallout" if man in game.chosen_by else ""
            yield Reason("loss", 5 if "recent" in game.facts[man] else 3, f"{name(man)} {went}{when}{by}.")
        elif "shaken" in asked:
            yield Reason("loss", 3.5, f"{name(man)} is shell-shocked and still on the line.")
        elif slot != LEAD and card.kind != "action":
            yield from _grudge(card, man, lead, asked, game)


def _grudge(card: Card, man: str, lead: str, asked: frozenset[str], game: Situation) -> Iterator[Reason]:
    """The last thing of the kind the card asks for; or else the last blow, whichever of them struck it."""
    wanted = asked & _DID.keys()
    pairs = [(man, lead)] if wanted else [(man, lead), (lead, man)]
    kinds = wanted or _DID.keys() - {"backed-him"}
    done = [(tie.scene, tie.fact, pair) for pair in pairs for tie in game.ties.get(pair, ()) if tie.fact in kinds]
    if done:
        scene, fact, (doer, done_to) = max(done)
        weight = 5 if card.kind == "final" else 4.2 if card.moment == "grudge" else 2.2
        words = _DID[fact].format(other=name(doer), lead=name(done_to))
        key = "grudge" if card.kind == "final" or card.moment == "grudge" else "history"
        yield Reason(key, weight - min(game.scenes - scene, 8) / 8, f"{words} in scene {scene}.")


def _of_the_pace(card: Card, sides: tuple[str, ...], game: Situation) -> Iterator[Reason]:
    lull, standing = game.since_fight, len(game.standing)
    stand = f"{standing or 'no'} Fodder {'stands' if standing <= 1 else 'stand'}"
    if card.kind == "final":
        yield Reason("final", 4.8, "It is Endgame." if game.final else "Keep this for Endgame.")
    elif card.kind == "action":
        if behind(game):
            left = game.minutes_left or 0
            time = f"{_count(left, 'minute')} left" if left > 0 else "the time to finish past"
            yield Reason("clock", 6, f"The game is running behind, with {time}: {stand}.")
        elif lull >= 2:
            yield Reason("lull", min(1.6 * lull, 6) if standing else 1, f"No firefight for {lull} scenes, and {stand}.")
    elif card.moment == "opener" and game.scenes < len(game.grunts):
        yield Reason("opener", 3.5, "It is early, and these men need something between them.")
    elif card.moment == "mission" and game.mission:
        yield Reason("mission", 3.5, f"The squad has its orders: {quoted(game.mission)}")
    elif card.moment in ("aftermath", "quiet") and game.fights and not lull:
        weight, after = (2.5, "is a change of pace") if card.moment == "quiet" else (3, "follows from it")
        yield Reason("after", weight, f"The last scene was a firefight, and this {after}.")
    if game.gm_short and card.kind == "squad" and sides and GM not in sides:
        have = "one die" if game.gm_dice else "no dice"
        yield Reason(
            "gm", 4 if game.gm_dice else 6, f"The GM has {have}, and a conflict between Grunts may bring more."
        )


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
