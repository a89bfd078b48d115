"""What a career says about the player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from arena.footwork.model import Footwork
from arena.plan import FIRST_READS, MAX_READS, Read
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.terms import Con, Side, Style, WeaponName
from memory.habits.career import Career, career_of
from memory.habits.favourites import favourites
from memory.habits.leanings import Leaning, Tendency, heatmap
from memory.habits.read_detection import SEALED, Finding, findings_in
from memory.habits.tactics import LAPSES, MOST_WATCHED, USUAL_LAPSES

RECENT = 3
"""A player who has not healed in this many runs has no heal threshold."""
FIGHTS_PER_READ = 15


@dataclass(frozen=True)
class Profile:
    """A career, and the habits that it is evidence for. The defaults are the stranger's."""

    career: Career = field(default_factory=Career, repr=False)
    findings: tuple[Finding, ...] = ()

    @property
    def runs(self) -> int:
        return self.career.runs

    @property
    def fights(self) -> int:
        return self.career.fights

    @property
    def side(self) -> Tendency[Side] | None:
        return self._tendency("side")

    @property
    def weapon(self) -> Tendency[WeaponName] | None:
        return self._tendency("weapon")

    @property
    def style(self) -> Tendency[Style] | None:
        return self._tendency("style")

    @property
    def map(self) -> Tendency[str] | None:
        return self._tendency("map")

    @property
    def win_rate(self) -> float:
        """With recent runs weighing most."""
        won = self.career.leanings.get("result", Leaning()).share("won")
        return 0.5 if won is None else won

    @property
    def heatmaps(self) -> dict[str, tuple[int, ...]]:
        return {map_id: heatmap(heat) for map_id, heat in self.career.heat.items() if any(heat)}

    @property
    def held(self) -> list[Finding]:
        """Those with evidence enough to be played as reads."""
        return [finding for finding in self.findings if finding.held]

    @property
    def reads(self) -> tuple[Read, ...]:
        """Those that can be played as they stand, whatever it guesses and whatever came before."""
        return tuple(one.read for one in self.held if not one.after and one.read.value != SEALED)

    @property
    def footwork(self) -> Footwork | None:
        """If the enemy holds that read."""
        held = any(finding.read.kind == "footwork" for finding in self.held)
        return self.career.footwork if held else None

    @property
    def lessons(self) -> tuple[str, ...]:
        """Those that held up in rehearsal, unless the player has stopped moving like the shadow."""
        return () if self.career.puzzled else self.career.rehearsed.held_up

    @property
    def perks(self) -> tuple[str, ...]:
        """Those that the player leans on, the most used first."""
        return favourites(self.career.perks)

    @property
    def heal_below(self) -> int | None:
        """The heal read's own threshold, whether or not the read is held."""
        heals = [finding for finding in self.findings if finding.read.kind == "heal"]
        lately = any(
            one.run > self.runs - RECENT and (one.value or "").isdigit()
            for habit, footprints in self.career.trails.values()
            if habit.kind == "heal"
            for one in footprints
        )
        return int(heals[0].read.value) if lately or any(one.held for one in heals) else None

    @property
    def capacity(self) -> int:
        """How many reads the enemy can carry into one level."""
        return min(FIRST_READS + self.fights // FIGHTS_PER_READ, MAX_READS)

    @property
    def wary_of(self) -> tuple[Con, ...]:
        """The cons that it has fallen for too often, then those that the player does unplanned."""
        held = [finding.read for finding in self.held]
        usual = {READS[read.kind].con for read in held if read.total - read.count >= USUAL_LAPSES}
        cons = (*self.career.wary_of, *(con for con in LAPSES if con in usual))
        return tuple(dict.fromkeys(cons))[:MOST_WATCHED]

    def _tendency(self, name: str) -> Tendency[Any] | None:
        return self.career.leanings.get(name, Leaning()).tendency


def study(runs: Sequence[Sequence[LevelRecord]]) -> Profile:
    """Profile a player from their runs, oldest first."""
    return profile_of(career_of(runs))


def profile_of(career: Career) -> Profile:
    return Profile(career, findings_in(career))
