import copy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.difficulty import APTITUDES
from arena.levels.definitions import LEVELS
from arena.maps import MAPS, lane_of
from arena.maps.grid import between, centre_of
from arena.maps.zones import ZONE_COUNT, roughly, zone_at
from arena.plan import Plan, Read, Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import mind_view, snapshot
from arena.rules import RULES_VERSION
from arena.technique import technique_of
from arena.terms import CONS, DIFFICULTIES, SIDES
from arena.world.command import FIRE, Command
from arena.world.physics import advance
from tests.arena.rhythms import learned
from tests.arena.staging import FAR, HERE, STUDIED, hold, kinds, place, staged

ALL_IT_CAN_KNOW = Plan(
    stance="rush",
    aggression=1.0,
    side="centre",
    reads=(
        Read("dodge", "right", 9, 9),
        Read("footwork", "foreseen", 9, 9),
        Read("dodge", "left", 9, 9, when="hurt"),
        Read("heal", "60", 9, 9),
        Read("reload", "eager", 9, 9),
    ),
    knowledge=1.0,
    exit="left",
    terminal="right",
    wary_of=CONS,
    footwork=learned(4),
    technique=technique_of(["run", "dash_aside", "deaf"]),
)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(MAPS)),
    st.sampled_from(list(LEVELS)),
    st.integers(0, 2**32),
    st.sampled_from([Plan(), STUDIED, ALL_IT_CAN_KNOW]),
    st.integers(0, 999),
)
def test_the_enemy_acts_on_nothing_that_it_has_not_seen_or_heard(map_id, number, seed, plan, spot):
    """Two silent players differ in place, weapon and health; it behaves alike until it sees one."""
    one = start_level(Setup(map_id, number, seed, "rifle", plan, rules=RULES_VERSION))
    other = start_level(Setup(map_id, number, seed, "railgun", plan, rules=RULES_VERSION))
    hideouts = [
        point
        for point in map(centre_of, one.arena.grid.floor)
        if point[1] > 700 and between(point, one.arena.core) > 150
    ]
    place(other.world.player, hideouts[spot % len(hideouts)])
    other.world.player.hp = 5
    for _ in range(500):
        step(one, Command())
        step(other, Command())
        if max(level.minds["enemy"].tracker.last_seen for level in (one, other)) >= 0:
            break
        assert (one.world.enemy, one.minds["enemy"]) == (other.world.enemy, other.minds["enemy"])
    assert one.tick > 5


@pytest.mark.parametrize("number", LEVELS)
def test_memory_changes_nothing_about_the_enemy_s_body(number, monkeypatch):
    """A studied enemy's commands, given to a stranger's body, make the very same fight."""
    setup = Setup("foundry", number, 3, "rifle", replace(ALL_IT_CAN_KNOW, weapon="rifle"), rules=2)
    studied, stranger = start_level(setup), start_level(replace(setup, plan=Plan(weapon="rifle")))
    for level in (studied, stranger):
        place(level.world.player, HERE)
        place(level.world.enemy, (1000, 560), HERE)

    def advance_both(world, player, enemy, grid):
        advance(world, player, enemy, grid)
        advance(stranger.world, player, enemy, grid)

    monkeypatch.setattr("arena.play.attempt.advance", advance_both)
    while not studied.outcome and studied.tick < 300:
        step(studied, Command())
        assert replace(studied.world.enemy, marked=False) == stranger.world.enemy
        assert studied.world.player == stranger.world.player
    assert studied.record.damage_taken > 0


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("plan", [Plan(side="centre"), ALL_IT_CAN_KNOW], ids=["blank", "studied"])
def test_difficulty_alone_sets_the_enemy_s_reaction_and_aim(plan, difficulty):
    reflexes = APTITUDES[difficulty]
    sealed = replace(plan, weapon="rifle")
    level = start_level(Setup("foundry", 1, 1, "rifle", sealed, difficulty, RULES_VERSION))
    place(level.world.player, HERE)
    place(level.world.enemy, FAR, HERE)
    level.world.player.hp = 10**6
    assert "shot" not in kinds(hold(level, reflexes.reaction), "enemy")
    assert "shot" in kinds(hold(level, 8), "enemy")
    strays = []
    for _ in range(600):
        hold(level, 1)
        strays.append(abs(level.minds["enemy"].tracker.wobble))
    assert 0.6 * reflexes.aim_error < max(strays) <= reflexes.aim_error


def test_difficulty_changes_nothing_but_reaction_and_aim():
    easy, hard = staged(difficulty="easy"), staged(difficulty="hard")
    assert (easy.world, easy.goals) == (hard.world, hard.goals)
    assert (
        easy.minds["enemy"]
        != hard.minds["enemy"]
        == replace(easy.minds["enemy"], tracker=hard.minds["enemy"].tracker)
    )


def test_the_enemy_does_not_see_behind_itself_or_hear_a_slow_walk():
    level = staged(side="centre")
    level.minds["enemy"].stunned_until = 10**6
    place(level.world.player, (1000, 600))
    place(level.world.enemy, FAR, (1000, 0))
    hold(level, 20, move_y=-55)
    hold(level, 20)
    assert level.minds["enemy"].lead is None
    hold(level, 30, move_y=100)
    assert level.minds["enemy"].lead.source == "step"


def test_a_snapshot_leaves_out_a_hidden_enemy_and_places_its_sounds_roughly():
    level = staged(side="centre")
    place(level.world.player, (1000, 425))
    place(level.world.enemy, (880, 75))
    while not (events := snapshot(level)["events"]):
        step(level, Command())
    enemy = level.world.enemy
    assert snapshot(level)["enemy"] is None
    x, y = roughly(enemy.x, enemy.y)
    assert events == [{"kind": "step", "who": "enemy", "x": x, "y": y, "heard": True}]


def test_looking_at_a_level_does_not_change_it():
    level = staged()
    hold(level, 200, FIRE, move_y=-100)
    before = copy.deepcopy(level)
    snapshot(level), mind_view(level)
    assert level == before


def test_the_enemy_goes_first_to_its_plan_s_side():
    for map_id in MAPS:
        for side in SIDES:
            level = staged(map_id=map_id, side=side)
            while not level.minds["enemy"].opened:
                hold(level, 1)
            assert lane_of(level.world.enemy.x) == side


def test_a_stranger_draws_its_weapon_and_side_from_the_seed():
    levels = [start_level(Setup("vault", 1, seed, "rifle")) for seed in range(60)]
    assert len({(level.world.enemy.weapon, level.minds["enemy"].side) for level in levels}) == 9


def test_the_search_starts_from_the_heatmap_and_moves_on_from_what_it_has_seen():
    haunt = zone_at(250, 1150)
    heat = tuple(255 * (zone == haunt) for zone in range(ZONE_COUNT))
    level = staged(side="left", heatmaps={"foundry": heat})
    assert mind_view(level)["belief"][0] == (haunt, 9)
    place(level.world.enemy, (250, 950), (250, 1150))
    level.minds["enemy"].stunned_until = 10**6
    hold(level, 15)
    assert haunt not in dict(mind_view(level)["belief"])
