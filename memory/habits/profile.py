"""What a career says about the player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from arena.plan import FIRST_READS, MAX_READS, Read
from arena.reads import READS
from arena.terms import Con, Side, Style, WeaponName
from memory.habits.career import Career, Run, career_of
from memory.habits.leanings import Leaning, heatmap
from memory.habits.leanings import Tendency as Tendency
from memory.habits.read_detection import Finding, findings_in, reads_among
from memory.habits.tactics import LAPSES, MOST_GRUDGES, USUAL_LAPSES
from memory.habits.tally import Tally

WINDOW = 12
"""How many runs a store hands out whole. The career sums up these and all before them."""
RECENT = 3
"""A player who has not healed in this many runs has no heal threshold."""
FIGHTS_PER_READ = 15


@dataclass(frozen=True)
class Profile:
    """Its counts are of every fight in the career. A read's count names its own runs."""

    runs: int = 0
    attempts: int = 0
    """Those that were fights."""
    side: Tendency[Side] | None = None
    weapon: Tendency[WeaponName] | None = None
    style: Tendency[Style] | None = None
    map: Tendency[str] | None = None
    next_weapon: WeaponName | None = None
    """The guess for the first level of a run. It is sealed: no page shows it."""
    shots: int = 0
    hits: int = 0
    accuracy: float = 0.0
    kills: int = 0
    deaths: int = 0
    heals: int = 0
    heal_below: int | None = None
    tasks: int = 0
    win_rate: float = 0.0
    reads: tuple[Read, ...] = ()
    retired: tuple[str, ...] = ()
    heatmaps: dict[str, tuple[int, ...]] = field(default_factory=dict)
    tally: Tally = field(default_factory=Tally)
    findings: tuple[Finding, ...] = ()
    career: Career = field(default_factory=Career, repr=False)

    @property
    def capacity(self) -> int:
        """How many reads the enemy can carry into one level."""
        return min(FIRST_READS + self.attempts // FIGHTS_PER_READ, MAX_READS)

    @property
    def wary_of(self) -> tuple[Con, ...]:
        """The cons that it has fallen for too often, then those that the player does unplanned."""
        held = [finding.read for finding in self.findings if finding.held]
        usual = {READS[read.kind].con for read in held if read.total - read.count >= USUAL_LAPSES}
        cons = (*self.career.wary_of, *(con for con in LAPSES if con in usual))
        return tuple(dict.fromkeys(cons))[:MOST_GRUDGES]


def study(runs: Sequence[Run]) -> Profile:
    """Profile a player from their runs, oldest first."""
    return profile_of(career_of(runs))


def profile_of(career: Career) -> Profile:
    if not career.runs:
        return Profile()
    findings, totals = findings_in(career), career.totals
    reads, retired = reads_among(findings)
    weapon = career.guess("weapon", career.occasion())
    won = career.leanings.get("result", Leaning()).share("won")
    shots, hits = totals.get("shots", 0), totals.get("hits", 0)
    return Profile(
        runs=career.runs,
        attempts=career.fights,
        side=_tendency(career, "side"),
        weapon=_tendency(career, "weapon"),
        style=_tendency(career, "style"),
        map=_tendency(career, "map"),
        next_weapon=cast("WeaponName", weapon.expected) if weapon else None,
        shots=shots,
        hits=hits,
        accuracy=hits / shots if shots else 0.0,
        kills=totals.get("kills", 0),
        deaths=totals.get("deaths", 0),
        heals=totals.get("heals", 0),
        heal_below=_heal_below(career, findings),
        tasks=totals.get("tasks", 0),
        win_rate=0.5 if won is None else won,
        reads=reads,
        retired=retired,
        heatmaps={map_id: heatmap(heat) for map_id, heat in career.heat.items() if any(heat)},
        tally=career.tally,
        findings=findings,
        career=career,
    )


def _tendency(career: Career, name: str) -> Tendency[Any] | None:
    return career.leanings.get(name, Leaning()).tendency


def _heal_below(career: Career, findings: Sequence[Finding]) -> int | None:
    """The heal read's own threshold, whether or not the read is held."""
    heals = [finding for finding in findings if finding.read.kind == "heal"]
    lately = any(
        one.run > career.runs - RECENT and (one.value or "").isdigit()
        for habit, sightings in career.trails.values()
        if habit.kind == "heal"
        for one in sightings
    )
    return int(heals[0].read.value) if lately or any(one.held for one in heals) else None
