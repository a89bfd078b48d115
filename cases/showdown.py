"""What the enemy brings to a showdown: the player's shadow, and every read that it holds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from accounts.models import Player
from arena.personas import persona_text
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.shadowing import RUNS_STUDIED, Shadow, fit
from memory import archive
from memory import facade as memory
from memory.habits.profile import profile_of
from memory.models import Memory
from memory.observing import observe_run
from memory.strategy.calling import with_reads
from memory.strategy.options import options_for
from memory.telling.revision import Revision


def shadow_of(player: Player) -> Shadow | None:
    """It has no callsign in it, since every attempt of the run keeps a copy."""
    return fit(memory.latest_runs(player, RUNS_STUDIED))


def persona_for(shadow: Shadow, map_id: str, seed: int) -> str:
    """Each showdown starts elsewhere in its lists, so that it does not open the same way."""
    ways = tuple(way for way in shadow.persona.ways if way.map_id == map_id)
    return persona_text(replace(shadow.for_fight(seed), ways=ways))


def all_out(
    revision: Revision,
    player: Player,
    records: Sequence[LevelRecord],
    level: int,
    map_id: str,
    twist: str,
) -> Revision:
    """With the reads that an ordinary plan has no room for, given the run's records so far."""
    career = archive.knowledge_of(Memory.objects.get(player=player)).career
    profile = profile_of(career.with_attempts(observe_run(records).attempts))
    plan = with_reads(revision.plan, options_for(profile, level, map_id, twist).reads)
    # A read that waits where a call says has that call for its reason.
    called: dict[str, str] = {
        call.subject: call.text for call in revision.calls if call.subject in READS
    }
    added = {read.kind for read in plan.reads} - revision.evidence.keys()
    reasons = {kind: text for kind, text in called.items() if kind in added}
    return replace(revision, plan=plan, evidence=revision.evidence | reasons)
