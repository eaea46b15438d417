"""Turning "I", "we" and the Grunt's own name into "you", with the verbs to match."""

from companion.rules.squad import SQUAD, name
from companion.suggest.stakes import lexicon
from companion.suggest.stakes.cast import KIN_NAMES, mentions
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.tokens import (
    CALL_SIGNS,
    JOINERS,
    at,
    bare,
    means_is,
    opens_noun,
    past_adverbs,
    past_aside,
)

_YOU = {"I": "you", "me": "you", "my": "your", "myself": "yourself", "I'm": "you're", "I'll": "you'll"}
_YOU |= {"I've": "you've", "I'd": "you'd", "we": "you", "us": "you", "our": "your", "ours": "yours"}
_YOU |= {"ourselves": "yourselves", "we're": "you're", "we'll": "you'll", "we've": "you've", "we'd": "you'd"}
_FROM_HE = {"he": "you", "him": "you", "his": "your", "himself": "yourself", "he's": "you're", "he'll": "you'll"}
_FROM_HE |= {"he'd": "you'd"}
_TELLING = ("tell", "convince", "show", "prove", "persuade", "promise", "assure", "swear", "think", "believe", "know")
# In "Ram thanks Jewel and shakes his hand", these are the second man's.
_RECEIVERS = ("hand", "life", "shoulder", "name", "transfer", "leave", "request", "stripe", "story", "apology", "side")
_SERVING = ("corpsman", "doc", "doctor", "surgeon", "medic", "chaplain", "clerk", "captain", "lieutenant", "gunny")
_BROUGHT = (*_RECEIVERS, "foot", "feet", "leg", "arm", "wound", "confession", "pass", "letter", "papers", "pay", "R&R")
_TAKING = ("take", "steal", "break", "save", "spare", "bandage", "confiscate")
_CLAUSES = ("that", "who", "what", "which", "before", "until", "when", "while", "because", "if", "so", "where", "why")


def speaks_as_i(tokens: list[str]) -> bool:
    return any(token in _YOU for token in tokens)


def second_person(tokens: list[str], stake: Stake) -> list[str]:
    tokens = _addressed(list(tokens), stake)
    grunt = name(stake.grunt) if stake.grunt in SQUAD else ""
    tokens = [f"“{t}”" if t == grunt and _is_a_name(tokens, i) else t for i, t in enumerate(tokens)]
    if grunt and any(bare(token) == grunt for token in tokens):
        tokens = _from_third(tokens, grunt)
    return _you_first(_from_first(tokens))


def _is_a_name(tokens: list[str], index: int) -> bool:
    """In "they call me Eugene, not Professor", his call sign is only a word."""
    calling = any(token.startswith("call") for token in tokens[:index]) and "me" in tokens[:index]
    return at(tokens, index - 1) in ("me", "called") or (calling and at(tokens, index - 1) in ("not", "of"))


def conjugate(tokens: list[str], index: int, many: bool) -> None:
    """Make the verb at `index` agree with a new subject, and every later verb that shares that subject."""
    change = lexicon.plural if many else lexicon.singular
    fits = lexicon.is_singular if many else lexicon.is_base
    index = past_aside(tokens, index)
    if index >= len(tokens):
        return
    tokens[index] = change(tokens[index])
    for later in range(index + 1, len(tokens)):
        word, back = tokens[later], later - 1
        while lexicon.is_adverb(tokens[back]) and tokens[back] != "then" and back > index:
            back -= 1
        if tokens[back] in JOINERS:
            takes_object = opens_noun(at(tokens, later + 1)) or at(tokens, later + 1) in ("it", "him", "them")
            if (fits(word) or (many and takes_object and lexicon.looks_singular(word))) and not _is_noun(tokens, later):
                tokens[later] = change(word)
        elif _new_subject(tokens, later, back, many):
            return


def _is_noun(tokens: list[str], index: int) -> bool:
    """ "and orders come", "name, rank and number"."""
    word, after = tokens[index], at(tokens, index + 1)
    listed = word in lexicon.words("things") or word in lexicon.words("places") or word in ("back", "hands", "arms")
    return lexicon.is_helping(after) or (listed and (not after or (lexicon.is_base(after) and after != "back")))


