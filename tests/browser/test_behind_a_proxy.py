from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.party import PHONE
from tests.remote.proxy import behind_nginx


def test_a_phone_joins_through_nginx_and_keeps_up_even_after_a_restart(chromium, tmp_path):
    with behind_nginx(tmp_path) as site:
        # The certificate is the test's own.
        there = {"base_url": site.url, "ignore_https_errors": True}
        with chromium.new_context(viewport=LAPTOP, **there) as laptop, chromium.new_context(**PHONE, **there) as hand:
            gm, phone = laptop.new_page(), hand.new_page()
            gm.goto(f"/gm?key={site.key}")
            gm.get_by_role("link", name="New game").click()
            for man in ("Jewel", "Cowboy"):
                gm.get_by_role("checkbox", name=man).first.check()
            gm.get_by_role("button", name="Deal for us and begin").click()
            gm.get_by_role("button", name="Invite players").click()
            phone.goto(f"/join?code={gm.locator('#code').inner_text()}")
            phone.get_by_label("Your name").fill("Mai")
            phone.get_by_role("button", name="Jewel").click()
            expect(phone.get_by_label("Your own Burden")).to_be_visible()
            expect(gm.get_by_text("On a phone")).to_be_visible()

            site.stop_app()
            expect(phone.get_by_text("The app is not answering.")).to_be_visible()
            expect(phone.get_by_label("Your own Burden")).to_be_visible()
            site.start_app()
            expect(phone.get_by_text("The app is not answering.")).to_be_hidden()
            gm.get_by_role("button", name="Pause").click()
            expect(phone.get_by_role("heading", name="The game is paused")).to_be_visible()
