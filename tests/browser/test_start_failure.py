"""What the play page says when the game does not start."""

import re
from pathlib import Path

from playwright.sync_api import expect

from game.lifecycle import start_run

README = Path(__file__).parents[2] / "README.md"
ENTRY = re.compile(r"/(js/play/main|bundle/play)\.js$")


def test_a_script_that_cannot_run_is_told_from_one_that_did_not_arrive(
    site, new_page, player, console_errors
):
    start_run(player, "foundry", seed=1)
    page = new_page(site, player)
    readme = " ".join(README.read_text().split())
    [browsers] = re.findall(r"It needs Chrome or Edge \d+, Firefox \d+ or Safari [\d.]+\d", readme)

    def too_new(route):
        route.fulfill(body="future syntax", content_type="text/javascript")

    for script in ("**/vendor/phaser.js", ENTRY):
        for fault, said in ((too_new, browsers), (lambda route: route.abort(), "your connection")):
            page.route(script, fault)
            page.goto("/play/")
            expect(page.locator("#connecting")).to_contain_text(said)
            expect(page.get_by_role("link", name="Try again")).to_be_visible()
            page.unroute(script)
    console_errors.clear()
