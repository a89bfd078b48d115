"""Which of its reads the enemy is playing: in this level, in this phase and at this moment."""

from __future__ import annotations

from arena.enemy.state import Mind, Play
from arena.enemy.turn import Turn
from arena.levels.definitions import PHASES, LevelSpec
from arena.plan import Plan
from arena.reads import READS
from arena.rulebook import Rules


def plays_of(plan: Plan, level: LevelSpec, map_id: str, rules: Rules) -> list[Play]:
    """The plan's reads that can be played here, best first."""
    reads = [r for r in plan.reads if r.kind in READS and READS[r.kind].fits(r, level, map_id)]
    if not rules.deals_reads:
        reads.sort(key=lambda read: READS[read.kind].rank)
    return [Play(read, con=READS[read.kind].con if rules.knows_cons else None) for read in reads]


def ready_reads(mind: Mind, phase: int) -> None:
    """Choose the reads to play: those dealt to a phase of Reckoning, or else all. One may open."""
    standing = [play for play in mind.plays if not play.retired]
    chosen = _dealt(mind, standing, phase) if phase and standing else standing
    opening = next((play for play in chosen if READS[play.read.kind].opening), None)
    for play in standing:
        clashes = READS[play.read.kind].opening and play is not opening
        play.active = not clashes and any(play is other for other in chosen)
        play.stage, play.spot, play.tally = "ready", None, 0


def in_force(turn: Turn) -> list[Play]:
    """The active reads. One for a circumstance waits for it, then stands in for the general one."""
    active, circumstantial = [], False
    due: dict[str, Play] = {}
    for play in turn.mind.plays:
        if play.active:
            active.append(play)
            if play.read.when:
                circumstantial = True
                if turn.holds(play.read.when):
                    due.setdefault(play.read.kind, play)
    if not circumstantial:
        return active
    plays = []
    for play in active:
        if due.get(play.read.kind, None if play.read.when else play) is play:
            plays.append(play)
        elif READS[play.read.kind].situational:
            turn.enter(play, "ready")
    return plays


def _dealt(mind: Mind, standing: list[Play], phase: int) -> list[Play]:
    if not mind.rules.deals_reads:
        return [standing[(phase - 1) % len(standing)]]
    # Dealt from all of them, so that retiring one read moves no other out of its phase.
    hand = mind.plays[(phase - 1) % len(mind.plays) :: PHASES]
    return [play for play in hand if not play.retired] or standing[:1]
