"""How the player dodged and reloaded: in a whole attempt, while hurt, and just after an ambush."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from arena.records.counting import majority
from arena.records.level_record import LevelRecord, Moment
from arena.rules import HURT_BELOW, SHAKEN_TICKS
from arena.terms import Circumstance

CLEAR_LEAN = 2
"""How many more dodges must go one way than the other for an attempt to show a side."""


@dataclass(frozen=True)
class Dodging:
    side: Literal["left", "right"]
    times: int
    out_of: int


@dataclass(frozen=True)
class Reflexes:
    """None where there was too little to tell."""

    dodge: Dodging | None
    reload: Literal["eager", "empty"] | None


def reflexes_in(moments: Sequence[Moment]) -> Reflexes:
    reloads = [moment for moment in moments if moment.kind == "reload"]
    return Reflexes(_dodging(moments), majority("eager" if m.amount else "empty" for m in reloads))


def reflexes_by_circumstance(record: LevelRecord) -> dict[Circumstance, Reflexes]:
    """Rules 1 recorded neither circumstance, so its records show nothing in them."""
    return {
        "hurt": reflexes_in(_while_hurt(record)),
        "ambushed": reflexes_in(_after_an_ambush(record)),
    }


def _dodging(moments: Sequence[Moment]) -> Dodging | None:
    dodges = Counter(moment.note for moment in moments if moment.kind == "dodge")
    left, right = dodges["left"], dodges["right"]
    if abs(right - left) < CLEAR_LEAN:
        return None
    return Dodging("right" if right > left else "left", max(left, right), left + right)


def _while_hurt(record: LevelRecord) -> list[Moment]:
    moments, hurt = [], False
    for moment in record.moments:
        if moment.kind in ("hurt", "healed"):
            hurt = moment.amount < HURT_BELOW
        elif hurt:
            moments.append(moment)
    return moments


def _after_an_ambush(record: LevelRecord) -> list[Moment]:
    ambushes = [moment.tick for moment in record.of("ambush")]
    return [
        moment
        for moment in record.moments
        if any(0 < moment.tick - tick <= SHAKEN_TICKS for tick in ambushes)
    ]
