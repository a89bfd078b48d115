"""Which perks the player leans on."""

from __future__ import annotations

from arena.perks import PERKS
from arena.records.level_record import LevelRecord

FADE = 0.85
"""What is left of a count after each fight with any perk."""
LEANS = 3.0
"""Four such fights in a row reach this, and so does about one in two for long."""
MOST_FAVOURITES = 2

PerkUsage = dict[str, float]
"""By perk: a fading count of the fights in which it took effect."""


def used(usage: PerkUsage, record: LevelRecord) -> PerkUsage:
    if not record.perks:
        return usage
    counts = {name: usage.get(name, 0.0) * FADE + (name in record.perks_used) for name in PERKS}
    return {name: round(count, 2) for name, count in counts.items() if count > 0.05}


def favourites(usage: PerkUsage) -> tuple[str, ...]:
    leaned_on = [name for name in PERKS if usage.get(name, 0.0) >= LEANS]
    return tuple(sorted(leaned_on, key=lambda name: -usage[name])[:MOST_FAVOURITES])
