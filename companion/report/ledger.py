"""The dice ledger: every roll on a line of its own, with the stakes as they were typed and what followed."""

from companion.report.figures.pools import history
from companion.rules import events as e
from companion.rules.profiles import a
from companion.rules.squad import listed
from companion.story.chapters import Chapter
from companion.story.ledger import entry_for
from companion.story.sentences import Line
from companion.story.sentences.record import lines_for
from companion.story.view import View

_OPENS_A_CONTEST = (e.ConflictOpened, e.FirefightBegan, e.TargetsRevealed)
_OPENS_A_LINE = (
    e.Rolled,
    e.RoundBegan,
    e.AddingBegan,
    e.ConflictResolved,
    e.ActionDecided,
    e.FalloutSpent,
    e.TellingsOrdered,
)


def rolls(view: View, chapter: Chapter) -> list[list[list[Line]]]:
    """The rows of each conflict and firefight in the scene."""
    contests: list[list[list[Line]]] = [[[]]]
    contest = 0
    for seq, event in chapter.beats:
        contest = seq if seq in chapter.contests else contest
        if isinstance(event, _OPENS_A_CONTEST):
            contests.append([[]])
        elif isinstance(event, _OPENS_A_LINE):
            contests[-1].append([])
        contests[-1][-1] += [line for line in lines_for(view, chapter, contest, seq, event) if line.kind == "dice"]
    return [[row for row in rows if row] for rows in contests if any(rows)]


def corrections(chapter: Chapter) -> list[str]:
    entries = (entry_for(event) for _, event in chapter.beats)
    return [entry[1] for entry in entries if entry and entry[0] == "correction"]


def profiles(view: View, who: str) -> str:
    """His way through the Profiles."""
    first, *turns = history(view, who)[1]
    changes = listed(f"{a(turn.profile)} in scene\N{NO-BREAK SPACE}{turn.scene}" for turn in turns)
    return f"He set out {a(first.profile)}, and {f'became {changes}' if turns else 'did not change'}."
