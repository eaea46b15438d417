import pypdfium2
import pytest

from companion.rules import events as e
from companion.rules.squad import SQUAD
from companion.story import texts
from tests.browser.gm import GM
from tests.needs import need_pango


def test_a_gm_plays_from_the_home_page_to_the_epilogues_and_finds_his_game_in_the_report(open_page, app):
    need_pango()
    gm = GM(open_page(), app)
    page = gm.page
    gm.new_game("cowboy", "jewel", "anaconda")
    gm.frame_own()
    gm.begin_conflict("Cowboy", "Jewel")
    page.get_by_label("If Cowboy wins").fill("if I win, I get my grandfather's watch back")
    gm.tap(page.get_by_role("link", name="Draft Cowboy’s losing stake"))
    gm.follow("Both can happen")
    gm.tap(page.locator("#drafts button").first)
    page.get_by_label("If Jewel wins").fill("Cowboy leaves the buffalo alone")
    inversion = page.get_by_label("Cowboy loses").input_value()
    assert inversion.startswith("You get your grandfather")
    gm.tap("Give in", gm.card("Cowboy"))
    page.get_by_label("A note for the journal").fill("Rain on the road to **Mỹ Lộc**.")
    gm.tap(page.get_by_role("button", name="Add", exact=True))

    while not gm.view.state.finished:
        if (asked := gm.view.questions[0]).kind == "tell":
            endgame = gm.view.state.endgame
            page.get_by_label("As it was told").fill(f"The {endgame.tellings[endgame.told].kind} by {asked.who}.")
        gm.step()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    pdf = pypdfium2.PdfDocument(download.value.path())
    printed = " ".join(" ".join(leaf.get_textpage().get_text_range().split()) for leaf in pdf).replace("’", "'")
    view = gm.view
    hits = [hit for _, spent in view.story.events(e.FalloutSpent) for hit in spent.hits]
    assert len(hits) >= 13
    for fact in (
        *(SQUAD[hit.who].surname.upper() for hit in hits),
        *(f"The {kind} by {who}." for kind in ("denouement", "epilogue") for who in view.state.grunts),
        *(view.text(texts.scene_key(chapter.id, "title")).replace("’", "'") for chapter in view.story.scenes),
        "Cowboy left the buffalo alone. He got his grandfather's watch back",
        "Rain on the road to Mỹ Lộc.",
        "And the war continued on...",
    ):
        assert fact in printed


def test_a_2005_game_is_played_to_its_monologues_with_real_dice_typed_in(open_page, app):
    gm = GM(open_page(), app)
    gm.new_game("saint", "temple", "skid", choices=["2005 draft", "Real dice"], start="Draft the dice")
    while not gm.view.state.finished:
        state = gm.view.state
        if state.endgame and gm.view.questions[0].kind == "frame" and state.scenes > 12:
            gm.tap(gm.page.get_by_text("Skip to the final scene"))
            gm.tap("Go to the final scene")
        gm.step()
    story = gm.view.story
    assert {told.telling.kind for _, told in story.events(e.Told)} == {"victory", "defeat"}
    assert {rolled.throw.by_hand for _, rolled in story.events(e.Rolled)} == {True}


@pytest.mark.parametrize("scripted", [True, False], ids=["with the script", "without JavaScript"])
def test_the_sample_opens_as_a_finished_diary_and_a_conflict_can_be_played(open_page, app, scripted):
    gm = GM(open_page(java_script_enabled=scripted), app)
    gm.page.goto("/")
    gm.tap("Open the sample game")
    gm.page.wait_for_url("**/journal*")
    assert gm.view.state.finished
    gm.new_game("ram", "bull")
    gm.frame_own()
    gm.begin_conflict("Ram", "The GM")
    while gm.view.state.conflict:
        gm.step()
    assert gm.view.story.current.events(e.ConflictResolved)
