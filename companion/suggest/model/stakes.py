"""Asking a model for losing stakes, and telling a twist from a plain no."""

import re
from collections.abc import Iterable, Iterator

from companion.rules.profiles import APPROACH_MEANS, HOW_TO_PLAY
from companion.rules.squad import GM, SQUAD, listed, name, names, sentence
from companion.story import gate
from companion.story.accents import fold
from companion.story.outcomes import after_the_win
from companion.suggest.model import checks
from companion.suggest.model.cleaning import bare, finished
from companion.suggest.model.prompt import Section, compose, limit_sections
from companion.suggest.model.task import Dropped, ModelDraft, Task
from companion.suggest.stakes import Draft, Drafts, Stake
from companion.suggest.stakes.terms import stems

LONGEST = 400
ASTRAY = "This may not be about the stake."
_IF = re.compile(r"^\W*if (?:i|you|he|we) (?:wins?|loses?)\b\W*", re.I)
_TURN = re.compile(r"[;:—–]|[.!?,] | - |\b(?:but|and|only|yet|though|although|so|because|until|which)\b")
_NO = re.compile(r"\b(?:not|never|cannot|no|none|nobody|nothing|refuses?|fails?|declines?|unable)\b|n't\b")
_FAILS = re.compile(r"\b(?:refuses?|fails?|declines?|unable|tr(?:y|ies) to|attempts? to)\b")
_PREVENTS = re.compile(r"\b(?:stop|prevent|avoid|without|from|quit|hid|secret|out of|off|alive|quiet|shut)")
_MECHANICS = re.compile(
    r"\bd(?:4|6|8|10|12)s?\b|\b(?:a|one|his|your|burden) die\b|\b(?:fallout|reroll|losing stakes?)\b"
)
_FILLER = frozenset(
    stems("i me my we us our you your he him his they them their it the a an to of in on is are do not")
)


def stakes_task(stake: Stake, built_in: Drafts, shown: Iterable[str] = ()) -> Task:
    """Three losing stakes. `shown` holds the model's earlier drafts when the GM asks again."""
    winning = _IF.sub("", stake.text.strip() or built_in.winning)
    shown = tuple(shown)
    prompt = compose(
        "head-on" if stake.head_on else "stakes",
        [
            *limit_sections(stake.limits),
            Section("The conflict", list(_conflict(stake))),
            Section("What he carries", stake.burdens, longest=60),
            Section("Good losing stakes for a wish like this (do not copy them)", built_in.examples[:4]),
            Section("Already offered (write different ones)", shown[-6:]),
        ],
        stake=winning or "the opposite",
        winner=_IF.sub("", stake.opposing.strip()) or "the opposite",
        lead=built_in.lead,
    )

    def read(lines: Iterator[str]) -> Iterator[ModelDraft | Dropped]:
        for line in lines:
            text = sentence(_IF.sub("", bare(line)).removeprefix("…").removeprefix("...").strip())
            if not text or text.lower().startswith(("winning stake", "he wants")):
                continue
            text = text if finished(text) else text.rstrip(",;") + "."
            if stake.head_on and text.startswith(("And ", "But ")):
                text = f"{built_in.lead}, {text[0].lower()}{text[1:]}"
            fault = _head_on_fault(text, built_in.lead) if stake.head_on else _fault(text, winning)
            own = text.removeprefix(built_in.lead) if stake.head_on else text
            if not fault and checks.copies(own, prompt.fixed, winning):
                fault = "copied the examples"
            astray = not stake.head_on and not _touches(text, winning)
            warning = checks.on_his_feet(text, stake.dead) or (ASTRAY if astray else "")
            yield Dropped(fault) if fault else ModelDraft(text, warning=warning)

    seen = (*shown, *built_in.examples, *(draft.text for draft in built_in.drafts))
    return Task(prompt, read, stake.limits, wanted=3, shown=seen)


