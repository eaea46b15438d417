"""Starting, reading and playing games. The docstrings appear in the OpenAPI document."""

from dataclasses import replace

from flask import Blueprint, Response, after_this_request, url_for
from pydantic import BaseModel, ConfigDict

from companion.errors import NotFound
from companion.rules.editions import EditionName, Rules
from companion.rules.moves import MOVES
from companion.rules.squad import GM
from companion.store import codec
from companion.store.archive import Summary
from companion.story import keys, texts
from companion.story.texts import Text
from companion.story.view import View
from companion.table import behind, operations
from companion.table.game import Game
from companion.table.snapshot import GameNow, snapshot
from companion.web.api.typed import Exact, typed
from companion.web.services import services

blueprint = Blueprint("games", __name__, url_prefix="/games")


class NewGame(Exact):
    """A man for each player. Those in `by_hand` (Grunts, or `gm`) roll real dice, and the game waits for the totals."""

    grunts: tuple[str, ...]
    title: str = ""
    edition: EditionName | None = None
    rules: Rules = Rules()
    by_hand: tuple[str, ...] = ()
    operation: str | None = None


class SentMove(BaseModel):
    """Beside a move's own fields. A move sent twice with one `id` is made once. A closed `question` is refused."""

    model_config = ConfigDict(extra="allow")

    id: str = ""
    question: str = ""


class NamedMove(Exact):
    """Name the `move` that you mean, and nothing happens if the game has moved on."""

    move: int | None = None
    id: str = ""


class Destination(Exact):
    move: int
    id: str = ""


class Writing(Exact):
    """Give the `revision` that you started from (0 for none), and newer words are never overwritten."""

    text: str
    revision: int | None = None
    private: bool | None = None


class SavedGames(BaseModel):
    games: list[Summary]


class SavedText(BaseModel):
    key: str
    text: str
    revision: int
    private: bool


class SavedTexts(BaseModel):
    texts: list[SavedText]


def created(game: Game) -> GameNow:
    id = services().table.add(game.archive())

    @after_this_request
    def locate(answer: Response) -> Response:
        answer.status_code, answer.location = 201, url_for("api.games.show", game=id)
        return answer

    return snapshot(services().table.view(id))


@blueprint.get("")
@typed
def list_games() -> SavedGames:
    """List the saved games, the latest played first."""
    return SavedGames(games=services().table.summaries())


@blueprint.post("")
@typed
def start(body: NewGame) -> GameNow:
    """Start a game. It then waits for the opening draft."""
    game = Game.start(replace(body.rules, edition=body.edition or body.rules.edition), body.grunts)
    game.write(texts.TITLE, body.title)
    game.set_desk(by_hand=tuple({who if who == GM else game.state.grunt(who).id: None for who in body.by_hand}))
    if body.operation:
        operations.begin(game, body.operation, services().operations.get(body.operation))
    return created(game)


@blueprint.get("/<game>")
@typed
def show(game: str) -> GameNow:
    """Show where a game stands, with the legal moves for each open question."""
    return snapshot(services().table.view(game))


@blueprint.post("/<game>/moves")
@typed
def play(game: str, body: SentMove) -> GameNow:
    """Make a move."""
    move = codec.load_message(MOVES, body.model_extra, "move")
    with services().table.edit(game) as playing:
        playing.play(move, nonce=body.id, question=body.question)
        return snapshot(playing.view())


@blueprint.post("/<game>/undo")
@typed
def undo(game: str, body: NamedMove) -> GameNow:
    """Undo the latest move."""
    with services().table.edit(game) as playing:
        playing.undo(body.move, nonce=body.id)
        return snapshot(playing.view())


@blueprint.post("/<game>/redo")
@typed
def redo(game: str, body: NamedMove) -> GameNow:
    """Bring back the move that was last undone, with the same rolls."""
    with services().table.edit(game) as playing:
        playing.redo(body.move, nonce=body.id)
        return snapshot(playing.view())


@blueprint.post("/<game>/go-to")
@typed
def go_to(game: str, body: Destination) -> GameNow:
    """Go to just after any move, undone or not. Later moves are kept."""
    with services().table.edit(game) as playing:
        playing.go_to(body.move, nonce=body.id)
        return snapshot(playing.view())


@blueprint.get("/<game>/texts")
@typed
def list_texts(game: str) -> SavedTexts:
    """List the latest revision of each text: titles, stakes, notes and the rest."""
    view = services().table.view(game)
    scenes = (None, *(chapter.id for chapter in view.story.chapters))
    return SavedTexts(texts=[_saved(text) for scene in scenes for text in view.entries(scene)])


@blueprint.put("/<game>/texts/<path:key>")
@typed
def write(game: str, key: str, body: Writing) -> SavedText:
    """Write a text. Its earlier revisions are kept."""
    with services().table.edit(game) as playing:
        _check_place(playing.view(), keys.parse(key))
        playing.write(key, body.text, base=body.revision, **body.model_dump(include={"private"}, exclude_none=True))
        behind.catch_up(playing)
        return _saved(playing.view().entry(key) or Text(key, 0, ""))


def _check_place(view: View, key: keys.Key) -> None:
    """Words under a mistyped number would be saved and never shown."""
    if key.scene is None:
        return
    if not (chapter := next((one for one in view.story.chapters if one.id == key.scene), None)):
        raise NotFound(f"This game has no scene with the id {key.scene}.")
    if key.contest not in (None, *chapter.contests):
        raise NotFound(f"That scene has no conflict or firefight with the id {key.contest}.")


def _saved(text: Text) -> SavedText:
    return SavedText(key=text.key, text=text.body, revision=text.revision, private=text.private)
