"""The journal and its editor, without the script."""

import re

import pytest

from companion.rules import moves as m
from companion.story import texts
from companion.table.sample import sample_game
from tests.model_server import fails, says
from tests.needs import need_pango
from tests.story.telling import new_game, sample_after, scene_id

ONE, TWO, FIVE = (scene_id(sample_game(), number) for number in (1, 2, 5))


@pytest.fixture
def game(house):
    return house.add(sample_after(6))


@pytest.fixture
def at(game):
    return f"/games/{game}"


@pytest.fixture
def gm(house, at):
    return house.gm(f"{at}/journal")


def strike(gm, scene):
    return gm.press("Edit scene", f"#scene-{scene}").press("Strike this scene")


@pytest.mark.slow
def test_story_only_leaves_out_the_dice_and_the_tools(gm):
    everything, reading = gm.answer.body, gm.press("Story only").answer.body
    for detail in ("by real dice", "Add a note", "/text/"):
        assert detail in everything and detail not in reading
    assert "Skid" in gm.within(f"#scene-{TWO}")


def test_a_long_game_is_paged_and_opens_at_its_end(house):
    game = new_game()
    scenes = [(game.play(m.FrameScene()), game.play(m.EndScene()))[0] for _ in range(32)]
    gm, id = house.gm(), house.add(game)

    def shown(query):
        return [int(one["id"][6:]) for one in gm.go(f"/games/{id}/journal?{query}").page.select("section[id^=scene-]")]

    assert shown("") == shown("page=99") == shown("page=x") == scenes[30:]
    assert shown("page=1") == [0, *scenes[:15]]
    assert shown(f"scene={scenes[20]}") == scenes[15:30]


@pytest.mark.slow
def test_every_text_of_the_sample_has_an_editor_that_holds_its_words(house):
    gm, id = house.gm(), house.add(game := sample_game())
    for key in {re.sub(r"\d+|/[a-z]+$(?<=temple|locker|coyote)", "", key): key for key in game.revisions}.values():
        assert gm.go(f"/games/{id}/text/{key}").value("Words") == game.latest(key).body


@pytest.mark.slow
def test_a_double_click_adds_one_note_and_markup_stays_text(gm):
    gm.press("Add a note", f"#scene-{ONE}").fill("What happened", "<script>x</script> *so*").fill("Speaker", "<b>Hạnh")
    page = gm.press("Add").last().answer.body
    assert page.count("&lt;script&gt;x&lt;/script&gt; <em>so</em>") == 1 and "<b>Hạnh" not in page


@pytest.mark.slow
def test_a_refused_note_is_handed_back(gm):
    gm.press("Add a note", f"#scene-{TWO}").fill("What happened", "Tell Ma").tick("Last words").press("Add")
    assert "Give his call sign" in gm.refusal and gm.value("What happened") == "Tell Ma"


@pytest.mark.slow
def test_a_starred_moment_is_listed_until_it_is_written_up(gm):
    gm.press("Add a note", f"#scene-{ONE}").tick("Star to write up").press("Add")
    gm.press("1 A moment in").fill("Words", "She laughed.").press(gm.page.select_one("#editor .primary"))
    assert not gm.page.find(id="starred") and "She laughed." in gm.within(f"#scene-{ONE}")


@pytest.mark.slow
def test_a_scenes_details_and_its_evening_can_be_set(gm):
    gm.press("Edit scene", f"#scene-{FIVE}").fill("Place", "the paddies").fill("If an evening began", "2025-11-09")
    assert "Evening 2 · Sunday 9 November 2025" in gm.press("Set the date").words
    gm.fill("Place", "the paddies").press(gm.page.select_one("#details .primary"))
    assert "The paddies · 27 October 1967" in gm.words


def test_a_preview_saves_nothing(house, game, gm, at):
    stamp = house.view(game).stamp
    assert "<strong>Rain</strong>" in gm.post(f"{at}/preview/s{ONE}/text", {"words": "**Rain**"}).body
    assert house.view(game).stamp == stamp


def test_an_edit_made_meanwhile_is_not_silently_overwritten(house, game, gm, at):
    other = gm.go(f"{at}/text/s{ONE}/text").twin()
    gm.fill("Words", "First.").press("Save")
    other.fill("Words", "Second.").press("Save")
    assert other.refusal and (house.view(game).text(f"s{ONE}/text"), other.value("Words")) == ("First.", "Second.")


@pytest.mark.parametrize("scene", [0, ONE])
@pytest.mark.slow
def test_a_removed_note_can_be_found_and_restored_with_its_speaker(house, game, gm, at, scene):
    house.write(game, key := f"s{scene}/note/x", "Mind the wire", speaker="ram")
    assert "Mind the wire" not in gm.go(f"{at}/text/{key}").press("Remove").words
    gm.go(f"{at}/journal?details={scene}").press("Note (removed)").press("Restore revision 1")
    assert (house.view(game).text(key), house.view(game).entry(key).speaker) == ("Mind the wire", "ram")


@pytest.mark.slow
def test_with_the_laptop_turned_round_private_words_are_nowhere_and_cannot_be_changed(house, game, gm, at):
    house.write(game, key := f"s{FIVE}/text", "SECRET9 Cowboy set the mine", private=True)
    assert "SECRET9" in gm.go().words
    gm.received.clear()
    gm.press("Hide private")
    for path in ("journal", "journal?q=cowboy", f"journal?write={FIVE}", f"journal?details={FIVE}", f"text/{key}"):
        gm.go(f"{at}/{path}")
    answers = [gm.write(at, key, "Gone"), gm.post(f"{at}/remove/{key}"), gm.post(f"{at}/restore/{key}?revision=1")]
    assert all(400 <= answer.status_code < 500 for answer in answers)
    assert "SECRET9" not in "".join(gm.received) and "SECRET9" in house.view(game).text(key)


