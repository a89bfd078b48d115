"""Where a site keeps things: its data folder, its secret key and its database."""

from __future__ import annotations

import os
import secrets
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from filelock import FileLock
from platformdirs import user_data_path

from memorium.settings import environment as env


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
    return folder


def generated_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            write_key(folder, secrets.token_urlsafe(50))
        return path.read_text(encoding="utf-8").strip()


def write_key(folder: Path, key: str) -> None:
    path = folder / "secret-key"
    path.touch(mode=0o600)
    path.write_text(key, encoding="utf-8")


def database(folder: Path) -> dict[str, Any]:
    address = env.text("DATABASE_URL")
    if not address:
        return _sqlite(str(folder / "memorium.sqlite3"))
    if address.startswith("sqlite:///"):
        return _sqlite(environ.Env.db_url_config(address)["NAME"])
    example = "postgres://user:password@host:5432/memorium"
    address = env.url("DATABASE_URL", example, ("postgres", "postgresql"))
    require("DATABASE_URL", "psycopg_pool")
    config: dict[str, Any] = environ.Env.db_url_config(address)
    if not config["NAME"]:
        env.refuse("DATABASE_URL", "names no database", f"Write it like {example}")
    pool = {
        "min_size": 1,
        "max_size": env.integer("DATABASE_POOL_SIZE", 10, 2),
        "timeout": 5,
        # Otherwise its retries grow minutes apart, and an outage outlasts its cause.
        "reconnect_timeout": 3,
    }
    config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
    # So that connections which died in a database restart are replaced, not handed out.
    config["CONN_HEALTH_CHECKS"] = True
    return config


def _sqlite(path: str) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {
            # A transaction that starts by reading cannot wait for the write lock; it just fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def require(name: str, module: str) -> None:
    if find_spec(module) is None:
        env.refuse(
            name,
            "needs packages that are not installed",
            "Install Memorium with its `production` extra: pip install '.[production]'",
        )
