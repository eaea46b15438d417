"""The schemas of the answers. A test holds them to what the API really says."""

from typing import Any

Schema = dict[str, Any]


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


_WORDS, _NUMBER, _FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
_DICE = _list(_NUMBER)
_STEP = _or_null(_object(move=_NUMBER, label=_WORDS))
_QUESTION = _object(id=_WORDS, kind=_WORDS, who=_WORDS, optional=_FLAG, asks=_WORDS, options=_list(ref("Move")))
_GRUNT = _object(
    id=_WORDS,
    name=_WORDS,
    player=_WORDS,
    profile=_WORDS,
    pool=_DICE,
    burden_die=_or_null(_NUMBER),
    burden=_list(_object(id=_NUMBER, text=_WORDS, resolved=_FLAG)),
    locked=_FLAG,
    absent=_FLAG,
    fate=_or_null(_WORDS),
)
_SIDE = _object(
    id=_WORDS,
    camp=_NUMBER,
    winning=_WORDS,
    losing=_WORDS,
    approach=_or_null(_WORDS),
    picked=_FLAG,
    opening=_or_null(_NUMBER),
    out=_or_null(_WORDS),
)
_FIREFIGHT = _object(
    id=_NUMBER, stage=_WORDS, round=_NUMBER, winner=_or_null(_WORDS), margin=_NUMBER, officer_pool=_DICE, gm_pool=_DICE
)

SCHEMAS = {
    "Game": _object(
        id=_WORDS,
        title=_WORDS,
        edition=_WORDS,
        version=_NUMBER,
        move=_NUMBER,
        finished=_FLAG,
        paused=_FLAG,
        waiting_for=_list(_QUESTION),
        grunts=_list(_GRUNT),
        fodder=_list(_object(id=_WORDS, name=_WORDS, status=_WORDS, standing=_FLAG)),
        gm_pool=_DICE,
        pile=_DICE,
        in_the_air=_DICE,
        officer=_WORDS,
        scenes=_NUMBER,
        scene=_or_null(_object(id=_NUMBER, kind=_WORDS, cast=_list(_WORDS), title=_WORDS, text=_WORDS)),
        conflict=_or_null(_object(id=_NUMBER, stage=_WORDS, sides=_list(_SIDE))),
        firefight=_or_null(_FIREFIGHT),
        rolls=_list(_object(who=_WORDS, why=_WORDS, dice=_DICE, total=_or_null(_NUMBER), by_hand=_FLAG)),
        endgame=_or_null(_object(stage=_WORDS, targets={"type": "object"}, scores={"type": "object"}, told=_NUMBER)),
        undo=_STEP,
        redo=_STEP,
        rules=ref("Rules"),
    ),
    "Games": _object(games=_list(ref("Summary"))),
    "Text": _object(key=_WORDS, text=_WORDS, revision=_NUMBER, private=_FLAG),
    "Texts": _object(texts=_list(ref("Text"))),
    "Prompts": _object(prompts=_list(ref("Prompt"))),
    "Drafts": _object(
        drafts=_list(_object(text=_WORDS, source={"enum": ["built-in", "model"]}, veiled=_FLAG, grants=_FLAG)),
        aims=_list(_WORDS),
        winning=_WORDS,
        notice=_WORDS,
    ),
    "GameFile": _object(
        format=_WORDS, version=_NUMBER, moves=_list(_object()), texts=_list(_object()), desk={"type": "object"}
    ),
    "Error": _object(error=_object(code=_WORDS, message=_WORDS)),
}
