"""Keeps a child process running: a web worker, the clerk, the worker or the rehearser."""

from __future__ import annotations

import logging
import os
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import gettempdir
from typing import Any

log = logging.getLogger(__name__)

PYTHON = (sys.executable, "-P", "-m")
ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}
"""glibc gives threads heaps of their own, each of which keeps what its busiest moment needed.
Python's threads take turns anyway."""
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0
STEADY_AFTER = 5.0
"""A child that ran for this long did start, so its next death is no reason to slow down."""
# A match has saved by then, and a job that is cut short is still owed in the database.
GRACE_SECONDS = 8.0

HEARTBEAT = "MEMORIUM_HEARTBEAT"
"""The environment variable that names the file which a child touches while it is well."""
BEAT_EVERY = 1.0
LOOK_EVERY = 0.25
SILENCE_PATIENCE, START_PATIENCE = 10.0, 120.0


def _new_heartbeat() -> str:
    return str(Path(gettempdir(), f"memorium-{secrets.token_hex(8)}.beat"))


@dataclass(frozen=True)
class Child:
    command: Sequence[str]
    name: str
    env: Mapping[str, str] = field(default_factory=dict)
    """What it has that its parent has not."""
    pass_fds: Sequence[int] = ()
    process_group: int | None = 0
    """By default one of its own, so that Ctrl+C reaches it once, through its parent."""
    heartbeat: str = field(default_factory=_new_heartbeat)


def inherited_environment() -> dict[str, str]:
    """With which a process finds the same code and settings, even if they are not installed."""
    return {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}


class Supervisor:
    def __init__(self, child: Child) -> None:
        self._command, self._name = child.command, child.name
        self.heartbeat = Path(child.heartbeat)
        self._popen: dict[str, Any] = {
            "env": ONE_HEAP | inherited_environment() | {**child.env, HEARTBEAT: child.heartbeat},
            "pass_fds": child.pass_fds,
            "process_group": child.process_group,
        }
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name="supervisor", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def ask_to_stop(self) -> None:
        self._stopping.set()

    def stop(self) -> None:
        self.ask_to_stop()
        self._thread.join()

    def _keep_running(self) -> None:
        pause = FIRST_PAUSE
        while not self._stopping.is_set():
            started = time.monotonic()
            status = self._run_once()
            if self._stopping.is_set():
                return
            if time.monotonic() - started > STEADY_AFTER:
                pause = FIRST_PAUSE
            name = self._name.capitalize()
            log.error("%s ended with status %d; restarting it in %.0f s", name, status, pause)
            self._stopping.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _run_once(self) -> int:
        with subprocess.Popen(self._command, stdin=subprocess.PIPE, **self._popen) as child:
            log.info("Started %s as process %d", self._name, child.pid)
            if self._falls_silent(child):
                log.error("%s has stopped answering", self._name.capitalize())
                child.kill()
            child.terminate()
            try:
                return child.wait(GRACE_SECONDS)
            except subprocess.TimeoutExpired:
                child.kill()
                return child.wait()
            finally:
                self.heartbeat.unlink(missing_ok=True)

    def _falls_silent(self, child: subprocess.Popen[bytes]) -> bool:
        """Watch the child until it ends, falls silent or is to be stopped."""
        # Counted in looks and not by a clock, since a laptop that slept has stopped nothing.
        heard, patience = None, START_PATIENCE
        while child.poll() is None and not self._stopping.wait(LOOK_EVERY):
            patience -= LOOK_EVERY
            if (beat := last_beat(self.heartbeat)) not in (heard, None):
                heard, patience = beat, SILENCE_PATIENCE
            elif patience <= 0:
                return True
        return False


@contextmanager
def supervising(children: Sequence[Child]) -> Iterator[None]:
    """Keeps them running for as long as the block does, and stops them together."""
    supervisors = [Supervisor(child) for child in children]
    for supervisor in supervisors:
        supervisor.start()
    try:
        yield
    finally:
        for supervisor in supervisors:
            supervisor.ask_to_stop()
        for supervisor in supervisors:
            supervisor.stop()


def last_beat(heartbeat: Path) -> float | None:
    try:
        return heartbeat.stat().st_mtime
    except OSError:
        return None
