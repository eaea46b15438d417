"""Reading a View into a Situation."""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import datetime
from itertools import combinations
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.rules import events as e
from companion.rules.editions import LEAVES, Status
from companion.rules.squad import GM, name
from companion.story import gate, tension, texts, whereabouts
from companion.story.accents import fold
from companion.story.arising import LOST
from companion.story.chapters import Chapter
from companion.story.place_names import with_a_preposition
from companion.story.presumed import fodder_away, presumed_out
from companion.story.view import View
from companion.suggest.scenes.cards import GAME_SLOTS, Card, telling_words
from companion.suggest.scenes.naming import own_names, places_of
from companion.suggest.scenes.prepared import minutes_left
from companion.suggest.scenes.roles import LIGHTLY_HURT, born_facts, is_held
from companion.suggest.scenes.situation import Outcome, Situation, Tie
from companion.suggest.scenes.tables import ON_THE_MOVE, setting_of, surroundings_of

RECENT = 3  # For how many scenes a loss, a wound or an outcome is still news.
_WITNESSES = ("elder", "grandmother", "farmer", "woman", "interpreter", "reporter", "chaplain")
_TIES = {
    "wounded": "hurt-him",
    "defied": "defied-him",
    "sided": "backed-him",
}


class _Harm(NamedTuple):
    fought: bool
    beaten: bool
    statuses: dict[str, Status]  # What the scene left each man it touched, Grunts too.
    spenders: dict[str, str]  # Whose fallout did it.
    results: dict[frozenset[str], str]  # For each pair in a conflict, the one who last beat the other, or empty.


_HARM: WeakKeyDictionary[Chapter, _Harm] = WeakKeyDictionary()


def survey(view: View, cards: Mapping[str, Card], now: datetime | None = None) -> Situation:
    state, scenes = view.state, view.story.scenes
    final = bool(state.endgame and state.endgame.stage == "final-scene")
    grunts = tuple(state.at_table)
    harms = [(scene.number, _harm(scene)) for scene in scenes]
    touched = {man: number for number, harm in harms for man in harm.statuses}
    wounded = {man for _, harm in harms[-RECENT:] for man, was in harm.statuses.items() if was != "shell-shocked"}
    badly = {man for _, harm in harms for man, was in harm.statuses.items() if was == "evacuated"}
    beaten = next((harm.beaten for _, harm in reversed(harms) if harm.fought), False)
    lost = {man: touched.get(man, 0) for man, status in state.fodder.items() if not state.rules.stands(status)}
    spenders = {man: harm.spenders.get(man, "") for _, harm in harms for man in harm.statuses}
    titles = [view.text(texts.scene_key(scene.id, "title")) for scene in scenes if not scene.card]
    titles += [view.text(texts.scene_key(scene.id, "place")) for scene in scenes[-RECENT:] if not scene.card]
    fiction, out = view.fiction, presumed_out(view)
    names, by_hand = own_names(view, out), dict(fiction.burden_kinds)
    entries = {(man, one.id): texts.burden_key(man, one.id) for man in grunts for one in state.grunts[man].entries}
    numbers, leads = (
        {scene.id: scene.number for scene in scenes},
        [(man, one.number) for one in scenes for man in _leads(one)],
    )
    recent = {man for man, number in lost.items() if number > max(len(scenes) - RECENT, 0)}
    recent |= {man for _, harm in harms[-1:] for man in harm.statuses if man in state.standing}
    history = {
        "wounded": wounded,
        "injured": wounded | badly,
        "beaten": set(grunts if beaten else ()),
        "recent": recent,
    }
    mission, places = view.text("briefing/mission"), places_of(view)
    setting = setting_of(mission)
    return Situation(
        # The first game in every data folder may have the same id.
        seed=" ".join((view.id, *state.grunts)),
        grunts=grunts,
        standing=tuple(state.standing),
        profiles={man: state.grunts[man].profile for man in grunts},
        facts=_facts(view, history),
        limits=view.desk.limits,
        names=names,
        scenes=len(scenes),
        used={scene.card: scene.number for scene in scenes if scene.card},
        lately=frozenset(cards[scene.card].moment for scene in scenes[-2:] if scene.card in cards),
        just_cast=frozenset(man for scene in scenes[-2:] for man in scene.cast),
        led=Counter(man for man, _ in leads),
        last_led=dict(leads),
        dice={} if state.draft else {man: len(state.pool(man)) for man in grunts if not state.grunts[man].locked},
        gm_dice=None if state.draft else len(state.gm_pool),
        burdens={man: _open_entries(view, man) for man in grunts},
        outcomes=_outcomes(view, cards),
        recalls={scene.number: cards[scene.card].recall for scene in scenes if scene.card in cards},
        ties=_ties(view),
        targets={man: act.who for man, act in tension.likely_targets(view.story).items()} if final else {},
        lost=lost,
        chosen_by={man: spenders[man] for man in lost if spenders.get(man) in state.grunts},
        played=telling_words(" ".join(titles)),
        fights=tuple(number for number, harm in harms if harm.fought),
        minutes_left=minutes_left(view.desk.finish_at, now),
        fight_every=view.desk.fight_every,
        final=final,
        told=bool(mission or places or view.text("briefing/place") or any(titles)),
        has_own_threads=any(thread.origin == "gm" for thread in fiction.open),
        mission=_if_allowed(view, mission),
        here=_here(view, setting, names),
        witness=_witness(view, out),
        storied=whereabouts.men_with_a_story(view),
        setting=setting,
        surroundings=surroundings_of(f"{view.text('briefing/place')} {mission}"),
        said=whereabouts.said_lately(view),
        places=places,
        offered={card: numbers[visit.scene] for visit in fiction.visits for card in visit.cards},
        fiction=fiction,
        presumed_out=out,
        taken_names=frozenset(word for person in fiction.people for word in fold(person.name).split()[-1:]),
        lost_parts=frozenset(one.part for one in fiction.people if one.status != "alive" or one.id in out) - {*names},
        burden_kinds={entry: by_hand[key] for entry, key in entries.items() if key in by_hand},
        private_entries=frozenset(
            entry for entry, key in entries.items() if (text := view.entry(key)) and text.private
        ),
    )


