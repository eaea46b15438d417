"""Which model, at which address, with which key: from the settings page or the environment."""

import ipaddress
import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from companion.errors import Malformed, Refusal, Unavailable
from companion.private import write_privately

FILE = "model.json"
DEFAULT_TIMEOUT = 20.0
MAX_TIMEOUT = 3600
# Seconds more for a local server, which may have to load its model and read the prompt on a slow processor.
LOADING = 120.0


@dataclass(frozen=True)
class Preset:
    label: str
    address: str
    needs_key: bool
    hint: str


PRESETS = {
    "openai": Preset("OpenAI", "https://api.openai.com/v1", True, "Needs an API key with credit on it."),
    "ollama": Preset("Ollama", "http://127.0.0.1:11434/v1", False, "Start Ollama and pull a model first."),
    "lm-studio": Preset("LM Studio", "http://127.0.0.1:1234/v1", False, "Load a model and start its local server."),
    "llama-cpp": Preset(
        "llama.cpp", "http://127.0.0.1:9931/v1", False, "Start llama-server with a model. Older versions use port 8080."
    ),
    "openrouter": Preset("OpenRouter", "https://openrouter.ai/api/v1", True, "Needs an OpenRouter key."),
    "other": Preset("Other", "", False, "Any server that speaks the OpenAI chat API."),
}


@dataclass(frozen=True)
class Settings:
    model: str = ""
    address: str = ""
    key: str = field(default="", repr=False)
    timeout: float = DEFAULT_TIMEOUT
    from_environment: bool = False  # COMPANION_MODEL is set, and outranks what the page saves
    problem: str = ""  # why the saved or exported settings cannot be used

    @property
    def has_key(self) -> bool:
        return bool(self.key)

    @property
    def preset(self) -> str:
        return next((id for id, preset in PRESETS.items() if preset.address == self.address), "other")

    @property
    def server(self) -> str:
        return urlsplit(self.address).netloc

    @property
    def local(self) -> bool:
        """On this computer or its own network."""
        return _is_local(urlsplit(self.address).hostname or "")

    @property
    def longest_wait(self) -> float:
        """Whoever has shortened the deadline would rather go without than wait for a model to load."""
        return self.timeout + (LOADING if self.local and self.model and self.timeout >= DEFAULT_TIMEOUT else 0)

    def without_key(self, text: str) -> str:
        """Servers echo keys, whole or in part. A short key that is a plain word is a stand-in, and no secret."""
        if len(self.key) < 6 or (self.key.isalpha() and len(self.key) < 12):
            return text
        size = min(len(self.key), 10)
        parts = {self.key[at : at + size].lower() for at in range(len(self.key) - size + 1)}
        return re.sub(r"\S+", lambda word: "…" if any(part in word[0].lower() for part in parts) else word[0], text)


def load_settings(data: Path) -> Settings:
    """Never raises, since every page may ask whether there is a model. A fault is put in `problem`."""
    named = os.environ.get("COMPANION_MODEL", "").strip()
    try:
        saved = _saved(data)
    except Refusal as refusal:
        if not named:
            return Settings(problem=str(refusal))
        saved = Settings()
    if not (named or saved.model):
        return saved
    try:
        address = (_exported_address() or saved.address or PRESETS["openai"].address) if named else saved.address
        own, exported = _key_for(address, saved), _exported_key(address)
        seconds = os.environ.get("COMPANION_MODEL_TIMEOUT", "").strip()
        timeout = _seconds(seconds, "COMPANION_MODEL_TIMEOUT") if seconds else saved.timeout
    except Refusal as refusal:
        return Settings(named or saved.model, from_environment=bool(named), problem=str(refusal))
    key = (exported or own) if named else (own or exported)
    return Settings(named or saved.model, address, key, timeout, from_environment=bool(named))


