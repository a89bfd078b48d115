import pytest

from arena.levels.definitions import EXTRACTION_TICKS
from arena.maps import MAPS
from arena.play.unarmed import run_the_core
from tests.arena.staging import hold, place, staged, target_practice


def carrying(level, at):
    place(level.world.player, level.arena.core)
    hold(level, 1)
    place(level.world.player, at)
    return level


def test_a_player_who_never_fires_seldom_walks_out():
    records = [run_the_core(map_id, seed) for map_id in MAPS for seed in range(4)]
    assert sum(record.outcome == "won" for record in records) / len(records) <= 0.4


def test_the_hold_drains_while_the_enemy_is_in_sight():
    level = carrying(target_practice(number=4), (175, 150))
    hold(level, EXTRACTION_TICKS // 2)
    place(level.world.enemy, (175, 300))
    hold(level, EXTRACTION_TICKS)
    assert (level.goals.extraction, len(level.record.of("exit"))) == (1, 1)
    place(level.world.enemy, (1800, 300))
    hold(level, EXTRACTION_TICKS)
    assert level.outcome == "won"


@pytest.mark.parametrize(("carrier", "guarded"), [((1500, 900), "right"), ((225, 1150), "centre")])
def test_it_changes_exit_only_for_a_beep_that_it_can_hear(carrier, guarded):
    level = carrying(staged(number=4, exit="centre"), carrier)
    hold(level, 70)
    assert level.minds["enemy"].doing == f"guarding the {guarded} exit"


def test_a_long_silence_brings_it_back_to_the_centre():
    level = carrying(staged(number=4, exit="left"), (1900, 1200))
    hold(level, 120)
    assert level.minds["enemy"].side == "left"
    hold(level, 90)
    assert level.minds["enemy"].side == "centre"
