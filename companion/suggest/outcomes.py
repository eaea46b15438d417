"""How a card's conflict or fight may have come out, given who won. It is an offer until taken."""

import re
from functools import cache
from itertools import product
from typing import Any
from zlib import crc32

from companion.paths import PROMPTS
from companion.rules.squad import name
from companion.story import gate, harm, texts
from companion.story.chapters import Chapter
from companion.story.contests import Firefight, conflicts, firefights
from companion.story.grammar.words import END_OF_A_SENTENCE
from companion.story.sentences.voice import is_complication, mentions
from companion.story.view import View
from companion.suggest import datafile
from companion.suggest.falls import Offered
from companion.suggest.scenes import load_deck
from companion.suggest.scenes.cards import SLOT, Card, fill
from companion.suggest.scenes.phrasing import worded
from companion.suggest.scenes.roles import LEAD


def outcome(view: View, chapter: Chapter) -> Offered | None:
    """For the scene's first conflict or firefight, while its framing and stakes are still the card's."""
    card = load_deck().get(chapter.card)
    if not card or (parts := _slots(card.text, view.text(texts.scene_key(chapter.id, "text")))) is None:
        return None
    parts |= {LEAD: name(chapter.lead)}
    words = _of_the_fight(view, chapter, card) if card.orders else _of_the_conflict(view, chapter, card, parts)
    if not words or not {slot.lower() for slot in SLOT.findall(words)} <= parts.keys():
        return None
    offer = Offered(fill(words, parts), card.tags)
    if card.orders and _names_a_fallen_man(view, chapter, offer.words):
        return None
    return next((one for one in gate.admit(view.desk.limits, [offer]) if not one.veiled), None)


def _names_a_fallen_man(view: View, chapter: Chapter, words: str) -> bool:
    """A line is written before any fallout, so it may have a man talk or walk away whom the fight has taken."""
    fallen = (one.who for one in harm.in_chapter(view, chapter) if one.harm in (*harm.LOST, "serious"))
    return any(mentions(words, who) for who in fallen)


def _of_the_fight(view: View, chapter: Chapter, card: Card) -> str:
    fights = firefights(chapter)
    # The lines were written for the fight as it was framed, and could contradict a turn for the worse.
    worse = any(text.body and is_complication(text) for text in view.entries(chapter.id))
    if card.id not in _file("outcomes") or not fights or not fights[0].ended or worse:
        return ""
    return str(
        _file("outcomes")[card.id][_order_followed(view, chapter, card, fights[0])]["won" if fights[0].won else "lost"]
    )


def _of_the_conflict(view: View, chapter: Chapter, card: Card, parts: dict[str, str]) -> str:
    """Adds to `parts` the slots that only the stakes fill."""
    conflict = next(iter(conflicts(chapter)), None)
    if not has_a_passage(card) or not conflict or len(conflict.winners) != 1 or len(conflict.sides) != 2:
        return ""
    rival = next(who for who in conflict.sides if who != chapter.lead)
    for side, winning, losing in card.stakes:
        who = chapter.lead if side == LEAD else rival
        won = who in conflict.winners
        typed = view.text(texts.stake_key(chapter.id, conflict.id, who, winning=won))
        if (found := _slots(winning if won else losing, typed, whole=True)) is None:
            return ""
        parts.update(found | parts)
    return str(_file("conflicts")[card.id]["won" if chapter.lead in conflict.winners else "lost"])


def has_a_passage(card: Card) -> bool:
    """One that was written for other stakes would be untrue."""
    return bool(_file("conflicts").get(card.id, {}).get("stakes") == stakes_mark(card))


def stakes_mark(card: Card) -> str:
    return f"x{crc32(' '.join(words for _, *pair in card.stakes for words in pair).encode()):08x}"


def _slots(wording: str, said: str, *, whole: bool = False) -> dict[str, str] | None:
    """What filled each slot, if `said` was made from this wording, with the thread's name in it or without."""
    # A prompt may open with its thread's words, which a slot at the start of the card would swallow.
    starts = [0] if whole else [0, *(end.end() for end in END_OF_A_SENTENCE.finditer(said))]
    for start, with_name in product(reversed(starts), (True, False)):
        pattern = _pattern(worded(wording, with_name))
        if found := pattern.fullmatch(said) if whole else pattern.match(said, start):
            return {slot: re.sub("^The ", "the ", words) for slot, words in found.groupdict().items()}
    return None


def _order_followed(view: View, chapter: Chapter, card: Card, fight: Firefight) -> int:
    """Which of the card's orders was the last given, or -1 if it was none of them or was defied."""
    rounds = range(max((answer.round for answer in fight.answers), default=1), 0, -1)
    given = next(filter(None, (view.text(texts.order_key(chapter.id, fight.id, round)) for round in rounds)), "")
    everyone = {answer.who for answer in fight.answers}
    if fight.refused and (set(fight.refused) == everyone or any(mentions(given, who) for who in fight.refused)):
        return -1
    return next((at for at, order in enumerate(card.orders) if _slots(order, given, whole=True) is not None), -1)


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
def _file(kind: str) -> Any:
    return datafile.read(PROMPTS / "diary" / f"{kind}.yaml")
