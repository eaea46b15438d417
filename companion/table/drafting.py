"""Requests to the model, made in the background so that no page waits on one."""

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from companion.errors import NotFound
from companion.story import gate
from companion.story.limits import Limits
from companion.suggest.model import Model, ModelDraft, ModelFault, Outcome, Signals, Task, Verdict
from companion.suggest.model.faults import CANCELED

KEPT = 32
RUNNING = 4
# The topic of the connection test and of the list of models.
CONNECTION = "connection"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Progress:
    drafts: tuple[ModelDraft, ...] = ()
    done: bool = False
    notice: str = ""  # one sentence, if something went wrong
    verdict: Verdict | None = None  # of a connection test or a listing that ran to its end
    models: tuple[str, ...] = ()  # of a listing
    tried: int = 0  # of `total`, in a job of several tasks
    total: int = 0

    def under(self, limits: Limits) -> "Progress":
        """What may be shown now: a line or veil may have been added since the drafts were asked for."""
        return replace(self, drafts=tuple(gate.admit(limits, self.drafts)))


@dataclass
class _Job:
    topic: str
    progress: Progress = field(default_factory=Progress)
    signals: Signals = field(default_factory=Signals)
    connected: bool = True  # its request outlives `progress.done` while a model loads


class Drafting:
    def __init__(self, data: Path) -> None:
        self.model = Model(data)
        self._jobs: dict[str, _Job] = {}
        self._loading: _Job | None = None
        self._changed = threading.Condition()

    def start(self, task: Task, topic: str = "") -> str:
        """Returns at once. A job replaces a running one on the same topic, such as one Grunt's stake being retyped."""

        def draft(job: _Job) -> Progress:
            outcome = self.model.draft(task, lambda so_far: self._set(job, Progress(so_far)), job.signals)
            return Progress(outcome.drafts, notice=outcome.notice)

        return self._start(topic, draft)

    def start_each(self, tasks: Sequence[Task], topic: str) -> str:
        """One after another, as one job. It gives up when two in a row bring nothing."""

        def draft(job: _Job) -> Progress:
            notices = [""]
            for at, task in enumerate(tasks):
                if job.progress.done or (notices[1:] and all(notices[-2:])):
                    break
                self._extend(job, (), at, len(tasks))
                outcome = self.model.draft(task, signals=job.signals)
                self._extend(job, outcome.drafts, at + 1, len(tasks))
                notices.append(outcome.notice)
            return replace(job.progress, notice=next(filter(None, reversed(notices)), ""))

        return self._start(topic, draft)

    def discard(self, topic: str, key: str) -> None:
        """Drop the draft for one text."""
        with self._changed:
            for job in (job for job in self._jobs.values() if job.topic == topic):
                job.progress = replace(job.progress, drafts=tuple(d for d in job.progress.drafts if d.key != key))

    def _extend(self, job: _Job, drafts: tuple[ModelDraft, ...], tried: int, total: int) -> None:
        with self._changed:
            self._set(job, Progress((*job.progress.drafts, *drafts), tried=tried, total=total))

    def start_test(self) -> str:
        """Test the saved settings, under the topic CONNECTION."""
        return self._start(CONNECTION, lambda job: Progress(verdict=self.model.test(signals=job.signals)))

    def start_listing(self) -> str:
        """List the saved server's models, under the topic CONNECTION."""

        def listing(job: _Job) -> Progress:
            try:
                models = tuple(self.model.list_models(signals=job.signals))
            except ModelFault as fault:
                return Progress(verdict=Verdict(False, str(fault)))
            sentence = f"The server lists {len(models)} model{'s' * (len(models) > 1)}. Choose one."
            return Progress(verdict=Verdict(True, sentence), models=models)

        return self._start(CONNECTION, listing)

    def poll(self, id: str, seen: int = 0, wait: float = 0) -> Progress:
        """With `wait`, hold on up to that many seconds for more drafts than `seen`, or for the end."""
        with self._changed:
            job = self._job(id)
            self._changed.wait_for(lambda: job.progress.done or len(job.progress.drafts) > seen, wait)
            return job.progress

    def latest(self, topic: str) -> Progress | None:
        with self._changed:
            return next((job.progress for job in reversed(self._jobs.values()) if job.topic == topic), None)

    def cancel(self, id: str) -> Progress:
        with self._changed:
            job = self._job(id)
            self._cancel(job)
            return job.progress

    def stop(self, topic: str) -> None:
        """Cancel whatever is running on a topic. Drafts that have arrived are kept."""
        with self._changed:
            for job in self._jobs.values():
                if job.topic == topic:
                    self._cancel(job)

    def dismiss(self, topic: str) -> None:
        """Stop a topic's jobs, and drop what they gave."""
        with self._changed:
            for id in [id for id, job in self._jobs.items() if job.topic == topic]:
                self._cancel(self._jobs.pop(id))

    def run(self, task: Task) -> Outcome:
        """For the command line: wait for the drafts. With no model named there are none, and nothing to explain."""
        settings = self.model.settings
        return self.model.draft(task) if settings.model or settings.problem else Outcome()

    def forget(self) -> None:
        """Cancel everything, and drop every draft and the last request: at shutdown, or when text is erased."""
        with self._changed:
            for job in filter(None, (*self._jobs.values(), self._loading)):
                self._cancel(job)
            self._jobs.clear()
            self._loading = self.model.last_request = None

    def _job(self, id: str) -> _Job:
        if id not in self._jobs:
            raise NotFound("Those drafts are no longer kept, so ask again.")
        return self._jobs[id]

    def _start(self, topic: str, work: Callable[[_Job], Progress]) -> str:
        id, job = secrets.token_urlsafe(9), _Job(topic)
        with self._changed:
            for other in self._jobs.values():
                if topic and other.topic == topic and not other.progress.done:
                    self._displace(other)
            running = [other for other in self._jobs.values() if not other.progress.done]
            if len(running) >= RUNNING:
                self._displace(running[0])
            if len(self._jobs) >= KEPT:
                del self._jobs[next(old for old, other in self._jobs.items() if other.progress.done)]
            self._jobs[id] = job
        threading.Thread(target=self._work, args=(job, work), name="drafting", daemon=True).start()
        return id

    def _work(self, job: _Job, work: Callable[[_Job], Progress]) -> None:
        try:
            end = work(job)
        except Exception:  # Whatever happens, the page must stop waiting.
            log.exception("Drafting failed")
            end = replace(job.progress, notice="Something went wrong while reading the model’s reply.")
        job.connected = False
        self._set(job, replace(end, done=True))

    def _displace(self, job: _Job) -> None:
        """One displaced request at a time may stay until the model is loaded, or retyping would never let it load."""
        if self._loading and self._loading.connected:
            job.signals.cancel.set()
        else:
            self._loading = job
            job.signals.unwanted.set()
        self._set(job, replace(job.progress, done=True, notice=CANCELED))

    def _cancel(self, job: _Job) -> None:
        job.signals.cancel.set()
        self._set(job, replace(job.progress, done=True, notice=CANCELED))

    def _set(self, job: _Job, progress: Progress) -> None:
        with self._changed:
            if not job.progress.done:
                job.progress = progress
                self._changed.notify_all()
