"""Endgame as it stands: the targets, the numbers, and whose turn it is to tell."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.squad import names
from companion.rules.state import Telling
from companion.story import sentences, texts
from companion.story.view import View


class Narration(NamedTuple):
    """`number` is the teller's Endgame number and where it came from."""

    telling: Telling
    key: str
    title: str
    told: bool
    number: str


@dataclass(frozen=True, slots=True)
class Ending:
    """`secret` is the 2005 ending, with hidden targets and Monologues."""

    stage: str
    secret: bool
    targets: dict[str, str]
    numbers: dict[str, str]
    narrations: tuple[Narration, ...]

    @property
    def current(self) -> Narration | None:
        return next((one for one in self.narrations if not one.told), None)


def of(view: View) -> Ending | None:
    if not (endgame := view.state.endgame):
        return None
    numbers = {who: _number(view, who, score) for who, score in endgame.scores.items()}
    narrations = tuple(
        Narration(
            telling,
            texts.telling_key(view.story.current.id, telling),
            _your_title(telling) if telling.who == view.me else sentences.telling_title(telling),
            at < endgame.told,
            "" if telling.kind == "epilogue" else numbers.get(telling.who, ""),
        )
        for at, telling in enumerate(endgame.tellings)
    )
    return Ending(endgame.stage, view.state.rules.book.monologues, endgame.targets, numbers, narrations)


def _number(view: View, who: str, score: int) -> str:
    if not view.state.rules.book.burdens:
        return f"rolled {score}"
    rolled = sum(one.total or 0 for one in view.state.throws if one.who == who and one.why == "endgame")
    return f"{rolled} rolled + {score - rolled} still carried = {score}"


def _your_title(telling: Telling) -> str:
    about = names(telling.about)
    match telling.kind:
        case "denouement" if telling.about == (telling.who,):
            return "You tell your own Denouement"
        case "denouement":
            return f"You tell the Denouement{'s' * (len(telling.about) > 1)} of {about}"
        case "victory":
            return f"Your Monologue of Victory over {about}"
        case "defeat":
            return f"Your Monologue of Defeat by {about}"
    return "Your Epilogue" if telling.kind == "epilogue" else "Your ending"
