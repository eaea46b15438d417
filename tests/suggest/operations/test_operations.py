"""Our operations, played; and operation files."""

import re
from random import Random
from unicodedata import normalize

import pytest

from companion.paths import PROMPTS, ROOT
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.squad import SQUAD
from companion.story import gate
from companion.story.desk import OwnCard
from companion.story.limits import Limits
from companion.story.presumed import presumed_out
from companion.story.subjects import SUBJECTS
from companion.suggest.ideas import burden_ideas
from companion.suggest.operations import load_operations
from companion.suggest.scenes import cast_card, deal, load_deck
from companion.table import files, framing, length, operation_files, operations, people, prep, threads
from tests.suggest.scenes.playing import THREE, first_prompts, idle, settle, started

pytestmark = pytest.mark.slow

OURS = ("eighth-month-rice", "fog-on-hill-740", "the-long-way-down")
EVERY_LINE = Limits(lines=tuple(SUBJECTS))
AN_EVENING = length.fitted(Rules(), THREE, (), 180)
each = pytest.mark.parametrize("id", OURS)


def begun(id, grunts=THREE, rules=None, seed=0, data=None):
    operations.begin(game := started(grunts, rules, seed), id, load_operations(data).get(id))
    return game


def hand(game):
    return deal(game.view(), load_deck())


def test_ours_are_three():
    assert tuple(load_operations().by_id) == OURS


@each
def test_each_is_whole_and_needs_no_particular_man(id):
    one = load_operations().get(id)
    assert not any(load_deck().get(card.id) for card in one.deck)
    kinds = [card.kind for card in one.deck]
    assert one.place and one.season and len(one.briefing) == 3 and len(one.burdens) == 8
    assert 5 <= len(one.people) <= 8 and len(one.threads) == 3 and not one.men
    assert len(kinds) >= 10 and kinds.count("action") == 3 and kinds[-1] == "final" and one.deck[0].moment == "opener"
    assert {tag for card in one.deck for tag in card.tags} <= set(
        one.subjects
    ) and "sexual-violence" not in one.subjects


@each
@pytest.mark.parametrize("edition", ["third-printing", "2005"])
@pytest.mark.parametrize("grunts", [("ram", "bull"), THREE, tuple(SQUAD)[2:9]])
def test_the_opener_leads_and_every_card_can_be_cast(id, edition, grunts):
    game, cards = begun(id, grunts, Rules(edition=edition)), load_operations().get(id).deck
    assert hand(game)[0].id == cards[0].id and not presumed_out(game.view())
    for card in cards:
        prompt = cast_card(game.view(), load_deck(), card.id)
        assert "$" not in prompt.suggestion.words and (len(prompt.stakes) == 2 or len(prompt.orders) == 3)
    assert {one.holder for one in game.view().fiction.threads} <= {"", *grunts}


@each
def test_its_cards_come_up_through_a_game_and_end_it(id):
    game, cards = begun(id, rules=AN_EVENING, seed=2), load_operations().get(id).deck
    led = [prompts[0].id for _, prompts in first_prompts(game, 2)]
    own = [one for one in led if one in {card.id for card in cards}]
    # A game may end too soon for all of them.
    assert len(own) == len(set(own)) >= min(8, len(led) / 2) and led[-1] == cards[-1].id


@each
def test_with_every_subject_a_line_it_still_plays_and_nothing_crosses_one(id):
    game, cards = begun(id, rules=AN_EVENING), load_operations().get(id).deck
    game.set_desk(limits=EVERY_LINE)
    view, briefing = game.view(), game.desk.briefing
    told, ideas = briefing.told(EVERY_LINE), burden_ideas(EVERY_LINE, briefing.burdens)["This operation"]
    assert len(told) >= 2 and len(ideas) >= 4 and len(view.fiction.people) >= 5 and len(view.fiction.threads) == 3
    shown = [one.text for one in (*told, *ideas, *view.fiction.threads)] + [one.body for one in view.entries(None)]
    shown += [f"{one.name}: {view.fiction.described(one)}" for one in view.fiction.people]
    hands = [prompts for _, prompts in first_prompts(game, 0)]
    shown += [prompt.suggestion.words for prompts in hands for prompt in prompts]
    assert all(hands) and hands[0][0].id in [card.id for card in cards if card.moment == "opener"]
    assert hands[-1][0].id == cards[-1].id
    assert [words for words in shown if gate.withholds(EVERY_LINE, gate.Suggestion(words))] == []
    assert not re.search("Tèo|Liên", " ".join(shown))


