"""The one filter for secrets. Pages, streams, the API, reports and model requests see a game only through a View."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from operator import is_
from typing import Literal

from companion.rules import engine
from companion.rules.asking import Option, Question
from companion.rules.events import GameStarted
from companion.rules.squad import GM, name
from companion.rules.state import OpeningDie, State
from companion.story import texts, titles
from companion.story.accents import fold
from companion.story.chapters import Chapter, Story, is_secret
from companion.story.desk import Desk
from companion.story.fiction import Fiction
from companion.story.labels import label
from companion.story.log import Moment
from companion.story.remembering import remembered
from companion.story.texts import Text

# The latest revision of each text, by scene id and then key. Texts of the whole game are under None.
Shelves = Mapping[int | None, Mapping[str, Text]]
_PUBLIC_DESK = (
    "by_hand",
    "odds",
    "teaching",
    "introducing",
    "limits",
    "paused",
    "struck",
    "evenings",
    "votes",
    "asking",
    "baskets",
    "briefing",
)
_NOTHING: Mapping[str, Text] = {}


@dataclass(frozen=True, slots=True)
class Viewer:
    role: Literal["gm", "seat", "table"]
    who: str = ""
    # Whether his Grunt's secret choice, if there is one, was made by him.
    chose: bool = True


THE_GM = Viewer("gm", GM)
# What everyone may see: the table screen, and the players' copy of the report.
EVERYONE = Viewer("table")


class View:
    """One viewer's picture of a game at one moment. It never changes, so it can be read without a lock."""

    def __init__(
        self, id: str, stamp: int, viewer: Viewer, head: Moment, ahead: Moment | None, shelves: Shelves, desk: Desk
    ) -> None:
        self.id, self.stamp, self.viewer = id, stamp, viewer
        # The Grunt whose phone this is for, if any.
        self.me = viewer.who if viewer.role == "seat" else ""
        self.state = _without_secrets(head.state, viewer)
        self.story = head.story
        self.desk = desk if viewer.role == "gm" else Desk(**{key: getattr(desk, key) for key in _PUBLIC_DESK})
        self.seq, self.at = head.record.seq, head.record.at
        self.undo = label(head.record.events) if head.depth else ""
        self.redo = label(ahead.record.events) if ahead else ""
        self.redo_seq = ahead.record.seq if ahead else 0
        # What Redo would bring back, so that a form can offer the same choices again.
        self.undone = tuple(event for event in (ahead.record.events if ahead else ()) if not is_secret(event))
        self._shelves, self._whole_desk, self._moments = shelves, desk, (head, ahead)

    def is_of(self, id: str, stamp: int, head: Moment, ahead: Moment | None, shelves: Shelves, desk: Desk) -> bool:
        """Whether it was made from these very parts, none of which is ever changed in place."""
        mine = (*self._moments, self._shelves, self._whole_desk)
        return (self.id, self.stamp) == (id, stamp) and all(map(is_, mine, (head, ahead, shelves, desk)))

    @cached_property
    def fiction(self) -> Fiction:
        """The people and threads of the story, as far as this viewer may know them. A seat knows what all do."""
        return self.public.fiction if self.me else remembered(self, self._whole_desk)

    @cached_property
    def public(self) -> "View":
        """The same moment as everyone may see it, for what is read aloud or sent away."""
        head, ahead = self._moments
        return View(self.id, self.stamp, EVERYONE, head, ahead, self._shelves, self._whole_desk)

    @cached_property
    def places(self) -> list[str]:
        """Those of the GM's places that the story has reached, in words that this viewer may read."""
        said = fold(" ".join(text.body for scene in self.story.scenes for text in self.entries(scene.id)))
        return [place for place in self._whole_desk.places if re.search(rf"\b{re.escape(fold(place))}\b", said)]

    def without(self, keys: Collection[str]) -> "View":
        """As if those texts had not been written yet."""
        head, ahead = self._moments
        shelves = {id: {k: text for k, text in shelf.items() if k not in keys} for id, shelf in self._shelves.items()}
        return View(self.id, self.stamp, self.viewer, head, ahead, shelves, self._whole_desk)

    @cached_property
    def questions(self) -> list[Question]:
        return engine.questions(self.state)

    def options(self, question: Question) -> list[Option]:
        return engine.options(self.state, question)

    def entry(self, key: str) -> Text | None:
        scene = texts.scene_of(key)
        text = self._shelves.get(scene, _NOTHING).get(key)
        return text if text and self.may_read(text) else None

    def may_read(self, text: Text) -> bool:
        struck = self.desk.struck and texts.struck_with(text.key) in self.desk.struck
        return (not text.private or self.viewer.role == "gm") and not struck

    def text(self, key: str) -> str:
        return entry.body if (entry := self.entry(key)) else ""

    def entries(self, scene: int | None) -> list[Text]:
        """What may be read of one scene's texts, or with None of the whole game's."""
        return [text for text in self._shelves.get(scene, _NOTHING).values() if self.may_read(text)]

    def words_version(self, scene: int | None) -> tuple[object, ...]:
        """Equal for two views only when they read the same words in that scene: a key for caches."""
        return self.id, self.viewer.role == "gm", tuple(self.entries(scene)), scene in self.desk.struck

    @property
    def written_scenes(self) -> list[int | None]:
        """Every scene that has texts, undone or not."""
        return list(self._shelves)

    def hides(self, key: str) -> bool:
        """Whether there are words under this key, or may be, that this viewer may not read."""
        text = self._shelves.get(texts.scene_of(key), _NOTHING).get(key)
        return not self.may_read(text or Text(key, 0, "", private=texts.always_private(key)))

    @property
    def title(self) -> str:
        return self.text(texts.TITLE) or untitled(self.story)

    def heading(self, chapter: Chapter) -> str:
        """A scene's one name, wherever it is shown: its title, or else what happened in it."""
        if not chapter.number:
            return "Setting out"
        return self.text(texts.scene_key(chapter.id, "title")) or titles.automatic(self.story, chapter)

    def called(self, who: str) -> str:
        return "you" if who == self.me else name(who)

    def player(self, who: str) -> str:
        return self.text(texts.player_key(who))

    def burdens(self, who: str) -> list[tuple[int, str, bool]]:
        """A Grunt's Burden entries as (id, words, resolved)."""
        return [(e.id, self.text(texts.burden_key(who, e.id)), e.resolved) for e in self.state.ever_played[who].entries]


def untitled(story: Story) -> str:
    """Named for the first Grunt as the game began, so that it keeps its name if he leaves."""
    return f"{name(story.chapters[0].events(GameStarted)[0].grunts[0].id)}’s squad"


def _without_secrets(state: State, viewer: Viewer) -> State:
    """A secret is known only to the seat that chose it. The GM's screen is in plain sight, so it shows none."""
    own = viewer.who if viewer.role == "seat" and viewer.chose else None
    if state.conflict and state.conflict.stage == "opening":
        sides = {
            # An opening with the Burden Die has no Approach, so that of a man who could make one is secret too.
            who: replace(side, opening=OpeningDie(0), approach=None if side.addressing else side.approach)
            if side.opening and who != own
            else side
            for who, side in state.conflict.sides.items()
        }
        return replace(state, conflict=replace(state.conflict, sides=sides))
    if state.endgame and state.endgame.stage == "targets" and state.rules.book.monologues:
        targets = {who: target if who == own else "" for who, target in state.endgame.targets.items()}
        return replace(state, endgame=replace(state.endgame, targets=targets))
    return state
