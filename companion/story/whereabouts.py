"""Where the squad is now, and who is within its reach, as far as the table's words say.

These are guesses, and they err toward leaving a person off stage, which costs nothing but a card.
"""

import re
from functools import lru_cache

from companion.rules.squad import SQUAD, name
from companion.story import texts
from companion.story.accents import fold
from companion.story.chapters import Chapter
from companion.story.fiction import Person
from companion.story.mentions import called
from companion.story.place_names import with_a_preposition
from companion.story.view import View

# How many scenes back a place or a departure still counts, and a man's part in the story.
LATELY = 4
REMEMBERED = 12
_ELSEWHERE = re.compile(
    r"\b(?:radio|voice|writes|letters?|stayed|lives (?:in|at)|back (?:at|in)|(?:up|down) ?(?:river|stream|the line)"
    r"|(?:at|from) (?:battalion|division|regiment|hq|headquarters|district)|across the|other side|away|somewhere"
    r"|in (?:da ?nang|saigon|hue|hanoi|chu lai|japan|the rear|the hills|(?:the |a )?hospital)|waiting (?:at|in)"
    r"|never (?:seen|met)|left|went|ran|fled|hiding|unseen|trapped|lost|held|taken)\b"
)
_HELPLESS = re.compile(
    r"\b(?:infant|newborn|toddler|coma|unconscious|dying|broken?|paraly[sz]ed|stretcher|litter|mute|bedridden|feverish"
    r"|wounded|shot|burned|blind|in labou?r|(?:cannot|can't|cant|won't|wont|doesn't|doesnt) (?:walk|speak|talk))\b"
    r"|^(?:an? |the )?baby"
)
_LEAVES = (
    r"\b{0}(?: and \w+)?(?: \w+){{0,2}} (?:went|goes|gone|left|leaves|ran|runs|bolt\w+|cross(?:ed|es)|started|set off"
    r"|slip\w+|drove|drives|rode|rides|flew|flies|escap\w+|took off|taken|hit|shot|wounded"
    r"|(?:walk|take|took|lead|led)\w* (?:\w+ ){{0,2}}(?:off|out|away|on|down|up|back|home)"
    r"|hurt|dying|stays (?:in|at|with|behind|down)|heads|headed|moves|moved|locked|tied|held|under guard)\b"
    r"|\b(?:no|without|find|after|(?:look|search)\w* for|where (?:is|was)|sent|sends|took|lost|left|shot) {0}\b(?!')"
)


def here(view: View, on_the_move: bool) -> str:
    """Where the GM last set a scene, if the squad has not been elsewhere since: "near the iron bridge"."""
    since: set[str] = set()
    for scene in reversed(view.story.scenes[-1 if on_the_move else -LATELY :]):
        place = view.entry(texts.scene_key(scene.id, "place"))
        typed = place.body if place and not place.private else ""
        if not scene.card:
            near = with_a_preposition(typed)
            return near if since <= {near.lower()} else ""
        since.add(typed.lower())
    return ""


def lies_ahead(view: View, place: str) -> bool:
    """Whether the mission is to get there."""
    its_name = re.escape(re.sub("^(?:near |at |on |in )?(?:the )?", "", _folded(place)))
    return bool(re.search(rf"\b(?:to|reach|as far as) (?:the )?{its_name}\b", _folded(view.text("briefing/mission"))))


def lately_with_the_squad(view: View) -> list[Person]:
    """Those whom the last scene names, or the mission before there has been one."""
    scenes = view.story.scenes[-1:]
    said = _written(view, scenes[0]) if scenes else _folded(view.text("briefing/mission"))
    words = set(re.findall(r"\w+", said))
    return [one for one in view.fiction.people if _folded(one.name).rpartition(" ")[2] in words]


def said_lately(view: View) -> str:
    """The mission and the words of the last two scenes, but for a card's, without case or accents."""
    written = (_written(view, scene) for scene in view.story.scenes[-2:] if not scene.card)
    return "\n".join((_folded(view.text("briefing/mission")), *written))


def at_hand(view: View, person: Person, on_the_move: bool) -> bool:
    """Whether he could walk up to the squad now. One that is marching meets only those whom it has lately been with."""
    if noted_as_elsewhere(person):
        return False
    lately = "\n".join(_written(view, scene) for scene in view.story.scenes[-LATELY:])
    his = (f"{one.name}. {one.text}" for one in view.fiction.open if person.id in one.about)
    who = called(person.name)
    if _has_left(who, f"{lately}\n{_folded('. '.join(his))}"):
        return False
    return not on_the_move or bool(re.search(rf"\b{who}\b", f"{lately}\n{_folded(view.text('briefing/mission'))}"))


@lru_cache(maxsize=256)
def _has_left(who: str, words: str) -> bool:
    return bool(re.search(who, words) and re.search(_LEAVES.format(who), words))


def held_by_the_squad(prisoner: Person) -> bool:
    """Unless his note gives him other keepers."""
    return not re.search(r"\b(?:jail|prison|custody|camp|police|(?:of|by) the)\b", _folded(prisoner.described))


def noted_as_elsewhere(person: Person) -> bool:
    """Or as in no state to come and go."""
    return person.part == "home" or bool(_ELSEWHERE.search(_folded(person.described))) or noted_as_helpless(person)


def noted_as_helpless(person: Person) -> bool:
    return bool(_HELPLESS.search(_folded(person.described)))


def men_with_a_story(view: View) -> frozenset[str]:
    """Those of whom something has been written, which a card that wants just anybody would know nothing of."""
    threads = (_folded(one.text) for one in view.fiction.open if one.kept)
    said = "\n".join((*(_written(view, scene) for scene in view.story.scenes[-REMEMBERED:]), *threads))
    return frozenset(man for man in SQUAD if name(man).lower() in said)


def _written(view: View, scene: Chapter) -> str:
    return "\n".join(_folded(text.body) for text in view.entries(scene.id))


@lru_cache(maxsize=1024)
def _folded(words: str) -> str:
    return fold(words).replace("’", "'")
