"""The GM's threads in the story. A thread's words change as it gets worse, so a scene keeps them as they stood."""

from companion.story import keys, texts
from companion.story.accents import fold
from companion.story.chapters import Chapter
from companion.story.fiction import Thread
from companion.story.mentions import Names
from companion.story.phrases import tokens
from companion.story.sentences.overlap import is_news, telling_words
from companion.story.sentences.voice import mentions
from companion.story.view import EVERYONE, View
from companion.table.game import Game

_TYPED = ("text", "happened", "told", "order", "instead", "fell", "note")


def write(game: Game, scene: int, continued: str) -> None:
    """Only words that the GM wrote, that the players may read, and only when it first comes up."""
    view = game.view()
    framed = set(tokens(view.text(texts.scene_key(scene, "text"))))
    named = (one for one in view.fiction.open if _may_be_guessed(game, one) and _is_named(one, framed))
    thread = view.fiction.thread(continued) or next(named, None)
    if thread and _is_untold(game, thread):
        game.write(texts.scene_key(scene, "behind", thread.id), thread.words)
    catch_up(game)


def catch_up(game: Game) -> None:
    """Open the latest scene with the thread that its words draw on most, if it has none yet."""
    view = game.view()
    chapter = view.story.current
    if not _takes_writing(game, chapter) or any("/behind/" in one.key for one in view.entries(chapter.id)):
        return
    # One that was changed since the scene began may give away how it ends.
    stood = (one for one in view.fiction.open if one.touched < chapter.number and _may_be_guessed(game, one))
    typed = _typed(game, chapter)
    if not (untold := [one for one in stood if _is_in(chapter, one.holder, typed)]):
        return
    thread = max(untold, key=lambda one: _in_common(view, one, typed))
    if _in_common(view, thread, typed) and is_news(typed, thread.text):
        game.write(texts.scene_key(chapter.id, "behind", thread.id), thread.words)


def _is_in(chapter: Chapter, who: str, typed: str) -> bool:
    """The GM often writes Fodder into a scene without casting them."""
    return bool(who) and (who in chapter.cast or mentions(typed, who))


def _takes_writing(game: Game, chapter: Chapter) -> bool:
    return bool(chapter.number) and chapter.id not in game.desk.struck and not game.desk.paused


def _may_be_guessed(game: Game, thread: Thread) -> bool:
    """A question promises an answer, so it opens only a scene that was framed to continue it."""
    return _is_untold(game, thread) and not thread.words.endswith("?")


def _is_untold(game: Game, thread: Thread) -> bool:
    """A copy that the GM has emptied counts as told, so that it does not come back."""
    if not thread.text or not thread.kept or thread.private or thread.source:
        return False
    standing = (one.id for one in game.view().story.scenes if one.id not in game.desk.struck)
    copies = (texts.scene_key(scene, "behind", thread.id) for scene in standing)
    return texts.is_key(texts.scene_key(0, "behind", thread.id)) and not any(key in game.revisions for key in copies)


def _typed(game: Game, chapter: Chapter) -> str:
    """The table's own public words. A card's are many, and would match by chance."""
    kinds = _TYPED[1:] if chapter.card else _TYPED
    public = game.view(EVERYONE).entries(chapter.id)
    return "\n".join(text.body for text in public if keys.parse(text.key).kind.name in kinds)


def _in_common(view: View, thread: Thread, typed: str) -> int:
    """The telling words and the outsiders that they share. A word says more than a name that may be in every scene."""
    names = Names(view.fiction.people)
    people = {*thread.about, *names.found_in(thread.text)} & set(names.found_in(typed))
    outsiders = [who for who in people if view.fiction.person(who)]
    called = telling_words(" ".join(one.name for one in view.fiction.people))
    shared = telling_words(thread.text) & telling_words(typed)
    # A title alone, such as "Gunny", names him too.
    return 2 * len(shared - called) + max(len(outsiders), len(shared & called))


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
