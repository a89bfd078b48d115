"""The real site with a practice target for an enemy, so that a test of controls cannot be killed.

Serve `tests.browser.practice:application`. The target paces in front of the player's spawn at full
speed, never fires and never dies.
"""

import os
from unittest import mock

from arena.rules import MAX_HP, TIME_LIMIT
from arena.world.command import AIM_STEPS, MOVE_MAX, Command
from memorium.asgi import application

__all__ = ["application"]

BEAT = 110


def pace(mind, enemy, percept, arena_map, spec):
    middle, row = arena_map.core
    enemy.hp, enemy.y = MAX_HP, row
    east = enemy.x < middle - BEAT or (enemy.aim == 0 and enemy.x < middle + BEAT)
    return Command(MOVE_MAX, aim=0) if east else Command(-MOVE_MAX, aim=AIM_STEPS // 2)


def hurry_and_forgive():
    from game.live import match  # Only once Django is set up.

    match.COUNTDOWN = match.REVEAL_COUNTDOWN = 0.2
    if not os.environ.get("REAL_LATENCY"):
        # A browser that a loaded machine starves must not look like a lost connection.
        match.SILENCE, match.SLACK = 600, TIME_LIMIT


mock.patch("arena.play.attempt.decide", pace).start()
hurry_and_forgive()
