"""Hurried typing put right: misspelled words, words that sound alike, and lost apostrophes."""

import re
from functools import cache
from string import ascii_lowercase

from companion.suggest.stakes import lexicon
from companion.suggest.stakes.tokens import CALL_SIGNS, JOINERS, at, finite_verb, opens_noun

_OBJECTS = ("me", "us", "him", "her", "them", "it", "my", "his", "our")
# What may stand before a whole clause.
_REPORTING = frozenset(
    {"that", "think", "say", "believe", "know", "buy", "admit", "agree", "see", "realize", "sure", "like"}
    | {
        "",
        ",",
        "and",
        "but",
        "so",
        "then",
        "because",
        "if",
        "until",
        "before",
        "when",
        "prove",
        "out",
        "him",
        "her",
        "them",
    }
)
_HEARING = ("see", "think", "believe", "know", "admit", "agree", "realize")
_GIVING = ("give", "get", "bring", "buy", "sell", "teach", "show", "hand", "send", "tell", "feed", "owe", "pay", "call")
_OWNED = (
    "name",
    "life",
    "face",
    "house",
    "grave",
    "trust",
    "respect",
    "turn",
    "place",
    "word",
    "hand",
    "ok",
    "idea",
    "draft",
)
_ADJECTIVES = ("fast", "late", "slow", "scared", "tired", "sick", "drunk", "far", "much", "many", "weak", "good", "big")
_STATES = ("OK", "alright", "fine", "low", "dead", "safe", "gone", "a", "an", "empty", "deserted", "not")
_LOST = {"ill": "I'll", "id": "I'd", "well": "we'll", "hell": "he'll", "shell": "she'll", "wed": "we'd"}


def respelled(word: str) -> str:
    """ "fidn" is "find", and "bleading" is "bleeding". Where two words are as near, neither is chosen."""
    common = lexicon.words("common")
    if not (word.islower() and word.isalpha() and 3 < len(word) < 20) or word in common:
        return word
    if word in lexicon.words("lookalikes"):
        return word
    near = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(1, len(word) - 1)}
    near |= {word[:i] + word[i + 1 :] for i in range(2, len(word)) if word[i] == word[i - 1]}
    if len(word) > 4:
        near |= {word[:i] + letter + word[i:] for i in range(1, len(word)) for letter in ascii_lowercase}
    meant = near & common
    if not meant and len(word) > 5:
        sound = _sound(word)
        meant = {known for known in _by_initial().get(word[0], ()) if known[-1] == word[-1] and _sound(known) == sound}
    return meant.pop() if len(meant) == 1 else word


def _sound(word: str) -> str:
    """Without what poor spellers get wrong: which vowel it is, and which letters are doubled."""
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiou]+", "a", word.replace("z", "s")))


@cache
def _by_initial() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in lexicon.words("common"):
        found.setdefault(word[0], []).append(word)
    return found


def sound_alikes(tokens: list[str]) -> list[str]:
    """Real words typed for other ones, which only their neighbors give away."""
    return [_meant(tokens, index) for index in range(len(tokens))]


def _meant(tokens: list[str], index: int) -> str:
    word, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    subject = before in ("I", "we", "he", "she", "they") or before in CALL_SIGNS
    if word == "its" and _is_it_is(tokens, index):
        return "it's"
    if word.lower() in _LOST and lexicon.is_base(after) and _starts_clause(word, before, after):
        return _LOST[word.lower()]
    if word in ("there", "their") and after in ("going", "not") and not index:
        return "they're"
    if word == "there" and before in ("to", "of", "find", "burn", "take", "into") and _is_owned(after):
        return "their"
    if word in ("loose", "looses") and (subject or before in ("don't", "doesn't", "to", "not", "never")):
        return word.replace("oo", "o") if after not in ("", "and", "from", "in") else word
    if word == "to" and after in _ADJECTIVES and (lexicon.is_helping(before) or before.endswith(("'m", "'s", "'re"))):
        return "too"
    if word == "threw" and lexicon.plural(before) in ("get", "go", "it", "come", "pull", "break", "sleep"):
        return "through"
    if word == "of" and (before in ("should", "could", "would") or (before in _OBJECTS and "hook" in tokens)):
        return "off" if before in _OBJECTS else "have"
    if word.endswith("'s") and index and lexicon.is_base(word[:-2]) and _follows_subject(tokens, index):
        return lexicon.singular(word[:-2])
    if before in ("I", "we") and word in ("no", "sea", "here") and after not in ("longer", "more", ""):
        return {"no": "know", "sea": "see", "here": "hear"}[word]
    if word == "were" and (lexicon.plural(before) in _HEARING or before in ("them", "him", "her")) and index > 1:
        return "we're" if lexicon.plural(at(tokens, index - 2)) not in ("of", "who") else word
    if word == "who's" and (_is_owned(after) or after in ("side", "fault", "bullet")):
        return "whose"
    if word == "then" and before in ("more", "better", "less", "faster", "longer", "worse", "rather"):
        return "than"
    if word == "there" and before == "and" and after in ("sorry", "glad", "going", "not"):
        return "they're"
    if word == "sum" and not opens_noun(before) and after != "up":
        return "some"
    return _possessive(tokens, index)


