"""A wish said as granted: "I want Skid to go" is "Skid goes"."""

import re

from companion.suggest.stakes import lexicon
from companion.suggest.stakes.person import conjugate
from companion.suggest.stakes.tokens import (
    CALL_SIGNS,
    at,
    finite_verb,
    opens_noun,
    past_adverbs,
    split,
)

_WISH = re.compile(
    r"(?:all |what )?you(?: just| really| only| simply)?(?P<not> don't| do not)?"
    r"(?: want| need| wish| hope|'d like| would like|'re (?:hoping|trying)| are (?:hoping|trying)| try(?= to))"
    r"(?: is)?(?: that(?= \w+ \w+s\b| you\b)| for(?= .* to ))? "
)
_SUBJECTS = {"him": "he", "her": "she", "them": "they"}
_ALLOWED = ("a", "an", "some", "something", "permission", "time", "orders", "more", "enough", "one", "leave")


def wish_granted(tokens: list[str]) -> list[str]:
    """ "You want Skid to go" is "Skid goes"."""
    wish = _WISH.match(" ".join(tokens) + " ")
    rest = split(" ".join(tokens)[wish.end() :]) if wish else []
    if not wish or not rest:
        return tokens
    if re.search("wish|hope|hoping", wish[0]) and (granted := _no_longer_wished(rest)):
        return granted
    to = next((i for i, word in enumerate(rest) if word == "to" and verb_follows(rest, i)), None)
    if to is None or rest[0] in _ALLOWED or at(rest, to - 1) in ("chance", "right") or has_verb(rest[:to]):
        if has_verb(rest[:4]) and not re.search("want|need|like", wish[0]):
            return [_SUBJECTS.get(rest[0], rest[0]), *rest[1:]]
        if state := _wanted_so(rest, bool(wish["not"])):
            return state
        return ["you", *(["don't"] if wish["not"] else []), "see" if rest[-1] == "dead" else "get", *rest]
    subject, action = rest[:to], rest[to + 1 :]
    negated = bool(wish["not"]) or "not" in (at(subject, to - 1), action[0])
    if at(subject, to - 1) == "never":
        subject, action = subject[:-1], ["never", *action]
    subject = [_SUBJECTS.get(word, word) if to == 1 else word for word in subject if word != "not"] or ["you"]
    action = [w for i, w in enumerate(action) if (i, w) != (0, "not") and (at(action, i - 1), w) != ("and", "to")]
    action = and_dont(action)
    if negated and subject[0] in ("anyone", "anybody", "anything"):
        subject[0] = "nothing" if subject[0] == "anything" else "nobody"
    elif negated:
        action = ["aren't", *action[1:]] if action[0] == "be" else ["don't", *action]
    return doing(subject, action)


def and_dont(tokens: list[str]) -> list[str]:
    """ "And not run" is "and don't run"; "and not me" stays."""
    return [
        "don't" if (at(tokens, i - 1), word) == ("and", "not") and lexicon.is_base(at(tokens, i + 1)) else word
        for i, word in enumerate(tokens)
    ]


def _wanted_so(rest: list[str], negated: bool) -> list[str]:
    """ "(I want) Bull gone" and "(I don't want) Skid finding out"."""
    size = 2 if opens_noun(rest[0]) and at(rest, 1) in lexicon.people() else 1
    noun, state = rest[size - 1], at(rest, size)
    if not (noun in _SUBJECTS or noun in CALL_SIGNS or noun in lexicon.people()):
        return []
    subject = [_SUBJECTS.get(noun, noun)] if size == 1 else rest[:size]
    if base := lexicon.from_gerund(state):
        return doing(subject, [*(["don't"] if negated else []), base, *rest[size + 1 :]])
    if state in ("gone", "safe", "alive", "afraid", "sober", "off", "out", "hurt") or lexicon.is_past(state):
        return doing(subject, ["aren't" if negated else "be", *rest[size:]])
    return []


def _no_longer_wished(tokens: list[str]) -> list[str]:
    """ "(I wish) Ram would just tell me" is "Ram tells you"."""
    tokens = [part for token in tokens for part in ([token[:-2], "would"] if token.endswith("'d") else [token])]
    verb = finite_verb(tokens)
    if verb is None or (lexicon.is_singular(tokens[verb]) and tokens[verb] != "was"):
        return []
    subject, word, rest = tokens[:verb], tokens[verb], tokens[verb + 1 :]
    present = {"were": "be", "was": "be", "had": "have", "weren't": "aren't", "wasn't": "aren't", "knew": "know"}
    present |= dict.fromkeys(("didn't", "wouldn't", "won't"), "don't")
    present |= {
        "went": "go",
        "said": "say",
        "told": "tell",
        "got": "get",
        "came": "come",
        "gave": "give",
        "took": "take",
    }
    if base := word if lexicon.is_base(word) else word.endswith("ed") and lexicon.from_gerund(f"{word[:-2]}ing"):
        present[word] = base
    if word in ("would", "could", "will"):
        return doing(subject, rest[at(rest, 0) == "just" :])
    return doing(subject, [present[word], *rest]) if word in present and not lexicon.is_past(at(rest, 0)) else tokens


def doing(subject: list[str], action: list[str]) -> list[str]:
    """A subject and a bare verb, made to agree."""
    if not is_many(subject):
        conjugate(action, 0, many=False)
    elif at(action, verb := past_adverbs(action, 0)) == "be":
        action[verb] = "are"
    return subject + action


def verb_follows(tokens: list[str], to: int) -> bool:
    verb = at(tokens, past_adverbs(tokens, to + 1 + (at(tokens, to + 1) == "not")))
    return lexicon.is_base(verb) or (to <= 1 and verb.isalpha() and verb.islower() and not opens_noun(verb))


def has_verb(tokens: list[str]) -> bool:
    return finite_verb(tokens) is not None


def is_many(subject: list[str]) -> bool:
    if subject[0] in ("one", "each", "every", "nobody", "everyone", "everybody"):
        return False
    cut = next((i for i, word in enumerate(subject) if i and word in lexicon.words("prepositions")), len(subject))
    head = subject[cut - 1]
    plural = head in ("you", "they", "men", "people", "children", "women", "both", "all", "rest", "two", "them")
    return plural or "and" in subject or head == "Marines" or lexicon.looks_singular(head)
