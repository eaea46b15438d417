"""Wishes and fragments made into whole clauses: "I want Skid to go" is "Skid goes", and "spots it" is "you spot it"."""

import re
from itertools import pairwise, takewhile

from companion.story import grammar
from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.person import conjugate
from companion.suggest.stakes.english.tokens import (
    CALL_SIGNS,
    at,
    bare,
    finite_verb,
    join,
    opens_noun,
    past_adverbs,
    split,
)

_WISH = re.compile(r"you(?: just| really)?(?: want| need|'d like| would like)(?: for(?= .* to ))? ")
_UNSURE = re.compile(
    r"(?:you (?:wish|hope|don't want)|will|is|are|does|did|can|who|why|how|whether|well"
    r"|(?:he's |you're )?going for|you are (?:hoping|trying))\b|“|.* vs "
)
_AS_SUBJECT = {"him": "he", "her": "she", "them": "they"}
_PRONOUNS = ("you", "he", "she", "it", "they", "there", "nobody", "somebody", "someone", "none", "nothing", "everyone")
_OBJECTS = ("him", "her", "them", "it", "you", "everyone", "everybody", "the squad", *CALL_SIGNS)
_PARTICLES = (
    "out",
    "up",
    "off",
    "down",
    "away",
    "back",
    "through",
    "over",
    "across",
    "past",
    "to",
    "into",
    "what",
    "who",
    "about",
    "fire",
    "point",
)
_SUBCLAUSES = (",", "before", "until", "so", "that", "who", "when", "what", "where", "why", "how", "if", "while", "and")
# Capitals that describe a thing, and are not its name: "Christmas truce".
_DESCRIBING = ("Christmas", "Tet", "ARVN", "NVA", "VC", "Army", "Navy", "Korean", "French", "USO", "PX", "R&R", "CID")
_NO_ARTICLE = (
    "doc",
    "sarge",
    "mom",
    "mama",
    "dad",
    "daddy",
    "ma",
    "pop",
    "top",
    "grandma",
    "not",
    "no",
    "half",
    "neither",
    "both",
    "either",
    "most",
    "all",
    "enough",
    "what",
)


def whole_clause(tokens: list[str]) -> list[str]:
    """Give a stake the subject, verb or article that it was typed without. Nothing, if that is not safe."""
    if wish := _WISH.match(" ".join(tokens) + " "):
        return _granted(split(" ".join(tokens)[wish.end() :]))
    if tokens[:2] == ["you", "hope"] and at(tokens, 2) not in ("", "to", "for", "that"):
        return whole_clause(tokens[2:])
    if _UNSURE.match(" ".join(tokens)):
        return []
    if tokens[:2] == ["let", "you"]:
        return ["you", "get", "to", *tokens[2:]]
    first, second = tokens[0], at(tokens, 1)
    if tokens[:2] == ["not", "you"] or (first in ("anyone", "anybody") and tokens[1:3] == ["but", "you"]):
        return ["it", "is", *tokens]
    if first == "not":
        doing = second == "the" or (second.endswith("ing") and second != "anything")
        return ["you", "are", *tokens] if doing else tokens if second == "one" and finite_verb(tokens) else []
    cut = next((i for i, word in enumerate(tokens) if i > 1 and word in _SUBCLAUSES), len(tokens))
    verb = finite_verb(tokens[:cut])
    # Any verb in "one night where nobody is shooting" belongs to the clause, and the thing itself has none.
    if first in ("a", "an", "one", "something") and verb is None and at(tokens, cut) in (",", "where", "that"):
        return _thing_wanted(tokens[:cut], tokens)
    if first.split("'")[0] in _PRONOUNS or first in CALL_SIGNS or first in ("when", "if", "after", "by", "next"):
        acts = first == "you" and second.isalpha() and second not in lexicon.words("prepositions")
        return tokens if finite_verb(tokens) is not None or (acts and not second.endswith("ing")) else []
    if first in ("back", "home", "safe", "out", "off") and verb is None and second in lexicon.words("prepositions"):
        return ["you", "are", *tokens]
    if is_action(tokens, verb):
        if _may_be_a_thing(tokens):
            return []
        action = ["are" if first == "be" else first, *tokens[1:]]
        conjugate(action, 0, many=True)
        # "Give me the map" is an order to someone else.
        return [] if second == "you" or (first == "don't" and at(tokens, 2) == "you") else ["you", *action]
    if first in ("goes", "gets", "is", "has", "comes", "stays"):
        return []
    if second == "and" and at(tokens, 2) in (*_PRONOUNS, "everybody") and first not in lexicon.people():
        return ["you", *tokens] if first.endswith(("ate", "ize")) else []
    if verb is not None or (second == "and" and finite_verb(tokens) is not None):
        return _with_article(tokens, verb or 1)
    if first == "no" and cut > 1 and second != "matter":
        named = takewhile(lambda word: word not in lexicon.words("prepositions"), tokens[1:cut])
        return ["there", "are" if any(map(lexicon.looks_singular, named)) else "is", *tokens]
    # In "the bullet hit the Bible", the verb shows no tense.
    takes_object = any(lexicon.is_base(word) and opens_noun(at(tokens, i + 1)) for i, word in enumerate(tokens[2:4], 2))
    if opens_noun(first) and (finite_verb(tokens) is not None or takes_object or _has_unlisted_verb(tokens)):
        return tokens
    return _thing_wanted(tokens[:cut], tokens)


