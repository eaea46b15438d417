"""Who fell: each man in the table's words if it has any, and otherwise the bare fact."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.squad import SQUAD, listed, name, names, sentence
from companion.story import grammar, harm
from companion.story.contests import firefights
from companion.story.harm import Casualty, Harm
from companion.story.numbers import in_words
from companion.story.sentences import falls
from companion.story.sentences.line import Line
from companion.story.sentences.stock import is_stock
from companion.story.sentences.strangers import is_named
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
    "{men} came out of it too badly wounded to fight again.",
    "it had cost them {men}, who {was} gravely wounded.",
    "somewhere in all that {men} had been badly hit.",
    "only afterward was there time for {men}, who {was} badly wounded.",
)
_FOUGHT_ON = (
    "{men} came out of it badly wounded, and stayed with the squad all the same.",
    "it was only afterward that they saw how badly {men} had been hurt.",
    "{men} would be carrying a bad wound from that day on.",
)
_MOST_NAMED = 4
_TOLL = (
    "it cost the squad {count} lives.",
    "{count} of the squad died there.",
    "when it was over, {count} Marines were dead.",
    "{count} Marines did not live through it.",
)
_THE_REST = ("{men} died too.", "they lost {men} as well.", "{men} {was} killed with them.")
_HIS_END = ("that was how {men} died.", "it cost {men} his life.", "it was the end of {men}.")
_HIS_END_ALONE = ("he did not survive.", "that was how he died.", "it was the end of him.")
_SEVERAL = r"(?:\d+|two|three|four|five|six|seven|eight)"
_COUNTED = re.compile(rf"\b(?:los[te]|costs?) (?:us |them )?{_SEVERAL}\b|\b{_SEVERAL} (?:of ours|dead|kia)\b", re.I)
# More deaths than this, one after another, read as a roll call. The table's own are all told.
_MOST_FALLS = 2
_DIES = re.compile(
    r"\b(?:kill|die[ds]?\b|dying|dead\b|death|body|bur(?:y|ie)|drown|bled out|bleeds out|alive"
    r"|last breath|never came (?:up|back)|kia\b)",
    re.I,
)
_HURT = re.compile(
    r"\b(?:wound|hit\b|hurt|shot|bleed|blood|shrapnel|medevac|evac|dustoff|flown|burn|shock|shak|froze|took)",
    re.I,
)


def tell(voice: Voice) -> Iterator[Line]:
    """Who paid: every death, and every fall that the table wrote. The roll call has the rest."""
    hurt = list(harm.in_scene(voice.chapter))
    fallen, seq = harm.each_man(hurt), max((one.seq for one in hurt or voice.chapter.beats), default=0)
    worded = {one.who: text for one in fallen if (text := voice.view.entry(voice.key("fell", one.who))) and text.body}
    told = sorted(_worth_telling(voice, fallen, worded), key=lambda one: one.harm == "kill")
    bare = [one for one in fallen if one not in told and not told_in_prose(voice, one)]
    if voice.accounts or worded:
        graver = told or any(one.harm not in _LIGHT for one in bare)
        bare = [one for one in bare if _matters_later(one) and not (graver and one.harm in _LIGHT)]
    killed = [one for one in told if one.harm == "kill"]
    killed += [one for one in bare if killed and one.harm == "kill"]
    bare = [one for one in bare if one not in killed]
    hit = [one for one in told if one.harm != "kill"]
    passage = [line for one in hit for line in _in_their_words(voice, one, worded[one.who], seq)]
    if bare:
        said = _facts(voice, bare, hurt) if told else _untold(voice, bare, hurt)
        passage.append(Line(seq, "casualty", said, men=tuple(one.who for one in bare)))
    if dead := list(_deaths(voice, killed, worded, seq)):
        dead[0] = replace(dead[0], opens=bool(voice.accounts or dead[1:]))
        # The wounded would be an anticlimax after the dead, and a bare list of them a poor way in.
        passage = [*passage, *dead] if hit or not voice.accounts else [*dead, *passage]
    # What the table wrote runs on from its line.
    yield from (replace(line, opens=line.opens or (not at and is_stock(line.words))) for at, line in enumerate(passage))
    for one in fallen:
        yield from keepsakes(voice, one.who, seq)
    yield from _others(voice, seq)


def _deaths(voice: Voice, killed: list[Casualty], worded: dict[str, Text], seq: int) -> Iterator[Line]:
    """How many, how a few of them fell, and who else. The roll call has the falls that are left out."""
    own = [one for one in killed if one.who in worded and not is_stock(worded[one.who].body)]
    offered = [one for one in killed if one.who in worded and one not in own]
    told = [*own, *offered[: max(0, _MOST_FALLS - len(own))]] if killed[_MOST_FALLS + 1 :] else [*own, *offered]
    every = [one for one in harm.each_man(list(harm.in_scene(voice.chapter))) if one.harm == "kill"]
    counted = bool(killed[2:]) and every == [one for one in every if one in killed]
    if counted and not any(_COUNTED.search(text.body) for _, text in voice.accounts):
        yield Line(seq, "casualty", _of(voice, _TOLL, (), count=in_words(len(killed))))
    for turn, one in enumerate(told):
        yield from _in_their_words(voice, one, worded[one.who], seq, turn, counted=counted)
    if rest := tuple(one.who for one in killed if one not in told):
        yield Line(seq, "casualty", _of(voice, _THE_REST if told[1:] else _THE_REST[:2], rest), men=rest)


def _worth_telling(voice: Voice, fallen: list[Casualty], worded: dict[str, Text]) -> list[Casualty]:
    """A fall that was only taken from an offer is told if it is the only word of his death, or the only fall."""
    men = [one for one in fallen if one.who in worded]
    told = [
        one
        for one in men
        if not is_stock(worded[one.who].body) or (one.harm == "kill" and not told_in_prose(voice, one))
    ]
    men = [one for one in men if not told_in_prose(voice, one)]
    hurt = [one for one in men if not voice.accounts or _matters_later(one)]
    return told or sorted(hurt, key=lambda one: list(harm.HARMS).index(one.harm))[:1]


def _matters_later(one: Casualty) -> bool:
    """A later scene may speak of a man who was lost, or of a wound, which puts any but a Grunt out of the fight."""
    return one.harm != "shock"


def _others(voice: Voice, seq: int) -> Iterator[Line]:
    """Someone in the scene whom the GM marked dead before the next, and whom the table's line does not name."""
    dead = [person for person in voice.view.fiction.people if person.status == "dead" and person.confirmed]
    if not dead or not voice.chapter.number:
        return
    chapters, number = voice.view.story.chapters, voice.chapter.number
    until = chapters[number + 1].moves[0][1] if number + 1 < len(chapters) else "9"
    framed = voice.view.text(voice.key("text"))
    since = [
        text.body for text in voice.view.entries(voice.chapter.id) if "/happened" in text.key or "/note/" in text.key
    ]
    for person in (person for person in dead if voice.chapter.moves[0][1] < person.confirmed <= until):
        if is_named(person, framed) and not _DIES.search(framed) and not any(is_named(person, one) for one in since):
            yield Line(seq, "casualty", f"By the end of it {grammar.written_out(person.name)} was dead.")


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


