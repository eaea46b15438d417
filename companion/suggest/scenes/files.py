"""One YAML file of cards, ours or a GM's. A bad card is named with its line, and the rest still load."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path

from companion.errors import Malformed
from companion.rules.profiles import RING
from companion.rules.squad import GM, SQUAD, listed
from companion.story.accents import fold
from companion.story.limits import TAGS
from companion.suggest import datafile
from companion.suggest.datafile import BadData, Fields, Value
from companion.suggest.scenes.cards import ANY_BURDEN, GAME_SLOTS, KINDS, MOMENTS, SLOT, Card
from companion.suggest.scenes.roles import CONDITIONS, LEAD, Role
from companion.suggest.scenes.tables import burden_kinds, name_lists

MAX_CARDS = 500
MAX_TEXT = 2000
MAX_TITLE = 80
MAX_ROLES = 5
_LABELS = ("id", "title", "kind", "from_game", "favored", "moment", "burden", "men", "tags", "place")
KEYS = (*_LABELS, "roles", "text", "ask", "profiles", "recall", "stakes", "orders")


def read_cards(path: Path, own: bool) -> Iterator[tuple[int, Card] | Malformed]:
    """Each card with its line, or what is wrong with it."""
    try:
        entries = _entries(path)
    except Malformed as error:
        yield error
        return
    for entry in entries[:MAX_CARDS]:
        try:
            yield entry if isinstance(entry, BadData) else (entry.line, _card(entry, own))
        except BadData as error:
            yield error
    if len(entries) > MAX_CARDS:
        yield Malformed(f"only the first {MAX_CARDS} cards of a file are read.")


def _entries(path: Path) -> list[Fields | BadData]:
    with suppress(BadData):
        whole = _sorted_out(datafile.read(path), 1)
        if all(isinstance(entry, Fields) for entry in whole):
            return whole
    # One slip should cost one card, so each is tried alone, padded to keep its line numbers.
    text = datafile.text_of(path)
    starts = [start.start() for start in islice(re.finditer(r"^- ", text, re.M), MAX_CARDS)]
    entries: list[Fields | BadData] = []
    for start, end in pairwise([0, *starts[1:], len(text)]):
        above = text.count("\n", 0, start)
        try:
            entries += _sorted_out(datafile.parse("\n" * above + text[start:end]), above + 1)
        except BadData as error:
            entries.append(error)
    return entries


def _sorted_out(value: Value, line: int) -> list[Fields | BadData]:
    stray = BadData(line, "this is not a card. A card has a “title:” line and a “text:” line.")
    return [entry if isinstance(entry, Fields) else stray for entry in _as_list(value)]


def _as_list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def _card(entry: Fields, own: bool) -> Card:
    _known(entry, entry, KEYS, "part of a card")
    title, men = _text(entry, "title", required=True), _text(entry, "men") or "0"
    if len(title) > MAX_TITLE:
        raise BadData(entry.line, f"the title is over {MAX_TITLE} characters.")
    if not re.fullmatch(r"[0-9]{1,2}", men) or int(men) > len(SQUAD):
        raise BadData(entry.line, f"“men” is a number up to {len(SQUAD)}.")
    id = _slug(_text(entry, "id") or title)
    if not id:
        raise BadData(entry.line, "the card needs an “id:” made of letters or numbers.")
    roles, profiles = _roles(_fields(entry, "roles")), _fields(entry, "profiles")
    _known(profiles, profiles, RING, "a Profile")
    tags, burden = _words(entry, "tags"), _words(entry, "burden")
    _known(entry, burden, (*burden_kinds(), ANY_BURDEN), "a kind of Burden entry")
    _known(entry, tags, TAGS, "a tag")
    card = Card(
        id=id,
        title=title,
        kind=_choice(entry, "kind", KINDS) or "squad",
        text=_text(entry, "text", required=True),
        ask=_text(entry, "ask"),
        place=_text(entry, "place"),
        recall=_text(entry, "recall").rstrip("."),
        moment=_choice(entry, "moment", MOMENTS),
        men=int(men),
        tags=tags,
        from_game=_yes(entry, "from_game"),
        favored=_yes(entry, "favored"),
        burden=burden,
        own=own,
        roles=roles,
        profiles={profile: line for profile in profiles if (line := _text(profiles, profile))},
        stakes=_stakes(_fields(entry, "stakes"), roles),
        orders=_texts(entry, "orders"),
    )
    if SLOT.search(card.recall):
        raise BadData(entry.line, "“recall” is read in a later scene, so it cannot use a slot.")
    if unknown := sorted(card.slots - {*roles, *GAME_SLOTS, *name_lists()}):
        raise BadData(entry.line, f"“{title}” uses ${unknown[0][:40]}, which is neither a slot nor one of its roles.")
    return card


def _roles(fields: Fields) -> dict[str, Role]:
    roles = {LEAD: Role()}
    for slot in fields:
        if not re.fullmatch("[a-z]+", slot) or slot in (GM, *GAME_SLOTS, *name_lists()):
            raise BadData(fields.line, f"a role cannot be called “{slot[:40]}”. Use one word that is not a slot.")
        roles[slot] = _role(fields, ",".join(_texts(fields, slot)))
    lead = roles[LEAD]
    if lead.gone or lead.absent or lead.demands("fodder"):
        raise BadData(fields.line, "the lead is always a Grunt who is present.")
    if len(roles) > MAX_ROLES:
        raise BadData(fields.line, f"a card has at most {MAX_ROLES} roles.")
    return roles


def _role(fields: Fields, text: str) -> Role:
    needs: list[frozenset[str]] = []
    marked: dict[str, frozenset[str]] = {"not": frozenset(), "like": frozenset()}
    clauses = [clause.strip() for clause in text.lower().split(",") if clause.strip()]
    for clause in clauses:
        if clause == "absent":
            continue
        mark, _, rest = clause.partition(" ")
        words = frozenset(map(_slug, (rest if mark in marked else clause).split(" or ")))
        if unknown := sorted(words - CONDITIONS.keys()):
            raise BadData(fields.line, f"“{unknown[0][:40]}” is not a condition for a role, a Profile or a call sign.")
        if mark in marked:
            marked[mark] |= words
        else:
            needs.append(words)
    return Role(tuple(needs), marked["not"], marked["like"], "absent" in clauses)


def _stakes(fields: Fields, roles: dict[str, Role]) -> tuple[tuple[str, str, str], ...]:
    _known(fields, fields, (*(slot for slot, role in roles.items() if not role.gone), GM), "a side in this scene")
    sides = {slot: _fields(fields, slot) for slot in fields}
    for side in sides.values():
        _known(side, side, ("win", "lose"), "part of the stakes")
    return tuple((slot, _text(side, "win"), _text(side, "lose")) for slot, side in sides.items())


def _slug(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(words)))[:MAX_TITLE]


def _known(where: Fields, words: Collection[str], known: Collection[str], what: str) -> None:
    for word in words:
        if word not in known:
            raise BadData(where.line, f"“{word[:40]}” is not {what}. Use {listed(known, 'or')}.")


def _choice(fields: Fields, key: str, known: tuple[str, ...]) -> str:
    word = _text(fields, key).lower()
    _known(fields, [word] if word else [], known, f"a choice for “{key}”")
    return word


def _yes(fields: Fields, key: str) -> bool:
    return _choice(fields, key, ("yes", "no", "true", "false")) in ("yes", "true")


def _words(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_slug(word) for text in _texts(fields, key) for word in text.split(",") if word.strip()))


def _text(fields: Fields, key: str, required: bool = False) -> str:
    text = _plain(fields, key, fields.get(key, ""))
    if required and not text:
        raise BadData(fields.line, f"the card has no “{key}:”.")
    return text


def _texts(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(filter(None, (_plain(fields, key, item) for item in _as_list(fields.get(key, "")))))


def _plain(fields: Fields, key: str, value: Value) -> str:
    if not isinstance(value, str):
        raise BadData(fields.line, f"“{key}” takes plain text. Put quotes round text with a colon or brackets.")
    if len(value) > MAX_TEXT:
        raise BadData(fields.line, f"“{key}” is over {MAX_TEXT:,} characters.")
    return " ".join(value.split())


def _fields(fields: Fields, key: str) -> Fields:
    value = fields.get(key) or Fields()
    if not isinstance(value, Fields):
        raise BadData(fields.line, f"“{key}” takes indented lines under it, each a name, a colon and its text.")
    return value
