"""The panel of losing stakes for one Grunt."""

from collections.abc import Mapping
from dataclasses import dataclass
from zlib import crc32

from flask import Blueprint, render_template
from pydantic import BaseModel, Json
from werkzeug.wrappers import Response

from companion.errors import Illegal
from companion.story.now import Now
from companion.story.view import View
from companion.suggest.model.stakes import as_offered, stakes_task
from companion.suggest.stakes import Draft, Leaves, Stake
from companion.table import stakes
from companion.table.drafting import Progress
from companion.web import addresses, forms
from companion.web.forms import Form
from companion.web.games import editing, view_of
from companion.web.services import services

blueprint = Blueprint("drafter", __name__, url_prefix="/games/<game>/stakes/<who>")


@dataclass(frozen=True)
class Panel:
    """`key` is that of the winning stake that it drafts from. `model` is None without a model."""

    who: str
    conflict: int
    key: str
    shown: stakes.Drafter
    model: Progress | None
    from_model: list[Draft]


class Wanted(BaseModel):
    """What the address asks of the panel."""

    stakes: str = ""
    aim: str = ""
    both: bool = False
    more: int = 0


class Typing(Form):
    words: str = ""


class Taken(Form):
    conflict: int
    words: str
    twist: str = ""
    winning: str = ""
    leaves: Json[Leaves] | None = None


def for_screen(now: Now) -> Panel | None:
    """For the Grunt asked for or, unasked, the first whose winning stake has no losing one yet."""
    sides = now.conflict.sides.values() if now.conflict and now.conflict.stage == "opening" else ()
    wanting = (side.who for side in sides if side.profile and side.winning and not side.losing)
    wanted = forms.read(Wanted)
    return _panel(now, wanted.stakes or next(wanting, ""), wanted)


def _panel(now: Now, who: str, wanted: Wanted, typing: str | None = None) -> Panel | None:
    view, side = now.view, now.conflict.sides.get(who) if now.conflict else None
    if not (now.conflict and side and side.profile and view.viewer.role == "gm"):
        return None
    library = services().library
    drafter = stakes.drafter(view, library, who, typed=typing, aim=wanted.aim, both=wanted.both, page=wanted.more)
    if not (services().has_model and drafter.ready) or drafter.stake.near_lines:
        return Panel(who, now.conflict.id, side.winning_key, drafter, None, [])
    model = services().drafting.latest(_topic(view, drafter.stake)) or Progress(done=True)
    return Panel(
        who, now.conflict.id, side.winning_key, drafter, model, as_offered(model.drafts, drafter.stake, drafter.drafts)
    )


def _topic(view: View, stake: Stake) -> str:
    """Drafts written for other words are not shown. Head on, that goes for the winner's words too."""
    words = f"{stake.text}\n{stake.opposing}" if stake.head_on else stake.text or stake.aim
    conflict = view.state.conflict and view.state.conflict.id
    return f"{view.id}/stakes/{conflict}/{stake.grunt}/{stake.head_on}/{crc32(words.encode(errors='replace')):x}"


def _ask_model(view: View, panel: Panel) -> None:
    stake, shown = panel.shown.stake, [draft.text for draft in panel.from_model]
    services().drafting.start(stakes_task(stake, panel.shown.drafts, shown), _topic(view, stake))


def ask_model_about(game: str, sent: Mapping[str, int]) -> None:
    """Once, when the GM has finished typing a winning stake. `sent` has the revision that each text was typed over."""
    if not services().has_model:
        return
    now = Now(view := view_of(game))
    for side in now.conflict.sides.values() if now.conflict else ():
        entry = view.entry(side.winning_key)
        changed = entry and side.winning and entry.revision > sent.get(side.winning_key, entry.revision)
        panel = _panel(now, side.who, Wanted()) if changed else None
        if panel and panel.model and not services().drafting.latest(_topic(view, panel.shown.stake)):
            _ask_model(view, panel)


@blueprint.post("/preview")
def preview(game: str, who: str) -> tuple[str, dict[str, str]]:
    """Drafts for words that are still being typed. Nothing is saved, and no model is asked."""
    panel = _panel(Now(view := view_of(game)), who, Wanted(), forms.read(Typing).words)
    shown = render_template("play/panels/drafter.html", view=view, drafter=panel) if panel else ""
    return shown, {"Content-Location": addresses.here(stakes=who, aim=None, both=None, more=None, panel=None)}


@blueprint.post("/take")
def take(game: str, who: str) -> Response:
    form = forms.read(Taken)
    with editing(game) as playing:
        if not (playing.state.conflict and playing.state.conflict.id == form.conflict):
            raise Illegal(stakes.OVER)
        stakes.take(playing, who, form.words, twist=form.twist, winning=form.winning, leaves=form.leaves)
    return addresses.back_afresh()


@blueprint.post("/model")
def ask_model(game: str, who: str) -> Response:
    with editing(game) as playing:
        view = playing.view()
    if (panel := _panel(Now(view), who, forms.read(Wanted))) and not panel.shown.stake.near_lines:
        _ask_model(view, panel)
    return addresses.back()


@blueprint.post("/model/stop")
def stop_model(game: str, who: str) -> Response:
    if panel := _panel(Now(view := view_of(game)), who, forms.read(Wanted)):
        services().drafting.stop(_topic(view, panel.shown.stake))
    return addresses.back()
