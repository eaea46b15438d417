"""The typewritten report: terse, in surnames, and with nothing in it that the log does not hold."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from zlib import crc32

from companion.report import harm
from companion.report.harm import HARMS, Casualty, Harm
from companion.rules import events as e
from companion.rules.squad import GM, RANKS, SQUAD, listed, senior, sentence
from companion.story import evenings, texts
from companion.story.chapters import Chapter
from companion.story.numbers import in_words
from companion.story.view import View

_SHORT: dict[Harm, str] = {"kill": "KIA", "serious": "WIA, serious", "wound": "WIA", "shock": "Shell shock"}
_CAUSES = {
    "won": "Action won; chosen by {}",
    "lost": "Action lost; chosen by {}",
    "told": "Not in action",
    "told-won": "Action won",
    "told-lost": "Action lost",
    "by-hand": "Entered by the GM",
    "ending": "Told in Endgame",
}
_TIE = "\N{NO-BREAK SPACE}"
_TIMES = {1: "", 2: " twice"}


def surname(who: str) -> str:
    return "the GM" if who == GM else SQUAD[who].surname.upper()


def surnames(men: Iterable[str]) -> str:
    return listed(map(surname, men))


def ranked(who: str) -> str:
    return f"{SQUAD[who].rank}{_TIE}{surname(who)}"


def cause(casualty: Casualty) -> str:
    return _CAUSES[casualty.source].format(surname(casualty.chooser or GM))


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
        operation=operation if not operation or operation.lower().startswith("op") else f"Operation {operation}",
        area=view.text("briefing/place"),
        places=list(dict.fromkeys(typed("place"))),
        dates=[_day(words) for words in typed("date")],
        played=list(dict.fromkeys(long_date(evening.date) for evening in evenings.held(view))) or [long_date(view.at)],
        signer=senior(left) if left else "",
        serial=10 + crc32(view.id.encode()) % 90,
    )


def _day(typed: str) -> str:
    """ "16 November 1967, dusk" is a scene's date, and a report's has no hour."""
    found = re.search(r"\b\d{1,2} [A-Za-z]+\.? 19\d\d\b", typed)
    return found[0].replace(" ", _TIE) if found else typed


def execution(view: View, chapter: Chapter) -> str:
    """A scene in a line or two."""
    said = Counter(_happenings(chapter))
    told = [f"{sentence(words)}{_TIMES.get(count, f' {in_words(count)} times')}." for words, count in said.items()]
    hurt = list(harm.in_scene(chapter))
    for what, words in HARMS.items():
        if men := list(dict.fromkeys(casualty.who for casualty in hurt if casualty.harm == what)):
            told.append(f"{_SHORT.get(what, sentence(words))}:{_TIE}{', '.join(map(surname, men))}.")
    if any(not event.agreed for event in chapter.events(e.EndgameBegan)):
        told.append(f"Only {surnames(chapter.grunts)} remained.")
    named = "turned on" if view.state.rules.book.monologues else "singled out"
    for reveal in chapter.events(e.TargetsRevealed):
        by = {whom: [who for who, his in reveal.targets.items() if his == whom] for whom in reveal.targets.values()}
        told.append("; ".join(f"{surnames(men)} {named} {surname(whom)}" for whom, men in by.items()) + ".")
    if told:
        return " ".join(told)
    present = [who for who in chapter.cast if who in chapter.grunts]
    everyone = len(present) == len(chapter.grunts)
    return "No incident recorded." if everyone or not present else f"{surnames(present)} present. No incident recorded."


def _happenings(chapter: Chapter) -> Iterator[str]:
    sides: list[str] = []
    refused: dict[str, None] = {}
    for _, event in chapter.beats:
        match event:
            case e.ConflictOpened():
                sides = [who for camp in event.camps for who in camp if who != GM]
            case e.ConflictResolved():
                yield _verdict(event, sides)
            case e.OrderAnswered(obeys=False):
                refused[event.who] = None
            case e.ActionDecided():
                yield f"In action under {ranked(event.officer)}"
                if refused:
                    yield f"{surnames(refused)} disobeyed"
                refused = {}
                yield "Action won" if event.winner == "officer" else "Action lost"
            case e.OutcomeRecorded(victory=bool(victory)):
                yield "Action won" if victory else "Action lost"
            case e.Cancelled(dice_returned=False):
                yield f"{'Action' if event.what == 'firefight' else 'Dispute'} broken off"


def _verdict(event: e.ConflictResolved, sides: list[str]) -> str:
    won = surnames(who for who in sides if who in event.winners)
    lost = surnames(who for who in sides if who not in event.winners)
    if won and lost:
        return f"{lost} gave way to {won}" if event.how == "gave-in" else f"{won} prevailed over {lost}"
    if not event.winners:
        return f"Matter involving {lost} left unsettled"
    return f"{won} prevailed" if won else f"{lost} suffered a setback"
