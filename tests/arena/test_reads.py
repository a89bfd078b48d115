"""Each read against a scripted player with the habit, and against one who answers it."""

from collections import Counter
from functools import cache, reduce

import pytest

from arena.enemy.state import Lead
from arena.footwork.learning import learn
from arena.footwork.model import Footwork
from arena.levels.definitions import PHASE_SHIELD
from arena.maps import MAPS, lane_of
from arena.maps.grid import between
from arena.personas import Persona, ScriptedPlayer
from arena.plan import STRANGER, Plan, Read, Setup
from arena.play.attempt import start_level, step
from arena.play.headless import play_level
from arena.play.snapshot import snapshot
from arena.reads import READS
from arena.records.observation import observe
from arena.rules import MISREAD_TICKS, RULES_VERSION
from arena.steering.positions import ambush
from arena.terms import SIDES
from arena.world.command import FIRE
from arena.world.state import Device
from tests.arena.read_cases import CASES, NEST
from tests.arena.staging import (
    FAR,
    HERE,
    aim_at,
    fake_a_reload,
    hold,
    kinds,
    place,
    staged,
    target_practice,
)

SEEDS = range(8)


@cache
def footwork_of_its_owner():
    fights = (play_level(CASES["footwork"][1], STRANGER, "vault", 1, seed) for seed in SEEDS)
    return reduce(learn, (fight.spells for fight in fights), Footwork())


def plan_with(kind):
    return Plan(reads=(Read(kind, CASES[kind][0], 7, 9),), footwork=footwork_of_its_owner())


def verdicts(persona, kind):
    records = [play_level(persona, plan_with(kind), "foundry", CASES[kind][3], s) for s in SEEDS]
    return [sum(len(r.of(verdict)) for r in records) for verdict in ("confirmed", "misread")]


@pytest.mark.parametrize("kind", READS)
def test_a_read_is_confirmed_by_its_habit_and_misread_by_the_answer(kind):
    _, habitual, answering, _ = CASES[kind]
    confirmed, misread = verdicts(habitual, kind)
    assert confirmed > 2 * misread
    assert verdicts(answering, kind)[1] > misread


@pytest.mark.parametrize("kind", READS)
def test_the_habit_is_seen_in_the_records_of_a_player_who_has_it(kind):
    value, habitual, _, number = CASES[kind]
    spec = READS[kind]
    seen = [
        spec.judge(
            observe(play_level(habitual, STRANGER, "foundry", number, s)), footwork_of_its_owner()
        )
        for s in SEEDS
    ]
    agreeing = [one for one in seen if one not in (None, "no") and spec.agrees(value, one)]
    assert len(agreeing) >= len(SEEDS) / 2


@pytest.mark.parametrize("kind", READS)
def test_evidence_quotes_the_count(kind):
    (read,) = plan_with(kind).reads
    assert "7 of 9" in READS[kind].evidence(read)


@pytest.mark.parametrize(
    ("kind", "shows"),
    [
        ("lane", lambda view: view["laser"]),
        ("camp", lambda view: any(d["kind"] == "grenade" for d in view["devices"])),
        ("dodge", lambda view: any(bullet[4] == 2 for bullet in view["bullets"])),
        ("terminal", lambda view: any(d["kind"] == "mine" for d in view["devices"])),
        ("exit", lambda view: any(d["kind"] == "grenade" for d in view["devices"])),
        ("chase", lambda view: any(d["kind"] == "mine" for d in view["devices"])),
    ],
)
def test_a_counter_is_there_to_be_seen(kind, shows):
    _, habitual, _, number = CASES[kind]
    views = []
    for seed in range(3):
        player = ScriptedPlayer(habitual, "foundry", number, seed)
        plan = Plan(weapon="rifle", reads=plan_with(kind).reads)
        level = start_level(
            Setup("foundry", number, seed, player.weapon, plan, rules=RULES_VERSION)
        )
        while not level.outcome and level.tick < 600:
            views.append(snapshot(level))
            step(level, player.act(views[-1]))
    assert any(map(shows, views))
    assert any(e["kind"] == "read" and e["note"] == kind for v in views for e in v["events"])


def test_a_feints_mine_hurts_the_chaser_far_more_than_the_enemy():
    damage = Counter()
    for seed in range(12):
        player = ScriptedPlayer(Persona(style="rush"), "vault", 1, seed)
        level = start_level(
            Setup("vault", 1, seed, player.weapon, plan_with("chase"), rules=RULES_VERSION)
        )
        while not level.outcome:
            step(level, player.act(snapshot(level)))
            if any(e.kind == "blast" and e.note == "mine" for e in level.world.events):
                damage += {e.who: e.amount for e in level.world.events if e.kind == "hit"}
    assert damage["player"] > 2 * damage["enemy"]


@pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)
@pytest.mark.parametrize("side", SIDES)
def test_an_ambush_lets_the_player_come_into_view_at_the_weapons_range(arena, side):
    gaps = []
    for reach in (165, 495):
        post, gate = ambush(arena, side, reach, 560)
        assert lane_of(post[0]) == side
        assert arena.grid.clear(*post, *gate)
        gaps.append(between(post, gate))
    assert gaps[0] < 300 < gaps[1]


def test_a_misread_freezes_the_enemy_and_strips_its_shield():
    level = target_practice(number=5, enemy_at=FAR, reads=plan_with("reload").reads)
    assert level.world.enemy.shield == PHASE_SHIELD
    assert "misread" in kinds(fake_a_reload(level))
    assert (level.world.enemy.shield, snapshot(level)["alert"]) == (0, "stunned")
    assert not {"shot", "step"} & set(kinds(hold(level, MISREAD_TICKS - 3), "enemy"))


def test_two_misreads_retire_a_read_for_the_level():
    level = target_practice(enemy_at=FAR, reads=plan_with("reload").reads)
    assert ["misread" in kinds(fake_a_reload(level)) for _ in range(3)] == [True, True, False]


def test_a_read_of_another_map_or_level_is_not_played():
    reads = (Read("camp", NEST, 9, 9, map_id="vault"), Read("exit", "left", 9, 9))
    assert staged(reads=reads).minds["enemy"].plays == []


def behind_its_mine(rules=RULES_VERSION):
    """The enemy has feigned its retreat, and lurks well out of sight of the mine."""
    level = staged(reads=plan_with("chase").reads, rules=rules)
    (play,) = level.minds["enemy"].plays
    play.stage, play.spot = "lurking", level.arena.enemy_spawn
    level.minds["enemy"].lead = Lead(HERE, 0, "sight")
    level.world.devices.append(Device(1, "mine", "enemy", 1000, 600, timer=0))
    place(level.world.player, HERE)
    return level


@pytest.mark.parametrize(("rules", "confirmed"), [(1, 1), (RULES_VERSION, 0)])
def test_shooting_the_chase_mine_does_not_confirm_the_read(rules, confirmed):
    level = behind_its_mine(rules)
    hold(level, 40, FIRE, aim=aim_at(level.world.player, (1000, 600)))
    assert (level.world.devices, level.minds["enemy"].plays[0].stage) == ([], "done")
    assert len(level.record.of("confirmed")) == confirmed


def test_walking_into_the_chase_mine_confirms_the_read_and_is_put_down_to_it():
    level = behind_its_mine()
    hold(level, 30, move_y=-100)
    assert len(level.record.of("confirmed")) == 1
    assert level.record.exchanges == {"chase": (level.record.damage_taken, 0)} != {"chase": (0, 0)}
