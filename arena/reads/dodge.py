from __future__ import annotations

from dataclasses import replace

from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.maps.grid import between
from arena.reads.spec import NEVER_MET, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import RUN_SPEED
from arena.terms import Point

LEAN = RUN_SPEED * 0.26
"""A dodge comes in starts and stops, so its mean speed is well under a run."""
FOLLOW_THROUGH = 0.45
"""The share of a dodge under way that is expected to go on."""
SAMPLE_TICKS = 24
SIDESTEP = 20
PROOF, DISPROOF = 2, -3
"""By how many volleys the read must be ahead to be confirmed, or behind to be a misread."""


class DodgeDirection(ReadSpec):
    kind = "dodge"
    title = "Dodge direction"
    habit = "your dodge"
    counted = "Dodged {value}{when} in {count} of {total} fights with a clear dodge."
    counter = "It fires gold tracers where you usually dodge, without a pause."
    answer = "Dodge the other way, or stand still."
    tell = "Its shots turn gold."
    con = "reverse_dodge"
    practice = Practice(
        "right",
        "It expects you to dodge right. Meet it, and keep stepping to your left while it fires.",
    )
    chance = 1 / 2
    rank = 55
    span = 5
    situational = True
    aims = True

    def value_in(self, seen: Observation) -> str | None:
        return seen.reflexes.dodge.side if seen.reflexes.dodge else None

    def hint(self, record: LevelRecord) -> str:
        if not record.of("contact"):
            return NEVER_MET
        if record.of("confirmed"):
            return "You dodged right, as it expected. Face it, and step to your left."
        return "It takes three volleys. Stay in its sight, hold your fire and keep going left."

    def watch(self, turn: Turn, play: Play) -> None:
        target, me = turn.target, turn.me
        if target is None:
            play.spot = None
            return
        at = target.x, target.y
        way_x, way_y = _usual_way(turn, play, at)
        room = _room(turn, at, (way_x, way_y))
        dx, dy = turn.mind.tracker.course()
        speed = room * (LEAN + FOLLOW_THROUGH * max(dx * way_x + dy * way_y, 0))
        turn.expected = way_x * speed, way_y * speed
        me.marked = True
        wary = play.con in turn.mind.wary_of
        if turn.mind.rules.trusts_dodge_read and play.tally >= 0 and (wary or not play.misreads):
            turn.keep_firing()  # It is sure of its aim until a dodge goes against it.
        if play.spot is None:
            if me.cooldown or me.charge:
                turn.announce(play)
                turn.enter(play, play.stage, at)
        elif turn.tick - play.since >= SAMPLE_TICKS:
            moved = (at[0] - play.spot[0]) * way_x + (at[1] - play.spot[1]) * way_y
            if moved > SIDESTEP:
                play.tally += 1
            elif moved < -SIDESTEP or between(at, play.spot) < SIDESTEP:
                # With a wall in the way, not dodging there proves nothing.
                play.tally -= _room(turn, play.spot, (way_x, way_y)) == 1
            play.spot = None
            if not DISPROOF < play.tally < PROOF:
                (turn.note_right if play.tally > 0 else turn.misread)(play, "ready")
                if wary and play.tally < 0:
                    _turn_round(play)
                play.tally = 0


def _turn_round(play: Play) -> None:
    """Expect the other side for the rest of the level, where an unwary enemy would give up."""
    play.read = replace(play.read, value="left" if play.read.value == "right" else "right")
    play.retired, play.active = False, True


def _usual_way(turn: Turn, play: Play, at: Point) -> Point:
    """The unit vector of the usual dodge, for a player who faces the enemy."""
    scale = (1 if play.read.value == "right" else -1) / (between(turn.position, at) or 1.0)
    return (at[1] - turn.me.y) * scale, (turn.me.x - at[0]) * scale


def _room(turn: Turn, at: Point, way: Point) -> float:
    """How much of a dodge fits before a wall, 0 to 1."""
    for quarters, far in enumerate((40, 60, 80), 1):
        if turn.arena.grid.blocked(at[0] + way[0] * far, at[1] + way[1] * far):
            return quarters / 4
    return 1.0
