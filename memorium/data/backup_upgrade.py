"""Brings an earlier release's backup up to date: `python -m ... OLD.zip NEW.zip`.

It rebuilds that release's tables in a scratch database, loads the rows, and runs the same
migrations that a live site would. It is a process of its own, so that the scratch database is the
default one and no migration can touch the real site.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

import django
from django.apps.registry import Apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor


class UpgradeError(Exception):
    pass


def upgraded(old: Path, scratch: Path) -> Path:
    """An up-to-date copy of a backup, in an empty folder."""
    new = scratch / "upgraded.zip"
    elsewhere = {
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "memorium.settings",
        "MEMORIUM_DATA_DIR": str(scratch),
        "MEMORIUM_ENV_FILE": os.devnull,
    }
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__, old, new],
        env={**os.environ, **elsewhere},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise UpgradeError(done.stderr.strip().rpartition("\n")[2])
    return new


def _upgrade(old: Path, new: Path) -> None:
    django.setup()
    from memorium.data import backups

    leaves = [name.partition(".")[::2] for name in backups.read_manifest(old).migrations]
    models = MigrationExecutor(connection).migrate(leaves).apps
    with ZipFile(old) as archive, transaction.atomic():
        _load(archive.open("rows.jsonl"), models)
    call_command("migrate", interactive=False, verbosity=0)
    backups.write(new)


def _load(lines: Iterable[bytes], models: Apps) -> None:
    """Django's own deserializer knows only today's models."""
    for row in map(json.loads, lines):
        model = models.get_model(row["model"])
        values = {model._meta.pk.name: row["pk"], **row["fields"]}
        links = {field.name: values.pop(field.name) for field in model._meta.many_to_many}
        instance = model()
        for name, value in values.items():
            field = model._meta.get_field(name)
            setattr(instance, field.attname, None if value is None else field.to_python(value))
        instance.save_base(raw=True, force_insert=True)
        for name, ids in links.items():
            getattr(instance, name).add(*ids)


if __name__ == "__main__":
    _upgrade(*map(Path, sys.argv[1:]))
