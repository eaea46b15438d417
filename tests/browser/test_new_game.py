"""The new-game page, in Chromium."""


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
