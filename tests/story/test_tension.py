"""Who resents whom."""

from types import SimpleNamespace

import pytest

from companion.rules.state import Telling
from companion.simulate import simulate
from companion.story import tension
from companion.story.brief import brief
from companion.story.tension import Act


@pytest.fixture
def targets(monkeypatch):
    def after(*acts):
        monkeypatch.setattr(tension, "acts", lambda _: acts)
        return tension.likely_targets(SimpleNamespace(current=SimpleNamespace(grunts={"ram", "saint", "jewel"})))

    return after


def test_fallout_outweighs_lost_conflicts_and_no_gift_pays_for_it(targets):
    wound = Act("ram", "wounded", "saint", 2)
    gifts, losses = [Act("ram", "gave", "saint", 3)] * 20, [Act("jewel", "beat", "saint", 4)] * 3
    assert targets(wound, *gifts, *losses)["saint"] == wound


def test_the_graver_wound_is_the_one_remembered(targets):
    serious = Act("ram", "wounded", "saint", 2, 3)
    assert targets(serious, Act("jewel", "wounded", "saint", 5), Act("ram", "wounded", "saint", 6))["saint"] == serious


def test_a_man_who_keeps_disagreeing_or_disobeys_resents_the_officer(targets):
    doubts = [Act("jewel", "disagreed", "ram", scene) for scene in (1, 4)]
    assert "jewel" not in targets(doubts[0])
    grudge = targets(*doubts)["jewel"]
    assert (grudge.who, tension.cause(grudge)) == ("ram", "gave 2 orders he disputed, the last in scene 4")
    assert tension.cause(targets(Act("jewel", "defied", "ram", 3))["jewel"]).startswith("gave an order he would not")


def test_a_denouement_is_briefed_on_all_fallout_chosen_between_its_men():
    view = simulate(seed=7, words=False).view()
    grunts = view.state.grunts
    wounds = [act for act in tension.acts(view.story) if act.deed == "wounded" and {act.who, act.whom} <= set(grunts)]
    assert wounds
    for act in wounds:
        for narrator, other in ((act.who, act.whom), (act.whom, act.who)):
            (man,) = brief(view, Telling("denouement", narrator, (other,))).men
            assert any(f"{act.who.title()} chose him for fallout" in grudge for grudge in man.grudges)
