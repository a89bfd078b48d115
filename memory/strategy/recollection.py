"""What Cognee recalls about a player, and how that steers the plan."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from arena.plan import Plan, Read
from arena.terms import STANCES, Con


@dataclass(frozen=True)
class Recollection:
    """The dossier, and any advice that came with it. None means no opinion."""

    dossier: tuple[str, ...] = ()
    lead_with: str | None = None
    """The tactic that has worked best: a read's kind, or a stance."""
    search_first: str | None = None
    """The id of the place, on `search_map`, where the player is to be found."""
    search_map: str | None = None
    wary_of: tuple[Con, ...] = ()
    change: str = ""
    """How the player has changed. It is prose, so it steers nothing."""

    def steer(self, plan: Plan, offered: Iterable[Read], map_id: str | None = None) -> Plan:
        """The plan with the advice taken. `offered` are all the reads that fit the level."""
        reads = plan.reads
        if lead := next((one for one in (*reads, *offered) if one.kind == self.lead_with), None):
            reads = (lead, *(read for read in reads if read is not lead))[: max(len(reads), 1)]
        place = self.search_first if map_id in (None, self.search_map) else None
        # A stance that has worked says nothing of a player who has since changed.
        advised = (one for one in STANCES if one == self.lead_with and not plan.puzzled)
        return replace(
            plan,
            stance=next(advised, plan.stance),
            reads=reads,
            search_first=place or plan.search_first,
            wary_of=tuple(dict.fromkeys((*plan.wary_of, *self.wary_of))),
        )
