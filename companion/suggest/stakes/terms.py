"""Words reduced to stems, so that "burned", "burns" and "burning" are one term."""

import re
from functools import lru_cache

from companion.story.folding import fold

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_PAST = (
    "took:take taken:take gave:give given:give told:tell said:say saw:see seen:see went:go gone:go goes:go got:get "
    "stole:steal stolen:steal wrote:write written:write found:find kept:keep brought:bring caught:catch held:hold "
    "made:make knew:know known:know heard:hear hid:hide hidden:hide lost:lose paid:pay sent:send sold:sell ran:run "
    "froze:freeze slept:sleep fell:fall broke:break broken:break dying:die died:die dies:die lying:lie lied:lie "
    "lies:lie men:man women:woman children:child feet:foot forgave:forgive forgiven:forgive fought:fight does:do "
    "thought:think came:come spoke:speak bought:buy has:have ate:eat threw:throw dug:dig swept:sweep burnt:burn "
    "me:i wife:wife news:news mines:mine"
)
_IRREGULAR = dict(pair.split(":") for pair in _PAST.split())


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = word.removesuffix("'s")
    if word.endswith("n't") or word in ("never", "cannot"):
        return "not"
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
    return [stem(word) for word in _WORD.findall(fold(text))]


def term(words: str) -> str:
    """A word or phrase as it is looked up. A capitalized KIND names a list in words.yaml, and stays as it is."""
    return " ".join(word if word.isupper() and len(word) > 2 else " ".join(stems(word)) for word in words.split())
