"""The report as Markdown and as one HTML file, and the facts under every format."""

import re
from itertools import cycle
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from companion.errors import Malformed, NotFound
from companion.report import Options, pages
from companion.report.plain import to_markdown
from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.rules.state import Hit
from companion.simulate import simulate
from companion.story import harm, tray
from companion.story.markdown import render
from companion.story.recap import to_send
from companion.story.sentences.overlap import leaves_out
from companion.story.view import EVERYONE, THE_GM, View
from companion.table import files, journal, people, printing, threads
from companion.table.game import Game
from companion.table.sample import sample_game
from tests.report.games import secretive_game
from tests.story.telling import new_game

FIXTURES = Path(__file__).parents[1] / "fixtures"
EVERYTHING = Options(ledger=True)


def made(game, format, viewer=EVERYONE, options=EVERYTHING):
    return re.sub(r"base64,[^\"]+", "", printing.render(game.view(viewer), options, format).decode())


@pytest.mark.parametrize("format", ["md", "html"])
def test_only_the_gms_copy_has_private_words_and_neither_has_struck_or_undone_ones(format):
    game, marks = secretive_game(), "(?:PUBLIC|PRIVATE|STRUCK|UNDONE|OLD)[A-Z]+"
    assert set(re.findall(marks, made(game, format))) == {"PUBLICWORDS"}
    private = {"PRIVATENOTE", "PRIVATEPREP", "PRIVATEMAN", "PRIVATEBURDEN", "PRIVATEDEBRIEF"}
    assert set(re.findall(marks, made(game, format, THE_GM))) == {"PUBLICWORDS", *private}


@pytest.mark.parametrize("edition", ["third-printing", "2005"])
@pytest.mark.slow
def test_a_game_prints_at_every_stage(edition):
    game = simulate(players=3, seed=4, rules=Rules(edition=edition, left_out=("ram", "bull")))
    moments = list(game.log.moments.values())
    for moment in [*moments[:-12:23], *moments[-12:]]:
        view = View("", 0, THE_GM, moment, None, {}, game.desk)
        page = pages.print_html(view, EVERYTHING)
        assert ("Interim Combat After Action Report" in page) != view.state.finished
        assert "One rifle squad of 14 men" in page


def test_a_status_set_by_hand_overrules_the_casualty_and_is_listed_as_a_correction():
    game = simulate(players=3, seed=4, scenes=8, words=False)
    man = next(who for who in game.state.fodder if who not in game.state.standing)
    before = harm.totals(game.view())
    game.play(m.SetStatus(man, "fit"))
    assert harm.totals(game.view())["unhurt"] == before["unhurt"] + 1
    assert man not in harm.gone(game.view())
    assert "Returned to duty | Not stated" in made(game, "md")
    assert "### Corrections" in made(game, "md")


def test_going_home_wounded_is_a_casualty_only_for_a_man_not_wounded_before():
    view = sample_game().view()
    assert view.state.grunts["locker"].fate == view.state.grunts["deadwood"].fate == "wounded"
    roll = harm.casualties(view)
    assert [one.harm for one in roll if one.who == "locker"] == ["serious"]
    assert [(one.harm, one.source) for one in roll if one.who == "deadwood"] == [("wound", "ending")]
    assert "| Seriously wounded, Bà Lựu’s roof. Went home wounded. |" in made(sample_game(), "md")


def test_the_ledger_is_the_first_enclosure_when_there_is_no_diary():
    text = made(simulate(players=2, scenes=2), "md", options=Options(diary=False, ledger=True))
    assert "*Enclosure (1)*\n\n## Dice Ledger" in text
    assert "War Diary" not in text


def test_the_html_file_needs_nothing_outside_itself():
    page = printing.render(simulate(players=3, scenes=3).view(), EVERYTHING, "html").decode()
    assert set(re.findall(r'url\("(\w+):', page)) == {"data"}
    assert not re.findall(r"<script|<link|<img|@import", page)
    links = re.findall(r'href="([^"]+)"', page)
    assert links and all(f'id="{link[1:]}"' in page for link in links)


