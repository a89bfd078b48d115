import json
from dataclasses import replace
from itertools import product

import pytest

from arena.enemy.priorities import new_mind
from arena.personas import Persona, ScriptedPlayer
from arena.plan import Plan, Read, Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Enemy, Person, Scripted
from arena.play.level import Level
from arena.play.snapshot import snapshot
from arena.rules import MAX_HP
from arena.storage import StorageError, dump, load
from arena.world.command import FIRE, GRENADE, IDLE, NORTH, RELOAD, SOUTH, Command
from tests.arena.staging import HERE, NEAR, place

SETUP = Setup("foundry", 1, 3, "rifle", Plan(weapon="rifle"))
RUSHER = Persona(weapon="rifle", style="rush", side="centre")
CONTROLLERS = {
    "person": lambda seed: Person(),
    "persona": lambda seed: Scripted(ScriptedPlayer(RUSHER, "foundry", 1, seed).state),
    "enemy": lambda seed: Enemy(new_mind(replace(SETUP, seed=seed))),
}


def play(level):
    """To the end, with a bot outside the arena at each person's controls, and a save midway."""
    bots = {who: ScriptedPlayer(RUSHER, "foundry", 1, n) for n, who in enumerate(level.controllers)}
    while not level.outcome:
        step(level, *(bot.act(snapshot(level, who)) for who, bot in bots.items()))
        if level.tick == 100:
            level, unbroken = load(Level, json.loads(json.dumps(dump(level)))), level
            assert level == unbroken
    return level


def face_to_face(player, enemy):
    level = start_level(SETUP, player, enemy)
    place(level.world.player, HERE, NEAR), place(level.world.enemy, NEAR, HERE)
    return level


@pytest.mark.parametrize(("player", "enemy"), list(product(CONTROLLERS, repeat=2)))
def test_any_two_fight_to_a_kill(player, enemy):
    level = play(start_level(SETUP, CONTROLLERS[player](0), CONTROLLERS[enemy](1)))
    assert level.outcome in ("won", "died")
    assert level.record.damage_dealt and level.record.damage_taken
    if its := level.shadow_record:
        assert {its.outcome, level.record.outcome} == {"won", "died"}
        assert its.damage_dealt == level.record.damage_taken


def test_a_persona_plays_the_same_from_inside_the_arena_as_from_outside():
    inside, outside = start_level(SETUP, CONTROLLERS["persona"](0)), start_level(SETUP)
    while not inside.outcome:
        step(inside)
    assert inside.record == play(outside).record


def test_only_a_person_heeds_what_is_pressed():
    pressed, left_alone = start_level(SETUP), start_level(SETUP)
    for _ in range(30):
        step(pressed, IDLE, Command(100, 0, buttons=FIRE)), step(left_alone)
    assert pressed == left_alone


def test_each_viewer_is_the_player_of_their_own_snapshot():
    level = face_to_face(Person(), Person())
    step(level, Command(aim=NORTH), Command(aim=SOUTH, buttons=FIRE | GRENADE, reach=400))
    for viewer, thrower, bullet in (("player", "enemy", 1), ("enemy", "player", 0)):
        view = snapshot(level, viewer)
        assert {one["who"] for one in (*view["events"], *view["devices"])} == {thrower}
        assert [one[-1] for one in view["bullets"]] == [bullet]
    for _ in range(5):
        step(level)
    its = snapshot(level, "enemy")
    assert (its["me"]["y"], its["me"]["hp"]) == (NEAR[1], MAX_HP)
    assert (its["enemy"]["y"], its["enemy"]["hp"]) == (HERE[1], MAX_HP - 10)


def test_neither_viewer_is_shown_what_is_out_of_sight_and_earshot():
    level = start_level(SETUP, Person(), Person())
    level.world.player.ammo = level.world.enemy.ammo = 1
    step(level, Command(buttons=RELOAD), Command(buttons=RELOAD))
    for view in (snapshot(level, "player"), snapshot(level, "enemy")):
        assert (view["enemy"], [event["who"] for event in view["events"]]) == (None, ["player"])


def test_the_enemy_can_be_conned_in_the_player_s_body_too():
    plan = Plan(reads=(Read("reload", "eager", 9, 9),))
    level = face_to_face(Enemy(new_mind(replace(SETUP, plan=plan))), Person())
    level.world.enemy.ammo, level.world.enemy.hp = 5, 1000
    for buttons in (RELOAD, RELOAD, RELOAD, FIRE, *[0] * 12):
        step(level, reply=Command(buttons=buttons))
    assert [moment.note for moment in level.shadow_record.of("con")] == ["fake_reload"]
    assert (level.record.of("con"), snapshot(level, "enemy")["alert"]) == ([], "stunned")


def test_a_saved_enemy_that_is_damaged_is_not_taken_for_a_person():
    stored = dump(start_level(SETUP))
    del stored["data"]["controllers"]["enemy"]["mind"]
    with pytest.raises(StorageError, match="damaged"):
        load(Level, stored)
