"""What a run tells the enemy's memory, and what it takes from it.

Memory studies a whole career, and may trip over any record in it. That must never stop a run from
going on or from ending, so its failures are logged here and the run carries on without it.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError, transaction

from arena.maps import MAPS
from arena.plan import Setup
from arena.records.observation import was_fought
from arena.storage import salvage
from game.models import Run, SavedMatch
from game.salvage import Played, records_in, revision_of
from memory import facade as memory
from memory.telling.briefing import Briefing
from memory.telling.revision import Revision

logger = logging.getLogger(__name__)


def first_revision(run: Run, shown: Briefing | None) -> Revision:
    """What the enemy brings to a new run's first level."""
    with spared(run):
        briefing = shown or memory.current_briefing(run.player)
        return memory.first_revision(briefing, run.map_id, run.seed)
    return Revision()


def next_revision(run: Run, *, afresh: bool = False) -> Revision:
    """What the enemy brings to the next attempt, having studied the run so far.

    `afresh`, it uses nothing from before this run.
    """
    last = revision_of(run)
    with spared(run):
        records = records_in(run.pk)
        coming = run.level, run.map_id, last.script, run.twist
        if afresh:
            return memory.replan_afresh(records, *coming)
        return memory.replan(run.player, run.pk, records, *coming)
    return Revision(last.plan)


def remember(run: Run, played: list[Played]) -> None:
    """Hand an ended run to memory, and keep the enemy's last word on it or a note to try again."""
    played = played if run.map_id in MAPS else []
    records, plans = [one.record for one in played], [one.setup.plan for one in played]
    run.missed_by_memory = True
    with spared(run):
        script = revision_of(run).script
        word = memory.remember_run(run.player, run.pk, records, plans, script, keep_records=False)
        # A daily run reveals a stranger's weapon, and not the briefing's.
        if run.kind == Run.Kind.RUN and _left_after_a_look(run, played):
            # Having learnt nothing since, it would bring the weapon that the player has just seen.
            memory.withdraw_call(run.player)
        run.last_word, run.missed_by_memory = word, False
    run.save(update_fields=["last_word", "missed_by_memory"])


def has_revealed(run: Run) -> bool:
    """Whether the player has picked in this run, and so seen the enemy's first weapon."""
    picked = SavedMatch.objects.filter(run=run, stored_setup__isnull=False)
    return picked.exists() or run.attempts.exists()


def _left_after_a_look(run: Run, played: list[Played]) -> bool:
    """Whether the last reveal led to no fight."""
    begun = SavedMatch.objects.filter(run=run).values_list("stored_setup", flat=True).first()
    unrecorded = begun and not (played and played[-1].setup == salvage(Setup, begun, run))
    return bool(unrecorded or (played and not was_fought(played[-1].record)))


@contextmanager
def spared(run: Run) -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except (InterfaceError, OperationalError):
        # The whole step is tried again once the database is back, so nothing need be left out.
        raise
    except Exception:
        logger.exception("Memory failed on run %s, which goes on without it.", run.pk)
