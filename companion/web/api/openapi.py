"""The OpenAPI document, generated from the routes and the move types."""

import re
from functools import cache
from inspect import getdoc
from typing import Any

from pydantic import TypeAdapter

from companion.rules.moves import MOVES, Move
from companion.store import codec
from companion.store.archive import FORMAT, Summary
from companion.suggest.scenes import Prompt
from companion.web.api import answers
from companion.web.api.answers import Schema, ref
from companion.web.api.routing import ROUTES, Route, blueprint
from companion.web.api.shapes import Sending

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


@cache
def document() -> Schema:
    paths: dict[str, Schema] = {}
    for route in ROUTES:
        path = f"{blueprint.url_prefix}" + _PARAMETER.sub(r"{\1}", route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(route)
    about = "Send Content-Type: application/json with every POST and PUT. A refused request changes nothing."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Carry Companion", "version": str(FORMAT), "description": about},
        "paths": paths,
        "components": {"schemas": _schemas()},
    }


def _schemas() -> dict[str, Schema]:
    bodies = [route.body for route in ROUTES if route.body and route.body not in (Move, dict)]
    kinds: list[type] = [*MOVES.values(), *bodies, Summary, Prompt]
    _, found = TypeAdapter.json_schemas(
        [(kind, "validation", codec.adapter(kind)) for kind in kinds], ref_template=ref("{model}")["$ref"]
    )
    schemas: dict[str, Schema] = found["$defs"]
    sending = codec.adapter(Sending).json_schema()["properties"]
    for type_, move in MOVES.items():
        schema = schemas[move.__name__]
        schema["properties"] = {"type": {"type": "string", "const": type_}, **schema["properties"], **sending}
        schema["required"] = ["type", *schema.get("required", ())]
        schema["description"] = getdoc(move)
    by_type = {type_: ref(move.__name__) for type_, move in MOVES.items()}
    schemas["Move"] = {
        "description": getdoc(Sending),
        "oneOf": list(by_type.values()),
        "discriminator": {"propertyName": "type", "mapping": {type_: to["$ref"] for type_, to in by_type.items()}},
    }
    return schemas | answers.SCHEMAS


def _operation(route: Route) -> Schema:
    parameters: list[Schema] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in _PARAMETER.findall(route.path)
    ]
    queries = codec.adapter(route.query).json_schema()["properties"] if route.query else {}
    parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in queries.items()]
    content = _json(route.answer) if isinstance(route.answer, str) else {kind: {} for kind in route.answer}
    operation: Schema = {
        "operationId": route.view.__name__,
        "summary": getdoc(route.view),
        "parameters": parameters,
        "responses": {
            str(route.status): {"description": "Done.", "content": content},
            "4XX": {"description": "Refused.", "content": _json("Error")},
            "503": {"description": "The computer lacks something, such as disk space.", "content": _json("Error")},
        },
    }
    if route.body:
        operation["requestBody"] = {"content": _json("GameFile" if route.body is dict else route.body.__name__)}
    return operation


def _json(name: str) -> dict[str, Any]:
    return {"application/json": {"schema": ref(name)}}
