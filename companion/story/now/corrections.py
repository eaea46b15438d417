"""What the GM can correct by hand."""

from contextlib import suppress
from typing import NamedTuple

from companion.errors import Refusal
from companion.rules import corrections, draft
from companion.rules import events as e
from companion.rules.dice import Pool
from companion.rules.squad import GM, PILE, SQUAD, name
from companion.rules.state import ACTION_POOLS, State
from companion.story.labels import pool_name
from companion.story.view import View


class Counted(NamedTuple):
    name: str
    dice: Pool
    starts_with: int = 0


def _called(who: str) -> str:
    return "out of play" if who == PILE else name(who)


def countable(state: State) -> dict[str, Counted]:
    """The pools that can be recounted now."""
    pools = {}
    for who in () if state.draft else (*state.grunts, GM, PILE, *ACTION_POOLS):
        with suppress(Refusal):
            pools[who] = Counted(
                pool_name(who) if who in ACTION_POOLS else _called(who), corrections.countable(state, who)
            )
    return pools


def pools_to_copy(view: View) -> dict[str, Counted]:
    """For a table whose dice are already shared out. After an undo they are the counts that were typed."""
    state = view.state
    typed = next((event.pools for event in view.undone if isinstance(event, e.PoolsSet)), {})
    pools = {who: Counted(name(who), state.pool(who), SQUAD[who].months_in) for who in state.grunts}
    pools |= {GM: Counted(name(GM), state.gm_pool, draft.owed(state, GM)), PILE: Counted(_called(PILE), state.pile)}
    return {who: pool._replace(dice=typed.get(who, pool.dice)) for who, pool in pools.items()}
