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


def late(settings: Settings) -> ModelFault:
    unit = "second" if settings.timeout == 1 else "seconds"
    return ModelFault(f"The model did not finish within the deadline of {settings.timeout:g} {unit}.")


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
    return ModelFault(f"Nothing answered at {settings.server}, so check {advice}.")


def refused(settings: Settings, status: int, body: object) -> ModelFault:
    """An error status, or an error inside a 200, which has status 0 if it gives none of its own."""
    said = _said(body, settings.key)
    about = str(body).lower()
    server = settings.server
    if 300 <= status < 400:
        return ModelFault(f"{server} redirects to another address, which is not followed, so enter that address.")
    if status == 403 and re.search("moderat|flagged", about):
        return ModelFault(f"The content filter at {server} blocked the request.")
    if status == 401:
        return ModelFault(f"{server} did not accept the API key." if settings.key else f"{server} needs an API key.")
    if status == 402 or "insufficient_quota" in about:
        return ModelFault(f"The account at {server} is out of credit.")
    if status == 429:
        return ModelFault(f"{server} is limiting requests, so try again in a moment.")
    if status == 404 and settings.model and re.search(r"\bmodel(?!s)", about):
        return ModelFault(f"{server} has no model named “{settings.model}”.")
    if status in (404, 405):
        return ModelFault(f"{server} has no model API at {settings.address}, so check the address.")
    if status == 413 or re.search("context[ _](?:length|size|window)", about):
        return ModelFault("The request is too long for this model, so give it a context of 4,096 tokens or more.")
    if status == 503 and "loading" in about:
        return ModelFault(f"{server} is still loading the model, so try again in a moment.")
    what = "turned the request down" if 400 <= status < 500 else "had an error of its own"
    detail = ": ".join(filter(None, (f"status {status}" if status else "", said)))
    return ModelFault(f"{server} {what} ({detail})." if detail else f"{server} {what}.")


def _said(body: object, key: str) -> str:
    """The first sentence of the server's own explanation. Servers echo keys, whole or in part."""
    for name in ("error", "detail", "message"):
        if isinstance(body, dict) and name in body:
            body = body[name]
    if not isinstance(body, str) or body.lstrip().startswith("<"):
        return ""
    words = ["…" if key and (key[:6] in word or key[-4:] in word) else word for word in body[:2000].split()]
    first = re.split(r"[.!?](?: |$)", " ".join(filter(str.isprintable, words)))[0]
    return first if len(first) <= 120 else first[:119] + "…"
