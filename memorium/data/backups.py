"""A whole site in one zip file, which either kind of database can write or read."""

from __future__ import annotations

import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core import serializers
from django.core.management.color import no_style
from django.core.serializers.base import DeserializationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DataError, IntegrityError, connection, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from arena.rules import RULES_VERSION
from arena.storage import type_versions
from game.models import Restoration, SavedMatch
from memorium.data import backup_file, carry_over
from memorium.data.backup_file import Backup, BackupError, DamagedBackupError, Manifest
from memorium.data.replacing import replacing

_BAD_ROW = (DeserializationError, IntegrityError, DataError, OverflowError, TypeError, ValueError)


class ExactEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        # Django's own drops the microseconds.
        return o.isoformat() if isinstance(o, datetime) else super().default(o)


def write(path: Path) -> None:
    """Takes the database as it was at one moment, without holding up play."""
    if path.exists() and (path.is_dir() or path.stat().st_size) and not backup_file.is_backup(path):
        raise BackupError(f"{path} exists and is not a backup. Give the name of a new file.")
    with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive, _one_moment():
        _fill(archive)


@contextmanager
def prepared(path: Path) -> Iterator[Backup]:
    """The backup, checked and brought up to date. The site's database is not touched."""
    with backup_file.opened(path) as backup:
        if _is_later(backup.manifest):
            raise BackupError(
                f"{path} was made by a later version of Memorium, so nothing was changed. "
                "Upgrade Memorium, then restore it."
            )
        backup.check_rows()
        if backup.manifest.migrations == _migrations():
            yield backup
            return
        with (
            tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch,
            backup_file.opened(_upgraded(backup, Path(scratch))) as upgraded,
        ):
            yield replace(backup, rows_file=upgraded.rows_file)


def load(backup: Backup, salvaged: carry_over.CarryOver | None = None) -> None:
    """Replaces every row in one transaction, so that a failure changes nothing.

    `salvaged` stands for the present site, if that was in a damaged file.
    """
    try:
        with transaction.atomic():
            _lock_tables()
            carried = salvaged or carry_over.gather()
            newest = SavedMatch.objects.aggregate(epoch=models.Max("epoch", default=0))["epoch"]
            _replace_rows(backup)
            # A match that is live now must not save over the restored one.
            SavedMatch.objects.update(epoch=models.F("epoch") + newest + 1)
            ContentType.objects.clear_cache()
            carry_over.apply(carried)
            Restoration.objects.all().delete()
            Restoration.objects.create()
    finally:
        ContentType.objects.clear_cache()


def _fill(archive: ZipFile) -> None:
    made_at, written = timezone.now(), count()
    rows = (row for row, _ in zip(_rows(), written, strict=False))
    member = archive.open(backup_file.ROWS, "w", force_zip64=True)
    with io.TextIOWrapper(member, encoding="utf-8") as text:
        serializers.serialize("jsonl", rows, stream=text, cls=ExactEncoder)
    manifest = Manifest(
        version=backup_file.VERSION,
        made_at=made_at,
        migrations=_migrations(),
        secret_key=settings.SECRET_KEY,
        formats=_formats(),
        rows=next(written),
    )
    archive.writestr(backup_file.MANIFEST, manifest.model_dump_json(indent=2))


def _is_later(manifest: Manifest) -> bool:
    known = {".".join(node) for node in MigrationLoader(None).graph.nodes}
    formats = _formats()
    return (
        manifest.version > backup_file.VERSION
        or not known.issuperset(manifest.migrations)
        or any(version > formats.get(name, 1) for name, version in manifest.formats.items())
    )


def _upgraded(backup: Backup, scratch: Path) -> Path:
    """An up-to-date copy, made by a process whose whole site is an empty folder."""
    new = scratch / "upgraded.zip"
    elsewhere = {
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "memorium.settings",
        "MEMORIUM_DATA_DIR": str(scratch),
        "MEMORIUM_ENV_FILE": os.devnull,
        "MEMORIUM_TEMPORARY_DISK": "false",
        "SECRET_KEY": backup.manifest.secret_key,
    }
    done = subprocess.run(
        [sys.executable, "-P", "-m", "memorium.data.backup_upgrade", backup.path, new],
        env={**os.environ, **elsewhere},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise DamagedBackupError(backup.path, done.stderr.strip().rpartition("\n")[2])
    return new


def _formats() -> dict[str, int]:
    return {"rules": RULES_VERSION, **type_versions()}


def _migrations() -> list[str]:
    return [".".join(node) for node in MigrationLoader(None).graph.leaf_nodes()]


def _models() -> list[type[models.Model]]:
    return [model for model in apps.get_models() if not model._meta.proxy]


def _rows() -> Iterator[models.Model]:
    for model in _models():
        related = [field.name for field in model._meta.many_to_many]
        yield from model._base_manager.prefetch_related(*related).order_by("pk").iterator(200)


@contextmanager
def _one_moment() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # Not `atomic`, which here takes the write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield


def _tables() -> list[str]:
    return connection.introspection.django_table_names(only_existing=True)


def _lock_tables() -> None:
    """So that nobody removes anything unseen. On SQLite the transaction has done this."""
    if connection.vendor != "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {', '.join(map(connection.ops.quote_name, _tables()))}")


def _replace_rows(backup: Backup) -> None:
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), _tables()))
    try:
        for row in serializers.deserialize("jsonl", backup.lines()):
            row.m2m_data = {name: ids for name, ids in (row.m2m_data or {}).items() if ids}
            row.save(force_insert=True)
        connection.check_constraints()
    except _BAD_ROW as error:
        raise DamagedBackupError(backup.path, error) from error
    _advance_sequences()


def _advance_sequences() -> None:
    """Never backwards: a process may still hold the id of a run that the restore removed."""
    if connection.vendor == "sqlite":
        return
    with connection.cursor() as cursor:
        for model in _models():
            if key := model._meta.auto_field:
                highest = model._base_manager.aggregate(id=models.Max("pk", default=1))["id"]
                cursor.execute(
                    "SELECT setval(name, greatest(nextval(name), %s))"
                    " FROM pg_get_serial_sequence(%s, %s) AS name",
                    [highest, model._meta.db_table, key.column],
                )
