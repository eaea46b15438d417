"""Asking a model to tell a scene that the table left untold, and checking its draft against what happened."""

import re
from collections.abc import Iterator

from companion.rules.squad import SQUAD, listed, name, names
from companion.story import gist, grammar, harm, sentences, texts
from companion.story.chapters import Chapter
from companion.story.contests import conflicts, firefights
from companion.story.mentions import Names
from companion.story.view import View
from companion.suggest.model import facts
from companion.suggest.model.prompt import Section, compose, limit_sections
from companion.suggest.model.prose import prose_task
from companion.suggest.model.task import ModelDraft, Task

_SIGN = f"({'|'.join(map(name, SQUAD))})"
_SOON = r"(?:,[^,.]{1,40},)? (?:\w+ly |then |had |also )*"
_WOUNDED = re.compile(
    rf"{_SIGN}{_SOON}(?:was|got|been|lay) (?:\w+ly )?(?:wounded|hit|shot|hurt|injured|bleeding)"
    rf"|{_SIGN}{_SOON}(?:bled|took a (?:bullet|round))|{_SIGN}’s (?:wound|blood)"
    rf"|(?:wounded|wounding|shot|injured|(?:bullet|round|shrapnel) (?:hit|struck|caught)) {_SIGN}"
)
_WINS = r"(?:won|prevailed|succeeded|(?:got|had) his way|got the better)\b"
_LOSES = r"(?:lost(?! (?:his|a|the|an)\b)|failed|backed down|gave (?:in|way|up\W*$)|relented)"
_SQUAD = r"\b(?:[Tt]he (?:squad|men|Marines)|[Tt]hey) (?:\w+ly )?"
_SQUAD_WINS = re.compile(rf"{_SQUAD}(?:won|prevailed|drove|beat)\b|\bvictor|enemy (?:fled|retreated|broke|was beaten)")
_SQUAD_LOSES = re.compile(
    rf"{_SQUAD}(?:(?:was|were) (?:beaten|defeated|overrun|routed)|lost the|retreated|fled)|\bin defeat"
)
_DENIED = re.compile(r"(?:\bnot|n['’]t|\bnever|refused to|failed to) (\w{3,})")
_TABLE_TALK = re.compile(r"\b(?:GM|Burden|Profile|Fodder|Endgame|[Ff]allout|d(?:4|6|8|10|12)|dice)\b")


def scene_task(view: View, chapter: Chapter) -> Task:
    """Its draft is for the scene's "what happened", and is made from public words only."""
    view = view.public
    told = [line for line in sentences.story(view, chapter) if line.plain]
    threads = [one for one in view.fiction.threads if chapter.id in _scenes_of(view, one.id)]
    sections = [
        *limit_sections(view.desk.limits),
        facts.cast(view, [who for who in chapter.cast if who in chapter.grunts], "The men", chapter),
        Section("Unfinished business", [f"{thread.name}: {thread.text}" for thread in threads]),
        Section("How it opened", [sentences.framing(view, chapter).words], longest=200),
        Section("What came of it", [*_results(chapter), *map(gist.as_prose, told)]),
    ]
    prompt, key = compose("scene", sections), texts.scene_key(chapter.id, "happened")

    def check(text: str) -> ModelDraft:
        return ModelDraft(text, warning=" ".join(doubts(view, chapter, text, prompt.facts)), key=key)

    return prose_task(view, prompt, (), check)


def _scenes_of(view: View, thread: str) -> set[int]:
    return {visit.scene for visit in view.fiction.returns(thread)}


def _results(chapter: Chapter) -> Iterator[str]:
    for conflict in (one for one in conflicts(chapter) if one.ended):
        yield from (f"It went as {name(who)} wanted." for who in conflict.won)
        yield from (f"It turned out badly for {name(who)}." for who in conflict.lost)
    yield from gist.casualties(chapter)


def doubts(view: View, chapter: Chapter, draft: str, given: str) -> Iterator[str]:
    """A sentence for each way in which the draft seems to depart from the facts it was `given`."""
    known, fiction = Names(view.fiction.people), view.fiction
    strangers = [
        fiction.name(who) for who in known.found_in(draft) if who not in (*known.found_in(given), *chapter.cast)
    ]
    strangers += [new for new in known.new_in(draft) if not all(word in given for word in new.split())]
    if strangers:
        yield f"It brings in {listed(strangers)}."
    so_far = [one for one in harm.casualties(view) if one.scene <= chapter.number]
    dead = {one.who for one in so_far if one.harm == "kill"} | _dead(known, given)
    if killed := sorted(_dead(known, draft) - dead):
        yield f"It kills {listed(fiction.names(killed))}."
    hurt = {name(one.who) for one in harm.in_scene(chapter)} | _wounded(given)
    if wounded := sorted(_wounded(draft) - hurt - {name(who) for who in killed}):
        yield f"It wounds {listed(wounded)}."
    if reversed_ := next(_reversals(view, chapter, draft, given), ""):
        yield f"It may reverse the outcome: {reversed_}."
    if _TABLE_TALK.search(draft):
        yield "It speaks of the game, not the story."


def _dead(known: Names, text: str) -> set[str]:
    return {who for who, fate in known.fates_in(text).items() if fate == "dead"}


def _wounded(text: str) -> set[str]:
    return {next(filter(None, found.groups())) for found in _WOUNDED.finditer(text.replace("'", "’"))}


def _reversals(view: View, chapter: Chapter, draft: str, given: str) -> Iterator[str]:
    for fight in firefights(chapter):
        if fight.ended and (_SQUAD_LOSES if fight.won else _SQUAD_WINS).search(draft):
            yield f"the squad {'won' if fight.won else 'was beaten'}"
    for conflict in (one for one in conflicts(chapter) if one.ended):
        for men, says, did in ((conflict.won, _LOSES, "won"), (conflict.lost, _WINS, "lost")):
            if any(re.search(f"{name(who)}{_SOON}{says}", draft) for who in men):
                yield f"{names(men)} {did}"
    # "He refused to sign", where the stake that came true was that he signed.
    denied = _roots(_DENIED.findall(draft)) - _roots(_DENIED.findall(given))
    for line in sentences.story(view, chapter):
        if line.kind == "outcome" and line.form == "run" and denied & _roots(line.words.split()[1:3]):
            yield f"“{line.words.rstrip('.')}”"


def _roots(words: list[str]) -> set[str]:
    return {grammar.root(word.lower().strip(".,")) for word in words}
