"""The typewritten report's letterhead, dates and signature."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from zlib import crc32

from companion.report.places import place_of
from companion.rules.squad import RANKS, SQUAD, senior
from companion.story import evenings, harm, texts
from companion.story.accents import fold
from companion.story.harm import Casualty
from companion.story.view import View

_CAUSES = {"told": "Not in action", "by-hand": "Not stated", "ending": "Not determined"}
_SCENERY = re.compile(r"(?:[Aa]n?|[Tt]he) [a-z ,’'-]+")
_MOST_PLACES = 6
_TIE = "\N{NO-BREAK SPACE}"


def cause(casualty: Casualty) -> str:
    """The rules do not say whose fire it was, and the table may have made it the squad's own."""
    return _CAUSES.get(casualty.source, "In action")


def long_date(iso: str) -> str:
    """ "3 April 1967". A moment is given in this computer's time zone, where it was played."""
    try:
        day = date.fromisoformat(iso) if len(iso) <= 10 else datetime.fromisoformat(iso).astimezone().date()
    except (ValueError, OverflowError, OSError):
        return iso
    return f"{day.day}{_TIE}{day:%B} {day.year}"


@dataclass(frozen=True, slots=True)
class Letterhead:
    """`dates` and `places` are the fiction's, in order; `played` are the table's own dates."""

    unit: str
    operation: str
    area: str
    places: list[str]
    dates: list[str]
    played: list[str]
    signer: str
    serial: int

    @property
    def dated(self) -> str:
        """The table's own date has no place in the fiction."""
        return self.dates[-1] if self.dates else ""

    @property
    def setting(self) -> str:
        """The first paragraph's heading, for as much as it has to say."""
        return " and ".join(["Place"] * bool(self.area or self.places) + ["Dates"] * bool(self.dates))

    @property
    def period(self) -> str:
        return " to ".join(dict.fromkeys(self.dates[:1] + self.dates[-1:]))

    @property
    def signature(self) -> tuple[str, str]:
        man = SQUAD[self.signer]
        return f"{man.first_name[0]}. {man.surname.upper()}", RANKS[man.rank] + (", Acting" if man.team else "")


def letterhead(view: View) -> Letterhead:
    """The senior man left signs, if any is left."""
    state = view.state

    def typed(part: str) -> list[str]:
        return list(filter(None, (view.text(texts.scene_key(scene.id, part)) for scene in view.story.scenes)))

    gone = harm.gone(view)
    left = [who for who in state.rules.squad if who not in gone]
    operation = view.text("briefing/operation")
    return Letterhead(
        unit=view.text("briefing/unit"),
        operation=operation
        if not operation or operation.lower().startswith(("op", "the "))
        else f"Operation {operation}",
        area=view.text("briefing/place"),
        places=_places(view, [place for scene in view.story.scenes if (place := place_of(view, scene))]),
        dates=[_day(words) for words in typed("date")],
        played=list(dict.fromkeys(long_date(evening.date) for evening in evenings.held(view))) or [long_date(view.at)],
        signer=senior(left) if left else "",
        serial=10 + crc32(view.id.encode()) % 90,
    )


def _places(view: View, settings: list[str]) -> list[str]:
    """The area, the table's own places, and then others with a name. "A bomb crater" is on no map."""
    own = list(dict.fromkeys(filter(None, (view.text("briefing/place"), *view.places))))
    if view.text("briefing/place"):
        return own[:1] + [place for place in own[1:] if fold(place) not in fold(own[0])]
    others = [place for place in dict.fromkeys(settings) if not any(fold(one) in fold(place) for one in own)]
    named = [place for place in others if not _SCENERY.fullmatch(place)]
    return own + (named if own or named else others)[:_MOST_PLACES]


def _day(typed: str) -> str:
    """ "16 November 1967, dusk" is a scene's date, and a report's has no hour."""
    found = re.search(r"\b\d{1,2} [A-Za-z]+\.? 19\d\d\b", typed)
    return found[0].replace(" ", _TIE) if found else typed
