"""The game's descriptions as a phone says them: to the player, about his own man."""

from companion.rules.profiles import Approach, Profile
from companion.rules.squad import name, names
from companion.rules.state import Telling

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


def box_label(key: str, me: str) -> str:
    """What to call a short text away from the step that asked for it."""
    match key.split("/"):
        case ["burden", man, _]:
            return "Your own Burden" if man == me else f"Add to {name(man)}’s Burden"
        case [_, _, "win", _]:
            return "If you win"
        case [_, _, "order", round]:
            return f"Your order in round {round}"
        case [_, _, "instead", round, _]:
            return f"What you do instead, round {round}"
    return ""


def telling_title(telling: Telling) -> str:
    about = names(telling.about)
    match telling.kind:
        case "denouement" if telling.about == (telling.who,):
            return "You tell your own Denouement"
        case "denouement":
            return f"You tell the Denouement{'s' * (len(telling.about) > 1)} of {about}"
        case "victory":
            return f"Your Monologue of Victory over {about}"
        case "defeat":
            return f"Your Monologue of Defeat by {about}"
    return "Your Epilogue" if telling.kind == "epilogue" else "Your ending"
