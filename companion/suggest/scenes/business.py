"""Threads as the director sees them: who stands where in each, how lively it is, and whose turn it is."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from companion.rules.squad import SQUAD, name
from companion.story import gate, texts, whereabouts
from companion.story.accents import fold
from companion.story.arising import LOST
from companion.story.fiction import HEAD, Fiction, Person, Status, Thread
from companion.story.mentions import Names, called
from companion.story.sentences.voice import mentions
from companion.story.topics import (
    did_wrong,
    hangs_over,
    is_out,
    opens_by_acting,
    shields_another,
    topics_of,
    was_wronged,
)
from companion.story.view import View
from companion.suggest.scenes.phrasing import phrase_for
from companion.suggest.scenes.roles import facts_of
from companion.suggest.scenes.tables import ON_THE_MOVE, setting_of

LIVELIEST = 5
LONGEST_WAIT = 4
# A thread gets worse by itself too, a step in this many scenes.
RIPENS_EVERY = 3
# The scenes for which what play left is still a sore point, if nobody takes it up.
BLOWS_OVER = 2
# What a card can continue besides a kind of thread: a person who is in none, a debt or promise that is owed to its
# holder, and a secret that is out.
FOR_A_PERSON, CLAIM, EXPOSED = READINGS = ("person", "claim", "exposed")
_FAMILY = re.compile(
    r"\b(?:\w*mother|\w*father|wife|widow|husband|sister|brother|(?:grand)?(?:son|daughter)|aunt|uncle|parent)\b"
)


@dataclass(frozen=True)
class Business:
    thread: Thread
    kind: str  # The thread's own, unless it is one of READINGS, or nobody is left to carry it.
    phrase: str  # Its name, as it reads after "about".
    facts: dict[str, frozenset[str]]  # The role conditions that men and people meet by their place in it.
    parts: frozenset[str]  # Those of its people.
    topics: frozenset[str]
    step: int  # The next step for it to take.
    last_seen: int  # The number of the last scene that continued it, or 0.
    news: bool = False  # The GM has just written it, or it is the cost of the scene just played.
    overdue: bool = False

    @cached_property
    def said(self) -> str:
        return fold(f"{self.thread.name}. {self.thread.text}")


def in_turn(view: View, most: int, deal: int = 0) -> list[tuple[Thread, bool]]:
    """The open threads that may be dealt, the next hand's first, each with whether it is overdue. `most` can fit."""
    fiction, numbers = view.fiction, _numbers(view)
    offered = {id: numbers[visit.scene] for visit in fiction.visits for id in visit.dealt}
    continued = {visit.thread: numbers[visit.scene] for visit in fiction.visits}
    named, at_a_head = _named_lately(view), {visit.thread for visit in fiction.visits if visit.step == HEAD}

    def liveliness(thread: Thread) -> float:
        age = view.state.scenes - max(thread.touched, continued.get(thread.id, 0))
        died = thread.origin == "casualty" and any(view.state.fodder.get(man) == "dead" for man in thread.about)
        grave = 3 * died + (thread.origin == "stake") + 1.5 * (thread.id in continued)
        grave -= 9 * (thread.id in at_a_head)
        return 6 * thread.kept + grave + 2 * bool(named.intersection(thread.about)) - min(age, 12) * 0.75

    def waited(thread: Thread) -> int:
        return view.state.scenes - max(offered.get(thread.id, thread.touched), continued.get(thread.id, 0))

    def claim(thread: Thread) -> float:
        """The scene just played is given a rest, and what it has just left is taken up."""
        rested = continued.get(thread.id) != view.state.scenes
        news = 0 if thread.id in offered else 9 if thread.origin == "casualty" and liveliness(thread) > 2 else 3
        return liveliness(thread) + 2.5 * waited(thread) + news + 8 * rested

    dealable = [one for one in fiction.open if _may_be_dealt(view, one)]
    just_left = {one.id for one in dealable if _is_news(view, one)}
    ranked = sorted(dealable, key=lambda one: (one.id in just_left, liveliness(one)), reverse=True)
    lively = sorted(ranked[:LIVELIEST], key=claim, reverse=True)
    overdue = sorted(lively, key=waited, reverse=True)
    # Only so many are forced on this hand as the next few could not hold in time.
    late = (place - most * max(LONGEST_WAIT - waited(one), 0) for place, one in enumerate(overdue, 1))
    overdue = overdue if most < 2 else overdue[: max((0, *late))]
    rest = [one for one in lively if one not in overdue]
    # Those that can wait no longer, and then what has just happened.
    queue = [*overdue[:most], *sorted((*overdue[most:], *rest), key=lambda one: most < 2 or one.id not in just_left)]
    # Each redeal moves the queue on, and so does a scene that was framed with no record of its hand.
    unrecorded = view.state.scenes - (numbers[fiction.visits[-1].scene] if fiction.visits else 0)
    turn = most * (deal + unrecorded) % max(len(queue), 1)
    queue = [*queue[turn:], *queue[:turn]]
    # With no record of who has waited, a thread that missed its turn would not get another in time.
    overdue += queue[:most] if unrecorded else []
    return [(one, one in overdue) for one in (*queue, *ranked[LIVELIEST:])]


