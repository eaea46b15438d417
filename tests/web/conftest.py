import pytest

from tests.model_server import ModelServer
from tests.web.visitors import House


@pytest.fixture
def house(tmp_path, seeded):
    """A shared app."""
    made = House(tmp_path)
    yield made
    made.services.close()


@pytest.fixture
def model(monkeypatch):
    """A model server on loopback, named by the environment."""
    with ModelServer() as server:
        server.export(monkeypatch)
        yield server
