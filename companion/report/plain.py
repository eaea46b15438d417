"""Our own HTML as Markdown. All text is escaped, so nothing typed becomes an embed, a tag or a script in Obsidian."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import groupby
from urllib.parse import quote
from xml.etree.ElementTree import Element, TreeBuilder

from companion.story.markdown import escape

_VOID = {"br", "hr", "meta", "col"}
_SKIPPED = {"head", "figure", "nav", "colgroup"}
_INLINE = {"a", "b", "br", "code", "em", "s", "span", "strong", "u"}
_MARKS = {"em": "*", "strong": "**", "b": "**", "s": "~~"}
_BREAK = "  \n"


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tree.start(tag, {key: value or "" for key, value in attrs})
        if tag in _VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag: str) -> None:
        self.tree.end(tag)

    def handle_data(self, data: str) -> None:
        self.tree.data(data)


def to_markdown(page: str) -> str:
    reader = _Reader()
    reader.feed(page)
    return "\n\n".join(_blocks(reader.tree.close()))


def _contents(element: Element) -> Iterator[Element | str]:
    yield element.text or ""
    for child in element:
        if child.tag not in _SKIPPED:
            yield child
        yield child.tail or ""


def _blocks(element: Element) -> Iterator[str]:
    for inline, run in groupby(_contents(element), lambda part: isinstance(part, str) or part.tag in _INLINE):
        parts = list(run)
        found = [_line(parts)] if inline else [_block(part) for part in parts if not isinstance(part, str)]
        yield from filter(None, found)


def _block(element: Element) -> str:
    inside = "\n\n".join(_blocks(element)) if element.tag not in ("table", "ul", "ol") else ""
    match element.tag:
        case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
            # A heading cannot be taken for a list, so its number needs no backslash.
            return "#" * int(element.tag[1]) + " " + re.sub(r"^(\d+)\\", r"\1", inside)
        case "p" if "label" in element.get("class", "") and inside:
            return f"*{inside}*"
        case "hr":
            return "***"
        case "blockquote":
            return "\n".join(f"> {line}" if line else ">" for line in inside.split("\n"))
        case "ul" | "ol":
            first = int(element.get("start", 1))
            items = ((f"{n}. " if element.tag == "ol" else "- ", item) for n, item in enumerate(element, first))
            return "\n".join(mark + "\n".join(_blocks(item)).replace("\n", "\n    ") for mark, item in items)
        case "table":
            return _table(element)
    return inside


def _table(table: Element) -> str:
    rows = [[" ".join(" ".join(_blocks(cell)).split()) for cell in row] for row in table.iter("tr")]
    if table.find("thead") is None:
        return _BREAK.join(" ".join(row) for row in rows)
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row + [''] * (len(rows[0]) - len(row)))} |" for row in rows)


def _line(parts: list[Element | str]) -> str:
    written = "".join(_words(part) if isinstance(part, str) else _span(part) for part in parts)
    return _BREAK.join(re.sub(" +", " ", line).strip() for line in written.strip().split("\n"))


def _words(text: str) -> str:
    spaced = re.sub(r"[ \t\n]+", " ", text)
    return " " * spaced.startswith(" ") + escape(spaced) + " " * spaced.endswith(" ")


def _span(element: Element) -> str:
    if element.tag == "br":
        return "\n"
    inside = "".join(_words(part) if isinstance(part, str) else _span(part) for part in _contents(element))
    if element.tag == "a" and not (address := element.get("href", "#")).startswith("#"):
        return f"[{inside}]({quote(address, safe=':/?#&=%@+,;')})"
    # Obsidian runs some code spans as queries, so code is kept as plain words.
    mark = _MARKS.get(element.tag, "")
    return f"{mark}{inside.strip()}{mark}" if mark and inside.strip() else inside
