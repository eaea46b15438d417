"""Shorthand, capitals and punctuation put right, so that a stake can be read word by word."""

import re
from functools import cache

from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.tokens import CALL_SIGNS, at, bare, finite_verb, opens_noun, split
from companion.suggest.stakes.english.typed import MAX_TEXT

_TITLES = frozenset({"Lieutenant", "Sergeant", "Corporal", "Captain", "Private"})
# Before a name, these are titles and keep their capital.
_ALSO_TITLES = frozenset(
    {"Sister", "Father", "Brother", "Mother", "Old", "Top", "General", "Major", "Colonel", "Doc", "Miss"}
)
_SUBJECTS = frozenset(
    {
        "I",
        "we",
        "he",
        "she",
        "they",
        "nobody",
        "everybody",
        "there's",
        "it's",
        "I'm",
        "I've",
        "we're",
        "he's",
        *CALL_SIGNS,
    }
)
# After one of these, what follows a comma may be the rest of the sentence.
_UNFINISHED = frozenset({",", "if", "when", "that", "whatever", "matter", "although", "unless"})
_HIS_OWN = ("name", "face", "hand", "watch", "picture", "letter", "ring", "place", "grave", "life", "voice", "address")
_LEADING = frozenset({"when", "if", "after", "once", "before", "by", "for", "while", "with", "first", "next"})


def is_foreign(text: str) -> bool:
    typed = re.findall(r"[^\W\d_]+", re.sub("“.*?”", "", text) or text)
    common = [word.lower() for word in typed if text.isupper() or not word.istitle() or word is typed[0]]
    if any(ord(letter) > 0x2FF and not 0x1E00 <= ord(letter) <= 0x1EFF for word in common for letter in word):
        return True
    english = sum(lexicon.is_known(word) for word in common if word not in ("a", "me", "no"))
    return (
        sum(word in lexicon.words("foreign") or (not word.isascii() and len(common) > 3) for word in common) > english
    )


def tidy(text: str, scene: str) -> list[str]:
    """The words of `text`, spelled and capitalized as a sentence would have them, less its first capital."""
    text = re.sub(r"(?i)\b(lt|sgt|cpl|capt|pvt)\.(?! +(?:i|we|he|they)\b)", r"\1", text)
    text = re.sub(r"\b(?:[A-Z]\.){2,}", lambda initials: initials[0].replace(".", ""), text)
    text = re.sub(
        r"(?i)(?<=\w)(?<!\band)(?<!\bbut)(?<!\bis)(?<!\bare)(?<!'s)(?<!'m)(?<!'re)"
        r" (?=not (?:on |to |for |at )?(?:me|us|mine)$)",
        ", ",
        text,
    )
    typed = split(re.sub(r"\s+[-—–/]+\s+|[—–…]|--|\.{2,}", ", ", text))
    lettered = [token for token in typed if token[0].isalpha()]
    shouted = sum(token.isupper() for token in lettered) > len(lettered) * 0.6
    proper = _capitals() | _names_in(scene)
    tokens: list[str] = []
    for index, token in enumerate(typed):
        after = at(typed, index + 1)
        opens = at(typed, index - 1) in ("", ".", "!") and not (token in _ALSO_TITLES and after.istitle())
        known = lexicon.is_known(token.lower()) or token.lower() in lexicon.spelling()
        if token[0] != "“" and (shouted or (known and opens and token.lower() not in _names_in(scene))):
            token = token.lower()
        titled = at(typed, index - 1).rstrip(".").lower() in ("mr", "mrs")
        token = (
            token.lower()
            if token in ("You", "Your", "Me", "AND", "NOT", "MY", "ME", "MINE", "ALL", "WE", "OUR")
            else token
        )
        tokens += (
            [token[0].upper() + token[1:]]
            if titled
            else _spelled(token, after, proper, described=at(typed, index - 1) in ("the", "a", "whole"))
        )
    tokens = [_call_sign(tokens, index) for index in range(len(tokens))]
    return _one_sentence([_with_apostrophe(tokens, index) for index in range(len(tokens))])


@cache
def _capitals() -> dict[str, str]:
    return {word.lower(): word for word in lexicon.words("capitals")}


def _names_in(scene: str) -> dict[str, str]:
    """So that "carol" can be given back her capital."""
    names = re.findall(r"(?<=[\w,] )[^\W\d]\w+", scene[:MAX_TEXT])
    unknown = (word for word in names if word.istitle() and not lexicon.is_known(word.lower()))
    return {word.lower(): word for word in unknown if word not in (*CALL_SIGNS, "Big", "White", "Black")}


def _spelled(token: str, after: str, proper: dict[str, str], *, described: bool) -> list[str]:
    root, tail = bare(token), token[len(bare(token)) :]
    if root.lower() in lexicon.spelling() and root != "EM" and (root.islower() or not root.isalpha() or len(root) > 1):
        right = lexicon.spelling()[root.lower()]
        return ((right.title() if right.title() in _TITLES and after.istitle() else right) + tail).split()
    if root in lexicon.words("women") and not lexicon.is_known(root) and not described:
        return [root.title() + tail]
    return [proper.get(root, root) + tail]