def test_a_line_withdraws_the_prisoner_and_lifting_it_brings_her_back():
    game = begun("the-long-way-down")
    game.set_desk(limits=Limits(lines=("captivity",)))
    people.add_person(game, "Bà Tư")
    assert hand(game)[0].id == "the-short-way" and not game.view().fiction.person("p1")
    game.set_desk(limits=Limits())
    assert hand(game)[0].people == ("Doctor Liên",)


@pytest.mark.parametrize(
    "lose",
    [
        lambda game: people.change_person(game, "p1", status="dead"),
        lambda game: people.change_person(game, "p1", status="gone"),
        lambda game: people.remove_person(game, "p1"),
        lambda game: game.write("debrief", "Bà Nhàn was killed."),
    ],
)
def test_no_card_puts_a_lost_person_on_stage(lose):
    lose(game := begun("eighth-month-rice"))
    for turn in range(8):
        game.set_desk(deal=turn)
        assert all("Bà Nhàn" not in prompt.people for prompt in hand(game))


@pytest.mark.parametrize("escapes", [True, False])
def test_one_whom_a_stake_sends_away_is_kept_off_stage_only_if_it_came_true(escapes):
    game = begun("the-long-way-down")
    framing.frame(game, prompt := cast_card(game.view(), load_deck(), "before-the-river"))
    framing.open_offered(game)
    game.play(m.GiveIn(prompt.lead if escapes else "gm"))
    settle(game, Random(0))
    assert presumed_out(game.view()) == ({"p1": "gone"} if escapes else {})


def test_a_card_that_the_story_has_passed_is_no_longer_dealt():
    def offered():
        for turn in range(10):
            game.set_desk(deal=turn)
            yield from (prompt.id for prompt in hand(game))

    game = begun("fog-on-hill-740")
    assert "nine-days-over" in set(offered())
    idle(game, "a-hole-in-the-sky")
    assert "nine-days-over" not in set(offered())


def test_cards_follow_a_new_name_and_say_whom_the_gm_plays():
    people.change_person(game := begun("eighth-month-rice"), "p5", name="Cô Mai")
    prompt = cast_card(game.view(), load_deck(), "two-sets-of-books")
    assert prompt.gm_plays == "Cô Mai" and "Duyên" not in prompt.suggestion.words


def test_a_starred_card_keeps_its_place_beside_the_operations():
    prep.star(game := begun("fog-on-hill-740"), load_deck(), "nine-days-over")
    assert [one.id for one in hand(game)][:2] == ["the-parachute", "nine-days-over"]
    idle(game, "the-parachute")
    assert hand(game)[0].id == "nine-days-over"


def his(folder, text, name="mine.yaml"):
    (folder / "operations").mkdir(exist_ok=True)
    (path := folder / "operations" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


SMALL = """title: The bridge
people:
  - name: Ông Ba
    ties: {friend of: Temple}
threads:
  - name: the toll
    about: Ông Ba
cards:
  - title: The toll
    text: Ông Ba wants a toll of $lead.
"""


def test_an_exported_game_keeps_its_operation_when_the_file_is_gone(tmp_path):
    path = his(tmp_path, SMALL)
    game = begun("mine", data=tmp_path)
    path.unlink()
    again = files.open_game(files.export(game))
    assert again.desk == game.desk and hand(again)[0].text.startswith("Ông Ba wants a toll of")


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("title: The bridge", "titel: The bridge", "line 1: “titel” is not a key"),
        ("friend of: Temple", "friend of: Tempel", "line 4: “Tempel” is neither"),
        ("about: Ông Ba", "about: Ông Tư", "line 7: “Ông Tư” is neither"),
        ("about: Ông Ba", "holder: Ông Ba", "line 7: “holder” is a call sign"),
        ("about: Ông Ba", "text: $holder owes it", "line 6: the thread uses $holder"),
        ("$lead", "$laed", "line 9: “The toll” uses $laed"),
        ("    text: Ông", "\ttext: Ông", "line 10: this line is indented with a tab"),
        ("name: Ông Ba", "name: Bull", "line 3: someone else is already called"),
        (SMALL, "", "line 1: this is not an operation"),
    ],
)
def test_a_faulty_file_is_named_with_its_line_and_the_rest_load(tmp_path, right, wrong, said):
    his(tmp_path, SMALL.replace(right, wrong), "bad.yaml"), his(tmp_path, SMALL)
    found = load_operations(tmp_path)
    assert list(found.by_id) == [*OURS, "mine"] and found.problems[0].startswith(f"bad.yaml, {said}")


