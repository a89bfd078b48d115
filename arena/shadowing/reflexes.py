"""What a player does under fire: dodging, healing, reloading, dashing and throwing."""

from __future__ import annotations

from collections.abc import Sequence

from arena.personas.persona import Dodge, Reloading
from arena.records.level_record import LevelRecord
from arena.rules import MAX_HP, seconds

ENOUGH_DODGES = 6
CLEAR_LEAN = 0.6
HEAL_STEP = 5
HEAL_QUANTILE = 0.9
"""Under fire, health falls past a threshold before the medkit is out, so the top heals mark it."""
RARE_HEALER = 0.2
"""Someone who heals in a smaller share of the fights that hurt them is not a healer."""
MOST_DASHES = 30


def dodge_of(fights: Sequence[LevelRecord]) -> Dodge | None:
    dodges = [moment.note for fight in fights for moment in fight.of("dodge")]
    usual: Dodge = "left" if dodges.count("left") > dodges.count("right") else "right"
    clear = len(dodges) >= ENOUGH_DODGES and dodges.count(usual) >= CLEAR_LEAN * len(dodges)
    return usual if clear else None


def reload_of(fights: Sequence[LevelRecord]) -> Reloading:
    early = [moment.amount > 0 for fight in fights for moment in fight.of("reload")]
    return "eager" if 2 * sum(early) > len(early) else "empty"


def heal_below_of(fights: Sequence[LevelRecord]) -> int:
    healed_at = sorted(moment.amount for fight in fights for moment in fight.of("heal"))
    if not healed_at:
        return 0
    top = healed_at[int(HEAL_QUANTILE * len(healed_at))]
    threshold = min(top // HEAL_STEP * HEAL_STEP + HEAL_STEP, MAX_HP)
    healed = [bool(fight.of("heal")) for fight in fights if fight.lowest_hp < threshold]
    return threshold if sum(healed) >= RARE_HEALER * len(healed) else 0


def with_kit(fights: Sequence[LevelRecord]) -> list[LevelRecord]:
    """The fights whose records hold dashes and throws. Those of rules 1 do not."""
    return [fight for fight in fights if fight.rules > 1]


def dashes_of(fights: Sequence[LevelRecord]) -> float | None:
    """A minute."""
    minutes = sum(fight.ticks for fight in with_kit(fights)) / seconds(60)
    dashes = sum(fight.dashes for fight in fights)
    return min(round(dashes / minutes, 1), MOST_DASHES) if minutes else None


def thrown(fight: LevelRecord, device: str) -> bool:
    return any(moment.note == device for moment in fight.of("throw"))


def share_thrown(fights: Sequence[LevelRecord], device: str) -> float | None:
    """Rounded down, so that the grenade's and the mine's never add up to more than 1."""
    known = with_kit(fights)
    return 100 * sum(thrown(f, device) for f in known) // len(known) / 100 if known else None
