"""The habits that a shadow has taken, with their counts, and the rounds in which it used them.

One test decides both whether the owner showed a habit in a fight and whether the shadow did.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from arena.maps import MAPS
from arena.maps.grid import between
from arena.personas.persona import LISTS
from arena.personas.ways import Spot
from arena.records.behaviour import camping_spot, majority, opening_lane, style_of
from arena.records.level_record import LevelRecord
from arena.rules import HURT_BELOW
from arena.shadowing.fitting import Shadow
from arena.shadowing.reflexes import reloading_in, thrown

Kind = Literal[
    "weapon", "side", "style", "wait", "dodge", "heal", "reload", "range", "dash", "throw"
]

SAME_PLACE = 120
CLOSE, FAR = 180, 300
"""The distances at which a fight stops being close, and starts being long."""
EARLY_HEAL = 40
SHARE_SHOWN = 0.25
"""What is done in a smaller share of fights is not called a habit."""


@dataclass(frozen=True)
class Trait:
    kind: Kind
    value: str
    count: int
    total: int
    """The fights in which it could have been seen."""
    spot: Spot | None = None
    """Where a wait is, on the shadow's map."""

    def rounds(self, records: Sequence[LevelRecord | None]) -> list[int]:
        """Those, counted from 1, in which the shadow's own record shows it."""
        shows = _test(self.kind, self.value, self.spot)
        return [number for number, record in enumerate(records, 1) if record and shows(record)]


def traits_of(shadow: Shadow) -> list[Trait]:
    """In the order of `Kind`, and the commonest of each kind first."""
    traits = []
    for kind, value, spot in _taken(shadow):
        fights = [one for one in shadow.fights if not spot or one.map_id == shadow.map_id]
        seen = [shown for shown in map(_test(kind, value, spot), fights) if shown is not None]
        if any(seen) and sum(seen) >= SHARE_SHOWN * len(seen):
            traits.append(Trait(kind, value, sum(seen), len(seen), spot))
    kinds = [trait.kind for trait in traits]
    return sorted(traits, key=lambda trait: (kinds.index(trait.kind), -trait.count))


def _taken(shadow: Shadow) -> Iterator[tuple[Kind, str, Spot | None]]:
    persona = shadow.for_fight(0)
    played = {key: getattr(persona, key) or () for key in LISTS}
    choices = {k: sorted({v} if isinstance(v, str) else set(v)) for k, v in played.items()}
    yield from (("weapon", weapon, None) for weapon in choices["weapon"])
    yield from (("side", side, None) for side in choices["side"])
    yield from (("style", style, None) for style in choices["style"])
    for way in persona.ways:
        if way.wait_at and "camp" in choices["style"] and way.side in choices["side"]:
            yield "wait", MAPS[way.map_id].place_at(*way.wait_at).name, way.wait_at
    if persona.dodge:
        yield "dodge", persona.dodge, None
    timings = (timing for timing in map(_healing, shadow.fights) if timing in ("early", "late"))
    yield "heal", (majority(timings) or "late") if persona.heal_below else "never", None
    yield "reload", str(persona.reload), None
    if reach := majority(filter(None, map(_reach, shadow.fights))):
        yield "range", reach, None
    yield "dash", "", None
    yield from (("throw", device, None) for device in ("grenade", "mine", "decoy"))


def _test(kind: Kind, value: str, spot: Spot | None) -> Callable[[LevelRecord], bool | None]:
    """Whether a record shows a habit. None where it cannot say."""

    def shows(record: LevelRecord) -> bool | None:
        if kind == "wait":
            waited = camping_spot(record)
            return bool(waited and spot and between(waited, spot) <= SAME_PLACE)
        if kind in ("dash", "throw"):
            used = thrown(record, value) if kind == "throw" else record.dashes > 0
            return used if record.rules > 1 else None
        seen = _OBSERVERS[kind](record)
        return None if seen is None else seen == value

    return shows


def _healing(record: LevelRecord) -> str | None:
    if heals := record.of("heal"):
        return "early" if max(moment.amount for moment in heals) >= EARLY_HEAL else "late"
    return "never" if record.lowest_hp < HURT_BELOW and not record.deaths else None


def _reach(record: LevelRecord) -> str | None:
    if not record.ranges:
        return None
    distance = median(record.ranges)
    return "close" if distance < CLOSE else "middle" if distance < FAR else "long"


_OBSERVERS: dict[Kind, Callable[[LevelRecord], str | None]] = {
    "weapon": lambda record: record.weapon,
    "side": opening_lane,
    "style": style_of,
    "dodge": lambda record: majority(moment.note for moment in record.of("dodge")),
    "heal": _healing,
    "reload": reloading_in,
    "range": _reach,
}
