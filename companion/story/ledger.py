"""The dice detail and the corrections, a line an event."""

from typing import Literal

from companion.rules import events as e
from companion.rules.dice import written
from companion.rules.squad import listed, name, sentence
from companion.story.labels import pool_name

_ROLLS = {
    "opening": "opened with",
    "push": "pushed with",
    "burden-push": "pushed with his Burden Die,",
    "roll-off": "broke the tie with",
    "pool": "rolled his action pool,",
    "burden": "rolled his Burden Die,",
    "reroll": "rerolled his Burden Die,",
    "endgame": "rolled",
}
TIE_BREAKS = {"larger-die": "on the larger die", "more-dice": "on dice left", "roll-off": "on a roll-off"}


def entry_for(event: e.Event) -> tuple[Literal["dice", "correction"], str] | None:
    if said := _correction(event):
        return "correction", sentence(said)
    return ("dice", sentence(said)) if (said := _dice(event)) else None


def _dice(event: e.Event) -> str:
    who = name(getattr(event, "who", "") or "")
    match event:
        case e.DiceTaken() | e.GmDiceTaken():
            return f"{who or 'the GM'} took {written(event.dice)}."
        case e.PoolsSet():
            return f"Pools on the table: {'; '.join(f'{name(w)} {written(pool)}' for w, pool in event.pools.items())}."
        case e.Rolled(throw=throw):
            way = f" ({throw.approach.title()})" if throw.approach else ""
            faces = f" ({', '.join(map(str, event.faces))})" if len(event.faces) > 1 else ""
            source = "real dice" if throw.by_hand else "the app"
            return (
                f"{name(throw.who)} {_ROLLS[throw.why]} {written(throw.dice)}{way}: {throw.total}{faces}, by {source}."
            )
        case e.DieGiven():
            return f"{who} gave his d{event.die} to {name(event.to)}."
        case e.DiePaid(die=int(die)):
            return f"{who} paid a d{die} as the toll." if event.to == "gm" else f"{who} forfeited a d{die} to the pile."
        case e.NoDieFound():
            return f"{who} had no die for being {event.approach.title()}."
        case e.Passed():
            return f"{who} passed."
        case e.ConflictResolved() if event.totals:
            tie = f", decided {TIE_BREAKS[event.how]}" if event.how in TIE_BREAKS else ""
            return f"Totals: {', '.join(f'{name(w)} {total}' for w, total in event.totals.items())}{tie}."
        case e.ProfileChanged():
            drawn = ((event.from_pile, "the pile"), (event.spare, "the spare dice"))
            return (
                f"{who} took {listed(f'{written(dice)} from {where}' for dice, where in drawn if dice) or 'no dice'}."
            )
        case e.OrderAnswered(given=given) if given:
            gift = f"his Burden Die, a d{given.die}," if given.burden else f"a d{given.die}"
            return f"{who} gave {gift} to {name(event.officer) if event.agrees else 'the GM'}."
        case e.DieAdded():
            return f"{name(event.given.who)} added a d{event.given.die}."
        case e.ActionDecided(totals=totals):
            margin = f"a margin of {event.margin}" if event.margin else "the GM called it"
            return f"{name(event.officer)} {totals['officer']}, the GM {totals['gm']}: {margin}."
        case e.FalloutSpent():
            lost = [f"{name(hit.who)} lost a d{hit.die}." for hit in event.hits if hit.die]
            return " ".join(
                lost + [f"Fallout that could not be spent, and lapsed: {event.lapsed}."] * bool(event.lapsed)
            )
        case e.TellingsOrdered() if event.scores:
            return f"Endgame numbers: {', '.join(f'{name(w)} {score}' for w, score in event.scores.items())}."
        case e.BurdenDieSet():
            return f"{who}’s Burden Die became a d{event.die}."
    return ""


def _correction(event: e.Event) -> str:
    who = name(getattr(event, "who", "") or "")
    match event:
        case e.Recounted():
            return f"Recount of {pool_name(event.who)}: {written(event.was)} became {written(event.dice)}."
        case e.DiceRevealed() if bent := [name(w) for w, opening in event.openings.items() if opening.anyway]:
            return f"Allowed anyway: {listed(bent)} opened over the cap."
        case e.Pushed(anyway=True):
            return f"Allowed anyway: {who} pushed with a d{event.die}, over his cap."
        case e.DieGiven(anyway=True):
            return f"Allowed anyway: {who} gave his d{event.die} to {name(event.to)}."
        case e.ProfileSet():
            return f"{who}’s Profile was set by hand."
        case e.StatusSet():
            return f"{who} was marked {event.status} by hand."
        case e.OfficerNamed():
            return f"{who} was named Ranking Officer." if who else "Command went back to seniority."
        case e.EndgameCalledOff():
            return "Endgame was called off, since a man still stands."
        case e.OutcomeRecorded():
            return "This scene was played away from the app."
        case e.Cancelled():
            return (
                f"A {event.what} was cancelled, {'and its dice put back' if event.dice_returned else 'its dice spent'}."
            )
        case e.AbsenceSet():
            return f"{who}’s player {'stepped away' if event.absent else 'came back'}."
    return ""
