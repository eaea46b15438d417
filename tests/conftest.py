import functools
import gc
import os
import random

import pytest
from flask import Flask
from jinja2 import MemcachedBytecodeCache
from werkzeug.routing import Rule

from companion.table import game, table
from companion.web.app import create_app
from companion.web.services import services
from tests.model_server import ENVIRONMENT

# Before any fixture, so that no test can reach the model or the games of whoever runs it.
for name in (*ENVIRONMENT, "COMPANION_DATA"):
    os.environ.pop(name, None)


def pytest_collection_finish():
    gc.freeze()  # or every collection would walk all the modules again


class _Compiled(dict):
    set = dict.__setitem__


@pytest.fixture(autouse=True, scope="session")
def quick_apps():
    """Most of the time that a new app takes goes on compiling templates, and a builder for each address."""
    make, cache = Flask.create_jinja_environment, MemcachedBytecodeCache(_Compiled())

    def with_cache(app):
        (made := make(app)).bytecode_cache = cache
        return made

    def when_needed(rule, append_unknown, compile=Rule._compile_builder):
        builder = functools.cache(lambda: compile(rule, append_unknown))
        return lambda *args, **values: builder()(*args, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", when_needed)
        patch.setattr(Flask, "create_jinja_environment", with_cache)
        yield


@pytest.fixture
def seeded(monkeypatch):
    """The dice, and the games' ids, which decide what they are dealt."""
    monkeypatch.setattr(game, "_SYSTEM", random.Random(1968))
    monkeypatch.setattr(table, "_SYSTEM", random.Random(1968))


@pytest.fixture
def app(tmp_path, seeded):
    made = create_app(tmp_path)
    # Sharing opens its second listener on loopback too, never on a real network.
    services(made).sharing.addresses = lambda: ["127.0.0.2", "127.0.0.3"]
    yield made
    services(made).close()


@pytest.fixture
def client(app):
    return app.test_client()
