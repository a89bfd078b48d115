"""Drills, played by someone who has only the words on the screen, and slow eyes."""

from collections import deque
from math import atan2, cos, dist, pi, sin

import pytest

from arena.maps import MAPS
from arena.play.attempt import start_level, step
from arena.play.drills import DRILLS, drill_name, drill_setup
from arena.play.snapshot import snapshot
from arena.technique import LESSONS, lessons_in
from arena.world.command import FIRE, IDLE, MOVE_MAX, Command, to_aim

REACTION = 12
SEEDS = range(6)


def idle(view):
    return IDLE


class Newcomer:
    """Walks up the map. Once it notices the enemy it swaps sides to a beat, and at a wall."""

    def __init__(self, name, beat, fires=False):
        self.map, self.beat, self.fires = MAPS[DRILLS[name].map_id], beat, fires
        self.sightings, self.goal = deque(maxlen=REACTION), self.map.enemy_spawn
        self.side, self.held = 1, 0

    def __call__(self, view):
        x, y = me = view["me"]["x"], view["me"]["y"]
        self.sightings.append(view["enemy"])
        if not (self.sightings[0] and (enemy := view["enemy"])):
            if dist(me, self.goal) < 40:
                self.goal = self.map.player_spawn
            dx, dy = self.map.paths.heading(*me, self.goal)
            return self.go(atan2(dy, dx), atan2(dy, dx), 0)
        self.goal = enemy["x"], enemy["y"]
        ahead = atan2(enemy["y"] - y, enemy["x"] - x)
        way, self.held = ahead + self.side * pi / 2, self.held + 1
        if self.held >= self.beat or self.map.grid.blocked(x + 30 * cos(way), y + 30 * sin(way)):
            self.side, self.held = -self.side, 0
        return self.go(way, ahead, FIRE if self.fires else 0)

    def go(self, way, aim, buttons):
        way = round(way / (pi / 4)) * pi / 4
        return Command(round(cos(way)) * MOVE_MAX, round(sin(way)) * MOVE_MAX, to_aim(aim), buttons)


def passes(name, player, seed, difficulty="easy"):
    level = start_level(drill_setup(name, seed, "rifle", difficulty))
    while not level.outcome:
        step(level, player(snapshot(level)))
    return DRILLS[name].passed(level.record)


def test_the_footwork_drill_is_passed_by_running_one_way_for_two_seconds():
    assert (
        sum(passes("footwork", Newcomer("footwork", beat=60), seed) for seed in SEEDS)
        >= len(SEEDS) - 1
    )


def test_the_footwork_drill_is_failed_by_swapping_sides_twice_a_second():
    assert not any(passes("footwork", Newcomer("footwork", beat=14), seed) for seed in SEEDS)


def test_the_footwork_drill_is_failed_by_doing_nothing():
    assert not any(passes("footwork", idle, seed) for seed in SEEDS)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lessons_drill_is_an_even_fight_against_it_alone_and_takes_a_kill(lesson):
    name = drill_name(lesson)
    plan = drill_setup(name, 1, "railgun").plan
    assert (lessons_in(plan.technique), plan.reads, plan.weapon) == ([lesson], (), "railgun")
    assert any(passes(name, Newcomer(name, beat=30, fires=True), seed) for seed in SEEDS)
    assert not passes(name, idle, 0)
