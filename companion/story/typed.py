"""Making typed or pasted text plain, on its way in."""

import re
import unicodedata

from companion.errors import TooLarge
from companion.story.texts import MAX_TEXT

MAX_ACCENTS = 100
# Composing accents can shrink a text to a quarter, and no further.
_MAX_RAW = 4 * MAX_TEXT
# Office pastes Shift+Enter as a vertical tab, and a page break as a form feed.
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
# Word's bullets are letters of the Symbol and Wingdings fonts, which arrive as private-use characters.
_WORD_BULLET = re.compile("^([ \t]*)[\uf020-\uf0ff][ \t\xa0]+", re.MULTILINE)
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def tidy(typed: str, limit: int = MAX_TEXT) -> str:
    """Typed text with one kind of line end, plain bullets, composed accents and no control characters.

    Text that cannot fit any field is refused before any work is done, naming `limit`. The caller checks the rest.
    """
    if len(typed) > _MAX_RAW:
        raise too_long(typed, limit)
    text = UNPRINTABLE.sub("", _LINE_END.sub("\n", typed))
    text = _WORD_BULLET.sub(r"\1- ", text).replace("\uf0b7", "•")
    _check_accents(text)
    return unicodedata.normalize("NFC", text).strip()


def too_long(text: str, limit: int) -> TooLarge:
    return TooLarge(f"That text is {len(text):,} characters long, and the limit here is {limit:,}.")


def _check_accents(text: str) -> None:
    """Sorting the accents of one letter takes time by the square of their number, and holds up every thread."""
    accents = "".join(sign for sign in set(text) if unicodedata.combining(unicodedata.normalize("NFKD", sign)[0]))
    if accents and re.search(f"[{accents}]{{{MAX_ACCENTS + 1}}}", text):
        raise TooLarge(f"That text has more than {MAX_ACCENTS} accents on one letter.")
