from __future__ import annotations

from arena.enemy.fighting import IN_RANGE, fight
from arena.enemy.perception import in_view
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.levels.definitions import LevelSpec
from arena.plan import Read
from arena.reads.spec import NEVER_MET, NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import BLAST_RADIUS, MINE_TRIGGER, seconds
from arena.terms import Point
from arena.twists import PLAIN, TWISTS
from arena.world.command import FIRE

LAYS = "lays"
IN_THE_WAY = 320
"""It leaves a mine that is further off than this, since shooting it would give it away."""
BERTH = MINE_TRIGGER + 50
CLEAR = BLAST_RADIUS + 10
PATIENCE = seconds(4)
"""How long it spends on a mine that it cannot get a safe shot at."""


class LayingMines(ReadSpec):
    kind = "mines"
    title = "Laying mines"
    habit = "your mines"
    counted = "Laid a mine in {count} of {total} fights."
    counter = "It watches the floor, keeps off your mine and shoots it."
    answer = "Throw the grenade at it instead."
    tell = "It stops short of your mine, and fires gold shots at it."
    con = "no_mine"
    practice = Practice(
        LAYS,
        "It is watching the floor for a mine. Meet it, and throw your grenade at it.",
        one_throw=True,
    )
    chance = 1 / 3
    rank = 8

    def value_in(self, seen: Observation) -> str | None:
        if seen.thrown is None or not _has_grenades(seen.record.twist):
            return None
        return LAYS if "mine" in seen.thrown else NOT_THIS_TIME

    def hint(self, record: LevelRecord) -> str:
        thrown = {moment.note for moment in record.of("throw")}
        if "mine" in thrown:
            return "You laid a mine, as it expected. Throw the grenade instead."
        if "grenade" in thrown:
            return "It did not see that one land. Get closer, and aim at its feet."
        return "You kept your grenade. Aim at it, and throw." if record.of("contact") else NEVER_MET

    def fits(self, read: Read, level: LevelSpec, map_id: str | None, twist: str = "") -> bool:
        return super().fits(read, level, map_id, twist) and _has_grenades(twist)

    def watch(self, turn: Turn, play: Play) -> None:
        """The first use of a grenade settles the bet. Right or wrong, it goes on minding mines."""
        _follow_nearest(turn, play)
        if play.stage == "ready" and not play.spot and turn.percept.grenades:
            turn.enter(play, "startled")
        elif play.stage == "startled" and _has_reacted(turn, play):
            turn.misread(play, "settled")
        elif play.stage == "ready" and play.spot and _has_reacted(turn, play):
            mine, since = play.spot, play.since
            turn.confirm(play, "settled")
            play.spot, play.since = mine, since

    def act(self, turn: Turn, play: Play) -> bool:
        if play.spot is None or not _has_reacted(turn, play) or turn.me.heal:
            return False
        mine, intent, target = play.spot, turn.intent, turn.target
        gap = intent.gap(mine)
        if target:
            return gap < BERTH and _fight_round(turn, mine)
        reach = min(IN_THE_WAY, turn.weapon.range * IN_RANGE, turn.level.sight)
        if play.tally > PATIENCE or not turn.arena.grid.sees(*turn.position, *mine, reach):
            return False
        play.tally += 1
        turn.mind.doing = "shooting your mine"
        intent.face(intent.bearing(mine) + turn.mind.tracker.wobble)
        if gap < CLEAR:
            intent.circle(mine, -1.0, 0.0)
        else:
            turn.me.marked = True
            intent.hold(FIRE)
        return True


def _has_grenades(twist: str) -> bool:
    return bool(TWISTS.get(twist, PLAIN).grenades)


def _follow_nearest(turn: Turn, play: Play) -> None:
    """Of the mines in view, and the one that it remembers."""
    mines = [*turn.percept.traps]
    if play.spot and not _is_in_view(turn, play.spot):
        mines.append(play.spot)
    nearest = min(mines, key=turn.intent.gap, default=None)
    if nearest != play.spot:
        turn.enter(play, play.stage, nearest)
        play.tally = 0


def _has_reacted(turn: Turn, play: Play) -> bool:
    return turn.tick - play.since >= turn.mind.tracker.reaction


def _is_in_view(turn: Turn, mine: Point) -> bool:
    return not turn.me.blind and in_view(turn.me, *mine, turn.level.sight, turn.arena.grid)


def _fight_round(turn: Turn, mine: Point) -> bool:
    fight(turn)
    turn.mind.doing = "keeping off your mine"
    turn.intent.circle(mine, -1.0, turn.mind.strafe)
    return True
