"""A GM's own cards in his data folder."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.paths import PACKAGE, PROMPTS
from companion.suggest.scenes import cast_card, load_deck
from companion.suggest.scenes.roles import CONDITIONS
from tests.suggest.scenes.playing import started

GOOD = "- title: The well at Phú Lạc\n  text: $lead is owed $40. Does he ask?\n"
MANUAL = (PACKAGE.parent / "docs" / "card-files.md").read_text(encoding="utf-8")


def deck_of(data, content, name="scenes/mine.yaml"):
    path = data / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    deck = load_deck(data)
    return [card for card in deck.cards if card.own], deck.problems


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (GOOD, "scenes/mine.yaml"),
        (GOOD.encode("utf-8-sig"), "scenes/mine.yml"),
        (GOOD.encode("utf-16"), "scenes/mine.yaml.txt"),
        (GOOD.replace("\n", "\r\n"), "Scenes/MINE.YAML"),
        (GOOD.replace("title", "Title").replace("text", "TEXT") + "  Kind: Squad\n", "scenes/mine.yaml"),
        (GOOD.replace("- ", "").replace("  ", ""), "scenes/one-card.yaml"),
    ],
)
def test_a_card_loads_the_same_however_it_was_saved(tmp_path, content, name):
    (card,), problems = deck_of(tmp_path, content, name)
    assert (card.id, card.title, card.kind, problems) == ("the-well-at-phu-lac", "The well at Phú Lạc", "squad", ())
    assert card.summary == "The Grunt is owed $40. Does he ask?"


@pytest.mark.parametrize(
    ("bad", "line", "cause"),
    [
        ("- title: A\n", 3, "“text” is missing"),
        ("- title: A\n  text: b\n  kind: battle\n", 5, "“battle”"),
        ("- title: A\n  text: b\n  tags: [spiders]\n", 5, "“spiders” is not a tag"),
        ("- title: A\n  text: $nobody waits\n", 3, "$nobody"),
        ("- title: A\n  text: b\n  txet: c\n", 5, "“txet”"),
        ("- title: A\n  text: b\n  men: lots\n", 5, "“men” is a number"),
        ("- title: A\n  text: b\n  roles:\n    other: tall\n", 6, "“tall”"),
        ("- title: A\n  text: b\n  roles:\n    lead: dead\n", 5, "always a Grunt"),
        ("- title: A\n  text: b\n  profiles:\n    coward: c\n", 5, "“coward” is not a Profile"),
        ("- title: A\n  text: b\n  stakes:\n    other:\n      win: c\n", 5, "“other” is not a side"),
        ("- title: A\n  text: He says: no\n", 4, "quotes round text with a colon"),
        ("- title: A\n\ttext: b\n", 4, "indent"),
        ("- just a line\n", 3, "not a card"),
        (GOOD, 3, "already has the id"),
    ],
)
def test_a_bad_card_is_named_with_its_line_and_the_rest_still_load(tmp_path, bad, line, cause):
    cards, (problem,) = deck_of(tmp_path, GOOD + bad + "- title: Last\n  text: Well?\n")
    assert [card.id for card in cards] == ["the-well-at-phu-lac", "last"]
    assert problem.startswith(f"mine.yaml, line {line}: ") and cause in problem


def test_a_file_that_is_not_text_is_named_and_the_others_load(tmp_path):
    deck_of(tmp_path, GOOD)
    (tmp_path / "scenes" / "folder.yaml").mkdir()
    cards, problems = deck_of(tmp_path, b"- title: caf\xe9\n", "scenes/old.yaml")
    assert len(cards) == 1
    assert problems[0].startswith("folder.yaml: the file cannot be read")
    assert problems[1].startswith("old.yaml, line 1: this is not UTF-8 text.")


def test_the_deck_is_read_again_only_when_a_file_changes(tmp_path):
    deck_of(tmp_path, GOOD)
    assert load_deck(tmp_path) is load_deck(tmp_path)
    (card,), _ = deck_of(tmp_path, "- id: the-dog\n  title: Our dog\n  text: Well?\n")
    assert load_deck(tmp_path).get("the-dog") is card
    assert len(load_deck(tmp_path).cards) == len(load_deck().cards)


def test_the_manuals_example_can_be_cast_and_every_condition_is_listed(tmp_path):
    (card,), problems = deck_of(tmp_path, re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1])
    prompt = cast_card(started().view(), load_deck(tmp_path), card.id, lead="cowboy")
    assert not problems and "$" not in prompt.text and len(prompt.stakes) == 2
    plain = [word for word, meaning in CONDITIONS.items() if word.replace("-", " ") not in meaning.lower()]
    assert [word for word in plain if f"`{word.replace('-', ' ')}`" not in MANUAL] == []


SAMPLE = (PROMPTS / "scenes" / "from-the-game-squad.yaml").read_text(encoding="utf-8")[:3000]
SCRAPS = st.sampled_from([": ", "\n", "\n- ", "[", "{", "$", "$x", "*", "&a ", '"', "\t", "\0", "---\n", "? ", "not "])


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 40), SCRAPS | st.text(max_size=4)), max_size=4))
@pytest.mark.slow
def test_a_mangled_file_gives_cards_or_sentences_and_never_a_crash(tmp_path_factory, edits):
    text, data = SAMPLE, tmp_path_factory.mktemp("fuzz")
    for at, cut, scrap in edits:
        text = text[:at] + scrap + text[at + cut :]
    cards, problems = deck_of(data, text)
    assert cards or problems
    assert all(re.match(r"mine\.yaml, line \d+:? .+\.$", problem, re.S) for problem in problems)
    assert all(card.summary for card in cards)
