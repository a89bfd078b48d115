"""How many medkits an attempt used up.

Records of rules 1 say when each heal began and at what HP, but not whether a hit broke it off. The
damage taken, the lowest HP and the outcome usually leave only one count that adds up.
"""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations

from arena.levels.definitions import LEVELS, PHASE_HEAL, PHASES
from arena.levels.kinds import KINDS
from arena.records.level_record import LevelRecord, Moment
from arena.rulebook import rules_of
from arena.rules import HEAL_HP, HEAL_TICKS, MAX_HP, MEDKITS

ENDS_A_HEAL = frozenset({"heal", "heal_cancel", "reload", "death"})


def medkits_used(record: LevelRecord) -> int:
    """Heals that were neither called off nor broken off: if unrecorded, the most that add up."""
    if rules_of(record.rules).full_records:
        return sum(moment.note == "medkit" for moment in record.of("healed"))
    possible = [heal for heal in record.of("heal") if _had_time(record, heal)]
    most = min(len(possible), MEDKITS + bool(record.tasks))
    for count in range(most, -1, -1):
        if any(_adds_up(record, completed) for completed in combinations(possible, count)):
            return count
    return most


def _had_time(record: LevelRecord, heal: Moment) -> bool:
    end = heal.tick + HEAL_TICKS
    return end <= record.ticks and not any(
        moment.kind in ENDS_A_HEAL and heal.tick < moment.tick < end for moment in record.moments
    )


def _adds_up(record: LevelRecord, completed: Collection[Moment]) -> bool:
    # The Reckoning heals between phases, by an amount that was not recorded either.
    phased = record.level in LEVELS and KINDS[LEVELS[record.level].kind].phased
    unrecorded = PHASE_HEAL * (PHASES - 1) if phased else 0
    hp, lowest, gained = MAX_HP, MAX_HP, 0
    for heal in record.of("heal"):
        if heal.amount > hp + unrecorded:
            return False
        gain = min(HEAL_HP, MAX_HP - heal.amount) if heal in completed else 0
        hp, lowest, gained = heal.amount + gain, min(lowest, heal.amount), gained + gain
    left = MAX_HP + gained - record.damage_taken
    if record.deaths:
        return left <= 0 <= left + unrecorded
    return left <= hp + unrecorded and (phased or min(lowest, left) == record.lowest_hp)
