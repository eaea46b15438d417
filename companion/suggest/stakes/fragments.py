"""Fragments made into whole clauses."""

from itertools import dropwhile

from companion.suggest.stakes import lexicon
from companion.suggest.stakes.person import conjugate
from companion.suggest.stakes.terms import kinds, stems
from companion.suggest.stakes.tokens import (
    CALL_SIGNS,
    at,
    bare,
    finite_verb,
    opens_noun,
    past_adverbs,
    past_aside,
)
from companion.suggest.stakes.wishes import and_dont, doing, has_verb, is_many, verb_follows

_STATES = ("alive", "free", "safe", "sober", "forgiven", "friends", "even")
_AFTER_STATE = ("and", "again", "at", "by", "for", "from", "in", "of", "until", "with", "across", "inside")
_CONDITIONS = ("dead", "alive", "safe", "hurt", "gone", "home", "empty", "quiet")
_PRONOUNS = ("you", "he", "she", "it", "they", "there", "nobody", "somebody", "someone", "none", "nothing", "neither")
_DEFINITE = ("last", "first", "top", "best", "next", "whole")
_LINKS = ("and", "or", "that", "who", "where", "when", "so", "tonight", "today", "tomorrow")
_AMOUNTS = (
    "more",
    "enough",
    "all",
    "half",
    "both",
    "four",
    "five",
    "six",
    "ten",
    "twenty",
    "fifty",
    "somebody",
    "plenty",
)
_MATTERS = ("request", "leave", "R&R", "debt", "pass", "promotion", "secret", "deal")
_UNNOUNS = ("what", "whatever", "whoever", "who", "either", "hell", "yours", "theirs", "here", "half", "more", "enough")
_OBJECTS = ("orders", "hands", "names", "answers", "rounds", "charges", "shots", "places", "watches", "tracks")


def whole_clause(tokens: list[str]) -> list[str]:
    """Give a fragment the subject, verb or article it was typed without. Nothing, if that is not safe."""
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
    if first in ("this", "that") and lexicon.is_past(at(tokens, past_adverbs(tokens, start + 1))):
        return tokens
    if first.split("'")[0] in _PRONOUNS or tokens[0] in ("when", "if", "after", "once", "by", "next", "from"):
        return tokens
    if first.startswith("“"):
        return ["you", "hear", "the", "words", *tokens]
    if first == "not" and (base := lexicon.from_gerund(second) or (second if lexicon.is_base(second) else "")):
        return ["you", "aren't" if base == "be" else "don't", *([] if base == "be" else [base]), *tokens[start + 2 :]]
    if _compound_subject(tokens):
        return tokens if first in ("mail", "roll", "sick") else ["the", *tokens]
    if is_action(first, second, verb == start + 1):
        tokens = [*tokens[:start], "are" if first == "be" else first, *tokens[start + 1 :]]
        conjugate(tokens, 0, many=True)
        return ["you", *and_dont(tokens)]
    if verb is not None or _after_relative(head, cut) or (len(head) < 3 and has_verb(tokens) and first in CALL_SIGNS):
        return _with_article(tokens)
    if opens_noun(first) and any(_takes_object(head, index) for index in range(2, len(head))):
        return tokens
    if (base := lexicon.from_gerund(first)) and first not in lexicon.words("places"):
        rest = [lexicon.from_gerund(w) or w if at(tokens, i - 1) == "and" else w for i, w in enumerate(tokens)]
        return ["you", *tokens[:start], "are" if base == "be" else base, *rest[start + 1 :]]
    if tokens[0] == "not" and second in ("a", "one"):
        return ["there", "is", *tokens]
    if tokens[0] == "no":
        noun = at(head, 2 if second == "more" else 1)
        return ["there", "are" if lexicon.looks_singular(noun) or is_many(head[1:] or head) else "is", *tokens]
    if tokens[0] in ("just", "only", "not"):
        return ["it", "is", *tokens]
    if lexicon.is_past(first) or (first in _STATES and (not second.isalpha() or second in _AFTER_STATE)):
        return ["you", "are", *tokens]
    return _wanted(tokens, head)


def _wanted(tokens: list[str], head: list[str]) -> list[str]:
    """A thing alone is something to get. Nothing, if the words are not plainly a thing."""
    rest = tokens[len(head) + 1 :]
    rest = rest[at(rest, 0) == "and" :]
    if has_verb(rest) and rest[0] not in ("who", "which", "so"):
        # Before a whole clause, it only sets the scene.
        return ["with", *head, ",", *rest] if rest[0] == "you" and opens_noun(head[0]) else []
    end = next((i for i, word in enumerate(head) if word in lexicon.words("prepositions") or word in _LINKS), len(head))
    if not end:
        return [] if head[0] in ("as", "like", *_LINKS) else ["you", "are" if head[0] == "in" else "get", *tokens]
    noun = head[end - 1].lower()
    if noun == "home" and end > 1:
        noun = head[end - 2]
    words = [word for word in head[:end] if word not in ("can", "first")]
    if any(lexicon.is_adverb(word) or lexicon.is_helping(word) or word in _PRONOUNS for word in words):
        return []
    if any(word in ("a", "an", "the") for word in head[1:end]) and head[0] not in _AMOUNTS:
        return []
    if head[0] in ("two", "three") and noun in lexicon.words("counted"):
        return ["you", "get", "a", *tokens]
    if opens_noun(head[0]) or head[0] in _AMOUNTS:
        return ["you", "get", *tokens]
    if head[0] in _DEFINITE and noun in ("one", "man") and len(head) > end:
        return ["you", "are", "the", *tokens]
    if head[0] in _DEFINITE:
        return [] if noun in ("one", "time") else ["you", "get", *([] if head[0] == "first" else ["the"]), *tokens]
    if noun in ("steak", "beer") and len(head) > end:
        return ["you", "get", *tokens]
    if noun in lexicon.words("counted") or any(word.endswith("'s") for word in head[1:end]):
        return ["you", "get", "an" if head[0][0] in "aeiou" or head[0] in ("hour", "honest") else "a", *tokens]
    if noun in lexicon.words("uncounted") or lexicon.looks_singular(noun) or head[0] in CALL_SIGNS:
        return ["you", "get", *tokens]
    return ["you", "get", "the", *tokens] if _is_thing(noun) or noun in lexicon.people() else []


