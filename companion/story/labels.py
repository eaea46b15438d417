"""A few words for each move, for Undo and the history. They hold no secret and no typed text."""

from collections.abc import Sequence

from companion.rules import events as e
from companion.rules.squad import listed, name, names

FATES = {
    "home": "went home",
    "wounded": "went home wounded",
    "stayed": "stayed in the war",
    "captured": "taken prisoner",
    "missing": "missing",
    "killed": "killed",
}
# Events that only prepare the way for the one that names the move.
_PRELUDES = (e.PickWithdrawn, e.PresenceSet, e.SceneEnded)


def pool_name(who: str) -> str:
    special = {"pile": "the pile", "officer-action": "the officer’s action pool", "gm-action": "the GM’s action pool"}
    return special.get(who, f"{name(who)}’s dice")


def label(events: Sequence[e.Event]) -> str:
    if not events:
        return "a secret choice"
    main = events[0]
    if isinstance(main, _PRELUDES):
        main = next(
            (x for x in events if isinstance(x, e.ConflictOpened | e.SceneFramed | e.Recounted | e.FirefightBegan)),
            main,
        )
        main = next((x for x in events if isinstance(x, e.ProfileSet | e.TargetsCalled)), main)
    if sum(isinstance(event, e.DiceTaken) for event in events) > 1:
        return "the deal"
    return _in_play(main) or _by_hand(main)


def _in_play(event: e.Event) -> str:
    who = name(getattr(event, "who", ""))
    match event:
        case e.GameStarted():
            return "the start of the game"
        case e.GmDiceTaken():
            return "the GM’s dice"
        case e.DiceTaken(from_tray=True):
            return f"{who}’s d{event.dice[0]} from the tray"
        case e.DiceTaken():
            return f"filling {who}’s pool"
        case e.PoolsSet():
            return "the pools on the table"
        case e.SceneFramed():
            return "the scene played away" if event.away else "framing the scene"
        case e.SceneEnded():
            return "ending the scene"
        case e.PresenceSet():
            return f"{who} {'joining' if event.present else 'leaving'} the scene"
        case e.ConflictOpened():
            return f"the conflict of {listed(names(camp, 'with') for camp in event.camps)}"
        case e.BurdenAddressed():
            return f"{who} {'addressing' if event.entry else 'setting aside'} his Burden"
        case e.DiePaid():
            return f"{who}’s {'toll' if event.to == 'gm' else 'forfeit'}"
        case e.DiePicked():
            return f"{who}’s opening die"
        case e.NoDieFound():
            return f"{who} having no die"
        case e.GaveIn():
            return f"{who} giving in"
        case e.Rolled():
            return f"{name(event.throw.who)}’s roll of {event.throw.total}"
        case e.DieGiven():
            return f"{who}’s d{event.die} to {name(event.to)}"
        case e.Pushed():
            return f"{who}’s push with {'his Burden Die' if event.burden else f'a d{event.die}'}"
        case e.Passed():
            return f"{who}’s pass"
        case e.PushingEnded():
            return "resolving the conflict"
        case e.ProfileChanged():
            return f"{who} turning {event.profile.title()}"
        case e.FirefightBegan():
            return "starting the firefight"
        case e.OrderAnswered():
            return f"{who} {'' if event.obeys else 'dis'}obeying and {'' if event.agrees else 'dis'}agreeing"
        case e.RoundBegan():
            return "letting the tie stand" if event.after_tie else f"round {event.round} of orders"
        case e.AddingBegan(side="gm"):
            return "adding no die"
        case e.NoDieAdded():
            return f"{who} adding no die"
        case e.AddingBegan():
            return "calling the roll"
        case e.PoolsThrown():
            return "rolling the action pools"
        case e.Deadlocked():
            return "letting the tie stand"
        case e.DieAdded():
            return f"{name(event.given.who)}’s added d{event.given.die}"
        case e.RollCalled():
            return f"{name(event.throw.who)}’s reroll"
        case e.ActionDecided():
            return "the firefight’s outcome"
        case e.FalloutSpent():
            men = list(dict.fromkeys(hit.who for hit in event.hits))
            return f"the fallout on {names(men) if 0 < len(men) < 4 else f'{len(men)} men'}"
        case e.EndgameBegan():
            return "calling Endgame"
        case e.FinalSceneCalled():
            return "calling the final scene"
        case e.TargetsCalled():
            return "the final scene"
        case e.TargetNamed():
            return f"{who}’s target"
        case e.Told():
            kind = event.telling.kind
            return f"{name(event.telling.who)}’s {kind.title() if kind in ('denouement', 'epilogue') else 'Monologue'}"
        case e.FateSet():
            return f"{who}’s fate"
        case e.GameEnded():
            return "closing the game"
    return ""


def _by_hand(event: e.Event) -> str:
    who = name(getattr(event, "who", "") or "")
    match event:
        case e.BurdenDieSet():
            return f"{who}’s Burden Die to a d{event.die}"
        case e.EntryAdded():
            return f"{who}’s new Burden entry"
        case e.EntryMarked():
            return f"{'resolving' if event.resolved else 'reopening'} {who}’s Burden entry"
        case e.Recounted():
            return f"the recount of {pool_name(event.who)}"
        case e.ProfileSet():
            return f"setting {who} to {event.profile.title()}"
        case e.StatusSet():
            return f"marking {who} {event.status}"
        case e.OfficerNamed():
            return f"naming {who} Ranking Officer" if who else "going back to seniority"
        case e.Cancelled():
            return f"cancelling the {event.what}"
        case e.AbsenceSet():
            return f"marking {who} {'away' if event.absent else 'back'}"
        case e.PlayerLeft():
            return f"{who}’s player leaving"
        case e.PlayerJoined():
            return f"a player taking {name(event.grunt.id)}"
    return "the last move"
