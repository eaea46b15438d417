"""How a fight framed from a card may have come out, given the order and who won. It is an offer until taken."""

import re
from functools import cache
from typing import Any

from companion.paths import PROMPTS
from companion.rules.squad import name
from companion.story import gate, texts
from companion.story.chapters import Chapter
from companion.story.contests import Firefight, firefights
from companion.story.sentences.voice import mentions
from companion.story.view import View
from companion.suggest import datafile
from companion.suggest.falls import Offered
from companion.suggest.scenes import load_deck
from companion.suggest.scenes.cards import SLOT, Card, fill


def outcome(view: View, chapter: Chapter) -> Offered | None:
    """For the scene's first firefight, while its framing is still the card's."""
    card, fights = load_deck().get(chapter.card), firefights(chapter)
    if not card or card.id not in _file() or not fights or not fights[0].ended:
        return None
    if not (framed := _pattern(card.text).match(view.text(texts.scene_key(chapter.id, "text")))):
        return None
    parts = {"lead": name(chapter.lead)} | framed.groupdict()
    pair = _file()[card.id][_order_followed(view, chapter, card, fights[0])]
    offer = Offered(fill(pair["won" if fights[0].won else "lost"], parts), card.tags)
    return next((one for one in gate.admit(view.desk.limits, [offer]) if not one.veiled), None)


def _order_followed(view: View, chapter: Chapter, card: Card, fight: Firefight) -> int:
    """Which of the card's orders was the last given, or -1 if it was none of them or was defied."""
    rounds = range(max((answer.round for answer in fight.answers), default=1), 0, -1)
    given = next(filter(None, (view.text(texts.order_key(chapter.id, fight.id, round)) for round in rounds)), "")
    everyone = {answer.who for answer in fight.answers}
    if fight.refused and (set(fight.refused) == everyone or any(mentions(given, who) for who in fight.refused)):
        return -1
    return next((at for at, order in enumerate(card.orders) if _pattern(order).fullmatch(given)), -1)


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    """Matches the wording with its slots filled, and names what filled each."""
    parts, seen = SLOT.split(wording), set[str]()
    pattern = re.escape(parts[0])
    for slot, after in zip(map(str.lower, parts[1::2]), parts[2::2], strict=True):
        pattern += "(?:.{1,80}?)" if slot in seen else f"(?P<{slot}>.{{1,80}}?)"
        pattern += re.escape(after)
        seen.add(slot)
    # Where the squad holds no hill, "on $hill" was framed as "at" its position.
    return re.compile(
        re.sub(r"(?:[Oo]n|off|below)\\ (?=\(\?P<hill>)", "(?:[OoAa][nt]|off|out of|below|outside) ", pattern)
    )


@cache
def _file() -> Any:
    return datafile.read(PROMPTS / "diary" / "outcomes.yaml")
