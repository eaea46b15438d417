"""Telling a player that his seat changed without him. His browser's cookie notes whom he last knew himself to have."""

from flask import session

from companion.rules.squad import name
from companion.web import access, addresses

_GAMES_NOTED = 12


def known(game: str) -> str | None:
    had: dict[str, str] = dict(session.get("had", ()))
    return had.get(game)


def note(game: str, who: str | None) -> None:
    """He knows that he has this Grunt, or none."""
    others = [[id, man] for id, man in session.get("had", ()) if id != game]
    session["had"] = [*others, *([[game, who]] if who else [])][-_GAMES_NOTED:]


def moved(game: str) -> str:
    had, has = known(game), access.seat_in(game)
    return f"The GM has moved you from {name(had)} to {name(has)}." if had and has and had != has else ""


def freed(game: str) -> bool:
    return bool(known(game)) and not access.seat_in(game)


def freed_anywhere() -> bool:
    """For the page that asks for a code. It is said once, since his next code may be for another game."""
    games = [game for game, _ in session.get("had", ()) if freed(game)]
    if not addresses.scripted():  # the script only learns where to go, and asks again
        for game in games:
            note(game, None)
    return bool(games)
