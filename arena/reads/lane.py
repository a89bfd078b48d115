from __future__ import annotations

from typing import cast

from arena.conduct import opening_lane
from arena.craft.ground import in_lane, post_over
from arena.enemy.hunting import lie_in_wait, lob
from arena.enemy.mind import Lead, Play
from arena.enemy.turn import Turn
from arena.maps import lane_of
from arena.plan import Read
from arena.reads.spec import ReadSpec
from arena.record import LevelRecord
from arena.rules import REACTION_TICKS, seconds
from arena.terms import Side

GATE_Y = 625
HOME_Y = 900
"""Below this line a player has not yet chosen a lane."""
FLANK = 500
"""Someone a step over the lane's edge has not flanked anyone."""
WAIT = seconds(13)
SPRING = seconds(1.5)
STRIDE_AHEAD = 140
"""How far a runner gets while the enemy reacts to a step, and they to its grenade."""


class OpeningLane(ReadSpec):
    kind = "lane"
    title = "Opening lane"
    counter = "It waits in that lane with its laser showing and a grenade in hand."
    answer = "Take another lane and flank it."
    chance = 1 / 3
    rank = 40
    opening = True
    levels = ("kill", "breach", "reckoning")

    def observe(self, record: LevelRecord) -> str | None:
        return opening_lane(record)

    def evidence(self, read: Read) -> str:
        return f"Opened by the {read.value} lane in {read.count} of {read.total} fights."

    def taunt(self, read: Read) -> str:
        return f"The {read.value} lane, {read.count} times out of {read.total}. I'll be there."

    def watch(self, turn: Turn, play: Play) -> None:
        lead, waited = turn.mind.lead, turn.tick - play.since
        if play.stage == "ready":
            turn.enter(play, "waiting")
        elif play.stage == "waiting":
            if lead and lead.tick == turn.tick and lead.source in ("sight", "hit", "hack"):
                _judge(turn, play, lead)
            elif waited > WAIT:
                turn.enter(play, "done")
        elif play.stage == "springing" and (waited > SPRING or not turn.me.grenades):
            turn.enter(play, "done")

    def act(self, turn: Turn, play: Play) -> bool:
        arena, lead, target = turn.arena, turn.mind.lead, turn.target
        if play.stage == "springing":
            if target is None:
                return False
            dx, dy = turn.mind.tracker.course()
            return lob(
                turn, (target.x + dx * REACTION_TICKS / 2, target.y + dy * REACTION_TICKS / 2)
            )
        side = cast("Side", play.read.value)
        gate = in_lane(arena, side, GATE_Y)
        reach = min(turn.weapon.best_range, turn.level.sight - 60)
        post = post_over(arena, gate, reach, arena.enemy_spawn, in_lane(arena, side, 950))
        turn.mind.doing = f"waiting in the {side} lane"
        turn.mind.laser = lie_in_wait(turn, post, gate)
        fresh_step = lead and lead.source == "step" and turn.tick - lead.tick < 6
        if lead and fresh_step and lane_of(lead.at[0]) == side and not turn.percept.player:
            lob(turn, arena.paths.along(lead.at, post, STRIDE_AHEAD))
        return True


def _judge(turn: Turn, play: Play, lead: Lead) -> None:
    (x, y), side = lead.at, cast("Side", play.read.value)
    if lane_of(x) == side:
        turn.confirm(play, then="springing")
    elif y < HOME_Y and abs(x - in_lane(turn.arena, side, GATE_Y)[0]) > FLANK:
        turn.misread(play)
    else:
        turn.enter(play, "done")
