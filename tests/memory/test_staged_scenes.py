"""What the enemy makes of scenes that are staged in the arena, where anyone can see the truth."""

from dataclasses import replace
from random import Random

import pytest

from arena.maps import MAPS
from arena.play.attempt import step
from arena.play.perking import hand_out
from arena.reads import READS
from arena.records.observation import observe
from arena.rules import HEAL_TICKS, seconds
from arena.terms import SIDES
from arena.world.command import DECOY, FIRE, GRENADE, HEAL, IDLE, USE, Command
from arena.world.damage import hurt
from arena.world.state import Device
from memory.habits import study
from memory.habits.chronicle import Chronicle
from memory.observing import observe_run
from tests.arena.staging import HERE, NEAR, aim_at, hold, place, staged, target_practice

FOUNDRY = MAPS["foundry"]
CORNER = (475, 1075)
LANES = {"left": (225, 800), "centre": HERE, "right": (1775, 800)}


def alone(at, number=1, **setup):
    """The enemy stays dazed at its end of the map."""
    level = staged(number=number, **setup)
    level.minds["enemy"].stunned_until = 10**6
    place(level.world.player, at)
    return level


def meet(level):
    player, enemy = level.world.player, level.world.enemy
    place(enemy, FOUNDRY.grid.nearest_floor(player.x, player.y - 60))
    hold(level, 1)


def part(level):
    place(level.world.enemy, FOUNDRY.enemy_spawn)


def blast(level, who, at, kind="grenade"):
    level.world.devices.append(Device(level.world.new_id(), kind, who, *at, 1))
    hold(level, 1)


def wound(level, to):
    player = level.world.player
    level.world.events.clear()
    hurt(level.world, player, player.hp - to, "rifle", 0)
    level.recorders["player"].follow(level.world, IDLE, level.enemy_in_sight)


def duel(move, rules=3):
    """Eight seconds under the real enemy's fire, in which neither can die."""
    level = staged(map_id="reservoir", stance="hold", rules=rules)
    player, enemy = level.world.player, level.world.enemy
    place(player, (1000, 900), (1000, 600))
    place(enemy, (1000, 600), (1000, 900))
    player.hp = enemy.hp = 5000
    for tick in range(seconds(8)):
        step(level, Command(*move(tick), aim_at(player, (enemy.x, enemy.y)), FIRE))
    assert level.record.damage_taken and level.record.damage_dealt
    return observe(level.record)


def read_of(kind, records):
    """However weak the evidence. Each record is a run."""
    findings = study([[record] for record in records]).findings
    return next((one.read for one in findings if one.read.kind == kind), None)


def chronicle_of(*records):
    return Chronicle().with_run(observe_run(records), run_id=1)


@pytest.mark.parametrize("rules", [1, 2, 3])
def test_standing_in_the_open_and_trading_fire_is_not_camping(rules):
    seen = duel(lambda tick: (0, 0), rules)
    assert (seen.wait, seen.style) == (None, None)


