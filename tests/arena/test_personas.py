import json
import math
import statistics

import pytest

from arena import storage
from arena.personas import (
    Persona,
    PersonaError,
    PlayerState,
    ScriptedPlayer,
    drive,
    load_persona,
    parse_persona,
    persona_text,
    shipped_personas,
)
from arena.personas.persona import LaneRoute
from arena.plan import STRANGER, Setup
from arena.play.attempt import start_level, step
from arena.play.headless import play_level
from arena.play.snapshot import snapshot
from arena.records.observation import observe
from arena.rules import seconds


def written(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode(encoding))
    return path


def test_a_file_saved_on_windows_and_typed_loosely_is_read(tmp_path):
    path = written(tmp_path, 'Side = " Center"\r\nskill = 1\r\nheal_below = 40.0\r\n', "utf-8-sig")
    assert load_persona(path) == Persona("mine", side="centre", skill=1.0, heal_below=40)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('side = "up"', "side is 'up', but must be one of left, centre, right"),
        ('wepon = "rifle"', "unknown key 'wepon'. Did you mean weapon?"),
        ("skill = 7", "skill is 7, but must be a number from 0 to 1"),
        ("skill = nan", "skill is nan"),
        ("heal_below = true", "heal_below is True"),
        ('bluff_after = "two"', "must be a whole number"),
        ("loyalty = 70", "loyalty is 70, but must be a number from 0 to 1"),
        ('loyalty = "0.7"', "from 0 to 1, without quotes"),
        ("weapon = []", "weapon lists 0 items"),
        ('weapon = ["rifle", "bow"]', "item 2 of weapon is 'bow', but must be one of rifle"),
        ('dodge = ["left", "right"]', "dodge is .* but must be one of left, right"),
        ("grenade = 0.7\nmine = 0.7", "grenade and mine add up to more than 1"),
        ("ways = 3", "ways must be a table"),
        ("[ways.moon.left]", "ways has 'moon', but takes only foundry"),
        ("[ways.vault.left]\nskill = 1", "has 'skill'.*go above the first"),
        ("[ways.vault.left]\nroute = [100, 200]", "route has 100, but a point is"),
        ("[ways.vault.left]\nwait_at = [100, 9000]", "wait_at has .* within 2000 by 1300"),
        ("side = left", r"not valid TOML.*line 1"),
        ("skill = 1\nskill = 0", 'Key "skill" already exists'),
        ("[ways.vault]\nleft = 1", "ways.vault.left must be a table"),
        ("[ways.vault.up]", "ways.vault has 'up', but takes only left, centre, right"),
        ("[ways.vault.left]\nroute = 7", "route must list at most 50 points"),
        ("[ways.vault.left]\nroute = " + str([[1, 1]] * 51), "route must list at most 50 points"),
        ("heal_below = 40.5", "heal_below is 40.5, but must be a whole number"),
        ("side = " + "[" * 5000 + "]" * 5000, "nested more than 100 levels deep"),
        ("side" + ".a" * 5000 + " = 1", "nested more than 100 levels deep"),
        ("side = " + ("{" + "a." * 90 + "a = ") * 20 + "1" + "}" * 20, "nested too deeply"),
        ("skill = " + "9" * 5000, "Invalid number at line 1"),
        ("skill = 0x" + "f" * 5000, "skill is far too big, but must be a number from 0 to 1"),
        ("#" * 100_001, "too long. A persona may have 100,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, cause):
    with pytest.raises(PersonaError, match=f"mine.toml: .*{cause}"):
        load_persona(written(tmp_path, text))


def test_a_missing_file_lists_the_shipped_personas():
    with pytest.raises(PersonaError, match=r"no such file.*camper"):
        load_persona("nobody")


@pytest.mark.parametrize("name", ["~kestrel.toml", "k" * 300], ids=["tilde", "long"])
def test_a_name_that_no_file_can_have_is_refused_in_words(name):
    with pytest.raises(PersonaError, match=r"no such file|cannot be read"):
        load_persona(name)


def test_a_key_left_out_is_drawn_afresh_each_level():
    manners = [ScriptedPlayer(Persona(side="left"), "vault", 1, seed).manner for seed in range(40)]
    assert {manner.side for manner in manners} == {"left"}
    assert len({manner.weapon for manner in manners}) == 3


def test_a_bluffer_answers_its_own_habits_once_they_are_planted():
    bluffer = shipped_personas()["bluffer"]
    honest, bluffing = (ScriptedPlayer(bluffer, "vault", 1, 1, runs).manner for runs in (1, 2))
    assert (honest.side, honest.weapon, honest.dodge) == ("left", "rifle", "right")
    assert (bluffing.side, bluffing.weapon, bluffing.dodge) == ("right", "railgun", "left")
    assert bluffing.fakes_heals and bluffing.fakes_reloads and bluffing.decoy_at == "left"


def test_lists_are_played_in_order_and_repeated():
    persona = parse_persona('weapon = ["Rifle", "rifle", "railgun"]\nside = ["left", "center"]')
    manners = [ScriptedPlayer(persona, "vault", 1, 5, 0, played).manner for played in range(5)]
    assert [one.weapon for one in manners] == ["rifle", "rifle", "railgun", "rifle", "rifle"]
    assert [one.side for one in manners] == ["left", "centre", "left", "centre", "left"]


@pytest.mark.parametrize("loyalty", [0, 0.7, 1])
def test_each_habit_is_kept_as_often_as_loyalty_says_whatever_the_others_do(loyalty):
    persona = Persona(side="left", weapon="rifle", loyalty=loyalty)
    manners = [ScriptedPlayer(persona, "vault", 1, seed).manner for seed in range(600)]
    assert sum(one.side == "left" for one in manners) / 600 == pytest.approx(loyalty, abs=0.05)
    both = sum((one.side, one.weapon) == ("left", "rifle") for one in manners)
    assert both / 600 == pytest.approx(loyalty**2, abs=0.05)


def test_a_persona_written_out_reads_back_the_same():
    listed = Persona("listed", weapon=("rifle", "shotgun"), heal_below=0, loyalty=0.7)
    ways = LaneRoute("vault", "right", ((1, 2), (3, 4)), (5, 6)), LaneRoute("foundry", "left")
    for persona in (listed, Persona("walker", decoy=0.5, ways=ways), *shipped_personas().values()):
        assert parse_persona(persona_text(persona), persona.name) == persona


def test_a_stored_player_goes_on_as_if_it_had_never_stopped():
    player = ScriptedPlayer(load_persona("sniper"), "foundry", 1, 3)
    level, stored = start_level(Setup("foundry", 1, 3, player.weapon)), player.state
    while not level.outcome:
        if level.tick % 20 == 0:
            stored = storage.load(PlayerState, json.loads(json.dumps(storage.dump(stored))))
        command = player.act(snapshot(level))
        assert drive(stored, snapshot(level)) == command
        step(level, command)
    assert level.record.shots


def played(seeds=4, **habits):
    persona = Persona(side="left", weapon="rifle", **habits)
    return [play_level(persona, STRANGER, "foundry", 1, seed) for seed in range(seeds)]


def test_a_persona_walks_its_own_route_to_its_own_waiting_place():
    way = LaneRoute(
        "foundry", "left", ((1225, 1175), (1025, 1225), (675, 1225)), wait_at=(675, 1225)
    )
    (record,) = played(1, style="camp", ways=(way,))
    assert max(x for x, _ in record.track[:8]) > 1100
    assert math.dist(observe(record).wait.spot, way.wait_at) < 60


@pytest.mark.parametrize("device", ["grenade", "mine", "decoy"])
def test_a_persona_uses_the_kit_that_it_sets_out_to(device):
    records = played(style="kite", reload="eager", **{"grenade": 0, device: 1})
    thrown = [moment.note for record in records for moment in record.of("throw")]
    assert set(thrown) == {device} and len(thrown) >= 3


@pytest.mark.parametrize("rate", [0, 15])
def test_a_persona_dashes_at_its_own_rate(rate):
    records = played(dashes=rate, skill=1)
    minutes = sum(record.ticks for record in records) / seconds(60)
    assert sum(record.dashes for record in records) / minutes == pytest.approx(rate, rel=0.3)


def test_a_persona_reacts_in_its_own_time_whatever_its_skill():
    times = [ticks for record in played(skill=1, reaction=500) for ticks in record.reactions]
    assert statistics.median_low(times) >= seconds(0.5)
