"""Folding a released memory's career and chronicle afresh, once the database has been migrated."""

from __future__ import annotations

import logging
from dataclasses import replace

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.db import transaction

from arena.storage import dump, salvage
from memory import archive, publishing
from memory.habits.chronicle import Chronicle
from memory.habits.knowledge import Knowledge
from memory.models import Memory
from memory.telling.evidence import statuses_of
from memory.telling.insight import describe
from memory.telling.reasons import reason_for

logger = logging.getLogger(__name__)


def catch_up(apps: Apps = installed_apps, **_: object) -> None:
    """Runs after every `migrate`. It uses today's models, so it waits until all of them exist."""
    if not _columns(apps) >= _columns(installed_apps):
        return
    behind = Memory.objects.filter(stored_career__isnull=True, run_count__gt=0)
    for pk in list(behind.values_list("pk", flat=True)):
        try:
            with transaction.atomic():
                for memory in behind.select_for_update().filter(pk=pk):
                    (_count_again if memory.stored_chronicle else _catch_up)(memory)
        except Exception:
            logger.exception("Memory %s will be studied when its next run ends.", pk)


def _count_again(memory: Memory) -> None:
    """For a career that a migration has emptied. Its briefing stands until the next run ends."""
    known, old = Knowledge(), salvage(Chronicle, memory.stored_chronicle, memory) or Chronicle()
    for _, so_far in archive.refold(memory):
        known = so_far
    chronicle = replace(known.chronicle, said=old.said, played_at=old.played_at)
    publishing.keep(memory, known.career, chronicle)


def _catch_up(memory: Memory) -> None:
    """Its briefings keep their dossier, plan and reads, and gain what format 1 did not count."""
    known = Knowledge()
    for run, known in archive.refold(memory):
        run.stored_reads = [dump(status) for status in statuses_of(known.profile)]
        run.save(update_fields=["stored_reads"])
    publishing.keep(memory, known.career, known.chronicle)
    for row in memory.briefings.order_by("pk"):
        if briefing := row.salvaged:
            row.stored = dump(
                replace(
                    briefing,
                    # Format 1 named its weapon and side here.
                    reason=reason_for(known.profile, briefing.plan),
                    built_in_reason=True,
                    insight=replace(describe(known.profile), reads=briefing.reads, hunches=()),
                    chronicle=known.chronicle,
                )
            )
            row.save(update_fields=["stored"])
            reads = [dump(status) for status in briefing.reads]
            memory.runs.filter(number=briefing.runs).update(stored_reads=reads)


def _columns(apps: Apps) -> set[tuple[str, str]]:
    tables = (model._meta for model in apps.get_models())
    return {(table.label, field.name) for table in tables for field in table.fields}
