"""How the enemy finds a player that it cannot see."""

from __future__ import annotations

from functools import cache
from math import sin

from arena.enemy.belief import best_place
from arena.enemy.state import Lead, Trap
from arena.enemy.turn import Turn
from arena.levels.kinds import KINDS
from arena.maps import ArenaMap
from arena.rules import BLAST_RADIUS, GRENADE_FUSE, REACTION_TICKS, THROW_RANGE, seconds
from arena.steering.positions import LANE_ENTRY_Y, in_lane, post_over
from arena.terms import Point, Side, Stance
from arena.world.command import DASH, FIRE, GRENADE

PATIENCE: dict[Stance, int] = {"rush": 0, "hold": seconds(1.3), "kite": 0}
"""How long it covers the place where the player vanished before it goes after them."""
LURES = ("shot", "step")
LISTENS_FOR = seconds(3)
"""How long after such a noise it holds still, if it does not come to them."""
FIRST_SEARCH_Y = 600
GUARD_LEASH = 520
FLUSH_CHANCE = 0.006
HOLDERS_FLUSH_CHANCE = 0.05
SHORTEST_LOB, LONGEST_LOB = BLAST_RADIUS + 25, THROW_RANGE - 1
TRAP_TICKS = seconds(3)
"""For how long after it leaves its post a first hit is still an ambush."""


def pursue(turn: Turn) -> bool:
    """Follow up the last sight or sound of the player."""
    mind, lead = turn.mind, turn.mind.lead
    if lead is None or lead.followed:
        return False
    mind.opened = True
    gap, age = turn.intent.gap(lead.at), turn.tick - lead.tick
    if gap < 45:
        lead.followed = True
        return False
    mind.doing = "closing in" if lead.source == "sight" else "checking a noise"
    waiting = age < _wait_before_following(turn, lead)
    if not waiting:
        turn.intent.go(lead.at)
    if mind.rules.hunts_carrier and lead.source == "extract" and gap > turn.level.sight:
        turn.intent.hold(DASH)
    if gap < turn.level.sight + 100:
        turn.intent.watch(lead.at)
    keen = waiting and mind.stance == "hold" and mind.rules.holds_with_grenade
    chance = HOLDERS_FLUSH_CHANCE if keen else FLUSH_CHANCE
    if lead.source == "sight" and age < seconds(2) and mind.dice.chance(chance):
        lob(turn, lead.at)
    return True


def _wait_before_following(turn: Turn, lead: Lead) -> float:
    mind = turn.mind
    if lead.source == "sight":
        return PATIENCE[mind.stance] * (1.5 - mind.aggression) + mind.technique.patience
    suspect = lead.source in LURES and turn.intent.gap(lead.at) < turn.level.sight
    return LISTENS_FOR if suspect and not mind.technique.comes_to_noise else 0


def guard(turn: Turn, side: Side | None = None, read: str = "") -> bool:
    """Extraction: keep to one exit until the player shows, or another exit's alarm sounds."""
    if KINDS[turn.level.kind].objective != "core":
        return False
    mind, arena, lead = turn.mind, turn.arena, turn.mind.lead
    side = side or mind.side
    if lead and not lead.followed:
        if lead.source in ("extract", "ping"):
            return False
        if lead.source != "core" and turn.intent.gap(lead.at) < GUARD_LEASH:
            return False
    mind.doing = f"guarding the {side} exit"
    post, approach = guard_post(arena, side, turn.weapon.best_range)
    lie_in_wait(turn, post, approach, read)
    return True


@cache
def guard_post(arena: ArenaMap, side: Side, reach: int) -> tuple[Point, Point]:
    """Where to guard an exit from, and the point on the way to it to cover."""
    door = arena.exits[side]
    approach = arena.paths.along(door, in_lane(arena, side, LANE_ENTRY_Y), reach + 60)
    return post_over(arena, approach, reach, door, arena.core), approach


def search(turn: Turn) -> bool:
    """Go to the planned place or side first, then wherever the player is likeliest to be."""
    mind = turn.mind
    mind.doing = "searching"
    if not mind.opened:
        first = mind.first_stop or in_lane(turn.arena, mind.side, FIRST_SEARCH_Y)
        mind.opened = turn.intent.gap(first) < 80
        turn.intent.go(first)
        return True
    if mind.destination is None:
        mind.destination = best_place(turn.arena, mind.belief, turn.me)
    turn.intent.go(mind.destination)
    turn.intent.face(turn.intent.bearing(mind.destination) + 0.7 * sin(turn.tick / 12))
    return True


def lie_in_wait(turn: Turn, post: Point, watched: Point, read: str = "") -> bool:
    """Take up a post and cover a point from it. True once it is there."""
    gap, lead = turn.intent.gap(post), turn.mind.lead
    if gap > 20:
        turn.intent.go(post)
    elif turn.mind.rules.sets_traps and not turn.target:
        turn.mind.trap = Trap(turn.tick + TRAP_TICKS, turn.me.hp + turn.me.shield, read)
    if lead and turn.tick - lead.tick < seconds(1) and lead.source not in ("core", "beacon"):
        turn.intent.watch(lead.at)
    elif gap < 200:
        turn.intent.watch(watched)
    return gap <= 20


def fire_blind(turn: Turn, within: int) -> bool:
    """Fire at the last sign of an unseen player, if it is that fresh and in the open."""
    lead, me = turn.mind.lead, turn.me
    if turn.percept.player or lead is None or turn.tick - lead.tick > within or me.reload:
        return False
    if me.heal or not turn.arena.grid.sees(me.x, me.y, *lead.at, turn.weapon.range):
        return False
    turn.mind.doing = "firing blind"
    turn.intent.go(lead.at)
    turn.intent.face(turn.intent.bearing(lead.at) + turn.mind.tracker.wobble)
    turn.intent.hold(FIRE)
    return True


def lob(turn: Turn, target: Point) -> bool:
    """Throw the grenade, if there is one and the target is neither too far nor too near."""
    if not (turn.me.grenades and BLAST_RADIUS < turn.intent.gap(target) <= THROW_RANGE):
        return False
    turn.intent.throw(GRENADE, target)
    return True


def lob_ahead(turn: Turn) -> bool:
    """Throw the grenade to where the player in sight will be when they notice it.

    Knowing their footwork, it throws to where they will be when it bursts.
    """
    target = turn.target
    if target is None or not turn.me.grenades:
        return False
    if turn.footwork is None:
        (dx, dy), ticks = turn.mind.tracker.course(), REACTION_TICKS / 2
        return lob(turn, (target.x + dx * ticks, target.y + dy * ticks))
    (x, y), gap = turn.position, turn.intent.gap((target.x, target.y)) or 1.0
    reach = max(gap - turn.footwork.advance(target.weapon, gap, GRENADE_FUSE), SHORTEST_LOB)
    if reach < LONGEST_LOB + BLAST_RADIUS / 2:
        reach = min(reach, LONGEST_LOB)  # Any further, it keeps the grenade for a better chance.
    return lob(turn, (x + (target.x - x) * reach / gap, y + (target.y - y) * reach / gap))
