from math import asin, sin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.maps import MAPS
from arena.maps.grid import between, centre_of
from arena.play.attempt import step
from arena.rules import BODY_RADIUS, DASH_SPEED, MAX_HP, RUN_SPEED, TILE
from arena.weapons import WEAPONS
from arena.world.command import AIM_STEPS, DASH, FIRE, GRENADE
from tests.arena.staging import held_commands, hold, place, staged, target_practice

# The Foundry's wall from x = 600 to 650 is one tile thick.
WEST_OF_WALL, EAST_OF_WALL = (600 - BODY_RADIUS, 425), (650 + BODY_RADIUS, 425)
# A corner pushes each half of a dash out onto a circle, so the half can end up as a longer chord.
WIDEST_SWING = asin((DASH_SPEED / 2 + 1 / 8) / BODY_RADIUS)
FURTHEST = 2 * (2 * BODY_RADIUS * sin(WIDEST_SWING / 2) + 1 / 8)


def clearance(arena, body):
    tiles = [centre_of(cell) for cell, solid in enumerate(arena.grid.solid) if solid]
    near = [(x, y) for x, y in tiles if abs(x - body.x) < 2 * TILE and abs(y - body.y) < 2 * TILE]
    gaps = [
        (max(abs(x - body.x) - TILE / 2, 0), max(abs(y - body.y) - TILE / 2, 0)) for x, y in near
    ]
    return min((between(gap, (0, 0)) for gap in gaps), default=TILE)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(MAPS)), st.sampled_from(list(WEAPONS)), st.integers(0, 999), held_commands
)
def test_no_body_or_bullet_passes_a_wall(map_id, weapon, start, commands):
    level = staged(weapon, weapon, map_id=map_id)
    world, arena = level.world, level.arena
    place(world.player, centre_of(arena.grid.floor[start % len(arena.grid.floor)]))
    for command in commands:
        was = world.player.x, world.player.y
        flying = {bullet.id: (bullet.x, bullet.y) for bullet in world.bullets}
        step(level, command)
        assert between(was, (world.player.x, world.player.y)) <= FURTHEST
        for body in (world.player, world.enemy):
            assert clearance(arena, body) >= BODY_RADIUS - 0.2
        paths = [(flying[b.id], (b.x, b.y)) for b in world.bullets if b.id in flying]
        paths += [((e.x, e.y), e.to) for e in world.events if e.kind == "beam"]
        for (x0, y0), (x1, y1) in paths:
            for part in range(101):
                x, y = x0 + (x1 - x0) * part / 100, y0 + (y1 - y0) * part / 100
                assert arena.rows[int(y // TILE)][int(x // TILE)] not in "#o"


def either_side_of_a_wall(weapon="rifle"):
    level = target_practice(weapon)
    place(level.world.player, WEST_OF_WALL, EAST_OF_WALL)
    place(level.world.enemy, EAST_OF_WALL)
    return level


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_wall_stops_a_shot_fired_while_pressed_against_it(weapon):
    level = either_side_of_a_wall(weapon)
    hold(level, 60, FIRE, move_x=100)
    assert level.record.shots
    assert level.world.enemy.hp == MAX_HP


def test_a_dash_does_not_tunnel_through_the_thinnest_wall():
    level = either_side_of_a_wall()
    hold(level, 90, DASH, move_x=100)
    assert (level.world.player.x, level.world.player.y) == WEST_OF_WALL


def test_a_grenade_flies_over_a_wall_but_its_blast_does_not_come_back():
    level = either_side_of_a_wall()
    hold(level, 40, GRENADE, reach=110)
    assert level.world.enemy.hp < level.world.player.hp == MAX_HP


@pytest.mark.parametrize("aim", range(0, AIM_STEPS, AIM_STEPS // 4))
def test_a_throw_beyond_the_world_lands_on_the_floor(aim):
    level = staged()
    place(level.world.player, (75, 1225))
    hold(level, 1, GRENADE, aim=aim, reach=10**6)
    (grenade,) = level.world.devices
    assert not level.arena.grid.blocked(grenade.x, grenade.y)


def test_a_diagonal_is_no_faster():
    level = staged()
    hold(level, 1, move_x=100, move_y=-100)
    assert level.world.player.speed == pytest.approx(RUN_SPEED, abs=0.2)
