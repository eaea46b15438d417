"""Which of a conflict's stakes are told, and in what order: how it turned, and what it cost."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from companion.rules.squad import SQUAD, name
from companion.story import grammar, outcomes, texts
from companion.story.contests import Conflict
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import covers, echoes, leans, news, share, telling_words
from companion.story.sentences.stock import is_offered_passage
from companion.story.sentences.strangers import is_named
from companion.story.sentences.voice import Voice, mentions

_OVERREACHED = re.compile(r"^[^,]* (?:so \w+ [^,]*that|until|too \w+)\b")
_OVERRULED = re.compile(r"^[^,]* was (?:outvoted|overruled|shouted down|talked (?:down|round))\b")
_COMMON_OPENING = re.compile(r"(?:The|A|An|Nobody|Everyone|Somebody|Both|Every|No)\b(?! [A-Z])")
_OPENS_A_CLAUSE = r"(?:^|[.;:,!?”] |\b(?:and|but|[Tt]hen|while|until|when|so) )"
_OF_THEM_ALL = re.compile(r"(?:The (?:squad|men|others)|Nobody|No one|Every(?:one|body))\b")
_SETTLED = ("in the end", "that settled it:")
# In words.
_A_TELLING, _A_LINE, _NEWS = 14, 8, 5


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
    """The table's `account` is how it went. A stake that came true is added only where that leaves it out."""
    if is_offered_passage(voice.chapter.card, account):
        return told
    # One that names every man, at some length, has probably told the rest in other words.
    full = len(account.split()) >= _A_TELLING and all(mentions(account, who) for who in conflict.men)
    said = f"{account} {' '.join(line.words for line in told)}"
    brief = len(account.split()) < _A_LINE
    untold = [line for line in _once(voice, stakes) if brief or not _has_told_of(voice, conflict, line, said)]
    untold = [line for line in untold if _is_left_out(voice, line, said, full=full, brief=brief)]
    untold = [rest for line in untold if (rest := _without_echo(line, said))]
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


def _without_echo(stake: Line, said: str) -> Line | None:
    """Where only its last clause is in the line, the rest still says how that came about."""
    if not echoes(said, stake.words):
        return stake
    rest, _, last = stake.words.rpartition(" and ")
    whole = stake.form == "run" and len(rest.split()) >= _A_LINE and "“" not in rest and echoes(said, last)
    return replace(stake, words=f"{rest.rstrip(',')}.") if whole and not echoes(said, rest) else None


def _has_told_of(voice: Voice, conflict: Conflict, stake: Line, said: str) -> bool:
    """A line in which a stake's man does something has told his part, in whatever words."""
    if who := _subject(stake):
        return bool(re.search(rf"{_OPENS_A_CLAUSE}(?:{name(who)}|{SQUAD[who].surname})\b(?!['’])", said))
    person = next((one for one in voice.view.fiction.people if is_named(one, " ".join(stake.words.split()[:2]))), None)
    # What the squad as a whole did to a man is told by a line that says how he was treated.
    if _OF_THEM_ALL.match(stake.words) and (men := [who for who in SQUAD if mentions(stake.words, who)]):
        theirs = (one for one in grammar.sentences_of(said) if _OF_THEM_ALL.match(one))
        if any(all(mentions(one, who) for who in men) for one in theirs):
            return True
    winners = conflict.won if _won(stake) else ()
    return bool(person and is_named(person, said)) or any(mentions(said, who) for who in winners)


def _subject(stake: Line) -> str:
    return next((who for who in SQUAD if re.match(rf"{name(who)}\b", stake.words)), "")


def _is_an_attempt(voice: Voice, lost: Line) -> bool:
    """A card's losing stake for its own man says how he went wrong, and not what came of it."""
    its_own = voice.chapter.card and voice.chapter.lead and _subject(lost) == voice.chapter.lead
    # Being outvoted or talked down is how the conflict went, so it comes before what followed.
    return bool(its_own or _OVERRULED.search(lost.words) or _OVERREACHED.search(lost.words))


def _is_left_out(voice: Voice, stake: Line, said: str, *, full: bool, brief: bool) -> bool:
    # One with no subject is too easily misread beside a line that may be about anybody.
    if outcomes.is_head_on(typed := voice.view.text(stake.key)) or grammar.lacks_a_subject(typed):
        return False
    # A card's stake is the likelier to have been told in other words, or overtaken, by a line about its man.
    text = voice.view.entry(stake.key)
    the_cards = voice.chapter.card and text and text.revision == 1 and not grammar.speaks(text.body)
    if the_cards and all(mentions(said, who) for who in stake.men) and len(set(said.split())) >= _A_TELLING:
        return False
    if the_cards and is_the_same_act(said, stake.words):
        return False
    if brief and (who := _subject(stake)) and not mentions(said, who):
        return not covers(said, stake.words)
    if _won(stake):
        # A line is nearly always about the win, in whatever words.
        others = (one for one in voice.view.fiction.people if is_named(one, stake.words))
        return not (full or share(said, stake.words) or any(is_named(one, said) for one in others))
    if full or stake.form != "run":
        return not share(said, stake.words) and len(news(said, stake.words)) >= (_NEWS if full else 1)
    return not covers(said, stake.words)


def is_the_same_act(said: str, stake: str) -> bool:
    """The line names two men and the stake no other, or it has the stake's verb for one of the stake's men."""
    ours, theirs = ({who for who in SQUAD if mentions(words, who)} for words in (stake, said))
    deeds = " ".join(re.findall(r"\b[a-z]+ed\b", said))
    same_verb = telling_words(deeds) & telling_words(stake)
    return bool(ours & theirs) and (bool(same_verb) or (len(theirs) > 1 and ours <= theirs))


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
