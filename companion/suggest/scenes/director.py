"""Making up a hand: the threads whose turn it is, what the GM has prepared, and something fresh."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from companion.story import gate
from companion.suggest.scenes import fresh, operation
from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.casting import named_grunts
from companion.suggest.scenes.continuing import Continuing
from companion.suggest.scenes.favor import LONG_LULL, favor_as_cast, too_soon, wants_a_fight
from companion.suggest.scenes.files import slug
from companion.suggest.scenes.following import follow_ups, leads_for
from companion.suggest.scenes.prompt import Prompt
from companion.suggest.scenes.request import HAND, Request
from companion.suggest.scenes.situation import Situation
from companion.suggest.scenes.takes import leads_in_turn, prompts

# Hands with nothing prepared in them, before redealing comes round to the starred cards again.
REDEALS_BETWEEN = 3


def hand(game: Situation, cards: Sequence[Card], queue: Iterable[Business], asked: Request) -> list[Prompt]:
    """`queue` is the open threads, in their turn."""
    past = {*game.used, *(slug(thread.name) for thread in game.fiction.threads if thread.closed)}
    cards = [card for card in playable(game, cards, asked.kind) if past.isdisjoint(card.until)]
    size, owed = max(asked.count, HAND), _owed_the_lead(game, asked)
    due = operation.due(game, cards, asked.starred, asked.grunt or owed, game.deal)
    timely = [card for card in cards if asked.kind or not too_soon(card, game)]
    threads = Continuing(game, timely, queue, replace(asked, threads=1) if due else asked)
    following = threads.required()
    prepared = _prepared(game, cards, asked, max(size - len(following) - len(due), 1))
    if due and not operation.leads_the_hand(game, cards, due[0]):
        following += due
    else:
        prepared = [*prepared, *due] if game.scenes else [*due, *prepared]
    cards = [card for card in timely if not card.of_operation]
    if owed and all(prompt.lead != owed for prompt in (*following, *prepared)):
        following = following[: size - 1]
        prepared = prepared[: size - len(following) - 1]
    chosen = [*prepared, *following]
    rest = [card for card in cards if not card.thread and (card.id in game.used or not _is_prepared(card, asked))]
    new = fresh.choose(game, rest, size - len(chosen), asked.grunt, owed, chosen)
    pressing = wants_a_fight(game, LONG_LULL)
    by_id = {card.id: card for card in rest}
    favors = {prompt.id: favor_as_cast(by_id[prompt.id], prompt.parts, game) for prompt in new}
    # Each fresh prompt, the weakest first, gives way to a better one on a thread.
    for prompt in sorted(new, key=lambda one: favors[one.id]):
        beside = [one for one in (*prepared, *following, *new) if one is not prompt]
        if not _is_needed(game, prompt, beside, owed) and (better := threads.one_more(beside, favors[prompt.id])):
            following += better
            new.remove(prompt)
    while len(held := [*prepared, *following, *new]) < size and (more := threads.one_more(held)):
        following += more
    just_left = {thread.id for thread in game.fiction.open if thread.born == game.scenes}
    following.sort(key=lambda prompt: prompt.thread not in just_left)
    urgent = [prompt for prompt in (*following, *new) if prompt.kind == "action" and pressing]
    dealt = [*prepared, *urgent, *(prompt for prompt in (*following, *new) if prompt not in urgent)]
    first = [prompt for prompt in dealt if prompt.lead == owed][:1]
    return [*first, *(prompt for prompt in dealt if prompt not in first)][: asked.count]


def about(
    game: Situation, cards: Sequence[Card], threads: Sequence[Business], asked: Request, deal: int, person: str
) -> list[Prompt]:
    """Scenes about these threads alone, first those with `person` in them. Each redeal gives the next few."""
    cards, leads = playable(game, cards, asked.kind), leads_for(game, asked.grunt, [])
    ranked = [list(follow_ups(game, business, cards, leads)) for business in threads]
    found: dict[str, Prompt] = {}
    for _, prompt in sorted(((at, prompt) for its in ranked for at, prompt in enumerate(its)), key=lambda one: one[0]):
        found.setdefault(prompt.id, prompt)
    every = sorted(found.values(), key=lambda prompt: person not in prompt.people)
    start = deal * asked.count % max(len(every), 1)
    return [*every[start:], *every[:start]][: asked.count]


def playable(game: Situation, cards: Sequence[Card], kind: str) -> list[Card]:
    kinds = ("final",) if game.final else (kind,) if kind else ("squad", "action")
    return [
        card
        for card in cards
        if card.kind in kinds and not gate.withholds(game.limits, gate.Suggestion("", card.tags))
        # Ours speak of "the lieutenant", and would bring a dead one back.
        if card.own or game.lost_parts.isdisjoint(card.titles)
    ]


def _is_needed(game: Situation, new: Prompt, beside: list[Prompt], owed: str) -> bool:
    """Whether a fresh prompt is the hand's only one for a man who is owed the lead, or its only overdue firefight."""
    if new.lead == owed and all(one.lead != owed for one in beside):
        return True
    return new.kind == "action" and all(one.kind != "action" for one in beside) and wants_a_fight(game, LONG_LULL)


def _is_prepared(card: Card, asked: Request) -> bool:
    return card.id in asked.starred or card.id in asked.written


def _prepared(game: Situation, cards: list[Card], asked: Request, room: int) -> list[Prompt]:
    """Starred cards in the GM's order, with a place kept for those he wrote. Each redeal turns to the next of them."""
    unused = {card.id: card for card in cards if not card.thread and card.id not in game.used}

    def cast(ids: Iterable[str]) -> Iterator[Prompt]:
        for card in (unused[id] for id in ids if id in unused):
            leads = [asked.grunt] if asked.grunt else named_grunts(card, game)[:1] or leads_in_turn(card, game)
            yield from islice((prompt for lead in leads for prompt in prompts(card, lead, game)), 1)

    stars = list(cast(asked.starred))
    first = stars[: room - 1]
    waiting = [id for id in asked.written if id in unused and all(id != prompt.id for prompt in first)]
    # Unless he has starred them, his cards take turns scene by scene.
    turn = 0 if set(waiting) <= set(asked.starred) else game.scenes % len(waiting)
    written = list(islice(cast((*waiting[turn:], *waiting[:turn])), room * (game.deal + 1)))
    queue = list({prompt.id: prompt for prompt in (*first, *written[:1], *stars, *written)}.values())
    page = game.deal % (-(-len(queue) // room) + REDEALS_BETWEEN)
    return queue[page * room : (page + 1) * room]


def _owed_the_lead(game: Situation, asked: Request) -> str:
    """Once a man has waited a scene for each player, at most the others can be ahead of him, one scene each.

    So a GM who takes the first prompt never leaves anyone out for twice as many scenes as there are players.
    """
    longest = max(game.grunts, key=game.waited, default="")
    return longest if not asked.grunt and game.waited(longest) >= len(game.grunts) else ""
