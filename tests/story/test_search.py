import pytest

from companion.story.search import search
from companion.story.view import EVERYONE
from companion.table import journal
from companion.table.sample import sample_game
from tests.story.telling import new_game, scene_id


def marked(view, query):
    return [[words for words, matches in found.pieces if matches] for found in search(view, query)]


@pytest.mark.parametrize("query", ["da nang", "DA  NANG", "Đà Nẵng", '"da nang"', "danang"])
def test_case_and_accents_do_not_matter(query):
    assert marked(sample_game().view(), query) == [["Đà Nẵng"]]


@pytest.mark.parametrize(
    ("written", "query", "marks"),
    [
        ("Doc’s kit", "doc's", ["Doc’s"]),
        ("Die Straße nach Huế", "hue strasse", ["Straße", "Huế"]),
        ("Back to Danang", "da nang", ["Danang"]),
        ("so many, and some", "some", ["some"]),
        ("a (b* c", "(b*", ["(b*"]),
        ("他们在河边等", "河边", ["河边"]),
        ("word " * 300 + "ferry" + " word" * 300, "ferry", ["ferry"]),
        ("-" * 500 + "ferry" + "x" * 500, "ferry", ["ferry"]),
    ],
)
def test_the_match_is_marked_as_it_was_typed(written, query, marks):
    game = new_game()
    game.write("s0/note/1", written)
    assert marked(game.view(), query) == [marks]
    assert len("".join(words for words, _ in search(game.view(), query)[0].pieces)) < 400


def test_the_journals_own_sentences_are_searched():
    assert [found.chapter.number for found in search(sample_game().view(), "jesus killed")] == [5]


def test_an_empty_query_finds_nothing():
    assert search(sample_game().view(), "  ") == []


def test_private_and_struck_words_are_not_found():
    game = sample_game()
    assert search(game.view(), "mortar crew")
    assert not search(game.view(EVERYONE), "mortar crew")
    journal.strike(game, scene_id(game, 5))
    assert not search(game.view(), "mortar crew")
