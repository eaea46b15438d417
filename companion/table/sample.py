"""The sample game: the script in prompts/sample/, played through the real rules."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from companion.paths import PROMPTS
from companion.rules.editions import Rules
from companion.rules.moves import MOVES
from companion.rules.squad import GM
from companion.store import codec
from companion.store.archive import Archive
from companion.story import texts
from companion.story.desk import Evening
from companion.suggest import datafile
from companion.table import people, threads
from companion.table.game import Game

_OF_A_CONTEST = ("win/", "lose/", "order/", "instead/", "happened/")
_OF_THE_GAME = ("burden/", "briefing/", "debrief")
_STEP = timedelta(seconds=70)


def sample_game() -> Game:
    """A finished game, the same every time. Each call gives a copy of its own."""
    return Game("sample", _played())


@cache
def _played() -> Archive:
    opening, *evenings = (datafile.read(path) for path in datafile.files_in(PROMPTS, "sample"))
    table = _Performance(opening)
    for evening in evenings:
        table.sit(evening)
    table.game.set_desk(by_hand=())
    return table.game.archive()


class _Performance:
    def __init__(self, opening: Any) -> None:
        self.time = datetime.fromisoformat(opening["began"]).replace(tzinfo=UTC)
        self.game = Game.start(Rules(), opening["grunts"], self.clock)
        # The script gives every face, as a table with real dice would.
        self.game.set_desk(by_hand=(GM, *opening["grunts"]))
        self.game.write(texts.TITLE, opening["title"])
        self.notes = 0
        self.threads: dict[str, str] = {}
        self.perform(opening["play"])

    def clock(self) -> str:
        self.time += _STEP
        return self.time.isoformat(timespec="milliseconds")

    def sit(self, evening: Any) -> None:
        self.time = max(self.time, datetime.fromisoformat(evening["date"]).replace(hour=19, tzinfo=UTC))
        self.game.set_desk(evenings=(*self.game.desk.evenings, Evening(evening["date"], self.game.state.scenes + 1)))
        for scene in evening["scenes"]:
            self.move("frame-scene", {"kind": scene["kind"], "cast": scene["cast"]})
            self.write({part: scene[part] for part in ("title", "place", "date", "text")})
            self.perform(scene["play"])
            if self.game.state.scene and not self.game.state.endgame:
                self.move("end-scene", {})

    def perform(self, steps: Any) -> None:
        for step in steps:
            named: dict[str, Any] = step if isinstance(step, dict) else {step: {}}
            ((what, how),) = named.items()
            if what == "write":
                self.write(how)
            elif what == "person":
                people.add_person(self.game, **how)
            elif what == "thread":
                self.threads[how["name"]] = threads.add_thread(self.game, **how).id
            elif what == "close":
                threads.change_thread(self.game, self.threads[how], closed=True)
            elif what == "note":
                self.note(how if isinstance(how, dict) else {"text": how})
            else:
                self.move(what, how if isinstance(how, dict) else {"who": how})

    def move(self, kind: str, fields: dict[str, Any]) -> None:
        move = codec.load_message(MOVES, {"type": kind, **fields}, "move")
        self.game.play(move, nonce=f"sample-{self.game.log.next_seq}")

    def write(self, typed: dict[str, str]) -> None:
        chapter = self.game.log.head.story.current
        for key, words in typed.items():
            contest = [f"c{max(chapter.contests)}"] if key.startswith(_OF_A_CONTEST) else []
            self.game.write(key if key.startswith(_OF_THE_GAME) else texts.scene_key(chapter.id, *contest, key), words)

    def note(self, note: dict[str, str]) -> None:
        self.notes += 1
        key = texts.scene_key(self.game.log.head.story.current.id, "note", self.notes)
        self.game.write(key, note["text"], speaker=note.get("speaker", ""), private="private" in note)