def _starts_clause(word: str, before: str, after: str) -> bool:
    if word.lower() in ("ill", "id"):
        return not opens_noun(before)
    return not before and after not in ("water", "fire", "shock", "hit")


def _follows_subject(tokens: list[str], index: int) -> bool:
    """ "Locker let's me go", but not "the guard's back"."""
    before, after = tokens[index - 1], at(tokens, index + 1)
    linked = after in _OBJECTS or after in lexicon.words("prepositions") or opens_noun(after)
    return linked and finite_verb(tokens[:index]) is None and not opens_noun(before) and before not in JOINERS


def _is_it_is(tokens: list[str], index: int) -> bool:
    after = at(tokens, index + 1)
    if opens_noun(after) or after in ("not", "mine", "me", "over", "only", "all", "too", "just", "going", "been", "OK"):
        return True
    owned = after in ("own", "way") or _is_owned(after) or after in lexicon.people()
    if after == "time" or after in CALL_SIGNS or at(tokens, index + 2) == "turn":
        return True
    reported = lexicon.plural(at(tokens, index - 1)) in _REPORTING and not owned
    return reported and (after in lexicon.words("states") or finite_verb(["the", *tokens[index + 1 :]]) is None)


def _is_owned(word: str) -> bool:
    return word in lexicon.words("things") or word in lexicon.words("places") or word in (*_OWNED, "camp", "position")


def _is_noun(word: str) -> bool:
    closed = word in lexicon.words("prepositions") or word in JOINERS or opens_noun(word) or lexicon.is_adverb(word)
    verb = lexicon.is_base(word) or lexicon.is_helping(word) or lexicon.is_past(word)
    return word.isalpha() and not (closed or verb or word in ("who", "I", "we", "he"))


def _possessive(tokens: list[str], index: int) -> str:
    """ "The colonels jeep". But "gives the kids candy" and "the guards fire" are right as they stand."""
    word, after = tokens[index], at(tokens, index + 1)
    owner = word[:-1].lower()
    if index == 1 and word.endswith("s") and opens_noun(tokens[0]) and (owner in lexicon.people() or _is_owned(owner)):
        # "The dogs OK", "the choppers rotor clears".
        state = after in _STATES and (finite_verb(tokens) is None or len(tokens) == 3)
        if state or (word not in lexicon.people() and _is_noun(after) and lexicon.is_singular(at(tokens, index + 2))):
            return f"{word[:-1]}'s"
    if not word.endswith("s") or not (owner in lexicon.people() or owner in ("men", "children", "women", "someone")):
        return word
    if owner in ("man", "woman", "child", "wife", "lady", "baby", "men", "women", "children") and not opens_noun(after):
        return f"{word[:-1]}'s"
    many = word.lower() in lexicon.people()
    if lexicon.plural(at(tokens, index - 2)) in _GIVING and (many or after not in _OWNED):
        return word
    if many or lexicon.is_singular(word):
        owns = after in lexicon.words("things") and not lexicon.is_base(after) and opens_noun(at(tokens, index - 1))
        # In "the kids ball goes", a later verb shows that "ball" is a noun.
        owns = owns or (index == 1 and _is_noun(after) and lexicon.is_singular(at(tokens, index + 2)))
        return f"{word}'" if owns and many else f"{word[:-1]}'s" if owns else word
    if at(tokens, index - 1) in ("a", "an") and after.isalpha():
        return f"{word[:-1]}'s"
    noun = after in lexicon.people() or after in ("morale", "position", "permission", "tent", "funeral", "office")
    return f"{word[:-1]}'s" if noun or _is_owned(after.lower()) else word
