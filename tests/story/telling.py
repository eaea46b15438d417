"""Games for the journal's tests, and their stories as plain text."""

from dataclasses import replace

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.store.archive import Archive
from companion.story import sentences
from companion.table.game import Game
from companion.table.sample import sample_game


def sample_after(scenes: int) -> Game:
    """The sample as it stood between scenes, with no evening dated."""
    whole = sample_game()
    archive, stop = whole.archive(), whole.view().story.scenes[scenes].id - 1
    written = [text for text in archive.texts if text.at < archive.records[stop].at]
    return Game("sample", Archive(archive.records[:stop], written, replace(archive.desk, evenings=())))


def scene_id(game: Game, number: int) -> int:
    return game.view().story.chapters[number].id


def new_game(edition="third-printing") -> Game:
    game = Game.start(Rules(edition=edition), ["ram", "saint", "jewel"])
    game.set_desk(by_hand=("gm", "ram", "saint", "jewel"))
    game.play(m.SetPools(dict.fromkeys(("ram", "saint", "jewel", "gm"), (6, 6, 8, 8))))
    return game


def story(view, number=None) -> str:
    chapters = view.story.chapters if number is None else [view.story.chapters[number]]
    return " ".join(line.plain for chapter in chapters for line in sentences.story(view, chapter))
