"""The dice ledger: every roll on a line of its own, with what followed from it."""

from companion.rules import events as e
from companion.story.chapters import Chapter
from companion.story.ledger import entry_for

_OPENS_A_CONTEST = (e.ConflictOpened, e.FirefightBegan, e.TargetsRevealed)
_OPENS_A_LINE = (e.Rolled, e.RoundBegan, e.AddingBegan, e.ConflictResolved, e.ActionDecided, e.TellingsOrdered)


def rolls(chapter: Chapter) -> list[list[str]]:
    """The lines of each conflict and firefight in the scene."""
    contests: list[list[list[str]]] = [[[]]]
    for _, event in chapter.beats:
        if isinstance(event, _OPENS_A_CONTEST):
            contests.append([[]])
        elif isinstance(event, _OPENS_A_LINE):
            contests[-1].append([])
        if (entry := entry_for(event)) and entry[0] == "dice":
            contests[-1][-1].append(entry[1].replace(", by the app.", "."))
    return [[" ".join(line) for line in contest if line] for contest in contests if any(contest)]


def corrections(chapter: Chapter) -> list[str]:
    entries = (entry_for(event) for _, event in chapter.beats)
    return [entry[1] for entry in entries if entry and entry[0] == "correction"]
