"""Barrels, bells and twists, for both sides."""

import pytest

from arena.maps import MAPS
from arena.maps.grid import between
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Person
from arena.play.snapshot import snapshot
from arena.rules import MAX_HP, seconds
from arena.world.command import FIRE, Command
from tests.arena.staging import aim_at, hold, kinds, place

BARREL, BELL = (775, 475), (775, 875)
BY_THE_BARREL, ABOVE_IT = (840.0, 500.0), (775.0, 410.0)


def scene(player_at, enemy_at, enemy=None, weapon="rifle", number=1, **terms):
    setup = Setup("foundry", number, 1, weapon, Plan(weapon="rifle"), **{"props": True} | terms)
    level = start_level(setup, enemy=enemy)
    place(level.world.player, player_at, enemy_at)
    place(level.world.enemy, enemy_at, player_at)
    return level


@pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)
def test_every_map_has_both_kinds(arena):
    assert {prop.kind for prop in arena.props} == {"barrel", "bell"}


@pytest.mark.parametrize("weapon", ["rifle", "railgun"])
def test_a_barrel_bursts_once_and_hurts_whoever_is_beside_it(weapon):
    level = scene((1100.0, 475.0), ABOVE_IT, Person(), weapon)
    level.world.enemy.hp = 30
    events = hold(level, seconds(4), FIRE, aim=aim_at(level.world.player, BARREL))
    assert kinds(events).count("blast") == 1
    assert [moment.note for moment in level.record.of("kill")] == ["barrel"]
    assert level.world.player.hp == MAX_HP
    assert snapshot(level)["goal"]["props"].count(0) == 3  # With the two silent bells.


def test_a_plain_level_has_no_props():
    level = scene((1100.0, 475.0), ABOVE_IT, Person(), props=False)
    assert "blast" not in kinds(hold(level, 60, FIRE, aim=aim_at(level.world.player, BARREL)))
    assert "props" not in snapshot(level)["goal"]


def test_the_enemy_shoots_a_barrel_that_the_player_stands_by():
    level = scene(BY_THE_BARREL, (1120.0, 440.0))
    level.world.player.hp = 1000
    blasts = [event for event in hold(level, seconds(3)) if event.kind == "blast"]
    assert (blasts[0].who, blasts[0].note) == ("enemy", "barrel")


def test_the_enemy_steps_away_from_a_barrel():
    level = scene((1120.0, 440.0), BY_THE_BARREL)
    hold(level, seconds(1.5))
    assert between((level.world.enemy.x, level.world.enemy.y), BARREL) > 110


def test_a_bell_drowns_shots_for_both_and_is_not_taken_for_the_player():
    level = scene((900.0, 875.0), (450.0, 875.0))
    mind = level.minds["enemy"]
    mind.stunned_until = 10**6
    hold(level, 1, FIRE, aim=aim_at(level.world.player, BELL))
    hold(level, seconds(1))
    mind.lead = None
    assert "bell" in kinds(hold(level, seconds(4), FIRE, aim=0))
    assert mind.lead is None
    assert level.world.player.deaf
    hold(level, seconds(3), FIRE, aim=0)
    assert mind.lead.source == "shot"


@pytest.mark.parametrize(
    ("twist", "gap", "heard"),
    [("", 700, False), ("loud_floors", 700, True), ("", 300, True), ("soft_floors", 300, False)],
)
def test_floors_change_how_far_steps_carry(twist, gap, heard):
    level = scene((1000.0, 1100.0), (1000.0, 1100.0 - gap), Person(), twist=twist)
    steps = []
    for _ in range(11):
        step(level, Command(move_x=100), Command(move_x=100))
        for who in ("player", "enemy"):
            steps += [one for one in snapshot(level, who)["events"] if one["who"] == "enemy"]
    assert len(steps) == 2 * heard


def test_a_twists_kit_is_both_sides_and_comes_back_with_the_enemy():
    level = scene((1000.0, 1100.0), (1000.0, 100.0), number=2, twist="one_medkit")
    level.world.enemy.hp = 0
    hold(level, seconds(10) + 2)
    assert level.world.enemy.hp == MAX_HP
    assert level.world.player.medkits == level.world.enemy.medkits == 1


def test_an_unknown_twist_is_named():
    with pytest.raises(ValueError, match="no twist 'fog'"):
        scene(ABOVE_IT, BY_THE_BARREL, twist="fog")
