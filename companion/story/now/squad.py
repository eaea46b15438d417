"""The men and their pools."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.rules import burdens
from companion.rules.editions import Status
from companion.rules.squad import GM, SQUAD
from companion.rules.state import Grunt
from companion.story import texts
from companion.story.now.wait import Wait
from companion.story.view import View


class Carried(NamedTuple):
    """One entry of a Burden. `writer` is the Grunt whose player writes it, or the GM."""

    id: int
    key: str
    words: str
    resolved: bool
    writer: str


@dataclass(frozen=True, slots=True)
class Played:
    id: str
    grunt: Grunt
    player: str
    burden: tuple[Carried, ...]
    waited: bool
    elsewhere: bool
    officer: bool
    asking: bool


class Unplayed(NamedTuple):
    id: str
    status: Status
    stands: bool
    officer: bool


@dataclass(frozen=True, slots=True)
class Squad:
    """`teams` has the Fodder by fire team, the squad leader with the first."""

    grunts: dict[str, Played]
    teams: tuple[tuple[Unplayed, ...], ...]
    gm_waited: bool

    @property
    def unburdened(self) -> list[str]:
        """Grunts with no entry of their Burden written."""
        return [who for who, man in self.grunts.items() if man.burden and not any(one.words for one in man.burden)]

    @property
    def entries(self) -> list[Carried]:
        return [entry for man in self.grunts.values() for entry in man.burden]


def of(view: View, wait: Wait) -> Squad:
    state, officer = view.state, view.state.officer
    grunts = {
        who: Played(
            who,
            grunt,
            view.player(who),
            burden_of(view, who),
            waited=who in wait.men,
            elsewhere=grunt.absent or bool(state.scene and who not in state.present),
            officer=who == officer,
            asking=who in view.desk.asking,
        )
        for who, grunt in state.grunts.items()
    }
    teams: dict[str, list[Unplayed]] = {}
    for who, status in state.fodder.items():
        man = Unplayed(who, status, state.rules.stands(status), who == officer)
        teams.setdefault(SQUAD[who].team or "alpha", []).append(man)
    return Squad(grunts, tuple(map(tuple, teams.values())), GM in wait.men)


def burden_of(view: View, who: str) -> tuple[Carried, ...]:
    return tuple(
        Carried(id, texts.burden_key(who, id), words, resolved, burdens.writer(view.state, who, id))
        for id, words, resolved in view.burdens(who)
    )
