"""Spelling, capitals and punctuation put right, so that a stake can be read word by word."""

import re
from functools import cache

from companion.rules.squad import SQUAD, name
from companion.suggest.stakes import lexicon
from companion.suggest.stakes.slips import respelled, sound_alikes
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.tokens import CALL_SIGNS, at, bare, finite_verb, opens_noun, split
from companion.suggest.stakes.typed import MAX_TEXT

_LEADING = (
    "when",
    "if",
    "after",
    "once",
    "before",
    "not",
    "even",
    "by",
    "for",
    "while",
    "as",
    "although",
    "with",
    "first",
)
_SUBORDINATE = frozenset(
    {"unless", "when", "while", "no", "like", "whether", "though", "although", "where", "once", "however", "now"}
    | {"whatever", "wherever", "whoever", "whenever", "provided", "except", "just", "only", "that", "plus", "yet"}
)
_TITLES = frozenset({"Lieutenant", "Sergeant", "Corporal", "Captain", "Private"})


def is_foreign(text: str) -> bool:
    typed = re.findall(r"[^\W\d_]+", re.sub("“.*?”", "", text) or text)
    common = [word.lower() for word in typed if text.isupper() or not word.istitle() or word is typed[0]]
    if any(ord(letter) > 0x2FF and not 0x1E00 <= ord(letter) <= 0x1EFF for word in common for letter in word):
        return True
    english = sum(word in _english() or lexicon.is_singular(word) for word in common if word not in ("a", "me", "no"))
    strange = sum(word in lexicon.words("foreign") or (not word.isascii() and len(common) > 3) for word in common)
    unknown = len(common) > 2 and not any(_is_english(word) or word in _known() for word in common if len(word) > 2)
    return strange > english or (
        unknown and common[0] not in ("a", "no") and not english and not any(map(_inflected, common))
    )


@cache
def _known() -> set[str]:
    return {*lexicon.words("common"), *_capitals(), *(sign.lower() for sign in CALL_SIGNS)}


def _inflected(word: str) -> bool:
    return word.endswith(("ing", "ed", "ly", "ty", "s"))


@cache
def _english() -> frozenset[str]:
    lists = ("verbs", "past", "adverbs", "determiners", "prepositions", "things", "places", "states", "adjectives")
    pronouns = {"i", "we", "he", "she", "it", "they", "him", "us", "them", "and", "nobody"}
    return frozenset().union(*map(lexicon.words, lists), lexicon.people(), lexicon.HELPING, pronouns)


def tidy(text: str, stake: Stake) -> list[str]:
    """The words of `text`, spelled and capitalized as a sentence would have them, less its first capital."""
    text = re.sub(r"(?i)\b(lt|sgt|cpl|capt|pvt)\.", r"\1", text)
    if stake.grunt in SQUAD:
        text = re.sub(rf"(?i)\b(?:my (?:man|guy)|private|pvt|pfc|corporal|cpl) (?={name(stake.grunt)}\b)", "", text)
        text = re.sub(r"(?i)\bmy (?:guy|character|grunt|pc)\b", name(stake.grunt), text)
    text = re.sub(r"(?i)^(big white|\w+): (?=i\b|we\b)", "", text)
    text = re.sub(r"\s*(?:-+>|=>|→)\s*", ", so ", re.sub(r"\s+[-—–/]+\s+|[—–…]|--|\.{2,}", ", ", text))
    typed = split(text)
    lettered = [token for token in typed if token[0].isalpha()]
    shouted = sum(token.isupper() for token in lettered) > len(lettered) * 0.6
    titled = len(lettered) > 3 and all(token[0].isupper() for token in lettered)
    proper = _capitals() | _proper_nouns(stake.scene)
    tokens: list[str] = []
    for index, token in enumerate(typed):
        first = at(typed, index - 1) in ("", ".", "!", "?") or typed[index - 1].endswith("”")
        known = _is_english(token.lower()) or token.lower() in lexicon.spelling() or token in ("OURS", "YOURS")
        known = known or (first and index > 0 and lexicon.is_adverb(token.lower()) and len(token) > 6)
        if token[0] == "“":
            token = token.capitalize() if shouted else token
        elif token == "US" and at(tokens, len(tokens) - 1) == "the":
            pass
        elif shouted or titled or (known and (first or token.isupper())):
            token = token.lower()
        tokens += _spelled(token, at(typed, index + 1), proper)
    return _one_sentence(_without_reason(sound_alikes(_call_signs(_two_word_names(tokens, proper), stake))))


