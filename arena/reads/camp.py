from __future__ import annotations

from arena.enemy.hunting import lob
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.maps import MAPS, lane_of
from arena.maps.grid import between, cell_at, centre_of, distance
from arena.plan import Read
from arena.reads.spec import NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import GRENADE_FUSE, seconds
from arena.terms import Point

SAME_SPOT = 130
FLUSHED_WITHIN = 420
SETTLING = seconds(5)
"""The time that a camper needs to get there."""


class CampingSpot(ReadSpec):
    kind = "camp"
    title = "Camping spot"
    habit = "your favourite corner"
    counter = "It lobs a grenade at the spot. A ring warns you."
    answer = "Be somewhere else, and leave a decoy there."
    tell = "A warning ring appears on your usual spot."
    con = "flank"
    practice = Practice(
        "475,1075",
        "It will grenade the spot where you start. Run to the bottom right corner, and wait.",
        start=(475, 1075),
        patience=seconds(8),
    )
    chance = 0.2
    rank = 30
    opening = True
    per_map = True
    objectives = ("enemy", "terminals")

    def value_in(self, seen: Observation) -> str | None:
        if seen.wait is None:
            return None if seen.first_contact is None else NOT_THIS_TIME
        x, y = centre_of(cell_at(*seen.wait.spot))
        return f"{x:.0f},{y:.0f}"

    def agrees(self, value: str, observation: str) -> bool:
        return between(_place(value), _place(observation)) <= SAME_SPOT

    def evidence(self, read: Read) -> str:
        return f"Camped {_where(read)} in {read.count} of {read.total} {_map(read)}fights."

    def hint(self, record: LevelRecord) -> str:
        if record.of("confirmed"):
            return "You were still near the spot. Go all the way to the bottom right corner."
        return "It saw you before it threw. Keep along the bottom wall, out of its sight."

    def watch(self, turn: Turn, play: Play) -> None:
        spot, lead = _place(play.read.value), turn.mind.lead
        if play.stage == "ready":
            turn.enter(play, "stalking")
        elif play.stage == "stalking":
            elsewhere = lead is not None and between(lead.at, spot) > FLUSHED_WITHIN
            if not turn.me.grenades:
                turn.enter(play, "thrown")
            elif turn.target and distance(turn.target.x, turn.target.y, *spot) > SAME_SPOT:
                turn.enter(play, "done")
            elif elsewhere and turn.heard("hit", "hack"):
                turn.misread(play)
        elif play.stage == "thrown":
            if lead and lead.tick > play.since and lead.source != "shot":
                if between(lead.at, spot) <= FLUSHED_WITHIN:
                    turn.confirm(play)
                else:
                    turn.misread(play)
            elif turn.tick - play.since > GRENADE_FUSE and turn.intent.gap(spot) < 90:
                turn.misread(play)

    def act(self, turn: Turn, play: Play) -> bool:
        spot = turn.arena.grid.nearest_floor(*_place(play.read.value))
        turn.mind.doing = "grenading your camping spot"
        if play.stage == "stalking":
            in_place = turn.tick - play.since >= SETTLING or turn.target is not None
            if in_place and lob(turn, spot):
                return True
            if turn.target:
                return False
            if turn.intent.gap(spot) > 440:
                turn.intent.go(spot)
            elif in_place:
                turn.intent.circle(spot, -1.0, 0.0)
            return True
        if turn.target:
            return False
        if turn.tick - play.since > GRENADE_FUSE or turn.intent.gap(spot) > 230:
            turn.intent.go(spot)
        turn.intent.watch(spot)
        return True


def _place(value: str) -> Point:
    x, y = value.split(",")
    return float(x), float(y)


def _where(read: Read) -> str:
    arena, spot = MAPS.get(read.map_id or ""), _place(read.value)
    if arena is None:
        return f"in the {lane_of(spot[0])} lane"
    return f"by {arena.place_at(*spot).name}"


def _map(read: Read) -> str:
    return f"{MAPS[read.map_id].name} " if read.map_id in MAPS else ""
