"""The perks that the enemy is ready for, and the count behind each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from arena.perks import PERKS
from arena.perks.perk import Perk
from arena.plan import Plan
from arena.records.level_record import LevelRecord
from memory.telling.wording import count


@dataclass(frozen=True)
class LeanedOn:
    perk: Perk
    evidence: str


def ready_for(plan: Plan) -> list[Perk]:
    """A stored plan may name a perk that the game no longer has."""
    return [PERKS[name] for name in plan.ready_for if name in PERKS]


def leaned_on(plan: Plan, runs: Sequence[Sequence[LevelRecord]]) -> list[LeanedOn]:
    """`runs` are the latest. It counts only fights with a perk, as the enemy does."""
    used = [record.perks_used for run in runs for record in run if record.perks]

    def evidence(name: str) -> str:
        times = sum(name in names for names in used)
        if not times:
            return "You leaned on it in earlier runs."
        return f"You used it in {times} of your last {count(len(used), 'fight')} with perks."

    return [LeanedOn(perk, evidence(perk.name)) for perk in ready_for(plan)]
