"""What a record says about the player is true."""

from dataclasses import replace

import pytest

from arena.levels.definitions import level_name
from arena.maps import map_name
from arena.reads import READS
from arena.records.level_record import TRACK_EVERY, LevelRecord, Moment
from arena.records.medkits import medkits_used
from arena.records.movement import opening_lane
from arena.records.observation import observe, was_fought
from arena.rules import HEAL_TICKS, SHAKEN_TICKS, seconds
from arena.storage import load
from arena.world.command import FIRE, HEAL, IDLE
from arena.world.damage import hurt
from tests.arena.golden.tapes import tapes_of
from tests.arena.staging import HERE, NEAR, hold, staged, target_practice

SPAWN = (1000, 1200)


def record(track=(), moments=(), **fields):
    return LevelRecord(
        "foundry", 1, "rifle", "rifle", track=list(track), moments=list(moments), **fields
    )


def met_at(index):
    return [Moment(index * TRACK_EVERY, "contact", 0, 0)]


@pytest.mark.parametrize(("move", "side"), [(-100, "left"), (100, "right")])
def test_running_to_the_wall_and_waiting_there_is_choosing_that_side(move, side):
    level = staged(rules=1)
    hold(level, seconds(3), move_x=move)
    hold(level, seconds(120))
    assert level.record.of("contact")
    assert opening_lane(level.record) == side


@pytest.mark.parametrize(
    ("track", "met", "side"),
    [
        (
            [SPAWN, (880, 1200), (770, 1150), (664, 1150), (560, 1150), *[(265, 1100)] * 34],
            1,
            "left",
        ),
        (
            [SPAWN, (1000, 1000), *[(x, 800) for x in range(1000, 300, -50)], *[(265, 800)] * 34],
            3,
            "left",
        ),
        ([SPAWN, (1000, 1000), (1000, 800), (1000, 700), (900, 700), (600, 700)], 3, "centre"),
        ([*[SPAWN] * 30, (1300, 1200), (1400, 1150), (1500, 1100)], 40, "right"),
        ([*[SPAWN] * 20, (800, 1200), (600, 1200)], 12, "centre"),
    ],
    ids=["glimpsed", "crossed over", "pushed aside", "slow to start", "driven from home"],
)
def test_a_side_is_where_the_player_chose_to_be(track, met, side):
    assert opening_lane(record(track, met_at(met))) == side


@pytest.mark.parametrize("rules", [1, 2])
def test_only_a_completed_heal_is_a_medkit_used(rules):
    level = target_practice(rules=rules)

    def hit(damage):
        hurt(level.world, level.world.player, damage, "rifle", 0)
        level.recorders["player"].follow(level.world, IDLE, enemy_in_sight=True)
        hold(level, 1)

    hit(50)
    hold(level, 10, HEAL)
    hit(10)
    hold(level, 2 * HEAL_TICKS)
    assert medkits_used(level.record) == 0
    hold(level, HEAL_TICKS + 1, HEAL)
    hold(level, 1), hold(level, 5, HEAL), hold(level, 1, FIRE), hold(level, HEAL_TICKS)
    assert (len(level.record.of("heal")), medkits_used(level.record)) == (3, 1)


def test_the_heals_of_a_first_rules_record_are_worked_out_from_its_damage():
    records = [load(LevelRecord, tape.record) for tape in tapes_of(2)]
    healing = [one for one in records if one.of("heal") and one.level != 5]
    right = [one for one in healing if medkits_used(replace(one, rules=1)) == medkits_used(one)]
    assert len(right) >= 0.9 * len(healing) > 20


def test_an_attempt_left_before_the_two_met_is_no_fight():
    assert not was_fought(record(ticks=2))
    assert was_fought(record(moments=met_at(1)))
    assert was_fought(record(damage_taken=40))
    assert was_fought(record(outcome="won"))


def test_a_kill_says_where_both_stood_and_what_did_it():
    level = target_practice("shotgun")
    hold(level, 300, FIRE)
    (kill,) = level.record.of("kill")
    assert ((kill.x, kill.y), kill.enemy_at, kill.note) == (HERE, NEAR, "shotgun")


def test_a_record_of_a_map_or_level_that_is_gone_can_still_be_studied():
    gone = observe(replace(record([SPAWN] * 40, met_at(1)), map_id="old_mill", level=9))
    assert (gone.lane, gone.wait, gone.style) == (None, None, None)
    assert {spec.value_in(gone) for spec in READS.values()} <= {None, "no"}
    assert (map_name("old_mill"), level_name(9)) == ("Old Mill", "Level 9")


def test_a_circumstance_keeps_only_its_own_moments():
    counts = {5: 1, 20: 2, 40: 4, 60: 8, 31 + SHAKEN_TICKS: 16}
    dodges = [Moment(tick, "dodge", 0, 0, "left") for tick in counts for _ in range(counts[tick])]
    turns = [
        Moment(10, "hurt", 0, 0, amount=30),
        Moment(30, "ambush", 0, 0),
        Moment(50, "healed", 0, 0, "medkit", 70),
    ]
    whole = observe(record(moments=sorted(dodges + turns)))
    assert whole.during("hurt").reflexes.dodge.times == counts[20] + counts[40]
    assert whole.during("ambushed").reflexes.dodge.times == counts[40] + counts[60]