def as_business(view: View, thread: Thread, out: dict[str, Status]) -> Business:
    """`out` is the people who are presumed dead or gone."""
    fiction, state, numbers = view.fiction, view.state, _numbers(view)
    words = f"{thread.name}. {thread.text}" if thread.origin == "gm" else thread.name
    topics = topics_of(words) | _his_part(thread, words)
    # Whoever is being looked for is not here to be met.
    if "missing" in topics and thread.kind in ("question", "loss"):
        sought = Names(fiction.people).found_in(thread.name)
        out = {**{id: "gone" for id in sought if (one := fiction.person(id)) and one.status == "alive"}, **out}
    people = {person.id: _facts(view, person, out) for person in _people_in(thread, fiction)}
    up = {*state.at_table, *state.standing, *(id for id, facts in people.items() if "out" not in facts)}
    concerned = [who for who in thread.about if who != thread.holder and (who in up or _is_over(thread, who, fiction))]
    kind, holders = _holders(view, thread, concerned)
    if thread.holder and thread.holder not in holders:
        concerned.insert(0, thread.holder)
    concerned = [who for who in concerned if [who] != holders]
    # The dead are what it is over. If the one on the other side has gone, nobody takes his place.
    living = [who for who in concerned if "dead" not in people.get(who, (state.fodder.get(who),))]
    counterpart = [who for who in living[:1] if who in up]
    # Those whom a threat concerns may as well be under it as behind it.
    if kind == "threat" and thread.kind == "threat" and thread.text:
        counterpart = [who for who in living if who in up and _is_behind(thread, who, people.get(who), fiction)][:1]
        # Talk of mortars is no warning of an attack when the danger is one of our own.
        topics -= {"attack"} if any("enemy" not in people[who] for who in counterpart) else set()
        counterpart = counterpart if not thread.holder or hangs_over(thread.text, name(thread.holder)) else []
    # A dead man cannot be paid.
    if kind == "debt" and concerned and not living:
        kind = "loss"
    # Bad blood runs both ways, so either man can lead.
    if kind == "grudge" and counterpart and counterpart[0] in SQUAD:
        holders = counterpart = [*holders, *counterpart]
    dead = [who for who in concerned if who not in up]
    its_own = filter(None, map(fiction.person, people))
    kin = [one.id for one in its_own if _is_kin(one, dead, fiction) or (dead and _is_called_kin(one, thread))]
    places = {
        "holder": holders,
        "owner": [thread.holder] if thread.holder in holders else [],
        # A man whom its words name is no bystander, whether or not the GM ticked him.
        "concerned": [
            *concerned,
            *(man for man in SQUAD if man in up and man not in holders and mentions(thread.text, man)),
        ],
        "counterpart": counterpart,
        "knows": thread.known_to,
        "kin": kin,
        "named": [who for who in thread.known_to if re.search(rf"\b{called(fiction.name(who))}\b", fold(thread.text))],
    }
    facts = dict(people)
    for fact, those in places.items():
        facts |= {who: facts.get(who, frozenset()) | {fact} for who in those}
    ties = (f"{tie.how} " for id in people if (person := fiction.person(id)) for tie in person.ties if id in dead)
    if dead and not any("dead" in people.get(who, (state.fodder.get(who),)) for who in dead):
        topics |= {"wounds"}
    returns = fiction.returns(thread.id) if thread.id else []
    all_know = len(state.at_table) > 3 and {*holders, *thread.known_to}.issuperset(state.at_table)
    told = any(one.step == HEAD for one in returns) or is_out(thread.text, name(holders[0]) if holders else "")
    if kind == "secret" and (told or all_know):
        kind = EXPOSED
    seen = numbers[returns[-1].scene] if returns else 0
    return Business(
        thread,
        kind,
        phrase_for(thread, fiction),
        facts,
        frozenset(person.part for id in people if (person := fiction.person(id))),
        topics | topics_of("".join(ties)),
        min(max(returns[-1].step + 1 if returns else 0, (state.scenes - thread.born) // RIPENS_EVERY), HEAD),
        seen,
        _is_news(view, thread),
    )


def _his_part(thread: Thread, words: str) -> set[str]:
    """Whether its holder did the wrong, suffered it, or only keeps quiet about another's."""
    if not thread.holder:
        return set()
    man = name(thread.holder)
    wronged = {"wronged"} if thread.origin == "quarrel" or was_wronged(thread.text, man) else set()
    if did_wrong(words, man):
        return {"guilt", *wronged}
    if thread.kind != "secret" or thread.origin != "gm" or not thread.text or "failing" in topics_of(words):
        return wronged
    return {"shielding" if shields_another(thread.text, man) else "guilt", *wronged}


def around(view: View, person: Person, out: dict[str, Status]) -> Business:
    """Business for a person who is in no thread: his loss if he is lost, and otherwise whatever he wants."""
    lost = out.get(person.id, person.status) != "alive"
    thread = Thread("", f"what happened to {person.name}", kind="loss", about=(person.id,), born=view.state.scenes)
    business = as_business(view, thread, out)
    # The GM has asked for him, so he can be reached.
    facts = business.facts | {person.id: business.facts[person.id] | {"at-hand"}}
    return business if lost else replace(business, kind=FOR_A_PERSON, facts=facts)


def _is_news(view: View, thread: Thread) -> bool:
    just_now = 0 < thread.born == view.state.scenes and thread.origin in ("gm", "casualty")
    return just_now and not (thread.id and view.fiction.returns(thread.id))


def _facts(view: View, person: Person, out: dict[str, Status]) -> frozenset[str]:
    facts = facts_of(person, out.get(person.id, person.status))
    moving = setting_of(view.text("briefing/mission")) in ON_THE_MOVE
    near = whereabouts.held_by_the_squad(person) if "prisoner" in facts else whereabouts.at_hand(view, person, moving)
    return facts | {"at-hand"} if near and "out" not in facts else facts


def _is_behind(threat: Thread, who: str, facts: frozenset[str] | None, fiction: Fiction) -> bool:
    if not facts:
        return False
    in_power = "enemy" in facts or ("superior" in facts and who == threat.about[0])
    return in_power or opens_by_acting(threat.text, fiction.name(who))


def _is_over(thread: Thread, lost: str, fiction: Fiction) -> bool:
    """Someone who has died since, and whom its words do not name, is not what a thread is about."""
    person = fiction.person(lost)
    named = re.search(rf"\b{called(fiction.name(lost))}", fold(f"{thread.name} {thread.text}"))
    return bool(named or not thread.text or thread.kind != "secret" or (person and person.status != "dead"))


def _holders(view: View, thread: Thread, concerned: list[str]) -> tuple[str, list[str]]:
    """The kind of card that suits it, and who can carry it. What is nobody's is the squad's."""
    state = view.state
    personal = thread.kind in ("secret", "debt", "promise", "grudge")
    if thread.owed and thread.holder in state.at_table:
        return CLAIM, [thread.holder]
    if thread.holder in state.at_table or ((personal or thread.kind == "threat") and thread.holder in state.standing):
        return thread.kind, [thread.holder]
    if thread.kind == "secret" and (keepers := [who for who in thread.known_to if who in state.at_table]):
        return thread.kind, keepers[:1]
    if not thread.holder and state.officer in state.at_table and thread.kind in ("debt", "promise"):
        return thread.kind, [who for who in concerned if who in state.at_table][:1] or [state.officer]
    grunts = [who for who in concerned if who in state.at_table][:1] or list(state.at_table)
    if thread.holder and personal:
        return "question" if thread.kind == "secret" or _laid_up(view, thread.holder) else "loss", grunts
    return {"secret": "question", "grudge": "threat"}.get(thread.kind, thread.kind), grunts


def _laid_up(view: View, man: str) -> bool:
    """Out of play with a light wound or shell shock, so that he is neither on stage nor mourned."""
    return man in view.state.fodder and man not in view.state.standing and view.state.fodder[man] not in LOST


def _people_in(thread: Thread, fiction: Fiction) -> list[Person]:
    """Those it names, and the family of any who are lost."""
    named = [person for id in (*thread.about, *thread.known_to) if (person := fiction.person(id))]
    lost = [person.id for person in named if person.status != "alive"] + [man for man in thread.about if man in SQUAD]
    family = (one for one in fiction.people if lost and one.status == "alive" and _is_kin(one, lost, fiction))
    return [*named, *family]


def _is_kin(person: Person, lost: list[str], fiction: Fiction) -> bool:
    """By a tie either way, or by a note on either, such as "Minh's mother"."""
    theirs = (tie for id in lost if (other := fiction.person(id)) for tie in other.ties if tie.to == person.id)
    if any(_FAMILY.search(fold(tie.how)) for tie in (*theirs, *(tie for tie in person.ties if tie.to in lost))):
        return True
    mourned = [(fiction.name(id), one.described if (one := fiction.person(id)) else "") for id in lost]
    return any(_notes_as_kin(person.described, name) or _notes_as_kin(note, person.name) for name, note in mourned)


def _is_called_kin(person: Person, thread: Thread) -> bool:
    """As in "his mother Bà Hạnh"."""
    return bool(re.search(rf"{_FAMILY.pattern},? {called(person.name)}\b", fold(thread.text)))


def _notes_as_kin(note: str, name: str) -> bool:
    last = re.escape(fold(name).rpartition(" ")[2])
    return bool(_FAMILY.search(fold(note)) and re.search(rf"\b{last}\b", fold(note)))


def _may_be_dealt(view: View, thread: Thread) -> bool:
    state = view.state
    away = thread.holder in state.grunts and thread.holder not in state.at_table
    away = away or (thread.kind in ("debt", "promise", "grudge") and _laid_up(view, thread.holder))
    # What a scene left between two men ends when one of them is carried out.
    between = [man for man in (thread.holder, *thread.about[:1]) if man in state.fodder]
    lapsed = not thread.kept and thread.kind != "loss" and any(man not in state.standing for man in between)
    # A graver or a later loss puts an earlier fight out of mind.
    if thread.origin == "casualty" and not thread.kept:
        lapsed = any(_overshadows(view, other, thread) for other in view.fiction.open)
    # Nobody has made anything of it.
    if thread.origin not in ("gm", "stake") and not (thread.kept or view.fiction.returns(thread.id)):
        lapsed = lapsed or state.scenes - thread.born > BLOWS_OVER
        # That a lost conflict or a wound rankles is only a guess. A GM who writes threads would have said so.
        if thread.origin in ("quarrel", "wound"):
            lapsed = lapsed or any(one.origin == "gm" for one in view.fiction.open)
    return not (away or lapsed) and not gate.withholds(view.desk.limits, as_suggested(thread, view.fiction))


def as_suggested(thread: Thread, fiction: Fiction) -> gate.Suggestion:
    """What a thread brings to mind. Nobody has read the GM's own words for subjects, nor his notes on its people."""
    theirs = (f"{one.part} {one.described}" for who in thread.about if (one := fiction.person(who)))
    typed = thread.origin != "casualty" or thread.kept
    return gate.Suggestion("\n".join((thread.name, thread.text, *theirs)), thread.tags, unread=typed)


def _overshadows(view: View, other: Thread, fight: Thread) -> bool:
    def deadly(thread: Thread) -> bool:
        people = (view.fiction.person(who) for who in thread.about)
        return "dead" in (*map(view.state.fodder.get, thread.about), *(one.status for one in people if one))

    return other.kind == "loss" and other.born > fight.born and (deadly(other) or not deadly(fight))


def _named_lately(view: View) -> set[str]:
    """The people whom the last scene's notes name."""
    scene = view.story.current.id
    notes = [text.body for text in view.entries(scene) if text.key.startswith(texts.scene_key(scene, "note"))]
    return set(Names(view.fiction.people).found_in("\n".join(notes))) - SQUAD.keys() if notes else set()


def _numbers(view: View) -> dict[int, int]:
    return {scene.id: scene.number for scene in view.story.scenes}
