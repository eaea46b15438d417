"""A line dashed off at the table, given the capitals, apostrophes and stops that there was no time for."""

import re
from collections.abc import Callable
from functools import lru_cache

from companion.rules.squad import sentence
from companion.story.grammar import names
from companion.story.grammar.kinds import HELPERS, JOINS, OPENS, PAST, REPORTS, is_plural, is_small_word
from companion.story.grammar.shorthand import ing_forms, spell_out
from companion.story.grammar.words import (
    LONGEST,
    NOTHING,
    Word,
    joined,
    known,
    pairs,
    past,
    past_forms,
    split,
    stem,
    verbs,
)

_LOWER_CASE_OPENING = re.compile(
    r"(?:^|(?<=[^\W_]{2}[.!?] )"
    r"(?<!vs\. )(?<![LMD][tr]\. )(?<!gt\. )(?<!Mrs\. )(?<!\bCo\. )(?<!\bcal\. )(?<!serial no\. )"
    r"|(?<=\d[.!?] )|(?<=[.!?]” (?=he |she )))[a-z]"
)
_OWNED = ("no", "nothing", "a", "an", "the", "his", "her", "their", "our", "to", "two", "three")
_SHORTENED = ("he", "she", "it", "that", "there", "what", "who", "let", "here")
_ENDINGS = (".", "!", "?", "…", "—")
_HASTE = re.compile(r"--|->|!!| [&+] |\bw/")
_QUOTATION = re.compile(r'(“[^”]*”|"[^"]*")')
_MARKS = (
    (r"\bw/o\b", "without"),
    (r"\bw/ ?", "with "),
    (r"\bb/c\b", "because"),
    (
        r"(?:^|(?<=[,.] )|(?<=and )|(?<=tells )|(?<=told ))(?:lt|LT)\b"
        r"(?= (?:[a-z]+s|[a-z]+ed|said|wrote|gave|took|got|came|went|told|to|and)\b|,|$)",
        "the lieutenant",
    ),
    (r"\?\?+", "?"),
    (r"\b([Gg]ut) shot\b", r"\1-shot"),
    (r"\b(next|this) am\b", r"\1 morning"),
    (r" re (?=the|his)", " about "),
    (r" [&+] ", " and "),
    (r" ?(?:->|=>|→) ?", ", so "),
    (r" ?--+ ?| [-–] ", " — "),
    (r"\bat (\d\d?) ?am\b", r"at \1 in the morning"),
    (r"\bat ([7-9]|1[01]) ?pm\b", r"at \1 at night"),
    (r" — (?!wh|how)\w+(?: \w+)?\?$", "."),
    (r"\b(?<![Aa]t )(?<![Bb]y )(?<!til )(?<!ill )(?<!ore )(?<!ter )(?<!und )(?<=[a-z] )(0[0-9][03]0)\b", r"at \1"),
)
_SAID_TO_THE_TABLE = re.compile(r", (?:[A-Z]\w+(?=!)|[Ss]arge(?=[.!]|$))")


def stopped(words: str) -> str:
    """With a full stop, unless the words bring their own."""
    return words if words.rstrip("\"'”’)*_").endswith(_ENDINGS) else f"{words.rstrip(',;: ')}."


@lru_cache(maxsize=1024)
def is_jotted(text: str) -> bool:
    """One line that was typed without care for its first capital, its last stop or its marks."""
    if len(text) > LONGEST or "\n" in text or not (text[:1].isalnum() or text.startswith(('"', "“"))):
        return False
    return text[0].islower() or stopped(text) != text or bool(_HASTE.search(text)) or text.endswith("!")


def unslashed(text: str) -> str:
    return re.sub(r"\bw/(?=\s)", "with", re.sub(r"\bw/o\b", "without", text))


@lru_cache(maxsize=1024)
def neatened(text: str, people: tuple[str, ...] = (), *, spoken: bool = False) -> str:
    """`people` are the names known besides the squad's. Words that were `spoken` keep their shouts and contractions."""
    text = _outside_quotations(text, _marks if spoken else lambda part: _calmed(_marks(part))).strip() or text
    words, tail = split(names.spelled(text, people), names.parts_of(people))
    for at, word in enumerate(words):
        before, after, then = (words[n] if 0 <= n < len(words) else NOTHING for n in (at - 1, at + 1, at + 2))
        if word.quotation:
            word.now = _quotation(word, before, after)
            continue
        if not word.now:
            continue
        spell_out(before, word, after)
        if not spoken:
            _lower(word)
            _uncontract(before, word, after, then)
            _unslang(words[:at], word, after, then)
        word.now = word.now.replace("'", "’")
    neat = re.sub(r"(?<=[.!?]”)\.", "", joined(words, tail))
    return _LOWER_CASE_OPENING.sub(lambda first: first[0].upper(), neat)


def written_up(typed: str, people: tuple[str, ...]) -> str:
    """A jotting with its capitals and its full stop, in its own tense and person. Anything else is left alone."""
    return stopped(neatened(typed, people, spoken=True)) if is_jotted(typed) else typed


def as_heading(text: str, people: tuple[str, ...] = ()) -> str:
    """A title or a place, with its names and its clipped words written out."""
    words, tail = split(names.spelled(unslashed(text), people), names.parts_of(people))
    for before, word, after in zip([NOTHING, *words], words, [*words[1:], NOTHING], strict=False):
        # "bunker 2" and "sector n" are labels.
        if word.now and not word.low.isdigit() and (len(word.low) > 1 or (before.low and after.low[:1].isalpha())):
            spell_out(before, word, after)
    return joined(words, tail)


