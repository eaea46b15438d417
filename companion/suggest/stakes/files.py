"""The entries of a twist file, ours or a GM's."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationInfo

from companion.errors import Malformed
from companion.rules.squad import listed
from companion.story.fiction import Kind
from companion.story.subjects import SUBJECTS
from companion.suggest import datafile
from companion.suggest.stakes.aims import (
    ANY,
    CASES,
    FACTS,
    NO_WORDS,
    PHRASES,
    ROLES,
    SLOT,
    Act,
    Aim,
    Quarrel,
    Twist,
    Words,
)
from companion.suggest.stakes.terms import kind_names, term

MAX_TWIST = 400
_STRAY = "each entry needs an “aim:” or an “over:” line, and a “twists:” list under it."
_JOINING = ("and", "but", "only", "yet", "so", "because", "though", "just", "which")
_NOT_NAMES = ("the", "a", "an", "it", "you", "your", "nobody", "no", "every", "everyone", "someone", "they")


def slug(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower()))


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value] if value else []


def _commas(value: object, info: ValidationInfo) -> list[str]:
    """A list, or words with commas between them."""
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ValueError(f"“{info.field_name}” takes words with commas between them.")
    return [part.strip() for item in items for part in str(item).split(",") if part.strip()]


def _ids(value: object, info: ValidationInfo) -> list[str]:
    return [slug(word) for word in _commas(value, info)]


def _terms(value: object, info: ValidationInfo) -> Words:
    found = frozenset(filter(None, map(term, _commas(value, info))))
    if unknown := sorted(word for word in found if word != word.lower() and word not in kind_names()):
        raise ValueError(f"there is no kind {unknown[0][:40]}. Write ordinary words in lower case.")
    return found


def _groups(value: object, info: ValidationInfo) -> tuple[Words, ...]:
    """ "mine, wire & dog" is a mine or a wire, and also a dog."""
    return tuple(filter(None, (_terms(group, info) for group in ",".join(_commas(value, info)).split("&"))))


def _facts(needs: Words) -> Words:
    for need in sorted(needs):
        if need.removeprefix("not-") not in FACTS:
            raise ValueError(f"“{need[:40]}” is not something a twist can need. Use {listed(FACTS, 'or')}.")
    return needs


def _tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    for tag in tags:
        if tag not in SUBJECTS:
            raise ValueError(f"there is no tag “{tag[:40]}”. Use {listed(SUBJECTS, 'or')}.")
    return tags


def _wording(text: str) -> str:
    text = " ".join(text.split()).lstrip(",.… ").rstrip(". ")
    if not text:
        raise ValueError("a twist has no words.")
    if len(text) > MAX_TWIST:
        raise ValueError(f"the twist “{text[:30]}…” is over {MAX_TWIST} characters.")
    for slot in SLOT.finditer(text):
        name, case = slot.groups()
        if not ((name in ROLES and case in (None, *CASES)) or (name in PHRASES and not case)):
            known = listed((f"{{{name}}}" for name in (*ROLES, *PHRASES)), "or")
            raise ValueError(f"there is no slot {slot[0]}. Use {known}.")
    if re.search("[{}]", SLOT.sub("", text)):
        raise ValueError(f"the twist “{text[:30]}…” has a brace that is not part of a slot.")
    first = text.split()[0].lower().rstrip(",")
    if first in _JOINING or first in _NOT_NAMES:
        text = text[0].lower() + text[1:]
    return text if first in _JOINING else f"but {text}"


def _spelled_out(value: object) -> object:
    return {"say": value} if isinstance(value, str) else value


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


Id = Annotated[str, AfterValidator(slug)]
Ids = Annotated[Words, BeforeValidator(_ids)]
Terms = Annotated[Words, BeforeValidator(_terms)]
Groups = Annotated[tuple[Words, ...], BeforeValidator(_groups)]
Tags = Annotated[tuple[str, ...], BeforeValidator(_ids), AfterValidator(_tags)]


class Conditions(BaseModel, extra="forbid", frozen=True):
    needs: Annotated[Ids, AfterValidator(_facts)] = NO_WORDS
    act: Ids = NO_WORDS
    who: Terms = NO_WORDS
    does: Terms = NO_WORDS
    to: Terms = NO_WORDS
    says: Groups = ()
    when: Groups = ()
    winner_says: Groups = ()
    unless: Terms = NO_WORDS
    tags: Tags = ()
    weight: Annotated[float, Field(ge=0, le=1)] | None = None


class TwistEntry(Conditions, frozen=True):
    say: Annotated[str, AfterValidator(_wording)]
    serves: Ids = NO_WORDS
    idea: Id = ""
    leaves: Annotated[Kind | None, BeforeValidator(_lower)] = None


class Entry(Conditions, frozen=True):
    """Its conditions and tags hold for each of its twists."""

    label: str = ""
    twists: Annotated[tuple[Annotated[TwistEntry, BeforeValidator(_spelled_out)], ...], BeforeValidator(_as_list)] = ()

    def _twists(self, serves: Words, own: bool) -> tuple[Twist, ...]:
        return tuple(
            Twist(
                text=twist.say,
                serves=serves | twist.serves or NO_WORDS,
                needs=twist.needs | self.needs or NO_WORDS,
                act=twist.act or self.act,
                who=twist.who or self.who,
                does=twist.does or self.does,
                to=twist.to or self.to,
                says=self.says + twist.says,
                when=self.when + twist.when,
                winner_says=self.winner_says + twist.winner_says,
                unless=twist.unless | self.unless or NO_WORDS,
                tags=(*self.tags, *twist.tags),
                leaves=twist.leaves,
                weight=self.weight if twist.weight is None else twist.weight,
                idea=twist.idea,
                own=own,
            )
            for twist in self.twists
        )


class AimEntry(Entry, frozen=True):
    aim: Annotated[Id, Field(min_length=1)]
    serves: Ids = NO_WORDS
    broad: Id = ""
    winning: str = ""
    against: Annotated[Literal["", "grunt", "gm"], BeforeValidator(_lower)] = ""
    cues: Terms = NO_WORDS
    words: Terms = NO_WORDS
    setting: Terms = NO_WORDS
    examples: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()

    def built(self, own: bool) -> Aim:
        return Aim(
            id=self.aim,
            label=self.label,
            broad=self.broad,
            winning=self.winning,
            against=self.against,
            cues=self.cues,
            words=self.words,
            setting=self.setting,
            examples=self.examples,
            twists=self._twists((self.serves | {self.aim}) - {ANY}, own),
            tags=self.tags,
        )


class QuarrelEntry(Entry, frozen=True):
    over: Annotated[Id, Field(min_length=1)]
    loser_wants: Ids = NO_WORDS
    winner_wants: Ids = NO_WORDS

    def built(self, own: bool) -> Quarrel:
        return Quarrel(self.over, self.label, self.loser_wants, self.winner_wants, self._twists(NO_WORDS, own))


class ActEntry(BaseModel, extra="forbid", frozen=True):
    act: Id
    also: Ids = NO_WORDS
    readings: tuple[Conditions, ...] = ()

    def built(self) -> Act:
        readings = (
            Twist("", **{key: value for key, value in one if key in one.model_fields_set}) for one in self.readings
        )
        return Act(self.act, self.also | {self.act}, tuple(readings))


def read_file(path: Path, own: bool) -> Iterator[tuple[int, Aim | Quarrel] | Malformed]:
    """Each entry with its line, or what is wrong with it."""
    for fields in datafile.entries(path, _STRAY):
        if isinstance(fields, Malformed):
            yield fields
            continue
        try:
            entry = datafile.checked(QuarrelEntry, fields) if "over" in fields else datafile.checked(AimEntry, fields)
        except Malformed as error:
            yield error
        else:
            yield fields.line, entry.built(own)
