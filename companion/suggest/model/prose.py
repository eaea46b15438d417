"""Asking a model for the journal's prose: a diary entry, the recap, the commander's analysis."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from companion.errors import Illegal, NotFound
from companion.rules.squad import name, names
from companion.story.chapters import Chapter
from companion.story.view import View
from companion.suggest.model import checks, facts
from companion.suggest.model.cleaning import bare, finished, sentences
from companion.suggest.model.prompt import Prompt, compose, limit_sections
from companion.suggest.model.task import Dropped, ModelDraft, Task

RECAP_SCENES = 10
PARAGRAPHS = 4
_COUNT = re.compile(
    r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six)teen|dozen|half)\b"
    r"|\b(?:one|no) (?:man|men|marines?|casualt|dead|killed|wounded)",
    re.I,
)
_RANKED = re.compile(r"\b(?:Pvt|PFC|L?Cpl|Sgt|Lt|Capt|Private|Corporal|Sergeant|Lieutenant|Captain)\.? [A-Z]")
_DEATH = re.compile(r"\b(?:(?:was|got|is|been) (?:killed|dead)|died|is gone for good)\b")


def diary_task(view: View, scene: int, voice: str, shown: Iterable[str] = ()) -> Task:
    """One scene, by its id, as a Grunt would write it that night."""
    chapter = next((chapter for chapter in view.story.scenes if chapter.id == scene), None)
    if not chapter:
        raise NotFound("That scene is not in this game.")
    if scene in view.desk.struck:
        raise Illegal("That scene is struck, so nothing of it is sent to a model.")
    if voice not in chapter.grunts:
        raise Illegal("A diary entry is written by one of that scene’s Grunts.")
    sections = [facts.cast(view, [voice], "The writer", chapter), facts.burdens(view, [voice])]
    there = f"Present: {names(chapter.cast)}." + ("" if voice in chapter.cast else " He only heard about it.")
    sections += [*limit_sections(view.desk.limits), facts.scene(view, chapter)]
    prompt = compose("diary", sections, voice=name(voice), present=there)
    return prose_task(view, prompt, shown, lambda text: _as_written(text, prompt, view))


def recap_task(view: View, shown: Iterable[str] = (), before: int | None = None) -> Task:
    """ "Previously": the latest scenes, or those before the scene numbered `before`."""
    scenes = _some([scene for scene in view.story.scenes if before is None or scene.number < before])
    sections = [facts.briefing(view), facts.scene_by_scene(view, scenes[-RECAP_SCENES:])]
    prompt = compose("recap", [*limit_sections(view.desk.limits), *sections, facts.burdens(view, view.state.at_table)])
    return prose_task(view, prompt, shown, lambda text: _as_written(text, prompt, view))


def analysis_task(view: View, shown: Iterable[str] = ()) -> Task:
    """The commander's judgment, for the report. The report's counts and names are the log's, so this has none."""
    sections = [facts.briefing(view), facts.scene_by_scene(view, _some(view.story.scenes))]
    prompt = compose("analysis", [*limit_sections(view.desk.limits), *sections])
    return prose_task(view, prompt, shown, _without_facts)


def _some(scenes: Sequence[Chapter]) -> Sequence[Chapter]:
    if not scenes:
        raise Illegal("No scene has been played yet, so there is nothing to draft from.")
    return scenes


def prose_task(view: View, prompt: Prompt, shown: Iterable[str], check: Callable[[str], ModelDraft | Dropped]) -> Task:
    def read(lines: Iterator[str]) -> Iterator[ModelDraft | Dropped]:
        paragraphs: list[str] = []
        said: set[str] = set()
        for line in map(bare, lines):
            if not finished(line) and len(line) < 80:
                continue  # a heading, a date or a signature: the journal has its own
            # A small model that runs out of things to say goes round again.
            fresh = [words for words in dict.fromkeys(sentences(line)) if words not in said]
            said.update(fresh)
            paragraphs += [" ".join(fresh)] if fresh else []
            if len(paragraphs) == PARAGRAPHS:
                break
        if paragraphs:
            yield check("\n\n".join(paragraphs))

    return Task(prompt, read, view.desk.limits, shown=tuple(shown))


def _as_written(text: str, prompt: Prompt, view: View) -> ModelDraft:
    if strangers := [man for man in checks.named(text) if man not in checks.named(prompt.facts)]:
        return ModelDraft(text, warning=f"The log does not have {names(strangers, 'or')} in this.")
    dying = [man for death in _DEATH.finditer(text) for man in checks.named(text[: death.start()][-14:])]
    dead = [man for man in facts.out(view) if view.state.fodder.get(man, "dead") == "dead"]
    if alive := [man for man in dict.fromkeys(dying) if man not in dead]:
        return ModelDraft(text, warning=f"The log does not say that {names(alive, 'or')} died.")
    return ModelDraft(text)


def _without_facts(text: str) -> ModelDraft | Dropped:
    def judges(words: str) -> bool:
        return not (_COUNT.search(words) or _RANKED.search(words) or checks.named(words))

    kept = "\n\n".join(filter(None, (" ".join(filter(judges, sentences(part))) for part in text.split("\n\n"))))
    if not kept:
        return Dropped("gave counts or names, which only the log may do")
    return ModelDraft(kept, warning="" if kept == text else "Sentences that gave counts or names were left out.")
