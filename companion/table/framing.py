"""Framing a scene from a prompt, and taking up the conflict it leaves ready."""

from dataclasses import replace

from companion.errors import Illegal, NotFound, Stale
from companion.rules import engine
from companion.rules.events import RoundBegan
from companion.rules.moves import AddressBurden, FrameScene, OpenConflict
from companion.rules.squad import GM, SQUAD
from companion.story import gate, remembering, texts
from companion.story.desk import Offer
from companion.story.fiction import HEAD, Person, Thread, Visit
from companion.story.mentions import Names
from companion.story.view import View
from companion.suggest.scenes import Deck, Prompt, deal, load_deck
from companion.table import behind, offered, people, threads
from companion.table.game import Game

# Enough that undoing into an earlier scene finds its offer again.
OFFERS_KEPT = 3


def frame(game: Game, prompt: Prompt, *, nonce: str = "", question: str = "", deck: Deck | None = None) -> None:
    """A scene of the GM's own is a prompt with no id. `deck` is the one being dealt from, if it is not just ours."""
    if game.made(nonce):
        return
    words = {"title": prompt.title, "text": prompt.text, "place": prompt.place}
    for part, typed in words.items():
        game.checked_text(texts.scene_key(0, part), typed)
    final = any(asked.kind == "final" for asked in engine.questions(game.state))
    kind, hand = "final" if final else prompt.kind, deal(game.view(), deck or load_deck())
    move = FrameScene(kind, prompt.cast, prompt.id, prompt.lead)  # type: ignore[arg-type]
    behind.catch_up(game)
    scene = game.play(move, nonce=nonce, question=question)
    for part, typed in words.items():
        game.write(texts.scene_key(scene, part), typed)
    dealt, cards = tuple(one.thread for one in hand if one.thread), tuple(one.id for one in hand)
    visit = Visit(scene, prompt.thread or "", prompt.step, prompt.learned, dealt, cards, prompt.recall, prompt.tags)
    people.keep(game, visits=(*game.desk.fiction.visits, visit))
    _bring_in(game, prompt, scene)
    behind.write(game, scene, visit.thread)
    asking = tuple(who for who in game.desk.asking if who != prompt.lead and (prompt.lead or who not in prompt.cast))
    offers = (*game.desk.offers, _offer(game.view(), prompt, scene))[-OFFERS_KEPT:]
    game.set_desk(offers=offers, asking=asking, deal=0)


def continuing(view: View, prompt: Prompt, thread: str) -> Prompt:
    """A scene of the GM's own takes a thread one step on, but only he can say that it has come to a head."""
    if not (found := view.fiction.thread(thread)):
        raise NotFound("That thread is no longer in the story.")
    step = min(max((visit.step + 1 for visit in view.fiction.returns(thread)), default=0), HEAD - 1)
    return replace(prompt, thread=thread, step=step, tags=(*prompt.tags, *found.tags))


def _bring_in(game: Game, prompt: Prompt, scene: int) -> None:
    """Whoever the card names becomes a person, unless the GM has written him out of it."""
    said = " ".join((prompt.text, *(words for _, *pair in prompt.stakes for words in pair), *prompt.orders))
    for name, part in prompt.brings:
        fiction = remembering.stored(game.desk)
        known = any(person.name == name for person in game.view().fiction.people)
        if name.split()[-1] in said and not known and len(fiction.people) < people.MAX_PEOPLE:
            person = Person(f"p{fiction.serial + 1}", name, part, scene=scene)
            people.keep(game, people=(*fiction.people, person), serial=fiction.serial + 1)


def _offer(view: View, prompt: Prompt, scene: int) -> Offer:
    fiction = view.fiction
    names = Names(fiction.people)

    def with_ids(thread: Thread) -> Thread:
        ids = (who if who in SQUAD or fiction.person(who) else names.id_of(who) for who in thread.about)
        return replace(thread, about=tuple(filter(None, ids)))

    named = (fiction.person(id) for id in names.found_in(prompt.text))
    return Offer(
        scene,
        prompt.sides,
        prompt.stakes,
        prompt.orders,
        prompt.lead,
        prompt.entry,
        prompt.hook,
        head_on=prompt.head_on,
        subjects=prompt.tags,
        people=prompt.people if prompt.id else tuple(one.name for one in named if one and one.status == "alive"),
        place=prompt.place,
        gm_plays=prompt.gm_plays,
        leaves=tuple((who, with_ids(thread)) for who, thread in prompt.leaves),
        worse=prompt.worse,
    )


