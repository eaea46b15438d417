"""Where words can go in a scene."""

from collections.abc import Iterator

from companion.rules import events as e
from companion.story import keys, texts
from companion.story.chapters import Chapter, Story


def describe(key: str) -> str:
    return keys.parse(key).label


def located(story: Story, key: str) -> str:
    """ "Note, scene 4"."""
    scene = next((scene for scene in story.scenes if scene.id == texts.scene_of(key)), None)
    return f"{describe(key)}, scene {scene.number}" if scene else describe(key)


def spoken(chapter: Chapter) -> list[list[str]]:
    """The keys for what was said in each conflict and firefight, typed at the time or not."""
    return [list(_spoken(chapter.id, id, [event for _, event in beats])) for id, beats in chapter.contests.items()]


def _spoken(scene: int, contest: int, events: list[e.Event]) -> Iterator[str]:
    for event in events:
        match event:
            case e.ConflictOpened():
                for who in (who for camp in event.camps for who in camp):
                    yield from (texts.stake_key(scene, contest, who, winning=winning) for winning in (True, False))
            case e.FirefightBegan() | e.RoundBegan():
                yield texts.order_key(scene, contest, getattr(event, "round", 1))
            case e.OrderAnswered(obeys=False):
                yield texts.instead_key(scene, contest, event.round, event.who)
