"""The only module that imports openai or opens a connection."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, cast

from companion.suggest.model import faults, replies
from companion.suggest.model.dialect import Dialect
from companion.suggest.model.faults import ModelFault, Refused
from companion.suggest.model.prompt import Prompt
from companion.suggest.model.settings import Settings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

GLANCE = 0.05  # seconds between looks at the signals
# The SDK would add this computer's details, and any account ids and headers that lie in the environment.
_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
_SDK_MARKER = "x-stainless-raw-response"

Ask = Callable[["AsyncOpenAI"], Any]
Dialects = dict[tuple[str, str], Dialect]  # by address and model


@dataclass(frozen=True)
class Signals:
    """Two ways to end a request from another thread."""

    cancel: threading.Event = field(default_factory=threading.Event)
    # Nobody wants the reply, but a local server is let finish loading: Ollama gives up a load when its client leaves.
    unwanted: threading.Event = field(default_factory=threading.Event)


class _Deadline:
    """One for the whole request. The SDK's own timeout is per read, so a trickle would never trip it."""

    def __init__(self, settings: Settings) -> None:
        import openai  # noqa: F401  (loaded before the clock starts)

        self._settings = settings
        self._end = self._silence = time.monotonic() + settings.longest_wait

    def wrote(self) -> None:
        """A model that has begun to write is loaded, and may no longer be silent for long."""
        self._silence = time.monotonic() + self._settings.timeout

    def check(self) -> None:
        if time.monotonic() > self._end:
            raise faults.late(self._settings.longest_wait)
        if time.monotonic() > self._silence:
            raise faults.late(self._settings.timeout)


def write(settings: Settings, prompt: Prompt, signals: Signals, known: Dialects) -> Generator[str, None, None]:
    """The reply's text as it arrives. Closing the generator hangs up. The dialect that works is put in `known`."""
    deadline, who = _Deadline(settings), (settings.address, settings.model)
    dialect = known.get(who, Dialect())

    def ask(client: "AsyncOpenAI") -> Any:
        return client.chat.completions.with_streaming_response.create(
            model=settings.model, messages=cast(Any, prompt.messages), stream=dialect.stream, extra_body=dialect.fields
        )

    wrote = False
    while True:
        try:
            with closing(_exchange(settings, ask, signals, deadline)) as chunks:
                for piece in replies.pieces(chunks, settings):
                    known[who], wrote = dialect, True
                    deadline.wrote()
                    yield piece
            return
        except Refused as refusal:
            if wrote or not (another := dialect.after(refusal.answered, refusal.body)):
                raise
            dialect = another


def list_models(settings: Settings, signals: Signals) -> list[str]:
    """The only request made before a model is named. It carries nothing of any game."""
    chunks = _exchange(settings, lambda c: c.models.with_streaming_response.list(), signals, _Deadline(settings))
    with closing(chunks):
        return replies.model_names(chunks, settings)


def credentials(settings: Settings, path: str) -> dict[str, str]:
    if not settings.key:
        return {}
    # Anthropic speaks OpenAI's chat API, but lists its models only through its own.
    if settings.server == "api.anthropic.com" and path.endswith("/models"):
        return {"x-api-key": settings.key, "anthropic-version": "2023-06-01"}
    return {"authorization": f"Bearer {settings.key}"}


def _exchange(settings: Settings, ask: Ask, signals: Signals, deadline: _Deadline) -> Generator[bytes, None, None]:
    """The body of one reply."""
    if signals.cancel.is_set() or signals.unwanted.is_set():
        raise ModelFault(faults.CANCELED)
    arrived: queue.Queue[bytes | ModelFault | None] = queue.Queue()
    hang_up = threading.Event()

    async def listen() -> None:
        fetching = asyncio.create_task(_fetch(settings, ask, arrived.put))
        while not (fetching.done() or hang_up.is_set()):
            await asyncio.wait([fetching], timeout=GLANCE)
        fetching.cancel()

    # Only an asynchronous request can be dropped while it waits. Its own thread keeps it clear of the caller's loop.
    threading.Thread(target=lambda: asyncio.run(listen()), name="model", daemon=True).start()
    loading = settings.local
    try:
        while not (signals.cancel.is_set() or (signals.unwanted.is_set() and not loading)):
            deadline.check()
            try:
                chunk = arrived.get(timeout=GLANCE)
            except queue.Empty:
                continue
            if chunk is None:
                return
            if isinstance(chunk, ModelFault):
                raise chunk
            loading = False
            yield chunk
        raise ModelFault(faults.CANCELED)
    finally:
        hang_up.set()


async def _fetch(settings: Settings, ask: Ask, tell: Callable[[bytes | ModelFault | None], None]) -> None:
    import openai

    try:
        async with _client(settings) as client, ask(client) as response:
            async for chunk in response.iter_bytes():
                tell(chunk)
        tell(None)
    except ModelFault as fault:
        tell(fault)
    except openai.APIStatusError as error:
        tell(Refused(settings, error.status_code, error.body))
    except Exception as error:  # The transport's own errors come through unwrapped once the body is being read.
        tell(faults.unreachable(settings, _causes(error)))


def _client(settings: Settings) -> "AsyncOpenAI":
    import openai

    async def keep_to_what_is_needed(request: Any) -> None:
        for name in set(request.headers) - _HEADERS - {_SDK_MARKER}:
            del request.headers[name]
        request.headers.update(credentials(settings, request.url.path))

    try:
        transport = openai.DefaultAsyncHttpxClient(
            trust_env=not settings.local,  # Proxy variables would apply to loopback too.
            follow_redirects=False,
            event_hooks={"request": [keep_to_what_is_needed]},
        )
    except ValueError:
        raise ModelFault(faults.BAD_PROXY) from None
    # The hook above sets the real key. Given none here, the SDK would take the environment's, or raise.
    return openai.AsyncOpenAI(
        base_url=settings.address, api_key="unset", max_retries=0, timeout=None, http_client=transport
    )


def _causes(error: BaseException | None, depth: int = 10) -> str:
    if error is None or not depth:
        return ""
    return f"{type(error).__name__} {_causes(error.__cause__ or error.__context__, depth - 1)}"
