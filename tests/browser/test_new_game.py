"""The new-game page, in Chromium."""

from companion.rules.editions import Rules


def test_lines_and_veils_and_house_rules_are_in_sight_on_a_laptop(open_page):
    page = open_page()
    page.goto("/new")
    for who in ("anaconda", "temple", "cowboy"):
        page.locator(f"[name=grunt][value={who}]").check()
    page.evaluate("scrollTo(0, 0)")
    bar = page.locator(".begin").bounding_box()
    for id in ("limits", "house"):
        box = page.locator(f"#{id} > summary").bounding_box()
        assert box["y"] + box["height"] <= bar["y"]


def test_our_last_house_rules_are_all_used_even_after_he_has_begun_typing(gm):
    page = gm.page
    page.goto("/new")
    page.get_by_text("House rules").first.click()
    page.get_by_role("group", name="A push must change Approach").get_by_label("Yes").check()
    page.get_by_label("Violent cap of the Warrior").select_option("4")
    page.get_by_role("group", name="Leave men out").get_by_label("Bull").check()
    for man in ("jewel", "cowboy"):
        page.locator(f"[name=grunt][value={man}]").check()
    gm.tap("Deal for us and begin")
    page.wait_for_selector("#now")
    ours = gm.view.state.rules
    assert ours != Rules()

    page.goto("/new")
    page.get_by_label("Name this game").fill("The ferry")
    for man in ("jewel", "cowboy"):
        page.locator(f"[name=grunt][value={man}]").check()
    gm.follow("Use our last house rules")
    gm.tap("Deal for us and begin")
    page.wait_for_selector("#now")
    assert (gm.view.title, gm.view.state.rules) == ("The ferry", ours)
