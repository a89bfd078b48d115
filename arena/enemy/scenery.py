"""What the enemy makes of props."""

from __future__ import annotations

from arena.enemy.turn import Turn
from arena.maps.grid import between
from arena.rules import BLAST_RADIUS
from arena.world.command import FIRE

WORTH_A_SHOT = 90
"""How near a barrel the player must stand."""
TOO_NEAR = 120


def use_props(turn: Turn) -> None:
    """In a fight, keep off barrels and shoot one beside the player. Ring a bell to hide a heal."""
    mind, intent, target = turn.mind, turn.intent, turn.target
    for prop in turn.percept.props:
        at = prop.x, prop.y
        gap = intent.gap(at)
        if prop.kind == "bell":
            wanted = mind.cover is not None and not (target or turn.me.heal)
        elif target and gap < TOO_NEAR and not mind.cover:
            intent.circle(at, -1.0, 0.0)
            continue
        else:
            seen = mind.tracker.eye() if target else None
            wanted = bool(seen and gap > BLAST_RADIUS and between(at, seen) < WORTH_A_SHOT)
        if wanted and gap < turn.weapon.range and not turn.me.reload:
            mind.doing = f"shooting a {prop.kind}"
            intent.face(intent.bearing(at) + mind.tracker.wobble)
            intent.hold(FIRE)
            return
