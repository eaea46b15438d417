"""A line or veil in the table's own words: whether a text has it, and whether two are the same."""

from functools import cache, lru_cache

from companion.story.accents import fold
from companion.story.phrases import Phrases, any_form, inflections, tokens, word_lists
from companion.story.subjects import REMEMBERED, literal, marks_in, meant


def found_in(own: str, text: str) -> bool:
    """Any one rare word of it is enough. Otherwise all count, in any order: "eye injuries" finds "hit in the eye"."""
    wanted = telling(own)
    if not wanted or not "".join(wanted).isascii():  # An emoji, or a script that has no spaces.
        return fold(own) in fold(text)
    words, topics, hurts = _read(text)
    if _topics_named(own) & topics:
        return True
    if "" in literal(list(wanted)):  # The table means the very figure of speech, such as "dog tags".
        words = frozenset(tokens(text))
    elif any(is_rare(word) and any_form(word) & words for word in wanted):
        return True
    hurts = hurts and not all(word in listed("hurting") for word in wanted)
    return all(any_form(word) & words or (hurts and word in listed("hurting")) for word in wanted)


def same(one: str, other: str) -> bool:
    """Alike but for case, accents, number or tense."""
    these, those = telling(one), telling(other)
    if not these or len(these) != len(those):
        return fold(one) == fold(other)
    return all(this in any_form(that) or that in any_form(this) for this, that in zip(these, those, strict=True))


def is_rare(word: str) -> bool:
    return (
        len(word) > 2 and word not in listed("everyday") and not (word in listed("hurting") or word in listed("filler"))
    )


@lru_cache(maxsize=1024)
def telling(own: str) -> tuple[str, ...]:
    words = [word for word in tokens(own) if word.isalnum()]
    return tuple([word for word in words if word not in listed("filler")] or words)


@cache
def listed(name: str) -> frozenset[str]:
    """Every form of the words in one list of typing.yaml."""
    forms = ({word[1:]} if word.startswith("=") else inflections(word) for word in word_lists("typing")[name])
    return frozenset().union(*forms)


@lru_cache(maxsize=REMEMBERED)
def _read(text: str) -> tuple[frozenset[str], frozenset[str], bool]:
    words = meant(text)
    hurts = bool(marks_in(text) & {"violence", "harm"})
    return frozenset(words), frozenset(topic for topic, _ in _topics("words").find(words)), hurts


@lru_cache(maxsize=1024)
def _topics_named(own: str) -> frozenset[str]:
    return frozenset(topic for topic, _ in _topics("names").find(literal(tokens(own))))


@cache
def _topics(part: str) -> Phrases:
    return Phrases((phrase, topic) for topic, row in word_lists("topics").items() for phrase in row[part])
