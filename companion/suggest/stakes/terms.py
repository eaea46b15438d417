"""Words reduced to stems, so that "burned", "burns" and "burning" are one term."""

import re
from functools import cache, lru_cache
from sys import intern

from companion.rules.squad import SQUAD, name
from companion.story.accents import fold
from companion.suggest import datafile
from companion.suggest.stakes.english.lexicon import FOLDER, fields

# In "get ~ across", any words.
GAP = "~"
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_CALL_SIGN = re.compile(rf"\b(?:{'|'.join(map(name, SQUAD))})\b")
_NOT_A_DOG = re.compile(r"\bdog ?(?=tag)")
_FORMS = (
    "took:take taken:take gave:give given:give told:tell said:say saw:see seen:see went:go gone:go goes:go got:get "
    "stole:steal stolen:steal wrote:write written:write found:find kept:keep brought:bring caught:catch held:hold "
    "made:make knew:know known:know heard:hear hid:hide hidden:hide lost:lose paid:pay sent:send sold:sell ran:run "
    "froze:freeze slept:sleep fell:fall broke:break broken:break dying:die died:die dies:die lying:lie lied:lie "
    "lies:lie men:man women:woman children:child feet:foot forgave:forgive forgiven:forgive fought:fight does:do "
    "thought:think came:come spoke:speak bought:buy ate:eat threw:throw dug:dig swept:sweep burnt:burn "
    "me:i you:i we:i us:i your:my our:my yourself:myself him:he them:they news:news anybody:anyone everybody:everyone "
    "is:be are:be am:be was:be were:be an:a has:have"
)
_IRREGULAR = dict(pair.split(":") for pair in _FORMS.split())
# Without its e each of these is another word: "note" must not be "not".
_KEEP_E = {
    form: word
    for word in ("note", "here", "plane", "care", "hate", "wine", "stare", "scare", "stripe", "ride", "hope", "tape")
    for form in (word, f"{word}s", f"{word}d", f"{word[:-1]}ing")
}


@lru_cache(maxsize=2048)
def stem(word: str) -> str:
    word = re.sub("'(s|re|m|ll|ve|d)$", "", word)
    if word.endswith("n't") or word in ("never", "cannot"):
        return "not"
    if word in _KEEP_E:
        return _KEEP_E[word]
    if word in _IRREGULAR:
        word = _IRREGULAR[word]
    else:
        word = re.sub(r"(?<=\w\w)ie[sd]$", "y", word)
        word = re.sub(r"(?<=\w\w[^su])s$", "", word)
        cut = re.sub(r"(?:ing|(?<!e)ed)$", "", word)
        if cut != word and len(cut) > 1 and re.search("[aeiouy]", cut):
            word = re.sub(r"(?<=\w\w)([^lsfz])\1$", r"\1", cut)
    return word.removesuffix("e") if len(word) > 3 else word


def stems(text: str) -> list[str]:
    """Every call sign is "he": a cue cares that a man is named, not which."""
    return [stem(word) for word in _WORD.findall(_NOT_A_DOG.sub("", fold(_CALL_SIGN.sub("he", text))))]


@cache
def _kinds() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for kind, members in fields(datafile.read(FOLDER / "kinds.yaml")).items():
        for member in str(members).split(","):
            found.setdefault(term(member), []).append(kind.upper())
    return found


def kind_names() -> frozenset[str]:
    return frozenset(kind for named in _kinds().values() for kind in named)


def _runs(words: list[str], longest: int) -> list[str]:
    return [" ".join(words[i : i + size]) for size in range(1, longest + 1) for i in range(len(words) - size + 1)]


def kinds(words: list[str]) -> list[str]:
    known = _kinds()
    return [kind for run in _runs(words, 3) if run in known for kind in known[run]]


def terms(words: list[str]) -> frozenset[str]:
    """Every run of up to four stems, and the kinds they belong to."""
    return frozenset(_runs(words, 4) + kinds(words))


def term(words: str) -> str:
    """A word or phrase as it is looked up. A capitalized KIND names a list in kinds.yaml, and stays as it is."""
    words = words.strip()
    if GAP in words:
        return intern(f" {GAP} ".join(map(term, words.split(GAP, 1))))
    return words if words.isalpha() and words.isupper() and len(words) > 2 else intern(" ".join(stems(words)))