def test_a_file_reads_the_same_however_an_editor_saves_it(tmp_path):
    text = (PROMPTS / "operations" / f"{OURS[0]}.yaml").read_text(encoding="utf-8")
    his(tmp_path, normalize("NFD", text).replace("\n", "\r\n").encode("utf-16"), "Mine.YAML.txt")
    found = load_operations(tmp_path)
    assert found.get("mine").model_dump() == found.get(OURS[0]).model_dump()


@each
def test_saving_a_game_of_an_operation_gives_the_same_operation(id, tmp_path):
    game = begun(id)
    saved = operation_files.keep(tmp_path, operation_files.from_prep(game.view(), game.view().title, private=True), "")
    again = begun(saved, data=tmp_path)
    assert again.view().fiction == game.view().fiction and again.desk.briefing == game.desk.briefing
    assert hand(again) == hand(game) and len(load_operations(tmp_path).by_id) == 4


def prepared():
    game = started()
    people.add_person(game, "Ông Ba", note="SECRET informer")
    threads.add_thread(game, "the toll", "Jewel owes Ông Ba the toll.", kind="debt")
    threads.add_thread(game, "the SECRET", "Nobody knows.", private=True)
    game.write("prep/notes", "SECRET plans")
    sides = {"winning": "Jewel keeps it.", "against": "cowboy", "their_winning": "Cowboy gets it."}
    prep.keep_card(
        game,
        OwnCard(
            "own-1",
            "The watch",
            "Jewel and Cowboy want Skid’s watch.",
            "squad",
            (),
            ("jewel", "cowboy", "skid"),
            **sides,
        ),
    )
    game.play(m.FrameScene())
    return game.view()


def test_saved_prep_holds_nothing_private_unless_he_asks():
    assert b"SECRET" not in operation_files.from_prep(prepared(), "Mine")
    assert operation_files.from_prep(prepared(), "Mine", private=True).count(b"SECRET") == 3


def test_saved_prep_plays_with_other_grunts(tmp_path):
    id = operation_files.keep(tmp_path, operation_files.from_prep(prepared(), "Mine"), "")
    game = begun(id, ("raven", "bull"), data=tmp_path)
    first = hand(game)[0]
    assert re.fullmatch("(Raven and Bull|Bull and Raven) want Skid’s watch.", first.text)
    assert set(first.sides) == {"raven", "bull"} and load_operations(tmp_path).get(id).men == {"skid"}
    assert [one.text for one in game.view().fiction.threads] == ["Raven owes Ông Ba the toll."]


def test_a_file_is_never_written_over_nor_kept_twice(tmp_path):
    kept = [operation_files.keep(tmp_path, text.encode(), "") for text in (SMALL, SMALL, SMALL.replace("toll", "fee"))]
    assert kept == ["the-bridge", "the-bridge", "the-bridge-2"]


def test_the_manuals_example_plays(tmp_path):
    his(
        tmp_path,
        (ROOT / "docs" / "operation-files.md").read_text(encoding="utf-8").split("```")[1].removeprefix("yaml"),
    )
    assert hand(begun("mine", data=tmp_path))[0].id == "one-more-crossing"
