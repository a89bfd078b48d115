"""A player's runs and fights as JSON, for them to download."""

from __future__ import annotations

from typing import Any

from django.db.models import QuerySet

from accounts.models import Player
from game.models import Attempt, Run
from game.salvage import commands_of


def export_runs(player: Player, after: int, most: int) -> list[dict[str, Any]]:
    return _exported(Run.objects.scored().filter(player=player), after, most)


def export_fights(player: Player, after: int, most: int) -> list[dict[str, Any]]:
    return _exported(Run.objects.fights().filter(player=player), after, most)


def _exported(runs: QuerySet[Run], after: int, most: int) -> list[dict[str, Any]]:
    return [_run(run) for run in runs.filter(pk__gt=after).order_by("pk")[:most]]


def _run(run: Run) -> dict[str, Any]:
    return {
        "id": run.pk,
        "map": run.map_id,
        "outcome": run.outcome,
        "levels_won": run.levels_won,
        "pauses": run.pauses,
        "erased": run.erased,
        "started_at": run.started_at.isoformat(),
        "finished_at": run.finished_at.isoformat() if run.finished_at else None,
        "kind": run.kind,
        "difficulty": run.difficulty,
        "rules_version": run.rules_version,
        "perks": run.perks,
        "showdown": run.showdown,
        "day": run.day.isoformat() if run.day else None,
        "drill": run.drill,
        "opponent": run.opponent,
        "last_word": run.last_word,
        "attempts": [_attempt(attempt) for attempt in run.attempts.all()],
    }


def _attempt(attempt: Attempt) -> dict[str, Any]:
    return {
        "number": attempt.number,
        "rules_version": attempt.rules_version,
        "setup": attempt.stored_setup,
        "record": attempt.stored_record,
        "inputs": _inputs(attempt),
    }


def _inputs(attempt: Attempt) -> str:
    # As text, so that an indented download does not spend eight lines on every tick.
    return ";".join(" ".join(map(str, command)) for command in commands_of(attempt))
