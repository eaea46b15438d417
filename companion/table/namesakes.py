"""Telling apart games that look alike in a list, such as an import and its original."""

from collections import defaultdict
from datetime import datetime

from companion.store import backups, games
from companion.store.archive import Summary
from companion.table.table import Table


def marks(table: Table, listed: list[Summary]) -> dict[str, str]:
    """By id, the words to put beside a title. Most games need none."""
    looks = {game.id: (game.title, game.grunts) for game in listed if not game.damaged}
    found, alike = {}, defaultdict(list)
    with table.database.transaction(write=False) as db:
        origins = games.origins(db)
    for id in filter(looks.__contains__, origins):
        if backed_up := origins[id]:
            found[id] = f"earlier copy, from {backups.when(datetime.fromisoformat(backed_up))}"
        else:
            alike[looks[id]].append(id)
    return found | {id: f"added {_ordinal(n)}" for ids in alike.values() if ids[1:] for n, id in enumerate(ids, 1)}


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
