from __future__ import annotations

from collections.abc import Sequence

from arena.enemy.fighting import press
from arena.enemy.hunting import lob
from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.levels.definitions import LevelSpec
from arena.plan import Read
from arena.reads.spec import NEVER_MET, NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import seconds
from arena.twists import twist_of

BAND = 20
"""Under fire, health overshoots a threshold before the medkit is out."""
DUCKED = 3
"""Ticks out of sight after which a hurt player is taken to have gone for cover."""
RUSH = seconds(3)


class HealThreshold(ReadSpec):
    kind = "heal"
    title = "Heal threshold"
    habit = "your healing"
    counted = "Began to heal below {value} HP in {count} of {total} fights with a heal."
    counter = "It rushes your cover as soon as you are hurt enough to heal."
    answer = "Fake the heal, cancel it and shoot."
    tell = "It dashes straight at you when you duck away or open a medkit."
    con = "fake_heal"
    practice = Practice(
        "80",
        "Let it see you, and duck behind a wall. Press Heal, then Fire within a second to cancel.",
        hp=70,
    )
    chance = 0.5
    rank = 45
    span = 5

    def value_in(self, seen: Observation) -> str | None:
        """The round figure that the heal was below."""
        if seen.healed_at is not None:
            return str(seen.healed_at // 10 * 10 + 10)
        return NOT_THIS_TIME if seen.passed_up_a_heal else None

    def agrees(self, value: str, observation: str) -> bool:
        return 0 <= int(value) - int(observation) <= BAND

    def tally(self, value: str, shown: Sequence[str]) -> tuple[int, int]:
        """A heal far below the threshold is no proof of it, but is below it all the same."""
        heals = [int(one) for one in shown if one != NOT_THIS_TIME]
        return sum(one <= int(value) for one in heals), len(heals)

    def hint(self, record: LevelRecord) -> str:
        if not record.of("contact"):
            return NEVER_MET
        heals = [m for m in record.moments if m.kind in ("heal", "heal_cancel", "healed")]
        if not heals:
            return "You never started a medkit. Duck behind a wall, and press Heal."
        if heals[-1].kind == "healed":
            return "You let the medkit finish. Fire within a second of starting it."
        if heals[-1].kind == "heal":
            return "A hit broke the heal off before you could. Start it in cover, and fire sooner."
        return "It did not hear you cancel. Let it see you first, and fake it when it is close."

    def fits(self, read: Read, level: LevelSpec, map_id: str | None, twist: str = "") -> bool:
        """With no medkit there is no heal to fake, so the read would have no answer."""
        return twist_of(twist).medkits > 0 and super().fits(read, level, map_id)

    def watch(self, turn: Turn, play: Play) -> None:
        seen, lead = turn.mind.last_sighting, turn.mind.lead
        if play.stage == "ready" and seen and lead and seen.hp < int(play.read.value):
            ducked = lead.source == "sight" and turn.tick - lead.tick == DUCKED
            if ducked or turn.heard("heal"):
                turn.enter(play, "rushing")
                play.tally = 0
        if play.stage == "rushing":
            play.tally += bool(turn.heard("heal"))
            cancel = turn.heard("cancel")
            if cancel and cancel.note == "heal":
                turn.misread(play, then="ready")
            elif turn.tick - play.since > RUSH:
                (turn.confirm if play.tally else turn.enter)(play, "ready")

    def act(self, turn: Turn, play: Play) -> bool:
        lead = turn.mind.lead
        if play.stage != "rushing" or lead is None or turn.me.heal:
            return False
        turn.mind.doing = "rushing your heal"
        if not (play.tally and not turn.target and lob(turn, lead.at)):
            press(turn)
        return True