def _is_english(word: str) -> bool:
    word = word.split("'")[0] if not word.endswith("n't") else "do"
    closed = (
        "everyone",
        "everybody",
        "someone",
        "somebody",
        "none",
        "there",
        "what",
        "when",
        "me",
        "nothing",
        "neither",
    )
    return word in _english() or word in closed or lexicon.is_singular(word) or bool(lexicon.from_gerund(word))


@cache
def _capitals() -> dict[str, str]:
    spaced = (word if word == "C-4" else word.replace("-", " ") for word in lexicon.words("capitals"))
    return {word.lower(): word for word in spaced}


def _proper_nouns(scene: str) -> dict[str, str]:
    """Names in the scene, so that "carol" can be given back her capital."""
    names = re.findall(r"(?<=[\w,] )[^\W\d]\w+", scene[:MAX_TEXT]) + re.findall(r"^\w+(?= (?:has|is)\b)", scene)
    return {
        word.lower(): word
        for word in names
        if word.istitle() and word not in (*CALL_SIGNS, "Big", "White", "Black") and not _is_english(word.lower())
    }


def _spelled(token: str, after: str, proper: dict[str, str]) -> list[str]:
    root, tail = bare(token), token[len(bare(token)) :]
    if root.lower() in lexicon.spelling() and (root.islower() or not root.isalpha() or len(root) > 1):
        right = lexicon.spelling()[root.lower()]
        titled = right.title() in _TITLES and after.istitle()
        return ((right.title() if titled else right) + tail).split()
    if root.endswith("in") and len(root) > 4 and not _is_english(root) and lexicon.from_gerund(root + "g"):
        return [root + "g"]
    if root.endswith("ys") and lexicon.is_base(root[:-1]) and root == token:
        return [lexicon.singular(root[:-1])]
    if token == "id" and after.lower() in ("rather", "never"):
        return ["I'd"]
    if root.endswith("s") and root[:-1].lower() in ("lt", "sgt", "cpl", "capt", "cpt"):
        return [f"{lexicon.spelling()[root[:-1].lower()]}'s"]
    if root.islower() and root not in proper and root in lexicon.words("women") and not _is_english(root):
        return [root.title() + tail] if root not in ("grace", "rose", "sandy", "sue") else [token]
    return [proper.get(root, root if _is_english(root) else respelled(root)) + tail]


def _two_word_names(tokens: list[str], proper: dict[str, str]) -> list[str]:
    for index in range(len(tokens) - 1):
        if pair := proper.get(f"{tokens[index]} {tokens[index + 1]}"):
            tokens[index : index + 2] = pair.split()
    return tokens


