import re
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.errors import Malformed
from companion.rules.squad import SQUAD
from companion.story.limits import Limits
from companion.story.subjects import SUBJECTS
from companion.suggest.stakes import Leaves, Stake, draft_stakes, load_library
from companion.suggest.stakes.terms import kinds, stems

COMMAND = Stake("If I win, the Sergeant turns command over to me", "locker", "ram")


def drafts(stake):
    return draft_stakes(stake, load_library())


def texts(stake, pages=1):
    return [draft.text for page in range(pages) for draft in drafts(replace(stake, page=page)).drafts]


def test_a_draft_grants_the_act_and_spoils_it():
    answer = drafts(COMMAND)
    assert answer.aims[0] == "take-command"
    assert len(answer.drafts) == 3
    assert all(text.startswith("The Sergeant turns command over to you, ") for text in texts(COMMAND))
    its_own = {twist.id for twist in load_library().aim("take-command").twists}
    assert sum(draft.twist in its_own for draft in answer.drafts) >= 2
    assert answer == drafts(COMMAND)


@pytest.mark.parametrize(
    ("text", "against", "aim"),
    [
        ("nobody burns the hamlet", "ram", "spare-village"),
        ("we burn the hamlet to the ground", "ram", "lay-waste"),
        ("I don't have to take point today", "raven", "dodge-duty"),
        ("Raven finally forgives me", "raven", "be-forgiven"),
        ("Raven finally apologizes to me", "raven", "admit"),
    ],
)
def test_the_guess_follows_the_direction_and_not_only_the_topic(text, against, aim):
    assert drafts(Stake(text, "jewel", against)).aims[0] == aim


def test_the_scene_brings_forward_the_case_of_an_aim_that_it_suggests():
    trophies = {twist.id for twist in load_library().cases["keep-trophy"].twists}

    def shown(scene):
        stake = Stake("I get to keep it", "skid", "jesus", scene, aim="keep-thing")
        return sum(draft.twist in trophies for page in range(3) for draft in drafts(replace(stake, page=page)).drafts)

    assert shown("He took it from a dead soldier's body.") > shown("")


def test_a_chosen_aim_overrules_the_guess():
    library = load_library()
    own = {twist.id for twist in library.aim("revenge").twists}
    assert {draft.twist for draft in drafts(replace(COMMAND, aim="revenge")).drafts[:2]} <= own
    assert {library.aim(id).broad for id in drafts(replace(COMMAND, aim="hurt")).aims} == {"hurt"}


def test_an_unknown_aim_is_refused():
    with pytest.raises(Malformed, match="no aim called “flying”"):
        drafts(replace(COMMAND, aim="flying"))


def test_an_aim_alone_gives_a_winning_stake_and_its_inversions():
    answer = drafts(Stake(aim="spot-danger"))
    assert answer.winning == "I spot the tripwire."
    assert all(draft.text.startswith("You spot the tripwire, ") for draft in answer.drafts)
    assert drafts(replace(COMMAND, aim="spot-danger")).winning == ""


def test_with_nothing_at_all_there_are_still_drafts_and_a_hint():
    answer = drafts(Stake())
    assert (len(answer.drafts), answer.aims) == (3, ())
    assert "choose what he wants" in answer.notice


def test_more_shows_new_drafts():
    assert len(set(texts(COMMAND, pages=6))) == 18


def test_a_twist_is_not_repeated_while_others_fit_and_returns_when_none_do():
    first = frozenset(draft.twist for draft in drafts(COMMAND).drafts)
    assert first.isdisjoint(draft.twist for draft in drafts(replace(COMMAND, used=first)).drafts)
    library = load_library()
    every = {twist.id for aim in library.specific for twist in aim.twists} | {twist.id for twist in library.general}
    assert len(drafts(replace(COMMAND, used=frozenset(every))).drafts) == 3


def test_twists_draw_on_the_games_people_place_burdens_and_dead():
    stake = replace(COMMAND, witnesses=("bull",), burdens=("I left my brother to take the blame.",), dead=("temple",))
    offered = " ".join(texts(replace(stake, people=("Mr. Tho",), place="The ferry landing"), pages=6))
    assert "Mr. Tho" in offered and "whenever the ferry landing is" in offered
    assert "Bull" in offered
    assert "Temple" in offered
    assert "“I left my brother to take the blame.”" in offered


def test_a_twist_with_an_empty_slot_is_not_offered():
    offered = " ".join(texts(Stake("I take command", "locker", "gm"), pages=30))
    assert not re.search(rf"[{{}}]|\b({'|'.join(man.call_sign for man in SQUAD.values())})\b", offered)


