"""Which twists fit a stake, and in what order they are offered."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from companion.suggest.stakes.aims import ANY, SLOT, Twist
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.opposing import OpposingWin
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.slots import fill
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import stems

# Each twist taken from an aim makes its next worth this much, so a doubtful guess is hedged.
AGAIN = 0.45
# What a twist that fits any stake is worth, beside an aim that is certain.
GENERAL = 0.04
LIKELY_AIMS = 8
# Two twists with this many telling words in common are the same idea.
ALIKE = 3
_COMMONPLACE = frozenset(stems("that they from with what when squad everyone nobody only know about next time"))
_GAME_SLOTS = frozenset({"witness", "dead", "burden"})


@dataclass(frozen=True, slots=True)
class Offer:
    twist: Twist
    words: str  # with the slots filled
    tags: tuple[str, ...]
    worth: float


def offers(
    stake: Stake, reading: Reading, chances: dict[str, float], library: Library, his_win: OpposingWin
) -> list[Offer]:
    """Every twist that fits, best first; those already used in this game come last."""
    pool: list[Offer] = []
    for id, chance in list(chances.items())[:LIKELY_AIMS]:
        aim = library.cases[id]
        pool += _fitting(aim.twists + library.aim(aim.broad).twists, aim.tags, chance, stake, reading, his_win)
    pool += _fitting(library.general, (), GENERAL * (0.2 if stake.aim else 1), stake, reading, his_win)
    pool = list({offer.twist.id: offer for offer in reversed(pool)}.values())[::-1]
    fresh = _hedged([offer for offer in pool if offer.twist.id not in stake.used])
    return _with_the_game(_varied(fresh)) + _hedged([offer for offer in pool if offer.twist.id in stake.used])


def _fitting(
    twists: tuple[Twist, ...],
    tags: tuple[str, ...],
    chance: float,
    stake: Stake,
    reading: Reading,
    his_win: OpposingWin,
) -> Iterator[Offer]:
    place = pointed = 0
    for twist in twists:
        words = fill(twist.text, reading) if fits(twist, reading) else None
        if words and his_win.allows(twist) and not stake.limits.crosses_line(words, tags + twist.tags):
            # A twist written for these very words beats one written for the whole aim. Words can mislead, so
            # only two are favored, and the third draft is one that always holds.
            edge = 0.5 * len(twist.says) + 0.35 * len(twist.when)
            pointed += bool(edge)
            worth = 1 + twist.own + (edge if pointed <= 2 else -0.15 * bool(edge))
            yield Offer(twist, words, tags + twist.tags, chance * worth * 0.96**place)
            place += 1


def fits(twist: Twist, reading: Reading) -> bool:
    about = reading.said | reading.setting if twist.when else reading.said
    return (
        all((need.removeprefix("not-") in reading.facts) != need.startswith("not-") for need in twist.needs)
        and all(group & reading.said for group in twist.says)
        and all(group & about for group in twist.when)
        and twist.unless.isdisjoint(reading.said)
        and not any(word in reading.setting for word in twist.unless if word.isupper())
    )


def _hedged(pool: list[Offer]) -> list[Offer]:
    taken: Counter[str] = Counter()
    ranked = []
    for offer in sorted(pool, key=lambda offer: -offer.worth):
        ranked.append((offer.worth * AGAIN ** taken[offer.twist.aim], offer))
        taken[offer.twist.aim] += 1
    return [offer for _, offer in sorted(ranked, key=lambda pair: -pair[0])]


def _varied(ranked: list[Offer]) -> list[Offer]:
    """Of the first few, one that says much what an earlier one said gives up its place in the first three."""
    first: list[Offer] = []
    for offer in ranked[:5]:
        if len(first) < 3 and all(len(_gist(offer) & _gist(earlier)) < ALIKE for earlier in first):
            first.append(offer)
    return first + [offer for offer in ranked if offer not in first]


def _gist(offer: Offer) -> set[str]:
    return {word for word in stems(SLOT.sub("", offer.twist.text)) if len(word) > 3} - _COMMONPLACE


def _with_the_game(ranked: list[Offer]) -> list[Offer]:
    """After the first three, every third draft draws on this game: a witness, a Burden, a man who died."""
    game = [offer for offer in ranked[3:] if offer.twist.aim == ANY and _game_slots(offer.twist)]
    seen: Counter[frozenset[str]] = Counter()
    turns = {}
    for offer in game:
        turns[offer] = seen[_game_slots(offer.twist)]
        seen[_game_slots(offer.twist)] += 1
    rest = [offer for offer in ranked if offer not in turns]
    for number, offer in enumerate(sorted(game, key=turns.__getitem__)):
        rest.insert(5 + 3 * number, offer)
    return rest


def _game_slots(twist: Twist) -> frozenset[str]:
    return _GAME_SLOTS.intersection(role for role, _ in SLOT.findall(twist.text))
