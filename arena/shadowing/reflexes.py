"""What a player does under fire: dodging, healing, reloading, dashing and throwing."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from arena.personas.persona import Dodge, Reloading
from arena.records.behaviour import majority
from arena.records.level_record import LevelRecord
from arena.rules import MAX_HP, seconds

ENOUGH_DODGES = 6
CLEAR_LEAN = 0.6
HEAL_STEP = 5
HEAL_QUANTILE = 0.6
OVERSHOOT = 20
"""Under fire, health often falls this far past a threshold before the medkit is out."""
MOST_DASHES = 30


def dodge_of(fights: Sequence[LevelRecord]) -> Dodge | None:
    dodges = [moment.note for fight in fights for moment in fight.of("dodge")]
    usual: Dodge = "left" if dodges.count("left") > dodges.count("right") else "right"
    clear = len(dodges) >= ENOUGH_DODGES and dodges.count(usual) >= CLEAR_LEAN * len(dodges)
    return usual if clear else None


def reloading_in(fight: LevelRecord) -> Reloading | None:
    return majority("eager" if moment.amount else "empty" for moment in fight.of("reload"))


def reload_of(fights: Sequence[LevelRecord]) -> Reloading:
    return majority(filter(None, map(reloading_in, fights))) or "empty"


def heal_below_of(fights: Sequence[LevelRecord]) -> int:
    """Halfway between the health at which they heal, and the least that they put up with."""
    healed_at = [max(m.amount for m in fight.of("heal")) for fight in fights if fight.of("heal")]
    # Dying with the medkits unused says little: there may have been no time.
    endured = [fight.lowest_hp for fight in fights if not (fight.of("heal") or fight.deaths)]
    if not healed_at:
        return 0
    top = sorted(healed_at)[int(HEAL_QUANTILE * len(healed_at))]
    if sum(hp <= top for hp in endured) > len(healed_at):
        return 0
    above = min(MAX_HP, top + OVERSHOOT, *(hp for hp in endured if hp > top))
    return ceil((top + above) / 2 / HEAL_STEP) * HEAL_STEP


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
