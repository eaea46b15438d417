"""The plain words for each event: what Undo calls its move, and its line in the ledger. No secret, no typed text."""

from typing import NamedTuple

from companion.rules import events as e
from companion.rules.dice import written
from companion.rules.squad import GM, listed, name, names

TIE_BREAKS = {"larger-die": "by the larger die", "more-dice": "by who has more dice left", "roll-off": "by a roll-off"}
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
_TELLINGS = {"denouement": "Denouement", "epilogue": "Epilogue", "ending": "ending"}


class Words(NamedTuple):
    """`label` follows "Undo", for an event that can begin a move. A `correction` takes the place of the `dice` line."""

    label: str = ""
    dice: str = ""
    correction: str = ""


def pool_name(who: str) -> str:
    special = {"pile": "the pile", "officer-action": "the officer’s action pool", "gm-action": "the GM’s action pool"}
    return special.get(who, f"{name(who)}’s dice")


def words_for(event: e.Event) -> Words:
    who = name(getattr(event, "who", "") or "")
    parts = (_in_any_scene, _in_a_conflict, _in_a_firefight, _in_endgame, _by_hand)
    return next((words for part in parts if (words := part(event, who))), Words())


def _in_any_scene(event: e.Event, who: str) -> Words | None:
    match event:
        case e.GameStarted():
            return Words("the start of the game")
        case e.GmDiceTaken():
            return Words("the GM’s dice", f"the GM took {written(event.dice)}.")
        case e.DiceTaken():
            label = f"{who}’s d{event.dice[0]} from the tray" if event.from_tray else f"filling {who}’s pool"
            return Words(label, f"{who} took {written(event.dice)}.")
        case e.PoolsSet():
            pools = "; ".join(f"{name(holder)} {written(pool)}" for holder, pool in event.pools.items())
            return Words("the pools on the table", f"Pools on the table: {pools}.")
        case e.SceneFramed():
            return Words("the scene played away" if event.away else "framing the scene")
        case e.SceneEnded():
            return Words("ending the scene")
        case e.PresenceSet():
            return Words(f"{who} {'joining' if event.present else 'leaving'} the scene")
        case e.Rolled(throw=throw):
            way = f" ({throw.approach.title()})" if throw.approach else ""
            faces = f" ({', '.join(map(str, event.faces))})" if len(event.faces) > 1 else ""
            source = "real dice" if throw.by_hand else "the app"
            return Words(
                f"{name(throw.who)}’s roll of {throw.total}",
                f"{name(throw.who)} {_ROLLS[throw.why]} {written(throw.dice)}{way}: {throw.total}{faces}, by {source}.",
            )
        case e.ProfileChanged():
            drawn = ((event.from_pile, "the pile"), (event.spare, "the spare dice"))
            took = listed(f"{written(dice)} from {where}" for dice, where in drawn if dice) or "no dice"
            return Words(f"{who} turning {event.profile.title()}", f"{who} took {took}.")
    return None


def _in_a_conflict(event: e.Event, who: str) -> Words | None:
    match event:
        case e.ConflictOpened():
            return Words(f"the conflict of {listed(names(camp, 'with') for camp in event.camps)}")
        case e.BurdenAddressed():
            return Words(f"{who} {'addressing' if event.entry else 'setting aside'} his Burden")
        case e.DiePaid() if event.to == GM:
            return Words(f"{who}’s toll", f"{who} paid a d{event.die} as the toll." if event.die else "")
        case e.DiePaid():
            return Words(f"{who}’s forfeit", f"{who} forfeited a d{event.die} to the pile." if event.die else "")
        case e.DiePicked():
            return Words(f"{who}’s opening die")
        case e.NoDieFound():
            return Words(f"{who} having no die", f"{who} had no die for being {event.approach.title()}.")
        case e.GaveIn():
            return Words(f"{who} giving in")
        case e.DiceRevealed() if bent := [man for man, opening in event.openings.items() if opening.anyway]:
            return Words(correction=f"Allowed anyway: {names(bent)} opened over the cap.")
        case e.DieGiven():
            gave = f"{who} gave his d{event.die} to {name(event.to)}."
            allowed = f"Allowed anyway: {gave}" if event.anyway else ""
            return Words(f"{who}’s d{event.die} to {name(event.to)}", gave, allowed)
        case e.Pushed():
            die = "his Burden Die" if event.burden else f"a d{event.die}"
            allowed = f"Allowed anyway: {who} pushed with {die}, over his cap." if event.anyway else ""
            return Words(f"{who}’s push with {die}", correction=allowed)
        case e.Passed():
            return Words(f"{who}’s pass", f"{who} passed.")
        case e.PushingEnded():
            return Words("resolving the conflict")
        case e.ConflictResolved() if event.totals:
            tie = f", decided {TIE_BREAKS[event.how]}" if event.how in TIE_BREAKS else ""
            return Words(dice=f"Totals: {_scores(event.totals)}{tie}.")
    return None


