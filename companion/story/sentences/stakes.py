"""Which of a conflict's stakes are told, and in what order: how it turned, and what it cost."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from companion.rules.squad import SQUAD, name
from companion.story import grammar, outcomes, texts
from companion.story.contests import Conflict
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import covers, leans, share
from companion.story.sentences.stock import is_offered_passage
from companion.story.sentences.voice import Voice, mentions

_OVERREACHED = re.compile(r"^[^,]* (?:so \w+ [^,]*that|until|too \w+)\b")
_OVERRULED = re.compile(r"^[^,]* was (?:outvoted|overruled|shouted down|talked (?:down|round))\b")
_COMMON_OPENING = re.compile(r"(?:The|A|An|Nobody|Everyone|Somebody|Both|Every|No)\b(?! [A-Z])")
_OPENS_A_CLAUSE = r"(?:^|[.;:,!?”] |\b(?:and|but|[Tt]hen|while|until|when|so) )"
# A line that opens so takes up where a stake left off.
_GOES_ON = re.compile(r"(?:it was|her|she|that was)\b", re.I)
_SETTLED = ("in the end", "that settled it:")
# In words.
_A_TELLING, _A_LINE = 12, 8


def alone(voice: Voice, conflict: Conflict, stakes: list[Line], start: int) -> list[Line]:
    """Where the table has added nothing. The loser's attempt comes first if it led to the result."""
    return [*_wishes(voice, conflict), *run_on(_both(voice, _once(voice, stakes), start))]


def _both(voice: Voice, stakes: list[Line], start: int) -> list[Line]:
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


def around(voice: Voice, conflict: Conflict, stakes: list[Line], told: list[Line], account: str) -> list[Line]:
    """The table's `account` is how it went. A stake that came true is added only to a few words that leave it out."""
    said = " ".join(line.words for line in told) or account
    stands_alone = len(account.split()) >= _A_TELLING and not _GOES_ON.match(account)
    if is_offered_passage(voice.chapter.card, account) or stands_alone:
        return told
    untold = [line for line in _once(voice, stakes) if _is_left_out(voice, line, f"{account} {said}", account)]
    # An account that names no winner tells only what came afterward. How a man overreached led to the ending,
    # and a "she" is the framing's.
    afterward = not any(mentions(said, who) for who in conflict.won or conflict.men)
    before = [
        line
        for line in untold
        if (afterward if _won(line) else _is_an_attempt(voice, line)) or line.words.startswith("She ")
    ]
    after = sorted((line for line in untold if line not in before), key=_won, reverse=True)
    return run_on([*sorted(before, key=_won), *told, *after])


def _subject(stake: Line) -> str:
    return next((who for who in SQUAD if re.match(rf"{name(who)}\b", stake.words)), "")


def _is_an_attempt(voice: Voice, lost: Line) -> bool:
    """A card's losing stake for its own man says how he went wrong, and not what came of it."""
    its_own = voice.chapter.card and voice.chapter.lead and _subject(lost) == voice.chapter.lead
    # Being outvoted or talked down is how the conflict went, so it comes before what followed.
    return bool(its_own or _OVERRULED.search(lost.words) or _OVERREACHED.search(lost.words))


def _is_left_out(voice: Voice, stake: Line, said: str, account: str) -> bool:
    # One with no subject is too easily misread beside a line that may be about anybody.
    if outcomes.is_head_on(typed := voice.view.text(stake.key)) or grammar.lacks_a_subject(typed):
        return False
    who, brief = _subject(stake), len(account.split()) < _A_LINE
    if who and not mentions(said, who):
        return not covers(said, stake.words)
    # A line in which his man does something has told his part, in whatever words.
    acts = who and re.search(rf"{_OPENS_A_CLAUSE}(?:{name(who)}|{SQUAD[who].surname})\b(?!['’])", said)
    if not brief and (acts or stake.form != "run"):
        return False
    # A line is nearly always about the win.
    return not (share(said, stake.words) if _won(stake) else covers(said, stake.words))


def _key(voice: Voice, conflict: Conflict, who: str, *, won: bool) -> str:
    return texts.stake_key(voice.chapter.id, conflict.id, who, winning=won)


def _wishes(voice: Voice, conflict: Conflict) -> Iterator[Line]:
    """ "Temple got his way" does not say what Saint was after, so his winning stake must."""
    for who in conflict.lost:
        if outcomes.is_head_on(voice.view.text(_key(voice, conflict, who, won=False))):
            key, rivals = _key(voice, conflict, who, won=True), conflict.rivals(who)
            if what := grammar.wished(voice.view.text(key), who, "" if rivals[1:] else "".join(rivals), voice.people):
                yield Line(conflict.ended, "stake", "", f"{name(who)} wanted {what}.", key, "run", (who,))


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
        last = grammar.sentences_of(before.words)[-1]
        who = next((name(who) for who in SQUAD if re.match(rf"{name(who)}[ ,]", last)), "")
        same = who and re.match(rf"{who} (?!and )", line.words)
        plain = before.form == line.form == "run" and not line.text
        alone_in_it = same and plain and not grammar.names_a_man(last.removeprefix(who))
        joined.append(replace(line, words=line.words.replace(who, "He", 1)) if alone_in_it else line)
    return joined
