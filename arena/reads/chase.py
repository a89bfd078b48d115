from __future__ import annotations

from arena.enemy.fighting import keep_range, open_fire
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.maps.grid import between
from arena.reads.spec import NEVER_MET, NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import BLAST_RADIUS, seconds
from arena.steering.positions import away_from, cover_from
from arena.terms import Point
from arena.world.command import DASH, MINE

RETREAT = 220
"""The furthest that it runs for a corner. A longer run under fire costs more than a mine gains."""
HEAD_START = 220
"""A chaser who is any closer crosses the mine before it is armed."""
BEYOND_THE_MINE = 260
WAIT = seconds(4)
STANDOFF = seconds(1.5)
"""How long it stays behind a mine that the chaser has stopped short of."""


class AlwaysChasing(ReadSpec):
    kind = "chase"
    title = "Always chasing"
    habit = "your chasing"
    counted = "Went after it in {count} of {total} fights."
    counter = "It feigns a retreat, and mines the corner behind it."
    answer = "Let it go, and stay out of its sight."
    tell = "It turns and dashes for a corner before it is hurt."
    con = "hang_back"
    practice = Practice(
        "chases",
        "Meet it. When it runs for a corner, go back the way you came, and stay hidden.",
    )
    chance = 1 / 3
    rank = 60
    span = 5
    objectives = ("enemy",)

    def value_in(self, seen: Observation) -> str | None:
        if seen.style is None and seen.first_contact is None:
            return None
        return "chases" if seen.style == "rush" and seen.pursuit != "let go" else NOT_THIS_TIME

    def hint(self, record: LevelRecord) -> str:
        if not record.of("contact"):
            return NEVER_MET
        if not record.of("read"):
            return "It had no room to run. Keep your distance when you meet it."
        if record.of("confirmed"):
            return "You followed it to its mine. When it runs, go the other way."
        return "It could still see you. Go back the way you came, and stay hidden for five seconds."

    def watch(self, turn: Turn, play: Play) -> None:
        target, lead, waited = turn.target, turn.mind.lead, turn.tick - play.since
        if play.stage == "ready":
            keen = turn.me.grenades and turn.tick % 3 == 0
            if keen and target and (corner := _corner(turn, (target.x, target.y))):
                turn.enter(play, "fleeing", corner)
        elif play.stage == "fleeing":
            if lead and turn.percept.mine and not turn.me.grenades:
                post = away_from(turn.arena, turn.position, lead.at, BEYOND_THE_MINE)
                turn.enter(play, "lurking", post)
            elif waited > WAIT or not turn.me.grenades:
                turn.enter(play, "done")
        elif play.stage == "lurking":
            play.tally += bool(target or turn.heard("hit"))
            over = waited > WAIT or turn.heard("hack", "extract")
            if not turn.percept.mine or play.tally > STANDOFF or (over and play.tally):
                (turn.confirm if _took_the_bait(turn) else turn.enter)(play, "done")
            elif over:
                turn.misread(play)

    def act(self, turn: Turn, play: Play) -> bool:
        intent, lead, mine = turn.intent, turn.mind.lead, turn.percept.mine
        if play.spot is None or lead is None:
            return False
        turn.mind.doing = "luring you"
        intent.watch(lead.at)
        gap = intent.gap(play.spot)
        if mine and turn.target and intent.gap(mine) > BLAST_RADIUS + 20:
            keep_range(turn, turn.level.sight)
        elif gap > 15:
            intent.go(play.spot)
        if play.stage == "fleeing" and gap > 110:
            intent.hold(DASH)
        elif play.stage == "fleeing" and gap < 25:
            intent.tap(MINE)
        open_fire(turn)
        return True


def _took_the_bait(turn: Turn) -> bool:
    """Whether the chaser walked into the mine, or up to it. Shooting it proves nothing."""
    percept, target = turn.percept, turn.target
    if percept.mine_tripped or not turn.mind.rules.checks_bait:
        return True
    return bool(percept.mine and target and between(target[:2], percept.mine) < BLAST_RADIUS)


def _corner(turn: Turn, chaser: Point) -> Point | None:
    """Cover that it can reach well before the chaser does."""
    corner, walk = cover_from(turn.arena, turn.position, chaser), turn.arena.paths.walk
    if corner and walk(corner, turn.position) <= RETREAT and walk(corner, chaser) > HEAD_START:
        return corner
    return None
