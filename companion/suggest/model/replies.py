"""Reading a 200, which may be an event stream, a whole completion, an error or a web page."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from companion.suggest.model import faults
from companion.suggest.model.faults import ModelFault, Refused
from companion.suggest.model.settings import Settings

MAX_BYTES = 8_000_000
# Reasons for finishing, as various servers spell them. Any other may mean that the reply was cut off.
_FINISHED = {"stop", "eos", "eos_token", "end_turn", "stop_sequence", "complete", "completed"}
_RAN_OUT = {"length", "max_tokens", "model_length"}
_FILTERED = re.compile("content_filter|safety|prohibited|recitation|blocklist|refusal|sensitive")
_NOT_FOR_CHAT = re.compile(
    r"embed|rerank|moderation|whisper|transcribe|dall-e|realtime|^(?:davinci|babbage)-|"
    r"\b(?:tts|audio|image|imagen|sora|veo)\b",
    re.I,
)


def pieces(chunks: Iterable[bytes], settings: Settings) -> Iterator[str]:
    """The text of a reply as it arrives. It ends without a fault only if the server said that it had finished."""
    finish = ""
    wrote = thought = False
    for message in _messages(chunks, settings):
        if message is None:
            finish = finish or "stop"
            break
        choice = _first(message.get("choices"))
        part = _first([choice.get("delta") or choice.get("message")])
        finish = str(choice.get("finish_reason") or finish).lower()
        if part.get("refusal") or _FILTERED.match(finish):
            raise ModelFault(faults.DECLINED)
        thought = thought or bool(part.get("reasoning") or part.get("reasoning_content"))
        if text := _text(part.get("content")):
            wrote = wrote or bool(text.strip())
            yield text
    if finish not in _FINISHED | _RAN_OUT:
        raise ModelFault(faults.BROKEN_OFF)
    if not wrote:
        raise ModelFault(faults.ONLY_THOUGHT if thought or finish in _RAN_OUT else faults.EMPTY)
    if finish in _RAN_OUT:
        raise ModelFault(faults.TOO_LONG)


def model_names(chunks: Iterable[bytes], settings: Settings) -> list[str]:
    listing = _parse(b"\n".join(_lines(chunks)), settings)
    models = listing.get("data") or []
    if "data" not in listing or not isinstance(models, list):
        raise faults.garbled(settings)
    names = (_first([model]).get("id") for model in models)
    readable = {name for name in names if isinstance(name, str) and name.isprintable()}
    return sorted((name for name in readable if not _NOT_FOR_CHAT.search(name)), key=str.casefold)


def _messages(chunks: Iterable[bytes], settings: Settings) -> Iterator[dict[str, Any] | None]:
    """Each JSON object, and None for a proper end. The body decides which kind it is: content types are unreliable."""
    streamed = False
    whole: list[bytes] = []
    for line in _lines(chunks):
        if line.startswith(b"data:"):
            data = line[5:].strip()
            if data == b"[DONE]":
                yield None
            elif data:
                yield _parse(data, settings, ModelFault(faults.BROKEN_OFF) if streamed else None)
            streamed = True
        elif line and not line.startswith((b":", b"event:", b"id:", b"retry:")):
            whole.append(line)
    if not streamed:
        yield _parse(b"\n".join(whole), settings) if whole else {}
        yield None


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest, size = b"", 0
    for chunk in chunks:
        if (size := size + len(chunk)) > MAX_BYTES:
            raise ModelFault(faults.TOO_LONG)
        *lines, rest = (rest + chunk).split(b"\n")
        yield from (line.strip() for line in lines)
    yield rest.strip()


def _parse(raw: bytes, settings: Settings, unreadable: ModelFault | None = None) -> dict[str, Any]:
    try:
        message = json.loads(raw.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        message = None
    if "error" in _first(message):  # Gemini's errors come in an array
        message = message[0]
    if not isinstance(message, dict):
        raise unreadable or faults.garbled(settings)
    if error := message.get("error") or _first(message.get("choices")).get("error"):
        code = _first([error]).get("code")
        raise Refused(settings, code if isinstance(code, int) else 0, error)
    return message


def _first(items: object) -> dict[str, Any]:
    return items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}


def _text(content: object) -> str:
    if isinstance(content, list):
        parts = (_first([part]) for part in content)
        return "".join(_text(part.get("text")) for part in parts if part.get("type", "text") in ("text", "output_text"))
    return content if isinstance(content, str) else ""
