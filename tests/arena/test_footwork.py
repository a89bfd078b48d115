"""Footwork: recording it, learning it and aiming by it."""

from copy import deepcopy
from dataclasses import replace
from functools import reduce
from itertools import pairwise

import pytest

from arena.difficulty import APTITUDES
from arena.enemy.fighting import BETWEEN_BURSTS
from arena.enemy.perception import perceive
from arena.enemy.turn import Turn
from arena.footwork.learning import MOST_STRIDES, gain, learn, range_fit, surprise
from arena.footwork.model import Footwork
from arena.footwork.strides import Gait, Spell, way_of
from arena.plan import Read
from arena.play.attempt import step
from arena.reads import READS
from arena.rules import GRENADE_FUSE, THROW_RANGE
from arena.storage import dump, load
from arena.technique import Technique, technique_of
from arena.terms import DIFFICULTIES
from arena.world.command import NORTH, Command
from arena.world.state import Device
from tests.arena.rhythms import BACKS_AWAY, CLOSES_IN, learned, straight, swapping
from tests.arena.staging import FAR, HERE, hold, kinds, place, target_practice

READ = Read("footwork", "foreseen", 9, 9)


def under_fire(footwork=None, **plan):
    """The enemy stands north of a player who cannot be killed."""
    level = target_practice(enemy_at=FAR, reads=(READ,) * bool(footwork), footwork=footwork, **plan)
    level.minds["enemy"].stunned_until, level.world.player.hp = 0, 10**6
    return level


