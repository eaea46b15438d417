"""Fit the drafter's weights, and write prompts/stakes/weights.tsv. Run as `python -m training.fit`."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import trange

from companion.suggest.stakes import Library, load_library, weights
from companion.suggest.stakes.head_on import LOSERS_SHARE
from training import model
from training.cases import Case, case, rows

PASSES, BATCH, RATE = 10, 256, 0.01
# How hard the aims' and the twists' weights are pulled toward nothing.
AIM_DECAY, TWIST_DECAY = 0.1, 1.0
# Beside one labelled aim: a grade, a contradiction, and a twist that nobody thought worth grading for that stake.
GRADE, CONTRADICTION, UNGRADED = 0.3, 1.2, 0.002
# The share of stakes that are fitted as if the GM had answered the question.
ANSWERED = 0.3
# A feature is kept if this many stakes have it, or a word if so many do.
COMMON, COMMON_WORD = 6, 3
_GRADES = {"x": -1, "0": 0, "1": 1, "2": 2}
_NONE = -2


class Drafter(nn.Module):
    def __init__(self, stakes: list[Case], conflicts: list[Case], library: Library) -> None:
        super().__init__()
        self.aim_ids = list(library.cases)
        counts = Counter(feature for one in stakes + conflicts for feature in one.loser.features)
        self.known = sorted(f for f, n in counts.items() if n >= (COMMON_WORD if f.startswith("word:") else COMMON))
        self.aims = model.Aims(len(self.known), library)
        self.inverting, self.head_on = model.inverting(library), model.head_on(library)
        self.stakes = model.Sides([one.loser for one in stakes], self.known, library)
        self.losers = model.Sides([one.loser for one in conflicts], self.known, library)
        self.winners = model.Sides([one.winner for one in conflicts if one.winner], self.known, library)
        self.labels = torch.tensor([self.aim_ids.index(one.aim) for one in stakes])
        self.grades, self.conflict_grades = _grades(stakes, self.inverting), _grades(conflicts, self.head_on)
        self.loser_wants = model.marks((one.loser_wants for one in library.quarrels.values()), self.aim_ids).T
        self.winner_wants = model.marks((one.winner_wants for one in library.quarrels.values()), self.aim_ids).T

    def on_stakes(self, batch: Tensor, answered: Tensor) -> tuple[Tensor, Tensor]:
        gist, scores = self.aims.guess(self.stakes, batch)
        chances = self.aims.answered(scores, self.labels[batch]).where(answered[:, None], scores.softmax(1)).detach()
        return scores, self.inverting(self.aims.wanting(gist, chances), chances, self.stakes, batch)

    def on_conflicts(self, batch: Tensor) -> Tensor:
        (gist, scores), (his_gist, his_scores) = (self.aims.guess(one, batch) for one in (self.losers, self.winners))
        ours, his = scores.softmax(1).detach(), his_scores.softmax(1).detach()
        over = LOSERS_SHARE * ours @ self.loser_wants + (1 - LOSERS_SHARE) * his @ self.winner_wants
        point = torch.cat((self.aims.wanting(gist, ours), self.aims.wanting(his_gist, his)), 1)
        odds: Tensor = self.head_on(point, over, self.losers, batch)
        return odds

    def loss(self, batch: Tensor, conflicts: Tensor) -> Tensor:
        scores, odds = self.on_stakes(batch, torch.rand(len(batch)) < ANSWERED)
        aims = functional.cross_entropy(scores, self.labels[batch], reduction="sum", label_smoothing=0.03)
        head_on = _misjudged(self.on_conflicts(conflicts), self.conflict_grades[conflicts])
        return (aims + _misjudged(odds, self.grades[batch]) + head_on) / BATCH


def _grades(cases: list[Case], twists: model.Twists) -> Tensor:
    place = {id: at for at, id in enumerate(twists.ids)}
    table = torch.full((len(cases), len(place)), _NONE, dtype=torch.int8)
    for line, one in zip(table, cases, strict=True):
        kept = [id for id in one.grades if id in place]
        line[[place[id] for id in kept]] = torch.tensor([_GRADES[one.grades[id]] for id in kept], dtype=torch.int8)
    return table


def _misjudged(odds: Tensor, grades: Tensor) -> Tensor:
    graded = grades != _NONE
    given = grades[graded][:, None]
    worth = torch.where(given < 0, CONTRADICTION, GRADE)
    wrong = functional.binary_cross_entropy_with_logits(
        odds[graded], (given > torch.arange(2)).float(), worth, reduction="sum"
    )
    passed_over = ~graded & graded.any(1, keepdim=True)
    return wrong + UNGRADED * (functional.softplus(odds[..., 1]) * passed_over).sum()


def fit(drafter: Drafter) -> None:
    aims, twists = drafter.aims, (drafter.inverting, drafter.head_on)
    decays = {
        AIM_DECAY: [aims.features, aims.own, aims.shared],
        TWIST_DECAY: [aims.wishes, *(part for one in twists for part in (one.own, one.shared))],
        0: [aims.bias, *(part for one in twists for part in (one.bias, one.usual))],
    }
    optimizer = torch.optim.AdamW([{"params": some, "weight_decay": by} for by, some in decays.items()], fused=True)
    steps = len(drafter.labels) // BATCH
    rate = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, RATE, total_steps=PASSES * steps, pct_start=0.15, anneal_strategy="linear"
    )
    for _ in trange(PASSES, disable=None):
        shuffled = (torch.randperm(len(one)).tensor_split(steps) for one in (drafter.grades, drafter.conflict_grades))
        for batch, conflicts in zip(*shuffled, strict=True):
            optimizer.zero_grad()
            torch.autograd.backward(drafter.loss(batch, conflicts))
            optimizer.step()
            rate.step()
    drafter.eval()


def _lines(table: weights.Table, names: list[str], vectors: Tensor, terms: Tensor | None = None) -> Iterator[str]:
    for at, (name, vector) in enumerate(zip(names, vectors, strict=True)):
        scale = float(vector.abs().max()) / 127
        steps = b64encode(bytes(step % 256 for step in (vector / scale).round().int().tolist())).decode()
        numbers = (f"{number:.3g}" for number in (scale, *(terms[at].tolist() if terms is not None else ())))
        yield f"{table}\t{name}\t{steps} {' '.join(numbers)}\n"


@torch.no_grad()
def write(drafter: Drafter) -> None:
    aims = drafter.aims
    lines = [
        *_lines("aim", drafter.aim_ids, aims.rows(), aims.bias[:, None]),
        *_lines("wish", drafter.aim_ids, aims.wishes),
        *_lines("feature", drafter.known, aims.features[1:]),
    ]
    for twists in (drafter.inverting, drafter.head_on):
        lines += _lines("twist", twists.ids, twists.rows(), twists.terms())
    weights.FILE.write_bytes(b"".join(sorted(line.encode() for line in lines)))


def main() -> None:
    torch.manual_seed(0)
    library = load_library()
    stakes, conflicts = ([case(row, library) for row in rows(name)] for name in ("stakes.tsv", "head-on.tsv"))
    drafter = Drafter(stakes, conflicts, library)
    fit(drafter)
    write(drafter)


if __name__ == "__main__":
    main()
