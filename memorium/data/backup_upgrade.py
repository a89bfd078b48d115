"""Brings an earlier release's backup up to date: `python -m ... OLD NEW.zip`.

It rebuilds that release's tables in a scratch database, loads the rows, and runs the same
migrations that a live site would. It is a process of its own, so that the scratch database is the
default one and no migration can touch the real site.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path

import django
from django.apps.registry import Apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from memorium.data import backup_file


def _upgrade(old: Path, new: Path) -> None:
    django.setup()
    with backup_file.opened(old) as backup:
        leaves = [name.partition(".")[::2] for name in backup.manifest.migrations]
        models = MigrationExecutor(connection).migrate(leaves).apps
        with transaction.atomic():
            _load(backup.rows(), models)
    call_command("migrate", interactive=False, verbosity=0)
    call_command("backup", new)


def _load(rows: Iterable[backup_file.BackupRow], models: Apps) -> None:
    """Django's own deserializer knows only today's models."""
    for row in rows:
        model = models.get_model(row.model)
        values = {model._meta.pk.name: row.pk, **row.fields}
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
