"""Who fell: each man in the table's words if it has any, and otherwise the bare fact."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.squad import SQUAD, listed, name, names, sentence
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
# After the table's own account of a fight, which has left these men out.
_BESIDES = (
    "they came away without {men}, who had been badly wounded and would not be back.",
    "it had cost them {men}, carried out too badly hurt ever to return.",
    "somewhere in all that {men} had been badly hit, and the squad saw no more of {him}.",
    "only afterward was there time for {men}, who {was} badly wounded and had to be sent out.",
)
_FOUGHT_ON = (
    "{men} had been badly hit in the course of it, and stayed with the squad all the same.",
    "it was only afterward that they saw how badly {men} had been hurt.",
    "{men} would be carrying a bad wound from that day on.",
)
_NOT_ALONE = (
    "before it was over {men} had been badly hit, and {he} {was} not alone.",
    "by then {men} had been badly wounded, and there was more to come.",
    "{men} had gone down badly hurt in the course of it, and that was not all.",
)
_LUCKY = (
    "{men} had been badly wounded by then, and could be counted lucky.",
    "before it was over {men} had been badly hit, and that was not the worst.",
    "{men} came out of it badly hurt, but alive.",
)
_A_PRICE = (
    "they had not all got through it untouched.",
    "not everyone had come through it whole.",
    "the squad had paid for it along the way.",
    "it had cost them something, all the same.",
)
_THE_DEAD = (
    "{count} men had died by the time it was over.",
    "when they counted heads, they were {count} short.",
    "it had cost {count} lives.",
    "{count} of them had not lived to see the end of it.",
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
    """One passage: the bare facts, then the wounded in the table's words, and the dead last."""
    hurt = list(harm.in_scene(voice.chapter))
    if not hurt:
        return
    fallen, seq = harm.each_man(hurt), max(one.seq for one in hurt)
    worded = {one.who: text for one in fallen if (text := voice.view.entry(voice.key("fell", one.who))) and text.body}
    bare = [one for one in fallen if one.who not in worded and not told_in_prose(voice, one)]
    if voice.accounts or worded:
        # The table has told what mattered, and the roll call has the lightly hurt.
        bare = [one for one in bare if one.harm not in _LIGHT]
    told = sorted((one for one in fallen if one.who in worded), key=lambda one: one.harm == "kill")
    if told:
        yield from _passage(voice, told, bare, hurt, worded, seq)
    elif bare:
        yield Line(seq, "casualty", _untold(voice, bare, hurt), men=tuple(one.who for one in bare))
    for one in fallen:
        yield from keepsakes(voice, one.who, seq)


def _untold(voice: Voice, bare: list[Casualty], hurt: list[Casualty]) -> str:
    """After the table's own account of a fight, what it left out is joined to it."""
    men, harms = tuple(one.who for one in bare), {one.harm for one in bare}
    grunts = {who in voice.chapter.grunts for who in men}
    if voice.accounts and firefights(voice.chapter):
        if harms == {"serious"} and len(grunts) == 1:
            return _of(voice, _FOUGHT_ON if all(grunts) else _BESIDES, men)
        dead = [one.who for one in bare if one.harm == "kill"]
        if dead and any(_DIES.search(text.body) for _, text in voice.accounts):
            # The table has spoken of deaths, and ours only supplies the names.
            hit = [one for one in bare if one.who not in dead]
            every = dead[1:] and all(one.who in dead for one in hurt if one.harm == "kill")
            opening = "The squad’s dead were" if every else f"Among the dead {his(dead)['was']}"
            return f"{_facts(voice, hit, hurt) if hit else ''} {opening} {names(dead)}.".strip()
    return _facts(voice, bare, hurt)


def _passage(
    voice: Voice, told: list[Casualty], bare: list[Casualty], hurt: list[Casualty], worded: dict[str, Text], seq: int
) -> Iterator[Line]:
    """The fight's end has been told already, so the passage opens by going back into it."""
    fights, dead = firefights(voice.chapter), [one for one in told if one.harm == "kill"]
    serious = tuple(one.who for one in bare if one.harm == "serious" and fights)
    rest = [one for one in bare if one.who not in serious]
    lines = [Line(seq, "casualty", _facts(voice, rest, hurt), men=tuple(one.who for one in rest))] if rest else []
    if serious:
        lines.insert(0, Line(seq, "casualty", _of(voice, _LUCKY if dead == told else _NOT_ALONE, serious), men=serious))
    several = len(dead) > 1 and all(one.harm != "kill" for one in rest)
    if not lines and fights and fights[-1].won and voice.accounts and not (several and dead == told):
        lines.append(Line(seq, "casualty", _of(voice, _A_PRICE, ())))
    for one in told:
        if several and one is dead[0] and not (serious and dead == told):
            toll = _of(voice, _THE_DEAD, (), count=in_words(len(dead)))
            lines.append(Line(seq, "casualty", toll, opens=one is not told[0]))
        lines += _in_their_words(voice, one, worded[one.who], seq)
    yield from (replace(lines[0], opens=True), *lines[1:])


def _of(voice: Voice, ways: tuple[str, ...], men: tuple[str, ...], **facts: str) -> str:
    start = len(voice.earlier(e.ActionDecided))
    return voice.say(ways, start, men=names(men) if men else "", him="them" if men[1:] else "him", **his(men), **facts)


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
