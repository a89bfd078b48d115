import pytest

from arena.enemy.state import Lead
from arena.maps import MAPS, lane_of
from arena.maps.grid import COLUMNS, ROWS, between, cell_at, centre_of
from arena.maps.navigation import UNREACHABLE
from arena.play.attempt import step
from arena.rules import RUN_SPEED
from arena.world.command import Command
from tests.arena.staging import staged

pytestmark = pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)


def test_a_map_fills_the_world_and_is_walled_in(arena):
    assert [len(row) for row in arena.rows] == [COLUMNS] * ROWS
    assert set("".join(arena.rows)) <= set(".#o~")
    assert set(arena.rows[0] + arena.rows[-1] + "".join(row[0] for row in arena.rows)) == {"#"}


def test_every_tile_and_landmark_can_be_reached(arena):
    field = arena.paths.field(cell_at(*arena.player_spawn))
    landmarks = [arena.enemy_spawn, arena.crate, arena.core]
    landmarks += [*arena.terminals.values(), *arena.exits.values()]
    cells = arena.grid.floor + [cell_at(*point) for point in landmarks]
    assert [cell for cell in cells if field[cell] == UNREACHABLE] == []


def test_neither_side_is_closer(arena):
    for x, y in (arena.player_spawn, arena.enemy_spawn):
        for places in (arena.terminals, arena.exits):
            left = arena.paths.walk((x - 1, y), places["left"])
            assert left == arena.paths.walk((x + 1, y), places["right"])
            assert [lane_of(point[0]) for point in places.values()] == list(places)


def test_the_spawns_are_central_and_hidden_from_each_other(arena):
    assert lane_of(arena.player_spawn[0]) == lane_of(arena.enemy_spawn[0]) == "centre"
    assert not arena.grid.clear(*arena.player_spawn, *arena.enemy_spawn)


def test_no_two_walls_meet_only_at_a_corner(arena):
    """A shot could slip through such a crack."""
    opaque = arena.grid.opaque
    squares = [
        (opaque[cell], opaque[cell + 1], opaque[cell + COLUMNS], opaque[cell + COLUMNS + 1])
        for cell in range(COLUMNS * (ROWS - 1) - 1)
    ]
    assert not {(True, False, False, True), (False, True, True, False)} & set(squares)


def test_the_enemy_is_led_round_every_corner_without_sticking(arena):
    level = staged(map_id=arena.id)
    enemy, solid = level.world.enemy, arena.grid.solid
    level.world.player.down = 1
    corners = [
        centre_of(cell)
        for cell in arena.grid.floor
        for dx in (-1, 1)
        for dy in (-COLUMNS, COLUMNS)
        if solid[cell + dx + dy] and not solid[cell + dx] and not solid[cell + dy]
    ]
    assert len(corners) > 50
    for corner in corners:
        level.world.tick = 0
        level.minds["enemy"].lead = Lead(corner, 0, "step")
        allowed = arena.paths.walk((enemy.x, enemy.y), corner) / RUN_SPEED * 1.3 + 10
        while between((enemy.x, enemy.y), corner) > 45:
            step(level, Command())
            assert level.tick < allowed, f"stuck at {enemy.x}, {enemy.y} on the way to {corner}"


def test_every_place_is_on_the_floor_and_every_tile_is_at_a_place_in_its_lane(arena):
    assert len({place.id for place in arena.places}) == len(arena.places)
    assert [place.id for place in arena.places if arena.grid.blocked(place.x, place.y)] == []
    at = {point: arena.place_at(*point) for point in map(centre_of, arena.grid.floor)}
    assert set(at.values()) == set(arena.places)
    assert all(lane_of(x) == lane_of(place.x) for (x, _), place in at.items())
