"""Our own cards and tables."""

import re
from collections import Counter
from functools import lru_cache

import pytest

from companion.rules.profiles import RING
from companion.rules.squad import SQUAD, name
from companion.story.limits import Limits
from companion.suggest.scenes import GROUPS, hooks, load_deck, name_lists
from companion.suggest.scenes.cards import MOMENTS
from companion.suggest.scenes.casting import castings, lacks
from companion.suggest.scenes.roles import born_facts
from companion.suggest.scenes.situation import Outcome, Situation, Tie
from companion.suggest.scenes.tables import burden_kinds, kind_of
from companion.suggest.scenes.wording import prompt_for

pytestmark = pytest.mark.slow

EVERY_CARD = load_deck().cards
CARDS = [card for card in EVERY_CARD if not card.thread]
BROKEN = re.compile(r"\$[a-z]|[{}]|  | [,.;:?]|[.,;]{2}|“[.”]|[.?] [a-z]|\b(\w+) \1\b(?<!had had)|\b(?:an?|the) the\b")
TIES = tuple(Tie(fact, 1) for fact in ("hurt-him", "defied-him", "beat-him", "backed-him"))
GRUNT, FODDER, OUT = (
    {"man", "grunt", "officer"},
    {"man", "fodder", "shaken", "recent"},
    {"out", "dead", "evacuated", "recent"},
)
FIT = FODDER - {"shaken"}
ENTRIES = {
    "faith": "He no longer prays, and misses it",
    "debt": "He owes money to his brother",
    "habit": "He cannot sleep without whiskey",
    "promise": "He promised to bring a neighbor’s boy home safe",
    "secret": "He cannot read well, and hides it",
    "guilt": "He fired at a sound",
    "home": "He left his Brother behind",
    "fear": "He froze once",
}
# The lead's facts, and those that the other fifteen take in turn. Between them they meet every condition.
WORLDS = [
    ({"officer", "wounded", "alone", "beaten"}, (FODDER,)),
    ({"wounded", "injured"}, (FODDER,)),
    ({"officer"}, (GRUNT - {"officer"},)),
    (set(), (GRUNT,)),
    (set(), (GRUNT, OUT)),
    (set(), (OUT, FODDER)),
    (set(), (FODDER, OUT)),
    ({"officer", "wounded", "beaten"}, (FIT, OUT, FIT, FODDER, OUT - {"recent"})),
    (set(), (FIT, OUT, FIT)),
]


@lru_cache(maxsize=1024)
def situation(lead, profile, world, cue):
    his, theirs = WORLDS[world]
    facts = {man: theirs[at % len(theirs)] for at, man in enumerate(SQUAD)} | {lead: {"man", "grunt", *his}}
    grunts = tuple(man for man in SQUAD if "grunt" in facts[man])
    return Situation(
        seed=lead,
        grunts=grunts,
        standing=tuple(man for man in SQUAD if "fodder" in facts[man]),
        profiles=dict.fromkeys(grunts, profile),
        facts={man: frozenset(facts[man] | born_facts(man)) for man in SQUAD},
        limits=Limits(lines=()),
        burdens={lead: tuple(enumerate((*ENTRIES.values(), cue), 1))},
        chosen_by=dict.fromkeys(SQUAD, lead),
        outcomes={lead: Outcome("He keeps the radio", 1)},
        ties={(man, lead): TIES for man in grunts if man != lead},
    )


def renderings(card):
    """Every Profile of every lead, and every man in every other role."""
    cast_already, cue = set(), "".join(card.cues[:1]).replace("*", "")
    for lead in SQUAD:
        for world in range(len(WORLDS)):
            game = situation(lead, RING[0], world, cue)
            for parts in () if lacks(card, lead, game) else castings(card, lead, game):
                new = {(slot, man, man in game.grunts) for slot, man in parts.items()} - cast_already
                cast_already |= new
                for profile in RING if ("lead", lead, True) in new else RING[:1] if new else ():
                    yield profile, parts, prompt_for(card, parts, situation(lead, profile, world, cue))


