"""Everything a model's server can do wrong, each as one sentence."""

import re

from companion.errors import Unavailable
from companion.suggest.model.settings import Settings


class ModelFault(Unavailable):
    code = "model"


NO_MODEL = "No model is named, so nothing was sent."
CANCELED = "The request to the model was canceled."
DECLINED = "The model declined to write this."
EMPTY = "The model sent an empty reply."
ONLY_THOUGHT = "The model spent its whole reply on reasoning and wrote no draft, so try one that does not reason."
BROKEN_OFF = "The model’s reply broke off before it was finished."
TOO_LONG = "The model’s reply ran past its length limit."
BAD_PROXY = "A proxy variable, such as ALL_PROXY, cannot be used: it must begin http://, https:// or socks5://."
_NO_SUCH_MODEL = re.compile(r"\bmodels?\b(?!.*\bendpoint).*(?:not found|not exist)|(?:unknown|no such) model|^model: ")
# What web servers say of any wrong path.
_NO_SUCH_PATH = re.compile(
    r"^$|not found|not allowed|(?:invalid|unknown|unexpected) (?:request )?(?:url|path|endpoint)|cannot (?:get|post)"
)


class Refused(ModelFault):
    """An error status, or an error inside a 200, which has status 0 if it gives none of its own."""

    def __init__(self, settings: Settings, answered: int, body: object) -> None:
        super().__init__(_refusal(settings, answered, body))
        self.answered, self.body = answered, body


def late(seconds: float) -> ModelFault:
    return ModelFault(f"The model did not finish within the deadline of {seconds:g} second{'s' * (seconds != 1)}.")


def garbled(settings: Settings) -> ModelFault:
    return ModelFault(f"The reply from {settings.server} is not a model’s, so check the address.")


def unreachable(settings: Settings, causes: str) -> ModelFault:
    """`causes` holds the class names of the error and of all that led to it."""
    if "gaierror" in causes:
        return ModelFault(f"The name {settings.server} was not found, so check the address and the network.")
    if "SSLCertVerificationError" in causes:
        return ModelFault(f"The certificate of {settings.server} is not trusted, so nothing was sent.")
    if "SSLError" in causes:
        return ModelFault(f"{settings.server} did not accept a secure connection, so try http:// in the address.")
    if "ProxyError" in causes:
        return ModelFault(f"The network’s proxy would not connect to {settings.server}.")
    if "ConnectError" not in causes:
        return ModelFault(f"The connection to {settings.server} broke off before the reply was finished.")
    advice = "that the model’s server is running" if settings.local else "the address and the network"
    if settings.preset == "llama-cpp":
        advice += ", or try port 8080, which older versions use"
    return ModelFault(f"Nothing answered at {settings.server}, so check {advice}.")


def _refusal(settings: Settings, status: int, body: object) -> str:
    said = _said(body, settings.key)
    about = str(body).lower()
    server = settings.server
    if 300 <= status < 400:
        return f"{server} redirects to another address, which is not followed, so enter that address."
    if status == 403 and re.search("moderat|flagged", about):
        return f"The content filter at {server} blocked the request."
    # Gemini answers a bad key with a 400.
    if status == 401 or (
        status == 400 and re.search("api[ _]key[ _](?:not valid|invalid|expired)|valid api key", about)
    ):
        return f"{server} did not accept the API key." if settings.key else f"{server} needs an API key."
    if status == 402 or "insufficient_quota" in about:
        return f"The account at {server} is out of credit."
    if status == 429:
        return f"{server} is limiting requests, so try again in a moment."
    if status == 404 and settings.model and _NO_SUCH_MODEL.search(said.lower()):
        return f"{server} has no model named “{settings.model}”."
    if status in (404, 405) and _NO_SUCH_PATH.search(said.lower()):
        return f"{server} has no model API at {settings.address}, so check the address."
    if status == 413 or re.search("context[ _](?:length|size|window)", about):
        return "The request is too long for this model, so give it a context of 4,096 tokens or more."
    if status == 503 and "loading" in about:
        return f"{server} is still loading the model, so try again in a moment."
    what = "turned the request down" if 400 <= status < 500 else "had an error of its own"
    detail = ": ".join(filter(None, (f"status {status}" if status else "", said)))
    return f"{server} {what} ({detail})." if detail else f"{server} {what}."


def _said(body: object, key: str) -> str:
    """The first sentence of the server's own explanation. Servers echo keys, whole or in part."""
    for name in ("error", "detail", "message", "msg"):
        if isinstance(body, list) and body:  # as Gemini's errors are
            body = body[0]
        if isinstance(body, dict) and name in body:
            body = body[name]
    if not isinstance(body, str) or body.lstrip().startswith("<"):
        return ""
    words = ["…" if key and (key[:6] in word or key[-4:] in word) else word for word in body[:2000].split()]
    first = re.split(r"[.!?](?: |$)", " ".join(filter(str.isprintable, words)))[0]
    return first if len(first) <= 200 else first[:199] + "…"
