import pytest

from arena.dice import Dice
from arena.personas import Persona, PersonaError, load_persona, shipped_personas
from arena.personas.manner import manner_of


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
