"""Turning "I", "we" and the Grunt's own name into "you", with the verbs to match."""

from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.cast import mentions
from companion.suggest.stakes.english.tokens import (
    CALL_SIGNS,
    JOINERS,
    at,
    bare,
    finite_verb,
    means_is,
    opens_noun,
    past_adverbs,
)

_YOU = {"I": "you", "me": "you", "my": "your", "myself": "yourself", "I'm": "you're", "I'll": "you'll"}
_YOU |= {"I've": "you've", "I'd": "you'd", "we": "you", "us": "you", "our": "your", "ours": "yours"}
_YOU |= {"ourselves": "yourselves", "we're": "you're", "we'll": "you'll", "we've": "you've", "we'd": "you'd"}
_FROM_HE = {"he": "you", "him": "you", "his": "your", "himself": "yourself", "he's": "you're", "he'll": "you'll"}
_WHITHER = ("around", "away", "back", "out", "home", "on", "in", "off", "through", "both", "all")
_DONE_TO_ANOTHER = (
    "breaks",
    "busts",
    "kicks",
    "beats",
    "slaps",
    "smashes",
    "cuts",
    "takes",
    "steals",
    "grabs",
    "knocks",
)
# What follows one of these is about the man who does it.
_OF_HIMSELF = ("admit", "confess", "apologize", "into", "up", "back", "over")
_SECOND_CLAUSE = frozenset(
    {
        *JOINERS,
        "to",
        "that",
        "who",
        "before",
        "after",
        "when",
        "until",
        "if",
        "so",
        "without",
        "from",
        "on",
        "for",
        "around",
        "near",
    }
)
_OTHERS = frozenset({"anyone", "anybody", "nobody", "they", "everyone", "she", "it"})


def speaks_as_i(tokens: list[str]) -> bool:
    return any(token in _YOU for token in tokens)


def second_person(tokens: list[str], grunt: str, *, opposed: bool = False) -> list[str]:
    """`grunt` is his call sign. Where a "he" could be him or another man, he stays in the third person.

    He is `opposed` if there is a man on the other side, whom "he" could mean without being named.
    """
    if speaks_as_i(tokens) and any(token.startswith("call") for token in tokens):
        # In "they stop calling me Professor", it is only a word.
        tokens = [f"“{token}”" if token == grunt else token for token in tokens]
    # "Bull breaks his nose" is unlikely to be his own.
    done = (at(tokens, n) for n, word in enumerate(tokens) if "his" in tokens[n + 1 : n + 3])
    strikes = tokens[0] == grunt and (opposed or "the" in tokens) and any(word in _DONE_TO_ANOTHER for word in done)
    if any(bare(token) == grunt for token in tokens) and not strikes:
        tokens = _from_third(tokens, grunt) or tokens
    tokens = _from_first(tokens)
    pair = next((end for end in range(1, 4) if tokens[end : end + 2] == ["and", "you"]), 0)
    together = pair and (pair == 1 or _is_a_name(tokens[:pair]))
    return ["you", "and", *tokens[:pair], *tokens[pair + 2 :]] if together else tokens


def _is_a_name(tokens: list[str]) -> bool:
    """ "the scout" and "your wife", with no verb in it."""
    return opens_noun(tokens[0]) and all(word.isalpha() for word in tokens) and finite_verb(tokens) is None


def conjugate(tokens: list[str], index: int, many: bool) -> None:
    """Make the verb at `index` agree with a new subject, and every later verb that shares that subject."""
    change = lexicon.plural if many else lexicon.singular
    fits = lexicon.is_singular if many else lexicon.is_base
    index = past_adverbs(tokens, index)
    if index >= len(tokens):
        return
    tokens[index] = change(tokens[index])
    for later in range(index + 1, len(tokens)):
        word, back = tokens[later], later - 1
        while lexicon.is_adverb(tokens[back]) and tokens[back] != "then" and back > index:
            back -= 1
        if tokens[back] in JOINERS:
            if fits(word) and not _is_noun(tokens, later):
                tokens[later] = change(word)
        elif _new_subject(tokens[back], word, many):
            return


def _is_noun(tokens: list[str], index: int) -> bool:
    """ "and orders come", "name, rank and number"."""
    word, after = tokens[index], at(tokens, index + 1)
    listed = word in lexicon.words("things") or word in lexicon.words("places") or word in ("back", "hands", "arms")
    return lexicon.is_helping(after) or (listed and (not after or (lexicon.is_base(after) and after != "back")))


def _new_subject(before: str, word: str, many: bool) -> bool:
    if not many and before in ("you", "to") and lexicon.is_base(word):
        return True
    subject = before in CALL_SIGNS or before in lexicon.people() or before in ("he", "she", "it", "nobody", "anyone")
    return subject and word not in ("is", "was") and (lexicon.is_singular(word) or lexicon.is_helping(word))


