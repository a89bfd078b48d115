from __future__ import annotations

from arena.enemy.fighting import press
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.reads.spec import NEVER_MET, NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import seconds

PUSH = seconds(0.8)
"""The click is heard a reaction time late, and the push must end before the reload does."""
WITHIN_REACH = 520


class EagerReload(ReadSpec):
    kind = "reload"
    title = "Reloading after each burst"
    habit = "your reloading"
    counted = "Reloaded early{when} in {count} of {total} fights with a reload."
    counter = "It pushes the moment it hears the click."
    answer = "Start a reload, then fire to cancel it."
    tell = "It stops weaving and comes straight on after the click."
    con = "fake_reload"
    practice = Practice(
        "eager",
        "Get close, and fire a few shots. Start a reload, then fire again at once to cancel it.",
    )
    chance = 1 / 2
    rank = 50
    situational = True

    def value_in(self, seen: Observation) -> str | None:
        return NOT_THIS_TIME if seen.reflexes.reload == "empty" else seen.reflexes.reload

    def hint(self, record: LevelRecord) -> str:
        if not record.of("contact"):
            return NEVER_MET
        if not any(reload.amount for reload in record.of("reload")):
            return "You never reloaded with rounds left. Fire a few, let go, and press Reload."
        if not record.of("reload_cancel"):
            return "You let the reload finish. Press Fire afresh within half a second."
        return "It did not fall for that one. Get closer, and cancel within half a second."

    def watch(self, turn: Turn, play: Play) -> None:
        if play.stage == "ready":
            click = turn.heard("reload")
            armed = turn.me.ammo and not (turn.me.reload or turn.me.heal)
            if click and armed and turn.intent.gap((click.x, click.y)) < WITHIN_REACH:
                turn.enter(play, "pushing")
        elif (cancel := turn.heard("cancel")) and cancel.note == "reload":
            turn.misread(play, then="ready")
        elif turn.tick - play.since > PUSH:
            turn.confirm(play, then="ready")

    def act(self, turn: Turn, play: Play) -> bool:
        if play.stage != "pushing":
            return False
        turn.mind.doing = "pushing on your reload"
        press(turn)
        return True
