"""What a run tells the enemy's memory, and what it takes from it.

Memory studies a whole career, and may trip over any record in it. That must never stop a run from
going on or from ending, so its failures are logged here and the run carries on without it.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db import transaction

from arena.maps import MAPS
from arena.plan import STRANGER
from game.models import Run
from game.salvage import played_in, revision_of
from memory import facade as memory
from memory.briefing import Briefing, Revision

logger = logging.getLogger(__name__)


def first_revision(run: Run, shown: Briefing | None) -> Revision:
    """What the enemy brings to a new run's first level."""
    with _spared(run):
        return (shown or memory.current_briefing(run.player)).opening
    return Revision(STRANGER, "")


def next_revision(run: Run) -> Revision:
    """What the enemy brings to the next attempt, having studied the run so far."""
    with _spared(run):
        records = [played.record for played in played_in(run)]
        return memory.replan(run.player, run.pk, records, run.level, run.map_id)
    return Revision(revision_of(run).plan, "")


def remember(run: Run) -> str:
    """Hand an ended run to memory, and get the enemy's last word on it."""
    if run.map_id in MAPS:
        with _spared(run):
            memory.remember_run(run.player, run.pk, [played.record for played in played_in(run)])
    return ""


@contextmanager
def _spared(run: Run) -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except DatabaseError:
        # The whole step is tried again once the database is back, so nothing need be left out.
        raise
    except Exception:
        logger.exception("Memory failed on run %s, which goes on without it.", run.pk)
