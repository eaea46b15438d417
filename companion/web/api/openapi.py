"""The OpenAPI document, made from the app's routes and their views' annotations."""

import re
from collections.abc import Callable
from inspect import getdoc
from typing import Any

from flask import Blueprint, Response, current_app
from pydantic import BaseModel, TypeAdapter
from werkzeug.routing import Rule

from companion.rules.moves import MOVES
from companion.store import codec
from companion.store.archive import FORMAT
from companion.web.api.games import SentMove

blueprint = Blueprint("openapi", __name__)
Schema = dict[str, Any]
_REF = "#/components/schemas/{model}"
_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Problem


@blueprint.get("/openapi.json")
def description() -> Schema:
    rules = (rule for rule in current_app.url_map.iter_rules() if rule.endpoint.startswith("api."))
    views = [(rule, view) for rule in rules if (view := current_app.view_functions[rule.endpoint]) is not description]
    used = [view.__annotations__.get(part) for _, view in views for part in ("body", "return")]
    kinds: list[Any] = [kind for kind in dict.fromkeys((*MOVES.values(), *used, Error)) if kind not in (None, Response)]
    refs, found = TypeAdapter.json_schemas([(k, "validation", codec.adapter(k)) for k in kinds], ref_template=_REF)
    schema_of = {kind: refs[kind, "validation"] for kind in kinds}
    paths: dict[str, Schema] = {}
    for rule, view in views:
        (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        paths.setdefault(_PARAMETER.sub(r"{\1}", rule.rule), {})[method.lower()] = _operation(rule, view, schema_of)
    about = "Send Content-Type: application/json with every POST and PUT. A refused request changes nothing."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Carry Companion", "version": str(FORMAT), "description": about},
        "paths": paths,
        "components": {"schemas": _with_moves(found["$defs"])},
    }


def _with_moves(schemas: dict[str, Schema]) -> dict[str, Schema]:
    """A move's `type` is its class, which pydantic cannot know."""
    sending = schemas.pop(SentMove.__name__)
    for type_, move in MOVES.items():
        schema = schemas[move.__name__]
        named = {"type": {"type": "string", "const": type_}}
        schema["properties"] = named | schema["properties"] | sending["properties"]
        schema["required"] = ["type", *schema.get("required", ())]
        schema["description"] = getdoc(move)
    by_type = {type_: _REF.format(model=move.__name__) for type_, move in MOVES.items()}
    schemas["Move"] = {
        "description": sending["description"],
        "oneOf": [{"$ref": ref} for ref in by_type.values()],
        "discriminator": {"propertyName": "type", "mapping": by_type},
    }
    schemas["Asked"]["properties"]["options"]["items"] = {"$ref": _REF.format(model="Move")}
    return schemas


def _operation(rule: Rule, view: Callable[..., Any], schema_of: dict[Any, Schema]) -> Schema:
    takes, schema_of = view.__annotations__, schema_of | {SentMove: {"$ref": _REF.format(model="Move")}}
    parameters: list[Schema] = [
        {"name": name, "in": "path", "required": True, "schema": codec.adapter(takes[name]).json_schema()}
        for name in _PARAMETER.findall(rule.rule)
    ]
    queries = codec.adapter(takes["query"]).json_schema()["properties"] if "query" in takes else {}
    parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in queries.items()]

    def content(kind: Any) -> Schema:
        return {"content": {"*/*": {}} if kind is Response else {"application/json": {"schema": schema_of[kind]}}}

    return {
        "operationId": view.__name__ + "_in_part" * ("PATCH" in (rule.methods or ())),
        "summary": getdoc(view),
        "parameters": parameters,
        **({"requestBody": content(takes["body"])} if "body" in takes else {}),
        "responses": {
            "2XX": {"description": "Done.", **content(takes["return"])},
            "4XX": {"description": "Refused.", **content(Error)},
            "503": {"description": "The computer lacks something, such as disk space.", **content(Error)},
        },
    }
