"""What a scripted player has noticed in its snapshots, as late as a person would."""

from __future__ import annotations

from arena.dice import Dice
from arena.maps import ArenaMap
from arena.steering.tracker import NEVER, Tracker
from arena.terms import Point
from arena.world.views import DeviceView, EnemyView, Snapshot

SLOWEST, FASTEST = 17, 5
"""Reaction time in ticks at skill 0 and at skill 1."""
WORST_AIM, BEST_AIM = 0.10, 0.01
WORST_LAG = 6
WOUNDED = 45
SIGNS = frozenset({"step", "dash", "shot", "charge", "reload", "heal", "throw", "ping"})


class Senses:
    def __init__(self, arena: ArenaMap, skill: float, dice: Dice) -> None:
        self._arena, self._skill, self._dice = arena, skill, dice
        self.reaction = round(SLOWEST + (FASTEST - SLOWEST) * skill)
        lag = round(WORST_LAG * (1 - skill))
        self.tracker = Tracker(self.reaction, lag, WORST_AIM + (BEST_AIM - WORST_AIM) * skill)
        self.tick = 0
        self.target: EnemyView | None = None
        self.sign: Point | None = None
        """Where the enemy was last seen or heard."""
        self.sign_tick = NEVER
        self.shot_at = NEVER
        self.wounded = False
        """Whether the enemy was nearly dead when last seen."""
        self.hazards: list[DeviceView] = []
        self._pending: list[tuple[int, Point]] = []
        self._noticed: dict[int, int] = {}

    @property
    def out_of_sight(self) -> int:
        """Ticks since the enemy was last seen."""
        return self.tick - self.tracker.last_seen

    def take_in(self, snapshot: Snapshot) -> None:
        tick = self.tick = snapshot["tick"]
        for event in snapshot["events"]:
            if event["who"] == "enemy" and event["kind"] in SIGNS:
                self._pending.append((tick + self.reaction, (event["x"], event["y"])))
                if event["kind"] in ("shot", "charge"):
                    self.shot_at = tick
        if (laser := snapshot["laser"]) and tick % 10 == 0:
            self._pending.append((tick + self.reaction, laser[:2]))
        while self._pending and self._pending[0][0] <= tick:
            _, place = self._pending.pop(0)
            if self.out_of_sight > 20:
                self.sign, self.sign_tick = self._arena.grid.nearest_floor(*place), tick

        self.target = None
        if enemy := snapshot["enemy"]:
            self.tracker.see(tick, enemy["x"], enemy["y"], self._dice)
            if self.tracker.locked(tick):
                self.target, self.wounded = enemy, enemy["hp"] <= WOUNDED
                self.sign, self.sign_tick = (enemy["x"], enemy["y"]), tick
        elif snapshot["alert"] == "down":
            self.sign = None
        self.hazards = [device for device in snapshot["devices"] if self._notices(device)]

    def _notices(self, device: DeviceView) -> bool:
        if device["kind"] == "decoy" or (device["kind"] == "mine" and device["who"] == "player"):
            return False
        if device["id"] not in self._noticed:
            # A warning ring cannot be missed; a small blinking light can.
            spotted = device["kind"] == "grenade" or self._dice.chance(0.1 + 0.6 * self._skill)
            self._noticed[device["id"]] = self.tick + self.reaction if spotted else -NEVER
        return self.tick >= self._noticed[device["id"]]
