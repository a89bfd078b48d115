"""What a player does under fire: dodging, healing, reloading, dashing and throwing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean

from arena.levels.definitions import LEVELS
from arena.levels.kinds import KINDS
from arena.personas.persona import Dodge, Reloading
from arena.records.counting import majority
from arena.records.observation import Observation
from arena.rules import MAX_HP, seconds

ENOUGH_SIDES = 3
USUAL_SIDE = 0.75
"""Of the fights that showed a side, the share that must show the same one."""
HEAL_STEP = 5
HEAL_QUANTILE = 0.6
OVERSHOOT = 20
"""Under fire, health often falls this far past a threshold before the medkit is out."""
MOST_DASHES = 30
ENOUGH_CHASES = 3
FOLLOWS = (0.1, 0.35)
"""The share of vanishings followed up by a persona that never chases, and by one that does."""
ESCAPES = (0.2, 0.45)
"""The share of grenades escaped by a player who takes no notice of them, and by one who does."""
ENOUGH_RINGS = 4


def dodge_of(fights: Sequence[Observation]) -> Dodge | None:
    sides = Counter(fight.reflexes.dodge.side for fight in fights if fight.reflexes.dodge)
    enough = max(ENOUGH_SIDES, USUAL_SIDE * sides.total())
    return next((side for side, count in sides.items() if count >= enough), None)


def reload_of(fights: Sequence[Observation]) -> Reloading:
    return majority(fight.reflexes.reload for fight in fights) or "empty"


def heal_below_of(fights: Sequence[Observation]) -> int:
    """Halfway between the health at which they heal, and the least that they put up with."""
    healed_at = [fight.healed_at for fight in fights if fight.healed_at is not None]
    endured = [fight.endured for fight in fights if fight.endured is not None]
    if not healed_at:
        return 0
    top = sorted(healed_at)[int(HEAL_QUANTILE * len(healed_at))]
    if sum(hp <= top for hp in endured) > len(healed_at):
        return 0
    above = min(MAX_HP, top + OVERSHOOT, *(hp for hp in endured if hp > top))
    return ceil((top + above) / 2 / HEAL_STEP) * HEAL_STEP


def chases_of(fights: Sequence[Observation]) -> float | None:
    """In the levels where there is nothing else to go to."""
    hunts = (one.record for one in fights if _is_a_hunt(one.record.level))
    followed = [one.followed for hunt in hunts for one in hunt.spells if one.followed is not None]
    return _place_of(fmean(followed), *FOLLOWS) if len(followed) >= ENOUGH_CHASES else None


def heeds_of(fights: Sequence[Observation]) -> float | None:
    rings = [ring.note for fight in fights for ring in fight.record.of("ring")]
    if len(rings) < ENOUGH_RINGS:
        return None
    return _place_of(rings.count("escaped") / len(rings), *ESCAPES)


def dashes_of(fights: Sequence[Observation]) -> float | None:
    """A minute."""
    known = [fight.record for fight in fights if fight.thrown is not None]
    minutes = sum(record.ticks for record in known) / seconds(60)
    dashes = sum(record.dashes for record in known)
    return min(round(dashes / minutes, 1), MOST_DASHES) if minutes else None


def share_thrown(fights: Sequence[Observation], device: str) -> float | None:
    """Rounded down, so that the grenade's and the mine's never add up to more than 1."""
    used = [device in fight.thrown for fight in fights if fight.thrown is not None]
    return 100 * sum(used) // len(used) / 100 if used else None


def _place_of(share: float, never: float, always: float) -> float:
    return round(min(max((share - never) / (always - never), 0.0), 1.0), 1)


def _is_a_hunt(level: int) -> bool:
    return level in LEVELS and KINDS[LEVELS[level].kind].objective == "enemy"
