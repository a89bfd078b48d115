from __future__ import annotations

from arena.enemy.fighting import IN_RANGE, SLACK, fight
from arena.enemy.hunting import pursue
from arena.enemy.perception import in_view
from arena.enemy.state import Play
from arena.enemy.survival import recover
from arena.enemy.turn import Turn
from arena.levels.definitions import LevelSpec
from arena.plan import Read
from arena.reads.spec import NEVER_MET, NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import BLAST_RADIUS, DASH_SPEED, DASH_TICKS, MINE_TRIGGER, seconds
from arena.steering.tracker import WOBBLE_EVERY
from arena.terms import Point
from arena.twists import PLAIN, TWISTS
from arena.world.command import DASH, FIRE

LAYS = "lays"
IN_THE_WAY = 320
"""It leaves a mine that is further off than this, since shooting it would give it away."""
BERTH = MINE_TRIGGER + 50
CLEAR = BLAST_RADIUS + 10
PATIENCE = seconds(6)
"""How long it spends on a mine that it cannot get a safe shot at."""
UNDER_FIRE = seconds(1.5)


class LayingMines(ReadSpec):
    kind = "mines"
    title = "Laying mines"
    habit = "your mines"
    counted = "Laid a mine in {count} of {total} fights."
    counter = "It watches the floor, keeps off your mine and shoots it."
    answer = "Lay no mine, and throw your grenade."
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
        if turn.heard("hit"):
            turn.mind.hit_at = turn.tick
        if not play.settled:
            _judge(turn, play)

    def act(self, turn: Turn, play: Play) -> bool:
        mine = play.spot
        if mine is None or not _has_reacted(turn, play) or turn.me.heal:
            return False
        if turn.target or turn.tick - turn.mind.hit_at < UNDER_FIRE:
            return turn.intent.gap(mine) < BERTH + DASH_SPEED * DASH_TICKS and _keep_off(turn, mine)
        reach = min(IN_THE_WAY, turn.weapon.range * IN_RANGE, turn.level.sight)
        if play.tally > PATIENCE or not turn.arena.grid.sees(*turn.position, *mine, reach):
            return False
        play.tally += 1
        _shoot(turn, mine)
        return True


def _judge(turn: Turn, play: Play) -> None:
    percept, mine, since = turn.percept, play.spot, play.since
    if play.stage == "startled":
        if _has_reacted(turn, play):
            turn.misread(play, "ready")
            play.settled = True
    elif mine and _has_reacted(turn, play):
        turn.confirm(play, "ready")
        play.spot, play.since, play.settled = mine, since, True
    elif percept.beside == "mine":
        play.settled = True  # It was right, and saw that too late to gain by it.
    elif not mine and (percept.grenades or percept.beside == "grenade"):
        turn.enter(play, "startled")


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


def _shoot(turn: Turn, mine: Point) -> None:
    """From just outside the blast, since a mine is a small mark."""
    mind, intent, gap = turn.mind, turn.intent, turn.intent.gap(mine)
    mind.doing = "shooting your mine"
    if turn.tick % WOBBLE_EVERY == 0:
        mind.tracker.waver(mind.dice)
    intent.face(intent.bearing(mine) + mind.tracker.wobble)
    if gap < CLEAR:
        intent.run(mine, -1.0, 0.0)
        return
    if gap > CLEAR + SLACK:
        intent.run(mine, 1.0, 0.0)
    turn.me.marked = True
    intent.hold(FIRE)


def _keep_off(turn: Turn, mine: Point) -> bool:
    """The player comes first, but it does not dash beside a mine or step up to it."""
    if not (recover(turn) or fight(turn) or pursue(turn)):
        return False
    turn.intent.release(DASH)
    if turn.intent.gap(mine) < BERTH:
        turn.mind.doing = "keeping off your mine"
        turn.intent.circle(mine, -1.0, turn.mind.strafe)
    return True
