"""What the GM keeps on the prep board, as cards and as names for slots."""

import re
from datetime import datetime, time, timedelta

from companion.rules.squad import GM, SQUAD
from companion.story.accents import fold
from companion.story.desk import Character, Desk, OwnCard
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.roles import LEAD
from companion.suggest.scenes.tables import name_lists

# The first slot whose words appear is taken. They are matched without case or accents.
_PLACES = {
    "village": "village|hamlet|ville",
    "base": "base|firebase|fsb|camp|fort|outpost|airstrip|khe sanh|con thien|dong ha|da nang|chu lai|phu bai|an hoa",
    "hill": "hill|ridge|mountain|nui|lz|rockpile",
    "road": "road|route|highway|trail",
    "river": "river|song|stream|creek",
}
_TITLED = {
    "staff": "staff sergeant|ssgt",
    "gunny": "gunny|gunnery|gysgt",
    "lieutenant": "lieutenant(?! colonel)|lt(?!\\.? ?col)",
    "captain": "captain|capt|skipper",
    "corpsman": "doc|corpsman",
    "chaplain": "chaplain|padre",
    "scout": "scout",
    "interpreter": "interpreter|translator",
}
_OTHER_RANKS = "major|colonel|col|general|sergeant|sgt|corporal"
_VILLAGERS = {
    "grandmother": "^ba|grandmother|old woman",
    "elder": "^ong|elder|chief|headman|grandfather|old man",
    "boy": "boy",
    "girl": "girl",
    "woman": "thi|^co|^chi|mrs|miss|madame|woman|widow|mother|midwife|she|her",
}
_LATE_FOR = timedelta(hours=6)


def slot_for_place(place: str) -> str:
    """A bare name is taken for a hamlet. A description, such as "the old well", fits no slot."""
    described = place[:1].islower() or fold(place).startswith("the ")
    return _listed(place) or _matching(_PLACES, place) or ("" if described else "village")


def slot_for_character(who: Character) -> str:
    """The slot in which cards use this character, or empty if none fits."""
    if who.role == "enemy":
        return "soldier"
    if who.role == "villager":
        return _matching(_VILLAGERS, who.name) or _matching(_VILLAGERS, who.note) or _listed(who.name) or "farmer"
    if slot := _matching(_TITLED, who.name) or _listed(who.name):
        return slot
    if _matching({"other": _OTHER_RANKS}, who.name):
        return ""
    return _matching(_TITLED, who.note) or ("lieutenant" if who.role == "officer" else "")


def _matching(words: dict[str, str], text: str) -> str:
    return next((slot for slot, pattern in words.items() if re.search(rf"\b(?:{pattern})\b", fold(text))), "")


def _listed(name: str) -> str:
    return next((slot for slot, listed in name_lists().items() if name in listed.names), "")


def own_names(desk: Desk) -> dict[str, tuple[str, ...]]:
    slotted = [(slot_for_place(place), place) for place in desk.places]
    slotted += [(slot_for_character(who), who.name) for who in desk.characters]
    names: dict[str, tuple[str, ...]] = {}
    for slot, name in slotted:
        if slot and name.strip():
            names[slot] = (*names.get(slot, ()), name.strip())
    return names


def as_card(own: OwnCard) -> Card:
    sides = ((LEAD, own.winning, own.losing), (own.against or GM, own.their_winning, own.their_losing))
    return Card(
        id=own.id,
        title=own.title,
        kind=own.kind,
        text=own.text,
        tags=own.tags,
        own=True,
        cast=tuple(dict.fromkeys(man for man in own.cast if man in SQUAD)),
        everyone=not own.cast,
        against=own.against,
        stakes=tuple(side for side in sides if any(side[1:])),
        orders=own.orders,
    )


def minutes_left(finish_at: str, now: datetime | None) -> int | None:
    """`finish_at` is an ISO date and time, or a time of day on the clock that `now` is read from."""
    if not finish_at:
        return None
    now = now or datetime.now()
    try:
        if re.fullmatch(r"\d{1,2}:\d\d(:\d\d)?", finish_at):
            at = datetime.combine(now.date(), time.fromisoformat(finish_at.zfill(5)), now.tzinfo)
            # 00:30 seen at eleven is tonight's, and 23:00 seen at one has passed.
            left = (at - now + _LATE_FOR) % timedelta(days=1) - _LATE_FOR
        else:
            left = datetime.fromisoformat(finish_at).astimezone() - now.astimezone()
    except (ValueError, OverflowError, OSError):
        return None
    # A time left over from an earlier evening says nothing about this one.
    return None if left < -_LATE_FOR else int(left.total_seconds() // 60)
