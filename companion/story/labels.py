"""A few words for each move, for Undo and the history."""

from collections.abc import Sequence

from companion.rules import events as e
from companion.story.wording import pool_name, words_for

__all__ = ["FATES", "label", "pool_name"]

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
    return words_for(main).label or "the last move"
