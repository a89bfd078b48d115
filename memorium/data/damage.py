"""A damaged SQLite file: noticing it, saying what to do, and getting it out of the way."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection, connections
from django.utils import timezone

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SUFFIXES = ("-wal", "-shm", "")


class DamagedDatabaseError(ImproperlyConfigured):
    def __init__(self) -> None:
        super().__init__(
            f"{_file()} is damaged. Run `memorium restore BACKUP.zip`, which sets it aside, "
            "or move it away to start an empty site."
        )


def is_damaged(*, thorough: bool = False) -> bool:
    """Reads every page, and writes none. If `thorough`, it also compares indexes with tables."""
    if connection.vendor != "sqlite" or not _file().is_file():
        return False
    check = "integrity_check" if thorough else "quick_check"
    try:
        with closing(sqlite3.connect(_read_only(_file()), uri=True)) as database:
            return bool(database.execute(f"PRAGMA {check}(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        # Any other fault is met again, and reported, when the database is opened for use.
        return _means_damage(error)


@contextmanager
def reported() -> Iterator[None]:
    """Turns SQLite's word for damage into one that names the file and the cure."""
    try:
        yield
    except DatabaseError as error:
        if _means_damage(error.__cause__):
            raise DamagedDatabaseError from None
        raise


@contextmanager
def set_aside() -> Iterator[Path]:
    """Moves the file and its log to a new folder beside it, and back if the block fails."""
    connection.close()
    file = _file()
    aside = file.with_name(f"damaged-{timezone.now():%Y%m%d-%H%M%S-%f}") / file.name
    aside.parent.mkdir(mode=0o700)
    _move(file, aside)
    try:
        yield aside
    except BaseException:
        connection.close()
        for suffix in _SUFFIXES:
            Path(f"{file}{suffix}").unlink(missing_ok=True)
        _move(aside, file)
        aside.parent.rmdir()
        raise


@contextmanager
def opened_to_salvage(file: Path) -> Iterator[str]:
    """The alias of a read-only connection, on which the tables that are still whole answer."""
    alias = "damaged"
    # Without this pragma, SQLite refuses all of a file that is shorter than its header says.
    changes = {"NAME": _read_only(file), "OPTIONS": {"init_command": "PRAGMA writable_schema=ON"}}
    connections[alias] = connection.copy(alias)
    connections[alias].settings_dict.update(changes)
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]


def _file() -> Path:
    return Path(connection.settings_dict["NAME"]).absolute()


def _read_only(file: Path) -> str:
    return f"{file.as_uri()}?mode=ro"


def _means_damage(error: BaseException | None) -> bool:
    # The low byte of an extended result code is its kind.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _move(source: Path, target: Path) -> None:
    for suffix in _SUFFIXES:
        if (part := Path(f"{source}{suffix}")).exists():
            part.rename(f"{target}{suffix}")
