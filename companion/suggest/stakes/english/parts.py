"""The parts of a stake's main clause: its subject, its verb with what follows, and the thing that it is about."""

from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.cast import Person, mentions
from companion.suggest.stakes.english.tokens import CALL_SIGNS, JOINERS, at, bare, opens_noun

_ENDS_CLAUSE = frozenset(
    {"before", "until", "so", "without", "while", "when", "if", "because", "after", "but", "instead", "unless", ","}
)
_ENDS_NOUN = _ENDS_CLAUSE | JOINERS | {"you", "he", "she", "it", "they", "him", "them", "who", "which", "than", "not"}
_BEFORE_OBJECT = frozenset({"him", "her", "them", "back", "up", "over", "down", "out", "off", *CALL_SIGNS})
_NOT_THE_ACT = ("don't", "doesn't", "won't", "can't", "can", "will", "didn't", "do", "does")


def subject(tokens: list[str], verb: int | None) -> list[str]:
    """Up to its head: "the list" of "the list of informers"."""
    if verb is None:
        return []
    words = [*tokens[:verb], tokens[verb].split("'")[0]] if _is_contracted(tokens[verb]) else tokens[:verb]
    end = next((i for i, word in enumerate(words) if i and word in lexicon.words("prepositions")), len(words))
    head = [word for word in words[:end] if not lexicon.is_adverb(word) or word == "first"]
    return head or words[:end]


def predicate(tokens: list[str], verb: int | None) -> list[str]:
    """From the verb that says what happens to the end of the stake, less "not", "can" and adverbs."""
    if verb is None:
        return []
    rest = tokens[verb:]
    if _is_contracted(rest[0]):
        rest[0] = "be"
    elif rest[0] in _NOT_THE_ACT and (rest[0] not in ("do", "does") or at(rest, 1) == "not"):
        rest = rest[1:]
    elif rest[0].endswith("n't"):
        rest[0] = rest[0][:-3]
    rest = [word for word in rest if word != "not" and (word in ("first", "all") or not lexicon.is_adverb(word))]
    helper = lexicon.plural(at(rest, 0)) in ("get", "manage") and at(rest, 1) == "to" and lexicon.is_base(at(rest, 2))
    return rest[2:] if helper else rest


def main_clause(words: list[str]) -> list[str]:
    return words[: next((i for i, word in enumerate(words) if i and word in _ENDS_CLAUSE), len(words))]


def thing_in(words: list[str]) -> Person | None:
    """The thing that opens `words`, if they plainly open with one: "his tomato plant survives" has "the plant"."""
    if not words or not opens_noun(words[0]):
        return None
    start = 1
    while opens_noun(at(words, start)) or at(words, start) in lexicon.words("qualities"):
        start += 1
    end = start
    while end < len(words) and not _ends_noun(words[end], first=end == start):
        end += 1
        if bare(words[end - 1]) != words[end - 1]:
            start = end
    noun = words[start:end]
    if not 0 < len(noun) < 3 or any(not mention.possessive for mention in mentions(words[:end])):
        return None
    if noun[-1] in lexicon.words("abstractions") or at(words, end) == "of" or not noun[-1][-1].isalnum():
        return None
    return Person(" ".join(["the", *noun]), "they" if lexicon.looks_singular(noun[-1]) else "it")


def object_in(words: list[str]) -> list[str]:
    """The object in a predicate: "lend you his jeep", "give back the pin", "let you keep the dog"."""
    start = 1
    while (at(words, start) in _BEFORE_OBJECT and opens_noun(at(words, start + 1))) or at(words, start) == "you":
        start += 1
    if lexicon.plural(at(words, 0)) == "let" and start > 1:
        return object_in(words[start:])
    rest = main_clause(words)[start:]
    ends = (i for i, word in enumerate(rest) if word in lexicon.words("prepositions") and word != "of")
    return rest[: next(ends, len(rest))]


def _is_contracted(word: str) -> bool:
    return "'" in word and not word.endswith("n't")


def _ends_noun(word: str, first: bool) -> bool:
    closed = word in _ENDS_NOUN or word in lexicon.words("prepositions") or word in lexicon.words("determiners")
    describes = word in lexicon.words("qualities") or word.endswith("ing") or lexicon.is_past(word)
    return closed or lexicon.is_helping(word) or word in CALL_SIGNS or (describes and not first and word != "ring")
