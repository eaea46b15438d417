"""Keeping the threads of the story: writing, pinning, keeping, closing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from companion.errors import Malformed, NotFound, TooLarge
from companion.rules.squad import SQUAD, name
from companion.story import remembering, texts
from companion.story.accents import fold
from companion.story.fiction import KINDS, Fiction, Kind, Leftover, Thread, name_for
from companion.story.mentions import Names
from companion.story.topics import guess_kind, owed_to
from companion.story.typed import tidy
from companion.suggest.scenes.tables import burden_kinds
from companion.table import behind
from companion.table.game import Game
from companion.table.people import MAX_NAME, ids_of, keep, one_line, one_of

MAX_THREADS = 500
_WHOSE = re.compile(r"burden/([\w-]+)/|/(?:win|lose|letter|last-words)/([\w-]+)$")


def add_thread(
    game: Game,
    name: str = "",
    text: str = "",
    *,
    kind: str | None = None,
    holder: str | None = None,
    about: Sequence[str] | None = None,
    known_to: Sequence[str] = (),
    private: bool = False,
) -> Thread:
    """A name or the words are enough. The rest is guessed from them where it is left out."""
    if not (tidy(name) or tidy(text)):
        raise Malformed("Give the thread a short name, or say what it is.")
    fiction = game.view().fiction
    named = Names(fiction.people).found_in(f"{text}\n{name}")
    blank = Thread("", "", kind=guess_kind(text or name), holder=next((who for who in named if who in SQUAD), ""))
    thread = _changed(fiction, blank, name, text, kind, holder, about, known_to, private, None)
    if not known_to:
        thread = replace(
            thread, known_to=tuple(who for who in Names(fiction.people).witnesses_in(text) if who != thread.holder)
        )
    if about is None:
        thread = replace(thread, about=tuple(who for who in named if who not in (thread.holder, *thread.known_to)))
    return _added(game, thread)


def pin(game: Game, key: str, *, kind: str | None = None) -> Thread:
    """Make a thread of a stake, a note or a Burden entry, with no typing. It is as private as those words."""
    view = game.view()
    if not ((text := view.entry(key)) and text.body):
        raise NotFound("There are no words there to make a thread of.")
    if already := next((one for one in view.fiction.threads if one.source == key and one.text == text.body), None):
        return change_thread(game, already.id, kind=kind, closed=False)
    named = Names(view.fiction.people).found_in(text.body)
    whose = "".join(found.groups("")) if (found := _WHOSE.search(key)) else ""
    holder = next((who for who in (whose, *named, text.speaker) if who in SQUAD), "")
    scene = texts.scene_of(key) or 0
    thread = Thread(
        "",
        "",
        text.body,
        one_of(kind, KINDS, "A thread’s kind") if kind else guess_kind(text.body),
        holder,
        tuple(who for who in named if who != holder),
        private=text.private,
        place=view.text(texts.scene_key(scene, "place")) if scene else "",
        scene=scene,
        source=key,
    )
    return _added(game, replace(thread, owed=_is_owed(thread, thread)))


def change_thread(
    game: Game,
    id: str,
    *,
    name: str | None = None,
    text: str | None = None,
    kind: str | None = None,
    holder: str | None = None,
    about: Sequence[str] | None = None,
    known_to: Sequence[str] | None = None,
    private: bool | None = None,
    closed: bool | None = None,
) -> Thread:
    """What is left out stays as it is. With nothing given, this keeps it: it is fresh again, and never fades."""
    was, fiction = thread_of(game, id), game.view().fiction
    thread = _changed(fiction, was, name, text, kind, holder, about, known_to, private, closed)
    thread = replace(thread, name=thread.name or name_for(thread, fiction), touched=game.state.scenes, kept=True)
    if thread.text != was.text or private is False:
        thread = replace(thread, source="")
    if thread.private and not was.private:
        behind.keep_private(game, id)
    elif not thread.private:
        behind.catch_up(game)  # while it still has the words that the scene drew on
    others = [one for one in remembering.stored(game.desk).threads if one.id != id]
    at = next((at for at, one in enumerate(game.desk.fiction.threads) if one.id == id), len(others))
    keep(game, threads=(*others[:at], thread, *others[at:]))
    return thread


def remove_thread(game: Game, id: str) -> Thread:
    thread, fiction = thread_of(game, id), game.desk.fiction
    dropped = fiction.dropped if thread.origin == "gm" else (*fiction.dropped, id)
    keep(game, threads=tuple(one for one in fiction.threads if one.id != id), dropped=dropped)
    return thread


def thread_of(game: Game, id: str) -> Thread:
    if thread := game.view().fiction.thread(id):
        return thread
    raise NotFound(f"This game has no thread “{id[:40]}”.")


def leave(
    game: Game, key: str, *, kind: Kind, name: str, holder: str, about: Sequence[str] = (), tags: Sequence[str] = ()
) -> None:
    """Say what the stake just written under `key` leaves behind. It is a thread only if those words come true."""
    view = game.view()
    concerned = tuple(who for who in about if who in SQUAD or view.fiction.person(who))
    holder = holder if holder in SQUAD else ""
    thread = Thread("", name, kind=kind, holder=holder, about=concerned, tags=tuple(tags), origin="stake")
    leave_thread(game, key, thread)


def leave_thread(game: Game, key: str, thread: Thread) -> None:
    others = (one for one in game.desk.fiction.leftovers if one.key != key)
    keep(game, leftovers=(*others, Leftover(key, game.view().text(key), thread)))


def set_burden_kind(game: Game, who: str, entry: int, kind: str) -> None:
    """Say what a Burden entry is about. Empty leaves it to be guessed from its words."""
    if all(one.id != entry for one in game.state.grunt(who).entries):
        raise NotFound(f"{name(who)}’s Burden has no such entry.")
    chosen = {texts.burden_key(who, entry): one_of(kind, ("", *burden_kinds()), "A Burden entry’s kind")}
    keep(game, burden_kinds=tuple(one for one in (dict(game.desk.fiction.burden_kinds) | chosen).items() if one[1]))


def erase_scene(game: Game, scene: int) -> None:
    """Drop for good what came from a scene whose words are being erased."""
    fiction = remembering.stored(game.desk)
    keep(
        game,
        people=tuple(one for one in fiction.people if one.scene != scene),
        threads=tuple(one for one in fiction.threads if one.scene != scene),
        visits=tuple(one for one in fiction.visits if one.scene != scene),
        leftovers=tuple(one for one in fiction.leftovers if texts.scene_of(one.key) != scene),
    )


def _added(game: Game, thread: Thread) -> Thread:
    known, fiction = game.view().fiction, remembering.stored(game.desk)
    thread = replace(thread, name=thread.name or name_for(thread, known), kept=True)
    thread = replace(thread, born=game.state.scenes, touched=game.state.scenes)
    said = fold(f"{thread.name} {thread.text}")
    thread = replace(thread, place=next((one for one in game.desk.places if fold(one) in said), thread.place))
    # The same words again are a double click.
    if same := next((one for one in known.threads if replace(one, id="") == thread), None):
        return same
    if len(fiction.threads) >= MAX_THREADS:
        raise TooLarge(f"A game keeps at most {MAX_THREADS} threads. Remove some that are closed.")
    thread = replace(thread, id=f"t{fiction.serial + 1}")
    keep(game, threads=(*fiction.threads, thread), serial=fiction.serial + 1)
    return thread


def _changed(
    fiction: Fiction,
    thread: Thread,
    name: str | None,
    text: str | None,
    kind: str | None,
    holder: str | None,
    about: Sequence[str] | None,
    known_to: Sequence[str] | None,
    private: bool | None,
    closed: bool | None,
) -> Thread:
    if holder is not None:
        holder = "".join(ids_of(fiction, [holder]))
        if holder and holder not in SQUAD:
            raise Malformed("A thread belongs to a man of the squad, or to nobody. Name other people as concerned.")
    if text is not None and len(text := tidy(text)) > texts.MAX_TEXT:
        raise TooLarge(f"That text is {len(text):,} characters long, and the limit here is {texts.MAX_TEXT:,}.")
    changed = replace(
        thread,
        name=thread.name if name is None else one_line(name, "A thread’s name", MAX_NAME),
        text=thread.text if text is None else text,
        kind=thread.kind if kind is None else one_of(kind, KINDS, "A thread’s kind"),
        holder=thread.holder if holder is None else holder,
        about=thread.about if about is None else ids_of(fiction, about),
        known_to=thread.known_to if known_to is None else ids_of(fiction, known_to),
        private=thread.private if private is None else private,
        closed=thread.closed if closed is None else closed,
    )
    return replace(changed, owed=_is_owed(changed, thread))


def _is_owed(thread: Thread, was: Thread) -> bool:
    """Sharpened words seldom say again who promised whom, so what the first ones said is kept."""
    if thread.kind not in ("debt", "promise") or not thread.holder:
        return False
    said = owed_to(f"{thread.name}. {thread.text}", name(thread.holder))
    return (was.owed and was.holder == thread.holder) if said is None else said
