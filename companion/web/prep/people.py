"""Places, other characters, and the name lists."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from companion.errors import NotFound
from companion.story.desk import Character
from companion.story.view import View
from companion.suggest import scenes
from companion.table import prep
from companion.table.game import Game
from companion.web.prep import shared


def install(blueprint: Blueprint) -> None:
    blueprint.get("/people", endpoint="people")(page)
    blueprint.post("/people", endpoint="people_tap")(tap)


def page(game: str) -> str:
    def context(view: View) -> dict[str, Any]:
        desk = view.desk
        return {
            "places": [(place, _use(scenes.slot_for_place(place))) for place in desk.places],
            "characters": [
                (who, _use(person.part))
                for who, person in zip(
                    desk.characters, view.fiction.people[::-1][: len(desk.characters)][::-1], strict=True
                )
            ],
            "editing": next((who for who in desk.characters if who.name == shared.args().get("edit")), None),
            "kept": {*desk.places, *(who.name for who in desk.characters)},
            "groups": scenes.GROUPS,
            "lists": scenes.name_lists().values(),
        }

    return shared.draw(game, "people", context)


def _use(slot: str) -> str:
    return f"Used where a card needs {scenes.name_lists()[slot].plain}." if slot else "No card has a part for this."


def tap(game: str) -> ResponseReturnValue:
    buttons: shared.Buttons = {
        "add-place": lambda playing, _: prep.add_place(playing, request.form.get("place", "")),
        "drop-place": _drop_place,
        "keep": _keep,
        "drop": _drop,
        "pick": _pick,
    }
    return shared.answer(game, buttons, lambda: page(game))


def _drop_place(game: Game, place: str) -> str:
    """The next page's address holds what was removed, so that it can offer to put it back."""
    prep.remove_place(game, place)
    return shared.here(place=place)


def _drop(game: Game, name: str) -> str | None:
    who = next((one for one in game.desk.characters if one.name == name), None)
    prep.remove_character(game, name)
    return shared.here(name=who.name, role=who.role, note=who.note) if who else None


def _keep(game: Game, was: str) -> str:
    form = request.form
    prep.keep_character(game, Character(form.get("name", ""), form.get("role", "other"), form.get("note", "")), was)  # type: ignore[arg-type]
    return shared.here(edit="")


def _pick(game: Game, name: str) -> None:
    """Put a name from the lists on the board, in the part that its list is for."""
    listed = next((one for one in scenes.name_lists().values() if name in one.names), None)
    if not listed:
        raise NotFound(f"“{name[:40]}” is not in the name lists.")
    if listed.group == "places":
        prep.add_place(game, name)
    elif listed.slot == "soldier":
        prep.keep_character(game, Character(name, "enemy"))
    elif listed.slot in ("lieutenant", "captain"):
        prep.keep_character(game, Character(name, "officer"))
    else:
        local = listed.slot in ("elder", "grandmother", "farmer", "woman", "boy", "girl")
        prep.keep_character(game, Character(name, "villager" if local else "other"))
