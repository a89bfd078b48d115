"""The read on a player who lays mines, in staged scenes."""

import pytest

from arena.difficulty import APTITUDES
from arena.enemy.repertoire import ready_reads
from arena.enemy.state import Lead
from arena.levels.definitions import LEVELS
from arena.plan import Read
from arena.reads import READS
from arena.records.level_record import LevelRecord, Moment
from arena.records.observation import observe
from arena.rules import GRENADE_FUSE, MAX_HP, RULES_VERSION
from arena.terms import DIFFICULTIES, WEAPON_NAMES
from arena.world.command import FIRE, GRENADE
from arena.world.state import Device
from tests.arena.staging import FAR, HERE, NEAR, hold, kinds, place, staged, target_practice

READ = Read("mines", "lays", 9, 9)
HIDDEN = (1900.0, 1200.0)


def lay(level, *spots):
    world = level.world
    world.devices += [Device(world.new_id(), "mine", "player", *spot, 0) for spot in spots]


def called_over(*spots, **plan):
    """It has heard a shot from beyond the mines, and nobody is there."""
    level = staged(stance="rush", **plan)
    place(level.world.player, HIDDEN)
    place(level.world.enemy, FAR, HERE)
    level.minds["enemy"].lead = Lead(HERE, 0, "shot")
    level.look_again()
    lay(level, *spots)
    return level


def verdicts(level):
    return [one.kind for one in level.record.moments if one.kind in ("confirmed", "misread")]


def test_a_stranger_walks_into_a_mine():
    level = called_over(NEAR)
    hold(level, 120)
    assert level.world.enemy.hp < MAX_HP


@pytest.mark.parametrize("weapon", WEAPON_NAMES)
@pytest.mark.parametrize("spots", [[NEAR], [NEAR, HERE]], ids=["one", "two"])
def test_with_the_read_it_shoots_each_mine_from_outside_the_blast(weapon, spots):
    level = called_over(*spots, enemy_weapon=weapon, reads=(READ,))
    blasts = [event for event in hold(level, 240) if event.kind == "blast"]
    assert [blast.tripped for blast in blasts] == [False] * len(spots)
    assert (level.world.enemy.hp, verdicts(level)) == (MAX_HP, ["confirmed"])


def test_an_aim_that_was_astray_when_it_lost_the_player_does_not_stay_so():
    level = called_over(NEAR, reads=(READ,))
    tracker = level.minds["enemy"].tracker
    tracker.wobble = tracker.error
    hold(level, 240)
    assert (level.world.devices, level.world.enemy.hp) == ([], MAX_HP)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_it_takes_a_reaction_time_to_notice_one(difficulty):
    def walk(*spots):
        level = called_over(*spots, reads=(READ,), difficulty=difficulty)
        events = hold(level, APTITUDES[difficulty].reaction)
        return level.world.enemy, kinds(events, "enemy"), verdicts(level)

    assert walk(NEAR) == walk()


def test_it_does_not_see_one_behind_it():
    level = called_over((1000.0, 300.0), reads=(READ,))
    hold(level, 40)
    assert verdicts(level) == []


@pytest.mark.parametrize("seed", range(12))
def test_in_a_fight_it_keeps_off_the_mine_and_goes_on_firing(seed):
    plan = {"stance": "rush", "reads": (READ,)}
    level = target_practice(enemy_weapon="shotgun", enemy_at=FAR, seed=seed, **plan)
    level.minds["enemy"].stunned_until, level.world.player.hp = 0, 10**6
    lay(level, (1000.0, 620.0))
    assert not any(event.tripped for event in hold(level, 200))
    assert level.record.damage_taken


def test_it_leaves_the_mine_when_it_is_shot_in_the_back():
    level = called_over(HERE, enemy_weapon="railgun", reads=(READ,))
    place(level.world.enemy, (1000, 610), HERE)
    place(level.world.player, FAR, HERE)
    hold(level, 12)
    hold(level, 45, FIRE)
    assert level.minds["enemy"].last_sighting


def test_one_mine_proves_it_right_once_however_many_phases_there_are():
    level = called_over(NEAR, enemy_weapon="railgun", number=5, reads=(READ,))
    for phase in (2, 3):
        hold(level, 14)
        ready_reads(level.minds["enemy"], phase)
    hold(level, 14)
    assert verdicts(level) == ["confirmed"]


def test_a_grenade_does_not_fool_it_once_it_has_stepped_on_a_mine():
    level = called_over((FAR[0], FAR[1] + 70), reads=(READ,))
    assert any(event.tripped for event in hold(level, 8))
    level.world.devices = [Device(99, "grenade", "player", *NEAR, GRENADE_FUSE)]
    hold(level, GRENADE_FUSE)
    assert verdicts(level) == []


def test_a_grenade_that_passes_for_a_decoy_fools_it_when_it_bursts():
    level = target_practice(enemy_at=FAR, reads=(READ,))
    level.minds["enemy"].stunned_until = 0
    level.world.devices = [Device(99, "grenade", "player", 1000, 500, 15, disguised=True)]
    hold(level, 14)
    assert verdicts(level) == []
    hold(level, 14)
    assert verdicts(level) == ["misread"]


@pytest.mark.parametrize(("mined", "verdict"), [(False, "misread"), (True, "confirmed")])
def test_a_thrown_grenade_fools_it_unless_it_has_seen_a_mine(mined, verdict):
    level = target_practice(enemy_at=FAR, reads=(READ,))
    level.minds["enemy"].stunned_until, level.world.player.hp = 0, 10**6
    lay(level, *[NEAR] * mined)
    hold(level, 20)
    hold(level, 25, GRENADE, reach=330)
    assert verdicts(level) == [verdict]


@pytest.mark.parametrize(("behind", "fooled"), [(150, True), (260, False)])
def test_a_grenade_that_lands_behind_it_counts_if_the_ring_reaches_it(behind, fooled):
    level = called_over(reads=(READ,))
    world = level.world
    place(world.enemy, NEAR, HERE)
    world.devices = [Device(1, "grenade", "player", NEAR[0], NEAR[1] - behind, GRENADE_FUSE)]
    hold(level, GRENADE_FUSE)
    assert verdicts(level) == ["misread"] * fooled


def test_a_level_without_grenades_neither_counts_against_the_habit_nor_carries_the_read():
    def shown(twist, *moments):
        record = LevelRecord("foundry", 1, "rifle", "rifle", rules=RULES_VERSION, twist=twist)
        record.moments += moments
        return READS["mines"].value_in(observe(record))

    laid = Moment(9, "throw", 1000, 800, "mine")
    assert (shown("", laid), shown(""), shown("bare_hands")) == ("lays", "no", None)
    assert not READS["mines"].fits(READ, LEVELS[1], "foundry", "bare_hands")