def _verb_supplied(tokens: list[str], verb: int | None) -> list[str]:
    """A subject with half a verb: "Bull apologizing", "Bull to admit it", "charges dropped", "me, on that chopper"."""
    size = 2 if opens_noun(tokens[0]) else 1
    noun, rest = at(tokens, size - 1), tokens[size:]
    person = noun in ("you", "nobody", "everyone", "everybody") or noun in CALL_SIGNS or noun in lexicon.people()
    if (
        not (person or _is_thing(noun) or noun in _MATTERS)
        or not rest
        or (verb in (size - 1, size) and not lexicon.is_past(rest[0]))
    ):
        return []
    subject = _with_article(tokens[:size])
    negated = rest[0] == "not"
    if person and (base := lexicon.from_gerund(at(rest, negated))) and verb is None:
        return doing(subject, [*(["don't"] if negated else []), base, *rest[negated + 1 :]])
    if noun in CALL_SIGNS and rest[0] == "to" and verb_follows(rest, 0):
        return doing(subject, rest[1:])
    done = (
        ((rest[0].endswith("ed") and lexicon.is_past(rest[0])) or rest[0] == "forgiven")
        and (not person or len(rest) < 3)
        and noun != "you"
    )
    if (done and not opens_noun(at(rest, 1))) or (verb is None and rest[0] in _CONDITIONS):
        return doing(subject, ["be", *rest])
    if rest == ["hurt"] or (noun in CALL_SIGNS and verb is None and rest[0] in ("off", "in", "on") and "," not in rest):
        return doing(subject, ["be", *rest])
    if noun == "you" and at(rest, rest[0] == ",") in lexicon.words("prepositions") and not has_verb(rest):
        return ["you", "are", *rest[rest[0] == "," :]]
    return []


def _after_relative(head: list[str], cut: int) -> bool:
    """ "The guy who shot Temple doesn't get away" has its verb after a clause of another kind."""
    return at(head, cut) in ("who", "that") and has_verb(head[cut + 2 :]) and opens_noun(head[0])


def _compound_subject(tokens: list[str]) -> bool:
    """ "Check fire gets through" and "supply drop lands" open on two nouns, not on an order."""
    second, third = at(tokens, 1), at(tokens, past_adverbs(tokens, 2))
    closed = opens_noun(second) or second in lexicon.words("prepositions") or lexicon.is_adverb(second)
    closed = closed or second in (*_PRONOUNS, "him", "them", "what", "who", "sure", "and", "everyone", "everybody")
    verb = lexicon.is_singular(third) or lexicon.is_helping(third)
    noun = third in _OBJECTS or _is_thing(third)
    hopes = tokens[0] in ("prove", "hope", "pray", "say", "learn", "ensure", "know", "think", "admit")
    return lexicon.is_base(tokens[0]) and second.islower() and verb and not (closed or noun or hopes)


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
    if (first, second) == ("phone", "call"):
        return False
    if first in ("silence", "respect", "credit", "help", "trust", "praise", "rest") and second in ("from", "for"):
        return False
    if second_is_verb and (lexicon.is_helping(second) or (lexicon.is_singular(second) and second not in _OBJECTS)):
        return False
    return (lexicon.is_base(first) or lexicon.is_singular(first)) and second != "of"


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
    if noun in ("luck", "secret", "request", "debt", "leave", "R&R"):
        return ["your", *tokens]
    common = common or _lacks_article(tokens)
    named = noun.istitle() or (at(tokens, index + 1).istitle() and not lexicon.is_singular(noun))
    return ["the", *tokens] if (common or tokens[0] in ("last", "whole")) and not named else tokens


def _lacks_article(tokens: list[str]) -> bool:
    """ "Rat dies", "night patrol goes out": one or two plain nouns, then a verb for one thing."""
    verb = next((i for i in (1, 2) if lexicon.is_singular(at(tokens, i))), 0)
    # "Ford beats Chevy" and "baseball is better" speak of a kind.
    nouns = [] if at(tokens, verb) == "beats" or "than" in tokens or "better" in tokens else tokens[:verb]
    known = all(word in lexicon.words("common") or lexicon.is_base(word) or kinds(stems(word)) for word in nouns)
    closed = any(opens_noun(w) or lexicon.is_adverb(w) or w in lexicon.words("prepositions") for w in nouns)
    if not nouns or not known or closed or nouns[-1].lower() in lexicon.words("uncounted") or nouns[0].endswith("ing"):
        return False
    return not any(word in (*_PRONOUNS, *_UNNOUNS) or word.endswith(("body", "one", "thing")) for word in nouns)
