"""Conflicts: the stakes that came true, told once, and who had his way where nothing else says so."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.squad import GM, SQUAD, name, names
from companion.story import grammar, texts
from companion.story.contests import Conflict, conflicts
from companion.story.sentences.line import Line
from companion.story.sentences.voice import Voice, covers, his, mentions

_BEAT = (
    "{won} had it out with {lost}, and had {his} way.",
    "{lost} stood up to {won}, and lost.",
    "it came to a head between {won} and {lost}, and {won} won.",
    "{won} got the better of {lost}.",
    "{lost} could not move {won}.",
    "{won} and {lost} wanted different things, and it went {won}’s way.",
    "in the end {won} {was} too much for {lost}.",
    "{lost} took on {won}, and came off worse.",
    "{won} would not be stopped by {lost}.",
    "there was trouble between {won} and {lost}, and {lost} had the worst of it.",
    "{lost} pushed, and {won} pushed harder.",
    "it was {won} against {lost}, and {won} had the last word.",
    "{lost} crossed {won}, and got nowhere.",
    "{won} faced {lost} down.",
)
_GAVE_IN = (
    "{lost} gave way to {won}.",
    "{lost} backed down, and {won} had {his} way.",
    "{lost} let {won} have it {his} way.",
)
_WON = (
    "{won} came through it.",
    "it went the way {won} wanted.",
    "{won} found a way.",
    "{won} got what {he} {was} after.",
    "this once, things went right for {won}.",
    "{won} saw it through.",
    "{won} ran into trouble, and got out of it.",
    "it was hard going, but {won} managed.",
    "{won} had {his} way in the end.",
    "luck was with {won}.",
)
_LOST = (
    "it went against {lost}.",
    "it was more than {lost} could manage.",
    "nothing went the way {lost} meant it to.",
    "{lost} tried, and it was not enough.",
    "it ended badly for {lost}.",
    "{lost} came away with nothing.",
    "{lost} ran into trouble, and found no way round it.",
    "it was a bad day for {lost}.",
    "things got away from {lost}.",
    "{lost} had to swallow a defeat.",
    "for {lost}, it all went wrong.",
)
_GOT = (
    "{who} said what he wanted, and got it:",
    "it went just as {who} had asked:",
    "{who} had his way. As he put it:",
    "{who} got his wish:",
    "{who} had wanted one thing, and he got it:",
    "in his own words, this is what {who} won:",
)
_GOT_INSTEAD = (
    "for {who}, it came to this:",
    "{who} was left with this:",
    "this is how it turned out for {who}:",
    "it did not end as {who} had hoped:",
    "{who} had not bargained for the rest:",
    "and this was what {who} had to live with:",
)
_OVERREACHED = re.compile(r"^[^,]* (?:so \w+ [^,]*that|until|too \w+)\b")
_AT_LAST = ("in the end", "")
_DENIED = (
    "{who} did not get what he wanted:",
    "{who} had hoped for this, in vain:",
    "it was not to be as {who} asked:",
)
_BEHIND_IT = (
    "behind it was something that {who} carried:",
    "{who} had reasons of his own:",
    "it touched an old sore in {who}:",
    "for {who} it went back a long way:",
    "{who} had brought this with him:",
)
_LAID_DOWN = (
    "that was the day {who} stopped carrying this:",
    "{who} had carried one thing a long way, and there he set it down:",
    "afterward, this no longer weighed on {who}:",
    "{who} was done, at last, with an old trouble:",
    "it settled something for {who}:",
    "{who} walked away lighter by this much:",
)
# More bare verdicts than this in one scene would be a list.
_MOST_VERDICTS = 2
_A_WHOLE_ANSWER = 6  # words


def tell(voice: Voice) -> Iterator[Line]:
    start, verdicts = len(voice.earlier(e.ConflictResolved)), set[frozenset[str]]()
    for conflict in conflicts(voice.chapter):
        told = list(voice.happened(conflict.id, conflict.ended or conflict.id))
        if conflict.ended:
            account = voice.account(conflict.id, conflict.ended)
            stakes = _once(
                voice, [line for line in came_true(voice, conflict, start) if not covers(account, line.words)]
            )
            if subject := _answered(voice, conflict):
                # His line says how it went for that man. All that is left to tell is what it cost another.
                others = [
                    texts.stake_key(voice.chapter.id, conflict.id, who, winning=False)
                    for who in conflict.lost
                    if who != subject
                ]
                stakes = [line for line in stakes if line.key in others][:1]
            told = _in_order(voice, stakes, start) + told
            between = frozenset(conflict.men)
            if not told and not account and between not in verdicts and len(verdicts) < _MOST_VERDICTS:
                verdicts.add(between)
                told = [_denied(voice, conflict, start) or _verdict(voice, conflict)]
            told += _burdens(voice, conflict)
        yield from (replace(line, opens=at == 0 and bool(line.words)) for at, line in enumerate(told))


def came_true(voice: Voice, conflict: Conflict, start: int = 0) -> list[Line]:
    """Each winner's winning stake and each loser's losing one, the scene's own man first. Allies often share theirs."""
    found: dict[str, Line] = {}
    for who in sorted(conflict.sides, key=lambda who: (who != voice.chapter.lead, who not in conflict.winners)):
        won = who in conflict.winners
        key = texts.stake_key(voice.chapter.id, conflict.id, who, winning=won)
        if not (typed := voice.view.text(key)) or not grammar.as_quote(typed):
            continue
        # The GM's stakes say "you" to the man he faces.
        rivals = conflict.rivals(who)
        man = who if who != GM else rivals[0] if len(rivals) == 1 else ""
        men = (man,) if man else conflict.men
        facing = (_played_by_gm(voice, conflict),) if who == GM or not rivals else rivals
        if told := grammar.retold(typed, man, "" if facing[1:] else facing[0], voice.people):
            found.setdefault(told, Line(conflict.ended, "outcome", "", told, key, "run", men))
        elif typed not in found:
            lead = voice.say(_GOT if won and who != GM else _GOT_INSTEAD, start, who=names(men))
            found[typed] = Line(conflict.ended, "outcome", lead, _quoted(voice, typed), key, "apart", men)
    return list(found.values())


