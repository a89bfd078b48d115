"""The briefing: what the enemy knows and plans before a run."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from arena.maps import MAPS
from arena.plan import FIRST_READS, STRANGER, Plan
from memory.habits.chronicle import Chronicle
from memory.habits.profile import Profile
from memory.habits.rehearsed import Rehearsed
from memory.strategy.pipeline import RULES, Decision, WrittenLine
from memory.strategy.recollection import Recollection
from memory.telling.calls import Call, calls_for
from memory.telling.dossier import write_dossier
from memory.telling.evidence import ReadStatus, status_of
from memory.telling.graph import Graph, Source
from memory.telling.graph_drawing import RunsByNumber, draw_graph
from memory.telling.insight import Insight, describe
from memory.telling.reasons import reason_for
from memory.telling.wording import author_name

SOURCE_NAMES: dict[Source, str] = {
    "none": "No memory",
    "embedded": "Embedded memory",
    "cognee": "Cognee",
}


@dataclass(frozen=True)
class Briefing:
    """All that the enemy brings to a player's next run. The defaults are the stranger's."""

    version: int = 0
    """Changes whenever the briefing does, and is never reused, not even after an erase."""
    source: Source = "none"
    runs: int = 0
    recollection: Recollection = field(default_factory=Recollection)
    plan: Plan = STRANGER
    reason: str = ""
    strategist: str = RULES
    """The name of the model that decided the plan, if one did."""
    reads: tuple[ReadStatus, ...] = ()
    """The plan's reads with their evidence, then those that the player has broken."""
    graph: Graph = field(default_factory=Graph)
    """Has a source and date of its own: Cognee's last graph stays until it draws another."""
    written_at: datetime | None = None
    calls: tuple[Call, ...] = ()
    """Sealed, like the plan: no page shows them before the player has picked."""
    insight: Insight = field(default_factory=Insight)
    calls_by_map: dict[str, tuple[Call, ...]] = field(default_factory=dict)
    """What its calls become once the map is chosen."""
    chronicle: Chronicle = field(default_factory=Chronicle)
    lines: tuple[WrittenLine, ...] = ()
    """What a model wrote for it to say in the coming run."""
    ideas: tuple[str, ...] = ()
    """The lessons that a model wants rehearsed next."""
    rehearsed: Rehearsed = field(default_factory=Rehearsed)
    built_in_reason: bool = False
    """Whether the rules wrote the reason, whoever decided the plan."""

    @property
    def reason_by(self) -> str:
        return RULES if self.built_in_reason else self.strategist

    @property
    def credit(self) -> str:
        """Who made the plan and, if that was someone else, who wrote its reason."""
        planned = f"Planned by {author_name(self.strategist)}"
        return planned if self.reason_by == self.strategist else f"{planned}, worded by the rules"

    @property
    def dossier(self) -> tuple[str, ...]:
        return self.recollection.dossier

    @property
    def source_name(self) -> str:
        return SOURCE_NAMES[self.source]


def brief(
    profile: Profile, chronicle: Chronicle, decision: Decision, latest: RunsByNumber | None = None
) -> Briefing:
    """All from memory's own counts. It has a graph if it is given the latest runs to draw."""
    insight, plan = describe(profile), decision.plan
    held = [status for status in insight.reads if status.status != "broken"]
    broken = [status for status in insight.reads if status.status == "broken"]
    carried = (status_of(read, held) for read in plan.reads)
    return Briefing(
        source="embedded",
        runs=profile.runs,
        recollection=Recollection(write_dossier(profile)),
        plan=plan,
        reason=decision.reason or reason_for(profile, plan),
        built_in_reason=not decision.reason,
        strategist=decision.strategist,
        reads=(*filter(None, carried), *broken[:FIRST_READS]),
        graph=draw_graph(latest, profile, chronicle, insight) if latest else Graph(),
        calls=calls_for(profile.career, None, None),
        calls_by_map={map_id: calls_for(profile.career, None, map_id) for map_id in MAPS},
        insight=insight,
        chronicle=chronicle,
        lines=decision.lines,
        ideas=decision.ideas,
        rehearsed=profile.career.rehearsed,
    )
