"""Firefights: the order that mattered, who would not follow it, and how it came out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.rules import events as e
from companion.rules.squad import GM, SQUAD, name, names
from companion.story import grammar, texts
from companion.story.contests import Firefight, firefights
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import share
from companion.story.sentences.relayed import relayed
from companion.story.sentences.strangers import is_named
from companion.story.sentences.voice import Voice, his, is_one_line, mentions

# Nobody knows whether it was shouted or whispered.
_GIVEN = ("{who} ordered", "{who} said")
_REPORTED = ("{who} ordered {what}.", "{who} told {what}.")
_GIVEN_LATER = (
    "then {who} said,",
    "a little later {who} ordered,",
    "as it went on, {who} said,",
    "another order came from {who}:",
    "next {who} ordered,",
)
_PASSED_ON = (
    "{who} passed on the order from {giver}:",
    "the order came from {giver}, and {who} gave it to the men:",
    "{who} had his orders from {giver}:",
)
_RADIOED = ("{giver} radioed the order to {who}:", "{who} had the order from {giver}, on the radio:")
_UNDER = (
    "the squad went into a fight under {who}.",
    "there was shooting, and the orders were {who}’s to give.",
    "the squad came under fire, with {who} in command.",
    "{who} was leading when the squad met the enemy.",
    "it came to a fight, and the men looked to {who}.",
    "{who} took the squad into action.",
    "the shooting started, and {who} was the senior man.",
    "the enemy found them while {who} had the squad.",
    "there was a firefight, and {who} had to run it.",
    "when the first shots came, it was {who} they turned to.",
)
_WOULD_NOT = ("{men} refused, and left it to the others.", "{men} would not do it.", "but {men} would not.")
_DEFIED = ("ignored him and", "disobeyed, and", "was not listening, and", "defied him and")
_REFUSED_ORDERS = (
    "{men} would not do as {officer} said.",
    "{men} disobeyed {officer}.",
    "{officer} could not make {men} obey.",
    "{men} went {his} own way, against {officer}’s orders.",
    "{officer}’s orders were lost on {men}.",
    "{men} stopped listening to {officer}.",
    "{officer} said one thing, and {men} did another.",
    "{men} defied {officer} under fire.",
    "whatever {officer} shouted, {men} ignored it.",
    "{men} would take no orders from {officer}.",
)
_DOUBTED = (
    "{men} thought it was a mistake, and obeyed anyway.",
    "{men} did not like it, but did as {he} {was} told.",
    "{men} went along, against {his} own judgment.",
    "{men} obeyed without believing in it.",
    "it seemed wrong to {men}, who did it all the same.",
    "{men} had {his} doubts, and followed the order.",
    "{men} would have chosen otherwise, but obeyed.",
)
_DOUBTED_ORDERS = (
    "{men} thought that {officer} had it wrong, and obeyed anyway.",
    "{men} had no faith in {officer}’s orders, but followed them.",
    "{men} did as {officer} said, against {his} own judgment.",
    "if {men} obeyed {officer}, it was not from believing him right.",
    "{men} went where {officer} pointed, and did not like it.",
)
_DOUBTED_AGAIN = (
    "more than once {men} thought {officer} wrong, and each time he obeyed.",
    "{men} objected, and objected again, but he did what {officer} told him.",
    "order after order seemed wrong to {men}, and he followed them all.",
)
_WON = (
    "the squad came out on top",
    "in the end the squad had the better of it",
    "the fight went the squad’s way",
    "the squad carried it off",
    "when the firing stopped, the squad had won",
    "the squad fought its way through",
    "it could be called a victory",
    "the enemy got the worst of it",
)
_AT_A_PRICE = (", at a price.", ", but not for nothing.", ", though it cost them.")
_LOST = (
    "it went wrong, and the squad was beaten.",
    "the enemy had the better of it.",
    "it was not enough, and the fight was lost.",
    "the squad got the worst of it.",
    "nothing the squad did could turn the fight.",
    "it ended in defeat.",
    "the fight went against them.",
    "by the time it was over, the squad had lost.",
)
_INSTEAD = ("{who} went his own way:", "{who} disobeyed:")
_AGAINST_ORDERS = ("against orders, {deed}", "paying the orders no mind, {deed}")
_ENDED = re.compile(r"\b(?:held|hold|won|win|lost|lose|beat|beaten|ran|overrun|dead|got (?:out|away|across))\b", re.I)
# In words: a shorter line may not say who won.
_SAYS_HOW_IT_ENDED = 8


@dataclass(frozen=True, slots=True)
class _Round:
    """`deeds` is what each man who refused did instead, as a key and its words, if anyone has said."""

    seq: int
    answered: int
    officer: str
    key: str
    order: str
    refused: tuple[str, ...]
    deeds: dict[str, tuple[str, str]]


def tell(voice: Voice) -> Iterator[Line]:
    start = len(voice.earlier(e.ActionDecided))
    for fight in firefights(voice.chapter):
        account = voice.account(fight.id, fight.ended or fight.id)
        rounds = list(_rounds(voice, fight))
        framed = voice.view.text(voice.key("text")) and fight.id == min(voice.chapter.contests)
        if not (any(one.order for one in rounds) or account or framed):
            yield Line(fight.id, "story", voice.say(_UNDER, start, who=name(fight.officer)), opens=True)
        course = list(_course(voice, fight, rounds, start, account))
        yield from course
        # The question was about the prompt's own man, so "he" is too.
        he = voice.view.text(voice.key(f"c{fight.id}", "happened", GM)).lower().startswith(("he ", "his "))
        about = name(voice.chapter.lead) if he and voice.chapter.lead else "the squad"
        for at, line in enumerate(voice.happened(fight.id, fight.ended or fight.beats[-1].seq, about)):
            # After much else, the table's line goes back over the fight, and so stands by itself.
            yield replace(line, opens=not at and len(course) != 1 and any(one.key for one in course[1:]))
        by_the_gm = any(key.man in ("", GM) for key, _ in voice.accounts)
        if fight.ended and not (
            account and by_the_gm and (len(account.split()) >= _SAYS_HOW_IT_ENDED or _ENDED.search(account))
        ):
            told = any("/fell/" in text.key and text.body for text in voice.view.entries(voice.chapter.id))
            hurt = not (account or told) and any(
                isinstance(event, e.FalloutSpent) and event.hits for _, event in fight.beats
            )
            yield Line(fight.ended, "outcome", _verdict(voice, start, won=fight.won, hurt=hurt))
    for seq, event in voice.chapter.beats:
        if isinstance(event, e.OutcomeRecorded) and event.victory is not None and not voice.accounts:
            yield Line(seq, "outcome", _verdict(voice, voice.chapter.number, won=event.victory, hurt=bool(event.hits)))


def _verdict(voice: Voice, start: int, *, won: bool, hurt: bool) -> str:
    return (
        voice.say(_WON, start) + (_AT_A_PRICE[start % len(_AT_A_PRICE)] if hurt else ".")
        if won
        else voice.say(_LOST, start)
    )


def _rounds(voice: Voice, fight: Firefight) -> Iterator[_Round]:
    officer = ""
    for seq, event in fight.beats:
        if isinstance(event, e.FirefightBegan | e.OfficerChanged):
            officer = event.officer
        if isinstance(event, e.FirefightBegan | e.RoundBegan):
            round = event.round if isinstance(event, e.RoundBegan) else 1
            answers = [(at, ev) for at, ev in fight.beats if isinstance(ev, e.OrderAnswered) and ev.round == round]
            refused = tuple(answer.who for _, answer in answers if not answer.obeys)
            insteads = {who: texts.instead_key(voice.chapter.id, fight.id, round, who) for who in refused}
            deeds = {who: (key, typed) for who, key in insteads.items() if (typed := voice.view.text(key))}
            key = texts.order_key(voice.chapter.id, fight.id, round)
            # Command may have passed between the round's opening and its answers.
            who = answers[0][1].officer if answers else officer
            yield _Round(seq, answers[-1][0] if answers else seq, who, key, voice.view.text(key), refused, deeds)


def _course(voice: Voice, fight: Firefight, rounds: list[_Round], start: int, account: str) -> Iterator[Line]:
    """The orders that mattered, each with those who would not follow it."""
    did = {who for one in rounds for who in one.deeds}
    # A bare refusal is told only when nothing better is known of the fight's disobedience.
    bare = [] if did else [who for who in fight.refused if not mentions(account, who)]
    defied = [one for one in rounds if one.deeds] or [one for one in rounds if set(one.refused) & set(bare)][:1]
    # Until the table has said how it went, the orders are all that does.
    quoted = list({one.order: one for one in reversed(rounds) if one.order}.values())[::-1]
    if account and defied:
        # A refusal after any other order would be read as a refusal of that one.
        quoted = [one for one in defied if one.order]
    elif account:
        last = quoted and share(account, quoted[-1].order) > share(account, quoted[0].order) + 0.3
        quoted = quoted[-1:] if last else quoted[:1]
        # A prompt's order may name the officer himself, and he did not shout that.
        quoted = [one for one in quoted if not one.order.startswith(f"{name(one.officer)}, ")]
        quoted = [one for one in quoted if not _tells_the_order(account, one)]
    first = True
    for one in rounds:
        if one in quoted:
            yield _order(voice, one, start, first=first)
            first = False
        yield from _deeds(voice, one, start, account, heard=one in quoted)
        if bare and one in defied:
            yield _refusal(voice, one, bare, start, heard=one in quoted)
    if not (account or fight.refused or quoted[1:]) and (
        doubts := [answer for answer in fight.answers if not answer.agrees]
    ):
        at = next(one for one in reversed(rounds) if one.answered > one.seq)
        yield _doubted(voice, doubts, at.answered, start, heard=len(rounds) == 1 == len(quoted))


def _tells_the_order(account: str, one: _Round) -> bool:
    gives = re.match(rf"{name(one.officer)} (?:sends|sent|orders|ordered|tells|told) (\w+)", account)
    return bool(gives and gives[1] in one.order)


def _order(voice: Voice, one: _Round, start: int, *, first: bool) -> Line:
    who = name(one.officer)
    # "Raven: hold the bank", when Raven commands, only says whose order it is.
    own = one.order[len(who) + 2 :] if one.order.lower().startswith(f"{who.lower()}: ") else one.order
    spoken = grammar.as_spoken(own, voice.people)
    if one.order.lower().startswith(f"{who.lower()} ") and (
        done := grammar.retold(one.order, one.officer, "", voice.people)
    ):
        words = done
    elif "\n" in one.order:
        return Line(one.seq, "stake", f"{who} gave the order:", one.order, one.key, "apart", (one.officer,))
    elif passed_on := _passed_on(voice, one, start):
        words = passed_on
    elif not first:
        words = f"{voice.say(_GIVEN_LATER, start, who=who)} “{spoken}”"
    elif what := grammar.commanded(spoken):
        words = voice.say(_REPORTED, start, who=who, what=what)
    else:
        opening, *rest = grammar.sentences_of(spoken)
        opening = f"{opening[:-1]}," if opening.endswith(".") else opening
        words = f"“{opening}” {voice.say(_GIVEN, start, who=who)}." + f" “{' '.join(rest)}”" * bool(rest)
    return Line(one.seq, "stake", "", words, one.key, "run", (one.officer,), opens=first)


def _passed_on(voice: Voice, one: _Round, start: int) -> str:
    if not (order := relayed(one.order, voice.view.fiction.people)):
        return ""
    if not order.words:
        return grammar.as_history(grammar.as_quote(one.order), voice.people) or ""
    lead = voice.say(_RADIOED if order.by_radio else _PASSED_ON, start, who=name(one.officer), giver=order.giver)
    return f"{lead} “{order.words}”"


def _deeds(voice: Voice, one: _Round, start: int, account: str, *, heard: bool) -> Iterator[Line]:
    told = 0
    for who, (key, typed) in one.deeds.items():
        man, deed = name(who), _deed(voice, who, typed, one.officer)
        if _is_in_the_line(voice, who, typed, account):
            continue
        if not deed:
            lead = voice.say(_INSTEAD, start, who=man)
            yield Line(one.answered, "stake", lead, voice.neat(typed), key, "apart", (who,), jotted=True)
            continue
        # An order to another man is not the one that he refused.
        addressed = mentions(one.order, who) or not any(mentions(one.order, other) for other in SQUAD)
        if heard and not told and addressed and deed.startswith(f"{man} ") and not deed.startswith(f"{man} and "):
            rest = deed.removeprefix(man)
            plain = " instead" in rest or " and " in rest or " not " in rest or rest.startswith((" was", " had"))
            deed = f"But {deed}" if plain else f"{man} {_DEFIED[start % len(_DEFIED)]}{rest}"
        elif not told and deed.startswith(f"{man} ") and " instead" not in deed:
            deed = voice.say(_AGAINST_ORDERS, start, deed=deed)
        told += 1
        yield Line(one.answered, "stake", "", deed, key, "run", (who,))


def _is_in_the_line(voice: Voice, who: str, deed: str, account: str) -> bool:
    """The table's line names him, and has a telling word of his deed, or whomever he did it to."""
    men = (other for other in SQUAD if other != who and mentions(deed, other))
    people = (person for person in voice.view.fiction.people if is_named(person, deed))
    the_same = any(mentions(account, other) for other in men) or any(is_named(one, account) for one in people)
    # Named only as an owner ("out of Coyote's hands"), he has not been seen to do anything.
    acts = mentions(re.sub(r"\w+['’]s\b", "", account), who)
    return acts and (the_same or share(account, deed) > 0)


