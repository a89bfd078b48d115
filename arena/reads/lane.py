from __future__ import annotations

from typing import cast

from arena.conduct import opening_lane
from arena.craft.ground import in_lane, post_over
from arena.enemy.hunting import lie_in_wait, lob
from arena.enemy.mind import Play
from arena.enemy.turn import Turn
from arena.maps import lane_of
from arena.plan import Read
from arena.reads.spec import ReadSpec
from arena.record import LevelRecord
from arena.rules import seconds
from arena.terms import Point, Side

GATE_Y = 625
HOME_Y = 900
"""Below this line a player has not yet chosen a lane."""
WAIT = seconds(13)
STRIDE_AHEAD = 230


class OpeningLane(ReadSpec):
    kind = "lane"
    title = "Opening lane"
    counter = "It waits in that lane, with its laser showing."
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
        lead = turn.mind.lead
        if play.stage == "ready":
            turn.enter(play, "waiting")
        elif play.stage == "waiting":
            if lead and lead.tick == turn.tick:
                if lane_of(lead.at[0]) == play.read.value:
                    if lead.source in ("sight", "hit"):
                        turn.confirm(play, then="springing")
                elif lead.at[1] < HOME_Y and lead.source in ("sight", "hit", "hack"):
                    self._judge_stray(turn, play, lead.at)
            if play.stage == "waiting" and (turn.tick - play.since > WAIT or turn.target):
                turn.enter(play, "done")
        elif play.stage == "springing" and (turn.tick - play.since > 15 or not turn.me.grenades):
            turn.enter(play, "done")

    def act(self, turn: Turn, play: Play) -> bool:
        arena, lead = turn.arena, turn.mind.lead
        side = cast("Side", play.read.value)
        gate = in_lane(arena, side, GATE_Y)
        if play.stage == "springing":
            return lead is not None and lob(turn, arena.paths.along(lead.at, turn.position, 60))
        reach = min(turn.weapon.best_range, turn.level.sight - 60)
        post = post_over(arena, gate, reach, arena.enemy_spawn, in_lane(arena, side, 950))
        turn.mind.doing = f"waiting in the {side} lane"
        turn.mind.laser = lie_in_wait(turn, post, gate)
        if lead and lead.source == "step" and turn.tick - lead.tick < 10:
            if lane_of(lead.at[0]) == side:
                lob(turn, arena.paths.along(lead.at, post, STRIDE_AHEAD))
        return True

    def _judge_stray(self, turn: Turn, play: Play, at: Point) -> None:
        """Someone a step over the lane's edge has not flanked anyone."""
        gate = in_lane(turn.arena, cast("Side", play.read.value), GATE_Y)
        if abs(at[0] - gate[0]) > 500:
            turn.misread(play)
        else:
            turn.enter(play, "done")
