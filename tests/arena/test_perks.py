"""Each perk in a staged scene: what it does, and what the enemy does once it is ready for it."""

from dataclasses import replace
from itertools import combinations

import pytest

from arena.dice import Dice
from arena.maps import MAPS, lane_of
from arena.maps.zones import ZONE_COUNT, zone_at
from arena.perks import FIRST_PERKS, PERKS, earned_by
from arena.personas import PersonaError, parse_persona, persona_text
from arena.plan import Plan, Read, Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Person
from arena.play.level import Level
from arena.play.snapshot import snapshot
from arena.records.level_record import LevelRecord, Moment
from arena.rules import MAX_HP, REACTION_TICKS, seconds
from arena.storage import dump, load
from arena.world.command import (
    AIM_STEPS,
    ALL_BUTTONS,
    DASH,
    DECOY,
    FIRE,
    GRENADE,
    NORTH,
    RELOAD,
    SOUTH,
    Command,
)
from tests.arena.staging import FAR, HERE, fake_a_reload, hold, kinds, place

MIDWAY = (1000.0, 500.0)
BEHIND_A_WALL = (1000.0, 1050.0)


def scene(*perks, at=HERE, enemy_at=MIDWAY, ready=False, **plan):
    """The two face each other up the Foundry's centre lane."""
    plan = Plan(weapon="rifle", stance="hold", ready_for=perks if ready else (), **plan)
    level = start_level(Setup("foundry", 1, 1, "rifle", plan, perks=perks))
    place(level.world.player, at, enemy_at)
    place(level.world.enemy, enemy_at, at)
    return level


def two_people(*perks):
    level = start_level(Setup("foundry", 1, 1, "rifle", perks=perks), enemy=Person())
    place(level.world.player, HERE, MIDWAY)
    place(level.world.enemy, MIDWAY, HERE)
    return level


def engaged(*perks, ready=False):
    """It has noticed the player, and cannot fire."""
    level = scene(*perks, ready=ready)
    level.world.enemy.cooldown = 1000
    hold(level, REACTION_TICKS + 2)
    place(level.world.enemy, MIDWAY, HERE)
    return level


def test_half_a_dozen_come_first_and_every_other_has_a_feat():
    assert len(FIRST_PERKS) == 6
    assert len(PERKS) >= 12
    assert all(len(perk.text.split()) <= 12 for perk in PERKS.values())


def test_an_unknown_perk_is_named():
    with pytest.raises(ValueError, match="no perk 'wings'"):
        scene("wings")


@pytest.mark.parametrize("ready", [False, True])
def test_a_ventriloquists_steps_lead_it_away_unless_it_is_ready(ready):
    level = scene("ventriloquist", at=BEHIND_A_WALL, enemy_at=(1000.0, 600.0), ready=ready)
    level.world.enemy.aim = NORTH
    hold(level, 12, move_x=100)
    hold(level, REACTION_TICKS)
    lead = level.minds["enemy"].lead
    assert lead.source == "step"
    assert lead.at[1] < BEHIND_A_WALL[1] - 300
    assert lead.followed == ready


@pytest.mark.parametrize("ready", [False, True])
def test_it_goes_on_aiming_at_an_afterimage_unless_it_is_ready(ready):
    level = engaged("afterimage", ready=ready)
    hold(level, 1, DASH, move_x=100)
    hold(level, REACTION_TICKS + 4)
    assert (level.minds["enemy"].last_sighting.x > HERE[0]) == ready


def test_a_figure_stops_shots_until_it_pops_and_its_owner_is_unhurt():
    level = two_people("double")
    hold(level, 1, DECOY, reach=100)
    events = []
    while "pop" not in kinds(events):
        double = level.world.devices[0]
        place(level.world.enemy, (double.x, double.y - 100))
        step(level, reply=Command(aim=SOUTH, buttons=FIRE))
        events += level.world.events
    assert not level.world.devices
    assert level.world.player.hp == MAX_HP


@pytest.mark.parametrize("lane", ["left", "right"])
def test_a_double_walks_the_lane_that_the_player_usually_takes(lane):
    terminal = MAPS["foundry"].terminals[lane]
    heat = tuple(255 * (zone == zone_at(*terminal)) for zone in range(ZONE_COUNT))
    level = scene("double", enemy_at=(1000.0, 100.0), heatmaps={"foundry": heat})
    level.minds["enemy"].stunned_until = 10**6
    hold(level, 1, DECOY, reach=50)
    events = hold(level, seconds(8))
    assert lane_of(level.world.devices[0].x) == lane
    assert "decoy" not in kinds(events)


@pytest.mark.parametrize("ready", [False, True])
def test_it_fires_on_a_double_unless_it_is_ready(ready):
    level = scene("double", at=BEHIND_A_WALL, enemy_at=FAR, ready=ready)
    hold(level, 1, DECOY, reach=250)
    assert (kinds(hold(level, seconds(1.2)), "enemy").count("shot") > 1) != ready