def _deed(voice: Voice, who: str, typed: str, officer: str) -> str:
    own = f"{name(who)} {typed[3:]}" if typed.lower().startswith("he ") else typed
    if grammar.speaks(typed, for_the_squad=False):
        return grammar.retold(own, who, officer, voice.people) or ""
    told = grammar.as_history(own, voice.people, name(who)) if is_one_line(typed) else ""
    return told if told and mentions(told, who) else ""


def _refusal(voice: Voice, one: _Round, men: list[str], start: int, *, heard: bool) -> Line:
    men = [who for who in men if who in one.refused] if heard else men
    # An order to another man is not the one that he refused.
    his_order = all(mentions(one.order, who) for who in men) or not any(mentions(one.order, who) for who in SQUAD)
    ways = _WOULD_NOT if heard and his_order else _REFUSED_ORDERS
    said = voice.say(ways, start, men=names(men), officer=name(one.officer), **his(men))
    return Line(one.answered, "story", said, men=tuple(men))


def _doubted(voice: Voice, doubts: list[e.OrderAnswered], seq: int, start: int, *, heard: bool) -> Line:
    men, once = tuple(dict.fromkeys(answer.who for answer in doubts)), doubts[0].round == doubts[-1].round
    ways = _DOUBTED if heard and once else _DOUBTED_ORDERS if once or men[1:] else _DOUBTED_AGAIN
    said = voice.say(ways, start, men=names(men), officer=name(doubts[0].officer), **his(men))
    return Line(seq, "story", said, men=men)
