import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from arena.levels.definitions import LEVELS
from arena.maps import MAPS, lane_of
from arena.maps.grid import between, centre_of
from arena.maps.zones import ZONE_COUNT, roughly, zone_at
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import mind_view, snapshot
from arena.rules import REACTION_TICKS
from arena.terms import SIDES
from arena.world.command import DECOY, FIRE, Command
from tests.arena.fingerprint import STUDIED
from tests.arena.staging import FAR, HERE, hold, kinds, place, staged


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(MAPS)),
    st.sampled_from(list(LEVELS)),
    st.integers(0, 2**32),
    st.sampled_from([Plan(), STUDIED]),
    st.integers(0, 999),
)
def test_the_enemy_acts_on_nothing_that_it_has_not_seen_or_heard(map_id, number, seed, plan, spot):
    """Two silent players differ in place, weapon and health; it behaves alike until it sees one."""
    one = start_level(Setup(map_id, number, seed, "rifle", plan))
    other = start_level(Setup(map_id, number, seed, "railgun", plan))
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
        if max(level.mind.tracker.last_seen for level in (one, other)) >= 0:
            break
        assert (one.world.enemy, one.mind) == (other.world.enemy, other.mind)
    assert one.tick > 5


def test_memory_changes_nothing_about_the_enemy_s_body_or_aim():
    for number in LEVELS:
        stranger = staged(number=number)
        studied = staged(number=number, stance="rush", aggression=1.0, reads=STUDIED.reads)
        assert stranger.world == studied.world
        assert stranger.mind.tracker == studied.mind.tracker


def test_the_enemy_holds_fire_for_its_reaction_time():
    level = staged(aggression=1.0, reads=STUDIED.reads[1:2])
    place(level.world.player, HERE)
    place(level.world.enemy, FAR, HERE)
    level.mind.side = "centre"
    assert "shot" not in kinds(hold(level, REACTION_TICKS), "enemy")
    assert "shot" in kinds(hold(level, 20), "enemy")


def test_the_enemy_does_not_see_behind_itself_or_hear_a_slow_walk():
    level = staged(side="centre")
    level.mind.stunned_until = 10**6
    place(level.world.player, (1000, 600))
    place(level.world.enemy, FAR, (1000, 0))
    hold(level, 20, move_y=-55)
    hold(level, 20)
    assert level.mind.lead is None
    hold(level, 30, move_y=100)
    assert level.mind.lead.source == "step"


def test_a_decoy_draws_the_enemy_away():
    level = staged(side="left")
    place(level.world.player, (1450, 1200))
    hold(level, 1, DECOY, aim=3500, reach=480)
    (decoy,) = level.world.devices
    hold(level, 150)
    assert between((level.world.enemy.x, level.world.enemy.y), (decoy.x, decoy.y)) < 400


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
            while not level.mind.opened:
                hold(level, 1)
            assert lane_of(level.world.enemy.x) == side


def test_a_stranger_draws_its_weapon_and_side_from_the_seed():
    levels = [start_level(Setup("vault", 1, seed, "rifle")) for seed in range(60)]
    assert len({(level.world.enemy.weapon, level.mind.side) for level in levels}) == 9


def test_the_search_starts_from_the_heatmap_and_moves_on_from_what_it_has_seen():
    haunt = zone_at(250, 1150)
    heat = tuple(255 * (zone == haunt) for zone in range(ZONE_COUNT))
    level = staged(side="left", heatmaps={"foundry": heat})
    assert mind_view(level)["belief"][0] == (haunt, 9)
    place(level.world.enemy, (250, 950), (250, 1150))
    level.mind.stunned_until = 10**6
    hold(level, 15)
    assert haunt not in dict(mind_view(level)["belief"])
