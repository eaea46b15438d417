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
    "{men} {was} carried out of it badly wounded, and never came back.",
    "it had cost them {men}, too badly hurt ever to return.",
    "somewhere in all that {men} had been badly hit, and the squad saw no more of {him}.",
    "only afterward was there time for {men}, who {was} badly wounded and had to be sent out.",
)
_FOUGHT_ON = (
    "{men} came out of it badly wounded, and stayed with the squad all the same.",
    "it was only afterward that they saw how badly {men} had been hurt.",
    "{men} would be carrying a bad wound from that day on.",
)
_PAID = (
    "{toll} of the squad paid for it.",
    "it cost {toll} of them {his} {life}.",
    "{toll} of the men did not live to see it.",
)
_LOST_TOO = (
    "the squad lost {toll} of its own there.",
    "{toll} of the men never got away.",
    "the squad came out of it {toll} short.",
)
_DID_NOT_LIVE = ("that was how he died.", "he died there.", "he did not live through it.")
_MOST_NAMED = 4
_SENT_OUT = (" and had to be evacuated", " and left the squad for good", " and never came back to the squad")
_DIES = re.compile(
    r"\b(?:kill|die[ds]?\b|dying|dead|death|body|bur(?:y|ie)|drown|bled out|bleeds out|alive|last breath|kia\b)", re.I
)
_GONE = re.compile(r"\b(?:gone|lost|ashes|grave)\b", re.I)
_SQUADS_DEAD = re.compile(
    r"\b(?:(?:guys|marines|of us|of ours) (?:\w+ )?(?:dead|died|killed)|lost (?:\d|two|three|four))", re.I
)
_HURT = re.compile(
    r"\b(?:wound|hit\b|hurt|shot|bleed|blood|shrapnel|medevac|evac|dustoff|flown|burn|shock|shak|froze|took)",
    re.I,
)


def tell(voice: Voice) -> Iterator[Line]:
    """Who paid: every death, and every fall that the table wrote. The roll call has the rest."""
    hurt = list(harm.in_scene(voice.chapter))
    fallen, seq = (
        harm.each_man(hurt),
        max((one.seq for one in hurt), default=voice.chapter.beats[-1].seq if voice.chapter.beats else 0),
    )
    worded = {one.who: text for one in fallen if (text := voice.view.entry(voice.key("fell", one.who))) and text.body}
    told = sorted(_worth_telling(voice, fallen, worded), key=lambda one: one.harm == "kill")
    bare = [one for one in fallen if one.who not in worded and not told_in_prose(voice, one)]
    if voice.accounts or worded:
        lost = any(one.harm == "kill" for one in fallen)
        grave = [one for one in bare if one.harm not in _LIGHT]
        bare = [one for one in grave if one.harm != "serious" or not lost or one.who in voice.chapter.grunts]
    passage = list(_passage(voice, told, worded, seq))
    if bare and told and all(one.harm == "serious" for one in bare):
        men, at = (
            tuple(one.who for one in bare),
            sum(line.key in {worded[one.who].key for one in told if one.harm != "kill"} for line in passage),
        )
        passage.insert(
            at or len(passage), Line(seq, "casualty", f"{names(men)} {his(men)['was']} badly hit too.", men=men)
        )
    elif bare:
        passage.insert(0, Line(seq, "casualty", _untold(voice, bare, hurt), men=tuple(one.who for one in bare)))
    # What the table wrote runs on from its line.
    yield from (replace(line, opens=line.opens or (not at and is_stock(line.words))) for at, line in enumerate(passage))
    for one in fallen:
        yield from keepsakes(voice, one.who, seq)
    yield from _others(voice, seq)


