"""A table with loaded dice, for setting up a position and playing from it."""

import pytest

from companion.errors import Refusal
from companion.rules import draft, engine
from companion.rules import events as e
from companion.rules import moves as m
from companion.rules.dice import Dice, minus
from companion.rules.editions import Rules
from companion.rules.evolve import evolve
from companion.rules.state import Hit, State

THIRD, DRAFT = Rules(), Rules("2005")
# Jewel is a Soldier, Cowboy a Brawler, and Anaconda a Warrior and the senior man.
POOLS = {"jewel": (4, 6, 8, 10), "cowboy": (4, 6, 8, 10), "anaconda": (4, 6, 8, 10), "gm": (6, 8, 12), "pile": ()}


class Table:
    def __init__(self, rules=THIRD, grunts=("jewel", "cowboy", "anaconda"), dealt=True, **pools):
        self.state = evolve(State(), draft.start(rules, grunts))
        self.events, self.faces, self.by_hand, self.serial = [], [], (), 1
        if dealt:
            usual = {who: POOLS.get(who, (4, 6, 8, 10)) for who in (*grunts, "gm", "pile")}
            self.do(m.SetPools(usual | pools))

    def do(self, *moves, faces=()):
        """Play the moves. The app's dice show `faces` in order, and every one must be used."""
        self.faces = list(faces)
        for move in moves:
            self.serial += 1
            events, self.state = engine.advance(self.state, move, Dice(self._roll, self.by_hand), self.serial)
            self.events += events
        assert not self.faces
        return self

    def _roll(self, size):
        assert 1 <= self.faces[0] <= size
        return self.faces.pop(0)

    def refuses(self, move, sentence):
        with pytest.raises(Refusal) as refused:
            engine.advance(self.state, move, Dice(lambda size: 1), self.serial + 1)
        assert str(refused.value) == sentence

    def conflict(self, *sides, allies=()):
        if not self.state.scene:
            self.do(m.FrameScene())
        return self.do(m.OpenConflict(sides, allies))

    def opening(self, allies=(), to="pile", **rolls):
        """A conflict up to its pushes. Each side is (die, face), and rolled dice all go `to` one place."""
        self.conflict(*rolls, allies=allies)
        picks = [m.PickDie(who, None if who == "gm" else "violent", die) for who, (die, _) in rolls.items()]
        self.do(*picks, faces=[face for _, face in rolls.values()])
        return self.do(*(m.GiveDie(who, to, anyway=True) for kind, who in self.asked if kind == "give"))

    def firefight(self, *cast, **answers):
        """An action scene and its first round. A die above 0 agrees, one below disagrees, and a bool is a Burden."""
        return self.do(m.FrameScene("action", cast)).answers(**answers)

    def answers(self, **answers):
        for who, die in answers.items():
            burden = isinstance(die, bool)
            self.do(m.AnswerOrder(who, True, die > 0, None if burden else abs(die), burden))
        return self

    def roll(self, *faces):
        """Call the roll, with no added dice."""
        self.do(m.CallRoll(), faces=() if self._adding_follows() else faces)
        while self.asked and self.asked[0][0] == "add":
            move = m.AddDie(self.asked[0][1])
            self.do(move, faces=() if self._adding_follows(move) else faces)
        return self

    def _adding_follows(self, move=None):
        after = engine.advance(self.state, move or m.CallRoll(), Dice(lambda size: 1), 0)[1]
        return bool(after.firefight and after.firefight.stage.endswith("adds"))

    def won_by(self, margin):
        """Straight to fallout: the officer has won by this much, and nobody's pool has changed."""
        self.do(m.FrameScene("action"))
        self.state = evolve(self.state, e.ActionDecided(self.state.officer, "officer", {}, margin))
        return self

    def spend(self, *hits):
        return self.do(basket(*hits))

    def leave_standing(self, count):
        return self.do(*(m.SetStatus(man, "dead") for man in self.state.standing[count:]))

    @property
    def asked(self):
        return [(question.kind, question.who) for question in engine.questions(self.state)]

    def options(self, kind, who):
        (question,) = [q for q in engine.questions(self.state) if (q.kind, q.who) == (kind, who)]
        return engine.options(self.state, question)

    def pool(self, who):
        return self.state.pile if who == "pile" else self.state.pool(who)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def result(self):
        resolved = self.last(e.ConflictResolved)
        return resolved.winners, resolved.how


def basket(*hits):
    """Each hit is written "cowboy wound", or with the die he loses, "cowboy wound 6"."""
    return m.SpendFallout(tuple(Hit(who, effect, *map(int, die)) for who, effect, *die in map(str.split, hits)))


def dice_in(state):
    """Every die in play, from the smallest."""
    held = [die for grunt in state.grunts.values() for die in grunt.pool]
    return sorted([*held, *state.gm_pool, *state.pile, *state.in_the_air])


def brought_in(events):
    """The dice that enter play from the box: in the draft, and as spares."""
    dice = []
    for event in events:
        if isinstance(event, (e.GmDiceTaken, e.DiceTaken)):
            dice += event.dice
        elif isinstance(event, e.ProfileChanged):
            dice += event.spare
        elif isinstance(event, e.PlayerJoined):
            dice += minus(event.grunt.pool, *event.from_pile)
    return dice
