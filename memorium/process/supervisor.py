"""Keeps the memory worker running beside `memorium serve`."""

from __future__ import annotations

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Sequence

log = logging.getLogger(__name__)

WORKER = (sys.executable, "-P", "-m", "memorium.process.exit_with_parent", "worker")
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0
# A job cut short is still owed in the database, so there is no need to wait long.
GRACE_SECONDS = 5.0


class Supervisor:
    def __init__(self, command: Sequence[str] = WORKER) -> None:
        self._command = command
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name="supervisor", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _keep_running(self) -> None:
        pause = FIRST_PAUSE
        while not self._stopping.is_set():
            started = time.monotonic()
            status = self._run_once()
            if self._stopping.is_set():
                return
            if time.monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            log.error("The worker ended with status %d; restarting it in %.0f s", status, pause)
            self._stopping.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _run_once(self) -> int:
        # In a session of its own, so that Ctrl+C reaches it once, through us.
        with subprocess.Popen(
            self._command, stdin=subprocess.PIPE, start_new_session=True
        ) as child:
            log.info("Started the worker as process %d", child.pid)
            while child.poll() is None and not self._stopping.wait(0.25):
                pass
            child.terminate()
            try:
                return child.wait(GRACE_SECONDS)
            except subprocess.TimeoutExpired:
                child.kill()
                return child.wait()
