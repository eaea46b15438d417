import os
import random

import pytest

from companion.table import game
from companion.web.app import create_app
from companion.web.services import services
from tests.model_server import ENVIRONMENT

# Before any fixture, so that no test can reach the model or the games of whoever runs it.
for name in (*ENVIRONMENT, "COMPANION_DATA"):
    os.environ.pop(name, None)


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr(game, "_SYSTEM", random.Random(1968))
    made = create_app(tmp_path)
    # Sharing opens its second listener on loopback too, never on a real network.
    services(made).sharing.addresses = lambda: ["127.0.0.2", "127.0.0.3"]
    yield made
    services(made).close()


@pytest.fixture
def client(app):
    return app.test_client()
