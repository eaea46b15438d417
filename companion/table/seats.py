"""Who holds which Grunt from a phone. Kept in a file apart, so that no game file or backup lets anyone in."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from threading import RLock

from companion.errors import Illegal, NotAllowed, NotFound, Refusal, Unavailable
from companion.private import write_privately
from companion.rules.squad import name
from companion.store import codec

FILE_NAME = "seats.json"
CODE_LENGTH = 6
# Nothing that looks like another letter, and no vowels, so that a code spells no word.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"


@dataclass(frozen=True, slots=True)
class Invitation:
    """`holders` has the hash of each seated Grunt's token. `version` counts changes, so that screens can follow.

    While the players are `choosing` their men there is no game yet, so their names are kept here.
    """

    code: str = ""
    locked: bool = False
    holders: dict[str, str] = field(default_factory=dict)
    version: int = 0
    choosing: bool = False
    players: dict[str, str] = field(default_factory=dict)


_UNINVITED = Invitation()


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Seats:
    def __init__(self, folder: Path, changed: Callable[[str], None] = lambda game: None) -> None:
        self._path, self._changed = folder / FILE_NAME, changed
        self._lock = RLock()
        self._games: dict[str, Invitation] = {}
        self._read_from: tuple[int, int, int] | None = None

    def of(self, game: str) -> Invitation:
        return self._all().get(game, _UNINVITED)

    def game_for(self, typed: str) -> str | None:
        code = digest("".join(filter(str.isalnum, typed[:40])).upper())
        return next((game for game, asked in self._all().items() if asked.code and digest(asked.code) == code), None)

    def holder(self, game: str, token: str) -> str | None:
        """The Grunt that this token holds."""
        hashed = digest(token)
        return next((who for who, held in self.of(game).holders.items() if held == hashed), None)

    def invite(self, game: str, *, afresh: bool = False) -> None:
        """Give the game a join code. A fresh one shuts out the old, and leaves every seat as it is."""
        with self._changing():
            code = "" if afresh else self.of(game).code
            while not code:
                drawn = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
                code = "" if self.game_for(drawn) else drawn
            self._save(game, replace(self.of(game), code=code))

    def lock(self, game: str, locked: bool) -> None:
        with self._changing():
            self._save(game, replace(self.of(game), locked=locked))

    def let_choose(self, game: str, choosing: bool) -> None:
        with self._changing():
            asked = self.of(game)
            self._save(game, replace(asked, choosing=choosing, players=asked.players if choosing else {}))

    def withdraw(self, game: str) -> None:
        """Forget its code and its seats."""
        with self._changing():
            self._save(game, Invitation(version=self.of(game).version))

    def take(self, game: str, who: str, giving_up: str | None = None, player: str = "") -> str:
        """Seat a player, and give the token that only his browser keeps."""
        with self._changing():
            asked, token = self.of(game), secrets.token_urlsafe(16)
            if asked.locked:
                raise NotAllowed("The GM has locked the seats. Ask for them to be opened.")
            if who in asked.holders and who != giving_up:
                raise Illegal(f"Someone already has {name(who)}. If that was you, ask the GM to free the seat.")
            holders, named = self._without(game, giving_up) | {who: digest(token)}, asked.players | {who: player}
            players = {man: name for man, name in named.items() if name and man in holders}
            self._save(game, replace(asked, holders=holders, players=players))
            return token

    def free(self, game: str, who: str) -> None:
        with self._changing():
            self._save(game, replace(self.of(game), holders=self._without(game, who)))

    def move(self, game: str, who: str, to: str) -> None:
        """Give a phone another Grunt. If he has a phone too, the two change places."""
        with self._changing():
            asked, swap = self.of(game), {who: to, to: who}
            if who not in asked.holders:
                raise NotFound(f"Nobody has {name(who)} on a phone.")
            self._save(game, replace(asked, holders={swap.get(man, man): held for man, held in asked.holders.items()}))

    def _without(self, game: str, who: str | None) -> dict[str, str]:
        return {man: held for man, held in self.of(game).holders.items() if man != who}

    def _all(self) -> dict[str, Invitation]:
        """Read again whenever the file has changed, since another server may share the folder."""
        # A spoiled file costs the players one more scan of the code, and nothing else.
        with suppress(OSError, ValueError, Refusal, RecursionError):
            found = self._path.stat()
            if (mark := (found.st_ino, found.st_mtime_ns, found.st_size)) != self._read_from:
                with self._lock:
                    self._games = codec.load(dict[str, Invitation], json.loads(self._path.read_bytes()))
                    self._read_from = mark
        return self._games

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One change at a time among all processes, each made to what the file holds now."""
        from filelock import FileLock

        try:
            with self._lock, FileLock(self._path.with_suffix(".lock"), timeout=5):
                self._read_from = None
                yield
        except OSError as error:
            raise Unavailable(f"The seats could not be saved ({error.strerror or 'they are in use'}).") from None

    def _save(self, game: str, asked: Invitation) -> None:
        # Copied, not changed, so that readers need no lock.
        games = self._all() | {game: replace(asked, version=asked.version + 1)}
        write_privately(self._path, json.dumps({id: asdict(one) for id, one in games.items()}))
        self._games = games
        self._changed(game)
