"""Fragments made into whole clauses."""

from itertools import dropwhile

from companion.suggest.stakes import lexicon
from companion.suggest.stakes.person import conjugate
from companion.suggest.stakes.tokens import (
    CALL_SIGNS,
    at,
    bare,
    finite_verb,
    opens_noun,
    past_adverbs,
    past_aside,
)
from companion.suggest.stakes.wishes import doing, has_verb, is_many, verb_follows

_STATES = ("alive", "free", "safe", "sober", "forgiven", "friends", "even")
_AFTER_STATE = ("and", "again", "at", "by", "for", "from", "in", "of", "until", "with", "across", "inside")
_CONDITIONS = ("dead", "alive", "safe", "hurt", "gone", "home", "empty", "quiet")
_PRONOUNS = ("you", "he", "she", "it", "they", "there", "nobody", "somebody", "someone", "none", "nothing", "neither")
_OBJECTS = ("orders", "hands", "names", "answers", "rounds", "charges", "shots", "places", "watches", "tracks")


def whole_clause(tokens: list[str]) -> list[str]:
    """Give a fragment the subject, verb or article it was typed without."""
    tokens = list(dropwhile(lambda token: token in (",", ":"), tokens)) or ["it", "happens"]
    tokens = tokens[1:] if tokens[0] in ("to", "that") and len(tokens) > 2 and _drops(tokens) else tokens
    if tokens[:2] == ["let", "you"] or tokens[0] == "let's":
        return ["you", *tokens[1:]] if tokens[0] == "let's" else ["you", "get", "to", *tokens[2:]]
    start = past_adverbs(tokens, 0)
    first, second = at(tokens, start), at(tokens, start + 1)
    head = tokens[: tokens.index(",")] if "," in tokens else tokens
    cut = next(
        (i for i, w in enumerate(head) if i and w in ("before", "until", "so", "that", "who", "when")), len(head)
    )
    verb = finite_verb(head[:cut])
    aside = past_aside(tokens, len(head)) > len(head) and len(head) < 4 and verb is None
    if aside and (head[-1] in ("you", *CALL_SIGNS) or head[-1] in lexicon.people()):
        return _with_article(tokens)
    if mended := _verb_supplied(tokens, verb):
        return mended
    if first.split("'")[0] in _PRONOUNS or tokens[0] in ("when", "if", "after", "once", "by", "next", "from"):
        return tokens
    if first.startswith("“"):
        return ["you", "hear", "the", "words", *tokens]
    if first == "not" and (base := lexicon.from_gerund(second) or (second if lexicon.is_base(second) else "")):
        return ["you", "aren't" if base == "be" else "don't", *([] if base == "be" else [base]), *tokens[start + 2 :]]
    if is_action(first, second, verb == start + 1):
        tokens = [*tokens[:start], "are" if first == "be" else first, *tokens[start + 1 :]]
        conjugate(tokens, 0, many=True)
        return [
            "you",
            *(
                "don't" if tokens[i - 1 : i + 1] == ["and", "not"] and lexicon.is_base(at(tokens, i + 1)) else w
                for i, w in enumerate(tokens)
            ),
        ]
    if verb is not None or (len(head) < 3 and has_verb(tokens) and first in CALL_SIGNS):
        return _with_article(tokens)
    if opens_noun(first) and any(_takes_object(head, index) for index in range(2, len(head))):
        return tokens
    if (base := lexicon.from_gerund(first)) and first not in lexicon.words("places"):
        rest = [lexicon.from_gerund(w) or w if at(tokens, i - 1) == "and" else w for i, w in enumerate(tokens)]
        return ["you", *tokens[:start], "are" if base == "be" else base, *rest[start + 1 :]]
    if tokens[0] == "no":
        noun = at(head, 2 if second == "more" else 1)
        return ["there", "are" if lexicon.looks_singular(noun) or is_many(head[1:] or head) else "is", *tokens]
    if tokens[0] in ("just", "only", "not"):
        return ["it", "is", *tokens]
    if lexicon.is_past(first) or (first in _STATES and (not second.isalpha() or second in _AFTER_STATE)):
        return ["you", "are", *tokens]
    return ["you", "get", *(_with_article(tokens) if _countable(head) else tokens)]


