"""What the table has already said of a scene, and the choice among ways to say the rest."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from companion.rules import events as e
from companion.rules.squad import GM, SQUAD, name, sentence
from companion.story import grammar, keys, texts
from companion.story.chapters import Chapter
from companion.story.sentences.line import Kind, Line
from companion.story.sentences.stock import is_offered_passage, is_stock
from companion.story.texts import Text
from companion.story.view import View


class Voice:
    """Takes wordings in turn through the game, so that they seldom repeat and never change once told."""

    def __init__(self, view: View, chapter: Chapter) -> None:
        self.view, self.chapter = view, chapter
        self._used: Counter[tuple[str, ...]] = Counter()

    def earlier(self, *kinds: type[e.Event]) -> list[e.Event]:
        before = self.view.story.past[: self.chapter.number]
        return [event for chapter in before for event in chapter.landmarks if isinstance(event, kinds)]

    def say(self, ways: tuple[str, ...], start: int, **facts: str) -> str:
        """`start` is about how often earlier scenes had this to say."""
        self._used[ways] += 1
        return sentence(ways[(start + self._used[ways] - 1) % len(ways)].format(**facts))

    def key(self, *parts: str | int) -> str:
        return texts.scene_key(self.chapter.id, *parts)

    @cached_property
    def accounts(self) -> list[tuple[keys.Key, Text]]:
        """The table's own prose about the scene: its notes, and its answers to "what happened?"."""
        typed = (
            (keys.parse(text.key), text)
            for text in self.view.entries(self.chapter.id)
            if text.body and not is_complication(text)
        )
        return [
            (key, text) for key, text in typed if key.kind.name in ("happened", "told", "note") and not text.speaker
        ]

    def account(self, contest: int, since: int) -> str:
        """What the table wrote of one conflict or firefight. A note counts from the move `since` to the next one."""
        until = min((id for id in self.chapter.contests if id > contest), default=float("inf"))
        return " ".join(
            self.neat(text.body)
            for key, text in self.accounts
            if key.contest == contest
            or key.kind.name == "told"
            or (key.kind.name == "note" and since <= text.after < until)
        )

    def happened(self, contest: int, seq: int, about: str, you: str = "") -> Iterator[Line]:
        """The GM's line first. A player who says "I" is quoted. A line with no subject is `about` its own."""
        answers = [(key.man, text) for key, text in self.accounts if key.contest == contest]
        for who, text in sorted(answers, key=lambda answer: answer[0] != GM):
            if who != GM and grammar.speaks(text.body):
                yield Line(seq, "outcome", f"As {name(who)} told it:", self.neat(text.body), text.key, "apart", (who,))
            else:
                men = () if who == GM else (who,)
                yield self.prose(seq, "outcome", text, men=men, about=name(who) if men else about, you=you)

    def prose(
        self,
        seq: int,
        kind: Kind,
        text: Text,
        *,
        men: tuple[str, ...] = (),
        opens: bool = False,
        about: str = "",
        you: str = "",
    ) -> Line:
        """A line dashed off at the table, made a sentence of the diary. Shorthand, or anything longer, stands apart."""
        if not is_one_line(text.body):
            return Line(seq, kind, "", text.body, text.key, "apart", men)
        if is_stock(text.body) or (
            is_offered_passage(self.chapter.card, text.body) and not grammar.is_jotted(text.body)
        ):
            return Line(seq, kind, "", text.body, text.key, "run", men, opens)
        purpose: grammar.Purpose = "fall" if kind == "casualty" else "deed"
        fighting = self.chapter.kind == "action"
        if told := grammar.as_history(text.body, self.people, about, purpose=purpose, you=you, fighting=fighting):
            return Line(seq, kind, "", told, text.key, "run", men, opens)
        return Line(seq, kind, "", self.neat(text.body), text.key, "apart", men, jotted=True)

    def neat(self, typed: str) -> str:
        return grammar.written_up(typed, self.people)

    def played_by_gm(self, conflict: int) -> str:
        return grammar.written_out(self.view.text(texts.gm_plays_key(self.chapter.id, conflict)))

    @cached_property
    def people(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.view.fiction.people)


def is_one_line(typed: str) -> bool:
    return "\n" not in typed and typed[0] not in ">#-"


def is_complication(text: Text) -> bool:
    """A turn for the worse that the GM took from a card. It is kept as a note."""
    return "/note/worse-" in text.key


@lru_cache(maxsize=1024)
def mentions(text: str, who: str) -> bool:
    return bool(re.search(rf"\b(?:{name(who)}|{SQUAD[who].surname})\b", text, re.IGNORECASE))


def his(men: Sequence[str]) -> dict[str, str]:
    """The words of a sentence that differ for one man and for several."""
    return {"his": "their", "he": "they", "was": "were"} if men[1:] else {"his": "his", "he": "he", "was": "was"}
