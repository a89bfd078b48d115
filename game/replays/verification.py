"""Checking a run's score by playing its inputs again."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from arena.records.level_record import LevelRecord
from arena.records.scoring import score_run
from arena.storage import StorageError
from game.live import tape
from game.models import Attempt, Run
from game.replays.availability import ERASED, NO_MAP, OLDER_RULES, why_unavailable
from game.replays.simulation import play_again
from game.scoring import score_of

Conclusion = Literal["verified", "mismatch", "erased", "older-rules", "no-map"]

_UNAVAILABLE: dict[str, Conclusion] = {
    ERASED: "erased",
    OLDER_RULES: "older-rules",
    NO_MAP: "no-map",
}


@dataclass(frozen=True)
class Verification:
    run: int
    status: Conclusion
    message: str
    recorded: int
    replayed: int | None = None


def verify(run: Run) -> Verification:
    """The verdict on a finished run or fight."""
    scored, recorded = run.contest_kind.scored, score_of(run)
    attempts = list(run.attempts.all())
    if reason := why_unavailable(run, attempts):
        return Verification(run.pk, _UNAVAILABLE[reason], reason, recorded)
    try:
        records = [_replayed_record(attempt) for attempt in attempts]
        pairs = zip(attempts, records, strict=True)
        differing = [attempt.number for attempt, record in pairs if record != attempt.record]
    except StorageError as error:
        return Verification(run.pk, "mismatch", f"Its stored data is damaged: {error}", recorded)

    plans = [attempt.setup.plan for attempt in attempts]
    replayed = score_run(records, plans).total if scored else 0
    if replayed != recorded:
        message = f"Its score is {recorded}, but its inputs score {replayed}."
    elif differing:
        message = f"The inputs of attempt {differing[0]} do not give its stored record."
    else:
        found = f"score of {recorded}" if scored else "result. A fight has no score"
        message = f"Its inputs give its {found}."
        return Verification(run.pk, "verified", message, recorded, replayed)
    return Verification(run.pk, "mismatch", message, recorded, replayed)


def _replayed_record(attempt: Attempt) -> LevelRecord:
    *_, level = play_again(attempt.setup, tape.unpack(attempt.tape))
    return level.record
