""" "Previously": read aloud when an evening opens, or sent round before it. It holds nothing private."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.rules.squad import name, names, sentence
from companion.story import evenings, gist, grammar, harm, markdown, sentences, texts
from companion.story.chapters import Chapter
from companion.story.contests import conflicts
from companion.story.fiction import Thread
from companion.story.view import View

SCENES = 6
THREADS = 4


@dataclass(frozen=True, slots=True)
class Recap:
    """All are Markdown. `sentences` has an item a scene, and `words` is the GM's own recap, kept under `key`."""

    sentences: tuple[str, ...] = ()
    threads: tuple[str, ...] = ()
    words: str = ""
    key: str = ""


def recap(view: View, before: int | None = None) -> Recap:
    """The evening that ended last, or the one that led up to the scene numbered `before`."""
    view = view.public
    played = view.story.scenes[: None if before is None else max(0, before - 1)]
    if not played:
        return Recap()
    last = played[-1]
    began = max((ev.first_scene for ev in evenings.held(view) if ev.first_scene <= last.number), default=1)
    told = {scene: words for scene in played[began - 1 :] if (words := _scene(view, scene))}
    # No death is left out. After those come the last scene, other casualties, and the latest.
    weights = {scene: (_deadly(scene), scene is last, bool(gist.casualties(scene)), scene.number) for scene in told}
    kept = sorted(told, key=weights.__getitem__)[-max(SCENES, sum(map(_deadly, told)) + 1) :]
    key = texts.scene_key(last.id, "recap")
    said = tuple(words for scene, words in told.items() if scene in kept)
    return Recap(said, tuple(_unfinished(view, last)), view.text(key), key)


def to_send(view: View) -> str:
    """The recap as plain text, to paste into a message."""
    told = recap(view)
    if not told.key:
        return f"{view.public.title}\n\nNo scene has been played yet.\n"
    story = filter(None, map(markdown.plain, told.words.split("\n") if told.words else told.sentences))
    unfinished = "\n".join(f"- {markdown.plain(thread)}" for thread in told.threads)
    return "\n\n".join([f"{view.public.title}: previously", *story, f"Where things stand:\n{unfinished}"]) + "\n"


def _deadly(scene: Chapter) -> bool:
    return any(casualty.harm == "kill" for casualty in harm.in_scene(scene))


def _scene(view: View, scene: Chapter) -> str:
    said = gist.gist(view, scene)
    still_open = scene is view.story.current and view.state.scene and not view.state.finished
    if not said or (still_open and view.state.contested):
        said = f"{gist.shortened(markdown.escape(markdown.plain(sentences.framing(view, scene).words)))} {said}".strip()
    if still_open and view.state.contested:
        said = f"{said} {_left_off(view, scene)}".strip()
    title = view.text(texts.scene_key(scene.id, "title"))
    return f"{grammar.stopped(markdown.escape(title))} {said}".strip() if title else said


def _left_off(view: View, scene: Chapter) -> str:
    if fight := view.state.firefight:
        return "" if fight.winner else f"We left off under fire, with {name(fight.officer)} giving the orders."
    men = conflicts(scene)[-1].men
    return f"We left off with nothing settled {'between' if men[1:] else 'for'} {names(men)}."


def _unfinished(view: View, last: Chapter) -> Iterator[str]:
    """The latest open threads, or else what the men carry, and then the count."""
    threads = [thread for thread in view.fiction.open if thread.scene <= last.id and thread.origin != "casualty"]
    # Those that the table chose come before those that the moves left.
    threads.sort(key=lambda thread: thread.kept or thread.origin == "stake")
    said = list(dict.fromkeys(_thread(view, one) for one in threads))[-THREADS:]
    yield from said
    for who, grunt in list(last.grunts.items())[: 0 if said else None]:
        carried = (view.text(texts.burden_key(who, entry)) for entry in grunt.unresolved)
        if burden := next(filter(None, carried), ""):
            yield f"{name(who)} still carries this: “{' '.join(burden.split())}”"
    if not last.standing:
        yield "None of the Fodder is left standing."
    else:
        yield f"{last.standing} of the Fodder {'is' if last.standing == 1 else 'are'} still standing."


def _thread(view: View, thread: Thread) -> str:
    words, quoted = gist.of_thread(thread, view.fiction)
    words = gist.shortened(sentence(" ".join(words.split())))
    if thread.origin in ("wound", "defiance"):
        return words
    return f"{grammar.stopped(sentence(thread.name))} {f'“{words}”' if quoted else words}".strip()
