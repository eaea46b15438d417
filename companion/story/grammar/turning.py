"""Which words of a line are verbs to be put into the past, and how far to trust the editor about it."""

from itertools import takewhile

from companion.story.grammar.forms import in_form, in_its_place
from companion.story.grammar.kinds import (
    GOVERNS,
    HELPERS,
    JOINS,
    OPENS,
    PAST,
    SHORTENED,
    SUBJECTS,
    TIMES,
    is_plural,
    is_subject,
)
from companion.story.grammar.words import NOTHING, Word, known, stem, verbs

_LIKELY, SURE_OF_A_FORM, _NEARLY_CERTAIN, ALL_BUT_CERTAIN = 0.5, 0.7, 0.9, 0.97
TORN, SLIGHT = 0.4, 0.05
_CONTRACTED = {*SUBJECTS, "you", "it", "that", "there", "here", "who", "what"}
_NEVER_A_NOUN = HELPERS.keys() - {"can", "will", "may", "must", "cant", "wont"}
_OBJECTS = ("the", "a", "my", "our", "his", "her", "their", "him", "them", "it")
SAYS = ("says", "said", "yells", "yelled")
_TENSES = ("past", "would", "had")
STOPS = ".!?"


def turn(words: list[Word], at: int, chances: dict[str, float], *, tenses: bool, marks: bool) -> None:
    word = words[at]
    named = word.named or (word.typed[0].isupper() and not word.opens and word.low[:2] != "i'")
    if word.quotation or (named and not word.possessive):
        return
    form = _form(words, at, chances)
    if not form or not (tenses if form in _TENSES else marks):
        return
    now, head = (in_its_place(words, at) if form == "past" else in_form(word.low, form)), word.low.partition("'")[0]
    if now.startswith(f"{head} "):
        word.now = word.typed[: len(head)] + now.removeprefix(head)
    else:
        word.become(now)
    word.turned = form in _TENSES


def _form(words: list[Word], at: int, chances: dict[str, float]) -> str:
    word = words[at]
    head, _, short = word.low.partition("'")
    if word.low in _NEVER_A_NOUN or (short in SHORTENED and head in _CONTRACTED):
        done = not {"had", "been", "got", "seen"}.isdisjoint(one.low for one in words[at + 1 : at + 3])
        return "had" if short == "s" and (done or chances["had"] > chances["past"]) else "past"
    if chances["past"] > SLIGHT and _is_his_next_act(words, at):
        return "past"
    form = max((form for form in chances if in_form(word.low, form)), key=chances.__getitem__)
    if form in ("owner", "stop") or (form == "had" and not word.possessive):
        return form if chances[form] > SURE_OF_A_FORM else ""
    if min(sum(chances[one] for one in _TENSES), 1) <= _sure_of_a_verb(words, at):
        return ""
    # A threat says more than the plain past does.
    return "past" if form == "would" and chances[form] < SURE_OF_A_FORM else form


def _is_his_next_act(words: list[Word], at: int) -> bool:
    """As "keep" is in "I talk my way out and keep the letter", however far back its subject stands."""
    earlier = [one.low for one in takewhile(lambda one: one.low not in STOPS, reversed(words[:at]))][::-1]
    if earlier[:1] not in (["i"], ["we"]) or earlier[-1] != "and" or at + 1 == len(words):
        return False
    hangs = any(
        low == "to" or low in HELPERS or low in OPENS - TIMES or "'" in low or GOVERNS.fullmatch(low) for low in earlier
    )
    return not hangs and words[at].low in verbs() and words[at + 1].low in _OBJECTS


def _follows_do_in_a_question(words: list[Word], at: int) -> bool:
    asks = next((one.low for one in words[at:] if one.low in STOPS), "") == "?"
    earlier = takewhile(lambda one: one.low not in STOPS, reversed(words[:at]))
    return asks and next((one.low for one in earlier if one.turned or one.low == "did"), "") in ("does", "do", "did")


def _sure_of_a_verb(words: list[Word], at: int) -> float:
    """The editor sees only a few words each way, so the rest of the sentence says how far to trust it."""
    word, earlier = words[at], list(takewhile(lambda one: one.low not in STOPS, reversed(words[:at])))
    before, turned = earlier[0] if earlier else NOTHING, [one for one in earlier if one.turned]
    if before.low in ("to", "will", "would", "could", "can", "must", "should", "might") and word.low in (
        *verbs(),
        "have",
        "do",
    ):
        return 1
    if before.low.endswith(("'ll", "'d")) or (before.low in (*SAYS, "first", "last") and word.low in verbs()):
        return 1
    if word.low in verbs() and _follows_do_in_a_question(words, at):
        return 1
    if word.possessive:
        return 1 if before.low in ("a", "an", *known("prepositions")) else ALL_BUT_CERTAIN
    if (
        word.low in (*HELPERS, "have", "do")
        or before.low in SUBJECTS
        or (before.low == "you" and is_subject(words, at - 1))
    ):
        return _LIKELY
    # One who has typed this sentence in the past has seldom slipped in the middle of a phrase.
    if not turned and any(one.low in PAST for one in earlier) and before.low not in JOINS and not before.named:
        return ALL_BUT_CERTAIN
    if word.low.endswith("s"):
        takes = at + 1 < len(words) and words[at + 1].low in ("him", "them", "you", "me")
        return (
            _LIKELY
            if takes or (before.named and stem(word.low))
            else SURE_OF_A_FORM
            if stem(word.low)
            else _NEARLY_CERTAIN
        )
    # In "he tells Ram to go and see", the last verb cannot be his.
    if before.low in ("and", "or", "then") and all(one.low.endswith("s") for one in turned):
        return 1
    governed = any(GOVERNS.fullmatch(one.low) for one in takewhile(lambda one: one.low not in JOINS | OPENS, earlier))
    doubtful = word.low not in verbs() or (word.low in known("seldom") and not is_plural(before))
    return 1 if governed else ALL_BUT_CERTAIN if doubtful else _LIKELY if is_plural(before) else SURE_OF_A_FORM
