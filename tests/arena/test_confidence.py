"""A right read makes the enemy fire on, and a wrong one makes it hesitate."""

from itertools import pairwise

import pytest

from arena.enemy.perception import perceive
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.maps import MAPS
from arena.plan import Read
from arena.rules import MISREAD_TICKS, seconds
from tests.arena.staging import FAR, hold, kinds, target_practice

NO_PAUSE, A_PAUSE, HESITATION = (
    pytest.approx(seconds(gap), abs=2) for gap in (0.2, 0.2 + 2 / 3, 0.2 + 2.5)
)


def facing(**plan):
    level = target_practice(enemy_at=FAR, stance="hold", seed=2, **plan)
    level.minds["enemy"].stunned_until, level.world.player.hp = 0, 10**6
    level.world.enemy.ammo = 10**6
    hold(level, 20)
    return level


def judge(level, verdict):
    arena, enemy = MAPS["foundry"], level.world.enemy
    percept = perceive(level.world, enemy, level.spec.sight, arena.grid, level.enemy_in_sight)
    turn = Turn(level.minds["enemy"], enemy, percept, arena, level.spec)
    verdict(turn, Play(Read("lane", "centre", 9, 9), con="flank"))


def longest_gap(level, span):
    fired = [level.tick for _ in range(seconds(span)) if "shot" in kinds(hold(level, 1), "enemy")]
    return max(later - tick for tick, later in pairwise(fired))


def test_a_right_read_stops_its_pauses_for_eight_seconds():
    level = facing()
    judge(level, Turn.confirm)
    assert longest_gap(level, 7.9) == NO_PAUSE
    assert longest_gap(level, 10) == A_PAUSE


def test_a_misread_makes_it_hesitate_for_eight_seconds_even_if_another_read_is_right():
    level = facing()
    judge(level, Turn.misread)
    judge(level, Turn.confirm)
    hold(level, MISREAD_TICKS)
    assert longest_gap(level, 6.4) == HESITATION
    hold(level, seconds(3))
    assert longest_gap(level, 10) == A_PAUSE


def test_a_con_that_it_is_wary_of_does_not_shake_it():
    level = facing(wary_of=("flank",))
    judge(level, Turn.misread)
    assert longest_gap(level, 8) == A_PAUSE


def test_a_puzzled_enemy_hesitates_all_level():
    level = facing(puzzled=True)
    hold(level, seconds(20))
    judge(level, Turn.confirm)
    assert longest_gap(level, 8) == HESITATION


@pytest.mark.parametrize("verdict", [Turn.confirm, Turn.misread])
def test_neither_verdict_sways_it_under_rules_2(verdict):
    level = facing(rules=2)
    judge(level, verdict)
    assert longest_gap(level, 8) == A_PAUSE
