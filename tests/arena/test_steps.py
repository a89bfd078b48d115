"""A shadow's footwork: keeping its owner's steps, and retracing them."""

from dataclasses import replace
from itertools import groupby, islice

import pytest

from arena.dice import Dice, derive_seed
from arena.footwork.steps import MOST_STEPS, steps_of
from arena.footwork.strides import STRIDE
from arena.maps import MAPS
from arena.maps.grid import between, centre_of
from arena.personas import Persona, PersonaError, ScriptedPlayer, parse_persona, persona_text
from arena.personas.files import LONGEST_FILE
from arena.personas.legs import next_place
from arena.plan import STRANGER, Setup
from arena.play.attempt import start_level, step
from arena.play.headless import play_level
from arena.play.snapshot import snapshot
from arena.rules import seconds
from arena.world.command import DASH
from tests.arena.rhythms import stepping, swapping
from tests.arena.staging import FAR, hold, place, target_practice

LEFT, STILL, RIGHT, IN, OUT = (-7, 0), (0, 0), (7, 0), (0, 7), (0, -7)


def retraced(steps, count, gap=300, weapon="rifle", seed=0):
    last, dice = None, Dice(derive_seed(seed))
    for _ in range(count):
        last = next_place(steps, last, gap, weapon, 9, dice)
        yield steps.taken[last][2:4]


def watched(persona, ticks, hp=100):
    """Its commands and its state, with the two held in sight of each other. `hp` comes last."""
    level, shadow = target_practice(enemy_at=FAR), ScriptedPlayer(persona, "foundry", 1, 1)
    commands = []
    for tick in range(ticks):
        level.world.player.hp = hp if tick == ticks - 1 else 100
        step(level)
        commands.append(shadow.act(snapshot(level)))
    return commands, shadow.state


def test_a_push_against_a_wall_is_recorded_as_meant_though_it_goes_nowhere():
    level = target_practice(map_id="reservoir")
    place(level.world.enemy, (1000, 1035))
    place(level.world.player, (1000, 1233))
    hold(level, 10, move_y=100)
    (spell,) = level.record.spells
    assert (spell.forward, spell.meant) == ([0] * 3, [OUT] * 3)


def test_a_walk_a_diagonal_and_a_dash_are_each_kept_at_their_own_speed():
    level = target_practice(enemy_at=FAR)
    hold(level, 4, move_y=-55)
    hold(level, 3, move_x=100, move_y=-100)
    hold(level, 3, move_x=-100, move_y=-100)
    hold(level, 1, DASH, move_y=-100)
    hold(level, 8)
    taken = steps_of(level.record.spells).taken
    assert [one[2:4] for one in taken] == [(0, 4), (5, 5), (-5, 5), (0, 22), (0, 22), STILL]
    assert [one.dashes for one in taken] == [False, False, False, True, False, False]


def test_it_keeps_the_latest_steps_and_leaves_out_glimpses():
    spells = [stepping([LEFT] * 100)] * 50 + [stepping([RIGHT] * 70), stepping([IN] * 3)]
    taken = [one[2:4] for one in steps_of(spells).taken]
    assert taken == [LEFT] * (MOST_STEPS - 70) + [RIGHT] * 70


def test_the_most_steps_leave_room_in_a_persona_file():
    dashing = [stepping([(-16, -16)] * 4, gap=1000)] * MOST_STEPS
    assert len(persona_text(Persona(footwork=steps_of(dashing)))) < LONGEST_FILE / 2


def test_a_figure_is_retraced_in_order_even_from_spells_that_each_hold_only_part_of_it():
    figure = [LEFT] * 2 + [STILL] * 3 + [RIGHT] * 4 + [STILL]
    steps = steps_of([stepping((figure * 4)[start:][:25]) for start in range(10)] * 2)
    went = list(retraced(steps, 200))
    assert all(went[n + len(figure)] == went[n] for n in range(20, 190))
    assert set(went) == set(figure)


@pytest.mark.parametrize(
    ("gap", "weapon", "usual"), [(100, "rifle", OUT), (450, "rifle", IN), (100, "shotgun", LEFT)]
)
def test_it_does_what_its_owner_did_at_that_range_with_that_weapon(gap, weapon, usual):
    near, far = stepping([OUT] * 9, gap=100), stepping([IN] * 9, gap=450)
    steps = steps_of([near, far, replace(stepping([LEFT] * 9, gap=100), weapon="shotgun")] * 5)
    firsts = [next(retraced(steps, 1, gap, weapon, seed)) for seed in range(100)]
    assert firsts.count(usual) > 85


