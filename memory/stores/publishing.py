"""Writing a player's briefings: the embedded one at once, and better ones as services answer."""

from __future__ import annotations

from dataclasses import replace

from django.utils import timezone

from arena.maps import MAPS
from arena.plan import FIRST_READS, Read
from arena.storage import dump
from memory import services
from memory.habits.guessing import OPTIONS
from memory.habits.recollection import Recollection
from memory.models import BriefingVersion, Memory
from memory.stores.embedded import EmbeddedStore
from memory.strategy.calling import calls_for
from memory.strategy.pipeline import Decision, Situation, strategise
from memory.telling.briefing import Briefing
from memory.telling.evidence import ReadStatus
from memory.telling.graph import Graph, Source
from memory.telling.voice import speaking


def newest(memory: Memory) -> Briefing:
    row = memory.briefings.order_by("pk").last()
    return briefing_in(row) if row else Briefing()


def briefing_in(row: BriefingVersion) -> Briefing:
    """One that cannot be read is left as it is, and the records are studied in its place."""
    if briefing := row.salvaged:
        return briefing
    store = EmbeddedStore(row.memory)
    return replace(compose(store, "embedded", store.recall(), store.graph()), version=row.pk)


def write_embedded(store: EmbeddedStore) -> None:
    """Replaces every briefing that was written before the latest run."""
    earlier = withdraw(store.memory)
    graph = earlier[-1].graph if earlier else Graph()
    if graph.source != "cognee" or not services.cognee_configured():
        graph = store.graph()
    publish(store.memory, compose(store, "embedded", store.recall(), graph))


def withdraw(memory: Memory) -> list[Briefing]:
    """Deletes the briefings and returns them, oldest first. Any that cannot be read is kept."""
    readable = [briefing for row in memory.briefings.order_by("pk") if (briefing := row.salvaged)]
    memory.briefings.filter(pk__in=[briefing.version for briefing in readable]).delete()
    return readable


def situation(store: EmbeddedStore, recollection: Recollection) -> Situation:
    """What the next run is planned from."""
    return Situation(store.profile, recollection, chronicle=store.chronicle)


def compose(
    store: EmbeddedStore, source: Source, recollection: Recollection, graph: Graph
) -> Briefing:
    """Whichever store recalled the dossier, calls and reads come from the level records."""
    profile = store.profile
    briefing = Briefing(
        source=source,
        runs=store.memory.run_count,
        recollection=recollection,
        graph=graph,
        calls=calls_for(profile),
        calls_by_map={map_id: calls_for(profile, None, map_id) for map_id in MAPS},
        insight=store.insight,
        chronicle=store.chronicle,
    )
    return with_decision(briefing, store, strategise(situation(store, recollection)))


def with_decision(briefing: Briefing, store: EmbeddedStore, decision: Decision) -> Briefing:
    statuses = store.insight.reads
    held = [status for status in statuses if status.status != "broken"]
    carried = (_status_of(read, held) for read in decision.plan.reads)
    broken = [status for status in statuses if status.status == "broken"]
    return replace(
        briefing,
        plan=decision.plan,
        reason=decision.reason,
        strategist=decision.strategist,
        reads=(*filter(None, carried), *broken[:FIRST_READS]),
        taunt=speaking.taunt(store.chronicle, decision.plan),
        lines=decision.lines,
    )


def publish(memory: Memory, briefing: Briefing) -> None:
    stored = dump(replace(briefing, written_at=timezone.now()))
    memory.briefings.create(source=briefing.source, stored=stored)


def _status_of(read: Read, held: list[ReadStatus]) -> ReadStatus | None:
    """A read that waits where a call says has another value than the habit that is shown."""
    habit = read.kind, read.map_id, read.when
    alike = [one for one in held if (one.read.kind, one.read.map_id, one.read.when) == habit]
    if read.kind in OPTIONS:
        return next(iter(alike), None)
    return next((one for one in alike if one.read == read), None)
