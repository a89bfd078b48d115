"""How the enemy keeps itself alive."""

from __future__ import annotations

from arena.enemy.fighting import open_fire
from arena.enemy.turn import Turn
from arena.rules import BLAST_RADIUS, HEAL_HP, MAX_HP, seconds
from arena.steering.positions import cover_from
from arena.world.command import DASH, HEAL, RELOAD

BREATHER = seconds(2.5)
LULL = seconds(1.5)


def evade(turn: Turn) -> bool:
    """Get clear of a grenade."""
    danger = turn.mind.danger
    if not danger or turn.tick > danger[1] or turn.intent.gap(danger[0]) > BLAST_RADIUS + 20:
        return False
    turn.mind.doing = "dodging a grenade"
    turn.intent.circle(danger[0], -1.0, 0.2)
    if danger[1] - turn.tick < 8:
        turn.intent.hold(DASH)
    open_fire(turn)
    return True


def recover(turn: Turn) -> bool:
    """When badly hurt, break off and heal; in a lull, patch up where it stands."""
    mind, me = turn.mind, turn.me
    if me.heal and not turn.target:
        mind.doing = "healing"
        if mind.lead:
            turn.intent.watch(mind.lead.at)
        return True
    if not me.medkits or me.hp > MAX_HP - HEAL_HP or turn.tick < mind.brave_until or not mind.lead:
        mind.cover = None
        return False

    enough = 45 - 25 * mind.aggression + mind.technique.breaks_off
    if mind.cover is None and turn.target and me.hp <= enough:
        mind.cover = cover_from(turn.arena, turn.position, mind.lead.at)
        if mind.cover is None:
            mind.brave_until = turn.tick + seconds(1)
    if mind.cover and turn.intent.gap(mind.cover) > 20:
        mind.doing = "taking cover"
        turn.intent.go(mind.cover)
        turn.intent.watch(mind.lead.at)
        open_fire(turn)
        return True
    if turn.target:
        if mind.cover:
            mind.brave_until = turn.tick + seconds(3)
        return False
    if mind.cover or turn.tick - mind.tracker.last_seen > BREATHER:
        turn.intent.tap(HEAL)
        if not me.charge:
            mind.brave_until = turn.tick + seconds(3) if not me.held & HEAL else 0
        return True
    return False


def top_up(turn: Turn) -> None:
    quiet = turn.tick - turn.mind.tracker.last_seen > LULL
    if quiet and turn.me.ammo * 2 <= turn.weapon.magazine and not turn.me.reload:
        turn.intent.tap(RELOAD)