def _outside_quotations(text: str, change: Callable[[str], str]) -> str:
    return "".join(part if at % 2 else change(part) for at, part in enumerate(_QUOTATION.split(text)))


def _marks(text: str) -> str:
    for mark, words in _MARKS:
        text = re.sub(mark, words, text)
    return text


def _calmed(text: str) -> str:
    """Without what was said only for the table's benefit."""
    chatter = "|".join(known("chatter")).replace("_", " ")
    text = re.sub(r"!+\??", ".", _SAID_TO_THE_TABLE.sub("", text))
    text = re.sub(rf"(?:^|(?<=^ )|(?<=[.?] ))(?:{chatter})(?:[.,] ?|$)", "", text, flags=re.I)
    text = re.sub(r", god help \w+,", "", text, flags=re.I)
    text = re.sub(rf"(?:,| —) (?:{chatter})(?=[.,]|$)|,? \b(?:lol|lmao|haha)\b", "", text, flags=re.I)
    return text.replace(". — ", " — ")


def _quotation(word: Word, before: Word, after: Word) -> str:
    said = word.typed[1:-1].replace("'", "’")
    if before.low in ("goes", "went"):
        before.now = "said"
    if before.low not in ("says", "said", "goes", "went", "yells", "yelled", "asks", "asked", "shouts", "shouted"):
        return f"“{said}”"
    # In 'said "nothing" once too often' the word is only mentioned.
    before.now += "," * (not after.low.isalpha() or after.low == "and" or " " in said or stopped(said) == said)
    if said and after.low in ("", ".", "and"):
        said = f"{said.rstrip(',')}," if after.low == "and" and stopped(said) != said else stopped(said)
    return f"“{sentence(said) if before.now.endswith(',') else said}”"


def _lower(word: Word) -> None:
    """Capitals for emphasis, but not those of VC or M16."""
    if word.typed.isupper() and len(word.typed) > 1 and word.low.replace("'", "").isalpha():
        plain = is_small_word(word.low) or word.low in verbs() or word.low in ("he", "she", "we", "it", "one", "him")
        if word.named:
            word.now = word.typed.capitalize()
        elif (plain or len(word.low) > 3) and word.low not in known("initials"):
            word.now = word.low


def _unslang(earlier: list[Word], word: Word, after: Word, then: Word) -> None:
    """ "Ain't" takes its form from its subject. A double negative is left, since mending it could reverse it."""
    if word.low not in ("aint", "ain't") or not earlier:
        return
    subject = earlier[-1]
    many = subject.low in ("we", "they", "you") or is_plural(subject) or _is_a_pair(earlier)
    if {after.low, then.low} & {"no", "nobody", "nothing", "nothin", "never", "none"} or subject.low in ".,!?":
        word.become("ain’t")
    elif after.low in ("got", "been", "seen", "had", "heard", "said", "slept", "eaten", "spoken", "told"):
        word.now = "have not" if many or subject.low == "i" else "has not"
    else:
        word.now = "am not" if subject.low == "i" else "are not" if many else "is not"


def _is_a_pair(words: list[Word]) -> bool:
    """ "Ram and Skid" opens its clause. In "he told Ram and Skid" the second may open another."""
    return len(words) > 2 and words[-2].low == "and" and words[-3].named and (not words[3:] or words[-4].low in ".,;")


def _opens_a_clause(before: Word) -> bool:
    """After a preposition or a verb that takes an object, "Pike's dressing" is his own."""
    reports = (stem(before.low) or before.low) in REPORTS or before.low in map(past, REPORTS)
    return not before.low.isalpha() or before.named or before.low in (*JOINS, *OPENS, "now", "then", "the") or reports


def _heads_a_subject(after: Word, then: Word) -> bool:
    """In "Pike's pleading is no use" the verb is yet to come."""
    return after.low.endswith("ing") and (then.low in HELPERS or then.low in PAST)


def _uncontract(before: Word, word: Word, after: Word, then: Word) -> None:
    """ "Pike's dying" and "Ram's promised" hide a verb. "Pike's bottle" does not."""
    head, _, short = word.low.partition("'")
    whose = word.now[: len(head)]
    if word.low in ("didn't", "wasn't", "weren't", "couldn't", "wouldn't", "hadn't", "shouldn't"):
        word.now = f"{word.now[:-3]} not"
    elif short == "s" and head != "let" and after.low == "got" and then.low in _OWNED:
        word.now, after.now = f"{whose} has", ""
    elif short == "d" and head in ("he", "she", "they", "we"):
        verb = then if after.low in known("adverbs") else after
        done = verb.low in past_forms() or verb.low in (*pairs("participles").values(), "been", "had")
        word.now = f"{whose} {'had' if done else 'would'}"
    elif short == "s" and word.typed != head + short and head not in (*_SHORTENED, *known("times")):
        state = (
            after.low.endswith("ing")
            or f"{after.low}g" in ing_forms()
            or after.low in past_forms()
            or after.low in known("states")
        )
        follows = not then.low.isalpha() or is_small_word(then.low) or then.named or then.low in ("him", "them", "it")
        takes = then.low in known("determiners") or then.named or then.typed.istitle()
        if _heads_a_subject(after, then) or not _opens_a_clause(before) or (before.low, after.low) == ("now", "to"):
            return
        if after.low in ("got", "been") or (after.low in past_forms() and takes):
            word.now = f"{whose} has"
        elif after.low in known("prepositions") | {"a", "an", "the", "not", "here", "still", "already", "too"} or (
            state and follows and after.low not in known("nouns")
        ):
            word.now = f"{whose} is"
