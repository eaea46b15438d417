"""The words of a sentence, and what is known of each."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import yaml

from companion.paths import PROMPTS
from companion.rules.squad import SQUAD, name

# Anything longer is a piece of writing, and is left as it is. Reading one would also take too long.
LONGEST = 1200
CALL_SIGNS = {name(who).split()[-1] for who in SQUAD}
END_OF_A_SENTENCE = re.compile(
    r"(?<=[^\W_]{2}[.!?])(?<!\b[A-Z][a-z]\.)(?<!Sgt\.)(?<!Mrs\.)\s+(?=[A-Z“])|(?<=[.!?]”)\s+(?=[A-Z“])"
)
_PIECE = re.compile(
    r"“[^”]*”|\"[^\"]*\"|\b(?:Mr|Mrs|Dr|Lt|Sgt|Cpl|Pvt|Capt|St)\.|\d+(?:[:.,]\d+)+|"
    r"[^\W_]+(?:['’-][^\W_]+)*(?:(?<=s)['’])?|[^\s*_]"
)


@dataclass(slots=True)
class Word:
    """A word, a mark or a whole quotation. `typed` is `low` as it was written, and `now` what it is turned into."""

    before: str
    typed: str
    low: str
    now: str
    opens: bool = False  # a sentence
    turned: bool = False  # It is a verb that has been put into the past.
    named: bool = False  # It is somebody's name.

    def become(self, words: str) -> None:
        self.now = (
            words[:1].upper() + words[1:] if self.typed[0].isupper() and self.low[:2] not in ("i", "i'") else words
        )

    @property
    def quotation(self) -> bool:
        return len(self.typed) > 1 and self.typed[0] in '“"'

    @property
    def possessive(self) -> bool:
        return self.low.endswith(("'s", "s'"))


NOTHING = Word("", "", "", "")


def split(text: str, names: frozenset[str] = frozenset()) -> tuple[list[Word], str]:
    """The words, and whatever trails the last. `names` are in lower case."""
    words, end = list[Word](), 0
    for piece in _PIECE.finditer(text):
        words.append(Word(text[end : piece.start()], piece[0], piece[0].lower().replace("’", "'"), piece[0]))
        word, before = words[-1], words[-2] if len(words) > 1 else NOTHING
        word.opens = before.low in ".!?" or (before.quotation and before.typed[-2] in ".!?" and word.typed.istitle())
        word.named = word.typed in CALL_SIGNS or (word.typed[0].isupper() and word.low in names)
        end = piece.end()
    return words, text[end:]


def sentences_of(text: str) -> list[str]:
    return END_OF_A_SENTENCE.split(text)


def joined(words: list[Word], tail: str) -> str:
    return "".join(word.before + word.now for word in words if word.now) + tail


@cache
def known(kind: str) -> frozenset[str]:
    return frozenset(_lists()[kind].split())


@cache
def verbs() -> frozenset[str]:
    return known("verbs") | known("either") | known("seldom")


@cache
def pairs(kind: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in known(kind))


@cache
def _lists() -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load((PROMPTS / "diary" / "words.yaml").read_bytes(), loader))


def stem(word: str) -> str:
    """ "carry" for "carries". Nothing, if the word is not a verb's form in -s."""
    if not word.endswith("s") or word.endswith(("ss", "'s")):
        return ""
    return next((form for form in (word[:-1], word[:-2], word[:-3] + "y") if form in verbs() and _s(form) == word), "")


def _s(verb: str) -> str:
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "go", "do", "cho", "to")) else "s")


def past(verb: str) -> str:
    if verb in pairs("past"):
        return pairs("past")[verb]
    if verb.startswith("un") and verb[2:] in pairs("past"):
        return f"un{past(verb[2:])}"
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return verb + verb[-1] + "ed"
    return verb + ("d" if verb.endswith("e") else "ed")


def participle(turned: str) -> str:
    """ "taken" for "took"."""
    return pairs("participles").get(turned, turned)


@cache
def past_forms() -> frozenset[str]:
    return frozenset({past(verb) for verb in verbs()} - verbs())


@lru_cache(maxsize=16_384)
def root(word: str) -> str:
    """Roughly the same for every form of a word, for comparing what two sentences say."""
    word = _present().get(word, word)
    return (re.sub(r"(?:(?<=([^lsf]))\1(?:ing|ed)|ing|ed|es|s|e)$", "", word) or word)[:5]


@cache
def _present() -> dict[str, str]:
    return {turned: verb for verb, turned in pairs("past").items()}
