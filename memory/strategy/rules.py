"""The rule strategist: a plan from a profile, with no model."""

from __future__ import annotations

from arena.levels.definitions import LEVELS
from arena.plan import FIRST_READS, STRANGER, Plan, Read
from arena.reads import READS
from arena.terms import STANCES, Stance, Style
from memory.habits.profile import Profile
from memory.habits.read_detection import Finding
from memory.habits.tactics import Trial
from memory.strategy.calling import aimed, calls_for, with_calls

STANCE_AGAINST: dict[Style, Stance] = {"camp": "rush", "rush": "kite", "kite": "hold"}
STANCE_PRIORS: dict[Stance, float] = {"rush": 0.5, "hold": 0.35, "kite": 0.55}
"""How often it expects each stance to pay, until it has tried."""
TEXTBOOK = 0.25
"""How much more it expects of the stance that answers the player's style."""
RUNS_TO_KNOW = 4


def rule_plan(profile: Profile, level: int | None = None, map_id: str | None = None) -> Plan:
    """The plan for one level, or for a whole run when none is named."""
    if not profile.runs:
        return STRANGER
    plan = Plan(
        stance=stance_for(profile),
        aggression=round(0.85 - 0.6 * profile.win_rate, 2),
        reads=offered_reads(profile, level, map_id)[: profile.capacity],
        heatmaps=profile.heatmaps,
        knowledge=_knowledge(profile),
        wary_of=profile.wary_of,
    )
    return with_calls(plan, calls_for(profile, level, map_id))


def stance_for(profile: Profile) -> Stance | None:
    """The answer to the player's style, for as long as no other has done better."""
    if not profile.style:
        return None
    textbook, career = STANCE_AGAINST[profile.style.value], profile.career

    def merit(stance: Stance) -> tuple[bool, float]:
        trial = career.trials.get(stance, Trial())
        prior = STANCE_PRIORS[stance] + TEXTBOOK * (stance == textbook)
        return not trial.dropped(career.fights), trial.promise(prior)

    return max(STANCES, key=merit)


def offered_reads(
    profile: Profile, level: int | None = None, map_id: str | None = None
) -> tuple[Read, ...]:
    """Every read that it could play, best first.

    Only one opening can be played at a time, so further ones yield to the other reads. For a whole
    run, the reads that fit its first level come before the rest.
    """
    spec = LEVELS[level or 1]
    reads = aimed(_playable(profile, map_id), calls_for(profile, level, map_id))
    fitting = [read for read in reads if READS[read.kind].fits(read, spec, map_id)]
    openings = [read for read in fitting if READS[read.kind].opening]
    best = openings[:1] + [read for read in fitting if read not in openings]
    return (*best, *(read for read in (fitting if level else reads) if read not in best))


def _playable(profile: Profile, map_id: str | None) -> list[Read]:
    """One read of a kind at a time: the one for this situation, if there is one."""
    career = profile.career

    def applies(finding: Finding) -> bool:
        read = finding.read
        if READS[read.kind].per_map:
            return True
        return finding.after in (None, *career.aftermath) and read.map_id in (None, map_id)

    held = [finding for finding in profile.findings if finding.held and applies(finding)]
    chosen: dict[object, Read] = {}
    for read in [one.read for one in held] if profile.findings else profile.reads:
        chosen[read.kind, read.when, READS[read.kind].per_map and read.map_id] = read
    trials = {read.kind: career.trials.get(read.kind, Trial()) for read in chosen.values()}
    reads = [read for read in chosen.values() if not trials[read.kind].dropped(career.fights)]
    # To one decimal, so that the reads' own rank decides until the record is clear.
    return sorted(reads, key=lambda read: -round(trials[read.kind].promise(read.strength), 1))


def _knowledge(profile: Profile) -> float:
    """Half for having met the player often enough, and half for holding reads on them."""
    # Attempts, not runs, so that a run abandoned at once adds little to the multiplier.
    acquaintance = min(profile.attempts / (RUNS_TO_KNOW * len(LEVELS)), 1.0)
    held = sum(finding.held for finding in profile.findings) or len(profile.reads)
    return round((acquaintance + min(held / FIRST_READS, 1.0)) / 2, 2)
