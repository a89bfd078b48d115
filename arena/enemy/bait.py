"""What the enemy does on hearing the click of an empty gun."""

from __future__ import annotations

from arena.enemy.fighting import press
from arena.enemy.turn import Turn
from arena.rules import seconds
from arena.steering.tracker import NEVER

TEMPTED = seconds(3)
COMMITTED = seconds(0.2)
"""A shot any sooner than this after the click gives the trick away."""
THROWN = seconds(1.3)


def bite(turn: Turn) -> bool:
    """Come straight on. If the gun then fires after all, that throws it."""
    mind = turn.mind
    if turn.heard("click"):
        mind.baited_at = turn.tick
    since = turn.tick - mind.baited_at
    if since > TEMPTED:
        return False
    if turn.heard("shot", "charge"):
        mind.baited_at = NEVER
        if since >= COMMITTED:
            mind.stunned_until = turn.tick + THROWN
        return False
    mind.doing = "pushing on a click"
    press(turn)
    return True
