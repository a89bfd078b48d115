"""Players with shadows, and fights against them."""

from shadows import challenges
from tests.game.runs import Session
from tests.memory.records import finish_run


def with_shadow(player, *habits, **fields):
    for _ in range(2):
        finish_run(player, *habits, **fields)
    return player


def fought(challenger, link, *outcomes):
    """A fight whose rounds end like this for the challenger."""
    fight = challenges.start(challenger, link)
    Session(challenger, fight).end_levels(*outcomes)
    fight.refresh_from_db()
    return fight