def test_a_weapon_that_its_owner_seldom_used_keeps_its_own_steps():
    seldom = [replace(stepping([IN] * 9, gap=200), weapon="shotgun")] * 10
    steps = steps_of([stepping([OUT] * 30, gap=400)] * 60 + seldom)
    assert set(retraced(steps, 100, 400, "shotgun")) == {IN}


@pytest.mark.parametrize(
    ("weapon", "meant"), [("railgun", OUT), ("railgun", STILL), ("shotgun", IN)]
)
@pytest.mark.parametrize("map_id", MAPS)
def test_it_finds_its_way_into_range_of_someone_who_stands_still(map_id, weapon, meant):
    steps = steps_of([replace(stepping([meant] * 30, gap=400), weapon=weapon)] * 4)
    shadow = Persona(weapon="shotgun", footwork=steps, chases=1)
    grid, dice = MAPS[map_id].grid, Dice(derive_seed(0))
    pairs = ([centre_of(dice.pick(grid.floor)) for _ in "ab"] for _ in range(10_000))
    apart = (
        pair for pair in pairs if 400 < between(*pair) < 500 and grid.clear(*pair[0], *pair[1])
    )
    for here, there in islice(apart, 12):
        level = start_level(Setup(map_id, 1, 0, "rifle", shadow=persona_text(shadow)))
        place(level.world.player, here)
        place(level.world.enemy, there, here)
        hold(level, seconds(12))
        assert level.record.damage_taken


def test_it_leaves_a_spell_whose_range_no_longer_suits():
    steps = steps_of([stepping([IN] * 50, gap=450), stepping([OUT] * 50, gap=100)])
    assert next_place(steps, 10, 450, "rifle", 9, Dice(0)) == 11
    assert next_place(steps, 10, 100, "rifle", 9, Dice(derive_seed(0))) >= 50


@pytest.mark.parametrize("beat", [3, 7])
def test_a_persona_moves_to_the_beat_of_its_footwork(beat):
    commands, _ = watched(Persona(weapon="rifle", footwork=steps_of(swapping(beat, 29) * 9)), 600)
    held = [len(list(leg)) for _, leg in groupby(command.move_x > 0 for command in commands)]
    assert set(held[2:-1]) == {beat * STRIDE}


@pytest.mark.parametrize(("speed", "dashes"), [(7, False), (22, True)])
def test_it_dashes_under_fire_only_if_its_owner_did(speed, dashes):
    steps = steps_of([stepping([STILL, STILL, (speed, 0), (speed, 0)] * 9)])
    commands, _ = watched(Persona(footwork=steps), 60)
    assert any(command.buttons & DASH for command in commands) == dashes


@pytest.mark.parametrize(("meant", "runs_for_cover"), [([IN] * 60, False), ([IN, OUT] * 30, True)])
def test_a_hurt_shadow_runs_for_cover_only_if_its_owner_ever_gives_ground(meant, runs_for_cover):
    _, state = watched(Persona(footwork=steps_of([stepping(meant)]), heal_below=60), 20, hp=50)
    assert bool(state.footing.cover) == runs_for_cover


def test_footwork_goes_through_a_persona_file_unchanged():
    spells = [*swapping(4), replace(stepping([OUT] * 9), weapon="railgun")]
    persona = Persona(footwork=steps_of(spells), chases=0.5, heeds=0.2)
    again = parse_persona(persona_text(persona))
    assert (again, again.footwork.taken) == (persona, persona.footwork.taken)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("footwork = 3", r"footwork must be a table, headed like \[footwork\]"),
        ("[footwork]\nskill = 1", "footwork has 'skill', but takes only rifle, shotgun, railgun"),
        ("[footwork]\nrifle = []", "footwork.rifle must list some spells"),
        ("[footwork]\nrifle = '300 7 0'", "footwork.rifle must list some spells"),
        *(
            (f"[footwork]\nrifle = [{spell}]", "footwork.rifle has .* three whole numbers")
            for spell in ("7", "''", "'300 7'", "'300 7 0,'", "'300 7.5 0'", '"300 7 0\\n1"')
        ),
    ],
)
def test_bad_footwork_in_a_persona_file_is_named(text, complaint):
    with pytest.raises(PersonaError, match=complaint):
        parse_persona(text)


@pytest.mark.parametrize(
    "table", ["", "shotgun = ['9999 99 -99']", "Rifle = [''' 0  0 0 ,\n1 7 0''']"]
)
def test_a_persona_with_little_or_no_footwork_still_plays(table):
    record = play_level(parse_persona(f"[footwork]\n{table}"), STRANGER, "foundry", 1, 1)
    assert record.spells