@pytest.mark.slow
def test_a_struck_scene_shows_no_words_and_erasing_names_the_backups(house, game, gm, at):
    house.write(game, key := f"s{TWO}/last-words/skid", "Sweep the sidewalk")
    assert "sidewalk" not in strike(gm, TWO).answer.body + gm.text(f"{at}/text/{key}")
    assert "Backups" in gm.press("Erase for good…").within("#warning")
    gm.press("Erase for good")
    assert "Erased" in gm.words and not gm.offers("Erase for good")
    gm.press("Reopen it")
    assert "sidewalk" not in gm.text(f"{at}/text/{key}")


@pytest.mark.slow
def test_a_struck_scene_has_one_name_in_the_journal_its_margin_and_the_report(gm, at):
    name = strike(gm, TWO).within(f"#scene-{TWO} h2")
    assert name in gm.within("#contents") and re.search(f"(?m)^#+ .*{name}", gm.text(f"{at}/report.md"))


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("notes", {}),
        ("scenes/strike", {"scene": "x"}),
        ("scenes/strike", {"scene": "9999"}),
        ("notes", {"scene": "0", "words": "x", "after": "9" * 19}),
        ("tray/take", {"scene": "0", "key": "title"}),
        ("evening", {"date": "soon"}),
        ("texts", {"texts.nowhere.words": "x", "texts.nowhere.revision": "0"}),
        ("texts", {"texts.debrief.words": "x"}),
        ("texts", {"texts": "x", "texts.debrief.words": "x"}),
        ("texts", {"texts.debrief.words": "x" * (texts.MAX_TEXT + 1), "texts.debrief.revision": "0"}),
        ("remove/nowhere", {}),
        ("restore/debrief", {"revision": "4"}),
        ("draft/title", {}),
        ("take-draft/debrief", {}),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(house, game, gm, at, path, fields):
    stamp, answer = house.view(game).stamp, gm.post(f"{at}/{path}", fields)
    assert 400 <= answer.status_code < 500 and answer.json["error"]["message"].endswith(".")
    assert house.view(game).stamp == stamp


@pytest.mark.slow
def test_a_diary_draft_enters_the_journal_only_when_taken_and_keeps_gm_only(house, game, model, gm, at):
    house.write(game, f"s{FIVE}/note/x", "SECRET9", private=True)
    model.answers(says("I said the gun was jammed, and it was not."))
    gm.go(f"{at}/text/{(key := f's{FIVE}/note/diary-temple')}").press("Draft it with the model").wait()
    assert "it was not." in gm.within("#drafting") and "SECRET9" not in model.requests[0].text
    assert not house.view(game).text(key)
    gm.tick("GM only").press("Take it")
    assert "it was not." in gm.text(f"{at}/report.md?copy=gm") and "I said the gun" not in gm.text(f"{at}/report.md")


@pytest.mark.parametrize("key", ["debrief", f"s{FIVE}/recap"])
@pytest.mark.slow
def test_a_draft_that_replaces_his_words_is_taken_back_in_one_tap(house, game, model, gm, at, key):
    model.answers(says("The position was badly chosen."))
    gm.go(f"{at}/text/{key}").fill("Words", "My own.").press("Draft it with the model").wait().press("Take it")
    assert gm.value("Words") == "The position was badly chosen."
    assert gm.press("Put back the earlier words").value("Words") == house.view(game).text(key) == "My own."


def test_a_failing_model_is_explained_and_offers_nothing_to_take(model, gm, at):
    model.answers(fails(401))
    gm.go(f"{at}/text/debrief").press("Draft it with the model").wait()
    assert "key" in gm.within("#drafting") and gm.offers("Try again") and not gm.offers("Take it")


def test_an_evening_started_in_the_journal_opens_the_gms_screen_on_previously(house):
    game = new_game()
    game.play(m.FrameScene())
    game.play(m.EndScene())
    gm = house.gm(at := f"/games/{house.add(game)}")
    assert not gm.page.find(id="previously")
    gm.post(f"{at}/evening", {"date": "2025-11-14"})
    assert gm.go().page.find(id="previously")


@pytest.fixture
def undone(house):
    game = new_game()
    scene = game.play(m.FrameScene())
    for part, words in (("title", "The well"), ("text", "It is dry."), ("last-words/bull", "Worth keeping.")):
        game.write(f"s{scene}/{part}", words)
    game.undo()
    return house.gm(f"/games/{house.add(game)}/journal")


def test_the_tray_puts_notes_first_and_asks_before_dropping_one(undone):
    assert re.search("An undone scene: The well.*Worth keeping.*It is dry", undone.within("#tray"))
    assert not undone.offers("Drop them")
    assert "Worth keeping." not in undone.press("Drop…").press("Drop them").words


def test_words_taken_from_the_tray_keep_their_man(undone):
    assert re.search("Bull.{,30}Worth keeping", undone.press("Take").within("#scene-0"))


def test_the_missing_font_warning_links_to_the_entry(house, game, gm, at):
    need_pango()
    house.write(game, f"s{ONE}/text", words := "An unassigned letter: \U0003fffd")
    assert gm.go(f"{at}/print").press("Framing, scene 1").value("Words") == words


@pytest.mark.slow
def test_a_notes_speaker_is_changed_in_the_editor(house, game, gm, at):
    house.write(game, key := f"s{ONE}/note/x", "Mind the wire")
    gm.go(f"{at}/text/{key}").fill("Speaker", "Bà Tư").press("Save")
    assert house.view(game).entry(key).speaker == "Bà Tư"
