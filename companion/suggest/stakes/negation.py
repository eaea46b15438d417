"""The plain negation of an opening clause, for the GM who does not want a twist."""

from companion.rules.squad import sentence
from companion.suggest.stakes import lexicon
from companion.suggest.stakes.opening import Opening
from companion.suggest.stakes.tokens import at, finite_verb, join

PLAIN = "It does not happen."
_SOME = {"nobody": "somebody", "nothing": "something", "none": "some"}
_ANY = {"anyone": "someone", "anybody": "somebody", "anything": "something", "any": "some", "ever": "", "anymore": ""}
_POSITIVE = {"won't": "will", "can't": "can", "cannot": "can", "ain't": "are"}


def negation(opening: Opening | None) -> str:
    if not opening or opening.quoted:
        return PLAIN
    tokens = ["nobody", *opening.tokens[2:]] if opening.tokens[:2] == ["no", "one"] else opening.tokens
    verb = finite_verb(tokens)
    turned = _turned(_first_clause(tokens, verb), verb) if verb is not None else []
    return f"{sentence(join(turned))}.".replace("”.", ".”") if turned else PLAIN


def _first_clause(tokens: list[str], verb: int) -> list[str]:
    """Denying the first thing he wants denies the rest, and "not A and B" is ambiguous."""
    for index in range(verb + 1, len(tokens)):
        rest = tokens[index + 1 :]
        clause = finite_verb(rest[:5]) is not None or finite_verb(["you", *rest[:2]]) == 1 or at(rest, 0) == "never"
        if tokens[index] in (",", "but", "so", "instead", "without") or (tokens[index] == "and" and clause):
            return tokens[:index]
    return tokens


def _turned(tokens: list[str], verb: int) -> list[str]:
    before, word, after = tokens[:verb], tokens[verb], tokens[verb + 1 :]
    positive = [_ANY.get(token, token) for token in after]
    if tokens[0] in _SOME:
        return [_SOME[tokens[0]], *(_ANY.get(token, token) for token in tokens[1:])]
    if tokens[0] in ("everyone", "everybody", "all", "every"):
        return ["not", *tokens]
    if tokens[0] in ("no", "neither", "somebody", "someone") or at(after, 0) in ("no", "just") or "nothing" in after:
        return []
    if "never" in before:
        return [*(token for token in before if token != "never"), word, *positive]
    if word in ("don't", "doesn't") or (word in ("do", "does") and at(after, 0) == "not"):
        rest = positive[word in ("do", "does") :]
        return [*before, "does" if word.startswith("does") else "do", *rest] if rest else []
    if word.endswith("n't") or word == "cannot":
        return [*before, _POSITIVE.get(word, word[:-3]), *positive]
    before = [token for token in before if not lexicon.is_adverb(token) or token in ("both", "all")]
    after = [{"something": "anything", "some": "any"}.get(token, token) for token in after]
    main = word in ("do", "does", "have", "has", "had") and not lexicon.is_past(at(after, 0)) and at(after, 0) != "been"
    if ("'" in word or lexicon.is_helping(word)) and not main:
        if at(after, 0) in ("not", "never"):
            return [*before, word, *positive[1:]]
        return [*before, *(["cannot"] if word == "can" else [word, "not"]), *after[at(after, 0) == "still" :]]
    if lexicon.is_past(word):
        return []
    return [*before, "does" if lexicon.plural(word) != word else "do", "not", lexicon.plural(word), *after]
