"""A backup's two files, and reading them within bounds, however they have been saved since."""

from __future__ import annotations

import codecs
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from pydantic import BaseModel, Field, ValidationError

MANIFEST, ROWS = "manifest.json", "rows.jsonl"
VERSION = 1
"""Of this layout."""

MB = 1_000_000
LARGEST_MANIFEST = 1 * MB
LARGEST_ROW = 16 * MB
"""The records of a long run, which make the largest row, are well under one."""
MOST_INFLATION = 100
"""Real rows unpack to about four times their packed size."""

_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)


class BackupError(CommandError):
    pass


class DamagedBackupError(BackupError):
    def __init__(self, path: Path, cause: object) -> None:
        cause = str(cause).partition("\n")[0].rstrip(".")
        super().__init__(f"{path} is damaged, so nothing was changed: {cause}.")


class Manifest(BaseModel):
    version: int
    made_at: datetime
    migrations: list[str] = Field(min_length=1)
    secret_key: str = Field(min_length=1)
    """Cookies are signed with it."""
    formats: dict[str, int] = {}
    """The version of the rules and of each stored type, which migrations do not show."""
    rows: int | None = None
    """Formats 1 and 2 did not count them."""


class BackupRow(BaseModel):
    """Pydantic's parser also bounds how deeply a row may nest."""

    model: str
    pk: int | str
    fields: dict[str, Any]


@dataclass(frozen=True)
class Backup:
    path: Path
    """As it was named, for messages."""
    manifest: Manifest
    rows_file: Traversable

    def lines(self) -> Iterator[bytes]:
        """One for each row."""
        try:
            with self.rows_file.open("rb") as file:
                for line in iter(partial(file.readline, LARGEST_ROW + 1), b""):
                    if len(line) > LARGEST_ROW:
                        raise DamagedBackupError(self.path, f"a row is over {LARGEST_ROW // MB} MB")
                    yield line.removeprefix(codecs.BOM_UTF8)
        except _UNREADABLE as error:
            raise DamagedBackupError(self.path, error) from error

    def rows(self) -> Iterator[BackupRow]:
        for number, line in enumerate(self.lines(), 1):
            try:
                yield BackupRow.model_validate_json(line)
            except ValidationError as error:
                cause = f"line {number} of {ROWS} is not a row ({_fault(error)})"
                raise DamagedBackupError(self.path, cause) from None

    def check_rows(self) -> None:
        found = Counter(row.model for row in self.rows())
        if self.manifest.rows is None:
            # Every site has these, and they were written after all of the game's own rows.
            whole = "contenttypes.contenttype" in found
        else:
            whole = found.total() == self.manifest.rows
        if not whole:
            cause = f"{ROWS} is not whole (it has {found.total():,} rows)"
            raise DamagedBackupError(self.path, cause)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """A zip file, the folder that it unpacks to, either file there, or that folder zipped."""
    with ExitStack() as stack:
        try:
            folder = _folder_of_files(path, _top(path, stack))
            manifest = _manifest(path, folder / MANIFEST)
        except _UNREADABLE:
            raise BackupError(f"{path} is not a whole Memorium backup.") from None
        if not (folder / ROWS).is_file():
            raise DamagedBackupError(path, f"it has no {ROWS}")
        yield Backup(path, manifest, folder / ROWS)


def is_backup(path: Path) -> bool:
    """Whether it is a zip file as `memorium backup` writes them, whole or not."""
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return set(archive.namelist()) == {MANIFEST, ROWS}


def _top(path: Path, stack: ExitStack) -> Traversable:
    if path.is_dir():
        return path
    if path.name in (MANIFEST, ROWS) and path.exists():
        return path.parent
    if not path.exists() and (path.with_suffix("") / MANIFEST).exists():
        raise BackupError(
            f"There is no {path}, but a browser may have unpacked it to {path.with_suffix('')}. "
            "Give that folder's name."
        )
    archive = stack.enter_context(zipfile.ZipFile(path))
    for member in archive.infolist():
        _check_packing(path, member)
    return zipfile.Path(archive)


def _check_packing(path: Path, member: zipfile.ZipInfo) -> None:
    encrypted = member.flag_bits & 1
    # With any other method, Python unpacks without bound, whatever size the file claims.
    if encrypted or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BackupError(
            f"{path} has a password or an unusual compression. Unpack it, and restore the folder."
        )
    if member.file_size > max(LARGEST_ROW, MOST_INFLATION * member.compress_size):
        size = f"{member.file_size // MB:,} MB"
        cause = f"it unpacks to {size}, over {MOST_INFLATION} times its size"
        raise DamagedBackupError(path, cause)


def _folder_of_files(path: Path, top: Traversable) -> Traversable:
    if (top / MANIFEST).is_file():
        return top
    found = [each for each in top.iterdir() if each.is_dir() and (each / MANIFEST).is_file()]
    if not found:
        raise BackupError(f"{path} is not a whole Memorium backup: it has no {MANIFEST}.")
    if len(found) > 1:
        raise BackupError(f"{path} holds {len(found)} backups. Give the folder of one.")
    return found[0]


def _manifest(path: Path, manifest_file: Traversable) -> Manifest:
    with manifest_file.open("rb") as file:
        text = file.read(LARGEST_MANIFEST + 1)
    if len(text) > LARGEST_MANIFEST:
        raise DamagedBackupError(path, f"its {MANIFEST} is over {LARGEST_MANIFEST // MB} MB")
    try:
        return Manifest.model_validate_json(text.removeprefix(codecs.BOM_UTF8))
    except ValidationError as error:
        raise DamagedBackupError(path, f"its {MANIFEST} is unreadable ({_fault(error)})") from None


def _fault(error: ValidationError) -> str:
    """Without the value, which may be a secret."""
    first = error.errors(include_input=False)[0]
    return ": ".join([*map(str, first["loc"][:1]), first["msg"]])
