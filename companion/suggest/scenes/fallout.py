"""Fallout as a story: why it was these men."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion.rules import events as e
from companion.rules.squad import name
from companion.rules.state import Hit
from companion.story import gate
from companion.story.exposure import thread_of
from companion.story.view import View
from companion.suggest.scenes.cards import fill
from companion.suggest.scenes.complications import answered
from companion.suggest.scenes.phrasing import phrase_for
from companion.suggest.scenes.tables import table


def fallout_reasons(view: View, hits: Sequence[Hit]) -> dict[str, str]:
    """A sentence for each man, no two alike. Nothing that is the GM's alone goes into one."""
    fight = view.state.firefight
    assert fight
    beats = view.story.current.contests.get(fight.id, ())
    answers = {one.who: answered(one) for _, one in beats if isinstance(one, e.OrderAnswered)}
    refuser = next((man for man, how in answers.items() if how == "refused"), "")
    reasons, used = {}, Counter[str]()
    for man in dict.fromkeys(hit.who for hit in hits):
        thread = thread_of(view, man)
        values = {"man": name(man), "officer": name(fight.officer), "refuser": name(refuser)}
        values["thread"] = phrase_for(thread, view.fiction) if thread else ""
        for why in _true_of(view, man, answers.get(man, ""), refuser):
            lines = table("fallout")[why]
            words = fill(lines[(fight.id + used[why]) % len(lines)], values)
            said = gate.Suggestion(words, thread.tags if thread and why == "in a thread" else ())
            if used[why] < len(lines) and not gate.withholds(view.desk.limits, said):
                used[why] += 1
                reasons[man] = words
                break
    return reasons


def _true_of(view: View, man: str, answer: str, refuser: str) -> Iterator[str]:
    state = view.state
    if man in state.grunts and man not in state.present:
        return
    holds = {
        answer: bool(answer),
        "officer": man == state.officer,
        "in the scene": man in state.fodder and bool(state.scene and man in state.scene.cast),
        "in a thread": bool(thread_of(view, man)),
        "covering": refuser not in ("", man),
        "shaken": state.fodder.get(man) == "shell-shocked",
        "anyone": True,
    }
    yield from (why for why, true in holds.items() if true)
