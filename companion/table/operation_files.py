"""A GM's prep as an operation file, and keeping such files in his operations folder."""

import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.errors import Malformed, Unavailable
from companion.rules.squad import GM, SQUAD, name
from companion.story import texts
from companion.story.accents import slug
from companion.story.desk import OwnCard
from companion.story.fiction import Person, Thread
from companion.story.operation import Passage
from companion.story.view import View
from companion.suggest.datafile import fault_in
from companion.suggest.operations import FOLDER, load_operations, read_operation
from companion.suggest.operations.files import ANY_GRUNT, NO_PART, as_yaml
from companion.suggest.scenes.operation import as_written, renamed
from companion.table.people import one_line

_ROLES = ("lead", "other", "third", "fourth", "fifth")
_HEAD = "# An operation for Carry Companion. Add it on New game, or put it in the operations folder.\n"


def from_prep(view: View, title: str, *, private: bool = False) -> bytes:
    """What he prepared, and nothing that play brought. His private notes and threads go in only if he says so."""
    if not (title := one_line(title, "The title", texts.MAX_LINE)):
        raise Malformed("Give the operation a title.")
    desk, fiction = view.desk, view.fiction
    threads = [one for one in fiction.threads if one.origin == "gm" and not one.scene and (private or not one.private)]
    needed = {who for one in threads for who in (*one.about, *one.known_to)}
    people = [one for one in fiction.people if not one.scene or one.id in needed]
    known = {*SQUAD, *(one.id for one in people)}
    ours = [entry for kept in desk.operation.cards if (entry := as_written(kept, renamed(view)))]
    cards: dict[str, object] = {str(entry.get("id")): entry for entry in ours}
    cards |= {own.id: _card(view, own) for own in desk.cards}
    shown = view if private else view.public
    whole = {
        "title": title,
        "summary": desk.operation.summary,
        "place": shown.text("briefing/place"),
        "season": desk.briefing.season,
        "unit": shown.text("briefing/unit"),
        "mission": shown.text("briefing/mission"),
        "briefing": list(map(_passage, desk.briefing.paragraphs)),
        "places": desk.places,
        "people": [_person(view, one, known, private) for one in people],
        "threads": [_thread(view, one, private) for one in threads],
        "burdens": list(map(_passage, desk.briefing.burdens)),
        "notes": shown.text("prep/notes"),
        "starred": desk.starred,
        "cards": list(cards.values()),
    }
    return (_HEAD + as_yaml(whole)).encode()


def _passage(passage: Passage) -> object:
    return {"text": passage.text, "tags": passage.tags} if passage.tags else passage.text


def _person(view: View, person: Person, known: set[str], private: bool) -> dict[str, object]:
    """A note that he wrote himself is one that the players never see, so it counts as private."""
    given = next((one for one in view.desk.operation.given if one.id == person.id), None)
    ties: dict[str, list[str]] = {}
    for tie in (tie for tie in person.ties if tie.to in known):
        ties.setdefault(tie.how.lower(), []).append(view.fiction.name(tie.to))
    return {
        "name": person.name,
        "part": person.part or NO_PART,
        "note": person.note if private else given and given.words,
        # One whom the operation's cards need is alive again for the next table.
        "status": "" if person.status == "alive" or _is_needed(view, person) else person.status,
        "pronoun": person.pronoun,
        "ties": ties,
        "tags": given and given.tags,
    }


def _is_needed(view: View, person: Person) -> bool:
    return any(person.id in card.people for card in view.desk.operation.cards)


def _thread(view: View, thread: Thread, private: bool) -> dict[str, object]:
    his = {thread.holder: "holder"} if thread.holder in view.state.grunts else {}
    return {
        "name": _with_slots(thread.name, his),
        "kind": thread.kind,
        "holder": ANY_GRUNT if his else name(thread.holder),
        "about": view.fiction.names(thread.about),
        "known_to": view.fiction.names(thread.known_to) if private else (),
        "private": thread.private,
        "tags": thread.tags,
        "text": _with_slots(thread.text, his),
    }


def _card(view: View, own: OwnCard) -> dict[str, object]:
    """This table's Grunts become roles that any Grunts can fill. Fodder in the cast stay who they are."""
    said = " ".join((own.text, own.winning, own.losing, own.their_winning, own.their_losing, *own.orders))
    grunts = view.state.grunts
    named = [*(man for man in own.cast if man in grunts), *(man for man in grunts if _called(man).search(said))]
    # With nobody cast, a card that speaks of $lead does not mean the Grunt whom it names.
    free = _ROLES[1:] if not named or (not own.cast and "$lead" in said.lower()) else _ROLES
    slots = dict(zip(dict.fromkeys((*named, *own.cast)), free, strict=False))
    roles = {
        slot: f"{'grunt, ' * (man == own.against)}like {man}" if man in grunts else man for man, slot in slots.items()
    }
    sides = {"lead": (own.winning, own.losing), slots.get(own.against, GM): (own.their_winning, own.their_losing)}
    return {
        "id": own.id,
        "title": own.title,
        "kind": own.kind,
        "tags": own.tags,
        "roles": roles,
        "text": _with_slots(own.text, slots),
        "stakes": {
            side: {"win": _with_slots(win, slots), "lose": _with_slots(lose, slots)}
            for side, (win, lose) in sides.items()
            if win or lose
        },
        "orders": [_with_slots(order, slots) for order in own.orders],
    }


def _called(man: str) -> re.Pattern[str]:
    return re.compile(rf"\b{name(man)}\b")


def _with_slots(words: str, slots: dict[str, str]) -> str:
    for man, slot in slots.items():
        words = _called(man).sub(f"${slot}", words)
    return words


def keep(data: Path, content: bytes, called: str) -> str:
    """Check a file and put it in the operations folder, never over another. Gives the operation's id."""
    with TemporaryDirectory() as scratch:
        (trial := Path(scratch) / "operation.yaml").write_bytes(content)
        try:
            operation = read_operation(trial)
        except Malformed as error:
            raise Malformed(fault_in(called[:80], error)) from None
    known, stem = load_operations(data), slug(operation.title)[:60].strip("-") or "operation"
    if same := next((id for id in known.files if known.by_id[id].model_dump() == operation.model_dump()), ""):
        return same
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    id = next(id for id in ids if id not in known.by_id and not (data / FOLDER / f"{id}.yaml").exists())
    try:
        (data / FOLDER).mkdir(exist_ok=True)
        (data / FOLDER / f"{id}.yaml").write_bytes(content)
    except OSError as error:
        raise Unavailable(f"The operation could not be saved in {data / FOLDER} ({error.strerror}).") from None
    return id