def _new_subject(tokens: list[str], index: int, back: int, many: bool) -> bool:
    word, before = tokens[index], tokens[back]
    if not many and before in ("you", "to") and lexicon.is_base(word):
        return True
    if word in ("is", "was", "isn't", "wasn't"):
        return False
    subject = before in CALL_SIGNS or before in lexicon.people() or before in ("he", "she", "it", "nobody", "anyone")
    return (
        subject
        and (lexicon.is_singular(word) or lexicon.is_helping(word))
        and at(tokens, back - 1) not in _CLAUSES[3:6]
    )


def _addressed(tokens: list[str], stake: Stake) -> list[str]:
    """In "you give me the map", "you" is the opponent."""
    if not speaks_as_i(tokens) or not stake.against or tokens[0] not in ("you", "your", "you're"):
        return tokens
    called = name(stake.against)
    for index, token in enumerate(tokens):
        after = at(tokens, past_adverbs(tokens, index + 1))
        if token == "you" and at(tokens, index - 1) != "thank":
            before = at(tokens, index - 1)
            acts = (lexicon.is_base(after) or lexicon.is_helping(after)) and not lexicon.is_base(before)
            acts = acts or lexicon.is_helping(after)
            tokens[index] = called or ("he" if acts else "him")
            if acts:
                conjugate(tokens, index + 1, many=False)
        elif token in ("your", "you're"):
            tokens[index] = f"{called}'s" if called else "his" if token == "your" else "he's"
        else:
            tokens[index] = "himself" if token == "yourself" else token
            continue
        called = ""
    return tokens


def _from_third(tokens: list[str], grunt: str) -> list[str]:
    typed = list(tokens)
    others = [m.end - 1 for m in mentions(typed) if m.person.pronoun in ("he", "") and m.person.name != grunt]
    first = next(index for index, token in enumerate(typed) if bare(token) == grunt)
    for index, token in enumerate(typed):
        if token == f"{grunt}'s":
            alone = at(typed, index + 1) in ("", ",", "and")
            tokens[index] = "you're" if means_is(typed, index) else "yours" if alone else "your"
        elif token == grunt or (
            token in _FROM_HE and index > first and not speaks_as_i(typed) and _is_grunt(typed, index, first, others)
        ):
            tokens[index] = _FROM_HE.get(token, "you")
            after, before = at(typed, past_aside(typed, index + 1)), at(typed, index - 1)
            governed = before in lexicon.words("prepositions") and before not in (
                *_CLAUSES,
                "after",
                "as",
                "like",
                "out",
            )
            if token == "his" and after in ("", ",", "and", "to"):
                tokens[index] = "yours"
            elif token == "he's" and _means_has(typed, index):
                tokens[index] = "you've"
            elif token in (grunt, "he") and not governed:
                opening = token == "he" or before in ("", *JOINERS)
                if lexicon.is_singular(after) or (opening and lexicon.looks_singular(after)):
                    conjugate(tokens, index + 1, many=True)
    if at(typed, 1) == "and" and grunt in (typed[0], at(typed, 2)) and not mentions(typed[3:]):
        return [{"their": "your", "themselves": "yourselves"}.get(token, token) for token in tokens]
    return tokens


def _means_has(tokens: list[str], index: int) -> bool:
    """ "He's earned it", not "he's scared"."""
    verb = past_adverbs(tokens, index + 1)
    word, after = at(tokens, verb), at(tokens, verb + 1)
    done = lexicon.is_past(word) or word in ("done", "taken", "given", "written")
    return word in ("got", "been", "had", "seen") or (
        done and (opens_noun(after) or after in ("it", "enough", "anyone"))
    )