def _of(voice: Voice, ways: tuple[str, ...], men: tuple[str, ...], **facts: str) -> str:
    start = len(voice.earlier(e.ActionDecided))
    return voice.say(ways, start, men=names(men) if men else "", **his(men), **facts)


def told_in_prose(voice: Voice, casualty: Casualty) -> bool:
    """Whether one of the table's sentences names him and says what befell him."""
    sentences = (part for _, text in voice.accounts for part in re.split(r"(?<=[.!?])\s+", text.body))
    if casualty.harm == "kill" and any(_lost(text.body, casualty.who) for _, text in voice.accounts):
        return True
    says = _DIES if casualty.harm == "kill" else _HURT
    return any(mentions(words, casualty.who) and says.search(words) for words in sentences)


def _lost(words: str, who: str) -> bool:
    return bool(re.search(rf"\b(?:lost|lose) (?:\w+(?: white)?(?:,| and| [&+]) )*{name(who)}\b(?!['’])", words, re.I))


def _in_their_words(
    voice: Voice, casualty: Casualty, text: Text, seq: int, turn: int = 0, *, counted: bool = False
) -> Iterator[Line]:
    """With the fact joined to them, if they do not name him, or if nobody has said that he died.

    He is `counted` if the sentence before has said how many were killed.
    """
    who, man = casualty.who, name(casualty.who)
    line = voice.prose(seq, "casualty", text, men=(who,), about=man)
    in_the_line = told_in_prose(voice, casualty)
    said = counted or falls.states_his_death(who, text.body) or in_the_line
    unsaid = casualty.harm == "kill" and not said
    named, joined, ours = mentions(line.words, who), "", grammar.of_the_squad(line.words)
    if not named and (line.jotted or falls.is_a_circumstance(line.words)) and not grammar.speaks(ours):
        joined = falls.with_its_man(man, casualty.harm, ours, voice.people, turn)
    elif not named and line.form == "run":
        joined = falls.with_his_name(man, line.words, unsaid=unsaid)
    elif unsaid and line.form == "run":
        joined = falls.with_its_end(man, line.words)
    if joined:
        line, named, unsaid = replace(line, words=joined, form="run", jotted=False), True, False
    # The table's line has told of it already, so this looks back.
    if line.form == "run" and line.words.startswith(f"{man} ") and in_the_line:
        line = replace(line, words=grammar.further_back(line.words))
    if not named:
        yield Line(seq, "casualty", f"{man} was {harm.HARMS[casualty.harm]}.", men=(who,))
    yield line
    if named and unsaid:
        alone = line.words.startswith(f"{man} ") and not grammar.names_a_man(line.words.removeprefix(man))
        yield Line(seq, "casualty", _of(voice, _HIS_END_ALONE if alone else _HIS_END, (who,)), men=(who,))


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
        clauses.append(said if said.startswith(name(men[0])) else said[0].lower() + said[1:])
    joined = ", and ".join(clauses) if len(clauses) == 2 else listed(clauses)
    return f"{sentence(joined)}." if joined.count(" and ") < 2 else " ".join(f"{sentence(one)}." for one in clauses)
