"""The GM's model, as the rest of the app sees it."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from companion.rules.squad import listed
from companion.story import gate
from companion.suggest.model import checks, cleaning, client, faults, reasoning
from companion.suggest.model.client import Signals
from companion.suggest.model.faults import ModelFault
from companion.suggest.model.prompt import Prompt, compose
from companion.suggest.model.settings import Settings, load_settings
from companion.suggest.model.task import Dropped, ModelDraft, Task

WHAT_IS_SENT = (
    "When you ask for a draft, the model is sent the stake or card, the scene and its cast, their Profiles and "
    "Burdens, the public journal, and your lines and veils. It is not sent your private notes, struck scenes or "
    "the players’ names, unless someone typed a name into the story."
)


@dataclass(frozen=True)
class Sent:
    """A request as the settings page shows it. The key is never part of it."""

    at: datetime
    address: str
    model: str
    prompt: Prompt


@dataclass(frozen=True)
class Outcome:
    drafts: tuple[ModelDraft, ...] = ()
    notice: str = ""  # one sentence, if something went wrong


@dataclass(frozen=True)
class Verdict:
    ok: bool
    sentence: str


class Model:
    def __init__(self, data: Path) -> None:
        self.data = data
        # In memory only, so that text erased from a game does not live on in a file.
        self.last_request: Sent | None = None
        self._dialects: client.Dialects = {}

    @property
    def settings(self) -> Settings:
        return load_settings(self.data)

    @property
    def named(self) -> bool:
        return bool(self.settings.model)

    def draft(
        self,
        task: Task,
        show: Callable[[tuple[ModelDraft, ...]], object] = lambda so_far: None,
        signals: Signals | None = None,
    ) -> Outcome:
        """Blocks until done, calling `show` with the drafts so far whenever they change. A fault becomes the notice."""
        drafts: list[ModelDraft] = []
        dropped: list[str] = []

        def take(lines: Iterator[str]) -> None:
            if drafts:
                show(())
            drafts.clear()
            dropped.clear()
            for read in task.read(lines):
                if isinstance(draft := _checked(read, task, drafts), Dropped):
                    dropped.append(draft.because)
                    continue
                drafts.append(draft)
                show(tuple(drafts))
                if len(drafts) == task.wanted:
                    break

        try:
            self._ask(self.settings, task.prompt, signals, take)
        except ModelFault as fault:
            return Outcome(tuple(drafts), str(fault))
        if drafts:
            return Outcome(tuple(drafts))
        if not dropped:
            return Outcome(notice="The model’s reply had no draft in it.")
        return Outcome(notice=f"The model’s drafts were dropped because they {listed(dict.fromkeys(dropped), 'or')}.")

    def test(self, settings: Settings | None = None, signals: Signals | None = None) -> Verdict:
        """Ask for one word, which proves the address, the key and the model's name together."""
        settings = settings or self.settings
        began = time.monotonic()
        try:
            self._ask(settings, compose("test", ()), signals, any)
        except ModelFault as fault:
            return Verdict(False, str(fault))
        return Verdict(True, f"{settings.model} at {settings.server} answered in {time.monotonic() - began:.1f} s.")

    def list_models(self, settings: Settings | None = None, signals: Signals | None = None) -> list[str]:
        """For the GM's own tap on "List models", and nothing else. Raises ModelFault."""
        settings = settings or self.settings
        if settings.problem or not settings.address:
            raise ModelFault(settings.problem or "Choose a server first.")
        if models := client.list_models(replace(settings, model=""), signals or Signals()):
            return models
        raise ModelFault(f"{settings.server} has no models yet, so download or load one there first.")

    def _ask(
        self, settings: Settings, prompt: Prompt, signals: Signals | None, take: Callable[[Iterator[str]], object]
    ) -> None:
        """Give `take` the answer's lines, and call it afresh if the first of them prove to have been reasoning."""
        if settings.problem or not settings.model:
            raise ModelFault(settings.problem or faults.NO_MODEL)
        self.last_request = Sent(datetime.now(UTC), settings.address, settings.model, prompt)
        with closing(client.write(settings, prompt, signals or Signals(), self._dialects)) as pieces:
            answer = reasoning.answer(pieces)
            try:
                take(_cleaned(answer, settings))
            except _Afterthought:
                take(_cleaned(answer, settings))


class _Afterthought(Exception):
    pass


def _cleaned(answer: Iterator[str | reasoning.Withdrawn], settings: Settings) -> Iterator[str]:
    def until_withdrawn() -> Iterator[str]:
        for line in answer:
            if isinstance(line, reasoning.Withdrawn):
                raise _Afterthought
            yield settings.without_key(line)

    return cleaning.lines(until_withdrawn())


def _checked(draft: ModelDraft | Dropped, task: Task, so_far: list[ModelDraft]) -> ModelDraft | Dropped:
    if isinstance(draft, Dropped):
        return draft
    shown = [*task.shown, *(earlier.text for earlier in so_far)]
    if because := checks.objection(draft.text, task.limits, shown) or checks.objection(draft.title, task.limits, ()):
        return Dropped(because)
    return next(iter(gate.admit(task.limits, [draft])), Dropped(checks.CROSSED))
