"""How the men answered: one order, or each man across several. Refusals come first."""

from collections.abc import Iterator, Sequence

from companion.rules import events as e
from companion.rules.squad import listed, name, names
from companion.story.numbers import in_words
from companion.story.sentences.voice import Voice

# By whether a man obeys and whether he agrees.
_ANSWERS = {
    (False, False): ("{who} refused.", "{who} would not do it.", "{who} disobeyed."),
    (False, True): ("{who} agreed, and still did not obey.", "{who} knew it was right and did not do it."),
    (True, False): (
        "{who} obeyed, but did not agree.",
        "{who} thought it was wrong and did it anyway.",
        "{who} did it, and did not like it.",
        "{who} disagreed, but obeyed.",
    ),
    (True, True): ("{who} agreed, and obeyed.", "{who} went along willingly.", "{who} thought it right, and did it."),
}
_ALL_WILLING = ("Everyone agreed, and everyone obeyed.", "They all agreed, and they all did it.")
_ALWAYS_WILLING = ("agreed with {all}, and obeyed", "went along willingly", "obeyed, and never doubted him")
_NEVER_WILLING = ("obeyed {all} and agreed with {none}", "thought {all} wrong, and obeyed anyway")
_DOUBTED = ("obeyed, but did not agree with {some}", "thought {some} wrong, and obeyed anyway")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def one_order(voice: Voice, answers: Sequence[e.OrderAnswered]) -> str:
    groups = {how: [x.who for x in answers if (x.obeys, x.agrees) == how] for how in _ANSWERS}
    if len(groups[True, True]) == len(answers) == len(voice.chapter.grunts) - 1 > 2:
        said = [voice.choose(_ALL_WILLING, voice.firefights)]
    else:
        said = [voice.choose(_ANSWERS[how], voice.firefights, who=names(men)) for how, men in groups.items() if men]
    return " ".join((*said, *_burdens(answers, "the order", "it")))


def several_orders(voice: Voice, answers: Sequence[e.OrderAnswered]) -> str:
    """One officer's orders. Men who answered alike share a sentence."""
    rounds = sorted({answer.round for answer in answers})
    by_man: dict[str, dict[int, tuple[bool, bool]]] = {}
    for answer in answers:
        by_man.setdefault(answer.who, {})[rounds.index(answer.round)] = answer.obeys, answer.agrees
    alike: dict[tuple[tuple[int, tuple[bool, bool]], ...], list[str]] = {}
    for who, his in sorted(by_man.items(), key=lambda man: sorted(man[1].values())):
        alike.setdefault(tuple(his.items()), []).append(who)
    said = [f"{name(answers[0].officer)} gave {in_words(len(rounds))} orders."]
    said += [f"{names(men)} {_conduct(voice, dict(his), len(rounds), men)}." for his, men in alike.items()]
    return " ".join((*said, *_burdens(answers, name(answers[0].officer), "him")))


def _conduct(voice: Voice, his: dict[int, tuple[bool, bool]], given: int, men: list[str]) -> str:
    refused = [at for at, (obeys, _) in his.items() if not obeys]
    believed = [at for at in refused if his[at][1]]
    grudged = [at for at, how in his.items() if how == (True, False)]
    if refused:
        said = f"refused {_which(refused, given)}"
        if believed:
            which = _which(believed, given) if believed != refused else "them" if refused[1:] else "it"
            return f"{said}, though {'they' if men[1:] else 'he'} agreed with {which}"
        return f"{said}, and obeyed {_which(grudged, given)} without agreeing" if grudged else said
    ways = _ALWAYS_WILLING if not grudged else _NEVER_WILLING if len(grudged) == given else _DOUBTED
    facts = {
        "all": _which(list(his), given),
        "some": _which(grudged, given),
        "none": "neither" if given == 2 else "none",
    }
    return voice.pick(ways, voice.firefights).format(**facts)


def _which(some: list[int], given: int) -> str:
    if len(some) == given:
        return "both" if given == 2 else f"all {in_words(given)}"
    if some[2:] or given > len(_ORDINALS):
        return f"{in_words(len(some))} of them"
    return listed(f"the {_ORDINALS[at]}" for at in some)


def _burdens(answers: Sequence[e.OrderAnswered], what: str, again: str) -> Iterator[str]:
    said: list[str] = []
    for agrees, way in ((False, "against"), (True, "behind")):
        men = list(dict.fromkeys(x.who for x in answers if x.agrees == agrees and x.given and x.given.burden))
        if men:
            his = ("theirs", "his") if said else ("their Burdens", "his Burden")
            said.append(f"{names(men)} put {his[not men[1:]]} {way} {again if said else what}")
    if said:
        yield f"{'; '.join(said)}."
