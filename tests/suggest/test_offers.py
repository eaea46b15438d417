"""Everything that the app offers passes the gate, and a new kind of offer cannot be added without saying so here."""

import ast
import random
from dataclasses import replace
from functools import cache

import pytest

from companion.paths import PACKAGE, PROMPTS
from companion.rules import engine
from companion.rules.moves import FrameScene
from companion.rules.state import Hit
from companion.story import gaps
from companion.story.desk import OwnCard
from companion.story.limits import Limits
from companion.story.phrases import tokens
from companion.suggest import scenes
from companion.suggest.ideas import burden_ideas
from companion.suggest.scenes import cast_card, deal, load_deck
from companion.suggest.stakes import Stake, draft_stakes, load_library
from companion.table import catching, framing, people, prep, stakes, threads
from tests.suggest.operations.test_operations import begun
from tests.suggest.scenes.playing import idle, started
from tests.suggest.test_falls import fight
from tests.suggest.test_outcomes import fought


def prompts(limits):
    game = started()
    game.set_desk(limits=limits)
    return [f"{one.suggestion.words} {one.hook}" for one in deal(game.view(), load_deck(), count=12)]


def framed_before_the_line(limits):
    """A squad card's stakes, and an action card's orders and complications."""
    for card in ("the-dog", "fog"):
        game = started()
        idle(game)
        framing.frame(game, cast_card(game.view(), load_deck(), card))
        game.set_desk(limits=limits)
        offer = framing.offer_for(game.view())
        yield from (offer.hook, *offer.orders, *map(" ".join, (*offer.stakes, *offer.worse)))


def drafts(limits):
    for head_on in (False, True):
        stake = Stake("I keep my radio", "cowboy", "jewel", opposing="I take it", head_on=head_on, limits=limits)
        for page in range(3):
            yield from (draft.text for draft in draft_stakes(replace(stake, page=page), load_library()).drafts)


def firefights(limits):
    """Each moment of one firefight, under these limits."""
    game, luck = started(), random.Random(1)
    game.set_desk(limits=limits)
    game.play(FrameScene("action"))
    while game.state.firefight:
        yield game.view()
        game.play(luck.choice(engine.legal_moves(game.state, luck.choice(engine.questions(game.state)))))


def complications(limits):
    return [one.suggestion.words for view in firefights(limits) for one in scenes.complications(view)]


def fallout_reasons(limits):
    view = next(firefights(limits))
    return scenes.fallout_reasons(view, [Hit(man, "wound") for man in view.state.standing]).values()


def epilogue_questions(limits):
    game = started()
    threads.add_thread(game, "the missing payroll")
    game.set_desk(limits=limits)
    return [one.text for one in scenes.epilogue_questions(game.view(), "cowboy")]


def ideas(limits):
    return [idea.text for some in burden_ideas(limits).values() for idea in some]


def from_an_operation(limits):
    game = begun("fog-on-hill-740")
    game.set_desk(limits=limits)
    briefing, fiction = game.desk.briefing, game.view().fiction
    yield from (one.text for one in (*briefing.told(limits), *briefing.ideas(limits), *fiction.threads))
    yield from (person.note for person in fiction.people)
    yield from (one.suggestion.words for one in deal(game.view(), load_deck()))


def ways_to_fall(limits):
    game = fight("A sniper had the trail.", ("bull", "kill"), ("skid", "wound"))
    game.set_desk(limits=limits)
    men = catching.fallen(game.view(), game.view().story.current)
    return [words for man in men for blank in man.blanks for words in blank.offers]


def fight_outcomes(limits):
    game = fought("fog", 0)
    game.set_desk(limits=limits)
    return catching.question(game.view(), gaps.just_now(game.view())).offers


# Each part of prompts/ that is offered to the table, with every way in which it is reached.
OFFERED = {
    "diary": (ways_to_fall, fight_outcomes),
    "operations": (from_an_operation,),
    "scenes": (prompts, framed_before_the_line),
    "stakes": (drafts,),
    "tables/burdens.yaml": (ideas,),
    "tables/complications.yaml": (complications,),
    "tables/epilogues.yaml": (epilogue_questions,),
    "tables/fallout.yaml": (fallout_reasons,),
    "tables/hooks.yaml": (prompts, framed_before_the_line),
    "tables/names.yaml": (prompts,),
}
# What a model sends back is gated in tests/suggest/model and tests/table/test_drafting.py.
NOT_OFFERED = {"lines", "model", "sample"}
NOT_OFFERED |= {f"tables/{name}.yaml" for name in ("burden-kinds", "grounds", "lengths", "settings", "surroundings")}


