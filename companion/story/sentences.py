"""A scene's moves as plain sentences, with what was typed set among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from companion.rules import events as e
from companion.rules.editions import Effect
from companion.rules.profiles import a
from companion.rules.squad import GM, listed, name, names, sentence
from companion.rules.state import Hit, Telling
from companion.story import texts
from companion.story.chapters import Beat, Chapter
from companion.story.labels import FATES
from companion.story.ledger import entry_for
from companion.story.view import View

CLOSING_WORDS = "And the war continued on..."
SUFFERED: dict[Effect, str] = {
    "kill": "killed",
    "serious": "seriously wounded",
    "wound": "wounded",
    "shock": "shell-shocked",
}
_CONDITION = re.compile(r"^(?:and\s+)?if\s+(?:i|we|you|he)\s+(?:wins?|loses?)\b[\s,:;.–—-]*", re.IGNORECASE)

Kind = Literal["story", "stake", "outcome", "casualty", "change", "dice", "correction", "note", "telling"]


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is ours and plain. `words` were typed, under `key`: Markdown for a note or telling, else a short quote."""

    seq: int
    kind: Kind
    text: str
    words: str = ""
    key: str = ""

    @property
    def plain(self) -> str:
        quoted = self.words if self.kind in ("note", "telling") or not self.words else f"“{self.words}”"
        return f"{self.text} {quoted}".strip()


def lines(view: View, chapter: Chapter) -> list[Line]:
    """The scene in order, after its framing text. A struck scene keeps its facts and loses its words."""
    told = list(_Teller(view, chapter).lines())
    for text in view.entries(chapter.id):
        _, part, *rest = text.key.split("/")
        if part == "note" and (text.body or text.starred):
            told.append(Line(text.after, "note", f"{name(text.speaker)}:" if text.speaker else "", text.body, text.key))
        elif part in ("last-words", "letter") and text.body:
            what = "last words" if part == "last-words" else "letter home"
            told.append(Line(text.after, "note", f"{name(rest[0])}’s {what}:", text.body, text.key))
    return sorted(told, key=lambda line: line.seq)


def telling_title(telling: Telling) -> str:
    who, about = name(telling.who), telling.about
    match telling.kind:
        case "denouement" if about == (telling.who,):
            return f"{who} tells his own Denouement"
        case "denouement":
            return f"{who} tells the Denouement{'s' * (len(about) > 1)} of {names(about)}"
        case "victory":
            return f"{who}’s Monologue of Victory over {names(about)}"
        case "defeat":
            return f"{who}’s Monologue of Defeat by {names(about)}"
    return f"{who}’s {'Epilogue' if telling.kind == 'epilogue' else 'ending'}"


def casualties(hits: tuple[Hit, ...]) -> str:
    """ "Bull was killed, and Skid and Jewel were wounded"."""
    groups = {word: list(dict.fromkeys(h.who for h in hits if h.effect == effect)) for effect, word in SUFFERED.items()}
    return " ".join(f"{names(men)} {'were' if men[1:] else 'was'} {word}." for word, men in groups.items() if men)


