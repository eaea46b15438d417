"""Catching the story on the GM's screen and the phones, and the write-up."""

import pytest

from companion.rules import moves as m
from companion.rules.state import Hit
from companion.story.limits import Limits
from companion.table.sample import sample_game
from tests.model_server import ENVIRONMENT, ModelServer, says
from tests.story.telling import sample_after

QUARREL = (m.FrameScene(), m.OpenConflict(("jewel", "cowboy")), m.GiveIn("cowboy"))


def deaths(*men):
    return m.AddScene("action", victory=False, hits=tuple(Hit(who, "kill") for who in men))


def diary(house, game):
    return house.gm().text(f"/games/{game}/report.md").partition("## War Diary")[2].partition("## Combat")[0]


def saved(house, game):
    house.seats.invite(id := house.table.add(game.archive()))
    return id


def test_the_gm_and_a_player_each_add_a_line_after_a_conflict_and_a_bystander_cannot(house):
    game = house.game(*QUARREL)
    house.gm(f"/games/{game}").fill("What did Jewel do, and how did it end for Cowboy?", "jewel stares him down").press(
        "End the scene"
    )
    cowboy, anaconda = house.seat(game, "cowboy"), house.seat(game, "anaconda")
    cowboy.fill("How did Cowboy take it?", "I laughed it off.").press("Save", "#what-happened")
    assert "Jewel stared him down.\n\nAs Cowboy told it:\n\n> I laughed it off." in diary(house, game)
    chapter = house.view(game).story.current
    for who in ("anaconda", "cowboy", "gm"):
        key = f"s{chapter.id}/c{max(chapter.contests)}/happened/{who}"
        assert anaconda.write(anaconda.path, key, "Mine.").status_code == 403


@pytest.mark.slow
def test_one_tap_says_which_burden_he_called_on_and_only_he_or_the_gm_can(house):
    game = saved(house, sample_after(3))
    deadwood, locker = house.seat(game, "deadwood"), house.seat(game, "locker")
    assert locker.post(f"{locker.path}/called-on", {"who": "deadwood", "entry": 2}).status_code == 403
    deadwood.press("He used to write everything down", "#what-happened")
    assert "> He used to write everything down" in diary(house, game)
    house.gm(f"/games/{game}").press("He used to write everything down", "#what-happened")
    assert "> He used to write everything down" not in diary(house, game)


def test_a_death_shows_the_man_and_an_offer_that_is_printed_only_once_taken(house):
    game = house.game(m.FrameScene(), m.SetStatus("bull", "dead"))
    gm = house.gm(f"/games/{game}")
    assert "Private James Toren, 25." in gm.within("#fallen-bull")
    first = gm.within("#fallen-bull .offer p")
    offer = gm.press("Another: How Bull died").within("#fallen-bull .offer p")
    assert offer != first
    assert offer not in diary(house, game)
    assert gm.press("Take it: How Bull died").value("How Bull died") == offer
    assert offer in diary(house, game)


def test_one_tap_takes_a_different_death_for_every_man(house):
    game = house.game(deaths("bull", "skid", "raven"))
    gm = house.gm(f"/games/{game}/journal").press("Who fell, and how").press("Take all of these")
    assert len({gm.value(f"How {who} died").replace(who, "") for who in ("Bull", "Skid", "Raven")}) == 3
    assert diary(house, game).count("In his pockets: ") == 3


def test_the_write_up_asks_one_thing_at_a_time_and_an_answer_keeps_its_place(house):
    game = house.game(*QUARREL, m.EndScene(), deaths("bull"))
    gm = house.gm(f"/games/{game}/journal").press("Write up what is missing")
    assert "1 of 2 What did Jewel do, and how did it end for Cowboy?" in gm.words
    gm.fill("What did Jewel", "Jewel would not blink.").press("Next")
    assert "2 of 2 How did Bull die" in gm.words
    assert gm.press("Back").value("What did Jewel") == "Jewel would not blink."
    assert "One gap is still open" in gm.press("Next").press("Finish").words


@pytest.mark.slow
def test_a_player_writes_his_own_epilogue_and_takes_his_own_pages(house):
    played = sample_game()
    played.write(f"s{played.view().story.current.id}/epilogue/temple", "")
    game = saved(house, played)
    assert house.gm(f"/games/{game}").offers("Write it up")
    temple = house.seat(game, "temple").press("Write up your part")
    while "ten years on" not in temple.within("h1"):
        temple.press("Next")
    temple.fill("Where is Temple", "I sell shoes.").press("Finish").press("Your own pages as a web page")
    assert "I sell shoes." in temple.words
    assert "officer school" not in temple.words
    assert "temple.html" in temple.answer.headers["Content-Disposition"]


def test_the_recap_to_send_is_the_same_everywhere_and_the_api_gives_one_mans_pages(house):
    game = saved(house, sample_after(6))
    gm = house.gm(f"/games/{game}/journal")
    sent = gm.page.select_one("#recap-to-send").get_text()
    assert "Jesus was killed." in sent
    assert sent == gm.text(f"/games/{game}/recap.txt") == gm.open(f"/api/games/{game}/recap").json["text"]
    assert "Coyote’s war" in gm.text(f"/api/games/{game}/report?format=md&grunt=coyote")
    assert gm.open(f"/api/games/{game}/report?format=md&grunt=bull").status_code == 404


def test_the_journal_reads_as_the_diary_does_with_the_stakes_under_the_dice(house):
    game = saved(house, sample_after(3))
    scene = f"#scene-{house.view(game).story.current.id}"
    gm = house.gm(f"/games/{game}/journal")
    assert "Deadwood signed the report as it stood. He wrote the truth down" in gm.within(f"{scene} .told")
    assert "If Locker wins: Deadwood signs the report as it stands." in gm.within(f"{scene} .dice")


@pytest.mark.slow
def test_a_models_drafts_are_flagged_withdrawn_by_a_new_line_and_taken_or_dropped(house, monkeypatch):
    game = house.game(*QUARREL, m.EndScene(), *QUARREL, m.EndScene(), *QUARREL, m.EndScene())
    for name in ENVIRONMENT:
        monkeypatch.delenv(name, raising=False)
    with ModelServer() as server:
        server.export(monkeypatch)
        server.answers(says("Cowboy looked away first."), says("Jewel backed down."), says("Cowboy kicked a spider."))
        gm = house.gm(f"/games/{game}/write-up").press("Have the model draft").press("Draft the untold scenes")
        while gm.offers("Stop"):
            gm.go()
    assert "It may reverse the outcome: Jewel won." in gm.words
    with house.table.edit(game) as playing:
        playing.set_desk(limits=Limits(lines=("spider",)))
    assert "spider" not in gm.go().words
    gm.press("Take it").press("Drop it")
    assert not gm.offers("Take it")
    assert [words in diary(house, game) for words in ("Cowboy looked away first.", "backed down.")] == [True, False]
