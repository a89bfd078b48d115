"""Reading what a run has stored, so that one damaged part costs no more than itself."""

from __future__ import annotations

import logging
import struct
import zlib
from typing import NamedTuple, TypeVar

from arena.plan import STRANGER, Setup
from arena.records.level_record import LevelRecord
from arena.storage import StorageError, load
from arena.world.command import Command
from game.live import tape
from game.models import Attempt, Run
from game.replays.simulation import play_again
from memory.telling.revision import Revision

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Played(NamedTuple):
    setup: Setup
    record: LevelRecord


def read(kind: type[T], stored: object, owner: object) -> T | None:
    """The stored value, or None and a line in the log that names its owner."""
    try:
        return load(kind, stored)
    except StorageError as error:
        logger.error("%s holds something unreadable. %s", owner, error)
        return None


def revision_of(run: Run) -> Revision:
    """If the enemy's plan is lost, it plays one attempt as a stranger."""
    return read(Revision, run.stored_revision, run) or Revision(STRANGER, "")


def played_in(run: Run) -> list[Played]:
    """A run's attempts in order, without any that can be neither read nor played again."""
    return list(filter(None, map(_played, run.attempts.defer("tape"))))


def last_record(run: Run) -> LevelRecord | None:
    attempt = run.attempts.defer("tape").last()
    played = _played(attempt) if attempt else None
    return played.record if played else None


def commands_of(attempt: Attempt) -> list[Command]:
    """Empty if the tape is damaged."""
    try:
        return tape.unpack(bytes(attempt.tape))
    except (zlib.error, struct.error) as error:
        logger.error("%s has a damaged tape: %s", attempt, error)
        return []


def _played(attempt: Attempt) -> Played | None:
    setup = read(Setup, attempt.stored_setup, attempt)
    record = read(LevelRecord, attempt.stored_record, attempt)
    if record and not setup:
        setup = Setup(record.map_id, record.level, 0, record.weapon)
    elif setup and not record:
        record = _played_again(attempt, setup)
    return Played(setup, record) if setup and record else None


def _played_again(attempt: Attempt, setup: Setup) -> LevelRecord | None:
    if not (attempt.replayable and (commands := commands_of(attempt))):
        return None
    *_, level = play_again(setup, commands)
    return level.record
