"""Games to print."""

from companion.report import worker
from companion.rules import moves as m
from companion.simulate import simulate
from companion.story import texts
from companion.table.game import Game

VIETNAMESE = "Nguyễn Thị Hường, Đặng Văn Lượng và Trần Quốc Việt ở Quảng Trị"
UNBROKEN = "Rrrrraaaaattt" * 30


def awkward_game(players: int = 8, scenes: int | None = None) -> Game:
    """Entries longer than a page, words longer than a line, and Vietnamese names wherever a name can go."""
    game = simulate(players=players, seed=5, scenes=scenes)
    view = game.view()
    scene, paragraph = view.story.scenes[0].id, f"{VIETNAMESE} waited by the river until it was dark. " * 6
    for key in ("title", "briefing/operation", "briefing/unit", "briefing/place"):
        game.write(key, f"{VIETNAMESE} {UNBROKEN}"[:200])
    for part in ("title", "place", "date"):
        game.write(texts.scene_key(scene, part), UNBROKEN[:200])
    for who, player in zip(game.state.grunts, (VIETNAMESE, UNBROKEN[:200]), strict=False):
        game.write(texts.player_key(who), player)
        for entry, _, _ in view.burdens(who)[:1]:
            game.write(texts.burden_key(who, entry), paragraph * 3 + UNBROKEN)
    game.write("briefing/mission", f"- {UNBROKEN}\n- Hold the bridge\n\n{paragraph}")
    game.write("debrief", f"# Lessons\n\n{paragraph}\n\n> {paragraph}")
    game.write(texts.scene_key(scene, "text"), "\n\n".join([paragraph] * 8 + [UNBROKEN, paragraph * 5, "LASTWORD"]))
    game.write(texts.scene_key(scene, "note", "a"), f"{paragraph * 6} ★ Привет 🙂", speaker=VIETNAMESE)
    game.write(texts.scene_key(scene, "note", "b"), "A *secret* of the GM’s.", private=True)
    game.write("prep/notes", paragraph)
    return game


def secretive_game() -> Game:
    """Each kind of text that a copy may have to leave out, named for its kind."""
    game = simulate(players=2, seed=1, scenes=2, words=False)
    kept, struck = (scene.id for scene in game.view().story.scenes)
    man = next(iter(game.state.grunts))
    game.write(texts.scene_key(kept, "text"), "OLDREVISION")
    game.write(texts.scene_key(kept, "text"), "PUBLICWORDS")
    game.write(texts.scene_key(kept, "note", "a"), "PRIVATENOTE", private=True)
    game.write(texts.burden_key(man, game.state.grunts[man].entries[0].id), "PRIVATEBURDEN", private=True)
    game.write("debrief", "PRIVATEDEBRIEF", private=True)
    game.write("prep/notes", "PRIVATEPREP")
    game.write(f"notes/{man}", "PRIVATEMAN")
    undone = game.play(m.FrameScene("squad", (man,)))
    for part in ("title", "place", "date", "text", "note/a"):
        game.write(texts.scene_key(struck, part), "STRUCKWORDS")
        game.write(texts.scene_key(undone, part), "UNDONEWORDS")
    game.undo()
    game.set_desk(struck=(struck,))
    return game


def without_pango(monkeypatch, folder) -> None:
    """Give the next worker a WeasyPrint that fails to load, as the real one does."""
    failure = 'print("WeasyPrint could not import some libraries"); raise OSError("cannot load library")'
    (folder / "weasyprint.py").write_text(failure, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    worker.dismiss()
