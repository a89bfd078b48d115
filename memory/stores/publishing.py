"""Writing a player's briefings: the embedded one at once, and better ones as services answer."""

from __future__ import annotations

from dataclasses import replace

from django.utils import timezone

from arena.dice import derive_seed
from arena.plan import MAX_READS
from arena.storage import dump
from memory import services
from memory.briefing import Briefing
from memory.graph import Graph, Source
from memory.habits.recollection import Recollection
from memory.models import Memory
from memory.stores.embedded import EmbeddedStore
from memory.strategy.pipeline import Decision, Situation, strategise
from memory.text.evidence import read_statuses, taunt


def newest(memory: Memory) -> Briefing:
    row = memory.briefings.order_by("pk").last()
    return row.briefing if row else Briefing()


def write_embedded(store: EmbeddedStore) -> None:
    """Replaces every briefing that was written before the latest run."""
    graph = newest(store.memory).graph
    if graph.source != "cognee" or not services.cognee_configured():
        graph = store.graph()
    store.memory.briefings.all().delete()
    publish(store.memory, compose(store, "embedded", store.recall(), graph))


def compose(
    store: EmbeddedStore, source: Source, recollection: Recollection, graph: Graph
) -> Briefing:
    """Whichever store recalled the basics, reads come from the level records."""
    briefing = Briefing(
        source=source,
        runs=store.memory.run_count,
        recollection=recollection,
        taunt=taunt(store.profile, derive_seed(store.memory.run_count, "briefing")),
        graph=graph,
    )
    return with_decision(briefing, store, strategise(Situation(store.profile, recollection)))


def with_decision(briefing: Briefing, store: EmbeddedStore, decision: Decision) -> Briefing:
    statuses = read_statuses(store.runs)
    held = {status.read: status for status in statuses if status.status != "broken"}
    broken = [status for status in statuses if status.status == "broken"]
    return replace(
        briefing,
        plan=decision.plan,
        reason=decision.reason,
        strategist=decision.strategist,
        reads=(*(held[read] for read in decision.plan.reads), *broken[:MAX_READS]),
    )


def publish(memory: Memory, briefing: Briefing) -> None:
    stored = dump(replace(briefing, written_at=timezone.now()))
    memory.briefings.create(source=briefing.source, stored=stored)
