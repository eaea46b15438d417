"""The six Profiles, their ring and their caps."""

from typing import Literal, get_args

Profile = Literal["accuser", "brawler", "invincible", "warrior", "companion", "soldier"]
Approach = Literal["violent", "subversive", "honorable", "peaceful", "strategic", "tactical"]

RING: tuple[Profile, ...] = get_args(Profile)
CARDINAL: tuple[Profile, ...] = ("accuser", "invincible", "companion")

# In the order of an edition's four Approaches.
CAPS: dict[Profile, tuple[int, ...]] = {
    "accuser": (8, 12, 10, 6),
    "brawler": (10, 6, 8, 4),
    "invincible": (10, 12, 8, 6),
    "warrior": (8, 6, 10, 4),
    "companion": (8, 6, 10, 12),
    "soldier": (8, 4, 10, 6),
}

HOW_TO_PLAY: dict[Profile, str] = {
    "accuser": "Whatever went wrong, somebody else did it, and he can tell you who.",
    "brawler": "He hits first, because he has seen how easily a man dies and is terrified of being next.",
    "invincible": "The war cannot touch him. He takes any risk, needs no one, and despises fear in others.",
    "warrior": "He lives by a private code, and must square each act of violence with it before he can go on.",
    "companion": "He stays at the elbow of whoever is in charge, so that no decision is ever his.",
    "soldier": "It is a job with a manual. He follows orders exactly and resents whatever gets in the way.",
}

BREAKING_POINT: dict[Profile, str] = {
    "accuser": "a fault that is plainly his own",
    "brawler": "trouble that force cannot answer",
    "invincible": "being hurt or outmatched",
    "warrior": "violence he cannot justify",
    "companion": "being put in charge",
    "soldier": "orders that contradict, or rules openly broken",
}

APPROACH_MEANS: dict[Approach, str] = {
    "violent": "by force, threat or shouting",
    "subversive": "by angling for what he really wants",
    "honorable": "by holding to what he believes",
    "peaceful": "by calming things and solving the problem",
    "strategic": "as one step toward a larger aim",
    "tactical": "for the challenge itself",
}


def a(word: str) -> str:
    """A Profile or Approach with its article: "an Accuser"."""
    return f"{'an' if word[0] in 'aeiou' or word == 'honorable' else 'a'} {word.title()}"
