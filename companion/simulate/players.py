"""Players who choose at random among the legal moves, with roughly a real table's habits."""

from collections.abc import Callable, Iterator
from random import Random
from typing import get_args

from companion.errors import Illegal
from companion.rules import action, conflict, draft, engine, fallout, spends, standings, throws
from companion.rules import moves as m
from companion.rules.asking import Question
from companion.rules.dice import SIZES, Dice
from companion.rules.editions import Rules
from companion.rules.events import Event
from companion.rules.profiles import Approach
from companion.rules.squad import GM
from companion.rules.state import Fate, Hit, State

# A game has stalled when this many scenes pass with no Fodder taken out and no Grunt locked.
STALL = 40
_FATES: tuple[Fate, ...] = get_args(Fate)
_EARLY_PACES: list[spends.Pace] = ["grave", "spread"]


class Players:
    """Everyone at the table. They make no corrections, and agree to Endgame only when the game has stalled."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(f"players {seed}")
        self.dice = Random(f"dice {seed}")
        # A table with a length in mind, in scenes, paces its fallout to suit. A patient one never agrees to end.
        self.length: int | None = None
        self.patient = False
        self.stalled = False
        # Those who roll real dice, which makes each of their rolls a move.
        self.by_hand: tuple[str, ...] = ()
        self._progress: tuple[int, int, bool] | None = None
        self._progress_at = 0

    def roll(self, size: int) -> int:
        return self.dice.randint(1, size)

    def cast(self, rules: Rules, players: int) -> list[str]:
        """A man for each player."""
        rules.check()
        if not 2 <= players < len(rules.squad):
            raise Illegal(f"This squad has room for 2 to {len(rules.squad) - 1} players, not {players}.")
        return self.random.sample(rules.squad, players)

    def play(self, state: State, serial: int = 2) -> Iterator[tuple[m.Move, list[Event], State]]:
        """Play on to the end with no log: each move, its events and the state after it."""
        dice = Dice(self.roll, self.by_hand)
        while not state.finished:
            move = self.choose(state)
            events, state = engine.advance(state, move, dice, serial)
            serial += 1
            yield move, events, state

    def choose(self, state: State) -> m.Move:
        """A legal move, from the first person the game is waiting for who wants to make one."""
        for question in engine.questions(state):
            habit: Callable[[State, str], m.Move | None] | None = getattr(self, f"_{question.kind}", None)
            if move := habit(state, question.who) if habit else self._any(state, question):
                return move
        raise Illegal("The game is over, so there is no move to choose.")

    def _any(self, state: State, question: Question) -> m.Move:
        if question.kind == "gm-dice":
            return m.TakeGmDice(tuple(self.random.choices(SIZES[1:], k=draft.owed(state, GM))))
        return self.random.choice(engine.legal_moves(state, question))

    def _chance(self, chance: float) -> bool:
        return self.random.random() < chance

    def _frame(self, state: State, who: str) -> m.Move:
        progress = len(state.standing), sum(grunt.locked for grunt in state.grunts.values()), bool(state.endgame)
        if progress != self._progress:
            self._progress, self._progress_at = progress, state.scenes
        elif state.scenes - self._progress_at >= STALL and not self.patient:
            self.stalled = True
            return m.CallEndgame()
        grunts, standing = state.at_table, state.standing
        fodder = self.random.sample(standing, min(len(standing), self.random.randint(1, 2)))
        if state.scenes and self._chance(0.7 if state.scenes % 3 == 2 else 0.17):
            return m.FrameScene("action", (*grunts, *fodder))
        some = self.random.sample(grunts, min(len(grunts), self.random.randint(2, 3)))
        return m.FrameScene("squad", (*some, *fodder), lead=some[0])

    def _scene(self, state: State, who: str) -> m.Move:
        assert state.scene
        present = state.present
        if present and state.scene.kind == "squad":
            if self._chance(0.22 if state.scene.contests else 0.82):
                against_gm = len(present) == 1 or self._chance(0.5)
                sides = self.random.sample(present, min(len(present), (1 if against_gm else 2) + self._chance(0.15)))
                allies = (tuple(sides),) if against_gm and len(sides) > 1 and self._chance(0.5) else ()
                return m.OpenConflict((*sides, GM) if against_gm else tuple(sides), allies)
            if state.scenes > 1 and self._chance(0.05):
                return m.StartFirefight()
        return m.EndScene()

    def _usable(self, state: State, who: str) -> list[tuple[Approach, int]]:
        grunt = state.grunts[who]
        caps = {way: state.rules.cap(grunt.profile, way) for way in conflict.playable(state, who)}
        return [(way, die) for way, cap in caps.items() for die in grunt.pool if die <= cap]

    def _pick(self, state: State, who: str) -> m.Move:
        if self._chance(0.02):
            return m.GiveIn(who)
        if who == GM:
            return m.PickDie(GM, die=self.random.choice(state.gm_pool)) if state.gm_pool else m.GiveIn(GM)
        grunt = state.grunts[who]
        if conflict.side_of(state, who).addressing:
            return m.PickDie(who, burden=True)
        if grunt.unresolved and self._chance(0.15):
            return m.AddressBurden(who, self.random.choice(grunt.unresolved))
        if usable := self._usable(state, who):
            return m.PickDie(who, *self.random.choice(usable))
        banned = state.rules.book.banned_when_locked.get(grunt.profile)
        return m.PickDie(who, self.random.choice([way for way in state.rules.book.approaches if way != banned]))

    def _roll(self, state: State, who: str) -> m.Move:
        return m.Roll(who, sum(self.random.randint(1, die) for die in throws.waiting(state, who)[1].dice))

    def _give(self, state: State, who: str) -> m.Move:
        receivers = conflict.receivers(state, who)
        return m.GiveDie(who, GM if GM in receivers and self._chance(0.3) else self.random.choice(receivers))

    def _push(self, state: State, who: str) -> m.Move | None:
        side, pool = conflict.side_of(state, who), state.pool(who)
        leaders = standings.lead(state)[0]
        if any(conflict.side_of(state, leader).camp == side.camp for leader in leaders):
            return None
        if who != GM and state.grunts[who].burden_die and not side.burden_used and self._chance(0.3):
            return m.Push(who, burden=True)
        if side.passed or side.changed or not pool:
            return None
        if self._chance(0.25):
            return m.Pass(who)
        return self._pool_push(state, who) or m.Pass(who)

    def _pool_push(self, state: State, who: str) -> m.Move | None:
        if who == GM:
            return m.Push(GM, die=self.random.choice(state.gm_pool))
        stale = conflict.side_of(state, who).approach if state.rules.push_changes_approach else None
        usable = [(way, die) for way, die in self._usable(state, who) if way != stale]
        return m.Push(who, *self.random.choice(usable)) if usable else None

    def _answer(self, state: State, who: str) -> m.Move:
        obeys, agrees, pool = self._chance(0.8), self._chance(0.55), state.pool(who)
        if action.burden_to_give(state, who) and self._chance(0.12):
            return m.AnswerOrder(who, obeys, agrees, burden=True)
        return m.AnswerOrder(who, obeys, agrees, self.random.choice(pool) if pool else None)

    def _call(self, state: State, who: str) -> m.Move:
        fight = action.fight_of(state)
        more = not fight.tied and fight.round < 4 and self._chance(0.9 if fight.round == 1 else 0.45)
        return m.NextRound() if more else m.CallRoll()

    def _reroll(self, state: State, who: str) -> m.Move | None:
        throw = next(throw for throw in state.throws if throw.who == who and throw.why == "burden")
        return m.RerollBurden(who) if 2 * (throw.total or 0) <= throw.dice[0] else None

    def _fallout(self, state: State, who: str) -> m.Move:
        hits = self._own_basket(state) if self._chance(0.6) else None
        if self.length:
            wanted = len(state.fodder) * (1 - state.scenes / self.length)
            baskets = [fallout.price(state, hits)] if hits else []
            baskets += [spends.suggest(state, pace) for pace in spends.PACES]
            return m.SpendFallout(min(baskets, key=lambda basket: abs(basket.left_standing - wanted)).hits)
        pace = self.random.choice(_EARLY_PACES if len(state.standing) > 3 else list(spends.PACES))
        return m.SpendFallout(hits or spends.suggest(state, pace).hits)

    def _own_basket(self, state: State) -> tuple[Hit, ...] | None:
        """A basket made man by man, if it happens to come out exactly."""
        rules, free, left = state.rules, fallout.compulsory(state), fallout.due(state)
        hits = [Hit(who, self.random.choice(list(rules.grunt_costs))) for who in free]
        men = [who for who in (*state.standing, *state.at_table) if who not in free]
        for who in self.random.sample(men, len(men)):
            costs = rules.grunt_costs if who in state.grunts else rules.fodder_costs
            if effects := [effect for effect, cost in costs.items() if cost <= left]:
                hits.append(Hit(who, self.random.choice(effects)))
                left -= costs[hits[-1].effect]
        return None if left else tuple(hits)

    def _close(self, state: State, who: str) -> m.Move:
        untold = [grunt.id for grunt in state.grunts.values() if not grunt.fate]
        return m.SetFate(untold[0], self.random.choice(_FATES)) if untold else m.EndGame()
