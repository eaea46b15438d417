"""Losing stakes for the conflict being played."""

from dataclasses import replace

from companion.errors import Illegal
from companion.rules.squad import GM
from companion.story import texts
from companion.story.view import View
from companion.suggest.stakes import Stake
from companion.table.game import Game


def in_game(stake: Stake, view: View) -> Stake:
    """The stake with everything in this game that a twist may draw on."""
    state = view.state
    here = [man for man in state.scene.cast if man in state.grunts or man in state.standing] if state.scene else []
    involved = (stake.grunt, stake.against, *(state.conflict.sides if state.conflict else ()))
    stake = replace(
        stake,
        witnesses=tuple(man for man in here if man not in involved),
        dead=tuple(man for man, status in state.fodder.items() if status == "dead"),
        used=frozenset(view.desk.used_twists),
        limits=view.desk.limits,
    )
    if stake.grunt not in state.grunts:
        return stake
    burdens = tuple(words for _, words, resolved in view.burdens(stake.grunt) if words and not resolved)
    return replace(stake, profile=state.grunts[stake.grunt].profile, burdens=burdens)


def stake_of(view: View, who: str, winning: str, *, aim: str = "", page: int = 0) -> Stake:
    """A Grunt's winning stake in the open conflict."""
    scene, conflict = view.state.scene, view.state.conflict
    assert scene and conflict
    rivals = [side.who for side in conflict.sides.values() if side.camp != conflict.sides[who].camp]
    against = next((rival for rival in rivals if rival != GM), GM)
    stake = Stake(
        text=winning,
        grunt=who,
        against=against,
        scene=view.text(texts.scene_key(scene.id, "text")),
        approach=conflict.sides[who].approach or "",
        opposing=view.text(texts.stake_key(scene.id, conflict.id, against, winning=True)),
        aim=aim,
        page=page,
    )
    return in_game(stake, view)


def take(game: Game, who: str, losing: str, *, twist: str = "", winning: str = "") -> None:
    """Make a draft his losing stake. `winning` fills a winning stake that was left empty."""
    scene, conflict = game.state.scene, game.state.conflict
    if not (scene and conflict and who in conflict.sides):
        raise Illegal("That conflict is over. Its stakes can still be edited in the journal.")
    game.write(texts.stake_key(scene.id, conflict.id, who, winning=False), losing)
    wins = texts.stake_key(scene.id, conflict.id, who, winning=True)
    if winning and not game.view().text(wins):
        game.write(wins, winning)
    if twist and twist not in game.desk.used_twists:
        game.set_desk(used_twists=(*game.desk.used_twists, twist[:16]))
