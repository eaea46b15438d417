"""Firefights: the orders, who obeyed and who agreed, who fell and who chose it."""

from collections.abc import Iterator

from companion.rules import events as e
from companion.rules.editions import Effect
from companion.rules.squad import GM, name, names
from companion.rules.state import Hit
from companion.story import texts
from companion.story.sentences.voice import Line, Voice

SUFFERED: dict[Effect, str] = {
    "kill": "killed",
    "serious": "seriously wounded",
    "wound": "wounded",
    "shock": "shell-shocked",
}
_COMMAND = (
    "{who} had command.",
    "The orders were {who}’s to give.",
    "They looked to {who}.",
    "{who} was in charge.",
    "Command fell to {who}.",
)
# By whether a man obeys and whether he agrees.
_ANSWERS = {
    (True, True): ("{who} obeyed.", "{who} went along with it.", "{who} agreed, and did it."),
    (True, False): (
        "{who} obeyed, but did not agree.",
        "{who} thought it was wrong and did it anyway.",
        "{who} did it, and did not like it.",
        "{who} disagreed, but obeyed.",
    ),
    (False, True): ("{who} agreed, and still did not obey.", "{who} knew it was right and did not do it."),
    (False, False): ("{who} refused.", "{who} would not do it.", "{who} disobeyed."),
}
_ALL_WILLING = ("Everyone obeyed, and nobody argued.", "They all agreed, and they all did it.")
_AGAIN = ("Nobody changed his answer.", "They answered as before.")
_NEXT_ORDER = ("{who} gave another order.", "Another order came.", "{who} called out again.")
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

    def say(self, ways: tuple[str, ...], who: str = "") -> str:
        return self.voice.choose(ways, self.voice.firefights, who=who)

    def lines(self) -> Iterator[Line]:
        rounds: dict[tuple[int, int], list[tuple[int, e.OrderAnswered]]] = {}
        for seq, event in self.voice.chapter.beats:
            if isinstance(event, e.OrderAnswered):
                rounds.setdefault((self.id, event.round), []).append((seq, event))
            else:
                yield from self._step(seq, event)
        before: set[tuple[str, bool, bool]] = set()
        for (id, round), given in rounds.items():
            # Told as one, from the first answer on, so that what an answer sets off comes after it.
            seq, answers = given[0][0], [answer for _, answer in given]
            now = {(answer.who, answer.obeys, answer.agrees) for answer in answers}
            repeated = round > 1 and now == before and len(now) > 1
            yield Line(seq, "story", self.say(_AGAIN) if repeated else self._answers(answers))
            before = now
            for answer in answers:
                yield from self._aside(seq, id, answer)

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
            case e.RoundBegan():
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

    def _answers(self, answers: list[e.OrderAnswered]) -> str:
        groups = {how: [x.who for x in answers if (x.obeys, x.agrees) == how] for how in _ANSWERS}
        if len(groups[True, True]) == len(answers) == len(self.voice.chapter.grunts) - 1 > 2:
            return self.say(_ALL_WILLING)
        return " ".join(self.say(_ANSWERS[how], names(men)) for how, men in groups.items() if men)

    def _aside(self, seq: int, firefight: int, answer: e.OrderAnswered) -> Iterator[Line]:
        who = name(answer.who)
        if not answer.obeys:
            key = texts.instead_key(self.voice.chapter.id, firefight, answer.round, answer.who)
            yield from self.voice.quote(seq, "stake", f"What {who} did instead:", key)
        if answer.given and answer.given.burden:
            yield Line(seq, "story", f"{who} put his Burden {'behind' if answer.agrees else 'against'} the order.")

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
