"""What has lately happened, read from the story for a screen of play."""

from functools import cached_property
from typing import NamedTuple

from companion.rules import events as e
from companion.rules.dice import Pool
from companion.rules.profiles import Profile
from companion.rules.squad import SQUAD, name, sentence
from companion.story import ledger, sentences, tension
from companion.story.chapters import Chapter
from companion.story.sentences import Line
from companion.story.view import View

# The journal column keeps to the latest lines, so that a tap costs the same late in the game as early.
LINES_SHOWN = 24
_RESULTS = ("outcome", "casualty", "change")


class Fall(NamedTuple):
    """A die and its face, or real dice and their total. `first` is the face that a reroll replaced."""

    dice: Pool
    shows: int | None = None
    burden_of: str = ""
    first: int | None = None


class Recent:
    def __init__(self, view: View) -> None:
        self.view, self.state = view, view.state
        self.private = view.viewer.role == "gm"
        self.me = view.viewer.who if view.viewer.role == "seat" else ""

    def called(self, who: str) -> str:
        return "you" if who == self.me else name(who)

    @cached_property
    def answers(self) -> dict[str, e.OrderAnswered]:
        """Each man's answer to the order of this round."""
        fight = self.state.firefight
        said = self.view.story.current.events(e.OrderAnswered)
        return {answer.who: answer for answer in said if fight and answer.who in fight.answered}

    def action_dice(self, side: str) -> list[Fall]:
        """One action pool as it lies, its Burden Dice last."""
        fight, throws = self.state.firefight, self.state.throws
        assert fight
        beats = self.view.story.current.contests[fight.id] if throws else ()
        faces = {event.index: event.faces for _, event in beats if isinstance(event, e.Rolled)}
        plain: list[Fall] = []
        burdens: dict[str, Fall] = {}
        for at, throw in enumerate(throws):
            if throw.side != side:
                continue
            if throw.why != "pool":
                first = burdens[throw.who].shows if throw.who in burdens else None
                burdens[throw.who] = Fall(throw.dice, throw.total, throw.who, first)
            elif faces.get(at):
                plain += [Fall((die,), face) for die, face in zip(throw.dice, faces[at], strict=True)]
            else:
                plain.append(Fall(throw.dice, throw.total))
        fresh = [given for given in fight.dice if given.side == side and not given.thrown]
        if unthrown := sorted(given.die for given in fresh if not given.burden):
            plain.append(Fall(tuple(unthrown)))
        return [*plain, *burdens.values(), *(Fall((one.die,), burden_of=one.who) for one in fresh if one.burden)]

    @cached_property
    def lines(self) -> list[Line]:
        return sentences.lines(self.view, self.view.story.current)

    @cached_property
    def journal(self) -> list[tuple[Chapter, list[Line]]]:
        """The latest story lines, from this scene and, while it is short, the one before."""
        story = self.view.story
        shown = [(story.current, _story_of(self.lines)[-LINES_SHOWN:])]
        if story.past and (room := LINES_SHOWN // 2 - len(shown[0][1])) > 0:
            shown.insert(0, (story.past[-1], _story_of(sentences.settled_lines(self.view, story.past[-1]))[-room:]))
        return [(chapter, lines) for chapter, lines in shown if lines or chapter.number]

    @property
    def outcome(self) -> list[Line]:
        """How the scene's last conflict or firefight came out."""
        since = max(self.view.story.current.contests, default=None)
        told = (line for line in self.lines if since is not None and line.seq >= since)
        return sorted((line for line in told if line.kind in _RESULTS), key=lambda line: line.kind == "change")

    @property
    def tally(self) -> str:
        """The totals behind that outcome."""
        ends = (
            b.event for b in self.view.story.current.beats if isinstance(b.event, e.ConflictResolved | e.ActionDecided)
        )
        entries = [ledger.entry_for(event) for event in ends]
        return entries[-1][1] if entries and entries[-1] else ""

    @property
    def losses(self) -> list[str]:
        """The dice that the scene's last firefight cost the Grunts."""
        contests = self.view.story.current.contests
        spent = (
            event for _, event in (contests[max(contests)] if contests else ()) if isinstance(event, e.FalloutSpent)
        )
        return [
            f"{sentence(self.called(hit.who))} lost a d{hit.die}."
            if hit.die
            else f"{sentence(self.called(hit.who))} had no such die to lose."
            for event in spent
            for hit in event.hits
            if hit.who in self.state.grunts
        ]

    def score(self, who: str) -> str:
        """His Endgame number, and where it came from."""
        assert self.state.endgame
        score = self.state.endgame.scores[who]
        rolled = sum(one.total or 0 for one in self.state.throws if one.who == who and one.why == "endgame")
        return (
            f"{rolled} rolled + {score - rolled} unresolved = {score}"
            if self.state.rules.book.burdens
            else f"rolled {score}"
        )

    def profile_of(self, who: str) -> Profile:
        """A man whose player has left keeps the Profile he had."""
        if who in self.state.grunts:
            return self.state.grunts[who].profile
        events = (beat.event for chapter in self.view.story.chapters for beat in chapter.beats)
        changes = [one for one in events if isinstance(one, e.ProfileChanged | e.ProfileSet) and one.who == who]
        return changes[-1].profile if changes else SQUAD[who].profile

    @property
    def latest(self) -> str:
        """What the last move did, for screen readers."""
        return " ".join(line.plain for line in self.lines if line.seq == self.view.seq and line.kind != "note")

    @cached_property
    def grudges(self) -> dict[str, tension.Act]:
        return tension.likely_targets(self.view.story) if self.private else {}

    def last_seen(self, who: str) -> Chapter | None:
        return next((chapter for chapter in reversed(self.view.story.scenes) if who in chapter.cast), None)


def _story_of(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind != "dice"]
