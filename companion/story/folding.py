"""Comparing words without regard to case or accents."""

import unicodedata


def fold(text: str) -> str:
    """ "Đà Nẵng" becomes "da nang". Unicode does not decompose đ, so it is done by hand."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("đ", "d").replace("’", "'"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))
