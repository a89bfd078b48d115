from __future__ import annotations

from arena.enemy.hunting import lie_in_wait, lob, lob_ahead
from arena.enemy.state import Lead, Play
from arena.enemy.turn import Turn
from arena.maps import ArenaMap, lane_of
from arena.reads.spec import Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import TIME_LIMIT, seconds
from arena.steering.positions import ambush, in_lane
from arena.terms import Point, Side
from arena.weapons import Weapon

GATE_Y = 625
HOME_Y = 900
"""Below this line a player has not yet chosen a lane."""
FLANK = 500
"""Someone a step over the lane's edge has not flanked anyone."""
WAIT = seconds(13)
SPRING = seconds(10)
JUST_DUCKED = range(2, 12)
"""Ticks since the player was last in sight."""
REACH = 0.55
"""The share of its weapon's range at which it wants the player to come into view."""


class OpeningLane(ReadSpec):
    kind = "lane"
    title = "Opening lane"
    habit = "your opening"
    counted = "Opened by the {value} lane in {count} of {total} fights."
    counter = "It waits in the lane that it expects, with its laser showing and a grenade in hand."
    answer = "Take another lane and flank it."
    tell = "A gold laser lies across the lane."
    con = "flank"
    practice = Practice(
        "left",
        "It waits in the left lane. Go up the right lane, and hack the terminal there.",
        patience=TIME_LIMIT,
    )
    chance = 1 / 3
    rank = 40
    opening = True
    objectives = ("enemy", "terminals")

    def value_in(self, seen: Observation) -> str | None:
        return seen.lane

    def post(self, arena: ArenaMap, side: Side, weapon: Weapon, sight: int) -> tuple[Point, Point]:
        return ambush(arena, side, round(weapon.range * REACH), sight)

    def hint(self, record: LevelRecord) -> str:
        if record.of("confirmed"):
            return "You took the lane that it expected. Go up the right one."
        if "lost" in record.marks:
            return "It noticed you before you were round it. Keep to the far right."
        return "It never knew that you were round it. Hack the right terminal, so that it hears."

    def watch(self, turn: Turn, play: Play) -> None:
        lead, waited = turn.mind.lead, turn.tick - play.since
        if play.stage == "ready":
            turn.enter(play, "waiting")
        elif play.stage == "waiting":
            if lead and lead.tick == turn.tick and _telling(turn, play, lead):
                _judge(turn, play, lead)
            elif waited > WAIT:
                turn.enter(play, "done")
        elif play.stage == "springing" and (waited > SPRING or not turn.me.grenades):
            turn.enter(play, "done")

    def act(self, turn: Turn, play: Play) -> bool:
        if play.stage == "springing":
            return _spring(turn)
        side = play.side
        post, gate = self.post(turn.arena, side, turn.weapon, turn.level.sight)
        turn.mind.doing = f"waiting in the {side} lane"
        turn.mind.laser = lie_in_wait(turn, post, gate, self.kind)
        return True


def _spring(turn: Turn) -> bool:
    """Throw the grenade at first sight or, if it is holding ground, after a player who ducks."""
    lead = turn.mind.lead
    if turn.target:
        return turn.mind.stance != "hold" and lob_ahead(turn)
    if lead is None or lead.source != "sight":
        return False
    return turn.tick - lead.tick in JUST_DUCKED and lob(turn, lead.at)


def _telling(turn: Turn, play: Play, lead: Lead) -> bool:
    """Whether a sign of the player settles the read. Once wary, any noise on its flank does."""
    wary = play.con in turn.mind.wary_of
    return lead.source in ("sight", "hit", "hack") or (wary and _flanked(turn, play, lead))


def _judge(turn: Turn, play: Play, lead: Lead) -> None:
    if lane_of(lead.at[0]) == play.read.value:
        turn.confirm(play, then="springing")
    elif _flanked(turn, play, lead):
        turn.misread(play)
    else:
        turn.enter(play, "done")


def _flanked(turn: Turn, play: Play, lead: Lead) -> bool:
    (x, y), side = lead.at, play.side
    return y < HOME_Y and abs(x - in_lane(turn.arena, side, GATE_Y)[0]) > FLANK
