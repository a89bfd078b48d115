"""How the enemy fights a player that it can see."""

from __future__ import annotations

from arena.enemy.hunting import lob_ahead
from arena.enemy.turn import Turn
from arena.terms import Point, Stance
from arena.world.command import DASH, FIRE, MINE

RANGE_BY_STANCE: dict[Stance, float] = {"rush": 0.7, "hold": 1.0, "kite": 1.2}
CROWDED = 0.5
"""The share of its wanted range inside which a kiting enemy dashes clear."""
SLACK = 35
IN_RANGE = 0.9
"""The share of its weapon's range inside which it fires."""
DASH_CHANCE = 0.04
PURPOSEFUL = 4
"""The speed, towards it or away, of a player who means to change the range."""
NEAR = 300
ARMS_LENGTH = 220
"""Any nearer, a dash would carry it into the player and a grenade would hurt it too."""
BURST = 40
"""The mean length of a burst, in ticks."""
BETWEEN_BURSTS, HESITATION = 20, 75
ABOUT_TO_FIRE = 9
"""A railgun with fewer ticks of charge left than this is worth a dash."""
PRESSING_RANGE = 0.8
"""The share of its best range to which it closes on a player who cannot shoot back."""


def fight(turn: Turn) -> bool:
    target, mind = turn.target, turn.mind
    if target is None:
        return False
    mind.doing = "fighting"
    wanted = turn.weapon.best_range * RANGE_BY_STANCE[mind.stance] * (1.15 - 0.3 * mind.aggression)
    wanted = max(wanted, mind.rules.closest[mind.stance])
    if mind.technique.range != 1.0:
        # No technique takes it out to where it would stop short of firing.
        furthest = max(wanted, turn.weapon.range * IN_RANGE - SLACK)
        wanted = min(wanted * mind.technique.range, furthest)
    if turn.me.reload and mind.stance == "kite":
        wanted += 150
    keep_range(turn, min(wanted, turn.level.sight * 0.85))
    gap = turn.intent.gap((target.x, target.y))
    crowded = mind.stance == "kite" and gap < wanted * CROWDED
    urgent = crowded or gap > turn.weapon.range or 0 < target.charge < ABOUT_TO_FIRE
    if urgent and mind.dice.chance(DASH_CHANCE):
        turn.intent.hold(DASH)
    open_fire(turn)
    if mind.technique.dash or mind.technique.grenade:
        _riposte(turn, (target.x, target.y), gap)
    return True


def _riposte(turn: Turn, at: Point, gap: float) -> None:
    """Dash or use the grenade, if the player is doing what its technique waits for."""
    technique, (dx, dy) = turn.mind.technique, turn.mind.tracker.course()
    closing = (dx * (turn.me.x - at[0]) + dy * (turn.me.y - at[1])) / (gap or 1.0)
    pressed = closing > PURPOSEFUL and gap < NEAR
    if not turn.me.dash_wait:
        if technique.dash == "out" and pressed:
            turn.intent.circle(at, -1.0, 0.0)
            turn.intent.hold(DASH)
        elif technique.dash == "in" and closing < -PURPOSEFUL and gap > ARMS_LENGTH:
            turn.intent.circle(at, 1.0, 0.0)
            turn.intent.hold(DASH)
        elif technique.dash == "aside" and turn.heard("hit"):
            turn.intent.hold(DASH)
    if technique.grenade == "mine" and pressed and turn.me.grenades:
        turn.intent.tap(MINE)
    elif technique.grenade == "thrown" and gap > ARMS_LENGTH:
        lob_ahead(turn)


def keep_range(turn: Turn, wanted: float) -> None:
    """Close or give ground to the wanted distance, weaving on the way."""
    mind, target = turn.mind, turn.target
    if target is None:
        return
    if turn.tick >= mind.strafe_until:
        mind.strafe = mind.dice.pick((-1, -1, 0, 1, 1)) * mind.technique.pace
        mind.strafe_until = turn.tick + mind.dice.ticks(*mind.technique.beat)
    at = target.x, target.y
    spare = turn.intent.gap(at) - wanted
    inward = 1.0 if spare > SLACK else -0.8 if spare < -SLACK else 0.0
    if not turn.intent.circle(at, inward, mind.strafe * (0.7 if inward > 0 else 1.0)):
        mind.strafe = -mind.strafe


def open_fire(turn: Turn) -> None:
    """Aim at the player, if in sight, and shoot when it is worth it. The legs stay free."""
    mind, me, weapon, target = turn.mind, turn.me, turn.weapon, turn.target
    if target is None:
        return
    turn.intent.face(mind.tracker.aim(me.x, me.y, weapon, turn.expected))
    just_fired = me.cooldown == weapon.cooldown and turn.tick >= mind.next_burst
    if just_fired and mind.dice.chance((weapon.cooldown + weapon.charge) / BURST):
        pause = HESITATION if turn.hesitant else BETWEEN_BURSTS
        mind.next_burst = turn.tick + weapon.cooldown + pause
    if turn.tick < mind.sure_until:
        turn.keep_firing()
    in_range = turn.intent.gap((target.x, target.y)) <= weapon.range * IN_RANGE
    if in_range and not me.reload and turn.tick >= mind.next_burst:
        turn.intent.hold(FIRE)


def press(turn: Turn) -> None:
    """Against a player who cannot shoot back: come straight on, and empty the magazine."""
    mind, wanted = turn.mind, turn.weapon.best_range * PRESSING_RANGE
    if mind.lead is None:
        return
    gap = turn.intent.gap(mind.lead.at)
    if gap > wanted or not turn.target:
        turn.intent.go(mind.lead.at)
    if gap > wanted + 130:
        turn.intent.hold(DASH)
    turn.intent.watch(mind.lead.at)
    turn.keep_firing()
    open_fire(turn)
