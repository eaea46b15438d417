"""Catching the story: what to ask the table and what to offer it, and taking what it says."""

from dataclasses import dataclass

from companion.errors import NotAllowed, Stale
from companion.rules.squad import GM, SQUAD, Man
from companion.story import gaps, harm, texts
from companion.story.chapters import Chapter
from companion.story.gaps import CalledOn, Gap
from companion.story.view import View
from companion.suggest import falls, outcomes
from companion.table import journal, offered
from companion.table.game import Game

# The dead are always shown. Past this many men, the rest are folded away: a scene can bear only so many.
_FEW = 2


@dataclass(frozen=True, slots=True)
class Blank:
    """A text to fill in, with what could be taken for it. There are no offers once it has words."""

    key: str
    label: str
    offers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Fallen:
    """`last_seen` is Markdown. A `folded` man is shown only on request."""

    man: Man
    harm: str
    last_seen: str
    blanks: tuple[Blank, ...]
    folded: bool


def question(view: View, gap: Gap) -> Blank:
    first_fight = texts.contest_of(gap.key) == min(gap.chapter.contests, default=0)
    offer = outcomes.outcome(view, gap.chapter) if first_fight else None
    return _blank(view, gap.key, gap.question, [offer] if offer else [])


def fallen(view: View, chapter: Chapter) -> list[Fallen]:
    """The scene's casualties, the worst first."""
    hurt = [one for one in harm.in_chapter(view, chapter) if chapter.id not in view.desk.struck]
    ways, found = falls.ways_to_fall(view, chapter) if hurt else {}, list[Fallen]()
    for one in hurt:
        man, dead = SQUAD[one.who], one.harm == "kill"
        asked = f"How {man.call_sign} died" if dead else f"What happened to {man.call_sign}"
        blanks = [_blank(view, texts.scene_key(chapter.id, "fell", man.id), asked, ways[man.id])]
        if dead:
            key = texts.scene_key(chapter.id, "pockets", man.id)
            blanks.append(_blank(view, key, f"In {man.call_sign}’s pockets", falls.pockets(view, man.id)))
        folded = len(found) >= _FEW and not dead
        found.append(Fallen(man, harm.HARMS[one.harm], gaps.last_seen(view, chapter, man.id), tuple(blanks), folded))
    return found


def _blank(view: View, key: str, label: str, offers: list[falls.Offered]) -> Blank:
    # A phone has no way to take an offer.
    return Blank(
        key, label, () if view.text(key) or view.hides(key) or view.me else tuple(offer.words for offer in offers)
    )


def take_for_all(game: Game, scene: int) -> None:
    """The first offer for each blank of each man who is not folded away."""
    men = fallen(game.view(), journal.chapter_of(game, scene))
    for blank in (blank for one in men if not one.folded for blank in one.blanks if blank.offers):
        offered.take(game, blank.key, blank.offers[0])


def call_on(game: Game, actor: str, who: str, entry: int) -> None:
    """Say which part of his Burden a man drew on. Entry 0 takes the answer back."""
    if actor not in (GM, who):
        raise NotAllowed("A player answers only for his own Grunt.")
    asked: CalledOn | None = next((one for one in gaps.called_on(game.view()) if one.who == who), None)
    if not asked or entry not in (0, *dict(asked.entries)):
        raise Stale("That question is no longer open.")
    game.write(asked.key, str(entry or ""), author=actor)
