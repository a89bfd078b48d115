"""Keeps a child process running: a web worker, the clerk, or the worker for memory jobs."""

from __future__ import annotations

import logging
import os
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import gettempdir
from typing import Any

log = logging.getLogger(__name__)

PYTHON = (sys.executable, "-P", "-m")
WORKER = (*PYTHON, "memorium.process.child", "worker")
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


class Supervisor:
    def __init__(
        self,
        command: Sequence[str] = WORKER,
        name: str = "the worker",
        env: Mapping[str, str] | None = None,
        **popen: Any,
    ) -> None:
        self._command, self._name = command, name
        self.heartbeat = Path(gettempdir(), f"memorium-{secrets.token_hex(8)}.beat")
        # The child must find the same code and settings, even if they are not installed.
        env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **(env or {})}
        env[HEARTBEAT] = str(self.heartbeat)
        # By default in a process group of its own, so that Ctrl+C reaches it once, through us.
        self._popen = {"env": env, "process_group": 0, **popen}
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


def last_beat(heartbeat: Path) -> float | None:
    try:
        return heartbeat.stat().st_mtime
    except OSError:
        return None
