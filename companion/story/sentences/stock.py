"""Knowing the words that the app offered from those that the table wrote."""

import re
from functools import cache
from typing import Any

import yaml

from companion.paths import PROMPTS
from companion.rules.squad import SQUAD, name
from companion.story.harm import HARMS
from companion.story.sentences.overlap import telling_words

_NAMES = re.compile(rf"\b(?:{'|'.join(map(name, SQUAD))})\b|\$\w+")


def is_stock(words: str) -> bool:
    return unnamed(words) in _offered()


def unnamed(words: str) -> str:
    return " ".join(_NAMES.sub("", words).split())


def is_offered_passage(card: str, words: str) -> bool:
    """Whether these words tell a card's conflict as the app offered it, touched up or not."""
    passages = _read("conflicts").get(card, {}) if card else {}
    theirs = (telling_words(unnamed(passages[way])) for way in ("won", "lost") if way in passages)
    return any(len(telling_words(words) & one) > 0.7 * len(one) for one in theirs)


@cache
def _offered() -> frozenset[str]:
    ways = (way for harm in HARMS for way in _read("falls").get(harm, ()))
    return frozenset(unnamed(way if isinstance(way, str) else way["say"]) for way in ways)


@cache
def _read(name: str) -> Any:
    return yaml.load((PROMPTS / "diary" / f"{name}.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