def offer_for(view: View) -> Offer | None:
    """What this scene's prompt left ready, without whatever crosses a line as the lines stand now."""
    scene = view.state.scene
    if not (offer := next((offer for offer in view.desk.offers if scene and offer.scene == scene.id), None)):
        return None

    def allowed(words: str, subjects: tuple[str, ...] = offer.subjects) -> bool:
        return not gate.withholds(view.desk.limits, gate.Suggestion(words, subjects))

    if not allowed(_stakes(offer)):
        offer = replace(offer, sides=(), stakes=(), leaves=())
    return replace(
        offer,
        orders=tuple(filter(allowed, offer.orders)),
        hook=offer.hook if allowed(offer.hook, ()) else "",
        worse=tuple(pair for pair in offer.worse if allowed("\n".join(pair))),
    )


def is_veiled(view: View, offer: Offer) -> bool:
    """Whether its stakes or orders are to be played off screen."""
    words = gate.Suggestion("\n".join((_stakes(offer), *offer.orders)), offer.subjects)
    return gate.check(view.desk.limits, words) is gate.Verdict.VEILED


def _stakes(offer: Offer) -> str:
    return "\n".join(words for _, *pair in offer.stakes for words in pair)


def offered_conflict(view: View) -> Offer | None:
    """The prompt's conflict, while it is still unplayed and its men are here."""
    offer, state = offer_for(view), view.state
    asked = any(question.kind == "scene" for question in view.questions)
    ready = offer and offer.sides and asked and state.scene and not state.scene.contests
    return offer if offer and ready and set(offer.sides) <= {*state.present, GM} else None


def open_offered(game: Game, *, nonce: str = "", question: str = "") -> None:
    if game.made(nonce):
        return
    if not (offer := offered_conflict(game.view())):
        raise Illegal("This scene’s own conflict is no longer on offer. Choose the sides yourself.")
    conflict = game.play(OpenConflict(offer.sides), nonce=nonce, question=question)
    for who, winning, losing in offer.stakes:
        game.write(texts.stake_key(offer.scene, conflict, who, winning=True), winning)
        game.write(texts.stake_key(offer.scene, conflict, who, winning=False), losing)
    name_the_gms_side(game, conflict, offer.gm_plays)
    for who, thread in offer.leaves:
        threads.leave_thread(game, texts.stake_key(offer.scene, conflict, who, winning=True), thread)
    address = AddressBurden(offer.lead, offer.entry)
    if any(address in engine.legal_moves(game.state, asked) for asked in engine.questions(game.state)):
        game.play(address)


def name_the_gms_side(game: Game, conflict: int, who: str) -> None:
    """`who` is the name of the person or Fodder whom the GM plays in this conflict."""
    scene, open_ = game.state.scene, game.state.conflict
    if who and scene and open_ and open_.id == conflict and GM in open_.sides:
        game.write(texts.gm_plays_key(scene.id, conflict), who)


def complicate(game: Game, round: int, what: str, order: str) -> None:
    """Put a complication in the journal, and make its order this round's. Taking the other one replaces both."""
    scene, fight = game.state.scene, game.state.firefight
    if not (scene and fight and fight.round == round):
        raise Stale("That round is over.")
    # It goes before the round's order, which answers it.
    beats = game.log.head.story.current.contests[fight.id]
    began = max((seq for seq, event in beats if isinstance(event, RoundBegan)), default=fight.id)
    before = max((seq for seq, _ in beats if seq < began), default=began)
    game.write(texts.scene_key(scene.id, "note", f"worse-{fight.id}-{round}"), what, after=before)
    offered.take(game, texts.order_key(scene.id, fight.id, round), order)
