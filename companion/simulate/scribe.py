"""Types what a table would type, as the moves of a simulated game go by."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from random import Random
from typing import TypeVar

from companion.rules import events as e
from companion.rules.squad import GM, name
from companion.simulate import phrases, situations
from companion.story import texts
from companion.table.game import Game

T = TypeVar("T")
_LANDING = date(1968, 2, 5)


class Scribe:
    def __init__(self, game: Game, seed: int) -> None:
        self.game, self.random = game, Random(f"words {seed}")
        self._decks: dict[int, list[int]] = {}
        self._scene, self._day, self._cast = 0, _LANDING, tuple(game.state.grunts)
        self._situation = situations.SQUAD[0]
        operation = self._draw(phrases.OPERATIONS)
        game.write(texts.TITLE, f"Operation {operation}")
        game.write("briefing/operation", operation)
        game.write("briefing/unit", "Second Squad, Third Platoon")
        game.write("briefing/place", "Quảng Nam Province")
        game.write("briefing/mission", phrases.MISSION)
        for grunt in game.state.grunts.values():
            game.write(texts.player_key(grunt.id), self._draw(phrases.PLAYERS))
            for entry in grunt.entries:
                game.write(texts.burden_key(grunt.id, entry.id), self._draw(phrases.BURDENS))

    def follow(self, events: Iterable[e.Event]) -> None:
        for event in events:
            match event:
                case e.SceneFramed():
                    self._frame(event)
                case e.ConflictOpened():
                    self._stakes(event)
                case e.ConflictResolved(winners=(winner, *_)) if winner != GM:
                    self._note(self._draw(phrases.AFTER_CONFLICT), winner)
                case e.FirefightBegan() | e.RoundBegan():
                    self._order()
                case e.OrderAnswered(obeys=False) if fight := self.game.state.firefight:
                    key = texts.instead_key(self._scene, fight.id, event.round, event.who)
                    self.game.write(key, self._draw(phrases.INSTEAD))
                case e.FalloutSpent():
                    for hit in [hit for hit in event.hits if hit.effect in ("kill", "serious")][:2]:
                        if hit.who in self.game.state.fodder:
                            self._note(self._draw(phrases.DEATHS if hit.effect == "kill" else phrases.FLOWN), hit.who)
                case e.ProfileChanged():
                    self._note(phrases.CHANGES[event.profile], event.who)
                case e.ActionDecided():
                    self._note(self._draw(phrases.WON if event.winner == "officer" else phrases.LOST), event.officer)
                case e.SceneEnded():
                    self._note(" ".join(self._draw(bank) for bank in (phrases.WEATHER, phrases.EVENINGS)))
                case e.Told(telling=telling):
                    words = " ".join(
                        self._draw(phrases.TELLINGS[telling.kind]).format(a=name(m)) for m in telling.about
                    )
                    self.game.write(texts.telling_key(self._scene, telling), words)
                case e.GameEnded():
                    self.game.write("debrief", phrases.DEBRIEF)

    def _draw(self, bank: Sequence[T]) -> T:
        """Nothing comes up twice until its whole bank has been used."""
        deck = self._decks.get(id(bank)) or self.random.sample(range(len(bank)), len(bank))
        self._decks[id(bank)] = deck
        return bank[deck.pop()]

    def _fill(self, words: str, who: str = "") -> str:
        """{a} is the man it is about, and {b} another who is there."""
        state = self.game.state
        who = who or self._cast[0]
        other = next(man for man in (*self._cast, *state.grunts) if man != who and man in state.grunts)
        return words.format(a=name(who), b=name(other))

    def _frame(self, event: e.SceneFramed) -> None:
        banks = {"squad": situations.SQUAD, "action": situations.ACTION, "final": situations.FINAL}
        self._scene, self._cast, self._situation = event.scene, event.cast, self._draw(banks[event.kind])
        self._day += timedelta(days=self.random.randint(1, 4))
        parts = {
            "title": self._situation.title,
            "place": self._situation.place,
            "date": f"{self._day:%B} {self._day.day}, {self._day.year}",
            "text": self._fill(self._situation.text),
        }
        for part, words in parts.items():
            self.game.write(texts.scene_key(event.scene, part), words)

    def _stakes(self, event: e.ConflictOpened) -> None:
        scene = self.game.state.scene
        own = self._situation.stakes if scene and scene.contests == 1 else ()
        for number, camp in enumerate(event.camps):
            stakes = own if own and not number else self._draw(phrases.GM_STAKES if GM in camp else phrases.STAKES)
            for who in camp:
                about = who if who != GM else next(man for men in event.camps for man in men if man != GM)
                for winning, words in zip((True, False), stakes, strict=True):
                    key = texts.stake_key(self._scene, event.conflict, who, winning=winning)
                    self.game.write(key, self._fill(words, about))

    def _order(self) -> None:
        if fight := self.game.state.firefight:
            self.game.write(texts.order_key(self._scene, fight.id, fight.round), self._draw(phrases.ORDERS))

    def _note(self, words: str, who: str = "") -> None:
        key = texts.scene_key(self._scene, "note", f"sim-{len(self.game.revisions)}")
        self.game.write(key, self._fill(words, who))
