"""Conflicts: who wanted what, how each went about it, and which stakes came true."""

from collections import Counter
from collections.abc import Iterator

from companion.rules import events as e
from companion.rules.profiles import Approach
from companion.rules.squad import GM, listed, name, names
from companion.story import texts
from companion.story.chapters import Beat
from companion.story.sentences.voice import Kind, Line, Voice

_ALONE = (
    "It fell to {one}.",
    "{one} ran into trouble.",
    "It was up to {one}.",
    "Something stood in {ones} way.",
    "{one} had something to get past.",
)
_BETWEEN = (
    "{one} and {other} were at odds.",
    "{one} had it out with {other}.",
    "It came to a head between {one} and {other}.",
    "{one} took on {other}.",
    "{one} and {other} wanted different things.",
    "There was trouble between {one} and {other}.",
)
_CAMPS = ("{one} stood against {other}.", "{one} took on {other}.", "It was {one} against {other}.")
_TRIED: dict[Approach, tuple[str, ...]] = {
    "violent": ("tried force", "went at it hard", "came on strong"),
    "subversive": ("worked an angle", "came at it sideways", "kept his real aim to himself"),
    "honorable": ("stood on principle", "held to what he believed", "played it straight"),
    "peaceful": ("tried to keep things calm", "went gently", "looked for a peaceful way"),
    "strategic": ("played a longer game", "had a larger aim in mind", "thought a move ahead"),
    "tactical": ("took it as a challenge", "set out to prove that he could", "treated it as a test"),
}
_TURNED_TO: dict[Approach, str] = {
    "violent": "turned to force",
    "subversive": "tried an angle instead",
    "honorable": "fell back on principle",
    "peaceful": "tried to calm things down",
    "strategic": "began to think further ahead",
    "tactical": "made a contest of it",
}
_PRESSED = ("{who} would not let it go.", "{who} kept at it.", "{who} pushed, and pushed again.")
_BURDEN = (
    "{who} brought his Burden into it.",
    "{who} drew on what he carried.",
    "For {who}, it touched his Burden.",
)
_GAVE_IN = ("{who} gave in.", "{who} backed down.", "{who} let it go.")
_BEAT = (
    "{winners} got the better of {losers}{how}.",
    "{winners} won{how}.",
    "It went {winners_s} way{how}.",
    "{losers} lost to {winners}{how}.",
    "{winners} came out ahead{how}.",
)
_WON = ("{winners} managed it{how}.", "It went {winners_s} way{how}.", "{winners} won{how}.", "{winners} did it{how}.")
_LOST = ("It went against {losers}{how}.", "{losers} fell short{how}.", "{losers} lost{how}.")
_GOT = ("{who} got what he wanted:", "For {who}, this came true:")
_GOT_INSTEAD = ("What {who} got instead:", "{who} was left with this:", "For {who}, it came to this:")


def tell(voice: Voice) -> Iterator[Line]:
    for beats in voice.chapter.contests.values():
        if isinstance(opened := beats[0].event, e.ConflictOpened):
            yield from _Conflict(voice, opened).lines(beats)


