"""The routes that a player takes up each lane, and the places where they wait."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from arena.levels.definitions import LEVELS
from arena.levels.kinds import KINDS
from arena.maps import lane_of
from arena.maps.grid import between
from arena.personas.persona import LaneRoute, Spot
from arena.records.level_record import TRACK_EVERY
from arena.records.observation import Observation
from arena.terms import Side

STRIDE = 170
"""The least distance between two points of a route. The shortest path fills in the rest."""
MOST_POINTS = 8
COMPARED = 6
"""How many of the latest routes up a lane are compared."""


def ways_of(fights: Sequence[Observation]) -> tuple[LaneRoute, ...]:
    lanes: dict[tuple[str, Side], list[Observation]] = defaultdict(list)
    for fight in fights:
        if fight.lane:
            lanes[fight.record.map_id, fight.lane].append(fight)
    ways = (_way(map_id, side, lanes[map_id, side]) for map_id, side in sorted(lanes))
    return tuple(way for way in ways if way.route or way.wait_at)


def _way(map_id: str, side: Side, fights: Sequence[Observation]) -> LaneRoute:
    # In Extraction the core decides the route.
    routes = [_route(fight, side) for fight in fights if not _carries(fight)]
    waits = [(one.wait.spot,) for one in fights if one.wait and lane_of(one.wait.spot[0]) == side]
    return LaneRoute(map_id, side, _typical(routes), next(iter(_typical(waits)), None))


def _carries(fight: Observation) -> bool:
    level = fight.record.level
    return level in LEVELS and KINDS[LEVELS[level].kind].objective == "core"


def _route(fight: Observation, side: Side) -> tuple[Spot, ...]:
    """From the spawn until they met the enemy, or left the lane that they had chosen."""
    track, met = fight.record.track, fight.first_contact or fight.record.ticks
    points = track[:1]
    for point in track[: met // TRACK_EVERY + 1]:
        if lane_of(points[-1][0]) == side != lane_of(point[0]):
            break
        if all(between(point, earlier) >= STRIDE for earlier in points):
            points.append(point)
    reached = lane_of(points[-1][0]) == side if points else False
    return tuple(points[1 : MOST_POINTS + 1]) if reached else ()


def _typical(routes: Sequence[tuple[Spot, ...]]) -> tuple[Spot, ...]:
    """The one that is nearest to the others, so it is one that was really walked."""
    latest = [route for route in reversed(routes) if route][:COMPARED]

    def strays(route: Sequence[Spot], other: Sequence[Spot]) -> float:
        return fmean(min(between(point, near) for near in other) for point in route)

    return min(
        latest,
        key=lambda route: sum(strays(route, other) + strays(other, route) for other in latest),
        default=(),
    )
