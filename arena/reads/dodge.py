from __future__ import annotations

from arena.enemy.mind import Play
from arena.enemy.turn import Turn
from arena.grid import distance
from arena.plan import Read
from arena.reads.spec import NOT_THIS_TIME, ReadSpec
from arena.record import LevelRecord
from arena.rules import RUN_SPEED
from arena.terms import Point

EXPECTED_SPEED = RUN_SPEED * 0.6
SAMPLE_TICKS = 24
SIDESTEP = 20
PROOF = 3
"""By how many volleys the read must be ahead, or behind, to be judged."""


class DodgeDirection(ReadSpec):
    kind = "dodge"
    title = "Dodge direction"
    counter = "Gold tracers fly where you usually dodge."
    answer = "Dodge the other way, or stand still."
    chance = 1 / 2
    rank = 50

    def observe(self, record: LevelRecord) -> str | None:
        dodges = [moment.note for moment in record.of("dodge")]
        if len(dodges) < 2:
            return None
        for side in ("left", "right"):
            if dodges.count(side) >= 0.6 * len(dodges):
                return side
        return NOT_THIS_TIME

    def evidence(self, read: Read) -> str:
        return f"Dodged {read.value} under fire in {read.count} of {read.total} fights."

    def taunt(self, read: Read) -> str:
        return f"You flinch {read.value}. {read.count} fights out of {read.total}."

    def watch(self, turn: Turn, play: Play) -> None:
        target, me = turn.target, turn.me
        if target is None:
            play.spot = None
            return
        at = target.x, target.y
        way_x, way_y = _usual_way(turn, play, at)
        turn.expected = way_x * EXPECTED_SPEED, way_y * EXPECTED_SPEED
        turn.mind.marked = True
        if play.spot is None:
            if me.cooldown or me.charge:
                turn.announce(play)
                turn.enter(play, play.stage, at)
        elif turn.tick - play.since >= SAMPLE_TICKS:
            moved = (at[0] - play.spot[0]) * way_x + (at[1] - play.spot[1]) * way_y
            pinned = turn.arena.grid.blocked(at[0] + way_x * 50, at[1] + way_y * 50)
            play.spot = None
            play.tally += 1 if moved > SIDESTEP else 0 if pinned else -1
            if abs(play.tally) >= PROOF:
                (turn.confirm if play.tally > 0 else turn.misread)(play, "ready")
                play.tally = 0


def _usual_way(turn: Turn, play: Play, at: Point) -> Point:
    """The unit vector of the usual dodge, for a player who faces the enemy."""
    scale = (1 if play.read.value == "right" else -1) / (distance(*turn.position, *at) or 1.0)
    return (at[1] - turn.me.y) * scale, (turn.me.x - at[0]) * scale
