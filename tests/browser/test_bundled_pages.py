"""What a class asks of a tunnel when it loads the game together."""

import pytest
from django.conf import settings

from game.lifecycle import start_run
from memorium.http.bundle import bundled_in
from tests.browser.playing import NO_PAINT, Arena

MOST_FILES = 30


def test_the_play_page_asks_for_few_files(practice_server, new_page, player):
    if not bundled_in(settings.STATIC_ROOT):
        pytest.skip("The bundle is missing or stale: run `npm run bundle`")
    start_run(player, "foundry", seed=1)
    page, asked = new_page(practice_server, player), []
    page.add_init_script(NO_PAINT)
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/play/")
    Arena(page).wait_for_phase("pick")
    assert len(asked) <= MOST_FILES, asked
    # One script stays apart, since it must run in a browser that cannot read the bundle.
    assert {url.partition("/js/")[2] for url in asked} <= {"", "play/start-failure.js"}