def _from_third(typed: list[str], grunt: str) -> list[str]:
    tokens = list(typed)
    for index, token in enumerate(typed):
        if token == f"{grunt}'s":
            alone = at(typed, index + 1) in ("", ",", "and")
            tokens[index] = (
                "you've"
                if at(typed, index + 1) in ("been", "got")
                else "you're"
                if means_is(typed, index)
                else "yours"
                if alone
                else "your"
            )
        elif token == grunt or token in _FROM_HE:
            own = token == grunt or _is_grunt(typed, index, grunt)
            # "He's" may be "he has".
            if own is None or (own and token == "he's" and not means_is(typed, index)):
                return []
            after = at(typed, past_adverbs(typed, index + 1))
            if own:
                tokens[index] = (
                    "yours"
                    if token == "his" and at(typed, index + 1) in ("", ",", "and")
                    else _FROM_HE.get(token, "you")
                )
            opens = token == "he" or (token == grunt and at(typed, index - 1) in ("", *JOINERS))
            if (
                own
                and token in ("he", grunt)
                and (lexicon.is_singular(after) or (opens and lexicon.looks_singular(after)))
            ):
                conjugate(tokens, index + 1, many=True)
    return tokens


def _is_grunt(tokens: list[str], index: int, grunt: str) -> bool | None:
    """Whether a "he", "him" or "his" is the Grunt. None, if it could go either way."""
    named = next(place for place, token in enumerate(tokens) if bare(token) == grunt)
    if index < named or speaks_as_i(tokens):
        return False
    if tokens[index] == "him" and _is_done_by(tokens, index, named):
        return False
    men = [m.start for m in mentions(tokens[:index]) if m.person.pronoun in ("he", "") and m.person.name != grunt]
    # Once a "him" has been somebody else, a later "his" may be too.
    if any(tokens[at] == "him" and _is_done_by(tokens, at, named) for at in range(named, index)):
        return None
    if not men:
        # "Jewel hits him" is about someone else, and so is every "he" after that; "before they see him" is not.
        him = next((place for place in range(named, index + 1) if tokens[place] == "him"), None)
        near = him is not None and at(tokens, him - 1) in ("with", "behind")
        if him is None or near or named > 1 or not _OTHERS.isdisjoint(tokens[named:him]):
            return True
        return False if him == index and _one_clause(tokens[named:him]) else None
    if tokens[index] == "himself":
        return max(men) < named
    if max(men) > named and tokens[index] != "him" and set(_OF_HIMSELF) & set(tokens[max(men) : index][-3:]):
        return False
    # In "Skid’s sergeant does not know him", the sergeant would be "himself".
    if tokens[index] == "him" and tokens[named] != grunt and men == [named + 1] and _one_clause(tokens[named:index]):
        return True
    asks = not named and at(tokens, 1) == "wants" and len(men) == 1 and at(tokens, index - 1) == "let"
    if tokens[index] == "him" and asks and at(tokens, index + 2):
        # In "Jewel wants Ram to let him go to town", Ram is not letting himself.
        return True
    acts = max(men) < named and lexicon.is_base(at(tokens, named + 1))
    return True if tokens[index] == "his" and (acts or (max(men) < named and "back" in tokens[index:])) else None


def _is_done_by(tokens: list[str], him: int, named: int) -> bool:
    """In "Skid finds Miller and brings him in", Skid would bring "himself"."""
    verb = next((at for at in range(him - 1, named, -1) if lexicon.is_singular(tokens[at])), 0)
    between = tokens[verb + 1 : him]
    direct = not between or (len(between) < 3 and between[-1] in ("for", "after", "at") and between[0] not in _OTHERS)
    doers = [
        at
        for at in range(named + 1, verb)
        if lexicon.is_singular(tokens[at]) and at > named + 1 and tokens[at - 1] not in JOINERS
    ]
    return bool(verb) and direct and not named and not doers and (verb == 1 or tokens[verb - 1] in JOINERS)


def _one_clause(tokens: list[str]) -> bool:
    """Within one, "him" is never the man who acts."""
    return len(tokens) < 8 and _SECOND_CLAUSE.isdisjoint(tokens)


def _from_first(tokens: list[str]) -> list[str]:
    out = [_YOU.get(token, token) for token in tokens]
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        if token == "mine" and _is_pronoun(before) and not at(tokens, index + 1).startswith(("detector", "field")):
            out[index] = "yours"
        elif token == "us" and before == "between":
            out[index] = "the two of you"
        elif token == "us" and _is_his_doing(tokens, index) and before not in ("want", "wants"):
            # "I get us out" cannot be "you get you out".
            out[index] = "the squad" if at(tokens, index + 1) not in ("all", "both") else "yourselves"
        elif token == "am" and not before[:1].isdigit():
            out[index] = "are"
        elif token in ("I", "we") and at(tokens, verb := past_adverbs(tokens, index + 1)) in ("was", "wasn't"):
            out[verb] = lexicon.plural(tokens[verb])
    return out


def _is_his_doing(tokens: list[str], us: int) -> bool:
    his = tokens[0] in ("I", "you") or lexicon.is_base(tokens[0])
    moved = lexicon.is_base(tokens[us - 1]) or tokens[us - 1].endswith("ing")
    return us == 1 or at(tokens, us - 2) == "I" or (his and moved and at(tokens, us + 1) in _WHITHER)


def _is_pronoun(before: str) -> bool:
    """ "It is mine", not "the mine"."""
    linking = before in ("not", "all", "than", "and", "still") or before.endswith("'s")
    verb = lexicon.is_base(before) or lexicon.looks_singular(before) or lexicon.is_helping(before)
    return not (opens_noun(before) and not linking) and (
        linking or (verb and before != "land") or before in lexicon.words("prepositions")
    )
