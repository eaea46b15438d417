"""Where words can go in a scene, and what each place is called on screen."""

from collections.abc import Iterator

from companion.rules import events as e
from companion.rules.squad import GM, name, sentence
from companion.story import texts
from companion.story.chapters import Chapter, Story
from companion.story.sentences import DIARY

_FIXED = {
    "title": "Title",
    "place": "Place",
    "date": "Date in the story",
    "text": "Framing",
    "recap": "Previously",
    "debrief": "Commander’s analysis",
    "briefing/operation": "Operation",
    "briefing/unit": "Unit",
    "briefing/place": "Area of operations",
    "briefing/mission": "Mission",
    "prep/notes": "Prep notes",
}
_A_MANS = {
    "player": "player",
    "last-words": "last words",
    "letter": "letter home",
    "epilogue": "Epilogue",
    "ending": "ending",
    "victory": "Monologue of Victory",
    "defeat": "Monologue of Defeat",
    "burden": "Burden",
    "win": "winning stakes",
    "lose": "losing stakes",
}


def describe(key: str) -> str:
    parts = key.split("/")[(texts.scene_of(key) is not None) + (texts.contest_of(key) is not None) :]
    match parts:
        case ["note", id]:
            return f"{name(id.removeprefix(DIARY))}’s diary" if id.startswith(DIARY) else "Note"
        case ["notes", who]:
            return f"Notes on {name(who)}"
        case ["order", round]:
            return f"Order {round}"
        case ["instead", round, who]:
            return f"What {name(who)} did instead of order {round}"
        case ["denouement", who, *_]:
            return f"The Denouement that {name(who)} tells"
        case [what, who, *_] if what in _A_MANS:
            return sentence(f"{name(who)}’s {_A_MANS[what]}")
    return _FIXED.get("/".join(parts), "Text")


def located(story: Story, key: str) -> str:
    """ "Note, scene 4"."""
    scene = next((scene for scene in story.scenes if scene.id == texts.scene_of(key)), None)
    return f"{describe(key)}, scene {scene.number}" if scene else describe(key)


def is_setting(key: str) -> bool:
    """Whether it frames a scene or a contest, and is not something written about it."""
    return texts.contest_of(key) is not None or key.partition("/")[2] in ("title", "place", "date", "text")


def spoken(chapter: Chapter) -> list[list[str]]:
    """The keys for what was said in each conflict and firefight, typed at the time or not."""
    return [list(_spoken(chapter.id, id, [event for _, event in beats])) for id, beats in chapter.contests.items()]


def _spoken(scene: int, contest: int, events: list[e.Event]) -> Iterator[str]:
    for event in events:
        match event:
            case e.ConflictOpened():
                for who in (who for camp in event.camps for who in camp if who != GM):
                    yield from (texts.stake_key(scene, contest, who, winning=winning) for winning in (True, False))
            case e.FirefightBegan() | e.RoundBegan():
                yield texts.order_key(scene, contest, getattr(event, "round", 1))
            case e.OrderAnswered(obeys=False):
                yield texts.instead_key(scene, contest, event.round, event.who)
