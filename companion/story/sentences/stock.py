"""Knowing a fall that the app offered from one that the table wrote."""

import re
from functools import cache

import yaml

from companion.paths import PROMPTS
from companion.rules.squad import SQUAD, name
from companion.story.harm import HARMS

_NAMES = re.compile(rf"\b(?:{'|'.join(map(name, SQUAD))})\b|\$\w+")


def is_stock(words: str) -> bool:
    return unnamed(words) in _offered()


def unnamed(words: str) -> str:
    return " ".join(_NAMES.sub("", words).split())


@cache
def _offered() -> frozenset[str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    ways = yaml.load((PROMPTS / "diary" / "falls.yaml").read_bytes(), loader)
    return frozenset(
        unnamed(way if isinstance(way, str) else way["say"]) for harm in HARMS for way in ways.get(harm, ())
    )
