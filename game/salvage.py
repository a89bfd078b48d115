"""Reading what a run has stored, so that one damaged part costs no more than itself."""

from __future__ import annotations

import logging
from typing import NamedTuple

from arena.plan import Setup
from arena.records.level_record import LevelRecord
from arena.storage import StorageError, salvage
from arena.world.command import Command
from game.live import tape
from game.models import Attempt, Run
from game.replays.simulation import play_again
from memory.telling.revision import Revision

logger = logging.getLogger(__name__)


class Played(NamedTuple):
    setup: Setup
    record: LevelRecord


def revision_of(run: Run) -> Revision:
    """If the enemy's plan is lost, it plays one attempt as a stranger."""
    return salvage(Revision, run.stored_revision, run) or Revision()


def played_in(run: Run) -> list[Played]:
    """A run's attempts in order, without any that can be neither read nor played again."""
    return list(filter(None, map(_played, run.attempts.defer("tape"))))


def records_in(run_id: int) -> list[LevelRecord]:
    """The records alone of `played_in`, which is quicker."""
    attempts = Attempt.objects.filter(run_id=run_id).defer("tape", "stored_setup")
    return list(filter(None, map(record_of, attempts)))


def last_record(run: Run) -> LevelRecord | None:
    attempt = run.attempts.defer("tape", "stored_setup").last()
    return record_of(attempt) if attempt else None


def record_of(attempt: Attempt) -> LevelRecord | None:
    """One that is damaged is played again from its tape."""
    return salvage(LevelRecord, attempt.stored_record, attempt) or _played_again(attempt)


def commands_of(attempt: Attempt) -> list[Command]:
    """Empty if the tape is damaged."""
    try:
        return tape.unpack(attempt.tape)
    except StorageError as error:
        logger.error("%s has a damaged tape: %s", attempt, error)
        return []


def _played(attempt: Attempt) -> Played | None:
    if (record := record_of(attempt)) is None:
        return None
    setup = salvage(Setup, attempt.stored_setup, attempt)
    plain = Setup(record.map_id, record.level, 0, record.weapon, rules=record.rules)
    return Played(setup or plain, record)


def _played_again(attempt: Attempt) -> LevelRecord | None:
    setup = salvage(Setup, attempt.stored_setup, attempt)
    if not (setup and attempt.replayable and (commands := commands_of(attempt))):
        return None
    *_, level = play_again(setup, commands)
    return level.record