def _worth_telling(voice: Voice, fallen: list[Casualty], worded: dict[str, Text]) -> list[Casualty]:
    """A fall that was only taken from an offer is told if he died, or if it is the only one."""
    men = [one for one in fallen if one.who in worded]
    told = [one for one in men if one.harm == "kill" or not is_stock(worded[one.who].body)]
    framed = voice.view.text(voice.key("text"))

    def weight(one: Casualty) -> tuple[bool, bool, bool]:
        return one.harm == "serious", one.harm == "wound", mentions(framed, one.who) or one.who in voice.chapter.grunts

    if any(_DIES.search(text.body) for _, text in voice.accounts):
        # A scratch is no way to end a passage about a death.
        men = [one for one in men if one.harm not in _LIGHT]
    return told or sorted(men, key=weight)[-1:]


def _others(voice: Voice, seq: int) -> Iterator[Line]:
    """Someone in the scene whom the GM marked dead before the next, with no word of it."""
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
        said = [words for words in (framed, *since) if is_named(person, words)]
        if said and not any(_DIES.search(words) or _GONE.search(words) for words in said):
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


def _passage(voice: Voice, told: list[Casualty], worded: dict[str, Text], seq: int) -> Iterator[Line]:
    """The fight's end has been told already, so the dead whom it did not name are joined to it."""
    fights, account = firefights(voice.chapter), " ".join(text.body for _, text in voice.accounts)
    dead = [one for one in told if one.harm == "kill"]
    unnamed = fights and voice.accounts and not _SQUADS_DEAD.search(account)
    unnamed = unnamed and not any(mentions(account, one.who) for one in dead)
    for one in told:
        if unnamed and dead and one is dead[0]:
            men = tuple(one.who for one in dead)
            facts = {"toll": in_words(len(men)), "life": "lives" if men[1:] else "life"}
            yield Line(
                seq, "casualty", _of(voice, _PAID if fights[-1].won else _LOST_TOO, men, **facts), men=men, opens=True
            )
        yield from _in_their_words(voice, one, worded[one.who], seq)


def _of(voice: Voice, ways: tuple[str, ...], men: tuple[str, ...], **facts: str) -> str:
    start = len(voice.earlier(e.ActionDecided))
    return voice.say(ways, start, men=names(men) if men else "", him="them" if men[1:] else "him", **his(men), **facts)


def told_in_prose(voice: Voice, casualty: Casualty) -> bool:
    """Whether one of the table's sentences names him and says what befell him."""
    sentences = (part for _, text in voice.accounts for part in re.split(r"(?<=[.!?])\s+", text.body))
    if casualty.harm == "kill" and any(_lost(text.body, casualty.who) for _, text in voice.accounts):
        return True
    says = _DIES if casualty.harm == "kill" else _HURT
    return any(mentions(words, casualty.who) and says.search(words) for words in sentences)


def _lost(words: str, who: str) -> bool:
    return bool(re.search(rf"\b(?:lost|lose) (?:\w+(?: white)?(?:,| and| [&+]) )*{name(who)}\b(?!['’])", words, re.I))


def _in_their_words(voice: Voice, casualty: Casualty, text: Text, seq: int) -> Iterator[Line]:
    """With the fact beside them, if they do not name him, or if nobody has said that he died."""
    who, man = casualty.who, name(casualty.who)
    line = voice.prose(seq, "casualty", text, men=(who,), about=man)
    if not mentions(line.words, who):
        line = replace(line, words=re.sub(r"^He\b(?!’)|^(His)\b", lambda he: man + "’s" * bool(he[1]), line.words))
    if not mentions(line.words, who):
        if casualty.harm == "kill" and line.form == "run" and line.words.startswith("It was a"):
            yield replace(line, words=re.sub(r"^(It was an? \w+)", rf"\1 that killed {man}", line.words))
            return
        yield Line(seq, "casualty", f"{man} was {harm.HARMS[casualty.harm]}.", men=(who,))
    yield line
    if (
        mentions(line.words, who)
        and casualty.harm == "kill"
        and not (_DIES.search(text.body) or told_in_prose(voice, casualty))
    ):
        yield Line(seq, "casualty", voice.say(_DID_NOT_LIVE, voice.chapter.number), men=(who,))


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
