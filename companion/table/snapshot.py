"""Where a game stands: what `companion show --json` prints and the API answers."""

from typing import Any

from pydantic import BaseModel

from companion.rules import events as e
from companion.rules.dice import Pool
from companion.rules.editions import Rules
from companion.rules.squad import name, sentence
from companion.rules.state import Endgame, Throw
from companion.store import codec
from companion.store.archive import FORMAT
from companion.story.now import Now
from companion.story.now.conflict import Contender
from companion.story.now.firefight import OpenFirefight
from companion.story.now.squad import Played
from companion.story.now.turns import Turn
from companion.story.view import View


class Asked(BaseModel):
    """Each of `options` is a move that can be sent back as it is."""

    id: str
    kind: str
    who: str
    optional: bool
    asks: str
    options: list[dict[str, Any]]


class BurdenEntry(BaseModel):
    id: int
    text: str
    resolved: bool


class GruntNow(BaseModel):
    id: str
    name: str
    player: str
    profile: str
    pool: Pool
    burden_die: int | None
    burden: list[BurdenEntry]
    locked: bool
    absent: bool
    fate: str | None


class FodderNow(BaseModel):
    id: str
    name: str
    status: str
    standing: bool


class SceneNow(BaseModel):
    id: int
    kind: str
    cast: tuple[str, ...]
    title: str
    text: str


class SideNow(BaseModel):
    id: str
    camp: int
    winning: str
    losing: str
    approach: str | None
    picked: bool
    opening: int | None
    out: str | None


class ConflictNow(BaseModel):
    id: int
    stage: str
    sides: list[SideNow]


class LastConflict(BaseModel):
    id: int
    winners: tuple[str, ...]


class FirefightNow(BaseModel):
    id: int
    stage: str
    round: int
    winner: str | None
    margin: int
    officer_pool: Pool
    gm_pool: Pool


class Labeled(BaseModel):
    move: int
    label: str


class GameNow(BaseModel):
    id: str | None
    title: str
    edition: str
    version: int
    move: int
    finished: bool
    paused: bool
    waiting_for: list[Asked]
    grunts: list[GruntNow]
    fodder: list[FodderNow]
    gm_pool: Pool
    pile: Pool
    in_the_air: Pool
    officer: str
    scenes: int
    scene: SceneNow | None
    conflict: ConflictNow | None
    last_conflict: LastConflict | None
    firefight: FirefightNow | None
    rolls: tuple[Throw, ...]
    endgame: Endgame | None
    undo: Labeled | None
    redo: Labeled | None
    rules: Rules


def snapshot(view: View) -> GameNow:
    now, state = Now(view), view.state
    resolved = (
        event for chapter in reversed(view.story.chapters) for event in chapter.events(e.ConflictResolved)[::-1]
    )
    last = next(resolved, None)
    return GameNow(
        id=view.id or None,
        title=view.title,
        edition=state.rules.edition,
        version=FORMAT,
        move=view.seq,
        finished=state.finished,
        paused=view.desk.paused,
        waiting_for=[_asked(turn) for turn in now.wait.turns],
        grunts=[_grunt(man) for man in now.squad.grunts.values()],
        fodder=[
            FodderNow(id=man, name=name(man), status=status, standing=state.rules.stands(status))
            for man, status in state.fodder.items()
        ],
        gm_pool=state.gm_pool,
        pile=state.pile,
        in_the_air=state.in_the_air,
        officer=state.officer,
        scenes=state.scenes,
        scene=_scene(now),
        conflict=_conflict(now),
        last_conflict=LastConflict(id=last.conflict, winners=last.winners) if last else None,
        firefight=_firefight(now.firefight) if now.firefight else None,
        rolls=state.throws,
        endgame=state.endgame,
        undo=Labeled(move=view.seq, label=view.undo) if view.undo else None,
        redo=Labeled(move=view.redo_seq, label=view.redo) if view.redo else None,
        rules=state.rules,
    )


def _asked(turn: Turn) -> Asked:
    options = [codec.dump(option.move) for option in turn.options if not option.refusal]
    asks, optional = sentence(turn.question.asks), turn.question.optional
    return Asked(id=turn.id, kind=turn.kind, who=turn.who, optional=optional, asks=asks, options=options)


def _grunt(man: Played) -> GruntNow:
    grunt = man.grunt
    return GruntNow(
        id=man.id,
        name=name(man.id),
        player=man.player,
        profile=grunt.profile,
        pool=grunt.pool,
        burden_die=grunt.burden_die or None,
        burden=[BurdenEntry(id=entry.id, text=entry.words, resolved=entry.resolved) for entry in man.burden],
        locked=grunt.locked,
        absent=grunt.absent,
        fate=grunt.fate,
    )


def _scene(now: Now) -> SceneNow | None:
    if not (scene := now.view.state.scene):
        return None
    title = now.view.heading(now.view.story.current)
    return SceneNow(id=scene.id, kind=scene.kind, cast=scene.cast, title=title, text=now.lately.framing)


def _conflict(now: Now) -> ConflictNow | None:
    if not (now.conflict and (opened := now.view.state.conflict)):
        return None
    return ConflictNow(id=opened.id, stage=opened.stage, sides=[_side(now.conflict.sides[who]) for who in opened.sides])


def _side(one: Contender) -> SideNow:
    side = one.side
    return SideNow(
        id=one.who,
        camp=side.camp,
        winning=one.winning,
        losing=one.losing,
        approach=side.approach,
        picked=bool(side.opening),
        opening=(side.opening and side.opening.die) or None,
        out=side.out,
    )


def _firefight(fight: OpenFirefight) -> FirefightNow:
    officer_pool, gm_pool = (pool.dice for pool in fight.pools)
    facts = {name: getattr(fight, name) for name in ("id", "stage", "round", "winner", "margin")}
    return FirefightNow(**facts, officer_pool=officer_pool, gm_pool=gm_pool)
