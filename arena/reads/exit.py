from __future__ import annotations

from arena.enemy.carrier import heading
from arena.enemy.hunting import guard, lob_ahead
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.maps import lane_of
from arena.reads.spec import Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation


class Exit(ReadSpec):
    kind = "exit"
    title = "Exit"
    habit = "your way out"
    counted = "Chose the {side} exit in {count} of {total} fights where you got to an exit."
    counter = "It guards the exit that it expects, with a grenade in hand."
    answer = "Carry the core to another exit."
    tell = "A gold laser covers the way to the exit."
    con = "flank"
    practice = Practice(
        "left",
        "It guards the left exit. Pick up the core, and carry it to the right exit.",
        level=4,
    )
    chance = 1 / 3
    rank = 10
    span = 8
    opening = True
    objectives = ("core",)

    def value_in(self, seen: Observation) -> str | None:
        return seen.exit

    def hint(self, record: LevelRecord) -> str:
        if record.of("confirmed"):
            return "You went the way that it guards. Carry the core up the right lane."
        return "The core never came near another exit. Walk over it, then go up the right lane."

    def watch(self, turn: Turn, play: Play) -> None:
        alarm = turn.heard("extract")
        beep = turn.heard("beacon")
        bound_for = lane_of(alarm.x) if alarm else heading(beep) if beep else None
        # Every way to a side exit starts in the centre, so only the alarm settles that one.
        if bound_for not in (None, play.read.value) and (alarm or bound_for != "centre"):
            if play.stage == "ready":
                turn.misread(play)
            else:
                turn.enter(play, "done")
        elif play.stage == "ready" and (
            alarm or (turn.target and lane_of(turn.target.x) == play.read.value)
        ):
            turn.confirm(play, then="holding")

    def act(self, turn: Turn, play: Play) -> bool:
        if turn.target:
            return play.stage == "holding" and lob_ahead(turn)
        if not guard(turn, play.side, self.kind):
            return False
        turn.mind.laser = not turn.me.speed
        return True
