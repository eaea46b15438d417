"""Players who also come and go, change their minds and put Fodder in command."""

from companion.rules import action, conflict, roster, scenes
from companion.rules import moves as m
from companion.rules.squad import GM
from companion.rules.state import State
from companion.simulate.players import Players


class RestlessPlayers(Players):
    """They reach the rulings that a settled table seldom needs."""

    def _frame(self, state: State, who: str) -> m.Move:
        upheavals = self._upheavals(state) if self._chance(0.3) else []
        return self.random.choice(upheavals) if upheavals else super()._frame(state, who)

    def _upheavals(self, state: State) -> list[m.Move]:
        free = roster.open_to_latecomers(state)
        moves: list[m.Move] = [m.JoinGame(man) for man in free if man in state.former]
        moves += [m.SetAbsent(man, absent=False) for man in state.grunts if man not in state.at_table]
        if free:
            moves += [m.JoinGame(self.random.choice(free)), m.NameOfficer(self.random.choice(free))]
        if len(state.at_table) > 2:
            moves += [m.LeaveGame(self.random.choice(state.at_table)), m.SetAbsent(self.random.choice(state.at_table))]
        return moves

    def _scene(self, state: State, who: str) -> m.Move:
        if again := scenes.rematch(state):
            return again
        move = super()._scene(state, who)
        if isinstance(move, m.OpenConflict) and len(state.present) > 1 and self._chance(0.3):
            one, other = self.random.sample(state.present, 2)
            return m.OpenConflict((one, other, GM), self.random.choice([(), ((one, other),), ((other, GM),)]))
        return move

    def _push(self, state: State, who: str) -> m.Move | None:
        side = conflict.side_of(state, who)
        if side.passed and conflict.may_push_pool(state, side) and self._chance(0.4):
            return self._pool_push(state, who)
        return super()._push(state, who)

    def _reroll(self, state: State, who: str) -> m.Move | None:
        """He saves it on a tie, and uses it afterward."""
        if action.fight_of(state).tied:
            return m.RerollBurden(who)
        return super()._reroll(state, who) if len(set(action.totals(state).values())) > 1 else None
