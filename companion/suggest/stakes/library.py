"""The built-in aims and twists, joined by the GM's own."""

from collections.abc import Set
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from companion.errors import Malformed
from companion.rules.squad import listed
from companion.suggest import datafile
from companion.suggest.datafile import BadData, Fields
from companion.suggest.stakes.aims import ANY, Act, Aim, Quarrel
from companion.suggest.stakes.english.lexicon import FOLDER, fields
from companion.suggest.stakes.files import ActEntry, read_file, slug
from companion.suggest.stakes.guess import Guesser

OWN = Aim("own", "Our own", "own")


class Library:
    """`specific` holds the buttons. Several close aims may share one, and `cases` holds each of them apart."""

    def __init__(self, aims: dict[str, Aim], quarrels: dict[str, Quarrel], problems: tuple[str, ...] = ()) -> None:
        self.problems = problems
        self.quarrels = quarrels
        self.acts = _acts()
        self.general = aims[ANY].twists
        self.cases = {aim.id: replace(aim, cases=(aim.id,)) for aim in aims.values() if aim.broad != aim.id}
        buttons = [self._button(ids, label) for ids, label in _layout()[1]]
        self._button_of = {id: button.id for button in buttons for id in button.cases}
        self.specific = (*buttons, *(aim for aim in self.cases.values() if aim.id not in self._button_of))
        broad = (
            replace(broad, aims=tuple(aim for aim in self.specific if aim.broad == broad.id))
            for broad in aims.values()
            if broad.broad == broad.id
        )
        self.broad = tuple(aim for aim in broad if aim.aims)
        self._aims = self.cases | {aim.id: aim for aim in (*self.broad, *self.specific)}

    def _button(self, ids: tuple[str, ...], label: str) -> Aim:
        first = self.cases[ids[0]]
        twists = tuple(twist for id in ids for twist in self.cases[id].twists)
        return replace(first, label=label or first.label, cases=ids, twists=twists)

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(self.cases.values())

    def aim(self, id: str) -> Aim:
        if found := self._aims.get(slug(id)):
            return found
        raise Malformed(f"There is no aim called “{id[:60]}”; “companion stakes --aims” lists them.")

    def by_button(self, chances: dict[str, float]) -> dict[str, float]:
        """The chances of cases, summed for each button, likeliest first."""
        sums: dict[str, float] = {}
        for id, chance in chances.items():
            button = self._button_of.get(id, id)
            sums[button] = sums.get(button, 0) + chance
        return dict(sorted(sums.items(), key=lambda pair: -pair[1]))


@lru_cache(maxsize=1)
def _layout() -> tuple[dict[str, str], list[tuple[tuple[str, ...], str]]]:
    """The label of each broad aim; and for each button, its aims and its label if it has one of its own."""
    labels, buttons = {}, []
    for id, broad in fields(datafile.read(FOLDER / "broad.yaml")).items():
        labels[id] = str(fields(broad)["label"])
        for button in fields(broad)["buttons"]:
            ids, label = next(iter(button.items())) if isinstance(button, Fields) else (str(button), "")
            buttons.append((tuple(ids.split(" + ")), str(label)))
    return labels, buttons


@lru_cache(maxsize=1)
def _acts() -> tuple[Act, ...]:
    return tuple(datafile.checked(ActEntry, fields(entry)).built() for entry in datafile.read(FOLDER / "acts.yaml"))


def load_library(data: Path | None = None) -> Library:
    """The library for a data folder. It is read again when a file in DATA/stakes/ changes."""
    try:
        own = datafile.files_in(data, "stakes") if data else []
    except OSError as error:
        return _joined((), f"The stakes folder cannot be read ({error.strerror}).")
    return _joined(tuple((path, _stamp(path)) for path in own))


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=2)
def _joined(own: tuple[tuple[Path, tuple[int, int]], ...], *faults: str) -> Library:
    aims, quarrels = _built_in()
    aims, quarrels, problems = dict(aims), dict(quarrels), list(faults)
    for path, _ in own:
        problems += [f"stakes/{path.name}, {fault}" for fault in _join(aims, quarrels, path, own=True)]
    return Library(aims, quarrels, tuple(problems))


@lru_cache(maxsize=1)
def _built_in() -> tuple[dict[str, Aim], dict[str, Quarrel]]:
    aims = {ANY: Aim(ANY, "", ANY)}
    aims |= {id: Aim(id, label, id) for id, label in _layout()[0].items()} | {OWN.id: OWN}
    quarrels: dict[str, Quarrel] = {}
    for folder in ("aims", "any", "acts", "head-on"):
        for path in datafile.files_in(FOLDER, folder):
            if faults := _join(aims, quarrels, path, own=False):
                raise Malformed(f"{path.name}, {faults[0]}")
    return aims, quarrels


def _join(aims: dict[str, Aim], quarrels: dict[str, Quarrel], path: Path, own: bool) -> list[str]:
    """Add a file's sound entries, and say what is wrong with the others."""
    faults = []
    for found in read_file(path, own):
        try:
            if isinstance(found, Malformed):
                raise found
            line, entry = found
            if unknown := sorted({id for twist in entry.twists for id in twist.act} - {act.id for act in _acts()}):
                raise BadData(line, f"there is no act “{unknown[0][:40]}”.")
            if isinstance(entry, Quarrel):
                _known(entry.loser_wants | entry.winner_wants, aims, line)
                quarrels[entry.id] = _with_quarrel(quarrels, entry, line, own)
            else:
                _known({id for twist in entry.twists for id in twist.serves} - {entry.id}, aims, line)
                aims[entry.id] = _with_aim(aims, entry, line, own)
        except Malformed as error:
            faults.append(str(error))
    return list(dict.fromkeys(faults))


def _known(ids: Set[str], aims: dict[str, Aim], line: int) -> None:
    if unknown := sorted(ids - aims.keys()):
        raise BadData(line, f"there is no aim “{unknown[0][:40]}”.")


def _with_quarrel(quarrels: dict[str, Quarrel], new: Quarrel, line: int, own: bool) -> Quarrel:
    if old := quarrels.get(new.id):
        return replace(old, twists=new.twists + old.twists if own else old.twists + new.twists)
    if not new.label:
        known = listed(quarrels, "or")
        raise BadData(line, f"there is no quarrel “{new.id[:40]}”. Use {known}, or give a new one a “label”.")
    return new


def _with_aim(aims: dict[str, Aim], new: Aim, line: int, own: bool) -> Aim:
    if old := aims.get(new.id):
        return replace(
            old,
            # The GM's twists go first: he wrote them to be used.
            twists=new.twists + old.twists if own else old.twists + new.twists,
            cues=old.cues | new.cues,
            words=old.words | new.words,
            setting=old.setting | new.setting,
            examples=old.examples + new.examples,
        )
    if not new.label:
        raise BadData(line, f"there is no aim “{new.id[:40]}”. Use one that exists, or give a new one a “label”.")
    broad = aims.get(new.broad or OWN.id)
    if not broad or broad.broad != broad.id or broad.id == ANY:
        raise BadData(line, f"there is no broad aim “{new.broad[:40]}”.")
    if not new.twists:
        raise BadData(line, f"the new aim “{new.id}” has no twists.")
    return replace(new, broad=broad.id)
