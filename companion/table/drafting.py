"""Model drafts in the background, so that play never waits on them."""

import logging
import secrets
import threading
from dataclasses import dataclass, field, replace
from pathlib import Path

from companion.errors import NotFound
from companion.suggest.model import Model, ModelDraft, Outcome, Task
from companion.suggest.model.faults import CANCELED

KEPT = 32
RUNNING = 4

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Progress:
    """Drafts are only ever added at the end, so a page can append what is new."""

    drafts: tuple[ModelDraft, ...] = ()
    done: bool = False
    notice: str = ""


@dataclass
class _Job:
    topic: str
    progress: Progress = field(default_factory=Progress)
    cancel: threading.Event = field(default_factory=threading.Event)


class Drafting:
    def __init__(self, data: Path) -> None:
        self.model = Model(data)
        self._jobs: dict[str, _Job] = {}
        self._changed = threading.Condition()

    def start(self, task: Task, topic: str = "") -> str:
        """Returns at once. A job replaces a running one on the same topic, such as one Grunt's stake being retyped."""
        id, job = secrets.token_urlsafe(9), _Job(topic)
        with self._changed:
            for other in self._jobs.values():
                if topic and other.topic == topic:
                    self._cancel(other)
            running = [other for other in self._jobs.values() if not other.progress.done]
            if len(running) >= RUNNING:
                self._cancel(running[0])
            if len(self._jobs) >= KEPT:
                del self._jobs[next(old for old, other in self._jobs.items() if other.progress.done)]
            self._jobs[id] = job
        threading.Thread(target=self._work, args=(job, task), name="drafting", daemon=True).start()
        return id

    def poll(self, id: str, seen: int = 0, wait: float = 0) -> Progress:
        """With `wait`, hold on up to that many seconds for more drafts than `seen`, or for the end."""
        with self._changed:
            job = self._job(id)
            self._changed.wait_for(lambda: job.progress.done or len(job.progress.drafts) > seen, wait)
            return job.progress

    def cancel(self, id: str) -> Progress:
        with self._changed:
            job = self._job(id)
            self._cancel(job)
            return job.progress

    def run(self, task: Task) -> Outcome:
        """For the command line: wait for the drafts. With no model named there are none, and nothing to explain."""
        settings = self.model.settings
        return self.model.draft(task) if settings.model or settings.problem else Outcome()

    def forget(self) -> None:
        """Cancel everything, and drop every draft and the last request: at shutdown, or when text is erased."""
        with self._changed:
            for job in self._jobs.values():
                self._cancel(job)
            self._jobs.clear()
            self.model.last_request = None

    def _job(self, id: str) -> _Job:
        if id not in self._jobs:
            raise NotFound("Those drafts are no longer kept, so ask again.")
        return self._jobs[id]

    def _work(self, job: _Job, task: Task) -> None:
        try:
            notice = self.model.draft(task, lambda draft: self._add(job, draft), job.cancel).notice
        except Exception:  # Whatever happens, the page must stop waiting.
            log.exception("Drafting failed")
            notice = "Something went wrong while reading the model’s reply."
        self._finish(job, notice)

    def _add(self, job: _Job, draft: ModelDraft) -> None:
        with self._changed:
            if not job.progress.done:
                job.progress = Progress((*job.progress.drafts, draft))
                self._changed.notify_all()

    def _cancel(self, job: _Job) -> None:
        job.cancel.set()
        self._finish(job, CANCELED)

    def _finish(self, job: _Job, notice: str) -> None:
        with self._changed:
            if not job.progress.done:
                job.progress = replace(job.progress, done=True, notice=notice)
                self._changed.notify_all()
