"""The one Markdown renderer, for screen and print: CommonMark, except where ordinary typing would be taken for a mark.

HTML, images, entities, code blocks and reference links are off. The rules below narrow the rest.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

import nh3
from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from companion.story import direction

MAX_LENGTH = 20_000
# A page of print costs the same however little is on it, so lines past this many are run together.
MAX_LINES = 400
# A quote is one level, and a list two.
MAX_NESTING = 6
# Marks in one text. Laying out a paragraph takes time by the square of its changes of type.
MAX_MARKS = 600

_CONTROL = re.compile("[\x00-\x08\x0e-\x1b\x1f\x7f\ud800-\udfff]")
_PASTED_BULLET = re.compile(r"^( *)[•◦▪‣●\uf0b7\uf0a7] +")
_NUMBER = re.compile(r"(\d+)[.)](?: |$)")
_NUMBERS = re.compile(r"^[ >*+-]*(\d{1,3})[.)] ", re.MULTILINE)
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=>#]|\*\s|[*_\s]+$))")
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese and Khmer

_DIRECTED = ("p", "ul", "ol", "li", "blockquote", "h4", "h5", "h6", "span")
_CLEANER = nh3.Cleaner(
    tags={*_DIRECTED, "br", "em", "strong", "s", "code", "a", "hr"},
    attributes={tag: {"dir"} for tag in _DIRECTED} | {"a": {"href"}, "ol": {"start", "dir"}},
    url_schemes={"http", "https", "mailto"},
)

BlockRule = Callable[[StateBlock, int, int, bool], bool]
InlineRule = Callable[[StateInline, bool], bool]


@lru_cache(maxsize=4096)
def render(text: str) -> Markup:
    """Paragraphs, lists, quotes and headings. A text over MAX_LENGTH is shown whole, with no formatting."""
    source = "\n".join(_PASTED_BULLET.sub(r"\1- ", line) for line in _few(_lines(text)))
    if len(text) > MAX_LENGTH:
        return Markup("<p>{}</p>").format(Markup("<br>\n").join(source.split("\n")))
    html = _parser().render(source, {"numbers": set(map(int, _NUMBERS.findall(source)))})
    return Markup(_CLEANER.clean(direction.of_blocks(html.strip())))


@lru_cache(maxsize=4096)
def render_inline(text: str) -> Markup:
    """Emphasis, code and links with no wrapper, for a text that sits inside a sentence or a heading."""
    lines = [line.strip() for line in _few(_lines(text)) if line.strip()]
    if len(text) > MAX_LENGTH:
        return Markup("<br>\n").join(lines)
    return Markup(_CLEANER.clean(direction.of_phrase(_parser().renderInline("\n".join(lines)))))


def plain(text: str) -> str:
    """The words without their marks, on one line, for where nothing can be rendered."""
    return render(text).striptags()


def escape(text: str) -> str:
    """Plain text written so that a Markdown reader, Obsidian included, shows it as typed."""
    marks = r"[\\`*_\[\]<>#~|$^]|&(?=#?\w+;)|=(?==)|%(?=%)"
    return "\n".join(_OPENS_A_BLOCK.sub(r"\1\\", re.sub(marks, r"\\\g<0>", line.strip())) for line in _lines(text))


def _lines(text: str) -> list[str]:
    return _CONTROL.sub("", text).expandtabs(4).splitlines()


def _few(lines: list[str]) -> list[str]:
    written = [at for at, line in enumerate(lines) if line.strip()]
    if len(written) <= MAX_LINES:
        return lines
    rest = [lines[at].strip() for at in written[MAX_LINES:]]
    runs = (" / ".join(rest[at : at + MAX_LINES]) for at in range(0, len(rest), MAX_LINES))
    return [*lines[: written[MAX_LINES]], *(line for run in runs for line in ("", f"/ {run}"))]


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _only(rule: BlockRule, opening: str) -> BlockRule:
    """The rule, for lines that open this way and are not nested too deep."""
    opens = re.compile(opening)

    def narrowed(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        return state.level < MAX_NESTING and bool(opens.match(_line(state, start))) and rule(state, start, end, silent)

    return narrowed


def _stray_number(state: StateBlock, line: int) -> bool:
    """ "1968." is a year and "3." an answer, unless the text counts to it or on from it."""
    found = _NUMBER.match(_line(state, line))
    if not found:
        return False
    if len(found[1]) > 3:
        return True
    return int(found[1]) != 1 and not {int(found[1]) - 1, int(found[1]) + 1} & state.env["numbers"]


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if _stray_number(state, start):
        return False
    # A count may go on straight after a line of prose.
    return bool(silent and _NUMBER.match(_line(state, start))) or rules_block.list_block(state, start, end, silent)


def _back_at_the_margin(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line typed with no ">" or indent has left the quote or list. CommonMark would pull it in."""
    if not silent:
        return False
    if state.parentType == "list":
        return _stray_number(state, start)
    return state.parentType == "blockquote" or (state.sCount[start] == 0 and state.blkIndent > 0)