def test_markdown_opens_with_properties_that_survive_any_title():
    game = simulate(players=2, scenes=1)
    game.write("title", title := 'Đà Nẵng: "yes" --- #1 \\ [[x]]')
    assert yaml.safe_load(made(game, "md").split("\n---\n")[0])["title"] == title


@pytest.mark.parametrize(
    "typed",
    [
        "Plain, *slanted* and **heavy**, ~~gone~~.\nA second line.",
        "<script>alert(1)</script> ![x](file:///x) [[Other note]] #tag",
        "1968. A bad year. f***ing s**t, 2*3*4 & a_b_c",
        "- one\n- two\n\nThen\n\n1. first\n2. second",
        "> He said so.\n\nA [link](https://example.org/a?b=c).",
    ],
)
def test_typed_text_reads_the_same_from_the_markdown_export(typed):
    def shown(html):
        plain = re.sub(r"\\(?=[<#])", "", html.replace("<br />", "<br>"))
        return "".join(re.sub(r' rel="[^"]+"', "", plain).split())

    exported = to_markdown(f"<main>{render(typed)}</main>")
    assert not re.search(r"(?<!\\)(?:<|!\[|\[\[|#tag)", exported)
    assert shown(MarkdownIt().enable("strikethrough").render(exported)) == shown(str(render(typed)))


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Đà Nẵng, ’68", "đà-nẵng-68"),
        ('../..\\CON: "x"', "con-x"),
        ("戦争", "戦争"),
        ("Łódź Straße", "łódź-straße"),
        ("युद्ध", "युद्ध"),
        ("?!", "carry"),
        ("a" * 200, "a" * 60),
    ],
)
def test_file_names_are_safe_on_every_system(title, name):
    game = Game.start(Rules(), ["ram", "jewel"])
    game.write("title", title)
    assert printing.file_name(game.view(EVERYONE), "pdf") == f"{name}-report.pdf"
    assert printing.file_name(game.view(THE_GM), "md") == f"{name}-report-gm.md"


def test_an_unknown_paper_or_format_is_named():
    with pytest.raises(Malformed, match="no paper called “legal”"):
        Options("legal")
    with pytest.raises(Malformed, match="not as “doc”"):
        printing.render(Game.start(Rules(), ["ram", "jewel"]).view(), Options(), "doc")


def test_a_stored_recap_prints_before_the_scene_that_follows_it():
    game = simulate(players=2, seed=1, scenes=3, words=False)
    first, second, _ = (scene.id for scene in game.view().story.scenes)
    for key in (f"s{first}/note/a", f"s{first}/recap", f"s{second}/text"):
        game.write(key, key.split("/")[1].upper())
    assert re.search(r"NOTE.*### .*Previously.*RECAP.*TEXT", made(game, "md"), re.DOTALL)


def test_the_report_is_dated_only_by_the_fiction():
    game = simulate(players=2, seed=1, scenes=2, words=False)
    game.write("briefing/place", "Quảng Trị")
    assert re.search(r"File 3480  \nSerial \d\d\n\n.*### 1\. Place\n", made(game, "md"), re.DOTALL)
    game.write(f"s{game.view().story.current.id}/date", "May 1967")
    assert re.search(r"Serial \d\d  \nMay 1967\n.*### 1\. Place and Dates\n", made(game, "md"), re.DOTALL)


def test_the_gms_notes_are_in_the_contents_of_his_copy_alone():
    game = secretive_game()
    assert 'href="#notes"' in made(game, "html", THE_GM)
    assert 'href="#notes"' not in made(game, "html")


def test_the_gms_copy_has_his_notes_even_without_the_diary():
    assert "PRIVATEPREP" in made(secretive_game(), "md", THE_GM, Options(diary=False))


def test_a_leaver_keeps_his_page_and_what_he_carried():
    game = Game.start(Rules(), ["cowboy", "jewel", "raven"])
    game.write("burden/cowboy/1", "I never rode a bull.")
    for move in (
        m.DealForUs(),
        m.AddScene("action", victory=False, hits=(Hit("bull", "kill"),)),
        m.LeaveGame("cowboy"),
    ):
        game.play(move)
    assert re.search("## Eddie “Cowboy” Riley[^#]*### What he carried\n\n- I never rode a bull.", made(game, "md"))


