"""What each button on the GM's screen does."""

import json
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from flask import request
from werkzeug.datastructures import MultiDict

from companion.errors import Malformed
from companion.rules.squad import GM
from companion.store import codec
from companion.story import texts
from companion.suggest.scenes import Prompt
from companion.table import framing, stakes
from companion.table.game import Game
from companion.web import forms
from companion.web.play import basket

Args = MultiDict[str, str]
_BLANK = Prompt("", "", "squad", "", (), "", "", (), False, False, "", "", (), (), (), 0)


def address(args: Args) -> str:
    return f"{request.path}?{urlencode(list(args.items(multi=True)))}" if args else request.path


def shown(changes: str) -> Args:
    """The screen's arguments with some changed. An empty value removes one."""
    args = request.args.copy()
    for key, values in forms.query(changes).lists():
        args.setlist(key, [value for value in values if value])
        if not args.getlist(key):
            del args[key]
    return args


def perform(game: Game) -> Args:
    """Save whatever was typed, do what the button says, and give the next screen's arguments."""
    forms.save_texts(game)
    if pressed := forms.pressed():
        forms.play(game, *pressed)
        # A move that answers no question is made from a panel, which stays open for the next one.
        return MultiDict() if pressed[0] else shown("pool=")
    for button, act in _BUTTONS.items():
        if button in request.form:
            after = act(game, request.form[button])
            return request.args.copy() if after is None else after
    return request.args.copy()


def _undo(game: Game, seq: str) -> Args:
    """Undone fallout goes in the address too, so that the basket outlasts a correction made before the next commit."""
    game.undo(forms.number(seq, "The move"), nonce=forms.nonce("undo"))
    return MultiDict(("hit", forms.written_hit(hit)) for hit in basket._undone(game.view()))


def _redo(game: Game, seq: str) -> Args:
    game.redo(forms.number(seq, "The move"), nonce=forms.nonce("redo"))
    return MultiDict()


def _prompt(written: str) -> Prompt:
    try:
        return codec.load(Prompt, json.loads(written))
    except (ValueError, RecursionError):
        raise Malformed("That prompt could not be read. Reload the page and try again.") from None


def _frame(game: Game, written: str) -> Args:
    framing.frame(game, _prompt(written), nonce=forms.nonce("frame"), question=request.form.get("asked", ""))
    return MultiDict()


def _frame_own(game: Game, kind: str) -> Args:
    form = request.form
    if kind not in ("squad", "action", "final"):
        raise Malformed("A scene is a squad scene, an action scene or the final one.")
    start = _prompt(form["own.prompt"]) if form.get("own.prompt") else _BLANK
    cast = tuple(form.getlist("own.cast"))
    if not cast:
        raise Malformed("Choose at least one Grunt for the scene.")
    own = replace(start, kind=kind, cast=cast, title=form.get("own.title", ""), text=form.get("own.text", ""))
    framing.frame(game, own, nonce=forms.nonce("frame"), question=form.get("asked", ""))
    return MultiDict()


def _add_scene(game: Game, written: str) -> Args:
    typed = {part: request.form.get(f"away.{part}", "") for part in ("title", "text")}
    words = {part: game.checked_text(texts.scene_key(0, part), typed[part]) for part in typed}
    scene = forms.play(game, "", written)
    for part in words:
        game.write(texts.scene_key(scene, part), words[part])
    return request.args.copy()


def _redeal(game: Game, _: str) -> Args:
    game.set_desk(deal=game.desk.deal + 1)
    return shown("recast=&edit=")


def _open_offered(game: Game, question: str) -> Args:
    framing.open_offered(game, nonce=forms.nonce("offered"), question=question)
    return MultiDict()


def _take_draft(game: Game, written: str) -> Args:
    draft = forms.query(written).to_dict()
    who = draft.get("who", "")
    stakes.take(game, who, draft.get("text", ""), twist=draft.get("twist", ""), winning=draft.get("winning", ""))
    return MultiDict()


def _use_words(game: Game, written: str) -> None:
    """A ready-made order or Burden entry."""
    chosen = forms.query(written).to_dict()
    game.write(chosen.get("key", ""), chosen.get("text", ""))


def _note(game: Game, how: str) -> None:
    form = request.form
    words, speaker, star = form.get("note.text", ""), form.get("note.speaker", ""), how == "star"
    if words.strip() or star:
        key = texts.scene_key(game.log.head.story.current.id, "note", forms.nonce("note") or game.log.next_seq)
        game.write(
            key, words, starred=star, private="note.private" in form, speaker=speaker and game.state.man(speaker)
        )


def _switch_dice(game: Game, who: str) -> None:
    if who != GM:
        game.state.grunt(who)
    game.set_desk(by_hand=tuple(sorted({who} ^ set(game.desk.by_hand))))


_BUTTONS: dict[str, Callable[[Game, str], Args | None]] = {
    "undo": _undo,
    "redo": _redo,
    "frame": _frame,
    "frame-own": _frame_own,
    "add-scene": _add_scene,
    "redeal": _redeal,
    "offered": _open_offered,
    "take": _take_draft,
    "use": _use_words,
    "note": _note,
    "dice": _switch_dice,
    "odds": lambda game, shown: game.set_desk(odds=shown == "show"),
    "seen": lambda game, _: game.set_desk(unseen_limits=()),
    "pause": lambda game, paused: game.set_desk(paused=paused == "on"),
    "show": lambda game, changes: shown(changes),
    "basket": lambda game, change: basket.changed(game.view(), request.args, change),
}
