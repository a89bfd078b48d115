"""The habits that a shadow has taken, with their counts, and the rounds in which it used them.

One test decides both whether the owner showed a habit in a fight and whether the shadow did.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from arena.maps import MAPS
from arena.maps.grid import between
from arena.personas.persona import LISTS, Spot
from arena.records.counting import majority
from arena.records.observation import Observation
from arena.shadowing.fitting import Shadow

TraitKind = Literal[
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
    kind: TraitKind
    value: str
    count: int
    total: int
    """The fights in which it could have been seen."""
    spot: Spot | None = None
    """Where a wait is, on the shadow's map."""

    def rounds(self, fought: Sequence[Observation | None]) -> list[int]:
        """Those, counted from 1, in which the shadow's own record shows it."""
        shown = (seen and _shows(seen, self.kind, self.value, self.spot) for seen in fought)
        return [number for number, shows in enumerate(shown, 1) if shows]


def traits_of(shadow: Shadow) -> list[Trait]:
    """In the order of `TraitKind`, and the commonest of each kind first."""
    traits = []
    for kind, value, spot in _taken(shadow):
        fights = [one for one in shadow.fights if not spot or one.record.map_id == shadow.map_id]
        seen = [shown for one in fights if (shown := _shows(one, kind, value, spot)) is not None]
        if any(seen) and sum(seen) >= SHARE_SHOWN * len(seen):
            traits.append(Trait(kind, value, sum(seen), len(seen), spot))
    kinds = [trait.kind for trait in traits]
    return sorted(traits, key=lambda trait: (kinds.index(trait.kind), -trait.count))


def _taken(shadow: Shadow) -> Iterator[tuple[TraitKind, str, Spot | None]]:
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
    if reach := majority(map(_reach, shadow.fights)):
        yield "range", reach, None
    yield "dash", "", None
    yield from (("throw", device, None) for device in ("grenade", "mine", "decoy"))


def _shows(seen: Observation, kind: TraitKind, value: str, spot: Spot | None) -> bool | None:
    """Whether a fight shows a trait. None where it cannot say."""
    if kind == "wait":
        return bool(seen.wait and spot and between(seen.wait.spot, spot) <= SAME_PLACE)
    if kind in ("dash", "throw"):
        if seen.thrown is None:
            return None
        return value in seen.thrown if kind == "throw" else seen.record.dashes > 0
    shown = _VALUES[kind](seen)
    return None if shown is None else shown == value


def _healing(seen: Observation) -> str | None:
    if seen.healed_at is not None:
        return "early" if seen.healed_at >= EARLY_HEAL else "late"
    return "never" if seen.passed_up_a_heal else None


def _reach(seen: Observation) -> str | None:
    if seen.distance is None:
        return None
    return "close" if seen.distance < CLOSE else "middle" if seen.distance < FAR else "long"


_VALUES: dict[TraitKind, Callable[[Observation], str | None]] = {
    "weapon": lambda seen: seen.record.weapon,
    "side": lambda seen: seen.lane,
    "style": lambda seen: seen.style or "neither",
    "dodge": lambda seen: seen.reflexes.dodge.side if seen.reflexes.dodge else None,
    "heal": _healing,
    "reload": lambda seen: seen.reflexes.reload,
    "range": _reach,
}