def strafe(level, beat, ticks):
    for _ in range(ticks):
        step(level, Command(100 if level.tick // beat % 2 == 0 else -100, aim=NORTH))
        level.world.enemy.x, level.world.enemy.y = FAR


def test_strides_are_recorded_as_the_player_faces_the_enemy():
    level = target_practice(enemy_at=FAR)
    hold(level, 4, move_x=100)
    hold(level, 3, move_x=-100)
    hold(level, 3, move_y=-100)
    (spell,) = level.record.spells
    assert [way_of(step) for step in spell.rightward] == ["right", "left", "still"]
    assert (spell.rightward[0], spell.forward[2], spell.gaps[0]) == (21, 21, 380)


def test_older_rules_record_no_strides():
    level = target_practice(enemy_at=FAR, rules=2)
    hold(level, 9, move_x=100)
    assert level.record.spells == []


def test_a_landing_is_where_the_player_is_half_a_second_after_a_shot():
    spell = Spell(
        "rifle", [0, 10, 10, 10, 10, 10, 99], [0, -1, -1, -1, -1, -1, 9], [300] * 7, [1, 2, 6]
    )
    assert list(spell.landings()) == [(50, -5)]


def test_it_expects_the_turn_when_the_beat_is_due_and_not_before():
    assert learned(5).drift(Gait("left", "right", 1), 0, 9) > 6
    assert learned(5).drift(Gait("left", "right", 5), 0, 9) < -6
    assert Footwork().drift(Gait("left", "right", 5), 0, 9) == 0


def test_footwork_gains_on_its_owner_and_not_on_another_beat():
    assert gain(learned(4), swapping(4)) > 0.5
    assert gain(learned(4), swapping(11)) < 0
    assert gain(learned(4), swapping(4, strides=12)) is None


def test_footwork_stays_small_and_gives_way_to_a_new_beat():
    footwork = reduce(learn, [swapping(4)] * 100 + [swapping(9)] * 30, Footwork())
    assert footwork.strides <= MOST_STRIDES + 120
    assert footwork.drift(Gait("left", "right", 4), 0, 9) > 6
    assert len(str(dump(footwork))) < 2000
    assert load(Footwork, dump(footwork)) == footwork


def test_knowing_the_beat_it_hits_a_strafer_far_more_often():
    def hits_a_shot(footwork):
        level, shots = under_fire(footwork), 0
        for _ in range(900):
            strafe(level, 12, 1)
            shots += sum((one.kind, one.who) == ("shot", "enemy") for one in level.world.events)
        assert not level.record.of("misread")
        return level.record.damage_taken / 10 / shots

    assert hits_a_shot(learned(4)) > 2 * hits_a_shot(None)


def test_breaking_the_beat_is_a_misread_that_also_costs_it_its_lessons():
    level = under_fire(learned(4), technique=technique_of(["run"]))
    strafe(level, 12, 120)
    assert level.record.of("confirmed")
    assert level.minds["enemy"].technique != Technique()
    strafe(level, 24, 120)
    assert level.record.of("misread")[0].note == "footwork"
    assert level.minds["enemy"].technique == Technique()


def test_the_range_is_foreseen_only_for_its_owner_and_a_weapon_that_they_have_used():
    assert range_fit(BACKS_AWAY, straight(-21)) > 1
    assert range_fit(BACKS_AWAY, straight(21)) < -1
    assert range_fit(BACKS_AWAY, [replace(one, weapon="railgun") for one in straight(21)]) == 0


def test_keeping_one_s_range_is_no_footwork():
    assert range_fit(learn(Footwork(), straight(0)), straight(0)) == 0


def test_sliding_along_a_wall_at_one_s_back_is_not_ceasing_to_back_away():
    footwork = replace(learned(4), ranges=BACKS_AWAY.ranges)
    level = under_fire(footwork, map_id="reservoir")
    player, enemy = level.world.sides("player")
    place(player, (1000, 1230))
    for _ in range(240):
        place(enemy, (player.x, 1035), (player.x, player.y))
        step(level, Command(100 if level.tick // 12 % 2 else -100, 100, aim=NORTH))
    assert level.record.of("read")
    assert not level.record.of("misread")


@pytest.mark.parametrize(
    ("footwork", "forward", "verdict"),
    [
        (BACKS_AWAY, -1, "confirmed"),
        (BACKS_AWAY, 1, "misread"),
        (CLOSES_IN, 1, "confirmed"),
        (CLOSES_IN, -1, "misread"),
    ],
)
def test_closing_in_and_giving_ground_are_judged_without_any_sidestep(footwork, forward, verdict):
    level = under_fire(footwork, map_id="reservoir")
    player, enemy = level.world.sides("player")
    place(player, (1000, 1035))  # On a path that runs right across the map.
    for _ in range(100):
        place(enemy, (player.x + 200, player.y), (player.x, player.y))
        step(level, Command(100 * forward))
    assert {one.kind for one in level.record.moments} & {"confirmed", "misread"} == {verdict}


def test_it_fires_without_a_pause_from_the_first_sight_until_the_steps_do_not_fit():
    def longest_gap(pace, seed):
        level, fired = under_fire(learned(4), seed=seed), []
        for _ in range(110):
            step(level, Command(pace if level.tick // 24 % 2 else -pace, aim=NORTH))
            place(level.world.enemy, FAR)
            fired += [level.tick for kind in kinds(level.world.events, "enemy") if kind == "shot"]
        return max(later - tick for tick, later in pairwise(fired))

    assert max(longest_gap(0, seed) for seed in range(10)) < BETWEEN_BURSTS
    assert max(longest_gap(100, seed) for seed in range(10)) > BETWEEN_BURSTS


def test_a_player_who_stands_and_is_seen_in_glimpses_breaks_no_rhythm():
    level = under_fire(learned(4))
    for tick in range(600):
        level.world.enemy.blind = tick % 30 == 0
        place(level.world.enemy, FAR, HERE)
        step(level)
    assert level.record.damage_taken > 100
    assert not level.record.of("misread")


def test_standing_still_breaks_no_rhythm():
    level = under_fire(learned(4))
    hold(level, 300)
    assert level.record.damage_taken > 100
    assert not level.record.of("misread")


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_change_of_direction_reaches_its_forecast_no_sooner_than_a_reaction_time(difficulty):
    def gaits(level, move_x):
        for _ in range(reaction + 6):
            step(level, Command(move_x, aim=NORTH))
            yield level.minds["enemy"].plays[0].following.gait

    reaction = APTITUDES[difficulty].reaction
    for start in (48, 49, 50):
        level = under_fire(learned(4), difficulty=difficulty)
        strafe(level, 12, start)
        one, other = list(gaits(deepcopy(level), 100)), list(gaits(level, -100))
        assert one[: reaction + 1] == other[: reaction + 1]
        assert one != other


def test_after_a_stun_it_follows_the_player_afresh():
    level = under_fire(learned(4))
    strafe(level, 12, 60)
    mind, world = level.minds["enemy"], level.world
    mind.stunned_until = level.tick + 20
    strafe(level, 12, 22)
    percept = perceive(world, world.enemy, level.spec.sight, level.arena.grid, level.enemy_in_sight)
    turn = Turn(mind, world.enemy, percept, level.arena, level.spec)
    turn.target = percept.player
    READS["footwork"].watch(turn, mind.plays[0])
    assert turn.target
    assert turn.expected is None


def test_two_players_who_never_sidestep_are_told_apart_by_closing_and_giving_ground():
    backing, closing = ([Spell("rifle", [0] * 60, [step] * 60, [300] * 60)] for step in (-21, 21))
    footwork = learn(Footwork(), backing)
    assert surprise(footwork, backing) < 0 < surprise(footwork, closing)


@pytest.mark.parametrize(("footwork", "further"), [(BACKS_AWAY, True), (CLOSES_IN, False)])
def test_its_grenade_is_thrown_to_where_the_player_will_have_gone(footwork, further):
    level = under_fire(footwork, technique=technique_of(["grenade"]))
    place(level.world.player, (1000, 720))
    throw = next(event for event in hold(level, 30) if event.kind == "throw")
    beyond = throw.to[1] - level.world.player.y
    assert beyond > 80 if further else beyond < -80


def test_it_throws_as_far_as_it_can_at_one_who_will_be_just_out_of_reach():
    level = under_fire(BACKS_AWAY, technique=technique_of(["grenade"]))
    throw = next(event for event in hold(level, 30) if event.kind == "throw")
    assert throw.to[1] - throw.y == pytest.approx(THROW_RANGE, abs=30)


@pytest.mark.parametrize(("ringed", "misread"), [(True, False), (False, True)])
def test_running_from_its_grenade_breaks_no_rhythm(ringed, misread):
    level = under_fire(CLOSES_IN, map_id="reservoir")
    world = level.world
    place(world.player, (1000, 1035))
    for _ in range(60):
        place(world.enemy, (world.player.x + 200, 1035), (world.player.x, 1035))
        grenade = Device(world.new_id(), "grenade", "enemy", world.player.x, 1035, GRENADE_FUSE)
        world.devices = [grenade] * ringed
        step(level, Command(-100))
    assert bool(level.record.of("misread")) == misread
