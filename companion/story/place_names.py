"""A typed place inside a sentence. A heading such as "Night halt, mile six" is no name, and is left out."""

import re

_SYLLABLE = "(?:ngh?|nh|ph|th|tr|ch|kh|qu|[bcdghklmnrstvx])?[aeiouy]{1,3}(?:ng|nh|ch|[cmnpt])?"
_VIETNAMESE = re.compile(rf"(?!the ){_SYLLABLE}(?: {_SYLLABLE})+")
_PREPOSITION = (
    "at|in|on|near|by|outside|inside|below|above|behind|under|along|between|among|beside|beyond|across|around"
)
_PLACED = re.compile(rf"({_PREPOSITION}) (.+)", re.IGNORECASE)
# A time, a measure or a second phrase makes it a heading, and no attack comes "near" a piece of furniture.
_NO_NAME = re.compile(
    rf"[^\w '’-]|\b(?:{_PREPOSITION}|an?|of|off|to|from|with|and|before|after|again|later|back|same|next"
    r"|dawn|dusk|noon|(?:mid)?night|morning|evening|day|dark|rain|halt|miles?"
    r"|counter|table|desk|bed|cot|bunk|room|cellar|stairs)\b",
    re.IGNORECASE,
)
_AT_A_NAME = re.compile(r"(the .+) (?:at|on|of|below|above|outside) (.+)")
_A_THING = re.compile(r"(?:the|(?:[A-ZÀ-Ỹ]\w* )?[A-ZÀ-Ỹ]\w*['’]s)(?: \S+){1,3}")
# In "mais hootch" the first word may be somebody's name without its apostrophe.
_A_BARE_THING = re.compile(r"(?:[a-z-]+(?<![^s]s) )?[a-z-]+(?<!ing)")


def with_a_preposition(place: str) -> str:
    """ "The ford" and "ford" are both "near the ford", and "phu binh" is "near Phu Binh". Empty if it is no name."""
    placed = _PLACED.fullmatch(place := place.strip().rstrip("."))
    preposition, words = (placed[1].lower(), placed[2]) if placed else ("near", place)
    name = _as_a_name(re.sub("^The ", "the ", words), bare=not placed)
    return f"{preposition} {name}" if name else ""


def _as_a_name(words: str, bare: bool) -> str:
    """`bare` allows a thing with no article, which after a preposition would be an idiom: "on patrol"."""
    if both := _AT_A_NAME.fullmatch(words):
        return words if _is_proper(both[2]) and _as_a_name(both[1], bare) else ""
    if _VIETNAMESE.fullmatch(words):
        return words.title()
    if _is_proper(words):
        return words
    if _NO_NAME.search(words):
        return ""
    return words if _A_THING.fullmatch(words) else f"the {words}" if bare and _A_BARE_THING.fullmatch(words) else ""


def _is_proper(words: str) -> bool:
    """One capital may only open a heading, so "Hill 812" and "Con Thien" are names, and "Wheelhouse" is not."""
    each = words.split()
    named = 1 < len(each) < 4 and each[0][0].isupper() and all(word[0].isupper() or word.isdigit() for word in each)
    # "Hoi An" holds no article.
    return named and not _NO_NAME.search(words.replace("An", "Anh"))
