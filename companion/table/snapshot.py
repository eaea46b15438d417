"""Where a game stands, as plain data: what `companion show --json` prints and the API answers."""

from typing import Any

from companion.rules.asking import Question
from companion.rules.squad import name, sentence
from companion.rules.state import Conflict, Firefight, Grunt
from companion.store import codec
from companion.store.archive import FORMAT
from companion.story import texts
from companion.story.view import View

Data = dict[str, Any]


def snapshot(view: View, *, options: bool = False) -> Data:
    state = view.state
    return {
        "id": view.id or None,
        "title": view.title,
        "edition": state.rules.edition,
        "version": FORMAT,
        "move": view.seq,
        "finished": state.finished,
        "paused": view.desk.paused,
        "waiting_for": [_question(view, question, options) for question in view.questions],
        "grunts": [_grunt(view, grunt) for grunt in state.grunts.values()],
        "fodder": [
            {"id": man, "name": name(man), "status": status, "standing": state.rules.stands(status)}
            for man, status in state.fodder.items()
        ],
        "gm_pool": list(state.gm_pool),
        "pile": list(state.pile),
        "in_the_air": list(state.in_the_air),
        "officer": state.firefight.officer if state.firefight else state.officer,
        "scenes": state.scenes,
        "scene": _scene(view),
        "conflict": state.conflict and _conflict(view, state.conflict),
        "firefight": state.firefight and _firefight(state.firefight),
        "rolls": [codec.dump(throw) for throw in state.throws],
        "endgame": state.endgame and codec.dump(state.endgame),
        "undo": {"move": view.seq, "label": view.undo} if view.undo else None,
        "redo": {"move": view.redo_seq, "label": view.redo} if view.redo else None,
        "rules": codec.dump(state.rules),
    }


def _question(view: View, question: Question, options: bool) -> Data:
    asked: Data = {"id": question.id, "kind": question.kind, "who": question.who, "optional": question.optional}
    asked["asks"] = sentence(question.asks)
    if options:
        asked["options"] = [codec.dump(option.move) for option in view.options(question) if not option.refusal]
    return asked


def _grunt(view: View, grunt: Grunt) -> Data:
    return {
        "id": grunt.id,
        "name": name(grunt.id),
        "player": view.player(grunt.id),
        "profile": grunt.profile,
        "pool": list(grunt.pool),
        "burden_die": grunt.burden_die or None,
        "burden": [{"id": id, "text": words, "resolved": resolved} for id, words, resolved in view.burdens(grunt.id)],
        "locked": grunt.locked,
        "absent": grunt.absent,
        "fate": grunt.fate,
    }


def _scene(view: View) -> Data | None:
    if not (scene := view.state.scene):
        return None
    words = {"title": view.heading(view.story.current), "text": view.text(texts.scene_key(scene.id, "text"))}
    return {"id": scene.id, "kind": scene.kind, "cast": list(scene.cast), **words}


def _conflict(view: View, conflict: Conflict) -> Data:
    scene = view.story.current.id
    sides = [
        {
            "id": who,
            "camp": side.camp,
            "winning": view.text(texts.stake_key(scene, conflict.id, who, winning=True)),
            "losing": view.text(texts.stake_key(scene, conflict.id, who, winning=False)),
            "approach": side.approach,
            "picked": bool(side.opening),
            "opening": (side.opening and side.opening.die) or None,
            "out": side.out,
        }
        for who, side in conflict.sides.items()
    ]
    return {"id": conflict.id, "stage": conflict.stage, "sides": sides}


def _firefight(fight: Firefight) -> Data:
    facts = {key: getattr(fight, key) for key in ("id", "stage", "round", "winner", "margin")}
    return facts | {"officer_pool": list(fight.pool("officer")), "gm_pool": list(fight.pool("gm"))}
