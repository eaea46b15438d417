"""Comparing words without regard to case or accents."""

import re
import unicodedata


def fold(text: str) -> str:
    """ "Đà Nẵng" becomes "da nang". Unicode does not decompose đ, so it is done by hand."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("đ", "d").replace("’", "'"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def slug(title: str) -> str:
    """Plain letters and hyphens, safe in a file name on every system and in a header. It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", fold(title).replace("'", "")))[:60].strip("-")
