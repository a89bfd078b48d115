"""What the bots share: a person's reactions, keys and mouse, and a way through each level."""

from collections import deque
from math import atan2, cos, sin, sqrt, tau
from random import Random

from arena.maps import MAPS
from arena.maps.grid import between, centre_of
from arena.rules import (
    BLAST_RADIUS,
    EXIT_RADIUS,
    HEAL_HP,
    MAX_HP,
    QUIET_SPEED,
    THROW_RANGE,
    TILE,
    USE_RANGE,
    seconds,
)
from arena.weapons import WEAPONS
from arena.world.command import FIRE, GRENADE, HEAL, MOVE_MAX, RELOAD, USE, Command, to_aim
from arena.world.views import Snapshot

Point = tuple[float, float]
Keys = tuple[int, int]

REACTION = 8
STILL: Keys = (0, 0)
COMPASS: list[Keys] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
EIGHTH = tau / 8
QUARTER = tau / 4
HALF = tau / 2

BREACH, EXTRACTION = 2, 4
CLUES = {"shot", "step", "dash", "reload", "heal", "charge", "ping"}
TRACKING_GAP = 2
"""The ticks over which the eye judges the enemy's speed."""
MOUSE_PULL = 0.8
"""The share of the way to its target that the mouse covers in a tick."""
DRIFT_KEPT = 0.85
"""The share of the mouse's error that lasts into the next tick."""


def turn(start: float, end: float) -> float:
    """The shorter turn between two angles; clockwise is positive."""
    return (end - start + HALF) % tau - HALF