def _played_by_gm(voice: Voice, conflict: Conflict) -> str:
    return voice.view.text(texts.gm_plays_key(voice.chapter.id, conflict.id))


def _answered(voice: Voice, conflict: Conflict) -> str:
    """The man with whose deed the GM's line opens, if it is one of them."""
    line = voice.view.text(voice.key(f"c{conflict.id}", "happened", GM)).split()
    opening = " ".join(line[:2]) if len(line) >= _A_WHOLE_ANSWER else ""
    return next((who for who in conflict.men if mentions(opening, who)), "")


def _in_order(voice: Voice, stakes: list[Line], start: int) -> list[Line]:
    """A losing stake that tells how the man overreached comes before the winner's, which tells how it ended."""
    if [line.form for line in stakes] != ["run", "run"]:
        return stakes
    first, last = sorted(stakes, key=lambda line: "/win/" in line.key)
    if "/win/" not in last.key or not _OVERREACHED.search(first.words):
        return stakes
    named = any(last.words.startswith(name(who)) for who in SQUAD)
    return [first, replace(last, text=voice.say(_AT_LAST, start) if named else "")]


def _once(voice: Voice, stakes: list[Line]) -> list[Line]:
    """Where two stakes meet head on they say much the same. The one that names the scene's own man is enough."""
    lead, kept = voice.chapter.lead, list[Line]()
    for line in sorted(stakes, key=lambda line: (not (lead and mentions(line.words, lead)), -len(line.words))):
        if not any(covers(fuller.words, line.words) for fuller in kept):
            kept.append(line)
    return [line for line in stakes if line in kept]


def _quoted(voice: Voice, typed: str) -> str:
    words = grammar.stopped(voice.neat(grammar.as_quote(typed)))
    return words if "\n" in words else f"“{words}”"


def _denied(voice: Voice, conflict: Conflict, start: int) -> Line | None:
    """With no losing stake, all that can be told of a loser is what he had wanted."""
    for who in conflict.lost:
        key = texts.stake_key(voice.chapter.id, conflict.id, who, winning=True)
        if typed := voice.view.text(key):
            lead = voice.say(_DENIED, start, who=name(who))
            return Line(conflict.ended, "outcome", lead, _quoted(voice, typed), key, "apart", (who,))
    return None


def _ways(won: tuple[str, ...], lost: tuple[str, ...], how: str) -> tuple[str, ...]:
    return _LOST if not won else _WON if not lost else _GAVE_IN if how == "gave-in" else _BEAT


def _verdict(voice: Voice, conflict: Conflict) -> Line:
    won, lost = conflict.won, conflict.beaten if conflict.won else conflict.lost
    if not conflict.men[1:] and conflict.winners and (other := _played_by_gm(voice, conflict)):
        won, lost = won or (other,), lost or (other,)
    ways = _ways(won, lost, conflict.how)
    before = (one for chapter in voice.view.story.past[: voice.chapter.number] for one in conflicts(chapter))
    start = sum(_ways(one.won, one.beaten, one.how) is ways for one in before)
    said = voice.say(ways, start, won=names(won), lost=names(lost), **his(won))
    return Line(conflict.ended, "outcome", said, men=conflict.men)


def _burdens(voice: Voice, conflict: Conflict) -> Iterator[Line]:
    """What a man laid down, or what he said he had called on."""
    laid = {event.who: event.entry for event in conflict.events if isinstance(event, e.EntryMarked) and event.resolved}
    for who in conflict.men:
        called = voice.view.text(voice.key(f"c{conflict.id}", "burden", who))
        key = texts.burden_key(who, laid.get(who) or (int(called) if called.isdecimal() and len(called) < 9 else 0))
        if words := voice.view.text(key):
            ways, start = (
                (_LAID_DOWN, len(voice.earlier(e.EntryMarked))) if who in laid else (_BEHIND_IT, voice.chapter.number)
            )
            yield Line(
                conflict.ended, "change", voice.say(ways, start, who=name(who)), voice.neat(words), key, "apart", (who,)
            )
