import pytest

from game import lifecycle


@pytest.fixture
def run(player):
    return lifecycle.start_run(player, "foundry", seed=1)