def test_every_list_of_words_is_known_to_be_offered_or_not():
    parts = {path.relative_to(PROMPTS).as_posix() for path in (*PROMPTS.iterdir(), *(PROMPTS / "tables").iterdir())}
    assert parts - {"tables"} == OFFERED.keys() | NOT_OFFERED


@pytest.mark.slow
@pytest.mark.parametrize("offers", dict.fromkeys(way for ways in OFFERED.values() for way in ways))
def test_a_line_on_a_common_word_keeps_it_out_of_whatever_is_offered(offers):
    assert "the" in tokens(" ".join(offers(Limits())))
    assert "the" not in tokens(" ".join(offers(Limits(("the",)))))


@cache
def sources():
    return {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}


def nodes(word, kind):
    for name, source in sources().items():
        if word in source:
            yield from ((name, node) for node in ast.walk(ast.parse(source)) if isinstance(node, kind))


def test_whatever_can_be_veiled_has_the_gates_shape():
    def members(node):
        return {getattr(one, "name", None) or getattr(getattr(one, "target", None), "id", "") for one in node.body}

    shapes = [node for name, node in nodes("veiled", ast.ClassDef) if name.startswith(("suggest/", "story/"))]
    assert [node.name for node in shapes if "veiled" in members(node) and "suggestion" not in members(node)] == []


def test_only_the_gate_marks_a_suggestion_as_veiled():
    marking = {name for name, node in nodes("veiled", ast.keyword) if node.arg == "veiled"}
    assert {name for name in marking if name.startswith(("suggest/", "story/"))} == {"story/gate.py"}


def test_an_untagged_card_of_the_gms_own_is_veiled_and_withheld_by_its_words():
    game = started()
    prep.keep_card(game, OwnCard("mine", "The shed", "Raven has a prisoner tied, and has begun to torture him."))
    prep.star(game, load_deck(), "mine")

    def dealt(limits):
        game.set_desk(limits=limits)
        return [one.veiled for one in deal(game.view(), load_deck()) if one.id == "mine"]

    assert dealt(Limits()) == [False]
    assert dealt(Limits(veils=("torture",))) == [True]
    assert dealt(Limits(("captivity",))) == []


@pytest.mark.slow
def test_a_stake_whose_aim_crosses_a_line_is_not_repeated_however_it_is_put():
    stake = Stake("I say a few words over him", "cowboy", "jewel")
    assert "few words" in draft_stakes(stake, load_library()).drafts[0].text
    answer = draft_stakes(replace(stake, limits=Limits(("gore",))), load_library())
    assert "Graphic wounds" in answer.notice and not any("few words" in draft.text for draft in answer.drafts)


@pytest.mark.parametrize(
    ("note", "is_a_child"),
    [
        ("twelve, runs errands for Saint", True),
        ("Tư's niece, aged 9", True),
        ("a ten-year-old who sells sodas", True),
        ("a widow with a six-year-old", False),
        ("twenty-two years old", False),
        ("three tours as a medic", False),
    ],
)
def test_an_age_in_a_persons_note_makes_him_a_child_to_the_gate(note, is_a_child):
    game = started()
    people.add_person(game, "Lộc", note=note)
    assert ("harm-to-children" in stakes.in_game(Stake("I find Lộc"), game.view()).subjects) == is_a_child


def test_a_child_who_is_known_only_by_name_is_still_a_child():
    game = started()
    idle(game)
    boy = people.add_person(game, "Minh", part="boy", status="dead")
    assert deal(game.view(), load_deck(), about=boy.id)
    game.set_desk(limits=Limits(("harm-to-children",)))
    assert [one for one in deal(game.view(), load_deck(), about=boy.id) if "Minh" in one.suggestion.words] == []
    stake = stakes.in_game(Stake("I carry Minh home", "cowboy"), game.view())
    assert [draft for draft in draft_stakes(stake, load_library()).drafts if "Minh" in draft.text] == []