def _call_signs(tokens: list[str], stake: Stake) -> list[str]:
    """ "locker" is a man, unless it is "his locker". "jewl" is Jewel."""
    present = [sign for sign, id in CALL_SIGNS.items() if id in (stake.grunt, stake.against) or sign in stake.scene]
    own = {word.lower(): name(id) for id in (stake.against, stake.grunt) if id in SQUAD for word in _real_names(id)}
    out: list[str] = []
    for index, token in enumerate(tokens):
        root, before = bare(token), at(tokens, index - 1).lower()
        sign, tail = root.replace("-", " ").title(), token[len(root) :]
        # "The jeep skids", but "Skids rifle".
        subject = before in ("he", "it", "she") or before.title() in CALL_SIGNS or opens_noun(at(tokens, index - 2))
        owner = sign[:-1] in present or not (subject or opens_noun(before))
        if sign not in CALL_SIGNS and sign[:-1] in CALL_SIGNS and sign.endswith("s") and owner:
            sign, tail = sign[:-1], "'s"
        elif sign not in CALL_SIGNS and not _is_english(root.lower()):
            alone = root.istitle() and not at(tokens, index + 1).istitle() and not at(tokens, index - 1).istitle()
            alone = alone and before not in ("me", "called")
            sign = next((man for man in CALL_SIGNS if _one_slip(sign, man)), own.get(root.lower(), "") if alone else "")
        noun = (
            root.islower()
            and before not in ("that", "this")
            and (opens_noun(before) or before in ("foot", "beer", "wall"))
        )
        verb = sign in ("Ram", "Skid") and root.islower() and before in ("i", "we")
        if before == "the" and sign == "Professor":
            out[-1] = sign + tail
        else:
            out.append(sign + tail if sign in CALL_SIGNS and not noun and not verb else token)
    return out


def _real_names(id: str) -> tuple[str, str]:
    return SQUAD[id].first_name, SQUAD[id].surname


def _one_slip(typed: str, sign: str) -> bool:
    """A letter dropped, doubled or swapped. A changed letter is too often another word: "paint", "bill"."""
    return typed in _slips(sign) and typed.lower() not in lexicon.words("lookalikes")


@cache
def _slips(sign: str) -> set[str]:
    dropped = {sign[:i] + sign[i + 1 :] for i in range(1, len(sign))} if len(sign) > 4 else set()
    doubled = {sign[:i] + sign[i - 1 :] for i in range(2, len(sign) + 1)}
    swapped = {sign[:i] + sign[i + 1] + sign[i] + sign[i + 2 :] for i in range(1, len(sign) - 1)}
    return dropped | doubled | swapped


def _without_reason(tokens: list[str]) -> list[str]:
    """In "I keep the ring. It was my mother's", what is already past is a reason, not a thing to win."""
    mark = max((i for i, token in enumerate(tokens[:-1]) if token in (".", ",", ";", "!")), default=0)
    head, rest = tokens[:mark], tokens[mark + 1 :]
    first, second = finite_verb(head), finite_verb(rest[:4])
    if first is None or second is None or head[0] in _LEADING or lexicon.is_past(head[first]):
        return tokens
    if not (rest[0] in ("I", "we", "he", "she", "it", "they", *CALL_SIGNS) or opens_noun(rest[0])):
        return tokens
    past = lexicon.is_past(rest[second]) or rest[second] in ("was", "were")
    told = lexicon.plural(head[first]) in ("say", "admit", "tell", "agree", "know", "realize")
    return head if (past and not told) or rest[-1] == "anyway" else tokens


def _one_sentence(tokens: list[str]) -> list[str]:
    """ "No more Sinatra. Ever" and "He goes; I stay" must each run on into a twist."""
    out: list[str] = []
    for index, token in enumerate(tokens):
        if token not in (".", "!", "?", ";", ":", ","):
            out += [token] if token[0].isalnum() or (token[0] in "“$#." and len(token) > 1) or token in "%=" else []
        elif out and out[-1] not in (",", "and") and any(rest[0].isalnum() for rest in tokens[index + 1 :]):
            rest = tokens[index + 1 :]
            last = not any(mark in rest for mark in (".", ";", ",", "!"))
            verb = finite_verb(rest[:5])
            linked = rest[0] in ("and", "but", "or", "so", "then", "because", "which", "who", "even", "not", "if")
            loose = rest[0] in lexicon.words("prepositions") or rest[0] in _SUBORDINATE
            loose = loose or at(rest, 1) == "be"
            loose = loose and rest[:2] != ["no", "one"]
            spliced = last and verb is not None and not linked and not loose
            said = token in (",", ":") and (out[0] in _LEADING or (len(out) < 3 and finite_verb(out) is None))
            out += [":"] if token == ":" and len(out) > 1 else [",", "and"] if spliced and not said else [","]
    return out
