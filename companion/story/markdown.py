"""The one Markdown renderer, for screen and print. Ordinary typing stays as typed.

Python-Markdown lays out the blocks. Its inline patterns are replaced by stricter ones, since the stock ones eat
the asterisks of "f***ing" and take quadratic time on unclosed links.
"""

import re
import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

import nh3
from markdown import Markdown, treeprocessors
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString, Registry
from markupsafe import Markup

MAX_LENGTH = 20_000
MAX_NESTING = 3

_ESCAPABLE = "\\`*_[]<>#+-.)=~|$%&^"
_CONTROL = re.compile("[\x00-\x08\x0e-\x1b\x1f\x7f\ud800-\udfff]")
_ITEM = re.compile(r"(?:[-*]|(\d{1,3})\.) +(?=\S)")
_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
_RULE = re.compile(r"-{3,}|(?:\* ?){3}|_{3}")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=>#]|\*\s|[*_\s]+$))")

_CLEANER = nh3.Cleaner(
    tags={"p", "br", "em", "strong", "code", "a", "ul", "ol", "li", "blockquote", "hr", "h4", "h5", "h6"},
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
)
_parsers = threading.local()


@lru_cache(maxsize=4096)
def render(text: str) -> Markup:
    """Paragraphs, lists, quotes and headings. A text over MAX_LENGTH is shown whole, with no formatting."""
    lines = _lines(text)
    if len(text) > MAX_LENGTH:
        return Markup("<p>{}</p>").format(Markup("<br>\n").join(lines))
    return Markup(_convert("\n".join(_blocks(lines, 0))))


@lru_cache(maxsize=4096)
def render_inline(text: str) -> Markup:
    """Emphasis, code and links with no wrapper, for a text that sits inside a sentence or a heading."""
    lines = [line.strip() for line in _lines(text) if line.strip()]
    if len(text) > MAX_LENGTH:
        return Markup("<br>\n").join(lines)
    return Markup(_convert("\n".join(map(_literal, lines))).removeprefix("<p>").removesuffix("</p>"))


def escape(text: str) -> str:
    """Plain text written so that a Markdown reader, Obsidian included, shows it as typed."""
    marks = r"[\\`*_\[\]<>#~|$^]|&(?=#?\w+;)|=(?==)|%(?=%)"
    return "\n".join(_literal(re.sub(marks, r"\\\g<0>", line.strip())) for line in _lines(text))


def _lines(text: str) -> list[str]:
    return _CONTROL.sub("", text).expandtabs(4).splitlines()


def _literal(line: str) -> str:
    """Keep the start of a line from being read as a list, quote, heading or rule."""
    return _OPENS_A_BLOCK.sub(r"\1\\", line)


def _blocks(lines: list[str], depth: int) -> Iterator[str]:
    """Rewrite typed lines so that only what was plainly meant as a block is one."""
    for quoted, run in groupby(lines, lambda line: depth < MAX_NESTING and bool(re.match(r"\s*>[>\s]*(\s|$)", line))):
        if quoted:
            inside = "\n".join(_blocks([line.lstrip()[1:] for line in run], depth + 1))
            yield from (f"> {line}" for line in inside.strip().split("\n"))
        else:
            yield from _unquoted(list(run))
        yield ""


def _unquoted(lines: list[str]) -> Iterator[str]:
    indents: list[int] = []  # of the lists now open, outermost first
    numbers = {1}  # "1968." is a year unless the list has counted up to it
    numbered = False
    for typed in lines:
        line = typed.strip()
        indent = len(typed) - len(typed.lstrip())
        item = _ITEM.match(line)
        if _RULE.fullmatch(line) or _HEADING.fullmatch(line):
            indents = []
            yield from ("", line if line[0] == "#" else "---", "")
        elif item and (not item[1] or int(item[1]) in numbers):
            numbers.add(int(item[1] or 0) + 1)
            if indents:
                indents = [*[outer for outer in indents if outer < indent][: MAX_NESTING - 1], indent]
            if not indents or (len(indents) == 1 and numbered != bool(item[1])):
                indents, numbered = [indent], bool(item[1])
                yield ""
            yield "    " * (len(indents) - 1) + item[0] + _literal(line[item.end() :])
        else:
            if indents and (not line or indent <= indents[0]):
                indents = []
                yield ""
            yield _literal(line)


class _Heading(BlockProcessor):
    """A typed heading ranks below those of the page it is shown on."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_HEADING.fullmatch(block.strip()))

    def run(self, parent: Element, blocks: list[str]) -> None:
        marks, words = blocks.pop(0).split(maxsplit=1)
        SubElement(parent, f"h{min(len(marks) + 3, 6)}").text = words.strip()


class _Span(InlineProcessor):
    def __init__(self, pattern: str, *tags: str) -> None:
        super().__init__(pattern)
        self.tags = tags

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        outer = inner = Element(self.tags[0])
        for tag in self.tags[1:]:
            inner = SubElement(inner, tag)
        inner.text = AtomicString(m["words"]) if outer.tag == "code" else m["words"]
        if outer.tag == "a":
            outer.set("href", m["address"])
        return outer, m.start(), m.end()


def _between(mark: str, count: int) -> str:
    """Words between marks that stand outside any word. No scan passes the next mark, so time stays linear."""
    inside = rf"(?:[^{mark}]|{mark}(?!{mark}))+?" if count == 2 else rf"[^{mark}]+"
    edge = mark * count
    return rf"(?<![^\W_])(?<!{mark}){edge}(?![\s{mark}])(?P<words>{inside})(?<![\s{mark}]){edge}(?![^\W_]|{mark})"


def _parser() -> Markdown:
    parser = Markdown(extensions=["sane_lists"], output_format="html")
    parser.ESCAPED_CHARS = list(_ESCAPABLE)
    parser.preprocessors.deregister("html_block")
    for name in ("code", "hashheader", "setextheader", "reference"):
        parser.parser.blockprocessors.deregister(name)
    parser.parser.blockprocessors.register(_Heading(parser.parser), "heading", 70)

    escapes = parser.inlinePatterns["escape"]
    parser.inlinePatterns = Registry()
    parser.treeprocessors.register(treeprocessors.InlineProcessor(parser), "inline", 20)
    address = r"(?P<address>(?:https?://|mailto:)(?:[^\s()\[\]]|\([^\s()\[\]]*\))+)"
    spans = [
        _Span(r"(?<![\w`\\])`(?P<words>[^`\n]+)`(?![\w`])", "code"),
        escapes,
        _Span(rf"(?<!!)\[(?P<words>[^\[\]\n]+)\]\({address}\)", "a"),
        *(_Span(_between(mark, 3), "strong", "em") for mark in (r"\*", "_")),
        *(_Span(_between(mark, 2), "strong") for mark in (r"\*", "_")),
        *(_Span(_between(mark, 1), "em") for mark in (r"\*", "_")),
    ]
    for rank, span in enumerate(spans):
        parser.inlinePatterns.register(span, f"span{rank}", 100 - rank)
    return parser.registerExtensions(["nl2br"], {})


def _convert(source: str) -> str:
    # A parser keeps state while it works, so each thread has its own.
    if not hasattr(_parsers, "parser"):
        _parsers.parser = _parser()
    # Python-Markdown would let a typed "&copy;" through as an entity.
    return _CLEANER.clean(_parsers.parser.reset().convert(source.replace("&", "&amp;")))
