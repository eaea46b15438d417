"""A scene as the official report has it: what was done, where and to whom, in surnames and without comment."""

import re
from collections.abc import Iterable, Iterator

from companion.rules import events as e
from companion.rules.squad import SQUAD, listed, name, sentence
from companion.story import gist, grammar, harm, markdown, texts
from companion.story.chapters import Chapter
from companion.story.contests import Conflict, Firefight, conflicts, firefights
from companion.story.harm import HARMS, Harm
from companion.story.sentences import framing
from companion.story.sentences.conflicts import came_true
from companion.story.sentences.relayed import relayed
from companion.story.sentences.voice import Voice, mentions
from companion.story.view import View

_SHORT: dict[Harm, str] = {"kill": "KIA", "serious": "WIA, serious", "wound": "WIA", "shock": "Combat fatigue"}
_BY_CALL_SIGN = {name(who): who for who in SQUAD}
_CALL_SIGN = re.compile(rf'“[^”]*”|"[^"]*"|\b({"|".join(_BY_CALL_SIGN)})\b(’s|\'s)?')
_LOOSE = re.compile(r"^(?:He|She|They|It|His|Her)\b|(?<!as )\b(?:it|them|her)\b")
_LONGEST_OPENING = 200
_TIE = "\N{NO-BREAK SPACE}"


def in_full(who: str) -> str:
    return f"{SQUAD[who].rank}{_TIE}{SQUAD[who].surname.upper()} ({name(who)})"


def account(view: View, chapter: Chapter) -> str:
    """As Markdown. Each man is given in full once, and then by surname."""
    view, introduced = view.public, set[str]()

    def formally(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        who = _BY_CALL_SIGN[found[1]]
        if who in introduced or found[2]:
            return SQUAD[who].surname.upper() + (found[2] or "")
        introduced.add(who)
        return in_full(who)

    return _CALL_SIGN.sub(formally, " ".join(dict.fromkeys(_events(view, chapter))) or "Nothing to report.")


def _events(view: View, chapter: Chapter) -> Iterator[str]:
    voice = Voice(view, chapter)
    contests: list[Conflict | Firefight] = [*conflicts(chapter), *firefights(chapter)]
    for contest in sorted(contests, key=lambda contest: contest.id):
        yield from _conflict(voice, contest) if isinstance(contest, Conflict) else _firefight(view, chapter, contest)
    if told := view.text(texts.scene_key(chapter.id, "happened")):
        yield from _with_its_subject(view, chapter, _brief(told), ())
    for event in chapter.events(e.OutcomeRecorded):
        if event.victory is not None:
            yield _result(event.victory)
    hurt = harm.each_man(list(harm.in_scene(chapter)))
    for what, words in HARMS.items():
        if men := [name(casualty.who) for casualty in hurt if casualty.harm == what]:
            yield f"{_SHORT.get(what, sentence(words))}:{_TIE}{', '.join(men)}."
    if any(not event.agreed for event in chapter.events(e.EndgameBegan)):
        yield f"Squad reduced to {_names(chapter.grunts)}, and no longer effective."
    if chapter.events(e.TargetsRevealed):
        yield "Accounts of the squad’s last hours differ, and are not reproduced here."


def _conflict(voice: Voice, conflict: Conflict) -> Iterator[str]:
    if not conflict.ended:
        return
    between = conflict.men[1:] and any(map(conflict.rivals, conflict.men))
    stakes = sorted(came_true(voice, conflict), key=lambda line: "/win/" not in line.key)
    done = [line.words for line in stakes if line.form == "run"]
    told = voice.view.text(voice.key(f"c{conflict.id}", "happened", "gm"))
    if between:
        yield f"Difference of opinion between {_names(conflict.men)}."
    if done or told:
        # The report states the result, and leaves out the price.
        result = re.sub(r'^([^,“"]{24,}), (?:and|but) .*', r"\1.", _brief(done[0])) if done else _brief(told)
        yield from _with_its_subject(voice.view, voice.chapter, result, () if between else conflict.men)
    elif between:
        yield (
            f"Resolved in favor of {_names(conflict.won)}."
            if conflict.won
            else "Not resolved to the satisfaction of either."
        )
    else:
        key = texts.stake_key(voice.chapter.id, conflict.id, conflict.men[0], winning=True)
        aim = grammar.as_quote(voice.view.text(key))
        acted = f"{_names(conflict.men)} acted on own initiative, {'with' if conflict.won else 'without'} success"
        yield f"{acted}. Stated object: “{gist.shortened(_flat(aim))}”" if aim else f"{acted}."


def _with_its_subject(view: View, chapter: Chapter, result: str, men: tuple[str, ...]) -> Iterator[str]:
    """ "He paid for it" needs the scene's first sentence, or at least a name, to mean anything here."""
    opening = framing(view, chapter)
    first = "" if opening.apart else grammar.sentences_of(_flat(opening.words))[0]
    if _LOOSE.search(result) and 0 < len(first) <= _LONGEST_OPENING:
        yield grammar.stopped(first)
    elif men and not any(mentions(result, who) for who in men):
        yield f"Matter concerning {_names(men)}."
    yield result


def _firefight(view: View, chapter: Chapter, fight: Firefight) -> Iterator[str]:
    order = grammar.as_quote(view.text(texts.order_key(chapter.id, fight.id, 1)))
    first = fight.answers[0].officer if fight.answers else fight.officer
    gave = "relayed the order" if relayed(order, view.fiction.people) else "ordered"
    yield f"Squad in contact under {name(first)}" + (
        f", who {gave}: “{gist.shortened(_flat(order))}”" if order else "."
    )
    if first != fight.officer:
        yield f"Command passed to {name(fight.officer)}."
    if fight.refused:
        yield f"{_names(fight.refused)} failed to comply with orders."
    if fight.ended:
        yield _result(fight.won)


def _result(won: bool) -> str:
    return "Action concluded successfully." if won else "Objective not achieved."


def _brief(words: str) -> str:
    return gist.shortened(
        grammar.as_history(_flat(words)) or f"Noted: “{grammar.stopped(grammar.neatened(_flat(words), spoken=True))}”",
        180,
    )


def _flat(words: str) -> str:
    return markdown.escape(markdown.plain(words)) if "\n" in words else words


def _names(men: Iterable[str]) -> str:
    return listed(map(name, men))
