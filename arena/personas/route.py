"""Where a scripted player goes when it is not fighting."""

from __future__ import annotations

from functools import cache, lru_cache

from arena.dice import Dice
from arena.levels.definitions import LEVELS, LevelSpec
from arena.levels.kinds import KINDS
from arena.maps import MAPS, ArenaMap
from arena.maps.grid import between, centre_of
from arena.personas.manner import Manner
from arena.personas.persona import LaneRoute
from arena.personas.senses import Senses
from arena.personas.state import Journey, PlayerState
from arena.rules import EXIT_RADIUS, THROW_RANGE, USE_RANGE, seconds
from arena.steering.intent import Intent
from arena.steering.positions import LANE_ENTRY_Y, in_lane
from arena.terms import Point, Side
from arena.world.command import DECOY, USE
from arena.world.views import Snapshot

NESTS: dict[Side, Point] = {"left": (450, 1100), "centre": (900, 1050), "right": (1550, 1100)}
CHASE_TICKS = seconds(4)
WARY_TICKS = seconds(1.2)
WATCH_TICKS = seconds(3)
TRAIL_TICKS = seconds(5)


@cache
def nest_of(arena: ArenaMap, side: Side) -> Point:
    """A lane's camping spot: a tile by a wall, close to home."""
    grid = arena.grid
    sheltered = (centre_of(cell) for cell in grid.floor if len(grid.obstacles[cell]) >= 1)
    return min(sheltered, key=lambda point: between(point, NESTS[side]))


@lru_cache(maxsize=512)
def _way_in(arena: ArenaMap, nest: Point) -> Point:
    return arena.paths.along(nest, arena.enemy_spawn, 250)


def new_journey(
    arena: ArenaMap, level: LevelSpec, manner: Manner, dice: Dice, way: LaneRoute | None
) -> Journey:
    hunting = KINDS[level.kind].objective == "enemy"
    route = [arena.grid.nearest_floor(*point) for point in way.route] if way else []
    journey = Journey(
        start=dice.ticks(10, 40),
        waypoints=list(route),
        camping=seconds(16 if hunting else 4) if manner.style == "camp" else 0,
        wants_task=dice.chance(0.5) or not manner.chases,
    )
    if not route or route[-1][1] > LANE_ENTRY_Y:
        journey.waypoints.append(in_lane(arena, manner.side, LANE_ENTRY_Y))
    if hunting:
        journey.waypoints.append(arena.terminals[manner.side])
    if way and way.wait_at:
        nest = journey.nest = arena.grid.nearest_floor(*way.wait_at)
        gaps = [between(point, nest) for point in (arena.player_spawn, *route)]
        journey.approach = route[: max(gaps.index(min(gaps)) - 1, 0)]
    return journey


class Route:
    def __init__(self, state: PlayerState, senses: Senses) -> None:
        self._arena, self._level = MAPS[state.map_id], LEVELS[state.level]
        self._manner, self._journey, self._dice = state.manner, state.journey, state.dice
        self._senses, self._known = senses, senses.known
        self._hunting = KINDS[self._level.kind].objective == "enemy"

    def follow(self, intent: Intent, snapshot: Snapshot) -> None:
        senses, tick = self._senses, snapshot["tick"]
        if tick < self._journey.start:
            return
        if snapshot["goal"]["phase"] > self._journey.phase:
            self._journey.phase += 1
            self._journey.camping = seconds(12) if self._manner.style == "camp" else 0
        pressing = self._manner.chases or self._known.wounded
        if self._known.sign and senses.out_of_sight < CHASE_TICKS and pressing:
            self._hunt(intent, self._known.sign)
        elif self._known.sign and senses.out_of_sight < WARY_TICKS:
            pass
        elif snapshot["goal"]["core"]:
            intent.go(self._arena.core)
        elif self._journey.camping:
            self._camp(intent, snapshot)
        elif self._hunting:
            self._prowl(intent, snapshot)
        elif not _pass(intent, self._journey.waypoints):
            self._do_objective(intent, snapshot)

    def _camp(self, intent: Intent, snapshot: Snapshot) -> None:
        nest = self._journey.nest or nest_of(self._arena, self._manner.side)
        if self._manner.decoy_at and snapshot["kit"]["decoys"]:
            old = nest_of(self._arena, self._manner.decoy_at)
            reach = min(THROW_RANGE / intent.gap(old), 1.0)
            intent.throw(
                DECOY,
                (intent.x + (old[0] - intent.x) * reach, intent.y + (old[1] - intent.y) * reach),
            )
        elif _pass(intent, self._journey.approach):
            pass
        elif intent.gap(nest) > 15:
            intent.go(nest)
        else:
            self._journey.camping -= 1
            self._journey.waypoints = self._journey.waypoints[-1:] if self._hunting else []
            if snapshot["tick"] - self._known.sign_tick > WATCH_TICKS:
                intent.watch(_way_in(self._arena, nest))

    def _prowl(self, intent: Intent, snapshot: Snapshot) -> None:
        senses, arena = self._senses, self._arena
        opening = senses.out_of_sight > snapshot["tick"] and len(self._journey.waypoints) > 1
        if (
            self._known.sign
            and not opening
            and snapshot["tick"] - self._known.sign_tick < TRAIL_TICKS
        ):
            self._hunt(intent, self._known.sign)
            return
        if self._journey.wants_task:
            for terminal in snapshot["goal"]["terminals"]:
                place = arena.terminals[terminal["lane"]]
                if terminal["progress"] < 100 and intent.gap(place) < USE_RANGE:
                    intent.hold(USE)
                    return
        if not _pass(intent, self._journey.waypoints):
            self._journey.waypoints = [
                self._dice.pick([*arena.terminals.values(), arena.crate, arena.core])
            ]

    def _hunt(self, intent: Intent, sign: Point) -> None:
        intent.go(sign)
        if intent.gap(sign) < 40:
            self._known.sign = None

    def _do_objective(self, intent: Intent, snapshot: Snapshot) -> None:
        arena, side = self._arena, self._manner.side
        if KINDS[self._level.kind].objective == "core":
            if intent.gap(arena.exits[side]) > EXIT_RADIUS / 2:
                intent.go(arena.exits[side])
            return
        left = [t["lane"] for t in snapshot["goal"]["terminals"] if t["progress"] < 100]
        lane = (
            side if side in left else min(left, key=lambda lane: intent.gap(arena.terminals[lane]))
        )
        if intent.gap(arena.terminals[lane]) > USE_RANGE * 0.7:
            intent.go(arena.terminals[lane])
        else:
            intent.hold(USE)


def _pass(intent: Intent, waypoints: list[Point]) -> bool:
    """Head for the first point not yet reached, and say whether there is one."""
    while waypoints:
        if intent.gap(waypoints[0]) >= 50.0:
            intent.go(waypoints[0])
            return True
        del waypoints[0]
    return False
