"""Moves and texts in HTML forms.

A move is one button: named `do:` and the id of the question it answers, with the move as a query string for its value.
In that string, `with=NAME` adds the query strings in the fields called NAME, and `count=NAME` takes its dice from
the counters NAME.4 to NAME.12. A text is a field named `text:REVISION:KEY`.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from flask import g, request
from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from companion.errors import Malformed, Refusal, TooLarge
from companion.rules.asking import Question
from companion.rules.dice import MAX_POOL, SIZES
from companion.rules.moves import MOVES, Move
from companion.rules.squad import GM
from companion.rules.state import Hit
from companion.store import codec
from companion.story.view import View
from companion.table.game import Game

_LISTS = ("dice", "cast", "sides")


def do(question: Question | None, move: Move | str, **more: object) -> Markup:
    """The name and value of a button that makes a move: a Move, or a type and its fields."""
    value = _encoded(move) if isinstance(move, Move) else _escaped(("type", move), *more.items())
    return Markup(f'name="do:{question.id if question else ""}" value="{value}"')


@lru_cache(maxsize=4096)
def _encoded(move: Any) -> str:
    pairs: list[tuple[str, object]] = [("type", move.type)]
    for field in fields(move):
        if (value := getattr(move, field.name)) != field.default:
            items = value if isinstance(value, tuple) else (value,)
            pairs += [(field.name, written_hit(item) if isinstance(item, Hit) else item) for item in items]
    return _escaped(*pairs)


@lru_cache(maxsize=4096, typed=True)
def _escaped(*pairs: tuple[str, object]) -> str:
    return urlencode([(key.rstrip("_"), value) for key, value in pairs]).replace("&", "&amp;")


def written_hit(hit: Hit) -> str:
    return f"{hit.who}.{hit.effect}.{hit.die or ''}"


def read_hit(written: str) -> Hit:
    return codec.load(Hit, {key: v for key, v in zip(("who", "effect", "die"), written.split("."), strict=False) if v})


def query(written: str) -> MultiDict[str, str]:
    return MultiDict(parse_qsl(written, keep_blank_values=True))


def number(written: str, what: str) -> int:
    try:
        return int(written.strip()[:20])
    except ValueError:
        raise Malformed(f"{what} must be a whole number, not “{written.strip()[:20]}”.") from None


def counted_dice(form: Mapping[str, str], counter: str) -> list[int]:
    counts = {
        size: number(form.get(f"{counter}.{size}", "").strip() or "0", f"The count of d{size}s") for size in SIZES
    }
    if min(counts.values()) < 0:
        raise Malformed("A count of dice cannot be less than zero.")
    if sum(counts.values()) > MAX_POOL:
        raise TooLarge(f"A pool holds at most {MAX_POOL} dice.")
    return [size for size, count in counts.items() for _ in range(count)]


def pressed() -> tuple[str, str] | None:
    """The question and the move, still written, of the move button that sent this form."""
    return next(((field[3:], value) for field, value in request.form.items() if field.startswith("do:")), None)


def nonce(button: str) -> str:
    """The same for two clicks on one button, and different for any other button on the page."""
    page = request.form.get("nonce", "")[:32]
    return f"{page}-{crc32(button.encode(errors='replace')):x}" if page else ""


def read_move(written: str) -> Move:
    form, parts = request.form, query(written)
    for group in parts.poplist("with"):
        for more in form.getlist(group):
            parts.update(query(more))
    data: dict[str, Any] = {key: parts.getlist(key) if key in _LISTS else parts[key] for key in parts}
    if "hits" in data:
        data["hits"] = [read_hit(hit) for hit in parts.getlist("hits")]
    if allies := [parts.getlist(key) for key in parts if key.startswith("allies.") and data.pop(key)]:
        data["allies"], data["sides"] = allies, [*data.get("sides", ()), *(who for camp in allies for who in camp)]
    if field := data.pop("total_in", None):
        data["total"] = number(form.get(field, ""), "The total")
    if (counter := data.pop("count", None)) == "pools":
        owners = dict.fromkeys(field.split(".")[1] for field in form if field.startswith("pools."))
        data["pools"] = {who: counted_dice(form, f"pools.{who}") for who in owners}
    elif counter:
        data["dice"] = counted_dice(form, counter)
    if data.get("type") == "answer-order" and "obeys" not in data:
        raise Malformed("First say whether he obeys and agrees, then choose his die.")
    return codec.load_message(MOVES, data, "move")


def play(game: Game, question: str, written: str, actor: str = GM) -> int:
    return game.play(read_move(written), actor=actor, question=question, nonce=nonce(question + written))


def sent_texts() -> Iterator[tuple[str, int, str]]:
    """Each text in the form, as its key, the revision it started from, and the words."""
    for field, words in request.form.items():
        if field.startswith("text:"):
            revision, _, key = field[5:].partition(":")
            yield key, number(revision, "A text’s revision"), words


def save_texts(game: Game, author: str = GM, allowed: Callable[[str], bool] = bool) -> None:
    """Save every text that can be saved, then raise the first refusal."""
    refusals = []
    for key, base, words in sent_texts():
        try:
            if allowed(key):
                game.write(key, words, base=base, author=author)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[0]


def text_field(view: View, key: str) -> tuple[str, str]:
    """A text's field name and the words to show in it: those just sent, if they were not saved."""
    entry = view.entry(key)
    words = entry.body if entry else ""
    if "refusal" in g or "unsaved" in g:
        words = next((typed for field, typed in request.form.items() if field.endswith(f":{key}")), words)
    return f"text:{entry.revision if entry else 0}:{key}", words