def test_the_story_comes_first_and_the_roll_call_closes_the_diary():
    parts = re.findall(r"^## (.*)", made(sample_game(), "md"), re.MULTILINE)
    assert parts[:3] == ["The men", "War Diary", "Daniel “Locker” Jones"]
    assert parts[-5:] == [
        "The people they met",
        "Left unfinished",
        "Roll call",
        "Combat After Action Report",
        "Dice Ledger",
    ]


def test_the_table_is_in_the_ledger_and_nowhere_before_it():
    book, _, ledger = made(simulate(seed=7, words=False), "md").partition("## War Diary")[2].partition("## Dice Ledger")
    talk = r"\b(?:GM|dice|Profile|Accuser|Brawler|Burden|[Ff]allout|chosen by|[Ss]cene\s\d+)\b"
    assert not re.findall(talk, book.replace("Enclosure", ""))
    assert {"GM", "Accuser", "chosen by"} <= set(re.findall(talk, ledger))


def test_the_official_report_tells_the_lie_and_the_diary_the_truth():
    diary, _, report = made(sample_game(), "md", options=Options()).partition("## Combat After Action Report")
    lie, truth = "left the line of march", "went out along the dike first, as ordered"
    assert (lie in diary, truth in diary, lie in report, truth in report) == (False, True, True, False)
    assert "Cpl\xa0JONES (Locker) and PFC\xa0ALDER (Deadwood). ALDER signed the report as it stood." in report


def test_a_note_on_the_last_scene_is_no_part_of_a_mans_ending():
    game = sample_game()
    journal.add_note(game, game.view().story.current.id, "late", "AFTERTHOUGHT")
    assert "\n\n***\n\nAFTERTHOUGHT\n\n***\n\nTemple went home" in made(game, "md")


def test_a_grunts_own_pages_hold_his_scenes_and_his_ending():
    text = made(sample_game(), "md", options=Options(grunt="Coyote"))
    assert all(
        words in text for words in ("### Lessons", "I can’t swim", "The insurance put Odessa", "trip to the lake")
    )
    assert not any(words in text for words in ("### Paper", "officer school", "Roll call", "mortar crew"))
    with pytest.raises(NotFound, match="Choose locker, deadwood"):
        made(sample_game(), "md", options=Options(grunt="skid"))


@pytest.mark.slow
def test_every_typed_word_of_a_first_release_game_is_printed():
    for path in (Path(__file__).parents[1] / "fixtures" / "file-1-database-1").glob("[dt]*.json"):
        view = files.read(path).view()
        printed = set(re.findall(r"\w+", pages.markdown(view, EVERYTHING).lower()))
        typed = [text for scene in (None, *(one.id for one in view.story.chapters)) for text in view.entries(scene)]
        for text in (text for text in typed if text not in tray.undone(view)):
            assert set(re.findall(r"\w+", text.body.lower())) <= printed, text.key


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("file-1-*/[djt]*.json")), ids=lambda path: path.stem)
def test_without_the_ledger_a_first_release_game_loses_no_word_but_to_tense_and_person(path):
    view = files.read(path).view()
    printed = pages.markdown(view, Options())
    typed = [text for scene in (None, *(one.id for one in view.story.chapters)) for text in view.entries(scene)]
    assert [text.key for text in typed if text not in tray.undone(view) and leaves_out(printed, text.body)] == []


def test_words_that_the_story_did_not_use_are_listed_after_it_and_only_those():
    game = new_game()
    scene, conflict = game.play(m.FrameScene()), game.play(m.OpenConflict(("ram", "saint")))
    game.write(f"s{scene}/text", "The well is dry. Does Ram dig?")
    game.write(f"s{scene}/c{conflict}/win/ram", "I get the radio")
    game.write(f"s{scene}/c{conflict}/win/saint", "I sleep till noon")
    game.write(f"s{scene}/c{conflict}/lose/ram", "HIDDEN", private=True)
    game.play(m.GiveIn("saint"))
    book, _, closing = made(game, "md", options=Options()).partition("## Also written down")
    assert "Ram got the radio." in book and "noon" not in book
    assert "*Framing:* Does Ram dig? *Had Saint won:* I sleep till noon." in closing
    assert "radio" not in closing and "HIDDEN" not in closing
    assert "Also written down" not in made(game, "md")


