"""The part of a record in which the player was hurt, or had just been ambushed."""

from __future__ import annotations

from dataclasses import replace

from arena.records.level_record import LevelRecord, Moment
from arena.rules import HURT_BELOW, SHAKEN_TICKS
from arena.terms import Circumstance


def during(record: LevelRecord, circumstance: Circumstance) -> LevelRecord:
    """The record with only the moments of that circumstance. Rules 1 recorded neither."""
    select = _while_hurt if circumstance == "hurt" else _after_an_ambush
    return replace(record, moments=select(record))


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
