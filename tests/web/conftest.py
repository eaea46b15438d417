import random

import pytest

from companion.table import game
from tests.model_server import ModelServer
from tests.web.visitors import House


@pytest.fixture
def house(tmp_path, monkeypatch):
    """A shared app."""
    monkeypatch.setattr(game, "_SYSTEM", random.Random(1968))
    made = House(tmp_path)
    yield made
    made.services.close()


@pytest.fixture
def model(monkeypatch):
    """A model server on loopback, named by the environment."""
    with ModelServer() as server:
        server.export(monkeypatch)
        yield server
