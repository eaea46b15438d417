"""Conflicts: who wanted what, how each went about it, and which stakes came true."""

from collections.abc import Iterator

from companion.rules import events as e
from companion.rules.profiles import Approach
from companion.rules.squad import GM, listed, name, names, sentence
from companion.story import texts
from companion.story.chapters import Beat
from companion.story.sentences.efforts import Effort
from companion.story.sentences.voice import Kind, Line, Voice

_ALONE = (
    "{one} ran into trouble.",
    "trouble found {one}.",
    "things turned hard for {one}.",
    "{one} got into a tight spot.",
    "{one} came up against it.",
)
_BETWEEN = (
    "{one} and {other} were at odds.",
    "{one} had it out with {other}.",
    "it came to a head between {one} and {other}.",
    "{one} took on {other}.",
    "{one} and {other} wanted different things.",
    "there was trouble between {one} and {other}.",
)
_CAMPS = ("{one} stood against {other}.", "{one} took on {other}.", "it was {one} against {other}.")
_COULD_NOT: dict[Approach, str] = {
    "violent": "use force",
    "subversive": "deceive anyone",
    "honorable": "stand on principle",
    "peaceful": "go gently",
    "strategic": "bide his time",
    "tactical": "take up the challenge",
}
_GAVE_IN = ("gave in", "backed down", "let it go")
_BEAT = ("got the better of {losers}", "won out over {losers}", "came out ahead of {losers}")
_WON = ("managed it", "came through", "won", "got {his} way")
_LOST = ("fell short", "lost", "got nowhere")
_GOT = ("For {who}, this came true:", "For {who}, winning meant this:")
_GOT_INSTEAD = ("{who} was left with this:", "For {who}, losing meant this:")


def tell(voice: Voice) -> Iterator[Line]:
    for beats in voice.chapter.contests.values():
        if isinstance(opened := beats[0].event, e.ConflictOpened):
            yield from _Conflict(voice, opened).lines(beats)


