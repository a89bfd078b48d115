"""A whole site in one zip file, which either kind of database can write or read."""

from __future__ import annotations

import io
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core import serializers
from django.core.management.color import no_style
from django.core.serializers.base import DeserializationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import IntegrityError, connection, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from pydantic import BaseModel, ValidationError

from arena.rules import RULES_VERSION
from arena.storage import type_versions
from game.models import Restoration, SavedMatch
from memorium.data.backup_upgrade import UpgradeError, upgraded

VERSION = 1
"""Of the zip file's layout."""

_UNREADABLE = (BadZipFile, KeyError, zlib.error)


class BackupError(Exception):
    pass


class Manifest(BaseModel):
    version: int
    made_at: datetime
    migrations: list[str]
    secret_key: str
    """Cookies are signed with it, and a cookie is all that holds a callsign with no password."""
    formats: dict[str, int] = {}
    """The version of the rules and of each stored type, which migrations do not show."""


class ExactEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        # Django's own drops the microseconds.
        return o.isoformat() if isinstance(o, datetime) else super().default(o)


def write(path: Path) -> None:
    """Takes the database as it was at one moment, without holding up play."""
    if path.exists() and (path.is_dir() or path.stat().st_size) and not is_zipfile(path):
        raise BackupError(f"{path} exists and is not a backup. Give the name of a new file.")
    manifest = Manifest(
        version=VERSION,
        made_at=timezone.now(),
        migrations=_migrations(),
        secret_key=settings.SECRET_KEY,
        formats=_formats(),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    # An earlier backup of the same name is replaced only by a whole one.
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, "backup")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive, _one_moment():
                archive.writestr("manifest.json", manifest.model_dump_json(indent=2))
                member = archive.open("rows.jsonl", "w", force_zip64=True)
                with io.TextIOWrapper(member, encoding="utf-8") as text:
                    serializers.serialize("jsonl", _rows(), stream=text, cls=ExactEncoder)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def read_manifest(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            manifest = Manifest.model_validate(json.loads(archive.read("manifest.json")))
    except (*_UNREADABLE, ValueError, ValidationError):
        raise BackupError(f"{path} is not a whole Memorium backup.") from None
    if _is_later(manifest):
        raise BackupError(
            f"{path} was made by a later version of Memorium, so nothing was changed. "
            "Upgrade Memorium, then restore it."
        )
    return manifest


def restore(path: Path) -> None:
    """Replaces every row in one transaction, so that a failure changes nothing."""
    try:
        with _up_to_date(path) as archive, transaction.atomic():
            newest = SavedMatch.objects.aggregate(epoch=models.Max("epoch", default=0))["epoch"]
            _empty_tables()
            for row in serializers.deserialize("jsonl", archive.open("rows.jsonl")):
                row.m2m_data = {name: ids for name, ids in (row.m2m_data or {}).items() if ids}
                row.save(force_insert=True)
            # A match that is live now must not save over the restored one.
            SavedMatch.objects.update(epoch=models.F("epoch") + newest + 1)
            _advance_sequences()
            Restoration.objects.all().delete()
            Restoration.objects.create()
    except (*_UNREADABLE, DeserializationError, IntegrityError, UpgradeError) as error:
        raise BackupError(f"{path} is damaged, so nothing was changed: {error}") from error
    ContentType.objects.clear_cache()


def _is_later(manifest: Manifest) -> bool:
    known = {".".join(node) for node in MigrationLoader(None).graph.nodes}
    formats = _formats()
    return (
        manifest.version > VERSION
        or not known.issuperset(manifest.migrations)
        or any(version > formats.get(name, 1) for name, version in manifest.formats.items())
    )


@contextmanager
def _up_to_date(path: Path) -> Iterator[ZipFile]:
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        if read_manifest(path).migrations != _migrations():
            path = upgraded(path, Path(scratch))
        with ZipFile(path) as archive:
            yield archive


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


def _empty_tables() -> None:
    tables = connection.introspection.django_table_names(only_existing=True)
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))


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
