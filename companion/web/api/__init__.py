"""The JSON API, for bots and scripts. It uses the same services and checks as the pages."""

from companion.web.api import documents, games  # noqa: F401 (each adds its routes)
from companion.web.api.routing import blueprint

__all__ = ["blueprint"]