def _in_a_word(letter: str) -> bool:
    """Scripts written without spaces have no inside of a word."""
    spaced = unicodedata.east_asian_width(letter) not in "WF" and not _UNSPACED.match(letter)
    return spaced and (letter.isalnum() or unicodedata.category(letter) == "Mn")


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Marks count only at the edges of words, which spares "f***ing", "2*3*4" and "(1d6)*(2)"."""
    start = state.pos
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    meant = state.pos - start <= 3
    for mark in state.delimiters[start - state.pos :]:
        mark.open = meant and not (after.isspace() or _in_a_word(before) or before in ")]")
        mark.close = meant and not (before.isspace() or after in "([" or (_in_a_word(after) and before not in ":.!?"))
    return True


def _code(state: StateInline, silent: bool) -> bool:
    """Some keyboards give a backtick for an apostrophe."""
    return not _in_a_word(state.src[state.pos - 1 : state.pos] or " ") and rules_inline.backtick(state, silent)


def _link(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos - 1 : state.pos] != "!" and rules_inline.link(state, silent)


def _rationed(rule: InlineRule) -> InlineRule:
    def counted(state: StateInline, silent: bool) -> bool:
        used = state.env.get("marks", 0)
        if used >= MAX_MARKS or not rule(state, silent):
            return False
        state.env["marks"] = used + 1
        return True

    return counted


def _lower_headings(state: StateCore) -> None:
    """A typed heading ranks below those of the page it is shown on."""
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 3, 6)}"


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://", "mailto:"))


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("zero", {"breaks": True})
    parser.enable(["blockquote", "hr", "list", "heading"])
    parser.enable(["newline", "escape", "backticks", "strikethrough", "emphasis", "link"])
    blocks, ends = parser.block.ruler, ["paragraph", "blockquote"]
    # Not ">50 meters" or ">_<".
    blocks.at("blockquote", _only(rules_block.blockquote, r">(?![\d=<:]|[._]<)"), {"alt": [*ends, "list"]})
    blocks.at("list", _only(_list, r"(?:[-+*]|\d+[.)]) +\S"), {"alt": ends})
    blocks.at("heading", _only(rules_block.heading, r"#+ +[^\s#]"), {"alt": ends})
    blocks.before("paragraph", "margin", _back_at_the_margin, {"alt": [*ends, "list"]})
    struck = rules_inline.strikethrough.tokenize
    for name, rule in {"emphasis": _emphasis, "strikethrough": struck, "backticks": _code, "link": _link}.items():
        parser.inline.ruler.at(name, _rationed(rule))
    parser.core.ruler.push("lower_headings", _lower_headings)
    # The rules are put in order on first use, which two threads must not do at once.
    parser.render("- a", {"numbers": set()})
    return parser
