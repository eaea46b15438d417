"""Comparing words without regard to case or accents."""

import re
import unicodedata


def fold(text: str) -> str:
    """ "Đà Nẵng" becomes "da nang". Unicode does not decompose đ, so it is done by hand."""
    if text.isascii():
        return text.lower()
    text = text.casefold().replace("đ", "d").replace("’", "'")
    # In pieces, since sorting a long run of accents takes time by the square of its length.
    decomposed = "".join(unicodedata.normalize("NFKD", text[at : at + 200]) for at in range(0, len(text), 200))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def slug(title: str) -> str:
    """A title's own letters, with hyphens between its words: safe in a file name on every system. It may be empty."""
    letters = unicodedata.normalize("NFC", re.sub("['’]", "", title).lower())
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters).split()
    # A name holds 255 bytes, and a letter takes up to four.
    return "-".join(words)[:60].encode()[:180].decode(errors="ignore").strip("-")
