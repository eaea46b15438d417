"""Conflicts: the stakes that came true, told once, and who had his way where nothing else says so."""

from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.squad import GM, name, names
from companion.story import grammar, outcomes, texts
from companion.story.contests import Conflict, conflicts
from companion.story.sentences import stakes
from companion.story.sentences.line import Line
from companion.story.sentences.voice import Voice, his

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
    "{who} got what he was after:",
    "it went just as {who} had asked:",
    "{who} had his way:",
    "{who} got his wish:",
    "{who} had wanted one thing, and he got it:",
    "this is what {who} won:",
)
_GOT_INSTEAD = (
    "for {who}, it came to this:",
    "{who} was left with this:",
    "this is how it turned out for {who}:",
    "it did not end as {who} had hoped:",
    "{who} had not bargained for the rest:",
    "and this was what {who} had to live with:",
)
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
# More bare verdicts than this in one scene would be a list.
_MOST_VERDICTS = 2


def tell(voice: Voice) -> Iterator[Line]:
    start, verdicts = len(voice.earlier(e.ConflictResolved)), set[frozenset[str]]()
    for conflict in conflicts(voice.chapter):
        # The question was about the winner, so a line with no subject is too.
        about, you = names(conflict.won or conflict.men), "" if conflict.men[1:] else "".join(conflict.men)
        told = list(voice.happened(conflict.id, conflict.ended or conflict.id, about, you))
        if conflict.ended:
            account, true = voice.account(conflict.id, conflict.ended), came_true(voice, conflict, start)
            told = (
                stakes.around(voice, conflict, true, told, account)
                if account
                else stakes.alone(voice, conflict, true, start)
            )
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
        if not won and _winner_spoke(voice, conflict):
            typed = outcomes.after_the_win(typed).removeprefix("…").removeprefix("and ").removeprefix("but ")
        # The GM's stakes say "you" to the man he faces.
        rivals = conflict.rivals(who)
        man = who if who != GM else rivals[0] if len(rivals) == 1 else ""
        men = (man,) if man else conflict.men
        facing = (voice.played_by_gm(conflict.id),) if who == GM or not rivals else rivals
        # With no subject and no "you", the GM's stake is of whomever he played, and not of the man.
        man = "" if who == GM and not grammar.speaks(typed) and grammar.lacks_a_subject(typed) else man
        if told := grammar.retold(typed, man, "" if facing[1:] else facing[0], voice.people):
            found.setdefault(told, Line(conflict.ended, "outcome", "", told, key, "run", men))
        elif typed not in found:
            lead = voice.say(_GOT if won and who != GM else _GOT_INSTEAD, start, who=names(men))
            found[typed] = Line(conflict.ended, "outcome", lead, _quoted(voice, typed), key, "apart", men)
    return list(found.values())


def _winner_spoke(voice: Voice, conflict: Conflict) -> bool:
    keys = (texts.stake_key(voice.chapter.id, conflict.id, who, winning=True) for who in conflict.winners)
    return any(map(voice.view.text, keys))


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
    if not conflict.men[1:] and conflict.winners and (other := voice.played_by_gm(conflict.id)):
        won, lost = won or (other,), lost or (other,)
    ways = _ways(won, lost, conflict.how)
    before = (one for chapter in voice.view.story.past[: voice.chapter.number] for one in conflicts(chapter))
    start = sum(_ways(one.won, one.beaten, one.how) is ways for one in before)
    said = voice.say(ways, start, won=names(won), lost=names(lost), **his(won))
    return Line(conflict.ended, "outcome", said, men=conflict.men)


def _burdens(voice: Voice, conflict: Conflict) -> Iterator[Line]:
    """What a man said that he had called on. What he laid down is left to his own page."""
    for who in conflict.men:
        called = voice.view.text(voice.key(f"c{conflict.id}", "burden", who))
        key = texts.burden_key(who, int(called) if called.isdecimal() and len(called) < 9 else 0)
        if words := voice.view.text(key):
            lead = voice.say(_BEHIND_IT, voice.chapter.number, who=name(who))
            yield Line(conflict.ended, "change", lead, voice.neat(words), key, "apart", (who,))
