"""Beginning a game from a ready-made operation."""

from dataclasses import replace
from itertools import cycle

from companion.errors import Illegal
from companion.rules.squad import SQUAD, name, names
from companion.story import gate, texts
from companion.story.fiction import Fiction, Person, Thread, Tie
from companion.story.operation import Briefing, Given, KeptCard, KeptOperation, Passage
from companion.suggest.operations import Operation
from companion.suggest.operations.files import ANY_GRUNT, HOLDER, WrittenPassage, as_yaml
from companion.table.game import Game


def begin(game: Game, id: str, operation: Operation) -> None:
    """For a game just started, once its lines are set. All is kept, since a line may be lifted later."""
    if missing := [man for man in game.state.rules.left_out if man in operation.men]:
        raise Illegal(f"“{operation.title}” needs {names(missing)}. Leave out other men instead.")
    people, threads = _people(operation), _threads(operation, list(game.state.grunts))
    given = [Given(one.id, one.name, one.note, its.subjects) for one, its in zip(people, operation.people, strict=True)]
    given += [Given(one.id, one.name, one.text, one.tags) for one in threads]

    def passages(written: tuple[WrittenPassage, ...]) -> tuple[Passage, ...]:
        return tuple(Passage(one.text, operation.tags_for(one.text, one.tags)) for one in written)

    game.set_desk(
        briefing=Briefing(operation.season, passages(operation.briefing), passages(operation.burdens)),
        operation=KeptOperation(id, operation.summary, tuple(given), _cards(operation)),
        fiction=Fiction(people, threads, serial=len(given)),
        places=tuple(dict.fromkeys(operation.places)),
        starred=tuple(dict.fromkeys(operation.starred)),
    )
    written = {
        texts.TITLE: operation.title,
        "briefing/operation": operation.title,
        "briefing/unit": operation.unit,
        "briefing/place": operation.place,
        "briefing/mission": operation.mission,
        "prep/notes": operation.notes,
    }
    for key, words in written.items():
        offered = gate.Suggestion(words, operation.tags_for(words, ()))
        if not game.latest(key).body and not gate.withholds(game.desk.limits, offered):
            game.write(key, words)


def _person_id(at: int) -> str:
    return f"p{at + 1}"


def _id_of(operation: Operation, called: str) -> str:
    found = operation.names.id_of(called)
    return found if found in SQUAD else _person_id(int(found))


def _people(operation: Operation) -> tuple[Person, ...]:
    return tuple(
        Person(
            _person_id(at),
            one.name,
            one.plays,
            one.note,
            one.status,
            tuple(Tie(how, _id_of(operation, who)) for how, those in one.ties.items() for who in those),
            pronoun=one.pronoun,
        )
        for at, one in enumerate(operation.people)
    )


def _threads(operation: Operation, grunts: list[str]) -> tuple[Thread, ...]:
    """Those that are any Grunt's go round the table."""
    turns, made = cycle(grunts), []
    for number, one in enumerate(operation.threads, len(operation.people) + 1):
        about, known_to = (tuple(_id_of(operation, who) for who in those) for those in (one.about, one.known_to))
        holder = one.holder and operation.names.id_of(one.holder)
        if one.holder.lower() == ANY_GRUNT:
            holder = next((man for man in (next(turns) for _ in grunts) if man not in about), grunts[0])
        called, text = (HOLDER.sub(name(holder), words) for words in (one.name, one.text))
        tags = operation.tags_for("\n".join((called, text, *one.about)), one.tags)
        thread = Thread(f"t{number}", called, text, one.kind, holder, about, known_to, one.private)
        made.append(replace(thread, tags=tags, kept=True))
    return tuple(made)


def _cards(operation: Operation) -> tuple[KeptCard, ...]:
    kept = []
    for written, card in zip(operation.cards, operation.deck, strict=True):
        words = "\n".join((card.title, *card.wording()))
        here = (at for at in operation.named_in(words) if operation.people[at].status == "alive")
        whole = {**written, "id": card.id, "tags": operation.tags_for(words, card.tags)}
        kept.append(KeptCard(as_yaml(whole), tuple(map(_person_id, here))))
    return tuple(kept)