@pytest.mark.parametrize("ready", [False, True])
def test_a_shot_after_a_dry_click_stuns_it_unless_it_is_ready(ready):
    level = scene("dry_click", ready=ready)
    hold(level, 10, RELOAD)
    hold(level, 1, FIRE)
    hold(level, REACTION_TICKS + 2)
    assert (snapshot(level)["alert"] == "stunned") != ready


def test_firing_straight_through_a_dry_click_gives_it_away():
    level = scene("dry_click")
    hold(level, 1, RELOAD)
    hold(level, REACTION_TICKS + 12, FIRE)
    assert level.minds["enemy"].stunned_until == 0


def test_a_misread_gives_an_encore():
    level = scene("encore", reads=(Read("reload", "eager", 9, 9),), ready=True)
    player = level.world.player
    player.grenades = player.decoys = player.medkits = 0
    fake_a_reload(level)
    assert (player.ammo, player.grenades, player.decoys, player.medkits) == (18, 1, 1, 2)
    assert kinds(hold(level, seconds(5)), "enemy").count("shot") == 1
    assert level.minds["enemy"].plays[0].retired


def test_a_statue_is_unseen_until_it_stirs_or_is_walked_up_to():
    level = two_people("statue")
    hold(level, seconds(0.5))
    assert snapshot(level, "enemy")["enemy"] is None
    assert snapshot(level)["enemy"]
    assert snapshot(level)["kit"]["veiled"]
    hold(level, seconds(1), move_x=20)
    assert snapshot(level, "enemy")["enemy"]
    hold(level, seconds(0.5))
    place(level.world.enemy, (level.world.player.x, 700))
    assert snapshot(level, "enemy")["enemy"]


@pytest.mark.parametrize("ready", [False, True])
def test_it_fires_at_a_statue_that_it_heard_only_if_it_is_ready(ready):
    level = scene("statue", ready=ready)
    level.minds["enemy"].stunned_until = seconds(0.6)
    level.world.enemy.aim, level.world.player.ammo = NORTH, 5
    hold(level, seconds(0.5), RELOAD)
    assert ("shot" in kinds(hold(level, seconds(0.7)), "enemy")) == ready


@pytest.mark.parametrize("ready", [False, True])
def test_it_leaves_a_possum_for_dead_unless_it_is_ready(ready):
    level = scene("possum", ready=ready)
    level.world.player.hp = 35
    while not level.record.perks_used:
        hold(level, 1)
    assert ("shot" in kinds(hold(level, seconds(1))[1:], "enemy")) == ready


def test_playing_dead_works_once():
    level = two_people("possum")
    level.world.player.hp = 20
    hold(level, seconds(2))
    assert snapshot(level, "enemy")["enemy"] is None
    hold(level, 2, move_x=100)
    hold(level, seconds(2))
    assert snapshot(level, "enemy")["enemy"]


@pytest.mark.parametrize("ready", [False, True])
def test_a_booby_trap_catches_it_unless_it_is_ready(ready):
    level = scene("booby_trap", at=BEHIND_A_WALL, enemy_at=FAR, ready=ready)
    level.world.enemy.aim = NORTH
    hold(level, 1, DECOY, reach=330)
    hold(level, seconds(3))
    assert (level.world.enemy.hp == MAX_HP) == ready


def test_a_switch_changes_places_once_and_never_with_the_core():
    level = two_people("switch")
    player = level.world.player
    hold(level, 1, DECOY, reach=200)
    hold(level, 1)
    player.carrying = True
    hold(level, 1, DECOY)
    assert (player.x, player.y) == HERE
    player.carrying = False
    for _ in range(2):
        hold(level, 1)
        hold(level, 1, DECOY)
        assert player.y == pytest.approx(600, abs=25)
    assert (level.world.devices[0].x, level.world.devices[0].y) == HERE


def test_ready_for_a_switch_it_throws_its_grenade_at_the_decoy():
    level = engaged("switch", ready=True)
    hold(level, 1, DECOY, reach=50)
    throws = [one for one in hold(level, seconds(0.6)) if one.note == "grenade"]
    assert throws[0].to == pytest.approx((1000, 750), abs=30)


@pytest.mark.parametrize(("facing", "blinded"), [(SOUTH, True), (NORTH, False)])
def test_a_flash_blinds_only_whoever_looks(facing, blinded):
    level = two_people("flash")
    for tick in range(seconds(0.7)):
        step(level, Command(aim=NORTH, buttons=DECOY * (not tick), reach=100), Command(aim=facing))
    assert (snapshot(level, "enemy")["enemy"] is None) == blinded