def _here(view: View, setting: str, names: dict[str, tuple[str, ...]]) -> str:
    moving = setting in ON_THE_MOVE
    held = [] if moving else [*names.get("base", ()), *names.get("hill", ())]
    # His first place is where the story starts, and only a squad that is holding it is still there.
    there = not view.state.scenes or bool(setting and not moving)
    first = [with_a_preposition(place) for place in view.desk.places[:1] if there]
    known = (whereabouts.here(view, moving), *(one for one in (*held, *first) if not whereabouts.lies_ahead(view, one)))
    return next(filter(None, (_if_allowed(view, place) for place in known)), GAME_SLOTS["here"])


def _witness(view: View, out: Collection[str]) -> str:
    """A card will put him under fire, so there is none where that crosses a line."""
    for person in whereabouts.lately_with_the_squad(view):
        met = person.part in _WITNESSES and person.status == "alive" and person.id not in out and not is_held(person)
        said = gate.Suggestion(f"{person.name} {person.described}", ("harm-to-civilians",))
        if met and whereabouts.at_hand(view, person, True) and not gate.withholds(view.desk.limits, said):
            return person.name
    return ""


def _if_allowed(view: View, words: str) -> str:
    return "" if gate.withholds(view.desk.limits, gate.Suggestion(words)) else words


def _leads(scene: Chapter) -> list[str]:
    """A scene of the GM's own belongs to whoever fought it out, or else to its one or two Grunts."""
    if scene.card:
        return [scene.lead] if scene.lead else []
    sides = [who for opened in scene.events(e.ConflictOpened) for camp in opened.camps for who in camp if who != GM]
    present = [man for man in scene.cast if man in scene.grunts]
    return list(dict.fromkeys(filter(None, (scene.lead, *(sides or (present if len(present) <= 2 else ()))))))


