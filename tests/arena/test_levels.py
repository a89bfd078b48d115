import pytest

from arena.levels.definitions import DOWN_TICKS, EXTRACTION_TICKS, LEVELS, PHASE_SHIELD, PHASES
from arena.plan import Read
from arena.play.snapshot import snapshot
from arena.rules import MAX_HP, MEDKITS, OVERTIME, PING_EVERY, TIME_LIMIT
from arena.world.command import DASH, FIRE, USE
from tests.arena.staging import FAR, HERE, NEAR, hold, kinds, place, target_practice


def hack(level, lane):
    place(level.world.player, level.arena.terminals[lane])
    return hold(level, level.spec.hack_ticks, USE)


def hack_for(level, reward):
    return hack(level, next(t.lane for t in level.goals.terminals if t.reward == reward))


def shoot_until(level, done):
    for _ in range(600):
        if done():
            return
        hold(level, 1, FIRE)
    pytest.fail("the enemy never fell")


@pytest.mark.parametrize("number", [1, 3])
def test_a_kill_wins_contact_and_blackout(number):
    level = target_practice(number=number)
    shoot_until(level, lambda: level.outcome)
    assert (level.outcome, level.record.kills, level.record.damage_dealt) == ("won", 1, MAX_HP)


def test_blackout_cuts_sight_short():
    lit, dark = (target_practice(number=number, enemy_at=FAR) for number in (1, 3))
    hold(lit, 1), hold(dark, 1)
    assert snapshot(lit)["enemy"] and not snapshot(dark)["enemy"]
    assert lit.minds["enemy"].tracker.trail and not dark.minds["enemy"].tracker.trail


def test_in_breach_a_kill_only_downs_the_enemy_and_two_terminals_win():
    level = target_practice(number=2)
    shoot_until(level, lambda: level.world.enemy.down)
    assert "respawn" in kinds(hold(level, DOWN_TICKS), "enemy")
    assert level.world.enemy.hp == MAX_HP
    hack(level, "right")
    assert level.outcome is None
    hack(level, "left")
    assert level.outcome == "won"
    assert [moment.note for moment in level.record.of("terminal")] == ["right", "left"]


def test_extraction_needs_the_core_and_the_core_forbids_dashing():
    level = target_practice(number=4)
    player = level.world.player
    place(player, level.arena.exits["left"])
    hold(level, EXTRACTION_TICKS)
    assert level.outcome is None
    place(player, level.arena.core)
    hold(level, 1)
    assert "dash" not in kinds(hold(level, 3, DASH, move_x=100))
    place(player, level.arena.exits["left"])
    hold(level, EXTRACTION_TICKS)
    assert (level.outcome, level.record.of("exit")[0].note) == ("won", "left")


def test_reckoning_has_three_shielded_phases_each_with_its_own_read():
    reads = (Read("heal", "40", 9, 9), Read("reload", "eager", 9, 9), Read("dodge", "left", 9, 9))
    level = target_practice(number=5, reads=reads)
    for phase, read in enumerate(reads, 1):
        assert (level.goals.phase, level.world.enemy.shield) == (phase, PHASE_SHIELD)
        assert [play.read for play in level.minds["enemy"].plays if play.active] == [read]
        place(level.world.enemy, NEAR, HERE)
        shoot_until(level, lambda: level.world.enemy.down or level.outcome)
        hold(level, level.world.enemy.down)
    assert (level.outcome, level.goals.phase) == ("won", PHASES)


def test_terminals_give_a_medkit_the_enemy_s_belief_and_a_cancelled_read():
    level = target_practice(reads=(Read("dodge", "left", 9, 9),))
    hack_for(level, "medkit")
    assert (level.world.player.medkits, snapshot(level)["belief"]) == (MEDKITS + 1, None)
    hack_for(level, "belief")
    assert snapshot(level)["belief"]
    assert hack_for(level, "jam")[-1].note == "dodge"
    assert not level.minds["enemy"].plays[0].active


def test_the_crate_swaps_the_weapon_once():
    level = target_practice(enemy_at=FAR)
    offered = level.goals.crate
    place(level.world.player, level.arena.crate)
    assert kinds(hold(level, 30, USE)) == ["swap"]
    assert level.world.player.weapon == offered != "rifle"


@pytest.mark.parametrize("number", LEVELS)
def test_overtime_pings_both_sides_and_the_time_limit_loses(number):
    level = target_practice(number=number)
    level.world.tick = OVERTIME - 1
    events = hold(level, PING_EVERY)
    assert kinds(events).count("ping") == kinds(events, "enemy").count("ping") == 1
    level.world.tick = TIME_LIMIT - 1
    hold(level, 1)
    assert level.record.outcome == "timeout"


def test_a_player_who_stands_still_is_found_and_killed():
    level = target_practice(enemy_at=(175, 150), enemy_weapon="shotgun")
    level.minds["enemy"].stunned_until = 0
    place(level.world.player, (1900, 1200))
    hold(level, OVERTIME)
    assert level.outcome == "died"
    assert level.record.killed_by in ("shotgun", "grenade")
