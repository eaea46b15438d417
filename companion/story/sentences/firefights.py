"""Firefights: the orders, who obeyed and who agreed, who fell and who chose it."""

from collections.abc import Iterator
from itertools import groupby

from companion.rules import events as e
from companion.rules.squad import GM, name, names
from companion.rules.state import Hit
from companion.story import texts
from companion.story.sentences import orders
from companion.story.sentences.voice import Line, Voice
from companion.story.titles import SUFFERED

_COMMAND = (
    "{who} had command.",
    "The orders were {who}’s to give.",
    "They looked to {who}.",
    "{who} was in charge.",
    "Command fell to {who}.",
)
_AGAIN = ("Nobody changed his answer.", "They answered as before.")
_NEXT_ORDER = ("{who} gave another order.", "{who} had another order for them.", "{who} called out again.")
_WON = ("The squad won the fight", "The squad came through", "The fight went the squad’s way")
_LOST = ("The squad was beaten", "The fight went against the squad", "The squad lost the fight")
_CHOSE = ("{who} chose who paid.", "The choice of men was {who}’s.", "It was {who} who chose them.")
_HEAVY = 15


def casualties(hits: tuple[Hit, ...]) -> str:
    """ "Bull was killed. Skid and Jewel were wounded." """
    groups = {word: list(dict.fromkeys(h.who for h in hits if h.effect == effect)) for effect, word in SUFFERED.items()}
    return " ".join(f"{names(men)} {'were' if men[1:] else 'was'} {word}." for word, men in groups.items() if men)


def tell(voice: Voice) -> Iterator[Line]:
    return _Firefight(voice).lines()


class _Firefight:
    def __init__(self, voice: Voice) -> None:
        self.voice, self.id, self.officer = voice, 0, ""
        # The rounds told man by man, by firefight; and the answers left to tell round by round.
        self.summed: set[tuple[int, int]] = set()
        self.answered: list[tuple[int, int, e.OrderAnswered]] = []

    def say(self, ways: tuple[str, ...], who: str = "") -> str:
        return self.voice.choose(ways, self.voice.firefights, who=who)

    def lines(self) -> Iterator[Line]:
        for id, beats in self.voice.chapter.contests.items():
            given = [(seq, event) for seq, event in beats if isinstance(event, e.OrderAnswered)]
            if self._wordless(id, given):
                self.summed |= {(id, answer.round) for _, answer in given}
                yield Line(
                    self._when(given), "story", orders.several_orders(self.voice, [answer for _, answer in given])
                )
            else:
                self.answered += [(id, seq, answer) for seq, answer in given]
        for seq, event in self.voice.chapter.beats:
            yield from self._step(seq, event)
        yield from self._round_by_round()

    def _when(self, given: list[tuple[int, e.OrderAnswered]]) -> int:
        """With the first answer, unless a man who answered arrived after it."""
        beats, first, last = self.voice.chapter.beats, given[0][0], given[-1][0]
        late = {
            event.who
            for seq, event in beats
            if first < seq < last and isinstance(event, e.PresenceSet) and event.present
        }
        first_of = {answer.who: seq for seq, answer in reversed(given)}
        return max((first_of[who] for who in late if who in first_of), default=first)

    def _wordless(self, id: int, given: list[tuple[int, e.OrderAnswered]]) -> bool:
        """Whether one officer gave several orders, with nothing typed to tell them apart."""
        return (
            len({answer.round for _, answer in given}) > 1
            and len({answer.officer for _, answer in given}) == 1
            and not self.voice.noted(given[0][0], given[-1][0])
            and not any(
                t.body and texts.contest_of(t.key) == id for t in self.voice.view.entries(self.voice.chapter.id)
            )
        )

    def _round_by_round(self) -> Iterator[Line]:
        before: set[tuple[str, bool, bool]] = set()
        for (id, round), run in groupby(self.answered, lambda given: (given[0], given[2].round)):
            given = list(run)
            # Told as one, from the first answer on, so that what an answer sets off comes after it.
            seq, answers = self._when([one[1:] for one in given]), [answer for _, _, answer in given]
            now = {(answer.who, answer.obeys, answer.agrees) for answer in answers}
            burdened = any(answer.given and answer.given.burden for answer in answers)
            repeated = round > 1 and now == before and len(now) > 1 and not burdened
            yield Line(seq, "story", self.say(_AGAIN) if repeated else orders.one_order(self.voice, answers))
            before = now
            for who in (answer.who for answer in answers if not answer.obeys):
                key = texts.instead_key(self.voice.chapter.id, id, round, who)
                yield from self.voice.quote(seq, "stake", f"What {name(who)} did instead:", key)

    def _step(self, seq: int, event: e.Event) -> Iterator[Line]:
        match event:
            case e.FirefightBegan():
                self.id, self.officer = event.firefight, event.officer
                turned = "Then the shooting started. " if seq != self.voice.chapter.id else ""
                yield Line(seq, "story", turned + self.say(_COMMAND, name(event.officer)))
                yield from self._order(seq, 1, "His order:")
            case e.OfficerChanged():
                self.officer = event.officer
                yield Line(seq, "story", f"Command passed to {name(event.officer)}.")
            case e.RoundBegan() if (self.id, event.round) not in self.summed:
                if event.after_tie:
                    yield Line(seq, "story", "Neither side gave ground.")
                untyped = Line(seq, "story", self.say(_NEXT_ORDER, name(self.officer)))
                yield next(self._order(seq, event.round, f"{name(self.officer)}’s next order:"), untyped)
            case e.ActionDecided():
                yield Line(seq, "outcome", self._verdict(event.winner == "officer", event.margin))
            case e.OutcomeRecorded():
                if event.victory is not None:
                    yield Line(seq, "outcome", self._verdict(event.victory, 0))
                if event.hits:
                    yield Line(seq, "casualty", casualties(event.hits))
            case e.FalloutSpent():
                said = f"{casualties(event.hits)} {self._chooser(event)}" if event.hits else "Nobody was hurt."
                yield Line(seq, "casualty" if event.hits else "outcome", said)
            case e.Cancelled(what="firefight", dice_returned=False):
                yield Line(seq, "story", "The firefight was broken off.")

    def _order(self, seq: int, round: int, lead: str) -> Iterator[Line]:
        return self.voice.quote(seq, "stake", lead, texts.order_key(self.voice.chapter.id, self.id, round))

    def _verdict(self, won: bool, margin: int) -> str:
        if margin >= _HEAVY:
            return f"{self.say(_WON)}, at a heavy price." if won else f"{self.say(_LOST)}, and badly."
        return f"{self.say(_WON if won else _LOST)}{', narrowly' if 0 < margin <= 2 else ''}."

    def _chooser(self, event: e.FalloutSpent) -> str:
        men = {hit.who for hit in event.hits}
        if event.spender in men:
            return f"{name(event.spender)} chose who paid, and " + (
                "did not spare himself." if len(men) > 1 else "chose himself."
            )
        ways = _CHOSE if len(men) > 1 and event.spender != GM else _CHOSE[:1]
        return self.say(ways, name(event.spender))
