"""The built-in library is sound, and a GM's own files join it."""

import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.suggest.stakes import Stake, draft_stakes, load_library, weights
from companion.suggest.stakes.aims import SLOT
from companion.suggest.stakes.terms import kind_names

OWN = """\
- aim: take-command
  twists:
    - but {opponent} keeps the only map
- aim: Win the cook-off
  label: Win the cook-off
  cues: stew, cook-off
  twists:
    - say: The colonel wants you for his own kitchen.
      needs: you-act
"""


def twists():
    library = load_library()
    groups = (*library.specific, *library.quarrels.values())
    return [*library.general, *(twist for group in groups for twist in group.twists)]


def write(data, text, name="ours.yaml", encoding="utf-8"):
    (data / "stakes").mkdir(exist_ok=True)
    (data / "stakes" / name).write_text(text, encoding=encoding)
    return load_library(data)


def test_no_twist_is_written_twice():
    assert len({twist.id for twist in twists()}) == len(twists())


@pytest.mark.slow
def test_every_aim_alone_leads_with_its_own_twists():
    library = load_library()
    for aim in library.specific:
        answer = draft_stakes(Stake(grunt="jewel", against="skid", aim=aim.id), library)
        assert answer.winning
        assert {draft.twist for draft in answer.drafts[:1]} <= {twist.id for twist in aim.twists}, aim.id


def test_a_broad_aim_opens_at_most_ten_buttons_and_every_aim_is_under_one():
    library = load_library()
    assert max(len(broad.aims) for broad in library.broad) <= 10
    assert sorted(id for broad in library.broad for aim in broad.aims for id in aim.cases) == sorted(library.cases)


def test_every_aim_has_two_twists_that_ask_for_no_particular_words():
    plain = Counter(id for twist in twists() if not (twist.says or twist.when) for id in twist.serves)
    assert [id for id in load_library().cases if plain[id] < 2] == []


@pytest.mark.parametrize(
    "pasted",
    [f"```yaml\n{OWN}```\n", f"```\r\n{OWN}```", OWN.replace(": ", ":\xa0"), OWN.replace("  ", "\xa0\xa0")],
)
def test_a_file_pasted_from_a_web_page_loads(tmp_path, pasted):
    library = write(tmp_path, pasted)
    assert library.problems == ()
    assert library.aim("take-command").twists[0].text == "but {opponent} keeps the only map"


def test_a_tab_is_named_as_the_cause(tmp_path):
    library = write(tmp_path, "```\n- aim: any\n\ttwists: but it rains\n```")
    assert library.problems == ("stakes/ours.yaml, line 3: this line is indented with a tab. Use spaces instead.",)


def test_every_kind_that_is_named_exists():
    named = [aim.cues | aim.setting for aim in load_library().cases.values()]
    named += [group for twist in twists() for group in (*twist.says, *twist.when, twist.unless)]
    assert {word for group in named for word in group if word.isupper()} <= kind_names()


def test_no_twist_imposes_a_rule_or_a_feeling_on_another_grunt():
    rule = r"\b(dice|d\d+|fallout|burden die|reroll)\b"
    feeling = r"\{(other|ward|opponent|witness)\} (hates|loves|resents|despises|fears|is (angry|ashamed|afraid))"
    assert [twist.text for twist in twists() if re.search(f"{rule}|{feeling}", twist.text)] == []


def test_no_twist_opens_on_a_loose_he():
    loose = [t.text for t in twists() if re.match(r"\w+ (he|his|him)\b", t.text) and not SLOT.search(t.text)]
    assert [t for t in twists() if t.text in loose and not (t.says or t.when or t.needs)] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.slow
def test_own_twists_and_aims_join_the_library(tmp_path, encoding):
    library = write(tmp_path, OWN, encoding=encoding)
    assert library.problems == ()
    command = draft_stakes(Stake("I take command", "locker", "ram"), library)
    assert command.drafts[0].text == "You take command, but Ram keeps the only map."
    stew = draft_stakes(Stake("I win the cook-off with my stew"), library)
    assert stew.drafts[0].text == "You win the cook-off with your stew, but the colonel wants you for his own kitchen."
    assert library.broad[-1].label == "Our own"


@pytest.mark.slow
def test_own_head_on_twists_come_first_and_a_number_sign_is_kept(tmp_path):
    library = write(tmp_path, "- over: any\n  twists:\n    - and you are now #1 on {opponent.his} list\n")
    draft = draft_stakes(Stake("I go", "jewel", "skid", opposing="he stays", head_on=True), library).drafts[0]
    assert (draft.text, draft.grants) == ("Skid gets his way, and you are now #1 on his list.", False)
    assert library.problems == ()


