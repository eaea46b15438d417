import pytest

from companion.rules import moves as m
from companion.rules.state import Telling
from companion.story.brief import Subject, brief
from companion.story.view import EVERYONE
from companion.table.sample import sample_game
from tests.story.telling import new_game


def test_a_denouement_is_briefed_on_the_man_told_of():
    (coyote,) = brief(sample_game().view(), Telling("denouement", "locker", ("coyote",))).men
    assert coyote.path == ("companion", "warrior")
    assert coyote.wounds == ("Wounded in scene 7, by Locker’s choice.", "Wounded in scene 11, by Locker’s choice.")
    assert coyote.burdens[0] == ("I can’t swim, and nobody knows.", True)
    assert coyote.grudges[0] == "Locker chose him for fallout in scene 11."


def test_a_monologue_is_briefed_on_both_men():
    told = brief(sample_game().view(), Telling("defeat", "temple", ("locker",)))
    assert [man.who for man in told.men] == ["temple", "locker"]
    assert told.men[0].path == ("companion", "soldier", "companion")


def test_every_kind_of_telling_has_two_or_three_questions():
    view = sample_game().view()
    others = [Telling(kind, "temple", ("locker",)) for kind in ("victory", "defeat")]
    others += [Telling(kind, "temple", ("temple",)) for kind in ("ending", "denouement")]
    for telling in (*view.state.endgame.tellings, *others, Telling("denouement", "temple", ("locker", "coyote"))):
        questions = brief(view, telling).questions
        assert len(questions) in (2, 3)
        assert all(question.endswith("?") for question in questions)


def test_the_dead_are_not_asked_where_they_are_now():
    assert (
        brief(sample_game().view(), Telling("epilogue", "coyote", ("coyote",))).questions[0].startswith("Who is told")
    )


def test_a_private_burden_is_not_in_a_players_brief():
    game = sample_game()
    game.write("burden/temple/1", "He saw it happen.", private=True)
    telling = Telling("denouement", "coyote", ("temple",))
    assert "He saw it happen." in repr(brief(game.view(), telling))
    assert "He saw it happen." not in repr(brief(game.view(EVERYONE), telling))


def test_a_long_path_through_the_profiles_is_summed_up():
    path = ("companion", "soldier") * 4 + ("accuser",)
    assert Subject("ram", (), (), path, ()).journey == "Companion to Accuser, in eight changes"
    assert Subject("ram", (), (), path[:2], ()).journey == "Companion, then Soldier"


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("He owes forty dollars", "“He owes forty dollars.” "),
        ("He owes forty dollars.", "“He owes forty dollars.” "),
        ("Who will tell her?", "“Who will tell her?” "),
        ("He said ‘never.’", "“He said ‘never.’” "),
    ],
)
def test_a_quoted_burden_ends_with_one_stop(typed, quoted):
    game = new_game()
    game.write("burden/ram/1", typed)
    for kind in ("denouement", "epilogue"):
        assert quoted in brief(game.view(), Telling(kind, "ram", ("ram",))).questions[1]


def test_a_mans_grudges_name_everyone_who_beat_him():
    game = new_game()
    for winner in ("saint", "jewel"):
        for move in (m.FrameScene(), m.OpenConflict(("ram", winner)), m.GiveIn("ram")):
            game.play(move)
        if game.state.conflict:
            game.play(m.PickDie(winner, "violent", 6))
        game.play(m.EndScene())
    (ram,) = brief(game.view(), Telling("denouement", "ram", ("ram",))).men
    assert ram.grudges == ("Jewel got the better of him in scene 2.", "Saint got the better of him in scene 1.")
