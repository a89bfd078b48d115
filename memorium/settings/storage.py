"""Where a site keeps things: its data folder, its secret key and its database."""

from __future__ import annotations

import os
import secrets
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from filelock import FileLock
from platformdirs import user_data_path

from memorium.settings import environment as env

SET_BY_PLATFORMS = ("RENDER", "RAILWAY_ENVIRONMENT_NAME")
SQLITE_PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
"""A commit is on the disk before anyone is told of it. On macOS that takes fullfsync."""


def data_folder() -> Path:
    """Also loads `.env`: the working folder's first, since that may name the data folder."""
    named = env.text("MEMORIUM_ENV_FILE")
    if named or Path(".env").is_file():
        env.load_file(Path(named or ".env").expanduser().absolute())
    default = user_data_path("memorium", appauthor=False)
    folder = Path(env.text("MEMORIUM_DATA_DIR", str(default))).expanduser().absolute()
    mend = "Set it to a folder that this user may write to"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        env.refuse("MEMORIUM_DATA_DIR", f"({folder}) cannot be made: {error.strerror}", mend)
    if not os.access(folder, os.W_OK):
        env.refuse("MEMORIUM_DATA_DIR", f"({folder}) is read-only", mend)
    if not named and (folder / ".env").is_file():
        env.load_file(folder / ".env")
    _refuse_to_keep_data_on_a_temporary_disk()
    return folder


def _refuse_to_keep_data_on_a_temporary_disk() -> None:
    on_a_platform = any(name in os.environ for name in SET_BY_PLATFORMS)
    if not env.flag("MEMORIUM_TEMPORARY_DISK", on_a_platform):
        return
    otherwise = "If the data folder is on a lasting volume, set MEMORIUM_TEMPORARY_DISK=false"
    if not env.text("DATABASE_URL").startswith("postgres"):
        env.refuse(
            "DATABASE_URL",
            "names no PostgreSQL database, so each deploy would wipe the site with this disk",
            f"Attach one. {otherwise}",
        )
    if not env.text("SECRET_KEY"):
        env.refuse(
            "SECRET_KEY",
            "is empty, so each deploy would make a new one and sign every player out",
            f"Set it to the output of `openssl rand -hex 32`. {otherwise}",
        )


def generated_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            write_key(folder, secrets.token_urlsafe(50))
        return path.read_text(encoding="utf-8").strip()


def write_key(folder: Path, key: str) -> None:
    """After a power cut the file holds the old key or the new one, never neither."""
    draft = folder / "secret-key.new"
    draft.touch(mode=0o600)
    with draft.open("w", encoding="utf-8") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / "secret-key")


def database(folder: Path) -> dict[str, Any]:
    address = env.text("DATABASE_URL")
    if not address:
        return _sqlite(str(folder / "memorium.sqlite3"))
    if address.startswith("sqlite:///"):
        return _sqlite(unquote(urlsplit(address).path)[1:])
    return _postgresql()


def _postgresql() -> dict[str, Any]:
    example = "postgres://user:password@host:5432/memorium"
    address = env.url("DATABASE_URL", example, ("postgres", "postgresql"))
    require("DATABASE_URL", "psycopg_pool")
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        options = conninfo_to_dict(address)
    except ProgrammingError:
        mend = f"Write it like {example}, with any password percent-encoded"
        env.refuse("DATABASE_URL", "has an unknown option or a stray %", mend)
    if not options.get("dbname"):
        env.refuse("DATABASE_URL", "names no database", f"Write it like {example}")
    pool = {
        "min_size": 1,
        "max_size": env.integer("DATABASE_POOL_SIZE", 10, 2),
        "timeout": 5,
        # Otherwise its retries grow minutes apart, and an outage outlasts its cause.
        "reconnect_timeout": 3,
    }
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": options.pop("dbname"),
        **{part.upper(): options.pop(part, "") for part in ("user", "password", "host", "port")},
        "OPTIONS": {"connect_timeout": 5, **options, "pool": pool},
        # So that connections which died in a database restart are replaced, not handed out.
        "CONN_HEALTH_CHECKS": True,
    }


def _sqlite(path: str) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {
            # A transaction that starts by reading cannot wait for the write lock; it just fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": SQLITE_PRAGMAS,
        },
    }


def require(name: str, module: str) -> None:
    if find_spec(module) is None:
        env.refuse(
            name,
            "needs packages that are not installed",
            "Install Memorium with its `production` extra: pip install '.[production]'",
        )
