"""Orders, questions and promises, each said as something that happens."""

from companion.rules.squad import SQUAD, name
from companion.suggest.stakes import lexicon
from companion.suggest.stakes.cast import mentions
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.tokens import CALL_SIGNS, at, finite_verb, opens_noun, past_adverbs
from companion.suggest.stakes.wishes import doing, is_many

_ASKING = ("who", "how", "where", "why", "whether", "which", "what")
_PRONOUNS = ("I", "we", "he", "she", "they")


def as_statement(tokens: list[str], stake: Stake) -> list[str]:
    return _ordered(tokens, stake) or _asked(tokens) or tokens


def _ordered(tokens: list[str], stake: Stake) -> list[str]:
    """ "Give me the map, Locker" is for Locker to do."""
    who, action = name(stake.against) if stake.against in SQUAD else "", tokens
    if tokens[0] in CALL_SIGNS and at(tokens, 1) == "," and "," not in tokens[2:]:
        who, action = tokens[0], tokens[2:]
    elif tokens[-1] == who and at(tokens, len(tokens) - 2) in (",", "down", "please", "me", "it"):
        action = tokens[: -1 - (tokens[-2] == ",")]
        if tokens[-2] == "down" and len(tokens) < 4:
            return []
    elif tokens[0] in ("get", "find", "buy") and at(tokens, 1) == "me":
        return ["I", tokens[0], "myself", *tokens[2:]]
    elif "me" not in tokens[1:3] or tokens[0] in ("let", "get", "find", "buy", "have"):
        return []
    if not (action and lexicon.is_base(action[0])):
        return []
    his = {"your": "his", "yourself": "himself", "you": "him"} if who else {"your": "their", "you": "them"}
    return doing([who or "they"], [his.get(word, word) for word in action])


def _asked(tokens: list[str]) -> list[str]:
    """ "Will she marry me" is "she marries me", and "who took it" is something to find out."""
    if tokens[0] in _ASKING and len(tokens) > 2:
        verb = finite_verb(tokens)
        later = tokens[(verb or 0) + 1 :]
        if tokens[:2] == ["how", "about"]:
            return tokens[2:]
        if verb is not None and (finite_verb(["it", *later]) is not None or any(map(lexicon.is_singular, later))):
            return []
        if tokens[0] == "whether":
            return tokens[1:-2] if tokens[-2:] == ["or", "not"] else ["I", "find", "out", *tokens]
        return ["I", "find", "out", *tokens]
    if tokens[0] in ("is", "are", "was", "did"):
        end = 2 if at(tokens, 1) in _PRONOUNS else next((m.end for m in mentions(tokens) if m.start == 1), 0)
        rest = tokens[end : tokens.index(",")] if "," in tokens else tokens[end:]
        return ["I", "find", "out", "whether", *tokens[1:end], tokens[0], *rest] if end and rest else []
    if tokens[0] in ("does", "do", "will", "can", "would"):
        end = 2 if at(tokens, 1) in _PRONOUNS else next((m.end for m in mentions(tokens) if m.start == 1), 0)
        if end and lexicon.is_base(at(tokens, past_adverbs(tokens, end))) and not opens_noun(tokens[end - 1]):
            return [*tokens[1:]] if tokens[1] == "I" else doing(tokens[1:end], tokens[end:])
    return []


def in_the_present(tokens: list[str]) -> list[str]:
    """ "Ram will stop" and "Ram stop" are both "Ram stops", which is the tense of every twist."""
    if tokens[0].endswith("'ll"):
        tokens = [tokens[0][:-3], "will", *tokens[1:]]
    first = next((m for m in mentions(tokens) if m.start == 0 and not m.possessive), None)
    end = first.end if first else int(tokens[0] in ("you", "he", "she", "they", "nobody"))
    if not end:
        return tokens
    subject, place = tokens[:end], past_adverbs(tokens, end)
    verb, after = at(tokens, place), at(tokens, past_adverbs(tokens, place + 1))
    alone = subject[0] in (*CALL_SIGNS, "he", "she") and not is_many(subject)
    if verb in ("will", "would") and lexicon.is_base(after) and after not in ("have", "like"):
        rest = tokens[place + 1 :]
        return tokens if verb in rest else doing(subject, [*tokens[end:place], *rest])
    if alone and verb == "back" and after in ("on", "in", "with", "by"):
        return doing(subject, ["be", *tokens[end:]])
    if subject in (["you"], ["they"]) and lexicon.is_singular(verb):
        return [*tokens[:place], lexicon.plural(verb), *tokens[place + 1 :]]
    if verb == "ain't":
        return doing(subject, [*tokens[end:place], "aren't", *tokens[place + 1 :]])
    # In "Bull hit bad" and "Skid free at last" there is no verb to mend.
    if alone and lexicon.is_base(verb) and after and verb not in ("back", "hit", "hurt", "free", "quiet", "clean"):
        return doing(subject, tokens[end:])
    return tokens


def unspliced(tokens: list[str]) -> list[str]:
    """In "you catch malaria, get a bed", the second verb is his too, and must not sound like an order."""
    if tokens[0] != "you" or tokens.count(",") != 1:
        return tokens
    cut = tokens.index(",") + 1
    after = at(tokens, cut + 1)
    if at(tokens, cut) == "not" and lexicon.is_base(after) and _opens_object(at(tokens, cut + 2)):
        return [*tokens[: cut - 1], "and", "don't", *tokens[cut + 1 :]]
    acts = lexicon.is_base(at(tokens, cut)) and _opens_object(after)
    return [*tokens[:cut], "and", "you", *tokens[cut:]] if acts and "and" not in tokens[cut:] else tokens


def _opens_object(word: str) -> bool:
    return opens_noun(word) or word in ("it", "him", "them", "somebody")


def is_garbled(tokens: list[str]) -> bool:
    """Signs that turning a stake round has gone wrong."""
    if "vs" in tokens or "versus" in tokens or "=" in tokens:
        return True
    if tokens[0] != "you":
        return False
    verb = past_adverbs(tokens, 1 + (at(tokens, 1) == "don't"))
    after = at(tokens, verb + 1)
    reflexive = after == "you" and lexicon.plural(at(tokens, verb)) in (
        "give",
        "make",
        "let",
        "get",
        "take",
        "send",
        "buy",
    )
    inverted = at(tokens, verb) in lexicon.MODALS and after in ("he", "she", "they", "you", *CALL_SIGNS)
    return (reflexive and at(tokens, verb + 2) not in ("both", "all", "two")) or inverted or after == ":"
