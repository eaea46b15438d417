"""The people and places that fill a card's slots: the table's own where they fit, and otherwise stock names."""

import re
from collections.abc import Iterable

from companion.story import gate
from companion.story.accents import fold
from companion.story.fiction import Person, Status
from companion.story.parts import guess_place
from companion.story.view import View
from companion.story.whereabouts import lies_ahead, noted_as_elsewhere
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.phrasing import proper
from companion.suggest.scenes.roles import is_held
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.tables import listed_as, name_lists

_OFF_A_HILL = {"on": "at ", "On": "At ", "off": "out of ", "below": "outside ", "climbed": "come to "}


def slot_for_place(place: str) -> str:
    """The slot in which cards use this place, or empty if none fits."""
    return listed_as(place) or guess_place(place)


def places_of(view: View) -> tuple[str, ...]:
    """Those that the GM has listed, and any numbered hill or road in his briefing."""
    briefing = f"{view.text('briefing/place')} {view.text('briefing/mission')}"
    return tuple(dict.fromkeys((*view.desk.places, *re.findall(r"\b(?:Hill|Route|Highway) \d+\b", briefing))))


def own_names(view: View, out: dict[str, Status]) -> dict[str, tuple[str, ...]]:
    """By slot. Of the people whom cards brought in, only the company's own are cast again outside their threads."""
    slotted = [(slot_for_place(place), place) for place in places_of(view) if not lies_ahead(view, place)]
    living = [one for one in view.fiction.people if one.status == "alive" and one.id not in out and not is_held(one)]
    his = [(part_of(one), proper(one.name)) for one in living if not one.scene and _can_be_met(one)]
    steady = {slot for slot, listed in name_lists().items() if listed.steady} - {part for part, _ in his}
    slotted += [*his, *((one.part, one.name) for one in living if one.scene and one.part in steady)]
    names: dict[str, tuple[str, ...]] = {}
    for slot, name in slotted:
        if slot and name.strip() and not gate.withholds(view.desk.limits, gate.Suggestion(name)):
            names[slot] = (*names.get(slot, ()), name.strip())
    return names


def _can_be_met(person: Person) -> bool:
    """A card that wants someone back home does not want to meet her."""
    return person.part == "home" or not noted_as_elsewhere(person)


def part_of(person: Person) -> str:
    return person.part or listed_as(person.name)


def name_for(slot: str, card: Card, game: Situation) -> str:
    listed = name_lists()[slot]
    # Once the GM has named his ground, a stock name would say that the scene is somewhere else.
    if listed.group == "places" and game.places and slot not in game.names and slot not in card.strangers:
        return next(iter(_of_the_thread(slot, game)), "") or _held(slot, game) or f"the {slot}"
    # The GM did not write his people to be put through this, or to be given another life.
    stranger = "sexual-violence" in card.tags or slot in card.strangers
    choices = _of_the_thread(slot, game) or (not stranger and game.names.get(slot)) or _stock(listed.names, game)
    return choices[int(game.luck(slot, "" if listed.steady else card.id) * len(choices))]


def placed(words: str, game: Situation) -> str:
    """A card's words, for a squad whose "hill" is not one."""
    if game.places and "hill" not in game.names and _held("hill", game):
        return re.sub(r"\b([Oo]n|off|below|climbed) (?=\$hill)", lambda word: _OFF_A_HILL[word[1]], words)
    return words


def _held(slot: str, game: Situation) -> str:
    """The squad's own position stands in for a card's hill or base."""
    held = (*game.names.get("base", ()), *game.names.get("hill", ()), *game.places)
    stays = slot in ("hill", "base") and game.setting not in ("", "in-the-field")
    return next((place for place in held if slot_for_place(place) not in ("road", "river")), "") if stays else ""


def _of_the_thread(slot: str, game: Situation) -> list[str]:
    """The place where it began, or where its people live."""
    if not game.business or name_lists()[slot].group != "places":
        return []
    thread = game.business.thread
    notes = (person.note for id in thread.about if (person := game.fiction.person(id)))
    said = fold(" ".join((thread.place, thread.name, thread.text, *notes)))
    return [place for place in (*game.names.get(slot, ()), *name_lists()[slot].names) if fold(place) in said][:1]


def _stock(names: Iterable[str], game: Situation) -> list[str]:
    """No stranger gets the name of someone in the story. If every name is barred, the gate stops the prompt."""
    unused = [name for name in names if fold(name).split()[-1] not in game.taken_names] or list(names)
    return [name for name in unused if not gate.withholds(game.limits, gate.Suggestion(name))] or unused
