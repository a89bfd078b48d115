import json

import pytest

from arena import storage
from arena.dice import Dice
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
from arena.personas.manner import manner_of
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot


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
        ("weapon = []", "weapon lists 0 items"),
        ('weapon = ["rifle", "bow"]', "item 2 of weapon is 'bow', but must be one of rifle"),
        ('dodge = ["left", "right"]', "dodge is .* but must be one of left, right"),
        ("side = left", r"not valid TOML.*line 1"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, cause):
    with pytest.raises(PersonaError, match=f"mine.toml: .*{cause}"):
        load_persona(written(tmp_path, text))


def test_a_missing_file_lists_the_shipped_personas():
    with pytest.raises(PersonaError, match=r"no such file.*camper"):
        load_persona("nobody")


def test_a_key_left_out_is_drawn_afresh_each_level():
    manners = [manner_of(Persona(side="left"), 0, Dice(seed * 7919**3)) for seed in range(40)]
    assert {manner.side for manner in manners} == {"left"}
    assert len({manner.weapon for manner in manners}) == 3


def test_a_bluffer_answers_its_own_habits_once_they_are_planted():
    bluffer = shipped_personas()["bluffer"]
    honest, bluffing = (manner_of(bluffer, runs, Dice(1)) for runs in (1, 2))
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
    for persona in (listed, *shipped_personas().values()):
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