@pytest.mark.parametrize("beat", [8, 14, 22, 30])
def test_strafing_is_neither_kiting_nor_rushing_nor_camping(beat):
    assert duel(lambda tick: (100 if (tick + beat // 2) // beat % 2 else -100, 0)).style is None


@pytest.mark.parametrize(("start", "way", "style"), [(600, 100, "kite"), (850, -100, "rush")])
def test_backing_away_is_kiting_and_closing_in_is_rushing(start, way, style):
    level = target_practice(enemy_at=(1000, 500))
    place(level.world.player, (1000, start))
    hold(level, seconds(1), move_y=way)
    assert observe(level.record).style == style


@pytest.mark.parametrize(("number", "goal"), [(2, "terminals"), (4, "exits")])
def test_hacking_or_holding_an_exit_and_stepping_away_is_not_camping(number, goal):
    x, y = getattr(FOUNDRY, goal)["left"]
    level = alone((x, y + 65), number)
    level.world.player.carrying = level.goals.core = number == 4
    hold(level, seconds(4.5), USE)
    hold(level, 5, move_y=100)
    hold(level, seconds(1))
    assert level.record.of("terminal") or level.record.of("exit")
    assert observe(level.record).wait is None


@pytest.mark.parametrize("met_before", [False, True])
def test_keeping_still_out_of_its_sight_until_it_comes_is_camping(met_before):
    level = alone(HERE)
    if met_before:
        meet(level), part(level)
    place(level.world.player, CORNER)
    hold(level, seconds(8))
    meet(level)
    seen = observe(level.record)
    assert (seen.style, seen.wait.spot) == ("camp", CORNER)


def test_a_style_is_counted_among_all_the_fights():
    still = replace(duel(lambda tick: (0, 0)).record, outcome="won")
    level = target_practice(enemy_at=(1000, 500))
    place(level.world.player, (1000, 600))
    hold(level, seconds(1), move_y=100)
    style = study([[level.record] * 3 + [still] * 5]).style
    assert (style.value, style.count, style.total) == ("kite", 3, 8)
    assert not (style.usual or style.lately)


def test_a_map_that_leads_only_by_being_recent_is_not_the_usual_one():
    level = alone(HERE)
    meet(level)
    there = replace(level.record, map_id="vault")
    found = study([[level.record] * 3] * 4 + [[there] * 3] * 2).map
    assert (found.value, found.usual, found.lately) == ("vault", False, True)


def up_the_left(number, then=None):
    level = alone(LANES["left"], number)
    hold(level, seconds(2), move_y=-30)
    meet(level), part(level)
    if then:
        place(level.world.player, then)
        level.world.player.carrying = level.goals.core = number == 4
        hold(level, 2, USE)
    return level.record


def test_whoever_never_reached_an_exit_has_shown_none():
    assert read_of("lane", [up_the_left(1)] * 6).value == "left"
    assert read_of("exit", [up_the_left(1), up_the_left(2), up_the_left(4)] * 5) is None


def test_an_exit_is_read_from_a_favourite_and_not_from_a_random_draw():
    left_by = {side: up_the_left(4, FOUNDRY.exits[side]) for side in SIDES}
    opening = up_the_left(1)

    def has_read(sides):
        return "exit" in [
            one.read.kind for one in study([[opening, left_by[s]] for s in sides]).held
        ]

    assert has_read(["right"] * 5)
    assert sum(has_read(Random(seed).choices(SIDES, k=10)) for seed in range(20)) <= 1


def test_a_terminal_is_counted_only_where_one_was_touched():
    records = [up_the_left(2, FOUNDRY.terminals["left"])] * 2 + [up_the_left(2)] * 4
    assert (
        READS["terminal"].evidence(read_of("terminal", records))
        == "Started at the left-hand terminal in 2 of 2 fights with a hack."
    )


def test_every_heal_below_the_threshold_is_counted():
    def healing_at(hp):
        level = target_practice()
        wound(level, hp)
        hold(level, 2, HEAL if hp != 30 else 0)
        return level.record

    read = read_of("heal", [healing_at(hp) for hp in (58, 12, 30, 52, 55, 41, 57, 59)])
    assert READS["heal"].evidence(read) == "Began to heal below 60 HP in 7 of 7 fights with a heal."


@pytest.mark.parametrize("kind", ["grenade", "barrel"])
@pytest.mark.parametrize(("whose", "kills"), [("enemy", 0), ("player", 1)])
def test_only_the_players_own_blast_is_their_kill(kind, whose, kills):
    level = target_practice(enemy_at=(1000, 500))
    level.world.enemy.hp = 5
    blast(level, whose, (1000, 480), kind)
    assert level.outcome == "won"
    chronicle = chronicle_of(level.record)
    assert study([[level.record]]).career.totals.kills == chronicle.kills == kills
    assert sum(moment.kind == "flawless" for moment in chronicle.moments) == kills


@pytest.mark.parametrize(("buttons", "attacked"), [(0, False), (GRENADE, True), (FIRE, True)])
def test_a_throw_is_an_attack(buttons, attacked):
    level = target_practice()
    hold(level, 1, buttons, aim=0, reach=400)
    assert observe(level.record).attacked == attacked


def test_dying_with_the_enemy_is_a_trade():
    level = target_practice()
    level.world.enemy.hp = level.world.player.hp = 5
    blast(level, "player", (1000, (HERE[1] + NEAR[1]) / 2))
    totals = observe_run([level.record]).totals
    assert observe(level.record).traded
    assert (totals.kills, totals.deaths, totals.trades) == (1, 1, 1)
    assert "death" not in [moment.kind for moment in chronicle_of(level.record).moments]


@pytest.mark.parametrize("heals", [False, True])
@pytest.mark.parametrize("rules", [1, 3])
def test_a_comeback_is_watched_from_just_before_the_fall(heals, rules):
    level = alone(HERE, rules=rules)
    hold(level, seconds(10))
    meet(level)
    fell = level.tick
    wound(level, 8)
    hold(level, HEAL_TICKS + 2, HEAL * heals)
    hold(level, seconds(10))
    hold(level, seconds(10), FIRE, aim=aim_at(level.world.player, NEAR))
    (comeback,) = [one for one in chronicle_of(level.record).moments if one.kind == "comeback"]
    assert fell - seconds(5) <= comeback.replay_tick < fell


def test_the_furthest_level_is_counted_by_its_place_in_the_run():
    won, died = (replace(up_the_left(1), outcome=outcome) for outcome in ("won", "died"))
    assert chronicle_of(won, replace(died, level=4)).best_level == 2


def test_a_run_with_no_fight_is_not_a_run():
    level = alone(HERE)
    hold(level, 5)
    assert study([[level.record], [up_the_left(1)], [level.record]]).runs == 1


def test_changing_places_with_a_decoy_is_no_stride():
    level = target_practice(enemy_at=(1000, 500))
    hand_out(level, "player", ("switch",))
    hold(level, 10, DECOY, aim=aim_at(level.world.player, (1000, 600)), reach=200)
    hold(level, 1), hold(level, 10, DECOY)
    assert level.world.player.y < HERE[1] - 100
    assert not any(far for spell in level.record.spells for far in spell.forward)


@pytest.mark.parametrize("thrower", ["player", "enemy"])
def test_the_player_is_credited_only_with_the_damage_of_their_own_blasts(thrower):
    level = alone(CORNER)
    enemy = level.world.enemy
    level.world.devices.append(
        Device(level.world.new_id(), "grenade", thrower, enemy.x, enemy.y, 1)
    )
    hold(level, 3)
    assert enemy.hp < 100
    assert level.record.damage_dealt == (100 - enemy.hp if thrower == "player" else 0)