def _harm(scene: Chapter) -> _Harm:
    if (known := _HARM.get(scene)) is None:
        statuses: dict[str, Status] = {}
        spenders: dict[str, str] = {}
        results: dict[frozenset[str], str] = {}
        sides: list[str] = []
        fought = scene.away and scene.kind == "action"
        beaten = any(one.winner != "officer" for one in scene.events(e.ActionDecided)[-1:])
        beaten = beaten or any(one.victory is False for one in scene.events(e.OutcomeRecorded))
        for _, event in scene.beats:
            if isinstance(event, e.FalloutSpent | e.OutcomeRecorded):
                statuses |= {hit.who: LEAVES[hit.effect] for hit in event.hits}
                spenders |= {hit.who: event.spender if isinstance(event, e.FalloutSpent) else "" for hit in event.hits}
            elif isinstance(event, e.StatusSet):
                statuses[event.who] = event.status
                spenders.pop(event.who, None)
            elif isinstance(event, e.ConflictOpened):
                sides = [who for camp in event.camps for who in camp if who != GM]
            elif isinstance(event, e.ConflictResolved):
                for pair in map(frozenset, combinations(sides, 2)):
                    won = pair.intersection(event.winners)
                    results[pair] = min(won) if len(won) == 1 else ""
            fought = fought or isinstance(event, e.FirefightBegan)
        known = _HARM[scene] = _Harm(fought, beaten, statuses, spenders, results)
    return known


def _facts(view: View, history: dict[str, set[str]]) -> dict[str, frozenset[str]]:
    """`history` is the men of whom each of its facts is true."""
    state, facts = view.state, {}
    here = state.at_table
    officer = state.command[0]
    for man in here:
        holds = {"officer": man == officer, "alone": len(here) == 1} | {fact: man in history[fact] for fact in history}
        facts[man] = {"man", "grunt", state.grunts[man].profile, *(fact for fact in holds if holds[fact])}
    away = fodder_away(view)
    for man, status in ((man, status) for man, status in state.fodder.items() if man not in away):
        if state.rules.stands(status):
            holds = {"shaken": status == "shell-shocked", "officer": man == officer, "recent": man in history["recent"]}
            facts[man] = {"man", "fodder", *(fact for fact in holds if holds[fact])}
        else:
            facts[man] = {"out", status if status in LOST else LIGHTLY_HURT, *["recent"] * (man in history["recent"])}
    return {man: frozenset(his | born_facts(man)) for man, his in facts.items()}


def _open_entries(view: View, man: str) -> tuple[tuple[int, str], ...]:
    written = ((id, words) for id, words, resolved in view.burdens(man) if words.strip() and not resolved)
    return tuple(
        (id, words)
        for id, words in written
        if not gate.withholds(view.desk.limits, gate.Suggestion(words, unread=True))
    )


def _outcomes(view: View, cards: Mapping[str, Card]) -> dict[str, Outcome]:
    """Each Grunt's latest stakes that came true, until a scene of his has followed them up."""
    found: dict[str, Outcome] = {}
    for scene in view.story.scenes[-RECENT:]:
        card = cards.get(scene.card)
        if card and "outcome" in card.slots:
            found.pop(scene.lead, None)
        # One of our cards with no `recall` is a private matter, and not the talk of the company.
        if card and not (card.recall or card.own):
            continue
        for resolved in scene.events(e.ConflictResolved):
            for man in scene.grunts:
                key = texts.stake_key(scene.id, resolved.conflict, man, winning=man in resolved.winners)
                if (words := view.text(key).strip()) and not gate.withholds(view.desk.limits, gate.Suggestion(words)):
                    found[man] = Outcome(words, scene.number, man in resolved.winners)
    # Stakes are quoted in the present tense, which would put a man who is out back on his feet.
    out = [name(man) for man in view.state.fodder if man not in view.state.standing]
    return {man: came for man, came in found.items() if not any(gone in came.words for gone in out)}


def _ties(view: View) -> dict[tuple[str, str], tuple[Tie, ...]]:
    latest = {(act.who, act.whom, _TIES.get(act.deed)): act.scene for act in tension.acts(view.story)}
    # Only a pair's latest result counts: an older win has been answered.
    results = {pair: (won, scene.number) for scene in view.story.scenes for pair, won in _harm(scene).results.items()}
    latest |= {(won, min(pair - {won}), "beat-him"): scene for pair, (won, scene) in results.items() if won}
    ties: dict[tuple[str, str], tuple[Tie, ...]] = {}
    for (who, whom, fact), scene in latest.items():
        if fact:
            ties[who, whom] = (*ties.get((who, whom), ()), Tie(fact, scene))
    return ties
