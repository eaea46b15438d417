"""A line about what happened is kept, whatever is tapped next."""

import pytest
from playwright.sync_api import expect

from companion.rules import moves as m
from companion.rules.state import Hit
from companion.web.services import services
from tests.story.telling import new_game, story

pytestmark = pytest.mark.slow


def test_a_line_typed_before_ending_the_scene_and_an_answer_in_the_write_up_both_reach_the_diary(open_page, app):
    game, table, page = new_game(), services(app).table, open_page()
    death = m.AddScene("action", victory=False, hits=(Hit("bull", "kill"), Hit("skid", "kill")))
    for move in (death, m.FrameScene(), m.OpenConflict(("ram", "saint")), m.GiveIn("saint")):
        game.play(move)
    page.goto(f"/games/{(id := table.add(game.archive()))}")
    page.get_by_label("What did Ram do, and how did it end for Saint?").fill("ram pulls rank")
    page.get_by_role("button", name="End the scene").click()
    page.get_by_role("link", name="Journal", exact=True).click()
    page.get_by_role("link", name="Write up what is missing").click()
    page.get_by_role("textbox", name="How Bull died").fill("Bull died in the ditch.")
    page.get_by_role("button", name="Take it: In Bull’s pockets").click()
    expect(page.get_by_role("textbox", name="In Bull’s pockets")).not_to_be_empty()
    expect(page.locator("h1")).to_contain_text("How did Bull die")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("h1")).to_contain_text("How did Skid die")
    assert all(words in story(table.view(id)) for words in ("Ram pulled rank.", "Bull died in the ditch."))