def test_a_slot_is_a_pronoun_only_when_it_can_mean_no_one_else():
    alone = texts(Stake("Skid admits it", "jesus", "skid", aim="admit"), pages=5)
    beside_another = texts(Stake("Skid admits he left Coyote", "jesus", "skid", aim="admit"), pages=5)
    assert any("and then he goes on" in text for text in alone)
    assert any("and then Skid goes on" in text for text in beside_another)


@pytest.mark.parametrize("who", ["Loc", "Lộc", "Kowalski"])
def test_a_twist_about_the_one_he_names_is_never_given_to_someone_else_in_the_scene(who):
    stake = Stake(f"I keep {who} out of the camp", "jewel", "gm", "Bà Tư is begging.", aim="protect-civilian")
    assert not any("Tư" in text for text in texts(stake, pages=6))


def test_a_slot_agrees_with_many():
    assert any("then they go on" in text for text in texts(Stake("the villagers admit it", aim="admit"), pages=3))


def test_a_line_removes_twists_and_a_veil_marks_them():
    stake = Stake("we leave the village standing", "jesus", "gm", aim="spare-village")
    assert any("burn the place themselves" in text for text in texts(stake, pages=5))
    lined = texts(replace(stake, limits=Limits(lines=("harm-to-civilians",))), pages=10)
    assert lined and not any("village" in text or "burn the place" in text for text in lined)
    veiled = replace(stake, limits=Limits(veils=("harm-to-civilians",)))
    shown = [draft for page in range(5) for draft in drafts(replace(veiled, page=page)).drafts]
    assert [draft.veiled for draft in shown if "burn the place themselves" in draft.text] == [True]
    assert not any(draft.veiled for draft in drafts(stake).drafts)


def test_a_stake_that_touches_a_line_is_neither_repeated_nor_built_on():
    answer = drafts(Stake("I beat the prisoner until he talks", "raven", "gm", limits=Limits(lines=("torture",))))
    assert [draft.text.split(",")[0] for draft in answer.drafts] == ["You get what you asked for"] * 3
    assert "close to a line (Torture" in answer.notice and answer.plain == "It does not happen."


def test_an_aim_that_touches_a_line_is_not_offered():
    def offered(*lines):
        answer = drafts(Stake(aim="frag", limits=Limits(lines=lines)))
        return "frag" in {one.id for _, answers in answer.ask.rest for one in answers}

    assert offered() and not offered("fragging")


def test_a_doubtful_guess_asks_and_leads_with_twists_that_fit_anything():
    answer = drafts(Stake("the thing with the other thing happens", "jewel", "skid"))
    assert {draft.twist for draft in answer.drafts} <= {twist.id for twist in load_library().general}
    assert (answer.ask.unsure, answer.ask.words, len(answer.ask.likely)) == (True, "What does Jewel want it for?", 4)
    assert (drafts(COMMAND).ask.unsure, drafts(COMMAND).notice) == (False, "")


def test_the_likely_answers_hold_still_when_one_is_chosen():
    before, after = drafts(COMMAND).ask.likely, drafts(replace(COMMAND, aim="revenge")).ask.likely
    assert after[:4] == before and (after[4].id, after[4].chosen) == ("revenge", True)


def test_twists_that_fit_anything_change_with_the_scene_and_not_with_each_letter():
    def shown(text, scene):
        return tuple(draft.twist for draft in drafts(Stake(text, "jewel", "gm", scene)).drafts)

    assert shown("the zorp", "Dawn.") == shown("the zorple", "Dawn.")
    assert len({shown("the zorp", f"Day {day}.") for day in range(5)}) > 1


def test_a_twist_is_given_alone_and_as_a_whole_sentence():
    draft = drafts(COMMAND).drafts[0]
    assert draft.grants and draft.text == f"The Sergeant turns command over to you, {draft.alone.removeprefix('…')}"


def test_a_twist_names_what_it_leaves_behind():
    shown = [one for page in range(4) for one in drafts(Stake("Raven hums", "jewel", "raven", page=page)).drafts]
    assert Leaves("debt", "Jewel’s debt to Raven", ("raven",)) in [draft.leaves for draft in shown]


def test_a_twist_does_not_undo_what_the_stake_says():
    assert not any(
        "blamed" in text for text in texts(Stake("I take the jeep and get it back unseen", aim="steal"), pages=3)
    )
    assert any("blamed" in text for text in texts(Stake("I take the jeep", aim="steal"), pages=3))


