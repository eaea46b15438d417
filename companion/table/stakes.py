"""Losing stakes for the conflict being played."""

from dataclasses import dataclass, replace

from companion.errors import Illegal
from companion.rules.squad import GM
from companion.story import texts
from companion.story.mentions import Names
from companion.story.subjects import AT_RISK
from companion.story.view import View
from companion.suggest.stakes import Drafts, Leaves, Library, Stake, draft_stakes
from companion.table import offered, threads
from companion.table.framing import offer_for
from companion.table.game import Game

MAX_PAGE = 99
MAX_NAME = 80
OVER = "That conflict is over. Its stakes can still be edited in the journal."


@dataclass(frozen=True)
class Drafter:
    """All that a screen prints for one Grunt's losing stake."""

    stake: Stake
    drafts: Drafts
    premise: str  # what every twist takes as given: "Raven gets his way"
    follows: str  # the typed stake that says what that is; empty if there is none yet
    # Head-on drafts come first here, so "Both can happen" is on offer. It has been tapped if not `stake.head_on`.
    can_both: bool

    @property
    def ready(self) -> bool:
        """An inversion needs a stake to invert."""
        return self.stake.head_on or bool(self.follows)


def drafter(
    view: View,
    library: Library,
    who: str,
    *,
    typed: str | None = None,
    aim: str = "",
    both: bool = False,
    page: int = 0,
) -> Drafter:
    """`typed` is his winning stake, if it is not saved yet. An `aim` that is no answer to the question is ignored."""
    stake = _stake_of(view, who, typed)
    can_both, head_on = stake.head_on, stake.head_on and not both
    answers = library.quarrels if head_on else {one.id for one in library.specific}
    stake = replace(stake, head_on=head_on, aim=aim if aim in answers else "", page=min(max(page, 0), MAX_PAGE))
    drafts = draft_stakes(stake, library)
    if head_on:
        return Drafter(stake, drafts, drafts.lead, stake.opposing, can_both)
    return Drafter(stake, drafts, "He gets what he asked for", stake.text or drafts.winning, can_both)


def in_game(stake: Stake, view: View) -> Stake:
    """The stake with everything in this game that a twist may draw on."""
    state = view.state
    here = [man for man in state.scene.cast if man in state.grunts or man in state.standing] if state.scene else []
    involved = (stake.grunt, stake.against, *(state.conflict.sides if state.conflict else ()))
    stake = replace(
        stake,
        witnesses=tuple(man for man in here if man not in involved),
        dead=tuple(man for man, status in state.fodder.items() if status == "dead"),
        people=offer.people if (offer := offer_for(view)) else (),
        place=view.text(texts.scene_key(state.scene.id, "place")) if state.scene else "",
        used=frozenset(view.desk.used_twists),
        limits=view.desk.limits,
        subjects=_of_those_named(view, f"{stake.text}\n{stake.opposing}" if stake.head_on else stake.text),
    )
    if stake.grunt not in state.grunts:
        return stake
    burdens = tuple(words for _, words, resolved in view.burdens(stake.grunt) if words and not resolved)
    return replace(stake, profile=state.grunts[stake.grunt].profile, burdens=burdens)


def _of_those_named(view: View, typed: str) -> tuple[str, ...]:
    """A name does not show that it is a child's or a villager's."""
    named = map(view.fiction.person, Names(view.fiction.people).found_in(typed))
    return tuple(subject for person in named if person for subject in AT_RISK.get(person.part, ()))


def _stake_of(view: View, who: str, typed: str | None) -> Stake:
    scene, conflict = view.state.scene, view.state.conflict
    if not (scene and conflict and who in conflict.sides):
        raise Illegal(OVER)

    def wins(side: str) -> str:
        return view.text(texts.stake_key(scene.id, conflict.id, side, winning=True)).strip()

    rivals = [side for side in conflict.sides.values() if side.camp != conflict.sides[who].camp]
    grunts = [side.who for side in rivals if side.who != GM]
    # He has one losing stake, so where several camps could beat him it must not say which did.
    one_camp = len({side.camp for side in rivals}) == 1
    against = max(grunts, key=lambda man: bool(wins(man)), default=GM) if one_camp else ""
    offer = offer_for(view)
    stake = Stake(
        text=wins(who) if typed is None else typed.strip()[: texts.MAX_TEXT],
        grunt=who,
        against=against,
        scene=view.text(texts.scene_key(scene.id, "text")),
        approach=conflict.sides[who].approach or "",
        opposing="; ".join(filter(None, (wins(side.who) for side in sorted(rivals, key=lambda s: s.who != against)))),
        head_on=bool(grunts) or bool(offer and offer.head_on and set(offer.sides) == set(conflict.sides)),
    )
    return in_game(stake, view)


def take(
    game: Game, who: str, losing: str, *, twist: str = "", winning: str = "", leaves: Leaves | None = None
) -> None:
    """Make a draft his losing stake. `winning` fills a winning stake that was left empty."""
    scene, conflict = game.state.scene, game.state.conflict
    if not (scene and conflict and who in conflict.sides):
        raise Illegal(OVER)
    offered.take(game, texts.stake_key(scene.id, conflict.id, who, winning=False), losing)
    wins = texts.stake_key(scene.id, conflict.id, who, winning=True)
    if winning and not game.view().text(wins):
        game.write(wins, winning)
    if twist and twist not in game.desk.used_twists:
        game.set_desk(used_twists=(*game.desk.used_twists, twist[:16]))
    if leaves:
        key = texts.stake_key(scene.id, conflict.id, who, winning=False)
        threads.leave(
            game,
            key,
            kind=leaves.kind,
            name=leaves.name[:MAX_NAME],
            holder=who,
            about=leaves.about,
            tags=leaves.subjects,
        )
