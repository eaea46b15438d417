"""What the GM does beside the moves: lines and veils, the pause, striking a scene, and the prompts."""

from typing import Annotated

from flask import Blueprint
from pydantic import BaseModel, Field

from companion.rules.squad import GM
from companion.story.limits import Limits
from companion.suggest import scenes
from companion.suggest.scenes import Prompt
from companion.table import framing, journal, limits, prep
from companion.table.snapshot import GameNow, snapshot
from companion.web.api.typed import Exact, typed
from companion.web.services import services

blueprint = Blueprint("table", __name__, url_prefix="/games/<game>")


class WantedLimits(Exact):
    """Each entry is a subject's id or any words, read as a phone's would be. A list that is left out stays."""

    lines: list[str] | None = None
    veils: list[str] | None = None


class Pause(Exact):
    paused: bool


class Striking(Exact):
    struck: bool


class RealDice(Exact):
    by_hand: tuple[str, ...]


class Starring(Exact):
    starred: bool


class Stars(BaseModel):
    starred: tuple[str, ...]


class Dealing(Exact):
    count: Annotated[int, Field(ge=1, le=1000)] = 3
    about: str = Field("", description="A thread’s or a person’s id, for scenes about that alone.")


class Prompts(BaseModel):
    prompts: list[Prompt]


class Once(Exact):
    """As beside a move: sent twice with one `id` it is done once, and a closed `question` is refused."""

    id: str = ""
    question: str = ""


class Framing(Once):
    """A `prompt` as it was dealt, or else a `card` to cast now, with its `lead` if you choose him."""

    prompt: Prompt | None = None
    card: str = ""
    lead: str = ""
    cast: tuple[str, ...] = ()
    about: str = Field("", description="The thread that a follow-up card is to continue.")


@blueprint.get("/limits")
@typed
def show_limits(game: str) -> Limits:
    """The table's lines and veils."""
    return services().table.view(game).desk.limits


@blueprint.put("/limits")
@typed
def set_limits(game: str, body: WantedLimits) -> Limits:
    """Replace the lines, the veils or both. The answer is what was understood."""
    with services().table.edit(game) as playing:
        was = playing.desk.limits
        lines, veils = was.lines if body.lines is None else body.lines, was.veils if body.veils is None else body.veils
        limits.replace_all(playing, lines, veils)
        return playing.desk.limits


@blueprint.put("/pause")
@typed
def pause(game: str, body: Pause) -> GameNow:
    """Pause the game on every screen, or lift the pause."""
    with services().table.edit(game) as playing:
        playing.set_desk(paused=body.paused)
        return snapshot(playing.view())


@blueprint.put("/real-dice")
@typed
def real_dice(game: str, body: RealDice) -> RealDice:
    """Say which Grunts, and whether `gm`, roll real dice."""
    with services().table.edit(game) as playing:
        playing.set_desk(
            by_hand=tuple(sorted({GM if who == GM else playing.state.grunt(who).id for who in body.by_hand}))
        )
        return RealDice(by_hand=playing.desk.by_hand)


@blueprint.put("/scenes/<int:scene>")
@typed
def strike(game: str, scene: int, body: Striking) -> Striking:
    """Strike a scene's words from the journal, or restore them."""
    with services().table.edit(game) as playing:
        (journal.strike if body.struck else journal.restore)(playing, journal.chapter_of(playing, scene).id)
    if body.struck:
        services().drafting.forget()
    return body


@blueprint.get("/prompts")
@typed
def prompts(game: str, query: Dealing) -> Prompts:
    """Deal scene prompts. Asking changes nothing."""
    return Prompts(
        prompts=scenes.deal(services().table.view(game), services().deck, count=query.count, about=query.about)
    )


@blueprint.put("/cards/<path:card>")
@typed
def star(game: str, card: str, body: Starring) -> Stars:
    """Star a card, so that it is offered first, or take its star away."""
    with services().table.edit(game) as playing:
        if body.starred:
            prep.star(playing, services().deck, card)
        else:
            prep.unstar(playing, card)
        return Stars(starred=playing.desk.starred)


@blueprint.post("/frame")
@typed
def frame(game: str, body: Framing) -> GameNow:
    """Frame a scene from a prompt, with its title, words and likely conflict."""
    with services().table.edit(game) as playing:
        if not playing.made(body.id):
            prompt = body.prompt or scenes.cast_card(
                playing.view(), services().deck, body.card, lead=body.lead, cast=body.cast, about=body.about
            )
            framing.frame(playing, prompt, nonce=body.id, question=body.question, deck=services().deck)
        return snapshot(playing.view())


@blueprint.post("/likely-conflict")
@typed
def likely_conflict(game: str, body: Once) -> GameNow:
    """Begin the conflict that the framed prompt offers, with its stakes."""
    with services().table.edit(game) as playing:
        framing.open_offered(playing, nonce=body.id, question=body.question)
        return snapshot(playing.view())
