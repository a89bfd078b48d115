"""Both bodies dying in one tick."""

import pytest

from arena.play.attempt import step
from arena.rules import RULES_VERSION
from arena.world.command import Command
from arena.world.shots import shoot
from arena.world.state import Device
from tests.arena.staging import HERE, target_practice

CLOSE = (HERE[0], HERE[1] - 40)


def traded(means, number, phase=0, rules=RULES_VERSION):
    weapon = "rifle" if means in ("grenade", "mine") else means
    level = target_practice(weapon, weapon, number, enemy_at=CLOSE, rules=rules)
    world = level.world
    level.goals.phase = phase
    world.player.hp, world.enemy.hp, world.enemy.shield = 5, 5, 0
    if means in ("grenade", "mine"):
        world.devices.append(Device(1, means, "player", *CLOSE, timer=1))
    elif means == "railgun":
        world.player.charge = world.enemy.charge = 1
    else:
        shoot(world, world.player, 0, level.arena.grid)
        shoot(world, world.enemy, 0, level.arena.grid)
    step(level, Command(aim=world.player.aim))
    assert (world.player.hp, world.enemy.hp) == (0, 0)
    return level.outcome


@pytest.mark.parametrize("means", ["grenade", "mine", "rifle", "shotgun", "railgun"])
def test_dying_with_the_enemy_wins_only_where_that_kill_would_have(means):
    assert [traded(means, number) for number in (1, 2, 3, 4)] == ["won", "died", "won", "died"]
    assert [traded(means, 5, phase) for phase in (1, 2, 3)] == ["died", "died", "won"]


@pytest.mark.parametrize("rules", [1, 2])
def test_under_earlier_rules_it_wins_the_reckoning_in_any_phase(rules):
    assert traded("grenade", 5, phase=2, rules=rules) == "won"
