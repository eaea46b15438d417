"""Drawing the GM's screen. What is open on it (a panel, a filter, an aim) is in the address, so a reload keeps it."""

from flask import Blueprint, render_template, request

from companion.rules import scenes
from companion.story import tension, tray
from companion.story.now import Now
from companion.story.now.corrections import countable, pools_to_copy
from companion.story.now.man import sheet
from companion.table import limits
from companion.web.games import view_of
from companion.web.play import drafter, hand
from companion.web.services import services

blueprint = Blueprint("play", __name__)


@blueprint.get("/games/<game>")
def page(game: str) -> str:
    now, panel = Now(view := view_of(game)), request.args.get("panel", "")
    step, private = step_of(now), view.viewer.role == "gm"
    return render_template(
        "play/page.html",
        view=view,
        now=now,
        step=step,
        hand=hand.hand(now) if step == "frame" and private else None,
        unframed=tray.unframed(view),
        prepared=hand.prepared(now),
        drafter=drafter.for_screen(now),
        man=sheet(view, panel) if panel in view.state.rules.squad else None,
        countable=countable(view.state) if panel == "fix" else None,
        to_copy=pools_to_copy(view) if step == "draft" else None,
        grudges=tension.likely_targets(view.story) if private and now.wait.kind == "target" else {},
        cause=tension.cause,
        rematch=scenes.rematch(view.state) if step == "scene" else None,
        unseen=limits.unseen(view.desk),
        phones=services().seats.of(game).holders,
        shared=bool(services().sharing.url),
    )


def step_of(now: Now) -> str:
    """Which of templates/play/steps/ is drawn."""
    if now.view.state.draft:
        return "draft"
    if now.conflict or now.firefight:
        return "conflict" if now.conflict else "fallout" if now.wait.kind == "fallout" else "firefight"
    steps = {"frame": "frame", "final": "frame", "scene": "scene", "change": "change", "tell": "telling"}
    return steps.get(now.wait.kind, "targets" if now.wait.kind in ("target", "roll") else "closing")
