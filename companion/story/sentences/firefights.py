"""Firefights: the orders as they were given, who would not follow them, and how it came out."""

from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.squad import name, names
from companion.story import grammar, texts
from companion.story.contests import Firefight, firefights
from companion.story.sentences.line import Line
from companion.story.sentences.overlap import covers
from companion.story.sentences.voice import Voice, his, mentions

_ORDERED = (
    "{who} gave the order:",
    "it fell to {who} to decide:",
    "{who} made up his mind:",
    "the men looked to {who}, and he told them:",
    "{who} had a moment to choose, and he called out:",
    "the order came from {who}:",
    "{who} was in command, and this is what he said:",
    "somebody had to say something, and it was {who}:",
    "{who} made himself heard:",
    "the decision was {who}’s:",
)
_ORDERED_AGAIN = (
    "then {who} called:",
    "{who}’s next order was:",
    "{who} spoke again:",
    "after that, from {who}:",
    "{who} gave another order:",
    "another order came from {who}:",
    "and then {who} said:",
    "a little later {who} shouted:",
    "next, {who} told them:",
    "{who} added:",
    "{who} tried again:",
    "the next they heard from {who} was:",
    "over the noise came {who} again:",
    "{who} had more for them:",
    "soon {who} was calling:",
    "{who} followed it with:",
)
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
_REFUSED = (
    "{men} would have no part of it.",
    "{men} went against the order.",
    "{men} refused to go along with that.",
    "{men} had other ideas, and disobeyed.",
    "{men} heard him, and went {his} own way.",
    "{men} defied him.",
    "{men} would not follow him in that.",
)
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
_INSTEAD = ("{who} told it this way:", "in {who}’s words:", "what {who} did instead:")


def tell(voice: Voice) -> Iterator[Line]:
    start = len(voice.earlier(e.ActionDecided))
    for fight in firefights(voice.chapter):
        account = voice.account(fight.id, fight.ended or fight.id)
        orders = list(_orders(voice, fight, start, account))
        framed = voice.view.text(voice.key("text")) and fight.id == min(voice.chapter.contests)
        if not (orders or account or framed):
            yield Line(fight.id, "story", voice.say(_UNDER, start, who=name(fight.officer)), opens=True)
        yield from orders
        yield from _answers(voice, fight, start, account, {line.key for line in orders})
        yield from voice.happened(fight.id, fight.ended or fight.beats[-1].seq, "the squad")
        if fight.ended and not account:
            hurt = any(isinstance(event, e.FalloutSpent) and event.hits for _, event in fight.beats)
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


def _orders(voice: Voice, fight: Firefight, start: int, account: str) -> Iterator[Line]:
    officer, given = "", list[str]()
    for seq, event in fight.beats:
        if isinstance(event, e.FirefightBegan | e.OfficerChanged):
            officer = event.officer
        if not isinstance(event, e.FirefightBegan | e.RoundBegan):
            continue
        round = event.round if isinstance(event, e.RoundBegan) else 1
        key = texts.order_key(voice.chapter.id, fight.id, round)
        if not (typed := voice.view.text(key)) or typed in given:
            continue
        # Command may have passed between the round's opening and its answers.
        who = next((answer.officer for answer in fight.answers if answer.round == round), officer)
        reported = typed.lower().startswith(f"{name(who).lower()} ") and grammar.retold(typed, who)
        ways, said = (_ORDERED_AGAIN, len(voice.earlier(e.RoundBegan))) if given else (_ORDERED, start)
        lead = "" if reported else voice.say(ways, said, who=name(who))
        words = reported or grammar.stopped(grammar.as_quote(typed))
        yield Line(seq, "stake", lead, words, key, "run" if reported else "quote", (who,), opens=not given)
        given.append(typed)


def _answers(voice: Voice, fight: Firefight, start: int, account: str, quoted: set[str]) -> Iterator[Line]:
    """Each man's first refusal, after the order that he refused. Doubts are told once a fight."""
    when = {event.round: seq for seq, event in fight.beats if isinstance(event, e.OrderAnswered)}
    told: set[str] = set()
    worth_telling = [who for who in fight.refused if not mentions(account, who)]
    doubts = [answer for answer in fight.answers if not answer.agrees and answer.who not in fight.refused]
    if fight.refused:
        # Beside a refusal, only a man who went on objecting is worth a sentence.
        doubts = [answer for answer in doubts if sum(one.who == answer.who for one in doubts) > 1]
    for round, seq in when.items():
        answers = [answer for answer in fight.answers if answer.round == round]
        heard = texts.order_key(voice.chapter.id, fight.id, round) in quoted
        refused = [answer.who for answer in answers if not answer.obeys]
        men = [who for who in refused if who not in told and who in worth_telling]
        if men and (heard or not told):
            men = men if heard else worth_telling
            facts = {"men": names(men), "officer": name(answers[0].officer), **his(men)}
            yield Line(seq, "story", voice.say(_REFUSED if heard else _REFUSED_ORDERS, start, **facts), men=tuple(men))
            told.update(men)
        for who in refused:
            if line := _instead(voice, fight, seq, round, who, account):
                just_named = heard and men == [who] == refused[:1] and line.words.startswith(f"{name(who)} ")
                yield replace(line, words=line.words.replace(name(who), "He", 1)) if just_named else line
        if doubts and doubts[0].round == round and not account:
            yield _doubted(voice, doubts, seq, start, heard=heard)


def _doubted(voice: Voice, doubts: list[e.OrderAnswered], seq: int, start: int, *, heard: bool) -> Line:
    men, once = tuple(dict.fromkeys(answer.who for answer in doubts)), doubts[0].round == doubts[-1].round
    ways = _DOUBTED if heard and once else _DOUBTED_ORDERS if once or men[1:] else _DOUBTED_AGAIN
    said = voice.say(ways, start, men=names(men), officer=name(doubts[0].officer), **his(men))
    return Line(seq, "story", said, men=men)


def _instead(voice: Voice, fight: Firefight, seq: int, round: int, who: str, account: str) -> Line | None:
    key = texts.instead_key(voice.chapter.id, fight.id, round, who)
    if not (typed := voice.view.text(key)) or covers(account, typed):
        return None
    own = f"{name(who)} {typed[3:]}" if typed.lower().startswith("he ") else typed
    if told := grammar.retold(own, who, fight.officer):
        return Line(seq, "stake", "", told, key, "run", (who,))
    return Line(seq, "stake", voice.say(_INSTEAD, voice.chapter.number, who=name(who)), typed, key, "apart", (who,))