class KeyboardPlayer:
    """Plays the goal until it meets the enemy. A subclass says how to `fight`."""

    mouse_error = 0.08
    """The standard deviation of its aim, in radians."""
    patience = seconds(0.5)
    """How long it fights on after losing sight of the enemy."""
    throws_grenade = True

    def __init__(self, map_id: str, level: int, seed: int) -> None:
        self.rng = Random(f"hands {map_id} {level} {seed}")
        self.map, self.level = MAPS[map_id], level
        self.grid = self.map.grid
        self.weapon = self.rng.choice(sorted(WEAPONS))
        self.gun = WEAPONS[self.weapon]
        self.lane = self.rng.choice(sorted(self.map.terminals))
        self.opening: Point | None = self.map.terminals[self.lane]
        self.lead: Point | None = self.map.enemy_spawn
        """Where it will look for the enemy next."""

        self.tick = 0
        self.here = self.map.player_spawn
        self.enemy = self.map.enemy_spawn
        """Where it believes the enemy is, or was when last seen."""
        self.velocity: Point = (0.0, 0.0)
        self.in_sight = False
        self.seen_at = self.heard_at = -seconds(60)
        self.pending: deque[Snapshot] = deque(maxlen=REACTION + TRACKING_GAP + 1)

        self.keys, self.buttons, self.reach = STILL, 0, 0
        self.mouse, self.drift = -QUARTER, 0.0
        self.point_at: Point | None = None
        self.may_fire = True
        self.stuck_for = self.detour_until = 0
        self.prepare()

    def prepare(self) -> None:
        """Set up whatever the trick keeps track of."""

    def fight(self, snapshot: Snapshot) -> Keys:
        """The keys to hold in a fight. It may also set `buttons`, `may_fire` and `point_at`."""
        raise NotImplementedError

    def act(self, snapshot: Snapshot) -> Command:
        before, self.here = self.here, (snapshot["me"]["x"], snapshot["me"]["y"])
        self.tick = snapshot["tick"]
        self.buttons, self.may_fire, self.point_at = 0, True, None
        self._notice(snapshot)
        keys = self.fight(snapshot) if self.fighting else self.roam(snapshot)
        self.keys = self._unstick(self._flee_grenade() or keys, before)
        self._use_weapon(snapshot)
        self._throw_grenade(snapshot)
        self._look_after_itself(snapshot)
        x, y = self.keys
        aim = to_aim(self.mouse + self.drift)
        return Command(x * MOVE_MAX, y * MOVE_MAX, aim, self.buttons, self.reach)

    @property
    def fighting(self) -> bool:
        return self.tick - self.seen_at <= self.patience

    @property
    def tapping(self) -> bool:
        """Whether to press a button that acts as it goes down, and so cannot be held."""
        return self.tick % 4 == 0

    @property
    def gap(self) -> float:
        return between(self.here, self.enemy)

    def bearing(self, point: Point) -> float:
        return atan2(point[1] - self.here[1], point[0] - self.here[0])

    def roughly(self, ticks: float) -> int:
        """A length of time as hands keep it: a little off, and now and then late."""
        fumble = self.rng.randint(2, 5) if self.rng.random() < 0.06 else 0
        return max(2, round(self.rng.gauss(ticks, 0.4 + 0.08 * ticks)) + fumble)

    def has_room(self, angle: float, length: float = 35.0) -> bool:
        x, y = self.here
        return self.grid.walkable(x, y, x + cos(angle) * length, y + sin(angle) * length)

    def press(self, angle: float) -> Keys:
        """The keys nearest to a direction. Fingers stay on those that are nearly right."""
        x, y = self.keys
        if (x or y) and abs(turn(atan2(y, x), angle)) < 0.62 * EIGHTH:
            return self.keys
        return COMPASS[round(angle / EIGHTH) % 8]

    def press_clear(self, angle: float, side: int, most: int = 2) -> Keys:
        """Like `press`, but turns up to `most` eighths to miss a wall, trying `side` first."""
        for eighths in range(most + 1):
            for way in (side, -side):
                if self.has_room(other := angle + way * eighths * EIGHTH):
                    return self.press(other)
        return STILL

    def walk_to(self, goal: Point, near: float = 12.0) -> Keys:
        if between(self.here, goal) <= near:
            return STILL
        dx, dy = self.map.paths.heading(*self.here, goal)
        return self.press(atan2(dy, dx)) if dx or dy else STILL

    def roam(self, snapshot: Snapshot) -> Keys:
        """The keys to hold between fights."""
        if self.level == BREACH:
            return self._hack(snapshot)
        if self.level == EXTRACTION:
            return self._extract(snapshot)
        return self._hunt()

    def _hack(self, snapshot: Snapshot) -> Keys:
        terminals = snapshot["goal"]["terminals"]
        left = [terminal["lane"] for terminal in terminals if terminal["progress"] < 100]
        if left and self.lane not in left:
            self.lane = min(left, key=lambda lane: self._walk(self.map.terminals[lane]))
        return self._use(self.map.terminals[self.lane])

    def _extract(self, snapshot: Snapshot) -> Keys:
        if snapshot["kit"]["carrying"]:
            return self.walk_to(self.map.exits[self.lane], EXIT_RADIUS / 2)
        core = self.map.core
        if self.opening and self._walk(core) > self.map.paths.walk(self.opening, core) + TILE:
            return self.walk_to(self.opening)
        self.opening = None
        return self._use(core)

    def _hunt(self) -> Keys:
        if self.opening and between(self.here, self.opening) > 2 * TILE:
            return self.walk_to(self.opening)
        self.opening = None
        if self.lead is None or between(self.here, self.lead) < TILE:
            self.lead = centre_of(self.rng.choice(self.grid.floor))
        return self.walk_to(self.lead)

    def _use(self, point: Point) -> Keys:
        keys = self.walk_to(point, USE_RANGE / 2)
        if keys == STILL:
            self.buttons |= USE
        return keys

    def _walk(self, goal: Point) -> int:
        return self.map.paths.walk(self.here, goal)

    def _notice(self, snapshot: Snapshot) -> None:
        """Take in what was on the screen a reaction ago, and allow for its age."""
        self.pending.append(snapshot)
        if len(self.pending) <= REACTION:
            return
        noticed = self.pending[-REACTION - 1]
        enemy, earlier = noticed["enemy"], self.pending[0]["enemy"]
        self.in_sight = enemy is not None
        if enemy:
            earlier = earlier or enemy
            vx = (enemy["x"] - earlier["x"]) / TRACKING_GAP
            vy = (enemy["y"] - earlier["y"]) / TRACKING_GAP
            self.velocity = vx, vy
            seen = enemy["x"], enemy["y"]
            ahead = seen[0] + vx * REACTION, seen[1] + vy * REACTION
            self.enemy = seen if self.grid.blocked(*ahead) else ahead
            self.lead, self.seen_at = self.grid.nearest_floor(*seen), self.tick
            if self.level != EXTRACTION:
                self.opening = None
            return
        self.velocity = 0.0, 0.0
        for event in noticed["events"]:
            if event["who"] == "enemy" and event["kind"] in CLUES:
                self.lead = self.grid.nearest_floor(event["x"], event["y"])
                self.heard_at = self.tick

    def _flee_grenade(self) -> Keys | None:
        if len(self.pending) <= REACTION:
            return None
        for device in self.pending[-REACTION - 1]["devices"]:
            spot = device["x"], device["y"]
            live = device["kind"] == "grenade" and device["timer"] > REACTION
            if live and between(self.here, spot) < BLAST_RADIUS:
                return self.press_clear(self.bearing(spot) + HALF, 1)
        return None

    def _unstick(self, keys: Keys, before: Point) -> Keys:
        if self.tick < self.detour_until:
            return self.keys
        pushing = self.keys != STILL and between(before, self.here) < 1.0
        self.stuck_for = self.stuck_for + 1 if pushing else 0
        if self.stuck_for < REACTION:
            return keys
        self.stuck_for, self.detour_until = 0, self.tick + self.roughly(4)
        free = [(x, y) for x, y in COMPASS if self.has_room(atan2(y, x))]
        return self.rng.choice(free or COMPASS)

    def _use_weapon(self, snapshot: Snapshot) -> None:
        wanted = self._wanted_aim()
        self.mouse += MOUSE_PULL * turn(self.mouse, wanted)
        jitter = self.rng.gauss(0.0, self.mouse_error * sqrt(1 - DRIFT_KEPT**2))
        self.drift = DRIFT_KEPT * self.drift + jitter
        on_target = self.in_sight and abs(turn(self.mouse, wanted)) < 0.3
        if snapshot["me"]["charge"] or (self.may_fire and on_target and self.gap < self.gun.range):
            self.buttons |= FIRE

    def _throw_grenade(self, snapshot: Snapshot) -> None:
        if not (self.in_sight and self.throws_grenade and snapshot["kit"]["grenades"]):
            return
        standing = between((0.0, 0.0), self.velocity) < QUIET_SPEED
        aimed = abs(turn(self.mouse, self.bearing(self.enemy))) < 0.2
        if standing and aimed and BLAST_RADIUS + TILE < self.gap < THROW_RANGE and self.tapping:
            self.buttons |= GRENADE
            self.reach = round(self.gap)

    def _wanted_aim(self) -> float:
        if self.point_at:
            return self.bearing(self.point_at)
        if self.fighting:
            flight = 0.8 * self.gap / self.gun.speed if self.gun.speed else 0.0
            (x, y), (vx, vy) = self.enemy, self.velocity
            return self.bearing((x + vx * flight, y + vy * flight))
        if self.lead and self.tick - self.heard_at < seconds(2):
            return self.bearing(self.lead)
        return self.mouse if self.keys == STILL else atan2(self.keys[1], self.keys[0])

    def _look_after_itself(self, snapshot: Snapshot) -> None:
        me = snapshot["me"]
        if not self.tapping or me["heal"] or me["reload"]:
            return
        lull = self.tick - self.seen_at > seconds(0.8)
        if lull and me["hp"] <= MAX_HP - HEAL_HP and snapshot["kit"]["medkits"]:
            self.buttons |= HEAL
        elif not me["ammo"] or (lull and me["ammo"] <= self.gun.magazine // 2):
            self.buttons |= RELOAD