def typed_settings(data: Path, address: str, model: str = "", key: str = "", timeout: str = "") -> Settings:
    """A form's values, to list or test with before saving. A blank key means the one this address already has."""
    address = _address(address)
    key = _key(key) or _key_for(address, _saved_or_blank(data)) or _exported_key(address)
    if len(model) > 200 or not model.strip().isprintable():
        raise Malformed("A model’s name is one line of at most 200 characters.")
    return Settings(model.strip(), address, key, _seconds(timeout, "The deadline") if timeout else DEFAULT_TIMEOUT)


def save_settings(
    data: Path, address: str, model: str = "", key: str = "", timeout: str = "", *, forget_key: bool = False
) -> Settings:
    """A blank key keeps the saved one only if the address is unchanged. A blank model turns drafting off."""
    typed = typed_settings(data, address, model, key, timeout)
    kept = "" if forget_key else _key_for(typed.address, _saved_or_blank(data))
    fields = {"model": typed.model, "address": typed.address, "key": _key(key) or kept, "timeout": typed.timeout}
    try:
        data.mkdir(parents=True, exist_ok=True)
        write_privately(data / FILE, json.dumps(fields, indent=2) + "\n")
    except OSError as error:
        raise Unavailable(f"The model settings could not be saved ({error.strerror}).") from None
    return load_settings(data)


def forget_settings(data: Path) -> None:
    try:
        (data / FILE).unlink(missing_ok=True)
    except OSError as error:
        raise Unavailable(f"The model settings could not be removed ({error.strerror}).") from None


def _saved(data: Path) -> Settings:
    try:
        fields = json.loads((data / FILE).read_bytes())
        model, address, key = (fields.get(name) or "" for name in ("model", "address", "key"))
        timeout = _seconds(str(fields.get("timeout") or DEFAULT_TIMEOUT), "The deadline")
        return Settings(model.strip(), _address(address), _key(key), timeout)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, AttributeError, RecursionError, Malformed):
        raise Malformed(f"{FILE} in the data folder cannot be read, so save the model settings again.") from None


def _saved_or_blank(data: Path) -> Settings:
    try:
        return _saved(data)
    except Malformed:
        return Settings()


def _key_for(address: str, saved: Settings) -> str:
    return saved.key if saved.address == address else ""


def _exported_address() -> str:
    exported = os.environ.get("OPENAI_BASE_URL", "").strip()
    return exported and _address(exported, "OPENAI_BASE_URL")


def _exported_key(address: str) -> str:
    """The environment's key belongs to the environment's address."""
    try:
        meant_for = _exported_address() or PRESETS["openai"].address
    except Malformed:
        return ""
    return _key(os.environ.get("OPENAI_API_KEY", "")) if address == meant_for else ""


def _key(typed: str) -> str:
    key = typed.strip().removeprefix("Bearer ").strip("\"'")
    if not re.fullmatch(r"[!-~]{0,4000}", key):
        raise Malformed("The API key has a space or an unusual character in it, so copy it again.")
    return key


def _address(typed: str, what: str = "The server’s address") -> str:
    """People leave off the scheme and /v1, or paste the whole endpoint. It is never echoed: it may hold a key."""
    typed = typed.strip()
    wrong = Malformed(f"{what} should look like {PRESETS['ollama'].address}, with no password or query in it.")
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = parts.hostname, parts.port
    except ValueError:
        raise wrong from None
    if not host or port == 0 or parts.scheme not in ("", "http", "https") or re.search(r"[^!-~]|[@?#\\]", typed):
        raise wrong
    scheme = parts.scheme or ("http" if _is_local(host) else "https")
    path = re.sub(r"/(?:chat/completions|models)$", "", parts.path.rstrip("/"))
    return f"{scheme}://{parts.netloc.lower()}{path or ('/api/v1' if host == 'openrouter.ai' else '/v1')}"


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".lan", ".internal", ".home.arpa"))


def _seconds(typed: str, what: str) -> float:
    number = re.fullmatch(r"(\d*\.?\d+)\s*s?", typed.strip())
    if not number or not 0 < float(number[1]) <= MAX_TIMEOUT:
        raise Malformed(f"{what} must be a number of seconds, above 0 and at most {MAX_TIMEOUT}.")
    return float(number[1])
