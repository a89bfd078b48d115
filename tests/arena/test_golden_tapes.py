"""Stored replays must keep playing as they did. See "Changing the rules" in the docs."""

import pytest

from arena.levels.definitions import LEVELS
from arena.plan import Setup
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.rulebook import RULEBOOK
from arena.storage import load
from arena.terms import DIFFICULTIES
from arena.weapons import WEAPONS
from tests.arena.golden.changes import changes, first_red
from tests.arena.golden.tapes import difference, tapes_of

ONE_NUMBER_OF_EACH = [
    *("camp.SETTLING", "chase.RETREAT", "dodge.LEAN", "heal.DUCKED", "lane.REACH", "reload.PUSH"),
    "terminal.WAIT",
    "hunting.GUARD_LEASH",  # The exit read has no number of its own.
    *("rifle.damage", "shotgun.fan", "railgun.charge"),
    *(f"level_{number}.sight" for number in LEVELS),
    *("rules_2.hold_drain", "rules_3.any_phase_wins"),
    *(f"{difficulty}.aim_error" for difficulty in DIFFICULTIES),
    *(label for label in changes() if label.startswith("scoring.")),
]


@pytest.mark.parametrize("rules", RULEBOOK)
def test_every_tape_plays_and_scores_as_it_did(rules):
    assert {tape.name: why for tape in tapes_of(rules) if (why := difference(tape))} == {}


def test_the_tapes_show_every_read_weapon_level_and_difficulty():
    tapes = [tape for rules in RULEBOOK for tape in tapes_of(rules)]
    records = [load(LevelRecord, tape.record) for tape in tapes]
    for verdict in ("confirmed", "misread"):
        assert {moment.note for record in records for moment in record.of(verdict)} == set(READS)
    assert {r.weapon for r in records} == {r.enemy_weapon for r in records} == set(WEAPONS)
    assert {record.level for record in records if record.outcome == "won"} == set(LEVELS)
    assert {load(Setup, tape.setup).difficulty for tape in tapes} == set(DIFFICULTIES)


@pytest.mark.parametrize("label", ONE_NUMBER_OF_EACH)
def test_a_changed_number_turns_a_tape_red(label):
    assert first_red(label, changes()[label])
