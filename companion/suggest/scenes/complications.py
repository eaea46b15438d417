"""What gets worse between the rounds of a firefight."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any
from zlib import crc32

from companion.rules import events as e
from companion.rules.squad import name
from companion.story import gate, texts
from companion.story.accents import fold
from companion.story.view import View
from companion.suggest.scenes.cards import SLOT, fill
from companion.suggest.scenes.tables import table

_SLOT_FOR = {"refused": "refuser", "doubted": "doubter", "obeyed": "follower"}


@dataclass(frozen=True, slots=True)
class Complication:
    what: str
    order: str
    subjects: tuple[str, ...] = ()
    veiled: bool = False

    @property
    def suggestion(self) -> gate.Suggestion:
        return gate.Suggestion(f"{self.what}\n{self.order}", self.subjects)


def complications(view: View) -> list[Complication]:
    """Two for each round after the first: one from the card or the ground, and one from how the men last answered."""
    fight = view.state.firefight
    if not fight or fight.round < 2:
        return []
    # Earlier rounds are dealt again, so that nothing comes up twice in one fight.
    seen: set[str] = set()
    offered: list[Complication] = []
    for round in range(2, fight.round + 1):
        offered = []
        for source in (_of_the_ground(view, round), _of_the_men(view, round)):
            rows = chain(source, _anywhere(view, round))
            unseen = ((key, one) for key, one in rows if key not in seen and gate.admit(view.desk.limits, [one]))
            for key, one in islice(unseen, 1):
                seen.add(key)
                offered.append(one)
    return gate.admit(view.desk.limits, offered)


def answered(event: e.OrderAnswered) -> str:
    return "refused" if not event.obeys else "obeyed" if event.agrees else "doubted"


def _of_the_ground(view: View, round: int) -> Iterator[tuple[str, Complication]]:
    scene = view.story.current.id
    for offer in (offer for offer in view.desk.offers if offer.scene == scene):
        yield from ((what, Complication(what, order, offer.subjects)) for what, order in offer.worse)
    said = fold(" ".join(view.text(texts.scene_key(scene, part)) for part in ("title", "place", "text")))
    grounds = [ground for ground, words in table("grounds").items() if re.search(rf"\b(?:{'|'.join(words)})\b", said)]
    yield from _rows(view, round, {}, [row for row in table("complications") if row.get("ground") in grounds])


def _of_the_men(view: View, round: int) -> Iterator[tuple[str, Complication]]:
    """Disobedience makes the best trouble, and then doubt."""
    assert view.state.firefight
    beats = view.story.current.contests.get(view.state.firefight.id, ())
    last = [one for _, one in beats if isinstance(one, e.OrderAnswered) and one.round == round - 1]
    for how, slot in _SLOT_FOR.items():
        if men := [one.who for one in last if answered(one) == how]:
            chosen = {slot: name(men[round % len(men)])}
            yield from _rows(view, round, chosen, [row for row in table("complications") if row.get("after") == how])


def _anywhere(view: View, round: int) -> Iterator[tuple[str, Complication]]:
    return _rows(view, round, {}, [row for row in table("complications") if "after" not in row and "ground" not in row])


def _rows(view: View, round: int, men: dict[str, str], rows: list[Any]) -> Iterator[tuple[str, Complication]]:
    state = view.state
    assert state.firefight and state.scene
    fight, cast = state.firefight.id, state.scene.cast
    # Fodder who are in the card have their own troubles, and the Sergeant runs no errands.
    fodder = [man for man in state.standing if man not in (*cast, "ram")]
    values = men | {"officer": name(state.officer)}
    values |= {"man": name(fodder[(fight + round) % len(fodder)])} if fodder else {}
    for row in sorted(rows, key=lambda row: crc32(f"{view.id} {fight} {row['what']}".encode())):
        if values.keys() >= set(SLOT.findall(f"{row['what']} {row['order']}")):
            yield (
                row["what"],
                Complication(fill(row["what"], values), fill(row["order"], values), (*row.get("tags", ()),)),
            )