@pytest.mark.slow
def test_the_first_releases_own_example_still_loads(tmp_path):
    library = write(
        tmp_path,
        """
- aim: take-command            # an id from `companion stakes --aims`, broad or specific, or "any"
  twists:
    - say: and the first order you have to give is to leave {ward.him} behind
      when: WOUND, stretcher
- aim: cook-off                # a new aim needs a label
  label: Win the cook-off
  broad: prove                 # leave this out and it goes under "Our own"
  winning: my stew wins
  against: GM
  tags: [drugs]
  cues:
  examples: they all ask for seconds | The squad has one pot and a chicken.
  twists:
    - but the colonel hears of it, and wants you for his own kitchen
""",
    )
    draft = draft_stakes(Stake(aim="cook-off"), library).drafts[0]
    assert (library.problems, draft.subjects) == ((), ("drugs",))
    assert draft.text == "Your stew wins, but the colonel hears of it, and wants you for his own kitchen."


def test_a_file_is_read_again_when_it_changes(tmp_path):
    library = write(tmp_path, OWN)
    assert load_library(tmp_path) is library
    assert write(tmp_path, "aim: any\ntwists: but it rains").general[0].text == "but it rains"


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        ("- aim: flying\n  twists: [but no]", "line 10: there is no aim “flying”"),
        ("- aim: any\n  twists:\n    - but {nobody} sees", "line 12: there is no slot {nobody}"),
        ("- aim: any\n  twists:\n    - say: but no\n      needs: luck", "line 13: “luck” is not something"),
        ("- aim: any\n  twists:\n    - say: but no\n      tags: weather", "line 13: there is no tag “weather”"),
        ("- aim: any\n  twists:\n    - say: but no\n      when: TARP", "line 13: there is no kind TARP"),
        ("- aim: any\n  twists:\n    - but it is clear: no", "line 12: “but it is clear” is not a key"),
        ("- over: pride\n  twists: [and no]", "line 10: there is no quarrel “pride”"),
        ("- over: any\n  twists:\n    - say: and no\n      leaves: scar", "line 13: “leaves” must be 'secret'"),
        ("- aim: any\n  act: flying\n  twists: [but no]", "line 10: there is no act “flying”"),
        ("- twists: [but no]", "line 10: “aim” is missing"),
    ],
)
def test_a_bad_entry_is_named_with_its_line_and_the_rest_loads(tmp_path, bad, problem):
    library = write(tmp_path, OWN + bad)
    assert len(library.problems) == 1
    assert library.problems[0].startswith(f"stakes/ours.yaml, {problem}")
    assert library.aim("win-the-cook-off").twists


def test_a_file_that_is_not_yaml_does_not_stop_the_others(tmp_path):
    write(tmp_path, "- aim: any\n twists: [", "broken.yaml")
    library = write(tmp_path, OWN)
    assert [problem.split(":")[0] for problem in library.problems] == ["stakes/broken.yaml, line 2"]
    assert library.aim("win-the-cook-off")


KEYS = [
    "over",
    "weight",
    "aim",
    "label",
    "broad",
    "twists",
    "say",
    "needs",
    "when",
    "cues",
    "tags",
    "examples",
    "winning",
    "x",
]
VALUES = ["", "any", "hurt", "admit", "new", "but {other} sees", "{ward.x}", "[a, [b]]", "{a: b}", "&", "*", "|", "."]
LINE = st.builds(
    "{}{}: {}".format, st.sampled_from(["- ", "  ", "    - ", "      "]), st.sampled_from(KEYS), st.sampled_from(VALUES)
)
FILES = st.one_of(st.binary(max_size=60), st.lists(LINE, max_size=7).map(lambda lines: "\n".join(lines).encode()))


@pytest.mark.slow
@settings(max_examples=150, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(content=FILES)
def test_any_file_loads_or_is_named(tmp_path_factory, content):
    data = tmp_path_factory.mktemp("data")
    (data / "stakes").mkdir()
    (data / "stakes" / "x.yaml").write_bytes(content)
    library = load_library(data)
    assert all(problem.startswith("stakes/x.yaml, ") for problem in library.problems)
    assert library.aim("take-command").twists


def test_weights_have_been_fitted_for_exactly_the_built_in_aims_and_twists():
    fitted = [line.split("\t")[:2] for line in weights.FILE.read_text(encoding="utf-8").splitlines()]
    assert {name for table, name in fitted if table == "twist"} == {twist.id for twist in twists()}
    assert {name for table, name in fitted if table == "aim"} == load_library().cases.keys()


def test_every_line_of_the_weights_can_be_looked_up_and_nothing_else():
    lines = weights.FILE.read_bytes().splitlines()
    assert lines == sorted(lines)
    assert all(weights.row(*line.decode().split("\t")[:2]) for line in (*lines[::97], lines[-1]))
    assert not any(weights.row(table, "zzz") for table in ("aim", "feature", "wish"))
