from __future__ import annotations

from arena.enemy.fighting import open_fire
from arena.enemy.hunting import lie_in_wait
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.maps import ArenaMap, lane_of
from arena.reads.spec import Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import BLAST_RADIUS, TIME_LIMIT, seconds
from arena.steering.positions import in_lane, post_over
from arena.terms import Point, Side
from arena.weapons import Weapon
from arena.world.command import DASH, MINE

WAIT = seconds(14)


class FirstTerminal(ReadSpec):
    kind = "terminal"
    title = "First terminal"
    habit = "your first terminal"
    counted = "Started at the {side} terminal in {count} of {total} fights with a hack."
    counter = "It lays a blinking mine at the terminal that it expects."
    answer = "Shoot the mine as the enemy passes it, or start elsewhere."
    tell = "A small light blinks beside the terminal."
    con = "flank"
    practice = Practice(
        "left",
        "It mines the left terminal. Go up the right lane, and hack that one first.",
        level=2,
        patience=TIME_LIMIT,
    )
    chance = 1 / 3
    rank = 20
    span = 6
    opening = True
    objectives = ("terminals",)

    def value_in(self, seen: Observation) -> str | None:
        return seen.terminal

    def post(self, arena: ArenaMap, side: Side, weapon: Weapon, sight: int) -> tuple[Point, Point]:
        terminal, reach = arena.terminals[side], max(weapon.best_range, BLAST_RADIUS + 50)
        approach = in_lane(arena, side, 750)
        return post_over(arena, terminal, reach, arena.enemy_spawn, approach), terminal

    def hint(self, record: LevelRecord) -> str:
        if record.of("confirmed"):
            return "You started at the terminal that it expected. Hack the right one first."
        return "You hacked no other terminal. Stand at the right one, and hold Use."

    def watch(self, turn: Turn, play: Play) -> None:
        if play.stage == "done":
            return
        if play.stage == "ready":
            turn.enter(play, "laying")
        if hack := turn.heard("hack"):
            (turn.confirm if lane_of(hack.x) == play.read.value else turn.misread)(play)
        elif play.stage == "laying" and not turn.me.grenades:
            turn.enter(play, "waiting")
        elif turn.tick - play.since > WAIT:
            turn.enter(play, "done")

    def act(self, turn: Turn, play: Play) -> bool:
        arena, side = turn.arena, play.side
        terminal = arena.terminals[side]
        gap = turn.intent.gap(terminal)
        if play.stage == "laying" and (gap < 200 or not turn.target):
            turn.mind.doing = "mining your first terminal"
            turn.intent.go(terminal)
            if gap < 25:
                turn.intent.tap(MINE)
            elif gap > 300:
                turn.intent.hold(DASH)
            open_fire(turn)
            return True
        if turn.mind.tracker.last_seen > play.since or turn.heard("hit"):
            return False
        turn.mind.doing = "watching its mine"
        lie_in_wait(turn, *self.post(arena, side, turn.weapon, turn.level.sight), self.kind)
        return True
