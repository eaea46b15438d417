"""Losing stakes for the conflict being played."""

from companion.errors import Illegal
from companion.rules.squad import GM
from companion.story import texts
from companion.story.view import View
from companion.suggest.stakes import Stake
from companion.table.game import Game


def stake_of(view: View, who: str, winning: str, *, aim: str = "", page: int = 0) -> Stake:
    """A Grunt's winning stake, with everything in the game that a twist may draw on."""
    state, grunt = view.state, view.state.grunt(who)
    if not (state.scene and state.conflict and who in state.conflict.sides):
        raise Illegal("Stakes are drafted for a Grunt who is in the conflict.")
    scene, sides = state.scene, state.conflict.sides
    rivals = [side.who for side in sides.values() if side.camp != sides[who].camp]
    against = next((rival for rival in rivals if rival != GM), GM)
    about = [man for man in scene.cast if man in state.grunts or man in state.standing]
    return Stake(
        text=winning,
        grunt=who,
        against=against,
        scene=view.text(texts.scene_key(scene.id, "text")),
        approach=sides[who].approach or "",
        profile=grunt.profile,
        witnesses=tuple(man for man in about if man not in sides),
        burdens=tuple(words for _, words, resolved in view.burdens(who) if words and not resolved),
        dead=tuple(man for man, status in state.fodder.items() if status == "dead"),
        opposing=view.text(texts.stake_key(scene.id, state.conflict.id, against, winning=True)),
        aim=aim,
        used=frozenset(view.desk.used_twists),
        limits=view.desk.limits,
        page=page,
    )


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
