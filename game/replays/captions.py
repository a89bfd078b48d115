"""How a contest and each of its attempts ended, in words, from the side of whoever watches."""

from __future__ import annotations

from game.models import Attempt, Run

ENDINGS = {"timeout": "out of time"}


def result_of(run: Run, viewer_id: int | None) -> str:
    if run.opponent and run.outcome != Run.Outcome.ABANDONED:
        return _who_won(run, viewer_id, challenger_won=run.outcome == Run.Outcome.WON)
    return f"{'showdown' if run.showdown else run.contest_kind.noun} {run.outcome}"


def ending_of(attempt: Attempt, viewer_id: int | None) -> str:
    if attempt.run.opponent and attempt.outcome in ("won", "died"):
        return _who_won(attempt.run, viewer_id, challenger_won=attempt.outcome == "won")
    return ENDINGS.get(attempt.outcome, attempt.outcome)


def _who_won(fight: Run, viewer_id: int | None, *, challenger_won: bool) -> str:
    if challenger_won:
        return "you won" if viewer_id == fight.player_id else "your shadow lost"
    return "your shadow won" if viewer_id == fight.watcher_id else "the shadow won"
