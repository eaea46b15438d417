"""The cards of a game's operation: reading them back, and which one is due."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from companion.errors import Malformed
from companion.story.operation import KeptCard
from companion.story.view import View
from companion.suggest import datafile
from companion.suggest.datafile import Fields, Value
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.files import card_from
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.reasons import fight_is_due
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.takes import leads_in_turn, prompts

OPENERS_UNTIL = 3
# For how many scenes a card that was passed over lets the next one go ahead.
STEPS_BACK = 2
Renamed = tuple[tuple[str, str], ...]


def kept_cards(view: View) -> list[Card]:
    return [card for kept in view.desk.operation.cards if (card := _card(kept, renamed(view)))]


def renamed(view: View) -> Renamed:
    """Each person whom the GM has given another name, as the cards call him and as he is called now."""
    now = {person.id: person.name for person in view.desk.fiction.people}
    return tuple((one.name, now[one.id]) for one in view.desk.operation.given if now.get(one.id, one.name) != one.name)


def as_written(kept: KeptCard, names: Renamed) -> Fields | None:
    """None for one that was spoiled by editing the game file."""

    def called(value: Value) -> Value:
        if isinstance(value, str):
            for old, new in names:
                value = value.replace(old, new)
        elif isinstance(value, Fields):
            value.update({key: called(inner) for key, inner in value.items() if key != "id"})
        else:
            value[:] = map(called, value)
        return value

    with suppress(Malformed):
        if isinstance(entry := called(datafile.parse(kept.written)), Fields):
            return entry
    return None


@lru_cache(maxsize=1024)
def _card(kept: KeptCard, names: Renamed) -> Card | None:
    with suppress(Malformed):
        if entry := as_written(kept, names):
            return replace(card_from(entry, own=True), of_operation=True, people=kept.people)
    return None


def due(game: Situation, cards: Sequence[Card], starred: Sequence[str], grunt: str, deal: int) -> list[Prompt]:
    """The one that has a place in this hand, if any can be cast. Each redeal turns to the next."""
    taken = {*game.used, *starred}
    waiting = [card for card in cards if card.of_operation and not card.thread and card.id not in taken]
    kinds = {card.kind for card in cards}
    lull = bool(game.standing) and game.since_fight >= 2
    fight = kinds == {"action"} or (bool(game.scenes) and (fight_is_due(game) or lull))

    def timely(card: Card) -> bool:
        if card.moment == "opener":
            return game.scenes < OPENERS_UNTIL
        if card.moment == "aftermath":
            return bool(game.fights) and game.since_fight <= 1
        return card.kind != "action" or fight

    def turn(card: Card) -> tuple[bool, ...]:
        passed_over = game.scenes - game.offered.get(card.id, -STEPS_BACK) < STEPS_BACK
        return card.kind != "action", passed_over, card.moment not in ("opener", "aftermath")

    def cast() -> Iterator[Prompt]:
        for card in sorted(filter(timely, waiting), key=turn):
            leads = [grunt] if grunt else leads_in_turn(card, game)
            yield from islice((prompt for lead in leads for prompt in prompts(card, lead, game)), 1)

    return list(islice(cast(), deal, deal + 1))


def leads_the_hand(game: Situation, cards: Sequence[Card], prompt: Prompt) -> bool:
    """After two of its squad scenes running, a thread goes first, so that what the table has made is followed up."""
    its_own = {game.used.get(card.id) for card in cards if card.of_operation}
    lately = [scene for scene in range(1, game.scenes + 1) if scene not in game.fights][-2:]
    return prompt.kind != "squad" or len(its_own.intersection(lately)) < 2
