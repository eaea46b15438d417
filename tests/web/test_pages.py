"""Every screen is drawn at every kind of step, and holds together."""

from collections import Counter

import pytest

from companion.rules import engine
from companion.rules.editions import Rules
from companion.simulate import simulate


def check(visitor):
    assert visitor.answer.status_code == 200, visitor.at
    ids = Counter(one["id"] for one in visitor.page.select("[id]"))
    assert [id for id, times in ids.items() if times > 1] == [], visitor.at
    assert not visitor.page.select("form form, form:not([id])"), visitor.at
    formless = [one for one in visitor.page.select("[name]:is(input, textarea, select)") if not visitor.form_of(one)]
    assert not formless, visitor.at


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["third-printing", "2005"])
def test_each_step_of_a_whole_game_is_drawn_on_every_screen(house, edition):
    played = simulate(players=3, seed=5, rules=Rules(edition=edition))
    house.seats.invite(game := house.table.add(played.archive()))
    gm, phones, seen = house.gm(), {who: house.seat(game, who) for who in played.state.grunts}, set()
    for seq, moment in played.log.moments.items():
        steps = {(one.kind, one.who == "gm", one.optional) for one in engine.questions(moment.state)} or {"over"}
        if steps <= seen:
            continue
        seen |= steps
        with house.table.edit(game) as playing:
            playing.go_to(seq)
        man, fodder = next(iter(moment.state.grunts)), next(iter(moment.state.fodder))
        for query in ("", f"panel={man}", f"panel={fodder}", f"panel=fix&pool={man}", f"stakes={man}&cast=1&pools=1"):
            check(gm.go(f"/games/{game}?{query}"))
        check(gm.go(f"/table/{game}"))
        for phone in phones.values():
            check(phone.go(phone.path))
    assert {step[0] for step in seen} >= {"tray", "frame", "pick", "push", "answer", "fallout", "target", "tell"}


@pytest.mark.slow
@pytest.mark.parametrize("how", ["", "hide-private?hide=1", "pause"])
def test_a_get_changes_nothing(house, how):
    house.seats.invite(game := house.table.add(simulate(players=3, seed=5, scenes=3).archive()))
    gm, scene = house.gm(), house.view(game).story.scenes[1].id
    assert not how or gm.post(f"/games/{game}/{how}").status_code == 204
    before = house.view(game).stamp, house.seats.of(game)
    card = house.services.deck.cards[0].id
    more = [f"journal?details={scene}", f"journal?write={scene}", "journal?details=briefing", "journal?q=the"]
    more += [f"text/s{scene}/note/new", f"prep/card/{card}", f"prep/write?card={card}"]
    for rule, method, address in house.addresses(game):
        if method == "GET" and not rule.startswith("/api") and not rule.endswith((".pdf", "/print")):
            answer = gm.open(address)
            assert answer.status_code < 500, rule
            if answer.status_code == 200 and 'id="stage"' in answer.body:
                check(gm.go(address))
    for path in more:
        assert gm.open(f"/games/{game}/{path}").status_code in (200, 422), path
    assert (house.view(game).stamp, house.seats.of(game)) == before
