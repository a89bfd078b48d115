"""A player's own steps, in the order in which they took them, for their shadow to retrace."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import hypot
from typing import NamedTuple

from arena.footwork.strides import (
    BACK,
    FORWARD,
    LEVEL,
    REACTING,
    SETTING_OUT,
    STRIDE,
    Gait,
    Spell,
    Way,
    depth_of,
    way_of,
)
from arena.rules import RUN_SPEED
from arena.terms import WEAPON_NAMES, WeaponName

_Key = Gait | Way | int

MOST_STEPS = 2400
"""About twenty fights."""
DASHING = RUN_SPEED * 1.5
CHOICE = 4
"""With fewer steps to choose from, it would go round and round the same few."""
JOSTLED = 0.05
"""A passing enemy turns up to this share of anyone's steps into backward ones."""


class Footfall(NamedTuple):
    """One stride as the player meant it, and what had led up to it."""

    weapon: WeaponName
    gap: int
    rightward: int
    """In pixels a tick, as is `forward`."""
    forward: int
    dashes: bool
    """Whether a dash begins with it."""
    gait: Gait
    depth: int
    """Of the step before."""
    nth: int
    """Its place in its spell, from 0."""

    @property
    def leads_to(self) -> tuple[Gait, int]:
        """The gait and the depth that the next step starts from."""
        return self.gait.after(way_of(self.rightward * STRIDE)), depth_of(self.forward * STRIDE)


@dataclass(frozen=True)
class Steps:
    """Kept as text, which is quick to store with every save of a fight."""

    spells: dict[WeaponName, tuple[str, ...]] = field(default_factory=dict)
    """Each is like "310 7 0, 305 5 -5": for every stride, the gap and the two speeds."""

    @cached_property
    def taken(self) -> list[Footfall]:
        return [
            step
            for weapon in WEAPON_NAMES
            for spell in self.spells.get(weapon, ())
            for step in _read(weapon, spell)
        ]

    @property
    def gives_ground(self) -> bool:
        """Whether they ever back away on purpose."""
        return self.shares[BACK] >= JOSTLED

    @cached_property
    def shares(self) -> list[float]:
        """By depth, of the steps that they took once they had reacted."""
        reacted = [step for step in self.taken if step.nth >= REACTING] or self.taken
        depths = [depth_of(step.forward * STRIDE) for step in reacted]
        return [depths.count(depth) / max(len(depths), 1) for depth in (BACK, LEVEL, FORWARD)]

    def after(self, place: int) -> Footfall | None:
        """The next step of the same spell."""
        return next((step for step in self.taken[place + 1 : place + 2] if step.nth), None)

    def places_at(self, nth: int, weapon: WeaponName) -> Sequence[int]:
        """Where in `taken` a spell is so many strides old."""
        return self._enough(weapon, nth, REACTING)

    def places_like(self, gait: Gait, weapon: WeaponName) -> Sequence[int]:
        """Where in `taken` they went on from such a gait."""
        return self._enough(weapon, gait, gait.way)

    def _enough(self, weapon: WeaponName, *keys: _Key) -> Sequence[int]:
        """With that weapon, or failing that with any."""
        found = (self._places[held, key] for held in (weapon, None) for key in keys)
        return next((places for places in found if len(places) >= CHOICE), range(len(self.taken)))

    @cached_property
    def _places(self) -> dict[tuple[WeaponName | None, _Key], list[int]]:
        places: dict[tuple[WeaponName | None, _Key], list[int]] = defaultdict(list)
        for place, step in enumerate(self.taken):
            moving = (step.gait, step.gait.way) if step.nth >= REACTING else ()
            for key in (step.nth, *moving):
                places[step.weapon, key].append(place)
                places[None, key].append(place)
        return places


def steps_of(spells: Sequence[Spell]) -> Steps:
    """The latest, given oldest first. A glimpse that was too short to react to is left out."""
    kept: dict[WeaponName, tuple[str, ...]] = {}
    room = MOST_STEPS
    for spell in reversed(spells):
        strides = list(zip(spell.gaps, spell.meant, strict=False))[:room]
        if len(strides) > REACTING:
            text = ", ".join(f"{gap} {right} {forward}" for gap, (right, forward) in strides)
            kept[spell.weapon] = (text, *kept.get(spell.weapon, ()))
            room -= len(strides)
    return Steps(kept)


def _read(weapon: WeaponName, spell: str) -> Iterator[Footfall]:
    gait, depth, dashing = SETTING_OUT, LEVEL, False
    for nth, stride in enumerate(spell.split(",")):
        gap, rightward, forward = map(int, stride.split())
        fast = hypot(rightward, forward) > DASHING
        step = Footfall(weapon, gap, rightward, forward, fast and not dashing, gait, depth, nth)
        yield step
        (gait, depth), dashing = step.leads_to, fast
