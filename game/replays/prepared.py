"""Prepared replays on disk, within REPLAY_CACHE_MB. Any of them can be made again."""

from __future__ import annotations

import hashlib
import logging
import os
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from pydantic_core import to_json

from game.models import Attempt

logger = logging.getLogger(__name__)


def name_of(attempt: Attempt, *, for_owner: bool) -> str:
    """It changes with anything that the frames depend on, so it also serves as an ETag."""
    # The client's version stands for the release, and so for the shape of a frame.
    source = to_json([settings.STATIC_VERSION, for_owner, attempt.stored_setup])
    return f"{attempt.pk}-{hashlib.sha256(source + bytes(attempt.tape)).hexdigest()[:24]}"


def take(name: str) -> bytes | None:
    path = _folder() / f"{name}.json.gz"
    try:
        os.utime(path)
        return path.read_bytes()
    except OSError:
        return None


def put(name: str, body: bytes) -> None:
    """Call it with the turn to render. The replays watched longest ago make room."""
    draft = _folder() / "draft"
    try:
        draft.parent.mkdir(exist_ok=True)
        draft.write_bytes(body)
        draft.replace(draft.with_name(f"{name}.json.gz"))
    except OSError as error:
        logger.warning("A replay could not be kept: %s", error)
        _remove(draft)
    room = settings.REPLAY_CACHE_MB * 1_000_000
    with suppress(FileNotFoundError):
        for path in sorted(_kept(), key=lambda path: -path.stat().st_mtime_ns):
            room -= path.stat().st_size
            if room < 0:
                _remove(path)


def drop_orphans() -> None:
    """Remove those whose attempts have gone. It reads the folder once, however many those are."""
    owners = {path: int(path.name.partition("-")[0]) for path in _kept()}
    attempts = Attempt.objects.only("pk").order_by().in_bulk(set(owners.values()))
    for path, attempt_id in owners.items():
        if attempt_id not in attempts:
            _remove(path)


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "replays"


def _kept() -> list[Path]:
    return list(_folder().glob("[0-9]*-*.json.gz"))


def _remove(path: Path) -> None:
    # Windows will not remove a file that is being read; the next clean-up does.
    with suppress(OSError):
        path.unlink()
