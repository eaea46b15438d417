"""Starting, reading and playing games."""

from dataclasses import replace
from typing import Any

from flask import url_for
from flask.typing import ResponseReturnValue

from companion.errors import Malformed, NotFound
from companion.rules.moves import MOVES, Move
from companion.rules.squad import GM
from companion.store import codec
from companion.story import texts
from companion.story.texts import Text
from companion.story.view import View
from companion.table.game import Game
from companion.table.snapshot import snapshot
from companion.web.api.routing import read_body, route, sent
from companion.web.api.shapes import NewGame, Sending, Step, Writing
from companion.web.pages import table

Data = dict[str, Any]


def created(game: Game) -> ResponseReturnValue:
    id = table().add(game.archive())
    return show(id), 201, {"Location": url_for(".show", game=id)}


@route("GET", "/games", "Games")
def list_games() -> Data:
    """List the saved games, the latest played first."""
    return {"games": [codec.dump(summary) for summary in table().summaries()]}


@route("POST", "/games", "Game", body=NewGame, status=201)
def start() -> ResponseReturnValue:
    """Start a game. It then waits for the opening draft."""
    asked = read_body(NewGame)
    game = Game.start(replace(asked.rules, edition=asked.edition or asked.rules.edition), asked.grunts)
    game.write(texts.TITLE, asked.title)
    game.set_desk(by_hand=tuple({who if who == GM else game.state.grunt(who).id: None for who in asked.by_hand}))
    return created(game)


@route("GET", "/games/<game>", "Game")
def show(game: str) -> Data:
    """Show where a game stands, with the legal moves for each open question."""
    return snapshot(table().view(game), options=True)


@route("POST", "/games/<game>/moves", "Game", body=Move)
def play(game: str) -> Data:
    """Make a move."""
    sending = codec.load(Sending, data := sent())
    move = codec.load_message(MOVES, {key: data[key] for key in data if key not in vars(sending)}, "move")
    with table().edit(game) as playing:
        playing.play(move, nonce=sending.id, question=sending.question)
        view = playing.view()
    return snapshot(view, options=True)


@route("POST", "/games/<game>/undo", "Game", body=Step)
def undo(game: str) -> Data:
    """Undo the latest move."""
    step = read_body(Step)
    with table().edit(game) as playing:
        playing.undo(step.move, nonce=step.id)
        view = playing.view()
    return snapshot(view, options=True)


@route("POST", "/games/<game>/redo", "Game", body=Step)
def redo(game: str) -> Data:
    """Bring back the move that was last undone, with the same rolls."""
    step = read_body(Step)
    with table().edit(game) as playing:
        playing.redo(step.move, nonce=step.id)
        view = playing.view()
    return snapshot(view, options=True)


@route("GET", "/games/<game>/texts", "Texts")
def list_texts(game: str) -> Data:
    """List the latest revision of each text: titles, stakes, notes and the rest."""
    view = table().view(game)
    scenes = (None, *(chapter.id for chapter in view.story.chapters))
    return {"texts": [_text(text) for scene in scenes for text in view.entries(scene)]}


@route("PUT", "/games/<game>/texts/<path:key>", "Text", body=Writing)
def write(game: str, key: str) -> Data:
    """Write a text. Its earlier revisions are kept."""
    writing = read_body(Writing)
    marks: Data = {} if writing.private is None else {"private": writing.private}
    with table().edit(game) as playing:
        _check_place(playing.view(), key)
        playing.write(key, writing.text, base=writing.revision, **marks)
        return _text(playing.view().entry(key) or Text(key, 0, ""))


def _check_place(view: View, key: str) -> None:
    """Words under a mistyped number would be saved and never shown."""
    if not texts.is_key(key):
        raise Malformed(f"There is no place for text called “{key[:60]}”.")
    if (scene := texts.scene_of(key)) is None:
        return
    if not (chapter := next((one for one in view.story.chapters if one.id == scene), None)):
        raise NotFound(f"This game has no scene with the id {scene}.")
    if (contest := texts.contest_of(key)) not in (None, *chapter.contests):
        raise NotFound(f"That scene has no conflict or firefight with the id {contest}.")


def _text(text: Text) -> Data:
    return {"key": text.key, "text": text.body, "revision": text.revision, "private": text.private}
