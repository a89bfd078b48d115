"""What the career offers for one level, before any strategist has chosen."""

from __future__ import annotations

from dataclasses import dataclass

from arena.levels.definitions import LEVELS
from arena.plan import Read
from arena.reads import READS
from memory.habits.profile import Profile
from memory.habits.read_detection import Finding
from memory.strategy.calling import Expected, aimed, expectations


@dataclass(frozen=True)
class Options:
    expected: Expected
    reads: tuple[Read, ...]
    """Every read that it could play, best first."""
    lessons: tuple[str, ...] = ()
    """Those that have held up in rehearsal, best first."""


def options_for(
    profile: Profile, level: int | None, map_id: str | None, twist: str = ""
) -> Options:
    """For one level, or for a whole run when none is named.

    Only one opening can be played at a time, so further ones yield to the other reads. For a whole
    run, the reads that fit its first level come before the rest.
    """
    spec, expected = LEVELS[level or 1], expectations(profile.career, level, map_id)
    reads = aimed(_playable(profile, map_id), expected)
    fitting = [read for read in reads if READS[read.kind].fits(read, spec, map_id, twist)]
    openings = [read for read in fitting if READS[read.kind].opening]
    best = openings[:1] + [read for read in fitting if read not in openings]
    rest = (read for read in (fitting if level else reads) if read not in best)
    return Options(expected, (*best, *rest), profile.lessons)


def _playable(profile: Profile, map_id: str | None) -> list[Read]:
    """One read of a kind at a time: the one for this situation, if there is one."""
    career = profile.career

    def applies(finding: Finding) -> bool:
        read = finding.read
        if READS[read.kind].per_map:
            return True
        return finding.after in (None, *career.aftermath) and read.map_id in (None, map_id)

    chosen: dict[object, Read] = {}
    for read in (finding.read for finding in profile.held if applies(finding)):
        chosen[read.kind, read.when, READS[read.kind].per_map and read.map_id] = read
    reads = [read for read in chosen.values() if not career.has_dropped(read.kind)]
    # Two reads cannot both lead its shots. The footwork covers the dodge, and ranks first.
    aiming = next((read.kind for read in reads if READS[read.kind].aims), None)
    reads = [read for read in reads if read.kind == aiming or not READS[read.kind].aims]
    # To one decimal, so that the reads' own rank decides until the record is clear.
    return sorted(reads, key=lambda read: -round(career.trial(read.kind).promise(read.strength), 1))
