"""What can be checked of each line by reading it, with no career."""

import re
from itertools import product

import pytest

from arena.reads import READS
from arena.technique import LESSONS
from arena.terms import CONS, SIDES, WEAPON_NAMES
from arena.twists import TWISTS
from memory.habits.highlights import STREAK, WEIGHTS
from memory.telling.voice.lines import LINES, LONGEST_LINE, OCCASIONS
from memory.telling.wording import ordinal

EVERY_LINE = [line for lines in LINES.values() for line in lines]
WORDS = {
    "tone": ("stranger", "student", "rival"),
    "moment": tuple(WEIGHTS),
    "edge": ("mine", "yours", "even"),
    "goal": ("kill", "breach", "extraction", "reckoning"),
    "outcome": ("won", "lost", "left"),
    "last_outcome": ("won", "died", "timeout"),
    "read": tuple(READS),
    "lesson": tuple(LESSONS),
    "con": CONS,
    "cause": (*WEAPON_NAMES, "grenade", "mine", "barrel"),
    "level_name": ("Blackout",),
    "perk": ("Sleight of hand",),
    "twist": tuple(TWISTS),
    "then": ("last run",),
    "habit": ("your favourite corner",),
    "trick": ("a reversed dodge",),
    **dict.fromkeys(("weapon", "enemy_weapon", "last_weapon"), WEAPON_NAMES),
    **dict.fromkeys(("place", "deadliest_place"), ("the west coal bunker",)),
}
NEVER_ZERO = {"level", "run", "this_run", "seconds", "amount", "tries"}
NONSENSE = re.compile(
    r"\b0\b|\b(no|one) (second|fight|run|time|day|shot|death|pick|goe)s\b|[{}!]|\bthe the\b",
    re.IGNORECASE,
)


def situations(line):
    """Every way to meet its conditions, with each count at zero, at one and at its limits."""
    limits = {value for _, _, value in line.conditions if isinstance(value, int)}
    least = dict.fromkeys(NEVER_ZERO, 1)
    if ("moment", "=", "streak") in line.conditions:
        least["amount"] = STREAK
    if ("tone", "=", "rival") in line.conditions:
        least["runs"] = 1
    values = [
        WORDS.get(fact) or [n for n in {0, 1, 2, 111, *limits} if n >= least.get(fact, 0)]
        for fact in line.needs
    ]
    tried = (dict(zip(line.needs, chosen, strict=True)) for chosen in product(*values))
    return [facts for facts in tried if line.fits(facts)]


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_each_line_can_be_said_and_reads_well_with_any_count(occasion):
    for line in LINES[occasion]:
        texts = {
            line.say(facts | {"days": facts.get("days", 0) + 2}).text for facts in situations(line)
        }
        assert texts, line.template
        for text in texts:
            assert not NONSENSE.search(text), text
            assert len(text) <= (110 if occasion == "epitaph" else LONGEST_LINE), text
            assert not text[0].islower()


def test_there_are_enough_lines_and_no_two_share_an_id():
    assert len({line.id for line in EVERY_LINE}) == len(EVERY_LINE) >= 200


def test_a_weapon_or_a_side_is_named_only_through_a_fact():
    named = re.compile(rf"\b({'|'.join(WEAPON_NAMES)}|the ({'|'.join(SIDES)}))\b")
    assert [line.template for line in EVERY_LINE if named.search(line.template)] == []


def test_every_greeting_but_the_strangers_names_a_moments_place():
    recalls = [line for line in LINES["briefing"] if ("runs", "=", 0) not in line.conditions]
    assert all({"moment", "place"} <= line.needs for line in recalls)
    for kind in WEIGHTS:
        assert any(("moment", "=", kind) in line.conditions for line in recalls), kind


def test_ordinals():
    numbers = (1, 9, 10, 11, 21, 22, 113)
    assert " ".join(map(ordinal, numbers)) == "first ninth 10th 11th 21st 22nd 113th"
