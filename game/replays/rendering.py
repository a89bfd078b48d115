"""Making a replay's frames: once, one at a time, and away from live matches."""

from __future__ import annotations

import gzip
from collections.abc import Iterable

from django.conf import settings
from filelock import FileLock
from pydantic_core import to_json

from arena.plan import Setup
from arena.play.level import Level
from arena.play.scenes import Scene
from game import clerk
from game.live import tape
from game.live.messages import PROTOCOL
from game.models import Attempt
from game.replays import prepared, simulation

WAIT_FOR_TURN = 3.0
"""Short, because the wait holds one of the few threads that a WSGI server has."""


def compressed(attempt: Attempt, *, for_owner: bool) -> bytes:
    """The attempt's frames as gzipped JSON."""
    name = prepared.name_of(attempt, for_owner=for_owner)
    if body := prepared.take(name):
        return body
    with turn():
        # Whoever had the turn before may have made this very replay.
        return prepared.take(name) or _make(attempt, name, for_owner=for_owner)


def compressed_scene(scene: Scene) -> bytes:
    """The same of a rehearsed scene, which is too short to be worth keeping on disk."""
    with turn():
        return clerk.call(_stage, scene)


def turn() -> FileLock:
    """Shared by all the processes on this machine. Waiting too long for it raises `Timeout`."""
    return FileLock(settings.DATA_DIR / "replays.lock", timeout=WAIT_FOR_TURN)


def _make(attempt: Attempt, name: str, *, for_owner: bool) -> bytes:
    body = clerk.call(_simulate, attempt.setup, bytes(attempt.tape), for_owner=for_owner)
    prepared.put(name, body)
    # An erase that came while this was being made found nothing to take away.
    if not Attempt.objects.filter(pk=attempt.pk).exists():
        prepared.drop_orphans()
    return body


def _simulate(setup: Setup, packed: bytes, *, for_owner: bool) -> bytes:
    return _packed(simulation.play_again(setup, tape.unpack(packed)), for_owner=for_owner)


def _stage(scene: Scene) -> bytes:
    return _packed(scene.play(), for_owner=True)


def _packed(ticks: Iterable[Level], *, for_owner: bool) -> bytes:
    frames = simulation.frames(ticks, for_owner=for_owner)
    body = to_json({"protocol": PROTOCOL, "frames": frames})
    return gzip.compress(body, compresslevel=6, mtime=0)
