"""What a scripted player has noticed in its snapshots, as late as a person would."""

from __future__ import annotations

from arena.maps import MAPS
from arena.personas.state import Awareness, PlayerState
from arena.rules import seconds
from arena.steering.tracker import NEVER, Tracker
from arena.world.views import DeviceView, EnemyView, Snapshot

SLOWEST, FASTEST = 17, 5
"""Reaction time in ticks at skill 0 and at skill 1."""
WORST_AIM, BEST_AIM = 0.10, 0.01
WORST_LAG = 6
WOUNDED = 45
LASER_GLANCE = 10
"""The ticks between its looks at a laser."""
SIGNS = frozenset({"step", "dash", "shot", "charge", "reload", "heal", "throw", "ping"})


def new_awareness(skill: float, reaction_ms: int | None) -> Awareness:
    by_skill = round(SLOWEST + (FASTEST - SLOWEST) * skill)
    reaction = by_skill if reaction_ms is None else seconds(reaction_ms / 1000)
    lag = round(WORST_LAG * (1 - skill))
    return Awareness(Tracker(reaction, lag, WORST_AIM + (BEST_AIM - WORST_AIM) * skill))


class Senses:
    def __init__(self, state: PlayerState) -> None:
        self._arena, self._skill, self._dice = MAPS[state.map_id], state.manner.skill, state.dice
        self.known = state.awareness
        self.tracker = self.known.tracker
        self.reaction = self.tracker.reaction
        self.tick = 0
        self.target: EnemyView | None = None
        self.hazards: list[DeviceView] = []
        self.out_of_sight = 0
        """Ticks since the enemy was last seen."""

    def take_in(self, snapshot: Snapshot) -> None:
        known, tick = self.known, snapshot["tick"]
        self.tick = tick
        for event in snapshot["events"]:
            if event["who"] == "enemy" and event["kind"] in SIGNS:
                known.pending.append((tick + self.reaction, (event["x"], event["y"])))
                if event["kind"] in ("shot", "charge"):
                    known.shot_at = tick
        if (laser := snapshot["laser"]) and tick % LASER_GLANCE == 0:
            known.pending.append((tick + self.reaction, laser[:2]))
        while known.pending and known.pending[0][0] <= tick:
            _, place = known.pending.pop(0)
            if tick - self.tracker.last_seen > 20:
                known.sign, known.sign_tick = self._arena.grid.nearest_floor(*place), tick

        self.target = None
        if enemy := snapshot["enemy"]:
            self.tracker.see(tick, enemy["x"], enemy["y"], self._dice)
            if self.tracker.locked(tick):
                self.target, known.wounded = enemy, enemy["hp"] <= WOUNDED
                known.sign, known.sign_tick = (enemy["x"], enemy["y"]), tick
        elif snapshot["alert"] == "down":
            known.sign = None
        self.out_of_sight = tick - self.tracker.last_seen
        self.hazards = []
        for device in snapshot["devices"]:
            if self._notices(device):
                self.hazards.append(device)

    def _notices(self, device: DeviceView) -> bool:
        kind = device["kind"]
        if kind != "grenade" and (kind != "mine" or device["who"] == "player"):
            return False
        known = self.known
        if device["id"] not in known.noticed:
            # A warning ring cannot be missed; a small blinking light can.
            spotted = kind == "grenade" or self._dice.chance(0.1 + 0.6 * self._skill)
            known.noticed[device["id"]] = self.tick + self.reaction if spotted else -NEVER
        return self.tick >= known.noticed[device["id"]]
