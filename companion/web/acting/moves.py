"""Making a move. The button's address holds the move's own fields, and its form holds whatever is chosen beside it."""

from dataclasses import fields
from typing import Annotated, Any, Literal

from flask import session
from markupsafe import Markup
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from werkzeug.wrappers import Response

from companion.errors import Malformed, TooLarge
from companion.rules.dice import MAX_POOL
from companion.rules.moves import MOVES, Move
from companion.rules.squad import GM
from companion.store import codec
from companion.story.now.turns import Turn
from companion.table import seated
from companion.web import access, addresses, forms
from companion.web.access import open_to
from companion.web.acting import either_side
from companion.web.forms import Many, Number
from companion.web.games import Texts, editing

blueprint = either_side("moves")

Count = Annotated[int, BeforeValidator(lambda sent: sent or 0), Field(ge=0)]
_STANCES = {
    "obey-agree": (True, True),
    "obey-disagree": (True, False),
    "disobey-agree": (False, True),
    "disobey-disagree": (False, False),
}


class Chosen(BaseModel):
    """What a form can add to a move. `counts` and `pools` say how many dice of each size."""

    stance: Literal["obey-agree", "obey-disagree", "disobey-agree", "disobey-disagree"] | None = None
    total: Number = None
    counts: dict[int, Count] | None = None
    pools: dict[str, dict[int, Count]] | None = None
    sides: Many[str] = ()
    allies: dict[int, Many[str]] = {}


class MoveForm(Texts, Chosen):
    model_config = ConfigDict(extra="allow")

    type: str
    question: str = ""

    def move(self) -> Move:
        data: dict[str, Any] = {"type": self.type, **(self.model_extra or {})}
        if self.stance:
            data["obeys"], data["agrees"] = _STANCES[self.stance]
        elif self.type == "answer-order" and "obeys" not in data:
            raise Malformed("First tap the answer to the order, then the die to give.")
        if "total" in self.model_fields_set and self.total is None:
            raise Malformed("Type the total that the dice show.")
        if self.total is not None:
            data["total"] = self.total
        if self.counts is not None:
            data["dice"] = _dice(self.counts)
        if self.pools is not None:
            data["pools"] = {who: _dice(counts) for who, counts in self.pools.items()}
        if self.sides or self.allies:
            data["allies"] = list(self.allies.values())
            data["sides"] = list(dict.fromkeys((*self.sides, *(who for camp in data["allies"] for who in camp))))
        return codec.load_message(MOVES, data, "move")


def _dice(counts: dict[int, int]) -> list[int]:
    if sum(counts.values()) > MAX_POOL:
        raise TooLarge(f"A pool holds at most {MAX_POOL} dice.")
    return [size for size, count in counts.items() for _ in range(count)]


def button(turn: Turn | None, move: Move | str, **more: Any) -> Markup:
    """The attributes of a button that makes a move: one of the turn's options, or a type and its fields."""
    if isinstance(move, Move):
        given = {field.name: getattr(move, field.name) for field in fields(move)}  # type: ignore[arg-type]
        move, more = move.type, {name: value for name, value in given.items() if value is not None}
        more |= {f"allies.{number}": camp for number, camp in enumerate(more.pop("allies", ()))}
    return addresses.post("moves.make", question=turn and turn.id, type=move, **more)


@blueprint.post("/moves")
@open_to("actor")
def make(game: str) -> Response:
    form, who = forms.read(MoveForm), access.actor(game)
    with editing(game) as playing:
        if who == GM:
            playing.play(form.move(), question=form.question, nonce=form.once)
        else:
            seq = seated.play(playing, who, form.move(), question=form.question, nonce=form.once)
            if seq == seated.secret_move(playing, who):
                session["chose"] = [game, seq]
    # A move that answers no question is made from a panel, which stays open for the next one.
    return addresses.back_afresh() if form.question else addresses.back(pool=None)
