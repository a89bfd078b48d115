"""What memory hands to the game and its pages."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from arena.plan import STRANGER, Plan
from memory.habits.chronicle import Chronicle
from memory.habits.recollection import Recollection
from memory.habits.tally import Tally
from memory.telling.calls import Call
from memory.telling.evidence import ReadStatus, RunHabits
from memory.telling.graph import Graph, Source
from memory.telling.insight import Insight
from memory.telling.voice.lines import WrittenLine
from memory.telling.voice.script import Script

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
    strategist: str = "rules"
    """The name of the model that decided the plan, if one did."""
    reads: tuple[ReadStatus, ...] = ()
    """The plan's reads with their evidence, then those that the player has broken."""
    taunt: str = ""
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

    @property
    def dossier(self) -> tuple[str, ...]:
        return self.recollection.dossier

    @property
    def source_name(self) -> str:
        return SOURCE_NAMES[self.source]


@dataclass(frozen=True)
class Revision:
    """What the enemy brings to the next level, and what it noticed in the last."""

    plan: Plan
    taunt: str
    noticed: tuple[str, ...] = ()
    calls: tuple[Call, ...] = ()
    """Sealed, like the plan, until the player has picked. The weapon's comes first."""
    tally: Tally = field(default_factory=Tally)
    """Of every fight before the coming one."""
    changes: tuple[str, ...] = ()
    """What it has just noticed that changes its plan."""
    evidence: dict[str, str] = field(default_factory=dict)
    """By kind, why it plays each of the plan's reads. Sealed."""
    script: Script = field(default_factory=Script)


@dataclass(frozen=True)
class Status:
    """How far memory has come with the player's latest run."""

    stage: str
    """A value of `memory.models.Stage`, or "none" for a stranger."""
    label: str
    reason: str = ""
    """Why it is delayed, in words for the player."""
    version: int = 0
    """Of the current briefing."""
    source: Source = "none"
    steps: tuple[tuple[str, str], ...] = ()
    """The stage and label of each step that a run goes through on this site."""

    @property
    def final(self) -> bool:
        return self.stage in ("none", "ready")


@dataclass(frozen=True)
class History:
    """The long view of a player, for the dossier page."""

    heatmaps: dict[str, tuple[int, ...]]
    habits: dict[int, RunHabits]
    """By run number, oldest first."""
