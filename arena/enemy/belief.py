"""Where the player may be: a probability for each zone, spread by time and cleared by looking."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import cos, fsum, sin, sqrt
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer

from arena.enemy.perception import CONE_EDGE
from arena.maps import ArenaMap, lane_of
from arena.maps.grid import cell_at, centre_of
from arena.maps.zones import ZONE, ZONE_COLUMNS, ZONE_COUNT, zone_at
from arena.terms import Point, Side
from arena.world.command import to_radians
from arena.world.state import Body

Belief = Annotated[Sequence[float], PlainSerializer(list, return_type=list[float])]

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
NO_FLOW = 2 * ZONE_COUNT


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
        self.ways_out = [float(len(self.links.get(zone, [zone]))) for zone in range(ZONE_COUNT)]
        self.inflows = self._inflows()
        self._visible: dict[tuple[int, int], array[int]] = {}

    def visible(self, cell: int, sight: int) -> array[int]:
        """The zones in line of sight of a cell, whichever way one faces."""
        if (cell, sight) not in self._visible:
            (x, y), clear, seen = centre_of(cell), self.arena.grid.clear, array("H")
            limit = float(sight * sight)
            for zone, (far_x, far_y) in self.spots.items():
                dx, dy = far_x - x, far_y - y
                if dx * dx + dy * dy <= limit and clear(x, y, far_x, far_y):
                    seen.append(zone)
            self._visible[cell, sight] = seen
        return self._visible[cell, sight]

    def _inflows(self) -> list[tuple[int, ...]]:
        """For each zone, the places in the list of `_flows` of the five that add up to its share.

        Their order decides the sum's last digit, and so belongs to the rules.
        """
        inflows: list[list[int]] = [[] for _ in range(ZONE_COUNT)]
        for zone, links in self.links.items():
            inflows[zone].append(zone)
            for other in links:
                inflows[other].append(ZONE_COUNT + zone)
        return [(*flows, *[NO_FLOW] * (5 - len(flows))) for flows in inflows]


@cache
def zones_of(arena: ArenaMap) -> ZoneGraph:
    return ZoneGraph(arena)


class Glance(NamedTuple):
    """Where the enemy stood and faced at one update, and how far it could see."""

    x: float
    y: float
    aim: int
    sight: int


class Unfolding(Sequence[float]):
    """A belief some updates on from another, worked out only when it is read.

    Most updates never are, since the next sight or sound of the player replaces the whole belief.
    """

    def __init__(self, arena: ArenaMap, earlier: Belief, habit: Belief, look: Glance) -> None:
        self._arena, self._habit = arena, habit
        shares, looks = earlier._so_far if isinstance(earlier, Unfolding) else (earlier, ())
        self._so_far: tuple[Belief, tuple[Glance, ...]] = shares, (*looks, look)
        """The last belief that was worked out, and the looks since."""

    def __iter__(self) -> Iterator[float]:
        return iter(self._worked_out())

    def __getitem__(self, zone: Any) -> Any:
        return self._worked_out()[zone]

    def __len__(self) -> int:
        return ZONE_COUNT

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def _worked_out(self) -> Belief:
        shares, looks = self._so_far
        for look in looks:
            shares = _after(zones_of(self._arena), shares, self._habit, look)
        self._so_far = shares, ()
        return shares


def prior(arena: ArenaMap, side: Side, heatmap: Sequence[int]) -> Belief:
    return list(_prior(arena, side, tuple(heatmap)))


@lru_cache(maxsize=32)  # Levels that are played in a row mostly start from the same few.
def _prior(arena: ArenaMap, side: Side, heatmap: tuple[int, ...]) -> tuple[float, ...]:
    belief = [0.0] * ZONE_COUNT
    for zone, (x, _) in zones_of(arena).spots.items():
        heat = heatmap[zone] / 255 if heatmap else 0.0
        belief[zone] = (FAVOURED_LANE if lane_of(x) == side else 1.0) + HEAT_WEIGHT * heat
    return tuple(_normalised(belief))


def around(arena: ArenaMap, point: Point) -> Belief:
    """Certainty that the player is at, or next to, a point on the floor."""
    return _around(arena, zone_at(*point))[:]


@lru_cache(maxsize=64)  # A fight stays in a few zones.
def _around(arena: ArenaMap, zone: int) -> list[float]:
    belief = [0.0] * ZONE_COUNT
    weights = dict.fromkeys(zones_of(arena).links[zone], 1.0) | {zone: 3.0}
    total = sum(weights.values())
    for near, weight in weights.items():
        belief[near] = weight / total
    return belief


def updated(arena: ArenaMap, belief: Belief, habit: Belief, me: Body, sight: int) -> Belief:
    """The belief half a second on, given that the player is not in view."""
    return Unfolding(arena, belief, habit, Glance(me.x, me.y, me.aim, sight))


def _after(graph: ZoneGraph, belief: Belief, habit: Belief, look: Glance) -> Belief:
    flows = _flows(graph, belief)
    spread = [
        usual * HABIT_PULL + flows[a] + flows[b] + flows[c] + flows[d] + flows[e]
        for usual, (a, b, c, d, e) in zip(habit, graph.inflows, strict=True)
    ]

    eye_x, eye_y, aim, sight = look
    angle = to_radians(aim)
    face_x, face_y = cos(angle), sin(angle)
    for zone in graph.visible(cell_at(eye_x, eye_y), sight):
        x, y = graph.spots[zone]
        dx, dy = x - eye_x, y - eye_y
        gap = sqrt(dx * dx + dy * dy)
        if dx * face_x + dy * face_y >= gap * CONE_EDGE or gap < ZONE:
            spread[zone] *= OVERLOOKED
    return _normalised(spread)


def best_place(arena: ArenaMap, belief: Belief, me: Body) -> Point:
    """The place most worth the walk."""
    graph, shares = zones_of(arena), list(belief)
    walk = arena.paths.field(graph.cells[zone_at(me.x, me.y)])
    worth = [shares[zone] / (walk[cell] + WALK_DISCOUNT) for zone, cell in graph.cells.items()]
    return list(graph.spots.values())[worth.index(max(worth))]


def likeliest(belief: Belief) -> list[tuple[int, int]]:
    """The top zones for display, each with a weight from 1 to 9."""
    shares = list(belief)
    zones = sorted(range(ZONE_COUNT), key=shares.__getitem__, reverse=True)[:SHOWN]
    top = shares[zones[0]]
    return [
        (zone, max(round(9 * shares[zone] / top), 1)) for zone in zones if shares[zone] > top / 30
    ]


def _flows(graph: ZoneGraph, belief: Belief) -> list[float]:
    """What stays in each zone, then what leaves each by any one way out, then `NO_FLOW`."""
    moves = 1 - STAYS
    staying = [share * STAYS for share in belief]
    leaving = [share * moves / ways for share, ways in zip(belief, graph.ways_out, strict=True)]
    return [*staying, *leaving, 0.0]


def _normalised(belief: Belief) -> Belief:
    total = fsum(belief)
    return [share / total for share in belief]
