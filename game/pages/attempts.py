"""A finished attempt, as the debrief tells it."""

from __future__ import annotations

from dataclasses import dataclass

from arena.levels.definitions import level_name
from arena.perks import PERKS
from arena.records.incidents import is_own_goal
from arena.records.level_record import LevelRecord
from arena.records.observation import was_traded
from arena.rules import TICK_RATE
from arena.twists import TWISTS
from memory.telling.wording import listed, means


@dataclass(frozen=True)
class AttemptSummary:
    stage: int
    record: LevelRecord

    @property
    def name(self) -> str:
        return level_name(self.record.level)

    @property
    def duration(self) -> str:
        minutes, seconds = divmod(self.record.ticks // TICK_RATE, 60)
        return f"{minutes}:{seconds:02}"

    @property
    def twist(self) -> str:
        return TWISTS[self.record.twist].title if self.record.twist in TWISTS else ""

    @property
    def perks_used(self) -> str:
        titles = [PERKS[name].title for name in self.record.perks_used if name in PERKS]
        return listed(titles) if titles else ""

    @property
    def traded(self) -> bool:
        return was_traded(self.record)

    @property
    def ending(self) -> str:
        record = self.record
        if record.outcome == "died":
            cause = record.killed_by or "fire"
            return f"Killed by {means(cause, 'your' if is_own_goal(cause) else 'its')}"
        if self.traded:
            return "Won, and died in the same instant"
        for kill in record.of("kill"):
            if record.outcome == "won" and kill.tick == record.ticks and is_own_goal(kill.note):
                return f"Won: it died to {means(kill.note, 'its')}"
        return {"won": "Won", "timeout": "Out of time", "abandoned": "Left"}[record.outcome]