def test_the_deck_loads_whole():
    assert load_deck().problems == ()
    assert sum(card.from_game for card in CARDS) == 13
    assert min(Counter(card.kind for card in CARDS).values()) >= 6
    assert {card.moment for card in CARDS} == {"", *MOMENTS}
    assert len({card.title for card in EVERY_CARD}) == len(EVERY_CARD)


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_a_card_reads_whole_for_every_profile_and_role_it_allows(card):
    assert len(card.profiles) >= 3
    assert len(card.orders) >= 3 if card.kind == "action" else card.stakes
    assert not BROKEN.search(card.summary)
    texts = {}
    for profile, parts, prompt in renderings(card):
        texts.setdefault(prompt.lead, {}).setdefault(profile, prompt.text)
        assert len(set(parts.values())) == len(parts)
        assert name(prompt.lead) in prompt.text
        assert prompt.place and not BROKEN.search(prompt.place)
        assert {who for who, _, _ in prompt.stakes} <= set(prompt.sides)
        assert len(prompt.sides) == (0 if card.kind == "action" else 2)
        for words in (prompt.text, prompt.why, *prompt.orders, *(w for _, *both in prompt.stakes for w in both)):
            assert not BROKEN.search(words), words
            assert not words[0].islower() and words.rstrip("”")[-1] in ".?", words
    assert texts
    for by_profile in texts.values():
        assert len(set(by_profile.values())) == min(len(card.profiles) + 1, len(RING))


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_a_card_is_two_or_three_sentences_that_end_on_a_question_or_a_spoken_demand(card):
    for told in map(card.told_for, ("", *RING)):
        assert len(told.split()) <= 75 and len(re.findall("[.?]", told)) in (2, 3), told
        assert told.endswith(("?", "”")), told


def test_every_kind_of_burden_entry_is_known_by_its_words_and_has_a_card():
    assert [kind_of(entry) for entry in ENTRIES.values()] == list(ENTRIES) and ENTRIES.keys() == burden_kinds().keys()
    assert kind_of("He is a good person, since Tuesday") == ""
    assert {kind for card in CARDS for kind in card.burden} == {*ENTRIES, "any"}


def test_no_sentence_is_used_on_two_cards():
    sentences = Counter(words for card in EVERY_CARD for words in card.wording() if words.endswith((".", "?", "”")))
    assert [words for words, times in sentences.items() if times > 1] == []


def test_sexual_violence_is_never_a_squad_members_act_or_anyones_stakes():
    (card,) = (card for card in CARDS if "sexual-violence" in card.tags)
    assert list(card.roles) == ["lead"]
    assert all("statement" in winning for _, winning, _ in card.stakes)
    assert not [other.id for other in EVERY_CARD if other is not card and re.search(r"\brap(e|ing)", other.summary)]


def test_each_of_the_sixteen_has_hooks_of_his_own():
    assert hooks().keys() == SQUAD.keys()
    assert all(len(lines) >= 3 and all(name(man) in line for line in lines) for man, lines in hooks().items())


def test_the_name_lists_keep_their_diacritics_and_clash_with_no_man_of_the_squad():
    assert {listed.group for listed in name_lists().values()} == GROUPS.keys()
    assert "Nguyễn Thị Hạnh" in name_lists()["woman"].names
    words = {word for listed in name_lists().values() for one in listed.names for word in one.split()}
    assert not words & {word for man in SQUAD.values() for word in (man.surname, man.call_sign)}


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("harm-to-children", r"\b(baby|child|children|infant)\b|\$(boy|girl)"),
        ("harm-to-animals", r"\b(dog(?! tags)|puppy|buffalo)\b"),
        ("drugs", r"\b(heroin|dope|opium|drunk|whiskey|marijuana)\b"),
    ],
)
def test_a_card_carries_the_tag_for_what_it_speaks_of(tag, words):
    assert [card.id for card in CARDS if tag not in card.tags and re.search(words, " ".join(card.wording()))] == []
