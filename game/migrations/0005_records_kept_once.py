"""Memory held a second copy of each run's records."""

from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def records_of(apps: Apps, remembered: Any) -> list[Any]:
    attempts = apps.get_model("game", "Attempt").objects.filter(run_id=remembered.run_id)
    return list(attempts.order_by("number").values_list("stored_record", flat=True))


def one_by_one(runs: Any) -> Iterator[Any]:
    return (runs.get(pk=pk) for pk in list(runs.values_list("pk", flat=True)))


def drop_copies(apps: Apps, _: object) -> None:
    """Only exact ones: memory may have been given other records, or hold the one sound copy."""
    runs = apps.get_model("memory", "RememberedRun").objects
    for run in one_by_one(runs.filter(stored_records__isnull=False)):
        if run.stored_records and run.stored_records == records_of(apps, run):
            runs.filter(pk=run.pk).update(stored_records=None)


def copy_again(apps: Apps, _: object) -> None:
    runs = apps.get_model("memory", "RememberedRun").objects
    for run in one_by_one(runs.filter(stored_records__isnull=True)):
        runs.filter(pk=run.pk).update(stored_records=records_of(apps, run))


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_leases_and_missed_runs"),
        ("memory", "0005_records_kept_once"),
    ]

    operations = [migrations.RunPython(drop_copies, copy_again)]
