"""What the game asks of one player, as his phone puts it."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.rules import burdens
from companion.rules.squad import name, sentence
from companion.story import texts
from companion.story.fiction import Thread
from companion.story.now import Now
from companion.story.now.conflict import Contender
from companion.story.now.firefight import Reply
from companion.story.now.man import Sheet, sheet
from companion.story.now.squad import Carried
from companion.story.now.turns import Turn

_TITLES = {
    "tray": "Take a die from the tray",
    "fill": "Fill your pool",
    "pay": "You owe a die",
    "pick": "Pick your opening die",
    "roll": "What did you roll?",
    "give": "Give your die away",
    "push": "Push, or pass",
    "change": "You have lost your last die",
    "answer": "Answer the order",
    "add": "Add one last die?",
    "reroll": "Call on your Burden?",
    "target": "Whom do you turn on?",
}


class ToWrite(NamedTuple):
    """An entry of `man`'s Burden that is his to write, and those that others have written there."""

    man: str
    entry: Carried
    others: list[str]


@dataclass(frozen=True, slots=True)
class Seat:
    """`title` is empty while he only waits. `letters` are his letters home by scene number, this scene's last."""

    me: Sheet
    turn: Turn | None
    title: str
    waited: bool
    side: Contender | None
    reply: Reply | None
    ordering: bool
    writing: bool
    race: str
    to_write: list[ToWrite]
    letters: list[tuple[int, str]]
    threads: list[Thread]  # His man's own, of those that the GM or the operation gave him.


def of(now: Now) -> Seat:
    view, fight, me = now.view, now.firefight, now.view.me
    turn, in_orders = now.wait.turn(who=me), bool(fight and fight.stage == "orders")
    to_write = [
        ToWrite(who, entry, [other.words for other in man.burden if other.words and other != entry])
        for who, man in now.squad.grunts.items()
        for entry in man.burden
        if entry.writer == me or (who == me and entry.id > burdens.FIRST_ENTRIES)
    ]
    ordering = bool(fight and in_orders and fight.officer == me)
    writing = bool(to_write) and not view.state.scenes and not view.state.draft
    letters = ((one, texts.scene_key(one.id, "letter", me)) for one in view.story.chapters)
    return Seat(
        sheet(view, me),
        turn,
        _title(now, turn) if turn else _free_title(now, ordering, writing),
        me in now.wait.men,
        now.conflict.sides.get(me) if now.conflict else None,
        fight.replies.get(me) if fight and in_orders else None,
        ordering,
        writing,
        _race(now),
        sorted(to_write, key=lambda card: card.entry.id),
        [(one.number, key) for one, key in letters if view.text(key) or one is view.story.current],
        [one for one in view.fiction.open if one.kept and one.holder == me],
    )


def _title(now: Now, turn: Turn) -> str:
    if turn.kind == "tell" and now.endgame and now.endgame.current:
        return now.endgame.current.title
    if turn.kind == "fallout" and now.firefight:
        return f"You spend {now.firefight.margin} in fallout"
    return "Push again?" if turn.kind == "push" and turn.question.optional else _TITLES[turn.kind]


def _free_title(now: Now, ordering: bool, writing: bool) -> str:
    if ordering:
        return "Give your order" if now.wait.order_due else "Your order"
    return "Write the Burdens" if writing else "And the war continued on..." if now.view.state.finished else ""


def _race(now: Now) -> str:
    """How he stands against the best of the other camps, for deciding whether to push."""
    conflict, me = now.conflict, now.view.me
    if not (conflict and me in conflict.sides and conflict.sides[me].total and (rival := conflict.rival(me))):
        return ""
    totals = f"You have {conflict.sides[me].total}. {sentence(name(rival.who))} has {rival.total}."
    if ally := next((who for who in conflict.leaders if who in conflict.sides[me].allies), None):
        return f"{totals} {sentence(name(ally))} {'is level' if conflict.leaders[1:] else 'leads'} for your side."
    level = conflict.sides[me].total == rival.total
    return f"{totals} {conflict.verdict}" if level or conflict.sides[me].camp_leads else totals
