"""Marked secrets are planted everywhere, and looked for in all that a seat receives."""

import re

import pytest

from companion.rules import moves as m
from companion.rules.editions import Rules
from companion.simulate import simulate
from companion.story import texts
from companion.story.desk import Character, Offer, OwnCard
from companion.suggest.model.settings import save_settings
from companion.web.services import services
from tests.web.visitors import MEN, House

MARK = "zzsecret"


@pytest.fixture
def house(tmp_path, monkeypatch):
    monkeypatch.delenv("COMPANION_MODEL", raising=False)
    save_settings(tmp_path, f"http://127.0.0.1:9/{MARK}/v1", f"{MARK}-model", f"{MARK}-key")
    made = House(tmp_path)
    made.asked = []
    # A request to a model is only noted, so nothing is sent.
    monkeypatch.setattr(services(made.app).drafting, "start", lambda *task, **topic: made.asked.append(task) or "job")
    yield made
    made.services.close()


def plant(game):
    scenes = [chapter.id for chapter in game.log.head.story.chapters]
    struck = scenes[2]
    game.write("prep/notes", f"{MARK} prep")
    game.write(texts.scene_key(99_999, "text"), f"{MARK} from an undone scene")
    game.write(texts.scene_key(struck, "text"), f"{MARK} struck")
    game.write(texts.scene_key(struck, "title"), f"{MARK} struck title")
    for who in game.state.grunts:
        game.write(f"notes/{who}", f"{MARK} notes")
        game.write(texts.scene_key(scenes[1], "letter", who), f"{MARK} letter", private=True)
    for scene in scenes:
        game.write(texts.scene_key(scene, "note", "private"), f"{MARK} note", private=True, after=scene)
    game.write(texts.TITLE, f"{MARK} earlier revision")
    game.write(texts.TITLE, "Hill 881")
    stakes = tuple((who, f"{MARK} win", f"{MARK} lose") for who in game.state.grunts)
    game.set_desk(
        struck=(struck,),
        cards=(OwnCard("own-1", f"{MARK} card", f"{MARK} text"),),
        places=(f"{MARK} place",),
        characters=(Character(f"{MARK} name", note=f"{MARK} note"),),
        offers=tuple(Offer(id, tuple(game.state.grunts), stakes, (f"{MARK} order",), hook=MARK) for id in scenes),
    )


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["third-printing", "2005"])
def test_nothing_a_seat_receives_holds_a_secret(house, edition):
    played = simulate(players=3, seed=5, rules=Rules(edition=edition))
    plant(played)
    house.seats.invite(game := house.table.add(played.archive()))
    phones = {who: house.seat(game, who) for who in played.state.grunts}
    first, gm = next(iter(phones.values())), house.gm()
    assert MARK in gm.text(f"/games/{game}/journal") and MARK in gm.text(f"/games/{game}/export")

    for rule, method, address in house.addresses(game):
        if not rule.endswith(("/leave", "/pause")):
            first.open(address, method, data={"csrf_token": first.token}, query_string={"copy": "gm", "panel": "fix"})
        assert "<format>" not in rule or first.open(address.replace(".md", ".html?copy=gm")).status_code in (200, 403)
    for key in (
        "prep/notes",
        "title",
        texts.scene_key(played.log.head.story.chapters[1].id, "letter", next(iter(phones))),
    ):
        assert first.write(first.path, key, "Mine").status_code == 403
    seen = set()
    for seq in played.log.moments:
        played.go_to(seq)
        for question in played.view().questions:
            if (moment := (question.kind, question.who in phones)) not in seen:
                seen.add(moment)
                with house.table.edit(game) as playing:
                    playing.go_to(seq)
                phone = phones.get(question.who, first)
                for path in (phone.path, f"{phone.path}?stakes={question.who}", f"/table/{game}"):
                    assert phone.open(path).status_code == 200
                assert phone.move("pass", who="gm").status_code == 403

    assert {kind for kind, _ in seen} >= {"frame", "scene", "pick", "push", "answer", "fallout", "target", "tell"}
    received = "".join(answer for phone in phones.values() for answer in phone.received)
    for secret in (MARK, house.sharing.key, house.sharing.proof, str(house.table.folder)):
        assert secret not in received
    assert not house.asked