def is_action(tokens: list[str], verb: int | None) -> bool:
    """ "Radio the guns" is something to do; "radio works" and "sign over the gate says" are whole."""
    start = past_adverbs(tokens, 0)
    first, second = at(tokens, start), at(tokens, start + 1)
    takes_object = second in lexicon.words("determiners") or bare(second) in _OBJECTS
    takes_object = takes_object or (second.istitle() and first in ("convince", "tell", "ask", "get", "make", "talk"))
    if not (lexicon.is_base(first) or lexicon.is_singular(first)):
        closed = first in lexicon.words("prepositions") or opens_noun(first) or lexicon.is_known(first)
        return takes_object and verb is None and first.islower() and not closed and not first.endswith(("ing", "ed"))
    if (first, second) in (("find", "out"), ("figure", "out"), ("work", "out"), ("get", "to")):
        return True
    if not second and first in (
        "rain",
        "water",
        "mail",
        "shelter",
        "help",
        "cover",
        "respect",
        "trust",
        "love",
        "promise",
    ):
        return False
    if first in lexicon.words("qualities") and _is_a_listed_noun(second):
        return False
    if second.endswith("ed") and not at(tokens, start + 2):
        return False
    noun = _is_a_listed_noun(first)
    return takes_object or first in ("don't", "doesn't") or (verb is None and not noun and second not in ("of", "from"))


def _may_be_a_thing(tokens: list[str]) -> bool:
    """ "Clean kill" and "fish for dinner" open on a word that is a verb only if something shows it to be."""
    first, second = at(tokens, start := past_adverbs(tokens, 0)), at(tokens, start + 1)
    takes = opens_noun(second) or bare(second) in _OBJECTS or second.istitle() or second in _PARTICLES
    return lexicon.is_base(first) and not takes and not grammar.is_only_a_verb(first)


def _is_a_listed_noun(word: str) -> bool:
    return word in lexicon.people() or word in lexicon.words("places") or word in lexicon.words("things")


def _has_unlisted_verb(tokens: list[str]) -> bool:
    """ "The bean sprouts", but not "the flak jackets"."""
    verb = at(tokens, 2)
    thing = verb in lexicon.words("things") or verb[:-1] in lexicon.words("things") or verb in lexicon.people()
    return lexicon.looks_singular(verb) and not thing and tokens[1] not in lexicon.words("adjectives")


def _granted(wanted: list[str]) -> list[str]:
    to = next((i for i, word in enumerate(wanted) if word == "to" and _verb_follows(wanted, i)), None)
    if to is None or wanted[0] in ("a", "an", "some", "something", "permission", "time", "one"):
        person = at(wanted, 0) in _OBJECTS or any(word in lexicon.people() for word in wanted[:3])
        # "I want the sniper dead."
        state = next((i for i, word in enumerate(wanted[:5]) if i and _is_a_state(word)), 0)
        if person and state and (wanted[state - 1] in _OBJECTS or wanted[state - 1] in lexicon.people()):
            subject = [_AS_SUBJECT.get(word, word) for word in wanted[:state]]
            return [*subject, "are" if _is_many(subject) else "is", *wanted[state:]]
        return ["you", "get", *wanted] if wanted and not (person and at(wanted, len(wanted) - 1) != "back") else []
    subject = [_AS_SUBJECT.get(word, word) if to == 1 else word for word in wanted[:to]] or ["you"]
    action = [word for i, word in enumerate(wanted) if i > to and (wanted[i - 1], word) != ("and", "to")]
    if action[0] in ("go", "come") and at(action, 1) in ("see", "get", "find", "talk", "tell", "help", "look"):
        action.insert(1, "and")
    if "not" in (*subject, action[0]) or _is_denied_later(action) or finite_verb(subject) is not None:
        return []
    if not _is_many(subject):
        conjugate(action, 0, many=False)
    elif action[0] == "be":
        action[0] = "are"
    return subject + action


def _is_denied_later(action: list[str]) -> bool:
    """ "To come home and not stay on" would need a "does"."""
    return any(pair == ("and", "not") and lexicon.is_base(at(action, i + 2)) for i, pair in enumerate(pairwise(action)))


def _is_a_state(word: str) -> bool:
    return word in ("dead", "gone", "out", "off", "alive", "safe", "sober") or word.endswith("ed")