class _Conflict:
    def __init__(self, voice: Voice, opened: e.ConflictOpened) -> None:
        self.voice, self.id = voice, opened.conflict
        self.camps = [men for camp in opened.camps if (men := [who for who in camp if who != GM])]
        self.gm_apart = (GM,) in opened.camps
        self.sides = [who for camp in opened.camps for who in camp]
        self.men = [who for who in self.sides if who != GM]
        # What each man has done since we last told of him, and the move that last added to it.
        self.efforts: dict[str, Effort] = {}
        self.latest = self.id

    def say(self, ways: tuple[str, ...], **facts: str) -> str:
        return self.voice.choose(ways, self.voice.conflicts, **facts)

    def stake(self, seq: int, kind: Kind, lead: str, who: str, *, winning: bool) -> Iterator[Line]:
        return self.voice.quote(seq, kind, lead, texts.stake_key(self.voice.chapter.id, self.id, who, winning=winning))

    def lines(self, beats: tuple[Beat, ...]) -> Iterator[Line]:
        ended = next((event for _, event in beats if isinstance(event, e.ConflictResolved)), None)
        # A winner's stake is told once, when it comes true.
        losing = [who for who in self.sides if not ended or who not in ended.winners]
        wants = [x for who in losing for x in self.stake(self.id, "stake", f"{_side(who)} wanted:", who, winning=True)]
        framed = wants or self.voice.view.text(texts.scene_key(self.voice.chapter.id, "text"))
        if self.camps[1:] or not framed:
            yield Line(self.id, "story", self._opening())
        yield from wants
        addressed = {event.who: (seq, event.entry) for seq, event in beats if isinstance(event, e.BurdenAddressed)}
        for who, (seq, entry) in addressed.items():
            if entry:
                lead, key = f"{name(who)} faced part of his Burden", texts.burden_key(who, entry)
                yield next(self.voice.quote(seq, "story", f"{lead}:", key), Line(seq, "story", f"{lead}."))
        for seq, event in beats:
            if self.voice.noted(self.latest, seq):
                yield from self._efforts(self.latest)
            if isinstance(event, e.ConflictResolved):
                yield from self._outcome(seq, event, [ev.who for _, ev in beats if isinstance(ev, e.GaveIn)])
                return
            self._gather(seq, event, beats)
            if said := self._step(event, folded=ended is not None and ended.how == "gave-in"):
                yield from self._efforts(seq)
                yield Line(seq, "story", said)
        yield from self._efforts(self.latest)

    def _opening(self) -> str:
        camps = [names(men) for men in self.camps]
        alone = all(len(men) == 1 for men in self.camps)
        third = " Both sides had the GM’s to reckon with." if self.gm_apart and len(camps) == 2 else ""
        if len(camps) > 2:
            apart = [names(men, "with") for men in self.camps] + ["the GM’s side"] * self.gm_apart
            return f"{listed(apart)} each wanted something different."
        ways = _ALONE if len(camps) == 1 else _BETWEEN if alone else _CAMPS
        said = self.voice.pick(ways, self.voice.conflicts).format(one=camps[0], other=camps[-1])
        return (sentence(said) if self.id == min(self.voice.chapter.contests) else f"Then {said}") + third

    def _gather(self, seq: int, event: e.Event, beats: tuple[Beat, ...]) -> None:
        match event:
            case e.DiceRevealed():
                for throw in (ev.throw for at, ev in beats if at == seq and isinstance(ev, e.RollCalled)):
                    if throw.approach:
                        self._effort(seq, throw.who).add(throw.approach)
            case e.Pushed(burden=True):
                self._effort(seq, event.who).burden = True
            case e.Pushed(approach=approach) if approach:
                self._effort(seq, event.who).add(approach)

    def _effort(self, seq: int, who: str) -> Effort:
        self.latest = seq
        return self.efforts.setdefault(who, Effort(who, self.voice.conflicts + self.id + len(self.efforts)))

    def _efforts(self, seq: int) -> Iterator[Line]:
        efforts, self.efforts = self.efforts, {}
        yield from (Line(seq, "story", effort.told()) for effort in efforts.values())

    def _step(self, event: e.Event, *, folded: bool) -> str:
        """`folded` is whether the verdict will say who gave in."""
        match event:
            case e.NoDieFound():
                return f"{name(event.who)} could not bring himself to {_COULD_NOT[event.approach]}."
            case e.GaveIn() if not folded:
                return f"{sentence(_side(event.who))} {self._did(_GAVE_IN)}."
            case e.Cancelled(what="conflict", dice_returned=False):
                return "It was broken off, with nothing settled."
        return ""

    def _did(self, ways: tuple[str, ...]) -> str:
        return self.voice.pick(ways, self.voice.conflicts)

    def _outcome(self, seq: int, event: e.ConflictResolved, gave_in: list[str]) -> Iterator[Line]:
        verdict = self._verdict(event, gave_in)
        yield from self._efforts(self.latest)
        yield Line(seq, "outcome", verdict)
        for who in sorted(self.sides, key=lambda who: who not in event.winners):
            won = who in event.winners
            lead = self.say(_GOT if won else _GOT_INSTEAD, who=_side(who))
            yield from self.stake(seq, "outcome", lead, who, winning=won)

    def _verdict(self, event: e.ConflictResolved, gave_in: list[str]) -> str:
        won = [who for who in self.men if who in event.winners]
        lost = [who for who in self.men if who not in event.winners]
        his, him = ("their", "them") if won[1:] else ("his", "him")
        if not event.winners:
            return "Nobody had anything left, and nobody won."
        if event.how == "toll" and won:
            return f"{names(won)} got {his} way without a fight, but it took something out of {him}."
        if event.how == "gave-in":
            quit = [who for who in gave_in if who != GM]
            said = self._ending(quit, self._did(_GAVE_IN)) if quit else "The opposition gave way."
            return f"{said[:-1]}{';' if ', and' in said else ', and'} {names(won)} had {his} way." if won else said
        if won:
            did = self._did(_BEAT if lost else _WON).format(losers=names(lost), his=his)
            return self._ending(won, did + _closeness(event))
        still = "still " if len(lost) == 1 and lost[0] in self.efforts and self.efforts[lost[0]].hard else ""
        close = _closeness(event)
        return self._ending(lost, still + (f"lost{close}" if close else self._did(_LOST)))

    def _ending(self, men: list[str], did: str) -> str:
        """One man's effort runs on into how it came out."""
        effort = self.efforts.pop(men[0], None) if len(men) == 1 else None
        return effort.told(did) if effort else f"{names(men)} {did}."


def _side(who: str) -> str:
    return "the GM’s side" if who == GM else name(who)


def _closeness(event: e.ConflictResolved) -> str:
    if event.how in ("larger-die", "more-dice", "roll-off"):
        return " by a hair"
    best = max((total for who, total in event.totals.items() if who in event.winners), default=0)
    rival = max((total for who, total in event.totals.items() if who not in event.winners), default=0)
    if not rival:
        return ""
    return ", narrowly" if best - rival == 1 else " by a long way" if best - rival >= 8 else ""