def _is_grunt(tokens: list[str], index: int, grunt: int, others: list[int]) -> bool:
    """Whether a "he", "him" or "his" is the Grunt, who was named at `grunt`."""
    word, before = tokens[index].split("'")[0], at(tokens, index - 1)
    other = max((place for place in others if place < index), default=None)
    if other is None:
        if "him" in tokens[grunt:index] and not _is_grunt(tokens, tokens.index("him", grunt), grunt, others):
            return False
        return word != "him" or before in ("with", "behind", "around", "on", "near") or _acted_on(tokens, grunt, index)
    if word == "he" and at(tokens, index + 1) in ("died", "suffered"):
        return False
    if other < grunt:
        verb = "" if bare(tokens[grunt]) != tokens[grunt] else at(tokens, grunt + 1)
        if word == "he" and before == "and" and bare(tokens[other]) not in CALL_SIGNS:
            return True
        if lexicon.is_singular(verb) or (lexicon.is_base(verb) and verb != "back") or verb == "to":
            return word != "him"
        return word == "him" or (word == "his" and ("back" in tokens[grunt:] or at(tokens, index + 1) in _RECEIVERS))
    verb = at(tokens, past_adverbs(tokens, other + 1))
    other_acts = (
        verb in ("to", "into") or lexicon.is_base(verb) or lexicon.is_singular(verb) or lexicon.is_helping(verb)
    )
    other_acts = other_acts and verb != "back" and other + 1 < index
    if word == "him":
        return other_acts or before in ("with", "behind")
    if word == "he":
        told = "lets" not in tokens[grunt:index] and any(
            lexicon.plural(token) in _TELLING for token in tokens[grunt:index]
        )
        purpose = before == "so" and at(tokens, index + 1) == "can" and bare(tokens[other]) == tokens[other]
        return (told and before not in _CLAUSES[4:]) or (
            not other_acts and (purpose or before in ("what", "why", "how"))
        )
    if word == "his" and "him" in tokens[other:index] and "back" in tokens[other:]:
        return True
    # A man goes to the corpsman about his own foot, and to the captain about his own leave.
    if word == "his" and tokens[other].lower() in _SERVING and at(tokens, index + 1) in _BROUGHT:
        return True
    if tokens[index : index + 3] == ["his", "own", "game"] or (
        lexicon.plural(before) in _TAKING and "back" not in tokens[index:]
    ):
        return False
    if word == "his" and (before in ("to", "off", "from", "through") or bare(tokens[other]) != tokens[other]):
        return before == "from"
    if word == "his" and before == "on" and at(tokens, index + 1) in ("back", "feet", "ass", "knees"):
        return "carries" in tokens[grunt:other]
    return not other_acts


def _acted_on(tokens: list[str], grunt: int, index: int) -> bool:
    """Whether someone else has become the subject since the Grunt was named: "before anyone sees him"."""
    subjects = ("anyone", "anybody", "nobody", "they", "one", "everyone", "them", "men", "squad", "she", "her", "it")
    women = any("she" in lexicon.people().get(token, {}).values() for token in tokens[grunt + 1 : index])
    return women or any(token in subjects or token in _CLAUSES for token in tokens[grunt + 1 : index]) or grunt > 1


def _from_first(tokens: list[str]) -> list[str]:
    out = list(tokens)
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        out[index] = _YOU.get(token, out[index])
        if token == "mine" and _is_pronoun(before):
            out[index] = "yours"
        elif (
            token == "us"
            and before not in ("of", "between")
            and (at(tokens, index - 2) == "I" or (tokens[0] in ("I", "you") and _same_clause(tokens, index)))
            and before not in ("want", "need", "like")
        ):
            # "I get us out" cannot be "you get you out".
            whole = {"all": ["everyone", ""], "both": ["the two of", "you"]}.get(at(tokens, index + 1), ["the squad"])
            out[index : index + len(whole)] = whole
        elif token == "us" and tokens[max(0, index - 2) : index] == ["one", "of"] and "me" in tokens:
            out[index] = "them"
        elif token == "me" and index == 2 and tokens[0] == "I":
            out[index] = "yourself"
        elif token == "am":
            out[index] = "am" if before[:1].isdigit() else "are"
        elif token == "I" and at(tokens, verb := past_adverbs(tokens, index + 1)) in ("was", "wasn't"):
            out[verb] = lexicon.plural(tokens[verb])
    return [token for token in out if token]


def _is_pronoun(before: str) -> bool:
    """ "It is mine", not "the mine"."""
    linking = before in ("not", "all", "than", "and", "it's", "that's", "he's", "she's", "still") or before.endswith(
        "'s"
    )
    verb = lexicon.is_base(before) or lexicon.is_singular(before) or lexicon.is_helping(before)
    return linking or (verb and before != "land") or before in lexicon.words("prepositions")


def _same_clause(tokens: list[str], index: int) -> bool:
    between = tokens[2:index]
    return (
        at(tokens, index - 1) not in ("with", "want", "need", "like")
        and not any(
            token in CALL_SIGNS
            or token in lexicon.people()
            or token in ("him", "them", "they", *_CLAUSES)
            or lexicon.is_singular(token)
            for token in between
        )
        and not any(map(opens_noun, between))
    )


def _you_first(tokens: list[str]) -> list[str]:
    """ "Chameleon and me" is "you and Chameleon"."""
    if tokens[:1] and (tokens[0] in CALL_SIGNS or tokens[0].lower() in KIN_NAMES) and tokens[1:3] == ["and", "you"]:
        return ["you", "and", tokens[0].title(), *tokens[3:]]
    return tokens
