"""The rule strategist: a plan from a profile, with no model."""

from __future__ import annotations

from arena.levels.definitions import LEVELS
from arena.plan import MAX_READS, STRANGER, Plan, Read
from arena.reads import READS
from arena.terms import Stance, Style
from arena.weapons import counter_to
from memory.habits.profile import Profile

STANCE_AGAINST: dict[Style, Stance] = {"camp": "rush", "rush": "kite", "kite": "hold"}
RUNS_TO_KNOW = 4


def rule_plan(profile: Profile, level: int | None = None, map_id: str | None = None) -> Plan:
    """The plan for one level, or for a whole run when none is named."""
    if not profile.runs:
        return STRANGER
    return Plan(
        weapon=counter_to(profile.next_weapon) if profile.next_weapon else None,
        stance=STANCE_AGAINST[profile.style.value] if profile.style else None,
        aggression=round(0.85 - 0.6 * profile.win_rate, 2),
        side=profile.side.value if profile.side else None,
        reads=_best_reads(profile, level, map_id),
        heatmaps=profile.heatmaps,
        knowledge=_knowledge(profile),
    )


def _best_reads(profile: Profile, level: int | None, map_id: str | None) -> tuple[Read, ...]:
    """Only one opening can be played at a time, so further ones yield to the other reads."""
    spec = LEVELS[level or 1]
    fitting = [read for read in profile.reads if READS[read.kind].fits(read, spec, map_id)]
    openings = [read for read in fitting if READS[read.kind].opening]
    reads = openings[:1] + [read for read in fitting if read not in openings]
    if level is None:
        reads += [read for read in profile.reads if read not in reads]
    else:
        reads += openings[1:]
    return tuple(reads[:MAX_READS])


def _knowledge(profile: Profile) -> float:
    """Half for having met the player often enough, and half for holding reads on them."""
    # Attempts, not runs, so that a run abandoned at once adds little to the multiplier.
    acquaintance = min(profile.attempts / (RUNS_TO_KNOW * len(LEVELS)), 1.0)
    return round((acquaintance + min(len(profile.reads) / MAX_READS, 1.0)) / 2, 2)