def _call_sign(tokens: list[str], index: int) -> str:
    """ "locker" is a man, unless it is "his locker"; "Skids rifle" is his."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    root, tail = bare(token), token[len(bare(token)) :]
    sign = root.replace("-", " ").title()
    if sign[:-1] in CALL_SIGNS and sign.endswith("s") and root not in ("skids", "rams") and after.isalpha():
        sign, tail = sign[:-1], "'s"
    thing = (opens_noun(before) and before not in ("that", "this")) or before in ("foot", "beer", "wall")
    common = root.islower() and (thing or before in ("I", "we") or (before == "and" and after in ("through", "into")))
    return sign + tail if sign in CALL_SIGNS and not common else token


def _with_apostrophe(tokens: list[str], index: int) -> str:
    """ "its my turn", "the colonels jeep"."""
    word, after = tokens[index], at(tokens, index + 1)
    if word == "its" and (
        opens_noun(after)
        or after
        in (
            "still",
            "like",
            "OK",
            "okay",
            "not",
            "mine",
            "me",
            "us",
            "him",
            "time",
            "over",
            "only",
            "just",
            "too",
            "all",
            "been",
        )
    ):
        return "it's"
    if (
        word == "there"
        and (after in lexicon.words("places") or after in lexicon.words("things"))
        and at(tokens, index - 1) in ("where", "find", "take", "get", "us", "me")
    ):
        return "their"
    said_of_it = (
        at(tokens, index - 1) in ("that", "says", "say", "knows", "thinks", "while", "until")
        and len(tokens) - index < 4
    )
    if word == "its" and said_of_it and finite_verb(tokens[index:]) is None:
        return "it's"
    # "My boys name" has one son in it.
    if (
        word[:-1] in lexicon.people()
        and word.endswith("s")
        and at(tokens, index - 1) in ("my", "his", "a")
        and after in _HIS_OWN
    ):
        return f"{word[:-1]}'s"
    if (
        word == "don't"
        and at(tokens, index - 1) == "and"
        and tokens[0] in ("he", "she", *CALL_SIGNS)
        and lexicon.is_singular(tokens[1])
    ):
        return "doesn't"
    if word == "a" and re.match("(?!one|eu|u[ns]i|use)[aeiou]", after) and after not in ("and", "or", "is"):
        return "an"
    if word == "don't" and at(tokens, index - 1) in ("he", "she", "it", *CALL_SIGNS) and at(tokens, index - 2) != "and":
        return "doesn't"
    if word == "were" and at(tokens, index - 1) in ("and", "until") and (after == "back" or after.endswith("ing")):
        return "we're"
    if word == "were" and after in ("he", "she", "I", "we", "they", "it") and index:
        return "where"
    ends = at(tokens, index + 2) in ("", ",", "and", "by")
    if (
        word == "its"
        and ends
        and (lexicon.is_past(after) or at(tokens, index - 1) in ("where", "when", "if", "before", "knows", "what"))
    ):
        return "it's"
    owner = word.endswith("s") and word[:-1] in lexicon.people() and word not in lexicon.people()
    closed = after in lexicon.words("prepositions") or after in (
        "and",
        "or",
        "again",
        "now",
        "who",
        "that",
        "I",
        "we",
        "me",
        "him",
        "it",
    )
    verb = (
        lexicon.is_base(lexicon.plural(after))
        or lexicon.is_helping(after)
        or lexicon.is_past(after)
        or lexicon.is_adverb(after)
    )
    owned = (
        after.isalpha()
        and after not in ("what", "more")
        and not after.endswith("ing")
        and not (closed or opens_noun(after) or verb)
    )
    return f"{word[:-1]}'s" if owner and owned and not lexicon.is_singular(word) else word


def _is_an_aside(rest: list[str]) -> bool:
    """A whole clause or a question, tacked on with no "and"."""
    if rest[0] in ("is", "are", "am", "does", "did"):
        return at(rest, 1) in ("I", "we", "he", "it", "my", "the")
    opens = rest[0] in _SUBJECTS or (
        rest[0] in ("the", "this", "that", "those", "it", "my", "that's") and at(rest, 1) not in _SUBJECTS
    )
    return opens and (finite_verb(rest[:4]) is not None or (rest[0] == "my" and len(rest) < 4))


def _one_sentence(tokens: list[str]) -> list[str]:
    """ "No more Sinatra. Ever" and "He goes; I stay" must each run on into a twist."""
    out: list[str] = []
    for index, token in enumerate(tokens):
        rest = tokens[index + 1 :]
        if token not in (".", "!", ";", ","):
            out.append(token)
        elif out and out[-1] not in (",", "(", "and") and any(word[0].isalnum() or word[0] == "“" for word in rest):
            # An "and" would make his reason ("we go, it's bait") a part of what he wins.
            aside = (
                _is_an_aside(rest)
                and finite_verb(out) is not None
                and out[0] != "("
                and _LEADING.isdisjoint(out[:2])
                and _UNFINISHED.isdisjoint(out)
            )
            last = not {",", ".", ";"}.intersection(rest[:-1])
            inside = out.count("(") > out.count(")")
            out.append("," if not aside else ";" if inside else "(" if last or token != "," else ",")
    return out + [")"] * (out.count("(") - out.count(")"))
