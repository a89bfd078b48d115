"""A long career, made of a few real runs over and over."""

from __future__ import annotations

from itertools import cycle
from typing import TypeVar

from django.conf import settings
from django.db import models, transaction

from game.models import Attempt, Run
from memory.models import RememberedRun
from scores.models import Score

M = TypeVar("M", bound=models.Model)


@transaction.atomic
def repeat_runs(total: int) -> None:
    """On a site of one player, until they have that many."""
    real = list(Run.objects.order_by("pk"))
    for number, run in zip(range(len(real) + 1, total + 1), cycle(real)):
        again = _copy(Run.objects.get(pk=run.pk))
        for attempt in run.attempts.all():
            _copy(attempt, run=again)
        _copy(Score.objects.get(run_id=run.pk), run_id=again.pk)
        _copy(RememberedRun.objects.get(run_id=run.pk), run_id=again.pk, number=number)


def prepare_replays(total: int) -> None:
    """Empty files, named as the prepared replays of the site's attempts are."""
    folder, attempts = settings.DATA_DIR / "replays", Attempt.objects.values_list("pk", flat=True)
    folder.mkdir(exist_ok=True)
    for number, attempt_id in zip(range(total), cycle(attempts)):
        (folder / f"{attempt_id}-{number}.json.gz").touch()


def _copy(row: M, **changes: object) -> M:
    for name, value in {"pk": None, **changes}.items():
        setattr(row, name, value)
    row.save(force_insert=True)
    return row
