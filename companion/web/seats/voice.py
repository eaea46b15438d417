"""The game's descriptions as a phone says them: to the player, about his own man."""

from companion.rules.profiles import Approach, Profile

HOW_TO_PLAY: dict[Profile, str] = {
    "accuser": "Whatever went wrong, somebody else did it, and you can say who.",
    "brawler": "You hit first, because you have seen how easily a man dies and are terrified of being next.",
    "invincible": "The war cannot touch you. You take any risk, need no one, and despise fear in others.",
    "warrior": "You live by a private code, and must square each act of violence with it before you can go on.",
    "companion": "You stay at the elbow of whoever is in charge, so that no decision is ever yours.",
    "soldier": "It is a job with a manual. You follow orders exactly and resent whatever gets in the way.",
}

BREAKING_POINT: dict[Profile, str] = {
    "accuser": "a fault that is plainly your own",
    "brawler": "trouble that force cannot answer",
    "invincible": "being hurt or outmatched",
    "warrior": "violence you cannot justify",
    "companion": "being put in charge",
    "soldier": "orders that contradict, or rules openly broken",
}

APPROACH_MEANS: dict[Approach, str] = {
    "violent": "by force, threat or shouting",
    "subversive": "by angling for what you really want",
    "honorable": "by holding to what you believe",
    "peaceful": "by calming things and solving the problem",
    "strategic": "as one step toward a larger aim",
    "tactical": "for the challenge itself",
}
