"""An open question, with its options sorted for drawing."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from companion.rules import changes, engine, throws
from companion.rules.asking import Option, Question
from companion.rules.dice import Pool
from companion.rules.profiles import Approach, Profile
from companion.rules.state import State, Throw


class Way(NamedTuple):
    """An Approach and his dice for it. `no_die` declares it though none is small enough."""

    approach: Approach
    cap: int
    dice: list[Option]
    no_die: Option | None


class Change(NamedTuple):
    option: Option
    profile: Profile
    caps: list[tuple[Approach, int]]
    pool: Pool


@dataclass(frozen=True)
class Turn:
    state: State
    question: Question

    @property
    def id(self) -> str:
        return self.question.id

    @property
    def kind(self) -> str:
        return self.question.kind

    @property
    def who(self) -> str:
        return self.question.who

    @cached_property
    def options(self) -> list[Option]:
        return engine.options(self.state, self.question)

    def of(self, move_type: str, **fields: Any) -> list[Option]:
        """The options of one type whose fields have these values."""
        wanted = fields.items()
        return [one for one in self.options if one.move.type == move_type and wanted <= vars(one.move).items()]

    def allows(self, move_type: str) -> bool:
        return any(not option.refusal for option in self.of(move_type))

    def ways(self, move_type: str) -> list[Way]:
        """For a Grunt's opening die or his push."""
        rules, profile, found = self.state.rules, self.state.grunts[self.who].profile, []
        for approach in rules.book.approaches:
            if options := self.of(move_type, approach=approach):
                no_die = self.of(move_type, approach=approach, die=None)
                dice = [option for option in options if option not in no_die]
                found.append(Way(approach, rules.cap(profile, approach), dice, next(iter(no_die), None)))
        return found

    @property
    def has_playable_die(self) -> bool:
        return any(not option.refusal for way in self.ways("pick-die") for option in way.dice)

    @property
    def throw(self) -> Throw:
        """The roll that he is asked for."""
        return throws.waiting(self.state, self.who)[1]

    @property
    def changes(self) -> list[Change]:
        """The Profiles that he may turn to."""
        rules, found = self.state.rules, []
        for option in self.options:
            profile = vars(option.move)["profile"]
            caps = list(zip(rules.book.approaches, rules.caps[profile], strict=True))
            found.append(Change(option, profile, caps, changes.fair_draw(self.state, self.who, profile)))
        return found
