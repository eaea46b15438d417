"""Who fell: each man in the table's words if it has any, and otherwise the bare fact."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.squad import GM, SQUAD, listed, name, names, sentence
from companion.story import harm
from companion.story.contests import firefights
from companion.story.harm import Casualty, Harm
from companion.story.numbers import in_words
from companion.story.sentences.line import Line
from companion.story.sentences.voice import Voice, his, mentions
from companion.story.texts import Text

_KILLED = (
    "{men} was killed. He was {age}",
    "{men}, whose name was {full}, was killed",
    "{men} died there, {months} months into his tour",
    "{men} did not come out of it alive",
    "it was the death of {men}, at {age}",
    "{men} was killed: {full}, {age} years old",
    "when it was over {men} was dead",
    "{men} had lasted {months} months, and he died that day",
)
_WAYS: dict[Harm, tuple[str, ...]] = {
    "kill": ("{men} were killed", "{men} died there", "it left {men} dead", "{men} did not come out of it alive"),
    "serious": (
        "{men} {was} badly wounded",
        "{men} {was} badly hurt",
        "{men} came out of it gravely wounded",
        "{men} {was} terribly hurt",
        "{men} {was} seriously wounded",
    ),
    "wound": (
        "{men} {was} wounded",
        "{men} {was} hurt",
        "{men} came away wounded",
        "it left {men} bleeding",
        "{men} {was} slightly wounded",
        "{men} needed patching up",
        "{men} did not get through it unhurt",
    ),
    "shock": (
        "{men} {was} left in shock",
        "{men} went to pieces",
        "{men} came out of it shell-shocked",
        "{men} {was} badly shaken",
        "it was too much for {men}, whose nerve went",
        "{men} {was} in a daze afterward",
    ),
    "fit": ("{men} came back to the squad", "{men} {was} fit for duty again"),
}
_LIGHT: tuple[Harm, ...] = ("wound", "shock")
_A_PRICE = (
    "but it had its price.",
    "it was not done cheaply.",
    "not everyone came through it whole.",
    "the squad paid for it.",
    "it had not been one-sided.",
    "then they counted heads.",
)
_MOST_NAMED = 4
_SENT_OUT = (" and had to be evacuated", " and left the squad for good", " and never came back to the squad")
_DIES = re.compile(
    r"\b(?:kill|die[ds]?\b|dying|dead|death|body|bur(?:y|ie)|drown|bled out|bleeds out|alive|last breath)", re.I
)
_HURT = re.compile(
    r"\b(?:wound|hit\b|hurt|shot|bleed|blood|shrapnel|medevac|evac|dustoff|flown|burn|shock|shak|froze|took)",
    re.I,
)


def tell(voice: Voice) -> Iterator[Line]:
    """The wounded share a paragraph. The dead come last, each with his own."""
    hurt = list(harm.in_scene(voice.chapter))
    if not hurt:
        return
    fallen, seq = harm.each_man(hurt), max(one.seq for one in hurt)
    worded = {one.who: text for one in fallen if (text := voice.view.entry(voice.key("fell", one.who))) and text.body}
    bare = [one for one in fallen if one.who not in worded and not told_in_prose(voice, one)]
    if voice.accounts:
        # The table has told the fight, and the roll call has the lightly hurt.
        bare = [
            one for one in bare if one.harm not in _LIGHT or (one.harm == "wound" and one.who in voice.chapter.grunts)
        ]
    fights = firefights(voice.chapter)
    if worded and fights and fights[-1].won and voice.view.text(voice.key(f"c{fights[-1].id}", "happened", GM)):
        yield Line(seq, "casualty", voice.say(_A_PRICE, len(voice.earlier(e.ActionDecided))))
    if all(one.harm != "kill" for one in fallen if one.who in worded) and bare:
        groups = [([one for one in fallen if one.who in worded], []), ([], bare)]
    else:
        dead = [one for one in fallen if one.harm == "kill"]
        groups = [
            ([one for one in group if one.who in worded], [one for one in group if one in bare])
            for group in ([one for one in fallen if one not in dead], dead)
        ]
    for told, untold in groups:
        for at, one in enumerate(told):
            first, *rest = _in_their_words(voice, one, worded[one.who], seq)
            yield from (replace(first, opens=at == 0 or one.harm == "kill"), *rest)
        if untold:
            yield Line(seq, "casualty", _facts(voice, untold, hurt), men=tuple(one.who for one in untold))
    for one in fallen:
        if one.who not in worded:
            yield from keepsakes(voice, one.who, seq)


def told_in_prose(voice: Voice, casualty: Casualty) -> bool:
    """Whether one of the table's sentences names him and says what befell him."""
    sentences = (part for _, text in voice.accounts for part in re.split(r"(?<=[.!?])\s+", text.body))
    says = _DIES if casualty.harm == "kill" else _HURT
    return any(mentions(words, casualty.who) and says.search(words) for words in sentences)


def _in_their_words(voice: Voice, casualty: Casualty, text: Text, seq: int) -> Iterator[Line]:
    """With the fact beside them, if they do not name him or do not say that he died."""
    who, named = casualty.who, mentions(text.body, casualty.who)
    if not named:
        yield Line(seq, "casualty", _facts(voice, [casualty], []), men=(who,))
    yield voice.prose(seq, "casualty", text, men=(who,))
    if named and casualty.harm == "kill" and not _DIES.search(text.body):
        yield Line(seq, "casualty", _facts(voice, [casualty], []), men=(who,))
    yield from keepsakes(voice, who, seq)


def keepsakes(voice: Voice, who: str, seq: int) -> Iterator[Line]:
    for part, lead in (("last-words", "{}’s last words:"), ("pockets", "In {}’s pockets:")):
        if words := voice.view.text(key := voice.key(part, who)):
            yield Line(seq, "note", lead.format(name(who)), words, key, "apart", (who,))


def _facts(voice: Voice, fallen: list[Casualty], hurt: list[Casualty]) -> str:
    clauses, earlier = [], voice.earlier(e.FalloutSpent, e.OutcomeRecorded)
    for what, ways in reversed(_WAYS.items()):
        if not (men := [one.who for one in fallen if one.harm == what]):
            continue
        man = SQUAD[men[0]]
        start = sum(any(hit.effect == what for hit in getattr(event, "hits", ())) for event in earlier)
        facts = {"full": f"{man.first_name} {man.surname}", "age": in_words(man.age), "months": in_words(man.months_in)}
        ways = _KILLED if what == "kill" and not men[1:] else ways
        # The roll call has their names.
        many = men[_MOST_NAMED:] and what != "kill"
        said = voice.say(
            ways, start, men=f"{in_words(len(men))} of the men" if many else names(men), **facts, **his(men)
        )
        times = sum(one.who == men[0] and one.harm == what for one in hurt)
        if what == "wound" and not men[1:] and times > 1:
            said = f"{name(men[0])} was wounded {'twice' if times == 2 else f'{in_words(times)} times'}"
        elif what == "serious" and not set(men) & set(voice.chapter.grunts) and said.startswith(name(men[0])):
            said += _SENT_OUT[start % len(_SENT_OUT)]
        clauses.append(said if said.startswith(name(men[0])) else said[0].lower() + said[1:])
    joined = ", and ".join(clauses) if len(clauses) == 2 else listed(clauses)
    return f"{sentence(joined)}." if joined.count(" and ") < 2 else " ".join(f"{sentence(one)}." for one in clauses)