def screens(folder, *moves, edition="third-printing", **his):
    """Jewel's phone after these moves and one of his own, and all that Cowboy, the table and the GM can."""
    house = House(folder)
    game = house.game(*moves, edition=edition, id="same")
    gm, cowboy, jewel = house.gm(), house.seat(game, "cowboy"), house.seat(game, "jewel")
    assert jewel.move(his.pop("type"), who="jewel", **his).status_code == 204
    jewel.go()
    pages = [cowboy.text(f"/{path}") for path in ("seat/same", "seat/same/report.md", "table/same", "table/same/text")]
    pages += [gm.text(f"/games/same{path}") for path in ("", "/history", "/journal")] + [gm.text("/api/games/same")]
    house.services.close()
    return jewel, [re.sub(r'name="(csrf_token|nonce)" value="[^"]*"', "", page) for page in pages]


@pytest.mark.slow
def test_no_other_screen_differs_by_which_opening_die_was_picked(tmp_path):
    pools = (m.Recount(who, (4, 6)) for who in ("jewel", "gm"))
    start = (*pools, m.FrameScene(), m.OpenConflict(("jewel", "cowboy", "gm")))
    others = {}
    for his, gms in ((4, 6), (6, 4)):
        pick = {"type": "pick-die", "approach": "violent", "die": his}
        own, others[his] = screens(tmp_path / str(his), *start, m.PickDie("gm", die=gms), **pick)
        assert own.within("#locked .die") == str(his)
    assert others[4] == others[6]


def test_a_declared_approach_shows_everywhere_before_the_reveal(tmp_path):
    start = (m.Recount("jewel", (4, 6)), m.FrameScene(), m.OpenConflict(("jewel", "cowboy")))
    _, (phone, _, table, text, *_) = screens(tmp_path, *start, type="pick-die", approach="honorable", die=6)
    assert all('class="approach">Honorable<' in page for page in (phone, table))
    assert "Jewel, Honorable, has chosen" in text


@pytest.mark.slow
def test_no_other_screen_shows_whether_a_man_addressing_his_burden_opened_with_it(tmp_path):
    start = (m.Recount("jewel", (4, 6)), m.FrameScene(), m.OpenConflict(("jewel", "cowboy")))
    picks = {"approach": "violent", "die": 4}, {"burden": 1}
    plain, burdened = (
        screens(tmp_path / min(pick), *start, m.AddressBurden("jewel", 1), type="pick-die", **pick)[1] for pick in picks
    )
    assert plain == burdened


@pytest.mark.slow
def test_no_other_screen_differs_by_which_2005_target_was_named(tmp_path):
    locked = (m.SetProfile(who, "accuser") for who in MEN)
    start = (*locked, m.FrameScene(), m.EndScene(), m.CallEndgame(), m.FrameScene("final"))
    others = {}
    for target in ("cowboy", "anaconda"):
        own, others[target] = screens(tmp_path / target, *start, edition="2005", type="name-target", target=target)
        assert f"You turn on {target.title()}" in own.words
    assert others["cowboy"] == others["anaconda"]


def test_stakes_typed_on_a_phone_ask_no_model_even_when_the_gms_screen_redraws(house):
    game, gm = house.conflict(), house.gm()
    state = house.table.view(game).state
    key = texts.stake_key(state.scene.id, state.conflict.id, "jewel", winning=True)
    house.seat(game, "jewel").fill("If you win", "I keep the canteen.").press("Save")
    assert "I keep the canteen." in gm.text(f"/games/{game}") and not house.asked
    gm.write(f"/games/{game}", key, "I keep both canteens.", revision=1)
    assert len(house.asked) == 1


@pytest.mark.parametrize("swapped", [True, False])
@pytest.mark.slow
def test_a_locked_die_shows_only_on_the_phone_that_chose_it(house, swapped):
    game = house.conflict()
    jewel, cowboy = house.seat(game, "jewel"), house.seat(game, "cowboy")
    assert jewel.press(jewel.page.select_one("#turn .roll:not(.dimmed)")).page.select("#locked .die")
    if swapped:
        house.gm(f"/games/{game}/seats").press("Swap with Cowboy")
    else:
        jewel.press("Give up Jewel")
        cowboy.go(f"/join/{game}").press("Jewel")
    assert "Your die is locked" in cowboy.go().words and not cowboy.page.select("#locked .die")