def _in_a_firefight(event: e.Event, who: str) -> Words | None:
    match event:
        case e.FirefightBegan():
            return Words("starting the firefight", _stands_in(event))
        case e.OfficerChanged():
            return Words(dice=_stands_in(event))
        case e.OrderAnswered(given=given):
            label = f"{who} {'' if event.obeys else 'dis'}obeying and {'' if event.agrees else 'dis'}agreeing"
            if not given:
                return Words(label)
            gift = f"his Burden Die, a d{given.die}," if given.burden else f"a d{given.die}"
            return Words(label, f"{who} gave {gift} to {name(event.officer if event.agrees else GM)}.")
        case e.RoundBegan(after_tie=True) | e.Deadlocked():
            return Words("letting the tie stand")
        case e.RoundBegan():
            return Words(f"round {event.round} of orders")
        case e.AddingBegan():
            # In version 1 the officer's choice of no die had no event of its own.
            return Words("calling the roll" if event.side == "officer" else "adding no die")
        case e.DieAdded(given=given):
            return Words(f"{name(given.who)}’s added d{given.die}", f"{name(given.who)} added a d{given.die}.")
        case e.NoDieAdded():
            return Words(f"{who} adding no die")
        case e.PoolsThrown():
            return Words("rolling the action pools")
        case e.RollCalled():
            return Words(f"{name(event.throw.who)}’s reroll")
        case e.ActionDecided(totals=totals):
            margin = f"a margin of {event.margin}" if event.margin else "the GM called it"
            score = f"{name(event.officer)} {totals['officer']}, the GM {totals['gm']}"
            return Words("the firefight’s outcome", f"{score}: {margin}.")
        case e.FalloutSpent():
            men = list(dict.fromkeys(hit.who for hit in event.hits))
            lost = [f"{name(hit.who)} lost a d{hit.die}." for hit in event.hits if hit.die]
            lapsed = [f"Fallout that could not be spent, and lapsed: {event.lapsed}."] if event.lapsed else []
            whom = names(men) if len(men) < 4 else f"{len(men)} men"
            return Words(f"the fallout on {whom or 'nobody'}", " ".join(lost + lapsed))
    return None


def _in_endgame(event: e.Event, who: str) -> Words | None:
    match event:
        case e.EndgameBegan():
            return Words("calling Endgame")
        case e.EndgameCalledOff():
            return Words(correction="Endgame was called off, since a man still stands.")
        case e.FinalSceneCalled():
            return Words("calling the final scene")
        case e.TargetsCalled():
            return Words("the final scene")
        case e.TargetNamed():
            return Words(f"{who}’s target")
        case e.TellingsOrdered() if event.scores:
            return Words(dice=f"Endgame numbers: {_scores(event.scores)}.")
        case e.Told(telling=telling):
            return Words(f"{name(telling.who)}’s {_TELLINGS.get(telling.kind, 'Monologue')}")
        case e.FateSet():
            return Words(f"{who}’s fate")
        case e.GameEnded():
            return Words("closing the game")
    return None


def _by_hand(event: e.Event, who: str) -> Words | None:
    match event:
        case e.BurdenDieSet():
            return Words(f"{who}’s Burden Die to a d{event.die}", f"{who}’s Burden Die became a d{event.die}.")
        case e.EntryAdded():
            return Words(f"{who}’s new Burden entry")
        case e.EntryMarked():
            return Words(f"{'resolving' if event.resolved else 'reopening'} {who}’s Burden entry")
        case e.Recounted():
            recount = f"Recount of {pool_name(event.who)}: {written(event.was)} became {written(event.dice)}."
            return Words(f"the recount of {pool_name(event.who)}", correction=recount)
        case e.ProfileSet():
            return Words(f"setting {who} to {event.profile.title()}", correction=f"{who}’s Profile was set by hand.")
        case e.StatusSet():
            return Words(f"marking {who} {event.status}", correction=f"{who} was marked {event.status} by hand.")
        case e.OfficerNamed(who=None):
            return Words("going back to seniority", correction="Command went back to seniority.")
        case e.OfficerNamed():
            return Words(f"naming {who} Ranking Officer", correction=f"{who} was named Ranking Officer.")
        case e.OutcomeRecorded():
            return Words(correction="This scene was played away from the app.")
        case e.Cancelled():
            dice = "and its dice put back" if event.dice_returned else "its dice spent"
            return Words(f"cancelling the {event.what}", correction=f"A {event.what} was cancelled, {dice}.")
        case e.AbsenceSet(absent=True):
            return Words(f"marking {who} away", correction=f"{who}’s player stepped away.")
        case e.AbsenceSet():
            return Words(f"marking {who} back", correction=f"{who}’s player came back.")
        case e.PlayerLeft():
            return Words(f"{who}’s player leaving")
        case e.PlayerJoined():
            return Words(f"a player taking {name(event.grunt.id)}")
    return None


def _scores(scores: dict[str, int]) -> str:
    return ", ".join(f"{name(who)} {score}" for who, score in scores.items())


def _stands_in(event: e.FirefightBegan | e.OfficerChanged) -> str:
    return f"{name(event.stand_in)} took the dice for {name(event.officer)}." if event.stand_in else ""
