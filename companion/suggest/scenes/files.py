"""One YAML file of cards, ours or a GM's. A bad card is named with its line, and the rest still load."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from companion.errors import Malformed
from companion.rules.profiles import RING
from companion.rules.squad import GM, SQUAD, listed
from companion.story import fiction
from companion.story.accents import fold
from companion.story.subjects import SUBJECTS
from companion.story.topics import TOPICS
from companion.suggest import datafile
from companion.suggest.datafile import BadData, Fields
from companion.suggest.scenes.business import READINGS
from companion.suggest.scenes.cards import (
    ANY_BURDEN,
    GAME_SLOTS,
    KINDS,
    MOMENTS,
    OWN_FAVOR,
    SLOT,
    THREAD_SLOTS,
    USUAL_FAVOR,
    Card,
    Leaves,
)
from companion.suggest.scenes.roles import CONDITIONS, IN_THREAD, LEAD, Role
from companion.suggest.scenes.tables import burden_kinds, name_lists, settings, table

MAX_CARDS = 500
MAX_TEXT = 2000
MAX_TITLE = 80
MAX_ROLES = 5
_SETTINGS = tuple({**settings(), **table("surroundings")})
_STRAY = "this is not a card. A card has a “title:” line and a “text:” line."


def read_cards(path: Path, own: bool) -> Iterator[tuple[int, Card] | Malformed]:
    """Each card with its line, or what is wrong with it."""
    for number, entry in enumerate(datafile.entries(path, _STRAY)):
        if number == MAX_CARDS:
            yield Malformed(f"only the first {MAX_CARDS} cards of a file are read.")
            return
        try:
            yield entry if isinstance(entry, Malformed) else (entry.line, card_from(entry, own))
        except BadData as error:
            yield error


def card_from(entry: Fields, own: bool) -> Card:
    return datafile.checked(_Written, entry).card(own)


def slug(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(words)))[:MAX_TITLE]


def _check(words: Collection[str], known: Collection[str], what: str) -> None:
    for word in words:
        if word not in known:
            raise ValueError(f"“{word[:40]}” is not {what}. Use {listed(known, 'or')}.")


def one_of(known: Collection[str]) -> BeforeValidator:
    def chosen(word: object, info: ValidationInfo) -> object:
        if isinstance(word, str):
            _check([word := word.lower()], known, f"a choice for “{info.field_name}”")
        return word

    return BeforeValidator(chosen)


def some_of(known: Collection[str], what: str) -> AfterValidator:
    def chosen(words: Collection[str]) -> Collection[str]:
        _check(words, known, what)
        return words

    return AfterValidator(chosen)


def as_list(value: object) -> object:
    return [item for item in value if item] if isinstance(value, list) else [value]


def _split(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(slug, _phrases(texts))))


def _phrases(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase.strip() for text in texts for phrase in text.split(",") if phrase.strip())


def _up_to(most: int) -> Callable[[object, ValidationInfo], object]:
    def number(typed: object, info: ValidationInfo) -> object:
        if not (isinstance(typed, str) and re.fullmatch(r"[0-9]{1,2}", typed) and int(typed) <= most):
            raise ValueError(f"“{info.field_name}” is a number up to {most}.")
        return typed

    return number


def _role(texts: tuple[str, ...]) -> tuple[str, ...]:
    _as_role(texts)
    return texts


def _as_role(texts: tuple[str, ...]) -> Role:
    needs: list[frozenset[str]] = []
    marked: dict[str, frozenset[str]] = {"not": frozenset(), "like": frozenset()}
    clauses = [clause.strip() for text in texts for clause in text.lower().split(",") if clause.strip()]
    for clause in (clause for clause in clauses if clause != "absent"):
        mark, _, rest = clause.partition(" ")
        words = frozenset(map(slug, (rest if mark in marked else clause).split(" or ")))
        if unknown := sorted(words - CONDITIONS.keys()):
            raise ValueError(f"“{unknown[0][:40]}” is not a condition for a role, a Profile or a call sign.")
        if mark in marked:
            marked[mark] |= words
        else:
            needs.append(words)
    return Role(tuple(needs), marked["not"], marked["like"], "absent" in clauses)


def _cast_list(roles: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    for slot in roles:
        if not re.fullmatch("[a-z]+", slot) or slot in (GM, *GAME_SLOTS):
            raise ValueError(f"a role cannot be called “{slot[:40]}”. Use one word that is not a slot.")
    lead = _as_role(roles.get(LEAD, ()))
    if not lead.on_stage_and_of_the_squad or lead.demands("fodder"):
        raise ValueError("the lead is always a Grunt who is present.")
    if len({LEAD, *roles}) > MAX_ROLES:
        raise ValueError(f"a card has at most {MAX_ROLES} roles.")
    return roles


def _sides(stakes: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    if "roles" in info.data:
        present = [slot for slot, texts in info.data["roles"].items() if not _as_role(texts).gone]
        _check(stakes, dict.fromkeys((LEAD, *present, GM)), "a side in this scene")
    return stakes


Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(lambda words: " ".join(words.split()))]
Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list)]
Words = Annotated[Texts, AfterValidator(_split)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """A key with nothing after it is as good as left out."""
        if not isinstance(given, dict):
            return given or {}
        return {key: value for key, value in given.items() if value or key not in cls.model_fields}


class _Left(Entry):
    kind: Annotated[fiction.Kind, one_of(fiction.KINDS)]
    name: Text
    whose: Annotated[Text, AfterValidator(slug)] = LEAD
    about: Words = ()
    known_to: Words = ()


class _Side(Entry):
    win: Text = ""
    lose: Text = ""
    leaves: _Left | None = None


class _Worse(Entry):
    what: Text
    order: Text


class _Written(Entry):
    id: Text = ""
    title: Annotated[Text, Field(max_length=MAX_TITLE)]
    text: Text
    ask: Text = ""
    place: Text = ""
    recall: Text = ""
    kind: Annotated[str, one_of(KINDS)] = "squad"
    moment: Annotated[str, one_of(MOMENTS)] = ""
    men: Annotated[int, BeforeValidator(_up_to(len(SQUAD)))] = 0
    from_game: bool = False
    favor: Annotated[int | None, BeforeValidator(_up_to(10))] = None
    head_on: bool = False
    tags: Annotated[Words, some_of(SUBJECTS, "a tag")] = ()
    burden: Annotated[Words, some_of((*burden_kinds(), ANY_BURDEN), "a kind of Burden entry")] = ()
    settings: Annotated[Words, some_of((*_SETTINGS, "none"), "a setting")] = ()
    never: Annotated[Words, some_of(_SETTINGS, "a setting")] = ()
    cues: Annotated[Texts, AfterValidator(_phrases)] = ()
    unless: Annotated[Texts, AfterValidator(_phrases)] = ()
    implies: Annotated[Texts, AfterValidator(_phrases)] = ()
    strangers: Annotated[Words, some_of(name_lists(), "a slot")] = ()
    thread: Annotated[Words, some_of((*fiction.KINDS, *READINGS), "a kind of thread")] = ()
    step: Annotated[str, one_of(fiction.STEPS)] = fiction.STEPS[0]
    topic: Annotated[Words, some_of(TOPICS, "a topic")] = ()
    origin: Annotated[Words, some_of(fiction.ORIGINS, "an origin")] = ()
    learns: Words = ()
    until: Words = ()
    roles: Annotated[dict[str, Annotated[Texts, AfterValidator(_role)]], AfterValidator(_cast_list)] = {}
    profiles: Annotated[dict[str, Text], some_of(RING, "a Profile")] = {}
    stakes: Annotated[dict[str, _Side], AfterValidator(_sides)] = {}
    orders: Texts = ()
    worse: Annotated[tuple[_Worse, ...], BeforeValidator(as_list)] = ()

    @model_validator(mode="after")
    def _whole(self) -> Self:
        card = self.card(own=False)
        if not card.id:
            raise ValueError("the card needs an “id:” made of letters or numbers.")
        if SLOT.search(card.recall):
            raise ValueError("“recall” is read in a later scene, so it cannot use a slot.")
        slots = {*card.roles, *GAME_SLOTS, *name_lists(), *(THREAD_SLOTS if card.thread else ())}
        if unknown := sorted(card.slots - slots):
            raise ValueError(f"“{card.title}” uses ${unknown[0][:40]}, which is neither a slot nor one of its roles.")
        if not card.thread and any(role.outsider or role.asks & IN_THREAD for role in card.roles.values()):
            raise ValueError("a role asks for someone in a thread, so the card needs a “thread:” line.")
        _check(card.learns, card.roles, "one of its roles")
        for left in card.leaves.values():
            _check((left.whose, *left.known_to), card.roles, "one of its roles")
        return self

    def card(self, own: bool) -> Card:
        left = {slot: side.leaves for slot, side in self.stakes.items() if side.leaves}
        return Card(
            id=slug(self.id or self.title),
            title=self.title,
            kind=self.kind,
            text=self.text,
            ask=self.ask,
            place=self.place,
            moment=self.moment,
            recall=self.recall.rstrip("."),
            men=self.men,
            tags=self.tags,
            implies=self.implies,
            from_game=self.from_game,
            favor=(OWN_FAVOR if own else USUAL_FAVOR) if self.favor is None else self.favor,
            burden=self.burden,
            own=own,
            roles={LEAD: Role()} | {slot: _as_role(texts) for slot, texts in self.roles.items()},
            profiles={profile: line for profile, line in self.profiles.items() if line},
            stakes=tuple((slot, side.win, side.lose) for slot, side in self.stakes.items()),
            orders=self.orders,
            head_on=self.head_on,
            settings=self.settings,
            never=self.never,
            cues=self.cues,
            unless=self.unless,
            strangers=self.strangers,
            until=self.until,
            leaves={slot: Leaves(**one.model_dump()) for slot, one in left.items()},
            worse=tuple((one.what, one.order) for one in self.worse),
            thread=self.thread,
            step=fiction.STEPS.index(self.step),
            topics=self.topic,
            origins=self.origin,
            learns=self.learns,
        )
