from __future__ import annotations

from arena.command import MINE
from arena.conduct import majority, style_of
from arena.craft.ground import cover_from
from arena.enemy.fighting import open_fire
from arena.enemy.mind import Play
from arena.enemy.turn import Turn
from arena.plan import Read
from arena.reads.spec import NOT_THIS_TIME, ReadSpec
from arena.record import LevelRecord
from arena.rules import seconds

RETREAT = 330
WAIT = seconds(4)
AROUND_A_HEAL = seconds(3)


class AlwaysChasing(ReadSpec):
    kind = "chase"
    title = "Always chasing"
    counter = "It feigns a retreat, and mines the corner behind it."
    answer = "Let it go, and do a task instead."
    chance = 0.4
    rank = 60
    span = 5
    levels = ("kill", "reckoning")

    def observe(self, record: LevelRecord) -> str | None:
        style = style_of(record)
        if style is None:
            return None
        # Breaking off to heal is not letting the enemy go.
        heals = [moment.tick for moment in record.of("heal")]
        choice = majority(
            moment.note
            for moment in record.of("chase")
            if all(abs(moment.tick - tick) > AROUND_A_HEAL for tick in heals)
        )
        return "chases" if style == "rush" and choice != "let go" else NOT_THIS_TIME

    def evidence(self, read: Read) -> str:
        return f"Chased the enemy down in {read.count} of {read.total} fights."

    def taunt(self, read: Read) -> str:
        return f"I step back and you follow. {read.count} times out of {read.total}."

    def watch(self, turn: Turn, play: Play) -> None:
        target, waited = turn.target, turn.tick - play.since
        if play.stage == "ready":
            if target and turn.me.grenades and turn.tick % 10 == 0:
                hideout = cover_from(turn.arena, turn.position, (target.x, target.y), RETREAT)
                if hideout:
                    turn.enter(play, "fleeing", hideout)
        elif play.stage == "fleeing" and play.spot:
            if turn.intent.gap(play.spot) < 20 or waited > WAIT:
                turn.enter(play, "lurking")
        elif play.stage == "lurking":
            if target or turn.heard("step", "hit"):
                turn.confirm(play)
            elif waited > WAIT or turn.heard("hack", "extract"):
                turn.misread(play)

    def act(self, turn: Turn, play: Play) -> bool:
        lead = turn.mind.lead
        if play.stage == "ready" or lead is None:
            return False
        turn.mind.doing = "luring you"
        turn.intent.watch(lead.at)
        if play.spot:
            turn.intent.go(play.spot)
            if turn.intent.gap(play.spot) < 260:
                turn.intent.tap(MINE)
        open_fire(turn)
        return True
