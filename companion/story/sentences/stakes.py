"""Which of a conflict's stakes are told, and in what order: what each man wanted, how it turned, and what it cost."""

import re
from dataclasses import replace
from itertools import pairwise

from companion.rules.squad import SQUAD, name
from companion.story import grammar, outcomes, texts
from companion.story.contests import Conflict
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import covers, leans, news, share
from companion.story.sentences.voice import Voice, mentions

_OVERREACHED = re.compile(r"^[^,]* (?:so \w+ [^,]*that|until|too \w+)\b")
_COMMON_OPENING = re.compile(r"(?:The|A|An|Nobody|Everyone|Somebody|Both|Every|No)\b(?! [A-Z])")
_LOOSE = re.compile(r"\b(?:it|them)\b")
_SETTLED = ("in the end", "that settled it:")
_RIVAL_WANTS = ("{who}, for his part, wanted {what}.", "But {who} wanted {what}.")
# In words.
_A_WHOLE_ANSWER, _ONE_BREATH, _A_PARAGRAPH = 8, 22, 45


def alone(voice: Voice, conflict: Conflict, stakes: list[Line], start: int) -> list[Line]:
    """Where the table has added nothing. The loser's attempt comes first if it led to the result."""
    vague = [
        who for who in conflict.lost if outcomes.is_head_on(voice.view.text(_key(voice, conflict, who, won=False)))
    ]
    # "Temple got his way" does not say what Saint was after.
    return [*_wants(voice, conflict, vague, start), *run_on(_both(voice, _once(voice, stakes), start))]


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


def around(
    voice: Voice, conflict: Conflict, stakes: list[Line], told: list[Line], account: str, start: int
) -> list[Line]:
    """The table's `account` is how it went. A wish can stand before it without telling it twice, and a cost after."""
    length = len(account.split())
    if length > _A_PARAGRAPH:
        return told
    clear = [line for line in stakes if line.form == "run" and not leans(line.words)]
    untold = [line for line in clear if not share(account, line.words)]
    won = [line for line in untold if _won(line)][:1]
    # An account that names no winner, and says nothing of what he won, tells only what came afterward.
    afterward = bool(won) and not any(mentions(account, who) for who in conflict.won or conflict.men)
    afterward &= length < _A_WHOLE_ANSWER or not _is_the_cards(voice, "".join(line.key for line in won))
    wanting = [who for who in (*conflict.lost, *conflict.won) if not (afterward and who in conflict.won)]
    before = [*_wants(voice, conflict, wanting, start, account), *(won if afterward else ())]
    costs = [
        line
        for line in clear
        if (not _won(line) or (not conflict.won and line in untold)) and not _LOOSE.search(line.words)
    ]
    after = [
        line
        for line in costs
        if line not in before
        and not _is_the_cards(voice, line.key)
        and not outcomes.is_head_on(voice.view.text(line.key))
        and not covers(account, line.words)
        and len(news(f"{account} {' '.join(one.words for one in before)}", line.words))
        > 1 + bool(share(account, line.words))
    ]
    # How he overreached led to the ending, and so goes before it.
    led_there = [line for line in after[:1] if _OVERREACHED.search(line.words)]
    return run_on([*before, *led_there, *told, *(() if led_there else after[:1])])


def _key(voice: Voice, conflict: Conflict, who: str, *, won: bool) -> str:
    return texts.stake_key(voice.chapter.id, conflict.id, who, winning=won)


def _is_the_cards(voice: Voice, key: str) -> bool:
    """A card's framing has already said what its stakes are about."""
    text = voice.view.entry(key)
    return bool(
        voice.chapter.card
        and text
        and text.revision == 1
        and not (grammar.is_jotted(text.body) or grammar.speaks(text.body))
    )


def _wants(voice: Voice, conflict: Conflict, men: list[str], start: int, account: str = "") -> list[Line]:
    found: list[Line] = []
    framed = voice.neat(voice.view.text(voice.key("text")))
    for who in men[:2]:
        key, rivals = _key(voice, conflict, who, won=True), conflict.rivals(who)
        against = voice.played_by_gm(conflict.id) if not rivals else "" if rivals[1:] else rivals[0]
        what = grammar.wished(voice.view.text(key), who, against, voice.people)
        if not what or (account and _is_the_cards(voice, key)) or share(framed, what) >= 0.5:
            continue
        if (who in conflict.won and not news(account, what) and not found) or any(what in one.words for one in found):
            continue
        opposed = found and found[0].men[0] in rivals
        if opposed and len(f"{found[0].words} {what}".split()) < _ONE_BREATH and "," not in found[0].words + what:
            found[0] = replace(found[0], words=f"{found[0].words[:-1]},")
            words = f"but {name(who)} wanted {what}."
        else:
            words = (_RIVAL_WANTS[start % 2] if opposed else "{who} wanted {what}.").format(who=name(who), what=what)
        found.append(Line(conflict.ended, "stake", "", words, key, "run", (who,)))
    return found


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
        who = next((name(who) for who in SQUAD if re.match(rf"(?:But )?{name(who)}[ ,]", last)), "")
        same = who and re.match(rf"{who} (?!and )", line.words)
        plain = before.form == line.form == "run" and not line.text
        # A man who wanted to do a thing is still the one spoken of, whomever he wanted to do it to.
        only = re.match(rf"(?:But )?{who}(?:, for his part,)? wanted to (?!.*, but )", last)
        alone_in_it = same and plain and (only or not grammar.names_a_man(last.removeprefix(who)))
        joined.append(replace(line, words=line.words.replace(who, "He", 1)) if alone_in_it else line)
    return joined