def _verb_supplied(tokens: list[str], verb: int | None) -> list[str]:
    """A subject with half a verb: "Bull apologizing", "Bull to admit it", "charges dropped", "me, on that chopper"."""
    size = 2 if opens_noun(tokens[0]) else 1
    noun, rest = at(tokens, size - 1), tokens[size:]
    person = noun in ("you", "nobody", "everyone", "everybody") or noun in CALL_SIGNS or noun in lexicon.people()
    if not (person or _is_thing(noun)) or not rest or (verb in (size - 1, size) and not lexicon.is_past(rest[0])):
        return []
    subject = _with_article(tokens[:size])
    negated = rest[0] == "not"
    if person and (base := lexicon.from_gerund(at(rest, negated))) and verb is None:
        return doing(subject, [*(["don't"] if negated else []), base, *rest[negated + 1 :]])
    if noun in CALL_SIGNS and rest[0] == "to" and verb_follows(rest, 0):
        return doing(subject, rest[1:])
    done = rest[0].endswith("ed") and lexicon.is_past(rest[0]) and (not person or len(rest) < 3) and noun != "you"
    if (done and not opens_noun(at(rest, 1))) or (verb is None and rest[0] in _CONDITIONS):
        return doing(subject, ["be", *rest])
    if rest == ["hurt"] or (noun in CALL_SIGNS and verb is None and rest[0] in ("off", "in", "on") and "," not in rest):
        return doing(subject, ["be", *rest])
    if noun == "you" and at(rest, rest[0] == ",") in lexicon.words("prepositions") and not has_verb(rest):
        return ["you", "are", *rest[rest[0] == "," :]]
    return []


def _takes_object(tokens: list[str], index: int) -> bool:
    """A word before "you" or "him" is a verb, even one the list lacks."""
    word = tokens[index]
    linking = word in lexicon.words("prepositions") or word in ("and", "or", "than", "not") or word.endswith("ing")
    return at(tokens, index + 1) in ("you", "him", "them", "it") and not linking


def _is_thing(noun: str) -> bool:
    return noun in lexicon.words("places") or noun in lexicon.words("things")


def _drops(tokens: list[str]) -> bool:
    if tokens[0] == "to":
        return verb_follows(tokens, 0) or tokens[1] == "not"
    return tokens[1].split("'")[0] in _PRONOUNS or tokens[1] in CALL_SIGNS or opens_noun(tokens[1])


def is_action(first: str, second: str, second_is_verb: bool) -> bool:
    """ "Radio the guns" is something to do; "radio works" and "orders come" are whole."""
    noun = bare(first) in lexicon.people() or first in lexicon.words("places") or first in lexicon.words("things")
    if first in ("back", "last", "clean", "dry", "warm", "free", "quiet") and not opens_noun(second):
        return second in CALL_SIGNS or second in ("him", "down", "up", "off")
    if noun and (second_is_verb or lexicon.is_past(second) or second in ("to", "for", "from", "of", "and")):
        return False
    if lexicon.is_helping(first):
        return True
    if first in ("silence", "respect", "credit", "help", "trust", "praise", "rest") and second in ("from", "for"):
        return False
    if second_is_verb and (lexicon.is_helping(second) or (lexicon.is_singular(second) and second not in _OBJECTS)):
        return False
    return (lexicon.is_base(first) or lexicon.is_singular(first)) and second != "of"


def _countable(head: list[str]) -> bool:
    return head[0] in ("last", "first", "top", "best", "next", "whole") or (
        head[0] in lexicon.people() or head[0] in ("transfer", "radio", "map", "ring", "medal", "letter", "rifle")
    )


def _with_article(tokens: list[str]) -> list[str]:
    """ "Prisoner cracks" is "the prisoner cracks"."""
    index = 0
    while at(tokens, index) in (*lexicon.words("adjectives"), "supply", "point", "top", "best"):
        index += 1
    noun = bare(at(tokens, index))
    sides = lexicon.people().get(noun.lower(), {})
    if noun.lower() in ("everyone", "everybody", "doc", "sarge", "mom", "mama", "dad", "ma", "pop", "top", "grandma"):
        return tokens
    if list(sides) == ["home"] and noun not in ("mother", "family"):
        return ["your", *tokens]
    common = sides or noun in lexicon.words("places") or noun in lexicon.words("things") or noun in ("man", "guy")
    named = noun.istitle() or (at(tokens, index + 1).istitle() and not lexicon.is_singular(noun))
    return ["the", *tokens] if (common or tokens[0] in ("last", "whole")) and not named else tokens