@pytest.mark.parametrize("ready", [False, True])
def test_blinded_it_dashes_only_if_it_is_ready(ready):
    level = scene("flash", ready=ready)
    hold(level, 1, DECOY, reach=100)
    assert ("dash" in kinds(hold(level, seconds(1.2)), "enemy")) == ready


@pytest.mark.parametrize("ready", [False, True])
def test_a_dash_reloads_in_silence_and_a_ready_enemy_dashes_too(ready):
    level = engaged("sleight", ready=ready)
    level.world.player.ammo = 3
    events = hold(level, 1, DASH, move_y=100) + hold(level, REACTION_TICKS + 3)
    assert level.world.player.ammo == 18
    assert "reload" not in kinds(events)
    assert ("dash" in kinds(events, "enemy")) == ready


@pytest.mark.parametrize(("its_start", "jammed"), [(10, True), (0, False)])
def test_only_the_first_hit_jams(its_start, jammed):
    level = two_people("first_word")
    level.world.enemy.weapon = "rifle"
    for tick in range(20):
        mine, its = FIRE * (tick >= 3), FIRE * (tick >= its_start)
        step(level, Command(aim=NORTH, buttons=mine), Command(aim=SOUTH, buttons=its))
    assert (level.world.enemy.cooldown > seconds(1)) == jammed


@pytest.mark.parametrize(
    ("perks", "ready", "runs"), [((), 0, 1), (("dud",), 0, 0), (("dud",), 1, 1)]
)
def test_it_runs_from_a_dud_only_if_it_is_ready(perks, ready, runs):
    level = engaged(*perks, ready=ready)
    hold(level, 1, GRENADE, reach=220)
    hold(level, REACTION_TICKS + 3)
    assert (level.minds["enemy"].doing == "dodging a grenade") == runs


def test_the_other_side_is_shown_only_what_a_perk_wants_it_to_see():
    level = two_people("dud", "dry_click")
    hold(level, 1, GRENADE | RELOAD, reach=200)
    seen = snapshot(level, "enemy")
    assert [(one["kind"], one.get("note")) for one in seen["events"]] == [
        ("throw", "decoy"),
        ("reload", None),
    ]
    assert seen["devices"][0]["kind"] == "decoy"
    assert seen["kit"]["perks"] == {}
    assert snapshot(level)["kit"]["perks"] == {"dry_click": 6, "dud": 0}


def test_being_ready_changes_only_decisions():
    plain, ready = scene(), scene(*PERKS, ready=True)
    assert ready.world.enemy == plain.world.enemy
    assert ready.minds["enemy"].tracker == plain.minds["enemy"].tracker


@pytest.mark.parametrize("seed", range(6))
def test_any_perks_together_keep_bodies_on_the_floor_and_resume_from_a_save(seed):
    dice = Dice(seed)
    perks = tuple(PERKS) if seed < 3 else dice.pick(list(combinations(PERKS, 4)))
    setup = Setup(list(MAPS)[seed % 3], 5, seed, "rifle", Plan(ready_for=perks), perks=perks)
    level = start_level(replace(setup, props=True))
    level.world.player.decoys = level.world.player.grenades = 50
    place(level.world.player, level.arena.crate)
    for _ in range(25):
        twin = load(Level, dump(level))
        move = [dice.ticks(-100, 100) for _ in "xy"]
        pressed = dice.ticks(0, AIM_STEPS - 1), dice.ticks(0, ALL_BUTTONS), dice.ticks(0, 480)
        for _ in range(12):
            step(level, Command(*move, *pressed))
            step(twin, Command(*move, *pressed))
            assert not level.arena.grid.blocked(level.world.player.x, level.world.player.y)
        assert snapshot(twin) == snapshot(level)


@pytest.mark.parametrize(
    ("kind", "note", "perk"),
    [
        ("misread", "heal", "possum"),
        ("misread", "reload", "sleight"),
        ("misread", "footwork", "flash"),
        ("misread", "lane", "switch"),
        ("con", "decoy", "booby_trap"),
        ("kill", "barrel", "dud"),
        ("kill", "own grenade", None),
        ("confirmed", "heal", None),
    ],
)
def test_a_feat_earns_its_perk(kind, note, perk):
    record = LevelRecord(
        "foundry", 1, "rifle", "rifle", "died", moments=[Moment(9, kind, 0, 0, note)]
    )
    assert earned_by(record) == ([perk] if perk else [])


def test_a_shadow_brings_its_favourites():
    persona = parse_persona('perks = [" Afterimage", "dud"]')
    level = start_level(Setup("foundry", 1, 1, "rifle", shadow=persona_text(persona)))
    assert snapshot(level, "enemy")["kit"]["perks"].keys() == {"afterimage", "dud"}
    with pytest.raises(PersonaError, match=r"perks is \['wings'\], but must list up to 4 of"):
        parse_persona('perks = ["wings"]')
