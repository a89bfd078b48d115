import pytest

from game import lifecycle
from tests.game.runs import Session
from tests.support.servers import Installation


@pytest.fixture
def finish_run():
    """Gives a player a ranked run: one level won, then every life lost."""

    def finish(player):
        run = lifecycle.start_run(player, "foundry", seed=1)
        Session(player).end_levels("won", *["died"] * run.lives)
        run.refresh_from_db()
        return run

    return finish


@pytest.fixture
def run(player, finish_run):
    return finish_run(player)


@pytest.fixture
def empty(tmp_path):
    return Installation(tmp_path / "data")