class _Teller:
    def __init__(self, view: View, chapter: Chapter) -> None:
        self.view, self.chapter = view, chapter
        self.seq = self.contest = 0
        self.camps: tuple[tuple[str, ...], ...] = ()
        self.answers: list[e.OrderAnswered] = []

    def lines(self) -> Iterator[Line]:
        for beat in self.chapter.beats:
            if self.answers and isinstance(beat.event, e.RoundBegan | e.AddingBegan | e.PoolsThrown | e.Deadlocked):
                yield from self._round()
            self.seq = beat.seq
            if entry := entry_for(beat.event):
                yield Line(beat.seq, entry[0], entry[1])
            yield from self._conflict(beat)
            yield from self._action(beat.event)
            yield from self._men(beat.event)
            yield from self._endgame(beat.event)
        yield from self._round()

    def say(self, *ways: str, kind: Kind = "story") -> Line:
        """One of several wordings, the same each time this move is told."""
        return Line(self.seq, kind, sentence(ways[(self.seq * 7 + self.chapter.number) % len(ways)]))

    def quote(self, kind: Kind, text: str, key: str) -> Iterator[Line]:
        if words := sentence(_CONDITION.sub("", self.view.text(key))):
            yield Line(self.seq, kind, sentence(text), words, key)

    def _conflict(self, beat: Beat) -> Iterator[Line]:
        match event := beat.event:
            case e.ConflictOpened():
                self.contest, self.camps = event.conflict, event.camps
                yield self._opening()
                resolved = any(isinstance(b.event, e.ConflictResolved) for b in self.chapter.contests[beat.seq])
                winners = [w for b in self.chapter.contests[beat.seq] for w in getattr(b.event, "winners", ())]
                for who in (who for camp in event.camps for who in camp if not resolved or who not in winners):
                    yield from self.quote("stake", f"{name(who)} wanted:", self._stake(who, winning=True))
            case e.Pushed(burden=True):
                who = name(event.who)
                yield self.say(f"{who} brought his Burden into it.", f"{who} reached for what he carries.")
            case e.GaveIn():
                yield self.say(f"{name(event.who)} gave in.", f"{name(event.who)} let it go.")
            case e.ConflictResolved():
                yield self._verdict(event)
                for who in sorted((w for camp in self.camps for w in camp), key=lambda w: w not in event.winners):
                    won = who in event.winners
                    came = f"{name(who)} {'won this' if won else 'was left with this'}:"
                    yield from self.quote("outcome", came, self._stake(who, winning=won))
            case e.Cancelled(dice_returned=False):
                yield self.say(f"The {event.what} was broken off.")

    def _stake(self, who: str, *, winning: bool) -> str:
        return texts.stake_key(self.chapter.id, self.contest, who, winning=winning)

    def _opening(self) -> Line:
        camps = [names(men) for camp in self.camps if (men := [who for who in camp if who != GM])]
        if len(camps) == 1:
            return self.say(f"{camps[0]} came up against it.", f"It fell to {camps[0]}.", f"{camps[0]} faced a test.")
        if len(camps) > 2:
            return self.say(f"{listed(camps)} each wanted something different.")
        one, other = camps
        return self.say(f"{one} went up against {other}.", f"{one} had it out with {other}.", f"{one} took on {other}.")

    def _verdict(self, event: e.ConflictResolved) -> Line:
        winners = names(who for who in event.winners if who != GM)
        losers = names(who for camp in self.camps for who in camp if who != GM and who not in event.winners)
        narrowly = " by a hair" if event.how in ("larger-die", "more-dice", "roll-off") else ""
        if not event.winners:
            ways = ["Nobody had anything left, and nobody won."]
        elif not winners:
            ways = [
                f"It went against {losers}{narrowly}.",
                f"{losers} lost{narrowly}.",
                f"{losers} fell short{narrowly}.",
            ]
        elif event.how == "toll":
            ways = [f"{winners} won unopposed, at a price."]
        elif losers and event.how != "gave-in":
            ways = [f"{winners} got the better of {losers}{narrowly}.", f"{winners} prevailed{narrowly}."]
        else:
            ways = [f"{winners} won{narrowly}.", f"{winners} carried it{narrowly}."]
        return self.say(*ways, kind="outcome")

    def _action(self, event: e.Event) -> Iterator[Line]:
        match event:
            case e.FirefightBegan():
                self.contest, officer = event.firefight, name(event.officer)
                yield self.say(f"{officer} had command.", f"The orders were {officer}’s to give.")
                yield from self._order(1)
            case e.OfficerChanged():
                yield self.say(f"Command passed to {name(event.officer)}.")
            case e.RoundBegan():
                if event.after_tie:
                    yield self.say("Neither side gave ground.")
                yield from self._order(event.round)
            case e.OrderAnswered():
                self.answers.append(event)
            case e.ActionDecided(winner="officer") | e.OutcomeRecorded(victory=True):
                yield self.say("The squad came through.", "The squad won the fight.", kind="outcome")
            case e.ActionDecided() | e.OutcomeRecorded(victory=False):
                yield self.say("The squad was beaten.", "The fight went against the squad.", kind="outcome")
        if isinstance(event, e.FalloutSpent | e.OutcomeRecorded) and event.hits:
            spender = getattr(event, "spender", "")
            chooser = (
                f" {name(spender)} chose who paid." if spender not in ("", GM) else " The GM chose." * bool(spender)
            )
            yield self.say(casualties(event.hits) + chooser, kind="casualty")

    def _order(self, round: int) -> Iterator[Line]:
        key = texts.order_key(self.chapter.id, self.contest, round)
        yield from self.quote("stake", "The order:" if round == 1 else "The next order:", key)

    def _round(self) -> Iterator[Line]:
        answers, self.answers = self.answers, []
        words = {
            (True, True): "obeyed",
            (True, False): "obeyed but disagreed",
            (False, True): "agreed but did not obey",
            (False, False): "refused",
        }
        groups = {word: [x.who for x in answers if (x.obeys, x.agrees) == how] for how, word in words.items()}
        if said := [f"{names(men)} {word}." for word, men in groups.items() if men]:
            yield self.say(" ".join(said))
        for answer in answers:
            key = texts.instead_key(self.chapter.id, self.contest, answer.round, answer.who)
            yield from self.quote("stake", f"{name(answer.who)}, instead:", key) if not answer.obeys else ()

    def _men(self, event: e.Event) -> Iterator[Line]:
        who = name(getattr(event, "who", "") or "")
        match event:
            case e.ProfileChanged() | e.ProfileSet():
                was, now = event.was.title(), a(event.profile)
                yield self.say(
                    f"{who}, the {was}, became {now}.", f"The {was} in {who} gave way to {now}.", kind="change"
                )
            case e.EntryMarked(resolved=True):
                key = texts.burden_key(event.who, event.entry)
                words = self.view.text(key)
                yield Line(self.seq, "change", f"{who} laid down part of his Burden{':' if words else '.'}", words, key)
            case e.StatusSet():
                said = {"fit": "returned to duty", "dead": "was killed"}.get(event.status, f"was {event.status}")
                yield self.say(f"{who} {said}.", kind="casualty")
            case e.PresenceSet() if self.chapter.kind != "final":
                yield self.say(f"{who} {'joined them' if event.present else 'left'}.")
            case e.PlayerLeft():
                yield self.say(f"{who} faded back into the squad.")
            case e.PlayerJoined():
                yield self.say(f"{name(event.grunt.id)} stepped forward from the squad.")

    def _endgame(self, event: e.Event) -> Iterator[Line]:
        match event:
            case e.EndgameBegan():
                why = "It had gone far enough." if event.agreed else "None of the others was left standing."
                yield self.say(f"{why} Endgame began.", kind="change")
            case e.Locked(locked=True):
                yield self.say(f"{name(event.who)} would not change again.", kind="change")
            case e.TargetsRevealed():
                yield self.say(" ".join(f"{name(who)} turned on {name(to)}." for who, to in event.targets.items()))
            case e.Told(telling=telling):
                key = texts.telling_key(self.chapter.id, telling)
                yield Line(self.seq, "telling", f"{telling_title(telling)}.", self.view.text(key), key)
            case e.GameEnded():
                grunts = self.chapter.grunts.values()
                if fates := [f"{name(grunt.id)}: {FATES[grunt.fate]}." for grunt in grunts if grunt.fate]:
                    yield self.say(" ".join(fates), kind="outcome")
                yield self.say(CLOSING_WORDS)