def as_offered(written: Iterable[ModelDraft], stake: Stake, built_in: Drafts) -> list[Draft]:
    """The model's drafts in the shape of ours, less any that the table's lines now withhold."""
    if stake.near_lines:
        return []
    drafts = []
    for one in written:
        alone = after_the_win(one.text) if stake.head_on else one.text
        if not stake.head_on and built_in.lead and one.text.startswith(f"{built_in.lead}, "):
            alone = f"…{one.text[len(built_in.lead) + 2 :]}"
        drafts.append(Draft(one.text, alone, grants=not stake.head_on, source="model", warning=one.warning))
    return gate.admit(stake.limits, drafts)


def _conflict(stake: Stake) -> Iterator[str]:
    if stake.scene:
        yield f"Scene: {stake.scene}"
    if man := SQUAD.get(stake.grunt):
        yield f"“You” are {man.call_sign}. {man.manner}"
    for profile, how in HOW_TO_PLAY.items():
        if profile == stake.profile:
            yield f"His Profile is {profile.title()}. {how}"
    for approach, means in APPROACH_MEANS.items():
        if approach == stake.approach:
            yield f"He goes about it {means}."
    if man := SQUAD.get(stake.against):
        yield f"Against him: {name(man.id)}. {man.manner}"
    elif stake.against == GM:
        yield "Against him: the situation, or someone outside the squad."
    if stake.place:
        yield f"Place: {stake.place}"
    if stake.people:
        yield f"People in the scene: {listed(stake.people)}."
    if stake.opposing and not stake.head_on:
        yield f"His opponent wins this, which must stay true: {stake.opposing}"
    if stake.witnesses:
        yield f"Also present: {names(stake.witnesses)}."
    if stake.dead:
        yield f"Dead: {names(stake.dead)}."


def _fault(text: str, winning: str) -> str:
    negation = len(text) <= LONGEST and is_negation(text, winning)
    return "only said no to the stake" if negation else _unfit(text, winning)


def _head_on_fault(text: str, lead: str) -> str:
    """One that opens any other way may be granting the loser's act."""
    return _unfit(text, lead) if text.startswith(lead) else "did not start from the winner’s stake"


def _unfit(text: str, opening: str) -> str:
    if len(text) > LONGEST:
        return "were too long to read aloud"
    if len(set(stems(text)) - set(stems(opening)) - _FILLER) < 2 or re.search(r"[{}]|</?\w+>", text):
        return "had no twist"
    if _MECHANICS.search(fold(text)):
        return "spoke of the rules and not the story"
    return ""


def _touches(text: str, winning: str) -> bool:
    act = set(stems(winning)) - _FILLER
    return not act or bool(act & set(stems(text)))


def is_negation(draft: str, winning: str) -> bool:
    """Whether the draft denies the act, where an inversion grants it."""
    wish = fold(winning).replace("’", "'")
    act = set(stems(wish)) - _FILLER
    opening, *rest = [clause for clause in _TURN.split(fold(draft)) if clause.strip()] or [""]
    if _FAILS.search(opening) and not (_FAILS.search(wish) or _NO.search(wish)):
        return True
    if _NO.search(wish):
        # "I don't freeze" is denied by "You freeze", and granted by "You hold steady".
        feared = set(stems(_NO.split(wish, maxsplit=1)[1])[:3]) - _FILLER
        before = set(stems(_NO.split(wish, maxsplit=1)[0]))
        first = next((stem for stem in stems(wish) if stem in feared - before), None)
        return first in stems(opening) and not _NO.search(opening) and not _TURN.search(wish)
    if _PREVENTS.search(wish):
        return not rest and bool(_NO.search(opening))
    if _NO.search(opening) and (not rest or _denied(opening) & act):
        return True
    # The win taken back: "He hands it over, but he never hands it over."
    return len(act) > 1 and any(len(_denied(clause) & act) >= max(2, len(act) - 1) for clause in rest)


def _denied(clause: str) -> set[str]:
    parts = _NO.split(clause, maxsplit=1)
    return set(stems(parts[1])) if len(parts) > 1 else set()
