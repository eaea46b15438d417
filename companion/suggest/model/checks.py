"""What no draft may be, whatever it is for, and what a draft may have got wrong about the game."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from zlib import crc32

from companion.rules.squad import SQUAD, names
from companion.story import gate
from companion.story.accents import fold
from companion.story.limits import Limits

CROSSED = "crossed one of the table’s lines"
_SUICIDE = re.compile(
    r"\bsuicide\b(?! mission)|\b(?:kill|shoot|shot|hang)\w* (?:him|your|my)self\b|(?:his|your|my) own life\."
)
# Checksums, so that the slurs themselves are not in the source.
_SLURS = {
    0x1C9FA193,
    0x2BA49FF6,
    0x31B4780A,
    0x5AF64758,
    0x6CBB5832,
    0x9559C34B,
    0xAC42F716,
    0xEF850FA5,
    0xF318B11E,
    0xFB9FF7B3,
    0xFC3B5303,
}
_ABSENT = re.compile(
    r"\b(?:dead|deaths?|died|killed|fell|fallen|body|grave|buried|gone|lost|losing|loss|evacuated|medevac\w*|hospital|"
    r"flown|remember\w*|memory|ghost|miss(?:es|ed|ing)?|mourn\w*|used to|had|since|without|about|for|of|like|than)\b"
)


def objection(text: str, limits: Limits, shown: Iterable[str]) -> str:
    """Why a draft is not offered, or nothing."""
    words = _words(text)
    if gate.withholds(limits, gate.Suggestion(text)):
        return CROSSED
    if _SUICIDE.search(fold(text)) or any(crc32(word.removesuffix("s").encode()) in _SLURS for word in words):
        return "had a slur or a suicide in them"
    if any(_alike(words, _words(earlier)) for earlier in shown):
        return "repeated earlier ones"
    return ""


def copies(text: str, examples: str, asked: str) -> bool:
    """Whether a long run of words comes from the prompt's examples, and not from what was asked."""
    words, sample = _words(text), _words(examples)
    run = SequenceMatcher(None, words, sample, autojunk=False).find_longest_match()
    copied = set(words[run.a : run.a + run.size])
    return run.size >= 7 and len(copied - set(_words(asked))) >= 5 and " ".join(_words(asked)) not in " ".join(sample)


def named(text: str) -> list[str]:
    """The men a text names. Call signs are ordinary words too ("a temple"), so only capitals count."""
    return [id for id in SQUAD if re.search(_naming(id), text)]


def on_his_feet(text: str, out: Iterable[str]) -> str:
    """A warning if a dead or evacuated man is named with nothing near to say that he is gone."""
    walking = [id for id in out if any(_acts(id, clause) for clause in re.split(r"[.!?;]|, (?:and|but) ", text))]
    if not walking:
        return ""
    are, them = ("is", "him") if len(walking) == 1 else ("are", "them")
    return f"{names(walking)} {are} out of the game, and this may put {them} back in it."


def _acts(id: str, clause: str) -> bool:
    for mention in re.finditer(rf"{_naming(id)}(?!['’]s\b)", clause):
        before, after = _words(clause[: mention.start()])[-2:], _words(clause[mention.end() :])[:3]
        # "for" and "of" tell only before a name: "a prayer for Ram", but "Ram calls for help".
        after = [word for word in after if word not in ("about", "for", "of", "like", "than", "without", "since")]
        if not _ABSENT.search(" ".join([*before, *after])):
            return True
    return False


def _naming(id: str) -> str:
    man = SQUAD[id]
    surname = f"|{man.surname}" if man.surname not in man.call_sign else ""
    return rf"\b(?:{man.call_sign}|{man.call_sign.upper()}{surname}{surname.upper()})\b(?! Christ)"


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _alike(words: list[str], earlier: list[str]) -> bool:
    """Drafts of one stake share their opening, so it is what follows that must differ."""
    same = next((at for at, pair in enumerate(zip(words, earlier, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(words) - len(earlier)) < 3
    return SequenceMatcher(None, words[same:], earlier[same:], autojunk=False).ratio() >= 0.75
