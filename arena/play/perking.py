"""The perks that the two bodies carry during a level."""

from __future__ import annotations

from collections.abc import Iterable

from arena.perks import PERKS
from arena.perks.perk import Carried, PerkTick
from arena.play.level import Level
from arena.terms import Who


def hand_out(level: Level, who: Who, names: Iterable[str]) -> None:
    names = tuple(dict.fromkeys(names))
    if unknown := [name for name in names if name not in PERKS]:
        raise ValueError(f"There is no perk {unknown[0]!r}, only {', '.join(PERKS)}.")
    # In one order however they were picked, since two may act on the same decoy.
    level.perks += [Carried(name, who) for name in PERKS if name in names]
    if who in level.recorders:
        level.recorders[who].record.perks = names


def work_perks(level: Level, held_before: dict[Who, int]) -> None:
    world, arena, plan = level.world, level.arena, level.setup.plan
    for body in (world.player, world.enemy):
        body.veil, body.blind = 0, max(body.blind - 1, 0)
    for carried in level.perks:
        me, other = world.sides(carried.who)
        if me.hp > 0 and not me.down:
            pressed = me.held & ~held_before[me.who]
            PERKS[carried.name].work(PerkTick(world, arena, plan, carried, me, other, pressed))
