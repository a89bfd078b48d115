"""A map seen from above, with heat or routes over it, as shapes for an SVG template."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from arena.maps import ArenaMap
from arena.maps.places import Place
from arena.maps.zones import zone_centre
from arena.records.level_record import LevelRecord
from arena.rules import TILE, WORLD_HEIGHT, WORLD_WIDTH


@dataclass(frozen=True)
class MapDrawing:
    map: ArenaMap
    heatmap: Sequence[int] = ()
    attempts: Sequence[LevelRecord] = ()
    earlier: Sequence[LevelRecord] = ()

    width = WORLD_WIDTH
    height = WORLD_HEIGHT

    @property
    def walls(self) -> str:
        return self._outline("#")

    @property
    def props(self) -> str:
        return self._outline("o")

    @property
    def pits(self) -> str:
        return self._outline("~")

    @property
    def heat(self) -> list[tuple[int, int, int]]:
        """The centre of each zone that was visited, and its heat as a percentage of the peak."""
        peak = max(self.heatmap, default=0)
        return [
            (*zone_centre(zone), round(100 * heat / peak))
            for zone, heat in enumerate(self.heatmap)
            if heat
        ]

    @property
    def hottest(self) -> Place | None:
        """The place where the heatmap most expects the player."""
        zones = range(len(self.heatmap))
        peak = max(zones, key=self.heatmap.__getitem__, default=None)
        return None if peak is None else self.map.place_at(*zone_centre(peak))

    @property
    def names(self) -> list[tuple[int, int, str]]:
        """Each place's label. West and east are marked once, at the drawing's edges."""
        return [
            (place.x, place.y, re.sub("^(West|East) ", "", place.label))
            for place in self.map.places
        ]

    @property
    def routes(self) -> list[str]:
        return [_points(record) for record in self.attempts]

    @property
    def earlier_routes(self) -> list[str]:
        return [_points(record) for record in self.earlier]

    @property
    def deaths(self) -> list[tuple[int, int]]:
        return [(death.x, death.y) for record in self.attempts for death in record.of("death")]

    def _outline(self, tile: str) -> str:
        """Path data with one rectangle for each stretch of a tile along a row."""
        return "".join(
            f"M{stretch.start() * TILE} {row * TILE}H{stretch.end() * TILE}"
            f"v{TILE}H{stretch.start() * TILE}z"
            for row, tiles in enumerate(self.map.rows)
            for stretch in re.finditer(f"{re.escape(tile)}+", tiles)
        )


def _points(record: LevelRecord) -> str:
    return " ".join(f"{x},{y}" for x, y in record.track)
