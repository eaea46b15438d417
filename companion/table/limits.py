"""Changing a game's lines and veils, from a new game, the prep board, a phone or the API."""

from collections.abc import Sequence
from typing import Literal

from companion.errors import Malformed, TooLarge
from companion.story import typed_limits
from companion.story.desk import Desk
from companion.story.limits import MAX_LIMIT, MAX_LIMITS, Limits, among, understood
from companion.story.subjects import SUBJECTS
from companion.story.typed import tidy
from companion.table.game import Game

Kind = Literal["line", "veil"]
MAX_TYPED = 2_000
UNPLACED = "If you mean one of the listed subjects, choose it as well."


def add(game: Game, kind: Kind, typed: str, *, tell_gm: bool = False) -> str:
    """Add a subject's id or anything typed, and say what was understood. It never weakens a limit."""
    asked, old = _read(typed), game.desk.limits
    new = Limits((*old.lines, *asked), old.veils) if kind == "line" else Limits(old.lines, (*old.veils, *asked))
    _keep(game, new)
    if tell_gm:
        added = (set(new.lines) - set(old.lines)) | (set(new.veils) - set(old.veils))
        game.set_desk(unseen_limits=tuple(sorted({*game.desk.unseen_limits, *added})))
    lines = [limit for limit in asked if among(limit, new.lines)]
    veils = [limit for limit in asked if limit not in lines]
    said = {
        "Kept out of the game" if kind == "line" else "Already a line, and still one": lines,
        "Kept off screen": veils,
    }
    sentences = [f"{how}: {_named(limits)}." for how, limits in said.items() if limits]
    unplaced = not any(limit in SUBJECTS for limit in asked) and any(" " in limit for limit in asked)
    return " ".join([*sentences, UNPLACED] if unplaced else sentences)


def choose(game: Game, limit: str, how: Kind | Literal["allow"]) -> None:
    """The GM's choice for one subject or own word. The rest stand, so an old page cannot lift a new line."""
    old = game.desk.limits
    if how not in ("line", "veil", "allow") or limit not in (*SUBJECTS, *old.lines, *old.veils):
        raise Malformed("That is not one of this table’s lines or veils.")
    lines, veils = _without(old.lines, limit), _without(old.veils, limit)
    _keep(game, Limits((*lines, limit) if how == "line" else lines, (*veils, limit) if how == "veil" else veils))


def lift(game: Game, kind: Kind, limit: str) -> None:
    """Lifting a veil leaves the line that it has since become."""
    old = game.desk.limits
    lines = _without(old.lines, limit) if kind == "line" else old.lines
    _keep(game, Limits(lines, _without(old.veils, limit) if kind == "veil" else old.veils))


def replace_all(game: Game, lines: Sequence[str], veils: Sequence[str]) -> None:
    """Each entry is read as if typed, and blank ones are passed over."""
    _check_count(lines, veils)
    held = {*game.desk.limits.lines, *game.desk.limits.veils}

    def read(entries: Sequence[str]) -> tuple[str, ...]:
        return tuple(limit for one in entries if one.strip() for limit in ((one,) if one in held else _read(one)))

    _keep(game, Limits(read(lines), read(veils)))


def unseen(desk: Desk) -> Limits:
    """Those added from a phone that the GM has yet to note, as each now stands."""
    added = [limit for words in desk.unseen_limits for limit in understood(words)]
    lines, veils = (tuple(one for one in held if among(one, added)) for held in (desk.limits.lines, desk.limits.veils))
    return Limits(lines, veils)


def _read(typed: str) -> tuple[str, ...]:
    if len(typed) > MAX_TYPED:
        raise TooLarge(f"That is {len(typed):,} characters long. Name the subject in a few words.")
    asked = Limits(typed_limits.read("\n".join(" ".join(line.split()) for line in tidy(typed).splitlines()))).lines
    if not asked:
        raise Malformed("Name what to keep out, such as “spiders” or “harm to children”.")
    if any(len(limit) > MAX_LIMIT for limit in asked):
        raise TooLarge(f"A line or veil is at most {MAX_LIMIT} characters long. Put commas between subjects.")
    return asked


def _keep(game: Game, limits: Limits) -> None:
    old = game.desk.limits
    if len(limits.lines) > len(old.lines) or len(limits.veils) > len(old.veils):
        _check_count(limits.lines, limits.veils)
    # Sorted, so that the order shows nothing of who asked.
    game.set_desk(limits=Limits(tuple(sorted(limits.lines)), tuple(sorted(limits.veils))))


def _check_count(lines: Sequence[str], veils: Sequence[str]) -> None:
    if max(len(lines), len(veils)) > MAX_LIMITS:
        raise TooLarge(f"A table keeps up to {MAX_LIMITS} lines and {MAX_LIMITS} veils.")


def _without(limits: tuple[str, ...], lifted: str) -> tuple[str, ...]:
    return tuple(limit for limit in limits if not among(limit, (lifted,)))


def _named(limits: list[str]) -> str:
    return "; ".join(SUBJECTS.get(limit) or f"any mention of “{limit}”" for limit in limits)
