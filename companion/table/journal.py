"""Keeping the journal: notes, revisions, struck scenes and the tray."""

from typing import Any, Literal
from zlib import crc32

from companion.errors import Illegal, Malformed, NotFound, TooLarge
from companion.rules.squad import SQUAD, name
from companion.story import keys, places, texts, tray
from companion.story.accents import fold
from companion.story.chapters import Chapter
from companion.story.mentions import Names
from companion.story.texts import Text
from companion.story.typed import tidy
from companion.table import threads
from companion.table.game import Game

MAX_SPEAKER = 60
PERSONAL = ("last-words", "letter")


def chapter_of(game: Game, scene: int) -> Chapter:
    for chapter in game.log.head.story.chapters:
        if chapter.id == scene:
            return chapter
    raise NotFound("That scene is not in this game. It may have been undone.")


def speaker_of(typed: str) -> str:
    """A man's id if this is his call sign, and otherwise the name as typed."""
    words = " ".join(tidy(typed).split())
    if len(words) > MAX_SPEAKER:
        raise TooLarge(f"A speaker’s name is at most {MAX_SPEAKER} characters.")
    return next((who for who in SQUAD if fold(words) in (who, fold(name(who)))), words)


def place_in(chapter: Chapter, after: int | None) -> int:
    """The move that a note follows: the one named, or the scene's latest."""
    if after is None:
        return chapter.beats[-1].seq
    if not 0 <= after <= chapter.beats[-1].seq:
        raise Malformed("That moment is no longer in the scene. Choose another.")
    return after


def add_note(
    game: Game,
    scene: int,
    id: str,
    words: str,
    *,
    kind: str = "note",
    speaker: str = "",
    after: int | None = None,
    private: bool = False,
    starred: bool = False,
) -> None:
    """A note, a quote, or a man's last words or letter. The same `id` twice, as after a double click, is one note."""
    chapter, who = chapter_of(game, scene), speaker_of(speaker)
    if person := who and game.view().fiction.person(Names(game.view().fiction.people).id_of(who)):
        who = person.name
    if not tidy(words) and not (starred and kind == "note"):
        raise Malformed("Write something first, or star the moment to write it up later.")
    marks: dict[str, Any] = {"private": private, "starred": starred}
    if after is not None or chapter is not game.log.head.story.current:
        marks["after"] = place_in(chapter, after)
    if kind not in PERSONAL:
        game.write(texts.scene_key(scene, "note", id), words, speaker=who, **marks)
        return
    if who not in SQUAD:
        raise Malformed("Last words and letters belong to a man of the squad. Give his call sign as the speaker.")
    key = texts.scene_key(scene, kind, who)
    if game.view().text(key) not in ("", tidy(words)):
        raise Illegal(f"This scene already has {places.describe(key)}. Edit that entry instead.")
    game.write(key, words, **marks)


def restore_revision(game: Game, key: str, revision: int, *, private: bool = False) -> None:
    """Bring old words back as a new revision. Words that were ever the GM's alone come back that way."""
    history = game.revisions.get(key, [])
    old = next((text for text in history if text.revision == revision), None)
    if not old:
        raise NotFound(f"That text has no revision {revision}.")
    game.write(key, old.body, speaker=old.speaker, private=private or old.private or history[-1].private)


def strike(game: Game, scene: int) -> None:
    if not chapter_of(game, scene).number:
        raise Illegal("Only a scene can be struck.")
    offers = tuple(offer for offer in game.desk.offers if offer.scene != scene)
    game.set_desk(struck=tuple(sorted({*game.desk.struck, scene})), offers=offers)


def restore(game: Game, scene: int) -> None:
    game.set_desk(struck=tuple(id for id in game.desk.struck if id != scene))


def erase(game: Game, scene: int) -> None:
    if scene not in game.desk.struck:
        raise Illegal("Strike the scene first. Only a struck scene can be erased for good.")
    game.erase(scene)
    threads.erase_scene(game, scene)


def struck_as(game: Game, scene: int) -> Literal["struck", "erased", "wordless"]:
    """Whether a struck scene still has words in any revision, had them and lost them, or never had any."""
    written = [text for key, history in game.revisions.items() if texts.struck_with(key) == scene for text in history]
    return "struck" if any(text.body for text in written) else "erased" if written else "wordless"


def _in_tray(game: Game, key: str) -> Text:
    if text := next((text for text in tray.undone(game.view()) if text.key == key), None):
        return text
    raise NotFound("Those words are no longer in the tray.")


def take_from_tray(game: Game, key: str, scene: int) -> None:
    """Move words whose scene was undone to the end of one that stands."""
    text = _in_tray(game, key)
    id = f"tray-{crc32(key.encode()):x}-{text.revision}"
    was = keys.parse(key)
    kind = was.kind.name if was.kind.name in PERSONAL else "note"
    if kind in PERSONAL and game.latest(texts.scene_key(scene, kind, was.man)).body:
        kind = "note"
    speaker = text.speaker or next((who for who in (was.man, text.author) if who in SQUAD), "")
    add_note(game, scene, id, text.body, kind=kind, speaker=speaker, private=text.private)
    game.write(key, "", starred=False)


def drop_from_tray(game: Game, key: str) -> None:
    game.write(_in_tray(game, key).key, "", starred=False)
