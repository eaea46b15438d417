"""One game in memory: its log, texts and desk. The Table stores what changes here."""

import random
import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Literal

from companion.errors import Illegal, Malformed, NotAllowed, NotFound, Stale, TooLarge
from companion.rules import draft, engine
from companion.rules.dice import Dice
from companion.rules.editions import Rules
from companion.rules.moves import Move, SetFate
from companion.rules.squad import GM
from companion.rules.state import State, Telling
from companion.store.archive import Archive, Changes, Summary
from companion.story import keys, texts
from companion.story.log import Log, Record
from companion.story.texts import Text
from companion.story.typed import tidy, too_long
from companion.story.view import EVERYONE, THE_GM, View, Viewer

MAX_MOVES = 50_000
MAX_REVISIONS = 100_000
# All that may change on the desk while the game is paused.
_SAFETY = {"paused", "limits", "unseen_limits"}
_SYSTEM = random.SystemRandom()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Game:
    """Each method either does all of its work or refuses and changes nothing."""

    def __init__(self, id: str, archive: Archive, stamp: int = 0) -> None:
        self.id, self.stamp = id, stamp
        self.roll: Callable[[int], int] = lambda size: _SYSTEM.randint(1, size)
        self.clock: Callable[[], str] = now
        self.log = Log()
        self.desk = archive.desk
        self.revisions: dict[str, list[Text]] = {}
        self.unsaved = Changes()
        self._shelves: dict[int | None, dict[str, Text]] = {}
        self._views: dict[Viewer, View] = {}
        self._written = len(archive.texts)
        for record in archive.records:
            self.log.add(record)
        for text in sorted(archive.texts, key=lambda text: text.revision):
            self.revisions.setdefault(text.key, []).append(text)
            self._shelves.setdefault(texts.scene_of(text.key), {})[text.key] = text

    @classmethod
    def start(cls, rules: Rules, grunts: Sequence[str], clock: Callable[[], str] = now) -> "Game":
        game = cls("", Archive())
        game.clock = clock
        game._append(Record(1, "start", 0, "move", GM, clock(), (draft.start(rules, grunts),)))
        return game

    @property
    def state(self) -> State:
        """The whole truth, secrets included. Anything shown goes through `view`."""
        return self.log.head.state

    def view(self, viewer: Viewer = THE_GM) -> View:
        """The same View until the game changes, so that what one screen works out serves the others."""
        parts = self.log.head, self.log.ahead, self._shelves, self.desk
        if not ((kept := self._views.get(viewer)) and kept.is_of(self.id, self.stamp, *parts)):
            kept = self._views[viewer] = View(self.id, self.stamp, viewer, *parts)
            if viewer.role == "seat":
                kept.public = self.view(EVERYONE)
        return kept

    def archive(self) -> Archive:
        written = [text for revisions in self.revisions.values() for text in revisions]
        return Archive(list(self.log.records), sorted(written, key=lambda t: (t.at, t.key, t.revision)), self.desk)

    def summary(self) -> Summary:
        state, title, played = self.state, self.view().title, self.log.records[-1].at
        edition, grunts = state.rules.edition, tuple(state.grunts)
        return Summary(self.id, title, edition, grunts, state.scenes, len(state.standing), state.finished, played)

    def made(self, nonce: str) -> bool:
        """Whether a move with this id is in the log already, as after a double click."""
        return nonce in self.log.ids

    def play(self, move: Move, *, actor: str = GM, nonce: str = "", question: str = "") -> int:
        """Make a move and give its number, which is also the id of any scene or conflict it opens.

        `question` is the one the sender was looking at: the move is stale only if that has closed.
        """
        if self.made(nonce):
            return self.log.ids[nonce]
        self.check_not_paused()
        if question and all(open_.id != question for open_ in engine.questions(self.state)):
            raise Stale("That step has already been played. This is where the game stands now.")
        his_fate = isinstance(move, SetFate) and move.who == actor
        if actor != GM and not (his_fate or ((asked := engine.question_for(self.state, move)) and asked.who == actor)):
            raise NotAllowed("A player moves only for his own Grunt.")
        seq = self.log.next_seq
        events, after = engine.advance(self.state, move, Dice(self.roll, self.desk.by_hand), seq)
        late = after.grunts.keys() - self.state.grunts.keys()
        if late and self.state.grunts.keys() <= set(self.desk.by_hand):
            self.set_desk(by_hand=tuple(sorted({*self.desk.by_hand, *late})))  # he rolls as the other players do
        if self.desk.votes and after.endgame and not self.state.endgame:
            self.set_desk(votes=())  # or they would be read as votes for the final scene
        self._append(
            Record(seq, _id(nonce), self.log.head.record.seq, "move", actor, self.clock(), tuple(events)), after
        )
        return seq

    def undo(self, seq: int | None = None, *, nonce: str = "") -> None:
        """Undo the latest move. Naming it makes sure that a move made since is not undone in its place."""
        head = self.log.head
        if self.made(nonce):
            return
        if not head.depth:
            raise Illegal("There is nothing to undo.")
        if seq not in (None, head.record.seq):
            raise Stale("The game has moved on since then, so nothing was undone.")
        self._seek("undo", head.record.parent, nonce)

    def redo(self, seq: int | None = None, *, nonce: str = "") -> None:
        ahead = self.log.ahead
        if self.made(nonce):
            return
        if not ahead:
            raise Illegal("There is nothing to redo.")
        if seq not in (None, ahead.record.seq):
            raise Stale("The game has moved on since then, so nothing was redone.")
        self._seek("redo", ahead.record.seq, nonce)

    def go_to(self, seq: int, *, nonce: str = "") -> None:
        if seq not in self.log.moments:
            raise NotFound(f"This game has no move {seq}.")
        if not self.made(nonce) and seq != self.log.head.record.seq:
            self._seek("jump", seq, nonce)

    def _seek(self, kind: Literal["undo", "redo", "jump"], seq: int, nonce: str) -> None:
        self._append(Record(self.log.next_seq, _id(nonce), seq, kind, GM, self.clock()))

    def _append(self, record: Record, after: State | None = None) -> None:
        if record.seq > MAX_MOVES:
            raise TooLarge(f"A game holds at most {MAX_MOVES:,} moves.")
        self.check_not_paused()
        self.log.add(record, after)
        self.unsaved.records.append(record)
        self._set_aside_denouements()

    def check_not_paused(self) -> None:
        if self.desk.paused:
            raise Illegal("The game is paused.")

    def _set_aside_denouements(self) -> None:
        """A Denouement's key names only its teller. If he now tells of other men, his old words go to the tray."""
        scene = self.log.head.story.current.id
        for telling in _tellings(self.state):
            history = self.revisions.get(texts.telling_key(scene, telling))
            if not (history and history[-1].body and telling.kind == "denouement"):
                continue
            told, when = history[-1], self.log.moments.get(history[-1].after)
            if when and not self.log.stands(told.after) and telling not in _tellings(when.state):
                aside = texts.scene_key(scene, "undone", telling.who, self.log.next_seq)
                self._add(replace(told, key=aside, revision=1))
                self._add(replace(told, body="", revision=told.revision + 1, at=self.clock()))

    @staticmethod
    def checked_text(key: str, typed: str) -> str:
        """The words as they would be stored, or the refusal that writing them would meet."""
        keys.parse(key)
        limit = texts.MAX_LINE if texts.is_one_line(key) else texts.MAX_TEXT
        body = " ".join(tidy(typed, limit).split()) if texts.is_one_line(key) else tidy(typed)
        if len(body) > limit:
            raise too_long(body, limit)
        return body

    def write(self, key: str, typed: str, *, base: int | None = None, author: str = GM, **marks: Any) -> None:
        """Add a revision. `base` is the one the writer started from; `marks` are private, starred and speaker."""
        body = self.checked_text(key, typed)
        blank = Text(key, 0, "", after=self.log.head.record.seq, private=texts.always_private(key))
        history = [blank, *self.revisions.get(key, ())]
        latest = history[-1]
        if base is not None and base != latest.revision and body != latest.body:
            if 0 <= base < len(history) and body == history[base].body:
                return  # the writer changed nothing, so the newer words stand
            raise Stale("That text was changed elsewhere while you typed.")
        if texts.always_private(key):
            marks["private"] = True
        if (edited := replace(latest, body=body, **marks)) == latest:
            return
        self.check_not_paused()
        if texts.struck_with(key) in self.desk.struck:
            raise Illegal("That scene is struck. Restore it before writing in it.")
        if self._written >= MAX_REVISIONS:
            raise TooLarge(f"A game holds at most {MAX_REVISIONS:,} revisions of its texts.")
        if not latest.body and keys.parse(key).kind.name in keys.TELLINGS:
            edited = replace(edited, after=blank.after)
        self._add(replace(edited, revision=latest.revision + 1, at=self.clock(), author=author))

    def latest(self, key: str) -> Text:
        """A text as it stands, whoever may read it. One never written is blank, at revision 0."""
        return self.revisions[key][-1] if key in self.revisions else Text(key, 0, "")

    def _add(self, text: Text) -> None:
        self.revisions.setdefault(text.key, []).append(text)
        self._written += 1
        self._shelve(text)
        self.unsaved.texts.append(text)

    def erase(self, scene: int) -> None:
        """Blank every revision of a scene's texts."""
        self.check_not_paused()
        for key in [key for key in self._shelves.get(scene, {}) if texts.struck_with(key) == scene]:
            self.revisions[key] = [replace(text, body="", speaker="") for text in self.revisions[key]]
            self._shelve(self.revisions[key][-1])
            self.unsaved.texts = [text for text in self.unsaved.texts if text.key != key]
            self.unsaved.erased += self.revisions[key]

    def _shelve(self, text: Text) -> None:
        # Copied, not changed, because views made earlier share these.
        scene = texts.scene_of(text.key)
        self._shelves = self._shelves | {scene: self._shelves.get(scene, {}) | {text.key: text}}

    def set_desk(self, **changes: Any) -> None:
        if (desk := replace(self.desk, **changes)) != self.desk:
            if changes.keys() - _SAFETY:
                self.check_not_paused()
            self.desk = self.unsaved.desk = desk


def _tellings(state: State) -> tuple[Telling, ...]:
    return state.endgame.tellings if state.endgame else ()


def _id(nonce: str) -> str:
    if not re.fullmatch(r"[\w.:-]{0,100}", nonce):
        raise Malformed("A move’s id is at most 100 letters, digits and hyphens.")
    return nonce or secrets.token_hex(8)
