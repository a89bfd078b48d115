from __future__ import annotations

from math import atan2

from arena.enemy.turn import Turn
from arena.maps import lane_of
from arena.maps.grid import cell_at, centre_of, distance
from arena.maps.zones import ZONE_COLUMNS
from arena.perks.perk import Cue, Perk, PerkTick
from arena.rules import WORLD_WIDTH, seconds
from arena.terms import SIDES, Side
from arena.world.command import DECOY, to_aim
from arena.world.movement import slide
from arena.world.state import Device, Event

LASTS = seconds(10)
TAKES = 40
PACE = 5.0
STEP_EVERY = 12


class Double(Perk):
    name = "double"
    title = "Double"
    text = "Your decoy looks like you, and walks your usual lane."
    control = "decoy"
    counter = "It knows the double by its even stride, and does not fire on it."

    def work(self, now: PerkTick) -> None:
        if thrown := now.thrown("decoy"):
            thrown.x, thrown.y = centre_of(cell_at(thrown.x, thrown.y))
            thrown.figure, thrown.timer, thrown.aim = TAKES, LASTS, now.me.aim
            now.carried.count = SIDES.index(_usual_lane(now) or lane_of(thrown.x))
            now.take_effect(at=(thrown.x, thrown.y))
        elif (decoy := now.decoy) and decoy.figure:
            _walk(now, decoy, SIDES[now.carried.count])

    def use(self, cue: Cue) -> None:
        at = cue.lurking(150, 600) or cue.in_sight(250, 600)
        if at and cue.snapshot["kit"]["decoys"]:
            cue.intent.throw(DECOY, cue.toward(at, 0.5))

    def answer(self, turn: Turn) -> bool:
        if turn.target and turn.target.figure and any(turn.mind.tracker.course()):
            turn.mind.exposed = turn.target.figure
        return False


def _usual_lane(now: PerkTick) -> Side | None:
    """By the enemy's own heatmap. A shadow's owner is not the player, so it has none."""
    heat = now.plan.heatmaps.get(now.arena.id) if now.me.who == "player" else None
    if not heat:
        return None
    by_lane = dict.fromkeys(SIDES, 0)
    for zone, warmth in enumerate(heat):
        # Everyone starts in the centre, so only the far half tells lanes apart.
        if zone < len(heat) // 2:
            by_lane[lane_of((zone % ZONE_COLUMNS + 0.5) * WORLD_WIDTH / ZONE_COLUMNS)] += warmth
    usual = max(SIDES, key=by_lane.__getitem__)
    return usual if by_lane[usual] else None


def _walk(now: PerkTick, double: Device, lane: Side) -> None:
    goal = now.arena.terminals[lane]
    if distance(double.x, double.y, *goal) < PACE:
        return
    dx, dy = now.arena.paths.heading(double.x, double.y, goal)
    slide(double, dx * PACE, dy * PACE, now.arena.grid)
    double.aim = to_aim(atan2(dy, dx))
    if double.timer % STEP_EVERY == 0:
        now.world.events.append(Event("step", double.who, double.x, double.y))
