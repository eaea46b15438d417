"""How a route reads a game, and how it changes one."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import session

from companion.errors import NotAllowed, Refusal
from companion.rules.squad import GM
from companion.story.view import EVERYONE, THE_GM, View, Viewer
from companion.table import seated, writing
from companion.table.game import Game
from companion.web import access, forms
from companion.web.forms import Form, Number, Ticked
from companion.web.services import services


class Written(Form):
    """One text, with the revision that the typing started from. A mark that is not sent stays as it is."""

    words: str
    revision: int
    private: Ticked | None = None
    starred: Ticked | None = None
    speaker: str | None = None
    after: Number = None


class Texts(Form):
    texts: dict[str, Written] = {}


def hiding() -> bool:
    """Whether the GM has turned the laptop round."""
    return bool(session.get("hide_private"))


def seen_by_asker(game: Game) -> View:
    """A seat's own secret shows only in the browser that chose it, since seats change hands."""
    if (who := access.actor(game.id)) == GM:
        return game.view(EVERYONE if hiding() else THE_GM)
    return game.view(Viewer("seat", who, session.get("chose") == [game.id, seated.secret_move(game, who)]))


def view_of(game: str) -> View:
    with services().table.read(game) as playing:
        return seen_by_asker(playing)


def check_not_hiding() -> None:
    if hiding():
        raise NotAllowed("That is hidden while private things are.")


@contextmanager
def editing(game: str) -> Iterator[Game]:
    """The game, to change. Without the script its texts come with the button, and they are saved first."""
    sent, who = forms.read(Texts).texts, access.actor(game)
    with services().table.edit(game) as playing:
        refusals = []
        for key, text in sent.items():
            try:
                marks = text.model_dump(include={"private", "starred", "speaker", "after"}, exclude_none=True)
                writing.save(playing, who, key, text.words, text.revision, **marks)
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        yield playing
