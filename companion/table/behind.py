"""What lay behind a scene. A thread's words change as it gets worse, so the scene keeps them as they stood."""

from companion.story import texts
from companion.story.accents import fold
from companion.story.fiction import Thread
from companion.story.phrases import tokens
from companion.table.game import Game


def write(game: Game, scene: int, continued: str) -> None:
    """Only words that the GM wrote, that the players may read, and only when it first comes up."""
    view = game.view()
    framed = set(tokens(view.text(texts.scene_key(scene, "text"))))
    named = (one for one in view.fiction.open if one.kept and _is_named(one, framed))
    thread = view.fiction.thread(continued) or next(named, None)
    if not thread or not thread.text or not thread.kept or thread.private or thread.source:
        return
    key = texts.scene_key(scene, "behind", thread.id)
    told = (view.text(texts.scene_key(earlier.id, "behind", thread.id)) for earlier in view.story.past)
    if texts.is_key(key) and not any(told):
        game.write(key, thread.text)


def _is_named(thread: Thread, framed: set[str]) -> bool:
    telling = {word for word in tokens(fold(thread.name)) if len(word) > 3}
    return bool(telling) and telling <= framed


def keep_private(game: Game, thread: str) -> None:
    """A thread that is made the GM's alone takes its earlier words with it."""
    copies = [key for key in game.revisions if key.endswith(f"/behind/{thread}")]
    game.check_not_paused()
    # A struck scene takes no writing, but it may be restored.
    struck = game.desk.struck
    game.set_desk(struck=())
    for key in copies:
        game.write(key, game.latest(key).body, private=True)
    game.set_desk(struck=struck)
