"""Fit the diary's editor, and write prompts/diary/editor.bin. Run as `python -m training.editor`."""

from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import trange

from companion.story.grammar import editor
from companion.story.grammar.cues import cues
from companion.story.grammar.editor import CHOICES, SIZE
from training import marked
from training.marked import Example

PASSES, BATCH, RATE, DECAY = 8, 2048, 0.01, 0.15
# The share of a word's cues that are hidden at each step, so that it leans on no one of them.
HIDDEN = 0.25
# A cue is kept if this many words have it.
COMMON = 40
_UNASKED = -100


def _tables(examples: list[Example]) -> tuple[list[int], Tensor, Tensor]:
    """The cues that are kept; for each word, its cues' places among them; and the choices wanted."""
    shown = torch.cat(
        [torch.tensor([list(map(editor.checksum, its)) for its in cues(one.words, one.purpose)]) for one in examples]
    )
    every, places, counts = shown.unique(return_inverse=True, return_counts=True)
    kept = counts >= COMMON
    wanted = [
        [
            _UNASKED if its[question] == marked.UNKNOWN else ways.index(its[question])
            for question, ways in CHOICES.items()
        ]
        for one in examples
        for its in one.wanted
    ]
    return every[kept].tolist(), (kept.cumsum(0) * kept)[places], torch.tensor(wanted)


def fit(shown: Tensor, wanted: Tensor) -> tuple[Tensor, nn.Linear]:
    rows = nn.EmbeddingBag(int(shown.max()) + 1, SIZE, mode="sum", padding_idx=0)
    nn.init.normal_(rows.weight, 0, 0.02)
    answers = nn.Linear(SIZE, editor.ANSWERS)
    optimizer = torch.optim.AdamW([rows.weight, *answers.parameters()], weight_decay=DECAY, fused=True)
    steps = len(shown) // BATCH
    rate = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, RATE, total_steps=PASSES * steps, pct_start=0.1, anneal_strategy="linear"
    )
    for _ in trange(PASSES, disable=None):
        for batch in torch.randperm(len(shown)).tensor_split(steps):
            some = shown[batch] * (torch.rand(shown[batch].shape) > HIDDEN)
            odds = answers(rows(some).relu()).split(list(map(len, CHOICES.values())), 1)
            optimizer.zero_grad()
            torch.autograd.backward([functional.cross_entropy(its, wanted[batch, n]) for n, its in enumerate(odds)])
            optimizer.step()
            rate.step()
    return rows.weight.detach()[1:] * (1 - HIDDEN), answers


@torch.no_grad()
def write(known: list[int], rows: Tensor, answers: nn.Linear) -> None:
    step = rows.abs().max() / 127
    parts = (
        torch.cat((answers.weight * step, answers.bias[:, None]), 1),
        torch.tensor(known).to(torch.uint32),
        (rows / step + editor.NOUGHT).round().to(torch.uint8),
    )
    editor.FILE.write_bytes(b"".join(part.numpy().tobytes() for part in parts))


def main() -> None:
    torch.manual_seed(0)
    random = Random(0)
    examples = [
        marked.example(purpose, version)
        for purpose, line in marked.lines()
        for version in sorted(marked.versions(line, random))
    ]
    known, shown, wanted = _tables(examples)
    write(known, *fit(shown, wanted))


if __name__ == "__main__":
    main()
