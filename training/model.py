"""The sums of guess.py and choosing.py, in a form that can be fitted."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set

import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.suggest.stakes import Library
from companion.suggest.stakes.aims import ANY, SLOT, Twist
from companion.suggest.stakes.choosing import SLIGHT
from companion.suggest.stakes.guess import DOUBT
from companion.suggest.stakes.terms import stems
from companion.suggest.stakes.weights import SIZE, SLACK
from training.cases import Side

# The share of a stake's features, and of its gist, that is hidden at each step, so that none is leaned on alone.
HIDDEN_FEATURES, HIDDEN_GIST = 0.6, 0.2


def marks(sets: Iterable[Set[str]], among: Sequence[str]) -> Tensor:
    return torch.tensor([[name in one for name in among] for one in sets], dtype=torch.float)


def _learned(*shape: int, spread: float = 0.005) -> nn.Parameter:
    return nn.Parameter(torch.randn(*shape) * spread)


class Sides:
    """Stakes as tensors."""

    def __init__(self, sides: list[Side], known: list[str], library: Library) -> None:
        place, acts = {name: at for at, name in enumerate(known, 1)}, [act.id for act in library.acts]
        found = [torch.tensor([place[one] for one in side.features if one in place]) for side in sides]
        self.features = nn.utils.rnn.pad_sequence(found, batch_first=True)
        self.hints = torch.tensor([[side.hints.get(id, 0.0) for id in library.cases] for side in sides])
        self.first_act = marks((side.first_act for side in sides), acts)
        self.any_act = marks((side.any_act for side in sides), acts)


class Aims(nn.Module):
    def __init__(self, features: int, library: Library) -> None:
        super().__init__()
        count = len(library.cases)
        self.broad = marks(({aim.broad} for aim in library.cases.values()), [aim.id for aim in library.broad])
        buttons = marks((set(aim.cases) for aim in library.specific), list(library.cases))
        self.same_button = (buttons.T @ buttons).bool()
        self.features = _learned(features + 1, SIZE, spread=0.02)
        self.own, self.shared = _learned(count, SIZE, spread=0.02), _learned(self.broad.shape[1], SIZE, spread=0.02)
        self.wishes, self.bias = _learned(count, SIZE, spread=0.02), _learned(count)

    def rows(self) -> Tensor:
        return self.own + self.broad @ self.shared

    def guess(self, sides: Sides, batch: Tensor) -> tuple[Tensor, Tensor]:
        """The gist, and the log-odds of each aim."""
        features = sides.features[batch]
        shares = (features > 0) / ((features > 0).sum(1, keepdim=True) + SLACK).sqrt()
        shares = functional.dropout(shares, HIDDEN_FEATURES, self.training)
        gist = functional.embedding_bag(features, self.features, mode="sum", per_sample_weights=shares)
        gist = functional.dropout(gist, HIDDEN_GIST, self.training)
        return gist, gist @ self.rows().T + self.bias + sides.hints[batch]

    def answered(self, scores: Tensor, aims: Tensor) -> Tensor:
        given = scores.masked_fill(~self.same_button[aims], -torch.inf).softmax(1)
        return DOUBT * scores.softmax(1) + (1 - DOUBT) * given

    def wanting(self, gist: Tensor, chances: Tensor) -> Tensor:
        return gist + chances @ self.wishes


class Twists(nn.Module):
    """A twist's row is partly its own and partly that of its purposes, acts and words, so a rare one borrows."""

    def __init__(self, twists: dict[Twist, Set[str]], purposes: list[str], size: int, library: Library) -> None:
        super().__init__()
        self.ids = [twist.id for twist in twists]
        self.serves = marks(twists.values(), purposes)
        self.acts = marks((twist.act for twist in twists), [act.id for act in library.acts])
        words = [set(stems(SLOT.sub(r"\1", twist.text))) for twist in twists]
        counts = Counter(word for some in words for word in some)
        said = marks(words, sorted(word for word, count in counts.items() if 1 < count < len(twists) / 8))
        parts = (functional.normalize(self.serves, p=1), self.acts, functional.normalize(said))
        self.parts = torch.cat(parts, 1).to_sparse()
        self.aimed = self.serves.amax(1)
        pointed = torch.tensor([bool(twist.does or twist.says or twist.when or twist.winner_says) for twist in twists])
        self.sort = (self.aimed + 2 * self.acts.amax(1) + 4 * pointed).long()
        self.own, self.shared = _learned(len(twists), size), _learned(self.parts.shape[1], size)
        self.bias = _learned(len(twists), 2)
        self.usual = nn.Parameter(torch.tensor([[0.5, -0.8, 0.5, 1.0, 0.5, 0.5]] * 8))

    def rows(self) -> Tensor:
        return self.own / 2 + self.parts @ self.shared

    def terms(self) -> Tensor:
        """The biases for a 1 and for a 2, and what each kind of evidence is worth."""
        biases = self.bias @ torch.tensor([[0.5, 0.5], [-0.2, 0.2]])
        return self.usual[self.sort] + functional.pad(biases, (0, 4))

    def forward(self, point: Tensor, chances: Tensor, sides: Sides, batch: Tensor) -> Tensor:
        """For each stake and twist, the log-odds of at least a 1, and of a 2."""
        chance, terms = chances @ self.serves.T, self.terms()
        first, some = ((acts[batch] @ self.acts.T).clamp(max=1) for acts in (sides.first_act, sides.any_act))
        evidence = (self.aimed * (chance + SLIGHT).log(), chance, first, some)
        odds = point @ self.rows().T + sum(worth * one for worth, one in zip(terms.T[2:], evidence, strict=True))
        return odds[..., None] + terms[:, :2]


def inverting(library: Library) -> Twists:
    groups = (*library.cases.values(), *library.broad)
    twists = (*library.general, *(twist for aim in groups for twist in aim.twists))
    served = {one: {aim.id for aim in library.cases.values() if one.serves & {aim.id, aim.broad}} for one in twists}
    return Twists(dict(served), list(library.cases), SIZE, library)


def head_on(library: Library) -> Twists:
    over = {twist: {id} - {ANY} for id, quarrel in library.quarrels.items() for twist in quarrel.twists}
    return Twists(dict(over), list(library.quarrels), 2 * SIZE, library)