def test_the_reports_places_are_the_tables_own_that_the_story_reached_and_no_scenery():
    game = new_game()
    game.set_desk(places=("Xóm Muối", "Secret Valley"))
    scene = game.play(m.FrameScene())
    game.write(f"s{scene}/place", "a bomb crater")
    game.write(f"s{scene}/text", "The well at xom muoi was fouled.")
    assert "Place\n\nXóm Muối.\n" in made(game, "md")


SCRAPS = [
    "I",
    "you",
    "he",
    "him",
    "my",
    "the",
    "and",
    "to",
    "gets",
    "is",
    "Skid's",
    "big",
    "white",
    "mine",
    "w/",
    "3",
    "²",
    ",",
    ".",
    "?",
    ":",
    "“",
    "”",
    '"',
    "*",
    "-",
    ">",
    "#",
    "'",
    "{0}",
    "$a",
    "ß",
    "\n",
]


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.sampled_from(SCRAPS), min_size=1, max_size=5).map(" ".join), min_size=1, max_size=9))
def test_whatever_is_typed_anywhere_the_book_and_the_recap_are_made(scraps):
    game = sample_game()
    for key, words in zip(list(game.revisions), cycle(scraps), strict=False):
        game.write(key, words)
    assert "Skid" in pages.markdown(game.view(), EVERYTHING)
    assert "Coyote was killed." in to_send(game.view())


def test_an_ending_told_as_i_says_who_is_speaking():
    game = sample_game()
    game.write(f"s{game.view().story.current.id}/denouement/temple", "I pull him out.")
    assert made(game, "md").count("What became of Deadwood, as Temple told it") == 2


def test_the_report_and_the_list_of_people_have_no_sentence_that_leans_on_a_missing_one():
    game = simulate(players=2, seed=1, scenes=1, words=False)
    scene = game.view().story.current.id
    for name, part in (("Bà Tư", "grandmother"), ("Lộc", "boy")):
        people.add_person(game, name, part=part)
    game.write(f"s{scene}/text", "Bà Tư brought Lộc to the wire. He paid Lộc nothing.")
    game.write(f"s{scene}/happened", "She went home.")
    text = made(game, "md")
    assert "**Bà Tư.** An old woman. Bà Tư brought Lộc, a local boy, to the wire." in text
    assert "**Lộc.** A local boy." in text
    assert "a local boy, to the wire. She went home." in text.partition("Execution")[2]


def test_the_back_pages_keep_all_that_was_said_of_a_person_and_neaten_a_thread():
    game = simulate(players=2, seed=1, scenes=1, words=False)
    people.add_person(game, "Tuấn", known_as="the ferry boy, 14, shot dead at the ferry")
    game.write(f"s{game.view().story.current.id}/text", "Tuấn waved.")
    threads.add_thread(game, "the wave", "why did tuấn wave", kind="question")
    text = made(game, "md")
    assert "**Tuấn.** The ferry boy, 14, shot dead at the ferry. Dead." in text
    assert "**The wave.** Why did Tuấn wave?" in text


def test_what_the_story_leaves_out_of_a_jotting_or_a_fight_is_printed_further_on():
    game = new_game()
    game.play(m.AddScene("action", victory=False, hits=(Hit("bull", "kill"), Hit("skid", "wound"))))
    scene, scratch = game.view().story.current.id, "Skid came out of it with a gash that needed stitches, and got tape."
    for part, words in (("happened", "Ram RUNS for it. Yikes"), ("fell/bull", "Bull died."), ("fell/skid", scratch)):
        game.write(f"s{scene}/{part}", words)
    told, _, rest = made(game, "md").partition("## Roll call")
    assert "Ram ran for it.\n\nBull died." in told and scratch not in told
    assert scratch in rest and "Ram RUNS for it. Yikes" in rest


def test_the_gms_copy_keeps_his_private_notes_without_the_diary():
    game, options = secretive_game(), Options(diary=False)
    assert "PRIVATENOTE" in pages.markdown(game.view(), options)
    assert "PRIVATENOTE" not in pages.markdown(game.view(EVERYONE), options)
