import pytest

from game.lifecycle import start_run
from tests.browser.playing import FEW_PIXELS, NO_PAINT, Arena
from tests.support.servers import Installation


@pytest.fixture(scope="session")
def practice_server(django_db_setup):
    installation = Installation.of_this_test()
    with installation.server("daphne", asgi="tests.browser.practice:application") as server:
        yield server


@pytest.fixture
def practice(practice_server, new_page, player):
    """Opens the player's run against a practice target, at the weapon pick."""
    start_run(player, "foundry", seed=1)

    def open_arena(through=practice_server, script="", **options):
        page = new_page(through, player, **FEW_PIXELS | options)
        page.add_init_script(NO_PAINT + script)
        page.goto("/play/")
        arena = Arena(page)
        arena.wait("v.phase !== 'connecting'")
        return arena

    return open_arena


@pytest.fixture
def playing(practice):
    """A practice level that has just begun."""
    arena = practice()
    arena.start()
    return arena