def test_words_that_differ_by_a_final_e_are_not_confused():
    assert stems("notes here") == ["note", "here"]
    assert "LETTER" not in kinds(stems("he does not come"))


def test_a_subversive_grunt_is_pointed_at_his_real_goal():
    assert "real goal" in drafts(replace(COMMAND, approach="subversive")).notice


WORDS = (
    "I we he him his you me us mine Jewel Jewel's skid Big White the a to not don't never want wish would if win lose "
    "and but , . ; ( ) “ \" ' - let let's for that no just be is prisoner gets back going old man nobody more 2 {ward}"
)
TYPED = st.one_of(st.text(max_size=80), st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join))
MEN = st.sampled_from(["", "gm", "jewel", "skid", "nobody"])


@pytest.mark.slow
@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@example("WISH .TO B", "", "", "", "", 0, False, False)
@given(
    TYPED, MEN, MEN, TYPED, st.sampled_from(["", "hurt", "admit"]), st.integers(-2, 99), st.booleans(), st.booleans()
)
def test_anything_typed_gets_three_whole_drafts(text, grunt, against, scene, aim, page, strict, head_on):
    limits = Limits(lines=tuple(SUBJECTS)) if strict else Limits()
    stake = Stake(text, grunt, against, scene, burdens=(scene,), opposing=scene, aim=aim, page=page, limits=limits)
    answer = drafts(replace(stake, head_on=head_on))
    assert len({draft.text for draft in answer.drafts}) == 3
    assert all(draft.text.encode() and draft.text.endswith((".", ".”")) for draft in answer.drafts)
    assert answer.plain


def test_a_shared_button_drafts_for_the_case_that_was_typed():
    offered = drafts(Stake("Raven apologizes to me", "jewel", "raven", aim="admit")).drafts[:2]
    assert {draft.twist for draft in offered} <= {twist.id for twist in load_library().cases["apologize"].twists}


@pytest.mark.parametrize(
    ("text", "aim", "opposing", "undoing"),
    [
        ("I get Skid off point", "take-his-place", "I get to stay behind", "is rocketed the first week"),
        ("I knock Skid down", "beat-him", "I go home on the morning flight", "walking behind you"),
        ("I beat Skid at arm wrestling", "contest", "the men cheer me", "let you win"),
        ("I get my R&R", "get-leave", "nobody gets hurt this week", "the squad is hit"),
        ("we take the rice", "spare-village", "the village is left standing", "burn the place"),
        ("I win the argument", "petty-argument", "we stay hidden", "knows where the squad is"),
        ("I get a look at the watch", "keep-thing", "I keep the watch", "the day you drop"),
    ],
)
def test_no_twist_undoes_the_opponents_win(text, aim, opposing, undoing):
    stake = Stake(text, "jewel", "skid", aim=aim)
    assert any(undoing in draft for draft in texts(stake, pages=20))
    assert not any(undoing in draft for draft in texts(replace(stake, opposing=opposing), pages=20))


@pytest.mark.parametrize("text", ["I get Skid to apologize", "Skid says he is sorry"])
def test_an_apology_that_is_won_is_not_twisted_as_one_that_is_made(text):
    said = " ".join(draft.text for draft in drafts(Stake(text, "jewel", "skid")).drafts)
    assert "in apologizing you" not in said and "you have admitted" not in said


@pytest.mark.parametrize("line", ["harm-to-children", "harm-to-civilians"])
def test_someone_known_only_by_name_may_be_a_child_and_is_kept_out_of_twists_under_a_line(line):
    def named(who, limits):
        stake = Stake(f"{who} stops humming", "jewel", "gm", limits=limits, repeats=False)
        return any(who in text for text in texts(stake, pages=4))

    assert named("Binh", Limits()) and not named("Binh", Limits((line,)))
    assert named("Raven", Limits((line,)))


@pytest.mark.parametrize("text", ["she lets me in", "she dumps him"])
def test_a_bare_pronoun_that_is_not_repeated_still_gets_drafts(text):
    said = texts(Stake(text, "jewel", "raven", repeats=False))
    assert [draft.split(",")[0] for draft in said] == ["You get what you asked for"] * 3


def test_a_twist_agrees_with_whom_it_names():
    hiding = " ".join(texts(Stake("I find out what the guys are hiding", "jewel", "gm"), pages=6))
    reporter = " ".join(texts(Stake("The lady reporter picks our squad to stay with overnight", "jewel", "gm"), 3))
    assert "never speaks" not in hiding
    assert "but she wants a better story" in reporter
