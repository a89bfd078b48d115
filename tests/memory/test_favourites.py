"""The perks that the enemy gets ready for, and that a shadow brings."""

from arena.records.level_record import LevelRecord
from arena.shadowing import fit
from memory.habits.profile import study
from memory.strategy.pipeline import decide


def run(*used, carried=("double", "dud", "flash")):
    fight = LevelRecord("foundry", 1, "rifle", "rifle", "won", perks=carried, perks_used=used)
    return [fight] * 3


def test_it_gets_ready_for_a_perk_that_is_used_and_not_for_one_only_carried():
    assert decide(study([run("dud")])).ready_for == ()
    assert decide(study([run("dud")] * 2)).ready_for == ("dud",)


def test_it_stands_down_once_the_player_has_moved_on():
    runs = [run("dud")] * 3 + [run("flash")] * 2
    assert decide(study(runs)).ready_for == ("flash",)


def test_a_shadow_takes_its_owners_two_most_used():
    runs = [run("double", "dud", "flash"), run("dud", "flash"), run("flash")]
    assert fit(runs).persona.perks == ("flash", "dud")