def _verb_follows(tokens: list[str], to: int) -> bool:
    verb = at(tokens, past_adverbs(tokens, to + 1))
    return lexicon.is_base(verb) or (to <= 1 and verb.isalpha() and verb.islower() and not opens_noun(verb))


def _is_many(subject: list[str]) -> bool:
    cut = next((i for i, word in enumerate(subject) if i and word in lexicon.words("prepositions")), len(subject))
    head = subject[cut - 1]
    plural = head in ("you", "they", "men", "people", "children", "women", "both", "all", "rest", "Marines")
    return plural or "and" in subject or lexicon.looks_singular(head)


def _thing_wanted(head: list[str], tokens: list[str]) -> list[str]:
    """A thing alone is something to get. Nothing, if the words are not plainly a thing."""
    end = next((i for i, word in enumerate(head) if word in lexicon.words("prepositions")), len(head))
    noun = at(head, end - 1).lower()
    if not end or finite_verb(tokens) is not None or any(map(lexicon.is_adverb, head[:end])):
        return []
    if noun in lexicon.words("uncounted") or (lexicon.looks_singular(noun) and noun in lexicon.words("things")):
        return ["you", "get", *tokens]
    if noun not in lexicon.words("counted") and noun not in lexicon.words("things"):
        named = len(tokens) < 3 and all(map(_only_names, tokens))
        return ["you", "get", "the", *tokens] if named else []
    article = (
        []
        if opens_noun(head[0]) or lexicon.looks_singular(head[0])
        else ["the"]
        if head[0] in ("last", "first", "top")
        else ["a"]
    )
    return ["you", "get", *(["an"] if article == ["a"] and head[0][0] in "aeiou" else article), *tokens]


def _only_names(word: str) -> bool:
    """Whether it can be nothing but a noun or an adjective, as in "ice cream"."""
    verb = lexicon.is_base(word) or lexicon.is_singular(word) or lexicon.is_past(word) or word.endswith("ing")
    closed = opens_noun(word) or word in _PRONOUNS or word in _NO_ARTICLE or word in _SUBCLAUSES
    return word.isalpha() and word.islower() and not (verb or closed or word.endswith(("one", "body")))


def _with_article(tokens: list[str], verb: int) -> list[str]:
    """ "Prisoner cracks" is "the prisoner cracks"."""
    first = bare(tokens[0])
    closed = first in lexicon.words("determiners") or first in lexicon.words("prepositions") or first in _NO_ARTICLE
    pronoun = first.endswith(("body", "one", "thing", "ever", "ing")) and first != "body"
    if first in _DESCRIBING and verb > 1 and tokens[1].islower() and not lexicon.looks_singular(tokens[1]):
        return tokens if lexicon.is_adverb(tokens[1]) else ["the", *tokens]
    described = verb > 1 and tokens[verb - 1].islower() and tokens[verb - 1] in lexicon.people()
    if (
        described
        and first not in ("Alpha", "Bravo", "Charlie")
        and all(word.istitle() and bare(word) == word for word in tokens[: verb - 1])
    ):
        return tokens if lexicon.looks_singular(tokens[verb - 1]) or tokens[verb - 1] == "men" else ["the", *tokens]
    if (
        not (first.islower() and first.isascii())
        or closed
        or pronoun
        or (lexicon.is_adverb(first) and first != "first")
    ):
        return tokens
    kin = tokens[1] if first in ("kid", "little", "big", "baby") and tokens[1] in ("brother", "sister") else first
    if list(lexicon.people().get(kin, ())) == ["home"] and first not in ("mother", "family"):
        return ["your", *tokens]
    subject = [bare(word) for word in tokens[: max(verb, 1)]]
    if verb > 1 and lexicon.plural(first) in lexicon.words("verbs") and not _is_a_listed_noun(first):
        # "See what they are moving" has a verb further on, and is no sentence for that.
        return ["you", *tokens] if lexicon.is_base(first) and tokens[1] in (*_SUBCLAUSES, "whether") else []
    if first in ("fever", "fog", "pain", "bleeding", "rain", "fire", "smoke", "money", "mail") and verb == 1:
        return ["the", *tokens]
    if subject[-1].lower() in lexicon.words("uncounted") or any(
        word.istitle() or word.isdigit() for word in subject[:2]
    ):
        return tokens
    listed = any(word in lexicon.people() or word in lexicon.words("places") for word in subject)
    one = not lexicon.looks_singular(subject[-1]) and {"than", "beats"}.isdisjoint(tokens)
    if not (listed or one or first in ("last", "first", "whole")):
        return tokens
    # An unknown first word may as well be a verb, a name or a filler.
    known = (
        listed
        or _is_a_listed_noun(first)
        or first in ("last", "first", "whole")
        or (lexicon.is_known(first) and not lexicon.is_base(first))
    )
    return (
        ["the", *tokens] if not opens_noun(at(tokens, 1)) and (known or grammar.may_open_with_the(join(tokens))) else []
    )
