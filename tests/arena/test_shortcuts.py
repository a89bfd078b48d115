"""What is put off, kept or skipped for speed gives what the long way round gives."""

import copy
import pickle

import pytest

from arena.enemy.belief import prior, updated
from arena.maps import MAPS
from arena.maps.grid import cell_at, centre_of
from arena.personas import ScriptedPlayer, load_persona
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Scripted
from arena.weapons import WEAPONS
from arena.world.state import new_body

FOUNDRY = MAPS["foundry"]


def test_a_belief_is_the_same_whenever_it_is_read():
    habit = prior(FOUNDRY, "left", ())
    me = new_body("enemy", FOUNDRY.enemy_spawn, 0, WEAPONS["rifle"])
    unread, read = [habit], [habit]
    for turn, cell in enumerate(FOUNDRY.grid.floor[::60]):
        (me.x, me.y), me.aim = centre_of(cell), turn * 300
        unread.append(updated(FOUNDRY, unread[-1], habit, me, 560))
        read.append(list(updated(FOUNDRY, read[-1], habit, me, 560)))
    assert unread[::-1] == read[::-1]
    assert unread[-1] != unread[-2]


def test_levels_do_not_share_a_prior():
    first = prior(FOUNDRY, "left", ())
    first[0] = 1.0
    assert prior(FOUNDRY, "left", ())[0] < 1.0


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_copy_of_a_level_leaves_out_the_map_s_tables_and_plays_on_alone(copied):
    player = ScriptedPlayer(load_persona("brawler"), "foundry", 1, 2)
    level = start_level(Setup("foundry", 1, 2, player.weapon), Scripted(player.state))
    for _ in range(50):
        step(level)
    twin = copied(level)
    assert len(pickle.dumps(twin)) < 20_000
    for one in (level, twin):
        while not one.outcome:
            step(one)
    assert twin == level
    assert copied(FOUNDRY) is FOUNDRY


@pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)
@pytest.mark.parametrize("reach", [49, 50, 450])
def test_the_floor_around_a_point_holds_all_that_a_walk_can_reach(arena, reach):
    for start in map(centre_of, arena.grid.floor[::17]):
        walk = arena.paths.field(cell_at(*start))
        reached = {cell for cell in arena.grid.floor if walk[cell] <= reach}
        assert reached <= set(arena.grid.floor_around(*start, reach))
