"""Where the player may be: a probability for each zone, spread by time and cleared by looking."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import compress
from math import cos, fsum, sin

from arena.enemy.perception import CONE_EDGE
from arena.maps import ArenaMap, lane_of
from arena.maps.grid import cell_at, centre_of, distance
from arena.maps.zones import ZONE, ZONE_COLUMNS, ZONE_COUNT, zone_at
from arena.terms import Point, Side
from arena.world.command import to_radians
from arena.world.state import Body

Belief = list[float]

STAYS = 0.45
"""The share of a zone's probability that has not moved on after one update."""
HABIT_PULL = 0.03
"""The share that drifts back to the prior at each update."""
OVERLOOKED = 0.02
"""The share that is left in a zone at which it has just looked."""
FAVOURED_LANE = 3.0
HEAT_WEIGHT = 12.0
WALK_DISCOUNT = 350
SHOWN = 24


class ZoneGraph:
    """The zones of one map that can be stood in, and how they join."""

    def __init__(self, arena: ArenaMap) -> None:
        self.arena = arena
        self.spots: dict[int, Point] = {}
        for cell in arena.grid.floor:
            self.spots.setdefault(zone_at(*centre_of(cell)), centre_of(cell))
        self.cells = {zone: cell_at(*spot) for zone, spot in self.spots.items()}
        self.links = {
            zone: [
                other
                for other in (zone - 1, zone + 1, zone - ZONE_COLUMNS, zone + ZONE_COLUMNS)
                if other in self.spots and arena.paths.walk(self.spots[other], spot) <= 2 * ZONE
            ]
            or [zone]
            for zone, spot in self.spots.items()
        }
        self._visible: dict[tuple[int, int], bytes] = {}

    def visible(self, cell: int, sight: int) -> bytes:
        """The zones in line of sight of a cell, whichever way one faces."""
        if (cell, sight) not in self._visible:
            (x, y), clear, seen = centre_of(cell), self.arena.grid.clear, bytearray(ZONE_COUNT)
            for zone, (far_x, far_y) in self.spots.items():
                if (far_x - x) ** 2 + (far_y - y) ** 2 <= sight * sight:
                    seen[zone] = clear(x, y, far_x, far_y)
            self._visible[cell, sight] = bytes(seen)
        return self._visible[cell, sight]


@cache
def zones_of(arena: ArenaMap) -> ZoneGraph:
    return ZoneGraph(arena)


def prior(arena: ArenaMap, side: Side, heatmap: Sequence[int]) -> Belief:
    belief = [0.0] * ZONE_COUNT
    for zone, (x, _) in zones_of(arena).spots.items():
        heat = heatmap[zone] / 255 if heatmap else 0.0
        belief[zone] = (FAVOURED_LANE if lane_of(x) == side else 1.0) + HEAT_WEIGHT * heat
    return _normalised(belief)


def around(arena: ArenaMap, point: Point) -> Belief:
    """Certainty that the player is at, or next to, a point on the floor."""
    zone, belief = zone_at(*point), [0.0] * ZONE_COUNT
    weights = dict.fromkeys(zones_of(arena).links[zone], 1.0) | {zone: 3.0}
    for near, weight in weights.items():
        belief[near] = weight / sum(weights.values())
    return belief


def updated(arena: ArenaMap, belief: Belief, habit: Belief, me: Body, sight: int) -> Belief:
    """The belief half a second on, given that the player is not in view."""
    graph = zones_of(arena)
    spread = [share * HABIT_PULL for share in habit]
    for zone, links in graph.links.items():
        share = belief[zone]
        spread[zone] += share * STAYS
        leaving = share * (1 - STAYS) / len(links)
        for other in links:
            spread[other] += leaving

    angle = to_radians(me.aim)
    face_x, face_y = cos(angle), sin(angle)
    visible = graph.visible(cell_at(me.x, me.y), sight)
    for zone in compress(range(ZONE_COUNT), visible):
        x, y = graph.spots[zone]
        gap = distance(me.x, me.y, x, y)
        if gap < ZONE or (x - me.x) * face_x + (y - me.y) * face_y >= gap * CONE_EDGE:
            spread[zone] *= OVERLOOKED
    return _normalised(spread)


def best_place(arena: ArenaMap, belief: Belief, me: Body) -> Point:
    """The place most worth the walk."""
    graph = zones_of(arena)
    walk = arena.paths.field(graph.cells[zone_at(me.x, me.y)])
    worth = [belief[zone] / (walk[cell] + WALK_DISCOUNT) for zone, cell in graph.cells.items()]
    return list(graph.spots.values())[worth.index(max(worth))]


def likeliest(belief: Belief) -> list[tuple[int, int]]:
    """The top zones for display, each with a weight from 1 to 9."""
    zones = sorted(range(ZONE_COUNT), key=belief.__getitem__, reverse=True)[:SHOWN]
    top = belief[zones[0]]
    return [
        (zone, max(round(9 * belief[zone] / top), 1)) for zone in zones if belief[zone] > top / 30
    ]


def _normalised(belief: Belief) -> Belief:
    total = fsum(belief)
    return [share / total for share in belief]
