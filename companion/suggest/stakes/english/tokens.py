"""A stake as a list of words. A quotation is one token, so nothing inside it is ever changed."""

import re

from companion.rules.squad import SQUAD, name
from companion.suggest.stakes.english import lexicon

CALL_SIGNS = {name(id): id for id in SQUAD}
JOINERS = frozenset({"and", "but", "then", "or", ",", "so", "yet"})
_MANY = ("men", "people", "children", "women", "feet", "teeth", "us", "them")
_OBJECTS = ("me", "us", "you", "him", "them", "it", "the", "my", "our", "your", "his")
_NUMBERS = ("four", "five", "six", "seven", "eight", "nine", "ten", "twelve", "twenty", "thirty", "forty", "fifty")
_TOKEN = re.compile(
    r"“[^“”]*”|(?i:big[ -]white)(?:'s)?(?!\w)|(?i:w/o(?:ut)?(?!\w)|w/|r&rs?|h&i)|(?:Mrs?|Ms|Dr|St)\."
    r"|\$?\d+(?:[.,:/]\d+)+|[$#.]?\d[\w-]*%?(?:'s)?|\w+(?:[-'/]\w+)*(?:(?<=s)'|(?<=in)')?|\S"
)


def split(text: str) -> list[str]:
    return _TOKEN.findall(text)


def join(tokens: list[str]) -> str:
    text = re.sub(r" (?=[,;:!?)]|\.(?!\d))|(?<=\() ", "", " ".join(filter(None, tokens)))
    return text.replace("”,", ",”").replace(",,”", ",”")


def at(tokens: list[str], index: int) -> str:
    return tokens[index] if 0 <= index < len(tokens) else ""


def bare(token: str) -> str:
    """Without its possessive."""
    return token.removesuffix("'s").removesuffix("'")


def past_adverbs(tokens: list[str], index: int) -> int:
    while lexicon.is_adverb(at(tokens, index)):
        index += 1
    return index


def opens_noun(token: str) -> bool:
    """Whether the next word must be a noun or an adjective: "the", "Skid's", "three"."""
    possessive = token.endswith(("'s", "s'")) and bare(token).lower() not in ("he", "she", "it", "that", "there")
    return possessive or token.lower() in lexicon.words("determiners") or token[:1].isdigit()


def finite_verb(tokens: list[str]) -> int | None:
    """Where the first verb with a subject before it is. A contraction such as "it's" is its own verb."""
    for index, token in enumerate(tokens):
        word, before = token.lower(), at(tokens, index - 1).lower()
        if re.fullmatch(r"(he|she|it|that|there|who|\w+body|\w*one|\w+thing)'s|\w+'(re|m|ll|ve|d)", word):
            return index
        if word.endswith("'s") and means_is(tokens, index):
            return index
        if not index or before == "to":
            continue
        numbered = before.isdigit() and (at(tokens, index - 2).istitle() or (index == 2 and lexicon.is_singular(word)))
        if opens_noun(before) and before not in ("one", "that", "this") and not numbered:
            continue
        if lexicon.is_helping(word) and not (word == "can" and at(tokens, index + 1) in ("of", "")):
            return index
        if before not in lexicon.words("prepositions") and _agrees(tokens, index):
            return index
    return None


def means_is(tokens: list[str], index: int) -> bool:
    """ "Skid's in on it", not "Skid's rifle"."""
    after, beyond = at(tokens, index + 1), at(tokens, index + 2)
    if after in ("mine", "yours", "ours") and not _noun_like(beyond):
        return True
    if after in lexicon.words("states"):
        return after not in ("dead", "good", "home", "right", "clean", "one", "OK") or not _noun_like(beyond)
    return after.endswith("ing") and (opens_noun(beyond) or _links(beyond))


def _links(word: str) -> bool:
    return word in lexicon.words("prepositions") or word in ("", "you", "me", "him", "us", "it", "home")


def _noun_like(word: str) -> bool:
    return word.isalpha() and not (_links(word) or word in JOINERS or opens_noun(word) or lexicon.is_adverb(word))


def _agrees(tokens: list[str], index: int) -> bool:
    word, back = tokens[index], index - 1
    while back > 0 and lexicon.is_adverb(tokens[back]):
        back -= 1
    subject = tokens[back].lower()
    plain = lexicon.plural(word) in lexicon.words("plain verbs") or word in ("went", "came", "got", "gave", "took")
    if plain and subject not in JOINERS:
        return True
    if back and at(tokens, back - 1) in lexicon.words("prepositions") and subject in _NUMBERS:
        return False
    if subject in JOINERS or subject in lexicon.words("adjectives") or subject in ("more", "extra", "dry", "fresh"):
        return False
    if subject in ("i", "you", "we", "they", "he", "she", "nobody", "everybody", "everyone") or (
        tokens[back] in CALL_SIGNS
    ):
        # Whatever follows an opening "I" is its verb, listed or not.
        opens = (
            not back and subject in ("i", "you", "we", "they") and word.islower() and _noun_like(word.split("-")[-1])
        )
        unlisted = opens and not word.endswith("ing") and word not in ("guys", "two", "all", "both", "not")
        return unlisted or lexicon.is_base(word) or lexicon.looks_singular(word) or lexicon.is_past(word)
    if tokens[back].istitle() and lexicon.looks_singular(word) and at(tokens, index + 1) in _OBJECTS:
        return True
    many = subject in _MANY or subject in ("militia", "dice", "police", "crew") or lexicon.looks_singular(subject)
    if lexicon.is_base(word):
        return many or "and" in tokens[:index] or subject in ("nva", "vc", "enemy", "brass")
    if lexicon.is_past(word):
        after = at(tokens, index + 1)
        takes_object = after in lexicon.words("determiners") or after in ("me", "him", "us", "you", "everything")
        return takes_object or (word in lexicon.words("past") and (subject == "it" or subject in lexicon.people()))
    if lexicon.looks_singular(word) and at(tokens, index + 1) == "but" and lexicon.is_singular(at(tokens, index + 2)):
        return True
    noun = word in lexicon.words("things") and at(tokens, index + 1) in ("", "for", "from", "of")
    return (lexicon.is_singular(word) and not noun) or (subject in lexicon.people() and lexicon.looks_singular(word))
