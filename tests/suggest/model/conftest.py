import pytest

from companion.suggest.model import Model, stakes_task
from companion.suggest.stakes import Drafts, Stake
from tests.model_server import ENVIRONMENT, ModelServer


@pytest.fixture
def server(monkeypatch):
    """Running, but named nowhere."""
    for name in ENVIRONMENT:
        monkeypatch.delenv(name, raising=False)
    with ModelServer() as server:
        yield server


@pytest.fixture
def model(server, tmp_path, monkeypatch):
    server.export(monkeypatch)
    return Model(tmp_path)


@pytest.fixture
def task():
    return stakes_task(Stake("If I win, I spot the tripwire", "cowboy", "gm"), Drafts(()))
