"""The stakes that came true, made one passage: how it turned, and then how it ended."""

import re
from dataclasses import replace
from itertools import pairwise

from companion.rules.squad import SQUAD, name
from companion.story import grammar
from companion.story.contests import Conflict
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import covers, leans, share
from companion.story.sentences.voice import Voice, mentions

_OVERREACHED = re.compile(r"^[^,]* (?:so \w+ [^,]*that|until|too \w+)\b")
_COMMON_OPENING = re.compile(r"(?:The|A|An|Nobody|Everyone|Somebody|Both|Every|No)\b(?! [A-Z])")
_SETTLED = ("in the end", "that settled it:")
# In words.
_TERSE, _A_WHOLE_ANSWER, _A_TELLING, _A_PARAGRAPH = 5, 6, 15, 30


def alone(voice: Voice, stakes: list[Line], start: int) -> list[Line]:
    """Where the table has added nothing. The loser's attempt comes first if it led to the result."""
    stakes = _once(voice, stakes)
    if [line.form for line in stakes] != ["run", "run"] or _won(stakes[0]) == _won(stakes[1]):
        return stakes
    lost, won = sorted(stakes, key=_won)
    # A card's two stakes meet head on, so a word in common means that the loser's has told the result too.
    if voice.chapter.card and share(won.words, lost.words) and not leans(lost.words):
        return [lost]
    if leans(lost.words) or not _OVERREACHED.search(lost.words):
        return [won, lost]
    joint = voice.say(_SETTLED, start)
    words = won.words[0].lower() + won.words[1:] if _COMMON_OPENING.match(won.words) else won.words
    named = any(words.startswith(one) for one in (*map(name, SQUAD), *voice.people))
    return [lost, replace(won, text=joint, words=words) if named or words != won.words else won]


def before_the_account(voice: Voice, conflict: Conflict, stakes: list[Line], account: str) -> list[Line]:
    """The table's line is the ending. It needs only the turn that led there, if it does not tell that too."""
    length, opening = len(account.split()), grammar.first_sentence(account)
    whole = length >= _A_TELLING and not grammar.is_jotted(account) and not leans(account.split()[0])
    if whole and any(mentions(account, who) for who in conflict.men):
        return []
    restated = [line for line in stakes if _restated(line, account, opening)]
    stakes = [line for line in _once(voice, stakes) if line not in restated and not (restated and _won(line))]
    subject = next((who for who in conflict.men if mentions(" ".join(account.split()[:2]), who)), "")
    if subject and length >= _A_WHOLE_ANSWER:
        turns = (line for line in stakes if not _won(line) and line.form == "run" and not leans(line.words))
        return [
            line
            for line in turns
            if (_OVERREACHED.search(line.words) and not share(account, line.words))
            or (line.key.rpartition("/")[2] in set(conflict.men) - {subject} and not covers(account, line.words))
        ][:1]
    if length > _A_PARAGRAPH:
        return [line for line in stakes if not covers(account, line.words)]
    clear = [line for line in stakes if line.form == "run" and not leans(line.words)]
    terse = [line for line in clear[1:] if len(line.words.split()) <= _TERSE and not share(account, line.words)]
    terse = [line for line in terse if line.words.split()[0] != account.split()[0] and " it" not in line.words]
    return sorted(clear[:1] + terse, key=_won, reverse=True)


def _restated(stake: Line, account: str, opening: str) -> bool:
    deed = " ".join(opening.split()[:2])
    same_deed = _won(stake) and share(stake.words, deed) == 1
    return same_deed or share(account, stake.words) > 0.5 or share(stake.words, opening) == 1


def _once(voice: Voice, stakes: list[Line]) -> list[Line]:
    """Stakes that meet head on say much the same. One is enough: that which stands alone and says the most."""
    lead, kept = voice.chapter.lead, list[Line]()

    def worth(line: Line) -> tuple[bool, bool, int]:
        return not leans(line.words), bool(lead and mentions(line.words, lead)), len(line.words)

    for line in sorted(stakes, key=worth, reverse=True):
        if not any(covers(fuller.words, line.words) for fuller in kept):
            kept.append(line)
    return [line for line in stakes if line in kept]


def _won(stake: Line) -> bool:
    return "/win/" in stake.key


def run_on(told: list[Line]) -> list[Line]:
    """A man who is alone in one sentence is "he" at the start of the next."""
    joined = told[:1]
    for before, line in pairwise(told):
        who = next((name(who) for who in SQUAD if before.words.startswith(f"{name(who)} ")), "")
        same = who and line.words.startswith(f"{who} ") and not line.words.startswith(f"{who} and ")
        plain = before.form == line.form == "run" and not line.text
        alone_in_it = same and plain and not grammar.names_a_man(before.words.removeprefix(who))
        joined.append(replace(line, words=line.words.replace(who, "He", 1)) if alone_in_it else line)
    return joined
