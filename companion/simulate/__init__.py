"""A table of plausible legal players, for tests, benchmarks and `companion simulate`."""

from companion.simulate.games import simulate
from companion.simulate.players import Players
from companion.simulate.restless import RestlessPlayers
from companion.simulate.surveys import Survey, survey

__all__ = ["Players", "RestlessPlayers", "Survey", "simulate", "survey"]