class _Conflict:
    def __init__(self, voice: Voice, opened: e.ConflictOpened) -> None:
        self.voice, self.id = voice, opened.conflict
        self.camps = [men for camp in opened.camps if (men := [who for who in camp if who != GM])]
        self.sides = [who for camp in opened.camps for who in camp]
        self.approaches: dict[str, Approach] = {}
        self.pushes: Counter[str] = Counter()

    def say(self, ways: tuple[str, ...], **facts: str) -> str:
        return self.voice.choose(ways, self.voice.conflicts, **facts)

    def stake(self, seq: int, kind: Kind, lead: str, who: str, *, winning: bool) -> Iterator[Line]:
        return self.voice.quote(seq, kind, lead, texts.stake_key(self.voice.chapter.id, self.id, who, winning=winning))

    def lines(self, beats: tuple[Beat, ...]) -> Iterator[Line]:
        yield Line(self.id, "story", self._opening())
        # A winner's stake is told once, when it comes true.
        winners = next((event.winners for _, event in beats if isinstance(event, e.ConflictResolved)), ())
        for who in (who for who in self.sides if who not in winners):
            lead = "At stake on the other side:" if who == GM else f"{name(who)} wanted:"
            yield from self.stake(self.id, "stake", lead, who, winning=True)
        addressed = {event.who: (seq, event.entry) for seq, event in beats if isinstance(event, e.BurdenAddressed)}
        for who, (seq, entry) in addressed.items():
            if entry:
                lead, key = f"{name(who)} faced part of his Burden", texts.burden_key(who, entry)
                yield next(self.voice.quote(seq, "story", f"{lead}:", key), Line(seq, "story", f"{lead}."))
        for seq, event in beats:
            if isinstance(event, e.ConflictResolved):
                yield from self._outcome(seq, event)
                return
            if said := self._opened_with(seq, beats) if isinstance(event, e.DiceRevealed) else self._step(event):
                yield Line(seq, "story", said)

    def _opening(self) -> str:
        camps = [names(men) for men in self.camps]
        if len(camps) == 1:
            return self.say(_ALONE, one=camps[0], ones=f"{camps[0]}’s")
        alone = all(len(men) == 1 for men in self.camps)
        if len(camps) > 2:
            apart = listed(camps) if alone else listed(names(men, "with") for men in self.camps)
            return f"{apart} each wanted something different."
        return self.say(_BETWEEN if alone else _CAMPS, one=camps[0], other=camps[1])

    def _opened_with(self, seq: int, beats: tuple[Beat, ...]) -> str:
        throws = [event.throw for at, event in beats if at == seq and isinstance(event, e.RollCalled)]
        self.approaches = {throw.who: throw.approach for throw in throws if throw.approach}
        said = []
        for approach in dict.fromkeys(self.approaches.values()):
            men = [who for who, his in self.approaches.items() if his == approach]
            ways = _TRIED[approach]
            both = " each" if men[1:] else ""
            said.append(f"{names(men)}{both} {ways[(self.voice.conflicts + self.id) % len(ways)]}")
        return f"{'; '.join(said)}." if said else ""

    def _step(self, event: e.Event) -> str:
        match event:
            case e.Pushed(burden=True):
                return self.say(_BURDEN, who=name(event.who))
            case e.Pushed(approach=approach) if approach:
                was = self.approaches.get(event.who)
                self.approaches[event.who] = approach
                self.pushes[event.who] += 1
                # Past his second push, more of the same would only be noise.
                if approach != was and self.pushes[event.who] <= 2:
                    return f"{name(event.who)} {_TURNED_TO[approach] if was else _TRIED[approach][0]}."
                return self.say(_PRESSED, who=name(event.who)) if self.pushes[event.who] == 2 else ""
            case e.NoDieFound():
                return f"{name(event.who)} did not have it in him to be {event.approach.title()}."
            case e.GaveIn():
                return "The other side gave way." if event.who == GM else self.say(_GAVE_IN, who=name(event.who))
            case e.Cancelled(what="conflict", dice_returned=False):
                return "It was broken off, with nothing settled."
        return ""

    def _outcome(self, seq: int, event: e.ConflictResolved) -> Iterator[Line]:
        yield Line(seq, "outcome", self._verdict(event))
        for who in sorted(self.sides, key=lambda who: who not in event.winners):
            won = who in event.winners
            lead = "And this came true:" if who == GM else self.say(_GOT if won else _GOT_INSTEAD, who=name(who))
            yield from self.stake(seq, "outcome", lead, who, winning=won)

    def _verdict(self, event: e.ConflictResolved) -> str:
        winners = names(who for who in event.winners if who != GM)
        losers = names(who for who in self.sides if who != GM and who not in event.winners)
        if not event.winners:
            return "Nobody had anything left, and nobody won."
        if event.how == "toll":
            return f"{winners} won unopposed, and paid for it."
        ways = _LOST if not winners else _BEAT if losers and event.how != "gave-in" else _WON
        return self.say(ways, winners=winners, winners_s=f"{winners}’s", losers=losers, how=_closeness(event))


def _closeness(event: e.ConflictResolved) -> str:
    if event.how in ("larger-die", "more-dice", "roll-off"):
        return " by a hair"
    best = max((total for who, total in event.totals.items() if who in event.winners), default=0)
    rival = max((total for who, total in event.totals.items() if who not in event.winners), default=0)
    if not rival:
        return ""
    return ", but it was close" if best - rival == 1 else ", and it was not close" if best - rival >= 8 else ""
