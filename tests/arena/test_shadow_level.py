import json

import pytest

from arena.maps import MAPS
from arena.personas import Persona, ScriptedPlayer
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.level import Level
from arena.play.snapshot import mind_view, snapshot
from arena.records.movement import opening_lane
from arena.rules import MEDKITS, RULES_VERSION
from arena.storage import dump, load
from arena.world.command import Command
from tests.arena.staging import hold, place

SHADOW = 'side = "right"\nstyle = "kite"\nweapon = ["railgun", "shotgun"]\nskill = 0.8'


def against_a_shadow(map_id="foundry", number=0, weapon="rifle"):
    setup = Setup(map_id, 1, 4, weapon, rules=RULES_VERSION, shadow=SHADOW, round=number)
    return start_level(setup)


def test_it_takes_its_weapons_in_order():
    weapons = [against_a_shadow(number=number).record.enemy_weapon for number in range(3)]
    assert weapons == ["railgun", "shotgun", "railgun"]


@pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)
def test_it_starts_from_its_owner_s_spawn_takes_their_lane_and_finds_the_player(arena):
    level = against_a_shadow(arena.id)
    while not level.outcome:
        step(level, Command())
    mine, its = level.record, level.shadow_record
    assert (mine.track[0], its.track[0]) == (arena.enemy_spawn, arena.player_spawn)
    assert (mine.outcome, its.outcome, opening_lane(its)) == ("died", "won", "right")
    assert (its.damage_dealt, its.kills, its.weapon) == (mine.damage_taken, 1, "railgun")
    assert mind_view(level)["sees_player"]


def test_it_acts_on_nothing_that_it_has_not_seen_or_heard():
    one, other = against_a_shadow(), against_a_shadow(weapon="shotgun")
    place(other.world.player, (175, 150))
    other.world.player.hp = 5
    for _ in range(200):
        step(one, Command()), step(other, Command())
        assert (one.world.enemy, one.controllers) == (other.world.enemy, other.controllers)
    assert one.world.enemy.x > 1500


def test_it_works_a_terminal_as_a_player_does():
    level = against_a_shadow()
    place(level.world.player, (175, 150))
    hold(level, 450)
    assert [moment.note for moment in level.shadow_record.of("task")] == ["right"]
    assert (level.world.enemy.medkits, level.world.player.medkits) == (MEDKITS + 1, MEDKITS)
    assert level.record.tasks == 0


def test_a_saved_round_goes_on_as_if_unbroken():
    player = ScriptedPlayer(Persona(weapon="rifle", side="right"), "foundry", 1, 1)
    unbroken, reloaded = against_a_shadow(), against_a_shadow()
    while not unbroken.outcome:
        command = player.act(snapshot(unbroken))
        step(unbroken, command)
        step(reloaded, command)
        if reloaded.tick % 41 == 0:
            reloaded = load(Level, json.loads(json.dumps(dump(reloaded))))
    assert reloaded == unbroken
    assert unbroken.record.shots and unbroken.shadow_record.shots
