"""One YAML file of aims and twists, ours or a GM's, checked entry by entry."""

import re
from collections.abc import Iterator

from companion.rules.squad import listed
from companion.story.limits import TAGS
from companion.suggest.datafile import BadData, Fields, Value
from companion.suggest.stakes.aims import ANY, CASES, FACTS, NO_WORDS, PHRASES, ROLES, SLOT, Aim, Twist, Words
from companion.suggest.stakes.terms import kind_names, term

MAX_TWIST = 400
_AIM_KEYS = ("aim", "label", "broad", "winning", "against", "cues", "words", "setting", "tags", "examples", "twists")
_TWIST_KEYS = ("say", "needs", "says", "when", "unless", "tags")


def entries(value: Value) -> Iterator[Value]:
    """A file is a list of aims, or just one."""
    yield from value if isinstance(value, list) else [value]


def read_aim(entry: Value, own: bool) -> Aim:
    if not isinstance(entry, Fields):
        raise BadData(1, "each entry needs an “aim:” line and a “twists:” list under it.")
    _only(entry, _AIM_KEYS)
    id = slug(_text(entry, "aim"))
    if not id:
        raise BadData(entry.line, f"“aim” is missing. Name an aim, or write “aim: {ANY}”.")
    against = _text(entry, "against").lower()
    if against not in ("", "grunt", "gm"):
        raise BadData(entry.line, "“against” is either grunt or gm.")
    return Aim(
        id=id,
        label=_text(entry, "label"),
        broad=slug(_text(entry, "broad")),
        winning=_text(entry, "winning"),
        against=against,
        cues=_terms(_commas(entry, "cues"), entry.line),
        words=_terms(_commas(entry, "words"), entry.line),
        setting=_terms(_commas(entry, "setting"), entry.line),
        examples=tuple(_texts(entry, "examples")),
        twists=tuple(_twist(item, id, entry.line, own) for item in _items(entry, "twists")),
        tags=_tags(entry),
    )


def slug(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower()))


def _twist(item: Value, aim: str, line: int, own: bool) -> Twist:
    if isinstance(item, str):
        return Twist(_wording(item, line), aim, own=own)
    if not isinstance(item, Fields):
        raise BadData(line, "a twist is one line of text, or “say:” with its conditions under it.")
    _only(item, _TWIST_KEYS)
    needs = frozenset(map(slug, _commas(item, "needs")))
    for need in sorted(needs):
        if need.removeprefix("not-") not in FACTS:
            raise BadData(item.line, f"“{need}” is not something a twist can need. Use {listed(FACTS, 'or')}.")
    return Twist(
        text=_wording(_text(item, "say"), item.line),
        aim=aim,
        needs=needs or NO_WORDS,
        says=groups(item, "says"),
        when=groups(item, "when"),
        unless=_terms(_commas(item, "unless"), item.line),
        tags=_tags(item),
        own=own,
    )


def _wording(text: str, line: int) -> str:
    text = " ".join(text.split()).lstrip(",.… ").rstrip(". ")
    if not text:
        raise BadData(line, "a twist has no words.")
    if len(text) > MAX_TWIST:
        raise BadData(line, f"the twist “{text[:30]}…” is over {MAX_TWIST} characters.")
    for slot in SLOT.finditer(text):
        name, case = slot.groups()
        if not ((name in ROLES and case in (None, *CASES)) or (name in PHRASES and not case)):
            known = listed((f"{{{name}}}" for name in (*ROLES, *PHRASES)), "or")
            raise BadData(line, f"there is no slot {slot[0]}. Use {known}.")
    if re.search("[{}]", SLOT.sub("", text)):
        raise BadData(line, f"the twist “{text[:30]}…” has a brace that is not part of a slot.")
    first = text.split()[0].lower().rstrip(",")
    if first in ("and", "but", "only", "yet", "so", "because", "though", "just", "which"):
        return text[0].lower() + text[1:]
    if first in ("the", "a", "an", "it", "you", "your", "nobody", "no", "every", "everyone", "someone", "they"):
        return f"but {text[0].lower()}{text[1:]}"
    return f"but {text}"


def _only(fields: Fields, keys: tuple[str, ...]) -> None:
    for key in fields:
        if key not in keys:
            raise BadData(
                fields.line, f"“{key[:40]}” is not one of {listed(keys, 'or')}. Put quotes round text with a colon."
            )


def _text(fields: Fields, key: str) -> str:
    value = fields.get(key, "")
    if not isinstance(value, str):
        raise BadData(fields.line, f"“{key}” takes one line of text. Put quotes round text that starts with {{ or [.")
    return value


def _items(fields: Fields, key: str) -> list[Value]:
    value = fields.get(key, "")
    return value if isinstance(value, list) else [value] if value else []


def _texts(fields: Fields, key: str) -> Iterator[str]:
    for item in _items(fields, key):
        if not isinstance(item, str):
            raise BadData(fields.line, f"“{key}” takes plain lines of text. Put quotes round text with a colon.")
        yield item


def _commas(fields: Fields, key: str) -> list[str]:
    return [part.strip() for text in _texts(fields, key) for part in text.split(",") if part.strip()]


def _terms(words: list[str], line: int) -> Words:
    found = frozenset(filter(None, map(term, words)))
    if unknown := sorted(word for word in found if word != word.lower() and word not in kind_names()):
        raise BadData(line, f"there is no kind {unknown[0][:40]}. Write ordinary words in lower case.")
    return found or NO_WORDS


def groups(fields: Fields, key: str) -> tuple[Words, ...]:
    """ "mine, wire & dog" is a mine or a wire, and also a dog."""
    found = (_terms(group.split(","), fields.line) for group in ",".join(_texts(fields, key)).split("&"))
    return tuple(filter(None, found))


def _tags(fields: Fields) -> tuple[str, ...]:
    tags = tuple(map(slug, _commas(fields, "tags")))
    for tag in tags:
        if tag not in TAGS:
            raise BadData(fields.line, f"there is no tag “{tag}”. Use {listed(TAGS, 'or')}.")
    return tags
