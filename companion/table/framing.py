"""Framing a scene from a prompt, and taking up the conflict it leaves ready."""

from companion.rules import engine
from companion.rules.moves import AddressBurden, FrameScene, OpenConflict
from companion.rules.squad import GM
from companion.story import texts
from companion.story.desk import Offer
from companion.story.view import View
from companion.suggest.scenes import Prompt
from companion.table.game import Game

# Enough that undoing into an earlier scene finds its offer again.
OFFERS_KEPT = 3


def frame(game: Game, prompt: Prompt, *, nonce: str = "", question: str = "") -> None:
    if game.made(nonce):
        return
    words = {"title": prompt.title, "text": prompt.text, "place": prompt.place}
    for part, typed in words.items():
        game.checked_text(texts.scene_key(0, part), typed)
    final = any(asked.kind == "final" for asked in engine.questions(game.state))
    kind = "final" if final else prompt.kind
    move = FrameScene(kind, prompt.cast, prompt.id, prompt.lead)  # type: ignore[arg-type]
    scene = game.play(move, nonce=nonce, question=question)
    for part, typed in words.items():
        game.write(texts.scene_key(scene, part), typed)
    offer = Offer(scene, prompt.sides, prompt.stakes, prompt.orders, prompt.lead, prompt.entry, prompt.hook)
    asking = tuple(who for who in game.desk.asking if who != prompt.lead and (prompt.lead or who not in prompt.cast))
    game.set_desk(offers=(*game.desk.offers, offer)[-OFFERS_KEPT:], asking=asking, deal=0)


def offer_for(view: View) -> Offer | None:
    scene = view.state.scene
    return next((offer for offer in view.desk.offers if scene and offer.scene == scene.id), None)


def offered_conflict(view: View) -> Offer | None:
    """The prompt's conflict, while it is still unplayed and its men are here."""
    offer, state = offer_for(view), view.state
    ready = offer and offer.sides and state.scene and not state.scene.contests
    return offer if offer and ready and set(offer.sides) <= {*state.present, GM} else None


def open_offered(game: Game, *, nonce: str = "", question: str = "") -> None:
    if game.made(nonce):
        return
    offer = offered_conflict(game.view()) or Offer(0)
    conflict = game.play(OpenConflict(offer.sides), nonce=nonce, question=question)
    for who, winning, losing in offer.stakes:
        game.write(texts.stake_key(offer.scene, conflict, who, winning=True), winning)
        game.write(texts.stake_key(offer.scene, conflict, who, winning=False), losing)
    address = AddressBurden(offer.lead, offer.entry)
    if any(address in engine.legal_moves(game.state, asked) for asked in engine.questions(game.state)):
        game.play(address)
