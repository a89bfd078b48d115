"""A player's shadow as it stands now, and the report that a link gives of it."""

from __future__ import annotations

from dataclasses import dataclass

from accounts.models import Player
from arena.maps import MAPS
from arena.perks import PERKS
from arena.perks.perk import Perk
from arena.shadowing import RUNS_STUDIED, Shadow, fit
from arena.shadowing.traits import TraitKind, traits_of
from memory import facade as memory
from memory.pages.map_drawing import MapDrawing
from memory.telling.voice.speaking import epitaph
from shadows.models import Results
from shadows.wording import WordedTrait, in_words

SCOUTED: tuple[TraitKind, ...] = ("weapon", "side", "style")
"""A friend is told the commonest of each. The rest they find out by fighting."""
CARD_SIZE = 1200, 630
"""Of the picture that a link unfurls with."""


@dataclass(frozen=True)
class Report:
    callsign: str
    shadow: Shadow
    map_drawing: MapDrawing
    """The shadow's map, with its owner's heatmap."""
    line: str
    """Something true that the enemy says of the owner."""
    results: Results
    habits: list[WordedTrait]

    @property
    def perks(self) -> list[Perk]:
        """The owner's favourites, which the shadow brings to every fight."""
        return [PERKS[name] for name in self.shadow.persona.perks]

    @property
    def scouted(self) -> list[WordedTrait]:
        commonest = {habit.trait.kind: habit for habit in reversed(self.habits)}
        return [commonest[kind] for kind in SCOUTED if kind in commonest]


def shadow_of(player: Player) -> Shadow | None:
    return fit(memory.latest_runs(player, RUNS_STUDIED), player.callsign)


def results_of(owner: Player) -> Results:
    return Results.objects.filter(owner=owner).first() or Results(owner=owner)


def report_on(owner: Player) -> Report | None:
    shadow = shadow_of(owner)
    if shadow is None:
        return None
    briefing = memory.current_briefing(owner)
    return Report(
        callsign=owner.callsign,
        shadow=shadow,
        map_drawing=MapDrawing(MAPS[shadow.map_id], briefing.plan.heatmaps.get(shadow.map_id, ())),
        line=epitaph(briefing.chronicle),
        results=results_of(owner),
        habits=[in_words(trait) for trait in traits_of(shadow)],
    )
