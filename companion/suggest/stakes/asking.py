"""The question put to the GM when closer drafts need his word."""

from collections.abc import Iterable

from companion.rules.squad import SQUAD, name
from companion.story import gate
from companion.suggest.stakes.aims import ANY
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.stake import Answer, Ask, Stake

LIKELY = 4
# Below this chance for the likeliest answer, the drafts shown are mostly ones that fit anything.
SURE = 0.5


def about_aim(stake: Stake, chances: dict[str, float], library: Library) -> Ask:
    chosen = library.aim(stake.aim).id if stake.aim else ""
    rest = tuple(
        (broad.label, _offered((Answer(aim.id, aim.label, aim.id == chosen) for aim in broad.aims), stake))
        for broad in library.broad
    )
    who = name(stake.grunt) if stake.grunt in SQUAD else "he"
    return _ask(f"What does {who} want it for?", chances, rest)


def about_quarrel(stake: Stake, chances: dict[str, float], library: Library) -> Ask:
    answers = (Answer(id, quarrel.label, id == stake.aim) for id, quarrel in library.quarrels.items() if id != ANY)
    return _ask("What is it over?", chances, (("", _offered(answers, stake)),))


def _offered(answers: Iterable[Answer], stake: Stake) -> tuple[Answer, ...]:
    return tuple(answer for answer in answers if not gate.withholds(stake.limits, gate.Suggestion(answer.label)))


def _ask(words: str, chances: dict[str, float], rest: tuple[tuple[str, tuple[Answer, ...]], ...]) -> Ask:
    """The likely answers are those of the guess alone, so that they hold still when one is tapped."""
    answers = {answer.id: answer for _, group in rest for answer in group}
    likely = [answers[id] for id in chances if id in answers][:LIKELY]
    chosen = [answer for answer in answers.values() if answer.chosen]
    unsure = not chosen and max(chances.values(), default=0) < SURE
    return Ask(words, (*likely, *(answer for answer in chosen if answer not in likely)), rest, unsure)
