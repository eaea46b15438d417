"""The only module that imports openai or opens a connection."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import TYPE_CHECKING, Any, cast

from companion.suggest.model import faults, replies
from companion.suggest.model.faults import ModelFault
from companion.suggest.model.prompt import Prompt
from companion.suggest.model.settings import Settings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

# With a prompt of 3,000 tokens this fits the 4,096 that local servers start with.
REPLY_TOKENS = 1000
# Models that ask for max_completion_tokens count their reasoning against it.
REASONING_TOKENS = 4000
GLANCE = 0.05  # seconds between looks at the cancel flag
# The SDK would add this computer's details, and any account ids and headers that lie in the environment.
_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent", "authorization"}
_SDK_MARKER = "x-stainless-raw-response"

Open = Callable[["AsyncOpenAI"], Any]


def write(settings: Settings, prompt: Prompt, cancel: threading.Event) -> Generator[str, None, None]:
    """The reply's text as it arrives. Closing the generator hangs up."""

    def ask(**limit: Any) -> Open:
        return lambda client: client.chat.completions.with_streaming_response.create(
            model=settings.model,
            messages=cast(Any, prompt.messages),
            stream=True,
            **limit,
        )

    first, second = ask(max_tokens=REPLY_TOKENS), ask(max_completion_tokens=REASONING_TOKENS)
    with closing(_exchange(settings, cancel, first, second)) as chunks:
        yield from replies.pieces(chunks, settings)


def list_models(settings: Settings) -> list[str]:
    """The only request made before a model is named. It carries nothing of any game."""
    with closing(_exchange(settings, threading.Event(), lambda c: c.models.with_streaming_response.list())) as chunks:
        return replies.model_names(chunks, settings)


def _exchange(settings: Settings, cancel: threading.Event, *attempts: Open) -> Generator[bytes, None, None]:
    """The body of a reply, under one deadline. The SDK's own timeout is per read, so a trickle would never trip it."""
    import openai  # noqa: F401  (loaded before the clock starts)

    if cancel.is_set():
        raise ModelFault(faults.CANCELED)
    arrived: queue.Queue[bytes | ModelFault | None] = queue.Queue()
    hang_up = threading.Event()

    async def listen() -> None:
        fetching = asyncio.create_task(_fetch(settings, attempts, arrived.put))
        while not (fetching.done() or hang_up.is_set()):
            await asyncio.wait([fetching], timeout=GLANCE)
        fetching.cancel()

    # Only an asynchronous request can be dropped while it waits. Its own thread keeps it clear of the caller's loop.
    threading.Thread(target=lambda: asyncio.run(listen()), name="model", daemon=True).start()
    deadline = time.monotonic() + settings.timeout
    try:
        while not cancel.is_set():
            if time.monotonic() > deadline:
                raise faults.late(settings)
            try:
                chunk = arrived.get(timeout=GLANCE)
            except queue.Empty:
                continue
            if chunk is None:
                return
            if isinstance(chunk, ModelFault):
                raise chunk
            yield chunk
        raise ModelFault(faults.CANCELED)
    finally:
        hang_up.set()


async def _fetch(
    settings: Settings, attempts: tuple[Open, ...], tell: Callable[[bytes | ModelFault | None], None]
) -> None:
    import openai

    try:
        async with _client(settings) as client:
            for attempt in attempts:
                try:
                    async with attempt(client) as response:
                        async for chunk in response.iter_bytes():
                            tell(chunk)
                    return tell(None)
                except openai.BadRequestError as error:
                    if attempt is attempts[-1] or "max_completion_tokens" not in str(error.body):
                        raise
    except openai.APIStatusError as error:
        tell(faults.refused(settings, error.status_code, error.body))
    except Exception as error:  # The transport's own errors come through unwrapped once the body is being read.
        tell(faults.unreachable(settings, _causes(error)))


def _client(settings: Settings) -> "AsyncOpenAI":
    import openai

    async def keep_to_what_is_needed(request: Any) -> None:
        for name in set(request.headers) - _HEADERS - {_SDK_MARKER}:
            del request.headers[name]
        request.headers.pop("authorization", None)
        if settings.key:
            request.headers["authorization"] = f"Bearer {settings.key}"

    transport = openai.DefaultAsyncHttpxClient(
        trust_env=not settings.local,  # Proxy variables would apply to loopback too.
        follow_redirects=False,
        event_hooks={"request": [keep_to_what_is_needed]},
    )
    # The hook above sets the real key. Given none here, the SDK would take the environment's, or raise.
    return openai.AsyncOpenAI(
        base_url=settings.address, api_key="unset", max_retries=0, timeout=None, http_client=transport
    )


def _causes(error: BaseException | None, depth: int = 10) -> str:
    if error is None or not depth:
        return ""
    return f"{type(error).__name__} {_causes(error.__cause__ or error.__context__, depth - 1)}"
